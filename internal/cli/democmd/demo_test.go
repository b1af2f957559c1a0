package democmd_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/cli"
	"github.com/vane/vane/internal/cli/ui"
)

func demo(t *testing.T, args ...string) []byte {
	var out, remarks bytes.Buffer
	code := cli.Run(t.Context(), &ui.Streams{Out: &out, Err: &remarks}, append([]string{"demo", "--json"}, args...))
	require.Zero(t, code, "%v: %s", args, &remarks)
	return out.Bytes()
}

func TestTwentySeedsEachShowTheWholeLife(t *testing.T) {
	results := map[string]bool{}
	for seed := range 20 {
		var r struct {
			Fills, Reclaims, Redemptions, Losses, Refusals int

			Outside *int   `json:"transactions_while_armed"`
			AddUp   bool   `json:"books_add_up"`
			Result  string `json:"realized_pnl"`
		}
		require.NoError(t, json.Unmarshal(demo(t, "--seed", fmt.Sprint(seed), "--profile", []string{"shannon", "mainnet"}[seed%2]), &r))
		require.Positive(t, min(r.Fills, r.Reclaims, r.Redemptions, r.Losses, r.Refusals), "seed %d", seed)
		require.Equal(t, new(0), r.Outside)
		require.True(t, r.AddUp)
		results[r.Result] = true
	}
	require.Len(t, results, 20)
}

func TestASeedRepeatsItsRun(t *testing.T) {
	require.JSONEq(t, string(demo(t, "--seed", "4")), string(demo(t, "--seed=4")))
}
