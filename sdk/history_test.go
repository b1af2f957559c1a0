package vane_test

import (
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

func readHistory(w *testworld.World, agent *vane.Agent, options vane.HistoryOptions) *vane.History {
	w.Helper()
	h, err := agent.History(w.Context(), options)
	require.NoError(w, err)
	return h
}

func addsUp(w *testworld.World, agent *vane.Agent) *vane.History {
	w.Helper()
	h, s := readHistory(w, agent, vane.HistoryOptions{}), w.Status(agent)
	require.True(w, h.Complete)
	require.Equal(w, vane.Totals{
		Deposited: s.Deposited, Withdrawn: s.Withdrawn, Unsolicited: s.Unsolicited, RealizedPnL: s.RealizedPnL,
		GasSpent: s.GasSpent, Fills: s.Fills, Reclaims: s.Reclaims, Redemptions: s.Redemptions,
	}, h.Totals)
	return h
}

func TestHistoryAddsUpToStatusThroughEveryKindOfEvent(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Faults: []string{"voids=0.2"}})
	agent, ctx := w.Armed("per_window", "30", "cooldown", "0s"), t.Context()
	lapsing := bid
	lapsing.Life = vane.Duration(5 * time.Second)
	w.Trade(agent, lapsing)
	w.Trade(agent, vane.Order{Op: vane.Mint, Quantity: amount("3")})
	w.Advance(2 * time.Hour)
	addsUp(w, agent)
	require.NoError(t, w.Venue().Mint(agent.Address, common.Big32))
	require.NoError(t, agent.Fund(ctx, amount("3"), zero))
	w.NextWindow(20 * time.Second)
	w.Trade(agent, vane.Order{Op: vane.Mint, Quantity: amount("3")})
	require.NoError(t, errOf(agent.Withdraw(ctx, vane.Withdrawal{Cash: amount("10"), Tokens: true})))

	seen := map[vane.EntryKind]bool{}
	for _, e := range addsUp(w, agent).Entries {
		seen[e.Kind] = true
		require.NotContains(t, e.String(), "unknown")
	}
	for _, kind := range []vane.EntryKind{vane.EntryBought, vane.EntryBidRested, vane.EntryReclaimed, vane.EntrySettled, vane.EntryUnsolicited, vane.EntryTokensWithdrawn, vane.EntryGas} {
		require.True(t, seen[kind], kind)
	}
}

func TestHistoryCostsLittleAtAnyAge(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Profile: "mainnet"})
	agent := w.Armed("window", "1h", "max_price", "0.95", "max_daily_loss", "500", "max_drawdown", "500")
	w.Advance(50 * time.Hour)
	require.NoError(t, agent.Disarm(t.Context()))
	w.Advance(2 * time.Hour)
	w.Chain().Skip(30 * 24 * time.Hour)
	all := addsUp(w, agent)

	// A public network names its venue. One that does not takes another call to find it.
	w.Network.Venue = vane.Mainnet().Venue
	w.Node.Calls.Store(0)
	w.Node.Trips.Store(0)
	recent := readHistory(w, w.Dial().Agent(agent.Address), vane.HistoryOptions{Limit: 20})
	require.LessOrEqual(t, w.Node.Calls.Load()-w.Node.Trips.Load(), int64(30), "JSON-RPC calls, besides each batch's check of the head")
	require.LessOrEqual(t, w.Node.Trips.Load(), int64(9))
	require.Equal(t, all.Entries[len(all.Entries)-20:], recent.Entries)
	require.False(t, recent.Complete)
	require.Equal(t, all.Entries[len(all.Entries)-120:], readHistory(w, agent, vane.HistoryOptions{Limit: 120}).Entries)

	var shares []float64
	since := all.Entries[0].Time.Add(30 * time.Hour)
	later := readHistory(w, agent, vane.HistoryOptions{Since: since, Progress: func(done float64) { shares = append(shares, done) }})
	require.Equal(t, all.Entries[slices.IndexFunc(all.Entries, func(e vane.Entry) bool { return !e.Time.Before(since) }):], later.Entries)
	require.IsNonDecreasing(t, shares)
	require.InDelta(t, 1, shares[len(shares)-1], 0)

	var sum vane.Totals
	require.LessOrEqual(t, w.Node.Count(func() {
		days, err := w.Dial().Agent(agent.Address).Days(t.Context(), 0)
		require.NoError(t, err)
		require.Len(t, days, 3)
		for _, day := range days {
			sum.RealizedPnL, sum.GasSpent, sum.Fills = sum.RealizedPnL.Add(day.RealizedPnL), sum.GasSpent.Add(day.GasSpent), sum.Fills+day.Fills
		}
	}), 5)
	require.Equal(t, vane.Totals{RealizedPnL: all.Totals.RealizedPnL, GasSpent: all.Totals.GasSpent, Fills: all.Totals.Fills}, sum)
}

