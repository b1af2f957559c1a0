package forkcheck

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
)

const (
	// settleWithin is how long after a market may be voided the agent has to void and redeem it.
	settleWithin = 30 * time.Minute
	// longestSettlement bounds the wait that a market may ask for before it can be voided.
	longestSettlement = 30 * 24 * time.Hour
)

func (l *life) wake(ctx context.Context) (string, error) {
	if err := l.agent.Arm(ctx); err != nil {
		return "", err
	}
	l.trace = trace{}
	l.net.Advance(wakeAfter + 5*time.Second)
	bought, err := l.firstEntry(ctx, vane.EntryBought)
	if err != nil {
		return "", fmt.Errorf("the agent bought nothing: %w", err)
	}
	// The finder may have chosen the window's other market.
	if bought.Market != l.market.ID {
		state, err := l.client.Market(ctx, bought.Market)
		if err != nil {
			return "", err
		}
		l.market.Market = state.Market
	}
	return fmt.Sprintf("woken, it bought %s %s at %s", bought.Quantity, bought.Side, bought.Price), nil
}

// firstEntry finds the agent's first entry of a kind. If there is none, the error says what held the agent up.
func (l *life) firstEntry(ctx context.Context, kind vane.EntryKind) (vane.Entry, error) {
	history, err := l.agent.History(ctx, vane.HistoryOptions{})
	if err != nil {
		return vane.Entry{}, err
	}
	if i := slices.IndexFunc(history.Entries, func(e vane.Entry) bool { return e.Kind == kind }); i >= 0 {
		return history.Entries[i], nil
	}
	return vane.Entry{}, obstacle(history.Entries)
}

func obstacle(entries []vane.Entry) error {
	for _, e := range slices.Backward(entries) {
		if e.Reason != "" && e.VenueError != "" {
			return fmt.Errorf("it recorded %s, with the venue's error %s", e.Reason, e.VenueError)
		} else if e.Reason != "" {
			return fmt.Errorf("it recorded %s: %s", e.Reason, e.Reason.Meaning())
		}
	}
	return errors.New("it recorded no reason")
}

// order places an order as the owner, and wants an outcome of it.
func (l *life) order(ctx context.Context, order vane.Order, want vane.Outcome) (*vane.Trade, error) {
	order.Market = l.market.ID
	trade, err := l.agent.Trade(ctx, order)
	if err == nil && trade.Outcome != want {
		err = fmt.Errorf("the order's outcome was %s, and not %s", trade.Outcome, want)
	}
	return trade, err
}

func (l *life) trade(ctx context.Context, op vane.Op) (string, error) {
	trade, err := l.order(ctx, vane.Order{Op: op, Side: l.side, Quantity: l.unit}, vane.Filled)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s %s at %s", trade.Quantity, l.side, trade.Price), nil
}

func (l *life) buy(ctx context.Context) (string, error)  { return l.trade(ctx, vane.Buy) }
func (l *life) sell(ctx context.Context) (string, error) { return l.trade(ctx, vane.Sell) }

func (l *life) rest(ctx context.Context) (string, error) {
	_, err := l.order(ctx, vane.Order{Op: vane.Buy, Side: l.side, Type: vane.PostOnly, Price: l.tick, Quantity: l.unit}, vane.Resting)
	return fmt.Sprintf("a bid for %s %s at %s", l.unit, l.side, l.tick), err
}

func (l *life) cancel(ctx context.Context) (string, error) {
	if _, err := l.order(ctx, vane.Order{Op: vane.Cancel}, vane.Cancelled); err != nil {
		return "", err
	}
	status, err := l.agent.Status(ctx)
	if err == nil && !status.Escrow.IsZero() {
		err = fmt.Errorf("%s is still in escrow", status.Escrow)
	}
	return "its escrow came back", err
}

func (l *life) mint(ctx context.Context) (string, error)  { return l.convertSet(ctx, vane.Mint) }
func (l *life) merge(ctx context.Context) (string, error) { return l.convertSet(ctx, vane.Merge) }

func (l *life) convertSet(ctx context.Context, op vane.Op) (string, error) {
	trade, err := l.order(ctx, vane.Order{Op: op, Quantity: l.unit}, vane.Filled)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s of each side for %s", trade.Quantity, trade.Cash), nil
}

// passExpiry leaves contracts and a resting order in the market as it ends.
func (l *life) passExpiry(ctx context.Context) (string, error) {
	if _, err := l.rest(ctx); err != nil {
		return "", err
	}
	l.trace = trace{}
	l.net.Advance(l.market.Expiry.Add(time.Minute).Sub(l.net.Now()))
	status, err := l.agent.Status(ctx)
	if err != nil {
		return "", err
	}
	if !status.Escrow.IsZero() {
		return "the venue holds a lapsed order until the market has a result", nil
	}
	return "a lapsed order's escrow came back unaided", nil
}

func (l *life) void(ctx context.Context) (string, error) {
	conn, contract := send.Of(l.client).Conn, codec.Market()
	seconds, err := rpc.Read(ctx, conn, l.market.Address, contract.PackSettlementWindow(), contract.UnpackSettlementWindow)
	if err != nil {
		return "", err
	}
	if seconds > uint64(longestSettlement.Seconds()) {
		return "", fmt.Errorf("the market cannot be voided for %d seconds", seconds)
	}
	wait := time.Duration(seconds) * time.Second
	// With no next window on the fork, an armed agent would go on paying to search for one.
	if err := l.agent.Disarm(ctx); err != nil {
		return "", err
	}
	l.trace = trace{}
	l.net.Advance(l.market.Expiry.Add(wait + settleWithin).Sub(l.net.Now()))
	// A redemption that fails takes the void back with it, so the market's state does not tell.
	if l.trace.voidGas == 0 {
		err = errors.New("the agent could not void the market")
	}
	return fmt.Sprintf("unanswered for %s, the market was voided by the agent", vane.Duration(wait)), err
}

func (l *life) redeem(ctx context.Context) (string, error) {
	status, err := l.agent.Status(ctx)
	if err != nil {
		return "", err
	}
	if len(status.Open) > 0 {
		history, err := l.agent.History(ctx, vane.HistoryOptions{})
		if err != nil {
			return "", err
		}
		return "", fmt.Errorf("the position is still open as %s, and %w", status.Open[0].Trouble, obstacle(history.Entries))
	}
	settled, err := l.firstEntry(ctx, vane.EntrySettled)
	if err == nil && settled.Cash.IsZero() {
		err = errors.New("the void paid nothing")
	}
	return fmt.Sprintf("%s came back unaided", settled.Cash), err
}

func (l *life) exit(ctx context.Context) (string, error) {
	status, err := l.agent.Status(ctx)
	if err != nil {
		return "", err
	}
	if _, err := l.agent.Exit(ctx, vane.ExitOptions{}); err != nil {
		return "", err
	}
	held, err := l.client.Balances(ctx, l.owner.Address())
	if want := status.Deposited.Add(status.RealizedPnL); err == nil && held.Collateral != want {
		err = fmt.Errorf("the owner has %s, and the accounts say %s", held.Collateral, want)
	}
	return fmt.Sprintf("the owner has %s, as the accounts say", held.Collateral), err
}
