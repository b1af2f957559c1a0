package policycmd

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/policyflags"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/policy"
)

// firstRules is the example that --strategy rules starts from. It changes no limit.
const firstRules = "stop-loss"

func newInit(a *app.App) *cobra.Command {
	var example string
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Print a commented policy file that runs as it is",
		Long: `Print a commented policy file that runs as it is: BTC 5m with a stake of 5, unless flags say otherwise.
With --example, the file has rules of its own in place of a built-in strategy. It needs no network.`,
		Example: "vane policy init --asset ETH --window 15m --stake 2 > policy.toml\nvane policy init --example stop-loss > policy.toml",
	}
	flags := policyflags.Add(cmd)
	cmd.Flags().Var(app.Parsed(&example, app.NotEmpty), "example", "start from the rules called `NAME`: "+strings.Join(policy.ExampleNames(), ", "))
	app.Choices(cmd, "example", policy.ExampleNames()...)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if example != "" {
			if err := app.Refuse(cmd, "cannot be used with --example", "policy"); err != nil {
				return err
			}
		} else if strings.EqualFold(cmd.Flag("strategy").Value.String(), policy.StrategyRules) {
			example = firstRules
		}
		return initialize(cmd.Context(), a, flags, example)
	}
	return cmd
}

func initialize(ctx context.Context, a *app.App, flags *policyflags.Flags, example string) (err error) {
	p := policy.New("BTC", 5*time.Minute, vane.MustAmount("5"))
	var file []byte
	if example != "" {
		if file, err = policy.Example(example); err != nil {
			return err
		}
		if p, err = policy.Parse(file); err != nil {
			return err
		}
	}
	if p, err = flags.Apply(p); err != nil {
		return err
	}
	if file != nil && !flags.Given() {
		return a.Result(p.WithDefaults(), func() { printFile(a, file) })
	}
	if strings.HasPrefix(p.Strategy, "0x") && !policy.IsArtifact(p.Strategy) {
		// Only its own network could describe this strategy.
		if _, err := vane.ParseAddress(p.Strategy); err != nil {
			return err
		}
		return a.Result(p.WithDefaults(), func() { printFile(a, p.TOML(nil)) })
	}
	review, err := reviewOffline(ctx, p)
	if err != nil {
		return err
	}
	p.Needs = review.Policy.Needs
	filled := p.WithDefaults()
	filled.PerWindow = review.Policy.PerWindow
	return a.Result(filled, func() { printFile(a, p.TOML(&review.Strategy)) })
}

// reviewOffline has the policy's strategy check its parameters and describe itself, on a devnet of its own.
func reviewOffline(ctx context.Context, p vane.Policy) (*vane.Review, error) {
	net, err := devnet.New(devnet.Options{Profile: "mainnet"}) // its collateral has the most decimals
	if err != nil {
		return nil, err
	}
	defer net.Close()
	if err := p.Set("venue", net.Venue().VenueID().Hex()); err != nil {
		return nil, err
	}
	return vane.NewClient(net.Client().Client(), vane.Devnet()).Review(ctx, p)
}
