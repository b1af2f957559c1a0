package bondcmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/vane/vane/internal/cli/app"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

func (g *group) newPublish() *cobra.Command {
	rules := bonds.DefaultRules()
	var resolvers []string
	var replace bool
	cmd := app.Signs(&cobra.Command{
		Use:   "publish",
		Short: "Set the terms that operators must accept, as the owner",
		Long: `Publish terms, and appoint the VaneBonds contract as the agent's operator, deploying one if need be.
The defaults fit a stake of 5. Terms never change: new ones replace them, and begin with no identities, reputation or bans.`,
		Example: "vane bond publish --resolver $ANN --resolver $BEN\nvane bond publish --resolver $ANN,$BEN,$CAT --review 6h --caps 200,1000,none",
		RunE: func(cmd *cobra.Command, _ []string) error {
			for _, text := range resolvers {
				resolver, err := vane.ParseAddress(text)
				if err != nil {
					return app.Usagef("--resolver: %w", err)
				}
				rules.Resolvers = append(rules.Resolvers, resolver)
			}
			return g.publish(cmd.Context(), rules, replace)
		},
	})
	flags := cmd.Flags()
	flags.StringSliceVar(&resolvers, "resolver", nil, "the `ADDRESS` of one who judges actions; give 2 to 8")
	flags.Var(app.Parsed(&rules.ReviewPeriod, app.Span), "review", "the `DURATION` in which resolvers may vote (default: 1d)")
	flags.BoolVar(&rules.SlashUnjudged, "slash-unjudged", false, "slash a declared action that no resolver judged")
	flags.Var(perTier(rules.Tiers[:], setCap), "caps", "the largest bond in each tier, as a `LIST` (default: 60,300,none)")
	flags.Var(perTier(rules.Tiers[1:], func(t *bonds.Tier, text string) error { return setCount(&t.Successes, text) }),
		"successes", "the successes that tiers 2 and 3 need, as a `LIST` (default: 5,20)")
	flags.Var(perTier(rules.Tiers[1:], func(t *bonds.Tier, text string) error { return setCount(&t.Resolvers, text) }),
		"vouchers", "how many resolvers must have judged those, as a `LIST` (default: 2,2)")
	flags.Var(app.Parsed(&rules.QualifyingExposure, app.Positive), "qualifying", "the least exposure of a success that counts, as an `AMOUNT` (default: 1)")
	flags.BoolVar(&replace, "replace", false, "replace the terms in force, and so stop every bond under them")
	return require(cmd, "resolver")
}

func (g *group) publish(ctx context.Context, rules bonds.Rules, replace bool) error {
	client, agent, err := g.SigningAgent(ctx)
	if err != nil {
		return err
	}
	for _, contract := range slices.Compact([]common.Address{{}, g.contract}) {
		old, err := bonds.Open(ctx, client, agent.Address, bonds.At(contract))
		if err == nil && !replace {
			return app.Usagef("the agent already has terms %d in %s", old.Terms().ID, old.Terms().Contract).
				Hintf("--replace publishes new ones, which begin with no identities, reputation or bans")
		}
		if err != nil && bonds.CodeOf(err) != bonds.NoTerms {
			return err
		}
	}
	gate, err := bonds.Publish(ctx, client, agent.Address, rules, bonds.At(g.contract))
	if err != nil {
		return err
	}
	return g.Sent(func() {
		g.showTerms(gate.Terms())
		g.Next("vane bond admit ADDRESS")
	}, gate.Terms())
}

// perTier is a flag that lists one value for each of some tiers.
func perTier(tiers []bonds.Tier, set func(*bonds.Tier, string) error) pflag.Value {
	return app.Parsed(new([]string), func(text string) ([]string, error) {
		values := strings.Split(text, ",")
		if len(values) != len(tiers) {
			return nil, fmt.Errorf("give %d values with commas between", len(tiers))
		}
		for i, value := range values {
			if err := set(&tiers[i], strings.TrimSpace(value)); err != nil {
				return nil, err
			}
		}
		return values, nil
	})
}

