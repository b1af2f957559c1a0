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
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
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
	// CreditNeeded is the gas credit that lasts until the policy ends.
	CreditNeeded Amount `json:"credit_needed"`
	// Balance is the signer's coins. If they are fewer than CreditNeeded, AffordableWindow is the
	// shortest longer window on offer that they would cover, or zero.
	Balance          Amount   `json:"balance"`
	AffordableWindow Duration `json:"affordable_window,omitzero"`
	// Warnings are about settings that are valid but will not trade as they seem to.
	Warnings []string `json:"warnings"`

	contract   strategyContract
	encoded    bindings.Policy
	agent, hub common.Address
}

// Review checks a policy against the network and prices it. It sends nothing.
func (c *Client) Review(ctx context.Context, written Policy) (*Review, error) {
	return c.review(ctx, written, common.Address{}, common.Address{})
}

// Review is [Client.Review] for a policy that would replace the agent's, on the agent's own hub.
func (a *Agent) Review(ctx context.Context, written Policy) (*Review, error) {
	s, err := a.stored(ctx)
	if err != nil {
		return nil, err
	}
	return a.client.review(ctx, written, a.Address, s.state.Hub)
}

func (c *Client) review(ctx context.Context, written Policy, agent, hub common.Address) (*Review, error) {
	if err := written.Validate(); err != nil {
		return nil, err
	}
	contract, err := c.findStrategy(ctx, written.Strategy)
	if err != nil {
		return nil, err
	}
	d, err := c.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	written = written.Clone()
	r := &Review{Strategy: contract.Strategy, Warnings: []string{}, contract: contract, agent: agent, hub: cmp.Or(hub, d.Hub)}
	values, err := contract.Encode(written)
	if err != nil {
		return nil, err
	}
	offered, now, err := c.onOffer(ctx, written.Series, amount.Day)
	if err != nil {
		return nil, err
	}
	if err := r.place(written.Series, offered); err != nil {
		return nil, err
	}
	quote, err := c.quote(ctx, r, values, written.Series, offered)
	if err != nil {
		return nil, err
	}
	resolved, err := policy.Resolve(written, policy.Facts{
		Strategy: r.Strategy, Needs: d.needs(r.Strategy, written), CoinsPerDay: &quote.estimate.CoinsPerDayAlone, Now: now,
	})
	if err != nil {
		return nil, err
	}
	if r.encoded, err = encodePolicy(resolved, contract.Address, d.Decimals); err != nil {
		return nil, err
	}
	r.Policy = d.policyOf(r.encoded, r.Strategy)
	if contract.creation != nil {
		r.Policy.Strategy = written.Strategy
	}
	r.WorstCase = r.Policy.WorstCase()
	r.addCosts(quote, daysBetween(now, resolved.EndsAt))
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

// quote is what a policy would cost in gas, and what the signer has to pay with.
type quote struct {
	estimate Estimate
	// longer has the estimate for each longer window on offer.
	longer map[Duration]Estimate
	// balance is nil without a signer.
	balance *Amount
}

// quote has the strategy check its parameters, and estimates the gas of trading the series.
func (c *Client) quote(ctx context.Context, r *Review, values policy.Values, series []Series, offered []Market) (*quote, error) {
	b := new(rpc.Batch)
	checked := new(rpc.Answer[hexutil.Bytes])
	if !r.contract.isNone() {
		m, overrides := r.contract.target(codec.Strategy().PackCheck(values))
		checked = rpc.Ask[hexutil.Bytes](b, "eth_call", append([]any{m, b.Tag()}, overrides...)...).Optional()
	}
	price, balance := b.GasPrice(), b.Balance(c.Account())
	shared := rpc.View(b, r.hub, codec.Hub().PackShared(), codec.Hub().UnpackShared).Optional()
	account := rpc.View(b, r.hub, codec.Hub().PackAccountOf(r.agent), codec.Hub().UnpackAccountOf).Optional()
	loads := askLoads(b, r.contract, values, series)
	longer := map[Duration][]load{}
	for _, m := range offered {
		moved := slices.Clone(series)
		for i := range moved {
			moved[i].Window = max(moved[i].Window, m.Window)
		}
		if longer[m.Window] == nil && slices.ContainsFunc(moved, func(s Series) bool { return s.Includes(m) }) {
			longer[m.Window] = askLoads(b, r.contract, values, moved)
		}
	}
	if err := c.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	if errors.Is(checked.Err, ErrRefused) {
		return nil, errs.BadInput("the strategy %s refuses its parameters: %v", r.Strategy.Name, checked.Err)
	}
	sharers := int64(shared.Value.Workers) + 1
	if account.Value.Working {
		sharers--
	}
	q := &quote{estimate: estimate(loads, sharers, price.Value), longer: map[Duration]Estimate{}}
	for window, loads := range longer {
		q.longer[window] = estimate(loads, sharers, price.Value)
	}
	if c.sender().NeedSigner() == nil {
		q.balance = new(amount.Coins(balance.Value))
	}
	return q, checked.Err
}

// addCosts works out the credit for a run of so many days, and which window the signer could afford.
func (r *Review) addCosts(q *quote, days float64) {
	r.Estimate, r.CreditNeeded = q.estimate, q.estimate.CreditFor(days)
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
	if floor := p.Needs.MinSalePrice; floor != 0 && p.MinSalePrice > floor {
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
	if r.contract.creation == nil {
		return nil
	}
	if c.sender().Keyless() {
		return errs.BadInput("an artifact cannot be deployed unsigned: deploy %s yourself and give its address", r.Policy.Strategy)
	}
	receipt, err := c.Send(ctx, Call{Purpose: "deploy the strategy " + r.Strategy.Name, Data: r.contract.creation})
	if err != nil {
		return err
	}
	r.Strategy.Address, r.contract = receipt.Contract, strategyAt(receipt.Contract)
	r.encoded.Strategy, r.Policy.Strategy = receipt.Contract, receipt.Contract.Hex()
	return nil
}
