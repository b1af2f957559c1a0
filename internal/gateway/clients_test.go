package gateway_test

import (
	"database/sql"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/gateway"
	"github.com/vane/vane/internal/gateway/ratelimit"
	"github.com/vane/vane/test/testworld"
)

// overStdio pipes lines through a gateway for one person, and returns its answers after the handshake's.
func overStdio(w *fixture, lines ...string) (answers []reply) {
	agent, err := w.demo.Provision(w.Context(), w.Address(1))
	require.NoError(w, err)
	solo, err := gateway.NewSolo(w.Context(), w.config, agent, w.Signer(1))
	require.NoError(w, err)
	in := `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
` + strings.Join(lines, "\r\n")
	var out lockedBuffer
	require.NoError(w, solo.ServeStdio(w.Context(), strings.NewReader("\ufeff"+in), &out))
	for line := range strings.Lines(out.String()) {
		answer := reply{raw: line}
		require.NoError(w, json.Unmarshal([]byte(line), &answer.body))
		if answer.text("id") != "0" {
			answers = append(answers, answer)
		}
	}
	return answers
}

func TestABadLineIsAnsweredAndTheSessionGoesOn(t *testing.T) {
	answers := overStdio(newFixture(t), "Welcome!", "", `{"jsonrpc":"2.0","id":`, `{"hello":1}`, "[]", strings.Repeat("x", 3<<20),
		`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"create_account","arguments":{"session_id":"a"}}}`)
	var got []string
	for _, answer := range answers {
		got = append(got, answer.text("error.code")+answer.text("result.structuredContent.reason"))
	}
	require.Equal(t, []string{"-32700", "-32700", "-32600", "-32600", "-32600", "single_account"}, got)
}

func TestEveryArgumentHasOnePlainType(t *testing.T) {
	tools := overStdio(newFixture(t, withBonds), `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`)[0]
	require.Len(t, tools.get("result.tools"), 27)
	for _, tool := range tools.get("result.tools").([]any) {
		schema := tool.(object)["inputSchema"].(object)
		assert.Subset(t, []string{"type", "properties", "required"}, slices.Collect(maps.Keys(schema)))
		for name, property := range schema["properties"].(object) {
			assert.Contains(t, []any{"string", "boolean", "object"}, property.(object)["type"], name)
			assert.Subset(t, []string{"type", "description"}, slices.Collect(maps.Keys(property.(object))), name)
		}
	}
}

func TestEmptyArgumentsTakeTheirDefaultsAndGuardsStillBind(t *testing.T) {
	u := newFixture(t).trader()
	preview := func(filler any) reply {
		return u.must("parse_intent", object{"asset": "BTC", "direction": "up", "stake_units": 1, "window_seconds": 300,
			"targetDollarAmount": filler, "maxSlippagePct": filler, "cross_ticks": filler, "resolve_market": filler, "min_seconds_to_expiry": filler})
	}
	want := preview(nil).text("confirmation.limitPrice")
	for _, filler := range []any{"", " ", "null", "undefined", object{}, []int{}} {
		require.Equal(t, want, preview(filler).text("confirmation.limitPrice"), "%q", filler)
		u.refused("sizing_required", "place_order", buy("YES", filler))
		u.refused("sizing_required", "sell", object{"market_id": 1, "direction": "YES", "stake_units": filler})
	}
	order := buy("YES", 1)
	for _, name := range []string{"market_id", "targetDollarAmount", "maxSlippagePct", "cross_ticks", "quoted_price", "limit_price", "order_type", "idempotency_key"} {
		order[name] = ""
	}
	require.Equal(t, want, u.must("place_order", order).text("limitPrice"))
	require.Nil(t, u.must("place_order", order).get("replayed"), "an empty idempotency key is no key")
}

func TestArgumentsAreReadInEveryUnambiguousForm(t *testing.T) {
	u := newFixture(t).trader()
	first := u.must("place_order", buy("YES", "0.5", "maxSlippagePct", 2, "idempotency_key", "7"))
	for _, arguments := range []any{
		json.RawMessage(`{"asset":"bitcoin","window_seconds":3e2,"direction":"yes","stake_units":5e-1,"maxSlippagePct":2.00,"idempotency_key":7}`),
		object{"Asset": "BTC", "windowSeconds": "300.00", "direction": "Up", "stakeUnits": " 0.50 ", "max_slippage_pct": "2%", "idempotencyKey": "7", "order_type": "IOC"},
		`{"asset":"BTC","window_seconds":"5m","direction":"YES","stake_units":0.5,"maxSlippagePct":2,"idempotency_key":"7"}`,
	} {
		require.Equal(t, first.text("tx"), u.must("place_order", arguments).text("tx"), "it is the same order")
	}
	u.refused("invalid_arguments", "place_order", buy("YES", 1, "maxSlippagePct", 1, "max_slippage_pct", 50))

	for value, want := range map[any]bool{"true": true, "True": true, 1: true, "false": false, "no": false, 0: false} {
		require.Equal(t, want, u.must("redeem", object{"dry_run": value}).get("dryRun"))
	}
	u.refused("invalid_arguments", "redeem", object{"dry_run": "maybe"})
	u.must("list_wallets", object{"random_string": "dummy"})
	require.Contains(t, u.must("backtest", object{"params": `{"side": "down"}`, "windows": 1}).raw, `"side":"down"`)
}

