package devnet_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// busyHandler runs about 40,000 opcodes, with 200 each of hashes, storage reads and storage writes.
func busyHandler() []byte {
	p, loop := program.New().Push(200).Jumpdest()
	p.Op(vm.DUP1, vm.PUSH0, vm.MSTORE).Push(64).Op(vm.PUSH0, vm.KECCAK256, vm.DUP1, vm.SLOAD, vm.NUMBER, vm.ADD, vm.SWAP1, vm.SSTORE)
	for range 45 {
		p.Push(7).Op(vm.DUP2, vm.ADD, vm.POP)
	}
	return p.Push(1).Op(vm.SWAP1, vm.SUB, vm.DUP1).Push(loop).Op(vm.JUMPI).Bytes()
}

// BenchmarkDay simulates a day of the venue, and of one busy handler woken every five minutes.
func BenchmarkDay(b *testing.B) {
	for name, options := range map[string]devnet.Options{"shannon": {}, "mainnet": {Profile: "mainnet"}, "no-venue": {NoVenue: true}} {
		b.Run(name, func(b *testing.B) {
			net := start(b, options)
			chain, owner, handler := net.Chain(), net.Accounts()[0].Address, common.Address{1}
			chain.View(func(s *somnia.System) { s.SetCode(handler, busyHandler()) })
			subscribe, err := somnia.ABI.Pack("subscribe", somnia.SubscriptionData{
				EventTopics: [4][32]byte{somnia.EpochTick}, HandlerContractAddress: handler, GasLimit: 50_000_000,
			})
			require.NoError(b, err)
			_, err = chain.Send(somnia.Msg{From: owner, To: &somnia.Precompile, Data: subscribe})
			require.NoError(b, err)
			wakes := 0
			chain.OnReceipt(func(r *somnia.Receipt) {
				if r.Kind == somnia.KindWake && r.Err() == nil {
					wakes++
				}
			})
			for b.Loop() {
				net.Advance(24 * time.Hour)
			}
			require.Equal(b, 288*b.N, wakes)
		})
	}
}
