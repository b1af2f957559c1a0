package amount

import (
	"math/big"

	"github.com/vane/vane/internal/errs"
)

// Price is what one contract of a side costs, in millionths of what it pays if that side wins.
// Zero stands for no price, such as an empty side of an order book.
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
func MustPrice(text string) Price { return errs.Must(ParsePrice(text)) }

func badPrice(text string) error {
	return errs.BadInput("%q is not a price: give a number above 0 and below 1, as in 0.55", text)
}

// PriceOf converts a contract's price.
func PriceOf(millionths *big.Int) Price { return Price(millionths.Uint64()) }

// Millionths is a price as the contracts take it.
func Millionths(p Price) *big.Int { return big.NewInt(int64(p)) }

// Amount is the price as the cash for one contract.
func (p Price) Amount() Amount { return New(Millionths(p), PriceDecimals) }

// Opposite is the same price seen from the other side. No price stays no price.
func (p Price) Opposite() Price { return (Par - p) % Par }

func (p Price) String() string { return p.Amount().String() }

// MarshalText implements encoding.TextMarshaler.
func (p Price) MarshalText() ([]byte, error) { return p.Amount().MarshalText() }

// UnmarshalText implements encoding.TextUnmarshaler. Unlike ParsePrice it accepts 0 and 1.
func (p *Price) UnmarshalText(text []byte) error {
	a, err := Parse(string(text))
	if err != nil {
		return err
	}
	if a.Cmp(Par.Amount()) > 0 {
		return badPrice(string(text))
	}
	units, err := a.Units(PriceDecimals)
	if err == nil {
		*p = PriceOf(units)
	}
	return err
}

// AveragePrice is the price at which cash bought a quantity, or zero if it bought none.
func AveragePrice(cash, quantity Amount) Price {
	if quantity.IsZero() {
		return 0
	}
	return Price(min(cash.Decimal().Shift(PriceDecimals).DivRound(quantity.Decimal(), 0).IntPart(), int64(Par)))
}
