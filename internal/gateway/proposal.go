package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/policy/rules"
)

// strategyName matches no path and no address: a caller must not make the gateway read a file.
var strategyName = regexp.MustCompile(`^[a-z]{1,32}$`)

// strategyArguments are the parts of a policy that a model may try out or propose.
type strategyArguments struct {
	Strategy  string            `json:"strategy,omitempty" jsonschema:"fixed, passive, maker, ladder or oracle; leave it out with rules"`
	Rules     scalar            `json:"rules,omitzero" jsonschema:"[[rules]] tables in TOML, as the description of backtest explains"`
	Params    map[string]scalar `json:"params,omitempty" jsonschema:"the strategy's settings by name, such as side, or named numbers for the rules"`
	Stake     scalar            `json:"stake,omitzero" jsonschema:"cash for each window"`
	MaxPrice  scalar            `json:"max_price,omitzero" jsonschema:"the most to pay for a unit"`
	MaxSpread scalar            `json:"max_spread,omitzero" jsonschema:"the widest spread at which to take an order"`
}

// aboutRules teaches a model the syntax, since it has no manual.
func aboutRules() string {
	var names []string
	for _, v := range rules.Variables() {
		names = append(names, v.Name)
	}
	return `Rules are TOML, as in: [[rules]] (new line) at = "2m" (new line) when = "lead > 0.0005 and up_ask <= 0.8" (new line) buy = "up". ` +
		"The keys are at (time into the window), every, when, buy or sell (up, down, favourite or underdog), amount, price and rest. " +
		"Expressions have arithmetic, comparisons, and, or, not, abs, min, max, close(n), the names in params, and " + strings.Join(names, ", ") + "."
}

// apply changes a policy as the arguments ask.
func (in strategyArguments) apply(r *reader, p *vane.Policy) {
	set := func(name, text, reason string) {
		if err := p.Set(name, text); err != nil {
			r.refuse(reason, "%v", err)
		}
	}
	switch name := normal(in.Strategy); {
	case name != "" && !strategyName.MatchString(name):
		r.refuse("invalid_strategy", "strategy must be the name of a built-in one")
	case in.Rules.given && cmp.Or(name, policy.StrategyRules) != policy.StrategyRules:
		r.refuse("invalid_strategy", "rules are a strategy of their own: leave out strategy, or rules")
	case in.Rules.given:
		written := parseRules(r, in.Rules.text)
		p.Strategy, p.Rules, p.Params = policy.StrategyRules, written.Rules, written.Params
	case name != "":
		set("strategy", name, "invalid_strategy")
	}
	p.Stake = cmp.Or(r.cash("stake", in.Stake, 6), p.Stake)
	p.MaxPrice, p.MaxSpread = cmp.Or(r.price("max_price", in.MaxPrice), p.MaxPrice), cmp.Or(r.price("max_spread", in.MaxSpread), p.MaxSpread)
	for _, name := range slices.Sorted(maps.Keys(in.Params)) {
		if in.Params[name].given {
			set("params."+name, in.Params[name].text, "invalid_params")
		}
	}
}

// parseRules reads [[rules]] and [params] tables, or a list of rules in JSON, and nothing else of a policy.
func parseRules(r *reader, text string) vane.Policy {
	var list []map[string]any
	decoder := json.NewDecoder(strings.NewReader(text))
	if decoder.UseNumber(); decoder.Decode(&list) == nil {
		if converted, err := toml.Marshal(map[string]any{"rules": list}); err == nil {
			text = string(converted)
		}
	}
	written, err := policy.Parse([]byte(text))
	others := written
	others.Rules, others.Params = nil, nil
	switch {
	case err != nil:
		r.refuse("invalid_rules", "%v", err)
	case len(written.Rules) == 0 || !reflect.ValueOf(others).IsZero():
		r.refuse("invalid_rules", "rules must hold [[rules]] tables, perhaps a [params] table, and nothing else")
	}
	return written
}

type proposal struct {
	Applied      bool            `json:"applied" jsonschema:"always false"`
	PolicyFile   string          `json:"policyFile" jsonschema:"for the owner to read and to save as proposal.toml"`
	Changes      []policy.Change `json:"changes" jsonschema:"all that differs from the agent's policy"`
	Warnings     []string        `json:"warnings"`
	OwnerCommand string          `json:"ownerCommand" jsonschema:"with which the owner would set it"`
}

// proposePolicy starts from the agent's own policy, so that a proposal keeps the owner's series, loss limits and end.
func (o *operator) proposePolicy(ctx context.Context, in strategyArguments) (*proposal, error) {
	present, err := o.agent.Policy(ctx)
	if err != nil {
		return nil, err
	}
	var r reader
	proposed := present.Unpinned()
	if in.apply(&r, &proposed); r.err() != nil {
		return nil, r.err()
	}
	review, err := o.agent.Review(ctx, proposed)
	if err != nil {
		return nil, err
	}
	changes := present.Diff(review.Policy)
	if len(changes) == 0 {
		return nil, refuse("no_change", "that is the agent's policy already: give a strategy, rules, params, stake, max_price or max_spread")
	}
	return &proposal{
		PolicyFile: string(review.Policy.TOML(&review.Strategy)), Changes: changes, Warnings: review.Warnings,
		OwnerCommand: o.ownerCommand(o.wallet.Agent, "policy set --policy proposal.toml"),
	}, nil
}
