package vane_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/deployment"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/testworld"
)

func TestADeploymentCostsNoMoreThanStatedAndResumesFromAnyStep(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Bare: true})
	ctx := t.Context()
	plan, err := w.Owner.PlanDeploy(ctx, vane.DeployOptions{})
	require.NoError(t, err)
	w.Chain().SetBalance(w.Owner.Account(), somnia.Coins(33))
	w.Refuses(vane.ErrRefused, "needs "+plan.Need.String(), func() error { return errOf(w.Owner.Deploy(ctx, vane.DeployOptions{})) })
	wei, err := plan.Need.Units(18)
	require.NoError(t, err)
	w.Chain().SetBalance(w.Owner.Account(), wei)

	// Each attempt dies just after a transaction is mined, before it can note that.
	var file []byte
	var deployed *vane.Deployed
	for crash := errors.New("killed"); deployed == nil; {
		options := vane.DeployOptions{Save: func(p vane.DeployProgress) (err error) {
			if p.Pending == nil && w.Chain().Balance(w.Owner.Account()).Cmp(wei) < 0 {
				wei = w.Chain().Balance(w.Owner.Account())
				return crash
			}
			file, err = json.Marshal(p)
			return err
		}}
		if file != nil {
			require.NoError(t, json.Unmarshal(file, &options.Progress))
		}
		if deployed, err = w.Dial().Deploy(ctx, options); err != nil {
			require.ErrorIs(t, err, crash)
			deployed = nil
		}
	}
	nonce, err := w.Client().NonceAt(ctx, w.Owner.Account(), nil)
	require.NoError(t, err)
	require.EqualValues(t, len(plan.Steps)+1, nonce, "no step was paid for twice")
	spent := plan.Need.Sub(plan.Float).Sub(vane.NewAmount(wei, 18))
	require.InEpsilon(t, plan.Cost.Decimal().InexactFloat64(), spent.Decimal().InexactFloat64(), 0.15)

	w.Network = deployed.Network
	w.Owner = w.Dial(vane.WithSigner(w.Signer(1)))
	require.NoError(t, w.Owner.Verify(ctx))
	agent := w.Armed("max_price", "0.95")
	w.Advance(time.Minute)
	require.Positive(t, w.Status(agent).Fills)
}

func TestALaggingNodeDoesNotMakeAnyoneDeployAgain(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Bare: true})
	latecomers := make([]*vane.Client, 12)
	for i := range latecomers {
		latecomers[i] = w.Dial(vane.WithSigner(w.Signer(1)))
	}
	w.Fault("lagging-state=1h")
	require.NoError(t, errOf(w.Owner.Deploy(t.Context(), vane.DeployOptions{})))

	sent := w.Node.Sent.Load()
	for _, client := range latecomers {
		require.NoError(t, errOf(client.Deploy(t.Context(), vane.DeployOptions{})))
	}
	require.Equal(t, sent, w.Node.Sent.Load())
}

func TestEveryDeployerGetsTheSameAddressesAndASecondSpendsNothing(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Bare: true})
	ctx, second := t.Context(), w.Dial(vane.WithSigner(w.Signer(1)))
	first, err := w.Owner.Deploy(ctx, vane.DeployOptions{NoFloat: true})
	require.NoError(t, err)
	require.Equal(t, testworld.New(t, devnet.Options{}).Deployment().Factory, first.Factory)

	sent := w.Node.Sent.Load()
	plan, err := second.PlanDeploy(ctx, vane.DeployOptions{})
	require.NoError(t, err)
	require.Equal(t, vane.Float().String(), plan.FloatMissing.String())
	again, err := second.Deploy(ctx, vane.DeployOptions{})
	require.NoError(t, err)
	require.Equal(t, first, again)
	require.Equal(t, sent, w.Node.Sent.Load())

	for _, client := range []*vane.Client{w.Owner, second, second} {
		_, err = client.Deploy(ctx, vane.DeployOptions{Float: vane.MustAmount("16.5")})
		require.NoError(t, err)
	}
	hub, err := w.Dial().Hub(ctx, common.Address{})
	require.NoError(t, err)
	status, err := hub.Status(ctx)
	require.NoError(t, err)
	require.Equal(t, []any{"33", false}, []any{status.Float.String(), status.Closing})
}

