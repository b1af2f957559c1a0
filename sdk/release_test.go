package vane_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
)

// A deployment cannot be upgraded, so every later release must still read this status from its lens.
// To change the layout, keep a decoder for this one beside the new.
func TestTheFirstReleasesStatusKeepsItsLayout(t *testing.T) {
	lens, err := bindings.VaneLensMetaData.ParseABI()
	require.NoError(t, err)
	layout := lens.Methods["status"].Outputs[0].Type.String()
	require.Equal(t, "0xad2d6babc5bd113ef29703db2dfdbc1568c87bbe81b5d17aa6ce6c4f2c86bc4e", crypto.Keccak256Hash([]byte(layout)).Hex())
}
