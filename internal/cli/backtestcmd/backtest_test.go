package backtestcmd_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/sdk/backtest"
)

const basic = "asset = 'BTC'\nwindow = '5m'\nstake = 5\n"

// inFolder moves to an empty folder with these files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Setenv("VANE_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
}

func vane(t *testing.T, line string) (code int, out, remarks string) {
	t.Helper()
	var stdout, stderr strings.Builder
	code = cli.Run(t.Context(), &ui.Streams{In: strings.NewReader(""), Out: &stdout, Err: &stderr}, strings.Fields(line))
	return code, stdout.String(), stderr.String()
}

func succeed(t *testing.T, line string) string {
	t.Helper()
	code, out, remarks := vane(t, line)
	require.Zero(t, code, remarks)
	return out
}

func TestEveryFormOfTheReportSaysWhichSpreadWasAssumed(t *testing.T) {
	inFolder(t, map[string]string{"p.toml": basic})
	for _, flags := range []string{"", "--json", "--sweep stake=1,5", "--sweep side=up,down --json"} {
		out := succeed(t, "backtest --policy p.toml --days 0.02 --network mainnet --html r.html "+flags)
		page, err := os.ReadFile("r.html")
		require.NoError(t, err)
		for _, words := range []string{"cannot show an edge", "0.139 at even odds", "extrapolated before the last minute"} {
			assert.Contains(t, out, words)
			assert.Contains(t, string(page), words)
		}
	}
}

func TestAFirstTryNeedsNoFileAndImitatesTheSelectedNetwork(t *testing.T) {
	inFolder(t, nil)
	const line = "backtest --asset eth --window 15m --stake 2 --side down --since 2026-10-01 --until 2026-10-01T01:00:00Z"
	r := reportOf(t, line)
	assert.Equal(t, []any{[]string{"ETH 15m"}, "2", "down", 4, "shannon"}, []any{r.Series, r.Stake.String(), r.Params["side"], r.Windows, r.Profile})
	assert.Equal(t, time.Date(2026, time.October, 1, 0, 0, 0, 0, time.UTC), r.From)
	t.Setenv("VANE_NETWORK", "mainnet")
	assert.Equal(t, "mainnet", reportOf(t, line).Profile)
}

func TestBadInputIsNamedBeforeAnythingRuns(t *testing.T) {
	inFolder(t, map[string]string{
		"p.toml":           basic,
		"sol.toml":         strings.Replace(basic, "BTC", "SOL", 1),
		"none.toml":        basic + "strategy = 'none'",
		"two.toml":         "stake = 5\n[[series]]\nasset = 'BTC'\nwindow = '5m'\n[[series]]\nasset = 'ETH'\nwindow = '5m'",
		"tape/markets.csv": "market,asset,window,start,expiry,strike,winner\n1,ETH,5m,1793708100,1793708400,2266.59,up\n",
		"dates.csv":        "date,price\n01/02/2024 00:00,100\n01/02/2024 00:01,101\n",
	})
	for flags, cause := range map[string]string{
		"missing.toml":                                     "cannot read the policy",
		"sol.toml":                                         "has no SOL 5m series",
		"none.toml":                                        "nothing to backtest",
		"p.toml --days 0":                                  "--days must be above 0",
		"p.toml --days NaN":                                "--days must be above 0",
		"p.toml --amount 0":                                "--amount",
		"p.toml --amount 0.0000001":                        "up to 6 decimals",
		"p.toml --profile moon":                            "not one of shannon, mainnet",
		"p.toml --html no/r.html":                          "cannot write",
		"p.toml --html p.toml":                             "would overwrite p.toml",
		"p.toml --prices missing.csv":                      "missing.csv",
		"p.toml --prices dates.csv":                        "--date-order dmy or mdy",
		"p.toml --prices dates.csv --date-order dmy":       "too short",
		"two.toml --prices dates.csv --date-order dmy":     "holds one asset",
		"two.toml --prices BTC=dates.csv --date-order dmy": "no price file is given for it",
		"p.toml --prices ETH=dates.csv":                    "does not trade",
		"p.toml --date-order dmy":                          "needs --prices",
		"p.toml --folds 2":                                 "needs --sweep",
		"p.toml --sweep stake=1 --trades t.csv":            "is for one run",
		"p.toml --trades r --html r":                       "would overwrite r",
		"p.toml --tape .":                                  "it has no markets.csv",
		"p.toml --tape tape":                               "the tape has no BTC 5m market with a result; it has ETH/5m",
		"p.toml --tape tape --trades tape/trades.csv":      "would overwrite",
		"p.toml --tape tape --prices dates.csv":            "has no use with --tape",
		"p.toml --since 2026-10-02 --until 2026-10-01":     "not after its start",
		"p.toml --since soon":                              "--since",
		"p.toml --seeds 0":                                 "at least 1",
		"p.toml --seeds 101":                               "from 1 to 100 seeds",
		"p.toml --fee 5":                                   "a share from 0 to under 1",
		"p.toml --sweep stake":                             "as in stake=1,5",
		"p.toml --sweep stake=1 --sweep stake=2":           "swept twice",
		"p.toml --sweep edge=0.02":                         "with edge=0.02",
		"p.toml --sweep side=up,left":                      `"left" is not one of`,
	} {
		code, out, remarks := vane(t, "backtest --policy "+flags)
		assert.Equal(t, 2, code, flags)
		assert.Empty(t, out, flags)
		assert.Contains(t, remarks, cause, flags)
	}
}

func reportOf(t *testing.T, line string) (report backtest.Report) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(succeed(t, line+" --json")), &report))
	return report
}
