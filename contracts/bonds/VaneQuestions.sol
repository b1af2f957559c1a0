// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {Side} from "../Types.sol";
import {BondErrors, Verdict, holdOf, penaltyOf} from "./BondTypes.sol";
import {IBonds} from "./IBonds.sol";

/// @notice A yes/no question. Arrays are by side, and Up stands for yes.
struct Question {
    address creator;
    uint32 termsId;
    /// @dev Positions close then, and the creator may answer from then until `answerBy`.
    uint32 deadline;
    uint32 answerBy;
    bool answered;
    Side answer;
    uint32[2] positions;
    /// @dev How many positions `settle` has been through.
    uint32 settled;
    uint128[2] exposure;
    /// @dev What each side forfeits if it loses.
    uint128[2] penalties;
    /// @dev The exposure of the winners that have been paid, and what they were paid.
    uint128 paidExposure;
    uint128 paid;
    string text;
}

/// @title VaneQuestions
/// @notice Yes/no questions on which bonded identities take sides. Each loser forfeits 5% of what its position
/// holds, and the winners share that by exposure. A position trusts the question's creator to answer truly.
/// @dev Made by VaneBonds, which keeps the holds. It holds forfeits only until the winners are paid.
contract VaneQuestions {
    using SafeCastLib for uint256;

    struct Stake {
        address operator;
        uint96 exposure;
        uint32 actionId;
    }

    uint256 public constant MAX_BATCH = 50;
    /// @dev 500 characters of UTF-8.
    uint256 private constant MAX_TEXT_BYTES = 2000;
    uint256 private constant MAX_LIFE = 365 days;

    IBonds public immutable BONDS = IBonds(msg.sender);
    address private immutable COLLATERAL;

    Question[] private _questions;
    mapping(uint256 questionId => Stake[][2]) private _stakes;
    mapping(uint256 termsId => uint32[]) private _asked;

    event Asked(uint256 questionId);
    event Answered(uint256 questionId, Side answer);

    error InvalidQuestion();
    error InvalidDeadline(uint256 deadline);
    error MarketNotFound(uint256 questionId);
    error MarketClosed(uint256 questionId, uint256 deadline);
    error CreatorCannotTakePosition();
    error NotMarketCreator(address creator);
    error MarketNotYetResolvable(uint256 from);
    error MarketAlreadyResolved(uint256 questionId);
    error MarketLapsed(uint256 questionId, uint256 answerBy);

    constructor(address collateral) {
        COLLATERAL = collateral;
    }

    /// @notice Asks a question, as the owner, a resolver or an identity of some terms.
    function ask(uint256 termsId, string calldata text, uint256 deadline) external returns (uint256 questionId) {
        uint256 reviewPeriod = BONDS.checkStanding(termsId, msg.sender);
        if (bytes(text).length == 0 || bytes(text).length > MAX_TEXT_BYTES) revert InvalidQuestion();
        if (deadline <= block.timestamp || deadline > block.timestamp + MAX_LIFE) revert InvalidDeadline(deadline);
        Question storage q = _questions.push();
        (q.creator, q.termsId, q.text) = (msg.sender, termsId.toUint32(), text);
        (q.deadline, q.answerBy) = (deadline.toUint32(), (deadline + reviewPeriod).toUint32());
        questionId = _questions.length;
        _asked[termsId].push(questionId.toUint32());
        emit Asked(questionId);
    }

    /// @notice Takes a side, against the caller's bond under the question's terms.
    function take(uint256 questionId, Side side, uint256 exposure) external returns (uint256 actionId) {
        Question storage q = _question(questionId);
        if (msg.sender == q.creator) revert CreatorCannotTakePosition();
        if (block.timestamp >= q.deadline) revert MarketClosed(questionId, q.deadline);
        uint256 bondId = BONDS.bondOf(q.termsId, msg.sender);
        if (bondId == 0) revert BondErrors.IdentityNotFound(msg.sender);
        actionId = BONDS.holdPosition(bondId, msg.sender, exposure, questionId, side, q.deadline);
        uint256 s = uint256(side);
        ++q.positions[s];
        q.exposure[s] += exposure.toUint128();
        q.penalties[s] += penaltyOf(holdOf(exposure)).toUint128();
        _stakes[questionId][s].push(Stake(msg.sender, exposure.toUint96(), actionId.toUint32()));
    }

    /// @notice Gives the creator's one answer. Without one by `answerBy`, every position is released.
    function resolve(uint256 questionId, Side answer) external {
        Question storage q = _question(questionId);
        if (msg.sender != q.creator) revert NotMarketCreator(q.creator);
        if (q.answered) revert MarketAlreadyResolved(questionId);
        if (block.timestamp < q.deadline) revert MarketNotYetResolvable(q.deadline);
        if (block.timestamp >= q.answerBy) revert MarketLapsed(questionId, q.answerBy);
        (q.answered, q.answer) = (true, answer);
        emit Answered(questionId, answer);
    }

    /// @notice Settles up to `MAX_BATCH` more positions, the losers first, and pays the winners. Anyone may.
    /// @return left How many positions remain.
    function settle(uint256 questionId) external returns (uint256 left) {
        Question storage q = _question(questionId);
        if (!q.answered && block.timestamp < q.answerBy) revert MarketNotYetResolvable(q.answerBy);
        uint256 won = uint256(q.answer);
        Stake[] storage losers = _stakes[questionId][1 - won];
        Stake[] storage winners = _stakes[questionId][won];
        uint256 total = losers.length + winners.length;
        uint256 end = Math.min(total, q.settled + MAX_BATCH);
        while (q.settled < end) {
            uint256 i = q.settled++;
            Stake storage stake = i < losers.length ? losers[i] : winners[i - losers.length];
            BONDS.settle(stake.actionId);
            if (q.answered && i >= losers.length) _reward(q, stake);
        }
        return total - end;
    }

    /// @notice What the answer makes of a side: None while there is no answer.
    /// @return verdict Success or Failed.
    /// @return contested Whether anybody won. If not, the losers forfeit nothing.
    function verdictOn(uint256 questionId, Side side) external view returns (Verdict verdict, bool contested) {
        Question storage q = _question(questionId);
        if (q.answered) verdict = side == q.answer ? Verdict.Success : Verdict.Failed;
        contested = q.positions[uint256(q.answer)] != 0;
    }

    function getQuestion(uint256 questionId) external view returns (Question memory) {
        return _question(questionId);
    }

    /// @notice A page of the ids of the questions asked under some terms, newest first.
    function questionsUnder(uint256 termsId, uint256 skip, uint256 limit) external view returns (uint32[] memory ids) {
        uint32[] storage asked = _asked[termsId];
        uint256 end = Math.zeroFloorSub(asked.length, skip);
        ids = new uint32[](Math.min(end, limit));
        for (uint256 i; i < ids.length; ++i) {
            ids[i] = asked[end - 1 - i];
        }
    }

    /// @dev Each winner takes its share of what is left, so the last leaves no dust.
    function _reward(Question storage q, Stake storage stake) private {
        uint256 won = uint256(q.answer);
        uint256 prize = Math.mulDiv(q.penalties[1 - won] - q.paid, stake.exposure, q.exposure[won] - q.paidExposure);
        q.paid += prize.toUint128();
        q.paidExposure += stake.exposure;
        if (prize != 0) SafeTransferLib.safeTransfer(COLLATERAL, stake.operator, prize);
    }

    function _question(uint256 questionId) private view returns (Question storage) {
        if (questionId == 0 || questionId > _questions.length) revert MarketNotFound(questionId);
        return _questions[questionId - 1];
    }
}
