package devnet

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/natefinch/atomic"
)

// A state file is a saved chain in gzip, whose checksum catches damage and whose comment holds the setup.

// setup names the options that a saved chain only makes sense under.
func (d *Devnet) setup() string {
	if d.origin != nil {
		chainID, block := d.Forked()
		return fmt.Sprintf("a fork of chain %d at block %d (state %.4x) and seed %d", chainID, block, d.origin.ID().Bytes(), d.options.Seed)
	}
	if d.venue == nil {
		return fmt.Sprintf("no venue and seed %d", d.options.Seed)
	}
	if d.options.Bare {
		return fmt.Sprintf("bare profile %s and seed %d", d.options.Profile, d.options.Seed)
	}
	return fmt.Sprintf("profile %s and seed %d", d.options.Profile, d.options.Seed)
}

// Save writes the state file, if there is one. A failure leaves the previous file as it was.
func (d *Devnet) Save() error {
	if d.options.StateFile == "" {
		return nil
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.write(d.options.StateFile); err != nil {
		return fmt.Errorf("write state file %s: %w", d.options.StateFile, err)
	}
	return nil
}

// KeepSaving writes the state file at this interval, so that a crash loses
// no more than that. It returns nil when ctx is done, and the error of a write that fails.
func (d *Devnet) KeepSaving(ctx context.Context, every time.Duration) error {
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
			if err := d.Save(); err != nil {
				return err
			}
		}
	}
}

func (d *Devnet) write(path string) error {
	saved, err := d.chain.Save()
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // fails only for an unknown level
	packer.Comment = d.setup()
	_, err = packer.Write(saved)
	if err = errors.Join(err, packer.Close()); err != nil {
		return err
	}
	return atomic.WriteFile(path, &packed)
}

func (d *Devnet) load() error {
	if d.options.StateFile == "" {
		return nil
	}
	if err := d.read(d.options.StateFile); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("read state file %s: %w", d.options.StateFile, err)
	}
	return nil
}

func (d *Devnet) read(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	unpacker, err := gzip.NewReader(file)
	if err != nil || unpacker.Comment == "" {
		return errors.New("it was not written by a devnet")
	}
	if unpacker.Comment != d.setup() {
		return fmt.Errorf("it was saved with %q, and this devnet has %q", unpacker.Comment, d.setup())
	}
	saved, err := io.ReadAll(unpacker)
	if err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	if err := d.chain.Load(saved); err != nil {
		return err
	}
	return d.deployIfMissing()
}
