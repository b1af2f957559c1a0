// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Actor, Fill, MAX_POSITIONS, Op, Reason, Refused, Venue, unwinds} from "../Types.sol";
import {Outcome, Plan, Skip} from "../interfaces/IStrategy.sol";
import {Budget, IVaneHub, Listing} from "../interfaces/IVaneHub.sol";
import {Markets, Record} from "../libraries/Markets.sol";
import {Accounting} from "./Accounting.sol";
import {AgentBase, Env} from "./AgentBase.sol";
import {Agent, Position, SeriesState} from "./AgentStorage.sol";
import {Attempt, Failure} from "./Attempt.sol";
import {Entry, Journal} from "./Journal.sol";
import {OrderChecks} from "./OrderChecks.sol";
import {Orders} from "./Orders.sol";
import {Pools, TICKET_BYTES, Ticket} from "./Pools.sol";
import {Positions} from "./Positions.sol";
import {Reasons} from "./Reasons.sol";
import {Risk} from "./Risk.sol";
import {SettlingDesk} from "./SettlingDesk.sol";
import {ACTION_BYTES, DecideCall, StrategyCall} from "./StrategyCall.sol";

/// @title TradingDesk
/// @notice The steps in which an agent takes risk: its strategy's plans, and its owner's and operators' orders.
/// @dev VaneAgent decides who may cause which step, and runs it by delegatecall.
contract TradingDesk is AgentBase {
    using Markets for Record;
    using Positions for Agent;
    using SafeCastLib for *;

    /// @notice Where cancels and merges are run.
    address public immutable SETTLING_DESK;
    address private immutable FEED;

    constructor(Venue memory venue_, SettlingDesk settlingDesk) AgentBase(venue_) {
        (SETTLING_DESK, FEED) = (address(settlingDesk), venue_.feed);
    }

    function venue() external view returns (Venue memory) {
        return Venue(MODULE, address(OUTCOMES), COLLATERAL, FEED);
    }

    /// @notice Calls the strategy for a series' current market, and runs its plan.
    /// @param cooldownEndsAt As it stood before this wake.
    /// @param stop Why the strategy may only close positions, if that is so.
    function callStrategy(uint256 index, Listing calldata listing, uint256 cooldownEndsAt, Reason stop)
        external
        delegated
    {
        SeriesState storage series = _agent.series[index];
        // The hub has checked the market against the series, once for all its agents.
        Ticket memory t;
        (t.marketId, t.market, t.pool) = (listing.marketId, listing.market, listing.pool);
        (t.upId, t.expiry, t.key) = (listing.upId, listing.until, series.key);
        (t.cooldownEndsAt, t.stop) = (cooldownEndsAt, stop);
        Pools.read(t, ONE);

        (bool ok, Plan memory plan) =
            StrategyCall.send(_situation(index, t, listing.line), _agent.state.strategy, t.marketId);
        Reason reason = Reason.StrategyFailed;
        if (ok) (series.memo, reason) = (plan.memo, _runPlan(series, t, plan));
        if (stop == Reason.None) Reasons.set(_agent, reason);
        // Each call is a wake of its own, so that a strategy cannot run twice in one second.
        bool again = plan.callAt != 0 && plan.callAt < t.expiry;
        if (!again) series.callAt = 0;
        else series.callAt = Math.max(plan.callAt, block.timestamp + 1).toUint40();
        ++series.calls;
    }

    /// @notice Runs a strategy's buy, sale or mint. It is a step of its own, so that a refusal undoes only it.
    /// @dev Only `_attempt` calls it, so its arguments are copied whole, without the decoder's checks.
    /// @return done False for a sale that left some of its quantity unsold.
    function act(Ticket calldata, Action calldata) external delegated returns (bool done) {
        Ticket memory t;
        Action memory a;
        assembly ("memory-safe") {
            calldatacopy(t, 4, TICKET_BYTES)
            calldatacopy(a, add(4, TICKET_BYTES), ACTION_BYTES)
        }
        Fill memory fill = _trade(t, a);
        return a.op != Op.Sell || fill.quantity + fill.resting == a.quantity;
    }

    /// @notice Runs the owner's or an operator's buy, sale or mint.
    /// @param key Of the policy's series that the market belongs to, or zero.
    function trade(uint256 marketId, uint256 key, Action memory a, Actor actor)
        external
        delegated
        returns (Fill memory)
    {
        Record memory record;
        record.read(MODULE, marketId);
        if (record.market == address(0) || block.timestamp < record.start) revert Refused(Reason.NoMarket, 0, 0);
        Ticket memory t;
        (t.marketId, t.key, t.market, t.pool) = (marketId, key, record.market, record.pool);
        (t.upId, t.expiry, t.actor) = (record.upId, record.expiry.toUint40(), actor);
        // A closing sale needs no hub.
        if (a.op != Op.Sell || a.quantity > OrderChecks.unmatched(_agent.get(t.marketId, Reason.NotHeld), a.side)) {
            Budget memory budget = IVaneHub(_agent.state.hub).budgetOf(address(this));
            (t.stop, t.stopLimit, t.stopRoom) = Risk.stop(_agent, budget.credit, budget.closing);
        }
        Pools.read(t, ONE);
        t.cooldownEndsAt = uint256(_agent.state.enteredAt) + _agent.limits.cooldown;
        return _trade(t, a);
    }

    /// @dev Nothing else sends an order.
    function _trade(Ticket memory t, Action memory a) private returns (Fill memory) {
        Env memory env = _env();
        if (a.op == Op.Sell) return Orders.sell(_agent, env, OrderChecks.admitSale(_agent, t, a, ONE), t, a);
        Position storage p = OrderChecks.admitEntry(_agent, t, a, ONE);
        return a.op == Op.Buy ? Orders.buy(_agent, env, p, t, a) : Orders.mint(_agent, env, p, t, a);
    }

    /// @return reason The last refusal or, if the plan has no action, the last skip.
    function _runPlan(SeriesState storage series, Ticket memory t, Plan memory plan) private returns (Reason reason) {
        for (uint256 i; i < plan.skips.length; ++i) {
            Skip memory skip = plan.skips[i];
            Journal.add(Entry.Skipped, 0, Journal.tagged(uint256(skip.reason), skip.tag), t.marketId, skip.detail, 0);
            if (plan.actions.length == 0) reason = skip.reason;
        }
        for (uint256 i; i < plan.actions.length; ++i) {
            Action memory a = plan.actions[i];
            Failure memory failure = _attempt(t, a);
            if (failure.reason == Reason.None) {
                if (a.tag != 0 && (failure.reply != 0 || unwinds(a.op))) series.acted |= uint32(1) << a.tag;
                continue;
            }
            reason = failure.reason;
            Attempt.journal(failure, t.marketId, a.tag);
            if (reason == Reason.Drawdown && _agent.accounts.atRisk == 0) Accounting.halt(_agent);
            // A call that the strategy has asked for is never put off: it may be for a stop-loss.
            if (reason == Reason.Cooldown && plan.callAt == 0) plan.callAt = t.cooldownEndsAt;
            if (reason != Reason.OutOfGas) continue;
            // Trying again would burn as much, so the rest of this window is given up.
            plan.callAt = 0;
            break;
        }
    }

    function _attempt(Ticket memory t, Action memory a) private returns (Failure memory) {
        uint256 limit = Math.zeroFloorSub(gasleft(), Attempt.KEPT_GAS);
        if (unwinds(a.op)) {
            return Attempt.step(SETTLING_DESK, abi.encodeCall(SettlingDesk.unwind, (t.marketId, a, t.actor)), limit);
        }
        bytes memory step = new bytes(4 + TICKET_BYTES + ACTION_BYTES);
        bytes4 selector = this.act.selector;
        assembly ("memory-safe") {
            mstore(add(step, 32), selector)
            mcopy(add(step, 36), t, TICKET_BYTES)
            mcopy(add(step, add(36, TICKET_BYTES)), a, ACTION_BYTES)
        }
        return Attempt.step(SELF, step, limit);
    }

    function _situation(uint256 index, Ticket memory t, uint256 line) private view returns (DecideCall memory s) {
        SeriesState storage series = _agent.series[index];
        (s.agent, s.series, s.pool, s.feed) = (address(this), index, t.pool, FEED);
        (s.expiry, s.line, s.one, s.tick) = (t.expiry, line, ONE, t.tick);
        (s.asset, s.window) = (series.series.asset, series.series.window);
        (s.maxPrice, s.minSalePrice) = (_agent.limits.maxPrice, _agent.limits.minSalePrice);
        (s.calls, s.acted, s.memo, s.maxSpread) = (series.calls, series.acted, series.memo, _agent.limits.maxSpread);
        Outcome storage last = series.last;
        (s.lastExpiry, s.lastWinner, s.lastPayout) = (last.expiry, last.winner, last.payout);
        (s.lastResult, s.streak) = (last.result, last.streak);
        (s.p0, s.p1, s.p2, s.p3) = (_agent.params[0], _agent.params[1], _agent.params[2], _agent.params[3]);
        (s.p4, s.p5, s.p6, s.p7) = (_agent.params[4], _agent.params[5], _agent.params[6], _agent.params[7]);
        uint256 slot = _agent.state.openCount == 0 ? MAX_POSITIONS : _agent.find(t.marketId);
        if (slot == MAX_POSITIONS) return s;
        Position storage p = _agent.positions[slot];
        (s.heldUp, s.heldDown, s.cost, s.escrow) = (p.held[0], p.held[1], p.cost, p.escrow);
    }
}
