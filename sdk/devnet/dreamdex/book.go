package dreamdex

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// par is a price of 1, or one contract. Prices and sizes in a book are in thousandths.
const par = 1000

// level is the house maker's order at one price.
type level struct {
	Price, Size int64
	// Since is when the order was placed, in Unix milliseconds. It tells a new order from the one that it replaced.
	Since int64
}

func (l level) sameOrder(other level) bool { return l.Price == other.Price && l.Since == other.Since }

// book is an order book: the house maker's orders in one market, each side with its best price first.
type book struct{ Bids, Asks []level }

func (b book) empty() bool { return len(b.Bids)+len(b.Asks) == 0 }

func (b book) equal(other book) bool {
	return slices.Equal(b.Bids, other.Bids) && slices.Equal(b.Asks, other.Asks)
}

// best counts a missing bid as 0 and a missing ask as 1, which is where they would lie.
func (b book) best() (bid, ask int64) {
	bid, ask = 0, par
	if len(b.Bids) > 0 {
		bid = b.Bids[0].Price
	}
	if len(b.Asks) > 0 {
		ask = b.Asks[0].Price
	}
	return bid, ask
}

// crosses reports whether the book would trade with a resting order.
func (b book) crosses(o restingOrder) bool {
	bid, ask := b.best()
	return o.Bid && o.Price >= ask || !o.Bid && o.Price <= bid
}

func tradable(price int64) bool { return price > 0 && price < par }

// offered is the source's order book, widened by the wider-spread fault, less what traders have taken from it.
func (v *Venue) offered(m *market, at time.Time) book {
	full := v.source.book(m, at)
	widening := m.Tick * ((int64(v.faults.widerSpread*par+0.5) + 2*m.Tick - 1) / (2 * m.Tick))
	side := func(levels []level, shift int64) (left []level) {
		for _, l := range levels {
			l.Price += shift
			if i := slices.IndexFunc(m.Taken, l.sameOrder); i >= 0 {
				l.Size -= m.Taken[i].Size
			}
			if tradable(l.Price) && l.Size >= m.minimumSize() {
				left = append(left, l)
			}
		}
		return left
	}
	return book{side(full.Bids, -widening), side(full.Asks, widening)}
}

// noteTaken records a fill of the house maker's order at a price.
func (m *market) noteTaken(price, size int64) {
	for _, side := range []*[]level{&m.Quoted.Bids, &m.Quoted.Asks} {
		i := slices.IndexFunc(*side, func(l level) bool { return l.Price == price })
		if i < 0 {
			continue
		}
		order := &(*side)[i]
		taken := level{Price: price, Size: size, Since: order.Since}
		if earlier := slices.IndexFunc(m.Taken, taken.sameOrder); earlier >= 0 {
			taken.Size += m.Taken[earlier].Size
		}
		m.Taken = append(slices.DeleteFunc(m.Taken, func(l level) bool { return l.Price == price }), taken)
		if order.Size -= size; order.Size <= 0 {
			*side = slices.Delete(*side, i, i+1)
		}
	}
}

var poolInterface = must(venue.BinaryPoolMetaData.ParseABI())

// bookCalls are the selectors of the calls whose outcome depends on the house maker's quotes.
var bookCalls = func() map[[4]byte]bool {
	selectors := map[[4]byte]bool{}
	for _, name := range []string{"placeBinaryOrder", "getBookLevels", "getAllOpenOrdersOffChain", "booksEmpty"} {
		selectors[[4]byte(poolInterface.Methods[name].ID)] = true
	}
	return selectors
}()

// bookWatcher puts the house maker's quotes on the chain when somebody is about to use a book. To
// every trader it looks as if all books were always up to date.
type bookWatcher struct{ *Venue }

func (w bookWatcher) Stale(s *somnia.System, pool common.Address, input []byte) bool {
	if len(input) < 4 || !bookCalls[[4]byte(input)] {
		return false
	}
	m := w.byPool[pool]
	if w.isLean() {
		w.lean.reads[w.bookReadPoint(m, s.Now())] = true
	}
	return w.quotesAreStale(m, s.Now())
}

func (v *Venue) quotesAreStale(m *market, now time.Time) bool {
	offered := v.offered(m, now)
	if offered.empty() {
		return m.QuotedAt != 0
	}
	return !offered.equal(m.Quoted)
}

func (w bookWatcher) Refresh(s *somnia.System, pool common.Address) { w.quote(w.byPool[pool], s.Now()) }

// quote replaces the house maker's orders with those that it now offers. They trade with any resting order that they cross.
func (v *Venue) quote(m *market, now time.Time) {
	offered := v.offered(m, now)
	if offered.empty() {
		v.pullQuotes(m)
		return
	}
	m.Quoted, m.QuotedAt = offered, now.Unix()
	// An order that lasts to the very expiry could not be cancelled until the market has its result.
	expiry := uint64(m.expiry())*1e9 - 1
	if v.isLean() {
		pool := v.storageOf(m.Pool)
		if pool.removeQuotes(); !slices.ContainsFunc(m.Resting, offered.crosses) {
			pool.placeQuotes(offered, expiry)
			return
		}
	}
	v.operate(houseMaker, makerABI.PackQuote(m.Pool, v.inUnits(offered.Bids), v.inUnits(offered.Asks), expiry))
}

func (v *Venue) inUnits(levels []level) []venue.BookLevel {
	converted := make([]venue.BookLevel, len(levels))
	for i, l := range levels {
		converted[i] = venue.BookLevel{Price: v.profile.amount(l.Price), Quantity: v.profile.amount(l.Size)}
	}
	return converted
}

func (v *Venue) pullQuotes(m *market) {
	if m.QuotedAt == 0 {
		return
	}
	if m.Quoted, m.QuotedAt = (book{}), 0; v.isLean() {
		v.storageOf(m.Pool).removeQuotes()
	} else {
		v.operate(houseMaker, makerABI.PackQuote(m.Pool, nil, nil, 0))
	}
}

// take sends the house maker's immediate-or-cancel order.
func (v *Venue) take(m *market, kind uint8, limit, size int64) {
	v.system.SetStorage(v.profile.Collateral, entry(allowancesSlot, padded(houseMaker), padded(m.Pool)), common.MaxHash)
	// The pool refuses the order if those that it would meet have just expired, and then nothing should fill.
	_, _ = v.system.Exec(houseMaker, m.Pool, poolABI.PackPlaceBinaryOrder(
		kind, v.profile.amount(limit), v.profile.amount(size), uint64(m.expiry())*1e9, immediateOrCancel, 0, common.Address{}, new(big.Int), 0))
}

func (v *Venue) watchPool(m *market) {
	if !m.Stub {
		v.byPool[m.Pool] = m
		v.system.Watch(m.Pool, bookWatcher{v})
	}
}

func (v *Venue) unwatchPool(m *market) {
	v.pullQuotes(m)
	m.Resting, m.Taken = nil, nil
	delete(v.byPool, m.Pool)
	v.system.Watch(m.Pool, nil)
}
