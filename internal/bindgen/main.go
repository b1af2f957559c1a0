// Command bindgen writes abigen v2 bindings, with bytecode, for contracts that forge has built.
//
// It runs from a go:generate line and takes contract names. They are bound in one pass, so that a
// struct used by several contracts is declared once, and written to contracts.gen.go. With -enums, the names in
// their enums are written to enums.gen.go.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi/abigen"
)

// artifact is the part of a forge build artifact that bindings need.
type artifact struct {
	ABI      json.RawMessage `json:"abi"`
	Bytecode struct {
		Object string `json:"object"`
	} `json:"bytecode"`
	Metadata struct {
		Sources map[string]any `json:"sources"`
	} `json:"metadata"`
}

func main() {
	artifacts := flag.String("artifacts", "out", "forge's output directory")
	alike := flag.Bool("alike", false, "the contracts share one interface: bind the first, and only the code of the rest")
	enums := flag.String("enums", "", "also list the enums that the contracts take from this directory of the repository")
	root := flag.String("root", "..", "the repository's root, for -enums")
	flag.Parse()
	pkg := os.Getenv("GOPACKAGE")
	sources, err := writeBindings(*artifacts, pkg, flag.Args(), *alike)
	if err == nil && *enums != "" {
		err = writeEnums(*root, pkg, slices.DeleteFunc(sources, func(path string) bool { return !strings.HasPrefix(path, *enums+"/") }))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// writeBindings also returns the Solidity files that the contracts were built from.
func writeBindings(dir, pkg string, names []string, alike bool) (sources []string, err error) {
	var abis, codes []string
	for _, name := range names {
		// forge adds the compiler profile to an artifact's name if it has ever built that contract under another.
		raw, err := os.ReadFile(filepath.Join(dir, name+".sol", name+".small.json"))
		if errors.Is(err, fs.ErrNotExist) {
			raw, err = os.ReadFile(filepath.Join(dir, name+".sol", name+".json"))
		}
		if err != nil {
			return nil, err
		}
		var built artifact
		if err := json.Unmarshal(raw, &built); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		sources = slices.AppendSeq(sources, maps.Keys(built.Metadata.Sources))
		if alike && len(abis) > 0 {
			built.ABI = json.RawMessage("[]")
		}
		abis, codes = append(abis, string(built.ABI)), append(codes, built.Bytecode.Object)
	}
	source, err := abigen.BindV2(names, abis, codes, pkg, nil, nil)
	if err != nil {
		return nil, err
	}
	return sources, os.WriteFile("contracts.gen.go", []byte(source), 0o644)
}
