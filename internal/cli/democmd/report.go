package democmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/survey"
	vane "github.com/vane/vane/sdk"
)

// report is what a run did, as the chain recorded it.
type report struct {
	Seed  *uint64        `json:"seed,omitempty"`
	Agent common.Address `json:"agent"`
	Owner common.Address `json:"owner"`
	vane.Totals
	Wakes                  uint32 `json:"wakes"`
	Losses                 int    `json:"losses"`
	Refusals               int    `json:"refusals"`
	TransactionsWhileArmed int    `json:"transactions_while_armed"`
	// GasReturned and AccountsAddUp are left out while the agent still runs.
	GasReturned   *vane.Amount `json:"gas_returned,omitempty"`
	AccountsAddUp *bool        `json:"books_add_up,omitempty"`
	Timeline      []vane.Entry `json:"timeline"`
	// Questions are about the network, when it is not the embedded one.
	Questions []survey.Finding `json:"questions,omitempty"`

	status *vane.Status
	fault  error // why the accounts do not add up
}

func newReport(ctx context.Context, agent *vane.Agent) (*report, error) {
	status, err := agent.Status(ctx)
	if err != nil {
		return nil, err
	}
	history, err := agent.History(ctx, vane.HistoryOptions{})
	if err != nil {
		return nil, err
	}
	return &report{
		Agent: agent.Address, Owner: status.Owner, Totals: history.Totals, Wakes: status.Wakes,
		Losses: count(history.Entries, isLoss), Refusals: count(history.Entries, isRefusal), Timeline: history.Entries, status: status,
	}, nil
}

// exitAndCheck takes everything out, and checks the journal against the agent's accounts and the owner's wallet.
// The owner had kept collateral after funding the agent with cash and gas.
func exitAndCheck(ctx context.Context, client *vane.Client, agent *vane.Agent, kept, cash, gas vane.Amount) (*report, error) {
	exit, err := agent.Exit(ctx, vane.ExitOptions{})
	if err != nil {
		return nil, err
	}
	wallet, err := client.Balances(ctx, client.Account())
	if err != nil {
		return nil, err
	}
	r, err := newReport(ctx, agent)
	if err != nil {
		return nil, err
	}
	expect := func(what string, got, want vane.Amount) {
		if got != want {
			r.fault = errors.Join(r.fault, fmt.Errorf("the accounts do not add up: %s is %s, and should be %s", what, got, want))
		}
	}
	expect("what is left in the agent", r.status.Equity, vane.Amount{})
	expect("the journal's result", r.RealizedPnL, r.status.RealizedPnL)
	expect("what was withdrawn", r.Withdrawn, cash.Add(r.Unsolicited).Add(r.RealizedPnL))
	expect("the owner's collateral", wallet.Collateral, kept.Add(r.Withdrawn))
	expect("the gas credit returned", exit.Withdrawn.Gas, gas.Sub(r.GasSpent))
	r.GasReturned, r.AccountsAddUp = &exit.Withdrawn.Gas, new(r.fault == nil)
	return r, nil
}

func (r *report) printAccounts(a *app.App, coin string) {
	a.Printf("")
	t := ui.NewTable()
	t.Rowf("Trading", "%s, %s, %s, %d lost, %s", ui.Count(int(r.Fills), "fill"), ui.Count(int(r.Reclaims), "reclaim"),
		ui.Count(int(r.Redemptions), "redemption"), r.Losses, ui.Count(r.Refusals, "refusal"))
	t.Rowf("Collateral", "%s deposited, result %s, %s withdrawn", r.Deposited, show.Signed(r.RealizedPnL), r.Withdrawn)
	t.Rowf("Gas", "%s %s paid for %s; the other %s of credit came back", r.GasSpent.Round(4), coin, ui.Count(int(r.Wakes), "wake"), r.GasReturned.Round(4))
	a.Table(t)
	a.Printf("")
	if r.fault == nil {
		a.Printf("The accounts add up to the unit, and match the owner's wallet.")
	}
}
