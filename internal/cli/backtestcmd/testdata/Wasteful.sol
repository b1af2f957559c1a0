// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Parameter, Plan, Situation, Unit} from "../../../../contracts/interfaces/IStrategy.sol";
import {Strategy} from "../../../../contracts/strategies/Strategy.sol";

/// @notice Declares one call a window and asks for one every 30 seconds, or else always reverts.
contract Wasteful is Strategy {
    function decide(Situation calldata s) external view returns (Plan memory plan) {
        require(s.params[0] == 0, "it was told to fail");
        plan.callAt = block.timestamp + 30;
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](1);
        p[0] = Parameter("fails", "Whether every call reverts", Unit.Count, 0, 1, 0, "");
        return ("wasteful", p);
    }
}
