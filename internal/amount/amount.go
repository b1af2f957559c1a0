// Package amount holds the exact values that users type and contracts store: amounts, prices, durations
// and addresses. Package vane exports its types under the same names.
package amount

import (
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/vane/vane/internal/errs"
)

const (
	// CoinDecimals is the scale of the coin that pays for gas.
	CoinDecimals = 18
	// PriceDecimals is the scale of a Price.
	PriceDecimals = 6
	// BalanceBits is the width of the contracts' balances.
	BalanceBits = 120
	// Day is 24 hours.
	Day = 24 * time.Hour
)

var plainDecimal = regexp.MustCompile(`^-?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})$`)

// Amount is an exact quantity of collateral, contracts or coins, in whole tokens.
// The zero value is 0, and amounts may be compared with ==.
type Amount struct{ text string }

// Parse reads decimal text such as "12.5". It refuses signs, exponents and separators.
func Parse(text string) (a Amount, err error) {
	if err = a.UnmarshalText([]byte(text)); err == nil && a.Sign() < 0 {
		return Amount{}, errs.BadInput("%q is negative", text)
	}
	return a, err
}

// Must is Parse for literals. It panics on bad text.
func Must(text string) Amount { return errs.Must(Parse(text)) }

// New converts from a token's smallest unit.
func New(units *big.Int, decimals uint8) Amount {
	if units.Sign() <= 0 {
		return FromDecimal(decimal.NewFromBigInt(units, -int32(decimals)))
	}
	// A history converts many thousands, and placing the point by hand is several times faster.
	digits := units.String()
	digits = strings.Repeat("0", max(int(decimals)+1-len(digits), 0)) + digits
	point := len(digits) - int(decimals)
	return Amount{strings.TrimSuffix(digits[:point]+"."+strings.TrimRight(digits[point:], "0"), ".")}
}

// Coins converts from wei.
func Coins(wei *big.Int) Amount { return New(wei, CoinDecimals) }

// FromDecimal is the inverse of [Amount.Decimal].
func FromDecimal(d decimal.Decimal) Amount {
	if d.IsZero() {
		return Amount{}
	}
	return Amount{d.String()}
}

// Units converts to a token's smallest unit. It refuses to drop digits.
func (a Amount) Units(decimals uint8) (*big.Int, error) {
	units := a.Decimal().Shift(int32(decimals))
	if !units.IsInteger() {
		return nil, errs.BadInput("%s has more than %d decimal places", a, decimals)
	}
	return units.BigInt(), nil
}

// Within is Units for a named value that must fit a contract's unsigned field.
func Within(name string, a Amount, decimals uint8, bits int) (*big.Int, error) {
	units, err := a.Units(decimals)
	switch {
	case err != nil:
		return nil, errs.BadInput("%s: %v", name, err)
	case units.Sign() < 0:
		return nil, errs.BadInput("%s: %s is negative", name, a)
	case units.BitLen() > bits:
		return nil, errs.BadInput("%s: %s is too large", name, a)
	}
	return units, nil
}

// Decimal gives the amount for arithmetic that Amount lacks.
func (a Amount) Decimal() decimal.Decimal {
	if a.text == "" {
		return decimal.Zero
	}
	return decimal.RequireFromString(a.text)
}

// Float is the nearest float64, for statistics and plots.
func (a Amount) Float() float64 { return a.Decimal().InexactFloat64() }

// Add returns a + b.
func (a Amount) Add(b Amount) Amount { return FromDecimal(a.Decimal().Add(b.Decimal())) }

// Sub returns a - b.
func (a Amount) Sub(b Amount) Amount { return FromDecimal(a.Decimal().Sub(b.Decimal())) }

// Times returns n * a.
func (a Amount) Times(n int64) Amount { return FromDecimal(a.Decimal().Mul(decimal.NewFromInt(n))) }

// Round rounds to a number of decimal places, for display.
func (a Amount) Round(places int32) Amount { return FromDecimal(a.Decimal().Round(places)) }

// Cmp returns -1, 0 or 1 as a is below, equal to or above b.
func (a Amount) Cmp(b Amount) int { return a.Decimal().Cmp(b.Decimal()) }

// Sign returns -1, 0 or 1.
func (a Amount) Sign() int { return a.Decimal().Sign() }

// IsZero reports whether the amount is 0.
func (a Amount) IsZero() bool { return a.text == "" }

func (a Amount) String() string {
	if a.text == "" {
		return "0"
	}
	return a.text
}

// MarshalText implements encoding.TextMarshaler.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. Unlike Parse it accepts a loss.
func (a *Amount) UnmarshalText(data []byte) error {
	text := strings.TrimSpace(string(data))
	if plainDecimal.MatchString(text) {
		if d, err := decimal.NewFromString(text); err == nil {
			*a = FromDecimal(d)
			_, err = a.Units(CoinDecimals)
			return err
		}
	}
	return errs.BadInput("%.50q is not a number: write digits with at most one point, as in 1250.5", text)
}

// Min returns the lesser of two amounts.
func Min(a, b Amount) Amount {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}
