package vane

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/rpc"
)

// trail is a stretch of a journal, which is followed back from its last log by each log's pointer to the one before.
type trail struct {
	// next is the block of the newest log not yet read. The trail began at top, and ends above floor.
	next, floor, top uint64
	pages            []page // newest first
	lost             *Gap
	// ahead is how many requests to guess beyond the one that a pointer names. It follows the guesses' success.
	ahead int
}

func (t *trail) open(since time.Time) bool {
	return t.next > t.floor && t.lost == nil && (len(t.pages) == 0 || !t.pages[len(t.pages)-1].time.Before(since))
}

// entries counts what the newest trail has given so far, with the gas charges that bring it up to spent.
func (t *trail) entries(spent Amount) (count int) {
	for _, p := range t.pages {
		if count += len(p.entries); p.gasSpent.Cmp(spent) != 0 {
			count++
		}
		spent = p.gasSpent
	}
	return count
}

// trails gives one for each day that has logs since a time, newest first.
func (r *record) trails(since time.Time) (trails []*trail) {
	top := r.status.Totals.LastBlock
	for _, c := range slices.Backward(r.checkpoints) {
		if top > c.LastBlock && dayStart(c.Day+1).After(since) {
			trails = append(trails, &trail{next: top, floor: c.LastBlock, top: top})
		}
		top = c.LastBlock
	}
	return trails
}

// ask requests the log that the trail points to and, since wakes come at regular intervals, the places where those before
// it are likely to be. A wrong guess only finds nothing: a log is taken when a pointer leads to it.
func (t *trail) ask(b *rpc.Batch, a *Agent, most int) (answers []*rpc.Answer[[]Log]) {
	stride, last := uint64(rpc.LogSpan), t.next
	if len(t.pages) > 0 {
		stride = max(stride, uint64(t.pages[len(t.pages)-1].Block)-t.next)
	}
	for len(answers) < min(1+t.ahead, most) && last > t.floor {
		answers = append(answers, b.Logs(t.floor+1, last, []common.Address{a.Address}))
		if last -= min(last, stride); len(answers) == 1 && last > 0 {
			last += min(stride-rpc.LogSpan, rpc.LogSpan/2)
		}
	}
	return answers
}

// take follows the trail through logs that are newest first.
func (t *trail) take(d *Deployment, a *Agent, logs []Log) error {
	for _, log := range logs {
		if !isJournal(a.Address, log) || uint64(log.Block) != t.next {
			continue
		}
		p, err := d.decodePage(log)
		if err != nil {
			return err
		}
		t.pages, t.next = append(t.pages, p), p.previous
	}
	return nil
}

func (t *trail) absorb(d *Deployment, a *Agent, answers []*rpc.Answer[[]Log]) error {
	var logs []Log
	for _, answer := range answers {
		logs = append(logs, answer.Value...)
	}
	slices.SortFunc(logs, func(x, y Log) int { return cmp.Or(cmp.Compare(y.Block, x.Block), cmp.Compare(y.Index, x.Index)) })
	asked, before := t.next, len(t.pages)
	if err := t.take(d, a, logs); err != nil {
		return err
	}
	t.ahead = 4 * (len(t.pages) - before)
	if t.next > t.floor && asked-t.next < rpc.LogSpan {
		t.lost = &Gap{t.floor + 1, t.next}
	}
	return nil
}

// follow takes the trails back, side by side, until they end or have given what the options ask for.
func (a *Agent) follow(ctx context.Context, r *record, trails []*trail, cache *logCache, options HistoryOptions) error {
	for {
		var open []*trail
		var done float64
		for _, t := range trails {
			for from := uint64(0); t.open(options.Since) && t.next != from; {
				from = t.next
				if err := t.take(r.Deployment, a, cache.byBlock[from]); err != nil {
					return err
				}
			}
			if !t.open(options.Since) {
				done++
				continue
			}
			open = append(open, t)
			// An agent's first day has no floor, so it is measured against a day's blocks.
			done += min(float64(t.top-t.next)/float64(min(t.top-t.floor, uint64(day/rpc.BlockTime))), 1)
		}
		done /= float64(max(len(trails), 1))
		most := requestsAtOnce / max(min(len(open), requestsAtOnce), 1)
		if options.Limit > 0 {
			found := trails[0].entries(amount.Coins(r.status.Gas.Spent))
			if found >= options.Limit {
				return nil
			}
			done = float64(found) / float64(options.Limit)
			most = min(most, 1+(options.Limit-found)/entriesPerLog)
		}
		if len(open) == 0 {
			return nil
		}
		options.Progress(done)

		b := new(rpc.Batch)
		answers := make([][]*rpc.Answer[[]Log], min(len(open), requestsAtOnce))
		for i := range answers {
			answers[i] = open[i].ask(b, a, most)
		}
		if err := a.client.conn.Do(ctx, b); err != nil {
			return err
		}
		for i := range answers {
			if err := open[i].absorb(r.Deployment, a, answers[i]); err != nil {
				return err
			}
		}
	}
}

const (
	// entriesPerLog is what a wake usually writes: a settlement, an order and a gas charge.
	entriesPerLog  = 3
	requestsAtOnce = rpc.MaxBatch * rpc.MostInFlight
)
