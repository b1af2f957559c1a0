package bonds_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings/venue"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/testworld"
)

// The test accounts' parts.
const (
	owner = iota
	operator
	ann
	ben
	rival
)

var (
	amount = vane.MustAmount
	buyUp  = vane.Order{Op: vane.Buy, Side: vane.Up, Quantity: amount("5"), Price: vane.MustPrice("0.95")}
)

// fixture adds to the world an armed agent that has no strategy.
type fixture struct {
	*testworld.World
	agent *vane.Agent
	gate  *bonds.Gate
}

// must stops a test at a step that is not the one under test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newFixture(t *testing.T, options devnet.Options) *fixture {
	w := &fixture{World: testworld.New(t, options)}
	if options.Bare {
		w.Network = must(w.Owner.Deploy(t.Context(), vane.DeployOptions{})).Network
		w.Owner = w.Dial()
	}
	w.Advance(testworld.Quoted)
	w.agent = w.Launch("first", byHand(t), "100", "5")
	return w
}

func byHand(tb testing.TB) vane.Policy {
	return testworld.Policy(tb, "stake", "10", "strategy", "none", "max_price", "0.95", "max_spread", "1", "cooldown", "0s")
}

// newBonded is a fixture in which the operator has locked 60 under the default rules.
func newBonded(t *testing.T, options devnet.Options) *fixture {
	w := newFixture(t, options)
	w.gate = must(bonds.Publish(t.Context(), w.Owner, w.agent.Address, w.rules()))
	w.join(operator)
	return w
}

func (w *fixture) create(name string) *vane.Agent {
	agent, _, err := w.Owner.Create(w.Context(), name, byHand(w))
	require.NoError(w, err)
	return agent
}

func (w *fixture) join(who int) {
	must(w.gate.Admit(w.Context(), w.Address(who), "bot"))
	require.NoError(w, w.Owner.As(w.Signer(who)).Faucet(w.Context(), amount("100")))
	must(w.as(who).Lock(w.Context(), amount("60"), 0))
}

func (w *fixture) declare(exposure string) *bonds.Action {
	return must(w.as(operator).Declare(w.Context(), bonds.Declaration{Type: "report", Exposure: amount(exposure)}))
}

// freeze has the collateral refuse to pay one account, in place of any other.
func (w *fixture) freeze(account common.Address) {
	venueOperator, collateral := common.HexToAddress("0xDD0001"), must(w.Owner.Deployment(w.Context())).Collateral
	require.NoError(w, w.Chain().Do(func(s *somnia.System) error {
		return failure(s.Exec(venueOperator, collateral, venue.NewCollateral().PackSetQuirks(false, false, account)))
	}))
}

func (w *fixture) collateral(account common.Address) vane.Amount {
	return must(w.Owner.Balances(w.Context(), account)).Collateral
}

func (w *fixture) rules() bonds.Rules     { return bonds.DefaultRules(w.Address(ann), w.Address(ben)) }
func (w *fixture) as(who int) *bonds.Gate { return w.gate.As(w.Signer(who)) }

// failure is the error of a call with one other result.
func failure[T any](_ T, err error) error { return err }
