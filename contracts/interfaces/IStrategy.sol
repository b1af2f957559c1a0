// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, Reason, Winner} from "../Types.sol";

/// @notice What a strategy is told. It reads the book from `pool` and the price from `feed` if it wants them.
struct Situation {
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
    /// @dev Contracts held in this market, by side.
    uint256[2] held;
    /// @dev Cash paid for them and not yet recovered.
    uint256 cost;
    /// @dev Cash in resting bids.
    uint256 escrow;
    /// @dev How often the strategy has already looked at this market.
    uint256 looks;
    Outcome last;
    /// @dev What the strategy returned as `memo` the last time it looked at this series.
    uint160 memo;
    uint64[8] params;
}

/// @notice How the agent's last settled position in a series ended.
struct Outcome {
    uint40 expiry;
    Winner winner;
    uint96 payout;
    int96 result;
}

struct Plan {
    /// @dev Run in order. Each is snapped to the pool's grid and trimmed to the policy, or refused.
    Action[] actions;
    /// @dev When to look at this market again. Zero waits for the next one.
    uint256 lookAt;
    /// @dev Why there is nothing to do, for the agent's history.
    Reason skipped;
    uint160 memo;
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

/// @notice A stateless contract that proposes orders. It is called read-only under a gas cap, and
/// cannot lose more than the policy allows.
interface IStrategy {
    error BadParameter(string name, uint256 value);

    function decide(Situation calldata s) external view returns (Plan memory);

    /// @notice The strategy's name and its parameters, in the order of `params`.
    /// @dev Clients fill parameters named `stake` and `max_price` from the policy when a file omits them.
    function describe() external pure returns (string memory name, Parameter[] memory parameters);

    /// @notice Reverts with `BadParameter` unless the values can be run.
    function check(uint64[8] calldata params) external pure;

    /// @notice The strategy's typical work, from which clients estimate gas.
    /// @return looks In one window.
    /// @return orders In a hundred windows.
    function workload(uint64[8] calldata params, uint256 window) external pure returns (uint256 looks, uint256 orders);
}
