// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @title Deployer
/// @notice Makes contracts at addresses that depend on their creation code alone, whoever sends the transaction.
/// @dev It is itself made by a transaction that nobody signed, so it has one address on a chain, and no owner.
/// A contract at such an address is known to have run its real constructor, which matching code alone would not show.
contract Deployer {
    error DeploymentFailed();

    /// @notice Runs `creationCode` by CREATE2 with a salt of zero, unless that has been done.
    /// @dev A second CREATE2 would burn all the gas of whoever lost a race to deploy.
    function deploy(bytes memory creationCode) external returns (address made) {
        bytes32 hash = keccak256(abi.encodePacked(hex"ff", address(this), uint256(0), keccak256(creationCode)));
        made = address(uint160(uint256(hash)));
        if (made.code.length != 0) return made;
        assembly ("memory-safe") {
            made := create2(0, add(creationCode, 32), mload(creationCode), 0)
        }
        if (made == address(0)) revert DeploymentFailed();
    }
}
