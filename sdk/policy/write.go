package policy

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/vane/vane/internal/amount"
)

var bareKey = regexp.MustCompile(`^[\w-]+$`)

// TOML writes the policy as a commented file that [Parse] reads back. A setting left to its default
// is shown commented out. Given the strategy, the file also explains each of its parameters.
func (p Policy) TOML(strategy *Strategy) []byte {
	var out bytes.Buffer
	out.WriteString("# A Vane policy. The agent's contract checks every order against it, whoever sends the order.\n")
	out.WriteString("# Amounts are in whole tokens. A line that is commented out shows its default.\n")
	p.writeKeys(&out)

	fmt.Fprintf(&out, "\n# What to trade; up to %d of these.\n", MaxSeries)
	out.WriteString("# Add a venue if the network has several, and a creator to accept only its markets.")
	for _, series := range p.Series {
		seriesKeys.write(&out, "series", &series)
	}
	out.WriteString("\n# The strategy's own settings. Keys of the policy belong above the first table.\n[params]\n")
	p.writeParams(&out, strategy)
	for i, rule := range p.Rules {
		fmt.Fprintf(&out, "\n# Rule %d", i+1)
		ruleKeys.write(&out, "rules", &rule)
	}
	return out.Bytes()
}

func (p Policy) writeKeys(out *bytes.Buffer) {
	defaults := p.withDefaults(&Facts{Needs: p.Needs})
	for _, key := range policyKeys {
		fallback := key.get(&defaults)
		if fallback == "" && (key.Name == "days" || key.Name == "ends_at") {
			continue // the policy has the other of the two
		}
		fmt.Fprintf(out, "\n# %s.", key.Help)
		if key.Default != "" && !strings.Contains(key.Default, " ") {
			fallback = key.Default
		} else if key.Default != "" {
			fmt.Fprintf(out, " Default: %s.", key.Default)
		}
		out.WriteString("\n")
		writeSetting(out, key.Name, key.get(&p), fallback)
	}
}

func (p Policy) writeParams(out *bytes.Buffer, strategy *Strategy) {
	undescribed := maps.Clone(p.Params)
	if strategy != nil {
		for _, parameter := range strategy.Parameters {
			help := parameter.Help
			if len(parameter.Choices) > 0 {
				help += " (" + strings.Join(parameter.Choices, ", ") + ")"
			}
			fmt.Fprintf(out, "\n# %s.\n", help)
			writeSetting(out, parameter.Name, p.Params[parameter.Name], cmp.Or(p.inherited()[parameter.Name], parameter.Default))
			delete(undescribed, parameter.Name)
		}
	}
	if len(p.namedNumbers()) > 0 {
		out.WriteString("\n# Named numbers for the rules.\n")
	}
	for _, name := range slices.Sorted(maps.Keys(undescribed)) {
		writeSetting(out, name, undescribed[name], "")
	}
}

// write writes the keys of value that are set, as one [[name]] table.
func (t table[T]) write(out *bytes.Buffer, name string, value *T) {
	fmt.Fprintf(out, "\n[[%s]]\n", name)
	for _, key := range t {
		if text := key.get(value); text != "" {
			writeSetting(out, key.Name, text, "")
		}
	}
}

// writeSetting writes one line. Without a value, it is a comment that shows the fallback.
func writeSetting(out *bytes.Buffer, name, value, fallback string) {
	if value == "" {
		out.WriteString("# ")
		value = fallback
	}
	if !bareKey.MatchString(name) {
		name = fmt.Sprintf("%q", name)
	}
	// TOML's integers end at 64 bits and many readers' floats sooner, so long numbers are quoted.
	number, err := amount.Parse(strings.TrimPrefix(value, "-"))
	if isNumber := err == nil && number.String() == strings.TrimPrefix(value, "-") && len(value) <= 15; !isNumber && value != "" && value != "true" {
		value = fmt.Sprintf("%q", value)
	}
	fmt.Fprintln(out, strings.TrimSpace(name+" = "+value))
}
