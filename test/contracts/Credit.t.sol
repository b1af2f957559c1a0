// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {ENTRY_GAS, Need, Reason, Side} from "../../contracts/Types.sol";
import {VaneAgent} from "../../contracts/VaneAgent.sol";
import {VaneHub} from "../../contracts/VaneHub.sol";
import {Float} from "../../contracts/hub/Float.sol";
import {AgentTest} from "./support/AgentTest.sol";
import {BURNS_GAS} from "./support/Mocks.sol";

/// @notice The hub's money: agents' gas credit, and the float.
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
        hub.book(1, Need.Nothing);
        vm.expectRevert(unknown);
        hub.leave();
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
        leaveCredit(10_000_000 * 7 gwei);
        assertEq(CHAIN.list().length, 0);
        finishWindow(Side.Up);
        assertOpen(1);
        fund(agent, 0, 1 ether);
        advance(5);
        assertBooks(1_005_000, 0, 5000);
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

    function test_agentsThatShareAWakeAndASearchPayAlikeAndLessThanAlone() public {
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
        assertEq(hub.accountOf(address(burner)).strikes, 4, "it is tried ever more rarely");
    }

    function test_anAgentCannotBurnMoreThanItsCredit() public {
        VaneAgent burner = launch(fixedPolicy());
        agent = burner;
        leaveCredit(12_000_000 * 7 gwei);
        vm.etch(address(burner), BURNS_GAS);
        advance(60);
        assertAlmostEq(hub.float(), FLOAT, 0.001 ether);
        assertEq(CHAIN.list().length, 0);
    }

    function test_aFeeSpikeOnlyPutsAWakeOff() public {
        buy(Side.Up, 500, 10);
        leaveCredit(0.2 ether);
        vm.fee(60 gwei);
        finishWindow(Side.Up);
        assertEq(wakes(), 0);
        vm.fee(6 gwei);
        advance(5 minutes);
        assertBooks(1_005_000, 0, 5000);
    }

    function test_creditThatIsShortOnlyInASpikeNeedsNoTopUp() public {
        setPolicy(fixedPolicy());
        leaveCredit(0.5 ether);
        vm.fee(39 gwei);
        advance(5);
        assertReason(Reason.LowCredit);
        vm.fee(6 gwei);
        finishWindow(Side.Up);
        advance(15);
        assertHolds(10, 0);
    }

    function test_reclaim_paysAtOnceWhenNoAgentHasWork() public {
        assertAlmostEq(_reclaim(SUPPLIER), FLOAT, 1);
        assertAlmostEq(SUPPLIER.balance, FLOAT, 1);
        assertGte(address(hub).balance, 5 ether);
        assertTrue(hub.closing());
        expectRefusal(Reason.HubClosing, 0, 0);
        arm(agent);
        vm.expectRevert(abi.encodeWithSelector(Float.NothingSupplied.selector, SUPPLIER));
        _reclaim(SUPPLIER);
    }

    function test_reclaim_givesTwoDaysNoticeInWhichMoneyComesHome() public {
        setPolicy(fixedPolicy());
        advance(5);
        assertEq(_reclaim(SUPPLIER), 0);
        (, uint256 reclaimAt) = hub.supplied(SUPPLIER);
        assertEq(reclaimAt, block.timestamp + 2 days);
        finishWindow(Side.Up);
        assertReason(Reason.HubClosing);
        assertBooks(1_005_000, 0, 5000);

        skipTo(reclaimAt - 1);
        vm.expectRevert(abi.encodeWithSelector(Float.NoticeRunning.selector, reclaimAt));
        _reclaim(SUPPLIER);
        skipTo(reclaimAt);
        assertAlmostEq(_reclaim(SUPPLIER), FLOAT, 0.01 ether);
        assertEq(CHAIN.list().length, 0);
        leaveCredit(0);
    }

    function test_reclaim_ofAShareThatNobodyDependsOnNeedsNoNotice() public {
        mint(1);
        _supply(STRANGER, 3 ether);
        assertAlmostEq(_reclaim(STRANGER), 3 ether, 1);
        assertFalse(hub.closing());
    }

    function test_reclaim_ofTheBufferNeedsNoticeButClosesNothing() public {
        mint(1);
        _supply(STRANGER, 32.5 ether);
        assertEq(_reclaim(SUPPLIER), 0);
        assertFalse(hub.closing());
    }

    function test_supply_withdrawsNoticeAndAgentsTradeAgain() public {
        setPolicy(fixedPolicy());
        _reclaim(SUPPLIER);
        advance(5);
        _supply(SUPPLIER, 0);
        assertFalse(hub.closing());
        jumpTo(GENESIS + 1 hours);
        hub.offer(btcSeries(), proofOf(m));
        advance(20);
        assertHolds(10, 0);
    }

    function test_supply_toAWornFloatDoesNotPayForTheWear() public {
        vm.deal(address(hub), address(hub).balance - 17 ether);
        _supply(STRANGER, 10 ether);
        assertTrue(hub.closing());
        (uint256 first,) = hub.supplied(SUPPLIER);
        (uint256 second,) = hub.supplied(STRANGER);
        assertAlmostEq(first, 17 ether, 1);
        assertAlmostEq(second, 10 ether, 1);
    }

    function test_aHubCanBeDeployedWithItsFloat() public {
        bytes memory code = bytes.concat(vm.getCode("VaneHub.sol:VaneHub"), abi.encode(implementation, finder));
        VaneHub own;
        assembly ("memory-safe") {
            own := create(FLOAT, add(code, 32), mload(code))
        }
        (uint256 amount,) = own.supplied(address(this));
        assertEq(amount, FLOAT);
        assertFalse(own.closing());
    }

    function test_creditsNeverStandInForTheFloat() public {
        fund(agent, 0, 100 ether);
        mint(1);
        vm.deal(address(hub), hub.totalCredit() + 1 ether);
        advanceTo(m.expiry);
        assertEq(CHAIN.list().length, 0);
        assertFalse(hub.revive());
        _supply(SUPPLIER, 2 ether);
        assertEq(CHAIN.list().length, 2);
    }

    function test_settleCannotCancelTheWakeThatATopUpBooked() public {
        setPolicy(fixedPolicy());
        leaveCredit((ENTRY_GAS - 1) * 7 gwei);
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
        assertEq(hub.accountOf(address(agent)).strikes, 4);
    }

    function test_reclaim_leavesEnoughForASubscriptionThatCannotBeRemoved() public {
        mint(1);
        CHAIN.configure(false, false, true);
        merge(1);
        vm.prank(SUPPLIER);
        hub.reclaim();
        CHAIN.configure(false, false, false);
        advance(EPOCH);
        assertGte(address(hub).balance, hub.totalCredit());
    }

    function test_book_saysWhenAWakeIsNotPaidFor() public {
        leaveCredit(0);
        vm.prank(address(agent));
        assertFalse(hub.book(block.timestamp + 60, Need.Nothing));
    }

    function test_whatACreditCannotCoverFallsOnTheFloatNotOnOtherCredits() public {
        fund(create(manualPolicy()), 0, 1 ether);
        mint(1);
        leaveCredit(0.1 ether);
        vm.fee(3000 gwei);
        advanceTo(m.expiry);
        leaveCredit(0);
        assertEq(hub.totalCredit(), 1 ether);
        assertLt(hub.float(), FLOAT);
    }

    function test_creditIsNotBurntOnASmallerCallThanTheOneThatFailed() public {
        setPolicy(fixedPolicy());
        leaveCredit(80_000_000 * 7 gwei);
        vm.etch(address(agent), BURNS_GAS);
        advance(60);
        assertEq(hub.accountOf(address(agent)).strikes, 1);
    }

    function test_supply_toAFloatThatIsUsedUpOwesEarlierSuppliersNothing() public {
        vm.deal(address(hub), hub.totalCredit());
        _supply(STRANGER, FLOAT);
        (uint256 old,) = hub.supplied(SUPPLIER);
        assertEq(old, 0);
        assertEq(_reclaim(STRANGER), FLOAT);
    }

    function test_aTopUpMustPayForTheWakeThatItCauses() public {
        setPolicy(fixedPolicy());
        leaveCredit((ENTRY_GAS - 1) * 7 gwei);
        advance(5);
        fund(agent, 0, 2 * ENTRY_GAS * 7 gwei - credit() - 1);
        fund(agent, 0, 0.007 ether - 1);
        assertEq(CHAIN.list().length, 0);
        fund(agent, 0, 0.007 ether);
        assertEq(CHAIN.list().length, 2);
    }

    function _supply(address supplier, uint256 amount) private {
        vm.deal(supplier, amount);
        vm.prank(supplier);
        (bool ok,) = address(hub).call{value: amount}("");
        assertTrue(ok);
    }

    function _reclaim(address supplier) private returns (uint256) {
        vm.prank(supplier);
        return hub.reclaim();
    }
}
