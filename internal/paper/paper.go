// Package paper trades a live network's order books with no money. A recorder reads the network, and a backtest's
// session replays each row as it arrives, so the real contracts run on an embedded chain a moment behind it.
package paper

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/recorder"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// saveEvery is the most real time that a crash loses.
const saveEvery = 30 * time.Second

// ErrOtherSession means that the state file's session cannot be resumed with these options on this network.
var ErrOtherSession = errors.New("the saved session cannot be resumed")

// Options sets up a session.
type Options struct {
	// Backtest gives the policy, the amount and the stress.
	Backtest backtest.Options
	// StateFile is resumed if it exists, unless Restart is set.
	StateFile string
	Restart   bool
	// Poll and Notify are the recorder's.
	Poll   time.Duration
	Notify func(message string)
}

// Session is an agent on a paper chain.
type Session struct {
	*backtest.Session
	// Resumed says that the session came from its state file.
	Resumed bool

	recorder *recorder.Recorder
	lock     *flock.Flock
}

// Operator is the test account that may trade the agent, so that a model can be tried on it.
func Operator() common.Address { return somnia.Accounts()[1].Address }

// Open starts or resumes a session that follows the client's network.
func Open(ctx context.Context, client *vane.Client, options Options) (_ *Session, err error) {
	s := new(Session)
	series := options.Backtest.Policy.WithDefaults().Series
	if s.recorder, err = recorder.New(ctx, client, recorder.Options{Series: series, Poll: options.Poll, Notify: options.Notify}); err != nil {
		return nil, err
	}
	if s.lock, s.Resumed, err = claim(options.StateFile, options.Restart); err != nil {
		return nil, err
	}
	options.Backtest.Profile = dreamdex.ProfileFor(s.recorder.Decimals())
	live := backtest.Live{Start: s.recorder.Head().Time, StateFile: options.StateFile, Network: client.Network().Name}
	if s.Session, err = backtest.Start(ctx, options.Backtest, live); err != nil {
		return nil, errors.Join(s.explain(err), s.lock.Close())
	}
	if err := s.prepare(ctx); err != nil {
		return nil, errors.Join(s.explain(err), s.Close())
	}
	return s, nil
}

func (s *Session) prepare(ctx context.Context) error {
	if !s.Resumed {
		return errors.Join(s.Agent().AddOperator(context.WithoutCancel(ctx), Operator()), s.recorder.Start(ctx, recorder.Span{}))
	}
	return s.recorder.Start(ctx, recorder.Span{After: s.Devnet().Now(), Unresolved: s.Devnet().Venue().Unresolved()})
}

func (s *Session) explain(err error) error {
	if s.Resumed && errors.Is(err, errs.ErrInput) {
		return errs.BadInput("%w: %w", ErrOtherSession, err)
	}
	return err
}

// Now is the followed network's time, as last read.
func (s *Session) Now() time.Time { return s.recorder.Head().Time }

// Follow trades until the network's clock reaches a time, which may be zero for never, or until ctx ends.
// It calls progress with the paper chain's time after each step.
func (s *Session) Follow(ctx context.Context, until time.Time, progress func(time.Time)) error {
	s.recorder.StopAt(until)
	tasks, ctx := errgroup.WithContext(ctx)
	saving, stopSaving := context.WithCancel(ctx)
	tasks.Go(func() error { return s.Devnet().KeepSaving(saving, saveEvery) })
	tasks.Go(func() error {
		defer stopSaving()
		for {
			update, err := s.recorder.Next(ctx)
			if errors.Is(err, io.EOF) || err != nil && ctx.Err() != nil {
				return nil
			} else if err != nil {
				return err
			}
			if err := s.play(context.WithoutCancel(ctx), update); err != nil {
				return err
			}
			progress(update.Time)
		}
	})
	return tasks.Wait()
}

func (s *Session) play(ctx context.Context, update recorder.Update) error {
	if err := s.Play(ctx, update.Rows...); err != nil {
		return err
	}
	return s.AdvanceTo(ctx, update.Time)
}

// Close stops serving, and saves the session.
func (s *Session) Close() error { return errors.Join(s.Session.Close(), s.lock.Close()) }
