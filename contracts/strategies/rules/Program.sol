// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {FixedPointMathLib as Math} from "solady/utils/FixedPointMathLib.sol";

/// @notice The side that a rule trades.
enum Target {
    Up,
    Down,
    /// @dev The side that the order book prices higher.
    Favourite,
    Underdog
}

/// @notice The bytes of a program that hold one expression. It is empty if the rule leaves the expression out.
struct Span {
    uint256 start;
    uint256 end;
}

struct Rule {
    /// @dev Seconds into the window at which it is first tried.
    uint256 at;
    /// @dev Seconds between tries. Zero tries it once.
    uint256 every;
    bool sells;
    /// @dev Whether what does not fill at once stays on the order book.
    bool rests;
    Target target;
    Span condition;
    Span amount;
    Span price;
}

/// @notice Reads a compiled program, and works out when its rules are due.
/// @dev Numbers are big-endian. A program is:
///
///     2 bytes   where the code ends and the source text, which only clients read, begins
///     then for each rule:
///     3 bytes   at
///     3 bytes   every
///     1 byte    target | sells << 2 | rests << 3
///     3 bytes   the lengths of the condition, the amount and the price, one byte each
///     ...       those three expressions; see `Expression`
library Program {
    uint256 internal constant HEADER_BYTES = 2;
    uint256 private constant RULE_HEADER_BYTES = 10;
    uint256 private constant MAX_RULES = 8;

    /// @notice Stands for a time that never comes.
    uint256 internal constant NEVER = type(uint256).max;

    function codeEnd(bytes memory program) internal pure returns (uint256) {
        return number(program, 0, HEADER_BYTES);
    }

    /// @notice The program's rules, in order. It reverts if there are more than 8.
    function rules(bytes memory program) internal pure returns (Rule[] memory all) {
        uint256 end = codeEnd(program);
        uint256 count;
        for (uint256 cursor = HEADER_BYTES; cursor < end; ++count) {
            uint256 lengths = number(program, cursor + RULE_HEADER_BYTES - 3, 3);
            cursor += RULE_HEADER_BYTES + (lengths >> 16) + (lengths >> 8 & 0xff) + (lengths & 0xff);
        }
        require(count <= MAX_RULES, "too many rules");
        all = new Rule[](count);
        for (uint256 i; i < count; ++i) {
            _read(program, i == 0 ? HEADER_BYTES : all[i - 1].price.end, all[i]);
        }
    }

    /// @notice The last second of the window, up to `elapsed`, for which a rule was scheduled; zero if none was.
    function lastDue(Rule memory rule, uint256 elapsed) internal pure returns (uint256) {
        if (elapsed < rule.at) return 0;
        return rule.every == 0 ? rule.at : elapsed - (elapsed - rule.at) % rule.every;
    }

    /// @notice The first second of the window after `elapsed` for which any rule is scheduled, or `NEVER`.
    /// @param done A bit, `1 << number`, for each rule that is not to be tried again. Numbers start at 1.
    function nextDue(Rule[] memory all, uint256 elapsed, uint256 done) internal pure returns (uint256 next) {
        next = NEVER;
        for (uint256 i; i < all.length; ++i) {
            Rule memory rule = all[i];
            if (done >> (i + 1) & 1 != 0) continue;
            if (elapsed < rule.at) next = Math.min(next, rule.at);
            else if (rule.every != 0) next = Math.min(next, lastDue(rule, elapsed) + rule.every);
        }
    }

    function isEmpty(Span memory span) internal pure returns (bool) {
        return span.start == span.end;
    }

    /// @notice The unsigned number in `size` bytes, at most 32, from `start`.
    function number(bytes memory program, uint256 start, uint256 size) internal pure returns (uint256 value) {
        require(size <= 32 && start + size <= program.length, "the program ends early");
        assembly ("memory-safe") {
            value := shr(sub(256, shl(3, size)), mload(add(add(program, 32), start)))
        }
    }

    function _read(bytes memory program, uint256 start, Rule memory rule) private pure {
        uint256 header = number(program, start, RULE_HEADER_BYTES);
        (rule.at, rule.every) = (header >> 56, header >> 32 & 0xffffff);
        uint256 flags = header >> 24 & 0xff;
        (rule.target, rule.sells, rule.rests) = (Target(flags & 3), flags & 4 != 0, flags & 8 != 0);
        start = _place(rule.condition, start + RULE_HEADER_BYTES, header >> 16 & 0xff);
        start = _place(rule.amount, start, header >> 8 & 0xff);
        _place(rule.price, start, header & 0xff);
    }

    function _place(Span memory span, uint256 start, uint256 length) private pure returns (uint256 end) {
        end = start + length;
        (span.start, span.end) = (start, end);
    }
}
