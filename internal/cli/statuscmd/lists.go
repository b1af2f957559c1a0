package statuscmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// NewAgents returns `vane agents`.
func NewAgents(a *app.App) *cobra.Command {
	cmd := a.OwnerFlag(&cobra.Command{
		Use:     "agents",
		GroupID: app.GroupRead,
		Short:   "List all of an owner's agents, from the address alone",
		Example: "vane agents\nvane agents --owner $ADDRESS --network shannon",
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, err := a.Client()
			if err != nil {
				return err
			}
			owner, err := a.Owner(client)
			if err != nil {
				return err
			}
			if _, err := client.Deployment(cmd.Context()); err != nil {
				return err
			}
			agents, err := client.Agents(cmd.Context(), owner)
			if err != nil {
				return err
			}
			statuses, err := app.Statuses(cmd.Context(), agents)
			if err != nil {
				return err
			}
			return a.Result(statuses, func() {
				if len(statuses) == 0 {
					a.Remarkf("%s has no agents on %s; `vane create` makes one.", owner, client.Network().Name)
					return
				}
				printAgents(a, statuses, a.CurrentAgent(owner).Agent)
			})
		},
	})
	cmd.AddCommand(newUse(a))
	return cmd
}

func printAgents(a *app.App, statuses []*vane.Status, current string) {
	t := ui.NewTable("NAME", "STATE", "TRADES", "EQUITY", "RESULT", "GAS CREDIT", "ADDRESS", "")
	for _, s := range statuses {
		var notes []string
		if current != "" && (current == s.Name || current == s.Agent.Hex()) {
			notes = append(notes, "current")
		}
		if s.Exited() {
			notes = append(notes, "exited")
		}
		if !s.Healthy() {
			notes = append(notes, "needs attention")
		}
		t.Row(s.Name, s.State, show.Series(s.Policy.Series), s.Equity, show.Signed(s.RealizedPnL), s.GasCredit.Round(4), s.Agent, strings.Join(notes, ", "))
	}
	a.Table(t)
}

// NewMarkets returns `vane markets`.
func NewMarkets(a *app.App) *cobra.Command {
	var series vane.Series
	cmd := &cobra.Command{
		Use:     "markets",
		GroupID: app.GroupRead,
		Short:   "List the live venues, their open markets and order books",
		Long:    "List the live venues, their open markets and order books, from the chain alone. Prices are Up's:\nDown is bought at one minus the bid. Without --window it finds windows of up to a day.",
		Example: "vane markets\nvane markets --asset BTC --window 5m --json",
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, err := a.Client()
			if err != nil {
				return err
			}
			markets, err := client.Markets(cmd.Context(), series)
			if err != nil {
				return err
			}
			return a.Result(append([]vane.Market{}, markets...), func() {
				printMarkets(a, markets)
				if len(markets) > 0 && markets[0].Venue != markets[len(markets)-1].Venue {
					a.Next("vane venues, which compares their quotes and fills")
				}
			})
		},
	}
	cmd.Flags().StringVar(&series.Asset, "asset", "", "only markets on `TICKER`")
	cmd.Flags().Var(app.Parsed(&series.Window, app.Span), "window", "only markets of this `LENGTH`")
	cmd.Flags().Var(app.Parsed(&series.Venue, vane.ParseVenue), "venue", "only markets of the venue `ID`")
	return cmd
}

func printMarkets(a *app.App, markets []vane.Market) {
	if len(markets) == 0 {
		a.Remarkf("No open market fits.")
	}
	for len(markets) > 0 {
		venue := markets[0].Venue
		t := ui.NewTable("ASSET", "WINDOW", "MARKET", "LEFT", "LINE", "BID", "ASK")
		for _, m := range markets {
			if m.Venue != venue {
				continue
			}
			line, bid, ask := "-", "unreadable", ""
			if !m.Line.IsZero() {
				line = m.Line.Round(2).String()
			}
			if m.Book != nil {
				bid, ask = best(m.Book.Bids), best(m.Book.Asks)
			}
			t.Row(cmp.Or(m.Asset, "(unknown)"), m.Window, m.ID, ui.Span(time.Duration(m.SecondsLeft)*time.Second), line, bid, ask)
		}
		a.Printf("Venue %s", venue)
		a.Table(t)
		if markets = slices.DeleteFunc(markets, func(m vane.Market) bool { return m.Venue == venue }); len(markets) > 0 {
			a.Printf("")
		}
	}
}

func best(levels []vane.Level) string {
	if len(levels) == 0 {
		return "-"
	}
	return fmt.Sprintf("%-5s x %s", levels[0].Price, levels[0].Quantity)
}
