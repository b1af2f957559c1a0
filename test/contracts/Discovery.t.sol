// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Policy, Proof, Reason, Series, Side} from "../../contracts/Types.sol";
import {VaneAgent} from "../../contracts/VaneAgent.sol";
import {Found} from "../../contracts/VaneFinder.sol";
import {Switch} from "../../contracts/devnet/Switchboard.sol";
import {Listing, QuestionForm} from "../../contracts/devnet/VenueTypes.sol";
import {Discovery} from "../../contracts/hub/Discovery.sol";
import {TestMarket} from "../venue/VenueFixture.sol";
import {AgentTest} from "./support/AgentTest.sol";
import {REVERTS} from "./support/Mocks.sol";

/// @notice Finding a series' markets: by reading, by proof and by listening.
contract DiscoveryTest is AgentTest {
    uint256 private constant CLOSE = 84_100.12e18;

    function test_follow_findsEachLineThatACloseAllowsInEitherForm() public {
        for (uint256 i; i < 8; ++i) {
            TestMarket memory previous = m;
            resolve(m, CLOSE);
            Listing memory terms = listing("BTC", 300, CLOSE + i % 4 * 0.0025e18);
            if (i >= 4) terms.form = QuestionForm.Short;
            m = createMarket(terms);
            _assertFollows(btcSeries(), previous);
        }
    }

    function test_follow_passesOverOtherAssetsVenuesAndLengths() public {
        TestMarket memory previous = m;
        resolve(m, CLOSE);
        _crowd(300);
        m = createMarket("BTC", 300, CLOSE);
        _assertFollows(btcSeries(), previous);
    }

    function test_follow_searchesBackFromTheNewestIdForALongWindow() public {
        TestMarket memory previous = createMarket("BTC", 1 hours, LINE);
        for (uint256 i; i < 40; ++i) {
            createMarket("ETH", 60, 3000e18 + i);
        }
        resolve(previous, CLOSE);
        Series memory hourly = Series(VENUE_ID, address(0), "BTC", 1 hours);
        _crowd(1 hours);
        assertEq(finder.follow(hourly, uint256(previous.id)).marketId, 0);
        m = createMarket("BTC", 1 hours, CLOSE);
        skipTo(block.timestamp + 1);
        _crowd(1 hours);
        _assertFollows(hourly, previous);
    }

    function test_follow_catchesUpAnHourAndNoMore() public {
        TestMarket memory first = m;
        for (uint256 i; i < 14; ++i) {
            resolve(m, CLOSE);
            m = createMarket("BTC", 300, CLOSE);
        }
        _assertFollows(btcSeries(), first);
        skipTo(block.timestamp + 1);
        assertEq(finder.follow(btcSeries(), uint256(first.id)).marketId, 0);
    }

    function test_follow_readsTheOraclesPrecision() public {
        for (uint256 i; i < 2; ++i) {
            asOperator();
            ADAPTER.configure(i == 0, i == 1);
            TestMarket memory previous = m;
            resolve(m, CLOSE + 0.005e18);
            m = createMarket("BTC", 300, CLOSE + 0.005e18);
            _assertFollows(btcSeries(), previous);
        }
    }

    function test_follow_neverGuesses() public {
        uint256 id = uint256(m.id);
        skipTo(m.expiry);
        createMarket("BTC", 300, CLOSE + 1e18);
        assertEq(finder.follow(btcSeries(), id).marketId, 0, "no answer yet");
        resolve(m, CLOSE);
        assertEq(finder.follow(btcSeries(), id).marketId, 0, "another line");

        Listing memory terms = listing("BTC", 300, CLOSE);
        terms.tradingStart += 3;
        createMarket(terms);
        assertEq(finder.follow(btcSeries(), id).marketId, 0, "not open yet");
        skipTo(block.timestamp + 3);
        vm.mockCall(address(ADAPTER), abi.encodePacked(ADAPTER.pullNumericAnswer.selector), abi.encode(8_410_012, 1));
        assertEq(finder.follow(btcSeries(), id).marketId, 0, "a void");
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
        assertFalse(hub.clock().earOpen);
        assertEq(delivered, 5, "three timers and two epochs");
    }

    function test_anAgentArmedWithoutAProofStartsAtTheNextWindow() public {
        Policy memory rules = fixedPolicy();
        rules.series[0].creator = CREATOR;
        setPolicy(rules);
        advance(5);
        assertReason(Reason.NoMarket);
        finishWindow(Side.Up);
        assertHolds(10, 0);
        finishWindow(Side.Up);
        assertFalse(hub.clock().earOpen, "reading works again");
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
        assertGt(hub.shared().perListener, 0);
        assertEq(hub.accountOf(address(bystander)).credit, settled);

        CHAIN.evict(hub.clock().earId);
        hub.revive();
        _openUnreadableWindow();
        assertHolds(10, 0);
        disarm();
        assertFalse(hub.clock().earOpen);
    }

    function test_whereLogsComeAtAllHoursTheHubListensOnlyNearTheBoundary() public {
        setPolicy(fixedPolicy());
        _openUnreadableWindow();
        advance(45);
        createMarket("ETH", 60, 3000e18);
        relayLogs();
        _openUnreadableWindow();
        assertFalse(hub.clock().earOpen);
        advanceTo(m.expiry - 10);
        assertTrue(hub.clock().earOpen);
        _openUnreadableWindow();
        assertHolds(10, 0);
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
        assertEq(hub.trackOf(btcSeries()).heard.marketId, uint256(m.id));
        assertTrue(hub.vouches(btcSeries(), uint256(m.id)));
    }

    function test_aSeriesThatHasStoppedIsLookedForEverMoreRarely() public {
        setPolicy(fixedPolicy());
        advance(5);
        nextWindow(LINE + 1e18);
        vm.etch(address(finder), REVERTS);
        advance(12 hours);
        assertLt(wakes(), 20);
        assertLte(hub.trackOf(btcSeries()).nextAt, block.timestamp + 65 minutes);
    }

    function test_follow_takesNoMarketOfAnotherCollateralOrALaterWindow() public {
        Series memory series = Series(VENUE_ID, address(0), "BTC", 900);
        m = createMarket("BTC", 900, LINE);
        resolve(m, CLOSE);
        Listing memory terms = listing("BTC", 900, CLOSE);
        terms.origin = addVenue(VENUE_ID, CREATOR, deploy("Collateral", abi.encode(6)));
        createMarket(terms);
        skipTo(block.timestamp + 900);
        createMarket("BTC", 900, CLOSE);
        assertEq(finder.follow(series, uint256(m.id)).marketId, 0);
    }

    function test_follow_givesUpOnANegativeCloseOrAnEndlessList() public {
        uint256[14] memory foreign = _record();
        bytes memory known = abi.encode(foreign);
        resolve(m, CLOSE);
        foreign[5] = 1;
        vm.mockCall(address(MODULE), abi.encodePacked(MODULE.markets.selector), abi.encode(foreign));
        vm.mockCall(address(MODULE), abi.encodeCall(MODULE.markets, (m.id)), known);
        assertEq(finder.follow{gas: 3_000_000}(btcSeries(), uint256(m.id)).marketId, 0);
        vm.mockCall(address(ADAPTER), abi.encodePacked(ADAPTER.pullNumericAnswer.selector), abi.encode(-1, 0));
        assertEq(finder.follow(btcSeries(), uint256(m.id)).marketId, 0);
    }

    function test_read_believesOnlyALogWithTheExpectedLayout() public {
        uint256[15] memory words;
        (words[0], words[13]) = (m.questionId, 15 * 32);
        assertEq(_read(words, "BTC").marketId, uint256(m.id));
        assertEq(_read(words, "BTCBTCBTC").marketId, 0);
        ++words[0];
        assertEq(_read(words, "BTC").marketId, 0);
    }

    function test_prove_refusesARecordThatMakesNoSense() public {
        uint256[14] memory record = _record();
        ++record[11];
        vm.mockCall(address(MODULE), abi.encodeCall(MODULE.markets, (m.id)), abi.encode(record));
        assertEq(finder.prove(btcSeries(), proofOf(m)).marketId, 0, "Down does not follow Up");
        (record[11], record[12]) = (m.noId, m.expiry + 1);
        vm.mockCall(address(MODULE), abi.encodeCall(MODULE.markets, (m.id)), abi.encode(record));
        assertEq(finder.prove(btcSeries(), proofOf(m)).marketId, 0, "it starts after it ends");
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

    function _record() private view returns (uint256[14] memory) {
        return abi.decode(abi.encode(MODULE.markets(m.id)), (uint256[14]));
    }

    function _read(uint256[15] memory words, bytes memory asset) private view returns (Found memory found) {
        (, found) = finder.read(uint256(m.id), bytes.concat(abi.encode(words, asset.length), asset));
    }

    function _assertFollows(Series memory series, TestMarket memory from) private {
        Found memory found = finder.follow(series, uint256(from.id));
        assertEq(found.marketId, uint256(m.id));
        assertEq(found.expiry, m.expiry);
        assertEq(found.line, m.line);
    }

    function _assertNotProven(Series memory series, TestMarket memory market) private {
        Proof memory proof = proofOf(market);
        vm.expectRevert(abi.encodeWithSelector(Discovery.NotProven.selector, proof.marketId, proof.line));
        hub.offer(series, proof);
    }
}
