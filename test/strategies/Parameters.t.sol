// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {PRBTest} from "@prb/test/PRBTest.sol";

import {IStrategy, Parameter} from "../../contracts/interfaces/IStrategy.sol";
import {FixedStrategy} from "../../contracts/strategies/FixedStrategy.sol";
import {LadderStrategy} from "../../contracts/strategies/LadderStrategy.sol";
import {MakerStrategy} from "../../contracts/strategies/MakerStrategy.sol";
import {OracleStrategy} from "../../contracts/strategies/OracleStrategy.sol";
import {PassiveStrategy} from "../../contracts/strategies/PassiveStrategy.sol";
import {Favourite} from "../../docs/examples/Favourite.sol";

contract ParametersTest is PRBTest {
    function test_everyStrategyTakesItsPresetsAndNamesAValueOutOfRange() public {
        IStrategy[6] memory all = [
            IStrategy(new FixedStrategy()),
            new PassiveStrategy(),
            new MakerStrategy(),
            new LadderStrategy(),
            new OracleStrategy(),
            new Favourite()
        ];
        for (uint256 i; i < all.length; ++i) {
            (, Parameter[] memory p) = all[i].describe();
            uint64[8] memory params;
            for (uint256 j; j < p.length; ++j) {
                params[j] = p[j].preset;
            }
            all[i].check(params);
            for (uint256 j; j < p.length; ++j) {
                params[j] = p[j].min == 0 ? p[j].max + 1 : p[j].min - 1;
                vm.expectRevert(abi.encodeWithSelector(IStrategy.BadParameter.selector, p[j].name, params[j]));
                all[i].check(params);
                params[j] = p[j].preset;
            }
        }
    }
}
