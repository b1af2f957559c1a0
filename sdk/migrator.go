package vane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	"github.com/vane/vane/sdk/remedy"
)

// migrator is one attempt at a migration. Each of its steps does only what the chain and the progress show to be left.
type migrator struct {
	client   *Client
	options  MigrateOptions
	progress MigrateProgress
	run      *send.Operation
	result   Migration

	old     *Agent
	stored  *stored
	status  *Status
	present *Deployment
}

func (m *migrator) note(format string, args ...any) {
	m.result.Notes = append(m.result.Notes, fmt.Sprintf(format, args...))
}

func (m *migrator) findOld(ctx context.Context, a *Agent) (err error) {
	if m.old, err = a.Predecessor(ctx); err != nil {
		return err
	}
	if m.stored, err = m.old.owned(ctx); err != nil {
		return err
	}
	if m.present, err = m.client.Deployment(ctx); err != nil {
		return err
	}
	if m.present.Release != Release {
		return remedy.Deploy.For(errs.Errorf(ErrRefused, "the network %s has no deployment of release %d yet", m.client.network.Name, Release))
	}
	if m.present.Collateral != m.stored.Collateral {
		return errs.Errorf(ErrRefused, "the agent holds %s, and the network's deployment trades in %s", m.stored.Collateral, m.present.Collateral)
	}
	m.result.From = m.old.Address
	return m.stored.release1.Verify(ctx, m.client.conn)
}

func (m *migrator) readStatus(ctx context.Context) (err error) {
	m.status, err = m.old.Status(ctx)
	return err
}

func (m *migrator) save(progress MigrateProgress) error {
	if m.options.Save == nil || m.client.sender().Keyless() {
		return nil
	}
	return m.options.Save(progress)
}

// send makes one call, and changes the progress if and only if it succeeds, whenever the process is stopped.
func (m *migrator) send(ctx context.Context, call Call, change func(*MigrateProgress)) (err error) {
	then := m.progress
	if change != nil {
		change(&then)
	}
	if m.client.sender().Keyless() {
		_, err = m.run.Send(ctx, call)
	} else {
		_, err = m.client.sender().SendKept(ctx, call, func(signed *Signed) error {
			pending := m.progress
			pending.Pending, pending.Then = signed, &then
			return m.save(pending)
		})
	}
	if errors.Is(err, ErrRefused) {
		return errors.Join(err, m.save(m.progress))
	}
	if err != nil {
		return err
	}
	m.progress = then
	return m.save(then)
}

func (m *migrator) finishPending(ctx context.Context) error {
	pending, then := m.progress.Pending, m.progress.Then
	if pending == nil || then == nil {
		return nil
	}
	receipt, err := m.client.sender().Finish(ctx, pending)
	if err != nil {
		return err
	}
	if m.progress.Pending, m.progress.Then = nil, nil; receipt != nil {
		m.progress = *then
	}
	return m.save(m.progress)
}

// create makes the new agent, unless an earlier attempt has.
func (m *migrator) create(ctx context.Context) error {
	c, old := m.client, m.status
	name := cmp.Or(m.progress.Name, m.options.Name, m.old.Name, "from-"+strings.ToLower(m.old.Address.Hex()[2:10]))
	if cmp.Or(m.options.Name, name) != name {
		return errs.BadInput("an unfinished migration of this agent has already named the new one %q", name)
	}
	agent, exists, err := c.agentNamed(ctx, name)
	if err != nil {
		return err
	}
	m.result.Agent = agent
	var calls []Call
	if !exists {
		if calls, err = m.createCalls(ctx, name); err != nil {
			return err
		}
	} else if m.progress.Name == "" {
		// An end date is set to the second, so only a copy of the old policy has the same.
		existing, err := agent.Policy(ctx)
		if err != nil {
			return err
		}
		if !existing.EndsAt.Equal(old.Policy.EndsAt) || !slices.Equal(existing.Series, old.Policy.Series) {
			return nameTaken(agent)
		}
	}
	m.progress.Name, m.progress.Appoint = name, m.progress.Appoint || !exists
	switch {
	case old.ReasonCode == ReasonHalted || old.ReasonCode == ReasonEnded:
		m.note("the new agent is not armed, since %s", old.ReasonCode.Meaning())
	case old.Armed:
		m.progress.Arm = true
	}
	if m.progress.Arm {
		// Better to leave the old agent trading than to strand the money on a hub that opens nothing.
		if err := m.checkHub(ctx); err != nil {
			return err
		}
	}
	for _, call := range calls {
		if err := m.send(ctx, call, nil); err != nil {
			return err
		}
	}
	return nil
}

func (m *migrator) checkHub(ctx context.Context) error {
	b := new(rpc.Batch)
	hub := m.present.askHubStatus(b, m.present.Hub)
	if err := m.client.conn.Do(ctx, b); err != nil || !hub.Value.Closing {
		return err
	}
	return remedy.Deploy.For(errs.Errorf(ErrRefused, "the new hub, %s, has too little float to run an agent, so nothing was moved", m.present.Hub))
}

func (m *migrator) createCalls(ctx context.Context, name string) ([]Call, error) {
	p := m.status.Policy.Clone()
	if m.options.Strategy != "" {
		p.Strategy, p.Params = m.options.Strategy, nil
	} else if strings.HasPrefix(p.Strategy, "0x") {
		return nil, remedy.ChooseStrategy.For(errs.Errorf(ErrRefused,
			"the strategy %s was written for release 1 and cannot run on release %d, so nothing was moved", p.Strategy, Release))
	}
	p.MaxSpread = 0
	review, err := m.client.Review(ctx, p)
	if err != nil {
		return nil, err
	}
	m.note("the new limit max_spread is %s, and the daily loss and the drawdown count from zero again", review.Policy.MaxSpread)
	m.result.Notes = append(m.result.Notes, review.Warnings...)
	return append(review.contract.Publish(m.client.conn.ChainID()), createCall(m.present, name, review)), nil
}

