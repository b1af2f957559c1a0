// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {PAR, Reason, Refused, Unauthorized} from "../Types.sol";
import {IPool} from "../interfaces/IVenue.sol";
import {Position} from "./AgentStorage.sol";
import {Steps} from "./Steps.sol";

/// @notice A desk holds steps in which an agent deals with the venue. VaneAgent decides who may cause which step,
/// and runs it by delegatecall, so that one that fails is undone whole and takes no other with it.
/// @dev A desk holds nothing itself and refuses direct calls.
abstract contract Desk is Steps {
    using SafeCastLib for *;

    address internal immutable SELF = address(this);

    modifier delegated() {
        _checkDelegated();
        _;
    }

    function _holding(uint256 marketId, Reason otherwise) internal view returns (Position storage) {
        (bool found, uint256 slot) = _find(marketId);
        if (!found) revert Refused(otherwise, 0, 0);
        return _positions[slot];
    }

    /// @dev What the pool says of an order. `known` is false if it has filled or been removed.
    function _lookUp(address pool, uint128 id) internal view returns (bool known, uint256 remaining, uint256 lapse) {
        try IPool(pool).getOrder(id) returns (IPool.Order memory order) {
            return (order.id == id && order.owner == address(this), order.remaining, order.expiresAtNs / 1e9);
        } catch (bytes memory cause) {
            // forge-lint: disable-next-line(unsafe-typecast)
            if (_meansGone(bytes4(cause))) return (false, 0, 0);
            assembly ("memory-safe") {
                revert(add(cause, 32), mload(cause))
            }
        }
    }

    /// @dev A pool keeps a payout that it could not send.
    function _emptyVault(address pool) internal {
        uint256 amount = IPool(pool).getWithdrawableBalance(address(this), COLLATERAL);
        if (amount != 0) IPool(pool).withdraw(COLLATERAL, amount);
    }

    function _tokens(Position storage p, uint256 side) internal view returns (uint256) {
        return OUTCOMES.balanceOf(address(this), p.upId + side);
    }

    /// @dev Cash for `quantity` at `price`, rounded up as the pool rounds escrow.
    function _worth(uint256 quantity, uint256 price) internal pure returns (uint128) {
        return Math.mulDivUp(quantity, price, PAR).toUint128();
    }

    /// @dev An order that lapses in its market's last minute waits for the settling wake.
    function _wakeAtLapse(Position storage p, uint256 lapse) internal {
        if (lapse + 1 minutes < p.expiry && lapse < p.dueAt) p.dueAt = (lapse + 1).toUint40();
    }

    function _meansGone(bytes4 selector) internal pure returns (bool) {
        return selector == IPool.IncorrectOrder.selector || selector == IPool.IncorrectSender.selector
            || selector == IPool.OrderIdMismatch.selector;
    }

    function _checkDelegated() private view {
        if (address(this) == SELF) revert Unauthorized(msg.sender);
    }
}
