package faults

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/test/rig"
)

func TestPricesAreExactAtSixDecimalsAndAtEighteen(t *testing.T) {
	for _, profile := range dreamdex.Profiles() {
		t.Run(profile, func(t *testing.T) {
			w := startOn(t, profile, noHouse, upWins)
			a := w.taker(w.eth)
			w.quote(w.market(w.eth), offerUp, 0.05, 500)
			w.pass(0)
			w.equalCash(0.05, a.Stakes[0].Orders[0].Price)
			a.comesHome()
			w.equalCash(100-5, a.Net)
		})
	}
}

func TestAStakeIsRoundedDownToEachPoolsOwnLot(t *testing.T) {
	for grid, quantity := range map[string]float64{"coarse-grids=0": 22.222, "coarse-grids=1": 22.22} {
		t.Run(grid, func(t *testing.T) {
			w := start(t, noHouse, grid)
			policy := w.fixed(map[string]uint64{"stake": 10e6}, w.eth)
			policy.Limits.PerWindow = w.Cash(100)
			a := w.run(policy)
			w.quote(w.market(w.eth), offerUp, 0.45, 100)
			w.pass(0)
			w.equalCash(quantity, a.Status().Positions[0].Held[0])
			w.equalCash(-quantity*0.45, a.Net)
		})
	}
}

func TestAStakeBelowThePoolsMinimumIsSkippedAsTooSmall(t *testing.T) {
	w := start(t, "coarse-grids=1")
	a := w.run(w.fixed(map[string]uint64{"stake": 0.1e6}, w.eth))
	w.pass(0)
	assert.Equal(t, "TooSmall", a.idle())
	assert.Empty(t, a.Stakes)
}

func TestADownOrderIsPricedInDownTerms(t *testing.T) {
	w := start(t, noHouse)
	a, m := w.manual(w.btc), w.market(w.btc)
	buyDown := order{op: buy, side: down, kind: immediate, price: 0.3, quantity: 1}

	w.quote(m, bidUp, 0.75, 1)
	w.equalCash(0.25, a.trade(m, buyDown).Cash)
	w.equalCash(0.7, a.Stakes[0].Orders[0].Price)

	w.quote(m, bidUp, 0.6, 1)
	assert.Equal(t, "ImmediateOrCancelNoFill", a.try(a.Owner, m, buyDown))
}

func TestTheAccountsAddUpAndOnlyTradingMovesTheResult(t *testing.T) {
	w := start(t, noHouse, upWins)
	a := w.manual(w.eth)
	expect := func(step string, result, equity float64) {
		t.Helper()
		money := a.Status().Money
		w.equalCash(result, money.Result, step)
		w.equalCash(equity, money.Equity, step)
		held := new(big.Int).Add(money.Escrow, money.Positions)
		w.equalCash(equity, held.Add(held, a.cash()), step)
		sum := new(big.Int).Add(money.Deposited, money.Gifts)
		w.equalCash(equity, sum.Sub(sum, money.Withdrawn).Add(sum, money.Result), step)
	}

	w.quote(w.market(w.eth), bidUp, 0.5, 100)
	a.trade(w.market(w.eth), order{op: buy, side: down, kind: immediate, price: 0.5, quantity: 100})
	expect("an open position", 0, 1000)
	w.pass(1)
	expect("a loss", -50, 950)
	w.equalCash(50, a.Status().Usage.Drawdown, "a first loss is a drawdown")
	a.holdUp(w.eth)
	w.pass(1)
	expect("a win", -44, 956)
	w.Fault("voids=1")
	a.holdUp(w.eth)
	w.pass(1)
	expect("a void", -43, 957)
	a.trade(w.market(w.eth), bid(0.2, 10))
	expect("a resting order", -43, 957)

	collateral := w.Venue().Addresses().Collateral
	require.NoError(t, w.Venue().Mint(a.Owner, w.Cash(107)))
	w.Send(a.Owner, collateral, nil, rig.TokenABI.PackApprove(a.Address, w.Cash(100)))
	a.Send(rig.AgentABI.PackDeposit(w.Cash(100)))
	expect("a deposit", -43, 1057)
	w.Send(a.Owner, collateral, nil, rig.TokenABI.PackTransfer(a.Address, w.Cash(7)))
	expect("a stray transfer", -43, 1064)
	a.Send(rig.AgentABI.PackWithdraw(w.Cash(64)))
	expect("a withdrawal", -43, 1000)
	a.comesHome()
	expect("the end", -43, 1000)
	assert.Positive(t, a.Status().Gas.Spent.Sign())
}

func TestFeesAreInsideTheLimitsAndTheResult(t *testing.T) {
	w := start(t, "fees=0.01")
	a := w.taker(w.eth)
	w.pass(12)
	assert.Len(t, a.Stakes, 13)
	a.comesHome()

	manual := w.manual(w.eth)
	assert.Equal(t, "FeesTooHigh", manual.try(manual.Owner, w.market(w.eth), bid(0.02, 10)), "no order rests where there are fees")
}
