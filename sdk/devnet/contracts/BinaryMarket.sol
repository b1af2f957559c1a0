// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";
import {Deployment, Restricted} from "./Deployment.sol";
import {Switch, SwitchesLib} from "./Switchboard.sol";
import {DENOMINATOR, outcomeId, payoutVector} from "./VenueTypes.sol";

/// @notice What a market needs from its pool.
interface MarketHost {
    function closeForVoid() external returns (uint256 closingMid, uint256 oneCollateral, uint8 state);
    function collateralToken() external view returns (address);
    function market() external view returns (address);
    function setBacking() external view returns (uint256);
}

/// @notice One window: its clock and its result. Each market is a clone that holds two words.
contract BinaryMarket is Restricted {
    uint8 private constant LISTED = 0;
    uint8 private constant TRADING = 1;
    uint8 private constant LOCKED = 2;
    uint8 private constant RESOLVED = 4;
    uint8 private constant VOIDED = 5;
    uint8 private constant PAYS_CLOSING_MID = 2;

    address public pool;
    uint64 private _nonce;
    uint8 public voidPolicy;

    uint64 public expiry;
    uint40 private _tradingStart;
    uint32 private _settlementWindow;
    uint32 private _yes;
    uint32 private _no;
    /// @dev `RESOLVED` or `VOIDED`, and zero until then.
    uint8 private _ending;

    event StatusChanged(uint8 indexed oldStatus, uint8 indexed newStatus);
    event Resolved(uint32 payoutDenominator, uint256[] payoutNumerators);
    event Voided();

    error SettlementWindowOpen();
    error WrongStatus(uint8 expected, uint8 actual);

    function open(address pool_, uint64 nonce, uint40 tradingStart, uint64 expiry_, uint32 window, uint8 policy)
        external
        only(Deployment.MODULE)
    {
        (pool, _nonce, voidPolicy) = (pool_, nonce, policy);
        (expiry, _tradingStart, _settlementWindow) = (expiry_, tradingStart, window);
    }

    /// @notice Takes the oracle's word, unless the market already pays something.
    function resolve(uint32 yes, uint32 no, bool voided) external only(Deployment.MODULE) returns (bool taken) {
        taken = _yes | _no == 0;
        if (taken) _end(yes, no, voided);
    }

    /// @notice Voids a market that the oracle has left unanswered for the settlement window. Anyone may.
    function voidExpired() external {
        if (_yes | _no != 0) revert WrongStatus(LOCKED, _ending);
        if (block.timestamp < expiry + _settlementWindow) revert SettlementWindowOpen();
        _end(0, 0, true);
    }

    function result() external view returns (bool settled, bool voided, uint32 yes, uint32 no) {
        return (_ending != 0, _ending == VOIDED, _yes, _no);
    }

    function payoutNumerators() external view returns (uint256[] memory numerators) {
        if (_ending != 0 || SwitchesLib.load().on(Switch.UnsettledPayoutsAreZeros)) return payoutVector(_yes, _no);
    }

    function tradingActive() external view returns (bool) {
        return status() == TRADING;
    }

    function isSettled() external view returns (bool) {
        return _ending != 0;
    }

    function isResolved() external view returns (bool) {
        return _ending == RESOLVED;
    }

    function isVoided() external view returns (bool) {
        return _ending == VOIDED;
    }

    function settlementWindow() external view returns (uint64) {
        return _settlementWindow;
    }

    function collateral() external view returns (address) {
        return MarketHost(pool).collateralToken();
    }

    function yesId() external view returns (uint256) {
        return outcomeId(pool, _nonce, 0);
    }

    function noId() external view returns (uint256) {
        return outcomeId(pool, _nonce, 1);
    }

    function backing() external view returns (uint256) {
        return MarketHost(pool).market() == address(this) ? MarketHost(pool).setBacking() : 0;
    }

    function payoutDenominator() external pure returns (uint32) {
        return DENOMINATOR;
    }

    function outcomeToken() external pure returns (address) {
        return Deployment.OUTCOME_TOKEN;
    }

    function marketType() external pure returns (uint8) {
        return 0;
    }

    function status() public view returns (uint8) {
        if (_ending != 0) return _ending;
        if (block.timestamp >= expiry) return LOCKED;
        return block.timestamp < _tradingStart ? LISTED : TRADING;
    }

    function _end(uint32 yes, uint32 no, bool voided) private {
        if (voided && yes | no == 0) {
            yes = _voidShare();
            no = DENOMINATOR - yes;
        }
        uint8 ending = voided ? VOIDED : RESOLVED;
        emit StatusChanged(status(), ending);
        (_yes, _no, _ending) = (yes, no, ending);
        if (voided) emit Voided();
        else emit Resolved(DENOMINATOR, payoutVector(yes, no));
    }

    /// @dev What a void pays YES: half, or under policy 2 the closing mid of a book that had both sides.
    function _voidShare() private returns (uint32) {
        if (voidPolicy == PAYS_CLOSING_MID) {
            (uint256 mid, uint256 one,) = MarketHost(pool).closeForVoid();
            if (mid != 0) return SafeCastLib.toUint32(mid * DENOMINATOR / one);
        }
        return DENOMINATOR / 2;
    }
}
