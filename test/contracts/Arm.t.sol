// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, Op, OrderType, Policy, Proof, Reason, Side} from "../../contracts/Types.sol";
import {VaneFinder} from "../../contracts/finder/VaneFinder.sol";
import {IVaneAgent} from "../../contracts/interfaces/IVaneAgent.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {VaneHub} from "../../contracts/hub/VaneHub.sol";
import {AgentTest} from "./support/AgentTest.sol";
import {BURNS_GAS, REVERTS} from "./support/Mocks.sol";

/// @notice Arming, disarming and moving to another hub.
contract ArmTest is AgentTest {
    function test_arm_schedulesAWakeThatTradesTheOfferedMarket() public {
        agent = launch(fixedPolicy());
        assertEq(CHAIN.list().length, 2, "a timer and a watchdog");
        assertEq(agent.state().armedAt, block.timestamp);
        advance(5);
        assertHolds(10, 0);
    }

    function test_arm_twiceChangesNothing() public {
        agent = launch(fixedPolicy());
        advance(5);
        arm(agent);
        advance(5);
        assertEq(count(journal(address(agent)), Entry.Armed), 1);
        assertEq(CHAIN.list().length, 2);
        assertHolds(10, 0);
    }

    function test_arm_withNoStrategySubscribesToNothing() public {
        advance(1 hours);
        assertTrue(agent.state().armed);
        assertEq(CHAIN.made(), 0);
        assertEq(hub.accountOf(address(agent)).credit, 5 ether);
    }

    function test_arm_refusesTooLittleCredit() public {
        agent = create(fixedPolicy());
        uint256 needed = agent.entryCredit();
        assertEq(needed, (13_000_000 + 240 * 315) * 25 gwei);
        fund(agent, 0, needed - 1);
        expectRefusal(Reason.LowCredit, needed, needed - 1);
        arm(agent);
        fund(agent, 0, 1);
        arm(agent);
    }

    function test_arm_refusesAfterTheEndDate() public {
        skipTo(GENESIS + 30 days);
        expectRefusal(Reason.Ended, GENESIS + 30 days, 0);
        arm(agent);
    }

    function test_arm_refusesAFalseProof() public {
        ++m.line;
        vm.expectRevert(abi.encodeWithSelector(VaneFinder.NotProven.selector, m.id, m.line));
        arm(agent);
    }

    function test_arm_refusesWhenTheChainSchedulesNoWake() public {
        agent = create(fixedPolicy());
        fund(agent, 0, 1 ether);
        CHAIN.configure(false, true, false);
        expectRefusal(Reason.HubStalled, 0, 0);
        arm(agent);

        vm.etch(address(CHAIN), "");
        expectRefusal(Reason.HubStalled, 0, 0);
        arm(agent);
    }

    function test_arm_ignoresEmptyAndSurplusProofs() public {
        Proof[] memory proofs = new Proof[](2);
        proofs[1] = Proof(77, 1);
        disarm();
        vm.prank(OWNER);
        agent.arm(proofs);
        assertTrue(agent.state().armed);
    }

    function test_disarm_cancelsOrdersAndStopsEntries() public {
        mint(2);
        rest(Op.Buy, Side.Down, 400, 10, 0);
        rest(Op.Sell, Side.Up, 550, 2, 0);
        disarm();

        assertAccounts(998_000, 2000, 0);
        assertHolds(2, 2);
        assertReason(Reason.NotArmed);
        expectRefusal(Reason.NotArmed, 0, 0);
        buy(Side.Up, 500, 1);
        expectRefusal(Reason.NotArmed, 0, 0);
        act(OWNER, action(Op.Mint, Side.Up, OrderType.Limit, 0, 1));
    }

    function test_disarm_keepsWakesUntilMoneyIsHomeThenCostsNothing() public {
        agent = launch(fixedPolicy());
        advance(5);
        disarm();
        disarm();
        finishWindow(Side.Up);

        assertAccounts(1_005_000, 0, 5000);
        assertEq(count(journal(address(agent)), Entry.Disarmed), 1);
        assertEq(CHAIN.list().length, 0);
    }

    function test_disarm_leavesOnlyTheOwnersImmediateSale() public {
        buy(Side.Up, 500, 10);
        disarm();
        expectRefusal(Reason.NotArmed, 0, 0);
        sell(Side.Up, 480, 10);
        Action memory sale = action(Op.Sell, Side.Up, OrderType.Limit, 480, 10);
        expectRefusal(Reason.NotArmed, 0, 0);
        act(OWNER, sale);

        sale.orderType = OrderType.ImmediateOrCancel;
        act(OWNER, sale);
        assertAccounts(999_800, 0, -200);
    }

    function test_disarm_needsNeitherHubNorVenue() public {
        rest(Op.Buy, Side.Up, 400, 10, 0);
        vm.etch(address(hub), REVERTS);
        vm.etch(address(m.pool), REVERTS);
        disarm();
        assertFalse(agent.state().armed);
        assertAccounts(996_000, 4000, 0);
    }

    function test_disarm_revertsRatherThanSkipWorkForLackOfGas() public {
        rest(Op.Buy, Side.Up, 400, 10, 0);
        vm.prank(OWNER);
        (bool done, bytes memory reply) = address(agent).call{gas: 1_000_000}(abi.encodeCall(agent.disarm, ()));
        assertFalse(done);
        assertEq(uint8(reply[35]), uint256(Reason.OutOfGas));
    }

    function test_setPolicy_startsTheNewStrategyAtOnceButOnlyIfArmed() public {
        disarm();
        setPolicy(fixedPolicy());
        assertEq(CHAIN.made(), 0);

        setPolicy(manualPolicy());
        arm(agent);
        setPolicy(fixedPolicy());
        advance(5);
        assertHolds(10, 0);
    }

    function test_setPolicy_stillBringsHomeADroppedSeries() public {
        buy(Side.Up, 500, 10);
        Policy memory rules = manualPolicy();
        rules.series[0].asset = "ETH";
        setPolicy(rules);
        expectRefusal(Reason.NotInPolicy, 0, 0);
        buy(Side.Up, 500, 1);
        sell(Side.Up, 480, 5);
        finishWindow(Side.Up);
        assertAccounts(1_002_400, 0, 2400);
    }

    function test_moveHub_hasTheNewHubBringMoneyHome() public {
        buy(Side.Up, 500, 10);
        advance(EPOCH - 16);
        VaneHub old = hub;
        _moveToNewHub();

        assertEq(old.agentsWaiting(), 0);
        finishWindow(Side.Up);
        assertAccounts(1_005_000, 0, 5000);
        assertEq(old.totalCredit(), 0);
        assertEq(credit() + lens.status(agent).gas.spent, 6 ether);
    }

    function test_moveHub_countsWhatTheOldHubLastCharged() public {
        agent = launch(fixedPolicy());
        advance(5);
        uint256 charged = 5 ether - hub.accountOf(address(agent)).credit;
        _moveToNewHub();
        assertGt(charged, 0);
        assertEq(agent.totals().gasSpent, charged);
    }

    function test_moveHub_leavesABrokenHub() public {
        buy(Side.Up, 500, 10);
        bytes[4] memory faults = [REVERTS, BURNS_GAS, "", hex"5f195f5260205ff3"];
        for (uint256 i; i < faults.length; ++i) {
            vm.etch(address(hub), faults[i]);
            _moveToNewHub();
            assertEq(agent.state().hub, address(hub));
            assertTrue(hub.accountOf(address(agent)).queued);
        }
        assertEq(agent.totals().gasSpent, 0, "an absurd charge is ignored");
    }

    function test_moveHub_refusesTheSameHubAndAnyThatTheFactoryDidNotMake() public {
        vm.startPrank(OWNER);
        vm.expectRevert(abi.encodeWithSelector(IVaneAgent.BadAddress.selector, hub));
        agent.moveHub(address(hub));
        vm.expectRevert(abi.encodeWithSelector(IVaneAgent.BadAddress.selector, lens));
        agent.moveHub(address(lens));
        vm.expectRevert(abi.encodeWithSelector(IVaneAgent.BadAddress.selector, STRANGER));
        agent.moveHub(STRANGER);
    }

    function _moveToNewHub() private {
        hub = deployHub();
        vm.prank(OWNER);
        agent.moveHub(address(hub));
        fund(agent, 0, 1 ether);
    }
}
