// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Actor, Fill, Op, PAR, Reason, Refused, Venue} from "./Types.sol";
import {Position} from "./agent/AgentStorage.sol";
import {Bookkeeping} from "./agent/Bookkeeping.sol";
import {Redemption} from "./agent/Redemption.sol";
import {IMarketsModule} from "./interfaces/IVenue.sol";
import {Failure} from "./libraries/Attempt.sol";
import {Entry, Journal} from "./libraries/Journal.sol";

/// @title SettlingDesk
/// @notice The steps that bring an agent's money home. No limit applies to them, and none places an order.
contract SettlingDesk is Redemption {
    using SafeCastLib for *;

    constructor(Venue memory venue_) Bookkeeping(venue_) {}

    /// @notice Brings the books up to date and brings home what can be.
    /// @param eager Whether to try positions that have been put off after a failure.
    function housekeep(bool eager) external delegated {
        uint256 ready = _readOrders(eager);
        for (uint256 slot; ready >> slot != 0; ++slot) {
            Position storage p = _positions[slot];
            if (ready >> slot & 1 == 0 || !p.open || block.timestamp < p.expiry) continue;
            _tend(p, abi.encodeCall(this.redeem, (slot)));
        }
    }

    /// @notice Books what became of a position's resting orders, and removes those that should not rest.
    function reconcile(uint256 slot) external delegated {
        Position storage p = _positions[slot];
        uint40 dueAt = p.dueAt;
        Failure memory stuck = _reconcile(p, _state.armed ? NO_ORDER : 0);
        if (stuck.reason == Reason.None) {
            if (block.timestamp < p.expiry) (p.strikes, p.trouble) = (0, Reason.None);
            return;
        }
        _noteFailure(p.marketId, stuck);
        if (p.strikes == 0 || dueAt <= block.timestamp) _defer(p, stuck.reason);
        else p.dueAt = dueAt;
    }

    function redeem(uint256 slot) external delegated {
        _redeem(_positions[slot]);
    }

    /// @notice Runs a cancel or a merge.
    function unwind(uint256 marketId, Action calldata a, Actor actor) external delegated returns (Fill memory fill) {
        if (a.op == Op.Merge) return _merge(marketId, a.quantity, actor);
        _cancelOrders(marketId, a.orderId);
    }

    /// @notice Takes one outcome token off the books, because the owner is withdrawing it.
    function release(uint256 id) external delegated {
        _readOrders(true);
        for (uint256 slot; slot < _state.slotCount; ++slot) {
            Position storage p = _positions[slot];
            if (p.open && id >= p.upId && id - p.upId < 2) _withdrawAtCost(p, id - p.upId);
        }
    }

    /// @dev Explains every change in the agent's cash since it last looked.
    /// @return ready A bit for each open position that has not been put off.
    function _readOrders(bool eager) private returns (uint256 ready) {
        _observe();
        uint256 count = _state.slotCount;
        bool allRead = true;
        bool inferred;
        for (uint256 slot; slot < count; ++slot) {
            Position storage p = _positions[slot];
            if (!p.open) continue;
            bool isReady = eager || p.strikes == 0 || p.dueAt <= block.timestamp;
            if (isReady) ready |= 2 ** slot;
            if (p.orderCount != 0 && !(isReady && _tend(p, abi.encodeCall(this.reconcile, (slot))))) allRead = false;
            if (p.inferredPrice != 0) inferred = true;
        }
        // While an order is unread, loose cash may be its proceeds.
        if (allRead && (inferred || _books.loose != 0)) _acceptGifts(count);
    }

    function _tend(Position storage p, bytes memory step) private returns (bool ok) {
        if (_mustRest()) return false;
        Failure memory failure = _run(SELF, step, p.marketId);
        ok = failure.reason == Reason.None;
        // After the first, only a due attempt counts, or anyone could put a position off by asking often.
        if (!ok && (p.strikes == 0 || p.dueAt <= block.timestamp)) _defer(p, failure.reason);
    }

    /// @dev Books cash that no order explains as a gift. Had tokens been given too, that cash could be the
    /// refund of an order taken for filled, so the tokens that it would have bought are struck from the books.
    /// They are still redeemed, as a gift.
    function _acceptGifts(uint256 count) private {
        uint128 loose = _books.loose;
        for (uint256 slot; slot < count; ++slot) {
            Position storage p = _positions[slot];
            if (p.inferredPrice == 0) continue;
            uint256 doubted = uint256(loose) * PAR / p.inferredPrice;
            for (uint256 side; side < 2; ++side) {
                p.held[side] -= Math.min(Math.min(doubted, p.inferred[side]), p.held[side]).toUint128();
            }
            if (doubted != 0 && p.open) p.struck = true;
            p.inferredPrice = 0;
            delete p.inferred;
        }
        if (loose == 0) return;
        _books.loose = 0;
        _bookGift(loose);
    }

    function _cancelOrders(uint256 marketId, uint128 id) private {
        Position storage p = _holding(marketId, Reason.UnknownOrder);
        bool tracked = id == 0;
        for (uint256 i; i < p.orderCount; ++i) {
            if (p.orders[i].id == id) tracked = true;
        }
        if (!tracked) revert Refused(Reason.UnknownOrder, 0, 0);
        if (p.orderCount == 0) return;
        Failure memory stuck = _reconcile(p, id);
        if (stuck.reason == Reason.None) return;
        bytes4 selector = stuck.selector;
        assembly ("memory-safe") {
            mstore(0, selector)
            revert(0, 4)
        }
    }

    function _merge(uint256 marketId, uint256 quantity, Actor actor) private returns (Fill memory fill) {
        Position storage p = _holding(marketId, Reason.NotHeld);
        uint256 pairs = Math.min(p.held[0], p.held[1]);
        if (actor == Actor.Strategy) quantity = Math.min(quantity, pairs);
        if (quantity == 0 || quantity > pairs) revert Refused(Reason.NotHeld, 0, pairs);
        IMarketsModule(MODULE).mergeCompleteSet(0, 0, bytes32(marketId), quantity);
        _emptyVault(p.pool);
        (uint128 proceeds,) = _measure();
        if (proceeds == 0) revert Refused(Reason.Unpaid, 0, 0);
        p.held[0] -= quantity.toUint128();
        p.held[1] -= quantity.toUint128();
        (fill.quantity, fill.cash) = (quantity, proceeds);
        Journal.note(Entry.Merged, 0, uint256(actor), marketId, quantity, proceeds.toInt256());
        _recoverEarly(p, proceeds);
    }

    /// @dev The cost leaves the books without touching the result, and still counts against the window.
    function _withdrawAtCost(Position storage p, uint256 side) private {
        uint128 held = p.held[side];
        if (held == 0) return;
        uint128 cost = Math.fullMulDiv(p.cost, held, held + p.held[1 - side]).toUint128();
        p.held[side] = 0;
        p.lost += cost;
        _books.withdrawn += cost;
        Journal.note(Entry.TokensWithdrawn, side, 0, p.marketId, held, cost.toInt256());
        _recoverEarly(p, cost);
    }
}
