// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Switch, SwitchesLib} from "./Switchboard.sol";
import {BUY_NO, BUY_YES, PoolOrder, SELL_NO} from "./VenueTypes.sol";

/// @notice An order and the escrow behind it. Its id is `slot << 64 | serial`.
struct Entry {
    address owner;
    uint64 serial;
    uint8 kind;
    uint24 slot;
    uint64 price;
    uint64 expiryNs;
    uint64 userData;
    uint24 previous;
    uint24 next;
    uint128 fullQuantity;
    uint128 remaining;
    /// Collateral held for a buy. A sale holds `remaining` tokens.
    uint128 locked;
    /// The pool's market when the order was placed.
    uint64 nonce;
}

/// @notice One side's orders, best price first and oldest first within a price. Slot 0 means none.
struct Queue {
    uint24 first;
    uint24 last;
}

/// @notice Both sides of a book, in slots that are reused.
struct Book {
    uint64 serial;
    uint24 slots;
    uint24 firstFree;
    Queue bids;
    Queue asks;
    Entry[1 << 24] entries;
}

/// @notice Keeps orders in price-time order. It moves no money.
library OrderBook {
    /// @notice Takes a slot and a serial number for an incoming order.
    function reserve(Book storage book) internal returns (uint24 slot, uint64 serial) {
        slot = book.firstFree;
        if (slot == 0) slot = ++book.slots;
        else book.firstFree = book.entries[slot].next;
        serial = ++book.serial;
    }

    /// @notice Gives a slot back. The topmost is given back unwritten, so that an order that never rests stores nothing.
    function free(Book storage book, uint24 slot) internal {
        if (slot == book.slots) {
            book.slots = slot - 1;
        } else {
            book.entries[slot].next = book.firstFree;
            book.firstFree = slot;
        }
    }

    /// @notice Rests `order` in its reserved slot, behind every order with the same or a better price.
    function insert(Book storage book, Entry memory order) internal {
        bool bid = isBid(order.kind);
        Queue storage queue = side(book, bid);
        uint24 ahead = queue.last;
        uint24 behind;
        while (ahead != 0 && !crosses(bid, book.entries[ahead].price, order.price)) {
            (ahead, behind) = (book.entries[ahead].previous, ahead);
        }
        (order.previous, order.next) = (ahead, behind);
        book.entries[order.slot] = order;
        _link(book, queue, ahead, order.slot);
        _link(book, queue, order.slot, behind);
    }

    function remove(Book storage book, Entry storage order) internal {
        _link(book, side(book, isBid(order.kind)), order.previous, order.next);
        (order.owner, order.serial) = (address(0), 0);
        free(book, order.slot);
    }

    /// @notice The slot that `orderId` names, and whether that order is still in it.
    function find(Book storage book, uint128 orderId) internal view returns (Entry storage order, bool found) {
        order = book.entries[orderId >> 64 & type(uint24).max];
        found = order.owner != address(0) && id(order.slot, order.serial) == orderId;
    }

    function side(Book storage book, bool bid) internal view returns (Queue storage) {
        return bid ? book.bids : book.asks;
    }

    function isEmpty(Book storage book) internal view returns (bool) {
        return book.bids.first == 0 && book.asks.first == 0;
    }

    /// @notice Whether an order with this expiry still matches.
    function isLive(uint64 expiryNs) internal view returns (bool) {
        uint256 nowNs = block.timestamp * 1e9;
        return expiryNs > nowNs || (expiryNs == nowNs && SwitchesLib.load().on(Switch.OrdersLiveAtExpiry));
    }

    /// @notice Whether a bid (or an ask) at `price` reaches `other`.
    function crosses(bool bid, uint256 price, uint256 other) internal pure returns (bool) {
        return bid ? price >= other : price <= other;
    }

    function isBid(uint8 kind) internal pure returns (bool) {
        return kind == BUY_YES || kind == SELL_NO;
    }

    function isBuy(uint8 kind) internal pure returns (bool) {
        return kind == BUY_YES || kind == BUY_NO;
    }

    /// @notice 0 for the kinds that trade YES, 1 for NO.
    function outcome(uint8 kind) internal pure returns (uint8) {
        return kind >> 1;
    }

    function id(uint24 slot, uint64 serial) internal pure returns (uint128) {
        return uint128(slot) << 64 | serial;
    }

    function show(Entry memory order) internal pure returns (PoolOrder memory) {
        return PoolOrder({
            orderId: id(order.slot, order.serial),
            isBid: isBid(order.kind),
            owner: order.owner,
            userData: order.userData,
            price: order.price,
            fullQuantity: order.fullQuantity,
            quantityRemaining: order.remaining,
            expireTimestampNs: order.expiryNs
        });
    }

    function _link(Book storage book, Queue storage queue, uint24 ahead, uint24 behind) private {
        if (ahead == 0) queue.first = behind;
        else book.entries[ahead].next = behind;
        if (behind == 0) queue.last = ahead;
        else book.entries[behind].previous = ahead;
    }
}
