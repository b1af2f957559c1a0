package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/test/rig"
)

func TestASilentOracleCannotLockEscrow(t *testing.T) {
	for _, pools := range []string{"no-capture=off", "no-capture"} {
		t.Run(pools, func(t *testing.T) {
			w := start(t, noHouse, "silent-oracle", pools)
			a, m := w.manual(w.btc), w.market(w.btc)
			a.trade(m, bid(0.4, 10).until(m.Expiry))
			a.trade(m, bid(0.3, 10).until(m.Expiry.Add(-30*time.Second)))
			w.equalCash(deposit-7, a.cash())

			w.until(m.Expiry.Add(time.Second))
			a.settle()
			w.equalCash(deposit, a.cash())
			a.isHome()
		})
	}
}

func TestALockedOrderStaysTrackedUntilTheAgentHasFreedIt(t *testing.T) {
	w := start(t, noHouse, "silent-oracle", "whole-book-lock")
	a := w.manual(w.btc)
	a.trade(w.market(w.btc), bid(0.4, 10))

	w.pass(1)
	status := a.Status()
	w.equalCash(4, status.Money.Escrow)
	assert.Len(t, status.Positions[0].Orders, 1)

	w.pass(4)
	w.equalCash(deposit, a.cash())
	a.isHome()
}

func TestACancelShortOfGasForgetsNoOrder(t *testing.T) {
	w := start(t, noHouse)
	a, m := w.manual(w.btc), w.market(w.btc)
	for _, price := range []float64{0.1, 0.2, 0.3} {
		a.trade(m, bid(price, 10))
	}

	failures := w.sendWithLeastGas(a.call(w.pack(m, order{op: cancel})), func() {
		require.Len(t, a.Status().Positions[0].Orders, 3)
	})
	assert.Contains(t, failures, "OutOfGas")
	w.equalCash(deposit, a.cash())
	a.isHome()
}

func TestAFilledOrderDoesNotBreakTheCancellingOfOthers(t *testing.T) {
	for _, reading := range []string{"stale-ids-mismatch=off", "stale-ids-mismatch"} {
		t.Run(reading, func(t *testing.T) {
			w := start(t, noHouse, upWins, reading)
			a, m := w.manual(w.btc), w.market(w.btc)
			a.trade(m, bid(0.5, 10))
			a.trade(m, bid(0.3, 10))
			w.quote(m, offerUp, 0.5, 10)
			w.quote(m, bidUp, 0.1, 1) // these two take the slots that the fill freed
			w.quote(m, bidUp, 0.1, 1)

			a.Send(rig.AgentABI.PackDisarm())
			w.equalCash(deposit-5, a.cash())
			position := a.Status().Positions[0]
			assert.Empty(t, position.Orders)
			w.equalCash(10, position.Held[0])
			a.comesHome()
			w.equalCash(5, a.Net)
		})
	}
}

func TestAnUnknownErrorDoesNotMeanThatAnOrderIsGone(t *testing.T) {
	w := start(t, noHouse, "cancels-revert-unknown")
	a := w.manual(w.btc)
	a.trade(w.market(w.btc), bid(0.4, 10))

	w.pass(3)
	position := a.Status().Positions[0]
	assert.Len(t, position.Orders, 1)
	assert.Equal(t, "VenueError", reasons[position.Trouble])

	w.Fault("cancels-revert-unknown=off")
	a.comesHome()
	w.equalCash(deposit, a.cash())
}

func TestAnyoneReclaimsALapsedOrderFromAPoolThatHasMovedOn(t *testing.T) {
	w := start(t, noHouse, noWakes, "release-keeps-orders")
	a, m := w.manual(w.btc), w.market(w.btc)
	lapse := w.Now().Add(time.Minute)
	a.trade(m, bid(0.48, 100).until(lapse))
	w.untilReused(m)

	status := a.Status()
	w.equalCash(48, status.Money.Escrow)
	assert.Equal(t, lapse.Unix(), status.Positions[0].Orders[0].LapsesAt.Int64())

	a.settle()
	w.equalCash(deposit, a.cash())
	assert.Empty(t, a.Stranded())
}

func TestOneOrderLapsingLeavesTheOthersTracked(t *testing.T) {
	w := start(t, noHouse)
	a, m := w.manual(w.btc), w.market(w.btc)
	a.trade(m, bid(0.1, 10))
	a.trade(m, bid(0.2, 10).until(w.Now().Add(30*time.Second)))
	a.trade(m, bid(0.3, 10))

	w.Advance(time.Minute)
	w.equalCash(deposit-4, a.cash())
	assert.Len(t, a.Status().Positions[0].Orders, 2)
	a.comesHome()
}

func TestFullRecordsStopEntriesAndLoseNothing(t *testing.T) {
	w := start(t, noHouse, noWakes, "silent-oracle", "settlement-window=1h")
	a := w.manual(w.btc, w.eth)
	for range 4 {
		for _, series := range []bindings.Series{w.btc, w.eth} {
			a.trade(w.market(series), sets(1))
			a.trade(w.market(series), bid(0.4, 10))
		}
		w.pass(1)
	}
	assert.Equal(t, "OpenMarkets", a.try(a.Owner, w.market(w.btc), bid(0.4, 10)))
	assert.Len(t, a.Status().Positions, 8)

	w.Fault("drop-wakes=off", "silent-oracle=off", "cold-state")
	w.Advance(2 * time.Hour)
	w.equalCash(deposit, a.cash())
	a.isHome()
}

