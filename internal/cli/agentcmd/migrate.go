package agentcmd

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/settings"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/remedy"
)

// NewMigrate returns `vane migrate`.
func NewMigrate(a *app.App) *cobra.Command {
	var options vane.MigrateOptions
	cmd := a.AgentFlags(app.Signs(&cobra.Command{
		Use:     "migrate",
		GroupID: app.GroupAgent,
		Short:   "Move an agent to the present release of the contracts",
		Long: `Create an agent with the old one's policy and operators, stop the old one, move its cash and gas credit, and arm
the new agent if the old was armed. Open positions come home to the old agent: run it again afterwards to move
what they paid. It is safe to interrupt and repeat. The network needs a deployment of this release: see ` + "`vane deploy`.",
		Example: "vane migrate\nvane migrate --agent $OLD --name btc",
		RunE:    func(cmd *cobra.Command, _ []string) error { return migrate(cmd.Context(), a, options) },
	}))
	cmd.Flags().Var(app.Parsed(&options.Name, app.NotEmpty), "name", "the new agent's `NAME` (default: the old one's)")
	cmd.Flags().Var(app.Parsed(&options.Strategy, app.NotEmpty), "strategy", "use this `STRATEGY` in place of the old one, as a strategy of your own requires")
	return cmd
}

func migrate(ctx context.Context, a *app.App, options vane.MigrateOptions) error {
	client, agent, err := a.SigningAgent(ctx)
	if err != nil {
		return err
	}
	if agent, err = agent.Predecessor(ctx); err != nil {
		return err
	}
	home, err := settings.Home()
	if err != nil {
		return err
	}
	journal, err := settings.OpenJournal(home, fmt.Sprintf("migrate-%d-%s", client.Network().ChainID, agent.Address), &options.Progress)
	if err != nil {
		return err
	}
	defer journal.Close()
	options.Save = func(progress vane.MigrateProgress) error { return journal.Save(progress) }

	m, err := agent.Migrate(ctx, options)
	if err != nil && remedy.Of(err) == "" && (len(a.Receipts()) > 0 || errors.Is(err, vane.ErrUnknownOutcome)) {
		return a.WithHint(err, "run the same command again to finish")
	}
	if err != nil {
		return err
	}
	if m.Done {
		if err := journal.Finish(); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return a.Sent(func() { printMigration(a, m, client.Network().Coin) }, m)
}

func printMigration(a *app.App, m *vane.Migration, coin string) {
	state := "not armed"
	if m.Armed {
		state = "armed"
	}
	a.Printf("The new agent is %s, at %s. It is %s.", m.Name, m.Address, state)
	if moved := both(m.Cash, m.Gas.Round(4), coin); moved != "" {
		a.Printf("Moved %s to it.", moved)
	}
	for _, note := range m.Notes {
		a.Remarkf("Note: %s.", note)
	}
	if m.Done {
		a.Printf("The old agent, %s, is stopped and empty.", m.From)
	}
	if len(m.Out) > 0 {
		a.Printf("\nStill out in the old agent, with %s %s of gas credit kept to settle it:", m.GasKept.Round(4), coin)
		show.Positions(a, m.Out)
		a.Next("after %s, move the rest with: vane migrate --agent %s", ui.Time(m.DueAt), m.From)
	}
}
