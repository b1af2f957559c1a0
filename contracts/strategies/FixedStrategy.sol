// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {OrderType, Reason, Side, Winner} from "../Types.sol";
import {Parameter, Plan, Requirements, Situation, Unit} from "../interfaces/IStrategy.sol";
import {Pricing} from "./Pricing.sol";
import {Strategy} from "./Strategy.sol";

/// @title FixedStrategy
/// @notice Spends a stake on one side in every window, up to a highest price, and holds to settlement.
/// Buying blind loses about half the spread.
contract FixedStrategy is Strategy {
    using Pricing for Plan;
    using Pricing for Situation;

    uint256 private constant SIDE = 0;
    uint256 private constant STAKE = 1;
    uint256 private constant MAX_PRICE = 2;
    uint256 private constant IF_UNFILLED = 3;
    uint256 private constant RETRIES = 4;
    uint256 private constant ROLL = 5;

    uint256 private constant FOLLOW = 2;
    uint256 private constant REST = 1;
    /// @dev The stakes that rolling may put in one window: enough for two wins in a row at even odds.
    uint256 private constant ROLLED_STAKES = 4;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        if (s.cost + s.escrow != 0) return plan;
        if (s.isLate(block.timestamp)) return plan.skip(Reason.TooLate);
        uint256 choice = s.params[SIDE];
        Side side = choice < FOLLOW ? Side(choice) : _sideAfter(s.last.winner, choice == FOLLOW);
        uint256 stake = s.amount(s.params[STAKE]);
        // Only the previous window's payout rolls. Otherwise, while an oracle is late, one would be staked twice.
        if (s.params[ROLL] != 0 && s.last.result > 0 && s.last.expiry + s.window == s.expiry) {
            stake = Math.max(stake, s.last.payout);
        }
        uint256 maxPrice = Math.min(s.params[MAX_PRICE], s.maxPrice);

        bool quoted;
        (plan.actions, quoted) = s.take(side, maxPrice, stake);
        if (plan.actions.length != 0) return plan;
        // A bid in an empty order book pays the highest price to whoever quotes first, so retry before resting one.
        if (!quoted && s.calls < s.params[RETRIES]) plan.callAt = s.nextCall(Pricing.RETRY_AFTER);
        if (plan.callAt == 0 && s.params[IF_UNFILLED] == REST) {
            plan.add(Pricing.buy(side, OrderType.Limit, maxPrice, stake));
        } else {
            plan.skip(quoted ? Reason.PriceLimit : Reason.EmptyBook);
        }
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](6);
        p[SIDE] = Parameter(
            "side", "The side to buy, or follow or fade the last winner", Unit.Choice, 0, 3, 0, "up|down|follow|fade"
        );
        p[STAKE] = _stake("Cash to spend in each window");
        p[MAX_PRICE] = _maxPrice();
        p[IF_UNFILLED] = Parameter(
            "if_unfilled",
            "With nothing to take: only retry an empty order book, or then rest a bid",
            Unit.Choice,
            0,
            1,
            0,
            "retry|rest"
        );
        p[RETRIES] = Parameter("retries", "Retries at an empty order book, 10 s apart", Unit.Count, 0, 10, 3, "");
        p[ROLL] = Parameter(
            "roll",
            "After a win, stake its whole payout next, up to the per-window limit",
            Unit.Choice,
            0,
            1,
            0,
            "off|on"
        );
        return ("fixed", p);
    }

    function requirements(uint64[8] calldata params, uint256 window)
        public
        view
        override
        returns (Requirements memory needs)
    {
        needs = super.requirements(params, window);
        if (params[ROLL] != 0) needs.perWindow = ROLLED_STAKES * params[STAKE];
    }

    /// @dev Follows or fades the last winner. Before the first result, and after a split one, Up counts as the winner.
    function _sideAfter(Winner last, bool follow) private pure returns (Side) {
        return (last == Winner.Down) == follow ? Side.Down : Side.Up;
    }
}
