package recordcmd

import (
	"fmt"
	"strings"
	"time"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/recorder"
)

const (
	barWidth = 24
	// logEvery is the real time between progress lines where there is no terminal to redraw one on.
	logEvery = 10 * time.Second
)

// progress shows a bar while the past is filled in, and then the counts so far.
type progress struct {
	*app.App
	// present is the network's time when the run began.
	present         time.Time
	started, logged time.Time
}

func newProgress(a *app.App, present time.Time) *progress {
	return &progress{App: a, present: present, started: time.Now()}
}

func (p *progress) show(summary recorder.Summary, update recorder.Update) {
	if summary.From.IsZero() || !update.Time.Before(p.present) {
		p.Progressf("%s  %s", ui.Time(update.Time), counts(summary))
		return
	}
	done := max(update.Time.Sub(summary.From), time.Second).Seconds() / p.present.Sub(summary.From).Seconds()
	filled := min(int(done*barWidth), barWidth)
	line := fmt.Sprintf("Filling in the past [%s%s] %.0f%%, about %s left", strings.Repeat("#", filled), strings.Repeat("-", barWidth-filled),
		100*done, ui.Span(time.Duration(float64(time.Since(p.started))*(1-done)/done)))
	if p.ShowsProgress() {
		p.Progressf("%s", line)
	} else if time.Since(p.logged) >= logEvery {
		p.logged = time.Now()
		p.Remarkf("%s", line)
	}
}
