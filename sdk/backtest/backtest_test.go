package backtest_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
	"github.com/vane/vane/sdk/backtest/prices"
)

var strategies = []string{"fixed", "passive", "maker", "ladder", "oracle"}

// policy stakes 5 on five-minute BTC with loss limits too wide to meet, and then applies settings written NAME=VALUE.
func policy(t testing.TB, settings ...string) vane.Policy {
	t.Helper()
	p := vane.NewPolicy("BTC", 5*time.Minute, vane.MustAmount("5"))
	for _, setting := range append([]string{"max_daily_loss=10000", "max_drawdown=10000"}, settings...) {
		name, value, _ := strings.Cut(setting, "=")
		require.NoError(t, p.Set(name, value))
	}
	return p
}

func run(t *testing.T, options backtest.Options) *backtest.Report {
	t.Helper()
	report, err := backtest.Run(t.Context(), options)
	require.NoError(t, err)
	return report
}

func number(a vane.Amount) float64 { return a.Decimal().InexactFloat64() }

// walk is the closes of some minutes.
func walk(minutes int) []float64 {
	random, closes := rand.New(rand.NewPCG(3, 4)), []float64{40_000}
	for len(closes) < minutes {
		closes = append(closes, closes[len(closes)-1]*math.Exp(6e-4*random.NormFloat64()))
	}
	return closes
}

// candles makes a file of minutes from midnight, leaving out those that close at zero.
func candles(t testing.TB, closes []float64) map[string]*prices.History {
	t.Helper()
	text := "time,open,close\n"
	for i, price := range closes {
		if price != 0 {
			text += fmt.Sprintf("%d,40000,%f\n", 1_704_067_200+60*i, price)
		}
	}
	history, err := prices.Read(t.Context(), strings.NewReader(text), "")
	require.NoError(t, err)
	return map[string]*prices.History{"": history}
}

func TestTheReportAddsUp(t *testing.T) {
	r := run(t, backtest.Options{Policy: policy(t), Span: 6 * time.Hour, Amount: vane.MustAmount("500"), CoinPrice: vane.MustAmount("2")})
	assert.Equal(t, 72, r.Windows)
	assert.Equal(t, r.Windows, r.Traded+r.Skips["price_limit"])
	assert.Equal(t, r.Traded, r.Fills)
	assert.InDelta(t, 5*r.Fills, number(r.Spent), 0.1)
	assert.InDelta(t, number(r.RealizedPnL)-2*number(r.GasSpent), number(*r.NetPnL), 1e-6)
	assert.InDelta(t, 0.0155, number(r.SpreadPaid)/number(r.Contracts), 0.001)
	assert.Equal(t, r.RealizedPnL, r.RestPnL.Sub(r.SpreadPaid))
	assert.InDelta(t, 4*number(r.GasSpent), number(r.CoinsPerDay), 1e-6)
	assert.InDelta(t, 500+number(r.RealizedPnL), r.Plot.Equity[72], 1e-4)
	assert.InDelta(t, number(r.MaxDrawdown), slices.Max(r.Plot.Drawdown), 1e-4)
	assert.Greater(t, slices.Min(r.Plot.Prices[:72]), 70_000.0)
	// Each bet of 5 at about even odds has a deviation of about 5.
	assert.InEpsilon(t, 2*2*5*math.Sqrt(float64(r.Traded)), number(r.Interval.High.Sub(r.Interval.Low)), 0.15)
}

func TestTheSameInputsGiveTheSameBytesAndAnotherSeedDoesNot(t *testing.T) {
	output := func(seed uint64) string {
		r := run(t, backtest.Options{Policy: policy(t, "strategy=ladder"), Prices: candles(t, walk(60)), Seed: seed})
		r.Seed = 0
		var out bytes.Buffer
		require.NoError(t, json.NewEncoder(&out).Encode(r))
		require.NoError(t, r.WriteHTML(&out))
		return out.String()
	}
	first := output(1)
	assert.Equal(t, first, output(1))
	assert.NotEqual(t, first, output(2))
}

