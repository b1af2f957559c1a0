// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {MAX_SERIES, Need} from "../Types.sol";

/// @notice What the hub keeps for one agent.
struct Account {
    address agent;
    /// @dev When the agent asked to be woken; zero for never. It is kept while the agent is parked.
    uint40 due;
    Need need;
    /// @dev Wakes in a row that failed or ran out of gas.
    uint8 strikes;
    /// @dev Whether it is in the queue, and so shares the watchdog's cost.
    bool working;
    /// @dev Whether it shares the cost of creation logs.
    bool listening;
    uint8 seriesCount;
    /// @dev Whether the hub has put the wake off, after a failure or in a fee spike.
    bool deferred;
    uint128 credit;
    /// @dev The running costs that it shares, as they stood when it last paid them.
    uint128 paidUpTo;
    uint32[MAX_SERIES] series;
    address owner;
    /// @dev Wei charged that the agent has not yet been told of.
    uint96 unreported;
}

/// @notice The running costs for each payer, in wei since the hub began, and how many pay them now.
struct Shared {
    uint96 perWorker;
    uint96 perListener;
    uint32 workers;
    uint32 listeners;
}

/// @notice Each agent's prepaid gas, and its share of the wakes that serve several.
abstract contract Credits {
    using SafeCastLib for uint256;

    Shared internal _shared;
    /// @notice The sum of all credits. The rest of the balance is the float.
    uint128 public totalCredit;
    /// @notice Accounts are numbered from 1.
    uint32 public accountCount;
    mapping(address agent => uint32) internal _idOf;
    Account[2 ** 32] internal _accounts;

    /// @dev What a credit cannot cover falls on the float.
    function _charge(Account storage account, uint256 cost) internal {
        uint128 credit = account.credit;
        uint96 paid = Math.min(cost, credit).toUint96();
        unchecked {
            account.credit = credit - paid;
            account.unreported += paid;
            totalCredit -= paid;
        }
    }

    /// @dev Charges the account its share of the running costs so far.
    /// @return credit What it has left.
    function _collect(Account storage account) internal returns (uint256 credit) {
        _charge(account, _takeShare(account));
        return account.credit;
    }

    /// @return owed The account's share of the running costs so far, which the caller must charge.
    function _takeShare(Account storage account) internal returns (uint256 owed) {
        uint128 running = _running(account);
        owed = running - account.paidUpTo;
        account.paidUpTo = running;
    }

    /// @dev Sets what an account shares from now on. Its share so far must have been taken.
    function _setShares(Account storage account, bool working, bool listening) internal {
        (bool wasWorking, bool wasListening) = (account.working, account.listening);
        if (working == wasWorking && listening == wasListening) return;
        if (working != wasWorking) _shared.workers = working ? _shared.workers + 1 : _shared.workers - 1;
        if (listening != wasListening) _shared.listeners = listening ? _shared.listeners + 1 : _shared.listeners - 1;
        (account.working, account.listening) = (working, listening);
        account.paidUpTo = _running(account);
    }

    function _spreadOverWorkers(uint256 cost) internal {
        if (_shared.workers != 0) _shared.perWorker += Math.divUp(cost, _shared.workers).toUint96();
    }

    function _spreadOverListeners(uint256 cost) internal {
        if (_shared.listeners != 0) _shared.perListener += Math.divUp(cost, _shared.listeners).toUint96();
    }

    /// @dev The credit, less the share that has not been charged to it yet.
    function _available(Account storage account) internal view returns (uint256) {
        return Math.zeroFloorSub(account.credit, _running(account) - account.paidUpTo);
    }

    function _running(Account storage account) private view returns (uint128 total) {
        (bool working, bool listening) = (account.working, account.listening);
        if (working) total = _shared.perWorker;
        if (listening) total += _shared.perListener;
    }
}
