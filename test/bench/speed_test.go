package bench_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/test/rig"
)

// BenchmarkDay simulates a day of one agent that trades every 5-minute window, keeping only recent receipts as a
// long simulation should. Run a month with -benchtime 30x.
func BenchmarkDay(b *testing.B) {
	const day, windows = 24 * time.Hour, 288
	for _, profile := range dreamdex.Profiles() {
		b.Run(profile, func(b *testing.B) {
			r := rig.New(devnet.Options{Profile: profile, Seed: 1, KeepReceipts: 1000})
			defer r.Close()
			agent := r.Create(r.Policy(r.Series("BTC", 5*time.Minute)), 100_000, 5_000)
			agent.Arm()
			for b.Loop() {
				r.Advance(day)
			}
			b.ReportMetric(float64(b.N)*day.Seconds()/b.Elapsed().Seconds(), "x-real-time")
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-live")
			require.InEpsilon(b, windows*b.N, agent.Status().Totals.Fills, 0.05)
		})
	}
}
