package release1_test

import (
	"math/big"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/saved"
)

func open(t *testing.T) (*devnet.Devnet, *rpc.Conn, *release1.Deployment) {
	net, err := devnet.New(devnet.Options{Seed: saved.Release1Seed, StateFile: filepath.Join(saved.Release1(t), "chain.gz")})
	require.NoError(t, err)
	conn := rpc.Over(0, "devnet", net.Client().Client())
	d, err := release1.FromFactory(t.Context(), conn, release1.DevnetFactory)
	require.NoError(t, err)
	return net, conn, d
}

func codeAt(net *devnet.Devnet, address common.Address) (code []byte) {
	net.Chain().View(func(s *somnia.System) { code = s.Code(address) })
	return code
}

func TestASavedDeploymentIsRecognisedAndVerified(t *testing.T) {
	net, conn, d := open(t)
	require.NoError(t, d.Verify(t.Context(), conn))
	require.True(t, release1.IsFactory(codeAt(net, d.Factory)))
	require.True(t, release1.IsHub(codeAt(net, d.Hub)))
	require.False(t, release1.IsFactory(codeAt(net, d.Hub)))
	require.NotEmpty(t, codeAt(net, release1.DevnetBonds(d.Implementation)))
	var names []string
	for _, strategy := range d.Strategies {
		names = append(names, release1.StrategyName(codeAt(net, strategy)))
	}
	require.Equal(t, []string{"fixed", "passive", "maker", "ladder", "oracle"}, names)

	_, err := release1.FromImplementation(t.Context(), conn, d.Lens, d.Factory)
	require.ErrorIs(t, err, release1.ErrOther)
}

func TestAContractWithOtherCodeOrAnotherConstructorFailsVerification(t *testing.T) {
	net, conn, d := open(t)
	genuineHub := d.Hub
	d.Hub = common.HexToAddress("0xf0f0")
	require.NoError(t, net.Chain().Do(func(s *somnia.System) error {
		s.SetCode(d.Hub, s.Code(genuineHub))
		s.SetCode(d.Lens, append(slices.Clone(s.Code(d.Lens)), 0))
		s.SetCode(d.Strategies[0], []byte{0})
		return nil
	}))
	err := d.Verify(t.Context(), conn)
	require.ErrorIs(t, err, errs.ErrRefused)
	for _, contract := range []string{"VaneHub", "VaneLens", "VaneFactory", "the strategy"} {
		require.ErrorContains(t, err, contract)
	}
	require.NotContains(t, err.Error(), "Desk")
}

func TestTheLensIsReadByFieldNameWithOrWithoutItsAddress(t *testing.T) {
	_, conn, d := open(t)
	type hubStatus struct {
		Working, Agents uint32
		NotInRelease1   *big.Int
	}
	for _, factory := range []common.Address{{}, d.Factory} {
		found, err := release1.FromImplementation(t.Context(), conn, d.Implementation, factory)
		require.NoError(t, err)
		require.Equal(t, factory == d.Factory, found.Lens == d.Lens)
		require.NoError(t, found.Verify(t.Context(), conn))
		b := new(rpc.Batch)
		status := release1.ViewLens[hubStatus](b, found, "hubStatus", d.Hub)
		require.NoError(t, conn.Do(t.Context(), b))
		require.Equal(t, hubStatus{3, 3, new(big.Int)}, status.Value)
	}
}
