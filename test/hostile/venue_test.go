package hostile

import (
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"pgregory.net/rapid"

	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// This file has what other traders, the venue and the chain do.

// The venue's kinds of order. A bid for Down is how a trader without tokens offers Up.
const bidUp, offerUp uint8 = 0, 2

func (m *machine) quote(t *rapid.T) {
	index, kind := rapid.IntRange(0, 1).Draw(t, "series"), oneOf(t, "kind", offerUp, bidUp)
	price, quantity := oneOf(t, "price", prices...), oneOf(t, "quantity", 10.0, 3, 100)
	m.both(func(w *world) {
		if market, open := w.market(index); open {
			w.placeAsTrader(market, kind, price, quantity, 1)
		}
	})
}

// dust fills a book with tiny orders ahead of a large one, just before the hub wakes its agents for a new window.
func (m *machine) dust(t *rapid.T) {
	index, count := rapid.IntRange(0, 1).Draw(t, "series"), oneOf(t, "orders", 20, 200)
	m.both(func(w *world) {
		w.until(w.Now().Truncate(5 * time.Minute).Add(5*time.Minute + 12*time.Second))
		if market, open := w.market(index); open {
			w.placeAsTrader(market, bidUp, 0.28, 100, 1)
			w.placeAsTrader(market, offerUp, 0.3, 100, 1)
			w.placeAsTrader(market, offerUp, 0.299, 0.001, count)
		}
	})
}

// placeAsTrader places equal limit orders in one block, priced in Up terms. The pool may refuse them.
func (w *world) placeAsTrader(market dreamdex.Market, kind uint8, price, quantity float64, count int) {
	cash := w.Cash(quantity * float64(count))
	rig.Must(0, w.Venue().Mint(trader, cash))
	lapse := uint64(market.Expiry.Add(-time.Second).UnixNano())
	order := rig.PoolABI.PackPlaceBinaryOrder(kind, w.Cash(price), w.Cash(quantity), lapse, 0, 0, common.Address{}, new(big.Int), 0)
	w.Send(trader, w.Venue().Addresses().Collateral, nil, rig.TokenABI.PackApprove(market.Pool, cash))
	rig.Must(0, w.Chain().Do(func(s *somnia.System) error {
		for range count {
			rig.Must(s.Send(somnia.Msg{From: trader, To: &market.Pool, Data: order}))
		}
		return nil
	}))
}

// sweep removes the honest agent's lapsed orders, as anyone may.
func (m *machine) sweep(*rapid.T) {
	m.both(func(w *world) {
		w.untilLapse()
		for _, stake := range w.account.Stakes[max(len(w.account.Stakes)-2, 0):] {
			for _, placed := range stake.Orders {
				if int64(placed.ExpireTimestampNs) <= w.Now().UnixNano() {
					w.Try(trader, stake.Pool, nil, rig.PoolABI.PackCancelExpiredOrders([]*big.Int{placed.OrderId}))
				}
			}
		}
	})
}

// venueFault turns a fault on, or off if it is on.
func (m *machine) venueFault(t *rapid.T) {
	fault := oneOf(t, "fault", "voids=0.5", "silent-oracle", "stalled-series=BTC/5m", "skipped-windows=0.5", "late-markets=30s",
		"late-oracle=30s", "unanswered=0.5", "foreign-venue", "cancels-revert-unknown", "orders-revert-empty")
	name, _, _ := strings.Cut(fault, "=")
	m.both(func(w *world) {
		if w.faults[name] {
			w.Fault(name + "=off")
			delete(w.faults, name)
		} else {
			w.Fault(fault)
			w.faults[name] = true
		}
	})
}

func (m *machine) feeSpike(t *rapid.T) {
	gwei, span := oneOf(t, "gwei", 96, 24, 768), oneOf(t, "for", 10*time.Minute, 90*time.Minute)
	m.both(func(w *world) {
		w.Fault(fmt.Sprint("base-fee=", gwei))
		w.Advance(span)
		w.Fault("base-fee=off")
		w.Advance(spikeRecovery)
	})
}

// longLogs simulates a stranger's own venue listing markets with very long questions.
func (m *machine) longLogs(t *rapid.T) {
	count := oneOf(t, "logs", 1, 10)
	topics := []common.Hash{rig.Topic(&venue.BinaryModuleMetaData, "MarketCreated"), {31: 1}, {31: 2}, {31: 3}}
	m.both(func(w *world) {
		rig.Must(0, w.Chain().Do(func(s *somnia.System) error {
			for range count {
				s.Emit(w.Venue().Addresses().Module, topics, make([]byte, 100_000))
			}
			return nil
		}))
	})
}
