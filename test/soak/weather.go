package main

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/test/rig"
)

const day = 24 * time.Hour

// climate is in force from the first block to the last.
var climate = []string{
	"drop-wakes=0.5", "late-wakes=3s", "reorder-wakes=0.3",
	"voids=0.03", "unanswered=0.01", "empty-books=0.05", "book-depth=10",
}

// span is a stretch of chain time.
type span struct{ from, to time.Time }

// weather adds each day's episodes to the climate.
type weather struct {
	*rig.Rig
	dice *rand.Rand
	// blackouts are the episodes during which a taker may be unable to trade at all.
	blackouts []span
	topUps    int
	drained   bool
}

// passDay runs a day in which each episode comes once, in a seeded order and at a seeded moment.
func (w *weather) passDay(fleet []*member) {
	episodes := []func(){w.oracleOutage, w.venueChange, w.feeSpike, w.coldState, func() { w.runDry(fleet) }}
	slot := day / time.Duration(len(episodes))
	for _, i := range w.dice.Perm(len(episodes)) {
		end := w.Now().Add(slot)
		w.Advance(w.between(10*time.Minute, 3*time.Hour))
		episodes[i]()
		w.Advance(end.Sub(w.Now()))
	}
}

func (w *weather) oracleOutage() {
	w.blackout(func() { w.Fault("silent-oracle") }, func() { w.Fault("silent-oracle=off") })
}

func (w *weather) venueChange() {
	w.blackout(func() { w.Fault("new-venue") }, func() { w.Fault("new-venue=off") })
}

// feeSpike doubles the base fee one to ten times, as Somnia does under load.
func (w *weather) feeSpike() {
	spike := fmt.Sprintf("base-fee=%d", 12<<w.dice.IntN(10))
	w.blackout(func() { w.Fault(spike) }, func() { w.Fault("base-fee=off") })
}

func (w *weather) coldState() { w.Fault("cold-state") }

// runDry tops up the agents whose credit has run out. On the first day it also takes the hub's whole
// balance, so that the chain removes its subscriptions, and later puts it back.
func (w *weather) runDry(fleet []*member) {
	if !w.drained {
		w.drained = true
		var taken *big.Int
		w.blackout(func() {
			taken = w.Chain().Balance(w.Hub)
			w.Chain().SetBalance(w.Hub, new(big.Int))
		}, func() { w.topUp(taken, rig.HubABI.PackSupply()) })
	}
	w.feed(fleet)
}

func (w *weather) feed(fleet []*member) {
	for _, m := range fleet {
		if m.thin {
			w.topUp(rig.Coins(thinCredit), rig.HubABI.PackFund(m.Address))
		}
	}
}

func (w *weather) topUp(amount *big.Int, data []byte) {
	patron := common.HexToAddress("0xfeed")
	w.Chain().SetBalance(patron, new(big.Int).Add(amount, rig.Coins(1000)))
	w.Send(patron, w.Hub, amount, data)
	w.topUps++
}

func (w *weather) blackout(begin, end func()) {
	from := w.Now()
	begin()
	w.Advance(w.between(10*time.Minute, time.Hour))
	end()
	w.blackouts = append(w.blackouts, span{from, w.Now()})
}

func (w *weather) between(least, most time.Duration) time.Duration {
	return least + time.Duration(w.dice.Int64N(int64(most-least)))
}
