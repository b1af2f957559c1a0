package networkcmd

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/advice"
	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// NewDoctor returns `vane doctor`.
func NewDoctor(a *app.App) *cobra.Command {
	var fork bool
	var venue common.Hash
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "doctor",
		GroupID: app.GroupNetwork,
		Short:   "Check, by reading only, each thing that Vane assumes of a network",
		Long: `Check, by reading only, each thing that Vane assumes of a network, of its deployment, and of the owner's
agents if an owner is known. Each failure says what to do, and makes it exit with 6.

With --fork it instead takes an agent through its whole life on a local fork of the network, against the venue's
real code. That needs no key, coins or deployment, and sends the network nothing.`,
		Example: "vane doctor --network shannon\nvane doctor --agent slow\nvane doctor --fork --network mainnet",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if fork {
				return doctorFork(cmd.Context(), a, venue)
			}
			if err := app.Refuse(cmd, "needs --fork", "venue"); err != nil {
				return err
			}
			client, err := a.Client()
			if err != nil {
				return err
			}
			agents, err := agentsToCheck(cmd.Context(), a, client)
			if err != nil {
				return err
			}
			checks := client.Doctor(cmd.Context(), agents...)
			for i, check := range checks {
				agent, _ := strings.CutPrefix(check.Name, "agent ")
				if agent == check.Name {
					agent = ""
				}
				checks[i].Advice = cmp.Or(check.Advice, advice.Command(check.Remedy, advice.Target{Agent: agent}))
			}
			healthy := !slices.ContainsFunc(checks, func(c vane.Check) bool { return c.Result == vane.CheckFail })
			result := app.Object{"network": client.Network().Name, "healthy": healthy, "checks": checks}
			if err := a.Result(result, func() { printChecks(a, checks) }); err != nil || healthy {
				return err
			}
			return app.Errorf(app.ExitUnhealthy, "a check failed on %s", client.Network().Name)
		},
	})
	cmd.Flags().BoolVar(&fork, "fork", false, "try an agent's whole life on a local fork of the network")
	cmd.Flags().Var(app.Parsed(&venue, vane.ParseVenue), "venue", "with --fork, the venue's `ID` (default: the one with the most markets)")
	cmd.MarkFlagsMutuallyExclusive("fork", "agent")
	cmd.MarkFlagsMutuallyExclusive("fork", "owner")
	return cmd
}

// agentsToCheck lists the agents to examine. A network that cannot list them is for the checks to report.
func agentsToCheck(ctx context.Context, a *app.App, client *vane.Client) (addresses []common.Address, err error) {
	agents, err := a.Agents(ctx, client)
	if errors.Is(err, app.ErrNoOwner) && a.AgentRef() == "" || errors.Is(err, vane.ErrNotDeployed) || errors.Is(err, vane.ErrNetwork) {
		return nil, nil
	}
	for _, agent := range agents {
		addresses = append(addresses, agent.Address)
	}
	return addresses, err
}

func printChecks(a *app.App, checks []vane.Check) {
	t := ui.NewTable()
	for _, check := range checks {
		name, detail := check.Name, check.Detail
		if address, ok := strings.CutPrefix(name, "agent "); ok {
			name, detail = "agent", address+": "+detail
		}
		t.Row(check.Result, name, detail)
		if check.Advice != "" {
			t.Row("", "", "-> "+check.Advice)
		}
	}
	a.Table(t)
}
