package vane

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/strategy"
	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/remedy"
)

// Review is a policy as it would be set on a network, and what it would cost.
type Review struct {
	// Policy has its venues, its end and every default filled in.
	Policy    Policy    `json:"policy"`
	Strategy  Strategy  `json:"strategy"`
	WorstCase WorstCase `json:"worst_case"`
	Estimate  Estimate  `json:"estimate"`
	// Spreads has one member for each series.
	Spreads    []Spread   `json:"spreads"`
	SpreadCost SpreadCost `json:"spread_cost"`
	// CreditNeeded is the gas credit that lasts until the policy ends.
	CreditNeeded Amount `json:"credit_needed"`
	// Balance is the signer's coins. If they are fewer than CreditNeeded, AffordableWindow is the
	// shortest longer window on offer that they would cover, or zero.
	Balance          Amount   `json:"balance"`
	AffordableWindow Duration `json:"affordable_window,omitzero"`
	// Warnings are about settings that are valid but will not trade as they seem to.
	Warnings []string `json:"warnings"`

	contract   strategy.Contract
	encoded    bindings.Policy
	agent, hub common.Address
	// replaces is the version of the agent's policy that this one was made from.
	replaces uint32
}

// Review checks a policy against the network and prices it. It sends nothing.
func (c *Client) Review(ctx context.Context, written Policy) (*Review, error) {
	return c.review(ctx, written, common.Address{}, common.Address{})
}

// Review is [Client.Review] for a policy that would replace the agent's, on the agent's own hub.
func (a *Agent) Review(ctx context.Context, written Policy) (*Review, error) {
	s, err := a.stored(ctx)
	if err == nil {
		err = s.needPresent("change the policy")
	}
	if err != nil {
		return nil, err
	}
	return a.review(ctx, s, written)
}

func (a *Agent) review(ctx context.Context, s *stored, written Policy) (*Review, error) {
	r, err := a.client.review(ctx, written, a.Address, s.state.Hub)
	if err != nil {
		return nil, err
	}
	if r.replaces = s.state.PolicyVersion; written.Origin.Agent == a.Address {
		r.replaces = written.Origin.Version
	}
	return r, nil
}

func (c *Client) review(ctx context.Context, written Policy, agent, hub common.Address) (*Review, error) {
	if err := written.Validate(); err != nil {
		return nil, err
	}
	d, err := c.Deployment(ctx)
	if err == nil {
		err = d.needPresent("create an agent")
	}
	if err != nil {
		return nil, err
	}
	contract, err := c.contractFor(ctx, d, written)
	if err != nil {
		return nil, err
	}
	written = written.Clone()
	r := &Review{Strategy: contract.Strategy, Warnings: []string{}, contract: contract, agent: agent, hub: cmp.Or(hub, d.Hub)}
	values, err := contract.Encode(written)
	if err != nil {
		return nil, err
	}
	// A whole day's markets are many, and matter only if something else must be suggested.
	offered, now, err := c.onOffer(ctx, written.Series, time.Hour)
	if err == nil && slices.ContainsFunc(written.Series, func(s Series) bool { return !slices.ContainsFunc(offered, s.Includes) }) {
		offered, now, err = c.onOffer(ctx, written.Series, day)
	}
	if err != nil {
		return nil, err
	}
	if err := r.place(written.Series, offered); err != nil {
		return nil, err
	}
	var quote *quote
	var open []Market
	err = c.conn.Together(ctx, func(ctx context.Context) (err error) {
		quote, err = c.quote(ctx, d, r, values, written.Series, offered)
		return err
	}, func(ctx context.Context) (err error) {
		open, err = c.Markets(ctx, written.Series...)
		return err
	})
	if err != nil {
		return nil, err
	}
	resolved, err := policy.Resolve(written, policy.Facts{
		Strategy: r.Strategy, Needs: needsOf(quote.requirements), CoinsPerDay: &quote.estimate.CoinsPerDayAlone, Now: now,
	})
	if err != nil {
		return nil, err
	}
	if r.encoded, err = encodePolicy(resolved, contract.Address, d.Decimals); err != nil {
		return nil, err
	}
	r.Policy = d.policyOf(r.encoded, contract, quote.requirements)
	if !contract.Published() && contract.Program == nil {
		r.Policy.Strategy = written.Strategy
	}
	r.WorstCase = r.Policy.WorstCase()
	r.Spreads = spreadsOf(written.Series, open)
	r.addCosts(quote, daysBetween(now, resolved.EndsAt))
	if quote.balance != nil && r.Balance.Cmp(r.CreditNeeded) < 0 && r.AffordableWindow == 0 {
		if offered, _, err = c.onOffer(ctx, written.Series, day); err == nil {
			quote, err = c.quote(ctx, d, r, values, written.Series, offered)
		}
		if err != nil {
			return nil, err
		}
		r.addCosts(quote, daysBetween(now, resolved.EndsAt))
	}
	r.warn(now)
	return r, nil
}

