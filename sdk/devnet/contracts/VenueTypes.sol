// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @dev Payout numerators and fee rates are both parts of this.
uint32 constant DENOMINATOR = 1e7;

/// @dev The gas that must be left before each payout.
uint256 constant PAYOUT_GAS_RESERVE = 1_500_000;

uint8 constant BUY_YES = 0;
uint8 constant SELL_YES = 1;
uint8 constant BUY_NO = 2;
uint8 constant SELL_NO = 3;

uint8 constant LIMIT = 0;
uint8 constant FILL_OR_KILL = 1;
uint8 constant IMMEDIATE_OR_CANCEL = 2;
uint8 constant POST_ONLY = 3;

/// @notice How a market's oracle question is identified.
enum QuestionForm {
    /// A hash of chain, adapter, pair, line and expiry.
    Long,
    /// A hash of pair, line and expiry.
    Short,
    /// A counter. The market logs a strike of 0 and refers to the question that gave its opening price.
    Reference
}

/// @notice Who lists a market, and with what collateral and oracle.
struct Origin {
    bytes32 venueId;
    address creator;
    uint32 operatorId;
    address collateral;
    address adapter;
}

/// @notice A pool's grid and fees while it hosts one market.
struct PoolRules {
    uint64 tickSize;
    uint64 lotSize;
    uint128 minQuantity;
    uint32 makerFee;
    uint32 takerFee;
    uint32 settlementFee;
}

/// @notice A market to create.
struct Listing {
    uint16 origin;
    QuestionForm form;
    string asset;
    /// The price to reach, with 18 decimals.
    uint256 line;
    string question;
    uint40 opening;
    uint40 tradingStart;
    uint40 expiry;
    uint32 settlementWindow;
    uint8 voidPolicy;
    PoolRules rules;
}

/// @notice The oracle's word on a market. A void with no numerators pays by the market's void policy.
struct Verdict {
    bytes32 marketId;
    /// The price at expiry, with 18 decimals.
    uint128 close;
    uint32 yes;
    uint32 no;
    bool voided;
}

/// @notice One price of a book, in YES terms.
struct BookLevel {
    uint256 price;
    uint256 quantity;
}

/// @notice An order as the pool shows it.
struct PoolOrder {
    uint128 orderId;
    bool isBid;
    address owner;
    uint64 userData;
    uint256 price;
    uint256 fullQuantity;
    uint256 quantityRemaining;
    uint64 expireTimestampNs;
}

/// @notice The ERC-6909 id of one side (0 is YES) of the market that a pool hosted at `nonce`.
function outcomeId(address pool, uint64 nonce, uint8 side) pure returns (uint256) {
    return uint256(uint160(pool)) << 72 | uint256(nonce) << 8 | side;
}

/// @notice The pool that an outcome id belongs to.
function poolOf(uint256 id) pure returns (address) {
    // forge-lint: disable-next-line(unsafe-typecast)
    return address(uint160(id >> 72));
}

/// @notice A payout vector as the venue's calls and logs carry it.
function payoutVector(uint32 yes, uint32 no) pure returns (uint256[] memory vector) {
    vector = new uint256[](2);
    (vector[0], vector[1]) = (yes, no);
}
