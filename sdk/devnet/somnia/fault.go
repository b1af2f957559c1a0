package somnia

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	str2duration "github.com/xhit/go-str2duration/v2"
)

// Fault is something that can be made to go wrong, or one possible answer to an open question about Somnia.
type Fault struct {
	Name  string
	Value string // a placeholder for help text; empty for a switch
	Help  string
	// Set applies the fault inside a block. The value is empty if none was given.
	Set func(s *System, value string) error
}

// Usage is how the fault is written on a command line.
func (f Fault) Usage() string {
	if f.Value == "" {
		return f.Name
	}
	return f.Name + "=" + f.Value
}

// Then returns the fault with fn run after each change to it.
func (f Fault) Then(fn func(*System) error) Fault {
	set := f.Set
	f.Set = func(s *System, value string) error {
		if err := set(s, value); err != nil {
			return err
		}
		return fn(s)
	}
	return f
}

// setting makes a fault that stores its value, unless parse refuses it. The value "off" restores
// what p holds now.
func setting[T any](name, placeholder, help, want string, p *T, parse func(string) (T, bool)) Fault {
	initial := *p
	return Fault{name, placeholder, help, func(_ *System, value string) error {
		switch parsed, ok := parse(value); {
		case ok:
			*p = parsed
		case value == "off":
			*p = initial
		default:
			return fmt.Errorf("want %s, got %q", want, value)
		}
		return nil
	}}
}

// Switch makes a fault that its name turns on and name=off turns off.
func Switch(name, help string, p *bool) Fault {
	return setting(name, "", help, "on or off", p, func(value string) (bool, bool) {
		on := slices.Contains([]string{"", "on", "true", "1"}, value)
		return on, on || slices.Contains([]string{"off", "false", "0"}, value)
	})
}

// Share makes a fault whose value is a number from 0 to 1.
func Share(name, help string, p *float64) Fault {
	return setting(name, "SHARE", help, "a share from 0 to 1, such as 0.5", p, func(value string) (float64, bool) {
		share, err := strconv.ParseFloat(value, 64)
		return share, err == nil && share >= 0 && share <= 1
	})
}

// Span makes a fault whose value is a duration.
func Span(name, help string, p *time.Duration) Fault {
	return setting(name, "DURATION", help, "a duration such as 90s, 5m or 1d", p, func(value string) (time.Duration, bool) {
		d, err := str2duration.ParseDuration(value)
		return d, err == nil && d >= 0
	})
}

// Count makes a fault whose value is a whole number.
func Count(name, help string, p *uint64) Fault { return countIn(name, help, p, 0, never) }

func countIn(name, help string, p *uint64, least, most uint64) Fault {
	want := fmt.Sprintf("a whole number from %d to %d", least, most)
	if most == never {
		want = fmt.Sprintf("a whole number, at least %d", least)
	}
	return setting(name, "N", help, want, p, func(value string) (uint64, bool) {
		n, err := strconv.ParseUint(value, 10, 64)
		return n, err == nil && n >= least && n <= most
	})
}

// Choice makes a fault whose value is one of a few words.
func Choice(name, help string, p *string, options ...string) Fault {
	return setting(name, strings.Join(options, "|"), help, "one of "+strings.Join(options, ", "), p, func(value string) (string, bool) {
		return value, slices.Contains(options, value)
	})
}

// ErrBadFault is wrapped by SetFault's errors.
var ErrBadFault = errors.New("bad fault")

// AddFaults extends the chain's table of faults.
func (c *Chain) AddFaults(faults ...Fault) {
	c.View(func(*System) { c.faults = append(c.faults, faults...) })
}

// Faults lists the faults that SetFault accepts.
func (c *Chain) Faults() (faults []Fault) {
	c.View(func(*System) { faults = slices.Clone(c.faults) })
	return faults
}

// SetFault mines a block in which a fault, written NAME or NAME=VALUE, takes effect.
func (c *Chain) SetFault(spec string) error {
	name, value, _ := strings.Cut(spec, "=")
	var names []string
	for _, fault := range c.Faults() {
		if fault.Name != name {
			names = append(names, fault.Name)
			continue
		}
		if err := c.Do(func(s *System) error { return fault.Set(s, value) }); err != nil {
			return fmt.Errorf("%w %s: %w", ErrBadFault, name, err)
		}
		return nil
	}
	return fmt.Errorf("%w %q: the faults are %s", ErrBadFault, name, strings.Join(names, ", "))
}
