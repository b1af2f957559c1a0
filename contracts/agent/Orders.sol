// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Actor, Reason, WAKE_OFFSET} from "../Types.sol";
import {IPool} from "../interfaces/IVenue.sol";
import {Attempt, Failure} from "../libraries/Attempt.sol";
import {Entry, Journal} from "../libraries/Journal.sol";
import {Position, RestingOrder} from "./AgentStorage.sol";
import {Desk} from "./Desk.sol";

/// @notice Follows resting orders, which fill, lapse and are swept while the agent sleeps.
/// @dev Each contract that leaves an order comes back either as a token or as its price in cash. That is so
/// for bids and offers alike, so one rule books both: take what the balances show, capped by the order.
abstract contract Orders is Desk {
    using SafeCastLib for *;

    /// @dev What left one order since it was last read.
    struct Release {
        uint256 quantity;
        /// @dev The most of it that can have come back as tokens.
        uint256 tokens;
        /// @dev Whether the pool no longer knew the order, so that only balances tell what became of it.
        bool inferred;
    }

    /// @dev A `cancel` argument that matches no order. Zero matches all.
    uint128 internal constant NO_ORDER = type(uint128).max;

    /// @dev Books what became of a position's orders, and removes those that have lapsed or match `cancel`.
    /// @return stuck Why an order that should have been removed still rests, if one does.
    function _reconcile(Position storage p, uint128 cancel) internal returns (Failure memory stuck) {
        uint256 count = p.orderCount;
        Release[] memory releases = new Release[](count);
        p.dueAt = (p.expiry + WAKE_OFFSET).toUint40();
        for (uint256 i; i < count; ++i) {
            Failure memory failure = _release(p, p.orders[i], cancel, releases[i]);
            if (failure.reason != Reason.None) stuck = failure;
        }
        _emptyVault(p.pool);
        _observe();

        uint256[2] memory arrived =
            [Math.zeroFloorSub(_tokens(p, 0), p.held[0]), Math.zeroFloorSub(_tokens(p, 1), p.held[1])];
        uint128 proceeds;
        uint8 kept;
        // Tokens go to the dearest order first: the book fills in that order, and it claims the least cash.
        for (uint256 i; i < count; ++i) {
            RestingOrder memory order = p.orders[i];
            if (releases[i].quantity != 0) proceeds += _bookRelease(p, order, releases[i], arrived);
            if (order.remaining != 0) p.orders[kept++] = order;
        }
        p.orderCount = kept;
        _recoverEarly(p, proceeds);
    }

    function _release(Position storage p, RestingOrder memory order, uint128 cancel, Release memory release)
        private
        returns (Failure memory failure)
    {
        (bool known, uint256 remaining, uint256 lapse) = _lookUp(p.pool, order.id);
        remaining = known ? Math.min(remaining, order.remaining) : order.remaining;
        uint256 filled = order.remaining - remaining;
        (release.quantity, release.tokens) = (filled, order.selling ? 0 : filled);

        // An order can still fill in the second of its expiry.
        if (known && block.timestamp <= lapse && cancel != 0 && cancel != order.id) {
            _wakeAtLapse(p, lapse);
            return failure;
        }
        // Only the pool's answer to a cancel proves that no escrow is left behind.
        failure = _cancel(p.pool, order.id);
        if (failure.reason != Reason.None && (known || !_meansGone(failure.selector))) return failure;
        failure.reason = Reason.None;
        release.quantity = order.remaining;
        release.inferred = !known;
        if (order.selling || !known) release.tokens += remaining;
    }

    function _cancel(address pool, uint128 id) private returns (Failure memory failure) {
        bytes memory cancel = abi.encodeCall(IPool.cancelOrder, (id));
        failure = Attempt.callFed(pool, cancel);
        if (failure.selector != IPool.CloseNotCaptured.selector) return failure;
        Attempt.callFed(pool, abi.encodeCall(IPool.captureClose, (0)));
        return Attempt.callFed(pool, cancel);
    }

    /// @return proceeds What an offer brought in.
    function _bookRelease(
        Position storage p,
        RestingOrder memory order,
        Release memory release,
        uint256[2] memory arrived
    ) private returns (uint128 proceeds) {
        uint256 side = uint256(order.side);
        uint128 tokens = Math.min(release.tokens, arrived[side]).toUint128();
        uint256 rest = release.quantity - tokens;
        uint128 cash = Math.min(_worth(rest, order.price), _books.loose).toUint128();
        arrived[side] -= tokens;
        p.held[side] += tokens;
        if (release.inferred && tokens != 0) {
            p.inferred[side] += tokens;
            if (p.inferredPrice == 0 || order.price < p.inferredPrice) p.inferredPrice = order.price;
        }

        uint128 escrow = _worth(order.remaining, order.price);
        order.remaining -= release.quantity.toUint88();
        if (order.selling) {
            proceeds = cash;
            _noteRelease(p, Entry.Sold, side, rest, cash);
            _noteRelease(p, Entry.Reclaimed, side, tokens, 0);
        } else {
            escrow -= _worth(order.remaining, order.price);
            cash = Math.min(cash, escrow).toUint128();
            p.escrow -= escrow;
            p.cost += escrow - cash;
            _books.atRisk -= cash;
            _noteRelease(p, Entry.Bought, side, tokens, escrow - cash);
            _noteRelease(p, Entry.Reclaimed, side, rest, cash);
        }
        _books.loose -= cash;
    }

    function _noteRelease(Position storage p, Entry entry, uint256 side, uint256 quantity, uint128 cash) private {
        if (quantity == 0) return;
        if (entry == Entry.Reclaimed) ++_totals.reclaims;
        else ++_totals.fills;
        Journal.note(entry, side, uint256(Actor.Book), p.marketId, quantity, cash.toInt256());
    }
}
