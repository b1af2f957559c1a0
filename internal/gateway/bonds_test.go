package gateway_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

func withBonds(w *fixture) {
	w.config.Bonds, w.demo.Resolvers = true, []common.Address{w.Accounts()[2].Address, w.Accounts()[3].Address}
}

// bondFixture is one agent, with accounts for two operators that have each locked 50, and for its two resolvers.
type bondFixture struct {
	*fixture
	gate                 *bonds.Gate
	operators, resolvers [2]*user
}

func newBondFixture(t testing.TB, changes ...func(*fixture)) *bondFixture {
	c := &bondFixture{fixture: newFixture(t, append(changes, withBonds)...)}
	agent, err := c.demo.NewAgent(t.Context())
	require.NoError(t, err)
	join := func() *user {
		u := c.account().withWallet(object{"agent": agent.Address})
		c.Chain().SetBalance(u.wallet, new(big.Int).Lsh(big.NewInt(1), 70))
		require.NoError(t, c.Venue().Mint(u.wallet, big.NewInt(100e6)))
		return u
	}
	c.operators, c.resolvers = [2]*user{join(), join()}, [2]*user{join(), join()}
	c.operators[0].refused("NO_TERMS", "create_identity", nil)
	rules := bonds.DefaultRules(c.resolvers[0].wallet, c.resolvers[1].wallet)
	c.gate, err = bonds.Publish(t.Context(), c.Owner, agent.Address, rules)
	require.NoError(t, err)
	for _, u := range c.operators {
		require.Contains(t, u.refused("IDENTITY_NOT_FOUND", "create_identity", nil).text("detail"), "vane bond admit "+u.wallet.Hex())
		_, err = c.gate.Admit(t.Context(), u.wallet, "")
		require.NoError(t, err)
		u.refused("BOND_NOT_ACTIVE", "place_order", buy("YES", 1))
		u.must("lock_bond", object{"amount_cents": 5000, "ttl_seconds": 30 * 86400})
	}
	return c
}

func declare(cents int) object {
	return object{"actionType": "report", "payload": object{"n": 1}, "exposure_cents": cents}
}

func (u *user) bond() reply { return u.must("get_reputation", nil) }

func TestAnOrderGoesThroughTheBondAndTwoVotesSlashIt(t *testing.T) {
	c := newBondFixture(t)
	u := c.operators[0]
	require.Equal(t, true, u.must("get_wallet_balance", nil).get("readiness.readyToTrade"))
	u.refused("ORDER_NOT_BONDABLE", "place_order", buy("YES", 1, "limit_price", "0.1", "order_type", "limit"))
	u.refused("max_stake_per_window_exceeded", "place_order", buy("YES", 50))
	order := u.must("place_order", buy("YES", 5))
	hold := order.amount("bondedAction.hold")
	require.Equal(t, order.amount("fill.collateralSpent").Times(6), hold.Times(5))
	require.Equal(t, hold, u.bond().amount("reputation.bond.held"))

	vote := object{"actionId": order.get("bondedAction.action_id"), "outcome": "malicious"}
	u.refused("SELF_RESOLUTION_FORBIDDEN", "resolve_action", vote)
	c.operators[1].refused("NOT_RESOLVER", "resolve_action", vote)
	require.Equal(t, false, c.resolvers[0].must("resolve_action", vote).get("finalized"))
	c.resolvers[0].refused("DUPLICATE_MALICIOUS_VOTE", "resolve_action", vote)
	require.Empty(t, c.events())
	require.Equal(t, "slashed", c.resolvers[1].must("resolve_action", vote).text("operator.bond.status"))
	require.Equal(t, []string{"bond_slashed"}, c.events())
	u.refused("BOND_NOT_ACTIVE", "place_order", buy("YES", 1))
}

func TestSlashesRepayTheAgentAndAreLoggedWithTheBan(t *testing.T) {
	c := newBondFixture(t)
	u := c.operators[0]
	for range 3 {
		vote := object{"actionId": u.must("execute_bonded_action", declare(100)).get("actionId"), "outcome": "malicious"}
		c.resolvers[0].must("resolve_action", vote)
	}
	for id := 1; id <= 3; id++ {
		c.resolvers[1].must("resolve_action", object{"actionId": id, "outcome": "malicious"})
	}
	require.Equal(t, vane.MustAmount("103.6"), u.status().Cash)
	u.refused("IDENTITY_BANNED", "execute_bonded_action", declare(100))
	require.Equal(t, []string{"bond_slashed", "bond_slashed", "bond_slashed", "identity_auto_banned", "identity_banned"}, c.events())
}

