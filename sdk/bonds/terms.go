package bonds

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	bondbindings "github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/remedy"
)

const (
	day          = vane.Duration(24 * time.Hour)
	maxResolvers = 8
)

// noCap is the largest uint96.
var noCap = new(big.Int).Sub(new(big.Int).Lsh(common.Big1, 96), common.Big1)

// Tier is what an identity must have done to reach a level of trust, and what it may then lock.
type Tier struct {
	// Cap is the most that the identity's bond may be, unless the tier is Uncapped.
	Cap      vane.Amount `json:"cap,omitzero"`
	Uncapped bool        `json:"uncapped,omitempty"`
	// Successes must qualify, and have been judged by so many distinct Resolvers. Both are 0 in the first tier.
	Successes uint32 `json:"successes"`
	Resolvers uint8  `json:"resolvers"`
}

// Rules is what an owner decides. Start from [DefaultRules].
type Rules struct {
	// Resolvers judge actions. There are 2 to 8, and neither the owner nor an operator is one.
	Resolvers []common.Address `json:"resolvers"`
	// ReviewPeriod is how long they have, from 1m to 30d. For an order it starts at its market's expiry.
	ReviewPeriod vane.Duration `json:"review_period"`
	// SlashUnjudged slashes a declared action that no resolver judged. An order never is.
	SlashUnjudged bool `json:"slash_unjudged"`
	// QualifyingExposure is the least exposure of a success that counts towards a tier.
	QualifyingExposure vane.Amount `json:"qualifying_exposure"`
	Tiers              [3]Tier     `json:"tiers"`
}

// DefaultRules fit an agent with a stake of 5: a new operator's bond covers ten such orders, which is all
// that the default policy can lose in a day.
func DefaultRules(resolvers ...common.Address) Rules {
	return Rules{
		Resolvers: resolvers, ReviewPeriod: day, QualifyingExposure: vane.MustAmount("1"),
		Tiers: [3]Tier{
			{Cap: vane.MustAmount("60")},
			{Cap: vane.MustAmount("300"), Successes: 5, Resolvers: 2},
			{Uncapped: true, Successes: 20, Resolvers: 2},
		},
	}
}

// Terms are published rules. They never change.
type Terms struct {
	ID       uint64         `json:"terms_id"`
	Contract common.Address `json:"contract"`
	Agent    common.Address `json:"agent"`
	Owner    common.Address `json:"owner"`
	// ReplacedBy is the id of the terms that followed. It is 0 while these are in force.
	ReplacedBy uint64 `json:"replaced_by,omitzero"`
	Rules
}

// Publish sets the terms of the signer's agent and appoints VaneBonds as its operator in place of any other,
// deploying one if none is found.
//
// New terms begin with no identities, reputation or bans. Bonds under the old can still be judged and unlocked.
func Publish(ctx context.Context, client *vane.Client, agent common.Address, rules Rules, opts ...Option) (*Gate, error) {
	s, err := search(ctx, client, agent, opts)
	if err == nil {
		err = needPresent(s.deployment)
	}
	if err != nil {
		return nil, err
	}
	g, agentABI := &Gate{client: client, deployment: s.deployment}, codec.Agent()
	owner, err := one(ctx, g, agent, agentABI.PackOwner(), agentABI.UnpackOwner)
	if err != nil {
		return nil, err
	}
	if owner != client.Account() {
		return nil, refusal(NotOwner, "caller", client.Account())
	}
	terms, err := rules.encode(s.deployment, owner)
	if err != nil {
		return nil, err
	}
	if s.contract == (common.Address{}) {
		if s.contract, err = Deploy(ctx, client); err != nil {
			return nil, err
		}
	}
	var calls []vane.Call
	// Appointing comes first: it lets nobody trade yet, and a second attempt then finds the contract.
	if !s.appointed {
		calls = append(calls, vane.Call{Purpose: fmt.Sprint("appoint the bonds contract ", s.contract), To: &agent, Data: agentABI.PackSetOperator(s.contract, true)})
	}
	calls = append(calls, vane.Call{Purpose: "publish the terms", To: &s.contract, Data: codec.Bonds().PackPublish(agent, terms)})
	if err := g.sender().SendAll(ctx, calls...); err != nil {
		return nil, g.Explain(err)
	}
	return Open(ctx, client, agent, At(s.contract))
}

