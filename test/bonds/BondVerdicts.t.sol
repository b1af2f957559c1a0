// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {BondErrors, BondStatus, Terms, Verdict} from "../../contracts/bonds/BondTypes.sol";
import {ActionView} from "../../contracts/bonds/BondViews.sol";
import {BondsFixture} from "./BondsFixture.sol";

contract BondVerdictsTest is BondsFixture {
    function test_successIsReleasedOnlyWhenTheReviewEnds() public {
        uint256 id = declare(1000);
        vote(ANN, id, Verdict.Success);
        skipTo(block.timestamp + REVIEW - 1);
        expect(BondErrors.BondOccupied.selector, 1, 0);
        unlock();
        endReview(id);
        assertEq(unlock(), 100 * one);
        assertVerdict(id, Verdict.Success);
    }

    function test_failureForfeitsFivePercentOfTheHoldToTheAgent() public {
        uint256 id = declare(1000);
        vote(ANN, id, Verdict.Success);
        vote(BEN, id, Verdict.Failed);
        endReview(id);
        assertEq(unlock(), 100 * one - 60);
        assertEq(agentCash(), 1000 * one + 60);
    }

    function test_maliceNeedsTwoDistinctResolvers() public {
        uint256 id = declare(1000);
        vote(ANN, id, Verdict.Malicious);
        assertVerdict(id, Verdict.None);
        vm.expectRevert(abi.encodeWithSelector(BondErrors.DuplicateMaliciousVote.selector, id, ANN));
        vote(ANN, id, Verdict.Malicious);
        vote(CAT, id, Verdict.Malicious);
        assertEq(bond().amount, 100 * one - 1200);
        assertEq(agentCash(), 1000 * one + 1200);
    }

    function test_oneVoteForMaliceTakesNothing() public {
        uint256 id = declare(1000);
        vote(ANN, id, Verdict.Malicious);
        endReview(id);
        assertEq(unlock(), 100 * one);
    }

    function test_aFriendlyResolverCannotHeadOffAConviction() public {
        uint256 id = declare(1000);
        vote(CAT, id, Verdict.Success);
        convict(id);
        assertVerdict(id, Verdict.Malicious);
    }

    function test_successThenMaliceIsRefused() public {
        uint256 id = declare(1000);
        vote(ANN, id, Verdict.Success);
        expect(BondErrors.ActionAlreadyResolved.selector, id);
        vote(ANN, id, Verdict.Malicious);
        endReview(id);
        bonds.settle(id);
        expect(BondErrors.ActionAlreadyResolved.selector, id);
        vote(BEN, id, Verdict.Malicious);
    }

    function test_onlyResolversVote() public {
        uint256 id = declare(1000);
        expect(BondErrors.SelfResolutionForbidden.selector, OPERATOR);
        vote(OPERATOR, id, Verdict.Success);
        expect(BondErrors.SelfResolutionForbidden.selector, OWNER);
        vote(OWNER, id, Verdict.Malicious);
        expect(BondErrors.NotResolver.selector, STRANGER);
        vote(STRANGER, id, Verdict.Malicious);
        vm.expectRevert(BondErrors.InvalidVerdict.selector);
        vote(ANN, id, Verdict.Lapsed);
        expect(BondErrors.ActionNotFound.selector, id + 1);
        vote(ANN, id + 1, Verdict.Success);
    }

    function test_aResolverAndASweeperSettleOnceInEitherOrder() public {
        slashTheUnjudged();
        (uint256 voted, uint256 swept, uint256 late) = (declare(1000), declare(1000), declare(1000));
        convict(voted);
        endReview(late);
        expect(BondErrors.ReviewEnded.selector, late, block.timestamp);
        vote(ANN, late, Verdict.Success);
        assertEq(bonds.sweep(bondId), 2);
        expect(BondErrors.ActionAlreadyResolved.selector, swept);
        vote(ANN, swept, Verdict.Success);
        assertEq(bond().forfeited, 3600);
    }

    function test_sweepingTwiceSlashesOnce() public {
        slashTheUnjudged();
        uint256 id = declare(1000);
        endReview(id);
        ActionView memory v = bonds.getAction(id);
        assertEq(uint256(v.due), uint256(Verdict.Malicious));
        assertEq(v.dueForfeit, 1200);
        assertEq(bonds.sweep(bondId), 1);
        assertEq(bonds.sweep(bondId), 0);
        bonds.settle(id);
        assertEq(bond().forfeited, 1200);
        assertEq(bond().malicious, 1);
    }

    function test_anOperatorCannotOutrunASlashThatNobodyHasSwept() public {
        slashTheUnjudged();
        endReview(declare(1000));
        expect(BondErrors.BondNotActive.selector, bondId);
        declare(1);
        assertEq(unlock(), 100 * one - 1200);
    }

    function test_aSlashedBondTakesNothingMoreUntilItIsUnlocked() public {
        uint256 id = declare(1000);
        convict(id);
        expect(BondErrors.BondNotActive.selector, bondId);
        declare(1);
        expect(BondErrors.BondNotActive.selector, bondId);
        lock(1);
        endReview(id);
        unlock();
        lock(one);
        assertEq(uint256(bond().status), uint256(BondStatus.Active));
    }

    function test_theScoreIsAgentGates() public {
        (uint256 good, uint256 poor, uint256 evil) = (declare(1000), declare(1000), declare(1000));
        vote(ANN, good, Verdict.Success);
        vote(ANN, poor, Verdict.Failed);
        convict(evil);
        endReview(evil);
        bonds.sweep(bondId);
        assertEq(bonds.getBond(bondId).score, int256(2 + 3 * 3 + 10 - 5 - 20));
    }

    function test_tiersNeedEnoughSuccessesFromEnoughResolvers() public {
        succeed(5, ANN, one);
        succeed(1, BEN, one - 1);
        assertEq(bonds.getBond(bondId).tier, 1);
        succeed(1, BEN, one);
        lock(400 * one);
        vm.expectRevert(abi.encodeWithSelector(BondErrors.TierBondCapExceeded.selector, 2, 500 * one, 500 * one + 1));
        lock(1);
        succeed(10, CAT, one);
        succeed(3, CAT, one);
        assertEq(bonds.getBond(bondId).tier, 2);
        succeed(1, CAT, one);
        lock(9000 * one);

        convict(declare(1));
        assertEq(bonds.getBond(bondId).tier, 1);
    }

    function test_theThirdMaliceBansAndUnbanningKeepsTheCount() public {
        for (uint256 i; i < 3; ++i) {
            assertFalse(bond().banned);
            offend();
        }
        expect(BondErrors.IdentityBanned.selector, OPERATOR);
        lock(one);
        expect(BondErrors.NotOwner.selector, address(this));
        bonds.setBanned(bondId, false);
        vm.prank(OWNER);
        bonds.setBanned(bondId, false);
        offend();
        assertTrue(bond().banned);
    }

    function test_theOwnersBanStopsActionsAndTakesNothing() public {
        vm.prank(OWNER);
        bonds.setBanned(bondId, true);
        expect(BondErrors.IdentityBanned.selector, OPERATOR);
        declare(1);
        assertEq(unlock(), 100 * one);
    }

    function slashTheUnjudged() private {
        Terms memory terms = usualTerms();
        terms.slashUnjudged = true;
        adopt(terms);
    }

    function succeed(uint256 times, address resolver, uint256 exposure) private {
        for (uint256 i; i < times; ++i) {
            vote(resolver, declare(exposure), Verdict.Success);
        }
        skipTo(block.timestamp + REVIEW);
        bonds.sweep(bondId);
    }

    function offend() private {
        if (bond().amount == 0) lock(one);
        uint256 id = declare(1);
        convict(id);
        endReview(id);
        unlock();
    }
}
