package backtest_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/backtest"
)

// BenchmarkRun times some days of five-minute windows, for each kind of source and of strategy.
func BenchmarkRun(b *testing.B) {
	const days = 3
	for name, options := range map[string]func() backtest.Options{
		"generated": func() backtest.Options { return backtest.Options{Policy: policy(b, "max_price=0.99")} },
		"maker":     func() backtest.Options { return backtest.Options{Policy: policy(b, "strategy=maker")} },
		"candles": func() backtest.Options {
			return backtest.Options{Policy: policy(b, "max_price=0.99"), Prices: candles(b, walk(days*24*60))}
		},
		"tape": func() backtest.Options { return onTape(b, randomRows(days*288, noon, 0)) },
	} {
		b.Run(name, func(b *testing.B) {
			o := options()
			o.Span = days * 24 * time.Hour
			for b.Loop() {
				_, err := backtest.Run(b.Context(), o)
				require.NoError(b, err)
			}
		})
	}
}
