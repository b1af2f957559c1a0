// SPDX-License-Identifier: MIT
pragma solidity ^0.8.30;

import {Heartbeat} from "./Heartbeat.sol";

interface Cheatcodes {
    function etch(address target, bytes calldata code) external;
    function startBroadcast() external;
}

/// @notice Deploys two Heartbeats with `forge script`.
contract DeployHeartbeat {
    Cheatcodes private constant VM = Cheatcodes(address(uint160(uint256(keccak256("hevm cheat code")))));

    function run() external {
        // forge first runs the script in its own EVM, which lacks the precompile. This code answers every call with 1.
        VM.etch(address(0x0100), hex"60015f5260205ff3");
        VM.startBroadcast();
        new Heartbeat{value: 40 ether}();
        new Heartbeat{value: 40 ether}();
    }
}
