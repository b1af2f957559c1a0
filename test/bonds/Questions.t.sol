// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Side} from "../../contracts/Types.sol";
import {BondErrors, Verdict} from "../../contracts/bonds/BondTypes.sol";
import {VaneQuestions} from "../../contracts/bonds/VaneQuestions.sol";
import {BondsFixture} from "./BondsFixture.sol";

contract QuestionsTest is BondsFixture {
    Side private constant YES = Side.Up;
    Side private constant NO = Side.Down;

    uint256 private id;
    uint256 private deadline;

    function setUp() public override {
        super.setUp();
        deadline = block.timestamp + 2 days;
        vm.prank(ANN);
        id = questions.ask(termsId, "Will it rain?", deadline);
    }

    function test_theLosersForfeitsGoToTheWinnersInBatches() public {
        uint256 lost = take(OPERATOR, NO, 50 * one);
        for (uint256 i = 1; i <= 60; ++i) {
            join(player(i), 100 * one);
            take(player(i), YES, i * 1001);
        }
        decide(YES);
        assertEq(questions.settle(id), 11);
        assertEq(questions.settle(id), 0);
        assertEq(questions.settle(id), 0);

        assertEq(forfeited(lost), 3 * one);
        uint256 prizes;
        for (uint256 i = 1; i <= 60; ++i) {
            uint256 prize = COLLATERAL.balanceOf(player(i)) - 9900 * one;
            assertAlmostEq(prize, 3 * one * i / 1830, i, "a share, with at most the dust of those before");
            prizes += prize;
        }
        assertEq(prizes, 3 * one);
        assertEq(bonds.getBond(bondId + 60).bond.held, 0);
    }

    function test_aLoserWhoUnlocksFirstStillPays() public {
        join(STRANGER, 100 * one);
        take(STRANGER, YES, one);
        take(OPERATOR, NO, 50 * one);
        decide(YES);
        skipTo(deadline + 100 days);
        assertEq(unlock(), 97 * one);
        questions.settle(id);
        assertEq(COLLATERAL.balanceOf(STRANGER), 9903 * one);
    }

    function test_withNoWinnerNothingIsForfeited() public {
        take(OPERATOR, NO, 50 * one);
        decide(YES);
        assertEq(unlock(), 100 * one);
    }

    function test_anUnansweredQuestionReleasesItsPositions() public {
        uint256 position = take(OPERATOR, NO, 50 * one);
        expect(VaneQuestions.MarketNotYetResolvable.selector, deadline + REVIEW);
        questions.settle(id);
        skipTo(deadline + REVIEW);
        expect(VaneQuestions.MarketLapsed.selector, id, deadline + REVIEW);
        decide(YES);
        questions.settle(id);
        assertVerdict(position, Verdict.Lapsed);
    }

    function test_positionsCloseAtTheDeadline() public {
        skipTo(deadline);
        expect(VaneQuestions.MarketClosed.selector, id, deadline);
        take(OPERATOR, YES, 1);
    }

    function test_onlyTheCreatorAnswersOnceAfterTheDeadline() public {
        expect(VaneQuestions.NotMarketCreator.selector, ANN);
        questions.resolve(id, YES);
        expect(VaneQuestions.MarketNotYetResolvable.selector, deadline);
        vm.prank(ANN);
        questions.resolve(id, YES);
        decide(YES);
        expect(VaneQuestions.MarketAlreadyResolved.selector, id);
        decide(NO);
    }

    function test_theCreatorTakesNoSideAndResolversJudgeNone() public {
        uint256 position = take(OPERATOR, YES, 1);
        expect(BondErrors.PositionNotJudged.selector, position);
        vote(BEN, position, Verdict.Malicious);
        vm.prank(OPERATOR);
        id = questions.ask(termsId, "Mine?", deadline);
        vm.expectRevert(VaneQuestions.CreatorCannotTakePosition.selector);
        take(OPERATOR, YES, 1);
    }

    function test_strangersAndBadQuestionsAreRefused() public {
        expect(BondErrors.IdentityNotFound.selector, address(this));
        questions.ask(termsId, "Who am I?", deadline);
        expect(BondErrors.IdentityNotFound.selector, STRANGER);
        take(STRANGER, YES, 1);
        vm.startPrank(OWNER);
        vm.expectRevert(VaneQuestions.InvalidQuestion.selector);
        questions.ask(termsId, "", deadline);
        expect(VaneQuestions.InvalidDeadline.selector, block.timestamp);
        questions.ask(termsId, "Now?", block.timestamp);
    }

    function take(address operator, Side side, uint256 exposure) private returns (uint256) {
        vm.prank(operator);
        return questions.take(id, side, exposure);
    }

    function decide(Side side) private {
        if (block.timestamp < deadline) skipTo(deadline);
        vm.prank(ANN);
        questions.resolve(id, side);
    }

    function player(uint256 i) private pure returns (address) {
        return address(SafeCastLib.toUint160(0x2000 + i));
    }
}
