package policy

import (
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

// Facts are all that resolving a policy needs to know of a chain.
type Facts struct {
	// Strategy is the contract that the policy names.
	Strategy Strategy
	// Needs is its answer for the policy's parameters, as [Strategy.Encode] packs them.
	Needs Needs
	// CoinsPerDay is the gas estimate for an agent alone on its hub. If it is nil, gas_per_day gets no default.
	CoinsPerDay *amount.Amount
	// Now is the chain's time.
	Now time.Time
}

// Needs is what a strategy asks of the policy. It only moves defaults: a limit that the owner wrote is kept.
type Needs struct {
	// PerWindow is zero if the stake is enough.
	PerWindow amount.Amount
}

// Resolved is a policy as an agent stores it: every limit has a value, and it has an end in place of days.
type Resolved struct {
	Policy
	// Values are the strategy's parameters in its own order and units.
	Values Values
}

// Resolve checks what an owner wrote and fills in every default. It changes neither of its arguments.
func Resolve(written Policy, facts Facts) (Resolved, error) {
	if err := written.Validate(); err != nil {
		return Resolved{}, err
	}
	values, err := facts.Strategy.Encode(written)
	if err != nil {
		return Resolved{}, err
	}
	p := written.withDefaults(&facts)
	if p.EndsAt.IsZero() {
		p.EndsAt, p.Days = facts.Now.Add(time.Duration(p.Days)*amount.Day), 0
	}
	if p.EndsAt.After(facts.Now.Add(MaxDays * amount.Day)) {
		return Resolved{}, errs.BadInput("ends_at must be within %d days", MaxDays)
	}
	p.Needs = facts.Needs
	return Resolved{p, values}, nil
}

// WithDefaults fills in the defaults that need no [Facts]. The result resolves as p does.
func (p Policy) WithDefaults() Policy { return p.withDefaults(nil) }

func (p Policy) withDefaults(facts *Facts) Policy {
	p = p.Clone()
	for _, key := range policyKeys {
		key.fill(&p, facts)
	}
	return p
}

// Unpinned prepares a policy that was read from an agent, and so has every limit set, for a change of stake or
// strategy. It unsets per_window if that is at its default, so that it resolves anew.
func (p Policy) Unpinned() Policy {
	facts := &Facts{Needs: p.Needs}
	for _, key := range policyKeys {
		without := p
		key.unset(&without)
		if defaults := without.withDefaults(facts); key.follows && key.get(&defaults) == key.get(&p) {
			p = without
		}
	}
	p.Needs = Needs{}
	return p.Clone()
}
