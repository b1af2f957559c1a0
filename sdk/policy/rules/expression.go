package rules

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/shopspring/decimal"

	"github.com/vane/vane/bindings/interpreter"
	"github.com/vane/vane/internal/errs"
)

// kind is the type of an expression, as an error message names it.
type kind string

const (
	number    kind = "a number"
	condition kind = "a condition"
)

const decimals = 18

var (
	one = decimal.New(1, decimals).BigInt()
	// numberLimit is where the interpreter's numbers overflow.
	numberLimit = decimal.New(1, 20+decimals).BigInt()

	numberText = regexp.MustCompile(`^[+-]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})([eE][+-]?\d{1,2})?$`)
	// foreignText finds comments, which the parser would skip, and anything but printable ASCII.
	foreignText = regexp.MustCompile(`//|/\*|[^ -~]`)
	// loneEquals finds an = that is no part of a comparison.
	loneEquals = regexp.MustCompile(`[^<>!=]=([^=]|$)`)
)

// operator is a binary operator's instruction, and the types of its operands and result.
type operator struct {
	opcode           string
	operands, result kind
}

var operators = map[string]operator{
	"+": {"add", number, number}, "-": {"subtract", number, number}, "*": {"multiply", number, number}, "/": {"divide", number, number},
	"<": {"less", number, condition}, "<=": {"less_or_equal", number, condition},
	">": {"greater", number, condition}, ">=": {"greater_or_equal", number, condition},
	"==": {"equal", number, condition}, "!=": {"not_equal", number, condition},
	"and": {"and", condition, condition}, "&&": {"and", condition, condition},
	"or": {"or", condition, condition}, "||": {"or", condition, condition},
}

var functions = []string{"abs", "min", "max", "close"}

// compiler turns one expression into postfix code, with no folding or reordering.
type compiler struct {
	text            string
	numbers, unused map[string]*big.Int

	root  ast.Node
	code  []byte
	depth int // the values on the interpreter's stack
}

func (c *compiler) compile(want kind) *Error {
	if len(c.text) > MaxLength {
		return &Error{Column: MaxLength + 1, Cause: fmt.Sprintf("an expression may have at most %d characters", MaxLength)}
	}
	if at := foreignText.FindStringIndex(c.text); at != nil {
		found := strconv.Quote(c.text[at[0]:at[1]])
		if r, _ := utf8.DecodeRuneInString(c.text[at[0]:]); r >= utf8.RuneSelf {
			found = errs.Character(r)
		}
		return &Error{Column: at[0] + 1, Cause: found + " cannot be in an expression: use plain ASCII, and no comments"}
	}
	tree, err := parser.Parse(c.text)
	if err != nil {
		return c.syntaxError(err)
	}
	c.root = tree.Node
	if mistake := c.expect(tree.Node, want); mistake != nil {
		return mistake
	}
	if len(c.code) > MaxCode {
		return &Error{Column: 1, Cause: fmt.Sprintf("it compiles to %d bytes, and the limit is %d: split the rule", len(c.code), MaxCode)}
	}
	return nil
}

func (c *compiler) syntaxError(err error) *Error {
	if at := loneEquals.FindStringIndex(c.text); at != nil {
		return &Error{Column: at[0] + 2, Cause: "= is no operator: compare with ==, <= or >="}
	}
	located, ok := errors.AsType[*file.Error](err)
	switch {
	case !ok:
		return &Error{Column: 1, Cause: err.Error()}
	case strings.Contains(located.Message, "EOF"):
		return &Error{Column: len(c.text) + 1, Cause: "the expression ends too soon"}
	case strings.HasPrefix(located.Message, "unexpected token") && located.From < located.To && located.To <= len(c.text):
		return &Error{Column: located.From + 1, Cause: fmt.Sprintf("unexpected %q", c.text[located.From:located.To])}
	}
	return &Error{Column: located.From + 1, Cause: located.Message}
}

func mistakeAt(node ast.Node, format string, args ...any) *Error {
	return &Error{Column: node.Location().From + 1, Cause: fmt.Sprintf(format, args...)}
}

