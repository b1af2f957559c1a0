// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {Reason} from "../Types.sol";
import {GasCosts} from "../libraries/GasCosts.sol";
import {Accounting} from "./Accounting.sol";
import {Accounts, Agent, State} from "./AgentStorage.sol";

/// @notice The limit that binds, its setting, and what it still allows.
struct Room {
    Reason reason;
    uint256 limit;
    uint256 left;
}

/// @notice Says whether an agent may take on risk, and how much: in cash under the policy, and in gas credit.
library Risk {
    /// @dev The least gas with which a strategy is called: its own 4,000,000, and the margin that Somnia wants.
    uint256 internal constant STRATEGY_STEP_GAS = 6_000_000;
    uint256 internal constant STRATEGY_STEP_CREDIT = STRATEGY_STEP_GAS * GasCosts.MAX_PRICE;
    /// @dev Set aside for each position. At the usual price it pays for voiding and finalising the market by hand.
    uint256 private constant SETTLING_CREDIT = 3_000_000 * GasCosts.MAX_PRICE;
    uint256 private constant WAITING_CREDIT = GasCosts.WAITING_GAS * GasCosts.MAX_PRICE;

    /// @notice Why nothing at all may be opened, if that is so.
    /// @param credit The agent's gas credit in wei.
    function stop(Agent storage agent, uint256 credit, bool hubClosing)
        internal
        view
        returns (Reason reason, uint256 limit, uint256 left)
    {
        (bool armed, bool halted) = (agent.state.armed, agent.state.halted);
        (uint256 drawdown, uint256 endsAt, uint256 gasPerDay) =
            (agent.limits.drawdown, agent.limits.endsAt, agent.limits.gasPerDay);
        if (!armed) return (Reason.NotArmed, 0, 0);
        if (halted) return (Reason.Halted, drawdown, 0);
        if (block.timestamp >= endsAt) return (Reason.Ended, endsAt, 0);
        if (hubClosing) return (Reason.HubClosing, 0, 0);
        if (gasToday(agent) >= gasPerDay) return (Reason.GasLimit, gasPerDay, 0);
        (, uint256 needed) = credits(agent);
        if (credit < needed) return (Reason.LowCredit, needed, credit);
    }

    /// @notice What may still be spent, the window limit aside.
    function room(Agent storage agent) internal view returns (Room memory r) {
        Accounts storage accounts = agent.accounts;
        (uint256 reserve, uint256 drawdown) = (agent.limits.reserve, agent.limits.drawdown);
        (r.reason, r.limit, r.left) = (Reason.Reserve, reserve, Math.zeroFloorSub(accounts.cash, reserve));
        (int128 result, int128 high, uint256 atRisk) = (accounts.result, accounts.high, accounts.atRisk);
        unchecked {
            uint256 dailyLoss = Math.dist(Accounting.dayHigh(agent, result), result) + atRisk;
            tighten(r, Reason.DailyLoss, agent.limits.dailyLoss, dailyLoss);
            tighten(r, Reason.Drawdown, drawdown, Math.dist(high, result) + atRisk);
        }
    }

    /// @notice Makes another limit the one that binds, if it leaves no more room.
    function tighten(Room memory r, Reason reason, uint256 limit, uint256 used) internal pure {
        uint256 left = Math.zeroFloorSub(limit, used);
        if (left <= r.left) (r.reason, r.limit, r.left) = (reason, limit, left);
    }

    function gasToday(Agent storage agent) internal view returns (uint256) {
        return Math.zeroFloorSub(agent.totals.gasSpent, agent.totals.gasBeforeToday);
    }

    /// @notice Two amounts of gas credit, each enough even at the highest gas price.
    /// @return home What brings every open position home.
    /// @return entry What also pays for a strategy call and one more position. Nothing is opened with less.
    function credits(Agent storage agent) internal view returns (uint256 home, uint256 entry) {
        State storage state = agent.state;
        (uint256 window, uint256 firstCall, uint256 last) =
            (state.longestWindow, state.latestFirstCall, state.lastExpiry);
        uint256 open = state.openCount;
        uint256 wait = open == 0 ? 0 : Math.zeroFloorSub(last, block.timestamp);
        unchecked {
            home = GasCosts.wakeReserve(wait + firstCall) + open * SETTLING_CREDIT;
            entry = home + Math.zeroFloorSub(window, wait) * WAITING_CREDIT + SETTLING_CREDIT + STRATEGY_STEP_CREDIT;
        }
    }

    /// @notice The `entry` credit of an agent with nothing open, whose next settlement would be `wait` seconds away.
    function firstEntryCredit(uint256 wait) internal pure returns (uint256) {
        return GasCosts.wakeReserve(wait) + SETTLING_CREDIT + STRATEGY_STEP_CREDIT;
    }
}
