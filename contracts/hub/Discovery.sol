// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Listing, Proof, Series, WAKE_OFFSET} from "../Types.sol";
import {Found, VaneFinder} from "../VaneFinder.sol";
import {Policies} from "../libraries/Policies.sol";

/// @notice What the hub knows of one series.
struct Track {
    Series series;
    /// @dev The newest market accepted. The first for an expiry is final.
    Found market;
    /// @dev The newest market heard in a creation log.
    Found heard;
    /// @dev The boundary at which to look for a market next.
    uint40 nextAt;
    uint40 triedAt;
    /// @dev Whether reading did not find the last market, so that the next must be listened for.
    bool lost;
    /// @dev Windows in a row in which none was found.
    uint8 misses;
}

/// @notice Keeps each series' current market: by reading from one window to the next, by a proof that
/// anyone offers, or by listening to the venue's log when reading fails.
abstract contract Discovery {
    using SafeCastLib for uint256;

    /// @dev One search serves all the wakes that a boundary's agents take.
    uint256 private constant RETRY = 10;
    uint256 private constant MISSES_BEFORE_BACKOFF = 3;
    uint256 private constant MAX_BACKOFF = 1 hours;

    VaneFinder public immutable FINDER;

    uint32 private _trackCount;
    mapping(bytes32 seriesHash => uint32) private _trackOf;
    Track[2 ** 32] internal _tracks;

    error BadSeries();
    error NotProven(uint256 marketId, uint256 line);

    constructor(VaneFinder finder) {
        FINDER = finder;
    }

    /// @dev A clone's storage can be forged by its constructor, so nothing that an agent says is taken as checked.
    function _register(Series calldata series) internal returns (uint32 id) {
        if (!Policies.isValid(series)) revert BadSeries();
        bytes32 name = _hash(series);
        id = _trackOf[name];
        if (id != 0) return id;
        id = _trackOf[name] = ++_trackCount;
        _tracks[id].series = series;
    }

    /// @dev Track 0 stays empty, and stands for every series that no agent has named.
    function _lookUp(Series memory series) internal view returns (uint32) {
        return _trackOf[_hash(series)];
    }

    function _offer(Series calldata series, Proof calldata proof) internal {
        Found memory found = FINDER.prove(series, proof);
        uint32 id = _lookUp(series);
        if (found.marketId == 0 || id == 0) revert NotProven(proof.marketId, proof.line);
        if (found.expiry > _tracks[id].market.expiry) _accept(_tracks[id], found);
    }

    /// @dev Notes the market of a creation log, for its series with and without its creator.
    function _hear(uint256 marketId, bytes calldata data) internal {
        try FINDER.read(marketId, data) returns (Series memory series, Found memory found) {
            // A market listed ahead of its window would hide the current one.
            if (found.marketId == 0 || found.expiry > block.timestamp + series.window + WAKE_OFFSET) return;
            _noteHeard(_lookUp(series), found);
            series.creator = address(0);
            _noteHeard(_lookUp(series), found);
        } catch {}
    }

    function _isStale(Track storage track) internal view returns (bool) {
        return track.market.expiry <= block.timestamp && track.triedAt + RETRY <= block.timestamp;
    }

    /// @dev Looks for the current market of a stale series.
    /// @param lossy Whether wakes are being lost, so that a log not heard does not mean that the series has stopped.
    function _refresh(Track storage track, uint256 gasCap, bool lossy) internal {
        track.triedAt = block.timestamp.toUint40();
        uint256 heardExpiry = track.heard.expiry;
        if (heardExpiry > track.market.expiry && heardExpiry <= block.timestamp) track.market = track.heard;

        if (track.market.marketId != 0) {
            try FINDER.follow{gas: gasCap}(track.series, track.market.marketId) returns (Found memory found) {
                if (found.expiry > block.timestamp) {
                    track.lost = false;
                    return _accept(track, found);
                }
                if (found.marketId != 0) track.market = found;
            } catch {}
        }
        if (heardExpiry > block.timestamp) {
            track.lost = true;
            _accept(track, track.heard);
        } else if (block.timestamp >= track.nextAt) {
            uint256 boundary = block.timestamp - block.timestamp % track.series.window;
            uint256 age = block.timestamp - boundary;
            // The market or the last close may still come. A series that was well is given a second, later look.
            uint256 wait = age < WAKE_OFFSET || track.misses != 0 ? 0 : Math.min(track.series.window / 5, 1 minutes);
            if (age >= wait + WAKE_OFFSET) return _miss(track, boundary, lossy);
            track.nextAt = (boundary + wait).toUint40();
            if (wait == 0) track.triedAt = 0;
            else track.lost = true;
        }
    }

    function _describe(Track storage track, Listing memory listing) internal view {
        listing.nextAt = track.nextAt;
        Found storage market = track.market;
        (uint40 marketId, uint40 expiry, uint128 line) = (market.marketId, market.expiry, market.line);
        if (expiry <= block.timestamp) return;
        (listing.marketId, listing.line) = (marketId, line);
        (listing.market, listing.pool, listing.upId) = (market.market, market.pool, market.upId);
    }

    function _accept(Track storage track, Found memory found) private {
        track.market = found;
        (track.nextAt, track.misses) = (found.expiry, 0);
    }

    /// @dev Listens at the next boundary, or ever more rarely for a series that has stopped.
    function _miss(Track storage track, uint256 boundary, bool lossy) private {
        uint256 window = track.series.window;
        uint256 misses = Math.min(track.misses + (lossy ? 0 : 1), 16);
        uint256 skipped = Math.min(2 ** Math.zeroFloorSub(misses, MISSES_BEFORE_BACKOFF) - 1, MAX_BACKOFF / window);
        (track.lost, track.misses) = (true, misses.toUint8());
        track.nextAt = (boundary + window * (1 + skipped)).toUint40();
    }

    function _noteHeard(uint32 id, Found memory found) private {
        Track storage track = _tracks[id];
        if (id == 0 || found.expiry <= track.heard.expiry) return;
        track.heard = found;
        (track.triedAt, track.misses) = (0, 0);
    }

    function _hash(Series memory series) private pure returns (bytes32) {
        // forge-lint: disable-next-line(asm-keccak256)
        return keccak256(abi.encodePacked(series.venueId, series.creator, series.asset, series.window));
    }
}
