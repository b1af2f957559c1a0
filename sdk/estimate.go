package vane

import (
	"math"
	"math/big"
	"time"

	"github.com/shopspring/decimal"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
)

// wakeTip is what a wake pays above the base fee, in wei.
const wakeTip = 1_000_000_000

// Estimate is the gas that a policy is expected to cost while it trades every window.
type Estimate struct {
	// CoinsPerDay allows for the agents that now share the hub's wakes.
	CoinsPerDay Amount `json:"coins_per_day"`
	// CoinsPerDayAlone is the cost if they all stop.
	CoinsPerDayAlone Amount `json:"coins_per_day_alone"`
	// Kept is credit that the agent holds back in order to bring its positions home.
	Kept Amount `json:"kept"`
}

// CreditFor is the gas credit that lasts a number of days, rounded up to a hundredth.
// Like RunwayDays it counts on no other agent, since they may stop or wake at other times.
func (e Estimate) CreditFor(days float64) Amount {
	return amount.FromDecimal(e.CoinsPerDayAlone.Decimal().Mul(decimal.NewFromFloat(days)).Add(e.Kept.Decimal()).RoundUp(2))
}

// RunwayDays is how long a gas credit lasts if the agent shares no wake, rounded down to a hundredth of a day.
func (e Estimate) RunwayDays(credit Amount) float64 {
	if e.CoinsPerDayAlone.IsZero() {
		return 0
	}
	days := credit.Sub(e.Kept).Decimal().Div(e.CoinsPerDayAlone.Decimal()).InexactFloat64()
	return math.Floor(100*max(days, 0)) / 100
}

// estimateOf prices the lens's estimate at a base fee.
func estimateOf(e bindings.Estimate, basePrice *big.Int) Estimate {
	price := new(big.Int).Add(basePrice, big.NewInt(wakeTip))
	coins := func(gas *big.Int) Amount { return amount.Coins(new(big.Int).Mul(gas, price)) }
	return Estimate{CoinsPerDay: coins(e.GasPerDay).Round(6), CoinsPerDayAlone: coins(e.GasPerDayAlone).Round(6), Kept: amount.Coins(e.KeptCredit)}
}

func daysBetween(from, to time.Time) float64 { return max(to.Sub(from).Hours()/24, 0) }
