package policy

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
)

// normalKey lets a key be written as a flag is, or in capitals.
func normalKey(name string) string { return strings.ReplaceAll(strings.ToLower(name), "-", "_") }

// ParseVenue reads a venue's id.
func ParseVenue(text string) (id common.Hash, err error) {
	if id.UnmarshalText([]byte(text)) != nil || id == (common.Hash{}) {
		return common.Hash{}, errs.BadInput("%.70q is not a venue id: give 0x and 64 hex digits", text)
	}
	return id, nil
}

func parseText(text string) (string, error) {
	if text == "" {
		return "", errors.New("it is empty")
	}
	return text, nil
}

func parsePositive(text string) (amount.Amount, error) {
	a, err := amount.Parse(text)
	if err == nil && a.IsZero() {
		err = errors.New("it must be above 0; zero never means unlimited")
	}
	return a, err
}

// parseSpread accepts 1, which is no price.
func parseSpread(text string) (spread amount.Price, err error) {
	if spread.UnmarshalText([]byte(text)) != nil || spread == 0 {
		return 0, fmt.Errorf("%.50q is not a spread: give a number above 0 and up to 1, as in 0.06", text)
	}
	return spread, nil
}

func parseCount(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%.50q is not a whole number above 0", text)
	}
	return n, nil
}

// parseOptionalDuration is for a key of which 0s is a value, and so cannot stand for "not set".
func parseOptionalDuration(text string) (*amount.Duration, error) {
	d, err := amount.ParseDuration(text)
	return &d, err
}

func parseTime(text string) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if t, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil && t.Unix() > 0 {
			return t.UTC(), nil
		}
	}
	return time.Time{}, fmt.Errorf("%.50q is not a time: write 2027-03-31 or 2027-03-31T12:00:00Z", text)
}

// The errors of the checks below continue a sentence that begins with the key's name.

func isWithin[V cmp.Ordered](value, least, most V) error {
	if value < least || value > most {
		return fmt.Errorf("must be from %v to %v, not %v", least, most, value)
	}
	return nil
}

func isLargeEnough(a amount.Amount) error {
	if a.Cmp(SmallestLimit) < 0 {
		return fmt.Errorf("must be at least %s, not %s", SmallestLimit, a)
	}
	return nil
}

func isPrice(p amount.Price) error {
	if p >= amount.Par {
		return fmt.Errorf("must be below 1, not %s", p)
	}
	return nil
}

func isTicker(asset string) error {
	if !market.Ticker.MatchString(asset) {
		return fmt.Errorf("%.50q is not a ticker of up to 8 capitals or digits, such as BTC", asset)
	}
	return nil
}

func isWindow(window amount.Duration) error {
	if window <= 0 || window > market.MaxWindow || time.Duration(window)%time.Minute != 0 {
		return fmt.Errorf("%s is not a whole number of minutes from 1m to %s", window, market.MaxWindow)
	}
	return nil
}
