package vane_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

func TestADeploymentCostsNoMoreThanStatedAndResumesFromAnyStep(t *testing.T) {
	w := newWorld(t, devnet.Options{Bare: true})
	ctx := t.Context()
	plan, err := w.owner.PlanDeploy(ctx, vane.DeployOptions{})
	require.NoError(t, err)
	w.net.Chain().SetBalance(w.owner.Account(), somnia.Coins(33))
	w.refuses(vane.ErrRefused, "needs "+plan.Need.String(), func() error { return errOf(w.owner.Deploy(ctx, vane.DeployOptions{})) })
	wei, err := plan.Need.Units(18)
	require.NoError(t, err)
	w.net.Chain().SetBalance(w.owner.Account(), wei)

	// Each attempt dies just after a transaction is mined, before it can note that.
	var file []byte
	var deployed *vane.Deployed
	for crash := errors.New("killed"); deployed == nil; {
		options := vane.DeployOptions{Save: func(p vane.DeployProgress) (err error) {
			if p.Pending == nil && w.net.Chain().Balance(w.owner.Account()).Cmp(wei) < 0 {
				wei = w.net.Chain().Balance(w.owner.Account())
				return crash
			}
			file, err = json.Marshal(p)
			return err
		}}
		if file != nil {
			require.NoError(t, json.Unmarshal(file, &options.Progress))
		}
		if deployed, err = w.dial().Deploy(ctx, options); err != nil {
			require.ErrorIs(t, err, crash)
			deployed = nil
		}
	}
	nonce, err := w.net.Client().NonceAt(ctx, w.owner.Account(), nil)
	require.NoError(t, err)
	require.EqualValues(t, len(plan.Steps)+1, nonce, "no step was paid for twice")
	spent := plan.Need.Sub(plan.Float).Sub(vane.NewAmount(wei, 18))
	require.InEpsilon(t, plan.Cost.Decimal().InexactFloat64(), spent.Decimal().InexactFloat64(), 0.15)

	w.network = deployed.Network
	w.owner = w.dial(vane.WithSigner(w.signer(1)))
	require.NoError(t, w.owner.Verify(ctx))
	agent := w.armed("max_price", "0.95")
	w.net.Advance(time.Minute)
	require.Positive(t, w.status(agent).Fills)
}

func TestChangedCodeIsNamed(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	require.NoError(t, w.owner.Verify(t.Context()))
	desk := w.net.Deployment().SettlingDesk
	require.NoError(t, w.net.Chain().Do(func(s *somnia.System) error {
		s.SetCode(desk, append(s.Code(desk), 0))
		return nil
	}))
	require.ErrorContains(t, w.owner.Verify(t.Context()), "SettlingDesk at "+desk.Hex())
}

func TestAHubWithTheRightCodeButAnotherConstructorIsRefused(t *testing.T) {
	w := newWorld(t, devnet.Options{})
	agent, forged := w.funded(), common.HexToAddress("0xf0f0")
	require.NoError(t, w.net.Chain().Do(func(s *somnia.System) error {
		s.SetCode(forged, s.Code(w.net.Deployment().Hub))
		return nil
	}))
	_, err := agent.MoveHub(t.Context(), forged)
	require.ErrorContains(t, err, "was not deployed by this build")
}

func TestTheDoctorFindsEachBrokenAssumption(t *testing.T) {
	for fault, want := range map[string]map[string]vane.Result{
		"voids=0":           {},
		"no-precompile":     {"precompile": vane.CheckFail},
		"no-reactivity-rpc": {"rpc methods": vane.CheckFail, "hub": vane.CheckFail},
		"unchained":         {"window chaining": vane.CheckWarn},
		"reference-markets": {"question ids": vane.CheckWarn, "window chaining": vane.CheckWarn},
		"zero-feed":         {"price feed": vane.CheckWarn},
		"skipped-windows=1": {
			"live series": vane.CheckFail, "venue abi": vane.CheckSkip, "question ids": vane.CheckSkip, "window chaining": vane.CheckSkip, "price feed": vane.CheckSkip,
		},
	} {
		t.Run(fault, func(t *testing.T) {
			w := newWorld(t, devnet.Options{Profile: "mainnet", Faults: []string{fault}})
			w.net.Advance(time.Hour)
			require.Equal(t, want, unwell(t, w.owner.Doctor(t.Context())))
			require.Zero(t, w.sent.Load())
		})
	}
}

func TestTheDoctorCannotJudgeChainingInTheFirstWindow(t *testing.T) {
	net, err := devnet.New(devnet.Options{})
	require.NoError(t, err)
	net.Advance(20 * time.Second)
	checks := vane.NewClient(net.Client().Client(), vane.Devnet()).Doctor(t.Context())
	require.Equal(t, map[string]vane.Result{"window chaining": vane.CheckSkip}, unwell(t, checks))
	require.Contains(t, fmt.Sprint(checks), "cannot tell yet")
}

func TestTheDoctorExaminesAgentsAndNetworksWithoutVane(t *testing.T) {
	w := newWorld(t, devnet.Options{Bare: true})
	require.Equal(t, map[string]vane.Result{"deployed code": vane.CheckFail, "hub": vane.CheckSkip}, unwell(t, w.owner.Doctor(t.Context())))

	w = newWorld(t, devnet.Options{})
	agent := w.armed()
	require.True(t, vane.Passed(w.owner.Doctor(t.Context(), agent.Address)))
	w.fault("evict=all")
	require.Equal(t, map[string]vane.Result{"hub": vane.CheckFail, "agent " + agent.Address.Hex(): vane.CheckFail}, unwell(t, w.owner.Doctor(t.Context(), agent.Address)))
}

func unwell(t *testing.T, checks []vane.Check) map[string]vane.Result {
	results := map[string]vane.Result{}
	for _, check := range checks {
		if check.Result != vane.CheckOK {
			t.Log(check)
			results[check.Name] = check.Result
			require.Equal(t, check.Result == vane.CheckSkip, check.Advice == "")
		}
	}
	return results
}
