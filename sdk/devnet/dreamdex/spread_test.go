package dreamdex_test

import (
	"errors"
	"io"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/tape"
)

func realBooks(t *testing.T) (books []tape.Book) {
	reader := ok(ok(tape.Open(testenv.Need(t, "../shared/captured/tape-mainnet"))).Read())
	defer reader.Close()
	for {
		row, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return books
		}
		require.NoError(t, err)
		if book, isBook := row.(tape.Book); isBook {
			books = append(books, book)
		}
	}
}

// bookSample collects the spreads of books, and counts those with one side.
type bookSample struct {
	spreads  []float64
	oneSided float64
}

func (s *bookSample) median() float64 {
	slices.Sort(s.spreads)
	return s.spreads[len(s.spreads)/2]
}

func (s *bookSample) oneSidedShare() float64 {
	return s.oneSided / (s.oneSided + float64(len(s.spreads)))
}

func TestTheMainnetSpreadFitsTheRealBooks(t *testing.T) {
	model := newFixture(t, dreamdex.Config{Profile: "mainnet"}).Venue().Spread()
	var squares, count float64
	seen := map[[3]int64]bool{}
	for _, b := range realBooks(t) {
		if len(b.Bids) == 0 || len(b.Asks) == 0 {
			continue
		}
		bid, ask := b.Bids[0].Price, b.Asks[0].Price
		if quote := [3]int64{int64(b.Market), int64(bid), int64(ask)}; !seen[quote] {
			seen[quote] = true
			miss := model.At((bid+ask).Float()/2, b.Expiry.Sub(b.Time)) - (ask - bid).Float()
			squares, count = squares+miss*miss, count+1
		}
	}
	assert.Less(t, math.Sqrt(squares/count), 0.035, "the rms error over %v distinct quotes", count)
}

// Twelve real markets are a small sample, so the simulated last minute can be held to them only loosely.
func TestTheSimulatedLastMinuteLooksLikeTheRealOne(t *testing.T) {
	var recorded, simulated bookSample
	var highestBid tape.Decimal
	for _, b := range realBooks(t) {
		if len(b.Bids) > 0 {
			highestBid = max(highestBid, b.Bids[0].Price)
		}
		if len(b.Bids) > 0 && len(b.Asks) > 0 {
			recorded.spreads = append(recorded.spreads, (b.Asks[0].Price - b.Bids[0].Price).Float())
		} else {
			recorded.oneSided++
		}
	}
	w := newFixture(t, dreamdex.Config{Profile: "mainnet", Seed: 5}, "longest-window=5m")
	var highestSimulated int64
	for range 60 {
		m := w.next(4*time.Minute + 3*time.Second)
		for ; w.Now().Before(m.Expiry.Add(-time.Second)); w.Advance(9 * time.Second) {
			bids, asks := w.book(m, true), w.book(m, false)
			if len(bids) > 0 {
				highestSimulated = max(highestSimulated, bids[0][0])
			}
			if len(bids) > 0 && len(asks) > 0 {
				simulated.spreads = append(simulated.spreads, float64(asks[0][0]-bids[0][0])/1000)
			} else {
				simulated.oneSided++
			}
		}
		w.advanceTo(m.Expiry.Add(-time.Second))
	}
	assert.InDelta(t, recorded.oneSidedShare(), simulated.oneSidedShare(), 0.1)
	assert.GreaterOrEqual(t, simulated.median(), recorded.median(), "the simulated book is never the cheaper")
	assert.Less(t, simulated.median(), 2*recorded.median())
	assert.LessOrEqual(t, highestSimulated, int64(highestBid/tape.Tick))
}

func TestTheShannonSpreadIsTheReportedOne(t *testing.T) {
	model := newFixture(t, dreamdex.Config{}).Venue().Spread()
	assert.InDelta(t, 0.030, model.At(0.5, window), 0.001)
	assert.InDelta(t, 0.021, model.At(0.96, window), 0.002)
	assert.InDelta(t, 0.023, model.At(0.0905, 107*time.Second), 0.002)
}
