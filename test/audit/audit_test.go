package audit_test

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/audit"
	"github.com/vane/vane/test/rig"
)

// The audit is told of a stricter policy than the agent runs, as if the contract had let a limit slip.
func TestTheAuditSeesEachLimitPassed(t *testing.T) {
	for want, tighten := range map[string]func(*rig.Rig, *bindings.Policy){
		"window limit":     func(r *rig.Rig, p *bindings.Policy) { p.Limits.PerWindow = r.Cash(4.9) },
		"daily loss limit": func(r *rig.Rig, p *bindings.Policy) { p.Limits.DailyLoss = r.Cash(12) },
		"drawdown limit":   func(r *rig.Rig, p *bindings.Policy) { p.Limits.Drawdown = r.Cash(12) },
		"price limit":      func(_ *rig.Rig, p *bindings.Policy) { p.Limits.MaxPrice = big.NewInt(100_000) },
		"does not list":    func(r *rig.Rig, p *bindings.Policy) { p.Series[0] = r.Series("BTC", 5*time.Minute) },
	} {
		t.Run(want, func(t *testing.T) {
			r := rig.New(devnet.Options{Faults: []string{"split-payouts=1"}})
			loser := func() bindings.Policy {
				policy := r.Policy(r.Series("ETH", 5*time.Minute))
				policy.Params[0] = 1
				return policy
			}
			strict := loser()
			tighten(r, &strict)
			agent := r.Create(strict, 100, 5)
			account := audit.New(r).Follow(agent)
			agent.Send(rig.AgentABI.PackSetPolicy(loser(), 1))
			agent.Arm()
			r.Advance(16 * time.Minute)

			assert.NotEmpty(t, account.Breaches)
			for _, breach := range account.Breaches {
				assert.Contains(t, breach, want)
			}
		})
	}
}

func TestTheAuditSeesMoneyThatIsStillOut(t *testing.T) {
	r := rig.New(devnet.Options{Faults: []string{"split-payouts=1"}})
	watch, policy := audit.New(r), r.Policy(r.Series("ETH", 5*time.Minute))
	taker := r.Create(policy, 100, 5)
	policy.Params = r.Catalogue()[0].Params(map[string]uint64{"max_price": 1000, "if_unfilled": 1})
	maker := r.Create(policy, 100, 5)
	taken, made := watch.Follow(taker), watch.Follow(maker)
	taker.Arm()
	maker.Arm()
	r.Advance(20 * time.Second)
	r.Fault("drop-wakes=1", "empty-books=1")
	r.Advance(time.Hour)

	assert.Contains(t, strings.Join(taken.Stranded(), "\n"), "tokens in market")
	assert.Contains(t, strings.Join(made.Stranded(), "\n"), "an order in market")
	taker.Send(rig.AgentABI.PackSettle())
	assert.Empty(t, taken.Findings())
}
