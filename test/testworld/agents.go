package testworld

import (
	"testing"

	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
)

// Policy trades BTC 5m at a stake of 5, with settings given as key, value, key, value.
func Policy(tb testing.TB, settings ...string) vane.Policy {
	tb.Helper()
	policy := vane.NewPolicy("BTC", Window, vane.MustAmount("5"))
	for i := 0; i < len(settings); i += 2 {
		require.NoError(tb, policy.Set(settings[i], settings[i+1]))
	}
	return policy
}

// Launch creates an agent, funds it with collateral and gas credit, and arms it.
func (w *World) Launch(name string, policy vane.Policy, cash, gas string) *vane.Agent {
	w.Helper()
	agent := w.fund(name, policy, cash, cash, gas)
	require.NoError(w, agent.Arm(w.Context()))
	return agent
}

// Funded is an agent with a [Policy], 500 of collateral and 20 of gas credit. The owner's wallet gains 500 too.
func (w *World) Funded(settings ...string) *vane.Agent {
	w.Helper()
	return w.fund("", Policy(w, settings...), "1000", "500", "20")
}

// Armed is a [World.Funded] agent that is armed.
func (w *World) Armed(settings ...string) *vane.Agent {
	w.Helper()
	agent := w.Funded(settings...)
	require.NoError(w, agent.Arm(w.Context()))
	return agent
}

// Manual is a [World.Armed] agent with no strategy, and limits wide enough for trading by hand.
func (w *World) Manual(settings ...string) *vane.Agent {
	w.Helper()
	return w.Armed(append([]string{"strategy", "none", "cooldown", "0s", "max_price", "0.99", "max_spread", "0.5", "stake", "50"}, settings...)...)
}

func (w *World) fund(name string, policy vane.Policy, drawn, cash, gas string) *vane.Agent {
	w.Helper()
	agent, _, err := w.Owner.Create(w.Context(), name, policy)
	require.NoError(w, err)
	require.NoError(w, w.Owner.Faucet(w.Context(), vane.MustAmount(drawn)))
	require.NoError(w, agent.Fund(w.Context(), vane.MustAmount(cash), vane.MustAmount(gas)))
	return agent
}

// Status reads an agent's status, and checks that its accounts add up.
func (w *World) Status(agent *vane.Agent) *vane.Status {
	w.Helper()
	s, err := agent.Status(w.Context())
	require.NoError(w, err)
	require.Equal(w, s.Equity, s.Cash.Add(s.Escrow).Add(s.Positions))
	require.Equal(w, s.Equity, s.Deposited.Add(s.Unsolicited).Sub(s.Withdrawn).Add(s.RealizedPnL))
	return s
}

// Trade places an order that must succeed.
func (w *World) Trade(agent *vane.Agent, order vane.Order) *vane.Trade {
	w.Helper()
	trade, err := agent.Trade(w.Context(), order)
	require.NoError(w, err)
	return trade
}
