package policy_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/policy/rules"
)

const withRules = "stake = 5\nasset = 'BTC'\nwindow = '5m'\n[params]\nmin_lead = 0.0005\n[[rules]]\nwhen = 'lead > min_lead'\nbuy = 'up'\n"

func check(text string) (policy.Policy, error) {
	p, err := policy.Parse([]byte(text))
	if err != nil {
		return p, err
	}
	return p, p.Validate()
}

func TestAMistakeInAnExpressionIsNamedWithItsRuleAndColumn(t *testing.T) {
	for when, want := range map[string]string{
		"lead > 0 and up_aks < 0.9": `column 14: unknown name "up_aks": did you mean "up_ask"?`,
		"lead > min_led":            `column 8: unknown name "min_led": did you mean "min_lead"?`,
		"LEAD > 0":                  `column 1: unknown name "LEAD": did you mean "lead"?`,
		"clsoe(1) > 0":              `column 1: unknown function "clsoe": did you mean "close"?`,
		"close > 0":                 "column 1: close is a function",
		"close(33) > 0":             "column 7: close takes a whole number from 1 to 32",
		"close(streak) > 0":         "column 7: close takes a whole number",
		"close(1.5) > 0":            "column 7: close takes a whole number",
		"min(1) > 0":                "column 1: min takes two numbers or more",
		"lead":                      "column 1: this is a number, and a condition is needed here",
		"lead > 0 and cost":         "column 14: this is a number",
		"(lead > 0) + 1 > 0":        "column 7: this is a condition",
		"not lead > 0":              "write not (a > b)",
		"lead = 0":                  "column 6: = is no operator",
		"lead >":                    "column 7: the expression ends too soon",
		"(lead > 0":                 "the expression ends too soon",
		"lead > 0 AND cost > 0":     `column 10: unexpected "AND"`,
		"lead > 0,5":                `column 9: unexpected ","`,
		"cost % 2 == 0":             "column 6: rules have no operator %",
		"lead > 0 ? true : false":   "rules have only numbers",
		`lead == "up"`:              "column 9: rules have only numbers",
		"lead > 0 // or less":       "column 10:",
		"lead > 1e-19":              "more than 18 decimal places",
		"lead > 1e20":               "too large",

		strings.Repeat("1+(", 17) + "1" + strings.Repeat(")", 17) + " > 0": "nested more than 16 deep",
		strings.Repeat("1+", 40) + "1 > 0":                                 "the limit is 255",
		strings.Repeat("(", 5000):                                          "at most 400 characters",
	} {
		_, err := check(withRules + "[[rules]]\nbuy = 'up'\nwhen = '" + when + "'")
		require.ErrorIs(t, err, errs.ErrInput, when)
		require.ErrorContains(t, err, "rule 2, when = ")
		require.ErrorContains(t, err, want)
	}
}

func TestALookAlikeIsNamedInARuleThatIsInNoFile(t *testing.T) {
	p := written(t)
	p.Rules = append(p.Rules, rules.Rule{Buy: "up", When: "lead ≥ 0"})
	require.ErrorContains(t, p.Validate(), "column 6: U+2265 (greater-than or equal to) cannot be in an expression")
}

func TestAMistakeInARuleIsNamed(t *testing.T) {
	for rule, want := range map[string]string{
		"when = 'true'":                  "rule 2: it needs buy or sell",
		"buy = 'up'\nsell = 'up'":        "rule 2: it has both",
		"buy = 'favorite'":               `rule 2: buy: unknown side "favorite": did you mean "favourite"?`,
		"buy = 'up'\nwhem = 'true'":      `rule 2: unknown key "whem": did you mean "when"?`,
		"buy = 'up'\nmax_price = 0.9":    "put it above the first [table]",
		"buy = 'up'\nat = '5m'":          "rule 2: at 5m, a window of BTC 5m is over",
		"buy = 'up'\nat = '0s'":          "rule 2: at: it must be at least 15s",
		"buy = 'up'\nat = 240":           "with a unit",
		"buy = 'up'\nevery = '1s'":       "at least 5s",
		"buy = 'up'\nevery = '400d'":     "at most 30d",
		"buy = 'up'\nprice = 90":         "price must be above 0 and below 1, not 90",
		"buy = 'up'\namount = -5":        "amount must be above 0, not -5",
		"buy = 'up'\namount = 'cost>0'":  "this is a condition, and a number is needed",
		"buy = 'up'\nrest = 'sometimes'": "is not true or false",
		"sell = 'up'\namount = 2":        "sell takes no amount",

		"sell = 'up'\nrest = true\n[[rules]]\nsell = 'underdog'":    "rule 2: its resting sale would leave rule 3 nothing to sell",
		strings.Repeat("buy = 'up'\n[[rules]]\n", 7) + "buy = 'up'": "from 1 to 8 [[rules]] tables, not 9",
	} {
		_, err := check(withRules + "[[rules]]\n" + rule)
		require.ErrorIs(t, err, errs.ErrInput, rule)
		require.ErrorContains(t, err, want)
	}
}

func TestRulesAndTheirStrategyGoTogether(t *testing.T) {
	for text, want := range map[string]string{
		"strategy = 'fixed'\n" + withRules:                            "would ignore them",
		"strategy = 'rules'\nstake = 5\nasset = 'BTC'\nwindow = '5m'": "from 1 to 8 [[rules]]",
		strings.Replace(withRules, "[[rules]]", "[rules]", 1):         "two brackets",
		strings.Replace(withRules, "0.0005", "'small'", 1):            "parameter min_lead",
		strings.Replace(withRules, "min_lead =", "spread =", 1):       "rules already have a spread",
		strings.ReplaceAll(withRules, "min_lead", "max_price"):        "max_price is a key of the policy",
	} {
		_, err := check(text)
		require.ErrorContains(t, err, want)
	}
	p, err := check(withRules)
	require.NoError(t, err)
	require.ErrorContains(t, p.Set("params.min_led", "1"), `did you mean "min_lead"`)
	require.NoError(t, p.Set("params.min_lead", "-0.1"))
	require.NoError(t, p.Set("strategy", "fixed"))
	require.NoError(t, p.Validate())
}

func TestEveryExampleComesBackFromItsProgramAndItsFile(t *testing.T) {
	require.Len(t, policy.ExampleNames(), 4)
	for _, name := range policy.ExampleNames() {
		file, err := policy.Example(name)
		require.NoError(t, err)
		p, err := check(string(file) + "\n[[rules]]\nBuy = 'Underdog'\nprice = 0.9\nrest = true\nwhen = '''\n  cost > 0 and\n  streak < 0\n'''")
		require.NoError(t, err)
		program, err := p.Program()
		require.NoError(t, err)
		require.Empty(t, program.Unused)

		read := p.Clone()
		read.Params, read.Rules = nil, nil
		require.NoError(t, read.SetProgram(program.Bytes))
		again, err := check(string(read.TOML(nil)))
		require.NoError(t, err)
		require.Equal(t, p, again)
	}
}

func TestAProgramWhoseTextBeliesItsCodeIsNotShownAsRules(t *testing.T) {
	p, err := check(withRules)
	require.NoError(t, err)
	program, err := p.Program()
	require.NoError(t, err)
	for _, forged := range [][]byte{
		bytes.Replace(program.Bytes, []byte("0.0005"), []byte("0.0006"), 1),
		bytes.Replace(program.Bytes, []byte(`"up"`), []byte(`"down"`), 1),
		program.Bytes[:20], {0, 0}, {0xff, 0xff}, nil,
	} {
		require.Error(t, new(policy.Policy).SetProgram(forged))
	}
}
