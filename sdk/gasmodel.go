package vane

// What an agent's work costs, in gas at Somnia's prices, as measured on the devnet. The estimate uses nothing else.
const (
	// wakeGas is a timer wake and its rebooking. The agents that it serves share it.
	wakeGas = 310_000
	// searchGas finds a series' next market. The agents on the series share it.
	searchGas = 130_000
	// watchdogGasPerDay is shared by all the agents that have work.
	watchdogGasPerDay = 288 * 65_000
	// lookGas is one call of the agent and its strategy.
	lookGas = 130_000
	// orderGas is one order, the venue's part included.
	orderGas = 600_000
	// settleGas brings one position home, averaged over wins and losses.
	settleGas = 250_000

	// wakeTip is what a wake pays above the base fee, in wei.
	wakeTip = 1_000_000_000
	// keptGas is credit that cannot be spent on trading: an agent opens nothing once it has less.
	keptGas = 18_000_000
)
