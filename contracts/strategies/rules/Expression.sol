// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Reason} from "../../Types.sol";
import {Situation} from "../../interfaces/IStrategy.sol";
import {Program, Rule} from "./Program.sol";
import {Readings, Run, Variable} from "./Readings.sol";

/// @notice The instructions of an expression, which is in postfix order. Each is one byte, then its operands.
enum Opcode {
    /// @dev Operands: a length, then that many bytes of an unsigned number with 18 decimals. Pushes the number.
    Number,
    /// @dev Operands: a `Variable` and its argument, a byte each. Pushes its value.
    Read,
    /// @dev Operand: the length of the right-hand side. If the top value already decides the result, skips the
    /// right-hand side; otherwise drops the value.
    And,
    Or,
    // These replace the top value.
    Not,
    Negate,
    Abs,
    // These replace the top two values with one.
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual
}

/// @notice The detail of the reason BadArithmetic.
enum Arithmetic {
    Overflow,
    DivisionByZero
}

/// @notice Evaluates expressions. Numbers are signed with 18 decimals, and products and quotients round towards
/// zero. False is 0 and true is 1.
library Expression {
    uint256 private constant STACK_SIZE = 16;

    /// @notice Evaluates one of a rule's expressions. At the first value that is missing or cannot be computed, it
    /// sets `run.fault` and returns zero.
    /// @dev Every value is checked to be smaller than `Readings.LIMIT`, so the arithmetic cannot wrap.
    function evaluate(Situation calldata s, Run memory run, Rule rule, uint256 expression)
        internal
        view
        returns (int256 top)
    {
        // The top of the stack is kept apart from the values below it.
        int256[STACK_SIZE] memory below;
        uint256 depth;
        (uint256 position, uint256 end) = rule.span(expression);
        unchecked {
            while (position < end) {
                // The opcode is the first byte, and its operands follow.
                uint256 word = Program.wordAt(run.program, position++);
                if (word >> 248 >= uint256(Opcode.Add)) {
                    if (word >> 248 == uint256(Opcode.Divide) && top == 0) {
                        return _fail(run, Arithmetic.DivisionByZero);
                    }
                    top = _combine(word >> 248, below[--depth], top);
                } else if (word >> 248 == uint256(Opcode.Number)) {
                    below[depth++] = top;
                    top = Readings.toValue((word << 16) >> (256 - 8 * _operand(word)));
                    position += 1 + _operand(word);
                } else if (word >> 248 == uint256(Opcode.Read)) {
                    below[depth++] = top;
                    top = Readings.read(s, run, Variable(_operand(word)), word >> 232 & 0xff);
                    if (run.fault != Reason.None) return 0;
                    position += 2;
                } else if (word >> 248 <= uint256(Opcode.Or)) {
                    if ((top != 0) == (word >> 248 == uint256(Opcode.Or))) position += _operand(word);
                    else top = below[--depth];
                    ++position;
                } else if (word >> 248 == uint256(Opcode.Not)) {
                    top = _truth(top == 0);
                } else if (word >> 248 == uint256(Opcode.Negate) || top < 0) {
                    top = -top;
                }
                if (top >= Readings.LIMIT || top <= -Readings.LIMIT) return _fail(run, Arithmetic.Overflow);
            }
        }
    }

    function _operand(uint256 word) private pure returns (uint256) {
        return word >> 240 & 0xff;
    }

    function _combine(uint256 op, int256 a, int256 b) private pure returns (int256) {
        if (op >= uint256(Opcode.Less)) {
            if (op == uint256(Opcode.Less)) return _truth(a < b);
            if (op == uint256(Opcode.LessOrEqual)) return _truth(a <= b);
            if (op == uint256(Opcode.Greater)) return _truth(a > b);
            if (op == uint256(Opcode.GreaterOrEqual)) return _truth(a >= b);
            return _truth((a == b) == (op == uint256(Opcode.Equal)));
        }
        unchecked {
            if (op == uint256(Opcode.Add)) return a + b;
            if (op == uint256(Opcode.Subtract)) return a - b;
            if (op == uint256(Opcode.Multiply)) return a * b / Readings.ONE;
            if (op == uint256(Opcode.Divide)) return a * Readings.ONE / b;
        }
        return (a < b) == (op == uint256(Opcode.Min)) ? a : b;
    }

    function _truth(bool value) private pure returns (int256) {
        return value ? int256(1) : int256(0);
    }

    function _fail(Run memory run, Arithmetic cause) private pure returns (int256) {
        (run.fault, run.detail) = (Reason.BadArithmetic, uint256(cause));
        return 0;
    }
}
