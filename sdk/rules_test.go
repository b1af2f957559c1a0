package vane_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

func withRules(t *testing.T, rules ...vane.Rule) vane.Policy {
	p := testworld.Policy(t, "max_price", "0.99", "max_spread", "1", "max_daily_loss", "400", "max_drawdown", "400")
	p.Rules = rules
	return p
}

// byRule lists the history's entries of one rule.
func byRule(t *testing.T, agent *vane.Agent, rule uint8) []vane.Entry {
	history, err := agent.History(t.Context(), vane.HistoryOptions{})
	require.NoError(t, err)
	return slices.DeleteFunc(history.Entries, func(e vane.Entry) bool { return e.Rule != rule })
}

func TestEachRuleActsOnceAWindowAndSaysSo(t *testing.T) {
	w := testworld.New(t, devnet.Options{Seed: 1})
	agent := w.Launch("", withRules(t,
		vane.Rule{Every: vane.Duration(20 * time.Second), Buy: "up", Amount: "0.01 * equity"},
		vane.Rule{At: vane.Duration(time.Minute), When: "held_up > 0", Sell: "up"},
		vane.Rule{When: "close(30) > 0", Buy: "down"},
		vane.Rule{When: "1 / held_down > 0", Buy: "down"},
	), "200", "20")
	w.NextWindow(30 * time.Second)
	bought := len(byRule(t, agent, 1))
	require.Equal(t, []int{1}, w.Status(agent).Windows[0].RulesActed)
	w.Advance(4 * time.Minute)
	require.Equal(t, []int{1, 2}, w.Status(agent).Windows[0].RulesActed)

	purchases, sales := byRule(t, agent, 1), byRule(t, agent, 2)
	require.Len(t, purchases, bought)
	purchase, sale := purchases[bought-1], sales[len(sales)-1]
	require.InDelta(t, 2, purchase.Cash.Decimal().InexactFloat64(), 0.02)
	require.Equal(t, []any{vane.EntrySold, purchase.Quantity}, []any{sale.Kind, sale.Quantity})
	require.Contains(t, sale.String(), "(rule 2)")
	require.Equal(t, "skipped rule 3: close(30) was not known", byRule(t, agent, 3)[0].String())
	require.Equal(t, "skipped rule 4: division by zero", byRule(t, agent, 4)[0].String())
}

func TestRulesComeBackFromTheChainAndAreDeployedOnce(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	p := withRules(t, vane.Rule{At: vane.Duration(4 * time.Minute), When: "lead > min_lead", Buy: "favourite", Price: "0.9", Rest: true})
	p.Params = map[string]string{"min_lead": "-0.00000005", "volatility": "0.8"}
	agent, review, err := w.Owner.Create(t.Context(), "first", p)
	require.NoError(t, err)
	require.EqualValues(t, 2, w.Node.Sent.Load())

	stranger, err := w.Dial().FindAgent(t.Context(), w.Address(0), "first")
	require.NoError(t, err)
	stored, err := stranger.Policy(t.Context())
	require.NoError(t, err)
	require.Equal(t, review.Policy, stored)
	require.Equal(t, []any{"rules", p.Rules, "-0.00000005", "0.8"}, []any{stored.Strategy, stored.Rules, stored.Params["min_lead"], stored.Params["volatility"]})
	status, err := w.Dial().Status(t.Context(), w.Address(0), "first")
	require.NoError(t, err)
	require.Equal(t, []any{stored, review.Estimate.CoinsPerDayAlone}, []any{status.Policy, status.Estimate.CoinsPerDayAlone})

	again, err := vane.ParsePolicy(stored.TOML(&review.Strategy))
	require.NoError(t, err)
	_, second, err := w.Owner.Create(t.Context(), "second", again)
	require.NoError(t, err)
	require.Empty(t, stored.Diff(second.Policy))
	require.EqualValues(t, 3, w.Node.Sent.Load())

	require.NoError(t, stored.Set("params.min_lead", "0.001"))
	changed, err := agent.SetPolicy(t.Context(), stored)
	require.NoError(t, err)
	require.Equal(t, "0.001", changed.Policy.Params["min_lead"])
	require.Equal(t, changed.Policy, w.Status(agent).Policy)
}

func TestRulesCanBeSetWithoutAKey(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	_, _, err := w.Owner.As(vane.Unsigned(w.Address(0))).Create(t.Context(), "", withRules(t, vane.Rule{Buy: "up"}))
	var unsigned *vane.UnsignedError
	require.ErrorAs(t, err, &unsigned)
	require.Len(t, unsigned.Transactions, 2)
	for _, tx := range unsigned.Transactions {
		w.Send(tx.From, *tx.To, nil, tx.Data)
	}
	status, err := w.Owner.Status(t.Context(), w.Address(0), "")
	require.NoError(t, err)
	require.Len(t, status.Policy.Rules, 1)
}

// gasOf runs a policy for two hours, after an hour in which it creates its storage, and gives its gas in a window,
// measured and estimated.
func gasOf(t *testing.T, p vane.Policy) (measured, estimated float64, fills int) {
	w := testworld.New(t, devnet.Options{Seed: 1})
	agent := w.Launch("", p, "500", "20")
	w.Advance(time.Hour)
	before := w.Status(agent)
	w.Advance(2 * time.Hour)
	after := w.Status(agent)
	const coinsPerGas = 7e-9
	return after.GasSpent.Sub(before.GasSpent).Decimal().InexactFloat64() / coinsPerGas / 24,
		after.Estimate.CoinsPerDayAlone.Decimal().InexactFloat64() / coinsPerGas / 288, int(after.Fills - before.Fills)
}

func TestARuleThatDoesWhatFixedDoesCostsLittleMore(t *testing.T) {
	fixed, _, fixedFills := gasOf(t, withRules(t))
	for _, rule := range []vane.Rule{{Buy: "up"}, {When: "cost == 0 and up_ask <= 0.99", Buy: "up", Amount: "stake"}} {
		gas, _, fills := gasOf(t, withRules(t, rule))
		require.Equal(t, fixedFills, fills)
		require.LessOrEqual(t, gas-fixed, 15_000.0)
		t.Logf("%s: %.0f gas a window more than fixed's %.0f", rule, gas-fixed, fixed)
	}
}

func TestTheEstimateFollowsTheRules(t *testing.T) {
	measured, estimated, _ := gasOf(t, withRules(t,
		vane.Rule{Buy: "up"}, vane.Rule{Every: vane.Duration(30 * time.Second), When: "held_up > 0 and up_bid < 0.1", Sell: "up"}))
	require.InEpsilon(t, measured, estimated, 0.2)
	t.Logf("measured %.0f, estimated %.0f", measured, estimated)
}
