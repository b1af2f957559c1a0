// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Vm} from "@prb/test/Vm.sol";
import {Collateral} from "../../sdk/devnet/contracts/Collateral.sol";
import {MarketRegistry} from "../../sdk/devnet/contracts/MarketRegistry.sol";
import {Switch} from "../../sdk/devnet/contracts/Switchboard.sol";
import {Listing, QuestionForm} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {VenueTest} from "./VenueTest.sol";

contract ListingTest is VenueTest {
    function test_theLongFormGivesARealMainnetQuestionId() public {
        vm.chainId(5031);
        vm.warp(1_791_611_000);
        assertEq(
            bytes32(createMarket("ETH", 300, 2496.335e18).questionId),
            0x4e5858ec8bf2c564c3137e05bbe73b07ca3ff69cc7437b903dbd359012ab0281
        );
    }

    function test_theShortFormGivesARealShannonQuestionId() public {
        vm.warp(1_788_647_100);
        Listing memory terms = listing("BTC", 60, 79_869.75e18);
        terms.form = QuestionForm.Short;
        assertEq(
            bytes32(createMarket(terms).questionId), 0x95cc7af87c01e66a3bfa3feb6f3f39812bc4923d655d1524bcf534abf6d84b04
        );
    }

    function test_referenceMarketsThatEndTogetherShareAQuestion() public {
        vm.warp(GENESIS + 600);
        (Listing memory short, Listing memory long) = (listing("BTC", 300, LINE), listing("BTC", 900, LINE));
        short.form = long.form = QuestionForm.Reference;
        assertEq(createMarket(short).questionId, createMarket(long).questionId);
    }

    function test_idsCountUpAndAnUnusedOneReadsAsZeros() public {
        assertEq(MODULE.marketIdByAddress(address(m.market)), bytes32(uint256(1)));
        assertEq(abi.encode(MODULE.markets(bytes32(uint256(2)))), new bytes(14 * 32));
    }

    function test_theCreationLogCanBeShiftedOrCutShort() public {
        assertEq(_creationLogSize(), 768);
        flip(Switch.CreationLogShifted);
        assertEq(_creationLogSize(), 800);
        flip(Switch.CreationLogTruncated);
        assertEq(_creationLogSize(), 448);
    }

    function test_theFaucetIsCapped() public {
        COLLATERAL.faucet(10_000 * one);
        vm.expectRevert(Collateral.FaucetCapExceeded.selector);
        COLLATERAL.faucet(10_000 * one + 1);
    }

    function test_theCollateralCanReturnNothingAndRefuseToChangeAnAllowance() public {
        asOperator();
        COLLATERAL.setQuirks(true, true, address(0));
        (bool approved, bytes memory reply) = address(COLLATERAL).call(abi.encodeCall(Collateral.approve, (CREATOR, 1)));
        assertTrue(approved && reply.length == 0);
        vm.expectRevert(Collateral.AllowanceNotZero.selector);
        COLLATERAL.approve(CREATOR, 2);
    }

    function test_theFeedGivesMillisecondsAndZerosForAnUnknownPair() public {
        setFeed("BTC", LINE);
        (uint256 price, uint256 updatedAtMs) = FEED.latest("BTC/USDC");
        assertEq(abi.encode(price, updatedAtMs), abi.encode(LINE, GENESIS * 1000));
        (price, updatedAtMs) = FEED.latest("SOL/USDC");
        assertEq(price + updatedAtMs, 0);
    }

    function _creationLogSize() private returns (uint256) {
        vm.recordLogs();
        createMarket("BTC", 300, LINE);
        Vm.Log memory created = vm.getRecordedLogs()[0];
        assertEq(created.topics[0], MarketRegistry.MarketCreated.selector);
        return created.data.length;
    }
}
