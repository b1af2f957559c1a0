// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @notice Where the model lives. Contracts that DreamDEX has keep their real addresses.
library Deployment {
    address internal constant MODULE = 0x3ecC694Cef705358864a646142ac17A90E29e388;
    address internal constant SETTLEMENT = 0xbF4a49e0Dfd092e5FBE8E5761064C49533e6Ed23;
    address internal constant OUTCOME_TOKEN = 0xB52c5934113Af5c0Bb20eb3C72290C8215f755b9;
    address internal constant FEE_RECIPIENT = 0xf685C1245b59800a9940131DC1952F39736DdC2a;

    /// @dev The account that plays the venue's creator, oracle and feed. Nobody holds its key.
    address internal constant OPERATOR = address(0xDD0001);
    address internal constant SWITCHBOARD = address(0xDD0002);
    address internal constant POOL_LOGIC = address(0xDD0003);
    address internal constant MARKET_LOGIC = address(0xDD0004);
}

/// @notice Keeps the model's controls, which the real venue does not expose, from traders.
abstract contract Restricted {
    error Unauthorized();

    modifier only(address caller) {
        _requireCaller(caller);
        _;
    }

    function _requireCaller(address caller) private view {
        if (msg.sender != caller) revert Unauthorized();
    }
}
