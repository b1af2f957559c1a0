// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Deployment, Restricted} from "./Deployment.sol";

/// @notice The venue's collateral: an ERC-20 with a faucet, and with the quirks that real tokens have as options.
contract Collateral is Restricted {
    uint256 private constant FAUCET_CAP = 10_000;

    uint8 public decimals;
    bool private _returnsNothing;
    bool private _approvesFromZeroOnly;
    address private _frozen;

    uint256 public totalSupply;
    mapping(address account => uint256) public balanceOf;
    mapping(address owner => mapping(address spender => uint256)) public allowance;

    event Transfer(address indexed from, address indexed to, uint256 value);
    event Approval(address indexed owner, address indexed spender, uint256 value);

    error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed);
    error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed);
    error ERC20InvalidReceiver(address receiver);
    error AllowanceNotZero();
    error FaucetCapExceeded();

    constructor(uint8 decimals_) {
        decimals = decimals_;
    }

    /// @notice Sets the quirks.
    /// @param returnsNothing Transfers and approvals return no bool.
    /// @param approvesFromZeroOnly An allowance cannot go from one non-zero value to another.
    /// @param frozen An account that cannot receive, or zero.
    function setQuirks(bool returnsNothing, bool approvesFromZeroOnly, address frozen)
        external
        only(Deployment.OPERATOR)
    {
        (_returnsNothing, _approvesFromZeroOnly, _frozen) = (returnsNothing, approvesFromZeroOnly, frozen);
    }

    function mint(address to, uint256 amount) external only(Deployment.OPERATOR) {
        _mint(to, amount);
    }

    function faucet(uint256 amount) external {
        if (amount > FAUCET_CAP * 10 ** decimals) revert FaucetCapExceeded();
        _mint(msg.sender, amount);
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        if (_approvesFromZeroOnly && amount != 0 && allowance[msg.sender][spender] != 0) revert AllowanceNotZero();
        allowance[msg.sender][spender] = amount;
        emit Approval(msg.sender, spender, amount);
        return _succeed();
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        _move(msg.sender, to, amount);
        return _succeed();
    }

    function transferFrom(address from, address to, uint256 amount) external returns (bool) {
        uint256 allowed = allowance[from][msg.sender];
        if (allowed < amount) revert ERC20InsufficientAllowance(msg.sender, allowed, amount);
        if (allowed != type(uint256).max) allowance[from][msg.sender] = allowed - amount;
        _move(from, to, amount);
        return _succeed();
    }

    function name() external view returns (string memory) {
        return decimals == 6 ? "Test USDC" : "Somnia USD";
    }

    function symbol() external view returns (string memory) {
        return decimals == 6 ? "tUSDC" : "USDso";
    }

    function _mint(address to, uint256 amount) private {
        totalSupply += amount;
        balanceOf[to] += amount;
        emit Transfer(address(0), to, amount);
    }

    function _move(address from, address to, uint256 amount) private {
        if (to == address(0) || to == _frozen) revert ERC20InvalidReceiver(to);
        uint256 held = balanceOf[from];
        if (held < amount) revert ERC20InsufficientBalance(from, held, amount);
        balanceOf[from] = held - amount;
        balanceOf[to] += amount;
        emit Transfer(from, to, amount);
    }

    function _succeed() private view returns (bool) {
        if (_returnsNothing) {
            assembly ("memory-safe") {
                return(0, 0)
            }
        }
        return true;
    }
}
