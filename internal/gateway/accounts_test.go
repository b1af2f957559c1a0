package gateway_test

import (
	"fmt"
	"math/big"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/gateway"
	"github.com/vane/vane/internal/gateway/ratelimit"
	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
)

func TestOnlyCreateAccountNeedsNoCredentials(t *testing.T) {
	w := newFixture(t, withBonds)
	require.Len(t, w.results, 13+6+7+1)
	for tool := range w.results {
		if tool != "create_account" {
			require.Equal(t, http.StatusUnauthorized, w.anonymous().refused("missing_credentials", tool, nil).status)
		}
	}
	(&user{fixture: w, token: "ar_sk_00"}).refused("malformed_api_key", "list_accounts", nil)
	(&user{fixture: w, token: store.TokenPrefix + strings.Repeat("0", 64)}).refused("invalid_api_key", "list_accounts", nil)
	require.Equal(t, strings.Fields(strings.Repeat("auth_failed ", len(w.results)+1)), w.events())
}

func TestANameIsTakenOnceAndARotatedKeyDiesAtOnce(t *testing.T) {
	w := newFixture(t)
	u := w.account()
	for reason, name := range map[string]string{
		"session_id_required": "", "account_already_exists": "USER-1", "reserved_session_id": "local", "invalid_session_id": "../etc",
	} {
		w.anonymous().refused(reason, "create_account", object{"session_id": name})
	}
	rotated := &user{fixture: w, token: u.must("rotate_api_key", nil).text("apiKey")}
	u.refused("invalid_api_key", "list_accounts", nil)
	require.Equal(t, []string{"user-1"}, rotated.must("list_accounts", nil).column("accounts", "sessionId"))
	require.NotContains(t, w.log.String(), store.TokenPrefix)
}

func TestAWalletTradesOnlyOnceItsOwnerHasAppointedIt(t *testing.T) {
	w := newFixture(t, func(w *fixture) { w.config.Demo = nil })
	agent, err := w.demo.NewAgent(t.Context())
	require.NoError(t, err)
	u := w.account()
	u.refused("wallet_required", "place_order", buy("YES", 1))
	u.refused("agent_required", "generate_wallet", nil)
	u.refused("invalid_agent", "generate_wallet", object{"agent": "0x12"})
	u.refused("agent_not_found", "generate_wallet", object{"agent": w.Owner.Account()})

	u.withWallet(object{"agent": agent.Address})
	again := u.must("generate_wallet", nil)
	require.Equal(t, false, again.get("created"))
	require.Equal(t, fmt.Sprintf("vane operator add %s --gas 1 --agent %s --network devnet", u.wallet, agent.Address), again.text("ownerCommand"))
	require.Equal(t, []any{"not_operator", "insufficient_gas"}, u.must("get_wallet_balance", nil).get("readiness.blockedBy"))
	u.refused("not_operator", "place_order", buy("YES", 1))
	require.NoError(t, agent.AddOperator(t.Context(), u.wallet))
	u.refused("insufficient_gas", "place_order", buy("YES", 1))

	w.Chain().SetBalance(u.wallet, big.NewInt(2e17))
	require.Equal(t, true, u.must("get_wallet_balance", nil).get("readiness.readyToTrade"))
	u.must("place_order", buy("YES", 1))
	require.NoError(t, agent.Disarm(t.Context()))
	require.Contains(t, u.must("get_wallet_balance", nil).get("readiness.blockedBy"), "not_armed")

	replaced := u.must("generate_wallet", object{"agent": agent.Address, "force_new": true})
	require.Equal(t, again.text("address"), replaced.text("replacedPrevious"))
	require.Equal(t, []string{"false", "true"}, u.must("list_wallets", nil).column("wallets", "archived"))
}

func TestNoAccountSeesOrAffectsAnother(t *testing.T) {
	w := newFixture(t)
	alice := w.trader()
	rested := alice.must("place_order", buy("YES", 2, "limit_price", "0.1", "order_type", "limit"))
	alice.refused("invalid_stake_units", "place_order", buy("YES", "a private remark"))

	bob := w.account().withWallet(object{"agent": alice.agent.Address})
	w.Chain().SetBalance(bob.wallet, big.NewInt(1e18))
	bob.refused("not_operator", "place_order", buy("YES", 1))
	bob.refused("not_operator", "cancel_order", object{"order_id": rested.get("fill.orderId")})
	bob.refused("session_address_mismatch", "get_wallet_balance", object{"address": alice.wallet})
	bob.refused("invalid_arguments", "get_trade_log", object{"session_id": "user-1"})
	for _, tool := range []string{"list_accounts", "list_wallets", "get_trade_log"} {
		seen := strings.ToLower(bob.must(tool, nil).raw)
		for _, private := range []string{"user-1", strings.ToLower(alice.wallet.Hex()), "a private remark"} {
			require.NotContains(t, seen, private)
		}
	}
}

