// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {LibBytes} from "solady/utils/LibBytes.sol";
import {BinaryModule} from "../../sdk/devnet/contracts/BinaryModule.sol";
import {Payments} from "../../sdk/devnet/contracts/Payments.sol";
import {PoolLedger} from "../../sdk/devnet/contracts/PoolLedger.sol";
import {PoolMatching} from "../../sdk/devnet/contracts/PoolMatching.sol";
import {PoolRemoval} from "../../sdk/devnet/contracts/PoolRemoval.sol";
import {Switch} from "../../sdk/devnet/contracts/Switchboard.sol";
import {BUY_YES, IMMEDIATE_OR_CANCEL, LIMIT, SELL_YES} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {VenueTest} from "./VenueTest.sol";

contract ReclaimingTest is VenueTest {
    function test_anExpiredOrderHidesButKeepsItsEscrowUntilAnyoneRemovesIt() public {
        uint128 id = place(BUY_YES, 400, 1, LIMIT);
        m.pool.cancelExpiredOrders(listOf(id));
        vm.warp(block.timestamp + 60);
        assertEq(m.pool.getBookLevels(true, 1).length + m.pool.getOwnOpenOrders().length, 0);
        place(BUY_YES, 100, 1, LIMIT);
        assertSpent(500);
        vm.prank(COUNTERPARTY);
        m.pool.cancelExpiredOrders(listOf(id));
        assertSpent(100);
    }

    function test_anOrderMayStillFillInTheSecondOfItsExpiry() public {
        flip(Switch.OrdersLiveAtExpiry);
        place(BUY_YES, 400, 1, LIMIT);
        vm.warp(block.timestamp + 60);
        assertEq(m.pool.sweepExpiredAtLevel(true, milli(400), 1), 0);
        trade(m, SELL_YES, milli(400), one, IMMEDIATE_OR_CANCEL);
        assertHolds(1, 0);
    }

    function test_aNewOrderMaySweepItsOwnersExpiredOnes() public {
        flip(Switch.OrdersSweepOwnExpired);
        place(BUY_YES, 400, 1, LIMIT);
        vm.warp(block.timestamp + 60);
        place(BUY_YES, 100, 1, LIMIT);
        assertSpent(100);
    }

    function test_slotsAreReusedAndAFilledIdIsGone() public {
        uint128 id = place(BUY_YES, 400, 1, LIMIT);
        trade(m, SELL_YES, milli(400), one, IMMEDIATE_OR_CANCEL);
        vm.expectRevert(abi.encodeWithSelector(PoolRemoval.IncorrectSender.selector, this, 0));
        m.pool.cancelOrder(id);

        uint128 next = trade(m, BUY_YES, milli(300), one, LIMIT);
        assertTrue(next >> 64 == id >> 64 && next != id);
        assertFalse(m.pool.cancelOrders(listOf(id))[0]);
        vm.expectRevert(PoolRemoval.IncorrectOrder.selector);
        m.pool.cancelOrder(id);
        flip(Switch.StaleIdsMismatch);
        vm.expectRevert(PoolRemoval.OrderIdMismatch.selector);
        m.pool.cancelOrder(id);
    }

    function test_reducingAnOrderRefundsTheDifference() public {
        m.pool.reduceOrder(place(BUY_YES, 400, 3, LIMIT), one);
        assertSpent(400);
    }

    function test_aRefundNeedsTheGasReserve() public {
        uint128 id = place(BUY_YES, 400, 1, LIMIT);
        try m.pool.cancelOrder{gas: 1_500_000}(id) {
            fail();
        } catch (bytes memory reason) {
            assertEq(LibBytes.slice(reason, 0, 4), abi.encodePacked(Payments.InsufficientGasForPayout.selector));
        }
        m.pool.cancelOrder{gas: 1_700_000}(id);
        assertSpent(0);
    }

    function test_theClosingLockHoldsOnlyOrdersThatEndWithTheMarket() public {
        uint128 early = place(BUY_YES, 100, 1, LIMIT);
        (, uint128 last) = placeUntil(BUY_YES, 400, 1, LIMIT, m.expiry);
        vm.expectRevert(PoolRemoval.CaptureTooEarly.selector);
        m.pool.captureClose(0);
        vm.warp(m.expiry + 1);
        m.pool.cancelOrder(early);
        vm.expectRevert(PoolRemoval.CloseNotCaptured.selector);
        m.pool.cancelExpiredOrders(listOf(last));
        m.pool.captureClose(0);
        m.pool.cancelOrder(last);
        assertSpent(0);
    }

    function test_aWholeBookLockWithNoCaptureLastsUntilTheResult() public {
        flip(Switch.WholeBookLock);
        flip(Switch.NoCapture);
        uint128 id = place(BUY_YES, 100, 1, LIMIT);
        vm.warp(m.expiry);
        vm.expectRevert(bytes(""));
        m.pool.captureClose(0);
        vm.expectRevert(PoolRemoval.CloseNotCaptured.selector);
        m.pool.cancelOrder(id);
        resolve(m, LINE);
        m.pool.cancelOrder(id);
        assertSpent(0);
    }

    function test_aPoolIsNotReusedWhileOrdersRemain() public {
        uint128 id = place(BUY_YES, 400, 1, LIMIT);
        resolve(m, LINE);
        vm.expectRevert(BinaryModule.PoolBooksNotEmpty.selector);
        MODULE.releasePool(m.id);
        m.pool.cancelOrder(id);
        MODULE.releasePool(m.id);
        assertEq(createMarket("ETH", 300, LINE).yesId, m.yesId + 256);
    }

    function test_aReleaseMayClearLeftoverOrders() public {
        flip(Switch.ReleaseClearsOrders);
        place(BUY_YES, 400, 1, LIMIT);
        resolve(m, LINE);
        assertSpent(0);
    }

    function test_anOrderCarriedIntoTheNextMarketReturnsTheOldTokens() public {
        flip(Switch.ReleaseKeepsOrders);
        m.pool.mintSet(address(this), address(this), one);
        uint128 id = place(SELL_YES, 900, 1, LIMIT);
        vm.warp(m.expiry + 1);
        resolve(m, LINE);
        assertEq(address(createMarket("ETH", 300, LINE).pool), address(m.pool));
        m.pool.cancelOrder(id);
        assertHolds(1, 1);
    }

    function test_aPayoutThatFailsWaitsInTheVaultAndIsSpentFirst() public {
        uint128 id = place(BUY_YES, 400, 1, LIMIT);
        asOperator();
        COLLATERAL.setQuirks(false, false, address(this));
        m.pool.cancelOrder(id);
        place(BUY_YES, 100, 1, LIMIT);
        assertSpent(400);
        asOperator();
        COLLATERAL.setQuirks(true, true, address(0));
        m.pool.withdraw(address(COLLATERAL), milli(300));
        assertSpent(100);
    }

    function test_burningASetOrAnyPayoutMayGoToTheVault() public {
        m.pool.mintSet(address(this), address(this), 3 * one);
        m.pool.burnSet(one);
        flip(Switch.BurnSetPaysVault);
        m.pool.burnSet(one);
        flip(Switch.PayoutsFallToVault);
        MODULE.mergeCompleteSet(0, 0, m.id, one);
        assertSpent(2000);
        assertEq(m.pool.getWithdrawableBalance(address(this), address(COLLATERAL)), 2 * one);
    }

    function test_setsCloseAtExpiryUnlessSwitched() public {
        COLLATERAL.approve(address(MODULE), one);
        MODULE.mintCompleteSet(0, 0, m.id, one);
        vm.warp(m.expiry);
        vm.expectRevert(PoolLedger.TradingNotActive.selector);
        MODULE.mergeCompleteSet(0, 0, m.id, one);
        flip(Switch.SetsAfterExpiry);
        MODULE.mergeCompleteSet(0, 0, m.id, one);
        assertSpent(0);
    }

    function test_ordersAndCancelsCanBeMadeToFailInEachWay() public {
        flip(Switch.RestingOrderCap, 1);
        uint128 id = place(BUY_YES, 400, 1, LIMIT);
        vm.expectRevert(PoolMatching.TooManyRestingOrders.selector);
        place(BUY_YES, 400, 1, LIMIT);
        flip(Switch.RefusalsReturnFalse);
        assertEq(place(BUY_YES, 400, 1, IMMEDIATE_OR_CANCEL), 0);
        flip(Switch.OrdersReturnFalse);
        assertEq(place(BUY_YES, 400, 1, LIMIT), 0);
        flip(Switch.OrdersRevertEmpty);
        vm.expectRevert(bytes(""));
        place(BUY_YES, 400, 1, LIMIT);
        flip(Switch.OrdersRevertUnknown);
        vm.expectRevert(PoolLedger.Unpublished.selector);
        place(BUY_YES, 400, 1, LIMIT);
        flip(Switch.CancelsRevertUnknown);
        vm.expectRevert(PoolLedger.Unpublished.selector);
        m.pool.cancelOrder(id);
        assertSpent(400);
    }
}
