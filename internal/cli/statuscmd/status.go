// Package statuscmd holds the commands that show the present state: status, agents and markets.
package statuscmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// NewStatus returns `vane status`.
func NewStatus(a *app.App) *cobra.Command {
	var check bool
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "status",
		GroupID: app.GroupRead,
		Short:   "Show what an agent is doing and why, its money and its gas runway",
		Example: "vane status\nvane status --agent $AGENT --json\nvane status --check > /dev/null   # for cron: speaks only if something is wrong",
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, err := a.Client()
			if err != nil {
				return err
			}
			status, err := a.Status(cmd.Context(), client)
			if err != nil {
				return err
			}
			if err := a.Result(status, func() { printStatus(a, status, client.Network()) }); err != nil || !check || status.Healthy() {
				return err
			}
			var problems []string
			for _, problem := range status.Problems {
				problems = append(problems, problem.Message)
			}
			return app.Errorf(app.ExitUnhealthy, "%s needs attention:\n%s", show.Name(status), strings.Join(problems, "\n"))
		},
	})
	cmd.Flags().BoolVar(&check, "check", false, "exit with 6 if the agent needs attention")
	return cmd
}

func printStatus(a *app.App, s *vane.Status, network vane.Network) {
	a.Printf("%s", show.Headline(s))
	show.Problems(a, s)
	a.Printf("")

	p, t := s.Policy, ui.NewTable()
	t.Rowf("Equity", "%s = cash %s + positions %s + escrow %s", s.Equity, s.Cash, s.Positions, s.Escrow)
	flows := fmt.Sprintf("%s deposited, %s withdrawn", s.Deposited, s.Withdrawn)
	if !s.Unsolicited.IsZero() {
		flows += fmt.Sprintf(", %s in unsolicited transfers", s.Unsolicited)
	}
	t.Rowf("Result", "%s, from %s and %s (%s)", show.Signed(s.RealizedPnL),
		ui.Count(int(s.Fills), "fill"), ui.Count(int(s.Redemptions), "redemption"), flows)
	t.Rowf("Limits", "daily loss %s of %s, drawdown %s of %s, gas today %s of %s",
		s.DailyLoss.Round(2), p.MaxDailyLoss, s.Drawdown.Round(2), p.MaxDrawdown, s.GasToday.Round(2), p.GasPerDay)
	t.Rowf("Gas", "%s %s of credit, which lasts %s; %s spent", s.GasCredit.Round(4), network.Coin, show.Runway(s), s.GasSpent.Round(4))
	t.Row("Wakes", wakes(s))
	t.Rowf("Policy", "%s, %s a window at up to %s, until %s", show.Series(p.Series), p.Stake, p.MaxPrice, ui.Time(p.EndsAt))
	show.AddStrategy(t, p, s.StrategyName, s.Windows)
	for _, w := range s.Windows {
		if w.Market != 0 {
			t.Rowf("Window", "%s, market %d, ends %s: line %s, spot %s, Up %s / %s",
				w.Series, w.Market, ui.Relative(w.Expiry, s.Time), w.Line.Round(2), w.Spot.Round(2), quote(w.Bid), quote(w.Ask))
		}
	}
	if s.Paper != "" {
		t.Rowf("Paper", "trading on the order books of %s, with no real money", s.Paper)
	}
	t.Row("Agent", s.Agent)
	if s.Release != vane.Release {
		t.Rowf("Contracts", "release %d, which can only be read and left; move on with `vane migrate --agent %s`", s.Release, s.Agent)
	}
	t.Row("Owner", s.Owner)
	for _, operator := range s.Operators {
		t.Row("Operator", operator)
	}
	t.Rowf("Hub", "%s, for which %s", s.Hub.Address, show.Subscriptions(s.Subscriptions))
	t.Rowf("Read at", "block %d of %s, %s", s.Block, network.Name, ui.Time(s.Time))
	a.Table(t)
	if len(s.Open) > 0 {
		a.Printf("")
		show.Positions(a, s.Open)
		printOrders(a, s)
	}
}

func wakes(s *vane.Status) string {
	text := ui.Group(uint64(s.Wakes)) + " so far"
	if !s.LastWake.IsZero() {
		text += ", the last " + ui.Relative(s.LastWake, s.Time)
	}
	switch {
	case s.WakeState == vane.WakeRemoved:
		return text + "; its subscriptions were removed by the chain"
	case s.WakeState == vane.WakeFailed:
		text += "; woken and failed"
	case s.WakeState == vane.WakeNever && s.Armed:
		text += "; never woken since it was armed"
	}
	if s.NextWake.IsZero() {
		return text + "; none is scheduled"
	}
	return text + "; the next is " + ui.Due(s.NextWake, s.Time)
}

func quote(price vane.Price) string {
	if price == 0 {
		return "-"
	}
	return price.String()
}

func printOrders(a *app.App, s *vane.Status) {
	t, resting := ui.NewTable("MARKET", "ORDER", "", "STATE"), false
	for _, p := range s.Open {
		for _, o := range p.Orders {
			state := "resting; lapses " + ui.Relative(o.LapsesAt, s.Time)
			if o.LapsesAt.IsZero() {
				state = "off the order book; to be counted at the next wake"
			} else if !o.LapsesAt.After(s.Time) {
				state = "lapsed; reclaimable"
			}
			t.Row(p.Market, o.ID, fmt.Sprintf("%s %s %s at %s", o.Op, o.Remaining, o.Side, o.Price), state)
			resting = true
		}
	}
	if resting {
		a.Printf("")
		a.Table(t)
	}
}
