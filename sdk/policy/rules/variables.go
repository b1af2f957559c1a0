package rules

import (
	"fmt"
	"slices"

	"github.com/vane/vane/bindings/interpreter"
)

// Variable is a value that an expression can read.
type Variable struct {
	Name string `json:"name"`
	Help string `json:"help"`
	// Missing says when it has no value. It is empty if it always has one.
	Missing string `json:"missing,omitempty"`
}

// Variables lists them in the interpreter's order.
func Variables() []Variable {
	const stale, noLine, either = "The feed is older than `max_age`", "The market's line is not known", "`price` or `line` is"
	return []Variable{
		{"price", "The asset's price on the feed", stale},
		{"line", "The price that the asset must reach for Up to win", noLine},
		{"lead", "`price / line - 1`", either},
		{"fair", "The chance that Up wins, if the asset is a random walk with the parameter `volatility`", either},
		{"seconds_left", "Seconds until the window ends", ""},
		{"up_bid", "The highest bid for Up", "Nobody bids"},
		{"up_ask", "The lowest offer of Up", "Nobody offers"},
		{"down_bid", "The highest bid for Down, which is `1 - up_ask`", "Nobody bids"},
		{"down_ask", "The lowest offer of Down, which is `1 - up_bid`", "Nobody offers"},
		{"spread", "`up_ask - up_bid`", "Either is"},
		{"held_up", "Contracts of Up held in this market", ""},
		{"held_down", "Contracts of Down held in this market", ""},
		{"cost", "Cash paid for them and not yet recovered", ""},
		{"stake", "The policy's stake", ""},
		{"equity", "The agent's cash, resting bids and positions at cost", ""},
		{"streak", "Positions in a row that gained in this series; negative for losses", ""},
		{"close(n)", fmt.Sprintf("The series' nth last close, for n from 1 to %d", MaxCloses), "That window was voided, has no answer yet, or was before the hub followed the series"},
	}
}

// isBuiltIn reports whether a name already means something in an expression.
func isBuiltIn(name string) bool {
	return slices.Contains(interpreter.Enums.Variable, name) || slices.Contains(functions, name) ||
		slices.Contains([]string{"and", "or", "not", "true", "false", "nil", "in", "let", "if", "else", "matches", "contains"}, name)
}

// Detail is the code that the interpreter writes to the journal with a rule that it skipped.
type Detail uint32

// ConditionHeld reports whether the rule's condition was true, and something after it kept the rule from acting.
func (d Detail) ConditionHeld() bool { return d&(1<<16) != 0 }

// Variable names the value that was missing, as in up_bid or close(3).
func (d Detail) Variable() string {
	name := nameAt(interpreter.Enums.Variable, d&0xff)
	if name == "close" {
		return fmt.Sprintf("close(%d)", d>>8&0xff)
	}
	return name
}

// Arithmetic names what went wrong in a calculation: overflow or division_by_zero.
func (d Detail) Arithmetic() string { return nameAt(interpreter.Enums.Arithmetic, d&0xff) }

func nameAt(names []string, index Detail) string {
	if int(index) < len(names) {
		return names[index]
	}
	return fmt.Sprint(uint32(index))
}
