package dreamdex

import (
	"encoding/binary"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/sdk/tape"
)

// Market describes a market that is trading.
type Market struct {
	ID            common.Hash
	VenueID       common.Hash
	Pool          common.Address
	Asset         string
	Window        time.Duration
	Start, Expiry time.Time
	// Line is the price that Up must reach, with 18 decimals.
	Line *big.Int
	// Number is the market's id as a number, and Recorded the number that it had on a tape, if any.
	Number, Recorded uint64
	// Covered is how long the market has had an order book from a tape, and FirstBook when the first came.
	Covered   time.Duration
	FirstBook time.Time
}

// Series is the market's asset and window.
func (m Market) Series() tape.Series { return tape.Series{Asset: m.Asset, Window: m.Window} }

// market is the driver's record of a market, from when it is planned until its pool is released.
type market struct {
	Asset                  string
	Window, Opening, Start int64
	Foreign                bool
	// Rand makes the market's random choices. Two markets for one series and window share it, as they
	// share their question. Its JSON key is fixed by saved devnets.
	Rand keyedRand `json:"Dice"`

	ID         uint64
	VenueID    common.Hash
	Pool       common.Address
	Line       price
	Tick       int64 // in thousandths
	VoidPolicy uint8

	// Stub is for a market that a lean venue does not run. Creator is whose pool it holds.
	Stub    bool           `json:",omitempty"`
	Creator common.Address `json:",omitzero"`
	// Traders have placed orders in it.
	Traders []common.Address `json:",omitempty"`
	// Recorded is set for a market from a tape, whose strike stands in for Line.
	Recorded *recording `json:",omitempty"`

	Quoted   book           // the house maker's orders on the chain
	QuotedAt int64          // the second in which it placed them; 0 if it has none
	Taken    []level        // how much traders have taken from each of its orders
	Resting  []restingOrder // other traders' orders

	RetryAt int64 // when next to try to release the pool

	best   quote // the simulated quote of the second bestAt, kept only to save work
	bestAt int64
}

// line has 18 decimals.
func (m *market) line() *big.Int {
	if m.Recorded != nil {
		return m.Recorded.Strike.Units(18)
	}
	return m.Line.wad()
}

// minimumSize is the smallest order, in thousandths.
func (m *market) minimumSize() int64 {
	if m.Tick > 1 {
		return par
	}
	return 1
}

func (m *market) expiry() int64 { return m.Opening + m.Window }

func (m *market) id() (id common.Hash) {
	binary.BigEndian.PutUint64(id[24:], m.ID)
	return id
}

func (m *market) describe() Market {
	described := Market{
		ID: m.id(), VenueID: m.VenueID, Pool: m.Pool, Asset: m.Asset, Line: m.line(), Number: m.ID,
		Window: time.Duration(m.Window) * time.Second, Start: time.Unix(m.Start, 0).UTC(), Expiry: time.Unix(m.expiry(), 0).UTC(),
	}
	if r := m.Recorded; r != nil {
		described.Recorded, described.Covered, described.FirstBook = r.ID, r.coveredUntil(r.Expiry), r.FirstBook
	}
	return described
}

func describeAll(markets []*market) (described []Market) {
	for _, m := range markets {
		if !m.Stub {
			described = append(described, m.describe())
		}
	}
	return described
}

// extract removes the markets that match from a list and returns them. Both keep their order.
func extract(list *[]*market, match func(*market) bool) (taken []*market) {
	kept := (*list)[:0]
	for _, m := range *list {
		if match(m) {
			taken = append(taken, m)
		} else {
			kept = append(kept, m)
		}
	}
	*list = kept
	return taken
}
