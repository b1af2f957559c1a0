// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {LibPRNG} from "solady/utils/LibPRNG.sol";
import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Policy, Winner} from "../../../contracts/Types.sol";
import {Switch} from "../../../sdk/devnet/contracts/Switchboard.sol";
import {Listing} from "../../../sdk/devnet/contracts/VenueTypes.sol";
import {IStrategy, Parameter, Unit} from "../../../contracts/interfaces/IStrategy.sol";
import {Accounts} from "../../../contracts/agent/AgentStorage.sol";
import {Entry} from "../../../contracts/agent/Journal.sol";
import {TestMarket} from "../../venue/VenueFixture.sol";
import {Note} from "../support/ChainFixture.sol";
import {Ghost} from "./Ghost.sol";

/// @notice The venue and the chain as actors: time passes, windows end in every way, and things break.
abstract contract World is Ghost {
    using LibPRNG for LibPRNG.PRNG;
    using SafeCastLib for uint256;

    /// @notice How far a run has got. A run that reaches none of these proves nothing.
    struct Reach {
        uint256 steps;
        uint256 fills;
        uint256 rested;
        uint256 voids;
        uint256 refusals;
    }

    Reach public reach;
    address[] internal strategies;
    /// @dev Whether the house quotes only prices that the policy forbids.
    bool internal trapped;

    LibPRNG.PRNG private _dice;
    Switch private _fault = Switch.OrdersReturnFalse;

    modifier step(uint256 seed) {
        _dice.state = uint256(keccak256(abi.encode(seed, ++reach.steps, _dice.state)));
        vm.recordLogs();
        _;
        measure();
        _tally();
    }

    function timePasses(uint256 seed) external step(seed) {
        pass(10 + roll(60));
    }

    function windowEnds(uint256 seed) external step(seed) {
        pass(m.expiry + 20 - block.timestamp);
    }

    function chainLosesATimer(uint256 seed) external step(seed) {
        if (roll(3) == 0) timersToDrop = 1;
        pass(30);
    }

    function chainSleeps(uint256 seed) external step(seed) {
        if (roll(3) == 0) {
            bool timerIsLost = lostTimerAt + EPOCH >= block.timestamp;
            skipTo(m.expiry + roll(20 hours) / EPOCH * EPOCH);
            // The watchdog sleeps too.
            if (timerIsLost) lostTimerAt = block.timestamp;
            _turnWindow();
            hub.offer(btcSeries(), proofOf(m));
        }
        pass(20);
    }

    function houseQuotes(uint256 seed) external step(seed) {
        _requote();
    }

    function venueChanges(uint256 seed) external step(seed) {
        flip(_fault, 0);
        if (roll(2) == 0) return;
        _fault = Switch(uint256(Switch.RefusalsReturnFalse) + roll(uint256(type(Switch).max) - 2));
        flip(_fault);
    }

    /// @notice Mends the venue, funds the hub and the agent, and checks that all comes home with nobody's help.
    function checkMoneyComesHome() external step(0) {
        flip(_fault, 0);
        vm.prank(OWNER);
        agent.disarm();
        vm.deal(SUPPLIER, FLOAT);
        vm.prank(SUPPLIER);
        hub.supply{value: FLOAT}();
        fund(agent, 0, 1 ether);
        timersToDrop = 0;
        for (uint256 i; i < 2; ++i) {
            skipTo(block.timestamp + 9 hours);
            advance(1 minutes);
        }
        measure();
        checkAccountsAreTrue();

        (Accounts memory b,) = agent.accounts();
        require(b.atRisk == 0 && b.cash == _wallet(address(agent)), "a position is still out");
        require(everTransferred || b.result == floor(), "the result is not what was really made");
        for (uint256 i; i < markets.length; ++i) {
            TestMarket memory market = markets[i];
            require(market.pool.getWithdrawableBalance(address(agent), address(COLLATERAL)) == 0, "cash is in a vault");
            if (everTransferred || !market.market.isSettled()) continue;
            uint256[] memory shares = market.market.payoutNumerators();
            uint256 claim = _tokens(address(agent), market.yesId) * shares[0];
            require(claim + _tokens(address(agent), market.noId) * shares[1] == 0, "winnings were left behind");
        }
    }

    function stage(uint8 decimals, string[] memory strategyNames) internal {
        deployVane(decimals);
        strategies.push();
        for (uint256 i; i < strategyNames.length; ++i) {
            strategies.push(deploy(strategyNames[i], ""));
        }
        agent = launch(policyWith(address(0)));
        sleeper = create(fixedPolicy());
        fund(sleeper, one, 1 ether);
        // Its strategy is called in every window and never finds the price that it wants.
        Policy memory rules = fixedPolicy();
        rules.limits.maxPrice = 1000;
        neighbour = launch(rules);
        (deposited, supplied) = (1000 * one, FLOAT);
        markets.push(m);
        othersAtOpening = others();
        _requote();
    }

    /// @dev Lets the chain run, ending and opening windows as they fall due.
    function pass(uint256 duration) internal {
        uint256 end = block.timestamp + duration;
        uint256 neighbourCredit = hub.accountOf(address(neighbour)).credit;
        (uint256 wakesBefore, uint256 deliveredBefore) = (neighbour.totals().wakes, delivered);
        uint256 subscribed = CHAIN.made();
        while (block.timestamp < end) {
            uint256 toDrop = timersToDrop;
            uint256 house = houseHoldings();
            advanceTo(Math.min(Math.min(end, m.expiry), block.timestamp + 100));
            if (trapped && house != houseHoldings()) leak = "a strategy traded at a forbidden price";
            if (timersToDrop != toDrop) lostTimerAt = block.timestamp;
            measure();
            if (block.timestamp == m.expiry) _turnWindow();
        }
        measureDelay(agent);
        measureDelay(neighbour);
        // Far less than a strategy can burn.
        uint256 fair = (neighbour.totals().wakes - wakesBefore) * 700_000 + (delivered - deliveredBefore) * 500_000;
        // While timers are being lost, a wake also pays for its spares.
        fair += (CHAIN.made() - subscribed) * 120_000;
        if (neighbourCredit - hub.accountOf(address(neighbour)).credit > fair * 7 gwei) {
            overcharge = "an agent paid for another's work";
        }
    }

    /// @dev A number below `bound`.
    function roll(uint256 bound) internal returns (uint256 number) {
        LibPRNG.PRNG memory dice = _dice;
        number = dice.uniform(bound);
        _dice = dice;
    }

    /// @dev Tight limits, so that runs meet them, and the strategy's own presets with any of its choices.
    function policyWith(address strategy) internal returns (Policy memory rules) {
        rules = manualPolicy();
        rules.limits.perWindow = (PER_WINDOW * one).toUint96();
        rules.limits.dailyLoss = (DAILY_LOSS * one).toUint96();
        rules.limits.drawdown = (DRAWDOWN * one).toUint96();
        (rules.strategy, rules.limits.maxSpread) = (strategy, roll(2) == 0 ? 60_000 : 1_000_000);
        if (strategy == address(0)) return rules;
        (, Parameter[] memory parameters) = IStrategy(strategy).describe();
        for (uint256 i; i < parameters.length; ++i) {
            Parameter memory p = parameters[i];
            rules.params[i] = p.unit == Unit.Choice ? roll(p.max + 1).toUint64() : p.preset;
        }
    }

    /// @dev Changes whenever one of the house's quotes is taken.
    function houseHoldings() internal view returns (uint256) {
        return _wallet(address(HOUSE)) + _tokens(address(HOUSE), m.yesId);
    }

    function _turnWindow() private {
        uint256 close = m.line + roll(200) * 1e18 - 100e18;
        uint256 fate = roll(reach.voids == 0 ? 3 : 8);
        if (fate == 0) voidMarket(m);
        else if (fate == 1) resolveWith(m, 7e6, 3e6, true);
        else if (fate == 2) quote(m, 0, 0, 0); // The oracle never answers.
        else resolve(m, close);

        Listing memory terms = listing("BTC", 300, close);
        if (roll(6) == 0) (terms.rules.makerFee, terms.rules.takerFee) = (5e4, 1e5);
        m = createMarket(terms);
        markets.push(m);
        othersAtOpening = others();
        relayLogs();
        _requote();
    }

    function _requote() private {
        if (block.timestamp + 1 >= m.expiry) return;
        uint256 mood = roll(8);
        uint256 mid = 420 + roll(160);
        trapped = mood == 0;
        if (trapped) quote(m, milli(399), milli(601), 100 * one);
        else if (mood == 1) quote(m, 0, 0, 0);
        else quote(m, milli(mid - 10), milli(mid + 10), (1 + roll(30)) * one);
        setFeed("BTC", m.line + roll(60) * 1e18 - 30e18);
    }

    function _tally() private {
        Note[] memory notes = journal(address(agent));
        reach.fills += count(notes, Entry.Bought) + count(notes, Entry.Sold);
        reach.rested += count(notes, Entry.BidRested) + count(notes, Entry.OfferRested);
        reach.refusals += count(notes, Entry.Refused);
        for (uint256 i; i < notes.length; ++i) {
            if (notes[i].entry == Entry.Settled && notes[i].detail == uint256(Winner.Split)) ++reach.voids;
        }
    }
}
