// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

// The parts of DreamDEX that Vane calls. Prices here are always the Up price, in collateral units.

interface IMarketsModule {
    function markets(bytes32 marketId) external view returns (uint256[14] memory record);
    function settlement() external view returns (address);
    function redeem(uint32 operatorId, bytes32 venueId, bytes32 marketId, uint8 outcome, uint256 amount) external;
    function mergeCompleteSet(uint32 operatorId, bytes32 venueId, bytes32 marketId, uint256 amount) external;
    function syncSettlement(bytes32 marketId) external;
    function finalizeMarket(bytes32 marketId) external;
}

interface IMarket {
    /// @return Empty until the market has resolved or voided.
    function payoutNumerators() external view returns (uint256[] memory);
    function settlementWindow() external view returns (uint64);
    function voidExpired() external;
}

interface IPool {
    struct Level {
        uint256 price;
        uint256 quantity;
    }

    struct Order {
        uint128 id;
        bool isBid;
        address owner;
        uint64 userData;
        uint256 price;
        uint256 fullQuantity;
        uint256 remaining;
        uint64 expiresAtNs;
    }

    error ImmediateOrCancelNoFill();
    error FillOrKillNotFillable();
    error PostOnlyWouldCross();
    error IncorrectSender(address sender, address expected);
    error IncorrectOrder();
    error OrderIdMismatch();
    error CloseNotCaptured();
    error InsufficientGasForPayout(uint256 gasLeft);

    function placeBinaryOrder(
        uint8 kind,
        uint256 price,
        uint256 quantity,
        uint64 expiresAtNs,
        uint8 orderType,
        uint8 selfMatching,
        address builder,
        uint96 builderFee,
        uint64 userData
    ) external payable returns (bool success, uint128 id);
    function cancelOrder(uint128 id) external;
    function captureClose(uint256 maxSteps) external;
    function mintSet(address upTo, address downTo, uint256 amount) external;
    function withdraw(address token, uint256 amount) external;

    function market() external view returns (address);
    function getOrder(uint128 id) external view returns (Order memory);
    function getBookLevels(bool isBid, uint64 count) external view returns (Level[] memory);
    function getOrderBookParameters() external view returns (uint256 tick, uint256 minQuantity, uint256 lot);
    function getBinaryPoolParams() external view returns (uint256[15] memory params);
    function getWithdrawableBalance(address owner, address token) external view returns (uint256);
}

interface IOutcomes {
    function balanceOf(address owner, uint256 id) external view returns (uint256);
    function isOperator(address owner, address spender) external view returns (bool);
    function setOperator(address spender, bool approved) external returns (bool);
    function transfer(address receiver, uint256 id, uint256 amount) external returns (bool);
}

interface ISettlement {
    function owed(address user, address token) external view returns (uint256);
    function claimOwed(address token) external returns (uint256);
}

interface IOracleAdapter {
    function pullNumericAnswer(uint256 questionId) external view returns (int256 close, bool voided);
    // forge-lint: disable-next-line(mixed-case-function)
    function PRICE_DECIMALS() external view returns (uint256);
}

interface IPriceFeed {
    /// @return price With 18 decimals; zero for an unknown pair.
    /// @return updatedAtMs Unix milliseconds.
    function latest(string calldata pair) external view returns (uint256 price, uint256 updatedAtMs);
}

interface ICollateral {
    function balanceOf(address owner) external view returns (uint256);
    function allowance(address owner, address spender) external view returns (uint256);
    function transfer(address receiver, uint256 amount) external returns (bool);
    function decimals() external view returns (uint8);
}
