// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Op, OrderType, Policy, Reason, Series, Side} from "../../contracts/Types.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {Plan, Requirements, Situation, Skip} from "../../contracts/interfaces/IStrategy.sol";
import {IVaneAgent} from "../../contracts/interfaces/IVaneAgent.sol";
import {AgentTest} from "./support/AgentTest.sol";
import {Note} from "./support/ChainFixture.sol";
import {ScriptedStrategy} from "./support/Mocks.sol";

/// @notice Buys Up at its first call, and reports the streak. It sells at the next one if `params[0]` is set.
contract RoundTripStrategy {
    function decide(Situation calldata s) external view returns (Plan memory plan) {
        plan.actions = new Action[](1);
        if (s.acted == 0) {
            plan.actions[0] = Action(Op.Buy, Side.Up, OrderType.FillOrKill, 500_000, 10 * s.one, 0, 0, 1);
            if (s.params[0] != 0) plan.callAt = block.timestamp + 60;
            plan.skips = new Skip[](1);
            // forge-lint: disable-next-line(unsafe-typecast)
            plan.skips[0] = Skip(Reason.NoEdge, 9, uint32(int32(s.last.streak) + 100));
        } else {
            plan.actions[0] = Action(Op.Sell, Side.Up, OrderType.FillOrKill, 480_000, s.held[0], 0, 0, 2);
        }
    }

    function check(uint64[8] calldata) external pure {}

    function requirements(uint64[8] calldata params, uint256) external pure returns (Requirements memory needs) {
        needs.firstCall = params[1];
    }
}

