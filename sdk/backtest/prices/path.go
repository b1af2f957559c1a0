package prices

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	// The venue rounds to a quarter of a cent, so a path's lowest price is brought within these.
	lowestPrice, highestLow = 1e3, 1e6
	widestRange             = 1e4

	// nudge is the share by which each of the file's prices may be moved. Up wins a tie, and ties are
	// far more common on an exchange's coarse grid than the house maker expects.
	nudge = 3e-6
	// tails is the degrees of freedom of the Student's t distribution that short returns follow.
	tails = 4
	// memory is the weight that one row's move keeps from row to row.
	memory = 0.95
)

// What a random draw is for.
const (
	forPoint = iota
	forSecond
)

// Path is a price for every second of a history. It passes through the file's prices, and is safe
// for concurrent use.
//
// Between two of them it is a Brownian bridge whose variance is drawn given the size of their move.
// Seen from inside, that is a random walk: how far it has come says nothing of where it goes next.
// A straight line would, and so would a path held between a candle's high and low.
type Path struct {
	// Scale is the power of ten by which the file's prices are multiplied.
	Scale float64

	seed  uint64
	knots []knot
}

type knot struct {
	at int64
	// level is the logarithm of the price, and deviation that of one second's move on the way to it.
	level, deviation float64
}

// Path draws the seconds between the history's prices from a seed.
func (h *History) Path(seed uint64) *Path {
	p := &Path{Scale: 1, seed: seed, knots: make([]knot, len(h.points))}
	if lowest, _ := h.extremes(); lowest < lowestPrice || lowest > highestLow {
		p.Scale = math.Pow(10, math.Ceil(math.Log10(10*lowestPrice/lowest)))
	}
	// Until the file has shown its own, a second's variance is that of 50% a year.
	sum, weight := 0.25/(365*24*3600), 1.0
	for i, point := range h.points {
		random := p.randFor(forPoint, point.at)
		k := knot{at: point.at, level: math.Log(point.price*p.Scale) + nudge*(2*random.Float64()-1)}
		if i > 0 {
			move := k.level - p.knots[i-1].level
			variance := move * move / float64(k.at-p.knots[i-1].at)
			var chiSquare float64
			for range tails + 1 {
				chiSquare += math.Pow(random.NormFloat64(), 2)
			}
			k.deviation = math.Sqrt(((tails-2)*sum/weight + variance) / chiSquare)
			sum, weight = memory*sum+variance, memory*weight+1
		}
		p.knots[i] = k
	}
	return p
}

// Price is the scaled price at a time, whatever the asset. It is zero before the history begins,
// and stands still after it ends.
func (p *Path) Price(_ string, at time.Time) float64 {
	second := at.Unix()
	i, exact := slices.BinarySearchFunc(p.knots, second, func(k knot, at int64) int { return cmp.Compare(k.at, at) })
	switch {
	case exact:
		return math.Exp(p.knots[i].level)
	case i == 0:
		return 0
	case i == len(p.knots):
		return math.Exp(p.knots[i-1].level)
	}
	// Halving the span lets any second be read without the ones before it.
	from, to, deviation := p.knots[i-1], p.knots[i], p.knots[i].deviation
	for {
		middle := knot{at: (from.at + to.at) / 2}
		share := float64(middle.at-from.at) / float64(to.at-from.at)
		noise := deviation * math.Sqrt(share*float64(to.at-middle.at)) * p.randFor(forSecond, middle.at).NormFloat64()
		middle.level = from.level + share*(to.level-from.level) + noise
		switch {
		case middle.at == second:
			return math.Exp(middle.level)
		case middle.at < second:
			from = middle
		default:
			to = middle
		}
	}
}

// randFor returns a generator that depends only on the seed, the purpose and the second.
func (p *Path) randFor(purpose, second int64) *rand.Rand {
	key := rand.NewPCG(p.seed, uint64(2*second+purpose))
	return rand.New(rand.NewPCG(key.Uint64(), key.Uint64()))
}
