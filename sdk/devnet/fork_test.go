package devnet_test

import (
	"bytes"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

var contract = common.HexToAddress("0xc0de")

// liveNetwork is a devnet that stands for Shannon, behind a server that counts requests.
type liveNetwork struct {
	*devnet.Devnet
	fork     devnet.Fork
	requests atomic.Int64
}

func newLiveNetwork(t *testing.T, setUp func(*somnia.System)) *liveNetwork {
	live := &liveNetwork{Devnet: start(t, devnet.Options{NoVenue: true})}
	live.Advance(time.Hour)
	require.NoError(t, live.Chain().Do(func(s *somnia.System) error { setUp(s); return nil }))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		live.requests.Add(1)
		body, _ := io.ReadAll(r.Body)
		assert.NotContains(t, string(body), "eth_send")
		r.Body = io.NopCloser(bytes.NewReader(body))
		reply := httptest.NewRecorder()
		live.Handler().ServeHTTP(reply, r)
		w.Header().Set("Retry-After", reply.Header().Get("Retry-After"))
		w.WriteHeader(reply.Code)
		_, _ = io.WriteString(w, strings.ReplaceAll(reply.Body.String(), `"0x7a69"`, `"0xc488"`))
	}))
	t.Cleanup(server.Close)
	live.fork = devnet.Fork{URL: server.URL, CacheDir: t.TempDir()}
	return live
}

func word(n int64) common.Hash { return common.BigToHash(big.NewInt(n)) }

// summing installs a contract that stores the sum of slots 1 to 60 in slot 0 and returns it. Its code is
// as long as the real venue's pool.
func summing(s *somnia.System) {
	code := program.New().Push0()
	for slot := int64(1); slot <= 60; slot++ {
		s.SetStorage(contract, word(slot), word(slot))
		code.Push(word(slot)).Op(vm.SLOAD, vm.ADD)
	}
	code.Op(vm.DUP1).Push0().Op(vm.SSTORE).Push0().Op(vm.MSTORE).Return(0, 32)
	s.SetCode(contract, common.RightPadBytes(code.Bytes(), 40_566))
}

func callContract(net *devnet.Devnet) (*somnia.Receipt, error) {
	return net.Chain().Send(somnia.Msg{From: net.Accounts()[0].Address, To: &contract})
}

func storageOf(net *devnet.Devnet, slot int64) (value common.Hash) {
	net.Chain().View(func(s *somnia.System) { value = s.Storage(contract, word(slot)) })
	return value
}

func TestAForkRunsTheNetworksCodeAtTheSameGasAndFetchesInBatches(t *testing.T) {
	live := newLiveNetwork(t, summing)
	fork := start(t, devnet.Options{Fork: live.fork})
	require.Equal(t, live.Chain().Block(), fork.Chain().Block())
	require.Equal(t, live.Now().Unix(), fork.Now().Unix())

	before := live.requests.Load()
	forked, err := callContract(fork)
	require.NoError(t, err)
	require.Equal(t, word(1830).Bytes(), forked.Return)
	require.EqualValues(t, 2, live.requests.Load()-before, "one for the code, and one for all 61 slots")
	require.Zero(t, storageOf(live.Devnet, 0))

	original, err := callContract(live.Devnet)
	require.NoError(t, err)
	require.Equal(t, original.GasUsed, forked.GasUsed)
}

func TestAForkKeepsItsBlockAndItsOwnChanges(t *testing.T) {
	live := newLiveNetwork(t, summing)
	live.fork.Block = live.Chain().Block()
	options := devnet.Options{Fork: live.fork, StateFile: filepath.Join(t.TempDir(), "state")}
	fork := start(t, options)
	require.NoError(t, live.Chain().Do(func(s *somnia.System) error { s.SetStorage(contract, word(1), word(99)); return nil }))
	snapshot, err := fork.Chain().Save()
	require.NoError(t, err)

	fork.Chain().View(func(s *somnia.System) { s.SetStorage(contract, word(2), common.Hash{}) })
	require.NoError(t, fork.Save())
	for _, net := range []*devnet.Devnet{fork, start(t, options)} {
		require.Equal(t, word(1), storageOf(net, 1))
		require.Zero(t, storageOf(net, 2))
	}
	require.NoError(t, fork.Chain().Load(snapshot))
	require.Equal(t, word(2), storageOf(fork, 2))
}

