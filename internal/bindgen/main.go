// Command bindgen writes abigen v2 bindings, with bytecode, for contracts that forge has built.
//
// It runs from a go:generate line and takes contract names. They are bound in one pass, so that a
// struct used by several contracts is declared once, and written to contracts.gen.go.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/accounts/abi/abigen"
)

// artifact is the part of a forge build artifact that bindings need.
type artifact struct {
	ABI      json.RawMessage `json:"abi"`
	Bytecode struct {
		Object string `json:"object"`
	} `json:"bytecode"`
}

func main() {
	artifacts := flag.String("artifacts", "out", "forge's output directory")
	alike := flag.Bool("alike", false, "the contracts share one interface: bind the first, and only the code of the rest")
	flag.Parse()
	if err := generate(*artifacts, os.Getenv("GOPACKAGE"), flag.Args(), *alike); err != nil {
		log.Fatal(err)
	}
}

func generate(dir, pkg string, names []string, alike bool) error {
	var abis, codes []string
	for _, name := range names {
		raw, err := os.ReadFile(filepath.Join(dir, name+".sol", name+".json"))
		if err != nil {
			return err
		}
		var built artifact
		if err := json.Unmarshal(raw, &built); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if alike && len(abis) > 0 {
			built.ABI = json.RawMessage("[]")
		}
		abis, codes = append(abis, string(built.ABI)), append(codes, built.Bytecode.Object)
	}
	source, err := abigen.BindV2(names, abis, codes, pkg, nil, nil)
	if err != nil {
		return err
	}
	return os.WriteFile("contracts.gen.go", []byte(source), 0o644)
}
