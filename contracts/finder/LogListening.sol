// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {GasCosts} from "../libraries/GasCosts.sol";
import {Reactivity} from "../libraries/Reactivity.sol";

/// @notice The agents that listen to the venue's logs, and what they have put up for it.
struct Listeners {
    uint32 count;
    /// @dev What was left of their deposits when the balance was last read.
    uint96 held;
    /// @dev Wei that an agent would owe had it listened since the finder began.
    uint96 index;
    uint64 subscriptionId;
}

using LogListening for Listeners global;

/// @notice Pays for a subscription to `MarketCreated` out of prepaid deposits.
/// @dev Anyone who can list a market can cause any number of wakes, of any size, and a wake that runs out of gas
/// cannot be metered. So the subscription belongs to a contract that holds only the deposits. The chain bills that
/// balance itself and removes the subscription when it runs low, and neither a credit nor the float is within reach.
/// Somnia's minimum balance applies only at the moment of subscribing, so it is borrowed for that moment.
library LogListening {
    using SafeCastLib for uint256;

    bytes32 private constant MARKET_CREATED = 0xb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd;
    uint256 private constant LOG_GAS = 6_000_000;

    /// @dev The most that listening can cost an agent between two of its wakes. It pays for about 140 logs.
    uint256 internal constant DEPOSIT = 0.16 ether;

    /// @notice Adds a listener, whose deposit and a loan of the minimum balance have come with the call.
    /// @return index What `remove` needs in order to work out its share.
    function add(Listeners storage listeners, address module, uint256 callGas) internal returns (uint96 index) {
        index = _shareOutSpending(listeners, address(this).balance - msg.value);
        ++listeners.count;
        listeners.held += DEPOSIT.toUint96();
        uint64 id = listeners.subscriptionId;
        if (id != 0 && Reactivity.isListed(id, callGas)) return index;
        // If it was only the look-up that failed, there must not be two.
        if (id != 0) Reactivity.unsubscribe(id, callGas);
        listeners.subscriptionId =
            Reactivity.subscribe(Reactivity.Terms(module, MARKET_CREATED, 0, LOG_GAS, GasCosts.MAX_PRICE), callGas);
    }

    /// @return refund The listener's deposit, less its share of what has been spent since it was added.
    function remove(Listeners storage listeners, uint96 index) internal returns (uint256 refund) {
        uint256 owed = _shareOutSpending(listeners, address(this).balance) - index;
        refund = Math.min(Math.zeroFloorSub(DEPOSIT, owed), listeners.held);
        --listeners.count;
        listeners.held -= refund.toUint96();
    }

    /// @dev If the chain refuses, it removes the subscription itself at the next log, for lack of a balance.
    function unsubscribeIfIdle(Listeners storage listeners, uint256 callGas) internal {
        uint256 id = listeners.subscriptionId;
        if (listeners.count == 0 && id != 0 && Reactivity.unsubscribe(id, callGas)) listeners.subscriptionId = 0;
    }

    function _shareOutSpending(Listeners storage listeners, uint256 balance) private returns (uint96) {
        uint256 spent = Math.zeroFloorSub(listeners.held, balance);
        listeners.held -= spent.toUint96();
        if (listeners.count != 0) listeners.index += Math.divUp(spent, listeners.count).toUint96();
        return listeners.index;
    }
}
