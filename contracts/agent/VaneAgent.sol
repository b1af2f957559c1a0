// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {LibCall} from "solady/utils/LibCall.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {
    Action,
    Actor,
    Fill,
    MAX_OPERATORS,
    Op,
    Policy,
    Proof,
    Reason,
    Refused,
    Unauthorized,
    unwinds
} from "../Types.sol";
import {IAgentReader} from "../interfaces/IStrategy.sol";
import {IVaneAgent} from "../interfaces/IVaneAgent.sol";
import {Budget, IVaneHub, IWakeable, Listing, Need, Request} from "../interfaces/IVaneHub.sol";
import {ICollateral} from "../interfaces/IVenue.sol";
import {Accounting} from "./Accounting.sol";
import {AgentBase, dust} from "./AgentBase.sol";
import {Accounts, Agent, Checkpoint, Position, SeriesState, State, Totals} from "./AgentStorage.sol";
import {Attempt, GasMode} from "./Attempt.sol";
import {Entry, Journal} from "./Journal.sol";
import {Policies} from "./Policies.sol";
import {PolicyDesk} from "./PolicyDesk.sol";
import {Ticket} from "./Pools.sol";
import {Positions} from "./Positions.sol";
import {Reasons} from "./Reasons.sol";
import {Risk, Room} from "./Risk.sol";
import {StrategySchedule, Wake} from "./StrategySchedule.sol";
import {Scope, SettlingDesk} from "./SettlingDesk.sol";
import {TradingDesk} from "./TradingDesk.sol";

