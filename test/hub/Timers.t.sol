// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Op, Side} from "../../contracts/Types.sol";
import {VaneAgent} from "../../contracts/agent/VaneAgent.sol";
import {Reactivity} from "../../contracts/libraries/Reactivity.sol";
import {AgentTest} from "../contracts/support/AgentTest.sol";
import {BURNS_GAS} from "../contracts/support/Mocks.sol";
import {Sub} from "../contracts/support/ReactivityModel.sol";

/// @notice The hub's timer and watchdog, and the order in which it serves.
contract TimersTest is AgentTest {
    function test_oneTimerStandsForTheEarliestWork() public {
        mint(1);
        assertEq(hub.clock().timerAt, m.expiry + 15);
        uint128 id = rest(Op.Buy, Side.Up, 400, 1, 21);
        assertEq(hub.clock().timerAt, block.timestamp + 25, "rounded up, so that agents share wakes");
        cancel(id);
        assertEq(hub.clock().timerAt, m.expiry + 15);
        assertEq(CHAIN.list().length, 2);
    }

    function test_askingAgainMakesNoNewSubscription() public {
        mint(1);
        assertTrue(hub.revive());
        agent.settle();
        fund(agent, 0, 1);
        assertEq(CHAIN.made(), 2);
    }

    function test_theWatchdogRevivesALostTimer() public {
        buy(Side.Up, 500, 10);
        timersToDrop = 2;
        finishWindow(Side.Up);
        advance(EPOCH);
        assertOpen(1);
        advance(EPOCH);
        assertAccounts(1_005_000, 0, 5000);
    }

    function test_anyCallReplacesSubscriptionsThatTheChainRemoved() public {
        buy(Side.Up, 500, 10);
        _evictAll();
        assertTrue(hub.revive());
        assertEq(CHAIN.list().length, 2);
        _evictAll();
        fund(agent, 0, 1);
        assertEq(CHAIN.list().length, 2);
        _evictAll();
        agent.settle();
        finishWindow(Side.Up);
        assertAccounts(1_005_000, 0, 5000);
    }

    function test_aTimerWakeReplacesAWatchdogThatHasGoneSilent() public {
        setPolicy(fixedPolicy());
        CHAIN.evict(hub.clock().watchdogId);
        for (uint256 i; i < 4; ++i) {
            assertEq(CHAIN.list().length, 1);
            finishWindow(Side.Up);
        }
        assertEq(CHAIN.list().length, 2);
    }

    function test_revive_reportsARefusal() public {
        mint(1);
        CHAIN.evict(hub.clock().watchdogId);
        CHAIN.configure(false, true, false);
        assertFalse(hub.revive());
    }

    function test_revive_revertsRatherThanTakeLackOfGasForARefusal() public {
        mint(1);
        vm.expectRevert(Reactivity.TooLittleGas.selector);
        hub.revive{gas: 200_000}();
    }

    function test_aRefusedTimerDoesNotUndoTheWake() public {
        setPolicy(fixedPolicy());
        CHAIN.configure(false, true, false);
        advance(5);
        assertHolds(10, 0);
        CHAIN.configure(false, false, false);
        finishWindow(Side.Up);
        assertEq(agent.totals().fills, 2);
    }

    function test_aHubUnderTheFloorDoesNotTryToSubscribe() public {
        mint(1);
        _evictAll();
        vm.deal(address(hub), 32 ether - 1);
        vm.expectCall(address(CHAIN), abi.encodePacked(CHAIN.subscribe.selector), 0);
        assertFalse(hub.revive());
    }

    function test_firedTimersAreRemovedWhereTheChainKeepsThem() public {
        CHAIN.configure(true, false, false);
        setPolicy(fixedPolicy());
        finishWindow(Side.Up);
        finishWindow(Side.Up);
        assertEq(CHAIN.list().length, 2);
    }

    function test_aSubscriptionThatCannotBeRemovedAtOnceRemovesItself() public {
        mint(1);
        CHAIN.configure(false, false, true);
        merge(1);
        assertEq(CHAIN.list().length, 2);
        CHAIN.configure(false, false, false);
        advance(EPOCH);
        assertEq(CHAIN.list().length, 0);
        assertEq(credit(), 5 ether);
    }

    function test_anEarlyOrRepeatedWakeDoesNothingTwice() public {
        setPolicy(fixedPolicy());
        Sub memory timer = CHAIN.list()[0];
        advance(5);
        uint256 made = CHAIN.made();
        for (uint256 i; i < 8; ++i) {
            deliver(timer, 0, "");
        }
        assertEq(wakes(), 1);
        assertEq(CHAIN.made(), made);
        assertHolds(10, 0);
        assertAlmostEq(hub.float(), FLOAT, billed / 10, "what is not yet billed counts toward it");
    }

    function test_aLateWakeDoesWhateverIsDue() public {
        buy(Side.Up, 500, 10);
        resolve(m, LINE);
        skipTo(m.expiry + 3 days + 7);
        advance(0);
        assertAccounts(1_005_000, 0, 5000);
    }

    function test_whatDoesNotFitContinuesInTheNextBlock() public {
        VaneAgent other = launch(fixedPolicy());
        agent = launch(fixedPolicy());
        Sub memory timer = CHAIN.list()[0];
        CHAIN.spend(timer.id);
        timer.gasLimit = 30_000_000;
        skipTo(timer.trigger / 1000);
        deliver(timer, 0, "");
        assertEq(wakes() + other.totals().wakes, 1);
        advance(0);
        assertEq(wakes() + other.totals().wakes, 2);
    }

    function test_aThinFloatSetsATimerThatItCanPrepayAtTheHighestPrice() public {
        leaveCredit(0.5 ether);
        vm.deal(address(hub), 33.25 ether);
        mint(1);
        assertEq(CHAIN.list()[0].gasLimit, uint256(1 ether) / 25 gwei);
    }

    function test_onAChainThatLosesTimersSparesCutTheWait() public {
        _makeTheChainLossy();
        assertGt(CHAIN.list().length, 2, "more than a timer and the watchdog");
        uint256 before = wakes();
        timersToDrop = 2;
        finishWindow(Side.Up);
        advance(30);
        assertEq(wakes(), before + 1);

        for (uint256 i; i < 40; ++i) {
            finishWindow(Side.Up);
        }
        advance(150);
        assertEq(CHAIN.list().length, 2, "spares stop once timers come");
    }

    function test_creditsDoNotPayForSparesAfterTheFloatHasLeft() public {
        _makeTheChainLossy();
        disarm();
        vm.prank(OWNER);
        agent.withdrawTokens(m.yesId);
        vm.prank(SUPPLIER);
        assertGt(hub.reclaim(), 33 ether);
        advance(10 minutes);
        assertGte(address(hub).balance, hub.totalCredit());
    }

    function test_theHubKeepsGasForItsTimerAfterAnAgentBurnsAllItIsGiven() public {
        setPolicy(fixedPolicy());
        vm.etch(address(agent), BURNS_GAS);
        Sub memory timer = CHAIN.list()[0];
        timer.gasLimit = 20_000_000;
        skipTo(timer.trigger / 1000);
        deliver(timer, 0, "");
        assertGt(hub.clock().timerAt, block.timestamp);
    }

    function test_anAgentThatFailedSharesAWakeLikeAnyOther() public {
        setPolicy(fixedPolicy());
        vm.mockCallRevert(address(agent), abi.encodePacked(agent.wake.selector), "");
        advance(6);
        agent = launch(fixedPolicy());
        uint256 before = delivered;
        advance(5);
        assertEq(delivered - before, 1);
        assertEq(wakes(), 1);
    }

    function _makeTheChainLossy() private {
        setPolicy(fixedPolicy());
        advance(5);
        finishWindow(Side.Up);
        timersToDrop = 2;
        for (uint256 i; i < 3; ++i) {
            finishWindow(Side.Up);
        }
        advance(150);
    }

    function _evictAll() private {
        Sub[] memory subs = CHAIN.list();
        for (uint256 i; i < subs.length; ++i) {
            CHAIN.evict(subs[i].id);
        }
    }
}
