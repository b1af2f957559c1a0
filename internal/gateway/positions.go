package gateway

import (
	"context"
	"fmt"
	"slices"

	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
)

// settlementSearchDepth is how many of an agent's newest entries are searched for a market's settlement.
const settlementSearchDepth = 500

var winners = map[string]string{"up": "YES", "down": "NO", "split": "VOID"}

type positionArguments struct {
	MarketID scalar `json:"market_id"`
}

type position struct {
	MarketID          uint64              `json:"marketId"`
	Status            string              `json:"status" jsonschema:"Trading, Closed while the oracle is awaited, or Finalized"`
	WinningOutcome    *string             `json:"winningOutcome" jsonschema:"YES, NO or VOID; null until the market is final"`
	HasPosition       bool                `json:"hasPosition"`
	YesBalance        vane.Amount         `json:"yesBalance"`
	NoBalance         vane.Amount         `json:"noBalance"`
	Cost              vane.Amount         `json:"cost"`
	Value             *vane.Amount        `json:"value,omitempty" jsonschema:"the payout if the market is final, and otherwise what the order book bids"`
	Orders            []vane.RestingOrder `json:"orders,omitempty"`
	Settlement        *leg                `json:"settlement,omitempty" jsonschema:"what the chain has already redeemed"`
	CollateralBalance vane.Amount         `json:"collateralBalance"`
}

// leg is what one market paid, would pay, or why it does not.
type leg struct {
	MarketID uint64       `json:"marketId"`
	Outcome  string       `json:"outcome" jsonschema:"REDEEMED, WOULD_REDEEM or BLOCKED"`
	Payout   vane.Amount  `json:"payout"`
	Result   *vane.Amount `json:"result,omitempty" jsonschema:"the gain or loss"`
	Reason   string       `json:"reason,omitempty"`
}

func settledLeg(e vane.Entry) leg {
	if e.Cash.IsZero() {
		return leg{MarketID: e.Market, Outcome: "BLOCKED", Reason: "losing_leg", Result: &e.Result}
	}
	return leg{MarketID: e.Market, Outcome: "REDEEMED", Payout: e.Cash, Result: &e.Result}
}

func (o *operator) position(ctx context.Context, in positionArguments) (*position, error) {
	var r reader
	r.require("market_id", in.MarketID.given)
	id := r.market(in.MarketID)
	if err := r.err(); err != nil {
		return nil, err
	}
	m, err := o.client.Market(ctx, id)
	if err != nil {
		return nil, err
	}
	status, err := o.agent.Status(ctx)
	if err != nil {
		return nil, err
	}
	out := &position{MarketID: id, Status: "Closed", CollateralBalance: status.Cash}
	if m.Winner != "" {
		out.Status, out.WinningOutcome = "Finalized", new(winners[m.Winner])
	} else if m.Open {
		out.Status = "Trading"
	}
	if i := slices.IndexFunc(status.Open, func(p vane.Position) bool { return p.Market == id }); i >= 0 {
		p := status.Open[i]
		out.YesBalance, out.NoBalance, out.Cost, out.Value, out.Orders = p.Up, p.Down, p.Cost, p.Value, p.Orders
		out.HasPosition = !p.Up.IsZero() || !p.Down.IsZero() || len(p.Orders) > 0
	} else if !m.Open {
		out.Settlement, err = o.settlement(ctx, m.Market)
	}
	return out, err
}

// settlement is nil if the agent's recent history has none for the market.
func (o *operator) settlement(ctx context.Context, m vane.Market) (*leg, error) {
	history, err := o.agent.History(ctx, vane.HistoryOptions{Since: m.Expiry, Limit: settlementSearchDepth})
	if err != nil {
		return nil, err
	}
	for _, e := range history.Entries {
		if e.Kind == vane.EntrySettled && e.Market == m.ID {
			return new(settledLeg(e)), nil
		}
	}
	return nil, nil
}

type redeemArguments struct {
	MarketID scalar `json:"market_id,omitzero" jsonschema:"the default is every finished market"`
	DryRun   bool   `json:"dry_run,omitempty" jsonschema:"say what would be paid, and send nothing"`
}

