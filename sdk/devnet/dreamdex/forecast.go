package dreamdex

import (
	"math"
	"slices"
	"time"
)

const (
	// Volatility is a mean of the last minutes' moves, each weighing less than the next by decay.
	volatilityMinutes, decay = 120, 0.95
	// Samples of past moves are collected this often, from this much of the past, for horizons of up to longestHorizon minutes.
	learnEvery, learnFrom, longestHorizon = 6 * hour, 5 * day, 60
	// normalWeight is how many samples the normal distribution counts for beside those of past moves.
	normalWeight = 50
)

// forecast estimates the chance that a recorded price stays on its side of the line, by filtered
// historical simulation. It counts how often, in the days before, the price moved by less than its
// present distance from the line, in units of volatility, in the same last minutes of a window.
// Real moves have fat tails, and their size varies with the clock, so a normal distribution sells
// favourites too cheaply. What it says depends on the path up to the time asked and on nothing else.
type forecast struct {
	price func(at time.Time) float64
	// prior is the volatility of a minute before the path has shown its own.
	prior float64

	measuredAt int64
	volatility float64

	learnedAt int64
	moves     []float64
	// samples hold, by horizon, the sorted sizes of past moves, in units of volatility.
	samples map[int64][]float64
}

// chance is the probability that a price which is above the line by the log return lead is still above it after left seconds.
func (f *forecast) chance(lead float64, at, left int64) float64 {
	deviation := f.volatilityAt(at) * math.Sqrt(float64(left)/minute)
	lead -= deviation * deviation / 2
	z := math.Abs(lead) / deviation
	sizes := f.pastMoves(at, min(max((left+minute/2)/minute, 1), longestHorizon))
	smaller, _ := slices.BinarySearch(sizes, z)
	within := (float64(smaller) + normalWeight*math.Erf(z/math.Sqrt2)) / float64(len(sizes)+normalWeight)
	return (1 + math.Copysign(within, lead)) / 2
}

// volatilityAt counts the minute in progress as one more, so that a jump is priced as soon as it is seen.
func (f *forecast) volatilityAt(at int64) float64 {
	start := at - at%minute
	if f.measuredAt != start {
		f.measuredAt, f.volatility = start, f.measure(f.movesBefore(start, volatilityMinutes))
	}
	opening := f.price(time.Unix(start, 0))
	if at == start || opening <= 0 {
		return f.volatility
	}
	move := math.Log(f.price(time.Unix(at, 0))/opening) / math.Sqrt(float64(at-start)/minute)
	return decay*f.volatility + (1-decay)*math.Abs(move)*math.Sqrt(math.Pi/2)
}

// movesBefore are the log returns of the minutes before a time, newest first, as far back as the path goes.
func (f *forecast) movesBefore(at, minutes int64) (moves []float64) {
	later := f.price(time.Unix(at, 0))
	for i := int64(1); i <= minutes; i++ {
		earlier := f.price(time.Unix(at-i*minute, 0))
		if earlier <= 0 || later <= 0 {
			break
		}
		moves, later = append(moves, math.Log(later/earlier)), earlier
	}
	return moves
}

// measure takes the mean size of moves, which one jump sways less than their mean square, and
// scales it to what would be a normal distribution's deviation.
func (f *forecast) measure(moves []float64) float64 {
	moves = moves[:min(len(moves), volatilityMinutes)]
	var sum, weights float64
	weight := 1.0
	for _, move := range moves {
		sum, weights, weight = sum+weight*math.Abs(move), weights+weight, weight*decay
	}
	return (sum*math.Sqrt(math.Pi/2) + weight*f.prior) / (weights + weight)
}

func (f *forecast) pastMoves(at, horizon int64) []float64 {
	if now := at - at%learnEvery; f.learnedAt != now {
		f.learnedAt, f.moves, f.samples = now, f.movesBefore(now, learnFrom/minute), map[int64][]float64{}
	}
	sizes, known := f.samples[horizon]
	if known {
		return sizes
	}
	// Nearly every window ends on a multiple of five minutes.
	for moves := f.moves; int64(len(moves)) > horizon+5; moves = moves[5:] {
		var move float64
		for _, one := range moves[:horizon] {
			move += one
		}
		sizes = append(sizes, math.Abs(move)/(f.measure(moves[horizon:])*math.Sqrt(float64(horizon))))
	}
	slices.Sort(sizes)
	f.samples[horizon] = sizes
	return sizes
}
