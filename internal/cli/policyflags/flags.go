// Package policyflags holds the flags that describe a policy, for each command that takes one.
package policyflags

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/vane/vane/internal/cli/app"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/policy"
)

// keys each have a flag, and are applied in this order. The parameter comes last, since a new strategy
// drops the old one's parameters.
var keys = slices.Concat(policy.SeriesKeys(), policy.Keys(), []policy.Key{
	{Name: "params.side", Placeholder: "SIDE", Help: "The side that the strategy buys: up or down", Default: "up"},
})

func flagName(key policy.Key) string {
	return strings.ReplaceAll(strings.TrimPrefix(key.Name, "params."), "_", "-")
}

func usage(key policy.Key) string {
	text := strings.ToLower(key.Help[:1]) + key.Help[1:]
	if key.Default != "" {
		text += " (default: " + key.Default + ")"
	}
	return strings.ReplaceAll(text, "`", "")
}

// text is a flag's value, which the help shows under its key's placeholder.
type text struct{ value, placeholder string }

func (t *text) String() string { return t.value }
func (t *text) Type() string   { return t.placeholder }

func (t *text) Set(value string) error {
	t.value = value
	return nil
}

// Flags are the flags that describe a policy, for any command that takes one.
type Flags struct {
	set    *pflag.FlagSet
	keys   []policy.Key
	file   string
	params []string
}

// Add adds --policy, --param and a flag for each key of a policy to a command, except for the keys named.
func Add(cmd *cobra.Command, except ...string) *Flags {
	f := &Flags{set: cmd.Flags()}
	f.keys = slices.DeleteFunc(slices.Clone(keys), func(key policy.Key) bool { return slices.Contains(except, key.Name) })
	for _, key := range f.keys {
		f.set.Var(&text{placeholder: key.Placeholder}, flagName(key), usage(key))
	}
	f.set.StringArrayVar(&f.params, "param", nil, "set a parameter of the strategy, as `NAME=VALUE`; may be repeated")
	f.set.Var(app.Parsed(&f.file, app.NotEmpty), "policy", "start from the policy in `FILE`; the other flags override it")
	app.Choices(cmd, "side", string(vane.Up), string(vane.Down))
	return f
}

// Given says whether any of the flags was used.
func (f *Flags) Given() bool {
	return f.file != "" || len(f.params) > 0 || slices.ContainsFunc(f.keys, func(key policy.Key) bool { return f.set.Changed(flagName(key)) })
}

// Apply lays the flags over a policy, or over the file if one was named, and checks the result.
func (f *Flags) Apply(p vane.Policy) (_ vane.Policy, err error) {
	if f.set.Changed("days") && f.set.Changed("ends-at") {
		return p, app.Usagef("give --days or --ends-at, not both")
	}
	if f.file != "" {
		if p, err = policy.Load(f.file); err != nil {
			return p, err
		}
	}
	for _, key := range f.keys {
		if flag := f.set.Lookup(flagName(key)); flag.Changed {
			if err := p.Set(key.Name, flag.Value.String()); err != nil {
				return p, app.Usagef("--%s: %s", flag.Name, strings.TrimPrefix(err.Error(), key.Name+": "))
			}
		}
	}
	for _, param := range f.params {
		name, value, ok := strings.Cut(param, "=")
		if !ok {
			return p, app.Usagef("--param: %q is not NAME=VALUE", param)
		}
		if err := p.Set("params."+name, value); err != nil {
			return p, err
		}
	}
	if len(p.Series) == 0 || p.Series[0].Asset == "" || p.Series[0].Window == 0 && !f.set.Changed("window") || p.Stake.IsZero() {
		return p, app.Usagef("a policy needs an asset, a window and a stake").
			Hintf("as in --asset BTC --window 5m --stake 5; `vane markets` lists what is on offer")
	}
	return p, p.Validate()
}
