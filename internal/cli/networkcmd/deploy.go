package networkcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/settings"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

type deployOptions struct {
	vane.DeployOptions
	name             string
	dryRun, skipFork bool
}

// NewDeploy returns `vane deploy`.
func NewDeploy(a *app.App) *cobra.Command {
	var opts deployOptions
	cmd := app.Signs(&cobra.Command{
		Use:     "deploy",
		GroupID: app.GroupNetwork,
		Short:   "Deploy Vane for everybody on a network, and supply the hub's float",
		Long: `Deploy the hub, factory, lens and strategies, and supply the hub's float. The addresses follow from the chain and
the venue, so one deployment serves everybody and nobody needs to configure it. If it is already there, nothing is
sent. It states the cost first, and sends nothing unless you can pay all of it. If it is interrupted, run it again
to resume. The contracts have no admin: deploying them gives you no power over other people's agents.

On a live network it first runs doctor --fork, and sends nothing if that fails.`,
		Example: "vane deploy --network shannon --dry-run\nvane deploy --network shannon --account me\nvane deploy --no-float\nvane deploy --hub-only",
		RunE:    func(cmd *cobra.Command, _ []string) error { return deploy(cmd.Context(), a, opts) },
	})
	flags := cmd.Flags()
	flags.Var(app.Parsed(&opts.name, app.NotEmpty), "name", "also save the network as `NAME`")
	flags.Var(app.Parsed(&opts.Float, app.Positive), "float", fmt.Sprintf("supply these `COINS` to the hub, which you can reclaim (default: what it lacks of %s)", vane.Float()))
	flags.BoolVar(&opts.NoFloat, "no-float", false, "leave the float to others, who can each supply a part")
	flags.BoolVar(&opts.HubOnly, "hub-only", false, "deploy just a hub of your own, to move agents to")
	flags.BoolVar(&opts.dryRun, "dry-run", false, "state the cost, and send nothing")
	flags.BoolVar(&opts.skipFork, "skip-fork", false, "do not try an agent on a fork of the network first")
	cmd.MarkFlagsMutuallyExclusive("name", "hub-only")
	cmd.MarkFlagsMutuallyExclusive("float", "no-float")
	return cmd
}

func deploy(ctx context.Context, a *app.App, opts deployOptions) error {
	networks, err := a.Networks()
	if err != nil {
		return err
	}
	client, err := a.WritingClient(opts.dryRun)
	if err != nil {
		return err
	}
	network := client.Network()
	opts.name = cmp.Or(opts.name, network.Name)
	if err := checkName(networks, opts.name, network.ChainID); err != nil {
		return err
	}
	// A saved factory is the only record of where that deployment's agents are, so it is never replaced.
	savedFactory := networks.Saved[opts.name].Factory

	job := fmt.Sprintf("deploy-%d-%s", network.ChainID, client.Account())
	if opts.HubOnly {
		job += "-hub"
	}
	journal, err := settings.OpenJournal(networks.Home, job, &opts.Progress)
	if err != nil {
		return err
	}
	defer journal.Close()
	opts.Save = func(progress vane.DeployProgress) error { return journal.Save(progress) }

	plan, err := client.PlanDeploy(ctx, opts.DeployOptions)
	if err != nil {
		return err
	}
	if opts.dryRun {
		return a.Result(plan, func() { printPlan(a, plan, network.Coin) })
	}
	if !a.WantJSON && !plan.Done() {
		printPlan(a, plan, network.Coin)
	}
	// A sender who cannot pay is told so at once.
	if network.ChainID != vane.DevnetChainID && !opts.skipFork && !opts.HubOnly && !plan.Done() && plan.Balance.Cmp(plan.Need) >= 0 {
		if err := checkBeforeDeploy(ctx, a, client); err != nil {
			return err
		}
	}
	deployed, err := client.Deploy(ctx, opts.DeployOptions)
	if errors.Is(err, vane.ErrUnknownOutcome) || err != nil && len(a.Receipts()) > 0 {
		return a.WithHint(err, "run the same command again to resume; the progress is in %s", journal.Path)
	}
	if err != nil {
		return err
	}
	if !opts.HubOnly && savedFactory == (common.Address{}) && (opts.name != network.Name || len(a.RPCURLs()) > 0) {
		deployed.Network.Name = opts.name
		if err := save(networks, deployed.Network); err != nil {
			return fmt.Errorf("the factory is at %s, but the network could not be saved: %w", deployed.Factory, err)
		}
	}
	if err := journal.Finish(); err != nil {
		return err
	}
	return reportDeployed(a, networks, deployed, plan, opts)
}

func printPlan(a *app.App, plan *vane.DeployPlan, coin string) {
	t := ui.NewTable("CONTRACT", "COSTS AT MOST")
	for _, step := range plan.Steps {
		if step.Done {
			t.Row(step.Name, "done earlier")
		} else {
			t.Rowf(step.Name, "%s %s", step.Cost.Round(3), coin)
		}
	}
	a.Table(t)
	a.Printf("\nGas costs at most %s %s, and %s go to the hub's float, which you can reclaim.", plan.Cost.Round(3), coin, plan.Float)
	a.Printf("The sender needs %s %s to start, and has %s.", plan.Need.Round(3), coin, plan.Balance.Round(3))
}

func reportDeployed(a *app.App, networks *app.Networks, deployed *vane.Deployed, plan *vane.DeployPlan, opts deployOptions) error {
	var spent vane.Amount
	for _, receipt := range a.Receipts() {
		spent = spent.Add(receipt.Fee)
	}
	return a.Sent(func() {
		if plan.Done() {
			a.Printf("It is already deployed, so nothing was sent.")
		} else {
			a.Printf("\nDeployed, for %s %s of gas.", spent.Round(3), deployed.Network.Coin)
		}
		t := ui.NewTable()
		t.Row("Factory", deployed.Factory)
		t.Row("Hub", deployed.Hub)
		a.Table(t)
		if !plan.FloatMissing.IsZero() {
			a.Printf("Agents can trade once the hub has %s %s more float. Anyone can supply a part, with: vane hub fund --amount COINS --hub %s",
				plan.FloatMissing.Round(3), deployed.Network.Coin, deployed.Hub)
		}
		switch saved := networks.Saved[opts.name].Factory; {
		case opts.HubOnly:
			a.Next("vane hub move %s", deployed.Hub)
		case saved != (common.Address{}) && saved != deployed.Factory:
			a.Printf("%s keeps its saved factory %s. If that is of an earlier release, new agents are made here, and `vane migrate` moves the old.", opts.name, saved)
		default:
			a.Printf("Everybody on this chain finds it with no configuration.")
			suggestUse(a, networks, opts.name)
		}
	}, app.Object{"network": opts.name, "factory": deployed.Factory, "hub": deployed.Hub, "gas_spent": spent, "plan": plan})
}