// expect emits a node that must be of one kind.
func (c *compiler) expect(node ast.Node, want kind) *Error {
	got, mistake := c.emit(node)
	if mistake == nil && got != want {
		return mistakeAt(node, "this is %s, and %s is needed here", got, want)
	}
	return mistake
}

func (c *compiler) emit(node ast.Node) (kind, *Error) {
	if value, mistake := c.constant(node); value != nil || mistake != nil {
		if mistake == nil {
			mistake = c.pushNumber(node, value)
		}
		return number, mistake
	}
	switch node := node.(type) {
	case *ast.BoolNode:
		return condition, c.pushNumber(node, map[bool]*big.Int{false: new(big.Int), true: big.NewInt(1)}[node.Value])
	case *ast.IdentifierNode:
		return number, c.variable(node)
	case *ast.UnaryNode:
		return c.unary(node)
	case *ast.BinaryNode:
		return c.binary(node)
	case *ast.BuiltinNode:
		return number, c.call(node, node.Name, node.Arguments)
	case *ast.CallNode:
		if name, ok := node.Callee.(*ast.IdentifierNode); ok {
			return number, c.call(node, name.Value, node.Arguments)
		}
	}
	return "", mistakeAt(node, "rules have only numbers, names, arithmetic, comparisons, and, or, not, %s", strings.Join(functions, ", "))
}

// constant gives the value of a literal or a named number, and nil for any other node.
func (c *compiler) constant(node ast.Node) (*big.Int, *Error) {
	switch node := node.(type) {
	case *ast.IdentifierNode:
		delete(c.unused, node.Value)
		return c.numbers[node.Value], nil
	case *ast.IntegerNode, *ast.FloatNode:
		// The parser's own value has passed through a float.
		value, err := parseNumber(c.text[node.Location().From:node.Location().To])
		if err != nil {
			return nil, mistakeAt(node, "%v", err)
		}
		return value, nil
	}
	return nil, nil
}

func (c *compiler) variable(node *ast.IdentifierNode) *Error {
	if slices.Contains(functions, node.Value) {
		return mistakeAt(node, "%s is a function: write %s(...)", node.Value, node.Value)
	}
	if index := slices.Index(interpreter.Enums.Variable, node.Value); index >= 0 {
		return c.push(node, "read", byte(index), 0)
	}
	known := slices.DeleteFunc(slices.Clone(interpreter.Enums.Variable), func(name string) bool { return name == "close" })
	known = append(known, slices.Sorted(maps.Keys(c.numbers))...)
	return mistakeAt(node, "%v", unknown("name", node.Value, known))
}

func (c *compiler) unary(node *ast.UnaryNode) (kind, *Error) {
	switch node.Operator {
	case "+":
		return number, c.expect(node.Node, number)
	case "-":
		mistake := c.expect(node.Node, number)
		c.op("negate")
		return number, mistake
	}
	got, mistake := c.emit(node.Node)
	if mistake == nil && got != condition {
		mistake = mistakeAt(node, "not needs a condition, and binds more tightly than a comparison: write not (a > b)")
	}
	c.op("not")
	return condition, mistake
}

func (c *compiler) binary(node *ast.BinaryNode) (kind, *Error) {
	op, ok := operators[node.Operator]
	if !ok {
		return "", mistakeAt(node, "rules have no operator %s", node.Operator)
	}
	if mistake := c.expect(node.Left, op.operands); mistake != nil {
		return "", mistake
	}
	if op.operands == number {
		return op.result, c.combine(node.Right, op.opcode)
	}
	// And and or skip their right-hand side when the left decides, so a value that is missing there does no harm.
	c.op(op.opcode, 0)
	c.depth--
	start := len(c.code)
	mistake := c.expect(node.Right, condition)
	c.code[start-1] = byte(len(c.code) - start)
	return condition, mistake
}

// combine emits a number, and an instruction that combines it with the number before.
func (c *compiler) combine(right ast.Node, opcode string) *Error {
	mistake := c.expect(right, number)
	c.op(opcode)
	c.depth--
	return mistake
}

