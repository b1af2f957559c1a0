// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reason} from "../../contracts/Types.sol";
import {IStrategy} from "../../contracts/interfaces/IStrategy.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {StrategyTest} from "./StrategyTest.sol";

contract FixedTest is StrategyTest {
    function setUp() public {
        prepare("FixedStrategy", 6);
        quoteAround(490);
    }

    function test_spendsTheSameStakeAfterAWin() public {
        policy.limits.perWindow = 100e6;
        start();
        assertEq(last(turn(true, 490), Entry.Bought).cash, 5e6);
    }

    function test_rollsAPayoutUpToTheWindowLimitAndStartsAgainAfterALoss() public {
        set("roll", 1);
        policy.limits.perWindow = 15e6;
        start();
        assertEq(last(turn(true, 490), Entry.Bought).cash, 10e6);
        assertEq(last(turn(true, 490), Entry.Bought).cash, 15e6);
        assertEq(last(turn(false, 490), Entry.Bought).cash, 5e6);
    }

    function test_asksForRoomOnlyWhenItRolls() public {
        assertEq(IStrategy(policy.strategy).requirements(policy.params, 5 minutes).perWindow, 0);
        set("roll", 1);
        assertEq(IStrategy(policy.strategy).requirements(policy.params, 5 minutes).perWindow, 20e6);
    }

    function test_doesNotRollAPayoutPastASkippedWindow() public {
        set("roll", 1);
        policy.limits.perWindow = 15e6;
        start();
        assertSkipped(turn(true, 800), Reason.PriceLimit);
        assertEq(last(turn(true, 490), Entry.Bought).cash, 5e6);
    }

    /// forge-config: default.fuzz.runs = 16
    function testFuzz_followsOrFadesTheLastWinner(bool follow, bool upWins) public {
        set("side", follow ? 2 : 3);
        start();
        turn(upWins, 490);
        assertEq(up() != 0, follow == upWins);
        assertEq(down() != 0, follow != upWins);
    }

    function test_retriesAtAnEmptyBook() public {
        quote(m, 0, 0, 0);
        assertSkipped(start(), Reason.EmptyBook);
        quoteAround(490);
        pass(10);
        assertEq(up(), 10e6);
    }

    function test_restsAtItsHighestPriceIfAskedTo() public {
        set("if_unfilled", 1);
        quoteAround(800);
        assertBids(start(), list(600));
    }

    function test_restsInAnEmptyBookOnlyAfterItsRetries() public {
        set("if_unfilled", 1);
        set("retries", 1);
        quote(m, 0, 0, 0);
        assertSkipped(start(), Reason.EmptyBook);
        assertBids(pass(10), list(600));
    }
}

contract OracleTest is StrategyTest {
    function setUp() public {
        prepare("OracleStrategy", 18);
        quoteAround(490);
    }

    /// @dev With 280 s left and a volatility of 0.5, one deviation is 0.149% and this lead is worth 0.60.
    function lead(bool ofUp) private {
        setFeed("BTC", LINE * (ofUp ? 1_000_378 : 999_622) / 1e6);
    }

    /// forge-config: default.fuzz.runs = 16
    function testFuzz_buysTheSideThatIsOfferedUnderItsFairPrice(bool ofUp) public {
        lead(ofUp);
        assertAlmostEq(last(start(), Entry.Bought).cash, 5e18, 1e15);
        assertEq(up() != 0, ofUp);
        assertEq(down() != 0, !ofUp);
    }

    function test_takesAnEdgeOnlyIfItIsLargeEnough() public {
        lead(true);
        quoteAround(563);
        assertSkipped(start(), Reason.NoEdge);
        quoteAround(557);
        start();
        assertGt(up(), 0);
    }

    function test_distrustsABookThatIsFarOff() public {
        lead(true);
        quoteAround(300);
        assertSkipped(start(), Reason.NoEdge);
    }

    function test_keepsToThePriceLimit() public {
        setFeed("BTC", LINE * 1_001_000 / 1e6);
        quoteAround(650);
        assertSkipped(start(), Reason.PriceLimit);
    }

    function test_doesNotTradeOnAStalePriceButRetries() public {
        lead(true);
        advance(16);
        assertSkipped(start(), Reason.StalePrice);
        advance(50);
        lead(true);
        assertEq(count(pass(10), Entry.Bought), 1);
    }

    function test_doesNotTradeOnAZeroPrice() public {
        setFeed("BTC", 0);
        assertSkipped(start(), Reason.StalePrice);
    }

    function test_buysOnceInAWindow() public {
        policy.limits.perWindow = 50e18;
        lead(true);
        start();
        advance(55);
        lead(true);
        assertEq(pass(200).length, 0);
    }

    /// @dev A price that has hardly moved in a minute makes the same lead worth far more.
    /// forge-config: default.fuzz.runs = 16
    function testFuzz_learnsVolatilityUnlessToldNotTo(bool learns) public {
        set("samples", learns ? 2 : 0);
        lead(true);
        quoteAround(590);
        assertSkipped(start(), Reason.NoEdge);
        advance(55);
        lead(true);
        pass(10);
        assertEq(up() != 0, learns);
    }

    function test_refusesAnEdgeThatCouldNeverBeTaken() public {
        set("edge", 0.2e6);
        vm.expectRevert(abi.encodeWithSelector(IStrategy.BadParameter.selector, "max_edge", 0.15e6));
        IStrategy(policy.strategy).check(policy.params);
    }
}
