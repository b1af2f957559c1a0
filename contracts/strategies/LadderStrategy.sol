// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, MAX_ORDERS, Op, OrderType, PAR, Reason, Side} from "../Types.sol";
import {Parameter, Plan, Requirements, Situation, Unit} from "../interfaces/IStrategy.sol";
import {Pricing} from "./Pricing.sol";
import {Grid, Quoter} from "./Quoter.sol";

/// @title LadderStrategy
/// @notice Bids for both sides at several prices, and flattens before expiry: it cancels, merges matched pairs
/// and sells the rest. What `min_sale_price` or `max_spread` keeps it from selling is held to settlement.
contract LadderStrategy is Quoter {
    using Pricing for Plan;
    using Pricing for Situation;

    uint256 private constant LEVELS = SHARED_PARAMETERS;
    uint256 private constant SPACING = SHARED_PARAMETERS + 1;

    /// @dev How far under the best bid the closing sale may reach.
    uint256 private constant SLIPPAGE = PAR / 20;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        Grid memory grid = Grid({levels: s.params[LEVELS], spacing: s.params[SPACING]});
        if (s.isLate(block.timestamp)) return _flatten(s, grid);
        plan = _quote(s, grid);
        uint256 next = block.timestamp + s.waitAfter(plan, s.params[CALL_INTERVAL]);
        plan.callAt = Math.min(next, s.expiry - Pricing.closingPeriod(s.window) + 1);
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = _parameters(2, 5e4);
        p[LEVELS] = Parameter("levels", "Bids on each side", Unit.Count, 1, SafeCastLib.toUint64(MAX_ORDERS / 2), 2, "");
        p[SPACING] = _price("spacing", "From the mid to the first bid, and from each bid to the next", 5e4);
        return ("ladder", p);
    }

    function requirements(uint64[8] calldata params, uint256 window)
        public
        pure
        override
        returns (Requirements memory needs)
    {
        uint256 quotes = Pricing.callsIn(window, params[CALL_INTERVAL]);
        // One more call, and one more order, sell what is left.
        uint256 orders = 2 * params[LEVELS] * quotes + 1;
        (needs.calls, needs.orders, needs.takers) = (quotes + 1, 100 * orders, Math.divUp(100, orders));
    }

    function _flatten(Situation calldata s, Grid memory grid) private view returns (Plan memory plan) {
        (, Side long, uint256 excess) = _cancelAndMerge(s, plan);
        if (excess == 0) return s.calls == 0 ? plan.skip(Reason.TooLate) : plan;
        uint256 bid = s.bestBid(long);
        if (bid < s.minSalePrice) return plan.skip(bid == 0 ? Reason.EmptyBook : Reason.PriceLimit);
        // Its own bids will have been cancelled, so the sale must reach past them.
        uint256 limit = Math.max(Math.zeroFloorSub(_bestBidOfOthers(s, grid, long), SLIPPAGE), s.minSalePrice);
        plan.add(Action(Op.Sell, long, OrderType.ImmediateOrCancel, limit, excess, 0, 0, 0));
    }
}
