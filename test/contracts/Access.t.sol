// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, Actor, Op, OrderType, Proof, Reason, Series, Side, Unauthorized} from "../../contracts/Types.sol";
import {GasMode} from "../../contracts/agent/Attempt.sol";
import {PolicyDesk} from "../../contracts/agent/PolicyDesk.sol";
import {Ticket} from "../../contracts/agent/Pools.sol";
import {Scope, SettlingDesk} from "../../contracts/agent/SettlingDesk.sol";
import {TradingDesk} from "../../contracts/agent/TradingDesk.sol";
import {VaneFinder} from "../../contracts/finder/VaneFinder.sol";
import {IVaneAgent} from "../../contracts/interfaces/IVaneAgent.sol";
import {Budget, Listing} from "../../contracts/interfaces/IVaneHub.sol";
import {Reactivity} from "../../contracts/libraries/Reactivity.sol";
import {AgentTest} from "./support/AgentTest.sol";
import {Reenterer} from "./support/Mocks.sol";

contract AccessTest is AgentTest {
    function test_onlyTheOwnerControlsTheAgentOrTakesAssets() public {
        bytes[10] memory calls = [
            abi.encodeCall(agent.setPolicy, (manualPolicy(), 1)),
            abi.encodeCall(agent.exit, ()),
            abi.encodeCall(agent.setOperator, (STRANGER, true)),
            abi.encodeCall(agent.arm, (new Proof[](0))),
            abi.encodeCall(agent.disarm, ()),
            abi.encodeCall(agent.resume, ()),
            abi.encodeCall(agent.moveHub, (address(lens))),
            abi.encodeCall(agent.withdraw, (1)),
            abi.encodeCall(agent.withdrawTokens, (m.yesId)),
            abi.encodeCall(agent.rescue, (address(0)))
        ];
        for (uint256 i; i < calls.length; ++i) {
            _assertBarred(STRANGER, address(agent), calls[i]);
            _assertBarred(OPERATOR, address(agent), calls[i]);
            _assertBarred(address(hub), address(agent), calls[i]);
        }
    }

    function test_onlyTheHubWakesAnAgent() public {
        bytes memory wake = abi.encodeCall(agent.wake, (new Listing[](0), Budget(1 ether, 1, false), 0));
        _assertBarred(STRANGER, address(agent), wake);
        _assertBarred(OPERATOR, address(agent), wake);
        _assertBarred(OWNER, address(agent), wake);
    }

    function test_aStrangerCanCauseNoAction() public {
        for (uint256 op; op <= uint256(type(Op).max); ++op) {
            Action memory a = action(Op(op), Side.Up, OrderType.Limit, 500, 1);
            _assertBarred(STRANGER, address(agent), abi.encodeCall(agent.trade, (proofOf(m), a)));
        }
    }

    function test_desksRefuseDirectCalls() public {
        TradingDesk trading = TradingDesk(agent.TRADING_DESK());
        SettlingDesk settling = SettlingDesk(agent.SETTLING_DESK());
        Action memory a;
        Ticket memory t;
        Listing memory market;
        _assertBarred(OWNER, address(trading), abi.encodeCall(trading.callStrategy, (0, market, 0, Reason.None)));
        _assertBarred(OWNER, address(trading), abi.encodeCall(trading.act, (t, a)));
        _assertBarred(OWNER, address(trading), abi.encodeCall(trading.trade, (0, 0, a, Actor.Owner)));
        _assertBarred(OWNER, address(settling), abi.encodeCall(settling.settle, (Scope.All, GasMode.Ample, 0)));
        _assertBarred(OWNER, address(settling), abi.encodeCall(settling.reconcile, (0)));
        _assertBarred(OWNER, address(settling), abi.encodeCall(settling.redeem, (0)));
        _assertBarred(OWNER, address(settling), abi.encodeCall(settling.unwind, (0, a, Actor.Owner)));
        _assertBarred(OWNER, address(settling), abi.encodeCall(settling.release, (0, GasMode.Ample)));
        PolicyDesk policies = PolicyDesk(agent.POLICY_DESK());
        _assertBarred(OWNER, address(policies), abi.encodeCall(policies.initialize, (OWNER, OWNER, manualPolicy())));
        _assertBarred(OWNER, address(policies), abi.encodeCall(policies.setPolicy, (manualPolicy(), 0)));
        _assertBarred(OWNER, address(policies), abi.encodeCall(policies.moveHub, (OWNER, GasMode.Ample)));
    }

    function test_theAgentCannotBeReentered() public {
        Reenterer spy = _makeOwnerReenter(address(agent), abi.encodeCall(agent.withdraw, (ALL)));
        vm.deal(address(agent), 1 ether);
        vm.prank(OWNER);
        agent.rescue(address(0));
        assertEq(spy.failure(), abi.encodeWithSelector(Unauthorized.selector, OWNER));
    }

    function test_theHubCannotBeReentered() public {
        Reenterer spy = _makeOwnerReenter(address(hub), abi.encodeCall(hub.withdrawCredit, (address(agent), 1)));
        vm.prank(OWNER);
        hub.withdrawCredit(address(agent), 1 ether);
        assertEq(spy.failure(), abi.encodeWithSelector(Unauthorized.selector, OWNER));
        assertEq(OWNER.balance, 1 ether);
    }

    function test_setOperator_appointsAndDismisses() public {
        vm.startPrank(OWNER);
        agent.setOperator(STRANGER, true);
        agent.setOperator(STRANGER, true);
        agent.setOperator(OPERATOR, false);
        agent.setOperator(OPERATOR, false);
        vm.stopPrank();

        assertEq(agent.operators().length, 1);
        Action memory a = action(Op.Buy, Side.Up, OrderType.ImmediateOrCancel, 500, 2);
        assertEq(act(STRANGER, a).quantity, 2 * one);
        _assertBarred(OPERATOR, address(agent), abi.encodeCall(agent.trade, (proofOf(m), a)));
    }

    function test_setOperator_refusesNobodyTheOwnerAndANinth() public {
        vm.startPrank(OWNER);
        vm.expectRevert(abi.encodeWithSelector(IVaneAgent.BadAddress.selector, address(0)));
        agent.setOperator(address(0), true);
        vm.expectRevert(abi.encodeWithSelector(IVaneAgent.BadAddress.selector, OWNER));
        agent.setOperator(OWNER, true);
        for (uint160 i = 1; i < 8; ++i) {
            agent.setOperator(address(i), true);
        }
        vm.expectRevert(IVaneAgent.TooManyOperators.selector);
        agent.setOperator(STRANGER, true);
    }

    function test_onEvent_acceptsOnlyTheHubsOwnSubscriptions() public {
        bytes32[] memory topics = new bytes32[](1);
        topics[0] = Reactivity.SCHEDULE;
        _assertNoWake(address(CHAIN), STRANGER, address(CHAIN), topics, STRANGER);
        _assertNoWake(STRANGER, address(hub), address(CHAIN), topics, address(hub));
    }

    function test_theHubServesOnlyGenuineClones() public {
        _assertBarred(STRANGER, address(hub), abi.encodeCall(hub.enrol, (STRANGER, manualPolicy().series)));
        _assertBarred(implementation, address(hub), abi.encodeCall(hub.enrol, (STRANGER, manualPolicy().series)));
    }

    function test_onlyTheOwnerTakesGasCredit() public {
        bytes memory take = abi.encodeCall(hub.withdrawCredit, (address(agent), 1));
        _assertBarred(STRANGER, address(hub), take);
        _assertBarred(OPERATOR, address(hub), take);
        _assertBarred(SUPPLIER, address(hub), take);
    }

    function test_theHubDeclaresItsHandler() public {
        assertTrue(hub.supportsInterface(0x01ffc9a7));
        assertTrue(hub.supportsInterface(hub.onEvent.selector));
        assertFalse(hub.supportsInterface(0xffffffff));
    }

    function test_theHubChecksEvenAClonesSeries() public {
        Series[] memory series = manualPolicy().series;
        series[0].window = 0;
        vm.expectRevert(VaneFinder.BadSeries.selector);
        vm.prank(address(agent));
        hub.enrol(OWNER, series);
    }

    function _makeOwnerReenter(address target, bytes memory message) private returns (Reenterer spy) {
        vm.etch(OWNER, vm.getDeployedCode("Mocks.sol:Reenterer"));
        spy = Reenterer(payable(OWNER));
        spy.aim(target, message);
    }

    function _assertBarred(address caller, address target, bytes memory message) private {
        vm.prank(caller);
        (bool ok, bytes memory reply) = target.call(message);
        assertFalse(ok);
        assertEq(reply, abi.encodeWithSelector(Unauthorized.selector, caller));
    }

    function _assertNoWake(address sender, address origin, address emitter, bytes32[] memory topics, address blamed)
        private
    {
        vm.expectRevert(abi.encodeWithSelector(Unauthorized.selector, blamed));
        vm.prank(sender, origin);
        hub.onEvent(emitter, topics, "");
    }
}
