// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {LibPRNG} from "solady/utils/LibPRNG.sol";

import {Action, MAX_ACTIONS, Op, OrderType, PAR, Reason, Side} from "../../../contracts/Types.sol";
import {Parameter, Plan, Situation, Skip} from "../../../contracts/interfaces/IStrategy.sol";
import {Strategy} from "../../../contracts/strategies/Strategy.sol";

/// @notice Asks for anything, at any price and size and as often as it can, and sometimes burns all its gas.
contract HostileStrategy is Strategy {
    using LibPRNG for LibPRNG.PRNG;

    function decide(Situation calldata s) external view returns (Plan memory plan) {
        LibPRNG.PRNG memory dice = LibPRNG.PRNG(block.number);
        if (s.params[0] == 1 || dice.uniform(10) == 0) {
            assembly ("memory-safe") {
                invalid()
            }
        }
        plan.actions = new Action[](dice.uniform(MAX_ACTIONS + 2));
        for (uint256 i; i < plan.actions.length; ++i) {
            Action memory a = plan.actions[i];
            (a.op, a.side, a.orderType) = (Op(dice.uniform(5)), Side(dice.uniform(2)), OrderType(dice.uniform(4)));
            a.price = dice.uniform(3) == 0 ? dice.uniform(2 * PAR) : 390_000 + dice.uniform(220_000);
            a.quantity = dice.uniform(3) == 0 ? dice.next() : dice.uniform(8 * s.one);
            a.expiresAt = block.timestamp + dice.uniform(400);
        }
        plan.callAt = block.timestamp + dice.uniform(150);
        plan.skips = new Skip[](1);
        plan.skips[0].reason = Reason(dice.uniform(uint256(type(Reason).max)));
    }

    function describe() public pure override returns (string memory, Parameter[] memory p) {
        p = new Parameter[](1);
        (p[0].name, p[0].max) = ("always_burn", 1);
        return ("hostile", p);
    }
}
