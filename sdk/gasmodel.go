package vane

// What an agent's work costs, in gas at Somnia's prices. The estimate uses nothing else, and test/bench holds
// it to what the devnet measures.
const (
	// wakeGas is a timer wake and its rebooking. The agents that it serves share it.
	wakeGas = 290_000
	// searchGas finds a series' next market. The agents on the series share it.
	searchGas = 65_000
	// watchdogGasPerDay is shared by all the agents that have work.
	watchdogGasPerDay = 288 * 66_500
	// lookGas is one call of the agent and its strategy.
	lookGas = 70_000
	// firstOrderGas is the first order in a market, whose token balances take new storage at the venue.
	firstOrderGas = 740_000
	// orderGas is each further order, with its cancellation.
	orderGas = 255_000
	// settleGas brings one position home, averaged over wins and losses.
	settleGas = 125_000

	// wakeTip is what a wake pays above the base fee, in wei.
	wakeTip = 1_000_000_000
	// keptGas is credit that cannot be spent on trading: an agent opens nothing once it has less.
	keptGas = 18_000_000
)

// windowGas is what an agent alone pays for one window of a series, given its looks in one window and its
// orders in a hundred. Each look after the first needs a wake of its own.
func windowGas(looks, orders int64) int64 {
	first := min(orders, 100)
	return looks*lookGas + (looks-1)*wakeGas + (first*(firstOrderGas+settleGas)+(orders-first)*orderGas)/100
}
