// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Reason, isChoice} from "../Types.sol";
import {Agent, State} from "./AgentStorage.sol";
import {Entry, Journal} from "./Journal.sol";

/// @notice Keeps the reason why an agent is not trading, for its status.
library Reasons {
    function set(Agent storage agent, Reason reason) internal returns (bool changed) {
        State storage state = agent.state;
        if (state.reason == reason) return false;
        uint40 time = SafeCastLib.toUint40(block.timestamp);
        (state.reason, state.reasonSince) = (reason, time);
        if (isChoice(reason)) {
            state.blockedSince = 0;
        } else if (state.blockedSince == 0) {
            state.blockedSince = time;
        }
        return true;
    }

    /// @notice Sets a reason that can last, and journals it only when it begins.
    function report(Agent storage agent, Reason reason) internal {
        if (set(agent, reason)) Journal.add(Entry.Refused, 0, uint256(reason), 0, 0, 0);
    }
}
