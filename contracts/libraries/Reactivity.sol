// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @notice Somnia's reactivity precompile, called so that no refusal can revert or drain the caller.
/// @dev The precompile has no code, and burns all the gas that it is given when it refuses. So each call takes
/// `callGas`, the most that it may be given.
library Reactivity {
    /// @notice The log to subscribe to, and what to pay for each wake. A `topic1` of zero matches every value.
    struct Terms {
        address emitter;
        bytes32 topic0;
        uint256 topic1;
        uint256 gasLimit;
        uint256 feeCap;
    }

    address internal constant PRECOMPILE = address(0x0100);
    /// @dev What a subscriber must hold each time it subscribes.
    uint256 internal constant MIN_BALANCE = 32 ether;

    bytes32 internal constant BLOCK_TICK = keccak256("BlockTick(uint64)");
    bytes32 internal constant EPOCH_TICK = keccak256("EpochTick(uint64,uint64)");
    bytes32 internal constant SCHEDULE = keccak256("Schedule(uint256)");
    bytes4 internal constant ON_EVENT = bytes4(keccak256("onEvent(address,bytes32[],bytes)"));

    /// @dev The priority fee. Wakes without one can be put off for ever.
    uint256 internal constant TIP = 1 gwei;

    bytes4 private constant SUBSCRIBE = 0xc5fca91e;
    bytes4 private constant UNSUBSCRIBE = bytes4(keccak256("unsubscribe(uint256)"));
    bytes4 private constant GET_INFO = bytes4(keccak256("getSubscriptionInfo(uint256)"));

    /// @dev Too little gas must not pass for a refusal, or a gas estimate would settle on it.
    error TooLittleGas();

    /// @notice Subscribes the caller, as both owner and handler.
    /// @return id Zero if the chain refused, or has no such precompile.
    function subscribe(Terms memory terms, uint256 callGas) internal returns (uint64 id) {
        if (address(this).balance < MIN_BALANCE) return 0;
        // The four topics, origin, caller, emitter, handler, selector, tip, fee cap, gas limit and two reserved flags.
        uint256[14] memory data;
        (data[0], data[1], data[6]) = (uint256(terms.topic0), terms.topic1, uint160(terms.emitter));
        (data[7], data[8]) = (uint160(address(this)), uint256(bytes32(ON_EVENT)));
        (data[9], data[10], data[11]) = (TIP, terms.feeCap, terms.gasLimit);
        _requireGas(callGas);
        assembly ("memory-safe") {
            let message := mload(0x40)
            mstore(message, SUBSCRIBE)
            mcopy(add(message, 4), data, 448)
            let ok := call(callGas, 0x0100, 0, message, 452, 0, 32)
            if and(ok, eq(returndatasize(), 32)) { id := mload(0) }
        }
    }

    /// @return removed False if the chain refused, as it does for an id that it has already removed.
    function unsubscribe(uint256 id, uint256 callGas) internal returns (bool removed) {
        (removed,) = _call(UNSUBSCRIBE, id, callGas);
    }

    /// @notice Whether the chain says that it has a subscription. False may also mean that the look-up failed.
    function isListed(uint256 id, uint256 callGas) internal returns (bool) {
        (bool ok, uint256 replySize) = _call(GET_INFO, id, callGas);
        return ok && replySize != 0;
    }

    /// @notice Whether this call is a wake from one of the contract's own subscriptions.
    /// @dev Anyone can name any contract as a handler, but the origin of a wake is its subscription's owner.
    function isOwnWake() internal view returns (bool) {
        return msg.sender == PRECOMPILE && tx.origin == address(this);
    }

    /// @notice The answer that a handler gives to ERC-165's `supportsInterface`.
    function isHandlerInterface(bytes4 id) internal pure returns (bool) {
        return id == 0x01ffc9a7 || id == ON_EVENT;
    }

    function _call(bytes4 selector, uint256 id, uint256 callGas) private returns (bool ok, uint256 replySize) {
        _requireGas(callGas);
        assembly ("memory-safe") {
            mstore(0, selector)
            mstore(4, id)
            ok := call(callGas, 0x0100, 0, 0, 36, 0, 0)
            replySize := returndatasize()
        }
    }

    function _requireGas(uint256 callGas) private view {
        if (gasleft() < callGas + callGas / 8) revert TooLittleGas();
    }
}
