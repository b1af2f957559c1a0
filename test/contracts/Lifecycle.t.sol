// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {VaneAgent} from "../../contracts/VaneAgent.sol";
import {Entry} from "../../contracts/libraries/Journal.sol";
import {VaneFixture} from "./VaneFixture.sol";
import {Note} from "./support/ChainFixture.sol";

contract LifecycleTest is VaneFixture {
    function test_chainWakesAnAgentThatTradesAndRedeems() public {
        deployVane(6);
        quote(m, milli(480), milli(500), 100 * one);
        VaneAgent agent = launch(fixedPolicy());
        advance(5);
        assertEq(OUTCOMES.balanceOf(address(agent), m.yesId), 10 * one);

        nextWindow(LINE + 1e18);
        quote(m, milli(480), milli(500), 100 * one);
        advance(15);
        Note[] memory notes = journal(address(agent));
        assertEq(count(notes, Entry.Bought), 2);
        assertEq(last(notes, Entry.Settled).cash, 5e6);
        assertEq(COLLATERAL.balanceOf(address(agent)), 1000 * one);
    }
}
