package devnet_test

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

func start(t testing.TB, options devnet.Options) *devnet.Devnet {
	net, err := devnet.New(options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, net.Close()) })
	return net
}

// logsOver advances the clock and returns every log made on the way.
func logsOver(net *devnet.Devnet, d time.Duration) (logs []*types.Log) {
	net.Chain().OnReceipt(func(r *somnia.Receipt) { logs = append(logs, r.Logs...) })
	net.Advance(d)
	return logs
}

func TestTheSeedDecidesTheRun(t *testing.T) {
	for _, profile := range []string{"shannon", "mainnet"} {
		run := func(seed uint64) []*types.Log {
			return logsOver(start(t, devnet.Options{Profile: profile, Seed: seed}), 20*time.Minute)
		}
		first := run(1)
		require.NotEmpty(t, first)
		require.Equal(t, first, run(1))
		require.NotEqual(t, first, run(2))
	}
}

func TestBadOptionsAreRefusedByName(t *testing.T) {
	for cause, options := range map[string]devnet.Options{
		"goerli":           {Profile: "goerli"},
		"drop-wakes":       {Faults: []string{"drop-wakes=2"}},
		"write state file": {StateFile: filepath.Join(t.TempDir(), "missing", "state")},
	} {
		_, err := devnet.New(options)
		require.ErrorContains(t, err, cause)
	}
}

func TestARestartFromAStateFileContinuesTheSameRun(t *testing.T) {
	options := devnet.Options{Seed: 3, StateFile: filepath.Join(t.TempDir(), "state")}
	first := start(t, options)
	first.Advance(7 * time.Minute)
	require.NoError(t, first.Close())

	second := start(t, options)
	require.Equal(t, first.Now(), second.Now())
	require.Equal(t, logsOver(first, 20*time.Minute), logsOver(second, 20*time.Minute))
}

func TestAChainThatKeepsSavingSurvivesACrash(t *testing.T) {
	options := devnet.Options{NoVenue: true, StateFile: filepath.Join(t.TempDir(), "state")}
	net := start(t, options)
	net.Advance(time.Hour)
	ctx, stop := context.WithCancel(t.Context())
	var saving errgroup.Group
	saving.Go(func() error { return net.KeepSaving(ctx, 10*time.Millisecond) })

	afterCrash := devnet.Options{NoVenue: true, StateFile: options.StateFile + ".copy"}
	require.Eventually(t, func() bool {
		saved, _ := os.ReadFile(options.StateFile)
		require.NoError(t, os.WriteFile(afterCrash.StateFile, saved, 0o600))
		return start(t, afterCrash).Now().Equal(net.Now())
	}, time.Minute, 10*time.Millisecond)
	stop()
	require.NoError(t, saving.Wait())
}

func TestAWrongStateFileIsRefusedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state")
	start(t, devnet.Options{Profile: "mainnet", StateFile: path})
	good, err := os.ReadFile(path)
	require.NoError(t, err)
	for cause, c := range map[string]struct {
		profile string
		content []byte
	}{
		"saved with \"profile mainnet": {"shannon", good},
		"damaged":                      {"mainnet", good[:len(good)-9]},
		"not written by a devnet":      {"mainnet", []byte("my notes")},
	} {
		require.NoError(t, os.WriteFile(path, c.content, 0o600))
		_, err := devnet.New(devnet.Options{Profile: c.profile, StateFile: path})
		require.ErrorContains(t, err, cause)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Equal(t, c.content, after)
	}
}

func TestRunMovesTheClockUntilItIsCancelled(t *testing.T) {
	net := start(t, devnet.Options{NoVenue: true})
	for _, speed := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		require.ErrorContains(t, net.Run(t.Context(), speed), "speed")
	}
	ctx, cancel := context.WithCancel(t.Context())
	net.Chain().View(func(s *somnia.System) { s.At(s.Now().Add(time.Minute), func(*somnia.System) { cancel() }) })
	require.NoError(t, net.Run(ctx, 600))
	number, err := net.Client().BlockNumber(t.Context())
	require.NoError(t, err)
	require.GreaterOrEqual(t, number, uint64(600))
}

func TestServeAnswersOnLoopbackUntilClosed(t *testing.T) {
	net := start(t, devnet.Options{NoVenue: true})
	url, err := net.Serve(0)
	require.NoError(t, err)
	require.Regexp(t, `^http://127\.0\.0\.1:\d+$`, url)
	client, err := ethclient.Dial(url)
	require.NoError(t, err)
	id, err := client.ChainID(t.Context())
	require.NoError(t, err)
	require.EqualValues(t, 31337, id.Int64())

	require.NoError(t, net.Close())
	_, err = client.ChainID(t.Context())
	require.Error(t, err)
}
