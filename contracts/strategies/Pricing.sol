// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Op, OrderType, PAR, Reason, Side, WAKE_OFFSET} from "../Types.sol";
import {Plan, Situation, Skip} from "../interfaces/IStrategy.sol";
import {IPool, IPriceFeed} from "../interfaces/IVenue.sol";
import {Markets} from "../libraries/Markets.sol";

/// @notice Pricing and sizing for strategies. Every price is the side's own, in millionths.
library Pricing {
    /// @dev Seconds before another call when the order book is empty.
    uint256 internal constant RETRY_AFTER = 10;
    int256 private constant WAD = 1e18;

    /// @notice What a side can be bought for, cheapest first.
    function offers(Situation calldata s, Side side, uint64 depth) internal view returns (IPool.Level[] memory levels) {
        // There is one order book, in Up prices: a bid for Up is an offer of Down.
        levels = IPool(s.pool).getBookLevels(side == Side.Down, depth);
        for (uint256 i; i < levels.length; ++i) {
            levels[i].price = priceOf(side, levels[i].price * PAR / s.one);
        }
    }

    /// @notice The lowest price at which a side is offered, or `PAR` if it is not.
    function bestOffer(Situation calldata s, Side side) internal view returns (uint256) {
        IPool.Level[] memory levels = offers(s, side, 1);
        return levels.length == 0 ? PAR : levels[0].price;
    }

    /// @notice The highest price bid for a side, or zero if nobody bids.
    function bestBid(Situation calldata s, Side side) internal view returns (uint256) {
        return PAR - bestOffer(s, opposite(side));
    }

    /// @notice The price of Up halfway between its best bid and offer.
    /// @return Zero if either is missing, or if they are further apart than the policy's `max_spread`.
    function mid(Situation calldata s) internal view returns (uint256) {
        return midOf(bestBid(s, Side.Up), bestOffer(s, Side.Up), s.maxSpread);
    }

    /// @notice The price halfway between a bid and an offer; zero if one is missing or the spread is over `widest`.
    function midOf(uint256 bid, uint256 offer, uint256 widest) internal pure returns (uint256) {
        return bid == 0 || offer == PAR || offer > bid + widest ? 0 : (bid + offer) / 2;
    }

    function opposite(Side side) internal pure returns (Side) {
        return side == Side.Up ? Side.Down : Side.Up;
    }

    /// @notice A price of Up as the price of `side`.
    function priceOf(Side side, uint256 up) internal pure returns (uint256) {
        return side == Side.Up ? up : PAR - up;
    }

    /// @notice The asset's price with 18 decimals, and when it was published in Unix seconds.
    /// @return price Zero if the feed has none, or none from the last `maxAge` seconds.
    function spot(Situation calldata s, uint256 maxAge) internal view returns (uint256 price, uint256 time) {
        (price, time) = IPriceFeed(s.feed).latest(Markets.pair(s.asset));
        time /= 1000;
        if (Math.dist(time, block.timestamp) > maxAge) price = 0;
    }

    /// @notice The natural logarithm of `a / b`, with 18 decimals. Neither may be zero.
    function logRatio(uint256 a, uint256 b) internal pure returns (int256) {
        return Math.lnWad(SafeCastLib.toInt256(a)) - Math.lnWad(SafeCastLib.toInt256(b));
    }

    /// @notice The chance that a random walk now at `price` ends the window at or above the line.
    /// @param volatility The standard deviation of a year's return, in millionths.
    function chanceOfUp(Situation calldata s, uint256 price, uint256 volatility) internal view returns (uint256) {
        uint256 deviation = volatility * Math.sqrtWad((s.expiry - block.timestamp) * 1e18 / 365 days) / PAR;
        int256 z = Math.clamp(logRatio(price, s.line) * WAD / SafeCastLib.toInt256(deviation), -6 * WAD, 6 * WAD);
        // Page's logistic form of the normal distribution (1977), which is off by less than 0.0002.
        int256 odds = (1.5976e18 * z + 0.070566e18 * (z * z * z / WAD / WAD)) / WAD;
        return PAR * 1e18 / SafeCastLib.toUint256(WAD + Math.expWad(-odds));
    }

    /// @notice A decimal parameter as an amount of cash or contracts.
    function amount(Situation calldata s, uint256 millionths) internal pure returns (uint256) {
        return millionths * s.one / PAR;
    }

    /// @notice The last seconds of a window, in which the built-in strategies open nothing: 40% of it, but
    /// at least 30 and at most 300.
    function closingPeriod(uint256 window) internal pure returns (uint256) {
        return Math.clamp(window * 2 / 5, 30, 300);
    }

    /// @notice Whether `time` is inside the window's closing period.
    function isLate(Situation calldata s, uint256 time) internal pure returns (bool) {
        return time + closingPeriod(s.window) > s.expiry;
    }

    /// @notice The time `interval` seconds from now, or zero if that is inside the closing period.
    function nextCall(Situation calldata s, uint256 interval) internal view returns (uint256) {
        return isLate(s, block.timestamp + interval) ? 0 : block.timestamp + interval;
    }

    /// @notice The wait before the next call: `interval`, or less if the window's first call found no quotes yet.
    function waitAfter(Situation calldata s, Plan memory plan, uint256 interval) internal pure returns (uint256) {
        bool tooEarly = s.calls == 0 && plan.skips.length != 0 && plan.skips[0].reason == Reason.EmptyBook;
        return tooEarly ? Math.min(interval, RETRY_AFTER) : interval;
    }

    /// @notice How many calls `nextCall` leads to in a window, the first included.
    function callsIn(uint256 window, uint256 interval) internal pure returns (uint256) {
        return 1 + Math.zeroFloorSub(window, closingPeriod(window) + WAKE_OFFSET) / interval;
    }

    /// @notice A post-only bid. It lapses before the price swings at the end of a window, but within the last
    /// minute, so that its escrow comes back with the settlement and needs no wake of its own.
    function restingBid(Situation calldata s, Side side, uint256 price, uint256 quantity)
        internal
        pure
        returns (Action memory)
    {
        return Action(Op.Buy, side, OrderType.PostOnly, price, quantity, s.expiry - Math.min(s.window / 5, 60), 0, 0);
    }

    /// @notice Appends an action to a plan.
    function add(Plan memory plan, Action memory a) internal pure {
        Action[] memory actions = new Action[](plan.actions.length + 1);
        for (uint256 i; i < plan.actions.length; ++i) {
            actions[i] = plan.actions[i];
        }
        actions[plan.actions.length] = a;
        plan.actions = actions;
    }

    /// @notice Records why a plan places no order, and returns the plan.
    function skip(Plan memory plan, Reason reason) internal pure returns (Plan memory) {
        plan.skips = new Skip[](1);
        plan.skips[0].reason = reason;
        return plan;
    }

    /// @notice An order that spends at most `cash`.
    function buy(Side side, OrderType orderType, uint256 price, uint256 cash) internal pure returns (Action memory a) {
        (a.op, a.side, a.orderType, a.price, a.quantity) = (Op.Buy, side, orderType, price, cash * PAR / price);
    }

    /// @notice Orders that spend up to `cash` on what is offered at or below `maxPrice`, each at its level's price.
    /// @return orders None if nothing is that cheap.
    /// @return quoted Whether the side is offered at all.
    function take(Situation calldata s, Side side, uint256 maxPrice, uint256 cash)
        internal
        view
        returns (Action[] memory orders, bool quoted)
    {
        IPool.Level[] memory levels = offers(s, side, 1);
        quoted = levels.length != 0;
        if (!quoted) return (orders, false);
        IPool.Level memory best = levels[0];
        if (best.price > maxPrice) return (orders, true);
        if (best.quantity * best.price / PAR >= cash) {
            orders = new Action[](1);
            orders[0] = buy(side, OrderType.FillOrKill, best.price, cash);
            return (orders, true);
        }

        levels = offers(s, side, 3);
        orders = new Action[](levels.length);
        uint256 count;
        for (; count < levels.length && cash != 0 && levels[count].price <= maxPrice; ++count) {
            uint256 part = Math.min(cash, levels[count].quantity * levels[count].price / PAR);
            orders[count] = buy(side, OrderType.FillOrKill, levels[count].price, part);
            cash -= part;
        }
        assembly ("memory-safe") {
            mstore(orders, count)
        }
    }
}
