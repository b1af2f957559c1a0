// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {BinaryMarket} from "./BinaryMarket.sol";
import {Deployment} from "./Deployment.sol";
import {Book, Entry, OrderBook} from "./OrderBook.sol";
import {PoolLedger} from "./PoolLedger.sol";
import {Switch, Switches} from "./Switchboard.sol";
import {DENOMINATOR, FILL_OR_KILL, IMMEDIATE_OR_CANCEL, LIMIT, POST_ONLY, PoolOrder, SELL_NO} from "./VenueTypes.sol";

/// @notice Takes in orders and matches them.
abstract contract PoolMatching is PoolLedger {
    using OrderBook for Book;
    using SafeCastLib for uint256;

    /// @dev The arguments of `placeBinaryOrder`, which are too many for the stack.
    struct Request {
        uint8 kind;
        uint256 price;
        uint256 quantity;
        uint64 expiryNs;
        uint8 orderType;
        uint8 selfMatchingOption;
        address builder;
        uint96 builderFee;
        uint64 userData;
    }

    event BinaryOrderPlaced(uint128 indexed orderId, uint8 kind);
    event OrderPlaced(uint128 indexed orderId, PoolOrder placedOrder);
    event OrderFilled(
        uint128 indexed takerOrderId,
        uint128 indexed makerOrderId,
        uint256 quantityFilled,
        uint256 takerRemainingQuantity,
        uint256 makerRemainingQuantity,
        uint256 fillPrice
    );
    event OrderRested(uint128 indexed orderId);
    event OrderExpired(uint128 indexed orderId);
    event OrderCancelledSelfMatch(uint128 indexed orderId);
    event ProtocolFeeCharged(
        uint128 indexed orderId, address indexed recipient, address indexed token, uint256 amount, bool isTakerSide
    );
    event BuilderFeeCharged(uint128 indexed orderId, address indexed builder, address indexed token, uint256 amount);

    error InvalidPrice(uint256 price, uint256 tickSize);
    error PriceOutOfBounds();
    error InvalidQuantity(uint256 quantity, uint256 constraint);
    error QuantityBelowMinimum(uint256 quantity, uint256 minimum);
    error OrderAlreadyExpired();
    error OrderExpiryBeyondMarket();
    error PostOnlyWouldCross();
    error FillOrKillNotFillable();
    error ImmediateOrCancelNoFill();
    error SelfMatchCancelTaker();
    error UnexpectedNativeDeposit();
    error BuilderFeeExceedsCap();
    error TooManyRestingOrders();

    /// @notice Places an order. The price is the YES price for all four kinds.
    /// @dev Takes kind, price, quantity, expiry in nanoseconds, order type, self-matching option, builder, builder
    /// fee and user data.
    function placeBinaryOrder(uint8, uint256, uint256, uint64, uint8, uint8, address, uint96, uint64)
        external
        payable
        returns (bool success, uint128 id)
    {
        return _place(abi.decode(msg.data[4:], (Request)));
    }

    /// @dev The collateral that a buy of `quantity` must hold: its cost at the limit and the higher fee on that.
    function _escrow(Entry memory order, uint256 quantity) internal view returns (uint128) {
        uint256 cost = Math.mulDivUp(quantity, _ownPrice(order.kind, order.price), _one);
        return (cost + Math.mulDivUp(cost, Math.max(_rules.makerFee, _rules.takerFee), DENOMINATOR)).toUint128();
    }

    function _place(Request memory request) private returns (bool, uint128 id) {
        Switches switches = _switches();
        _validate(request);
        if (switches.on(Switch.OrdersRevertUnknown)) revert Unpublished();
        require(!switches.on(Switch.OrdersRevertEmpty));
        if (switches.on(Switch.OrdersReturnFalse)) return (false, 0);
        if (switches.on(Switch.RefusalsReturnFalse) && _refusal(request) != 0) return (false, 0);
        _useGas(switches.number(Switch.OrderGas));
        if (switches.on(Switch.OrdersSweepOwnExpired)) _sweepOwnExpired(switches);

        Entry memory order = _admit(request);
        id = OrderBook.id(order.slot, order.serial);
        emit BinaryOrderPlaced(id, order.kind);
        if (request.builder != address(0)) emit BuilderFeeCharged(id, request.builder, collateralToken, 0);

        bytes4 refusal = _refusal(request);
        if (refusal != 0) {
            assembly ("memory-safe") {
                mstore(0, refusal)
                revert(0, 4)
            }
        }
        _match(order, request.selfMatchingOption, switches);

        bool rests = order.remaining != 0 && (request.orderType == LIMIT || request.orderType == POST_ONLY);
        if (rests) {
            uint256 cap = switches.number(Switch.RestingOrderCap);
            if (++_traders[order.nonce][msg.sender].resting > cap && cap != 0) revert TooManyRestingOrders();
            _book.insert(order);
        } else {
            _book.free(order.slot);
            _refund(order, switches);
        }
        emit OrderPlaced(id, OrderBook.show(order));
        if (rests) emit OrderRested(id);
        return (true, id);
    }

    function _validate(Request memory request) private view {
        require(request.kind <= SELL_NO && request.orderType <= POST_ONLY && request.selfMatchingOption <= 1);
        if (msg.value != 0) revert UnexpectedNativeDeposit();
        (uint256 tick, uint256 lot, uint256 least) = (_rules.tickSize, _rules.lotSize, _rules.minQuantity);
        if (request.price == 0 || request.price % tick != 0) revert InvalidPrice(request.price, tick);
        if (request.price >= _one) revert PriceOutOfBounds();
        if (request.quantity < least) revert QuantityBelowMinimum(request.quantity, least);
        if (request.quantity % lot != 0) revert InvalidQuantity(request.quantity, lot);
        if (!BinaryMarket(market).tradingActive()) revert TradingNotActive();
        if (request.expiryNs <= block.timestamp * 1e9) revert OrderAlreadyExpired();
        if (request.expiryNs > marketExpiryNs) revert OrderExpiryBeyondMarket();
        if (request.builderFee != 0) revert BuilderFeeExceedsCap();
    }

    /// @dev The error with which the book turns this order down, or zero.
    function _refusal(Request memory request) private view returns (bytes4) {
        if (request.orderType == LIMIT) return 0;
        bool bid = OrderBook.isBid(request.kind);
        uint256 wanted = request.orderType == FILL_OR_KILL ? request.quantity : 1;
        uint256 offered;
        for (uint24 slot = _book.side(!bid).first; slot != 0 && offered < wanted;) {
            Entry storage maker = _book.entries[slot];
            if (!OrderBook.crosses(bid, request.price, maker.price)) break;
            slot = maker.next;
            if (!OrderBook.isLive(maker.expiryNs)) continue;
            if (maker.owner != msg.sender || request.orderType == POST_ONLY) offered += maker.remaining;
            else if (request.selfMatchingOption == 0) return SelfMatchCancelTaker.selector;
        }
        if (request.orderType == POST_ONLY) return offered == 0 ? bytes4(0) : PostOnlyWouldCross.selector;
        if (offered >= wanted) return 0;
        return
            request.orderType == IMMEDIATE_OR_CANCEL ? ImmediateOrCancelNoFill.selector : FillOrKillNotFillable.selector;
    }

    /// @dev Gives the order its id and takes its whole escrow.
    function _admit(Request memory request) private returns (Entry memory order) {
        (order.slot, order.serial) = _book.reserve();
        (order.owner, order.kind, order.nonce) = (msg.sender, request.kind, marketNonce);
        (order.price, order.expiryNs, order.userData) = (request.price.toUint64(), request.expiryNs, request.userData);
        order.fullQuantity = order.remaining = request.quantity.toUint128();
        _traders[order.nonce][msg.sender].seen = true;
        if (OrderBook.isBuy(order.kind)) {
            order.locked = _escrow(order, order.remaining);
            _collect(msg.sender, order.locked);
        } else {
            // forge-lint: disable-next-line(erc20-unchecked-transfer)
            TOKEN.transferFrom(msg.sender, address(this), _tokenOf(order), order.remaining);
        }
    }

    /// @dev Expired orders are stepped over and keep their escrow.
    function _match(Entry memory taker, uint8 selfMatchingOption, Switches switches) private {
        bool bid = OrderBook.isBid(taker.kind);
        uint256 level;
        for (uint24 slot = _book.side(!bid).first; slot != 0 && taker.remaining != 0;) {
            Entry storage maker = _book.entries[slot];
            if (!OrderBook.crosses(bid, taker.price, maker.price)) break;
            slot = maker.next;
            if (!OrderBook.isLive(maker.expiryNs)) continue;
            if (maker.owner == taker.owner) {
                if (selfMatchingOption == 0) revert SelfMatchCancelTaker();
                emit OrderCancelledSelfMatch(_evict(maker, switches));
                continue;
            }
            if (maker.price != level) _useGas(switches.number(Switch.GasPerLevel));
            level = maker.price;
            _fill(taker, maker, switches);
        }
    }

    function _fill(Entry memory taker, Entry storage resting, Switches switches) private {
        Entry memory maker = resting;
        uint128 quantity = Math.min(taker.remaining, maker.remaining).toUint128();
        (uint256 paid, uint256 fees) = _settleLeg(taker, quantity, maker.price, _rules.takerFee, switches);
        {
            (uint256 makerPaid, uint256 makerFee) = _settleLeg(maker, quantity, maker.price, _rules.makerFee, switches);
            (paid, fees) = (paid + makerPaid, fees + makerFee);
        }
        if (maker.remaining == 0) _unlist(resting);
        else (resting.remaining, resting.locked) = (maker.remaining, maker.locked);
        _pay(Deployment.FEE_RECIPIENT, fees, switches);

        uint128 makerId = OrderBook.id(maker.slot, maker.serial);
        if (OrderBook.isBuy(taker.kind) != OrderBook.isBuy(maker.kind)) {
            // As captured: the log names the maker's order, and yet the taker's side.
            emit ProtocolFeeCharged(makerId, Deployment.FEE_RECIPIENT, collateralToken, fees, true);
            _deliver(OrderBook.isBuy(taker.kind) ? taker.owner : maker.owner, _tokenOf(taker), quantity);
        } else if (!OrderBook.isBuy(taker.kind)) {
            _burnPair(address(this), address(this), quantity);
        } else if (OrderBook.isBid(taker.kind)) {
            _mintPair(address(this), taker.owner, maker.owner, quantity, paid);
        } else {
            _mintPair(address(this), maker.owner, taker.owner, quantity, paid);
        }
        _logFill(taker, maker, quantity);
    }

    function _logFill(Entry memory taker, Entry memory maker, uint256 quantity) private {
        emit OrderFilled(
            OrderBook.id(taker.slot, taker.serial),
            OrderBook.id(maker.slot, maker.serial),
            quantity,
            taker.remaining,
            maker.remaining,
            maker.price
        );
    }

    /// @dev Settles one party's collateral: a seller gets the proceeds, and a buyer what the fill did not use.
    /// @return paid What a buyer paid for the tokens.
    function _settleLeg(Entry memory order, uint128 quantity, uint256 price, uint256 feeRate, Switches switches)
        private
        returns (uint256 paid, uint256 fee)
    {
        order.remaining -= quantity;
        price = _ownPrice(order.kind, price);
        uint256 due = quantity * price / _one;
        fee = due * feeRate / DENOMINATOR;
        if (OrderBook.isBuy(order.kind)) {
            paid = switches.on(Switch.FillsRoundDown) ? due : Math.mulDivUp(quantity, price, _one);
            due = order.locked;
            order.locked = _escrow(order, order.remaining);
            due -= order.locked;
            paid = Math.min(paid, due);
            due -= paid;
            fee = Math.min(fee, due);
        }
        _pay(order.owner, due - fee, switches);
    }

    function _sweepOwnExpired(Switches switches) private {
        for (uint24 slot = _book.slots; slot != 0; --slot) {
            Entry storage order = _book.entries[slot];
            if (order.owner == msg.sender && !OrderBook.isLive(order.expiryNs)) {
                emit OrderExpired(_evict(order, switches));
            }
        }
    }

    function _ownPrice(uint8 kind, uint256 yesPrice) private view returns (uint256) {
        return OrderBook.outcome(kind) == 0 ? yesPrice : _one - yesPrice;
    }

    /// @dev Hashing is the dearest thing per step on Somnia, so this takes few steps.
    function _useGas(uint256 amount) private view {
        if (amount == 0) return;
        uint256 target = Math.zeroFloorSub(gasleft(), amount);
        assembly ("memory-safe") {
            for {} gt(gas(), target) {} { mstore(0, keccak256(0, 256)) }
        }
    }
}
