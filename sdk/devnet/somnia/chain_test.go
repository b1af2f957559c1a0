package somnia_test

import (
	"math/big"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet/somnia"
)

func TestTheAccountsAreFoundrys(t *testing.T) {
	accounts := somnia.Accounts()
	require.Len(t, accounts, 10)
	require.Equal(t, "0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266", accounts[0].Address.Hex())
	require.Equal(t, "0xa0Ee7A142d267C1f36714E4a8F75612F20a79720", accounts[9].Address.Hex())
}

func TestCallbacksRunOnTimeAndInOrderAndSkipRunsThemOnceLate(t *testing.T) {
	b := newBench(t)
	var ran []time.Duration
	var tick func(*somnia.System)
	tick = func(s *somnia.System) {
		ran = append(ran, s.Now().Sub(somnia.DefaultGenesis).Truncate(time.Second))
		s.At(s.Now().Add(time.Minute), tick)
	}
	b.View(tick)
	for range 4_000 {
		b.Advance(30 * time.Millisecond)
	}
	b.Skip(time.Hour)
	require.Equal(t, []time.Duration{0, time.Minute, 2 * time.Minute, 62 * time.Minute}, ran)
}

func TestInstallRunsTheConstructorAtTheChosenAddress(t *testing.T) {
	b := newBench(t)
	b.do(func(s *somnia.System) {
		initCode := program.New().Op(vm.ADDRESS).Push(1).Op(vm.SSTORE).ReturnViaCodeCopy(counter().Bytes())
		require.NoError(t, s.Install(alice, nobody, initCode.Bytes()))
		_, err := s.Exec(emitter, nobody, nil)
		require.NoError(t, err)
		_, err = s.Read(nobody, nil)
		require.NoError(t, err)

		var revert *somnia.RevertError
		require.ErrorAs(t, s.Install(alice, emitter, counter().Op(vm.PUSH0, vm.PUSH0, vm.REVERT).Bytes()), &revert)
	})
	require.EqualValues(t, 0xdead, b.storage(nobody, 1))
	require.EqualValues(t, 1, b.storage(nobody, 0))
	require.Zero(t, b.storage(emitter, 0))
}

// lazy is stale to the input "read" until it has been refreshed, which calls the contract.
type lazy struct{ fresh bool }

func (l *lazy) Stale(_ *somnia.System, _ common.Address, input []byte) bool {
	return !l.fresh && string(input) == "read"
}

func (l *lazy) Refresh(s *somnia.System, address common.Address) {
	_, err := s.Exec(nobody, address, nil)
	l.fresh = err == nil
}

func TestAWatcherRefreshesBeforeAReadAndOutlastsItsRevert(t *testing.T) {
	b, watcher := newBench(t), &lazy{}
	watched := b.contract(counter())
	reader := b.contract(counter().Mstore([]byte("read"), 7).Call(nil, watched, 0, 7, 4, 0, 0))
	reverter := b.contract(program.New().Call(nil, reader, 0, 0, 0, 0, 0).Op(vm.PUSH0, vm.PUSH0, vm.REVERT))
	b.View(func(s *somnia.System) { s.Watch(watched, watcher) })
	b.call(nobody, 0)
	require.False(t, watcher.fresh)

	interrupted := b.call(reverter, 0)
	require.True(t, interrupted.Reverted)
	require.EqualValues(t, 1, b.storage(watched, 0))
	require.Equal(t, b.call(reverter, 0).GasUsed, interrupted.GasUsed, "a restart costs nothing")

	watcher.fresh = false
	b.call(reader, 0)
	require.EqualValues(t, 3, b.storage(watched, 0))
	require.EqualValues(t, 1, b.storage(reader, 0))

	watcher.fresh = false
	pinned := b.Block()
	b.Advance(time.Second)
	b.View(func(s *somnia.System) {
		require.NoError(t, s.AsOf(pinned, func() {
			_, err := s.Call(somnia.Msg{To: &watched, Data: []byte("read")})
			require.NoError(t, err)
		}))
	})
	require.EqualValues(t, 4, b.storage(watched, 0))
	require.Equal(t, pinned+10, b.Block())
}

func TestPastBlocksCanBeReadUntilTheHistoryRunsOut(t *testing.T) {
	b := newBench(t)
	to := b.contract(counter())
	first := b.call(to, 0).Block
	b.Advance(time.Hour)
	b.subscribe(onPing())
	b.call(to, 0)
	b.do(func(s *somnia.System) {
		require.NoError(t, s.AsOf(first+5, func() {
			_, err := s.Call(somnia.Msg{To: &to})
			require.NoError(t, err)
			require.Equal(t, word(1), s.Storage(to, word(0)))
			require.Empty(t, s.Subscriptions(bob))
		}))
		require.Equal(t, word(2), s.Storage(to, word(0)))
		require.Len(t, s.Subscriptions(bob), 1)
		for i := range int64(200_000) {
			s.SetStorage(to, word(1), word(i))
		}
	})
	b.View(func(s *somnia.System) {
		require.ErrorContains(t, s.AsOf(first, nil), "no longer kept")
		require.ErrorContains(t, s.AsOf(s.Block()+1, nil), "does not exist")
	})
}

