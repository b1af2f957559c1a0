// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {BinaryMarket} from "../../sdk/devnet/contracts/BinaryMarket.sol";
import {BinaryModule, OtherErrors} from "../../sdk/devnet/contracts/BinaryModule.sol";
import {Restricted} from "../../sdk/devnet/contracts/Deployment.sol";
import {OracleAdapter} from "../../sdk/devnet/contracts/OracleAdapter.sol";
import {OutcomeToken} from "../../sdk/devnet/contracts/OutcomeToken.sol";
import {Switch} from "../../sdk/devnet/contracts/Switchboard.sol";
import {BUY_NO, BUY_YES, LIMIT, Listing, Verdict} from "../../sdk/devnet/contracts/VenueTypes.sol";
import {VenueTest} from "./VenueTest.sol";

/// @dev Each test starts with one complete set.
contract SettlingTest is VenueTest {
    function setUp() public override {
        super.setUp();
        m.pool.mintSet(address(this), address(this), one);
    }

    function test_aCloseAtTheLinePaysUpLongAfterThePoolHasMovedOn() public {
        resolve(m, LINE);
        assertEq(address(createMarket("ETH", 300, LINE).pool), address(m.pool));
        _redeem(1);
        assertSpent(1000);
        _redeem(0);
        assertSpent(0);
        assertHolds(0, 0);
    }

    function test_theAdapterAnswersInCentsOnceTheMarketResolves() public {
        vm.expectRevert(OracleAdapter.QuestionNotFinal.selector);
        ADAPTER.pullNumericAnswer(m.questionId);
        resolve(m, LINE);
        (int256 close,) = ADAPTER.pullNumericAnswer(m.questionId);
        assertEq(close, 8_408_084);
        asOperator();
        ADAPTER.configure(true, true);
        (close,) = ADAPTER.pullNumericAnswer(m.questionId);
        assertEq(close, 84_080.8475e18);
        vm.expectRevert(bytes(""));
        ADAPTER.PRICE_DECIMALS();
    }

    function test_redeemingNeedsTheModuleAsOperator() public {
        resolve(m, LINE);
        OUTCOMES.setOperator(address(MODULE), false);
        vm.expectRevert(OutcomeToken.InsufficientPermission.selector);
        _redeem(0);
        SETTLEMENT.redeem(m.yesId, one, address(this));
        assertSpent(0);
    }

    function test_anUnsettledMarketHasNoPayoutsAndCannotBeRedeemed() public {
        vm.warp(m.expiry);
        assertEq(m.market.status(), 2);
        assertEq(m.market.payoutNumerators().length, 0);
        vm.expectRevert(BinaryModule.MarketNotSettled.selector);
        _redeem(0);
        flip(Switch.UnsettledPayoutsAreZeros);
        flip(Switch.RedeemErrorsDiffer);
        assertEq(m.market.payoutNumerators(), new uint256[](2));
        vm.expectRevert(abi.encodeWithSelector(OtherErrors.MarketNotSettled.selector, m.id));
        _redeem(0);
    }

    function test_anyoneMayVoidAfterTheSettlementWindowAndRedeemHalfASide() public {
        vm.warp(m.expiry + 299);
        vm.expectRevert(BinaryMarket.SettlementWindowOpen.selector);
        m.market.voidExpired();
        vm.warp(m.expiry + 300);
        m.market.voidExpired();
        SETTLEMENT.finalizeAndRedeem(address(m.pool), m.yesId, one, address(this));
        assertSpent(500);
        _redeem(1);
        assertSpent(0);
    }

    function test_aVoidMayNeedSyncingAndFinalizing() public {
        flip(Switch.VoidNeedsSync);
        vm.warp(m.expiry + 300);
        m.market.voidExpired();
        vm.expectRevert(BinaryModule.NotFinalized.selector);
        _redeem(0);
        vm.expectRevert(BinaryModule.MarketNotSettled.selector);
        MODULE.finalizeMarket(m.id);
        MODULE.syncSettlement(m.id);
        MODULE.finalizeMarket(m.id);
        _redeem(0);
        assertSpent(500);
    }

    function test_aVoidUnderPolicyTwoPaysTheClosingMid() public {
        Listing memory terms = listing("ETH", 300, LINE);
        terms.voidPolicy = 2;
        enter(createMarket(terms));
        trade(m, BUY_YES, milli(919), one, LIMIT);
        trade(m, BUY_NO, milli(940), one, LIMIT);
        voidMarket(m);
        assertEq(m.market.status(), 5);
        assertEq(m.market.payoutNumerators()[0], 9_295_000);
        assertEq(m.market.payoutNumerators()[1], 705_000);
    }

    function test_aMarketFinalizedWithNoPayoutCanStillBeResolved() public {
        resolveWith(m, 0, 0, false);
        assertTrue(m.market.isResolved() && SETTLEMENT.isFinalized(m.yesId));
        _redeem(1);
        assertSpent(1000);
        resolveWith(m, 7e6, 3e6, false);
        _redeem(0);
        assertSpent(300);
    }

    function test_theSettlementFeeComesOffThePayout() public {
        Listing memory terms = listing("ETH", 300, LINE);
        terms.rules.settlementFee = 1e5;
        enter(createMarket(terms));
        m.pool.mintSet(address(this), address(this), one);
        resolve(m, LINE);
        assertEq(SETTLEMENT.getSettlement(m.yesId >> 8).backing, milli(990));
        _redeem(0);
        assertSpent(1010);
    }

    function test_aRedemptionMayDoNothingNeedTheReserveOrBeOwed() public {
        resolve(m, LINE);
        flip(Switch.RedeemDoesNothing);
        _redeem(0);
        assertHolds(1, 1);
        flip(Switch.RedeemDoesNothing, 0);

        flip(Switch.RedeemNeedsReserve);
        vm.expectRevert();
        MODULE.redeem{gas: 1_500_000}(0, 0, m.id, 0, one);

        flip(Switch.PayoutsFallToOwed);
        _redeem(0);
        assertSpent(1000);
        SETTLEMENT.claimOwed(address(COLLATERAL));
        assertSpent(0);
    }

    function test_aTraderCannotPlayTheOracleOrMintTokens() public {
        vm.expectRevert(Restricted.Unauthorized.selector);
        MODULE.answer(new Verdict[](0), true);
        vm.expectRevert(Restricted.Unauthorized.selector);
        OUTCOMES.mint(address(this), m.yesId, one);
    }

    function _redeem(uint8 side) private {
        MODULE.redeem(0, 0, m.id, side, one);
    }
}
