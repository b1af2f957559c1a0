// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {GasCosts} from "../libraries/GasCosts.sol";
import {Reactivity} from "../libraries/Reactivity.sol";

/// @notice Who owns the finder's balance. Listeners hold shares of it, so each pays only for the logs that come while
/// it listens, and their claims always add up to what is left.
struct Listeners {
    uint32 count;
    uint128 shares;
    /// @dev How often all shares have been scaled down. A deposit buys more of them with each log that is paid for.
    uint24 scale;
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

    /// @dev The range of shares for one deposit. Past the top, all shares lose `SCALE_BITS` bits.
    uint256 private constant MIN_SHARES = 2 ** 40;
    uint256 private constant MAX_SHARES = 2 ** 70;
    uint256 private constant SCALE_BITS = 30;

    /// @notice Adds a listener, whose deposit and a loan of the minimum balance have come with the call.
    /// @return ticket The scale, above 72 bits of shares.
    function add(Listeners storage listeners, address module, uint256 callGas) internal returns (uint96 ticket) {
        uint256 total = listeners.count++ == 0 ? 0 : listeners.shares;
        uint256 shares = Math.max(DEPOSIT * total / (address(this).balance - msg.value + 1), MIN_SHARES);
        for (; shares > MAX_SHARES; (shares, total) = (shares >> SCALE_BITS, total >> SCALE_BITS)) {
            unchecked {
                ++listeners.scale;
            }
        }
        listeners.shares = (total + shares).toUint128();
        ticket = uint96(listeners.scale) << 72 | shares.toUint72();
        uint64 id = listeners.subscriptionId;
        if (id != 0 && Reactivity.isListed(id, callGas)) return ticket;
        // If it was only the look-up that failed, there must not be two.
        if (id != 0) Reactivity.unsubscribe(id, callGas);
        listeners.subscriptionId =
            Reactivity.subscribe(Reactivity.Terms(module, MARKET_CREATED, 0, LOG_GAS, GasCosts.MAX_PRICE), callGas);
    }

    /// @return refund What is left of the listener's deposit.
    function remove(Listeners storage listeners, uint96 ticket) internal returns (uint256 refund) {
        uint256 shares;
        unchecked {
            // forge-lint: disable-next-line(unsafe-typecast)
            shares = uint256(uint72(ticket)) >> SCALE_BITS * (listeners.scale - uint24(ticket >> 72));
        }
        --listeners.count;
        if (shares == 0) return 0;
        refund = Math.min(address(this).balance * shares / listeners.shares, DEPOSIT);
        listeners.shares -= shares.toUint128();
    }

    /// @dev If the chain refuses, it removes the subscription itself at the next log, for lack of a balance.
    function unsubscribeIfIdle(Listeners storage listeners, uint256 callGas) internal {
        uint256 id = listeners.subscriptionId;
        if (listeners.count == 0 && id != 0 && Reactivity.unsubscribe(id, callGas)) listeners.subscriptionId = 0;
    }
}
