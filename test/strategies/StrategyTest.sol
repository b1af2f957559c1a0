// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Policy, Reason} from "../../contracts/Types.sol";
import {VaneAgent} from "../../contracts/agent/VaneAgent.sol";
import {IStrategy, Parameter} from "../../contracts/interfaces/IStrategy.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {VaneFixture} from "../contracts/VaneFixture.sol";
import {Note} from "../contracts/support/ChainFixture.sol";

/// @notice Runs a strategy, from its presets, in a real agent under the default policy for a stake of 5.
abstract contract StrategyTest is VaneFixture {
    Policy internal policy;
    VaneAgent internal agent;

    function prepare(string memory name, uint8 decimals) internal {
        deployVane(decimals);
        policy.series.push(btcSeries());
        policy.limits = manualPolicy().limits;
        (policy.limits.perWindow, policy.limits.cooldown) = (SafeCastLib.toUint96(5 * one), 5);
        policy.strategy = deploy(name, "");
        (, Parameter[] memory parameters) = IStrategy(policy.strategy).describe();
        for (uint256 i; i < parameters.length; ++i) {
            policy.params[i] = parameters[i].preset;
        }
    }

    function set(string memory name, uint64 value) internal {
        (, Parameter[] memory parameters) = IStrategy(policy.strategy).describe();
        uint256 i;
        while (keccak256(bytes(parameters[i].name)) != keccak256(bytes(name))) ++i;
        policy.params[i] = value;
    }

    /// @notice Launches the agent and returns the notes of its first call.
    function start() internal returns (Note[] memory) {
        agent = launch(policy);
        return pass(5);
    }

    function pass(uint256 duration) internal returns (Note[] memory) {
        advance(duration);
        return journal(address(agent));
    }

    /// @notice Has the house quote Up a cent either side of `mid`, in thousandths.
    function quoteAround(uint256 mid) internal {
        quote(m, milli(mid - 10), milli(mid + 10), 100 * one);
    }

    /// @notice Ends the window, quotes the next around `mid`, and returns the notes of the wake in it.
    function turn(bool upWins, uint256 mid) internal returns (Note[] memory) {
        nextWindow(upWins ? m.line + 1e18 : m.line - 1e18);
        quoteAround(mid);
        return pass(15);
    }

    function up() internal view returns (uint256) {
        return OUTCOMES.balanceOf(address(agent), m.yesId);
    }

    function down() internal view returns (uint256) {
        return OUTCOMES.balanceOf(address(agent), m.noId);
    }

    /// @notice Expects exactly these bids to have been rested, at prices in thousandths.
    function assertBids(Note[] memory notes, uint256[] memory prices) internal {
        uint256[] memory rested = new uint256[](count(notes, Entry.BidRested));
        uint256 found;
        for (uint256 i; i < notes.length; ++i) {
            if (notes[i].entry == Entry.BidRested) rested[found++] = SafeCastLib.toUint256(notes[i].cash) / 1000;
        }
        assertEq(rested, prices);
        assertEq(count(notes, Entry.Refused), 0, "an action was refused");
    }

    function assertSkipped(Note[] memory notes, Reason reason) internal {
        assertEq(last(notes, Entry.Skipped).code, uint8(reason));
        assertEq(count(notes, Entry.Bought) + count(notes, Entry.BidRested), 0);
    }

    function list(uint256 a) internal pure returns (uint256[] memory values) {
        values = new uint256[](1);
        values[0] = a;
    }

    function list(uint256 a, uint256 b) internal pure returns (uint256[] memory values) {
        values = new uint256[](2);
        (values[0], values[1]) = (a, b);
    }

    function list(uint256 a, uint256 b, uint256 c, uint256 d) internal pure returns (uint256[] memory values) {
        values = new uint256[](4);
        (values[0], values[1], values[2], values[3]) = (a, b, c, d);
    }
}
