// SPDX-License-Identifier: MIT
pragma solidity ^0.8.30;

/// @notice Has the chain wake it once a minute, for as long as it holds 32 coins.
contract Heartbeat {
    address constant REACTIVITY = address(0x0100);
    uint256 public beats;

    event Beat(uint256 count);

    constructor() payable {
        book();
    }

    function onEvent(address, bytes32[] calldata, bytes calldata) external {
        // Anyone can name this contract as a handler. The origin says whose subscription it is.
        require(msg.sender == REACTIVITY && tx.origin == address(this), "not my wake");
        book();
        emit Beat(++beats);
    }

    function book() private {
        bytes32[4] memory topics = [keccak256("Schedule(uint256)"), bytes32((block.timestamp + 60) * 1000), 0, 0];
        bytes memory filter = abi.encode(topics, address(0), address(0), REACTIVITY); // origin, caller, emitter
        bytes memory handler = abi.encode(this, this.onEvent.selector);
        bytes memory fees = abi.encode(1 gwei, 20 gwei, 3_000_000, false, false); // tip, cap, gas limit, reserved
        (bool ok,) = REACTIVITY.call{gas: 250_000}(bytes.concat(hex"c5fca91e", filter, handler, fees)); // subscribe
        require(ok, "subscribe refused");
    }
}
