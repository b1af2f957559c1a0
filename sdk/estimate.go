package vane

import (
	"math"
	"math/big"
	"time"

	"github.com/shopspring/decimal"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/policy"
)

// mostWork caps what a strategy may claim for one window, so that no claim can overflow the estimate.
const mostWork = 100_000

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

// load is a strategy's work in one series.
type load struct {
	window Duration
	work   *rpc.Answer[bindings.WorkloadOutput] // nil for the strategy none
}

func askLoads(b *rpc.Batch, strategy strategyContract, params policy.Values, series []Series) (loads []load) {
	for _, s := range series {
		l := load{window: s.Window}
		if !strategy.isNone() {
			l.work = strategy.workload(b, params, s.Window)
		}
		loads = append(loads, l)
	}
	return loads
}

// counts gives the looks in one window and the orders in a hundred. It falls back on one of each a window.
func (l load) counts() (looks, orders int64) {
	if l.work.Err != nil {
		return 1, 100
	}
	capped := func(n *big.Int) int64 {
		if !n.IsInt64() {
			return mostWork
		}
		return min(n.Int64(), mostWork)
	}
	return max(capped(l.work.Value.Looks), 1), capped(l.work.Value.Orders)
}

// estimate prices loads on a hub where sharers agents, this one included, have work.
func estimate(loads []load, sharers int64, basePrice *big.Int) Estimate {
	// Series that end together are served by one wake. A strategy's further looks come at times of its own.
	var own, boundaries int64
	shared := int64(watchdogGasPerDay)
	for _, l := range loads {
		windows := float64(day) / float64(l.window)
		gas := int64(lookGas + settleGas) // an operator pays for its own orders
		if l.work != nil {
			gas = windowGas(l.counts())
			shared += int64(windows * searchGas)
		}
		own += int64(windows * float64(gas))
		boundaries = max(boundaries, int64(windows*wakeGas))
	}
	shared += boundaries
	price := amount.Coins(new(big.Int).Add(basePrice, big.NewInt(wakeTip)))
	return Estimate{
		CoinsPerDay:      price.Times(own + shared/max(sharers, 1)).Round(6),
		CoinsPerDayAlone: price.Times(own + shared).Round(6),
		Kept:             price.Times(keptGas),
	}
}

func daysBetween(from, to time.Time) float64 { return max(to.Sub(from).Hours()/24, 0) }