func TestNoSecretInAnArgumentReachesALogOrAReply(t *testing.T) {
	w := newFixture(t)
	u, key := w.trader(), "59c6995e998f97a5a0044966f0945389dc9e86dae88c7a8412f4603b6b78690d"
	var said strings.Builder
	for _, name := range []string{"asset", "direction", "market_id", "order_type", "idempotency_key"} {
		said.WriteString(u.refused("credentials_in_arguments", "place_order", buy("YES", 1, name, "Bearer "+u.token)).raw)
		said.WriteString(u.call("place_order", buy("YES", 1000, name, "0x"+key)).raw)
	}
	u.refused("credentials_in_arguments", "generate_wallet", object{"label": u.token, "force_new": true})
	said.WriteString(u.must("get_trade_log", nil).raw + w.log.String())
	require.NotContains(t, said.String(), u.token[8:24])
	require.NotContains(t, strings.ToLower(said.String()), key[:16])
}

func (w *fixture) health() reply {
	w.skew.Add(int64(time.Second))
	request := w.anonymous().request("/health", nil)
	request.Method = http.MethodGet
	return w.do(request)
}

func TestHealthNeedsAWritableStoreAndNoAllowance(t *testing.T) {
	w := newFixture(t, func(w *fixture) { w.limits.Requests = ratelimit.Rule{Calls: 2, Window: time.Hour} })
	guesser := &user{fixture: w, token: "guess"}
	require.NotZero(t, together(4, func(int) reply { return guesser.call("list_accounts", nil) })["rate_limited"])
	require.Equal(t, http.StatusOK, w.health().status)

	db, err := sql.Open("sqlite", w.storePath)
	require.NoError(t, err)
	defer db.Close()
	_, err = db.Exec(`CREATE TRIGGER disk_is_full BEFORE INSERT ON pins BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
	require.NoError(t, err)
	failing := w.health()
	require.Equal(t, []any{http.StatusServiceUnavailable, "failing", "ok"}, []any{failing.status, failing.get("store"), failing.get("chain")})
}

func TestEntriesPastTheRetentionArePrunedAndRetriesStillReplay(t *testing.T) {
	w := newFixture(t)
	u, order := w.trader(), buy("YES", 1, "idempotency_key", "old")
	u.must("place_order", order)
	w.Advance(2 * time.Hour)
	u.refused("sizing_required", "place_order", buy("YES", nil))
	require.Equal(t, "3", u.must("get_trade_log", nil).text("total"))

	w.config.LogRetention = time.Hour
	w.start()
	require.Equal(t, true, u.must("place_order", order).get("replayed"))
	u.refused("sizing_required", "place_order", buy("YES", nil))
	log := u.must("get_trade_log", object{"refusals_only": true})
	require.Equal(t, "2", log.text("total"))
	require.Equal(t, []string{"3", "4"}, log.column("entries", "seq"))
}

func TestARefusalNamesAToolAWaitOrTheOwnersCommand(t *testing.T) {
	w := newFixture(t, func(w *fixture) { w.demo.Policy.MaxOpen = 1 })
	u := w.trader()
	u.must("place_order", buy("YES", nil, "targetDollarAmount", 4))
	require.Contains(t, u.refused("open_markets", "place_order", buy("YES", 1, "asset", "ETH")).text("detail"), "there will be room in")
	require.Contains(t, u.refused("price_limit", "place_order", buy("YES", 1, "limit_price", "0.95")).text("detail"), "get_status")
	require.Contains(t, u.refused("market_not_found", "get_position", object{"market_id": 999999}).text("detail"), "list_markets")

	full := u.refused("max_stake_per_window_exceeded", "place_order", buy("YES", nil, "targetDollarAmount", 4))
	require.Equal(t, full.text("retryAfterSeconds"), full.header.Get("Retry-After"))
	w.Advance(time.Duration(full.get("retryAfterSeconds").(float64))*time.Second + testworld.Quoted)
	u.must("place_order", buy("YES", nil, "targetDollarAmount", 4))

	require.NoError(t, u.agent.Disarm(t.Context()))
	require.Contains(t, u.refused("not_armed", "place_order", buy("YES", 1)).text("detail"),
		"tell the agent's owner: run `vane arm --agent "+u.agent.Address.Hex()+" --network devnet`")
}
