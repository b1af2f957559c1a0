package somnia

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"
)

// imageVersion changes whenever an older image would load wrongly.
const imageVersion = 2

// Plugin is Go-side state that is saved and restored with the chain.
type Plugin interface {
	// Save runs with the chain locked.
	Save() ([]byte, error)
	// Restore must register the plugin's callbacks and watchers again: loading drops them all.
	Restore(s *System, saved []byte) error
}

// Attach makes a plugin part of what Save and Load cover.
func (c *Chain) Attach(name string, p Plugin) {
	c.View(func(*System) { c.plugins[name] = p })
}

// image is the serialized form of a chain.
type image struct {
	Version                         int
	Seed, Block, LastID, ColdBefore uint64
	Epoch                           int64
	Entropy                         []byte
	Accounts                        []accountImage
	Codes                           map[common.Hash][]byte
	Subscriptions                   []*Subscription
	Queue                           []Wake
	Receipts                        []*Receipt
	Tail                            position
	Plugins                         map[string][]byte
}

type accountImage struct {
	Address       common.Address
	Balance, Code common.Hash
	Nonce, Used   uint64
	Slots         storage
}

// Save returns the chain's state, clock, queued wakes and receipts, with those of its plugins. It
// serves both as a snapshot and as a state file. Faults in force are not part of it.
func (c *Chain) Save() (saved []byte, err error) {
	c.View(func(s *System) { saved, err = c.save(s) })
	return saved, err
}

func (c *Chain) save(s *System) (_ []byte, err error) {
	if s.Err() != nil {
		return nil, s.Err()
	}
	im := image{
		Version: imageVersion, Seed: s.seed, Epoch: s.epoch, Block: s.Block(), LastID: s.state.lastID,
		ColdBefore: s.state.coldness.coldBefore, Subscriptions: s.state.subscriptions, Queue: s.queue,
		Receipts: s.receiptLog.receipts, Tail: s.receiptLog.tail,
		Codes: map[common.Hash][]byte{}, Plugins: map[string][]byte{},
	}
	if im.Entropy, err = s.entropy.MarshalBinary(); err != nil {
		return nil, err
	}
	for _, a := range s.state.accounts {
		im.Accounts = append(im.Accounts, accountImage{a.address, a.balance.Bytes32(), a.code.hash, a.nonce, a.used, a.slots})
		im.Codes[a.code.hash] = a.code.bytes
	}
	for name, plugin := range c.plugins {
		if im.Plugins[name], err = plugin.Save(); err != nil {
			return nil, fmt.Errorf("save %s: %w", name, err)
		}
	}
	var out bytes.Buffer
	err = gob.NewEncoder(&out).Encode(im)
	return out.Bytes(), err
}

// Load puts the chain back as it was when Save returned these bytes. Callbacks scheduled with At and
// watchers are dropped, and the state of earlier blocks can no longer be read.
func (c *Chain) Load(saved []byte) (err error) {
	var im image
	if err := gob.NewDecoder(bytes.NewReader(saved)).Decode(&im); err != nil {
		return fmt.Errorf("not a saved chain: %w", err)
	}
	if im.Version != imageVersion {
		return fmt.Errorf("the chain was saved in format %d, and this build reads format %d", im.Version, imageVersion)
	}
	c.View(func(s *System) { err = c.load(s, &im) })
	return err
}

func (c *Chain) load(s *System, im *image) error {
	names := slices.Sorted(maps.Keys(c.plugins))
	if savedNames := slices.Sorted(maps.Keys(im.Plugins)); !slices.Equal(names, savedNames) {
		return fmt.Errorf("the chain was saved with the parts %q, and this one has %q", savedNames, names)
	}
	if err := s.entropy.UnmarshalBinary(im.Entropy); err != nil {
		return err
	}
	before, fork := s.state.coldness, s.state.fork
	s.state = newState()
	s.state.fork = fork
	s.state.coldness = coldness{coldBefore: im.ColdBefore, idle: before.idle, idleFrom: min(before.idleFrom, im.Block)}
	s.state.block, s.state.journal.oldest = im.Block, im.Block
	s.state.subscriptions, s.state.lastID = im.Subscriptions, im.LastID
	for _, bytes := range im.Codes {
		s.state.intern(bytes)
	}
	for _, a := range im.Accounts {
		s.state.accounts[a.Address] = &account{a.Address, *new(uint256.Int).SetBytes32(a.Balance[:]), a.Nonce, s.state.codes[a.Code], a.Slots, a.Used}
	}
	s.receiptLog = newReceiptLog(s.receiptLog.regular.limit, s.receiptLog.system.limit)
	for _, r := range im.Receipts {
		s.receiptLog.add(r)
	}
	s.seed, s.epoch, s.queue, s.receiptLog.tail = im.Seed, im.Epoch, im.Queue, im.Tail
	s.timers, s.watch, c.carry = nil, watch{}, 0
	for _, name := range names {
		if err := c.plugins[name].Restore(s, im.Plugins[name]); err != nil {
			return fmt.Errorf("restore %s: %w", name, err)
		}
	}
	return nil
}