func setCap(tier *bonds.Tier, text string) (err error) {
	tier.Cap = vane.Amount{}
	if tier.Uncapped = strings.EqualFold(text, "none"); !tier.Uncapped {
		tier.Cap, err = app.Positive(text)
	}
	return err
}

func setCount[T uint8 | uint32](count *T, text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if *count = T(n); err != nil || uint64(*count) != n {
		return fmt.Errorf("%.50q is not a count, or is too large", text)
	}
	return nil
}

func (g *group) newAdmit() *cobra.Command {
	var name string
	var gas vane.Amount
	cmd := app.Signs(&cobra.Command{
		Use:     "admit ADDRESS",
		Short:   "Let an operator lock a bond, as the owner",
		Example: "vane bond admit $OPERATOR --name scalper",
		Args:    app.Args("ADDRESS"),
		RunE: g.signing(func(ctx context.Context, gate *bonds.Gate, args []string) error {
			operator, err := vane.ParseAddress(args[0])
			if err != nil {
				return err
			}
			if g.Unsigned() && !gas.IsZero() {
				return app.Usagef("--gas cannot go with --unsigned: send the coins from your wallet")
			}
			identity, err := gate.Admit(ctx, operator, name)
			if err != nil {
				return err
			}
			if !gas.IsZero() {
				if _, err := gate.Client().Send(ctx, vane.Call{Purpose: "send the operator coins", To: &operator, Value: gas}); err != nil {
					return fmt.Errorf("%s is admitted, but: %w", operator, err)
				}
			}
			return g.Sent(func() {
				g.Printf("%s is admitted.", operator)
				g.Next("the operator reads `vane bond terms --agent %s`, and accepts them with `vane bond lock`", gate.Terms().Agent)
			}, identity)
		}),
	})
	cmd.Flags().StringVar(&name, "name", "", "a `LABEL` of up to 32 bytes, which is published")
	cmd.Flags().Var(app.Parsed(&gas, app.Positive), "gas", "also send it this `AMOUNT` of coins, to pay for its transactions")
	return cmd
}

func (g *group) newBan(verb string, banned bool) *cobra.Command {
	short, outcome := "Lift a ban, as the owner", "%s is no longer banned. Its record is kept."
	if banned {
		short, outcome = "Stop an operator's actions, as the owner", "%s is banned. Its open actions can still be judged, and it can unlock the rest."
	}
	return app.Signs(&cobra.Command{
		Use:     verb + " ADDRESS",
		Short:   short,
		Example: "vane bond " + verb + " $OPERATOR",
		Args:    app.Args("ADDRESS"),
		RunE: g.signing(func(ctx context.Context, gate *bonds.Gate, args []string) error {
			operator, err := vane.ParseAddress(args[0])
			if err != nil {
				return err
			}
			identity, err := gate.SetBanned(ctx, operator, banned)
			if err != nil {
				return err
			}
			return g.Sent(func() { g.Printf(outcome, operator) }, identity)
		}),
	})
}

func (g *group) newDeploy() *cobra.Command {
	return app.Signs(&cobra.Command{
		Use:     "deploy",
		Short:   "Deploy a VaneBonds for agents to share",
		Long:    "Deploy a VaneBonds, from any account. `vane bond publish` does this by itself if it finds none.",
		Example: "vane bond deploy",
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, err := g.SigningClient()
			if err != nil {
				return err
			}
			contract, err := bonds.Deploy(cmd.Context(), client)
			if err != nil {
				return err
			}
			return g.Sent(func() {
				g.Printf("VaneBonds is at %s.", contract)
				g.Next("vane bond publish --resolver ADDRESS --resolver ADDRESS")
			}, app.Object{"contract": contract})
		},
	})
}
