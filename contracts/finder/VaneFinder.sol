// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {Proof, Series, Unauthorized, isValid} from "../Types.sol";
import {Listing} from "../interfaces/IVaneHub.sol";
import {Markets, Record} from "../libraries/Markets.sol";
import {Reactivity} from "../libraries/Reactivity.sol";
import {Listeners, LogListening} from "./LogListening.sol";
import {Searching} from "./Searching.sol";
import {HISTORY, Track} from "./Tracking.sol";

/// @title VaneFinder
/// @notice Keeps the current market of each series that a hub's agents trade. It reads the venue from one window to
/// the next. Where that fails, it uses a proof that anyone may offer, or the venue's `MarketCreated` log.
/// @dev Each hub has its own ERC-1167 clone. It holds no coins but the deposits of the agents that are listening.
contract VaneFinder {
    using Markets for Record;
    using SafeCastLib for uint256;

    uint256 private constant MAX_CLOSES = 32;
    /// @dev Listening covers these many seconds before and after a window's start.
    uint256 private constant LISTEN_BEFORE = 20;
    uint256 private constant LISTEN_AFTER = 90;
    /// @dev Listening for this much longer than needed is cheaper than an extra wake to start or stop.
    uint256 private constant LISTEN_SLACK = 5 minutes;

    address public immutable MODULE;
    address public immutable COLLATERAL;

    address public hub;
    uint32 private _seriesCount;
    Listeners private _listeners;
    mapping(bytes32 seriesHash => uint32) private _idOf;
    /// @dev Track 0 stays empty, and stands for every series that no agent has named.
    Track[2 ** 32] private _tracks;

    error BadSeries();
    error NotProven(uint256 marketId, uint256 line);

    modifier onlyHub() {
        _checkHub();
        _;
    }

    constructor(address module, address collateral) {
        (MODULE, COLLATERAL, hub) = (module, collateral, address(this));
    }

    /// @notice Sets up a clone. Its hub calls this in the transaction that makes it.
    function initialize() external {
        if (hub != address(0)) revert Unauthorized(msg.sender);
        hub = msg.sender;
    }

    // The hub

    /// @notice Returns a series' id, which is never zero.
    function register(Series calldata series) external onlyHub returns (uint32 id) {
        if (!isValid(series)) revert BadSeries();
        bytes32 hash = _hash(series);
        id = _idOf[hash];
        if (id != 0) return id;
        id = _idOf[hash] = ++_seriesCount;
        _tracks[id].series = series;
    }

    /// @notice Returns a series' current market, searching for it if need be.
    /// @return needsLogs Whether the next one should be listened for.
    function find(uint256 seriesId) external onlyHub returns (Listing memory, bool needsLogs) {
        Track storage track = _tracks[seriesId];
        track.refresh(MODULE, COLLATERAL);
        // A search with little gas does not set `track.needsLogs`, but the agent that made it must still listen.
        return (track.listing(seriesId), track.needsLogs || track.isOverdue());
    }

    /// @notice Keeps one deposit out of the call's value, subscribes if need be, and sends the rest back.
    function addListener(uint256 callGas) external payable onlyHub returns (uint96 ticket) {
        ticket = _listeners.add(MODULE, callGas);
        SafeTransferLib.safeTransferETH(msg.sender, msg.value - LogListening.DEPOSIT);
    }

    /// @notice Sends back what is left of a listener's deposit.
    function removeListener(uint96 ticket) external onlyHub returns (uint256 refund) {
        refund = _listeners.remove(ticket);
        SafeTransferLib.safeTransferETH(msg.sender, refund);
    }

    function unsubscribeIfIdle(uint256 callGas) external onlyHub {
        _listeners.unsubscribeIfIdle(callGas);
    }

    /// @notice Plans an agent's listening, so that it hears the markets that will be current when it is `due`.
    /// @param seriesIds Its series, 32 bits each.
    /// @return time When the hub should next visit it: at `due`, or earlier to start or stop listening.
    /// @return listen Whether it should listen until then.
    function planListening(uint256 seriesIds, uint256 due) external view returns (uint256 time, bool listen) {
        for (time = due; seriesIds != 0; seriesIds >>= 32) {
            Track storage track = _tracks[seriesIds & type(uint32).max];
            // A series needs no listening while reading works and its current market is known.
            if (!track.needsLogs && track.market.expiry > block.timestamp) continue;
            uint256 window = track.series.window;
            uint256 start = (due + LISTEN_BEFORE) / window * window;
            if (start + LISTEN_AFTER <= block.timestamp) continue;
            if (start > block.timestamp + LISTEN_SLACK) {
                time = Math.min(time, start - LISTEN_BEFORE);
            } else {
                listen = true;
                if (due > start + LISTEN_AFTER + LISTEN_SLACK) time = Math.min(time, start + LISTEN_AFTER);
            }
        }
    }

    // The chain

    /// @notice Called by Somnia with a `MarketCreated` log. Only the asset and the line are taken from the log, and
    /// the module tells the rest. A log that does not have the expected layout is ignored.
    function onEvent(address, bytes32[] calldata topics, bytes calldata data) external {
        if (!Reactivity.isOwnWake()) revert Unauthorized(tx.origin);
        if (topics.length < 2 || data.length < 15 * 32) return;
        uint256 marketId = uint256(topics[1]);
        Record memory record;
        record.read(MODULE, marketId);
        // forge-lint: disable-start(unsafe-typecast)
        (uint256 questionId, uint256 assetOffset, uint256 cents) =
            (uint256(bytes32(data)), uint256(bytes32(data[13 * 32:])), uint256(bytes32(data[14 * 32:])));
        // forge-lint: disable-end(unsafe-typecast)
        if (questionId != record.questionId || assetOffset > data.length - 64 || cents > type(uint64).max) return;
        if (uint256(bytes32(data[assetOffset:])) > 8 || record.start > block.timestamp) return;

        uint256 length = Math.zeroFloorSub(record.expiry, record.start);
        uint32 window = Math.min(Math.divUp(length, 1 minutes) * 1 minutes, type(uint32).max).toUint32();
        Series memory series = Series(record.venueId, record.creator, bytes8(data[assetOffset + 32:]), window);
        if (!record.fits(series, COLLATERAL)) return;
        _hint(series, marketId, record.expiry, cents * Searching.CENT);
        series.creator = address(0);
        _hint(series, marketId, record.expiry, cents * Searching.CENT);
    }

    function supportsInterface(bytes4 id) external pure returns (bool) {
        return Reactivity.isHandlerInterface(id);
    }

    // Anyone

    /// @notice Shows the finder a market of a series that an agent has named. A claim that does not prove itself reverts.
    function offer(Series calldata series, Proof calldata proof) external {
        (uint256 line, uint256 expiry) = prove(series, proof);
        if (expiry == 0 || !_hint(series, proof.marketId, expiry, line)) revert NotProven(proof.marketId, proof.line);
    }

    /// @notice Checks a claim that a market which has opened belongs to a series. Since the venue's log gives a line
    /// only to the cent, the three quarter cents above the claimed line are tried too.
    /// @return line The market's exact line.
    /// @return expiry Its expiry, or zero if the claim is false.
    function prove(Series calldata series, Proof calldata proof) public view returns (uint256 line, uint256 expiry) {
        Record memory record;
        record.read(MODULE, proof.marketId);
        if (!record.fits(series, COLLATERAL) || record.start > block.timestamp) return (0, 0);
        for (line = proof.line; line < proof.line + Searching.CENT; line += Searching.CENT / 4) {
            if (record.asks(series.asset, line)) return (line, record.expiry);
        }
        return (0, 0);
    }

    /// @notice Whether the finder has seen for itself that a market belongs to a series.
    function vouches(Series calldata series, uint256 marketId) external view returns (bool) {
        Track storage track = _tracks[_idOf[_hash(series)]];
        return marketId != 0 && (track.market.marketId == marketId || track.hintId == marketId);
    }

    /// @notice See `IVaneHub.close`.
    function close(uint256 seriesId, uint256 n) external view returns (uint256) {
        Track storage track = _tracks[seriesId];
        uint256 window = track.series.window;
        if (n == 0 || n > MAX_CLOSES || window == 0) return 0;
        uint256 number = block.timestamp / window + 1 - n;
        Record memory record;
        record.read(MODULE, track.ids[number % HISTORY]);
        return record.expiry == number * window ? Searching.closeOf(record.adapter, record.questionId) : 0;
    }

    /// @notice What the finder knows of a series. It is all zeros for one that no agent has named.
    function trackOf(Series calldata series) external view returns (Track memory) {
        return _tracks[_idOf[_hash(series)]];
    }

    function listeners() external view returns (Listeners memory) {
        return _listeners;
    }

    /// @return named Whether any agent has named the series.
    function _hint(Series memory series, uint256 marketId, uint256 expiry, uint256 line) private returns (bool named) {
        uint32 id = _idOf[_hash(series)];
        if (id != 0) _tracks[id].hint(marketId, expiry, line);
        return id != 0;
    }

    function _checkHub() private view {
        if (msg.sender != hub) revert Unauthorized(msg.sender);
    }

    function _hash(Series memory series) private pure returns (bytes32) {
        // forge-lint: disable-next-line(asm-keccak256)
        return keccak256(abi.encodePacked(series.venueId, series.creator, series.asset, series.window));
    }
}
