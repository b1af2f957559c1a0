package agentcmd

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	vane "github.com/vane/vane/sdk"
)

// NewFaucet returns `vane faucet`.
func NewFaucet(a *app.App) *cobra.Command {
	amount := vane.MustAmount("10000")
	cmd := app.Signs(&cobra.Command{
		Use:     "faucet",
		GroupID: app.GroupStart,
		Short:   "Draw test collateral, on the devnet or a testnet",
		Example: "vane faucet\nvane faucet --amount 500 --network shannon --account me",
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, err := a.SigningClient()
			if err != nil {
				return err
			}
			if err := client.Faucet(cmd.Context(), amount); err != nil {
				return err
			}
			result := app.Object{"account": client.Account(), "amount": amount}
			held, err := client.Balances(cmd.Context(), client.Account())
			if err == nil {
				result["balances"] = held
			}
			return a.Sent(func() {
				a.Printf("Drew %s of test collateral for %s.", amount, client.Account())
				if err == nil {
					a.Printf("It holds %s collateral and %s %s.", held.Collateral, held.Coins.Round(4), client.Network().Coin)
				}
			}, result)
		},
	})
	cmd.Flags().Var(app.Parsed(&amount, app.Positive), "amount", "the `AMOUNT` to draw (default: 10000, the most that one call gives)")
	return cmd
}

// NewFund returns `vane fund`.
func NewFund(a *app.App) *cobra.Command {
	var cash, gas vane.Amount
	cmd := a.AgentFlags(app.Signs(&cobra.Command{
		Use:     "fund",
		GroupID: app.GroupAgent,
		Short:   "Give an agent collateral to trade and gas credit for its wakes",
		Long:    "Give an agent collateral to trade, and gas credit at its hub to pay for its wakes.\nAnyone may fund an agent, and only its owner can take the money out.",
		Example: "vane fund --amount 100 --gas 5\nvane fund --gas 10 --agent slow",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cash.IsZero() && gas.IsZero() {
				return app.Usagef("give --amount, --gas or both, above 0")
			}
			client, agent, err := a.SigningAgent(cmd.Context())
			if err != nil {
				return err
			}
			if err := agent.Fund(cmd.Context(), cash, gas); err != nil {
				return err
			}
			coin, status := client.Network().Coin, statusAfterSending(cmd.Context(), a, agent)
			warnings := []string{}
			if status != nil && !cash.IsZero() {
				warnings = append(warnings, underfunded(a, status)...)
			}
			return a.Sent(func() {
				a.Printf("Funded %s with %s.", show.Label(agent), both(cash, gas, coin))
				if status == nil {
					return
				}
				a.Printf("It has %s of cash. Its %s.", status.Cash, runway(status, coin))
				for _, warning := range warnings {
					a.Remarkf("Warning: %s", warning)
				}
				if !status.Armed {
					a.Next("vane arm%s", agentFlag(a))
				}
			}, agent, summary(status), app.Object{"amount": cash, "gas": gas, "warnings": warnings})
		},
	}))
	cmd.Flags().Var(app.Parsed(&cash, vane.ParseAmount), "amount", "deposit this `AMOUNT` of collateral")
	cmd.Flags().Var(app.Parsed(&gas, vane.ParseAmount), "gas", "add these `COINS` to its gas credit")
	return cmd
}

// underfunded warns if the agent would run out of money before its loss limits stopped it.
func underfunded(a *app.App, s *vane.Status) []string {
	spendable, allowed := s.Equity.Sub(s.Policy.Reserve), s.Policy.MaxDrawdown.Sub(s.Drawdown).Add(s.Positions).Add(s.Escrow)
	if spendable.Cmp(allowed) >= 0 {
		return nil
	}
	return []string{fmt.Sprintf("its limits allow %s to be lost, and it has only %s to trade, so all of that can be lost before it halts. "+
		"To keep some safe, lower the limit with `vane policy set --max-drawdown N%s`", allowed, spendable, agentFlag(a))}
}

