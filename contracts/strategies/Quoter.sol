// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Op, PAR, Reason, Side} from "../Types.sol";
import {Parameter, Plan, Situation, Unit} from "../interfaces/IStrategy.sol";
import {IPool} from "../interfaces/IVenue.sol";
import {Pricing} from "./Pricing.sol";
import {Strategy} from "./Strategy.sol";

/// @notice Where bids rest on each side of the mid.
struct Grid {
    uint256 levels;
    /// @dev From the mid to the first level, and from each level to the next.
    uint256 spacing;
}

/// @notice A base for strategies that quote both sides. A bid for Down is an offer of Up that needs no
/// inventory, so they only bid, and merge what fills on both sides back into cash.
abstract contract Quoter is Strategy {
    using Pricing for Plan;
    using Pricing for Situation;

    struct Budget {
        Grid grid;
        uint256 mid;
        uint256 cash;
    }

    uint256 internal constant STAKE = 0;
    uint256 internal constant MAX_PRICE = 1;
    uint256 internal constant MAX_INVENTORY = 2;
    uint256 internal constant REQUOTE = 3;
    uint256 internal constant CALL_INTERVAL = 4;
    uint256 internal constant WITHDRAW_SPREAD = 5;
    uint256 internal constant SHARED_PARAMETERS = 6;

    uint256 private constant LOWEST_BID = PAR / 100;

    /// @dev The memo holds the last quote: its mid in three bytes, a byte for each side's number of bids, and
    /// then the contracts that were left unmatched.
    uint8 private constant BIDS_AT = 24;
    uint8 private constant EXCESS_AT = 40;

    /// @dev Replaces the bids, unless nothing has filled and the mid is near where it was. If the order book is
    /// one-sided or too wide to give a mid, it only cancels them.
    function _quote(Situation calldata s, Grid memory grid) internal view returns (Plan memory plan) {
        (uint256 bid, uint256 offer) = (_bestBidOfOthers(s, grid, Side.Up), PAR - _bestBidOfOthers(s, grid, Side.Down));
        uint256 mid = Pricing.midOf(bid, offer, s.params[WITHDRAW_SPREAD]);
        Reason withoutMid = bid == 0 || offer == PAR ? Reason.EmptyBook : Reason.WideSpread;
        return _quoteAround(s, grid, mid, withoutMid);
    }

    function _quoteAround(Situation calldata s, Grid memory grid, uint256 mid, Reason withoutMid)
        private
        pure
        returns (Plan memory plan)
    {
        if (mid != 0 && s.escrow != 0 && s.memo >> EXCESS_AT == s.held[0] + s.held[1]) {
            plan.memo = s.memo;
            if (Math.dist(mid, _quotedMid(s)) < s.params[REQUOTE]) return plan;
        }
        (uint256 pairs, Side long, uint256 excess) = _cancelAndMerge(s, plan);
        plan.memo = SafeCastLib.toUint160(excess << EXCESS_AT | mid);
        if (mid == 0) return plan.skip(withoutMid);

        uint256 cash = Math.zeroFloorSub(s.amount(s.params[STAKE]), Math.zeroFloorSub(s.cost, pairs));
        Budget memory budget = Budget(grid, mid, cash);
        uint256 cap = s.amount(s.params[MAX_INVENTORY]);
        // The side that evens the inventory gets the cash first.
        _bid(s, plan, budget, Pricing.opposite(long), cap + excess);
        _bid(s, plan, budget, long, Math.zeroFloorSub(cap, excess));
    }

    /// @dev Cancels every bid and merges every matched pair.
    /// @return pairs The contracts of each side that are merged.
    /// @return long The side of which more is held.
    /// @return excess By how many contracts.
    function _cancelAndMerge(Situation calldata s, Plan memory plan)
        internal
        pure
        returns (uint256 pairs, Side long, uint256 excess)
    {
        (pairs, excess) = (Math.min(s.held[0], s.held[1]), Math.dist(s.held[0], s.held[1]));
        long = s.held[0] > s.held[1] ? Side.Up : Side.Down;
        if (s.escrow != 0) plan.add(_unwinding(Op.Cancel, 0));
        if (pairs != 0) plan.add(_unwinding(Op.Merge, pairs));
    }

    /// @dev The highest price that anybody else bids for a side, or zero. A quoter that counted its own bids
    /// would never see the order book empty. A level is its own if it holds no more than its last quote put there.
    function _bestBidOfOthers(Situation calldata s, Grid memory grid, Side side) internal view returns (uint256) {
        uint256 bid = s.bestBid(side);
        if (s.escrow == 0 || _quotedAt(s, grid, side, bid) == 0) return bid;
        IPool.Level[] memory book = s.offers(Pricing.opposite(side), SafeCastLib.toUint64(grid.levels + 1));
        for (uint256 i; i < book.length; ++i) {
            bid = PAR - book[i].price;
            if (book[i].quantity > _quotedAt(s, grid, side, bid)) return bid;
        }
        return 0;
    }

    /// @dev The parameters that quoters share, with room for `extra` more.
    function _parameters(uint256 extra, uint64 requote) internal pure returns (Parameter[] memory p) {
        p = new Parameter[](SHARED_PARAMETERS + extra);
        p[STAKE] = _stake("Cash in bids and holdings at once");
        p[MAX_PRICE] = _maxPrice();
        p[MAX_INVENTORY] = Parameter(
            "max_inventory",
            "The most contracts of one side to hold unmatched",
            Unit.Decimal,
            1e4,
            type(uint64).max,
            20e6,
            ""
        );
        p[REQUOTE] = _price("requote", "The move in the mid at which unfilled bids are replaced", requote);
        p[CALL_INTERVAL] = _callInterval("Time between calls, each of which checks the order book");
        p[WITHDRAW_SPREAD] =
            _price("withdraw_spread", "Bids are cancelled while the spread among others is wider than this", 1e5);
    }

    /// @dev Adds one side's bids, for at most `room` contracts, and takes their escrow from the budget.
    function _bid(Situation calldata s, Plan memory plan, Budget memory budget, Side side, uint256 room) private pure {
        (uint256 price, uint256 size) = _firstBid(s, budget.grid, side, budget.mid);
        for (uint256 level; level < budget.grid.levels && price >= LOWEST_BID; ++level) {
            uint256 quantity = Math.min(Math.min(size, room), budget.cash * PAR / price);
            // A remnant is not worth the gas of an order.
            if (quantity <= size / 10) break;
            plan.add(s.restingBid(side, price, quantity));
            plan.memo += uint160(1) << _bidsAt(side);
            room -= quantity;
            budget.cash -= Math.mulDivUp(quantity, price, PAR);
            price = Math.zeroFloorSub(price, budget.grid.spacing);
        }
    }

    /// @dev The most contracts that the last quote put at a price, once the agent had snapped its bids to the tick.
    function _quotedAt(Situation calldata s, Grid memory grid, Side side, uint256 price)
        private
        pure
        returns (uint256 quantity)
    {
        (uint256 bid, uint256 size) = _firstBid(s, grid, side, _quotedMid(s));
        for (uint256 left = s.memo >> _bidsAt(side) & type(uint8).max; left != 0; --left) {
            if (bid - bid % s.tick == price) quantity += size;
            bid = Math.zeroFloorSub(bid, grid.spacing);
        }
    }

    function _firstBid(Situation calldata s, Grid memory grid, Side side, uint256 mid)
        private
        pure
        returns (uint256 price, uint256 size)
    {
        price = Math.zeroFloorSub(Pricing.priceOf(side, mid), grid.spacing);
        price = Math.min(price, Math.min(s.params[MAX_PRICE], s.maxPrice));
        // A contract of each side costs less than one together, so the stake buys as many of each. The levels share them.
        size = s.amount(Math.min(s.params[STAKE], s.params[MAX_INVENTORY])) / grid.levels;
    }

    function _quotedMid(Situation calldata s) private pure returns (uint256) {
        return s.memo & type(uint24).max;
    }

    function _bidsAt(Side side) private pure returns (uint8) {
        return BIDS_AT + 8 * uint8(side);
    }

    function _unwinding(Op op, uint256 quantity) private pure returns (Action memory a) {
        (a.op, a.quantity) = (op, quantity);
    }
}
