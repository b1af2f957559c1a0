// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {LibString} from "solady/utils/LibString.sol";
import {Deployment, Restricted} from "./Deployment.sol";

/// @notice Somnia's price feed for the pairs that the venue lists. An unknown pair reads as zeros.
/// @dev The mark price equals the spot, and the source's time the feed's.
contract PriceFeed is Restricted {
    struct Tick {
        uint192 price;
        uint64 updatedAtMs;
    }

    mapping(string symbol => Tick) private _ticks;

    function publish(string calldata symbol, uint192 price, uint64 updatedAtMs) external only(Deployment.OPERATOR) {
        _ticks[symbol] = Tick(price, updatedAtMs);
    }

    function latestMark(string calldata symbol) external view returns (uint256 markPrice, uint256 updatedAtMs) {
        return latest(symbol);
    }

    function latestWithSource(string calldata symbol)
        external
        view
        returns (uint256 price, uint256 updatedAtMs, uint256 sourceUpdatedAtMs)
    {
        (price, updatedAtMs) = latest(symbol);
        sourceUpdatedAtMs = updatedAtMs;
    }

    function latestByIndex(uint256 index) external view returns (uint256 price, uint256 updatedAtMs) {
        string[] memory tracked = symbols();
        if (index < tracked.length) return latest(tracked[index]);
    }

    function isTracked(string calldata symbol) external pure returns (bool) {
        string[] memory tracked = symbols();
        return LibString.eq(symbol, tracked[0]) || LibString.eq(symbol, tracked[1]);
    }

    function decimals() external pure returns (uint8) {
        return 18;
    }

    function latest(string memory symbol) public view returns (uint256 price, uint256 updatedAtMs) {
        Tick storage tick = _ticks[symbol];
        return (tick.price, tick.updatedAtMs);
    }

    function symbols() public pure returns (string[] memory tracked) {
        tracked = new string[](2);
        (tracked[0], tracked[1]) = ("BTC/USDC", "ETH/USDC");
    }
}
