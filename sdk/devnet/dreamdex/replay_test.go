package dreamdex_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/sdk/tape"
)

// second is so many seconds into the one market that these tests replay.
func second(n float64) time.Time {
	return somnia.DefaultGenesis.Add(window + time.Duration(n*float64(time.Second)))
}

var recordedMarket = tape.Market{
	ID: 900, Series: tape.Series{Asset: "BTC", Window: window}, Start: second(1), Expiry: second(300), Strike: tape.FromFloat(77084.7525),
}

// levels are pairs of a price in thousandths and a number of contracts.
func levels(pairs ...int64) (list []tape.Level) {
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, tape.Level{Price: tape.Decimal(pairs[i]) * tape.Tick, Size: tape.Decimal(pairs[i+1]) * tape.One})
	}
	return list
}

func bookAt(at float64, bids, asks []tape.Level) tape.Book {
	return tape.Book{Time: second(at), Market: 900, Series: recordedMarket.Series, Expiry: recordedMarket.Expiry, Bids: bids, Asks: asks}
}

type replayFixture struct {
	*fixture
	market dreamdex.Market
	fills  []dreamdex.Fill
}

// replaying queues rows, and stops ten seconds into their market.
func replaying(t *testing.T, rows ...tape.Row) *replayFixture {
	w := &replayFixture{fixture: newFixture(t, dreamdex.Config{Profile: "mainnet", Replay: true})}
	require.NoError(t, w.Venue().Play(append(rows, recordedMarket, recordedMarket)...))
	w.Venue().OnFill(func(f dreamdex.Fill) { w.fills = append(w.fills, f) })
	w.advanceTo(second(10))
	require.Len(t, w.Venue().Markets(), 1)
	w.market = w.open("BTC", window)
	w.send(w.at.Collateral, collateralABI.PackApprove(w.market.Pool, w.amount(1e9)))
	return w
}

func (w *replayFixture) place(kind uint8, price, contracts int64, orderType uint8) {
	w.send(w.market.Pool, poolABI.PackPlaceBinaryOrder(kind, w.amount(price), w.amount(1000*contracts),
		uint64(second(299).UnixNano()), orderType, 0, common.Address{}, new(big.Int), 0))
}

// filled lists the trader's fills as levels.
func (w *replayFixture) filled() (list []tape.Level) {
	for _, f := range w.fills {
		list = append(list, tape.Level{Price: f.Price, Size: f.Quantity})
	}
	return list
}

func TestAReplayedOrderPaysEachLevelAndWhatItTookStaysGone(t *testing.T) {
	w := replaying(t,
		bookAt(10, levels(400, 5), levels(500, 10, 520, 10)),
		bookAt(15, levels(410, 5), levels(500, 10, 520, 10)),
		bookAt(20, levels(410, 5), levels(500, 11, 520, 10)))
	w.place(buyYes, 600, 14, immediate)
	assert.Equal(t, levels(500, 10, 520, 4), w.filled())
	assert.Equal(t, tape.FromFloat(0.45), w.fills[1].Mid)
	assert.EqualValues(t, 1_000_000_000-5000-2080, w.cash())
	w.advanceTo(second(15))
	assert.Equal(t, [][2]int64{{520, 6e3}}, w.book(w.market, false))
	w.advanceTo(second(20))
	assert.Equal(t, [][2]int64{{500, 11e3}, {520, 6e3}}, w.book(w.market, false))
}

func TestAReplayedBookAndPriceShowFromTheirTimeAndABookForTenSeconds(t *testing.T) {
	row := bookAt(20.5, levels(400, 5), nil)
	row.FeedPrice, row.FeedTime = tape.FromFloat(77100.1325), second(19)
	w := replaying(t, row, tape.Price{Time: second(5), Asset: "BTC", Price: 77_000 * tape.One})
	w.advanceTo(second(20.4))
	assert.Empty(t, w.book(w.market, true))
	assert.Equal(t, (77_000 * tape.One).Units(18), w.feed("BTC").Price)
	w.Advance(somnia.BlockTime)
	assert.Len(t, w.book(w.market, true), 1)
	assert.Equal(t, row.FeedPrice.Units(18), w.feed("BTC").Price)
	assert.Equal(t, second(19).UnixMilli(), w.feed("BTC").UpdatedAtMs.Int64())
	w.advanceTo(second(30.4))
	assert.Len(t, w.book(w.market, true), 1)
	w.Advance(somnia.BlockTime)
	assert.Empty(t, w.book(w.market, true))
}

func TestAReplayedRestingOrderFillsOnlyWhenCrossedOrTradedThrough(t *testing.T) {
	trade := func(at float64, price, contracts int64, taker tape.Taker) tape.Trade {
		l := levels(price, contracts)[0]
		return tape.Trade{Time: second(at), Market: 900, Price: l.Price, Quantity: l.Size, Taker: taker}
	}
	w := replaying(t,
		bookAt(10, levels(400, 5), levels(500, 10)),
		bookAt(15, levels(100, 5), levels(451, 10)),
		trade(16, 450, 9, tape.Sell), trade(17, 300, 9, tape.Buy),
		trade(20, 449, 2, tape.Sell),
		bookAt(25, nil, levels(440, 3, 460, 50)),
		bookAt(30, nil, levels(440, 3, 460, 50)),
		bookAt(35, nil, levels(440, 3, 450, 50)))
	w.place(buyYes, 450, 20, limit)
	w.advanceTo(second(19))
	assert.Empty(t, w.fills)
	w.advanceTo(second(34))
	assert.Equal(t, levels(450, 2, 450, 3), w.filled())
	w.advanceTo(second(35))
	assert.Equal(t, levels(450, 2, 450, 3, 450, 15), w.filled())
	assert.Equal(t, [][2]int64{{450, 35e3}}, w.book(w.market, false))
}

func TestAReplayedMarketPaysAsRecordedEvenAfterARestart(t *testing.T) {
	for want, result := range map[[2]int64]tape.Result{
		{1e7, 0}:             {Winner: tape.Up},
		{0, 1e7}:             {Winner: tape.Down},
		{9_295_000, 705_000}: {Winner: tape.Void, UpPayout: tape.FromFloat(0.9295)},
	} {
		result.Market = recordedMarket
		w := replaying(t, result)
		assert.Equal(t, recordedMarket.Strike.Units(18), w.market.Line)
		require.NoError(t, w.Chain().Load(ok(w.Chain().Save())))
		w.advanceTo(second(299.8))
		assert.Empty(t, w.payouts(w.market))
		assert.Equal(t, []tape.Market{recordedMarket}, w.Venue().Unresolved())
		w.advanceTo(second(300))
		assert.Equal(t, want[:], w.payouts(w.market))
		assert.Empty(t, w.Venue().Unresolved())
	}
}
