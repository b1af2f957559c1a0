package vane

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
)

// DefaultName is the name of an agent that is created without one.
const DefaultName = "default"

var agentName = regexp.MustCompile(`^[A-Za-z0-9][\w.-]{0,31}$`)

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
