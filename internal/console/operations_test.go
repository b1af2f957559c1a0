package console_test

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
)

const dialogAlert = "dialog [role=alert]"

// begin opens an operation, and reviews it with each field's name followed by its text.
func (p *tab) begin(operation string, fields ...string) {
	p.t.Helper()
	p.press(operation)
	for i := 0; i < len(fields); i += 2 {
		p.fill(fields[i], fields[i+1])
	}
	if len(fields) > 0 {
		p.press("Review")
	}
}

// confirm waits for the review to show some text, and sees the operation through.
func (p *tab) confirm(shown string) {
	p.t.Helper()
	p.shows("dialog", shown)
	p.press("Confirm in wallet")
	p.closed()
}

func (p *tab) closed() {
	p.t.Helper()
	p.until("the dialog to close", func() bool { return p.count("dialog") == 0 })
}

func (p *tab) cancel() {
	p.t.Helper()
	p.press("Cancel")
	p.closed()
}

func TestAnOwnerRunsAnAgentFromCreateToWithdrawWithAWallet(t *testing.T) {
	w, ctx := newBrowserFixture(t, devnet.Options{}), t.Context()
	w.Advance(time.Hour + time.Minute)
	p, _ := w.openWithWallet("")
	p.press("Connect wallet")
	p.shows("main", "No agents yet")
	p.begin("Faucet", "amount", "200")
	p.confirm("You receive 200 of test collateral")

	rules := policy(window)
	rules.MaxPrice, rules.Params = vane.MustPrice("0.9"), map[string]string{"side": "down"}
	review, err := w.Owner.Review(ctx, rules)
	require.NoError(t, err)
	p.begin("Create agent", "name", "mine", "series", "BTC 5m", "side", "down", "stake", "5", "max_price", "0.9")
	p.shows("dialog", "needs "+review.CreditNeeded.String()+" STT")
	p.confirm("Worst case loses 5 in a window and 50 in 24 hours; halts 150 below its best result")
	p.shows(state, "Idle")
	agent, err := w.Owner.FindAgent(ctx, w.Owner.Account(), "mine")
	require.NoError(t, err)
	require.Empty(t, review.Policy.Diff(w.Status(agent).Policy), "the page and `vane create` set the same policy")

	p.begin("Fund", "amount", "120.5", "gas", "20")
	p.confirm("Collateral 120.5")
	p.begin("Arm")
	p.confirm("Worst case loses 5 in a window")
	w.Advance(10 * time.Second)
	require.EqualValues(t, 1, w.Status(agent).Fills, "the page offered the open market, so the agent trades at once")
	p.shows(".timeline", "Bought")

	p.begin("Disarm")
	p.confirm(cash(w.Status(agent).Positions) + " at cost stays at risk")
	p.shows(state, "Winding down")
	w.Advance(2 * window)
	equity := w.Status(agent).Equity
	p.begin("Withdraw", "amount", "all", "gas", "ALL")
	p.confirm("all, now " + equity.String())

	s := w.Status(agent)
	require.True(t, s.Equity.IsZero() && s.GasCredit.IsZero())
	held, err := w.Owner.Balances(ctx, w.Owner.Account())
	require.NoError(t, err)
	require.Equal(t, equity.Add(vane.MustAmount("79.5")), held.Collateral)
}

func TestAHaltIsLiftedFromTheKeyboard(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	rules := policy(window)
	rules.MaxDrawdown = rules.Stake
	agent := w.launch("halted", rules)
	for w.Status(agent).State != vane.StateHalted {
		require.Less(t, w.Status(agent).Wakes, uint32(300))
		w.Advance(time.Hour)
	}
	p, _ := w.openWithWallet("")
	p.press("halted")
	p.agrees(w.Status(agent))
	for _, button := range []string{"Connect wallet", "Resume", "Confirm in wallet"} {
		p.until("Tab to reach "+button, func() bool {
			p.do(chromedp.KeyEvent(kb.Tab))
			return p.text(":focus") == button
		})
		p.do(chromedp.KeyEvent(kb.Enter))
	}
	p.shows(state, "Armed")
}

func TestThePageGivesEveryStrategyTheDefaultsOfTheCommand(t *testing.T) {
	w, ctx := newBrowserFixture(t, devnet.Options{}), t.Context()
	d, err := w.Owner.Deployment(ctx)
	require.NoError(t, err)
	p, _ := w.openWithWallet("")
	p.press("Connect wallet")
	for _, strategy := range d.Strategies {
		rules := policy(window)
		rules.Strategy, rules.MaxPrice = strategy.Name, vane.MustPrice("0.7")
		review, err := w.Owner.Review(ctx, rules)
		require.NoError(t, err)
		p.shows("h1", "Your agents")
		p.begin("Create agent", "name", strategy.Name, "series", "BTC 5m", "strategy", strategy.Name, "stake", "5", "max_price", "0.7")
		p.confirm("selling for at least " + review.Policy.MinSalePrice.String())
		p.shows(state, "Idle")
		agent, err := w.Owner.FindAgent(ctx, w.Owner.Account(), strategy.Name)
		require.NoError(t, err)
		require.Empty(t, review.Policy.Diff(w.Status(agent).Policy), strategy.Name)
		evaluate[bool](p, "history.back(), true")
	}
}

func TestNothingIsSentForBadInputARefusalOrADecline(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent, _, err := w.Owner.Create(t.Context(), "empty", policy(window))
	require.NoError(t, err)
	p, wallet := w.openWithWallet("")
	p.press("Connect wallet")
	p.shows("h1", "Your agents")
	for _, c := range [][]string{
		{"already have an agent named empty", "Create agent", "name", "empty", "series", "BTC 5m", "stake", "5"},
		{"begins with a letter or a digit", "Create agent", "name", "_a"},
		{"Choose a market", "Create agent", "stake", "5"},
		{"above 0 and below 1", "Create agent", "series", "BTC 5m", "stake", "5", "max_price", "1"},
		{"above 0 and at most 10,000", "Faucet", "amount", "999999999"},
	} {
		p.begin(c[1], c[2:]...)
		p.shows(dialogAlert, c[0])
		p.cancel()
	}
	p.press("empty")
	for _, c := range [][]string{
		{"with no commas", "Fund", "amount", "1,5"},
		{"with no commas", "Fund", "gas", "-1"},
		{"at most 6 decimal places", "Fund", "amount", "0.0000001"},
		{"holds 0 of collateral", "Fund", "amount", "1"},
		{"with gas", "Fund", "gas", "99999999999"},
		{"has 0 in cash", "Withdraw", "amount", "1"},
		{"nothing to withdraw", "Withdraw", "amount", "all"},
		{vane.ReasonLowCredit.Meaning()[1:], "Arm"},
	} {
		p.begin(c[1], c[2:]...)
		p.shows(dialogAlert, c[0])
		p.cancel()
	}
	p.press("Switch to devnet")
	p.until("the switch", func() bool { return p.count(notice) == 0 })
	p.run(`wallet.habit = "decline"`)
	p.begin("Fund", "gas", "1")
	p.press("Confirm in wallet")
	p.shows(dialogAlert, "You declined to add 1 STT of gas credit")
	require.Zero(t, wallet.sent.Load())

	p.run(`wallet.habit = "approve"`)
	p.press("Continue")
	p.closed()
	require.Equal(t, vane.MustAmount("1"), w.Status(agent).GasCredit)
}
