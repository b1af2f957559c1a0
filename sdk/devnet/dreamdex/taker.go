package dreamdex

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/sdk/devnet/somnia"
)

var (
	orderRested    = poolInterface.Events["OrderRested"].ID
	orderCancelled = poolInterface.Events["OrderCancelled"].ID
)

// restingOrder is a trader's order that the house keeps an eye on. It may have filled since.
type restingOrder struct {
	ID     common.Hash
	Bid    bool
	Price  int64 // in thousandths
	Expiry int64
}

// noteOrders follows the orders that traders rest and cancel.
func (v *Venue) noteOrders(r *somnia.Receipt) {
	if r.From == operator {
		return
	}
	for i, log := range r.Logs {
		m := v.byPool[log.Address]
		switch {
		case m == nil:
		case log.Topics[0] == orderRested:
			order := must(poolABI.UnpackOrderPlacedEvent(r.Logs[i-1])).PlacedOrder
			m.Resting = append(m.Resting, restingOrder{
				ID: log.Topics[1], Bid: order.IsBid, Price: int64(order.Price.Uint64() / v.profile.milli()),
				Expiry: int64(order.ExpireTimestampNs / 1e9),
			})
			v.bookTick(r.Time.Unix() + 1)
		case log.Topics[0] == orderCancelled:
			m.Resting = slices.DeleteFunc(m.Resting, func(o restingOrder) bool { return o.ID == log.Topics[1] })
		}
	}
}

// nextLook is the next second, for as long as any trader's order rests.
func (v *Venue) nextLook(now int64) int64 {
	if slices.ContainsFunc(v.state.Open, func(m *market) bool { return len(m.Resting) > 0 }) {
		return now + 1
	}
	return never
}

// takeStaleOrders fills each resting order in the first second in which the fair value has passed it.
func (v *Venue) takeStaleOrders(now int64) {
	for _, m := range v.state.Open {
		m.Resting = slices.DeleteFunc(m.Resting, func(o restingOrder) bool { return o.Expiry < now })
		if len(m.Resting) > 0 && v.makes(m, v.system.Now()) {
			fair := 1000 * v.prices.fair(m, now)
			v.takeSide(m, true, func(price int64) bool { return float64(price) > fair })
			v.takeSide(m, false, func(price int64) bool { return float64(price) < fair })
		}
	}
}

func (v *Venue) takeSide(m *market, bids bool, stale func(price int64) bool) {
	var prices []int64
	m.Resting = slices.DeleteFunc(m.Resting, func(o restingOrder) bool {
		taken := o.Bid == bids && stale(o.Price)
		if taken {
			prices = append(prices, o.Price)
		}
		return taken
	})
	if len(prices) == 0 {
		return
	}
	limit := slices.Max(prices)
	if bids {
		limit = slices.Min(prices)
	}
	m.QuotedAt = 0
	v.operate(houseMaker, makerABI.PackTake(m.Pool, bids, v.profile.amount(limit)))
}
