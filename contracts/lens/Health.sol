// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {Limits, Reason, isChoice} from "../Types.sol";
import {Risk, Room} from "../agent/Risk.sol";
import {VaneLens} from "./VaneLens.sol";

/// @notice What an agent is doing. A client that finds the hub's subscriptions missing reports Stalled too.
enum Phase {
    Idle,
    Armed,
    WindingDown,
    Halted,
    Stalled
}

/// @notice What needs an owner's attention. Clients add what only the node knows: subscriptions and the gas price.
enum Problem {
    /// @dev A wake is overdue.
    Silence,
    FailedWakes,
    Halted,
    /// @dev Some position is `overdue`.
    Overdue,
    HubClosing,
    HubBroken,
    OutOfCredit,
    /// @dev It is armed, and held up by something that will not pass by itself or has not for 12 windows.
    NotTrading,
    /// @dev It is armed, and its policy has ended or soon will.
    Ended,
    Ending
}

/// @notice Judges an agent's status, once for all clients.
library Health {
    /// @dev Longer than the watchdog takes to replace a lost timer.
    uint256 private constant SILENCE_AFTER = 6 minutes;
    /// @dev How long a position may stay out, or trading be held up, before that is a problem.
    uint256 private constant PATIENCE = 15 minutes;

    /// @notice Fills in the phase, the present reason and the problems.
    /// @param dust Less room than this allows no order.
    function judge(VaneLens.Status memory s, uint256 dust) internal pure {
        s.phase = _phase(s);
        s.reason = _reason(s, dust);
        if (s.reason == Reason.Ended) s.reasonSince = s.policy.limits.endsAt;
        else if (s.reason == s.state.reason) s.reasonSince = s.state.reasonSince;
        else s.reasonSince = Math.max(s.state.reasonSince, Math.max(s.state.wokenAt, s.state.armedAt));

        bool working = s.phase != Phase.Idle && (s.phase != Phase.Halted || s.positions.length != 0);
        bool stalled = s.phase == Phase.Stalled;
        _flag(s, Problem.Silence, s.gas.dueAt != 0 && s.time > s.gas.dueAt + SILENCE_AFTER);
        _flag(s, Problem.FailedWakes, s.gas.failedWakes != 0);
        _flag(s, Problem.Halted, s.state.halted && s.state.armed);
        _flag(s, Problem.HubClosing, working && s.hub.closing);
        _flag(s, Problem.HubBroken, stalled && !s.hub.readable);
        _flag(s, Problem.OutOfCredit, stalled && s.hub.readable);
        _flag(s, Problem.NotTrading, s.phase == Phase.Armed && _isStuck(s));
        if (s.state.armed && !s.state.halted) {
            uint256 endsAt = s.policy.limits.endsAt;
            uint256 notice = Math.min(1 days, Math.zeroFloorSub(endsAt, s.state.armedAt) / 2);
            _flag(s, s.time < endsAt ? Problem.Ending : Problem.Ended, s.time + notice > endsAt || s.time >= endsAt);
        }
        for (uint256 i; i < s.positions.length; ++i) {
            // A routine settlement waits for the strategy's first call in the next window.
            s.positions[i].overdue = s.time > s.positions[i].expiry + s.state.latestFirstCall + PATIENCE;
            _flag(s, Problem.Overdue, s.positions[i].overdue);
        }
    }

    function _phase(VaneLens.Status memory s) private pure returns (Phase) {
        bool running = s.state.armed && s.time < s.policy.limits.endsAt;
        bool busy = s.positions.length != 0;
        if ((busy || running) && (s.gas.dry || !s.hub.readable)) return Phase.Stalled;
        if (s.state.halted) return Phase.Halted;
        if (running) return Phase.Armed;
        return busy ? Phase.WindingDown : Phase.Idle;
    }

    /// @dev What stops entries at this moment, or else what the last wake met, unless that has visibly passed.
    function _reason(VaneLens.Status memory s, uint256 dust) private pure returns (Reason) {
        Limits memory limits = s.policy.limits;
        if (!s.state.armed) return Reason.NotArmed;
        if (s.state.halted) return Reason.Halted;
        if (s.time >= limits.endsAt) return Reason.Ended;
        if (!s.hub.readable) return Reason.HubStalled;
        if (s.hub.closing) return Reason.HubClosing;
        if (s.usage.gasToday >= limits.gasPerDay) return Reason.GasLimit;
        if (s.gas.credit < s.gas.minCredit) return Reason.LowCredit;
        if (s.positions.length == 0) {
            Room memory room = Room(Reason.Reserve, limits.reserve, Math.zeroFloorSub(s.money.cash, limits.reserve));
            Risk.tighten(room, Reason.DailyLoss, limits.dailyLoss, s.usage.dailyLoss);
            Risk.tighten(room, Reason.Drawdown, limits.drawdown, s.usage.drawdown);
            if (room.left < dust) return room.reason;
        }
        return s.state.reason <= Reason.HubStalled ? Reason.None : s.state.reason;
    }

    function _isStuck(VaneLens.Status memory s) private pure returns (bool) {
        Reason reason = s.reason;
        if (isChoice(reason)) return false;
        if (reason == Reason.StrategyFailed || reason == Reason.Reserve && s.positions.length == 0) return true;
        uint256 window = s.state.longestWindow;
        if (reason == Reason.NoMarket && s.time > s.reasonSince + Math.max(3 * window, PATIENCE)) return true;
        // Reasons may take turns, so this counts from the first of an unbroken run, or from the last entry.
        uint256 since = s.state.blockedSince == 0 ? s.reasonSince : Math.min(s.state.blockedSince, s.reasonSince);
        return s.time > Math.max(since, s.state.enteredAt) + Math.max(12 * window, 1 hours);
    }

    function _flag(VaneLens.Status memory s, Problem problem, bool present) private pure {
        if (present) s.problems |= 2 ** uint256(problem);
    }
}
