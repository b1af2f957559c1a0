// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @notice The gas figures on which a hub and its agents agree.
/// @dev Credit is set aside at `MAX_PRICE`, and charged at the actual price. The chain delivers no wake above
/// `MAX_PRICE`, so a wake that has been accepted can always be paid for.
library GasCosts {
    /// @dev Somnia's base fee in normal times, plus the hub's tip.
    uint256 internal constant USUAL_PRICE = 7 gwei;
    /// @dev Covers two doublings of the base fee. Above it, wakes wait for the fee to fall.
    uint256 internal constant MAX_PRICE = 25 gwei;

    /// @dev The least that a wake must be able to pay for, the agent's share of the hub's own work included.
    uint256 internal constant WAKE_GAS = 4_000_000;
    /// @dev For each second of waiting: the whole cost of the watchdog, in case no other agent shares it.
    uint256 internal constant WAITING_GAS = 240;
    /// @dev The most that one call to an agent may use. A word of storage that has gone cold costs 1,000,000.
    uint256 internal constant MAX_CALL_GAS = 64_000_000;

    /// @notice The credit, in wei, without which a hub does not queue a wake that is `wait` seconds away.
    function wakeReserve(uint256 wait) internal pure returns (uint256) {
        return (WAKE_GAS + WAITING_GAS * wait) * MAX_PRICE;
    }
}
