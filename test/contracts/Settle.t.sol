// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Op, Reason, Side, Winner} from "../../contracts/Types.sol";
import {Switch} from "../../sdk/devnet/contracts/Switchboard.sol";
import {Listing} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {Reactivity} from "../../contracts/libraries/Reactivity.sol";
import {TestMarket} from "../venue/VenueFixture.sol";
import {AgentTest} from "./support/AgentTest.sol";
import {Note} from "./support/ChainFixture.sol";
import {BURNS_GAS, REVERTS} from "./support/Mocks.sol";

/// @notice Bringing the tokens of an expired market home.
contract SettleTest is AgentTest {
    function test_aWinIsRedeemedUnaidedFromAReusedPool() public atBothDecimals {
        buy(Side.Down, 520, 10);
        address pool = address(m.pool);
        finishWindow(Side.Down);
        assertEq(address(m.pool), pool);
        assertAccounts(1_004_800, 0, 4800);
        assertEq(agent.totals().redemptions, 1);

        Note memory note = noted(Entry.Settled);
        assertEq(note.detail, uint256(Winner.Down));
        assertEq(note.size, 10 * one);
        assertEq(note.cash, signed(4800));
    }

    function test_aLossClosesThePosition() public atBothDecimals {
        buy(Side.Down, 520, 10);
        finishWindow(Side.Up);
        assertAccounts(994_800, 0, -5200);
        assertOpen(0);
        assertEq(agent.totals().redemptions, 0);
        assertEq(noted(Entry.Settled).detail, uint256(Winner.Up));
    }

    function test_aSetComesBackWholeUnderAnyPayout() public {
        uint32[4] memory shares = [uint32(1e7), 5e6, 5e6, 7e6];
        for (uint256 i; i < shares.length; ++i) {
            mint(10);
            resolveWith(m, shares[i], 1e7 - shares[i], i == 1);
            openWindow(LINE);
            advance(15);
            assertAccounts(1_000_000, 0, 0);
        }
        assertEq(noted(Entry.Settled).detail, uint256(Winner.Split));
    }

    function test_anyoneCanSettleWithNoHub() public {
        buy(Side.Up, 500, 10);
        vm.etch(address(hub), REVERTS);
        resolve(m, LINE);
        vm.prank(STRANGER);
        agent.settle();
        assertAccounts(1_005_000, 0, 5000);
        assertEq(COLLATERAL.balanceOf(STRANGER), 0);
    }

    function test_settleLeavesALiveMarketAloneAndPlacesNoOrder() public {
        mint(2);
        rest(Op.Buy, Side.Up, 400, 5, 0);
        setPolicy(fixedPolicy());
        journal(address(agent));
        vm.expectCall(address(m.market), abi.encodePacked(m.market.payoutNumerators.selector), 0);
        agent.settle();
        assertEq(journal(address(agent)).length, 0);
        assertEq(uint256(agent.position(0).trouble), uint256(Reason.None));
        assertAccounts(996_000, 4000, 0);
    }

    function test_aSilentOracleEndsInAVoidAtTheMarketsOwnDeadline() public {
        uint32[2] memory patience = [uint32(300), 1 days];
        for (uint256 i; i < 2; ++i) {
            Listing memory terms = listing("BTC", 300, LINE + 1e18);
            terms.settlementWindow = patience[i];
            m = createMarket(terms);
            quoteAsUsual();
            buy(Side.Up, 500, 10);
            flip(Switch.VoidNeedsSync, i == 0 ? 0 : 1);

            advanceTo(m.expiry + patience[i] - 1);
            assertEq(uint256(agent.position(0).trouble), uint256(Reason.AwaitingOracle));
            assertAccounts(995_000, 5000, 0);
            advance(1);
            assertAccounts(1_000_000, 0, 0);
        }
        assertLt(wakes(), 25);
    }

    function test_aPayoutOfZerosIsNotALoss() public {
        buy(Side.Up, 500, 10);
        resolveWith(m, 0, 0, false);
        advance(15);
        assertAccounts(995_000, 5000, 0);
        assertHolds(10, 0);
        resolveWith(m, 1e7, 0, false);
        advance(15);
        assertAccounts(1_005_000, 0, 5000);
    }

    function test_aWinThatPaysNothingStaysOpenAndFlagged() public {
        buy(Side.Up, 500, 10);
        flip(Switch.RedeemDoesNothing);
        finishWindow(Side.Up);
        assertAccounts(995_000, 5000, 0);
        assertRefusalNoted(Reason.Unpaid);
        assertEq(uint256(agent.position(0).trouble), uint256(Reason.Unpaid));

        flip(Switch.RedeemDoesNothing, 0);
        advance(15);
        assertAccounts(1_005_000, 0, 5000);
    }

    function test_aPayoutLeftOwedIsClaimed() public {
        buy(Side.Up, 500, 10);
        flip(Switch.PayoutsFallToOwed);
        finishWindow(Side.Up);
        assertAccounts(1_005_000, 0, 5000);
    }

    function test_askingOftenPutsNothingOff() public {
        buy(Side.Up, 500, 10);
        skipTo(m.expiry);
        agent.settle();
        assertEq(agent.position(0).failures, 0);

        resolve(m, LINE);
        flip(Switch.RedeemDoesNothing);
        agent.settle();
        agent.settle();
        assertEq(agent.position(0).failures, 1);
        assertEq(agent.position(0).dueAt, m.expiry + 15);
    }

    function test_aPositionThatIsPutOffIsLeftOutOfOtherWakesButNotOfSettle() public {
        buy(Side.Up, 500, 10);
        flip(Switch.RedeemDoesNothing);
        finishWindow(Side.Up);
        flip(Switch.RedeemDoesNothing, 0);
        mint(1);
        assertOpen(2);
        agent.settle();
        assertOpen(1);
    }

    function test_retriesNeverGrowRarerThanNineHours() public {
        buy(Side.Up, 500, 10);
        flip(Switch.RedeemDoesNothing);
        resolve(m, LINE);
        for (uint256 i; i < 14; ++i) {
            skipTo(agent.position(0).dueAt);
            agent.settle();
        }
        assertEq(agent.position(0).dueAt, block.timestamp + 15 * 2 ** 11);
    }

    function test_oneBrokenMarketDoesNotHoldUpAnother() public {
        mint(3);
        TestMarket memory broken = m;
        m = createMarket("BTC", 300, LINE + 1e18);
        mint(4);
        vm.etch(address(broken.market), REVERTS);
        finishWindow(Side.Up);
        assertAccounts(997_000, 3000, 0);
        assertEq(noted(Entry.Refused).marketId, uint256(broken.id));
    }

    function test_aPoolThatBurnsGasEndsAWakeButHoldsNothingUp() public {
        rest(Op.Buy, Side.Up, 400, 5, 20);
        address burner = address(m.pool);
        m = createMarket("BTC", 300, LINE + 1e18);
        rest(Op.Buy, Side.Up, 300, 10, 20);
        vm.etch(burner, BURNS_GAS);
        advance(25);
        assertOpen(2);
        advance(5);
        assertAccounts(998_000, 2000, 0);

        rest(Op.Buy, Side.Up, 300, 10, 0);
        vm.prank(OWNER);
        agent.disarm{gas: 100_000_000}();
        assertAccounts(998_000, 2000, 0);
    }

    function test_tokensBeyondThoseRecordedAreRedeemedAsUnsolicited() public {
        buy(Side.Up, 500, 10);
        rest(Op.Buy, Side.Up, 100, 1, 0);
        giveTokens(Side.Up, 5 * one);
        trade(m, 0, milli(500), 5 * one, 2);
        finishWindow(Side.Up);
        assertAccounts(1_010_000, 0, 5000);
        assertEq(accounts().unsolicited, 5 * one);
    }

    function test_dustThatPaysNothingDoesNotBlockAVoid() public {
        buy(Side.Up, 500, 10);
        rest(Op.Buy, Side.Up, 100, 1, 0);
        giveTokens(Side.Down, 1);
        voidMarket(m);
        advance(15);
        assertAccounts(1_000_000, 0, 0);
    }

    function test_aSettlementFeeComesOutOfTheResult() public {
        Listing memory terms = listing("BTC", 300, LINE + 1e18);
        terms.rules.settlementFee = 1e5;
        m = createMarket(terms);
        mint(10);
        finishWindow(Side.Up);
        assertAccounts(999_900, 0, -100);
    }

    function test_tokensAreRedeemedWhileAnOrderIsStuck() public {
        mint(4);
        rest(Op.Buy, Side.Up, 400, 5, 0);
        quote(m, 0, 0, 0);
        flip(Switch.CancelsRevertUnknown);
        resolve(m, LINE);
        advance(15);
        assertAccounts(998_000, 2000, 0);
        flip(Switch.CancelsRevertUnknown, 0);
        advance(15);
        assertAccounts(1_000_000, 0, 0);
        assertOpen(0);
    }

    function test_losingTokensDoNotPassForTheFillOfAnOrderThatWasStuck() public {
        mint(5);
        uint128[] memory ids = new uint128[](1);
        ids[0] = rest(Op.Buy, Side.Up, 400, 5, 0);
        quote(m, 0, 0, 0);
        flip(Switch.CancelsRevertUnknown);
        resolve(m, 1e18);
        advance(15);
        flip(Switch.CancelsRevertUnknown, 0);
        m.pool.cancelExpiredOrders(ids);
        advance(15);
        assertAccounts(1_000_000, 0, 0);
        assertEq(count(journal(address(agent)), Entry.Bought), 0);
    }

    function test_anExitLastsUntilTheHubHasTheRequestForTheRefund() public {
        vm.mockCallRevert(address(hub), abi.encodePacked(hub.schedule.selector), "");
        vm.prank(OWNER);
        agent.exit();
        vm.clearMockedCalls();
        agent.settle();
        assertEq(credit(), 0);
        assertFalse(agent.state().exiting);
    }

    function test_settle_doesTheWorkOrRevertsAtAnyGasLimit() public {
        buy(Side.Up, 500, 10);
        rest(Op.Buy, Side.Up, 400, 5, 0);
        resolve(m, LINE);
        bool done;
        for (uint256 limit = 100_000; !done; limit += 100_000) {
            (done,) = address(agent).call{gas: limit}(abi.encodeCall(agent.settle, ()));
        }
        assertAccounts(1_005_000, 0, 5000);
    }

    function test_unsolicitedDustThatTheFeeEatsDoesNotBlockSettlement() public {
        Listing memory terms = listing("BTC", 300, LINE + 1e18);
        terms.rules.settlementFee = 1e4;
        m = createMarket(terms);
        quoteAsUsual();
        buy(Side.Up, 500, 10);
        rest(Op.Buy, Side.Up, 100, 1, 0);
        giveTokens(Side.Down, 1);
        finishWindow(Side.Down);
        assertAccounts(995_000, 0, -5000);
    }

    function test_settle_doesNotTakeAHubsLackOfGasForARefusal() public {
        vm.mockCallRevert(address(hub), "", abi.encodePacked(Reactivity.TooLittleGas.selector));
        expectRefusal(Reason.OutOfGas, 100_000_000, 0);
        agent.settle{gas: 50_000_000}();
    }
}
