package bonds_test

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

func TestTwoVotesRepayWhatALosingOrderCost(t *testing.T) {
	for _, profile := range []string{"shannon", "mainnet"} {
		w, ctx := newBonded(t, devnet.Options{Profile: profile}), t.Context()
		var action *bonds.Action
		var before vane.Amount
		for range 10 {
			before = w.collateral(w.agent.Address)
			trade := must(w.as(operator).Trade(ctx, buyUp))
			require.Equal(t, trade.Cash, trade.Action.Exposure)
			w.Advance(5*time.Minute + 2*time.Second)
			if action = must(w.gate.Action(ctx, trade.Action.ID)); !action.Order.Harm.IsZero() {
				break
			}
		}
		first := must(w.as(ann).Vote(ctx, action.ID, bonds.Malicious))
		assert.Equal(t, bonds.Undecided, first.Action.Status)
		assert.Equal(t, []bonds.Vote{{Resolver: w.Address(ann), Verdict: bonds.Malicious}}, first.Action.Votes)

		second := must(w.as(ben).Vote(ctx, action.ID, bonds.Malicious))
		assert.Equal(t, action.Order.Cash, second.Action.Forfeited)
		assert.Equal(t, bonds.Slashed, second.Operator.Bond.Status)
		assert.Equal(t, before, w.collateral(w.agent.Address))

		w.Advance(24 * time.Hour)
		assert.Equal(t, amount("60").Sub(action.Order.Cash), must(w.as(operator).Unlock(ctx)))
	}
}

func TestPublishingDeploysTheContractWhereThereIsNone(t *testing.T) {
	w, ctx := newFixture(t, devnet.Options{Bare: true}), t.Context()
	w.gate = must(bonds.Publish(ctx, w.Owner, w.agent.Address, w.rules()))
	contract := w.gate.Terms().Contract
	assert.Equal(t, []common.Address{contract}, must(w.agent.Operators(ctx)))
	assert.Equal(t, w.rules(), must(bonds.Open(ctx, w.Owner.As(nil), w.agent.Address)).Terms().Rules)
	w.join(operator)

	require.NoError(t, w.agent.RemoveOperator(ctx, contract))
	assert.Equal(t, bonds.NotAppointed, bonds.CodeOf(failure(w.as(operator).Trade(ctx, buyUp))))
	w.gate = must(bonds.Open(ctx, w.Owner, w.agent.Address))
	assert.Equal(t, amount("60"), must(w.as(operator).Unlock(ctx)))
}

func TestABuyInTheSecondThatAnotherOrderLapsesIsHeldFor(t *testing.T) {
	w, ctx := newBonded(t, devnet.Options{Faults: []string{"orders-sweep-own-expired"}}), t.Context()
	life := vane.Duration(22 * time.Second)
	must(w.agent.Trade(ctx, vane.Order{Op: vane.Buy, Side: vane.Up, Type: vane.PostOnly, Quantity: amount("50"), Price: vane.MustPrice("0.1"), Life: life}))
	w.Advance(must(w.agent.Status(ctx)).Open[0].Orders[0].LapsesAt.Sub(w.Now()))

	trade := must(w.as(operator).Trade(ctx, buyUp))
	assert.Positive(t, trade.Cash.Sign())
	assert.Equal(t, trade.Cash, trade.Action.Exposure)
}

func TestABondUnlocksAfterItsAgentsCodeHasVanished(t *testing.T) {
	w, ctx := newBonded(t, devnet.Options{}), t.Context()
	action := must(w.as(operator).Declare(ctx, bonds.Declaration{Type: "report", Exposure: amount("10")}))
	require.NoError(t, w.Chain().Do(func(s *somnia.System) error { s.SetCode(w.agent.Address, nil); return nil }))
	for _, resolver := range []int{ann, ben} {
		must(w.as(resolver).Vote(ctx, action.ID, bonds.Malicious))
	}
	w.Chain().Skip(48 * time.Hour)
	assert.Equal(t, amount("48"), must(w.as(operator).Unlock(ctx)))
}

