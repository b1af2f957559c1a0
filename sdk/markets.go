package vane

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
)

const bookDepth = 8

// Side is the outcome that a contract pays on.
type Side string

// The two sides.
const (
	Up   Side = "up"
	Down Side = "down"
)

// These are in the order of the contracts' enums.
var (
	sides   = []Side{Up, Down}
	winners = []string{"", "up", "down", "split"}
)

// ParseSide reads "up" or "down", in any case.
func ParseSide(text string) (Side, error) { return parseChoice("side", text, sides) }

func parseChoice[T ~string](kind, text string, choices []T) (T, error) {
	var names []string
	for _, choice := range choices {
		if normalKey(strings.TrimSpace(text)) == string(choice) {
			return choice, nil
		}
		names = append(names, string(choice))
	}
	return "", badInput("%s must be one of %s, not %.50q", kind, strings.Join(names, ", "), text)
}

// Market is one window of a series.
type Market struct {
	ID      uint64         `json:"id"`
	Venue   common.Hash    `json:"venue"`
	Creator common.Address `json:"creator"`
	// Asset is empty if the chain no longer shows it. It is never guessed.
	Asset  string    `json:"asset"`
	Window Duration  `json:"window"`
	Start  time.Time `json:"start"`
	Expiry time.Time `json:"expiry"`
	// SecondsLeft is by the chain's clock.
	SecondsLeft int64 `json:"seconds_left"`
	// Line is the price that the asset must reach for Up to win. It is zero unless the question id proves it.
	Line    Amount         `json:"line"`
	Address common.Address `json:"address"`
	// Pool serves other markets once this one has ended.
	Pool common.Address `json:"pool"`
	// Book is nil if the pool could not be read.
	Book *Book `json:"book"`
}

// Level is the contracts quoted at one price.
type Level struct {
	Price    Price  `json:"price"`
	Quantity Amount `json:"quantity"`
}

// Book is a market's best quotes, in Up's prices and best first, and its pool's grid.
type Book struct {
	Bids        []Level `json:"bids"`
	Asks        []Level `json:"asks"`
	Tick        Price   `json:"tick"`
	Lot         Amount  `json:"lot"`
	MinQuantity Amount  `json:"min_quantity"`
}

// Ask is the best price at which a side can be bought, or zero.
func (b *Book) Ask(side Side) Price {
	if side == Down {
		return b.Bid(Up).Opposite()
	}
	if b == nil || len(b.Asks) == 0 {
		return 0
	}
	return b.Asks[0].Price
}

// Bid is the best price at which a side can be sold, or zero.
func (b *Book) Bid(side Side) Price {
	if side == Down {
		return b.Ask(Up).Opposite()
	}
	if b == nil || len(b.Bids) == 0 {
		return 0
	}
	return b.Bids[0].Price
}

// Quantity is the most contracts, on the pool's grid, that cash buys at a price.
func (b *Book) Quantity(cash Amount, price Price) Amount {
	lotCost := b.Lot.Decimal().Mul(price.Amount().Decimal())
	if lotCost.IsZero() {
		return Amount{}
	}
	lots, _ := cash.Decimal().QuoRem(lotCost, 0)
	return amountOf(lots.Mul(b.Lot.Decimal()))
}

// Markets lists the open markets of every venue that uses the deployment's collateral, with their books,
// from the chain alone, even where Vane is not deployed. It looks back one day for them, or as far as the longest of the series given;
// and with series it lists only theirs, where a field left zero matches anything.
func (c *Client) Markets(ctx context.Context, series ...Series) ([]Market, error) {
	reach := time.Duration(0)
	if len(series) == 0 || slices.ContainsFunc(series, func(s Series) bool { return s.Window == 0 }) {
		reach = day
	}
	n, err := c.news(ctx)
	if err != nil {
		return nil, err
	}
	markets, err := n.markets(ctx, series, reach)
	if err != nil {
		return nil, err
	}
	markets = slices.DeleteFunc(markets, func(m Market) bool {
		return len(series) > 0 && !slices.ContainsFunc(series, func(s Series) bool { return s.includes(m) })
	})
	b := new(batch)
	var books []func() *Book
	for _, m := range markets {
		books = append(books, b.book(n.d, m.Pool))
	}
	if err := c.do(ctx, b); err != nil {
		return nil, err
	}
	for i, book := range books {
		markets[i].Book = book()
	}
	return markets, nil
}

