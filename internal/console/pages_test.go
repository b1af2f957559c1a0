package console_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
	"github.com/vane/vane/sdk/devnet"
)

const (
	window = 5 * time.Minute
	state  = ".heading .pill"
	calls  = ".timeline > li"
)

func cash(a vane.Amount) string { return a.Decimal().StringFixed(2) }

// agrees waits for the page to show what the SDK reads.
func (p *tab) agrees(s *vane.Status) {
	p.t.Helper()
	p.shows("footer", s.Time.Format(time.DateTime))
	for label, want := range map[string]string{
		"Equity": cash(s.Equity), "Result": strings.Replace(cash(s.RealizedPnL), "-", "−", 1), "Cash": cash(s.Cash),
		"Daily loss": cash(s.DailyLoss) + " of " + cash(s.Policy.MaxDailyLoss), "Drawdown": cash(s.Drawdown) + " of ",
		"Gas runway": fmt.Sprintf("%.1f days", s.RunwayDays), "Gas a day, estimated": s.Estimate.CoinsPerDay.Round(4).String(),
	} {
		require.Contains(p.t, p.text(figure(label)), want)
	}
	require.Contains(p.t, strings.ToLower(p.text(state)), strings.ReplaceAll(string(s.State), "_", " "))
	require.Equal(p.t, len(s.Problems), p.count(".problems p"), "the SDK finds %v, and the page: %s", s.Problems, p.text(".problems"))
	for _, subscription := range s.Subscriptions {
		require.Contains(p.t, p.text(card("Subscriptions")), fmt.Sprint(" ", subscription.ID, " "))
	}
}

func TestTheAgentPageFollowsTheChainAndAgreesWithTheSDK(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	rules := policy(window)
	rules.MaxPrice = vane.MustPrice("0.9")
	agent := w.launch("steady", rules)
	w.Advance(time.Hour + time.Minute)
	p, s := w.open("agent", agent.Address), w.Status(agent)
	p.agrees(s)
	require.Equal(t, "steady", p.text("h1"))
	require.Equal(t, "Trading each window.", p.text(".why"))
	require.Contains(t, p.text(card("Positions")), cash(s.Open[0].Cost)+" "+cash(*s.Open[0].Value))
	require.Contains(t, strings.ReplaceAll(p.text(figure("Line")), ",", ""), cash(s.Windows[0].Line))
	require.Contains(t, p.text(card("BTC 5m window")), fmt.Sprintf("Up %s", s.Windows[0].Bid))
	require.Contains(t, p.text(figure("Next wake")), fmt.Sprintf("%dm", *s.SecondsToNextWake/60))

	p.press("Show older")
	p.shows(".timeline", "Deposited 900.00")
	require.Equal(t, int(s.Fills), strings.Count(p.text(".timeline"), "Bought"))
	require.Equal(t, int(s.Redemptions), strings.Count(p.text(".timeline"), "Redeemed"))
	p.shows(calls+":first-child", "woken by the chain")
	p.shows(calls+":last-child", "sent by 0xf39f")
	require.Equal(t, w.statement(agent), p.download("Download statement"))
	p.press("Equity")
	p.until("the chart", func() bool { return p.count(`[aria-label^="Equity"] canvas`) == 1 })

	w.Advance(window)
	p.agrees(w.Status(agent))
	p.shows(calls+":first-child", fmt.Sprint("market ", w.Status(agent).Windows[0].Market))

	p.do(chromedp.EmulateViewport(360, 740))
	p.fitsItsWidth()
}

func TestTroubleIsNeverShownAsFine(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.launch("unlucky", policy(window))
	w.Advance(window + time.Minute)
	p := w.open("agent", agent.Address)
	suffer := func(faults ...string) {
		for _, fault := range faults {
			require.NoError(t, w.SetFault(fault))
		}
		w.Advance(4 * window)
		p.agrees(w.Status(agent))
	}
	suffer("no-reactivity-rpc", "zero-feed", "silent-oracle")
	require.Equal(t, "Armed, needs attention", p.text(state))
	require.Contains(t, p.text(card("Subscriptions")), "Unreadable")
	require.Equal(t, "Price unreadable", p.text(figure("Price")))

	suffer("no-reactivity-rpc=false", "evict=all")
	require.Equal(t, "Stalled", p.text(state))
	require.Contains(t, p.text(".problems"), "subscriptions are gone")
	require.Contains(t, p.text(figure("Next wake")), "none coming")

	p.press("Hub")
	p.shows(card("Agents"), "unlucky Stalled")
	require.Contains(t, p.text(".problems"), "subscriptions are gone")
}

