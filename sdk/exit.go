package vane

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/market"
)

// exitSlippage is how far below the best bid an exit will sell.
const exitSlippage Price = 50_000

// ExitOptions changes how an agent is wound up.
type ExitOptions struct {
	// Sell sells what is held in open markets, down to 0.05 below the best bid, instead of waiting for the result.
	Sell bool
}

// Exit is what winding an agent up achieved.
type Exit struct {
	Withdrawn Withdrawn `json:"withdrawn"`
	// Done says that nothing is left. Otherwise Out lists what has yet to come home, and Exit should be
	// repeated after DueAt.
	Done  bool       `json:"done"`
	Out   []Position `json:"out"`
	DueAt time.Time  `json:"due_at,omitzero"`
	// GasKept is the credit left to pay for the wakes that bring Out home.
	GasKept Amount `json:"gas_kept"`
	// Notes are the steps that could not be made. None of them holds up the cash.
	Notes []string `json:"notes"`
}

// Exit disarms the agent, cancels its orders, redeems and merges what it can, and sends the owner all its
// cash. The gas credit follows once nothing is still out. It is safe to repeat, and sends only what is needed.
func (a *Agent) Exit(ctx context.Context, options ExitOptions) (*Exit, error) {
	s, err := a.owned(ctx)
	if err != nil {
		return nil, err
	}
	run, exit := a.client.sender().Begin(), &Exit{Withdrawn: Withdrawn{Tokens: []Token{}}, Notes: []string{}}
	// A step that the venue refuses must not keep the owner from the cash.
	tolerate := func(err error) error {
		if _, short := errors.AsType[*ShortfallError](err); short || !errors.Is(err, ErrRefused) {
			return err
		}
		exit.Notes = append(exit.Notes, err.Error())
		return nil
	}
	status, err := a.Status(ctx)
	if err != nil {
		return nil, err
	}
	// Disarming also cancels and settles.
	if status.Armed || slices.ContainsFunc(status.Open, func(p Position) bool { return len(p.Orders) > 0 || !p.Expiry.After(status.Time) }) {
		_, err := run.Send(ctx, a.call("stop, cancel and settle", codec.Agent().PackDisarm()))
		if err := tolerate(err); err != nil {
			return nil, err
		}
		if status, err = a.Status(ctx); err != nil {
			return nil, err
		}
	}
	orders := closingOrders(status, options, a.client.sender().Keyless())
	for _, order := range orders {
		ticket, err := a.Ticket(ctx, order)
		if err == nil {
			_, err = run.Send(ctx, ticket.Call())
		}
		if err != nil {
			if err := tolerate(fmt.Errorf("market %d: %w", order.Market, err)); err != nil {
				return nil, err
			}
		}
	}
	if len(orders) > 0 {
		if status, err = a.Status(ctx); err != nil {
			return nil, err
		}
	}

	exit.Out, exit.Done = status.Open, len(status.Open) == 0 && !status.Armed
	for _, p := range exit.Out {
		exit.GasKept = status.GasCredit
		if p.DueAt.After(exit.DueAt) {
			exit.DueAt = p.DueAt
		}
	}
	if !status.Hub.Readable {
		exit.Notes = append(exit.Notes, "the hub cannot be read, so any gas credit stays there")
	}
	w := Withdrawal{AllCash: true, AllGas: len(exit.Out) == 0 && status.Hub.Readable}
	if err := a.withdraw(ctx, run, s, w, &exit.Withdrawn); err != nil {
		return exit, err
	}
	return exit, run.End()
}

// closingOrders merges each open market's sets and, if asked, sells what is left.
func closingOrders(status *Status, options ExitOptions, unsigned bool) (orders []Order) {
	for _, p := range status.Open {
		if !p.Expiry.After(status.Time) {
			continue
		}
		sets := amount.Min(p.Up, p.Down)
		if !sets.IsZero() {
			orders = append(orders, Order{Op: Merge, Market: p.Market, Quantity: sets})
		}
		for i, held := range []Amount{p.Up, p.Down} {
			if options.Sell && held != sets {
				sale := Order{Op: Sell, Market: p.Market, Side: market.Sides[i], All: true, Slippage: exitSlippage}
				if unsigned {
					sale.promised = sets
				}
				orders = append(orders, sale)
			}
		}
	}
	return orders
}
