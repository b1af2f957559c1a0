// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Reason, Refused} from "../Types.sol";
import {Attempt, Failure} from "../libraries/Attempt.sol";
import {Entry, Journal} from "../libraries/Journal.sol";
import {Bookkeeping} from "./Bookkeeping.sol";

/// @notice Runs steps that may fail without undoing the rest of the call, and records why they did.
abstract contract Steps is Bookkeeping {
    /// @dev A person's call with less gas than this reverts when a step runs out, so that an estimate cannot
    /// settle on the path where nothing is done. With more, a step that burns all its gas cannot block the call.
    uint256 internal constant AMPLE_GAS = 100_000_000;
    /// @dev What such a call keeps back for its own work, however many steps burn theirs.
    uint256 private constant OWN_GAS = 10_000_000;

    function _run(address desk, bytes memory step, uint256 marketId) internal returns (Failure memory failure) {
        failure = Attempt.step(desk, step, _keptGas());
        if (failure.reason == Reason.None) return failure;
        _checkFed(failure);
        _noteFailure(marketId, failure);
    }

    function _keptGas() internal view returns (uint256) {
        return Math.max(gasleft() / 5, _ample ? OWN_GAS : Attempt.KEPT_GAS);
    }

    /// @dev Whether a wake should stop and keep what it has done. A call that reverts leaves cold state cold,
    /// so one that tried to do everything might never do anything.
    function _mustRest() internal returns (bool) {
        if (gasleft() < _restAtGas) _starved = true;
        return _starved;
    }

    /// @dev Reverts a person's call that failed only because it was sent with too little gas.
    function _checkFed(Failure memory failure) internal {
        if (failure.reason != Reason.OutOfGas || _ample) return;
        if (msg.sender != _state.hub) revert Refused(Reason.OutOfGas, AMPLE_GAS, 0);
        _starved = true;
    }

    function _noteFailure(uint256 marketId, Failure memory failure) internal {
        int256 selector = SafeCastLib.toInt256(uint32(failure.selector));
        Journal.note(Entry.Refused, 0, uint256(failure.reason), marketId, failure.room, selector);
    }
}
