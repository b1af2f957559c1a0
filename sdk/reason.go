package vane

import (
	"math/big"
	"strconv"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/sdk/remedy"
)

// Reason says why an agent did not do something. Its values are stable. Empty is no reason.
type Reason string

// The reasons that the contracts give.
const (
	ReasonNotArmed       Reason = "not_armed"
	ReasonHalted         Reason = "halted"
	ReasonEnded          Reason = "ended"
	ReasonGasLimit       Reason = "gas_limit"
	ReasonLowCredit      Reason = "low_credit"
	ReasonHubClosing     Reason = "hub_closing"
	ReasonHubStalled     Reason = "hub_stalled"
	ReasonWindowLimit    Reason = "window_limit"
	ReasonDailyLoss      Reason = "daily_loss"
	ReasonDrawdown       Reason = "drawdown"
	ReasonReserve        Reason = "reserve"
	ReasonPriceLimit     Reason = "price_limit"
	ReasonCooldown       Reason = "cooldown"
	ReasonOpenMarkets    Reason = "open_markets"
	ReasonNoMarket       Reason = "no_market"
	ReasonNotInPolicy    Reason = "not_in_policy"
	ReasonMarketClosed   Reason = "market_closed"
	ReasonFeesTooHigh    Reason = "fees_too_high"
	ReasonOffGrid        Reason = "off_grid"
	ReasonTooSmall       Reason = "too_small"
	ReasonNotHeld        Reason = "not_held"
	ReasonUnknownOrder   Reason = "unknown_order"
	ReasonTooManyOrders  Reason = "too_many_orders"
	ReasonOppositeOrder  Reason = "opposite_order"
	ReasonEmptyBook      Reason = "empty_book"
	ReasonNoFill         Reason = "no_fill"
	ReasonWouldCross     Reason = "would_cross"
	ReasonTooLate        Reason = "too_late"
	ReasonNoEdge         Reason = "no_edge"
	ReasonStalePrice     Reason = "stale_price"
	ReasonStrategyFailed Reason = "strategy_failed"
	ReasonVenueError     Reason = "venue_error"
	ReasonOutOfGas       Reason = "out_of_gas"
	ReasonAwaitingOracle Reason = "awaiting_oracle"
	ReasonUnpaid         Reason = "unpaid"
	ReasonWideSpread     Reason = "wide_spread"
	ReasonConditionFalse Reason = "condition_false"
	ReasonMissingValue   Reason = "missing_value"
	ReasonBadArithmetic  Reason = "bad_arithmetic"
)

// scale is the unit of a refusal's limit and room.
type scale uint8

const (
	whole scale = iota
	inCash
	inPrice
	inCoins
)

type reasonInfo struct {
	reason  Reason
	meaning string
	scale   scale
	figures string
	// A reason has advice in words, or a remedy that a front end words, or neither.
	step   string
	remedy remedy.Remedy
}

const (
	limitAndRoom = "the limit is LIMIT, with ROOM left"
	priceLimit   = "LIMIT: max_price for a purchase, min_sale_price for a closing sale, or 1 less max_price for one side of a set"
)