func TestAccountCreationIsLimitedByAnAddressThatCannotBeForged(t *testing.T) {
	w := newFixture(t, func(w *fixture) { w.limits = gateway.Limits{} })
	create := func(forwarded string) reply {
		request := w.anonymous().request("/v1/create_account", object{"session_id": fmt.Sprint("u", w.users.Add(1))})
		request.Header.Set("X-Forwarded-For", forwarded)
		return w.do(request)
	}
	require.Equal(t, map[string]int{"": 5, "rate_limited": 2}, together(7, func(i int) reply { return create(fmt.Sprint("192.0.2.", i)) }))
	w.skew.Add(int64(9 * time.Minute))
	limited := create("192.0.2.99")
	require.Equal(t, []any{http.StatusTooManyRequests, "60"}, []any{limited.status, limited.header.Get("Retry-After")})
	w.skew.Add(int64(time.Minute))
	require.Equal(t, http.StatusOK, create("").status)

	w.site.Proxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	w.start()
	require.Equal(t, map[string]int{"": 5, "rate_limited": 2}, together(7, func(i int) reply { return create(fmt.Sprintf("192.0.2.%d, 198.51.100.1", i)) }))
	require.Equal(t, http.StatusOK, create("198.51.100.2").status)
	require.Equal(t, "rate_limiter_error", create("unknown").text("reason"))
}

func TestOneAccountsAllowanceIsItsOwn(t *testing.T) {
	w := newFixture(t, func(w *fixture) {
		w.limits.Tools, w.limits.Requests = ratelimit.Rule{Calls: 3, Window: time.Minute}, ratelimit.Rule{Calls: 10, Window: time.Minute}
	})
	alice, bob := w.account(), w.account()
	require.Equal(t, map[string]int{"": 3, "rate_limited": 2}, together(5, func(int) reply { return alice.call("list_accounts", nil) }))
	guesses := together(30, func(int) reply { return (&user{fixture: w, token: "guess"}).call("list_accounts", nil) })
	require.Equal(t, 30-len(w.events()), guesses["rate_limited"], "a flood of bad tokens does not flood the log")
	require.Less(t, len(w.events()), 10)
	bob.must("list_accounts", nil)
}

func TestForeignHostsPagesAndLargeBodiesAreRefused(t *testing.T) {
	w := newFixture(t, func(w *fixture) { w.site.Hosts = []string{"vane.example"} })
	u := w.account()
	status := func(path string, arguments any, change func(*http.Request)) int {
		request := u.request(path, arguments)
		change(request)
		return w.do(request).status
	}
	require.Equal(t, http.StatusOK, status("/v1/list_accounts", nil, func(r *http.Request) { r.Host = "Vane.example:443" }))
	require.Equal(t, http.StatusNotFound, status("/v1/set_policy", nil, func(*http.Request) {}))
	for _, path := range []string{"/mcp", "/v1/list_accounts"} {
		require.Equal(t, http.StatusForbidden, status(path, nil, func(r *http.Request) { r.Host = "other.example" }))
		require.Equal(t, http.StatusForbidden, status(path, nil, func(r *http.Request) { r.Header.Set("Origin", "https://other.example") }))
		require.Equal(t, http.StatusRequestEntityTooLarge, status(path, strings.Repeat("x", 64<<10), func(*http.Request) {}))
	}
}

func TestAFailingStoreOrNodeFailsClosedAndShowsInHealth(t *testing.T) {
	w := newFixture(t)
	u := w.trader()
	require.Equal(t, http.StatusOK, w.health().status)

	// The store fails between the signing of an order and its sending.
	w.Node.Intercept(func(_ http.ResponseWriter, _ *http.Request, body string) bool {
		return strings.Contains(body, "eth_estimateGas") && w.config.Store.Close() != nil
	})
	require.Equal(t, "internal_error", u.call("place_order", buy("YES", 1)).text("reason"))
	require.Zero(t, u.sent())
	require.Equal(t, http.StatusInternalServerError, u.call("list_accounts", nil).status)

	w.Node.Intercept(func(out http.ResponseWriter, _ *http.Request, _ string) bool {
		out.WriteHeader(http.StatusBadGateway)
		return true
	})
	failing := w.health()
	require.Equal(t, []any{http.StatusServiceUnavailable, "failing", "failing"}, []any{failing.status, failing.get("store"), failing.get("chain")})
}

func TestAGatewayForOnePersonRefusesAKeyThatCouldDoMore(t *testing.T) {
	w := newFixture(t)
	owner, direct := vane.NewKeySigner(w.Accounts()[0].Key), vane.NewKeySigner(w.Accounts()[1].Key)
	agent, err := w.demo.Provision(t.Context(), direct.Address())
	require.NoError(t, err)
	start := func(key vane.Signer, bonds bool) error {
		config := w.config
		config.Bonds = bonds
		_, err := gateway.NewSolo(t.Context(), config, agent, key)
		return err
	}
	require.ErrorIs(t, start(owner, false), gateway.ErrUnsafeKey)
	require.ErrorIs(t, start(direct, true), gateway.ErrUnsafeKey)
	require.NoError(t, start(direct, false))
}
