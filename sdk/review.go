package vane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
)

// leastGasPerDay leaves room for the storage that an agent's first trades set up.
var leastGasPerDay = MustAmount("0.25")

// Review is a policy as it would be set on a network, and what it would cost.
type Review struct {
	// Policy has its venues, its end and every default filled in.
	Policy    Policy    `json:"policy"`
	Strategy  Strategy  `json:"strategy"`
	WorstCase WorstCase `json:"worst_case"`
	Estimate  Estimate  `json:"estimate"`
	// CreditNeeded is the gas credit that lasts until the policy ends.
	CreditNeeded Amount `json:"credit_needed"`
	// Balance is the signer's coins. If they are fewer than CreditNeeded, AffordableWindow is the
	// shortest longer window on offer that they would cover, or zero.
	Balance          Amount   `json:"balance"`
	AffordableWindow Duration `json:"affordable_window,omitzero"`
	// Warnings are about settings that are valid but will not trade as they seem to.
	Warnings []string `json:"warnings"`

	encoded    bindings.Policy
	agent, hub common.Address
}

// Review checks a policy against the network and prices it. It sends nothing.
func (c *Client) Review(ctx context.Context, policy Policy) (*Review, error) {
	return c.review(ctx, policy, common.Address{}, common.Address{})
}

// Review is [Client.Review] for a policy that would replace the agent's, on the agent's own hub.
func (a *Agent) Review(ctx context.Context, policy Policy) (*Review, error) {
	s, err := a.stored(ctx)
	if err != nil {
		return nil, err
	}
	return a.client.review(ctx, policy, a.Address, s.state.Hub)
}

func (c *Client) review(ctx context.Context, policy Policy, agent, hub common.Address) (*Review, error) {
	if err := policy.Validate(); err != nil {
		return nil, err
	}
	strategy, err := c.Strategy(ctx, policy.Strategy)
	if err != nil {
		return nil, err
	}
	d, err := c.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	if d.offers(strategy.Address) {
		policy.Strategy = strategy.Name // some defaults go by the name
	}
	p := policy.WithDefaults()
	r := &Review{Strategy: strategy, Warnings: []string{}, agent: agent, hub: cmp.Or(hub, d.Hub)}
	if _, err := p.limits(d.Decimals); err != nil {
		return nil, err
	}
	if r.encoded.Params, err = strategy.encode(p); err != nil {
		return nil, err
	}
	offered, now, err := c.onOffer(ctx, p.Series, day)
	if err != nil {
		return nil, err
	}
	if err := r.place(p.Series, offered); err != nil {
		return nil, err
	}
	if p.EndsAt.IsZero() {
		p.EndsAt, p.Days = now.Add(time.Duration(p.Days)*day), 0
	}
	if p.EndsAt.After(now.Add(maxDays * day)) {
		return nil, errs.BadInput("ends_at must be within %d days", maxDays)
	}
	if err := c.price(ctx, r, p, offered, now); err != nil {
		return nil, err
	}
	if twice := amount.FromDecimal(r.Estimate.CoinsPerDayAlone.Times(2).Decimal().RoundUp(2)); p.GasPerDay.IsZero() {
		p.GasPerDay = slices.MaxFunc([]Amount{twice, leastGasPerDay}, Amount.Cmp)
	}
	if r.encoded.Limits, err = p.limits(d.Decimals); err != nil {
		return nil, err
	}
	for _, s := range p.Series {
		r.encoded.Series = append(r.encoded.Series, seriesBinding(s))
	}
	r.encoded.Strategy = strategy.Address
	r.Policy = d.policyOf(r.encoded, strategy)
	if strategy.runtime != nil {
		r.Policy.Strategy = p.Strategy
	}
	r.WorstCase = r.Policy.WorstCase()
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
			return errs.Errorf(ErrAmbiguous, "several venues are live, so name one with --venue: %s", market.Describe(offered))
		}
		if !chosen && len(venues) == 1 {
			s.Venue = venues[0]
		}
		if slices.ContainsFunc(offered, s.Includes) {
			continue
		}
		if !chosen {
			return errs.BadInput("no %s market is open: %s. To wait for one, name its venue with --venue", s, market.Describe(offered))
		}
		r.Warnings = append(r.Warnings, fmt.Sprintf("no %s market is open on that venue, so it will not be traded until one is: %s", s, market.Describe(offered)))
	}
	return nil
}