func TestPrunedLogsAreReportedAndAFailedPageIsAnError(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Armed()
	w.Advance(2 * time.Hour)
	all := addsUp(w, agent)

	var pages atomic.Int64
	w.Node.Rewrite("eth_getLogs", func(_ testworld.Call, r testworld.Reply) {
		if pages.Add(1) == 7 {
			r.Fail(-1, "internal error", nil)
		}
	})
	require.ErrorIs(t, errOf(agent.History(t.Context(), vane.HistoryOptions{})), vane.ErrNetwork)
	w.Node.Restore()

	w.Fault("log-history=20000")
	for _, limit := range []int{0, 50} {
		h := readHistory(w, agent, vane.HistoryOptions{Limit: limit})
		require.False(t, h.Complete)
		require.Len(t, h.Missing, 1)
		require.Less(t, h.Missing[0].ToBlock, h.Entries[0].Block)
		// The last entry is the gas charged since the last log, as of the block read.
		require.Equal(t, all.Entries[len(all.Entries)-len(h.Entries):len(all.Entries)-1], h.Entries[:len(h.Entries)-1])
	}
}

func TestOnlyTheAgentsOwnJournalIsRead(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Manual()
	logs := w.Trade(agent, buy(vane.Up, "1")).Receipt.Logs
	journal := logs[len(logs)-1]
	forged, malformed := journal, journal
	forged.Address, malformed.Data = w.Owner.Account(), nil

	entries, err := agent.Entries(t.Context(), &vane.Receipt{Logs: append(logs, forged, journal)})
	require.NoError(t, err)
	require.Len(t, entries, 2)
	require.ErrorContains(t, errOf(agent.Entries(t.Context(), &vane.Receipt{Logs: append(logs, malformed)})), "not an agent's journal")
}

// An agent cannot be upgraded, so these bytes must mean the same to every later release.
func TestTheFirstReleasesJournalStaysReadable(t *testing.T) {
	agent := testworld.NewQuoted(t, devnet.Options{}).Funded()
	entries, err := agent.Entries(t.Context(), &vane.Receipt{Logs: []vane.Log{{Address: agent.Address, Block: 9, Data: common.FromHex("05" + "846a961580" + "80" +
		"820442" + "07" + "83989680" + "83989680" + // bought Down, by an operator
		"820b40" + "07" + "80" + "8398967f" + // settled Up, at a loss
		"820d08" + "07" + "830f4240" + "80" + // refused at the window limit
		"827f00" + "80" + "80" + "80", // a kind that this release does not know
	)}}})
	require.NoError(t, err)
	var lines []string
	for _, e := range entries {
		lines = append(lines, e.String())
	}
	require.Equal(t, []string{
		"bought 10 down at 0.5 for 5 (operator)", "settled up: lost 5", "refused: the limit for one window has no room", "unknown",
	}, lines)
	require.Equal(t, []any{uint64(7), amount("1"), 2026}, []any{entries[2].Market, entries[2].Room, entries[2].Time.Year()})
}

func TestACachedHistoryFetchesOnlyWhatIsNewAndIsNeverAnotherChains(t *testing.T) {
	options := vane.HistoryOptions{CacheDir: t.TempDir()}
	// The second chain has an agent at the same address, with logs in the same blocks.
	for _, seed := range []uint64{1, 2} {
		w := testworld.NewQuoted(t, devnet.Options{Seed: seed})
		agent := w.Armed("max_price", "0.95", "max_daily_loss", "500", "max_drawdown", "500")
		w.Advance(2 * time.Hour)
		require.Equal(t, addsUp(w, agent), readHistory(w, agent, options))
		w.Advance(5 * time.Minute)
		want := addsUp(w, agent)
		require.Equal(t, 2, w.Node.Count(func() { require.Equal(t, want, readHistory(w, agent, options)) }))

		if seed == 2 {
			file := filepath.Join(options.CacheDir, agent.Address.Hex()+".logs")
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			data[len(data)/2]++
			require.NoError(t, os.WriteFile(file, data, 0o600))
			require.Equal(t, want, readHistory(w, agent, options))
		}
	}
}
