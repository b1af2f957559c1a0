package vane

import (
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/marketindex"
	"github.com/vane/vane/internal/rpc"
)

var winners = bindings.Enums.Winner

// Markets lists the open markets of every venue that uses the deployment's collateral, with their order books,
// from the chain alone, even where Vane is not deployed. It looks back one day for them, or as far as the longest of the series given;
// and with series it lists only theirs, where a field left zero matches anything.
func (c *Client) Markets(ctx context.Context, series ...Series) ([]Market, error) {
	reach := time.Duration(0)
	if len(series) == 0 || slices.ContainsFunc(series, func(s Series) bool { return s.Window == 0 }) {
		reach = day
	}
	search, err := c.searchMarkets(ctx)
	if err != nil {
		return nil, err
	}
	search.Books = map[uint64]func() *Book{}
	markets, err := search.Open(ctx, series, reach)
	if err != nil {
		return nil, err
	}
	markets = slices.DeleteFunc(markets, func(m Market) bool {
		return len(series) > 0 && !slices.ContainsFunc(series, func(s Series) bool { return s.Includes(m) })
	})
	b := new(rpc.Batch)
	for _, m := range markets {
		if search.Books[m.ID] == nil {
			search.Books[m.ID] = search.Book(b, m.Pool)
		}
	}
	if err := c.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	for i, m := range markets {
		markets[i].Book = search.Books[m.ID]()
	}
	return markets, nil
}

// MarketState is a market of any age. It has no order book, and its asset is known only if the client has seen it open.
type MarketState struct {
	Market
	Open bool `json:"open"`
	// Winner is empty until the market has a result, and then up, down, or split for a void.
	Winner string `json:"winner"`
}

// Market reads one market by its id.
func (c *Client) Market(ctx context.Context, id uint64) (*MarketState, error) {
	search, err := c.searchMarkets(ctx)
	if err != nil {
		return nil, err
	}
	m := new(MarketState)
	if m.Market, m.Open, err = search.Market(ctx, id); err != nil {
		return nil, err
	}
	if m.Expiry.After(search.Head().Time) {
		return m, nil
	}
	payouts, err := rpc.Read(ctx, c.conn, m.Address, codec.Market().PackPayoutNumerators(), codec.Market().UnpackPayoutNumerators)
	m.Winner = winnerOf(payouts)
	return m, err
}

// winnerOf is empty for a market that has no result.
func winnerOf(payouts []*big.Int) string {
	if len(payouts) < len(market.Sides) {
		return ""
	}
	return named(winners, uint8(payouts[0].Sign()+2*payouts[1].Sign()))
}

// onOffer lists the markets that began within reach, or within the longest of the series, and are open or
// have only just ended. It also gives the chain's time.
func (c *Client) onOffer(ctx context.Context, series []Series, reach time.Duration) ([]Market, time.Time, error) {
	search, err := c.searchMarkets(ctx)
	if err != nil {
		return nil, time.Time{}, err
	}
	search.Grace = marketindex.ListingGap
	markets, err := search.Open(ctx, series, reach)
	return markets, search.Head().Time, err
}

func (c *Client) searchMarkets(ctx context.Context) (*marketindex.Search, error) {
	d, err := c.deploymentOrVenue(ctx)
	if err != nil {
		return nil, err
	}
	b := new(rpc.Batch)
	search := c.index.Begin(c.conn, b, d.marketSource())
	return search, c.conn.Do(ctx, b)
}

func (d *Deployment) marketSource() marketindex.Source {
	if d.Release != Release {
		return marketindex.Source{Module: d.Module, Collateral: d.Collateral, Decimals: d.Decimals}
	}
	return marketindex.Source{Module: d.Module, Collateral: d.Collateral, Decimals: d.Decimals, Lens: d.Lens, Finder: d.Finder}
}
