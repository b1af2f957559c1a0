// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {
    Limits,
    MAX_POSITIONS,
    MAX_SERIES,
    PAR,
    Policy,
    Proof,
    Reason,
    Series,
    Venue,
    WAKE_OFFSET,
    isValid
} from "../Types.sol";
import {IStrategy} from "../interfaces/IStrategy.sol";
import {IVaneAgent} from "../interfaces/IVaneAgent.sol";
import {IVaneFactory} from "../interfaces/IVaneFactory.sol";
import {IVaneHub} from "../interfaces/IVaneHub.sol";
import {Markets, Record} from "../libraries/Markets.sol";
import {AgentBase, dust} from "./AgentBase.sol";
import {SeriesState} from "./AgentStorage.sol";
import {Attempt, GasMode} from "./Attempt.sol";
import {Entry, Journal} from "./Journal.sol";
import {Policies} from "./Policies.sol";
import {Positions} from "./Positions.sol";
import {Reasons} from "./Reasons.sol";

/// @title PolicyDesk
/// @notice Changes an agent's policy and its hub, and says which markets the policy covers. VaneAgent runs it by delegatecall.
contract PolicyDesk is AgentBase {
    using Markets for Record;
    using SafeCastLib for uint256;

    constructor(Venue memory venue) AgentBase(venue) {}

    /// @notice As `IVaneAgent.initialize`, whose call the agent passes on.
    function initialize(address owner, address hub, Policy calldata policy) external delegated {
        if (_agent.state.owner != address(0)) revert IVaneAgent.AlreadyInitialized();
        if (owner == address(0)) revert IVaneAgent.BadAddress(owner);
        (_agent.state.owner, _agent.state.hub, _agent.factory) = (owner, hub, msg.sender);
        OUTCOMES.setOperator(MODULE, true);
        setPolicy(policy, 0);
        Reasons.set(_agent, Reason.NotArmed);
    }

    /// @notice As `IVaneAgent.setPolicy`, whose call the agent passes on.
    function setPolicy(Policy calldata policy, uint32 replaces) public delegated {
        if (replaces != _agent.state.policyVersion) {
            revert IVaneAgent.StalePolicy(_agent.state.policyVersion, replaces);
        }
        uint256 least = dust(ONE);
        Limits calldata limits = policy.limits;
        _require(limits.perWindow >= least, "per_window");
        _require(limits.dailyLoss >= least, "max_daily_loss");
        _require(limits.drawdown >= least, "max_drawdown");
        _require(limits.maxPrice != 0 && limits.maxPrice < PAR, "max_price");
        _require(limits.minSalePrice != 0 && limits.minSalePrice < PAR, "min_sale_price");
        _require(limits.maxSpread != 0 && limits.maxSpread <= PAR, "max_spread");
        _require(limits.maxOpen != 0 && limits.maxOpen <= MAX_POSITIONS, "max_open");
        _require(limits.gasPerDay != 0, "gas_per_day");
        _require(limits.endsAt != 0, "ends_at");
        _require(policy.series.length != 0 && policy.series.length <= MAX_SERIES, "series");
        if (policy.strategy != address(0)) {
            _require(policy.strategy.code.length != 0, "strategy");
            IStrategy(policy.strategy).check(policy.params);
        }

        (_agent.state.longestWindow, _agent.state.latestFirstCall) = (0, 0);
        for (uint256 i; i < policy.series.length; ++i) {
            _setSeries(_agent.series[i], policy, policy.series[i]);
        }
        (_agent.limits, _agent.params) = (limits, policy.params);
        (_agent.state.strategy, _agent.state.seriesCount) = (policy.strategy, policy.series.length.toUint8());
        Journal.add(Entry.PolicySet, 0, 0, 0, ++_agent.state.policyVersion, 0);
        _enrol();
    }

    /// @notice Enrols on another hub, and asks the old one to send the gas credit there.
    function moveHub(address hub, GasMode mode) external delegated {
        address old = _agent.state.hub;
        if (hub == old || !IVaneFactory(_agent.factory).isHub(hub)) revert IVaneAgent.BadAddress(hub);
        _agent.state.hub = hub;
        _enrol();
        // forge-lint: disable-next-line(unsafe-typecast)
        Journal.add(Entry.HubMoved, int256(uint256(uint160(old))));
        if (!Attempt.tryCall(old, abi.encodeCall(IVaneHub.leave, (hub)), mode)) return;
        uint256 charged;
        assembly ("memory-safe") {
            if eq(returndatasize(), 32) {
                returndatacopy(0, 0, 32)
                charged := mload(0)
            }
        }
        if (charged <= type(uint88).max) _agent.totals.gasSpent += charged.toUint96();
    }

    /// @notice The key of the policy's series that the market belongs to, or zero. An earlier entry, the question id or
    /// the hub must show that it is about the series' asset.
    function seriesKey(Proof calldata proof) external view delegated returns (uint256) {
        Record memory record;
        record.read(MODULE, proof.marketId);
        uint256 slot = Positions.find(_agent, proof.marketId);
        for (uint256 i; i < _agent.state.seriesCount; ++i) {
            SeriesState storage s = _agent.series[i];
            if (!record.fits(s.series, COLLATERAL)) continue;
            if (
                slot != MAX_POSITIONS && _agent.positions[slot].key == s.key || record.asks(s.series.asset, proof.line)
                    || IVaneHub(_agent.state.hub).vouches(s.series, proof.marketId)
            ) return s.key;
        }
        return 0;
    }

    function _enrol() private {
        IVaneHub(_agent.state.hub).enrol(_agent.state.owner, Policies.seriesOf(_agent));
    }

    /// @dev A series that keeps its place keeps its streak. Under the same strategy it also keeps what was done in
    /// this window, so that changing a limit does not make a rule act twice.
    function _setSeries(SeriesState storage s, Policy calldata policy, Series calldata series) private {
        _require(isValid(series), "series");
        uint256 firstCall = WAKE_OFFSET;
        if (policy.strategy != address(0)) {
            uint256 asked = IStrategy(policy.strategy).requirements(policy.params, series.window).firstCall;
            _require(asked < series.window, "strategy");
            firstCall = Math.max(firstCall, asked);
        }
        uint64 newKey = Policies.key(series);
        if (newKey != s.key) delete s.last;
        if (policy.strategy != _agent.state.strategy) s.marketId = 0;
        (s.series, s.key, s.firstCall, s.memo) = (series, newKey, firstCall.toUint32(), 0);
        if (series.window > _agent.state.longestWindow) _agent.state.longestWindow = series.window;
        if (firstCall > _agent.state.latestFirstCall) _agent.state.latestFirstCall = firstCall.toUint32();
    }

    function _require(bool ok, string memory field) private pure {
        if (!ok) revert IVaneAgent.BadPolicy(field);
    }
}
