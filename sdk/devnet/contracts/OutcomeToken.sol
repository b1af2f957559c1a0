// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Deployment, Restricted} from "./Deployment.sol";
import {poolOf} from "./VenueTypes.sol";

/// @notice Every YES and NO balance, as one ERC-6909. A pool mints and burns the ids that begin with its address.
contract OutcomeToken is Restricted {
    mapping(address owner => mapping(uint256 id => uint256)) public balanceOf;
    mapping(address owner => mapping(address spender => bool)) public isOperator;
    mapping(address owner => mapping(address spender => mapping(uint256 id => uint256))) public allowance;

    event Transfer(
        address caller, address indexed sender, address indexed receiver, uint256 indexed id, uint256 amount
    );
    event OperatorSet(address indexed owner, address indexed spender, bool approved);
    event Approval(address indexed owner, address indexed spender, uint256 indexed id, uint256 amount);

    error InsufficientPermission();
    error InsufficientBalance();

    function setOperator(address spender, bool approved) external returns (bool) {
        isOperator[msg.sender][spender] = approved;
        emit OperatorSet(msg.sender, spender, approved);
        return true;
    }

    function approve(address spender, uint256 id, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender][id] = amount;
        emit Approval(msg.sender, spender, id, amount);
        return true;
    }

    function transfer(address receiver, uint256 id, uint256 amount) external returns (bool) {
        _move(msg.sender, receiver, id, amount);
        return true;
    }

    function transferFrom(address sender, address receiver, uint256 id, uint256 amount) external returns (bool) {
        _spendPermission(sender, msg.sender, id, amount);
        _move(sender, receiver, id, amount);
        return true;
    }

    function mint(address to, uint256 id, uint256 amount) external only(poolOf(id)) {
        balanceOf[to][id] += amount;
        emit Transfer(msg.sender, address(0), to, id, amount);
    }

    /// @notice Burns for the id's pool or the settlement, with the permission that `spender` has from `holder`.
    function burn(address holder, address spender, uint256 id, uint256 amount) external {
        if (msg.sender != poolOf(id) && msg.sender != Deployment.SETTLEMENT) revert Unauthorized();
        _spendPermission(holder, spender, id, amount);
        _debit(holder, id, amount);
        // The module takes tokens before they are burned. Its balance is not stored: the captured redemption
        // paid for no new slot.
        if (spender == Deployment.MODULE) {
            emit Transfer(spender, holder, spender, id, amount);
            holder = spender;
        }
        emit Transfer(msg.sender, holder, address(0), id, amount);
    }

    function _spendPermission(address owner, address spender, uint256 id, uint256 amount) private {
        if (owner == spender || isOperator[owner][spender]) return;
        uint256 allowed = allowance[owner][spender][id];
        if (allowed < amount) revert InsufficientPermission();
        if (allowed != type(uint256).max) allowance[owner][spender][id] = allowed - amount;
    }

    function _move(address sender, address receiver, uint256 id, uint256 amount) private {
        _debit(sender, id, amount);
        balanceOf[receiver][id] += amount;
        emit Transfer(msg.sender, sender, receiver, id, amount);
    }

    function _debit(address owner, uint256 id, uint256 amount) private {
        uint256 held = balanceOf[owner][id];
        if (held < amount) revert InsufficientBalance();
        balanceOf[owner][id] = held - amount;
    }
}
