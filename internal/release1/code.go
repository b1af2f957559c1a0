package release1

import (
	"embed"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/internal/errs"
)

// files has each contract's creation code, as commit 683e66e shipped it.
//
//go:embed code
var files embed.FS

// Fingerprints of the runtime code of the contracts that a client can be pointed at.
var (
	factoryFingerprint = common.HexToHash("0xc3aee2516c680209be74dcc73228150379105ce21711732bd62359aacd7fe7ab")
	AgentFingerprint   = common.HexToHash("0xf40523757c8dd4e002a7f3347f3e154e5d37f9dcdcf8233a346b7da0131d04f4")
	hubFingerprint     = common.HexToHash("0xf53d46e05eaed585ca20f0185ae11b95d308fac074bcb8b4fcba54fb813774a0")
)

// Strategies names, by the hash of its runtime code, each strategy that a factory of this release has offered.
var Strategies = map[common.Hash]string{
	common.HexToHash("0x9f3b96cd42e93c05c90990a4884c0e99dd912112da7ad5683c0ed1cc4e88cd42"): "fixed",
	common.HexToHash("0xcff51c46f17cb7b7aa417afad42110700e9bd2bf15441a3ffa50b243d2ac1a09"): "passive",
	common.HexToHash("0x6d83146981f9b71c9498423577611381a108e1d1852f4c3395bb311a81e9388d"): "maker",
	common.HexToHash("0x13c0c0d08baebc5076dc97234ee47011d7969d5752c46141d747ee3e6fe77bb1"): "ladder",
	common.HexToHash("0x5224491f1baa562796102849eb44f91544e965ae6c9d6dc4274fdda964c3d5fd"): "oracle",
	// Builds before 683e66e deployed these with the same other contracts.
	common.HexToHash("0xba4c7dd73e6494c2f10914c1f31a4df46ab696e6e3a32e8afaa8407c0e0b4811"): "fixed",
	common.HexToHash("0x039eeeb2843fe392f8ceeae423746be5c5100cc0b24ace05555b5ecfeb0a3c9c"): "maker",
	common.HexToHash("0x3b45a99b2800da30ea2c848a1ce2f6e0143a6dd8a152c697d8342822960427d8"): "ladder",
}

// IsFactory reports whether runtime code is that of a release 1 factory, whatever contracts it names.
func IsFactory(code []byte) bool { return fingerprint(code) == factoryFingerprint }

// IsHub is IsFactory for a hub.
func IsHub(code []byte) bool { return fingerprint(code) == hubFingerprint }

// StrategyName gives the name of one of the release's own strategies from its runtime code, or "".
func StrategyName(code []byte) string { return Strategies[crypto.Keccak256Hash(code)] }

// fingerprint hashes runtime code without its 32-byte constants, which is where immutable values are. It tells
// which release a contract is of. Only Verify tells whether to trust it.
func fingerprint(code []byte) common.Hash {
	const push1, push32 = 0x60, 0x7f
	code = slices.Clone(code)
	for i := 0; i < len(code); i++ {
		if op := code[i]; op >= push1 && op <= push32 {
			end := min(i+int(op-push1)+2, len(code))
			if op == push32 {
				clear(code[i+1 : end])
			}
			i = end - 1
		}
	}
	return crypto.Keccak256Hash(code)
}

// creation is a contract's creation code, followed by its constructor's arguments.
func creation(contract string, arguments ...common.Address) []byte {
	code := errs.Must(files.ReadFile("code/" + contract + ".bin"))
	for _, address := range arguments {
		code = append(code, common.LeftPadBytes(address[:], common.HashLength)...)
	}
	return code
}

// launched is where a launcher puts its contract. No other creation code can put a contract there.
func launched(launcher common.Address, creation []byte) common.Address {
	return crypto.CreateAddress2(launcher, [32]byte{}, crypto.Keccak256(creation))
}

// bondsAddress is where a launcher puts the VaneBonds of an agent implementation.
func bondsAddress(launcher, implementation common.Address) common.Address {
	return launched(launcher, creation("VaneBonds", implementation))
}

// DevnetFactory is where every devnet of this release has its factory.
var DevnetFactory = common.HexToAddress("0xde2b5238102Ff39A4cD1bA0083d9AF38B695c85d")

// DevnetBonds is where such a devnet has VaneBonds.
func DevnetBonds(implementation common.Address) common.Address {
	return bondsAddress(crypto.CreateAddress(common.HexToAddress("0x626f6e6473"), 0), implementation)
}
