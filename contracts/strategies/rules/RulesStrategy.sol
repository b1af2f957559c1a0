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
import {Expression, Fault} from "./Expression.sol";
import {Program, Rule, Span, Target} from "./Program.sol";
import {Cache, MAX_AGE, Readings, STAKE, VOLATILITY, Variable} from "./Readings.sol";

/// @title RulesStrategy
/// @notice Runs the rules that an owner wrote in a policy file. A policy names a clone of this contract whose
/// immutable arguments are the compiled `Program`, so rules cannot change under an agent.
/// @dev Each rule that is due gives exactly one action or one skip, tagged with the rule's number, counted from 1.
contract RulesStrategy is Strategy {
    using Pricing for Plan;
    using Pricing for Situation;
    using Program for Rule;
    using Program for Span;
    using SafeCastLib for *;

    /// @dev The state of one call.
    struct Run {
        bytes program;
        Cache cache;
        Fault fault;
    }

    /// @dev Added to a skip's detail if the rule's condition held, and something after it was at fault.
    uint256 private constant CONDITION_HELD = 1 << 16;
    /// @dev How many levels of the order book a purchase may take from.
    uint64 private constant DEPTH = 5;
    /// @dev `requirementsOf` counts this many calls, and extrapolates to the rest of the window.
    uint256 private constant COUNTED_CALLS = 64;

    error NoProgram();

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        Run memory run;
        run.program = _code();
        Rule[] memory rules = Program.rules(run.program);
        uint256 elapsed = block.timestamp + s.window - s.expiry;
        // The memo is the second of the window at which the last call ran.
        uint256 lastCall = s.calls == 0 || s.memo > elapsed ? 0 : s.memo;

        for (uint256 i; i < rules.length; ++i) {
            uint256 due = rules[i].lastDue(elapsed);
            if (due <= lastCall || s.acted >> (i + 1) & 1 != 0) continue;
            // An agent that is armed in mid-window must not run a rule that was meant for its start.
            if (elapsed - due > Math.max(s.window / 5, 30)) run.fault.reason = Reason.TooLate;
            else _try(s, run, rules[i], plan, (i + 1).toUint8());
            if (run.fault.reason != Reason.None) _addSkip(plan, run.fault, (i + 1).toUint8());
        }

        plan.memo = elapsed.toUint160();
        uint256 next = Program.nextDue(rules, elapsed, s.acted);
        if (next < s.window) plan.callAt = s.expiry - s.window + next;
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
        if (Program.rules(_code()).length == 0) revert NoProgram();
    }

    function requirements(uint64[8] calldata, uint256 window) public view override returns (Requirements memory) {
        return requirementsOf(_code(), window);
    }

    /// @notice What a clone with this program would need, so that rules can be priced before they are published.
    /// @dev It counts every scheduled call. Each rule without a condition counts as an order in every window, as
    /// does the first rule; the others count in every second window.
    function requirementsOf(bytes memory program, uint256 window) public pure returns (Requirements memory needs) {
        Rule[] memory rules = Program.rules(program);
        if (rules.length == 0) revert NoProgram();
        needs.firstCall = Program.nextDue(rules, 0, 0);
        uint256 time = needs.firstCall;
        for (; time < window && needs.calls < COUNTED_CALLS; ++needs.calls) {
            time = Program.nextDue(rules, time, 0);
        }
        if (time < window) needs.calls = needs.calls * (window - needs.firstCall) / (time - needs.firstCall);

        for (uint256 i; i < rules.length; ++i) {
            uint256 orders = i == 0 || rules[i].condition.isEmpty() ? 100 : 50;
            needs.orders += orders;
            if (!rules[i].rests) needs.takers += orders;
        }
        needs.takers = 100 * needs.takers / needs.orders;
        needs.callGas = 35_000 + 200 * Program.codeEnd(program);
    }

    /// @dev Adds the rule's order to the plan, or says in `run.fault` why there is none.
    function _try(Situation calldata s, Run memory run, Rule memory rule, Plan memory plan, uint8 number) private view {
        if (!rule.condition.isEmpty() && _evaluate(s, run, rule.condition) == 0 && run.fault.reason == Reason.None) {
            run.fault.reason = Reason.ConditionFalse;
        }
        if (run.fault.reason != Reason.None) return;

        Action memory order;
        order.tag = number;
        order.orderType = rule.rests ? OrderType.Limit : OrderType.ImmediateOrCancel;
        order.side = _side(s, run, rule.target);
        if (run.fault.reason == Reason.None) {
            run.fault.reason = rule.sells ? _sell(s, run, rule, order) : _buy(s, run, rule, order);
        }
        if (run.fault.reason == Reason.None) plan.add(order);
        else run.fault.detail |= CONDITION_HELD;
    }

    function _buy(Situation calldata s, Run memory run, Rule memory rule, Action memory order)
        private
        view
        returns (Reason)
    {
        uint256 cash = s.amount(s.params[STAKE]);
        if (!rule.amount.isEmpty()) cash = _positive(_evaluate(s, run, rule.amount)) * s.one / 1e18;
        Variable best = order.side == Side.Up ? Variable.UpAsk : Variable.DownAsk;
        order.price = Math.min(_limitPrice(s, run, rule, best), s.maxPrice);
        if (run.fault.reason != Reason.None) return run.fault.reason;
        if (cash == 0) return Reason.TooSmall;

        IPool.Level memory offer = Readings.bestOffer(s, run.cache, order.side);
        if (order.price == 0) return Reason.PriceLimit;
        if (!rule.rests) {
            if (offer.price > order.price) return offer.price == PAR ? Reason.EmptyBook : Reason.PriceLimit;
            bool fitsBest = offer.price == order.price || offer.quantity * offer.price >= cash * PAR;
            order.price = fitsBest ? offer.price : _priceToSpend(s, order, cash);
        }
        (order.op, order.quantity) = (Op.Buy, cash * PAR / order.price);
        return Reason.None;
    }

    function _sell(Situation calldata s, Run memory run, Rule memory rule, Action memory order)
        private
        view
        returns (Reason)
    {
        (order.op, order.quantity) = (Op.Sell, s.held[uint256(order.side)]);
        if (order.quantity == 0) return Reason.NotHeld;
        Variable best = order.side == Side.Up ? Variable.UpBid : Variable.DownBid;
        order.price = Math.max(_limitPrice(s, run, rule, best), s.minSalePrice);
        if (run.fault.reason != Reason.None) return run.fault.reason;
        if (order.price >= PAR) return Reason.PriceLimit;

        if (rule.rests) return Reason.None;
        uint256 bid = Readings.bestBid(s, run.cache, order.side);
        if (bid < order.price) return bid == 0 ? Reason.EmptyBook : Reason.PriceLimit;
        return Reason.None;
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

    /// @dev The rule's own price in millionths, or else the best price in the order book.
    function _limitPrice(Situation calldata s, Run memory run, Rule memory rule, Variable best)
        private
        view
        returns (uint256)
    {
        if (run.fault.reason != Reason.None) return 0;
        int256 price =
            rule.price.isEmpty() ? Expression.read(s, run.cache, best, 0, run.fault) : _evaluate(s, run, rule.price);
        // Rounding never makes a limit looser.
        return rule.sells ? Math.divUp(_positive(price), Readings.MILLIONTH) : _positive(price) / Readings.MILLIONTH;
    }

    /// @dev One quote past 0.50 is enough to show the favourite; otherwise it takes the mid. A tie goes to Up.
    function _side(Situation calldata s, Run memory run, Target target) private view returns (Side) {
        if (target <= Target.Down) return Side(uint8(target));
        uint256 bid = Readings.bestBid(s, run.cache, Side.Up);
        uint256 offer = Readings.bestOffer(s, run.cache, Side.Up).price;
        if (bid < PAR / 2 && offer > PAR / 2 && (bid == 0 || offer == PAR)) {
            Variable missing = bid == 0 ? Variable.UpBid : Variable.UpAsk;
            (run.fault.reason, run.fault.detail) = (Reason.MissingValue, uint256(missing));
        }
        return (bid + offer >= PAR) == (target == Target.Favourite) ? Side.Up : Side.Down;
    }

    function _evaluate(Situation calldata s, Run memory run, Span memory span) private view returns (int256) {
        return Expression.evaluate(s, run.cache, run.program, span, run.fault);
    }

    /// @dev Appends a skip to the plan, and clears the fault for the next rule.
    function _addSkip(Plan memory plan, Fault memory fault, uint8 number) private pure {
        Skip[] memory skips = new Skip[](plan.skips.length + 1);
        for (uint256 i; i < plan.skips.length; ++i) {
            skips[i] = plan.skips[i];
        }
        skips[plan.skips.length] = Skip(fault.reason, number, fault.detail.toUint32());
        plan.skips = skips;
        (fault.reason, fault.detail) = (Reason.None, 0);
    }

    /// @dev This clone's program, without its source text.
    function _code() private view returns (bytes memory) {
        bytes2 prefix;
        assembly ("memory-safe") {
            extcodecopy(address(), 0, 0, 2)
            prefix := and(mload(0), shl(240, 0xffff))
        }
        // These are the first bytes of a clone. The contract itself has no program.
        if (prefix != 0x363d) revert NoProgram();
        uint256 end = Program.codeEnd(LibClone.argsOnClone(address(this), 0, Program.HEADER_BYTES));
        return LibClone.argsOnClone(address(this), 0, end);
    }

    function _positive(int256 value) private pure returns (uint256) {
        return value > 0 ? value.toUint256() : 0;
    }
}
