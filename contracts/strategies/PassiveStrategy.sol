// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {PAR, Reason, Side} from "../Types.sol";
import {Parameter, Plan, Situation, Unit} from "../interfaces/IStrategy.sol";
import {Pricing} from "./Pricing.sol";
import {Strategy} from "./Strategy.sol";

/// @title PassiveStrategy
/// @notice Rests one bid at a target price in every window, and holds what it gets to settlement.
/// It pays no spread, but is filled only when the market has moved against it.
contract PassiveStrategy is Strategy {
    using Pricing for Situation;

    uint256 private constant SIDE = 0;
    uint256 private constant STAKE = 1;
    uint256 private constant TARGET = 2;
    uint256 private constant LOOK_EVERY = 3;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        if (s.cost + s.escrow != 0) return plan;
        if (s.isLate(block.timestamp)) {
            plan.skipped = Reason.TooLate;
            return plan;
        }
        Side side = Side(s.params[SIDE]);
        uint256 price = Math.min(s.params[TARGET], s.maxPrice);
        if (s.bestOffer(side) <= price) {
            (plan.skipped, plan.lookAt) = (Reason.WouldCross, s.nextLook(s.params[LOOK_EVERY]));
            return plan;
        }
        Pricing.add(plan, s.rest(side, price, s.amount(s.params[STAKE]) * PAR / price));
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](4);
        p[SIDE] = Parameter("side", "The side to bid for", Unit.Choice, 0, 1, 0, "up|down");
        p[STAKE] = _stake("Cash to bid in each window");
        p[TARGET] = _price("target", "The price to bid", 4e5);
        p[LOOK_EVERY] = _lookEvery("Time between looks while the side is offered at or below the target");
        return ("passive", p);
    }

    /// @dev The bid rests at the first look unless the side is already that cheap, as it often is from 0.45 up.
    /// One that does not fill costs little, so only fills are counted: about 70 in 100 at a target of 0.40.
    function workload(uint64[8] calldata params, uint256 window) public pure override returns (uint256, uint256) {
        uint256 looks = params[TARGET] < 45e4 ? 1 : Pricing.looksIn(window, params[LOOK_EVERY]);
        return (looks, Math.min(42e6 / (PAR - params[TARGET]), 100));
    }
}
