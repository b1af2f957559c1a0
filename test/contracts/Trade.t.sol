// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, Actor, Fill, Op, OrderType, Policy, Reason, Series, Side} from "../../contracts/Types.sol";
import {Switch} from "../../sdk/devnet/contracts/Switchboard.sol";
import {Listing, QuestionForm} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {IPool} from "../../contracts/interfaces/IVenue.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {AgentTest, NewerVm} from "./support/AgentTest.sol";
import {Note} from "./support/ChainFixture.sol";
import {REVERTS} from "./support/Mocks.sol";

/// @notice A person's buys, sales, mints and merges, and the markets that they may be sent to.
contract TradeTest is AgentTest {
    function test_buy_booksWhatWasPaidNotTheLimit() public atBothDecimals {
        Fill memory fill = buy(Side.Up, 600, 10);
        assertEq(fill.quantity, 10 * one);
        assertEq(fill.cash, 5 * one);
        assertAccounts(995_000, 5000, 0);
        assertHolds(10, 0);

        Note memory note = noted(Entry.Bought);
        assertEq(note.code, uint256(Actor.Operator));
        assertEq(note.marketId, uint256(m.id));
        assertEq(note.size, 10 * one);
        assertEq(note.cash, signed(5000));
    }

    function test_buy_pricesDownInItsOwnTerms() public atBothDecimals {
        quote(m, milli(600), 0, 100 * one);
        vm.expectRevert(IPool.ImmediateOrCancelNoFill.selector);
        buy(Side.Down, 300, 10);
        quote(m, milli(750), 0, 100 * one);
        buy(Side.Down, 300, 10);
        assertAccounts(997_500, 2500, 0);
        assertHolds(0, 10);
    }

    function test_buy_booksAPartialFill() public {
        quote(m, 0, milli(500), 4 * one);
        assertEq(buy(Side.Up, 500, 10).quantity, 4 * one);
        assertAccounts(998_000, 2000, 0);
    }

    function test_buy_booksItsSettlingWakeOrIsRefused() public {
        CHAIN.configure(false, true, false);
        expectRefusal(Reason.HubStalled, 0, 0);
        buy(Side.Up, 500, 10);
        expectRefusal(Reason.HubStalled, 0, 0);
        mint(1);

        CHAIN.configure(false, false, false);
        buy(Side.Up, 500, 10);
        assertEq(hub.clock().timerAt, m.expiry + 15);
    }

    function test_anOrderThatDoesNothingIsNoFill() public {
        flip(Switch.OrdersReturnFalse);
        expectRefusal(Reason.NoFill, 0, 0);
        buy(Side.Up, 500, 10);
        vm.mockCall(address(m.pool), abi.encodePacked(IPool.placeBinaryOrder.selector), abi.encode(true, 1));
        expectRefusal(Reason.NoFill, 0, 0);
        buy(Side.Up, 500, 10);
    }

    function test_thePoolKeepsNoPermissionAfterAnOrder() public {
        buy(Side.Up, 600, 10);
        mint(1);
        sell(Side.Up, 480, 5);
        assertEq(COLLATERAL.allowance(address(agent), address(m.pool)), 0);
        assertFalse(OUTCOMES.isOperator(address(agent), address(m.pool)));

        _claimFee(1e5);
        buy(Side.Up, 500, 2);
        assertEq(COLLATERAL.allowance(address(agent), address(m.pool)), 0);
    }

    function test_aRefundLeftInThePoolsVaultIsFetched() public {
        flip(Switch.PayoutsFallToVault);
        buy(Side.Up, 600, 10);
        assertAccounts(995_000, 5000, 0);
    }

    function test_anOrderOffTheGridIsRefusedWhole() public atBothDecimals {
        Action memory a = action(Op.Buy, Side.Up, OrderType.Limit, 0, 1);
        uint256[3] memory prices = [uint256(0), 500_500, 1e6];
        for (uint256 i; i < prices.length; ++i) {
            a.price = prices[i];
            expectRefusal(Reason.OffGrid, 1000, 0);
            act(OWNER, a);
        }
        (a.price, a.quantity) = (500_000, one + 1);
        expectRefusal(Reason.OffGrid, milli(1), 0);
        act(OWNER, a);
        a.quantity = milli(1) - 1;
        expectRefusal(Reason.TooSmall, milli(1), 0);
        act(OWNER, a);
    }

    function test_anOrderThatHasAlreadyLapsedIsRefused() public {
        Action memory a = action(Op.Buy, Side.Up, OrderType.Limit, 400, 1);
        a.expiresAt = block.timestamp;
        expectRefusal(Reason.TooLate, block.timestamp, 0);
        act(OWNER, a);
        skipTo(m.expiry - 1);
        expectRefusal(Reason.TooLate, m.expiry - 1, 0);
        buy(Side.Up, 500, 1);
    }

    function test_sell_repaysCostBeforeItShowsAGain() public atBothDecimals {
        buy(Side.Up, 500, 10);
        quote(m, milli(800), 0, 100 * one);
        assertEq(sell(Side.Up, 700, 5).cash, 4 * one);
        assertAccounts(999_000, 1000, 0);
        sell(Side.Up, 700, 2);
        assertAccounts(1_000_600, 0, 600);
        assertOpen(1);
        sell(Side.Up, 700, 3);
        assertAccounts(1_003_000, 0, 3000);
        assertEq(noted(Entry.Realised).cash, signed(2400));
        assertOpen(0);
        assertEq(CHAIN.list().length, 0, "no wake is left for a closed position");
    }

    function test_sell_takesOnlyBookedTokens() public {
        giveTokens(Side.Up, 5 * one);
        expectRefusal(Reason.NotHeld, 0, 0);
        sell(Side.Up, 480, 1);
        buy(Side.Up, 500, 2);
        expectRefusal(Reason.NotHeld, 0, 2 * one);
        sell(Side.Up, 480, 3);
    }

    function test_mintAndMerge_areExact() public atBothDecimals {
        assertEq(mint(8).cash, 8 * one);
        assertHolds(8, 8);
        assertEq(merge(3).cash, 3 * one);
        assertAccounts(995_000, 5000, 0);
        flip(Switch.PayoutsFallToVault);
        disarm();
        merge(5);
        assertAccounts(1_000_000, 0, 0);
        assertOpen(0);
    }

    function test_mint_isUndoneIfNoTokensCome() public {
        vm.mockCall(address(m.pool), abi.encodePacked(IPool.mintSet.selector), "");
        expectRefusal(Reason.VenueError, 0, 0);
        mint(1);
    }

    function test_merge_takesOnlyBookedPairs() public {
        expectRefusal(Reason.NotHeld, 0, 0);
        merge(1);
        mint(2);
        buy(Side.Up, 500, 4);
        giveTokens(Side.Down, 4 * one);
        expectRefusal(Reason.NotHeld, 0, 2 * one);
        merge(3);
        expectRefusal(Reason.NotHeld, 0, 2 * one);
        merge(0);
    }

    function test_merge_isUndoneIfNothingIsPaid() public {
        mint(2);
        vm.mockCall(address(MODULE), abi.encodePacked(MODULE.mergeCompleteSet.selector), "");
        expectRefusal(Reason.Unpaid, 0, 0);
        merge(2);
    }

    function test_aMarketOutsideTheSeriesIsRefused() public {
        _assertNotInPolicy(listing("ETH", 300, LINE));
        _assertNotInPolicy(listing("BTC", 900, LINE));
        Listing memory terms = listing("BTC", 300, LINE + 1);
        terms.origin = addVenue("other", CREATOR, address(COLLATERAL));
        _assertNotInPolicy(terms);
        terms.line += 1;
        terms.origin = addVenue(VENUE_ID, CREATOR, deploy("Collateral", abi.encode(6)));
        _assertNotInPolicy(terms);

        skipTo(GENESIS + 240);
        _assertNotInPolicy(listing("BTC", 60, LINE + 3));
        terms = listing("BTC", 300, LINE);
        (terms.tradingStart, terms.expiry) = (terms.tradingStart + 60, terms.expiry + 60);
        _assertNotInPolicy(terms);
    }

    function test_aNamedCreatorBindsTheSeries() public {
        Policy memory rules = manualPolicy();
        rules.series[0].creator = CREATOR;
        setPolicy(rules);
        mint(1);
        Listing memory terms = listing("BTC", 300, LINE + 1);
        terms.origin = addVenue(VENUE_ID, STRANGER, address(COLLATERAL));
        _assertNotInPolicy(terms);
    }

    function test_eachListedSeriesAndQuestionFormCanBeTraded() public {
        Policy memory rules = manualPolicy();
        rules.series = new Series[](2);
        (rules.series[0], rules.series[1]) = (btcSeries(), Series(VENUE_ID, address(0), "ETH", 300));
        setPolicy(rules);
        mint(10);
        Listing memory terms = listing("ETH", 300, 3000e18);
        (terms.form, terms.tradingStart) = (QuestionForm.Short, terms.tradingStart + 3);
        m = createMarket(terms);
        mint(10);
        assertAccounts(980_000, 20_000, 0);
    }

    function test_theLineIsNeededOnlyForAMarketThatNobodyHasProved() public {
        m.line = 0;
        mint(1);

        m = createMarket("BTC", 300, LINE + 1e18);
        m.line = 0;
        expectRefusal(Reason.NotInPolicy, 0, 0);
        mint(1);
        m.line = LINE + 1e18;
        mint(1);
        m.line = 0;
        mint(1);
        assertAccounts(997_000, 3000, 0);
    }

    function test_aMarketThatIsNotTradingIsRefused() public {
        vm.mockCall(address(m.pool), abi.encodePacked(IPool.getBinaryPoolParams.selector), new bytes(15 * 32));
        expectRefusal(Reason.MarketClosed, m.expiry, 0);
        mint(1);
        vm.clearMockedCalls();

        skipTo(m.expiry);
        expectRefusal(Reason.MarketClosed, m.expiry, 0);
        mint(1);

        Listing memory terms = listing("BTC", 300, LINE);
        terms.tradingStart += 3;
        m = createMarket(terms);
        expectRefusal(Reason.NoMarket, 0, 0);
        mint(1);

        m.id = bytes32(uint256(m.id) + 1);
        expectRefusal(Reason.NoMarket, 0, 0);
        mint(1);
    }

    function test_aFeeAboveOnePercentBarsEntries() public {
        for (uint256 i; i < 3; ++i) {
            Listing memory terms = listing("BTC", 300, LINE + 1 + i);
            if (i == 0) terms.rules.makerFee = 1e5 + 1;
            if (i == 1) terms.rules.takerFee = 1e5 + 1;
            if (i == 2) terms.rules.settlementFee = 1e5 + 1;
            m = createMarket(terms);
            expectRefusal(Reason.FeesTooHigh, 1e5, 0);
            mint(1);
        }
    }

    function test_theOwnersClosingSaleNeedsNoHubAndIgnoresFees() public {
        buy(Side.Up, 500, 10);
        _claimFee(2e5);
        vm.etch(address(hub), REVERTS);
        act(OWNER, action(Op.Sell, Side.Up, OrderType.ImmediateOrCancel, 480, 10));
        assertAccounts(999_800, 0, -200);
    }

    function test_aSaleThatCostsCashIsUndone() public {
        buy(Side.Up, 500, 10);
        _bendBalance(994 * one);
        expectRefusal(Reason.VenueError, 0, 0);
        sell(Side.Up, 480, 10);
    }

    function test_cashThatArrivesDuringAMintIsNoGain() public {
        _bendBalance(1001 * one);
        mint(1);
        assertEq(abi.encode(accounts().result, accounts().unexplained), abi.encode(0, one));
    }

    function test_anOrderForNothingIsRefusedOnAPoolWithNoMinimum() public {
        vm.mockCall(address(m.pool), abi.encodePacked(IPool.getOrderBookParameters.selector), abi.encode(1000, 0, 1));
        expectRefusal(Reason.TooSmall, 0, 0);
        mint(0);
    }

    function test_unsolicitedTokensDoNotMakeARefusedOrderLookFilled() public {
        giveTokens(Side.Up, one);
        flip(Switch.OrdersReturnFalse);
        expectRefusal(Reason.NoFill, 0, 0);
        act(OPERATOR, action(Op.Buy, Side.Up, OrderType.FillOrKill, 500, 1));
    }

    function test_aRefundNeverHidesTheCostOfAnotherOrder() public {
        flip(Switch.OrdersSweepOwnExpired);
        rest(Op.Buy, Side.Up, 400, 10, 20);
        skipTo(block.timestamp + 20);
        assertEq(buy(Side.Down, 520, 2).cash, milli(1040));
        advance(5);
        assertAccounts(998_960, 1040, 0);
        assertEq(accounts().unsolicited, 0);
    }

    /// @dev Has the pool state a taker fee that it does not charge.
    function _claimFee(uint256 fee) private {
        uint256[15] memory params = IPool(address(m.pool)).getBinaryPoolParams();
        params[9] = fee;
        vm.mockCall(address(m.pool), abi.encodePacked(IPool.getBinaryPoolParams.selector), abi.encode(params));
    }

    /// @dev Makes the agent's balance read as it is once, and as `next` from then on.
    function _bendBalance(uint256 next) private {
        bytes[] memory replies = new bytes[](2);
        (replies[0], replies[1]) = (abi.encode(accounts().cash), abi.encode(next));
        NewerVm(address(vm))
            .mockCalls(address(COLLATERAL), abi.encodeCall(COLLATERAL.balanceOf, (address(agent))), replies);
    }

    function _assertNotInPolicy(Listing memory terms) private {
        m = createMarket(terms);
        expectRefusal(Reason.NotInPolicy, 0, 0);
        buy(Side.Up, 500, 1);
    }
}
