package recordcmd

import (
	"strings"
	"time"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/recorder"
)

const barWidth = 24

// progress shows a bar while the past is filled in, and then the counts so far.
type progress struct {
	*app.App
	// present is the network's time when the run began.
	present time.Time
	meter   *ui.Meter
}

func newProgress(a *app.App, present time.Time) *progress {
	return &progress{App: a, present: present, meter: a.Meter(true)}
}

func (p *progress) show(summary recorder.Summary, update recorder.Update) {
	if summary.From.IsZero() || !update.Time.Before(p.present) {
		p.Progressf("%s  %s", ui.Time(update.Time), counts(summary))
		return
	}
	done := max(update.Time.Sub(summary.From), time.Second).Seconds() / p.present.Sub(summary.From).Seconds()
	filled := min(int(done*barWidth), barWidth)
	p.meter.Show("Filling in the past ["+strings.Repeat("#", filled)+strings.Repeat("-", barWidth-filled)+"]", done)
}
