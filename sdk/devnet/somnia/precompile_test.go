package somnia_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/somnia"
)

func TestSelectorsAndTopicsAreSomnias(t *testing.T) {
	for want, got := range map[string][]byte{
		"0xc5fca91e": somnia.ABI.Methods["subscribe"].ID,
		"0xad0b27fb": somnia.ABI.Methods["unsubscribe"].ID,
		"0xa85337d9": somnia.ABI.Methods["getSubscriptionInfo"].ID,
		"0x53edf33d": somnia.OnEvent[:],
		"0xc338904b": somnia.ABI.Events["SubscriptionCreated"].ID.Bytes(),
		"0x7b911629": somnia.ABI.Events["SubscriptionRemoved"].ID.Bytes(),
		"0x758ef516": somnia.BlockTick[:],
		"0x2e0c8e35": somnia.EpochTick[:],
		"0x67aa3d75": somnia.Schedule[:],
	} {
		require.Equal(t, want, hexutil.Encode(got[:4]))
	}
}

func TestASubscriptionIsLoggedAndCanBeReadBack(t *testing.T) {
	b := newBench(t)
	receipt := b.trySubscribe(bob, onPing())
	require.Len(t, receipt.Logs, 1)
	require.Equal(t, []common.Hash{somnia.ABI.Events["SubscriptionCreated"].ID, word(1), common.BytesToHash(bob[:])}, receipt.Logs[0].Topics)
	info, err := b.Call(somnia.Msg{To: &somnia.Precompile, Data: pack("getSubscriptionInfo", big.NewInt(1))})
	require.NoError(t, err)
	require.Equal(t, append(receipt.Data[4:], common.LeftPadBytes(bob[:], 32)...), info)
}

func TestABadSubscriptionIsRefusedWithoutAReasonAndBurnsItsGas(t *testing.T) {
	type data = somnia.SubscriptionData
	for name, c := range map[string]struct {
		spoil func(*data)
		lax   bool
	}{
		"no handler":      {func(d *data) { d.HandlerContractAddress = common.Address{} }, true},
		"low fee cap":     {func(d *data) { d.MaxFeePerGas = d.PriorityFeePerGas + 6*gwei - 1 }, true},
		"reserved flag":   {func(d *data) { d.IsCoalesced = true }, true},
		"reserved caller": {func(d *data) { d.Caller = bob }, true},
		"no filter":       {func(d *data) { d.EventTopics, d.Emitter = [4][32]byte{}, common.Address{} }, false},
		"no gas":          {func(d *data) { d.GasLimit = 0 }, false},
		"too much gas":    {func(d *data) { d.GasLimit = 200_000_001 }, false},
		"past time":       {func(d *data) { *d = systemEvent(somnia.Schedule, 1) }, false},
		"past block":      {func(d *data) { *d = systemEvent(somnia.BlockTick, 1) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			b, d := newBench(t), onPing()
			c.spoil(&d)
			var refusals []somnia.Refusal
			b.OnRefusal(func(r somnia.Refusal) { refusals = append(refusals, r) })
			receipt := b.trySubscribe(bob, d)
			require.Len(t, refusals, 1)
			require.Equal(t, bob, refusals[0].Owner)
			require.Error(t, receipt.Err())
			require.Empty(t, receipt.Return)
			require.Equal(t, receipt.Gas, receipt.GasUsed)

			b.fault("refusal-keeps-gas")
			require.EqualValues(t, 303_320, b.trySubscribe(bob, d).GasUsed)
			b.fault("lax-subscribe")
			require.Equal(t, c.lax, b.trySubscribe(bob, d).Err() == nil)
		})
	}
}

func TestAGuaranteedSubscriptionIsRefusedOnlyUnderTheStrictReading(t *testing.T) {
	b, d := newBench(t), onPing()
	d.IsGuaranteed = true
	require.NoError(t, b.trySubscribe(bob, d).Err())

	var reason string
	b.OnRefusal(func(r somnia.Refusal) { reason = r.Reason })
	b.fault("refuse-guaranteed")
	_, err := b.EstimateGas(somnia.Msg{From: bob, To: &somnia.Precompile, Data: pack("subscribe", d)})
	require.Error(t, err)
	require.Equal(t, "isGuaranteed is set, and it is reserved", reason)
}

