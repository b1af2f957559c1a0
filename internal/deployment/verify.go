package deployment

import (
	"context"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
)

// Verify checks that a factory is the plan's, and that all the plan's contracts exist. A CREATE2 address commits to
// its creation code, and the factory's names every other contract, so equal addresses prove all code and all wiring.
func (p *Plan) Verify(ctx context.Context, conn *rpc.Conn, factory common.Address) error {
	if factory != p.Factory {
		return errs.Errorf(errs.ErrRefused, "the code of the factory %s or of a contract that it names is not this build's; use the release that deployed it, or do not trust it", factory)
	}
	b := new(rpc.Batch)
	codes := askCodes(b, p.Steps)
	if err := conn.Do(ctx, b); err != nil {
		return err
	}
	var missing []string
	for i, step := range p.Steps {
		if len(codes[i].Value) == 0 {
			missing = append(missing, step.Name+" at "+step.Address.Hex())
		}
	}
	if len(missing) > 0 {
		return errs.Errorf(errs.ErrNotDeployed, "the deployment is not finished: it lacks %s", strings.Join(missing, ", "))
	}
	return nil
}

func askCodes(b *rpc.Batch, steps []Step) (codes []*rpc.Answer[hexutil.Bytes]) {
	for _, step := range steps {
		codes = append(codes, b.Code(step.Address))
	}
	return codes
}
