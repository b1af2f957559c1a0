// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Need} from "../interfaces/IVaneHub.sol";

/// @notice What the hub keeps for one agent.
struct Account {
    address agent;
    /// @dev The agent's request, with `need` and `reserve`. It is kept while the agent is parked for lack of credit.
    uint40 due;
    Need need;
    /// @dev Calls in a row that reverted.
    uint8 failedWakes;
    /// @dev Whether it is in the queue, and so shares the watchdog's cost.
    bool waiting;
    /// @dev Whether, at its last wake, one of its series could be found only through the venue's logs.
    bool needsLogs;
    /// @dev Whether part of its credit is with the finder, to pay for those logs.
    bool listening;
    uint96 credit;
    /// @dev Wei charged that the agent has not been told of.
    uint80 unreported;
    /// @dev `Credits.waitingIndex` as it stood when the account last paid for waiting.
    uint80 waitingIndex;
    /// @dev The finder's ids of its series, 32 bits each, the first in the lowest bits.
    uint128 seriesIds;
    uint80 reserve;
    /// @dev The block of the last `Funded` or `CreditWithdrawn` log. Each names the one before, as a node
    /// serves logs only 1,000 blocks at a time.
    uint48 lastTransferBlock;
    address owner;
    /// @dev What the finder returned when the account began to listen.
    uint96 listeningIndex;
}

/// @notice The totals over all accounts.
struct Credits {
    /// @dev The sum of all credits, less what they owe for waiting.
    uint96 total;
    /// @dev Wei that an account would owe for the watchdog had it waited since the hub began.
    uint80 waitingIndex;
    uint32 waitingCount;
    /// @dev Wei spent on wakes that served nobody, to be billed to the next agents served. Negative if paid ahead.
    int96 unbilled;
    /// @dev Keeps this word in use while `unbilled` is zero, since a new word costs 200,000 gas.
    bool allocated;
}

using Billing for Credits global;

/// @notice Every change to an agent's credit.
/// @dev Sums of wei are far below their fields' limits, and must never make a wake revert.
library Billing {
    using SafeCastLib for *;

    event Funded(address indexed agent, address payer, uint256 amount, uint256 previousBlock, uint256 time);
    event CreditWithdrawn(address indexed agent, address to, uint256 amount, uint256 previousBlock, uint256 time);

    /// @notice Adds the call's value to a credit.
    function deposit(Credits storage credits, Account storage account) internal {
        credits.add(account, msg.value);
        emit Funded(account.agent, msg.sender, msg.value, account.lastTransferBlock, block.timestamp);
        account.lastTransferBlock = block.number.toUint48();
    }

    /// @notice Takes out credit that the caller sends to the owner or to another hub.
    function withdraw(Credits storage credits, Account storage account, address to, uint256 amount) internal {
        credits.subtract(account, amount);
        emit CreditWithdrawn(account.agent, to, amount, account.lastTransferBlock, block.timestamp);
        account.lastTransferBlock = block.number.toUint48();
    }

    function add(Credits storage credits, Account storage account, uint256 amount) internal {
        credits.total += amount.toUint96();
        account.credit += amount.toUint96();
    }

    function subtract(Credits storage credits, Account storage account, uint256 amount) internal {
        account.credit -= amount.toUint96();
        credits.total -= amount.toUint96();
    }

    /// @notice Charges for gas. The reserve that a queued account holds covers it, unless much state was cold.
    /// @return paid As much of `cost` as the credit covered.
    function charge(Credits storage credits, Account storage account, uint256 cost) internal returns (uint96 paid) {
        paid = _deduct(account, cost);
        credits.total -= paid;
    }

    function startWaiting(Credits storage credits, Account storage account) internal {
        ++credits.waitingCount;
        account.waiting = true;
        account.waitingIndex = credits.waitingIndex;
    }

    /// @notice Charges the account for its wait, which `total` has already left out.
    function stopWaiting(Credits storage credits, Account storage account) internal {
        uint96 debt = credits.owed(account);
        uint96 unpaid = debt - _deduct(account, debt);
        if (unpaid != 0) credits.total += unpaid;
        --credits.waitingCount;
        account.waiting = false;
    }

    /// @notice Divides a cost among the waiting accounts, without touching any of them.
    /// @return billed The cost rounded up, or zero if they cannot pay it.
    function spread(Credits storage credits, uint256 cost) internal returns (uint256 billed) {
        uint256 count = credits.waitingCount;
        if (count == 0) return 0;
        uint256 share = Math.divUp(cost, count);
        billed = share * count;
        if (billed > credits.total) return 0;
        credits.waitingIndex += share.toUint80();
        credits.total -= billed.toUint96();
    }

    /// @notice What the account owes for waiting.
    function owed(Credits storage credits, Account storage account) internal view returns (uint96) {
        return account.waiting ? credits.waitingIndex - account.waitingIndex : 0;
    }

    function _deduct(Account storage account, uint256 cost) private returns (uint96 paid) {
        uint96 credit = account.credit;
        // forge-lint: disable-start(unsafe-typecast)
        paid = uint96(Math.min(cost, credit));
        unchecked {
            (account.credit, account.unreported) = (credit - paid, account.unreported + uint80(paid));
        }
        // forge-lint: disable-end(unsafe-typecast)
    }
}
