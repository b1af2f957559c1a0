// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, Op, OrderType, Reason, Refused, Side, Unauthorized} from "../../contracts/Types.sol";
import {BondErrors, BondStatus, Terms, Verdict} from "../../contracts/bonds/BondTypes.sol";
import {Listing} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {Accounts} from "../../contracts/agent/AgentStorage.sol";
import {BondsFixture} from "./BondsFixture.sol";

/// @notice A hub that calls back into VaneBonds while the agent is trading, and remembers the answer.
contract MeddlingHub {
    address private immutable BONDS;
    mapping(address caller => bytes) public answers;

    constructor(address bonds) {
        BONDS = bonds;
    }

    function budgetOf(address) external pure returns (uint256 credit, uint256 price, bool closing) {
        return (100 ether, 1, false);
    }

    fallback(bytes calldata) external returns (bytes memory) {
        (bool ok, bytes memory reply) = BONDS.call(abi.encodeWithSignature("sweep(uint256)", 1));
        if (!ok) answers[msg.sender] = reply;
        return abi.encode(true);
    }
}

contract BondedOrdersTest is BondsFixture {
    function test_aPurchaseHoldsForWhatItFilledAndPaid() public {
        quote(m, 0, milli(500), 4 * one);
        uint256 id = send(action(Op.Buy, Side.Up, OrderType.ImmediateOrCancel, 600, 10));
        assertEq(bonds.getAction(id).action.exposure, 2 * one);
        assertEq(bond().held, milli(2400));
        assertEq(bonds.getAction(id).action.reviewEndsAt, m.expiry + REVIEW);
    }

    function test_aSaleHoldsForWhatTheContractsCouldHavePaid() public {
        uint256 mint = send(action(Op.Mint, Side.Up, OrderType.Limit, 0, 10));
        uint256 sale = deal(Op.Sell, Side.Down, 400, 10);
        assertEq(bonds.getAction(mint).hold, 0);
        assertEq(bonds.getAction(sale).action.exposure, 6 * one);
    }

    function test_mintingAndMergingCanForfeitNothing() public {
        uint256 mint = send(action(Op.Mint, Side.Up, OrderType.Limit, 0, 10));
        uint256 merge = send(action(Op.Merge, Side.Up, OrderType.Limit, 0, 10));
        finish(Side.Up);
        convict(mint);
        convict(merge);
        assertEq(bond().amount, 100 * one);
        assertEq(agentCash(), 1000 * one);
    }

    function test_ordersThatCouldRestAndCancelsAreRefused() public {
        Action[3] memory orders = [
            action(Op.Buy, Side.Up, OrderType.Limit, 600, 1),
            action(Op.Sell, Side.Up, OrderType.PostOnly, 600, 1),
            action(Op.Cancel, Side.Up, OrderType.ImmediateOrCancel, 0, 0)
        ];
        for (uint256 i; i < orders.length; ++i) {
            vm.expectRevert(BondErrors.OrderNotBondable.selector);
            send(orders[i]);
        }
    }

    function test_anOrderThatTheBondCannotCoverIsUndone() public {
        declare(80 * one);
        quote(m, 0, milli(500), 10 * one);
        expect(BondErrors.InsufficientBondCapacity.selector, 6 * one, 4 * one);
        send(action(Op.Buy, Side.Up, OrderType.FillOrKill, 500, 10));
        assertEq(agentCash(), 1000 * one);
    }

    function test_thePolicyStillBinds() public {
        vm.expectRevert(abi.encodeWithSelector(Refused.selector, Reason.PriceLimit, 600_000, 0));
        send(action(Op.Buy, Side.Up, OrderType.ImmediateOrCancel, 700, 1));
    }

    function test_selfDealingRepaysTheAgentInFull() public {
        uint256 id = deal(Op.Buy, Side.Up, 600, 10);
        finish(Side.Down);
        assertEq(agentCash(), 994 * one);
        convict(id);
        assertEq(agentCash(), 1000 * one);
        assertEq(bond().amount, 94 * one);
        (Accounts memory accounts,) = agent.accounts();
        assertEq(accounts.deposited, 1006 * one);
        assertEq(accounts.unexplained, 0);
    }

    function test_mintingAndSellingTheWinnerCheaplyIsRepaid() public {
        send(action(Op.Mint, Side.Up, OrderType.Limit, 0, 10));
        uint256 sale = deal(Op.Sell, Side.Up, 400, 10);
        finish(Side.Up);
        convict(sale);
        assertEq(forfeited(sale), 6 * one);
        assertEq(agentCash(), 1000 * one);
    }

    function test_aConvictionStopsTheBondAtOnceAndPaysWhenTheHarmIsKnown() public {
        uint256 id = deal(Op.Buy, Side.Up, 600, 10);
        convict(id);
        assertEq(uint256(bond().status), uint256(BondStatus.Slashed));
        assertVerdict(id, Verdict.None);
        expect(BondErrors.ActionAlreadyResolved.selector, id);
        vote(CAT, id, Verdict.Success);

        finish(Side.Down);
        assertEq(bonds.sweep(bondId), 1);
        assertEq(forfeited(id), 6 * one);
        assertEq(bond().malicious, 1);
        expect(BondErrors.BondOccupied.selector, 0, bonds.getAction(id).action.reviewEndsAt);
        unlock();
        endReview(id);
        assertEq(unlock(), 94 * one);
    }

    function test_accusingAnOrderThatWonTakesNothing() public {
        uint256 id = deal(Op.Buy, Side.Up, 600, 10);
        finish(Side.Up);
        convict(id);
        assertVerdict(id, Verdict.Malicious);
        assertEq(bond().amount, 100 * one);
    }

    function test_accusingBothLegsOfARoundTripTakesOnlyItsNetLoss() public {
        uint256 purchase = deal(Op.Buy, Side.Up, 600, 10);
        uint256 again = deal(Op.Buy, Side.Up, 600, 10);
        uint256 sale = deal(Op.Sell, Side.Up, 500, 20);
        finish(Side.Down);
        convict(purchase);
        convict(again);
        convict(sale);
        assertEq(bond().forfeited, 2 * one);
        assertEq(agentCash(), 1000 * one);
    }

    function test_aVoidMarketShowsOnlyWhatItDidNotPayBack() public {
        uint256 id = deal(Op.Buy, Side.Down, 600, 10);
        voidMarket(m);
        convict(id);
        assertEq(forfeited(id), one);
    }

    function test_feesCountAsHarm() public {
        advanceTo(m.expiry);
        Listing memory listed = listing("BTC", 300, LINE);
        (listed.rules.takerFee, listed.rules.settlementFee) = (1e5, 1e5);
        m = createMarket(listed);
        uint256 purchase = deal(Op.Buy, Side.Up, 500, 10);
        uint256 mint = send(action(Op.Mint, Side.Up, OrderType.Limit, 0, 10));
        assertEq(bonds.getAction(purchase).action.exposure, milli(5050));
        assertEq(bonds.getAction(mint).action.exposure, milli(100));
        finish(Side.Down);
        convict(purchase);
        convict(mint);
        assertEq(agentCash(), 1000 * one);
    }

    function test_aLosingTradeThatNobodyJudgesIsReleased() public {
        Terms memory terms = usualTerms();
        terms.slashUnjudged = true;
        adopt(terms);
        uint256 id = deal(Op.Buy, Side.Up, 600, 10);
        finish(Side.Down);
        endReview(id);
        assertEq(unlock(), 100 * one);
        assertVerdict(id, Verdict.Lapsed);
    }

    function test_aFailedOrderForfeitsFivePercentOnlyIfItDidHarm() public {
        uint256 lost = deal(Op.Buy, Side.Up, 500, 10);
        finish(Side.Down);
        uint256 won = deal(Op.Buy, Side.Up, 500, 10);
        finish(Side.Up);
        vote(ANN, lost, Verdict.Failed);
        vote(ANN, won, Verdict.Failed);
        endReview(won);
        bonds.sweep(bondId);
        assertEq(forfeited(lost), milli(300));
        assertEq(forfeited(won), 0);
    }

    function test_aMarketThatNeverEndsCannotHoldABondForEver() public {
        uint256 id = deal(Op.Buy, Side.Up, 600, 10);
        convict(id);
        endReview(id);
        assertEq(bonds.sweep(bondId), 0);
        skipTo(block.timestamp + 30 days);
        assertEq(unlock(), 100 * one);
    }

    function test_aRoundTripForfeitsItsLossEvenIfItsMarketNeverEnds() public {
        uint256 purchase = deal(Op.Buy, Side.Up, 600, 10);
        uint256 sale = deal(Op.Sell, Side.Up, 500, 10);
        convict(purchase);
        convict(sale);
        endReview(sale);
        skipTo(block.timestamp + 30 days);
        assertEq(unlock(), 99 * one);
        assertEq(agentCash(), 1000 * one);
    }

    function test_aKeyThatCanTradeDirectlyIsRefused() public {
        vm.startPrank(OWNER);
        agent.setOperator(OPERATOR, true);
        agent.setOperator(STRANGER, true);
        expect(BondErrors.DirectOperator.selector, STRANGER);
        bonds.admit(termsId, STRANGER, "");
        vm.stopPrank();
        expect(BondErrors.DirectOperator.selector, OPERATOR);
        send(action(Op.Mint, Side.Up, OrderType.Limit, 0, 1));
        expect(BondErrors.DirectOperator.selector, OPERATOR);
        lock(0);
        assertEq(unlock(), 100 * one);
    }

    function test_dismissingTheBondsContractStopsOrdersAndTrapsNothing() public {
        vm.prank(OWNER);
        agent.setOperator(address(bonds), false);
        expect(Unauthorized.selector, address(bonds));
        send(action(Op.Mint, Side.Up, OrderType.Limit, 0, 1));
        assertEq(unlock(), 100 * one);
    }

    function test_aHubCannotReenter() public {
        vm.etch(address(hub), address(new MeddlingHub(address(bonds))).code);
        deal(Op.Buy, Side.Up, 500, 10);
        assertEq(
            MeddlingHub(address(hub)).answers(address(agent)), abi.encodeWithSelector(BondErrors.Reentered.selector)
        );
    }
}

contract BondedOrdersAt18DecimalsTest is BondsFixture {
    function setUp() public override {
        deployBonds(18);
    }

    /// @dev Whatever is traded and however the market ends, accusing all of it at most makes the agent whole.
    /// forge-config: default.fuzz.runs = 64
    function testFuzz_accusingEverythingRepaysTheLossAndNoMore(uint8[4] memory picks, uint32 upPayout) public {
        uint256 first = send(action(Op.Mint, Side.Up, OrderType.Limit, 0, 20));
        for (uint256 i; i < picks.length; ++i) {
            uint256 pick = picks[i];
            deal(Op(pick % 2), Side(pick / 2 % 2), 400 + pick * 7 % 201, 1 + pick % 5);
        }
        upPayout %= 1e7 + 1;
        resolveWith(m, upPayout, 1e7 - upPayout, true);
        agent.settle();
        uint256 before = agentCash();
        for (uint256 i; i <= picks.length; ++i) {
            convict(first + i);
        }
        assertEq(agentCash(), before > 1000 * one ? before : 1000 * one);
    }
}