func TestAnOwnerNeedsThirtyTwoCoins(t *testing.T) {
	b := newBench(t)
	owner := b.contract(forwarder())
	for want, balance := range []*big.Int{new(big.Int).Sub(somnia.Coins(32), common.Big1), somnia.Coins(32)} {
		b.SetBalance(owner, balance)
		b.send(somnia.Msg{To: &owner, Data: pack("subscribe", onPing()), Gas: 500_000})
		require.Len(t, b.Subscriptions(owner), want)
	}
}

func TestASubscriptionDoesNotOutliveAFrameThatRevertsOrIsStatic(t *testing.T) {
	b := newBench(t)
	plain := b.contract(forwarder())
	reverting := b.contract(forwarder().Op(vm.PUSH0, vm.PUSH0, vm.REVERT))
	relay := func(to common.Address, op vm.OpCode) common.Address {
		return b.contract(program.New().Op(vm.CALLDATASIZE, vm.PUSH0, vm.PUSH0, vm.CALLDATACOPY).
			Op(vm.PUSH0, vm.PUSH0, vm.CALLDATASIZE, vm.PUSH0).Push(to).Op(vm.GAS, op))
	}
	b.SetBalance(plain, somnia.Coins(40))
	for _, to := range []common.Address{reverting, relay(plain, vm.STATICCALL), relay(somnia.Precompile, vm.DELEGATECALL)} {
		b.SetBalance(to, somnia.Coins(40))
		require.Empty(t, b.send(somnia.Msg{To: &to, Data: pack("subscribe", onPing())}).Logs)
	}
	require.EqualValues(t, 1, b.subscribe(onPing()).Int64())
}

func TestOnlyTheOwnerUnsubscribesAndOnlyOnce(t *testing.T) {
	b := newBench(t, "unsubscribe-gas=210000")
	id := b.subscribe(onPing())
	require.Error(t, b.unsubscribe(alice, id).Err())
	require.EqualValues(t, 236_760, b.unsubscribe(bob, id).GasUsed)
	require.EqualValues(t, 1_000_000, b.unsubscribe(bob, id).GasUsed)
	_, err := b.Call(somnia.Msg{To: &somnia.Precompile, Data: pack("getSubscriptionInfo", id)})
	require.Error(t, err)
}

func TestAContractCanUnsubscribeUnlessOriginIsTested(t *testing.T) {
	for fault, left := range map[string]int{"": 0, "unsubscribe-by-origin": 1} {
		b := newBench(t, fault)
		owner := b.contract(forwarder())
		b.SetBalance(owner, somnia.Coins(40))
		b.send(somnia.Msg{To: &owner, Data: pack("subscribe", onPing())})
		b.send(somnia.Msg{To: &owner, Data: pack("unsubscribe", big.NewInt(1))})
		require.Len(t, b.Subscriptions(owner), left, fault)
	}
}

func TestSwitchesThatRefuseSubscriptions(t *testing.T) {
	b := newBench(t, "owner-cap=1", "require-erc165")
	d := onPing()
	require.Error(t, b.trySubscribe(bob, d).Err())
	d.HandlerContractAddress = b.contract(program.New().ReturnData(word(1).Bytes()))
	b.subscribe(d)
	require.Error(t, b.trySubscribe(bob, d).Err())

	b.fault("no-precompile")
	require.NoError(t, b.trySubscribe(alice, d).Err(), "a call to an empty address succeeds")
	require.Empty(t, b.Subscriptions(alice))
}

func TestAPastScheduleCanFireAtOnceOrNever(t *testing.T) {
	for reading, wakes := range map[string]int{"fire": 1, "never": 0} {
		b := newBench(t, "past-schedule="+reading)
		b.subscribe(b.timer(-time.Minute))
		b.Advance(time.Hour)
		require.Len(t, b.wakes, wakes)
		require.Len(t, b.Subscriptions(bob), 1-wakes)
	}
}
