package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/vane/vane/internal/cli/app"
)

const helpWidth = 110

// installHelp gives every command the shared flags, and help that keeps them apart from its own.
func installHelp(root *cobra.Command, global, signing *pflag.FlagSet) {
	root.PersistentFlags().AddFlagSet(global)
	root.PersistentFlags().AddFlagSet(signing)
	global.SortFlags, signing.SortFlags = false, false
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		var sections []string
		section := func(title, body string) {
			if body = strings.TrimRight(body, "\n "); body != "" {
				sections = append(sections, title+"\n"+body+"\n")
			}
		}
		section("Usage", usageLine(cmd))
		for _, group := range cmd.Groups() {
			section(group.Title, commandList(cmd, group.ID))
		}
		section("Commands", commandList(cmd, ""))
		section("Examples", "  "+strings.ReplaceAll(cmd.Example, "\n", "\n  "))

		own, signs, shared := flagSection(), flagSection(), flagSection()
		cmd.Flags().SortFlags = false
		cmd.InheritedFlags() // merges them into Flags
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if flag != global.Lookup(flag.Name) && flag != signing.Lookup(flag.Name) && flag.Name != "help" && app.Accepts(cmd, flag) {
				own.AddFlag(flag)
			}
		})
		for from, to := range map[*pflag.FlagSet]*pflag.FlagSet{signing: signs, global: shared} {
			from.VisitAll(func(flag *pflag.Flag) {
				if cmd.Flag(flag.Name) == flag && app.Accepts(cmd, flag) {
					to.AddFlag(flag)
				}
			})
		}
		section("Flags", own.FlagUsagesWrapped(helpWidth))
		if app.IsSigning(cmd) {
			section("Signing flags (on the devnet, the first test account signs by default)", signs.FlagUsagesWrapped(helpWidth))
		}
		section("Global flags", shared.FlagUsagesWrapped(helpWidth))
		_, err := fmt.Fprint(cmd.OutOrStderr(), strings.Join(sections, "\n"))
		return err
	})
	root.SetHelpCommandGroupID(app.GroupMore)
	root.SetCompletionCommandGroupID(app.GroupMore)
	for _, cmd := range root.Commands() {
		cmd.GroupID = cmp.Or(cmd.GroupID, app.GroupMore)
	}
}

func flagSection() *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags = false
	return flags
}

func usageLine(cmd *cobra.Command) string {
	if cmd.HasAvailableSubCommands() {
		return "  " + cmd.CommandPath() + " [command] [flags]"
	}
	return "  " + cmd.UseLine()
}

func commandList(parent *cobra.Command, group string) string {
	var list strings.Builder
	for _, cmd := range parent.Commands() {
		if cmd.GroupID == group && cmd.IsAvailableCommand() {
			fmt.Fprintf(&list, "  %-*s  %s\n", cmd.NamePadding(), cmd.Name(), cmd.Short)
		}
	}
	return list.String()
}
