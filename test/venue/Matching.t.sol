// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Collateral} from "../../sdk/devnet/contracts/Collateral.sol";
import {Deployment} from "../../sdk/devnet/contracts/Deployment.sol";
import {PoolLedger} from "../../sdk/devnet/contracts/PoolLedger.sol";
import {PoolMatching} from "../../sdk/devnet/contracts/PoolMatching.sol";
import {Switch} from "../../sdk/devnet/contracts/Switchboard.sol";
import {
    BUY_NO,
    BUY_YES,
    BookLevel,
    FILL_OR_KILL,
    IMMEDIATE_OR_CANCEL,
    LIMIT,
    Listing,
    POST_ONLY,
    SELL_NO,
    SELL_YES
} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {VenueTest} from "./VenueTest.sol";

contract MatchingTest is VenueTest {
    function test_buyPaysTheRestingPriceAndGetsTheRestBack() public {
        quote(m, 0, milli(315), 200 * one);
        place(BUY_YES, 435, 10, IMMEDIATE_OR_CANCEL);
        assertSpent(3150);
        assertHolds(10, 0);
    }

    function test_buyingNoIsPricedInYesTermsAndMintsAPair() public {
        quote(m, milli(287), 0, 200 * one);
        place(BUY_NO, 282, 1, IMMEDIATE_OR_CANCEL);
        assertSpent(713);
        assertHolds(0, 1);
        assertEq(m.pool.setBacking(), one);
    }

    function test_buyingNoFromASellerSwapsTokens() public {
        trade(m, SELL_NO, milli(600), 2 * one, LIMIT);
        place(BUY_NO, 550, 2, FILL_OR_KILL);
        assertSpent(800);
        assertHolds(0, 2);
        assertEq(m.pool.setBacking(), 2 * one);
    }

    function test_twoSellersBurnAPair() public {
        m.pool.mintSet(address(this), address(this), one);
        trade(m, SELL_NO, milli(600), one, LIMIT);
        place(SELL_YES, 550, 1, IMMEDIATE_OR_CANCEL);
        assertSpent(400);
        assertHolds(0, 1);
        assertEq(m.pool.setBacking(), one);
        assertEq(COLLATERAL.balanceOf(address(m.pool)), one);
    }

    function test_bestPriceFillsFirstThenTheOldest() public {
        uint128 worse = place(BUY_YES, 400, 1, LIMIT);
        place(BUY_YES, 410, 1, LIMIT);
        uint128 younger = place(BUY_YES, 410, 2, POST_ONLY);
        BookLevel[] memory bids = m.pool.getBookLevels(true, 5);
        assertEq(abi.encode(bids[0], bids[1], bids.length), abi.encode(milli(410), 3 * one, milli(400), one, 2));

        trade(m, SELL_YES, milli(400), 2 * one, IMMEDIATE_OR_CANCEL);
        assertEq(m.pool.getOrder(younger).quantityRemaining, one);
        assertEq(m.pool.getOrder(worse).quantityRemaining, one);
        assertEq(m.pool.getOwnOpenOrders().length, 2);
    }

    function test_partlyFilledImmediateOrderSucceedsAndRestsNothing() public {
        quote(m, 0, milli(500), one);
        place(BUY_YES, 600, 3, IMMEDIATE_OR_CANCEL);
        assertSpent(500);
        assertTrue(m.pool.booksEmpty());
    }

    function test_eachRefusalHasItsOwnError() public {
        quote(m, 0, milli(500), one);
        vm.expectRevert(PoolMatching.ImmediateOrCancelNoFill.selector);
        place(BUY_YES, 499, 1, IMMEDIATE_OR_CANCEL);
        vm.expectRevert(PoolMatching.FillOrKillNotFillable.selector);
        place(BUY_YES, 500, 2, FILL_OR_KILL);
        vm.expectRevert(PoolMatching.PostOnlyWouldCross.selector);
        place(BUY_YES, 500, 1, POST_ONLY);
        vm.expectRevert(PoolMatching.PriceOutOfBounds.selector);
        place(BUY_YES, 1000, 1, LIMIT);
        vm.expectRevert(abi.encodeWithSelector(PoolMatching.QuantityBelowMinimum.selector, 0, milli(1)));
        place(BUY_YES, 500, 0, LIMIT);
        vm.expectRevert(PoolMatching.OrderAlreadyExpired.selector);
        placeUntil(BUY_YES, 400, 1, LIMIT, block.timestamp);
        vm.expectRevert(PoolMatching.OrderExpiryBeyondMarket.selector);
        placeUntil(BUY_YES, 400, 1, LIMIT, m.expiry + 1);
    }

    function test_anOffTickPriceIsReportedBeforeAClosedMarket() public {
        vm.warp(m.expiry);
        vm.expectRevert(abi.encodeWithSelector(PoolMatching.InvalidPrice.selector, milli(620) - 4, milli(1)));
        m.pool.placeBinaryOrder(BUY_YES, milli(620) - 4, one, 0, LIMIT, 0, address(0), 0, 0);
        vm.expectRevert(PoolLedger.TradingNotActive.selector);
        place(BUY_YES, 620, 1, LIMIT);
    }

    function test_anUnapprovedPoolGivesTheTokensError() public {
        COLLATERAL.approve(address(m.pool), 0);
        vm.expectRevert(abi.encodeWithSelector(Collateral.ERC20InsufficientAllowance.selector, m.pool, 0, milli(620)));
        place(BUY_YES, 620, 1, IMMEDIATE_OR_CANCEL);
    }

    function test_selfMatchRevertsOrRemovesTheRestingOrder() public {
        place(BUY_YES, 500, 1, LIMIT);
        vm.expectRevert(PoolMatching.SelfMatchCancelTaker.selector);
        place(BUY_NO, 400, 1, LIMIT);
        m.pool.placeBinaryOrder(BUY_NO, milli(400), one, m.expiry * 1e9, LIMIT, 1, address(0), 0, 0);
        assertSpent(600);
        assertEq(m.pool.getBookLevels(true, 1).length, 0);
    }

    function test_feesGoToTheRecipient() public {
        Listing memory terms = listing("ETH", 300, 2496.335e18);
        (terms.rules.makerFee, terms.rules.takerFee) = (1e5, 2e5);
        enter(createMarket(terms));
        quote(m, 0, milli(500), 100 * one);
        place(BUY_YES, 600, 100, IMMEDIATE_OR_CANCEL);
        assertSpent(51_000);
        assertEq(COLLATERAL.balanceOf(Deployment.FEE_RECIPIENT), milli(1500));
    }

    function test_offTheUsualGridABuyerPaysTheRounding() public {
        Listing memory terms = listing("ETH", 300, 2496.335e18);
        (terms.rules.lotSize, terms.rules.minQuantity) = (1, 1);
        enter(createMarket(terms));
        quote(m, 0, milli(500), one);
        m.pool.placeBinaryOrder(BUY_YES, milli(500), 3, m.expiry * 1e9, LIMIT, 0, address(0), 0, 0);
        assertEq(1000 * one - COLLATERAL.balanceOf(address(this)), 2);
        flip(Switch.FillsRoundDown);
        m.pool.placeBinaryOrder(BUY_YES, milli(500), 3, m.expiry * 1e9, LIMIT, 0, address(0), 0, 0);
        assertEq(1000 * one - COLLATERAL.balanceOf(address(this)), 3);
    }

    function testFuzz_thePoolHoldsExactlyItsBackingAndEscrow(uint256 seed) public {
        m.pool.mintSet(address(this), address(this), 100 * one);
        uint128[] memory mine = new uint128[](6);
        uint128[] memory theirs = new uint128[](6);
        for (uint256 i; i < 6; ++i) {
            bytes32 dice = keccak256(abi.encode(seed, i));
            (uint8 kind, uint256 price) = (uint8(dice[0]) % 4, milli(495 + uint256(uint8(dice[1]) % 10)));
            (, mine[i]) = m.pool.placeBinaryOrder(kind, price, 3 * one, m.expiry * 1e9, LIMIT, 1, address(0), 0, 0);
            theirs[i] = trade(m, uint8(dice[2]) % 4, milli(500), (1 + uint8(dice[3]) % 5) * one, LIMIT);
        }
        m.pool.cancelOrders(mine);
        vm.prank(COUNTERPARTY);
        m.pool.cancelOrders(theirs);

        assertTrue(m.pool.booksEmpty());
        uint256 backing = m.pool.setBacking();
        assertEq(COLLATERAL.balanceOf(address(m.pool)), backing);
        assertEq(OUTCOMES.balanceOf(address(this), m.yesId) + OUTCOMES.balanceOf(COUNTERPARTY, m.yesId), backing);
        assertEq(OUTCOMES.balanceOf(address(this), m.noId) + OUTCOMES.balanceOf(COUNTERPARTY, m.noId), backing);
    }
}

contract MatchingAt18DecimalsTest is MatchingTest {
    function collateralDecimals() internal pure override returns (uint8) {
        return 18;
    }
}
