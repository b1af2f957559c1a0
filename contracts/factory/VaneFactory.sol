// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {LibClone} from "solady/utils/LibClone.sol";

import {Policy} from "../Types.sol";
import {IVaneAgent} from "../interfaces/IVaneAgent.sol";
import {IVaneFactory} from "../interfaces/IVaneFactory.sol";

/// @dev The part of a hub that its factory uses.
interface IHubSetup {
    function initialize() external;
    // forge-lint: disable-next-line(mixed-case-function)
    function IMPLEMENTATION() external view returns (address);
}

/// @title VaneFactory
/// @notice Makes one agent for each owner and name, so that collateral is never pooled, and lists them.
/// It also makes hubs. Its address is enough to find the rest of a deployment, and nobody has any power over it.
contract VaneFactory is IVaneFactory {
    struct Named {
        address agent;
        bytes32 name;
    }

    /// @notice The code that agents are clones of.
    address public immutable IMPLEMENTATION;
    /// @notice The code that hubs are clones of.
    address public immutable HUB_IMPLEMENTATION;
    /// @notice The shared hub, which agents start on.
    address public immutable HUB;
    address public immutable LENS;
    /// @notice The Deployer that made the factory. Anyone can publish a strategy through it.
    address public immutable DEPLOYER = msg.sender;

    /// @inheritdoc IVaneFactory
    mapping(address hub => bool) public isHub;
    address[] private _strategies;
    mapping(address owner => Named[]) private _agents;

    event AgentCreated(address indexed owner, address indexed agent, bytes32 name);
    event HubCreated(address indexed hub);

    error NameTaken(bytes32 name, address agent);
    error EmptyName();

    /// @param strategies_ Deployed strategies for clients to offer by name. A policy may name any other.
    constructor(address hubImplementation, address lens, address[] memory strategies_) {
        IMPLEMENTATION = IHubSetup(hubImplementation).IMPLEMENTATION();
        (HUB_IMPLEMENTATION, LENS) = (hubImplementation, lens);
        HUB = _createHub(hubImplementation, 0);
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

    /// @notice Makes another hub, which starts with no float. The caller gains no power over it.
    /// @param name Tells the caller's hubs apart.
    function createHub(bytes32 name) external returns (address) {
        return _createHub(HUB_IMPLEMENTATION, _salt(msg.sender, name));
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

    function _createHub(address implementation, bytes32 salt) private returns (address hub) {
        hub = LibClone.cloneDeterministic(implementation, "", salt);
        isHub[hub] = true;
        emit HubCreated(hub);
        IHubSetup(hub).initialize();
    }

    function _salt(address owner, bytes32 name) private pure returns (bytes32) {
        // forge-lint: disable-next-line(asm-keccak256)
        return keccak256(abi.encode(owner, name));
    }
}