// both names an amount of collateral and one of gas credit, leaving out a zero.
func both(cash, gas vane.Amount, coin string) string {
	var parts []string
	if !cash.IsZero() {
		parts = append(parts, cash.String()+" of collateral")
	}
	if !gas.IsZero() {
		parts = append(parts, gas.String()+" "+coin+" of gas credit")
	}
	return strings.Join(parts, " and ")
}

// amountOrAll parses an amount, or sets all for that word.
func amountOrAll(all *bool) func(string) (vane.Amount, error) {
	return func(text string) (vane.Amount, error) {
		if *all = strings.EqualFold(text, "all"); *all {
			return vane.Amount{}, nil
		}
		return vane.ParseAmount(text)
	}
}

// anotherTokenID parses an id, and adds it to those already given.
func anotherTokenID(given *[]*big.Int) func(string) ([]*big.Int, error) {
	return func(text string) ([]*big.Int, error) {
		id, ok := math.ParseBig256(text)
		if !ok || id.Sign() <= 0 {
			return nil, errors.New("not a token id")
		}
		return append(*given, id), nil
	}
}

// NewWithdraw returns `vane withdraw`.
func NewWithdraw(a *app.App) *cobra.Command {
	var w vane.Withdrawal
	cmd := a.AgentFlags(app.Signs(&cobra.Command{
		Use:     "withdraw",
		GroupID: app.GroupAgent,
		Short:   "Take collateral, gas credit or outcome tokens back to the owner",
		Long:    "Take collateral, gas credit or outcome tokens back to the owner. It works in every state, and\ncollateral and tokens need no working hub or venue. To stop and take everything, use `vane exit`.",
		Example: "vane withdraw --amount 10\nvane withdraw --amount all --gas all --tokens",
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, agent, err := a.SigningAgent(cmd.Context())
			if err != nil {
				return err
			}
			out, err := agent.Withdraw(cmd.Context(), w)
			if err != nil {
				return err
			}
			return a.Sent(func() { printWithdrawn(a, client, out) }, agent, app.Object{"withdrawn": out})
		},
	}))
	flags := cmd.Flags()
	flags.Var(app.Parsed(&w.Cash, amountOrAll(&w.AllCash)), "amount", "take this `AMOUNT` of collateral, or all")
	flags.Var(app.Parsed(&w.Gas, amountOrAll(&w.AllGas)), "gas", "take these `COINS` of gas credit, or all")
	flags.BoolVar(&w.Tokens, "tokens", false, "take the outcome tokens of every open position")
	flags.Var(app.Parsed(&w.TokenIDs, anotherTokenID(&w.TokenIDs)), "token-id", "take the outcome token `ID`, such as one that somebody sent it unasked; may be repeated")
	flags.Var(app.Parsed(&w.Hub, vane.ParseAddress), "hub", "take the gas credit from the earlier hub at `ADDRESS`")
	cmd.MarkFlagsOneRequired("amount", "gas", "tokens", "token-id")
	cmd.AddCommand(newStray(a))
	return cmd
}

func printWithdrawn(a *app.App, client *vane.Client, out vane.Withdrawn) {
	if taken := both(out.Cash, out.Gas, client.Network().Coin); taken != "" {
		a.Printf("Withdrew %s to %s.", taken, client.Account())
	} else if len(out.Tokens) == 0 {
		a.Printf("There was nothing to withdraw.")
	}
	for _, token := range out.Tokens {
		a.Printf("Withdrew %s of the outcome token %s.", token.Quantity, token.ID)
	}
}

func newStray(a *app.App) *cobra.Command {
	return app.Signs(&cobra.Command{
		Use:     "stray TOKEN|coins",
		Short:   "Take all of a token, or of the native coin, that reached the agent by mistake",
		Example: "vane withdraw stray coins",
		Args:    app.Args("a token's address or the word coins"),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var token common.Address
			if args[0] != "coins" {
				if token, err = vane.ParseAddress(args[0]); err != nil {
					return err
				}
			}
			_, agent, err := a.SigningAgent(cmd.Context())
			if err != nil {
				return err
			}
			if err := agent.Rescue(cmd.Context(), token); err != nil {
				return err
			}
			return a.Sent(func() { a.Printf("Whatever %s held of that is now with its owner.", show.Label(agent)) }, agent)
		},
	})
}
