// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {MAX_POSITIONS, Reason, WAKE_OFFSET} from "../Types.sol";
import {Budget, Listing, Need, Request} from "../interfaces/IVaneHub.sol";
import {GasCosts} from "../libraries/GasCosts.sol";
import {Accounting} from "./Accounting.sol";
import {Agent, SeriesState} from "./AgentStorage.sol";
import {Attempt, Failure, GasMode} from "./Attempt.sol";
import {Positions} from "./Positions.sol";
import {Reasons} from "./Reasons.sol";
import {Risk, Room} from "./Risk.sol";
import {TradingDesk} from "./TradingDesk.sol";

/// @notice What the strategy calls of one wake have in common.
struct Wake {
    address desk;
    /// @dev The gas with which the wake began, and the gas left at which it starts no further step.
    uint256 gasAtStart;
    uint256 stopAtGas;
    uint256 cooldownEndsAt;
    /// @dev Why the strategy may only close positions, if that is so.
    Reason stop;
}

/// @notice Works out from the agent's state where its strategy is due, calls it, and says when to wake next.
library StrategySchedule {
    using SafeCastLib for *;

    uint256 private constant NEVER = type(uint256).max;
    /// @dev A `callAt` in the past, so that the strategy is due at its `firstCall`, or now if that has gone by.
    uint40 private constant AT_FIRST_CALL = 1;
    /// @dev A top-up must also pay for the wake that it causes.
    uint256 private constant RESTART_CREDIT = 1_000_000 * GasCosts.MAX_PRICE;

    /// @notice Calls the strategy wherever it is due.
    /// @param dust Less room than this is not worth a wake.
    /// @return callAt When it is due next; zero for never.
    /// @return need What the agent needs from its hub until then.
    function run(
        Agent storage agent,
        Wake memory wake,
        Listing[] calldata listings,
        Budget calldata budget,
        uint256 dust
    ) internal returns (uint256 callAt, Need need) {
        if (agent.state.awaitsCredit) agent.state.awaitsCredit = false;
        if (agent.state.strategy == address(0)) return (0, Need.Nothing);
        _checkStop(agent, wake, budget);
        if (wake.stop == Reason.NotArmed) return (0, Need.Nothing);
        wake.cooldownEndsAt = uint256(agent.state.enteredAt) + agent.limits.cooldown;
        callAt = NEVER;
        for (uint256 i; i < listings.length; ++i) {
            // Entries in earlier series may have left only the credit to close positions.
            if (i != 0 && wake.stop == Reason.None) _checkStop(agent, wake, budget);
            callAt = Math.min(callAt, _serve(agent, wake, i, listings[i], budget));
        }
        if (wake.stop != Reason.None) return _sleep(agent, wake.stop, callAt);
        if (agent.state.openCount == 0) {
            Room memory room = Risk.room(agent);
            if (room.left < dust) return _sleep(agent, room.reason, NEVER);
        }
        // An agent that had not asked for markets asks now.
        return (listings.length == 0 ? block.timestamp : Math.min(callAt, agent.limits.endsAt), Need.Markets);
    }

    /// @notice Makes the strategy due in the open windows, after the owner has changed something.
    function restart(Agent storage agent) internal {
        bool automatic = agent.state.strategy != address(0);
        agent.state.callAt = automatic ? block.timestamp.toUint40() : 0;
        (agent.state.need, agent.state.awaitsCredit) = (automatic ? Need.Markets : Need.Nothing, false);
        for (uint256 i; i < agent.state.seriesCount; ++i) {
            agent.series[i].callAt = AT_FIRST_CALL;
        }
        Reasons.set(agent, Reason.None);
    }

    /// @notice What the agent wants of its hub now.
    function request(Agent storage agent) internal view returns (Request memory) {
        (uint256 home, uint256 entry) = Risk.credits(agent);
        uint256 wakeAtCredit = agent.state.awaitsCredit ? entry + RESTART_CREDIT : 0;
        return Request(Positions.nextDue(agent), agent.state.need, home, wakeAtCredit);
    }

    /// @return next When the strategy is due again in this series.
    function _serve(
        Agent storage agent,
        Wake memory wake,
        uint256 index,
        Listing calldata listing,
        Budget calldata budget
    ) private returns (uint256 next) {
        if (wake.stop != Reason.None && !_mayClose(agent, listing.marketId)) return NEVER;
        if (listing.marketId == 0) {
            Reasons.report(agent, Reason.NoMarket);
            return listing.until;
        }
        SeriesState storage s = agent.series[index];
        if (s.marketId != listing.marketId) {
            (s.marketId, s.callAt, s.calls, s.acted) = (listing.marketId.toUint40(), AT_FIRST_CALL, 0, 0);
        }
        uint256 nextWindow;
        (nextWindow, next) = (s.firstCall, s.callAt);
        nextWindow += listing.until;
        if (next != 0) {
            next = Math.max(next, nextWindow - s.series.window);
            if (next > block.timestamp || gasleft() < wake.stopAtGas) return next;
            // Each hub numbers its series itself.
            s.seriesId = listing.seriesId.toUint64();
            _call(agent, wake, index, listing, budget);
            next = s.callAt;
        }
        if (next == 0) return wake.stop == Reason.None ? nextWindow : NEVER;
    }

    /// @dev The step gets only the gas that the credit buys beyond what brings the money home, and one attempt.
    function _call(
        Agent storage agent,
        Wake memory wake,
        uint256 index,
        Listing calldata listing,
        Budget calldata budget
    ) private {
        uint256 spare = _affordableGas(agent, wake, budget);
        Failure memory failure;
        if (spare < Risk.STRATEGY_STEP_GAS) {
            failure.reason = Reason.LowCredit;
        } else {
            bytes memory step =
                abi.encodeCall(TradingDesk.callStrategy, (index, listing, wake.cooldownEndsAt, wake.stop));
            failure = Attempt.step(wake.desk, step, Math.min(spare, Attempt.stepGas(GasMode.Wake)));
            if (failure.reason == Reason.None) return;
        }
        Attempt.journal(failure, listing.marketId, 0);
        Reasons.set(agent, failure.reason);
        agent.series[index].callAt = 0;
    }

    function _checkStop(Agent storage agent, Wake memory wake, Budget calldata budget) private view {
        (wake.stop,,) = Risk.stop(agent, _creditLeft(wake, budget), budget.closing);
    }

    /// @dev Unless entries are stopped, it also keeps enough for one more position.
    function _affordableGas(Agent storage agent, Wake memory wake, Budget calldata budget)
        private
        view
        returns (uint256)
    {
        (uint256 home, uint256 entry) = Risk.credits(agent);
        uint256 kept = wake.stop == Reason.None ? entry - Risk.STRATEGY_STEP_CREDIT : home;
        return Math.zeroFloorSub(_creditLeft(wake, budget), kept) / budget.price;
    }

    function _creditLeft(Wake memory wake, Budget calldata budget) private view returns (uint256) {
        unchecked {
            return Math.zeroFloorSub(budget.credit, (wake.gasAtStart - gasleft()) * budget.price);
        }
    }

    /// @dev While entries are stopped, the strategy is still called where it has something to close. That may take the
    /// day's gas to twice its limit.
    function _mayClose(Agent storage agent, uint256 marketId) private view returns (bool) {
        uint256 slot = Positions.find(agent, marketId);
        return slot != MAX_POSITIONS && agent.positions[slot].open
            && Risk.gasToday(agent) < 2 * uint256(agent.limits.gasPerDay);
    }

    /// @dev Sleeps until the obstacle can have passed. Those that only the owner can lift need no wake.
    /// @param strategyDueAt When the strategy must be called even so, as it may have a position to close.
    function _sleep(Agent storage agent, Reason obstacle, uint256 strategyDueAt)
        private
        returns (uint256 callAt, Need need)
    {
        if (obstacle == Reason.Drawdown) Accounting.halt(agent);
        Reasons.report(agent, obstacle);
        bool calls = strategyDueAt != NEVER;
        if (calls) need = Need.Markets;
        if (obstacle == Reason.LowCredit) agent.state.awaitsCredit = true;

        uint256 period;
        if (obstacle == Reason.GasLimit) period = 1 days;
        else if (obstacle == Reason.DailyLoss || obstacle == Reason.HubClosing) period = 1 hours;
        else return (calls ? strategyDueAt : 0, need);
        callAt = Math.min(block.timestamp - block.timestamp % period + period + WAKE_OFFSET, strategyDueAt);
    }
}
