// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {MarketHost} from "./BinaryMarket.sol";
import {Deployment, Restricted} from "./Deployment.sol";
import {OutcomeToken} from "./OutcomeToken.sol";
import {Payments} from "./Payments.sol";
import {Switch, Switches, SwitchesLib} from "./Switchboard.sol";
import {DENOMINATOR, payoutVector, poolOf} from "./VenueTypes.sol";

/// @notice What the settlement needs from the module.
interface MarketFinalizer {
    function finalizePool(address pool) external;
}

/// @notice Holds the backing of finalized markets and pays it out. A market's key is its outcome ids less their last byte.
contract BinarySettlement is Restricted {
    struct Payout {
        uint128 backing;
        uint32 fee;
        uint32 yes;
        uint32 no;
        bool voided;
        bool finalized;
    }

    struct SettlementRecord {
        address collateralToken;
        uint128 backing;
        bool finalized;
        bool voided;
        uint256 settlementFeeBpsTimes1k;
        address feeRecipient;
        address pool;
        uint64 nonce;
        uint256[] payoutNumerators;
    }

    mapping(address user => mapping(address token => uint256)) public owed;
    mapping(uint256 marketKey => Payout) private _payouts;

    event Redeemed(
        uint256 indexed marketKey,
        address indexed holder,
        address indexed to,
        uint8 outcomeIdx,
        uint256 amountBurned,
        uint256 collateralOut
    );
    event MarketFinalized(
        uint256 indexed marketKey,
        address indexed pool,
        uint64 nonce,
        address collateralToken,
        uint256 netBacking,
        bool voided,
        uint256[] payoutNumerators
    );
    event SettlementFeeCharged(
        uint256 indexed marketKey, address indexed feeRecipient, uint256 grossBacking, uint256 fee
    );
    event PayoutOwed(address indexed owner, address indexed token, uint256 amount);

    error NotFinalized();
    error NothingOwed();
    error InvalidOutcomeIndex();

    /// @notice Records a market's result and the backing that its pool has just sent.
    /// @dev A market that was finalized with no payout comes again, with its real one and no more backing.
    function record(uint256 marketKey, address token, Payout memory payout) external only(Deployment.MODULE) {
        uint128 fee = SafeCastLib.toUint128(uint256(payout.backing) * payout.fee / DENOMINATOR);
        if (fee != 0) {
            Payments.send(token, Deployment.FEE_RECIPIENT, fee);
            emit SettlementFeeCharged(marketKey, Deployment.FEE_RECIPIENT, payout.backing, fee);
        }
        payout.backing = payout.backing - fee + _payouts[marketKey].backing;
        _payouts[marketKey] = payout;
        uint256[] memory vector = payoutVector(payout.yes, payout.no);
        emit MarketFinalized(
            marketKey, poolOf(marketKey << 8), _nonce(marketKey), token, payout.backing, payout.voided, vector
        );
    }

    function redeem(uint256 outcomeId, uint256 amount, address to) public returns (uint256 collateralOut) {
        if (!isFinalized(outcomeId)) revert NotFinalized();
        return _redeem(msg.sender, outcomeId, amount, MarketHost(poolOf(outcomeId)).collateralToken(), to);
    }

    function finalizeAndRedeem(address pool, uint256 outcomeId, uint256 amount, address to)
        external
        returns (uint256 collateralOut)
    {
        if (!isFinalized(outcomeId)) MarketFinalizer(Deployment.MODULE).finalizePool(pool);
        return redeem(outcomeId, amount, to);
    }

    /// @notice Redeems tokens that the module takes from `holder`.
    function redeemFor(address holder, uint256 outcomeId, uint256 amount, address token)
        external
        only(Deployment.MODULE)
        returns (uint256 collateralOut)
    {
        return _redeem(holder, outcomeId, amount, token, holder);
    }

    function claimOwed(address token) external returns (uint256 amount) {
        amount = owed[msg.sender][token];
        if (amount == 0) revert NothingOwed();
        owed[msg.sender][token] = 0;
        Payments.send(token, msg.sender, amount);
    }

    function getSettlement(uint256 marketKey) external view returns (SettlementRecord memory found) {
        Payout memory payout = _payouts[marketKey];
        if (!payout.finalized) return found;
        (found.pool, found.nonce) = (poolOf(marketKey << 8), _nonce(marketKey));
        (found.collateralToken, found.backing) = (MarketHost(found.pool).collateralToken(), payout.backing);
        (found.finalized, found.voided) = (true, payout.voided);
        (found.settlementFeeBpsTimes1k, found.feeRecipient) = (payout.fee, Deployment.FEE_RECIPIENT);
        found.payoutNumerators = payoutVector(payout.yes, payout.no);
    }

    function isFinalized(uint256 outcomeId) public view returns (bool) {
        return _payouts[outcomeId >> 8].finalized;
    }

    function _redeem(address holder, uint256 id, uint256 amount, address token, address to)
        private
        returns (uint256 paid)
    {
        Payout storage payout = _payouts[id >> 8];
        uint8 side = SafeCastLib.toUint8(id & 0xff);
        if (side > 1) revert InvalidOutcomeIndex();
        Switches switches = SwitchesLib.load();
        if (switches.on(Switch.RedeemDoesNothing)) return 0;

        OutcomeToken(Deployment.OUTCOME_TOKEN).burn(holder, msg.sender, id, amount);
        paid = amount * (side == 0 ? payout.yes : payout.no) / DENOMINATOR * (DENOMINATOR - payout.fee) / DENOMINATOR;
        paid = FixedPointMathLib.min(paid, payout.backing);
        payout.backing -= SafeCastLib.toUint128(paid);
        if (paid != 0) _pay(token, to, paid, switches);
        emit Redeemed(id >> 8, msg.sender, to, side, amount, paid);
    }

    function _pay(address token, address to, uint256 amount, Switches switches) private {
        if (switches.on(Switch.RedeemNeedsReserve)) Payments.requireReserve();
        if (!switches.on(Switch.PayoutsFallToOwed) && Payments.trySend(token, to, amount)) return;
        owed[to][token] += amount;
        emit PayoutOwed(to, token, amount);
    }

    function _nonce(uint256 marketKey) private pure returns (uint64) {
        return SafeCastLib.toUint64(marketKey & type(uint64).max);
    }
}
