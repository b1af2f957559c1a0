package vane

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/remedy"
)

// Op is what an order does.
type Op string

// The operations.
const (
	Buy    Op = "buy"
	Sell   Op = "sell"
	Cancel Op = "cancel"
	// Mint turns cash into as many contracts of each side, and Merge turns such sets back.
	Mint  Op = "mint"
	Merge Op = "merge"
)

// OrderType says what becomes of the part of an order that cannot trade at once.
type OrderType string

// The order types.
const (
	Limit             OrderType = "limit"
	FillOrKill        OrderType = "fok"
	ImmediateOrCancel OrderType = "ioc"
	PostOnly          OrderType = "post_only"
)

// These are in the order of the contracts' enums.
var (
	ops        = bindings.Members[Op](bindings.Enums.Op, nil)
	orderTypes = bindings.Members(bindings.Enums.OrderType, map[string]OrderType{"fill_or_kill": FillOrKill, "immediate_or_cancel": ImmediateOrCancel})
)

// ParseOrderType reads limit, fok, ioc or post-only.
func ParseOrderType(text string) (OrderType, error) {
	return errs.Choice("the order type", text, orderTypes)
}

// Order is one action by an agent's owner or operator. It is run whole or refused.
type Order struct {
	Op Op `json:"op"`
	// Market is a market's id. Zero is the open market of the policy's series, which Asset and Window
	// choose among if there are several.
	Market uint64   `json:"market,omitzero"`
	Asset  string   `json:"asset,omitempty"`
	Window Duration `json:"window,omitzero"`

	Side Side `json:"side,omitempty"`
	// Type is ImmediateOrCancel unless set.
	Type OrderType `json:"type,omitempty"`
	// Price is the worst to accept, in the side's own terms. Zero is the order book's best now, worsened by
	// the slippage but no further than the policy allows.
	Price Price `json:"price,omitzero"`
	// The slippage is the least of those that are set: a price, a share of the best price, and a number of
	// ticks. With none it is 0.02, since an order book moves between being read and being traded.
	Slippage      Price  `json:"slippage,omitzero"`
	SlippageShare Price  `json:"slippage_share,omitzero"`
	SlippageTicks uint32 `json:"slippage_ticks,omitzero"`
	// Quantity is in contracts. A purchase may give Cash instead, as the most to spend. A sale or a merge
	// may set All instead.
	Quantity Amount `json:"quantity,omitzero"`
	Cash     Amount `json:"cash,omitzero"`
	All      bool   `json:"all,omitempty"`
	// Life is how long an order may rest. Zero is until its market ends.
	Life Duration `json:"life,omitzero"`
	// OrderID is the order to cancel, in decimal. Empty cancels all of the agent's in the market.
	OrderID string `json:"order_id,omitempty"`

	// promised is what a sale of all must leave, because it is half of a set.
	promised Amount
}

// Outcome says how much of an order traded.
type Outcome string

// The outcomes.
const (
	Filled Outcome = "filled"
	// Partial means that some traded. The rest may be resting.
	Partial   Outcome = "partial"
	Resting   Outcome = "resting"
	Cancelled Outcome = "cancelled"
	Refused   Outcome = "refused"
)

// Trade is what an order did or would do, as the agent measured it from its balances.
type Trade struct {
	Outcome Outcome `json:"outcome"`
	// Order has its market, price and quantity filled in.
	Order  Order  `json:"order"`
	Market Market `json:"market"`
	// Quantity traded for Cash, at an average of Price. Resting is what stays on the order book.
	Quantity Amount `json:"quantity"`
	Cash     Amount `json:"cash"`
	Price    Price  `json:"price,omitzero"`
	Resting  Amount `json:"resting"`
	// OrderID is the resting order's, where that is known.
	OrderID string        `json:"order_id,omitempty"`
	Refusal *RefusedError `json:"refusal,omitempty"`
	DryRun  bool          `json:"dry_run"`
	Receipt *Receipt      `json:"receipt,omitempty"`
}

// Ticket is an order that has been fitted to a market. It survives a round trip through JSON.
type Ticket struct {
	Agent  common.Address `json:"agent"`
	Order  Order          `json:"order"`
	Market Market         `json:"market"`
	// LapsesAt is when a resting order ends, if that is before its market does.
	LapsesAt time.Time `json:"lapses_at,omitzero"`
	// Decimals are those of the collateral.
	Decimals uint8 `json:"decimals"`
	// Release is that of the agent's contracts.
	Release int `json:"release"`
}

// Call is the transaction that places the order, for [Client.Prepare].
func (t *Ticket) Call() Call {
	o := t.Order
	action := bindings.Action{
		Op: uint8(slices.Index(ops, o.Op)), Side: uint8(max(slices.Index(market.Sides, o.Side), 0)), OrderType: uint8(max(slices.Index(orderTypes, o.Type), 0)),
		Price: amount.Millionths(o.Price), Quantity: o.Quantity.Decimal().Shift(int32(t.Decimals)).BigInt(),
		ExpiresAt: big.NewInt(max(t.LapsesAt.Unix(), 0)), OrderId: new(big.Int),
	}
	action.OrderId.SetString(cmp.Or(o.OrderID, "0"), 10)
	data := codec.Agent().PackTrade(codec.Proof(t.Market), action)
	if t.Release == 1 {
		data = release1.Pack("trade", codec.Proof(t.Market), action)
	}
	return Call{Purpose: string(o.Op), To: &t.Agent, Data: data}
}

