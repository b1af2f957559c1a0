// Package rules compiles the [[rules]] of a policy file into a program for the contract RulesStrategy.
//
// It parses and checks expressions but never evaluates one: only the contract does that, on a network and in
// a backtest alike. contracts/strategies/rules/Program.sol describes the format, and docs/rules.md the language.
package rules

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/vane/vane/bindings/interpreter"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

// The limits on a policy's rules.
const (
	MaxRules = 8
	// MaxParams counts named numbers.
	MaxParams = 16
	// MaxLength is the characters of one expression, and MaxCode the bytes that it compiles to.
	MaxLength = 400
	MaxCode   = 255
	// MaxDepth is how many values an expression may hold at once while it is worked out.
	MaxDepth = 16
	// MaxCloses is how far back close(n) reaches.
	MaxCloses = 32
	// MaxProgram is the bytes of all the code and its source text.
	MaxProgram = 4096

	// Earliest is the default time into the window, and the least: the new market has no quotes before it.
	Earliest = amount.Duration(15 * time.Second)
	// ShortestInterval is the least that a rule's every may be.
	ShortestInterval = amount.Duration(5 * time.Second)
)

// Rule is one [[rules]] table. When, Amount and Price are expressions, and each may be left out.
type Rule struct {
	// At is the time into the window at which the rule is first tried. Zero means [Earliest].
	At amount.Duration `json:"at,omitzero"`
	// Every, if set, tries it again at this interval until it acts.
	Every amount.Duration `json:"every,omitzero"`
	When  string          `json:"when,omitempty"`
	// A rule has either Buy or Sell: up, down, favourite or underdog.
	Buy    string `json:"buy,omitempty"`
	Sell   string `json:"sell,omitempty"`
	Amount string `json:"amount,omitempty"`
	Price  string `json:"price,omitempty"`
	// Rest leaves what does not fill at once on the order book.
	Rest bool `json:"rest,omitempty"`
}

// Start is the time into the window at which the rule is first tried.
func (r Rule) Start() amount.Duration { return max(r.At, Earliest) }

// String gives the rule on one line, as in "at 4m, when lead > 0: buy up".
func (r Rule) String() string {
	text := "at " + r.Start().String()
	add := func(given bool, words string) {
		if given {
			text += words
		}
	}
	add(r.Every != 0, " and every "+r.Every.String())
	add(r.When != "", ", when "+r.When)
	add(r.Buy != "", ": buy "+r.Buy)
	add(r.Sell != "", ": sell "+r.Sell)
	add(r.Amount != "", " for "+r.Amount)
	add(r.Price != "", " at "+r.Price)
	add(r.Rest, ", resting")
	return text
}

// Sides lists what a rule may buy or sell.
func Sides() []string { return interpreter.Enums.Target }

func (r Rule) validate() error {
	switch {
	case r.Buy == "" && r.Sell == "":
		return fmt.Errorf("it needs buy or sell, with one of %s", strings.Join(Sides(), ", "))
	case r.Buy != "" && r.Sell != "":
		return errors.New("it has both buy and sell: write two rules")
	case r.Sell != "" && r.Amount != "":
		return errors.New("sell takes no amount: it sells all that is held")
	case r.At != 0 && r.At < Earliest:
		return fmt.Errorf("at must be %s or later, when the new market has quotes, not %s", Earliest, r.At)
	case r.Every != 0 && r.Every < ShortestInterval:
		return fmt.Errorf("every must be at least %s, not %s", ShortestInterval, r.Every)
	case max(r.At, r.Every) > longestTime:
		return fmt.Errorf("at and every must be at most %s", longestTime)
	}
	return nil
}

// Error is a mistake in one rule. It matches vane.ErrInput.
type Error struct {
	// Rule counts from 1.
	Rule int
	// Key, Expression and Column are set if the mistake is inside an expression. Column counts from 1.
	Key, Expression string
	Column          int
	Cause           string
}

func (e *Error) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("rule %d: %s", e.Rule, e.Cause)
	}
	return fmt.Sprintf("rule %d, %s = %.100q, column %d: %s", e.Rule, e.Key, e.Expression, e.Column, e.Cause)
}

func (e *Error) Unwrap() error { return errs.ErrInput }
