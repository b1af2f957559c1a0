// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib} from "solady/utils/FixedPointMathLib.sol";
import {Deployment} from "./Deployment.sol";
import {Book, Entry, OrderBook} from "./OrderBook.sol";
import {PoolRemoval} from "./PoolRemoval.sol";
import {BookLevel, PoolOrder} from "./VenueTypes.sol";

/// @notice What anyone can read from a pool.
abstract contract PoolViews is PoolRemoval {
    using OrderBook for Book;

    struct BookParameters {
        uint256 tickSize;
        uint256 minQuantity;
        uint256 lotSize;
    }

    struct PoolParameters {
        address collateralToken;
        address market;
        address outcomeToken;
        uint256 yesId;
        uint256 noId;
        uint256 oneCollateral;
        uint256 setBacking;
        address feeRecipient;
        uint256 makerFeeBpsTimes1k;
        uint256 takerFeeBpsTimes1k;
        uint256 maxBuilderFeeBpsTimes1k;
        uint256 settlementFeeBpsTimes1k;
        address settlement;
        uint64 marketNonce;
        bool finalized;
    }

    struct OrderEscrow {
        uint128 orderId;
        uint256 lockedCollateral;
        uint256 lockedOutcome;
        uint8 outcomeIdx;
        bool isBuy;
        address builder;
        uint96 builderFeeBpsTimes1k;
    }

    /// @notice One side's live orders, best first and summed by price.
    function getBookLevels(bool isBid, uint64 numLevels) external view returns (BookLevel[] memory levels) {
        levels = new BookLevel[](FixedPointMathLib.min(numLevels, _book.slots));
        uint256 count;
        for (uint24 slot = _book.side(isBid).first; slot != 0;) {
            Entry storage order = _book.entries[slot];
            slot = order.next;
            if (!OrderBook.isLive(order.expiryNs)) continue;
            if (count == 0 || levels[count - 1].price != order.price) {
                if (count == levels.length) break;
                levels[count++].price = order.price;
            }
            levels[count - 1].quantity += order.remaining;
        }
        assembly ("memory-safe") {
            mstore(levels, count)
        }
    }

    function getOrderBookParameters() external view returns (BookParameters memory params) {
        return BookParameters(_rules.tickSize, _rules.minQuantity, _rules.lotSize);
    }

    function getBinaryPoolParams() external view returns (PoolParameters memory info) {
        (info.collateralToken, info.market, info.outcomeToken) = (collateralToken, market, address(TOKEN));
        info.yesId = _outcomeId(0);
        (info.noId, info.oneCollateral, info.setBacking) = (info.yesId + 1, _one, _backing);
        (info.feeRecipient, info.settlement) = (Deployment.FEE_RECIPIENT, Deployment.SETTLEMENT);
        (info.makerFeeBpsTimes1k, info.takerFeeBpsTimes1k) = (_rules.makerFee, _rules.takerFee);
        (info.settlementFeeBpsTimes1k, info.marketNonce, info.finalized) =
        (_rules.settlementFee, marketNonce, finalized);
    }

    /// @notice An order that is still in the book, expired or not.
    function getOrder(uint128 orderId) external view returns (PoolOrder memory order) {
        return OrderBook.show(_existing(orderId));
    }

    function getOrderInfo(uint128 orderId) external view returns (OrderEscrow memory info) {
        Entry storage order = _existing(orderId);
        (info.orderId, info.lockedCollateral) = (orderId, order.locked);
        (info.outcomeIdx, info.isBuy) = (OrderBook.outcome(order.kind), OrderBook.isBuy(order.kind));
        if (!info.isBuy) info.lockedOutcome = order.remaining;
    }

    /// @notice The caller's live orders. Expired ones are left out, though they still hold their escrow.
    function getOwnOpenOrders() external view returns (uint128[] memory ids) {
        ids = new uint128[](_book.slots);
        uint256 count;
        for (uint24 slot = 1; slot <= ids.length; ++slot) {
            Entry storage order = _book.entries[slot];
            if (order.owner == msg.sender && OrderBook.isLive(order.expiryNs)) {
                ids[count++] = OrderBook.id(slot, order.serial);
            }
        }
        assembly ("memory-safe") {
            mstore(ids, count)
        }
    }

    /// @notice A page of one side's orders, expired ones too. Only address 0 may ask.
    function getAllOpenOrdersOffChain(bool isBid, uint256 maxCount, uint64 startCursor)
        external
        view
        only(address(0))
        returns (PoolOrder[] memory orders, bool hasMoreOrders, uint64 nextCursor)
    {
        orders = new PoolOrder[](FixedPointMathLib.min(maxCount, _book.slots));
        nextCursor = startCursor == 0 ? _book.side(isBid).first : startCursor;
        uint256 count;
        for (; nextCursor != 0 && count < orders.length; nextCursor = _book.entries[nextCursor].next) {
            orders[count++] = OrderBook.show(_book.entries[nextCursor]);
        }
        hasMoreOrders = nextCursor != 0;
        assembly ("memory-safe") {
            mstore(orders, count)
        }
    }

    function booksEmpty() external view returns (bool) {
        return _book.isEmpty();
    }

    function setBacking() external view returns (uint256) {
        return _backing;
    }

    function outcomeToken() external pure returns (address) {
        return address(TOKEN);
    }

    function owner() external pure returns (address) {
        return Deployment.MODULE;
    }

    function getMaxBuilderFeeBpsTimes1k() external pure returns (uint256) {
        return 0;
    }

    function _existing(uint128 orderId) private view returns (Entry storage order) {
        bool found;
        (order, found) = _book.find(orderId);
        if (!found) revert IncorrectOrder();
    }
}
