// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {MAX_ACTIONS, Reason, Refused, Winner} from "../Types.sol";
import {IStrategy, Plan} from "../interfaces/IStrategy.sol";

/// @notice A call to `IStrategy.decide`, word for word: a `Situation` with its arrays and its `Outcome` laid flat.
/// @dev It is sent from where it lies in memory, which saves each wake 5,000 gas of encoding.
struct Question {
    uint256 selector;
    address pool;
    address feed;
    bytes8 asset;
    uint256 window;
    uint256 expiry;
    uint256 line;
    uint256 one;
    uint256 tick;
    uint256 maxPrice;
    uint256 minSalePrice;
    uint256 heldUp;
    uint256 heldDown;
    uint256 cost;
    uint256 escrow;
    uint256 looks;
    uint256 lastExpiry;
    Winner lastWinner;
    uint256 lastPayout;
    int256 lastResult;
    uint256 memo;
    uint256 p0;
    uint256 p1;
    uint256 p2;
    uint256 p3;
    uint256 p4;
    uint256 p5;
    uint256 p6;
    uint256 p7;
}

/// @notice Calls a strategy that may be broken or hostile.
library Questions {
    /// @dev Enough to read unset storage, which on Somnia needs 1,000,000 left.
    uint256 private constant STRATEGY_GAS = 4_000_000;
    uint256 private constant SITUATION_BYTES = 28 * 32;
    uint256 private constant EMPTY_PLAN_BYTES = 6 * 32;
    uint256 private constant ACTION_BYTES = 7 * 32;

    /// @dev The strategy's gas and the size of its reply are capped, and it cannot change state.
    function ask(Question memory q, address strategy) internal view returns (Plan memory) {
        if (gasleft() < STRATEGY_GAS + STRATEGY_GAS / 2) revert Refused(Reason.OutOfGas, 0, 0);
        q.selector = uint32(IStrategy.decide.selector);
        bool ok;
        uint256 size;
        assembly ("memory-safe") {
            ok := staticcall(STRATEGY_GAS, strategy, add(q, 28), add(4, SITUATION_BYTES), 0, 0)
            size := returndatasize()
        }
        if (!ok || size < EMPTY_PLAN_BYTES || size > EMPTY_PLAN_BYTES + MAX_ACTIONS * ACTION_BYTES) {
            revert Refused(Reason.StrategyFailed, 0, 0);
        }
        bytes memory reply = new bytes(size);
        assembly ("memory-safe") {
            returndatacopy(add(reply, 32), 0, size)
        }
        return abi.decode(reply, (Plan));
    }
}
