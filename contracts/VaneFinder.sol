// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Proof, Series} from "./Types.sol";
import {IOracleAdapter} from "./interfaces/IVenue.sol";
import {Markets, Record} from "./libraries/Markets.sol";

/// @notice A market whose asset is known. A zero id means that none was found.
struct Found {
    uint40 marketId;
    uint40 expiry;
    uint128 line;
    address market;
    address pool;
    uint256 upId;
}

/// @title VaneFinder
/// @notice Finds a series' markets with view calls. It has no state, and never guesses an asset.
/// @dev The venue has no view of a market's asset. But a question id is a hash of asset, line and expiry, and a
/// window's line is the previous window's close plus at most three quarters of a cent.
contract VaneFinder {
    using Markets for Record;
    using SafeCastLib for uint256;

    /// @dev The state of one search for a window's successor.
    struct Search {
        Series series;
        Record record;
        string pair;
        /// @dev The expiry wanted, and the previous close, cut to cents, with 18 decimals.
        uint256 expiry;
        uint256 close;
        /// @dev Which form of question id is being tried.
        bool long;
        /// @dev The question ids for the four possible lines, on one oracle adapter. Zero is not yet computed.
        uint256[4] candidates;
        address adapter;
        uint256 readsLeft;
    }

    uint256 private constant CENT = 1e16;
    uint256 private constant MAX_READS = 600;
    /// @dev For a series further behind than this, listening for one log is cheaper than catching up.
    uint256 private constant MAX_BEHIND = 1 hours;

    address public immutable MODULE;
    address public immutable COLLATERAL;

    constructor(address module, address collateral) {
        (MODULE, COLLATERAL) = (module, collateral);
    }

    /// @notice Follows a series from one of its markets toward the present.
    /// @return found The newest market reached, which may have expired too.
    function follow(Series calldata series, uint256 marketId) external view returns (Found memory found) {
        Search memory s;
        (s.series, s.pair, s.readsLeft) = (series, Markets.pair(series.asset), MAX_READS);
        s.record.read(MODULE, marketId);
        if (s.record.expiry + series.window + MAX_BEHIND < block.timestamp) return found;

        while (s.record.expiry <= block.timestamp) {
            (s.expiry, s.close) = (s.record.expiry + series.window, _close(s.record));
            if (s.close == 0) break;
            (uint256 next, uint256 line) = _search(s, marketId, true);
            if (next == 0) (next, line) = _search(s, marketId, false);
            if (next == 0) break;
            marketId = next;
            found = _found(next, s.record, line);
        }
    }

    /// @notice Checks a claim that a market which has opened belongs to a series.
    function prove(Series calldata series, Proof calldata proof) external view returns (Found memory found) {
        Record memory record;
        record.read(MODULE, proof.marketId);
        if (record.fits(series, COLLATERAL) && record.start <= block.timestamp && record.asks(series.asset, proof.line))
        {
            found = _found(proof.marketId, record, proof.line);
        }
    }

    /// @notice Reads a `MarketCreated` log. Only the asset and the line are taken from it; the module tells the rest.
    /// @dev Reverts on a log that does not parse.
    function read(uint256 marketId, bytes calldata data)
        external
        view
        returns (Series memory series, Found memory found)
    {
        uint256[15] memory words = abi.decode(data, (uint256[15]));
        Record memory record;
        record.read(MODULE, marketId);
        // The first word shows that the layout is the one expected.
        if (words[0] != record.questionId) return (series, found);
        bytes calldata text = data[words[13]:];
        uint256 length = abi.decode(text, (uint256));
        if (length > 8) return (series, found);

        uint256 window = (record.expiry - record.start + 59) / 1 minutes * 1 minutes;
        series = Series(record.venueId, record.creator, bytes8(text[32:32 + length]), window.toUint32());
        if (record.fits(series, COLLATERAL)) {
            found = _found(marketId, record, words[14] * CENT);
        }
    }

    function _found(uint256 id, Record memory record, uint256 line) private pure returns (Found memory) {
        return Found(id.toUint40(), record.expiry.toUint40(), line.toUint128(), record.market, record.pool, record.upId);
    }

    /// @return The id and the line of the window that follows market `known`, or zeros.
    function _search(Search memory s, uint256 known, bool long) private view returns (uint256, uint256) {
        (s.long, s.adapter) = (long, address(0));
        // Few markets lie between two short windows, and few after the start of a long one.
        return s.series.window <= 5 minutes ? _searchUp(s, known) : _searchDown(s, known);
    }

    function _searchUp(Search memory s, uint256 id) private view returns (uint256, uint256) {
        uint256 latestStart = s.expiry - s.series.window + s.series.window / 4;
        while (_visit(s, ++id)) {
            if (s.record.venueId != s.series.venueId) continue;
            if (s.record.start > latestStart) break;
            uint256 line = _match(s);
            if (line != 0) return (id, line);
        }
        return (0, 0);
    }

    function _searchDown(Search memory s, uint256 known) private view returns (uint256, uint256) {
        for (uint256 id = _newest(s, known); id > known && _visit(s, id); --id) {
            if (s.record.venueId != s.series.venueId) continue;
            if (s.record.start < s.expiry - s.series.window) break;
            uint256 line = _match(s);
            if (line != 0) return (id, line);
        }
        return (0, 0);
    }

    /// @dev Ids are a counter with no getter: stride out until one is unused, then halve the gap.
    function _newest(Search memory s, uint256 id) private view returns (uint256) {
        uint256 stride = 8;
        for (; _visit(s, id + stride); stride *= 2) {
            id += stride;
        }
        while ((stride /= 2) != 0) {
            if (_visit(s, id + stride)) id += stride;
        }
        return id;
    }

    /// @return Whether the id is in use and the search may go on.
    function _visit(Search memory s, uint256 id) private view returns (bool) {
        if (s.readsLeft == 0) return false;
        unchecked {
            --s.readsLeft;
        }
        s.record.read(MODULE, id);
        return s.record.market != address(0);
    }

    /// @return The line, if the record just read is the market wanted; else zero.
    function _match(Search memory s) private view returns (uint256) {
        Record memory record = s.record;
        if (record.expiry != s.expiry || record.start > block.timestamp || !record.fits(s.series, COLLATERAL)) {
            return 0;
        }
        if (record.adapter != s.adapter) {
            s.adapter = record.adapter;
            delete s.candidates;
        }
        uint256[4] memory candidates = s.candidates;
        uint256 line = s.close;
        for (uint256 i; i < 4; ++i) {
            if (candidates[i] == 0) candidates[i] = record.hashQuestion(s.pair, line, s.long);
            if (candidates[i] == record.questionId) return line;
            line += CENT / 4;
        }
        return 0;
    }

    /// @return The market's closing price cut to cents, or zero if it voided or has no answer yet.
    function _close(Record memory record) private view returns (uint256) {
        (bool ok, bytes memory reply) =
            record.adapter.staticcall(abi.encodeCall(IOracleAdapter.pullNumericAnswer, (record.questionId)));
        if (!ok || reply.length < 64) return 0;
        (uint256 close, uint256 voided) = abi.decode(reply, (uint256, uint256));
        if (voided != 0 || close > type(uint128).max) return 0;

        (ok, reply) = record.adapter.staticcall(abi.encodeCall(IOracleAdapter.PRICE_DECIMALS, ()));
        uint256 decimals = ok && reply.length == 32 ? abi.decode(reply, (uint256)) : 2;
        return close * 100 / 10 ** decimals * CENT;
    }
}
