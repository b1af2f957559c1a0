package bench_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/test/bench"
)

func TestTargetsAreMet(t *testing.T) {
	for _, target := range bench.Targets {
		t.Run(target.Claim, func(t *testing.T) {
			var periods []bench.Period
			for _, name := range target.Cases {
				periods = append(periods, measured(name))
			}
			verdict := target.Judge(periods...)
			require.True(t, verdict.Met, "it is %.2f, and must be %s", verdict.Figure, verdict.Bound)
		})
	}
}
