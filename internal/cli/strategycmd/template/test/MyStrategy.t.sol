// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reason, Side} from "vane/Types.sol";
import {Plan, Situation} from "vane/interfaces/IStrategy.sol";
import {IPool} from "vane/interfaces/IVenue.sol";

import {MyStrategy} from "../src/MyStrategy.sol";

/// @notice An order book with one bid and one offer for Up, of 100 contracts each. A price of zero is an empty side.
contract OrderBook {
    uint256 private immutable BID;
    uint256 private immutable OFFER;

    constructor(uint256 bid, uint256 offer) {
        (BID, OFFER) = (bid, offer);
    }

    function getBookLevels(bool isBid, uint64) external view returns (IPool.Level[] memory levels) {
        uint256 price = isBid ? BID : OFFER;
        levels = new IPool.Level[](price == 0 ? 0 : 1);
        if (price != 0) levels[0] = IPool.Level(price, 100e6);
    }
}

contract MyStrategyTest {
    MyStrategy private strategy = new MyStrategy();

    function test_spendsTheStakeOnTheCheaperSide() public {
        Plan memory plan = strategy.decide(situation(0.6e6, 0.62e6));
        require(plan.actions.length == 1 && plan.actions[0].side == Side.Down, "it did not buy Down");
        require(plan.actions[0].price == 0.4e6 && plan.actions[0].quantity == 12.5e6, "it did not spend 5 at 0.40");
    }

    function test_saysWhyItDoesNotTrade() public {
        require(strategy.decide(situation(0.48e6, 0.52e6)).skips[0].reason == Reason.NoEdge, "neither side is cheap");
        require(strategy.decide(situation(0, 0)).skips[0].reason == Reason.EmptyBook, "nobody quotes");
    }

    /// @dev The first call of a 5-minute window, with 6 decimals of collateral, a stake of 5 and the default limits.
    function situation(uint256 bid, uint256 offer) private returns (Situation memory s) {
        s.pool = address(new OrderBook(bid, offer));
        (s.window, s.expiry, s.one, s.tick) = (5 minutes, block.timestamp + 285, 1e6, 0.001e6);
        (s.maxPrice, s.minSalePrice, s.maxSpread) = (0.6e6, 0.01e6, 0.06e6);
        (s.params[0], s.params[1]) = (5e6, 0.5e6);
    }
}
