// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Actor, Fill, Op, OrderType, Reason, Refused, Side} from "../../contracts/Types.sol";
import {Switch} from "../../sdk/devnet/contracts/Switchboard.sol";
import {Listing} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {IPool} from "../../contracts/interfaces/IVenue.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {AgentTest} from "./support/AgentTest.sol";
import {Note} from "./support/ChainFixture.sol";

/// @notice Resting orders: placing, filling, lapsing and cancelling them.
contract OrdersTest is AgentTest {
    function test_aBidThatPartlyFillsRestsTheRemainder() public atBothDecimals {
        quote(m, 0, milli(450), 4 * one);
        Fill memory fill = act(OPERATOR, action(Op.Buy, Side.Up, OrderType.Limit, 500, 10));
        assertEq(fill.quantity, 4 * one);
        assertEq(fill.cash, milli(1800));
        assertEq(fill.resting, 6 * one);
        assertEq(agent.position(0).escrow, 3 * one);
        assertEq(noted(Entry.BidRested).cash, 500_000);
        assertAccounts(995_200, 4800, 0);
    }

    function test_aLimitOrderThatFillsAtOnceDoesNotRest() public {
        rest(Op.Buy, Side.Up, 500, 10, 0);
        assertEq(agent.position(0).orderCount, 0);
        assertHolds(10, 0);
    }

    function test_anOrderEndsASecondBeforeItsMarket() public {
        uint256 lastSecond = (m.expiry - 1) * 1e9;
        assertEq(m.pool.getOrder(rest(Op.Buy, Side.Up, 400, 1, 0)).expireTimestampNs, lastSecond);
        assertEq(m.pool.getOrder(rest(Op.Buy, Side.Up, 400, 1, 285)).expireTimestampNs, lastSecond);
        assertEq(m.pool.getOrder(rest(Op.Buy, Side.Up, 400, 1, 1 days)).expireTimestampNs, lastSecond);
    }

    function test_aLapsedBidIsReclaimedUnaided() public atBothDecimals {
        rest(Op.Buy, Side.Up, 490, 10, 20);
        hitBid(490, 4);
        advance(25);
        assertAccounts(998_040, 1960, 0);
        assertHolds(4, 0);

        Note[] memory notes = journal(address(agent));
        assertEq(last(notes, Entry.Bought).code, uint256(Actor.Book));
        assertEq(last(notes, Entry.Bought).cash, signed(1960));
        assertEq(last(notes, Entry.Reclaimed).cash, signed(2940));
        assertEq(agent.totals().reclaims, 1);
        assertEq(agent.totals().fills, 1);
    }

    function test_eachOrderIsReclaimedAtItsOwnLapse() public {
        rest(Op.Buy, Side.Up, 400, 5, 60);
        rest(Op.Buy, Side.Up, 300, 10, 20);
        advance(25);
        assertAccounts(998_000, 2000, 0);
        advance(40);
        assertAccounts(1_000_000, 0, 0);
        assertEq(CHAIN.list().length, 0);
    }

    function test_anOrderThatLapsesInTheLastMinuteWaitsForTheSettlingWake() public {
        rest(Op.Buy, Side.Up, 400, 5, 240);
        finishWindow(Side.Up);
        assertEq(wakes(), 1);
        assertAccounts(1_000_000, 0, 0);
    }

    function test_anOrderIsLeftAloneUntilTheSecondOfItsLapse() public {
        rest(Op.Buy, Side.Up, 400, 5, 20);
        skipTo(block.timestamp + 19);
        agent.settle();
        assertAccounts(998_000, 2000, 0);
        skipTo(block.timestamp + 1);
        agent.settle();
        assertAccounts(1_000_000, 0, 0);
    }

    function test_aPartlyFilledOrderKeepsResting() public {
        rest(Op.Buy, Side.Up, 490, 10, 0);
        hitBid(490, 4);
        agent.settle();
        assertHolds(4, 0);
        assertEq(agent.position(0).escrow, milli(2940));
        hitBid(490, 6);
        agent.settle();
        assertHolds(10, 0);
        assertAccounts(995_100, 4900, 0);
    }

    function test_anOfferRecordsItsProceedsAndGetsTheRestBack() public atBothDecimals {
        mint(10);
        rest(Op.Sell, Side.Up, 490, 10, 20);
        assertHolds(0, 10);
        liftOffer(490, 4);
        advance(25);
        assertHolds(6, 10);
        assertAccounts(991_960, 8040, 0);
        assertEq(noted(Entry.Sold).cash, signed(1960));
        assertEq(accounts().unsolicited, 0);
    }

    function test_anOrderSweptByAStrangerIsNotTakenForFilled() public {
        mint(2);
        uint128[] memory ids = new uint128[](2);
        (ids[0], ids[1]) = (rest(Op.Buy, Side.Up, 400, 10, 20), rest(Op.Sell, Side.Down, 700, 2, 20));
        skipTo(block.timestamp + 21);
        m.pool.cancelExpiredOrders(ids);
        agent.settle();
        assertAccounts(998_000, 2000, 0);
        assertHolds(2, 2);
        assertEq(accounts().unsolicited, 0);
    }

    function test_tokensGoToTheHighestBidFirst() public {
        quote(m, 0, 0, 0);
        uint128[] memory ids = new uint128[](1);
        ids[0] = rest(Op.Buy, Side.Up, 200, 10, 20);
        rest(Op.Buy, Side.Up, 450, 10, 20);
        hitBid(450, 10);
        skipTo(block.timestamp + 21);
        m.pool.cancelExpiredOrders(ids);
        // A transfer under twice the fill's worth could pass for its refund, as docs/security.md says.
        mintCollateral(address(agent), milli(10_000));
        agent.settle();
        assertAccounts(1_005_500, 4500, 0);
    }

    function test_aFilledOrderWhoseSlotIsReusedDoesNotBlockTheOthers() public {
        for (uint32 mismatch; mismatch < 2; ++mismatch) {
            flip(Switch.StaleIdsMismatch, mismatch);
            rest(Op.Buy, Side.Up, 490, 5, 0);
            rest(Op.Buy, Side.Up, 300, 5, 0);
            hitBid(490, 5);
            trade(m, 0, milli(100), one, 0);
            trade(m, 0, milli(100), one, 0);
            cancel(0);
        }
        assertHolds(10, 0);
        assertAccounts(995_100, 4900, 0);
    }

    function test_unsolicitedCashIsNotTakenForProceeds() public {
        buy(Side.Up, 500, 10);
        rest(Op.Sell, Side.Up, 490, 10, 0);
        liftOffer(490, 4);
        mintCollateral(address(agent), 50 * one);
        agent.settle();
        assertAccounts(1_046_960, 3040, 0);
        assertEq(accounts().unsolicited, 50 * one);
    }

    function test_unsolicitedTokensAreNoFillOfAnOrderThatThePoolStillHas() public {
        rest(Op.Buy, Side.Up, 400, 10, 20);
        giveTokens(Side.Up, 10 * one);
        trade(m, 0, milli(500), 10 * one, 2);
        finishWindow(Side.Up);
        assertEq(accounts().result, 0);
        assertEq(accounts().high, 0);
    }

    function test_aKnownFillHasItsTokensBeforeAHigherOrderThatIsGone() public {
        quote(m, 0, 0, 0);
        uint128[] memory ids = new uint128[](1);
        ids[0] = rest(Op.Buy, Side.Up, 450, 10, 20);
        rest(Op.Buy, Side.Up, 200, 10, 0);
        skipTo(block.timestamp + 21);
        m.pool.cancelExpiredOrders(ids);
        hitBid(200, 4);
        agent.settle();
        assertAccounts(998_000, 2000, 0);
        assertEq(agent.position(0).cost, milli(800));
    }

    function test_tokensOfAnUnreadOrderAreNotRedeemedAsUnsolicited() public {
        rest(Op.Buy, Side.Up, 490, 10, 0);
        hitBid(490, 10);
        vm.mockCallRevert(address(m.pool), abi.encodePacked(IPool.getOrder.selector), "paused");
        finishWindow(Side.Up);
        vm.clearMockedCalls();
        advance(15);
        assertAccounts(1_005_100, 0, 5100);
    }

    function test_aLaterTransferLeavesAFillAlone() public {
        rest(Op.Buy, Side.Up, 490, 10, 0);
        hitBid(490, 10);
        agent.settle();
        mintCollateral(address(agent), 50 * one);
        agent.settle();
        assertHolds(10, 0);
    }

    function test_cashIsNotUnsolicitedWhileAnOrderCannotBeRead() public {
        buy(Side.Up, 500, 10);
        rest(Op.Sell, Side.Up, 490, 10, 0);
        liftOffer(490, 10);
        vm.mockCallRevert(address(m.pool), abi.encodePacked(IPool.getOrder.selector), "paused");
        agent.settle();
        assertRefusalNoted(Reason.VenueError);
        vm.clearMockedCalls();
        agent.settle();
        assertAccounts(999_900, 0, -100);
        assertEq(accounts().unsolicited, 0);
    }

    function test_cancel_takesOneOrderOrAll() public {
        uint128 id = rest(Op.Buy, Side.Up, 400, 5, 0);
        rest(Op.Buy, Side.Up, 300, 10, 0);
        rest(Op.Buy, Side.Down, 100, 10, 0);
        cancel(id);
        assertAccounts(996_000, 4000, 0);
        cancel(0);
        cancel(0);
        assertAccounts(1_000_000, 0, 0);
        assertOpen(0);
    }

    function test_cancel_refusesAnOrderThatIsNotTheAgents() public {
        expectRefusal(Reason.UnknownOrder, 0, 0);
        cancel(0);
        uint128 id = rest(Op.Buy, Side.Up, 400, 5, 0);
        expectRefusal(Reason.UnknownOrder, 0, 0);
        cancel(id + 1);
    }

    function test_cancel_thatTheVenueRefusesIsNotTakenForDone() public {
        uint128 id = rest(Op.Buy, Side.Up, 400, 5, 0);
        flip(Switch.CancelsRevertUnknown);
        vm.expectRevert(bytes4(keccak256("Unpublished()")));
        cancel(id);
        vm.mockCallRevert(
            address(m.pool),
            abi.encodePacked(IPool.cancelOrder.selector),
            abi.encodePacked(IPool.IncorrectOrder.selector)
        );
        vm.expectRevert(IPool.IncorrectOrder.selector);
        cancel(id);
    }

    function test_aStuckOrderIsRetriedEverMoreRarelyUntilItIsFreed() public {
        rest(Op.Buy, Side.Up, 400, 5, 20);
        flip(Switch.CancelsRevertUnknown);
        advance(25 + 15 + 30 + 60);
        assertEq(wakes(), 4);
        assertEq(uint256(agent.position(0).trouble), uint256(Reason.VenueError));
        assertAccounts(998_000, 2000, 0);

        uint256 dueAt = agent.position(0).dueAt;
        advance(5);
        agent.settle();
        assertEq(agent.position(0).dueAt, dueAt, "asking does not put it off");
        flip(Switch.CancelsRevertUnknown, 0);
        advanceTo(dueAt);
        assertAccounts(1_000_000, 0, 0);
    }

    function test_aPositionWhoseStuckOrderIsFreedIsNoLongerInTrouble() public {
        mint(1);
        rest(Op.Buy, Side.Up, 400, 5, 30);
        flip(Switch.CancelsRevertUnknown);
        advance(40);
        assertEq(agent.position(0).failures, 1);
        flip(Switch.CancelsRevertUnknown, 0);
        advance(30);
        assertEq(abi.encode(agent.position(0).failures, agent.position(0).trouble), abi.encode(0, Reason.None));
    }

    function test_aLockedOrderIsFreedAsSoonAsItsMarketIsVoided() public {
        rest(Op.Buy, Side.Up, 400, 5, 0);
        flip(Switch.WholeBookLock);
        advanceTo(m.expiry + 15);
        (,, uint8 captured) = m.pool.closingPrice();
        assertGt(captured, 0);
        assertAccounts(998_000, 2000, 0);
        advanceTo(m.expiry + 310);
        assertAccounts(1_000_000, 0, 0);
    }

    function test_aRefundInTheVaultIsFetched() public {
        uint128 id = rest(Op.Buy, Side.Up, 400, 5, 0);
        flip(Switch.PayoutsFallToVault);
        cancel(id);
        assertAccounts(1_000_000, 0, 0);
    }

    function test_aDeadOrderIsReclaimedFromAPoolThatHasMovedOn() public {
        flip(Switch.ReleaseKeepsOrders);
        rest(Op.Buy, Side.Up, 400, 5, 0);
        address pool = address(m.pool);
        skipTo(m.expiry + 1);
        finishWindow(Side.Up);
        assertEq(address(m.pool), pool);
        assertAccounts(1_000_000, 0, 0);
    }

    function test_aNinthOrderCannotRest() public {
        for (uint256 i; i < 8; ++i) {
            rest(Op.Buy, Side.Up, 100 + i, 1, 0);
        }
        expectRefusal(Reason.TooManyOrders, 8, 0);
        act(OPERATOR, action(Op.Buy, Side.Up, OrderType.PostOnly, 100, 1));
        buy(Side.Up, 500, 1);
    }

    function test_aBidAndAnOfferOfOneTokenCannotRestTogether() public {
        mint(2);
        rest(Op.Buy, Side.Up, 400, 1, 0);
        expectRefusal(Reason.OppositeOrder, 0, 0);
        rest(Op.Sell, Side.Up, 600, 1, 0);
        rest(Op.Sell, Side.Down, 700, 1, 0);
    }

    function test_noOrderRestsInAPoolThatChargesFees() public {
        Listing memory terms = listing("BTC", 300, LINE + 1e18);
        terms.rules.makerFee = 1;
        m = createMarket(terms);
        expectRefusal(Reason.FeesTooHigh, 0, 0);
        rest(Op.Buy, Side.Up, 400, 10, 0);
    }

    function test_anOfferSchedulesItsWakeOrIsRefused() public {
        mint(1);
        CHAIN.configure(false, true, false);
        expectRefusal(Reason.HubStalled, 0, 0);
        rest(Op.Sell, Side.Up, 600, 1, 10);
    }

    function test_aPoolsWordOnSomebodyElsesOrderIsNotBelieved() public {
        for (uint256 i; i < 2; ++i) {
            IPool.Order memory other = IPool(address(m.pool)).getOrder(rest(Op.Buy, Side.Up, 400, 5, 0));
            bytes memory question = abi.encodeCall(IPool.getOrder, (other.id));
            other.remaining = 0;
            if (i == 0) other.owner = STRANGER;
            else ++other.id;
            vm.mockCall(address(m.pool), question, abi.encode(other));
            agent.settle();
            assertAccounts(1_000_000, 0, 0);
        }
    }

    function test_anOrderIsDroppedOnlyOnProofThatItIsGone() public {
        rest(Op.Buy, Side.Up, 400, 5, 0);
        bytes memory gone = abi.encodePacked(IPool.IncorrectOrder.selector);
        vm.mockCallRevert(address(m.pool), abi.encodePacked(IPool.getOrder.selector), gone);
        flip(Switch.CancelsRevertUnknown);
        agent.settle();
        assertEq(agent.position(0).orderCount, 1);
    }

    function test_aVenueCannotPassAFailureOffAsVanesOwnRefusal() public {
        rest(Op.Buy, Side.Up, 400, 5, 0);
        for (uint256 code; code < 256; code += 255) {
            bytes memory forged = abi.encodeWithSelector(Refused.selector, code, 0, 0);
            vm.mockCallRevert(address(m.pool), abi.encodePacked(IPool.getOrder.selector), forged);
            agent.settle();
            assertRefusalNoted(Reason.VenueError);
        }
    }

    function test_cancel_namesLackOfGasAsSuch() public {
        uint128 id = rest(Op.Buy, Side.Up, 400, 5, 0);
        bytes memory starved = abi.encodeWithSelector(IPool.InsufficientGasForPayout.selector, 1);
        vm.mockCallRevert(address(m.pool), abi.encodePacked(IPool.cancelOrder.selector), starved);
        expectRefusal(Reason.OutOfGas, 0, 0);
        cancel(id);
    }
}
