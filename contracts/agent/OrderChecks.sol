// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Actor, MAX_ORDERS, Op, OrderType, PAR, Reason, Refused, Side, rests} from "../Types.sol";
import {Agent, Position, RestingOrder} from "./AgentStorage.sol";
import {FEE_UNIT, Pools, Ticket} from "./Pools.sol";
import {Positions} from "./Positions.sol";
import {Risk, Room} from "./Risk.sol";

/// @notice Checks every buy, sale and mint against the policy, whoever sends it.
/// @dev A strategy's action is snapped and trimmed to fit. Anybody else's is run whole or refused, and only
/// `maxSpread` may tighten its price.
library OrderChecks {
    using Positions for Agent;

    /// @notice Admits a buy or a mint, and opens its position.
    function admitEntry(Agent storage agent, Ticket memory t, Action memory a, uint256 one)
        internal
        returns (Position storage p)
    {
        bool buying = a.op == Op.Buy;
        if (buying) _fitPrice(t, a);
        else a.price = PAR;
        _checkNotStopped(t);
        if (t.key == 0) revert Refused(Reason.NotInPolicy, 0, 0);
        if (buying && a.price > agent.limits.maxPrice) revert Refused(Reason.PriceLimit, agent.limits.maxPrice, 0);

        (uint256 slot, uint256 used, Reason stuck) = agent.survey(t);
        _fitToRoom(agent, t, a, used);
        if (block.timestamp < t.cooldownEndsAt) {
            revert Refused(Reason.Cooldown, agent.limits.cooldown, t.cooldownEndsAt - block.timestamp);
        }
        agent.state.enteredAt = SafeCastLib.toUint40(block.timestamp);
        p = agent.open(t, slot);
        _checkNotStuck(stuck);
        if (!buying) return p;
        _fitLifetime(p, t, a);
        _fitSpread(p, t, a, agent.limits.maxSpread, one);
    }

    /// @notice Admits a sale. Selling half of a set gains a position in the other half, so `maxPrice` binds it.
    function admitSale(Agent storage agent, Ticket memory t, Action memory a, uint256 one)
        internal
        view
        returns (Position storage p)
    {
        _fitPrice(t, a);
        p = agent.get(t.marketId, Reason.NotHeld);
        uint256 held = p.held[uint256(a.side)];
        uint256 closing = unmatched(p, a.side);
        if (t.actor == Actor.Strategy) _fitStopLoss(p, t, a, closing, PAR - agent.limits.maxPrice);
        _fitQuantity(t, a, held, Room(Reason.NotHeld, 0, held));
        _fitLifetime(p, t, a);
        bool ownersClose = a.quantity <= closing && t.actor == Actor.Owner;
        if (ownersClose && !rests(a.orderType)) return p;
        if (!agent.state.armed) revert Refused(Reason.NotArmed, 0, 0);
        if (ownersClose) return p;

        uint256 least = closing == 0 ? 0 : agent.limits.minSalePrice;
        if (a.quantity > closing) {
            _checkNotStopped(t);
            least = Math.max(least, PAR - agent.limits.maxPrice);
        }
        if (a.price < least) revert Refused(Reason.PriceLimit, least, 0);
        (,, Reason stuck) = agent.survey(t);
        _checkNotStuck(stuck);
        _fitSpread(p, t, a, agent.limits.maxSpread, one);
    }

    /// @notice How many contracts of a side are not half of a set, so that selling them closes a position.
    /// @dev Contracts in a resting offer of the other side count as held, since the offer can be cancelled.
    function unmatched(Position storage p, Side side) internal view returns (uint256) {
        uint256 other = p.held[1 - uint256(side)];
        for (uint256 i = p.orderCount; i > 0;) {
            if (p.orders[--i].selling && p.orders[i].side != side) other += p.orders[i].remaining;
        }
        return Math.zeroFloorSub(p.held[uint256(side)], other);
    }

    /// @dev Lets as much of a strategy's sale through as can go: it stays above the agent's own bids, which the pool
    /// would refuse to match, and keeps to the contracts that close a position if sets may not be broken up.
    /// @param setPrice The least for which half of a set may be sold.
    function _fitStopLoss(Position storage p, Ticket memory t, Action memory a, uint256 closing, uint256 setPrice)
        private
        view
    {
        for (uint256 i = rests(a.orderType) ? 0 : p.orderCount; i > 0;) {
            RestingOrder storage o = p.orders[--i];
            uint256 bid = (o.side == a.side) == o.selling ? 0 : o.selling ? PAR - o.price : o.price;
            if (bid >= a.price) a.price = bid + t.tick;
        }
        if (closing != 0 && a.quantity > closing && (t.stop != Reason.None || a.price < setPrice)) {
            a.quantity = closing;
        }
    }

    function _checkNotStopped(Ticket memory t) private pure {
        if (t.stop != Reason.None) revert Refused(t.stop, t.stopLimit, t.stopRoom);
    }

    function _fitPrice(Ticket memory t, Action memory a) private pure {
        uint256 excess = a.price % t.tick;
        if (excess != 0 && t.actor == Actor.Strategy && a.price < PAR) {
            a.price = a.price - excess + (a.op == Op.Sell ? t.tick : 0);
            excess = 0;
        }
        if (excess != 0 || a.price == 0 || a.price >= PAR) revert Refused(Reason.OffGrid, t.tick, 0);
    }

    /// @param used The part of the window limit that is taken.
    function _fitToRoom(Agent storage agent, Ticket memory t, Action memory a, uint256 used) private view {
        Room memory room = Risk.room(agent);
        Risk.tighten(room, Reason.WindowLimit, agent.limits.perWindow, used);
        unchecked {
            // The room fits 96 bits, and the fee is at most 1%.
            uint256 beforeFee = a.op == Op.Buy ? room.left * FEE_UNIT / (FEE_UNIT + t.fee) : room.left;
            _fitQuantity(t, a, beforeFee * PAR / a.price, room);
        }
    }

    /// @param most The largest quantity that `room` allows.
    function _fitQuantity(Ticket memory t, Action memory a, uint256 most, Room memory room) private pure {
        uint256 quantity = a.quantity;
        bool over = quantity > most;
        if (t.actor == Actor.Strategy) {
            if (over) quantity = most;
            a.quantity = quantity = Math.rawSub(quantity, quantity % t.lot);
            over = over && (quantity == 0 || quantity < t.minQuantity);
        }
        if (over) revert Refused(room.reason, room.limit, room.left);
        if (quantity == 0 || quantity < t.minQuantity) revert Refused(Reason.TooSmall, t.minQuantity, 0);
        if (quantity % t.lot != 0) revert Refused(Reason.OffGrid, t.lot, 0);
    }

    /// @dev Sets when the order lapses, and lets it rest only if balances can later show what became of it. They could
    /// not tell a fee from a refund, nor a bid and an offer of one token that both filled from two that both lapsed.
    function _fitLifetime(Position storage p, Ticket memory t, Action memory a) private view {
        // An order that ends with its market cannot be cancelled until the oracle answers.
        if (a.expiresAt == 0 || a.expiresAt >= t.expiry) a.expiresAt = t.expiry - 1;
        if (a.expiresAt <= block.timestamp) revert Refused(Reason.TooLate, a.expiresAt, 0);
        if (!rests(a.orderType)) return;
        if (t.fee != 0) revert Refused(Reason.FeesTooHigh, 0, 0);
        uint256 count = p.orderCount;
        if (count == MAX_ORDERS) revert Refused(Reason.TooManyOrders, MAX_ORDERS, 0);
        for (uint256 i; i < count; ++i) {
            if (p.orders[i].side != a.side || p.orders[i].selling == (a.op == Op.Sell)) continue;
            revert Refused(Reason.OppositeOrder, 0, 0);
        }
    }

    /// @dev A pool may settle the agent's other orders while it takes a new one, which would hide that one's cost.
    /// So each of them must just have been read, and removed if it had lapsed.
    function _checkNotStuck(Reason stuck) private pure {
        if (stuck != Reason.None) revert Refused(stuck, 0, 0);
    }

    /// @dev Lets an order pay no more than `maxSpread` above what others bid, so that it stops where the order book
    /// becomes too wide, and refuses it if that is so from the start. A sale counts as a bid for the other side.
    function _fitSpread(Position storage p, Ticket memory t, Action memory a, uint256 maxSpread, uint256 one)
        private
        view
    {
        if (a.orderType == OrderType.PostOnly) return;
        bool up = (a.op == Op.Buy) == (a.side == Side.Up);
        uint256 price = a.op == Op.Buy ? a.price : PAR - a.price;
        uint256 most = Pools.othersBid(p, up, one) + maxSpread;
        if (price <= most) return;
        uint256 offer = PAR - Pools.othersBid(p, !up, one);
        if (price < offer) return;
        if (offer > most) revert Refused(Reason.WideSpread, maxSpread, offer + maxSpread - most);
        most -= most % t.tick;
        a.price = a.op == Op.Buy ? most : PAR - most;
    }
}
