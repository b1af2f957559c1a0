package faults

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/rig"
)

func TestTheOwnerTakesOutEveryKindOfAssetWhateverIsBroken(t *testing.T) {
	for name, code := range map[string][]byte{
		"gone":          nil,
		"reverting":     {byte(vm.PUSH0), byte(vm.PUSH0), byte(vm.REVERT)},
		"burns all gas": {byte(vm.INVALID)},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, noHouse)
			a := w.manual(w.btc)
			m := a.holdUp(w.btc)
			a.trade(m, bid(0.2, 10))
			w.Chain().SetBalance(a.Address, rig.Coins(3))
			record := w.Record(m.ID)

			w.Fault("no-precompile")
			for _, broken := range []common.Address{w.Venue().Addresses().Module, m.Pool, record.Market} {
				w.setCode(broken, code)
			}
			found := rig.Must(rig.FactoryABI.UnpackAgentsOf(w.Read(w.Factory, rig.FactoryABI.PackAgentsOf(a.Owner))))
			require.Len(t, found, 1)
			assert.Equal(t, a.Address, found[0].Agent)
			w.Send(a.Owner, w.Hub, nil, rig.HubABI.PackWithdrawCredit(a.Address, abi.MaxUint256))
			assert.Equal(t, rig.Coins(33), w.Chain().Balance(w.Hub))

			w.setCode(w.Hub, code)
			for _, data := range [][]byte{
				rig.AgentABI.PackDisarm(), rig.AgentABI.PackWithdraw(abi.MaxUint256),
				rig.AgentABI.PackWithdrawTokens(record.YesId), rig.AgentABI.PackRescue(common.Address{}),
			} {
				require.Empty(t, refusal(w.Try(a.Owner, a.Address, nil, data)), "%x", data[:4])
			}
			w.equalCash(deposit-6, w.Collateral(a.Owner), "all but the escrow, which the broken pool has")
			w.equalCash(10, w.Tokens(a.Owner, record.YesId))
			assert.Zero(t, w.Chain().Balance(a.Address).Sign())
		})
	}
}

func TestADisarmedOwnerCanMergeAndSellOutAtAnyPrice(t *testing.T) {
	w := start(t, noHouse)
	policy := w.byHand(w.btc)
	policy.Limits.MinSalePrice = big.NewInt(400_000)
	a := w.run(policy)
	m := a.holdUp(w.btc)
	a.trade(m, sets(20))
	a.Send(rig.AgentABI.PackDisarm())

	w.quote(m, bidUp, 0.1, 10)
	a.trade(m, order{op: merge, quantity: 20})
	a.trade(m, order{op: sell, kind: immediate, price: 0.1, quantity: 10})
	w.equalCash(-3, a.Net)
	a.isHome()
}

// newHub has a stranger make a hub and supply its float.
func (w *fixture) newHub() common.Address {
	hub := rig.Must(rig.FactoryABI.UnpackCreateHub(w.Send(stranger, w.Factory, nil, rig.FactoryABI.PackCreateHub([32]byte{'b'})).Return))
	w.Send(stranger, hub, rig.Coins(33), rig.HubABI.PackSupply())
	return hub
}

func TestMovingToAnotherHubCarriesTheCreditInTheSameTransaction(t *testing.T) {
	w := start(t)
	a := w.taker(w.eth)
	w.pass(1)
	old, before := w.Hub, a.Status().Gas
	w.Hub = w.newHub()
	a.Send(rig.AgentABI.PackMoveHub(w.Hub))

	after := a.Status().Gas
	assert.Equal(t, before.Credit.Add(before.Credit, before.Spent), after.Credit.Add(after.Credit, after.Spent))
	assert.Zero(t, w.Number(old, rig.HubABI.PackTotalCredit()).Sign())
	w.pass(4)
	assert.GreaterOrEqual(t, len(a.Stakes), 4)
	a.comesHome()
}

func TestAnAgentMovesFromADeadHubWithItsPositions(t *testing.T) {
	w := start(t, upWins)
	a := w.taker(w.eth)
	w.pass(0)
	w.Fault("evict=all")
	w.setCode(w.Hub, []byte{byte(vm.PUSH0), byte(vm.PUSH0), byte(vm.REVERT)})
	assert.Equal(t, "Stalled", phases[a.Status().Phase])

	w.Hub = w.newHub()
	a.Send(rig.AgentABI.PackMoveHub(w.Hub))
	a.topUp(credit)
	w.pass(4)
	assert.GreaterOrEqual(t, len(a.Stakes), 3)
	a.comesHome()
}

func TestWithdrawingAnUnsolicitedTransferLeavesTheRestWithinReachOnLaterDays(t *testing.T) {
	r := rig.New(devnet.Options{Profile: "mainnet"})
	a := r.Create(r.Policy(r.Series("BTC", window)), 0, 0)
	require.NoError(t, r.Venue().Mint(a.Address, r.Cash(100)))
	a.Send(rig.AgentABI.PackWithdraw(r.Cash(60)))

	r.Chain().Skip(24 * time.Hour)
	a.Send(rig.AgentABI.PackWithdraw(abi.MaxUint256))
	assert.Equal(t, r.Cash(100), r.Collateral(a.Owner))
}

func TestOneExitSendsTheOwnerEverythingAsItComesHome(t *testing.T) {
	for _, oracle := range []string{upWins, "silent-oracle"} {
		t.Run(oracle, func(t *testing.T) {
			w := start(t, noHouse, oracle)
			a := w.manual(w.btc)
			m := a.holdUp(w.btc)
			a.trade(m, sets(7))
			a.trade(m, bid(0.2, 10))

			exit := rig.Must(rig.AgentABI.UnpackExit(a.Send(rig.AgentABI.PackExit()).Return))
			w.equalCash(deposit-4, exit.Paid)
			w.equalCash(4, exit.StillOut)
			coins, sent := w.Chain().Balance(a.Owner), w.watch.Transactions

			w.pass(3)
			assert.Equal(t, sent, w.watch.Transactions)
			assert.Equal(t, new(big.Int).Add(w.Cash(deposit), a.Net), w.Collateral(a.Owner))
			refund := coins.Sub(w.Chain().Balance(a.Owner), coins)
			assert.Positive(t, refund.Cmp(rig.Coins(credit-0.1)))
			assert.Zero(t, a.Status().Gas.Credit.Sign())
			assert.Empty(t, w.subscriptions())

			a.topUp(1)
			a.settle()
			assert.Equal(t, rig.Coins(1), a.Status().Gas.Credit, "the exit is over")
		})
	}
}

func TestArmingCallsAnExitOff(t *testing.T) {
	w := start(t, noHouse, upWins)
	a := w.manual(w.btc)
	a.holdUp(w.btc)
	a.Send(rig.AgentABI.PackExit())
	a.Arm()
	w.pass(2)
	w.equalCash(10, a.cash())
	assert.Positive(t, a.Status().Gas.Credit.Sign())
}
