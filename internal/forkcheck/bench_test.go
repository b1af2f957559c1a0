package forkcheck_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/forkcheck"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

// BenchmarkAt100ms checks a venue that has listed three days of Shannon's markets, over a slow connection.
func BenchmarkAt100ms(b *testing.B) {
	w := testworld.New(b, devnet.Options{Bare: true})
	w.Advance(72*time.Hour + testworld.Quoted)
	w.Node.Intercept(func(http.ResponseWriter, *http.Request, string) bool {
		time.Sleep(100 * time.Millisecond)
		return false
	})
	for b.Loop() {
		b.ReportMetric(float64(w.Node.Count(func() {
			report, err := forkcheck.Run(b.Context(), w.Dial(), forkcheck.Options{CacheDir: b.TempDir()})
			require.NoError(b, err)
			require.NoError(b, report.AddEstimates(b.Context()))
			require.Nil(b, report.Failure())
		})), "requests")
	}
}
