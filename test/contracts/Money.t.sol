// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {Op, Policy, Reason, Side} from "../../contracts/Types.sol";
import {IVaneAgent} from "../../contracts/interfaces/IVaneAgent.sol";
import {Collateral} from "../../sdk/devnet/contracts/Collateral.sol";
import {Entry} from "../../contracts/agent/Journal.sol";
import {AgentTest} from "./support/AgentTest.sol";
import {BURNS_GAS, REVERTS} from "./support/Mocks.sol";

/// @notice Deposits, unsolicited transfers and every way out.
contract MoneyTest is AgentTest {
    function test_deposit_isOpenToAnyoneAndIsNoProfit() public atBothDecimals {
        _depositAs(STRANGER, 7 * one);
        assertAccounts(1_007_000, 0, 0);
        assertEq(accounts().deposited, 1007 * one);
        assertEq(noted(Entry.Deposited).cash, signed(7000));
    }

    function test_deposit_refusesNothing() public {
        vm.expectRevert(abi.encodeWithSelector(IVaneAgent.BadAmount.selector, 0, 0));
        agent.deposit(0);
    }

    function test_deposit_keepsAnEarlierTransferApart() public {
        mintCollateral(address(agent), 3 * one);
        _depositAs(OWNER, 7 * one);
        agent.settle();
        assertEq(accounts().deposited, 1007 * one);
        assertEq(accounts().unsolicited, 3 * one);
        assertEq(noted(Entry.Gift).cash, signed(3000));
        assertAccounts(1_010_000, 0, 0);
    }

    function test_deposit_restartsAnEmptyAgentOnlyWhenItIsTheOwners() public {
        agent = create(fixedPolicy());
        fund(agent, 0, 1 ether);
        arm(agent);
        advance(5);
        assertReason(Reason.Reserve);

        _depositAs(STRANGER, 10 * one);
        advance(10);
        assertEq(CHAIN.list().length, 0);
        _depositAs(OWNER, 10 * one);
        finishWindow(Side.Up);
        assertHolds(10, 0);
    }

    function test_cashThatVanishesIsALoss() public {
        vm.prank(address(agent));
        SafeTransferLib.safeTransfer(address(COLLATERAL), STRANGER, 4 * one);
        agent.settle();
        assertAccounts(996_000, 0, -4000);
        assertEq(noted(Entry.Realised).cash, signed(-4000));
    }

    function test_withdraw_paysTheOwnerAndIsNoLoss() public atBothDecimals {
        buy(Side.Up, 500, 10);
        withdraw(95 * one);
        assertEq(COLLATERAL.balanceOf(OWNER), 95 * one);
        assertEq(noted(Entry.Withdrawn).cash, signed(95_000));
        assertAccounts(900_000, 5000, 0);
    }

    function test_withdraw_allTakesTransfersAndTheReserveAndCanBeRepeated() public {
        Policy memory rules = manualPolicy();
        rules.limits.reserve = 500e6;
        setPolicy(rules);
        mintCollateral(address(agent), 3 * one);
        withdraw(ALL);
        withdraw(ALL);
        assertEq(COLLATERAL.balanceOf(OWNER), 1003 * one);
        assertEq(count(journal(address(agent)), Entry.Withdrawn), 1);
        assertAccounts(0, 0, 0);
    }

    function test_withdraw_refusesMoreThanTheCash() public {
        vm.expectRevert(abi.encodeWithSelector(IVaneAgent.BadAmount.selector, 1000 * one + 1, 1000 * one));
        withdraw(1000 * one + 1);
    }

    function test_withdraw_ofAnUnreadSalesProceedsKeepsTheResultTrue() public {
        buy(Side.Up, 500, 10);
        rest(Op.Sell, Side.Up, 490, 10, 0);
        liftOffer(490, 10);
        withdraw(ALL);
        agent.settle();
        assertAccounts(0, 0, -100);
        assertEq(accounts().unsolicited, 0);
    }

    function test_aCollateralWithQuirksWorks() public {
        asOperator();
        COLLATERAL.setQuirks(true, true, address(0));
        buy(Side.Up, 520, 4);
        mint(2);
        withdraw(ALL);
        assertAccounts(0, 4000, 0);
    }

    function test_theOwnerTakesEverythingWithNoHubStrategyOrVenue() public {
        mint(3);
        rest(Op.Buy, Side.Up, 400, 10, 0);
        setPolicy(fixedPolicy());
        address[5] memory broken = [address(hub), fixedStrategy, address(MODULE), address(m.pool), address(m.market)];
        for (uint256 i; i < broken.length; ++i) {
            vm.etch(broken[i], REVERTS);
        }
        withdraw(ALL);
        _withdrawTokens(m.yesId);
        _withdrawTokens(m.noId);

        assertEq(COLLATERAL.balanceOf(OWNER), 993 * one);
        assertEq(OUTCOMES.balanceOf(OWNER, m.yesId), 3 * one);
        assertEq(OUTCOMES.balanceOf(OWNER, m.noId), 3 * one);
        assertAccounts(0, 4000, 0);
    }

    function test_withdrawTokens_getsPastAHubThatBurnsGas() public {
        buy(Side.Up, 500, 10);
        vm.etch(address(hub), BURNS_GAS);
        _withdrawTokens(m.yesId);
        assertEq(OUTCOMES.balanceOf(OWNER, m.yesId), 10 * one);
    }

    function test_withdrawTokens_isAWithdrawalAtCost() public atBothDecimals {
        mint(2);
        buy(Side.Up, 500, 4);
        _withdrawTokens(m.yesId);
        assertEq(OUTCOMES.balanceOf(OWNER, m.yesId), 6 * one);
        assertEq(accounts().withdrawn, 3 * one);
        assertEq(noted(Entry.TokensWithdrawn).size, 6 * one);
        assertAccounts(996_000, 1000, 0);
        assertHolds(0, 2);

        _withdrawTokens(m.yesId);
        _withdrawTokens(m.noId);
        assertAccounts(996_000, 0, 0);
        assertOpen(0);
        assertEq(CHAIN.list().length, 0);
    }

    function test_withdrawTokens_makesNoRoomInTheWindow() public {
        buy(Side.Up, 500, 16);
        _withdrawTokens(m.yesId);
        expectRefusal(Reason.WindowLimit, 10 * one, 2 * one);
        buy(Side.Up, 500, 5);
    }

    function test_withdrawTokens_booksAFillFirst() public {
        rest(Op.Buy, Side.Up, 490, 10, 0);
        hitBid(490, 10);
        _withdrawTokens(m.yesId);
        assertEq(accounts().withdrawn, milli(4900));
        assertAccounts(995_100, 0, 0);
    }

    function test_withdrawTokens_unsolicitedOrOfAnotherMarketLeavesTheAccountsAlone() public {
        giveTokens(Side.Down, 3 * one);
        buy(Side.Up, 500, 10);
        _withdrawTokens(m.noId);
        _withdrawTokens(m.yesId - 1);
        _withdrawTokens(m.yesId + 2);
        assertEq(OUTCOMES.balanceOf(OWNER, m.noId), 3 * one);
        assertAccounts(995_000, 5000, 0);
        assertHolds(10, 0);
    }

    function test_rescue_sendsTheOwnerStrayTokensAndCoins() public {
        Collateral stray = Collateral(deploy("Collateral", abi.encode(18)));
        asOperator();
        stray.mint(address(agent), 9);
        vm.deal(address(agent), 2 ether);
        vm.startPrank(OWNER);
        agent.rescue(address(stray));
        agent.rescue(address(0));
        assertEq(stray.balanceOf(OWNER), 9);
        assertEq(OWNER.balance, 2 ether);

        vm.expectRevert(abi.encodeWithSelector(IVaneAgent.BadAddress.selector, COLLATERAL));
        agent.rescue(address(COLLATERAL));
    }

    function test_theOwnerGetsPastAVenueThatBurnsGas() public {
        for (uint256 i; i < 4; ++i) {
            m = createMarket("BTC", 300, LINE + 1 + i);
            mint(1);
            rest(Op.Buy, Side.Up, 400, 1, 0);
        }
        for (uint256 slot; slot < 4; ++slot) {
            vm.etch(agent.position(slot).pool, BURNS_GAS);
        }
        vm.startPrank(OWNER);
        agent.disarm{gas: 100_000_000}();
        agent.withdrawTokens{gas: 100_000_000}(m.yesId);
        assertEq(OUTCOMES.balanceOf(OWNER, m.yesId), one);
    }

    function test_deposit_buysNoWakeForAnAgentThatHadCash() public {
        setPolicy(fixedPolicy());
        advance(5);
        _depositAs(OWNER, one);
        advance(10);
        assertEq(wakes(), 1);
    }

    function test_withdraw_ofAnUnreadTransferLeavesTheAgentWorkingTheNextDay() public {
        mintCollateral(address(agent), 100 * one);
        withdraw(1060 * one);
        skipTo(GENESIS + 1 days);
        withdraw(ALL);
        assertEq(COLLATERAL.balanceOf(OWNER), 1100 * one);
    }

    function _depositAs(address payer, uint256 amount) private {
        mintCollateral(payer, amount);
        vm.startPrank(payer);
        COLLATERAL.approve(address(agent), amount);
        agent.deposit(amount);
        vm.stopPrank();
    }

    function _withdrawTokens(uint256 id) private {
        vm.prank(OWNER);
        agent.withdrawTokens(id);
    }
}
