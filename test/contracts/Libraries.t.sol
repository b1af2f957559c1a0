// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {PRBTest} from "@prb/test/PRBTest.sol";
import {LibPRNG} from "solady/utils/LibPRNG.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {DueQueue, Queue} from "../../contracts/libraries/DueQueue.sol";
import {Books, Highs, Ledger} from "../../contracts/libraries/Ledger.sol";

/// @notice The two data structures, each against a plain list.
contract LibrariesTest is PRBTest {
    using DueQueue for Queue;
    using LibPRNG for LibPRNG.PRNG;
    using SafeCastLib for uint256;

    Books private _books;
    Highs private _highs;
    Queue private _queue;

    /// forge-config: default.fuzz.runs = 64
    function testFuzz_dayHighCoversAtLeast24HoursAndAtMost25(uint256 seed) public {
        LibPRNG.PRNG memory dice = LibPRNG.PRNG(seed);
        uint256[40] memory endedAt;
        int128[41] memory results;
        vm.warp(365 days);
        for (uint256 i; i < endedAt.length; ++i) {
            vm.warp(block.timestamp + dice.uniform(dice.uniform(8) == 0 ? 30 hours : 3 hours));
            (int128 least, int128 most) = (results[i], results[i]);
            for (uint256 j; j < i; ++j) {
                if (endedAt[j] + 24 hours >= block.timestamp && results[j] > least) least = results[j];
                if (endedAt[j] + 25 hours > block.timestamp && results[j] > most) most = results[j];
            }
            assertGte(Ledger.dayHigh(_books, _highs), least);
            assertLte(Ledger.dayHigh(_books, _highs), most);

            int128 gain = dice.uniform(200).toInt128() - 110;
            Ledger.realise(_books, _highs, gain);
            (endedAt[i], results[i + 1]) = (block.timestamp, results[i] + gain);
        }
    }

    /// forge-config: default.fuzz.runs = 64
    function testFuzz_queueGivesTheEarliestMemberAndLosesNone(uint256 seed) public {
        LibPRNG.PRNG memory dice = LibPRNG.PRNG(seed);
        uint40[40] memory due;
        for (uint256 step; step < 120; ++step) {
            uint32 id = (1 + dice.uniform(due.length - 1)).toUint32();
            assertEq(_queue.has(id), due[id] != 0);
            if (due[id] != 0) _queue.remove(id);
            due[id] = dice.uniform(4) == 0 ? 0 : (1 + dice.uniform(40)).toUint40();
            if (due[id] != 0) _queue.insert(id, due[id]);
        }

        uint40 previous;
        for ((uint32 id, uint40 time) = _queue.first(); id != 0; (id, time) = _queue.first()) {
            assertGte(time, previous, "in order");
            assertLte(time, due[id], "never late");
            (previous, due[id]) = (time, 0);
            _queue.remove(id);
        }
        for (uint256 id; id < due.length; ++id) {
            assertEq(due[id], 0, "all were served");
        }
    }

    function test_aGroupThatIsRebookedComesBackInReverse() public {
        for (uint32 id = 1; id <= 3; ++id) {
            _queue.insert(id, 10);
        }
        for (uint32 expected = 3; expected > 0; --expected) {
            (uint32 id,) = _queue.first();
            assertEq(id, expected);
            _queue.remove(id);
            _queue.insert(id, 20);
        }
        (uint32 first,) = _queue.first();
        assertEq(first, 1);
    }
}
