// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {LibClone} from "solady/utils/LibClone.sol";
import {BinaryMarket} from "./BinaryMarket.sol";
import {BinaryPool} from "./BinaryPool.sol";
import {Deployment, Restricted} from "./Deployment.sol";
import {Switch, Switches, SwitchesLib} from "./Switchboard.sol";
import {Listing, Origin, PoolRules, QuestionForm, outcomeId} from "./VenueTypes.sol";

/// @notice The module's first half: it creates markets, on reused pools where it can, and remembers them.
abstract contract MarketRegistry is Restricted {
    struct Record {
        uint256 questionId;
        BinaryMarket market;
        uint40 tradingStart;
        uint40 expiry;
        uint16 origin;
        BinaryPool pool;
        uint64 nonce;
        uint8 voidPolicy;
        /// The module has heard of the result, which after a void by hand takes `syncSettlement`.
        bool synced;
        /// The settlement holds a result that pays something.
        bool finalized;
        bool released;
    }

    /// @dev A struct with only static fields has the same encoding as the fourteen values that the venue returns.
    struct MarketRecord {
        uint256 oracleQuestionId;
        uint8 outcomeSlotCount;
        uint8 voidPolicy;
        address collateral;
        uint32 originOperatorId;
        bytes32 originVenueId;
        address oracleAdapter;
        address creator;
        address market;
        address pool;
        uint256 yesId;
        uint256 noId;
        uint64 tradingStart;
        uint64 expiry;
    }

    /// @dev The data of `MarketCreated`, which has too many fields for `emit`.
    struct CreationData {
        uint256 oracleQuestionId;
        uint32 operatorId;
        bytes32 venueId;
        address creator;
        address collateral;
        uint256 yesId;
        uint256 noId;
        uint64 nonce;
        uint8 outcomeSlotCount;
        uint8 marketType;
        uint64 tradingStart;
        uint64 expiry;
        uint8 voidPolicy;
        string asset;
        uint256 strike;
        string question;
        bytes context;
    }

    /// @dev The topic of the log that gives a market's fees. Its name is not published.
    bytes32 private constant FEE_CONFIG_TOPIC = 0x776d26878b6eb1cb76f8ff17b78454323d7286d04fe482dd833e8c9e2241fe7d;

    mapping(address market => bytes32 marketId) public marketIdByAddress;
    mapping(address pool => address creator) public poolCreator;

    mapping(bytes32 marketId => Record) internal _records;
    mapping(address creator => mapping(address collateral => address[])) internal _freePools;
    Origin[1 << 16] internal _origins;

    mapping(string asset => mapping(uint256 time => uint256 questionId)) private _referenceQuestions;
    uint64 private _marketCount;
    uint64 private _referenceCount;
    uint16 private _originCount;

    event MarketCreated(
        bytes32 indexed marketId,
        address indexed market,
        address indexed pool,
        uint256 oracleQuestionId,
        uint32 operatorId,
        bytes32 venueId,
        address creator,
        address collateral,
        uint256 yesId,
        uint256 noId,
        uint64 nonce,
        uint8 outcomeSlotCount,
        uint8 marketType,
        uint64 tradingStart,
        uint64 expiry,
        uint8 voidPolicy,
        string asset,
        uint256 strike,
        string question,
        bytes context
    );
    event MarketReference(bytes32 indexed marketId, uint256 indexed referenceQuestionId);

    /// @notice Opens a venue, and returns the number by which listings name it.
    function addOrigin(Origin calldata origin) external only(Deployment.OPERATOR) returns (uint16 number) {
        number = _originCount++;
        _origins[number] = origin;
    }

    /// @notice Creates markets with consecutive ids.
    function createMarkets(Listing[] calldata listings)
        external
        only(Deployment.OPERATOR)
        returns (uint64 firstId, address[] memory pools)
    {
        firstId = _marketCount + 1;
        pools = new address[](listings.length);
        Switches switches = SwitchesLib.load();
        for (uint256 i; i < listings.length; ++i) {
            pools[i] = _create(bytes32(uint256(++_marketCount)), listings[i], switches);
        }
    }

    /// @notice A market's record, which never changes. An unused id gives zeros.
    function markets(bytes32 marketId) external view returns (MarketRecord memory found) {
        Record storage record = _records[marketId];
        found.market = address(record.market);
        if (found.market == address(0)) return found;
        Origin storage origin = _origins[record.origin];
        found.oracleQuestionId = record.questionId;
        found.outcomeSlotCount = 2;
        found.voidPolicy = record.voidPolicy;
        found.collateral = origin.collateral;
        found.originOperatorId = origin.operatorId;
        found.originVenueId = origin.venueId;
        found.oracleAdapter = origin.adapter;
        found.creator = origin.creator;
        found.pool = address(record.pool);
        found.yesId = outcomeId(found.pool, record.nonce, 0);
        found.noId = found.yesId | 1;
        found.tradingStart = record.tradingStart;
        found.expiry = record.expiry;
    }

    function marketNonce(bytes32 marketId) external view returns (uint64 nonce) {
        return _records[marketId].nonce;
    }

    function getFreePools(address creator, address collateral) external view returns (address[] memory pools) {
        return _freePools[creator][collateral];
    }

    function freePoolCount(address creator, address collateral) external view returns (uint256 count) {
        return _freePools[creator][collateral].length;
    }

    function _create(bytes32 marketId, Listing calldata listing, Switches switches) private returns (address) {
        Origin memory origin = _origins[listing.origin];
        CreationData memory data = _describe(listing, origin);
        BinaryPool pool = _takePool(origin);
        BinaryMarket market = BinaryMarket(LibClone.clone(Deployment.MARKET_LOGIC));
        data.nonce = pool.host(address(market), origin.collateral, data.expiry, listing.rules);
        data.yesId = outcomeId(address(pool), data.nonce, 0);
        data.noId = data.yesId | 1;
        market.open(
            address(pool), data.nonce, listing.tradingStart, data.expiry, listing.settlementWindow, data.voidPolicy
        );

        marketIdByAddress[address(market)] = marketId;
        Record storage record = _records[marketId];
        record.questionId = data.oracleQuestionId;
        (record.market, record.tradingStart) = (market, listing.tradingStart);
        (record.expiry, record.origin) = (listing.expiry, listing.origin);
        (record.pool, record.nonce, record.voidPolicy) = (pool, data.nonce, data.voidPolicy);

        if (switches.on(Switch.CreationLogRescaled)) data.strike *= 1e6;
        _logCreation(marketId, address(market), address(pool), abi.encode(data), switches);
        _logFees(marketId, origin, listing.rules);
        if (listing.form == QuestionForm.Reference) {
            emit MarketReference(marketId, _referenceQuestion(listing.asset, listing.opening));
        }
        return address(pool);
    }

    function _describe(Listing calldata listing, Origin memory origin) private returns (CreationData memory data) {
        (data.operatorId, data.venueId) = (origin.operatorId, origin.venueId);
        (data.creator, data.collateral) = (origin.creator, origin.collateral);
        (data.outcomeSlotCount, data.voidPolicy) = (2, listing.voidPolicy);
        (data.tradingStart, data.expiry) = (listing.tradingStart, listing.expiry);
        (data.asset, data.question) = (listing.asset, listing.question);
        if (listing.form == QuestionForm.Reference) {
            data.oracleQuestionId = _referenceQuestion(listing.asset, data.expiry);
            return data;
        }
        string memory pair = string.concat(data.asset, "/USDC");
        bytes memory question = listing.form == QuestionForm.Long
            ? abi.encode(block.chainid, origin.adapter, pair, listing.line, data.expiry)
            : abi.encode(pair, listing.line, data.expiry);
        (data.oracleQuestionId, data.strike) = (uint256(keccak256(question)), listing.line / 1e16);
    }

    function _takePool(Origin memory origin) private returns (BinaryPool) {
        address[] storage free = _freePools[origin.creator][origin.collateral];
        address pool;
        if (free.length == 0) {
            pool = LibClone.clone(Deployment.POOL_LOGIC);
            poolCreator[pool] = origin.creator;
        } else {
            pool = free[free.length - 1];
            free.pop();
        }
        return BinaryPool(pool);
    }

    /// @dev Windows that end together share a question.
    function _referenceQuestion(string calldata asset, uint256 time) private returns (uint256 questionId) {
        questionId = _referenceQuestions[asset][time];
        if (questionId == 0) _referenceQuestions[asset][time] = questionId = ++_referenceCount;
    }

    /// @dev `encoded` starts with the struct's offset, which is no part of the real log.
    function _logCreation(bytes32 marketId, address market, address pool, bytes memory encoded, Switches switches)
        private
    {
        bytes32 topic = switches.on(Switch.CreationLogRenamed) ? ~MarketCreated.selector : MarketCreated.selector;
        uint256 skipped = switches.on(Switch.CreationLogShifted) ? 0 : 32;
        uint256 size = switches.on(Switch.CreationLogTruncated) ? 14 * 32 : encoded.length - skipped;
        assembly ("memory-safe") {
            log4(add(add(encoded, 32), skipped), size, topic, marketId, market, pool)
        }
    }

    function _logFees(bytes32 marketId, Origin memory origin, PoolRules calldata rules) private {
        bytes memory data =
            abi.encode(Deployment.FEE_RECIPIENT, rules.makerFee, rules.takerFee, 0, 0, rules.settlementFee);
        (uint256 operatorId, bytes32 venueId) = (origin.operatorId, origin.venueId);
        assembly ("memory-safe") {
            log4(add(data, 32), mload(data), FEE_CONFIG_TOPIC, marketId, operatorId, venueId)
        }
    }
}
