//go:build unix

package bench_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

// distantNode puts a delay in front of a world's node, and measures what passes.
type distantNode struct {
	url   string
	delay time.Duration

	mu   sync.Mutex
	open int
	traffic
}

type traffic struct {
	// requests counts HTTP requests. Those that are open at the same time make one round trip.
	requests, roundTrips int
	answers              [][]byte
}

// megabytes is the size of the answers as they were sent, and as a node that gzips each would send them.
func (t traffic) megabytes(tb testing.TB) (plain, gzipped float64) {
	var packed bytes.Buffer
	for _, answer := range t.answers {
		plain += float64(len(answer)) / 1e6
		packer := gzip.NewWriter(&packed)
		_, err := packer.Write(answer)
		require.NoError(tb, errors.Join(err, packer.Close()))
	}
	return plain, float64(packed.Len()) / 1e6
}

func newDistantNode(w *testworld.World, delay time.Duration) *distantNode {
	n := &distantNode{delay: delay}
	n.url = w.Host(http.HandlerFunc(func(out http.ResponseWriter, in *http.Request) {
		n.mu.Lock()
		if n.requests, n.open = n.requests+1, n.open+1; n.open == 1 {
			n.roundTrips++
		}
		n.mu.Unlock()
		time.Sleep(n.delay)
		answer := httptest.NewRecorder()
		w.Handler().ServeHTTP(answer, in)
		n.mu.Lock()
		n.open, n.answers = n.open-1, append(n.answers, answer.Body.Bytes())
		n.mu.Unlock()
		_, _ = answer.Body.WriteTo(out)
	}))
	return n
}

// measure gives the traffic that fn causes.
func (n *distantNode) measure(fn func()) traffic {
	n.mu.Lock()
	n.traffic = traffic{}
	n.mu.Unlock()
	fn()
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.traffic
}

func (n *distantNode) run(tb testing.TB, line string) {
	var out strings.Builder
	code := cli.Run(tb.Context(), &ui.Streams{Out: io.Discard, Err: &out}, strings.Fields(line+" --rpc-url "+n.url))
	require.Zero(tb, code, "%s: %s", line, out.String())
}

// fleet has an agent named old that has traded for a time, and so many agents in all.
func fleet(tb testing.TB, age time.Duration, agents int) *testworld.World {
	w := testworld.NewQuoted(tb, devnet.Options{Seed: 1})
	roomy := testworld.Policy(tb, "max_price", "0.95", "max_daily_loss", "5000", "max_drawdown", "9000", "days", "60")
	w.Launch("old", roomy, "9000", "300")
	w.Advance(age)
	for i := range agents - 1 {
		w.Launch(fmt.Sprint("agent-", i), roomy, "100", "5")
	}
	w.NextWindow(testworld.Quoted)
	return w
}

func TestReadingManyAgentsTakesFewRequests(t *testing.T) {
	t.Setenv("VANE_HOME", t.TempDir())
	node := newDistantNode(fleet(t, 2*time.Hour, 20), 0)
	for line, most := range map[string]int{"agents": 5, "watch --once": 5, "doctor": 10, "markets": 6} {
		require.LessOrEqual(t, node.measure(func() { node.run(t, line) }).requests, most, line)
	}
}

func TestSettingAPolicySamplesTheNewestBlockAndSearchesTheMarketsOnce(t *testing.T) {
	t.Setenv("VANE_HOME", t.TempDir())
	node := newDistantNode(fleet(t, 2*time.Hour, 1), 0)
	require.LessOrEqual(t, node.measure(func() { node.run(t, "policy set --max-daily-loss 40") }).requests, 24)
}

func cpuTime(tb testing.TB) time.Duration {
	var usage syscall.Rusage
	require.NoError(tb, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkCommands runs each command once, through 100 ms of latency, on a chain that is 30 days old and has 100
// agents. Give it -benchtime 1x. The CPU time includes the node's, which is in this process.
func BenchmarkCommands(b *testing.B) {
	b.Setenv("VANE_HOME", b.TempDir())
	w := fleet(b, 30*24*time.Hour, 100)
	node := newDistantNode(w, 100*time.Millisecond)
	const old, fresh = " --agent old", " --agent fresh"
	for _, line := range []string{
		"doctor", "agents", "watch --once", "markets", "markets --window 5m", "venues", "hub show", "wallet balance",
		"status" + old, "policy show" + old,
		"history" + old, "history --daily" + old, "history --csv" + old, "history --csv" + old, "history --trades" + old, "history --trades" + old,
		"faucet", "create --name fresh --asset BTC --window 5m --stake 5 --strategy none --max-price 0.95",
		"fund --amount 100 --gas 5" + fresh, "arm" + fresh, "policy set --max-daily-loss 40" + fresh,
		"trade buy --side up --amount 2" + fresh, "trade sell --side up --all" + fresh, "operator add " + w.Address(1).Hex() + fresh,
		"settle" + fresh, "withdraw --amount 1" + fresh, "disarm" + fresh, "exit" + fresh,
	} {
		name, _, _ := strings.Cut(line, " --agent")
		b.Run(fmt.Sprintf("%.24s", name), func(b *testing.B) {
			runtime.GC()
			b.ResetTimer()
			began := cpuTime(b)
			seen := node.measure(func() { node.run(b, line) })
			b.StopTimer()
			b.ReportMetric((cpuTime(b) - began).Seconds(), "CPU-s")
			b.ReportMetric(float64(seen.roundTrips), "round-trips")
			b.ReportMetric(float64(seen.requests), "requests")
			plain, gzipped := seen.megabytes(b)
			b.ReportMetric(plain, "MB")
			b.ReportMetric(gzipped, "MB-gzipped")
		})
	}
}
