package deployment

import "github.com/ethereum/go-ethereum/common"

// released has, by contract, the hashes of the runtime code that earlier releases deployed. A hash can vouch
// only for a contract with no storage and no constructor arguments, which a strategy is.
var released = map[string][]common.Hash{
	"FixedStrategy":  {common.HexToHash("0xba4c7dd73e6494c2f10914c1f31a4df46ab696e6e3a32e8afaa8407c0e0b4811")},
	"MakerStrategy":  {common.HexToHash("0x039eeeb2843fe392f8ceeae423746be5c5100cc0b24ace05555b5ecfeb0a3c9c")},
	"LadderStrategy": {common.HexToHash("0x3b45a99b2800da30ea2c848a1ce2f6e0143a6dd8a152c697d8342822960427d8")},
}