func (c *compiler) call(node ast.Node, name string, arguments []ast.Node) *Error {
	switch {
	case !slices.Contains(functions, name):
		return mistakeAt(node, "%v", unknown("function", name, functions))
	case (name == "min" || name == "max") && len(arguments) < 2:
		return mistakeAt(node, "%s takes two numbers or more", name)
	case (name == "abs" || name == "close") && len(arguments) != 1:
		return mistakeAt(node, "%s takes one number", name)
	case name == "close":
		return c.close(arguments[0])
	}
	mistake := c.expect(arguments[0], number)
	if name == "abs" {
		c.op("abs")
	}
	for _, argument := range arguments[1:] {
		if mistake == nil {
			mistake = c.combine(argument, name)
		}
	}
	return mistake
}

func (c *compiler) close(argument ast.Node) *Error {
	value, mistake := c.constant(argument)
	if mistake != nil {
		return mistake
	}
	if value != nil {
		n, fraction := new(big.Int).QuoRem(value, one, new(big.Int))
		if fraction.Sign() == 0 && n.Sign() > 0 && n.Cmp(big.NewInt(MaxCloses)) <= 0 {
			return c.push(argument, "read", byte(slices.Index(interpreter.Enums.Variable, "close")), byte(n.Int64()))
		}
	}
	return mistakeAt(argument, "close takes a whole number from 1 to %d, written out or as a parameter", MaxCloses)
}

// checkConstant refuses an amount or a price that is a plain number and could never trade.
func (c *compiler) checkConstant(key string) error {
	node, negated := c.root, false
	if unary, ok := node.(*ast.UnaryNode); ok && unary.Operator == "-" {
		node, negated = unary.Node, true
	}
	value, _ := c.constant(node)
	if value == nil {
		return nil
	}
	if negated {
		value = new(big.Int).Neg(value)
	}
	switch text := decimal.NewFromBigInt(value, -decimals); {
	case key == "price" && (value.Sign() <= 0 || value.Cmp(one) >= 0):
		return fmt.Errorf("price must be above 0 and below 1, not %s", text)
	case value.Sign() <= 0:
		return fmt.Errorf("%s must be above 0, not %s", key, text)
	}
	return nil
}

func (c *compiler) pushNumber(node ast.Node, value *big.Int) *Error {
	magnitude := value.Bytes()
	mistake := c.push(node, "number", append([]byte{byte(len(magnitude))}, magnitude...)...)
	if value.Sign() < 0 {
		c.op("negate")
	}
	return mistake
}

// push emits an instruction that adds a value to the stack.
func (c *compiler) push(node ast.Node, opcode string, operands ...byte) *Error {
	c.op(opcode, operands...)
	if c.depth++; c.depth > MaxDepth {
		return mistakeAt(node, "the expression is nested more than %d deep", MaxDepth)
	}
	return nil
}

func (c *compiler) op(opcode string, operands ...byte) {
	c.code = append(append(c.code, byte(slices.Index(interpreter.Enums.Opcode, opcode))), operands...)
}

// parseNumber reads a decimal number exactly, and gives it with 18 decimals.
func parseNumber(text string) (*big.Int, error) {
	plain := strings.ReplaceAll(text, "_", "")
	if !numberText.MatchString(plain) {
		return nil, fmt.Errorf("%.50q is not a number: write digits with at most one point, as in 0.0005", text)
	}
	value, err := decimal.NewFromString(plain)
	if err != nil {
		return nil, err
	}
	switch value = value.Shift(decimals); {
	case !value.IsInteger():
		return nil, fmt.Errorf("%s has more than %d decimal places", text, decimals)
	case value.BigInt().CmpAbs(numberLimit) >= 0:
		return nil, fmt.Errorf("%s is too large: numbers must be under 1e20", text)
	}
	return value.BigInt(), nil
}

// unknown refuses a name, and suggests the nearest known one whatever its case.
func unknown(what, name string, known []string) error {
	if lower := strings.ToLower(name); slices.Contains(known, lower) {
		return fmt.Errorf("unknown %s %q: did you mean %q?", what, name, lower)
	}
	return errs.UnknownName(what, name, known)
}
