// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {LibBytes} from "solady/utils/LibBytes.sol";
import {LibClone} from "solady/utils/LibClone.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {Launched} from "./Launched.sol";
import {Need, Proof, Series, Unauthorized} from "./Types.sol";
import {VaneFinder} from "./VaneFinder.sol";
import {Account, Shared} from "./hub/Credits.sol";
import {Discovery, Track} from "./hub/Discovery.sol";
import {Serving} from "./hub/Serving.sol";
import {Clock, Subscriptions} from "./hub/Subscriptions.sol";
import {IVaneHub} from "./interfaces/IVaneHub.sol";
import {DueQueue, Queue} from "./libraries/DueQueue.sol";
import {Reactivity} from "./libraries/Reactivity.sol";

/// @title VaneHub
/// @notice Owns the subscriptions that wake agents. Somnia wants 32 coins in a subscriber's account, so one hub
/// holds that float for many agents, and each prepays only its own gas. It has no admin and no upgrade path.
contract VaneHub is IVaneHub, Serving, Launched {
    using DueQueue for Queue;
    using SafeCastLib for uint256;

    /// @dev Gas that a wake uses outside the meter: before it is first read, and after it is last read.
    uint256 private constant UNMETERED_GAS = 2500;

    /// @notice The code that the hub's agents are clones of.
    address public immutable IMPLEMENTATION;
    bytes32 private immutable CLONE_HASH;

    bool private transient _entered;

    event Funded(address indexed agent, address indexed payer, uint256 amount);
    event CreditWithdrawn(address indexed agent, uint256 amount);

    error UnknownAgent(address agent);
    error BadAmount(uint256 asked, uint256 available);

    modifier locked() {
        _lock();
        _;
        _entered = false;
    }

    constructor(address implementation, VaneFinder finder) payable Subscriptions(finder.MODULE()) Discovery(finder) {
        IMPLEMENTATION = implementation;
        // A clone's code is its creation code after the ten bytes that deploy it.
        CLONE_HASH = keccak256(LibBytes.slice(LibClone.initCode(implementation, ""), 10));
        if (msg.value != 0) _supply();
    }

    // The chain

    /// @notice Called by Somnia for each of the hub's subscriptions. Every wake is only a hint to read state.
    /// @dev Anyone can name any contract as a handler. Only the hub's own subscriptions have it as their origin.
    function onEvent(address emitter, bytes32[] calldata topics, bytes calldata data) external locked {
        uint256 gasAtStart = gasleft() + 21_000 + 160 * msg.data.length + UNMETERED_GAS;
        if (msg.sender != Reactivity.PRECOMPILE || tx.origin != address(this)) revert Unauthorized(tx.origin);
        bytes32 topic = topics[0];
        if (emitter == Reactivity.PRECOMPILE && (topic == Reactivity.SCHEDULE || topic == Reactivity.BLOCK_TICK)) {
            _serve(gasAtStart);
        } else if (emitter == Reactivity.PRECOMPILE && topic == Reactivity.EPOCH_TICK) {
            _onWatchdog();
            _spreadOverWorkers((gasAtStart - gasleft()) * tx.gasprice);
        } else if (emitter == MODULE && topic == MARKET_CREATED) {
            if (topics.length > 1) _hear(uint256(topics[1]), data);
            _onLog();
            _spreadOverListeners((gasAtStart - gasleft()) * tx.gasprice);
        } else {
            revert Unauthorized(emitter);
        }
    }

    function supportsInterface(bytes4 id) external pure returns (bool) {
        return id == this.supportsInterface.selector || id == Reactivity.ON_EVENT;
    }

    // Agents

    /// @inheritdoc IVaneHub
    function enrol(address owner, Series[] calldata series) external locked {
        if (msg.sender.codehash != CLONE_HASH) revert Unauthorized(msg.sender);
        uint32 id = _idOf[msg.sender];
        if (id == 0) id = _idOf[msg.sender] = ++accountCount;
        Account storage account = _accounts[id];
        (account.agent, account.owner, account.seriesCount) = (msg.sender, owner, series.length.toUint8());
        for (uint256 i; i < series.length; ++i) {
            account.series[i] = _register(series[i]);
        }
    }

    /// @inheritdoc IVaneHub
    function book(uint256 due, Need need) external locked returns (bool live) {
        uint32 id = _id(msg.sender);
        Account storage account = _accounts[id];
        // Anyone can make an agent book by asking it to settle. That must not move it in the queue, or undo a deferral.
        bool stands = account.working && account.need == need
            && (account.due == due || account.deferred && (due == 0 ? need == Need.Credit : due < account.due));
        if (!stands) {
            (account.due, account.need, account.deferred) = (due.toUint40(), need, false);
            _requeue(id);
        }
        return _retune() && (account.working || due == 0);
    }

    /// @inheritdoc IVaneHub
    function leave() external locked returns (uint256 charged) {
        uint32 id = _id(msg.sender);
        Account storage account = _accounts[id];
        (account.due, account.need) = (0, Need.Nothing);
        _requeue(id);
        _retune();
        (charged, account.unreported) = (account.unreported, 0);
    }

    // Credit

    /// @notice Adds to an agent's gas credit. Anyone may. It restarts an agent that had run dry.
    function fund(address agent) external payable locked {
        if (msg.value == 0) revert BadAmount(0, 0);
        uint32 id = _id(agent);
        Account storage account = _accounts[id];
        account.credit += msg.value.toUint128();
        totalCredit += msg.value.toUint128();
        emit Funded(agent, msg.sender, msg.value);
        _feed(id);
        _retune();
    }

    /// @notice Sends an agent's owner its gas credit; `type(uint256).max` sends all of it.
    /// An agent left with too little is not woken until it is topped up.
    function withdrawCredit(address agent, uint256 amount) external locked {
        uint32 id = _id(agent);
        Account storage account = _accounts[id];
        if (msg.sender != account.owner) revert Unauthorized(msg.sender);
        uint256 credit = _collect(account);
        if (amount == type(uint256).max) amount = credit;
        if (amount > credit) revert BadAmount(amount, credit);
        account.credit -= amount.toUint128();
        totalCredit -= amount.toUint128();
        emit CreditWithdrawn(agent, amount);
        SafeTransferLib.safeTransferETH(msg.sender, amount);
        _requeue(id);
        _retune();
    }

    // The float

    receive() external payable {
        supply();
    }

    /// @notice Adds to the float, withdraws the caller's notice if it gave one, and revives the subscriptions.
    function supply() public payable locked {
        _supply();
        _retune();
    }

    /// @notice Takes back the caller's share of the float. If agents with work depend on it, the first call
    /// gives notice, which stops new entries, and a call after the notice pays.
    function reclaim() external locked returns (uint256 amount) {
        amount = _reclaim();
        if (amount != 0 && float() - amount < LEAST_FLOAT) {
            // A spare timer, or a subscription that the chain will not remove now, still fires. Credits must not pay for that.
            bool quiet = _unsubscribeAll() && _clock.sparesUntil + 5 minutes < block.timestamp;
            if (!quiet) amount -= Math.min(amount, BUFFER / 10);
        }
        if (amount != 0) SafeTransferLib.safeTransferETH(msg.sender, amount);
        _retune();
    }

    // Anyone

    /// @inheritdoc IVaneHub
    function offer(Series calldata series, Proof calldata proof) external locked {
        _offer(series, proof);
    }

    /// @notice Replaces any subscription that has been lost. It wakes nobody itself.
    /// @return live Whether the hub now has all the subscriptions that its work needs.
    function revive() external locked returns (bool live) {
        return _retune();
    }

    // Reading

    /// @inheritdoc IVaneHub
    function headroom(address agent) external view returns (uint256, bool) {
        return (_available(_accounts[_idOf[agent]]) / _price(), closing);
    }

    /// @inheritdoc IVaneHub
    function vouches(Series calldata series, uint256 marketId) external view returns (bool) {
        Track storage track = _tracks[_lookUp(series)];
        return marketId != 0 && (track.market.marketId == marketId || track.heard.marketId == marketId);
    }

    /// @notice An agent's account, with its share of running costs charged up to now.
    function accountOf(address agent) external view returns (Account memory) {
        return accountAt(_idOf[agent]);
    }

    function accountAt(uint32 id) public view returns (Account memory account) {
        account = _accounts[id];
        uint256 available = _available(_accounts[id]);
        account.unreported += (account.credit - available).toUint96();
        account.credit = available.toUint128();
    }

    function trackOf(Series calldata series) external view returns (Track memory) {
        return _tracks[_lookUp(series)];
    }

    function clock() external view returns (Clock memory) {
        return _clock;
    }

    function shared() external view returns (Shared memory) {
        return _shared;
    }

    /// @dev The caller pays for any subscription that this makes.
    function _retune() private returns (bool live) {
        (, uint256 time) = _queue.first();
        return _tune(time, true);
    }

    function _id(address agent) private view returns (uint32 id) {
        id = _idOf[agent];
        if (id == 0) revert UnknownAgent(agent);
    }

    function _lock() private {
        if (_entered) revert Unauthorized(msg.sender);
        _entered = true;
    }
}
