// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {PRBTest} from "@prb/test/PRBTest.sol";
import {LibPRNG} from "solady/utils/LibPRNG.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Queue} from "../../contracts/hub/WakeQueue.sol";

/// @notice The hub's queue, against a plain list.
contract WakeQueueTest is PRBTest {
    using LibPRNG for LibPRNG.PRNG;
    using SafeCastLib for uint256;

    Queue private _queue;

    /// forge-config: default.fuzz.runs = 48
    function testFuzz_firstIsAlwaysTheEarliestAndNobodyIsLost(uint256 seed) public {
        LibPRNG.PRNG memory dice = LibPRNG.PRNG(seed);
        uint40[32] memory due;
        uint256 times = 1 + dice.uniform(30);
        for (uint256 step; step < 120; ++step) {
            uint32 id = (1 + dice.uniform(due.length - 1)).toUint32();
            if (due[id] != 0) _queue.remove(id);
            due[id] = dice.uniform(4) == 0 ? 0 : (1 + dice.uniform(times)).toUint40();
            if (due[id] == 0) continue;
            _queue.insert(id, due[id]);
            assertEq(_queue.timeOf(id), due[id]);
        }

        uint256 previous;
        for ((uint32 id, uint256 time) = _queue.first(); id != 0; (id, time) = _queue.first()) {
            assertGte(time, previous, "in order");
            assertEq(time, due[id], "at its own time");
            (previous, due[id]) = (time, 0);
            _queue.remove(id);
        }
        for (uint256 id; id < due.length; ++id) {
            assertEq(due[id], 0, "all were served");
        }
    }

    function test_aBucketThatIsQueuedAgainComesBackInReverse() public {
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
        assertEq(_queue.bucketCount, 1);
    }
}
