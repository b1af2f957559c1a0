// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reason} from "../../contracts/Types.sol";
import {BUY_NO, BUY_YES, IMMEDIATE_OR_CANCEL} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {Note} from "../contracts/support/ChainFixture.sol";
import {StrategyTest} from "./StrategyTest.sol";

abstract contract RestingTest is StrategyTest {
    /// @notice Moves the house's quotes to around `mid`, and fills the agent's bids that this has passed.
    function moveTo(uint256 mid, bool falling) internal {
        quote(m, 0, 0, 0);
        trade(m, falling ? BUY_NO : BUY_YES, milli(mid), 100 * one, IMMEDIATE_OR_CANCEL);
        quoteAround(mid);
    }
}

contract PassiveTest is RestingTest {
    function setUp() public {
        prepare("PassiveStrategy", 6);
        quoteAround(500);
    }

    function test_restsAtTheTargetAndHoldsItsFillToSettlement() public {
        assertBids(start(), list(400));
        moveTo(390, true);
        assertEq(last(turn(true, 500), Entry.Settled).cash, 7.5e6);
    }

    function test_anUnfilledBidCostsNoWakeOfItsOwn() public {
        start();
        advanceTo(m.expiry - 1);
        assertEq(journal(address(agent)).length, 0);
        assertEq(last(turn(true, 500), Entry.Reclaimed).cash, 5e6);
    }

    function test_waitsWhileTheSideIsAlreadyThatCheap() public {
        set("side", 1);
        quoteAround(700);
        assertSkipped(start(), Reason.WouldCross);
        quoteAround(500);
        assertBids(pass(60), list(400));
    }

    function test_bidsNoMoreThanThePolicyAllows() public {
        set("target", 0.7e6);
        quoteAround(800);
        assertBids(start(), list(600));
    }
}

contract MakerTest is RestingTest {
    function setUp() public {
        prepare("MakerStrategy", 18);
        quoteAround(550);
    }

    function test_bidsForBothSidesUnderTheMid() public {
        assertBids(start(), list(530, 430));
    }

    function test_comesBackSoonToABookThatHadNoQuotesYet() public {
        quote(m, 0, 0, 0);
        assertSkipped(start(), Reason.EmptyBook);
        quoteAround(550);
        assertBids(pass(10), list(530, 430));
    }

    function test_leavesItsBidsAloneUntilTheMidMoves() public {
        start();
        quoteAround(545);
        assertEq(pass(60).length, 0);
        set("half_spread", 0.1e6);
        start();
        quoteAround(515);
        assertBids(pass(60), list(415, 385));
    }

    function test_mergesAMatchedPairAndQuotesAgain() public {
        start();
        moveTo(520, true);
        moveTo(580, false);
        Note[] memory notes = pass(60);
        assertEq(last(notes, Entry.Merged).size, 5e18);
        assertEq(last(notes, Entry.Realised).cash, 0.2e18);
        assertBids(notes, list(560, 400));
    }

    function test_atItsInventoryCapBidsOnlyForTheOtherSide() public {
        set("max_inventory", 2e6);
        start();
        moveTo(520, true);
        Note[] memory notes = pass(60);
        assertEq(up(), 2e18);
        assertBids(notes, list(460));
    }

    function test_withdrawsWhenOnlyItsOwnBidsAreLeft() public {
        assertBids(start(), list(530, 430));
        quote(m, 0, 0, 0);
        assertSkipped(pass(60), Reason.EmptyBook);
        assertEq(COLLATERAL.balanceOf(address(agent)), 1000e18);
    }

    function test_withdrawsFromAWideBookThatItsOwnBidsMakeLookTight() public {
        set("half_spread", 0.0205e6);
        assertBids(start(), list(529, 429));
        quote(m, milli(300), milli(800), 100 * one);
        assertSkipped(pass(60), Reason.WideSpread);
        assertEq(COLLATERAL.balanceOf(address(agent)), 1000e18);
    }

    function test_quotesInsideAWideBookIfAskedTo() public {
        set("withdraw_spread", 0.2e6);
        quote(m, milli(450), milli(650), 100 * one);
        assertBids(start(), list(530, 430));
    }

    function test_doesNotTakeAnothersBidForOneThatItNeverPlaced() public {
        set("max_inventory", 5e6);
        set("half_spread", 0.01e6);
        set("look_every", 15);
        start();
        moveTo(530, true);
        quote(m, milli(540), milli(560), 5 * one);
        pass(45);
        assertEq(up(), 5e18);
        assertEq(pass(45).length, 0);
    }

    function test_staysWhenOthersJoinItsPrices() public {
        start();
        quote(m, milli(530), milli(570), one);
        assertEq(pass(60).length, 0);
    }

    function test_waitsOutACooldownThatRefusedItsBids() public {
        policy.limits.cooldown = 90;
        set("half_spread", 0.1e6);
        start();
        quoteAround(500);
        assertEq(last(pass(60), Entry.Refused).code, uint8(Reason.Cooldown));
        assertBids(pass(60), list(400, 400));
    }
}

