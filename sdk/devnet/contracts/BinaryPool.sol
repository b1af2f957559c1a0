// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {BinaryMarket} from "./BinaryMarket.sol";
import {Collateral} from "./Collateral.sol";
import {Deployment} from "./Deployment.sol";
import {Book, Entry, OrderBook} from "./OrderBook.sol";
import {Payments} from "./Payments.sol";
import {PoolViews} from "./PoolViews.sol";
import {Switch, Switches, SwitchesLib} from "./Switchboard.sol";
import {PoolRules} from "./VenueTypes.sol";

/// @notice An order book and the backing of the market that it hosts. It hosts one market after another.
contract BinaryPool is PoolViews {
    using OrderBook for Book;

    event PoolFinalized(uint64 indexed marketNonce, uint256 backing);
    event PoolRecycled(uint64 indexed marketNonce, address indexed market);

    error ZeroAmount();
    error UseBinaryPlacement();
    error OnlyApprovedContracts();

    function mintSet(address yesTo, address noTo, uint256 amount) external {
        _requireSetsOpen(amount);
        _collect(msg.sender, amount);
        _mintPair(msg.sender, yesTo, noTo, amount, amount);
    }

    function burnSet(uint256 amount) external {
        _requireSetsOpen(amount);
        Switches switches = _switches();
        uint256 freed = _burnPair(msg.sender, address(this), amount);
        if (switches.on(Switch.BurnSetPaysVault)) _vault[msg.sender] += freed;
        else _pay(msg.sender, freed, switches);
    }

    /// @notice Mints a set for which the module has already sent the collateral.
    function mintSetFor(address to, uint256 amount) external only(Deployment.MODULE) {
        _requireSetsOpen(amount);
        _mintPair(msg.sender, to, to, amount, amount);
    }

    function mergeSetFor(address holder, uint256 amount) external only(Deployment.MODULE) {
        _requireSetsOpen(amount);
        _pay(holder, _burnPair(holder, msg.sender, amount), _switches());
    }

    /// @notice Starts hosting a market.
    function host(address market_, address collateral, uint64 expiry, PoolRules calldata rules)
        external
        only(Deployment.MODULE)
        returns (uint64 nonce)
    {
        nonce = marketNonce + 1;
        if (nonce == 1) (collateralToken, _one) = (collateral, uint64(10) ** Collateral(collateral).decimals());
        else emit PoolRecycled(nonce, market_);
        (market, marketNonce, finalized, _closeState) = (market_, nonce, false, 0);
        (marketExpiryNs, _closingMid) = (expiry * 1e9, 0);
        _rules = rules;
    }

    /// @notice Hands the backing to the settlement.
    function finalize() external only(Deployment.MODULE) returns (uint128 backing, uint32 settlementFee) {
        (backing, settlementFee) = (_backing, _rules.settlementFee);
        (_backing, finalized) = (0, true);
        if (backing != 0) Payments.send(collateralToken, Deployment.SETTLEMENT, backing);
        emit PoolFinalized(marketNonce, backing);
    }

    /// @notice Readies the pool for another market, if the orders left in it allow.
    function vacate() external only(Deployment.MODULE) returns (bool vacated) {
        if (_book.isEmpty()) return true;
        Switches switches = SwitchesLib.load();
        if (!switches.on(Switch.ReleaseClearsOrders)) {
            return switches.on(Switch.ReleaseKeepsOrders) && block.timestamp * 1e9 > marketExpiryNs;
        }
        for (uint24 slot = _book.slots; slot != 0; --slot) {
            Entry storage order = _book.entries[slot];
            if (order.owner != address(0)) emit OrderExpired(_evict(order, switches));
        }
        return true;
    }

    function placeBinaryOrderFor(address, uint8, uint256, uint256, uint64, uint8, uint8, address, uint96, uint64)
        external
        payable
        returns (bool, uint128)
    {
        revert OnlyApprovedContracts();
    }

    /// @notice The spot pools' entry point, which a binary pool refuses.
    function placeOrder(bool, uint64, uint256, uint256, uint64, uint8, uint8, address, uint96) external payable {
        revert UseBinaryPlacement();
    }

    function _requireSetsOpen(uint256 amount) private view {
        if (amount == 0) revert ZeroAmount();
        if (BinaryMarket(market).tradingActive()) return;
        if (finalized || !_switches().on(Switch.SetsAfterExpiry)) revert TradingNotActive();
    }
}
