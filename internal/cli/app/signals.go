package app

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// OutliveSignals is for a command that has something to save when it ends. Until release is called, no
// signal that can be caught kills the process: an interrupt, even a second one, and a closed
// terminal only end the context.
func OutliveSignals(ctx context.Context) (_ context.Context, release func()) {
	stopped, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// Ignored rather than caught, since a client that hangs up raises it too.
	signal.Ignore(syscall.SIGPIPE)
	return stopped, release
}
