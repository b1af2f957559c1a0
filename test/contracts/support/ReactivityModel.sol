// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reactivity} from "../../../contracts/libraries/Reactivity.sol";

/// @notice The argument of the precompile's `subscribe`.
struct SubscriptionData {
    bytes32[4] topics;
    address origin;
    address caller;
    address emitter;
    address handler;
    bytes4 selector;
    uint64 priorityFee;
    uint64 maxFee;
    uint64 gasLimit;
    bool guaranteed;
    bool coalesced;
}

/// @notice What the model keeps of a subscription.
struct Sub {
    uint64 id;
    address owner;
    address emitter;
    uint64 gasLimit;
    uint64 feeCap;
    bytes32 topic;
    /// @dev Milliseconds for a timer, a block number for a tick, and zero for every occurrence.
    uint256 trigger;
}

/// @notice A thin stand-in for Somnia's reactivity precompile. It keeps the list and its rules; `ChainFixture`
/// delivers. It is for logic only: gas, eviction and delivery are tested on the devnet.
contract ReactivityModel {
    /// @notice How many subscriptions have ever been made.
    uint64 public made;
    /// @notice Whether a timer stays listed after it has fired, as on some networks.
    bool public keepsFired;
    bool private _refusesSubscribing;
    bool private _refusesRemoving;
    Sub[] private _subs;

    function subscribe(SubscriptionData calldata s) external returns (uint256) {
        require(!_refusesSubscribing && msg.sender.balance >= 32 ether);
        require(s.handler == msg.sender && s.selector == Reactivity.ON_EVENT && s.gasLimit <= 200_000_000);
        uint256 trigger = uint256(s.topics[1]);
        if (s.topics[0] == Reactivity.SCHEDULE) require(trigger > (block.timestamp + 1) * 1000);
        _subs.push(Sub(++made, msg.sender, s.emitter, s.gasLimit, s.maxFee, s.topics[0], trigger));
        return made;
    }

    function unsubscribe(uint256 id) external {
        require(!_refusesRemoving && _subs[_indexOf(id)].owner == msg.sender);
        evict(id);
    }

    function getSubscriptionInfo(uint256 id) external view returns (Sub memory) {
        return _subs[_indexOf(id)];
    }

    function list() external view returns (Sub[] memory) {
        return _subs;
    }

    function configure(bool keepsFired_, bool refusesSubscribing, bool refusesRemoving) external {
        (keepsFired, _refusesSubscribing, _refusesRemoving) = (keepsFired_, refusesSubscribing, refusesRemoving);
    }

    /// @notice Removes a subscription behind its owner's back.
    function evict(uint256 id) public {
        _subs[_indexOf(id)] = _subs[_subs.length - 1];
        _subs.pop();
    }

    /// @notice Makes sure that a timer does not fire again.
    function spend(uint256 id) external {
        if (keepsFired) _subs[_indexOf(id)].topic = 0;
        else evict(id);
    }

    /// @dev Reverts for an id that is not listed.
    function _indexOf(uint256 id) private view returns (uint256 index) {
        while (_subs[index].id != id) ++index;
    }
}
