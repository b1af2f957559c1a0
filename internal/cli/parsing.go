package cli

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/settings"
)

// checkCommand fails on an unknown command. Left to cobra, the error would be about the first of its flags, and
// with --help there would be none.
func checkCommand(root *cobra.Command, args []string) (*cobra.Command, error) {
	cmd, rest, err := root.Find(args)
	if err != nil || !cmd.HasSubCommands() || len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		return cmd, err
	}
	cmd.InitDefaultHelpFlag()
	probe := pflag.NewFlagSet("", pflag.ContinueOnError)
	probe.SetOutput(io.Discard)
	probe.ParseErrorsAllowlist.UnknownFlags = true
	probe.AddFlagSet(cmd.Flags())
	mayBeValue := false                                               // a word after a flag whose value is optional may be that value
	_ = probe.ParseAll(rest, func(flag *pflag.Flag, _ string) error { // the real parse reports any error
		mayBeValue = mayBeValue || flag.NoOptDefVal != "" && flag.Value.Type() != "bool"
		return nil
	})
	if probe.NArg() == 0 || mayBeValue {
		return cmd, nil
	}
	return cmd, unknownCommand(cmd, probe.Arg(0))
}

func unknownCommand(parent *cobra.Command, word string) error {
	parent.SuggestionsMinimumDistance = 2
	if near := parent.SuggestionsFor(word); len(near) > 0 {
		return app.Usagef("unknown command %q; did you mean %s?", word, strings.Join(near, " or "))
	}
	return app.Usagef("unknown command %q", word)
}

// refuseStrayWords makes a word that a command has no use for an error. Left alone, cobra ignores
// it, or prints help and succeeds.
func refuseStrayWords(cmd *cobra.Command) {
	if !cmd.Runnable() {
		cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
	if cmd.Args != nil {
		return
	}
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return app.Usagef("`%s` takes only flags, and was given %q", cmd.CommandPath(), args[0])
		}
		return nil
	}
}

// expandPaths makes each flag whose help calls its value a FILE, PATH or DIR understand a leading ~, which no
// shell has expanded in `--flag=~/x` or in an MCP client's settings.
func expandPaths(cmd *cobra.Command) {
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if name, _ := pflag.UnquoteUsage(flag); name == "FILE" || name == "PATH" || name == "DIR" {
			flag.Value = pathValue{flag.Value}
		}
	})
}

type pathValue struct{ pflag.Value }

func (p pathValue) Set(text string) error { return p.Value.Set(settings.ExpandHome(text)) }

// plainFlagError names a flag once, and leaves it to the value's parser to say what may be repeated.
func plainFlagError(_ *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause := invalid.Unwrap()
		if _, ok := errors.AsType[*strconv.NumError](cause); ok {
			cause = fmt.Errorf("%q is not a valid %s", invalid.GetValue(), invalid.GetFlag().Value.Type())
		}
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, cause)
	}
	return err
}

// Cobra reports a mistake in a group of flags only as text.
var (
	exclusiveFlags = regexp.MustCompile(`none of the others can be; \[(\S+) ([^ \]]+)`)
	requiredFlags  = regexp.MustCompile(`at least one of the flags in the group \[(.+) (\S+)\] is required`)
)

// plainGroupError rewords cobra's errors for flags that exclude each other, and for those of which one is required.
func plainGroupError(err error) error {
	if names := exclusiveFlags.FindStringSubmatch(err.Error()); names != nil {
		return fmt.Errorf("give --%s or --%s, not both", names[1], names[2])
	}
	if names := requiredFlags.FindStringSubmatch(err.Error()); names != nil {
		return fmt.Errorf("give --%s or --%s", strings.ReplaceAll(names[1], " ", ", --"), names[2])
	}
	return err
}