func TestFilledOrdersNeverJamTheRecords(t *testing.T) {
	w := start(t, noHouse, upWins)
	a := w.run(w.fixed(map[string]uint64{"if_unfilled": 1, "retries": 0, "max_price": 500_000}, w.eth))
	const windows = 20
	for range windows {
		w.pass(1)
		w.quote(w.market(w.eth), offerUp, 0.5, 10)
	}
	a.comesHome()
	w.equalCash(windows*5, a.Net)
}

func TestAnOrderThatWouldOutliveItsMarketEndsJustBeforeIt(t *testing.T) {
	for _, length := range []time.Duration{time.Minute, window} {
		w := start(t, noHouse)
		series := w.Series("BTC", length)
		a, m := w.manual(series), w.market(series)
		a.trade(m, bid(0.4, 10).until(w.Now().Add(300*time.Second)))
		assert.Equal(t, uint64(m.Expiry.Add(-time.Second).UnixNano()), a.Stakes[0].Orders[0].ExpireTimestampNs)
	}
}

func TestAnEmptyOrderBookIsReadAgainUntilItHasQuotes(t *testing.T) {
	w := start(t, "maker-delay=30s")
	a := w.taker(w.eth)
	w.Advance(time.Minute)
	assert.Equal(t, []string{"EmptyBook", "EmptyBook"}, a.excuses())
	assert.Len(t, a.journal("Bought"), 1)
	a.comesHome()
}

func TestABookThatStaysEmptyIsGivenUpAtNoLoss(t *testing.T) {
	w := start(t, noHouse)
	a := w.run(w.fixed(map[string]uint64{"retries": 2}, w.eth))
	w.Advance(4 * time.Minute)

	assert.Equal(t, []string{"EmptyBook", "EmptyBook", "EmptyBook"}, a.excuses())
	assert.Equal(t, "EmptyBook", a.idle())
	assert.Equal(t, "ImmediateOrCancelNoFill", a.try(a.Owner, w.market(w.eth), take(0.5, 10)))
	w.equalCash(0, a.Status().Windows[0].Used)
}

func TestAFillIsWhatTheBalancesShow(t *testing.T) {
	w := start(t, noHouse, upWins)
	a, m := w.manual(w.btc), w.market(w.btc)
	expect := func(fill bindings.Fill, quantity, cash, resting float64) {
		t.Helper()
		w.equalCash(quantity, fill.Quantity, "quantity")
		w.equalCash(cash, fill.Cash, "cash")
		w.equalCash(resting, fill.Resting, "resting")
	}

	w.quote(m, offerUp, 0.5, 5)
	w.Fault("orders-return-false")
	assert.Equal(t, "NoFill", a.try(a.Owner, m, take(0.5, 10)))
	w.Fault("orders-return-false=off")
	expect(a.trade(m, take(0.5, 10)), 5, 2.5, 0)

	w.quote(m, offerUp, 0.4, 10)
	expect(a.trade(m, take(0.5, 10)), 10, 4, 0)

	expect(a.trade(m, bid(0.3, 10)), 0, 0, 10)
	w.Advance(40 * time.Second)
	w.quote(m, offerUp, 0.3, 10)
	a.comesHome()

	bought := a.journal("Bought")
	require.Len(t, bought, 3)
	for i, want := range [][2]float64{{5, 2.5}, {10, 4}, {10, 3}} {
		w.equalCash(want[0], bought[i].size)
		w.equalCash(want[1], bought[i].cash)
	}
	w.equalCash(25-9.5, a.Net)
}

func TestEachPoolIsApprovedForOneOrderOnly(t *testing.T) {
	w := startOn(t, "mainnet", "collateral-strict-approve")
	a := w.taker(w.eth)
	visits := map[common.Address]int{}
	const windows = 24
	for range windows {
		w.pass(1)
		pool := w.market(w.eth).Pool
		visits[pool]++
		w.equalCash(0, w.Number(w.Venue().Addresses().Collateral, rig.TokenABI.PackAllowance(a.Address, pool)))
	}

	assert.Len(t, a.Stakes, windows+1)
	assert.Greater(t, len(visits), 1, "the series changed pools")
	kept := false
	for i, stake := range a.Stakes[1:] {
		kept = kept || stake.Pool == a.Stakes[i].Pool
	}
	assert.True(t, kept, "a window opened in the pool of the one before")
	a.comesHome()
}

func TestEachKindOfRefusalHasItsOwnReason(t *testing.T) {
	for fault, want := range map[string]string{
		noHouse:                 "EmptyBook",
		"orders-return-false":   "NoFill",
		"orders-revert-unknown": "VenueError",
		"orders-revert-empty":   "VenueError",
		"order-gas=200000000":   "OutOfGas",
		"fees=0.05":             "FeesTooHigh",
	} {
		t.Run(fault, func(t *testing.T) {
			w := start(t, fault)
			a := w.taker(w.eth)
			w.Advance(time.Minute)
			assert.Equal(t, want, a.idle())
			assert.Subset(t, []string{want}, a.excuses())
			w.equalCash(deposit, a.cash())
		})
	}
}

func TestTheJournalKeepsTheSelectorOfAnUnknownError(t *testing.T) {
	w := start(t, "orders-revert-unknown")
	a := w.taker(w.eth)
	w.pass(0)
	raised := w.Try(a.Owner, a.Address, nil, w.pack(w.market(w.eth), take(0.9, 5))).Return
	assert.Equal(t, new(big.Int).SetBytes(raised).String(), a.journal("Refused")[0].cash.String())
}
