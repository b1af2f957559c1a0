// Package bonds lets operators trade a Vane agent only against collateral of their own.
//
// An owner calls [Publish] and then [Gate.Admit]. An operator calls [Open], reads [Gate.Terms], and accepts
// them with [Gate.Lock], which means trusting their resolvers. Each [Gate.Trade] or [Gate.Declare] then holds
// part of the bond while the resolvers [Gate.Vote]. docs/bonds.md says what that does and does not protect.
//
// Refusals are an [*Error] with a stable [Code], or one of the SDK's own errors. All match the SDK's classes.
package bonds

import (
	"context"
	"math/big"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
)

// Gate is an agent's bonds, under the terms that were in force when it was opened. It acts as its client's
// signer, and is safe for concurrent use. If the owner replaces the terms, new actions meet TermsReplaced.
type Gate struct {
	client     *vane.Client
	deployment *vane.Deployment
	questions  common.Address
	appointed  bool
	terms      Terms
	// published is all of the agent's terms, oldest first.
	published []Terms
	// bondIDs maps an admission to its bond's id, which never changes.
	bondIDs *sync.Map
}

// Option changes where [Open] and [Publish] look.
type Option func(*options)

type options struct {
	contract common.Address
	terms    uint64
}

// At requires the VaneBonds contract to be the one at an address. Zero requires nothing.
func At(contract common.Address) Option { return func(o *options) { o.contract = contract } }

// Under opens earlier terms by their id. Zero is those in force.
func Under(termsID uint64) Option { return func(o *options) { o.terms = termsID } }

// Open finds an agent's bonds, even if its owner has dismissed the contract. If it has none, the error's code is NoTerms.
func Open(ctx context.Context, client *vane.Client, agent common.Address, opts ...Option) (*Gate, error) {
	s, err := search(ctx, client, agent, opts)
	if err != nil {
		return nil, err
	}
	if len(s.termsIDs) == 0 {
		return nil, badInput(NoTerms, "the agent %s has no bond terms", agent)
	}
	g := &Gate{client: client, deployment: s.deployment, appointed: s.appointed, bondIDs: new(sync.Map)}
	b := new(rpc.Batch)
	questions := rpc.View(b, s.contract, codec.Bonds().PackQUESTIONS(), codec.Bonds().UnpackQUESTIONS)
	views := viewEach(b, s.contract, s.termsIDs, codec.Bonds().PackGetTerms, codec.Bonds().UnpackGetTerms)
	if err := g.read(ctx, b); err != nil {
		return nil, err
	}
	for i, view := range views {
		g.published = append(g.published, g.termsOf(s.contract, s.termsIDs[i], &view.Value))
	}
	g.questions, g.terms = questions.Value, g.published[len(views)-1]
	if s.terms != 0 {
		var found bool
		if g.terms, found = g.termsByID(s.terms); !found {
			return nil, badInput(TermsNotFound, "the agent has no terms %d: it has %v", s.terms, s.termsIDs)
		}
	}
	return g, nil
}

// As returns the same gate for another signer.
func (g *Gate) As(signer vane.Signer) *Gate {
	other := *g
	other.client = g.client.As(signer)
	return &other
}

// Client returns the client that the gate acts through, for sending a [Ticket] in steps.
func (g *Gate) Client() *vane.Client { return g.client }

// Terms returns the gate's terms.
func (g *Gate) Terms() Terms { return g.terms }

func (g *Gate) termsByID(id uint64) (Terms, bool) {
	i := slices.IndexFunc(g.published, func(t Terms) bool { return t.ID == id })
	if i < 0 {
		return Terms{}, false
	}
	return g.published[i], true
}

// searchResult is the result of looking for an agent's VaneBonds. Its contract is zero if there is none.
type searchResult struct {
	options
	deployment *vane.Deployment
	appointed  bool
	termsIDs   []uint32
}

// search looks at the one address where this release's VaneBonds can be.
func search(ctx context.Context, client *vane.Client, agent common.Address, opts []Option) (*searchResult, error) {
	f := new(searchResult)
	for _, option := range opts {
		option(&f.options)
	}
	operators, err := client.Agent(agent).Operators(ctx)
	if err != nil {
		return nil, err
	}
	if f.deployment, err = client.Agent(agent).Deployment(ctx); err != nil {
		return nil, err
	}
	if f.deployment.Release == 1 {
		return f, f.searchRelease1(ctx, client, agent, operators)
	}
	named, shared := f.contract, deployment.Bonds(f.deployment.Deployer, f.deployment.Implementation).Address
	b := new(rpc.Batch)
	terms := rpc.View(b, shared, codec.Bonds().PackTermsOf(agent), codec.Bonds().UnpackTermsOf).Optional()
	if err := send.Of(client).Do(ctx, b); err != nil {
		return nil, err
	}
	f.contract = common.Address{}
	if terms.Err == nil {
		f.contract, f.termsIDs, f.appointed = shared, terms.Value, slices.Contains(operators, shared)
	} else if !rpc.Missing(terms.Err) {
		return nil, terms.Err
	}
	if named != f.contract && named != (common.Address{}) {
		return nil, badInput(NotBonds, "%s is not a VaneBonds of this deployment and this version of vane", named)
	}
	return f, nil
}

func (g *Gate) send(ctx context.Context, purpose string, to common.Address, data []byte) (*vane.Receipt, error) {
	receipt, err := g.client.Send(ctx, vane.Call{Purpose: purpose, To: &to, Data: data})
	return receipt, g.Explain(err)
}

func word[T uint32 | uint64 | int64 | int](n T) *big.Int { return new(big.Int).SetUint64(uint64(n)) }

func (g *Gate) cash(units *big.Int) vane.Amount { return vane.NewAmount(units, g.deployment.Decimals) }

// viewEach asks for one thing of each id.
func viewEach[T any](b *rpc.Batch, to common.Address, ids []uint32, pack func(*big.Int) []byte, unpack func([]byte) (T, error)) []*rpc.Answer[T] {
	answers := make([]*rpc.Answer[T], len(ids))
	for i, id := range ids {
		answers[i] = rpc.View(b, to, pack(word(id)), unpack)
	}
	return answers
}

func (g *Gate) sender() *send.Sender { return send.Of(g.client) }

func (g *Gate) read(ctx context.Context, b *rpc.Batch) error { return g.Explain(g.sender().Do(ctx, b)) }

// one makes a single call as the signer, and sends nothing.
func one[T any](ctx context.Context, g *Gate, to common.Address, data []byte, unpack func([]byte) (T, error)) (T, error) {
	b := new(rpc.Batch)
	answer := rpc.Simulate(b, rpc.Message{From: g.client.Account(), To: &to, Data: data}, unpack)
	err := g.read(ctx, b)
	return answer.Value, err
}

// event finds the event that a mined transaction must have written.
func event[T any](receipt *vane.Receipt, emitter common.Address, unpack func(*types.Log) (*T, error)) (*T, error) {
	if found := rpc.Events(receipt.Logs, emitter, unpack); len(found) > 0 {
		return found[0], nil
	}
	return nil, unreadableResult(receipt, errNoEvent)
}

// units converts an amount that must fit the contracts' fields. A refusal has the code given.
func units(d *vane.Deployment, code Code, name string, value vane.Amount) (*big.Int, error) {
	const bits = 88
	n, err := amount.Within(name, value, d.Decimals, bits)
	if err != nil {
		return nil, badInput(code, "%v", err)
	}
	return n, nil
}
