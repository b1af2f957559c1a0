// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {PAR, Policy, Reason, Side, Venue} from "../Types.sol";
import {Accounts, Checkpoint, Position, RestingOrder, State, Totals} from "../agent/AgentStorage.sol";
import {Policies} from "../agent/Policies.sol";
import {TradingDesk} from "../agent/TradingDesk.sol";
import {VaneAgent} from "../agent/VaneAgent.sol";
import {Track} from "../finder/Tracking.sol";
import {Clock} from "../hub/Timers.sol";
import {AccountView, VaneHub} from "../hub/VaneHub.sol";
import {IStrategy, Requirements} from "../interfaces/IStrategy.sol";
import {IVaneHub} from "../interfaces/IVaneHub.sol";
import {ICollateral, IMarket, IPool, IPriceFeed} from "../interfaces/IVenue.sol";
import {Markets, Record} from "../libraries/Markets.sol";
import {Estimate, Estimates} from "./Estimates.sol";
import {Health, Phase} from "./Health.sol";

/// @title VaneLens
/// @notice An agent's whole status in one call. It has no state, and nothing that moves money depends on it.
/// @dev A hub or venue that cannot be read is reported as such and fails nothing else.
contract VaneLens {
    using Markets for Record;
    using SafeCastLib for uint256;

    /// @dev `equity == cash + escrow + positions == deposited + gifts - withdrawn + result`.
    struct Money {
        uint256 cash;
        uint256 escrow;
        /// @dev At cost.
        uint256 positions;
        uint256 equity;
        uint256 deposited;
        uint256 withdrawn;
        /// @dev Unsolicited transfers, with cash that the agent has yet to see, which may be an order's proceeds.
        uint256 gifts;
        int256 result;
    }

    /// @dev How much of each limit is used.
    struct Usage {
        uint256 dailyLoss;
        uint256 drawdown;
        uint256 gasToday;
    }

    struct Gas {
        uint256 credit;
        /// @dev The credit without which nothing is opened.
        uint256 minCredit;
        uint256 spent;
        /// @dev When the hub will wake the agent; zero for never.
        uint256 dueAt;
        /// @dev Whether the hub has stopped waking it, or it has stopped trading, until a top-up.
        bool dry;
        /// @dev Wakes in a row that failed.
        uint256 failedWakes;
    }

    struct HubStatus {
        address hub;
        bool readable;
        uint256 float;
        uint256 totalCredit;
        uint256 agents;
        uint256 working;
        bool closing;
        uint256 noticeEndsAt;
        Clock clock;
    }

    struct OrderStatus {
        uint128 id;
        Side side;
        bool selling;
        uint256 price;
        uint256 remaining;
        /// @dev Zero if the pool no longer has it. Once past, its escrow can be reclaimed.
        uint256 lapsesAt;
        /// @dev Whether it can still fill.
        bool live;
        uint8 tag;
    }

    struct PositionStatus {
        uint256 marketId;
        address market;
        address pool;
        uint256 upId;
        uint256 expiry;
        uint256 dueAt;
        Reason trouble;
        /// @dev Whether it should have come home by now.
        bool overdue;
        uint256[2] held;
        uint256 cost;
        uint256 escrow;
        /// @dev Whether the venue could be read, whether it has a result, and what `held` would fetch now.
        bool valued;
        bool resolved;
        uint256 value;
        OrderStatus[] orders;
    }

    /// @dev The current window of one series. Order book prices are Up's, in millionths; zero is an empty side.
    struct Window {
        /// @dev Zero if the hub knows no market for it.
        uint256 marketId;
        /// @dev Of the newest market that the hub knows, which may be past.
        uint256 expiry;
        uint256 line;
        /// @dev Whether the hub is listening for this series, having failed to find it by reading.
        bool listening;
        /// @dev The part of the window limit that is used.
        uint256 used;
        /// @dev As `Situation.acted`.
        uint256 acted;
        uint256 spot;
        uint256 spotAtMs;
        uint256 bid;
        uint256 ask;
    }

    struct Status {
        address agent;
        uint256 blockNumber;
        uint256 time;
        Phase phase;
        /// @dev Why it is not trading at this moment, and since when. `state` has what the last wake met.
        Reason reason;
        uint256 reasonSince;
        /// @dev A bit for each `Problem`.
        uint256 problems;
        State state;
        Totals totals;
        Policy policy;
        address[] operators;
        Money money;
        Usage usage;
        Gas gas;
        Estimate estimate;
        HubStatus hub;
        PositionStatus[] positions;
        Window[] windows;
    }

    /// @dev Enough to choose among an owner's agents.
    struct Summary {
        bool armed;
        uint256 openCount;
        uint256 equity;
        uint256 withdrawn;
        uint256 credit;
    }

    uint64 private constant DEPTH = 8;
    /// @dev For a strategy's `requirements`, so that one that burns its gas fails nothing else.
    uint256 private constant STRATEGY_GAS = 4_000_000;

    address private immutable MODULE;
    address private immutable COLLATERAL;
    address private immutable FEED;
    uint256 private immutable ONE;

    constructor(TradingDesk desk) {
        Venue memory venue = desk.venue();
        (MODULE, COLLATERAL, FEED) = (venue.module, venue.collateral, venue.feed);
        ONE = 10 ** ICollateral(venue.collateral).decimals();
    }

    function status(VaneAgent agent) external view returns (Status memory s) {
        (s.agent, s.blockNumber, s.time) = (address(agent), block.number, block.timestamp);
        (s.state, s.totals, s.policy, s.operators) = (agent.state(), agent.totals(), agent.policy(), agent.operators());
        s.windows = new Window[](s.policy.series.length);
        _readHub(s);
        _readPositions(agent, s);
        _readAccounts(agent, s);
        s.gas.minCredit = agent.entryCredit();
        s.estimate = estimate(s.policy, s.hub.working + (s.gas.dueAt == 0 ? 1 : 0));
        Health.judge(s, ONE / 100);
    }

    function summaries(VaneAgent[] calldata agents) external view returns (Summary[] memory list) {
        list = new Summary[](agents.length);
        for (uint256 i; i < list.length; ++i) {
            State memory state = agents[i].state();
            (Accounts memory accounts,) = agents[i].accounts();
            uint256 equity = ICollateral(COLLATERAL).balanceOf(address(agents[i])) + accounts.atRisk;
            list[i] = Summary(state.armed, state.openCount, equity, accounts.withdrawn, 0);
            try this.creditOf(IVaneHub(state.hub), address(agents[i])) returns (uint256 credit) {
                list[i].credit = credit;
            } catch {}
        }
    }

    /// @notice What a policy is expected to cost. Its limits are not read.
    /// @param sharers How many agents would have work on the hub, this one included.
    function estimate(Policy memory policy, uint256 sharers) public view returns (Estimate memory) {
        Requirements[] memory needs = new Requirements[](policy.series.length);
        for (uint256 i; i < needs.length && policy.strategy != address(0); ++i) {
            try this.requirementsOf{gas: STRATEGY_GAS}(policy, i) returns (Requirements memory stated) {
                needs[i] = stated;
            } catch {
                needs[i].orders = 100;
            }
        }
        return estimateWith(policy, needs, sharers);
    }

    /// @notice As `estimate`, for a strategy that is not on the chain yet.
    /// @param needs Its requirements in each of the policy's series.
    function estimateWith(Policy memory policy, Requirements[] memory needs, uint256 sharers)
        public
        pure
        returns (Estimate memory)
    {
        return Estimates.estimate(policy, needs, sharers);
    }

    /// @notice The newest daily checkpoints, oldest first.
    function checkpoints(VaneAgent agent, uint256 most) external view returns (Checkpoint[] memory list) {
        uint256 count = agent.checkpointCount();
        list = new Checkpoint[](Math.min(most, count));
        for (uint256 i; i < list.length; ++i) {
            list[i] = agent.checkpoint(count - list.length + i);
        }
    }

    /// @notice The module's records from `first` on. Unused ids give zeros.
    function records(uint256 first, uint256 count) external view returns (Record[] memory list) {
        list = new Record[](count);
        for (uint256 i; i < count; ++i) {
            list[i].read(MODULE, first + i);
        }
    }

    function hubStatus(VaneHub hub) public view returns (HubStatus memory h) {
        (h.hub, h.readable, h.float, h.totalCredit) = (address(hub), true, hub.float(), hub.totalCredit());
        (h.agents, h.working, h.closing) = (hub.accountCount(), hub.agentsWaiting(), hub.closing());
        (h.noticeEndsAt, h.clock) = (hub.noticeEndsAt(), hub.clock());
    }

    /// @notice The best bid and ask for Up, and the asset's price.
    function quote(uint256 marketId, bytes8 asset) external view returns (Window memory w) {
        (w.spot, w.spotAtMs) = IPriceFeed(FEED).latest(Markets.pair(asset));
        if (marketId == 0) return w;
        Record memory record;
        record.read(MODULE, marketId);
        IPool.Level[] memory levels = IPool(record.pool).getBookLevels(true, 1);
        if (levels.length != 0) w.bid = levels[0].price * PAR / ONE;
        levels = IPool(record.pool).getBookLevels(false, 1);
        if (levels.length != 0) w.ask = levels[0].price * PAR / ONE;
    }

    /// @notice What tokens would fetch: their payout if the market has a result, else what the order book bids.
    /// @return resolved Whether it has a result. Between expiry and then, only a set is counted.
    /// @return value The cash.
    function appraise(PositionStatus calldata p) external view returns (bool resolved, uint256 value) {
        uint256[] memory payouts = IMarket(p.market).payoutNumerators();
        if (payouts.length >= 2 && payouts[0] + payouts[1] != 0) {
            return (true, (p.held[0] * payouts[0] + p.held[1] * payouts[1]) / (payouts[0] + payouts[1]));
        }
        value = Math.min(p.held[0], p.held[1]);
        if (block.timestamp >= p.expiry) return (false, value);
        bool up = p.held[0] > p.held[1];
        uint256 left = Math.dist(p.held[0], p.held[1]);
        IPool.Level[] memory levels = IPool(p.pool).getBookLevels(up, DEPTH);
        for (uint256 i; i < levels.length && left != 0; ++i) {
            uint256 part = Math.min(left, levels[i].quantity);
            value += part * (up ? levels[i].price : ONE - levels[i].price) / ONE;
            left -= part;
        }
    }

    /// @notice What a policy's strategy needs in one of its series.
    function requirementsOf(Policy calldata policy, uint256 series) external view returns (Requirements memory) {
        return IStrategy(policy.strategy).requirements(policy.params, policy.series[series].window);
    }

    /// @notice An agent's gas credit. Reverts if its hub cannot be read.
    function creditOf(IVaneHub hub, address agent) external view returns (uint256) {
        return hub.budgetOf(agent).credit;
    }

    /// @notice When a resting order lapses. Reverts if the pool no longer has it.
    function lapseOf(IPool pool, uint128 id) external view returns (uint256) {
        return pool.getOrder(id).expiresAtNs / 1e9;
    }

    function _readHub(Status memory s) private view {
        VaneHub hub = VaneHub(payable(s.state.hub));
        (s.hub.hub, s.gas.spent) = (address(hub), s.totals.gasSpent);
        try this.hubStatus(hub) returns (HubStatus memory h) {
            s.hub = h;
        } catch {
            return;
        }
        AccountView memory account = hub.accountOf(s.agent);
        s.gas.spent += account.unreported;
        (s.gas.credit, s.gas.failedWakes) = (account.credit, account.failedWakes);
        s.gas.dueAt = account.queued ? account.due : 0;
        s.gas.dry = !account.queued && (account.due != 0 || account.wakeAtCredit != 0);

        for (uint256 i; i < s.windows.length; ++i) {
            s.windows[i] = _window(hub.finder().trackOf(s.policy.series[i]));
            (uint256 actedIn, uint256 acted) = VaneAgent(s.agent).progress(i);
            if (actedIn == s.windows[i].marketId) s.windows[i].acted = acted;
        }
    }

    /// @dev A market that has been proved to the hub counts as known before any wake has taken it.
    function _window(Track memory track) private view returns (Window memory w) {
        (uint256 marketId, uint256 expiry, uint256 line) =
            (track.market.marketId, track.market.expiry, track.market.line);
        if (track.hintExpiry > expiry) (marketId, expiry, line) = (track.hintId, track.hintExpiry, track.hintLine);
        if (expiry <= block.timestamp) marketId = 0;
        try this.quote(marketId, track.series.asset) returns (Window memory quoted) {
            w = quoted;
        } catch {}
        (w.marketId, w.expiry, w.line, w.listening) = (marketId, expiry, line, track.needsLogs);
    }

    function _readPositions(VaneAgent agent, Status memory s) private view {
        s.positions = new PositionStatus[](s.state.openCount);
        uint256 count;
        for (uint256 slot; slot < s.state.slotCount; ++slot) {
            Position memory p = agent.position(slot);
            for (uint256 i; i < s.windows.length; ++i) {
                bool current = p.expiry > block.timestamp && p.key == Policies.key(s.policy.series[i]);
                if (current) s.windows[i].used += p.cost + p.escrow + p.lost;
            }
            if (!p.open) continue;
            // Its settlement may be waiting for the strategy's wake.
            p.dueAt = Math.max(p.dueAt, s.gas.dueAt).toUint40();
            s.positions[count++] = _describe(p);
            s.money.escrow += p.escrow;
            s.money.positions += p.cost;
        }
    }

    function _describe(Position memory p) private view returns (PositionStatus memory d) {
        (d.marketId, d.market, d.pool, d.upId) = (p.marketId, p.market, p.pool, p.upId);
        (d.expiry, d.dueAt, d.trouble, d.cost, d.escrow) = (p.expiry, p.dueAt, p.trouble, p.cost, p.escrow);
        (d.held[0], d.held[1]) = (p.held[0], p.held[1]);
        try this.appraise(d) returns (bool resolved, uint256 value) {
            (d.valued, d.resolved, d.value) = (true, resolved, value);
        } catch {}
        d.orders = new OrderStatus[](p.orderCount);
        for (uint256 i; i < p.orderCount; ++i) {
            RestingOrder memory o = p.orders[i];
            d.orders[i] = OrderStatus(o.id, o.side, o.selling, o.price, o.remaining, 0, false, o.tag);
            try this.lapseOf(IPool(p.pool), o.id) returns (uint256 lapsesAt) {
                (d.orders[i].lapsesAt, d.orders[i].live) = (lapsesAt, block.timestamp < lapsesAt);
            } catch {}
        }
    }

    function _readAccounts(VaneAgent agent, Status memory s) private view {
        (Accounts memory accounts, int128 dayHigh) = agent.accounts();
        Money memory m = s.money;
        m.cash = ICollateral(COLLATERAL).balanceOf(s.agent);
        m.equity = m.cash + m.escrow + m.positions;
        (m.deposited, m.withdrawn) = (accounts.deposited, accounts.withdrawn);
        m.gifts = accounts.unsolicited + accounts.unexplained + Math.zeroFloorSub(m.cash, accounts.cash);
        m.result = accounts.result - Math.zeroFloorSub(accounts.cash, m.cash).toInt256();

        s.usage.dailyLoss = Math.dist(dayHigh, accounts.result) + accounts.atRisk;
        s.usage.drawdown = Math.dist(accounts.high, accounts.result) + accounts.atRisk;
        if (s.totals.day == block.timestamp / 1 days) s.usage.gasToday = s.gas.spent - s.totals.gasBeforeToday;
    }
}
