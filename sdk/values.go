package vane

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/market"
)

// Amount is an exact quantity of collateral, contracts or coins, in whole tokens. The zero value is 0,
// and amounts may be compared with ==. Its methods are Add, Sub, Times, Round, Cmp, Sign, IsZero, Units and Decimal.
type Amount = amount.Amount

// ParseAmount reads decimal text such as "12.5". It refuses signs, exponents and separators.
func ParseAmount(text string) (Amount, error) { return amount.Parse(text) }

// MustAmount is ParseAmount for literals. It panics on bad text.
func MustAmount(text string) Amount { return amount.Must(text) }

// NewAmount converts from a token's smallest unit.
func NewAmount(units *big.Int, decimals uint8) Amount { return amount.New(units, decimals) }

// Price is what one contract of a side costs, in millionths of what it pays if that side wins.
// Zero stands for no price, such as an empty side of an order book. Its methods are Amount and Opposite.
type Price = amount.Price

// Par is the price of a contract that is sure to win.
const Par = amount.Par

// ParsePrice reads a price above 0 and below 1, such as "0.55".
func ParsePrice(text string) (Price, error) { return amount.ParsePrice(text) }

// MustPrice is ParsePrice for literals. It panics on bad text.
func MustPrice(text string) Price { return amount.MustPrice(text) }

// Duration is a time.Duration of whole seconds, written as in 90s, 5m or 1d.
type Duration = amount.Duration

// ParseDuration reads text such as "90s", "5m", "1h30m" or "1d".
func ParseDuration(text string) (Duration, error) { return amount.ParseDuration(text) }

// ParseAddress reads a 0x address. It refuses the zero address, and mixed case that fails its checksum.
func ParseAddress(text string) (common.Address, error) { return amount.ParseAddress(text) }

// Side is the outcome that a contract pays on.
type Side = market.Side

// The two sides.
const (
	Up   = market.Up
	Down = market.Down
)

// ParseSide reads "up" or "down", in any case.
func ParseSide(text string) (Side, error) { return market.ParseSide(text) }

type (
	// Series is the markets of one Venue, Asset and Window.
	Series = market.Series
	// Market is one window of a series.
	Market = market.Market
	// Book is a market's order book: its best quotes, in Up's prices and best first, and its tick and lot sizes.
	Book = market.Book
	// Level is the contracts quoted at one price.
	Level = market.Level
)

const day = amount.Day
