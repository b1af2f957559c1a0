// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Need, Proof, Series} from "../Types.sol";

/// @notice What an agent calls on its hub. Every function acts for the calling agent.
interface IVaneHub {
    /// @notice Opens the agent's account, or replaces the series that it may ask markets for.
    function enrol(address owner, Series[] calldata series) external;

    /// @notice Replaces the agent's next wake. A `due` of zero cancels it.
    /// @return live Whether that wake is paid for and a timer stands for it.
    function book(uint256 due, Need need) external returns (bool live);

    /// @notice Cancels the agent's wake for good. Its credit stays until the owner takes it.
    /// @return charged Wei charged since the agent's last wake.
    function leave() external returns (uint256 charged);

    /// @notice Tells the hub a series' current market. Anyone may; a claim that does not prove itself reverts.
    function offer(Series calldata series, Proof calldata proof) external;

    /// @return gas What the agent's credit buys at today's price.
    /// @return closing Whether the float is being taken back, so that nothing new may be opened.
    function headroom(address agent) external view returns (uint256 gas, bool closing);

    /// @notice Whether the hub has seen for itself that a market belongs to a series.
    function vouches(Series calldata series, uint256 marketId) external view returns (bool);
}
