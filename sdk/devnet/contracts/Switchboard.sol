// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Deployment, Restricted} from "./Deployment.sol";

/// @notice The ways in which the real venue may differ from the best reading of it, or has been seen to misbehave.
/// @dev All are 0 by default. The first three hold a number; the others are 0 or 1.
enum Switch {
    /// The most orders that one account may rest in a market.
    RestingOrderCap,
    /// Extra gas that every order uses.
    OrderGas,
    /// Extra gas for each price level that an order crosses.
    GasPerLevel,
    /// An order that cannot fill or rest as asked returns false instead of reverting.
    RefusalsReturnFalse,
    /// Every order returns false and does nothing.
    OrdersReturnFalse,
    /// Every order reverts with an unpublished error.
    OrdersRevertUnknown,
    /// Every order reverts with no data.
    OrdersRevertEmpty,
    /// Every removal of an order reverts with an unpublished error.
    CancelsRevertUnknown,
    /// Cancelling an id whose slot holds another order reverts `OrderIdMismatch`.
    StaleIdsMismatch,
    /// An order still matches in the second of its expiry.
    OrdersLiveAtExpiry,
    /// Placing an order removes and refunds its owner's expired ones.
    OrdersSweepOwnExpired,
    /// A buyer's cost is rounded down instead of up.
    FillsRoundDown,
    /// `burnSet` credits the pool's vault.
    BurnSetPaysVault,
    /// Every collateral payout of a pool falls to its vault.
    PayoutsFallToVault,
    /// Every redemption is left in `settlement.owed`.
    PayoutsFallToOwed,
    /// Releasing a pool refunds the orders left in it.
    ReleaseClearsOrders,
    /// A pool is released and reused with dead orders still in it.
    ReleaseKeepsOrders,
    /// Sets can be minted and merged from expiry until the market is finalized.
    SetsAfterExpiry,
    /// Pools have no `captureClose`.
    NoCapture,
    /// The closing lock holds every order until the market resolves or voids.
    WholeBookLock,
    /// A redemption needs the payout gas reserve.
    RedeemNeedsReserve,
    /// A market voided by hand cannot be redeemed before `syncSettlement` and `finalizeMarket`.
    VoidNeedsSync,
    /// A redemption succeeds without burning or paying.
    RedeemDoesNothing,
    /// An early redemption reverts with another error, and one of nothing succeeds.
    RedeemErrorsDiffer,
    /// An unsettled market's payout vector is `[0, 0]` instead of empty.
    UnsettledPayoutsAreZeros,
    /// The data of `MarketCreated` is cut short.
    CreationLogTruncated,
    /// The data of `MarketCreated` gains a leading word.
    CreationLogShifted,
    /// `MarketCreated` has another topic.
    CreationLogRenamed,
    /// The strike in `MarketCreated` has 8 decimals instead of 2.
    CreationLogRescaled
}

/// @notice Every switch in one word: three 32-bit numbers, then a bit each.
type Switches is uint256;

using SwitchesLib for Switches global;

/// @notice Reads switches.
library SwitchesLib {
    function load() internal view returns (Switches) {
        return Switchboard(Deployment.SWITCHBOARD).switches();
    }

    function on(Switches self, Switch which) internal pure returns (bool) {
        return Switches.unwrap(self) >> (96 + uint256(which)) & 1 != 0;
    }

    function number(Switches self, Switch which) internal pure returns (uint256) {
        return Switches.unwrap(self) >> (32 * uint256(which)) & type(uint32).max;
    }
}

/// @notice Holds the switches for the whole model.
contract Switchboard is Restricted {
    /// @dev The top bit keeps the slot in being: Somnia wants 1,000,000 gas left to read one that is not.
    Switches public switches = Switches.wrap(1 << 255);

    error SwitchOutOfRange(Switch which, uint32 value);

    function set(Switch which, uint32 value) external only(Deployment.OPERATOR) {
        (uint256 shift, uint256 mask) =
            which <= Switch.GasPerLevel ? (32 * uint256(which), type(uint32).max) : (96 + uint256(which), 1);
        if (value > mask) revert SwitchOutOfRange(which, value);
        switches = Switches.wrap(Switches.unwrap(switches) & ~(mask << shift) | uint256(value) << shift);
    }
}
