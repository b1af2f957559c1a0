// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Parameter, Plan, Requirements, Situation} from "../../../contracts/interfaces/IStrategy.sol";

/// @notice A strategy that replies with whatever bytes it was given, or misbehaves.
contract ScriptedStrategy {
    enum Mode {
        Reply,
        Revert,
        BurnGas,
        WriteState
    }

    Mode private _mode;
    bytes private _reply;
    /// @dev The hash of the only situation that it will answer; zero for any.
    bytes32 private _expected;

    uint256 private _firstCall;

    function callFirstAt(uint256 firstCall) external {
        _firstCall = firstCall;
    }

    function script(Mode mode, bytes calldata reply) external {
        (_mode, _reply) = (mode, reply);
    }

    function expect(Situation calldata s) external {
        _expected = keccak256(abi.encode(s));
    }

    function decide(Situation calldata s) external returns (Plan memory) {
        require(_expected == 0 || _expected == keccak256(abi.encode(s)));
        if (_mode == Mode.WriteState) _mode = Mode.Reply;
        if (_mode == Mode.BurnGas) {
            assembly ("memory-safe") {
                invalid()
            }
        }
        bool fails = _mode == Mode.Revert;
        bytes memory reply = _reply;
        assembly ("memory-safe") {
            if fails { revert(add(reply, 32), mload(reply)) }
            return(add(reply, 32), mload(reply))
        }
    }

    function describe() external pure returns (string memory name, Parameter[] memory parameters) {
        return ("scripted", parameters);
    }

    function check(uint64[8] calldata) external pure {}

    function requirements(uint64[8] calldata, uint256) external view returns (Requirements memory needs) {
        needs.firstCall = _firstCall;
    }
}

/// @notice An account that answers a payment with a call of its own, and keeps the error.
contract Reenterer {
    bytes public failure;
    address private _target;
    bytes private _message;

    receive() external payable {
        (bool ok, bytes memory reply) = _target.call(_message);
        if (!ok) failure = reply;
    }

    function aim(address target, bytes calldata message) external {
        (_target, _message) = (target, message);
    }
}

// Code to put in place of a contract that has broken.
bytes constant REVERTS = hex"5f5ffd";
bytes constant BURNS_GAS = hex"fe";
