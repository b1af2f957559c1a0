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
    /// @dev Set aside for each position. At the usual price it pays for voiding and finalising the market by hand.
    uint256 private constant SETTLING_GAS = 3_000_000;

    /// @notice Why nothing at all may be opened, if that is so.
    /// @param credit The agent's gas credit in wei.
    function stop(Agent storage agent, uint256 credit, bool hubClosing) internal view returns (Room memory r) {
        (bool armed, bool halted) = (agent.state.armed, agent.state.halted);
        if (!armed) return Room(Reason.NotArmed, 0, 0);
        if (halted) return Room(Reason.Halted, agent.limits.drawdown, 0);
        if (block.timestamp >= agent.limits.endsAt) return Room(Reason.Ended, agent.limits.endsAt, 0);
        if (hubClosing) return Room(Reason.HubClosing, 0, 0);
        if (gasToday(agent) >= agent.limits.gasPerDay) return Room(Reason.GasLimit, agent.limits.gasPerDay, 0);
        uint256 needed = entryCredit(agent);
        if (credit < needed) return Room(Reason.LowCredit, needed, credit);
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

    /// @notice The credit that brings every open position home, even at the highest gas price.
    /// @param entering Whether to allow for one more position, in the policy's longest window.
    function homeCredit(Agent storage agent, bool entering) internal view returns (uint256) {
        State storage state = agent.state;
        (uint256 wait, uint256 firstCall, uint256 lastExpiry) =
            (state.longestWindow, state.latestFirstCall, state.lastExpiry);
        uint256 positions = state.openCount;
        wait = Math.max(entering ? wait : 0, positions == 0 ? 0 : Math.zeroFloorSub(lastExpiry, block.timestamp));
        unchecked {
            if (entering) ++positions;
            return GasCosts.wakeReserve(wait + firstCall) + positions * SETTLING_GAS * GasCosts.MAX_PRICE;
        }
    }

    /// @notice The credit without which nothing is opened.
    function entryCredit(Agent storage agent) internal view returns (uint256) {
        return homeCredit(agent, true) + STRATEGY_STEP_GAS * GasCosts.MAX_PRICE;
    }
}
