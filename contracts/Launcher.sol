// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @title Launcher
/// @notice Makes one contract by CREATE2 with a salt of zero, and does nothing more.
/// @dev Matching a contract's code does not show that it began empty: another constructor could have written
/// credits or bonds that nobody paid for. An address made this way commits to the constructor as well.
contract Launcher {
    error LaunchFailed();

    constructor(bytes memory creationCode) {
        address made;
        assembly ("memory-safe") {
            made := create2(0, add(creationCode, 32), mload(creationCode), 0)
        }
        if (made == address(0)) revert LaunchFailed();
    }
}
