package somnia

import (
	"slices"
	"sort"

	"github.com/ethereum/go-ethereum/common"
)

// receiptLog keeps receipts in the order in which they were mined.
type receiptLog struct {
	receipts        []*Receipt
	byHash          map[common.Hash]*Receipt
	tail            position
	regular, system quota
}

// position is how far the newest block with a transaction has been filled.
type position struct {
	Block, Gas         uint64
	Hash               common.Hash
	Transactions, Logs uint
	Synthetic          uint64
}

// quota bounds one class of receipts. A limit of 0 keeps them all.
type quota struct{ held, limit int }

func newReceiptLog(regular, system int) receiptLog {
	return receiptLog{byHash: map[common.Hash]*Receipt{}, regular: quota{limit: regular}, system: quota{limit: system}}
}

func (l *receiptLog) lastBlock() uint64 { return l.tail.Block }

func (l *receiptLog) quota(r *Receipt) *quota {
	if r.Kind == KindSystem {
		return &l.system
	}
	return &l.regular
}

// add lets a class grow a quarter past its limit before trimming it, since trimming reads every receipt.
func (l *receiptLog) add(r *Receipt) {
	for _, log := range r.Logs {
		if log.Topics == nil { // as gob decodes an empty list; JSON would show it as null
			log.Topics = []common.Hash{}
		}
	}
	l.receipts = append(l.receipts, r)
	l.byHash[r.Hash] = r
	q := l.quota(r)
	if q.held++; q.limit <= 0 || q.held <= q.limit+q.limit/4 {
		return
	}
	l.receipts = slices.DeleteFunc(l.receipts, func(old *Receipt) bool {
		if q.held <= q.limit || l.quota(old) != q {
			return false
		}
		q.held--
		delete(l.byHash, old.Hash)
		return true
	})
}

// Receipt returns the receipt of a transaction, or nil if it is unknown or no longer kept.
func (s *System) Receipt(hash common.Hash) *Receipt { return s.receiptLog.byHash[hash] }

// Receipts returns the kept receipts of the blocks from first to last, inclusive, in order.
func (s *System) Receipts(first, last uint64) []*Receipt {
	all := s.receiptLog.receipts
	all = all[sort.Search(len(all), func(i int) bool { return all[i].Block >= first }):]
	return slices.Clone(all[:sort.Search(len(all), func(i int) bool { return all[i].Block > last })])
}
