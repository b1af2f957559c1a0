// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

/// @notice The kinds of journal entry, with the meaning of their fields.
enum Entry {
    /// @dev cash: the amount.
    Deposited,
    Withdrawn,
    Gift,
    /// @dev detail: Side. size: contracts. cash: their cost.
    TokensWithdrawn,
    /// @dev detail: Side. code: Actor. size: contracts. cash: paid or received.
    Bought,
    Sold,
    /// @dev detail: Side. code: Actor. size: contracts. cash: the price, in millionths.
    BidRested,
    OfferRested,
    /// @dev detail: Side. size: contracts that did not trade. cash: the escrow returned.
    Reclaimed,
    /// @dev code: Actor. size: sets. cash: paid or received.
    Minted,
    Merged,
    /// @dev detail: Winner. size: the payout. cash: the change in the result.
    Settled,
    /// @dev cash: a change in the result before settlement.
    Realised,
    /// @dev code: Reason. size: the room left. cash: the selector of the venue's error, if any.
    Refused,
    /// @dev code: Reason.
    Skipped,
    Armed,
    Disarmed,
    Halted,
    Resumed,
    PolicySet,
    HubMoved
}

/// @notice Collects what happens in one call and writes it as one packed log with no topics.
/// @dev On Somnia a topic costs as much as 32 bytes, and an ABI-encoded event about three times this.
/// The log is a 24-byte header (8 bytes: the block of the previous log; 4: the time; 12: wei of gas spent
/// so far) and one word for each entry (1 byte each: Entry, detail, code; 5: the market id; 12: size;
/// 12: cash, signed). Entries wait in transient storage, so those of a step that reverts vanish with it.
library Journal {
    uint256 private constant COUNT = 1 << 128;
    int256 private constant MAX_CASH = type(int96).max;

    function note(Entry entry, uint256 detail, uint256 code, uint256 marketId, uint256 size, int256 cash) internal {
        uint256 word = uint256(entry) << 248 | detail << 240 | code << 232 | marketId << 192
            | Math.min(size, type(uint96).max) << 96 | uint96(int96(Math.clamp(cash, -MAX_CASH, MAX_CASH)));
        assembly ("memory-safe") {
            let count := add(tload(COUNT), 1)
            tstore(COUNT, count)
            tstore(add(COUNT, count), word)
        }
    }

    function note(Entry entry, int256 cash) internal {
        note(entry, 0, 0, 0, 0, cash);
    }

    /// @return written False if there was nothing to write.
    function flush(uint64 previousBlock, uint96 gasSpent) internal returns (bool written) {
        uint256 header = uint256(previousBlock) << 128 | (block.timestamp & type(uint32).max) << 96 | gasSpent;
        assembly ("memory-safe") {
            let count := tload(COUNT)
            if count {
                let data := mload(0x40)
                mstore(data, header)
                for { let i := count } i { i := sub(i, 1) } { mstore(add(data, mul(i, 32)), tload(add(COUNT, i))) }
                log0(add(data, 8), add(24, mul(count, 32)))
                tstore(COUNT, 0)
                written := 1
            }
        }
    }
}
