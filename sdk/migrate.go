package vane

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/errs"
)

// MigrateOptions changes how an agent is migrated.
type MigrateOptions struct {
	// Name is the new agent's. The default is the old one's or, if that is not known, "from-" and the start of its address.
	Name string
	// Strategy replaces the old agent's, with default parameters. One of the owner's own must be replaced, since
	// contracts written for one release do not run on another.
	Strategy string
	// Progress is what Save was last given by an attempt that was not Done.
	Progress MigrateProgress
	// Save is called before and after each transaction. If it fails, nothing more is sent. Without it, whatever
	// was on its way when an attempt was interrupted stays in the owner's wallet.
	Save func(MigrateProgress) error
}

// MigrateProgress is what a migration still has to do that the chain does not show. Store it as JSON.
type MigrateProgress struct {
	// Name is the new agent's.
	Name string `json:"name"`
	// Appoint and Arm say that the new agent has yet to get its operators, and to be armed.
	Appoint bool `json:"appoint"`
	Arm     bool `json:"arm"`
	// Cash and Gas have left the old agent for the owner's wallet, and have yet to reach the new.
	Cash Amount `json:"cash"`
	Gas  Amount `json:"gas"`
	// Pending is a transaction that may have been sent, and Then the progress if it succeeded.
	Pending *Signed          `json:"pending,omitempty"`
	Then    *MigrateProgress `json:"then,omitempty"`
}

// Migration is what one attempt to migrate an agent achieved.
type Migration struct {
	// Agent is the new one.
	*Agent
	From common.Address `json:"from"`
	// Cash and Gas are what this attempt put into the new agent.
	Cash  Amount `json:"cash"`
	Gas   Amount `json:"gas"`
	Armed bool   `json:"armed"`
	// Done says that the old agent is empty. Otherwise Out lists what it has yet to bring home with the credit
	// GasKept, and Migrate should be repeated after DueAt to move that too.
	Done    bool       `json:"done"`
	Out     []Position `json:"out"`
	DueAt   time.Time  `json:"due_at,omitzero"`
	GasKept Amount     `json:"gas_kept"`
	// Notes say what differs in the new agent.
	Notes []string `json:"notes"`
}

// Migrate moves an agent of an earlier release to the present one: it creates an agent with the same policy and
// operators, disarms the old one, moves its cash and gas credit through the owner's wallet, and arms the new agent if
// the old was armed. It is safe to repeat. Called on the new agent, it goes on with that one's [Agent.Predecessor].
func (a *Agent) Migrate(ctx context.Context, options MigrateOptions) (*Migration, error) {
	m := &migrator{
		client: a.client, options: options, progress: options.Progress, run: a.client.sender().Begin(),
		result: Migration{Notes: []string{}},
	}
	for _, step := range []func(context.Context) error{
		func(ctx context.Context) error { return m.findOld(ctx, a) },
		m.finishPending, m.readStatus, m.create, m.appoint, m.empty, m.fill, m.arm,
	} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	return &m.result, m.run.End()
}

// Predecessor gives the agent itself if it is of an earlier release, and otherwise the owner's earlier agent of the same name.
func (a *Agent) Predecessor(ctx context.Context) (*Agent, error) {
	s, err := a.stored(ctx)
	if err != nil {
		return nil, err
	}
	agents, err := a.client.Agents(ctx, s.state.Owner)
	if err != nil && !errors.Is(err, ErrNotDeployed) {
		return nil, err
	}
	self := *a
	if i := slices.IndexFunc(agents, func(other *Agent) bool { return other.Address == a.Address }); i >= 0 {
		self = *agents[i]
	}
	if s.Release != Release {
		return &self, nil
	}
	if i := slices.IndexFunc(agents, func(other *Agent) bool { return other.Earlier && other.Name == self.Name }); i >= 0 {
		return agents[i], nil
	}
	return nil, errs.BadInput("%s is already of release %d; to migrate another agent, give its address", a.Address, Release)
}
