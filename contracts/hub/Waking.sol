// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Budget, IWakeable, Listing, Need, Request} from "../interfaces/IVaneHub.sol";
import {GasCosts} from "../libraries/GasCosts.sol";
import {Account, Billing, Credits, LoadedAccount, toWei} from "./Credits.sol";
import {Hub, Scheduling} from "./Scheduling.sol";

/// @notice What the hub does when the chain wakes it: calls the agents that are due, and bills every unit of gas.
/// @dev An agent pays for its own visit and an equal share of the rest of the wake, so never more than it would alone.
library Waking {
    using SafeCastLib for *;
    using Scheduling for Hub;

    /// @dev What the visits of one timer's wake have in common.
    struct TimerWake {
        /// @dev The price and whether the hub is closing, with the credit of the agent being called.
        Budget budget;
        Credits credits;
        /// @dev Gas that a visit must leave, and the gas that was left when the present one began.
        uint256 keptGas;
        uint256 visitStartGas;
        /// @dev Credit that goes back to owners at the end of the wake.
        uint256 refunds;
        /// @dev The series of the last agent for which all markets were found, and what the finder said of them.
        uint256 seriesIds;
        Listing[] listings;
        bool needsLogs;
    }

    /// @dev With less gas than this to spare, the remaining agents wait for the next block.
    uint256 private constant MIN_CALL_GAS = 40_000_000;
    /// @dev Gas kept back to finish the wake even if all state is cold, and more for each level of the queue's heap.
    /// Together they are never more than half of the wake's gas.
    uint256 private constant FINISHING_GAS = 12_000_000;
    uint256 private constant HEAP_LEVEL_GAS = 3_000_000;
    /// @dev Credit kept back from an agent's call for its share of the wake.
    uint256 private constant SHARE_GAS = 1_000_000;
    /// @dev Somnia wants 1,000,000 left to read an empty word, as a search does.
    uint256 private constant MIN_SEARCH_GAS = 2_000_000;
    /// @dev More than the watchdog uses when it has nothing to replace, and less than when it has.
    uint256 private constant IDLE_WATCHDOG_GAS = 100_000;
    uint256 private constant MAX_VISITS = 96;
    /// @dev Gas for charging and storing one account, after the meter is last read.
    uint256 private constant STORING_GAS = 2500;

    /// @dev What an owner that is a contract gets to receive a refund with.
    uint256 private constant REFUND_CALL_GAS = 100_000;
    /// @dev A refund leaves no credit to charge afterwards, so the most that it can cost is charged before.
    uint256 private constant REFUND_GAS = 150_000;
    uint256 private constant NEW_ACCOUNT_GAS = 400_000;

    /// @dev The wait after a failed call doubles this often, to 43 minutes.
    uint8 private constant MAX_FAILED_WAKES = 9;

    event WakeFailed(address indexed agent);

    /// @notice Serves the agents that are due, for as long as the gas lasts, and sets the next timer.
    /// @dev The timer is set last: no agent can make the hub revert, and setting it first would mean guessing the
    /// time and paying 210,000 gas again for each wrong guess.
    /// @param gasAtStart The wake's gas, its intrinsic cost included.
    function onTimer(Hub storage hub, uint256 gasAtStart) internal {
        hub.clock.onTimer();
        // Agents are not served at a price that has to be guessed. They wait for the next block.
        (uint256 price, bool serving) = hub.clock.readPrice();
        uint256 keptGas = Math.min(FINISHING_GAS + HEAP_LEVEL_GAS * Math.log2(hub.queue.bucketCount), gasleft() / 2);
        TimerWake memory wake =
            TimerWake(Budget(0, price, !hub.float.open), hub.credits, keptGas, 0, 0, 0, new Listing[](0), false);
        LoadedAccount[] memory served = _emptyList();
        uint256 sharedGas = gasAtStart;
        unchecked {
            while (serving) {
                (uint32 id, uint256 time) = hub.queue.first();
                if (id == 0 || time > block.timestamp) break;
                sharedGas -= _visit(hub, wake, id, served);
                serving = served.length < MAX_VISITS && gasleft() >= wake.keptGas + MIN_CALL_GAS;
            }
            _syncTimers(hub, wake.credits.total, wake.refunds, price);
            sharedGas = Math.zeroFloorSub(sharedGas + served.length * STORING_GAS, gasleft());
            uint256 share = _share(wake.credits, sharedGas * price, served.length, price);
            for (uint256 i; i < served.length; ++i) {
                LoadedAccount memory loaded = served[i];
                loaded.charge(share);
                // Coins leave only now that the timer is set, which needs the balance.
                if (Scheduling.wantsRefund(loaded.account)) {
                    Scheduling.payOwner(loaded, loaded.account.credit, REFUND_CALL_GAS);
                }
                hub.accounts[loaded.id] = loaded.account;
            }
        }
        hub.credits = wake.credits;
    }

    /// @notice Replaces the timer if it was lost. Those waiting pay for the watchdog, but not for another's timer.
    function onWatchdog(Hub storage hub, uint256 gasAtStart) internal {
        hub.clock.onWatchdog();
        (uint256 price,) = hub.clock.readPrice();
        unchecked {
            _syncTimers(hub, hub.credits.total, 0, price);
            uint256 gas = gasAtStart - gasleft();
            uint256 cost = gas * price;
            if (gas > IDLE_WATCHDOG_GAS) gas = GasCosts.WAITING_GAS * 5 minutes;
            uint256 billed = Billing.spread(hub.credits, gas * price);
            if (cost > billed) hub.credits.unbilled += (cost - billed).toInt96();
        }
    }

    /// @dev Calls the agent if it is due, queues it again, and charges it. It may be here early, to start listening.
    /// @param served Gains the account.
    /// @return gas What the visit used.
    function _visit(Hub storage hub, TimerWake memory wake, uint32 id, LoadedAccount[] memory served)
        private
        returns (uint256 gas)
    {
        wake.visitStartGas = gasleft();
        Account memory account = hub.accounts[id];
        LoadedAccount memory loaded = LoadedAccount(id, account, wake.credits);
        hub.queue.remove(id);
        loaded.stopWaiting();
        bool wasListening = account.listening;
        if (wasListening) hub.settleListening(loaded);

        unchecked {
            uint256 wait = 1;
            if (account.due <= block.timestamp && !_call(hub, wake, account)) {
                emit WakeFailed(account.agent);
                wait = Scheduling.BUCKET << account.failedWakes;
                if (account.failedWakes < MAX_FAILED_WAKES) ++account.failedWakes;
            }
            (, bool listen) = hub.enqueue(loaded, block.timestamp + wait, _creditLeft(wake, account));
            if (listen) hub.startListening(loaded);
            else if (wasListening) hub.finder.unsubscribeIfIdle(hub.clock.callGas());

            uint256 refundGas;
            if (Scheduling.wantsRefund(account)) {
                refundGas = REFUND_GAS + (account.owner.codehash == 0 ? NEW_ACCOUNT_GAS : 0);
                (wake.keptGas, wake.refunds) = (wake.keptGas + refundGas, wake.refunds + account.credit);
            }
            _append(served, loaded);
            gas = wake.visitStartGas - gasleft();
            loaded.charge((gas + refundGas) * wake.budget.price);
        }
    }

    /// @dev The chain may hold a wake's whole gas limit while it runs. What is unused comes back.
    function _syncTimers(Hub storage hub, uint256 totalCredit, uint256 refunds, uint256 price) private {
        unchecked {
            uint256 balance = Math.zeroFloorSub(address(this).balance + gasleft() * price, refunds);
            hub.syncTimers(balance, Math.zeroFloorSub(totalCredit, refunds));
        }
    }

    function _call(Hub storage hub, TimerWake memory wake, Account memory account) private returns (bool ok) {
        Listing[] memory listings;
        if (account.need == Need.Markets) {
            listings = account.seriesIds == wake.seriesIds ? wake.listings : _findMarkets(hub, wake, account);
            account.needsLogs = wake.needsLogs;
        }
        Budget memory budget = wake.budget;
        budget.credit = _creditLeft(wake, account);
        uint256 gas = Math.min(Math.zeroFloorSub(budget.credit / budget.price, SHARE_GAS), _callGasLimit(wake));
        bytes memory message = abi.encodeCall(IWakeable.wake, (listings, budget, account.unreported));
        Request memory next;
        ok = _tryWake(account.agent, gas, message, next);
        if (!ok) return false;
        (account.unreported, account.failedWakes) = (0, 0);
        Scheduling.setRequest(account, next);
    }

    /// @dev Reads the reply into `next`, and fails unless it is exactly a `Request`.
    /// `try` would revert the whole wake on any other reply, and
    /// an agent can give one: it can enrol in the transaction that destroys it, and come back with any code or none.
    function _tryWake(address agent, uint256 gasLimit, bytes memory message, Request memory next)
        private
        returns (bool ok)
    {
        uint256 lastNeed = uint256(type(Need).max);
        assembly ("memory-safe") {
            ok := call(gasLimit, agent, 0, add(message, 32), mload(message), next, 128)
            ok := and(ok, and(eq(returndatasize(), 128), iszero(gt(mload(add(next, 32)), lastNeed))))
        }
    }

    /// @dev The first agent to ask for a series in a window pays for the search, as it would alone.
    function _findMarkets(Hub storage hub, TimerWake memory wake, Account memory account)
        private
        returns (Listing[] memory listings)
    {
        uint256 ids = account.seriesIds;
        listings = new Listing[](ids >> 96 != 0 ? 4 : ids >> 64 != 0 ? 3 : ids >> 32 != 0 ? 2 : 1);
        (wake.seriesIds, wake.listings, wake.needsLogs) = (ids, listings, false);
        for (uint256 i; i < listings.length; ++i) {
            try hub.finder.find{gas: _searchGas(wake, account)}(ids & type(uint32).max) returns (
                Listing memory listing, bool needsLogs
            ) {
                listings[i] = listing;
                if (needsLogs) wake.needsLogs = true;
            } catch {
                (listings[i].seriesId, listings[i].until) = (ids & type(uint32).max, block.timestamp + 1 minutes);
            }
            // The next agent may have the gas to find what this one could not.
            if (listings[i].marketId == 0) wake.seriesIds = 0;
            ids >>= 32;
        }
    }

    /// @dev Each agent's share of a wake's cost, and of what earlier wakes left unbilled. It takes on no more of the
    /// latter than was kept back for its share.
    function _share(Credits memory credits, uint256 cost, uint256 count, uint256 price) private pure returns (uint256) {
        uint256 most = count == 0 ? 0 : Math.max(cost, count * SHARE_GAS * price);
        // Sums of wei are far from the limits of these types.
        // forge-lint: disable-start(unsafe-typecast)
        int256 owed = credits.unbilled + int256(cost);
        uint256 billed = Math.min(uint256(Math.max(owed, 0)), most);
        credits.unbilled = int96(owed - int256(billed));
        // forge-lint: disable-end(unsafe-typecast)
        return billed == 0 ? 0 : Math.divUp(billed, count);
    }

    /// @dev A search gets the credit above the agent's reserve, or enough to start, but never more than can be charged.
    function _searchGas(TimerWake memory wake, Account memory account) private view returns (uint256) {
        (uint256 credit, uint256 price) = (_creditLeft(wake, account), wake.budget.price);
        uint256 most = Math.min(Math.zeroFloorSub(credit / price, SHARE_GAS), _callGasLimit(wake) / 2);
        return Math.min(Math.max(Math.zeroFloorSub(credit, toWei(account.reserveGwei)) / price, MIN_SEARCH_GAS), most);
    }

    function _creditLeft(TimerWake memory wake, Account memory account) private view returns (uint256) {
        unchecked {
            return Math.zeroFloorSub(account.credit, (wake.visitStartGas - gasleft()) * wake.budget.price);
        }
    }

    /// @dev The most gas that a call from the hub can be given.
    function _callGasLimit(TimerWake memory wake) private view returns (uint256) {
        return Math.min(Math.zeroFloorSub(gasleft(), wake.keptGas), GasCosts.MAX_CALL_GAS);
    }

    /// @dev Room for `MAX_VISITS` accounts. `new` would fill it with empty ones, at several hundred gas each.
    function _emptyList() private pure returns (LoadedAccount[] memory list) {
        assembly ("memory-safe") {
            list := mload(0x40)
            mstore(list, 0)
            mstore(0x40, add(list, shl(5, add(MAX_VISITS, 1))))
        }
    }

    function _append(LoadedAccount[] memory list, LoadedAccount memory loaded) private pure {
        assembly ("memory-safe") {
            let length := add(mload(list), 1)
            mstore(list, length)
            mstore(add(list, shl(5, length)), loaded)
        }
    }
}
