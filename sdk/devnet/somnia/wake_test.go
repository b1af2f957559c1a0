package somnia_test

import (
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/somnia"
)

func (b *bench) order() (ids []uint64) {
	for _, wake := range b.wakes {
		ids = append(ids, wake.Subscription)
	}
	return ids
}

func TestAWakeIsATransactionFromTheOwnerInTheTriggersBlock(t *testing.T) {
	b, d := newBench(t), onPing()
	d.HandlerContractAddress = b.contract(program.New().Op(vm.CALLER, vm.PUSH0, vm.MSTORE, vm.ORIGIN).Push(32).Op(vm.MSTORE).Return(0, 64))
	b.subscribe(d)
	before := b.Balance(bob)
	b.emit()

	require.Len(t, b.wakes, 1)
	wake := b.wakes[0]
	require.Equal(t, pack("onEvent", emitter, []common.Hash{ping, word(7)}, []byte("hello")), wake.Data)
	require.Equal(t, slices.Concat(word(0x100).Bytes(), common.LeftPadBytes(bob[:], 32)), wake.Return)
	require.Equal(t, b.Block(), wake.Block)
	require.Equal(t, wake.Block, wake.Nonce>>24)
	require.Equal(t, wake.GasUsed*8*gwei, before.Sub(before, b.Balance(bob)).Uint64())
	b.View(func(s *somnia.System) { require.EqualValues(t, 1, s.Nonce(bob)) })
}

func TestFiltersMatchEveryFieldThatIsSet(t *testing.T) {
	type data = somnia.SubscriptionData
	for name, c := range map[string]struct {
		edit  func(*data)
		wakes int
	}{
		"any emitter":     {func(d *data) { d.Emitter = common.Address{} }, 1},
		"another emitter": {func(d *data) { d.Emitter = bob }, 0},
		"second topic":    {func(d *data) { d.EventTopics = [4][32]byte{1: word(7)} }, 1},
		"another topic":   {func(d *data) { d.EventTopics[1] = word(8) }, 0},
		"absent topic":    {func(d *data) { d.EventTopics[2] = word(7) }, 0},
		"its origin":      {func(d *data) { d.Origin = emitter }, 1},
		"another origin":  {func(d *data) { d.Origin = bob }, 0},
	} {
		b, d := newBench(t), onPing()
		c.edit(&d)
		b.subscribe(d)
		b.emit()
		require.Len(t, b.wakes, c.wakes, name)
	}
}

func TestLogsOfFailedTransactionsWakeNobody(t *testing.T) {
	b, d := newBench(t), onPing()
	d.Emitter = b.contract(program.New().Push(ping).Op(vm.PUSH0, vm.PUSH0, vm.LOG1, vm.PUSH0, vm.PUSH0, vm.REVERT))
	b.subscribe(d)
	require.Error(t, b.call(d.Emitter, 0).Err())
	require.Empty(t, b.wakes)
}

func TestAHandlerThatMatchesItsOwnLogsDrainsItsOwner(t *testing.T) {
	b, d := newBench(t), onPing()
	d.Emitter = b.contract(program.New().Push(ping).Op(vm.PUSH0, vm.PUSH0, vm.LOG1))
	d.HandlerContractAddress = d.Emitter
	b.subscribe(d)
	b.SetBalance(bob, somnia.Coins(1))
	b.call(d.Emitter, 0)
	require.Len(t, b.wakes, 1_000, "the block's cap")
	b.Advance(time.Second)
	require.Empty(t, b.Subscriptions(bob))
}

func TestAScheduleFiresOnceAndReportsWhenItFired(t *testing.T) {
	for fault, listed := range map[string]int{"": 0, "keep-one-shots": 1} {
		b := newBench(t, fault)
		d := b.timer(time.Hour)
		b.subscribe(d)
		b.Advance(30 * 24 * time.Hour)
		require.Len(t, b.wakes, 1)
		scheduled := common.Hash(d.EventTopics[1]).Big().Int64()
		require.Equal(t, []common.Hash{somnia.Schedule, word(scheduled + 41)}, topicsOf(t, b.wakes[0]))
		require.EqualValues(t, 57_480, b.wakes[0].GasUsed)
		require.Len(t, b.Subscriptions(bob), listed)
	}
}

