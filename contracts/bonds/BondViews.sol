// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Account, PublishedTerms} from "./BondStorage.sol";
import {Bond, BondedAction, Kind, Terms, Verdict, holdOf} from "./BondTypes.sol";
import {IBonds} from "./IBonds.sol";
import {Verdicts} from "./Verdicts.sol";

struct TermsView {
    address agent;
    address owner;
    uint32 replacedBy;
    Terms terms;
    /// @dev Of every identity, in the order of admission.
    uint32[] bondIds;
    uint256 actionCount;
}

struct BondView {
    Bond bond;
    uint256 tier;
    int256 score;
    /// @dev What new actions may hold, once those that are due have been settled, as each new one first does.
    uint256 free;
}

struct ActionView {
    uint256 id;
    address operator;
    uint32 termsId;
    BondedAction action;
    uint256 hold;
    /// @dev What settling it now would decide; None if it is settled or not due.
    Verdict due;
    uint256 dueForfeit;
    /// @dev For an open order whose market has a result: the most that it could be made to forfeit.
    bool harmKnown;
    uint256 harm;
}

/// @notice Everything that a client shows, with no need for logs.
abstract contract BondViews is IBonds, Verdicts {
    using SafeCastLib for uint256;

    /// @notice The ids of an agent's terms, oldest first. The last are in force.
    function termsOf(address agent) external view returns (uint32[] memory) {
        return _published[agent];
    }

    function getTerms(uint256 termsId) external view returns (TermsView memory v) {
        PublishedTerms storage c = _termsAt(termsId);
        (v.agent, v.owner, v.replacedBy) = (c.agent, c.owner, c.replacedBy);
        (v.terms, v.bondIds, v.actionCount) = (c.terms, c.bonds, c.actions.length);
    }

    /// @inheritdoc IBonds
    function bondOf(uint256 termsId, address operator) external view returns (uint256) {
        return _termsAt(termsId).bondOf[operator];
    }

    function getBond(uint256 bondId) external view returns (BondView memory v) {
        Account storage account = _account(bondId);
        Bond memory b = account.bond;
        (v.bond, v.tier, v.free) = (b, _tier(account.bond), b.amount - b.held);
        v.score = (2 * uint256(b.locks) + 3 * uint256(b.actions) + 10 * uint256(b.successes)).toInt256()
            - (5 * uint256(b.failures) + 20 * uint256(b.malicious)).toInt256();
        for (uint256 i; i < b.openCount; ++i) {
            BondedAction storage a = _actions[account.open[i]];
            (Verdict due, uint256 forfeit) = _assess(a);
            if (due != Verdict.None) v.free += holdOf(a.exposure) - forfeit;
        }
    }

    function getAction(uint256 actionId) public view returns (ActionView memory v) {
        BondedAction storage a = _action(actionId);
        Bond storage bond = _accounts[a.bondId].bond;
        (v.id, v.operator, v.termsId) = (actionId, bond.operator, bond.termsId);
        (v.action, v.hold) = (a, holdOf(a.exposure));
        if (a.verdict != Verdict.None) return v;
        (v.due, v.dueForfeit) = _assess(a);
        if (a.kind == Kind.Order) (v.harmKnown, v.harm) = _harm(a);
    }

    /// @notice A page of the actions under some terms, newest first.
    function actionsUnder(uint256 termsId, uint256 skip, uint256 limit)
        external
        view
        returns (ActionView[] memory page)
    {
        uint32[] storage ids = _termsAt(termsId).actions;
        uint256 end = Math.zeroFloorSub(ids.length, skip);
        page = new ActionView[](Math.min(end, limit));
        for (uint256 i; i < page.length; ++i) {
            page[i] = getAction(ids[end - 1 - i]);
        }
    }

    /// @notice A bond's open actions, in no order.
    function openActions(uint256 bondId) external view returns (ActionView[] memory list) {
        Account storage account = _account(bondId);
        list = new ActionView[](account.bond.openCount);
        for (uint256 i; i < list.length; ++i) {
            list[i] = getAction(account.open[i]);
        }
    }
}
