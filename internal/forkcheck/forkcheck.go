// Package forkcheck takes an agent through its life on a local fork of a network, to see whether the venue's real
// code behaves as Vane assumes. It needs no key, coins or deployment, and only reads the network.
//
// A fork cannot show the network's own reactivity precompile, for which the devnet's stands in, nor the oracle's
// next answer: on the fork the market is never answered, and ends void.
package forkcheck

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/dreamdex"
)

// Options changes a run. The zero value is ready to use.
type Options struct {
	// Venue is the id of the venue to try. The default is the one with the most open markets.
	Venue common.Hash
	// CacheDir is the fork's.
	CacheDir string
	// OnStep, if set, is told the name of each step as it begins.
	OnStep func(name string)
}

// Report is what a run found. It holds no URL and no key, so it can be published.
type Report struct {
	ChainID   uint64      `json:"chain_id"`
	Block     uint64      `json:"block"`
	Time      time.Time   `json:"time"`
	Contracts vane.Venue  `json:"contracts"`
	Decimals  uint8       `json:"decimals"`
	Market    vane.Market `json:"market"`
	Steps     []Step      `json:"steps"`
}

// Step is one thing that the agent did.
type Step struct {
	Name   string      `json:"name"`
	Result vane.Result `json:"result"`
	Detail string      `json:"detail"`
	// Gas is what the step used on the fork, and Estimate what it uses on Vane's model of the venue, from which
	// every cost that Vane states is worked out.
	Gas      uint64 `json:"gas"`
	Estimate uint64 `json:"estimate"`
	// After a warning or a failure, these name the call that went wrong, its error and what Vane had assumed.
	Call       string `json:"call,omitempty"`
	Error      string `json:"error,omitempty"`
	Assumption string `json:"assumption,omitempty"`
}

// Failure is the step that failed, or nil.
func (r *Report) Failure() *Step {
	if i := slices.IndexFunc(r.Steps, func(s Step) bool { return s.Result == vane.CheckFail }); i >= 0 {
		return &r.Steps[i]
	}
	return nil
}

// Run forks the client's network and takes an agent through its life there. What the venue does wrong is in the
// report. An error means that the network could not be read, or has no market to try.
func Run(ctx context.Context, source *vane.Client, options Options) (*Report, error) {
	if options.OnStep == nil {
		options.OnStep = func(string) {}
	}
	t, err := findTarget(ctx, source, options.Venue)
	if err != nil {
		return nil, err
	}
	l, err := startLife(ctx, source.Network(), t, options.CacheDir)
	if err != nil {
		return nil, asNetworkError(err)
	}
	defer l.net.Close()
	report := &Report{
		ChainID: source.Network().ChainID, Block: t.head.Block, Time: t.head.Time, Contracts: t.venue, Decimals: t.decimals, Market: t.market.Market,
	}
	for _, s := range steps {
		if report.Failure() != nil {
			report.Steps = append(report.Steps, Step{Name: s.name, Result: vane.CheckSkip, Detail: "an earlier step failed"})
			continue
		}
		options.OnStep(s.name)
		report.Steps = append(report.Steps, l.take(ctx, s))
		if err := cmp.Or(ctx.Err(), l.net.Chain().Err()); err != nil {
			return nil, asNetworkError(err)
		}
	}
	return report, nil
}

func asNetworkError(err error) error {
	if errors.Is(err, devnet.ErrForkUnreadable) && !errors.Is(err, context.Canceled) {
		return errs.Errorf(errs.ErrNetwork, "%w", err)
	}
	return err
}

// AddEstimates runs the same life on a fork of Vane's model of the venue, and notes each step's gas there.
// A step that agents repeat, and that uses far more here, becomes a warning.
func (r *Report) AddEstimates(ctx context.Context) error {
	model, err := devnet.New(devnet.Options{Profile: dreamdex.ProfileFor(r.Decimals), Bare: true})
	if err != nil {
		return err
	}
	defer model.Close()
	// By then the model has reused pools and closed markets, as the real venue has.
	model.Advance(20*time.Minute + 30*time.Second)
	url, err := model.Serve(0)
	if err != nil {
		return err
	}
	cache, err := os.MkdirTemp("", "vane-model-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(cache)
	source, err := vane.Dial(vane.Network{Name: "the model", ChainID: vane.DevnetChainID, RPCURLs: []string{url}})
	if err != nil {
		return err
	}
	defer source.Close()
	modelled, err := Run(ctx, source, Options{CacheDir: cache})
	if err != nil {
		return err
	}
	for i, step := range modelled.Steps {
		r.Steps[i].compare(step.Gas, steps[i])
	}
	return nil
}

// compare notes a step's estimate. Default policies allow twice the estimated gas, so more than that is a warning.
func (s *Step) compare(estimate uint64, of step) {
	if s.Result == vane.CheckSkip {
		return
	}
	if s.Estimate = estimate; s.Result == vane.CheckOK && of.recurs && s.Gas > 2*estimate {
		s.Result, s.Call, s.Assumption = vane.CheckWarn, of.call, "the venue's calls use about as much gas as in Vane's model"
		s.Error = fmt.Sprintf("the step %q used %.1f times the estimated gas", s.Name, float64(s.Gas)/float64(estimate))
		s.Detail = "agents will cost more than Vane states, and need a higher gas_per_day"
	}
}
