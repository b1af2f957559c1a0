// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Proof, Series} from "../Types.sol";

/// @notice What an agent needs from its hub besides its next wake.
enum Need {
    Nothing,
    /// @dev The current market of each of its series, at that wake.
    Markets,
    /// @dev All its credit sent to its owner now. The hub ignores this unless `due` is zero.
    Refund
}

/// @notice An agent's standing request to its hub. Each one replaces the last.
struct Request {
    /// @dev When to wake the agent; zero for never. The hub rounds it up to a multiple of five seconds, and treats a
    /// time that has passed as "after everyone who is already due".
    uint256 due;
    Need need;
    /// @dev Wei of credit that the agent needs to bring its money home. The hub spends only the credit above it on
    /// finding markets.
    uint256 reserve;
    /// @dev Wei of credit at which to wake the agent at once, without waiting for `due`; zero for no such wake.
    /// An agent that asks for no more than it has is due now. The hub rounds both amounts down to whole gwei.
    uint256 wakeAtCredit;
}

/// @notice What an agent can spend on gas.
struct Budget {
    /// @dev Wei, with everything that the agent owes already taken off.
    uint256 credit;
    /// @dev Wei for each unit of gas in a wake. It is never zero, and never above `GasCosts.MAX_PRICE`.
    uint256 price;
    /// @dev Whether the hub's float is missing or being taken back, so that nothing new may be opened.
    bool closing;
}

/// @notice The current market of one series, which the hub has checked against the series.
struct Listing {
    /// @dev The hub's number for the series, for `IVaneHub.close`.
    uint256 seriesId;
    /// @dev Zero if the current window's market is not known. Only `seriesId` and `until` are then set.
    uint256 marketId;
    /// @dev The market's expiry. Without a market, the time at which to ask again. It is always in the future.
    uint256 until;
    /// @dev The price that the asset must reach for Up to win, with 18 decimals.
    uint256 line;
    address market;
    address pool;
    uint256 upId;
}

/// @notice What a hub calls on an agent.
interface IWakeable {
    /// @notice Does whatever is due. A call that reverts is made again after 5 seconds, then 10, up to 43 minutes.
    /// @dev The call gets all the gas that the credit buys, up to `GasCosts.MAX_CALL_GAS`. So the agent must itself
    /// keep what it does not have to do from spending its reserve. Of the hub it may call only the views.
    /// @param listings One for each series if the last request had `Need.Markets`, and otherwise none.
    /// @param charged Wei taken from the credit since the hub last reported any.
    function wake(Listing[] calldata listings, Budget calldata budget, uint256 charged)
        external
        returns (Request memory next);
}

/// @notice What an agent and its strategy call on a hub.
interface IVaneHub {
    /// @notice Opens the calling agent's account, or replaces its series.
    /// @param owner Who may withdraw the credit, and receives a refund.
    function enrol(address owner, Series[] calldata series) external;

    /// @notice Replaces the calling agent's request. Repeating a request never delays the wake.
    /// @return live Whether the wake is paid for and the chain holds a timer for it, or none was asked for.
    function schedule(Request calldata request) external returns (bool live);

    /// @notice Cancels the calling agent's request and moves all its credit to a hub on which it has enrolled.
    /// @return charged Wei taken from the credit since the hub last reported any.
    function leave(address newHub) external returns (uint256 charged);

    /// @notice Adds to an agent's credit. Anyone may.
    function fund(address agent) external payable;

    /// @notice Tells the hub a market of a series. Anyone may; a claim that does not prove itself reverts.
    function offer(Series calldata series, Proof calldata proof) external;

    /// @notice What an agent can spend now, for use outside a wake.
    function budgetOf(address agent) external view returns (Budget memory);

    /// @notice Whether the hub has seen for itself that a market belongs to a series.
    function vouches(Series calldata series, uint256 marketId) external view returns (bool);

    /// @notice The closing price of a series' `n`th last window, for `n` from 1 to 32, with 18 decimals.
    /// @dev It is read from the venue on each call, so only those who ask pay for it.
    /// @return price Zero if that window was voided, has no answer yet, or was not followed by this hub.
    function close(uint256 seriesId, uint256 n) external view returns (uint256 price);
}
