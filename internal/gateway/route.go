package gateway

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// route is how an order reaches its agent: directly, or through the operator's bond.
type route interface {
	// ticket fits an order to its market, and call is the transaction that places it.
	ticket(context.Context, *operator, vane.Order) (*bonds.Ticket, error)
	call(*bonds.Ticket) vane.Call
	dryRun(context.Context, *operator, vane.Order) (*vane.Trade, error)
	// outcome reads what the transaction did from its receipt, or explains why it failed.
	outcome(ctx context.Context, o *operator, ticket *bonds.Ticket, receipt *vane.Receipt, failure error) (*orderResult, error)

	// standing says whether the owner lets the wallet use the route, and what keeps it from doing so, if anything.
	standing(context.Context, *operator, *vane.Status) (appointed bool, obstacle string, err error)
	// appointCommand is the `vane` command with which the owner lets it.
	appointCommand() string
	// canBeBypassed says whether a key could trade the agent without the route.
	canBeBypassed(key common.Address, status *vane.Status) bool
}

// routeOf is the route of a stored order, which may date from a run with other settings.
func routeOf(ticket *bonds.Ticket) route {
	if ticket.Contract == (common.Address{}) {
		return directRoute{}
	}
	return bondedRoute{}
}

// directRoute is for a wallet that is one of the agent's operators. Its tickets name no bond.
type directRoute struct{}

func (directRoute) ticket(ctx context.Context, o *operator, order vane.Order) (*bonds.Ticket, error) {
	ticket, err := o.agent.Ticket(ctx, order)
	if err != nil {
		return nil, err
	}
	return &bonds.Ticket{Ticket: *ticket}, nil
}

func (directRoute) call(ticket *bonds.Ticket) vane.Call { return ticket.Ticket.Call() }

func (directRoute) dryRun(ctx context.Context, o *operator, order vane.Order) (*vane.Trade, error) {
	return o.agent.DryRun(ctx, order)
}

func (directRoute) outcome(ctx context.Context, o *operator, ticket *bonds.Ticket, receipt *vane.Receipt, failure error) (*orderResult, error) {
	if failure != nil {
		return nil, failure
	}
	trade, err := o.client.Agent(ticket.Agent).Traded(ctx, &ticket.Ticket, receipt)
	if err != nil {
		return nil, err
	}
	return resultOf(trade), nil
}

func (directRoute) standing(_ context.Context, o *operator, status *vane.Status) (bool, string, error) {
	if !slices.Contains(status.Operators, o.wallet.Address) {
		return false, reasonNotOperator, nil
	}
	return true, "", nil
}

func (directRoute) appointCommand() string { return "operator add" }

func (directRoute) canBeBypassed(common.Address, *vane.Status) bool { return false }
