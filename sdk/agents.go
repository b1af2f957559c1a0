package vane

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/strategy"
	"github.com/vane/vane/sdk/remedy"
)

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
