package strategy

import (
	"bytes"
	"context"
	"encoding/binary"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/policy"
)

// ForRules prepares the clone of the interpreter that runs a program.
func ForRules(ctx context.Context, conn *rpc.Conn, interpreter policy.Strategy, program []byte) (Contract, error) {
	creation := Creation(Clone(interpreter.Address, program))
	c := Contract{Strategy: interpreter, Program: program}
	c.Address = deployment.AddressOf(deployment.Deployer(conn.ChainID()), creation)
	b := new(rpc.Batch)
	code := b.Code(c.Address)
	if err := conn.Do(ctx, b); err != nil {
		return Contract{}, err
	}
	if len(code.Value) == 0 {
		c.creation, c.interpreter = creation, interpreter.Address
	}
	return c, nil
}

// Clone is the code of an ERC-1167 minimal proxy of the interpreter, followed by a program.
func Clone(interpreter common.Address, program []byte) []byte {
	return slices.Concat(common.FromHex("363d3d373d3d3d363d73"), interpreter[:], common.FromHex("5af43d82803e903d91602b57fd5bf3"), program)
}

// Creation is creation code that deploys the given code as it is.
func Creation(code []byte) []byte {
	// PUSH2 length, then copy what follows these ten bytes to memory and return it.
	return slices.Concat(binary.BigEndian.AppendUint16([]byte{0x61}, uint16(len(code))), common.FromHex("3d81600a3d39f3"), code)
}

// programIn gives the program in a contract's code, or nil if the contract is no clone of the interpreter.
func programIn(code []byte, interpreter common.Address) []byte {
	if program, ok := bytes.CutPrefix(code, Clone(interpreter, nil)); ok {
		return program
	}
	return nil
}
