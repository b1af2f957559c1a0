// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {LibBytes} from "solady/utils/LibBytes.sol";
import {LibClone} from "solady/utils/LibClone.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {Action, Fill, Op, Proof, Side, Unauthorized, Venue, rests} from "../Types.sol";
import {IVaneAgent} from "../interfaces/IVaneAgent.sol";
import {Markets, PoolParams, Record} from "../libraries/Markets.sol";
import {Account, BondStorage, PublishedTerms} from "./BondStorage.sol";
import {
    Bond,
    BondStatus,
    BondedAction,
    Kind,
    MAX_OPEN_ACTIONS,
    MAX_RESOLVERS,
    RATE_LIMIT,
    RATE_WINDOW,
    Terms,
    Tier,
    Verdict,
    holdOf
} from "./BondTypes.sol";
import {BondViews} from "./BondViews.sol";
import {Harm} from "./Harm.sol";
import {IBonds} from "./IBonds.sol";

/// @notice What bonds read of an agent and of its desk.
interface IAgentViews {
    function owner() external view returns (address);
    function operators() external view returns (address[] memory);
    // forge-lint: disable-next-line(mixed-case-function)
    function TRADING_DESK() external view returns (IAgentViews);
    function venue() external view returns (Venue memory);
}

/// @title VaneBonds
/// @notice An operator through which others trade an agent only against collateral of their own, from which the
/// agent is repaid if resolvers find that they abused it. One serves any number of agents. It has no admin.
/// @dev Assumes a collateral that moves exactly the amount asked. It trusts no agent, since their storage can be forged.
contract VaneBonds is BondViews {
    using Harm for BondedAction;
    using Markets for Record;
    using SafeCastLib for uint256;

    uint256 private constant MAX_TTL = 365 days;
    uint256 private constant MAX_TYPE_BYTES = 128;

    bytes32 private immutable AGENT_CODEHASH;

    bool private transient _entered;

    event Published(address indexed agent, uint256 termsId);
    event Admitted(uint256 termsId, address operator, uint256 bondId);
    event Locked(uint256 bondId, uint256 amount);
    event Unlocked(uint256 bondId, uint256 amount);
    event Opened(uint256 actionId);
    event Voted(uint256 actionId, address resolver, Verdict verdict);

    /// @dev An agent calls a hub of its owner's choosing in the middle of a trade. Forfeits are deposited last.
    modifier guarded() {
        _enter();
        _;
        _leave();
    }

    /// @param implementation The VaneAgent whose clones it serves.
    constructor(IAgentViews implementation) BondStorage(implementation.TRADING_DESK().venue()) {
        // A clone's code is its creation code after the ten bytes that deploy it.
        AGENT_CODEHASH = keccak256(LibBytes.slice(LibClone.initCode(address(implementation), ""), 10));
    }

    // The owner

    /// @notice Publishes terms for an agent, in place of any earlier ones. Bonds under those take no more
    /// actions, and are still judged and unlocked by them.
    function publish(address agent, Terms calldata terms) external guarded returns (uint32 termsId) {
        if (agent.codehash != AGENT_CODEHASH) revert NotAnAgent(agent);
        if (msg.sender != IAgentViews(agent).owner()) revert NotOwner(msg.sender);
        _check(terms);
        termsId = ++_termsCount;
        uint32[] storage published = _published[agent];
        if (published.length != 0) _terms[published[published.length - 1]].replacedBy = termsId;
        published.push(termsId);
        PublishedTerms storage c = _terms[termsId];
        (c.agent, c.owner, c.terms) = (agent, msg.sender, terms);
        emit Published(agent, termsId);
    }

    /// @notice Lets an operator lock a bond. Keys are free, so a ban would mean nothing if anyone could.
    function admit(uint256 termsId, address operator, bytes32 name) external guarded returns (uint32 bondId) {
        PublishedTerms storage c = _inForce(termsId);
        if (msg.sender != c.owner) revert NotOwner(msg.sender);
        if (operator == address(0) || operator == c.owner || _resolverBit(c, operator) != 0) {
            revert NotIndependent(operator);
        }
        if (c.bondOf[operator] != 0) revert DuplicateIdentity(operator, c.bondOf[operator]);
        _checkNotDirect(c, operator);
        bondId = ++_bondCount;
        c.bondOf[operator] = bondId;
        c.bonds.push(bondId);
        Bond storage bond = _accounts[bondId].bond;
        (bond.operator, bond.termsId, bond.name) = (operator, termsId.toUint32(), name);
        emit Admitted(termsId, operator, bondId);
    }

    /// @notice Bans or unbans an identity. A ban takes nothing from its bond, and lifting one forgives nothing.
    function setBanned(uint256 bondId, bool banned) external guarded {
        Account storage account = _account(bondId);
        if (msg.sender != _terms[account.bond.termsId].owner) revert NotOwner(msg.sender);
        _sweep(account);
        account.bond.banned = banned;
        emit BanSet(bondId, banned);
    }

    // The operator

    /// @notice Locks or tops up a bond with approved collateral. This accepts the terms, and so trusts their resolvers.
    /// @param amount May be zero for an active bond, to change only its expiry.
    /// @param ttl Seconds from now for which it takes actions.
    function lock(uint256 bondId, uint256 amount, uint256 ttl) external guarded {
        (Account storage account, PublishedTerms storage c) = _admitted(bondId, msg.sender);
        Bond storage bond = account.bond;
        if (bond.status == BondStatus.Slashed) revert BondNotActive(bondId);
        if (ttl > MAX_TTL) revert TtlTooLong(MAX_TTL);
        uint256 total = Math.saturatingAdd(bond.amount, amount);
        if (total == 0) revert InvalidAmount();
        uint256 tier = _tier(bond);
        uint256 cap = c.terms.tiers[tier - 1].cap;
        if (total > cap) revert TierBondCapExceeded(tier, cap, total);

        if (bond.status == BondStatus.Released) ++bond.locks;
        (bond.status, bond.amount) = (BondStatus.Active, total.toUint96());
        bond.expiresAt = (block.timestamp + ttl).toUint32();
        emit Locked(bondId, amount);
        if (amount != 0) SafeTransferLib.safeTransferFrom(COLLATERAL, msg.sender, address(this), amount);
    }

    /// @notice Returns all of a bond once nothing is open, whatever has become of its terms or its identity.
    function unlock(uint256 bondId) external guarded returns (uint256 amount) {
        Account storage account = _own(bondId, msg.sender);
        Bond storage bond = account.bond;
        if (bond.status == BondStatus.Released) revert BondNotActive(bondId);
        _sweep(account);
        if (bond.openCount != 0 || block.timestamp < bond.lockedUntil) {
            revert BondOccupied(bond.openCount, bond.lockedUntil);
        }
        amount = bond.amount;
        (bond.status, bond.amount) = (BondStatus.Released, 0);
        emit Unlocked(bondId, amount);
        if (amount != 0) SafeTransferLib.safeTransfer(COLLATERAL, msg.sender, amount);
    }

    /// @notice Runs a buy or sale that fills at once, a mint or a merge, and holds for what it filled.
    /// @dev A cancel is refused too: it could only remove somebody else's order.
    function trade(uint256 bondId, Proof calldata proof, Action calldata order)
        external
        guarded
        returns (Fill memory fill, uint256 actionId)
    {
        bool mayRest = rests(order.orderType) && (order.op == Op.Buy || order.op == Op.Sell);
        if (order.op == Op.Cancel || mayRest) revert OrderNotBondable();
        PublishedTerms storage c;
        (c, actionId) = _open(bondId, msg.sender, Kind.Order);
        fill = IVaneAgent(c.agent).trade(proof, order);

        BondedAction storage a = _actions[actionId];
        (a.subject, a.op, a.side) = (proof.marketId, order.op, order.side);
        uint256 expiry = _recordFill(a, order, fill);
        _link(actionId, expiry);
        _hold(actionId, a.worstLoss(), expiry);
    }

    /// @notice Holds for something done elsewhere, which the chain cannot measure.
    function declare(uint256 bondId, string calldata actionType, bytes32 payloadHash, uint256 exposure)
        external
        guarded
        returns (uint256 actionId)
    {
        if (bytes(actionType).length == 0 || bytes(actionType).length > MAX_TYPE_BYTES) {
            revert InvalidActionType();
        }
        if (exposure == 0) revert InvalidExposure(0);
        (, actionId) = _open(bondId, msg.sender, Kind.Declared);
        BondedAction storage a = _actions[actionId];
        (a.actionType, a.payloadHash) = (actionType, payloadHash);
        _hold(actionId, exposure, block.timestamp);
    }

    /// @inheritdoc IBonds
    function holdPosition(
        uint256 bondId,
        address operator,
        uint256 exposure,
        uint256 questionId,
        Side side,
        uint256 deadline
    ) external guarded returns (uint256 actionId) {
        if (msg.sender != address(QUESTIONS)) revert Unauthorized(msg.sender);
        if (exposure == 0) revert InvalidExposure(0);
        (, actionId) = _open(bondId, operator, Kind.Position);
        (_actions[actionId].subject, _actions[actionId].side) = (questionId.toUint40(), side);
        _hold(actionId, exposure, deadline);
    }

    // Resolvers

    /// @notice Casts the caller's one vote on an action. Two for malice decide it at once. Otherwise it is decided
    /// when its review ends, a failure outweighing a success, so that no friendly resolver can cut a review short.
    function vote(uint256 actionId, Verdict verdict) external guarded {
        BondedAction storage a = _action(actionId);
        Bond storage bond = _accounts[a.bondId].bond;
        PublishedTerms storage c = _terms[bond.termsId];
        if (msg.sender == bond.operator || msg.sender == c.owner) revert SelfResolutionForbidden(msg.sender);
        uint8 bit = _resolverBit(c, msg.sender);
        if (bit == 0) revert NotResolver(msg.sender);
        if (a.kind == Kind.Position) revert PositionNotJudged(actionId);
        if (a.verdict != Verdict.None || _convicted(a)) revert ActionAlreadyResolved(actionId);
        if (block.timestamp >= a.reviewEndsAt) revert ReviewEnded(actionId, a.reviewEndsAt);
        if (a.maliciousVotes & bit != 0) revert DuplicateMaliciousVote(actionId, msg.sender);
        if ((a.successVotes | a.failedVotes) & bit != 0) revert ActionAlreadyResolved(actionId);

        if (verdict == Verdict.Success) a.successVotes |= bit;
        else if (verdict == Verdict.Failed) a.failedVotes |= bit;
        else if (verdict == Verdict.Malicious) a.maliciousVotes |= bit;
        else revert InvalidVerdict();
        emit Voted(actionId, msg.sender, verdict);
        if (!_convicted(a)) return;
        _slash(a.bondId);
        _settle(actionId);
    }

    // Anyone

    /// @notice Settles those of a bond's actions that are due, as each of its operator's own calls also does.
    function sweep(uint256 bondId) external guarded returns (uint256 settled) {
        return _sweep(_account(bondId));
    }

    /// @inheritdoc IBonds
    function settle(uint256 actionId) external guarded {
        _settle(actionId);
    }

    /// @inheritdoc IBonds
    function checkStanding(uint256 termsId, address account) external view returns (uint256 reviewPeriod) {
        PublishedTerms storage c = _inForce(termsId);
        if (account != c.owner && _resolverBit(c, account) == 0) {
            uint256 bondId = c.bondOf[account];
            if (bondId == 0) revert IdentityNotFound(account);
            if (_accounts[bondId].bond.banned) revert IdentityBanned(account);
        }
        return c.terms.reviewPeriod;
    }

    // Opening an action

    /// @dev Checks all that does not depend on the exposure, and numbers the action. `_hold` must follow.
    function _open(uint256 bondId, address operator, Kind kind)
        private
        returns (PublishedTerms storage c, uint32 actionId)
    {
        Account storage account;
        (account, c) = _admitted(bondId, operator);
        Bond storage bond = account.bond;
        if (bond.status != BondStatus.Active) revert BondNotActive(bondId);
        if (block.timestamp >= bond.expiresAt) revert BondExpired(bondId, bond.expiresAt);
        if (bond.openCount == MAX_OPEN_ACTIONS) revert TooManyOpenActions(MAX_OPEN_ACTIONS);
        uint256 turn = bond.actions++ % RATE_LIMIT;
        uint256 retryAt = account.openedAt[turn] + RATE_WINDOW;
        if (block.timestamp < retryAt) revert RateLimitExceeded(retryAt);
        account.openedAt[turn] = block.timestamp.toUint32();

        actionId = ++_actionCount;
        c.actions.push(actionId);
        BondedAction storage a = _actions[actionId];
        (a.bondId, a.kind, a.openedAt) = (bondId.toUint32(), kind, block.timestamp.toUint32());
    }

    /// @dev The fill is only the agent's word, so the operator answers for no more than it ordered.
    /// @return expiry That of the order's market.
    function _recordFill(BondedAction storage a, Action calldata order, Fill memory fill)
        private
        returns (uint256 expiry)
    {
        Record memory record;
        record.read(MODULE, a.subject);
        PoolParams memory pool = Markets.paramsOf(record.pool);
        if (!Harm.allows(order, fill, pool.takerFee)) revert FillOutsideOrder(fill.quantity, fill.cash);
        (a.quantity, a.cash) = (fill.quantity.toUint88(), fill.cash.toUint88());
        a.settlementFee = pool.settlementFee.toUint24();
        return record.expiry;
    }

    function _hold(uint256 actionId, uint256 exposure, uint256 reviewFrom) private {
        if (exposure > type(uint88).max) revert InvalidExposure(exposure);
        BondedAction storage a = _actions[actionId];
        Account storage account = _accounts[a.bondId];
        Bond storage bond = account.bond;
        uint256 hold = holdOf(exposure);
        if (hold > bond.amount - bond.held) revert InsufficientBondCapacity(hold, bond.amount - bond.held);
        bond.held += hold.toUint96();
        account.open[bond.openCount++] = actionId.toUint32();
        a.exposure = exposure.toUint88();
        a.reviewEndsAt = (reviewFrom + _terms[bond.termsId].terms.reviewPeriod).toUint32();
        emit Opened(actionId);
    }

    /// @dev Joins an order to the ring of its bond's others in that market, none of which is settled while it trades.
    function _link(uint256 actionId, uint256 expiry) private {
        BondedAction storage a = _actions[actionId];
        Account storage account = _accounts[a.bondId];
        a.sibling = actionId.toUint32();
        if (expiry > account.latestExpiry) {
            account.latestExpiry = expiry;
            return;
        }
        uint256 marketId = a.subject;
        for (uint256 i = account.bond.openCount; i > 0;) {
            BondedAction storage other = _actions[account.open[--i]];
            if (other.subject != marketId || other.kind != Kind.Order) continue;
            (a.sibling, other.sibling) = (other.sibling, a.sibling);
            return;
        }
    }

    // Checks

    /// @dev Brings an operator's record up to date, and checks that it may take on more.
    function _admitted(uint256 bondId, address operator)
        private
        returns (Account storage account, PublishedTerms storage c)
    {
        account = _own(bondId, operator);
        c = _inForce(account.bond.termsId);
        _sweep(account);
        if (account.bond.banned) revert IdentityBanned(operator);
        _checkNotDirect(c, operator);
    }

    function _own(uint256 bondId, address operator) private view returns (Account storage account) {
        account = _account(bondId);
        if (account.bond.operator != operator) revert BondIdentityMismatch(bondId, account.bond.operator);
    }

    function _inForce(uint256 termsId) private view returns (PublishedTerms storage c) {
        c = _termsAt(termsId);
        if (c.replacedBy != 0) revert TermsReplaced(termsId, c.replacedBy);
    }

    function _checkNotDirect(PublishedTerms storage c, address operator) private view {
        address[] memory direct = IAgentViews(c.agent).operators();
        for (uint256 i; i < direct.length; ++i) {
            if (direct[i] == operator) revert DirectOperator(operator);
        }
    }

    /// @dev A resolver's bit; zero for anyone else.
    function _resolverBit(PublishedTerms storage c, address account) private view returns (uint8) {
        address[] memory resolvers = c.terms.resolvers;
        for (uint256 i; i < resolvers.length; ++i) {
            if (resolvers[i] == account) return (2 ** i).toUint8();
        }
        return 0;
    }

    function _check(Terms calldata terms) private view {
        address[] calldata resolvers = terms.resolvers;
        _require(resolvers.length >= 2 && resolvers.length <= MAX_RESOLVERS, "resolvers");
        for (uint256 i; i < resolvers.length; ++i) {
            _require(resolvers[i] != address(0) && resolvers[i] != msg.sender, "resolvers");
            for (uint256 j; j < i; ++j) {
                _require(resolvers[j] != resolvers[i], "resolvers");
            }
        }
        _require(terms.reviewPeriod >= 1 minutes && terms.reviewPeriod <= 30 days, "review_period");
        _require(terms.qualifyingExposure != 0, "qualifying_exposure");
        Tier memory below = terms.tiers[0];
        _require(below.cap != 0 && below.successes == 0 && below.resolvers == 0, "tiers");
        for (uint256 i = 1; i < 3; ++i) {
            Tier memory tier = terms.tiers[i];
            _require(tier.cap >= below.cap && tier.successes > below.successes, "tiers");
            _require(tier.resolvers >= below.resolvers && tier.resolvers <= resolvers.length, "tiers");
            below = tier;
        }
    }

    function _require(bool ok, string memory field) private pure {
        if (!ok) revert BadTerms(field);
    }

    function _enter() private {
        if (_entered) revert Reentered();
        _entered = true;
    }

    function _leave() private {
        _deliver();
        _entered = false;
    }
}
