// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {IVaneAgent} from "../interfaces/IVaneAgent.sol";
import {IMarket} from "../interfaces/IVenue.sol";
import {Markets, Record} from "../libraries/Markets.sol";
import {BondStorage} from "./BondStorage.sol";

/// @notice The two things that settling needs of others: a market's result, and an agent that takes a deposit.
/// @dev Neither may keep a bond from unlocking. The venue is upgradeable, and an agent's code says nothing of its
/// storage, which a constructor can forge. So each runs in a call to this contract, which fails alone.
abstract contract Outside is BondStorage {
    using Markets for Record;
    using SafeCastLib for uint256;

    /// @dev The most that such a call may use. It allows for cold state, at 1,000,000 a word on Somnia.
    uint256 private constant OUTSIDE_GAS = 30_000_000;

    /// @notice Forfeits that an agent has yet to take. They are no part of any bond.
    mapping(address agent => uint256) public owed;

    /// @dev The agent to which this call has forfeited something. A call settles the actions of one bond at most.
    address private transient _payee;

    event Repaid(address indexed agent, uint256 amount);

    /// @notice Deposits all that an agent is owed, or reverts as the deposit does. Anyone may.
    /// @dev It needs no guard: it touches no bond, and clears the debt before it calls.
    function repay(address agent) external {
        uint256 amount = owed[agent];
        if (amount == 0) revert NothingOwed();
        owed[agent] = 0;
        emit Repaid(agent, amount);
        // A bare transfer could be mistaken for the refund of one of the agent's resting orders.
        SafeTransferLib.safeApproveWithRetry(COLLATERAL, agent, amount);
        IVaneAgent(agent).deposit(amount);
    }

    /// @notice A market's payouts, both zero until it has a result. It reverts if the venue's answer is unusable.
    /// @dev They have 128 bits so that no harm computed from them can overflow.
    function payoutsOf(uint256 marketId) external view returns (uint128 up, uint128 down) {
        Record memory record;
        record.read(MODULE, marketId);
        if (block.timestamp < record.expiry) return (0, 0);
        uint256[] memory payouts = IMarket(record.market).payoutNumerators();
        if (payouts.length >= 2) return (payouts[0].toUint128(), payouts[1].toUint128());
    }

    function _owe(address agent, uint256 amount) internal {
        owed[agent] += amount;
        _payee = agent;
    }

    /// @dev Tries once to deposit what this call has forfeited, with any earlier debt. If that fails, it stays owed.
    function _deliver() internal {
        address agent = _payee;
        if (agent == address(0)) return;
        _payee = address(0);
        uint256 before = gasleft();
        try this.repay{gas: OUTSIDE_GAS}(agent) {}
        catch {
            _revertIfUnderfunded(before);
        }
    }

    /// @dev As `payoutsOf`, but a venue that cannot be read has no result.
    function _payouts(uint256 marketId) internal view returns (uint256, uint256) {
        uint256 before = gasleft();
        try this.payoutsOf{gas: OUTSIDE_GAS}(marketId) returns (uint128 up, uint128 down) {
            return (up, down);
        } catch {
            _revertIfUnderfunded(before);
            return (0, 0);
        }
    }

    /// @dev A caller must not decide the outcome by its gas limit. A frame that runs out leaves each one above it
    /// only a 64th of its gas.
    function _revertIfUnderfunded(uint256 before) private view {
        if (before < OUTSIDE_GAS && gasleft() < before / 4) revert TooLittleGas();
    }
}
