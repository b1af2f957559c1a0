// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {ENTRY_GAS, Reason, Venue, WAITING_GAS} from "../Types.sol";
import {ICollateral, IOutcomes} from "../interfaces/IVenue.sol";
import {Entry, Journal} from "../libraries/Journal.sol";
import {Books, Ledger} from "../libraries/Ledger.sol";
import {AgentStorage, Position} from "./AgentStorage.sol";

/// @notice The least that any limit allows, and which limit that is.
struct Room {
    Reason reason;
    uint256 limit;
    uint256 cash;
}

/// @notice Every change to an agent's books, and the limits that are measured on them.
abstract contract Bookkeeping is AgentStorage {
    using Ledger for Books;
    using SafeCastLib for *;

    /// @dev Gas to set aside for settling each position that is already open.
    uint256 private constant SETTLING_GAS = 2_000_000;

    address internal immutable MODULE;
    IOutcomes internal immutable OUTCOMES;
    address internal immutable COLLATERAL;
    address internal immutable FEED;
    uint256 internal immutable ONE;
    /// @dev A cent. Less room than this is not worth a wake.
    uint256 internal immutable DUST;

    constructor(Venue memory venue_) {
        MODULE = venue_.module;
        OUTCOMES = IOutcomes(venue_.outcomes);
        COLLATERAL = venue_.collateral;
        FEED = venue_.feed;
        ONE = 10 ** ICollateral(venue_.collateral).decimals();
        DUST = ONE / 100;
    }

    // Cash

    /// @dev Reads the balance. The caller must book the change: at most one of the two is not zero.
    function _measure() internal returns (uint128 gained, uint128 spent) {
        uint128 last = _books.cash;
        uint128 cash = ICollateral(COLLATERAL).balanceOf(address(this)).toUint128();
        if (cash == last) return (0, 0);
        _books.cash = cash;
        return cash > last ? (cash - last, uint128(0)) : (uint128(0), last - cash);
    }

    /// @dev Books a change in the balance that the agent did not cause.
    function _observe() internal {
        (uint128 gained, uint128 missing) = _measure();
        if (gained != 0) _books.loose += gained;
        if (missing == 0) return;
        Journal.note(Entry.Realised, -missing.toInt256());
        _realise(-missing.toInt128());
    }

    function _bookGift(uint128 amount) internal {
        _books.gifts += amount;
        Journal.note(Entry.Gift, amount.toInt256());
    }

    // Positions

    function _pay(Position storage p, uint128 cost, uint128 escrow) internal {
        p.cost += cost;
        p.escrow += escrow;
        _books.atRisk += cost + escrow;
    }

    /// @dev Repays the position's cost from `proceeds`, and closes it if nothing is left in it.
    /// @return gain The change in the result, for the caller to put in the journal.
    function _recover(Position storage p, uint128 proceeds) internal returns (int128 gain) {
        uint128 cost = p.cost;
        bool flat = p.orderCount == 0 && p.held[0] == 0 && p.held[1] == 0 && !p.struck;
        uint128 released = flat || proceeds > cost ? cost : proceeds;
        p.cost = cost - released;
        _books.atRisk -= released;
        gain = proceeds.toInt128() - released.toInt128();
        if (gain != 0) _realise(gain);
        if (!flat || !p.open) return gain;
        if (gain < 0 && block.timestamp < p.expiry) p.lost += released - proceeds;
        p.open = false;
        --_state.openCount;
    }

    function _recoverEarly(Position storage p, uint128 proceeds) internal {
        int128 gain = _recover(p, proceeds);
        if (gain != 0) Journal.note(Entry.Realised, 0, 0, p.marketId, 0, gain);
    }

    /// @dev Puts off a position that could not be brought home, twice as long each time, up to 8.5 hours.
    function _defer(Position storage p, Reason trouble) internal {
        uint8 strikes = p.strikes;
        if (strikes < 11) p.strikes = strikes + 1;
        p.dueAt = (block.timestamp + 15 * 2 ** uint256(strikes)).toUint40();
        p.trouble = trouble;
    }

    /// @dev The slot that holds a market, if any.
    function _find(uint256 marketId) internal view returns (bool found, uint256 slot) {
        for (uint256 count = _state.slotCount; slot < count; ++slot) {
            if (_positions[slot].marketId == marketId) return (true, slot);
        }
    }

    // Limits

    /// @dev Why no entry at all is allowed, if that is so.
    /// @param headroom Gas that the agent's credit buys.
    /// @param expiry When the entry would end.
    function _gate(uint256 headroom, bool closing, uint256 expiry) internal view returns (Room memory shut) {
        if (!_state.armed) return Room(Reason.NotArmed, 0, 0);
        if (_state.halted) return Room(Reason.Halted, _limits.drawdown, 0);
        if (block.timestamp >= _limits.endsAt) return Room(Reason.Ended, _limits.endsAt, 0);
        if (closing) return Room(Reason.HubClosing, 0, 0);
        uint256 gasPerDay = _limits.gasPerDay;
        if (_totals.gasSpent - _totals.gasBeforeToday >= gasPerDay) return Room(Reason.GasLimit, gasPerDay, 0);
        uint256 open = _state.openCount;
        uint256 wait = Math.zeroFloorSub(open == 0 ? expiry : Math.max(expiry, _lastExpiry), block.timestamp);
        uint256 needed = ENTRY_GAS + SETTLING_GAS * open + WAITING_GAS * wait;
        if (headroom < needed) return Room(Reason.LowCredit, needed, headroom);
    }

    /// @dev What may still be spent, the window limit aside.
    function _room() internal view returns (Room memory room) {
        (uint256 reserve, uint256 drawdown) = (_limits.reserve, _limits.drawdown);
        (room.reason, room.limit, room.cash) = (Reason.Reserve, reserve, Math.zeroFloorSub(_books.cash, reserve));
        (int128 result, int128 high, uint256 atRisk) = (_books.result, _books.high, _books.atRisk);
        _tighten(room, Reason.DailyLoss, _limits.dailyLoss, Math.dist(_books.dayHigh(_highs), result) + atRisk);
        _tighten(room, Reason.Drawdown, drawdown, Math.dist(high, result) + atRisk);
    }

    function _tighten(Room memory room, Reason reason, uint256 limit, uint256 used) internal pure {
        uint256 left = Math.zeroFloorSub(limit, used);
        if (left <= room.cash) (room.reason, room.limit, room.cash) = (reason, limit, left);
    }

    function _halt() internal {
        if (_state.halted) return;
        _state.halted = true;
        Journal.note(Entry.Halted, 0);
    }

    // Reasons

    function _setReason(Reason reason) internal returns (bool changed) {
        changed = _state.reason != reason;
        if (changed) (_state.reason, _state.reasonSince) = (reason, block.timestamp.toUint40());
    }

    function _realise(int128 gain) private {
        _books.realise(_highs, gain);
        if (gain < 0 && Math.dist(_books.high, _books.result) + DUST > _limits.drawdown) _halt();
    }
}
