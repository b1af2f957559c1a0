// Package bondcmd is `vane bond`: operators who trade only against collateral of their own.
package bondcmd

import (
	"context"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// group is what the subcommands share: the app, and the flags that say where the bonds are.
type group struct {
	*app.App
	contract common.Address
	terms    uint64
}

// New returns `vane bond`.
func New(a *app.App) *cobra.Command {
	g := &group{App: a}
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "bond",
		GroupID: app.GroupMore,
		Short:   "Let operators trade only against a bond that repays abuse",
		Long: `A bonded operator locks collateral of its own, and each of its orders holds part of that while resolvers review it.
If two find an order malicious, the agent is repaid what it lost. Accepting the terms means trusting their resolvers.
Everyone but the owner names the agent with --agent ADDRESS.`,
		Example: `vane bond publish --resolver $ANN --resolver $BEN          # the owner
vane bond admit $OPERATOR
vane bond lock --agent $AGENT --amount 60                  # the operator
vane bond trade buy --agent $AGENT --side up --amount 5
vane bond vote --agent $AGENT 1 malicious                  # a resolver`,
	})
	flags := cmd.PersistentFlags()
	flags.Var(app.Parsed(&g.contract, vane.ParseAddress), "contract", "the `ADDRESS` of VaneBonds (default: the deployment's own)")
	flags.Var(app.Parsed(&g.terms, parseID), "terms", "use earlier terms, by their `ID` (default: those in force)")
	cmd.AddCommand(
		app.Without(g.newPublish(), "terms"), g.newAdmit(), g.newBan("ban", true), g.newBan("unban", false),
		g.newTerms(), g.newLock(), g.newTrade(), g.newDeclare(), g.newUnlock(),
		g.newStatus(), g.newActions(), g.newVote(), g.newSweep(), g.newRepay(), g.newQuestion(),
		app.Without(g.newDeploy(), "agent", "owner", "contract", "terms"),
	)
	return cmd
}

// reading makes a command's RunE from a function that needs no key.
func (g *group) reading(run func(context.Context, *bonds.Gate, []string) error) func(*cobra.Command, []string) error {
	return g.running(g.Agent, run)
}

// signing makes a command's RunE from a function that sends.
func (g *group) signing(run func(context.Context, *bonds.Gate, []string) error) func(*cobra.Command, []string) error {
	return g.running(g.SigningAgent, run)
}

func (g *group) running(
	find func(context.Context) (*vane.Client, *vane.Agent, error), run func(context.Context, *bonds.Gate, []string) error,
) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		client, agent, err := find(cmd.Context())
		if err != nil {
			return err
		}
		gate, err := g.open(cmd.Context(), client, agent)
		if err != nil {
			return err
		}
		return run(cmd.Context(), gate, args)
	}
}

func (g *group) open(ctx context.Context, client *vane.Client, agent *vane.Agent) (*bonds.Gate, error) {
	return bonds.Open(ctx, client, agent.Address, bonds.At(g.contract), bonds.Under(g.terms))
}

func parseID(text string) (uint64, error) {
	id, err := strconv.ParseUint(text, 10, 32)
	if err != nil || id == 0 {
		return 0, app.Usagef("%.50q is not an id: give a whole number above 0", text)
	}
	return id, nil
}

func require(cmd *cobra.Command, flags ...string) *cobra.Command {
	for _, flag := range flags {
		_ = cmd.MarkFlagRequired(flag) // fails only for an unknown flag
	}
	return cmd
}
