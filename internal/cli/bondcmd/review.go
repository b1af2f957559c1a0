package bondcmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

func (g *group) newVote() *cobra.Command {
	return app.Signs(&cobra.Command{
		Use:   "vote ACTION success|failed|malicious",
		Short: "Judge an action, as a resolver",
		Long: `Cast your one vote on an action; it cannot be changed. Two votes for malicious slash it at once. Otherwise it is decided
when its review ends: failed forfeits 5% of the hold, and outweighs success. A losing trade is not by itself a failure.`,
		Example: "vane bond vote --agent $AGENT 7 malicious",
		Args:    app.Args("ACTION", "a vote"),
		RunE: g.signing(func(ctx context.Context, gate *bonds.Gate, args []string) error {
			id, err := parseID(args[0])
			if err != nil {
				return err
			}
			ruling, err := gate.Vote(ctx, id, bonds.Verdict(args[1]))
			if err != nil {
				return err
			}
			return g.Sent(func() {
				g.showRuling(*ruling)
				g.remarkOwed(ruling.Owed)
			}, ruling)
		}),
	})
}

func (g *group) newSweep() *cobra.Command {
	return app.Signs(&cobra.Command{
		Use:     "sweep",
		Short:   "Settle the actions that are due, and pay what they forfeit",
		Long:    "Settle the actions that are due. Anyone may, but nobody has to: an operator's own next step does it too.",
		Example: "vane bond sweep",
		RunE: g.signing(func(ctx context.Context, gate *bonds.Gate, _ []string) error {
			rulings, err := gate.Sweep(ctx)
			if err != nil {
				return err
			}
			return g.Sent(func() {
				for _, ruling := range rulings {
					g.showRuling(ruling)
				}
				if len(rulings) == 0 {
					g.Remarkf("Nothing is due.")
				} else {
					g.remarkOwed(rulings[0].Owed)
				}
			}, app.Object{"settled": rulings})
		}),
	})
}

func (g *group) newRepay() *cobra.Command {
	return app.Signs(&cobra.Command{
		Use:     "repay",
		Short:   "Deposit the forfeits that the agent is still owed",
		Long:    "A forfeit that the agent would not take when it was settled stays owed to it. Anyone may try again.",
		Example: "vane bond repay",
		RunE: g.signing(func(ctx context.Context, gate *bonds.Gate, _ []string) error {
			repaid, err := gate.Repay(ctx)
			if err != nil {
				return err
			}
			return g.Sent(func() { g.Printf("Repaid %s to the agent.", repaid) }, app.Object{"repaid": repaid})
		}),
	})
}

func (g *group) remarkOwed(owed vane.Amount) {
	if !owed.IsZero() {
		g.Remarkf("The agent is still owed %s in forfeits, since their deposit failed: `vane bond repay` tries again.", owed)
	}
}

func (g *group) showRuling(r bonds.Ruling) {
	a := r.Action
	switch {
	case a.Status != bonds.Undecided:
		g.Printf("Action %d is settled as %s, and forfeits %s.", a.ID, a.Status, a.Forfeited)
	case a.MaliciousVotes >= bonds.VotesToSlash:
		g.Printf("Action %d is malicious, and its bond is stopped. Once its market has a result, `vane bond sweep` repays the harm.", a.ID)
	default:
		g.Printf("Action %d is open until %s. Its votes: %s.", a.ID, ui.Time(a.ReviewEndsAt), votes(a))
	}
	if r.Operator.Banned && a.MaliciousVotes >= bonds.VotesToSlash {
		g.Printf("%s is banned.", a.Operator)
	}
}
