package vane

import "time"

// Between narrows a history to its entries from since to just before until, and adds those up. A zero time is no bound.
func (h *History) Between(since, until time.Time) *History {
	part := &History{Entries: []Entry{}, Missing: h.Missing, Block: h.Block, Paper: h.Paper}
	for _, e := range h.Entries {
		if !e.Time.Before(since) && (until.IsZero() || e.Time.Before(until)) {
			part.Entries = append(part.Entries, e)
			part.Totals.add(e)
		}
	}
	part.Complete = h.Complete && len(part.Entries) == len(h.Entries)
	return part
}
