// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Reason, Refused, Winner} from "../Types.sol";
import {Outcome} from "../interfaces/IStrategy.sol";
import {IMarket, IMarketsModule, ISettlement} from "../interfaces/IVenue.sol";
import {Attempt} from "../libraries/Attempt.sol";
import {Entry, Journal} from "../libraries/Journal.sol";
import {Position} from "./AgentStorage.sol";
import {Orders} from "./Orders.sol";

/// @notice Turns the tokens of an expired market into cash.
abstract contract Redemption is Orders {
    using SafeCastLib for *;

    /// @dev Redeems every side that pays, voiding the market first if its oracle is overdue.
    function _redeem(Position storage p) internal {
        (uint256 up, uint256 down) = _payouts(p);
        if (up + down == 0) {
            uint256 deadline = p.expiry + uint256(IMarket(p.market).settlementWindow());
            if (block.timestamp >= deadline) {
                Attempt.callFed(p.market, abi.encodeCall(IMarket.voidExpired, ()));
                (up, down) = _payouts(p);
                // The void has also lifted any lock on the position's orders.
                if (up + down != 0) p.dueAt = block.timestamp.toUint40();
            }
            if (up + down == 0) {
                if (block.timestamp >= p.dueAt) _defer(p, Reason.AwaitingOracle);
                if (block.timestamp < deadline && deadline < p.dueAt) p.dueAt = deadline.toUint40();
                return;
            }
        }

        bool held = p.held[0] != 0 || p.held[1] != 0;
        uint128 payout = _redeemSide(p, 0, up, up + down) + _redeemSide(p, 1, down, up + down);
        delete p.held;
        if (p.struck) p.struck = false;
        int128 gain = _recover(p, payout);
        if (!held && gain == 0) return;
        if (payout != 0) ++_totals.redemptions;
        Winner winner = down == 0 ? Winner.Up : up == 0 ? Winner.Down : Winner.Split;
        Journal.note(Entry.Settled, uint256(winner), 0, p.marketId, payout, gain);
        for (uint256 i = _state.seriesCount; i > 0;) {
            if (_lanes[--i].key != p.key) continue;
            Outcome storage last = _lanes[i].last;
            (uint96 paid, int96 result) = (payout.toUint96(), gain.toInt96());
            (last.expiry, last.winner) = (p.expiry, winner);
            (last.payout, last.result) = (paid, result);
        }
    }

    /// @dev Both are zero until there is a result, whatever status the market shows.
    function _payouts(Position storage p) private view returns (uint256 up, uint256 down) {
        (address market, bytes4 selector) = (p.market, IMarket.payoutNumerators.selector);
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

    /// @return payout What the booked tokens paid. What others paid is a gift.
    function _redeemSide(Position storage p, uint8 side, uint256 share, uint256 whole)
        private
        returns (uint128 payout)
    {
        if (share == 0) return 0;
        uint256 balance = p.rested || p.strikes != 0 ? _tokens(p, side) : p.held[side];
        if (balance * share < whole) return 0;

        bytes32 marketId = bytes32(uint256(p.marketId));
        bytes memory redeem = abi.encodeCall(IMarketsModule.redeem, (0, 0, marketId, side, balance));
        if (Attempt.callFed(MODULE, redeem).reason != Reason.None) {
            // A market voided by hand may have to be carried through settlement first.
            Attempt.callFed(MODULE, abi.encodeCall(IMarketsModule.syncSettlement, (marketId)));
            Attempt.callFed(MODULE, abi.encodeCall(IMarketsModule.finalizeMarket, (marketId)));
            IMarketsModule(MODULE).redeem(0, 0, marketId, side, balance);
        }

        (uint128 paid,) = _measure();
        if (paid == 0) {
            ISettlement settlement = ISettlement(IMarketsModule(MODULE).settlement());
            if (settlement.owed(address(this), COLLATERAL) != 0) settlement.claimOwed(COLLATERAL);
            (paid,) = _measure();
            // Reverting takes back the tokens, so that the claim stays whole. A fee can round dust to nothing.
            if (paid == 0 && p.held[side] * share >= whole * DUST / 100) revert Refused(Reason.Unpaid, 0, 0);
        }
        payout = (paid * Math.min(p.held[side], balance) / balance).toUint128();
        if (payout < paid) _bookGift(paid - payout);
    }
}
