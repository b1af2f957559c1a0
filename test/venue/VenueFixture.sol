// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {PRBTest} from "@prb/test/PRBTest.sol";
import {LibString} from "solady/utils/LibString.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";
import {BinaryMarket} from "../../sdk/devnet/contracts/BinaryMarket.sol";
import {BinaryModule} from "../../sdk/devnet/contracts/BinaryModule.sol";
import {BinaryPool} from "../../sdk/devnet/contracts/BinaryPool.sol";
import {BinarySettlement} from "../../sdk/devnet/contracts/BinarySettlement.sol";
import {Collateral} from "../../sdk/devnet/contracts/Collateral.sol";
import {Deployment} from "../../sdk/devnet/contracts/Deployment.sol";
import {HouseMaker} from "../../sdk/devnet/contracts/HouseMaker.sol";
import {OracleAdapter} from "../../sdk/devnet/contracts/OracleAdapter.sol";
import {OutcomeToken} from "../../sdk/devnet/contracts/OutcomeToken.sol";
import {PriceFeed} from "../../sdk/devnet/contracts/PriceFeed.sol";
import {Switch, Switchboard} from "../../sdk/devnet/contracts/Switchboard.sol";
import {
    BookLevel,
    DENOMINATOR,
    Listing,
    Origin,
    PoolRules,
    QuestionForm,
    Verdict
} from "../../sdk/devnet/contracts/VenueTypes.sol";

/// @notice A market that a test has created.
struct TestMarket {
    bytes32 id;
    BinaryMarket market;
    BinaryPool pool;
    uint256 yesId;
    uint256 noId;
    uint256 questionId;
    uint256 line;
    uint64 expiry;
}

