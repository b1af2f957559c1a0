// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Reason, Refused, Winner} from "../Types.sol";
import {IMarket, IMarketsModule, ISettlement} from "../interfaces/IVenue.sol";
import {Accounting} from "./Accounting.sol";
import {Env, dust} from "./AgentBase.sol";
import {Agent, Position} from "./AgentStorage.sol";
import {Attempt} from "./Attempt.sol";
import {Positions} from "./Positions.sol";

/// @notice Turns the tokens of an expired market into cash.
library Redemption {
    using Accounting for Agent;
    using Positions for Agent;
    using SafeCastLib for *;

    /// @notice Redeems every side that pays, voiding the market first if its oracle is overdue.
    function redeem(Agent storage agent, Env memory env, Position storage p) internal {
        (uint256 up, uint256 down) = payouts(p.market);
        if (up == 0 && down == 0) {
            (up, down) = _voidIfOverdue(p);
            if (up == 0 && down == 0) return;
        }
        Winner winner = down == 0 ? Winner.Up : up == 0 ? Winner.Down : Winner.Split;
        if (p.held[0] == 0 && p.held[1] == 0) winner = Winner.None;
        uint256 rate = down == 0 ? 1e18 : up * 1e18 / (up + down);
        uint128 payout;
        if (up != 0) payout = _redeemSide(agent, env, p, 0, rate);
        if (down != 0) payout += _redeemSide(agent, env, p, 1, 1e18 - rate);
        // Losing tokens are not burned. While an order is stuck they stay recorded, or they would pass for its fill.
        if (p.orderCount == 0) delete p.held;
        else if (payout == 0) winner = Winner.None;
        if (payout != 0) ++agent.totals.redemptions;
        agent.recordProceeds(env, p, payout, winner);
    }

    function _voidIfOverdue(Position storage p) private returns (uint256 up, uint256 down) {
        uint256 deadline = p.expiry + uint256(IMarket(p.market).settlementWindow());
        if (block.timestamp >= deadline) {
            Attempt.callVenue(p.market, abi.encodeCall(IMarket.voidExpired, ()));
            (up, down) = payouts(p.market);
        }
        if (up != 0 || down != 0) {
            // The void has also lifted any lock on the position's orders.
            p.dueAt = block.timestamp.toUint40();
            return (up, down);
        }
        if (block.timestamp >= p.dueAt) Positions.postpone(p, Reason.AwaitingOracle);
        if (block.timestamp < deadline && deadline < p.dueAt) p.dueAt = deadline.toUint40();
    }

    /// @param rate What a contract of the side pays, with 18 decimals.
    /// @return payout What the recorded tokens paid. What any others paid is unsolicited.
    function _redeemSide(Agent storage agent, Env memory env, Position storage p, uint8 side, uint256 rate)
        private
        returns (uint128 payout)
    {
        uint256 held = p.held[side];
        uint256 amount = held;
        if (p.rested || p.failures != 0) amount = env.outcomes.balanceOf(address(this), p.upId + side);
        // Further tokens may belong to an order that could not be read yet.
        if (amount > held && p.orderCount != 0) amount = held;
        if (p.orderCount != 0) p.held[side] = 0;
        if (amount * rate < 1e18) return 0;
        _callRedeem(env.module, bytes32(uint256(p.marketId)), side, amount);

        (payout,) = agent.measure(env);
        if (payout == 0) {
            ISettlement settlement = ISettlement(IMarketsModule(env.module).settlement());
            if (settlement.owed(address(this), env.collateral) != 0) settlement.claimOwed(env.collateral);
            (payout,) = agent.measure(env);
            // Reverting takes back the tokens, so that the claim stays whole. A fee can round dust to nothing.
            if (payout == 0 && held * rate >= 1e16 * dust(env.one)) revert Refused(Reason.Unpaid, 0, 0);
        }
        if (amount <= held) return payout;
        uint128 unsolicited = payout - (payout * held / amount).toUint128();
        if (unsolicited != 0) agent.addUnsolicited(unsolicited);
        return payout - unsolicited;
    }

    function _callRedeem(address module, bytes32 marketId, uint8 side, uint256 amount) private {
        bytes memory message = abi.encodeCall(IMarketsModule.redeem, (0, 0, marketId, side, amount));
        if (Attempt.callVenue(module, message).reason == Reason.None) return;
        // A market voided by hand may have to be carried through settlement first.
        Attempt.callVenue(module, abi.encodeCall(IMarketsModule.syncSettlement, (marketId)));
        Attempt.callVenue(module, abi.encodeCall(IMarketsModule.finalizeMarket, (marketId)));
        IMarketsModule(module).redeem(0, 0, marketId, side, amount);
    }

    /// @notice Both are zero until there is a result, whatever status the market shows.
    function payouts(address market) internal view returns (uint256 up, uint256 down) {
        bytes4 selector = IMarket.payoutNumerators.selector;
        // The reply is an offset, a length and the payouts. The compiler's decoder would copy it twice.
        assembly ("memory-safe") {
            let reply := mload(0x40)
            mstore(0, selector)
            let ok := staticcall(gas(), market, 0, 4, reply, 128)
            if or(iszero(ok), lt(returndatasize(), 64)) { revert(0, 0) }
            if and(gt(returndatasize(), 127), gt(mload(add(reply, 32)), 1)) {
                up := mload(add(reply, 64))
                down := mload(add(reply, 96))
            }
        }
    }
}
