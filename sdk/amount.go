package vane

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
	"github.com/xhit/go-str2duration/v2"
)

const (
	coinDecimals  = 18
	priceDecimals = 6
	day           = 24 * time.Hour
)

var plainDecimal = regexp.MustCompile(`^-?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})$`)

// Amount is an exact quantity of collateral, contracts or coins, in whole tokens.
// The zero value is 0, and amounts may be compared with ==.
type Amount struct{ text string }

// ParseAmount reads decimal text such as "12.5". It refuses signs, exponents and separators.
func ParseAmount(text string) (a Amount, err error) {
	if err = a.UnmarshalText([]byte(text)); err == nil && a.Sign() < 0 {
		return Amount{}, badInput("%q is negative", text)
	}
	return a, err
}

// MustAmount is ParseAmount for literals. It panics on bad text.
func MustAmount(text string) Amount { return must(ParseAmount(text)) }

// NewAmount converts from a token's smallest unit.
func NewAmount(units *big.Int, decimals uint8) Amount {
	return amountOf(decimal.NewFromBigInt(units, -int32(decimals)))
}

func coins(wei *big.Int) Amount { return NewAmount(wei, coinDecimals) }

func amountOf(d decimal.Decimal) Amount {
	if d.IsZero() {
		return Amount{}
	}
	return Amount{d.String()}
}

// Units converts to a token's smallest unit. It refuses to drop digits.
func (a Amount) Units(decimals uint8) (*big.Int, error) {
	units := a.Decimal().Shift(int32(decimals))
	if !units.IsInteger() {
		return nil, badInput("%s has more than %d decimal places", a, decimals)
	}
	return units.BigInt(), nil
}

// unitsWithin is Units for a named value that must fit a contract's unsigned field.
func (a Amount) unitsWithin(name string, decimals uint8, bits int) (*big.Int, error) {
	units, err := a.Units(decimals)
	switch {
	case err != nil:
		return nil, badInput("%s: %v", name, err)
	case units.Sign() < 0:
		return nil, badInput("%s: %s is negative", name, a)
	case units.BitLen() > bits:
		return nil, badInput("%s: %s is too large", name, a)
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

// Add returns a + b.
func (a Amount) Add(b Amount) Amount { return amountOf(a.Decimal().Add(b.Decimal())) }

// Sub returns a - b.
func (a Amount) Sub(b Amount) Amount { return amountOf(a.Decimal().Sub(b.Decimal())) }

// Times returns n * a.
func (a Amount) Times(n int64) Amount { return amountOf(a.Decimal().Mul(decimal.NewFromInt(n))) }

// Round rounds to a number of decimal places, for display.
func (a Amount) Round(places int32) Amount { return amountOf(a.Decimal().Round(places)) }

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

// UnmarshalText implements encoding.TextUnmarshaler. Unlike ParseAmount it accepts a loss.
func (a *Amount) UnmarshalText(data []byte) error {
	text := strings.TrimSpace(string(data))
	if plainDecimal.MatchString(text) {
		if d, err := decimal.NewFromString(text); err == nil {
			*a = amountOf(d)
			_, err = a.Units(coinDecimals)
			return err
		}
	}
	return badInput("%.50q is not a number: write digits with at most one point, as in 1250.5", text)
}

func lesser(a, b Amount) Amount {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

// Price is what one contract of a side costs, in millionths of what it pays if that side wins.
// Zero stands for no price, such as an empty side of a book.
type Price uint32

// Par is the price of a contract that is sure to win.
const Par Price = 1_000_000

// ParsePrice reads a price above 0 and below 1, such as "0.55".
func ParsePrice(text string) (p Price, err error) {
	if err = p.UnmarshalText([]byte(text)); err == nil && (p == 0 || p == Par) {
		return 0, badPrice(text)
	}
	return p, err
}

// MustPrice is ParsePrice for literals. It panics on bad text.
func MustPrice(text string) Price { return must(ParsePrice(text)) }

func badPrice(text string) error {
	return badInput("%q is not a price: give a number above 0 and below 1, as in 0.55", text)
}

func priceOf(millionths *big.Int) Price { return Price(millionths.Uint64()) }

func (p Price) big() *big.Int { return big.NewInt(int64(p)) }

// Amount is the price as the cash for one contract.
func (p Price) Amount() Amount { return NewAmount(p.big(), priceDecimals) }

// Opposite is the same price seen from the other side. No price stays no price.
func (p Price) Opposite() Price { return (Par - p) % Par }

func (p Price) String() string { return p.Amount().String() }

// MarshalText implements encoding.TextMarshaler.
func (p Price) MarshalText() ([]byte, error) { return p.Amount().MarshalText() }

// UnmarshalText implements encoding.TextUnmarshaler. Unlike ParsePrice it accepts 0 and 1.
func (p *Price) UnmarshalText(text []byte) error {
	a, err := ParseAmount(string(text))
	if err != nil {
		return err
	}
	if a.Cmp(Par.Amount()) > 0 {
		return badPrice(string(text))
	}
	units, err := a.Units(priceDecimals)
	if err == nil {
		*p = priceOf(units)
	}
	return err
}

// Duration is a whole number of seconds, written as in 90s, 5m or 1d.
type Duration time.Duration

// ParseDuration reads text such as "90s", "5m", "1h30m" or "1d".
func ParseDuration(text string) (Duration, error) {
	d, err := str2duration.ParseDuration(strings.ToLower(strings.TrimSpace(text)))
	if err != nil || d < 0 || d%time.Second != 0 {
		return 0, badInput("%.50q is not a duration: give whole seconds with a unit, as in 90s, 5m or 1d", text)
	}
	return Duration(d), nil
}

func seconds[T int64 | uint64 | uint32](n T) Duration { return Duration(n) * Duration(time.Second) }

// Seconds is the duration in seconds.
func (d Duration) Seconds() int64 { return int64(time.Duration(d) / time.Second) }

func (d Duration) String() string {
	if d.Seconds() <= 0 {
		return "0s"
	}
	// Weeks would turn 30d into 4w2d.
	days, rest := time.Duration(d)/day, time.Duration(d).Truncate(time.Second)%day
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

// ParseAddress reads a 0x address. It refuses the zero address, and mixed case that fails its checksum.
func ParseAddress(text string) (common.Address, error) {
	text = strings.TrimSpace(text)
	address := common.HexToAddress(text)
	if !strings.HasPrefix(text, "0x") || !common.IsHexAddress(text) || address == (common.Address{}) {
		// The text is left out, since it may be a private key in the wrong place.
		return common.Address{}, badInput("not an address: give 0x and 40 hex digits, not all zero")
	}
	if digits := text[2:]; digits != strings.ToLower(digits) && digits != strings.ToUpper(digits) && text != address.Hex() {
		return common.Address{}, badInput("the address %s fails its checksum: look for a typing mistake", text)
	}
	return address, nil
}

// timeOf converts a contract's time, in which zero stands for never.
func timeOf(unix *big.Int) time.Time {
	if unix.Sign() == 0 {
		return time.Time{}
	}
	return time.Unix(unix.Int64(), 0).UTC()
}

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
