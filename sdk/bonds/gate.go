// Package bonds lets operators trade a Vane agent only against collateral of their own.
//
// An owner calls [Publish] and then [Gate.Admit]. An operator calls [Open], reads [Gate.Terms], and accepts
// them with [Gate.Lock], which means trusting their resolvers. Each [Gate.Trade] or [Gate.Declare] then holds
// part of the bond while the resolvers [Gate.Vote]. docs/bonds.md says what that does and does not protect.
//
// Refusals are an [*Error] with a stable [Code], or one of the SDK's own errors. All match the SDK's classes.
package bonds

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	codec "github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/internal/deployment"
	vane "github.com/vane/vane/sdk"
)

var (
	bondsABI     = sync.OnceValue(codec.NewVaneBonds)
	questionsABI = sync.OnceValue(codec.NewVaneQuestions)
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

// At names the VaneBonds contract: one that the owner has dismissed, or one to share with other agents.
// Zero names none.
func At(contract common.Address) Option { return func(o *options) { o.contract = contract } }

// Under opens earlier terms by their id. Zero is those in force.
func Under(termsID uint64) Option { return func(o *options) { o.terms = termsID } }

// Open finds an agent's bonds among its operators. If it has none, the error's code is NoTerms.
func Open(ctx context.Context, client *vane.Client, agent common.Address, opts ...Option) (*Gate, error) {
	s, err := search(ctx, client, agent, opts)
	if err != nil {
		return nil, err
	}
	if len(s.termsIDs) == 0 {
		return nil, badInput(NoTerms, "the agent %s has no bond terms: its owner can run `vane bond publish`, "+
			"and bonds in a contract that the owner has dismissed are reached with --contract", agent)
	}
	g := &Gate{client: client, deployment: s.deployment, appointed: s.appointed, bondIDs: new(sync.Map)}
	r := new(reads)
	questions := want(r, s.contract, bondsABI().PackQUESTIONS(), bondsABI().UnpackQUESTIONS)
	views := wantEach(r, s.contract, s.termsIDs, bondsABI().PackGetTerms, bondsABI().UnpackGetTerms)
	if err := g.read(ctx, r); err != nil {
		return nil, err
	}
	for i, view := range views {
		g.published = append(g.published, g.termsOf(s.contract, s.termsIDs[i], view))
	}
	g.questions, g.terms = *questions, g.published[len(views)-1]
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

// found is the result of looking for an agent's VaneBonds. Its contract is zero if there is none.
type found struct {
	options
	deployment *vane.Deployment
	appointed  bool
	termsIDs   []uint32
	// operators is every VaneBonds that the agent has appointed.
	operators []common.Address
}

// search takes the first genuine contract among the agent's operators and the devnet's own, preferring one with terms.
func search(ctx context.Context, client *vane.Client, agent common.Address, opts []Option) (*found, error) {
	f := new(found)
	for _, option := range opts {
		option(&f.options)
	}
	operators, err := client.Agent(agent).Operators(ctx)
	if err != nil {
		return nil, err
	}
	if f.deployment, err = client.Deployment(ctx); err != nil {
		return nil, err
	}
	named, implementation := f.contract, f.deployment.Implementation
	candidates := append(slices.Clip(operators), cmp.Or(named, deployment.DevnetBonds(implementation)))
	f.contract = common.Address{}
	var calls []vane.Call
	for _, candidate := range candidates {
		calls = append(calls, vane.Call{To: &candidate, Data: bondsABI().PackLAUNCHER()}, vane.Call{To: &candidate, Data: bondsABI().PackTermsOf(agent)})
	}
	_, replies, err := client.Read(ctx, calls...)
	if err != nil {
		return nil, err
	}
	for i, candidate := range candidates {
		// Anything may claim a launcher. Only this build's VaneBonds can be at the address that follows from it.
		launcher := replies[2*i].Data
		if len(launcher) == 0 || deployment.BondsAddress(common.BytesToAddress(launcher), implementation) != candidate {
			continue
		}
		ids, err := bondsABI().UnpackTermsOf(replies[2*i+1].Data)
		if err != nil {
			return nil, unreadable(candidate, err)
		}
		if i < len(operators) {
			f.operators = append(f.operators, candidate)
		}
		if cmp.Or(named, candidate) != candidate {
			continue
		}
		if f.contract == (common.Address{}) || len(f.termsIDs) == 0 && len(ids) != 0 {
			f.contract, f.termsIDs, f.appointed = candidate, ids, slices.Contains(operators, candidate)
		}
	}
	if named != f.contract && named != (common.Address{}) {
		return nil, badInput(NotBonds, "%s is not a VaneBonds of this deployment and this version of vane", named)
	}
	return f, nil
}

// reads collects view calls that travel together.
type reads struct {
	calls   []vane.Call
	unpacks []func([]byte) error
	head    vane.Head
}

// want adds a call. Its result is filled in by Gate.read.
func want[T any](r *reads, to common.Address, data []byte, unpack func([]byte) (T, error)) *T {
	value := new(T)
	r.calls = append(r.calls, vane.Call{To: &to, Data: data})
	r.unpacks = append(r.unpacks, func(output []byte) (err error) {
		*value, err = unpack(output)
		return err
	})
	return value
}

func wantEach[T any](r *reads, to common.Address, ids []uint32, pack func(*big.Int) []byte, unpack func([]byte) (T, error)) []*T {
	values := make([]*T, len(ids))
	for i, id := range ids {
		values[i] = want(r, to, pack(word(id)), unpack)
	}
	return values
}

func (g *Gate) read(ctx context.Context, r *reads) error {
	head, replies, err := g.client.Read(ctx, r.calls...)
	if err != nil {
		return err
	}
	r.head = head
	for i, reply := range replies {
		if reply.Err != nil {
			return g.Explain(reply.Err)
		}
		if err := r.unpacks[i](reply.Data); err != nil {
			return unreadable(*r.calls[i].To, err)
		}
	}
	return nil
}

// one makes a single view call.
func one[T any](ctx context.Context, g *Gate, to common.Address, data []byte, unpack func([]byte) (T, error)) (T, error) {
	r := new(reads)
	value := want(r, to, data, unpack)
	err := g.read(ctx, r)
	return *value, err
}

func (g *Gate) send(ctx context.Context, purpose string, to common.Address, data []byte) (*vane.Receipt, error) {
	receipt, err := g.client.Send(ctx, vane.Call{Purpose: purpose, To: &to, Data: data})
	return receipt, g.Explain(err)
}

// events finds one contract's events of one kind among a receipt's logs, which may be anyone's.
func events[T any](receipt *vane.Receipt, emitter common.Address, unpack func(*types.Log) (*T, error)) (found []*T) {
	for _, log := range receipt.Logs {
		if log.Address != emitter {
			continue
		}
		if event, err := unpack(&types.Log{Topics: log.Topics, Data: log.Data}); err == nil {
			found = append(found, event)
		}
	}
	return found
}

// event finds the event that a mined transaction must have written.
func event[T any](receipt *vane.Receipt, emitter common.Address, unpack func(*types.Log) (*T, error)) (*T, error) {
	if found := events(receipt, emitter, unpack); len(found) > 0 {
		return found[0], nil
	}
	return nil, mined(receipt, errNoEvent)
}

func word[T uint32 | uint64 | int64 | int](n T) *big.Int { return new(big.Int).SetUint64(uint64(n)) }

func (g *Gate) cash(units *big.Int) vane.Amount { return vane.NewAmount(units, g.deployment.Decimals) }

// units converts an amount that must fit the contracts' fields. A refusal has the code given.
func units(d *vane.Deployment, code Code, name string, amount vane.Amount) (*big.Int, error) {
	const bits = 88
	n, err := amount.Units(d.Decimals)
	switch {
	case err != nil:
		return nil, badInput(code, "%s: %v", name, err)
	case n.Sign() < 0:
		return nil, badInput(code, "%s: %s is negative", name, amount)
	case n.BitLen() > bits:
		return nil, badInput(code, "%s: %s is too large", name, amount)
	}
	return n, nil
}
