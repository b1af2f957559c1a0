package audit

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// Stranded asks the venue what it still has of the agent's, in every market that the agent ever entered:
// orders, tokens that pay or yet may, unsent payouts, and approvals left in place.
func (c *Account) Stranded() (left []string) {
	r, agent, collateral := c.audit.rig, c.agent.Address, c.audit.venue.Collateral
	note := func(what string, where any, amount *big.Int) {
		if amount.Sign() != 0 {
			left = append(left, fmt.Sprintf("%s in %v: %s", what, where, amount))
		}
	}

	pools := map[common.Address]bool{}
	for _, stake := range c.Stakes {
		pools[stake.Pool] = true
		where := "market " + stake.ID.Big().String()
		note("tokens", where, c.unredeemed(stake))
		for _, order := range stake.Orders {
			reply, err := r.Chain().Call(somnia.Msg{To: &stake.Pool, Data: rig.PoolABI.PackGetOrder(order.OrderId)})
			if err == nil {
				note("an order", where, rig.Must(rig.PoolABI.UnpackGetOrder(reply)).QuantityRemaining)
			}
		}
	}
	for pool := range pools {
		note("a payout", pool, r.Number(pool, rig.PoolABI.PackGetWithdrawableBalance(agent, collateral)))
		note("an allowance", pool, r.Number(collateral, rig.TokenABI.PackAllowance(agent, pool)))
		note("a right to move tokens", pool, r.Number(c.audit.venue.OutcomeToken, rig.OutcomeABI.PackIsOperator(agent, pool)))
	}
	note("a payout", "the settlement", r.Number(c.audit.venue.Settlement, rig.SettlementABI.PackOwed(agent, collateral)))
	return left
}

// unredeemed counts the agent's tokens in a market, except those of a side that has lost.
func (c *Account) unredeemed(stake *Stake) *big.Int {
	r, count := c.audit.rig, new(big.Int)
	record := r.Record(stake.ID)
	payouts := rig.Must(rig.MarketABI.UnpackPayoutNumerators(r.Read(record.Market, rig.MarketABI.PackPayoutNumerators())))
	for side, id := range []*big.Int{record.YesId, record.NoId} {
		if lost := len(payouts) == 2 && payouts[side].Sign() == 0 && payouts[1-side].Sign() != 0; !lost {
			count.Add(count, r.Tokens(c.agent.Address, id))
		}
	}
	return count
}

// Findings is everything wrong with an agent that should have wound down: breaches of its policy, money
// left at the venue, and accounts that disagree with the transfers seen.
func (c *Account) Findings() []string {
	found := append(c.Stranded(), c.Breaches...)
	status := c.agent.Status()
	if open := len(status.Positions); open != 0 {
		found = append(found, fmt.Sprintf("%d positions are still open", open))
	}
	if result := status.Money.Result; result.Cmp(c.Net) != 0 {
		found = append(found, fmt.Sprintf("the accounts show a result of %s, and the transfers %s", result, c.Net))
	}
	return found
}
