package vane

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/strategy"
	"github.com/vane/vane/sdk/remedy"
)

// This file does for agents of release 1 what the present contracts do themselves.

// askRelease1Policy is askPolicy for release 1, whose strategies are named by their code.
func askRelease1Policy(b *rpc.Batch, d *Deployment, stored bindings.Policy) func() (Policy, string) {
	stored.Limits.MaxSpread = amount.Millionths(Par) // it has no such limit
	described, code := strategy.Contract{Strategy: Strategy{Address: stored.Strategy}}.Describe(b).Optional(), b.Code(stored.Strategy)
	return func() (Policy, string) {
		p := d.policyOf(stored, strategy.Contract{Strategy: described.Value}, nil)
		p.Strategy = cmp.Or(release1.StrategyName(code.Value), p.Strategy)
		return p, cmp.Or(described.Value.Name, p.Strategy)
	}
}

// completeRelease1 asks for what a status of release 1 lacks. Once the batch is sent, the function fills that in.
func completeRelease1(b *rpc.Batch, v *bindings.VaneLensStatus, basePrice *big.Int) func() {
	var windows []uint32
	for _, s := range v.Policy.Series {
		windows = append(windows, s.Window)
	}
	gasPerDay := release1.AskGasPerDay(b, v.Policy.Strategy, v.Policy.Params, windows)
	return func() {
		own, shared := gasPerDay()
		v.Estimate.GasPerDay.SetUint64(own + shared/max(v.Hub.Working.Uint64(), 1))
		v.Estimate.GasPerDayAlone.SetUint64(own + shared)
		v.Estimate.KeptCredit.Mul(big.NewInt(release1.KeptGas), new(big.Int).Add(basePrice, big.NewInt(wakeTip)))
		judgeRelease1(v, int64(slices.Max(windows)))
	}
}

// judgeRelease1 works out the reason and the problems.
func judgeRelease1(v *bindings.VaneLensStatus, longestWindow int64) {
	const silenceAfter, patience, hour = 6 * 60, 15 * 60, 60 * 60
	now, state, reason := v.Time.Int64(), State(named(bindings.Enums.Phase, v.Phase)), reasonOf(v.State.Reason)
	v.ReasonSince = v.State.ReasonSince
	switch {
	case !v.State.Armed:
		reason = ReasonNotArmed
	case v.State.Halted:
		reason = ReasonHalted
	case now >= v.Policy.Limits.EndsAt.Int64():
		reason, v.ReasonSince = ReasonEnded, v.Policy.Limits.EndsAt
	}
	v.Reason = uint8(slices.Index(bindings.Enums.Reason, string(reason)))
	for i := range v.Positions {
		p := &v.Positions[i]
		p.Overdue = now > p.Expiry.Int64()+patience
		for j := range p.Orders {
			p.Orders[j].Live = now < p.Orders[j].LapsesAt.Int64()
		}
	}
	running, left := v.State.Armed && !v.State.Halted, v.Policy.Limits.EndsAt.Int64()-now
	for problem, present := range map[string]bool{
		"silence":       v.Gas.DueAt.Sign() > 0 && now > v.Gas.DueAt.Int64()+silenceAfter,
		"failed_wakes":  v.Gas.FailedWakes.Sign() > 0,
		"halted":        v.State.Halted && v.State.Armed,
		"hub_closing":   v.Hub.Closing && (state == StateArmed || len(v.Positions) > 0),
		"hub_broken":    state == StateStalled && !v.Hub.Readable,
		"out_of_credit": state == StateStalled && v.Hub.Readable,
		"not_trading": reason == ReasonStrategyFailed || reason == ReasonReserve && len(v.Positions) == 0 ||
			reason == ReasonNoMarket && now > v.ReasonSince.Int64()+max(3*longestWindow, patience) ||
			reason != "" && reason != ReasonNoEdge && now > v.ReasonSince.Int64()+max(12*longestWindow, hour),
		"ending": running && left > 0 && left < min(24*hour, (v.Policy.Limits.EndsAt.Int64()-v.State.ArmedAt.Int64())/2),
		"ended":  running && left <= 0,
	} {
		if present {
			v.Problems.SetBit(v.Problems, slices.Index(bindings.Enums.Problem, problem), 1)
		}
	}
}

// pointToMigration replaces each remedy that an earlier release refuses.
func (s *Status) pointToMigration() {
	allowed := []remedy.Remedy{"", remedy.Settle, remedy.Doctor, remedy.ShowHistory, remedy.ShowPolicy, remedy.ListMarkets}
	if !slices.Contains(allowed, s.Remedy) {
		s.Remedy = remedy.Migrate
	}
	for i, p := range s.Problems {
		if !slices.Contains(allowed, p.Remedy) {
			s.Problems[i].Remedy, s.Problems[i].Setting = remedy.Migrate, ""
		}
	}
}

// needsDisarming reports whether disarming, which also cancels and settles, would do anything.
func needsDisarming(s *Status) bool {
	return s.Armed || slices.ContainsFunc(s.Open, func(p Position) bool { return len(p.Orders) > 0 || !p.Expiry.After(s.Time) })
}

// merges turns the sets in each open market back into cash.
func merges(s *Status) (orders []Order) {
	for _, p := range s.Open {
		if sets := amount.Min(p.Up, p.Down); !sets.IsZero() && p.Expiry.After(s.Time) {
			orders = append(orders, Order{Op: Merge, Market: p.Market, Quantity: sets})
		}
	}
	return orders
}

// release1ExitProceeds adds up what the steps of an exit would free, since release 1 has no one call to simulate.
func release1ExitProceeds(s *Status) Amount {
	cash := s.Cash
	for _, p := range s.Open {
		cash = cash.Add(p.unspentEscrow())
		if p.Resolved && p.Value != nil {
			cash = cash.Add(*p.Value)
		} else if p.Expiry.After(s.Time) {
			cash = cash.Add(amount.Min(p.Up, p.Down))
		}
	}
	return cash
}
