package bench_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/test/bench"
)

var update = flag.Bool("update", false, "rewrite the snapshots in testdata")

const seed = 1

// quick holds Vane's cases and the two main ones of the baseline. Those behind the headline run as scripts/bench
// runs them. The rest skip most of their warm-up and measure a few hours.
var quick = sync.OnceValue(func() map[string]func() bench.Result {
	const day = 24 * time.Hour
	runs := map[string]func() bench.Result{}
	for _, c := range bench.Cases() {
		who, setting, _ := strings.Cut(c.Name, "/")
		switch {
		case setting == "shannon" || setting == "mainnet" || strings.HasSuffix(setting, "asleep"):
		case who == "baseline":
			continue
		case strings.HasSuffix(setting, "agents-an-hour"):
			c.Age, c.WarmUp, c.Span = 0, 10*time.Minute, 20*time.Minute
		case strings.Contains(setting, "foreign"):
			c.WarmUp, c.Span = time.Hour, 2*time.Hour
		case setting == "shannon/100-agents":
			c = c.Briefly()
		case setting == "shannon/day-30":
			c.Age, c.WarmUp, c.Span = 29*day, time.Hour, 12*time.Hour
		case c.Window != 0, setting == "mainnet/listening":
			c.Span = 12 * time.Hour
		case who == "operator", setting == "shannon/disarmed":
			c.WarmUp, c.Span = time.Hour, 6*time.Hour
		default:
			c.Age, c.WarmUp, c.Span = day, time.Hour, 6*time.Hour
		}
		runs[c.Name] = sync.OnceValue(func() bench.Result { return c.Run(seed) })
	}
	return runs
})

func measured(name string) bench.Period { return quick()[name]().Measured }

func caseNames() []string { return slices.Sorted(maps.Keys(quick())) }

func TestBaselineCostsWhatTheOriginalDoes(t *testing.T) {
	for profile, window := range map[string]uint64{"shannon": 3_560_000, "mainnet": 1_240_000} {
		period := measured("baseline/" + profile)
		assert.InEpsilon(t, window, period.Overhead, 0.1, profile)
		for path, gas := range map[string]uint64{
			"creation log": 241_000, "creation log, acting": 314_000,
			"resolution log": 149_000, "resolution log, acting": 170_000, "sweepSettled, acting": 73_000,
		} {
			assert.InEpsilon(t, gas, period.Paths[path].Overhead, 0.1, "%s: %s", profile, path)
		}
	}
}

func TestNearlyEveryWindowFillsAndNothingFails(t *testing.T) {
	selective := regexp.MustCompile("strategy|up-to|disarmed")
	for _, name := range caseNames() {
		period := measured(name)
		assert.Zero(t, period.Failures, name)
		if !selective.MatchString(name) {
			assert.GreaterOrEqual(t, period.Filled, 0.95, name)
		}
	}
}

func TestHubChargesWhatTheChainDidAndAtMostThreePercentMore(t *testing.T) {
	for _, name := range caseNames() {
		if period := measured(name); strings.HasPrefix(name, "vane/") && period.CoinsADay != 0 {
			assert.GreaterOrEqual(t, period.Billed, 1.0, name)
			assert.LessOrEqual(t, period.Billed, 1.03, name)
		}
	}
}

// The estimate cannot know of a second venue, of a hub that must listen, or of agents on other windows.
func TestEstimateIsWithinFifteenPercent(t *testing.T) {
	unforeseen := regexp.MustCompile("foreign-10x|listening|asleep|disarmed")
	for _, name := range caseNames() {
		if result := quick()[name](); strings.HasPrefix(name, "vane/") && !unforeseen.MatchString(name) {
			assert.InEpsilon(t, result.Measured.CoinsADay, result.Estimate, 0.15, name)
		}
	}
}

func TestEveryUnitOfOverheadBelongsToAFunction(t *testing.T) {
	for _, name := range []string{"vane/shannon", "baseline/shannon"} {
		period := measured(name)
		var sum uint64
		for _, gas := range period.Frames {
			sum += gas
		}
		assert.InDelta(t, period.Overhead, sum, float64(len(period.Frames)), name)
		assert.NotZero(t, period.Frames["venue.balanceOf"], "%s: view calls are overhead", name)
	}
}

func TestGasMatchesItsSnapshot(t *testing.T) {
	var gas strings.Builder
	for _, name := range caseNames() {
		period := measured(name)
		fmt.Fprintf(&gas, "%s: overhead %d, venue %d\n", name, period.Overhead, period.Venue)
	}
	setup := quick()["vane/shannon"]().Setup
	for _, step := range slices.Sorted(maps.Keys(setup)) {
		fmt.Fprintf(&gas, "%s: %d\n", step, setup[step])
	}
	matchSnapshot(t, "testdata/gas.txt", gas.String())
}

func TestCodeSizeMatchesItsSnapshot(t *testing.T) {
	var sizes strings.Builder
	for _, contract := range bench.Deploy() {
		assert.LessOrEqual(t, contract.Size, 24_576-2048, "%s must stay 2 KB under the limit", contract.Name)
		fmt.Fprintf(&sizes, "%s: %d bytes, %d gas to deploy\n", contract.Name, contract.Size, contract.Gas)
	}
	matchSnapshot(t, "testdata/sizes.txt", sizes.String())
}

func matchSnapshot(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(got), 0o644))
	}
	want, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, string(want), got, "if the change is meant, run: go test ./test/bench -run Snapshot -update")
}
