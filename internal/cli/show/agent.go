// Package show holds the printers that several commands share.
package show

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// Name is the agent's name if that is known, or else its address.
func Name(s *vane.Status) string { return cmp.Or(s.Name, s.Agent.Hex()) }

// Headline says in one line what an agent is doing, why, and since when.
func Headline(s *vane.Status) string {
	state := strings.ReplaceAll(string(s.State), "_", " ")
	if s.ReasonCode != "" && !s.Since.IsZero() && s.Time.Sub(s.Since) >= 5*time.Second {
		return fmt.Sprintf("%s is %s. For %s, since %s: %s.", Name(s), state, ui.Span(s.Time.Sub(s.Since)), ui.Time(s.Since), s.Reason)
	}
	return fmt.Sprintf("%s is %s: %s.", Name(s), state, s.Reason)
}

// Runway says how long the gas credit lasts, and at what rate.
func Runway(s *vane.Status) string {
	if alone := s.Estimate.CoinsPerDayAlone; alone.Cmp(s.Estimate.CoinsPerDay) > 0 {
		return fmt.Sprintf("%.1f days at %s a day alone; sharing the hub now makes it about %s",
			s.RunwayDays, alone.Round(3), s.Estimate.CoinsPerDay.Round(3))
	}
	return fmt.Sprintf("%.1f days at about %s a day", s.RunwayDays, s.Estimate.CoinsPerDay.Round(3))
}

// Problems prints what needs the owner's attention, apart from what the headline has said.
func Problems(a *app.App, s *vane.Status) {
	for _, problem := range s.Problems {
		if problem.Message != s.Reason {
			a.Printf("! %s", problem.Message)
		}
	}
}

// Subscriptions says what the node lists for a hub.
func Subscriptions(list []vane.Subscription) string {
	if list == nil {
		return "the node would not list subscriptions"
	}
	if len(list) == 0 {
		return "the node lists no subscriptions"
	}
	var names []string
	for _, s := range list {
		names = append(names, fmt.Sprintf("%s %#x", s.Purpose, s.ID))
	}
	return "the node lists " + strings.Join(names, ", ")
}

// Positions prints what is out in markets, and when it is due to be settled.
func Positions(a *app.App, positions []vane.Position) {
	t := ui.NewTable("MARKET", "UP", "DOWN", "COST", "ESCROW", "WORTH NOW", "SETTLES AT", "")
	for _, p := range positions {
		value := "not known yet"
		if p.Value != nil {
			value = p.Value.String()
		}
		t.Row(p.Market, p.Up, p.Down, p.Cost, p.Escrow, value, ui.Time(p.DueAt), p.Trouble.Meaning())
	}
	a.Table(t)
}

// Entries prints entries as a table.
func Entries(a *app.App, entries []vane.Entry) {
	t := ui.NewTable("TIME (UTC)", "MARKET", "EVENT")
	for _, e := range entries {
		t.Row(e.Time.UTC().Format(time.DateTime), Blank(e.Market), e)
	}
	a.Table(t)
}

// Blank leaves a zero value's cell empty.
func Blank[T comparable](value T) string {
	if value == *new(T) {
		return ""
	}
	return fmt.Sprint(value)
}

// Label is what a person calls an agent: its name if that is known, or else its address.
func Label(agent *vane.Agent) string { return cmp.Or(agent.Name, agent.Address.Hex()) }

// Signed writes a result with its sign.
func Signed(amount vane.Amount) string {
	if amount.Sign() > 0 {
		return "+" + amount.String()
	}
	return amount.String()
}
