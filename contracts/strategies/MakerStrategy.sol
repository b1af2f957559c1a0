// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reason} from "../Types.sol";
import {Parameter, Plan, Situation} from "../interfaces/IStrategy.sol";
import {Pricing} from "./Pricing.sol";
import {Grid, Quoter} from "./Quoter.sol";

/// @title MakerStrategy
/// @notice Bids for both sides just under the mid, merges matched pairs, and holds the rest to settlement.
/// It earns its spread when both bids fill, and loses when the market moves through only one.
contract MakerStrategy is Quoter {
    using Pricing for Situation;

    uint256 private constant HALF_SPREAD = SHARED_PARAMETERS;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        if (s.isLate(block.timestamp)) {
            _withdraw(s, plan);
            plan.skipped = Reason.TooLate;
            return plan;
        }
        plan = _quote(s, Grid({levels: 1, spacing: s.params[HALF_SPREAD]}));
        plan.lookAt = s.nextLook(s.patience(plan, s.params[LOOK_EVERY]));
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = _parameters(1, 2e4);
        p[HALF_SPREAD] = _price("half_spread", "How far under the mid each side is bid", 2e4);
        return ("maker", p);
    }

    function workload(uint64[8] calldata params, uint256 window)
        public
        pure
        override
        returns (uint256 looks, uint256 orders)
    {
        looks = Pricing.looksIn(window, params[LOOK_EVERY]);
        orders = 200 * looks;
    }
}
