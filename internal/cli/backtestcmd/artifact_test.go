package backtestcmd_test

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/devnet"
)

func TestOwnersStrategies(t *testing.T) {
	testenv.Need(t, "node_modules")
	built := t.TempDir()
	forge := exec.Command("scripts/forge", "build", "docs/examples/Favourite.sol", "docs/examples/Late.sol",
		"internal/cli/backtestcmd/testdata/Wasteful.sol", "--out", built, "--cache-path", t.TempDir())
	forge.Dir = testenv.Root(t)
	output, err := forge.CombinedOutput()
	require.NoError(t, err, string(output))
	for name, test := range map[string]func(t *testing.T, artifact string){
		"Favourite": isBacktestedAndThenArmed, "Late": tradesTheRealTapeAtItsPrices, "Wasteful": hasItsFaultsNamed,
	} {
		t.Run(name, func(t *testing.T) { test(t, filepath.Join(built, name+".sol", name+".json")) })
	}
}

func isBacktestedAndThenArmed(t *testing.T, artifact string) {
	inFolder(t, map[string]string{"p.toml": basic + "strategy = '" + artifact + "'\n[params]\nlead = 0.01"})
	report := reportOf(t, "backtest --policy p.toml --days 0.1")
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
	assert.Contains(t, succeed(t, "status --rpc-url "+url), "favourite at 0x")

	require.NoError(t, os.WriteFile("shown.toml", []byte(succeed(t, "policy show --rpc-url "+url)), 0o600))
	shown := reportOf(t, "backtest --policy shown.toml --days 0.1 --rpc-url "+url)
	assert.Equal(t, []any{"favourite", report.RealizedPnL}, []any{shown.Strategy, shown.RealizedPnL})
}

func hasItsFaultsNamed(t *testing.T, artifact string) {
	inFolder(t, map[string]string{"p.toml": basic + "strategy = '" + artifact + "'"})
	code, out, remarks := vane(t, "backtest --policy p.toml --days 0.02 --param fails=1")
	assert.Equal(t, 1, code)
	assert.Empty(t, out)
	assert.Contains(t, remarks, "the strategy failed in every window")
	assert.Contains(t, remarks, "it was told to fail")

	report := reportOf(t, "backtest --policy p.toml --days 0.05 --gas-per-day 0.2")
	require.Positive(t, report.SatOut["gas_limit"])
	_, setting, found := strings.Cut(strings.Join(report.Notes, " "), "set gas_per_day = ")
	require.True(t, found, report.Notes)
	assert.Empty(t, reportOf(t, "backtest --policy p.toml --days 0.05 --gas-per-day "+strings.TrimSuffix(setting, ".")).SatOut)
}

// readCSV gives each row by column name. It shares no code with the tape's reader.
func readCSV(t *testing.T, path string) (rows []map[string]string) {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	lines, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	require.NoError(t, err)
	for _, cells := range lines[1:] {
		row := map[string]string{}
		for i, name := range lines[0] {
			row[name] = cells[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// buyFrom spends a stake on a side's levels, best first, in whole lots.
func buyFrom(book map[string]string, side string, stake, maxPrice decimal.Decimal) (quantity, cost decimal.Decimal) {
	for level := range strings.FieldsSeq(book[map[string]string{"up": "asks", "down": "bids"}[side]]) {
		priceText, size, _ := strings.Cut(level, "@")
		price := decimal.RequireFromString(priceText)
		if side == "down" {
			price = decimal.NewFromInt(1).Sub(price)
		}
		if price.LessThanOrEqual(maxPrice) {
			taken := decimal.Min(decimal.RequireFromString(size), stake.Sub(cost).Div(price).RoundDown(3))
			quantity, cost = quantity.Add(taken), cost.Add(taken.Mul(price))
		}
	}
	return quantity, cost
}

func tradesTheRealTapeAtItsPrices(t *testing.T, artifact string) {
	dir := testenv.Need(t, "../shared/captured/tape-mainnet")
	markets, books := readCSV(t, filepath.Join(dir, "markets.csv")), readCSV(t, filepath.Join(dir, "books.csv"))
	policy := "stake = 50\nmax_spread = 1\nmax_price = 0.99\ncooldown = '0s'\nstrategy = '" + artifact + "'\n"
	for _, series := range []string{"'BTC'\nwindow = '5m'", "'ETH'\nwindow = '5m'", "'BTC'\nwindow = '15m'", "'ETH'\nwindow = '15m'"} {
		policy += "[[series]]\nasset = " + series + "\n"
	}
	inFolder(t, map[string]string{"p.toml": policy})

	for _, side := range []string{"up", "down"} {
		var want [][]string
		var total decimal.Decimal
		for _, market := range markets {
			// The strategy buys in the first block of the second that is 45 before the expiry.
			expiry, _ := strconv.ParseInt(market["expiry"], 10, 64)
			entry := time.Unix(expiry-45, 41e6).UTC().Format("2006-01-02T15:04:05.000Z")
			var standing map[string]string
			for _, book := range books {
				if book["market"] == market["market"] && book["time"] <= entry {
					standing = book
				}
			}
			quantity, cost := buyFrom(standing, side, decimal.NewFromInt(50), decimal.RequireFromString("0.99"))
			if market["winner"] == "" || quantity.IsZero() {
				continue
			}
			proceeds := map[bool]decimal.Decimal{true: quantity}[market["winner"] == side]
			total = total.Add(proceeds.Sub(cost))
			want = append(want, []string{
				market["market"], market["asset"], market["window"], decimal.RequireFromString(market["strike"]).String(), side,
				quantity.String(), cost.String(), proceeds.String(), proceeds.Sub(cost).String(), market["winner"],
			})
		}
		require.GreaterOrEqual(t, len(want), 5, side)

		report := reportOf(t, "backtest --policy p.toml --profile mainnet --trades trades.csv --tape "+dir+" --param side="+side)
		var got [][]string
		for _, r := range readCSV(t, "trades.csv") {
			got = append(got, []string{r["market"], r["asset"], r["window"], r["line"], r["side"], r["quantity"], r["cost"], r["proceeds"], r["result"], r["winner"]})
		}
		assert.ElementsMatch(t, want, got, side)
		assert.Equal(t, total.String(), report.RealizedPnL.String())
		assert.Equal(t, 12, report.Windows)
		assert.InDelta(t, 0.2, report.Coverage[0].Mean, 0.01)
	}
}