// MarketState is a market of any age. It has no book, and its asset is known only if the client has seen it open.
type MarketState struct {
	Market
	Open bool `json:"open"`
	// Winner is empty until the market has a result, and then up, down, or split for a void.
	Winner string `json:"winner"`
}

// Market reads one market by its id.
func (c *Client) Market(ctx context.Context, id uint64) (*MarketState, error) {
	d, err := c.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	b := new(batch)
	head, records := b.header("latest"), b.records(d, id, 1)
	if err := c.do(ctx, b); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(records.value, used) {
		return nil, failf(ErrNoMarket, "there is no market %d; `vane markets` lists those that are open", id)
	}
	m, now := &MarketState{Market: marketOf(id, records.value[0])}, head.value.Time
	if m.Open = !m.Start.After(now) && m.Expiry.After(now); m.Open {
		if _, _, err := c.onOffer(ctx, []Series{{Window: m.Window}}, 0); err != nil {
			return nil, err
		}
	}
	c.index.mu.Lock()
	if known := c.index.markets[id]; known != nil && known.Address == m.Address {
		m.Asset, m.Line = known.Asset, known.Line
	}
	c.index.mu.Unlock()
	m.SecondsLeft = max(Duration(m.Expiry.Sub(now)).Seconds(), 0)
	if m.Expiry.After(now) {
		return m, nil
	}
	payouts, err := read(ctx, c, m.Address, marketABI().PackPayoutNumerators(), marketABI().UnpackPayoutNumerators)
	if len(payouts) >= len(sides) {
		m.Winner = named(winners, uint8(payouts[0].Sign()+2*payouts[1].Sign()))
	}
	return m, err
}

// includes reports whether a market belongs to the series. A field left zero matches anything.
func (s Series) includes(m Market) bool {
	return cmp.Or(s.Venue, m.Venue) == m.Venue && cmp.Or(s.Creator, m.Creator) == m.Creator &&
		strings.EqualFold(cmp.Or(s.Asset, m.Asset), m.Asset) && cmp.Or(s.Window, m.Window) == m.Window
}

func (m Market) proof() bindings.Proof {
	return bindings.Proof{MarketId: new(big.Int).SetUint64(m.ID), Line: must(m.Line.Units(lineDecimals))}
}

// book asks for a pool's book. The function that it returns gives nil if the pool did not answer.
func (b *batch) book(d *Deployment, pool common.Address) func() *Book {
	codec := poolABI()
	bids := view(b, pool, codec.PackGetBookLevels(true, bookDepth), codec.UnpackGetBookLevels).optional()
	asks := view(b, pool, codec.PackGetBookLevels(false, bookDepth), codec.UnpackGetBookLevels).optional()
	grid := view(b, pool, codec.PackGetOrderBookParameters(), codec.UnpackGetOrderBookParameters).optional()
	price := func(units *big.Int) Price {
		return Price(d.cash(units).Decimal().Shift(priceDecimals).Ceil().IntPart())
	}
	levels := func(quoted []venue.BookLevel) []Level {
		all := []Level{}
		for _, level := range quoted {
			all = append(all, Level{price(level.Price), d.cash(level.Quantity)})
		}
		return all
	}
	return func() *Book {
		if cmp.Or(bids.err, asks.err, grid.err) != nil {
			return nil
		}
		return &Book{
			Bids: levels(bids.value), Asks: levels(asks.value),
			Tick: max(price(grid.value.TickSize), 1), Lot: d.cash(grid.value.LotSize), MinQuantity: d.cash(grid.value.MinQuantity),
		}
	}
}

// describeOffer lists the venues and series of some markets, which are in the order of onOffer.
func describeOffer(markets []Market) string {
	if len(markets) == 0 {
		return "no venue has an open market"
	}
	var venues []string
	for len(markets) > 0 {
		id := markets[0].Venue
		var series []string
		for ; len(markets) > 0 && markets[0].Venue == id; markets = markets[1:] {
			series = append(series, cmp.Or(markets[0].Asset, "(unknown)")+" "+markets[0].Window.String())
		}
		venues = append(venues, fmt.Sprintf("venue %s lists %s", id, strings.Join(slices.Compact(series), ", ")))
	}
	return strings.Join(venues, "; ")
}
