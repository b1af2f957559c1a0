// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {
    Action,
    Actor,
    Fill,
    MAX_ORDERS,
    MAX_POSITIONS,
    Op,
    OrderType,
    PAR,
    Reason,
    Refused,
    Side,
    WAKE_OFFSET
} from "../Types.sol";
import {IPool} from "../interfaces/IVenue.sol";
import {Entry, Journal} from "../libraries/Journal.sol";
import {Position, RestingOrder} from "./AgentStorage.sol";
import {Room} from "./Bookkeeping.sol";
import {Desk} from "./Desk.sol";

/// @notice A market whose pool has been checked, and who is about to act in it.
struct Ticket {
    uint256 marketId;
    /// @dev The key of the policy's series that it belongs to; zero if it belongs to none.
    uint256 key;
    address market;
    address pool;
    uint256 upId;
    uint256 expiry;
    /// @dev In millionths.
    uint256 tick;
    uint256 lot;
    uint256 minQuantity;
    /// @dev The most that the pool adds to a bid's escrow, in `FEE_UNIT`s.
    uint256 fee;
    /// @dev Whether a maker, taker or settlement fee is above `MAX_FEE`.
    bool dear;
    Actor actor;
    /// @dev When the cooldown ends.
    uint256 coolAt;
    /// @dev Gas that the agent's credit buys, and whether its hub is closing.
    uint256 headroom;
    bool closing;
}

