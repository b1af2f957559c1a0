// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {SafeCastLib} from "solady/utils/SafeCastLib.sol";

import {Reason} from "../../Types.sol";
import {Situation} from "../../interfaces/IStrategy.sol";
import {Program, Span} from "./Program.sol";
import {Cache, Readings, Variable} from "./Readings.sol";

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

/// @notice Why a rule could not be worked out. `reason` is None if it could.
struct Fault {
    Reason reason;
    /// @dev For MissingValue, `Variable | argument << 8`. For BadArithmetic, an `Arithmetic`.
    uint256 detail;
}

enum Arithmetic {
    Overflow,
    DivisionByZero
}

/// @notice Evaluates expressions. Numbers are signed with 18 decimals, and products and quotients round towards
/// zero. False is 0 and true is 1.
library Expression {
    uint256 private constant STACK_SIZE = 16;
    /// @dev Every value lies strictly between this and its negative, so no product of two overflows 256 bits.
    int256 private constant LIMIT = 1e20 * Readings.ONE;

    /// @dev It stops at the first value that is missing or cannot be computed, and says why in `fault`.
    function evaluate(
        Situation calldata s,
        Cache memory cache,
        bytes memory program,
        Span memory span,
        Fault memory fault
    ) internal view returns (int256 top) {
        // The top of the stack is kept apart from the values below it.
        int256[STACK_SIZE] memory below;
        uint256 depth;
        for (uint256 i = span.start; i < span.end && fault.reason == Reason.None;) {
            Opcode op = Opcode(uint8(program[i++]));
            if (op >= Opcode.Add) {
                top = _combine(op, below[--depth], top, fault);
            } else if (op == Opcode.Number) {
                below[depth++] = top;
                top = SafeCastLib.toInt256(Program.number(program, i + 1, uint8(program[i])));
                i += 1 + uint256(uint8(program[i]));
            } else if (op == Opcode.Read) {
                below[depth++] = top;
                top = _readAt(s, cache, Program.number(program, i, 2), fault);
                i += 2;
            } else if (op <= Opcode.Or) {
                if ((top != 0) == (op == Opcode.Or)) i += uint8(program[i]);
                else top = below[--depth];
                ++i;
            } else if (op == Opcode.Not) {
                top = _truth(top == 0);
            } else if (op == Opcode.Negate || top < 0) {
                top = -top;
            }
            if (top >= LIMIT || top <= -LIMIT) _fail(fault, Arithmetic.Overflow);
        }
    }

    /// @notice A variable's value. If it is missing, that goes in `fault`.
    function read(Situation calldata s, Cache memory cache, Variable variable, uint256 argument, Fault memory fault)
        internal
        view
        returns (int256 value)
    {
        value = Readings.read(s, cache, variable, argument);
        if (value != Readings.MISSING) return value;
        (fault.reason, fault.detail) = (Reason.MissingValue, uint256(variable) | argument << 8);
        return 0;
    }

    function _readAt(Situation calldata s, Cache memory cache, uint256 operands, Fault memory fault)
        private
        view
        returns (int256)
    {
        return read(s, cache, Variable(operands >> 8), operands & 0xff, fault);
    }

    function _combine(Opcode op, int256 a, int256 b, Fault memory fault) private pure returns (int256) {
        if (op >= Opcode.Less) return _truth(_compare(op, a, b));
        if (op == Opcode.Add) return a + b;
        if (op == Opcode.Subtract) return a - b;
        if (op == Opcode.Multiply) return a * b / Readings.ONE;
        if (op == Opcode.Min) return a < b ? a : b;
        if (op == Opcode.Max) return a > b ? a : b;
        if (b != 0) return a * Readings.ONE / b;
        _fail(fault, Arithmetic.DivisionByZero);
        return 0;
    }

    function _compare(Opcode op, int256 a, int256 b) private pure returns (bool) {
        if (op == Opcode.Less) return a < b;
        if (op == Opcode.LessOrEqual) return a <= b;
        if (op == Opcode.Greater) return a > b;
        if (op == Opcode.GreaterOrEqual) return a >= b;
        return (a == b) == (op == Opcode.Equal);
    }

    function _truth(bool value) private pure returns (int256) {
        return value ? int256(1) : int256(0);
    }

    function _fail(Fault memory fault, Arithmetic cause) private pure {
        (fault.reason, fault.detail) = (Reason.BadArithmetic, uint256(cause));
    }
}
