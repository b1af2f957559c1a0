package vane

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/strategy"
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
	// Earlier says that the agent was listed by a factory of an earlier release. See [Agent.Migrate].
	Earlier bool `json:"earlier_release,omitempty"`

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
	ask := func(b *rpc.Batch, factory common.Address) *rpc.Answer[[]bindings.VaneFactoryNamed] {
		return rpc.View(b, factory, codec.Factory().PackAgentsOf(owner), codec.Factory().UnpackAgentsOf).Optional()
	}
	lists := map[common.Address]*rpc.Answer[[]bindings.VaneFactoryNamed]{c.earlierFactory(): nil}
	for _, factory := range factories {
		lists[factory] = nil
	}
	for factory := range lists {
		lists[factory] = ask(b, factory)
	}
	if err := search.with(ctx, b); err != nil {
		return nil, err
	}
	d := search.found
	if lists[d.Factory] == nil {
		b = new(rpc.Batch)
		lists[d.Factory] = ask(b, d.Factory)
		if err := search.with(ctx, b); err != nil {
			return nil, err
		}
	}
	agents := []*Agent{}
	for _, factory := range []common.Address{d.EarlierFactory, d.Factory} {
		if factory == (common.Address{}) {
			continue
		}
		if err := lists[factory].Err; err != nil {
			return nil, err
		}
		for _, entry := range lists[factory].Value {
			agent := &Agent{entry.Agent, unpad(entry.Name[:]), factory != d.Factory || d.Release != Release, c}
			if agents = append(agents, agent); !agent.Earlier {
				c.genuine.Store(agent.Address, nil)
			}
		}
	}
	return agents, nil
}

// FindAgent resolves an address, or the name of one of owner's agents. An empty ref finds the owner's
// only agent, or the only one that has not exited, and a zero owner is the signer.
func (c *Client) FindAgent(ctx context.Context, owner common.Address, ref string) (*Agent, error) {
	search := c.discover()
	a, err := c.find(ctx, search, owner, ref)
	if err != nil {
		return nil, err
	}
	if search, err = a.recognise(ctx, search); err == nil {
		_, err = search.finish(ctx)
	}
	return a, err
}

