package app

import (
	"encoding/json"
	"slices"

	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// Object is a JSON object.
type Object = map[string]any

func (a *App) noteReceipt(r vane.Receipt) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.receipts = append(a.receipts, r)
	if a.WantJSON {
		return
	}
	outcome := "Mined"
	if r.Reverted {
		outcome = "Reverted"
	}
	a.Remarkf("%s: %s (%s)", outcome, r.Purpose, r.Hash)
}

// Receipts lists the transactions that the command has seen mined.
func (a *App) Receipts() []vane.Receipt {
	a.mu.Lock()
	defer a.mu.Unlock()
	return append([]vane.Receipt{}, a.receipts...)
}

// Sent is [App.Result] for a command that sends. Its JSON is one object with the keys of all the
// parts, and the receipts under transactions.
func (a *App) Sent(show func(), parts ...any) error {
	merged := map[string]json.RawMessage{}
	for _, part := range slices.Concat(parts, []any{Object{"transactions": a.Receipts()}}) {
		data, err := json.Marshal(part)
		if err != nil {
			return err
		}
		if err := json.Unmarshal(data, &merged); err != nil {
			return err
		}
	}
	return a.Result(merged, show)
}

func (a *App) printUnsigned(transactions []vane.Transaction) error {
	if a.safeBatch != "" && len(transactions) > 0 {
		if err := writeSafeBatch(a.safeBatch, transactions); err != nil {
			return err
		}
		var gas uint64
		for _, tx := range transactions {
			gas += tx.Gas
		}
		return a.Result(Object{"sent": false, "transactions": transactions, "safe_batch": a.safeBatch}, func() {
			a.Printf("Wrote %s to %s. Nothing was sent.", ui.Count(len(transactions), "transaction"), a.safeBatch)
			a.Next("import it in Safe's Transaction Builder, and allow %s gas beyond the Safe's own", ui.Group(gas))
		})
	}
	return a.Result(Object{"sent": false, "transactions": transactions}, func() {
		for i, tx := range transactions {
			a.Printf("Transaction %d of %d: %s", i+1, len(transactions), tx.Purpose)
			t := ui.NewTable()
			t.Row("  chain id", tx.ChainID)
			t.Row("  from", tx.From)
			if tx.To != nil {
				t.Row("  to", tx.To)
			}
			t.Rowf("  value", "%s wei", tx.Value.ToInt())
			t.Row("  nonce", tx.Nonce)
			t.Row("  gas limit", tx.Gas)
			t.Rowf("  max fee", "%s wei a gas", tx.MaxFeePerGas.ToInt())
			t.Row("  data", tx.Data)
			a.Table(t)
		}
		a.Remarkf("Nothing was sent. Sign and send in this order, and keep the gas limit: Somnia needs more than wallets guess.")
	})
}
