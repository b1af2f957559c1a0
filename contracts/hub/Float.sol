// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Reactivity} from "../libraries/Reactivity.sol";
import {Subscriptions} from "./Subscriptions.sol";

struct Supplier {
    uint216 shares;
    /// @dev When its notice to reclaim runs out; zero if it has given none.
    uint40 reclaimAt;
}

/// @notice The coins that Somnia wants a subscriber to hold, and who may take them back.
/// @dev Suppliers hold shares, so that one who tops up a worn float does not pay for what it has lost.
abstract contract Float is Subscriptions {
    using SafeCastLib for uint256;

    /// @notice Time for open positions to come home before a float that agents depend on can leave.
    uint256 public constant NOTICE = 2 days;
    /// @dev Shares that belong to nobody, so that a donation cannot round a supplier's down to nothing.
    uint256 private constant VIRTUAL_SHARES = 1e6;

    /// @notice Whether the float that is not under notice is below Somnia's floor. Agents then open nothing.
    bool public closing = true;
    /// @notice When the latest notice runs out.
    uint40 public noticeEndsAt;
    uint256 private _shares;
    uint256 private _sharesUnderNotice;
    /// @dev Rises when the float has been used up, which makes all earlier shares worthless.
    uint256 private _era;
    mapping(uint256 era => mapping(address => Supplier)) private _suppliers;

    event Supplied(address indexed supplier, uint256 amount);
    event NoticeGiven(address indexed supplier, uint256 reclaimAt);
    event Reclaimed(address indexed supplier, uint256 amount);

    error NothingSupplied(address account);
    error NoticeRunning(uint256 reclaimAt);

    /// @return amount What the account could take back.
    /// @return reclaimAt When its notice runs out; zero if it has given none.
    function supplied(address account) external view returns (uint256 amount, uint256 reclaimAt) {
        return (_value(_suppliers[_era][account].shares), _suppliers[_era][account].reclaimAt);
    }

    /// @notice The balance that is nobody's credit.
    function float() public view returns (uint256) {
        return Math.zeroFloorSub(address(this).balance, totalCredit);
    }

    /// @dev Adds the call's value to the float, and withdraws the supplier's notice.
    function _supply() internal {
        uint256 before = Math.zeroFloorSub(float(), msg.value);
        if (before < 1 gwei && _shares != 0) (_era, _shares, _sharesUnderNotice) = (_era + 1, 0, 0);
        Supplier storage supplier = _suppliers[_era][msg.sender];
        if (supplier.reclaimAt != 0) _sharesUnderNotice -= supplier.shares;
        uint256 shares = Math.fullMulDiv(msg.value, _shares + VIRTUAL_SHARES, before + 1);
        (supplier.shares, supplier.reclaimAt) = ((supplier.shares + shares).toUint216(), 0);
        _shares += shares;
        closing = _staying() < Reactivity.FLOOR;
        emit Supplied(msg.sender, msg.value);
    }

    /// @dev Gives notice, or gives up the caller's shares if nobody depends on them or the notice has run out.
    /// @return amount What to send the caller.
    function _reclaim() internal returns (uint256 amount) {
        Supplier storage supplier = _suppliers[_era][msg.sender];
        uint256 shares = supplier.shares;
        if (shares == 0) revert NothingSupplied(msg.sender);
        bool firstCall = supplier.reclaimAt == 0;
        if (firstCall) _sharesUnderNotice += shares;
        uint256 staying = _staying();
        closing = staying < Reactivity.FLOOR;

        if (_shared.workers != 0 && staying < Reactivity.FLOOR + BUFFER) {
            if (firstCall) {
                supplier.reclaimAt = noticeEndsAt = (block.timestamp + NOTICE).toUint40();
                emit NoticeGiven(msg.sender, noticeEndsAt);
                return 0;
            }
            if (block.timestamp < supplier.reclaimAt) revert NoticeRunning(supplier.reclaimAt);
        }
        amount = _value(shares);
        _shares -= shares;
        _sharesUnderNotice -= shares;
        delete _suppliers[_era][msg.sender];
        emit Reclaimed(msg.sender, amount);
    }

    function _staying() private view returns (uint256) {
        return float() - _value(_sharesUnderNotice);
    }

    function _value(uint256 shares) private view returns (uint256) {
        return Math.min(Math.fullMulDiv(shares, float() + 1, _shares + VIRTUAL_SHARES), float());
    }
}
