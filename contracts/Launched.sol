// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @notice A contract whose storage others must trust, and which is therefore made by a Launcher.
/// @dev From `launcher` a client works out the CREATE2 address. If that is the contract's own, its real constructor
/// ran, and not one that planted credits or markets before returning the same code.
abstract contract Launched {
    /// @dev In storage, so that every copy has the same code.
    address public launcher = msg.sender;
}
