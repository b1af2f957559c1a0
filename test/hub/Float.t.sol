// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reason, Side} from "../../contracts/Types.sol";
import {FloatShares} from "../../contracts/hub/Float.sol";
import {AgentTest} from "../contracts/support/AgentTest.sol";

/// @notice Supplying and reclaiming the hub's float.
contract FloatTest is AgentTest {
    function test_reclaim_paysAtOnceWhenNoAgentHasWork() public {
        assertAlmostEq(_reclaim(SUPPLIER), FLOAT, 1);
        assertAlmostEq(SUPPLIER.balance, FLOAT, 1);
        assertGte(address(hub).balance, 5 ether);
        assertTrue(hub.closing());
        expectRefusal(Reason.HubClosing, 0, 0);
        arm(agent);
        vm.expectRevert(abi.encodeWithSelector(FloatShares.NothingSupplied.selector, SUPPLIER));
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
        assertAccounts(1_005_000, 0, 5000);

        skipTo(reclaimAt - 1);
        vm.expectRevert(abi.encodeWithSelector(FloatShares.NoticeRunning.selector, reclaimAt));
        _reclaim(SUPPLIER);
        skipTo(reclaimAt);
        assertAlmostEq(_reclaim(SUPPLIER), FLOAT, 0.01 ether);
        assertEq(CHAIN.list().length, 0);
        vm.prank(OWNER);
        hub.withdrawCredit(address(agent), ALL);
        assertGt(OWNER.balance, 4.9 ether);
    }

    function test_supply_reopensAHubWhoseSupplierLeftAfterNotice() public {
        mint(1);
        _reclaim(SUPPLIER);
        skipTo(block.timestamp + 2 days);
        _reclaim(SUPPLIER);
        _supply(STRANGER, FLOAT);
        assertFalse(hub.closing());
    }

    function test_reclaim_ofAShareThatNobodyDependsOnNeedsNoNotice() public {
        mint(1);
        _supply(STRANGER, 3 ether);
        assertAlmostEq(_reclaim(STRANGER), 3 ether, 1);
        assertFalse(hub.closing());
    }

    function test_reclaim_ofTheBufferNeedsNoticeButClosesNothing() public {
        mint(1);
        _supply(STRANGER, 32.6 ether);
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

    function test_supply_toAFloatThatIsUsedUpOwesEarlierSuppliersNothing() public {
        vm.deal(address(hub), hub.totalCredit());
        _supply(STRANGER, FLOAT);
        (uint256 old,) = hub.supplied(SUPPLIER);
        assertEq(old, 0);
        assertEq(_reclaim(STRANGER), FLOAT);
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
