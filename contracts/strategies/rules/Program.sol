// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

/// @notice The side that a rule trades.
enum Target {
    Up,
    Down,
    /// @dev The side that the order book prices higher.
    Favourite,
    Underdog
}

/// @notice A rule's ten-byte header, followed by two bytes that say where its expressions start in the program.
type Rule is uint256;

using Program for Rule global;

// A rule's expressions, in the order in which they are stored.
uint256 constant CONDITION = 0;
uint256 constant AMOUNT = 1;
uint256 constant PRICE = 2;

/// @notice Reads a compiled program, and works out when its rules are due.
/// @dev Numbers are big-endian. A program is:
///
///     2 bytes   where the code ends and the source text, which only clients read, begins
///     then for each rule:
///     3 bytes   at: the seconds into the window at which it is first tried
///     3 bytes   every: the seconds between tries, or zero
///     1 byte    target | sells << 2 | rests << 3
///     3 bytes   the lengths of the condition, the amount and the price, one byte each
///     ...       those three expressions; see `Expression`. One that the rule leaves out has no bytes
///
/// Nothing here checks a program. Clients compile it, and a malformed one can only propose orders, which the policy binds.
library Program {
    uint256 internal constant HEADER_BYTES = 2;
    uint256 private constant RULE_HEADER_BYTES = 10;

    /// @notice Stands for a time that never comes.
    uint256 internal constant NEVER = type(uint256).max;

    /// @notice The 32 bytes from `position`. Those past the program's end are undefined.
    function wordAt(bytes memory program, uint256 position) internal pure returns (uint256 word) {
        assembly ("memory-safe") {
            word := mload(add(add(program, 32), position))
        }
    }

    function codeEnd(bytes memory program) internal pure returns (uint256) {
        return wordAt(program, 0) >> 240;
    }

    /// @notice The rule at `position`, and the position of the next one.
    function ruleAt(bytes memory program, uint256 position) internal pure returns (Rule rule, uint256 next) {
        unchecked {
            rule = Rule.wrap((wordAt(program, position) >> 176) << 16 | (position + RULE_HEADER_BYTES));
            (, next) = rule.span(PRICE);
        }
    }

    /// @notice Where one of a rule's expressions starts and ends in the program.
    function span(Rule rule, uint256 expression) internal pure returns (uint256 start, uint256 end) {
        unchecked {
            uint256 bits = Rule.unwrap(rule);
            start = bits & 0xffff;
            if (expression > CONDITION) start += bits >> 32 & 0xff;
            if (expression > AMOUNT) start += bits >> 24 & 0xff;
            end = start + (bits >> (32 - 8 * expression) & 0xff);
        }
    }

    function has(Rule rule, uint256 expression) internal pure returns (bool) {
        unchecked {
            return Rule.unwrap(rule) >> (32 - 8 * expression) & 0xff != 0;
        }
    }

    function target(Rule rule) internal pure returns (Target) {
        return Target(Rule.unwrap(rule) >> 40 & 3);
    }

    function sells(Rule rule) internal pure returns (bool) {
        return Rule.unwrap(rule) >> 42 & 1 != 0;
    }

    /// @notice Whether what does not fill at once stays on the order book.
    function rests(Rule rule) internal pure returns (bool) {
        return Rule.unwrap(rule) >> 43 & 1 != 0;
    }

    /// @notice The seconds of the window for which a rule is scheduled, on either side of `elapsed`.
    /// @return last The latest up to `elapsed`, or zero.
    /// @return next The first after it, or `NEVER`.
    function schedule(Rule rule, uint256 elapsed) internal pure returns (uint256 last, uint256 next) {
        (uint256 first, uint256 every) = (Rule.unwrap(rule) >> 72, Rule.unwrap(rule) >> 48 & 0xffffff);
        if (elapsed < first) return (0, first);
        if (every == 0) return (first, NEVER);
        unchecked {
            last = elapsed - (elapsed - first) % every;
            next = last + every;
        }
    }
}