// appoint gives the new agent the old one's operators, apart from a bonds contract, which serves one release only.
func (m *migrator) appoint(ctx context.Context) error {
	if !m.progress.Appoint {
		return nil
	}
	bonds, err := m.stored.release1.Bonds(ctx, m.client.conn, m.status.Operators)
	if err != nil {
		return err
	}
	if len(bonds) > 0 {
		m.note("bonds stay with the old agent, where operators can unlock them; the new one needs terms of its own")
	}
	for _, operator := range m.status.Operators {
		if !slices.Contains(bonds, operator) {
			if err := m.send(ctx, m.result.call("add the operator "+operator.Hex(), codec.Agent().PackSetOperator(operator, true)), nil); err != nil {
				return err
			}
		}
	}
	m.progress.Appoint = false
	return m.save(m.progress)
}

// empty stops the old agent, and takes out its cash and the credit that it no longer needs.
func (m *migrator) empty(ctx context.Context) error {
	if needsDisarming(m.status) {
		if err := m.send(ctx, m.old.call("stop the old agent, cancel and settle", codec.Agent().PackDisarm()), nil); err != nil {
			return err
		}
		if err := m.readStatus(ctx); err != nil {
			return err
		}
	}
	s, r := m.status, &m.result
	r.Out, r.Done = s.Open, len(s.Open) == 0 && s.Hub.Readable
	for _, p := range s.Open {
		r.DueAt = slices.MaxFunc([]time.Time{r.DueAt, p.DueAt}, time.Time.Compare)
	}
	if len(s.Open) > 0 || s.Armed {
		// A day's watchdog costs about as much again as the credit that the agent keeps for settling.
		r.GasKept = amount.Min(s.GasCredit, s.Estimate.Kept.Times(2+int64(daysBetween(s.Time, r.DueAt)*1.1)))
	}
	if !s.Hub.Readable {
		m.note("the old hub cannot be read, so any gas credit stays there")
	}
	if !s.Cash.IsZero() {
		call := m.old.call("withdraw "+s.Cash.String(), codec.Agent().PackWithdraw(errs.Must(s.Cash.Units(m.stored.Decimals))))
		if err := m.send(ctx, call, func(p *MigrateProgress) { p.Cash = p.Cash.Add(s.Cash) }); err != nil {
			return err
		}
	}
	spare := s.GasCredit.Sub(r.GasKept)
	if spare.IsZero() {
		return nil
	}
	data := codec.Hub().PackWithdrawCredit(m.old.Address, errs.Must(spare.Units(amount.CoinDecimals)))
	return m.send(ctx, Call{Purpose: "withdraw gas credit", To: &s.Hub.Address, Data: data}, func(p *MigrateProgress) { p.Gas = p.Gas.Add(spare) })
}

// fill puts into the new agent what has left the old.
func (m *migrator) fill(ctx context.Context) error {
	agent, cash, gas := m.result.Agent, m.progress.Cash, m.progress.Gas
	m.result.Cash, m.result.Gas = cash, gas
	if !cash.IsZero() {
		units, err := amount.Within("the cash", cash, m.present.Decimals, amount.BalanceBits)
		if err != nil {
			return err
		}
		approve := Call{Purpose: "approve the deposit", To: &m.present.Collateral, Data: codec.Token().PackApprove(agent.Address, units)}
		calls := []Call{approve}
		if !m.client.sender().Keyless() { // unsigned, the wallet does not hold the cash yet
			b := new(rpc.Batch)
			approval := m.client.sender().Approval(b, m.present.Collateral, m.present.Decimals, agent.Address, units, "fund the new agent")
			if err := m.client.conn.Do(ctx, b); err != nil {
				return err
			}
			if calls, err = approval(); err != nil {
				return err
			}
		}
		for _, call := range calls {
			if err := m.send(ctx, call, nil); err != nil {
				return err
			}
		}
		if err := m.send(ctx, agent.call("deposit "+cash.String(), codec.Agent().PackDeposit(units)), func(p *MigrateProgress) { p.Cash = Amount{} }); err != nil {
			return err
		}
	}
	if gas.IsZero() {
		return nil
	}
	hub, err := m.newHub(ctx)
	if err != nil {
		return err
	}
	return m.send(ctx, agent.creditCall(hub, gas), func(p *MigrateProgress) { p.Gas = Amount{} })
}

// newHub is the new agent's hub, which its owner may have changed since an earlier attempt.
func (m *migrator) newHub(ctx context.Context) (common.Address, error) {
	state, err := rpc.Read(ctx, m.client.conn, m.result.Address, codec.Agent().PackState(), codec.Agent().UnpackState)
	if rpc.Missing(err) {
		return m.present.Hub, nil
	}
	return state.Hub, err
}

func (m *migrator) arm(ctx context.Context) error {
	if m.progress.Arm {
		call, err := m.result.armCall(ctx, m.status.Policy.Series)
		if err == nil {
			err = m.send(ctx, call, func(p *MigrateProgress) { p.Arm = false })
		}
		if err != nil {
			return fmt.Errorf("the money has moved to the new agent, %s, which is not armed yet: %w", m.result.Address, err)
		}
		m.result.Armed = true
		return nil
	}
	state, err := rpc.Read(ctx, m.client.conn, m.result.Address, codec.Agent().PackState(), codec.Agent().UnpackState)
	if m.result.Armed = state.Armed; rpc.Missing(err) {
		return nil
	}
	return err
}
