// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {TradingDesk} from "../TradingDesk.sol";
import {Listing, Need, Reason, WAKE_OFFSET} from "../Types.sol";
import {Entry, Journal} from "../libraries/Journal.sol";
import {Lane, Position} from "./AgentStorage.sol";
import {Bookkeeping, Room} from "./Bookkeeping.sol";
import {Steps} from "./Steps.sol";

/// @notice Works out from the agent's state where its strategy is due, runs it, and says when to wake next.
abstract contract Waking is Steps {
    using SafeCastLib for *;

    /// @dev Looks at one market after which one that ran out of gas is not tried again.
    uint256 private constant STARVED_LOOKS = 3;

    address public immutable TRADING_DESK;

    constructor(TradingDesk desk) Bookkeeping(desk.venue()) {
        TRADING_DESK = address(desk);
    }

    /// @dev Runs the strategy where it is due.
    /// @return lookAt When it is due next; zero for never.
    /// @return need What the agent needs from its hub until then.
    function _pursue(Listing[] calldata listings, uint256 headroom, bool closing)
        internal
        returns (uint256 lookAt, Need need)
    {
        if (_state.strategy == address(0)) return (0, Need.Nothing);
        Reason obstacle = _gate(headroom, closing, 0).reason;
        if (obstacle != Reason.None) return _waitOut(obstacle);

        uint256 coolAt = uint256(_state.enteredAt) + _limits.cooldown;
        // An agent that had not asked for markets asks now.
        lookAt = listings.length == 0 ? block.timestamp : _limits.endsAt;
        for (uint256 i; i < listings.length; ++i) {
            lookAt = Math.min(lookAt, listings[i].nextAt + WAKE_OFFSET);
            uint256 again = _lookAt(i, listings[i], headroom, coolAt);
            if (again != 0) lookAt = Math.min(lookAt, again);
        }
        if (_state.openCount == 0 && !_starved) {
            Room memory room = _room();
            if (room.cash < DUST) return _waitOut(room.reason);
        }
        need = Need.Markets;
    }

    /// @dev The earliest time at which the agent has work; zero if it has none.
    function _due() internal view returns (uint256 due) {
        due = _state.lookAt;
        for (uint256 slot = _state.slotCount; slot > 0;) {
            Position storage p = _positions[--slot];
            if (p.open && (due == 0 || p.dueAt < due)) due = p.dueAt;
        }
    }

    function _lookAt(uint256 index, Listing calldata listing, uint256 headroom, uint256 coolAt)
        private
        returns (uint256 again)
    {
        if (listing.marketId == 0) {
            _report(Reason.NoMarket);
            return 0;
        }
        Lane storage lane = _lanes[index];
        if (lane.marketId != listing.marketId) {
            uint40 quotedAt = (listing.nextAt + WAKE_OFFSET - lane.series.window).toUint40();
            lane.marketId = listing.marketId;
            lane.lookAt = quotedAt;
            lane.looks = 0;
        }
        again = lane.lookAt;
        if (again == 0 || again > block.timestamp || index != 0 && _mustRest()) return again;

        bytes memory step = abi.encodeCall(TradingDesk.look, (index, listing, headroom, coolAt));
        Reason failed = _run(TRADING_DESK, step, listing.marketId).reason;
        uint256 looks = ++lane.looks;
        if (failed != Reason.None) {
            _setReason(failed);
            lane.lookAt = failed == Reason.OutOfGas && looks < STARVED_LOOKS ? (block.timestamp + 1).toUint40() : 0;
        }
        return lane.lookAt;
    }

    /// @dev Sleeps until the obstacle can have passed. Those that only the owner can lift book no wake.
    function _waitOut(Reason obstacle) private returns (uint256 lookAt, Need need) {
        if (obstacle == Reason.Drawdown) _halt();
        if (obstacle != Reason.NotArmed) _report(obstacle);
        if (obstacle == Reason.LowCredit) return (0, Need.Credit);
        uint256 period;
        if (obstacle == Reason.GasLimit) period = 1 days;
        else if (obstacle == Reason.DailyLoss || obstacle == Reason.HubClosing) period = 1 hours;
        else return (0, Need.Nothing);
        lookAt = block.timestamp - block.timestamp % period + period + WAKE_OFFSET;
    }

    function _report(Reason reason) private {
        if (_setReason(reason)) Journal.note(Entry.Refused, 0, uint256(reason), 0, 0, 0);
    }
}
