package ui

import "time"

const (
	redrawEvery = 200 * time.Millisecond
	// remarkEvery is the time between progress lines where there is no terminal to redraw one on.
	remarkEvery = 10 * time.Second
)

// Meter shows how much of a long job is done, and how long the rest will take.
type Meter struct {
	streams        *Streams
	started, shown time.Time
}

// Meter starts timing a job. Unless atOnce is set, a short job shows nothing.
func (s *Streams) Meter(atOnce bool) *Meter {
	m := &Meter{streams: s, started: time.Now()}
	if !atOnce {
		m.shown = m.started
	}
	return m
}

// Show may be called often, with the share that is done. It redraws a line on a terminal, and elsewhere writes
// one now and then.
func (m *Meter) Show(label string, done float64) {
	interval, write := remarkEvery, m.streams.Remarkf
	if _, ok := terminal(m.streams.Err); ok {
		interval, write = redrawEvery, m.streams.Progressf
	}
	if time.Since(m.shown) < interval {
		return
	}
	m.shown = time.Now()
	left := time.Duration(float64(m.shown.Sub(m.started)) * (1 - done) / done)
	write("%s %.0f%%, about %s left", label, 100*done, Span(left))
}
