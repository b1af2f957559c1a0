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
	// Done says that nothing is left. Otherwise Out lists what has yet to come home. The agent's wakes send it on
	// to the owner, the last of it at DueAt if the venue pays on time.
	Done  bool       `json:"done"`
	Out   []Position `json:"out"`
	DueAt time.Time  `json:"due_at,omitzero"`
	// GasKept is the credit that pays for those wakes. What is left of it goes to the owner after the last.
	GasKept Amount `json:"gas_kept"`
	// Repeat says that the agent is of release 1, which sends nothing by itself: exit again after DueAt.
	Repeat bool `json:"repeat,omitempty"`
	// Notes are the steps that could not be made. None of them holds up the cash.
	Notes []string `json:"notes"`
}

// Exit disarms the agent, cancels its orders, redeems and merges what it can, and sends the owner all its cash,
// in one transaction. The chain finishes it: the rest of the cash and the gas credit follow when the last position
// is home. Each sale is a further transaction. It is safe to repeat, and sends only what is needed.
func (a *Agent) Exit(ctx context.Context, options ExitOptions) (*Exit, error) {
	s, err := a.owned(ctx)
	if err != nil {
		return nil, err
	}
	status, err := a.Status(ctx)
	if err != nil {
		return nil, err
	}
	run, exit := a.client.sender().Begin(), &Exit{Withdrawn: Withdrawn{Tokens: []Token{}}, Notes: []string{}}
	send := func(call Call) error {
		receipt, err := run.Send(ctx, call)
		if err != nil || receipt.Block == 0 {
			return err
		}
		exit.Withdrawn.add(a, s, receipt)
		if after, err := a.Status(ctx); err == nil {
			status = after
		} else {
			exit.Notes = append(exit.Notes, "what is still out could not be read again: "+err.Error())
		}
		return nil
	}
	// A step that the venue refuses must not keep the owner from the cash.
	tolerate := func(err error) error {
		if _, short := errors.AsType[*ShortfallError](err); short || !errors.Is(err, ErrRefused) {
			return err
		}
		exit.Notes = append(exit.Notes, err.Error())
		return nil
	}
	place := func(orders []Order) error {
		for _, order := range orders {
			ticket, err := a.Ticket(ctx, order)
			if err == nil {
				err = send(ticket.Call())
			}
			if err != nil && tolerate(fmt.Errorf("market %d: %w", order.Market, err)) != nil {
				return err
			}
		}
		return nil
	}
	// Release 1 has no exit of its own, so each step is a transaction.
	stepwise := s.release1 != nil
	if stepwise && needsDisarming(status) {
		err = tolerate(send(a.call("stop, cancel and settle", codec.Agent().PackDisarm())))
	} else if !stepwise && needsExit(status) {
		err = send(a.call("exit", codec.Agent().PackExit()))
	}
	if err == nil && stepwise {
		err = place(merges(status))
	}
	if err == nil {
		err = place(closingSales(status, options))
	}
	if err == nil && stepwise {
		err = a.withdraw(ctx, run, s, Withdrawal{AllCash: true, AllGas: len(status.Open) == 0 && status.Hub.Readable}, &exit.Withdrawn)
		status.Cash, exit.Repeat = Amount{}, len(status.Open) > 0
	}
	if err != nil {
		return exit, err
	}
	exit.describe(status)
	return exit, run.End()
}

// needsExit reports whether the transaction would do anything.
func needsExit(s *Status) bool {
	if s.Armed || !s.Cash.IsZero() {
		return true
	}
	if len(s.Open) == 0 {
		return !s.GasCredit.IsZero()
	}
	return !s.Exiting || slices.ContainsFunc(s.Open, func(p Position) bool { return len(p.Orders) > 0 || !p.Expiry.After(s.Time) })
}

// describe fills in what is left to do.
func (e *Exit) describe(s *Status) {
	e.Out, e.Done = s.Open, len(s.Open) == 0 && !s.Armed && s.Cash.IsZero()
	for _, p := range e.Out {
		e.GasKept = s.GasCredit
		if p.DueAt.After(e.DueAt) {
			e.DueAt = p.DueAt
		}
	}
	if !s.Cash.IsZero() {
		e.Notes = append(e.Notes, fmt.Sprintf("%s is still in the agent, since the collateral refused to send it to the owner", s.Cash))
	}
	if !s.Hub.Readable {
		e.Notes = append(e.Notes, "the hub cannot be read, so any gas credit stays there")
	}
	if s.State == StateStalled {
		e.Notes = append(e.Notes, "nothing will wake the agent, so exit again once its markets have ended")
	}
}

// closingSales sells, if asked, what is left in each open market once its sets are merged.
func closingSales(s *Status, options ExitOptions) (sales []Order) {
	for _, p := range s.Open {
		sets := amount.Min(p.Up, p.Down)
		for i, held := range []Amount{p.Up, p.Down} {
			if options.Sell && held != sets && p.Expiry.After(s.Time) {
				sales = append(sales, Order{Op: Sell, Market: p.Market, Side: market.Sides[i], All: true, Slippage: exitSlippage, promised: sets})
			}
		}
	}
	return sales
}
