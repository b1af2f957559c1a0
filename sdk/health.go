package vane

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/remedy"
)

// lowRunwayDays is the warning that an owner gets before the gas credit runs out.
const lowRunwayDays = 1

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
	// ProblemOverdue is money that should have been settled.
	ProblemOverdue ProblemKind = "overdue"
	// ProblemHubClosing is a notice to reclaim the hub's float, or a float that is too low.
	ProblemHubClosing ProblemKind = "hub_closing"
	ProblemHubBroken  ProblemKind = "hub_broken"
	// ProblemNotTrading is an armed agent that has been held up for an hour or twelve windows, whichever is longer, or
	// by something that only its owner can fix.
	ProblemNotTrading ProblemKind = "not_trading"
	// ProblemEnding is an armed agent's last day, and ProblemEnded any time after it.
	ProblemEnding ProblemKind = "ending"
	ProblemEnded  ProblemKind = "ended"
)

// Problem is something that needs an owner's attention.
type Problem struct {
	Kind ProblemKind `json:"kind"`
	// Message says what is wrong, and Remedy what to do.
	Message string        `json:"message"`
	Remedy  remedy.Remedy `json:"remedy,omitempty"`
	// Setting is the key of the policy that the remedy would change, if it is one key.
	Setting string `json:"setting,omitempty"`
}

func (s *Status) report(kind ProblemKind, next remedy.Remedy, format string, args ...any) {
	s.Problems = append(s.Problems, Problem{Kind: kind, Message: fmt.Sprintf(format, args...), Remedy: next})
}

// found reports whether the lens found a problem, named as in bindings.Enums.Problem.
func found(v *bindings.VaneLensStatus, problem string) bool {
	return v.Problems.Bit(slices.Index(bindings.Enums.Problem, problem)) == 1
}

// diagnose puts the lens's judgement into words, and adds what only the node knows: the hub's subscriptions, and
// how long the credit lasts at the present gas price.
func (s *Status) diagnose(v *bindings.VaneLensStatus, audit audit) {
	s.Problems = []Problem{}
	s.explain(v)
	s.checkWakes(v, audit)
	if found(v, "halted") {
		s.report(ProblemHalted, remedy.Resume, "%s", ReasonHalted.Meaning())
	}
	if s.State == StateArmed && s.RunwayDays < min(lowRunwayDays, daysBetween(s.Time, s.Policy.EndsAt)) {
		s.report(ProblemLowRunway, remedy.AddGas, "the gas credit of %s lasts about %.1f hours", s.GasCredit.Round(4), 24*s.RunwayDays)
	}
	for i, p := range s.Open {
		if v.Positions[i].Overdue {
			s.report(ProblemOverdue, remedy.Settle, "%s is still out in market %d, which ended at %s (%s)",
				p.Cost.Add(p.Escrow), p.Market, amount.Stamp(p.Expiry), cmp.Or(p.Trouble.Meaning(), "no wake has come for it"))
		}
	}
	if found(v, "hub_closing") {
		s.report(ProblemHubClosing, remedy.FundHub, "%s", s.Hub.warning(s.Time))
	}
	if s.State == StateArmed && found(v, "not_trading") {
		next, setting := errs.LastingRemedy(string(s.ReasonCode), s.ReasonCode.Remedy())
		since := amount.Time(v.State.BlockedSince)
		if since.IsZero() || s.Since.Before(since) {
			since = s.Since
		}
		s.report(ProblemNotTrading, next, "it has been kept from trading since %s: %s", amount.Stamp(since), s.ReasonCode.Meaning())
		s.Problems[len(s.Problems)-1].Setting = setting
	}
	if found(v, "ending") {
		s.report(ProblemEnding, remedy.ExtendPolicy, "the policy ends at %s, in %.1f hours", amount.Stamp(s.Policy.EndsAt), s.Policy.EndsAt.Sub(s.Time).Hours())
	}
	if found(v, "ended") {
		s.report(ProblemEnded, remedy.ExtendPolicy, "the policy ended at %s, and the agent is still armed but opens nothing", amount.Stamp(s.Policy.EndsAt))
	}
}

// armingObstacle is the reason for which arming would be refused, in the contract's order, or none.
func (s *Status) armingObstacle(v *bindings.VaneLensStatus) Reason {
	switch {
	case v.State.Halted:
		return ReasonHalted
	case !s.Time.Before(s.Policy.EndsAt):
		return ReasonEnded
	case s.Hub.Closing:
		return ReasonHubClosing
	case v.Gas.Credit.Cmp(v.Gas.MinCredit) < 0:
		return ReasonLowCredit
	}
	return ""
}

// explain says why the agent is not trading, and since when.
func (s *Status) explain(v *bindings.VaneLensStatus) {
	s.ReasonCode, s.Since = reasonOf(v.Reason), amount.Time(v.ReasonSince)
	s.Remedy = s.ReasonCode.Remedy()
	obstacle := s.armingObstacle(v)
	if !s.Armed && obstacle != "" {
		s.Remedy = obstacle.Remedy()
	}
	switch {
	case s.Exited():
		s.Reason, s.Remedy = "it has exited, and holds nothing", ""
	case s.Exiting && len(s.Open) > 0:
		s.Reason, s.Remedy = fmt.Sprintf("exiting: %s goes to the owner as it settles, and then the gas credit", s.Positions.Add(s.Escrow)), ""
	case s.State == StateWindingDown:
		s.Reason = fmt.Sprintf("waiting for %s to settle, since %s", s.Positions.Add(s.Escrow), s.ReasonCode.Meaning())
	case !s.Armed && obstacle != "":
		s.Reason = "the agent is not armed, and cannot be yet, since " + obstacle.Meaning()
	case s.ReasonCode != "":
		s.Reason = errs.WithStep(s.ReasonCode.Meaning(), s.ReasonCode.Advice())
	case s.Policy.Strategy == StrategyNone:
		s.Reason = "waiting for orders from its owner or an operator"
	default:
		s.Reason = "trading each window"
	}
}

func (s *Status) checkWakes(v *bindings.VaneLensStatus, audit audit) {
	s.WakeState = WakeOK
	if s.LastWake.IsZero() || s.LastWake.Before(amount.Time(v.State.ArmedAt)) {
		s.WakeState = WakeNever
	}
	if found(v, "failed_wakes") {
		s.WakeState = WakeFailed
		s.report(ProblemFailedWakes, remedy.Settle, "the last %d wake(s) were paid for but failed", v.Gas.FailedWakes)
	}
	scheduled := !s.NextWake.IsZero()
	switch {
	case found(v, "hub_broken"):
		s.stall(ProblemHubBroken, ReasonHubStalled, remedy.MoveHub, "the hub cannot be read")
	case found(v, "out_of_credit"):
		s.stall(ProblemLowRunway, ReasonLowCredit, remedy.AddGas, "the gas credit has run out")
	case scheduled && audit.dead:
		s.WakeState = WakeRemoved
		next, reason := remedy.ReviveHub, "the hub's subscriptions are gone from the chain, so nothing will wake the agent"
		if s.Hub.Float.Cmp(subscriberFloor) < 0 {
			next, reason = remedy.FundHub, reason+", and its float is too low to subscribe"
		}
		s.stall(ProblemRemoved, ReasonHubStalled, next, reason)
	case found(v, "silence"):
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
