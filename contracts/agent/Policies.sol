// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Series} from "../Types.sol";
import {Agent} from "./AgentStorage.sol";

/// @notice Reads the series of an agent's policy.
library Policies {
    function seriesOf(Agent storage agent) internal view returns (Series[] memory list) {
        list = new Series[](agent.state.seriesCount);
        for (uint256 i; i < list.length; ++i) {
            list[i] = agent.series[i].series;
        }
    }

    /// @notice Names a series without its creator. It is never zero.
    function key(Series memory series) internal pure returns (uint64) {
        return uint64(bytes8(keccak256(abi.encode(series.venueId, series.asset, series.window)))) | 1;
    }
}
