// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Limits, MAX_POSITIONS, MAX_SERIES, PAR, Policy, Series} from "../Types.sol";
import {IStrategy} from "../interfaces/IStrategy.sol";
import {IVaneAgent} from "../interfaces/IVaneAgent.sol";

/// @notice What makes a policy valid.
library Policies {
    /// @param least The smallest amount that a loss limit may have.
    function check(Policy calldata policy, uint256 least) internal view {
        Limits calldata limits = policy.limits;
        _demand(limits.perWindow >= least, "per_window");
        _demand(limits.dailyLoss >= least, "max_daily_loss");
        _demand(limits.drawdown >= least, "max_drawdown");
        _demand(limits.maxPrice != 0 && limits.maxPrice < PAR, "max_price");
        _demand(limits.minSalePrice != 0 && limits.minSalePrice < PAR, "min_sale_price");
        _demand(limits.maxOpen != 0 && limits.maxOpen <= MAX_POSITIONS, "max_open");
        _demand(limits.gasPerDay != 0, "gas_per_day");
        _demand(limits.endsAt != 0, "ends_at");

        Series[] calldata series = policy.series;
        _demand(series.length != 0 && series.length <= MAX_SERIES, "series");
        for (uint256 i; i < series.length; ++i) {
            _demand(isValid(series[i]), "series");
        }

        if (policy.strategy == address(0)) return;
        _demand(policy.strategy.code.length != 0, "strategy");
        IStrategy(policy.strategy).check(policy.params);
    }

    function isValid(Series calldata series) internal pure returns (bool) {
        return series.venueId != 0 && series.asset[0] != 0 && series.window != 0 && series.window % 1 minutes == 0
            && series.window <= 30 days;
    }

    /// @notice Names a series without its creator. It is never zero.
    function key(Series memory series) internal pure returns (uint64) {
        return uint64(bytes8(keccak256(abi.encode(series.venueId, series.asset, series.window)))) | 1;
    }

    function _demand(bool ok, string memory field) private pure {
        if (!ok) revert IVaneAgent.BadPolicy(field);
    }
}