/// @title VaneAgent
/// @notice Holds one owner's collateral and trades it inside a policy. It has no admin and no upgrade path.
/// @dev Used through ERC-1167 clones. This contract says who may do what; the desks deal with the venue.
contract VaneAgent is IVaneAgent, AgentBase {
    using Accounting for Agent;
    using SafeCastLib for *;

    address public immutable POLICY_DESK;
    address public immutable TRADING_DESK;
    address public immutable SETTLING_DESK;

    /// @dev It is set only while a call is under way, and so also bars re-entry.
    GasMode private transient _gasMode;

    modifier onlyOwner() {
        _checkCaller(_agent.state.owner);
        _;
    }

    /// @dev Bars re-entry, and writes all that the call does as one journal log.
    modifier recorded() {
        _beginTransaction();
        _;
        _end();
    }

    constructor(TradingDesk desk, PolicyDesk policyDesk) AgentBase(desk.venue()) {
        (POLICY_DESK, TRADING_DESK, SETTLING_DESK) = (address(policyDesk), address(desk), desk.SETTLING_DESK());
        _agent.state.owner = address(this);
    }

    /// @inheritdoc IVaneAgent
    function initialize(address, address, Policy calldata) external recorded {
        LibCall.delegateCallContract(POLICY_DESK, msg.data);
    }

    // Control

    /// @inheritdoc IVaneAgent
    function setPolicy(Policy calldata, uint32) external onlyOwner recorded {
        LibCall.delegateCallContract(POLICY_DESK, msg.data);
        _restart();
    }

    /// @inheritdoc IVaneAgent
    function setOperator(address operator, bool appointed) external onlyOwner {
        if (operator == address(0) || operator == msg.sender) revert BadAddress(operator);
        address[] storage list = _agent.operators;
        (bool found, uint256 index) = _findOperator(operator);
        if (found == appointed) return;
        if (appointed) {
            if (list.length == MAX_OPERATORS) revert TooManyOperators();
            list.push(operator);
        } else {
            list[index] = list[list.length - 1];
            list.pop();
        }
        emit OperatorSet(operator, appointed);
    }

    /// @inheritdoc IVaneAgent
    function arm(Proof[] calldata proofs) external onlyOwner recorded {
        State storage s = _agent.state;
        if (!s.armed) {
            (s.armed, s.exiting, s.armedAt) = (true, false, block.timestamp.toUint40());
            Journal.add(Entry.Armed, 0);
        }
        Budget memory budget = IVaneHub(s.hub).budgetOf(address(this));
        (Reason stop, uint256 limit, uint256 left) = Risk.stop(_agent, budget.credit, budget.closing);
        if (stop != Reason.None && stop != Reason.GasLimit) revert Refused(stop, limit, left);
        for (uint256 i; i < proofs.length && i < s.seriesCount; ++i) {
            if (proofs[i].marketId != 0) IVaneHub(s.hub).offer(_agent.series[i].series, proofs[i]);
        }
        StrategySchedule.restart(_agent);
        _scheduleOrRefuse();
    }

    /// @inheritdoc IVaneAgent
    function disarm() external onlyOwner recorded {
        _disarm(Scope.All);
    }

    /// @inheritdoc IVaneAgent
    function exit() external onlyOwner recorded returns (uint256 paid, uint256 stillOut) {
        uint256 withdrawn = _agent.accounts.withdrawn;
        _agent.state.exiting = true;
        _disarm(Scope.AllAndSets);
        return (_agent.accounts.withdrawn - withdrawn, _agent.accounts.atRisk);
    }

    /// @inheritdoc IVaneAgent
    function resume() external onlyOwner recorded {
        if (!_agent.state.halted) return;
        _agent.state.halted = false;
        _agent.accounts.high = _agent.accounts.result;
        Journal.add(Entry.Resumed, 0);
        _restart();
    }

    /// @inheritdoc IVaneAgent
    function moveHub(address hub) external onlyOwner recorded {
        LibCall.delegateCallContract(POLICY_DESK, abi.encodeCall(PolicyDesk.moveHub, (hub, _gasMode)));
        _restart();
    }

    // Money

    /// @inheritdoc IVaneAgent
    function deposit(uint256 amount) external recorded {
        if (amount == 0) revert BadAmount(0, 0);
        _agent.sync(_env());
        SafeTransferLib.safeTransferFrom(COLLATERAL, msg.sender, address(this), amount);
        (uint128 received,) = _agent.measure(_env());
        _agent.accounts.deposited += received;
        Journal.add(Entry.Deposited, received.toInt256());
        // A stranger's deposit must not pick the moment of a trade.
        if (msg.sender == _agent.state.owner && _agent.state.reason == Reason.Reserve) _restart();
    }

    /// @inheritdoc IVaneAgent
    function withdraw(uint256 amount) external onlyOwner recorded {
        _agent.sync(_env());
        uint256 cash = _agent.accounts.cash;
        if (amount == type(uint256).max) amount = cash;
        if (amount > cash) revert BadAmount(amount, cash);
        if (amount == 0) return;
        _agent.accounts.cash -= amount.toUint128();
        _recordWithdrawal(amount.toUint128());
        SafeTransferLib.safeTransfer(COLLATERAL, msg.sender, amount);
    }

    /// @inheritdoc IVaneAgent
    function withdrawTokens(uint256 id) external onlyOwner recorded {
        LibCall.delegateCallContract(SETTLING_DESK, abi.encodeCall(SettlingDesk.release, (id, _gasMode)));
        uint256 balance = OUTCOMES.balanceOf(address(this), id);
        if (balance != 0) OUTCOMES.transfer(msg.sender, id, balance);
        _schedule();
    }

    /// @inheritdoc IVaneAgent
    function rescue(address token) external onlyOwner recorded {
        if (token == COLLATERAL) revert BadAddress(token);
        if (token == address(0)) SafeTransferLib.safeTransferAllETH(msg.sender);
        else SafeTransferLib.safeTransferAll(token, msg.sender);
    }

    // Trading

    /// @inheritdoc IVaneAgent
    function trade(Proof calldata proof, Action calldata action) external recorded returns (Fill memory fill) {
        Actor actor = Actor.Owner;
        if (msg.sender != _agent.state.owner) {
            (bool appointed,) = _findOperator(msg.sender);
            if (!appointed) revert Unauthorized(msg.sender);
            actor = Actor.Operator;
        }
        _settle(Scope.Due, 0);
        bool enters = action.op == Op.Buy || action.op == Op.Mint;
        bytes memory reply = unwinds(action.op)
            ? LibCall.delegateCallContract(
                SETTLING_DESK, abi.encodeCall(SettlingDesk.unwind, (proof.marketId, action, actor))
            )
            : LibCall.delegateCallContract(
                TRADING_DESK,
                abi.encodeCall(TradingDesk.trade, (proof.marketId, enters ? _seriesKey(proof) : 0, action, actor))
            );
        fill = abi.decode(reply, (Fill));
        if (enters || fill.resting != 0) _scheduleOrRefuse();
        else _schedule();
    }

    /// @inheritdoc IVaneAgent
    function settle() external recorded {
        _settle(Scope.All, 0);
        _schedule();
    }

    /// @inheritdoc IWakeable
    function wake(Listing[] calldata listings, Budget calldata budget, uint256 charged)
        external
        returns (Request memory next)
    {
        Wake memory w;
        (w.desk, w.gasAtStart, w.stopAtGas) = (TRADING_DESK, gasleft(), gasleft() / 4 * 3);
        _checkCaller(_agent.state.hub);
        // Charged before the day can turn, since it was spent before this wake.
        _agent.totals.gasSpent += charged.toUint96();
        _begin(GasMode.Wake);
        ++_agent.totals.wakes;
        _agent.state.wokenAt = block.timestamp.toUint40();
        if (_settle(Scope.Due, w.stopAtGas)) {
            (uint256 callAt, Need need) = StrategySchedule.run(_agent, w, listings, budget, dust(ONE));
            (_agent.state.callAt, _agent.state.need) = (callAt.toUint40(), need);
        }
        next = _payExitAndRequest();
        if (next.need == Need.Refund) _agent.state.exiting = false;
        _end();
    }

    // What a strategy may ask

    /// @inheritdoc IAgentReader
    function equity() external view returns (uint256) {
        return _agent.equity();
    }

    /// @inheritdoc IAgentReader
    function room(uint256 series) external view returns (uint256 cash, Reason limit) {
        SeriesState storage s = _agent.series[series];
        Ticket memory t;
        (t.key, t.expiry) = (s.key, block.timestamp - block.timestamp % s.series.window + s.series.window);
        (, uint256 used,) = Positions.survey(_agent, t);
        Room memory r = Risk.room(_agent);
        Risk.tighten(r, Reason.WindowLimit, _agent.limits.perWindow, used);
        return (r.left, r.reason);
    }

    /// @inheritdoc IAgentReader
    function close(uint256 series, uint256 n) external view returns (uint256) {
        return IVaneHub(_agent.state.hub).close(_agent.series[series].seriesId, n);
    }

    // The storage as it stands. VaneLens turns it into a status.

    function owner() external view returns (address) {
        return _agent.state.owner;
    }

    function factory() external view returns (address) {
        return _agent.factory;
    }

    function operators() external view returns (address[] memory) {
        return _agent.operators;
    }

    function state() external view returns (State memory) {
        return _agent.state;
    }

    function totals() external view returns (Totals memory) {
        return _agent.totals;
    }

    /// @return The accounts, and the highest result of the last 24 hours.
    function accounts() external view returns (Accounts memory, int128) {
        return (_agent.accounts, _agent.dayHigh(_agent.accounts.result));
    }

    /// @notice The gas credit, in wei, without which nothing is opened.
    function entryCredit() external view returns (uint256 entry) {
        (, entry) = Risk.credits(_agent);
    }

    function position(uint256 slot) external view returns (Position memory) {
        return _agent.positions[slot];
    }

    /// @notice The market for which the strategy was last due in a series, and its `Situation.acted` there.
    function progress(uint256 series) external view returns (uint256 marketId, uint256 acted) {
        return (_agent.series[series].marketId, _agent.series[series].acted);
    }

    function policy() external view returns (Policy memory p) {
        (p.series, p.strategy) = (Policies.seriesOf(_agent), _agent.state.strategy);
        (p.params, p.limits) = (_agent.params, _agent.limits);
    }

    function checkpointCount() external view returns (uint256) {
        return _agent.checkpoints.length;
    }

    function checkpoint(uint256 index) external view returns (Checkpoint memory) {
        return _agent.checkpoints[index];
    }

    // Internals

    function _disarm(Scope scope) private {
        State storage s = _agent.state;
        if (s.armed) Journal.add(Entry.Disarmed, 0);
        (s.armed, s.callAt, s.need, s.awaitsCredit) = (false, 0, Need.Nothing, false);
        Reasons.set(_agent, Reason.NotArmed);
        _settle(scope, 0);
        _schedule();
    }

    function _settle(Scope scope, uint256 stopAtGas) private returns (bool finished) {
        return _ask(SETTLING_DESK, abi.encodeCall(SettlingDesk.settle, (scope, _gasMode, stopAtGas))) != 0;
    }

    function _seriesKey(Proof calldata proof) private returns (uint256) {
        return _ask(POLICY_DESK, abi.encodeCall(PolicyDesk.seriesKey, (proof)));
    }

    function _ask(address desk, bytes memory message) private returns (uint256) {
        return abi.decode(LibCall.delegateCallContract(desk, message), (uint256));
    }

    function _restart() private {
        if (_agent.state.armed) StrategySchedule.restart(_agent);
        _schedule();
    }

    /// @dev Nothing may be opened that no wake will bring home.
    function _scheduleOrRefuse() private {
        if (!IVaneHub(_agent.state.hub).schedule(_payExitAndRequest())) revert Refused(Reason.HubStalled, 0, 0);
    }

    /// @dev A broken hub must not stand between the owner and the money.
    function _schedule() private {
        Request memory next = _payExitAndRequest();
        bool accepted = Attempt.tryCall(_agent.state.hub, abi.encodeCall(IVaneHub.schedule, (next)), _gasMode);
        if (accepted && next.need == Need.Refund) _agent.state.exiting = false;
    }

    /// @dev Pays the owner of an exiting agent, and says what the agent wants of its hub now. A collateral that refuses
    /// to pay the owner leaves the cash in the agent.
    function _payExitAndRequest() private returns (Request memory next) {
        next = StrategySchedule.request(_agent);
        if (!_agent.state.exiting) return next;
        _agent.sync(_env());
        uint256 cash = _agent.accounts.cash;
        bytes memory transfer = abi.encodeCall(ICollateral.transfer, (_agent.state.owner, cash));
        if (cash != 0 && Attempt.tryCall(COLLATERAL, transfer, _gasMode)) {
            (, uint128 sent) = _agent.measure(_env());
            _recordWithdrawal(sent);
        }
        if (next.due == 0) next.need = Need.Refund;
    }

    function _recordWithdrawal(uint128 amount) private {
        _agent.accounts.withdrawn += amount;
        Journal.add(Entry.Withdrawn, amount.toInt256());
    }

    function _findOperator(address account) private view returns (bool found, uint256 index) {
        for (; index < _agent.operators.length; ++index) {
            if (_agent.operators[index] == account) return (true, index);
        }
    }

    function _checkCaller(address allowed) private view {
        if (msg.sender != allowed) revert Unauthorized(msg.sender);
    }

    function _beginTransaction() private {
        // Some of the limit has gone on the way here.
        _begin(gasleft() >= Attempt.AMPLE_GAS * 9 / 10 ? GasMode.Ample : GasMode.Estimated);
    }

    /// @dev Every call passes here, the owner's way out too, so no state may make it revert.
    function _begin(GasMode mode) private {
        if (_gasMode != GasMode.None) revert Unauthorized(msg.sender);
        _gasMode = mode;
        _agent.startDay();
    }

    function _end() private {
        Totals storage t = _agent.totals;
        if (Journal.flush(t.lastBlock, t.gasSpent)) t.lastBlock = block.number.toUint64();
        _gasMode = GasMode.None;
    }
}