func TestTicksFireInTheirBlocks(t *testing.T) {
	for name, c := range map[string]struct {
		data   somnia.SubscriptionData
		fault  string
		until  time.Duration
		blocks []uint64
	}{
		"every block": {systemEvent(somnia.BlockTick, 0), "", 200 * time.Millisecond, []uint64{1, 2, 3}},
		"one block":   {systemEvent(somnia.BlockTick, 77), "", time.Hour, []uint64{77}},
		"every epoch": {systemEvent(somnia.EpochTick, 0), "", 11 * time.Minute, []uint64{2_999, 5_999}},
		"one epoch":   {systemEvent(somnia.EpochTick, 2), "", time.Hour, []uint64{8_999}},
		"next block":  {systemEvent(somnia.EpochTick, 0), "epoch-tick-next-block", 11 * time.Minute, []uint64{3_000, 6_000}},
	} {
		b := newBench(t, c.fault)
		b.subscribe(c.data)
		b.Advance(c.until)
		var blocks []uint64
		for _, wake := range b.wakes {
			topics := topicsOf(t, wake)
			require.Equal(t, word(int64(wake.Block)), topics[len(topics)-1], name)
			blocks = append(blocks, wake.Block)
		}
		require.Equal(t, c.blocks, blocks, name)
	}
}

func TestAFailedHandlerIsBilledAndUsesUpOnlyAOneShot(t *testing.T) {
	b := newBench(t)
	for _, d := range []somnia.SubscriptionData{onPing(), b.timer(time.Minute)} {
		d.HandlerContractAddress, d.GasLimit = b.contract(counter()), 500_000
		b.subscribe(d)
	}
	before := b.Balance(bob)
	b.emit()
	b.Advance(time.Hour)
	require.Len(t, b.wakes, 2)
	require.ErrorIs(t, b.wakes[1].Err(), vm.ErrOutOfGas)
	require.EqualValues(t, 2*500_000*8*gwei, before.Sub(before, b.Balance(bob)).Int64())
	require.Len(t, b.Subscriptions(bob), 1)
}

func TestPaymentUnderEachReading(t *testing.T) {
	const limit, used = 2_000_000, 21_000 + 260*160 + 15
	for fault, want := range map[string]struct{ held, billed int64 }{
		"":                  {limit * 8 * gwei, used * 8 * gwei},
		"no-prepay":         {0, used * 8 * gwei},
		"bill-limit":        {limit * 8 * gwei, limit * 8 * gwei},
		"wake-discount=0.5": {limit * 5 * gwei, used * 5 * gwei},
		"base-fee=12":       {limit * 14 * gwei, used * 14 * gwei},
	} {
		b, d := newBench(t, fault), onPing()
		d.HandlerContractAddress = b.contract(program.New().Op(vm.ORIGIN, vm.BALANCE, vm.PUSH0, vm.MSTORE).Push(32).Op(vm.PUSH0, vm.RETURN))
		b.subscribe(d)
		before := b.Balance(bob)
		b.emit()
		require.Equal(t, want.held, new(big.Int).Sub(before, new(big.Int).SetBytes(b.wakes[0].Return)).Int64(), fault)
		require.Equal(t, want.billed, before.Sub(before, b.Balance(bob)).Int64(), fault)
	}
}

func TestThePricesThatAHandlerReadsUnderEachReading(t *testing.T) {
	for fault, want := range map[string]struct{ gasPrice, baseFee int64 }{
		"":                   {8 * gwei, 6 * gwei},
		"wake-gasprice=zero": {0, 6 * gwei},
		"wake-gasprice=cap":  {20 * gwei, 6 * gwei},
		"wake-basefee=zero":  {8 * gwei, 0},
	} {
		b, d := newBench(t, fault), onPing()
		d.HandlerContractAddress = b.contract(program.New().Op(vm.GASPRICE, vm.PUSH0, vm.MSTORE, vm.BASEFEE).Push(32).Op(vm.MSTORE).Return(0, 64))
		b.subscribe(d)
		before := b.Balance(bob)
		b.emit()
		require.Equal(t, append(word(want.gasPrice).Bytes(), word(want.baseFee).Bytes()...), b.wakes[0].Return, fault)
		require.EqualValues(t, b.wakes[0].GasUsed*8*gwei, before.Sub(before, b.Balance(bob)).Int64(), fault)
		require.Equal(t, word(6*gwei).Bytes(), b.call(d.HandlerContractAddress, 100_000).Return[32:], "an ordinary call under %s", fault)
	}
}

func TestAnOwnerWhoCannotCoverTheWholeLimitIsEvictedForGood(t *testing.T) {
	b := newBench(t)
	b.subscribe(onPing())
	var last *somnia.Receipt
	b.OnReceipt(func(r *somnia.Receipt) { last = r })
	b.SetBalance(bob, big.NewInt(2_000_000*8*gwei))
	b.emit()
	b.emit()
	require.Equal(t, somnia.KindEviction, last.Kind)
	require.Equal(t, []common.Address{bob, somnia.Precompile}, []common.Address{last.From, *last.To})
	require.Equal(t, somnia.ABI.Events["SubscriptionRemoved"].ID, last.Logs[0].Topics[0])
	b.SetBalance(bob, somnia.Coins(100))
	b.emit()
	require.Len(t, b.wakes, 1)
}

