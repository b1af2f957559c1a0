package hostile

import (
	"math/big"
	"slices"
	"time"

	"pgregory.net/rapid"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// This file has what the honest agent's owner and operator do, and the passing of time.

var prices = []float64{0.3, 0.5, 0.6, 0.01, 0.99}

func (m *machine) wait(t *rapid.T) {
	span := oneOf(t, "for", 5*time.Minute, 70*time.Second, 45*time.Minute)
	m.both(func(w *world) { w.Advance(span) })
}

func (m *machine) pause(t *rapid.T) {
	span := oneOf(t, "for", time.Second, 20*time.Second)
	m.both(func(w *world) { w.Advance(span) })
}

// untilLapse waits for the second in which the next order lapses, since faults gather around deadlines.
func (w *world) untilLapse() {
	w.lapses = slices.DeleteFunc(w.lapses, func(at time.Time) bool { return !at.After(w.Now()) })
	if len(w.lapses) > 0 {
		w.until(slices.MinFunc(w.lapses, time.Time.Compare).Add(somnia.BlockTime))
	}
}

// order is any action by hand. The agent may refuse it.
type order struct {
	ByOperator, AtLapse bool
	Series              int
	Op, Side, Type      string
	Price, Quantity     float64
	Lasts               time.Duration // zero for as long as the market
	Met                 string        // when a trader takes the other side at the same price
}

var orders = rapid.Custom(func(t *rapid.T) order {
	return order{
		ByOperator: rapid.Bool().Draw(t, "by operator"),
		AtLapse:    rapid.Bool().Draw(t, "at a lapse"),
		Series:     rapid.IntRange(0, 1).Draw(t, "series"),
		Op:         oneOf(t, "op", "buy", "buy", "sell", "mint", "buy", "sell", "cancel", "merge"),
		Side:       oneOf(t, "side", "up", "down"),
		Type:       oneOf(t, "type", "limit", "immediate_or_cancel", "limit", "post_only", "fill_or_kill"),
		Price:      oneOf(t, "price", prices...),
		Quantity:   oneOf(t, "quantity", 10, 5, 0.001),
		Lasts:      oneOf(t, "lasts", 12*time.Second, 0, 42*time.Second),
		Met:        oneOf(t, "met", "never", "before", "after"),
	}
})

func (m *machine) order(t *rapid.T) {
	for _, o := range rapid.SliceOfN(orders, 1, 4).Draw(t, "orders") {
		m.both(func(w *world) { w.place(o) })
		m.checkRunning(t)
	}
}

func (w *world) place(o order) {
	if o.AtLapse {
		w.untilLapse()
	}
	market, open := w.market(o.Series)
	if !open {
		return
	}
	action := bindings.Action{
		Op: member(bindings.Enums.Op, o.Op), Side: member(bindings.Enums.Side, o.Side), OrderType: member(bindings.Enums.OrderType, o.Type),
		Price: millionths(o.Price), Quantity: w.Cash(o.Quantity), ExpiresAt: new(big.Int), OrderId: new(big.Int),
	}
	if o.Lasts != 0 {
		action.ExpiresAt.SetInt64(w.Now().Add(o.Lasts).Unix())
	}
	sender := w.agent.Owner
	if o.ByOperator {
		sender = operator
	}
	w.meet(o, market, "before")
	defer w.meet(o, market, "after")
	receipt := w.Try(sender, w.agent.Address, nil, rig.AgentABI.PackTrade(bindings.Proof{MarketId: market.ID.Big(), Line: market.Line}, action))
	if receipt.Err() == nil && (o.Op == "buy" || o.Op == "sell") {
		fill := rig.Must(rig.AgentABI.UnpackTrade(receipt.Return))
		w.checkFill(o, market, fill, receipt.Logs)
		if fill.Resting.Sign() != 0 && o.Lasts != 0 {
			w.lapses = append(w.lapses, time.Unix(action.ExpiresAt.Int64(), 0))
		}
	}
}

func (w *world) meet(o order, market dreamdex.Market, when string) {
	if o.Met != when {
		return
	}
	kind, price := bidUp, o.Price
	if (o.Op == "buy") == (o.Side == "up") {
		kind = offerUp
	}
	if o.Side == "down" {
		price = 1 - price
	}
	w.placeAsTrader(market, kind, price, o.Quantity, 1)
}

func member(enum []string, name string) uint8 {
	index := slices.Index(enum, name)
	if index < 0 {
		panic("the contracts have no " + name)
	}
	return uint8(index)
}

func (m *machine) topUp(t *rapid.T) {
	amount := oneOf(t, "coins", 5, 0.01)
	m.both(func(w *world) {
		w.Send(operator, w.Hub, rig.Coins(amount), rig.HubABI.PackFund(w.agent.Address))
		w.fundedAt = w.Now()
	})
}

// transfer sends the agent collateral without calling it, as a wallet's "send" does.
func (m *machine) transfer(t *rapid.T) {
	tokens := oneOf(t, "tokens", 20, 5, 0.000001)
	m.both(func(w *world) {
		rig.Must(0, w.Venue().Mint(w.agent.Address, w.Cash(tokens)))
		w.transferred.Add(w.transferred, w.Cash(tokens))
	})
}
