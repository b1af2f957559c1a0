package app

import (
	"fmt"
	"strings"
	"time"

	"github.com/vane/vane/internal/csvfile"
	vane "github.com/vane/vane/sdk"
)

// ParseTime reads a date or a time, in UTC unless it names a zone. A date stands for its first moment.
func ParseTime(text string) (time.Time, error) {
	return new(csvfile.Dialect).Time(strings.TrimSpace(text))
}

// Moment is the value of a flag such as --since: a time, or a duration back from the chain's present.
type Moment struct {
	at  time.Time
	ago vane.Duration
}

// ParseMoment reads a [Moment].
func ParseMoment(text string) (Moment, error) {
	if ago, err := Span(text); err == nil {
		return Moment{ago: ago}, nil
	}
	at, err := ParseTime(text)
	if err != nil {
		return Moment{}, fmt.Errorf("%q is neither a duration such as 2h nor a date such as 2026-09-01", text)
	}
	return Moment{at: at}, nil
}

// Time is the moment, given the chain's present. It is zero if the flag was not given.
func (m Moment) Time(now time.Time) time.Time {
	if m.ago == 0 {
		return m.at
	}
	return now.Add(-time.Duration(m.ago))
}

// IsRelative says whether [Moment.Time] needs the present.
func (m Moment) IsRelative() bool { return m.ago != 0 }
