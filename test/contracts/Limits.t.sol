// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Op, OrderType, Policy, Reason, Side} from "../../contracts/Types.sol";
import {Listing} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {TestMarket} from "../venue/VenueFixture.sol";
import {AgentTest} from "./support/AgentTest.sol";

/// @notice Each limit of the policy, at its edge.
contract LimitsTest is AgentTest {
    function test_window_countsFillsEscrowAndSetsOfEveryCaller() public atBothDecimals {
        buy(Side.Up, 500, 6);
        rest(Op.Buy, Side.Down, 400, 5, 0);
        act(OWNER, action(Op.Mint, Side.Up, OrderType.Limit, 0, 3));
        expectRefusal(Reason.WindowLimit, 10 * one, 2 * one);
        act(OWNER, action(Op.Buy, Side.Up, OrderType.Limit, 500, 5));
        expectRefusal(Reason.WindowLimit, 10 * one, 2 * one);
        mint(3);
        buy(Side.Up, 500, 4);
        assertAccounts(990_000, 10_000, 0);
    }

    function test_window_remembersALossAfterThePositionCloses() public {
        quote(m, milli(400), milli(600), 100 * one);
        buy(Side.Up, 600, 15);
        sell(Side.Up, 400, 15);
        assertOpen(0);
        expectRefusal(Reason.WindowLimit, 10 * one, 7 * one);
        mint(8);

        m = createMarket("BTC", 300, LINE + 1e18);
        expectRefusal(Reason.WindowLimit, 10 * one, 7 * one);
        mint(8);
        mint(7);
        assertEq(agent.state().slotCount, 2);
    }

    function test_window_isSharedByTwoMarketsOfOneExpiry() public {
        mint(6);
        m = createMarket("BTC", 300, LINE + 1e18);
        expectRefusal(Reason.WindowLimit, 10 * one, 4 * one);
        mint(5);
    }

    function test_window_startsAfreshAtTheNextExpiry() public {
        buy(Side.Up, 500, 10);
        sell(Side.Up, 480, 10);
        finishWindow(Side.Up);
        mint(10);
        assertEq(agent.state().slotCount, 1, "the slot is reused");

        advanceTo(m.expiry);
        openWindow(LINE);
        mint(10);
        assertOpen(2);
    }

    function test_window_leavesRoomForTheFee() public {
        Listing memory terms = listing("BTC", 300, LINE + 1e18);
        terms.rules.takerFee = 1e5;
        m = createMarket(terms);
        quoteAsUsual();
        expectRefusal(Reason.WindowLimit, 10 * one, 10 * one);
        buy(Side.Up, 500, 20);
        buy(Side.Up, 500, 18);
        assertAccounts(990_910, 9090, 0);
    }

    function test_dailyLoss_countsWhatIsOpenAsLost() public {
        _limitLosses(14, 300);
        _lose(8);
        mint(2);
        expectRefusal(Reason.DailyLoss, 14 * one, 4 * one);
        mint(5);
        mint(4);
    }

    function test_dailyLoss_isMeasuredFromTheDaysHigh() public {
        _limitLosses(14, 300);
        buy(Side.Up, 500, 20);
        finishWindow(Side.Up);
        _lose(10);
        expectRefusal(Reason.DailyLoss, 14 * one, 4 * one);
        mint(5);
        jumpTo(GENESIS + 3 hours);
        _lose(1);
        expectRefusal(Reason.DailyLoss, 14 * one, 3 * one);
        mint(4);
    }

    function test_dailyLoss_holdsForAWholeDayThenLifts() public {
        _limitLosses(14, 300);
        jumpTo(GENESIS + 50 minutes);
        _lose(10);
        jumpTo(block.timestamp + 1 days - 15);
        expectRefusal(Reason.DailyLoss, 14 * one, 4 * one);
        mint(5);
        jumpTo(GENESIS + 25 hours);
        mint(10);
    }

    function test_noLimitIsLoosenedByMovingMoneyOrSettingThePolicy() public {
        _limitLosses(14, 300);
        _lose(10);
        fund(agent, 50 * one, 0);
        mintCollateral(address(agent), 50 * one);
        withdraw(20 * one);
        disarm();
        arm(agent);
        vm.prank(OWNER);
        agent.resume();
        _limitLosses(14, 300);
        expectRefusal(Reason.DailyLoss, 14 * one, 4 * one);
        mint(5);
        _limitLosses(100, 13);
        expectRefusal(Reason.Drawdown, 13 * one, 3 * one);
        mint(5);
    }

    function test_drawdown_isMeasuredFromThePeakAndNeverLifts() public {
        _limitLosses(100, 14);
        buy(Side.Up, 500, 20);
        finishWindow(Side.Up);
        _lose(10);
        jumpTo(GENESIS + 3 days);
        expectRefusal(Reason.Drawdown, 14 * one, 4 * one);
        mint(5);
    }

    function test_drawdown_haltsUntilTheOwnerResumes() public atBothDecimals {
        _limitLosses(100, 14);
        _lose(10);
        assertFalse(agent.state().halted);
        _lose(4);
        assertEq(count(journal(address(agent)), Entry.Halted), 1);
        _limitLosses(100, 15);
        expectRefusal(Reason.Halted, 15 * one, 0);
        mint(1);
        expectRefusal(Reason.Halted, 15 * one, 0);
        arm(agent);

        vm.prank(OWNER);
        agent.resume();
        assertEq(accounts().high, signed(-14_000));
        mint(10);
    }

    function test_maxPrice_bindsBothSidesAndTheOwner() public {
        expectRefusal(Reason.PriceLimit, 600_000, 0);
        buy(Side.Down, 601, 1);
        expectRefusal(Reason.PriceLimit, 600_000, 0);
        act(OWNER, action(Op.Buy, Side.Up, OrderType.Limit, 601, 1));
        buy(Side.Down, 600, 1);
    }

    function test_minSalePrice_yieldsOnlyToTheOwnersClosingSale() public {
        buy(Side.Up, 500, 4);
        mint(3);
        quote(m, milli(100), 0, 100 * one);
        expectRefusal(Reason.PriceLimit, 400_000, 0);
        sell(Side.Up, 399, 1);
        expectRefusal(Reason.PriceLimit, 400_000, 0);
        act(OWNER, action(Op.Sell, Side.Up, OrderType.ImmediateOrCancel, 100, 5));
        act(OWNER, action(Op.Sell, Side.Up, OrderType.ImmediateOrCancel, 100, 4));
        assertHolds(3, 3);
    }

    function test_reserve_isNeverSpent() public {
        Policy memory rules = manualPolicy();
        rules.limits.reserve = 997e6;
        setPolicy(rules);
        expectRefusal(Reason.Reserve, 997 * one, 3 * one);
        mint(4);
        mint(3);
        withdraw(one);
        expectRefusal(Reason.Reserve, 997 * one, 0);
        mint(1);
    }

    function test_cooldown_spacesEntriesButNotExits() public {
        Policy memory rules = manualPolicy();
        rules.limits.cooldown = 5;
        setPolicy(rules);
        mint(3);
        advance(4);
        expectRefusal(Reason.Cooldown, 5, 1);
        buy(Side.Up, 500, 1);
        merge(1);
        sell(Side.Up, 480, 1);
        advance(1);
        buy(Side.Up, 500, 1);
    }

    function test_maxOpen_countsMarketsNotOrders() public {
        Policy memory rules = manualPolicy();
        rules.limits.maxOpen = 1;
        setPolicy(rules);
        mint(1);
        mint(1);
        m = createMarket("BTC", 300, LINE + 1e18);
        expectRefusal(Reason.OpenMarkets, 1, 0);
        mint(1);
    }

    function test_entriesStopWhenEverySlotStillCountsForItsWindow() public {
        for (uint256 i = 1; i <= 8; ++i) {
            mint(1);
            merge(1);
            m = createMarket("BTC", 300, LINE + i);
        }
        expectRefusal(Reason.OpenMarkets, 8, 0);
        mint(1);
    }

    function test_endDate_stopsEntriesButNotUnwinding() public {
        Policy memory rules = manualPolicy();
        rules.limits.endsAt = SafeCastLib.toUint40(block.timestamp + 10);
        setPolicy(rules);
        mint(2);
        uint128 id = rest(Op.Buy, Side.Up, 400, 5, 0);
        advance(10);
        expectRefusal(Reason.Ended, block.timestamp, 0);
        mint(1);
        cancel(id);
        merge(2);
        assertAccounts(1_000_000, 0, 0);
    }

    function test_gasPerDay_stopsEntriesUntilMidnight() public {
        Policy memory rules = manualPolicy();
        rules.limits.gasPerDay = 1;
        setPolicy(rules);
        _lose(1);
        expectRefusal(Reason.GasLimit, 1, 0);
        mint(1);
        arm(agent);
        jumpTo(GENESIS + 1 days);
        mint(1);
    }

    function test_anEntryNeedsTheCreditToBringEverythingHome() public {
        mint(1);
        uint256 needed = (16_000_000 + 240 * 315) * 25 gwei;
        leaveCredit(needed - 1);
        expectRefusal(Reason.LowCredit, needed, needed - 1);
        mint(1);
        fund(agent, 0, 1);
        mint(1);
    }

    function test_aClosingHubStopsEntries() public {
        mint(1);
        vm.prank(SUPPLIER);
        hub.reclaim();
        expectRefusal(Reason.HubClosing, 0, 0);
        mint(1);
        merge(1);
    }

    function test_anOperatorsOrderGetsNoWakeWhenItLapses() public {
        Action memory bid = action(Op.Buy, Side.Up, OrderType.Limit, 400, 10);
        bid.expiresAt = block.timestamp + 1;
        act(OPERATOR, bid);
        advance(60);
        assertEq(wakes(), 0);
        mint(10);
        assertAccounts(990_000, 10_000, 0);
    }

    function test_window_countsAMarketThatFitsTwoSeries() public {
        skipTo(GENESIS + 960);
        m = createMarket("BTC", 240, LINE);
        mint(10);
        Policy memory rules = manualPolicy();
        rules.series[0].window = 240;
        setPolicy(rules);
        expectRefusal(Reason.WindowLimit, 10 * one, 0);
        mint(10);
    }

    function test_sellingOneSideOfASetIsAnEntry() public {
        mint(2);
        buy(Side.Up, 500, 3);
        vm.prank(SUPPLIER);
        hub.reclaim();
        expectRefusal(Reason.HubClosing, 0, 0);
        sell(Side.Up, 480, 4);
        sell(Side.Up, 480, 3);
    }

    function test_anEntryNeedsTheCreditToWaitForTheLongestPosition() public {
        Policy memory rules = manualPolicy();
        rules.series[0].window = 1 days;
        setPolicy(rules);
        m = createMarket("BTC", 1 days, LINE);
        mint(1);
        uint256 needed = (16_000_000 + 240 * (m.expiry + 15 - block.timestamp)) * 25 gwei;

        setPolicy(manualPolicy());
        m = createMarket("BTC", 300, LINE + 1e18);
        leaveCredit(needed - 1);
        expectRefusal(Reason.LowCredit, needed, needed - 1);
        mint(1);
    }

    function test_theCreditKeptLastsToTheLatestExpiryInWhateverOrderPositionsOpen() public {
        Policy memory rules = manualPolicy();
        rules.series[0].window = 1 days;
        setPolicy(rules);
        TestMarket memory short = m;
        m = createMarket("BTC", 1 days, LINE);
        mint(1);
        uint256 needed = agent.entryCredit();
        setPolicy(manualPolicy());
        m = short;
        mint(1);
        assertGt(agent.entryCredit(), needed);
    }

    function test_maxSpread_bindsNoMintAndCountsOthersBidsInFull() public {
        Policy memory rules = manualPolicy();
        rules.limits.maxSpread = 30_000;
        setPolicy(rules);
        quote(m, 0, 0, 0);
        mint(1);
        quote(m, milli(480), milli(500), 5 * one);
        rest(Op.Buy, Side.Up, 400, 10, 0);
        buy(Side.Up, 500, 1);
        assertHolds(2, 1);
    }

    function test_minSalePrice_doesNotBindTheOwnersClosingOffer() public {
        buy(Side.Up, 500, 10);
        quote(m, 0, 0, 0);
        assertGt(rest(Op.Sell, Side.Up, 300, 10, 60), 0);
    }

    function _limitLosses(uint96 daily, uint96 drawdown) private {
        Policy memory rules = manualPolicy();
        rules.limits.dailyLoss = rules.limits.perWindow / 10 * daily;
        rules.limits.drawdown = rules.limits.perWindow / 10 * drawdown;
        setPolicy(rules);
    }

    function _lose(uint256 cash) private {
        buy(Side.Up, 500, 2 * cash);
        finishWindow(Side.Down);
    }
}
