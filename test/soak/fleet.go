package main

import (
	"fmt"
	"math/big"
	"time"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/test/audit"
	"github.com/vane/vane/test/rig"
)

const (
	fleetSize = 10
	// deposit, and the limits below, leave room for a year of bad luck.
	deposit = 1e6
	// ampleCredit is coins for a day. lowCredit runs out within hours, yet pays for one wake on cold state.
	ampleCredit = 100
	lowCredit   = 1
)

// eagerParams changes the presets of strategies that would seldom trade against the house maker's fair prices.
var eagerParams = map[string]map[string]uint64{"oracle": {"edge": 1000, "max_edge": 500_000, "samples": 0}}

// member is one agent of the fleet.
type member struct {
	*rig.Agent
	name    string
	policy  bindings.Policy
	account *audit.Account
	// steady agents buy in every window that they can, so their gaps measure the hub and not a strategy.
	steady     bool
	shortOfGas bool
}

// plan gives the fleet its policies: four steady takers, one that meets its daily limit, and the rest
// shared among the other strategies, each with a window limit that is smaller than it would like.
func plan(r *rig.Rig) []*member {
	btc, eth := r.Series("BTC", 5*time.Minute), r.Series("ETH", 5*time.Minute)
	r.Fault("new-venue")
	moved := r.Series("ETH", 5*time.Minute)
	r.Fault("new-venue=off")

	catalogue := r.Catalogue()
	fixed := catalogue[0]
	taker := func(name string, series ...bindings.Series) *member {
		return &member{name: name, policy: r.Policy(series...), steady: true}
	}
	fleet := []*member{
		taker("BTC 5m", btc),
		taker("ETH 5m on both venues", eth, moved),
		taker("BTC 1m", r.Series("BTC", time.Minute)),
		taker("ETH 15m and BTC 1h", r.Series("ETH", 15*time.Minute), r.Series("BTC", time.Hour)),
		{name: "daily limit", policy: r.Policy(btc)},
		{name: "resting bids, short of gas", policy: r.Policy(eth, r.Series("BTC", 4*time.Hour)), shortOfGas: true},
	}
	fleet[1].policy.Params = fixed.Params(map[string]uint64{"side": 1, "max_price": 990_000})
	fleet[4].policy.Limits.DailyLoss = r.Cash(22)
	fleet[5].policy.Params = fixed.Params(map[string]uint64{"max_price": 300_000, "if_unfilled": 1})

	mixed := [][]bindings.Series{{btc}, {r.Series("ETH", 15*time.Minute)}, {eth, r.Series("BTC", 15*time.Minute)}}
	for i := 0; len(fleet) < fleetSize; i++ {
		strategy := catalogue[(i+1)%len(catalogue)]
		m := &member{name: fmt.Sprintf("%s %d", strategy.Name, i), policy: r.Policy(mixed[i%len(mixed)]...)}
		m.policy.Strategy, m.policy.Params = strategy.Address, strategy.Params(eagerParams[strategy.Name])
		m.policy.Limits.PerWindow = r.Cash(4)
		m.policy.Limits.MaxPrice, m.policy.Limits.MinSalePrice = big.NewInt(600_000), big.NewInt(400_000)
		fleet = append(fleet, m)
	}
	return fleet
}

// launch creates, funds and arms the agent. Its end date stops it, so that nobody need disarm it.
func (m *member) launch(r *rig.Rig, watch *audit.Audit, days int, end time.Time) {
	m.policy.Limits.EndsAt = big.NewInt(end.Unix())
	credit := float64(ampleCredit * days)
	if m.shortOfGas {
		credit = lowCredit
	}
	m.Agent = r.Create(m.policy, deposit, credit)
	m.account = watch.Follow(m.Agent)
	m.Arm()
}

// windows counts those of the agent's series that ended by the given time, and those that it entered.
func (m *member) windows(watch *audit.Audit, end time.Time) (w Windows) {
	for _, series := range m.policy.Series {
		for _, expiry := range watch.Listed(series) {
			if !expiry.After(end) {
				w.Offered++
			}
		}
	}
	for _, stake := range m.account.Stakes {
		if !stake.Expiry.After(end) {
			w.Traded++
		}
	}
	return w
}