func TestEvictionFaults(t *testing.T) {
	for fault, left := range map[string]int{"": 1, "evict-below-32": 0, "evict": 0, "evict=" + bob.Hex(): 0, "evict=" + alice.Hex(): 1} {
		b := newBench(t)
		b.subscribe(onPing())
		b.SetBalance(bob, somnia.Coins(7))
		b.fault(fault)
		b.emit()
		require.Len(t, b.Subscriptions(bob), left, fault)
	}
}

func TestHigherFeesRunFirstAndTiesAreShuffled(t *testing.T) {
	b, d := newBench(t), onPing()
	for range 10 {
		b.subscribe(d)
	}
	d.PriorityFeePerGas++
	b.subscribe(d)
	b.emit()
	require.EqualValues(t, 11, b.order()[0])
	require.False(t, slices.IsSorted(b.order()[1:]))
}

func TestAFullBlockDefersWakesAndAFullQueueDropsTheCheapest(t *testing.T) {
	for _, limit := range []string{"block-wakes=1", "block-wake-gas=50000"} {
		b := newBench(t, limit, "wake-queue=2")
		d := b.timer(time.Minute)
		for range 3 {
			d.PriorityFeePerGas++
			b.subscribe(d)
		}
		b.Advance(time.Hour)
		require.Equal(t, []uint64{3, 2}, b.order())
		require.Equal(t, b.wakes[0].Block+1, b.wakes[1].Block)
		require.Empty(t, b.Subscriptions(bob))
	}
}

func TestAThousandTimersDueTogetherAreServedWithinASecond(t *testing.T) {
	b := newBench(t)
	d := b.timer(10 * time.Minute)
	for range 1_000 {
		d.HandlerContractAddress = b.contract(counter())
		b.subscribe(d)
	}
	b.Advance(time.Hour)
	require.Len(t, b.wakes, 1_000)
	require.Less(t, b.wakes[999].Time.Sub(b.wakes[0].Time), time.Second)
}

func TestAWakePricedOutIsDroppedDelayedOrFailed(t *testing.T) {
	for reading, want := range map[string][2]int{"drop": {0, 0}, "delay": {0, 1}, "fail": {1, 1}} {
		b := newBench(t, "over-fee-cap="+reading, "base-fee=24")
		b.subscribe(onPing())
		b.emit()
		b.Advance(30 * 24 * time.Hour)
		require.Len(t, b.wakes, want[0], reading)
		b.fault("base-fee=off")
		require.Len(t, b.wakes, want[1], reading)
		for _, wake := range b.wakes {
			require.Equal(t, reading == "fail", wake.Err() != nil)
		}
	}
}

func TestWakesCanBeDroppedAtRandomOrByChoice(t *testing.T) {
	b := newBench(t, "drop-wakes=0.5")
	b.subscribe(onPing())
	for range 1_000 {
		b.emit()
	}
	require.InDelta(t, 500, len(b.wakes), 60)

	b = newBench(t)
	b.DropWakes(func(w somnia.Wake) bool { return w.Subscription.ID == 1 })
	b.subscribe(b.timer(time.Minute))
	b.subscribe(b.timer(time.Minute))
	b.Advance(time.Hour)
	require.Equal(t, []uint64{2}, b.order())
	require.Empty(t, b.Subscriptions(bob))
}

func TestLateAndReorderedWakesAllArriveButOutOfOrder(t *testing.T) {
	for _, fault := range []string{"late-wakes=2s", "reorder-wakes=0.5"} {
		b := newBench(t, fault)
		for i := range int64(20) {
			b.subscribe(systemEvent(somnia.BlockTick, 100+i))
		}
		b.Advance(time.Minute)
		require.Len(t, b.wakes, 20)
		require.False(t, slices.IsSorted(b.order()), fault)
		require.LessOrEqual(t, b.wakes[19].Block, uint64(119+20))
	}
}

func TestAQueuedWakeSurvivesUnsubscribeUnlessSwitchedOff(t *testing.T) {
	for fault, wakes := range map[string]int{"": 1, "unsubscribe-cancels": 0} {
		b := newBench(t, fault, "late-wakes=100ms", "pad-topics")
		id := b.subscribe(onPing())
		b.emit()
		require.NoError(t, b.unsubscribe(bob, id).Err())
		require.Len(t, b.wakes, wakes)
		for _, wake := range b.wakes {
			require.Len(t, topicsOf(t, wake), 4)
		}
	}
}
