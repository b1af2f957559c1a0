// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";
import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Reactivity} from "../libraries/Reactivity.sol";

struct Supplier {
    uint216 shares;
    /// @dev When its notice to reclaim runs out; zero if it has given none.
    uint40 reclaimAt;
}

/// @notice Who owns the coins that Somnia wants a subscriber to hold.
struct Float {
    /// @dev Whether enough of the float is staying for agents to open positions.
    bool open;
    /// @dev When the latest notice runs out.
    uint40 noticeEndsAt;
    /// @dev Rises when the float has been used up, which makes all earlier shares worthless.
    uint32 generation;
    uint256 shares;
    uint256 sharesUnderNotice;
    mapping(uint256 generation => mapping(address => Supplier)) suppliers;
}

using FloatShares for Float global;

/// @notice Many can each supply a part of the float. They hold shares, so that a newcomer does not pay for what the
/// float has lost. In each function `assets` is the size of the whole float.
library FloatShares {
    using SafeCastLib for uint256;

    /// @dev The part above Somnia's minimum. The chain holds a wake's whole gas limit while it runs.
    uint256 internal constant BUFFER = 1 ether;
    /// @dev Time for open positions to come home before a float that agents depend on can leave.
    uint256 internal constant NOTICE = 2 days;
    /// @dev Shares that belong to nobody, so that a donation cannot round a supplier's down to nothing.
    uint256 private constant VIRTUAL_SHARES = 1e6;

    event Supplied(address indexed supplier, uint256 amount);
    event NoticeGiven(address indexed supplier, uint256 reclaimAt);
    event Reclaimed(address indexed supplier, uint256 amount);

    error NothingSupplied(address account);
    error NoticeRunning(uint256 reclaimAt);

    /// @notice Gives the caller shares for the call's value, which `assets` includes, and withdraws its notice.
    function supply(Float storage float, uint256 assets) internal {
        uint256 before = Math.zeroFloorSub(assets, msg.value);
        if (before < 1 gwei && float.shares != 0) {
            (float.generation, float.shares, float.sharesUnderNotice) = (float.generation + 1, 0, 0);
        }
        Supplier storage supplier = float.supplierOf(msg.sender);
        if (supplier.reclaimAt != 0) float.sharesUnderNotice -= supplier.shares;
        uint256 shares = Math.fullMulDiv(msg.value, float.shares + VIRTUAL_SHARES, before + 1);
        (supplier.shares, supplier.reclaimAt) = ((supplier.shares + shares).toUint216(), 0);
        float.shares += shares;
        _review(float, assets);
        emit Supplied(msg.sender, msg.value);
    }

    /// @notice Gives up the caller's shares if nobody depends on them or its notice has run out, or else gives notice.
    /// @param inUse Whether any agent is waiting for a wake.
    /// @return amount What to send the caller.
    function reclaim(Float storage float, uint256 assets, bool inUse) internal returns (uint256 amount) {
        Supplier storage supplier = float.supplierOf(msg.sender);
        (uint256 shares, uint256 reclaimAt) = (supplier.shares, supplier.reclaimAt);
        if (shares == 0) revert NothingSupplied(msg.sender);
        if (reclaimAt == 0) float.sharesUnderNotice += shares;

        if (_review(float, assets) < Reactivity.MIN_BALANCE + BUFFER && inUse) {
            if (reclaimAt == 0) {
                supplier.reclaimAt = float.noticeEndsAt = (block.timestamp + NOTICE).toUint40();
                emit NoticeGiven(msg.sender, block.timestamp + NOTICE);
                return 0;
            }
            if (block.timestamp < reclaimAt) revert NoticeRunning(reclaimAt);
        }
        amount = float.valueOf(shares, assets);
        float.shares -= shares;
        float.sharesUnderNotice -= shares;
        (supplier.shares, supplier.reclaimAt) = (0, 0);
        emit Reclaimed(msg.sender, amount);
    }

    function supplierOf(Float storage float, address account) internal view returns (Supplier storage) {
        return float.suppliers[float.generation][account];
    }

    function valueOf(Float storage float, uint256 shares, uint256 assets) internal view returns (uint256) {
        return Math.min(Math.fullMulDiv(shares, assets + 1, float.shares + VIRTUAL_SHARES), assets);
    }

    /// @dev Opens or closes the hub, and returns the part of the float that is not under notice.
    function _review(Float storage float, uint256 assets) private returns (uint256 staying) {
        staying = assets - float.valueOf(float.sharesUnderNotice, assets);
        float.open = staying >= Reactivity.MIN_BALANCE + BUFFER / 2;
    }
}
