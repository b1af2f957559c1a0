package amount

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xhit/go-str2duration/v2"

	"github.com/vane/vane/internal/errs"
)

// Duration is a whole number of seconds, written as in 90s, 5m or 1d.
type Duration time.Duration

// ParseDuration reads text such as "90s", "5m", "1h30m" or "1d".
func ParseDuration(text string) (Duration, error) {
	d, err := str2duration.ParseDuration(strings.ToLower(strings.TrimSpace(text)))
	if err != nil || d < 0 || d%time.Second != 0 {
		return 0, errs.BadInput("%.50q is not a duration: give whole seconds with a unit, as in 90s, 5m or 1d", text)
	}
	return Duration(d), nil
}

// Seconds converts a contract's duration.
func Seconds[T int64 | uint64 | uint32](n T) Duration { return Duration(n) * Duration(time.Second) }

// Seconds is the duration in seconds.
func (d Duration) Seconds() int64 { return int64(time.Duration(d) / time.Second) }

func (d Duration) String() string {
	if d.Seconds() <= 0 {
		return "0s"
	}
	// Weeks would turn 30d into 4w2d.
	days, rest := time.Duration(d)/Day, time.Duration(d).Truncate(time.Second)%Day
	var text string
	if days > 0 {
		text = strconv.FormatInt(int64(days), 10) + "d"
	}
	if rest > 0 {
		text += str2duration.String(rest)
	}
	return text
}

// MarshalText implements encoding.TextMarshaler.
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Duration) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDuration(string(text))
	return err
}

// Time converts a contract's time, in which zero stands for never.
func Time(unix *big.Int) time.Time {
	if unix.Sign() == 0 {
		return time.Time{}
	}
	return time.Unix(unix.Int64(), 0).UTC()
}

// Stamp writes a time for a message.
func Stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// Earlier is the first of two times.
func Earlier(a, b time.Time) time.Time { return slices.MinFunc([]time.Time{a, b}, time.Time.Compare) }

// Later is the last of two times.
func Later(a, b time.Time) time.Time { return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare) }
