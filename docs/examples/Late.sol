// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reason, Side} from "../../contracts/Types.sol";
import {Parameter, Plan, Requirements, Situation, Unit} from "../../contracts/interfaces/IStrategy.sol";
import {Pricing} from "../../contracts/strategies/Pricing.sol";
import {Strategy} from "../../contracts/strategies/Strategy.sol";

/// @notice Waits until a window is nearly over, and then buys one side.
contract Late is Strategy {
    using Pricing for Plan;
    using Pricing for Situation;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        if (s.cost != 0) return plan;
        (plan.actions,) = s.take(Side(s.params[2]), s.maxPrice, s.amount(s.params[0]));
        if (plan.actions.length == 0) plan.skip(Reason.NoFill);
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](3);
        p[0] = _stake("Cash to spend in a window");
        p[1] = Parameter("before", "How long before the window's end to buy", Unit.Seconds, 5, 1 minutes, 45, "");
        p[2] = Parameter("side", "The side to buy", Unit.Choice, 0, 1, 0, "up|down");
        return ("late", p);
    }

    /// @dev Asking for a late first call, rather than for a second one, saves a wake in every window.
    function requirements(uint64[8] calldata params, uint256 window)
        public
        view
        override
        returns (Requirements memory needs)
    {
        needs = super.requirements(params, window);
        needs.firstCall = window - params[1];
    }
}
