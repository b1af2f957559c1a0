package bondcmd

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

func (g *group) newQuestion() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "question",
		Short: "Ask yes/no questions, and take bonded sides on them",
		Long: `Identities take sides on a question against their bonds. Each loser forfeits 5% of its hold, and the winners share that.
Whoever asked gives the answer, so taking a side means trusting them.`,
		Example: "vane bond question ask 'Will BTC close the day higher?' --closes 6h\nvane bond question list",
	}
	cmd.AddCommand(g.newAsk(), g.newTake(), g.newAnswer(), g.newSettle(), g.newQuestions())
	return cmd
}

func (g *group) newAsk() *cobra.Command {
	var closes vane.Duration
	cmd := app.Signs(&cobra.Command{
		Use:     "ask QUESTION",
		Short:   "Ask a question, as the owner, a resolver or an identity",
		Example: "vane bond question ask 'Will BTC close the day higher?' --closes 6h",
		Args:    app.Args("QUESTION"),
		RunE: g.signing(func(ctx context.Context, gate *bonds.Gate, args []string) error {
			head, err := gate.Client().Head(ctx)
			if err != nil {
				return err
			}
			q, err := gate.Ask(ctx, args[0], head.Time.Add(time.Duration(closes)))
			if err != nil {
				return err
			}
			return g.Sent(func() {
				g.Printf("Question %d closes at %s. Answer it between then and %s.", q.ID, ui.Time(q.Deadline), ui.Time(q.AnswerBy))
			}, q)
		}),
	})
	cmd.Flags().Var(app.Parsed(&closes, app.Span), "closes", "take positions for `DURATION`, at most 365d")
	return require(cmd, "closes")
}

func (g *group) newTake() *cobra.Command {
	var exposure vane.Amount
	cmd := app.Signs(&cobra.Command{
		Use:     "take ID yes|no",
		Short:   "Take a side against your bond",
		Example: "vane bond question take --agent $AGENT 1 yes --exposure 5",
		Args:    app.Args("ID", "a side"),
		RunE: g.onQuestion(func(ctx context.Context, gate *bonds.Gate, id uint64, args []string) error {
			return g.opened(gate.Take(ctx, id, bonds.Answer(args[0]), exposure))
		}),
	})
	cmd.Flags().Var(app.Parsed(&exposure, app.Positive), "exposure", "the position's size, an `AMOUNT` of which a loser forfeits 6%")
	return require(cmd, "exposure")
}

func (g *group) newAnswer() *cobra.Command {
	return app.Signs(&cobra.Command{
		Use:     "answer ID yes|no",
		Short:   "Answer your question after it closes, and pay the winners",
		Example: "vane bond question answer 1 yes",
		Args:    app.Args("ID", "an answer"),
		RunE: g.onQuestion(func(ctx context.Context, gate *bonds.Gate, id uint64, args []string) error {
			return g.settled(gate.Resolve(ctx, id, bonds.Answer(args[0])))
		}),
	})
}

func (g *group) newSettle() *cobra.Command {
	return app.Signs(&cobra.Command{
		Use:     "settle ID",
		Short:   "Finish paying an answered question, or release a lapsed one",
		Example: "vane bond question settle 1",
		Args:    app.Args("ID"),
		RunE: g.onQuestion(func(ctx context.Context, gate *bonds.Gate, id uint64, _ []string) error {
			return g.settled(gate.Settle(ctx, id))
		}),
	})
}

// onQuestion is signing, for a command whose first argument is a question's id.
func (g *group) onQuestion(run func(context.Context, *bonds.Gate, uint64, []string) error) func(*cobra.Command, []string) error {
	return g.signing(func(ctx context.Context, gate *bonds.Gate, args []string) error {
		id, err := parseID(args[0])
		if err != nil {
			return err
		}
		return run(ctx, gate, id, args[1:])
	})
}

func (g *group) settled(q *bonds.Question, err error) error {
	if err != nil {
		return err
	}
	return g.Sent(func() {
		g.Printf("Question %d is %s: %s settled, and %s paid to the winners.", q.ID, demoChain(*q), ui.Count(q.Settled, "position"), q.Paid)
	}, q)
}

func (g *group) newQuestions() *cobra.Command {
	var p page
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List questions, newest first",
		Example: "vane bond question list",
		RunE: g.reading(func(ctx context.Context, gate *bonds.Gate, _ []string) error {
			questions, err := gate.Questions(ctx, p.skip, p.limit)
			if err != nil {
				return err
			}
			return g.Result(questions, func() {
				t := ui.NewTable("ID", "ASKED BY", "STATUS", "CLOSES", "YES", "NO", "QUESTION")
				for _, q := range questions {
					t.Row(q.ID, short(q.Creator), demoChain(q), ui.Time(q.Deadline), q.Yes.Exposure, q.No.Exposure, q.Text)
				}
				if len(questions) == 0 {
					g.Remarkf("There are no such questions.")
				} else {
					g.Table(t)
				}
			})
		}),
	}
	p.register(cmd)
	return cmd
}

func demoChain(q bonds.Question) string {
	if q.Status == bonds.StageResolved {
		return fmt.Sprint("answered ", q.Answer)
	}
	return string(q.Status)
}
