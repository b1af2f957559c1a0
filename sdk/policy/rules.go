package policy

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/sdk/policy/rules"
)

// StrategyRules is the strategy that runs a policy's [[rules]]. A policy with rules that names no strategy gets it.
const StrategyRules = "rules"

// interpreterParams are the keys of [params] that belong to the contract that runs rules. The rest are named numbers.
var interpreterParams = []string{"stake", "volatility", "max_age"}

// ruleKeys are the keys of a [[rules]] table.
var ruleKeys = table[rules.Rule]{
	field("at", "DURATION", "The time into the window at which the rule is tried",
		func(r *rules.Rule) *amount.Duration { return &r.At }, atLeast(rules.Earliest)).
		defaultsTo(rules.Earliest).row(),
	field("every", "DURATION", fmt.Sprintf("Try it again at this interval, %s or more, until it acts", rules.ShortestInterval),
		func(r *rules.Rule) *amount.Duration { return &r.Every }, atLeast(rules.ShortestInterval)).
		otherwise("once").row(),
	expression("when", "The condition", func(r *rules.Rule) *string { return &r.When }).
		otherwise("always").row(),
	field("buy", "SIDE", "`up`, `down`, `favourite` (the side that the order book prices higher) or `underdog`",
		func(r *rules.Rule) *string { return &r.Buy }, parseSide).row(),
	field("sell", "SIDE", "In place of `buy`: sell all that is held of this side",
		func(r *rules.Rule) *string { return &r.Sell }, parseSide).row(),
	expression("amount", "The cash to spend on a purchase", func(r *rules.Rule) *string { return &r.Amount }).
		otherwise("the stake").row(),
	expression("price", "The most to pay, or the least to accept", func(r *rules.Rule) *string { return &r.Price }).
		otherwise("the best price in the order book; for a sale, the best at which all of it sells").row(),
	field("rest", "BOOL", "With `true`, what does not fill at once stays on the order book until the window ends",
		func(r *rules.Rule) *bool { return &r.Rest }, parseBool).
		defaultsTo(false).row(),
}

// RuleKeys lists the keys of a [[rules]] table.
func RuleKeys() []Key { return ruleKeys.keys() }

// HasRules reports whether the policy's strategy is its own rules.
func (p Policy) HasRules() bool { return strings.EqualFold(p.WithDefaults().Strategy, StrategyRules) }

// Program compiles the policy's rules.
func (p Policy) Program() (rules.Program, error) {
	return rules.Compile(rules.Source{Params: p.namedNumbers(), Rules: p.Rules})
}

// SetProgram is the reverse of [Policy.Program]: it gives p the rules and named numbers of a published program.
// If it cannot, it leaves p as it was.
func (p *Policy) SetProgram(program []byte) error {
	source, err := rules.SourceOf(program)
	if err != nil {
		return err
	}
	// A named number must not pass for a setting.
	if slices.ContainsFunc(slices.Concat(interpreterParams, KeyNames()), func(name string) bool { return source.Params[name] != "" }) {
		return errs.BadInput("the program has a named number with the name of a setting")
	}
	params := map[string]string{}
	maps.Copy(params, p.Params)
	maps.Copy(params, source.Params)
	p.Strategy, p.Rules, p.Params = StrategyRules, source.Rules, params
	return nil
}

// namedNumbers are the parameters that are compiled into the rules. A policy without rules has none.
func (p Policy) namedNumbers() map[string]string {
	numbers := maps.Clone(p.Params)
	maps.DeleteFunc(numbers, func(name, _ string) bool {
		return len(p.Rules) == 0 || slices.Contains(interpreterParams, name)
	})
	return numbers
}

func (p Policy) validateRules() error {
	if !p.HasRules() {
		if len(p.Rules) > 0 {
			return errs.BadInput("the policy has [[rules]], and the strategy %.50q would ignore them: write strategy = %q", p.Strategy, StrategyRules)
		}
		return nil
	}
	for _, name := range KeyNames() {
		if p.Params[name] != "" && !slices.Contains(interpreterParams, name) {
			return errs.BadInput("%s is a key of the policy: put it above the first [table], or give the rules' number another name", name)
		}
	}
	if _, err := p.Program(); err != nil {
		return err
	}
	for i, rule := range p.Rules {
		for _, series := range p.Series {
			if rule.Start() >= series.Window {
				return &rules.Error{Rule: i + 1, Cause: fmt.Sprintf("at %s, a window of %s is over", rule.Start(), series)}
			}
		}
	}
	return nil
}

// checkNumberIsUsed refuses a parameter that no rule reads, since setting or sweeping it would change nothing.
// Any other mistake is left to Validate, as the policy may not be complete yet.
func (p Policy) checkNumberIsUsed(name string) error {
	program, err := p.Program()
	if err == nil && slices.Contains(program.Unused, name) {
		used := slices.DeleteFunc(slices.Sorted(maps.Keys(p.namedNumbers())), func(name string) bool { return slices.Contains(program.Unused, name) })
		return errs.UnknownName("parameter of these rules", name, append(used, interpreterParams...))
	}
	return nil
}

func defaultStrategy(p *Policy) string {
	if len(p.Rules) > 0 {
		return StrategyRules
	}
	return DefaultStrategy
}

func expression(name, help string, at func(*rules.Rule) *string) builder[rules.Rule, string] {
	// A long expression may be written over several lines, or pasted from a page with non-breaking spaces.
	spaces := strings.NewReplacer("\r\n", " ", "\n", " ", "\t", " ", "\u00a0", " ")
	return field(name, "EXPRESSION", help, at, func(text string) (string, error) { return parseText(spaces.Replace(text)) })
}

func atLeast(least amount.Duration) func(string) (amount.Duration, error) {
	return func(text string) (amount.Duration, error) {
		d, err := amount.ParseDuration(text)
		if err == nil && d < least {
			err = fmt.Errorf("it must be at least %s, not %s", least, d)
		}
		return d, err
	}
}

func parseSide(text string) (string, error) {
	side := strings.ToLower(text)
	if !slices.Contains(rules.Sides(), side) {
		return "", errs.UnknownName("side", side, rules.Sides())
	}
	return side, nil
}

func parseBool(text string) (bool, error) {
	value, err := strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("%.50q is not true or false", text)
	}
	return value, nil
}
