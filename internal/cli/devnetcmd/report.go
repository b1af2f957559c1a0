package devnetcmd

import (
	"fmt"
	"time"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// reportReactivity prints each wake, eviction and refused subscription. Lines wait in a queue, and are
// counted instead when it is full, so that a slow or absent reader never stops the chain. The result
// waits briefly for the rest.
func reportReactivity(a *app.App, chain *somnia.Chain) (flush func()) {
	type line struct {
		text   string
		missed int // lines that were dropped before this one
	}
	queue, done, missed := make(chan line, 1<<14), make(chan struct{}), 0
	report := func(at time.Time, block uint64, what string) {
		select {
		case queue <- line{fmt.Sprintf("%s  block %d  %s", at.UTC().Format("Jan 02 15:04:05.0"), block, what), missed}:
			missed = 0
		default:
			missed++
		}
	}
	chain.OnRefusal(func(r somnia.Refusal) {
		report(r.Time, r.Block, fmt.Sprintf("refused a subscription of %s: %s", r.Owner, r.Reason))
	})
	chain.OnReceipt(func(r *somnia.Receipt) {
		switch r.Kind {
		case somnia.KindWake:
			report(r.Time, r.Block, describeWake(r))
		case somnia.KindEviction:
			report(r.Time, r.Block, fmt.Sprintf("evicted subscription %d of %s", r.Subscription, r.From))
		}
	})
	go func() {
		defer close(done)
		for next := <-queue; next.text != ""; next = <-queue {
			if next.missed > 0 {
				a.Remarkf("(%s not shown)", ui.Count(next.missed, "line"))
			}
			a.Remarkf("%s", next.text)
		}
	}()
	return func() {
		go func() { queue <- line{} }()
		select {
		case <-done:
		case <-time.After(time.Second):
		}
	}
}

func describeWake(r *somnia.Receipt) string {
	outcome := "ok"
	if r.Failure != "" {
		outcome = "FAILED: " + r.Failure
	}
	return fmt.Sprintf("woke %s  %9s gas  %s", r.To, ui.Group(r.GasUsed), outcome)
}
