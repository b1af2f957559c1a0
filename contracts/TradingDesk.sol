// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {SettlingDesk} from "./SettlingDesk.sol";
import {Action, Actor, Fill, Listing, Op, PAR, Proof, Reason, Refused, Venue, unwinds} from "./Types.sol";
import {Lane, Position} from "./agent/AgentStorage.sol";
import {Bookkeeping} from "./agent/Bookkeeping.sol";
import {Ticket, Trading} from "./agent/Trading.sol";
import {Outcome, Plan} from "./interfaces/IStrategy.sol";
import {IVaneHub} from "./interfaces/IVaneHub.sol";
import {IPool} from "./interfaces/IVenue.sol";
import {Attempt, Failure} from "./libraries/Attempt.sol";
import {Entry, Journal} from "./libraries/Journal.sol";
import {Markets, PoolParams, Record} from "./libraries/Markets.sol";
import {Question, Questions} from "./libraries/Questions.sol";

/// @title TradingDesk
/// @notice The steps in which an agent takes risk: its strategy's plans, and its owner's and operators' orders.
contract TradingDesk is Trading {
    using Markets for Record;
    using Questions for Question;
    using SafeCastLib for *;

    /// @notice Where cancels and merges are run.
    address public immutable SETTLING_DESK;

    constructor(Venue memory venue_, SettlingDesk settlingDesk) Bookkeeping(venue_) {
        SETTLING_DESK = address(settlingDesk);
    }

    function venue() external view returns (Venue memory) {
        return Venue(MODULE, address(OUTCOMES), COLLATERAL, FEED);
    }

    /// @notice Shows a series' current market to the strategy and runs its plan.
    /// @param coolAt When the cooldown ends, as it stood before this wake.
    function look(uint256 index, Listing calldata listing, uint256 headroom, uint256 coolAt) external delegated {
        Lane storage lane = _lanes[index];
        // The hub has checked the market against the series, once for all its agents.
        Ticket memory t;
        (t.marketId, t.market, t.pool) = (listing.marketId, listing.market, listing.pool);
        (t.upId, t.expiry, t.key) = (listing.upId, listing.nextAt, lane.key);
        (t.headroom, t.coolAt) = (headroom, coolAt);
        _readPool(t);

        Plan memory plan = _question(lane, t, listing.line).ask(_state.strategy);
        lane.memo = plan.memo;
        Reason reason = plan.skipped;
        if (reason != Reason.None) Journal.note(Entry.Skipped, 0, uint256(reason), t.marketId, 0, 0);
        for (uint256 i; i < plan.actions.length; ++i) {
            Failure memory failure = _attempt(t, plan.actions[i]);
            if (failure.reason == Reason.None) continue;
            if (failure.reason == Reason.OutOfGas) revert Refused(Reason.OutOfGas, 0, 0);
            reason = failure.reason;
            _noteFailure(t.marketId, failure);
            if (reason == Reason.Drawdown && _books.atRisk == 0) _halt();
            if (reason == Reason.Cooldown && plan.lookAt < coolAt) plan.lookAt = coolAt;
        }
        _setReason(reason);
        // Each look is a wake of its own, so that a strategy cannot run twice in one second.
        bool again = plan.lookAt != 0 && plan.lookAt < t.expiry;
        lane.lookAt = again ? Math.max(plan.lookAt, block.timestamp + 1).toUint40() : 0;
    }

    /// @notice Runs a strategy's buy, sale or mint.
    function act(Ticket memory t, Action memory a) external delegated {
        _trade(t, a);
    }

    /// @notice Runs the owner's or an operator's buy, sale or mint.
    function trade(Proof calldata proof, Action memory a, Actor actor) external delegated returns (Fill memory) {
        Record memory record;
        record.read(MODULE, proof.marketId);
        if (record.market == address(0) || block.timestamp < record.start) revert Refused(Reason.NoMarket, 0, 0);
        Ticket memory t;
        (t.marketId, t.market, t.pool) = (proof.marketId, record.market, record.pool);
        (t.upId, t.expiry, t.actor) = (record.upId, record.expiry, actor);
        _readPool(t);
        // A closing sale needs no hub.
        if (a.op != Op.Sell || !_closes(proof.marketId, a)) {
            (t.headroom, t.closing) = IVaneHub(_state.hub).headroom(address(this));
        }
        if (a.op != Op.Sell) {
            (t.key, t.coolAt) = (_seriesOf(record, proof), uint256(_state.enteredAt) + _limits.cooldown);
        }
        return _trade(t, a);
    }

    function _attempt(Ticket memory t, Action memory a) private returns (Failure memory) {
        if (unwinds(a.op)) {
            return Attempt.step(
                SETTLING_DESK, abi.encodeCall(SettlingDesk.unwind, (t.marketId, a, Actor.Strategy)), Attempt.KEPT_GAS
            );
        }
        return Attempt.step(SELF, abi.encodeCall(this.act, (t, a)), Attempt.KEPT_GAS);
    }

    /// @dev The key of the policy's series that the market belongs to, or zero.
    function _seriesOf(Record memory record, Proof calldata proof) private view returns (uint256) {
        for (uint256 i; i < _state.seriesCount; ++i) {
            if (record.fits(_lanes[i].series, COLLATERAL) && _asksAbout(_lanes[i], record, proof)) {
                return _lanes[i].key;
            }
        }
        return 0;
    }

    /// @dev Whether an earlier entry, the question id or the hub shows that the market is about the lane's asset.
    function _asksAbout(Lane storage lane, Record memory record, Proof calldata proof) private view returns (bool) {
        (bool held, uint256 slot) = _find(proof.marketId);
        if (held && _positions[slot].key == lane.key) return true;
        return record.asks(lane.series.asset, proof.line) || IVaneHub(_state.hub).vouches(lane.series, proof.marketId);
    }

    /// @dev Checks that the pool still serves the ticket's market, and reads its grid and fees.
    function _readPool(Ticket memory t) private view {
        PoolParams memory params = Markets.paramsOf(t.pool);
        if (block.timestamp >= t.expiry || params.market != t.market) {
            revert Refused(Reason.MarketClosed, t.expiry, 0);
        }
        t.fee = Math.max(params.makerFee, params.takerFee);
        t.dear = t.fee > MAX_FEE || params.settlementFee > MAX_FEE;
        uint256 tick;
        (tick, t.minQuantity, t.lot) = IPool(t.pool).getOrderBookParameters();
        t.tick = Math.mulDivUp(tick, PAR, ONE);
    }

    function _question(Lane storage lane, Ticket memory t, uint256 line) private view returns (Question memory q) {
        (q.pool, q.feed, q.asset, q.window) = (t.pool, FEED, lane.series.asset, lane.series.window);
        (q.expiry, q.line, q.one, q.tick) = (t.expiry, line, ONE, t.tick);
        (q.maxPrice, q.minSalePrice) = (_limits.maxPrice, _limits.minSalePrice);
        Outcome storage last = lane.last;
        (q.lastExpiry, q.lastWinner, q.lastPayout, q.lastResult) = (last.expiry, last.winner, last.payout, last.result);
        (q.looks, q.memo) = (lane.looks, lane.memo);
        (q.p0, q.p1, q.p2, q.p3) = (_params[0], _params[1], _params[2], _params[3]);
        (q.p4, q.p5, q.p6, q.p7) = (_params[4], _params[5], _params[6], _params[7]);
        (bool found, uint256 slot) = _find(t.marketId);
        if (!found) return q;
        Position storage p = _positions[slot];
        (q.heldUp, q.heldDown, q.cost, q.escrow) = (p.held[0], p.held[1], p.cost, p.escrow);
    }
}
