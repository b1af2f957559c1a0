package dreamdex_test

import (
	"math"
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
)

var flat = jump(0, 80_000)

func TestTheHouseQuotesThreeLevelsFromSecondsInUntilASecondBeforeExpiry(t *testing.T) {
	for profile, want := range map[string][2][][2]int64{
		"shannon": {{{484, 200e3}, {476, 330e3}, {468, 460e3}}, {{515, 200e3}, {523, 330e3}, {531, 460e3}}},
		"mainnet": {{{429, 50e3}, {413, 82.5e3}, {389, 115e3}}, {{571, 50e3}, {587, 82.5e3}, {611, 115e3}}},
	} {
		w := newFixture(t, dreamdex.Config{Profile: profile, Prices: flat})
		m := w.open("BTC", window)
		w.advanceTo(somnia.DefaultGenesis.Add(5300 * time.Millisecond))
		assert.Empty(t, w.book(m, true))
		w.Advance(5 * time.Second)
		assert.Equal(t, want, [2][][2]int64{w.book(m, true), w.book(m, false)}, profile)
		w.advanceTo(m.Expiry.Add(-2 * time.Second))
		assert.NotEmpty(t, w.book(m, true))
		w.Advance(time.Second)
		assert.Empty(t, w.book(m, true))
	}
}

func TestOneMinuteBooksAreStillEmptyThirteenSecondsIn(t *testing.T) {
	w := newFixture(t, dreamdex.Config{Prices: flat})
	w.next(13 * time.Second)
	m := w.open("BTC", time.Minute)
	assert.Empty(t, w.book(m, true))
	w.Advance(11 * time.Second)
	assert.NotEmpty(t, w.book(m, true))
}

func TestADecidedWindowHasOneSide(t *testing.T) {
	w := newFixture(t, dreamdex.Config{Profile: "mainnet", Prices: jump(490*time.Second, 80_400)})
	m := w.next(200 * time.Second)
	assert.Len(t, w.book(m, true), 3)
	assert.Empty(t, w.book(m, false))
}

func TestTheHouseRequotesEveryFiveSecondsAheadOfTheFeed(t *testing.T) {
	w := newFixture(t, dreamdex.Config{Profile: "mainnet", Prices: jump(322*time.Second, 80_010)})
	m := w.next(15 * time.Second)
	before := w.book(m, false)
	require.NoError(t, w.order(m, buyYes, 990, immediate).Err())
	before[0][1] -= 1000
	w.advanceTo(m.Expiry.Add(-281 * time.Second))
	assert.Equal(t, before, w.book(m, false), "what was taken stays gone until the next quote")
	w.Advance(time.Second)
	assert.EqualValues(t, 50_000, w.book(m, false)[0][1])
	assert.Greater(t, w.book(m, false)[0][0], before[0][0]+30)
	assert.Equal(t, m.Line, w.feed("BTC").Price, "the feed has not moved yet")
}

func TestTheHouseNeverLeavesAQuoteThatTheFairValueHasPassed(t *testing.T) {
	w := newFixture(t, dreamdex.Config{Profile: "mainnet", Prices: jump(324*time.Second, 80_100)})
	m := w.next(21 * time.Second)
	ask := w.book(m, false)[0][0]
	w.Advance(time.Second)
	assert.Greater(t, w.book(m, true)[0][0], ask)
}

func TestAWiderSpreadMovesBothSides(t *testing.T) {
	w := newFixture(t, dreamdex.Config{Prices: flat}, "wider-spread=0.1")
	m := w.next(15 * time.Second)
	assert.Equal(t, [2]int64{435, 565}, [2]int64{w.book(m, true)[0][0], w.book(m, false)[0][0]})
}

func TestBooksThatNobodyUsesAreNeverQuoted(t *testing.T) {
	assert.Empty(t, events(newFixture(t, dreamdex.Config{}).receipts(time.Hour), poolABI.UnpackOrderRestedEvent))
}

func TestLookingAtABookChangesNothingLater(t *testing.T) {
	watched, ignored := newFixture(t, dreamdex.Config{Seed: 3}), newFixture(t, dreamdex.Config{Seed: 3})
	for range 200 {
		watched.book(watched.open("BTC", window), true)
		watched.Advance(time.Second)
	}
	assert.Equal(t, ignored.play(), watched.play())
}

