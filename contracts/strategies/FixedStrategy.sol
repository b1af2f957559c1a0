// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {Action, OrderType, Reason, Side} from "../Types.sol";
import {Parameter, Plan, Situation, Unit} from "../interfaces/IStrategy.sol";
import {Pricing} from "./Pricing.sol";
import {Strategy} from "./Strategy.sol";

/// @title FixedStrategy
/// @notice Spends a stake on one side in every window, up to a highest price, and holds to settlement.
/// Buying blind loses about half the spread.
contract FixedStrategy is Strategy {
    using Pricing for Situation;

    uint256 private constant SIDE = 0;
    uint256 private constant STAKE = 1;
    uint256 private constant MAX_PRICE = 2;
    uint256 private constant IF_UNFILLED = 3;
    uint256 private constant RETRIES = 4;

    uint256 private constant REST = 1;
    uint256 private constant RETRY_AFTER = 10;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        if (s.cost + s.escrow != 0) return plan;
        if (s.isLate(block.timestamp)) {
            plan.skipped = Reason.TooLate;
            return plan;
        }
        Side side = Side(s.params[SIDE]);
        uint256 stake = s.amount(s.params[STAKE]);
        uint256 maxPrice = Math.min(s.params[MAX_PRICE], s.maxPrice);

        bool quoted;
        (plan.actions, quoted) = s.take(side, maxPrice, stake);
        if (plan.actions.length != 0) return plan;
        if (s.params[IF_UNFILLED] == REST) {
            plan.actions = new Action[](1);
            plan.actions[0] = Pricing.buy(side, OrderType.Limit, maxPrice, stake);
            return plan;
        }
        plan.skipped = quoted ? Reason.PriceLimit : Reason.EmptyBook;
        uint256 again = block.timestamp + RETRY_AFTER;
        if (!quoted && s.looks < s.params[RETRIES] && !s.isLate(again)) plan.lookAt = again;
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](5);
        p[SIDE] = Parameter("side", "The side to buy", Unit.Choice, 0, 1, 0, "up|down");
        p[STAKE] = Parameter("stake", "Cash to spend in each window", Unit.Decimal, 1e4, type(uint64).max, 5e6, "");
        p[MAX_PRICE] = Parameter("max_price", "The most to pay for a contract", Unit.Decimal, 1e3, 999e3, 6e5, "");
        p[IF_UNFILLED] = Parameter(
            "if_unfilled",
            "With nothing to take: retry an empty book, or rest a bid",
            Unit.Choice,
            0,
            1,
            0,
            "retry|rest"
        );
        p[RETRIES] = Parameter("retries", "Further looks at an empty book, 10 s apart", Unit.Count, 0, 10, 3, "");
        return ("fixed", p);
    }
}
