// Package cli is the vane command. Each subpackage whose name ends in cmd holds related commands,
// and package app what they share. They parse and print; all chain logic is in the SDK.
package cli

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/agentcmd"
	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/backtestcmd"
	"github.com/vane/vane/internal/cli/bondcmd"
	"github.com/vane/vane/internal/cli/consolecmd"
	"github.com/vane/vane/internal/cli/democmd"
	"github.com/vane/vane/internal/cli/devnetcmd"
	"github.com/vane/vane/internal/cli/historycmd"
	"github.com/vane/vane/internal/cli/hubcmd"
	"github.com/vane/vane/internal/cli/mcpcmd"
	"github.com/vane/vane/internal/cli/networkcmd"
	"github.com/vane/vane/internal/cli/policycmd"
	"github.com/vane/vane/internal/cli/recordcmd"
	"github.com/vane/vane/internal/cli/statuscmd"
	"github.com/vane/vane/internal/cli/strategycmd"
	"github.com/vane/vane/internal/cli/tradecmd"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/cli/walletcmd"
	"github.com/vane/vane/internal/cli/watchcmd"
)

// commands are listed in the order in which help shows them.
var commands = []func(*app.App) *cobra.Command{
	democmd.New,
	devnetcmd.New,
	walletcmd.New,
	agentcmd.NewFaucet,
	backtestcmd.New,
	recordcmd.New,
	recordcmd.NewPaper,

	agentcmd.NewCreate,
	agentcmd.NewFund,
	agentcmd.NewArm,
	agentcmd.NewDisarm,
	agentcmd.NewResume,
	policycmd.New,
	tradecmd.New,
	agentcmd.NewOperator,
	agentcmd.NewSettle,
	agentcmd.NewWithdraw,
	agentcmd.NewExit,
	agentcmd.NewMigrate,

	statuscmd.NewStatus,
	historycmd.New,
	watchcmd.New,
	consolecmd.New,
	statuscmd.NewAgents,
	statuscmd.NewMarkets,
	statuscmd.NewVenues,

	networkcmd.New,
	networkcmd.NewDeploy,
	hubcmd.New,
	networkcmd.NewDoctor,

	mcpcmd.New,
	bondcmd.New,
	strategycmd.New,
	newVersion,
}

// Main runs vane on the process's arguments and streams, and returns its exit code.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second interrupt ends the process at once
	return Run(ctx, ui.System(), os.Args[1:])
}

// Run runs one command line and returns its exit code.
func Run(ctx context.Context, streams *ui.Streams, args []string) int {
	a := app.New(streams, args)
	a.Context = ctx
	root := NewRoot(a)
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args

	accepted := false
	walk(root, func(cmd *cobra.Command) {
		if run := cmd.RunE; run != nil {
			cmd.RunE = func(cmd *cobra.Command, args []string) error {
				if err := app.RefuseUnused(cmd); err != nil {
					return err
				}
				accepted = true
				return run(cmd, args)
			}
		}
	})
	cmd, err := checkCommand(root, args)
	if err == nil {
		cmd, err = root.ExecuteContextC(ctx)
	}
	if err != nil && !accepted {
		// Parsing may have stopped before it reached the flag.
		a.WantJSON = a.WantJSON || slices.Contains(args, "--json")
		err = app.Usagef("%w", plainGroupError(err)).Hintf("see `%s --help`", cmd.CommandPath())
	}
	return int(a.Finish(err))
}

// NewRoot builds the tree of commands.
func NewRoot(a *app.App) *cobra.Command {
	cobra.EnableCommandSorting = false
	var showVersion bool
	root := &cobra.Command{
		Use:   "vane",
		Short: "Set up and read trading agents that the Somnia chain wakes by itself",
		Long: `Vane trades DreamDEX Event Contracts with no server, bot or keeper. The agent is a contract, and the
Somnia chain wakes it to trade inside your policy and collect the winnings. This tool sets it up and reads it.`,
		Example: `vane demo                                       # see it work; needs no setup
vane create --asset BTC --window 5m --stake 5   # then fund and arm it
vane fund --amount 500 --gas 5
vane arm`,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if showVersion {
				return printVersion(a)
			}
			return cmd.Help()
		},
	}
	root.Flags().BoolVarP(&showVersion, "version", "V", false, "print the version")
	root.SetFlagErrorFunc(plainFlagError)
	root.SetIn(a.In)
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	root.AddGroup(
		&cobra.Group{ID: app.GroupStart, Title: "Try it"},
		&cobra.Group{ID: app.GroupAgent, Title: "Run an agent"},
		&cobra.Group{ID: app.GroupRead, Title: "Read"},
		&cobra.Group{ID: app.GroupNetwork, Title: "Networks and hubs"},
		&cobra.Group{ID: app.GroupMore, Title: "More"},
	)
	for _, command := range commands {
		root.AddCommand(command(a))
	}
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"}) // it was added just above
	walk(completion, func(cmd *cobra.Command) { app.Without(app.Offline(cmd), "json") })
	installHelp(root, a.GlobalFlags(), a.SigningFlags())
	root.InitDefaultHelpCmd()
	_ = root.RegisterFlagCompletionFunc("network", a.CompleteNetworks) // fails only for an unknown flag
	walk(root, refuseStrayWords)
	walk(root, expandPaths)
	return root
}

func walk(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, child := range cmd.Commands() {
		walk(child, visit)
	}
}
