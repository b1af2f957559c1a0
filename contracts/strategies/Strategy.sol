// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {IStrategy, Parameter} from "../interfaces/IStrategy.sol";

/// @notice A base for strategies: it checks each parameter against the range that `describe` gives it.
abstract contract Strategy is IStrategy {
    /// @inheritdoc IStrategy
    function describe() public pure virtual returns (string memory name, Parameter[] memory parameters);

    /// @inheritdoc IStrategy
    function check(uint64[8] calldata params) public pure virtual {
        (, Parameter[] memory parameters) = describe();
        for (uint256 i; i < params.length; ++i) {
            if (i >= parameters.length) {
                if (params[i] != 0) revert BadParameter("", params[i]);
            } else if (params[i] < parameters[i].min || params[i] > parameters[i].max) {
                revert BadParameter(parameters[i].name, params[i]);
            }
        }
    }

    /// @inheritdoc IStrategy
    function workload(uint64[8] calldata, uint256) public pure virtual returns (uint256 looks, uint256 orders) {
        return (1, 1);
    }
}
