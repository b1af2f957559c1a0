package somnia_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/somnia"
)

const gwei = 1_000_000_000

var (
	alice   = somnia.Accounts()[0].Address
	bob     = somnia.Accounts()[1].Address
	emitter = common.HexToAddress("0xe117")
	nobody  = common.HexToAddress("0xdead")
	ping    = common.HexToHash("0x9199")
)

// bench is a chain with a record of its wakes.
type bench struct {
	*somnia.Chain
	t         *testing.T
	wakes     []*somnia.Receipt
	contracts int64
}

func newBench(t *testing.T, faults ...string) *bench {
	b := &bench{Chain: somnia.New(somnia.Config{Seed: 1}), t: t}
	b.OnReceipt(func(r *somnia.Receipt) {
		if r.Kind == somnia.KindWake {
			b.wakes = append(b.wakes, r)
		}
	})
	b.fault(faults...)
	return b
}

func (b *bench) fault(specs ...string) {
	for _, spec := range specs {
		if spec != "" {
			require.NoError(b.t, b.SetFault(spec))
		}
	}
}

func (b *bench) do(fn func(*somnia.System)) {
	require.NoError(b.t, b.Do(func(s *somnia.System) error { fn(s); return nil }))
}

// contract puts code at a fresh address.
func (b *bench) contract(p *program.Program) common.Address {
	b.contracts++
	address := common.BigToAddress(big.NewInt(0xc0de00 + b.contracts))
	b.do(func(s *somnia.System) { s.SetCode(address, p.Bytes()) })
	return address
}

func (b *bench) send(m somnia.Msg) *somnia.Receipt {
	b.t.Helper()
	if m.From == (common.Address{}) {
		m.From = alice
	}
	receipt, err := b.Send(m)
	require.NoError(b.t, err)
	return receipt
}

func (b *bench) call(to common.Address, gas uint64) *somnia.Receipt {
	b.t.Helper()
	return b.send(somnia.Msg{To: &to, Gas: gas})
}

func (b *bench) storage(address common.Address, key int64) (value uint64) {
	b.View(func(s *somnia.System) { value = s.Storage(address, word(key)).Big().Uint64() })
	return value
}

func (b *bench) emit() {
	b.do(func(s *somnia.System) { s.Emit(emitter, []common.Hash{ping, word(7)}, []byte("hello")) })
}

func (b *bench) trySubscribe(owner common.Address, d somnia.SubscriptionData) *somnia.Receipt {
	return b.send(somnia.Msg{From: owner, To: &somnia.Precompile, Data: pack("subscribe", d), Gas: 1_000_000})
}

func (b *bench) subscribe(d somnia.SubscriptionData) *big.Int {
	b.t.Helper()
	receipt := b.trySubscribe(bob, d)
	require.NoError(b.t, receipt.Err())
	return new(big.Int).SetBytes(receipt.Return)
}

func (b *bench) unsubscribe(from common.Address, id *big.Int) *somnia.Receipt {
	return b.send(somnia.Msg{From: from, To: &somnia.Precompile, Data: pack("unsubscribe", id), Gas: 1_000_000})
}

// timer is a Schedule for a whole second, about d from now.
func (b *bench) timer(d time.Duration) somnia.SubscriptionData {
	return systemEvent(somnia.Schedule, b.Now().Add(d).Unix()*1000)
}

func onPing() somnia.SubscriptionData {
	return somnia.SubscriptionData{
		EventTopics: [4][32]byte{ping}, Emitter: emitter, HandlerContractAddress: nobody,
		HandlerFunctionSelector: somnia.OnEvent, PriorityFeePerGas: 2 * gwei, MaxFeePerGas: 20 * gwei, GasLimit: 2_000_000,
	}
}

func systemEvent(topic common.Hash, n int64) somnia.SubscriptionData {
	d := onPing()
	d.EventTopics, d.Emitter = [4][32]byte{topic, word(n)}, somnia.Precompile
	return d
}

func word(n int64) common.Hash { return common.BigToHash(big.NewInt(n)) }

func pack(method string, args ...any) []byte {
	data, err := somnia.ABI.Pack(method, args...)
	if err != nil {
		panic(err)
	}
	return data
}

func topicsOf(t *testing.T, wake *somnia.Receipt) (topics []common.Hash) {
	args, err := somnia.ABI.Methods["onEvent"].Inputs.Unpack(wake.Data[4:])
	require.NoError(t, err)
	for _, topic := range args[1].([][32]byte) {
		topics = append(topics, topic)
	}
	return topics
}

// counter adds one to slot 0.
func counter() *program.Program {
	return program.New().Push(0).Op(vm.SLOAD).Push(1).Op(vm.ADD).Push(0).Op(vm.SSTORE)
}

// forwarder passes its calldata to the precompile and leaves the success flag on the stack.
func forwarder() *program.Program {
	return program.New().Op(vm.CALLDATASIZE, vm.PUSH0, vm.PUSH0, vm.CALLDATACOPY).
		Op(vm.PUSH0, vm.PUSH0, vm.CALLDATASIZE, vm.PUSH0, vm.PUSH0).Push(somnia.Precompile).Op(vm.GAS, vm.CALL)
}
