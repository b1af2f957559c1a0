// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Need} from "../interfaces/IVaneHub.sol";

/// @notice What the hub keeps for one agent.
struct Account {
    address agent;
    /// @dev This, `need`, `reserveGwei` and `wakeAtCreditGwei` are the agent's `Request`. It is kept while the agent
    /// is out of the queue for lack of credit.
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
    uint40 reserveGwei;
    uint40 wakeAtCreditGwei;
    /// @dev The block of the last `Funded` or `CreditWithdrawn` log. Each names the one before, as a node
    /// serves logs only 1,000 blocks at a time.
    uint48 lastTransferBlock;
    address owner;
    /// @dev What the finder returned when the account began to listen.
    uint96 listeningTicket;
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

/// @notice Copies in memory of an account and of the totals. Changing these and storing them once costs half as
/// much as changing packed storage field by field.
struct LoadedAccount {
    uint32 id;
    Account account;
    Credits credits;
}

using Billing for LoadedAccount global;

function toWei(uint40 gweiAmount) pure returns (uint256) {
    unchecked {
        return uint256(gweiAmount) * 1 gwei;
    }
}

/// @notice Every change to an agent's credit.
/// @dev Only a deposit can make a sum overflow, and that is checked. Nothing else may revert, since it runs in wakes.
// forge-lint: disable-start(unsafe-typecast)
library Billing {
    using SafeCastLib for uint256;

    event Funded(address indexed agent, address payer, uint256 amount, uint256 previousBlock, uint256 time);
    event CreditWithdrawn(address indexed agent, address to, uint256 amount, uint256 previousBlock, uint256 time);

    /// @notice Adds the call's value to the credit.
    function deposit(LoadedAccount memory loaded) internal {
        loaded.add(msg.value);
        emit Funded(loaded.account.agent, msg.sender, msg.value, loaded.account.lastTransferBlock, block.timestamp);
        loaded.account.lastTransferBlock = uint48(block.number);
    }

    /// @notice Takes out credit that the caller sends to the owner or to another hub.
    function withdraw(LoadedAccount memory loaded, address to, uint256 amount) internal {
        loaded.subtract(amount);
        emit CreditWithdrawn(loaded.account.agent, to, amount, loaded.account.lastTransferBlock, block.timestamp);
        loaded.account.lastTransferBlock = uint48(block.number);
    }

    function add(LoadedAccount memory loaded, uint256 amount) internal pure {
        loaded.credits.total += amount.toUint96();
        loaded.account.credit += uint96(amount);
    }

    function subtract(LoadedAccount memory loaded, uint256 amount) internal pure {
        loaded.account.credit -= amount.toUint96();
        loaded.credits.total = uint96(Math.zeroFloorSub(loaded.credits.total, amount));
    }

    /// @notice Charges for gas. The reserve that a queued account holds covers it, unless much state was cold.
    /// @return paid As much of `cost` as the credit covered.
    function charge(LoadedAccount memory loaded, uint256 cost) internal pure returns (uint96 paid) {
        Account memory account = loaded.account;
        paid = uint96(Math.min(cost, account.credit));
        unchecked {
            (account.credit, account.unreported) = (account.credit - paid, account.unreported + uint80(paid));
        }
        loaded.credits.total = uint96(Math.zeroFloorSub(loaded.credits.total, paid));
    }

    function startWaiting(LoadedAccount memory loaded) internal pure {
        unchecked {
            ++loaded.credits.waitingCount;
        }
        (loaded.account.waiting, loaded.account.waitingIndex) = (true, loaded.credits.waitingIndex);
    }

    /// @notice Charges the account for its wait.
    function stopWaiting(LoadedAccount memory loaded) internal pure {
        (Account memory account, Credits memory credits) = (loaded.account, loaded.credits);
        unchecked {
            uint96 debt = credits.waitingIndex - account.waitingIndex;
            // The total has left this debt out since it arose.
            credits.total += debt;
            loaded.charge(debt);
            --credits.waitingCount;
        }
        account.waiting = false;
    }

    /// @notice Divides a cost among the waiting accounts, without touching any of them.
    /// @return billed The cost rounded up, or zero if they cannot pay it.
    function spread(Credits storage credits, uint256 cost) internal returns (uint256 billed) {
        (uint256 count, uint96 total, uint80 index) = (credits.waitingCount, credits.total, credits.waitingIndex);
        if (count == 0) return 0;
        unchecked {
            uint256 share = Math.divUp(cost, count);
            billed = share * count;
            if (billed > total) return 0;
            (credits.total, credits.waitingIndex) = (total - uint96(billed), index + uint80(share));
        }
    }
}
// forge-lint: disable-end(unsafe-typecast)
