package vane

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
)

// ActivitySpan is how far back [Client.Venues] looks.
const ActivitySpan = 30 * time.Minute

// VenueActivity is what one venue has done within [ActivitySpan]. Anyone may open a venue, and those that are
// retired or only tests list markets too, so it is the quotes and fills that tell the real one.
type VenueActivity struct {
	ID       common.Hash      `json:"id"`
	Creators []common.Address `json:"creators"`
	// Series names what it lists, as in "BTC 5m".
	Series []string `json:"series"`
	// Markets counts those that were open at any time in the span, Open those that are now, and Quoted the open
	// ones with any order on the order book.
	Markets int `json:"markets"`
	Open    int `json:"open"`
	Quoted  int `json:"quoted"`
	// Spread is the median of the open markets that have both sides, or zero.
	Spread Price `json:"spread"`
	// Fills counts the trades, and Volume their contracts.
	Fills  int    `json:"fills"`
	Volume Amount `json:"volume"`

	spreads []Price
}

// Venues lists the venues that have had an open market lately, those with the most fills and then quotes first.
// It needs no deployment.
func (c *Client) Venues(ctx context.Context) ([]VenueActivity, error) {
	search, err := c.searchMarkets(ctx)
	if err != nil {
		return nil, err
	}
	search.Grace = ActivitySpan
	markets, err := search.Open(ctx, nil, day)
	if err != nil {
		return nil, err
	}
	head, b := search.Head(), new(rpc.Batch)
	books, fills := make([]func() *Book, len(markets)), make([][]*rpc.Answer[[]rpc.Log], len(markets))
	for i, m := range markets {
		if m.Expiry.After(head.Time) {
			books[i] = search.Book(b, m.Pool)
		}
		fills[i] = askFills(b, m, head)
	}
	if err := c.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	venues := []VenueActivity{}
	for i, m := range markets {
		if i == 0 || m.Venue != markets[i-1].Venue {
			venues = append(venues, VenueActivity{ID: m.Venue})
		}
		v := &venues[len(venues)-1]
		v.addMarket(m, books[i])
		for _, page := range fills[i] {
			for _, fill := range rpc.Events(page.Value, m.Pool, codec.Pool().UnpackOrderFilledEvent) {
				v.Fills, v.Volume = v.Fills+1, v.Volume.Add(NewAmount(fill.QuantityFilled, search.Decimals))
			}
		}
	}
	slices.SortStableFunc(venues, func(a, b VenueActivity) int {
		return slices.Compare([]int{b.Fills, b.Quoted, b.Markets}, []int{a.Fills, a.Quoted, a.Markets})
	})
	return venues, nil
}

// askFills reads a pool's fills while it served a market, taking blocks to come at the usual pace.
func askFills(b *rpc.Batch, m Market, head Head) (pages []*rpc.Answer[[]rpc.Log]) {
	blockAt := func(t time.Time) int64 {
		return int64(head.Block) - int64(min(max(head.Time.Sub(t), 0), ActivitySpan)/rpc.BlockTime)
	}
	first := max(blockAt(m.Start)+1, 0)
	for last := blockAt(m.Expiry); last >= first; last -= rpc.LogSpan {
		pages = append(pages, b.Logs(uint64(first), uint64(last), []common.Address{m.Pool}, codec.OrderFilled))
	}
	return pages
}

// addMarket counts a market, whose order book is nil unless it is open.
func (v *VenueActivity) addMarket(m Market, book func() *Book) {
	v.Markets++
	if !slices.Contains(v.Creators, m.Creator) {
		v.Creators = append(v.Creators, m.Creator)
	}
	if series := (Series{Asset: m.Asset, Window: m.Window}).String(); m.Asset != "" && !slices.Contains(v.Series, series) {
		v.Series = append(v.Series, series)
	}
	if book == nil {
		return
	}
	v.Open++
	quotes := book()
	bid, ask := quotes.Bid(Up), quotes.Ask(Up)
	if bid != 0 || ask != 0 {
		v.Quoted++
	}
	if bid != 0 && ask > bid {
		v.spreads = append(v.spreads, ask-bid)
		slices.Sort(v.spreads)
		v.Spread = v.spreads[len(v.spreads)/2]
	}
}
