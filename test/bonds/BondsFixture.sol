// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Op, OrderType, Policy, Side} from "../../contracts/Types.sol";
import {VaneAgent} from "../../contracts/agent/VaneAgent.sol";
import {Bond, Terms, Tier, Verdict} from "../../contracts/bonds/BondTypes.sol";
import {VaneBonds} from "../../contracts/bonds/VaneBonds.sol";
import {VaneQuestions} from "../../contracts/bonds/VaneQuestions.sol";
import {VaneFixture} from "../contracts/VaneFixture.sol";

/// @notice An armed agent that has appointed VaneBonds, under whose terms `OPERATOR` has locked 100.
abstract contract BondsFixture is VaneFixture {
    using SafeCastLib for uint256;

    address internal constant ANN = address(0x1001);
    address internal constant BEN = address(0x1002);
    address internal constant CAT = address(0x1003);
    uint32 internal constant REVIEW = 1 hours;

    VaneAgent internal agent;
    VaneBonds internal bonds;
    VaneQuestions internal questions;
    uint256 internal termsId;
    uint256 internal bondId;

    function setUp() public virtual {
        deployBonds(6);
    }

    function deployBonds(uint8 decimals) internal {
        deployVane(decimals);
        Policy memory rules = manualPolicy();
        rules.limits.perWindow = (50 * one).toUint96();
        agent = launch(rules);
        bonds = VaneBonds(deploy("VaneBonds", abi.encode(implementation)));
        questions = bonds.QUESTIONS();
        vm.prank(OWNER);
        agent.setOperator(address(bonds), true);
        adopt(usualTerms());
    }

    /// @notice Publishes terms and has `OPERATOR` lock 100 under them.
    function adopt(Terms memory terms) internal {
        vm.prank(OWNER);
        termsId = bonds.publish(address(agent), terms);
        bondId = join(OPERATOR, 100 * one);
    }

    /// @notice Three resolvers, and caps of 100, 500 and none after 5 and 20 successes.
    function usualTerms() internal view returns (Terms memory terms) {
        terms.resolvers = new address[](3);
        (terms.resolvers[0], terms.resolvers[1], terms.resolvers[2]) = (ANN, BEN, CAT);
        (terms.reviewPeriod, terms.qualifyingExposure) = (REVIEW, one.toUint96());
        terms.tiers[0] = Tier((100 * one).toUint96(), 0, 0);
        terms.tiers[1] = Tier((500 * one).toUint96(), 5, 2);
        terms.tiers[2] = Tier(type(uint96).max, 20, 3);
    }

    /// @notice Admits an operator, gives it 10,000 that it has approved, and locks `amount` of that for 30 days.
    function join(address operator, uint256 amount) internal returns (uint256 id) {
        vm.prank(OWNER);
        id = bonds.admit(termsId, operator, "bot");
        mintCollateral(operator, 10_000 * one);
        vm.startPrank(operator);
        COLLATERAL.approve(address(bonds), type(uint256).max);
        bonds.lock(id, amount, 30 days);
        vm.stopPrank();
    }

    function lock(uint256 amount) internal {
        vm.prank(OPERATOR);
        bonds.lock(bondId, amount, 30 days);
    }

    function unlock() internal returns (uint256) {
        vm.prank(OPERATOR);
        return bonds.unlock(bondId);
    }

    function declare(uint256 exposure) internal returns (uint256) {
        vm.prank(OPERATOR);
        return bonds.declare(bondId, "report", bytes32(uint256(1)), exposure);
    }

    function send(Action memory order) internal returns (uint256 actionId) {
        vm.prank(OPERATOR);
        (, actionId) = bonds.trade(bondId, proofOf(m), order);
    }

    /// @notice Trades whole contracts at the side's own price in thousandths, against a quote at just that price.
    function deal(Op op, Side side, uint256 price, uint256 contracts) internal returns (uint256) {
        uint256 upPrice = milli(side == Side.Up ? price : 1000 - price);
        bool liftsAsk = (op == Op.Buy) == (side == Side.Up);
        quote(m, liftsAsk ? 0 : upPrice, liftsAsk ? upPrice : 0, contracts * one);
        return send(action(op, side, OrderType.ImmediateOrCancel, price, contracts));
    }

    function vote(address resolver, uint256 actionId, Verdict verdict) internal {
        vm.prank(resolver);
        bonds.vote(actionId, verdict);
    }

    function convict(uint256 actionId) internal {
        vote(ANN, actionId, Verdict.Malicious);
        vote(BEN, actionId, Verdict.Malicious);
    }

    /// @notice Ends `m` with a winner, and lets the agent redeem.
    function finish(Side winner) internal {
        nextWindow(winner == Side.Up ? m.line + 1e18 : m.line - 1e18);
        advance(20);
    }

    /// @notice Makes the agent's deposits revert, until mocks are cleared.
    function refuseDeposits() internal {
        vm.mockCallRevert(address(agent), abi.encodePacked(agent.deposit.selector), "refused");
    }

    function endReview(uint256 actionId) internal {
        skipTo(bonds.getAction(actionId).action.reviewEndsAt);
    }

    function bond() internal view returns (Bond memory) {
        return bonds.getBond(bondId).bond;
    }

    function forfeited(uint256 actionId) internal view returns (uint256) {
        return bonds.getAction(actionId).action.forfeited;
    }

    function agentCash() internal view returns (uint256) {
        return COLLATERAL.balanceOf(address(agent));
    }

    function assertVerdict(uint256 actionId, Verdict verdict) internal {
        assertEq(uint256(bonds.getAction(actionId).action.verdict), uint256(verdict));
    }

    function expect(bytes4 selector, uint256 a) internal {
        vm.expectRevert(abi.encodeWithSelector(selector, a));
    }

    function expect(bytes4 selector, address a) internal {
        vm.expectRevert(abi.encodeWithSelector(selector, a));
    }

    function expect(bytes4 selector, uint256 a, uint256 b) internal {
        vm.expectRevert(abi.encodeWithSelector(selector, a, b));
    }
}