func TestAStrangerWhoGetsThereFirstCanOnlyHelp(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Bare: true})
	keyless, stranger := deployment.KeylessFor(vane.DevnetChainID), w.Accounts()[5].Address
	plan := deployment.Shared(vane.DevnetChainID, bindings.Venue(vane.Shannon().Venue))
	for _, address := range []common.Address{plan.Deployer, plan.Factory, plan.Hub, plan.Finder} {
		w.Send(stranger, address, big.NewInt(1), nil)
	}
	w.Send(stranger, keyless.Sender, keyless.Cost(), nil)
	require.NoError(t, w.Client().SendTransaction(t.Context(), keyless.Transaction))
	for _, step := range plan.Steps {
		if step.Address != plan.Lens {
			w.Send(stranger, plan.Deployer, nil, deployment.Call(plan.Deployer, step.Name, step.Code).Data)
		}
	}
	require.ErrorContains(t, w.Owner.Verify(t.Context()), "lacks VaneLens")

	deployed, err := w.Owner.Deploy(t.Context(), vane.DeployOptions{})
	require.NoError(t, err)
	require.Equal(t, plan.Factory, deployed.Factory)
	require.NoError(t, w.Owner.Verify(t.Context()))
	agent := w.Armed("max_price", "0.95")
	w.Advance(time.Minute)
	require.Positive(t, w.Status(agent).Fills)
}

func TestAFactoryThatNamesOtherContractsIsRefused(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	d := w.Deployment()
	code := append(common.FromHex(bindings.VaneFactoryMetaData.Bin), bindings.NewVaneFactory().PackConstructor(d.HubImplementation, d.Lens, d.Strategies[:1])...)
	w.Send(w.Owner.Account(), d.Deployer, nil, deployment.Call(d.Deployer, "a factory", code).Data)
	w.Network.Factory = deployment.AddressOf(d.Deployer, code)
	require.ErrorContains(t, w.Dial().Verify(t.Context()), "is not this build's")
}

func TestAHubWithTheRightCodeButAnotherConstructorIsRefused(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent, forged := w.Funded(), common.HexToAddress("0xf0f0")
	require.NoError(t, w.Chain().Do(func(s *somnia.System) error {
		s.SetCode(forged, s.Code(w.Deployment().Hub))
		return nil
	}))
	_, err := agent.MoveHub(t.Context(), forged)
	require.ErrorContains(t, err, "is not a hub")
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
			w := testworld.NewQuoted(t, devnet.Options{Profile: "mainnet", Faults: []string{fault}})
			w.Advance(time.Hour)
			require.Equal(t, want, unwell(t, w.Owner.Doctor(t.Context())))
			require.Zero(t, w.Node.Sent.Load())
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
	w := testworld.NewQuoted(t, devnet.Options{Bare: true})
	require.Equal(t, map[string]vane.Result{"deployed code": vane.CheckFail, "hub": vane.CheckSkip}, unwell(t, w.Owner.Doctor(t.Context())))

	w = testworld.NewQuoted(t, devnet.Options{})
	agent := w.Armed()
	for _, check := range w.Owner.Doctor(t.Context(), agent.Address) {
		require.NotEqual(t, vane.CheckFail, check.Result, check.Detail)
	}
	w.Fault("evict=all")
	require.Equal(t, map[string]vane.Result{"hub": vane.CheckFail, "agent " + agent.Address.Hex(): vane.CheckFail}, unwell(t, w.Owner.Doctor(t.Context(), agent.Address)))
}

func unwell(t *testing.T, checks []vane.Check) map[string]vane.Result {
	results := map[string]vane.Result{}
	for _, check := range checks {
		if check.Result != vane.CheckOK {
			t.Log(check)
			results[check.Name] = check.Result
			require.Equal(t, check.Result == vane.CheckSkip, check.Advice == "" && check.Remedy == "")
		}
	}
	return results
}
