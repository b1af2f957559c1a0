package vane

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/natefinch/atomic"
)

// marketCache is the markets of one agent's history that earlier reads have identified. Those never change.
type marketCache struct {
	path    string // empty if nothing is kept
	markets map[uint64]Market
}

// openMarketCache reads an agent's file in a directory. A file that cannot be read is as good as none.
func openMarketCache(dir string, agent common.Address) *marketCache {
	c := &marketCache{}
	if dir != "" {
		c.path = filepath.Join(dir, agent.Hex()+".markets")
	}
	if data, _ := os.ReadFile(c.path); json.Unmarshal(data, &c.markets) != nil || c.markets == nil {
		c.markets = map[uint64]Market{}
	}
	return c
}

// get gives the markets with some ids, and reads those that it lacks. It also reads its newest one again, and starts
// over if the chain disagrees, since devnets share a chain id and can be reverted.
func (c *marketCache) get(ids []uint64, read func([]uint64) (map[uint64]Market, error)) (map[uint64]Market, error) {
	wanted := slices.DeleteFunc(slices.Clone(ids), func(id uint64) bool { return c.markets[id].ID != 0 })
	var newest Market
	if len(c.markets) > 0 {
		newest = c.markets[slices.Max(slices.Collect(maps.Keys(c.markets)))]
		wanted = append(wanted, newest.ID)
	}
	found, err := read(wanted)
	if err != nil {
		return nil, err
	}
	if now := found[newest.ID]; now.Address != newest.Address || now.Line != newest.Line || !now.Expiry.Equal(newest.Expiry) {
		clear(c.markets)
		return c.get(ids, read)
	}
	before := len(c.markets)
	for id, m := range found {
		if m.Asset != "" {
			c.markets[id] = m
		}
	}
	if len(c.markets) > before {
		c.save()
	}
	markets := map[uint64]Market{}
	for _, id := range ids {
		markets[id] = cmp.Or(c.markets[id], found[id])
	}
	return markets, nil
}

// save does not report a failure, which costs only time.
func (c *marketCache) save() {
	if data, err := json.Marshal(c.markets); err == nil && c.path != "" && os.MkdirAll(filepath.Dir(c.path), 0o700) == nil {
		_ = atomic.WriteFile(c.path, bytes.NewReader(data))
	}
}
