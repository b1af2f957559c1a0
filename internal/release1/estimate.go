package release1

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/rpc"
)

// What an agent's work costs under this release, in gas.
const (
	// wakeGas is a timer wake, and searchGas finding a series' next market. The agents that they serve share them.
	wakeGas   = 290_000
	searchGas = 65_000
	// callGas is one call of the agent and its strategy.
	callGas       = 70_000
	firstOrderGas = 740_000
	orderGas      = 255_000
	settleGas     = 125_000

	// watchdogGasPerDay is shared by all the agents that have work.
	watchdogGasPerDay = 288 * 66_500
	// KeptGas is what an agent holds back to bring its positions home.
	KeptGas = 18_000_000

	// mostWork caps what a strategy may claim, so that no claim can overflow.
	mostWork = 100_000
)

// workload is a strategy's calls per window, and its orders per 100 windows.
type workload struct{ Calls, Orders uint64 }

// AskGasPerDay asks a strategy about its work in windows of some lengths, in seconds. Once the batch is sent, the
// function gives the gas of a day: what the agent pays alone, and what it shares with the hub's other agents.
func AskGasPerDay(b *rpc.Batch, strategy common.Address, params [8]uint64, windows []uint32) func() (own, shared uint64) {
	work := make([]*rpc.Answer[workload], len(windows))
	for i, window := range windows {
		work[i] = View[workload](b, strategy, "workload", params, big.NewInt(int64(window))).Optional()
	}
	return func() (own, shared uint64) {
		const day = 24 * 60 * 60
		var wakes uint64
		for i, window := range windows {
			gas := uint64(callGas + settleGas) // an operator pays for its own orders
			if strategy != (common.Address{}) {
				calls, orders := min(max(work[i].Value.Calls, 1), mostWork), min(work[i].Value.Orders, mostWork)
				first := min(orders, 100)
				gas = calls*callGas + (calls-1)*wakeGas + (first*(firstOrderGas+settleGas)+(orders-first)*orderGas)/100
				shared += day * searchGas / uint64(window)
			}
			own += day * gas / uint64(window)
			// Series that end together are served by one wake.
			wakes = max(wakes, day*wakeGas/uint64(window))
		}
		return own, shared + wakes + watchdogGasPerDay
	}
}