func TestARestingOrderIsTakenAsSoonAsTheHouseSeesThatItIsStale(t *testing.T) {
	for _, c := range []struct {
		kind  uint8
		price int64
		to    float64
	}{{buyYes, 400, 79_800}, {buyNo, 600, 80_200}} {
		const moves = 7 * time.Minute
		w := newFixture(t, dreamdex.Config{Prices: jump(moves, c.to)})
		m := w.next(20 * time.Second)
		require.NoError(t, w.order(m, c.kind, c.price, limit).Err())
		var filledAt []time.Duration
		for _, r := range w.receipts(window) {
			for _, fill := range events([]*somnia.Receipt{r}, poolABI.UnpackOrderFilledEvent) {
				assert.Equal(t, c.price, w.thousandths(fill.FillPrice))
				filledAt = append(filledAt, r.Time.Sub(somnia.DefaultGenesis).Truncate(time.Second))
			}
		}
		assert.Equal(t, []time.Duration{moves - dreamdex.MakerLead}, filledAt)
	}
}

func TestThePriceSourceIsAskedNoFurtherAheadThanTheHouseSees(t *testing.T) {
	var latest time.Duration
	w := newFixture(t, dreamdex.Config{Profile: "mainnet", Prices: path(func(elapsed time.Duration) float64 {
		latest = max(latest, elapsed)
		return 80_000 + 50*math.Sin(elapsed.Seconds()/40)
	})}, "voids=0.5")
	w.Chain().OnReceipt(func(r *somnia.Receipt) {
		assert.LessOrEqual(t, latest, r.Time.Sub(somnia.DefaultGenesis)+dreamdex.MakerLead)
	})
	w.play()
	assert.Greater(t, latest, 20*time.Minute)
}

// A trader can profit from the model only if the mid is not the chance of winning. The outcome is
// a noisy measure of that chance, so this also checks the far sharper fact behind it: the move
// from a quote to expiry has the spread that the quote implied.
func TestQuotesAreCalibratedToThePath(t *testing.T) {
	w := newFixture(t, dreamdex.Config{Profile: "mainnet", Seed: 11}, "longest-window=5m")
	var samples, surprise, favourites, lead, implied, moved float64
	for i := range 1000 {
		m := w.next(time.Duration(15+i%240) * time.Second)
		bids, asks, spot := w.book(m, true), w.book(m, false), w.feed("BTC").Price
		if len(bids) == 0 || len(asks) == 0 {
			continue
		}
		left := math.Sqrt(m.Expiry.Sub(w.Now().Truncate(time.Second)).Seconds())
		w.advanceTo(m.Expiry)
		closing := w.feed("BTC").Price
		mid := float64(bids[0][0]+asks[0][0]) / 2000
		var won float64
		if closing.Cmp(m.Line) >= 0 {
			won = 1
		}
		samples, surprise = samples+1, surprise+won-mid
		favourites += math.Copysign(1, mid-0.5) * (won - mid)
		lead += math.Abs(logRatio(spot, m.Line)) / left
		implied += math.Abs(math.Sqrt2 * math.Erfinv(2*mid-1))
		moved += math.Pow(logRatio(closing, spot)/left, 2)
	}
	noise := 3 * 0.45 / math.Sqrt(samples)
	assert.InDelta(t, 0, surprise/samples, noise, "buying Up at the mid")
	assert.InDelta(t, 0, favourites/samples, noise, "buying the favourite at the mid")
	assert.InEpsilon(t, math.Sqrt(moved/samples), lead/implied, 0.07, "realised against implied volatility")
}

func logRatio(a, b *big.Int) float64 {
	ratio, _ := new(big.Rat).SetFrac(a, b).Float64()
	return math.Log(ratio)
}

// midAfterSwings is the house's mid when a price that has swung by size each minute is 40 ahead with 250 s left.
func midAfterSwings(t *testing.T, size float64, lasting time.Duration) int64 {
	w := newFixture(t, dreamdex.Config{Prices: path(func(elapsed time.Duration) float64 {
		if elapsed > lasting {
			return 80_040
		}
		return 80_000 + size*float64(elapsed/time.Minute%2)
	})})
	w.Chain().Skip(lasting - time.Minute)
	m := w.next(50 * time.Second)
	return (w.book(m, true)[0][0] + w.book(m, false)[0][0]) / 2
}

func TestAnOutsidePathIsValuedByItsOwnVolatility(t *testing.T) {
	// Normal moves with a mean size of 20 have a deviation of 25, and the lead is 0.78 deviations of 250 s.
	assert.InDelta(t, 783, midAfterSwings(t, 20, 3*time.Hour), 20)
	assert.InDelta(t, 531, midAfterSwings(t, 200, 3*time.Hour), 5)
}

func TestTheHouseLearnsHowOftenALeadHolds(t *testing.T) {
	// Such swings cancel out over the four minutes that are left, as a day of them has shown.
	assert.Greater(t, midAfterSwings(t, 200, 24*time.Hour), int64(900))
}
