// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {LibBit} from "solady/utils/LibBit.sol";

import {Venue} from "../Types.sol";
import {Bond, BondErrors, BondedAction, MAX_OPEN_ACTIONS, RATE_LIMIT, Terms, Tier} from "./BondTypes.sol";
import {VaneQuestions} from "./VaneQuestions.sol";

/// @notice Published terms, with everything that has been done under them.
struct PublishedTerms {
    address agent;
    /// @dev The terms that the owner published in their place; zero while they are in force.
    uint32 replacedBy;
    address owner;
    Terms terms;
    uint32[] bonds;
    uint32[] actions;
    mapping(address operator => uint32) bondOf;
}

struct Account {
    Bond bond;
    /// @dev The latest expiry among the markets that it has traded.
    uint256 latestExpiry;
    /// @dev When its last actions were opened, by their number modulo `RATE_LIMIT`.
    uint32[RATE_LIMIT] openedAt;
    /// @dev The first `bond.openCount` are its open actions. The words are reused.
    uint32[MAX_OPEN_ACTIONS] open;
}

/// @notice The state of VaneBonds, and the look-ups that refuse an unknown id.
abstract contract BondStorage is BondErrors {
    uint256 private constant IDS = 2 ** 32;

    address public immutable COLLATERAL;
    VaneQuestions public immutable QUESTIONS;
    address internal immutable MODULE;

    uint32 internal _termsCount;
    uint32 internal _bondCount;
    uint32 internal _actionCount;
    mapping(address agent => uint32[]) internal _published;
    // Arrays, because a mapping costs 1,850 gas a look-up on Somnia and every action walks its bond's open list.
    PublishedTerms[IDS] internal _terms;
    Account[IDS] internal _accounts;
    BondedAction[IDS] internal _actions;

    constructor(Venue memory venue) {
        (COLLATERAL, MODULE) = (venue.collateral, venue.module);
        QUESTIONS = new VaneQuestions(venue.collateral);
    }

    function _termsAt(uint256 termsId) internal view returns (PublishedTerms storage) {
        if (termsId == 0 || termsId > _termsCount) revert TermsNotFound(termsId);
        return _terms[termsId];
    }

    function _account(uint256 bondId) internal view returns (Account storage) {
        if (bondId == 0 || bondId > _bondCount) revert BondNotFound(bondId);
        return _accounts[bondId];
    }

    function _action(uint256 actionId) internal view returns (BondedAction storage) {
        if (actionId == 0 || actionId > _actionCount) revert ActionNotFound(actionId);
        return _actions[actionId];
    }

    /// @dev From 1 to 3. One malicious action means the first for as long as the terms last.
    function _tier(Bond storage bond) internal view returns (uint256 tier) {
        if (bond.malicious != 0) return 1;
        Tier[3] storage tiers = _terms[bond.termsId].terms.tiers;
        uint256 vouchers = LibBit.popCount(bond.vouchers);
        for (tier = 1; tier < 3; ++tier) {
            if (bond.qualifying < tiers[tier].successes || vouchers < tiers[tier].resolvers) break;
        }
    }
}
