package gateway_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/tape"
)

const leader = "[params]\nleast = 0.0001\n[[rules]]\nat = '1m'\nwhen = 'abs(lead) > least'\nbuy = 'favourite'\n"

func TestAModelCanBacktestRules(t *testing.T) {
	u := newFixture(t).account()
	report := u.must("backtest", object{"windows": 6, "rules": leader, "max_price": 0.99, "params": object{"least": 0}})
	require.Equal(t, []string{"rules", "6", "0"}, []string{report.text("strategy"), report.text("rules.0.tried"), report.text("params.least")})
	require.NotEqual(t, "0", report.text("fills"))
	asList := u.must("backtest", object{"windows": 6, "rules": []object{{"buy": "up", "amount": 2}}, "max_price": 0.99})
	require.Equal(t, "6", asList.text("rules.0.filled"))

	require.Contains(t, u.refused("invalid_arguments", "backtest", object{"rules": "[[rules]]\nwhen = 'leed > 0'\nbuy = 'up'"}).raw, "lead")
	u.refused("invalid_rules", "backtest", object{"rules": "strategy = 'out/Mine.json'\n" + leader})
	u.refused("invalid_strategy", "backtest", object{"rules": leader, "strategy": "maker"})
}

func TestMarketDataShowsTheSpotTheSpreadAndRecentResults(t *testing.T) {
	w := newFixture(t)
	u := w.trader()
	w.Advance(20 * time.Minute)
	data := u.must("get_market_data", object{"results": 3})
	number := func(path string) float64 {
		n, err := strconv.ParseFloat(data.text(path), 64)
		require.NoError(t, err, path)
		return n
	}
	require.InEpsilon(t, number("market.line"), number("spot"), 0.01)
	require.InDelta(t, number("market.yesAsk")-number("market.yesBid"), number("spread"), 1e-9)
	require.Len(t, data.get("results"), 3)
	require.Equal(t, data.text("market.line"), data.text("results.0.close"))
	for _, result := range []string{"results.0.", "results.1.", "results.2."} {
		require.Equal(t, map[bool]string{true: "up", false: "down"}[number(result+"close") >= number(result+"line")], data.text(result+"winner"))
	}
	require.LessOrEqual(t, w.Node.Count(func() { u.must("get_market_data", object{"results": 3}) }), 5)
	u.refused("no_market", "get_market_data", object{"asset": "DOGE"})
	u.refused("invalid_results", "get_market_data", object{"results": 33})
}

func TestAProposalKeepsTheOwnersLimitsAndSetsNothing(t *testing.T) {
	u := newFixture(t).trader()
	before, err := u.agent.Policy(t.Context())
	require.NoError(t, err)
	proposal := u.must("propose_policy", object{"rules": leader})
	require.Contains(t, proposal.text("ownerCommand"), "policy set --policy proposal.toml")
	require.Equal(t, "strategy", proposal.text("changes.0.key"))
	unchanged, err := u.agent.Policy(t.Context())
	require.NoError(t, err)
	require.Equal(t, before, unchanged)

	file, err := policy.Parse([]byte(proposal.text("policyFile")))
	require.NoError(t, err)
	_, err = u.agent.SetPolicy(t.Context(), file)
	require.NoError(t, err)
	after, err := u.agent.Policy(t.Context())
	require.NoError(t, err)
	require.Equal(t, "abs(lead) > least", after.Rules[0].When)
	require.Equal(t, []any{before.MaxDailyLoss, before.MaxDrawdown, before.EndsAt, before.Series}, []any{after.MaxDailyLoss, after.MaxDrawdown, after.EndsAt, after.Series})
	u.refused("no_change", "propose_policy", object{"rules": leader})
}

func TestBacktestsTradeTheGatewaysTape(t *testing.T) {
	recorded, err := tape.Open(testenv.Need(t, "../shared/captured/tape-mainnet"))
	require.NoError(t, err)
	u := newFixture(t, func(w *fixture) { w.config.Tape = recorded }).account()
	report := u.must("backtest", object{"rules": "[[rules]]\nat = '4m15s'\nbuy = 'down'", "max_price": 0.99, "max_spread": 0.99, "since": "2026-11-03 12:25"})
	require.Equal(t, []string{"tape", "3"}, []string{report.text("prices"), report.text("windows")})
	require.NotEqual(t, "0", report.text("fills"))
}