// Preview describes a dry run of the ticket in which quantity traded for cash, and resting stayed on the order book.
func (t *Ticket) Preview(quantity, cash, resting Amount) *Trade {
	return (&Trade{Order: t.Order, Market: t.Market, Quantity: quantity, Cash: cash, Resting: resting, DryRun: true}).judge()
}

// Trade places an order. If it is refused, the error matches ErrRefused and the Trade says so too.
func (a *Agent) Trade(ctx context.Context, order Order) (*Trade, error) {
	ticket, err := a.Ticket(ctx, order)
	if err != nil {
		return refusedTrade(&Trade{Order: order}, err)
	}
	receipt, err := a.client.Send(ctx, ticket.Call())
	if err != nil {
		return refusedTrade(&Trade{Order: ticket.Order, Market: ticket.Market, Receipt: receipt}, err)
	}
	return a.Traded(ctx, ticket, receipt)
}

// DryRun says what Trade would do now, and sends nothing. With no signer it asks as the owner.
func (a *Agent) DryRun(ctx context.Context, order Order) (*Trade, error) {
	ticket, owner, err := a.ticket(ctx, order)
	if err != nil {
		return refusedTrade(&Trade{Order: order, DryRun: true}, err)
	}
	trade := &Trade{Order: ticket.Order, Market: ticket.Market, DryRun: true}
	b := new(rpc.Batch)
	fill := rpc.Simulate(b, rpc.Message{From: cmp.Or(a.client.Account(), owner), To: &a.Address, Data: ticket.Call().Data}, codec.Agent().UnpackTrade)
	if err := a.client.conn.Do(ctx, b); err != nil {
		return refusedTrade(trade, err)
	}
	d := Deployment{Decimals: ticket.Decimals}
	return ticket.Preview(d.cash(fill.Value.Quantity), d.cash(fill.Value.Cash), d.cash(fill.Value.Resting)), nil
}

// Traded reads what a ticket's transaction did from its receipt.
func (a *Agent) Traded(ctx context.Context, ticket *Ticket, receipt *Receipt) (*Trade, error) {
	trade := &Trade{Outcome: Refused, Order: ticket.Order, Market: ticket.Market, Receipt: receipt}
	if receipt.Reverted {
		return trade, nil
	}
	entries, err := a.Entries(ctx, receipt)
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		// The same transaction records what became of older orders.
		if e.Market != ticket.Market.ID || e.Actor == "book" {
			continue
		}
		switch e.Kind {
		case EntryBought, EntrySold, EntryMinted, EntryMerged:
			trade.Quantity, trade.Cash = e.Quantity, e.Cash
		case EntryBidRested, EntryOfferRested:
			trade.Resting = e.Quantity
		}
	}
	if ticket.Order.Op != Cancel && trade.Quantity.IsZero() && trade.Resting.IsZero() {
		return nil, remedy.ShowHistory.For(errs.Errorf(ErrUnknownOutcome, "transaction %s was mined, but its receipt shows no order", receipt.Hash))
	}
	if !trade.Resting.IsZero() {
		trade.OrderID = a.newOrderID(ctx, ticket.Market.ID, receipt.Block)
	}
	return trade.judge(), nil
}

func (t *Trade) judge() *Trade {
	switch {
	case t.Order.Op == Cancel:
		t.Outcome = Cancelled
	case t.Quantity.Cmp(t.Order.Quantity) >= 0:
		t.Outcome = Filled
	case t.Quantity.IsZero():
		t.Outcome = Resting
	default:
		t.Outcome = Partial
	}
	t.Price = amount.AveragePrice(t.Cash, t.Quantity)
	return t
}

func refusedTrade(t *Trade, err error) (*Trade, error) {
	if !errors.Is(err, ErrRefused) {
		return nil, err
	}
	t.Outcome = Refused
	t.Refusal, _ = errors.AsType[*RefusedError](err)
	return t, err
}

// newOrderID finds the order that came to rest in a block. The journal has no room for ids.
func (a *Agent) newOrderID(ctx context.Context, marketID, block uint64) string {
	d, err := a.Deployment(ctx)
	if err != nil {
		return ""
	}
	var orders [2][]string
	for i := range orders {
		b := &rpc.Batch{Block: block - 1 + uint64(i)}
		status := d.askStatus(b, a.Address)
		if a.client.conn.Do(ctx, b) != nil {
			return ""
		}
		for _, o := range positionIn(&status.Value, marketID).Orders {
			orders[i] = append(orders[i], o.Id.String())
		}
	}
	if added := slices.DeleteFunc(orders[1], func(id string) bool { return slices.Contains(orders[0], id) }); len(added) == 1 {
		return added[0]
	}
	return ""
}
