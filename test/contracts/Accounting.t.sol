// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {PRBTest} from "@prb/test/PRBTest.sol";
import {LibPRNG} from "solady/utils/LibPRNG.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Accounting} from "../../contracts/agent/Accounting.sol";
import {Env} from "../../contracts/agent/AgentBase.sol";
import {Agent} from "../../contracts/agent/AgentStorage.sol";

/// @notice The highs of the last 24 hours, against a plain list of results.
contract AccountingTest is PRBTest {
    using Accounting for Agent;
    using LibPRNG for LibPRNG.PRNG;
    using SafeCastLib for uint256;

    Agent private _agent;

    /// forge-config: default.fuzz.runs = 64
    function testFuzz_dayHighCoversAtLeast24HoursAndAtMost25(uint256 seed) public {
        LibPRNG.PRNG memory dice = LibPRNG.PRNG(seed);
        uint256[40] memory endedAt;
        int128[41] memory results;
        Env memory env;
        vm.warp(365 days);
        for (uint256 i; i < endedAt.length; ++i) {
            vm.warp(block.timestamp + dice.uniform(dice.uniform(8) == 0 ? 30 hours : 3 hours));
            (int128 least, int128 most) = (results[i], results[i]);
            for (uint256 j; j < i; ++j) {
                if (endedAt[j] + 24 hours >= block.timestamp && results[j] > least) least = results[j];
                if (endedAt[j] + 25 hours > block.timestamp && results[j] > most) most = results[j];
            }
            assertGte(_agent.dayHigh(results[i]), least);
            assertLte(_agent.dayHigh(results[i]), most);

            int128 gain = dice.uniform(200).toInt128() - 110;
            _agent.realise(env, gain);
            (endedAt[i], results[i + 1]) = (block.timestamp, results[i] + gain);
        }
    }
}
