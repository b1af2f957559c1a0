// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {Reason, Series, Side} from "../../contracts/Types.sol";
import {VaneAgent} from "../../contracts/agent/VaneAgent.sol";
import {Billing} from "../../contracts/hub/Credits.sol";
import {AccountView, VaneHub} from "../../contracts/hub/VaneHub.sol";
import {Need, Request} from "../../contracts/interfaces/IVaneHub.sol";
import {GasCosts} from "../../contracts/libraries/GasCosts.sol";
import {AgentTest} from "../contracts/support/AgentTest.sol";
import {BURNS_GAS, REVERTS} from "../contracts/support/Mocks.sol";

/// @notice Agents' gas credit on the hub.
contract CreditTest is AgentTest {
    function test_fund_isOpenToAnyoneAndLeavesTheFloatAlone() public {
        vm.deal(STRANGER, 2 ether);
        vm.prank(STRANGER);
        hub.fund{value: 2 ether}(address(agent));
        assertEq(credit(), 7 ether);
        assertEq(hub.totalCredit(), 7 ether);
        assertEq(hub.float(), FLOAT);
    }

    function test_theHubRefusesAnUnknownAgentAndAnEmptyTopUp() public {
        vm.expectRevert(abi.encodeWithSelector(VaneHub.BadAmount.selector, 0, 0));
        hub.fund(address(agent));
        bytes memory unknown = abi.encodeWithSelector(VaneHub.UnknownAgent.selector, address(this));
        vm.expectRevert(unknown);
        hub.fund{value: 1}(address(this));
        vm.expectRevert(unknown);
        hub.schedule(Request(1, Need.Nothing, 0, 0));
        vm.expectRevert(unknown);
        hub.leave(address(hub));
    }

    function test_withdrawCredit_paysUpToTheCreditLessWhatIsOwed() public {
        mint(1);
        advanceTo(m.expiry);
        uint256 left = credit();
        assertLt(left, 5 ether, "the watchdog has fired");
        vm.startPrank(OWNER);
        vm.expectRevert(abi.encodeWithSelector(VaneHub.BadAmount.selector, left + 1, left));
        hub.withdrawCredit(address(agent), left + 1);
        hub.withdrawCredit(address(agent), ALL);
        assertEq(OWNER.balance, left);
        assertEq(hub.totalCredit(), 0);
    }

    function test_aDryAgentIsParkedUntilATopUp() public {
        buy(Side.Up, 500, 10);
        leaveCredit(GasCosts.wakeReserve(0));
        assertEq(CHAIN.list().length, 0);
        finishWindow(Side.Up);
        assertOpen(1);
        fund(agent, 0, 1 ether);
        advance(5);
        assertAccounts(1_005_000, 0, 5000);
    }

    function test_wakesArePaidByThoseServedAndTheAgentLearnsTheCost() public {
        VaneAgent idle = agent;
        agent = launch(fixedPolicy());
        advance(5);
        finishWindow(Side.Up);
        uint256 charged = 5 ether - credit();
        assertAlmostEq(charged, billed, billed / 20);
        assertEq(agent.totals().gasSpent + hub.accountOf(address(agent)).unreported, charged);
        assertEq(hub.accountOf(address(idle)).credit, 5 ether);
    }

    function test_agentsThatShareAWakePayAlikeAndLessThanAlone() public {
        agent = launch(fixedPolicy());
        advance(5);
        finishWindow(Side.Up);
        uint256 before = credit();
        finishWindow(Side.Up);
        uint256 alone = before - credit();

        VaneAgent twin = launch(fixedPolicy());
        advance(5);
        finishWindow(Side.Up);
        (uint256 mine, uint256 its) = (credit(), hub.accountOf(address(twin)).credit);
        finishWindow(Side.Up);
        (mine, its) = (mine - credit(), its - hub.accountOf(address(twin)).credit);
        assertLt(mine, alone);
        assertAlmostEq(mine, its, mine / 4);
    }

    function test_anAgentThatBurnsGasPaysForItAndHoldsNobodyUp() public {
        agent = launch(fixedPolicy());
        VaneAgent burner = launch(fixedPolicy());
        vm.etch(address(burner), BURNS_GAS);
        advance(5);
        assertHolds(10, 0);
        assertGt(credit(), 4.9 ether);
        assertAlmostEq(hub.accountOf(address(burner)).credit, 5 ether - 64_000_000 * 7 gwei, 0.01 ether);

        advance(5 + 10 + 20);
        assertEq(hub.accountOf(address(burner)).failedWakes, 4, "it is tried ever more rarely");
    }

    function test_anAgentCannotBurnMoreThanItsCredit() public {
        VaneAgent burner = launch(fixedPolicy());
        agent = burner;
        leaveCredit(GasCosts.wakeReserve(5));
        vm.etch(address(burner), BURNS_GAS);
        advance(60);
        assertGte(hub.float(), FLOAT - 0.001 ether);
        assertEq(CHAIN.list().length, 0);
    }

    function test_aFeeSpikeOnlyPutsAWakeOff() public {
        buy(Side.Up, 500, 10);
        leaveCredit(0.2 ether);
        vm.fee(60 gwei);
        finishWindow(Side.Up);
        assertEq(wakes(), 0);
        assertEq(credit(), 0.2 ether);
        vm.fee(6 gwei);
        advance(5 minutes);
        assertAccounts(1_005_000, 0, 5000);
    }

    function test_settleCannotCancelTheWakeThatATopUpBooked() public {
        setPolicy(fixedPolicy());
        leaveCredit(agent.entryCredit() - 1);
        advance(5);
        assertReason(Reason.LowCredit);
        fund(agent, 0, 1 ether);
        agent.settle();
        advance(10);
        assertHolds(10, 0);
    }

    function test_settleCannotHurryAnAgentThatKeepsFailing() public {
        setPolicy(fixedPolicy());
        vm.mockCallRevert(address(agent), abi.encodePacked(agent.wake.selector), "");
        for (uint256 i; i < 8; ++i) {
            advance(5);
            agent.settle();
        }
        assertEq(hub.accountOf(address(agent)).failedWakes, 4);
    }

    function test_aFailingAgentIsTriedAtLeastEvery43Minutes() public {
        mint(1);
        vm.etch(address(agent), REVERTS);
        advance(6 hours);
        AccountView memory account = hub.accountOf(address(agent));
        assertEq(account.failedWakes, 9);
        assertLte(account.due, block.timestamp + 43 minutes);
    }

    function test_budgetOf_leavesOutWhatWaitingHasCost() public {
        vm.prank(address(agent));
        hub.schedule(Request(block.timestamp + 1 days, Need.Nothing, 0, 0));
        advance(1 hours);
        assertLt(credit(), 5 ether);
        assertEq(hub.budgetOf(address(agent)).credit, credit());
    }

    function test_anAgentThatGivesUpAWakeOnceItIsDuePaysForIt() public {
        for (uint256 way; way < 2; ++way) {
            vm.prank(address(agent));
            hub.schedule(Request(block.timestamp + 5, Need.Nothing, 0, 0));
            skipTo(block.timestamp + 5);
            uint256 before = credit();
            if (way == 0) {
                vm.prank(address(agent));
                hub.schedule(Request(0, Need.Nothing, 0, 0));
            } else {
                vm.prank(OWNER);
                hub.withdrawCredit(address(agent), ALL);
            }
            assertEq(credit() + OWNER.balance, before - 80_000 * 7 gwei);
        }
    }

    function test_leave_needsNoCredit() public {
        mint(1);
        leaveCredit(0);
        address other = address(deployHub());
        vm.prank(address(agent));
        hub.leave(other);
        assertEq(hub.accountOf(address(agent)).due, 0);
    }

    function test_schedule_takesAWakeOnlyIfItsWaitIsPaidFor() public {
        leaveCredit(GasCosts.wakeReserve(1 days));
        vm.startPrank(address(agent));
        assertTrue(hub.schedule(Request(block.timestamp + 1 days, Need.Nothing, 0, 0)));
        assertFalse(hub.schedule(Request(block.timestamp + 1 days + 1, Need.Nothing, 0, 0)));
        assertFalse(hub.schedule(Request(type(uint256).max, Need.Nothing, type(uint256).max, 0)));
    }

    function test_aTopUpWakesAnAgentOnlyOnceItHasWhatItAskedFor() public {
        leaveCredit(0.2 ether);
        vm.prank(address(agent));
        hub.schedule(Request(0, Need.Nothing, 0, 1 ether));
        fund(agent, 0, 0.8 ether - 1);
        assertEq(CHAIN.list().length, 0);
        fund(agent, 0, 1);
        advance(5);
        assertEq(wakes(), 1);
    }

    function testFuzz_schedule_leavesNoAgentQueuedWithoutCredit(uint8 need, bool due, uint64 wakeAtCredit) public {
        vm.prank(address(agent));
        hub.schedule(Request(due ? block.timestamp + 60 : 0, Need(need % (uint8(type(Need).max) + 1)), 0, wakeAtCredit));
        AccountView memory account = hub.accountOf(address(agent));
        assertTrue(!account.queued || account.credit >= GasCosts.wakeReserve(0));
    }

    function test_schedule_refundsTheOwnerOnlyWhenNoWakeIsLeft() public {
        vm.startPrank(address(agent));
        hub.schedule(Request(block.timestamp + 60, Need.Refund, 0, 0));
        assertEq(OWNER.balance, 0);
        hub.schedule(Request(0, Need.Refund, 0, 0));
        assertEq(OWNER.balance, 5 ether);
        assertEq(hub.totalCredit(), 0);
    }

    function test_withdrawCredit_revertsIfTheOwnerRefusesIt() public {
        vm.etch(OWNER, REVERTS);
        vm.expectRevert(SafeTransferLib.ETHTransferFailed.selector);
        vm.prank(OWNER);
        hub.withdrawCredit(address(agent), 1);
    }

    function test_eachTransferOfCreditNamesTheBlockOfTheOneBefore() public {
        uint256 funded = hub.accountOf(address(agent)).lastTransferBlock;
        assertEq(funded, block.number);
        advance(60);
        vm.expectEmit();
        emit Billing.CreditWithdrawn(address(agent), OWNER, 1 ether, funded, block.timestamp);
        leaveCredit(4 ether);
        assertEq(hub.accountOf(address(agent)).lastTransferBlock, block.number);
    }

    function test_enrol_isOnlyForAgentsAndForAtMostFourSeries() public {
        expectUnauthorized(STRANGER);
        hub.enrol(STRANGER, new Series[](0));
        vm.expectRevert(abi.encodeWithSelector(VaneHub.BadAmount.selector, 5, 4));
        vm.prank(address(agent));
        hub.enrol(OWNER, new Series[](5));
        assertEq(hub.agentAt(1), address(agent));
    }
}
