package bonds

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/release1"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
)

// searchRelease1 looks among an agent's operators, since release 1 had no one address for VaneBonds. It prefers a
// contract with terms.
func (f *searchResult) searchRelease1(ctx context.Context, client *vane.Client, agent common.Address, operators []common.Address) error {
	conn, frozen := send.Of(client).Conn, release1.Deployment{Implementation: f.deployment.Implementation}
	named, candidates := f.contract, []common.Address{f.contract}
	if named == (common.Address{}) {
		candidates = append(slices.Clone(operators), release1.DevnetBonds(frozen.Implementation))
	}
	genuine, err := frozen.Bonds(ctx, conn, candidates)
	if err == nil && len(genuine) == 0 && named != (common.Address{}) {
		return badInput(NotBonds, "%s is not a VaneBonds of this agent's deployment", named)
	}
	for i := 0; i < len(genuine) && err == nil && len(f.termsIDs) == 0; i++ {
		f.contract, f.appointed = genuine[i], slices.Contains(operators, genuine[i])
		f.termsIDs, err = rpc.Read(ctx, conn, f.contract, codec.Bonds().PackTermsOf(agent), codec.Bonds().UnpackTermsOf)
	}
	return err
}

// needPresent refuses to start anything under an earlier release. What is open there can still be judged and unlocked.
func needPresent(d *vane.Deployment) error {
	if d.Release == vane.Release {
		return nil
	}
	return errs.Errorf(vane.ErrEarlierRelease, "the agent is of release %d, under which bonds can only be judged and unlocked", d.Release)
}
