// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {IMarket, IMarketsModule, IOutcomes, IPool} from "../../../contracts/interfaces/IVenue.sol";

interface IToken {
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address owner) external view returns (uint256);
    function decimals() external view returns (uint8);
}

interface IExpiringPool {
    function cancelExpiredOrders(uint128[] calldata ids) external;
}

interface ISettledMarket is IMarket {
    function isVoided() external view returns (bool);
    function isResolved() external view returns (bool);
    function outcomeToken() external view returns (IOutcomes);
    function yesId() external view returns (uint256);
    function noId() external view returns (uint256);
}

/// @title Baseline
/// @notice What the original Vane (Risingtell/vane) does while it is armed, written afresh so that its gas can be
/// measured. It keeps that design's faults and leaves out its administration. Never put money in it.
/// @dev Its owner's key subscribes it to every `MarketCreated` and `MarketResolved` log of the module.
contract Baseline {
    using SafeCastLib for uint256;

    struct Settings {
        address module;
        IToken collateral;
        bytes32 venueId;
        uint256 cap;
        uint256 price;
        uint256 lot;
        uint64 cooldown;
        uint64 shortestWindow;
        /// @dev The one addition. The original takes whichever window it hears of first, and stays for its length.
        uint64 longestWindow;
    }

    address private constant PRECOMPILE = address(0x0100);
    bytes32 private constant MARKET_CREATED = 0xb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd;
    uint8 private constant BUY_YES = 0;
    uint8 private constant IMMEDIATE_OR_CANCEL = 2;
    uint256 private constant ORDER_LIFE = 300;
    uint256 private constant MAX_IDS = 48;

    IToken private immutable COLLATERAL;

    address private _module;
    bytes32 private _venueId;
    uint64 private _shortestWindow;
    uint64 private _longestWindow;
    uint256 private _cap;
    uint256 private _reserve;
    uint256 private _price;
    uint256 private _lot;
    bool private _trading;
    bool private _moduleMayRedeem;

    address public activePool;
    uint64 public windowEnd;
    uint64 private _cooldown;
    address private _idsPool;
    uint128[] private _ids;
    mapping(address pool => bool) private _allowed;
    mapping(address pool => uint256) private _tradedAt;

    uint256 public wakeCount;
    uint256 public rollCount;
    uint256 public tradeCount;
    uint256 public reclaimCount;
    uint256 public redeemCount;
    uint256 public lastTradeAt;

    event WokenByChain(address indexed emitter, uint256 blockNumber);
    event RollSkipped(address indexed pool, string reason);
    event PoolAllowed(address indexed pool, bool allowed);
    event ActivePoolSet(address indexed pool);
    event RolledForward(address indexed pool, address indexed previous, uint64 expiry);
    event TradeSkipped(address indexed pool, string reason);
    event Traded(address indexed pool, uint8 kind, uint256 price, uint256 quantity, uint128 id);
    event ReclaimSkipped(address indexed pool, string reason);
    event Reclaimed(address indexed pool, uint256 amount);
    event SweepSkipped(bytes32 indexed marketId, string reason);
    event Redeemed(bytes32 indexed marketId, uint8 outcome, uint256 amount);

    error NotPrecompile();

    constructor(Settings memory s) {
        (COLLATERAL, _module, _venueId) = (s.collateral, s.module, s.venueId);
        (_shortestWindow, _longestWindow) = (s.shortestWindow, s.longestWindow);
        (_cap, _price, _lot, _cooldown, _trading) = (s.cap, s.price, s.lot, s.cooldown, true);
    }

    function onEvent(address emitter, bytes32[] calldata topics, bytes calldata data) external {
        if (msg.sender != PRECOMPILE) revert NotPrecompile();
        ++wakeCount;
        emit WokenByChain(emitter, block.number);
        if (topics[0] == MARKET_CREATED) _onCreation(emitter, topics, data);
        else _onActivity(_allowed[emitter] ? emitter : activePool);
    }

    /// @notice Redeems one settled market. Nothing on chain calls it: somebody outside must.
    function sweepSettled(bytes32 marketId, ISettledMarket market) external {
        bool voided = market.isVoided();
        if (!voided && !market.isResolved()) {
            emit SweepSkipped(marketId, "not settled");
            return;
        }
        IOutcomes outcomes = market.outcomeToken();
        uint256[] memory payouts = market.payoutNumerators();
        if (!_moduleMayRedeem) _moduleMayRedeem = outcomes.setOperator(_module, true);
        bool yesWon = payouts[0] >= payouts[1];
        if (voided || yesWon) _redeem(marketId, 0, outcomes.balanceOf(address(this), market.yesId()));
        if (voided || !yesWon) _redeem(marketId, 1, outcomes.balanceOf(address(this), market.noId()));
    }

    function _onCreation(address emitter, bytes32[] calldata topics, bytes calldata data) private {
        address pool = topics.length < 4 ? address(0) : address(uint256(topics[3]).toUint160());
        string memory objection = _objectToRoll(emitter, pool, data);
        if (bytes(objection).length != 0) {
            emit RollSkipped(pool, objection);
            return;
        }
        address previous = activePool;
        if (_ids.length != 0) _reclaim();
        _allow(pool, true);
        (activePool, windowEnd) = (pool, _word(data, 11).toUint64());
        ++rollCount;
        emit ActivePoolSet(pool);
        emit RolledForward(pool, previous, windowEnd);
        if (_ids.length == 0 && previous != address(0)) _allow(previous, false);
    }

    function _objectToRoll(address emitter, address pool, bytes calldata data) private view returns (string memory) {
        if (emitter != _module) return "not the module";
        if (_venueId == 0) return "no venue";
        if (pool == address(0) || data.length < 384) return "malformed log";
        if (bytes32(_word(data, 2)) != _venueId) return "other venue";
        if (_word(data, 4) != uint160(address(COLLATERAL))) return "other collateral";
        uint256 expiry = _word(data, 11);
        if (expiry < block.timestamp + _shortestWindow) return "window too short";
        if (block.timestamp < windowEnd) return "window still open";
        if (pool == activePool || expiry <= windowEnd) return "not a later window";
        if (expiry > block.timestamp + _longestWindow) return "window too long";
        return "";
    }

    function _onActivity(address pool) private {
        (uint256 quantity, uint256 lapse, string memory objection) = _planOrder(pool);
        if (quantity == 0) {
            emit TradeSkipped(pool, objection);
            return;
        }
        _tradedAt[pool] = block.timestamp;
        uint64 lapseNs = (lapse * 1e9).toUint64();
        try IPool(pool)
            .placeBinaryOrder(BUY_YES, _price, quantity, lapseNs, IMMEDIATE_OR_CANCEL, 0, address(0), 0, 0) returns (
            bool, uint128 id
        ) {
            ++tradeCount;
            lastTradeAt = block.timestamp;
            _remember(pool, id);
            emit Traded(pool, BUY_YES, _price, quantity, id);
        } catch {
            emit TradeSkipped(pool, "order rejected");
        }
    }

    function _planOrder(address pool) private view returns (uint256 quantity, uint256 lapse, string memory objection) {
        if (pool == address(0)) return (0, 0, "no pool");
        if (!_trading) return (0, 0, "trading is off");
        if (!_allowed[pool]) return (0, 0, "pool not allowed");
        if (block.timestamp < _tradedAt[pool] + _cooldown) return (0, 0, "cooling down");
        uint256 size = Math.min(_cap, Math.zeroFloorSub(COLLATERAL.balanceOf(address(this)), _reserve));
        if (size == 0) return (0, 0, "at the reserve");
        quantity = size * 10 ** COLLATERAL.decimals() / _price;
        quantity -= quantity % _lot;
        if (quantity == 0) return (0, 0, "below one lot");
        lapse = Math.min(block.timestamp + ORDER_LIFE, windowEnd);
        if (lapse <= block.timestamp) return (0, 0, "window has ended");
    }

    function _remember(address pool, uint128 id) private {
        if (id == 0 || _ids.length == MAX_IDS) return;
        if (_ids.length == 0) _idsPool = pool;
        if (pool == _idsPool) _ids.push(id);
    }

    /// @dev Filled orders free no escrow, so their ids stay listed and every roll tries them again.
    function _reclaim() private {
        uint256 before = COLLATERAL.balanceOf(address(this));
        try IExpiringPool(_idsPool).cancelExpiredOrders(_ids) {} catch {}
        uint256 freed = COLLATERAL.balanceOf(address(this)) - before;
        if (freed == 0) {
            emit ReclaimSkipped(_idsPool, "nothing freed");
            return;
        }
        delete _ids;
        ++reclaimCount;
        emit Reclaimed(_idsPool, freed);
    }

    function _allow(address pool, bool allowed) private {
        _allowed[pool] = allowed;
        COLLATERAL.approve(pool, allowed ? type(uint256).max : 0);
        emit PoolAllowed(pool, allowed);
    }

    function _redeem(bytes32 marketId, uint8 outcome, uint256 amount) private {
        if (amount == 0) {
            emit SweepSkipped(marketId, "nothing held");
            return;
        }
        IMarketsModule(_module).redeem(0, _venueId, marketId, outcome, amount);
        ++redeemCount;
        emit Redeemed(marketId, outcome, amount);
    }

    function _word(bytes calldata data, uint256 index) private pure returns (uint256) {
        return uint256(bytes32(data[32 * index:32 * index + 32]));
    }
}
