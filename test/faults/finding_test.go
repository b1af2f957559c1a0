package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// logWakes collects the wakes of the finder's subscription from now on.
func (w *fixture) logWakes() *[]*somnia.Receipt {
	wakes := new([]*somnia.Receipt)
	w.Chain().OnReceipt(func(r *somnia.Receipt) {
		if r.Kind == somnia.KindWake && r.From == w.Finder {
			*wakes = append(*wakes, r)
		}
	})
	return wakes
}

func TestAnAgentArmedWithoutAProofFindsTheOpenWindowByReading(t *testing.T) {
	w := start(t)
	logs := w.logWakes()
	w.pass(0)
	a := w.create(w.Policy(w.eth, w.Series("BTC", 15*time.Minute)), credit)
	a.Send(rig.AgentABI.PackArm(nil))
	w.Advance(10 * time.Second)
	assert.Len(t, a.Stakes, 2)
	assert.Empty(t, *logs)
}

func TestASeriesIsFoundAgainAfterAVoidEvenIfNoLogArrives(t *testing.T) {
	w := start(t)
	w.Chain().DropWakes(func(wake somnia.Wake) bool { return wake.Subscription.Owner == w.Finder })
	a := w.taker(w.eth)
	w.Fault("voids=1")
	w.pass(1)
	w.Fault("voids=off")
	w.pass(4)
	assert.Len(t, a.Stakes, 5, "only the window after the void is missed")
	assert.Empty(t, w.Chain().Subscriptions(w.Finder))
}

func TestOtherVenuesMarketsWakeNobody(t *testing.T) {
	wakes := func(faults ...string) int {
		w := start(t, faults...)
		a := w.taker(w.eth)
		w.pass(12)
		assert.Len(t, a.Stakes, 13)
		return w.watch.Wakes
	}
	assert.Equal(t, wakes(), wakes("foreign-venue=5"))
}

func TestANewSeriesIsFollowedAmong336ForeignMarketsAWindow(t *testing.T) {
	w := start(t, "foreign-venue=28")
	logs := w.logWakes()
	w.pass(2)
	a := w.taker(w.eth)
	w.pass(6)
	assert.Len(t, a.Stakes, 7)
	assert.Empty(t, *logs, "wakes by logs")
}

func TestASeriesIsFoundAgainAfterASkippedWindowAmong240ForeignMarkets(t *testing.T) {
	w := start(t, "foreign-venue=20")
	a := w.taker(w.eth)
	w.pass(2)
	w.Fault("stalled-series=ETH/5m")
	w.pass(1)
	w.Fault("stalled-series=off")
	w.pass(2) // among so many markets, these may be missed
	before := len(a.Stakes)
	w.pass(4)
	assert.Len(t, a.Stakes, before+4)
}

func TestANeighboursSearchThatRunsShortOfGasHidesNoMarket(t *testing.T) {
	w := start(t, "foreign-venue=16")
	a := w.taker(w.btc)
	rogue := w.rogue(5)
	w.pass(2)
	w.Fault("voids=1")
	w.pass(1)
	w.Fault("voids=off")
	before := len(a.Stakes)
	for range 4 {
		// The rogue is served first at each search, and its reserve leaves the search the least gas.
		opened := w.Now().Truncate(window)
		w.block(rogue.requestMarkets(opened.Add(75*time.Second), 1000))
		w.until(opened.Add(80 * time.Second))
		w.block(rogue.requestMarkets(opened.Add(window+15*time.Second), 1000))
		w.pass(1)
	}
	assert.Len(t, a.Stakes, before+4)
}

func TestAnAgentWhoseSearchesAllRunShortOfGasListens(t *testing.T) {
	w := start(t, "cold-after=20m")
	a := w.create(w.Policy(w.Series("ETH", time.Hour)), 30)
	a.Arm()
	w.Advance(90 * time.Minute)
	w.Fault("stalled-series=ETH/1h")
	w.Advance(time.Hour)
	w.Fault("stalled-series=off")
	before := len(a.Stakes)
	w.Advance(4 * time.Hour)
	assert.Len(t, a.Stakes, before+4)
}

func TestAnAgentWhoseSearchesKeepRunningShortOfGasMissesOnlyTheFirstWindow(t *testing.T) {
	for name, c := range map[string]struct {
		window time.Duration
		faults []string
	}{
		"a long window":     {4 * time.Hour, []string{"cold-after=20m"}},
		"another venue":     {time.Hour, []string{"cold-after=20m", "foreign-venue=2"}},
		"unchained windows": {time.Hour, []string{"cold-after=20m", "unchained"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, c.faults...)
			a := w.create(w.Policy(w.Series("ETH", c.window)), 30)
			a.Arm()
			w.Advance(c.window * 3 / 2)
			before := len(a.Stakes)
			w.Advance(8 * c.window)
			assert.Len(t, a.Stakes, before+8)
		})
	}
}

func TestUnwantedLogsCreateNoStorage(t *testing.T) {
	const newSlot = 200_000
	w := start(t, "unchained", "foreign-venue=2")
	w.taker(w.eth)
	w.pass(3)
	logs := w.logWakes()
	w.pass(3)
	assert.Greater(t, len(*logs), 50)
	for _, wake := range *logs {
		assert.Less(t, wake.GasUsed-160*uint64(len(wake.Data)), uint64(newSlot))
	}
}

func TestALongWindowIsListenedForOnlyAroundItsStart(t *testing.T) {
	w := start(t, "unchained")
	a := w.taker(w.Series("ETH", time.Hour))
	w.Advance(90 * time.Minute)
	logs := w.logWakes()
	w.Advance(2 * time.Hour)
	assert.Len(t, a.Stakes, 3, "the second window is missed, since listening starts only when reading has failed")
	for _, wake := range *logs {
		assert.WithinDuration(t, wake.Time.Round(time.Hour), wake.Time, 30*time.Second)
	}
}

func TestTheLast32ClosesCanBeReadAndVoidsReadAsZero(t *testing.T) {
	w := start(t)
	w.taker(w.eth)
	var lines []*big.Int
	for i := range 40 {
		if i == 20 {
			w.loseNextTimer()
		}
		w.pass(1)
		lines = append(lines, w.market(w.eth).Line)
	}
	const seriesID = 1
	closeOf := func(n int64) *big.Int {
		return w.Number(w.Hub, rig.HubABI.PackClose(big.NewInt(seriesID), big.NewInt(n)))
	}
	for n := range 32 {
		// A window's line is the close before it, plus less than a cent.
		require.InDelta(t, inCoins(lines[len(lines)-1-n]), inCoins(closeOf(int64(n+1))), 0.01, "close %d", n+1)
	}
	assert.Zero(t, closeOf(0).Sign())
	assert.Zero(t, closeOf(33).Sign())

	w.Fault("voids=1")
	w.pass(1)
	assert.Zero(t, closeOf(1).Sign())
	assert.Positive(t, closeOf(2).Sign())
}