func TestASecondForkOfOneBlockReadsItFromDisk(t *testing.T) {
	live := newLiveNetwork(t, summing)
	run := func(live *liveNetwork) (sum []byte, requests int64) {
		before := live.requests.Load()
		receipt, err := callContract(start(t, devnet.Options{Fork: live.fork}))
		require.NoError(t, err)
		return receipt.Return, live.requests.Load() - before
	}
	first, _ := run(live)
	second, requests := run(live)
	require.Equal(t, first, second)
	require.EqualValues(t, 1, requests, "only the header")

	twin := newLiveNetwork(t, func(s *somnia.System) { summing(s); s.SetStorage(contract, word(1), word(2)) })
	twin.fork.CacheDir = live.fork.CacheDir
	sum, _ := run(twin)
	require.Equal(t, word(1831).Bytes(), sum, "another devnet's block of the same number and hash")
}

func TestContractsSeeTheNetworksChainIDButItsTransactionsAreNotValid(t *testing.T) {
	live := newLiveNetwork(t, func(s *somnia.System) {
		s.SetCode(contract, program.New().Op(vm.CHAINID).Push0().Op(vm.MSTORE).Return(0, 32).Bytes())
	})
	fork := start(t, devnet.Options{Fork: live.fork})
	receipt, err := callContract(fork)
	require.NoError(t, err)
	require.Equal(t, word(50312).Bytes(), receipt.Return)

	id, err := fork.Client().ChainID(t.Context())
	require.NoError(t, err)
	require.EqualValues(t, somnia.ChainID, id.Int64())
	tx := types.MustSignNewTx(fork.Accounts()[0].Key, types.LatestSignerForChainID(big.NewInt(50312)), &types.LegacyTx{})
	require.ErrorContains(t, fork.Client().SendTransaction(t.Context(), tx), "invalid signature")
}

func TestAForkServesTheNetworksLogsBeforeItsOwn(t *testing.T) {
	emit := func(topic int64) func(*somnia.System) error {
		return func(s *somnia.System) error { s.Emit(contract, []common.Hash{word(topic)}, nil); return nil }
	}
	live := newLiveNetwork(t, func(s *somnia.System) { _ = emit(1)(s) })
	fork := start(t, devnet.Options{Fork: live.fork})
	require.NoError(t, live.Chain().Do(emit(2)))
	require.NoError(t, fork.Chain().Do(emit(3)))

	from := new(big.Int).SetUint64(fork.Chain().Block() - 500)
	logs, err := fork.Client().FilterLogs(t.Context(), ethereum.FilterQuery{FromBlock: from, Addresses: []common.Address{contract}})
	require.NoError(t, err)
	require.Len(t, logs, 2)
	require.Equal(t, []common.Hash{word(1), word(3)}, []common.Hash{logs[0].Topics[0], logs[1].Topics[0]})
}

func TestAForkStopsWithTheCauseWhenTheNodeDropsItsBlock(t *testing.T) {
	live := newLiveNetwork(t, summing)
	fork, err := devnet.New(devnet.Options{Fork: live.fork})
	require.NoError(t, err)
	live.Advance(time.Minute)
	saved, err := live.Chain().Save()
	require.NoError(t, err)
	require.NoError(t, live.Chain().Load(saved)) // which forgets the state of earlier blocks

	_, err = callContract(fork)
	require.ErrorIs(t, err, devnet.ErrForkUnreadable)
	require.ErrorContains(t, err, "does not serve block 36001")
	_, err = fork.Client().BalanceAt(t.Context(), contract, nil)
	require.ErrorContains(t, err, "no longer kept")
	require.ErrorIs(t, fork.Run(t.Context(), 1), devnet.ErrForkUnreadable)
}
