// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {BinaryMarket} from "./BinaryMarket.sol";
import {Book, Entry, OrderBook} from "./OrderBook.sol";
import {PoolMatching} from "./PoolMatching.sol";
import {Switch, Switches} from "./Switchboard.sol";

/// @notice The ways in which an order leaves the book unfilled, and the closing lock that bars them.
abstract contract PoolRemoval is PoolMatching {
    using OrderBook for Book;

    event OrderCancelled(uint128 indexed orderId);
    event OrderReduced(uint128 indexed orderId, uint256 newQuantity);

    error IncorrectSender(address sender, address expected);
    error IncorrectOrder();
    error OrderIdMismatch();
    error ExpiredOrderMustBeCancelled(uint128 orderId);
    error CloseNotCaptured();
    error CaptureTooEarly();
    error EmptyBatch();

    function cancelOrder(uint128 orderId) external {
        emit OrderCancelled(_cancel(_own(orderId)));
    }

    /// @notice Cancels the caller's orders, and returns false for each id that is not one.
    function cancelOrders(uint128[] calldata orderIds) external returns (bool[] memory cancelled) {
        if (orderIds.length == 0) revert EmptyBatch();
        cancelled = new bool[](orderIds.length);
        for (uint256 i; i < orderIds.length; ++i) {
            (Entry storage order, bool found) = _book.find(orderIds[i]);
            cancelled[i] = found && order.owner == msg.sender;
            if (cancelled[i]) emit OrderCancelled(_cancel(order));
        }
    }

    /// @notice Refunds anyone's expired orders, and skips live or unknown ids.
    function cancelExpiredOrders(uint128[] calldata orderIds) external {
        for (uint256 i; i < orderIds.length; ++i) {
            (Entry storage order, bool found) = _book.find(orderIds[i]);
            if (found && !OrderBook.isLive(order.expiryNs)) emit OrderExpired(_cancel(order));
        }
    }

    function sweepExpiredAtLevel(bool isBid, uint256 price, uint256 maxCount) external returns (uint256 cleaned) {
        for (uint24 slot = _book.side(isBid).first; slot != 0 && cleaned < maxCount;) {
            Entry storage order = _book.entries[slot];
            slot = order.next;
            if (order.price != price || OrderBook.isLive(order.expiryNs)) continue;
            emit OrderExpired(_cancel(order));
            ++cleaned;
        }
    }

    function reduceOrder(uint128 orderId, uint256 newQuantityRemaining) external {
        Entry storage order = _own(orderId);
        if (!OrderBook.isLive(order.expiryNs)) revert ExpiredOrderMustBeCancelled(orderId);
        uint128 kept = SafeCastLib.toUint128(newQuantityRemaining);
        if (kept < _rules.minQuantity) revert QuantityBelowMinimum(kept, _rules.minQuantity);
        if (kept % _rules.lotSize != 0) revert InvalidQuantity(kept, _rules.lotSize);
        if (kept >= order.remaining) revert InvalidQuantity(kept, order.remaining);

        Entry memory cut = order;
        order.remaining = kept;
        if (OrderBook.isBuy(cut.kind)) order.locked = _escrow(cut, kept);
        cut.remaining -= kept;
        cut.locked -= order.locked;
        _refund(cut, _switches());
        emit OrderReduced(orderId, kept);
    }

    /// @notice Records the book's closing mid, which lifts the closing lock. Anyone may, from expiry.
    function captureClose(uint256) external {
        require(!_switches().on(Switch.NoCapture));
        if (block.timestamp * 1e9 < marketExpiryNs) revert CaptureTooEarly();
        _capture();
    }

    /// @notice Captures the close for a market that voids, and returns it.
    function closeForVoid() external only(market) returns (uint256 closingMid, uint256 oneCollateral, uint8 state) {
        _capture();
        return closingPrice();
    }

    function closingPrice() public view returns (uint256 closingMid, uint256 oneCollateral, uint8 state) {
        return (_closingMid, _one, _closeState);
    }

    function _cancel(Entry storage order) private returns (uint128 orderId) {
        Switches switches = _switches();
        if (switches.on(Switch.CancelsRevertUnknown)) revert Unpublished();
        if (block.timestamp * 1e9 >= marketExpiryNs) {
            bool held = switches.on(Switch.WholeBookLock) || (_closeState == 0 && order.expiryNs == marketExpiryNs);
            if (held && !BinaryMarket(market).isSettled()) revert CloseNotCaptured();
        }
        return _evict(order, switches);
    }

    function _capture() private {
        if (_closeState != 0) return;
        (uint64 bid, uint64 ask) = (_closingQuote(true), _closingQuote(false));
        (_closingMid, _closeState) = bid != 0 && ask != 0 ? ((bid + ask) / 2, 1) : (0, 2);
    }

    /// @dev The best price among one side's orders that lasted to the market's expiry, or zero.
    function _closingQuote(bool bid) private view returns (uint64) {
        for (uint24 slot = _book.side(bid).first; slot != 0; slot = _book.entries[slot].next) {
            if (_book.entries[slot].expiryNs == marketExpiryNs) return _book.entries[slot].price;
        }
        return 0;
    }

    function _own(uint128 orderId) private view returns (Entry storage order) {
        bool found;
        (order, found) = _book.find(orderId);
        if (!found && order.owner != address(0)) {
            if (_switches().on(Switch.StaleIdsMismatch)) revert OrderIdMismatch();
            revert IncorrectOrder();
        }
        if (order.owner != msg.sender) revert IncorrectSender(msg.sender, order.owner);
    }
}
