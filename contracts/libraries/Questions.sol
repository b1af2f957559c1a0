// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, MAX_ACTIONS, Reason, Refused, Winner} from "../Types.sol";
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
    uint256 private constant SITUATION_BYTES = 896;
    uint256 private constant EMPTY_PLAN_BYTES = 192;
    uint256 private constant ACTION_BYTES = 224;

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
        uint256 count = size < EMPTY_PLAN_BYTES ? 0 : (size - EMPTY_PLAN_BYTES) / ACTION_BYTES;
        _demand(ok && count <= MAX_ACTIONS && size == EMPTY_PLAN_BYTES + count * ACTION_BYTES);
        return _readPlan(size, count);
    }

    /// @dev Decodes the reply where it lies. The compiler's decoder would revert without saying whose fault it was.
    function _readPlan(uint256 size, uint256 count) private pure returns (Plan memory plan) {
        uint256[6] memory head;
        Action[] memory actions;
        bool valid = true;
        assembly ("memory-safe") {
            head := mload(0x40)
            returndatacopy(head, 0, size)
            actions := add(head, size)
            mstore(actions, count)
            for { let i := 0 } lt(i, count) { i := add(i, 1) } {
                let action := add(add(head, EMPTY_PLAN_BYTES), mul(i, ACTION_BYTES))
                mstore(add(actions, shl(5, add(i, 1))), action)
                // The operation, side, order type and order id, each within its type.
                let enums := or(gt(mload(action), 4), or(gt(mload(add(action, 32)), 1), gt(mload(add(action, 64)), 3)))
                if or(enums, shr(128, mload(add(action, 192)))) { valid := 0 }
            }
            mstore(0x40, add(actions, shl(5, add(count, 1))))
        }
        _demand(valid && head[0] == 32 && head[1] == 128 && head[5] == count);
        _demand(head[3] <= uint256(type(Reason).max) && head[4] <= type(uint160).max);
        (plan.actions, plan.lookAt, plan.skipped, plan.memo) = (actions, head[2], Reason(head[3]), uint160(head[4]));
    }

    function _demand(bool ok) private pure {
        if (!ok) revert Refused(Reason.StrategyFailed, 0, 0);
    }
}
