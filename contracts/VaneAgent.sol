// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {LibCall} from "solady/utils/LibCall.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {SettlingDesk} from "./SettlingDesk.sol";
import {TradingDesk} from "./TradingDesk.sol";
import {
    Action,
    Actor,
    Fill,
    Listing,
    MAX_OPERATORS,
    Need,
    Op,
    Policy,
    Proof,
    Reason,
    Refused,
    Series,
    Unauthorized,
    unwinds
} from "./Types.sol";
import {Checkpoint} from "./agent/AgentStorage.sol";
import {AgentViews} from "./agent/AgentViews.sol";
import {Room} from "./agent/Bookkeeping.sol";
import {Waking} from "./agent/Waking.sol";
import {IVaneAgent} from "./interfaces/IVaneAgent.sol";
import {IVaneHub} from "./interfaces/IVaneHub.sol";
import {Attempt, Failure} from "./libraries/Attempt.sol";
import {Entry, Journal} from "./libraries/Journal.sol";
import {Policies} from "./libraries/Policies.sol";

/// @title VaneAgent
/// @notice Holds one owner's collateral and trades it inside a policy. It has no admin and no upgrade path.
/// @dev Used through ERC-1167 clones. This contract says who may do what; the desks deal with the venue.
contract VaneAgent is IVaneAgent, Waking, AgentViews {
    using SafeCastLib for *;

    address public immutable SETTLING_DESK;

    modifier onlyOwner() {
        _checkCaller(_state.owner);
        _;
    }

    /// @dev Bars re-entry, and writes all that the call does as one journal log.
    modifier recorded() {
        // Some of the limit has gone on the way here.
        _begin(gasleft() >= AMPLE_GAS * 9 / 10, 0);
        _;
        _end();
    }

    constructor(TradingDesk desk) Waking(desk) {
        SETTLING_DESK = desk.SETTLING_DESK();
        _state.owner = address(this);
    }

    /// @inheritdoc IVaneAgent
    function initialize(address owner_, address hub, Policy calldata rules) external recorded {
        if (_state.owner != address(0)) revert AlreadyInitialized();
        if (owner_ == address(0)) revert BadAddress(owner_);
        (_state.owner, _state.hub, _hubCode) = (owner_, hub, hub.codehash);
        OUTCOMES.setOperator(MODULE, true);
        _setPolicy(rules);
        _setReason(Reason.NotArmed);
    }

    // Control

    /// @inheritdoc IVaneAgent
    function setPolicy(Policy calldata rules) external onlyOwner recorded {
        _setPolicy(rules);
        _restart();
    }

    /// @inheritdoc IVaneAgent
    function setOperator(address operator, bool appointed) external onlyOwner {
        if (operator == address(0) || operator == _state.owner) revert BadAddress(operator);
        (bool found, uint256 index) = _findOperator(operator);
        if (found == appointed) return;
        if (appointed) {
            if (_operators.length == MAX_OPERATORS) revert TooManyOperators();
            _operators.push(operator);
        } else {
            _operators[index] = _operators[_operators.length - 1];
            _operators.pop();
        }
        emit OperatorSet(operator, appointed);
    }

    /// @inheritdoc IVaneAgent
    function arm(Proof[] calldata proofs) external onlyOwner recorded {
        IVaneHub hub = IVaneHub(_state.hub);
        if (!_state.armed) {
            (_state.armed, _state.armedAt) = (true, block.timestamp.toUint40());
            Journal.note(Entry.Armed, 0);
        }
        (uint256 headroom, bool closing) = hub.headroom(address(this));
        Room memory shut = _gate(headroom, closing, 0);
        if (shut.reason != Reason.None && shut.reason != Reason.GasLimit) {
            revert Refused(shut.reason, shut.limit, shut.cash);
        }
        for (uint256 i; i < proofs.length && i < _state.seriesCount; ++i) {
            if (proofs[i].marketId != 0) hub.offer(_lanes[i].series, proofs[i]);
        }
        _lookNow();
        _bookOrRefuse();
    }

    /// @inheritdoc IVaneAgent
    function disarm() external onlyOwner recorded {
        if (_state.armed) Journal.note(Entry.Disarmed, 0);
        (_state.armed, _state.lookAt, _state.need) = (false, 0, Need.Nothing);
        _setReason(Reason.NotArmed);
        _housekeep(true);
        _book();
    }

    /// @inheritdoc IVaneAgent
    function resume() external onlyOwner recorded {
        if (!_state.halted) return;
        _state.halted = false;
        _books.high = _books.result;
        Journal.note(Entry.Resumed, 0);
        _restart();
    }

    /// @inheritdoc IVaneAgent
    function moveHub(address hub) external onlyOwner recorded {
        if (hub == _state.hub || hub.codehash != _hubCode) revert BadAddress(hub);
        if (_tellHub(abi.encodeCall(IVaneHub.leave, ()))) {
            uint256 charged;
            assembly ("memory-safe") {
                if eq(returndatasize(), 32) {
                    returndatacopy(0, 0, 32)
                    charged := mload(0)
                }
            }
            if (charged <= type(uint88).max) _totals.gasSpent += charged.toUint96();
        }
        _state.hub = hub;
        Series[] memory series = new Series[](_state.seriesCount);
        for (uint256 i; i < series.length; ++i) {
            series[i] = _lanes[i].series;
        }
        IVaneHub(hub).enrol(_state.owner, series);
        Journal.note(Entry.HubMoved, 0);
        _restart();
    }

    // Money

    /// @inheritdoc IVaneAgent
    function deposit(uint256 amount) external recorded {
        if (amount == 0) revert BadAmount(0, 0);
        _observe();
        SafeTransferLib.safeTransferFrom(COLLATERAL, msg.sender, address(this), amount);
        (uint128 received,) = _measure();
        _books.deposited += received;
        Journal.note(Entry.Deposited, received.toInt256());
        // A stranger's deposit must not pick the moment of a trade.
        if (msg.sender == _state.owner && _state.reason == Reason.Reserve) _restart();
    }

    /// @inheritdoc IVaneAgent
    function withdraw(uint256 amount) external onlyOwner recorded {
        _observe();
        uint256 cash = _books.cash;
        if (amount == type(uint256).max) amount = cash;
        if (amount > cash) revert BadAmount(amount, cash);
        if (amount == 0) return;
        _books.cash -= amount.toUint128();
        _books.withdrawn += amount.toUint128();
        Journal.note(Entry.Withdrawn, amount.toInt256());
        SafeTransferLib.safeTransfer(COLLATERAL, msg.sender, amount);
    }

    /// @inheritdoc IVaneAgent
    function withdrawTokens(uint256 id) external onlyOwner recorded {
        LibCall.delegateCallContract(SETTLING_DESK, abi.encodeCall(SettlingDesk.release, (id)));
        uint256 balance = OUTCOMES.balanceOf(address(this), id);
        if (balance != 0) OUTCOMES.transfer(msg.sender, id, balance);
        _book();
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
        if (msg.sender != _state.owner) {
            (bool appointed,) = _findOperator(msg.sender);
            if (!appointed) revert Unauthorized(msg.sender);
            actor = Actor.Operator;
        }
        _housekeep(false);
        bytes memory reply = unwinds(action.op)
            ? LibCall.delegateCallContract(
                SETTLING_DESK, abi.encodeCall(SettlingDesk.unwind, (proof.marketId, action, actor))
            )
            : LibCall.delegateCallContract(TRADING_DESK, abi.encodeCall(TradingDesk.trade, (proof, action, actor)));
        fill = abi.decode(reply, (Fill));
        if (action.op == Op.Buy || action.op == Op.Mint || fill.resting != 0) _bookOrRefuse();
        else _book();
    }

    /// @inheritdoc IVaneAgent
    function settle() external recorded {
        _housekeep(true);
        _book();
    }

    /// @inheritdoc IVaneAgent
    function wake(Listing[] calldata listings, uint256 headroom, bool closing, uint256 charged)
        external
        returns (uint256 due, Need need, bool starved)
    {
        _checkCaller(_state.hub);
        // Charged before the day can turn, since it was spent before this wake.
        _totals.gasSpent += charged.toUint96();
        _begin(false, gasleft() / 2);
        ++_totals.wakes;
        _state.wokenAt = block.timestamp.toUint40();
        _housekeep(false);
        if (!_mustRest()) {
            (due, need) = _pursue(listings, headroom, closing);
            (_state.lookAt, _state.need) = (due.toUint40(), need);
        }
        _end();
        return (_due(), _state.need, _starved);
    }

    // Internals

    function _setPolicy(Policy calldata rules) private {
        Policies.check(rules, DUST);
        _limits = rules.limits;
        _params = rules.params;
        (_state.strategy, _state.seriesCount) = (rules.strategy, rules.series.length.toUint8());
        for (uint256 i; i < rules.series.length; ++i) {
            delete _lanes[i];
            _lanes[i].series = rules.series[i];
            _lanes[i].key = Policies.key(rules.series[i]);
        }
        IVaneHub(_state.hub).enrol(_state.owner, rules.series);
        Journal.note(Entry.PolicySet, 0);
    }

    function _housekeep(bool eager) private {
        LibCall.delegateCallContract(SETTLING_DESK, abi.encodeCall(SettlingDesk.housekeep, (eager)));
    }

    /// @dev Lets the strategy look again after the owner has changed something.
    function _restart() private {
        if (_state.armed) _lookNow();
        _book();
    }

    function _lookNow() private {
        bool automatic = _state.strategy != address(0);
        _state.lookAt = automatic ? block.timestamp.toUint40() : 0;
        _state.need = automatic ? Need.Markets : Need.Nothing;
        _setReason(Reason.None);
    }

    /// @dev Nothing may be opened that no wake will bring home.
    function _bookOrRefuse() private {
        if (!IVaneHub(_state.hub).book(_due(), _state.need)) revert Refused(Reason.HubStalled, 0, 0);
    }

    function _book() private {
        _tellHub(abi.encodeCall(IVaneHub.book, (_due(), _state.need)));
    }

    /// @dev A broken hub must not stand between the owner and the money.
    function _tellHub(bytes memory message) private returns (bool told) {
        Failure memory failure = Attempt.call(_state.hub, message, _keptGas());
        _checkFed(failure);
        return failure.reason == Reason.None;
    }

    function _findOperator(address account) private view returns (bool found, uint256 index) {
        for (; index < _operators.length; ++index) {
            if (_operators[index] == account) return (true, index);
        }
    }

    function _checkCaller(address allowed) private view {
        if (msg.sender != allowed) revert Unauthorized(msg.sender);
    }

    /// @dev Every call passes here, the owner's way out too, so no state may make it revert. Loose cash can have
    /// been withdrawn already.
    function _begin(bool ample, uint256 restAtGas) private {
        if (_entered) revert Unauthorized(msg.sender);
        (_entered, _ample, _starved, _restAtGas) = (true, ample, false, restAtGas);
        uint32 day = (block.timestamp / 1 days).toUint32();
        if (day == _totals.day) return;
        (_totals.day, _totals.gasBeforeToday) = (day, _totals.gasSpent);
        _checkpoints.push(
            Checkpoint({
                day: day,
                lastBlock: _totals.lastBlock,
                gasSpent: _totals.gasSpent,
                fills: _totals.fills,
                wakes: _totals.wakes,
                result: _books.result,
                equity: Math.zeroFloorSub(uint256(_books.cash) + _books.atRisk, _books.loose).toUint128()
            })
        );
    }

    function _end() private {
        if (Journal.flush(_totals.lastBlock, _totals.gasSpent)) _totals.lastBlock = block.number.toUint64();
        _entered = false;
    }
}