type redemption struct {
	DryRun         bool   `json:"dryRun"`
	Redeemed       []leg  `json:"redeemed"`
	Blocked        []leg  `json:"blocked"`
	AlreadySettled *leg   `json:"alreadySettled,omitempty" jsonschema:"what the chain had already redeemed from market_id"`
	Tx             string `json:"tx,omitempty"`
	Summary        struct {
		PositionsFound   int         `json:"positionsFound"`
		RedeemedCount    int         `json:"redeemedCount"`
		BlockedCount     int         `json:"blockedCount"`
		TotalPayoutUnits vane.Amount `json:"totalPayoutUnits"`
	} `json:"summary"`
}

// expectedSettlement says what settling a position now would do, and whether that is worth a transaction. A market
// that is overdue may be one that the agent can void.
func expectedSettlement(p vane.Position, status *vane.Status) (l leg, worthwhile bool) {
	l = leg{MarketID: p.Market, Outcome: "BLOCKED", Reason: "market_not_finalized"}
	switch {
	case p.Expiry.After(status.Time):
		return l, false
	case !p.Resolved || p.Value == nil:
		return l, !p.Escrow.IsZero() || !p.DueAt.After(status.Time)
	case p.Value.IsZero():
		l.Reason = "losing_leg"
		return l, !p.Escrow.IsZero()
	}
	return leg{MarketID: p.Market, Outcome: "WOULD_REDEEM", Payout: *p.Value}, true
}

func (o *operator) redeem(ctx context.Context, in redeemArguments) (*redemption, error) {
	var r reader
	id := r.market(in.MarketID)
	if err := r.err(); err != nil {
		return nil, err
	}
	release, err := o.lockAccount(ctx)
	if err != nil {
		return nil, err
	}
	defer release()
	status, err := o.agent.Status(ctx)
	if err != nil {
		return nil, err
	}
	var legs []leg
	worthwhile := false
	for _, p := range status.Open {
		if id == 0 || p.Market == id {
			l, due := expectedSettlement(p, status)
			legs, worthwhile = append(legs, l), worthwhile || due
		}
	}

	out := &redemption{DryRun: in.DryRun, Redeemed: []leg{}, Blocked: []leg{}}
	if id != 0 && !worthwhile {
		m, err := o.client.Market(ctx, id)
		if err != nil {
			return nil, err
		}
		if m.Winner == "" {
			return nil, refuse("market_not_finalized", "market %d has no result yet; the chain will redeem it by itself once it has, as get_position will show", id)
		}
		if out.AlreadySettled, err = o.settlement(ctx, m.Market); err != nil {
			return nil, err
		}
	}
	if worthwhile && !in.DryRun {
		entries, err := o.agent.Settle(ctx)
		if err != nil {
			return nil, err
		}
		legs = out.settled(legs, entries)
	}
	out.total(legs)
	if len(legs) == 0 {
		o.record(ctx, store.Entry{OK: true, DryRun: in.DryRun, Outcome: "NOTHING_OWED", Summary: "nothing was waiting to be redeemed"})
	}
	for _, l := range legs {
		o.record(ctx, store.Entry{
			OK: l.Reason == "", DryRun: in.DryRun, Outcome: l.Outcome, Reason: l.Reason, Tx: out.Tx,
			Summary: fmt.Sprintf("market %d pays %s", l.MarketID, l.Payout),
		})
	}
	return out, nil
}

// settled replaces what was expected of each market with what the agent's journal says. The agent settles
// all that is due at once, so there may be more than was asked for.
func (out *redemption) settled(expected []leg, entries []vane.Entry) (legs []leg) {
	for _, e := range entries {
		out.Tx = e.Transaction.Hex()
		if e.Kind == vane.EntrySettled {
			legs = append(legs, settledLeg(e))
			expected = slices.DeleteFunc(expected, func(l leg) bool { return l.MarketID == e.Market })
		}
	}
	for _, l := range expected {
		if l.Reason == "" {
			l = leg{MarketID: l.MarketID, Outcome: "BLOCKED", Reason: "not_redeemed"}
		}
		legs = append(legs, l)
	}
	return legs
}

func (out *redemption) total(legs []leg) {
	s := &out.Summary
	for _, l := range legs {
		if l.Reason != "" {
			out.Blocked = append(out.Blocked, l)
			continue
		}
		out.Redeemed, s.TotalPayoutUnits = append(out.Redeemed, l), s.TotalPayoutUnits.Add(l.Payout)
	}
	s.PositionsFound, s.RedeemedCount, s.BlockedCount = len(legs), len(out.Redeemed), len(out.Blocked)
}
