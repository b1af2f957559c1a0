// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {LibClone} from "solady/utils/LibClone.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Op, OrderType, PAR, Reason, Side} from "../../Types.sol";
import {Parameter, Plan, Requirements, Situation, Skip, Unit} from "../../interfaces/IStrategy.sol";
import {IPool} from "../../interfaces/IVenue.sol";
import {Pricing} from "../Pricing.sol";
import {Strategy} from "../Strategy.sol";
import {Expression} from "./Expression.sol";
import {AMOUNT, CONDITION, PRICE, Program, Rule, Target} from "./Program.sol";
import {MAX_AGE, Readings, Run, STAKE, VOLATILITY, Variable} from "./Readings.sol";

/// @title RulesStrategy
/// @notice Runs the rules that an owner wrote in a policy file. A policy names a clone of this contract whose
/// immutable arguments are the compiled `Program`, so rules cannot change under an agent.
/// @dev Each rule that is due gives exactly one action or one skip, tagged with the rule's number, counted from 1.
contract RulesStrategy is Strategy {
    using Pricing for Plan;
    using Pricing for Situation;
    using SafeCastLib for *;

    /// @dev Added to a skip's detail if the rule's condition held, and something after it was at fault.
    uint256 private constant CONDITION_HELD = 1 << 16;
    /// @dev How many levels of the order book a purchase may take from.
    uint64 private constant DEPTH = 5;
    /// @dev `requirementsOf` counts this many calls, and extrapolates to the rest of the window.
    uint256 private constant COUNTED_CALLS = 64;
    /// @dev The size of a clone before its arguments.
    uint256 private constant CLONE_BYTES = 45;

    error NoProgram();

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        Run memory run;
        run.program = _code();
        uint256 elapsed = block.timestamp + s.window - s.expiry;
        // The memo is the second of the window at which the last call ran.
        uint256 lastCall = s.calls == 0 || s.memo > elapsed ? 0 : s.memo;
        uint256 nextCall = Program.NEVER;

        uint256 position = Program.HEADER_BYTES;
        for (uint8 number = 1; position < run.program.length; ++number) {
            Rule rule;
            (rule, position) = Program.ruleAt(run.program, position);
            if (s.acted >> number & 1 != 0) continue;
            (uint256 due, uint256 next) = rule.schedule(elapsed);
            nextCall = Math.min(nextCall, next);
            if (due <= lastCall) continue;
            // An agent that is armed in mid-window must not run a rule that was meant for its start.
            if (elapsed - due > Math.max(s.window / 5, 30)) run.fault = Reason.TooLate;
            else _try(s, run, rule, plan, number);
            if (run.fault != Reason.None) _addSkip(plan, run, number);
        }
        plan.memo = elapsed.toUint160();
        if (nextCall < s.window) plan.callAt = s.expiry - s.window + nextCall;
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](3);
        p[STAKE] = _stake("Cash for a rule that gives no amount");
        p[VOLATILITY] = _volatility("The yearly volatility that the value fair assumes");
        p[MAX_AGE] = _maxAge();
        return ("rules", p);
    }

    function check(uint64[8] calldata params) public view override {
        super.check(params);
        if (_code().length <= Program.HEADER_BYTES) revert NoProgram();
    }

    function requirements(uint64[8] calldata, uint256 window) public view override returns (Requirements memory) {
        return requirementsOf(_code(), window);
    }

    /// @notice What a clone with this program would need, so that rules can be priced before they are published.
    /// @dev It counts every scheduled call. Each rule without a condition counts as an order in every window, as
    /// does the first rule; the others count in every second window.
    function requirementsOf(bytes memory program, uint256 window) public pure returns (Requirements memory needs) {
        uint256 end = Program.codeEnd(program);
        if (end <= Program.HEADER_BYTES || end > program.length) revert NoProgram();
        needs.firstCall = _nextDue(program, 0);
        uint256 time = needs.firstCall;
        for (; time < window && needs.calls < COUNTED_CALLS; ++needs.calls) {
            time = _nextDue(program, time);
        }
        if (time < window) needs.calls = needs.calls * (window - needs.firstCall) / (time - needs.firstCall);

        for (uint256 position = Program.HEADER_BYTES; position < end;) {
            Rule rule;
            (rule, position) = Program.ruleAt(program, position);
            uint256 orders = needs.orders != 0 && rule.has(CONDITION) ? 50 : 100;
            needs.orders += orders;
            if (!rule.rests()) needs.takers += orders;
        }
        needs.takers = 100 * needs.takers / needs.orders;
        needs.callGas = 35_000 + 100 * end;
    }

    /// @dev The first second of the window after `elapsed` for which any rule is scheduled.
    function _nextDue(bytes memory program, uint256 elapsed) private pure returns (uint256 soonest) {
        soonest = Program.NEVER;
        for (uint256 position = Program.HEADER_BYTES; position < Program.codeEnd(program);) {
            Rule rule;
            (rule, position) = Program.ruleAt(program, position);
            (, uint256 next) = rule.schedule(elapsed);
            soonest = Math.min(soonest, next);
        }
    }

    /// @dev Adds the rule's order to the plan, or says in `run.fault` why there is none.
    function _try(Situation calldata s, Run memory run, Rule rule, Plan memory plan, uint8 number) private view {
        if (rule.has(CONDITION) && Expression.evaluate(s, run, rule, CONDITION) == 0) {
            if (run.fault == Reason.None) run.fault = Reason.ConditionFalse;
            return;
        }
        Action memory order;
        order.tag = number;
        order.orderType = rule.rests() ? OrderType.Limit : OrderType.ImmediateOrCancel;
        order.side = _side(s, run, rule.target());
        if (run.fault == Reason.None) {
            run.fault = rule.sells() ? _sell(s, run, rule, order) : _buy(s, run, rule, order);
        }
        if (run.fault == Reason.None) plan.add(order);
        else run.detail |= CONDITION_HELD;
    }

    function _buy(Situation calldata s, Run memory run, Rule rule, Action memory order) private view returns (Reason) {
        uint256 cash = rule.has(AMOUNT)
            ? _positive(Expression.evaluate(s, run, rule, AMOUNT)) * s.one / 1e18
            : s.amount(s.params[STAKE]);
        if (run.fault != Reason.None) return run.fault;
        uint256 limit = _limitPrice(s, run, rule, order.side == Side.Up ? Variable.UpAsk : Variable.DownAsk);
        if (run.fault != Reason.None) return run.fault;
        if (cash == 0) return Reason.TooSmall;
        order.price = Math.min(limit / Readings.MILLIONTH, s.maxPrice);
        if (order.price == 0) return Reason.PriceLimit;

        if (!rule.rests()) {
            (uint256 offer, uint256 offered) = Readings.bestOffer(s, run, order.side);
            if (offer > order.price) return offer == PAR ? Reason.EmptyBook : Reason.PriceLimit;
            // An all-or-nothing order costs the agent less gas.
            if (offered * offer >= cash * PAR) (order.price, order.orderType) = (offer, OrderType.FillOrKill);
            else order.price = _priceToSpend(s, order, cash);
        }
        (order.op, order.quantity) = (Op.Buy, cash * PAR / order.price);
        return Reason.None;
    }

    function _sell(Situation calldata s, Run memory run, Rule rule, Action memory order) private view returns (Reason) {
        (order.op, order.quantity) = (Op.Sell, s.held[uint256(order.side)]);
        if (order.quantity == 0) return Reason.NotHeld;
        uint256 limit = _limitPrice(s, run, rule, order.side == Side.Up ? Variable.UpBid : Variable.DownBid);
        if (run.fault != Reason.None) return run.fault;
        order.price = Math.max(Math.divUp(limit, Readings.MILLIONTH), s.minSalePrice);
        if (order.price >= PAR) return Reason.PriceLimit;

        if (rule.rests()) return Reason.None;
        uint256 bid = Readings.bestBid(s, run, order.side);
        if (bid < order.price) return bid == 0 ? Reason.EmptyBook : Reason.PriceLimit;
        if (!rule.has(PRICE)) order.price = _priceToSell(s, order);
        return Reason.None;
    }

    /// @dev The highest price at which the bids are enough for the whole sale, so that one small bid cannot use up
    /// a stop-loss. The agent stops the sale where the spread becomes too wide.
    function _priceToSell(Situation calldata s, Action memory order) private view returns (uint256) {
        IPool.Level[] memory levels = s.offers(Pricing.opposite(order.side), DEPTH);
        uint256 bid;
        for (uint256 i; i < levels.length; ++i) {
            bid += levels[i].quantity;
            if (bid >= order.quantity) return Math.max(PAR - levels[i].price, s.minSalePrice);
        }
        return s.minSalePrice;
    }

    /// @dev The lowest price, up to the order's limit, at which the offers are enough for `cash`. An order is sized
    /// at its price, so a limit far above the offers would leave much of the cash unspent.
    function _priceToSpend(Situation calldata s, Action memory order, uint256 cash)
        private
        view
        returns (uint256 price)
    {
        IPool.Level[] memory levels = s.offers(order.side, DEPTH);
        uint256 offered;
        for (uint256 i; i < levels.length && levels[i].price <= order.price; ++i) {
            price = levels[i].price;
            offered += levels[i].quantity;
            if (offered * price >= cash * PAR) break;
        }
    }

    /// @dev The rule's own price, or else the best price in the order book, with 18 decimals.
    function _limitPrice(Situation calldata s, Run memory run, Rule rule, Variable best)
        private
        view
        returns (uint256)
    {
        return _positive(rule.has(PRICE) ? Expression.evaluate(s, run, rule, PRICE) : Readings.read(s, run, best, 0));
    }

    /// @dev One quote past 0.50 is enough to show the favourite; otherwise it takes the mid. A tie goes to Up.
    function _side(Situation calldata s, Run memory run, Target target) private view returns (Side) {
        if (target <= Target.Down) return target == Target.Up ? Side.Up : Side.Down;
        uint256 bid = Readings.bestBid(s, run, Side.Up);
        (uint256 offer,) = Readings.bestOffer(s, run, Side.Up);
        if (bid < PAR / 2 && offer > PAR / 2 && (bid == 0 || offer == PAR)) {
            (run.fault, run.detail) = (Reason.MissingValue, uint256(bid == 0 ? Variable.UpBid : Variable.UpAsk));
        }
        return (bid + offer >= PAR) == (target == Target.Favourite) ? Side.Up : Side.Down;
    }

    /// @dev Appends a skip to the plan, and clears the fault for the next rule.
    function _addSkip(Plan memory plan, Run memory run, uint8 number) private pure {
        Skip[] memory skips = new Skip[](plan.skips.length + 1);
        for (uint256 i; i < plan.skips.length; ++i) {
            skips[i] = plan.skips[i];
        }
        Skip memory skip = skips[plan.skips.length];
        (skip.reason, skip.tag, skip.detail) = (run.fault, number, run.detail.toUint32());
        plan.skips = skips;
        (run.fault, run.detail) = (Reason.None, 0);
    }

    /// @dev This clone's program, without its source text.
    function _code() private view returns (bytes memory) {
        uint256 prefix;
        uint256 end;
        assembly ("memory-safe") {
            extcodecopy(address(), 0, 0, 2)
            extcodecopy(address(), 32, CLONE_BYTES, 2)
            prefix := shr(240, mload(0))
            end := shr(240, mload(32))
        }
        // The contract itself does not begin as a clone does, and has no program.
        if (prefix != 0x363d) revert NoProgram();
        return LibClone.argsOnClone(address(this), 0, end);
    }

    function _positive(int256 value) private pure returns (uint256) {
        return value > 0 ? value.toUint256() : 0;
    }
}
