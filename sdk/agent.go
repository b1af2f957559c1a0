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
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/remedy"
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
	return c.agents(ctx, c.discover(), owner, new(rpc.Batch))
}

func (c *Client) agents(ctx context.Context, search *discovery, owner common.Address, b *rpc.Batch) ([]*Agent, error) {
	factories, err := search.factories(ctx)
	if err != nil {
		return nil, err
	}
	lists := map[common.Address]*rpc.Answer[[]bindings.VaneFactoryNamed]{}
	for _, factory := range factories {
		lists[factory] = rpc.View(b, factory, codec.Factory().PackAgentsOf(owner), codec.Factory().UnpackAgentsOf).Optional()
	}
	if err := search.with(ctx, b); err != nil {
		return nil, err
	}
	list := lists[search.found.Factory]
	if list.Err != nil {
		return nil, list.Err
	}
	agents := []*Agent{}
	for _, entry := range list.Value {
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
		return nil, remedy.ChooseAgent.For(errs.BadInput("give the agent's address, or its owner's"))
	}
	agents, err := c.agents(ctx, search, owner, new(rpc.Batch))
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
		return nil, remedy.Create.For(errs.Errorf(ErrNoAgent, "%s has no agent", owner))
	case ref == "":
		return nil, remedy.ChooseAgent.For(errs.Errorf(ErrAmbiguous, "%s has several agents: %s", owner, strings.Join(names, ", ")))
	}
	return nil, errs.Errorf(ErrNoAgent, "%w", errs.UnknownName("agent", ref, names))
}

