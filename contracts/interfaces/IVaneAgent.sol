// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Action, Fill, Policy, Proof} from "../Types.sol";
import {IAgentReader} from "./IStrategy.sol";
import {IWakeable} from "./IVaneHub.sol";

/// @notice Holds one owner's collateral and trades it inside a policy.
/// @dev Assumes a collateral that moves exactly the amount asked. The venue is trusted with what each
/// order pays it and with the outcome tokens; taking out what the agent holds needs no call to it.
interface IVaneAgent is IWakeable, IAgentReader {
    error AlreadyInitialized();
    error BadPolicy(string field);
    error StalePolicy(uint256 current, uint256 given);
    error BadAddress(address given);
    error BadAmount(uint256 asked, uint256 available);
    error TooManyOperators();

    event OperatorSet(address indexed operator, bool appointed);

    /// @notice Sets up a clone. The factory calls it in the transaction that makes the clone.
    function initialize(address owner, address hub, Policy calldata rules) external;

    // The owner

    /// @notice Replaces the policy. The result and its highs stay as they are.
    /// @param replaces The version of the policy that the caller means to replace. Any other reverts, so that a
    /// stale or concurrent change never undoes a limit.
    function setPolicy(Policy calldata rules, uint32 replaces) external;

    /// @notice Appoints or dismisses an address that may trade and do nothing else.
    function setOperator(address operator, bool appointed) external;

    /// @notice Allows entries and schedules the first wake.
    /// @param proofs The current market of each series, in the policy's order. Without one the agent
    /// starts at the next window.
    function arm(Proof[] calldata proofs) external;

    /// @notice Stops entries and cancels resting orders. Wakes go on until what is open has come home.
    function disarm() external;

    /// @notice Disarms, merges sets and sends the owner all the cash. Later wakes send the rest as it comes home,
    /// and the unused gas credit after the last position. Arming again calls that off.
    /// @return paid The cash sent now.
    /// @return stillOut The cost of what has yet to come home.
    function exit() external returns (uint256 paid, uint256 stillOut);

    /// @notice Lifts a drawdown halt, and measures drawdown from the present result.
    function resume() external;

    /// @notice Moves to another of the factory's hubs, with the gas credit if the old hub works.
    function moveHub(address hub) external;

    /// @notice Sends collateral to the owner; `type(uint256).max` sends all of it.
    function withdraw(uint256 amount) external;

    /// @notice Sends the whole balance of one outcome token to the owner, as a withdrawal at cost.
    function withdrawTokens(uint256 id) external;

    /// @notice Sends the owner all of a stray ERC-20, or of the native coin if `token` is zero.
    function rescue(address token) external;

    // The owner and operators

    /// @notice Runs one action whole, or reverts with `Refused` or the venue's own error.
    /// @param proof The market. Its line is needed only to enter one that the hub has not seen.
    function trade(Proof calldata proof, Action calldata action) external returns (Fill memory);

    // Anyone

    /// @notice Takes collateral that the caller has approved.
    function deposit(uint256 amount) external;

    /// @notice Reclaims lapsed orders, voids overdue markets and redeems. It never places an order.
    function settle() external;
}
