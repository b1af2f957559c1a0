package vane

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

const maxPolicyBytes = 64 << 10

var bareKey = regexp.MustCompile(`^[\w-]+$`)

// literal is a TOML value as it was written, so that 0.6 never passes through a float.
type literal struct{ text string }

func (l *literal) UnmarshalText(text []byte) error {
	l.text = string(text)
	return nil
}

// LoadPolicy reads a policy file. The path of an artifact in it is taken from the file's directory.
func LoadPolicy(path string) (Policy, error) {
	file, err := os.Open(path)
	if err != nil {
		return Policy{}, errs.BadInput("cannot read the policy: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxPolicyBytes+1))
	if err != nil {
		return Policy{}, errs.BadInput("cannot read the policy: %w", err)
	}
	p, err := ParsePolicy(data)
	if err != nil {
		return Policy{}, fmt.Errorf("%s: %w", path, err)
	}
	if IsArtifact(p.Strategy) && !filepath.IsAbs(p.Strategy) {
		p.Strategy = filepath.Join(filepath.Dir(path), p.Strategy)
	}
	return p, nil
}

// ParsePolicy reads a policy's TOML form, of at most 64 KiB. It refuses unknown keys and bad values. It
// leaves [Policy.Validate] to the caller, who may first add to the policy.
func ParsePolicy(data []byte) (Policy, error) {
	if len(data) > maxPolicyBytes {
		return Policy{}, errs.BadInput("a policy may be at most %d KiB", maxPolicyBytes>>10)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return Policy{}, errs.BadInput("the policy is not text: %v", err)
	}
	var top map[string]any
	if err := decodeTOML(data, &top); err != nil {
		return Policy{}, err
	}
	// A second pass, into a struct with a field for each key, gives the values as they were written.
	names, err := distinctKeys(top)
	if err != nil {
		return Policy{}, err
	}
	var fields []reflect.StructField
	for i, name := range names {
		kind := reflect.TypeFor[literal]()
		switch key := normalKey(name); {
		case key == "series":
			kind = reflect.TypeFor[[]map[string]literal]()
			if _, single := top[name].(map[string]any); single {
				return Policy{}, errs.BadInput("write [[series]], with two brackets")
			}
		case key == "params":
			kind = reflect.TypeFor[map[string]literal]()
		case !slices.Contains(PolicyKeys(), key):
			return Policy{}, new(Policy).set(key, "")
		default:
			switch top[name].(type) {
			case time.Time, toml.LocalDate, toml.LocalDateTime:
				kind = reflect.TypeFor[any]()
			case []any, map[string]any:
				return Policy{}, errs.BadInput("%s takes one value, not a list or a table", key)
			}
		}
		fields = append(fields, reflect.StructField{Name: fmt.Sprint("F", i), Type: kind, Tag: reflect.StructTag(`toml:"` + name + `"`)})
	}
	document := reflect.New(reflect.StructOf(fields))
	if err := decodeTOML(data, document.Interface()); err != nil {
		return Policy{}, err
	}

	var p Policy
	var listed []Series
	for i, name := range names {
		switch value := document.Elem().Field(i).Interface().(type) {
		case literal:
			err = p.set(normalKey(name), value.text)
		case time.Time:
			err = p.set(normalKey(name), amount.Stamp(value))
		case fmt.Stringer:
			err = p.set(normalKey(name), value.String())
		case map[string]literal:
			err = setAll(value, func(name, text string) error { return p.set("params."+name, text) })
		case []map[string]literal:
			listed = make([]Series, len(value))
			for j := range value {
				err = errors.Join(err, setAll(value[j], func(name, text string) error { return setSeries(&listed[j], name, text) }))
			}
		}
		if err != nil {
			return Policy{}, err
		}
	}
	if len(listed) > 0 && len(p.Series) > 0 {
		return Policy{}, errs.BadInput("with [[series]] tables, put asset, window, venue and creator inside them")
	}
	p.Series = append(p.Series, listed...)
	return p, nil
}

func distinctKeys[V any](table map[string]V) ([]string, error) {
	names := slices.Sorted(maps.Keys(table))
	seen := map[string]bool{}
	for _, name := range names {
		if seen[normalKey(name)] {
			return nil, errs.BadInput("%.50q is given twice", normalKey(name))
		}
		seen[normalKey(name)] = true
	}
	return names, nil
}

func setAll(table map[string]literal, set func(name, text string) error) error {
	names, err := distinctKeys(table)
	for _, name := range names {
		if err := set(normalKey(name), table[name].text); err != nil {
			return err
		}
	}
	return err
}

func decodeTOML(data []byte, into any) error {
	err := toml.Unmarshal(data, into)
	if where, ok := errors.AsType[*toml.DecodeError](err); ok {
		row, _ := where.Position()
		lines := bytes.Split(data, []byte("\n"))
		cause := strings.TrimPrefix(err.Error(), "toml: ")
		if strings.Contains(cause, "vane.literal") {
			cause = "this kind of value does not belong here"
		}
		return errs.BadInput("line %d, %.80q: %s", row, bytes.TrimSpace(lines[min(max(row, 1), len(lines))-1]), cause)
	}
	if err != nil {
		return errs.BadInput("%v", err)
	}
	return nil
}

// TOML writes the policy as a commented file that ParsePolicy reads back. A setting left to its default
// is shown commented out. Given the strategy, the file also explains each of its parameters.
func (p Policy) TOML(strategy *Strategy) []byte {
	var out bytes.Buffer
	out.WriteString("# A Vane policy. The agent's contract checks every order against it, whoever sends the order.\n")
	out.WriteString("# Amounts are in whole tokens. A line that is commented out shows its default.\n")
	defaults := p.WithDefaults()
	for _, key := range policyKeys {
		if key.get(&defaults) == "" && (key.name == "days" || key.name == "ends_at") {
			continue
		}
		fmt.Fprintf(&out, "\n# %s\n", key.help)
		fallback := key.get(&defaults)
		if key.name == "reserve" {
			fallback = "0"
		}
		if key.get(&p) == "" && fallback == "" {
			fmt.Fprintf(&out, "# %s =\n", key.name)
			continue
		}
		writeSetting(&out, key.name, key.get(&p), fallback)
	}
	out.WriteString("\n# What to trade; up to 4 of these. `vane markets` lists what is on offer.\n")
	out.WriteString("# Add a venue if the network has several, and a creator to accept only its markets.")
	for _, series := range p.Series {
		out.WriteString("\n[[series]]\n")
		for _, key := range seriesKeys {
			if value := key.get(&series); value != "" {
				writeSetting(&out, key.name, value, "")
			}
		}
	}
	out.WriteString("\n# The strategy's own settings. Keys of the policy belong above the first table.\n[params]\n")
	left := maps.Clone(p.Params)
	if strategy != nil {
		for _, parameter := range strategy.Parameters {
			fallback, follows := defaults.inherited()[parameter.Name]
			if !follows {
				fallback = parameter.Default
			}
			help := parameter.Help
			if len(parameter.Choices) > 0 {
				help += " (" + strings.Join(parameter.Choices, ", ") + ")"
			}
			fmt.Fprintf(&out, "\n# %s.\n", help)
			writeSetting(&out, parameter.Name, left[parameter.Name], fallback)
			delete(left, parameter.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(left)) {
		writeSetting(&out, name, left[name], "")
	}
	return out.Bytes()
}

func writeSetting(out *bytes.Buffer, name, value, fallback string) {
	if value == "" {
		out.WriteString("# ")
		value = fallback
	}
	if !bareKey.MatchString(name) {
		name = fmt.Sprintf("%q", name)
	}
	// TOML's integers end at 64 bits and many readers' floats sooner, so long numbers are quoted.
	if number, err := ParseAmount(value); err != nil || number.String() != value || len(value) > 15 {
		value = fmt.Sprintf("%q", value)
	}
	fmt.Fprintf(out, "%s = %s\n", name, value)
}
