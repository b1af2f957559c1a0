// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Side} from "../Types.sol";

/// @notice What VaneQuestions needs of the VaneBonds that made it.
interface IBonds {
    /// @notice Holds a position against a bond. Only VaneQuestions may call it.
    /// @return actionId The position.
    function holdPosition(
        uint256 bondId,
        address operator,
        uint256 exposure,
        uint256 questionId,
        Side side,
        uint256 deadline
    ) external returns (uint256 actionId);

    /// @notice Settles an action if it is open and due. Anyone may.
    function settle(uint256 actionId) external;

    /// @notice Reverts unless the terms are in force and `account` is their owner, one of their resolvers or
    /// an identity that is not banned.
    /// @return reviewPeriod That of the terms.
    function checkStanding(uint256 termsId, address account) external view returns (uint256 reviewPeriod);

    /// @notice Zero if the operator has not been admitted.
    function bondOf(uint256 termsId, address operator) external view returns (uint256);
}
