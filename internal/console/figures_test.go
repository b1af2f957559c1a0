package console_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

const legend = ".chart .u-legend"

func TestTheTimelineFollowsARevertAndANodeThatWritesNull(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.launch("undone", policy(window))
	w.Node.Rewrite("eth_getLogs", func(_ testworld.Call, reply testworld.Reply) {
		logs, _ := reply["result"].([]any)
		for _, log := range logs {
			log.(map[string]any)["topics"] = nil
		}
	})
	withdraw := func(amount float64) {
		w.Send(w.Address(0), agent.Address, nil, bindings.NewVaneAgent().PackWithdraw(w.Cash(amount)))
	}
	var snapshot any
	require.NoError(t, w.Client().Client().Call(&snapshot, "evm_snapshot"))
	withdraw(700)
	p := w.open("agent", agent.Address)
	p.shows(".timeline", "Withdrawn 700.00")
	require.NoError(t, w.Client().Client().Call(nil, "evm_revert", snapshot))
	withdraw(1)
	p.shows(".timeline", "Withdrawn 1.00")
	require.NotContains(t, p.text(".timeline"), "700")

	w.Node.Rewrite("eth_getLogs", func(_ testworld.Call, reply testworld.Reply) { reply["result"] = []any{nil} })
	withdraw(2)
	p.shows(card("Timeline"), "the page could not make sense of what it read")
	require.NotContains(t, p.text("body"), "Cannot read properties")
}

func TestTheDailyChartStartsAtTheDepositAndIsReadByKeyboardAndTouch(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.Launch("daily", policy(time.Hour), "1500", "50")
	w.Advance(78 * time.Hour)
	p := w.open("agent", agent.Address)
	p.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateTouch))
	p.press("By day")
	p.press("Equity")
	p.until("the chart", func() bool { return p.count(`[aria-label^="Equity at the start"] canvas`) == 1 })
	p.run(`document.querySelector(".chart").focus()`)
	p.do(chromedp.KeyEvent(kb.Home))
	p.shows(legend, "2026-09-01 00:00Equity1,500")
	p.do(chromedp.KeyEvent(kb.ArrowRight))
	p.shows(legend, "2026-09-02 00:00")

	x, y := p.centre(".u-over")
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
	require.NoError(t, err)
	p.shows(legend, "2026-09-03 00:00")
}

func TestOnlyOrdersThatStillRestAreListed(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.launch("ladder", testworld.Policy(t, "strategy", "ladder"))
	count := func(live bool) (n int) {
		for _, position := range w.Status(agent).Open {
			for _, order := range position.Orders {
				if order.Live == live {
					n++
				}
			}
		}
		return n
	}
	for count(true) == 0 || count(false) == 0 {
		require.Less(t, w.Status(agent).Wakes, uint32(500), "no order lapsed beside a resting one")
		w.Advance(25 * time.Second)
	}
	p := w.open("agent", agent.Address)
	p.shows(card("Positions"), " at 0.")
	require.Equal(t, count(true), strings.Count(p.text(card("Positions")), " at 0."))
}

func TestAnAddressThatIsNoOwnerIsCalledWhatItIs(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	d := w.Deployment()
	p := w.open("owner", w.Address(0))
	for _, c := range []struct{ address, want string }{
		{d.Hub.Hex(), "It owns the subscriptions"},
		{d.Lens.Hex(), "it is the lens"},
		{w.Funded().Address.Hex(), "Gas runway"},
		{w.clone(d.Lens).Hex(), "as an agent of another factory would be"},
	} {
		p.do(chromedp.SendKeys(chromedp.CSS("[type=search]"), c.address+kb.Enter))
		p.shows("main", c.want)
		require.NotContains(t, p.text("main"), "in the owner's wallet")
	}
}

func TestTheListsSayWhyAnAgentIsPausedAndTheHubWarnsOfLostWakes(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	w.launch("busy", policy(window))
	paused := w.launch("thrifty", testworld.Policy(t, "gas_per_day", "0.01"))
	w.Advance(6 * window)
	require.Equal(t, vane.ReasonGasLimit, w.Status(paused).ReasonCode)
	p := w.open("owner", w.Address(0))
	for range 2 {
		p.shows(card("Agents"), "thrifty Armed, paused "+vane.ReasonGasLimit.Meaning())
		p.press("Hub")
		p.shows("h1", "Hub")
	}
	require.Zero(t, p.count(".problems"))
	w.Fault("drop-wakes=1")
	w.Advance(30 * time.Minute)
	p.shows(".problems", "has not come")
}

func TestWakesFromAnEarlierHubAreStillTheChains(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	agent := w.launch("mover", policy(window))
	w.Advance(window + time.Minute)
	_, err := agent.MoveHub(t.Context(), w.secondHub())
	require.NoError(t, err)
	p := w.open("agent", agent.Address)
	p.shows(".timeline", "Hub moved")
	p.shows(calls+":nth-child(2)", "woken by the chain")
}

func TestListsFitAPhoneAndBackKeepsTheScrollPosition(t *testing.T) {
	w := newBrowserFixture(t, devnet.Options{})
	for i := range 5 {
		_, _, err := w.Owner.Create(t.Context(), fmt.Sprint(strings.Repeat("W", 31), i), policy(window))
		require.NoError(t, err)
	}
	p := w.open("owner", w.Address(0))
	p.do(chromedp.EmulateViewport(390, 600))
	p.shows(card("Agents"), "W4")
	p.fitsItsWidth()

	p.run("scrollTo(0, 700)")
	p.press(strings.Repeat("W", 31) + "3")
	p.shows("h1", "W3")
	require.Zero(t, evaluate[int](p, "scrollY"))
	p.fitsItsWidth()
	p.run("history.back()")
	p.shows("h1", "Agents")
	p.until("the old position", func() bool { return evaluate[int](p, "scrollY") == 700 })
}
