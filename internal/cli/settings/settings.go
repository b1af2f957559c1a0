// Package settings keeps the user's saved networks and chosen agents in one file. It never holds a key.
package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
	"github.com/pelletier/go-toml/v2"
)

// version is the format that this build reads and writes.
const version = 1

// Settings is the whole file.
type Settings struct {
	Version int `toml:"version"`
	// Default is the network of commands that name none.
	Default  string             `toml:"default,omitempty"`
	Networks map[string]Profile `toml:"networks,omitempty"`
	// CurrentAgents are by network.
	CurrentAgents map[string]CurrentAgent `toml:"current_agents,omitempty"`
}

// CurrentAgent is the agent that an account's commands mean when they name none.
type CurrentAgent struct {
	Account common.Address `toml:"account"`
	// Agent is an address, or the name of one of the account's own.
	Agent string `toml:"agent"`
}

// Profile is a saved network. One that is named after a built-in network replaces that one's
// endpoints and deployment.
type Profile struct {
	ChainID uint64 `toml:"chain_id"`
	// RPCURLs are tried in order.
	RPCURLs []string       `toml:"rpc_urls,omitempty"`
	Factory common.Address `toml:"factory"`
	// Venue replaces the chain's built-in one.
	Venue *Venue `toml:"venue,omitempty"`
}

// Venue is where a saved network's DreamDEX contracts are.
type Venue struct {
	Module     common.Address `toml:"module"`
	Outcomes   common.Address `toml:"outcomes"`
	Collateral common.Address `toml:"collateral"`
	Feed       common.Address `toml:"feed"`
}

// Home is the directory that holds the settings: VANE_HOME, or vane in the user's config directory.
func Home() (string, error) {
	if home := os.Getenv("VANE_HOME"); home != "" {
		return ExpandHome(home), nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("%w; set VANE_HOME to a directory for vane's settings", err)
	}
	return filepath.Join(config, "vane"), nil
}

// ExpandHome replaces a leading ~ with the user's home directory, as a shell would have.
func ExpandHome(path string) string {
	rest, ok := strings.CutPrefix(path, "~")
	if home, err := os.UserHomeDir(); ok && err == nil && (rest == "" || os.IsPathSeparator(rest[0])) {
		return home + rest
	}
	return path
}

// Path is the settings file in a home directory.
func Path(home string) string { return filepath.Join(home, "settings.toml") }

// Load reads the settings. A missing file gives empty ones.
func Load(home string) (*Settings, error) {
	s := &Settings{Version: version, Networks: map[string]Profile{}, CurrentAgents: map[string]CurrentAgent{}}
	data, err := os.ReadFile(Path(home))
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if err != nil {
		return nil, err
	}
	if err := s.decode(data); err != nil {
		return nil, fmt.Errorf("%s: %w", Path(home), err)
	}
	return s, nil
}

func (s *Settings) decode(data []byte) error {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(s)
	if err := checkVersion(s.Version); err != nil {
		return err
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("line %d: unknown key %s", line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		return fmt.Errorf("line %d: %w", line, err)
	}
	for name, profile := range s.Networks {
		// Without it any chain would pass, mainnet too.
		if err == nil && profile.ChainID == 0 {
			return fmt.Errorf("the network %s has no chain_id", name)
		}
	}
	return err
}

func checkVersion(found int) error {
	if found != version {
		return fmt.Errorf("it has format %d and this vane reads format %d; upgrade vane", found, version)
	}
	return nil
}

// Update changes the settings under a lock, and replaces the file whole or not at all.
func Update(home string, change func(*Settings)) error {
	if err := os.MkdirAll(home, 0o700); err != nil {
		return err
	}
	lock := flock.New(Path(home) + ".lock")
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()

	s, err := Load(home)
	if err != nil {
		return err
	}
	change(s)
	data, err := toml.Marshal(s)
	if err != nil {
		return err
	}
	return atomic.WriteFile(Path(home), bytes.NewReader(data))
}
