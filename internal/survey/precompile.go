package survey

import (
	"context"
	"encoding/binary"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
)

const (
	// hubCallGas is what a hub first gives each call to the precompile, and ampleGas more than any should need.
	hubCallGas = 250_000
	ampleGas   = 10_000_000
)

// prober is an address that nobody uses, from which calls are simulated.
var prober = common.HexToAddress("0x737572766579")

func word(n uint64) []byte { return common.BigToHash(new(big.Int).SetUint64(n)).Bytes() }

func subscription(guaranteed uint64) []byte {
	onEvent := crypto.Keccak256([]byte("onEvent(address,bytes32[],bytes)"))[:4]
	return slices.Concat(
		common.FromHex("0xc5fca91e"), crypto.Keccak256([]byte("EpochTick(uint64,uint64)")), make([]byte, 5*32), word(0x0100),
		common.LeftPadBytes(prober[:], 32), common.RightPadBytes(onEvent, 32),
		word(1e9), word(0), word(ampleGas), word(guaranteed), word(0),
	)
}

// callPrecompile simulates a contract that holds the float and calls the precompile with a gas limit.
func (s *Survey) callPrecompile(ctx context.Context, gas uint32, data []byte) (succeeded bool, err error) {
	const codeLength = 36
	size := binary.BigEndian.AppendUint16([]byte{0x61}, uint16(len(data))) // PUSH2
	limit := binary.BigEndian.AppendUint32([]byte{0x63}, gas)              // PUSH4
	creation := slices.Concat(
		size, []byte{0x60, codeLength}, common.FromHex("600039"), // copy the data that follows the code
		common.FromHex("60006000"), size, common.FromHex("60006000610100"), limit, []byte{0xf1}, // call 0x0100 with it
		common.FromHex("60005260206000f3"), // return whether that succeeded
		data,
	)
	float := errs.Must(vane.Float().Units(amount.CoinDecimals))
	b := new(rpc.Batch)
	output := rpc.Simulate(b, rpc.Message{From: prober, Data: creation, Value: (*hexutil.Big)(float)}, rpc.Raw,
		map[common.Address]any{prober: map[string]any{"balance": (*hexutil.Big)(new(big.Int).Lsh(float, 8))}})
	err = s.conn.Do(ctx, b)
	return new(big.Int).SetBytes(output.Value).Sign() > 0, err
}

// underCap tells a call that needs more gas from one that fails whatever it is given.
func (s *Survey) underCap(ctx context.Context, data []byte) (string, error) {
	if ok, err := s.callPrecompile(ctx, hubCallGas, data); ok || err != nil {
		return "it succeeds", err
	}
	if ok, err := s.callPrecompile(ctx, ampleGas, data); ok || err != nil {
		return "it needs more gas than that", err
	}
	return "", errors.New("it fails in a simulation even with 10,000,000 gas")
}

func (s *Survey) subscribeUnderCap(ctx context.Context) (string, error) {
	return s.underCap(ctx, subscription(0))
}

func (s *Survey) lookUpUnderCap(ctx context.Context) (string, error) {
	status, err := s.agent.Status(ctx)
	if err != nil {
		return "", err
	}
	clock, err := rpc.Read(ctx, s.conn, status.Hub.Address, codec.Hub().PackClock(), codec.Hub().UnpackClock)
	if err != nil {
		return "", err
	}
	if clock.WatchdogId == 0 {
		return "", errors.New("the hub has no recurring subscription to look up")
	}
	return s.underCap(ctx, slices.Concat(common.FromHex("0xa85337d9"), word(clock.WatchdogId)))
}

func (s *Survey) guaranteed(ctx context.Context) (string, error) {
	if ok, err := s.callPrecompile(ctx, ampleGas, subscription(1)); ok || err != nil {
		return "it is accepted", err
	}
	if ok, err := s.callPrecompile(ctx, ampleGas, subscription(0)); ok || err != nil {
		return "it is refused", err
	}
	return "", errors.New("no subscription succeeds in a simulation")
}