/// @notice What a strategy can ask of its agent, and what of its work reaches the journal.
contract StrategyInterfaceTest is AgentTest {
    function test_equityAndRoomFollowTheAccounts() public {
        buy(Side.Up, 500, 6);
        rest(Op.Buy, Side.Up, 400, 5, 0);
        assertEq(agent.equity(), 1000 * one);
        _assertRoom(5 * one, Reason.WindowLimit);
        withdraw(993 * one);
        _assertRoom(2 * one, Reason.Reserve);
        finishWindow(Side.Down);
        assertEq(agent.equity(), 4 * one);
    }

    function test_aLossStillTakesRoomWhenItsMarketIsEnteredAgain() public {
        buy(Side.Up, 500, 10);
        sell(Side.Up, 480, 10);
        buy(Side.Up, 500, 1);
        _assertRoom(milli(9300), Reason.WindowLimit);
    }

    function test_closesComeFromTheHub() public {
        setPolicy(_roundTrip(0, 0));
        advance(5);
        finishWindow(Side.Up);
        finishWindow(Side.Up);
        assertEq(agent.close(0, 1), 84_082.84e18);
        assertEq(agent.close(0, 2), 84_081.84e18);
        assertEq(agent.close(0, 32), 0);
    }

    function test_closesAreAskedForByTheNewHubsNumberAfterAMove() public {
        setPolicy(_roundTrip(0, 0));
        advance(5);
        hub = deployHub();
        Policy memory other = manualPolicy();
        other.series[0].asset = "ETH";
        address neighbour = address(create(other));
        vm.startPrank(OWNER);
        IVaneAgent(neighbour).moveHub(address(hub));
        agent.moveHub(address(hub));
        vm.stopPrank();
        arm(agent);
        advance(5);
        vm.expectCall(address(hub), abi.encodeCall(hub.close, (2, 1)));
        agent.close(0, 1);
    }

    function test_theStreakCountsWinsAndLossesInARow() public {
        setPolicy(_roundTrip(0, 0));
        advance(5);
        Side[5] memory winners = [Side.Up, Side.Up, Side.Down, Side.Down, Side.Up];
        uint8[5] memory streaks = [101, 102, 99, 98, 101];
        for (uint256 i; i < winners.length; ++i) {
            finishWindow(winners[i]);
            assertEq(noted(Entry.Skipped).size, streaks[i]);
        }
    }

    function test_aPositionSoldAtALossCountsInTheStreak() public {
        setPolicy(_roundTrip(1, 0));
        advance(70);
        finishWindow(Side.Up);
        assertEq(noted(Entry.Skipped).size, 99);
    }

    function test_aPositionThatBreaksEvenLeavesTheStreak() public {
        setPolicy(_roundTrip(0, 0));
        advance(5);
        finishWindow(Side.Up);
        advanceTo(m.expiry);
        voidMarket(m);
        jumpTo(block.timestamp);
        hub.offer(btcSeries(), proofOf(m));
        advance(15);
        assertAccounts(1_000_000, 5000, 5000);
        assertEq(noted(Entry.Skipped).size, 101);
    }

    function test_gainsTakenEarlyCountForTheirOwnPositionOnly() public {
        buy(Side.Up, 500, 20);
        quote(m, milli(900), milli(920), 1000 * one);
        sell(Side.Up, 900, 19);
        finishWindow(Side.Down);
        setPolicy(_roundTrip(0, 0));
        advance(5);
        assertEq(noted(Entry.Skipped).size, 101);
        finishWindow(Side.Down);
        assertEq(noted(Entry.Skipped).size, 99);
    }

    function test_eachSeriesHasItsOwnStreak() public {
        Policy memory rules = _roundTrip(0, 0);
        rules.series = new Series[](2);
        (rules.series[0], rules.series[1]) = (btcSeries(), Series(VENUE_ID, address(0), "ETH", 300));
        setPolicy(rules);
        advance(5);
        nextWindow(LINE + 1e18);
        hub.offer(rules.series[1], proofOf(createMarket("ETH", 300, 3000e18)));
        advance(15);
        assertEq(noted(Entry.Skipped).size, 100);
    }

    function test_aStreakOutlastsANewPolicyOnlyIfItsSeriesDoes() public {
        setPolicy(_roundTrip(0, 0));
        advance(5);
        nextWindow(LINE + 1e18);
        advance(15);
        setPolicy(_roundTrip(0, 0));
        journal(address(agent));
        advance(5);
        assertEq(noted(Entry.Skipped).size, 101);

        Policy memory rules = _roundTrip(0, 0);
        rules.series[0].asset = "ETH";
        setPolicy(rules);
        m = createMarket("ETH", 300, 3000e18);
        arm(agent);
        advance(5);
        assertEq(noted(Entry.Skipped).size, 100);
    }

    function test_aNewStrategyStartsTheOpenWindowAfresh() public {
        for (uint256 i = 1; i <= 2; ++i) {
            setPolicy(_roundTrip(0, 0));
            advance(5);
            assertHolds(10 * i, 0);
        }
    }

    function test_anAgentThatTradesAgainIsNoLongerBlocked() public {
        Policy memory rules = _roundTrip(0, 0);
        rules.limits.maxPrice = 490_000;
        setPolicy(rules);
        advance(5);
        assertReason(Reason.PriceLimit);
        assertGt(agent.state().blockedSince, 0);
        setPolicy(_roundTrip(0, 0));
        advance(5);
        assertReason(Reason.None);
        assertEq(agent.state().blockedSince, 0);
    }

    function test_aLateFirstCallSharesItsWakeWithTheSettlement() public {
        setPolicy(_roundTrip(0, 240));
        advanceTo(m.expiry - 61);
        assertHolds(0, 0);
        advance(1);
        assertHolds(10, 0);
        uint256 before = wakes();
        for (uint256 i; i < 3; ++i) {
            finishWindow(Side.Up);
            advanceTo(m.expiry - 60);
        }
        assertEq(wakes(), before + 3);
        assertAccounts(1_010_000, 5000, 15_000);

        disarm();
        finishWindow(Side.Up);
        assertOpen(0);
    }

    function test_aFirstCallMustBeInsideTheWindow() public {
        Policy memory rules = _roundTrip(0, 300);
        vm.expectRevert(abi.encodeWithSelector(IVaneAgent.BadPolicy.selector, "strategy"));
        vm.prank(OWNER);
        agent.setPolicy(rules, 1);
    }

    function test_tagsReachTheJournalAndSurviveAChangeOfLimits() public {
        Policy memory rules = _roundTrip(0, 0);
        setPolicy(rules);
        advance(5);
        Note[] memory notes = journal(address(agent));
        assertEq(last(notes, Entry.Bought).tag, 1);
        assertEq(last(notes, Entry.Skipped).tag, 9);
        assertEq(lens.status(agent).windows[0].acted, 2);

        rules.limits.minSalePrice = 490_000;
        setPolicy(rules);
        advance(5);
        assertEq(noted(Entry.Refused).tag, 2);
    }

    function test_aRestingOrderKeepsItsTagUntilItFills() public {
        Action memory bid = action(Op.Buy, Side.Up, OrderType.Limit, 490, 10);
        bid.tag = 200;
        act(OPERATOR, bid);
        hitBid(490, 10);
        agent.settle();
        assertEq(noted(Entry.Bought).tag, 200);
    }

    function test_theGasLimitStopsEntriesButNotAClosingSale() public {
        Policy memory rules = _roundTrip(1, 0);
        setPolicy(rules);
        advance(5);
        rules.limits.gasPerDay = SafeCastLib.toUint96(lens.status(agent).usage.gasToday);
        setPolicy(rules);
        advance(5);
        assertAccounts(999_800, 0, -200);
        assertReason(Reason.GasLimit);
        finishWindow(Side.Up);
        assertOpen(0);
    }

    function test_aCreditTooLowForAnEntryStillPaysForAClosingSale() public {
        setPolicy(_roundTrip(1, 0));
        advance(5);
        leaveCredit(0.25 ether);
        advance(65);
        assertAccounts(999_800, 0, -200);
    }

    function test_callsForAClosingSaleStopAtTwiceTheGasLimit() public {
        Policy memory rules = _roundTrip(1, 0);
        rules.limits.gasPerDay = 1;
        setPolicy(rules);
        advance(70);
        assertHolds(10, 0);
    }

    function test_theStartOfAStrategysErrorReachesTheJournal() public {
        ScriptedStrategy script = new ScriptedStrategy();
        script.script(ScriptedStrategy.Mode.Revert, abi.encodePacked(bytes4(0x01020304), uint256(7), new bytes(500)));
        Policy memory rules = manualPolicy();
        rules.strategy = address(script);
        setPolicy(rules);
        advance(5);
        Note[] memory notes = journal(address(agent));
        assertEq(
            abi.encode(last(notes, Entry.Refused).size, last(notes, Entry.Refused).cash), abi.encode(164, 0x01020304)
        );
        assertReason(Reason.StrategyFailed);
        assertEq(count(notes, Entry.RevertData), 5);
        assertEq(notes[notes.length - 5].cash, 7);
    }

    function _roundTrip(uint64 sells, uint64 firstCall) private returns (Policy memory rules) {
        rules = manualPolicy();
        (rules.strategy, rules.params[0], rules.params[1]) = (address(new RoundTripStrategy()), sells, firstCall);
    }

    function _assertRoom(uint256 cash, Reason limit) private {
        (uint256 left, Reason tightest) = agent.room(0);
        assertEq(abi.encode(left, tightest), abi.encode(cash, limit));
    }
}
