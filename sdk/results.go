package vane

import (
	"context"
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
)

// MaxResultsAge is how far back [Client.Results] looks.
const MaxResultsAge = 2 * day

// WindowResult is how one window of a series ended.
type WindowResult struct {
	Market uint64    `json:"market"`
	Expiry time.Time `json:"expiry"`
	Line   Amount    `json:"line"`
	// Close is the next window's line, and zero if that is not known.
	Close Amount `json:"close,omitzero"`
	// Winner is up, down, or split for a void. It is empty until the market has a result.
	Winner string `json:"winner"`
}

// Results gives the outcomes of a series' last so many windows, newest first. A window that had no market is left out.
func (c *Client) Results(ctx context.Context, series Series, windows int) ([]WindowResult, error) {
	if series.Asset == "" || series.Window <= 0 || windows < 0 {
		return nil, errs.BadInput("results are for one asset and one window, and a count that is not negative")
	}
	search, err := c.searchMarkets(ctx)
	if err != nil {
		return nil, err
	}
	now, window := search.Head().Time, time.Duration(series.Window)
	opening := now.Add(-time.Duration(now.UnixNano()) % window)
	markets, err := search.Recent(ctx, series, opening.Add(-window*min(time.Duration(windows), MaxResultsAge/window)))
	if err != nil {
		return nil, err
	}
	results, b := []WindowResult{}, new(rpc.Batch)
	var winners []func() string
	for i, m := range markets {
		if m.Expiry.After(now) {
			continue
		}
		result := WindowResult{Market: m.ID, Expiry: m.Expiry, Line: m.Line}
		if i > 0 && markets[i-1].Expiry.Equal(m.Expiry.Add(window)) {
			result.Close = markets[i-1].Line
		}
		payouts := rpc.View(b, m.Address, codec.Market().PackPayoutNumerators(), codec.Market().UnpackPayoutNumerators)
		results, winners = append(results, result), append(winners, func() string { return winnerOf(payouts.Value) })
	}
	if err := c.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	for i, winner := range winners {
		results[i].Winner = winner()
	}
	return results, nil
}

// Spot is an asset's price on the feed that markets settle on, and when that was last updated. Both are zero if the feed has none.
func (c *Client) Spot(ctx context.Context, asset string) (Amount, time.Time, error) {
	d, err := c.deploymentOrVenue(ctx)
	if err != nil {
		return Amount{}, time.Time{}, err
	}
	latest, err := rpc.Read(ctx, c.conn, d.Feed, codec.Feed().PackLatest(market.Pair(asset)), codec.Feed().UnpackLatest)
	if err != nil || latest.Price.Sign() == 0 {
		return Amount{}, time.Time{}, err
	}
	return amount.New(latest.Price, market.LineDecimals), time.UnixMilli(latest.UpdatedAtMs.Int64()).UTC(), nil
}
