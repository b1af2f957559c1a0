// Command bindgen writes abigen v2 bindings, with bytecode, for contracts that forge has built.
//
// It runs from a go:generate line and takes contract names. They are bound in one pass, so that a
// struct used by several contracts is declared once, and written to contracts.gen.go. With -enums, the names in
// their enums are written to enums.gen.go.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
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
		Sources  map[string]any `json:"sources"`
		Settings struct {
			Optimizer struct {
				Runs int `json:"runs"`
			} `json:"optimizer"`
		} `json:"settings"`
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

// readArtifact reads a contract's most optimised build. forge also builds it for size if a contract that is compiled
// for size imports it, and which of the two gets the plain file name depends on the order of past builds.
func readArtifact(dir, name string) (best artifact, err error) {
	paths, err := filepath.Glob(filepath.Join(dir, name+".sol", name+".*json"))
	if err != nil || len(paths) == 0 {
		return best, fmt.Errorf("%s has no artifact in %s", name, dir)
	}
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		if err != nil {
			return best, err
		}
		var built artifact
		if err := json.Unmarshal(raw, &built); err != nil {
			return best, fmt.Errorf("%s: %w", path, err)
		}
		if built.Metadata.Settings.Optimizer.Runs >= best.Metadata.Settings.Optimizer.Runs {
			best = built
		}
	}
	return best, nil
}

// writeBindings also returns the Solidity files that the contracts were built from.
func writeBindings(dir, pkg string, names []string, alike bool) (sources []string, err error) {
	var abis, codes []string
	for _, name := range names {
		built, err := readArtifact(dir, name)
		if err != nil {
			return nil, err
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
