package gateway

import (
	"cmp"
	"context"
	"time"

	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
)

// maxResults is as many closes as a rule can read.
const maxResults = 32

type marketDataArguments struct {
	Asset   string `json:"asset,omitempty" jsonschema:"BTC or ETH; the default is BTC"`
	Window  scalar `json:"window_seconds,omitzero" jsonschema:"up to a day; the default is 300"`
	Results scalar `json:"results,omitzero" jsonschema:"how many past windows to show: up to 32, within 2 days; the default is 12"`
}

type marketData struct {
	Spot     vane.Amount `json:"spot,omitzero" jsonschema:"the asset's price on the feed that markets settle on"`
	SpotTime time.Time   `json:"spotTime,omitzero"`
	// Market is nil between two windows.
	Market *market    `json:"market"`
	Spread vane.Price `json:"spread,omitzero" jsonschema:"yesAsk less yesBid, of which an order pays about half; absent if either side has no quotes"`
	// Results are newest first.
	Results []vane.WindowResult `json:"results"`
}

func (c *call) marketData(ctx context.Context, in marketDataArguments) (*marketData, error) {
	var r reader
	series := vane.Series{Asset: cmp.Or(ticker(r.text("asset", in.Asset, 16)), "BTC"), Window: cmp.Or(r.window(in.Window), defaultWindow)}
	if time.Duration(series.Window) > 24*time.Hour {
		r.refuse("window_not_supported", "window_seconds may be up to a day")
	}
	count := uint64(12)
	if in.Results.given {
		count = r.whole("results", in.Results, 0, maxResults)
	}
	wallet, err := c.currentWallet(ctx)
	if err = cmp.Or(r.err(), err); err != nil {
		return nil, err
	}
	// Anyone may list markets, so a series of the policy is read on the policy's venue.
	if wallet != nil {
		policy, err := c.chain.Agent(wallet.Agent).Policy(ctx)
		if err != nil {
			return nil, err
		}
		series.Venue, series.Creator = policy.Series[0].Venue, policy.Series[0].Creator
		if allowed, err := allowedSeries(policy, series, ""); err == nil {
			series = allowed[0]
		}
	}
	out := new(marketData)
	var open []vane.Market
	var noSpot error // reported only for an asset that has markets
	err = send.Of(c.chain).Together(ctx, func(ctx context.Context) (err error) {
		open, err = c.openMarkets(ctx, []vane.Series{series})
		return err
	}, func(ctx context.Context) (err error) {
		out.Results, err = c.chain.Results(ctx, series, int(count))
		return err
	}, func(ctx context.Context) error {
		out.Spot, out.SpotTime, noSpot = c.chain.Spot(ctx, series.Asset)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(open)+len(out.Results) == 0 {
		return nil, refuse("no_market", "the venue has no %s market now: list_markets shows those that it has", series)
	}
	if len(open) > 0 {
		if out.Market = new(marketOf(open[0])); out.Market.YesAsk != 0 && out.Market.YesBid != 0 {
			out.Spread = out.Market.YesAsk - out.Market.YesBid
		}
	}
	return out, noSpot
}
