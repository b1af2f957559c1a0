package main

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/audit"
	"github.com/vane/vane/test/rig"
)

// windDown is the time allowed for settling all positions after the end date, with wakes still being lost.
const windDown = 12 * time.Hour

// Run is the outcome of one seed.
type Run struct {
	Seed      uint64 `json:"seed"`
	Days      int    `json:"days"`
	Wakes     int    `json:"wakes"`
	Evictions int    `json:"evictions"`
	TopUps    int    `json:"top_ups"`
	// RetriedCalls counts the hub's calls to agents that failed and were made again.
	RetriedCalls int `json:"retried_calls"`
	// Windows are those of the steady takers.
	Windows Windows `json:"windows"`
	// LongestRecovery is the longest that the BTC 5-minute taker stayed out while it could have traded.
	LongestRecovery Seconds `json:"longest_recovery_seconds"`
	// FloatChange is what the hub's float gained, in wei: agents' charges less the cost of all wakes.
	FloatChange string             `json:"float_change_wei"`
	Agents      map[string]Windows `json:"agents"`

	findings []string
}

func soak(seed uint64, days int) Run {
	r := rig.New(devnet.Options{Seed: seed, Faults: permanentFaults, KeepReceipts: 100})
	defer r.Close()
	watch, fleet := audit.New(r), plan(r)
	start := r.Now()
	end := start.Add(time.Duration(days) * day)
	for _, m := range fleet {
		m.launch(r, watch, days, end)
	}
	float, transactions := r.Number(r.Hub, rig.HubABI.PackFloat()), watch.Transactions

	faults := injector{Rig: r, random: rand.New(rand.NewPCG(seed, 0))}
	for range days {
		faults.runDay(fleet)
	}
	faults.topUpLowCredit(fleet)
	r.Advance(windDown)

	run := Run{
		Seed: seed, Days: days, Wakes: watch.Wakes, Evictions: watch.Evictions, TopUps: faults.topUps,
		RetriedCalls:    watch.FailedCalls,
		LongestRecovery: longestRecovery(fleet[0].account.Stakes, span{start, end}, faults.blackouts),
		FloatChange:     float.Sub(r.Number(r.Hub, rig.HubABI.PackFloat()), float).String(),
		Agents:          map[string]Windows{},
		findings:        watch.FailedWakes,
	}
	run.require(watch.Transactions-transactions == faults.topUps, "somebody sent more than the top-ups")
	run.require(len(r.Chain().Subscriptions(r.Hub)) == 0, "the hub is still subscribed with no work left")
	for _, m := range fleet {
		windows := m.windows(watch, end)
		run.Agents[m.name] = windows
		if m.steady {
			run.Windows.add(windows)
		}
		run.require(windows.Traded != 0, "%s never traded", m.name)
		run.checkAndWithdraw(r, m)
	}
	run.require(r.Chain().Balance(r.Hub).Cmp(rig.Coins(32)) >= 0, "the hub has less than Somnia's floor left")
	return run
}

// checkAndWithdraw checks the agent, and that its owner can take out exactly what the transfers say is there.
func (run *Run) checkAndWithdraw(r *rig.Rig, m *member) {
	for _, finding := range m.account.Findings() {
		run.findings = append(run.findings, m.name+": "+finding)
	}
	m.Send(rig.AgentABI.PackWithdraw(abi.MaxUint256))
	r.Send(m.Owner, r.Hub, nil, rig.HubABI.PackWithdrawCredit(m.Address, abi.MaxUint256))
	got, want := r.Collateral(m.Owner), new(big.Int).Add(r.Cash(deposit), m.account.Net)
	run.require(got.Cmp(want) == 0, "%s: the owner got back %s, not %s", m.name, got, want)
}

func (run *Run) require(ok bool, format string, args ...any) {
	if !ok {
		run.findings = append(run.findings, fmt.Sprintf(format, args...))
	}
}

// longestRecovery is the longest wait for an entry, from the end of the last window entered or of a blackout.
// A wait that a blackout interrupts counts up to the blackout's start, and again from its end.
func longestRecovery(stakes []*audit.Stake, whole span, blackouts []span) Seconds {
	var longest time.Duration
	since := whole.from
	wait := func(busy span) {
		longest = max(longest, busy.from.Sub(since))
		if busy.to.After(since) {
			since = busy.to
		}
	}
	for _, stake := range append(stakes, &audit.Stake{EnteredAt: whole.to}) {
		for ; len(blackouts) != 0 && blackouts[0].from.Before(stake.EnteredAt); blackouts = blackouts[1:] {
			wait(blackouts[0])
		}
		wait(span{stake.EnteredAt, stake.Expiry})
	}
	return Seconds(longest / time.Second)
}

// lightLoss counts the windows that a lone 5-minute taker enters with no fault, and how many of those it
// also enters on the same seed with 1% of wakes lost.
func lightLoss(seed uint64, days int) (kept Windows) {
	entered := func(faults ...string) map[int64]bool {
		r := rig.New(devnet.Options{Seed: seed, Faults: faults, KeepReceipts: 100})
		defer r.Close()
		m, length := member{policy: r.Policy(r.Series("BTC", 5*time.Minute))}, time.Duration(days)*day
		m.launch(r, audit.New(r), days, r.Now().Add(length))
		r.Advance(length)
		expiries := map[int64]bool{}
		for _, stake := range m.account.Stakes {
			expiries[stake.Expiry.Unix()] = true
		}
		return expiries
	}
	lossy := entered("drop-wakes=0.01")
	for expiry := range entered() {
		kept.Offered++
		if lossy[expiry] {
			kept.Traded++
		}
	}
	return kept
}
