// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Action, Fill, Op, OrderType, Policy, Reason, Refused, Side, Unauthorized} from "../../../contracts/Types.sol";
import {VaneAgent} from "../../../contracts/agent/VaneAgent.sol";
import {Entry} from "../../../contracts/agent/Journal.sol";
import {Accounts} from "../../../contracts/agent/AgentStorage.sol";
import {VaneFixture} from "../VaneFixture.sol";
import {Note} from "./ChainFixture.sol";

/// @dev Cheatcodes that are newer than the test library.
interface NewerVm {
    function mockCalls(address callee, bytes calldata data, bytes[] calldata replies) external;
    function snapshotState() external returns (uint256 id);
    function revertToState(uint256 id) external returns (bool);
}

/// @notice An armed agent with 1,000 of collateral, no strategy and one operator, before an order book of 0.48 to 0.50.
/// @dev Prices and cash are in thousandths, and quantities in whole contracts.
abstract contract AgentTest is VaneFixture {
    uint256 internal constant ALL = type(uint256).max;

    VaneAgent internal agent;
    uint256 private _blank;

    /// @dev Runs the test with collateral of 6 decimals, then again with 18.
    modifier atBothDecimals() {
        for (uint256 run; run < 2; ++run) {
            if (run == 1) {
                require(NewerVm(address(vm)).revertToState(_blank));
                _stage(18);
            }
            _;
        }
    }

    function setUp() public virtual {
        _blank = NewerVm(address(vm)).snapshotState();
        _stage(6);
    }

    function act(address caller, Action memory a) internal returns (Fill memory) {
        vm.prank(caller);
        return agent.trade(proofOf(m), a);
    }

    function buy(Side side, uint256 price, uint256 contracts) internal returns (Fill memory) {
        return act(OPERATOR, action(Op.Buy, side, OrderType.ImmediateOrCancel, price, contracts));
    }

    function sell(Side side, uint256 price, uint256 contracts) internal returns (Fill memory) {
        return act(OPERATOR, action(Op.Sell, side, OrderType.ImmediateOrCancel, price, contracts));
    }

    /// @param lifetime Seconds; zero rests it until the market's last second. An order with a lifetime is the
    /// owner's, since an operator's gets no wake when it lapses.
    function rest(Op op, Side side, uint256 price, uint256 contracts, uint256 lifetime) internal returns (uint128) {
        Action memory a = action(op, side, OrderType.Limit, price, contracts);
        if (lifetime != 0) a.expiresAt = block.timestamp + lifetime;
        return act(lifetime == 0 ? OPERATOR : OWNER, a).orderId;
    }

    function mint(uint256 sets) internal returns (Fill memory) {
        return act(OPERATOR, action(Op.Mint, Side.Up, OrderType.Limit, 0, sets));
    }

    function merge(uint256 sets) internal returns (Fill memory) {
        return act(OPERATOR, action(Op.Merge, Side.Up, OrderType.Limit, 0, sets));
    }

    function cancel(uint128 id) internal {
        Action memory a;
        (a.op, a.orderId) = (Op.Cancel, id);
        act(OPERATOR, a);
    }

    /// @notice Has the counterparty sell Up to the best bid, if that is at least `price`.
    function hitBid(uint256 price, uint256 contracts) internal {
        trade(m, 1, milli(price), contracts * one, 2);
    }

    /// @notice Has the counterparty buy Up from the best offer, if that is at most `price`.
    function liftOffer(uint256 price, uint256 contracts) internal {
        trade(m, 0, milli(price), contracts * one, 2);
    }

    /// @notice Sends the agent outcome tokens of `m` that it did not ask for.
    function giveTokens(Side side, uint256 quantity) internal {
        vm.prank(address(m.pool));
        OUTCOMES.mint(address(agent), m.yesId + uint256(side), quantity);
    }

    function setPolicy(Policy memory rules) internal {
        uint32 version = agent.state().policyVersion;
        vm.prank(OWNER);
        agent.setPolicy(rules, version);
    }

    function disarm() internal {
        vm.prank(OWNER);
        agent.disarm();
    }

    function withdraw(uint256 amount) internal {
        vm.prank(OWNER);
        agent.withdraw(amount);
    }

    function credit() internal view returns (uint256) {
        return hub.accountOf(address(agent)).credit;
    }

    /// @notice Has the owner take out all but `amount` of the gas credit.
    function leaveCredit(uint256 amount) internal {
        uint256 surplus = credit() - amount;
        vm.prank(OWNER);
        hub.withdrawCredit(address(agent), surplus);
    }

    /// @notice Moves the clock without wakes, and opens and quotes the window that it lands in.
    function jumpTo(uint256 time) internal {
        skipTo(time);
        openWindow(LINE);
        quoteAsUsual();
    }

    function quoteAsUsual() internal {
        quote(m, milli(480), milli(500), 1000 * one);
    }

    /// @notice Ends the window with a winner, opens and quotes the next, and lets the agent wake.
    function finishWindow(Side winner) internal {
        nextWindow(winner == Side.Up ? m.line + 1e18 : m.line - 1e18);
        quoteAsUsual();
        advance(15);
    }

    function expectRefusal(Reason reason, uint256 limit, uint256 room) internal {
        vm.expectRevert(abi.encodeWithSelector(Refused.selector, reason, limit, room));
    }

    /// @notice Makes the next call `caller`'s, and expects it to be refused for that.
    function expectUnauthorized(address caller) internal {
        vm.expectRevert(abi.encodeWithSelector(Unauthorized.selector, caller));
        vm.prank(caller);
    }

    /// @notice Checks the wallet, what is at risk and the result, and that the accounts add up to the unit.
    function assertAccounts(uint256 cash, uint256 atRisk, int256 result) internal {
        Accounts memory b = accounts();
        assertEq(COLLATERAL.balanceOf(address(agent)), milli(cash), "wallet");
        assertEq(b.cash, milli(cash), "cash");
        assertEq(b.atRisk, milli(atRisk), "at risk");
        assertEq(b.result, signed(result), "result");
        int256 equity = SafeCastLib.toInt256(b.cash + b.atRisk + b.withdrawn);
        assertEq(equity, SafeCastLib.toInt256(b.deposited + b.unsolicited + b.unexplained) + b.result, "accounts");
    }

    /// @notice Checks the tokens that the agent has and those that its first position has recorded.
    function assertHolds(uint256 up, uint256 down) internal {
        assertEq(OUTCOMES.balanceOf(address(agent), m.yesId), up * one, "Up");
        assertEq(OUTCOMES.balanceOf(address(agent), m.noId), down * one, "Down");
        uint128[2] memory held = agent.position(0).held;
        assertEq(held[0], up * one, "recorded Up");
        assertEq(held[1], down * one, "recorded Down");
    }

    function assertOpen(uint256 positions) internal {
        assertEq(agent.state().openCount, positions, "open positions");
    }

    function assertReason(Reason reason) internal {
        assertEq(uint256(agent.state().reason), uint256(reason), "reason");
    }

    /// @notice Checks the newest refusal in the part of the journal that has not been read yet.
    function assertRefusalNoted(Reason reason) internal {
        assertEq(noted(Entry.Refused).code, uint256(reason), "refusal");
    }

    function noted(Entry entry) internal returns (Note memory) {
        return last(journal(address(agent)), entry);
    }

    function accounts() internal view returns (Accounts memory b) {
        (b,) = agent.accounts();
    }

    function wakes() internal view returns (uint256) {
        return agent.totals().wakes;
    }

    function signed(int256 thousandths) internal view returns (int256) {
        return thousandths * SafeCastLib.toInt256(one) / 1000;
    }

    function _stage(uint8 decimals) private {
        deployVane(decimals);
        quoteAsUsual();
        agent = launch(manualPolicy());
        vm.prank(OWNER);
        agent.setOperator(OPERATOR, true);
    }
}
