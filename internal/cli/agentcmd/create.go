// Package agentcmd holds the commands of an agent's life, from the faucet to the exit.
package agentcmd

import (
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/policyflags"
	"github.com/vane/vane/internal/cli/show"
	vane "github.com/vane/vane/sdk"
)

// NewCreate returns `vane create`.
func NewCreate(a *app.App) *cobra.Command {
	var (
		name   string
		dryRun bool
	)
	cmd := app.Signs(&cobra.Command{
		Use:     "create",
		GroupID: app.GroupAgent,
		Short:   "Make an agent with a policy",
		Long:    "Make an agent with a policy, and print its limits, its worst case and its cost in gas.\nIt holds nothing and does nothing until `vane fund` and `vane arm`.",
		Example: `vane create --asset BTC --window 5m --stake 5
vane create --asset ETH --window 1h --stake 2 --side down --max-daily-loss 10 --name slow
vane create --policy policy.toml`,
	})
	cmd.Flags().Var(app.Parsed(&name, app.NotEmpty), "name", "the agent's `NAME` (if left out, "+vane.DefaultName+")")
	flags := policyflags.Add(cmd)
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "print the limits and costs, and send nothing")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		policy, err := flags.Apply(vane.Policy{})
		if err != nil {
			return err
		}
		client, err := a.WritingClient(dryRun)
		if err != nil {
			return err
		}
		if dryRun {
			return preview(cmd.Context(), a, client, policy)
		}
		return create(cmd.Context(), a, client, name, policy)
	}
	return cmd
}

func preview(ctx context.Context, a *app.App, client *vane.Client, policy vane.Policy) error {
	review, err := client.Review(ctx, policy)
	if err != nil {
		return err
	}
	return a.Result(review, func() { printTerms(a, client, review) })
}

func create(ctx context.Context, a *app.App, client *vane.Client, name string, policy vane.Policy) error {
	if a.WillAsk(client.Network()) && !a.WantJSON {
		if err := preview(ctx, a, client, policy); err != nil {
			return err
		}
	}
	// The next step must name the agent if the owner has others. Asking meanwhile saves two round trips.
	var others []*vane.Agent
	var listing errgroup.Group
	listing.Go(func() (err error) {
		others, err = client.ActiveAgents(ctx, client.Account())
		return err
	})
	agent, review, err := client.Create(ctx, name, policy)
	if _, unsigned := errors.AsType[*vane.UnsignedError](err); unsigned {
		a.Remarkf("The agent %s will be at %s.", agent.Name, agent.Address)
	}
	if err != nil {
		return err
	}
	return a.Sent(func() {
		a.Printf("Created the agent %s at %s.\n", agent.Name, agent.Address)
		printTerms(a, client, review)
		which := ""
		isOther := func(other *vane.Agent) bool { return other.Address != agent.Address }
		if listing.Wait() != nil || slices.ContainsFunc(others, isOther) || a.CurrentAgent(client.Account()).Agent != "" {
			which = " --agent " + agent.Name
		}
		gas := review.CreditNeeded.String()
		if review.Balance.Cmp(review.CreditNeeded) < 0 {
			gas = "N"
		}
		a.Next("vane fund%s --amount %s --gas %s, then vane arm%s", which, review.WorstCase.Total, gas, which)
	}, agent, review, app.Object{"owner": client.Account()})
}

func printTerms(a *app.App, client *vane.Client, review *vane.Review) {
	coin := client.Network().Coin
	show.Review(a, review, coin)
	a.Printf("\nNo strategy is claimed to make money: buying blind loses about half the spread on each trade.")
	if client.Account() != (common.Address{}) && review.Balance.Cmp(review.CreditNeeded) < 0 {
		a.Printf("Your %s %s would last %.1f days at this rate.", review.Balance.Round(3), coin, review.Estimate.RunwayDays(review.Balance))
		if review.AffordableWindow != 0 {
			a.Printf("They would cover the whole run with --window %s.", review.AffordableWindow)
		}
	}
	show.Warnings(a, review)
}
