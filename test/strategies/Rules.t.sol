// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {PRBTest} from "@prb/test/PRBTest.sol";
import {LibClone} from "solady/utils/LibClone.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Op, OrderType, Reason, Side} from "../../contracts/Types.sol";
import {IAgentReader, Plan, Requirements, Situation} from "../../contracts/interfaces/IStrategy.sol";
import {IPool} from "../../contracts/interfaces/IVenue.sol";
import {Opcode} from "../../contracts/strategies/rules/Expression.sol";
import {Target} from "../../contracts/strategies/rules/Program.sol";
import {Variable} from "../../contracts/strategies/rules/Readings.sol";
import {RulesStrategy} from "../../contracts/strategies/rules/RulesStrategy.sol";

/// @dev Calls the interpreter directly, with programs put together by hand. The Go tests compare its arithmetic with
/// the parsing library's, and run compiled rules in a real agent.
contract RulesTest is PRBTest {
    using SafeCastLib for uint256;

    uint256 private constant START = 3000;
    uint8 private constant SELL = 4;
    uint8 private constant REST = 8;
    uint32 private constant CONDITION_HELD = 1 << 16;

    RulesStrategy private interpreter = new RulesStrategy();
    Situation private s;
    IPool.Level[] private bids;
    IPool.Level[] private offers;
    uint256 private spotAge;

    // This contract stands in for the pool, the feed and the agent.

    function getBookLevels(bool isBid, uint64) external view returns (IPool.Level[] memory) {
        return isBid ? bids : offers;
    }

    function latest(string calldata) external view returns (uint256, uint256) {
        return (100.1e18, (block.timestamp - spotAge) * 1000);
    }

    function equity() external pure returns (uint256) {
        return 250e6;
    }

    function close(uint256, uint256 n) external pure returns (uint256) {
        return n > 2 ? 0 : (100 - n) * 1e18;
    }

    function setUp() public {
        (s.agent, s.pool, s.feed) = (IAgentReader(address(this)), address(this), address(this));
        (s.window, s.expiry, s.line, s.one) = (300, START + 300, 100e18, 1e6);
        (s.maxPrice, s.minSalePrice) = (0.6e6, 0.01e6);
        (s.params[0], s.params[1], s.params[2]) = (5e6, 0.5e6, 15);
        bids.push(IPool.Level(0.38e6, 100e6));
        offers.push(IPool.Level(0.4e6, 100e6));
        vm.warp(START + 15);
    }

    function test_readsEveryVariable() public {
        (s.held[0], s.held[1], s.cost, s.last.streak) = (7e6, 2e6, 3.5e6, 4);
        uint256[17] memory values = [
            100.1e18,
            100e18,
            0.001e18,
            0.746961e18,
            285e18,
            0.38e18,
            0.4e18,
            0.6e18,
            0.62e18,
            0.02e18,
            7e18,
            2e18,
            3.5e18,
            5e18,
            250e18,
            4e18,
            uint256(98e18)
        ];
        for (uint256 i; i < values.length; ++i) {
            // The normal distribution behind `fair` is an approximation.
            uint256 tolerance = Variable(i) == Variable.Fair ? 0.0003e18 : 0;
            bytes memory gap = abi.encodePacked(read(Variable(i), 2), number(values[i]), Opcode.Subtract, Opcode.Abs);
            assertEq(
                decide(buyIf(abi.encodePacked(gap, number(tolerance), Opcode.LessOrEqual))).actions.length,
                1,
                vm.toString(i)
            );
        }
    }

    function test_namesAMissingValueAndGoesOnToTheNextRule() public {
        spotAge = 16;
        delete bids;
        Variable[7] memory missing = [
            Variable.Price,
            Variable.Lead,
            Variable.Fair,
            Variable.UpBid,
            Variable.DownAsk,
            Variable.Spread,
            Variable.Close
        ];
        for (uint256 i; i < missing.length; ++i) {
            Plan memory plan = decide(bytes.concat(buyIf(read(missing[i], 3)), buyIf("")));
            assertSkip(plan, Reason.MissingValue, uint32(missing[i]) | 3 << 8);
            assertEq(plan.actions[0].tag, 2);
        }
    }

    function test_buysTheStakeAtTheBestOffer() public {
        assertOrder(decide(buyIf("")), Op.Buy, Side.Up, 0.4e6, 12.5e6);
    }

    function test_paysNoMoreThanItNeedsForItsAmount() public {
        offers[0].quantity = 2e6;
        offers.push(IPool.Level(0.5e6, 100e6));
        offers.push(IPool.Level(0.55e6, 100e6));
        assertOrder(decide(rule(15, 0, 0, "", number(10e18), number(0.9e18))), Op.Buy, Side.Up, 0.5e6, 20e6);
        assertOrder(decide(rule(15, 0, 0, "", number(10e18), number(0.45e18))), Op.Buy, Side.Up, 0.4e6, 25e6);
    }

    function test_saysWhyATrueRuleDoesNotTrade() public {
        assertSkip(decide(rule(15, 0, uint8(Target.Down), "", "", "")), Reason.PriceLimit, CONDITION_HELD);
        assertSkip(decide(rule(15, 0, 0, "", number(0), "")), Reason.TooSmall, CONDITION_HELD);
        assertSkip(decide(rule(15, 0, SELL, "", "", "")), Reason.NotHeld, CONDITION_HELD);
        bytes memory undefined = abi.encodePacked(number(1), number(0), Opcode.Divide);
        assertSkip(decide(rule(15, 0, 0, "", undefined, "")), Reason.BadArithmetic, CONDITION_HELD | 1);
        delete offers;
        assertSkip(decide(buyIf("")), Reason.MissingValue, CONDITION_HELD | uint32(Variable.UpAsk));
        assertSkip(decide(rule(15, 0, 0, "", "", number(0.5e18))), Reason.EmptyBook, CONDITION_HELD);
    }

    function test_restsAtItsPriceOrThePolicysHighest() public {
        Plan memory plan = decide(rule(15, 0, REST, "", "", number(0.25e18)));
        assertOrder(plan, Op.Buy, Side.Up, 0.25e6, 20e6);
        assertTrue(plan.actions[0].orderType == OrderType.Limit);
        assertEq(decide(rule(15, 0, REST, "", "", number(0.9e18))).actions[0].price, 0.6e6);
    }

    function test_sellsAllThatIsHeldWithinItsLimit() public {
        s.held[0] = 7e6;
        assertOrder(decide(rule(15, 0, SELL, "", "", "")), Op.Sell, Side.Up, 0.38e6, 7e6);
        assertOrder(
            decide(rule(15, 0, SELL, "", "", abi.encodePacked(number(1e18), Opcode.Negate))),
            Op.Sell,
            Side.Up,
            0.01e6,
            7e6
        );
        assertOrder(decide(rule(15, 0, SELL | REST, "", "", number(0.8e18))), Op.Sell, Side.Up, 0.8e6, 7e6);
        assertSkip(decide(rule(15, 0, SELL, "", "", number(0.38e18 + 1))), Reason.PriceLimit, CONDITION_HELD);
    }

    function test_aSaleReachesPastABidThatIsTooSmallForIt() public {
        s.held[0] = 7e6;
        bids[0].quantity = 1e3;
        assertOrder(decide(rule(15, 0, SELL, "", "", "")), Op.Sell, Side.Up, 0.01e6, 7e6);
        bids.push(IPool.Level(0.37e6, 100e6));
        assertOrder(decide(rule(15, 0, SELL, "", "", "")), Op.Sell, Side.Up, 0.37e6, 7e6);
    }

    function test_findsTheFavouriteFromOneQuoteOnlyIfThatShowsIt() public {
        s.maxPrice = 0.9e6;
        bytes memory underdog = rule(15, 0, uint8(Target.Underdog), "", "", "");
        assertTrue(decide(rule(15, 0, uint8(Target.Favourite), "", "", "")).actions[0].side == Side.Down);
        delete bids;
        assertTrue(decide(underdog).actions[0].side == Side.Up);
        offers[0].price = 0.7e6;
        assertSkip(decide(underdog), Reason.MissingValue, CONDITION_HELD | uint32(Variable.UpBid));
    }

    function test_triesEachRuleOnlyWhenDueAndUntilItActs() public {
        bytes memory program = bytes.concat(rule(60, 0, 0, "", "", ""), rule(15, 100, 0, number(0), "", ""));
        assertCall(program, 15, 0, 1, START + 60);
        assertCall(program, 62, 1, 0, START + 115);
        assertCall(program, 70, 0, 0, START + 115);
        assertCall(program, 215, 0, 1, 0);
        (s.calls, s.acted) = (0, 1 << 2);
        assertCall(program, 15, 0, 0, START + 60);
        assertCall(program, 60, 1, 0, 0);
    }

    function test_doesNotRunARuleLongAfterItsTime() public {
        vm.warp(START + 76);
        assertSkip(decide(buyIf("")), Reason.TooLate, 0);
    }

    function test_statesItsWorkFromItsSchedule() public {
        bytes memory rules = bytes.concat(rule(240, 0, 0, "", "", ""), rule(30, 30, SELL | REST, number(1), "", ""));
        Requirements memory needs = interpreter.requirementsOf(withHeader(rules), 300);
        assertEq(abi.encode(needs.firstCall, needs.calls, needs.orders, needs.takers), abi.encode(30, 9, 150, 66));
        assertEq(interpreter.requirementsOf(withHeader(rule(15, 5, 0, "", "", "")), 1 days).calls, (1 days - 15) / 5);
    }

    function test_isNoStrategyWithoutAProgram() public {
        vm.expectRevert(RulesStrategy.NoProgram.selector);
        interpreter.check(s.params);
        RulesStrategy empty = RulesStrategy(LibClone.clone(address(interpreter), withHeader("")));
        vm.expectRevert(RulesStrategy.NoProgram.selector);
        empty.check(s.params);
    }

    function assertCall(bytes memory rules, uint256 second, uint256 actions, uint256 skips, uint256 callAt) private {
        vm.warp(START + second);
        Plan memory plan = decide(rules);
        assertEq(
            abi.encode(plan.actions.length, plan.skips.length, plan.callAt),
            abi.encode(actions, skips, callAt),
            vm.toString(second)
        );
        (s.memo, s.calls) = (plan.memo, s.calls + 1);
    }

    function assertOrder(Plan memory plan, Op op, Side side, uint256 price, uint256 quantity) private {
        Action memory a = plan.actions[0];
        assertEq(abi.encode(a.op, a.side, a.price, a.quantity, a.tag), abi.encode(op, side, price, quantity, 1));
    }

    function assertSkip(Plan memory plan, Reason reason, uint32 detail) private {
        assertEq(abi.encode(plan.skips[0]), abi.encode(reason, 1, detail));
    }

    function decide(bytes memory rules) private returns (Plan memory) {
        return
            RulesStrategy(LibClone.clone(address(interpreter), bytes.concat(withHeader(rules), "source text")))
                .decide(s);
    }

    function withHeader(bytes memory rules) private pure returns (bytes memory) {
        return abi.encodePacked((2 + rules.length).toUint16(), rules);
    }

    function buyIf(bytes memory condition) private pure returns (bytes memory) {
        return rule(15, 0, 0, condition, "", "");
    }

    function rule(uint24 at, uint24 every, uint8 flags, bytes memory condition, bytes memory amount, bytes memory price)
        private
        pure
        returns (bytes memory)
    {
        bytes memory lengths =
            abi.encodePacked(condition.length.toUint8(), amount.length.toUint8(), price.length.toUint8());
        return abi.encodePacked(at, every, flags, lengths, condition, amount, price);
    }

    function number(uint256 value) private pure returns (bytes memory) {
        return abi.encodePacked(Opcode.Number, uint8(16), value.toUint128());
    }

    function read(Variable variable, uint8 argument) private pure returns (bytes memory) {
        return abi.encodePacked(Opcode.Read, variable, argument);
    }
}
