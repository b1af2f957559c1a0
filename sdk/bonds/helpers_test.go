package bonds_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings/venue"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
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

// world is a devnet with an armed agent that has no strategy.
type world struct {
	*testing.T
	net    *devnet.Devnet
	client *vane.Client
	agent  *vane.Agent
	gate   *bonds.Gate
}

// must stops a test at a step that is not the one under test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newWorld(t *testing.T, options devnet.Options) *world {
	w := &world{T: t, net: must(devnet.New(options))}
	t.Cleanup(func() { w.net.Close() })
	w.client = vane.NewClient(w.net.Client().Client(), vane.Devnet(), vane.WithSigner(w.signer(owner)))
	if options.Bare {
		deployed := must(w.client.Deploy(t.Context(), vane.DeployOptions{}))
		w.client = vane.NewClient(w.net.Client().Client(), deployed.Network, vane.WithSigner(w.signer(owner)))
	}
	w.net.Advance(20 * time.Second)
	w.agent = w.create("first")
	require.NoError(t, w.client.Faucet(t.Context(), amount("100")))
	require.NoError(t, w.agent.Fund(t.Context(), amount("100"), amount("5")))
	require.NoError(t, w.agent.Arm(t.Context()))
	return w
}

// newBonded is a world in which the operator has locked 60 under the default rules.
func newBonded(t *testing.T, options devnet.Options) *world {
	w := newWorld(t, options)
	w.gate = must(bonds.Publish(t.Context(), w.client, w.agent.Address, w.rules()))
	w.join(operator)
	return w
}

func (w *world) create(name string) *vane.Agent {
	policy := vane.NewPolicy("BTC", 5*time.Minute, amount("10"))
	policy.Strategy, policy.MaxPrice, policy.Cooldown = vane.StrategyNone, vane.MustPrice("0.95"), new(vane.Duration)
	agent, _, err := w.client.Create(w.Context(), name, policy)
	require.NoError(w, err)
	return agent
}

func (w *world) join(who int) {
	must(w.gate.Admit(w.Context(), w.address(who), "bot"))
	require.NoError(w, w.client.As(w.signer(who)).Faucet(w.Context(), amount("100")))
	must(w.as(who).Lock(w.Context(), amount("60"), 0))
}

func (w *world) declare(exposure string) *bonds.Action {
	return must(w.as(operator).Declare(w.Context(), bonds.Declaration{Type: "report", Exposure: amount(exposure)}))
}

// freeze has the collateral refuse to pay one account, in place of any other.
func (w *world) freeze(account common.Address) {
	venueOperator, collateral := common.HexToAddress("0xDD0001"), must(w.client.Deployment(w.Context())).Collateral
	require.NoError(w, w.net.Chain().Do(func(s *somnia.System) error {
		return failure(s.Exec(venueOperator, collateral, venue.NewCollateral().PackSetQuirks(false, false, account)))
	}))
}

func (w *world) collateral(account common.Address) vane.Amount {
	return must(w.client.Balances(w.Context(), account)).Collateral
}

func (w *world) rules() bonds.Rules             { return bonds.DefaultRules(w.address(ann), w.address(ben)) }
func (w *world) as(who int) *bonds.Gate         { return w.gate.As(w.signer(who)) }
func (w *world) signer(who int) vane.Signer     { return vane.NewKeySigner(w.net.Accounts()[who].Key) }
func (w *world) address(who int) common.Address { return w.net.Accounts()[who].Address }

// failure is the error of a call with one other result.
func failure[T any](_ T, err error) error { return err }
