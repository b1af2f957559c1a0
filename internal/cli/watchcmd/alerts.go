package watchcmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	vane "github.com/vane/vane/sdk"
)

// subject is an agent, or the zero value for the watcher itself.
type subject struct {
	Agent common.Address `json:"agent,omitzero"`
	Name  string         `json:"name,omitempty"`
}

func subjectOf(s *vane.Status) subject { return subject{s.Agent, s.Name} }

// The kinds of event.
const (
	eventAlert    = "alert"
	eventResolved = "resolved"
	eventFill     = "fill"
	eventSummary  = "summary"
)

// event is one message: an alert being raised or resolved, a fill, or the summary of a day.
type event struct {
	Event   string    `json:"event"`
	Time    time.Time `json:"time"`
	Network string    `json:"network"`
	subject
	vane.Problem
	Entry *vane.Entry `json:"entry,omitempty"`
	Day   *vane.Day   `json:"day,omitempty"`
}

func (e event) isAlert() bool { return e.Event == eventAlert || e.Event == eventResolved }

func (e event) String() string {
	who := "vane watch"
	if e.subject != (subject{}) {
		who = cmp.Or(e.Name, e.Agent.Hex())
	}
	if e.isAlert() {
		who += " (" + string(e.Kind) + ")"
	}
	return fmt.Sprintf("%s %s: %s", strings.ToUpper(e.Event), who, e.Message)
}

// alerts are the problems that have been raised and not resolved.
type alerts map[subject][]vane.Problem

// update takes a subject's present problems, and returns what changed. Problems are told apart by
// their kind alone, since a message's figures change from poll to poll.
func (a alerts) update(s subject, now time.Time, problems []vane.Problem) (events []event) {
	has := func(list []vane.Problem, p vane.Problem) bool {
		return slices.ContainsFunc(list, func(other vane.Problem) bool { return other.Kind == p.Kind })
	}
	var open []vane.Problem
	for _, p := range a[s] {
		if has(problems, p) {
			open = append(open, p)
		} else {
			events = append(events, event{Event: eventResolved, Time: now, subject: s, Problem: p})
		}
	}
	for _, p := range problems {
		if !has(open, p) {
			open = append(open, p)
			events = append(events, event{Event: eventAlert, Time: now, subject: s, Problem: p})
		}
	}
	if a[s] = open; len(open) == 0 {
		delete(a, s)
	}
	return events
}
