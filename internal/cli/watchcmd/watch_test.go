package watchcmd

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

// newWatcher returns a watcher of the world's owner, and a function that polls once and returns what it printed.
func newWatcher(world *testworld.World, opts options) (*watcher, func() string) {
	var out strings.Builder
	w := &watcher{
		App: app.New(&ui.Streams{Out: &out, Err: &out}, nil), options: opts, client: world.Owner,
		alerts: alerts{}, agents: map[common.Address]*progress{},
	}
	return w, func() string {
		out.Reset()
		_ = w.poll(world.Context()) // a failure shows in what is printed
		return out.String()
	}
}

// chat is a webhook that keeps what it accepts. refuse may answer a request instead, given its number from 1.
type chat struct {
	mu       sync.Mutex
	requests int
	accepted []map[string]any
	refuse   func(request int, out http.ResponseWriter) bool
}

func (c *chat) ServeHTTP(out http.ResponseWriter, in *http.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.requests++; c.refuse == nil || !c.refuse(c.requests, out) {
		var body map[string]any
		_ = json.NewDecoder(in.Body).Decode(&body) // a bad body is kept as nil, which no test expects
		c.accepted = append(c.accepted, body)
	}
}

func (c *chat) column(member string) (values []any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, body := range c.accepted {
		values = append(values, body[member])
	}
	return values
}

func TestAStuckNodeIsAnAlertUntilItShowsANewBlock(t *testing.T) {
	world := testworld.NewQuoted(t, devnet.Options{})
	world.Funded()
	w, poll := newWatcher(world, options{})
	require.NotContains(t, poll(), "node_stuck")
	w.blockAt = w.blockAt.Add(-stuckAfter - time.Second)
	require.Contains(t, poll(), "ALERT vane watch (node_stuck)")
	world.Node.FailAfter(0)
	require.Empty(t, poll(), "a failed poll resolves nothing")
	world.Node.Restore()
	world.Advance(time.Second)
	require.Contains(t, poll(), "RESOLVED vane watch (node_stuck)")
}

func TestOnceDeliversEveryAlertThroughARateLimit(t *testing.T) {
	world := testworld.NewQuoted(t, devnet.Options{})
	var names []any
	for i := range 4 {
		names = append(names, fmt.Sprint("agent", i))
		world.Launch(fmt.Sprint("agent", i), testworld.Policy(t), "50", "0.5") // under a day of gas
	}
	var limitedAt time.Time
	hook := &chat{refuse: func(request int, out http.ResponseWriter) bool {
		bodies := map[int]string{2: "", 4: `{"retry_after": 0.2}`, 6: `{"parameters": {"retry_after": 0.2}}`}
		body, limited := bodies[request]
		if early := time.Since(limitedAt) < 200*time.Millisecond; early {
			out.WriteHeader(http.StatusForbidden)
			return true
		}
		if request == 2 {
			out.Header().Set("Retry-After", "0.2")
		}
		if limited {
			limitedAt = time.Now()
			http.Error(out, body, http.StatusTooManyRequests)
		}
		return limited
	}}
	t.Setenv("VANE_HOME", t.TempDir())
	t.Setenv("ETH_RPC_URL", world.Node.URL)
	var out strings.Builder
	a := app.New(&ui.Streams{Out: &out, Err: &out}, nil)
	require.Equal(t, app.ExitUnhealthy, a.Finish(watch(t.Context(), a, options{once: true, webhook: world.Host(hook)})), out.String())
	require.Equal(t, names, hook.column("name"))
}

func TestALongRateLimitKeepsMessagesAndAlertsGoFirst(t *testing.T) {
	hook := &chat{refuse: func(request int, out http.ResponseWriter) bool {
		if request == 1 {
			out.Header().Set("Retry-After", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat))
			out.WriteHeader(http.StatusTooManyRequests)
		}
		return request == 1
	}}
	server := httptest.NewServer(hook)
	defer server.Close()
	_, err := newWebhook(server.URL+"/bot1:a/sendMessage", false)
	require.ErrorContains(t, err, "needs its chat")
	w, err := newWebhook(server.URL+"/bot1:a/sendMessage?chat_id=-100", false)
	require.NoError(t, err)

	w.enqueue(event{Event: eventFill, Problem: vane.Problem{Message: "bought"}})
	require.ErrorIs(t, w.flush(t.Context(), time.Now().Add(time.Minute)), errRateLimited)
	w.enqueue(event{Event: eventAlert, Problem: vane.Problem{Kind: "halted", Message: "a < b"}})
	require.ErrorIs(t, w.flush(t.Context(), time.Now().Add(time.Minute)), errRateLimited)
	w.notBefore = time.Time{}
	require.NoError(t, w.flush(t.Context(), time.Now()))
	require.Equal(t, []any{"ALERT vane watch (halted): a < b", "FILL vane watch: bought"}, hook.column("text"))
	require.Equal(t, []any{"-100", "-100"}, hook.column("chat_id"))
}

func TestFillsLossesAndDaysAreEachReportedOnce(t *testing.T) {
	world := testworld.NewQuoted(t, devnet.Options{Genesis: time.Date(2026, 9, 1, 23, 0, 0, 0, time.UTC), Faults: []string{"split-payouts=1"}})
	world.NextWindow(testworld.Quoted)
	agent := world.Manual()
	buy := func() *vane.Trade {
		return world.Trade(agent, vane.Order{Op: vane.Buy, Side: vane.Down, Cash: vane.MustAmount("10")}) // Up wins
	}
	buy()
	_, poll := newWatcher(world, options{fills: true, summary: true, loss: vane.MustAmount("15")})
	require.NotContains(t, poll(), "FILL", "it starts from now")
	second := buy()
	said := poll()
	require.Equal(t, 1, strings.Count(said, "FILL"))
	require.Contains(t, said, fmt.Sprintf("bought %s down at %s for %s (owner) in BTC 5m", second.Quantity, second.Price, second.Cash))
	require.NotContains(t, said, "(loss)", "an open position is not yet a loss")

	world.Advance(time.Hour)
	said = poll()
	require.Contains(t, said, "(loss): it has lost "+vane.Amount{}.Sub(world.Status(agent).RealizedPnL).Round(2).String())
	require.Contains(t, said, fmt.Sprintf("on 2026-09-01 the result was %s from 2 fills", world.Status(agent).RealizedPnL))
	require.Empty(t, poll())

	_, once := newWatcher(world, options{summary: true, once: true})
	require.Contains(t, once(), "SUMMARY")
	world.Advance(25 * time.Hour)
	require.Regexp(t, `RESOLVED \S+ \(loss\)`, poll())
}