/// @notice Puts the venue model at its real addresses and plays its creator, oracle, feed and traders.
/// @dev Contracts are loaded from their artifacts, so that tests do not carry their bytecode. Every helper pranks
/// for its own calls: do not use one inside `vm.startPrank`.
abstract contract VenueFixture is PRBTest {
    using SafeCastLib for uint256;

    /// @dev A midnight, so that windows of every length open at it.
    uint256 internal constant GENESIS = 1_788_220_800;
    bytes32 internal constant VENUE_ID = 0x679795a0195a1b76cdebb7c51d74e058aee92919b8c3389af86ef24535e8a28c;
    address internal constant CREATOR = 0xD584e651008538b5C6B1C777cD4fbD54cC19a291;
    address internal constant COUNTERPARTY = address(0xC0DE01);

    BinaryModule internal constant MODULE = BinaryModule(Deployment.MODULE);
    BinarySettlement internal constant SETTLEMENT = BinarySettlement(Deployment.SETTLEMENT);
    OutcomeToken internal constant OUTCOMES = OutcomeToken(Deployment.OUTCOME_TOKEN);
    Collateral internal constant COLLATERAL = Collateral(0x70a86D8842FB63C4Ad2b7cdddF530eBf1BB25d8E);
    PriceFeed internal constant FEED = PriceFeed(0x7ccAE31E45693475be1e4BAa2360D6997eB2D32B);
    OracleAdapter internal constant ADAPTER = OracleAdapter(0x9f6231199b7B9922427e7686313a08a1f0A4FB8E);
    HouseMaker internal constant HOUSE = HouseMaker(address(0xDD0005));

    /// @dev One whole unit of collateral, and one contract.
    uint256 internal one;

    /// @notice Installs the venue with collateral of 6 or 18 decimals, and sets the clock to `GENESIS`.
    function deployVenue(uint8 decimals) internal {
        vm.warp(GENESIS);
        one = 10 ** decimals;
        install("Switchboard", Deployment.SWITCHBOARD, "");
        install("BinaryPool", Deployment.POOL_LOGIC, "");
        install("BinaryMarket", Deployment.MARKET_LOGIC, "");
        install("BinaryModule", address(MODULE), "");
        install("BinarySettlement", address(SETTLEMENT), "");
        install("OutcomeToken", address(OUTCOMES), "");
        install("Collateral", address(COLLATERAL), abi.encode(decimals));
        install("PriceFeed", address(FEED), "");
        install("OracleAdapter", address(ADAPTER), "");
        install("HouseMaker", address(HOUSE), "");
        addVenue(VENUE_ID, CREATOR, address(COLLATERAL));
        mintCollateral(address(HOUSE), 1e15 * one);
        mintCollateral(COUNTERPARTY, 1e15 * one);
    }

    /// @notice Runs a model contract's constructor at `where`.
    function install(string memory name, address where, bytes memory arguments) internal {
        vm.etch(where, bytes.concat(vm.getCode(string.concat(name, ".sol:", name)), arguments));
        (bool built, bytes memory code) = where.call("");
        require(built, name);
        vm.etch(where, code);
    }

    /// @notice Opens another venue. Put the number in `Listing.origin`.
    function addVenue(bytes32 venueId, address creator, address collateral) internal returns (uint16 origin) {
        asOperator();
        return MODULE.addOrigin(Origin(venueId, creator, 2, collateral, address(ADAPTER)));
    }

    /// @notice Makes the next call the operator's, as `setQuirks`, `configure` and `publish` need.
    function asOperator() internal {
        vm.prank(Deployment.OPERATOR, Deployment.OPERATOR);
    }

    function mintCollateral(address to, uint256 amount) internal {
        asOperator();
        COLLATERAL.mint(to, amount);
    }

    function flip(Switch which) internal {
        flip(which, 1);
    }

    function flip(Switch which, uint32 value) internal {
        asOperator();
        Switchboard(Deployment.SWITCHBOARD).set(which, value);
    }

    /// @notice Publishes a price with 18 decimals for "BTC" or "ETH", as of now.
    function setFeed(string memory asset, uint256 price) internal {
        asOperator();
        FEED.publish(string.concat(asset, "/USDC"), price.toUint192(), (block.timestamp * 1000).toUint64());
    }

    /// @notice Creates the market of the window that holds the present. `line` has 18 decimals.
    function createMarket(string memory asset, uint256 window, uint256 line) internal returns (TestMarket memory) {
        return createMarket(listing(asset, window, line));
    }

    /// @notice Creates a market, on the pool released last if there is one.
    function createMarket(Listing memory terms) internal returns (TestMarket memory created) {
        Listing[] memory batch = new Listing[](1);
        batch[0] = terms;
        asOperator();
        (uint256 id,) = MODULE.createMarkets(batch);
        BinaryModule.MarketRecord memory record = MODULE.markets(bytes32(id));
        (created.id, created.market, created.pool) = (bytes32(id), BinaryMarket(record.market), BinaryPool(record.pool));
        (created.yesId, created.noId, created.questionId) = (record.yesId, record.noId, record.oracleQuestionId);
        (created.line, created.expiry) = (terms.line, terms.expiry);
    }

    /// @notice Replaces the house's quotes with one level a side, until a second before expiry. A price of 0 leaves
    /// that side empty.
    function quote(TestMarket memory m, uint256 bid, uint256 ask, uint256 quantity) internal {
        quote(m, _level(bid, quantity), _level(ask, quantity));
    }

    function quote(TestMarket memory m, BookLevel[] memory bids, BookLevel[] memory asks) internal {
        asOperator();
        HOUSE.quote(m.pool, bids, asks, (m.expiry - 1) * 1e9);
    }

    /// @notice Has `COUNTERPARTY` place an order that lasts to the market's expiry. It mints what it sells, and no
    /// switch hinders it.
    function trade(TestMarket memory m, uint8 kind, uint256 yesPrice, uint256 quantity, uint8 orderType)
        internal
        returns (uint128 orderId)
    {
        BinaryPool pool = m.pool;
        uint64 expiryNs = m.expiry * 1e9;
        vm.startPrank(COUNTERPARTY, Deployment.OPERATOR);
        SafeTransferLib.safeApproveWithRetry(pool.collateralToken(), address(pool), type(uint256).max);
        OUTCOMES.setOperator(address(pool), true);
        if (kind % 2 == 1) pool.mintSet(COUNTERPARTY, COUNTERPARTY, quantity);
        (, orderId) = pool.placeBinaryOrder(kind, yesPrice, quantity, expiryNs, orderType, 1, address(0), 0, 0);
        vm.stopPrank();
    }

    /// @notice Resolves by the closing price (18 decimals): Up wins at or above the line. See `answer`.
    function resolve(TestMarket memory m, uint256 close) internal {
        uint32 yes = close >= m.line ? DENOMINATOR : 0;
        answer(m, Verdict(m.id, close.toUint128(), yes, DENOMINATOR - yes, false), true);
    }

    /// @notice Has the oracle void the market, which pays by its void policy. See `answer`.
    function voidMarket(TestMarket memory m) internal {
        answer(m, Verdict(m.id, 0, 0, 0, true), true);
    }

    /// @notice Resolves with any payout vector, in parts of 1e7. After `[0, 0]` the market can be resolved again.
    function resolveWith(TestMarket memory m, uint32 yes, uint32 no, bool voided) internal {
        answer(m, Verdict(m.id, m.line.toUint128(), yes, no, voided), true);
    }

    /// @notice Moves the clock to expiry if it is earlier, gives the verdict and pulls the house's quotes.
    /// @param thenRelease Also finalizes, and frees the pool for the next market unless orders are left in it.
    function answer(TestMarket memory m, Verdict memory verdict, bool thenRelease) internal {
        if (block.timestamp < m.expiry) vm.warp(m.expiry);
        if (m.pool.market() == address(m.market)) quote(m, 0, 0, 0);
        Verdict[] memory batch = new Verdict[](1);
        batch[0] = verdict;
        asOperator();
        MODULE.answer(batch, thenRelease);
    }

    /// @notice The usual terms for the window that holds the present, for a test to change.
    function listing(string memory asset, uint256 window, uint256 line) internal view returns (Listing memory terms) {
        (terms.asset, terms.line, terms.form) = (asset, line, QuestionForm.Long);
        terms.opening = (block.timestamp - block.timestamp % window).toUint40();
        (terms.tradingStart, terms.expiry) = (terms.opening, terms.opening + window.toUint40());
        (terms.settlementWindow, terms.voidPolicy) = (300, 0);
        uint64 step = milli(1).toUint64();
        terms.rules = PoolRules(step, step, step, 0, 0, 0);
        string memory fraction = LibString.slice(LibString.toString(10_000 + line % 1e18 / 1e14), 1);
        string memory price = string.concat(LibString.toString(line / 1e18), ".", fraction);
        string memory time = LibString.toString(terms.expiry);
        terms.question =
            string.concat("Will ", asset, "/USDC's price be at or above ", price, " at unix time ", time, "?");
    }

    /// @notice Thousandths of a unit: `milli(450)` is a price of 0.45.
    function milli(uint256 thousandths) internal view returns (uint256) {
        return thousandths * one / 1000;
    }

    function _level(uint256 price, uint256 quantity) private pure returns (BookLevel[] memory levels) {
        levels = new BookLevel[](price == 0 ? 0 : 1);
        if (price != 0) levels[0] = BookLevel(price, quantity);
    }
}
