// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {GasCosts} from "../libraries/GasCosts.sol";
import {Reactivity} from "../libraries/Reactivity.sol";

/// @notice The hub's subscriptions, and what it has learned about the chain. An id of zero means that there is none.
struct Clock {
    uint64 timerId;
    uint40 timerAt;
    uint64 watchdogId;
    /// @dev When the watchdog last fired, or was last found listed.
    uint40 watchdogAt;
    /// @dev The timer's gas limit, in steps of `TIMER_GAS_STEP`.
    uint8 timerGasSteps;
    /// @dev Fired timers in a row that were already gone when the hub tried to remove them.
    uint8 firedTimersGone;
    /// @dev Whether a wake on this chain cannot read the price that it pays.
    bool hidesPrice;
    /// @dev Rises by `LOSS_WEIGHT` with each lost timer, and falls by one with each that arrives.
    uint8 lossScore;
    /// @dev How often the gas for a call to the precompile had to be quadrupled.
    uint8 callGasLevel;
    /// @dev When the last spare timer fires.
    uint40 sparesUntil;
}

using Timers for Clock global;

/// @notice Keeps one timer for the earliest wake, and a watchdog that fires each epoch and replaces a lost timer.
/// @dev A stored id is never taken as proof that the chain still has the subscription.
library Timers {
    using SafeCastLib for uint256;

    /// @dev Fee caps are one wei above any price that a wake can have, so that `tx.gasprice` cannot be mistaken
    /// for the price on a chain where it gives the cap.
    uint256 private constant FEE_CAP = GasCosts.MAX_PRICE + 1;
    uint256 private constant HIDDEN_PRICE_FEE_CAP = GasCosts.USUAL_PRICE + 1;

    /// @dev A timer's gas limit moves in coarse steps, so that withdrawals can make the hub replace it only so often.
    uint256 private constant TIMER_GAS_STEP = 20_000_000;
    uint256 private constant MAX_TIMER_GAS_STEPS = 6;
    /// @dev Enough to replace the timer when every word that it touches is cold.
    uint256 private constant WATCHDOG_GAS = 12_000_000;
    /// @dev A subscription has been seen to cost 210,000. A timer that fails is tried again with more.
    uint256 private constant FIRST_CALL_GAS = 250_000;
    uint256 private constant MAX_CALL_GAS_LEVEL = 2;

    /// @dev The chain refuses a timer for the next second.
    uint256 private constant MIN_LEAD = 2;
    /// @dev A timer this many seconds late is taken for lost.
    uint256 private constant GRACE = 5;
    /// @dev A watchdog that has been silent for four epochs may have been removed.
    uint256 private constant MAX_SILENCE = 20 minutes;
    /// @dev A second timer lost within this many makes the hub add spare timers.
    uint8 private constant LOSS_WEIGHT = 12;
    /// @dev Spares cover this long after a timer. Timers that lie close together share them.
    uint256 private constant SPARE_SPAN = 120;
    uint256 private constant SPARE_GAP = 15;

    /// @notice Makes sure that the hub is woken at `time`, or in the next block if that has passed.
    /// @param balance What the hub will hold once this call has ended.
    /// @return live Whether both the timer and the watchdog exist.
    function wakeAt(Clock storage clock, uint256 time, uint256 balance) internal returns (bool live) {
        // Outside a wake the caller pays, so the chain is asked whether the subscriptions still exist.
        bool inWake = Reactivity.isOwnWake();
        uint256 soonest = Math.max(time, block.timestamp + MIN_LEAD);
        uint256 timerAt = clock.timerAt;
        // A wake must be able to subscribe again while the chain holds its whole gas limit at the highest price.
        uint256 steps = Math.zeroFloorSub(balance, Reactivity.MIN_BALANCE) / (TIMER_GAS_STEP * GasCosts.MAX_PRICE);
        steps = Math.clamp(steps, 1, MAX_TIMER_GAS_STEPS);
        live = !_isTimerLost(clock) && timerAt <= soonest && (timerAt >= time || time <= block.timestamp);
        if (!inWake && steps < clock.timerGasSteps) live = false;
        // A timer that is about to fire is not looked up, or a failing look-up would let anyone keep putting it off.
        if (live && !inWake && timerAt > block.timestamp + MIN_LEAD) {
            live = Reactivity.isListed(clock.timerId, clock.callGas());
        }
        if (!live) {
            // forge-lint: disable-next-line(unsafe-typecast)
            clock.timerGasSteps = uint8(steps);
            live = _replaceTimer(clock, time <= block.timestamp ? block.timestamp : soonest, steps * TIMER_GAS_STEP);
            // Spares are not tracked, so they would pile up on a chain that keeps fired timers listed.
            if (live && inWake && clock.lossScore > LOSS_WEIGHT && _removesFiredTimers(clock)) {
                _addSpares(clock, steps * TIMER_GAS_STEP);
            }
        }
        return _keepWatchdog(clock, inWake) && live;
    }

    /// @notice Removes the subscriptions. One that the chain will not remove now is removed in its own next wake.
    /// @return stopped Whether no more wakes can come.
    function stop(Clock storage clock) internal returns (bool stopped) {
        if (clock.timerId != 0 && _remove(clock, clock.timerId)) clock.timerId = 0;
        if (clock.watchdogId != 0 && _remove(clock, clock.watchdogId)) clock.watchdogId = 0;
        return clock.timerId == 0 && clock.watchdogId == 0 && clock.sparesUntil + 5 minutes < block.timestamp;
    }

    /// @notice Notes a timer's wake. No wake says which subscription sent it, so any uses up the timer that was due.
    function onTimer(Clock storage clock) internal {
        uint256 id = clock.timerId;
        if (id == 0 || clock.timerAt > block.timestamp) return;
        if (_isTimerLost(clock)) _countLoss(clock);
        else if (clock.lossScore != 0) --clock.lossScore;
        clock.timerId = 0;
        // Some networks keep a fired timer listed. On the others, trying to remove it burns gas.
        if (_removesFiredTimers(clock)) return;
        clock.firedTimersGone = Reactivity.unsubscribe(id, clock.callGas()) ? 0 : clock.firedTimersGone + 1;
    }

    /// @notice Notes the watchdog's wake.
    function onWatchdog(Clock storage clock) internal {
        clock.watchdogAt = block.timestamp.toUint40();
        if (_isTimerLost(clock)) _countLoss(clock);
    }

    /// @notice The price of gas in the running wake.
    /// @dev `tx.gasprice` may be zero or the fee cap, and `block.basefee` may be zero. If neither tells the price, the
    /// subscriptions are replaced by ones capped at the usual price, so that no wake costs more than it is billed.
    /// @return price Wei for each unit of gas.
    /// @return exact False in the wake that finds this out, whose price is given as the most that it can be.
    function readPrice(Clock storage clock) internal returns (uint256 price, bool exact) {
        price = tx.gasprice;
        bool hidden;
        if (price == 0 || price >= FEE_CAP || price == HIDDEN_PRICE_FEE_CAP) {
            hidden = block.basefee == 0;
            price = hidden ? GasCosts.USUAL_PRICE : Math.min(block.basefee + Reactivity.TIP, GasCosts.MAX_PRICE);
        }
        if (hidden == clock.hidesPrice) return (price, true);
        clock.hidesPrice = hidden;
        clock.stop();
        return hidden ? (GasCosts.MAX_PRICE, false) : (price, true);
    }

    /// @notice The price that a wake would have now, for use outside one.
    function expectedPrice() internal view returns (uint256) {
        return Math.clamp(block.basefee + Reactivity.TIP, GasCosts.USUAL_PRICE, GasCosts.MAX_PRICE);
    }

    /// @notice The gas to give each call to the precompile.
    function callGas(Clock storage clock) internal view returns (uint256) {
        return FIRST_CALL_GAS << 2 * uint256(clock.callGasLevel);
    }

    function _replaceTimer(Clock storage clock, uint256 time, uint256 gasLimit) private returns (bool) {
        uint64 id = clock.timerId;
        if (id != 0) Reactivity.unsubscribe(id, clock.callGas());
        Reactivity.Terms memory terms = time == block.timestamp
            ? _terms(clock, Reactivity.BLOCK_TICK, block.number + 1, gasLimit)
            : _terms(clock, Reactivity.SCHEDULE, time * 1000, gasLimit);
        for (uint8 level = clock.callGasLevel; level <= MAX_CALL_GAS_LEVEL; ++level) {
            id = Reactivity.subscribe(terms, FIRST_CALL_GAS << 2 * uint256(level));
            if (id == 0) continue;
            (clock.timerId, clock.timerAt, clock.callGasLevel) = (id, time.toUint40(), level);
            return true;
        }
        clock.timerId = 0;
        return false;
    }

    /// @dev A spare that finds nobody due is paid for by the next agents to be woken.
    function _addSpares(Clock storage clock, uint256 gasLimit) private {
        // The watchdog's gas may not stretch to one more cold word.
        uint256 gasNeeded = 2_000_000 + 3 * clock.callGas();
        if (gasleft() < gasNeeded) return;
        (uint256 time, uint256 last) = (clock.timerAt, clock.sparesUntil);
        if (last < time || last > time + SPARE_SPAN) last = time;
        while (last + SPARE_GAP <= time + SPARE_SPAN && gasleft() > gasNeeded) {
            last += SPARE_GAP;
            if (Reactivity.subscribe(_terms(clock, Reactivity.SCHEDULE, last * 1000, gasLimit), clock.callGas()) == 0) {
                break;
            }
        }
        clock.sparesUntil = last.toUint40();
    }

    function _keepWatchdog(Clock storage clock, bool inWake) private returns (bool) {
        uint64 id = clock.watchdogId;
        if (id != 0 && inWake && clock.watchdogAt + MAX_SILENCE > block.timestamp) return true;
        if (id == 0 || !Reactivity.isListed(id, clock.callGas())) {
            // If it was only the look-up that failed, there must not be two.
            if (id != 0) Reactivity.unsubscribe(id, clock.callGas());
            id = Reactivity.subscribe(_terms(clock, Reactivity.EPOCH_TICK, 0, WATCHDOG_GAS), clock.callGas());
        }
        (clock.watchdogId, clock.watchdogAt) = (id, block.timestamp.toUint40());
        return id != 0;
    }

    function _terms(Clock storage clock, bytes32 topic, uint256 trigger, uint256 gasLimit)
        private
        view
        returns (Reactivity.Terms memory)
    {
        uint256 feeCap = clock.hidesPrice ? HIDDEN_PRICE_FEE_CAP : FEE_CAP;
        return Reactivity.Terms(Reactivity.PRECOMPILE, topic, trigger, gasLimit, feeCap);
    }

    function _remove(Clock storage clock, uint256 id) private returns (bool gone) {
        return Reactivity.unsubscribe(id, clock.callGas()) || !Reactivity.isListed(id, clock.callGas());
    }

    /// @dev One fired timer that is gone proves nothing: it may have been lost, and the wake another's.
    function _removesFiredTimers(Clock storage clock) private view returns (bool) {
        return clock.firedTimersGone > 1;
    }

    function _isTimerLost(Clock storage clock) private view returns (bool) {
        return clock.timerId == 0 || clock.timerAt + GRACE < block.timestamp;
    }

    function _countLoss(Clock storage clock) private {
        if (clock.lossScore < 4 * LOSS_WEIGHT) clock.lossScore += LOSS_WEIGHT;
    }
}
