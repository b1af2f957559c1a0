package console_test

// What the page must work out for itself is written twice, in Go and in TypeScript. These tests give both the same
// inputs on the same chain, and compare their whole results.

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	policies "github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/statement"
	"github.com/vane/vane/test/rig"
	"github.com/vane/vane/test/testworld"
)

type object = map[string]any

func asJSON(value any) string { return string(rig.Must(json.Marshal(value))) }

// unsignedCalls gives the calldata that a write with no key would have sent.
func unsignedCalls(t testing.TB, err error) (calls []string) {
	unsigned, ok := errors.AsType[*vane.UnsignedError](err)
	require.True(t, ok, "%v", err)
	for _, tx := range unsigned.Transactions {
		calls = append(calls, hexutil.Encode(tx.Data))
	}
	return calls
}

// policyVectors reads testdata/policies.txtar, and adds the SDK's examples. Each name begins with accepted or refused.
func policyVectors(t *testing.T) (vectors []txtar.File) {
	const series = "\n[[series]]\nasset = \"BTC\"\nwindow = \"5m\"\n"
	archive, err := txtar.ParseFile("testdata/policies.txtar")
	require.NoError(t, err)
	for _, file := range archive.Files {
		template := map[string]string{
			"settings":   "%s" + series,
			"conditions": "stake = 5" + series + "[params]\nk = 2\nloss = -0.50\n[[rules]]\nbuy = \"up\"\nwhen = '%s'",
			"rules":      "stake = 5" + series + "[[rules]]\n%s",
		}[strings.Fields(file.Name)[1]]
		if template == "" {
			vectors = append(vectors, file)
			continue
		}
		for line := range strings.Lines(string(file.Data)) {
			line = strings.TrimSpace(line)
			vectors = append(vectors, txtar.File{Name: file.Name + " " + line, Data: fmt.Appendf(nil, template, strings.ReplaceAll(line, "; ", "\n"))})
		}
	}
	for _, name := range policies.ExampleNames() {
		vectors = append(vectors, txtar.File{Name: "accepted example " + name, Data: rig.Must(policies.Example(name))})
	}
	return vectors
}

func TestThePageAndTheSDKResolveCompileAndPriceAPolicyAlike(t *testing.T) {
	w, ctx := newFixture(t, devnet.Options{}), t.Context()
	w.NextWindow(testworld.Quoted)
	page, keyless := w.startProbe(), w.Owner.As(vane.Unsigned(w.Address(0)))
	for _, vector := range policyVectors(t) {
		answer, refusal := page.try("create", string(vector.Data))
		written, err := vane.ParsePolicy(vector.Data)
		var review *vane.Review
		if err == nil {
			review, err = keyless.Review(ctx, written)
		}
		if strings.HasPrefix(vector.Name, "refused") {
			assert.ErrorIs(t, err, vane.ErrInput, vector.Name)
			assert.NotEmpty(t, refusal, vector.Name)
		} else if assert.Empty(t, refusal, vector.Name) && assert.NoError(t, err, vector.Name) {
			_, _, err = keyless.Create(ctx, "", written)
			assert.JSONEq(t, asJSON(object{
				"calls": unsignedCalls(t, err), "estimate": review.Estimate, "credit_needed": review.CreditNeeded,
				"spread_cost": review.SpreadCost, "warnings": len(review.Warnings),
			}), answer, vector.Name)
		}
	}
}

// statement is what `vane history --trades` writes.
func (w *fixture) statement(agent *vane.Agent) string {
	var csv strings.Builder
	out := statement.NewWriter(&csv)
	rows := statement.Rows(rig.Must(agent.History(w.Context(), vane.HistoryOptions{})).Entries, func(id uint64) statement.Market {
		m := rig.Must(agent.PastMarkets(w.Context(), []uint64{id}, ""))[id]
		return statement.Market{ID: id, Asset: m.Asset, Window: m.Window, Expiry: m.Expiry, Line: m.Line}
	})
	require.NotEmpty(w, rows)
	for _, row := range rows {
		out.Write(row)
	}
	require.NoError(w, out.Flush())
	return csv.String()
}

