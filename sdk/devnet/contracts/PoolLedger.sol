// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {Deployment, Restricted} from "./Deployment.sol";
import {Book, Entry, OrderBook} from "./OrderBook.sol";
import {OutcomeToken} from "./OutcomeToken.sol";
import {Payments} from "./Payments.sol";
import {Switch, Switches, SwitchesLib} from "./Switchboard.sol";
import {PoolRules, outcomeId} from "./VenueTypes.sol";

/// @notice A pool's state, and the ways in which collateral and tokens enter and leave it.
abstract contract PoolLedger is Restricted {
    using OrderBook for Book;

    /// @dev An account's first order in a market stores this. That is the second new slot, after the token
    /// balance, that captured first buys paid for.
    struct Trader {
        bool seen;
        uint32 resting;
    }

    OutcomeToken internal constant TOKEN = OutcomeToken(Deployment.OUTCOME_TOKEN);

    address public market;
    uint64 public marketNonce;
    bool public finalized;
    /// @dev 0 before the close is captured, then 1 if both sides had orders and 2 if not.
    uint8 internal _closeState;

    address public collateralToken;
    uint64 internal _one;

    uint128 internal _backing;
    uint64 public marketExpiryNs;
    uint64 internal _closingMid;

    PoolRules internal _rules;
    mapping(address owner => uint256) internal _vault;
    mapping(uint64 nonce => mapping(address owner => Trader)) internal _traders;
    Book internal _book;

    event SetMinted(address indexed payer, address indexed yesTo, address indexed noTo, uint256 amount);
    event SetBurned(address indexed holder, uint256 amount);
    event PayoutFallbackToVault(address indexed owner, address indexed token, uint256 amount);

    error TradingNotActive();
    error InsufficientBalance();
    /// @dev Stands for any error that an upgrade may add.
    error Unpublished();

    function withdraw(address token, uint256 amount) external {
        if (amount > getWithdrawableBalance(msg.sender, token)) revert InsufficientBalance();
        _vault[msg.sender] -= amount;
        Payments.send(token, msg.sender, amount);
    }

    function getWithdrawableBalance(address account, address token) public view returns (uint256) {
        return token == collateralToken ? _vault[account] : 0;
    }

    /// @dev Takes collateral from `payer`: from the vault first, then from the wallet.
    function _collect(address payer, uint256 amount) internal {
        uint256 credit = FixedPointMathLib.min(_vault[payer], amount);
        if (credit != 0) _vault[payer] -= credit;
        if (amount != credit) Payments.pull(collateralToken, payer, address(this), amount - credit);
    }

    function _pay(address to, uint256 amount, Switches switches) internal {
        if (amount == 0) return;
        Payments.requireReserve();
        if (!switches.on(Switch.PayoutsFallToVault) && Payments.trySend(collateralToken, to, amount)) return;
        _vault[to] += amount;
        emit PayoutFallbackToVault(to, collateralToken, amount);
    }

    function _deliver(address to, uint256 id, uint256 amount) internal {
        Payments.requireReserve();
        // forge-lint: disable-next-line(erc20-unchecked-transfer)
        TOKEN.transfer(to, id, amount);
    }

    /// @dev Returns what is left of an order's escrow.
    function _refund(Entry memory order, Switches switches) internal {
        if (OrderBook.isBuy(order.kind)) _pay(order.owner, order.locked, switches);
        else if (order.remaining != 0) _deliver(order.owner, _tokenOf(order), order.remaining);
    }

    function _unlist(Entry storage order) internal {
        --_traders[order.nonce][order.owner].resting;
        _book.remove(order);
    }

    /// @dev Takes an order off the book and refunds it.
    function _evict(Entry storage order, Switches switches) internal returns (uint128 orderId) {
        Entry memory gone = order;
        _unlist(order);
        _refund(gone, switches);
        return OrderBook.id(gone.slot, gone.serial);
    }

    /// @dev Off the usual grid, rounding can leave `paid` a unit short of `amount`.
    function _mintPair(address payer, address yesTo, address noTo, uint256 amount, uint256 paid) internal {
        _backing += SafeCastLib.toUint128(paid);
        TOKEN.mint(yesTo, _outcomeId(0), amount);
        TOKEN.mint(noTo, _outcomeId(1), amount);
        emit SetMinted(payer, yesTo, noTo, amount);
    }

    function _burnPair(address holder, address spender, uint256 amount) internal returns (uint256 freed) {
        TOKEN.burn(holder, spender, _outcomeId(0), amount);
        TOKEN.burn(holder, spender, _outcomeId(1), amount);
        freed = FixedPointMathLib.min(amount, _backing);
        _backing -= SafeCastLib.toUint128(freed);
        emit SetBurned(holder, amount);
    }

    function _outcomeId(uint8 side) internal view returns (uint256) {
        return outcomeId(address(this), marketNonce, side);
    }

    function _tokenOf(Entry memory order) internal view returns (uint256) {
        return outcomeId(address(this), order.nonce, OrderBook.outcome(order.kind));
    }

    /// @dev The switches as they bear on this call. The operator's own traders are spared them, so that there
    /// is still a book to fail against.
    function _switches() internal view returns (Switches) {
        return tx.origin == Deployment.OPERATOR ? Switches.wrap(0) : SwitchesLib.load();
    }
}
