package devnet

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/devnet/internal/origin"
)

const forkTimeout = 30 * time.Second

// ErrForkUnreadable is wrapped by every failure to read a forked network. A running fork stops at the first.
var ErrForkUnreadable = origin.ErrUnreadable

// Fork names a live network whose code and state a devnet starts from. They are read on demand, at one
// block, and the network is sent nothing.
//
// A fork has the network's own venue in place of the model. Its makers, oracle and price feed stand
// still, and its subscriptions are not copied.
type Fork struct {
	// URL is the network's JSON-RPC endpoint. Empty means no fork.
	URL string
	// Fallbacks are further endpoints, tried when URL fails.
	Fallbacks []string
	// Block is the block to start from. The default is the newest.
	Block uint64
	// CacheDir keeps what was read. The default is vane/forks in the user's cache directory.
	CacheDir string
}

func (f Fork) open(ctx context.Context) (*origin.Origin, error) {
	parsed, err := url.Parse(f.URL)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, errors.New("the URL to fork must begin with http:// or https://")
	}
	conn, err := rpc.Dial(0, append([]string{f.URL}, f.Fallbacks...)...)
	if err != nil {
		return nil, err
	}
	conn.Timeout = forkTimeout
	conn.Saw(f.Block) // so that no node answers that is still before it
	caches, _ := os.UserCacheDir()
	return origin.Open(ctx, conn.Forward, f.Block, cmp.Or(f.CacheDir, filepath.Join(cmp.Or(caches, os.TempDir()), "vane", "forks")))
}

// Forked gives the chain id and block that the devnet was forked from, or zeros.
func (d *Devnet) Forked() (chainID, block uint64) {
	if d.origin == nil {
		return 0, 0
	}
	return d.origin.Head().ChainID, d.origin.Head().Block
}
