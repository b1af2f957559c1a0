// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {PAR, Reason, Side} from "../Types.sol";
import {Parameter, Plan, Requirements, Situation, Unit} from "../interfaces/IStrategy.sol";
import {Pricing} from "./Pricing.sol";
import {Strategy} from "./Strategy.sol";

/// @title PassiveStrategy
/// @notice Rests one bid at a target price in every window, and holds what it gets to settlement.
/// It pays no spread, but is filled only when the market has moved against it.
contract PassiveStrategy is Strategy {
    using Pricing for Plan;
    using Pricing for Situation;

    uint256 private constant SIDE = 0;
    uint256 private constant STAKE = 1;
    uint256 private constant TARGET = 2;
    uint256 private constant CALL_INTERVAL = 3;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        if (s.cost + s.escrow != 0) return plan;
        if (s.isLate(block.timestamp)) return plan.skip(Reason.TooLate);
        Side side = Side(s.params[SIDE]);
        uint256 price = Math.min(s.params[TARGET], s.maxPrice);
        if (s.bestOffer(side) <= price) {
            plan.callAt = s.nextCall(s.params[CALL_INTERVAL]);
            return plan.skip(Reason.WouldCross);
        }
        plan.add(s.restingBid(side, price, s.amount(s.params[STAKE]) * PAR / price));
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](4);
        p[SIDE] = Parameter("side", "The side to bid for", Unit.Choice, 0, 1, 0, "up|down");
        p[STAKE] = _stake("Cash to bid in each window");
        p[TARGET] = _price("target", "The price to bid", 4e5);
        p[CALL_INTERVAL] = _callInterval("Time between calls while the side is offered at or below the target");
        return ("passive", p);
    }

    /// @dev The bid rests at the first call unless the side is already that cheap, as it often is from 0.45 up.
    /// One that does not fill costs little, so only fills are counted: about 70 in 100 at a target of 0.40.
    function requirements(uint64[8] calldata params, uint256 window)
        public
        pure
        override
        returns (Requirements memory needs)
    {
        needs.calls = params[TARGET] < 45e4 ? 1 : Pricing.callsIn(window, params[CALL_INTERVAL]);
        needs.orders = Math.min(42e6 / (PAR - params[TARGET]), 100);
    }
}
