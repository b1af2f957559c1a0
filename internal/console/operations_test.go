package console_test

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/rig"
	"github.com/vane/vane/test/testworld"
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

func TestAnOwnerRunsAnAgentFromCreateToExitWithAWallet(t *testing.T) {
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
	p.begin("Create agent", "name", "mine", "series.1", "BTC 5m", "params.side", "down", "stake", "5", "max_price", "0.9")
	p.shows("dialog", "Spread now 0.0")
	p.shows("dialog", "a day in spread")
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

	p.begin("Withdraw", "amount", "20.5")
	p.confirm("stays armed, and goes on trading")
	p.begin("Exit")
	p.confirm("what " + cash(w.Status(agent).Positions) + " of positions brings when they settle")
	p.shows(".why", "Exiting")
	w.Advance(2 * window)
	p.shows(state, "Idle")

	s := w.Status(agent)
	require.True(t, s.Equity.IsZero() && s.GasCredit.IsZero(), "the chain finished the exit")
	held, err := w.Owner.Balances(ctx, w.Owner.Account())
	require.NoError(t, err)
	require.Equal(t, s.RealizedPnL.Add(vane.MustAmount("200")), held.Collateral)
}

func TestEachProblemIsMendedByItsButton(t *testing.T) {
	w, ctx := newBrowserFixture(t, devnet.Options{}), t.Context()
	w.NextWindow(time.Minute)
	agent, _, err := w.Owner.Create(ctx, "", testworld.Policy(t, "window", "1h", "max_price", "0.99"))
	require.NoError(t, err)
	require.NoError(t, w.Owner.Faucet(ctx, vane.MustAmount("100")))
	require.NoError(t, agent.Fund(ctx, vane.Amount{}, vane.MustAmount("5")))
	require.NoError(t, agent.Arm(ctx))
	p, _ := w.connect(agent.Address)
	fix := func(problem, button, review string) {
		t.Helper()
		p.shows(".problems", problem)
		require.NotContains(t, p.text(".problems"), "vane ")
		p.shows(".problems button", button)
		p.press(p.text(".problems button"))
		if strings.HasPrefix(button, "Add") {
			p.press("Review")
		}
		p.confirm(review)
		p.until("the problem to go", func() bool { return p.count(".problems") == 0 })
	}

	t.Log("just armed, with no cash")
	fix("too little cash", "Add 50", "Collateral 50")
	w.Advance(time.Minute)
	require.EqualValues(t, 1, w.Status(agent).Fills, "the deposit starts it in the open window")

	t.Log("out of gas credit, and just topped up")
	rig.Must(agent.Withdraw(ctx, vane.Withdrawal{AllGas: true}))
	p.shows(".problems", "gas credit")
	p.begin("Fund", "gas", "0.01")
	p.shows("dialog", "will not trade until it is given at least 0.")
	p.cancel()
	fix("gas credit", "Add ", "making a runway of about 7d")
	require.Equal(t, "Trading each window.", p.text(".why"))

	w.Fault("evict=all")
	fix("subscriptions are gone", "Revive hub", "subscribes again")

	w.Fault("drop-wakes=1")
	w.Advance(2 * time.Hour)
	p.shows(".problems", "is still in market")
	p.begin("Settle")
	p.confirm("1 ended market")
	require.Empty(t, w.Status(agent).Open)
}

func TestARemedyThatShowsMoreLeadsToItsCard(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	w.NextWindow(testworld.Quoted)
	agent := w.launch("blind", rig.Must(vane.ParsePolicy([]byte(
		"stake = 5\nasset = 'BTC'\nwindow = '5m'\n[[rules]]\nbuy = 'up'\nwhen = 'close(32) > 0'"))))
	w.Advance(90 * time.Minute)
	w.Fault("no-reactivity-rpc")
	p, _ := w.connect(agent.Address)
	for button, card := range map[string]string{"See timeline": "Timeline", "See subscriptions": "Subscriptions"} {
		p.press(button)
		p.shows(".card:focus h2", card)
	}

	p.press("Bonds")
	p.shows("[aria-current=page]", "Bonds")
	p.press("See timeline")
	p.shows(".card h2", "Timeline")
}

func TestTokensThatTheVenueWillNotPayAreWithdrawn(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	w.NextWindow(testworld.Quoted)
	agent := w.Manual()
	w.Trade(agent, vane.Order{Op: vane.Mint, Quantity: vane.MustAmount("3")})
	w.Fault("redeem-does-nothing")
	w.Advance(time.Hour)
	p, _ := w.connect(agent.Address)
	p.begin("Withdraw tokens")
	p.confirm("3 Up and 3 Down")
	require.Equal(t, vane.MustAmount("3"), w.Status(agent).Withdrawn)
}

func TestOperatorsAreAppointedAndRemovedAndTheHubIsMoved(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.Armed()
	p, _ := w.connect(agent.Address)
	p.begin("Appoint", "operator", w.Address(1).Hex())
	p.confirm("can lose all that the policy allows")
	require.Equal(t, []common.Address{w.Address(1)}, w.Status(agent).Operators)
	p.begin("Remove")
	p.confirm(w.Address(1).Hex())
	require.Empty(t, w.Status(agent).Operators)

	rig.Must(rig.Must(w.Owner.As(w.Signer(9)).Hub(t.Context(), w.Deployment().Hub)).Reclaim(t.Context()))
	p.shows(".problems", "Supply float Move hub")
	p.begin("Move hub", "hub", w.Address(1).Hex())
	p.shows(dialogAlert, "is not one of this factory's hubs")
	hub := w.secondHub()
	p.fill("hub", hub.Hex())
	p.press("Review")
	p.confirm("moves with the agent")
	require.Equal(t, hub, w.Status(agent).Hub.Address)

	p.begin("Disarm")
	p.confirm("stop at once")
	require.False(t, w.Status(agent).Armed)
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

func TestNothingIsSentForBadInputARefusalOrADecline(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent, _, err := w.Owner.Create(t.Context(), "empty", policy(window))
	require.NoError(t, err)
	p, wallet := w.openWithWallet("")
	p.press("Connect wallet")
	p.shows("h1", "Your agents")
	for _, c := range [][]string{
		{"already have an agent named empty", "Create agent", "name", "empty", "series.1", "BTC 5m", "stake", "5"},
		{"begins with a letter or a digit", "Create agent", "name", "_a"},
		{"Days must be a whole number from 1 to 3650", "Create agent", "series.1", "BTC 5m", "stake", "5", "days", "0"},
		{"Choose a market", "Create agent", "stake", "5"},
		{"above 0 and below 1", "Create agent", "series.1", "BTC 5m", "stake", "5", "max_price", "1"},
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
