// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @notice The kinds of journal entry, with the meaning of their fields.
enum Entry {
    /// @dev cash: the amount.
    Deposited,
    Withdrawn,
    /// @dev An unsolicited transfer.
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
    /// @dev code: Reason. size: the room left. cash: the selector of the venue's or the strategy's error, if any.
    /// For a strategy's error, size is its length in bytes, and RevertData entries follow.
    Refused,
    /// @dev code: Reason. size: the strategy's own detail.
    Skipped,
    Armed,
    Disarmed,
    Halted,
    Resumed,
    /// @dev size: the policy's version.
    PolicySet,
    /// @dev cash: the old hub's address.
    HubMoved,
    /// @dev cash: the next word after the selector of a strategy's error.
    RevertData
}

/// @notice Collects what happens in one call and writes it as one packed log with no topics.
/// @dev On Somnia a topic costs as much as 32 bytes, and an ABI-encoded event about three times this.
/// The log is a run of RLP integers. Three are the header: how many blocks back the previous log is, the time,
/// and the wei of gas spent so far. Then come four for each entry: `tag << 16 | Entry << 8 | detail << 6 | code`,
/// the market id, size, and cash (zigzag-coded). Entries wait in transient storage, so those of a step that reverts
/// vanish with it.
library Journal {
    uint256 private constant COUNT = 1 << 128;

    function add(Entry entry, uint256 detail, uint256 code, uint256 marketId, uint256 size, int256 cash) internal {
        assembly ("memory-safe") {
            let count := tload(COUNT)
            tstore(COUNT, add(count, 2))
            let slot := add(COUNT, count)
            // Market ids fit 40 bits. A size too large for 128 is capped.
            if shr(128, size) { size := shr(128, not(0)) }
            tstore(
                add(slot, 1),
                or(shl(192, or(or(shl(8, entry), shl(6, detail)), code)), or(shl(128, marketId), size))
            )
            tstore(add(slot, 2), xor(shl(1, cash), sar(255, cash)))
        }
    }

    function add(Entry entry, int256 cash) internal {
        add(entry, 0, 0, 0, 0, cash);
    }

    /// @notice A `code` that also carries the tag of an action or a skip.
    function tagged(uint256 code, uint256 tag) internal pure returns (uint256) {
        return code | tag << 16;
    }

    /// @return written False if there was nothing to write.
    function flush(uint256 previousBlock, uint256 gasSpent) internal returns (bool written) {
        assembly ("memory-safe") {
            function put(cursor, value) -> next {
                // A byte below 128 stands for itself. Zero and all larger values follow their length.
                if lt(sub(value, 1), 127) {
                    mstore8(cursor, value)
                    next := add(cursor, 1)
                    leave
                }
                // Most values fit four bytes, which are counted without a loop.
                let length := add(add(gt(value, 0), gt(value, 0xff)), add(gt(value, 0xffff), gt(value, 0xffffff)))
                for { let rest := shr(32, value) } rest { rest := shr(8, rest) } { length := add(length, 1) }
                mstore8(cursor, add(128, length))
                mstore(add(cursor, 1), shl(shl(3, sub(32, length)), value))
                next := add(add(cursor, 1), length)
            }

            let count := tload(COUNT)
            if count {
                let data := mload(0x40)
                let end := put(put(put(data, sub(number(), previousBlock)), timestamp()), gasSpent)
                for { let slot := COUNT } lt(slot, add(COUNT, count)) { slot := add(slot, 2) } {
                    let word := tload(add(slot, 1))
                    end := put(put(end, shr(192, word)), shr(192, shl(64, word)))
                    end := put(put(end, shr(128, shl(128, word))), tload(add(slot, 2)))
                }
                log0(data, sub(end, data))
                tstore(COUNT, 0)
                written := 1
            }
        }
    }
}
