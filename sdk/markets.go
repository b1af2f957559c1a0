package vane

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
)

const bookDepth = 8

// winners is in the order of the contracts' enum.
var winners = []string{"", "up", "down", "split"}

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
		return len(series) > 0 && !slices.ContainsFunc(series, func(s Series) bool { return s.Includes(m) })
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
		return nil, errs.Errorf(ErrNoMarket, "there is no market %d; `vane markets` lists those that are open", id)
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
	if len(payouts) >= len(market.Sides) {
		m.Winner = named(winners, uint8(payouts[0].Sign()+2*payouts[1].Sign()))
	}
	return m, err
}

func proofOf(m Market) bindings.Proof {
	return bindings.Proof{MarketId: new(big.Int).SetUint64(m.ID), Line: errs.Must(m.Line.Units(market.LineDecimals))}
}

// book asks for a pool's book. The function that it returns gives nil if the pool did not answer.
func (b *batch) book(d *Deployment, pool common.Address) func() *Book {
	codec := poolABI()
	bids := view(b, pool, codec.PackGetBookLevels(true, bookDepth), codec.UnpackGetBookLevels).optional()
	asks := view(b, pool, codec.PackGetBookLevels(false, bookDepth), codec.UnpackGetBookLevels).optional()
	grid := view(b, pool, codec.PackGetOrderBookParameters(), codec.UnpackGetOrderBookParameters).optional()
	price := func(units *big.Int) Price {
		return Price(d.cash(units).Decimal().Shift(amount.PriceDecimals).Ceil().IntPart())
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