// price runs the strategy's own check, and estimates the policy and its longer alternatives.
func (c *Client) price(ctx context.Context, r *Review, p Policy, offered []Market, now time.Time) error {
	b := new(batch)
	checked := new(answer[hexutil.Bytes])
	if !r.Strategy.isNone() {
		m, overrides := r.Strategy.target(strategyABI().PackCheck(r.encoded.Params))
		checked = ask[hexutil.Bytes](b, "eth_call", append([]any{m, b.tag()}, overrides...)...).optional()
	}
	price, balance := b.quantity("eth_gasPrice"), b.balance(c.Account())
	shared := view(b, r.hub, hubABI().PackShared(), hubABI().UnpackShared).optional()
	account := view(b, r.hub, hubABI().PackAccountOf(r.agent), hubABI().UnpackAccountOf).optional()
	loads := b.loads(r.Strategy, r.encoded.Params, p.Series)
	longer := map[Duration][]load{}
	for _, m := range offered {
		moved := slices.Clone(p.Series)
		for i := range moved {
			moved[i].Window = max(moved[i].Window, m.Window)
		}
		if longer[m.Window] == nil && slices.ContainsFunc(moved, func(s Series) bool { return s.Includes(m) }) {
			longer[m.Window] = b.loads(r.Strategy, r.encoded.Params, moved)
		}
	}
	if err := c.do(ctx, b); err != nil {
		return err
	}
	if errors.Is(checked.err, ErrRefused) {
		return errs.BadInput("the strategy %s refuses its parameters: %v", r.Strategy.Name, checked.err)
	}
	sharers, days := int64(shared.value.Workers)+1, daysBetween(now, p.EndsAt)
	if account.value.Working {
		sharers--
	}
	r.Estimate = estimate(loads, sharers, price.value)
	r.CreditNeeded = r.Estimate.CreditFor(days)
	if c.signer == nil {
		return checked.err
	}
	r.Balance = amount.Coins(balance.value)
	for window, loads := range longer {
		if r.Balance.Cmp(r.CreditNeeded) < 0 && estimate(loads, sharers, price.value).CreditFor(days).Cmp(r.Balance) <= 0 {
			r.AffordableWindow = min(cmp.Or(r.AffordableWindow, window), window)
		}
	}
	return checked.err
}

func (r *Review) warn(now time.Time) {
	p := r.Policy
	add := func(format string, args ...any) { r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...)) }
	if room := amount.Min(p.PerWindow, r.WorstCase.Day); room.Cmp(p.Stake) < 0 {
		add("the limits leave room for %s in a window, so the stake of %s will be trimmed", room, p.Stake)
	} else if p.rolls() && room.Cmp(p.Stake) == 0 {
		add("the limits leave room for only the stake of %s in a window, so winnings will not roll", p.Stake)
	}
	if floor, flattens := p.flattensAt(); flattens && p.MinSalePrice > floor {
		add("%s cannot flatten a side that is bid under the min_sale_price of %s, and will hold it to settlement: lower that to %s",
			p.Strategy, p.MinSalePrice, floor)
	}
	if p.GasPerDay.Cmp(r.Estimate.CoinsPerDay) < 0 {
		add("gas_per_day is %s and a day is expected to cost %s, so entries will stop early each day", p.GasPerDay, r.Estimate.CoinsPerDay)
	}
	if !p.EndsAt.After(now) {
		add("the policy ended at %s, so it allows no entries: set days", amount.Stamp(p.EndsAt))
	}
}

// install deploys the policy's strategy if it is an artifact.
func (c *Client) install(ctx context.Context, r *Review) error {
	if r.Strategy.creation == nil {
		return nil
	}
	if c.keyless() {
		return errs.BadInput("an artifact cannot be deployed unsigned: deploy %s yourself and give its address", r.Policy.Strategy)
	}
	receipt, err := c.Send(ctx, Call{Purpose: "deploy the strategy " + r.Strategy.Name, Data: r.Strategy.creation})
	if err != nil {
		return err
	}
	r.Strategy.Address, r.Strategy.creation, r.Strategy.runtime = receipt.Contract, nil, nil
	r.encoded.Strategy, r.Policy.Strategy = receipt.Contract, receipt.Contract.Hex()
	return nil
}
