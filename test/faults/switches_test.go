package faults

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// values are those tried for each fault that takes a number or a name.
var values = map[string][]string{
	"drop-wakes": {"0.3"}, "late-wakes": {"20s"}, "reorder-wakes": {"0.5"}, "evict": {"all"},
	"cold-after": {"20m"}, "base-fee": {"24"}, "block-wake-gas": {"1"}, "block-wakes": {"1"}, "wake-queue": {"1"},
	"wake-basefee": {"zero"}, "subscribe-gas": {"1200000"},
	"owner-cap": {"4"}, "unsubscribe-gas": {"210000"}, "info-gas": {"210000"}, "wake-discount": {"0.9"},
	"log-history": {"1"}, "lagging-nonce": {"2"}, "lagging-state": {"1s"}, "max-batch": {"1"}, "rate-limit": {"1"}, "nonce-queue": {"0"},

	"oracle-outage": {"20m"}, "late-oracle": {"30s", "7m"}, "unanswered": {"1"}, "voids": {"1"},
	"split-payouts": {"0.3"}, "foreign-venue": {"5"}, "new-venue": {"1"}, "skipped-windows": {"0.3"},
	"late-markets":   {"5s", "40s"},
	"stalled-series": {"ETH/5m"}, "longest-window": {"1m"}, "settlement-window": {"1d"}, "fees": {"0.01"},
	"coarse-grids": {"1"}, "empty-books": {"0.3"}, "book-depth": {"100"}, "maker-delay": {"0s", "35s"},
	"wider-spread": {"0.1"}, "resting-order-cap": {"2"}, "order-gas": {"9000000"}, "gas-per-level": {"3000000"},
}

// stoppages are the faults under which an agent cannot go on. It must take up again once they end.
var stoppages = []string{
	"no-precompile", "new-venue", "stalled-series", "longest-window", "orders-return-false", "orders-revert-unknown",
	"orders-revert-empty", "cancels-revert-unknown", "redeem-does-nothing", "fees",
}

func readings(t *testing.T, fault somnia.Fault) []string {
	switch {
	case fault.Value == "":
		return []string{"on"}
	case values[fault.Name] != nil:
		return values[fault.Name]
	}
	require.Contains(t, fault.Value, "|", "%s needs values to try", fault.Name)
	return strings.Split(fault.Value, "|")
}

func TestAgentsTradeAndComeHomeUnderEveryReadingOfEverySwitch(t *testing.T) {
	t.Run("the defaults", func(t *testing.T) { lifeUnder(t, "drop-wakes", "off") })
	for _, fault := range devnet.Faults() {
		for _, value := range readings(t, fault) {
			t.Run(fault.Name+"="+value, func(t *testing.T) {
				t.Parallel()
				lifeUnder(t, fault.Name, value)
			})
		}
	}
}

// lifeUnder runs a taker, a maker and an owner's own orders through answered, voided and unanswered markets
// and a lost timer, so that each switch has something to bear on.
func lifeUnder(t *testing.T, name, value string) {
	w := start(t, "voids=0.1", "unanswered=0.1")
	if slices.Contains(stoppages, name) {
		agents := w.mixedAgents()
		w.pass(1)
		w.Fault(name + "=" + value)
		w.pass(6)
		w.Fault(name + "=off")
		if name == "no-precompile" {
			agents[0].topUp(1)
		}
		w.Advance(time.Hour)
		w.live(agents)
		return
	}
	w.Fault(name + "=" + value)
	w.pass(1)
	w.live(w.mixedAgents())
}

func (w *fixture) mixedAgents() []*agent {
	resting := w.fixed(map[string]uint64{"side": 1, "max_price": 400_000, "if_unfilled": 1}, w.eth)
	return []*agent{w.taker(w.eth), w.run(resting), w.manual(w.eth)}
}

func (w *fixture) live(agents []*agent) {
	taker, maker, manual := agents[0], agents[1], agents[2]
	taken, made := len(taker.Stakes), len(maker.Stakes)
	for tries := 0; tries == 0 || taker.Status().Windows[0].MarketId.Sign() == 0; tries++ {
		require.Less(w.t, tries, 12, "the hub finds no market")
		w.pass(1)
		w.Advance(time.Minute)
	}
	manual.exercise(w.market(w.eth))
	w.pass(3)
	w.loseNextTimer()
	w.pass(12)

	assert.GreaterOrEqual(w.t, len(taker.Stakes)-taken, 4)
	assert.GreaterOrEqual(w.t, len(maker.Stakes)-made, 4)
	for _, a := range agents {
		a.comesHome()
	}
	w.Advance(time.Hour)
	assert.Empty(w.t, w.subscriptions())
}
