// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, MAX_ACTIONS, MAX_SKIPS, Reason, Refused, Winner} from "../Types.sol";
import {IStrategy, Plan, Skip} from "../interfaces/IStrategy.sol";
import {Entry, Journal} from "./Journal.sol";

uint256 constant ACTION_BYTES = 8 * 32;

/// @notice A call to `IStrategy.decide`, word for word: a `Situation` with its arrays and its `Outcome` laid flat.
/// @dev It is sent from where it lies in memory, which saves each wake 5,000 gas of encoding.
struct DecideCall {
    uint256 selector;
    address agent;
    uint256 series;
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
    uint256 maxSpread;
    uint256 heldUp;
    uint256 heldDown;
    uint256 cost;
    uint256 escrow;
    uint256 calls;
    uint256 acted;
    uint256 lastExpiry;
    Winner lastWinner;
    uint256 lastPayout;
    int256 lastResult;
    int256 streak;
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

/// @notice Calls a strategy that may be broken or hostile: read-only, with its gas and the size of its reply capped.
library StrategyCall {
    /// @dev Enough to read unset storage, which on Somnia needs 1,000,000 left.
    uint256 private constant STRATEGY_GAS = 4_000_000;
    uint256 private constant SITUATION_BYTES = 1056;
    /// @dev An encoded plan is five words, the number of actions and the actions, and then the same for the skips.
    uint256 private constant EMPTY_PLAN_BYTES = 224;
    uint256 private constant SKIP_BYTES = 96;
    /// @dev A selector and five words, which hold 96 bytes of a message.
    uint256 private constant MAX_ERROR_BYTES = 164;

    /// @return ok False if the strategy reverted, which the journal then records.
    function send(DecideCall memory message, address strategy, uint256 marketId)
        internal
        returns (bool ok, Plan memory plan)
    {
        if (gasleft() < STRATEGY_GAS + STRATEGY_GAS / 8) revert Refused(Reason.OutOfGas, 0, 0);
        message.selector = uint32(IStrategy.decide.selector);
        uint256 size;
        assembly ("memory-safe") {
            ok := staticcall(STRATEGY_GAS, strategy, add(message, 28), add(4, SITUATION_BYTES), 0, 0)
            size := returndatasize()
        }
        if (ok) _decode(plan, size);
        else _journalError(marketId, size < MAX_ERROR_BYTES ? size : MAX_ERROR_BYTES);
    }

    /// @dev Decodes the reply where it lies. The compiler's decoder would revert without saying whose fault it was.
    function _decode(Plan memory plan, uint256 size) private pure {
        _require(
            size >= EMPTY_PLAN_BYTES && size <= EMPTY_PLAN_BYTES + MAX_ACTIONS * ACTION_BYTES + MAX_SKIPS * SKIP_BYTES
        );
        uint256[6] memory head;
        assembly ("memory-safe") {
            head := mload(0x40)
            returndatacopy(head, 0, size)
            mstore(0x40, add(head, size))
        }
        uint256 actions = head[5];
        _require(head[0] == 32 && head[1] == 128 && head[4] <= type(uint160).max && actions <= MAX_ACTIONS);
        unchecked {
            uint256 skips = (size - EMPTY_PLAN_BYTES - actions * ACTION_BYTES) / SKIP_BYTES;
            _require(skips <= MAX_SKIPS && size == EMPTY_PLAN_BYTES + actions * ACTION_BYTES + skips * SKIP_BYTES);
            _require(head[2] == 160 + actions * ACTION_BYTES);
            // forge-lint: disable-next-line(unsafe-typecast)
            (plan.callAt, plan.memo) = (head[3], uint160(head[4]));
            if (actions != 0) plan.actions = _actions(head, actions);
            if (skips != 0) plan.skips = _skips(head, EMPTY_PLAN_BYTES + actions * ACTION_BYTES, skips);
        }
    }

    function _actions(uint256[6] memory head, uint256 count) private pure returns (Action[] memory list) {
        uint256 bad;
        assembly ("memory-safe") {
            list := mload(0x40)
            mstore(list, count)
            mstore(0x40, add(list, shl(5, add(count, 1))))
            for { let i := 0 } lt(i, count) { i := add(i, 1) } {
                let a := add(add(head, 192), mul(i, ACTION_BYTES))
                mstore(add(list, shl(5, add(i, 1))), a)
                // The operation, side, order type, order id and tag must each be within its type.
                let enums := or(gt(mload(a), 4), or(gt(mload(add(a, 32)), 1), gt(mload(add(a, 64)), 3)))
                bad := or(or(bad, enums), or(shr(128, mload(add(a, 192))), shr(8, mload(add(a, 224)))))
            }
        }
        _require(bad == 0);
    }

    function _skips(uint256[6] memory head, uint256 offset, uint256 count) private pure returns (Skip[] memory list) {
        uint256 lastReason = uint256(type(Reason).max);
        uint256 bad;
        assembly ("memory-safe") {
            list := mload(0x40)
            mstore(list, count)
            mstore(0x40, add(list, shl(5, add(count, 1))))
            for { let i := 0 } lt(i, count) { i := add(i, 1) } {
                let s := add(add(head, offset), mul(i, SKIP_BYTES))
                mstore(add(list, shl(5, add(i, 1))), s)
                let numbers := or(shr(8, mload(add(s, 32))), shr(32, mload(add(s, 64))))
                bad := or(bad, or(gt(mload(s), lastReason), numbers))
            }
        }
        _require(bad == 0);
    }

    function _journalError(uint256 marketId, uint256 size) private {
        int256[6] memory words;
        assembly ("memory-safe") {
            returndatacopy(add(words, 28), 0, size)
        }
        Journal.add(Entry.Refused, 0, uint256(Reason.StrategyFailed), marketId, size, words[0]);
        for (uint256 i = 1; 32 * i - 28 < size; ++i) {
            Journal.add(Entry.RevertData, words[i]);
        }
    }

    function _require(bool ok) private pure {
        if (!ok) revert Refused(Reason.StrategyFailed, 0, 0);
    }
}
