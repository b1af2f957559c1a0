// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Series} from "../Types.sol";
import {IOracleAdapter} from "../interfaces/IVenue.sol";
import {Markets, Record} from "../libraries/Markets.sol";

/// @notice The state of one search through the venue's markets.
struct Search {
    Series series;
    /// @dev The series' asset as the oracle names it.
    string pair;
    address module;
    address collateral;
    /// @dev The search gives up after this many more reads, or when less gas than `stopAtGas` is left.
    uint256 readsLeft;
    uint256 stopAtGas;
    /// @dev What is wanted: the expiry, the previous close cut to cents, and the form of question id to try.
    uint256 expiry;
    uint256 close;
    bool longForm;
    /// @dev A thorough scan reads every id and tries both forms. A quick one reads only every second id in a run of
    /// other venues' markets, and tries one form.
    bool thorough;
    /// @dev The question ids of the four possible lines, for the oracle `adapter`, and how many have been computed.
    uint256[4] candidates;
    uint256 hashed;
    address adapter;
    /// @dev The market last read, and its line if it is the one wanted.
    Record record;
    uint256 line;
}

using Searching for Search global;

/// @notice Finds a series' markets with view calls, and never guesses an asset.
/// @dev The venue has no view of a market's asset. But a question id is a hash of asset, line and expiry, and a
/// window's line is the previous window's close plus at most three quarters of a cent. So four hashes prove a market.
/// A function that finds one returns its id, and leaves its record and line in the search. Zero means none.
library Searching {
    using Markets for Record;

    /// @dev Where a market lies beside the one wanted. Only markets of the series' own venue count as earlier or later.
    enum Place {
        Unused,
        Earlier,
        Later,
        OtherVenue,
        OtherSeries,
        Wanted
    }

    uint256 internal constant CENT = 1e16;

    /// @notice Finds the market of the window that follows market `id`, which ended at `expiry` with `close`.
    /// @param gap How many ids later it is expected; zero if that is not known.
    function next(Search memory s, uint256 id, uint256 expiry, uint256 close, uint256 gap)
        internal
        view
        returns (uint256)
    {
        unchecked {
            s.expiry = expiry + s.series.window;
            // Few markets lie between two short windows, and few after the start of a long one.
            uint256 guess = gap != 0 ? id + gap : s.series.window <= 5 minutes ? id + 1 : _newest(s, id);
            return _findByClose(s, close, id, guess);
        }
    }

    /// @notice Finds the current market when the series' previous one is not known, by trying the close of every
    /// market that could have been it.
    /// @param knownId Any id that is in use, or zero.
    function findWithoutPrevious(Search memory s, uint256 knownId) internal view returns (uint256 found) {
        uint256 boundary = block.timestamp - block.timestamp % s.series.window;
        s.expiry = boundary + s.series.window;
        uint256 newest = _newest(s, knownId);
        Record memory record = s.record;
        for (uint256 id = newest; found == 0 && id > knownId && _read(s, id); --id) {
            if (record.start < boundary - s.series.window) break;
            if (record.expiry != boundary || !record.fits(s.series, s.collateral)) continue;
            uint256 close = closeOf(record.adapter, record.questionId);
            if (close != 0) found = _findByClose(s, close, id, newest);
        }
    }

    /// @notice The price that answered a question, with 18 decimals; zero if it was voided or has no answer yet.
    function closeOf(address adapter, uint256 questionId) internal view returns (uint256) {
        (uint256 size, uint256 close, uint256 voided) =
            _ask(adapter, IOracleAdapter.pullNumericAnswer.selector, questionId);
        if (size < 64 || voided != 0 || close > type(uint128).max) return 0;
        uint256 decimals;
        (size, decimals,) = _ask(adapter, IOracleAdapter.PRICE_DECIMALS.selector, 0);
        if (size != 32) decimals = 2;
        unchecked {
            return decimals > 36 ? 0 : close * 1e18 / 10 ** decimals;
        }
    }

    /// @dev Finds the market whose line follows from `close`: by a quick scan, and if that fails by a thorough one.
    function _findByClose(Search memory s, uint256 close, uint256 previous, uint256 guess)
        private
        view
        returns (uint256 id)
    {
        (s.close, s.adapter, s.thorough) = (close / CENT * CENT, address(0), false);
        id = _scan(s, previous, guess);
        if (id != 0) return id;
        bool usualForm = s.longForm;
        s.thorough = true;
        id = _scan(s, previous, guess);
        if (id == 0) s.longForm = usualForm;
    }

    /// @dev Reads the ids greater than `previous`, outward from `guess`. Markets are numbered in the order in which they
    /// open, so an earlier one ends the scan downward, and a later one ends it upward. A venue lists several markets
    /// at once, so skipping every second id among other venues' markets rarely misses them all.
    function _scan(Search memory s, uint256 previous, uint256 guess) private view returns (uint256) {
        unchecked {
            (uint256 up, uint256 down) = (guess, guess - 1);
            (bool skippedUp, bool skippedDown) = (false, false);
            while (up != 0 || down > previous) {
                if (up != 0) {
                    Place place = _locate(s, up);
                    if (place == Place.Wanted) return up;
                    if (skippedUp && place != Place.OtherVenue && _locate(s, up - 1) == Place.Wanted) return up - 1;
                    if (place == Place.Earlier) down = 0;
                    skippedUp = place == Place.OtherVenue && !s.thorough;
                    up = place == Place.Unused || place == Place.Later ? 0 : up + (skippedUp ? 2 : 1);
                }
                if (down > previous) {
                    Place place = _locate(s, down);
                    if (place == Place.Wanted) return down;
                    if (skippedDown && place != Place.OtherVenue && _locate(s, down + 1) == Place.Wanted) {
                        return down + 1;
                    }
                    if (place == Place.Later) up = 0;
                    skippedDown = place == Place.OtherVenue && !s.thorough && down > previous + 2;
                    if (place == Place.Earlier) {
                        down = 0;
                    } else {
                        down = place == Place.Unused ? _newestBelow(s, previous, down) : down - (skippedDown ? 2 : 1);
                    }
                }
            }
            return 0;
        }
    }

    function _locate(Search memory s, uint256 id) private view returns (Place) {
        if (!_read(s, id)) return Place.Unused;
        (Record memory record, Series memory series) = (s.record, s.series);
        if (record.venueId != series.venueId) return Place.OtherVenue;
        unchecked {
            uint256 start = s.expiry - series.window;
            if (record.start < start) return Place.Earlier;
            if (record.start > start + series.window / 4) return Place.Later;
        }
        bool fits = record.expiry == s.expiry && record.start <= block.timestamp && record.fits(series, s.collateral);
        if (!fits) return Place.OtherSeries;
        if (_asksAboutAsset(s, record)) return Place.Wanted;
        if (!s.thorough) return Place.OtherSeries;
        (s.longForm, s.hashed) = (!s.longForm, 0);
        return _asksAboutAsset(s, record) ? Place.Wanted : Place.OtherSeries;
    }

    function _asksAboutAsset(Search memory s, Record memory record) private view returns (bool) {
        uint256[4] memory candidates = s.candidates;
        if (record.adapter != s.adapter) (s.adapter, s.hashed) = (record.adapter, 0);
        (uint256 wanted, uint256 line) = (record.questionId, s.close);
        unchecked {
            for (uint256 i; i < 4; (++i, line += CENT / 4)) {
                if (i == s.hashed) (candidates[i], s.hashed) = (record.hashQuestion(s.pair, line, s.longForm), i + 1);
                if (candidates[i] != wanted) continue;
                s.line = line;
                return true;
            }
        }
        return false;
    }

    /// @dev Ids are a counter with no getter, so this strides out until one is unused, or too large to store.
    function _newest(Search memory s, uint256 used) private view returns (uint256) {
        uint256 stride = 8;
        for (; stride < type(uint40).max && _read(s, used + stride); stride *= 2) {
            used += stride;
        }
        return _newestBelow(s, used, used + stride);
    }

    function _newestBelow(Search memory s, uint256 used, uint256 unused) private view returns (uint256) {
        while (unused - used > 1) {
            uint256 middle = (used + unused) / 2;
            if (_read(s, middle)) used = middle;
            else unused = middle;
        }
        return used;
    }

    /// @return Whether the id is in use. A search that has given up finds every id unused.
    function _read(Search memory s, uint256 id) private view returns (bool) {
        if (s.readsLeft == 0 || gasleft() < s.stopAtGas) return false;
        unchecked {
            --s.readsLeft;
        }
        s.record.read(s.module, id);
        return s.record.market != address(0);
    }

    /// @dev Calls an oracle, and returns the size of its reply (zero if it failed) and the first two words.
    function _ask(address adapter, bytes4 selector, uint256 argument)
        private
        view
        returns (uint256 size, uint256 first, uint256 second)
    {
        assembly ("memory-safe") {
            mstore(0, selector)
            mstore(4, argument)
            if staticcall(gas(), adapter, 0, 36, 0, 64) { size := returndatasize() }
            first := mload(0)
            second := mload(32)
        }
    }
}
