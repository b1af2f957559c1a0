// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {PAR, Reason, Side} from "../Types.sol";
import {Parameter, Plan, Requirements, Situation, Unit} from "../interfaces/IStrategy.sol";
import {Pricing} from "./Pricing.sol";
import {Strategy} from "./Strategy.sol";

/// @title OracleStrategy
/// @notice Values each market from the price feed, the line and the time left, and buys a side that is offered
/// for less by an edge. It buys once in a window and holds to settlement.
contract OracleStrategy is Strategy {
    using Pricing for Plan;
    using Pricing for Situation;
    using SafeCastLib for *;

    uint256 private constant STAKE = 0;
    uint256 private constant MAX_PRICE = 1;
    uint256 private constant EDGE = 2;
    uint256 private constant MAX_EDGE = 3;
    uint256 private constant VOLATILITY = 4;
    uint256 private constant SAMPLES = 5;
    uint256 private constant MAX_AGE = 6;
    uint256 private constant CALL_INTERVAL = 7;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        plan.memo = s.memo;
        if (s.cost + s.escrow != 0) return plan;
        if (s.isLate(block.timestamp)) return plan.skip(Reason.TooLate);
        (uint256 price, uint256 time) = s.spot(s.params[MAX_AGE]);
        if (price == 0 || s.line == 0) {
            plan.skip(Reason.StalePrice);
        } else {
            uint256 volatility = _estimateVolatility(s, price, time);
            plan.memo = (price << 64 | time << 32 | volatility).toUint160();
            Reason reason = _buyIfCheap(s, plan, s.chanceOfUp(price, volatility));
            if (reason != Reason.None) plan.skip(reason);
        }
        // A market's line is known at the first call or never.
        if (plan.actions.length == 0 && s.line != 0) {
            plan.callAt = s.nextCall(s.waitAfter(plan, s.params[CALL_INTERVAL]));
        }
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](8);
        p[STAKE] = _stake("Cash to spend in a window that shows an edge");
        p[MAX_PRICE] = _maxPrice();
        p[EDGE] = _price("edge", "How far under its fair price a side must be offered", 3e4);
        p[MAX_EDGE] = _price("max_edge", "An offer further under than this is not trusted", 15e4);
        p[VOLATILITY] = _volatility("The yearly volatility to start from");
        p[SAMPLES] = Parameter(
            "samples", "Calls over which volatility is averaged; 0 keeps it as given", Unit.Count, 0, 1000, 10, ""
        );
        p[MAX_AGE] = _maxAge();
        p[CALL_INTERVAL] = _callInterval("Time between calls until it has bought");
        return ("oracle", p);
    }

    function check(uint64[8] calldata params) public view override {
        super.check(params);
        if (params[MAX_EDGE] <= params[EDGE]) revert BadParameter("max_edge", params[MAX_EDGE]);
    }

    /// @dev An edge of 0.03 shows in about one window of five.
    function requirements(uint64[8] calldata params, uint256 window)
        public
        pure
        override
        returns (Requirements memory needs)
    {
        needs.calls = Pricing.callsIn(window, params[CALL_INTERVAL]);
        (needs.orders, needs.takers) = (Math.min(6e5 / params[EDGE], 100), 100);
    }

    /// @return reason Why nothing is bought, or None.
    function _buyIfCheap(Situation calldata s, Plan memory plan, uint256 chanceOfUp)
        private
        view
        returns (Reason reason)
    {
        reason = Reason.EmptyBook;
        for (uint256 i; i < 2; ++i) {
            Side side = Side(i);
            (uint256 fair, uint256 offer) = (Pricing.priceOf(side, chanceOfUp), s.bestOffer(side));
            if (offer == PAR) continue;
            reason = Reason.NoEdge;
            if (offer + s.params[EDGE] > fair || offer + s.params[MAX_EDGE] < fair) continue;
            uint256 limit = Math.min(fair - s.params[EDGE], Math.min(s.params[MAX_PRICE], s.maxPrice));
            (plan.actions,) = s.take(side, limit, s.amount(s.params[STAKE]));
            return plan.actions.length == 0 ? Reason.PriceLimit : Reason.None;
        }
    }

    /// @dev A moving average of the squared returns between calls. The memo holds the last call's price,
    /// its time and the estimate, in 96, 32 and 32 bits.
    function _estimateVolatility(Situation calldata s, uint256 price, uint256 time) private pure returns (uint256) {
        uint256 memo = s.memo;
        (uint256 lastPrice, uint256 lastTime) = (memo >> 64, memo >> 32 & type(uint32).max);
        uint256 samples = s.params[SAMPLES];
        if (samples == 0 || lastPrice == 0) return s.params[VOLATILITY];
        uint256 estimate = memo & type(uint32).max;
        if (time > lastTime) {
            uint256 move = Math.abs(Pricing.logRatio(price, lastPrice));
            uint256 variance = move * move * 365 days / (time - lastTime) / 1e24;
            estimate = Math.sqrt((estimate * estimate * (samples - 1) + variance) / samples);
        }
        return Math.clamp(estimate, LEAST_VOLATILITY, MOST_VOLATILITY);
    }
}
