// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {
    Action,
    Limits,
    Op,
    OrderType,
    Policy,
    Proof,
    Series,
    Side,
    Venue,
    WAKE_OFFSET
} from "../../contracts/Types.sol";
import {VaneAgent} from "../../contracts/agent/VaneAgent.sol";
import {VaneFactory} from "../../contracts/factory/VaneFactory.sol";
import {VaneFinder} from "../../contracts/finder/VaneFinder.sol";
import {VaneHub} from "../../contracts/hub/VaneHub.sol";
import {VaneLens} from "../../contracts/lens/VaneLens.sol";
import {TestMarket} from "../venue/VenueFixture.sol";
import {ChainFixture} from "./support/ChainFixture.sol";

/// @notice Deploys Vane on the venue model, and creates, funds and arms agents that `OWNER` owns.
/// @dev Contracts are loaded from their artifacts. Helpers prank: do not use one inside `vm.startPrank`.
abstract contract VaneFixture is ChainFixture {
    using SafeCastLib for uint256;

    address internal constant OWNER = address(0xA11CE);
    address internal constant OPERATOR = address(0xB0B);
    address internal constant STRANGER = address(0xBAD);
    address internal constant SUPPLIER = address(0xF10A7);
    uint256 internal constant FLOAT = 34 ether;
    uint256 internal constant LINE = 84_080.8475e18;

    VaneFinder internal finder;
    VaneHub internal hub;
    VaneFactory internal factory;
    VaneLens internal lens;
    address internal implementation;
    address internal fixedStrategy;
    /// @dev The current market of the five-minute BTC series.
    TestMarket internal m;

    uint256 private _made;

    /// @notice Installs the venue, the chain and Vane, opens `m` with an empty book, and moves 15 s into it.
    function deployVane(uint8 decimals) internal {
        deployVenue(decimals);
        deployChain();
        Venue memory venue = Venue(address(MODULE), address(OUTCOMES), address(COLLATERAL), address(FEED));
        address desk = deploy("TradingDesk", abi.encode(venue, deploy("SettlingDesk", abi.encode(venue))));
        implementation = deploy("VaneAgent", abi.encode(desk, deploy("PolicyDesk", abi.encode(venue))));
        address finderCode = deploy("VaneFinder", abi.encode(MODULE, COLLATERAL));
        address hubCode = deploy("VaneHub", abi.encode(implementation, finderCode));
        lens = VaneLens(deploy("VaneLens", abi.encode(desk)));
        address[] memory offered = new address[](1);
        offered[0] = fixedStrategy = deploy("FixedStrategy", "");
        factory = VaneFactory(deploy("VaneFactory", abi.encode(hubCode, lens, offered)));
        hub = _withFloat(factory.HUB());
        finder = hub.finder();
        openWindow(LINE);
        advance(WAKE_OFFSET);
    }

    /// @notice Makes another hub, with a `FLOAT` from `SUPPLIER`.
    function deployHub() internal returns (VaneHub) {
        return _withFloat(factory.createHub(bytes32(++_made)));
    }

    /// @notice Creates an agent, gives it 1,000 of collateral and 5 coins of credit, and arms it on `m`.
    function launch(Policy memory rules) internal returns (VaneAgent made) {
        made = create(rules);
        fund(made, 1000 * one, 5 ether);
        arm(made);
    }

    function create(Policy memory rules) internal returns (VaneAgent) {
        bytes32 name = bytes32(++_made);
        vm.prank(OWNER);
        return VaneAgent(factory.create(name, rules));
    }

    /// @notice Has the owner deposit new collateral and buy gas credit. Either may be zero.
    function fund(VaneAgent target, uint256 collateral, uint256 coins) internal {
        mintCollateral(OWNER, collateral);
        vm.deal(OWNER, OWNER.balance + coins);
        vm.startPrank(OWNER);
        if (collateral != 0) {
            COLLATERAL.approve(address(target), collateral);
            target.deposit(collateral);
        }
        if (coins != 0) hub.fund{value: coins}(address(target));
        vm.stopPrank();
    }

    /// @notice Arms with the proof of `m`. The first wake comes within five seconds.
    function arm(VaneAgent target) internal {
        Proof[] memory proofs = new Proof[](1);
        proofs[0] = proofOf(m);
        vm.prank(OWNER);
        target.arm(proofs);
    }

    /// @notice Advances to the end of `m`, resolves it at `close`, and opens the next with an empty book. Agents
    /// wake 15 s later.
    function nextWindow(uint256 close) internal {
        advanceTo(m.expiry);
        resolve(m, close);
        openWindow(close);
    }

    /// @notice Makes `m` a new market for the present window, and delivers its creation log.
    function openWindow(uint256 line) internal {
        m = createMarket("BTC", 300, line);
        relayLogs();
    }

    /// @notice Five-minute BTC with the strategy `none`: 10 a window, 100 a day, 300 in all, prices 0.40 to 0.60.
    function manualPolicy() internal view returns (Policy memory rules) {
        rules.series = new Series[](1);
        rules.series[0] = btcSeries();
        rules.limits = Limits({
            perWindow: (10 * one).toUint96(),
            dailyLoss: (100 * one).toUint96(),
            maxPrice: 600_000,
            minSalePrice: 400_000,
            maxOpen: 4,
            drawdown: (300 * one).toUint96(),
            reserve: 0,
            endsAt: (GENESIS + 30 days).toUint40(),
            cooldown: 0,
            gasPerDay: 5 ether,
            maxSpread: 1_000_000
        });
    }

    /// @notice The same limits, with `fixed` spending 5 on Up at up to 0.60.
    function fixedPolicy() internal view returns (Policy memory rules) {
        rules = manualPolicy();
        rules.strategy = fixedStrategy;
        rules.params = [uint64(0), 5e6, 600_000, 0, 3, 0, 0, 0];
    }

    function btcSeries() internal pure returns (Series memory) {
        return Series(VENUE_ID, address(0), "BTC", 300);
    }

    function proofOf(TestMarket memory market) internal pure returns (Proof memory) {
        return Proof(uint256(market.id).toUint40(), market.line.toUint128());
    }

    /// @notice An action for whole contracts, at the side's own price in thousandths.
    function action(Op op, Side side, OrderType orderType, uint256 price, uint256 contracts)
        internal
        view
        returns (Action memory)
    {
        return Action(op, side, orderType, price * 1000, contracts * one, 0, 0, 0);
    }

    function _withFloat(address made) private returns (VaneHub) {
        vm.deal(SUPPLIER, SUPPLIER.balance + FLOAT);
        vm.prank(SUPPLIER);
        VaneHub(payable(made)).supply{value: FLOAT}();
        return VaneHub(payable(made));
    }
}