func TestACopyOfTheCodeIsNotTakenForTheContract(t *testing.T) {
	w := newBonded(t, devnet.Options{})
	code := must(w.Client().CodeAt(t.Context(), w.gate.Terms().Contract, nil))
	// Creation code that returns whatever follows it.
	returnRest := common.FromHex("600b380380600b5f395ff3")
	copied := must(w.Chain().Send(somnia.Msg{From: w.Address(owner), Data: append(returnRest, code...)})).Created
	require.Equal(t, code, must(w.Client().CodeAt(t.Context(), copied, nil)))
	assert.Equal(t, bonds.NotBonds, bonds.CodeOf(failure(bonds.Open(t.Context(), w.Owner, w.agent.Address, bonds.At(copied)))))
}

func TestBadRulesAreRefusedBeforeAnythingIsSent(t *testing.T) {
	w := newFixture(t, devnet.Options{})
	for want, spoil := range map[string]func(*bonds.Rules){
		"name 2 to 8":           func(r *bonds.Rules) { r.Resolvers = r.Resolvers[:1] },
		"named twice":           func(r *bonds.Rules) { r.Resolvers[1] = r.Resolvers[0] },
		"neither the owner":     func(r *bonds.Rules) { r.Resolvers[1] = w.Address(owner) },
		"review period":         func(r *bonds.Rules) { r.ReviewPeriod *= 31 },
		"cap of tier 2":         func(r *bonds.Rules) { r.Tiers[1].Cap = amount("1") },
		"decimal places":        func(r *bonds.Rules) { r.Tiers[0].Cap = amount("0.0000001") },
		"tier 3 asks for 3":     func(r *bonds.Rules) { r.Tiers[2].Resolvers = 3 },
		"tier 3 must ask for m": func(r *bonds.Rules) { r.Tiers[2].Successes = 5 },
	} {
		rules := w.rules()
		spoil(&rules)
		_, err := bonds.Publish(t.Context(), w.Owner, w.agent.Address, rules)
		require.ErrorIs(t, err, vane.ErrInput)
		require.ErrorContains(t, err, want)
	}
	assert.Empty(t, must(w.agent.Operators(t.Context())))
}

func TestRefusalsHaveCodesAndPlainWords(t *testing.T) {
	w, ctx := newBonded(t, devnet.Options{}), t.Context()
	id, op := w.declare("40").ID, w.as(operator)
	must(w.as(ann).Vote(ctx, id, bonds.Malicious))
	declare := func(d bonds.Declaration) error { return failure(op.Declare(ctx, d)) }
	resting := buyUp
	resting.Type = vane.Limit
	other := must(bonds.Publish(ctx, w.Owner, w.create("second").Address, w.rules()))

	for _, c := range []struct {
		err  error
		code bonds.Code
		says string
	}{
		{declare(bonds.Declaration{Type: "x", Exposure: amount("45")}), bonds.InsufficientBondCapacity, "hold 54 of the bond, and 12 is free"},
		{declare(bonds.Declaration{Type: "x"}), bonds.InvalidExposure, "above 0"},
		{declare(bonds.Declaration{Type: "x", Exposure: amount("0").Sub(amount("1"))}), bonds.InvalidExposure, "above 0"},
		{declare(bonds.Declaration{Type: "x", Exposure: amount(strings.Repeat("9", 40))}), bonds.InvalidExposure, "too large"},
		{declare(bonds.Declaration{Type: "x", Payload: make([]byte, 4097)}), bonds.PayloadTooLarge, "4096"},
		{failure(op.Lock(ctx, amount("1"), 0)), bonds.TierBondCapExceeded, "at most 60, and this would make it 61"},
		{failure(op.Lock(ctx, amount("0"), 13*bonds.DefaultTTL)), bonds.TTLTooLong, "365d"},
		{failure(op.Unlock(ctx)), bonds.BondOccupied, "1 open"},
		{failure(op.Trade(ctx, resting)), bonds.OrderNotBondable, "ioc or fok"},
		{failure(op.Vote(ctx, id, bonds.Success)), bonds.SelfResolutionForbidden, "operator"},
		{failure(w.as(ann).Vote(ctx, id, bonds.Malicious)), bonds.DuplicateMaliciousVote, w.Address(ann).Hex()},
		{failure(w.as(ann).Vote(ctx, 99, bonds.Success)), bonds.ActionNotFound, "99"},
		{failure(other.As(w.Signer(ben)).Vote(ctx, id, bonds.Malicious)), bonds.ActionNotFound, "this agent"},
		{failure(w.as(rival).Vote(ctx, id, bonds.Malicious)), bonds.NotResolver, "not a resolver"},
		{failure(w.as(rival).Lock(ctx, amount("1"), 0)), bonds.IdentityNotFound, "is not admitted"},
		{failure(op.Admit(ctx, w.Address(rival), "")), bonds.NotOwner, "owner"},
		{failure(w.gate.Admit(ctx, w.Address(operator), "")), bonds.DuplicateIdentity, "bond 1"},
		{failure(w.gate.Ask(ctx, "Then?", w.Now().Add(-time.Hour))), bonds.InvalidDeadline, "2026-08-31T"},
	} {
		assert.Equal(t, c.code, bonds.CodeOf(c.err), c.err)
		require.ErrorContains(t, c.err, c.says)
		assert.NotContains(t, c.err.Error(), "{")
	}
}

