// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {Reason, Refused} from "../Types.sol";
import {IPool} from "../interfaces/IVenue.sol";
import {Reactivity} from "../libraries/Reactivity.sol";
import {Entry, Journal} from "./Journal.sol";

/// @notice Why a call failed. `reason` is None if it did not.
struct Failure {
    Reason reason;
    /// @dev The selector of the error, unless it was Vane's own refusal.
    bytes4 selector;
    uint256 room;
    /// @dev The word that a step returned, if it succeeded.
    uint256 reply;
}

/// @notice What happens when a step runs out of gas, which depends on who supplied the gas.
enum GasMode {
    None,
    /// @dev The failure is recorded and the wake goes on.
    Wake,
    /// @dev The transaction reverts, so that a gas estimate cannot settle on the path where nothing is done.
    Estimated,
    /// @dev The transaction has more gas than any honest step needs, so it goes on: a step that burns all its gas
    /// cannot block it.
    Ample
}

/// @notice Calls that may fail without undoing the caller, and that tell lack of gas from a refusal.
library Attempt {
    /// @dev The gas limit that gives a transaction `GasMode.Ample`.
    uint256 internal constant AMPLE_GAS = 100_000_000;
    /// @dev What such a transaction keeps for its own work, however many steps burn theirs.
    uint256 private constant AMPLE_KEPT_GAS = 10_000_000;
    /// @dev The least to keep back from a step, so that its failure can be recorded. Somnia wants 1,000,000 left to
    /// touch a new slot.
    uint256 internal constant KEPT_GAS = 1_500_000;

    /// @notice The gas that a step may have now.
    function stepGas(GasMode mode) internal view returns (uint256) {
        uint256 left = gasleft();
        return Math.zeroFloorSub(left, Math.max(left / 5, mode == GasMode.Ample ? AMPLE_KEPT_GAS : KEPT_GAS));
    }

    /// @notice Runs one of a desk's functions on the caller's storage.
    function step(address desk, bytes memory data, uint256 limit) internal returns (Failure memory failure) {
        if (limit < KEPT_GAS) return Failure(Reason.OutOfGas, 0, 0, 0);
        uint256 before = gasleft();
        bool ok;
        uint256 reply;
        assembly ("memory-safe") {
            mstore(0, 0)
            ok := delegatecall(limit, desk, add(data, 32), mload(data), 0, 32)
            reply := mload(0)
        }
        if (ok) failure.reply = reply;
        else _diagnose(failure, before - gasleft(), limit);
    }

    /// @notice Calls a contract that may be broken without holding up the caller.
    function tryCall(address target, bytes memory data, GasMode mode) internal returns (bool ok) {
        Failure memory failure = _call(target, data, stepGas(mode));
        revertIfUnderfunded(failure, mode);
        return failure.reason == Reason.None;
    }

    /// @notice Calls the venue with all the gas. Running out of it reverts, since that says nothing about the venue.
    function callVenue(address target, bytes memory data) internal returns (Failure memory failure) {
        failure = _call(target, data, gasleft());
        if (failure.reason == Reason.OutOfGas) revert Refused(Reason.OutOfGas, 0, 0);
    }

    /// @notice Reverts a transaction whose step failed only because it was sent with too little gas.
    function revertIfUnderfunded(Failure memory failure, GasMode mode) internal pure {
        if (mode != GasMode.Estimated || failure.reason != Reason.OutOfGas) return;
        revert Refused(Reason.OutOfGas, AMPLE_GAS, 0);
    }

    function journal(Failure memory failure, uint256 marketId, uint256 tag) internal {
        uint256 code = Journal.tagged(uint256(failure.reason), tag);
        Journal.add(Entry.Refused, 0, code, marketId, failure.room, int256(uint256(uint32(failure.selector))));
    }

    /// @dev Ignores the reply. An address without code counts as a failure.
    function _call(address target, bytes memory data, uint256 limit) private returns (Failure memory failure) {
        uint256 before = gasleft();
        bool ok;
        assembly ("memory-safe") {
            if extcodesize(target) { ok := call(limit, target, 0, add(data, 32), mload(data), 0, 0) }
        }
        if (!ok) _diagnose(failure, before - gasleft(), limit);
    }

    /// @dev Reads at most 100 bytes of the last call's error.
    function _diagnose(Failure memory failure, uint256 used, uint256 limit) private pure {
        bytes4 selector;
        uint256 code;
        uint256 room;
        assembly ("memory-safe") {
            let data := mload(0x40)
            calldatacopy(data, calldatasize(), 100)
            let size := returndatasize()
            if gt(size, 100) { size := 100 }
            returndatacopy(data, 0, size)
            selector := and(mload(data), shl(224, 0xffffffff))
            code := mload(add(data, 4))
            room := mload(add(data, 68))
        }
        if (selector == Refused.selector && code != 0 && code <= uint256(type(Reason).max)) {
            (failure.reason, failure.room) = (Reason(code), room);
            return;
        }
        failure.selector = selector;
        // A frame that runs out returns nothing, and each frame above it keeps only a 64th of its gas.
        if (
            selector == 0 && used > limit - limit / 8 || selector == IPool.InsufficientGasForPayout.selector
                || selector == Reactivity.TooLittleGas.selector
        ) {
            failure.reason = Reason.OutOfGas;
        } else if (
            selector == IPool.ImmediateOrCancelNoFill.selector || selector == IPool.FillOrKillNotFillable.selector
        ) {
            failure.reason = Reason.NoFill;
        } else {
            failure.reason = selector == IPool.PostOnlyWouldCross.selector ? Reason.WouldCross : Reason.VenueError;
        }
    }
}
