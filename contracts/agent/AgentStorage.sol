// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Limits, MAX_ORDERS, MAX_POSITIONS, MAX_SERIES, Reason, Series, Side} from "../Types.sol";
import {Outcome} from "../interfaces/IStrategy.sol";
import {Need} from "../interfaces/IVaneHub.sol";

/// @notice All of an agent's storage. The agent, its desks and their libraries work on this one struct.
struct Agent {
    State state;
    Totals totals;
    Limits limits;
    uint64[8] params;
    Accounts accounts;
    Highs highs;
    SeriesState[MAX_SERIES] series;
    Position[MAX_POSITIONS] positions;
    /// @dev The agent takes markets on a hub's word, so it moves only to hubs that its factory made.
    address factory;
    address[] operators;
    Checkpoint[] checkpoints;
}

/// @notice What an agent is doing.
struct State {
    address owner;
    bool armed;
    bool halted;
    /// @dev Whether cash goes to the owner as it comes home, and the gas credit after the last position.
    bool exiting;
    /// @dev Whether it has stopped for lack of gas credit, so that a top-up must wake it.
    bool awaitsCredit;
    uint8 seriesCount;
    /// @dev How many position slots have ever been used.
    uint8 slotCount;
    uint8 openCount;
    uint40 enteredAt;
    address hub;
    /// @dev When the strategy next needs a wake; zero for never.
    uint40 callAt;
    Need need;
    /// @dev Why the last chance to trade was not taken, and since when that has been so.
    Reason reason;
    uint40 reasonSince;
    address strategy;
    uint40 armedAt;
    uint40 wokenAt;
    /// @dev How many policies the agent has had.
    uint32 policyVersion;
    /// @dev Since when every chance to trade has been lost to something other than the strategy's choice; else zero.
    uint40 blockedSince;
    /// @dev The longest window and the latest `firstCall` of any series.
    uint32 longestWindow;
    uint32 latestFirstCall;
    /// @dev The latest expiry that the agent has entered. Its credit must last until then.
    uint40 lastExpiry;
}

/// @notice Running totals, and where the journal ends.
struct Totals {
    uint32 wakes;
    uint32 fills;
    uint32 redemptions;
    uint32 reclaims;
    /// @dev The block of the newest journal log.
    uint64 lastBlock;
    /// @dev The UTC day of the newest checkpoint.
    uint32 day;
    /// @dev Wei charged by hubs, as last reported, and as it stood when `day` began.
    uint96 gasSpent;
    uint96 gasBeforeToday;
}

/// @notice At all times `cash + atRisk == deposited + unsolicited + unexplained - withdrawn + result`.
struct Accounts {
    /// @dev The collateral balance when last read.
    uint128 cash;
    /// @dev Cash that has arrived and is not yet matched to a resting order or recorded as unsolicited.
    uint128 unexplained;
    /// @dev The cumulative realised result.
    int128 result;
    /// @dev The highest `result` since creation or the last resume.
    int128 high;
    /// @dev Escrow plus positions at cost.
    uint128 atRisk;
    /// @dev Transfers that were neither a deposit nor the proceeds of trading.
    uint128 unsolicited;
    uint128 deposited;
    uint128 withdrawn;
}

/// @notice The highest result in each of the last 25 clock hours, which cover any 24 hours.
struct Highs {
    /// @dev The hour of the newest entry, and the highest of all entries as of that hour.
    uint64 hour;
    int128 best;
    int128[25] byHour;
}

/// @notice The totals as they stood before the first thing that happened on a UTC day.
struct Checkpoint {
    uint32 day;
    /// @dev The block of the last journal log before that day.
    uint64 lastBlock;
    uint96 gasSpent;
    uint32 fills;
    uint32 wakes;
    int128 result;
    /// @dev Cash, escrow and positions at cost.
    uint128 equity;
}

/// @notice One series of the policy, and the strategy's progress in it. See `Situation` and `Requirements`.
struct SeriesState {
    Series series;
    /// @dev Names the series without its creator, so that overlapping series share the window limit.
    uint64 key;
    uint40 marketId;
    /// @dev When the strategy is next due for that market, but no sooner than `firstCall`; zero for never.
    uint40 callAt;
    uint32 calls;
    uint32 acted;
    uint32 firstCall;
    uint160 memo;
    /// @dev The hub's number for the series.
    uint64 seriesId;
    Outcome last;
}

struct RestingOrder {
    uint128 id;
    uint88 remaining;
    uint24 price;
    Side side;
    bool selling;
    uint40 lapsesAt;
    uint8 tag;
    /// @dev Whether its lapse is worth a wake. An operator's is not: operators must not spend the gas credit.
    bool wakesAtLapse;
}

/// @notice The agent's stake in one market. Slots are reused, because a new one costs 200,000 gas a word.
struct Position {
    uint40 marketId;
    uint40 expiry;
    /// @dev When it next needs a wake.
    uint40 dueAt;
    uint64 key;
    /// @dev Whether it has tokens or orders. A closed slot is kept until expiry, for its `lost`.
    bool open;
    uint8 orderCount;
    /// @dev Attempts in a row that did not bring it home, and why the last one failed.
    uint8 failures;
    Reason trouble;
    /// @dev Whether an order has rested, so that the agent may have more tokens than it has recorded.
    bool rested;
    address pool;
    /// @dev Cost that has left the position but still counts against the window limit.
    uint96 lost;
    address market;
    /// @dev What it has added to the result since it was opened.
    int96 result;
    uint256 upId;
    /// @dev Cash paid and not yet recovered. Proceeds repay it first; only the excess is a gain.
    uint128 cost;
    uint128 escrow;
    /// @dev Contracts by side, without those in resting offers.
    uint128[2] held;
    /// @dev Highest price first.
    RestingOrder[MAX_ORDERS] orders;
}
