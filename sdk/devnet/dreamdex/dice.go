package dreamdex

import "math"

// dice is a seed from which any number of independent choices follow. A choice depends only on
// the keys that lead to it, never on which others were made, so that neither a look at a book nor
// a restored snapshot changes what happens next.
type dice uint64

// What a choice is for.
const (
	forWalk = iota
	forSeries
	forListing
	forSkipping
	forLateness
	forStraggling
	forOrdering
	forLine
	forGrid
	forArrival
	forAbsence
	forAnswerDelay
	forSilence
	forVoid
)

// with derives new dice from a key, by the SplitMix64 finalizer.
func (d dice) with(key int64) dice {
	x := uint64(d) + 0x9e3779b97f4a7c15*uint64(key+1)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return dice(x ^ x>>31)
}

func (d dice) named(name string) dice {
	for _, letter := range name {
		d = d.with(int64(letter))
	}
	return d
}

// uniform is strictly between 0 and 1.
func (d dice) uniform() float64 { return (float64(d>>12) + 0.5) / (1 << 52) }

func (d dice) normal() float64 { return math.Sqrt2 * math.Erfinv(2*d.uniform()-1) }

func (d dice) chance(share float64) bool { return d.uniform() < share }

// between is a whole number from least to most, both included.
func (d dice) between(least, most int64) int64 {
	return least + int64(d.uniform()*float64(most-least+1))
}
