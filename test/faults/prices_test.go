package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/test/rig"
)

// withDefaultPrices gives a policy the price limits that an owner gets without asking.
func withDefaultPrices(policy bindings.Policy) bindings.Policy {
	limits := &policy.Limits
	limits.MaxPrice, limits.MinSalePrice, limits.MaxSpread = big.NewInt(600_000), big.NewInt(10_000), big.NewInt(60_000)
	return policy
}

// operated is armed under the default price limits, and has an operator.
func (w *fixture) operated(series ...bindings.Series) *agent {
	a := w.run(withDefaultPrices(w.byHand(series...)))
	a.Send(rig.AgentABI.PackSetOperator(operator, true))
	return a
}

func sale(side uint8, price, quantity float64) order {
	return order{op: sell, side: side, kind: immediate, price: price, quantity: quantity}
}

func TestMaxPriceBindsAPositionGainedBySellingHalfOfASet(t *testing.T) {
	w := start(t, noHouse)
	a, m := w.operated(w.btc), w.market(w.btc)
	w.quote(m, offerUp, 0.99, 5) // a bid of 0.01 for Down
	w.quote(m, bidUp, 0.98, 5)
	assert.Empty(t, a.try(operator, m, sets(5)))
	assert.Equal(t, "PriceLimit", a.try(operator, m, sale(down, 0.01, 5)))
	assert.Equal(t, "PriceLimit", a.try(a.Owner, m, sale(down, 0.01, 5)))

	assert.Empty(t, a.try(operator, m, order{op: sell, price: 0.985, quantity: 5}))
	assert.Equal(t, "PriceLimit", a.try(operator, m, sale(down, 0.01, 5)), "the offer of Up could be cancelled afterwards")
}

func TestAStopLossSellsFarBelowWhatWasPaid(t *testing.T) {
	w := start(t, noHouse)
	a, m := w.operated(w.btc), w.market(w.btc)
	w.quote(m, bidUp, 0.1, 10)
	a.trade(m, bid(0.5, 10))
	w.quote(m, offerUp, 0.12, 20)
	assert.Empty(t, a.try(operator, m, sale(0, 0.1, 10)))
	w.equalCash(-4, a.Net)
}

func TestMaxSpreadRefusesEveryOrderThatTakesFromAWideBook(t *testing.T) {
	for name, c := range map[string]struct {
		bid, offer float64 // zero is missing
		order      order
		want       string
	}{
		"at the limit":               {0.44, 0.5, take(0.5, 1), ""},
		"a generous limit price":     {0.44, 0.5, take(0.6, 1), ""},
		"a tick wider":               {0.439, 0.5, take(0.5, 1), "WideSpread"},
		"a limit order that crosses": {0.439, 0.5, bid(0.5, 1), "WideSpread"},
		"a limit order that rests":   {0.1, 0.5, bid(0.499, 1), ""},
		"no bid":                     {0, 0.5, take(0.5, 1), "WideSpread"},
		"no bid and a cheap offer":   {0, 0.06, take(0.06, 1), ""},
		"Down":                       {0.5, 0.561, order{op: buy, side: down, kind: immediate, price: 0.5, quantity: 1}, "WideSpread"},
		"Down at the limit":          {0.5, 0.56, order{op: buy, side: down, kind: immediate, price: 0.5, quantity: 1}, ""},
		"half of a set":              {0.5, 0.561, sale(0, 0.5, 1), "WideSpread"},
		"half of a set, no offer":    {0.5, 0, sale(0, 0.5, 1), "WideSpread"},
		"a high bid and no offer":    {0.94, 0, sale(0, 0.94, 1), ""},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, noHouse)
			a, m := w.operated(w.btc), w.market(w.btc)
			for kind, price := range map[uint8]float64{bidUp: c.bid, offerUp: c.offer} {
				if price != 0 {
					w.quote(m, kind, price, 10)
				}
			}
			a.trade(m, sets(1))
			assert.Equal(t, c.want, a.try(a.Owner, m, c.order))
		})
	}
}

func TestOnlyTheOwnerClosesAPositionIntoAWideBook(t *testing.T) {
	w := start(t, noHouse, upWins)
	policy := withDefaultPrices(w.Policy(w.btc))
	ladder := w.Catalogue()[3]
	assert.Equal(t, "ladder", ladder.Name)
	policy.Strategy, policy.Params = ladder.Address, ladder.Params(nil)
	a, m := w.run(policy), w.market(w.btc)
	a.Send(rig.AgentABI.PackSetOperator(operator, true))
	a.trade(m, bid(0.5, 10))
	w.quote(m, offerUp, 0.5, 10)
	w.quote(m, bidUp, 0.01, 100)

	w.until(m.Expiry.Add(-5 * time.Second))
	assert.Empty(t, a.journal("Sold"), "the ladder does not flatten for a cent")
	assert.Equal(t, "WideSpread", a.try(operator, m, sale(0, 0.01, 10)))
	assert.Empty(t, a.try(a.Owner, m, sale(0, 0.01, 10)))
}

func TestTheDefaultAgentPaysNoWideSpreadOnMainnet(t *testing.T) {
	w := startOn(t, "mainnet")
	a := w.run(withDefaultPrices(w.Policy(w.btc)))
	w.pass(6)
	assert.Contains(t, a.excuses(), "WideSpread")
	assert.Empty(t, a.Stakes)
}

func TestTheAgentsOwnBidDoesNotNarrowTheSpread(t *testing.T) {
	w := start(t, noHouse)
	a, m := w.operated(w.btc), w.market(w.btc)
	w.quote(m, bidUp, 0.1, 10)
	w.quote(m, offerUp, 0.6, 10)
	assert.Empty(t, a.try(operator, m, bid(0.59, 0.001)))
	assert.Equal(t, "WideSpread", a.try(operator, m, take(0.6, 5)))

	w.quote(m, bidUp, 0.59, 1)
	assert.Empty(t, a.try(operator, m, take(0.6, 5)))
}

func TestAnOrderStopsWhereTheSpreadBecomesTooWide(t *testing.T) {
	w := start(t, noHouse)
	a, m := w.operated(w.btc), w.market(w.btc)
	w.quote(m, bidUp, 0.3, 10)
	for _, price := range []float64{0.31, 0.36, 0.361} {
		w.quote(m, offerUp, price, 1)
	}
	w.equalCash(0.67, a.trade(m, take(0.6, 10)).Cash)
}
