package watchcmd

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

const day = 24 * time.Hour

// progress is how far an agent has been reported. It moves only once a report is queued, so a failed read loses none.
type progress struct {
	// line is the status line that was last printed.
	line string
	// The fills up to this status have been reported.
	fills *vane.Status
	// nextSummary is the start of the first UTC day that has not been summarised.
	nextSummary time.Time
}

// newFills reports the fills that the agent has recorded since the last poll.
func (p *progress) newFills(ctx context.Context, agent *vane.Agent, s *vane.Status) (events []event, err error) {
	if s.Fills > p.fills.Fills {
		history, err := agent.History(ctx, vane.HistoryOptions{Since: p.fills.Time})
		if err != nil {
			return nil, err
		}
		for _, e := range history.Entries {
			if isFill := e.Kind == vane.EntryBought || e.Kind == vane.EntrySold; isFill && e.Block > p.fills.Block && e.Block <= s.Block {
				events = append(events, event{
					Event: eventFill, Time: e.Time, subject: subjectOf(s), Entry: &e,
					Problem: vane.Problem{Kind: vane.ProblemKind(e.Kind), Message: fmt.Sprintf("%s in %s", e, marketName(s, e.Market))},
				})
			}
		}
	}
	if s.Block > p.fills.Block {
		p.fills = s
	}
	return events, nil
}

// marketName names a market by its series too, if it is still open.
func marketName(s *vane.Status, market uint64) string {
	if i := slices.IndexFunc(s.Windows, func(w vane.Window) bool { return w.Market == market }); i >= 0 {
		return fmt.Sprintf("%s, market %d", s.Windows[i].Series, market)
	}
	return fmt.Sprintf("market %d", market)
}

// newSummaries reports each UTC day that has ended since the last poll, and on which the agent did anything.
func (p *progress) newSummaries(ctx context.Context, agent *vane.Agent, s *vane.Status) (events []event, err error) {
	today := s.Time.Truncate(day)
	if !today.After(p.nextSummary) {
		return nil, nil
	}
	days, err := agent.Days(ctx, int(today.Sub(p.nextSummary)/day)+1)
	if err != nil {
		return nil, err
	}
	for _, d := range days {
		if d.Date >= p.nextSummary.Format(time.DateOnly) && d.Date < today.Format(time.DateOnly) {
			message := fmt.Sprintf("on %s the result was %s from %s, gas cost %s, and equity ended at %s. It is %s now, with gas for %.1f days",
				d.Date, show.Signed(d.RealizedPnL), ui.Count(int(d.Fills), "fill"), d.GasSpent.Round(4), d.Equity, s.State, s.RunwayDays)
			events = append(events, event{Event: eventSummary, Time: s.Time, subject: subjectOf(s), Day: &d, Problem: vane.Problem{Kind: "day", Message: message}})
		}
	}
	p.nextSummary = today
	return events, nil
}

// lossProblem is the alert of --loss-alert, if the agent has lost that much. The daily loss counts what is still
// open as lost, and this does not.
func lossProblem(s *vane.Status, threshold vane.Amount) []vane.Problem {
	lost := s.DailyLoss.Sub(s.Positions).Sub(s.Escrow)
	if threshold.IsZero() || lost.Cmp(threshold) < 0 {
		return nil
	}
	return []vane.Problem{{Kind: "loss", Message: fmt.Sprintf("it has lost %s in 24 hours, and --loss-alert is %s; `vane disarm --agent %s` stops it",
		lost.Round(2), threshold, s.Agent)}}
}
