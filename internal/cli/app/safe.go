package app

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	vane "github.com/vane/vane/sdk"
)

// writeSafeBatch writes unsigned transactions as a batch that Safe's Transaction Builder imports.
func writeSafeBatch(path string, transactions []vane.Transaction) error {
	var calls []Object
	var purposes []string
	for _, tx := range transactions {
		if tx.To == nil {
			return Usagef("a Safe batch cannot create a contract, as the step to %s does", tx.Purpose).Hintf("send that from an ordinary account")
		}
		calls, purposes = append(calls, Object{"to": tx.To.Hex(), "value": tx.Value.ToInt().String(), "data": tx.Data}), append(purposes, tx.Purpose)
	}
	batch, err := json.MarshalIndent(Object{
		"version": "1.0", "chainId": strconv.FormatUint(transactions[0].ChainID, 10), "createdAt": time.Now().UnixMilli(),
		"meta":         Object{"name": "Vane", "description": strings.Join(purposes, "; "), "createdFromSafeAddress": transactions[0].From.Hex()},
		"transactions": calls,
	}, "", "  ")
	if err != nil {
		return err
	}
	if err := atomic.WriteFile(path, bytes.NewReader(append(batch, '\n'))); err != nil {
		return Usagef("--safe-batch: %w", err)
	}
	return nil
}
