package vane

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/remedy"
)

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
	return a.ownedAsSeen(ctx)
}

// ownedAsSeen is owned, but may read from a node that lags.
func (a *Agent) ownedAsSeen(ctx context.Context) (*stored, error) {
	s, err := a.stored(ctx)
	if err == nil && s.state.Owner != a.client.Account() {
		return nil, errs.Errorf(ErrUnauthorized, "only the agent's owner, %s, may do that, and the signer is %s", s.state.Owner, a.client.Account())
	}
	return s, err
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
	review, err := a.review(ctx, s, policy)
	if err != nil {
		return nil, err
	}
	if err = a.setReviewed(ctx, s, review); err != nil && !a.client.sender().Keyless() {
		return nil, err
	}
	return review, err
}

// SetReviewed sets exactly the policy that [Agent.Review] returned, without pricing it again. It is refused if the
// agent's policy has changed since.
func (a *Agent) SetReviewed(ctx context.Context, review *Review) error {
	if review.agent != a.Address {
		return errs.BadInput("the review was not made for this agent")
	}
	if err := a.client.sender().NeedSigner(); err != nil {
		return err
	}
	s, err := a.ownedAsSeen(ctx) // it always sends, and the contract checks the version too
	if err != nil {
		return err
	}
	return a.setReviewed(ctx, s, review)
}

func (a *Agent) setReviewed(ctx context.Context, s *stored, review *Review) error {
	version := s.state.PolicyVersion
	if review.replaces != version {
		return remedy.ShowPolicy.For(errs.Errorf(ErrRefused,
			"the policy has changed since it was read (from version %d to %d), so nothing was sent", review.replaces, version))
	}
	review.Policy.Origin = a.origin(version + 1)
	err := a.client.sendPolicy(ctx, review, a.call("set the policy", codec.Agent().PackSetPolicy(review.encoded, version)))
	if err == nil && s.state.Armed && !slices.Equal(s.policy.Series, review.encoded.Series) {
		// Arming again tells the hub the new series' markets. Failing that, it finds them at the next window.
		if err := a.Arm(ctx); err != nil {
			review.Warnings = append(review.Warnings, "the policy is set, but trading starts at the next window at the soonest: "+err.Error())
		}
	}
	return err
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
	float := rpc.View(b, s.state.Hub, codec.Hub().PackFloat(), codec.Hub().UnpackFloat)
	if err := c.conn.Do(ctx, b); err != nil {
		return err
	}
	if err := c.checkFloat(s.state.Hub, amount.Coins(float.Value)); err != nil {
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