func TestAnOrderCanBeSignedStoredAndSentLater(t *testing.T) {
	w, ctx := newBonded(t, devnet.Options{}), t.Context()
	gate, client := w.as(operator), w.Owner.As(w.Signer(operator))
	preview := must(gate.DryRun(ctx, buyUp))
	assert.Equal(t, vane.Filled, preview.Outcome)

	var stored struct {
		Ticket *bonds.Ticket
		Signed *vane.Signed
	}
	ticket := must(gate.Ticket(ctx, buyUp))
	signed := must(client.Prepare(ctx, ticket.Call()))
	require.NoError(t, json.Unmarshal(must(json.Marshal(map[string]any{"Ticket": ticket, "Signed": signed})), &stored))
	require.NoError(t, client.Broadcast(ctx, signed))
	_ = client.Broadcast(ctx, stored.Signed) // as after a crash

	trade := must(gate.Traded(ctx, stored.Ticket, must(client.Wait(ctx, stored.Signed))))
	assert.Equal(t, preview.Quantity, trade.Action.Order.Quantity)
	assert.Len(t, must(gate.Actions(ctx, 0, 10)), 1)
}

func TestParallelActionsAndVotesLeaveTheTotalsConsistent(t *testing.T) {
	w, ctx := newBonded(t, devnet.Options{}), t.Context()
	first := w.declare("10")
	var group sync.WaitGroup
	codes := make([]bonds.Code, 8)
	for i := range codes {
		group.Go(func() {
			codes[i] = bonds.CodeOf(failure(w.as(operator).Declare(ctx, bonds.Declaration{Type: "x", Exposure: amount("10")})))
		})
	}
	group.Go(func() { assert.NoError(t, failure(w.as(ann).Vote(ctx, first.ID, bonds.Failed))) })
	group.Wait()

	full := bonds.InsufficientBondCapacity
	assert.ElementsMatch(t, []bonds.Code{"", "", "", "", full, full, full, full}, codes)
	overview := must(w.gate.Overview(ctx, 2))
	assert.Equal(t, amount("60"), overview.Identities[0].Bond.Held)
	assert.Len(t, overview.Open, 5)
	assert.Len(t, overview.Recent, 2)
	assert.Equal(t, crypto.Keccak256Hash(nil), overview.Open[0].PayloadHash)

	assert.Empty(t, must(w.as(rival).Sweep(ctx)))
	w.Advance(25 * time.Hour)
	swept := must(w.as(rival).Sweep(ctx))
	require.Len(t, swept, 5)
	assert.Equal(t, bonds.Failed, swept[4].Action.Status)
	assert.Equal(t, amount("59.4"), swept[4].Operator.Bond.Free)
}

func TestABondUnderReplacedTermsIsStillJudgedAndUnlocked(t *testing.T) {
	w, ctx := newBonded(t, devnet.Options{}), t.Context()
	action, stale := w.declare("1"), w.as(operator)
	w.gate = must(bonds.Publish(ctx, w.Owner, w.agent.Address, bonds.DefaultRules(w.Address(rival), w.Address(ann))))
	assert.Equal(t, bonds.TermsReplaced, bonds.CodeOf(failure(stale.Trade(ctx, buyUp))))
	assert.Equal(t, w.Address(ben), must(w.as(ben).Vote(ctx, action.ID, bonds.Success)).Action.Votes[0].Resolver)
	w.Advance(25 * time.Hour)
	assert.Equal(t, amount("60"), must(w.as(operator).Unlock(ctx)))
}

