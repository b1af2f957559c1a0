// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {LibBytes} from "solady/utils/LibBytes.sol";
import {LibClone} from "solady/utils/LibClone.sol";
import {SafeTransferLib} from "solady/utils/SafeTransferLib.sol";

import {MAX_SERIES, Proof, Series, Unauthorized} from "../Types.sol";
import {LogListening} from "../finder/LogListening.sol";
import {VaneFinder} from "../finder/VaneFinder.sol";
import {Budget, IVaneHub, Need, Request} from "../interfaces/IVaneHub.sol";
import {Reactivity} from "../libraries/Reactivity.sol";
import {Account, LoadedAccount, toWei} from "./Credits.sol";
import {FloatShares, Supplier} from "./Float.sol";
import {Hub, Scheduling} from "./Scheduling.sol";
import {Clock, Timers} from "./Timers.sol";
import {Waking} from "./Waking.sol";

/// @notice An agent's account as clients see it, with its waiting charged up to now.
struct AccountView {
    address owner;
    /// @dev Wei. While the agent listens, this includes its whole deposit with the finder.
    uint256 credit;
    /// @dev Wei charged that the agent has not been told of.
    uint256 unreported;
    /// @dev When the agent will be called if it has the credit; zero for never.
    uint256 due;
    Need need;
    uint256 reserve;
    uint256 wakeAtCredit;
    uint256 failedWakes;
    bool queued;
    bool listening;
    /// @dev The block of the last `Funded` or `CreditWithdrawn` log.
    uint256 lastTransferBlock;
}

