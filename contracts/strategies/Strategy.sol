// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {IStrategy, Parameter, Requirements, Unit} from "../interfaces/IStrategy.sol";

/// @notice A base for strategies: it checks each parameter against the range that `describe` gives it.
abstract contract Strategy is IStrategy {
    uint64 internal constant LEAST_VOLATILITY = 0.1e6;
    uint64 internal constant MOST_VOLATILITY = 10e6;

    /// @inheritdoc IStrategy
    function describe() public view virtual returns (string memory name, Parameter[] memory parameters);

    /// @inheritdoc IStrategy
    function check(uint64[8] calldata params) public view virtual {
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
    /// @dev One call and one order that takes from the order book, in every window.
    function requirements(uint64[8] calldata, uint256) public view virtual returns (Requirements memory needs) {
        (needs.calls, needs.orders, needs.takers) = (1, 100, 100);
    }

    // Parameters that mean the same in every strategy

    function _stake(string memory help) internal pure returns (Parameter memory) {
        return Parameter("stake", help, Unit.Decimal, 1e4, type(uint64).max, 5e6, "");
    }

    function _maxPrice() internal pure returns (Parameter memory) {
        return _price("max_price", "The most to pay for a contract", 6e5);
    }

    function _callInterval(string memory help) internal pure returns (Parameter memory) {
        return Parameter("look_every", help, Unit.Seconds, 5, 1 days, 60, "");
    }

    function _volatility(string memory help) internal pure returns (Parameter memory) {
        return Parameter("volatility", help, Unit.Decimal, LEAST_VOLATILITY, MOST_VOLATILITY, 5e5, "");
    }

    function _maxAge() internal pure returns (Parameter memory) {
        return Parameter("max_age", "The oldest feed price to act on", Unit.Seconds, 1, 300, 15, "");
    }

    /// @dev A price, or the distance between two.
    function _price(string memory name, string memory help, uint64 preset) internal pure returns (Parameter memory) {
        return Parameter(name, help, Unit.Decimal, 1e3, 999e3, preset, "");
    }
}
