// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {BinaryPool} from "../../sdk/devnet/contracts/BinaryPool.sol";
import {TestMarket, VenueFixture} from "./VenueFixture.sol";

/// @notice A five-minute BTC market, with the test contract as a funded trader in it.
abstract contract VenueTest is VenueFixture {
    uint256 internal constant LINE = 84_080.8475e18;

    TestMarket internal m;
    uint256 private _funded;

    function setUp() public virtual {
        deployVenue(collateralDecimals());
        _funded = 1000 * one;
        mintCollateral(address(this), _funded);
        OUTCOMES.setOperator(address(MODULE), true);
        enter(createMarket("BTC", 300, LINE));
    }

    function enter(TestMarket memory market) internal {
        m = market;
        COLLATERAL.approve(address(m.pool), type(uint256).max);
        OUTCOMES.setOperator(address(m.pool), true);
    }

    /// @notice Orders whole contracts at a YES price in thousandths, for a minute.
    function place(uint8 kind, uint256 price, uint256 contracts, uint8 orderType) internal returns (uint128 id) {
        (, id) = placeUntil(kind, price, contracts, orderType, block.timestamp + 60);
    }

    function placeUntil(uint8 kind, uint256 price, uint256 contracts, uint8 orderType, uint256 expiry)
        internal
        returns (bool, uint128)
    {
        (price, contracts) = (milli(price), contracts * one);
        BinaryPool pool = m.pool;
        // forge-lint: disable-next-line(unsafe-typecast)
        return pool.placeBinaryOrder(kind, price, contracts, uint64(expiry * 1e9), orderType, 0, address(0), 0, 0);
    }

    /// @notice Checks how far the trader's wallet is below its funding, in thousandths.
    function assertSpent(uint256 thousandths) internal {
        assertEq(COLLATERAL.balanceOf(address(this)) + milli(thousandths), _funded, "wallet");
    }

    function assertHolds(uint256 yes, uint256 no) internal {
        assertEq(OUTCOMES.balanceOf(address(this), m.yesId), yes * one, "YES");
        assertEq(OUTCOMES.balanceOf(address(this), m.noId), no * one, "NO");
    }

    function listOf(uint128 id) internal pure returns (uint128[] memory ids) {
        ids = new uint128[](1);
        ids[0] = id;
    }

    function collateralDecimals() internal pure virtual returns (uint8) {
        return 6;
    }
}
