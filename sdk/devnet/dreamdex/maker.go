package dreamdex

import (
	"math"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet/somnia"
)

var poolInterface = must(venue.BinaryPoolMetaData.ParseABI())

// bookCalls are the selectors of the calls whose outcome depends on the house's quotes.
var bookCalls = func() map[[4]byte]bool {
	selectors := map[[4]byte]bool{}
	for _, name := range []string{"placeBinaryOrder", "getBookLevels", "getAllOpenOrdersOffChain", "booksEmpty"} {
		selectors[[4]byte(poolInterface.Methods[name].ID)] = true
	}
	return selectors
}()

// maker brings the house's quotes up to date when somebody is about to use a book. To every
// trader it looks as if it requoted all books every second.
type maker struct{ *Venue }

func (k maker) Stale(s *somnia.System, pool common.Address, input []byte) bool {
	if len(input) < 4 || !bookCalls[[4]byte(input)] {
		return false
	}
	m := k.byPool[pool]
	if now := s.Now(); k.makes(m, now) {
		return m.QuotedAt != now.Unix()
	}
	return m.QuotedAt != 0
}

func (k maker) Refresh(s *somnia.System, pool common.Address) {
	m, now := k.byPool[pool], s.Now()
	if !k.makes(m, now) {
		k.pullQuotes(m)
		return
	}
	m.QuotedAt = now.Unix()
	bid, ask := k.bestQuotes(m, m.QuotedAt)
	k.operate(houseMaker, makerABI.PackQuote(pool, k.ladder(m, bid, -1), k.ladder(m, ask, 1), uint64(m.expiry()-1)*1e9))
}

func (v *Venue) watchPool(m *market) {
	v.byPool[m.Pool] = m
	v.system.Watch(m.Pool, maker{v})
}

func (v *Venue) unwatchPool(m *market) {
	v.pullQuotes(m)
	m.Resting = nil
	delete(v.byPool, m.Pool)
	v.system.Watch(m.Pool, nil)
}

func (v *Venue) pullQuotes(m *market) {
	if m.QuotedAt != 0 {
		m.QuotedAt = 0
		v.operate(houseMaker, makerABI.PackQuote(m.Pool, nil, nil, 0))
	}
}

// makes reports whether the house is in a market: from a few seconds in until a second before expiry.
func (v *Venue) makes(m *market, at time.Time) bool {
	if at.Unix() >= m.expiry()-1 || m.Dice.with(forAbsence).chance(v.faults.emptyBooks) {
		return false
	}
	var delay int64
	switch arrival := m.Dice.with(forArrival); {
	case v.faults.makerDelay != nil:
		delay = v.faults.makerDelay.Milliseconds()
	case m.Window == minute:
		delay = arrival.between(14_000, 20_000)
	default:
		delay = arrival.between(5_500, 10_000)
	}
	return at.UnixMilli() >= m.Start*1000+delay
}

// bestQuotes are the house's best prices in thousandths, rounded away from the fair value. Either
// may be out of the tradable range, which leaves a decided window with one side.
func (v *Venue) bestQuotes(m *market, at int64) (bid, ask int64) {
	fair, half, tick := 1000*v.prices.fair(m, at), v.profile.halfSpread, float64(m.Tick)
	return m.Tick * int64(math.Floor((fair-half)/tick)), m.Tick * int64(math.Ceil((fair+half)/tick))
}

func tradable(thousandths int64) bool { return thousandths > 0 && thousandths < 1000 }

// ladder is one side of the book, from its best price downwards (-1) or upwards (1).
func (v *Venue) ladder(m *market, best, direction int64) (levels []venue.BookLevel) {
	depth := float64(max(v.faults.bookDepth, 1))
	if m.Window >= 15*minute {
		depth *= v.profile.longDepth
	}
	for _, r := range v.profile.ladder {
		ticks := (r.behind + m.Tick - 1) / m.Tick
		if at := best + direction*ticks*m.Tick; tradable(at) {
			levels = append(levels, venue.BookLevel{
				Price: v.profile.amount(at), Quantity: v.profile.amount(int64(1000 * depth * r.contracts)),
			})
		}
	}
	return levels
}
