package networkcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/settings"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

type deployOptions struct {
	vane.DeployOptions
	name   string
	dryRun bool
}

// NewDeploy returns `vane deploy`.
func NewDeploy(a *app.App) *cobra.Command {
	var opts deployOptions
	cmd := app.Signs(&cobra.Command{
		Use:     "deploy",
		GroupID: app.GroupNetwork,
		Short:   "Deploy Vane's contracts, supply the hub's float and save the network",
		Long: `Deploy the hub, factory, lens and strategies, supply the hub's float, and save the network. It states the
cost first, and sends nothing unless you can pay all of it. If it is interrupted, run it again to resume.
The contracts have no admin: deploying them gives you no power over other people's agents.`,
		Example: "vane deploy --network shannon --dry-run\nvane deploy --network shannon --account me\nvane deploy --hub-only",
		RunE:    func(cmd *cobra.Command, _ []string) error { return deploy(cmd.Context(), a, opts) },
	})
	flags := cmd.Flags()
	flags.Var(app.Parsed(&opts.name, app.NotEmpty), "name", "save the network as `NAME` (default: the name that it has)")
	flags.Var(app.Parsed(&opts.Float, app.Positive), "float", fmt.Sprintf("supply these `COINS` to the hub, which you can reclaim (default: %s)", vane.Float()))
	flags.BoolVar(&opts.HubOnly, "hub-only", false, "deploy just a hub of your own, to move agents to")
	flags.BoolVar(&opts.dryRun, "dry-run", false, "state the cost, and send nothing")
	cmd.MarkFlagsMutuallyExclusive("name", "hub-only")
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
	if !opts.HubOnly && !opts.dryRun {
		if done, err := reportExisting(ctx, a, networks.ByName[opts.name], network); done || err != nil {
			return err
		}
	}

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
	if !a.WantJSON {
		printPlan(a, plan, network.Coin)
	}
	deployed, err := client.Deploy(ctx, opts.DeployOptions)
	if errors.Is(err, vane.ErrUnknownOutcome) || err != nil && len(a.Receipts()) > 0 {
		return a.WithHint(err, "run the same command again to resume; the progress is in %s", journal.Path)
	}
	if err != nil {
		return err
	}
	if !opts.HubOnly {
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

// reportExisting ends the command if the name already stands for a deployment on this chain. Deploying
// again would pay twice, and lose the address by which the first one's agents are found.
func reportExisting(ctx context.Context, a *app.App, saved, selected vane.Network) (done bool, err error) {
	selected.Factory = saved.Factory
	client, err := vane.Dial(selected)
	if err != nil {
		return false, err
	}
	defer client.Close()
	d, err := client.Deployment(ctx)
	if errors.Is(err, vane.ErrNotDeployed) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	return true, a.Sent(func() {
		a.Printf("%s already has Vane, with the factory %s, so nothing was sent.", saved.Name, d.Factory)
		a.Remarkf("To deploy it again beside that one, add --name NEW.")
	}, app.Object{"network": saved.Name, "factory": d.Factory, "hub": d.Hub})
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
		a.Printf("\nDeployed, for %s %s of gas.", spent.Round(3), deployed.Network.Coin)
		t := ui.NewTable()
		t.Row("Factory", deployed.Factory)
		t.Row("Hub", deployed.Hub)
		a.Table(t)
		if opts.HubOnly {
			a.Next("vane hub move %s", deployed.Hub)
			return
		}
		a.Printf("It is saved as %s. Others join it with: vane network add %s --factory %s", opts.name, opts.name, deployed.Factory)
		suggestUse(a, networks, opts.name)
	}, app.Object{"network": opts.name, "factory": deployed.Factory, "hub": deployed.Hub, "gas_spent": spent, "plan": plan})
}
