// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Policy, Proof, Reason, Series, Side} from "../../contracts/Types.sol";
import {VaneAgent} from "../../contracts/agent/VaneAgent.sol";
import {Switch} from "../../sdk/devnet/contracts/Switchboard.sol";
import {Listing, QuestionForm} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {VaneFinder} from "../../contracts/finder/VaneFinder.sol";
import {Listing as Found, Need, Request} from "../../contracts/interfaces/IVaneHub.sol";
import {TestMarket} from "../venue/VenueFixture.sol";
import {AgentTest} from "../contracts/support/AgentTest.sol";

/// @notice Finding a series' markets: by reading, by proof and by listening.
contract FinderTest is AgentTest {
    uint256 private constant CLOSE = 84_100.12e18;
    /// @dev The id of the five-minute BTC series.
    uint256 private constant BTC = 1;

    function test_find_findsEachLineThatACloseAllowsInEitherForm() public {
        for (uint256 i; i < 8; ++i) {
            resolve(m, CLOSE);
            Listing memory terms = listing("BTC", 300, CLOSE + i % 4 * 0.0025e18);
            if (i >= 4) terms.form = QuestionForm.Short;
            m = createMarket(terms);
            _assertFinds(BTC);
        }
    }

    function test_find_passesOverOtherAssetsVenuesAndLengths() public {
        resolve(m, CLOSE);
        _crowd(300);
        m = createMarket("BTC", 300, CLOSE);
        _assertFinds(BTC);
    }

    function test_find_missesNoPlaceAmongAnotherVenuesMarkets() public {
        uint16 other = addVenue("other", CREATOR, address(COLLATERAL));
        for (uint256 i; i < 20; ++i) {
            resolve(m, CLOSE);
            // The market moves up and down its batch, so that the search comes at it from both sides.
            uint256 place = i * 7 % 10;
            for (uint256 j; j < 10; ++j) {
                Listing memory terms = listing("BTC", 300, CLOSE + j * 1e18);
                terms.origin = other;
                if (j == place) m = createMarket("BTC", 300, CLOSE);
                if (j == place && i >= 10) createMarket("ETH", 300, CLOSE);
                createMarket(terms);
            }
            _assertFinds(BTC);
        }
    }

    function test_find_searchesBackFromTheNewestIdForALongWindow() public {
        TestMarket memory previous = createMarket("BTC", 1 hours, LINE);
        for (uint256 i; i < 40; ++i) {
            createMarket("ETH", 60, 3000e18 + i);
        }
        resolve(previous, CLOSE);
        uint256 hourly = _track(Series(VENUE_ID, address(0), "BTC", 1 hours), previous);
        _crowd(1 hours);
        assertEq(_find(hourly).marketId, 0);
        m = createMarket("BTC", 1 hours, CLOSE);
        skipTo(block.timestamp + 1);
        _crowd(1 hours);
        _assertFinds(hourly);
    }

    function test_find_readsTheOraclesPrecision() public {
        for (uint256 i; i < 2; ++i) {
            asOperator();
            ADAPTER.configure(i == 0, i == 1);
            resolve(m, CLOSE + 0.005e18);
            m = createMarket("BTC", 300, CLOSE + 0.005e18);
            _assertFinds(BTC);
        }
    }

    function test_find_neverGuesses() public {
        skipTo(m.expiry);
        createMarket("BTC", 300, CLOSE + 1e18);
        assertEq(_find(BTC).marketId, 0, "no answer yet");
        resolve(m, CLOSE);
        assertEq(_find(BTC).marketId, 0, "another line");

        Listing memory terms = listing("BTC", 300, CLOSE);
        terms.tradingStart += 3;
        createMarket(terms);
        assertEq(_find(BTC).marketId, 0, "not open yet");
        skipTo(block.timestamp + 3);
        vm.mockCall(address(ADAPTER), abi.encodePacked(ADAPTER.pullNumericAnswer.selector), abi.encode(8_410_012, 1));
        assertEq(_find(BTC).marketId, 0, "a void");
    }

    function test_offer_refusesWhatDoesNotProveItself() public {
        _assertNotProven(btcSeries(), createMarket("ETH", 300, LINE));
        _assertNotProven(btcSeries(), createMarket("BTC", 900, LINE));
        _assertNotProven(Series(VENUE_ID, address(0), "ETH", 300), createMarket("ETH", 300, LINE + 1));
        Listing memory terms = listing("BTC", 300, LINE + 1);
        terms.tradingStart += 16;
        _assertNotProven(btcSeries(), createMarket(terms));
    }

    function test_offer_keepsTheFirstMarketOfAnExpiry() public {
        TestMarket memory second = createMarket("BTC", 300, LINE + 1e18);
        hub.offer(btcSeries(), proofOf(second));
        assertTrue(hub.vouches(btcSeries(), uint256(m.id)));
        assertFalse(hub.vouches(btcSeries(), uint256(second.id)));
        assertFalse(hub.vouches(btcSeries(), 0));
    }

    function test_aSeriesThatReadsWellIsNeverListenedFor() public {
        setPolicy(fixedPolicy());
        finishWindow(Side.Up);
        finishWindow(Side.Down);
        assertEq(agent.totals().fills, 3);
        assertFalse(_isListening());
        assertEq(delivered, 5, "three timers and two epochs");
    }

    function test_theFirstWindowOfASeriesNeedsAProof() public {
        Policy memory rules = fixedPolicy();
        rules.series[0].creator = CREATOR;
        setPolicy(rules);
        advance(5);
        assertReason(Reason.NoMarket);
        finishWindow(Side.Up);
        assertHolds(10, 0);
        finishWindow(Side.Up);
        assertFalse(_isListening(), "reading works again");
        assertEq(agent.totals().fills, 2);
    }

    function test_aVenueThatCannotBeReadIsTradedByListeningAtTheListenersCost() public {
        mint(1);
        VaneAgent bystander = agent;
        agent = launch(fixedPolicy());
        _openUnreadableWindow();
        assertReason(Reason.NoMarket);
        uint256 settled = hub.accountOf(address(bystander)).credit;
        for (uint256 i; i < 3; ++i) {
            _openUnreadableWindow();
            assertHolds(10, 0);
        }
        assertGt(finder.listeners().count, 0);
        assertEq(hub.accountOf(address(bystander)).credit, settled);

        CHAIN.evict(finder.listeners().subscriptionId);
        _openUnreadableWindow();
        _openUnreadableWindow();
        assertHolds(10, 0);
        disarm();
        assertFalse(_isListening());
        assertLt(address(finder).balance, 10, "the deposits have gone back");
    }

    function test_aTopUpKeepsAnAgentListeningAndOnlyAWakeStartsIt() public {
        setPolicy(fixedPolicy());
        _openUnreadableWindow();
        advanceTo(m.expiry - 20);
        fund(agent, 0, 1);
        assertTrue(_isListening());
        leaveCredit(1 ether);
        assertFalse(_isListening());
        advance(5);
        assertTrue(_isListening());
    }

    function test_noDepositComesOutOfTheCreditThatBringsMoneyHome() public {
        setPolicy(fixedPolicy());
        advance(5);
        Request memory next = Request(m.expiry + 315, Need.Markets, 4.9 ether, 0);
        vm.mockCall(address(agent), abi.encodePacked(agent.wake.selector), abi.encode(next));
        _openUnreadableWindow();
        advanceTo(m.expiry);
        assertTrue(finder.trackOf(btcSeries()).needsLogs);
        assertFalse(_isListening());
    }

    function test_aHubTooPoorToLendTheMinimumBalanceStillWakesItsAgents() public {
        setPolicy(fixedPolicy());
        advance(5);
        vm.deal(address(hub), 32.15 ether);
        _openUnreadableWindow();
        _openUnreadableWindow();
        assertFalse(_isListening());
        assertOpen(0);
    }

    function test_listenersShareOneSubscriptionUntilTheLastLeaves() public {
        vm.deal(address(hub), 100 ether);
        vm.startPrank(address(hub));
        uint96 first = finder.addListener{value: 33 ether}(250_000);
        uint256 id = finder.listeners().subscriptionId;
        uint96 second = finder.addListener{value: 33 ether}(250_000);
        finder.removeListener(first);
        finder.unsubscribeIfIdle(250_000);
        assertEq(finder.listeners().subscriptionId, id);
        finder.removeListener(second);
        finder.unsubscribeIfIdle(250_000);
        assertEq(CHAIN.list().length, 0);
    }

    function test_planListening_leavesOutASeriesThatReadsWell() public {
        _assertFinds(BTC);
        (uint256 time, bool listen) = finder.planListening(BTC, m.expiry + 15);
        assertEq(time, m.expiry + 15);
        assertFalse(listen);
    }

    function test_find_beforeTheOffsetAsksAgainAtTheOffset() public {
        skipTo(m.expiry + 1);
        assertEq(_find(BTC).until, m.expiry + 15);
    }

    function test_aNewListenerPaysNothingForLogsThatCameBeforeIt() public {
        vm.deal(address(hub), 100 ether);
        vm.startPrank(address(hub));
        uint96 first = finder.addListener{value: 33 ether}(250_000);
        vm.deal(address(finder), 0.01 ether);
        uint96 second = finder.addListener{value: 33 ether}(250_000);
        vm.deal(address(finder), 0);
        uint96 third = finder.addListener{value: 33 ether}(250_000);
        vm.deal(address(finder), 0.04 ether);
        uint96 newcomer = finder.addListener{value: 33 ether}(250_000);

        assertAlmostEq(finder.removeListener(first) + finder.removeListener(second), 0, 1 gwei);
        assertAlmostEq(finder.removeListener(third), 0.04 ether, 1 gwei);
        assertAlmostEq(finder.removeListener(newcomer), 0.16 ether, 1 gwei);
    }

    function test_listenersWhoAlwaysOverlapNeverLoseMoreThanTheirShare() public {
        vm.deal(address(hub), 100 ether);
        vm.startPrank(address(hub));
        uint96 older = finder.addListener{value: 33 ether}(250_000);
        for (uint256 i; i < 80; ++i) {
            uint96 newer = finder.addListener{value: 33 ether}(250_000);
            vm.deal(address(finder), address(finder).balance / 2);
            assertAlmostEq(finder.removeListener(older), i == 0 ? 0.08 ether : 0.04 ether, 1 gwei);
            older = newer;
        }
        assertGt(finder.listeners().scale, 1);
    }

    function test_aLogThatDoesNotParseIsIgnored() public {
        setPolicy(fixedPolicy());
        _openUnreadableWindow();
        flip(Switch.CreationLogTruncated);
        _openUnreadableWindow();
        flip(Switch.CreationLogTruncated, 0);
        flip(Switch.CreationLogShifted);
        _openUnreadableWindow();
        assertEq(agent.totals().fills, 1);
        assertReason(Reason.NoMarket);
    }

    function test_onlyTheFirstFittingLogOfAWindowIsBelieved() public {
        setPolicy(fixedPolicy());
        _openUnreadableWindow();
        advanceTo(m.expiry);
        _crowd(300);
        createMarket("BTCBTCBTC", 300, LINE);
        Listing memory terms = listing("BTC", 300, LINE);
        terms.origin = addVenue(VENUE_ID, CREATOR, deploy("Collateral", abi.encode(6)));
        createMarket(terms);
        terms = listing("BTC", 300, LINE);
        (terms.tradingStart, terms.expiry) = (terms.tradingStart + 300, terms.expiry + 300);
        createMarket(terms);
        openWindow(LINE + 5e18);
        createMarket("BTC", 300, LINE + 6e18);
        relayLogs();
        assertEq(finder.trackOf(btcSeries()).hintId, uint256(m.id));
        assertTrue(hub.vouches(btcSeries(), uint256(m.id)));
    }

    function test_aSeriesThatHasStoppedIsLookedForEverMoreRarely() public {
        setPolicy(fixedPolicy());
        advance(5);
        resolve(m, CLOSE);
        advance(12 hours);
        assertLt(wakes(), 35);
        assertLte(hub.accountOf(address(agent)).due, block.timestamp + 1 hours);
    }

    function test_aVenueThatRevertsDoesNotKeepAnAgentFromBeingWoken() public {
        setPolicy(fixedPolicy());
        advance(5);
        vm.mockCallRevert(address(MODULE), abi.encodePacked(MODULE.markets.selector), "");
        advanceTo(m.expiry + 15);
        assertEq(wakes(), 2);
        assertReason(Reason.NoMarket);
    }

    function test_aSearchCutShortByLackOfGasSaysNothingAboutTheSeries() public {
        resolve(m, CLOSE);
        skipTo(m.expiry + 15);
        _listWithoutEnd();
        vm.prank(address(hub));
        (, bool needsLogs) = finder.find{gas: 400_000}(BTC);
        assertTrue(needsLogs, "for the agent that asked");
        assertFalse(finder.trackOf(btcSeries()).needsLogs);
        vm.prank(address(hub));
        finder.find{gas: 8_100_000}(BTC);
        assertTrue(finder.trackOf(btcSeries()).needsLogs);
    }

    function test_prove_givesTheExactLineOfOneKnownToTheCent() public {
        (uint256 line, uint256 expiry) = finder.prove(btcSeries(), Proof(proofOf(m).marketId, 84_080.84e18));
        assertEq(line, LINE);
        assertEq(expiry, m.expiry);
    }

    function test_onlyItsHubChangesAFinder() public {
        expectUnauthorized(STRANGER);
        finder.initialize();
        expectUnauthorized(STRANGER);
        finder.find(BTC);
        expectUnauthorized(STRANGER);
        finder.removeListener(0);
    }

    function test_find_takesNoMarketOfAnotherCollateralOrALaterWindow() public {
        Series memory series = Series(VENUE_ID, address(0), "BTC", 900);
        m = createMarket("BTC", 900, LINE);
        resolve(m, CLOSE);
        Listing memory terms = listing("BTC", 900, CLOSE);
        terms.origin = addVenue(VENUE_ID, CREATOR, deploy("Collateral", abi.encode(6)));
        createMarket(terms);
        skipTo(block.timestamp + 900);
        createMarket("BTC", 900, CLOSE);
        assertEq(_find(_track(series, m)).marketId, 0);
    }

    function test_find_givesUpOnANegativeCloseOrAnEndlessList() public {
        resolve(m, CLOSE);
        createMarket("BTC", 300, CLOSE);
        vm.mockCall(address(ADAPTER), abi.encodePacked(ADAPTER.pullNumericAnswer.selector), abi.encode(-1, 0));
        assertEq(_find(BTC).marketId, 0);
        vm.clearMockedCalls();
        _listWithoutEnd();
        assertEq(_find(BTC).marketId, 0);
    }

    function test_offer_refusesARecordThatMakesNoSense() public {
        uint256[14] memory record = _record();
        ++record[11];
        vm.mockCall(address(MODULE), abi.encodeCall(MODULE.markets, (m.id)), abi.encode(record));
        _assertNotProven(btcSeries(), m); // Down does not follow Up.
        (record[11], record[12]) = (m.noId, m.expiry + 1);
        vm.mockCall(address(MODULE), abi.encodeCall(MODULE.markets, (m.id)), abi.encode(record));
        _assertNotProven(btcSeries(), m); // It starts after it ends.
    }

    function test_aLogOfASeriesThatNobodyNamedIsForgotten() public {
        Policy memory rules = fixedPolicy();
        rules.series[0].creator = CREATOR;
        setPolicy(rules);
        advance(5);
        uint256 id = uint256(createMarket("ETH", 300, 3000e18).id);
        relayLogs();
        assertEq(delivered, 2);
        assertFalse(hub.vouches(Series(VENUE_ID, address(0), "SOL", 300), id));
    }

    /// @dev Lists markets that are like the wanted one in all but one respect.
    function _crowd(uint256 window) private {
        uint256 line = CLOSE + block.timestamp % 2 * 0.0025e18;
        createMarket("ETH", window, line);
        createMarket("BTC", 60, line);
        Listing memory terms = listing("BTC", window, line + 0.005e18);
        terms.origin = addVenue("other", CREATOR, address(COLLATERAL));
        createMarket(terms);
    }

    /// @dev Opens a window whose line does not follow from the last close.
    function _openUnreadableWindow() private {
        advanceTo(m.expiry);
        resolve(m, CLOSE);
        openWindow(LINE);
        quoteAsUsual();
        advance(15);
    }

    /// @dev Makes every id but that of `m` a market of another venue.
    function _listWithoutEnd() private {
        uint256[14] memory record = _record();
        vm.mockCall(address(MODULE), abi.encodeCall(MODULE.markets, (m.id)), abi.encode(record));
        record[5] = 1;
        vm.mockCall(address(MODULE), abi.encodePacked(MODULE.markets.selector), abi.encode(record));
    }

    function _record() private view returns (uint256[14] memory) {
        return abi.decode(abi.encode(MODULE.markets(m.id)), (uint256[14]));
    }

    /// @dev Names a series as an agent's, and shows the finder one of its markets.
    function _track(Series memory series, TestMarket memory from) private returns (uint256 id) {
        vm.prank(address(hub));
        id = finder.register(series);
        finder.offer(series, proofOf(from));
    }

    function _find(uint256 seriesId) private returns (Found memory found) {
        vm.prank(address(hub));
        (found,) = finder.find(seriesId);
    }

    function _assertFinds(uint256 seriesId) private {
        Found memory found = _find(seriesId);
        assertEq(found.marketId, uint256(m.id));
        assertEq(found.until, m.expiry);
        assertEq(found.line, m.line);
    }

    function _isListening() private view returns (bool) {
        return finder.listeners().subscriptionId != 0;
    }

    function _assertNotProven(Series memory series, TestMarket memory market) private {
        Proof memory proof = proofOf(market);
        vm.expectRevert(abi.encodeWithSelector(VaneFinder.NotProven.selector, proof.marketId, proof.line));
        hub.offer(series, proof);
    }
}
