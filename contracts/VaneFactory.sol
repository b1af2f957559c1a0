// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {LibClone} from "solady/utils/LibClone.sol";

import {Launched} from "./Launched.sol";
import {Policy} from "./Types.sol";
import {IVaneAgent} from "./interfaces/IVaneAgent.sol";

/// @title VaneFactory
/// @notice Makes one agent for each owner and name, so that collateral is never pooled, and lists them.
/// Its address is enough to find the rest of a deployment.
contract VaneFactory is Launched {
    struct Named {
        address agent;
        bytes32 name;
    }

    address public immutable IMPLEMENTATION;
    /// @notice The hub that agents start on.
    address public immutable HUB;
    address public immutable LENS;

    address[] private _strategies;
    mapping(address owner => Named[]) private _agents;

    event AgentCreated(address indexed owner, address indexed agent, bytes32 name);

    error NameTaken(bytes32 name, address agent);
    error EmptyName();

    /// @param strategies_ Deployed strategies for clients to offer by name. A policy may name any other.
    constructor(address implementation, address hub, address lens, address[] memory strategies_) {
        (IMPLEMENTATION, HUB, LENS) = (implementation, hub, lens);
        _strategies = strategies_;
    }

    /// @notice Makes an agent that the caller owns.
    function create(bytes32 name, Policy calldata policy) external returns (address agent) {
        if (name == 0) revert EmptyName();
        agent = addressOf(msg.sender, name);
        if (agent.code.length != 0) revert NameTaken(name, agent);
        LibClone.cloneDeterministic(IMPLEMENTATION, "", _salt(msg.sender, name));
        _agents[msg.sender].push(Named(agent, name));
        emit AgentCreated(msg.sender, agent, name);
        IVaneAgent(agent).initialize(msg.sender, HUB, policy);
    }

    function agentsOf(address owner) external view returns (Named[] memory) {
        return _agents[owner];
    }

    function strategies() external view returns (address[] memory) {
        return _strategies;
    }

    /// @notice Where an owner's agent of that name is, or would be.
    function addressOf(address owner, bytes32 name) public view returns (address) {
        return LibClone.predictDeterministicAddress(IMPLEMENTATION, "", _salt(owner, name), address(this));
    }

    function _salt(address owner, bytes32 name) private pure returns (bytes32) {
        // forge-lint: disable-next-line(asm-keccak256)
        return keccak256(abi.encode(owner, name));
    }
}