func TestAnAnswerPaysTheWinnerWhatTheLoserForfeits(t *testing.T) {
	w, ctx := newBonded(t, devnet.Options{}), t.Context()
	w.join(rival)
	q := must(w.gate.Ask(ctx, strings.Repeat("🌧", 500), w.Now().Add(time.Hour)))
	must(w.as(operator).Take(ctx, q.ID, bonds.No, amount("10")))
	must(w.as(rival).Take(ctx, q.ID, "YES", amount("1")))
	assert.Equal(t, bonds.MarketNotYetResolvable, bonds.CodeOf(failure(w.gate.Resolve(ctx, q.ID, bonds.Yes))))

	w.Advance(time.Hour)
	q = must(w.gate.Resolve(ctx, q.ID, bonds.Yes))
	assert.Equal(t, 2, q.Settled)
	assert.Equal(t, amount("40.6"), w.collateral(w.Address(rival)))
	assert.Equal(t, amount("59.4"), must(w.gate.Identity(ctx, w.Address(operator))).Bond.Amount)
	assert.Equal(t, []bonds.Question{*q}, must(w.gate.Questions(ctx, 0, 10)))
}

func TestAReceiptShowsASlashAndABanThatNobodyAskedFor(t *testing.T) {
	w, ctx := newFixture(t, devnet.Options{}), t.Context()
	var last vane.Receipt
	w.Owner = vane.NewClient(w.Client().Client(), vane.Devnet(), vane.WithSigner(w.Signer(owner)), vane.OnReceipt(func(r vane.Receipt) { last = r }))
	rules := w.rules()
	rules.SlashUnjudged = true
	w.gate = must(bonds.Publish(ctx, w.Owner, w.agent.Address, rules))
	w.join(operator)
	for range 3 {
		w.declare("1")
	}
	w.Advance(25 * time.Hour)
	assert.Equal(t, amount("56.4"), must(w.as(operator).Unlock(ctx)))
	effects := w.gate.Effects(&last)
	assert.Contains(t, effects.Settled, bonds.Settlement{ActionID: 1, Verdict: bonds.Malicious, Forfeited: amount("1.2")})
	assert.Equal(t, []bonds.Ban{{BondID: 1, Banned: true}}, effects.Bans)
}

func TestAForfeitThatTheAgentCannotTakeStaysOwedUntilItIsRepaid(t *testing.T) {
	w, ctx := newBonded(t, devnet.Options{}), t.Context()
	action := w.declare("10")
	w.freeze(w.agent.Address)
	must(w.as(ann).Vote(ctx, action.ID, bonds.Malicious))
	assert.Equal(t, amount("12"), must(w.as(ben).Vote(ctx, action.ID, bonds.Malicious)).Owed)
	assert.Equal(t, bonds.DepositRefused, bonds.CodeOf(failure(w.as(rival).Repay(ctx))))

	w.Advance(25 * time.Hour)
	assert.Equal(t, amount("48"), must(w.as(operator).Unlock(ctx)))
	assert.Equal(t, amount("12"), must(w.gate.Overview(ctx, 0)).Owed)

	w.freeze(common.Address{})
	assert.Equal(t, amount("12"), must(w.as(rival).Repay(ctx)))
	assert.Equal(t, amount("112"), w.collateral(w.agent.Address))
	assert.Equal(t, bonds.NothingOwed, bonds.CodeOf(failure(w.as(rival).Repay(ctx))))
}

func TestAForfeitArrivesAtOnceWhenAllStateIsCold(t *testing.T) {
	w, ctx := newBonded(t, devnet.Options{}), t.Context()
	action := w.declare("10")
	must(w.as(ann).Vote(ctx, action.ID, bonds.Malicious))
	require.NoError(t, w.SetFault("cold-state"))
	must(w.as(ben).Vote(ctx, action.ID, bonds.Malicious))
	assert.Equal(t, amount("112"), w.collateral(w.agent.Address))
}
