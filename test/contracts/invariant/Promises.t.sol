// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {PRBTest} from "@prb/test/PRBTest.sol";

import {Actors} from "./Actors.sol";
import {HostileStrategy} from "./HostileStrategy.sol";

/// @notice Lets the actors loose on an agent, and checks every promise after every step.
abstract contract PromisesTest is PRBTest {
    struct Selectors {
        address target;
        bytes4[] selectors;
    }

    /// @dev As in foundry.toml.
    uint256 private constant DEPTH = 300;

    Actors private _actors;

    function setUp() public {
        // To put another strategy under test, add its name. Its presets must trade five-minute BTC.
        string[6] memory names = [
            "FixedStrategy",
            "PassiveStrategy",
            "MakerStrategy",
            "LadderStrategy",
            "OracleStrategy",
            type(HostileStrategy).name
        ];
        string[] memory list = new string[](names.length);
        for (uint256 i; i < list.length; ++i) {
            list[i] = names[i];
        }
        bytes memory code = bytes.concat(vm.getCode("Actors.sol:Actors"), abi.encode(_decimals(), list, DEPTH));
        Actors actors;
        assembly ("memory-safe") {
            actors := create(0, add(code, 32), mload(code))
        }
        _actors = actors;
    }

    /// @dev One function, because forge runs a whole campaign for each.
    function invariant_everyPromiseHolds() public {
        _actors.checkAssetsReachOnlyTheOwner();
        _actors.checkLossesAreBounded();
        _actors.checkAccountsAreTrue();
        _actors.checkHubIsSolventAndFair();
        _actors.checkOwnerCanExit();
    }

    function afterInvariant() public {
        _actors.checkMoneyComesHome();
        (uint256 steps, uint256 fills, uint256 rested, uint256 voids, uint256 refusals) = _actors.reach();
        // A failing run is replayed in parts, which need not get as far.
        if (steps < DEPTH) return;
        require(fills != 0 && rested != 0, "the run was too tame: no order filled, or none rested");
        require(voids != 0 && refusals != 0, "the run was too tame: no market was voided, or no order refused");
    }

    function targetContracts() public view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(_actors);
    }

    function excludeSelectors() public view returns (Selectors[] memory excluded) {
        excluded = new Selectors[](1);
        excluded[0] = Selectors(address(_actors), new bytes4[](3));
        excluded[0].selectors[0] = _actors.checkOwnerCanExit.selector;
        excluded[0].selectors[1] = _actors.checkMoneyComesHome.selector;
        excluded[0].selectors[2] = _actors.failed.selector;
    }

    function _decimals() internal pure virtual returns (uint8);
}

contract PromisesAt6DecimalsTest is PromisesTest {
    function _decimals() internal pure override returns (uint8) {
        return 6;
    }
}

contract PromisesAt18DecimalsTest is PromisesTest {
    function _decimals() internal pure override returns (uint8) {
        return 18;
    }
}
