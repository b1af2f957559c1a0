package agentcmd

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// NewArm returns `vane arm`.
func NewArm(a *app.App) *cobra.Command {
	return newSwitch(a, (*vane.Agent).Arm, &cobra.Command{
		Use:     "arm",
		Short:   "Let the agent trade; the chain wakes it from then on",
		Long:    "Let the agent trade. The chain wakes it from then on, and nothing of yours needs to keep running.",
		Example: "vane arm\nvane arm --agent slow",
	})
}

// NewDisarm returns `vane disarm`.
func NewDisarm(a *app.App) *cobra.Command {
	return newSwitch(a, (*vane.Agent).Disarm, &cobra.Command{
		Use:     "disarm",
		Short:   "Stop new entries and cancel resting orders",
		Long:    "Stop new entries at once, and cancel resting orders. Wakes go on until what is open has been settled.",
		Example: "vane disarm",
	})
}

// NewResume returns `vane resume`.
func NewResume(a *app.App) *cobra.Command {
	return newSwitch(a, (*vane.Agent).Resume, &cobra.Command{
		Use:     "resume",
		Short:   "Lift a drawdown halt",
		Long:    "Lift a drawdown halt. Drawdown is then measured from the present result, so the agent may lose as much again.",
		Example: "vane resume",
	})
}

// newSwitch makes a command that sends one transaction and reports the state that it left.
func newSwitch(a *app.App, act func(*vane.Agent, context.Context) error, cmd *cobra.Command) *cobra.Command {
	cmd.GroupID = app.GroupAgent
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		client, agent, err := a.SigningAgent(cmd.Context())
		if err != nil {
			return err
		}
		if err := act(agent, cmd.Context()); err != nil {
			return err
		}
		status := statusAfterSending(cmd.Context(), a, agent)
		return a.Sent(func() {
			if status == nil {
				return
			}
			a.Printf("%s", show.Headline(status))
			if !status.NextWake.IsZero() {
				a.Printf("Its next wake is %s. Its %s.", ui.Due(status.NextWake, status.Time), runway(status, client.Network().Coin))
			}
			show.Problems(a, status)
			if status.Armed && status.Equity.IsZero() {
				a.Remarkf("Warning: it has no cash to trade; add some with `vane fund%s --amount N`", agentFlag(a))
			}
		}, agent, summary(status))
	}
	return a.AgentFlags(app.Signs(cmd))
}

// statusAfterSending reads the status after a transaction. A failure is only remarked on, and gives nil: an
// error would invite repeating what is already done.
func statusAfterSending(ctx context.Context, a *app.App, agent *vane.Agent) *vane.Status {
	status, err := app.Advised(agent.Status(ctx))
	if err != nil {
		a.Remarkf("Warning: that is done, but the agent's status could not be read afterwards: %v", err)
	}
	return status
}

// summary is the part of a status that follows a command's own JSON.
func summary(s *vane.Status) app.Object {
	if s == nil {
		return app.Object{}
	}
	return app.Object{
		"state": s.State, "reason": s.Reason, "problems": s.Problems, "cash": s.Cash, "gas_credit": s.GasCredit,
		"estimate": s.Estimate, "runway_days": s.RunwayDays, "seconds_to_next_wake": s.SecondsToNextWake,
	}
}

func runway(s *vane.Status, coin string) string {
	return fmt.Sprintf("gas credit of %s %s lasts %s", s.GasCredit.Round(4), coin, show.Runway(s))
}

// agentFlag repeats the user's --agent in a suggested command.
func agentFlag(a *app.App) string {
	if a.AgentRef() == "" {
		return ""
	}
	return " --agent " + a.AgentRef()
}
