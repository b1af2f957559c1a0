package vane

import (
	"slices"

	"github.com/shopspring/decimal"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
)

// Spread is the width of one series' order book at the time of a review.
type Spread struct {
	Series Series `json:"series"`
	// Spread is the best offer less the best bid. A missing bid counts as 0, and a missing offer as 1.
	Spread Price `json:"spread"`
	// Quoted is false if the bid or the offer is missing, as in a window's first and last seconds.
	Quoted bool `json:"quoted"`
}

// SpreadCost is the collateral that a policy is expected to lose to the spread, if it trades as often as its
// strategy says and has no edge. It takes each series' present spread, or max_spread if that is less
// or a side is missing: a lone quote near 0 or 1 says nothing of the spread at which the agent will trade.
type SpreadCost struct {
	PerDay Amount `json:"per_day"`
	// Total runs to the policy's end, though the drawdown limit may halt the agent sooner.
	Total Amount `json:"total"`
}

// spreadsOf finds each series' spread among the open markets, which have their order books.
func spreadsOf(series []Series, open []Market) (spreads []Spread) {
	for _, s := range series {
		var book *Book
		if i := slices.IndexFunc(open, s.Includes); i >= 0 {
			book = open[i].Book
		}
		bid, offer := book.Bid(Up), Par-book.Bid(Down)
		spreads = append(spreads, Spread{Series: s, Spread: offer - min(bid, offer), Quoted: bid != 0 && offer != Par})
	}
	return spreads
}

func spreadCostOf(p Policy, spreads []Spread, requirements []bindings.Requirements, days float64) SpreadCost {
	hundred, perDay := decimal.NewFromInt(100), decimal.Zero
	for i, s := range spreads {
		// Of a hundred windows, those in which the stake takes from the order book.
		orders, takers := decimal.NewFromBigInt(requirements[i].Orders, 0), decimal.NewFromBigInt(requirements[i].Takers, 0)
		taking := decimal.Min(orders.Mul(decimal.Min(takers, hundred)).Div(hundred), hundred)
		windows := decimal.NewFromFloat(float64(day) / float64(s.Series.Window))
		staked := amount.Min(p.Stake, p.PerWindow).Decimal().Mul(windows).Mul(taking).Div(hundred)
		paid := p.MaxSpread
		if s.Quoted {
			paid = min(s.Spread, paid)
		}
		// A contract that is worth 0.50 costs half the spread more, so this share of what is paid is lost.
		spread := paid.Amount().Decimal()
		perDay = perDay.Add(staked.Mul(spread).Div(spread.Add(decimal.NewFromInt(1))))
	}
	return SpreadCost{PerDay: amount.FromDecimal(perDay.Round(2)), Total: amount.FromDecimal(perDay.Mul(decimal.NewFromFloat(days)).Round(2))}
}
