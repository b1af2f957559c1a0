// Package bench measures what it costs to stay armed, on the devnet at Somnia's prices, for Vane and for a
// baseline that behaves as the original Vane does. scripts/bench prints its figures, and its tests hold them.
package bench

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/rig"
)

const day = 24 * time.Hour

// Case is one row of the benchmark. Cases with the same profile, faults and seed see the same markets and prices.
type Case struct {
	Name    string
	Subject Subject
	// Profile defaults to shannon, and Window to five minutes.
	Profile string
	Window  time.Duration
	Faults  []string
	// WarmUp runs from arming until the measured Span begins. Each defaults to a day.
	WarmUp, Span time.Duration
	// Age is skipped through before the warm-up, armed for one window in each hour. It uses the same
	// storage as trading throughout would, in a fraction of the time.
	Age time.Duration
}

// Subject puts the agents that a case measures on a devnet.
type Subject func(r *rig.Rig, window time.Duration) Fleet

// Fleet is a set of agents that are ready to be armed.
type Fleet struct {
	Agents []common.Address
	Arm    func()
	// Disarm is needed only by a case with an Age.
	Disarm func()
	// SendEachWindow, if set, sends the transactions that the agents need from outside. It runs once a window.
	SendEachWindow func()
}

// Result is what one case cost.
type Result struct {
	Case    string `json:"case"`
	Seed    uint64 `json:"seed"`
	Agents  int    `json:"agents"`
	Seconds int    `json:"window_seconds"`
	// Setup is the gas of the owners' transactions up to arming, for each agent, by function.
	Setup    map[string]uint64 `json:"setup"`
	WarmUp   Period            `json:"warm_up"`
	Measured Period            `json:"measured"`
	// Estimate is the coins a day that `vane status` expects of one agent at the end. It is zero for the baseline.
	Estimate float64 `json:"estimated_coins_a_day"`
}

// baselineFaults let the baseline trade at all. It orders when any market resolves, so the new window must have been
// listed and quoted by then. Vane wakes later and is not affected.
var baselineFaults = []string{"late-oracle=4s", "maker-delay=0s"}

// armingDelay is how long after a boundary its markets are sure to have been listed.
const armingDelay = 5 * time.Second

// Over returns the case with another warm-up and span. Zero keeps the case's own.
func (c Case) Over(warmUp, span time.Duration) Case {
	c.WarmUp, c.Span = cmp.Or(warmUp, c.WarmUp), cmp.Or(span, c.Span)
	return c
}

// Run simulates the case. The same seed gives the same result.
func (c Case) Run(seed uint64) Result {
	window := cmp.Or(c.Window, 5*time.Minute)
	r := rig.New(devnet.Options{
		Profile: c.Profile, Seed: seed, Faults: slices.Concat(baselineFaults, c.Faults), KeepReceipts: 100,
	})
	defer r.Close()
	m := newMeter(r, window)
	fleet := c.Subject(r, window)
	m.follow(fleet.Agents)

	boundary := r.Now().Truncate(window).Add(window)
	until := func(offset time.Duration) { r.Advance(boundary.Add(offset).Sub(r.Now())) }
	until(armingDelay)
	fleet.Arm()

	period := func(length time.Duration) Period {
		windows, credit := max(int(length/window), 1), credits(r)
		for range windows {
			boundary = boundary.Add(window)
			until(0)
			if fleet.SendEachWindow != nil {
				fleet.SendEachWindow()
			}
		}
		return m.close(windows, credit.Sub(credit, credits(r)))
	}
	result := Result{Case: c.Name, Seed: seed, Agents: len(fleet.Agents), Seconds: int(window.Seconds()), Setup: m.endSetup()}
	for range c.Age / time.Hour {
		// A hub that is skipped over while it has work assumes that its timers were lost, and schedules spare ones.
		until(window / 2)
		fleet.Disarm()
		until(window + 2*dueAfter)
		boundary = boundary.Add(time.Hour)
		r.Chain().Skip(boundary.Sub(r.Now()) - time.Second)
		until(armingDelay)
		fleet.Arm()
	}
	m.reset()
	result.WarmUp = period(cmp.Or(c.WarmUp, day))
	result.Measured = period(cmp.Or(c.Span, day))
	if result.WarmUp.Billed != 0 {
		result.Estimate = estimate(r, fleet.Agents[0])
	}
	return result
}

func estimate(r *rig.Rig, agent common.Address) float64 {
	client := vane.NewClient(r.Client().Client(), vane.Devnet())
	status := rig.Must(client.Status(context.Background(), common.Address{}, agent.Hex()))
	return status.Estimate.CoinsPerDay.Decimal().InexactFloat64()
}

// credits is the gas credit of all the hub's agents. It counts what listeners have left with the finder.
func credits(r *rig.Rig) *big.Int {
	total := r.Number(r.Hub, rig.HubABI.PackTotalCredit())
	return total.Add(total, r.Chain().Balance(r.Finder))
}