func TestThePageAndTheSDKReadProveAndAccountForAnAgentAlike(t *testing.T) {
	for _, profile := range []string{"shannon", "mainnet"} {
		t.Run(profile, func(t *testing.T) {
			w, ctx := newFixture(t, devnet.Options{Profile: profile}), t.Context()
			w.NextWindow(testworld.Quoted)
			page, keyless := w.startProbe(), w.Owner.As(vane.Unsigned(w.Address(0)))
			stopLoss := rig.Must(vane.ParsePolicy(rig.Must(policies.Example("stop-loss"))))
			require.NoError(t, stopLoss.Set("max_spread", "1"))
			agents := []*vane.Agent{
				w.launch("rules", stopLoss),
				w.launch("maker", testworld.Policy(t, "strategy", "maker", "max_spread", "1")),
				w.launch("rolling", testworld.Policy(t, "params.roll", "on", "max_spread", "1", "asset", "ETH")),
			}
			w.Advance(4 * window)
			w.Fault("voids=1", "void-policy=2")
			w.Advance(2*window + 2*time.Minute)
			for _, agent := range agents {
				stored := w.Status(agent).Policy
				saved := rig.Must(vane.ParsePolicy([]byte(page.text("file", agent.Address))))
				assert.Empty(t, stored.Diff(rig.Must(agent.Review(ctx, saved)).Policy), "the page's file for %s is its policy", agent.Name)

				unsigned := rig.Must(keyless.FindAgent(ctx, w.Address(0), agent.Name))
				fromPage := []string{page.text("arm", agent.Address)}
				assert.Equal(t, unsignedCalls(t, unsigned.Arm(ctx)), fromPage, agent.Name)

				assert.Equal(t, w.statement(agent), page.text("statement", agent.Address), agent.Name)
			}
		})
	}
}

func TestThePageAndTheSDKJudgeHealthAlike(t *testing.T) {
	withdraw := func(withdrawal vane.Withdrawal) func(*fixture, *vane.Agent) {
		return func(w *fixture, agent *vane.Agent) { rig.Must(agent.Withdraw(w.Context(), withdrawal)) }
	}
	faults := func(specs ...string) func(*fixture, *vane.Agent) {
		return func(w *fixture, _ *vane.Agent) { w.Fault(specs...) }
	}
	w := newFixture(t, devnet.Options{})
	w.NextWindow(testworld.Quoted)
	page := w.startProbe()
	for i, c := range []struct {
		// want is a part of the result that shows that the case was reached.
		want     string
		settings []string
		then     func(*fixture, *vane.Agent)
	}{
		{"ended: extend_policy", []string{"ends_at", w.Now().Add(3 * window).Format(time.RFC3339)}, faults()},
		{"ending: extend_policy", []string{"ends_at", w.Now().Add(20 * window).Format(time.RFC3339)}, faults()},
		{"not_trading: change_policy", []string{"max_price", "0.01"}, func(w *fixture, _ *vane.Agent) { w.Advance(time.Hour) }},
		{`"reason":"not_armed","remedy":"add_gas"`, []string{"strategy", "none"}, func(w *fixture, agent *vane.Agent) {
			require.NoError(w, agent.Disarm(w.Context()))
			withdraw(vane.Withdrawal{AllGas: true})(w, agent)
		}},
		{`"state":"armed"`, nil, faults()},
		{`"reason":"gas_limit"`, []string{"gas_per_day", "0.001"}, faults()},
		{"not_trading: add_cash", nil, withdraw(vane.Withdrawal{AllCash: true})},
		{"low_runway: add_gas", nil, withdraw(vane.Withdrawal{Gas: vane.MustAmount("49")})},
		{`"state":"stalled"`, nil, withdraw(vane.Withdrawal{AllGas: true})},
		{`"state":"winding_down"`, []string{"max_price", "0.99"}, func(w *fixture, agent *vane.Agent) { rig.Must(agent.Exit(w.Context(), vane.ExitOptions{})) }},
		{"not_trading: change_policy", []string{"venue", common.Hash(w.Series("BTC", window).VenueId).Hex(), "asset", "DOGE"}, faults()},
		{"subscription: doctor", nil, faults("no-reactivity-rpc")},
		{`"silence: revive_hub","overdue: settle"`, []string{"max_price", "0.99"}, faults("no-reactivity-rpc=false", "drop-wakes=1")},
		{"removed: revive_hub", nil, faults("drop-wakes=0", "evict=all")},
		{"hub_closing: fund_hub", nil, func(w *fixture, _ *vane.Agent) {
			rig.Must(rig.Must(w.Owner.As(w.Signer(9)).Hub(w.Context(), w.Deployment().Hub)).Reclaim(w.Context()))
		}},
	} {
		w.NextWindow(testworld.Quoted)
		agent := w.launch(fmt.Sprint("agent", i), testworld.Policy(t, c.settings...))
		w.Advance(10 * time.Second)
		c.then(w, agent)
		var seen string
		for range 2 {
			s := w.Status(agent)
			problems := []string{}
			for _, problem := range s.Problems {
				problems = append(problems, fmt.Sprintf("%s: %s", problem.Kind, problem.Remedy))
			}
			answer, refusal := page.try("status", agent.Address)
			require.Empty(t, refusal)
			assert.JSONEq(t, asJSON(object{
				"state": s.State, "reason": s.ReasonCode, "remedy": s.Remedy, "problems": problems,
				"estimate": s.Estimate, "runway_days": s.RunwayDays, "subscriptions": s.Subscriptions,
			}), answer, c.want)
			seen += answer
			w.Advance(5 * window)
		}
		assert.Contains(t, seen, c.want)
	}
}