func TestNoStrategyTradesDifferentlyBecauseOfALaterPrice(t *testing.T) {
	for _, name := range strategies {
		t.Run(name, func(t *testing.T) {
			rules := policy(t, "strategy="+name, "max_price=0.99")
			if name == "oracle" {
				require.NoError(t, rules.Set("params.edge", "0.001"))
			}
			// The last window rises, dips far enough to fill a bid, and is decided by its last minute.
			closes := walk(30)
			closes[25], closes[27] = closes[24]+20, closes[24]-60
			var reports []*backtest.Report
			for _, last := range []float64{42_000, 38_000} {
				closes[29] = last
				reports = append(reports, run(t, backtest.Options{Policy: rules, Prices: candles(t, closes), Seed: 2}))
			}
			rise, fall := reports[0], reports[1]
			require.NotZero(t, rise.Plot.Trades[5], "the last window was not traded")
			assert.Equal(t, rise.Plot.Trades, fall.Plot.Trades)
			assert.Equal(t, rise.Spent, fall.Spent)
			assert.Equal(t, rise.Contracts, fall.Contracts)
			assert.Equal(t, rise.Plot.Equity[:6], fall.Plot.Equity[:6])
		})
	}
}

func TestBlindTakingLosesAboutHalfTheSpread(t *testing.T) {
	// Luck that one side has the other lacks, so together they show what taking costs.
	var perContract float64
	for _, side := range []string{"up", "down"} {
		r := run(t, backtest.Options{Policy: policy(t, "max_price=0.99", "params.side="+side), Span: 24 * time.Hour, Seed: 1})
		perContract += number(r.RealizedPnL) / number(r.Contracts) / 2
	}
	assert.InDelta(t, -0.0155, perContract, 0.007)
}

func TestNoStrategyShowsAnEdgeOnGeneratedPrices(t *testing.T) {
	for _, name := range strategies {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rules := policy(t, "strategy="+name)
			if name == "oracle" {
				require.NoError(t, rules.Set("params.edge", "0.001"))
			}
			r := run(t, backtest.Options{Policy: rules, Span: 12 * time.Hour, Seed: 1})
			require.NotNil(t, r.Interval, "too few windows were traded")
			assert.Negative(t, r.Interval.Low.Sign())
			assert.Empty(t, r.Refusals, "the presets do not fit the default policy")
		})
	}
}

func TestAHaltIsReportedAndEndsTheGasBill(t *testing.T) {
	r := run(t, backtest.Options{Policy: policy(t, "max_drawdown=10"), Span: 6 * time.Hour, Seed: 1})
	assert.Equal(t, 1, r.Halts)
	assert.InDelta(t, 10, number(r.MaxDrawdown), 0.01)
	assert.Equal(t, 72, r.Windows)
	assert.Equal(t, r.Windows, r.Traded+r.Skips["price_limit"]+r.SatOut[vane.ReasonHalted]+r.SatOut[vane.ReasonDrawdown])
	assert.Greater(t, number(r.CoinsPerDay), 4*number(r.GasSpent))
}

func TestWindowsLostToTheDailyLimitAreCounted(t *testing.T) {
	r := run(t, backtest.Options{Policy: policy(t, "max_daily_loss=10", "max_price=0.99"), Span: 6 * time.Hour, Seed: 1})
	assert.Positive(t, r.SatOut[vane.ReasonDailyLoss])
	assert.InDelta(t, r.Windows-r.Traded, r.SatOut[vane.ReasonDailyLoss], 1)
}

func TestWindowsThatTouchAGapAreNotTraded(t *testing.T) {
	closes := walk(30)
	clear(closes[9:11])
	r := run(t, backtest.Options{Policy: policy(t, "max_price=0.99"), Prices: candles(t, closes)})
	assert.Equal(t, []int{1, 0, 0, 1, 1, 1, 0}, r.Plot.Trades)
	assert.Equal(t, 4, r.Windows)
	assert.Contains(t, r.Notes[0], "a gap from 2024-01-01 00:09:00")
}

func TestSeveralSeriesShareARunOnEitherProfile(t *testing.T) {
	rules := policy(t, "max_price=0.99", "max_spread=0.2")
	rules.Series = append(rules.Series, vane.Series{Asset: "ETH", Window: vane.Duration(15 * time.Minute)})
	for _, profile := range []string{"shannon", "mainnet"} {
		r := run(t, backtest.Options{Policy: rules, Span: 70 * time.Minute, Profile: profile})
		assert.Equal(t, 12+4, r.Windows)
		assert.Equal(t, 12+4, r.Traded)
	}
}