func TestAStoppedAgentSaysWhy(t *testing.T) {
	w, ctx := newBrowserFixture(t, devnet.Options{}), t.Context()
	manual := policy(window)
	manual.Strategy, manual.Days = vane.StrategyNone, 1
	waiting, dry := w.launch("waiting", manual), w.launch("dry", policy(window))
	p := w.open("agent", waiting.Address)
	p.agrees(w.Status(waiting))
	require.Contains(t, p.text(".why"), "Waiting for orders")

	_, err := dry.Withdraw(ctx, vane.Withdrawal{AllGas: true})
	require.NoError(t, err)
	w.Advance(25 * time.Hour)
	p.agrees(w.Status(waiting))
	require.Contains(t, p.text(".why"), vane.ReasonEnded.Meaning()[1:])
	p = w.open("agent", dry.Address)
	p.agrees(w.Status(dry))
	require.Contains(t, p.text(".problems"), "gas credit has run out")
}

// Anyone can clone the agent's code, and name any owner and any hub.
func TestACloneThatTheFactoryDidNotMakeIsNoAgent(t *testing.T) {
	w, ctx := newBrowserFixture(t, devnet.Options{}), t.Context()
	genuine, d, codec := w.launch("genuine", policy(window)), w.Deployment(), bindings.NewVaneAgent()
	rules, err := rpc.Read(ctx, send.Of(w.Owner).Conn, genuine.Address, codec.PackPolicy(), codec.UnpackPolicy)
	require.NoError(t, err)
	clone, stranger := w.clone(d.Implementation), w.Owner.As(w.Signer(1))
	_, err = stranger.Send(ctx, vane.Call{To: &clone, Data: codec.PackInitialize(w.Owner.Account(), d.Hub, rules)})
	require.NoError(t, err)

	p := w.open("agent", clone)
	p.shows("main", "is not an agent of the factory")
	p.press("Hub")
	p.shows(card("Agents"), "genuine")
	require.Equal(t, 1, p.count(card("Agents")+" tbody tr"))
}

func TestLogsThatTheNodeHasDroppedAreSaidToBeMissing(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{Faults: []string{"log-history=5000"}})
	agent := w.launch("forgotten", policy(window))
	w.Advance(4 * window)
	p := w.open("agent", agent.Address)
	p.shows(card("Timeline"), "does not give the agent's logs")
	p.press("Download statement")
	p.shows(card("Timeline"), "the statement would be incomplete")
}

func TestTransactionsLinkToAnExplorerThatIsNeverContacted(t *testing.T) {
	w, dir := newBrowserFixture(t, devnet.Options{}), t.TempDir()
	agent := w.launch("linked", policy(window))
	require.NoError(t, w.site.Write(dir))
	index, err := os.ReadFile(dir + "/index.html")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(dir+"/index.html", bytes.Replace(index, []byte(`"coin":`), []byte(`"explorer":"https://explorer.invalid","coin":`), 1), 0o600))
	history, err := agent.History(t.Context(), vane.HistoryOptions{Limit: 1})
	require.NoError(t, err)

	host := w.Host(http.FileServer(http.Dir(dir)))
	p := newTab(t, host, w.Node.URL)
	p.do(chromedp.Navigate(host + "/#/agent/" + agent.Address.Hex()))
	p.shows(fmt.Sprintf(`.timeline a[href="https://explorer.invalid/tx/%s"]`, history.Entries[0].Transaction), "0x")
}

func TestAnOutageIsShownAsOneUntilItEnds(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.launch("cut-off", policy(window))
	w.Node.FailAfter(0)
	p := w.open("agent", agent.Address)
	p.shows("[role=alert]", "The chain cannot be read: the RPC endpoint does not answer")
	require.Zero(t, p.count(".figures"))

	w.Node.Restore()
	p.shows(state, "Armed")
	equity := p.text(figure("Equity"))
	w.Node.FailAfter(0)
	p.shows("[role=alert]", "Stale: the RPC endpoint does not answer")
	require.Equal(t, "Unknown, was armed", p.text(state))
	require.Equal(t, equity, p.text(figure("Equity")))
	require.Contains(t, p.text(figure("Next wake")), "unknown")

	w.Advance(window)
	w.Node.Restore()
	p.agrees(w.Status(agent))
	require.Zero(t, p.count("[role=alert]"))
}

func TestANodeThatLimitsBatchesAndRequestsIsStillRead(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.launch("patient", policy(window))
	w.Advance(window + time.Minute)
	equity := w.Status(agent).Equity
	w.Fault("max-batch=2", "rate-limit=5")
	p := w.open("agent", agent.Address)
	p.shows(figure("Equity"), cash(equity))
	p.shows(".timeline", "Deposited 900.00")
}

func TestStaticFilesShowAnEmptyChainAsEmpty(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	dir := t.TempDir()
	require.NoError(t, w.site.Write(dir+"/under/a/path"))
	host := w.Host(http.FileServer(http.Dir(dir)))
	p := newTab(t, host, w.Node.URL)
	p.do(chromedp.Navigate(host + "/under/a/path/"))
	p.shows("main", "No agent uses this hub yet")
	require.Contains(t, p.text(figure("Float")), vane.Float().String()+" STT")

	p.press("Connect wallet")
	p.shows("[role=alert]", "This browser has no wallet")
	p.do(chromedp.SendKeys(chromedp.CSS("[type=search]"), common.Address{1}.Hex()+kb.Enter))
	p.shows("main", "No agents yet")
	for route, want := range map[string]string{
		"agent/" + w.Deployment().Hub.Hex(): "is not an agent of the factory",
		"hub/" + w.Deployment().Lens.Hex():  "is not a hub",
		"agent/0x12":                        "40 hex digits",
		"constructor":                       "no such page",
	} {
		evaluate[string](p, `location.hash = "#/" + %s`, route)
		p.shows("main", want)
	}
}

