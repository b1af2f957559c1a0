// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {PAR, Side} from "../../Types.sol";
import {Situation} from "../../interfaces/IStrategy.sol";
import {IPool} from "../../interfaces/IVenue.sol";
import {Pricing} from "../Pricing.sol";

/// @notice What an expression can name. docs/rules.md says what each means.
enum Variable {
    Price,
    Line,
    Lead,
    Fair,
    SecondsLeft,
    UpBid,
    UpAsk,
    DownBid,
    DownAsk,
    Spread,
    HeldUp,
    HeldDown,
    Cost,
    Stake,
    Equity,
    Streak,
    /// @dev The only one with an argument: how many closes back.
    Close
}

/// @notice What one call has read from the pool and the feed so far, so that neither is asked twice.
struct Cache {
    /// @dev The best offer of each side and its quantity. A price of zero is not read yet, and `PAR` is no offer.
    IPool.Level[2] bestOffers;
    bool hasSpot;
    uint256 spot;
}

// The interpreter's parameters, in the order of `Situation.params`.
uint256 constant STAKE = 0;
uint256 constant VOLATILITY = 1;
uint256 constant MAX_AGE = 2;

/// @notice Reads variables, with 18 decimals, and only when an expression reaches them.
library Readings {
    using Pricing for Situation;
    using SafeCastLib for uint256;

    int256 internal constant MISSING = type(int256).min;
    int256 internal constant ONE = 1e18;
    /// @notice One millionth, the unit of prices and parameters.
    uint256 internal constant MILLIONTH = 1e12;

    /// @return The value, or `MISSING`.
    function read(Situation calldata s, Cache memory cache, Variable variable, uint256 argument)
        internal
        view
        returns (int256)
    {
        if (variable <= Variable.Fair) return _ofAsset(s, cache, variable);
        if (variable == Variable.SecondsLeft) return (s.expiry - block.timestamp).toInt256() * ONE;
        if (variable <= Variable.Spread) return _ofOrderBook(s, cache, variable);
        if (variable == Variable.HeldUp) return _tokens(s, s.held[0]);
        if (variable == Variable.HeldDown) return _tokens(s, s.held[1]);
        if (variable == Variable.Cost) return _tokens(s, s.cost);
        if (variable == Variable.Stake) return (s.params[STAKE] * MILLIONTH).toInt256();
        if (variable == Variable.Equity) return _tokens(s, s.agent.equity());
        if (variable == Variable.Streak) return s.last.streak * ONE;
        return _unlessZero(s.agent.close(s.series, argument));
    }

    /// @notice The lowest offer of a side. Its price is `PAR` if there is none.
    function bestOffer(Situation calldata s, Cache memory cache, Side side)
        internal
        view
        returns (IPool.Level memory best)
    {
        best = cache.bestOffers[uint256(side)];
        if (best.price != 0) return best;
        IPool.Level[] memory levels = s.offers(side, 1);
        if (levels.length == 0) best.price = PAR;
        else (best.price, best.quantity) = (levels[0].price, levels[0].quantity);
    }

    /// @notice The highest bid for a side, or zero.
    function bestBid(Situation calldata s, Cache memory cache, Side side) internal view returns (uint256) {
        return PAR - bestOffer(s, cache, Pricing.opposite(side)).price;
    }

    function _ofAsset(Situation calldata s, Cache memory cache, Variable variable) private view returns (int256) {
        if (variable == Variable.Line) return _unlessZero(s.line);
        if (!cache.hasSpot) {
            (cache.spot,) = s.spot(s.params[MAX_AGE]);
            cache.hasSpot = true;
        }
        if (variable == Variable.Price) return _unlessZero(cache.spot);
        if (cache.spot == 0 || s.line == 0) return MISSING;
        if (variable == Variable.Lead) return cache.spot.toInt256() * ONE / s.line.toInt256() - ONE;
        return (s.chanceOfUp(cache.spot, s.params[VOLATILITY]) * MILLIONTH).toInt256();
    }

    function _ofOrderBook(Situation calldata s, Cache memory cache, Variable variable) private view returns (int256) {
        if (variable == Variable.Spread) {
            (uint256 bid, uint256 offer) = (bestBid(s, cache, Side.Up), bestOffer(s, cache, Side.Up).price);
            if (bid == 0 || offer == PAR) return MISSING;
            return (offer * MILLIONTH).toInt256() - (bid * MILLIONTH).toInt256();
        }
        Side side = variable <= Variable.UpAsk ? Side.Up : Side.Down;
        bool isBid = variable == Variable.UpBid || variable == Variable.DownBid;
        return _unlessZero((isBid ? bestBid(s, cache, side) : bestOffer(s, cache, side).price % PAR) * MILLIONTH);
    }

    function _tokens(Situation calldata s, uint256 units) private pure returns (int256) {
        return units.toInt256() * ONE / s.one.toInt256();
    }

    function _unlessZero(uint256 value) private pure returns (int256) {
        return value == 0 ? MISSING : value.toInt256();
    }
}
