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

// permanentFaults are in force from the first block to the last.
var permanentFaults = []string{
	"drop-wakes=0.5", "late-wakes=3s", "reorder-wakes=0.3",
	"voids=0.03", "unanswered=0.01", "empty-books=0.05", "book-depth=10",
}

// span is a stretch of chain time.
type span struct{ from, to time.Time }

// injector adds each day's incidents to the permanent faults.
type injector struct {
	*rig.Rig
	random *rand.Rand
	// blackouts are the incidents during which a taker may be unable to trade at all.
	blackouts []span
	topUps    int
	drained   bool
}

// runDay runs a day in which each incident comes once, in a seeded order and at a seeded moment.
func (in *injector) runDay(fleet []*member) {
	incidents := []func(){in.oracleOutage, in.venueChange, in.feeSpike, in.coldState, func() { in.exhaustFunds(fleet) }}
	slot := day / time.Duration(len(incidents))
	for _, i := range in.random.Perm(len(incidents)) {
		end := in.Now().Add(slot)
		in.Advance(in.between(10*time.Minute, 3*time.Hour))
		incidents[i]()
		in.Advance(end.Sub(in.Now()))
	}
}

func (in *injector) oracleOutage() {
	in.blackout(func() { in.Fault("silent-oracle") }, func() { in.Fault("silent-oracle=off") })
}

func (in *injector) venueChange() {
	in.blackout(func() { in.Fault("new-venue") }, func() { in.Fault("new-venue=off") })
}

// feeSpike doubles the base fee one to ten times, as Somnia does under load.
func (in *injector) feeSpike() {
	spike := fmt.Sprintf("base-fee=%d", 12<<in.random.IntN(10))
	in.blackout(func() { in.Fault(spike) }, func() { in.Fault("base-fee=off") })
}

func (in *injector) coldState() { in.Fault("cold-state") }

// exhaustFunds tops up the agents whose credit has run out. On the first day it also takes the
// hub's whole balance, so that the chain removes its subscriptions, and later puts it back.
func (in *injector) exhaustFunds(fleet []*member) {
	if !in.drained {
		in.drained = true
		var taken *big.Int
		in.blackout(func() {
			taken = in.Chain().Balance(in.Hub)
			in.Chain().SetBalance(in.Hub, new(big.Int))
		}, func() { in.topUp(taken, rig.HubABI.PackSupply()) })
	}
	in.topUpLowCredit(fleet)
}

func (in *injector) topUpLowCredit(fleet []*member) {
	for _, m := range fleet {
		if m.shortOfGas {
			in.topUp(rig.Coins(lowCredit), rig.HubABI.PackFund(m.Address))
		}
	}
}

func (in *injector) topUp(amount *big.Int, data []byte) {
	funder := common.HexToAddress("0xfeed")
	in.Chain().SetBalance(funder, new(big.Int).Add(amount, rig.Coins(1000)))
	in.Send(funder, in.Hub, amount, data)
	in.topUps++
}

func (in *injector) blackout(begin, end func()) {
	from := in.Now()
	begin()
	in.Advance(in.between(10*time.Minute, time.Hour))
	end()
	in.blackouts = append(in.blackouts, span{from, in.Now()})
}

func (in *injector) between(least, most time.Duration) time.Duration {
	return least + time.Duration(in.random.Int64N(int64(most-least)))
}
