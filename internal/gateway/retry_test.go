package gateway_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
)

func TestOneKeyBuysOnce(t *testing.T) {
	w := newFixture(t)
	u, other := w.trader(), w.trader()
	order := buy("YES", 1, "idempotency_key", "k")
	require.Equal(t, map[string]int{"": 8}, together(8, func(int) reply { return u.call("place_order", order) }))
	w.start()
	w.Advance(5 * time.Minute)
	require.Equal(t, true, u.must("place_order", order).get("replayed"), "even after a restart, in a later window")
	require.Equal(t, 1, u.sent())
	u.refused("idempotency_key_reused", "place_order", buy("NO", 1, "idempotency_key", "k"))
	require.Nil(t, other.must("place_order", order).get("replayed"), "keys are each account's own")

	u.refused("max_stake_per_window_exceeded", "place_order", buy("YES", 99, "idempotency_key", "unspent"))
	u.must("place_order", buy("YES", 1, "idempotency_key", "unspent"))
}

// loseContact places an order as the node goes silent, just before or just after it takes the transaction.
func loseContact(t *testing.T, taken bool, order object) *user {
	w := newFixture(t, func(w *fixture) { w.receiptTimeout = time.Second })
	u, down := w.trader(), false
	restore := w.Node.Intercept(func(out http.ResponseWriter, r *http.Request, body string) bool {
		if !down && strings.Contains(body, "eth_sendRawTransaction") {
			if down = true; taken {
				w.Handler().ServeHTTP(httptest.NewRecorder(), r)
			}
		}
		if down {
			out.WriteHeader(http.StatusBadGateway)
		}
		return down
	})
	lost := u.call("place_order", order)
	require.Equal(t, []any{"outcome_unknown", false}, []any{lost.get("reason"), lost.get("refused")}, lost.raw)
	log := u.must("get_trade_log", nil)
	require.Equal(t, lost.text("tx"), log.text("unfinished.0"))
	require.NotEmpty(t, log.text("chainError"))
	require.NotContains(t, lost.raw+log.raw, "secret-access-token")
	restore()
	w.receiptTimeout = 0
	w.start()
	return u
}

func TestRepeatingAnOrderWhoseOutcomeIsUnknownBuysOnce(t *testing.T) {
	for _, taken := range []bool{false, true} {
		for _, key := range []any{"k", nil} {
			t.Run(fmt.Sprintf("taken=%v key=%v", taken, key), func(t *testing.T) {
				t.Parallel()
				order := buy("YES", 2, "idempotency_key", key)
				u := loseContact(t, taken, order)
				again := u.must("place_order", order)
				require.Equal(t, []any{"FILLED", true}, []any{again.get("fill.fillStatus"), again.get("replayed")})
				require.Equal(t, vane.MustAmount("2"), u.status().Open[0].Up)
				require.Len(t, u.must("get_trade_log", object{"outcome": "FILLED"}).get("entries"), 1)
			})
		}
	}
}

func TestTheNextOrderFinishesOneThatWasLeft(t *testing.T) {
	t.Parallel()
	u := loseContact(t, false, buy("YES", 2))
	u.must("place_order", buy("YES", 1))
	require.Equal(t, vane.MustAmount("3"), u.status().Open[0].Up)
	require.Equal(t, 2, u.sent())
	require.Nil(t, u.must("get_trade_log", nil).get("unfinished"))
}

func TestRepeatingAnOrderThatAnotherCallFinishedBuysOnce(t *testing.T) {
	t.Parallel()
	order := buy("YES", 2)
	u := loseContact(t, true, order)
	u.must("place_order", buy("YES", 1))
	require.Equal(t, true, u.must("place_order", order).get("replayed"))
	require.Equal(t, 2, u.sent())
	require.Nil(t, u.must("place_order", order).get("replayed"), "once its outcome is told, an equal order is a new one")
}

func TestAnOrderThatTheNodeRejectsFreesItsKeyAndItsNonce(t *testing.T) {
	w := newFixture(t)
	u := w.trader()
	restore := w.Node.Intercept(func(_ http.ResponseWriter, _ *http.Request, body string) bool {
		if strings.Contains(body, "eth_sendRawTransaction") {
			_ = w.SetFault("base-fee=96")
		}
		return false
	})
	order := buy("YES", 1, "idempotency_key", "k")
	u.refused("send_error", "place_order", order)
	restore()
	require.NoError(t, w.SetFault("base-fee=off"))
	require.Nil(t, u.must("place_order", order).get("replayed"))
	require.Equal(t, 1, u.sent())
}

// Each account sends four orders of up to 2.5 at once against a limit of 5, and one of them twice. The
// slippage is wide because every transaction moves the devnet's clock, and so its prices.
func TestTwoHundredAccountsAtOnceLoseNoOrderPassNoLimitAndLeaveNoGap(t *testing.T) {
	const accounts, orders = 200, 5
	w := newFixture(t)
	require.NoError(t, w.SetFault("book-depth=100"))
	users := make([]*user, accounts)
	for i := range users {
		users[i] = w.trader()
	}
	w.Advance(w.Now().Truncate(15 * time.Minute).Add(15*time.Minute + 20*time.Second).Sub(w.Now()))

	replies := make([]reply, accounts*orders)
	started := time.Now()
	counts := together(len(replies), func(i int) reply {
		key := fmt.Sprint(i % orders % (orders - 1))
		replies[i] = users[i/orders].call("place_order", buy("YES", nil, "window_seconds", 900, "targetDollarAmount", 2.5,
			"maxSlippagePct", 50, "cross_ticks", 500, "idempotency_key", key))
		return replies[i]
	})
	t.Logf("%d calls took %s: %v", len(replies), time.Since(started), counts)
	require.Equal(t, len(replies), counts[""]+counts["max_stake_per_window_exceeded"], "%v", counts)

	for i, u := range users {
		spent, fills := vane.Amount{}, 0
		for _, r := range replies[i*orders:][:orders] {
			if r.get("ok") == true && r.get("replayed") == nil {
				spent, fills = spent.Add(r.amount("fill.collateralSpent")), fills+1
			}
		}
		status := u.status()
		require.Contains(t, []int{2, 3}, fills)
		require.Equal(t, fills, u.sent())
		require.Equal(t, spent, status.Positions)
		require.LessOrEqual(t, spent.Cmp(status.Policy.PerWindow), 0)
		require.Len(t, u.must("get_trade_log", object{"outcome": "FILLED"}).get("entries"), fills)
	}
}
