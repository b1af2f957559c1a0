package settings_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/vane/vane/internal/cli/settings"
)

func TestUpdatesAtOnceLoseNothing(t *testing.T) {
	home := t.TempDir() + "/new"
	profile := settings.Profile{ChainID: 31337, RPCURLs: []string{"a", "b"}, Factory: common.Address{1}}
	var writers errgroup.Group
	for i := range 8 {
		writers.Go(func() error {
			return settings.Update(home, func(s *settings.Settings) { s.Networks[fmt.Sprint("n", i)] = profile })
		})
	}
	require.NoError(t, writers.Wait())
	s, err := settings.Load(home)
	require.NoError(t, err)
	require.Len(t, s.Networks, 8)
	require.Equal(t, profile, s.Networks["n3"])
}

func TestAFileThatCannotBeReadIsNamedAndLeftAlone(t *testing.T) {
	for content, want := range map[string]string{
		"[networks.a]\n":                "no chain_id",
		"version = 2\nnew = true\n":     "format 2",
		"version = 1\nnetwrk = 'x'\n":   "line 2: unknown key netwrk",
		"version = 1\n\ndefault = x\n":  "line 3",
		"[networks.a]\nfactory = '0x1'": "line 2",
	} {
		home := t.TempDir()
		require.NoError(t, os.WriteFile(settings.Path(home), []byte(content), 0o600))
		err := settings.Update(home, func(*settings.Settings) {})
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, settings.Path(home))
		after, err := os.ReadFile(settings.Path(home))
		require.NoError(t, err)
		require.Equal(t, content, string(after))
	}
}
