package vane

import (
	"bytes"
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

// DefaultName is the name of an agent that is created without one.
const DefaultName = "default"

var agentName = regexp.MustCompile(`^[A-Za-z0-9][\w.-]{0,31}$`)

// Agent is a handle on one agent. It holds no state of the chain's, and acts as its client's signer.
type Agent struct {
	Address common.Address `json:"agent"`
	// Name is empty if the agent was found by its address.
	Name string `json:"name,omitempty"`

	client *Client
}

// Agent returns a handle on the agent at an address. Its first use checks that there is one.
func (c *Client) Agent(address common.Address) *Agent { return &Agent{Address: address, client: c} }

// Agents lists all of an owner's agents, oldest first.
func (c *Client) Agents(ctx context.Context, owner common.Address) ([]*Agent, error) {
	return c.agents(ctx, c.discover(), owner, new(batch))
}

func (c *Client) agents(ctx context.Context, search *discovery, owner common.Address, b *batch) ([]*Agent, error) {
	list := view(b, c.network.Factory, factoryABI().PackAgentsOf(owner), factoryABI().UnpackAgentsOf).optional()
	if err := cmp.Or(search.with(ctx, b), list.err); err != nil {
		return nil, err
	}
	agents := []*Agent{}
	for _, entry := range list.value {
		c.genuine.Store(entry.Agent, true)
		agents = append(agents, &Agent{entry.Agent, unpad(entry.Name[:]), c})
	}
	return agents, nil
}

// FindAgent resolves an address, or the name of one of owner's agents. An empty ref finds the owner's
// only agent, and a zero owner is the signer.
func (c *Client) FindAgent(ctx context.Context, owner common.Address, ref string) (*Agent, error) {
	search := c.discover()
	a, err := c.find(ctx, search, owner, ref)
	if err != nil {
		return nil, err
	}
	_, err = search.finish(ctx)
	return a, err
}

// find takes at most one round trip, which it shares with the search.
func (c *Client) find(ctx context.Context, search *discovery, owner common.Address, ref string) (*Agent, error) {
	if strings.HasPrefix(ref, "0x") {
		address, err := ParseAddress(ref)
		if err != nil {
			return nil, err
		}
		a := c.Agent(address)
		return a, a.recognise(ctx, search)
	}
	if owner = cmp.Or(owner, c.Account()); owner == (common.Address{}) {
		return nil, errs.BadInput("give the agent's address with --agent, or its owner with --owner")
	}
	agents, err := c.agents(ctx, search, owner, new(batch))
	if err != nil {
		return nil, err
	}
	var names []string
	for _, a := range agents {
		if a.Name == ref || ref == "" && len(agents) == 1 {
			return a, nil
		}
		names = append(names, a.Name)
	}
	switch {
	case len(agents) == 0:
		return nil, errs.Errorf(ErrNoAgent, "%s has no agent; make one with `vane create`", owner)
	case ref == "":
		return nil, errs.Errorf(ErrAmbiguous, "%s has several agents, so name one with --agent: %s", owner, strings.Join(names, ", "))
	}
	return nil, errs.Errorf(ErrNoAgent, "%w", errs.UnknownName("agent", ref, names))
}

// recognise checks that the address holds a clone of this deployment's agent, before any money is sent its way.
func (a *Agent) recognise(ctx context.Context, search *discovery) error {
	if _, known := a.client.genuine.Load(a.Address); known && search.found.Lens != (common.Address{}) {
		return nil
	}
	b := new(batch)
	code := b.code(a.Address)
	if err := search.with(ctx, b); err != nil {
		return err
	}
	clone := slices.Concat(common.FromHex("363d3d373d3d3d363d73"), search.found.Implementation[:], common.FromHex("5af43d82803e903d91602b57fd5bf3"))
	if !bytes.Equal(code.value, clone) {
		return errs.Errorf(ErrNoAgent, "%s is not an agent of the factory %s; `vane agents` lists an owner's", a.Address, search.found.Factory)
	}
	a.client.genuine.Store(a.Address, true)
	return nil
}

func (a *Agent) deployment(ctx context.Context) (*Deployment, error) {
	search := a.client.discover()
	if err := a.recognise(ctx, search); err != nil {
		return nil, err
	}
	return search.finish(ctx)
}

func (a *Agent) call(purpose string, data []byte) Call {
	return Call{Purpose: purpose, To: &a.Address, Data: data}
}

func (a *Agent) send(ctx context.Context, purpose string, data []byte) (*Receipt, error) {
	if _, err := a.deployment(ctx); err != nil {
		return nil, err
	}
	return a.client.Send(ctx, a.call(purpose, data))
}

// stored is the agent's own state and policy, which can be read when its hub and venue cannot.
type stored struct {
	*Deployment
	state  bindings.State
	policy bindings.Policy
}

func (a *Agent) stored(ctx context.Context) (*stored, error) {
	d, err := a.deployment(ctx)
	if err != nil {
		return nil, err
	}
	b := new(batch)
	state := view(b, a.Address, agentABI().PackState(), agentABI().UnpackState)
	policy := view(b, a.Address, agentABI().PackPolicy(), agentABI().UnpackPolicy)
	if err := a.client.do(ctx, b); err != nil {
		return nil, err
	}
	return &stored{d, state.value, policy.value}, nil
}

// owned is stored, for an operation that only the owner may make.
func (a *Agent) owned(ctx context.Context) (*stored, error) {
	if err := a.client.needSigner(); err != nil {
		return nil, err
	}
	s, err := a.stored(ctx)
	if err == nil && s.state.Owner != a.client.Account() {
		return nil, errs.Errorf(ErrRefused, "only the agent's owner, %s, may do that, and the signer is %s", s.state.Owner, a.client.Account())
	}
	return s, err
}

// Create makes an agent that the signer owns, and returns it with the policy as it was set.
// An empty name is DefaultName. The agent holds nothing and is not armed.
func (c *Client) Create(ctx context.Context, name string, policy Policy) (*Agent, *Review, error) {
	name = cmp.Or(name, DefaultName)
	if !agentName.MatchString(name) || strings.HasPrefix(name, "0x") {
		return nil, nil, errs.BadInput("%.50q cannot name an agent: use up to 32 letters, digits, dots, dashes and underscores, not beginning 0x", name)
	}
	if err := c.needSigner(); err != nil {
		return nil, nil, err
	}
	review, err := c.Review(ctx, policy)
	if err != nil {
		return nil, nil, err
	}
	var padded [32]byte
	copy(padded[:], name)
	factory, codec, b := c.network.Factory, factoryABI(), new(batch)
	address := view(b, factory, codec.PackAddressOf(c.Account(), padded), codec.UnpackAddressOf)
	agents, err := c.agents(ctx, c.discover(), c.Account(), b)
	if err != nil {
		return nil, nil, err
	}
	if slices.ContainsFunc(agents, func(a *Agent) bool { return a.Address == address.value }) {
		return nil, nil, errs.Errorf(ErrRefused, "%s already has an agent named %q, at %s; choose another name with --name", c.Account(), name, address.value)
	}
	if err := c.install(ctx, review); err != nil {
		return nil, nil, err
	}
	agent := &Agent{address.value, name, c}
	_, err = c.Send(ctx, Call{Purpose: "create the agent", To: &factory, Data: codec.PackCreate(padded, review.encoded)})
	if err != nil && !c.keyless() {
		return nil, nil, err
	}
	return agent, review, err
}

// Policy reads the agent's policy, with nothing left to a default.
func (a *Agent) Policy(ctx context.Context) (Policy, error) {
	s, err := a.stored(ctx)
	if err != nil {
		return Policy{}, err
	}
	b := new(batch)
	strategy := b.strategy(s.Deployment, s.policy.Strategy)
	if err := a.client.do(ctx, b); err != nil {
		return Policy{}, err
	}
	return s.policyOf(s.policy, strategy.value), nil
}

// strategy describes the strategy at an address. One that will not say has no name or parameters.
func (b *batch) strategy(d *Deployment, address common.Address) *answer[Strategy] {
	for _, s := range append([]Strategy{{Name: StrategyNone}}, d.Strategies...) {
		if s.Address == address {
			return &answer[Strategy]{value: s}
		}
	}
	return strategyAt(address).describe(b).optional()
}

// SetPolicy replaces the agent's policy, and returns it as it was set. The result and its highs stay as they are.
func (a *Agent) SetPolicy(ctx context.Context, policy Policy) (*Review, error) {
	s, err := a.owned(ctx)
	if err != nil {
		return nil, err
	}
	review, err := a.client.review(ctx, policy, a.Address, s.state.Hub)
	if err != nil {
		return nil, err
	}
	if err := a.client.install(ctx, review); err != nil {
		return nil, err
	}
	_, err = a.client.Send(ctx, a.call("set the policy", agentABI().PackSetPolicy(review.encoded)))
	if err != nil && !a.client.keyless() {
		return nil, err
	}
	if err == nil && s.state.Armed && !slices.Equal(s.policy.Series, review.encoded.Series) {
		// Arming again tells the hub the new series' markets. Failing that, it finds them at the next window.
		if err := a.Arm(ctx); err != nil {
			review.Warnings = append(review.Warnings, "the policy is set, but trading starts at the next window at the soonest: "+err.Error())
		}
	}
	return review, err
}

// Arm lets the agent trade, and books its first wake. On an armed agent it restores lost subscriptions.
func (a *Agent) Arm(ctx context.Context) error {
	s, err := a.owned(ctx)
	if err != nil {
		return err
	}
	c, b := a.client, new(batch)
	balance := b.balance(s.state.Hub)
	if err := c.do(ctx, b); err != nil {
		return err
	}
	if err := c.checkFloor(s.state.Hub, amount.Coins(balance.value)); err != nil {
		return err
	}
	series := s.policyOf(s.policy, Strategy{}).Series
	markets, _, err := c.onOffer(ctx, series, 0)
	if err != nil {
		return err
	}
	var proofs []bindings.Proof
	for _, one := range series {
		// Between two windows, the hub can follow on from the one that has just ended.
		var current Market
		for _, m := range markets {
			if one.Includes(m) && !m.Line.IsZero() && m.Expiry.After(current.Expiry) {
				current = m
			}
		}
		proofs = append(proofs, proofOf(current))
	}
	_, err = c.Send(ctx, a.call("arm the agent", agentABI().PackArm(proofs)))
	return err
}

// Disarm stops entries and cancels resting orders. Wakes go on until what is open has come home.
func (a *Agent) Disarm(ctx context.Context) error {
	_, err := a.send(ctx, "disarm the agent", agentABI().PackDisarm())
	return err
}

// Resume lifts a drawdown halt, and measures drawdown from the present result.
func (a *Agent) Resume(ctx context.Context) error {
	_, err := a.send(ctx, "resume the agent", agentABI().PackResume())
	return err
}

// Settle reclaims lapsed orders, voids overdue markets and redeems, and returns what it did. Anyone may.
func (a *Agent) Settle(ctx context.Context) ([]Entry, error) {
	receipt, err := a.send(ctx, "settle", agentABI().PackSettle())
	if err != nil {
		return nil, err
	}
	return a.Entries(ctx, receipt)
}

// Operators lists the accounts that may trade for the agent.
func (a *Agent) Operators(ctx context.Context) ([]common.Address, error) {
	if _, err := a.deployment(ctx); err != nil {
		return nil, err
	}
	return read(ctx, a.client, a.Address, agentABI().PackOperators(), agentABI().UnpackOperators)
}

// AddOperator lets an account trade within the policy, and do nothing else.
func (a *Agent) AddOperator(ctx context.Context, operator common.Address) error {
	if operator == a.client.Account() {
		return errs.BadInput("the owner can already trade, and cannot be an operator")
	}
	_, err := a.send(ctx, "add the operator", agentABI().PackSetOperator(operator, true))
	return err
}

// RemoveOperator dismisses an operator.
func (a *Agent) RemoveOperator(ctx context.Context, operator common.Address) error {
	operators, err := a.Operators(ctx)
	if err != nil {
		return err
	}
	if !slices.Contains(operators, operator) {
		return errs.BadInput("%s is not an operator of this agent; `vane operator list` shows who is", operator)
	}
	_, err = a.send(ctx, "remove the operator", agentABI().PackSetOperator(operator, false))
	return err
}
