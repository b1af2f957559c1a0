package vane_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

// A deployment cannot be upgraded, so every later release must still read this status from its lens.
// To change the layout, keep a decoder for this one beside the new.
func TestTheFirstReleasesStatusKeepsItsLayout(t *testing.T) {
	lens, err := bindings.VaneLensMetaData.ParseABI()
	require.NoError(t, err)
	layout := lens.Methods["status"].Outputs[0].Type.String()
	require.Equal(t, "0xad2d6babc5bd113ef29703db2dfdbc1568c87bbe81b5d17aa6ce6c4f2c86bc4e", crypto.Keccak256Hash([]byte(layout)).Hex())
}

// The first release saved this devnet, with an armed ladder agent that has bids resting.
func TestTheFirstReleasesDeploymentIsGenuineAndItsAgentRunsOn(t *testing.T) {
	saved, err := os.ReadFile("testdata/first-release.state")
	require.NoError(t, err)
	file := filepath.Join(t.TempDir(), "devnet.state")
	require.NoError(t, os.WriteFile(file, saved, 0o600))
	w := testworld.NewQuoted(t, devnet.Options{Seed: 1, StateFile: file})
	require.NoError(t, w.Owner.Verify(t.Context()))

	agent, err := w.Owner.FindAgent(t.Context(), w.Owner.Account(), "default")
	require.NoError(t, err)
	before := w.Status(agent)
	require.Equal(t, []any{"ladder", price("0.4")}, []any{before.Policy.Strategy, before.Policy.MinSalePrice})
	review, err := agent.Review(t.Context(), before.Policy.Unpinned())
	require.NoError(t, err)
	require.Empty(t, before.Policy.Diff(review.Policy))
	w.Advance(30 * time.Minute)
	require.Greater(t, w.Status(agent).Fills, before.Fills)
}
