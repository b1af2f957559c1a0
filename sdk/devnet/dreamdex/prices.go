package dreamdex

import (
	"math"
	"math/big"
	"math/bits"
	"time"
)

// PriceSource is the path of the prices that markets settle on.
//
// The venue asks only for whole seconds, and at most [MakerLead] ahead of the chain. It
// rounds to a quarter of a cent, so prices should be in the hundreds at least. The house maker
// values a market as if the price were a driftless random walk, with the volatility of the last
// minutes and the tails of the last days. A path that stands still between candles, or moves in
// straight lines, is no such walk and can be beaten: fill the seconds between candles with noise.
type PriceSource interface {
	// Price is the price of "BTC" or "ETH" in dollars, or 0 for a time before the path begins.
	Price(asset string, at time.Time) float64
}

// price is in quarters of a cent, the finest step seen in a real market's line.
type price int64

const (
	cent   price = 4
	dollar price = 100 * cent
)

func (p price) dollars() float64 { return float64(p) / float64(dollar) }

// wad is the price with 18 decimals.
func (p price) wad() *big.Int {
	wad := big.NewInt(int64(p))
	return wad.Mul(wad, big.NewInt(1e18/int64(dollar)))
}

// walk is an asset's seeded path: a geometric Brownian motion with no drift.
type walk struct {
	random     keyedRand
	start      float64
	volatility float64 // of one second's log return
	// draws holds the last draw at each depth of halving, since nearby seconds share nearly all of theirs.
	draws [walkDepth + 1]draw
}

// walkDepth makes a path 34 years long.
const walkDepth = 30

type draw struct {
	second int64
	normal float64
}

func (w *walk) normal(second int64) float64 {
	last := &w.draws[bits.TrailingZeros64(uint64(second))]
	if last.second != second {
		*last = draw{second, w.random.with(second).normal()}
	}
	return last.normal
}

// at is the price after some seconds. The path is built by halving: its value in the middle of a
// span is drawn given both ends, so any second can be read without the ones before it.
func (w *walk) at(elapsed int64) float64 {
	const span = 1 << walkDepth
	spread := math.Sqrt(span)
	from, left, right := int64(0), 0.0, spread*w.normal(span)
	spread /= 2
	for half := int64(span / 2); half > 0 && from != elapsed; half /= 2 {
		middle := (left+right)/2 + spread*w.normal(from+half)
		if elapsed >= from+half {
			from, left = from+half, middle
		} else {
			right = middle
		}
		spread /= math.Sqrt2
	}
	return w.start * math.Exp(w.volatility*left-w.volatility*w.volatility*float64(elapsed)/2)
}

// prices reads the path, and values markets from its past.
type prices struct {
	source  PriceSource // nil for the walks
	genesis int64
	assets  map[string]*assetPrices
}

type assetPrices struct {
	walk
	lastTime int64
	last     price
	forecast *forecast // of a source's path
}

func newPrices(source PriceSource, seed keyedRand, genesis int64) *prices {
	perSecond := 1 / math.Sqrt(365*day)
	seed = seed.with(forWalk)
	// The longest window may have opened a day before the chain began.
	return &prices{source, genesis - day, map[string]*assetPrices{
		"BTC": {walk: walk{random: seed.named("BTC"), start: 80_000, volatility: 0.45 * perSecond}},
		"ETH": {walk: walk{random: seed.named("ETH"), start: 2_400, volatility: 0.60 * perSecond}},
	}}
}

func (p *prices) spot(asset string, at int64) price {
	a := p.assets[asset]
	if a.lastTime != at {
		var dollars float64
		if p.source == nil {
			dollars = a.at(at - p.genesis)
		} else {
			dollars = p.source.Price(asset, time.Unix(at, 0))
		}
		a.lastTime, a.last = at, max(price(math.Round(dollars*float64(dollar))), 1)
	}
	return a.last
}

// fair is the chance that a market pays Up, given the path up to a time before its expiry.
func (p *prices) fair(m *market, at int64) float64 {
	a := p.assets[m.Asset]
	// A close that rounds to the line wins.
	lead := math.Log(float64(p.spot(m.Asset, at)) / (float64(m.Line) - 0.5))
	if p.source == nil {
		deviation := a.volatility * math.Sqrt(float64(m.expiry()-at))
		return math.Erfc((deviation/2-lead/deviation)/math.Sqrt2) / 2
	}
	if a.forecast == nil {
		a.forecast = &forecast{
			price: func(at time.Time) float64 { return p.source.Price(m.Asset, at) },
			prior: a.volatility * math.Sqrt(minute),
		}
	}
	return a.forecast.chance(lead, at, m.expiry()-at)
}
