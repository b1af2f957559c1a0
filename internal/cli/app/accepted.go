package app

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// The shared flags may appear anywhere on a command line, so every command parses them. A command then refuses
// those that it would ignore, since whoever gave one believes that it has an effect.

// The keys of a command's annotations.
const (
	signsKey   = "signs"
	withoutKey = "without"
)

// KeyFlags say who the sender is.
var KeyFlags = []string{"account", "keystore", "password-file", "password", "private-key", "interactive", "from"}

func annotate(cmd *cobra.Command, key string, words ...string) *cobra.Command {
	if cmd.Annotations == nil {
		cmd.Annotations = map[string]string{}
	}
	cmd.Annotations[key] += " " + strings.Join(words, " ")
	return cmd
}

// Signs marks a command as one that sends transactions, and so takes all the signing flags.
func Signs(cmd *cobra.Command) *cobra.Command { return annotate(cmd, signsKey) }

// IsSigning says whether [Signs] marked a command.
func IsSigning(cmd *cobra.Command) bool { return cmd.Annotations[signsKey] != "" }

// Without makes a command refuse some flags that it inherits.
func Without(cmd *cobra.Command, flags ...string) *cobra.Command {
	return annotate(cmd, withoutKey, flags...)
}

// Offline marks a command as one that has no use for a network.
func Offline(cmd *cobra.Command) *cobra.Command { return Without(cmd, "network", "rpc-url") }

// Accepts says whether a command has a use for a flag that it parses. One that only reads takes the key flags
// if it has --owner, whose default is the sender.
func Accepts(cmd *cobra.Command, flag *pflag.Flag) bool {
	switch {
	case slices.Contains(strings.Fields(cmd.Annotations[withoutKey]), flag.Name):
		return false
	case flag != cmd.Root().PersistentFlags().Lookup(flag.Name):
		return true
	case flag.Name == "unsigned" || flag.Name == "safe-batch" || flag.Name == "yes":
		return IsSigning(cmd)
	case slices.Contains(KeyFlags, flag.Name):
		return IsSigning(cmd) || cmd.Flag("owner") != nil && Accepts(cmd, cmd.Flag("owner"))
	}
	return true
}

// RefuseUnused fails on the first flag that was given to a command which has no use for it.
func RefuseUnused(cmd *cobra.Command) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if err == nil && !Accepts(cmd, flag) {
			err = Usagef("`%s` has no use for --%s", cmd.CommandPath(), flag.Name)
		}
	})
	if unsigned, _ := cmd.Flags().GetBool("unsigned"); err == nil && !unsigned {
		err = Refuse(cmd, "needs --unsigned", "safe-batch")
	}
	if dryRun, _ := cmd.Flags().GetBool("dry-run"); err == nil && dryRun { // false if there is no such flag
		err = Refuse(cmd, "has no use with --dry-run", "unsigned")
	}
	return err
}

// Refuse fails if any of some flags was given. It is for those that other flags have made useless, and why
// completes the sentence "--flag ...".
func Refuse(cmd *cobra.Command, why string, flags ...string) error {
	for _, flag := range flags {
		if cmd.Flags().Changed(flag) {
			return Usagef("--%s %s", flag, why)
		}
	}
	return nil
}
