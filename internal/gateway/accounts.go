package gateway

import (
	"context"
	"errors"
	"strings"

	"github.com/vane/vane/internal/gateway/store"
)

const (
	maxLabel  = 100
	shownOnce = "The key is shown once and cannot be recovered. Put it in the client's settings as `Authorization: Bearer <key>`."
)

type createAccountArguments struct {
	SessionID string `json:"session_id" jsonschema:"a name for the account: up to 64 letters, digits, dots, dashes, underscores and @ signs"`
	Label     string `json:"label,omitempty"`
}

type credentials struct {
	Created   bool   `json:"created"`
	SessionID string `json:"sessionId"`
	APIKey    string `json:"apiKey,omitempty" jsonschema:"absent for an account that signs its requests"`
	Warning   string `json:"warning,omitempty"`
	NextStep  string `json:"nextStep,omitempty"`
}

func (c *call) createAccount(ctx context.Context, in createAccountArguments) (*credentials, error) {
	var r reader
	r.require("session_id", in.SessionID != "")
	r.text("label", in.Label, maxLabel)
	if strings.EqualFold(in.SessionID, soloName) {
		r.refuse("reserved_session_id", "the name %q is reserved", soloName)
	}
	if err := r.err(); err != nil {
		return nil, err
	}
	if c.account != nil {
		return nil, refuse("account_already_exists", "these credentials already belong to the account %q", c.account.Name)
	}
	account, token, err := c.config.Store.CreateAccount(ctx, in.SessionID, in.Label, c.newKey)
	switch {
	case errors.Is(err, store.ErrBadName):
		return nil, refuse("invalid_session_id", "%v", err)
	case errors.Is(err, store.ErrExists):
		return nil, refuse("account_already_exists", "the name %q is taken", in.SessionID)
	case err != nil:
		return nil, err
	}
	out := &credentials{Created: true, SessionID: account.Name, APIKey: token, NextStep: "Call generate_wallet with the agent's address."}
	if token != "" {
		out.Warning = shownOnce
	}
	return out, nil
}

func (c *call) rotateAPIKey(ctx context.Context, _ noArguments) (*credentials, error) {
	token, err := c.config.Store.RotateToken(ctx, c.account.ID)
	return &credentials{SessionID: c.account.Name, APIKey: token, Warning: shownOnce}, err
}

type accountList struct {
	Count    int              `json:"count"`
	Accounts []*store.Account `json:"accounts"`
}

func (c *call) listAccounts(context.Context, noArguments) (*accountList, error) {
	return &accountList{1, []*store.Account{c.account}}, nil
}
