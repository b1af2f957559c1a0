// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {LibCall} from "solady/utils/LibCall.sol";
import {Collateral} from "./Collateral.sol";
import {PAYOUT_GAS_RESERVE} from "./VenueTypes.sol";

/// @notice Moves collateral as the venue does: the token's own errors reach the caller, and a reply is optional.
library Payments {
    error InsufficientGasForPayout(uint256 gasLeft);

    function requireReserve() internal view {
        if (gasleft() < PAYOUT_GAS_RESERVE) revert InsufficientGasForPayout(gasleft());
    }

    function pull(address token, address from, address to, uint256 amount) internal {
        LibCall.callContract(token, abi.encodeCall(Collateral.transferFrom, (from, to, amount)));
    }

    function send(address token, address to, uint256 amount) internal {
        LibCall.callContract(token, abi.encodeCall(Collateral.transfer, (to, amount)));
    }

    function trySend(address token, address to, uint256 amount) internal returns (bool sent) {
        (sent,) = token.call(abi.encodeCall(Collateral.transfer, (to, amount)));
    }
}
