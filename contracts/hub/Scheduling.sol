// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {LogListening} from "../finder/LogListening.sol";
import {VaneFinder} from "../finder/VaneFinder.sol";
import {Need, Request} from "../interfaces/IVaneHub.sol";
import {GasCosts} from "../libraries/GasCosts.sol";
import {Reactivity} from "../libraries/Reactivity.sol";
import {Account, Credits, LoadedAccount, toWei} from "./Credits.sol";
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
    uint256 private constant EMPTY_WAKE_GAS = 80_000;
    /// @dev With less float than this the hub stops, so that credits never pay for what it cannot meter.
    uint256 internal constant MIN_FLOAT = 2 * FloatShares.BUFFER;

    function load(Hub storage hub, uint32 id) internal view returns (LoadedAccount memory) {
        return LoadedAccount(id, hub.accounts[id], hub.credits);
    }

    function save(Hub storage hub, LoadedAccount memory loaded) internal {
        (hub.accounts[loaded.id], hub.credits) = (loaded.account, loaded.credits);
    }

    function setRequest(Account memory account, Request memory request) internal pure {
        // forge-lint: disable-start(unsafe-typecast)
        (account.due, account.need) = (uint40(Math.min(request.due, type(uint32).max)), request.need);
        account.reserveGwei = uint40(Math.min(request.reserve / 1 gwei, type(uint40).max));
        account.wakeAtCreditGwei = uint40(Math.min(request.wakeAtCredit / 1 gwei, type(uint40).max));
        // forge-lint: disable-end(unsafe-typecast)
    }

    /// @notice Whether the account's credit is to go back to its owner. Ask only after `enqueue`, which may make it due.
    function wantsRefund(Account memory account) internal pure returns (bool) {
        return account.need == Need.Refund && account.due == 0;
    }

    /// @notice Queues an account that is not queued, unless it wants no wake or cannot pay for one.
    /// @param earliest The time to give it if it asks for none later.
    /// @param credit What it has, less what the running wake is about to charge.
    /// @return time When it will be visited; zero if it is not queued.
    /// @return listen Whether it should listen to the venue's logs until then.
    function enqueue(Hub storage hub, LoadedAccount memory loaded, uint256 earliest, uint256 credit)
        internal
        returns (uint256 time, bool listen)
    {
        Account memory account = loaded.account;
        if (account.wakeAtCreditGwei != 0 && credit >= toWei(account.wakeAtCreditGwei)) {
            account.due = block.timestamp.toUint40();
        }
        time = account.due;
        uint256 reserve = GasCosts.wakeReserve(Math.zeroFloorSub(Math.max(time, earliest), block.timestamp));
        if (time == 0 || credit < reserve) return (0, false);

        if (account.needsLogs && account.need == Need.Markets) {
            reserve = Math.max(reserve, toWei(account.reserveGwei));
            bool affordable = account.listening || credit >= reserve + LogListening.DEPOSIT;
            if (affordable) (time, listen) = hub.finder.planListening(account.seriesIds, time);
            // Only a wake starts listening, so that nobody else can make an agent put up one deposit after another.
            if (listen && !account.listening && !Reactivity.isOwnWake()) (time, listen) = (block.timestamp, false);
        }
        unchecked {
            time = (time <= block.timestamp ? earliest : Math.max(time, earliest)) + BUCKET - 1;
            time -= time % BUCKET;
        }
        hub.queue.insert(loaded.id, time.toUint40());
        loaded.startWaiting();
    }

    /// @notice Queues an account afresh, outside a wake.
    /// @dev Anyone can cause this, by a top-up or by asking the agent to settle. So it neither delays a wake that is
    /// due nor hastens one that has been failing.
    function requeue(Hub storage hub, LoadedAccount memory loaded) internal {
        uint256 before = _dequeue(hub, loaded);
        bool wasDue = before != 0 && before <= block.timestamp;
        bool backingOff = before != 0 && loaded.account.failedWakes != 0;
        uint256 earliest = wasDue || backingOff ? before : block.timestamp + 1;
        (uint256 time, bool listen) = hub.enqueue(loaded, earliest, loaded.account.credit);
        if (wasDue && time != before) _payForEmptyWake(loaded);
        if (!listen) _stopListening(hub, loaded);
    }

    /// @notice Takes an account out of the queue and settles all that it owes, outside a wake.
    function release(Hub storage hub, LoadedAccount memory loaded) internal {
        uint256 before = _dequeue(hub, loaded);
        if (before != 0 && before <= block.timestamp) _payForEmptyWake(loaded);
        _stopListening(hub, loaded);
    }

    /// @notice Sends credit to the account's owner. If the owner does not accept it, it stays credit.
    function payOwner(LoadedAccount memory loaded, uint256 amount, uint256 gasLimit) internal returns (bool paid) {
        address owner = loaded.account.owner;
        assembly ("memory-safe") {
            paid := call(gasLimit, owner, amount, 0, 0, 0, 0)
        }
        if (paid) loaded.withdraw(owner, amount);
    }

    /// @notice Makes the subscriptions match the queue.
    /// @param balance What the hub will hold once this call has ended, and `totalCredit` how much of it is credit.
    /// @return live Whether the first agent in the queue, if any, will be woken.
    function syncTimers(Hub storage hub, uint256 balance, uint256 totalCredit) internal returns (bool live) {
        (, uint256 time) = hub.queue.first();
        unchecked {
            if (time != 0 && balance >= totalCredit + MIN_FLOAT) return hub.clock.wakeAt(time, balance);
        }
        hub.clock.stop();
        return time == 0;
    }

    /// @notice Moves a deposit from the account's credit to the finder, which needs a loan in order to subscribe.
    function startListening(Hub storage hub, LoadedAccount memory loaded) internal {
        uint256 loan = Reactivity.MIN_BALANCE + LogListening.DEPOSIT;
        if (address(this).balance < loan) {
            // The hub must still be able to set its own timer. The agent's next wake tries again, and nothing sooner.
            loaded.account.needsLogs = false;
            return;
        }
        loaded.subtract(LogListening.DEPOSIT);
        loaded.account.listening = true;
        loaded.account.listeningTicket = hub.finder.addListener{value: loan}(hub.clock.callGas());
    }

    /// @notice Takes back the account's deposit, less its share of the logs.
    function settleListening(Hub storage hub, LoadedAccount memory loaded) internal {
        loaded.account.listening = false;
        uint256 refund = hub.finder.removeListener(loaded.account.listeningTicket);
        loaded.add(LogListening.DEPOSIT);
        loaded.charge(LogListening.DEPOSIT - refund);
    }

    /// @return time When the account would have been visited; zero if it was not queued.
    function _dequeue(Hub storage hub, LoadedAccount memory loaded) private returns (uint256 time) {
        if (!loaded.account.waiting) return 0;
        time = hub.queue.timeOf(loaded.id);
        hub.queue.remove(loaded.id);
        loaded.stopWaiting();
    }

    function _stopListening(Hub storage hub, LoadedAccount memory loaded) private {
        if (!loaded.account.listening) return;
        hub.settleListening(loaded);
        hub.finder.unsubscribeIfIdle(hub.clock.callGas());
    }

    /// @dev It is too late to cancel the timer of an account that is due, and others must not pay for it.
    function _payForEmptyWake(LoadedAccount memory loaded) private view {
        loaded.credits.unbilled -= loaded.charge(EMPTY_WAKE_GAS * Timers.expectedPrice()).toInt96();
    }
}
