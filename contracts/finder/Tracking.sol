// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Series, WAKE_OFFSET} from "../Types.sol";
import {Listing} from "../interfaces/IVaneHub.sol";
import {Markets, Record} from "../libraries/Markets.sol";
import {Search, Searching} from "./Searching.sol";

// Windows whose market ids are kept. Six ids fit in a word.
uint256 constant HISTORY = 36;

/// @notice A market whose asset is known. A zero id means that there is none.
struct Found {
    uint40 marketId;
    uint40 expiry;
    uint128 line;
    /// @dev Which of the venue's two forms its question id has.
    bool longForm;
    /// @dev A moving average of how many ids lie between the series' markets, in sixteenths; zero if unknown.
    uint32 meanGap;
    address market;
    address pool;
    uint256 upId;
    address adapter;
    uint256 questionId;
}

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
    /// @dev Market ids by window number, as a ring.
    uint40[HISTORY] ids;
}

using Tracking for Track global;

/// @notice Follows one series from window to window.
library Tracking {
    using Markets for Record;
    using SafeCastLib for uint256;

    /// @dev For following a series, and again for finding it afresh.
    uint256 private constant MAX_READS = 600;
    /// @dev Further behind than this, a series is not followed window by window, and longer windows are not recovered.
    uint256 private constant MAX_BEHIND = 1 hours;
    uint256 private constant MAX_BACKOFF = 1 hours;
    /// @dev The gas that an unfinished search must have spent before all agents of its series start listening.
    /// Listening is expensive, so one agent must not be able to force it on the others with a cheap search.
    uint256 private constant LONG_SEARCH_GAS = 4_000_000;

    /// @notice Looks for the current market, unless it is known or was looked for in this second.
    function refresh(Track storage track, address module, address collateral) internal {
        if (track.market.expiry <= block.timestamp && track.searchedAt != block.timestamp) {
            _search(track, module, collateral);
        }
    }

    /// @notice Notes a market of the series that a log or a proof has shown.
    function hint(Track storage track, uint256 marketId, uint256 expiry, uint256 line) internal {
        if (expiry <= track.hintExpiry) return;
        (track.hintId, track.hintExpiry, track.hintLine) = (marketId.toUint40(), expiry.toUint40(), line.toUint128());
    }

    /// @notice Whether the current market is still unknown after the window's first `WAKE_OFFSET` seconds, in which
    /// it may not be listed yet.
    function isOverdue(Track storage track) internal view returns (bool) {
        return track.market.expiry <= block.timestamp && block.timestamp % track.series.window >= WAKE_OFFSET;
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

    function _search(Track storage track, address module, address collateral) private {
        Search memory s;
        (s.series, s.module, s.collateral, s.longForm) = (track.series, module, collateral, track.market.longForm);
        // A search that ran out of gas would revert, and leave the state that it read as cold as it was.
        (s.pair, s.readsLeft, s.stopAtGas) = (Markets.pair(s.series.asset), MAX_READS, gasleft() / 2);

        uint256 hintExpiry = track.hintExpiry;
        if (hintExpiry <= block.timestamp && hintExpiry > track.market.expiry) _acceptHint(track, s);
        if (_follow(track, s)) {
            (track.missingSince, track.needsLogs) = (0, false);
            return;
        }

        uint256 window = s.series.window;
        if (hintExpiry > block.timestamp) {
            if (_isConclusive(s) && track.market.expiry + window == hintExpiry) track.needsLogs = true;
            return _acceptHint(track, s);
        }
        s.readsLeft = MAX_READS;
        uint256 id = window <= MAX_BEHIND ? s.findWithoutPrevious(track.market.marketId) : 0;
        if (id != 0) {
            _accept(track, s, id);
            (track.missingSince, track.needsLogs) = (0, false);
        } else if (_isConclusive(s)) {
            bool unwatched = track.searchedAt + window + 2 * MAX_BACKOFF < block.timestamp;
            if (track.missingSince == 0 || unwatched) track.missingSince = block.timestamp.toUint40();
            (track.searchedAt, track.needsLogs) = (block.timestamp.toUint40(), true);
        } else if (isOverdue(track) && s.stopAtGas >= LONG_SEARCH_GAS) {
            // The search stopped with half of its gas left, so `stopAtGas` is also what it spent.
            // `searchedAt` stays as it is, since the next agent may have the gas to finish the search.
            track.needsLogs = true;
        }
    }

    /// @dev Whether a search that has found nothing shows that reading fails. Before the offset, the previous close or
    /// the new market may only be late. And one that ran short of gas does not show it, since its agent chose the gas.
    function _isConclusive(Search memory s) private view returns (bool) {
        return block.timestamp % s.series.window >= WAKE_OFFSET && gasleft() >= s.stopAtGas;
    }

    /// @dev Goes from each window to the next, and returns whether that reached the present.
    function _follow(Track storage track, Search memory s) private returns (bool) {
        Found storage market = track.market;
        unchecked {
            while (true) {
                (uint256 id, uint256 expiry, uint256 meanGap) = (market.marketId, market.expiry, market.meanGap);
                if (expiry > block.timestamp) return true;
                if (expiry + s.series.window + MAX_BEHIND < block.timestamp || id == 0) break;
                uint256 close = Searching.closeOf(market.adapter, market.questionId);
                if (close == 0 || (id = s.next(id, expiry, close, (meanGap + 7) / 16)) == 0) break;
                _accept(track, s, id);
            }
        }
        return false;
    }

    function _acceptHint(Track storage track, Search memory s) private {
        s.record.read(s.module, track.hintId);
        (s.line, s.longForm) = (track.hintLine, track.market.longForm);
        _accept(track, s, track.hintId);
        track.missingSince = 0;
    }

    /// @dev Makes the search's record the series' newest market.
    function _accept(Track storage track, Search memory s, uint256 id) private {
        (Found storage market, Record memory record) = (track.market, s.record);
        (uint40 marketId, uint40 expiry, uint128 line) = (id.toUint40(), record.expiry.toUint40(), s.line.toUint128());
        (uint32 meanGap, bool longForm) = (_meanGapWith(market, id, expiry - s.series.window), s.longForm);
        (market.marketId, market.expiry) = (marketId, expiry);
        (market.line, market.longForm, market.meanGap) = (line, longForm, meanGap);
        (market.market, market.pool, market.upId) = (record.market, record.pool, record.upId);
        (market.adapter, market.questionId) = (record.adapter, record.questionId);
        track.ids[expiry / s.series.window % HISTORY] = marketId;
    }

    /// @dev The mean gap once market `id` is counted. It counts only if its window starts where the last one ended.
    function _meanGapWith(Found storage last, uint256 id, uint256 start) private view returns (uint32) {
        (uint256 lastId, uint256 lastExpiry, uint32 mean) = (last.marketId, last.expiry, last.meanGap);
        if (lastExpiry != start) return mean;
        unchecked {
            uint256 gap = 16 * Math.min(id - lastId, type(uint24).max);
            // forge-lint: disable-next-line(unsafe-typecast)
            return uint32(mean == 0 ? gap : (15 * uint256(mean) + gap + 8) / 16);
        }
    }
}
