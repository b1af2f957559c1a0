// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {PAR, Reason, Side} from "../../contracts/Types.sol";
import {Parameter, Plan, Situation} from "../../contracts/interfaces/IStrategy.sol";
import {Pricing} from "../../contracts/strategies/Pricing.sol";
import {Strategy} from "../../contracts/strategies/Strategy.sol";

/// @notice Buys the side that the order book favours, if it leads by enough.
contract Favourite is Strategy {
    using Pricing for Plan;
    using Pricing for Situation;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        if (s.cost != 0 || s.isLate(block.timestamp)) return plan;
        uint256 mid = s.mid();
        if (mid == 0) return plan.skip(Reason.WideSpread);
        Side side = mid > PAR / 2 ? Side.Up : Side.Down;
        if (Pricing.priceOf(side, mid) < PAR / 2 + s.params[1]) return plan.skip(Reason.NoEdge);
        (plan.actions,) = s.take(side, s.maxPrice, s.amount(s.params[0]));
        if (plan.actions.length == 0) plan.skip(Reason.PriceLimit);
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](2);
        (p[0], p[1]) = (_stake("Cash to spend in a window"), _price("lead", "How far above 0.50 it must be", 0.02e6));
        return ("favourite", p);
    }
}