func TestAPaperChainIsMarkedAsOne(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{Paper: "mainnet"})
	w.open("owner", w.Address(0)).shows("main", "Paper trading on the order books of mainnet. No money here is real.")
}

func TestBondsAreShownAndTheirTextStaysText(t *testing.T) {
	const name, markup = `<img src=x onerror=alert(1)>`, `</q><script>alert(1)</script><a href="/x">`
	w, ctx, stake := newBrowserFixture(t, devnet.Options{}), t.Context(), vane.MustAmount("10")
	agent := w.launch("bonded", policy(window))
	p := w.open("bonds", agent.Address)
	p.shows("main", "No bonds")

	rules := bonds.DefaultRules(w.Signer(2).Address(), w.Signer(3).Address())
	rules.ReviewPeriod = vane.Duration(time.Hour)
	gate, err := bonds.Publish(ctx, w.Owner, agent.Address, rules)
	require.NoError(t, err)
	operator := gate.As(w.Signer(1))
	_, err = gate.Admit(ctx, w.Signer(1).Address(), name)
	require.NoError(t, err)
	require.NoError(t, operator.Client().Faucet(ctx, stake.Times(5)))
	_, err = operator.Lock(ctx, stake.Times(5), 0)
	require.NoError(t, err)
	for _, verdict := range []bonds.Verdict{bonds.Failed, bonds.Malicious} {
		w.Advance(time.Hour) // the second action settles the first
		action, err := operator.Declare(ctx, bonds.Declaration{Type: markup, Exposure: stake})
		require.NoError(t, err)
		_, err = gate.As(w.Signer(2)).Vote(ctx, action.ID, verdict)
		require.NoError(t, err)
	}
	_, err = gate.Ask(ctx, markup+"\u202e"+strings.Repeat("w", 400), w.Now().Add(time.Hour))
	require.NoError(t, err)

	p.shows(card("Questions"), markup+"\ufffdwww")
	p.shows(card("Identities"), name)
	p.shows(card("Pending votes"), markup+" malicious by")
	p.shows(card("Settled actions"), "Failed 10.00 0.60")
	p.shows(figure("Bonded"), "49.40")
	require.Zero(t, p.count(`main img, main script, main a[href="/x"]`))
	p.fitsItsWidth()

	_, err = bonds.Publish(ctx, w.Owner, agent.Address, bonds.DefaultRules(w.Address(4), w.Address(5)))
	require.NoError(t, err)
	p.shows("main", "Terms 2, in force")
	require.Contains(t, p.text("main"), "Terms 1, replaced")
	require.Contains(t, p.text(figure("Bonded")), "49.40")
	require.Contains(t, p.text(card("Pending votes")), "malicious by")

	p.do(chromedp.EmulateViewport(390, 844))
	p.fitsItsWidth()
	require.Greater(t, evaluate[float64](p, `document.querySelector(%s).offsetWidth`, figure("A declaration that nobody judges")+" dd"), 60.0, "its words are whole")
}

// The third round trip is the browser's own CORS preflight. The profile also has 18 decimals.
func TestAMonthOldAgentLoadsInAsFewRoundTripsAsANewOne(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{Profile: "mainnet"})
	rules := policy(time.Hour)
	rules.Days, rules.MaxDrawdown, rules.MaxDailyLoss = 60, vane.MustAmount("900"), vane.MustAmount("900")
	rules.MaxSpread = vane.MustPrice("0.2")
	agent := w.launch("veteran", rules)
	for _, age := range []time.Duration{10 * time.Hour, 30 * 24 * time.Hour} {
		w.Advance(age)
		for _, goal := range []struct {
			trips    int64
			selector string
		}{{2, state}, {4, calls}} {
			t.Run(fmt.Sprintf("%s shows %s in %d", age, goal.selector, goal.trips), func(t *testing.T) {
				w.Node.FailAfter(goal.trips)
				p := newTab(t, w.url, w.Node.URL)
				// On a slow machine, the next refresh would use up the round trips.
				p.inject(`{ const start = setTimeout; setTimeout = (run, ms) => (ms === 2000 ? 0 : start(run, ms)); }`)
				p.do(chromedp.Navigate(w.url + "/#/agent/" + agent.Address.Hex()))
				p.until(goal.selector, func() bool { return p.count(goal.selector) > 0 })
			})
		}
	}
	w.Node.Restore()
	p, s := w.open("agent", agent.Address), w.Status(agent)
	require.Greater(t, s.Fills, uint32(300))
	p.agrees(s)
	require.Contains(t, p.text(`[aria-pressed=true]`), "By day")
	p.until("the chart", func() bool { return p.count("canvas") == 1 })
}
