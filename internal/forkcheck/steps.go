package forkcheck

import "context"

// step is one part of an agent's life.
type step struct {
	name string
	run  func(*life, context.Context) (detail string, err error)
	// call is the venue's function that the step depends on, and assumption what Vane takes it to do.
	call, assumption string
	// consequence, if set, says how agents get by when the step goes wrong, which is then only a warning.
	consequence string
	// recurs says that agents do it in every window, so that its gas matters.
	recurs bool
	// continues says that the step examines what the one before set going. gas picks a step's share of the two.
	continues bool
	gas       func(trace) uint64
}

const placeOrder = "pool.placeBinaryOrder"

var steps = []step{
	{name: "deploy", run: (*life).deploy, call: "collateral.decimals",
		assumption: "Vane's contracts can be deployed against the venue's"},
	{name: "collateral", run: (*life).takeCollateral, call: "collateral.transfer",
		assumption: "the collateral is an ERC-20 token that its holders can move"},
	{name: "order book", run: (*life).quoteBook, call: placeOrder,
		assumption: "anyone can read the order book and rest an order on it"},
	{name: "create and fund", run: (*life).createAgent, call: "collateral.transferFrom",
		assumption: "a contract can take a deposit, and let the module move its outcome tokens"},
	{name: "prove a market", run: (*life).proveMarket, call: "module.markets",
		assumption:  "a market's question id is a hash of its asset, line and expiry",
		consequence: "agents will start at the next window, and must listen for creation logs, which costs more than estimated"},
	{name: "find the next", run: (*life).findNext, call: "oracleAdapter.pullNumericAnswer",
		assumption:  "a window's line is the close of the window before",
		consequence: "agents must listen for creation logs, which costs more than estimated"},
	{name: "creation log", run: (*life).replayCreationLog, call: "module.MarketCreated",
		assumption: "if a market cannot be found from the one before, its creation log gives its asset and line"},
	{name: "wake", run: (*life).wake, call: placeOrder, recurs: true,
		assumption: "a contract's order fills within the gas of a wake"},
	{name: "buy", run: (*life).buy, call: placeOrder, recurs: true,
		assumption: "an order that crosses the book fills, and its tokens arrive at once"},
	{name: "rest", run: (*life).rest, call: placeOrder,
		assumption: "an order that does not cross rests, and can be read back by its id"},
	{name: "cancel", run: (*life).cancel, call: "pool.cancelOrder",
		assumption: "cancelling an order returns its escrow"},
	{name: "sell", run: (*life).sell, call: placeOrder,
		assumption: "a sale that crosses the book fills, and its proceeds arrive or can be withdrawn"},
	{name: "mint", run: (*life).mint, call: "pool.mintSet",
		assumption: "a unit of collateral mints one contract of each side"},
	{name: "merge", run: (*life).merge, call: "module.mergeCompleteSet",
		assumption: "one contract of each side merges into a unit of collateral"},
	{name: "expiry", run: (*life).passExpiry, call: placeOrder,
		assumption: "an order can be left on the book until its market ends"},
	{name: "void", run: (*life).void, call: "market.voidExpired", gas: func(t trace) uint64 { return t.voidGas },
		assumption: "anyone may void a market that the oracle has not answered within its settlement window"},
	{name: "redeem", run: (*life).redeem, call: "module.redeem", recurs: true, continues: true, gas: func(t trace) uint64 { return t.gas - t.voidGas },
		assumption: "a void market's orders can be removed, and its tokens redeemed for collateral"},
	{name: "exit", run: (*life).exit, call: "collateral.transfer",
		assumption: "the owner gets all that the agent's accounts say it holds"},
}
