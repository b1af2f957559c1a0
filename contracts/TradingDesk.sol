// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {SettlingDesk} from "./SettlingDesk.sol";
import {Action, Actor, Fill, MAX_ACTIONS, Op, PAR, Proof, Reason, Refused, Venue, unwinds} from "./Types.sol";
import {Lane, Position} from "./agent/AgentStorage.sol";
import {Bookkeeping} from "./agent/Bookkeeping.sol";
import {Ticket, Trading} from "./agent/Trading.sol";
import {IStrategy, Plan, Situation} from "./interfaces/IStrategy.sol";
import {IVaneHub} from "./interfaces/IVaneHub.sol";
import {IPool} from "./interfaces/IVenue.sol";
import {Attempt, Failure} from "./libraries/Attempt.sol";
import {Entry, Journal} from "./libraries/Journal.sol";
import {Markets, Record} from "./libraries/Markets.sol";

/// @title TradingDesk
/// @notice The steps in which an agent takes risk: its strategy's plans, and its owner's and operators' orders.
contract TradingDesk is Trading {
    using Markets for Record;
    using SafeCastLib for *;

    /// @dev The highest maker, taker or settlement fee accepted.
    uint256 private constant MAX_FEE = FEE_UNIT / 100;
    /// @dev Enough to read unset storage, which on Somnia needs 1,000,000 left.
    uint256 private constant STRATEGY_GAS = 4_000_000;
    uint256 private constant EMPTY_PLAN_BYTES = 6 * 32;
    uint256 private constant ACTION_BYTES = 7 * 32;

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
    function look(uint256 index, uint256 line, uint256 headroom, uint256 coolAt) external delegated {
        Lane storage lane = _lanes[index];
        Record memory record;
        record.read(MODULE, lane.marketId);
        // The hub has proved the asset.
        if (!record.fits(lane.series, COLLATERAL)) revert Refused(Reason.NotInPolicy, 0, 0);
        Ticket memory t = _ticket(lane.marketId, record);
        (t.key, t.headroom, t.coolAt) = (lane.key, headroom, coolAt);

        Plan memory plan = _consult(_situation(lane, t, line));
        lane.memo = plan.memo;
        Reason reason = plan.skipped;
        if (reason != Reason.None) Journal.note(Entry.Skipped, 0, uint256(reason), t.marketId, 0, 0);
        for (uint256 i; i < plan.actions.length; ++i) {
            Failure memory failure = _attempt(t, plan.actions[i]);
            if (failure.reason == Reason.None) continue;
            if (failure.reason == Reason.OutOfGas) revert Refused(Reason.OutOfGas, 0, 0);
            reason = failure.reason;
            _noteFailure(t.marketId, failure);
            if (reason == Reason.Cooldown && plan.lookAt < coolAt) plan.lookAt = coolAt;
        }
        _setReason(reason);
        if (reason == Reason.Drawdown && _books.atRisk == 0) _halt();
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
        if (record.market == address(0)) revert Refused(Reason.NoMarket, 0, 0);
        Ticket memory t = _ticket(proof.marketId, record);
        t.actor = actor;
        if (a.op != Op.Sell) {
            t.key = _seriesOf(record, proof);
            t.coolAt = uint256(_state.enteredAt) + _limits.cooldown;
            (t.headroom, t.closing) = IVaneHub(_state.hub).headroom(address(this));
        }
        return _trade(t, a);
    }

    function _attempt(Ticket memory t, Action memory a) private returns (Failure memory) {
        if (unwinds(a.op)) {
            return Attempt.step(SETTLING_DESK, abi.encodeCall(SettlingDesk.unwind, (t.marketId, a, Actor.Strategy)));
        }
        return Attempt.step(SELF, abi.encodeCall(this.act, (t, a)));
    }

    /// @dev The key of the policy's series that the market belongs to, or zero.
    function _seriesOf(Record memory record, Proof calldata proof) private view returns (uint256) {
        for (uint256 i; i < _state.seriesCount; ++i) {
            if (record.fits(_lanes[i].series, COLLATERAL) && _asksAbout(_lanes[i], record, proof)) return _lanes[i].key;
        }
        return 0;
    }

    /// @dev Whether an earlier entry, the question id or the hub shows that the market is about the lane's asset.
    function _asksAbout(Lane storage lane, Record memory record, Proof calldata proof) private view returns (bool) {
        (bool held, uint256 slot) = _find(proof.marketId);
        if (held && _positions[slot].key == lane.key) return true;
        return record.asks(lane.series.asset, proof.line) || IVaneHub(_state.hub).vouches(lane.series, proof.marketId);
    }

    /// @dev Checks that the pool still serves this market, and reads its grid.
    function _ticket(uint256 marketId, Record memory record) private view returns (Ticket memory t) {
        if (block.timestamp < record.start || block.timestamp >= record.expiry) {
            revert Refused(Reason.MarketClosed, record.expiry, 0);
        }
        uint256[15] memory params = IPool(record.pool).getBinaryPoolParams();
        if (params[1] != uint160(record.market)) revert Refused(Reason.MarketClosed, record.expiry, 0);
        if (params[8] > MAX_FEE || params[9] > MAX_FEE || params[11] > MAX_FEE) {
            revert Refused(Reason.FeesTooHigh, MAX_FEE, 0);
        }
        (t.marketId, t.market, t.pool) = (marketId, record.market, record.pool);
        (t.upId, t.expiry, t.fee) = (record.upId, record.expiry, Math.max(params[8], params[9]));
        uint256 tick;
        (tick, t.minQuantity, t.lot) = IPool(record.pool).getOrderBookParameters();
        t.tick = Math.mulDivUp(tick, PAR, ONE);
    }

    function _situation(Lane storage lane, Ticket memory t, uint256 line) private view returns (Situation memory s) {
        (s.pool, s.feed, s.asset, s.window) = (t.pool, FEED, lane.series.asset, lane.series.window);
        (s.expiry, s.line, s.one, s.tick) = (t.expiry, line, ONE, t.tick);
        (s.maxPrice, s.minSalePrice) = (_limits.maxPrice, _limits.minSalePrice);
        (s.looks, s.last, s.memo, s.params) = (lane.looks, lane.last, lane.memo, _params);
        (bool found, uint256 slot) = _find(t.marketId);
        if (!found) return s;
        Position storage p = _positions[slot];
        (s.held[0], s.held[1], s.cost, s.escrow) = (p.held[0], p.held[1], p.cost, p.escrow);
    }

    /// @dev The strategy's gas and the size of its reply are capped, and it cannot change state.
    function _consult(Situation memory s) private view returns (Plan memory) {
        bytes memory data = abi.encodeCall(IStrategy.decide, (s));
        address strategy = _state.strategy;
        if (gasleft() < STRATEGY_GAS + STRATEGY_GAS / 2) revert Refused(Reason.OutOfGas, 0, 0);
        bool ok;
        uint256 size;
        assembly ("memory-safe") {
            ok := staticcall(STRATEGY_GAS, strategy, add(data, 32), mload(data), 0, 0)
            size := returndatasize()
        }
        if (!ok || size < EMPTY_PLAN_BYTES || size > EMPTY_PLAN_BYTES + MAX_ACTIONS * ACTION_BYTES) {
            revert Refused(Reason.StrategyFailed, 0, 0);
        }
        data = new bytes(size);
        assembly ("memory-safe") {
            returndatacopy(add(data, 32), 0, size)
        }
        return abi.decode(data, (Plan));
    }
}
