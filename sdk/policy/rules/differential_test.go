package rules_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/expr-lang/expr"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/interpreter"
	"github.com/vane/vane/internal/strategy"
	"github.com/vane/vane/sdk/policy/rules"
)

// values are what the situation in machine.judge holds, and two named numbers.
var (
	values = map[string]any{
		"held_up": 2.5, "held_down": 0.0, "cost": 1.25, "stake": 5.0, "streak": -2.0, "seconds_left": 285.0, "line": 64.5, "near": 0.75, "far": -3.0,
	}
	names  = []string{"held_up", "held_down", "cost", "stake", "streak", "seconds_left", "line", "near", "far"}
	params = map[string]string{"near": "0.75", "far": "-3"}

	errDivision = errors.New("division by zero")
)

// machine runs the shipped interpreter in a bare EVM.
type machine struct {
	*testing.T
	config  *runtime.Config
	codec   *interpreter.RulesStrategy
	address common.Address
}

func newMachine(t *testing.T) machine {
	config := &runtime.Config{Time: 15}
	_, address, _, err := runtime.Create(common.FromHex(interpreter.RulesStrategyMetaData.Bin), config)
	require.NoError(t, err)
	return machine{t, config, interpreter.NewRulesStrategy(), address}
}

// judge gives the contract's verdict on a condition: true, or the reason for which it skips the rule.
func (m machine) judge(condition string) string {
	program, err := rules.Compile(rules.Source{Params: params, Rules: []rules.Rule{{When: condition, Sell: "up", Price: "0.5", Rest: true}}})
	require.NoError(m, err)
	clone, n := common.HexToAddress("0xc10e"), big.NewInt
	m.config.State.SetCode(clone, strategy.Clone(m.address, program.Bytes), tracing.CodeChangeUnspecified)
	output, _, err := runtime.Call(clone, m.codec.PackDecide(interpreter.Situation{
		Series: n(0), Window: n(300), Expiry: n(300), Line: new(big.Int).Mul(n(645), n(1e17)), One: n(1e6), Tick: n(1e3),
		MaxPrice: n(6e5), MinSalePrice: n(1e4), MaxSpread: n(6e4), Held: [2]*big.Int{n(2.5e6), n(0)}, Cost: n(1.25e6), Escrow: n(0),
		Calls: n(0), Acted: n(0), Memo: n(0), Params: [8]uint64{5e6},
		Last: interpreter.Outcome{Expiry: n(0), Payout: n(0), Result: n(0), Streak: -2},
	}), m.config)
	require.NoError(m, err, condition)
	plan, err := m.codec.UnpackDecide(output)
	require.NoError(m, err)
	if len(plan.Actions) == 1 {
		return "true"
	}
	reason := bindings.Enums.Reason[plan.Skips[0].Reason]
	if reason == "bad_arithmetic" {
		return rules.Detail(plan.Skips[0].Detail).Arithmetic()
	}
	return reason
}

// evaluate is the library's own evaluation, in floats, but that dividing by zero is an error and not infinity.
func evaluate(text string) (any, error) {
	divide := expr.Function("divide", func(operands ...any) (any, error) {
		if operands[1] == 0.0 {
			return nil, errDivision
		}
		return operands[0].(float64) / operands[1].(float64), nil
	}, new(func(float64, float64) float64))
	program, err := expr.Compile(text, expr.Env(values), divide, expr.Operator("/", "divide"), expr.Optimize(false))
	if err != nil {
		panic(err)
	}
	return expr.Run(program, values)
}

// generator writes random expressions, with and without parentheses, so that precedence is tested too.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) group(text string) string { return g.pick(text, "("+text+")") }

func (g generator) number(depth int) string {
	if depth == 0 {
		return g.pick(g.pick(names...), fmt.Sprintf("%.2f", float64(g.IntN(33))/4))
	}
	a, b := g.number(g.IntN(depth)), g.number(depth-1)
	switch g.IntN(8) {
	case 0:
		return g.pick("abs", "-") + "(" + b + ")"
	case 1:
		return g.pick("min", "max") + "(" + a + ", " + b + g.pick("", ", "+g.number(0)) + ")"
	}
	return g.group(a + g.pick(" + ", " - ", " * ", " / ") + b)
}

