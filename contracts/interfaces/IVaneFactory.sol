// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @notice What an agent asks the factory that made it.
interface IVaneFactory {
    /// @notice Whether the factory made this hub, so that it has the release's code and began with empty storage.
    function isHub(address hub) external view returns (bool);
}
