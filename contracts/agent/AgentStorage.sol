// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Limits, MAX_ORDERS, MAX_POSITIONS, MAX_SERIES, Need, Reason, Series, Side} from "../Types.sol";
import {Outcome} from "../interfaces/IStrategy.sol";
import {Books, Highs} from "../libraries/Ledger.sol";

/// @notice What an agent is doing.
struct State {
    address owner;
    bool armed;
    bool halted;
    uint8 seriesCount;
    /// @dev How many position slots have ever been used.
    uint8 slotCount;
    uint8 openCount;
    uint40 enteredAt;
    address hub;
    /// @dev When the strategy's side of the agent wants its next wake; zero for never.
    uint40 lookAt;
    Need need;
    /// @dev Why the last chance to trade was not taken, and since when that has been so.
    Reason reason;
    uint40 reasonSince;
    address strategy;
    uint40 armedAt;
    uint40 wokenAt;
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

/// @notice One series of the policy, and the strategy's progress in it.
struct Lane {
    Series series;
    /// @dev Names the series without its creator, so that overlapping series share the window limit.
    uint64 key;
    uint40 marketId;
    uint40 lookAt;
    uint32 looks;
    uint160 memo;
    Outcome last;
}

struct RestingOrder {
    uint128 id;
    uint88 remaining;
    uint24 price;
    Side side;
    bool selling;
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
    /// @dev Attempts in a row that did not bring it home.
    uint8 strikes;
    /// @dev The lowest price among the orders behind `inferred`; zero if there are none.
    uint24 inferredPrice;
    address pool;
    /// @dev Why the last attempt failed.
    Reason trouble;
    /// @dev Whether an order has rested, so that the agent may have more tokens than it has booked.
    bool rested;
    /// @dev Whether doubtful tokens have been struck from `held`. It then stays open until they are redeemed.
    bool struck;
    address market;
    uint256 upId;
    /// @dev Cash paid and not yet recovered. Proceeds repay it first; only the excess is a gain.
    uint128 cost;
    uint128 escrow;
    /// @dev Booked contracts by side, without those in resting offers.
    uint128[2] held;
    /// @dev Cost that has left the position but still counts against the window limit.
    uint128 lost;
    /// @dev The part of `held` known only from the token balance, which a gift could have raised.
    uint128[2] inferred;
    /// @dev Dearest first.
    RestingOrder[MAX_ORDERS] orders;
}

/// @notice The storage of an agent, which VaneAgent and the desks that it delegates to all use.
abstract contract AgentStorage {
    State internal _state;
    Totals internal _totals;
    Limits internal _limits;
    uint64[8] internal _params;
    Books internal _books;
    Highs internal _highs;
    Lane[MAX_SERIES] internal _lanes;
    Position[MAX_POSITIONS] internal _positions;
    /// @dev The code of the agent's first hub. It takes markets on a hub's word, so it moves to no other code.
    bytes32 internal _hubCode;
    /// @dev The latest expiry that the agent has entered. Its credit must last until then.
    uint256 internal _lastExpiry;
    address[] internal _operators;
    Checkpoint[] internal _checkpoints;

    bool internal transient _entered;
    /// @dev Whether a step of this wake ran out of gas.
    bool internal transient _starved;
    /// @dev Whether this is a person's call, sent with more gas than any honest step needs.
    bool internal transient _ample;
    /// @dev The gas left at which a wake starts no further step; zero in a person's call.
    uint256 internal transient _restAtGas;
}
