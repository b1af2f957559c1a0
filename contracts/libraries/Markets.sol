// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Series} from "../Types.sol";
import {IMarketsModule, IPool} from "../interfaces/IVenue.sol";

/// @notice The module's record of a market, word for word. An unused id gives all zeros.
struct Record {
    uint256 questionId;
    uint256 outcomeSlots;
    uint256 voidPolicy;
    address collateral;
    uint256 operatorId;
    bytes32 venueId;
    address adapter;
    address creator;
    address market;
    address pool;
    uint256 upId;
    uint256 downId;
    uint256 start;
    uint256 expiry;
}

/// @notice The start of what a pool says of itself, word for word. Fees are in thousandths of a basis point.
struct PoolParams {
    address collateral;
    address market;
    address outcomes;
    uint256 upId;
    uint256 downId;
    uint256 one;
    uint256 backing;
    address feeRecipient;
    uint256 makerFee;
    uint256 takerFee;
    uint256 builderFeeCap;
    uint256 settlementFee;
}

/// @notice Reads markets and tells which series they belong to.
library Markets {
    /// @notice Reads into `record`, so that a search through many ids allocates nothing.
    function read(Record memory record, address module, uint256 marketId) internal view {
        bytes4 selector = IMarketsModule.markets.selector;
        assembly ("memory-safe") {
            mstore(0, selector)
            mstore(4, marketId)
            let ok := staticcall(gas(), module, 0, 36, record, 448)
            if or(iszero(ok), lt(returndatasize(), 448)) { revert(0, 0) }
        }
    }

    /// @notice Reads straight into the result, which the compiler's decoder would copy and check word by word.
    function paramsOf(address pool) internal view returns (PoolParams memory params) {
        bytes4 selector = IPool.getBinaryPoolParams.selector;
        assembly ("memory-safe") {
            mstore(0, selector)
            let ok := staticcall(gas(), pool, 0, 4, params, 384)
            if or(iszero(ok), lt(returndatasize(), 384)) { revert(0, 0) }
        }
    }

    /// @notice Whether all that the record shows agrees with the series. It does not show the asset.
    /// @dev Markets open up to a few seconds late. A quarter of the window cannot reach a shorter series.
    function fits(Record memory record, Series memory series, address collateral) internal pure returns (bool) {
        uint256 window = series.window;
        if (record.venueId != series.venueId || record.start >= record.expiry) return false;
        unchecked {
            uint256 length = record.expiry - record.start;
            return length <= window && length >= window - window / 4 && record.expiry % window == 0
                && record.collateral == collateral && record.downId == record.upId + 1
                && (series.creator == address(0) || series.creator == record.creator);
        }
    }

    /// @notice Whether the market's question is "will `asset` be at or above `line`".
    function asks(Record memory record, bytes8 asset, uint256 line) internal view returns (bool) {
        string memory name = pair(asset);
        return record.questionId == hashQuestion(record, name, line, true)
            || record.questionId == hashQuestion(record, name, line, false);
    }

    /// @notice The hash of `abi.encode(chainid, adapter, name, line, expiry)`, or without the first two if not `long`.
    /// The venue has used both forms.
    /// @param name At most 32 bytes, as `pair` gives.
    function hashQuestion(Record memory record, string memory name, uint256 line, bool long)
        internal
        view
        returns (uint256 hash)
    {
        (address adapter, uint256 expiry) = (record.adapter, record.expiry);
        assembly ("memory-safe") {
            let data := mload(0x40)
            let prefix := mul(64, iszero(iszero(long)))
            mstore(data, chainid())
            mstore(add(data, 32), adapter)
            mstore(add(data, 64), add(96, prefix))
            mstore(add(data, 96), line)
            mstore(add(data, 128), expiry)
            mcopy(add(data, 160), name, 64)
            hash := keccak256(sub(add(data, 64), prefix), add(160, prefix))
        }
    }

    /// @notice The name that the oracle and the price feed give an asset, such as "BTC/USDC".
    function pair(bytes8 asset) internal pure returns (string memory name) {
        assembly ("memory-safe") {
            let length := 0
            for {} and(lt(length, 8), gt(byte(length, asset), 0)) {} { length := add(length, 1) }
            name := mload(0x40)
            mstore(0x40, add(name, 64))
            mstore(name, add(length, 5))
            mstore(add(name, 32), or(and(asset, not(shr(mul(length, 8), not(0)))), shr(mul(length, 8), "/USDC")))
        }
    }
}
