package gateway

import (
	"cmp"
	"fmt"

	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

type orderResult struct {
	Replayed   bool          `json:"replayed,omitempty" jsonschema:"this is the result of an earlier call, and nothing new was sent"`
	MarketID   uint64        `json:"marketId"`
	Direction  string        `json:"direction,omitempty"`
	LimitPrice vane.Price    `json:"limitPrice,omitzero"`
	Fill       fill          `json:"fill"`
	Summary    string        `json:"summary"`
	Tx         string        `json:"tx,omitempty"`
	GasFee     vane.Amount   `json:"gasFee,omitzero" jsonschema:"in coins, paid by the wallet"`
	Action     *bonds.Action `json:"bondedAction,omitempty"`
}

// fill is what the agent measured from its balances.
type fill struct {
	FillStatus         string       `json:"fillStatus" jsonschema:"FILLED, PARTIAL, PENDING, NOT_FILLED or CANCELLED"`
	Filled             *bool        `json:"filled" jsonschema:"whether anything traded; null while the whole order rests"`
	RequestedUnits     vane.Amount  `json:"requestedUnits"`
	FilledUnits        vane.Amount  `json:"filledUnits"`
	AveragePrice       vane.Price   `json:"averagePrice,omitzero"`
	CollateralSpent    *vane.Amount `json:"collateralSpent,omitempty"`
	CollateralReceived *vane.Amount `json:"collateralReceived,omitempty"`
	RestingUnits       vane.Amount  `json:"restingUnits,omitzero"`
	OrderID            string       `json:"orderId,omitempty"`
}

var fillStatuses = map[vane.Outcome]string{
	vane.Filled: "FILLED", vane.Partial: "PARTIAL", vane.Resting: "PENDING", vane.Refused: "NOT_FILLED", vane.Cancelled: "CANCELLED",
}

func resultOf(trade *vane.Trade) *orderResult {
	order := trade.Order
	out := &orderResult{MarketID: trade.Market.ID, Direction: directions[order.Side], LimitPrice: order.Price, Fill: fill{
		FillStatus: fillStatuses[trade.Outcome], RequestedUnits: order.Quantity, FilledUnits: trade.Quantity,
		AveragePrice: trade.Price, RestingUnits: trade.Resting, OrderID: trade.OrderID,
	}}
	if trade.Outcome != vane.Resting {
		out.Fill.Filled = new(!trade.Quantity.IsZero())
	}
	if trade.Receipt != nil {
		out.Tx, out.GasFee = trade.Receipt.Hash.Hex(), trade.Receipt.Fee
	}
	verb := "bought"
	switch order.Op {
	case vane.Cancel:
		out.Summary = fmt.Sprintf("cancelled %s in market %d", cmp.Or(order.OrderID, "every order"), out.MarketID)
		return out
	case vane.Sell:
		verb, out.Fill.CollateralReceived = "sold", &trade.Cash
	default:
		out.Fill.CollateralSpent = &trade.Cash
	}
	out.Summary = fmt.Sprintf("%s %s of %s %s for %s in market %d (%s %s), at a limit of %s",
		verb, trade.Quantity, order.Quantity, out.Direction, trade.Cash, out.MarketID, trade.Market.Asset, trade.Market.Window, order.Price)
	if !trade.Resting.IsZero() {
		out.Summary += "; " + trade.Resting.String() + " rest on the order book"
	}
	return out
}

func (r *orderResult) entry() store.Entry {
	return store.Entry{OK: true, Outcome: r.Fill.FillStatus, Summary: r.Summary, Tx: r.Tx}
}