// Deploy makes the VaneBonds that all the deployment's agents share, unless it exists, and returns its address.
func Deploy(ctx context.Context, client *vane.Client) (common.Address, error) {
	d, err := client.Deployment(ctx)
	if err == nil {
		err = needPresent(d)
	}
	if err == nil {
		err = send.Of(client).CatchUp(ctx)
	}
	if err != nil {
		return common.Address{}, err
	}
	step, b := deployment.Bonds(d.Deployer, d.Implementation), new(rpc.Batch)
	code := b.Code(step.Address)
	if err := send.Of(client).Do(ctx, b); err != nil || len(code.Value) != 0 {
		return step.Address, err
	}
	_, err = client.Send(ctx, deployment.Call(d.Deployer, "the bonds contract", step.Code))
	if _, unsigned := errors.AsType[*vane.UnsignedError](err); unsigned {
		return common.Address{}, remedy.DeployBonds.For(badInput(ValidationError, "deploying VaneBonds needs a key, which may be any account's"))
	}
	if err != nil {
		return common.Address{}, err
	}
	return step.Address, nil
}

// encode checks all that the contract does, so that nothing is deployed or appointed for terms that it would refuse.
func (r Rules) encode(d *vane.Deployment, owner common.Address) (t bondbindings.Terms, err error) {
	distinct := slices.Compact(slices.SortedFunc(slices.Values(r.Resolvers), common.Address.Cmp))
	switch {
	case len(r.Resolvers) < 2 || len(r.Resolvers) > maxResolvers:
		return t, badInput(BadTerms, "name 2 to %d resolvers, since a slash needs two", maxResolvers)
	case len(distinct) != len(r.Resolvers):
		return t, badInput(BadTerms, "a resolver is named twice")
	case slices.Contains(distinct, owner) || slices.Contains(distinct, common.Address{}):
		return t, badInput(BadTerms, "neither the owner nor the zero address can be a resolver")
	case r.ReviewPeriod < vane.Duration(time.Minute) || r.ReviewPeriod > 30*day:
		return t, badInput(BadTerms, "the review period must be from 1m to 30d")
	case r.QualifyingExposure.IsZero():
		return t, badInput(BadTerms, "the qualifying exposure must be above 0")
	}
	t = bondbindings.Terms{Resolvers: r.Resolvers, ReviewPeriod: uint32(r.ReviewPeriod.Seconds()), SlashUnjudged: r.SlashUnjudged}
	if t.QualifyingExposure, err = units(d, BadTerms, "the qualifying exposure", r.QualifyingExposure); err != nil {
		return t, err
	}
	for i, tier := range r.Tiers {
		encoded := bondbindings.Tier{Cap: noCap, Successes: tier.Successes, Resolvers: tier.Resolvers}
		if !tier.Uncapped {
			if encoded.Cap, err = units(d, BadTerms, fmt.Sprint("the cap of tier ", i+1), tier.Cap); err != nil {
				return t, err
			}
		}
		t.Tiers[i] = encoded
		below := t.Tiers[max(i-1, 0)]
		switch {
		case encoded.Cap.Sign() == 0 || encoded.Cap.Cmp(below.Cap) < 0:
			return t, badInput(BadTerms, "the cap of tier %d must be above 0, and no less than that of the tier below", i+1)
		case i == 0 && (tier.Successes != 0 || tier.Resolvers != 0):
			return t, badInput(BadTerms, "tier 1 is where everyone starts, and can ask for nothing")
		case i > 0 && (tier.Successes <= below.Successes || tier.Resolvers < below.Resolvers):
			return t, badInput(BadTerms, "tier %d must ask for more successes than the tier below, and no fewer resolvers", i+1)
		case int(tier.Resolvers) > len(r.Resolvers):
			return t, badInput(BadTerms, "tier %d asks for %d resolvers, and the terms name %d", i+1, tier.Resolvers, len(r.Resolvers))
		}
	}
	return t, nil
}

func (g *Gate) termsOf(contract common.Address, id uint32, v *bondbindings.TermsView) Terms {
	t := Terms{ID: uint64(id), Contract: contract, Agent: v.Agent, Owner: v.Owner, ReplacedBy: uint64(v.ReplacedBy), Rules: Rules{
		Resolvers: v.Terms.Resolvers, ReviewPeriod: vane.Duration(time.Duration(v.Terms.ReviewPeriod) * time.Second),
		SlashUnjudged: v.Terms.SlashUnjudged, QualifyingExposure: g.cash(v.Terms.QualifyingExposure),
	}}
	for i, tier := range v.Terms.Tiers {
		t.Tiers[i] = Tier{Uncapped: tier.Cap.Cmp(noCap) == 0, Successes: tier.Successes, Resolvers: tier.Resolvers}
		if !t.Tiers[i].Uncapped {
			t.Tiers[i].Cap = g.cash(tier.Cap)
		}
	}
	return t
}
