package policy

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

// StrategyNone places no orders. It is for an agent that only its owner and operators trade.
const StrategyNone = "none"

// Values are a strategy's parameters as an agent stores them.
type Values = [8]uint64

// Strategy is a strategy contract as it describes itself.
type Strategy struct {
	Name string `json:"name"`
	// Address is zero for none. For an artifact or rules, it is where they are or will be deployed.
	Address    common.Address `json:"address"`
	Parameters []Parameter    `json:"parameters"`
}

// Parameter is one setting of a strategy. Its values are text, as in a policy file.
type Parameter struct {
	Name string `json:"name"`
	Help string `json:"help"`
	// Unit is count, decimal, duration or choice.
	Unit    string   `json:"unit"`
	Default string   `json:"default"`
	Choices []string `json:"choices,omitempty"`
	// Min and Max bound the stored value.
	Min uint64 `json:"-"`
	Max uint64 `json:"-"`
}

// IsArtifact reports whether a policy's strategy names a file. A server that takes policies from
// strangers should refuse those, since resolving one reads the file.
func IsArtifact(strategy string) bool { return strings.HasSuffix(strings.ToLower(strategy), ".json") }

// Format gives the text of a stored value.
func (p Parameter) Format(value uint64) string {
	switch {
	case p.Unit == "decimal":
		return amount.New(new(big.Int).SetUint64(value), amount.PriceDecimals).String()
	case p.Unit == "duration" && value < 1<<32:
		return amount.Seconds(value).String()
	case value < uint64(len(p.Choices)):
		return p.Choices[value]
	}
	return strconv.FormatUint(value, 10)
}

func (p Parameter) parse(text string) (uint64, error) {
	switch p.Unit {
	case "choice":
		index := slices.IndexFunc(p.Choices, func(choice string) bool { return strings.EqualFold(choice, text) })
		if index < 0 {
			return 0, errs.BadInput("%.50q is not one of %s", text, strings.Join(p.Choices, ", "))
		}
		return uint64(index), nil
	case "duration":
		d, err := amount.ParseDuration(text)
		return uint64(d.Seconds()), err
	}
	number, err := amount.Parse(text)
	if err != nil {
		return 0, err
	}
	var decimals uint8
	if p.Unit == "decimal" {
		decimals = amount.PriceDecimals
	}
	units, err := amount.Within("the value", number, decimals, 64)
	if err != nil {
		return 0, err
	}
	return units.Uint64(), nil
}

// inherited gives the parameters that take the policy's value of the same name unless they are set.
func (p Policy) inherited() map[string]string {
	return map[string]string{"stake": p.Stake.String(), "max_price": p.WithDefaults().MaxPrice.String()}
}

// Encode packs a policy's parameters, with defaults for those that it leaves out.
func (s Strategy) Encode(p Policy) (values Values, err error) {
	var names []string
	inherited := p.inherited()
	for i, parameter := range s.Parameters {
		names = append(names, parameter.Name)
		text := cmp.Or(p.Params[parameter.Name], inherited[parameter.Name], parameter.Default)
		if values[i], err = parameter.parse(text); err != nil {
			return values, errs.BadInput("parameter %s: %v", parameter.Name, err)
		}
		if values[i] < parameter.Min || values[i] > parameter.Max {
			return values, errs.BadInput("parameter %s: %s is not from %s to %s",
				parameter.Name, text, parameter.Format(parameter.Min), parameter.Format(parameter.Max))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Params)) {
		switch {
		case slices.Contains(names, name), p.namedNumbers()[name] != "":
		case slices.Contains(KeyNames(), name):
			return values, errs.BadInput("%s is not a parameter of %s: in a file, put it above the first [table]", name, s.Name)
		default:
			return values, errs.UnknownName("parameter of "+s.Name, name, names)
		}
	}
	return values, nil
}

// Decode is the reverse of Encode. It gives p its stake and its parameters as text, leaving out those that
// equal the policy's value of the same name.
func (s Strategy) Decode(values Values, p *Policy) {
	p.Params = map[string]string{}
	for i, parameter := range s.Parameters {
		text := parameter.Format(values[i])
		if stake, err := amount.Parse(text); parameter.Name == "stake" && err == nil && !stake.IsZero() {
			p.Stake = stake
		}
		if text != p.inherited()[parameter.Name] {
			p.Params[parameter.Name] = text
		}
	}
}
