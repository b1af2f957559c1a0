package tape

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Decimal is a price or a quantity, in units of 10^-8.
type Decimal int64

const (
	// One is the Decimal 1.
	One Decimal = 1e8
	// MaxDecimal is the largest number that a tape may hold.
	MaxDecimal = 10_000_000_000 * One
)

// FromFloat is the Decimal nearest to a number that is at most MaxDecimal.
func FromFloat(value float64) Decimal { return Decimal(math.Round(value * float64(One))) }

// FromUnits converts a contract's integer, which has so many decimals. It drops digits past the
// eighth, and gives MaxDecimal for anything larger.
func FromUnits(units *big.Int, decimals uint8) Decimal {
	scaled := new(big.Int).Mul(units, big.NewInt(int64(One)))
	if scaled.Quo(scaled, powerOfTen(decimals)); !scaled.IsInt64() {
		return MaxDecimal
	}
	return min(Decimal(scaled.Int64()), MaxDecimal)
}

// Units converts to a contract's integer with so many decimals, rounding toward zero.
func (d Decimal) Units(decimals uint8) *big.Int {
	units := big.NewInt(int64(d))
	return units.Quo(units.Mul(units, powerOfTen(decimals)), big.NewInt(int64(One)))
}

// Float is the nearest float64.
func (d Decimal) Float() float64 { return float64(d) / float64(One) }

// String writes the number with no trailing zeros.
func (d Decimal) String() string {
	if d < 0 {
		return "-" + (-d).String()
	}
	whole := strconv.FormatInt(int64(d/One), 10)
	if d%One == 0 {
		return whole
	}
	return whole + "." + strings.TrimRight(strconv.FormatInt(int64(One+d%One), 10)[1:], "0")
}

func powerOfTen(exponent uint8) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}
