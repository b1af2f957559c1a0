// Package tape reads and writes tapes: recordings of DreamDEX's markets, order books, price feed
// and trades. A tape is a folder of CSV files, and in a program it is one stream of [Row] values
// in order of time. Prices in a book or a trade are Up's.
package tape

import (
	"errors"
	"fmt"
	"regexp"
	"time"
)

const (
	// BookLifetime is how long an order book stays valid if its market has no later row. After that it is empty.
	BookLifetime = 10 * time.Second
	// MaxDisorder is how much older a row may be than the newest one before it in its file.
	MaxDisorder = 5 * time.Minute
	// Tick is the step between the prices of a book.
	Tick = One / 1000
	// MaxLevels is the most levels on one side of a book.
	MaxLevels = 999
)

// Row is a [Market], a [Result], a [Book], a [Price] or a [Trade].
type Row interface {
	// At is the time from which the row is known.
	At() time.Time
	// Validate says what, if anything, makes the row impossible.
	Validate() error
}

// Series is a run of markets on one asset, one for each window.
type Series struct {
	Asset  string
	Window time.Duration
}

// String names the series, as in BTC/5m.
func (s Series) String() string { return s.Asset + "/" + formatWindow(s.Window) }

// Market is a market's terms, known from its start.
type Market struct {
	// ID is the market's number on the recorded network.
	ID uint64
	Series
	Start, Expiry time.Time
	// Strike is the line: the price that the asset must reach for Up to win.
	Strike Decimal
}

// Winner is how a market ended.
type Winner string

// The ways in which a market can end.
const (
	Up   Winner = "up"
	Down Winner = "down"
	Void Winner = "void"
)

// Result is a market's outcome, known from its expiry.
type Result struct {
	Market
	Winner Winner
	// Close is the asset's price at expiry, or 0 if that is not known.
	Close Decimal
	// UpPayout is what one Up contract of a void market pays. Down gets the rest of 1.
	UpPayout Decimal
}

// Level is all the orders at one price.
type Level struct{ Price, Size Decimal }

// Book is a market's order book at one moment, with the price feed as it was then.
type Book struct {
	Time   time.Time
	Market uint64
	Series
	Expiry time.Time
	// FeedPrice is 0 if the feed was not read. FeedTime is when the feed was last updated.
	FeedPrice Decimal
	FeedTime  time.Time
	// Bids and Asks each have their best level first.
	Bids, Asks []Level
}

// Price is an update of the price feed.
type Price struct {
	Time  time.Time
	Asset string
	Price Decimal
}

// Taker says which way the incoming order of a trade went.
type Taker string

// A taker that buys Up meets the asks, and one that sells it meets the bids.
const (
	Buy  Taker = "buy"
	Sell Taker = "sell"
)

// Trade is a fill between two orders.
type Trade struct {
	Time            time.Time
	Market          uint64
	Price, Quantity Decimal
	Taker           Taker
}

// At is the market's start.
func (m Market) At() time.Time { return m.Start }

// At is the market's expiry.
func (r Result) At() time.Time { return r.Expiry }

// At is when the book was read.
func (b Book) At() time.Time { return b.Time }

// At is when the feed was updated.
func (p Price) At() time.Time { return p.Time }

// At is when the trade was made.
func (t Trade) At() time.Time { return t.Time }

// assetName fits the eight bytes in which a contract keeps it.
var assetName = regexp.MustCompile(`^[A-Z][A-Z0-9]{0,7}$`)

func checkAsset(asset string) error {
	if !assetName.MatchString(asset) {
		return fmt.Errorf("the asset %.40q is not a name such as BTC", asset)
	}
	return nil
}

// Validate implements [Row].
func (m Market) Validate() error {
	switch {
	case m.Window < time.Minute || m.Window%time.Minute != 0:
		return fmt.Errorf("the window %s is not a whole number of minutes", m.Window)
	case m.Expiry.UnixNano()%int64(m.Window) != 0:
		return fmt.Errorf("the expiry %d is not a multiple of the window %s", m.Expiry.Unix(), formatWindow(m.Window))
	case !m.Start.Before(m.Expiry):
		return fmt.Errorf("the start %d is not before the expiry %d", m.Start.Unix(), m.Expiry.Unix())
	case m.Start.Before(m.Expiry.Add(-m.Window)):
		return fmt.Errorf("the start %d is more than a window before the expiry %d", m.Start.Unix(), m.Expiry.Unix())
	case m.Strike < 0:
		return fmt.Errorf("the strike %s is below zero", m.Strike)
	}
	return checkAsset(m.Asset)
}

// Validate implements [Row].
func (r Result) Validate() error {
	switch {
	case r.Winner != Up && r.Winner != Down && r.Winner != Void:
		return fmt.Errorf("the winner %.40q is not up, down or void", r.Winner)
	case r.Close < 0:
		return fmt.Errorf("the close %s is below zero", r.Close)
	case r.UpPayout < 0 || r.UpPayout > One:
		return fmt.Errorf("up_payout %s is not from 0 to 1", r.UpPayout)
	}
	return r.Market.Validate()
}

// Validate implements [Row].
func (b Book) Validate() error {
	switch {
	case b.FeedPrice < 0:
		return fmt.Errorf("the feed price %s is below zero", b.FeedPrice)
	case len(b.Bids) > 0 && len(b.Asks) > 0 && b.Bids[0].Price >= b.Asks[0].Price:
		return fmt.Errorf("the best bid %s is not below the best ask %s", b.Bids[0].Price, b.Asks[0].Price)
	}
	return errors.Join(checkAsset(b.Asset), checkSide("bids", b.Bids, -1), checkSide("asks", b.Asks, 1))
}

// checkSide wants prices that fall (-1) or rise (1).
func checkSide(name string, levels []Level, direction Decimal) error {
	if len(levels) > MaxLevels {
		return fmt.Errorf("the %s have more than %d levels", name, MaxLevels)
	}
	for i, level := range levels {
		if err := level.check(); err != nil {
			return fmt.Errorf("in the %s, %w", name, err)
		}
		if i > 0 && direction*(level.Price-levels[i-1].Price) <= 0 {
			return fmt.Errorf("the %s are not best first: %s follows %s", name, level.Price, levels[i-1].Price)
		}
	}
	return nil
}

func (l Level) check() error {
	switch {
	case l.Price <= 0 || l.Price >= One:
		return fmt.Errorf("the price %s is not between 0 and 1", l.Price)
	case l.Price%Tick != 0:
		return fmt.Errorf("the price %s is not a multiple of the venue's tick, %s", l.Price, Tick)
	case l.Size <= 0:
		return fmt.Errorf("the size %s is not above zero", l.Size)
	}
	return nil
}

// Validate implements [Row].
func (p Price) Validate() error {
	if p.Price <= 0 {
		return fmt.Errorf("the price %s is not above zero", p.Price)
	}
	return checkAsset(p.Asset)
}

// Validate implements [Row].
func (t Trade) Validate() error {
	if t.Taker != Buy && t.Taker != Sell {
		return fmt.Errorf("the taker %.40q is not buy or sell", t.Taker)
	}
	return Level{t.Price, t.Quantity}.check()
}
