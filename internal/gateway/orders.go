package gateway

import (
	"cmp"
	"context"
	"errors"
	"strings"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

const (
	// percent is one hundredth of a price.
	percent           = vane.Par / 100
	defaultSlippage   = 5 * percent
	maxSlippage       = 50 * percent
	defaultCrossTicks = 20
)

// sizing is how much to buy.
type sizing struct {
	Cash  scalar `json:"targetDollarAmount,omitzero" jsonschema:"the most cash to spend; give this or stake_units"`
	Units scalar `json:"stake_units,omitzero" jsonschema:"the units to buy, each paying 1 if it wins"`
}

func (s sizing) read(r *reader, order *vane.Order, decimals uint8) {
	if s.Cash.given && s.Units.given {
		r.refuse("ambiguous_sizing", "give targetDollarAmount or stake_units, not both")
	} else if !s.Cash.given && !s.Units.given {
		r.refuse("sizing_required", "give targetDollarAmount or stake_units")
	}
	order.Cash, order.Quantity = r.cash("targetDollarAmount", s.Cash, decimals), r.amount("stake_units", s.Units, decimals)
}

// guard bounds how far from the best price an order may trade. It becomes the order's limit price, so the
// chain enforces it.
type guard struct {
	MaxSlippagePct scalar `json:"maxSlippagePct,omitzero" jsonschema:"the most to give up against the best price, in percent: above 0, up to 50; the default is 5"`
	CrossTicks     scalar `json:"cross_ticks,omitzero" jsonschema:"the same in ticks, of which the tighter holds; the default is 20"`
}

func (g guard) read(r *reader, order *vane.Order) {
	order.SlippageShare = defaultSlippage
	if g.MaxSlippagePct.given {
		g.MaxSlippagePct.text = strings.TrimRight(g.MaxSlippagePct.text, " %")
		share := r.amount("maxSlippagePct", g.MaxSlippagePct, 4).Decimal().Mul(percent.Amount().Decimal())
		if order.SlippageShare, _ = vane.ParsePrice(share.String()); order.SlippageShare == 0 || order.SlippageShare > maxSlippage {
			r.invalid("maxSlippagePct", g.MaxSlippagePct, "above 0 and at most 50")
		}
	}
	order.SlippageTicks = uint32(cmp.Or(r.whole("cross_ticks", g.CrossTicks, 1, 1000), defaultCrossTicks))
}

// pricing is a price of the caller's own, in place of the order book's.
type pricing struct {
	LimitPrice scalar `json:"limit_price,omitzero" jsonschema:"the worst price to accept, in the side's own terms; it takes the place of maxSlippagePct and cross_ticks"`
	OrderType  string `json:"order_type,omitempty" jsonschema:"ioc, the default, trades what it can at once; fok trades all or nothing; limit and post_only rest on the order book"`
}

func (p pricing) read(r *reader, order *vane.Order) {
	var err error
	order.Price = r.price("limit_price", p.LimitPrice)
	if order.Type, err = vane.ParseOrderType(cmp.Or(normal(p.OrderType), string(vane.ImmediateOrCancel))); err != nil {
		r.refuse("invalid_order_type", "%v", err)
	}
}

// retry makes a call safe to repeat.
type retry struct {
	IdempotencyKey string `json:"idempotency_key,omitempty" jsonschema:"any text that is new for each order; a call repeated with it returns the first result and sends nothing"`
}

// request is an order as its caller meant it. Two that are equal are the same order.
type request struct {
	Order vane.Order `json:"order"`
	// Quoted is the price from which slippage is measured, if the caller saw one earlier.
	Quoted vane.Price `json:"quoted,omitzero"`
}

type orderArguments struct {
	MarketID  scalar `json:"market_id,omitzero" jsonschema:"from list_markets; without it, give asset"`
	Asset     string `json:"asset,omitempty" jsonschema:"with window_seconds, means the market that is open now"`
	Window    scalar `json:"window_seconds,omitzero"`
	Direction string `json:"direction" jsonschema:"YES (Up) or NO (Down)"`
	sizing
	guard
	QuotedPrice scalar `json:"quoted_price,omitzero" jsonschema:"a price seen earlier; maxSlippagePct is then measured from it too"`
	pricing
	retry
}

func (o *operator) placeOrder(ctx context.Context, in orderArguments) (*orderResult, error) {
	var r reader
	order := vane.Order{Op: vane.Buy, Side: r.side(in.Direction, plainSides, "direction_out_of_scope")}
	order.Market, order.Asset, order.Window = r.market(in.MarketID), ticker(in.Asset), r.window(in.Window)
	r.require("market_id", in.MarketID.given || order.Asset != "")
	in.sizing.read(&r, &order, o.decimals)
	in.guard.read(&r, &order)
	in.pricing.read(&r, &order)
	return o.submit(ctx, &r, request{order, r.price("quoted_price", in.QuotedPrice)}, in.retry)
}

type sellArguments struct {
	MarketID  scalar `json:"market_id"`
	Direction string `json:"direction" jsonschema:"the side to sell: YES or NO"`
	Units     scalar `json:"stake_units" jsonschema:"the units to sell, or all"`
	guard
	pricing
	retry
}

func (o *operator) sell(ctx context.Context, in sellArguments) (*orderResult, error) {
	var r reader
	r.require("market_id", in.MarketID.given)
	order := vane.Order{Op: vane.Sell, Market: r.market(in.MarketID), Side: r.side(in.Direction, plainSides, "direction_out_of_scope")}
	r.require("sizing", in.Units.given)
	if order.All = normal(in.Units.text) == "all"; !order.All {
		order.Quantity = r.amount("stake_units", in.Units, o.decimals)
	}
	in.guard.read(&r, &order)
	in.pricing.read(&r, &order)
	return o.submit(ctx, &r, request{Order: order}, in.retry)
}

type cancelArguments struct {
	OrderID  scalar `json:"order_id,omitzero" jsonschema:"as text, from place_order or get_position"`
	MarketID scalar `json:"market_id,omitzero" jsonschema:"alone, cancels all of the agent's orders there"`
	retry
}

func (o *operator) cancelOrder(ctx context.Context, in cancelArguments) (*orderResult, error) {
	var r reader
	r.require("market_id", in.MarketID.given || in.OrderID.given)
	if id := in.OrderID; strings.Trim(id.text, "0123456789") != "" {
		r.invalid("order_id", id, "an order's id in decimal")
	}
	order := vane.Order{Op: vane.Cancel, Market: r.market(in.MarketID), OrderID: in.OrderID.text}
	return o.submit(ctx, &r, request{Order: order}, in.retry)
}

// ticket fits an order to its market, and checks that market and its price against what the caller expected.
func (o *operator) ticket(ctx context.Context, req request) (*bonds.Ticket, error) {
	ticket, err := o.route.ticket(ctx, o, req.Order)
	if err != nil {
		return nil, o.explainNotInPolicy(ctx, req.Order, err)
	}
	switch m := ticket.Market; {
	case !covers(vane.Series{Window: req.Order.Window}, m.Asset, m.Window):
		return nil, refuse("window_mismatch", "market %d has a window of %s, not %s: list_markets shows both", m.ID, m.Window, req.Order.Window)
	case !covers(vane.Series{Asset: req.Order.Asset}, m.Asset, m.Window):
		return nil, refuse("asset_mismatch", "market %d is on %s, not %.40s: list_markets shows both", m.ID, m.Asset, req.Order.Asset)
	case req.Quoted == 0:
		return ticket, nil
	}
	book := ticket.Market.Book
	worst := req.Quoted + vane.Price(uint64(req.Quoted)*uint64(req.Order.SlippageShare)/uint64(vane.Par))
	if ask := book.Ask(req.Order.Side); ask > worst {
		return nil, refuse(reasonSlippage, "the price has moved from %s to %s, and the most allowed is %s: call parse_intent for the new price", req.Quoted, ask, worst)
	}
	ticket.Order.Price = min(ticket.Order.Price, worst-worst%book.Tick)
	return ticket, nil
}

func refusedFor(err error, reason vane.Reason) bool {
	refused, ok := errors.AsType[*vane.RefusedError](err)
	return ok && refused.Reason == reason
}

// explainNotInPolicy says whether it is the asset or the window that the policy leaves out.
func (o *operator) explainNotInPolicy(ctx context.Context, order vane.Order, err error) error {
	if !refusedFor(err, vane.ReasonNotInPolicy) {
		return err
	}
	wanted := vane.Series{Asset: order.Asset, Window: order.Window}
	if order.Market != 0 {
		m, err := o.client.Market(ctx, order.Market)
		if err != nil {
			return err
		}
		wanted = vane.Series{Asset: m.Asset, Window: m.Window}
	}
	policy, failed := o.agent.Policy(ctx)
	if failed == nil {
		_, failed = allowedSeries(policy, wanted, "window_out_of_scope")
	}
	return cmp.Or(failed, err)
}
