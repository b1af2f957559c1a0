// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {DynamicArrayLib} from "solady/utils/DynamicArrayLib.sol";
import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Budget, IWakeable, Listing, Need, Request} from "../interfaces/IVaneHub.sol";
import {GasCosts} from "../libraries/GasCosts.sol";
import {Account} from "./Credits.sol";
import {Hub, Scheduling} from "./Scheduling.sol";

/// @notice What the hub does when the chain wakes it: calls the agents that are due, and bills every unit of gas.
/// @dev An agent pays for its own visit and an equal share of the rest of the wake, so never more than it would alone.
library Waking {
    using DynamicArrayLib for DynamicArrayLib.DynamicArray;
    using SafeCastLib for *;
    using Scheduling for Hub;

    /// @dev The gas that was left when a visit began, its price, and how much of it the visit must leave.
    struct Meter {
        uint256 gasBefore;
        uint256 price;
        uint256 keptGas;
    }

    /// @dev Gas that an agent's call is sure to get. With less to spare, it is the first of the next block's wake.
    uint256 private constant MIN_CALL_GAS = 40_000_000;
    /// @dev Gas kept back to finish the wake even if all state is cold, and more for each level of the queue's heap.
    uint256 private constant FINISHING_GAS = 12_000_000;
    uint256 private constant HEAP_LEVEL_GAS = 3_000_000;
    /// @dev Credit kept back from an agent's call for its share of the wake.
    uint256 private constant SHARE_GAS = 1_000_000;
    /// @dev The range of gas for finding one series' market. Somnia wants 1,000,000 left to read an empty word.
    uint256 private constant MIN_SEARCH_GAS = 2_000_000;
    uint256 private constant MAX_SEARCH_GAS = 32_000_000;
    /// @dev Gas that billing uses after the meter is last read, for each agent.
    uint256 private constant BILLING_GAS = 1200;

    /// @dev What an owner that is a contract gets to receive a refund with.
    uint256 private constant REFUND_CALL_GAS = 100_000;
    /// @dev A refund leaves no credit to charge later, so it first pays for itself and for a whole wake.
    uint256 private constant REFUND_GAS = 450_000;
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
        uint256 price = hub.clock.readPrice();
        // Each word is the gas of a visit, above 32 bits of account number.
        DynamicArrayLib.DynamicArray memory visits;
        uint256 sharedGas = gasAtStart;
        unchecked {
            uint256 keptGas = FINISHING_GAS + HEAP_LEVEL_GAS * Math.log2(hub.queue.bucketCount);
            uint256 gasNeeded;
            for (; gasleft() >= gasNeeded; gasNeeded = keptGas + MIN_CALL_GAS) {
                (uint32 id, uint256 time) = hub.queue.first();
                if (id == 0 || time > block.timestamp) break;
                (uint256 gas, bool billed) = _visit(hub, id, price, keptGas);
                if (!billed) visits.p(gas << 32 | id);
                sharedGas -= gas;
            }
        }
        hub.syncTimers(gasAtStart * price);
        _bill(hub, visits.data, Math.zeroFloorSub(sharedGas, gasleft()) * price, price);
    }

    /// @notice Replaces the timer if it was lost. Those waiting pay for the watchdog, but not for another's timer.
    function onWatchdog(Hub storage hub, uint256 gasAtStart) internal {
        hub.clock.onWatchdog();
        uint256 price = hub.clock.readPrice();
        hub.syncTimers(gasAtStart * price);
        uint256 cost = (gasAtStart - gasleft()) * price;
        uint256 billed = hub.credits.spread(Math.min(cost, GasCosts.WAITING_GAS * 5 minutes * price));
        if (cost > billed) hub.credits.unbilled += (cost - billed).toInt96();
    }

    /// @dev Calls the agent if it is due, and queues it again. It may also be here early, only to start listening.
    /// @return gas What the visit used, and `billed` whether that has been charged already.
    function _visit(Hub storage hub, uint32 id, uint256 price, uint256 keptGas)
        private
        returns (uint256 gas, bool billed)
    {
        uint256 gasBefore = gasleft();
        Account storage account = hub.accounts[id];
        hub.dequeue(id);
        bool wasListening = account.listening;
        if (wasListening) hub.settleListening(account);

        uint256 earliest = block.timestamp + 1;
        if (account.due <= block.timestamp && !_call(hub, account, Meter(gasBefore, price, keptGas))) {
            emit WakeFailed(account.agent);
            uint8 failedWakes = account.failedWakes;
            earliest = block.timestamp + (Scheduling.BUCKET << failedWakes);
            if (failedWakes < MAX_FAILED_WAKES) account.failedWakes = failedWakes + 1;
        }

        (uint256 time, bool listen) = hub.enqueue(id, earliest, _creditLeft(account, gasBefore, price), true);
        if (listen) hub.startListening(account);
        else if (wasListening) hub.finder.unsubscribeIfIdle(hub.clock.callGas());

        if (time != 0 || account.need != Need.Refund || account.due != 0) return (gasBefore - gasleft(), false);
        gas = REFUND_GAS + (account.owner.codehash == 0 ? NEW_ACCOUNT_GAS : 0);
        gas += gasBefore - gasleft();
        hub.credits.charge(account, gas * price);
        hub.payOwner(account, account.credit, REFUND_CALL_GAS);
        return (gas, true);
    }

    function _call(Hub storage hub, Account storage account, Meter memory meter) private returns (bool ok) {
        Listing[] memory listings;
        if (account.need == Need.Markets) listings = _findMarkets(hub, account, meter);
        uint256 credit = _creditLeft(account, meter.gasBefore, meter.price);
        Budget memory budget = Budget(credit, meter.price, !hub.float.open);
        uint256 gas = Math.min(Math.zeroFloorSub(credit / meter.price, SHARE_GAS), _spareGas(meter));
        try IWakeable(account.agent).wake{gas: gas}(listings, budget, account.unreported) returns (
            Request memory next
        ) {
            (account.unreported, account.failedWakes) = (0, 0);
            Scheduling.setRequest(account, next);
            return true;
        } catch {}
    }

    /// @dev The first agent to ask for a series in a window pays for the search, as it would alone.
    function _findMarkets(Hub storage hub, Account storage account, Meter memory meter)
        private
        returns (Listing[] memory listings)
    {
        uint256 ids = account.seriesIds;
        listings = new Listing[](ids == 0 ? 0 : Math.log256(ids) / 4 + 1);
        bool needsLogs;
        for (uint256 i; i < listings.length; ++i) {
            uint256 id = ids >> 32 * i & type(uint32).max;
            uint256 gas = Math.zeroFloorSub(_creditLeft(account, meter.gasBefore, meter.price), account.reserve);
            gas = Math.clamp(gas / meter.price, MIN_SEARCH_GAS, Math.min(MAX_SEARCH_GAS, _spareGas(meter) / 2));
            try hub.finder.find{gas: gas}(id) returns (Listing memory listing, bool byLog) {
                listings[i] = listing;
                if (byLog) needsLogs = true;
            } catch {
                (listings[i].seriesId, listings[i].until) = (id, block.timestamp + 1 minutes);
            }
        }
        account.needsLogs = needsLogs;
    }

    /// @param sharedCost Wei that the wake cost outside the visits.
    function _bill(Hub storage hub, uint256[] memory visits, uint256 sharedCost, uint256 price) private {
        int256 unbilled = hub.credits.unbilled;
        uint256 count = visits.length;
        if (unbilled != 0 || count == 0) {
            // Each agent takes on no more of what earlier wakes left than was kept back for its share.
            int256 owed = unbilled + sharedCost.toInt256();
            uint256 most = count == 0 ? 0 : Math.max(sharedCost, count * SHARE_GAS * price);
            sharedCost = Math.min(Math.max(owed, 0).toUint256(), most);
            hub.credits.unbilled = (owed - sharedCost.toInt256()).toInt96();
            if (count == 0) return;
        }
        uint256 share = Math.divUp(sharedCost, count);
        unchecked {
            for (uint256 i; i < count; ++i) {
                uint256 gas = (visits[i] >> 32) + BILLING_GAS;
                hub.credits.charge(hub.accounts[visits[i] & type(uint32).max], gas * price + share);
            }
        }
    }

    function _creditLeft(Account storage account, uint256 gasBefore, uint256 price) private view returns (uint256) {
        unchecked {
            return Math.zeroFloorSub(account.credit, (gasBefore - gasleft()) * price);
        }
    }

    /// @dev The most gas that a call from the hub can be given.
    function _spareGas(Meter memory meter) private view returns (uint256) {
        uint256 gas = gasleft();
        return Math.min(gas - Math.min(gas / 2, meter.keptGas), GasCosts.MAX_CALL_GAS);
    }
}
