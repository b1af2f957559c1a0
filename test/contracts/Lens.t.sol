// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {VmSafe} from "@prb/test/Vm.sol";

import {Op, Policy, Reason, Side} from "../../contracts/Types.sol";
import {VaneLens} from "../../contracts/lens/VaneLens.sol";
import {Checkpoint} from "../../contracts/agent/AgentStorage.sol";
import {Phase, Problem} from "../../contracts/lens/Health.sol";
import {VaneAgent} from "../../contracts/agent/VaneAgent.sol";
import {Record} from "../../contracts/libraries/Markets.sol";
import {AgentTest} from "./support/AgentTest.sol";
import {BURNS_GAS, REVERTS} from "./support/Mocks.sol";

/// @notice What clients read: the status, the checkpoints and the chain of journal logs.
contract LensTest is AgentTest {
    function test_status_addsUpAndValuesPositionsAtTheBook() public atBothDecimals {
        buy(Side.Up, 500, 4);
        finishWindow(Side.Down);
        mint(2);
        buy(Side.Up, 500, 6);
        uint128 id = rest(Op.Buy, Side.Down, 300, 10, 30);
        withdraw(100 * one);
        mintCollateral(address(agent), 7 * one);
        hub.offer(btcSeries(), proofOf(m));
        setFeed("BTC", LINE);

        VaneLens.Status memory s = lens.status(agent);
        VaneLens.Money memory money =
            VaneLens.Money(897 * one, 3 * one, 5 * one, 905 * one, 1000 * one, 100 * one, 7 * one, signed(-2000));
        assertEq(abi.encode(s.money), abi.encode(money));
        assertEq(abi.encode(s.usage), abi.encode(10 * one, 10 * one, 5 ether - credit()));
        assertEq(s.positions[0].value, milli(2000 + 6 * 480));
        assertEq(
            abi.encode(s.positions[0].orders[0]), abi.encode(id, 1, 0, 300_000, 10 * one, block.timestamp + 30, true, 0)
        );
        assertEq(s.gas.dueAt, block.timestamp + 31);

        VaneLens.Window memory w = s.windows[0];
        assertEq(abi.encode(w.marketId, w.used, w.spot, w.bid, w.ask), abi.encode(m.id, 8 * one, LINE, 480e3, 500e3));
    }

    function test_status_valuesAPositionThroughItsLife() public {
        mint(1);
        buy(Side.Down, 520, 6);
        quote(m, 0, milli(700), 4 * one);
        assertEq(lens.status(agent).positions[0].value, milli(1000 + 4 * 300), "as deep as the book goes");
        skipTo(m.expiry);
        assertEq(lens.status(agent).positions[0].value, one, "only a set is sure");
        assertEq(lens.status(agent).windows[0].marketId, 0);
        resolve(m, 1e18);
        VaneLens.PositionStatus memory p = lens.status(agent).positions[0];
        assertTrue(p.resolved);
        assertEq(p.value, 7 * one);
    }

    function test_status_namesEachPhase() public {
        _assertPhase(Phase.Armed);
        buy(Side.Up, 500, 10);
        disarm();
        _assertPhase(Phase.WindingDown);
        leaveCredit(0);
        _assertPhase(Phase.Stalled);
        Policy memory rules = manualPolicy();
        rules.limits.drawdown = 5e6;
        setPolicy(rules);
        resolve(m, 1e18);
        agent.settle();
        _assertPhase(Phase.Halted);
        vm.prank(OWNER);
        agent.resume();
        _assertPhase(Phase.Idle);
    }

    function test_status_isIdleAfterTheEndDate() public {
        skipTo(GENESIS + 30 days);
        _assertPhase(Phase.Idle);
        assertEq(lens.status(agent).usage.gasToday, 0);
    }

    function test_status_survivesABrokenVenueAndHub() public {
        rest(Op.Buy, Side.Up, 400, 10, 0);
        vm.etch(address(m.pool), REVERTS);
        VaneLens.Status memory s = lens.status(agent);
        assertFalse(s.positions[0].valued);
        assertEq(s.positions[0].orders[0].lapsesAt, 0);
        assertEq(s.windows[0].marketId, uint256(m.id));

        vm.etch(address(hub), REVERTS);
        assertFalse(lens.status(agent).hub.readable);
        assertEq(lens.status(agent).money.equity, 1000 * one);
        _assertPhase(Phase.Stalled);
    }

    function test_status_givesThePresentReasonWithoutWaitingForAWake() public {
        _assertJudged(Reason.None, 0);
        withdraw(ALL);
        _assertJudged(Reason.Reserve, _bit(Problem.NotTrading));
        fund(agent, one, 0);
        leaveCredit(agent.entryCredit() - 1);
        _assertJudged(Reason.LowCredit, 0);
        fund(agent, 0, 1);
        _assertJudged(Reason.None, 0);
        skipTo(GENESIS + 29 days + 1);
        _assertJudged(Reason.None, _bit(Problem.Ending));
        skipTo(GENESIS + 30 days);
        _assertJudged(Reason.Ended, _bit(Problem.Ended));
        assertEq(lens.status(agent).reasonSince, GENESIS + 30 days);
        disarm();
        _assertJudged(Reason.NotArmed, 0);
    }

    function test_status_flagsAWakeAndAPositionThatAreOverdue() public {
        buy(Side.Up, 500, 10);
        skipTo(m.expiry + 15 + 6 minutes);
        _assertJudged(Reason.None, 0);
        skipTo(m.expiry + 15 + 15 minutes);
        _assertJudged(Reason.None, _bit(Problem.Silence));
        skipTo(block.timestamp + 1);
        _assertJudged(Reason.None, _bit(Problem.Silence) | _bit(Problem.Overdue));
    }

    function test_status_flagsAnAgentHeldUpForTwelveWindowsByReasonsThatTakeTurns() public {
        Policy memory rules = fixedPolicy();
        (rules.limits.maxSpread, rules.params[4]) = (1000, 0);
        setPolicy(rules);
        advance(5);
        for (uint256 i; i < 13; ++i) {
            assertEq(lens.status(agent).problems, 0);
            nextWindow(LINE);
            if (i % 2 == 0) quoteAsUsual();
            advance(15);
        }
        _assertJudged(Reason.WideSpread, _bit(Problem.NotTrading));
    }

    function test_estimate_sharesTheWakeAndSurvivesABrokenStrategy() public {
        Policy memory rules = fixedPolicy();
        uint256 alone = lens.estimate(rules, 1).gasPerDay;
        assertEq(lens.estimate(rules, 10).gasPerDayAlone, alone);
        assertLt(lens.estimate(rules, 10).gasPerDay, alone - 288 * 250_000);
        assertEq(lens.estimate(rules, 1).keptCredit, agent.entryCredit());
        vm.etch(fixedStrategy, BURNS_GAS);
        assertEq(lens.estimate(rules, 1).gasPerDay, alone);
    }

    function test_summaries_surviveABrokenHub() public {
        buy(Side.Up, 500, 10);
        withdraw(one);
        VaneAgent[] memory agents = new VaneAgent[](1);
        agents[0] = agent;
        assertEq(abi.encode(lens.summaries(agents)[0]), abi.encode(true, 1, 999 * one, one, 5 ether));
        vm.etch(address(hub), REVERTS);
        assertEq(lens.summaries(agents)[0].credit, 0);
    }

    function test_records_giveZerosForUnusedIds() public {
        Record[] memory list = lens.records(uint256(m.id), 2);
        assertEq(list[0].pool, address(m.pool));
        assertEq(list[1].pool, address(0));
        vm.mockCall(address(MODULE), abi.encodePacked(MODULE.markets.selector), new bytes(447));
        vm.expectRevert();
        lens.records(1, 1);
    }

    function test_checkpoints_keepEachDaysOpeningTotals() public {
        buy(Side.Up, 500, 10);
        finishWindow(Side.Up);
        mint(3);
        uint256 lastBlock = block.number;
        skipTo(GENESIS + 2 days);
        withdraw(one);
        withdraw(one);

        assertEq(lens.checkpoints(agent, 9).length, 2);
        Checkpoint memory c = lens.checkpoints(agent, 1)[0];
        assertEq(
            abi.encode(c.day, c.lastBlock, c.fills, c.wakes, c.result, c.equity),
            abi.encode(GENESIS / 1 days + 2, lastBlock, 1, 1, 5 * one, 1005 * one)
        );
    }

    function test_eachJournalLogPointsToTheBlockOfTheOneBefore() public {
        uint256 previous = block.number;
        advance(10);
        agent.settle();
        advance(10);
        relayLogs();
        withdraw(one);

        VmSafe.Log[] memory logs = vm.getRecordedLogs();
        uint256[] memory values = integers(logs[logs.length - 1].data);
        assertEq(values.length, 3 + 4);
        assertEq(values[0], block.number - previous);
        assertEq(values[1], block.timestamp);
        assertEq(agent.totals().lastBlock, block.number);
    }

    function _assertJudged(Reason reason, uint256 problems) private {
        VaneLens.Status memory s = lens.status(agent);
        assertEq(uint256(s.reason), uint256(reason), "reason");
        assertEq(s.problems, problems, "problems");
    }

    function _bit(Problem problem) private pure returns (uint256) {
        return 2 ** uint256(problem);
    }

    function _assertPhase(Phase phase) private {
        assertEq(uint256(lens.status(agent).phase), uint256(phase));
    }
}