var reasons = []reasonInfo{
	{},
	{ReasonNotArmed, "the agent is not armed", whole, "", "", remedy.Arm},
	{ReasonHalted, "the agent halted at its drawdown limit", inCash, "LIMIT", "", remedy.Resume},
	{ReasonEnded, "the policy's end date has passed", whole, "", "", remedy.ExtendPolicy},
	{ReasonGasLimit, "today's gas limit is spent", inCoins, "LIMIT coins", "it lifts at midnight UTC", ""},
	{ReasonLowCredit, "the gas credit is too low to bring a position home", inCoins, "it is ROOM coins of the LIMIT needed", "", remedy.AddGas},
	{ReasonHubClosing, "the hub's float is too low or is being taken back", whole, "", "", remedy.FundHub},
	{ReasonHubStalled, "the hub could not schedule a wake", whole, "", "", remedy.Doctor},
	{ReasonWindowLimit, "the limit for one window has no room", inCash, limitAndRoom, "trade less, or wait for the next window", ""},
	{ReasonDailyLoss, "the daily loss limit has no room", inCash, limitAndRoom, "it lifts as losses pass 24 hours of age", ""},
	{ReasonDrawdown, "the drawdown limit has no room", inCash, limitAndRoom, "trade less, or raise max_drawdown", ""},
	{ReasonReserve, "there is too little cash above the reserve", inCash, "ROOM can be spent", "", remedy.AddCash},
	{ReasonPriceLimit, "the price is beyond the policy's limit", inPrice, priceLimit, "", ""},
	{ReasonCooldown, "the last entry was too recent", whole, "ROOM s of LIMIT s are left", "try again then", ""},
	{ReasonOpenMarkets, "too many markets are open", whole, "the limit is LIMIT", "wait for one to settle", ""},
	{ReasonNoMarket, "no open market matches", whole, "", "", remedy.ListMarkets},
	{ReasonNotInPolicy, "the market is not shown to be in a series of the policy", whole, "", "", remedy.ShowPolicy},
	{ReasonMarketClosed, "the market is not open", whole, "", "", remedy.ListMarkets},
	{ReasonFeesTooHigh, "the market's fees are above 1%", whole, "", "", ""},
	{ReasonOffGrid, "the price or quantity is off the pool's grid", inCash, "the step is LIMIT", "", ""},
	{ReasonTooSmall, "the order is below the pool's minimum", inCash, "LIMIT contracts", "", ""},
	{ReasonNotHeld, "the agent does not hold that many contracts", inCash, "it has ROOM", "", ""},
	{ReasonUnknownOrder, "the agent has no such order", whole, "", "", remedy.ShowStatus},
	{ReasonTooManyOrders, "too many orders rest in this market", whole, "the limit is LIMIT", "cancel one", ""},
	{ReasonOppositeOrder, "a bid and an offer cannot rest on one side together", whole, "", "cancel the other first", ""},
	{ReasonEmptyBook, "the order book had no quotes", whole, "", "", ""},
	{ReasonNoFill, "the order book had too little at that price", whole, "", "", ""},
	{ReasonWouldCross, "a post-only order would have traded at once", whole, "", "", ""},
	{ReasonTooLate, "too little of the window was left", whole, "", "", ""},
	{ReasonNoEdge, "the strategy saw no edge", whole, "", "", ""},
	{ReasonStalePrice, "the price feed was stale", whole, "", "", ""},
	{ReasonStrategyFailed, "the strategy reverted or gave a bad answer", whole, "", "", remedy.ChangeStrategy},
	{ReasonVenueError, "the venue refused a call", whole, "", "", remedy.ShowHistory},
	{ReasonOutOfGas, "a step ran out of gas", whole, "", "try again", ""},
	{ReasonAwaitingOracle, "the oracle has not answered", whole, "", "the agent voids the market once the venue allows", ""},
	{ReasonUnpaid, "the venue did not pay", whole, "", "the claim is kept and tried again", ""},
	{ReasonWideSpread, "the order book is wider than max_spread", inPrice, "the spread is ROOM and the limit is LIMIT", "wait for closer quotes, rest an order, or raise max_spread", ""},
	{ReasonConditionFalse, "the strategy's condition was false", whole, "", "", ""},
	{ReasonMissingValue, "the strategy needed a value that was not known", whole, "", "", ""},
	{ReasonBadArithmetic, "the strategy divided by zero or overflowed", whole, "", "", remedy.ChangeStrategy},
}

// reasonOf keeps the number of a reason that this release does not know.
func reasonOf(code uint8) Reason {
	if int(code) < len(bindings.Enums.Reason) {
		return Reason(bindings.Enums.Reason[code])
	}
	return Reason("reason_" + strconv.Itoa(int(code)))
}

func (r Reason) about() reasonInfo {
	for _, info := range reasons {
		if info.reason == r {
			return info
		}
	}
	return reasonInfo{reason: r, meaning: "a reason that this release does not know"}
}

// Meaning is the reason in plain words.
func (r Reason) Meaning() string { return r.about().meaning }

// Remedy is the step that lifts the reason, if there is one.
func (r Reason) Remedy() remedy.Remedy { return r.about().remedy }

// Advice says in words what to do about a reason that has no Remedy. It may be empty.
func (r Reason) Advice() string { return r.about().step }

// figure converts the limit or the room of a refusal for this reason.
func (r Reason) figure(n *big.Int, cashDecimals uint8) Amount {
	decimals := [...]uint8{whole: 0, inCash: cashDecimals, inPrice: amount.PriceDecimals, inCoins: amount.CoinDecimals}
	return NewAmount(n, decimals[r.about().scale])
}

// named gives the name of a contract's enum value.
func named[T ~string](names []T, index uint8) T {
	if int(index) < len(names) {
		return names[index]
	}
	return "unknown"
}
