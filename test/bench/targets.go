package bench

import "math"

// Target is a figure that Vane must reach.
type Target struct {
	Claim string
	// Cases names the results that Figure takes, in order.
	Cases       []string
	Figure      func(p ...Period) float64
	Least, Most float64
}

const unbounded = math.MaxFloat64

func overhead(p ...Period) float64 { return float64(p[0].Overhead) }

func overheadRatio(p ...Period) float64 { return float64(p[0].Overhead) / float64(p[1].Overhead) }

func allInRatio(p ...Period) float64 { return float64(p[0].AllIn()) / float64(p[1].AllIn()) }

func perExtraMarket(p ...Period) float64 {
	return (float64(p[0].Overhead) - float64(p[1].Overhead)) / (p[0].Markets - p[1].Markets)
}

func of(cases ...string) []string { return cases }

// Targets lists what the benchmark must show. Two runs that should cost the same may differ by a hundredth or two,
// since they do not win the same windows.
var Targets = []Target{
	{"baseline's overhead over Vane's, shannon", of("baseline/shannon", "vane/shannon"), overheadRatio, 7, unbounded},
	{"overhead of one agent, shannon", of("vane/shannon"), overhead, 0, 506_000},
	{"baseline's whole gas over Vane's, shannon", of("baseline/shannon", "vane/shannon"), allInRatio, 3.3, unbounded},
	{"baseline's overhead over Vane's, mainnet", of("baseline/mainnet", "vane/mainnet"), overheadRatio, 2.4, unbounded},
	{"overhead of each of 100 agents", of("vane/shannon/100-agents"), overhead, 0, 118_000},
	{"overhead of an extra foreign market", of("vane/shannon/foreign-10x", "vane/shannon/foreign-1x"), perExtraMarket, 0, 1_000},
	{"coins a day when disarmed", of("vane/shannon/disarmed"), func(p ...Period) float64 { return p[0].CoinsADay }, 0, 0},
	{"baseline's whole gas over listening, shannon", of("baseline/shannon", "vane/shannon/listening"), allInRatio, 1, unbounded},
	{"baseline's whole gas over listening, mainnet", of("baseline/mainnet", "vane/mainnet/listening"), allInRatio, 1, unbounded},
	{"baseline's overhead over listening, mainnet", of("baseline/mainnet", "vane/mainnet/listening"), overheadRatio, 1, unbounded},
	{"seconds to serve 1,000 agents", of("vane/shannon/1000-agents-an-hour"), func(p ...Period) float64 { return p[0].Slowest }, 0, 10},
	{"share of windows in which one of 1,000 is last", of("vane/shannon/1000-agents-an-hour"), func(p ...Period) float64 { return p[0].OftenLast }, 0, 0.5},
	{"overhead among 1,000 over among 100", of("vane/shannon/1000-agents-an-hour", "vane/shannon/100-agents-an-hour"), overheadRatio, 0, 1.02},
	{"overhead on day 30 over day 2", of("vane/shannon/day-30", "vane/shannon"), overheadRatio, 0, 1.02},
	{"overhead beside 1,000 asleep over beside one", of("vane/shannon/among-1000-asleep", "vane/shannon/among-1-asleep"), overheadRatio, 0, 1.02},
}
