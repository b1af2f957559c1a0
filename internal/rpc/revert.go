package rpc

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common/hexutil"
	gethrpc "github.com/ethereum/go-ethereum/rpc"

	"github.com/vane/vane/internal/errs"
)

// ErrNoCode means that a call returned nothing of use, as one to an address without the right code does.
var ErrNoCode = errors.New("no contract answered")

// Revert is a call that failed in the EVM. It matches errs.ErrRefused.
type Revert struct {
	Data     hexutil.Bytes
	OutOfGas bool
}

func (r *Revert) Error() string {
	if r.OutOfGas {
		return "ran out of gas"
	}
	return fmt.Sprintf("reverted with %.522s", r.Data.String())
}

func (r *Revert) Unwrap() error { return errs.ErrRefused }

// Missing reports whether a call failed because nothing at its address has that function.
func Missing(err error) bool { return errors.Is(err, ErrNoCode) || errors.Is(err, errs.ErrRefused) }

// ErrorData is what a node put in an error's data, if that is bytes.
func ErrorData(err error) ([]byte, bool) {
	if reply, ok := errors.AsType[gethrpc.DataError](err); ok {
		text, _ := reply.ErrorData().(string)
		data, err := hexutil.Decode(text)
		return data, err == nil
	}
	return nil, false
}

// classify tells a revert from a failure of the node's. Somnia's error codes do not.
func (c *Conn) classify(method string, err error) error {
	if err == nil {
		return nil
	}
	if method == "eth_call" || method == "eth_estimateGas" {
		if data, ok := ErrorData(err); ok || strings.Contains(err.Error(), "revert") {
			return c.Explain(&Revert{Data: data})
		}
		if strings.Contains(err.Error(), "out of gas") {
			return c.Explain(&Revert{OutOfGas: true})
		}
	}
	return errs.Errorf(errs.ErrNetwork, "the node failed %s: %w", method, shortened{err})
}