func TestBondToolsRefuseBadArguments(t *testing.T) {
	u := newBondFixture(t).operators[0]
	for _, bad := range []any{0, -1, "ten", 1.5, 1_000_000_001, nil} {
		u.refused("VALIDATION_ERROR", "lock_bond", object{"amount_cents": bad})
		u.refused("VALIDATION_ERROR", "execute_bonded_action", object{"actionType": "x", "exposure_cents": bad})
	}
	u.refused("TIER_BOND_CAP_EXCEEDED", "lock_bond", object{"amount_cents": 5000})
	u.refused("BOND_IDENTITY_MISMATCH", "execute_bonded_action", object{"bondId": 2, "actionType": "x", "exposure_cents": 1})
	u.refused("PAYLOAD_TOO_LARGE", "execute_bonded_action", object{"actionType": "x", "exposure_cents": 1, "payload": make([]int, 3000)})
	u.refused("INVALID_POSITION_PAYLOAD", "execute_bonded_action", object{"actionType": "market.position", "exposure_cents": 1})
	u.refused("INVALID_DEADLINE", "create_market", object{"question": "Rain?", "resolution_deadline": "tomorrow"})
}

func TestParallelActionsNeverHoldMoreThanTheBond(t *testing.T) {
	c := newBondFixture(t)
	u := c.operators[0]
	// Each holds 7.2 of 50.
	counts := together(50, func(int) reply { return u.call("execute_bonded_action", declare(600)) })
	require.Equal(t, map[string]int{"": 6, "INSUFFICIENT_BOND_CAPACITY": 44}, counts)
	require.Equal(t, "43.2", u.bond().text("reputation.bond.held"))

	// Votes race with new actions, each of which holds 1.2.
	counts = together(16, func(i int) reply {
		if i < 12 {
			return c.resolvers[i%2].call("resolve_action", object{"actionId": i/2 + 1, "outcome": "success"})
		}
		return u.call("execute_bonded_action", declare(100))
	})
	require.Equal(t, map[string]int{"": 16}, counts)
	require.Equal(t, "48", u.bond().text("reputation.bond.held"))
	u.refused("RATE_LIMIT_EXCEEDED", "execute_bonded_action", declare(1))

	c.Advance(time.Duration(c.gate.Terms().ReviewPeriod) + time.Minute)
	u.must("execute_bonded_action", declare(100))
	after := u.bond()
	require.Equal(t, []string{"1.2", "50", "6"}, []string{after.text("reputation.bond.held"), after.text("reputation.bond.amount"), after.text("reputation.stats.successes")})
}

func TestAQuestionPaysItsWinnerFromItsLoser(t *testing.T) {
	c := newBondFixture(t)
	asker := c.resolvers[0]
	id := asker.must("create_market", object{"question": "Rain?", "resolution_deadline": c.Now().Add(time.Minute).Format(time.RFC3339)}).get("marketId")
	for i, side := range []string{"yes", "no"} {
		c.operators[i].must("execute_bonded_action", object{"actionType": "market.position", "payload": object{"marketId": id, "side": side}, "exposure_cents": 1000})
	}
	answer := object{"marketId": id, "outcome": "yes"}
	asker.refused("MARKET_NOT_YET_RESOLVABLE", "resolve_market", answer)
	c.Advance(time.Minute)
	c.operators[0].refused("NOT_MARKET_CREATOR", "resolve_market", answer)
	require.Equal(t, "0.6", asker.must("resolve_market", answer).text("paid"))
	require.Equal(t, "49.4", c.operators[1].bond().text("reputation.bond.amount"))
}

func TestOrdersFollowNewTerms(t *testing.T) {
	c := newBondFixture(t)
	u := c.operators[0]
	u.must("place_order", buy("YES", 1))
	gate, err := bonds.Publish(t.Context(), c.Owner, u.agent.Address, c.gate.Terms().Rules)
	require.NoError(t, err)
	u.refused("TERMS_REPLACED", "place_order", buy("YES", 1))
	_, err = gate.Admit(t.Context(), u.wallet, "")
	require.NoError(t, err)
	u.must("lock_bond", object{"amount_cents": 1000})
	require.Equal(t, "2", u.must("place_order", buy("YES", 1)).text("bondedAction.terms_id"))

	require.NoError(t, u.agent.AddOperator(t.Context(), u.wallet))
	u.refused("DIRECT_OPERATOR", "place_order", buy("YES", 1))
}

func TestAFullBondSaysWhetherToTopUpOrWaitAndIsNotReady(t *testing.T) {
	u := newBondFixture(t).operators[0]
	u.must("execute_bonded_action", declare(4000)) // holds 48 of 50
	require.Contains(t, u.refused("INSUFFICIENT_BOND_CAPACITY", "place_order", buy("YES", 5)).text("detail"), "add up to 10 to the bond with lock_bond")
	u.must("lock_bond", object{"amount_cents": 1000})
	require.Equal(t, true, u.must("get_wallet_balance", nil).get("readiness.readyToTrade"))

	u.must("execute_bonded_action", declare(900))
	full := u.refused("INSUFFICIENT_BOND_CAPACITY", "place_order", buy("YES", 5))
	require.Contains(t, full.text("detail"), "cannot be topped up")
	require.Equal(t, []any{"INSUFFICIENT_BOND_CAPACITY"}, u.must("get_wallet_balance", nil).get("readiness.blockedBy"))
	u.Advance(time.Duration(full.get("retryAfterSeconds").(float64))*time.Second + 30*time.Second)
	u.must("execute_bonded_action", declare(900))
}
