package dreamdex

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/sdk/tape"
)

var (
	orderPlaced    = poolInterface.Events["OrderPlaced"].ID
	orderFilled    = poolInterface.Events["OrderFilled"].ID
	orderRested    = poolInterface.Events["OrderRested"].ID
	orderCancelled = poolInterface.Events["OrderCancelled"].ID
)

// Fill is one trader's side of a trade. Its prices are Up's.
type Fill struct {
	Time   time.Time
	Market Market
	Trader common.Address
	// Bid is whether the trader bought Up or sold Down.
	Bid             bool
	Price, Quantity tape.Decimal
	// Mid is halfway between the house maker's best prices when the trader's order was placed. A missing
	// bid counts as 0 and a missing ask as 1. In an empty book it is the order's own price.
	Mid tape.Decimal
}

// OnFill calls fn for every fill of a trader other than the house maker, with the chain locked.
func (v *Venue) OnFill(fn func(Fill)) {
	v.chain.View(func(*somnia.System) { v.fillObservers = append(v.fillObservers, fn) })
}

// restingOrder is a trader's order in a book.
type restingOrder struct {
	ID     common.Hash
	Owner  common.Address
	Bid    bool
	Price  int64 // in thousandths
	Expiry int64
	Mid    tape.Decimal
}

func (m *market) dropExpiredOrders(now int64) {
	m.Resting = slices.DeleteFunc(m.Resting, func(o restingOrder) bool { return o.Expiry < now })
}

// noteOrders follows the orders that traders place and cancel, and their fills.
func (v *Venue) noteOrders(r *somnia.Receipt) {
	var fills []*types.Log // of the order that is being placed, whose own log comes after them
	for i, log := range r.Logs {
		m := v.byPool[log.Address]
		switch {
		case m == nil:
		case log.Topics[0] == orderFilled:
			fills = append(fills, log)
		case log.Topics[0] == orderCancelled:
			m.Resting = slices.DeleteFunc(m.Resting, func(o restingOrder) bool { return o.ID == log.Topics[1] })
		case log.Topics[0] == orderPlaced && (r.From != operator || len(fills) > 0):
			order := v.describeOrder(m, log, r.Time)
			for _, fill := range fills {
				v.noteFill(m, order, fill, r.Time)
			}
			fills = nil
			if rests := i+1 < len(r.Logs) && slices.Contains(r.Logs[i+1].Topics, orderRested); rests && order.Owner != houseMaker {
				m.Resting = append(m.Resting, order)
				v.scheduleTick(v.source.nextDue(r.Time.Unix()))
			}
		}
	}
}

func (v *Venue) describeOrder(m *market, placed *types.Log, at time.Time) restingOrder {
	order := must(poolABI.UnpackOrderPlacedEvent(placed)).PlacedOrder
	price := v.profile.thousandths(order.Price)
	bid, ask := price, price
	if shown := v.source.book(m, at); !shown.empty() {
		bid, ask = shown.best()
	}
	return restingOrder{
		ID: placed.Topics[1], Owner: order.Owner, Bid: order.IsBid, Price: price,
		Expiry: int64(order.ExpireTimestampNs / 1e9), Mid: decimal(bid+ask) / 2,
	}
}

func (v *Venue) noteFill(m *market, taker restingOrder, log *types.Log, at time.Time) {
	fill := must(poolABI.UnpackOrderFilledEvent(log))
	price, size := v.profile.thousandths(fill.FillPrice), v.profile.thousandths(fill.QuantityFilled)
	report := func(o restingOrder) {
		for _, fn := range v.fillObservers {
			fn(Fill{Time: at, Market: m.describe(), Trader: o.Owner, Bid: o.Bid, Price: decimal(price), Quantity: decimal(size), Mid: o.Mid})
		}
	}
	if taker.Owner == houseMaker {
		m.noteTaken(taker.Price, size)
	} else {
		report(taker)
	}
	maker := slices.IndexFunc(m.Resting, func(o restingOrder) bool { return o.ID == log.Topics[2] })
	if maker < 0 {
		m.noteTaken(price, size)
		return
	}
	report(m.Resting[maker])
	if fill.MakerRemainingQuantity.Sign() == 0 {
		m.Resting = slices.Delete(m.Resting, maker, maker+1)
	}
}

func decimal(thousandths int64) tape.Decimal { return tape.Decimal(thousandths) * (tape.One / par) }

// thousandths converts from the collateral's own units, rounding down.
func (p *profile) thousandths(amount *big.Int) int64 {
	return new(big.Int).Div(amount, new(big.Int).SetUint64(p.milli())).Int64()
}
