// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Policy, Reason, Series} from "../../contracts/Types.sol";
import {VaneAgent} from "../../contracts/agent/VaneAgent.sol";
import {Deployer} from "../../contracts/factory/Deployer.sol";
import {VaneFactory} from "../../contracts/factory/VaneFactory.sol";
import {VaneHub} from "../../contracts/hub/VaneHub.sol";
import {IStrategy} from "../../contracts/interfaces/IStrategy.sol";
import {IVaneAgent} from "../../contracts/interfaces/IVaneAgent.sol";
import {AgentTest} from "../contracts/support/AgentTest.sol";

contract FactoryTest is AgentTest {
    bytes32 private constant NAME = "main";

    function test_create_makesAnIdleAgentThatTheCallerOwns() public {
        address predicted = factory.addressOf(STRANGER, NAME);
        vm.prank(STRANGER);
        agent = VaneAgent(factory.create(NAME, fixedPolicy()));

        assertEq(address(agent), predicted);
        assertEq(agent.owner(), STRANGER);
        assertEq(agent.state().hub, address(hub));
        assertEq(abi.encode(agent.policy()), abi.encode(fixedPolicy()));
        assertEq(agent.operators().length, 0);
        assertFalse(agent.state().armed);
        assertReason(Reason.NotArmed);
        assertEq(hub.accountOf(predicted).owner, STRANGER);
        assertEq(CHAIN.made(), 0, "an idle agent costs nothing");
    }

    function test_create_keepsEachOwnersNamesApart() public {
        address mine = factory.create(NAME, manualPolicy());
        vm.prank(STRANGER);
        address theirs = factory.create(NAME, manualPolicy());

        assertNotEq(mine, theirs);
        VaneFactory.Named[] memory named = factory.agentsOf(STRANGER);
        assertEq(named.length, 1);
        assertEq(named[0].agent, theirs);
        assertEq(named[0].name, NAME);
        assertEq(factory.strategies()[0], fixedStrategy);
    }

    function test_create_refusesATakenOrEmptyName() public {
        address taken = factory.create(NAME, manualPolicy());
        vm.expectRevert(abi.encodeWithSelector(VaneFactory.NameTaken.selector, NAME, taken));
        factory.create(NAME, manualPolicy());
        vm.expectRevert(VaneFactory.EmptyName.selector);
        factory.create("", manualPolicy());
    }

    function test_initialize_runsOnceAndNeverOnTheImplementation() public {
        vm.expectRevert(IVaneAgent.AlreadyInitialized.selector);
        agent.initialize(STRANGER, address(hub), manualPolicy());
        vm.expectRevert(IVaneAgent.AlreadyInitialized.selector);
        VaneAgent(implementation).initialize(STRANGER, address(hub), manualPolicy());
    }

    function test_createHub_makesAnEmptyHubThatOnlyTheFactoryCanHaveSetUp() public {
        VaneHub made = VaneHub(payable(factory.createHub(NAME)));
        assertTrue(factory.isHub(address(made)) && factory.isHub(address(hub)));
        assertFalse(factory.isHub(factory.HUB_IMPLEMENTATION()));
        assertTrue(made.closing());
        assertEq(made.factory(), address(factory));
        assertEq(made.finder().hub(), address(made));
        expectUnauthorized(STRANGER);
        made.initialize();
    }

    function test_deployer_makesAContractOnceAtAnAddressThatFollowsFromItsCode() public {
        Deployer deployer = Deployer(deploy("Deployer", ""));
        bytes memory code = vm.getCode("FixedStrategy.sol:FixedStrategy");
        address made = deployer.deploy(code);
        assertEq(made.codehash, fixedStrategy.codehash);
        vm.prank(STRANGER);
        assertEq(deployer.deploy(code), made);
        vm.expectRevert(Deployer.DeploymentFailed.selector);
        deployer.deploy(hex"5f5ffd");
    }

    function test_initialize_refusesAnAgentWithNoOwner() public {
        vm.expectRevert(abi.encodeWithSelector(IVaneAgent.BadAddress.selector, address(0)));
        vm.prank(address(0));
        factory.create(NAME, manualPolicy());
    }

    function test_policy_refusesALossLimitUnderACent() public {
        Policy memory rules = manualPolicy();
        rules.limits.perWindow = 9999;
        _assertInvalid(rules, "per_window");
        rules = manualPolicy();
        rules.limits.dailyLoss = 9999;
        _assertInvalid(rules, "max_daily_loss");
        rules = manualPolicy();
        rules.limits.drawdown = 9999;
        _assertInvalid(rules, "max_drawdown");
    }

    function test_policy_neverTakesZeroForUnlimited() public {
        Policy memory rules = manualPolicy();
        rules.limits.maxPrice = 0;
        _assertInvalid(rules, "max_price");
        rules = manualPolicy();
        rules.limits.minSalePrice = 0;
        _assertInvalid(rules, "min_sale_price");
        rules = manualPolicy();
        rules.limits.maxOpen = 0;
        _assertInvalid(rules, "max_open");
        rules = manualPolicy();
        rules.limits.gasPerDay = 0;
        _assertInvalid(rules, "gas_per_day");
        rules = manualPolicy();
        rules.limits.endsAt = 0;
        _assertInvalid(rules, "ends_at");
    }

    function test_policy_refusesLimitsPastTheirRange() public {
        Policy memory rules = manualPolicy();
        rules.limits.maxPrice = 1e6;
        _assertInvalid(rules, "max_price");
        rules = manualPolicy();
        rules.limits.minSalePrice = 1e6;
        _assertInvalid(rules, "min_sale_price");
        rules = manualPolicy();
        rules.limits.maxOpen = 9;
        _assertInvalid(rules, "max_open");
    }

    function test_policy_takesOneToFourSeries() public {
        Policy memory rules = manualPolicy();
        for (uint256 length; length <= 5; ++length) {
            rules.series = new Series[](length);
            for (uint256 i; i < length; ++i) {
                rules.series[i] = btcSeries();
            }
            if (length == 0 || length == 5) _assertInvalid(rules, "series");
            else assertEq(create(rules).policy().series.length, length);
        }
    }

    function test_policy_refusesAMalformedSeries() public {
        Series[5] memory malformed = [
            Series(0, address(0), "BTC", 300),
            Series(VENUE_ID, address(0), "", 300),
            Series(VENUE_ID, address(0), "BTC", 0),
            Series(VENUE_ID, address(0), "BTC", 90),
            Series(VENUE_ID, address(0), "BTC", 30 days + 1 minutes)
        ];
        Policy memory rules = manualPolicy();
        for (uint256 i; i < malformed.length; ++i) {
            rules.series[0] = malformed[i];
            _assertInvalid(rules, "series");
        }
    }

    function test_policy_needsAStrategyThatAcceptsItsParameters() public {
        Policy memory rules = fixedPolicy();
        rules.params[0] = 9;
        vm.expectRevert(abi.encodeWithSelector(IStrategy.BadParameter.selector, "side", 9));
        create(rules);
        rules.strategy = STRANGER;
        _assertInvalid(rules, "strategy");
    }

    function _assertInvalid(Policy memory rules, string memory field) private {
        bytes memory refusal = abi.encodeWithSelector(IVaneAgent.BadPolicy.selector, field);
        vm.expectRevert(refusal);
        create(rules);
        uint32 version = agent.state().policyVersion;
        vm.expectRevert(refusal);
        vm.prank(OWNER);
        agent.setPolicy(rules, version);
    }
}