/// @title VaneHub
/// @notice Owns the subscriptions that wake agents. Somnia wants 32 coins in a subscriber's account, so one hub
/// holds that float for many agents, and each prepays only its own gas. It has no admin and no upgrade path.
/// @dev Used through ERC-1167 clones, which the factory makes.
contract VaneHub is IVaneHub {
    using Scheduling for Hub;
    using Waking for Hub;

    /// @dev Gas that a wake uses outside the meter: before it is first read, and after it is last read.
    uint256 private constant UNMETERED_GAS = 3000;

    /// @notice The code that the hub's agents are clones of.
    address public immutable IMPLEMENTATION;
    bytes32 private immutable AGENT_CODE_HASH;
    address private immutable FINDER_IMPLEMENTATION;

    Hub private _hub;
    bool private transient _entered;

    error UnknownAgent(address agent);
    error BadAmount(uint256 asked, uint256 available);

    /// @dev Bars re-entry, and afterwards makes the subscriptions match the queue at the caller's expense.
    modifier synced() {
        _lock();
        _;
        _syncAndUnlock();
    }

    constructor(address agentImplementation, VaneFinder finderImplementation) {
        (IMPLEMENTATION, FINDER_IMPLEMENTATION) = (agentImplementation, address(finderImplementation));
        // A clone's code is its creation code after the ten bytes that deploy it.
        AGENT_CODE_HASH = keccak256(LibBytes.slice(LibClone.initCode(agentImplementation, ""), 10));
        _hub.factory = address(this);
    }

    /// @notice Sets up a clone. The factory calls it in the transaction that makes the clone.
    function initialize() external {
        if (_hub.factory != address(0)) revert Unauthorized(msg.sender);
        _hub.factory = msg.sender;
        _hub.finder = VaneFinder(LibClone.clone(FINDER_IMPLEMENTATION, ""));
        _hub.finder.initialize();
        // Whoever makes the hub pays for this word of storage, and not the first agent to wait on it.
        _hub.credits.allocated = true;
    }

    // The chain

    /// @notice Called by Somnia for the timers and the watchdog. A wake is only a hint to look at the queue.
    function onEvent(address, bytes32[] calldata topics, bytes calldata) external {
        uint256 gasAtStart = gasleft() + 21_000 + 160 * msg.data.length + UNMETERED_GAS;
        if (!Reactivity.isOwnWake()) revert Unauthorized(tx.origin);
        _lock();
        if (topics[0] == Reactivity.EPOCH_TICK) _hub.onWatchdog(gasAtStart);
        else _hub.onTimer(gasAtStart);
        _entered = false;
    }

    function supportsInterface(bytes4 id) external pure returns (bool) {
        return Reactivity.isHandlerInterface(id);
    }

    // Agents

    /// @inheritdoc IVaneHub
    /// @dev A constructor can plant any storage under a clone's code, so nothing that an agent says is trusted.
    function enrol(address owner, Series[] calldata series) external {
        if (msg.sender.codehash != AGENT_CODE_HASH || _entered) revert Unauthorized(msg.sender);
        if (series.length == 0 || series.length > MAX_SERIES) revert BadAmount(series.length, MAX_SERIES);
        uint32 id = _hub.idOf[msg.sender];
        if (id == 0) id = _hub.idOf[msg.sender] = _hub.queue.allocate();
        Account storage account = _hub.accounts[id];
        (account.agent, account.owner, account.failedWakes) = (msg.sender, owner, 0);
        uint128 ids;
        for (uint256 i = series.length; i > 0;) {
            ids = ids << 32 | _hub.finder.register(series[--i]);
        }
        account.seriesIds = ids;
    }

    /// @inheritdoc IVaneHub
    function schedule(Request calldata request) external returns (bool live) {
        _lock();
        LoadedAccount memory loaded = _load(msg.sender);
        Scheduling.setRequest(loaded.account, request);
        _hub.requeue(loaded);
        if (Scheduling.wantsRefund(loaded.account) && loaded.account.credit != 0) {
            Scheduling.payOwner(loaded, loaded.account.credit, gasleft() / 2);
        }
        _hub.save(loaded);
        return _syncAndUnlock() && (loaded.account.waiting || request.due == 0);
    }

    /// @inheritdoc IVaneHub
    function leave(address newHub) external synced returns (uint256 charged) {
        LoadedAccount memory loaded = _load(msg.sender);
        _hub.release(loaded);
        Account memory account = loaded.account;
        uint256 credit = account.credit;
        (charged, account.unreported) = (account.unreported, 0);
        Scheduling.setRequest(account, Request(0, Need.Nothing, 0, 0));
        if (credit != 0) loaded.withdraw(newHub, credit);
        _hub.save(loaded);
        if (credit != 0) IVaneHub(newHub).fund{value: credit}(msg.sender);
    }

    // Credit

    /// @inheritdoc IVaneHub
    function fund(address agent) external payable synced {
        if (msg.value == 0) revert BadAmount(0, 0);
        LoadedAccount memory loaded = _load(agent);
        loaded.deposit();
        _hub.requeue(loaded);
        _hub.save(loaded);
    }

    /// @notice Sends an agent's owner its credit; `type(uint256).max` sends all of it.
    /// An agent left with too little is not woken until it is topped up.
    function withdrawCredit(address agent, uint256 amount) external synced {
        LoadedAccount memory loaded = _load(agent);
        if (msg.sender != loaded.account.owner) revert Unauthorized(msg.sender);
        _hub.release(loaded);
        if (amount == type(uint256).max) amount = loaded.account.credit;
        if (amount > loaded.account.credit) revert BadAmount(amount, loaded.account.credit);
        if (!Scheduling.payOwner(loaded, amount, gasleft())) revert SafeTransferLib.ETHTransferFailed();
        _hub.requeue(loaded);
        _hub.save(loaded);
    }

    // The float

    receive() external payable {
        if (msg.sender != address(_hub.finder)) supply();
    }

    /// @notice Adds to the float, and withdraws the caller's notice if it gave one.
    function supply() public payable synced {
        _hub.float.supply(float());
    }

    /// @notice Takes back the caller's share of the float. If waiting agents depend on it, the first call gives
    /// notice, which stops new entries, and a call two days later pays.
    function reclaim() external synced returns (uint256 amount) {
        amount = _hub.float.reclaim(float(), _hub.credits.waitingCount != 0);
        if (amount == 0) return 0;
        uint256 free = Math.zeroFloorSub(address(this).balance, _hub.credits.total);
        // A spare timer, or a subscription that the chain will not remove now, still fires. Credits must not pay for it.
        if (free < amount + Scheduling.MIN_FLOAT && !_hub.clock.stop()) {
            free = Math.zeroFloorSub(free, FloatShares.BUFFER / 10);
        }
        amount = Math.min(amount, free);
        SafeTransferLib.safeTransferETH(msg.sender, amount);
    }

    // Anyone

    /// @inheritdoc IVaneHub
    function offer(Series calldata series, Proof calldata proof) external {
        _hub.finder.offer(series, proof);
    }

    /// @notice Replaces any subscription that has been lost. It wakes nobody itself.
    /// @return live Whether the hub now has all the subscriptions that its queue needs.
    function revive() external returns (bool live) {
        _lock();
        return _syncAndUnlock();
    }

    // Reading

    /// @inheritdoc IVaneHub
    function budgetOf(address agent) external view returns (Budget memory) {
        LoadedAccount memory loaded = _hub.load(_hub.idOf[agent]);
        if (loaded.account.waiting) loaded.stopWaiting();
        return Budget(loaded.account.credit, Timers.expectedPrice(), closing());
    }

    /// @inheritdoc IVaneHub
    function vouches(Series calldata series, uint256 marketId) external view returns (bool) {
        return _hub.finder.vouches(series, marketId);
    }

    /// @inheritdoc IVaneHub
    function close(uint256 seriesId, uint256 n) external view returns (uint256) {
        return _hub.finder.close(seriesId, n);
    }

    /// @notice An agent's account. It is all zeros for an agent that has not enrolled.
    function accountOf(address agent) external view returns (AccountView memory v) {
        LoadedAccount memory loaded = _hub.load(_hub.idOf[agent]);
        Account memory account = loaded.account;
        (v.failedWakes, v.queued, v.listening) = (account.failedWakes, account.waiting, account.listening);
        if (v.queued) loaded.stopWaiting();
        (v.owner, v.need) = (account.owner, account.need);
        (v.reserve, v.wakeAtCredit) = (toWei(account.reserveGwei), toWei(account.wakeAtCreditGwei));
        v.credit = account.credit + (v.listening ? LogListening.DEPOSIT : 0);
        (v.unreported, v.lastTransferBlock) = (account.unreported, account.lastTransferBlock);
        v.due = v.failedWakes != 0 && v.queued ? _hub.queue.timeOf(loaded.id) : account.due;
    }

    /// @notice What belongs to the suppliers: the balance that is nobody's credit, and what agents have yet to be billed.
    function float() public view returns (uint256) {
        // forge-lint: disable-next-line(unsafe-typecast)
        return uint256(Math.max(int256(address(this).balance) - int256(totalCredit()) + _hub.credits.unbilled, 0));
    }

    /// @return amount What the account could take back of the float.
    /// @return reclaimAt When its notice runs out; zero if it has given none.
    function supplied(address account) external view returns (uint256 amount, uint256 reclaimAt) {
        Supplier storage supplier = _hub.float.supplierOf(account);
        return (_hub.float.valueOf(supplier.shares, float()), supplier.reclaimAt);
    }

    /// @notice Whether too little float has been supplied, or is staying, for agents to open anything.
    function closing() public view returns (bool) {
        return !_hub.float.open;
    }

    /// @notice When the latest notice to reclaim float runs out.
    function noticeEndsAt() external view returns (uint256) {
        return _hub.float.noticeEndsAt;
    }

    /// @notice The sum of the credits that the hub holds.
    function totalCredit() public view returns (uint256) {
        return _hub.credits.total;
    }

    /// @notice How many agents have ever enrolled.
    function accountCount() external view returns (uint256) {
        return _hub.queue.memberCount;
    }

    /// @notice The agents that have enrolled, numbered from 1.
    function agentAt(uint32 id) external view returns (address) {
        return _hub.accounts[id].agent;
    }

    /// @notice How many agents are queued for a wake.
    function agentsWaiting() external view returns (uint256) {
        return _hub.credits.waitingCount;
    }

    function clock() external view returns (Clock memory) {
        return _hub.clock;
    }

    /// @notice The hub's own finder of markets.
    function finder() external view returns (VaneFinder) {
        return _hub.finder;
    }

    /// @notice The factory that made the hub. Its `isHub` shows that this is so.
    function factory() external view returns (address) {
        return _hub.factory;
    }

    function _load(address agent) private view returns (LoadedAccount memory) {
        uint32 id = _hub.idOf[agent];
        if (id == 0) revert UnknownAgent(agent);
        return _hub.load(id);
    }

    function _lock() private {
        if (_entered) revert Unauthorized(msg.sender);
        _entered = true;
    }

    function _syncAndUnlock() private returns (bool live) {
        live = _hub.syncTimers(address(this).balance, totalCredit());
        _entered = false;
    }
}
