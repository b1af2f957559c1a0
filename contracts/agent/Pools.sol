// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {LibCall} from "solady/utils/LibCall.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Actor, Op, PAR, Reason, Refused, Side} from "../Types.sol";
import {IPool} from "../interfaces/IVenue.sol";
import {Markets, PoolParams} from "../libraries/Markets.sol";
import {Env} from "./AgentBase.sol";
import {Position, RestingOrder} from "./AgentStorage.sol";
import {Attempt, Failure} from "./Attempt.sol";

// The venue states fees in thousandths of a basis point.
uint256 constant FEE_UNIT = 1e7;
uint256 constant MAX_FEE = FEE_UNIT / 100;

uint256 constant TICKET_BYTES = 15 * 32;

/// @notice A market whose pool has been checked, and who is about to act in it.
struct Ticket {
    uint256 marketId;
    /// @dev The key of the policy's series that it belongs to; zero if it belongs to none.
    uint256 key;
    address market;
    address pool;
    uint256 upId;
    uint256 expiry;
    /// @dev In millionths.
    uint256 tick;
    uint256 lot;
    uint256 minQuantity;
    /// @dev The most that the pool adds to a bid's escrow, in `FEE_UNIT`s.
    uint256 fee;
    Actor actor;
    /// @dev When the cooldown ends.
    uint256 cooldownEndsAt;
    /// @dev Why nothing may be opened here, if that is so.
    Reason stop;
    uint256 stopLimit;
    uint256 stopRoom;
}

/// @notice Cash for `quantity` at `price`, rounded up as the pool rounds escrow.
function worth(uint256 quantity, uint256 price) pure returns (uint128) {
    return SafeCastLib.toUint128(Math.mulDivUp(quantity, price, PAR));
}

/// @notice The agent's calls to a DreamDEX pool. It converts between each side's own price and the pool's, which
/// is always Up's.
library Pools {
    /// @notice Checks that the pool still serves the ticket's market, and reads its grid and fees.
    function read(Ticket memory t, uint256 one) internal view {
        PoolParams memory params = Markets.paramsOf(t.pool);
        if (block.timestamp >= t.expiry || params.market != t.market) revert Refused(Reason.MarketClosed, t.expiry, 0);
        t.fee = Math.max(params.makerFee, params.takerFee);
        if (t.stop == Reason.None && Math.max(t.fee, params.settlementFee) > MAX_FEE) {
            (t.stop, t.stopLimit) = (Reason.FeesTooHigh, MAX_FEE);
        }
        uint256 tick;
        (tick, t.minQuantity, t.lot) = IPool(t.pool).getOrderBookParameters();
        t.tick = Math.mulDivUp(tick, PAR, one);
    }

    /// @notice The highest bid for Up or for Down that is not the agent's own, or zero. An offer of one side is a
    /// bid for the other.
    function othersBid(Position storage p, bool up, uint256 one) internal view returns (uint256 price) {
        uint256 count = p.orderCount;
        IPool.Level[] memory levels = IPool(p.pool).getBookLevels(up, SafeCastLib.toUint64(count + 1));
        for (uint256 i; i < levels.length; ++i) {
            price = (up ? levels[i].price : one - levels[i].price) * PAR / one;
            uint256 own;
            for (uint256 j; j < count; ++j) {
                RestingOrder storage o = p.orders[j];
                bool sameSide = ((o.side == Side.Up) != o.selling) == up;
                if (sameSide && (o.selling ? PAR - o.price : o.price) == price) own += o.remaining;
            }
            if (levels[i].quantity > own) return price;
        }
        return 0;
    }

    function place(address pool, Action memory a, uint256 one) internal returns (uint128 id) {
        uint256 price;
        uint8 kind;
        uint64 expiresAtNs;
        unchecked {
            // The price is below par, and the time before the market's expiry.
            price = (a.side == Side.Up ? a.price : PAR - a.price) * one / PAR;
            kind = 2 * uint8(a.side) + (a.op == Op.Sell ? 1 : 0);
            expiresAtNs = SafeCastLib.toUint64(a.expiresAt * 1e9);
        }
        bool placed;
        (placed, id) =
            IPool(pool).placeBinaryOrder(kind, price, a.quantity, expiresAtNs, uint8(a.orderType), 0, address(0), 0, 0);
        if (!placed) revert Refused(Reason.NoFill, 0, 0);
    }

    /// @notice What is left of one of the agent's orders. `listed` is false if it has filled or been removed.
    function lookUp(address pool, uint128 id) internal view returns (bool listed, uint256 remaining) {
        try IPool(pool).getOrder(id) returns (IPool.Order memory order) {
            return (order.id == id && order.owner == address(this), order.remaining);
        } catch (bytes memory cause) {
            // forge-lint: disable-next-line(unsafe-typecast)
            if (!meansGone(bytes4(cause))) LibCall.bubbleUpRevert(cause);
        }
    }

    /// @notice Cancels an order, first lifting the lock that the end of a market puts on its order book.
    function cancel(address pool, uint128 id) internal returns (Failure memory failure) {
        bytes memory message = abi.encodeCall(IPool.cancelOrder, (id));
        failure = Attempt.callVenue(pool, message);
        if (failure.selector != IPool.CloseNotCaptured.selector) return failure;
        Attempt.callVenue(pool, abi.encodeCall(IPool.captureClose, (0)));
        return Attempt.callVenue(pool, message);
    }

    /// @notice Fetches any payout that the pool could not send and kept in its vault.
    function emptyVault(address pool, Env memory env) internal {
        uint256 amount = IPool(pool).getWithdrawableBalance(address(this), env.collateral);
        if (amount != 0) IPool(pool).withdraw(env.collateral, amount);
    }

    /// @notice Whether an error says that the pool no longer has an order.
    function meansGone(bytes4 selector) internal pure returns (bool) {
        return selector == IPool.IncorrectOrder.selector || selector == IPool.IncorrectSender.selector
            || selector == IPool.OrderIdMismatch.selector;
    }
}
