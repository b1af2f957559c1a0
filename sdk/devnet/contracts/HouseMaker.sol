// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";
import {BinaryPool} from "./BinaryPool.sol";
import {Deployment, Restricted} from "./Deployment.sol";
import {OrderBook} from "./OrderBook.sol";
import {OutcomeToken} from "./OutcomeToken.sol";
import {BUY_NO, BUY_YES, BookLevel, IMMEDIATE_OR_CANCEL, LIMIT, SELL_YES, outcomeId} from "./VenueTypes.sol";

/// @notice The venue's own market maker. It trades through the pool's public calls, at prices that it is told.
contract HouseMaker is Restricted {
    OutcomeToken private constant TOKEN = OutcomeToken(Deployment.OUTCOME_TOKEN);

    mapping(BinaryPool pool => uint128[]) private _quotes;

    /// @notice Replaces the quotes on `pool`. As on the real books, bids buy YES and asks sell it from minted sets.
    function quote(BinaryPool pool, BookLevel[] calldata bids, BookLevel[] calldata asks, uint64 expiryNs)
        external
        only(Deployment.OPERATOR)
    {
        _leave(pool);
        if (bids.length + asks.length == 0) return;
        _approve(pool);
        _stock(pool, asks);
        _rest(pool, BUY_YES, bids, expiryNs);
        _rest(pool, SELL_YES, asks, expiryNs);
    }

    /// @notice Pulls the quotes on `pool`, then takes every bid at or above `price`, or every ask at or below it.
    function take(BinaryPool pool, bool bids, uint256 price) external only(Deployment.OPERATOR) {
        _leave(pool);
        BookLevel[] memory levels = pool.getBookLevels(bids, type(uint64).max);
        uint256 quantity;
        for (uint256 i; i < levels.length && OrderBook.crosses(bids, levels[i].price, price); ++i) {
            quantity += levels[i].quantity;
        }
        if (quantity == 0) return;
        uint256 least = pool.getOrderBookParameters().minQuantity;
        _approve(pool);
        BookLevel memory order = BookLevel(price, quantity < least ? least : quantity);
        _place(pool, bids ? BUY_NO : BUY_YES, order, pool.marketExpiryNs(), IMMEDIATE_OR_CANCEL);
    }

    function _leave(BinaryPool pool) private {
        if (_quotes[pool].length == 0) return;
        pool.cancelOrders(_quotes[pool]);
        delete _quotes[pool];
    }

    function _approve(BinaryPool pool) private {
        if (TOKEN.isOperator(address(this), address(pool))) return;
        TOKEN.setOperator(address(pool), true);
        SafeTransferLib.safeApprove(pool.collateralToken(), address(pool), type(uint256).max);
    }

    function _stock(BinaryPool pool, BookLevel[] calldata asks) private {
        uint256 needed;
        for (uint256 i; i < asks.length; ++i) {
            needed += asks[i].quantity;
        }
        uint256 held = TOKEN.balanceOf(address(this), outcomeId(address(pool), pool.marketNonce(), 0));
        if (needed > held) pool.mintSet(address(this), address(this), needed - held);
    }

    function _rest(BinaryPool pool, uint8 kind, BookLevel[] calldata levels, uint64 expiryNs) private {
        for (uint256 i; i < levels.length; ++i) {
            _quotes[pool].push(_place(pool, kind, levels[i], expiryNs, LIMIT));
        }
    }

    function _place(BinaryPool pool, uint8 kind, BookLevel memory order, uint64 expiryNs, uint8 orderType)
        private
        returns (uint128 id)
    {
        (, id) = pool.placeBinaryOrder(kind, order.price, order.quantity, expiryNs, orderType, 0, address(0), 0, 0);
    }
}
