package strategy

import (
	"context"
	"encoding/json"
	"io"
	"os"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/vm"

	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
)

// maxArtifactBytes leaves room for the syntax tree that forge can put in an artifact.
const maxArtifactBytes = 32 << 20

// Load describes the strategy in a forge artifact, and finds out whether it is already deployed.
func Load(ctx context.Context, conn *rpc.Conn, path string) (Contract, error) {
	creation, err := readArtifact(path)
	if err != nil {
		return Contract{}, err
	}
	var c Contract
	c.Address = deployment.AddressOf(deployment.Deployer(conn.ChainID()), creation)
	b := new(rpc.Batch)
	code, runtime := b.Code(c.Address), rpc.Simulate(b, rpc.Message{Data: creation}, rpc.Raw).Optional()
	if err := conn.Do(ctx, b); err != nil {
		return Contract{}, err
	}
	if len(code.Value) == 0 {
		if runtime.Err != nil {
			return Contract{}, errs.BadInput("%s cannot be deployed without arguments (%v): deploy it yourself and give its address", path, runtime.Err)
		}
		c.creation, c.runtime = creation, runtime.Value
	}
	b = new(rpc.Batch)
	described := c.Describe(b).Optional()
	if err := conn.Do(ctx, b); err != nil {
		return Contract{}, err
	}
	if described.Err != nil {
		return Contract{}, notAStrategy(path, described.Err)
	}
	c.Strategy = described.Value
	return c, nil
}

func readArtifact(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errs.BadInput("cannot read the strategy: %w", err)
	}
	defer file.Close()
	var artifact struct {
		Bytecode struct{ Object hexutil.Bytes }
	}
	if json.NewDecoder(io.LimitReader(file, maxArtifactBytes)).Decode(&artifact) != nil || len(artifact.Bytecode.Object) == 0 {
		return nil, errs.BadInput("%s is not a forge artifact of up to %d MiB with linked bytecode, such as out/Name.sol/Name.json", path, maxArtifactBytes>>20)
	}
	return artifact.Bytecode.Object, nil
}

// CopyCode reads a deployed strategy's code. It refuses a contract whose code alone would behave otherwise.
func CopyCode(ctx context.Context, conn *rpc.Conn, address common.Address) ([]byte, error) {
	b := new(rpc.Batch)
	code := b.Code(address)
	if err := conn.Do(ctx, b); err != nil {
		return nil, err
	}
	if len(code.Value) == 0 {
		return nil, errs.BadInput("the network has no contract at %s, the policy's strategy", address)
	}
	// Solidity ends its instructions with INVALID. What follows is data.
	for i := 0; i < len(code.Value) && vm.OpCode(code.Value[i]) != vm.INVALID; i++ {
		switch op := vm.OpCode(code.Value[i]); {
		case op == vm.SLOAD || op == vm.DELEGATECALL:
			return nil, errs.BadInput("the strategy %s reads its storage or runs another contract's code, so a copy of it would behave otherwise: name its forge artifact instead", address)
		case op.IsPush():
			i += int(op - vm.PUSH0)
		}
	}
	return code.Value, nil
}
