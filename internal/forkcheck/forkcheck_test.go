package forkcheck_test

import (
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/forkcheck"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

var oneByOne = flag.Bool("one-by-one", false, "also try each harmless switch of the venue by itself")

func newWorld(t *testing.T, options devnet.Options) *testworld.World {
	w := testworld.New(t, options)
	w.NextWindow(0)
	w.NextWindow(testworld.Quoted)
	return w
}

func run(w *testworld.World) *forkcheck.Report {
	report, err := forkcheck.Run(w.Context(), w.Dial(), forkcheck.Options{CacheDir: w.TempDir()})
	require.NoError(w, err)
	require.Zero(w, w.Node.Sent.Load())
	return report
}

func stepsThat(report *forkcheck.Report, result vane.Result) (names []string) {
	for _, step := range report.Steps {
		if step.Result == result {
			names = append(names, step.Name)
		}
	}
	return names
}

// At 100 ms for each, the round trips must leave room in a minute for the work itself.
func TestAnAgentLivesOnAForkInFewRoundTrips(t *testing.T) {
	w := newWorld(t, devnet.Options{Profile: "mainnet", Bare: true})
	var report *forkcheck.Report
	trips := w.Node.Count(func() { report = run(w) })
	t.Log(trips, "round trips")
	require.Less(t, trips, 400)
	require.Equal(t, []string{"creation log"}, stepsThat(report, vane.CheckSkip))
	require.Len(t, stepsThat(report, vane.CheckOK), len(report.Steps)-1)
	require.Contains(t, report.Steps[1].Detail, "from the holder")

	require.NoError(t, report.AddEstimates(t.Context()))
	for _, step := range report.Steps {
		if step.Name == "buy" || step.Name == "redeem" {
			require.InEpsilon(t, step.Estimate, step.Gas, 0.3, step.Name)
		}
	}
	published, err := json.Marshal(report)
	require.NoError(t, err)
	require.NotContains(t, string(published), "127.0.0.1")
}

func TestItCopesWithEmptyBooksAndAWindowsLastSecond(t *testing.T) {
	w := newWorld(t, devnet.Options{Faults: []string{"empty-books=1", "coarse-grids=1", "foreign-venue"}})
	w.NextWindow(-time.Second)
	report := run(w)
	require.Nil(t, report.Failure())
	require.Contains(t, report.Steps[2].Detail, "lacks quotes")
	require.Equal(t, w.Venue().VenueID(), report.Market.Venue)
	require.Greater(t, report.Market.Expiry.Sub(report.Time), 40*time.Second)
}

// breaking holds the switches under which no agent can work, with the step that must fail and what it must name.
var breaking = map[string][3]string{
	"orders-return-false":     {"order book", "placeBinaryOrder", "did not return success"},
	"orders-revert-unknown":   {"order book", "placeBinaryOrder", "reverted with 0x"},
	"orders-revert-empty":     {"order book", "placeBinaryOrder", "no data"},
	"order-gas=150000000":     {"wake", "placeBinaryOrder", "gas"},
	"gas-per-level=150000000": {"wake", "placeBinaryOrder", "gas"},
	"cancels-revert-unknown":  {"cancel", "cancelOrder", "0x"},
	"redeem-does-nothing":     {"redeem", "redeem", "unpaid"},
}

// harmless holds all the other switches that are kept in the venue's contracts, in sets that can be on together.
var harmless = []string{
	"refusals-return-false stale-ids-mismatch orders-live-at-expiry fills-round-down burn-set-pays-vault payouts-fall-to-owed release-clears-orders " +
		"no-capture redeem-needs-reserve unsettled-payouts-are-zeros creation-log-truncated adapter-18-decimals collateral-returns-nothing " +
		"resting-order-cap=8 order-gas=500000",
	"orders-sweep-own-expired payouts-fall-to-vault release-keeps-orders sets-after-expiry whole-book-lock void-needs-sync redeem-errors-differ " +
		"creation-log-shifted adapter-hides-decimals collateral-strict-approve gas-per-level=300000",
	"creation-log-renamed creation-log-rescaled",
}

func TestAVenueThatBreaksAnAssumptionIsNamed(t *testing.T) {
	for faults, want := range breaking {
		t.Run(faults, func(t *testing.T) {
			w := newWorld(t, devnet.Options{Bare: true})
			// The house maker needs the venue to work, so its quotes come first.
			_, err := w.Dial().Markets(t.Context(), vane.Series{Window: vane.Duration(testworld.Window)})
			require.NoError(t, err)
			require.NoError(t, w.SetFault(faults))
			failure := run(w).Failure()
			require.NotNil(t, failure)
			require.Equal(t, want[0], failure.Name)
			require.Contains(t, failure.Call, want[1])
			require.Contains(t, failure.Error, want[2])
			require.NotEmpty(t, failure.Assumption)
		})
	}
}

func TestWhatOnlyCostsMoreIsAWarning(t *testing.T) {
	for faults, want := range map[string][]string{
		"reference-markets": {"prove a market"},
		"adapter-18-decimals adapter-hides-decimals order-gas=9000000": {"find the next", "wake", "buy"},
	} {
		report := run(newWorld(t, devnet.Options{Faults: strings.Fields(faults)}))
		require.NoError(t, report.AddEstimates(t.Context()))
		require.Nil(t, report.Failure(), faults)
		require.Equal(t, want, stepsThat(report, vane.CheckWarn), "%s %+v", faults, report)
		require.Contains(t, stepsThat(report, vane.CheckOK), "creation log")
	}
}

func TestWhereItPassesAnAgentWorks(t *testing.T) {
	sets := slices.Clone(harmless)
	if *oneByOne {
		sets = append(sets, strings.Fields(strings.Join(harmless, " "))...)
	}
	for _, faults := range sets {
		t.Run(faults[:min(len(faults), 45)], func(t *testing.T) {
			w := newWorld(t, devnet.Options{Faults: strings.Fields(faults)})
			report := run(w)
			require.Nil(t, report.Failure())

			agent := w.Armed("max_price", "0.9")
			w.Advance(4 * testworld.Window)
			require.NoError(t, agent.Disarm(t.Context()))
			w.Advance(2 * testworld.Window)
			status := w.Status(agent)
			require.GreaterOrEqual(t, int(status.Fills), 3)
			require.Empty(t, status.Open)
		})
	}
}
