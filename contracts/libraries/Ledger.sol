// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

/// @notice An agent's books. At all times
/// `cash + atRisk == deposited + gifts + loose - withdrawn + result`.
struct Books {
    /// @dev The collateral balance when last read.
    uint128 cash;
    /// @dev Cash that arrived unasked: the proceeds of resting orders, or a gift.
    uint128 loose;
    /// @dev The cumulative realised result.
    int128 result;
    /// @dev The highest `result` since creation or the last resume.
    int128 high;
    /// @dev Escrow plus positions at cost.
    uint128 atRisk;
    uint128 gifts;
    uint128 deposited;
    uint128 withdrawn;
}

/// @notice The highest result in each of the last 25 clock hours, which cover any 24 hours.
struct Highs {
    /// @dev The hour of the newest entry, and the highest of all entries in that hour.
    uint64 hour;
    int128 best;
    int128[25] byHour;
}

/// @notice Keeps the result and the highs that the loss limits are measured from.
library Ledger {
    uint256 private constant HOURS = 25;

    function realise(Books storage books, Highs storage highs, int128 gain) internal {
        uint64 hour = uint64(block.timestamp / 1 hours);
        int128 result = books.result;
        if (hour != highs.hour) {
            highs.best = dayHigh(books, highs);
            for (uint256 h = Math.max(highs.hour, hour - HOURS) + 1; h <= hour; ++h) {
                highs.byHour[h % HOURS] = result;
            }
            highs.hour = hour;
        }
        result += gain;
        books.result = result;
        if (gain <= 0) return;
        if (result > books.high) books.high = result;
        if (result > highs.best) highs.best = result;
        if (result > highs.byHour[hour % HOURS]) highs.byHour[hour % HOURS] = result;
    }

    /// @notice The highest result of the last 24 to 25 hours.
    function dayHigh(Books storage books, Highs storage highs) internal view returns (int128 best) {
        uint256 hour = block.timestamp / 1 hours;
        uint256 newest = highs.hour;
        if (hour == newest) return highs.best;
        best = books.result;
        for (uint256 h = hour + 1 - HOURS; h <= newest; ++h) {
            int128 high = highs.byHour[h % HOURS];
            if (high > best) best = high;
        }
    }
}
