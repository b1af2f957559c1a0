// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

import {PAR, Reason, Side} from "../../Types.sol";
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

/// @notice The state of one call: its program, and what it has read, so that nothing is asked for twice.
struct Run {
    bytes program;
    /// @dev The best offer of each side, as `quantity << 24 | price`. Zero is not read yet, and a price of `PAR` is no offer.
    uint256 upOffer;
    uint256 downOffer;
    bool hasSpot;
    uint256 spot;
    /// @dev Why the present rule cannot act, or None, and the detail for its skip.
    Reason fault;
    uint256 detail;
}

// The interpreter's parameters, in the order of `Situation.params`.
uint256 constant STAKE = 0;
uint256 constant VOLATILITY = 1;
uint256 constant MAX_AGE = 2;

/// @notice Reads variables, with 18 decimals, and only when an expression reaches them.
library Readings {
    using Pricing for Situation;

    int256 internal constant ONE = 1e18;
    /// @notice A value overflows at this size, so no product of two values overflows 256 bits.
    int256 internal constant LIMIT = 1e38;
    /// @notice One millionth, the unit of prices and parameters.
    uint256 internal constant MILLIONTH = 1e12;

    int256 private constant MISSING = type(int256).min;

    /// @notice A variable's value. If it is missing, the run gets the fault MissingValue, with the detail
    /// `variable | argument << 8`.
    function read(Situation calldata s, Run memory run, Variable variable, uint256 argument)
        internal
        view
        returns (int256 value)
    {
        if (variable >= Variable.HeldUp) value = _ofAgent(s, variable, argument);
        else if (variable >= Variable.UpBid) value = _ofOrderBook(s, run, variable);
        else value = _ofMarket(s, run, variable);
        if (value != MISSING) return value;
        (run.fault, run.detail) = (Reason.MissingValue, uint256(variable) | argument << 8);
        return 0;
    }

    /// @notice The lowest offer of a side. Its price is `PAR` if there is none.
    function bestOffer(Situation calldata s, Run memory run, Side side)
        internal
        view
        returns (uint256 price, uint256 quantity)
    {
        uint256 offer = side == Side.Up ? run.upOffer : run.downOffer;
        if (offer == 0) {
            IPool.Level[] memory levels = s.offers(side, 1);
            offer = levels.length == 0 ? PAR : levels[0].quantity << 24 | Math.min(levels[0].price, PAR);
            if (side == Side.Up) run.upOffer = offer;
            else run.downOffer = offer;
        }
        return (offer & 0xffffff, offer >> 24);
    }

    /// @notice The highest bid for a side, or zero.
    function bestBid(Situation calldata s, Run memory run, Side side) internal view returns (uint256) {
        (uint256 offer,) = bestOffer(s, run, Pricing.opposite(side));
        return PAR - offer;
    }

    /// @notice An unsigned number with 18 decimals as a value. One that is too large becomes `LIMIT`.
    function toValue(uint256 number) internal pure returns (int256) {
        // forge-lint: disable-next-line(unsafe-typecast)
        return number < uint256(LIMIT) ? int256(number) : LIMIT;
    }

    function _ofMarket(Situation calldata s, Run memory run, Variable variable) private view returns (int256) {
        if (variable == Variable.SecondsLeft) return toValue((s.expiry - block.timestamp) * 1e18);
        if (variable == Variable.Line) return _unlessZero(s.line);
        if (!run.hasSpot) {
            (run.spot,) = s.spot(s.params[MAX_AGE]);
            run.hasSpot = true;
        }
        if (variable == Variable.Price) return _unlessZero(run.spot);
        if (run.spot == 0 || s.line == 0) return MISSING;
        if (variable == Variable.Lead) return toValue(run.spot * 1e18 / s.line) - ONE;
        return toValue(s.chanceOfUp(run.spot, s.params[VOLATILITY]) * MILLIONTH);
    }

    /// @dev Prices are at most `PAR`, so nothing here overflows.
    function _ofOrderBook(Situation calldata s, Run memory run, Variable variable) private view returns (int256) {
        // A bid for one side is an offer of the other.
        bool isOfferOfUp = variable != Variable.UpBid && variable != Variable.DownAsk;
        (uint256 offer,) = bestOffer(s, run, isOfferOfUp ? Side.Up : Side.Down);
        if (offer == PAR) return MISSING;
        unchecked {
            if (variable == Variable.UpAsk || variable == Variable.DownAsk) return toValue(offer * MILLIONTH);
            if (variable != Variable.Spread) return toValue((PAR - offer) * MILLIONTH);
            uint256 bid = bestBid(s, run, Side.Up);
            return bid == 0 ? MISSING : toValue(offer * MILLIONTH) - toValue(bid * MILLIONTH);
        }
    }

    /// @dev An agent's amounts fit 128 bits, so nothing here overflows.
    function _ofAgent(Situation calldata s, Variable variable, uint256 argument) private view returns (int256) {
        unchecked {
            uint256 units;
            if (variable == Variable.Cost) units = s.cost;
            else if (variable == Variable.HeldUp) units = s.held[0];
            else if (variable == Variable.HeldDown) units = s.held[1];
            else if (variable == Variable.Stake) return toValue(s.params[STAKE] * MILLIONTH);
            else if (variable == Variable.Equity) units = s.agent.equity();
            else if (variable == Variable.Streak) return s.last.streak * ONE;
            else return _unlessZero(s.agent.close(s.series, argument));
            return toValue(units * 1e18 / s.one);
        }
    }

    function _unlessZero(uint256 number) private pure returns (int256) {
        return number == 0 ? MISSING : toValue(number);
    }
}
