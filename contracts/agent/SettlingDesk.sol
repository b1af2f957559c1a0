// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Actor, Fill, MAX_POSITIONS, Op, Reason, Refused, Venue, Winner} from "../Types.sol";
import {IMarketsModule} from "../interfaces/IVenue.sol";
import {Accounting} from "./Accounting.sol";
import {AgentBase, Env} from "./AgentBase.sol";
import {Agent, Position} from "./AgentStorage.sol";
import {Attempt, Failure, GasMode} from "./Attempt.sol";
import {Entry, Journal} from "./Journal.sol";
import {Pools} from "./Pools.sol";
import {Positions} from "./Positions.sol";
import {Redemption} from "./Redemption.sol";
import {RestingOrders} from "./RestingOrders.sol";

/// @notice How much `settle` tries to do.
enum Scope {
    /// @dev Leaves out the positions that have been put off after a failure.
    Due,
    All,
    /// @dev Also merges the sets in markets that are still open.
    AllAndSets,
    /// @dev Reads every resting order and redeems nothing.
    OrdersOnly
}

/// @title SettlingDesk
/// @notice The steps that bring an agent's money home. No limit applies to them, and none places an order.
/// @dev VaneAgent runs it by delegatecall. Each position is a step of its own, so one that fails holds up no other.
contract SettlingDesk is AgentBase {
    using Accounting for Agent;
    using Positions for Agent;
    using SafeCastLib for *;

    constructor(Venue memory venue) AgentBase(venue) {}

    /// @notice Brings the accounts up to date and brings home what can be.
    /// @param stopAtGas No step starts with less gas left. A wake keeps what it has done and asks for another: a call
    /// that reverts leaves cold storage cold, so one that tried to do everything might never do anything.
    /// @return finished Whether every position had its turn.
    function settle(Scope scope, GasMode mode, uint256 stopAtGas) public delegated returns (bool finished) {
        _agent.sync(_env());
        uint256[MAX_POSITIONS] memory doubtful;
        bool allRead = true;
        uint256 dueSlots;
        uint256 count = _agent.state.slotCount;
        for (uint256 slot; slot < count; ++slot) {
            Position storage p = _agent.positions[slot];
            if (!p.open) continue;
            bool due = p.failures == 0 || scope != Scope.Due || p.dueAt <= block.timestamp;
            if (due) dueSlots |= uint256(1) << slot;
            if (p.orderCount == 0) continue;
            if (gasleft() < stopAtGas) return false;
            bool read;
            if (due) (read, doubtful[slot]) = _run(p, abi.encodeCall(this.reconcile, (slot)), mode);
            allRead = allRead && read;
        }
        // While an order is unread, unexplained cash may be its proceeds.
        if (allRead && _agent.accounts.unexplained != 0) _explainCash(doubtful);
        return scope == Scope.OrdersOnly || _bringHome(dueSlots, scope, mode, stopAtGas);
    }

    /// @notice Records what became of a position's resting orders, and removes those that should not rest.
    /// @return doubtful As in `RestingOrders.reconcile`.
    function reconcile(uint256 slot) external delegated returns (uint256 doubtful) {
        Position storage p = _agent.positions[slot];
        Failure memory stuck;
        (stuck, doubtful) = RestingOrders.reconcile(_agent, _env(), p, _agent.state.armed ? RestingOrders.NO_ORDER : 0);
        if (stuck.reason != Reason.None) _postpone(p, stuck);
        else if (block.timestamp < p.expiry) (p.failures, p.trouble) = (0, Reason.None);
    }

    function redeem(uint256 slot) external delegated {
        Redemption.redeem(_agent, _env(), _agent.positions[slot]);
    }

    /// @notice Runs a cancel or a merge.
    function unwind(uint256 marketId, Action calldata a, Actor actor) external delegated returns (Fill memory fill) {
        if (a.op == Op.Merge) return _merge(_agent.get(marketId, Reason.NotHeld), a, actor);
        _cancel(_agent.get(marketId, Reason.UnknownOrder), a.orderId);
    }

    /// @notice Takes one outcome token out of the accounts, because the owner is withdrawing it.
    /// @dev Its cost leaves without touching the result, and still counts against the window limit.
    function release(uint256 id, GasMode mode) external delegated {
        settle(Scope.OrdersOnly, mode, 0);
        for (uint256 slot; slot < _agent.state.slotCount; ++slot) {
            Position storage p = _agent.positions[slot];
            if (!p.open || id < p.upId || id - p.upId > 1) continue;
            uint256 side = id - p.upId;
            uint128 held = p.held[side];
            if (held == 0) continue;
            uint128 cost = Math.fullMulDiv(p.cost, held, held + p.held[1 - side]).toUint128();
            (p.held[side], p.lost) = (0, p.lost + cost.toUint96());
            _agent.accounts.withdrawn += cost;
            Journal.add(Entry.TokensWithdrawn, side, 0, p.marketId, held, cost.toInt256());
            _agent.recordProceeds(_env(), p, cost, Winner.None);
        }
    }

    /// @dev Tokens that have not won may cost nothing to send, and would make an order's refund or proceeds look
    /// unsolicited and the order lost. So cash up to twice such orders' worth goes to them first. To be believed
    /// anyway, the sender must add as much real cash as the loss that it invents.
    function _explainCash(uint256[MAX_POSITIONS] memory doubtful) private {
        uint256 cash = _agent.accounts.unexplained;
        _agent.accounts.unexplained = 0;
        uint256 total;
        for (uint256 slot; slot < MAX_POSITIONS; ++slot) {
            total += doubtful[slot];
        }
        bool matches = cash < 2 * total;
        for (uint256 slot; slot < MAX_POSITIONS && matches; ++slot) {
            uint256 amount = Math.min(doubtful[slot], cash);
            if (amount == 0) continue;
            cash -= amount;
            Position storage p = _agent.positions[slot];
            Journal.add(Entry.Reclaimed, 0, uint256(Actor.Book), p.marketId, 0, amount.toInt256());
            ++_agent.totals.reclaims;
            _agent.recordProceeds(_env(), p, amount.toUint128(), Winner.None);
        }
        if (cash != 0) _agent.addUnsolicited(cash.toUint128());
    }

    /// @param slots A bit for each position to redeem or merge.
    function _bringHome(uint256 slots, Scope scope, GasMode mode, uint256 stopAtGas) private returns (bool finished) {
        for (uint256 slot; slots >> slot != 0; ++slot) {
            Position storage p = _agent.positions[slot];
            (bool open, uint256 expiry) = (p.open, p.expiry);
            if (slots >> slot & 1 == 0 || !open) continue;
            if (gasleft() < stopAtGas) return false;
            if (block.timestamp >= expiry) _run(p, abi.encodeCall(this.redeem, (slot)), mode);
            else if (scope == Scope.AllAndSets) _mergeSets(p, mode);
        }
        return true;
    }

    function _run(Position storage p, bytes memory step, GasMode mode) private returns (bool ok, uint256 reply) {
        Failure memory failure = Attempt.step(SELF, step, Attempt.stepGas(mode));
        if (failure.reason == Reason.None) return (true, failure.reply);
        Attempt.revertIfUnderfunded(failure, mode);
        _postpone(p, failure);
    }

    function _postpone(Position storage p, Failure memory failure) private {
        Attempt.journal(failure, p.marketId, 0);
        Positions.postpone(p, failure.reason);
    }

    /// @dev Sets that cannot be merged now are redeemed at the market's end.
    function _mergeSets(Position storage p, GasMode mode) private {
        Action memory a;
        (a.op, a.quantity) = (Op.Merge, Math.min(p.held[0], p.held[1]));
        if (a.quantity == 0) return;
        bytes memory step = abi.encodeCall(this.unwind, (p.marketId, a, Actor.Owner));
        Attempt.revertIfUnderfunded(Attempt.step(SELF, step, Attempt.stepGas(mode)), mode);
    }

    function _cancel(Position storage p, uint128 id) private {
        bool tracked = id == 0;
        for (uint256 i; i < p.orderCount; ++i) {
            if (p.orders[i].id == id) tracked = true;
        }
        if (!tracked) revert Refused(Reason.UnknownOrder, 0, 0);
        if (p.orderCount == 0) return;
        (Failure memory stuck,) = RestingOrders.reconcile(_agent, _env(), p, id);
        if (stuck.reason == Reason.None) return;
        bytes4 selector = stuck.selector;
        assembly ("memory-safe") {
            mstore(0, selector)
            revert(0, 4)
        }
    }

    function _merge(Position storage p, Action calldata a, Actor actor) private returns (Fill memory fill) {
        Env memory env = _env();
        uint256 sets = Math.min(p.held[0], p.held[1]);
        uint256 quantity = actor == Actor.Strategy ? Math.min(a.quantity, sets) : a.quantity;
        if (quantity == 0 || quantity > sets) revert Refused(Reason.NotHeld, 0, sets);
        IMarketsModule(MODULE).mergeCompleteSet(0, 0, bytes32(uint256(p.marketId)), quantity);
        Pools.emptyVault(p.pool, env);
        (uint128 proceeds,) = _agent.measure(env);
        if (proceeds == 0) revert Refused(Reason.Unpaid, 0, 0);
        // The vault may also have held the proceeds of an order that could not be read yet.
        if (proceeds > quantity) {
            _agent.accounts.unexplained += proceeds - quantity.toUint128();
            proceeds = quantity.toUint128();
        }
        p.held[0] -= quantity.toUint128();
        p.held[1] -= quantity.toUint128();
        (fill.quantity, fill.cash) = (quantity, proceeds);
        Journal.add(Entry.Merged, 0, Journal.tagged(uint256(actor), a.tag), p.marketId, quantity, proceeds.toInt256());
        _agent.recordProceeds(env, p, proceeds, Winner.None);
    }
}
