// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Actor, PAR, Reason, Side, WAKE_OFFSET, Winner} from "../Types.sol";
import {Accounting} from "./Accounting.sol";
import {Env} from "./AgentBase.sol";
import {Agent, Position, RestingOrder} from "./AgentStorage.sol";
import {Failure} from "./Attempt.sol";
import {Entry, Journal} from "./Journal.sol";
import {Pools, worth} from "./Pools.sol";
import {Positions} from "./Positions.sol";
import {Redemption} from "./Redemption.sol";

/// @notice Follows resting orders, which fill, lapse and are removed by others while the agent sleeps.
/// @dev Each contract that leaves an order comes back either as a token or as its price in cash, for bids and offers
/// alike. The pool forgets an order that is gone, so the token balance says how many came back as tokens. The rest
/// is cash, and only what no order accounts for is an unsolicited transfer.
library RestingOrders {
    using Accounting for Agent;
    using Positions for Agent;
    using SafeCastLib for *;

    /// @dev One order, and the contracts that have left it since it was last read.
    struct Change {
        RestingOrder order;
        /// @dev Those that the pool's answers show to be tokens, and cash.
        uint256 tokens;
        uint256 cash;
        /// @dev Those of an order that the pool has forgotten, as they are taken to have come back.
        uint256 likelyTokens;
        uint256 likelyCash;
    }

    /// @dev A `cancel` argument that matches no order. Zero matches all.
    uint128 internal constant NO_ORDER = type(uint128).max;

    /// @notice Adds an order that has just come to rest, keeping the highest price first.
    function track(Position storage p, RestingOrder memory order) internal {
        uint256 i = p.orderCount++;
        for (; i > 0 && p.orders[i - 1].price < order.price; --i) {
            p.orders[i] = p.orders[i - 1];
        }
        p.orders[i] = order;
        p.rested = true;
        p.dueAt = _wakeFor(order, p.expiry, p.dueAt);
    }

    /// @notice Records what became of a position's orders, and removes those that have lapsed or match `cancel`.
    /// @return stuck Why an order that should have been removed still rests, if one does.
    /// @return doubtful The cash that the position would have back if the tokens assigned to forgotten orders,
    /// other than winning ones, were in truth an unsolicited transfer.
    function reconcile(Agent storage agent, Env memory env, Position storage p, uint128 cancel)
        internal
        returns (Failure memory stuck, uint256 doubtful)
    {
        Change[] memory changes = new Change[](p.orderCount);
        for (uint256 i; i < changes.length; ++i) {
            changes[i].order = p.orders[i];
            Failure memory failure = _read(p.pool, changes[i], cancel);
            if (failure.reason != Reason.None) stuck = failure;
        }
        Pools.emptyVault(p.pool, env);
        agent.sync(env);
        uint256 expected = _assignTokens(changes, [_arrived(env, p, 0), _arrived(env, p, 1)]);
        _explainSurplus(changes, Math.zeroFloorSub(agent.accounts.unexplained, expected));

        doubtful = _doubtful(p, changes);
        uint40 dueAt = _recordAll(agent, env, p, changes);
        if (stuck.reason == Reason.None) p.dueAt = dueAt;
    }

    /// @return dueAt When the orders that still rest need a wake.
    function _recordAll(Agent storage agent, Env memory env, Position storage p, Change[] memory changes)
        private
        returns (uint40 dueAt)
    {
        uint128 proceeds;
        uint8 kept;
        dueAt = (p.expiry + WAKE_OFFSET).toUint40();
        for (uint256 i; i < changes.length; ++i) {
            proceeds += _record(agent, p, changes[i]);
            if (changes[i].order.remaining == 0) continue;
            p.orders[kept++] = changes[i].order;
            dueAt = _wakeFor(changes[i].order, p.expiry, dueAt);
        }
        p.orderCount = kept;
        agent.recordProceeds(env, p, proceeds, Winner.None);
    }

    /// @dev An order counts as lapsed in its last second too: a new order could make the pool refund it then, and
    /// the refund would hide that order's cost.
    function _read(address pool, Change memory c, uint128 cancel) private returns (Failure memory failure) {
        RestingOrder memory order = c.order;
        (bool listed, uint256 remaining) = Pools.lookUp(pool, order.id);
        remaining = listed ? Math.min(remaining, order.remaining) : order.remaining;
        if (order.selling) c.cash = order.remaining - remaining;
        else c.tokens = order.remaining - remaining;
        if (listed && block.timestamp < order.lapsesAt && cancel != 0 && cancel != order.id) return failure;

        // Only the pool's answer to a cancel proves that no escrow is left behind.
        failure = Pools.cancel(pool, order.id);
        if (failure.reason != Reason.None && (listed || !Pools.meansGone(failure.selector))) return failure;
        // Nobody else can remove an order before it lapses, so one that is gone by then has filled.
        bool filled = failure.reason != Reason.None && block.timestamp < order.lapsesAt;
        failure.reason = Reason.None;
        if (!listed && !filled) c.likelyCash = remaining;
        else if (listed == order.selling) c.tokens = remaining;
        else c.cash = remaining;
    }

    /// @dev Gives the tokens that have arrived to the orders known to have brought some, and then to forgotten orders
    /// from the highest price down: those are the bids that fill first, and the offers that fill last.
    /// @return expected The cash that the other contracts should have brought.
    function _assignTokens(Change[] memory changes, uint256[2] memory arrived) private pure returns (uint256 expected) {
        for (uint256 i; i < changes.length; ++i) {
            (Change memory c, uint256 side) = (changes[i], uint256(changes[i].order.side));
            uint256 tokens = Math.min(c.tokens, arrived[side]);
            (c.tokens, c.cash, arrived[side]) = (tokens, c.cash + c.tokens - tokens, arrived[side] - tokens);
        }
        for (uint256 i; i < changes.length; ++i) {
            (Change memory c, uint256 side) = (changes[i], uint256(changes[i].order.side));
            c.likelyTokens = Math.min(c.likelyCash, arrived[side]);
            c.likelyCash -= c.likelyTokens;
            arrived[side] -= c.likelyTokens;
            expected += worth(c.cash + c.likelyCash, c.order.price);
        }
    }

    /// @dev An order can fill out of turn once the one ahead of it has lapsed, which leaves more cash than expected.
    /// Moves tokens from the higher price to the lower until that surplus is accounted for.
    function _explainSurplus(Change[] memory changes, uint256 surplus) private pure {
        for (uint256 i; i < changes.length && surplus != 0; ++i) {
            for (uint256 j = i + 1; j < changes.length; ++j) {
                (Change memory high, Change memory low) = (changes[i], changes[j]);
                uint256 gap = high.order.price - low.order.price;
                bool outOfTurn = high.order.selling
                    ? low.order.lapsesAt < high.order.lapsesAt
                    : high.order.lapsesAt < low.order.lapsesAt;
                if (!outOfTurn || gap == 0 || high.order.side != low.order.side) continue;
                uint256 moved = Math.min(Math.min(high.likelyTokens, low.likelyCash), surplus * PAR / gap);
                (high.likelyTokens, high.likelyCash) = (high.likelyTokens - moved, high.likelyCash + moved);
                (low.likelyTokens, low.likelyCash) = (low.likelyTokens + moved, low.likelyCash - moved);
                surplus -= worth(moved, gap);
            }
        }
    }

    function _doubtful(Position storage p, Change[] memory changes) private view returns (uint256 cash) {
        for (uint256 i; i < changes.length; ++i) {
            if (changes[i].likelyTokens == 0) continue;
            (uint256 up, uint256 down) = block.timestamp < p.expiry ? (0, 0) : Redemption.payouts(p.market);
            bool won = changes[i].order.side == Side.Up ? up > down : down > up;
            if (!won) cash += worth(changes[i].likelyTokens, changes[i].order.price);
        }
    }

    /// @return proceeds What an offer brought in.
    function _record(Agent storage agent, Position storage p, Change memory c) private returns (uint128 proceeds) {
        RestingOrder memory order = c.order;
        (uint256 asTokens, uint256 asCash) = (c.tokens + c.likelyTokens, c.cash + c.likelyCash);
        if (asTokens + asCash == 0) return 0;
        uint128 cash = Math.min(worth(asCash, order.price), agent.accounts.unexplained).toUint128();
        uint128 escrow = worth(order.remaining, order.price);
        order.remaining -= (asTokens + asCash).toUint88();
        p.held[uint256(order.side)] += asTokens.toUint128();
        if (order.selling) {
            proceeds = cash;
            _journal(agent, p, order, Entry.Sold, asCash, cash);
            _journal(agent, p, order, Entry.Reclaimed, asTokens, 0);
        } else {
            escrow -= worth(order.remaining, order.price);
            if (cash > escrow) cash = escrow;
            (p.cost, p.escrow) = (p.cost + escrow - cash, p.escrow - escrow);
            agent.accounts.atRisk -= cash;
            _journal(agent, p, order, Entry.Bought, asTokens, escrow - cash);
            _journal(agent, p, order, Entry.Reclaimed, asCash, cash);
        }
        agent.accounts.unexplained -= cash;
    }

    function _journal(
        Agent storage agent,
        Position storage p,
        RestingOrder memory order,
        Entry entry,
        uint256 quantity,
        uint128 cash
    ) private {
        if (quantity == 0) return;
        if (entry == Entry.Reclaimed) ++agent.totals.reclaims;
        else ++agent.totals.fills;
        uint256 code = Journal.tagged(uint256(Actor.Book), order.tag);
        Journal.add(entry, uint256(order.side), code, p.marketId, quantity, cash.toInt256());
    }

    function _arrived(Env memory env, Position storage p, uint256 side) private view returns (uint256) {
        return Math.zeroFloorSub(env.outcomes.balanceOf(address(this), p.upId + side), p.held[side]);
    }

    /// @dev An order that lapses in its market's last minute waits for the settlement.
    function _wakeFor(RestingOrder memory order, uint256 expiry, uint40 dueAt) private pure returns (uint40) {
        uint40 lapsesAt = order.lapsesAt;
        return order.wakesAtLapse && lapsesAt + 1 minutes < expiry && lapsesAt < dueAt ? lapsesAt + 1 : dueAt;
    }
}
