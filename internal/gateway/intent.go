package gateway

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"time"

	vane "github.com/vane/vane/sdk"
)

const defaultWindow = vane.Duration(5 * time.Minute)

type intentArguments struct {
	Direction string `json:"direction" jsonschema:"yes, up, long, bullish, call and the like, or no, down, short, bearish, put"`
	Asset     string `json:"asset" jsonschema:"BTC, bitcoin, ETH, ether and the like"`
	Window    scalar `json:"window_seconds,omitzero" jsonschema:"such as 300, 5m or 1 hour"`
	sizing
	guard
	ResolveMarket *bool  `json:"resolve_market,omitempty" jsonschema:"false checks the words alone, with no market or price; the default is true"`
	MinSeconds    scalar `json:"min_seconds_to_expiry,omitzero" jsonschema:"the least time left in the market; the default is 60"`
	RawText       string `json:"raw_text,omitempty" jsonschema:"the user's own words, which are only echoed"`
}

type intent struct {
	Normalized struct {
		Direction     string `json:"direction"`
		Asset         string `json:"asset"`
		WindowSeconds int64  `json:"windowSeconds"`
	} `json:"normalized"`
	Interpretation   string          `json:"interpretation"`
	RawText          string          `json:"rawText,omitempty"`
	Warnings         []string        `json:"warnings"`
	PlaceOrderArgs   *orderArguments `json:"placeOrderArgs" jsonschema:"pass these to place_order as they are; repeating that call buys once"`
	MarketResolution *market         `json:"marketResolution,omitempty"`
	Confirmation     *confirmation   `json:"confirmation,omitempty"`
}

// confirmation is what the order would do now, as the agent itself computes it.
type confirmation struct {
	Units          vane.Amount `json:"units"`
	Price          vane.Price  `json:"price" jsonschema:"the average, in the side's own terms"`
	LimitPrice     vane.Price  `json:"limitPrice"`
	Cost           vane.Amount `json:"cost" jsonschema:"also the most that can be lost"`
	MaxPayout      vane.Amount `json:"maxPayout"`
	Profit         vane.Amount `json:"profit" jsonschema:"if the side wins"`
	PayoutMultiple string      `json:"payoutMultiple"`
	Limits         struct {
		PerWindow    vane.Amount `json:"perWindow"`
		MaxDailyLoss vane.Amount `json:"maxDailyLoss"`
		MaxPrice     vane.Price  `json:"maxPrice"`
	} `json:"limits"`
}

func (o *operator) parseIntent(ctx context.Context, in intentArguments) (*intent, error) {
	var r reader
	order := vane.Order{Op: vane.Buy, Side: r.side(in.Direction, looseSides, "direction_unrecognized"), Asset: ticker(in.Asset)}
	r.require("asset", order.Asset != "")
	order.Window = r.window(in.Window)
	in.sizing.read(&r, &order, o.decimals)
	in.guard.read(&r, &order)
	minSeconds := r.seconds("min_seconds_to_expiry", in.MinSeconds, 60)
	out := &intent{RawText: r.text("raw_text", in.RawText, 1000), Warnings: []string{}}
	if err := r.err(); err != nil {
		return nil, err
	}
	policy, err := o.agent.Policy(ctx)
	if err != nil {
		return nil, err
	}
	series, err := allowedSeries(policy, vane.Series{Asset: order.Asset, Window: order.Window}, "window_not_supported")
	if err != nil {
		return nil, err
	}
	if order.Window == 0 {
		order.Window = series[max(slices.IndexFunc(series, func(s vane.Series) bool { return s.Window == defaultWindow }), 0)].Window
		series = slices.DeleteFunc(series, func(s vane.Series) bool { return s.Window != order.Window })
		out.Warnings = append(out.Warnings, fmt.Sprintf("no window was given, so %s is assumed", order.Window))
	}
	out.describe(order, in.guard)
	if in.ResolveMarket != nil && !*in.ResolveMarket {
		return out, nil
	}

	if order.Market, err = o.soonest(ctx, series, minSeconds); err != nil {
		return nil, err
	}
	trade, err := o.route.dryRun(ctx, o, order)
	if err != nil {
		return nil, err
	}
	out.confirm(trade, policy)
	return out, nil
}

// soonest finds the first market to end that still has some seconds to run.
func (o *operator) soonest(ctx context.Context, series []vane.Series, minSeconds int64) (uint64, error) {
	markets, err := o.openMarkets(ctx, series)
	if err != nil {
		return 0, err
	}
	if len(markets) == 0 {
		f := refuse("no_tradeable_market", "no %s market is open: try again in 5 s", series[0])
		f.RetryAfterSeconds = 5
		return 0, f
	}
	for _, m := range markets {
		if m.SecondsLeft >= minSeconds {
			return m.ID, nil
		}
	}
	f := refuse("no_market_with_adequate_runway", "the %s market ends in %d s, and min_seconds_to_expiry is %d: wait until then, or lower it", series[0], markets[0].SecondsLeft, minSeconds)
	f.RetryAfterSeconds = markets[0].SecondsLeft
	return 0, f
}

func scalarOf(value fmt.Stringer) scalar { return scalar{value.String(), true} }

func (out *intent) describe(order vane.Order, g guard) {
	n := &out.Normalized
	n.Direction, n.Asset, n.WindowSeconds = directions[order.Side], order.Asset, order.Window.Seconds()
	args := &orderArguments{Direction: n.Direction, Asset: n.Asset, Window: scalar{strconv.FormatInt(n.WindowSeconds, 10), true}}
	args.guard, args.IdempotencyKey = g, rand.Text()
	size := "Spend up to " + order.Cash.String() + " on"
	if order.Cash.IsZero() {
		args.Units, size = scalarOf(order.Quantity), "Buy "+order.Quantity.String()+" units of"
	} else {
		args.Cash = scalarOf(order.Cash)
	}
	out.PlaceOrderArgs = args
	out.Interpretation = fmt.Sprintf("%s %s: that %s ends its %s window %s.", size, n.Direction, n.Asset, order.Window, order.Side)
}

func (out *intent) confirm(trade *vane.Trade, policy vane.Policy) {
	out.MarketResolution = new(marketOf(trade.Market))
	out.PlaceOrderArgs.MarketID = scalar{strconv.FormatUint(trade.Market.ID, 10), true}
	out.PlaceOrderArgs.QuotedPrice = scalarOf(trade.Market.Book.Ask(trade.Order.Side))
	c := &confirmation{
		Units: trade.Quantity, Price: trade.Price, LimitPrice: trade.Order.Price,
		Cost: trade.Cash, MaxPayout: trade.Quantity, Profit: trade.Quantity.Sub(trade.Cash),
	}
	if !trade.Cash.IsZero() {
		c.PayoutMultiple = trade.Quantity.Decimal().DivRound(trade.Cash.Decimal(), 2).String()
	}
	c.Limits.PerWindow, c.Limits.MaxDailyLoss, c.Limits.MaxPrice = policy.PerWindow, policy.MaxDailyLoss, policy.MaxPrice
	out.Confirmation = c
	if trade.Outcome == vane.Partial {
		out.Warnings = append(out.Warnings, fmt.Sprintf("the order book has only %s of %s units within the limit price", trade.Quantity, trade.Order.Quantity))
	}
}
