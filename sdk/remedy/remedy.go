// Package remedy names the next step after an error or a problem. The SDK says which step it is, and
// each front end says how to take it: with a command, a tool or a button.
package remedy

import "errors"

// Remedy is a next step. Its values are stable. Empty means that there is none.
type Remedy string

// Steps that change an agent.
const (
	Create         Remedy = "create"
	Arm            Remedy = "arm"
	Resume         Remedy = "resume"
	AddCash        Remedy = "add_cash"
	AddGas         Remedy = "add_gas"
	ExtendPolicy   Remedy = "extend_policy"
	ChangePolicy   Remedy = "change_policy"
	ChangeStrategy Remedy = "change_strategy"
	Settle         Remedy = "settle"
	WithdrawTokens Remedy = "withdraw_tokens"
	// RemoveOperator has the operator as its subject.
	RemoveOperator Remedy = "remove_operator"
	MoveHub        Remedy = "move_hub"
	// Migrate moves an agent of an earlier release of the contracts to the present one.
	Migrate Remedy = "migrate"
)

// Steps that change the network.
const (
	Deploy    Remedy = "deploy"
	Faucet    Remedy = "faucet"
	FundHub   Remedy = "fund_hub"
	ReviveHub Remedy = "revive_hub"
	// NameContracts gives a network the addresses of its venue's contracts.
	NameContracts Remedy = "name_contracts"
)

// Steps that show more.
const (
	Doctor        Remedy = "doctor"
	ListAgents    Remedy = "list_agents"
	ListMarkets   Remedy = "list_markets"
	ListOperators Remedy = "list_operators"
	ShowHistory   Remedy = "show_history"
	ShowHub       Remedy = "show_hub"
	ShowPolicy    Remedy = "show_policy"
	ShowStatus    Remedy = "show_status"
)

// Steps that repeat the request with one more argument.
const (
	ChooseAgent    Remedy = "choose_agent"
	ChooseEndpoint Remedy = "choose_endpoint"
	ChooseName     Remedy = "choose_name"
	ChooseStrategy Remedy = "choose_strategy"
	ChooseVenue    Remedy = "choose_venue"
)

// Steps for bonds.
const (
	DeployBonds  Remedy = "deploy_bonds"
	PublishTerms Remedy = "publish_terms"
	ShowTerms    Remedy = "show_terms"
	// Admit has the operator as its subject.
	Admit    Remedy = "admit"
	LockBond Remedy = "lock_bond"
	ShowBond Remedy = "show_bond"
	// SettleQuestion has the question's id as its subject.
	SettleQuestion Remedy = "settle_question"
)

// Error is an error that knows its remedy.
type Error interface {
	error
	// Next gives the remedy and, for those that have one, its subject.
	Next() (r Remedy, subject string)
}

// Of returns the outermost remedy in an error's chain, or "".
func Of(err error) Remedy {
	r, _ := Next(err)
	return r
}

// Next is Of with the remedy's subject.
func Next(err error) (r Remedy, subject string) {
	if e, ok := errors.AsType[Error](err); ok {
		return e.Next()
	}
	return "", ""
}

// For attaches the remedy to an error, whose text and class stay as they are. A nil error stays nil.
func (r Remedy) For(err error) error { return r.About("", err) }

// About is For with a subject.
func (r Remedy) About(subject string, err error) error {
	if err == nil {
		return nil
	}
	return &attached{err, r, subject}
}

type attached struct {
	error
	remedy  Remedy
	subject string
}

func (e *attached) Unwrap() error          { return e.error }
func (e *attached) Next() (Remedy, string) { return e.remedy, e.subject }
