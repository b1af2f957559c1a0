// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, Op, OrderType, Side} from "../../contracts/Types.sol";
import {Bond, BondStatus, BondedAction, Kind, Terms, Verdict} from "../../contracts/bonds/BondTypes.sol";
import {ActionView} from "../../contracts/bonds/BondViews.sol";
import {Accounts} from "../../contracts/agent/AgentStorage.sol";
import {BondsFixture} from "./BondsFixture.sol";

/// @notice Three operators, three resolvers and the owner do things in any order. A step may be refused; one that
/// panics, as an amount going below zero would, fails the run.
/// forge-config: default.invariant.runs = 12
/// forge-config: default.invariant.depth = 120
/// forge-config: default.invariant.fail-on-revert = true
contract BondInvariantsTest is BondsFixture {
    struct FuzzSelector {
        address target;
        bytes4[] selectors;
    }

    address[3] private operators = [OPERATOR, address(0xB0C), address(0xB0D)];
    address[3] private resolvers = [ANN, BEN, CAT];
    /// @dev What each operator has locked and not had back.
    uint256[3] private staked;
    uint256 private questionCount;
    mapping(uint256 actionId => mapping(address resolver => bool)) private voted;
    bool private votedTwice;

    function setUp() public override {
        super.setUp();
        unlock();
        Terms memory terms = usualTerms();
        terms.slashUnjudged = true;
        adopt(terms);
        join(operators[1], 100 * one);
        join(operators[2], 100 * one);
        staked = [100 * one, 100 * one, 100 * one];
        ask();
    }

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(this);
    }

    function targetSelectors() external view returns (FuzzSelector[] memory targets) {
        bytes4[11] memory steps = [
            this.stepLock.selector,
            this.stepUnlock.selector,
            this.stepDeclare.selector,
            this.stepTrade.selector,
            this.stepTake.selector,
            this.stepVote.selector,
            this.stepVote.selector,
            this.stepSweep.selector,
            this.stepBan.selector,
            this.stepRefuse.selector,
            this.stepWait.selector
        ];
        targets = new FuzzSelector[](1);
        targets[0] = FuzzSelector(address(this), new bytes4[](steps.length));
        for (uint256 i; i < steps.length; ++i) {
            targets[0].selectors[i] = steps[i];
        }
    }

    // Steps

    function stepLock(uint256 who, uint256 amount) external {
        (who, amount) = (who % 3, amount % (60 * one));
        (bool ok,) = attempt(operators[who], abi.encodeCall(bonds.lock, (bondId + who, amount, 2 days)));
        if (ok) staked[who] += amount;
    }

    function stepUnlock(uint256 who) external {
        who %= 3;
        (bool ok, bytes memory reply) = attempt(operators[who], abi.encodeCall(bonds.unlock, (bondId + who)));
        if (ok) staked[who] -= abi.decode(reply, (uint256));
    }

    function stepDeclare(uint256 who, uint256 exposure) external {
        who %= 3;
        attempt(operators[who], abi.encodeCall(bonds.declare, (bondId + who, "report", 0, exposure % (30 * one))));
    }

    function stepTrade(uint256 who, uint256 pick) external {
        who %= 3;
        quote(m, milli(450), milli(550), 100 * one);
        Op op = [Op.Buy, Op.Buy, Op.Sell, Op.Mint, Op.Merge][pick % 5];
        Action memory order =
            action(op, Side(pick / 5 % 2), OrderType.ImmediateOrCancel, op == Op.Buy ? 600 : 400, 1 + pick / 10 % 8);
        attempt(operators[who], abi.encodeCall(bonds.trade, (bondId + who, proofOf(m), order)));
    }

    function stepTake(uint256 who, uint256 pick) external {
        bytes memory take = abi.encodeCall(questions.take, (questionCount, Side(pick % 2), pick / 2 % (20 * one)));
        attempt(operators[who % 3], address(questions), take);
    }

    /// @dev One to three resolvers cast the same vote on one of the newest actions.
    function stepVote(uint256 pick, uint256 how) external {
        ActionView[] memory newest = bonds.actionsUnder(termsId, 0, 4);
        if (newest.length == 0) return;
        uint256 id = newest[pick % newest.length].id;
        for (uint256 i; i <= how / 3 % 3; ++i) {
            address resolver = resolvers[(pick % 3 + i) % 3];
            (bool ok,) = attempt(resolver, abi.encodeCall(bonds.vote, (id, Verdict(1 + how % 3))));
            if (ok && voted[id][resolver]) votedTwice = true;
            if (ok) voted[id][resolver] = true;
        }
    }

    function stepSweep(uint256 who) external {
        bonds.sweep(bondId + who % 3);
        attempt(STRANGER, address(questions), abi.encodeCall(questions.settle, (1 + who % questionCount)));
    }

    function stepBan(uint256 who) external {
        vm.prank(OWNER);
        bonds.setBanned(bondId + who % 3, who % 7 == 0);
    }

    /// @dev The agent starts to refuse deposits, or stops and may be repaid.
    function stepRefuse(uint256 pick) external {
        if (pick % 2 == 0) return refuseDeposits();
        vm.clearMockedCalls();
        if (pick % 4 == 1) attempt(STRANGER, abi.encodeCall(bonds.repay, (address(agent))));
    }

    /// @dev Ends the market and the question, and sometimes lets every review end too.
    function stepWait(uint256 pick) external {
        resolve(m, pick % 2 == 0 ? m.line + 1 : m.line - 1);
        agent.settle();
        if (pick % 5 != 0) {
            vm.prank(ANN);
            questions.resolve(questionCount, Side(pick / 2 % 2));
        }
        if (pick % 3 == 0) skipTo(block.timestamp + REVIEW);
        m = createMarket("BTC", 300, LINE);
        ask();
    }

    // Invariants. They share one run, since each function named invariant_ would repeat it.

    function invariant_bondsAddUp() external {
        ActionView[] memory all = bonds.actionsUnder(termsId, 0, type(uint256).max);
        uint256 locked;
        for (uint256 who; who < 3; ++who) {
            Bond memory b = bonds.getBond(bondId + who).bond;
            (uint256 held, uint256 open, uint256 lost) = checkActions(all, bondId + who, b);
            assertEq(b.amount + lost, staked[who], "a bond is what was locked less what was forfeited, never negative");
            assertEq(b.openCount, open, "every hold is released once, so the held total is never negative");
            assertLte(b.held, b.amount, "the held total never exceeds the bond");
            assertEq(b.held, held, "the held total is the sum over open actions");
            if (b.status == BondStatus.Released) assertEq(b.held, 0, "a released bond holds nothing");
            locked += b.amount;
        }
        assertFalse(votedTwice, "no resolver's vote on an action counts twice");
        uint256 owed = bonds.owed(address(agent));
        assertEq(COLLATERAL.balanceOf(address(bonds)), locked + owed, "the balance covers all bonds and debts");
        assertEq(COLLATERAL.allowance(address(bonds), address(agent)), 0, "no approval is left behind");
        checkTakings(all, owed);
    }

    function checkActions(ActionView[] memory all, uint256 id, Bond memory b)
        private
        returns (uint256 held, uint256 open, uint256 lost)
    {
        for (uint256 i; i < all.length; ++i) {
            BondedAction memory a = all[i].action;
            if (a.bondId != id) continue;
            lost += a.forfeited;
            if (a.verdict == Verdict.None) {
                (held, open) = (held + all[i].hold, open + 1);
                assertTrue(b.status != BondStatus.Released, "every open action belongs to a locked bond");
            } else if (a.verdict == Verdict.Malicious) {
                assertGt(b.malicious, 0, "malice is on its operator's record");
                if (a.kind == Kind.Declared) assertEq(a.forfeited, all[i].hold, "malice forfeits the whole hold");
                if (block.timestamp < a.reviewEndsAt) assertTrue(b.status == BondStatus.Slashed, "malice slashes");
            }
        }
    }

    function checkTakings(ActionView[] memory all, uint256 owed) private {
        uint256 repaid;
        for (uint256 i; i < all.length; ++i) {
            BondedAction memory a = all[i].action;
            assertLte(a.forfeited, a.kind == Kind.Order ? a.exposure : all[i].hold, "nobody takes more than a hold");
            if (a.kind != Kind.Position) repaid += a.forfeited;
        }
        (Accounts memory accounts,) = agent.accounts();
        assertEq(accounts.deposited + owed, 1000 * one + repaid, "the agent gets or is owed just what was forfeited");
        uint256 pocketed = COLLATERAL.balanceOf(OWNER);
        for (uint256 i; i < 3; ++i) {
            pocketed += COLLATERAL.balanceOf(resolvers[i]);
        }
        assertEq(pocketed, 0, "no owner or resolver is paid");
    }

    function ask() private {
        vm.prank(ANN);
        questionCount = questions.ask(termsId, "Up?", m.expiry);
    }

    function attempt(address caller, bytes memory data) private returns (bool, bytes memory) {
        return attempt(caller, address(bonds), data);
    }

    function attempt(address caller, address target, bytes memory data) private returns (bool ok, bytes memory reply) {
        vm.prank(caller);
        (ok, reply) = target.call(data);
        // A panic has the selector 0x4e487b71.
        require(ok || (reply.length >= 4 && !(reply[0] == 0x4e && reply[1] == 0x48)), "a step panicked");
    }
}
