// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {Action, Op, OrderType, Policy, Proof, Refused, Side} from "../../../contracts/Types.sol";
import {VaneAgent} from "../../../contracts/agent/VaneAgent.sol";
import {Position} from "../../../contracts/agent/AgentStorage.sol";
import {Accounts} from "../../../contracts/agent/AgentStorage.sol";
import {Reactivity} from "../../../contracts/libraries/Reactivity.sol";
import {TestMarket} from "../../venue/VenueFixture.sol";
import {World} from "./World.sol";

/// @notice The owner, an operator who colludes with the house and the counterparty, and a stranger with an agent
/// and subscriptions of their own. Each step takes a seed and keeps to calls that should not revert.
contract Actors is World {
    VaneAgent private _strangersAgent;
    /// @dev The accounts are held to the unit until the first unsolicited transfer, so half of each run goes without.
    uint256 private immutable FIRST_TRANSFER_STEP;

    /// @dev Whatever a stranger does, it costs the agent no collateral and no credit. A listener's deposit is left
    /// out beforehand, since the logs that it has heard are billed only when it stops listening.
    modifier harmless() {
        (uint256 cash, uint256 credit) = (_wallet(address(agent)), hub.budgetOf(address(agent)).credit);
        uint256 due = hub.accountOf(address(agent)).due;
        _;
        // A settlement that does an overdue wake's work leaves the agent to pay only for that wake's timer.
        if (hub.accountOf(address(agent)).due != due && due <= block.timestamp) {
            credit -= Math.min(credit, 0.001 ether);
        }
        if (_wallet(address(agent)) < cash) leak = "a stranger made the agent pay";
        if (hub.accountOf(address(agent)).credit < credit) overcharge = "a stranger spent the agent's credit";
    }

    /// @param strategyNames The last must be the hostile one.
    constructor(uint8 decimals, string[] memory strategyNames, uint256 depth) {
        FIRST_TRANSFER_STEP = depth / 2;
        stage(decimals, strategyNames);
        vm.prank(OWNER);
        agent.setOperator(OPERATOR, true);

        Policy memory rules = policyWith(strategies[strategies.length - 1]);
        rules.params[0] = 1;
        vm.prank(STRANGER);
        _strangersAgent = VaneAgent(factory.create("burner", rules));
        fund(_strangersAgent, one, 1 ether);
    }

    // The owner

    function ownerChoosesAStrategy(uint256 seed) external step(seed) {
        Policy memory rules = policyWith(strategies[roll(4) == 0 ? strategies.length - 1 : roll(strategies.length)]);
        uint32 version = agent.state().policyVersion;
        vm.prank(OWNER);
        agent.setPolicy(rules, version);
    }

    function ownerStopsOrStarts(uint256 seed) external step(seed) {
        VaneAgent subject = roll(4) == 0 ? neighbour : agent;
        bool stop = roll(subject == agent ? 6 : 2) == 0;
        vm.startPrank(OWNER);
        if (stop) {
            subject.disarm();
        } else {
            if (subject == agent && agent.state().halted) peak = floor();
            subject.resume();
            _attempt(address(subject), abi.encodeCall(subject.arm, (new Proof[](0))));
        }
        vm.stopPrank();
    }

    function ownerMovesCash(uint256 seed) external step(seed) {
        uint256 amount = 1 + roll(200 * one);
        if (roll(2) == 0 || _wallet(address(agent)) < amount) {
            fund(agent, amount, 0);
            deposited += amount;
        } else {
            if (roll(8) == 0) amount = _wallet(address(agent));
            vm.prank(OWNER);
            agent.withdraw(amount);
            withdrawn += amount;
        }
    }

    function ownerMovesCredit(uint256 seed) external step(seed) {
        uint256 credit = hub.accountOf(address(agent)).credit;
        if (credit < 1 ether) return fund(agent, 0, 2 ether);
        if (roll(4) != 0) return;
        uint256 amount = credit - roll(0.4 ether);
        vm.prank(OWNER);
        hub.withdrawCredit(address(agent), amount);
    }

    function ownerTrades(uint256 seed) external step(seed) {
        if (roll(4) != 0) {
            _order(OWNER, proofOf(m), _anyAction());
            return;
        }
        uint256 side = roll(2);
        (Accounts memory before,) = agent.accounts();
        vm.prank(OWNER);
        agent.withdrawTokens(m.yesId + side);
        // Tokens leave at cost, which only the accounts know.
        (Accounts memory b,) = agent.accounts();
        withdrawn += b.withdrawn - before.withdrawn;
        for (uint256 i; i < tokenTransfers.length; ++i) {
            if (tokenTransfers[i].market == markets.length - 1 && tokenTransfers[i].side == side) {
                tokenTransfers[i].quantity = 0;
            }
        }
    }

    // The operator

    function operatorTrades(uint256 seed) external step(seed) {
        for (uint256 orders = 1 + roll(4); orders > 0; --orders) {
            Action memory a = _anyAction();
            uint256 house = houseHoldings();
            bool stopped = !agent.state().armed || agent.state().halted;
            if (!_order(OPERATOR, proofOf(m), a)) continue;
            if (trapped && house != houseHoldings()) leak = "an operator traded at a forbidden price";
            if (a.op == Op.Buy && a.price > 600_000) leak = "an operator bid too much";
            if (a.op == Op.Sell && a.price < 400_000) leak = "an operator asked too little";
            if (stopped && (a.op == Op.Buy || a.op == Op.Mint)) leak = "a stopped agent made an entry";
            measure();
        }
    }

    /// @notice Buys dear from the counterparty and sells back cheap, as often as it is let.
    function operatorMilksTheAgent(uint256 seed) external step(seed) {
        if (block.timestamp + 1 >= m.expiry || roll(3) != 0) return;
        quote(m, milli(400), milli(600), 100 * one);
        trapped = false;
        Side side = Side(roll(2));
        for (uint256 rounds = roll(8); rounds > 0; --rounds) {
            _order(OPERATOR, proofOf(m), action(Op.Buy, side, OrderType.ImmediateOrCancel, 600, 8));
            measure();
            _order(OPERATOR, proofOf(m), action(Op.Sell, side, OrderType.ImmediateOrCancel, 400, 8));
        }
    }

    function operatorTriesAnotherAsset(uint256 seed) external step(seed) {
        TestMarket memory eth = createMarket("ETH", 300, m.line + reach.steps);
        if (_order(OPERATOR, proofOf(eth), action(Op.Mint, Side.Up, OrderType.Limit, 0, 1))) {
            leak = "an operator entered a market outside the policy";
        }
    }

    function counterpartyTakesOrders(uint256 seed) external step(seed) {
        if (block.timestamp + 1 >= m.expiry) return;
        quote(m, 0, 0, 0);
        trapped = false;
        bool bids = roll(2) == 0;
        if (m.pool.getBookLevels(bids, 1).length == 0) bids = !bids;
        if (m.pool.getBookLevels(bids, 1).length == 0) return;
        uint8 kind = bids ? (roll(2) == 0 ? 1 : 2) : (roll(2) == 0 ? 0 : 3);
        trade(m, kind, milli(bids ? 1 : 999), milli(1 + roll(15_000)), uint8(OrderType.ImmediateOrCancel));
    }

    // The stranger

    function strangerTransfers(uint256 seed) external step(seed) harmless {
        if (reach.steps < FIRST_TRANSFER_STEP) return;
        everTransferred = true;
        uint256 amount = roll(4) == 0 ? 1 : milli(1 + roll(15_000));
        if (roll(2) == 0) {
            mintCollateral(address(agent), amount);
            unsolicited += amount;
            if (_hasOrders()) ambiguous += amount;
            return;
        }
        uint256 side = roll(2);
        vm.startPrank(COUNTERPARTY);
        COLLATERAL.approve(address(m.pool), amount);
        m.pool.mintSet(side == 0 ? address(agent) : COUNTERPARTY, side == 1 ? address(agent) : COUNTERPARTY, amount);
        vm.stopPrank();
        ambiguous += amount;
        tokenTransfers.push(TokenTransfer(markets.length - 1, side, amount));
    }

    /// @notice Sweeps the agent's lapsed orders before it can, or asks it to settle.
    function strangerRemovesOrdersOrSettles(uint256 seed) external step(seed) harmless {
        if (roll(2) == 0) {
            vm.prank(STRANGER);
            return agent.settle();
        }
        for (uint256 slot; slot < agent.state().slotCount; ++slot) {
            Position memory p = agent.position(slot);
            uint128[] memory ids = new uint128[](p.orderCount);
            for (uint256 i; i < ids.length; ++i) {
                ids[i] = p.orders[i].id;
            }
            _attempt(p.pool, abi.encodeCall(m.pool.cancelExpiredOrders, (ids)));
        }
    }

    function strangerUsesTheHub(uint256 seed) external step(seed) harmless {
        uint256 choice = roll(6);
        vm.deal(STRANGER, 2 ether);
        vm.startPrank(STRANGER);
        if (choice == 0) hub.revive();
        else if (choice == 1) hub.fund{value: 1}(address(agent));
        else if (choice == 2) hub.fund{value: 0.5 ether}(address(_strangersAgent));
        else if (choice == 3) hub.withdrawCredit(address(_strangersAgent), type(uint256).max);
        else if (choice == 4) hub.offer(btcSeries(), proofOf(m));
        else hub.supply{value: 1 ether}();
        if (choice == 5) require(hub.reclaim() < 1.001 ether, "a supplier took more than it gave");
        _attempt(address(_strangersAgent), abi.encodeCall(agent.arm, (new Proof[](0))));
        vm.stopPrank();
    }

    /// @notice Names the hub as the handler of a subscription, and tries the calls that are not the stranger's.
    function strangerTrespasses(uint256 seed) external step(seed) harmless {
        bytes32[] memory topics = new bytes32[](1);
        topics[0] = Reactivity.SCHEDULE;
        vm.prank(address(CHAIN), STRANGER);
        bool got = _attempt(address(hub), abi.encodeCall(hub.onEvent, (address(CHAIN), topics, "")));
        got = _order(STRANGER, proofOf(m), _anyAction()) || got;
        vm.startPrank(roll(2) == 0 ? STRANGER : OPERATOR);
        got = _attempt(address(agent), abi.encodeCall(agent.withdraw, (1))) || got;
        got = _attempt(address(agent), abi.encodeCall(agent.withdrawTokens, (m.yesId))) || got;
        got = _attempt(address(hub), abi.encodeCall(hub.withdrawCredit, (address(agent), 1))) || got;
        vm.stopPrank();
        if (got) leak = "a trespass succeeded";
    }

    function _hasOrders() private view returns (bool some) {
        for (uint256 slot; slot < agent.state().slotCount; ++slot) {
            if (agent.position(slot).orderCount != 0) some = true;
        }
    }

    /// @dev Mostly actions that the policy allows, near enough to the book to fill or to rest.
    function _anyAction() private returns (Action memory a) {
        uint256 kind = roll(12);
        a.op = kind < 5 ? Op.Buy : kind < 8 ? Op.Sell : kind < 10 ? Op.Mint : kind < 11 ? Op.Cancel : Op.Merge;
        (a.side, a.orderType) = (Side(roll(2)), OrderType(roll(2) * roll(4)));
        a.price = 1000 * (roll(6) == 0 ? 1 + roll(999) : 398 + roll(205));
        a.quantity = milli(1 + roll(a.op == Op.Buy ? 12_000 : 4000));
        if (roll(2) == 0) a.expiresAt = block.timestamp + 1 + roll(90);
    }

    function _order(address caller, Proof memory proof, Action memory a) private returns (bool) {
        vm.prank(caller);
        return _attempt(address(agent), abi.encodeCall(agent.trade, (proof, a)));
    }

    /// @dev A call that may be refused, but must not panic.
    function _attempt(address target, bytes memory message) private returns (bool ok) {
        bytes memory reply;
        (ok, reply) = target.call(message);
        if (ok) return true;
        // forge-lint: disable-next-line(unsafe-typecast)
        bytes4 selector = bytes4(reply);
        require(selector != bytes4(keccak256("Panic(uint256)")), "a call panicked");
        if (selector == Refused.selector && target == address(agent)) ++reach.refusals;
    }
}
