package faults

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/big"
	"os"
	"regexp"
	"slices"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/rlp"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/bindings/venue"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/test/rig"
)

// The contracts' enums, read from their source so that these tests depend on no client.
var (
	reasons    = enum("Types.sol", "Reason")
	phases     = enum("lens/Health.sol", "Phase")
	entryKinds = enum("agent/Journal.sol", "Entry")

	buy       = member("Op", "Buy")
	sell      = member("Op", "Sell")
	cancel    = member("Op", "Cancel")
	mint      = member("Op", "Mint")
	merge     = member("Op", "Merge")
	down      = member("Side", "Down")
	immediate = member("OrderType", "ImmediateOrCancel")
)

func enum(file, name string) []string {
	source := regexp.MustCompile(`//.*`).ReplaceAll(rig.Must(os.ReadFile("../../contracts/"+file)), nil)
	body := regexp.MustCompile(`enum ` + name + ` \{([^}]*)`).FindSubmatch(source)[1]
	return regexp.MustCompile(`\w+`).FindAllString(string(body), -1)
}

func member(name, value string) uint8 { return uint8(slices.Index(enum("Types.sol", name), value)) }

// refusal names why a transaction failed: Vane's reason, else the error's name, else what the chain says.
func refusal(receipt *somnia.Receipt) string {
	if receipt.Failure == "" || len(receipt.Return) < 4 {
		return receipt.Failure
	}
	for _, contract := range []*bind.MetaData{&bindings.VaneAgentMetaData, &bindings.PolicyDeskMetaData, &bindings.VaneHubMetaData, &venue.BinaryPoolMetaData} {
		known, err := rig.Must(contract.ParseABI()).ErrorByID([4]byte(receipt.Return))
		switch {
		case err != nil:
		case known.Name == "Refused":
			return reasons[receipt.Return[35]]
		default:
			return known.Name
		}
	}
	return fmt.Sprintf("%x", receipt.Return)
}

// entry is one line of an agent's journal.
type entry struct {
	kind       string
	code       uint8
	size, cash *big.Int
}

// journal is the agent's entries of the given kinds, oldest first.
func (a *agent) journal(kinds ...string) (entries []entry) {
	var receipts []*somnia.Receipt
	a.w.Chain().View(func(s *somnia.System) { receipts = s.Receipts(0, s.Block()) })
	for _, receipt := range receipts {
		for _, log := range receipt.Logs {
			if log.Address == a.Address && len(log.Topics) == 0 {
				entries = append(entries, decode(log.Data)...)
			}
		}
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return !slices.Contains(kinds, e.kind) })
}

// excuses is the reason of each refusal and skip in the agent's journal.
func (a *agent) excuses() (names []string) {
	for _, e := range a.journal("Refused", "Skipped") {
		names = append(names, reasons[e.code])
	}
	return names
}

func decode(data []byte) (entries []entry) {
	const header = 3
	var numbers []*big.Int
	for stream := rlp.NewStream(bytes.NewReader(data), 0); ; {
		n, err := stream.BigInt()
		if errors.Is(err, io.EOF) {
			break
		}
		numbers = append(numbers, rig.Must(n, err))
	}
	for fields := range slices.Chunk(numbers[header:], 4) {
		tag, cash := fields[0].Uint64(), new(big.Int).Rsh(fields[3], 1)
		if fields[3].Bit(0) == 1 {
			cash.Not(cash)
		}
		entries = append(entries, entry{kind: entryKinds[uint8(tag>>8)], code: uint8(tag & 63), size: fields[2], cash: cash})
	}
	return entries
}
