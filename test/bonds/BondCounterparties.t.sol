// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, Fill, Op, OrderType, Side} from "../../contracts/Types.sol";
import {BondErrors, Verdict} from "../../contracts/bonds/BondTypes.sol";
import {IMarket, IMarketsModule} from "../../contracts/interfaces/IVenue.sol";
import {BondsFixture} from "./BondsFixture.sol";

/// @notice An agent with forged storage, or an upgraded venue, may answer anything. Mocks stand for both.
contract BondCounterpartiesTest is BondsFixture {
    bytes private constant BURNS_ALL_GAS = hex"fe";

    // Forfeits

    function test_anAgentThatRefusesAForfeitIsOwedItAndTrapsNothing() public {
        failOne();
        refuseDeposits();
        assertEq(unlock(), milli(99_400));
        assertEq(bonds.owed(address(agent)), milli(600));
        assertEq(COLLATERAL.balanceOf(address(bonds)), milli(600));
        assertEq(COLLATERAL.allowance(address(bonds), address(agent)), 0);
    }

    function test_anyoneCanRepayOnceTheAgentTakesDepositsAgain() public {
        refuseDeposits();
        convict(declare(10 * one));
        vm.expectRevert(bytes("refused"));
        bonds.repay(address(agent));

        vm.clearMockedCalls();
        vm.prank(STRANGER);
        bonds.repay(address(agent));
        assertEq(agentCash(), 1012 * one);
        vm.expectRevert(BondErrors.NothingOwed.selector);
        bonds.repay(address(agent));
    }

    function test_theNextForfeitBringsWhatWasOwed() public {
        (uint256 first, uint256 second) = (declare(10 * one), declare(5 * one));
        refuseDeposits();
        convict(first);
        vm.clearMockedCalls();
        convict(second);
        assertEq(agentCash(), 1018 * one);
        assertEq(bonds.owed(address(agent)), 0);
    }

    function test_aCollateralThatBlocksTheAgentTrapsNothing() public {
        failOne();
        vm.mockCallRevert(address(COLLATERAL), abi.encodeWithSelector(COLLATERAL.approve.selector, agent), "blocked");
        assertEq(unlock(), milli(99_400));
    }

    function test_anAgentThatBurnsGasDoesSoOnceHoweverManyActionsForfeit() public {
        for (uint256 i; i < 4; ++i) {
            vote(ANN, declare(10 * one), Verdict.Failed);
        }
        failOne();
        vm.etch(address(agent), BURNS_ALL_GAS);
        vm.prank(OPERATOR);
        assertEq(bonds.unlock{gas: 35_000_000}(bondId), 97 * one);
        assertEq(bonds.owed(address(agent)), 3 * one);
    }

    function test_aCallerCannotStarveTheDeposit() public {
        failOne();
        vm.etch(address(agent), BURNS_ALL_GAS);
        vm.expectRevert(BondErrors.TooLittleGas.selector);
        bonds.sweep{gas: 20_000_000}(bondId);
    }

    // Fills

    function test_aFillOutsideTheOrderIsRefused() public {
        refuseFill(Op.Buy, 10 * one, milli(5051));
        refuseFill(Op.Buy, 1, 5 * one);
        refuseFill(Op.Buy, 11 * one, 5 * one);
        refuseFill(Op.Sell, 10 * one, milli(4949));
        refuseFill(Op.Sell, 11 * one, 6 * one);
        refuseFill(Op.Mint, 10 * one, 10 * one + 1);
        refuseFill(Op.Mint, 11 * one, 11 * one);
        refuseFill(Op.Merge, 10 * one, 10 * one - 1);
    }

    function test_aFillAtTheEdgeOfTheOrderIsHeldFor() public {
        assertEq(bonds.getAction(send(reported(Op.Buy, 10 * one, milli(5050)))).action.exposure, milli(5050));
        assertEq(bonds.getAction(send(reported(Op.Sell, 10 * one, milli(4950)))).action.exposure, milli(5050));
        assertEq(bonds.getAction(send(reported(Op.Merge, 10 * one, 11 * one))).action.exposure, 0);
    }

    // Results

    function test_aModuleThatRevertsCannotHoldABondForEver() public {
        uint256 id = convictedLoser();
        vm.mockCallRevert(address(MODULE), abi.encodePacked(IMarketsModule.markets.selector), "upgraded");
        assertFreedAfterTheWait(id);
    }

    function test_aMarketThatRevertsCannotHoldABondForEver() public {
        uint256 id = convictedLoser();
        vm.mockCallRevert(address(m.market), abi.encodeCall(IMarket.payoutNumerators, ()), "upgraded");
        assertFreedAfterTheWait(id);
    }

    function test_aMalformedResultCannotHoldABondForEver() public {
        uint256 id = convictedLoser();
        vm.mockCall(address(m.market), abi.encodeCall(IMarket.payoutNumerators, ()), hex"01");
        assertFreedAfterTheWait(id);
    }

    function test_aResultThatWouldOverflowCannotHoldABondForEver() public {
        uint256 id = convictedLoser();
        uint256[] memory payouts = new uint256[](2);
        payouts[1] = type(uint256).max;
        vm.mockCall(address(m.market), abi.encodeCall(IMarket.payoutNumerators, ()), abi.encode(payouts));
        assertFreedAfterTheWait(id);
    }

    function test_aMarketThatBurnsGasCannotHoldABondForEver() public {
        uint256 id = convictedLoser();
        vm.etch(address(m.market), BURNS_ALL_GAS);
        assertFreedAfterTheWait(id);
    }

    function test_anOperatorCannotStarveTheReadingOfAResult() public {
        uint256 id = convictedLoser();
        skipTo(m.expiry + REVIEW + 30 days);
        vm.etch(address(m.market), BURNS_ALL_GAS);
        vm.expectRevert(BondErrors.TooLittleGas.selector);
        bonds.settle{gas: 20_000_000}(id);
    }

    function test_aResultThatBecomesReadableInTimeIsRepaid() public {
        uint256 id = convictedLoser();
        vm.mockCallRevert(address(m.market), abi.encodeCall(IMarket.payoutNumerators, ()), "paused");
        assertEq(bonds.sweep(bondId), 0);
        vm.clearMockedCalls();
        bonds.sweep(bondId);
        assertEq(forfeited(id), 6 * one);
    }

    /// @dev Leaves an action due that forfeits 0.6.
    function failOne() private {
        uint256 id = declare(10 * one);
        vote(ANN, id, Verdict.Failed);
        endReview(id);
    }

    /// @dev Has the agent report a fill for an order of 10 at 0.50.
    function reported(Op op, uint256 quantity, uint256 cash) private returns (Action memory) {
        vm.mockCall(address(agent), abi.encodePacked(agent.trade.selector), abi.encode(Fill(quantity, cash, 0, 0)));
        return action(op, Side.Up, OrderType.ImmediateOrCancel, 500, 10);
    }

    function refuseFill(Op op, uint256 quantity, uint256 cash) private {
        Action memory order = reported(op, quantity, cash);
        expect(BondErrors.FillOutsideOrder.selector, quantity, cash);
        send(order);
    }

    /// @dev An order that lost 6 in `m`, and is yet to be settled.
    function convictedLoser() private returns (uint256 id) {
        id = deal(Op.Buy, Side.Up, 600, 10);
        convict(id);
        resolve(m, m.line - 1);
    }

    function assertFreedAfterTheWait(uint256 id) private {
        skipTo(m.expiry + REVIEW + 30 days - 1);
        assertEq(bonds.sweep(bondId), 0);
        assertFalse(bonds.getAction(id).harmKnown);
        skipTo(m.expiry + REVIEW + 30 days);
        assertEq(unlock(), 100 * one);
    }
}
