// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Fill, Op, PAR, Side} from "../Types.sol";
import {BondedAction} from "./BondTypes.sol";

/// @notice What a filled order can cost an agent, and what it did cost, had its contracts been held to the end.
library Harm {
    using SafeCastLib for uint256;

    /// @dev The venue states fees in thousandths of a basis point.
    uint256 private constant FEE_UNIT = 1e7;
    /// @dev The least that a fill may miss its limit price by, for fees and rounding: 1%.
    uint256 private constant LEAST_SLACK = FEE_UNIT / 100;

    /// @notice Whether a fill is no larger, and no worse for the agent, than the order allowed.
    /// @param fee What the venue charges a taker, in `FEE_UNIT`s.
    function allows(Action calldata order, Fill memory fill, uint256 fee) internal pure returns (bool) {
        if (fill.quantity > order.quantity) return false;
        (Op op, uint256 worth, uint256 slack) = (order.op, fill.quantity, 0);
        if (op == Op.Buy || op == Op.Sell) {
            worth = Math.mulDiv(worth, order.price, PAR);
            slack = Math.mulDivUp(worth, Math.max(fee, LEAST_SLACK), FEE_UNIT) + 1;
        }
        return op == Op.Buy || op == Op.Mint ? fill.cash <= worth + slack : fill.cash + slack >= worth;
    }

    /// @notice The order's loss under the worse of the market's two results.
    function worstLoss(BondedAction storage order) internal view returns (uint256) {
        return uint256(Math.max(Math.max(loss(order, 1, 0), loss(order, 0, 1)), 0));
    }

    /// @notice What the agent lost by the order, given the market's payouts. A gain is negative.
    /// @dev It rounds in the operator's favour, so that it never shows more than was lost.
    function loss(BondedAction storage order, uint256 up, uint256 down) internal view returns (int256) {
        Op op = order.op;
        uint256 share = op == Op.Mint || op == Op.Merge ? up + down : order.side == Side.Up ? up : down;
        uint256 net = share * (FEE_UNIT - order.settlementFee);
        uint256 whole = (up + down) * FEE_UNIT;
        int256 cash = uint256(order.cash).toInt256();
        return op == Op.Buy || op == Op.Mint
            ? cash - Math.mulDivUp(order.quantity, net, whole).toInt256()
            : Math.mulDiv(order.quantity, net, whole).toInt256() - cash;
    }
}