// recognise checks that the address holds a clone of this deployment's agent, before any money is sent its way.
func (a *Agent) recognise(ctx context.Context, search *discovery) error {
	if _, known := a.client.genuine.Load(a.Address); known && search.found.Lens != (common.Address{}) {
		return nil
	}
	b := new(rpc.Batch)
	code := b.Code(a.Address)
	if err := search.with(ctx, b); err != nil {
		return err
	}
	clone := slices.Concat(common.FromHex("363d3d373d3d3d363d73"), search.found.Implementation[:], common.FromHex("5af43d82803e903d91602b57fd5bf3"))
	if !bytes.Equal(code.Value, clone) {
		return errs.Errorf(ErrNoAgent, "%s is not an agent of the factory %s", a.Address, search.found.Factory)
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
	b := new(rpc.Batch)
	state := rpc.View(b, a.Address, codec.Agent().PackState(), codec.Agent().UnpackState)
	policy := rpc.View(b, a.Address, codec.Agent().PackPolicy(), codec.Agent().UnpackPolicy)
	if err := a.client.conn.Do(ctx, b); err != nil {
		return nil, err
	}
	return &stored{d, state.Value, policy.Value}, nil
}

// owned is stored, for an operation that only the owner may make. Such an operation may send nothing because of
// what it reads, so it first makes sure that it reads the newest state.
func (a *Agent) owned(ctx context.Context) (*stored, error) {
	if err := a.client.sender().NeedSigner(); err != nil {
		return nil, err
	}
	if err := a.client.conn.CatchUp(ctx); err != nil {
		return nil, err
	}
	s, err := a.stored(ctx)
	if err == nil && s.state.Owner != a.client.Account() {
		return nil, errs.Errorf(ErrUnauthorized, "only the agent's owner, %s, may do that, and the signer is %s", s.state.Owner, a.client.Account())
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
	if err := c.sender().NeedSigner(); err != nil {
		return nil, nil, err
	}
	review, err := c.Review(ctx, policy)
	if err != nil {
		return nil, nil, err
	}
	var padded [32]byte
	copy(padded[:], name)
	d, err := c.Deployment(ctx)
	if err != nil {
		return nil, nil, err
	}
	factory, b := d.Factory, new(rpc.Batch)
	address := rpc.View(b, factory, codec.Factory().PackAddressOf(c.Account(), padded), codec.Factory().UnpackAddressOf)
	agents, err := c.agents(ctx, c.discover(), c.Account(), b)
	if err != nil {
		return nil, nil, err
	}
	if slices.ContainsFunc(agents, func(a *Agent) bool { return a.Address == address.Value }) {
		return nil, nil, remedy.ChooseName.For(errs.Errorf(ErrRefused, "%s already has an agent named %q, at %s", c.Account(), name, address.Value))
	}
	agent := &Agent{address.Value, name, c}
	review.Policy.Origin = agent.origin(1)
	err = c.sendPolicy(ctx, review, Call{Purpose: "create the agent", To: &factory, Data: codec.Factory().PackCreate(padded, review.encoded)})
	if err != nil && !c.sender().Keyless() {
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
	b := new(rpc.Batch)
	read := askPolicy(b, s.Deployment, s.policy)
	if err := a.client.conn.Do(ctx, b); err != nil {
		return Policy{}, err
	}
	policy, _ := read()
	policy.Origin = a.origin(s.state.PolicyVersion)
	return policy, nil
}

func (a *Agent) origin(version uint32) policy.Origin {
	return policy.Origin{Agent: a.Address, Version: version}
}

// SetPolicy replaces the agent's policy, and returns it as it was set. The result and its highs stay as they are.
// A policy that was read from this agent is refused if the agent's has changed since.
func (a *Agent) SetPolicy(ctx context.Context, policy Policy) (*Review, error) {
	s, err := a.owned(ctx)
	if err != nil {
		return nil, err
	}
	version := s.state.PolicyVersion
	if policy.Origin.Agent == a.Address && policy.Origin.Version != version {
		return nil, remedy.ShowPolicy.For(errs.Errorf(ErrRefused,
			"the policy has changed since it was read (from version %d to %d), so nothing was sent", policy.Origin.Version, version))
	}
	review, err := a.client.review(ctx, policy, a.Address, s.state.Hub)
	if err != nil {
		return nil, err
	}
	review.Policy.Origin = a.origin(version + 1)
	err = a.client.sendPolicy(ctx, review, a.call("set the policy", codec.Agent().PackSetPolicy(review.encoded, version)))
	if err != nil && !a.client.sender().Keyless() {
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

// Arm lets the agent trade, and schedules its first wake. On an armed agent it restores lost subscriptions.
func (a *Agent) Arm(ctx context.Context) error {
	s, err := a.owned(ctx)
	if err != nil {
		return err
	}
	c, b := a.client, new(rpc.Batch)
	balance := b.Balance(s.state.Hub)
	if err := c.conn.Do(ctx, b); err != nil {
		return err
	}
	if err := c.checkFloor(s.state.Hub, amount.Coins(balance.Value)); err != nil {
		return err
	}
	series := seriesOfPolicy(s.policy)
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
		proofs = append(proofs, codec.Proof(current))
	}
	_, err = c.Send(ctx, a.call("arm the agent", codec.Agent().PackArm(proofs)))
	return err
}

// Disarm stops entries and cancels resting orders. Wakes go on until what is open has come home.
func (a *Agent) Disarm(ctx context.Context) error {
	_, err := a.send(ctx, "disarm the agent", codec.Agent().PackDisarm())
	return err
}

// Resume lifts a drawdown halt, and measures drawdown from the present result.
func (a *Agent) Resume(ctx context.Context) error {
	_, err := a.send(ctx, "resume the agent", codec.Agent().PackResume())
	return err
}

// Settle reclaims lapsed orders, voids overdue markets and redeems, and returns what it did. Anyone may.
func (a *Agent) Settle(ctx context.Context) ([]Entry, error) {
	receipt, err := a.send(ctx, "settle", codec.Agent().PackSettle())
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
	return rpc.Read(ctx, a.client.conn, a.Address, codec.Agent().PackOperators(), codec.Agent().UnpackOperators)
}

// AddOperator lets an account trade within the policy, and do nothing else.
func (a *Agent) AddOperator(ctx context.Context, operator common.Address) error {
	if operator == a.client.Account() {
		return errs.BadInput("the owner can already trade, and cannot be an operator")
	}
	_, err := a.send(ctx, "add the operator", codec.Agent().PackSetOperator(operator, true))
	return err
}

// RemoveOperator dismisses an operator.
func (a *Agent) RemoveOperator(ctx context.Context, operator common.Address) error {
	if _, err := a.owned(ctx); err != nil {
		return err
	}
	operators, err := a.Operators(ctx)
	if err != nil {
		return err
	}
	if !slices.Contains(operators, operator) {
		return remedy.ListOperators.For(errs.BadInput("%s is not an operator of this agent", operator))
	}
	_, err = a.send(ctx, "remove the operator", codec.Agent().PackSetOperator(operator, false))
	return err
}
