package vane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
)

// exitSlippage is how far below the best bid an exit will sell.
const exitSlippage Price = 50_000

// ExitOptions changes how an agent is wound up.
type ExitOptions struct {
	// Sell sells what is held in open markets, down to 0.05 below the best bid, instead of waiting for the result.
	Sell bool
	// DryRun says what the exit would do now, and sends nothing. It needs no signer.
	DryRun bool
}

// Exit is what winding an agent up achieved.
type Exit struct {
	DryRun    bool      `json:"dry_run,omitempty"`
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
	if options.DryRun {
		return a.dryRunExit(ctx, options)
	}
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
	if err == nil && stepwise && cmp.Or(s.Hub, s.state.Hub) != s.state.Hub {
		// Its move to another hub took several transactions, and may have stopped before the credit followed.
		err = tolerate(a.withdraw(ctx, run, s, Withdrawal{AllGas: true, Hub: s.Hub}, &exit.Withdrawn))
	}
	if err != nil {
		return exit, err
	}
	exit.describe(status)
	return exit, run.End()
}

// dryRunExit has the agent compute its exit in a call, and prices each sale against the order book.
func (a *Agent) dryRunExit(ctx context.Context, options ExitOptions) (*Exit, error) {
	d, err := a.Deployment(ctx)
	if err != nil {
		return nil, err
	}
	status, err := a.Status(ctx)
	if err != nil {
		return nil, err
	}
	exit := &Exit{DryRun: true, Withdrawn: Withdrawn{Tokens: []Token{}}, Notes: []string{}}
	if exit.Withdrawn.Cash, err = a.exitProceeds(ctx, d, status); err != nil {
		return nil, err
	}
	sold := map[uint64]Amount{}
	for _, sale := range closingSales(status, options) {
		trade, err := a.client.As(Unsigned(status.Owner)).Agent(a.Address).DryRun(ctx, sale)
		if errors.Is(err, ErrRefused) {
			exit.Notes = append(exit.Notes, fmt.Sprintf("market %d: %v", sale.Market, err))
			continue
		} else if err != nil {
			return nil, err
		}
		exit.Withdrawn.Cash, sold[sale.Market] = exit.Withdrawn.Cash.Add(trade.Cash), trade.Quantity
	}

	// What would be left: the positions that have no result yet, and that merging and selling do not empty.
	after := *status
	after.Armed, after.Cash = false, Amount{}
	after.Open = slices.DeleteFunc(slices.Clone(status.Open), func(p Position) bool {
		unmerged := p.Up.Add(p.Down).Sub(amount.Min(p.Up, p.Down).Times(2))
		offers := slices.ContainsFunc(p.Orders, func(o RestingOrder) bool { return o.Op == Sell })
		return p.Resolved && p.Trouble == "" || unmerged == sold[p.Market] && !offers && p.unspentEscrow().Round(4) == p.Escrow.Round(4)
	})
	exit.Repeat = d.release1 != nil && len(after.Open) > 0
	if exit.describe(&after); len(after.Open) == 0 {
		exit.Withdrawn.Gas = status.GasCredit
	}
	return exit, nil
}

// unspentEscrow is what the position's bids still hold. The rest of its escrow has bought contracts that the agent
// has yet to count.
func (p Position) unspentEscrow() (total Amount) {
	for _, o := range p.Orders {
		if o.Op == Buy && !o.LapsesAt.IsZero() {
			total = total.Add(amount.FromDecimal(o.Remaining.Decimal().Mul(o.Price.Amount().Decimal())))
		}
	}
	return amount.Min(total, p.Escrow)
}

// exitProceeds is the cash that an exit would pay at once, before any sale.
func (a *Agent) exitProceeds(ctx context.Context, d *Deployment, s *Status) (Amount, error) {
	if d.release1 != nil {
		return release1ExitProceeds(s), nil
	}
	b := new(rpc.Batch)
	simulated := rpc.Simulate(b, rpc.Message{From: s.Owner, To: &a.Address, Data: codec.Agent().PackExit()}, codec.Agent().UnpackExit)
	if err := a.client.conn.Do(ctx, b); err != nil {
		return Amount{}, err
	}
	return d.cash(simulated.Value.Paid), nil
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