contract LadderTest is RestingTest {
    function setUp() public {
        prepare("LadderStrategy", 6);
        quoteAround(520);
    }

    function test_restsSeveralLevelsOnEachSide() public {
        assertBids(start(), list(470, 420, 430, 380));
    }

    function test_itsMostLevelsFitAnAgent() public {
        set("levels", 4);
        assertEq(count(start(), Entry.BidRested), 8);
        moveTo(460, true);
        moveTo(580, false);
        Note[] memory notes = pass(60);
        assertEq(count(notes, Entry.Merged), 1);
        assertEq(count(notes, Entry.BidRested), 8);
    }

    function test_sharesItsInventoryCapAmongItsLevels() public {
        policy.limits.perWindow = 100e6;
        set("stake", 100e6);
        Note[] memory notes = start();
        assertBids(notes, list(470, 420, 430, 380));
        assertEq(last(notes, Entry.BidRested).size, 10e6);
    }

    function test_withdrawsWhenOnlyItsOwnBidsAreLeft() public {
        set("spacing", 0.02e6);
        assertBids(start(), list(500, 480, 460, 440));
        quote(m, 0, 0, 0);
        assertSkipped(pass(60), Reason.EmptyBook);
        assertEq(COLLATERAL.balanceOf(address(agent)), 1000e6);
    }

    function test_sellsToTheBidBehindItsOwn() public {
        (policy.limits.minSalePrice, policy.limits.maxSpread) = (0.01e6, 0.2e6);
        set("look_every", 300);
        start();
        moveTo(460, true);
        quote(m, milli(300), milli(470), 100 * one);
        advanceTo(m.expiry - 115);
        assertEq(last(journal(address(agent)), Entry.Sold).cash, 0.75e6);
    }

    function test_sellsToASmallBidWhereItsOwnHasFilled() public {
        set("look_every", 300);
        start();
        moveTo(460, true);
        quote(m, milli(470), milli(490), 2.5e6);
        advanceTo(m.expiry - 115);
        assertEq(last(journal(address(agent)), Entry.Sold).cash, 1.175e6);
    }

    function test_isFlatBeforeExpiry() public {
        start();
        moveTo(460, true);
        advanceTo(m.expiry - 115);
        assertEq(last(journal(address(agent)), Entry.Sold).size, 2.5e6);
        assertEq(up() + down(), 0);
        assertEq(COLLATERAL.balanceOf(address(agent)), 1000e6 - 2.5e6 * (470 - 450) / 1000);
    }

    function test_holdsWhatThePolicyWillNotLetItSell() public {
        policy.limits.minSalePrice = 0.4e6;
        start();
        moveTo(200, true);
        advanceTo(m.expiry - 115);
        assertEq(last(journal(address(agent)), Entry.Skipped).code, uint8(Reason.PriceLimit));
        assertEq(up(), 5e6);
    }
}
