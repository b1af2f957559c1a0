package dreamdex

import (
	"encoding/binary"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// Market describes a market that is trading.
type Market struct {
	ID      common.Hash
	VenueID common.Hash
	Pool    common.Address
	Asset   string
	Window  time.Duration
	Expiry  time.Time
	// Line is the price that Up must reach, with 18 decimals.
	Line *big.Int
}

// market is the driver's record of a market, from when it is planned until its pool is released.
type market struct {
	Asset                  string
	Window, Opening, Start int64
	Foreign                bool
	// Dice decide the market's fate. Two markets for one series and window share them, as they
	// share their question.
	Dice dice

	ID         uint64
	VenueID    common.Hash
	Pool       common.Address
	Line       price
	Tick       int64 // in thousandths
	VoidPolicy uint8

	QuotedAt int64          // the second of the house's quotes; 0 if it has none
	Resting  []restingOrder // other traders' orders

	RetryAt int64 // when next to try to release the pool
}

func (m *market) expiry() int64 { return m.Opening + m.Window }

func (m *market) id() (id common.Hash) {
	binary.BigEndian.PutUint64(id[24:], m.ID)
	return id
}

func (m *market) describe() Market {
	return Market{
		ID: m.id(), VenueID: m.VenueID, Pool: m.Pool, Asset: m.Asset, Line: m.Line.wad(),
		Window: time.Duration(m.Window) * time.Second, Expiry: time.Unix(m.expiry(), 0).UTC(),
	}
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
