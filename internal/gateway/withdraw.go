package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/gateway/store"
	vane "github.com/vane/vane/sdk"
)

const coinDecimals = 18

// withdrawFlags maps the names of an asset to the flag of `vane withdraw` that takes it.
var withdrawFlags = synonyms(map[string]string{"amount": "collateral tusdc usdc usdso", "gas": "gas somi stt"})

type withdrawArguments struct {
	Asset     string `json:"asset" jsonschema:"collateral (or tUSDC), or gas (or SOMI) for the agent's gas credit"`
	Amount    scalar `json:"amount,omitzero" jsonschema:"in whole tokens, or max, which is the default"`
	ToAddress string `json:"to_address,omitempty" jsonschema:"if given, must be the agent's owner: nobody else can be paid"`
}

type withdrawal struct {
	Sent         bool               `json:"sent" jsonschema:"always false"`
	Owner        common.Address     `json:"owner"`
	Transactions []vane.Transaction `json:"transactions" jsonschema:"unsigned, for the owner to sign and send"`
	OwnerCommand string             `json:"ownerCommand" jsonschema:"does the same from a shell"`
}

func (o *operator) withdraw(ctx context.Context, in withdrawArguments) (*withdrawal, error) {
	var r reader
	to, flag := r.address("to_address", in.ToAddress), withdrawFlags[normal(in.Asset)]
	if flag == "" {
		r.refuse("asset_required", "asset must be collateral or gas")
	}
	if amount, err := vane.ParseAmount(in.Amount.text); err == nil && amount.IsZero() {
		r.refuse("zero_amount", "amount must be above 0")
	}
	var w vane.Withdrawal
	size, all := "all", !in.Amount.given || normal(in.Amount.text) == "max" || normal(in.Amount.text) == "all"
	switch {
	case all:
		w.AllGas, w.AllCash = flag == "gas", flag != "gas"
	case flag == "gas":
		w.Gas = r.amount("amount", in.Amount, coinDecimals)
		size = w.Gas.String()
	default:
		w.Cash = r.amount("amount", in.Amount, o.decimals)
		size = w.Cash.String()
	}
	if err := r.err(); err != nil {
		return nil, err
	}
	status, err := o.agent.Status(ctx)
	if err != nil {
		return nil, err
	}
	if cmp.Or(to, status.Owner) != status.Owner {
		return nil, refuse("invalid_to_address", "the agent can pay only its owner, %s", status.Owner)
	}
	_, err = o.client.As(vane.Unsigned(status.Owner)).Agent(o.wallet.Agent).Withdraw(ctx, w)
	unsigned, ok := errors.AsType[*vane.UnsignedError](err)
	if !ok {
		return nil, cmp.Or(err, error(refuse("zero_amount", "the agent has none of that to withdraw")))
	}
	command := o.ownerCommand(o.wallet.Agent, "withdraw --%s %s", flag, size)
	o.record(ctx, store.Entry{OK: true, Outcome: "PREPARED", Summary: fmt.Sprintf("prepared `%s` for the owner to sign", command)})
	return &withdrawal{Owner: status.Owner, Transactions: unsigned.Transactions, OwnerCommand: command}, nil
}