/// @notice Checks each action against the policy, sends it, and books what the balances show.
/// @dev A strategy's action is snapped and trimmed to fit. Anybody else's is run whole or refused.
abstract contract Trading is Desk {
    using SafeCastLib for *;

    /// @dev The venue states fees in thousandths of a basis point.
    uint256 internal constant FEE_UNIT = 1e7;
    uint256 internal constant MAX_FEE = FEE_UNIT / 100;

    /// @dev Runs a buy, a sale or a mint. Nothing else sends an order.
    function _trade(Ticket memory t, Action memory a) internal returns (Fill memory) {
        bool selling = a.op == Op.Sell;
        if (a.op == Op.Mint) a.price = PAR;
        else _fitPrice(t, a, selling);
        Position storage p = selling ? _admitSale(t, a) : _admitEntry(t, a);
        return a.op == Op.Mint ? _mint(p, t, a.quantity) : _place(p, t, a, selling);
    }

    // The policy

    function _fitPrice(Ticket memory t, Action memory a, bool selling) private pure {
        uint256 excess = a.price % t.tick;
        if (t.actor == Actor.Strategy && excess != 0 && a.price < PAR) {
            a.price = a.price - excess + (selling ? t.tick : 0);
            excess = 0;
        }
        if (excess != 0 || a.price == 0 || a.price >= PAR) revert Refused(Reason.OffGrid, t.tick, 0);
    }

    /// @param most The largest quantity that `room` allows.
    function _fitQuantity(Ticket memory t, Action memory a, uint256 most, Room memory room) private pure {
        bool over = a.quantity > most;
        if (t.actor == Actor.Strategy) {
            if (over) a.quantity = most;
            a.quantity -= a.quantity % t.lot;
            over = over && (a.quantity == 0 || a.quantity < t.minQuantity);
        }
        if (over) revert Refused(room.reason, room.limit, room.cash);
        if (a.quantity == 0 || a.quantity < t.minQuantity) revert Refused(Reason.TooSmall, t.minQuantity, 0);
        if (a.quantity % t.lot != 0) revert Refused(Reason.OffGrid, t.lot, 0);
    }

    function _admitEntry(Ticket memory t, Action memory a) private returns (Position storage p) {
        _checkOpenForBusiness(t);
        if (t.key == 0) revert Refused(Reason.NotInPolicy, 0, 0);
        if (a.op == Op.Buy && a.price > _limits.maxPrice) revert Refused(Reason.PriceLimit, _limits.maxPrice, 0);

        uint256 used;
        (p, used) = _slotFor(t);
        Room memory room = _room();
        _tighten(room, Reason.WindowLimit, _limits.perWindow, used);
        uint256 beforeFee = a.op == Op.Buy ? room.cash * FEE_UNIT / (FEE_UNIT + t.fee) : room.cash;
        _fitQuantity(t, a, beforeFee * PAR / a.price, room);

        if (block.timestamp < t.coolAt) revert Refused(Reason.Cooldown, _limits.cooldown, t.coolAt - block.timestamp);
        _state.enteredAt = block.timestamp.toUint40();
        if (p.open) return p;
        if (_state.openCount >= _limits.maxOpen) revert Refused(Reason.OpenMarkets, _limits.maxOpen, 0);
        if (_state.openCount++ == 0 || t.expiry > _lastExpiry) _lastExpiry = t.expiry;
        (p.open, p.strikes, p.dueAt) = (true, 0, (t.expiry + WAKE_OFFSET).toUint40());
    }

    function _admitSale(Ticket memory t, Action memory a) private view returns (Position storage p) {
        p = _holding(t.marketId, Reason.NotHeld);
        uint256 held = p.held[uint256(a.side)];
        _fitQuantity(t, a, held, Room(Reason.NotHeld, 0, held));
        bool closes = _closes(t.marketId, a);
        if (closes && t.actor == Actor.Owner) return p;
        if (!closes) _checkOpenForBusiness(t);
        else if (!_state.armed) revert Refused(Reason.NotArmed, 0, 0);
        if (a.price < _limits.minSalePrice) revert Refused(Reason.PriceLimit, _limits.minSalePrice, 0);
    }

    /// @dev Whether a sale only lessens what is open. An offer that rests needs a wake, and selling one side
    /// of a set buys the other.
    function _closes(uint256 marketId, Action memory a) internal view returns (bool) {
        Position storage p = _holding(marketId, Reason.NotHeld);
        uint256 side = uint256(a.side);
        return !_rests(a.orderType) && a.quantity <= Math.zeroFloorSub(p.held[side], p.held[1 - side]);
    }

    function _checkOpenForBusiness(Ticket memory t) private view {
        Room memory shut = _gate(t.headroom, t.closing, t.expiry);
        if (shut.reason != Reason.None) revert Refused(shut.reason, shut.limit, shut.cash);
        if (t.dear) revert Refused(Reason.FeesTooHigh, MAX_FEE, 0);
    }

    /// @dev Finds or takes the market's slot.
    /// @return p The slot.
    /// @return used What the market's series and expiry already have at risk or have lost.
    function _slotFor(Ticket memory t) private returns (Position storage p, uint256 used) {
        uint256 count = _state.slotCount;
        uint256 slot = count;
        bool found;
        for (uint256 i; i < count; ++i) {
            p = _positions[i];
            uint256 expiry = p.expiry;
            if (expiry == t.expiry && (p.key == t.key || p.marketId == t.marketId)) used += p.cost + p.escrow + p.lost;
            if (p.marketId == t.marketId) (found, slot) = (true, i);
            else if (slot == count && expiry <= block.timestamp && !p.open) slot = i;
        }
        if (slot == MAX_POSITIONS) revert Refused(Reason.OpenMarkets, MAX_POSITIONS, 0);
        p = _positions[slot];
        if (found) return (p, used);
        if (slot == count) ++_state.slotCount;
        (p.marketId, p.expiry, p.key) = (t.marketId.toUint40(), t.expiry.toUint40(), t.key.toUint64());
        (p.pool, p.trouble, p.rested) = (t.pool, Reason.None, false);
        (p.market, p.upId, p.lost) = (t.market, t.upId, 0);
    }

    /// @dev Balances could not tell a bid and an offer on one token that both filled from two that both lapsed,
    /// nor the fee on a fill from a refund.
    function _checkCanRest(Position storage p, Ticket memory t, Side side, bool selling) private view {
        if (t.fee != 0) revert Refused(Reason.FeesTooHigh, 0, 0);
        uint256 count = p.orderCount;
        if (count == MAX_ORDERS) revert Refused(Reason.TooManyOrders, MAX_ORDERS, 0);
        for (uint256 i; i < count; ++i) {
            if (p.orders[i].side == side && p.orders[i].selling != selling) revert Refused(Reason.OppositeOrder, 0, 0);
        }
    }

    function _rests(OrderType orderType) private pure returns (bool) {
        return orderType == OrderType.Limit || orderType == OrderType.PostOnly;
    }

    // The venue

    function _place(Position storage p, Ticket memory t, Action memory a, bool selling)
        private
        returns (Fill memory fill)
    {
        // An order that ends with its market cannot be cancelled until the oracle answers.
        if (a.expiresAt == 0 || a.expiresAt >= t.expiry) a.expiresAt = t.expiry - 1;
        if (a.expiresAt <= block.timestamp) revert Refused(Reason.TooLate, a.expiresAt, 0);
        if (_rests(a.orderType)) _checkCanRest(p, t, a.side, selling);

        uint256 side = uint256(a.side);
        // A gift of tokens cannot make a buy that is all or nothing look larger, so the books can stand for the balance.
        uint256 before = !selling && a.orderType == OrderType.FillOrKill ? p.held[side] : _tokens(p, side);
        fill.orderId = _send(t.pool, t.fee, a, selling);
        _emptyVault(t.pool);
        uint256 moved = _tokens(p, side);
        moved = Math.min(selling ? Math.zeroFloorSub(before, moved) : Math.zeroFloorSub(moved, before), a.quantity);
        if (_rests(a.orderType)) {
            (bool known, uint256 remaining,) = _lookUp(t.pool, fill.orderId);
            if (known) fill.resting = Math.min(remaining, selling ? moved : a.quantity - moved);
        }
        if (fill.resting != 0) {
            RestingOrder memory order =
                RestingOrder(fill.orderId, fill.resting.toUint88(), a.price.toUint24(), a.side, selling);
            _track(p, order, a.expiresAt);
        }

        if (selling) _bookSale(p, side, moved.toUint128(), fill);
        else _bookPurchase(p, a, moved.toUint128(), fill);
        _noteFill(t, a, selling, fill);
        if (selling) _recoverEarly(p, fill.cash.toUint128());
    }

    /// @dev The pool may take this order's escrow and nothing more, and only during this call.
    function _send(address pool, uint256 fee, Action memory a, bool selling) private returns (uint128 id) {
        if (selling) {
            OUTCOMES.setOperator(pool, true);
        } else {
            uint256 escrow = Math.mulDivUp(_worth(a.quantity, a.price), FEE_UNIT + fee, FEE_UNIT);
            SafeTransferLib.safeApproveWithRetry(COLLATERAL, pool, escrow);
        }

        // The venue prices every order in Up terms.
        uint256 price = (a.side == Side.Up ? a.price : PAR - a.price) * ONE / PAR;
        uint8 kind = 2 * uint8(a.side) + (selling ? 1 : 0);
        uint64 expiresAtNs = (a.expiresAt * 1e9).toUint64();
        bool placed;
        (placed, id) =
            IPool(pool).placeBinaryOrder(kind, price, a.quantity, expiresAtNs, uint8(a.orderType), 0, address(0), 0, 0);
        if (!placed) revert Refused(Reason.NoFill, 0, 0);
        if (selling) OUTCOMES.setOperator(pool, false);
        else if (fee != 0) SafeTransferLib.safeApprove(COLLATERAL, pool, 0);
    }

    /// @dev Adds an order that has just come to rest, keeping the list dearest first.
    function _track(Position storage p, RestingOrder memory order, uint256 expiresAt) private {
        uint256 i = p.orderCount++;
        for (; i > 0 && p.orders[i - 1].price < order.price; --i) {
            p.orders[i] = p.orders[i - 1];
        }
        p.orders[i] = order;
        p.rested = true;
        _wakeAtLapse(p, expiresAt);
    }

    function _bookPurchase(Position storage p, Action memory a, uint128 bought, Fill memory fill) private {
        (uint128 gained, uint128 spent) = _measure();
        uint128 escrow = _worth(fill.resting, a.price);
        // The pool can fund an order from refunds of the agent's others. Those are booked when they are read.
        uint128 funded = escrow > spent ? escrow - spent : 0;
        if (gained + funded != 0) _books.loose += gained + funded;
        uint128 cost = spent + funded - escrow;
        _pay(p, cost, escrow);
        p.held[uint256(a.side)] += bought;
        (fill.quantity, fill.cash) = (bought, cost);
    }

    function _bookSale(Position storage p, uint256 side, uint128 gone, Fill memory fill) private {
        (uint128 proceeds, uint128 spent) = _measure();
        if (spent != 0) revert Refused(Reason.VenueError, 0, 0);
        p.held[side] -= gone;
        (fill.quantity, fill.cash) = (gone - fill.resting, proceeds);
    }

    function _noteFill(Ticket memory t, Action memory a, bool selling, Fill memory fill) private {
        if (fill.quantity + fill.resting == 0) revert Refused(Reason.NoFill, 0, 0);
        (uint256 side, uint256 actor) = (uint256(a.side), uint256(t.actor));
        if (fill.quantity != 0) {
            ++_totals.fills;
            Entry entry = selling ? Entry.Sold : Entry.Bought;
            Journal.note(entry, side, actor, t.marketId, fill.quantity, fill.cash.toInt256());
        }
        if (fill.resting != 0) {
            Entry entry = selling ? Entry.OfferRested : Entry.BidRested;
            Journal.note(entry, side, actor, t.marketId, fill.resting, a.price.toInt256());
        }
    }

    function _mint(Position storage p, Ticket memory t, uint256 quantity) private returns (Fill memory fill) {
        uint256 before = _tokens(p, 0);
        SafeTransferLib.safeApproveWithRetry(COLLATERAL, t.pool, quantity);
        IPool(t.pool).mintSet(address(this), address(this), quantity);
        (uint128 gained, uint128 spent) = _measure();
        if (gained != 0 || _tokens(p, 0) != before + quantity) revert Refused(Reason.VenueError, 0, 0);
        _pay(p, spent, 0);
        p.held[0] += quantity.toUint128();
        p.held[1] += quantity.toUint128();
        (fill.quantity, fill.cash) = (quantity, spent);
        Journal.note(Entry.Minted, 0, uint256(t.actor), t.marketId, quantity, spent.toInt256());
    }
}
