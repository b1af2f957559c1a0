// Package statement turns an agent's journal into one row for each market and side that it held.
// Backtests and `vane history --trades` both write these rows.
package statement

import (
	"time"

	"github.com/shopspring/decimal"

	"github.com/vane/vane/internal/amount"
	vane "github.com/vane/vane/sdk"
)

// Market is what a row says of its market.
type Market struct {
	ID     uint64        `json:"market"`
	Asset  string        `json:"asset"`
	Window vane.Duration `json:"window"`
	Expiry time.Time     `json:"expiry"`
	// Line is the price that the asset had to reach for Up to win.
	Line vane.Amount `json:"line"`
}

// Row is one side of one market, from its first purchase until nothing of it was left.
type Row struct {
	Market
	Side vane.Side `json:"side"`
	// Quantity is the contracts that were bought or minted, for Cost.
	Quantity vane.Amount `json:"quantity"`
	Cost     vane.Amount `json:"cost"`
	// Proceeds came from sales, merges and the market's payout.
	Proceeds vane.Amount `json:"proceeds"`
	// Result is Proceeds less Cost. It is nil while contracts are still held.
	Result *vane.Amount `json:"result"`
	// Winner is up, down or void. It is empty unless contracts were held when the market settled.
	Winner string `json:"winner"`
	// Opened and Closed are when the agent recorded the first purchase and the last proceeds.
	Opened time.Time `json:"opened"`
	Closed time.Time `json:"closed,omitzero"`
}

// EntryPrice is the average price that was paid.
func (r Row) EntryPrice() vane.Amount {
	return amountOf(r.Cost.Decimal().DivRound(r.Quantity.Decimal(), 6))
}

// Rows makes the rows of a journal, given oldest entry first, in the order in which their markets
// were entered. The journal must reach back to each position's first purchase: a side with none gets no row.
func Rows(entries []vane.Entry, describe func(market uint64) Market) (rows []Row) {
	var order []uint64
	positions := map[uint64]*Position{}
	for _, e := range entries {
		if positions[e.Market] == nil {
			positions[e.Market], order = new(Position), append(order, e.Market)
		}
		positions[e.Market].Add(e)
	}
	for _, id := range order {
		if positions[id].Entered() {
			rows = append(rows, positions[id].Rows(describe(id))...)
		}
	}
	return rows
}

// Position adds up the journal's entries about one market. The zero value is ready to use, and it
// can be saved as JSON.
//
// The journal does not say how the cash of a set is shared between its sides, so each gets half.
type Position struct {
	Up, Down holding
	// Winner is empty until the market has settled.
	Winner string
}

type holding struct {
	Bought, Held, Cost, Proceeds vane.Amount
	Opened, Changed              time.Time
}

func (h *holding) acquire(at time.Time, quantity, cost vane.Amount) {
	if h.Opened.IsZero() {
		h.Opened = at
	}
	h.Bought, h.Held, h.Cost = h.Bought.Add(quantity), h.Held.Add(quantity), h.Cost.Add(cost)
}

func (h *holding) dispose(at time.Time, quantity, proceeds vane.Amount) {
	if !quantity.IsZero() || !proceeds.IsZero() {
		h.Held, h.Proceeds, h.Changed = h.Held.Sub(quantity), h.Proceeds.Add(proceeds), at
	}
}

// Add takes the market's next entry.
func (p *Position) Add(e vane.Entry) {
	side := &p.Up
	if e.Side == vane.Down {
		side = &p.Down
	}
	switch e.Kind {
	case vane.EntryBought:
		side.acquire(e.Time, e.Quantity, e.Cash)
	case vane.EntrySold, vane.EntryTokensWithdrawn: // withdrawn tokens leave at their cost
		side.dispose(e.Time, e.Quantity, e.Cash)
	case vane.EntryMinted:
		p.Up.acquire(e.Time, e.Quantity, half(e.Cash))
		p.Down.acquire(e.Time, e.Quantity, half(e.Cash))
	case vane.EntryMerged:
		p.Up.dispose(e.Time, e.Quantity, half(e.Cash))
		p.Down.dispose(e.Time, e.Quantity, half(e.Cash))
	case vane.EntrySettled:
		up := p.upShare(e)
		p.Up.dispose(e.Time, p.Up.Held, up)
		p.Down.dispose(e.Time, p.Down.Held, e.Cash.Sub(up))
		if p.Winner = e.Winner; e.Winner != string(vane.Up) && e.Winner != string(vane.Down) {
			p.Winner = "void"
		}
	}
}

// upShare is the part of a market's payout that its Up contracts earned.
func (p *Position) upShare(settled vane.Entry) vane.Amount {
	up, down, payout := p.Up.Held.Decimal(), p.Down.Held.Decimal(), settled.Cash.Decimal()
	switch {
	case settled.Winner == string(vane.Up):
		return settled.Cash
	case settled.Winner == string(vane.Down) || up.IsZero():
		return vane.Amount{}
	case down.IsZero():
		return settled.Cash
	case up.Equal(down):
		return half(settled.Cash)
	}
	// A void pays each Up contract some price, and each Down contract the rest of 1.
	share := up.Mul(payout.Sub(down)).DivRound(up.Sub(down), 6)
	return amountOf(decimal.Min(decimal.Max(share, decimal.Zero), payout))
}

// Entered reports whether any contracts were bought or minted.
func (p *Position) Entered() bool { return !p.Up.Bought.IsZero() || !p.Down.Bought.IsZero() }

// Holds reports whether any contracts are still held.
func (p *Position) Holds() bool { return p.Up.Held.Sign() > 0 || p.Down.Held.Sign() > 0 }

// Rows has a row for each side that was held, Up first.
func (p *Position) Rows(market Market) (rows []Row) {
	for i, h := range []holding{p.Up, p.Down} {
		if h.Bought.IsZero() {
			continue
		}
		row := Row{
			Market: market, Side: []vane.Side{vane.Up, vane.Down}[i], Winner: p.Winner,
			Quantity: h.Bought, Cost: h.Cost, Proceeds: h.Proceeds, Opened: h.Opened,
		}
		if h.Held.Sign() <= 0 {
			row.Result, row.Closed = new(h.Proceeds.Sub(h.Cost)), h.Changed
		}
		rows = append(rows, row)
	}
	return rows
}

func half(a vane.Amount) vane.Amount { return amountOf(a.Decimal().Mul(decimal.New(5, -1))) }

// amountOf rounds to the 18 decimals that an Amount can hold.
func amountOf(d decimal.Decimal) vane.Amount { return amount.FromDecimal(d.Round(18)) }
