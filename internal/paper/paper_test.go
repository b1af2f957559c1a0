package paper_test

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/paper"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

// oneMinute keeps the tests short, since every second of a window is read.
var oneMinute = []string{"window", "1m", "max_price", "0.99"}

type world struct {
	*testworld.World
	options paper.Options
}

func newWorld(t *testing.T) *world {
	w := &world{World: testworld.New(t, devnet.Options{Seed: 5, Faults: []string{"maker-delay=5s"}})}
	w.NextWindow(0)
	w.options = paper.Options{
		Backtest: backtest.Options{Policy: testworld.Policy(t, oneMinute...)}, StateFile: filepath.Join(t.TempDir(), "session"), Poll: time.Millisecond,
	}
	return w
}

func (w *world) open() *paper.Session {
	session, err := paper.Open(w.Context(), w.Dial(), w.options)
	require.NoError(w, err)
	return session
}

// follow moves the source's clock, and has the session follow it.
func (w *world) follow(session *paper.Session, span time.Duration) {
	require.NoError(w, session.Follow(w.Context(), session.Now(), func(time.Time) {}))
	w.Advance(span)
	require.NoError(w, session.Follow(w.Context(), w.Now().Truncate(time.Second), func(time.Time) {}))
}

// fills lists an agent's fills by the minute in which they were made.
func (w *world) fills(agent *vane.Agent) map[int]string {
	history, err := agent.History(w.Context(), vane.HistoryOptions{})
	require.NoError(w, err)
	found := map[int]string{}
	for _, e := range history.Entries {
		if e.Kind == vane.EntryBought {
			found[e.Time.Minute()] = fmt.Sprint(e.Time, e.Side, e.Quantity, e.Cash)
		}
	}
	return found
}

func TestAPaperAgentTradesAsARealOneExceptInAnOutage(t *testing.T) {
	w := newWorld(t)
	var notices []string
	w.options.Notify = func(notice string) {
		if notices = append(notices, notice); strings.Contains(notice, "failed") {
			w.Node.Restore()
		}
	}
	session := w.open()
	defer session.Close()
	onSource := w.Armed(oneMinute...)
	sent := w.Node.Sent.Load()

	// The outage begins with the position of minute 6 open, and hides the entries of minutes 7 and 8.
	w.follow(session, 95*time.Second)
	w.Node.FailAfter(0)
	w.follow(session, 2*time.Minute+10*time.Second)
	w.follow(session, 80*time.Second)

	want := w.fills(onSource)
	require.Len(t, want, 5)
	delete(want, 7)
	delete(want, 8)
	require.Equal(t, want, w.fills(session.Agent()))
	require.Contains(t, strings.Join(notices, "\n"), "Nothing is recorded from")
	require.Equal(t, sent, w.Node.Sent.Load())

	report, err := session.Report(t.Context())
	require.NoError(t, err)
	require.Equal(t, []any{backtest.SourceLive, 3}, []any{report.Prices, report.Fills})
	require.Equal(t, "devnet", w.Status(session.Agent()).Paper)
	require.Empty(t, w.Status(onSource).Paper)
	require.ErrorContains(t, session.Devnet().Client().Client().Call(new(any), "devnet_advance", 60), "cannot be steered")
}

func TestASessionResumesAndSettlesWhatWasOpen(t *testing.T) {
	w := newWorld(t)
	session := w.open()
	onSource := w.Armed(oneMinute...)
	w.follow(session, 30*time.Second)
	require.NoError(t, onSource.Disarm(t.Context()))
	require.Len(t, w.Status(session.Agent()).Open, 1)
	_, err := paper.Open(t.Context(), w.Dial(), w.options)
	require.ErrorContains(t, err, "already running")
	require.NoError(t, session.Close())

	w.Advance(10 * time.Minute)
	session = w.open()
	require.True(t, session.Resumed)
	w.follow(session, 15*time.Second)
	status := w.Status(session.Agent())
	require.Equal(t, []any{w.Status(onSource).RealizedPnL, 0}, []any{status.RealizedPnL, len(status.Open)})
	w.follow(session, 50*time.Second)
	require.Len(t, w.fills(session.Agent()), 2)
	require.NoError(t, session.Close())

	// The same file with a network whose clock is earlier.
	other := newWorld(t)
	other.options = w.options
	_, err = paper.Open(t.Context(), other.Dial(), other.options)
	require.ErrorIs(t, err, paper.ErrOtherSession)
	other.options.Restart = true
	session = other.open()
	require.False(t, session.Resumed)
	require.FileExists(t, w.options.StateFile+".old")

	ctx, cancel := context.WithCancel(t.Context())
	require.NoError(t, session.Follow(ctx, time.Time{}, func(time.Time) { cancel() }))
	require.NoError(t, session.Close())
}
