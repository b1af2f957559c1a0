package rules

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

const (
	headerBytes = 2
	sellsFlag   = 1 << 2
	restsFlag   = 1 << 3
	// longestTime is the longest window.
	longestTime = amount.Duration(30 * amount.Day)
)

var paramName = regexp.MustCompile(`^[a-z_][a-z0-9_]{0,31}$`)

// Source is what an owner writes. A program carries it as JSON after its code.
type Source struct {
	// Params are the named numbers.
	Params map[string]string `json:"params,omitempty"`
	Rules  []Rule            `json:"rules"`
}

// Program is compiled rules.
type Program struct {
	// Bytes are the immutable arguments of the interpreter's clone.
	Bytes []byte
	// Unused lists the named numbers that no rule reads.
	Unused []string
}

// Compile checks rules and their named numbers, and compiles them. A mistake in a rule is an [*Error].
func Compile(source Source) (Program, error) {
	if len(source.Rules) == 0 || len(source.Rules) > MaxRules {
		return Program{}, errs.BadInput("the strategy rules needs from 1 to %d [[rules]] tables, not %d", MaxRules, len(source.Rules))
	}
	numbers, err := parseParams(source.Params)
	if err != nil {
		return Program{}, err
	}
	code, unused := make([]byte, headerBytes), maps.Clone(numbers)
	for i, rule := range source.Rules {
		if code, err = appendRule(code, rule, numbers, unused); err != nil {
			mistake, ok := errors.AsType[*Error](err)
			if !ok {
				mistake = &Error{Cause: err.Error()}
			}
			mistake.Rule = i + 1
			return Program{}, mistake
		}
	}
	if err := checkSales(source.Rules); err != nil {
		return Program{}, err
	}
	binary.BigEndian.PutUint16(code, uint16(len(code)))

	program := bytes.NewBuffer(code)
	encoder := json.NewEncoder(program)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(source); err != nil {
		return Program{}, err
	}
	if program.Len() > MaxProgram {
		return Program{}, errs.BadInput("the rules take %d bytes with their text, and the limit is %d: shorten them", program.Len(), MaxProgram)
	}
	return Program{Bytes: program.Bytes(), Unused: slices.Sorted(maps.Keys(unused))}, nil
}

// SourceOf gives the rules from which a program was compiled. Anyone can publish a program whose text says one
// thing and whose code does another, so it compiles the text again and refuses a program that differs.
func SourceOf(program []byte) (Source, error) {
	var source Source
	if len(program) < headerBytes || len(program) > MaxProgram {
		return Source{}, errors.New("not a program of rules")
	}
	end := int(binary.BigEndian.Uint16(program))
	if end > len(program) || json.Unmarshal(program[end:], &source) != nil {
		return Source{}, errors.New("the program has no readable rules")
	}
	compiled, err := Compile(source)
	if err != nil || end < headerBytes || !bytes.HasPrefix(compiled.Bytes, program[:end]) {
		return Source{}, errors.New("the program's code does not match its rules")
	}
	return source, nil
}

func parseParams(params map[string]string) (map[string]*big.Int, error) {
	if len(params) > MaxParams {
		return nil, errs.BadInput("rules may have at most %d named numbers, not %d", MaxParams, len(params))
	}
	numbers := map[string]*big.Int{}
	for _, name := range slices.Sorted(maps.Keys(params)) {
		if !paramName.MatchString(name) {
			return nil, errs.BadInput("parameter %.50q: a name has up to 32 small letters, digits and underscores, and starts with no digit", name)
		}
		if isBuiltIn(name) {
			return nil, errs.BadInput("parameter %s: rules already have a %s, so choose another name", name, name)
		}
		number, err := parseNumber(params[name])
		if err != nil {
			return nil, errs.BadInput("parameter %s: %v", name, err)
		}
		numbers[name] = number
	}
	return numbers, nil
}

// appendRule appends a rule's header and expressions. It deletes each named number that they read from unused.
// checkSales refuses a resting sale beside another sale that may be of the same side. The offer would hold all the
// contracts, and rules cannot cancel it, so a stop-loss would find nothing to sell.
func checkSales(rules []Rule) error {
	opposite := map[string]string{"up": "down", "down": "up"}
	for i, resting := range rules {
		for j, other := range rules {
			if i != j && resting.Rest && resting.Sell != "" && other.Sell != "" && other.Sell != opposite[resting.Sell] {
				return &Error{Rule: i + 1, Cause: fmt.Sprintf(
					"its resting sale would leave rule %d nothing to sell: drop rest, and sell when the bid reaches the price", j+1)}
			}
		}
	}
	return nil
}

func appendRule(code []byte, rule Rule, numbers, unused map[string]*big.Int) ([]byte, error) {
	if err := rule.validate(); err != nil {
		return nil, err
	}
	side := cmp.Or(rule.Buy, rule.Sell)
	flags := slices.Index(Sides(), side)
	if flags < 0 {
		return nil, errs.UnknownName("side", side, Sides())
	}
	if rule.Sell != "" {
		flags |= sellsFlag
	}
	if rule.Rest {
		flags |= restsFlag
	}
	code = append(appendUint24(appendUint24(code, rule.Start().Seconds()), rule.Every.Seconds()), byte(flags))

	var bodies []byte
	for _, part := range []struct {
		key, text string
		want      kind
	}{{"when", rule.When, condition}, {"amount", rule.Amount, number}, {"price", rule.Price, number}} {
		var body []byte
		if part.text != "" {
			c := compiler{text: part.text, numbers: numbers, unused: unused}
			if mistake := c.compile(part.want); mistake != nil {
				mistake.Key, mistake.Expression = part.key, part.text
				return nil, mistake
			}
			if err := c.checkConstant(part.key); err != nil {
				return nil, err
			}
			body = c.code
		}
		code, bodies = append(code, byte(len(body))), append(bodies, body...)
	}
	return append(code, bodies...), nil
}

func appendUint24(code []byte, n int64) []byte { return append(code, byte(n>>16), byte(n>>8), byte(n)) }
