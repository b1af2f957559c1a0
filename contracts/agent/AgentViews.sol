// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Policy, Series} from "../Types.sol";
import {Books, Ledger} from "../libraries/Ledger.sol";
import {Checkpoint, Position, State, Totals} from "./AgentStorage.sol";
import {Bookkeeping} from "./Bookkeeping.sol";

/// @notice An agent's storage as it stands. VaneLens turns it into a status.
abstract contract AgentViews is Bookkeeping {
    function owner() external view returns (address) {
        return _state.owner;
    }

    function operators() external view returns (address[] memory) {
        return _operators;
    }

    function state() external view returns (State memory) {
        return _state;
    }

    function totals() external view returns (Totals memory) {
        return _totals;
    }

    /// @return The books, and the highest result of the last 24 hours.
    function books() external view returns (Books memory, int128) {
        return (_books, Ledger.dayHigh(_books, _highs));
    }

    function position(uint256 slot) external view returns (Position memory) {
        return _positions[slot];
    }

    function policy() external view returns (Policy memory p) {
        p.series = new Series[](_state.seriesCount);
        for (uint256 i; i < p.series.length; ++i) {
            p.series[i] = _lanes[i].series;
        }
        (p.strategy, p.params, p.limits) = (_state.strategy, _params, _limits);
    }

    function checkpointCount() external view returns (uint256) {
        return _checkpoints.length;
    }

    function checkpoint(uint256 index) external view returns (Checkpoint memory) {
        return _checkpoints[index];
    }
}
