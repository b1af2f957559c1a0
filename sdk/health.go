package vane

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/remedy"
)

const (
	// silenceAfter is longer than the watchdog takes to replace a lost timer.
	silenceAfter = 6 * time.Minute
	// overdueAfter is how long after its market's end a position may stay out before that is a problem.
	overdueAfter = 15 * time.Minute
	// lowRunwayDays is the warning that an owner gets before the gas credit runs out.
	lowRunwayDays = 1
)

// ProblemKind names a problem. Its values are stable.
type ProblemKind string

// The kinds of problem.
const (
	// ProblemSilence is a wake that is overdue.
	ProblemSilence ProblemKind = "silence"
	// ProblemRemoved is subscriptions that the chain has deleted.
	ProblemRemoved ProblemKind = "removed"
	// ProblemSubscription is one that differs from what the hub expects, or that the node would not show.
	ProblemSubscription ProblemKind = "subscription"
	// ProblemFailedWakes is gas paid for wakes that did not finish.
	ProblemFailedWakes ProblemKind = "failed_wakes"
	ProblemHalted      ProblemKind = "halted"
	ProblemLowRunway   ProblemKind = "low_runway"
	// ProblemOverdue is money that should have come home.
	ProblemOverdue ProblemKind = "overdue"
	// ProblemHubClosing is a notice to reclaim the hub's float, or a float that is too low.
	ProblemHubClosing ProblemKind = "hub_closing"
	ProblemHubBroken  ProblemKind = "hub_broken"
	// ProblemNotTrading is an armed agent that only its owner can set going again.
	ProblemNotTrading ProblemKind = "not_trading"
)

// Problem is something that needs an owner's attention.
type Problem struct {
	Kind ProblemKind `json:"kind"`
	// Message says what is wrong, and Remedy what to do.
	Message string        `json:"message"`
	Remedy  remedy.Remedy `json:"remedy,omitempty"`
}

func (s *Status) report(kind ProblemKind, next remedy.Remedy, format string, args ...any) {
	s.Problems = append(s.Problems, Problem{kind, fmt.Sprintf(format, args...), next})
}

// diagnose works out the reason, the state of the wakes and the problems.
func (s *Status) diagnose(v *bindings.VaneLensStatus, audit audit) {
	s.Problems = []Problem{}
	s.explain(v)
	s.checkWakes(v, audit)
	working := s.State != StateIdle && (s.State != StateHalted || len(s.Open) > 0)
	if v.State.Halted && s.Armed {
		s.report(ProblemHalted, remedy.Resume, "%s", ReasonHalted.Meaning())
	}
	needed := min(lowRunwayDays, daysBetween(s.Time, s.Policy.EndsAt))
	if !v.Gas.Dry && s.State == StateArmed && s.Hub.Readable && s.RunwayDays < needed {
		s.report(ProblemLowRunway, remedy.AddGas, "the gas credit of %s lasts about %.1f hours", s.GasCredit.Round(4), 24*s.RunwayDays)
	}
	for _, p := range s.Open {
		if s.Time.Sub(p.Expiry) > overdueAfter {
			s.report(ProblemOverdue, remedy.Settle, "%s is still out in market %d, which ended at %s (%s)",
				p.Cost.Add(p.Escrow), p.Market, amount.Stamp(p.Expiry), cmp.Or(p.Trouble.Meaning(), "no wake has come for it"))
		}
	}
	if working && s.Hub.Closing {
		s.report(ProblemHubClosing, remedy.FundHub, "%s", s.Hub.warning(s.Time))
	}
	if s.State == StateArmed && s.stuck() {
		s.report(ProblemNotTrading, s.Remedy, "%s", s.Reason)
	}
}

// stuck reports whether the reason is one that will not pass by itself.
func (s *Status) stuck() bool {
	switch s.ReasonCode {
	case ReasonReserve:
		return len(s.Open) == 0
	case ReasonNoMarket:
		longest := slices.MaxFunc(s.Policy.Series, func(a, b Series) int { return cmp.Compare(a.Window, b.Window) }).Window
		return s.Time.Sub(s.Since) > max(3*time.Duration(longest), overdueAfter)
	}
	return s.ReasonCode == ReasonStrategyFailed
}

