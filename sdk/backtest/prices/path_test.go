package prices_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// candles writes minutes from noon whose moves have fat tails and a volatility that wanders, as real ones do.
func candles(count int, price float64) string {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	text.WriteString("time,open,close\n")
	for i := range count {
		chiSquare := -2 * math.Log(random.Float64()*random.Float64())
		next := price * math.Exp(4e-4*(1.5+math.Sin(float64(i)/200))*random.NormFloat64()/math.Sqrt(chiSquare/4))
		fmt.Fprintf(&text, "%d,%g,%g\n", noon.Unix()+int64(60*i), price, next)
		price = next
	}
	return text.String()
}

func TestThePathInsideACandleDoesNotTellWhereItCloses(t *testing.T) {
	const count = 20_000
	path := read(t, candles(count, 40_000)).Path(7)
	for _, second := range []int{1, 15, 30, 50} {
		var continued float64
		for minute := range count {
			at := func(s int) float64 { return path.Price("BTC", noon.Add(time.Duration(60*minute+s)*time.Second)) }
			if (at(second) > at(0)) == (at(60) > at(second)) {
				continued++
			}
		}
		assert.InDelta(t, 0.5, continued/count, 0.012, "after %d s", second)
	}
}

func TestLaterCandlesDoNotChangeEarlierSeconds(t *testing.T) {
	short, long := read(t, candles(10, 40_000)).Path(7), read(t, candles(500, 40_000)).Path(7)
	for at := noon; !at.After(noon.Add(10 * time.Minute)); at = at.Add(time.Second) {
		assert.Zero(t, short.Price("BTC", at)-long.Price("BTC", at))
	}
}

func TestTinyPricesAreScaledSoThatTheyMoveEverySecond(t *testing.T) {
	path := read(t, candles(10, 0.00002853)).Path(7)
	seen := map[float64]bool{}
	for second := range 600 {
		seen[math.Round(400*path.Price("BTC", noon.Add(time.Duration(second)*time.Second)))] = true
	}
	assert.Greater(t, len(seen), 570, "different prices, in quarters of a cent")
	assert.Zero(t, path.Price("BTC", noon.Add(-time.Second)))
}
