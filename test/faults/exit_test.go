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

	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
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

func TestAnAgentMovesFromADeadHubWithItsPositions(t *testing.T) {
	w := start(t, upWins)
	a := w.taker(w.eth)
	w.pass(0)
	w.Fault("evict=all")
	w.setCode(w.Hub, []byte{byte(vm.PUSH0), byte(vm.PUSH0), byte(vm.REVERT)})
	assert.Equal(t, "Stalled", phases[a.Status().Phase])

	code := deployment.Hub(&w.Addresses).Code()
	w.Hub = rig.Must(w.Chain().Send(somnia.Msg{From: stranger, Data: code, Value: deployment.Float()})).Created
	a.Send(rig.AgentABI.PackMoveHub(w.Hub))
	a.topUp(credit)
	w.pass(4)
	assert.GreaterOrEqual(t, len(a.Stakes), 3)
	a.comesHome()
}

func TestWithdrawingAGiftLeavesTheRestWithinReachOnLaterDays(t *testing.T) {
	r := rig.New(devnet.Options{Profile: "mainnet"})
	a := r.Create(r.Policy(r.Series("BTC", window)), 0, 0)
	require.NoError(t, r.Venue().Mint(a.Address, r.Cash(100)))
	a.Send(rig.AgentABI.PackWithdraw(r.Cash(60)))

	r.Chain().Skip(24 * time.Hour)
	a.Send(rig.AgentABI.PackWithdraw(abi.MaxUint256))
	assert.Equal(t, r.Cash(100), r.Collateral(a.Owner))
}