// find takes one round trip, which it shares with the search, and a second to choose among several agents.
func (c *Client) find(ctx context.Context, search *discovery, owner common.Address, ref string) (*Agent, error) {
	if strings.HasPrefix(ref, "0x") {
		address, err := ParseAddress(ref)
		if err != nil {
			return nil, err
		}
		return c.Agent(address), nil
	}
	if owner = cmp.Or(owner, c.Account()); owner == (common.Address{}) {
		return nil, remedy.ChooseAgent.For(errs.BadInput("give the agent's address, or its owner's"))
	}
	agents, err := c.agents(ctx, search, owner, new(rpc.Batch))
	if err != nil {
		return nil, err
	}
	// An agent takes the place of an earlier release's with the same name.
	agents = slices.DeleteFunc(slices.Clone(agents), func(a *Agent) bool {
		return a.Earlier && slices.ContainsFunc(agents, func(other *Agent) bool { return !other.Earlier && other.Name == a.Name })
	})
	if ref == "" && len(agents) > 1 {
		active, err := withoutExited(ctx, search, agents)
		if err != nil {
			return nil, err
		}
		if len(active) > 0 {
			agents = active
		}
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

// recognise checks that the address holds a clone of a known agent contract, before any money is sent its way.
// It returns the search for the agent's own deployment, which is the one given unless the agent is of an earlier release.
func (a *Agent) recognise(ctx context.Context, search *discovery) (*discovery, error) {
	known, ok := a.client.genuine.Load(a.Address)
	if earlier, isEarlier := known.(*Deployment); isEarlier {
		return &discovery{client: a.client, found: earlier}, nil
	}
	if ok && search.found.Lens != (common.Address{}) {
		return search, nil
	}
	b := new(rpc.Batch)
	code := b.Code(a.Address)
	failure := search.with(ctx, b)
	if failure != nil && !errors.Is(failure, ErrNotDeployed) {
		return nil, failure
	}
	implementation := clonedFrom(code.Value)
	if failure == nil && implementation == search.found.Implementation {
		a.client.genuine.Store(a.Address, nil)
		return search, nil
	}
	earlier, err := a.client.release1Of(ctx, implementation)
	if errors.Is(err, release1.ErrOther) {
		err = cmp.Or(failure, errs.Errorf(ErrNoAgent, "%s is not an agent of the factory %s", a.Address, search.found.Factory))
	}
	if err != nil {
		return nil, err
	}
	a.client.genuine.Store(a.Address, earlier)
	return &discovery{client: a.client, found: earlier}, nil
}

// clonedFrom gives the contract that an ERC-1167 clone runs, or zero for any other code.
func clonedFrom(code []byte) common.Address {
	const start = 10
	address := common.BytesToAddress(code[min(start, len(code)):min(start+common.AddressLength, len(code))])
	if !bytes.Equal(code, strategy.Clone(address, nil)) {
		return common.Address{}
	}
	return address
}

// Deployment is the one that the agent belongs to, which may be of an earlier release than the network's.
func (a *Agent) Deployment(ctx context.Context) (*Deployment, error) {
	search, err := a.recognise(ctx, a.client.discover())
	if err != nil {
		return nil, err
	}
	return search.finish(ctx)
}

// needPresent refuses an action unless the agent is of the present release.
func (a *Agent) needPresent(ctx context.Context, action string) error {
	d, err := a.Deployment(ctx)
	if err != nil {
		return err
	}
	return d.needPresent(action)
}

func (a *Agent) call(purpose string, data []byte) Call {
	return Call{Purpose: purpose, To: &a.Address, Data: data}
}

func (a *Agent) send(ctx context.Context, purpose string, data []byte) (*Receipt, error) {
	if _, err := a.Deployment(ctx); err != nil {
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
	d, err := a.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	b := new(rpc.Batch)
	state := view(b, d, a.Address, codec.Agent().PackState(), codec.Agent().UnpackState, "state")
	policy := view(b, d, a.Address, codec.Agent().PackPolicy(), codec.Agent().UnpackPolicy, "policy")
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
	if err := cmp.Or(checkName(name), c.sender().NeedSigner()); err != nil {
		return nil, nil, err
	}
	var review *Review
	var agent *Agent
	var exists bool
	err := c.conn.Together(ctx, func(ctx context.Context) (err error) {
		review, err = c.Review(ctx, policy)
		return err
	}, func(ctx context.Context) (err error) {
		agent, exists, err = c.agentNamed(ctx, name)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	if exists {
		return nil, nil, nameTaken(agent)
	}
	review.Policy.Origin = agent.origin(1)
	err = c.sendPolicy(ctx, review, createCall(c.deployment.Load(), name, review))
	if err != nil && !c.sender().Keyless() {
		return nil, nil, err
	}
	return agent, review, err
}

func checkName(name string) error {
	if !agentName.MatchString(name) || strings.HasPrefix(name, "0x") {
		return errs.BadInput("%.50q cannot name an agent: use up to 32 letters, digits, dots, dashes and underscores, not beginning 0x", name)
	}
	return nil
}

func padName(name string) (padded [32]byte) {
	copy(padded[:], name)
	return padded
}

// agentNamed gives the signer's agent of a name in the network's deployment, whether or not it exists yet.
func (c *Client) agentNamed(ctx context.Context, name string) (agent *Agent, exists bool, err error) {
	d, err := c.Deployment(ctx)
	if err := cmp.Or(checkName(name), err); err != nil {
		return nil, false, err
	}
	b := new(rpc.Batch)
	address := rpc.View(b, d.Factory, codec.Factory().PackAddressOf(c.Account(), padName(name)), codec.Factory().UnpackAddressOf)
	agents, err := c.agents(ctx, c.discover(), c.Account(), b)
	exists = slices.ContainsFunc(agents, func(a *Agent) bool { return a.Address == address.Value })
	return &Agent{Address: address.Value, Name: name, client: c}, exists, err
}

func nameTaken(a *Agent) error {
	return remedy.ChooseName.For(errs.Errorf(ErrRefused, "%s already has an agent named %q, at %s", a.client.Account(), a.Name, a.Address))
}

func createCall(d *Deployment, name string, review *Review) Call {
	return Call{Purpose: "create the agent", To: &d.Factory, Data: codec.Factory().PackCreate(padName(name), review.encoded)}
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
	if err := a.needPresent(ctx, "set the policy"); err != nil {
		return nil, err
	}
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
	if err := a.needPresent(ctx, "arm the agent"); err != nil {
		return err
	}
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
	call, err := a.armCall(ctx, seriesOfPolicy(s.policy))
	if err == nil {
		_, err = c.Send(ctx, call)
	}
	return err
}

// armCall tells the hub each series' market, so that the agent need not wait for the next window.
func (a *Agent) armCall(ctx context.Context, series []Series) (Call, error) {
	markets, _, err := a.client.onOffer(ctx, series, 0)
	if err != nil {
		return Call{}, err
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
	return a.call("arm the agent", codec.Agent().PackArm(proofs)), nil
}

// Disarm stops entries and cancels resting orders. Wakes go on until what is open has come home.
func (a *Agent) Disarm(ctx context.Context) error {
	_, err := a.send(ctx, "disarm the agent", codec.Agent().PackDisarm())
	return err
}

// Resume lifts a drawdown halt, and measures drawdown from the present result.
func (a *Agent) Resume(ctx context.Context) error {
	if err := a.needPresent(ctx, "resume the agent"); err != nil {
		return err
	}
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
	if _, err := a.Deployment(ctx); err != nil {
		return nil, err
	}
	return rpc.Read(ctx, a.client.conn, a.Address, codec.Agent().PackOperators(), codec.Agent().UnpackOperators)
}

// AddOperator lets an account trade within the policy, and do nothing else.
func (a *Agent) AddOperator(ctx context.Context, operator common.Address) error {
	if err := a.needPresent(ctx, "add an operator"); err != nil {
		return err
	}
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
