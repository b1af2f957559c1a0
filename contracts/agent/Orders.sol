// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {Action, Actor, Fill, Op, OrderType, Reason, Refused, Winner, rests} from "../Types.sol";
import {ICollateral, IPool} from "../interfaces/IVenue.sol";
import {Accounting} from "./Accounting.sol";
import {Env} from "./AgentBase.sol";
import {Agent, Position, RestingOrder} from "./AgentStorage.sol";
import {Entry, Journal} from "./Journal.sol";
import {FEE_UNIT, Pools, Ticket, worth} from "./Pools.sol";
import {Positions} from "./Positions.sol";
import {RestingOrders} from "./RestingOrders.sol";

/// @notice Sends buys, sales and mints that have passed the policy, and records what the balances then show.
/// @dev A pool may take what one action needs, and only during it.
library Orders {
    using Accounting for Agent;
    using Positions for Agent;
    using SafeCastLib for *;

    function buy(Agent storage agent, Env memory env, Position storage p, Ticket memory t, Action memory a)
        internal
        returns (Fill memory fill)
    {
        // An unsolicited transfer cannot make an all-or-nothing buy look larger, so it needs no earlier reading.
        uint256 before = a.orderType == OrderType.FillOrKill ? p.held[uint256(a.side)] : _balance(env, t, a);
        uint256 allowance = worth(a.quantity, a.price);
        if (t.fee != 0) allowance = Math.mulDivUp(allowance, FEE_UNIT + t.fee, FEE_UNIT);
        SafeTransferLib.safeApproveWithRetry(env.collateral, t.pool, allowance);
        fill.orderId = Pools.place(t.pool, a, env.one);
        Pools.emptyVault(t.pool, env);
        fill.quantity = Math.min(Math.zeroFloorSub(_balance(env, t, a), before), a.quantity);
        uint128 cost = _endPayment(agent, env, t.pool, allowance);
        uint128 escrow;
        if (rests(a.orderType)) {
            _trackRemainder(p, t, a, fill, a.quantity - fill.quantity);
            escrow = worth(fill.resting, a.price);
            // A pool that had money of the agent's pays the escrow from that first.
            if (cost < escrow) agent.accounts.unexplained += escrow - cost;
            cost = cost < escrow ? 0 : cost - escrow;
        }
        fill.cash = cost;
        agent.pay(p, cost, escrow);
        p.held[uint256(a.side)] += fill.quantity.toUint128();
        _journal(agent, t, a, fill);
    }

    function sell(Agent storage agent, Env memory env, Position storage p, Ticket memory t, Action memory a)
        internal
        returns (Fill memory fill)
    {
        uint256 gone = _balance(env, t, a);
        env.outcomes.setOperator(t.pool, true);
        fill.orderId = Pools.place(t.pool, a, env.one);
        env.outcomes.setOperator(t.pool, false);
        Pools.emptyVault(t.pool, env);
        gone = Math.min(Math.zeroFloorSub(gone, _balance(env, t, a)), a.quantity);
        if (rests(a.orderType)) _trackRemainder(p, t, a, fill, gone);

        (uint128 proceeds, uint128 spent) = agent.measure(env);
        if (spent != 0) revert Refused(Reason.VenueError, 0, 0);
        p.held[uint256(a.side)] -= gone.toUint128();
        (fill.quantity, fill.cash) = (gone - fill.resting, proceeds);
        _journal(agent, t, a, fill);
        agent.recordProceeds(env, p, proceeds, Winner.None);
    }

    function mint(Agent storage agent, Env memory env, Position storage p, Ticket memory t, Action memory a)
        internal
        returns (Fill memory fill)
    {
        uint256 before = _balance(env, t, a);
        SafeTransferLib.safeApproveWithRetry(env.collateral, t.pool, a.quantity);
        IPool(t.pool).mintSet(address(this), address(this), a.quantity);
        if (_balance(env, t, a) != before + a.quantity) revert Refused(Reason.VenueError, 0, 0);
        uint128 spent = _endPayment(agent, env, t.pool, a.quantity);
        agent.pay(p, spent, 0);
        p.held[0] += a.quantity.toUint128();
        p.held[1] += a.quantity.toUint128();
        (fill.quantity, fill.cash) = (a.quantity, spent);
        Journal.add(Entry.Minted, 0, Journal.tagged(uint256(t.actor), a.tag), t.marketId, a.quantity, spent.toInt256());
    }

    /// @dev Measures what a pool took, and revokes any allowance that it has left.
    function _endPayment(Agent storage agent, Env memory env, address pool, uint256 allowance)
        private
        returns (uint128 spent)
    {
        uint128 gained;
        (gained, spent) = agent.measure(env);
        if (gained != 0) agent.accounts.unexplained += gained;
        if (spent == allowance || ICollateral(env.collateral).allowance(address(this), pool) == 0) return spent;
        SafeTransferLib.safeApprove(env.collateral, pool, 0);
    }

    /// @param most The most that the balances allow to be resting.
    function _trackRemainder(Position storage p, Ticket memory t, Action memory a, Fill memory fill, uint256 most)
        private
    {
        (bool listed, uint256 remaining) = Pools.lookUp(t.pool, fill.orderId);
        if (listed) fill.resting = Math.min(remaining, most);
        if (fill.resting == 0) return;
        RestingOrder memory order;
        (order.id, order.remaining, order.price) = (fill.orderId, fill.resting.toUint88(), a.price.toUint24());
        (order.side, order.selling, order.lapsesAt) = (a.side, a.op == Op.Sell, a.expiresAt.toUint40());
        (order.tag, order.wakesAtLapse) = (a.tag, t.actor != Actor.Operator);
        RestingOrders.track(p, order);
    }

    function _journal(Agent storage agent, Ticket memory t, Action memory a, Fill memory fill) private {
        if (fill.quantity == 0 && fill.resting == 0) revert Refused(Reason.NoFill, 0, 0);
        (uint256 side, uint256 code) = (uint256(a.side), Journal.tagged(uint256(t.actor), a.tag));
        if (fill.quantity != 0) {
            ++agent.totals.fills;
            Entry entry = a.op == Op.Sell ? Entry.Sold : Entry.Bought;
            Journal.add(entry, side, code, t.marketId, fill.quantity, fill.cash.toInt256());
        }
        if (fill.resting != 0) {
            Entry entry = a.op == Op.Sell ? Entry.OfferRested : Entry.BidRested;
            Journal.add(entry, side, code, t.marketId, fill.resting, a.price.toInt256());
        }
    }

    function _balance(Env memory env, Ticket memory t, Action memory a) private view returns (uint256) {
        return env.outcomes.balanceOf(address(this), t.upId + uint256(a.side));
    }
}