// explain says why the agent is not trading, and since when.
func (s *Status) explain(v *bindings.VaneLensStatus) {
	s.ReasonCode, s.Since = reasonOf(v.State.Reason), amount.Time(v.State.ReasonSince)
	switch {
	case !s.Armed:
		s.ReasonCode = ReasonNotArmed
	case v.State.Halted && s.ReasonCode != ReasonHalted:
		s.ReasonCode, s.Since = ReasonHalted, cmp.Or(s.LastWake, s.Since)
	case !v.State.Halted && !s.Time.Before(s.Policy.EndsAt):
		s.ReasonCode, s.Since = ReasonEnded, s.Policy.EndsAt
	}
	s.Remedy = s.ReasonCode.Remedy()
	switch {
	case s.ReasonCode != "":
		s.Reason = errs.WithStep(s.ReasonCode.Meaning(), s.ReasonCode.Advice())
	case s.Policy.Strategy == StrategyNone:
		s.Reason = "waiting for orders from its owner or an operator"
	default:
		s.Reason = "trading each window"
	}
	if s.State == StateWindingDown {
		s.Reason = fmt.Sprintf("bringing %s home, since %s", s.Positions.Add(s.Escrow), s.ReasonCode.Meaning())
	}
}

func (s *Status) checkWakes(v *bindings.VaneLensStatus, audit audit) {
	s.WakeState = WakeOK
	if s.LastWake.IsZero() || s.LastWake.Before(amount.Time(v.State.ArmedAt)) {
		s.WakeState = WakeNever
	}
	if v.Gas.Strikes.Sign() > 0 {
		s.WakeState = WakeFailed
		s.report(ProblemFailedWakes, remedy.Settle, "the last %d wake(s) were paid for but failed or ran out of gas", v.Gas.Strikes)
	}
	scheduled := !s.NextWake.IsZero()
	switch {
	case s.State == StateStalled && !s.Hub.Readable:
		s.stall(ProblemHubBroken, ReasonHubStalled, remedy.MoveHub, "the hub cannot be read")
	case s.State == StateStalled:
		s.stall(ProblemLowRunway, ReasonLowCredit, remedy.AddGas, "the gas credit has run out")
	case scheduled && audit.dead:
		s.WakeState = WakeRemoved
		next, reason := remedy.ReviveHub, "the hub's subscriptions are gone from the chain, so nothing will wake the agent"
		if s.Hub.Float.Cmp(subscriberFloor) < 0 {
			next, reason = remedy.FundHub, reason+", and its float is too low to subscribe"
		}
		s.stall(ProblemRemoved, ReasonHubStalled, next, reason)
	case scheduled && s.Time.Sub(s.NextWake) > silenceAfter:
		s.report(ProblemSilence, remedy.ReviveHub, "the wake due at %s has not come", amount.Stamp(s.NextWake))
	}
	if scheduled {
		for _, fault := range audit.faults {
			s.report(ProblemSubscription, remedy.Doctor, "%s", fault)
		}
	}
}

func (s *Status) stall(kind ProblemKind, code Reason, next remedy.Remedy, reason string) {
	if s.ReasonCode != code {
		s.Since = cmp.Or(s.LastWake, s.Since)
	}
	if out := s.Positions.Add(s.Escrow); !out.IsZero() {
		reason += fmt.Sprintf(" (%s is still out)", out)
	}
	s.State, s.ReasonCode, s.Reason, s.Remedy = StateStalled, code, reason, next
	s.report(kind, next, "%s", reason)
}

// explainOffer adds what the venues do list to the reason of an agent that has found nothing.
func (s *Status) explainOffer(offered []Market) {
	if slices.ContainsFunc(s.Policy.Series, func(one Series) bool { return slices.ContainsFunc(offered, one.Includes) }) {
		s.Reason, s.Remedy = "the hub has not found a market that is open; it listens for the next, and arming again offers it this one", remedy.Arm
	} else {
		s.Remedy = remedy.ChangePolicy
		s.Reason = fmt.Sprintf("no market has matched %s since %s: %s",
			policy.DescribeSeries(s.Policy.Series), amount.Stamp(s.Since), market.Describe(offered))
	}
	for i := range s.Problems {
		if s.Problems[i].Kind == ProblemNotTrading {
			s.Problems[i].Message, s.Problems[i].Remedy = s.Reason, s.Remedy
		}
	}
}