func TestRealFilesRun(t *testing.T) {
	for name, windows := range map[string]int{"btc-1m-2022-01.csv": 36, "binance-klines-sample.csv": 2} {
		history, err := prices.Load(t.Context(), testenv.Need(t, "../shared/captured/prices/"+name), "")
		require.NoError(t, err)
		r := run(t, backtest.Options{Policy: policy(t, "max_price=0.99"), Prices: map[string]*prices.History{"BTC": history}, Span: 3 * time.Hour})
		assert.Equal(t, windows, r.Traded, name)
		assert.Empty(t, r.Gaps)
	}
}

func TestAnInterruptedRunReportsWhatItTraded(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := backtest.Run(ctx, backtest.Options{Policy: policy(t), Span: 100 * time.Hour, Progress: func(done float64) {
		if done >= 0.01 {
			cancel()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)
	assert.True(t, r.Interrupted)
	assert.Equal(t, run(t, backtest.Options{Policy: policy(t), Span: time.Hour}).Figures(), r.Figures())
}

func TestARunThatTradedNothingHasNoWinRate(t *testing.T) {
	r := run(t, backtest.Options{Policy: policy(t, "max_price=0.01"), Span: 3 * window})
	require.Zero(t, r.Traded)
	assert.Contains(t, r.Figures(), backtest.Figure{Label: "Win rate", Value: "none", Detail: "no window was traded"})
}

func TestAPanicInARunIsAnErrorAndDoesNotEndTheProgram(t *testing.T) {
	_, err := backtest.Run(t.Context(), backtest.Options{Policy: policy(t), Span: window, Progress: func(float64) { panic("broken") }})
	assert.ErrorContains(t, err, "panicked: broken")
}

func TestEachAssetHasItsOwnPriceFile(t *testing.T) {
	rules := policy(t, "max_price=0.99")
	rules.Series = append(rules.Series, vane.Series{Asset: "ETH", Window: vane.Duration(window)})
	rising, falling := make([]float64, 20), make([]float64, 15)
	for i := range rising {
		rising[i] = 40_001 + float64(i)
	}
	for i := range falling {
		falling[i] = 39_999 - float64(i)
	}
	r := run(t, backtest.Options{Policy: rules, Prices: map[string]*prices.History{"BTC": candles(t, rising)[""], "ETH": candles(t, falling)[""]}})
	require.Len(t, r.Trades, 6, "the run lasts as long as both files")
	for _, trade := range r.Trades {
		assert.Equal(t, map[string]string{"BTC": "up", "ETH": "down"}[trade.Asset], trade.Winner)
	}
	assert.Contains(t, r.Setting(), `ETH takes the time from "time", the price from "close", and opening prices from "open".`)
}

func TestSeveralSeedsShowHowMuchIsLuck(t *testing.T) {
	options := backtest.Options{Policy: policy(t), Prices: candles(t, walk(60)), Seed: 4}
	assert.Contains(t, strings.Join(run(t, options).Notes, " "), "alone could change the sign")

	options.Prices, options.Span, options.Seeds = nil, time.Hour, 4
	r := run(t, options)
	options.Seed, options.Seeds = 6, 0
	require.Len(t, r.Seeds.Results, 4)
	assert.Equal(t, [2]vane.Amount{r.RealizedPnL, run(t, options).RealizedPnL}, [2]vane.Amount{r.Seeds.Results[0], r.Seeds.Results[2]})
	var sum float64
	for _, result := range r.Seeds.Results {
		sum += number(result)
	}
	assert.InDelta(t, sum/4, number(r.Seeds.Mean), 0.005)
	assert.Contains(t, strings.Join(r.Notes, " "), "The seed alone changes the sign")
}

func TestThePageKeepsTextAsTextAndNeedsNoOtherFile(t *testing.T) {
	r := run(t, backtest.Options{Policy: policy(t), Span: 10 * time.Minute})
	r.Strategy = "<img src=x>"
	var page strings.Builder
	require.NoError(t, r.WriteHTML(&page))
	assert.Contains(t, page.String(), "Backtest of &lt;img src=x&gt;")
	assert.Contains(t, page.String(), "The order books are simulated")
	assert.NotRegexp(t, `<[^>]+ (src|href)=["']|<img`, page.String())
}
