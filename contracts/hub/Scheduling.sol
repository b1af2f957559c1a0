// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {LogListening} from "../finder/LogListening.sol";
import {VaneFinder} from "../finder/VaneFinder.sol";
import {Need, Request} from "../interfaces/IVaneHub.sol";
import {GasCosts} from "../libraries/GasCosts.sol";
import {Reactivity} from "../libraries/Reactivity.sol";
import {Account, Credits} from "./Credits.sol";
import {Float, FloatShares} from "./Float.sol";
import {Clock, Timers} from "./Timers.sol";
import {Queue} from "./WakeQueue.sol";

/// @notice All of a hub's storage. An account's number is also its number in the queue.
struct Hub {
    VaneFinder finder;
    address factory;
    Clock clock;
    Credits credits;
    Float float;
    mapping(address agent => uint32) idOf;
    Queue queue;
    Account[2 ** 32] accounts;
}

/// @notice Turns agents' requests into places in the queue, and keeps the chain's timer on the first of them.
/// @dev Two rules bound every wait. No account is queued ahead of one that is already due, and none is queued
/// without the credit for its wait and its wake at the highest price.
library Scheduling {
    using SafeCastLib for *;
    using Scheduling for Hub;

    /// @dev Times are rounded up to a multiple of this, so that agents share wakes.
    uint256 internal constant BUCKET = 5;
    /// @dev The gas of a timer's wake that finds nobody due.
    uint256 private constant EMPTY_WAKE_GAS = 70_000;
    /// @dev With less float than this the hub stops, so that credits never pay for what it cannot meter.
    uint256 internal constant MIN_FLOAT = 2 * FloatShares.BUFFER;

    function setRequest(Account storage account, Request memory request) internal {
        // forge-lint: disable-start(unsafe-typecast)
        (account.due, account.need) = (uint40(Math.min(request.due, type(uint32).max)), request.need);
        account.reserve = uint80(Math.min(request.reserve, type(uint80).max));
        // forge-lint: disable-end(unsafe-typecast)
    }

    /// @notice Queues an account that is not queued, unless it wants no wake or cannot pay for one.
    /// @param earliest The time to give it if it asks for none later.
    /// @param credit What it has, less what the running wake is about to charge.
    /// @return time When it will be visited; zero if it is not queued.
    /// @return listen Whether it should listen to the venue's logs until then.
    function enqueue(Hub storage hub, uint32 id, uint256 earliest, uint256 credit, bool inWake)
        internal
        returns (uint256 time, bool listen)
    {
        Account storage account = hub.accounts[id];
        (uint256 due, Need need) = (account.due, account.need);
        if (need == Need.Credit && credit >= account.reserve) due = account.due = block.timestamp.toUint40();
        uint256 reserve = GasCosts.wakeReserve(Math.zeroFloorSub(Math.max(due, earliest), block.timestamp));
        if (due == 0 || credit < reserve) return (0, false);

        if (need == Need.Markets && account.needsLogs) {
            bool affordable = account.listening || credit >= Math.max(reserve, account.reserve) + LogListening.DEPOSIT;
            if (affordable) (due, listen) = hub.finder.planListening(account.seriesIds, due);
            // Only a wake starts listening, so that nobody else can make an agent put up one deposit after another.
            if (listen && !account.listening && !inWake) (due, listen) = (block.timestamp, false);
        }
        time = Math.divUp(due <= block.timestamp ? earliest : Math.max(due, earliest), BUCKET) * BUCKET;
        hub.queue.insert(id, time.toUint40());
        hub.credits.startWaiting(account);
    }

    /// @notice Takes an account out of the queue, and charges it for its wait.
    /// @return time When it would have been visited; zero if it was not queued.
    function dequeue(Hub storage hub, uint32 id) internal returns (uint256 time) {
        time = hub.queue.timeOf(id);
        if (time == 0) return 0;
        hub.queue.remove(id);
        hub.credits.stopWaiting(hub.accounts[id]);
    }

    /// @notice Queues an account afresh, outside a wake.
    /// @dev Anyone can cause this, by a top-up or by asking the agent to settle. So it neither delays a wake that is
    /// due nor hastens one that has been failing.
    function requeue(Hub storage hub, uint32 id) internal {
        Account storage account = hub.accounts[id];
        uint256 before = hub.dequeue(id);
        bool wasDue = before != 0 && before <= block.timestamp;
        uint256 earliest = wasDue || before != 0 && account.failedWakes != 0 ? before : block.timestamp + 1;
        (uint256 time, bool listen) = hub.enqueue(id, earliest, account.credit, false);
        if (wasDue && time != before) _payForEmptyWake(hub, account);
        if (!listen) _stopListening(hub, account);
    }

    /// @notice Takes an account out of the queue and settles all that it owes, outside a wake.
    /// @return credit What it has left.
    function release(Hub storage hub, uint32 id) internal returns (uint256 credit) {
        Account storage account = hub.accounts[id];
        uint256 before = hub.dequeue(id);
        if (before != 0 && before <= block.timestamp) _payForEmptyWake(hub, account);
        _stopListening(hub, account);
        return account.credit;
    }

    /// @notice Sends credit to the account's owner. If the owner does not accept it, it stays credit.
    function payOwner(Hub storage hub, Account storage account, uint256 amount, uint256 gasLimit)
        internal
        returns (bool paid)
    {
        address owner = account.owner;
        assembly ("memory-safe") {
            paid := call(gasLimit, owner, amount, 0, 0, 0, 0)
        }
        if (paid) hub.credits.withdraw(account, owner, amount);
    }

    /// @notice Makes the subscriptions match the queue.
    /// @param held Wei that the chain holds for the running wake; zero outside one.
    /// @return live Whether the first agent in the queue, if any, will be woken.
    function syncTimers(Hub storage hub, uint256 held) internal returns (bool live) {
        (, uint256 time) = hub.queue.first();
        uint256 balance = address(this).balance + held;
        if (time != 0 && balance >= hub.credits.total + MIN_FLOAT) return hub.clock.wakeAt(time, balance, held != 0);
        hub.clock.stop();
        return time == 0;
    }

    /// @notice Moves a deposit from the account's credit to the finder, which needs a loan in order to subscribe.
    function startListening(Hub storage hub, Account storage account) internal {
        hub.credits.subtract(account, LogListening.DEPOSIT);
        uint256 loan = Math.min(address(this).balance, Reactivity.MIN_BALANCE + LogListening.DEPOSIT);
        account.listening = true;
        account.listeningIndex = hub.finder.addListener{value: loan}(hub.clock.callGas());
    }

    /// @notice Takes back the account's deposit, less its share of the logs.
    function settleListening(Hub storage hub, Account storage account) internal {
        account.listening = false;
        uint256 refund = hub.finder.removeListener(account.listeningIndex);
        hub.credits.add(account, LogListening.DEPOSIT);
        hub.credits.charge(account, LogListening.DEPOSIT - refund);
    }

    function _stopListening(Hub storage hub, Account storage account) private {
        if (!account.listening) return;
        hub.settleListening(account);
        hub.finder.unsubscribeIfIdle(hub.clock.callGas());
    }

    /// @dev It is too late to cancel the timer of an account that is due, and others must not pay for it.
    function _payForEmptyWake(Hub storage hub, Account storage account) private {
        hub.credits.unbilled -= hub.credits.charge(account, EMPTY_WAKE_GAS * Timers.expectedPrice()).toInt96();
    }
}