func TestALoadedChainContinuesExactlyAsTheSavedOne(t *testing.T) {
	faults := []string{"drop-wakes=0.3", "late-wakes=1m"}
	original, loaded := newBench(t, faults...), newBench(t, faults...)
	d := systemEvent(somnia.EpochTick, 0)
	d.HandlerContractAddress = original.contract(counter())
	original.subscribe(d)
	original.subscribe(d)
	original.Advance(time.Hour)
	saved, err := original.Save()
	require.NoError(t, err)
	require.Error(t, loaded.Load(saved[:len(saved)/2]))
	require.NoError(t, loaded.Load(saved))
	loaded.View(func(s *somnia.System) { require.NotNil(t, s.Receipt(original.wakes[0].Hash)) })

	original.wakes = nil
	original.Advance(time.Hour)
	loaded.Advance(time.Hour)
	require.NotEmpty(t, loaded.wakes)
	require.Equal(t, original.wakes, loaded.wakes)
	require.Equal(t, original.storage(d.HandlerContractAddress, 0), loaded.storage(d.HandlerContractAddress, 0))
}

func TestTransientStorageAndSelfDestructFollowEthereumsRules(t *testing.T) {
	b := newBench(t)
	failing := b.contract(program.New().Tstore(1, 9).Op(vm.PUSH0, vm.PUSH0, vm.REVERT))
	caller := b.contract(program.New().Tstore(1, 5).DelegateCall(nil, failing, 0, 0, 0, 0).DelegateCall(nil, failing, 0, 0, 0, 0).
		Push(1).Op(vm.TLOAD, vm.PUSH0, vm.SSTORE))
	b.call(caller, 0)
	require.EqualValues(t, 5, b.storage(caller, 0))

	before := b.Balance(bob)
	gone := b.send(somnia.Msg{Data: program.New().Sstore(0, 1).Selfdestruct(bob).Bytes(), Value: big.NewInt(3)})
	require.NoError(t, gone.Err())
	require.Zero(t, b.storage(gone.Created, 0))
	require.Equal(t, before.Add(before, big.NewInt(3)), b.Balance(bob))
}

func TestSystemReceiptsAreForgottenWhileUsersReceiptsStay(t *testing.T) {
	b := &bench{Chain: somnia.New(somnia.Config{KeepSystemReceipts: 3}), t: t}
	mine := b.call(bob, 0)
	for range 100 {
		b.emit()
	}
	b.View(func(s *somnia.System) {
		require.Equal(t, mine, s.Receipt(mine.Hash))
		require.Len(t, s.Receipts(0, s.Block()), 4)
	})
}

func TestConcurrentSendersAllLand(t *testing.T) {
	b := newBench(t)
	to := b.contract(counter())
	var group sync.WaitGroup
	for _, account := range somnia.Accounts() {
		group.Go(func() {
			for range 20 {
				if _, err := b.Send(somnia.Msg{From: account.Address, To: &to}); err != nil {
					t.Error(err)
				}
				b.Advance(time.Second)
			}
		})
	}
	group.Wait()
	require.EqualValues(t, 200, b.storage(to, 0))
}

func TestARejectedTransactionMinesNothing(t *testing.T) {
	b := newBench(t)
	for code, m := range map[somnia.Rejection]somnia.Msg{
		somnia.RejectNoAccount: {From: nobody, To: &bob},
		somnia.RejectBalance:   {From: alice, To: &bob, Value: somnia.Coins(10_000)},
		somnia.RejectMalformed: {From: alice, To: &nobody, Value: big.NewInt(1), Gas: 21_000},
	} {
		_, err := b.Send(m)
		var rejected *somnia.RejectedError
		require.ErrorAs(t, err, &rejected)
		require.Equal(t, code, rejected.Code)
	}
	require.Zero(t, b.Block())
}

func TestABadFaultIsRefusedWithItsCause(t *testing.T) {
	b := newBench(t)
	for spec, cause := range map[string]string{
		"drop-wake": "drop-wakes", "drop-wakes": "from 0 to 1", "drop-wakes=NaN": "from 0 to 1", "drop-wakes=50": "from 0 to 1",
		"late-wakes=5": "duration", "late-wakes=-1s": "duration", "base-fee=0": "from 1", "block-wakes=0": "at least 1",
		"pad-topics=maybe": "on or off", "past-schedule=soon": "refuse, fire, never", "evict=0x12": "address",
	} {
		err := b.SetFault(spec)
		require.ErrorIs(t, err, somnia.ErrBadFault, spec)
		require.ErrorContains(t, err, cause, spec)
	}
}
