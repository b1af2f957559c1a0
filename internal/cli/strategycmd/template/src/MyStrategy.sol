// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reason, Side} from "vane/Types.sol";
import {Parameter, Plan, Requirements, Situation} from "vane/interfaces/IStrategy.sol";
import {Pricing} from "vane/strategies/Pricing.sol";
import {Strategy} from "vane/strategies/Strategy.sol";

/// @notice Buys the cheaper side once in each window, if it is cheap enough. It is a start, and has no edge.
/// @dev Prices are the side's own, in millionths. The agent trims or refuses every order by its policy.
contract MyStrategy is Strategy {
    using Pricing for Plan;
    using Pricing for Situation;

    uint256 private constant STAKE = 0;
    uint256 private constant CHEAP = 1;

    /// @notice Called 15 seconds into each window, and again at `plan.callAt` if that is set.
    function decide(Situation calldata s) external view returns (Plan memory plan) {
        if (s.cost != 0) return plan;
        if (s.isLate(block.timestamp)) return plan.skip(Reason.TooLate);
        Side side = s.bestOffer(Side.Up) <= s.bestOffer(Side.Down) ? Side.Up : Side.Down;
        bool quoted;
        (plan.actions, quoted) = s.take(side, s.params[CHEAP], s.amount(s.params[STAKE]));
        if (plan.actions.length == 0) plan.skip(quoted ? Reason.NoEdge : Reason.EmptyBook);
    }

    /// @notice The name that `vane status` shows, and the keys of the policy file's [params].
    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](2);
        p[STAKE] = _stake("Cash to spend in a window");
        p[CHEAP] = _price("cheap", "The most to pay for the cheaper side", 0.5e6);
        return ("my_strategy", p);
    }

    /// @notice The gas estimate, and so the default `gas_per_day`, follow from this. Keep it true.
    function requirements(uint64[8] calldata, uint256) public pure override returns (Requirements memory needs) {
        needs.calls = 1; // in one window
        needs.orders = 100; // in a hundred windows
        needs.takers = 100; // of a hundred orders, those that pay the spread
    }
}
