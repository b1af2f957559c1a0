// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Series, WAKE_OFFSET} from "../Types.sol";
import {Listing} from "../interfaces/IVaneHub.sol";
import {Found, Search} from "./Searching.sol";

// Windows whose market ids are kept. Six ids fit in a word.
uint256 constant HISTORY = 36;

/// @notice What a finder knows of one series.
struct Track {
    Series series;
    /// @dev The newest market accepted. The first for an expiry is final.
    Found market;
    /// @dev The newest market that a log or a proof has shown. It is used only if reading fails.
    uint40 hintId;
    uint40 hintExpiry;
    uint128 hintLine;
    uint40 searchedAt;
    /// @dev When a search first failed to find the current market; zero once one has been found.
    uint40 missingSince;
    /// @dev Whether reading failed last time, so that the next market must be listened for.
    bool needsLogs;
    /// @dev For how many windows in a row, up to `HISTORY`, the market was found.
    uint8 unbroken;
    /// @dev Market ids by window number, as a ring.
    uint40[HISTORY] ids;
}

using Tracking for Track global;

/// @notice Follows one series from window to window.
library Tracking {
    using SafeCastLib for uint256;

    uint256 private constant MAX_READS = 600;
    /// @dev A search with less gas may be cut short, and then says nothing about the series.
    uint256 private constant FULL_SEARCH_GAS = 8_000_000;
    /// @dev Further behind than this, a series is not followed window by window, and longer windows are not recovered.
    uint256 private constant MAX_BEHIND = 1 hours;
    uint256 private constant MAX_BACKOFF = 1 hours;

    /// @notice Looks for the current market, unless it is known or was looked for in this second.
    function refresh(Track storage track, address module, address collateral) internal {
        if (track.market.expiry > block.timestamp || track.searchedAt == block.timestamp) return;
        Search memory s;
        (s.series, s.module, s.collateral) = (track.series, module, collateral);
        // A search that ran out of gas would revert, and leave the state that it read as cold as it was.
        (s.readsLeft, s.stopAtGas) = (MAX_READS, gasleft() / 2);
        uint256 window = s.series.window;

        uint256 hintExpiry = track.hintExpiry;
        if (hintExpiry <= block.timestamp && hintExpiry > track.market.expiry) _acceptHint(track, s);
        Found memory known = track.market;
        while (known.marketId != 0 && known.expiry + window + MAX_BEHIND >= block.timestamp) {
            known = s.next(known, _expectedGap(track, known.expiry / window, window));
            if (known.marketId != 0) _accept(track, known, window);
            if (known.expiry > block.timestamp) {
                track.needsLogs = false;
                return;
            }
        }

        // Before the offset, the previous close or the new market may only be late.
        bool conclusive =
            block.timestamp % window >= WAKE_OFFSET && (gasleft() >= s.stopAtGas || 2 * s.stopAtGas >= FULL_SEARCH_GAS);
        if (hintExpiry > block.timestamp) {
            if (conclusive && track.market.expiry + window == hintExpiry) track.needsLogs = true;
            return _acceptHint(track, s);
        }
        if (window <= MAX_BEHIND) known = s.recover(track.market.marketId);
        if (known.expiry > block.timestamp) {
            _accept(track, known, window);
            track.needsLogs = false;
        } else if (conclusive) {
            bool unwatched = track.searchedAt + window + 2 * MAX_BACKOFF < block.timestamp;
            if (track.missingSince == 0 || unwatched) track.missingSince = block.timestamp.toUint40();
            (track.searchedAt, track.needsLogs) = (block.timestamp.toUint40(), true);
        }
    }

    /// @notice Notes a market of the series that a log or a proof has shown.
    function hint(Track storage track, uint256 marketId, uint256 expiry, uint256 line) internal {
        if (expiry <= track.hintExpiry) return;
        (track.hintId, track.hintExpiry, track.hintLine) = (marketId.toUint40(), expiry.toUint40(), line.toUint128());
    }

    /// @notice The current market, or when to ask again.
    function listing(Track storage track, uint256 seriesId) internal view returns (Listing memory result) {
        Found storage market = track.market;
        (uint256 marketId, uint256 expiry, uint256 line) = (market.marketId, market.expiry, market.line);
        result.seriesId = seriesId;
        if (expiry <= block.timestamp) {
            result.until = _retryAt(track);
        } else {
            (result.marketId, result.until, result.line) = (marketId, expiry, line);
            (result.market, result.pool, result.upId) = (market.market, market.pool, market.upId);
        }
    }

    /// @dev A market that has just gone missing may only be late, so it gets one more search in its window. After
    /// that the series is searched for at each boundary, and ever more rarely if it has stopped.
    function _retryAt(Track storage track) private view returns (uint256 time) {
        (uint256 window, uint256 since) = (track.series.window, track.missingSince);
        time = block.timestamp - block.timestamp % window + WAKE_OFFSET;
        if (time > block.timestamp) return time;
        uint256 secondTry = time + Math.min(window / 5, 1 minutes);
        if (since >= time && secondTry > block.timestamp) return secondTry;
        uint256 backoff = since == 0 ? 0 : Math.min((block.timestamp - since) / 4, MAX_BACKOFF);
        return time + window * Math.max(backoff / window, 1);
    }

    /// @dev The venue lists the same markets at the same time of each hour, so the gap between two ids is nearly
    /// always what it was twelve windows before, or thirty for the shortest windows.
    /// @param number The window number of the newest market: its expiry divided by the window.
    function _expectedGap(Track storage track, uint256 number, uint256 window) private view returns (uint256) {
        (uint256 cycle, uint256 unbroken) = (window < 5 minutes ? 30 : 12, track.unbroken);
        if (unbroken < 2) return 0;
        if (unbroken > cycle) number -= cycle - 1;
        return Math.zeroFloorSub(track.ids[number % HISTORY], track.ids[(number - 1) % HISTORY]);
    }

    function _acceptHint(Track storage track, Search memory s) private {
        s.longForm = track.market.longForm;
        _accept(track, s.describe(track.hintId, track.hintLine), s.series.window);
    }

    function _accept(Track storage track, Found memory found, uint256 window) private {
        uint8 unbroken = track.market.expiry + window == found.expiry ? track.unbroken : 0;
        (track.unbroken, track.missingSince) = (unbroken < HISTORY ? unbroken + 1 : unbroken, 0);
        track.market = found;
        track.ids[found.expiry / window % HISTORY] = found.marketId;
    }
}
