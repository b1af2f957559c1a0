//go:build unix

package gateway_test

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// step readies one call, off the clock, and returns who makes it and with what.
type step func(i int) (*user, any)

func same(u *user, arguments any) step { return func(int) (*user, any) { return u, arguments } }

func tradingSteps(w *fixture) map[string]step {
	u := w.trader()
	// The order book moves while these are placed.
	small := buy("YES", "0.01", "window_seconds", 900, "maxSlippagePct", 50, "cross_ticks", 200)
	market := u.must("place_order", small).get("marketId")
	for range 100 {
		u.must("place_order", small)
	}
	after := func(first any, then object) step {
		return func(int) (*user, any) {
			u.must("place_order", first)
			return u, then
		}
	}
	return map[string]step{
		"create_account": func(i int) (*user, any) { return w.anonymous(), object{"session_id": fmt.Sprint("new-", i)} },
		"rotate_api_key": func(int) (*user, any) { return w.account(), nil },
		"generate_wallet": func(int) (*user, any) {
			return w.account(), object{"agent": u.agent.Address}
		},
		"list_accounts": same(u, nil), "list_wallets": same(u, nil), "get_wallet_balance": same(u, nil), "get_status": same(u, nil),
		"list_markets": same(u, nil), "get_trade_log": same(u, nil), "backtest": same(u, nil),
		"get_market_data": same(u, nil), "propose_policy": same(u, object{"stake": 3}),
		"parse_intent":  same(u, small),
		"place_order":   same(u, small),
		"get_position":  same(u, object{"market_id": market}),
		"withdraw":      same(u, object{"asset": "collateral"}),
		"advance_clock": same(u, object{"seconds": 1}),
		"sell":          after(small, object{"market_id": market, "direction": "YES", "stake_units": "0.01", "maxSlippagePct": 50, "cross_ticks": 200}),
		"cancel_order":  after(buy("YES", 1, "window_seconds", 900, "limit_price", "0.01", "order_type", "limit"), object{"market_id": market}),
		"redeem": func(int) (*user, any) {
			w.Advance(10 * time.Second) // for the new market's quotes
			u.must("place_order", buy("YES", 1))
			u.must("place_order", buy("NO", 1))
			w.Advance(w.Now().Truncate(5 * time.Minute).Add(5*time.Minute + 10*time.Second).Sub(w.Now()))
			return u, nil
		},
	}
}

func bondSteps(c *bondFixture) map[string]step {
	u, judge := c.operators[0], c.resolvers[0]
	question := func() object {
		return object{"question": "Rain?", "resolution_deadline": c.Now().Add(5 * time.Second).Format(time.RFC3339)}
	}
	act := func(int) (*user, any) {
		c.Advance(7 * time.Second) // an identity may act ten times a minute
		return u, declare(1)
	}
	return map[string]step{
		"create_identity": same(u, nil), "get_reputation": same(u, nil),
		"lock_bond":             same(u, object{"amount_cents": 1}),
		"execute_bonded_action": act,
		"resolve_action": func(i int) (*user, any) {
			_, action := act(i)
			return judge, object{"actionId": u.must("execute_bonded_action", action).get("actionId"), "outcome": "success"}
		},
		"create_market": func(int) (*user, any) { return judge, question() },
		"resolve_market": func(int) (*user, any) {
			id := judge.must("create_market", question()).get("marketId")
			c.Advance(5 * time.Second)
			return judge, object{"marketId": id, "outcome": "yes"}
		},
	}
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkTools times each tool over REST. The devnet's own work is included, since it runs in this
// process. Give it a count, such as -benchtime 50x: the agents' money and markets do not last for ever.
func BenchmarkTools(b *testing.B) {
	for _, tool := range slices.Sorted(maps.Keys(newFixture(b, withBonds).results)) {
		b.Run(tool, func(b *testing.B) {
			c := newBondFixture(b)
			w, next := c.fixture, bondSteps(c)[tool]
			if next == nil {
				w = newFixture(b, roomy)
				next = tradingSteps(w)[tool]
			}
			require.NotNil(b, next, "every tool needs a benchmark")
			var requests atomic.Int64
			var trips int64
			w.Node.Intercept(func(http.ResponseWriter, *http.Request, string) bool { return requests.Add(1) < 0 })
			var cpu time.Duration
			for i := 0; b.Loop(); i++ {
				b.StopTimer()
				u, arguments := next(i)
				before, began := requests.Load(), cpuTime(b)
				b.StartTimer()
				u.must(tool, arguments)
				trips, cpu = trips+requests.Load()-before, cpu+cpuTime(b)-began
			}
			b.ReportMetric(float64(trips)/float64(b.N), "trips/op")
			b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "cpu-ms/op")
		})
	}
}
