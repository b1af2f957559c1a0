// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {Account, PublishedTerms} from "./BondStorage.sol";
import {Bond, BondStatus, BondedAction, Kind, Verdict, holdOf, penaltyOf} from "./BondTypes.sol";
import {Harm} from "./Harm.sol";
import {Outside} from "./Outside.sol";

/// @notice Turns votes, the clock and markets' results into verdicts, and books what is forfeited.
/// @dev An action's fate is fixed by the time it is due. Settling only writes it down, so it matters not who does, or when.
abstract contract Verdicts is Outside {
    using Harm for BondedAction;
    using SafeCastLib for uint256;

    uint256 private constant CONVICTIONS_TO_BAN = 3;
    /// @dev How long after its review an accused order waits for its market's result. Then it forfeits only
    /// what was lost whatever the result.
    uint256 private constant RESULT_WAIT = 30 days;

    event Settled(uint256 actionId, Verdict verdict, uint256 forfeited);
    event BanSet(uint256 bondId, bool banned);

    /// @dev Settles those of a bond's open actions that are due.
    function _sweep(Account storage account) internal returns (uint256 settled) {
        // Backwards, since a settled action's place goes to the last. Most are passed over on one read.
        for (uint256 i = account.bond.openCount; i > 0;) {
            unchecked {
                --i;
            }
            BondedAction storage a = _actions[account.open[i]];
            if (block.timestamp < a.reviewEndsAt && a.maliciousVotes == 0 && a.kind != Kind.Position) continue;
            if (_settleAt(account, i)) ++settled;
        }
    }

    /// @dev Settles one action if it is open and due.
    function _settle(uint256 actionId) internal {
        Account storage account = _account(_action(actionId).bondId);
        for (uint256 i = account.bond.openCount; i > 0;) {
            if (account.open[--i] != actionId) continue;
            _settleAt(account, i);
            return;
        }
    }

    /// @dev Stops the bond and demotes its operator, without waiting for the harm to be known.
    function _slash(uint256 bondId) internal {
        Bond storage bond = _account(bondId).bond;
        bond.status = BondStatus.Slashed;
        if (++bond.malicious < CONVICTIONS_TO_BAN || bond.banned) return;
        bond.banned = true;
        emit BanSet(bondId, true);
    }

    /// @dev Whether two resolvers have voted it malicious.
    function _convicted(BondedAction storage a) internal view returns (bool) {
        uint256 votes = a.maliciousVotes;
        return votes != 0 && votes & (votes - 1) != 0;
    }

    /// @dev What settling an open action would decide now. The verdict is None if it is not due.
    function _assess(BondedAction storage a) internal view returns (Verdict verdict, uint256 forfeit) {
        bool reviewed = block.timestamp >= a.reviewEndsAt;
        if (a.kind == Kind.Position) {
            bool contested;
            (verdict, contested) = QUESTIONS.verdictOn(a.subject, a.side);
            if (verdict == Verdict.None && reviewed) verdict = Verdict.Lapsed;
            return (verdict, verdict == Verdict.Failed && contested ? penaltyOf(holdOf(a.exposure)) : 0);
        }

        if (_convicted(a)) verdict = Verdict.Malicious;
        else if (!reviewed) return (Verdict.None, 0);
        else if (a.failedVotes != 0) verdict = Verdict.Failed;
        else if (a.successVotes != 0) return (Verdict.Success, 0);
        else if (a.kind == Kind.Declared && _termsOf(a).terms.slashUnjudged) verdict = Verdict.Malicious;
        else return (Verdict.Lapsed, 0);

        forfeit = verdict == Verdict.Failed ? penaltyOf(holdOf(a.exposure)) : holdOf(a.exposure);
        if (a.kind == Kind.Declared) return (verdict, forfeit);
        (bool known, uint256 harm) = _harm(a);
        if (!known && block.timestamp < a.reviewEndsAt + RESULT_WAIT) return (Verdict.None, 0);
        return (verdict, Math.min(forfeit, harm));
    }

    /// @dev What the agent lost by an order. Until its market has a result, that is what it loses under either one.
    /// @return known Whether the market has a result.
    function _harm(BondedAction storage order) internal view returns (bool known, uint256 harm) {
        (uint256 up, uint256 down) = _payouts(order.subject);
        known = up + down != 0;
        int256 loss = known
            ? Math.min(order.loss(up, down), _outOfPocket(order, up, down))
            : Math.min(order.worstLoss().toInt256(), Math.min(_outOfPocket(order, 1, 0), _outOfPocket(order, 0, 1)));
        harm = uint256(Math.max(loss, 0));
    }

    /// @dev What the agent has lost, and not been repaid, by all of the bond's orders in an order's market. It caps
    /// each order's harm, or one leg of every round trip would show a harm that nobody suffered.
    function _outOfPocket(BondedAction storage order, uint256 up, uint256 down) private view returns (int256 unpaid) {
        uint256 first = order.sibling;
        uint256 next = first;
        do {
            BondedAction storage other = _actions[next];
            unpaid += other.loss(up, down) - uint256(other.forfeited).toInt256();
            next = other.sibling;
        } while (next != first);
    }

    /// @param index The action's place in the open list, which the last one then takes.
    function _settleAt(Account storage account, uint256 index) private returns (bool due) {
        uint256 actionId = account.open[index];
        BondedAction storage a = _actions[actionId];
        (Verdict verdict, uint256 forfeit) = _assess(a);
        if (verdict == Verdict.None) return false;

        Bond storage bond = account.bond;
        account.open[index] = account.open[--bond.openCount];
        bond.held -= holdOf(a.exposure).toUint96();
        a.verdict = verdict;
        _rate(bond, a, verdict);
        emit Settled(actionId, verdict, forfeit);
        if (forfeit != 0) _pay(bond, a, forfeit.toUint96());
        return true;
    }

    function _rate(Bond storage bond, BondedAction storage a, Verdict verdict) private {
        if (verdict == Verdict.Failed) {
            ++bond.failures;
        } else if (verdict == Verdict.Malicious) {
            if (!_convicted(a)) _slash(a.bondId);
            if (a.reviewEndsAt > bond.lockedUntil) bond.lockedUntil = a.reviewEndsAt;
        } else if (verdict == Verdict.Success) {
            ++bond.successes;
            if (a.successVotes == 0 || a.exposure < _termsOf(a).terms.qualifyingExposure) return;
            ++bond.qualifying;
            bond.vouchers |= a.successVotes;
        }
    }

    function _pay(Bond storage bond, BondedAction storage a, uint96 forfeit) private {
        a.forfeited = forfeit;
        bond.amount -= forfeit;
        bond.forfeited = Math.min(uint256(bond.forfeited) + forfeit, type(uint88).max).toUint88();
        if (a.kind == Kind.Position) SafeTransferLib.safeTransfer(COLLATERAL, address(QUESTIONS), forfeit);
        else _owe(_termsOf(a).agent, forfeit);
    }

    function _termsOf(BondedAction storage a) private view returns (PublishedTerms storage) {
        return _terms[_accounts[a.bondId].bond.termsId];
    }
}
