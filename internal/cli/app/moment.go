package app

import (
	"fmt"
	"time"

	"github.com/vane/vane/internal/csvfile"
)

// ParseMoment reads a UTC date or time, or a duration back from now.
func ParseMoment(text string, now time.Time) (time.Time, error) {
	if t, err := new(csvfile.Dialect).Time(text); err == nil {
		return t, nil
	}
	span, err := Span(text)
	if err != nil {
		return time.Time{}, fmt.Errorf("%q is neither a duration such as 2h nor a date such as 2026-09-01", text)
	}
	return now.Add(-time.Duration(span)), nil
}
