// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {MAX_POSITIONS, Reason, Refused, WAKE_OFFSET, Winner} from "../Types.sol";
import {Outcome} from "../interfaces/IStrategy.sol";
import {Accounting} from "./Accounting.sol";
import {Env} from "./AgentBase.sol";
import {Agent, Position} from "./AgentStorage.sol";
import {Entry, Journal} from "./Journal.sol";
import {Ticket} from "./Pools.sol";

/// @notice Opens and closes an agent's positions, and says when they next need a wake.
library Positions {
    using Accounting for Agent;
    using SafeCastLib for *;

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

    /// @notice What one window of a series has at risk or has lost.
    function windowUse(Agent storage agent, uint256 key, uint256 expiry, uint256 marketId)
        internal
        view
        returns (uint256 used)
    {
        for (uint256 slot = agent.state.slotCount; slot > 0;) {
            Position storage p = agent.positions[--slot];
            if (p.expiry == expiry && (p.key == key || p.marketId == marketId)) used += p.cost + p.escrow + p.lost;
        }
    }

    /// @notice The open position in a ticket's market, which takes a free slot if need be.
    function open(Agent storage agent, Ticket memory t) internal returns (Position storage p) {
        uint256 slot = find(agent, t.marketId);
        if (slot == MAX_POSITIONS) {
            p = _freeSlot(agent);
            (p.marketId, p.expiry, p.key, p.rested) =
            (t.marketId.toUint40(), t.expiry.toUint40(), t.key.toUint64(), false);
            (p.pool, p.lost) = (t.pool, 0);
            (p.market, p.upId) = (t.market, t.upId);
        } else {
            p = agent.positions[slot];
            if (p.open) return p;
        }
        (p.open, p.failures, p.trouble, p.dueAt) = (true, 0, Reason.None, (t.expiry + WAKE_OFFSET).toUint40());
        uint256 others = agent.state.openCount++;
        if (others >= agent.limits.maxOpen) revert Refused(Reason.OpenMarkets, agent.limits.maxOpen, 0);
        if (others == 0 || t.expiry > agent.state.lastExpiry) agent.state.lastExpiry = t.expiry.toUint40();
    }

    function pay(Agent storage agent, Position storage p, uint128 cost, uint128 escrow) internal {
        (p.cost, p.escrow) = (p.cost + cost, p.escrow + escrow);
        agent.accounts.atRisk += cost + escrow;
    }

    /// @notice Repays a position's cost from `proceeds`, realises the rest, and closes it if nothing is left in it.
    /// @param winner The market's result if the proceeds are the payout of contracts that were held, else None.
    function recover(Agent storage agent, Env memory env, Position storage p, uint128 proceeds, Winner winner)
        internal
    {
        bool flat = p.orderCount == 0 && p.held[0] == 0 && p.held[1] == 0;
        uint128 repaid = p.cost;
        if (!flat && proceeds < repaid) repaid = proceeds;
        p.cost -= repaid;
        agent.accounts.atRisk -= repaid;
        int128 gain = proceeds.toInt128() - repaid.toInt128();
        if (gain != 0) agent.realise(env, gain);
        if (winner != Winner.None) Journal.add(Entry.Settled, uint256(winner), 0, p.marketId, proceeds, gain);
        else if (gain != 0) Journal.add(Entry.Realised, 0, 0, p.marketId, 0, gain);

        int96 result = (p.result + gain).toInt96();
        if (flat && p.open) {
            if (gain < 0 && block.timestamp < p.expiry) p.lost += (repaid - proceeds).toUint96();
            if (winner != Winner.None || result != 0) _recordOutcome(agent, p, winner, proceeds.toUint96(), result);
            (p.open, result) = (false, 0);
            --agent.state.openCount;
        }
        p.result = result;
    }

    /// @notice Puts off a position that could not be brought home, twice as long each time.
    /// @dev After the first failure only a due attempt counts, or anyone could delay it by asking often.
    function postpone(Position storage p, Reason trouble) internal {
        uint8 failures = p.failures;
        if (failures != 0 && p.dueAt > block.timestamp) return;
        if (failures < MAX_DOUBLINGS) p.failures = failures + 1;
        (p.dueAt, p.trouble) = ((block.timestamp + (uint256(15) << failures)).toUint40(), trouble);
    }

    /// @notice The earliest time at which the agent has work; zero if it has none.
    /// @dev A routine settlement shares the wake of the next window's first strategy call, however late that is.
    function nextDue(Agent storage agent) internal view returns (uint256 due) {
        uint256 callAt = agent.state.callAt;
        due = callAt;
        for (uint256 slot = agent.state.slotCount; slot > 0;) {
            Position storage p = agent.positions[--slot];
            (bool isOpen, uint256 dueAt, uint256 expiry) = (p.open, p.dueAt, p.expiry);
            if (!isOpen || due != 0 && due <= dueAt) continue;
            bool shares = callAt != 0 && dueAt == expiry + WAKE_OFFSET && callAt <= expiry + agent.state.latestFirstCall;
            if (!shares) due = dueAt;
        }
    }

    function _freeSlot(Agent storage agent) private returns (Position storage p) {
        uint256 count = agent.state.slotCount;
        for (uint256 slot; slot < count; ++slot) {
            p = agent.positions[slot];
            if (!p.open && p.expiry <= block.timestamp) return p;
        }
        if (count == MAX_POSITIONS) revert Refused(Reason.OpenMarkets, MAX_POSITIONS, 0);
        return agent.positions[agent.state.slotCount++];
    }

    function _recordOutcome(Agent storage agent, Position storage p, Winner winner, uint96 payout, int96 result)
        private
    {
        (uint64 key, uint40 expiry) = (p.key, p.expiry);
        for (uint256 i = agent.state.seriesCount; i > 0;) {
            if (agent.series[--i].key != key) continue;
            Outcome storage last = agent.series[i].last;
            int256 streak = last.streak;
            if (result > 0) streak = Math.clamp(streak + 1, 1, type(int16).max);
            else if (result < 0) streak = Math.clamp(streak - 1, type(int16).min, -1);
            // forge-lint: disable-next-line(unsafe-typecast)
            (last.expiry, last.winner, last.payout, last.result, last.streak) =
            (expiry, winner, payout, result, int16(streak));
        }
    }
}
