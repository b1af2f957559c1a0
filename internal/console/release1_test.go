package console_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/console"
	"github.com/vane/vane/internal/release1"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
	"github.com/vane/vane/test/saved"
)

func release1Fixture(t *testing.T) *fixture {
	return newBrowserFixture(t, devnet.Options{Seed: saved.Release1Seed, StateFile: filepath.Join(saved.Release1(t), "chain.gz")})
}

func TestANetworkWithOnlyRelease1CanStillBeLeft(t *testing.T) {
	w := release1Fixture(t)
	require.NoError(t, w.Chain().Do(func(s *somnia.System) error {
		s.SetCode(w.Factory, nil)
		return nil
	}))
	w.Network.Factory = release1.DevnetFactory
	w.Owner = w.Dial()
	w.url = w.Host(rig.Must(console.New(t.Context(), w.Owner, console.Home{})))

	p, _ := w.openWithWallet("")
	p.press("Connect wallet")
	p.shows("main", "This network has only release 1")
	p.press("fixed")
	p.begin("Migrate", "name", "fixed")
	p.shows(dialogAlert, "no deployment of the present release yet")
	p.cancel()
	p.begin("Exit")
	p.confirm("Withdraw all its cash")
	s := w.Status(rig.Must(w.Owner.FindAgent(t.Context(), w.Address(0), "fixed")))
	require.True(t, s.Cash.IsZero() && !s.Armed)
}

func TestAgentsOfRelease1AreMigratedAndExitedWhole(t *testing.T) {
	w := release1Fixture(t)
	ctx, owner := t.Context(), w.Address(0)
	find := func(name string) *vane.Agent { return rig.Must(w.Owner.FindAgent(ctx, owner, name)) }
	wallet := func() vane.Amount { return rig.Must(w.Owner.Balances(ctx, owner)).Collateral }
	fixed, ladder, manual, before := find("fixed"), find("ladder"), find("manual"), wallet()

	t.Log("its address is enough")
	p, _ := w.connect(fixed.Address)
	p.shows(".heading", "fixed Release 1, armed")
	p.begin("Migrate", "name", "fixed")
	p.confirm("press Migrate again")
	s := w.Status(find("fixed"))
	require.NotEqual(t, fixed.Address, s.Agent)
	require.Equal(t, vane.StateArmed, s.State)
	require.Equal(t, []vane.Change{{Key: "max_spread", From: "1", To: "0.06"}}, w.Status(fixed).Policy.Diff(s.Policy))

	open := func(name string) {
		p.press("Agents")
		p.shows(card("Agents of release 1"), name)
		p.run(`[...document.querySelectorAll("a[href*=release1]")].find((a) => a.text === %s).click()`, name)
		p.shows(".heading", name+" Release 1")
	}
	open("manual")
	p.begin("Migrate", "name", "fixed")
	p.shows(dialogAlert, "already have another agent named fixed")
	p.fill("name", "manual")
	p.press("Review")
	p.confirm("such as that of bonds, serves only the old agent")
	operators := w.Status(find("manual")).Operators
	require.Len(t, operators, len(w.Status(manual).Operators)-1)
	require.Contains(t, operators, w.Address(1))
	require.Equal(t, before, wallet(), "what left the old agents reached the new")

	open("ladder")
	p.begin("Exit")
	p.confirm("Stop the old agent")

	t.Log("what settles later follows")
	w.Advance(3 * window)
	if left := w.Status(ladder); !left.Equity.IsZero() || !left.GasCredit.IsZero() {
		p.begin("Exit")
		p.confirm("Withdraw its gas credit")
	}
	open("fixed")
	p.begin("Migrate", "name", "fixed")
	p.confirm("whose policy stays as it is")
	for _, old := range []*vane.Agent{fixed, ladder} {
		left := w.Status(old)
		require.True(t, left.Equity.IsZero() && left.GasCredit.IsZero() && !left.Armed, old.Name)
	}
	require.Equal(t, w.Status(fixed).Withdrawn, w.Status(find("fixed")).Deposited)
	require.Equal(t, before.Add(w.Status(ladder).Withdrawn), wallet())
}
