// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {Op, Side} from "../Types.sol";

// The vocabulary of bonds. Amounts are in the collateral's smallest unit, times in Unix seconds, and ids start at 1.

uint256 constant MAX_RESOLVERS = 8;
// More than a day of five-minute windows.
uint256 constant MAX_OPEN_ACTIONS = 512;
// An identity may open this many actions in any `RATE_WINDOW`.
uint256 constant RATE_LIMIT = 10;
uint256 constant RATE_WINDOW = 60 seconds;

/// @notice What an identity must have done to reach a tier, and what it may then lock.
struct Tier {
    /// @dev The most that its bond may be. `type(uint96).max` is no cap.
    uint96 cap;
    /// @dev Qualifying successes, and how many distinct resolvers must have judged them. Zero for the first tier.
    uint32 successes;
    uint8 resolvers;
}

/// @notice What an owner publishes and an operator accepts. It never changes.
struct Terms {
    address[] resolvers;
    /// @dev Seconds in which resolvers may vote. For an order they start at its market's expiry.
    uint32 reviewPeriod;
    /// @dev Whether a declared action that no resolver judged is slashed. An order never is.
    bool slashUnjudged;
    /// @dev The least exposure of a success that counts towards a tier.
    uint96 qualifyingExposure;
    Tier[3] tiers;
}

enum BondStatus {
    /// @dev Nothing is locked.
    Released,
    Active,
    /// @dev It takes no more actions and no top-up. What is left can be unlocked.
    Slashed
}

/// @notice One operator under one set of terms: its only bond there, and its history, which outlasts the bond.
struct Bond {
    address operator;
    uint32 termsId;
    BondStatus status;
    bool banned;
    /// @dev When it stops taking actions.
    uint32 expiresAt;
    uint16 openCount;
    uint96 amount;
    /// @dev The sum of its open actions' holds.
    uint96 held;
    /// @dev The latest end of review among the actions that were slashed before it.
    uint32 lockedUntil;
    uint32 locks;
    uint32 actions;
    uint32 successes;
    uint32 failures;
    uint32 malicious;
    uint32 qualifying;
    /// @dev A bit for each resolver that has judged a qualifying success.
    uint8 vouchers;
    uint88 forfeited;
    bytes32 name;
}

enum Kind {
    Order,
    Declared,
    /// @dev A side taken on a question.
    Position
}

enum Verdict {
    /// @dev None yet: the action is open.
    None,
    Success,
    Failed,
    Malicious,
    /// @dev Released because nobody judged it in time.
    Lapsed
}

/// @notice Something done against a bond. An order fills two words, since each new one costs 200,000 gas.
struct BondedAction {
    uint32 bondId;
    Kind kind;
    /// @dev Set when it is settled.
    Verdict verdict;
    uint32 openedAt;
    uint32 reviewEndsAt;
    /// @dev A bit for each resolver, in the order of the terms.
    uint8 successVotes;
    uint8 failedVotes;
    uint8 maliciousVotes;
    uint88 exposure;
    /// @dev The next in the ring of the bond's orders in one market.
    uint32 sibling;
    /// @dev An order's market or a position's question. Up stands for yes.
    uint40 subject;
    Op op;
    Side side;
    /// @dev What an order filled, and the cash paid or received for it.
    uint88 quantity;
    uint88 cash;
    /// @dev What the venue keeps of a payout, in `FEE_UNIT`s.
    uint24 settlementFee;
    uint96 forfeited;
    bytes32 payloadHash;
    string actionType;
}

/// @notice What an action holds of its bond: 1.2 times its exposure, rounded up.
function holdOf(uint256 exposure) pure returns (uint256) {
    return Math.divUp(exposure * 6, 5);
}

/// @notice What a failure forfeits of a hold: 5%, rounded up.
function penaltyOf(uint256 hold) pure returns (uint256) {
    return Math.divUp(hold, 20);
}

/// @notice Every way in which bonds refuse a call.
interface BondErrors {
    error NotAnAgent(address given);
    error NotOwner(address caller);
    error BadTerms(string field);
    error TermsNotFound(uint256 termsId);
    error TermsReplaced(uint256 termsId, uint256 current);
    error Reentered();
    /// @dev A call to the agent or the venue ran out of gas, and might not have with more.
    error TooLittleGas();
    error NothingOwed();

    /// @dev The owner and the resolvers cannot be operators.
    error NotIndependent(address operator);
    error DuplicateIdentity(address operator, uint256 bondId);
    error IdentityNotFound(address operator);
    error IdentityBanned(address operator);
    /// @dev The key can trade without its bond, which would then promise nothing.
    error DirectOperator(address operator);

    error BondNotFound(uint256 bondId);
    error BondIdentityMismatch(uint256 bondId, address operator);
    error BondNotActive(uint256 bondId);
    error BondExpired(uint256 bondId, uint256 expiredAt);
    error BondOccupied(uint256 openActions, uint256 lockedUntil);
    error InvalidAmount();
    error TtlTooLong(uint256 most);
    error TierBondCapExceeded(uint256 tier, uint256 cap, uint256 total);

    error InvalidExposure(uint256 exposure);
    error InvalidActionType();
    error InsufficientBondCapacity(uint256 needed, uint256 free);
    error RateLimitExceeded(uint256 retryAt);
    error TooManyOpenActions(uint256 most);
    /// @dev Only what fills at once can be bonded: the venue keeps no record of what became of a resting order.
    error OrderNotBondable();
    /// @dev The agent reported more contracts, or a worse price, than the operator's order allowed.
    error FillOutsideOrder(uint256 quantity, uint256 cash);

    error ActionNotFound(uint256 actionId);
    error InvalidVerdict();
    error SelfResolutionForbidden(address caller);
    error NotResolver(address caller);
    error ActionAlreadyResolved(uint256 actionId);
    error DuplicateMaliciousVote(uint256 actionId, address resolver);
    error ReviewEnded(uint256 actionId, uint256 endedAt);
    /// @dev Only its question's answer decides a position.
    error PositionNotJudged(uint256 actionId);
}
