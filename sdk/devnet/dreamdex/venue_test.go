package dreamdex_test

import (
	"fmt"
	"math/big"
	"runtime"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
)

func TestAnUnknownProfileIsRefused(t *testing.T) {
	_, err := dreamdex.New(somnia.New(somnia.Config{}), dreamdex.Config{Profile: "hideki"})
	require.EqualError(t, err, `unknown profile "hideki": the profiles are shannon, mainnet`)
}

func questionID(adapter common.Address, line *big.Int, expiry time.Time) *big.Int {
	word, text := abi.Argument{Type: ok(abi.NewType("uint256", "", nil))}, abi.Argument{Type: ok(abi.NewType("string", "", nil))}
	encoded := ok(abi.Arguments{word, word, text, word, word}.Pack(
		big.NewInt(somnia.ChainID), adapter.Big(), "BTC/USDC", line, big.NewInt(expiry.Unix())))
	return crypto.Keccak256Hash(encoded).Big()
}

// chains reports whether a market's question can be proved from the answer to the one before.
func (w *fixture) chains(previous, m dreamdex.Market) bool {
	record := w.record(previous)
	answer := ok(adapterABI.UnpackPullNumericAnswer(w.call(record.OracleAdapter, adapterABI.PackPullNumericAnswer(record.OracleQuestionId))))
	for quarters := range int64(4) {
		line := big.NewInt(4*answer.NumericValue.Int64() + quarters)
		if questionID(w.at.Adapter, line.Mul(line, big.NewInt(25e14)), m.Expiry).Cmp(w.record(m).OracleQuestionId) == 0 {
			return true
		}
	}
	return false
}

func TestEachWindowOpensAtTheLastCloseAndSettlesOnTheFeed(t *testing.T) {
	for _, profile := range dreamdex.Profiles() {
		w := newFixture(t, dreamdex.Config{Profile: profile, Seed: 1})
		previous := w.open("BTC", window)
		fractions := map[int64]bool{}
		for range 30 {
			w.advanceTo(previous.Expiry)
			closing := w.feed("BTC").Price
			w.Advance(time.Second)
			if closing.Cmp(previous.Line) >= 0 {
				require.Equal(t, []int64{1e7, 0}, w.payouts(previous))
			} else {
				require.Equal(t, []int64{0, 1e7}, w.payouts(previous))
			}
			w.Advance(2 * time.Second)
			m := w.open("BTC", window)
			require.Equal(t, closing, m.Line)
			require.True(t, w.chains(previous, m))
			fractions[new(big.Int).Mod(m.Line, big.NewInt(1e16)).Int64()] = true
			previous = m
		}
		assert.Equal(t, map[int64]bool{0: true, 25e14: true, 50e14: true, 75e14: true}, fractions)
	}
}

func TestPoolsAreReusedAcrossAssetsAndEitherAssetMayComeFirst(t *testing.T) {
	served, first := map[common.Address]map[string]bool{}, map[string]bool{}
	var expiry uint64
	for _, c := range newFixture(t, dreamdex.Config{Profile: "mainnet"}).creations(4 * time.Hour) {
		if served[c.Pool] == nil {
			served[c.Pool] = map[string]bool{}
		}
		served[c.Pool][c.Asset] = true
		if c.Expiry != expiry {
			first[c.Asset], expiry = true, c.Expiry
		}
	}
	assert.LessOrEqual(t, len(served), 12)
	assert.Len(t, first, 2)
	for _, assets := range served {
		if len(assets) == 2 {
			return
		}
	}
	t.Error("no pool served both assets")
}

func TestAForgottenOrderHoldsItsPoolUntilItIsReclaimed(t *testing.T) {
	w := newFixture(t, dreamdex.Config{Profile: "mainnet"}, "empty-books=1")
	m := w.next(20 * time.Second)
	id := ok(poolABI.UnpackPlaceBinaryOrder(w.order(m, buyYes, 400, limit).Return)).Id
	released := func() (found bool) {
		for _, e := range events(w.receipts(time.Hour), moduleABI.UnpackPoolReleasedEvent) {
			found = found || e.MarketId == m.ID
		}
		return found
	}
	require.False(t, released())
	w.send(m.Pool, poolABI.PackCancelExpiredOrders([]*big.Int{id}))
	assert.True(t, released())
}

// play trades for a while and tells what it saw.
func (w *fixture) play() (story []string) {
	for range 4 {
		m := w.next(20 * time.Second)
		w.order(m, buyYes, 450, limit)
		story = append(story, fmt.Sprint(m, w.book(m, true), w.feed("ETH"), w.cash()))
	}
	return story
}

func TestASavedVenueCarriesOnAsItWouldHave(t *testing.T) {
	w := newFixture(t, dreamdex.Config{Seed: 7})
	w.play()
	saved := ok(w.Chain().Save())
	want := w.play()

	require.NoError(t, w.Chain().Load(saved))
	assert.Equal(t, want, w.play())
	other := newFixture(t, dreamdex.Config{Seed: 8}, "orders-revert-empty")
	assert.NotEqual(t, want, other.play())
	require.NoError(t, other.Chain().Load(saved))
	require.Error(t, other.order(other.open("BTC", window), buyYes, 1, limit).Err(), "faults stay in force")
	other.Fault("orders-revert-empty=off")
	assert.Equal(t, want, other.play())

	require.ErrorContains(t, newFixture(t, dreamdex.Config{Profile: "mainnet"}).Chain().Load(saved), "saved with the profile shannon")
}

func TestAfterASkipOldMarketsSettleAndPresentOnesOpen(t *testing.T) {
	w := newFixture(t, dreamdex.Config{Profile: "mainnet"})
	old := w.next(20 * time.Second)
	require.NoError(t, w.order(old, buyYes, 999, immediate).Err())
	w.Chain().Skip(100 * 24 * time.Hour)
	assert.Len(t, w.payouts(old), 2)
	assert.Len(t, w.Venue().Markets(), 6)
	assert.NotEmpty(t, w.book(w.open("BTC", window), true))
}

// BenchmarkWindow is five minutes of Shannon: alone, and with a trader who buys and redeems.
func BenchmarkWindow(b *testing.B) {
	b.Run("idle", func(b *testing.B) {
		w := newFixture(b, dreamdex.Config{})
		for b.Loop() {
			w.Advance(window)
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-kept")
		runtime.KeepAlive(w)
	})
	b.Run("traded", func(b *testing.B) {
		w := newFixture(b, dreamdex.Config{})
		previous := w.open("BTC", window)
		for b.Loop() {
			m := w.next(15 * time.Second)
			w.redeemUp(previous)
			w.order(m, buyYes, 999, immediate)
			previous = m
		}
	})
}
