// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, Actor, Op, OrderType, Policy, Reason, Series, Side, Winner} from "../../contracts/Types.sol";
import {Switch} from "../../sdk/devnet/contracts/Switchboard.sol";
import {Listing} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {Outcome, Plan, Situation, Skip} from "../../contracts/interfaces/IStrategy.sol";
import {Need} from "../../contracts/interfaces/IVaneHub.sol";
import {IPool} from "../../contracts/interfaces/IVenue.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {TestMarket} from "../venue/VenueFixture.sol";
import {AgentTest} from "./support/AgentTest.sol";
import {Note} from "./support/ChainFixture.sol";
import {BURNS_GAS, ScriptedStrategy} from "./support/Mocks.sol";
import {Sub} from "./support/ReactivityModel.sol";

/// @notice What an agent does with its strategy's plan, and when it asks to be woken next.
contract WakeTest is AgentTest {
    Plan private _plan;
    ScriptedStrategy private _script;

    function test_oneWakeAWindowSettlesTheLastAndTradesTheNext() public atBothDecimals {
        setPolicy(fixedPolicy());
        advance(5);
        finishWindow(Side.Up);
        finishWindow(Side.Down);
        assertEq(wakes(), 3);
        assertAccounts(995_000, 5000, 0);
        assertEq(noted(Entry.Bought).code, uint256(Actor.Strategy));
    }

    function test_aPlanIsSnappedAndTrimmedToThePolicy() public atBothDecimals {
        _plan.actions.push(Action(Op.Buy, Side.Up, OrderType.Limit, 450_999, type(uint256).max, 0, 0, 0));
        _run(manualPolicy());
        assertEq(agent.position(0).orders[0].price, 450_000);
        assertEq(agent.position(0).orders[0].remaining, milli(22_222));
    }

    function test_aSaleIsSnappedUpAndTrimmedToWhatIsHeld() public {
        _add(Op.Mint, 0, 3);
        _add(Op.Merge, 0, 1);
        _plan.actions.push(Action(Op.Sell, Side.Up, OrderType.PostOnly, 550_001, 9 * one, 0, 0, 0));
        _run(manualPolicy());
        assertEq(agent.position(0).orders[0].price, 551_000);
        assertEq(agent.position(0).orders[0].remaining, 2 * one);
    }

    function test_aStrategyCanCancelAndMergeAllItHas() public {
        _add(Op.Buy, 400, 5);
        _add(Op.Mint, 0, 3);
        _add(Op.Cancel, 0, 0);
        _add(Op.Merge, 0, 99);
        _run(manualPolicy());
        assertEq(noted(Entry.Merged).size, 3 * one);
        assertAccounts(1_000_000, 0, 0);
    }

    function test_eachRefusalIsRecordedAndTheRestOfThePlanRuns() public {
        _add(Op.Buy, 700, 1);
        _add(Op.Buy, 1500, 1);
        _add(Op.Buy, 500, 0);
        _plan.actions.push(action(Op.Buy, Side.Up, OrderType.ImmediateOrCancel, 400, 1));
        _plan.actions.push(action(Op.Buy, Side.Up, OrderType.FillOrKill, 400, 1));
        _plan.actions.push(action(Op.Buy, Side.Up, OrderType.PostOnly, 500, 1));
        _add(Op.Mint, 0, 99);
        _add(Op.Mint, 0, 1);
        _run(manualPolicy());

        Reason[7] memory expected = [
            Reason.PriceLimit,
            Reason.OffGrid,
            Reason.TooSmall,
            Reason.NoFill,
            Reason.NoFill,
            Reason.WouldCross,
            Reason.WindowLimit
        ];
        Note[] memory notes = journal(address(agent));
        uint256 seen;
        for (uint256 i; i < notes.length; ++i) {
            if (notes[i].entry == Entry.Refused) assertEq(notes[i].code, uint256(expected[seen++]));
        }
        assertEq(seen, expected.length);
        assertAccounts(990_000, 10_000, 0);
    }

    function test_anUnknownVenueErrorIsRecordedWithItsSelector() public {
        flip(Switch.OrdersRevertUnknown);
        setPolicy(fixedPolicy());
        advance(5);
        assertReason(Reason.VenueError);
        assertEq(noted(Entry.Refused).cash, int256(uint256(uint32(bytes4(keccak256("Unpublished()"))))));
    }

    function test_lackOfGasIsNamedAndNotTriedAgainInThatWindow() public {
        bytes memory starved = abi.encodeWithSelector(IPool.InsufficientGasForPayout.selector, 1);
        vm.mockCallRevert(address(m.pool), abi.encodePacked(IPool.placeBinaryOrder.selector), starved);
        setPolicy(fixedPolicy());
        advance(60);
        assertReason(Reason.OutOfGas);
        assertEq(wakes(), 1);
    }

    function test_theStrategyIsToldItsSituation() public {
        buy(Side.Up, 500, 10);
        _plan.memo = 77;
        _run(manualPolicy());
        uint40 expiry = agent.position(0).expiry;
        nextWindow(LINE);
        quoteAsUsual();
        mint(2);
        rest(Op.Buy, Side.Down, 300, 10, 0);

        Situation memory s;
        (s.pool, s.feed, s.asset, s.window) = (address(m.pool), address(FEED), "BTC", 300);
        (s.expiry, s.line, s.one, s.tick) = (m.expiry, LINE, one, 1000);
        (s.maxPrice, s.minSalePrice, s.held) = (600_000, 400_000, [2 * one, 2 * one]);
        (s.cost, s.escrow, s.memo) = (2 * one, 3 * one, 77);
        s.last = Outcome(expiry, Winner.Up, 10e6, 5e6, 1);
        (s.agent, s.maxSpread) = (agent, 1_000_000);
        _script.expect(s);
        advance(15);
        assertEq(wakes(), 2);
        assertReason(Reason.None);
    }

    function test_aStrategyThatFailsCostsOnlyItsCall() public {
        mint(1);
        _add(Op.Mint, 0, 1);
        _script = new ScriptedStrategy();
        for (uint256 mode = 1; mode <= 3; ++mode) {
            _script.script(ScriptedStrategy.Mode(mode), abi.encode(_plan));
            _assertStrategyFails();
        }
        _script.script(ScriptedStrategy.Mode.Reply, hex"01");
        _assertStrategyFails();
        _script.script(ScriptedStrategy.Mode.Reply, bytes.concat(abi.encode(_plan), hex"00"));
        _assertStrategyFails();
        for (uint256 i; i < 12; ++i) {
            _add(Op.Mint, 0, 1);
        }
        _script.script(ScriptedStrategy.Mode.Reply, abi.encode(_plan));
        _assertStrategyFails();

        assertGt(credit(), 4.9 ether, "its gas is capped");
        finishWindow(Side.Up);
        assertAccounts(1_000_000, 0, 0);
    }

    function test_aStrategyIsCalledAgainWhenItAsksTo() public {
        _plan.callAt = block.timestamp + 60;
        _plan.skips.push(Skip(Reason.NoEdge, 0, 0));
        _run(manualPolicy());
        assertEq(noted(Entry.Skipped).code, uint256(Reason.NoEdge));
        advance(54);
        assertEq(wakes(), 1);
        advance(1);
        assertEq(wakes(), 2);
        advance(10);
        assertEq(wakes(), 4, "a time in the past means the next wake");
    }

    function test_aCallPastTheMarketsEndWaitsForTheNext() public {
        _plan.callAt = m.expiry;
        _run(manualPolicy());
        assertEq(agent.state().callAt, m.expiry + 15);
    }

    function test_anotherWakeDoesNotRunTheStrategyEarly() public {
        rest(Op.Buy, Side.Up, 100, 1, 20);
        _add(Op.Mint, 0, 1);
        _plan.callAt = block.timestamp + 100;
        _run(manualPolicy());
        advance(30);
        assertEq(wakes(), 2);
        assertHolds(1, 1);
    }

    function test_oneWakeIsOneEntryAndACooldownIsWaitedOut() public {
        Policy memory rules = manualPolicy();
        rules.limits.cooldown = 30;
        mint(1);
        _add(Op.Mint, 0, 1);
        _add(Op.Mint, 0, 1);
        _run(rules);
        assertReason(Reason.Cooldown);
        advance(24);
        assertHolds(1, 1);
        advance(1);
        assertHolds(3, 3);
    }

    function test_aCooldownDoesNotPutOffACallThatTheStrategyAskedFor() public {
        Policy memory rules = manualPolicy();
        rules.limits.cooldown = 1 hours;
        mint(1);
        _add(Op.Mint, 0, 1);
        _plan.callAt = block.timestamp + 30;
        _run(rules);
        assertReason(Reason.Cooldown);
        assertEq(agent.state().callAt, _plan.callAt);
    }

    function test_aSaleHasActedOnlyOnceAllOfItIsSold() public {
        buy(Side.Up, 500, 10);
        quote(m, milli(480), milli(500), 4 * one);
        _plan.actions.push(Action(Op.Sell, Side.Up, OrderType.ImmediateOrCancel, 480_000, 10 * one, 0, 0, 1));
        _plan.callAt = block.timestamp + 30;
        _run(manualPolicy());
        assertHolds(6, 0);
        assertEq(lens.status(agent).windows[0].acted, 0);
        quoteAsUsual();
        advance(25);
        assertEq(lens.status(agent).windows[0].acted, 2);
    }

    function test_aSaleBelowThePriceForHalfASetStillClosesThePosition() public {
        buy(Side.Up, 500, 9);
        mint(1);
        rest(Op.Buy, Side.Up, 270, 1, 0);
        quote(m, milli(290), milli(300), 100 * one);
        Policy memory rules = manualPolicy();
        rules.limits.minSalePrice = 10_000;
        _plan.actions.push(action(Op.Sell, Side.Up, OrderType.ImmediateOrCancel, 290, 10));
        _run(rules);
        assertHolds(1, 1);
    }

    function test_aSaleStopsAboveTheAgentsOwnBid() public {
        buy(Side.Up, 500, 10);
        rest(Op.Buy, Side.Up, 450, 1, 0);
        quote(m, milli(480), milli(500), 6 * one);
        _plan.actions.push(action(Op.Sell, Side.Up, OrderType.ImmediateOrCancel, 400, 10));
        _run(manualPolicy());
        assertHolds(4, 0);
    }

    function test_aLowBidOfTheAgentsOwnDoesNotLowerASalesPrice() public {
        buy(Side.Up, 500, 10);
        rest(Op.Buy, Side.Up, 410, 1, 0);
        _plan.actions.push(action(Op.Sell, Side.Up, OrderType.ImmediateOrCancel, 490, 10));
        _run(manualPolicy());
        assertHolds(10, 0);
    }

    function test_eachSeriesIsTradedInTheSameWake() public {
        Policy memory rules = fixedPolicy();
        rules.series = new Series[](2);
        (rules.series[0], rules.series[1]) = (btcSeries(), Series(VENUE_ID, address(0), "ETH", 300));
        rules.limits.cooldown = 30;
        setPolicy(rules);
        TestMarket memory eth = createMarket("ETH", 300, 3000e18);
        quote(eth, 0, milli(500), 100 * one);
        hub.offer(rules.series[1], proofOf(eth));
        advance(5);
        assertEq(wakes(), 1);
        assertOpen(2);
    }

    function test_aPoolThatServesAnotherMarketIsNotTraded() public {
        vm.mockCall(address(m.pool), abi.encodePacked(IPool.getBinaryPoolParams.selector), new bytes(15 * 32));
        setPolicy(fixedPolicy());
        advance(5);
        assertReason(Reason.MarketClosed);
    }

    function test_aStrategyCannotHaltTheAgentBySayingSo() public {
        _plan.skips.push(Skip(Reason.Drawdown, 0, 0));
        _run(manualPolicy());
        assertFalse(agent.state().halted);
    }

    function test_aReplyWithAnyWordOutOfRangeIsTheStrategysFailure() public {
        mint(1);
        _add(Op.Mint, 0, 1);
        _script = new ScriptedStrategy();
        _plan.skips.push(Skip(Reason.NoEdge, 0, 0));
        // The three offsets, the memo and the length; the operation, side, order type, order id and tag; and the skip.
        uint8[13] memory words = [0, 1, 2, 4, 5, 6, 7, 8, 12, 13, 15, 16, 17];
        uint256 noReason = uint256(type(Reason).max) + 1;
        uint256[13] memory values = [64, 160, 160, 2 ** 160, 2, 5, 2, 4, 2 ** 128, 256, noReason, 256, 2 ** 32];
        for (uint256 i; i < words.length; ++i) {
            uint256[18] memory reply = abi.decode(abi.encode(_plan), (uint256[18]));
            reply[words[i]] = values[i];
            _script.script(ScriptedStrategy.Mode.Reply, abi.encode(reply));
            _assertStrategyFails();
        }
    }

    function test_theDailyLimitSleepsByTheHourAndLiftsByItself() public {
        Policy memory rules = fixedPolicy();
        rules.limits.dailyLoss = 5e6;
        _loseOnce(rules);
        assertReason(Reason.DailyLoss);
        assertEq(agent.state().callAt, GENESIS + 1 hours + 15);
        advance(3 hours);
        assertEq(count(journal(address(agent)), Entry.Refused), 1, "the reason is recorded once");

        jumpTo(GENESIS + 25 hours);
        hub.offer(btcSeries(), proofOf(m));
        advance(20);
        assertHolds(10, 0);
    }

    function test_theGasLimitSleepsUntilMidnight() public {
        Policy memory rules = fixedPolicy();
        rules.limits.gasPerDay = 1;
        _loseOnce(rules);
        assertReason(Reason.GasLimit);
        assertOpen(0);
        assertEq(agent.state().callAt, GENESIS + 1 days + 15);
    }

    function test_aHaltedAgentCostsNothingAndResumeRestartsIt() public {
        Policy memory rules = fixedPolicy();
        rules.limits.drawdown = 5e6;
        _loseOnce(rules);
        assertReason(Reason.Halted);
        assertEq(CHAIN.list().length, 0);

        vm.prank(OWNER);
        agent.resume();
        advance(5);
        assertHolds(10, 0);
    }

    function test_aDrawdownLimitLoweredBelowTheLossHalts() public {
        Policy memory rules = fixedPolicy();
        rules.limits.gasPerDay = 1;
        _loseOnce(rules);
        (rules.limits.gasPerDay, rules.limits.drawdown) = (1 ether, 4e6);
        rules.params[2] = 1000;
        setPolicy(rules);
        advance(5);
        assertTrue(agent.state().halted, "even if the strategy asks for nothing");
    }

    function test_drawdownRoomTooSmallForAnyOrderHalts() public {
        Listing memory terms = listing("BTC", 300, LINE + 1e18);
        (terms.asset, terms.rules.minQuantity) = ("ETH", 100e6);
        m = createMarket(terms);
        Policy memory rules = manualPolicy();
        (rules.series[0].asset, rules.limits.drawdown) = ("ETH", 5e6);
        setPolicy(rules);
        arm(agent);
        _add(Op.Buy, 500, 100);
        _run(rules);
        assertTrue(agent.state().halted);
    }

    function test_afterTheEndDateTheLastPositionComesHomeAndWakesStop() public {
        Policy memory rules = fixedPolicy();
        rules.limits.endsAt = rules.limits.endsAt - 30 days + 100;
        _loseOnce(rules);
        assertReason(Reason.Ended);
        assertAccounts(995_000, 0, -5000);
        assertEq(CHAIN.list().length, 0);
    }

    function test_anAgentLowOnCreditSettlesSleepsAndRestartsOnATopUp() public {
        setPolicy(fixedPolicy());
        advance(5);
        leaveCredit(0.3 ether);
        finishWindow(Side.Up);
        assertReason(Reason.LowCredit);
        assertAccounts(1_005_000, 0, 5000);

        fund(agent, 0, 1);
        assertEq(CHAIN.list().length, 0, "a token top-up buys no wake");
        fund(agent, 0, 1 ether);
        advance(10);
        assertHolds(10, 0);
    }

    function test_entriesThatUseUpTheCreditDoNotCostALaterSeriesItsClosingSale() public {
        buy(Side.Up, 500, 10);
        Policy memory rules = manualPolicy();
        (rules.series, rules.limits.maxOpen) = (new Series[](3), 3);
        rules.series[0] = Series(VENUE_ID, address(0), "ETH", 300);
        rules.series[1] = Series(VENUE_ID, address(0), "SOL", 300);
        rules.series[2] = btcSeries();
        setPolicy(rules);
        hub.offer(rules.series[0], proofOf(createMarket("ETH", 300, 3000e18)));
        hub.offer(rules.series[1], proofOf(createMarket("SOL", 300, 200e18)));
        leaveCredit(agent.entryCredit() + 0.02 ether);

        _plan.actions.push(action(Op.Sell, Side.Up, OrderType.ImmediateOrCancel, 480, 10));
        _add(Op.Mint, 0, 1);
        _run(rules);
        assertHolds(0, 0);
        assertOpen(1);
        assertReason(Reason.LowCredit);
    }

    function test_aTopUpRestartsAShortSeriesAfterALongOneUsedUpTheCredit() public {
        Policy memory rules = _longAndShortSeries();
        leaveCredit(agent.entryCredit() + 0.02 ether);
        _add(Op.Mint, 0, 1);
        _run(rules);
        assertOpen(1);
        assertReason(Reason.LowCredit);

        fund(agent, 0, 5 ether);
        advance(10);
        assertOpen(2);
    }

    function test_aTopUpRestartsAnAgentThatIsWaitingToCloseAPosition() public {
        _add(Op.Mint, 0, 1);
        _plan.callAt = GENESIS + 3 hours;
        _run(_longAndShortSeries());
        leaveCredit(agent.entryCredit() - 0.1 ether);
        finishWindow(Side.Up);
        assertOpen(1);
        assertEq(hub.accountOf(address(agent)).due, _plan.callAt, "the closing call stands");
        assertEq(uint256(hub.accountOf(address(agent)).need), uint256(Need.Markets));

        fund(agent, 0, 5 ether);
        advance(10);
        assertOpen(2);
        assertEq(hub.accountOf(address(agent)).wakeAtCredit, 0);
    }

    function test_aClosingCallDoesNotPutOffTheCheckOfAClosingHub() public {
        _add(Op.Mint, 0, 1);
        _plan.callAt = GENESIS + 3 hours;
        _run(_longAndShortSeries());
        vm.prank(SUPPLIER);
        hub.reclaim();
        finishWindow(Side.Up);
        assertReason(Reason.HubClosing);
        assertEq(hub.accountOf(address(agent)).due, GENESIS + 1 hours + 15);
    }

    function test_aStrategyThatIsDoneWithAMarketIsNotRunInItAgain() public {
        rest(Op.Buy, Side.Up, 100, 1, 20);
        _add(Op.Mint, 0, 1);
        _run(manualPolicy());
        advance(30);
        assertEq(wakes(), 2);
        assertHolds(1, 1);
    }

    function test_noRoomUnderTheDrawdownIsNoHaltWhileSomethingMayComeBack() public {
        Policy memory rules = manualPolicy();
        rules.limits.drawdown = 5e6;
        _add(Op.Mint, 0, 5);
        _add(Op.Mint, 0, 1);
        _run(rules);
        assertReason(Reason.Drawdown);
        assertFalse(agent.state().halted);
    }

    function test_aCallThatRunsDryIsNotBlamedOnTheVenue() public {
        vm.etch(address(m.pool), BURNS_GAS);
        setPolicy(fixedPolicy());
        advance(5);
        assertReason(Reason.OutOfGas);
    }

    function test_aStrategyIsNotCalledWithLessThanItsGas() public {
        setPolicy(fixedPolicy());
        Sub memory timer = CHAIN.list()[0];
        timer.gasLimit = 9_000_000;
        skipTo(timer.trigger / 1000);
        deliver(timer, 0, "");
        assertReason(Reason.OutOfGas);
    }

    function _add(Op op, uint256 price, uint256 contracts) private {
        _plan.actions.push(action(op, Side.Up, OrderType.Limit, price, contracts));
    }

    /// @dev Sets a policy for four-hour ETH and then five-minute BTC, and shows the hub the ETH market.
    function _longAndShortSeries() private returns (Policy memory rules) {
        rules = manualPolicy();
        rules.series = new Series[](2);
        (rules.series[0], rules.series[1]) = (Series(VENUE_ID, address(0), "ETH", 4 hours), btcSeries());
        setPolicy(rules);
        hub.offer(rules.series[0], proofOf(createMarket("ETH", 4 hours, 3000e18)));
    }

    /// @dev Lets a strategy that always returns `_plan` have its first call.
    function _run(Policy memory rules) private {
        _script = new ScriptedStrategy();
        _script.script(ScriptedStrategy.Mode.Reply, abi.encode(_plan));
        rules.strategy = address(_script);
        setPolicy(rules);
        advance(5);
    }

    function _assertStrategyFails() private {
        Policy memory rules = manualPolicy();
        rules.strategy = address(_script);
        setPolicy(rules);
        advance(5);
        assertRefusalNoted(Reason.StrategyFailed);
        assertHolds(1, 1);
    }

    function _loseOnce(Policy memory rules) private {
        setPolicy(rules);
        advance(5);
        finishWindow(Side.Down);
    }
}
