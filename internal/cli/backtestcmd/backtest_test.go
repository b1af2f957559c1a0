package backtestcmd_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/backtest"
	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/devnet"
)

const basic = "asset = 'BTC'\nwindow = '5m'\nstake = 5\n"

// inFolder moves to an empty folder with these files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Setenv("VANE_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	for name, text := range files {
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

func TestEveryFormOfTheReportSaysThatBooksAreSimulated(t *testing.T) {
	inFolder(t, map[string]string{"p.toml": basic})
	for _, flags := range []string{"", "--json", "--sweep stake=1,5", "--sweep side=up,down --json"} {
		assert.Contains(t, succeed(t, "backtest --policy p.toml --days 0.05 --html r.html "+flags), backtest.Notice)
		page, err := os.ReadFile("r.html")
		require.NoError(t, err)
		assert.Contains(t, string(page), backtest.Notice)
	}
}

func TestBadInputIsNamedBeforeAnythingRuns(t *testing.T) {
	inFolder(t, map[string]string{
		"p.toml":    basic,
		"sol.toml":  strings.Replace(basic, "BTC", "SOL", 1),
		"none.toml": basic + "strategy = 'none'",
		"two.toml":  "stake = 5\n[[series]]\nasset = 'BTC'\nwindow = '5m'\n[[series]]\nasset = 'ETH'\nwindow = '5m'",
		"dates.csv": "date,price\n01/02/2024 00:00,100\n01/02/2024 00:01,101\n",
	})
	for flags, cause := range map[string]string{
		"missing.toml":                                 "cannot read the policy",
		"sol.toml":                                     "has no SOL 5m series",
		"none.toml":                                    "nothing to rehearse",
		"p.toml --days 0":                              "--days must be above 0",
		"p.toml --days NaN":                            "--days must be above 0",
		"p.toml --amount 0":                            "must be above 0",
		"p.toml --amount 0.0000001":                    "up to 6 decimals",
		"p.toml --profile moon":                        "not one of shannon, mainnet",
		"p.toml --html no/r.html":                      "cannot write",
		"p.toml --html p.toml":                         "would overwrite p.toml",
		"p.toml --prices missing.csv":                  "missing.csv",
		"p.toml --prices dates.csv":                    "--date-order dmy or mdy",
		"p.toml --prices dates.csv --date-order dmy":   "too short",
		"two.toml --prices dates.csv --date-order dmy": "holds one asset",
		"p.toml --sweep stake":                         "as in stake=1,5",
		"p.toml --sweep stake=1 --sweep stake=2":       "swept twice",
		"p.toml --sweep edge=0.02":                     "with edge=0.02",
		"p.toml --sweep side=up,left":                  `"left" is not one of`,
	} {
		code, out, remarks := vane(t, "backtest --policy "+flags)
		assert.Equal(t, 2, code, flags)
		assert.Empty(t, out, flags)
		assert.Contains(t, remarks, cause, flags)
	}
}

func TestAnOwnersArtifactIsRehearsedAndThenArmed(t *testing.T) {
	testenv.Need(t, "node_modules")
	built := t.TempDir()
	forge := exec.Command("scripts/forge", "build", "docs/examples/Favourite.sol", "--out", built, "--cache-path", t.TempDir())
	forge.Dir = testenv.Root(t)
	output, err := forge.CombinedOutput()
	require.NoError(t, err, string(output))
	artifact := filepath.Join(built, "Favourite.sol", "Favourite.json")
	inFolder(t, map[string]string{"p.toml": basic + "strategy = '" + artifact + "'\n[params]\nlead = 0.01"})

	var report backtest.Report
	require.NoError(t, json.Unmarshal([]byte(succeed(t, "backtest --policy p.toml --days 0.1 --json")), &report))
	assert.Equal(t, "favourite", report.Strategy)
	assert.Equal(t, map[string]string{"lead": "0.01"}, report.Params)
	assert.Positive(t, report.Fills)

	net, err := devnet.New(devnet.Options{Seed: 1})
	require.NoError(t, err)
	defer net.Close()
	url, err := net.Serve(0)
	require.NoError(t, err)
	for _, line := range []string{"faucet", "create --policy p.toml", "fund --amount 150 --gas 5", "arm"} {
		succeed(t, line+" --rpc-url "+url)
	}
	net.Advance(report.To.Sub(report.From) - time.Minute)
	var status struct{ Fills int }
	require.NoError(t, json.Unmarshal([]byte(succeed(t, "status --json --rpc-url "+url)), &status))
	assert.Equal(t, report.Fills, status.Fills)
}
