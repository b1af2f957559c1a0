package bonds

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	bondbindings "github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
)

// Trade is what a bonded order did or would do.
type Trade struct {
	*vane.Trade
	// Action is nil after a dry run or a refusal.
	Action *Action `json:"action,omitempty"`
}

// Ticket is an order that has been fitted to a market and a bond. It survives a round trip through JSON.
type Ticket struct {
	vane.Ticket
	Contract common.Address `json:"contract"`
	BondID   uint64         `json:"bond_id"`
}

var tradeSelector = sync.OnceValue(func() []byte { return errs.Must(bondbindings.VaneBondsMetaData.ParseABI()).Methods["trade"].ID })

// Call is the transaction that places the order through the bond, for [vane.Client.Prepare].
func (t *Ticket) Call() vane.Call {
	// The contract's arguments are the bond's id and then the agent's own, which are all of fixed size.
	const selectorSize = 4
	data := slices.Concat(tradeSelector(), common.BigToHash(word(t.BondID)).Bytes(), t.Ticket.Call().Data[selectorSize:])
	return vane.Call{Purpose: string(t.Order.Op), To: &t.Contract, Data: data}
}

// Trade places an order through the signer's bond, which holds 1.2 times the most that the agent can lose by
// what filled. The order cannot rest or cancel. If it is refused, the error matches vane.ErrRefused and the
// Trade says so too.
func (g *Gate) Trade(ctx context.Context, order vane.Order) (*Trade, error) {
	ticket, err := g.Ticket(ctx, order)
	if err != nil {
		return refused(&vane.Trade{Order: order}, err)
	}
	receipt, err := g.client.Send(ctx, ticket.Call())
	if err != nil {
		return refused(&vane.Trade{Order: ticket.Order, Market: ticket.Market, Receipt: receipt}, g.Explain(err))
	}
	return g.Traded(ctx, ticket, receipt)
}

// DryRun says what Trade would do now, and sends nothing.
func (g *Gate) DryRun(ctx context.Context, order vane.Order) (*Trade, error) {
	ticket, err := g.Ticket(ctx, order)
	if err != nil {
		return refused(&vane.Trade{Order: order, DryRun: true}, err)
	}
	reply, err := one(ctx, g, ticket.Contract, ticket.Call().Data, codec.Bonds().UnpackTrade)
	if err != nil {
		return refused(&vane.Trade{Order: ticket.Order, Market: ticket.Market, DryRun: true}, err)
	}
	return &Trade{Trade: ticket.Preview(g.cash(reply.Fill.Quantity), g.cash(reply.Fill.Cash), g.cash(reply.Fill.Resting))}, nil
}

// Ticket finds an order's market, price and quantity. With the client's Prepare, Broadcast and Wait, whose errors
// [Gate.Explain] converts, and then [Gate.Traded], it is Trade in steps, for a caller that must store the signed
// transaction before it is sent.
func (g *Gate) Ticket(ctx context.Context, order vane.Order) (*Ticket, error) {
	if err := needPresent(g.deployment); err != nil {
		return nil, err
	}
	if order.Op == vane.Cancel {
		return nil, refusal(OrderNotBondable)
	}
	id, err := g.bondID(ctx, g.client.Account())
	if err != nil {
		return nil, err
	}
	ticket, err := g.client.Agent(g.terms.Agent).Ticket(ctx, order)
	if err != nil {
		return nil, err
	}
	return &Ticket{*ticket, g.terms.Contract, id.Uint64()}, nil
}

// Traded reads what a ticket's transaction did from its receipt.
func (g *Gate) Traded(ctx context.Context, ticket *Ticket, receipt *vane.Receipt) (*Trade, error) {
	trade, err := g.client.Agent(ticket.Agent).Traded(ctx, &ticket.Ticket, receipt)
	if err != nil {
		return nil, err
	}
	if receipt.Reverted {
		return &Trade{Trade: trade}, nil
	}
	action, err := g.opened(ctx, receipt)
	if err != nil {
		return nil, err
	}
	return &Trade{trade, action}, nil
}

func refused(trade *vane.Trade, err error) (*Trade, error) {
	if !errors.Is(err, vane.ErrRefused) {
		return nil, err
	}
	trade.Outcome = vane.Refused
	trade.Refusal, _ = errors.AsType[*vane.RefusedError](err)
	return &Trade{Trade: trade}, err
}
