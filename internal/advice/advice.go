// Package advice says how to take each of the SDK's remedies: at the command line, or through the gateway's tools.
package advice

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/vane/vane/sdk/remedy"
)

// entry is one remedy's wording. In it, AGENT stands for the flag that names the agent, and SUBJECT for the remedy's subject.
type entry struct {
	// command is for the command line.
	command string
	// tool is for a model. If it is empty, no tool can take the step, and the model is told to pass the command on.
	tool string
}

var table = map[remedy.Remedy]entry{
	remedy.Create:         {command: "make one with `vane create`"},
	remedy.Arm:            {command: "run `vane arm AGENT`"},
	remedy.Resume:         {command: "lift the halt with `vane resume AGENT`"},
	remedy.AddCash:        {command: "add cash with `vane fund --amount N AGENT`"},
	remedy.AddGas:         {command: "add gas credit with `vane fund --gas N AGENT`"},
	remedy.ExtendPolicy:   {command: "extend it with `vane policy set --days N AGENT`"},
	remedy.ChangePolicy:   {command: "change the policy with `vane policy set SUBJECT AGENT`"},
	remedy.ChangeStrategy: {command: "choose another with `vane policy set --strategy NAME AGENT`"},
	remedy.Settle:         {"anyone may collect what it is owed with `vane settle AGENT`", "call redeem"},
	remedy.WithdrawTokens: {command: "take them out with `vane withdraw --tokens AGENT`"},
	remedy.RemoveOperator: {command: "run `vane operator remove SUBJECT AGENT`"},
	remedy.MoveHub:        {command: "move to another hub with `vane hub move ADDRESS AGENT`"},
	remedy.Migrate:        {command: "move to the present release with `vane migrate AGENT`, after `vane deploy` if the network lacks it"},

	remedy.Deploy:        {command: "join a deployment of this release with `vane network add`, or make one with `vane deploy`"},
	remedy.Faucet:        {command: "draw test collateral with `vane faucet`"},
	remedy.FundHub:       {command: "supply its float with `vane hub fund --amount N AGENT`, or leave with `vane hub move ADDRESS AGENT`"},
	remedy.ReviveHub:     {command: "anyone may restore its subscriptions with `vane hub revive AGENT`"},
	remedy.NameContracts: {command: "name the venue's contracts with `vane network add NAME` and --module, --collateral or --feed"},

	remedy.Doctor:        {command: "run `vane doctor AGENT`"},
	remedy.ListAgents:    {"`vane agents` lists an owner's agents", "list_wallets shows this account's agents"},
	remedy.ListMarkets:   {"`vane markets` lists the open markets", "list_markets shows the open markets"},
	remedy.ListOperators: {command: "`vane operator list AGENT` shows the operators"},
	remedy.ShowHistory:   {"see `vane history AGENT`", "call get_trade_log"},
	remedy.ShowHub:       {"see `vane hub show AGENT`", "call get_status"},
	remedy.ShowPolicy:    {"see `vane policy show AGENT`", "get_status shows the policy"},
	remedy.ShowStatus:    {"see `vane status AGENT`", "call get_position"},

	remedy.ChooseAgent:    {"name one with --agent, or choose one with `vane agents use NAME`", "give the agent's address"},
	remedy.ChooseEndpoint: {"check --network and --rpc-url", "try again in a few seconds"},
	remedy.ChooseName:     {"choose another name with --name", "choose another name"},
	remedy.ChooseStrategy: {command: "name another with --strategy, such as none or a rebuilt artifact"},
	remedy.ChooseVenue:    {"compare them with `vane venues`, and name one with --venue", "name a venue"},

	remedy.DeployBonds:    {command: "run `vane bond deploy`, and name the result with --contract"},
	remedy.PublishTerms:   {command: "run `vane bond publish --resolver A,B AGENT` as the owner, or name the contract with --contract"},
	remedy.ShowTerms:      {"see `vane bond terms AGENT`", "call get_reputation"},
	remedy.Admit:          {command: "the owner can run `vane bond admit SUBJECT AGENT`"},
	remedy.LockBond:       {"renew it with `vane bond lock --ttl 30d AGENT`", "renew it with lock_bond"},
	remedy.ShowBond:       {"see `vane bond status AGENT`", "get_reputation shows the bond"},
	remedy.SettleQuestion: {command: "finish with `vane bond question settle SUBJECT AGENT`"},
}

// placeholders stand for a subject that is not known, where that is not an address.
var placeholders = map[remedy.Remedy]string{remedy.ChangePolicy: "--asset ASSET --window LENGTH"}

// Remedies lists every remedy, in alphabetical order.
func Remedies() []remedy.Remedy { return slices.Sorted(maps.Keys(table)) }

// Target is what a remedy is about. Any field may be empty.
type Target struct {
	// Agent is the agent's name or address.
	Agent string
	// Network is named beside the agent.
	Network string
	Subject string
}

// Command words a remedy for the command line. It is empty for no remedy.
func Command(r remedy.Remedy, target Target) string {
	var flag string
	if target.Agent != "" {
		flag = " --agent " + target.Agent
	}
	if target.Network != "" {
		flag += " --network " + target.Network
	}
	return strings.NewReplacer(" AGENT", flag, "SUBJECT", cmp.Or(target.Subject, placeholders[r], "ADDRESS")).Replace(table[r].command)
}

// Tool words a remedy for a model that uses the gateway. It is empty for no remedy.
func Tool(r remedy.Remedy, target Target) string {
	if e := table[r]; e.tool != "" || e.command == "" {
		return e.tool
	}
	return "no tool can do this, so tell the agent's owner: " + Command(r, target)
}

// ForError words an error's remedy with Command or Tool. It is empty if the error has none.
func ForError(err error, agent string, word func(remedy.Remedy, Target) string) string {
	r, subject := remedy.Next(err)
	return word(r, Target{Agent: agent, Subject: subject})
}
