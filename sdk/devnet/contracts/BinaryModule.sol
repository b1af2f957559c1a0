// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {BinaryPool} from "./BinaryPool.sol";
import {BinarySettlement} from "./BinarySettlement.sol";
import {Deployment} from "./Deployment.sol";
import {MarketRegistry} from "./MarketRegistry.sol";
import {OracleAdapter} from "./OracleAdapter.sol";
import {Payments} from "./Payments.sol";
import {Switch, Switches, SwitchesLib} from "./Switchboard.sol";
import {DENOMINATOR, Origin, Verdict, outcomeId, payoutVector} from "./VenueTypes.sol";

/// @dev The venue has two errors of this name, and one scope can hold only one.
library OtherErrors {
    error MarketNotSettled(bytes32 marketId);
}

/// @notice The venue's front door: the registry of markets, and their resolution, redemption and release.
contract BinaryModule is MarketRegistry {
    /// @dev The topic of the log that ends a redemption. Its name is not published.
    bytes32 private constant REDEEM_TOPIC = 0xe0f81c53dd90cfc3dfa3fdf7977de4f78e3146e6832441463ef18995a578d734;
    BinarySettlement private constant SETTLEMENT = BinarySettlement(Deployment.SETTLEMENT);

    event MarketResolved(
        bytes32 indexed marketId,
        uint256 indexed oracleQuestionId,
        uint32 payoutDenominator,
        uint256[] payoutNumerators,
        bool voided
    );
    event MarketFinalized(bytes32 indexed marketId, address indexed pool, uint256 marketKey);
    event PoolReleased(bytes32 indexed marketId, address indexed pool, address indexed creator);

    error MarketNotSettled();
    error UnknownMarket();
    error InvalidOutcomeIndex();
    error PoolBooksNotEmpty();
    error PoolAlreadyReleased();
    error NotFinalized();
    error AlreadyFinalized();
    error ZeroAmount();

    /// @notice Plays the oracle: answers each market that is still open to it.
    /// @param thenRelease Also finalizes each market and releases its pool, as the venue does unasked.
    /// @return released Which markets no longer hold their pools.
    function answer(Verdict[] calldata verdicts, bool thenRelease)
        external
        only(Deployment.OPERATOR)
        returns (bool[] memory released)
    {
        released = new bool[](verdicts.length);
        for (uint256 i; i < verdicts.length; ++i) {
            Verdict calldata verdict = verdicts[i];
            Record storage record = _known(verdict.marketId);
            _answer(record, verdict);
            if (!thenRelease) continue;
            if (!record.finalized) _finalize(verdict.marketId, record, true);
            released[i] = record.released || (record.finalized && _release(verdict.marketId, record));
        }
    }

    function redeem(uint32 operatorId, bytes32 venueId, bytes32 marketId, uint8 outcomeIdx, uint256 amount) public {
        Record storage record = _known(marketId);
        if (outcomeIdx > 1) revert InvalidOutcomeIndex();
        if (amount == 0 && !SwitchesLib.load().on(Switch.RedeemErrorsDiffer)) revert ZeroAmount();
        if (!record.finalized) _finalizeToRedeem(marketId, record);

        uint256 id = outcomeId(address(record.pool), record.nonce, outcomeIdx);
        uint256 paid = SETTLEMENT.redeemFor(msg.sender, id, amount, _origins[record.origin].collateral);
        bytes memory data = abi.encode(venueId, amount, paid);
        assembly ("memory-safe") {
            log4(add(data, 32), mload(data), REDEEM_TOPIC, marketId, caller(), and(operatorId, 0xffffffff))
        }
    }

    function redeemMany(
        uint32 operatorId,
        bytes32 venueId,
        bytes32[] memory marketIds,
        uint8[] memory outcomeIdxs,
        uint256[] memory amounts
    ) external {
        for (uint256 i; i < marketIds.length; ++i) {
            redeem(operatorId, venueId, marketIds[i], outcomeIdxs[i], amounts[i]);
        }
    }

    function mintCompleteSet(uint32, bytes32, bytes32 marketId, uint256 amount) external {
        BinaryPool pool = _hostingPool(marketId);
        Payments.pull(pool.collateralToken(), msg.sender, address(pool), amount);
        pool.mintSetFor(msg.sender, amount);
    }

    function mergeCompleteSet(uint32, bytes32, bytes32 marketId, uint256 amount) external {
        _hostingPool(marketId).mergeSetFor(msg.sender, amount);
    }

    function syncSettlement(bytes32 marketId) external {
        _sync(marketId, _known(marketId));
    }

    function finalizeMarket(bytes32 marketId) public {
        Record storage record = _known(marketId);
        if (record.finalized) revert AlreadyFinalized();
        _finalize(marketId, record, !SwitchesLib.load().on(Switch.VoidNeedsSync));
    }

    function finalizePool(address pool) external only(Deployment.SETTLEMENT) {
        finalizeMarket(marketIdByAddress[BinaryPool(pool).market()]);
    }

    function releasePool(bytes32 marketId) external {
        Record storage record = _known(marketId);
        if (record.released) revert PoolAlreadyReleased();
        if (!record.finalized) revert NotFinalized();
        if (!_release(marketId, record)) revert PoolBooksNotEmpty();
    }

    /// @notice Succeeds and changes nothing, as it did for the markets that hung.
    function pokeOracle(uint256) external {}

    function settlement() external pure returns (address) {
        return address(SETTLEMENT);
    }

    function _answer(Record storage record, Verdict calldata verdict) private {
        if (record.finalized || !record.market.resolve(verdict.yes, verdict.no, verdict.voided)) return;
        record.synced = false;
        if (verdict.voided || verdict.yes | verdict.no != 0) {
            int128 close = SafeCastLib.toInt128(uint256(verdict.close));
            OracleAdapter(_origins[record.origin].adapter)
                .answer(record.questionId, close, verdict.yes >= verdict.no ? 0 : 1, verdict.voided);
        }
        _sync(verdict.marketId, record);
    }

    function _sync(bytes32 marketId, Record storage record) private returns (BinarySettlement.Payout memory payout) {
        (payout.finalized, payout.voided, payout.yes, payout.no) = record.market.result();
        if (!payout.finalized) revert MarketNotSettled();
        if (record.synced) return payout;
        record.synced = true;
        emit MarketResolved(
            marketId, record.questionId, DENOMINATOR, payoutVector(payout.yes, payout.no), payout.voided
        );
    }

    function _finalizeToRedeem(bytes32 marketId, Record storage record) private {
        Switches switches = SwitchesLib.load();
        if (switches.on(Switch.VoidNeedsSync) && record.market.isVoided()) revert NotFinalized();
        if (switches.on(Switch.RedeemErrorsDiffer) && !record.market.isSettled()) {
            revert OtherErrors.MarketNotSettled(marketId);
        }
        _finalize(marketId, record, true);
    }

    /// @dev A result of `[0, 0]` reaches the settlement too, but leaves the market open to a real one.
    function _finalize(bytes32 marketId, Record storage record, bool maySync) private {
        if (!maySync && !record.synced) revert MarketNotSettled();
        BinarySettlement.Payout memory payout = _sync(marketId, record);
        BinaryPool pool = record.pool;
        (payout.backing, payout.fee) = pool.finalize();
        record.finalized = payout.yes | payout.no != 0;
        uint256 marketKey = outcomeId(address(pool), record.nonce, 0) >> 8;
        SETTLEMENT.record(marketKey, _origins[record.origin].collateral, payout);
        emit MarketFinalized(marketId, address(pool), marketKey);
    }

    function _release(bytes32 marketId, Record storage record) private returns (bool) {
        if (!record.pool.vacate()) return false;
        record.released = true;
        Origin storage origin = _origins[record.origin];
        _freePools[origin.creator][origin.collateral].push(address(record.pool));
        emit PoolReleased(marketId, address(record.pool), origin.creator);
        return true;
    }

    /// @dev Calls by market id never reach a pool that has moved on.
    function _hostingPool(bytes32 marketId) private view returns (BinaryPool) {
        Record storage record = _known(marketId);
        if (record.finalized) revert AlreadyFinalized();
        return record.pool;
    }

    function _known(bytes32 marketId) private view returns (Record storage record) {
        record = _records[marketId];
        if (address(record.market) == address(0)) revert UnknownMarket();
    }
}
