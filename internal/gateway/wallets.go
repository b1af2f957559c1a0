package gateway

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/advice"
	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
)

// gasForOrder is the coins that an order's gas limit ties up at Somnia's base price, rounded up.
var gasForOrder = vane.MustAmount("0.2")

type generateWalletArguments struct {
	Agent    string `json:"agent,omitempty" jsonschema:"the address of the Vane agent to trade; required for a new wallet, except in the demo"`
	Label    string `json:"label,omitempty"`
	ForceNew bool   `json:"force_new,omitempty" jsonschema:"archive the present wallet and make another"`
}

type generatedWallet struct {
	Created            bool           `json:"created"`
	Address            common.Address `json:"address"`
	Agent              common.Address `json:"agent"`
	PrivateKeyReturned bool           `json:"privateKeyReturned"`
	ReplacedPrevious   common.Address `json:"replacedPrevious,omitzero"`
	OwnerCommand       string         `json:"ownerCommand,omitempty" jsonschema:"appoints the wallet and gives it gas"`
	NextStep           string         `json:"nextStep"`
}

func (c *call) generateWallet(ctx context.Context, in generateWalletArguments) (*generatedWallet, error) {
	var r reader
	agent := r.address("agent", in.Agent)
	r.text("label", in.Label, maxLabel)
	if err := r.err(); err != nil {
		return nil, err
	}
	release, err := c.lockAccount(ctx)
	if err != nil {
		return nil, err
	}
	defer release()
	wallet, err := c.currentWallet(ctx)
	if err != nil {
		return nil, err
	}

	out, outcome := new(generatedWallet), "UNCHANGED"
	if wallet == nil || in.ForceNew || cmp.Or(agent, wallet.Agent) != wallet.Agent {
		if wallet != nil {
			out.ReplacedPrevious = wallet.Address
		}
		if wallet, err = c.tenancy.addWallet(ctx, c.account.ID, agent, in.Label, in.ForceNew); err != nil {
			return nil, err
		}
		out.Created, outcome = true, "CREATED"
	}
	out.Address, out.Agent, out.NextStep = wallet.Address, wallet.Agent, "Call list_markets."
	if c.config.Demo == nil {
		out.OwnerCommand = c.appointment(wallet)
		out.NextStep = "The agent's owner runs ownerCommand once. get_wallet_balance then shows readyToTrade."
	}
	c.record(ctx, store.Entry{OK: true, Outcome: outcome, Summary: fmt.Sprintf("the wallet %s operates the agent %s", wallet.Address, wallet.Agent)})
	return out, nil
}

// ownerCommand completes a command line with the agent and the network that it is for.
func (g *gateway) ownerCommand(agent common.Address, format string, args ...any) string {
	return fmt.Sprintf("vane %s --agent %s --network %s", fmt.Sprintf(format, args...), agent, g.chain.Network().Name)
}

// appointment is the command with which the owner lets a wallet trade, and gives it gas.
func (g *gateway) appointment(wallet *store.Wallet) string {
	return g.ownerCommand(wallet.Agent, "%s %s --gas 1", g.route.appointCommand(), wallet.Address)
}

type walletList struct {
	Count   int            `json:"count"`
	Wallets []store.Wallet `json:"wallets"`
}

func (c *call) listWallets(ctx context.Context, _ noArguments) (*walletList, error) {
	wallets, err := c.tenancy.wallets(ctx, c.account.ID)
	return &walletList{len(wallets), wallets}, err
}

type balanceArguments struct {
	Address string `json:"address,omitempty" jsonschema:"if given, must be the caller's wallet or its agent"`
}

type walletBalance struct {
	Address  common.Address `json:"address"`
	Agent    common.Address `json:"agent"`
	Balances struct {
		Collateral vane.Amount `json:"collateral" jsonschema:"the agent's cash"`
		GasCredit  vane.Amount `json:"gasCredit" jsonschema:"the agent's coins at its hub, which pay for redeeming"`
		Coins      vane.Amount `json:"coins" jsonschema:"the wallet's own, which pay for its orders"`
	} `json:"balances"`
	Readiness struct {
		Appointed     bool     `json:"appointed"`
		HasCollateral bool     `json:"hasCollateral"`
		CanPayGas     bool     `json:"canPayGas"`
		ReadyToTrade  bool     `json:"readyToTrade"`
		BlockedBy     []string `json:"blockedBy"`
	} `json:"readiness"`
	OwnerCommand string `json:"ownerCommand,omitempty"`
}

func (o *operator) walletBalance(ctx context.Context, in balanceArguments) (*walletBalance, error) {
	var r reader
	if address := r.address("address", in.Address); in.Address != "" && address != o.wallet.Address && address != o.wallet.Agent {
		r.refuse("session_address_mismatch", "%s is neither this account's wallet nor its agent", address)
	}
	if err := r.err(); err != nil {
		return nil, err
	}
	status, err := o.agent.Status(ctx)
	if err != nil {
		return nil, err
	}
	own, err := o.client.Balances(ctx, o.wallet.Address)
	if err != nil {
		return nil, err
	}
	out := &walletBalance{Address: o.wallet.Address, Agent: o.wallet.Agent}
	out.Balances.Collateral, out.Balances.GasCredit, out.Balances.Coins = status.Cash, status.GasCredit, own.Coins

	ready := &out.Readiness
	ready.BlockedBy = []string{}
	need := func(met bool, reason string) bool {
		if !met {
			ready.BlockedBy = append(ready.BlockedBy, reason)
		}
		return met
	}
	appointed, obstacle, err := o.route.standing(ctx, o, status)
	if err != nil {
		return nil, err
	}
	ready.Appointed = appointed
	need(obstacle == "", obstacle)
	ready.HasCollateral = need(status.Cash.Cmp(status.Policy.Reserve) > 0, "insufficient_balance")
	ready.CanPayGas = need(own.Coins.Cmp(gasForOrder) >= 0, "insufficient_gas")
	need(!slices.Contains(blockingReasons, status.ReasonCode), string(status.ReasonCode))
	ready.ReadyToTrade = len(ready.BlockedBy) == 0
	if !ready.Appointed {
		out.OwnerCommand = o.appointment(o.wallet)
	}
	return out, nil
}

// blockingReasons are the reasons for which an agent takes no order of any size.
var blockingReasons = []vane.Reason{
	vane.ReasonNotArmed, vane.ReasonHalted, vane.ReasonEnded, vane.ReasonGasLimit,
	vane.ReasonLowCredit, vane.ReasonHubClosing, vane.ReasonHubStalled, vane.ReasonDailyLoss, vane.ReasonDrawdown,
}

func (o *operator) status(ctx context.Context, _ noArguments) (*vane.Status, error) {
	status, err := o.agent.Status(ctx)
	if err == nil {
		advice.AddToStatus(status, o.advice)
	}
	return status, err
}
