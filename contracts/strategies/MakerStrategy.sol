// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reason} from "../Types.sol";
import {Parameter, Plan, Requirements, Situation} from "../interfaces/IStrategy.sol";
import {Pricing} from "./Pricing.sol";
import {Grid, Quoter} from "./Quoter.sol";

/// @title MakerStrategy
/// @notice Bids for both sides just under the mid, merges matched pairs, and holds the rest to settlement.
/// It earns its spread when both bids fill, and loses when the market moves through only one.
contract MakerStrategy is Quoter {
    using Pricing for Plan;
    using Pricing for Situation;

    uint256 private constant HALF_SPREAD = SHARED_PARAMETERS;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        if (s.isLate(block.timestamp)) {
            _cancelAndMerge(s, plan);
            return plan.skip(Reason.TooLate);
        }
        plan = _quote(s, Grid({levels: 1, spacing: s.params[HALF_SPREAD]}));
        plan.callAt = s.nextCall(s.waitAfter(plan, s.params[CALL_INTERVAL]));
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = _parameters(1, 2e4);
        p[HALF_SPREAD] = _price("half_spread", "How far under the mid each side is bid", 2e4);
        return ("maker", p);
    }

    function requirements(uint64[8] calldata params, uint256 window)
        public
        pure
        override
        returns (Requirements memory needs)
    {
        needs.calls = Pricing.callsIn(window, params[CALL_INTERVAL]);
        needs.orders = 200 * needs.calls;
    }
}
