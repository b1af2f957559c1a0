package app

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// Parsed makes a flag's value from a parser, such as vane.ParseAmount, so that bad text is refused
// before the command runs.
func Parsed[T any](into *T, parse func(string) (T, error)) pflag.Value {
	return &parsed{set: func(text string) (err error) {
		*into, err = parse(text)
		return err
	}}
}

type parsed struct {
	text string
	set  func(string) error
}

func (p *parsed) String() string { return p.text }
func (p *parsed) Type() string   { return "value" }

func (p *parsed) Set(text string) error {
	p.text = text
	return p.set(text)
}

// Positive reads an amount above zero.
func Positive(text string) (vane.Amount, error) {
	amount, err := vane.ParseAmount(text)
	if err == nil && amount.IsZero() {
		err = errors.New("it must be above 0")
	}
	return amount, err
}

// Span reads a duration above zero.
func Span(text string) (vane.Duration, error) {
	span, err := vane.ParseDuration(text)
	if err == nil && span == 0 {
		err = errors.New("it must be above 0s")
	}
	return span, err
}

// NotEmpty reads any text but none. An empty value is usually a shell variable that was never set,
// and must not pass for the default.
func NotEmpty(text string) (string, error) {
	if text == "" {
		return "", errors.New("it is empty")
	}
	return text, nil
}

// Args wants exactly the named arguments.
func Args(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != len(names) {
			return Usagef("`%s` takes %s, and was given %s", cmd.CommandPath(), strings.Join(names, " and "), ui.Count(len(args), "argument"))
		}
		return nil
	}
}

// Choices completes a flag from a fixed list.
func Choices(cmd *cobra.Command, flag string, choices ...string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // fails only for an unknown flag
}
