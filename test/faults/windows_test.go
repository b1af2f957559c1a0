package faults

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/dreamdex"
)

// untilReused moves on until a market's pool hosts another, and returns that.
func (w *fixture) untilReused(old dreamdex.Market) dreamdex.Market {
	w.t.Helper()
	for range 24 {
		w.pass(1)
		for _, m := range w.Venue().Markets() {
			if m.Pool == old.Pool {
				return m
			}
		}
	}
	require.FailNow(w.t, "the pool was never reused")
	return old
}

func TestAReusedPoolIsNotTakenForItsOldMarket(t *testing.T) {
	w := start(t, noHouse, upWins, noWakes)
	a := w.manual(w.eth)
	old := a.holdUp(w.eth)
	next := w.untilReused(old)
	w.quote(next, offerUp, 0.4, 10)

	assert.Equal(t, "MarketClosed", a.try(a.Owner, old, take(0.4, 10)))
	a.settle()
	w.equalCash(6, a.Net)
	a.isHome()
}

func TestOnlyThePolicysVenueAndAssetAreTraded(t *testing.T) {
	for _, discovery := range []string{"unchained=off", "unchained"} {
		t.Run(discovery, func(t *testing.T) {
			w := start(t, "foreign-venue=3", discovery)
			a := w.taker(w.eth)
			w.pass(12)
			assert.GreaterOrEqual(t, len(a.Stakes), 12)

			w.Advance(10 * time.Second)
			for _, m := range w.Venue().Markets() {
				if m.ID != w.market(w.eth).ID {
					assert.Equal(t, "NotInPolicy", a.try(a.Owner, m, bid(0.01, 1)), "%s %s", m.Asset, m.Window)
				}
			}
			a.comesHome()
		})
	}
}

func TestAChangeOfVenueIsReportedAndNeedsOnlyANewPolicy(t *testing.T) {
	w := start(t, upWins)
	a := w.taker(w.eth)
	w.pass(0)
	w.Fault("new-venue")
	changed := w.market(w.eth).Expiry
	w.pass(12)

	assert.Equal(t, "NoMarket", a.idle())
	assert.WithinDuration(t, changed, time.Unix(a.Status().State.ReasonSince.Int64(), 0), quoted)
	assert.Positive(t, a.Net.Sign(), "the old venue's position was redeemed")

	a.setPolicy(w.Policy(w.Series("ETH", window)))
	w.pass(3)
	assert.GreaterOrEqual(t, len(a.Stakes), 1+2)
	a.comesHome()
}

func TestASeriesThatStopsIsReportedAndTakenUpWhenItReturns(t *testing.T) {
	w := start(t)
	a := w.taker(w.Series("ETH", 15*time.Minute))
	w.Fault("longest-window=5m")
	w.Advance(6 * time.Hour)
	assert.Equal(t, "NoMarket", a.idle())
	assert.Len(t, a.Stakes, 1)

	w.Fault("longest-window=off")
	w.Advance(80 * time.Minute)
	assert.Greater(t, len(a.Stakes), 1)
	a.comesHome()
}

func TestEachLengthOfWindowIsFoundThoughItOpensLate(t *testing.T) {
	w := start(t, "maker-delay=0s")
	lengths := map[time.Duration]*agent{}
	for _, length := range []time.Duration{time.Minute, window, 15 * time.Minute, 24 * time.Hour} {
		lengths[length] = w.taker(w.Series("BTC", length))
	}
	w.until(w.Now().Truncate(time.Hour).Add(2*time.Hour - time.Second))

	var lateness []time.Duration
	for length, a := range lengths {
		assert.Len(t, a.Stakes, max(int(2*time.Hour/length), 1), length)
		assert.Empty(t, a.Breaches)
		for _, stake := range a.Stakes {
			record := w.Record(stake.ID)
			lateness = append(lateness, length-time.Duration(record.Expiry-record.TradingStart)*time.Second)
		}
	}
	assert.Equal(t, 3*time.Second, slices.Max(lateness))
}

func TestStatusReadsOrdersFromThePoolItself(t *testing.T) {
	w := start(t, noHouse, noWakes)
	a, m := w.manual(w.btc), w.market(w.btc)
	a.trade(m, bid(0.4, 10))
	assert.Positive(t, a.Status().Positions[0].Orders[0].LapsesAt.Sign())

	w.quote(m, offerUp, 0.4, 10)
	assert.Zero(t, a.Status().Positions[0].Orders[0].LapsesAt.Sign(), "it is gone in the block that filled it")
}

func TestACreationLogThatDoesNotParseFailsNoWakeAndOpensNothing(t *testing.T) {
	for _, damage := range []string{"creation-log-truncated", "creation-log-shifted", "creation-log-renamed"} {
		t.Run(damage, func(t *testing.T) {
			w := start(t, "unchained", damage)
			a := w.taker(w.eth)
			w.pass(4)
			assert.Len(t, a.Stakes, 1, "only the market that came with a proof")
			assert.Equal(t, "NoMarket", a.idle())
			a.comesHome()
		})
	}
}

func TestAStrikeOnAnotherScaleIsNotTakenForAnEdge(t *testing.T) {
	w := start(t, "unchained", "creation-log-rescaled")
	policy := w.Policy(w.eth)
	for _, strategy := range w.Catalogue() {
		if strategy.Name == "oracle" {
			policy.Strategy, policy.Params = strategy.Address, strategy.Params(nil)
		}
	}
	a := w.run(policy)
	w.pass(2)
	proved := len(a.Stakes)
	w.pass(24)
	assert.Len(t, a.Stakes, proved)
	assert.Positive(t, a.Status().Windows[0].Line.Cmp(w.market(w.eth).Line), "the hub did receive the wrong strike")
}
