package dreamdex

import "math"

// keyedRand is a seed from which any number of independent random choices follow. A choice depends only on
// the keys that lead to it, never on which others were made, so that neither reading an order book nor
// a restored snapshot changes what happens next.
type keyedRand uint64

// The keys that keep each kind of choice independent of the others.
const (
	forWalk = iota
	forSeries
	forListing
	forSkipping
	forLateness
	forExtraLateness
	forOrdering
	forLine
	forGrid
	forMakerDelay
	forEmptyBook
	forAnswerDelay
	forUnanswered
	forVoid
)

// with derives a new seed from a key, by the SplitMix64 finalizer.
func (r keyedRand) with(key int64) keyedRand {
	x := uint64(r) + 0x9e3779b97f4a7c15*uint64(key+1)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return keyedRand(x ^ x>>31)
}

func (r keyedRand) named(name string) keyedRand {
	for _, letter := range name {
		r = r.with(int64(letter))
	}
	return r
}

// uniform is strictly between 0 and 1.
func (r keyedRand) uniform() float64 { return (float64(r>>12) + 0.5) / (1 << 52) }

func (r keyedRand) normal() float64 { return math.Sqrt2 * math.Erfinv(2*r.uniform()-1) }

func (r keyedRand) chance(share float64) bool { return r.uniform() < share }

// between is a whole number from least to most, both included.
func (r keyedRand) between(least, most int64) int64 {
	return least + int64(r.uniform()*float64(most-least+1))
}
