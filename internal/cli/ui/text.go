package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/vane/vane/internal/csvfile"
)

// Safe spells out the characters that could move the cursor, start a line or reorder text.
func Safe(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return safe.String()
}

// Cell makes text safe in a CSV file: a spreadsheet will not take it for a formula.
func Cell(text string) string { return csvfile.Text(Safe(text)) }

// Span writes a duration in its two largest units, as in 4m15s or 3d2h.
func Span(d time.Duration) string {
	units := []struct {
		size time.Duration
		name string
	}{{24 * time.Hour, "d"}, {time.Hour, "h"}, {time.Minute, "m"}, {time.Second, "s"}}
	d = d.Abs()
	for i, unit := range units[:3] {
		if d < unit.size {
			continue
		}
		text := fmt.Sprint(int64(d/unit.size), unit.name)
		if rest := int64(d % unit.size / units[i+1].size); rest != 0 {
			text += fmt.Sprint(rest, units[i+1].name)
		}
		return text
	}
	return fmt.Sprint(int64(d/time.Second), "s")
}

// Relative says how far a moment is from now, as in "in 4m15s" or "2h ago".
func Relative(moment, now time.Time) string {
	if moment.After(now) {
		return "in " + Span(moment.Sub(now))
	}
	return Span(now.Sub(moment)) + " ago"
}

// Time writes a moment in UTC.
func Time(t time.Time) string { return t.UTC().Format(time.DateTime) + " UTC" }

// Group writes a count with thousands separators.
func Group(n uint64) string {
	if n < 1000 {
		return strconv.FormatUint(n, 10)
	}
	return fmt.Sprintf("%s,%03d", Group(n/1000), n%1000)
}

// Count writes a number of things, as in "1 wake" or "1,200 wakes".
func Count[N int | uint64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Group(uint64(n)) + " " + noun
}

// Due says when something is due, as in "in 15s", "now" or "2m overdue".
func Due(moment, now time.Time) string {
	switch late := now.Sub(moment); {
	case late < 0:
		return "in " + Span(late)
	case late < 5*time.Second:
		return "now"
	default:
		return Span(late) + " overdue"
	}
}
