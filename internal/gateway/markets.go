package gateway

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	vane "github.com/vane/vane/sdk"
)

type listMarketsArguments struct {
	Asset               string `json:"asset,omitempty" jsonschema:"BTC or ETH; the default is every asset of the policy"`
	Window              scalar `json:"window_seconds,omitzero" jsonschema:"the default is every window of the policy"`
	RequireYesLiquidity *bool  `json:"require_yes_liquidity,omitempty" jsonschema:"leave out markets in which YES cannot be bought; the default is true"`
	MinSeconds          scalar `json:"min_seconds_to_expiry,omitzero" jsonschema:"the default is 25"`
	MaxSeconds          scalar `json:"max_seconds_to_expiry,omitzero"`
}

// market is a market as the tools show it. Each price is the side's own, and is absent if nobody quotes it.
type market struct {
	MarketID        uint64         `json:"marketId"`
	Asset           string         `json:"asset"`
	WindowSeconds   int64          `json:"windowSeconds"`
	Expiry          time.Time      `json:"expiry"`
	SecondsToExpiry int64          `json:"secondsToExpiry"`
	Line            vane.Amount    `json:"line,omitzero" jsonschema:"the price that the asset must reach for YES to win"`
	Pool            common.Address `json:"pool"`
	YesAsk          vane.Price     `json:"yesAsk,omitzero"`
	YesBid          vane.Price     `json:"yesBid,omitzero"`
	NoAsk           vane.Price     `json:"noAsk,omitzero"`
	NoBid           vane.Price     `json:"noBid,omitzero"`
	YesAskDepth     vane.Amount    `json:"yesAskDepth" jsonschema:"units of YES on offer"`
	YesBidDepth     vane.Amount    `json:"yesBidDepth" jsonschema:"units of NO on offer"`
}

func marketOf(m vane.Market) market {
	shown := market{
		MarketID: m.ID, Asset: m.Asset, WindowSeconds: m.Window.Seconds(), Expiry: m.Expiry, SecondsToExpiry: m.SecondsLeft,
		Line: m.Line, Pool: m.Pool,
		YesAsk: m.Book.Ask(vane.Up), YesBid: m.Book.Bid(vane.Up), NoAsk: m.Book.Ask(vane.Down), NoBid: m.Book.Bid(vane.Down),
	}
	if m.Book != nil {
		shown.YesAskDepth, shown.YesBidDepth = depth(m.Book.Asks), depth(m.Book.Bids)
	}
	return shown
}

func depth(levels []vane.Level) (total vane.Amount) {
	for _, level := range levels {
		total = total.Add(level.Quantity)
	}
	return total
}

type marketList struct {
	Count   int      `json:"count"`
	Markets []market `json:"markets"`
	Skipped struct {
		OutsideTimeWindow int `json:"outsideTimeWindow"`
		NoYesDepth        int `json:"noYesDepth"`
	} `json:"skipped"`
}

// listMarkets shows an account that has no wallet yet all that the venue offers.
func (c *call) listMarkets(ctx context.Context, in listMarketsArguments) (*marketList, error) {
	var r reader
	series := []vane.Series{{Asset: ticker(in.Asset), Window: r.window(in.Window)}}
	least, most := r.seconds("min_seconds_to_expiry", in.MinSeconds, 25), r.seconds("max_seconds_to_expiry", in.MaxSeconds, secondsInYear)
	wallet, err := c.currentWallet(ctx)
	if err = cmp.Or(r.err(), err); err != nil {
		return nil, err
	}
	wanted := series[0]
	if wallet == nil {
		series = nil // a long window of the caller's choosing would make the search go back as far
	} else {
		policy, err := c.chain.Agent(wallet.Agent).Policy(ctx)
		if err != nil {
			return nil, err
		}
		if series, err = allowedSeries(policy, wanted, "window_out_of_scope"); err != nil {
			return nil, err
		}
	}
	markets, err := c.openMarkets(ctx, series)
	if err != nil {
		return nil, err
	}
	out := &marketList{Markets: []market{}}
	for _, m := range markets {
		switch {
		case !covers(wanted, m.Asset, m.Window):
		case m.SecondsLeft < least || m.SecondsLeft > most:
			out.Skipped.OutsideTimeWindow++
		case m.Book.Ask(vane.Up) == 0 && *cmp.Or(in.RequireYesLiquidity, new(true)):
			out.Skipped.NoYesDepth++
		default:
			out.Markets = append(out.Markets, marketOf(m))
		}
	}
	out.Count = len(out.Markets)
	return out, nil
}

// openMarkets lists the markets of some series, soonest to end first.
func (g *gateway) openMarkets(ctx context.Context, series []vane.Series) ([]vane.Market, error) {
	markets, err := g.chain.Markets(ctx, series...)
	slices.SortStableFunc(markets, func(a, b vane.Market) int { return a.Expiry.Compare(b.Expiry) })
	return markets, err
}

// covers reports whether an asset and a window are those wanted. One that is not named matches any.
func covers(wanted vane.Series, asset string, window vane.Duration) bool {
	return cmp.Or(wanted.Asset, asset) == asset && cmp.Or(wanted.Window, window) == window
}

// allowedSeries narrows a policy's series to those wanted, and never puts another in their place.
func allowedSeries(policy vane.Policy, wanted vane.Series, badWindow string) (series []vane.Series, err error) {
	reason, names := "asset_not_supported", []string{}
	for _, s := range policy.Series {
		names = append(names, s.String())
		if cmp.Or(wanted.Asset, s.Asset) == s.Asset {
			reason = badWindow
		}
		if covers(wanted, s.Asset, s.Window) {
			series = append(series, s)
		}
	}
	if len(series) == 0 {
		return nil, refuse(reason, "the owner's policy allows only %s, whose markets list_markets shows", strings.Join(names, ", "))
	}
	return series, nil
}

type advanceArguments struct {
	Seconds scalar `json:"seconds" jsonschema:"up to 86400; 300 ends a five-minute market"`
}

func (c *call) advanceClock(ctx context.Context, in advanceArguments) (*vane.Head, error) {
	var r reader
	r.require("seconds", in.Seconds.given)
	seconds := r.whole("seconds", in.Seconds, 1, 24*60*60)
	if err := r.err(); err != nil {
		return nil, err
	}
	c.config.Demo.Advance(time.Duration(seconds) * time.Second)
	head, err := c.chain.Head(ctx)
	return &head, err
}
