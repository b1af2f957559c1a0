package dreamdex

import (
	"math"
	"slices"
	"time"
)

const (
	// MakerLead is how far ahead of the price feed the simulated house maker sees. Fresh quotes on
	// mainnet fit the feed's value of about this much later.
	MakerLead = 2 * time.Second
	// requoteEvery is the house maker's cycle, in seconds.
	requoteEvery = 5
	// wholeBook is more contracts than any order book holds, in thousandths.
	wholeBook = 1e15 * par
)

// SpreadModel gives the house maker's spread: Floor, plus Slope times the normal density at the
// quantile of the fair value, and at most Cap. So it is widest at even odds.
type SpreadModel struct {
	Floor, Slope, Cap float64
	// Widens divides the slope by the square root of the seconds left.
	Widens bool
}

// At is the spread around a fair value, with some time left.
func (s SpreadModel) At(fair float64, left time.Duration) float64 {
	quantile := math.Sqrt2 * math.Erfinv(2*fair-1)
	density := math.Exp(-quantile*quantile/2) / math.Sqrt(2*math.Pi)
	if s.Widens {
		density /= math.Sqrt(left.Seconds())
	}
	return min(s.Floor+s.Slope*density, s.Cap)
}

// quote is the house maker's best prices in thousandths, and the second in which it chose them.
// Either may be out of the tradable range, which leaves the book with one side.
type quote struct{ bid, ask, since int64 }

func (s simulation) book(m *market, at time.Time) book {
	if !s.isQuoting(m, at) {
		return book{}
	}
	q := s.bestQuotes(m, at.Unix())
	return book{Bids: s.ladder(m, q.bid, -1, q.since), Asks: s.ladder(m, q.ask, 1, q.since)}
}

// isQuoting reports whether the house maker is in a market: from a few seconds in until a second before expiry.
func (s simulation) isQuoting(m *market, at time.Time) bool {
	if at.Unix() >= m.expiry()-1 || m.Rand.with(forEmptyBook).chance(s.faults.emptyBooks) {
		return false
	}
	var delay int64
	switch arrival := m.Rand.with(forMakerDelay); {
	case s.faults.makerDelay != nil:
		delay = s.faults.makerDelay.Milliseconds()
	case m.Window == minute:
		delay = arrival.between(14_000, 20_000)
	default:
		delay = arrival.between(5_500, 10_000)
	}
	return at.UnixMilli() >= m.Start*1000+delay
}

// fairValue is the chance of Up in thousandths, as the house maker sees it in some second.
func (s simulation) fairValue(m *market, at int64) float64 {
	return par * s.prices.fair(m, min(at+int64(MakerLead.Seconds()), m.expiry()-1))
}

// bestQuotes are those in force in some second. The house maker requotes once a cycle, and at once
// if the fair value leaves its spread, so that no trader can ever buy from it below the fair value.
func (s simulation) bestQuotes(m *market, at int64) quote {
	if m.bestAt == at {
		return m.best
	}
	cycle := at - at%requoteEvery
	if m.bestAt < cycle || m.bestAt > at {
		m.best, m.bestAt = s.quoteAround(m, s.fairValue(m, cycle), cycle), cycle
	}
	for m.bestAt < at {
		m.bestAt++
		if fair := s.fairValue(m, m.bestAt); fair < float64(m.best.bid) || fair > float64(m.best.ask) {
			m.best = s.quoteAround(m, fair, m.bestAt)
		}
	}
	return m.best
}

// quoteAround rounds away from the fair value. The real maker never prices an outcome as certain.
func (s simulation) quoteAround(m *market, fair float64, at int64) quote {
	fair = min(max(fair, 0.5), par-0.5)
	half, tick := par*s.profile.spread.At(fair/par, time.Duration(m.expiry()-at)*time.Second)/2, float64(m.Tick)
	return quote{m.Tick * int64(math.Floor((fair-half)/tick)), m.Tick * int64(math.Ceil((fair+half)/tick)), at}
}

// ladder is one side of the book, from its best price downwards (-1) or upwards (1).
func (s simulation) ladder(m *market, best, direction, since int64) (levels []level) {
	depth := float64(max(s.faults.bookDepth, 1))
	if m.Window >= 15*minute {
		depth *= s.profile.longDepth
	}
	for _, r := range s.profile.ladder {
		ticks := (r.behind + m.Tick - 1) / m.Tick
		if price := best + direction*ticks*m.Tick; tradable(price) {
			levels = append(levels, level{Price: price, Size: int64(par * depth * r.contracts), Since: 1000 * since})
		}
	}
	return levels
}

// takeStaleOrders fills each resting order in the first second in which the fair value has passed it.
func (s simulation) takeStaleOrders(now int64) {
	for _, m := range s.state.Open {
		m.dropExpiredOrders(now)
		if len(m.Resting) > 0 && s.isQuoting(m, s.system.Now()) {
			fair := s.fairValue(m, now)
			s.takeSide(m, true, func(price int64) bool { return float64(price) > fair })
			s.takeSide(m, false, func(price int64) bool { return float64(price) < fair })
		}
	}
}

func (s simulation) takeSide(m *market, bids bool, stale func(price int64) bool) {
	var prices []int64
	for _, o := range m.Resting {
		if o.Bid == bids && stale(o.Price) {
			prices = append(prices, o.Price)
		}
	}
	if len(prices) == 0 {
		return
	}
	kind, limit := buyYes, slices.Max(prices)
	if bids {
		kind, limit = buyNo, slices.Min(prices)
	}
	if s.pullQuotes(m); s.isLean() {
		s.take(m, kind, limit, wholeBook)
	} else {
		s.operate(houseMaker, makerABI.PackTake(m.Pool, bids, s.profile.amount(limit)))
	}
	m.Resting = slices.DeleteFunc(m.Resting, func(o restingOrder) bool { return o.Bid == bids && stale(o.Price) })
}
