package recorder

import (
	"context"
	"slices"
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
)

const (
	// probes is how many blocks one request of a search tries.
	probes = 40
	// pruningMargin is added to the oldest block's time for each failure, since a node may go on dropping old
	// state while the recorder starts.
	pruningMargin = 10 * time.Second
)

// clock predicts blocks from the first block of one second.
//
// A header gives whole seconds, and about ten blocks share each. Only a second's first block is known to be from
// that very second, so samples aim at those.
type clock struct {
	second time.Time
	block  uint64
}

func (c clock) blockAt(t time.Time) uint64 {
	return uint64(max(int64(c.block)+int64(t.Sub(c.second)/rpc.BlockTime), 1))
}

// moment is a block, and a time by which it had surely been made.
type moment struct {
	block uint64
	time  time.Time
}

// timing is the question of when a sample's block was made.
type timing struct {
	aim   time.Time
	block uint64
	// first is the block that should begin the second, and before its parent.
	first, before *rpc.Answer[rpc.Head]
}

func (c clock) askTiming(b *rpc.Batch, aim time.Time) timing {
	first := c.blockAt(aim.Truncate(time.Second))
	return timing{aim: aim, block: c.blockAt(aim), first: b.Header(first), before: b.Header(first - 1)}
}

// result gives the sample's moment and a corrected clock. If the aim missed, the moment is put at the end of the
// block's second: a row may be known late, but never early.
func (t timing) result() (moment, clock) {
	first := t.first.Value
	fraction, end := time.Duration(t.block-first.Block)*rpc.BlockTime, first.Time.Add(time.Second)
	switch {
	case t.before.Value.Time.Before(first.Time):
		return moment{t.block, first.Time.Add(fraction)}, clock{first.Time, first.Block}
	case first.Time.Before(t.aim.Truncate(time.Second)):
		return moment{t.block, end.Add(fraction)}, clock{end, first.Block + 1}
	}
	return moment{t.block, end.Add(fraction)}, clock{first.Time, first.Block - 1}
}

// firstReadable finds the first block from a time on whose state the node still has.
func (r *Recorder) firstReadable(ctx context.Context, from time.Time) (rpc.Head, error) {
	first, err := r.searchBlocks(ctx, from)
	if err != nil || first.Time.Sub(from) <= time.Second {
		return first, err
	}
	// The oldest block that the node has is unlikely to begin a second.
	return r.searchBlocks(ctx, amount.Earlier(first.Time.Add(time.Second+time.Duration(r.failures)*pruningMargin), r.head.Time))
}

// searchBlocks narrows the range between a block that is too old and one that is not.
func (r *Recorder) searchBlocks(ctx context.Context, from time.Time) (rpc.Head, error) {
	// No chain makes blocks at twice the usual pace.
	reach := 2 * uint64((r.head.Time.Sub(from)+time.Second)/rpc.BlockTime)
	low, high := r.head.Block-min(reach, r.head.Block), r.head
	for high.Block-low > 1 {
		type probe struct {
			block  uint64
			header *rpc.Answer[rpc.Head]
			state  *rpc.Answer[[]byte]
		}
		var tried []probe
		b, stride := new(rpc.Batch), (high.Block-low+probes-1)/probes
		for b.Block = low + stride; b.Block < high.Block; b.Block += stride {
			state := rpc.View(b, r.source.Module, codec.Module().PackSettlement(), rpc.Raw)
			tried = append(tried, probe{b.Block, b.Head().Optional(), state.Optional()})
		}
		if err := r.conn.Do(ctx, b); err != nil {
			return high, err
		}
		for _, p := range slices.Backward(tried) {
			if p.header.Err != nil || p.state.Err != nil || p.header.Value.Time.Before(from) {
				low = p.block
				break
			}
			high = p.header.Value
		}
	}
	if high.Block == 0 {
		return high, errs.Errorf(errs.ErrNetwork, "the chain has no blocks yet")
	}
	return high, nil
}
