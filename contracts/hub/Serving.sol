// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {LibTransient} from "solady/utils/LibTransient.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {ENTRY_GAS, Listing, Need, WAITING_GAS} from "../Types.sol";
import {IVaneAgent} from "../interfaces/IVaneAgent.sol";
import {DueQueue, Queue} from "../libraries/DueQueue.sol";
import {Account} from "./Credits.sol";
import {Discovery, Track} from "./Discovery.sol";
import {Float} from "./Float.sol";

/// @notice Queues agents by when they are due, wakes them, and meters what each one costs.
abstract contract Serving is Float, Discovery {
    using DueQueue for Queue;
    using LibTransient for LibTransient.TUint256;
    using SafeCastLib for uint256;

    /// @dev One agent's part in a wake.
    struct Visit {
        uint32 id;
        /// @dev Whether it was given markets, and so shares the searches for them.
        bool listed;
        uint256 gas;
        uint256 searchGas;
        /// @dev Wei of running costs since its last visit.
        uint256 owed;
        /// @dev Gas that its credit buys.
        uint256 headroom;
    }

    /// @dev The agents that one wake serves.
    struct Batch {
        Visit[] visits;
        /// @dev Gas that is billed to particular agents or series.
        uint256 metered;
        /// @dev Gas that must be left to serve one more.
        uint256 gasNeeded;
    }

    /// @dev An agent whose credit buys less is parked until it is topped up.
    uint256 private constant LEAST_GAS = 10_000_000;
    /// @dev An agent that asked for credit is woken by a top-up that brings it to this.
    uint256 private constant FED_GAS = 2 * ENTRY_GAS;
    /// @dev Held back from an agent's call for its share of the wake.
    uint256 private constant SHARE_GAS = 1_000_000;
    /// @dev The most that one agent's call may use. A cold word costs 1,000,000.
    uint256 private constant MAX_CALL_GAS = 64_000_000;
    /// @dev With less than this left, the next agent waits for the next block.
    uint256 private constant BATCH_END_GAS = 32_000_000;
    /// @dev Held back for the hub to finish, even if the queue has gone cold.
    uint256 private constant KEPT_GAS = 20_000_000;
    uint256 private constant LEAST_SEARCH_GAS = 4_000_000;
    uint256 private constant MAX_BATCH = 96;
    /// @dev Gas that a timer wake uses after it has read the meter, in all and for each agent.
    uint256 private constant TAIL_GAS = 1500;
    uint256 private constant TAIL_GAS_EACH = 3000;

    /// @dev Due times are rounded up to this, so that agents share wakes.
    uint256 private constant GRAIN = 5;
    uint256 private constant EAR_LEAD = 10;
    uint256 private constant SPIKE_WAIT = 5 minutes;
    /// @dev The wait after a failed wake doubles this often, to 43 minutes.
    uint8 private constant MAX_STRIKES = 9;

    Queue internal _queue;
    /// @dev Transient. By series: the gas of this wake's searches, above 32 bits that count who shares it.
    LibTransient.TUint256[2 ** 32] private _searches;

    event WakeFailed(address indexed agent);

    /// @dev Serves the agents that are due, books the next timer, and bills the whole wake.
    /// The timer is booked last, with gas held back: no agent can make the hub revert, and booking first
    /// would mean guessing the time and paying 210,000 gas again for each wrong guess.
    /// @param gasAtStart The wake's gas, its intrinsic cost included.
    function _serve(uint256 gasAtStart) internal {
        _onTimer();
        Batch memory batch = Batch(_emptyList(), 0, BATCH_END_GAS);
        (uint32 id, uint256 time) = _queue.first();
        for (; id != 0 && time <= block.timestamp && _hasRoom(batch, id); (id, time) = _queue.first()) {
            _add(batch, _visit(id));
        }
        if (id != 0 && time <= block.timestamp) _continueNextBlock();
        else _tune(time, false);
        _bill(batch.visits, gasAtStart - gasleft() - batch.metered + TAIL_GAS);
    }

    /// @dev Puts an account where it belongs in the queue, outside a wake.
    function _requeue(uint32 id) internal {
        _place(id, _collect(_accounts[id]));
    }

    /// @dev Restarts an agent that had run dry. A top-up must pay for the wake that it causes.
    function _feed(uint32 id) internal {
        Account storage account = _accounts[id];
        bool fed = account.need == Need.Credit && msg.value >= SHARE_GAS * USUAL_PRICE
            && _available(account) >= FED_GAS * USUAL_PRICE;
        if (fed) _defer(account, block.timestamp);
        if (fed || !account.working) _requeue(id);
    }

    /// @dev Queues an account, or parks it if `credit` cannot pay for its wake and the wait.
    function _place(uint32 id, uint256 credit) private {
        if (_queue.has(id)) _queue.remove(id);
        Account storage account = _accounts[id];
        (uint256 time, Need need) = (account.due, account.need);
        // Credit that is short only at a spike's price needs no top-up.
        if (need == Need.Credit && _price() > USUAL_PRICE && credit / USUAL_PRICE >= FED_GAS) {
            if (time == 0 || time > block.timestamp + SPIKE_WAIT) time = _defer(account, block.timestamp + SPIKE_WAIT);
        }
        // After a strike, credit is not burnt on a call with no more gas than the one that failed.
        uint256 needed =
            (LEAST_GAS << Math.min(account.strikes, 3)) + WAITING_GAS * Math.zeroFloorSub(time, block.timestamp);
        // Judged at the usual price, so that a fee spike parks nobody for good.
        bool queued = time != 0 && credit / USUAL_PRICE >= needed;
        bool listening;
        if (queued) {
            if (need == Need.Markets) (time, listening) = _planListening(account, time);
            _queue.insert(id, (Math.divUp(time, GRAIN) * GRAIN).toUint40());
        }
        _setShares(account, queued, listening);
    }

    /// @dev An agent that ran out of gas last time gets a wake's first and largest share.
    function _hasRoom(Batch memory batch, uint32 id) private view returns (bool) {
        uint256 count = batch.visits.length;
        return count == 0 || count < MAX_BATCH && gasleft() >= batch.gasNeeded && _accounts[id].strikes == 0;
    }

    function _add(Batch memory batch, Visit memory visit) private pure {
        unchecked {
            batch.metered += visit.gas + visit.searchGas;
            // If one agent found its state cold, so may the next.
            batch.gasNeeded = Math.max(batch.gasNeeded, 2 * visit.gas + KEPT_GAS);
        }
        Visit[] memory visits = batch.visits;
        assembly ("memory-safe") {
            let count := add(mload(visits), 1)
            mstore(visits, count)
            mstore(add(visits, mul(count, 32)), visit)
        }
    }

    function _visit(uint32 id) private returns (Visit memory visit) {
        uint256 gasBefore = gasleft();
        Account storage account = _accounts[id];
        (visit.id, visit.owed) = (id, _takeShare(account));
        uint256 credit = Math.zeroFloorSub(account.credit, visit.owed);
        // One that is not due was queued early, to start listening or to save a long walk.
        if (account.due <= block.timestamp) {
            visit.headroom = credit / tx.gasprice;
            if (visit.headroom >= LEAST_GAS) _wake(account, visit);
            else _defer(account, block.timestamp + SPIKE_WAIT);
        }
        unchecked {
            _place(id, Math.zeroFloorSub(credit, (gasBefore - gasleft()) * tx.gasprice));
            visit.gas = gasBefore - gasleft() - visit.searchGas;
        }
    }

    function _wake(Account storage account, Visit memory visit) private {
        visit.listed = account.need == Need.Markets;
        Listing[] memory listings = new Listing[](visit.listed ? account.seriesCount : 0);
        for (uint256 i; i < listings.length; ++i) {
            _list(account.series[i], visit, listings[i]);
        }
        uint256 headroom = visit.headroom;
        uint256 cap = Math.min(Math.zeroFloorSub(headroom, SHARE_GAS), _spareGas());

        try IVaneAgent(account.agent).wake{gas: cap}(listings, headroom, closing, account.unreported) returns (
            uint256 due, Need need, bool starved
        ) {
            account.unreported = 0;
            (account.need, account.deferred) = (need, false);
            account.strikes = starved ? _strike(account) : 0;
            account.due = due == 0 ? 0 : Math.max(due, block.timestamp + 1).toUint40();
        } catch {
            emit WakeFailed(account.agent);
            _defer(account, block.timestamp + GRAIN * 2 ** uint256(account.strikes));
            account.strikes = _strike(account);
        }
    }

    function _strike(Account storage account) private view returns (uint8) {
        return account.strikes < MAX_STRIKES ? account.strikes + 1 : MAX_STRIKES;
    }

    function _defer(Account storage account, uint256 time) private returns (uint256) {
        (account.due, account.deferred) = (time.toUint40(), true);
        return time;
    }

    function _list(uint32 series, Visit memory visit, Listing memory listing) private {
        Track storage track = _tracks[series];
        uint256 gas;
        // A search that ran out of gas would count as a miss for every agent of the series.
        if (_isStale(track) && Math.min(visit.headroom, _spareGas()) >= 2 * LEAST_SEARCH_GAS) {
            gas = gasleft();
            _refresh(track, Math.min(visit.headroom, _spareGas()) / 2, _isLossy());
            gas -= gasleft();
            visit.searchGas += gas;
            visit.headroom = Math.zeroFloorSub(visit.headroom, gas);
        }
        _searches[series].inc(gas << 32 | 1);
        _describe(track, listing);
    }

    /// @dev Each agent pays for its own call, an equal share of the wake, and a share of its series' searches.
    function _bill(Visit[] memory visits, uint256 sharedGas) private {
        if (visits.length == 0) return _spreadOverWorkers(sharedGas * tx.gasprice);
        uint256 share = Math.divUp(sharedGas, visits.length) + TAIL_GAS_EACH;
        // Gas and its price are far from overflowing.
        unchecked {
            for (uint256 i; i < visits.length; ++i) {
                Visit memory visit = visits[i];
                Account storage account = _accounts[visit.id];
                uint256 gas = visit.gas + share;
                for (uint256 j = visit.listed ? account.seriesCount : 0; j > 0;) {
                    LibTransient.TUint256 storage search = _searches[account.series[--j]];
                    uint256 word = search.get();
                    uint256 part = (word >> 32) / (word & type(uint32).max);
                    search.set(word - (part << 32 | 1));
                    gas += part;
                }
                _charge(account, visit.owed + gas * tx.gasprice);
            }
        }
    }

    /// @dev An agent with a lost series listens around that series' next boundary. Where logs come only on
    /// five-minute boundaries, staying subscribed for one window is cheaper than a timer to subscribe again.
    function _planListening(Account storage account, uint256 due) private view returns (uint256 time, bool listening) {
        time = due;
        for (uint256 i = account.seriesCount; i > 0;) {
            Track storage track = _tracks[account.series[--i]];
            if (!track.lost) continue;
            uint256 reach = _clock.noisyUntil > block.timestamp ? 1 minutes : 5 minutes;
            if (track.nextAt <= block.timestamp + reach) listening = true;
            else time = Math.min(time, track.nextAt - EAR_LEAD);
        }
        // Logs cost far more than waiting does, so a listener's credit is checked again soon.
        if (listening) time = Math.min(time, block.timestamp + 6 minutes);
    }

    function _spareGas() private view returns (uint256) {
        return Math.min(gasleft() - Math.min(gasleft() / 3, KEPT_GAS), MAX_CALL_GAS);
    }

    /// @dev Room for a batch, without the cost of filling it with empty visits.
    function _emptyList() private pure returns (Visit[] memory visits) {
        uint256[] memory words = new uint256[](MAX_BATCH);
        assembly ("memory-safe") {
            visits := words
            mstore(visits, 0)
        }
    }
}
