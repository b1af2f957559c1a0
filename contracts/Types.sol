// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

// The vocabulary that Vane's contracts and their clients share. Cash and quantities are in the
// collateral's smallest unit, times in Unix seconds, and prices in millionths of the side's own price.

// The price of a contract that is sure to win.
uint256 constant PAR = 1e6;
// Seconds after a window boundary at which the oracle has answered and the new book has quotes.
uint256 constant WAKE_OFFSET = 15;

uint256 constant MAX_SERIES = 4;
uint256 constant MAX_POSITIONS = 8;
uint256 constant MAX_ORDERS = 8;
uint256 constant MAX_ACTIONS = 12;
uint256 constant MAX_SKIPS = 12;
uint256 constant MAX_OPERATORS = 8;

/// @notice The DreamDEX contracts of one network.
struct Venue {
    address module;
    address outcomes;
    address collateral;
    address feed;
}

/// @notice The markets of one venue, asset and length.
struct Series {
    bytes32 venueId;
    /// @dev Zero accepts every creator that the venue admits.
    address creator;
    /// @dev The ticker in ASCII, padded on the right with zeros.
    bytes8 asset;
    /// @dev Seconds; a whole number of minutes.
    uint32 window;
}

/// @notice Whether a venue could list such a series.
function isValid(Series calldata series) pure returns (bool) {
    return series.venueId != 0 && series.asset[0] != 0 && series.window != 0 && series.window % 1 minutes == 0
        && series.window <= 30 days;
}

/// @notice What binds every order. Zero never means unlimited.
struct Limits {
    /// @dev Most at risk, or already lost, in one series and expiry.
    uint96 perWindow;
    /// @dev Most below the highest result of the last 24 hours, with all that is open counted as lost.
    uint96 dailyLoss;
    /// @dev Most paid for a contract, whether it is bought or is left over from a set whose other half is sold.
    uint24 maxPrice;
    /// @dev Least accepted in a sale that closes a position.
    uint24 minSalePrice;
    uint8 maxOpen;
    /// @dev Most below the highest result ever. Reaching it halts the agent.
    uint96 drawdown;
    /// @dev Cash that is never spent.
    uint96 reserve;
    uint40 endsAt;
    /// @dev Seconds between entries. All that one wake places counts as one entry.
    uint24 cooldown;
    /// @dev Wei of gas credit in one UTC day.
    uint96 gasPerDay;
    /// @dev The widest order book that an order may take from. A missing bid counts as 0, a missing offer as 1.
    uint24 maxSpread;
}

struct Policy {
    Series[] series;
    /// @dev Zero is the strategy `none`: only the owner and operators trade.
    address strategy;
    uint64[8] params;
    Limits limits;
}

/// @notice A claim that a market asks about a series' asset, which its question id proves.
struct Proof {
    /// @dev Zero makes no claim.
    uint40 marketId;
    /// @dev The price that the asset must reach for Up to win, with 18 decimals.
    uint128 line;
}

enum Side {
    Up,
    Down
}

enum Winner {
    None,
    Up,
    Down,
    Split
}

/// @dev In the venue's own numbering.
enum OrderType {
    Limit,
    FillOrKill,
    ImmediateOrCancel,
    PostOnly
}

/// @notice Whether what does not fill at once stays on the order book.
function rests(OrderType orderType) pure returns (bool) {
    return orderType == OrderType.Limit || orderType == OrderType.PostOnly;
}

enum Op {
    Buy,
    Sell,
    Cancel,
    Mint,
    Merge
}

/// @notice Whether an action only brings money home, so that no limit applies to it.
function unwinds(Op op) pure returns (bool) {
    return op == Op.Cancel || op == Op.Merge;
}

struct Action {
    Op op;
    Side side;
    OrderType orderType;
    uint256 price;
    uint256 quantity;
    /// @dev When a resting order lapses. Zero, or any time too late, means a second before the market ends.
    uint256 expiresAt;
    /// @dev The order to cancel. Zero cancels all of the agent's orders in the market.
    uint128 orderId;
    /// @dev The sender's own label, such as the number of a rule. The journal repeats it with every fill or
    /// refusal of this action. Zero is no label.
    uint8 tag;
}

/// @notice What an action did, as measured from balances.
struct Fill {
    uint256 quantity;
    /// @dev Paid or received for `quantity`; escrow is not included.
    uint256 cash;
    uint256 resting;
    uint128 orderId;
}

enum Actor {
    Strategy,
    Owner,
    Operator,
    /// @dev Somebody traded against a resting order.
    Book
}

/// @notice Why something was not done.
enum Reason {
    None,
    // The agent takes no entries.
    NotArmed,
    Halted,
    Ended,
    GasLimit,
    LowCredit,
    HubClosing,
    HubStalled,
    // A limit has no room for the order.
    WindowLimit,
    DailyLoss,
    Drawdown,
    Reserve,
    PriceLimit,
    Cooldown,
    OpenMarkets,
    // The market cannot be traded.
    NoMarket,
    NotInPolicy,
    MarketClosed,
    FeesTooHigh,
    // The order cannot be placed as it is.
    OffGrid,
    TooSmall,
    NotHeld,
    UnknownOrder,
    TooManyOrders,
    OppositeOrder,
    // The order book or the strategy had nothing to do.
    EmptyBook,
    NoFill,
    WouldCross,
    TooLate,
    NoEdge,
    StalePrice,
    // Something failed, and will be tried again if money depends on it.
    StrategyFailed,
    VenueError,
    OutOfGas,
    AwaitingOracle,
    Unpaid,
    // The order would take from an order book that is wider than `maxSpread`.
    WideSpread,
    // A strategy's condition was false, needed a value that is not known, or divided by zero or overflowed.
    ConditionFalse,
    MissingValue,
    BadArithmetic
}

/// @notice Whether nothing stands in the way of trading but, at most, the strategy's own choice.
function isChoice(Reason reason) pure returns (bool) {
    return reason == Reason.None || reason == Reason.NoEdge || reason == Reason.ConditionFalse;
}

/// @notice The policy, or the state of the market, does not allow an action.
/// @param limit The setting that was met, where the reason has one.
/// @param room What that setting still allows.
error Refused(Reason reason, uint256 limit, uint256 room);
error Unauthorized(address caller);
