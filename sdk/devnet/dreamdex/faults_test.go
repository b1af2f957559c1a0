package dreamdex_test

import (
	"math/big"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// mainnet is a world with no random series, in which Up wins every window.
func mainnet(t *testing.T, faults ...string) *fixture {
	rising := path(func(elapsed time.Duration) float64 { return 80_000 + elapsed.Seconds()/10 })
	return newFixture(t, dreamdex.Config{Profile: "mainnet", Prices: rising}, faults...)
}

func TestOracleFaultsDelayTheAnswer(t *testing.T) {
	for _, fault := range []string{"late-oracle=2m", "oracle-outage=7m"} {
		w := mainnet(t, fault)
		m := w.open("BTC", window)
		w.next(119 * time.Second)
		assert.Empty(t, w.payouts(m), fault)
		w.Advance(2 * time.Second)
		assert.Equal(t, []int64{1e7, 0}, w.payouts(m), fault)
	}
}

func TestASilentOracleAnswersItsBacklogButLeavesVoidsAlone(t *testing.T) {
	w := mainnet(t, "silent-oracle")
	voided, waiting := w.open("BTC", window), w.open("ETH", window)
	w.Advance(6 * time.Hour)
	require.Empty(t, w.payouts(waiting))
	w.send(w.record(voided).Market, marketABI.PackVoidExpired())
	w.Fault("silent-oracle=off")
	w.Advance(time.Second)
	assert.Equal(t, []int64{1e7, 0}, w.payouts(waiting))
	assert.Equal(t, []int64{5e6, 5e6}, w.payouts(voided))
}

func TestFaultsChangeWhatAMarketPays(t *testing.T) {
	for faults, want := range map[string][]int64{
		"unanswered=1":                 nil,
		"voids=1 void-policy=0":        {5e6, 5e6},
		"voids=1":                      {7_985_000, 2_015_000}, // 0.8 deviations ahead at halfway
		"split-payouts=0.7":            {7e6, 3e6},
		"empty-payouts late-oracle=1h": {0, 0},
		"empty-payouts late-oracle=9s": {1e7, 0},
	} {
		w := mainnet(t, strings.Fields(faults)...)
		m := w.next(20 * time.Second)
		w.next(20 * time.Second)
		assert.Equal(t, want, w.payouts(m), faults)
	}
}

func TestAMarketThatIsFinalizedLateCanStillBeRedeemed(t *testing.T) {
	w := mainnet(t, "late-finalize")
	m := w.next(20 * time.Second)
	require.NoError(t, w.order(m, buyYes, 999, immediate).Err())
	w.next(20 * time.Second)
	before := w.cash()
	assert.Len(t, events([]*somnia.Receipt{w.redeemUp(m)}, moduleABI.UnpackMarketFinalizedEvent), 1)
	assert.Equal(t, before+1000, w.cash())
}

func TestFaultsChangeHowManyMarketsAnHourLists(t *testing.T) {
	for fault, want := range map[string]int{
		"voids=off":             34,
		"foreign-venue":         34 + 144,
		"foreign-venue=10":      34 + 1440,
		"skipped-windows=1":     0,
		"stalled-series=btc/5m": 22,
		"longest-window=5m":     24,
		"creation-log-renamed":  0,
	} {
		assert.Len(t, mainnet(t, fault).creations(time.Hour+5*time.Second), want, fault)
	}
}

func TestFaultsBreakTheChainOfWindows(t *testing.T) {
	for _, fault := range []string{"unchained", "short-question-ids", "reference-markets", "adapter-18-decimals"} {
		w := mainnet(t, fault)
		assert.False(t, w.chains(w.next(20*time.Second), w.next(20*time.Second)), fault)
		w.Fault(fault + "=off")
		assert.True(t, w.chains(w.next(20*time.Second), w.next(20*time.Second)), fault)
	}
}

func TestFaultsChangeANewMarketsTerms(t *testing.T) {
	w := mainnet(t)
	old := w.open("BTC", window)
	w.Fault("new-venue", "settlement-window=1d", "fees=0.01", "coarse-grids=1", "book-depth=100", "maker-delay=0s")
	m := w.next(3 * time.Second)
	record := w.record(m)
	assert.NotEqual(t, old.VenueID, common.Hash(record.OriginVenueId))
	assert.EqualValues(t, 86_400, ok(marketABI.UnpackSettlementWindow(w.call(record.Market, marketABI.PackSettlementWindow()))))
	assert.Equal(t, big.NewInt(1e5), ok(poolABI.UnpackGetBinaryPoolParams(w.call(m.Pool, poolABI.PackGetBinaryPoolParams()))).TakerFeeBpsTimes1k)
	assert.Equal(t, [][2]int64{{430, 5000e3}, {410, 8250e3}, {390, 11_500e3}}, w.book(m, true))
	w.Fault("empty-books=1")
	assert.Empty(t, w.book(m, true))
}

func TestTheFeedCanGoStaleOrReadZero(t *testing.T) {
	w := mainnet(t, "stale-feed")
	frozen := w.feed("BTC")
	w.Advance(time.Minute)
	assert.Equal(t, frozen, w.feed("BTC"))
	w.Fault("stale-feed=off")
	assert.Equal(t, w.Now().Unix()*1000, w.feed("BTC").UpdatedAtMs.Int64())
	w.Fault("zero-feed")
	assert.Zero(t, w.feed("BTC").Price.Sign())
}

func TestAnOrderCanBeMadeDearer(t *testing.T) {
	gas := func(faults ...string) float64 {
		w := mainnet(t, faults...)
		receipt := w.order(w.next(20*time.Second), buyYes, 999, immediate)
		require.NoError(t, receipt.Err())
		return float64(receipt.GasUsed)
	}
	assert.InDelta(t, gas()+3_500_000, gas("order-gas=3000000", "gas-per-level=500000"), 10_000)
}

func TestEverySwitchOfTheContractsIsAFaultOfTheSameName(t *testing.T) {
	source := string(ok(os.ReadFile(testenv.Need(t, "sdk/devnet/contracts/Switchboard.sol"))))
	members := regexp.MustCompile(`(?m)^    ([A-Z]\w+),?$`).FindAllStringSubmatch(source, -1)
	require.NotEmpty(t, members)
	w, board := mainnet(t), venue.NewSwitchboard()
	for i, member := range members {
		name := strings.ToLower(regexp.MustCompile(`\B([A-Z])`).ReplaceAllString(member[1], "-$1"))
		bit := 96 + i
		if i < 3 {
			bit = 32 * i
		}
		w.Fault(name)
		word := ok(board.UnpackSwitches(w.call(common.HexToAddress("0xDD0002"), board.PackSwitches())))
		assert.EqualValues(t, bit, word.TrailingZeroBits(), name)
		w.Fault(name + "=off")
	}
}

func TestTheVenueKeepsRunningUnderEachFaultAndRecovers(t *testing.T) {
	values := map[string]string{"SHARE": "0.5", "DURATION": "3m", "N": "2", "0|2": "0", "ASSET/WINDOW": "BTC/5m"}
	for _, fault := range new(dreamdex.Venue).Faults() {
		w := newFixture(t, dreamdex.Config{Seed: 5}, fault.Name+"="+values[fault.Value])
		for range 3 {
			w.Advance(4 * time.Minute)
			for _, m := range w.Venue().Markets()[:1] {
				w.send(w.at.Collateral, collateralABI.PackApprove(m.Pool, new(big.Int)))
				w.order(m, buyYes, 490, limit)
			}
		}
		w.Fault(fault.Name + "=off")
		m := w.next(20 * time.Second)
		require.NoError(t, w.order(m, buyYes, 999, immediate).Err(), fault.Name)
		w.next(2 * time.Second)
		require.NoError(t, w.redeemUp(m).Err(), fault.Name)
	}
}

func TestABadFaultValueIsRefusedWithItsCause(t *testing.T) {
	w := mainnet(t)
	for fault, cause := range map[string]string{
		"voids=2":               "a share from 0 to 1",
		"late-oracle=soon":      "a duration",
		"foreign-venue=101":     "from 0 to 100",
		"stalled-series=BTC/1m": "one of BTC/5m, ETH/5m",
		"void-policy=1":         "one of 0, 2",
	} {
		assert.ErrorContains(t, w.SetFault(fault), cause)
	}
}
