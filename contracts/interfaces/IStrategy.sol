// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, Reason, Winner} from "../Types.sol";

/// @notice What every strategy call is told. Anything dearer is read on demand: the order book from `pool`, the
/// asset's price from `feed`, and equity, room and past closes from `agent`.
struct Situation {
    IAgentReader agent;
    /// @dev The index of this market's series in the policy.
    uint256 series;
    address pool;
    address feed;
    bytes8 asset;
    uint256 window;
    uint256 expiry;
    /// @dev The price that the asset must reach for Up to win, with 18 decimals; zero if unknown.
    uint256 line;
    /// @dev One whole token of collateral, and one whole contract.
    uint256 one;
    /// @dev The pool's price step, in millionths.
    uint256 tick;
    uint256 maxPrice;
    uint256 minSalePrice;
    uint256 maxSpread;
    /// @dev Contracts held in this market, by side.
    uint256[2] held;
    /// @dev Cash paid for them and not yet recovered.
    uint256 cost;
    /// @dev Cash in resting bids.
    uint256 escrow;
    /// @dev How often the strategy has already been called for this market.
    uint256 calls;
    /// @dev A bit, `1 << tag`, for each tag from 1 to 31 whose action has filled or rested in this market.
    /// A sale counts only if none of it was left unsold.
    uint256 acted;
    Outcome last;
    /// @dev What the strategy returned as `memo` from its last call for this series.
    uint160 memo;
    uint64[8] params;
}

/// @notice How the agent's last finished position in a series ended, by settlement or by being sold out.
struct Outcome {
    uint40 expiry;
    /// @dev None if the position was sold out before its market ended.
    Winner winner;
    uint96 payout;
    /// @dev All that the position brought in, less all that it cost.
    int96 result;
    /// @dev Positions in a row that gained, or, if negative, that lost. One that broke even changes nothing.
    int16 streak;
}

/// @notice What a strategy may ask its agent. Only a strategy that asks pays for the answer.
interface IAgentReader {
    /// @notice Cash, escrow and positions at cost.
    function equity() external view returns (uint256);

    /// @notice The most that the limits still allow to be spent in the current window of a series.
    /// @return cash The amount.
    /// @return limit The tightest of the window, daily loss, drawdown and reserve limits.
    function room(uint256 series) external view returns (uint256 cash, Reason limit);

    /// @notice A series' nth last close, with 18 decimals, for n from 1 to 32.
    /// @return Zero if that window was voided, has no answer yet, or was not followed by the agent's hub.
    function close(uint256 series, uint256 n) external view returns (uint256);
}

struct Plan {
    /// @dev At most 12, run in order. Each is snapped to the pool's grid and trimmed to the policy, or refused.
    Action[] actions;
    /// @dev At most 12. Each costs about 1,500 gas in the journal.
    Skip[] skips;
    /// @dev When to be called again for this market. Zero waits for the next one.
    uint256 callAt;
    uint160 memo;
}

/// @notice Something that a strategy chose not to do, for the agent's history.
struct Skip {
    Reason reason;
    /// @dev As `Action.tag`.
    uint8 tag;
    /// @dev The strategy's own code, such as which value was missing.
    uint32 detail;
}

/// @notice What a strategy needs in one series. The agent reads it when the policy is set.
struct Requirements {
    /// @dev Seconds into each window at which to make the first call; less than the window. Anything under 15
    /// means 15. The last window is settled in the same wake, so a late first call costs no extra one.
    uint256 firstCall;
    /// @dev The `per_window` limit that it needs, in millionths of a token; zero if the stake is enough.
    /// Clients use it as the default. The agent obeys the policy alone.
    uint256 perWindow;
    /// @dev Its typical work, from which clients estimate gas: calls in one window, and orders in a hundred.
    uint256 calls;
    uint256 orders;
    /// @dev The gas of one call, if that is much more than the 30,000 of a strategy that reads the book once.
    uint256 callGas;
    /// @dev How many of every hundred orders take from the order book, and so pay the spread.
    uint256 takers;
}

/// @notice How a parameter is written in a policy file.
enum Unit {
    Count,
    /// @dev A decimal number, held in millionths: cash, contracts, a price or a ratio.
    Decimal,
    Seconds,
    /// @dev One of `choices`, held as its index.
    Choice
}

struct Parameter {
    string name;
    string help;
    Unit unit;
    uint64 min;
    uint64 max;
    uint64 preset;
    /// @dev Separated by `|`.
    string choices;
}

/// @notice A contract that proposes orders. It is called read-only under a gas cap, and cannot lose more than the
/// policy allows. Settings that do not fit `params` go into its code, for instance as a clone's immutable arguments.
interface IStrategy {
    error BadParameter(string name, uint256 value);

    /// @dev If it reverts, the journal keeps the first 164 bytes of the error: 96 of a message.
    function decide(Situation calldata s) external view returns (Plan memory);

    /// @notice The strategy's name and its parameters, in the order of `params`.
    /// @dev Clients fill parameters named `stake` and `max_price` from the policy when a file omits them.
    function describe() external view returns (string memory name, Parameter[] memory parameters);

    /// @notice Reverts with `BadParameter` unless the values can be run.
    function check(uint64[8] calldata params) external view;

    /// @notice What the strategy needs in a series whose windows last `window` seconds.
    function requirements(uint64[8] calldata params, uint256 window) external view returns (Requirements memory);
}
