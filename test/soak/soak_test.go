package main

import (
	"bytes"
	"encoding/json"
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/test/audit"
)

func TestADayOfFaultsStrandsNothingAndPassesNoLimit(t *testing.T) {
	var out bytes.Buffer
	err := command([]string{"--seed", "1", "--days", "1", "--json"}, &out, io.Discard)
	var report Report
	require.NoError(t, json.Unmarshal(out.Bytes(), &report))
	require.NoError(t, err, report.Findings)

	assert.Len(t, report.Runs[0].Agents, fleetSize)
	assert.Positive(t, report.Runs[0].Evictions, "the hub did run out of coins")
}

func TestRecoveryLeavesOutBlackoutsAndWindowsHeld(t *testing.T) {
	at := func(minute int64) time.Time { return time.Unix(60*minute, 0) }
	stakes := []*audit.Stake{
		{EnteredAt: at(1), Market: dreamdex.Market{Expiry: at(5)}},
		{EnteredAt: at(72), Market: dreamdex.Market{Expiry: at(75)}},
	}
	assert.Equal(t, Seconds(67*60), longestRecovery(stakes, span{at(0), at(80)}, nil))
	assert.Equal(t, Seconds(12*60), longestRecovery(stakes, span{at(0), at(80)}, []span{{at(10), at(60)}}))
	assert.Equal(t, Seconds(125*60), longestRecovery(stakes, span{at(0), at(200)}, nil), "it never came back")
}

func TestBadArgumentsAreRefusedByName(t *testing.T) {
	for argument, named := range map[string]string{"--days=0": "--days", "--seeds=0": "--seeds", "--seed=x": "-seed", "30": `"30"`} {
		assert.ErrorContains(t, command([]string{argument}, io.Discard, io.Discard), named)
	}
}
