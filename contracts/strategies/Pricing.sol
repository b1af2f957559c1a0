// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {Action, Op, OrderType, PAR, Side} from "../Types.sol";
import {Situation} from "../interfaces/IStrategy.sol";
import {IPool} from "../interfaces/IVenue.sol";

/// @notice Pricing and sizing for strategies. Every price is the side's own, in millionths.
library Pricing {
    /// @notice What a side can be bought for, cheapest first.
    function offers(Situation calldata s, Side side, uint64 depth) internal view returns (IPool.Level[] memory levels) {
        // There is one book, in Up terms: a bid for Up is an offer of Down.
        levels = IPool(s.pool).getBookLevels(side == Side.Down, depth);
        for (uint256 i; i < levels.length; ++i) {
            uint256 price = levels[i].price * PAR / s.one;
            levels[i].price = side == Side.Up ? price : PAR - price;
        }
    }

    /// @notice A decimal parameter as an amount of cash or contracts.
    function amount(Situation calldata s, uint256 millionths) internal pure returns (uint256) {
        return millionths * s.one / PAR;
    }

    /// @notice Whether too little of the window is left to open in: 40% of it, within 30 to 300 seconds.
    function isLate(Situation calldata s, uint256 time) internal pure returns (bool) {
        return time + Math.clamp(s.window * 2 / 5, 30, 300) > s.expiry;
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
        if (!quoted || levels[0].price > maxPrice) return (orders, quoted);
        if (levels[0].quantity * levels[0].price / PAR < cash) levels = offers(s, side, 3);

        orders = new Action[](levels.length);
        uint256 count;
        for (; count < levels.length && cash != 0 && levels[count].price <= maxPrice; ++count) {
            uint256 part = Math.min(cash, levels[count].quantity * levels[count].price / PAR);
            orders[count] = buy(side, OrderType.ImmediateOrCancel, levels[count].price, part);
            cash -= part;
        }
        assembly ("memory-safe") {
            mstore(orders, count)
        }
    }
}
