// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {MAX_POSITIONS, Reason, Refused, WAKE_OFFSET, Winner} from "../Types.sol";
import {Outcome} from "../interfaces/IStrategy.sol";
import {Accounting} from "./Accounting.sol";
import {Env} from "./AgentBase.sol";
import {Agent, Position, State} from "./AgentStorage.sol";
import {Entry, Journal} from "./Journal.sol";
import {Ticket} from "./Pools.sol";

// forge-lint: disable-start(unsafe-typecast)

/// @notice Opens and closes an agent's positions, and says when they next need a wake.
/// @dev It runs in every wake, so it does without overflow checks. Market ids and times fit 40 bits, and a position's
/// cost fits the 96 of the window limit. `result` and the payout in an `Outcome` only inform the strategy.
library Positions {
    using Accounting for Agent;

    /// @dev The wait after a failure starts at 15 seconds and doubles this often, to 8.5 hours.
    uint8 private constant MAX_DOUBLINGS = 11;

    /// @notice The slot that holds a market, or `MAX_POSITIONS` if none does.
    function find(Agent storage agent, uint256 marketId) internal view returns (uint256 slot) {
        for (uint256 count = agent.state.slotCount; slot < count; ++slot) {
            if (agent.positions[slot].marketId == marketId) return slot;
        }
        return MAX_POSITIONS;
    }

    function get(Agent storage agent, uint256 marketId, Reason ifMissing) internal view returns (Position storage) {
        uint256 slot = find(agent, marketId);
        if (slot == MAX_POSITIONS) revert Refused(ifMissing, 0, 0);
        return agent.positions[slot];
    }

    /// @notice What an order in a market must know of the agent's positions.
    /// @return slot The market's slot, else a free one, else `MAX_POSITIONS`.
    /// @return used What the market's series and expiry have at risk or have lost.
    /// @return stuck Why an order in the market's pool could not be read or removed, if that is so.
    function survey(Agent storage agent, Ticket memory t)
        internal
        view
        returns (uint256 slot, uint256 used, Reason stuck)
    {
        uint256 count = agent.state.slotCount;
        slot = count;
        for (uint256 i; i < count; ++i) {
            Position storage p = agent.positions[i];
            (bool same, uint256 expiry, bool isOpen) = (p.marketId == t.marketId, p.expiry, p.open);
            if (same || slot == count && !isOpen && expiry <= block.timestamp) slot = i;
            if (expiry == t.expiry && (same || p.key == t.key)) used += uint256(p.cost) + p.escrow + p.lost;
            if (isOpen && p.orderCount != 0 && p.failures != 0 && p.pool == t.pool) stuck = p.trouble;
        }
    }

    /// @notice Opens a position in the slot that `survey` chose, unless it is open already.
    function open(Agent storage agent, Ticket memory t, uint256 slot) internal returns (Position storage p) {
        if (slot == MAX_POSITIONS) revert Refused(Reason.OpenMarkets, MAX_POSITIONS, 0);
        p = agent.positions[slot];
        (bool isOpen, bool isNew) = (p.open, p.marketId != t.marketId);
        if (isOpen) return p;
        _count(agent, slot, uint40(t.expiry));
        if (isNew) {
            (p.pool, p.lost) = (t.pool, 0);
            (p.market, p.upId) = (t.market, t.upId);
        }
        unchecked {
            (uint40 expiry, bool rested) = (uint40(t.expiry), !isNew && p.rested);
            (p.marketId, p.key) = (uint40(t.marketId), uint64(t.key));
            (p.expiry, p.dueAt) = (expiry, expiry + uint40(WAKE_OFFSET));
            (p.open, p.failures, p.trouble, p.rested) = (true, 0, Reason.None, rested);
        }
    }

    function pay(Agent storage agent, Position storage p, uint128 cost, uint128 escrow) internal {
        unchecked {
            p.cost += cost;
            if (escrow != 0) p.escrow += escrow;
            agent.accounts.atRisk += cost + escrow;
        }
    }

    /// @notice Repays a position's cost from `proceeds`, realises the rest, and closes it if nothing is left in it.
    /// @param winner The market's result if the proceeds are the payout of contracts that were held, else None.
    function recordProceeds(Agent storage agent, Env memory env, Position storage p, uint128 proceeds, Winner winner)
        internal
    {
        bool flat = p.orderCount == 0 && (winner != Winner.None || p.held[0] == 0 && p.held[1] == 0);
        uint128 cost = p.cost;
        unchecked {
            uint128 repaid = flat || proceeds > cost ? cost : proceeds;
            p.cost = cost - repaid;
            agent.accounts.atRisk -= repaid;
            int256 gain = int256(uint256(proceeds)) - int256(uint256(repaid));
            if (gain != 0) agent.realise(env, gain);
            if (winner != Winner.None) Journal.add(Entry.Settled, uint256(winner), 0, p.marketId, proceeds, gain);
            else if (gain != 0) Journal.add(Entry.Realised, 0, 0, p.marketId, 0, gain);
            if (flat && p.open) _close(agent, p, winner, proceeds, gain);
            else if (gain != 0) p.result += int96(gain);
        }
    }

    /// @notice Puts off a position that could not be brought home, twice as long each time.
    /// @dev After the first failure only a due attempt counts, or anyone could delay it by asking often.
    function postpone(Position storage p, Reason trouble) internal {
        uint8 failures = p.failures;
        if (failures != 0 && p.dueAt > block.timestamp) return;
        if (failures < MAX_DOUBLINGS) p.failures = failures + 1;
        (p.dueAt, p.trouble) = (uint40(block.timestamp + (uint256(15) << failures)), trouble);
    }

    /// @notice The earliest time at which the agent has work; zero if it has none.
    /// @dev A routine settlement shares the wake of the next window's first strategy call, however late that is.
    function nextDue(Agent storage agent) internal view returns (uint256 due) {
        uint256 callAt = agent.state.callAt;
        due = callAt;
        uint256 count = agent.state.slotCount;
        for (uint256 slot; slot < count; ++slot) {
            Position storage p = agent.positions[slot];
            (bool isOpen, uint256 dueAt, uint256 expiry) = (p.open, p.dueAt, p.expiry);
            if (!isOpen || due != 0 && due <= dueAt) continue;
            bool shares = callAt != 0 && dueAt == expiry + WAKE_OFFSET && callAt <= expiry + agent.state.latestFirstCall;
            if (!shares) due = dueAt;
        }
    }

    /// @dev Counts a position that is being opened.
    function _count(Agent storage agent, uint256 slot, uint40 expiry) private {
        State storage state = agent.state;
        (uint8 others, uint8 slots) = (state.openCount, state.slotCount);
        if (others >= agent.limits.maxOpen) revert Refused(Reason.OpenMarkets, agent.limits.maxOpen, 0);
        unchecked {
            (state.openCount, state.slotCount) = (others + 1, slot == slots ? slots + 1 : slots);
        }
        if (others == 0 || expiry > state.lastExpiry) state.lastExpiry = expiry;
    }

    /// @dev Also tells the strategy how the position ended, unless nothing came of it.
    function _close(Agent storage agent, Position storage p, Winner winner, uint128 payout, int256 gain) private {
        (uint64 key, uint40 expiry, int96 result) = (p.key, p.expiry, p.result);
        p.open = false;
        if (result != 0) p.result = 0;
        unchecked {
            if (gain < 0 && block.timestamp < expiry) p.lost += uint96(uint256(-gain));
            result += int96(gain);
            uint256 count = agent.state.seriesCount;
            --agent.state.openCount;
            if (winner == Winner.None && result == 0) return;
            for (uint256 i; i < count; ++i) {
                if (agent.series[i].key == key) {
                    _setOutcome(agent.series[i].last, expiry, winner, uint96(payout), result);
                }
            }
        }
    }

    function _setOutcome(Outcome storage last, uint40 expiry, Winner winner, uint96 payout, int96 result) private {
        int16 streak = last.streak;
        unchecked {
            if (result > 0) streak = streak < 0 ? int16(1) : streak < type(int16).max ? streak + 1 : streak;
            else if (result < 0) streak = streak > 0 ? int16(-1) : streak > type(int16).min ? streak - 1 : streak;
        }
        (last.expiry, last.winner, last.streak) = (expiry, winner, streak);
        (last.payout, last.result) = (payout, result);
    }
}
// forge-lint: disable-end(unsafe-typecast)
