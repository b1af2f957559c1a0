package networkcmd

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/forkcheck"
	vane "github.com/vane/vane/sdk"
)

const forkLimits = "A fork cannot show the network's own reactivity or the oracle's next answer; `vane demo --network` tries those."

func runFork(ctx context.Context, a *app.App, client *vane.Client, venue common.Hash) (*forkcheck.Report, error) {
	a.Remarkf("Trying an agent on a local fork of %s. Nothing is sent there.", client.Network().Name)
	defer a.Progressf("")
	report, err := forkcheck.Run(ctx, client, forkcheck.Options{Venue: venue, OnStep: func(name string) { a.Progressf("Step: %s", name) }})
	if err != nil {
		return nil, err
	}
	return report, report.AddEstimates(ctx)
}

func doctorFork(ctx context.Context, a *app.App, venue common.Hash) error {
	network, err := a.SourceNetwork(ctx)
	if err != nil {
		return err
	}
	client, err := vane.Dial(network)
	if err != nil {
		return err
	}
	defer client.Close()
	report, err := runFork(ctx, a, client, venue)
	if err != nil {
		return err
	}
	failure := report.Failure()
	if err := a.Result(struct {
		Network string `json:"network"`
		Healthy bool   `json:"healthy"`
		Version string `json:"version"`
		*forkcheck.Report
	}{network.Name, failure == nil, app.Version(), report}, func() { printFork(a, report) }); err != nil || failure == nil {
		return err
	}
	return forkFailed(failure).Hintf("do not deploy or arm there; attach the output of --json to a bug report")
}

func checkBeforeDeploy(ctx context.Context, a *app.App, client *vane.Client) error {
	const skip = "nothing was sent; `vane doctor --fork` has the details, and --skip-fork deploys regardless"
	report, err := runFork(ctx, a, client, common.Hash{})
	if err != nil {
		return a.WithHint(err, skip)
	}
	if failure := report.Failure(); failure != nil {
		return forkFailed(failure).Hintf(skip)
	}
	for _, step := range report.Steps {
		if step.Result == vane.CheckWarn {
			a.Remarkf("Warning: %s, so %s.", step.Error, step.Detail)
		}
	}
	a.Remarkf("On the fork an agent traded, redeemed and left whole.")
	return nil
}

func forkFailed(step *forkcheck.Step) *app.Error {
	return app.Errorf(app.ExitUnhealthy, "on the fork, the step %q failed in %s: %s\nVane assumes that %s", step.Name, step.Call, step.Error, step.Assumption)
}

func printFork(a *app.App, r *forkcheck.Report) {
	a.Printf("Chain %d at block %d, %s. Venue %s\n", r.ChainID, r.Block, ui.Time(r.Time), r.Market.Venue)
	t := ui.NewTable("", "STEP", "GAS", "ESTIMATE", "")
	gas := func(used uint64) string {
		if used == 0 {
			return "-"
		}
		return ui.Group(used)
	}
	for _, step := range r.Steps {
		t.Row(step.Result, step.Name, gas(step.Gas), gas(step.Estimate), step.Detail)
		if step.Error != "" {
			t.Row("", "", "", "", "call: "+step.Call)
			t.Row("", "", "", "", "error: "+step.Error)
			t.Row("", "", "", "", "assumed: "+step.Assumption)
		}
	}
	a.Table(t)
	a.Printf("\n%s", forkLimits)
}