// place gives each series its venue, and checks that the venue lists it.
func (r *Review) place(series []Series, offered []Market) error {
	var venues []common.Hash
	for _, m := range offered {
		if !slices.Contains(venues, m.Venue) {
			venues = append(venues, m.Venue)
		}
	}
	for i := range series {
		s := &series[i]
		chosen := s.Venue != (common.Hash{})
		if !chosen && len(venues) > 1 {
			return remedy.ChooseVenue.For(errs.Errorf(ErrAmbiguous, "several venues are live: %s", market.Describe(offered)))
		}
		if !chosen && len(venues) == 1 {
			s.Venue = venues[0]
		}
		if slices.ContainsFunc(offered, s.Includes) {
			continue
		}
		if !chosen {
			return remedy.ChooseVenue.For(errs.BadInput("no %s market is open: %s. To wait for one, name its venue", s, market.Describe(offered)))
		}
		r.Warnings = append(r.Warnings, fmt.Sprintf("no %s market is open on that venue, so it will not be traded until one is: %s", s, market.Describe(offered)))
	}
	return nil
}

// addCosts works out the cost of a run of so many days, and which window the signer could afford.
func (r *Review) addCosts(q *quote, days float64) {
	r.Estimate, r.CreditNeeded = q.estimate, q.estimate.CreditFor(days)
	r.SpreadCost = spreadCostOf(r.Policy, r.Spreads, q.requirements, days)
	if q.balance == nil {
		return
	}
	r.Balance = *q.balance
	for window, estimate := range q.longer {
		if r.Balance.Cmp(r.CreditNeeded) < 0 && estimate.CreditFor(days).Cmp(r.Balance) <= 0 {
			r.AffordableWindow = min(cmp.Or(r.AffordableWindow, window), window)
		}
	}
}

func (r *Review) warn(now time.Time) {
	p := r.Policy
	add := func(format string, args ...any) { r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...)) }
	if room := amount.Min(p.PerWindow, r.WorstCase.Day); room.Cmp(p.Stake) < 0 {
		add("the limits leave room for %s in a window, so the stake of %s will be trimmed", room, p.Stake)
	} else if room.Cmp(p.Needs.PerWindow) < 0 {
		add("the limits leave room for %s in a window and the strategy can use %s, so its larger orders will be trimmed", room, p.Needs.PerWindow)
	}
	for _, s := range r.Spreads {
		if s.Quoted && s.Spread > p.MaxSpread && !r.SpreadCost.PerDay.IsZero() {
			add("the spread of %s is %s, over the max_spread of %s, so orders that take from it are refused until it narrows", s.Series, s.Spread, p.MaxSpread)
		}
	}
	if p.MinSalePrice > policy.DefaultMinSalePrice && slices.ContainsFunc(p.Rules, func(rule Rule) bool { return rule.Sell != "" }) {
		add("no rule can sell under the min_sale_price of %s, so a stop-loss below it will not act", p.MinSalePrice)
	}
	if i := slices.IndexFunc(p.Rules, func(rule Rule) bool { return rule.Amount != "" }); i >= 0 && p.PerWindow == p.Stake {
		add("rule %d will be trimmed to the per_window of %s whenever its amount is more", i+1, p.PerWindow)
	}
	if program, err := p.Program(); err == nil && len(program.Unused) > 0 {
		add("no rule reads the parameter %s", strings.Join(program.Unused, " or "))
	}
	if p.GasPerDay.Cmp(r.Estimate.CoinsPerDay) < 0 {
		add("gas_per_day is %s and a day is expected to cost %s, so entries will stop early each day", p.GasPerDay, r.Estimate.CoinsPerDay)
	}
	if !p.EndsAt.After(now) {
		add("the policy ended at %s, so it allows no entries: set days", amount.Stamp(p.EndsAt))
	}
}

// sendPolicy sends the call that sets a reviewed policy, after the one that deploys its strategy if that is needed.
func (c *Client) sendPolicy(ctx context.Context, r *Review, call Call) error {
	err := c.sender().SendAll(ctx, append(r.contract.Publish(c.conn.ChainID()), call)...)
	if IsArtifact(r.Policy.Strategy) {
		r.Policy.Strategy = r.Strategy.Address.Hex()
	}
	return err
}
