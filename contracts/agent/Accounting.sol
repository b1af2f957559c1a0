// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {ICollateral} from "../interfaces/IVenue.sol";
import {Env, dust} from "./AgentBase.sol";
import {Accounts, Agent, Checkpoint, Highs, Totals} from "./AgentStorage.sol";
import {Entry, Journal} from "./Journal.sol";

/// @notice Keeps an agent's cash, its result, and the highs that the loss limits are measured from.
library Accounting {
    using SafeCastLib for *;

    uint256 private constant HOURS = 25;

    /// @notice Reads the balance. The caller must account for the change: at most one of the two is not zero.
    function measure(Agent storage agent, Env memory env) internal returns (uint128 gained, uint128 spent) {
        uint128 cash = ICollateral(env.collateral).balanceOf(address(this)).toUint128();
        uint128 last = agent.accounts.cash;
        if (cash == last) return (0, 0);
        agent.accounts.cash = cash;
        unchecked {
            return cash > last ? (cash - last, uint128(0)) : (uint128(0), last - cash);
        }
    }

    /// @notice Records a change in the balance that the agent did not cause.
    function sync(Agent storage agent, Env memory env) internal {
        (uint128 gained, uint128 missing) = measure(agent, env);
        if (gained != 0) agent.accounts.unexplained += gained;
        if (missing == 0) return;
        Journal.add(Entry.Realised, -missing.toInt256());
        realise(agent, env, -missing.toInt256());
    }

    function addUnsolicited(Agent storage agent, uint128 amount) internal {
        agent.accounts.unsolicited += amount;
        Journal.add(Entry.Gift, amount.toInt256());
    }

    /// @notice Adds a gain or a loss to the result, and halts the agent at its drawdown limit.
    function realise(Agent storage agent, Env memory env, int256 gain) internal {
        (Accounts storage accounts, Highs storage highs) = (agent.accounts, agent.highs);
        uint256 hour = block.timestamp / 1 hours;
        (int128 result, int128 high) = (accounts.result, accounts.high);
        if (hour != highs.hour) _startHour(agent, hour, result);
        unchecked {
            // A gain is the difference of two balances, so it has at most 129 bits.
            result = (result + gain).toInt128();
            (accounts.result, accounts.high) = (result, result > high ? result : high);
            if (gain < 0) {
                if (Math.dist(high, result) + dust(env.one) > agent.limits.drawdown) halt(agent);
            } else if (result > highs.byHour[hour % HOURS]) {
                highs.byHour[hour % HOURS] = result;
                if (result > highs.best) highs.best = result;
            }
        }
    }

    function halt(Agent storage agent) internal {
        if (agent.state.halted) return;
        agent.state.halted = true;
        Journal.add(Entry.Halted, 0);
    }

    /// @notice Stores a checkpoint on the first call of each UTC day. No state can make it revert.
    function startDay(Agent storage agent) internal {
        Totals storage totals = agent.totals;
        if (block.timestamp / 1 days == totals.day) return;
        (totals.day, totals.gasBeforeToday) = ((block.timestamp / 1 days).toUint32(), totals.gasSpent);
        agent.checkpoints
            .push(
                Checkpoint({
                    day: totals.day,
                    lastBlock: totals.lastBlock,
                    gasSpent: totals.gasSpent,
                    fills: totals.fills,
                    wakes: totals.wakes,
                    result: agent.accounts.result,
                    equity: equity(agent).toUint128()
                })
            );
    }

    /// @notice Cash, escrow and positions at cost. Unexplained cash is left out, since it may be escrow that is back.
    function equity(Agent storage agent) internal view returns (uint256) {
        Accounts storage accounts = agent.accounts;
        return Math.zeroFloorSub(uint256(accounts.cash) + accounts.atRisk, accounts.unexplained);
    }

    /// @notice The highest result of the last 24 to 25 hours, given the present one.
    function dayHigh(Agent storage agent, int128 result) internal view returns (int128 best) {
        Highs storage highs = agent.highs;
        (uint256 hour, uint256 newest) = (block.timestamp / 1 hours, highs.hour);
        if (hour == newest) return highs.best;
        best = result;
        unchecked {
            for (uint256 h = hour + 1 - HOURS; h <= newest; ++h) {
                int128 high = highs.byHour[h % HOURS];
                if (high > best) best = high;
            }
        }
    }

    /// @dev The result stood at `result` through every hour since the last change.
    function _startHour(Agent storage agent, uint256 hour, int128 result) private {
        Highs storage highs = agent.highs;
        highs.best = dayHigh(agent, result);
        for (uint256 h = Math.max(highs.hour, hour - HOURS) + 1; h <= hour; ++h) {
            highs.byHour[h % HOURS] = result;
        }
        highs.hour = hour.toUint64();
    }
}
