package policy

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
)

const maxFileBytes = 64 << 10

// literal is a TOML value as it was written, so that 0.6 never passes through a float.
type literal struct{ text string }

func (l *literal) UnmarshalText(text []byte) error {
	l.text = string(text)
	return nil
}

// Load reads a policy file. The path of an artifact in it is taken from the file's directory.
func Load(path string) (Policy, error) {
	file, err := os.Open(path)
	if err != nil {
		return Policy{}, errs.BadInput("cannot read the policy: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return Policy{}, errs.BadInput("cannot read the policy: %w", err)
	}
	p, err := Parse(data)
	if err != nil {
		return Policy{}, fmt.Errorf("%s: %w", path, err)
	}
	if IsArtifact(p.Strategy) && !filepath.IsAbs(p.Strategy) {
		p.Strategy = filepath.Join(filepath.Dir(path), p.Strategy)
	}
	return p, nil
}

// Parse reads a policy's TOML form, of at most 64 KiB. It refuses unknown keys and bad values. It
// leaves [Policy.Validate] to the caller, who may first add to the policy.
func Parse(data []byte) (Policy, error) {
	if len(data) > maxFileBytes {
		return Policy{}, errs.BadInput("a policy may be at most %d KiB", maxFileBytes>>10)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return Policy{}, errs.BadInput("the policy is not text: %v", err)
	}
	if err := refuseLookAlikes(string(data)); err != nil {
		return Policy{}, err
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
		case key == "series" || key == "rules":
			kind = reflect.TypeFor[[]map[string]literal]()
			if _, single := top[name].(map[string]any); single {
				return Policy{}, errs.BadInput("write [[%s]], with two brackets", key)
			}
		case key == "params":
			kind = reflect.TypeFor[map[string]literal]()
		case !slices.Contains(KeyNames(), key):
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
	var listed []market.Series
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
			if normalKey(name) == "series" {
				listed, err = seriesKeys.read(value, "series")
			} else {
				p.Rules, err = ruleKeys.read(value, "rule")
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
		if strings.Contains(cause, "policy.literal") {
			cause = "this kind of value does not belong here"
		}
		return errs.BadInput("line %d, %.80q: %s", row, bytes.TrimSpace(lines[min(max(row, 1), len(lines))-1]), cause)
	}
	if err != nil {
		return errs.BadInput("%v", err)
	}
	return nil
}

// read reads a list of [[tables]], each of which is one series or one rule.
func (t table[T]) read(tables []map[string]literal, what string) ([]T, error) {
	values := make([]T, len(tables))
	for i := range tables {
		err := setAll(tables[i], func(name, text string) error {
			if key, ok := t.find(name); ok {
				return key.set(&values[i], text)
			}
			if _, ok := policyKeys.find(name); ok {
				return errs.BadInput("%s does not belong to a %s: put it above the first [table]", name, what)
			}
			return errs.UnknownName("key", name, t.names())
		})
		if err != nil {
			return nil, fmt.Errorf("%s %d: %w", what, i+1, err)
		}
	}
	return values, nil
}
