// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @notice Somnia's reactivity precompile, called so that no refusal can revert or drain the caller.
/// @dev The precompile has no code, and burns all the gas that it is given when it refuses.
library Reactivity {
    struct Subscription {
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

    address internal constant PRECOMPILE = address(0x0100);
    /// @dev What a subscriber must hold each time it subscribes.
    uint256 internal constant FLOOR = 32 ether;

    bytes32 internal constant BLOCK_TICK = keccak256("BlockTick(uint64)");
    bytes32 internal constant EPOCH_TICK = keccak256("EpochTick(uint64,uint64)");
    bytes32 internal constant SCHEDULE = keccak256("Schedule(uint256)");
    bytes4 internal constant ON_EVENT = bytes4(keccak256("onEvent(address,bytes32[],bytes)"));

    /// @dev Wakes without a tip can be put off for ever.
    uint64 internal constant TIP = 1 gwei;
    /// @dev Sixteen times the usual price. Above it, waiting costs an owner less than being served.
    uint64 internal constant MAX_FEE = 100 gwei;

    bytes4 private constant SUBSCRIBE = 0xc5fca91e;
    uint256 private constant CALL_GAS = 250_000;

    /// @dev Too little gas must not pass for a refusal, or an estimate would settle on it.
    error TooLittleGas();

    /// @notice Subscribes the caller, as owner and handler, to one log.
    /// @return id Zero if the chain refused, or has no such precompile.
    function subscribe(address emitter, bytes32 topic0, uint256 topic1, uint64 gasLimit) internal returns (uint256 id) {
        if (address(this).balance < FLOOR) return 0;
        Subscription memory s;
        (s.topics[0], s.topics[1], s.emitter) = (topic0, bytes32(topic1), emitter);
        (s.handler, s.selector) = (address(this), ON_EVENT);
        (s.priorityFee, s.maxFee, s.gasLimit) = (TIP, MAX_FEE, gasLimit);
        (bool ok, bytes memory reply) = _call(abi.encodeWithSelector(SUBSCRIBE, s));
        if (ok && reply.length == 32) id = abi.decode(reply, (uint256));
    }

    /// @return removed False if the chain refused, as it does for an id that it has already removed.
    function unsubscribe(uint256 id) internal returns (bool removed) {
        (removed,) = _call(abi.encodeWithSignature("unsubscribe(uint256)", id));
    }

    function isListed(uint256 id) internal returns (bool) {
        (bool ok, bytes memory reply) = _call(abi.encodeWithSignature("getSubscriptionInfo(uint256)", id));
        return ok && reply.length != 0;
    }

    function _call(bytes memory data) private returns (bool, bytes memory) {
        if (gasleft() < CALL_GAS + CALL_GAS / 8) revert TooLittleGas();
        return PRECOMPILE.call{gas: CALL_GAS}(data);
    }
}
