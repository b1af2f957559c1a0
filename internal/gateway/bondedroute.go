package gateway

import (
	"cmp"
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// bondedRoute is for a wallet that the agent's owner has admitted under the terms of a bond.
type bondedRoute struct{}

func (bondedRoute) ticket(ctx context.Context, o *operator, order vane.Order) (*bonds.Ticket, error) {
	return throughBond(ctx, o, func(gate *bonds.Gate) (*bonds.Ticket, error) { return gate.Ticket(ctx, order) })
}

func (bondedRoute) call(ticket *bonds.Ticket) vane.Call { return ticket.Call() }

func (bondedRoute) dryRun(ctx context.Context, o *operator, order vane.Order) (*vane.Trade, error) {
	trade, err := throughBond(ctx, o, func(gate *bonds.Gate) (*bonds.Trade, error) { return gate.DryRun(ctx, order) })
	if err != nil {
		return nil, err
	}
	return trade.Trade, nil
}

func (bondedRoute) outcome(ctx context.Context, o *operator, ticket *bonds.Ticket, receipt *vane.Receipt, failure error) (*orderResult, error) {
	if failure != nil {
		return throughBond(ctx, o, func(*bonds.Gate) (*orderResult, error) { return nil, failure })
	}
	gate, err := o.cachedGate(ctx, ticket.Agent, ticket.Contract)
	if err != nil {
		return nil, err
	}
	trade, err := gate.Traded(ctx, ticket, receipt)
	if err != nil {
		return nil, err
	}
	result := resultOf(trade.Trade)
	result.Action = trade.Action
	return result, nil
}

func (bondedRoute) standing(ctx context.Context, o *operator, status *vane.Status) (bool, string, error) {
	var identity *bonds.Identity
	gate, err := o.openGate(ctx, o.wallet.Agent, common.Address{})
	if err == nil {
		identity, err = gate.Identity(ctx, o.wallet.Address)
	}
	code := bonds.CodeOf(err)
	switch {
	case code != "":
	case err != nil:
		return false, "", err
	case identity.Banned:
		code = bonds.IdentityBanned
	case identity.Bond.Status == bonds.Expired:
		code = bonds.BondExpired
	case identity.Bond.Status == bonds.Released, identity.Bond.Status == bonds.Slashed:
		code = bonds.BondNotActive
	case isFull(identity.Bond, status.Policy.Stake):
		code = bonds.InsufficientBondCapacity
	}
	return code != bonds.NoTerms && code != bonds.IdentityNotFound, string(code), nil
}

func (bondedRoute) appointCommand() string { return "bond admit" }

func (bondedRoute) canBeBypassed(key common.Address, status *vane.Status) bool {
	return slices.Contains(status.Operators, key)
}

// throughBond runs one step of an order. A refusal may mean that the terms have changed, so the next order
// reads them again.
func throughBond[T any](ctx context.Context, o *operator, step func(*bonds.Gate) (*T, error)) (*T, error) {
	gate, err := o.cachedGate(ctx, o.wallet.Agent, common.Address{})
	if err != nil {
		return nil, err
	}
	result, err := step(gate)
	if err = gate.Explain(err); bonds.CodeOf(err) != "" {
		o.gates.Delete(o.wallet.Agent)
	}
	return result, err
}

// openGate reads an agent's terms from the chain. A zero contract is the one that the agent has appointed.
func (o *operator) openGate(ctx context.Context, agent, contract common.Address) (*bonds.Gate, error) {
	gate, err := bonds.Open(ctx, o.chain, agent, bonds.At(contract))
	if err != nil {
		return nil, err
	}
	o.gates.Store(agent, gate)
	o.contracts.Store(gate.Terms().Contract, gate)
	return gate.As(o.key), nil
}

// cachedGate is openGate, unless an earlier call has read the terms.
func (o *operator) cachedGate(ctx context.Context, agent, contract common.Address) (*bonds.Gate, error) {
	if found, ok := o.gates.Load(agent); ok {
		if gate := found.(*bonds.Gate); cmp.Or(contract, gate.Terms().Contract) == gate.Terms().Contract {
			return gate.As(o.key), nil
		}
	}
	return o.openGate(ctx, agent, contract)
}

// logSlashes logs the slashes and bans in any transaction that the gateway has sent. Votes are not their only
// cause: each of an operator's own calls first settles the actions that are due.
func (g *gateway) logSlashes(receipt vane.Receipt) {
	ctx := context.Background()
	g.contracts.Range(func(contract, gate any) bool {
		effects := gate.(*bonds.Gate).Effects(&receipt)
		for _, s := range effects.Settled {
			if s.Verdict == bonds.Malicious {
				g.event(ctx, eventBondSlashed, caller{}, "contract", contract, "action", s.ActionID, "forfeited", s.Forfeited, "tx", receipt.Hash)
			}
		}
		for _, ban := range effects.Bans {
			g.event(ctx, eventAutoBanned, caller{}, "contract", contract, "bond", ban.BondID, "tx", receipt.Hash)
		}
		return true
	})
}
