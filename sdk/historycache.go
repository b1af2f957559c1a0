package vane

import (
	"bytes"
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rlp"
	"github.com/natefinch/atomic"

	"github.com/vane/vane/internal/rpc"
)

// logCache is the journal logs that earlier reads of one agent's history have fetched. A log never changes.
type logCache struct {
	path string
	// byBlock holds each block's logs, newest first.
	byBlock map[uint64][]Log
	newest  uint64
}

// openCache reads an agent's file in a directory. A file that cannot be read is as good as none.
func openCache(dir string, agent common.Address) *logCache {
	c := &logCache{byBlock: map[uint64][]Log{}}
	if dir == "" {
		return c
	}
	c.path = filepath.Join(dir, agent.Hex()+".logs")
	data, _ := os.ReadFile(c.path)
	var logs []Log
	if len(data) < common.HashLength || crypto.Keccak256Hash(data[common.HashLength:]) != common.Hash(data) || rlp.DecodeBytes(data[common.HashLength:], &logs) != nil {
		return c
	}
	for _, log := range logs {
		block := uint64(log.Block)
		c.byBlock[block], c.newest = append(c.byBlock[block], log), max(c.newest, block)
	}
	return c
}

// check empties the cache unless the chain has its newest logs. Devnets share a chain id, and can be reverted to a snapshot.
func (c *logCache) check(ctx context.Context, conn *rpc.Conn, agent common.Address) error {
	if c.newest == 0 || conn.ChainID() != DevnetChainID {
		return nil
	}
	b := new(rpc.Batch)
	block := hexutil.Uint64(c.newest)
	logs := rpc.Ask[[]Log](b, "eth_getLogs", map[string]any{"address": agent, "fromBlock": block, "toBlock": block}).Optional()
	if err := conn.Do(ctx, b); err != nil {
		return err
	}
	last := c.byBlock[c.newest][0]
	if !slices.ContainsFunc(logs.Value, func(l Log) bool { return l.Transaction == last.Transaction && bytes.Equal(l.Data, last.Data) }) {
		c.byBlock, c.newest = map[uint64][]Log{}, 0
	}
	return nil
}

// save adds the trails' logs to the file. Failing to write costs only time, so it is not reported.
func (c *logCache) save(trails []*trail) {
	fetched := map[uint64][]Log{}
	for _, t := range trails {
		for _, p := range t.pages {
			if block := uint64(p.Block); c.byBlock[block] == nil {
				fetched[block] = append(fetched[block], p.Log)
			}
		}
	}
	if c.path == "" || len(fetched) == 0 {
		return
	}
	maps.Copy(fetched, c.byBlock)
	data, err := rlp.EncodeToBytes(slices.Concat(slices.Collect(maps.Values(fetched))...))
	if err == nil && os.MkdirAll(filepath.Dir(c.path), 0o700) == nil {
		_ = atomic.WriteFile(c.path, bytes.NewReader(append(crypto.Keccak256(data), data...)))
	}
}
