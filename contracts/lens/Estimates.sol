// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {Policy, WAKE_OFFSET} from "../Types.sol";
import {Risk} from "../agent/Risk.sol";
import {Requirements} from "../interfaces/IStrategy.sol";

/// @notice What a policy is expected to cost while it trades every window.
struct Estimate {
    /// @dev Gas in a day, sharing wakes with the hub's other agents, and if they all stop.
    uint256 gasPerDay;
    uint256 gasPerDayAlone;
    /// @dev Wei of credit that cannot be spent on trading, since the agent opens nothing once it has less.
    uint256 keptCredit;
}

/// @notice The gas model, at Somnia's prices. The benchmark holds it to what the devnet measures.
library Estimates {
    /// @dev A timer wake and the next subscription. The agents that it serves share it.
    uint256 private constant WAKE_GAS = 280_000;
    /// @dev Finding a series' next market. The agents on the series share it.
    uint256 private constant SEARCH_GAS = 25_000;
    /// @dev Shared by all the agents that have work.
    uint256 private constant WATCHDOG_GAS_PER_DAY = 288 * 64_000;
    /// @dev One call of the agent, and the part of it that a plain strategy takes.
    uint256 private constant CALL_GAS = 60_000;
    uint256 private constant STRATEGY_GAS = 30_000;
    /// @dev The first order in a market, whose token balances take new storage at the venue.
    uint256 private constant FIRST_ORDER_GAS = 740_000;
    /// @dev Each further order, with its cancellation.
    uint256 private constant ORDER_GAS = 255_000;
    /// @dev Bringing one position home, averaged over wins and losses.
    uint256 private constant SETTLE_GAS = 120_000;
    /// @dev Caps each figure that a strategy claims, so that no claim can overflow.
    uint256 private constant MOST = 10_000_000;

    /// @param needs The strategy's requirements in each series.
    /// @param sharers How many agents have work on the hub, this one included.
    function estimate(Policy memory policy, Requirements[] memory needs, uint256 sharers)
        internal
        pure
        returns (Estimate memory e)
    {
        uint256 own;
        uint256 shared = WATCHDOG_GAS_PER_DAY;
        uint256 firstCall = WAKE_OFFSET;
        (uint256 shortest, uint256 longest) = (type(uint32).max, 0);
        for (uint256 i; i < needs.length; ++i) {
            uint256 window = Math.max(policy.series[i].window, 1);
            (shortest, longest) = (Math.min(shortest, window), Math.max(longest, window));
            if (policy.strategy == address(0)) {
                // An operator pays for its own orders.
                own += (CALL_GAS + SETTLE_GAS) * 1 days / window;
                continue;
            }
            own += _windowGas(needs[i]) * 1 days / window;
            shared += SEARCH_GAS * 1 days / window;
            firstCall = Math.max(firstCall, Math.min(needs[i].firstCall, window));
        }
        // Series that end together are served by one wake, which other agents share only at the usual time.
        if (firstCall == WAKE_OFFSET) shared += WAKE_GAS * 1 days / shortest;
        else own += WAKE_GAS * 1 days / shortest;
        (e.gasPerDay, e.gasPerDayAlone) = (own + shared / Math.max(sharers, 1), own + shared);
        e.keptCredit = Risk.firstEntryCredit(longest + firstCall);
    }

    /// @dev Each call after the first needs a wake of its own.
    function _windowGas(Requirements memory r) private pure returns (uint256) {
        (uint256 calls, uint256 orders) = (Math.clamp(r.calls, 1, MOST), Math.min(r.orders, MOST));
        uint256 callGas = CALL_GAS + Math.zeroFloorSub(Math.min(r.callGas, MOST), STRATEGY_GAS);
        uint256 first = Math.min(orders, 100);
        uint256 ordersGas = first * (FIRST_ORDER_GAS + SETTLE_GAS) + (orders - first) * ORDER_GAS;
        return calls * callGas + (calls - 1) * WAKE_GAS + ordersGas / 100;
    }
}
