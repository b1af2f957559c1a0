// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Unauthorized, Venue} from "../Types.sol";
import {ICollateral, IOutcomes} from "../interfaces/IVenue.sol";
import {Agent} from "./AgentStorage.sol";

/// @notice The network's constants, for libraries, which cannot read immutables.
struct Env {
    address module;
    IOutcomes outcomes;
    address collateral;
    /// @dev One whole token.
    uint256 one;
}

/// @notice A cent. Less room than this is not worth a wake.
function dust(uint256 one) pure returns (uint256) {
    return one / 100;
}

/// @notice The storage and constants that VaneAgent shares with the desks that it delegates to.
abstract contract AgentBase {
    address internal immutable SELF = address(this);
    address internal immutable MODULE;
    IOutcomes internal immutable OUTCOMES;
    address internal immutable COLLATERAL;
    uint256 internal immutable ONE;

    Agent internal _agent;

    /// @dev A desk holds nothing itself, and runs only on an agent's storage.
    modifier delegated() {
        _checkDelegated();
        _;
    }

    constructor(Venue memory venue) {
        (MODULE, OUTCOMES, COLLATERAL) = (venue.module, IOutcomes(venue.outcomes), venue.collateral);
        ONE = 10 ** ICollateral(venue.collateral).decimals();
    }

    function _env() internal view returns (Env memory) {
        return Env(MODULE, OUTCOMES, COLLATERAL, ONE);
    }

    function _checkDelegated() private view {
        if (address(this) == SELF) revert Unauthorized(msg.sender);
    }
}