func (g generator) condition(depth int) string {
	switch {
	case depth == 0 && g.IntN(8) == 0:
		return g.number(0) + " < " + g.number(0) + " <= " + g.number(0)
	case depth == 0:
		a, b := g.number(g.IntN(3)), g.number(g.IntN(2))
		// Where floats and decimals round a quotient differently, a tie has no right answer.
		if gap, err := evaluate("abs((" + a + ") - (" + b + "))"); err == nil && gap.(float64) < 1e-6 && strings.Contains(a+b, "/") {
			return g.condition(0)
		}
		return a + g.pick(" < ", " <= ", " > ", " >= ", " == ", " != ") + b
	case g.IntN(5) == 0:
		return g.pick("not ", "!") + "(" + g.condition(depth-1) + ")"
	}
	return g.group(g.condition(g.IntN(depth)) + g.pick(" and ", " or ", " && ", " || ") + g.condition(depth-1))
}

func TestTheContractAgreesWithTheLibraryOnRandomConditions(t *testing.T) {
	m, g := newMachine(t), generator{rand.New(rand.NewPCG(1, 17))}
	seen := map[string]int{}
	for range 1500 {
		condition, want := g.condition(g.IntN(3)), "condition_false"
		switch holds, err := evaluate(condition); {
		case err != nil:
			require.ErrorIs(t, err, errDivision)
			want = "division_by_zero"
		case holds.(bool):
			want = "true"
		}
		require.Equal(t, want, m.judge(condition), condition)
		seen[want]++
	}
	require.Len(t, seen, 3)
}

func TestTheContractAgreesWithTheLibraryOnRandomNumbers(t *testing.T) {
	m, g := newMachine(t), generator{rand.New(rand.NewPCG(2, 17))}
	for range 1500 {
		text := g.number(1 + g.IntN(4))
		value, err := evaluate(text)
		if err != nil {
			require.Equal(t, "division_by_zero", m.judge(text+" > 0"), text)
			continue
		}
		want := value.(float64)
		require.Equal(t, "true", m.judge(fmt.Sprintf("abs((%s) - %.12f) <= %.12f", text, want, 1e-9*max(1, math.Abs(want)))), "%s is %v", text, want)
	}
}

func TestArithmeticIsExactAndItsFaultsAreNamed(t *testing.T) {
	m := newMachine(t)
	deepest := strings.Repeat("1 + (", rules.MaxDepth-2) + "1 + 1" + strings.Repeat(")", rules.MaxDepth-2)
	for condition, want := range map[string]string{
		"0.1 + 0.2 == 0.3":                       "true",
		"0.100000000000000001 > 0.1":             "true",
		"-2 / 3 == -0.666666666666666666":        "true",
		"1_000 == 1e3":                           "true",
		deepest + " == 16":                       "true",
		"9.9e19 + 9e17 > 0":                      "true",
		"1e10 * 1e10 > 0":                        "overflow",
		"-9e19 - 9e19 < 0":                       "overflow",
		"9e19 * 9e19 > 0":                        "overflow",
		"9e19 / 0.000000000000000001 > 0":        "overflow",
		"cost / held_down > 0":                   "division_by_zero",
		"held_down > 0 and cost / held_down > 0": "condition_false",
		"true or 1 / 0 > 0":                      "true",
	} {
		require.Equal(t, want, m.judge(condition), condition)
	}
}

func TestEveryVariableOfTheContractIsDescribed(t *testing.T) {
	require.True(t, slices.EqualFunc(rules.Variables(), interpreter.Enums.Variable, func(v rules.Variable, name string) bool {
		return strings.TrimSuffix(v.Name, "(n)") == name
	}))
}
