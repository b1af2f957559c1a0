// Package errs has the classes of error that every package reports, and helpers that make them.
// Package vane exports the classes under the same names, and documents them.
package errs

import (
	"errors"
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/runenames"

	"github.com/vane/vane/sdk/remedy"
)

// The classes of error, for errors.Is.
var (
	ErrInput          = errors.New("bad input")
	ErrRefused        = errors.New("refused")
	ErrNetwork        = errors.New("network failure")
	ErrUnknownOutcome = errors.New("outcome unknown")
)

// Particular kinds of bad input.
var (
	ErrNotDeployed = remedy.Deploy.For(fmt.Errorf("%w: no deployment", ErrInput))
	ErrNoAgent     = remedy.ListAgents.For(fmt.Errorf("%w: no such agent", ErrInput))
	ErrNoMarket    = remedy.ListMarkets.For(fmt.Errorf("%w: no such market", ErrInput))
	ErrAmbiguous   = fmt.Errorf("%w: ambiguous", ErrInput)
)

// classed is an error that matches a class without showing the class's text.
type classed struct {
	class error
	error
}

func (e classed) Unwrap() []error { return []error{e.class, e.error} }

// Errorf is fmt.Errorf for an error of a class.
func Errorf(class error, format string, args ...any) error {
	return classed{class, fmt.Errorf(format, args...)}
}

// BadInput makes an error of the class ErrInput.
func BadInput(format string, args ...any) error { return Errorf(ErrInput, format, args...) }

// Character names a character that may be invisible, or look like another.
func Character(r rune) string {
	return strings.TrimSuffix(fmt.Sprintf("%U (%s)", r, strings.ToLower(runenames.Name(r))), " ()")
}

// UnknownName refuses a name, and suggests the nearest known one. It escapes what is not ASCII, so that the two cannot look alike.
func UnknownName(kind, name string, known []string) error {
	best, least := "", len(name)/3+2
	for _, candidate := range known {
		distance := levenshtein.ComputeDistance(fmt.Sprintf("%.50s", name), candidate)
		if len(name) > 3 && strings.Contains(candidate, name) {
			distance = min(distance, 2)
		}
		if distance < least {
			best, least = candidate, distance
		}
	}
	switch {
	case len(known) == 0:
		return BadInput("unknown %s %+.50q: there are none", kind, name)
	case best != "" && len(name) <= 50:
		return BadInput("unknown %s %+q: did you mean %q?", kind, name, best)
	}
	return BadInput("unknown %s %+.50q: choose from %s", kind, name, strings.Join(known, ", "))
}

// Choice reads one of a fixed set of names, in any case and with dashes for underscores.
func Choice[T ~string](kind, text string, choices []T) (T, error) {
	var names []string
	for _, choice := range choices {
		if strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "-", "_") == string(choice) {
			return choice, nil
		}
		names = append(names, string(choice))
	}
	return "", BadInput("%s must be one of %s, not %+.50q", kind, strings.Join(names, ", "), text)
}

// Must panics on an error that only a mistake in the program can cause.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Printable keeps text that anyone can put on the chain from driving a terminal or breaking a file.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return '?'
		}
		return r
	}, text)
}

// WithStep appends the next step, if there is one, to a message.
func WithStep(text, step string) string {
	if step == "" {
		return text
	}
	return text + "; " + step
}
