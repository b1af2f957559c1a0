// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reason, Refused} from "../Types.sol";
import {IPool} from "../interfaces/IVenue.sol";
import {Reactivity} from "./Reactivity.sol";

/// @notice Why a call failed. `reason` is None if it did not.
struct Failure {
    Reason reason;
    /// @dev The selector of the error, unless it was Vane's own refusal.
    bytes4 selector;
    uint256 room;
}

/// @notice Calls that may fail without undoing the caller, and that tell lack of gas from a refusal.
library Attempt {
    /// @dev The least to keep back from a step, so that its failure can be recorded. Somnia wants 1,000,000 left to
    /// touch a new slot.
    uint256 internal constant KEPT_GAS = 1_500_000;

    /// @notice Runs one of a desk's functions on the caller's storage.
    /// @param kept Gas that the step may not use.
    function step(address desk, bytes memory data, uint256 kept) internal returns (Failure memory failure) {
        uint256 before = gasleft();
        if (before < kept + KEPT_GAS) return Failure(Reason.OutOfGas, 0, 0);
        bool ok;
        assembly ("memory-safe") {
            ok := delegatecall(sub(before, kept), desk, add(data, 32), mload(data), 0, 0)
        }
        if (!ok) failure = _diagnose(before, kept);
    }

    /// @notice Calls another contract and ignores its reply. An address without code counts as a failure.
    function call(address target, bytes memory data, uint256 kept) internal returns (Failure memory failure) {
        uint256 before = gasleft();
        if (before <= kept) return Failure(Reason.OutOfGas, 0, 0);
        bool ok;
        assembly ("memory-safe") {
            if extcodesize(target) { ok := call(sub(before, kept), target, 0, add(data, 32), mload(data), 0, 0) }
        }
        if (!ok) failure = _diagnose(before, kept);
    }

    /// @notice As `call`, but reverts if gas was the cause.
    function callFed(address target, bytes memory data) internal returns (Failure memory failure) {
        failure = call(target, data, 0);
        if (failure.reason == Reason.OutOfGas) revert Refused(Reason.OutOfGas, 0, 0);
    }

    /// @dev Reads at most 100 bytes of the last call's error.
    function _diagnose(uint256 before, uint256 kept) private view returns (Failure memory failure) {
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
            return Failure(Reason(code), 0, room);
        }
        // A frame that runs out returns nothing, and each frame above it keeps only a 64th of its gas.
        bool drained = selector == 0 && gasleft() < kept + (before - kept) / 8;
        failure.selector = selector;
        if (
            drained || selector == IPool.InsufficientGasForPayout.selector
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
