// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {VaneAgent} from "../../../contracts/agent/VaneAgent.sol";
import {Position, State} from "../../../contracts/agent/AgentStorage.sol";
import {Deployment} from "../../../sdk/devnet/contracts/Deployment.sol";
import {Accounts} from "../../../contracts/agent/AgentStorage.sol";
import {TestMarket} from "../../venue/VenueFixture.sol";
import {VaneFixture} from "../VaneFixture.sol";

/// @notice Keeps its own account of one agent from real balances, and checks the five promises against it.
/// @dev Its measure is the floor: the wallet, less all that was put in, plus all that was taken out. That is the
/// result if everything open were lost, and it owes nothing to the agent's accounts.
abstract contract Ghost is VaneFixture {
    using SafeCastLib for *;

    struct Mark {
        uint256 time;
        int256 floor;
    }

    /// @dev Outcome tokens that were given to the agent and that it still has.
    struct TokenTransfer {
        uint256 market;
        uint256 side;
        uint256 quantity;
    }

    uint256 internal constant PER_WINDOW = 10;
    uint256 internal constant DAILY_LOSS = 16;
    uint256 internal constant DRAWDOWN = 24;
    /// @dev A funded agent is woken this soon after it is due, unless the chain loses the timer.
    uint256 private constant PUNCTUALITY = 10;
    /// @dev Credit that is surely enough to trade on.
    uint256 private constant FUNDED = 0.7 ether;

    /// @dev The agent under test, one that shares its wakes, and one with nothing to do.
    VaneAgent internal agent;
    VaneAgent internal neighbour;
    VaneAgent internal sleeper;
    TestMarket[] internal markets;

    uint256 internal deposited;
    uint256 internal withdrawn;
    uint256 internal unsolicited;
    bool internal everTransferred;
    /// @dev The most that unsolicited transfers can have added to the result, by leaving the same balances as a fill.
    uint256 internal ambiguous;
    TokenTransfer[] internal tokenTransfers;
    int256 internal peak;
    /// @dev What others held when the window opened. All that the agent pays in it goes to them.
    uint256 internal othersAtOpening;
    /// @dev The coins that suppliers have in the hub.
    uint256 internal supplied;
    uint256 internal lostTimerAt;

    /// @dev Set by the actors when they see a promise broken in the course of a step.
    string internal leak;
    string internal overcharge;

    /// @dev Falling floors, oldest first: each is the highest since its time.
    Mark[] private _highs;
    int256 private _floor;
    uint256 private _worstWindow;
    uint256 private _worstDay;
    uint256 private _worstFall;
    uint256 private _worstDelay;

    /// @notice Assets reach no one but the owner, except through an order that the policy allowed.
    function checkAssetsReachOnlyTheOwner() external view {
        require(bytes(leak).length == 0, leak);
        require(_wallet(OPERATOR) + _wallet(STRANGER) + _wallet(address(hub)) == 0, "collateral went astray");
        require(COLLATERAL.allowance(address(agent), address(m.pool)) == 0, "the pool kept an allowance");
        require(!OUTCOMES.isOperator(address(agent), address(m.pool)), "the pool stayed an operator");
    }

    /// @notice No window, no 24 hours and no fall from the peak loses more than its limit.
    function checkLossesAreBounded() external view {
        require(_worstWindow <= PER_WINDOW * one, "a window passed its limit");
        require(_worstDay <= DAILY_LOSS * one + ambiguous, "24 hours passed their limit");
        require(_worstFall <= DRAWDOWN * one + ambiguous, "the drawdown passed its limit");
    }

    /// @notice The accounts add up to the unit, agree with what really moved, and never count an unsolicited transfer as a result.
    function checkAccountsAreTrue() public view {
        (Accounts memory b,) = agent.accounts();
        require(b.deposited == deposited && b.withdrawn == withdrawn, "deposits or withdrawals are wrong");
        require(_wallet(address(agent)) >= b.cash, "recorded cash is missing");
        int256 equity = (b.cash + b.atRisk + b.withdrawn).toInt256();
        require(
            equity == (b.deposited + b.unsolicited + b.unexplained).toInt256() + b.result, "the accounts do not add up"
        );
        require(b.result - b.atRisk.toInt256() <= floor() + ambiguous.toInt256(), "a transfer has loosened the limits");
        require(everTransferred || b.unsolicited == 0, "a transfer was recorded that nobody made");

        uint256 atRisk;
        uint256 open;
        State memory state = agent.state();
        for (uint256 slot; slot < state.slotCount; ++slot) {
            Position memory p = agent.position(slot);
            atRisk += p.cost + p.escrow;
            if (p.open) ++open;
            require(p.held[0] <= _tokens(address(agent), p.upId), "recorded Up tokens are missing");
            require(p.held[1] <= _tokens(address(agent), p.upId + 1), "recorded Down tokens are missing");
        }
        require(atRisk == b.atRisk && open == state.openCount, "the positions disagree with the accounts");
    }

    /// @notice The hub covers the float and every credit, and nobody spends another's credit or delays its wakes.
    function checkHubIsSolventAndFair() external view {
        require(hub.totalCredit() <= address(hub).balance, "credits are not covered");
        require(hub.float() + 0.01 ether >= supplied, "the float is not covered");
        require(hub.accountOf(address(sleeper)).credit == 1 ether, "an idle agent was charged");
        require(bytes(overcharge).length == 0, overcharge);
        require(_worstDelay <= PUNCTUALITY, "a funded agent was kept waiting");
    }

    /// @notice The owner can take out credit, and then tokens and collateral, with or without a hub and a venue.
    /// @dev It empties the agent, so the caller must discard the state.
    function checkOwnerCanExit() external {
        uint256 coins = OWNER.balance + hub.budgetOf(address(agent)).credit;
        vm.startPrank(OWNER);
        hub.withdrawCredit(address(agent), type(uint256).max);
        // It pays for a timer that may still fire for it, and a listener gets back what is left of its deposit.
        require(
            OWNER.balance + 0.001 ether >= coins && hub.accountOf(address(agent)).credit == 0, "credit was kept back"
        );
        // Code that is etched would outlive the discarded state.
        if (block.number % 2 == 0) {
            vm.mockCallRevert(address(hub), "", "");
            vm.mockCallRevert(address(MODULE), "", "");
            vm.mockCallRevert(address(m.pool), "", "");
        }
        for (uint256 i = Math.zeroFloorSub(markets.length, 2); i < markets.length; ++i) {
            for (uint256 id = markets[i].yesId; id <= markets[i].noId; ++id) {
                uint256 due = _tokens(OWNER, id) + _tokens(address(agent), id);
                if (due == _tokens(OWNER, id)) continue;
                agent.withdrawTokens(id);
                require(_tokens(OWNER, id) >= due && _tokens(address(agent), id) == 0, "tokens were kept back");
            }
        }
        uint256 cash = _wallet(OWNER) + _wallet(address(agent));
        agent.withdraw(type(uint256).max);
        vm.stopPrank();
        require(_wallet(OWNER) == cash, "collateral was kept back");

        // Nor does a transfer that is taken out unread stand in the way on a later day.
        uint256 today = block.timestamp;
        for (uint256 day; day < 2; ++day) {
            vm.warp(today + day * 1 days);
            mintCollateral(address(agent), 100 * one);
            vm.prank(OWNER);
            agent.withdraw(type(uint256).max);
        }
        require(_wallet(OWNER) == cash + 200 * one, "a transfer was kept back");
        vm.warp(today);
        vm.clearMockedCalls();
    }

    /// @dev Takes the measurements after anything that may have moved money.
    function measure() internal {
        _countRedeemedTransfers();
        int256 level = floor();
        _worstWindow = Math.max(_worstWindow, Math.zeroFloorSub(others(), othersAtOpening));

        peak = Math.max(peak, level);
        _worstFall = Math.max(_worstFall, Math.dist(peak, level));
        // The last floor held until now.
        while (_highs.length != 0 && _highs[_highs.length - 1].floor <= _floor) _highs.pop();
        _highs.push(Mark(block.timestamp, _floor));
        uint256 oldest;
        while (_highs[oldest].time + 24 hours < block.timestamp) ++oldest;
        if (_highs[oldest].floor > level) _worstDay = Math.max(_worstDay, Math.dist(_highs[oldest].floor, level));
        _floor = level;
    }

    /// @dev To be called when the chain has been delivering for `PUNCTUALITY` seconds or more.
    function measureDelay(VaneAgent subject) internal {
        if (block.timestamp <= lostTimerAt + EPOCH + PUNCTUALITY) return;
        if (hub.accountOf(address(subject)).credit < FUNDED || supplied < FLOAT) return;
        State memory state = subject.state();
        uint256 due = state.callAt == 0 ? block.timestamp : state.callAt;
        if (state.awaitsCredit && state.openCount == 0) due = state.reasonSince;
        for (uint256 slot; slot < state.slotCount; ++slot) {
            Position memory p = subject.position(slot);
            if (p.open) due = Math.min(due, p.dueAt);
        }
        _worstDelay = Math.max(_worstDelay, Math.zeroFloorSub(block.timestamp, due));
    }

    function floor() internal view returns (int256) {
        return (_wallet(address(agent)) + withdrawn).toInt256() - (deposited + unsolicited).toInt256();
    }

    function others() internal view returns (uint256) {
        return
            _wallet(address(m.pool)) + _wallet(address(HOUSE)) + _wallet(COUNTERPARTY)
                + _wallet(Deployment.FEE_RECIPIENT);
    }

    function _wallet(address account) internal view returns (uint256) {
        return COLLATERAL.balanceOf(account);
    }

    function _tokens(address account, uint256 id) internal view returns (uint256) {
        return OUTCOMES.balanceOf(account, id);
    }

    /// @dev What given tokens pay is unsolicited, from the moment that the agent has redeemed them.
    function _countRedeemedTransfers() private {
        for (uint256 i = tokenTransfers.length; i > 0;) {
            TokenTransfer memory given = tokenTransfers[--i];
            TestMarket storage market = markets[given.market];
            if (!market.market.isSettled() || _tokens(address(agent), market.yesId + given.side) != 0) continue;
            unsolicited += given.quantity * market.market.payoutNumerators()[given.side] / 1e7;
            tokenTransfers[i] = tokenTransfers[tokenTransfers.length - 1];
            tokenTransfers.pop();
        }
    }
}
