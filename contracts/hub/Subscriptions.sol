// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {WAKE_OFFSET} from "../Types.sol";
import {Reactivity} from "../libraries/Reactivity.sol";
import {Credits} from "./Credits.sol";

/// @notice The hub's subscriptions. An id of zero means that there is none.
struct Clock {
    uint64 timerId;
    uint40 timerAt;
    uint64 watchdogId;
    /// @dev When the watchdog last fired, or was last found listed.
    uint40 watchdogAt;
    /// @dev Whether this chain has been seen to remove a timer once it has fired.
    bool tidy;
    /// @dev Whether `earId` is set, so that the watchdog need not read another word.
    bool earOpen;
    /// @dev Rises by `LOSS` with each lost timer and falls by one with each that comes.
    uint8 losses;
    uint64 earId;
    /// @dev Until when creation logs are expected between five-minute boundaries. Each one adds `NOISE_MEMORY`.
    uint40 noisyUntil;
    /// @dev When the last spare timer fires.
    uint40 sparesUntil;
}

/// @notice Keeps one timer for the earliest work, a watchdog that revives it, and an ear for creation logs.
/// @dev A stored id is never taken as proof that the chain still has the subscription.
abstract contract Subscriptions is Credits {
    using SafeCastLib for uint256;

    bytes32 internal constant MARKET_CREATED = 0xb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd;

    /// @notice The part of the float above Somnia's floor. It pays for what cannot be metered.
    uint256 public constant BUFFER = 1 ether;

    /// @dev With less float than this, the hub would lose credits to what it cannot meter.
    uint256 internal constant LEAST_FLOAT = 2 * BUFFER;
    /// @dev The base fee in normal times, with the tip.
    uint256 internal constant USUAL_PRICE = 6 gwei + Reactivity.TIP;
    uint256 private constant TIMER_GAS = 100_000_000;
    uint256 private constant LEAST_TIMER_GAS = 16_000_000;
    /// @dev Enough for four cold words, yet the float covers it at 1,024 times the usual fee, so it is not evicted.
    uint64 private constant WATCHDOG_GAS = 5_200_000;
    uint64 private constant EAR_GAS = 40_000_000;
    /// @dev The chain refuses a timer for the next second.
    uint256 private constant LEAD = 2;
    /// @dev A timer this late is taken for lost.
    uint256 private constant GRACE = 5;
    /// @dev A watchdog that has been silent for four epochs may have been evicted.
    uint256 private constant SILENCE = 20 minutes;
    uint256 private constant NOISE_MEMORY = 30 minutes;
    /// @dev A second timer lost within this many makes the hub book spares.
    uint8 private constant LOSS = 12;
    /// @dev Spares cover this long after a timer, `SPARE_GAP` apart. Timers that lie close together share them.
    uint256 private constant LAST_SPARE = 120;
    uint256 private constant SPARE_GAP = 15;

    address public immutable MODULE;

    Clock internal _clock;

    constructor(address module) {
        MODULE = module;
    }

    /// @dev Makes the subscriptions match the work.
    /// @param time When the earliest work is due; zero if there is none.
    /// @param suspicious Whether to ask the chain about subscriptions that there is no sign of having lost.
    /// @return live Whether a timer and a watchdog stand for the work.
    function _tune(uint256 time, bool suspicious) internal returns (bool live) {
        if (time == 0 || !_isFunded()) {
            _unsubscribeAll();
            return time == 0;
        }
        Clock storage clock = _clock;
        uint256 soonest = Math.max(time, block.timestamp + LEAD);
        bool stands = !_timerIsLost() && clock.timerAt >= time && clock.timerAt <= soonest;
        if (stands && suspicious) stands = Reactivity.isListed(clock.timerId);
        live = stands || _setTimer(Reactivity.SCHEDULE, soonest * 1000, soonest);
        if (!stands && live && !suspicious && _isLossy()) _setSpares(soonest);
        _tuneEar(suspicious);
        return _keepWatchdog(suspicious) && live;
    }

    /// @dev Books the rest of a wake's work for the next block.
    function _continueNextBlock() internal {
        _setTimer(Reactivity.BLOCK_TICK, block.number + 1, block.timestamp);
        _tuneEar(false);
    }

    /// @dev No wake says which subscription sent it, so any timer's wake uses up the one that was due.
    function _onTimer() internal {
        Clock storage clock = _clock;
        uint256 id = clock.timerId;
        if (id == 0 || clock.timerAt > block.timestamp) return;
        if (_timerIsLost()) _countLoss();
        else if (clock.losses != 0) --clock.losses;
        clock.timerId = 0;
        // Some networks keep a fired timer listed. On the others, trying to remove it burns gas.
        if (!clock.tidy && !Reactivity.unsubscribe(id)) clock.tidy = true;
    }

    function _onWatchdog() internal {
        _clock.watchdogAt = block.timestamp.toUint40();
        if (_shared.workers == 0 || !_isFunded()) _unsubscribeAll();
        else _reviveTimer();
    }

    function _onLog() internal {
        if (block.timestamp % 5 minutes > WAKE_OFFSET) {
            uint256 until = Math.max(_clock.noisyUntil, block.timestamp) + NOISE_MEMORY;
            _clock.noisyUntil = Math.min(until, block.timestamp + 1 days).toUint40();
        }
        // Under the floor no timer can be booked, so nobody would act on a log or be parked for its cost.
        if (_shared.listeners == 0 || _balance() < Reactivity.FLOOR) _closeEar();
        else if (_isFunded()) _reviveTimer();
    }

    /// @dev Whether the chain is losing wakes, so that one that has not come says little.
    function _isLossy() internal view returns (bool) {
        return _clock.losses > LOSS;
    }

    /// @dev The price at which to plan a wake.
    function _price() internal view returns (uint256) {
        return Math.max(block.basefee + Reactivity.TIP, USUAL_PRICE);
    }

    function _isFunded() private view returns (bool) {
        return _balance() >= totalCredit + LEAST_FLOAT;
    }

    /// @dev The chain may take a wake's whole gas limit from the balance while it runs; what is unused comes back.
    function _balance() private view returns (uint256) {
        return address(this).balance + (msg.sender == Reactivity.PRECOMPILE ? gasleft() * tx.gasprice : 0);
    }

    function _timerIsLost() private view returns (bool) {
        return _clock.timerId == 0 || _clock.timerAt + GRACE < block.timestamp;
    }

    function _countLoss() private {
        if (_clock.losses < 4 * LOSS) _clock.losses += LOSS;
    }

    /// @dev It does not read the queue, which may be too cold for the watchdog's gas.
    function _reviveTimer() private {
        if (!_timerIsLost()) return;
        _countLoss();
        uint256 time = block.timestamp + LEAD;
        if (_setTimer(Reactivity.SCHEDULE, time * 1000, time) && _isLossy()) _setSpares(time);
    }

    /// @dev Spares are not tracked. One that finds nothing due costs the agents with work a bare wake.
    function _setSpares(uint256 time) private {
        // The watchdog's gas may not stretch to one more cold word.
        if (gasleft() < 2_000_000) return;
        uint256 last = _clock.sparesUntil;
        if (last < time || last > time + LAST_SPARE) last = time;
        while (last + SPARE_GAP <= time + LAST_SPARE && gasleft() > 400_000) {
            last += SPARE_GAP;
            Reactivity.subscribe(Reactivity.PRECOMPILE, Reactivity.SCHEDULE, last * 1000, _timerGas());
        }
        _clock.sparesUntil = last.toUint40();
    }

    /// @dev A wake must be able to subscribe again with its whole limit prepaid.
    function _timerGas() private view returns (uint64) {
        uint256 spare = Math.zeroFloorSub(_balance(), Reactivity.FLOOR) / _price();
        return Math.clamp(spare - spare / 8, LEAST_TIMER_GAS, TIMER_GAS).toUint64();
    }

    function _setTimer(bytes32 topic, uint256 trigger, uint256 time) private returns (bool) {
        uint256 id = Reactivity.subscribe(Reactivity.PRECOMPILE, topic, trigger, _timerGas());
        Clock storage clock = _clock;
        if (id == 0) {
            clock.tidy = false;
            return false;
        }
        if (clock.timerId != 0) Reactivity.unsubscribe(clock.timerId);
        (clock.timerId, clock.timerAt) = (id.toUint64(), time.toUint40());
        return true;
    }

    function _keepWatchdog(bool suspicious) private returns (bool) {
        Clock storage clock = _clock;
        uint256 id = clock.watchdogId;
        if (id != 0 && !suspicious && clock.watchdogAt + SILENCE > block.timestamp) return true;
        if (id == 0 || !Reactivity.isListed(id)) {
            id = Reactivity.subscribe(Reactivity.PRECOMPILE, Reactivity.EPOCH_TICK, 0, WATCHDOG_GAS);
        }
        (clock.watchdogId, clock.watchdogAt) = (id.toUint64(), block.timestamp.toUint40());
        return id != 0;
    }

    function _tuneEar(bool suspicious) private {
        Clock storage clock = _clock;
        if (_shared.listeners == 0) return _closeEar();
        if (clock.earOpen && (!suspicious || Reactivity.isListed(clock.earId))) return;
        clock.earId = Reactivity.subscribe(MODULE, MARKET_CREATED, 0, EAR_GAS).toUint64();
        clock.earOpen = clock.earId != 0;
    }

    function _closeEar() private {
        if (_clock.earOpen && _remove(_clock.earId)) (_clock.earOpen, _clock.earId) = (false, 0);
    }

    /// @return done Whether nothing is left subscribed.
    function _unsubscribeAll() internal returns (bool done) {
        Clock storage clock = _clock;
        if (clock.timerId != 0 && _remove(clock.timerId)) clock.timerId = 0;
        if (clock.watchdogId != 0 && _remove(clock.watchdogId)) clock.watchdogId = 0;
        _closeEar();
        return clock.timerId == 0 && clock.watchdogId == 0 && !clock.earOpen;
    }

    /// @return gone False if it is still listed. It is then removed in its own next wake.
    function _remove(uint256 id) private returns (bool gone) {
        return Reactivity.unsubscribe(id) || !Reactivity.isListed(id);
    }
}
