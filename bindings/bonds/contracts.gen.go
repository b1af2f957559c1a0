// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package bonds

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// Action is an auto generated low-level Go binding around an user-defined struct.
type Action struct {
	Op        uint8
	Side      uint8
	OrderType uint8
	Price     *big.Int
	Quantity  *big.Int
	ExpiresAt *big.Int
	OrderId   *big.Int
}

// ActionView is an auto generated low-level Go binding around an user-defined struct.
type ActionView struct {
	Id         *big.Int
	Operator   common.Address
	TermsId    uint32
	Action     BondedAction
	Hold       *big.Int
	Due        uint8
	DueForfeit *big.Int
	HarmKnown  bool
	Harm       *big.Int
}

// Bond is an auto generated low-level Go binding around an user-defined struct.
type Bond struct {
	Operator    common.Address
	TermsId     uint32
	Status      uint8
	Banned      bool
	ExpiresAt   uint32
	OpenCount   uint16
	Amount      *big.Int
	Held        *big.Int
	LockedUntil uint32
	Locks       uint32
	Actions     uint32
	Successes   uint32
	Failures    uint32
	Malicious   uint32
	Qualifying  uint32
	Vouchers    uint8
	Forfeited   *big.Int
	Name        [32]byte
}

// BondView is an auto generated low-level Go binding around an user-defined struct.
type BondView struct {
	Bond  Bond
	Tier  *big.Int
	Score *big.Int
	Free  *big.Int
}

// BondedAction is an auto generated low-level Go binding around an user-defined struct.
type BondedAction struct {
	BondId         uint32
	Kind           uint8
	Verdict        uint8
	OpenedAt       uint32
	ReviewEndsAt   uint32
	SuccessVotes   uint8
	FailedVotes    uint8
	MaliciousVotes uint8
	Exposure       *big.Int
	Sibling        uint32
	Subject        *big.Int
	Op             uint8
	Side           uint8
	Quantity       *big.Int
	Cash           *big.Int
	SettlementFee  *big.Int
	Forfeited      *big.Int
	PayloadHash    [32]byte
	ActionType     string
}

// Fill is an auto generated low-level Go binding around an user-defined struct.
type Fill struct {
	Quantity *big.Int
	Cash     *big.Int
	Resting  *big.Int
	OrderId  *big.Int
}

// Proof is an auto generated low-level Go binding around an user-defined struct.
type Proof struct {
	MarketId *big.Int
	Line     *big.Int
}

// Question is an auto generated low-level Go binding around an user-defined struct.
type Question struct {
	Creator      common.Address
	TermsId      uint32
	Deadline     uint32
	AnswerBy     uint32
	Answered     bool
	Answer       uint8
	Positions    [2]uint32
	Settled      uint32
	Exposure     [2]*big.Int
	Penalties    [2]*big.Int
	PaidExposure *big.Int
	Paid         *big.Int
	Text         string
}

// Terms is an auto generated low-level Go binding around an user-defined struct.
type Terms struct {
	Resolvers          []common.Address
	ReviewPeriod       uint32
	SlashUnjudged      bool
	QualifyingExposure *big.Int
	Tiers              [3]Tier
}

// TermsView is an auto generated low-level Go binding around an user-defined struct.
type TermsView struct {
	Agent       common.Address
	Owner       common.Address
	ReplacedBy  uint32
	Terms       Terms
	BondIds     []uint32
	ActionCount *big.Int
}

// Tier is an auto generated low-level Go binding around an user-defined struct.
type Tier struct {
	Cap       *big.Int
	Successes uint32
	Resolvers uint8
}

// LauncherMetaData contains all meta data concerning the Launcher contract.
var LauncherMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"creationCode\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"LaunchFailed\",\"inputs\":[]}]",
	ID:  "Launcher",
	Bin: "0x60806040523460b15760f18038038060158160c9565b92833981019060208183031260b1578051906001600160401b03821160b1570181601f8201121560b1578051916001600160401b03831160b5576060601f8401601f191660200160c9565b9280845260208401916020828501011160b1576020815f949282869401855e8501015291516001600160a01b039282f5161560a2576040516003908160ee8239f35b637992ed6b60e01b5f5260045ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b6040519190601f01601f191682016001600160401b0381118382101760b55760405256fe5f80fd",
}

// Launcher is an auto generated Go binding around an Ethereum contract.
type Launcher struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Launcher) GetABI() abi.ABI {
	return c.abi
}

// NewLauncher creates a new instance of Launcher.
func NewLauncher() *Launcher {
	parsed, err := LauncherMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Launcher{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Launcher) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(bytes creationCode) returns()
func (launcher *Launcher) PackConstructor(creationCode []byte) []byte {
	enc, err := launcher.abi.Pack("", creationCode)
	if err != nil {
		panic(err)
	}
	return enc
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (launcher *Launcher) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], launcher.abi.Errors["LaunchFailed"].ID.Bytes()[:4]) {
		return launcher.UnpackLaunchFailedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// LauncherLaunchFailed represents a LaunchFailed error raised by the Launcher contract.
type LauncherLaunchFailed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error LaunchFailed()
func LauncherLaunchFailedErrorID() common.Hash {
	return common.HexToHash("0x7992ed6b1b406a42a55bd226710778d9a7686d1b71d020c04887d6643a51d62f")
}

// UnpackLaunchFailedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error LaunchFailed()
func (launcher *Launcher) UnpackLaunchFailedError(raw []byte) (*LauncherLaunchFailed, error) {
	out := new(LauncherLaunchFailed)
	if err := launcher.abi.UnpackIntoInterface(out, "LaunchFailed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsMetaData contains all meta data concerning the VaneBonds contract.
var VaneBondsMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"implementation\",\"type\":\"address\",\"internalType\":\"contractIAgentViews\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"COLLATERAL\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"LAUNCHER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"QUESTIONS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVaneQuestions\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"actionsUnder\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"skip\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"page\",\"type\":\"tuple[]\",\"internalType\":\"structActionView[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"admit\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"bondOf\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkStanding\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"reviewPeriod\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"declare\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"getAction\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structActionView\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getBond\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structBondView\",\"components\":[{\"name\":\"bond\",\"type\":\"tuple\",\"internalType\":\"structBond\",\"components\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumBondStatus\"},{\"name\":\"banned\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"expiresAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"openCount\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"held\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"lockedUntil\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"locks\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"actions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"failures\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"malicious\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"qualifying\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vouchers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"forfeited\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"tier\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"score\",\"type\":\"int256\",\"internalType\":\"int256\"},{\"name\":\"free\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getTerms\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structTermsView\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"replacedBy\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"resolvers\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"reviewPeriod\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"slashUnjudged\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"qualifyingExposure\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"tiers\",\"type\":\"tuple[3]\",\"internalType\":\"structTier[3]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"resolvers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"bondIds\",\"type\":\"uint32[]\",\"internalType\":\"uint32[]\"},{\"name\":\"actionCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"holdPosition\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"lock\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ttl\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"openActions\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structActionView[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"publish\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"resolvers\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"reviewPeriod\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"slashUnjudged\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"qualifyingExposure\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"tiers\",\"type\":\"tuple[3]\",\"internalType\":\"structTier[3]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"resolvers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]}],\"outputs\":[{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setBanned\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"banned\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sweep\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"settled\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"termsOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint32[]\",\"internalType\":\"uint32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"unlock\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"vote\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Admitted\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BanSet\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"banned\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Locked\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Opened\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Published\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Settled\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumVerdict\"},{\"name\":\"forfeited\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Unlocked\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Voted\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"resolver\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumVerdict\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"ActionAlreadyResolved\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ActionNotFound\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadTerms\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"BondExpired\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiredAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondIdentityMismatch\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BondNotActive\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondNotFound\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondOccupied\",\"inputs\":[{\"name\":\"openActions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lockedUntil\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DirectOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"DuplicateIdentity\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DuplicateMaliciousVote\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resolver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"IdentityBanned\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"IdentityNotFound\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InsufficientBondCapacity\",\"inputs\":[{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"free\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidActionType\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidAmount\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidExposure\",\"inputs\":[{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidVerdict\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotAnAgent\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotIndependent\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotOwner\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotResolver\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"OrderNotBondable\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PositionNotJudged\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"RateLimitExceeded\",\"inputs\":[{\"name\":\"retryAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Reentered\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ReviewEnded\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"endedAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SelfResolutionForbidden\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TermsNotFound\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TermsReplaced\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"current\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TierBondCapExceeded\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cap\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"total\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyOpenActions\",\"inputs\":[{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TtlTooLong\",\"inputs\":[{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneBonds",
	Bin: "0x61012080604052346102f35761003461722e918238038093610021828461032e565b82396001600160a01b0392810190610351565b1660405163b42e49ff60e01b8152602081600481855afa908115610263576004916080915f916102ff575b5060405163a270a73760e01b815292839182906001600160a01b03165afa908115610263575f9161026e575b506040818101805192516001600160a01b0390811660c05292831660805251905191166116fc8083016001600160401b0381118482101761024f576020928492615b32843981520301905ff080156102635760a0523360e05260405160208101906001600160401b0382118183101761024f575f91604052526040519060015f3d813e61024a575b6e5af43d82803e903d91602b57fd5bf3603783015260288201527361002d3d81600a3d39f3363d3d373d3d3d363d736014820152603781525f6057820152607781019081604052600a606092825192600a841115610242575b8383106101f4575b84516020860120610100526040516157ad9081610385823960805181818161037301528181611b6501528181612c80015281816156350152615789015260a05181818161052e01528181611f6001528181614a540152615767015260c0518181816112760152614b64015260e051816119f7015261010051816125180152f35b909350918190039183918101601f8401601f19165b8181015183820160770152601f190190848215610227575090610209565b91505060b791015f609782015201604052525f808080610174565b83925061016c565b610113565b634e487b7160e01b5f52604160045260245ffd5b6040513d5f823e3d90fd5b90506080813d6080116102f7575b816102896080938361032e565b810103126102f35760405190608082016001600160401b0381118382101761024f576102e8916060916040526102be81610370565b84526102cc60208201610370565b60208501526102dd60408201610370565b604085015201610370565b60608201525f61008b565b5f80fd5b3d915061027c565b610321915060203d602011610327575b610319818361032e565b810190610351565b5f61005f565b503d61030f565b601f909101601f19168101906001600160401b0382119082101761024f57604052565b908160209103126102f357516001600160a01b03811681036102f35790565b51906001600160a01b03821682036102f35756fe60806040526004361015610011575f80fd5b5f5f3560e01c80630369ac9114612ca457806324bbab8b14612c6157806330305749146124cd5780634779ef3f146122a05780634c185b8b146121a257806357ff839f14611f1c5780635cdf98de14611bf45780636198e33914611a9257806367f08a4614611a1b5780637b7159bf146119d85780638df82800146119b4578063943e821614611979578063a17c8ea91461192e578063a5468fc414611838578063a7c290da14610e9e578063aa60e73314610e5d578063b6e7687314610e29578063c2735d2814610a1f578063d8fe764214610552578063ec3d47ad1461050e578063edd0d421146101d05763f29a96611461010c575f80fd5b346101cd5760089061012d61014761012336612fc1565b95919390936143a1565b0191825490808203911102938481109085180284186134c9565b925f19810190811192805b85518110156101bb57846101a7578061018b63ffffffff61017e61017860019588613270565b8861327d565b90549060031b1c16613a19565b6101958289613552565b526101a08188613552565b5001610152565b602482634e487b7160e01b81526011600452fd5b604051806101c98882612f62565b0390f35b80fd5b50346101cd576101df36612fc1565b6101ea929192613cf8565b6101f43383614ec1565b60ff8293925460c01c169061020882612d4f565b600282146104fb576301e1338083116104cb5760018401918254906001600160601b0382168881019081108a03179283156104a35761024687614d74565b905f1982019082821161048f576001600160601b039160046102689201613ce9565b5054169081851161045c575050926001600160601b036102d97801000000000000000000000000000000000000000000000000947f907fece23ce39fbcbceb71e515043fe29408353fbb393b25b35eb8a70a4bad0b999794604099976102cd81612d4f565b156103fa575b50614f1c565b166001600160601b03198254161790557fffff00000000ff00ffffffffffffffffffffffffffffffffffffffffffffffff7dffffffff00000000000000000000000000000000000000000000000000006103496103448654948660ff60c01b19871617885542613cc4565b613fa6565b60d01b169116171790558151908152836020820152a180610371575b50805c60ff1916815d80f35b7f000000000000000000000000000000000000000000000000000000000000000060405191606052306040523360601b602c526f23b872dd000000000000000000000000600c526020836064601c82855af19081600185511416156103dc575b50506040525f610365565b3b153d1710156103ed575f806103d1565b637939f42482526004601cfd5b6104096104569160e01c613259565b85547bffffffffffffffffffffffffffffffffffffffffffffffffffffffff1660e09190911b7fffffffff0000000000000000000000000000000000000000000000000000000016178555565b5f6102d3565b7f0f4099aa000000000000000000000000000000000000000000000000000000008b526004526024526044839052606489fd5b60248c634e487b7160e01b81526011600452fd5b60048a7f2c5211c6000000000000000000000000000000000000000000000000000000008152fd5b6024877fefd111aa0000000000000000000000000000000000000000000000000000000081526301e13380600452fd5b60248786637eec931b60e01b8252600452fd5b50346101cd57806003193601126101cd5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346101cd5760203660031901126101cd5760405161057081613013565b60405161057c8161302f565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a0820152826101c0820152826101e082015282610200820152826102208201528152602081019082825260408101918383526060820191848352610614600435613fbb565b93604051926106228461302f565b63ffffffff8654946001600160a01b0386168152818660a01c16602082015260ff8660c01c1661065181612d4f565b604082015260ff8660c81c1615156060820152818660d01c16608082015260a081019560f01c86528760018101549160c08101926001600160601b038116845260e08201916001600160601b038260601c168352858260c01c1661010082015261012081019160e01c82526002840154946001600160601b0361074f6101408401958989168752828061074361016088019a8d8d60201c168c528c6101808a019e8f9160401c1690526101a089019c8d63ffffffff8260601c16905263ffffffff8160801c166101c08b015260ff8160a01c166101e08b015260a81c6102008a015260038101546102208a0152614d74565b95511691511690613ca4565b168c5287528852519063ffffffff905116908160030291600383040361048f5763ffffffff916401fffffffe6107889260011b16613cc4565b9151169081600a0291600a830403610a0b576107ac63ffffffff926107b192613cc4565b614ea9565b92511690816005029160058304036109f75763ffffffff90511690816014029160148304036109f7576107ac6107f493926107ee929a989a613cc4565b90613cd1565b82526007879401935b61ffff8751168110156108a75763ffffffff6108198287613518565b90549060031b1c16600160201b8110156108935761ffff916005600192026451000000020161084781614885565b919061085281612d59565b610861575b50500190506107fd565b61088a9161087e6001600160581b03610883935460881c16614865565b613270565b8951613cc4565b88525f80610857565b602489634e487b7160e01b81526032600452fd5b6102a08487858561022060405194516001600160a01b03815116865263ffffffff602082015116602087015260408101516108e181612d4f565b604087015260608101511515606087015263ffffffff608082015116608087015261ffff60a08201511660a08701526001600160601b0360c08201511660c08701526001600160601b0360e08201511660e087015263ffffffff6101008201511661010087015263ffffffff6101208201511661012087015263ffffffff6101408201511661014087015263ffffffff6101608201511661016087015263ffffffff6101808201511661018087015263ffffffff6101a0820151166101a087015263ffffffff6101c0820151166101c087015260ff6101e0820151166101e08701526001600160581b03610200820151166102008701520151610220850152516102408401525161026083015251610280820152f35b60248a634e487b7160e01b81526011600452fd5b60248b634e487b7160e01b81526011600452fd5b50346101cd5760803660031901126101cd57600435906024359067ffffffffffffffff82116101cd57366023830112156101cd5781600401359267ffffffffffffffff8411610e25573660248585010111610e255760643590610a80613cf8565b84158015610e1b575b610df3578115610de057610a9d3382614ec1565b908054600160ff8260c01c16610ab281612d4f565b03610dcd5763ffffffff8160d01c1680421015610db6575060f01c61020014610da1576005600a6002830163ffffffff8154169063ffffffff610af483613259565b1663ffffffff198254161790550691019063ffffffff610b1482846140dc565b90549060031b1c16603c8101809111610d8d57804210610d7b575090610b46610b6292610b4042613fa6565b926140dc565b90919063ffffffff8084549260031b9316831b921b1916179055565b610b9f84546008610b7b63ffffffff8360401c16613259565b93849263ffffffff60401b8460401b169063ffffffff60401b19161788550161329e565b600160201b811015610d6757610bbf600582026451000000020192613fa6565b91610bc942613fa6565b81549093600160201b63ffffffff959269ffffffff000000000000879460301b169069ffffffff00ff000000001916171783551683198254161790551692600160201b841015610d3f576020946005850291645100000006830192645100000005604435910155610c3a83546139e1565b601f8111610d06575b508490601f8311600114610c9a57610c7c94939291869183610c8c575b50508160011b915f199060031b1c19161790555b4290846140f8565b805c60ff1916905d604051908152f35b602492500101355f80610c60565b83865287862091601f198416875b818110610cec5750916001939185610c7c9897969410610cd0575b505050811b019055610c74565b01602401355f19600384901b60f8161c191690555f8080610cc3565b91938a600181926024888801013581550195019201610ca8565b610d2f90848752888720601f850160051c8101918a8610610d35575b601f0160051c019061330f565b5f610c43565b9091508190610d22565b602483634e487b7160e01b81526032600452fd5b634e487b7160e01b5f52602160045260245ffd5b602484634e487b7160e01b81526032600452fd5b636b77444960e01b8752600452602486fd5b602487634e487b7160e01b81526011600452fd5b60248563f7c70afb60e01b8152610200600452fd5b866044918663238a2b3560e01b8352600452602452fd5b60248685637eec931b60e01b8252600452fd5b602483636ed364dd60e11b815280600452fd5b6004837f88dd20d4000000000000000000000000000000000000000000000000000000008152fd5b5060808511610a89565b5080fd5b50346101cd5760203660031901126101cd576101c9610e49600435613a19565b604051918291602083526020830190612d94565b50346101cd5760203660031901126101cd57602090610e7a613cf8565b610e8d610e88600435613fbb565b61401f565b90805c60ff1916905d604051908152f35b50346116c2576101403660031901126116c2576004359060403660231901126116c25760e03660631901126116c2575f6060604051610edc81613013565b8281528260208201528260408201520152610ef5613cf8565b60a4359160048310156116c2575f831593841561182a575b60643590600582101595866116c257610f2583612d59565b600283149081156117f2575b506117ca57610f403385614ec1565b94908054600160ff8260c01c16610f5681612d4f565b036117b75763ffffffff8160d01c16804210156117a1575060f01c6102001461178c576005600a6002830163ffffffff8154169063ffffffff610f9883613259565b1663ffffffff198254161790550691019063ffffffff610fb882846140dc565b90549060031b1c16603c810180911161177857804210611766575090610b46610fe492610b4042613fa6565b5f5490610ff963ffffffff8360401c16613259565b9163ffffffff60401b8360401b169063ffffffff60401b1916175f55611022826008880161329e565b600160201b8210156116d857611042600583026451000000020191613fa6565b9161104c42613fa6565b825492906001600160a01b039463ffffffff9469ffffffff000000000000869360301b169069ffffffff00ff0000000019161783551683198254161790551694541690604051967fd999e65000000000000000000000000000000000000000000000000000000000885260243564ffffffffff81168091036116c25760048901526044356fffffffffffffffffffffffffffffffff81168091036116c25760248901526116c2576110fc83612d59565b8260448801526084359360028510156116c25761111c6064890186612d63565b6116c257608487015260c43560a487015260e43560c48701526101043560e487015261012435906fffffffffffffffffffffffffffffffff82168092036116c257610124875f81936080956101048401525af19485156116cd575f956116ec575b50600160201b8310156116d85764ffffffffff90611199613955565b906111af6451000000036005870201948561335e565b6111b881612d59565b835465ffffffffffff191660289190911b65ff00000000001617911617815583516111e2906146a6565b9260208501936111f285516146a6565b71ffffffffffffffffffffff000000000000007cffffffffffffffffffffff00000000000000000000000000000000000085549260901b169260381b169081837fffffff00000000000000000000000000000000000000000000ffffffffffffff831617178555611261613969565b9161129b64ffffffffff611273613955565b167f0000000000000000000000000000000000000000000000000000000000000000856146c6565b60046101e06001600160a01b0361012086015116604051928380927f9b98cc190000000000000000000000000000000000000000000000000000000082525afa80156116cd575f90611653575b610160915001519363010000008510156116465766ffffffffffffff7fffffff00000000000000000000000000000000000000000000000000000000006101a09660e81b16931617171784550194611341865185614704565b82549160ff8360281c169061135582612d59565b6003821490818015611633575b1561161157505f9360015b8160e81c629896800390629896808211610d8d579061138b916132fc565b92856115fd5762989680916001600160581b03916113ad838360901c16614ea9565b946113b782612d59565b81159182156115eb575b5050156115bf5760381c168381029381850414901517021561150c576107ee8262989680806113f595049106151501614ea9565b925b549160ff8360281c169261140a84612d59565b60038414918280156115ac575b1561158a57505f9360015b8260e81c629896800390629896808211610d8d5790611440916132fc565b9480611576575062989680916001600160581b0391611463838360901c16614ea9565b9461146d82612d59565b8115918215611564575b5050156115195760381c168481029481860414901517021561150c5760a0966fffffffffffffffffffffffffffffffff946114c66114dd936107ee87629896808060609a049106151501614ea9565b8181139082180218905190805f13810218866140f8565b60ff195f5c165f5d60405194815186525160208601526040810151604086015201511660608301526080820152f35b63ad251c275f526004601cfd5b60381c168481029481860414901517021561150c5760a0966fffffffffffffffffffffffffffffffff9461155f6114dd9361155a6298968060609804614ea9565b613cd1565b6114c6565b61156f919250612d59565b5f80611477565b80634e487b7160e01b602492526011600452fd5b9360ff8260301c166002811015610d53576115a5575f611422565b6001611422565b506115b685612d59565b60048514611417565b60381c168381029381850414901517021561150c5761155a629896806115e59304614ea9565b926113f7565b6115f6919250612d59565b5f806113c1565b602486634e487b7160e01b81526011600452fd5b9360ff8160301c166002811015610d535761162d57600161136d565b5f61136d565b5061163d83612d59565b60048314611362565b6335278d125f526004601cfd5b506101e03d81116116c6575b6116698183613069565b81016101e0828203126116c25780601f830112156116c2576101e0604051926116928285613069565b839181019283116116c257905b8282106116b257505050610160906112e8565b815181526020918201910161169f565b5f80fd5b503d61165f565b6040513d5f823e3d90fd5b634e487b7160e01b5f52603260045260245ffd5b9094506080813d60801161175e575b8161170860809383613069565b810103126116c25760606040519161171f83613013565b80518352602081015160208401526040810151604084015201516fffffffffffffffffffffffffffffffff811681036116c2576060820152935f61117d565b3d91506116fb565b636b77444960e01b5f5260045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b63f7c70afb60e01b5f5261020060045260245ffd5b8363238a2b3560e01b5f5260045260245260445ffd5b82637eec931b60e01b5f5260045260245ffd5b7f25230e13000000000000000000000000000000000000000000000000000000005f5260045ffd5b905080611800575b5f610f31565b505f955061180d82612d59565b8115806117fa57505f955061182182612d59565b600182146117fa565b9350505f6003841493610f0d565b346116c25760403660031901126116c257611851612d39565b61185c600435613da0565b906001600160a01b03600183015416906001600160a01b038116918214159081611918575b5061189c575b602063ffffffff600384015416604051908152f35b805f526009820160205263ffffffff60405f20541680156118ec57600160201b8110156116d857604760ff9102640a00000002015460c81c16156118875763ad89c3df60e01b5f5260045260245ffd5b507fe9dba273000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b60ff91506119269084613dee565b161583611881565b346116c25760403660031901126116c257611947612d39565b6001600160a01b03600961195c6004356143a1565b0191165f52602052602063ffffffff60405f205416604051908152f35b346116c25760403660031901126116c25760243560058110156116c2576119aa906119a2613cf8565b600435613566565b60ff195f5c165f5d005b346116c25760203660031901126116c2576119cd613cf8565b6119aa6004356144b6565b346116c2575f3660031901126116c25760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346116c25760203660031901126116c257611a37600435613fbb565b611a44815460f01c6134c9565b906007015f5b8251811015611a845780611a6863ffffffff61017e60019486613518565b611a728286613552565b52611a7d8185613552565b5001611a4a565b604051806101c98582612f62565b346116c25760203660031901126116c257600435611aae613cf8565b611ab833826143fe565b60ff815460c01c16611ac981612d4f565b15611be157611ad78161401f565b508054908160f01c8015801590611bcb575b611b8e575060406020938260ff60c01b1960017f6a4ab9eaabc176a1c70b5f19a39c8f7a220e8f3f649ddb5a7e8c1f957ac112ab9501958654966001600160601b038816976001600160601b031916905516905581519081528385820152a180611b5e575b60ff195f5c165f5d604051908152f35b611b8981337f0000000000000000000000000000000000000000000000000000000000000000614450565b611b4e565b63ffffffff600183015460c01c16907f3c4f815e000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5063ffffffff600183015460c01c164210611ae9565b50637eec931b60e01b5f5260045260245ffd5b346116c25760203660031901126116c25760405160c0810181811067ffffffffffffffff821117611f08576040525f815260208101905f825260408101915f8352606082019260405193611c4785612fdb565b606085525f60208601525f60408601525f6060860152606094604051611c6d8782613069565b5f5b878110611ee1575060808201528152608084019185835260a08501935f8552611c996004356143a1565b6001600160a01b0381548160018401541663ffffffff8260a01c168652845216875260088101548652611cce6007820161308b565b855260405190611cdd82612fdb565b611ce960028201613387565b82526001600160601b03600382015463ffffffff8116602085015260ff8160201c161515604085015260281c168983015260405190611d2782612ff7565b6004015f825b8b60038310611e995750505050918163ffffffff949360806001600160a01b039401528552816040519860208a525116602089015251166040870152511685850152519360c060808501526102808401948051956101a060e0870152865180915260206102a087019701905f5b818110611e7a57505050602081015163ffffffff1661010086015260408101511515610120860152818101516001600160601b031661014086015260800151905f9061016086015b60038310611e3f57505050505190601f198385030160a08401526020808351958681520192015f945b808610611e215750508293505160c08301520390f35b909260208060019263ffffffff875116815201940195019490611e0b565b60208260019260ff604088516001600160601b03815116845263ffffffff868201511686850152015116604082015201940192019192611de2565b82516001600160a01b0316895260209889019890920191600101611d9a565b6020600192839260ff60405191611eaf83612ff7565b63ffffffff895480926001600160601b03821686521c168584015260801c166040820152815201930191019091611d2d565b602090604051611ef081612ff7565b5f81525f838201525f60408201528184015201611c6f565b634e487b7160e01b5f52604160045260245ffd5b346116c25760c03660031901126116c257600435611f38612d39565b9060443590606435906084359360028510156116c257611f56613cf8565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016330361217657831561216357611f969082614ec1565b908054600160ff8260c01c16611fab81612d4f565b036121505763ffffffff8160d01c168042101561213a575060f01c6102001461178c576005600a6002830163ffffffff8154169063ffffffff611fed83613259565b1663ffffffff198254161790550691019063ffffffff61200d82846140dc565b90549060031b1c16603c810180911161177857804210611766575090610b4661203992610b4042613fa6565b6120765f54600861205263ffffffff8360401c16613259565b93849263ffffffff60401b8460401b169063ffffffff60401b1916175f550161329e565b600160201b8110156116d857612096600582026451000000020192613fa6565b916120a042613fa6565b8154909363ffffffff1969ffffffff00ff000000001990921660309590951b69ffffffff0000000000001694909417640200000000171663ffffffff93841617905516916501000000000082101561164657600160201b8310156116d85760209364ffffffffff80611b4e946121216451000000036005890201948561335e565b161664ffffffffff1982541617905560a43590836140f8565b8463238a2b3560e01b5f5260045260245260445ffd5b83637eec931b60e01b5f5260045260245ffd5b636ed364dd60e11b5f525f60045260245ffd5b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b346116c25760403660031901126116c257600435602435908115158092036116c2576121cc613cf8565b6121d581613fbb565b9063ffffffff825460a01c16600160201b8110156116d857600a02600301546001600160a01b03163303612274577f34e12b68167bd401e4504947eddbc1ba3c93f4823b51892989441790bb7a0f9f928261223160409461401f565b50805460ff60c81b1979ff000000000000000000000000000000000000000000000000008460c81b16911617905582519182526020820152a160ff195f5c165f5d005b7f245aecd3000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b346116c25760603660031901126116c2576004356122bc612d39565b6122c4613cf8565b6122cd82613da0565b6001600160a01b0360018201541690813303612274576001600160a01b0383169182159081156124c3575b5080156124ae575b612482576009810192825f528360205263ffffffff60405f205416612440576123299082613e57565b6123885f5493600761234363ffffffff8760201c16613259565b93849263ffffffff84169767ffffffff000000008560201b169067ffffffff000000001916175f55865f5260205260405f208763ffffffff198254161790550161329e565b600160201b8110156116d8576020937fc04618ba1c1991383462455b9437cb66c99f2cb43b094a567a1e31dbac64393b9260476060930261240281640a0000000201916123d485613fa6565b90640a00000005604435910155829063ffffffff60a01b1963ffffffff60a01b83549260a01b169116179055565b8173ffffffffffffffffffffffffffffffffffffffff1982541617905560405191825285820152836040820152a160ff195f5c165f5d604051908152f35b8284815f5260205263ffffffff60405f205416907f720e5ae4000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b507f66246ae5000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5060ff6124bb8483613dee565b161515612300565b90508214856122f8565b346116c25760403660031901126116c2576124e6612d23565b60243567ffffffffffffffff81116116c25780600401916101a060031983360301126116c257612514613cf8565b803f7f000000000000000000000000000000000000000000000000000000000000000003612c2c576001600160a01b0316906040517f8da5cb5b000000000000000000000000000000000000000000000000000000008152602081600481865afa80156116cd575f90612bec575b6001600160a01b0391501633036122745761259d83806132c6565b9190600283101580612be1575b6125ec90604051906125bd604083613069565b600982527f7265736f6c7665727300000000000000000000000000000000000000000000006020830152614f3d565b5f5b838110612b2e5750506024810193603c63ffffffff61260c87613339565b16101580612b0e575b6126579060405190612628604083613069565b600d82527f7265766965775f706572696f64000000000000000000000000000000000000006020830152614f3d565b60648201936126b16001600160601b036126708761334a565b16151560405190612682604083613069565b601382527f7175616c696679696e675f6578706f73757265000000000000000000000000006020830152614f3d565b608483016126be81613d46565b966001600160601b03885116151580612afc575b80612aed575b61271a90604051906126eb604083613069565b600582527f74696572730000000000000000000000000000000000000000000000000000006020830152614f3d565b6001975b60038910156127cf5760019061279a61273e608460608d028a0101613d46565b916001600160601b038351166001600160601b038251161115806127ad575b61277090604051906126eb604083613069565b8960ff60408181870151169301511682101591826127a2575b5050604051906126eb604083613069565b98019761271e565b11159050898d612789565b5061277063ffffffff60208501511663ffffffff60208401511610905061275d565b505f54939487906127e563ffffffff8716613259565b63ffffffff8116809763ffffffff1916175f55855f52600160205260405f2081815480612a88575b506128179161329e565b600160201b8110156116d857600a02966128356004890191806132c6565b919067ffffffffffffffff8311611f0857680100000000000000008311611f08578154838355808410612a6c575b50905f5260205f205f5b838110612a51575050505060449063ffffffff61288d60058a0195613339565b1663ffffffff198554161784550135908115158092036116c2577fffffffffffffffffffffffffffffff00000000000000000000000000ffffffff64ff0000000070ffffffffffffffffffffffff00000000006128eb86549461334a565b60281b169360201b1691161717905592600681015f945b6003861061299357505060209350600381016001600160a01b03331673ffffffffffffffffffffffffffffffffffffffff198254161790556002018173ffffffffffffffffffffffffffffffffffffffff198254161790557f75d8bbb53dec5b6d7411ee36844cd0d3ac6df0f84bd1d4c2f4480cdc4a4744cf83604051848152a260ff195f5c165f5d604051908152f35b6001600160601b036129a48261334a565b166001600160601b03198354161782556129f56129c360208301613339565b83546fffffffff000000000000000000000000191660609190911b6fffffffff00000000000000000000000016178355565b60408101359060ff821682036116c257606060019291612a458493869070ff000000000000000000000000000000001970ff0000000000000000000000000000000083549260801b169116179055565b01920195019490612902565b6001906020612a5f85613325565b940193818401550161286d565b612a8290835f528460205f20918201910161330f565b8a612863565b5f1981019150811161177857612aa363ffffffff918361327d565b90549060031b1c16600160201b8110156116d85761281791612ae784600a8194026002019063ffffffff60a01b1963ffffffff60a01b83549260a01b169116179055565b9161280d565b50604088015160ff16156126d8565b5063ffffffff602089015116156126d2565b5061265762278d0063ffffffff612b2488613339565b1611159050612615565b6001600160a01b03612b49612b44838786613d36565b613325565b16151580612bbc575b612b6590604051906125bd604083613069565b5f5b818110612b7757506001016125ee565b80612bb6612b8b612b446001948988613d36565b6001600160a01b0380612ba2612b44888c8b613d36565b1691161415604051906125bd604083613069565b01612b67565b50612b65336001600160a01b03612bd7612b44858988613d36565b1614159050612b52565b5060088311156125aa565b506020813d602011612c24575b81612c0660209383613069565b810103126116c257612c1f6001600160a01b0391613245565b612582565b3d9150612bf9565b6001600160a01b03907fddd418d3000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b346116c2575f3660031901126116c25760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346116c25760203660031901126116c2576001600160a01b03612cc5612d23565b165f526001602052612cd960405f2061308b565b6040518091602082016020835281518091526020604084019201905f5b818110612d04575050500390f35b825163ffffffff16845285945060209384019390920191600101612cf6565b600435906001600160a01b03821682036116c257565b602435906001600160a01b03821682036116c257565b60031115610d5357565b60051115610d5357565b906002821015610d535752565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b90815181526001600160a01b03602083015116602082015263ffffffff604083015116604082015261010080612f266102406060860151610120606087015263ffffffff8151166101208701526020810151612def81612d4f565b6101408701526040810151612e0381612d59565b61016087015263ffffffff60608201511661018087015263ffffffff6080820151166101a087015260ff60a0820151166101c087015260ff60c0820151166101e087015260ff60e0820151166102008701526001600160581b03848201511661022087015263ffffffff610120820151168287015264ffffffffff61014082015116610260870152610160810151612e9a81612d59565b610280870152612eb46101808201516102a0880190612d63565b6001600160581b036101a0820151166102c08701526001600160581b036101c0820151166102e087015262ffffff6101e0820151166103008701526001600160601b03610200820151166103208701526102208101516103408701520151610260610360860152610380850190612d70565b936080810151608085015260a0810151612f3f81612d59565b60a085015260c081015160c085015260e0810151151560e0850152015191015290565b602081016020825282518091526040820191602060408360051b8301019401925f915b838310612f9457505050505090565b9091929394602080612fb2600193603f198682030187528951612d94565b97019301930191939290612f85565b60609060031901126116c257600435906024359060443590565b60a0810190811067ffffffffffffffff821117611f0857604052565b6060810190811067ffffffffffffffff821117611f0857604052565b6080810190811067ffffffffffffffff821117611f0857604052565b610240810190811067ffffffffffffffff821117611f0857604052565b610260810190811067ffffffffffffffff821117611f0857604052565b90601f8019910116810190811067ffffffffffffffff821117611f0857604052565b90604051918281549182825260208201905f5260205f20925f905b8060078301106131be576130fc9454918181106131a7575b81811061318e575b818110613174575b81811061315a575b818110613140575b818110613126575b81811061310c575b106130fe575b500383613069565b565b60e01c81526020015f6130f4565b92602060019163ffffffff8560c01c1681520193016130ee565b92602060019163ffffffff8560a01c1681520193016130e6565b92602060019163ffffffff8560801c1681520193016130de565b92602060019163ffffffff8560601c1681520193016130d6565b92602060019163ffffffff8560401c1681520193016130ce565b92602060019163ffffffff85831c1681520193016130c6565b92602060019163ffffffff851681520193016130be565b916008919350610100600191865463ffffffff8116825263ffffffff8160201c16602083015263ffffffff8160401c16604083015263ffffffff8160601c16606083015263ffffffff8160801c16608083015263ffffffff8160a01c1660a083015263ffffffff8160c01c1660c083015260e01c60e08201520194019201859293916130a6565b51906001600160a01b03821682036116c257565b63ffffffff1663ffffffff81146117785760010190565b9190820391821161177857565b91909180548310156116d8575f52601c60205f208360031c019260021b1690565b9081549168010000000000000000831015611f085782610b469160016130fc9501815561327d565b903590601e19813603018212156116c2570180359067ffffffffffffffff82116116c257602001918160051b360383136116c257565b8181029291811591840414171561177857565b81811061331a575050565b5f815560010161330f565b356001600160a01b03811681036116c25790565b3563ffffffff811681036116c25790565b356001600160601b03811681036116c25790565b906002811015610d535766ff00000000000082549160301b169066ff0000000000001916179055565b90604051918281549182825260208201905f5260205f20925f5b8181106133b65750506130fc92500383613069565b84546001600160a01b03168352600194850194879450602090930192016133a1565b67ffffffffffffffff8111611f085760051b60200190565b60405190610120820182811067ffffffffffffffff821117611f08576040525f6101008382815282602082015282604082015260405161342f8161304c565b8381528360208201528360408201528360608201528360808201528360a08201528360c08201528360e0820152838382015283610120820152836101408201528361016082015283610180820152836101a0820152836101c0820152836101e08201528361020082015283610220820152606061024082015260608201528260808201528260a08201528260c08201528260e08201520152565b906134d3826133d8565b6134e06040519182613069565b82815280926134f1601f19916133d8565b01905f5b82811061350157505050565b60209061350c6133f0565b828285010152016134f5565b9190916102008310156116d857601c908360031c019260021b1690565b8051156116d85760200190565b8051600110156116d85760400190565b80518210156116d85760209160051b010190565b61356f81614521565b91825463ffffffff8116600160201b8110156116d857604702640a00000002015463ffffffff8160a01c16600160201b8110156116d857600a6001600160a01b03910291163314801561393f575b613913576135cf903390600201613dee565b9060ff82169182156138e757600260ff8360201c166135ed81612d4f565b146138bb5760ff8260281c1661360281612d59565b158015906138ac575b6138215763ffffffff8260501c168042101561387d57508160801c9160ff8284161661384d57818160ff80809460781c169160701c161716166138215761365184612d59565b600184036136fc5750507f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a2916060916eff000000000000000000000000000086549160ff8360701c161760701b16906eff000000000000000000000000000019161785555b604051908482523360208301526136cc81612d59565b6040820152a16136db82614585565b156136f8576136f363ffffffff6130fc9354166145b3565b6144b6565b5050565b61370584612d59565b6002840361377f5750507f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a2916060917fffffffffffffffffffffffffffffffff00ffffffffffffffffffffffffffffff6fff00000000000000000000000000000087549260ff8460781c161760781b1691161785556136b6565b91509161378b81612d59565b600381036137f9576137f460609260ff7f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a2951617869070ff000000000000000000000000000000001970ff0000000000000000000000000000000083549260801b169116179055565b6136b6565b7ffbcebe72000000000000000000000000000000000000000000000000000000005f5260045ffd5b847fa8518b2e000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b857f325e2af8000000000000000000000000000000000000000000000000000000005f526004523360245260445ffd5b857fc9c40cd4000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b506138b686614585565b61360b565b847fbc368ade000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f082867d8000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b7f95e45711000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b506001600160a01b0360038201541633146135bd565b60243564ffffffffff811681036116c25790565b604051906101c0820182811067ffffffffffffffff821117611f08576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b90600182811c92168015613a0f575b60208310146139fb57565b634e487b7160e01b5f52602260045260245ffd5b91607f16916139f0565b90613a226133f0565b91613a2c81614521565b9081549063ffffffff821690600160201b8210156116d8576001600160a01b0360478302640a00000002015463ffffffff8160a01c16604089015216602087015285526001600160581b038260881c1690613a8682614865565b608087015260405190613a988261304c565b815260ff8360201c1692613aab84612d4f565b83602083015260ff8160281c1692613ac284612d59565b83604084015263ffffffff8260301c16606084015263ffffffff8260501c16608084015260ff8260701c1660a084015260ff8260781c1660c084015260ff8260801c1660e084015261010083015260e01c610120820152600184015464ffffffffff811661014083015260ff8160281c16613b3c81612d59565b61016083015260ff8160301c166002811015610d53576101808301526001600160581b038160381c166101a08301526001600160581b038160901c166101c083015260e81c6101e08201526001600160601b0360028501541661020082015260038401546102208201526004840160405190815f825492613bbc846139e1565b8084529360018116908115613c825750600114613c3e575b50613be192500382613069565b6102408201526060860152613bf581612d59565b6136f857613c0282614885565b60c0860152613c1081612d59565b60a0850152613c1e81612d4f565b15613c265750565b613c2f90614b49565b610100840152151560e0830152565b90505f9291925260205f20905f915b818310613c66575050906020613be1928201015f613bd4565b6020919350806001915483858801015201910190918392613c4d565b905060209250613be194915060ff191682840152151560051b8201015f613bd4565b906001600160601b03809116911603906001600160601b03821161177857565b9190820180921161177857565b81810392915f13801582851316918412161761177857565b60038210156116d85701905f90565b60ff5f5c16613d0e57600160ff195f5c16175f5d565b7fb5dfd9e5000000000000000000000000000000000000000000000000000000005f5260045ffd5b91908110156116d85760051b0190565b6060813603126116c25760405190613d5d82612ff7565b80356001600160601b03811681036116c257825260208101359063ffffffff821682036116c2576040916020840152013560ff811681036116c257604082015290565b90613daa826143a1565b9163ffffffff835460a01c169081613dc0575050565b7f13d7f1a7000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b6002613dfa9101613387565b905f5b8251811015613e50576001600160a01b03613e188285613552565b51166001600160a01b03831614613e3157600101613dfd565b91505060ff8111611778576001901b6101008110156116465760ff1690565b5050505f90565b5f6001600160a01b036004929493945416604051928380927fe673df8a0000000000000000000000000000000000000000000000000000000082525afa9081156116cd575f91613f0d575b505f5b8151811015613f07576001600160a01b03613ec08284613552565b51166001600160a01b038516809114613edc5750600101613ea5565b7f1767d89d000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b50509050565b90503d805f833e613f1e8183613069565b8101906020818303126116c25780519067ffffffffffffffff82116116c257019080601f830112156116c2578151613f55816133d8565b92613f636040519485613069565b81845260208085019260051b8201019283116116c257602001905b828210613f8e575050505f613ea2565b60208091613f9b84613245565b815201910190613f7e565b600160201b8110156116465763ffffffff1690565b8015801561400c575b613fe157600160201b8110156116d857604702640a000000020190565b7f49bd852a000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5063ffffffff5f5460201c168111613fc4565b905f91805460f01c805b614031575050565b5f190163ffffffff6140468260078501613518565b90549060031b1c16600160201b8110156116d8576005829102645100000002015463ffffffff8160501c16421090816140cc575b816140b1575b506140ac5761408f9083614f87565b61409a575b80614029565b925f1981146117785760010192614094565b614029565b6002915060201c60ff166140c481612d4f565b14155f614080565b905060ff8160801c16159061407a565b919091600a8310156116d857601c908360031c019260021b1690565b6001600160581b03821161438e57600160201b8110156116d857600581026451000000020163ffffffff815416600160201b8110156116d85760470280640a00000002019361414681614865565b640a000000038301908154906001600160601b038083169260601c16916001600160601b036141758483613ca4565b16821161434c575061418e6001600160601b0391614f1c565b16016001600160601b0381116117785781547fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff1660609190911b77ffffffffffffffffffffffff000000000000000000000000161790556141ee84613fa6565b855460f01c9061ffff82146117785786547dffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff166001830160f01b7fffff000000000000000000000000000000000000000000000000000000000000161787556142689361426392610b4691640a0000000901613518565b6146a6565b63ffffffff7bffffffffffffffffffffff000000000000000000000000000000000083549260881b1694857fffffffff0000000000000000000000ffffffffffffffffffffffffffffffffff84161784555460a01c1693600160201b8510156116d8577fffffffff0000000000000000000000ffffff00000000ffffffffffffffffffff6dffffffff000000000000000000006143396103447f076ee234681125279e2cfc540cc3442961385c988bd343b4081105999f39f5ea9963ffffffff6005600a60209c0201541690613cc4565b60501b16921617179055604051908152a1565b6001600160601b039261435e91613ca4565b907f5ed6bfd0000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b50636ed364dd60e11b5f5260045260245ffd5b801580156143ee575b6143c357600160201b8110156116d857600a0260020190565b7ff551c9d7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5063ffffffff5f541681116143aa565b919061440983613fbb565b926001600160a01b038085541692168203614422575050565b7feaa4c479000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b91906014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f5114161561448c575b50505f603452565b3b153d17101561449d575f80614484565b6390b8ec185f526004601cfd5b8015611778575f190190565b6144ce63ffffffff6144c783614521565b5416613fbb565b90815460f01c8060078401915b6144e55750505050565b6144ee906144aa565b918063ffffffff6144ff8585613518565b90549060031b1c160361451a57505061451791614f87565b50565b91806144db565b80158015614572575b61454757600160201b8110156116d8576005026451000000020190565b7f74fcdddb000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5063ffffffff5f5460401c16811161452a565b5460801c60ff811690811515918261459c57505090565b9091505f198101908111611778571660ff16151590565b6145bc81613fbb565b780200000000000000000000000000000000000000000000000060ff60c01b19825416178155600363ffffffff600283016146316145ff83835460601c16613259565b82546fffffffff0000000000000000000000001916606082901b6fffffffff0000000000000000000000001617909255565b16108015614698575b6136f857805460ff60c81b191679010000000000000000000000000000000000000000000000000017905560408051918252600160208301527f34e12b68167bd401e4504947eddbc1ba3c93f4823b51892989441790bb7a0f9f91a1565b5060ff815460c81c1661463a565b6b010000000000000000000000811015611646576001600160581b031690565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d10176116c257565b600160201b8110156116d8576005810280645100000002019263ffffffff845416600160201b8110156116d8576104096047614741920294613fa6565b640a0000000683018054821161485f5750509064ffffffffff645100000003640a00000009930154169080640a00000002015460f01c92839101925b6147875750505050565b614790906144aa565b9163ffffffff6147a08483613518565b90549060031b1c16600160201b8110156116d857600502928264ffffffffff64510000000386645100000002019601541614801590614846575b61483d575050815483547bffffffffffffffffffffffffffffffffffffffffffffffffffffffff8083167fffffffff0000000000000000000000000000000000000000000000000000000092831617909455845490931692169190911790915550565b9092508061477d565b5060ff845460201c1661485881612d4f565b15156147da565b55505050565b600681029080820460061490151715611778576005808204910615150190565b9081549163ffffffff8360501c16928342109160ff8260201c16926148a984612d4f565b600284146149f3576148ba82614585565b1561497057506003915b6148cd83612d59565b60028303614956576001600160581b036148ea9160881c16614865565b601480820491061515015b6001819461490281612d4f565b1461494d575061491190614b49565b9490159081614936575b5061492c5792818110908218021890565b505090505f905f90565b905062278d0081018091116117785742105f61491b565b94505090509190565b6001600160581b0361496b9160881c16614865565b6148f5565b156149805750505090505f905f90565b607882901c60ff1615614995576002916148c4565b607082901c60ff16156149ae5750505090506001905f90565b6149b783612d4f565b60018314806149da575b156149ce576003916148c4565b50505090506004905f90565b5060ff60036149e8836152db565b015460201c166149c1565b94506001919250015492614a44604051947ff9e236ea00000000000000000000000000000000000000000000000000000000865264ffffffffff8116600487015260ff602487019160301c16612d63565b6040846044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa9081156116cd575f945f92614afa575b5084614a9181612d59565b159081614af1575b50614ae8575b614aa884612d59565b600284149081614ae0575b5015614adb576001600160581b03614ace9160881c16614865565b6014808204910615150190565b505f90565b90505f614ab3565b60049350614a9f565b9050155f614a99565b945090506040843d604011614b41575b81614b1760409383613069565b810103126116c25783519360058510156116c257602001519384151585036116c25793905f614a86565b3d9150614b0a565b90614b52613969565b91614b8964ffffffffff6001830154167f0000000000000000000000000000000000000000000000000000000000000000856146c6565b6101a08301514210614cb5575f6001600160a01b03610100600495015116604051948580927f244270070000000000000000000000000000000000000000000000000000000082525afa9283156116cd575f93614ce1575b5060028351108015614cbd575b614cb5575f91815460e01c918260015b15614c7d575b5f93600160201b8110156116d85760050294614c5b8664510000000201966107ee6001600160601b03645100000004614c528c614c4a614c4382613535565b5191613542565b51908d615182565b93015416614ea9565b905f828201928312911290801582169115161761177857945460e01c93614bfe565b808403614c0457509093614c9f9250614c98614c4382613535565b5191615182565b90818112908218021890600191805f1381021890565b505f91508190565b50614cdb614cca84613535565b51614cd485613542565b5190613cc4565b15614bee565b9092503d805f833e614cf38183613069565b8101906020818303126116c25780519067ffffffffffffffff82116116c257019080601f830112156116c2578151614d2a816133d8565b92614d386040519485613069565b81845260208085019260051b8201019283116116c257602001905b828210614d6457505050915f614be1565b8151815260209182019101614d53565b9060028201549163ffffffff8360601c16614ea2575460a01c63ffffffff1691600160201b8310156116d85791600a600691020160ff8360a01c167f01010101010101010101010101010101010101010101010101010101010101017f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f60558660a11c1683037f3333333333333333333333333333333333333333333333333333333333333333808260021c169116018060041c01160260f81c905f191460081b179063ffffffff60019460801c16915b60038510614e5257505050565b90919363ffffffff614e648285613ce9565b505460601c1685108015614e88575b614e8257600101939190614e45565b93505050565b5060ff614e958285613ce9565b505460801c168210614e73565b5060019150565b5f811215614ebe576335278d125f526004601cfd5b90565b81614ecb916143fe565b91614edf63ffffffff845460a01c16613da0565b91614ee98461401f565b5060ff845460c81c16614f00576130fc9083613e57565b6001600160a01b039063ad89c3df60e01b5f521660045260245ffd5b6c01000000000000000000000000811015611646576001600160601b031690565b15614f455750565b614f83906040519182917f73758b9a000000000000000000000000000000000000000000000000000000008352602060048401526024830190612d70565b0390fd5b600781019163ffffffff614f9b8285613518565b90549060031b1c1692600160201b8410156116d857600584026451000000020191614fc583614885565b9590614fd081612d59565b801561517757855460f01c928315611778577f2eb7bf3bb8b183a79ffe18414927d3c53a9fa80482fd206620b82308b9d9cc8494610b466150829263ffffffff6150748b61506e60609a5f19018092907dffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fffff00000000000000000000000000000000000000000000000000000000000083549260f01b169116179055565b85613518565b90549060031b1c1692613518565b6151056150a361509e6001600160581b03885460881c16614865565b614f1c565b6150bd60018901916001600160601b038354881c16613ca4565b7fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff77ffffffffffffffffffffffff00000000000000000000000083549260601b169116179055565b61510e81612d59565b845465ff00000000001916602882901b65ff000000000016178555615134818688615318565b60405191825261514381612d59565b6020820152856040820152a18261515d575b505050600190565b61516961516f93614f1c565b91615546565b5f8080615155565b505050505050505f90565b600190929192015460ff8160281c169061519b82612d59565b60038214928380156152c8575b156152a6576151b78186613cc4565b905b8260e81c629896800391629896808311611778576151e0926151da916132fc565b95613cc4565b90629896808202928284046298968014831517156117785761520d6001600160581b038360901c16614ea9565b9461521782612d59565b8115918215615294575b50501561525f5760381c6001600160581b031684810294811591860414170262989680021561150c5782816107ee92614ebe95049106151501614ea9565b906001600160581b03629896809260389694961c16838102938185041490151702021561150c57614ebe9261155a9104614ea9565b61529f919250612d59565b5f80615221565b60ff8260301c166002811015610d53576152c257845b906151b9565b806152bc565b506152d283612d59565b600483146151a8565b5463ffffffff16600160201b8110156116d857604763ffffffff9102640a00000002015460a01c16600160201b8110156116d857600a0260020190565b909161532381612d59565b600281036153635750600291500161534463ffffffff825460401c16613259565b63ffffffff60401b82549160401b169063ffffffff60401b1916179055565b61536c81612d59565b6003810361540c57509080615382600192614585565b156153f7575b5491019081549063ffffffff8260c01c1663ffffffff8260501c16116153ad57505050565b7bffffffff0000000000000000000000000000000000000000000000007fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff9160701b169116179055565b61540763ffffffff8254166145b3565b615388565b60019061541881612d59565b14615421575050565b6002019061543863ffffffff835460201c16613259565b67ffffffff0000000083549160201b169067ffffffff000000001916178255805460ff8160701c1615908115615517575b506136f8578154907fffffffffffffffffffffff0000000000ffffffffffffffffffffffffffffffff74ff000000000000000000000000000000000000000073ffffffff000000000000000000000000000000006154cf63ffffffff8660801c16613259565b60801b169260ff80857fffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffffff881617928389555460701c169160a01c161760a01b16921617179055565b90506001600160581b036001600160601b036003615534856152db565b015460281c169160881c16105f615469565b6002908183016001600160601b0385166001600160601b0319825416179055600181016001600160601b0361557e8682845416613ca4565b166001600160601b0319825416179055016001600160601b03815493169274ffffffffffffffffffffffffffffffffffffffffff7fffffffffffffffffffffff0000000000000000000000000000000000000000006155fe6155e3878560a81c613cc4565b806001600160581b03106001600160581b03821802186146a6565b60a81b169116179055600260ff825460201c1661561a81612d4f565b14615758576156306001600160a01b03916152db565b5416907f000000000000000000000000000000000000000000000000000000000000000082601452816034526f095ea7b30000000000000000000000005f5260205f6044601082855af18060015f511416156156e3575b50505f603452813b156116c2575f916024839260405194859384927fb6b55f2500000000000000000000000000000000000000000000000000000000845260048401525af180156116cd576156d95750565b5f6130fc91613069565b3d823b151710156156f5575b80615687565b5f6034526f095ea7b30000000000000000000000005f525f386044601083855af1508160345260205f6044601082855af1908160015f5114161561573a575b506156ef565b3b153d17101561574b575f80615734565b633e3f8f735f526004601cfd5b506130fc906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000167f00000000000000000000000000000000000000000000000000000000000000006144505660c03461008c57601f6116fc38819003918201601f19168301916001600160401b038311848410176100905780849260209460405283398101031261008c57516001600160a01b038116810361008c573360805260a05260405161165790816100a5823960805181818161052a0152818161090c01528181610b4c0152610e7d015260a05181610d250152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c806311241f1b146112465780633dce2ebc14610e1f5780638df8280014610a96578063950bff9f14610a7b5780639c0e160814610930578063b4abea24146108ed578063bdf42dd014610492578063db88176f146101395763f9e236ea1461007c575f80fd5b346101355761008a36611361565b6100945f926115a2565b9060018201549060ff82166100fe575b5060081c60ff169060028210156100ea5763ffffffff9160026100c79201611442565b90549060031b1c1615156040519060058310156100ea5760409282526020820152f35b634e487b7160e01b5f52602160045260245ffd5b90925060ff8360081c169060028210156100ea5760028110156100ea570361012c5760ff60015b92906100a4565b60ff6002610125565b5f80fd5b3461013557602036600319011261013557604051610156816113bd565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201526060610180604092835161018b85826113da565b8436823760c08201525f60e082015283516101a685826113da565b8436823761010082015283516101bc85826113da565b843682376101208201525f6101408201525f61016082015201526101e16004356115a2565b8151906101ed826113bd565b80546001600160a01b038116835263ffffffff8160a01c16602084015263ffffffff8160c01c168484015260e01c606083015260ff60018201548181161515608085015260081c169060028210156100ea5760079160a0840152835163ffffffff6002830154818116835260201c16602082015261026b85826113da565b60c084015263ffffffff60038201541660e084015261028c60048201611556565b61010084015261029e60058201611556565b61012084015260068101546001600160801b03811661014085015260801c6101608401520190825191825f8254926102d58461151e565b8084529360018116908115610470575060011461042c575b5063ffffffff95939250906103039103846113da565b61018081019283528151938492602084526001600160a01b038351166020850152816020840151168185015282015116606083015263ffffffff60608201511660808301526080810151151560a083015261036660a082015160c0840190611380565b60c08101515f60e084015b6002821061040c57505050610240926001600160801b036101608363ffffffff60e06020960151166101208701526103b361010082015161014088019061138d565b6103c761012082015161018088019061138d565b82610140820151166101c08701520151166101e08401525161020080840152805191829182610220860152018484015e5f828201840152601f01601f19168101030190f35b825163ffffffff1681528694506020928301926001929092019101610371565b90505f9291925260205f20905f915b81831061045457505090602061030392820101866102ed565b602091935080600191548385890101520191019091849261043b565b90506020925061030394915060ff191682840152151560051b820101866102ed565b346101355760603660031901126101355760043560243567ffffffffffffffff8111610135573660238201121561013557806004013567ffffffffffffffff81116101355736602482840101116101355760443590604051907fa5468fc40000000000000000000000000000000000000000000000000000000082528460048301523360248301526020826044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa9182156108e2575f926108ae575b50801580156108a3575b61087b57428311801590610851575b610825575f546801000000000000000081101561074b5780600161059992015f556114e6565b50936105a486611621565b9160078601916105b4835461151e565b601f81116107e0575b505f90601f831160011461076d57918061065096949261064b96945f9261075f575b50508160011b915f199060031b1c19161790555b85547fffffffffffffffff0000000000000000000000000000000000000000000000001660a09190911b77ffffffff000000000000000000000000000000000000000016173317855561064584611621565b936114d9565b611621565b825477ffffffffffffffffffffffffffffffffffffffffffffffff1660e09190911b7fffffffff00000000000000000000000000000000000000000000000000000000161760c09190911b7bffffffff000000000000000000000000000000000000000000000000161790555f8054918152600260205260409020906106d581611621565b8254906801000000000000000082101561074b576106fe82602095600161071a95018155611421565b90919063ffffffff8084549260031b9316831b921b1916179055565b7fba7bcebaea7dc25db687eb5dfd513e5cff4553d8f27cb5c80e9c491cb4dac82a82604051838152a1604051908152f35b634e487b7160e01b5f52604160045260245ffd5b602492500101358a806105df565b601f19831691845f5260205f20925f5b8181106107c5575092600192859261064b98966106509a9896106107a9575b505050811b0190556105f3565b01602401355f19600384901b60f8161c191690558a808061079c565b9193602060018192602488880101358155019501920161077d565b835f5260205f20601f840160051c8101916020851061081b575b601f0160051c01905b81811061081057506105bd565b5f8155600101610803565b90915081906107fa565b827f277b2d74000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b506301e133804201804211610867578311610573565b634e487b7160e01b5f52601160045260245ffd5b7f81e1c048000000000000000000000000000000000000000000000000000000005f5260045ffd5b506107d08111610564565b9091506020813d6020116108da575b816108ca602093836113da565b810103126101355751908561055a565b3d91506108bd565b6040513d5f823e3d90fd5b34610135575f3660031901126101355760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346101355761093e36611361565b90610948816115a2565b908154916001600160a01b038316803303610a5057506001019182549060ff8216610a245763ffffffff8160c01c16804210610a12575060e01c804210156109e3575060028410156100ea578360409360016109e09361ff007ff6591bfb0636c73d084ae2deec0d07303b37200f0d6e7623a4854077e33a72289860081b169061ffff19161717905583519283526020830190611380565ba1005b827f4fdaad98000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b636effb0eb60e01b5f5260045260245ffd5b827fed5d23e1000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7fec060854000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b34610135575f36600319011261013557602060405160328152f35b3461013557602036600319011261013557600435610ab3816115a2565b60018101805460ff81161580610e12575b610dfb5760081c60ff1660028110156100ea57835f52600160205260405f209080600103916001831161086757610b1092610afe916114b1565b50945f52600160205260405f206114b1565b5092610b1f81548554906114d9565b91600384019463ffffffff8654166032810180911161086757848110908518028418956001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016965b63ffffffff82541681811015610de75763ffffffff610b8c8261145e565b845463ffffffff19169116178355855480821015610dcd5750610baf81876114c0565b50905b63ffffffff6001830154168a3b15610135576040517f8df8280000000000000000000000000000000000000000000000000000000000815260048101919091525f81602481838f5af180156108e257610dbd575b5085549060ff82169081610db1575b50610c22575b5050610b6e565b60081c60ff1660028110156100ea57806001036001811161086757610c526001600160801b039160058c01611475565b90549060031b1c169060068a01908154908b6001600160801b0380610ca38180610c92610c838960801c809c611637565b9760048d5460a01c9801611475565b90549060031b1c1696168096611637565b93169216828282940292818404149015170215610da4577fffffffffffffffffffffffffffffffff00000000000000000000000000000000610cfc6001600160801b0393610d11930496610cf6886115fc565b90611491565b60801b16928381178555865460a01c90611491565b161790558015610c1b576001600160a01b037f00000000000000000000000000000000000000000000000000000000000000009254166014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f51141615610d86575b50505f6034528880610c1b565b3b153d171015610d97578880610d79565b6390b8ec185f526004601cfd5b63ad251c275f526004601cfd5b9050875411158b610c15565b5f610dc7916113da565b8a610c06565b610dda610de09183611414565b856114c0565b5090610bb2565b6020610df38389611414565b604051908152f35b825460e01c636effb0eb60e01b5f5260045260245ffd5b50825460e01c4210610ac4565b346101355760603660031901126101355760243560043560028210156101355760443591610e4c826115a2565b908154926001600160a01b038416331461121e5763ffffffff8460c01c1693844210156111ee576001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169463ffffffff604051927fa17c8ea900000000000000000000000000000000000000000000000000000000845260a01c166004830152336024830152602082604481895afa9182156108e2575f926111ba575b50811561118e5760c46020925f60405198899485937f57ff839f00000000000000000000000000000000000000000000000000000000855260048501523360248501528b6044850152876064850152610f4c608485018a611380565b60a48401525af19384156108e2575f9461115a575b50610fa1610f728360028601611442565b610f8763ffffffff83548360031b1c1661145e565b9063ffffffff8084549260031b9316831b921b1916179055565b610ff2610fad866115fc565b610fd5610fbd8560048801611475565b9190926001600160801b0384548460031b1c16611491565b906001600160801b038084549260031b9316831b921b1916179055565b60068502858104600614861517156108675761104793610fd5610fbd85600561103086828061103799049106151501601480820491061515016115fc565b9401611475565b5f52600160205260405f206114b1565b50916c0100000000000000000000000081101561114d5761106782611621565b604051936060850185811067ffffffffffffffff82111761074b576040523385526bffffffffffffffffffffffff602086019316835263ffffffff604086019216825280546801000000000000000081101561074b576110cc916001820181556114c0565b92909261113a579351935160a01b7fffffffffffffffffffffffff0000000000000000000000000000000000000000166001600160a01b03949094169390931781559151600192909201805463ffffffff191663ffffffff9390931692909217909155604051908152602090f35b634e487b7160e01b5f525f60045260245ffd5b6335278d125f526004601cfd5b9093506020813d602011611186575b81611176602093836113da565b8101031261013557519285610f61565b3d9150611169565b7fe9dba273000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b9091506020813d6020116111e6575b816111d6602093836113da565b8101031261013557519087610ef0565b3d91506111c9565b84827fca574a2a000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7f0921b087000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610135576060366003190112610135576024356044356004355f52600260205260405f209182549080820391110290818110908218028118916112a261128c846113fc565b9361129a60405195866113da565b8085526113fc565b602084019290601f19013684375f1981019081115f5b855181101561131757816108675763ffffffff6112de6112d88386611414565b86611421565b90549060031b1c169086518110156113035760019160208260051b89010152016112b8565b634e487b7160e01b5f52603260045260245ffd5b8486604051918291602083019060208452518091526040830191905f5b818110611342575050500390f35b825163ffffffff16845285945060209384019390920191600101611334565b6040906003190112610135576004359060243560028110156101355790565b9060028210156100ea5752565b905f905b6002821061139e57505050565b6020806001926001600160801b03865116815201930191019091611391565b6101a0810190811067ffffffffffffffff82111761074b57604052565b90601f8019910116810190811067ffffffffffffffff82111761074b57604052565b67ffffffffffffffff811161074b5760051b60200190565b9190820391821161086757565b9190918054831015611303575f52601c60205f208360031c019260021b1690565b919091600283101561130357601c908360031c019260021b1690565b63ffffffff1663ffffffff81146108675760010190565b9190916002831015611303576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b03821161086757565b60028210156113035701905f90565b8054821015611303575f5260205f209060011b01905f90565b9190820180921161086757565b5f54811015611303575f80805260039190911b7f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e5630191565b90600182811c9216801561154c575b602083101461153857565b634e487b7160e01b5f52602260045260245ffd5b91607f169161152d565b60405191905f835b60026001830110611579575050506115776040836113da565b565b6001604060029285546001600160801b038116825260801c60208201520193019101909161155e565b801580156115f2575b6115c7575f198101908111610867576115c3906114e6565b5090565b7f4cba20ef000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b505f5481116115ab565b70010000000000000000000000000000000081101561114d576001600160801b031690565b64010000000081101561114d5763ffffffff1690565b906001600160801b03809116911603906001600160801b0382116108675756",
}

// VaneBonds is an auto generated Go binding around an Ethereum contract.
type VaneBonds struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *VaneBonds) GetABI() abi.ABI {
	return c.abi
}

// NewVaneBonds creates a new instance of VaneBonds.
func NewVaneBonds() *VaneBonds {
	parsed, err := VaneBondsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &VaneBonds{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *VaneBonds) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address implementation) returns()
func (vaneBonds *VaneBonds) PackConstructor(implementation common.Address) []byte {
	enc, err := vaneBonds.abi.Pack("", implementation)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackCOLLATERAL is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x24bbab8b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function COLLATERAL() view returns(address)
func (vaneBonds *VaneBonds) PackCOLLATERAL() []byte {
	enc, err := vaneBonds.abi.Pack("COLLATERAL")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCOLLATERAL is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x24bbab8b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function COLLATERAL() view returns(address)
func (vaneBonds *VaneBonds) TryPackCOLLATERAL() ([]byte, error) {
	return vaneBonds.abi.Pack("COLLATERAL")
}

// UnpackCOLLATERAL is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x24bbab8b.
//
// Solidity: function COLLATERAL() view returns(address)
func (vaneBonds *VaneBonds) UnpackCOLLATERAL(data []byte) (common.Address, error) {
	out, err := vaneBonds.abi.Unpack("COLLATERAL", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackLAUNCHER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b7159bf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function LAUNCHER() view returns(address)
func (vaneBonds *VaneBonds) PackLAUNCHER() []byte {
	enc, err := vaneBonds.abi.Pack("LAUNCHER")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLAUNCHER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b7159bf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function LAUNCHER() view returns(address)
func (vaneBonds *VaneBonds) TryPackLAUNCHER() ([]byte, error) {
	return vaneBonds.abi.Pack("LAUNCHER")
}

// UnpackLAUNCHER is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7b7159bf.
//
// Solidity: function LAUNCHER() view returns(address)
func (vaneBonds *VaneBonds) UnpackLAUNCHER(data []byte) (common.Address, error) {
	out, err := vaneBonds.abi.Unpack("LAUNCHER", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackQUESTIONS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xec3d47ad.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function QUESTIONS() view returns(address)
func (vaneBonds *VaneBonds) PackQUESTIONS() []byte {
	enc, err := vaneBonds.abi.Pack("QUESTIONS")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackQUESTIONS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xec3d47ad.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function QUESTIONS() view returns(address)
func (vaneBonds *VaneBonds) TryPackQUESTIONS() ([]byte, error) {
	return vaneBonds.abi.Pack("QUESTIONS")
}

// UnpackQUESTIONS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xec3d47ad.
//
// Solidity: function QUESTIONS() view returns(address)
func (vaneBonds *VaneBonds) UnpackQUESTIONS(data []byte) (common.Address, error) {
	out, err := vaneBonds.abi.Unpack("QUESTIONS", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackActionsUnder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf29a9661.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function actionsUnder(uint256 termsId, uint256 skip, uint256 limit) view returns((uint256,address,uint32,(uint32,uint8,uint8,uint32,uint32,uint8,uint8,uint8,uint88,uint32,uint40,uint8,uint8,uint88,uint88,uint24,uint96,bytes32,string),uint256,uint8,uint256,bool,uint256)[] page)
func (vaneBonds *VaneBonds) PackActionsUnder(termsId *big.Int, skip *big.Int, limit *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("actionsUnder", termsId, skip, limit)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackActionsUnder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf29a9661.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function actionsUnder(uint256 termsId, uint256 skip, uint256 limit) view returns((uint256,address,uint32,(uint32,uint8,uint8,uint32,uint32,uint8,uint8,uint8,uint88,uint32,uint40,uint8,uint8,uint88,uint88,uint24,uint96,bytes32,string),uint256,uint8,uint256,bool,uint256)[] page)
func (vaneBonds *VaneBonds) TryPackActionsUnder(termsId *big.Int, skip *big.Int, limit *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("actionsUnder", termsId, skip, limit)
}

// UnpackActionsUnder is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf29a9661.
//
// Solidity: function actionsUnder(uint256 termsId, uint256 skip, uint256 limit) view returns((uint256,address,uint32,(uint32,uint8,uint8,uint32,uint32,uint8,uint8,uint8,uint88,uint32,uint40,uint8,uint8,uint88,uint88,uint24,uint96,bytes32,string),uint256,uint8,uint256,bool,uint256)[] page)
func (vaneBonds *VaneBonds) UnpackActionsUnder(data []byte) ([]ActionView, error) {
	out, err := vaneBonds.abi.Unpack("actionsUnder", data)
	if err != nil {
		return *new([]ActionView), err
	}
	out0 := *abi.ConvertType(out[0], new([]ActionView)).(*[]ActionView)
	return out0, nil
}

// PackAdmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4779ef3f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function admit(uint256 termsId, address operator, bytes32 name) returns(uint32 bondId)
func (vaneBonds *VaneBonds) PackAdmit(termsId *big.Int, operator common.Address, name [32]byte) []byte {
	enc, err := vaneBonds.abi.Pack("admit", termsId, operator, name)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAdmit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4779ef3f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function admit(uint256 termsId, address operator, bytes32 name) returns(uint32 bondId)
func (vaneBonds *VaneBonds) TryPackAdmit(termsId *big.Int, operator common.Address, name [32]byte) ([]byte, error) {
	return vaneBonds.abi.Pack("admit", termsId, operator, name)
}

// UnpackAdmit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4779ef3f.
//
// Solidity: function admit(uint256 termsId, address operator, bytes32 name) returns(uint32 bondId)
func (vaneBonds *VaneBonds) UnpackAdmit(data []byte) (uint32, error) {
	out, err := vaneBonds.abi.Unpack("admit", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackBondOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa17c8ea9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function bondOf(uint256 termsId, address operator) view returns(uint256)
func (vaneBonds *VaneBonds) PackBondOf(termsId *big.Int, operator common.Address) []byte {
	enc, err := vaneBonds.abi.Pack("bondOf", termsId, operator)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBondOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa17c8ea9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function bondOf(uint256 termsId, address operator) view returns(uint256)
func (vaneBonds *VaneBonds) TryPackBondOf(termsId *big.Int, operator common.Address) ([]byte, error) {
	return vaneBonds.abi.Pack("bondOf", termsId, operator)
}

// UnpackBondOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa17c8ea9.
//
// Solidity: function bondOf(uint256 termsId, address operator) view returns(uint256)
func (vaneBonds *VaneBonds) UnpackBondOf(data []byte) (*big.Int, error) {
	out, err := vaneBonds.abi.Unpack("bondOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCheckStanding is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa5468fc4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function checkStanding(uint256 termsId, address account) view returns(uint256 reviewPeriod)
func (vaneBonds *VaneBonds) PackCheckStanding(termsId *big.Int, account common.Address) []byte {
	enc, err := vaneBonds.abi.Pack("checkStanding", termsId, account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCheckStanding is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa5468fc4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function checkStanding(uint256 termsId, address account) view returns(uint256 reviewPeriod)
func (vaneBonds *VaneBonds) TryPackCheckStanding(termsId *big.Int, account common.Address) ([]byte, error) {
	return vaneBonds.abi.Pack("checkStanding", termsId, account)
}

// UnpackCheckStanding is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa5468fc4.
//
// Solidity: function checkStanding(uint256 termsId, address account) view returns(uint256 reviewPeriod)
func (vaneBonds *VaneBonds) UnpackCheckStanding(data []byte) (*big.Int, error) {
	out, err := vaneBonds.abi.Unpack("checkStanding", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDeclare is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc2735d28.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function declare(uint256 bondId, string actionType, bytes32 payloadHash, uint256 exposure) returns(uint256 actionId)
func (vaneBonds *VaneBonds) PackDeclare(bondId *big.Int, actionType string, payloadHash [32]byte, exposure *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("declare", bondId, actionType, payloadHash, exposure)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeclare is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc2735d28.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function declare(uint256 bondId, string actionType, bytes32 payloadHash, uint256 exposure) returns(uint256 actionId)
func (vaneBonds *VaneBonds) TryPackDeclare(bondId *big.Int, actionType string, payloadHash [32]byte, exposure *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("declare", bondId, actionType, payloadHash, exposure)
}

// UnpackDeclare is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc2735d28.
//
// Solidity: function declare(uint256 bondId, string actionType, bytes32 payloadHash, uint256 exposure) returns(uint256 actionId)
func (vaneBonds *VaneBonds) UnpackDeclare(data []byte) (*big.Int, error) {
	out, err := vaneBonds.abi.Unpack("declare", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetAction is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb6e76873.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getAction(uint256 actionId) view returns((uint256,address,uint32,(uint32,uint8,uint8,uint32,uint32,uint8,uint8,uint8,uint88,uint32,uint40,uint8,uint8,uint88,uint88,uint24,uint96,bytes32,string),uint256,uint8,uint256,bool,uint256) v)
func (vaneBonds *VaneBonds) PackGetAction(actionId *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("getAction", actionId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetAction is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb6e76873.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getAction(uint256 actionId) view returns((uint256,address,uint32,(uint32,uint8,uint8,uint32,uint32,uint8,uint8,uint8,uint88,uint32,uint40,uint8,uint8,uint88,uint88,uint24,uint96,bytes32,string),uint256,uint8,uint256,bool,uint256) v)
func (vaneBonds *VaneBonds) TryPackGetAction(actionId *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("getAction", actionId)
}

// UnpackGetAction is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb6e76873.
//
// Solidity: function getAction(uint256 actionId) view returns((uint256,address,uint32,(uint32,uint8,uint8,uint32,uint32,uint8,uint8,uint8,uint88,uint32,uint40,uint8,uint8,uint88,uint88,uint24,uint96,bytes32,string),uint256,uint8,uint256,bool,uint256) v)
func (vaneBonds *VaneBonds) UnpackGetAction(data []byte) (ActionView, error) {
	out, err := vaneBonds.abi.Unpack("getAction", data)
	if err != nil {
		return *new(ActionView), err
	}
	out0 := *abi.ConvertType(out[0], new(ActionView)).(*ActionView)
	return out0, nil
}

// PackGetBond is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8fe7642.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getBond(uint256 bondId) view returns(((address,uint32,uint8,bool,uint32,uint16,uint96,uint96,uint32,uint32,uint32,uint32,uint32,uint32,uint32,uint8,uint88,bytes32),uint256,int256,uint256) v)
func (vaneBonds *VaneBonds) PackGetBond(bondId *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("getBond", bondId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetBond is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8fe7642.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getBond(uint256 bondId) view returns(((address,uint32,uint8,bool,uint32,uint16,uint96,uint96,uint32,uint32,uint32,uint32,uint32,uint32,uint32,uint8,uint88,bytes32),uint256,int256,uint256) v)
func (vaneBonds *VaneBonds) TryPackGetBond(bondId *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("getBond", bondId)
}

// UnpackGetBond is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd8fe7642.
//
// Solidity: function getBond(uint256 bondId) view returns(((address,uint32,uint8,bool,uint32,uint16,uint96,uint96,uint32,uint32,uint32,uint32,uint32,uint32,uint32,uint8,uint88,bytes32),uint256,int256,uint256) v)
func (vaneBonds *VaneBonds) UnpackGetBond(data []byte) (BondView, error) {
	out, err := vaneBonds.abi.Unpack("getBond", data)
	if err != nil {
		return *new(BondView), err
	}
	out0 := *abi.ConvertType(out[0], new(BondView)).(*BondView)
	return out0, nil
}

// PackGetTerms is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5cdf98de.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getTerms(uint256 termsId) view returns((address,address,uint32,(address[],uint32,bool,uint96,(uint96,uint32,uint8)[3]),uint32[],uint256) v)
func (vaneBonds *VaneBonds) PackGetTerms(termsId *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("getTerms", termsId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetTerms is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5cdf98de.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getTerms(uint256 termsId) view returns((address,address,uint32,(address[],uint32,bool,uint96,(uint96,uint32,uint8)[3]),uint32[],uint256) v)
func (vaneBonds *VaneBonds) TryPackGetTerms(termsId *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("getTerms", termsId)
}

// UnpackGetTerms is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5cdf98de.
//
// Solidity: function getTerms(uint256 termsId) view returns((address,address,uint32,(address[],uint32,bool,uint96,(uint96,uint32,uint8)[3]),uint32[],uint256) v)
func (vaneBonds *VaneBonds) UnpackGetTerms(data []byte) (TermsView, error) {
	out, err := vaneBonds.abi.Unpack("getTerms", data)
	if err != nil {
		return *new(TermsView), err
	}
	out0 := *abi.ConvertType(out[0], new(TermsView)).(*TermsView)
	return out0, nil
}

// PackHoldPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x57ff839f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function holdPosition(uint256 bondId, address operator, uint256 exposure, uint256 questionId, uint8 side, uint256 deadline) returns(uint256 actionId)
func (vaneBonds *VaneBonds) PackHoldPosition(bondId *big.Int, operator common.Address, exposure *big.Int, questionId *big.Int, side uint8, deadline *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("holdPosition", bondId, operator, exposure, questionId, side, deadline)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHoldPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x57ff839f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function holdPosition(uint256 bondId, address operator, uint256 exposure, uint256 questionId, uint8 side, uint256 deadline) returns(uint256 actionId)
func (vaneBonds *VaneBonds) TryPackHoldPosition(bondId *big.Int, operator common.Address, exposure *big.Int, questionId *big.Int, side uint8, deadline *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("holdPosition", bondId, operator, exposure, questionId, side, deadline)
}

// UnpackHoldPosition is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x57ff839f.
//
// Solidity: function holdPosition(uint256 bondId, address operator, uint256 exposure, uint256 questionId, uint8 side, uint256 deadline) returns(uint256 actionId)
func (vaneBonds *VaneBonds) UnpackHoldPosition(data []byte) (*big.Int, error) {
	out, err := vaneBonds.abi.Unpack("holdPosition", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackLock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xedd0d421.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function lock(uint256 bondId, uint256 amount, uint256 ttl) returns()
func (vaneBonds *VaneBonds) PackLock(bondId *big.Int, amount *big.Int, ttl *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("lock", bondId, amount, ttl)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xedd0d421.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function lock(uint256 bondId, uint256 amount, uint256 ttl) returns()
func (vaneBonds *VaneBonds) TryPackLock(bondId *big.Int, amount *big.Int, ttl *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("lock", bondId, amount, ttl)
}

// PackOpenActions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x67f08a46.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function openActions(uint256 bondId) view returns((uint256,address,uint32,(uint32,uint8,uint8,uint32,uint32,uint8,uint8,uint8,uint88,uint32,uint40,uint8,uint8,uint88,uint88,uint24,uint96,bytes32,string),uint256,uint8,uint256,bool,uint256)[] list)
func (vaneBonds *VaneBonds) PackOpenActions(bondId *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("openActions", bondId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpenActions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x67f08a46.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function openActions(uint256 bondId) view returns((uint256,address,uint32,(uint32,uint8,uint8,uint32,uint32,uint8,uint8,uint8,uint88,uint32,uint40,uint8,uint8,uint88,uint88,uint24,uint96,bytes32,string),uint256,uint8,uint256,bool,uint256)[] list)
func (vaneBonds *VaneBonds) TryPackOpenActions(bondId *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("openActions", bondId)
}

// UnpackOpenActions is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x67f08a46.
//
// Solidity: function openActions(uint256 bondId) view returns((uint256,address,uint32,(uint32,uint8,uint8,uint32,uint32,uint8,uint8,uint8,uint88,uint32,uint40,uint8,uint8,uint88,uint88,uint24,uint96,bytes32,string),uint256,uint8,uint256,bool,uint256)[] list)
func (vaneBonds *VaneBonds) UnpackOpenActions(data []byte) ([]ActionView, error) {
	out, err := vaneBonds.abi.Unpack("openActions", data)
	if err != nil {
		return *new([]ActionView), err
	}
	out0 := *abi.ConvertType(out[0], new([]ActionView)).(*[]ActionView)
	return out0, nil
}

// PackPublish is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x30305749.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function publish(address agent, (address[],uint32,bool,uint96,(uint96,uint32,uint8)[3]) terms) returns(uint32 termsId)
func (vaneBonds *VaneBonds) PackPublish(agent common.Address, terms Terms) []byte {
	enc, err := vaneBonds.abi.Pack("publish", agent, terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPublish is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x30305749.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function publish(address agent, (address[],uint32,bool,uint96,(uint96,uint32,uint8)[3]) terms) returns(uint32 termsId)
func (vaneBonds *VaneBonds) TryPackPublish(agent common.Address, terms Terms) ([]byte, error) {
	return vaneBonds.abi.Pack("publish", agent, terms)
}

// UnpackPublish is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x30305749.
//
// Solidity: function publish(address agent, (address[],uint32,bool,uint96,(uint96,uint32,uint8)[3]) terms) returns(uint32 termsId)
func (vaneBonds *VaneBonds) UnpackPublish(data []byte) (uint32, error) {
	out, err := vaneBonds.abi.Unpack("publish", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackSetBanned is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4c185b8b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setBanned(uint256 bondId, bool banned) returns()
func (vaneBonds *VaneBonds) PackSetBanned(bondId *big.Int, banned bool) []byte {
	enc, err := vaneBonds.abi.Pack("setBanned", bondId, banned)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetBanned is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4c185b8b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setBanned(uint256 bondId, bool banned) returns()
func (vaneBonds *VaneBonds) TryPackSetBanned(bondId *big.Int, banned bool) ([]byte, error) {
	return vaneBonds.abi.Pack("setBanned", bondId, banned)
}

// PackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8df82800.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settle(uint256 actionId) returns()
func (vaneBonds *VaneBonds) PackSettle(actionId *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("settle", actionId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8df82800.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settle(uint256 actionId) returns()
func (vaneBonds *VaneBonds) TryPackSettle(actionId *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("settle", actionId)
}

// PackSweep is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaa60e733.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sweep(uint256 bondId) returns(uint256 settled)
func (vaneBonds *VaneBonds) PackSweep(bondId *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("sweep", bondId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSweep is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaa60e733.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sweep(uint256 bondId) returns(uint256 settled)
func (vaneBonds *VaneBonds) TryPackSweep(bondId *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("sweep", bondId)
}

// UnpackSweep is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xaa60e733.
//
// Solidity: function sweep(uint256 bondId) returns(uint256 settled)
func (vaneBonds *VaneBonds) UnpackSweep(data []byte) (*big.Int, error) {
	out, err := vaneBonds.abi.Unpack("sweep", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTermsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0369ac91.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function termsOf(address agent) view returns(uint32[])
func (vaneBonds *VaneBonds) PackTermsOf(agent common.Address) []byte {
	enc, err := vaneBonds.abi.Pack("termsOf", agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTermsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0369ac91.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function termsOf(address agent) view returns(uint32[])
func (vaneBonds *VaneBonds) TryPackTermsOf(agent common.Address) ([]byte, error) {
	return vaneBonds.abi.Pack("termsOf", agent)
}

// UnpackTermsOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0369ac91.
//
// Solidity: function termsOf(address agent) view returns(uint32[])
func (vaneBonds *VaneBonds) UnpackTermsOf(data []byte) ([]uint32, error) {
	out, err := vaneBonds.abi.Unpack("termsOf", data)
	if err != nil {
		return *new([]uint32), err
	}
	out0 := *abi.ConvertType(out[0], new([]uint32)).(*[]uint32)
	return out0, nil
}

// PackTrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa7c290da.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function trade(uint256 bondId, (uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) order) returns((uint256,uint256,uint256,uint128) fill, uint256 actionId)
func (vaneBonds *VaneBonds) PackTrade(bondId *big.Int, proof Proof, order Action) []byte {
	enc, err := vaneBonds.abi.Pack("trade", bondId, proof, order)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa7c290da.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function trade(uint256 bondId, (uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) order) returns((uint256,uint256,uint256,uint128) fill, uint256 actionId)
func (vaneBonds *VaneBonds) TryPackTrade(bondId *big.Int, proof Proof, order Action) ([]byte, error) {
	return vaneBonds.abi.Pack("trade", bondId, proof, order)
}

// TradeOutput serves as a container for the return parameters of contract
// method Trade.
type TradeOutput struct {
	Fill     Fill
	ActionId *big.Int
}

// UnpackTrade is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa7c290da.
//
// Solidity: function trade(uint256 bondId, (uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) order) returns((uint256,uint256,uint256,uint128) fill, uint256 actionId)
func (vaneBonds *VaneBonds) UnpackTrade(data []byte) (TradeOutput, error) {
	out, err := vaneBonds.abi.Unpack("trade", data)
	outstruct := new(TradeOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Fill = *abi.ConvertType(out[0], new(Fill)).(*Fill)
	outstruct.ActionId = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackUnlock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6198e339.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unlock(uint256 bondId) returns(uint256 amount)
func (vaneBonds *VaneBonds) PackUnlock(bondId *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("unlock", bondId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnlock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6198e339.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unlock(uint256 bondId) returns(uint256 amount)
func (vaneBonds *VaneBonds) TryPackUnlock(bondId *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("unlock", bondId)
}

// UnpackUnlock is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6198e339.
//
// Solidity: function unlock(uint256 bondId) returns(uint256 amount)
func (vaneBonds *VaneBonds) UnpackUnlock(data []byte) (*big.Int, error) {
	out, err := vaneBonds.abi.Unpack("unlock", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackVote is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x943e8216.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function vote(uint256 actionId, uint8 verdict) returns()
func (vaneBonds *VaneBonds) PackVote(actionId *big.Int, verdict uint8) []byte {
	enc, err := vaneBonds.abi.Pack("vote", actionId, verdict)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVote is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x943e8216.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function vote(uint256 actionId, uint8 verdict) returns()
func (vaneBonds *VaneBonds) TryPackVote(actionId *big.Int, verdict uint8) ([]byte, error) {
	return vaneBonds.abi.Pack("vote", actionId, verdict)
}

// VaneBondsAdmitted represents a Admitted event raised by the VaneBonds contract.
type VaneBondsAdmitted struct {
	TermsId  *big.Int
	Operator common.Address
	BondId   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const VaneBondsAdmittedEventName = "Admitted"

// ContractEventName returns the user-defined event name.
func (VaneBondsAdmitted) ContractEventName() string {
	return VaneBondsAdmittedEventName
}

// UnpackAdmittedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Admitted(uint256 termsId, address operator, uint256 bondId)
func (vaneBonds *VaneBonds) UnpackAdmittedEvent(log *types.Log) (*VaneBondsAdmitted, error) {
	event := "Admitted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneBonds.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneBondsAdmitted)
	if len(log.Data) > 0 {
		if err := vaneBonds.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneBonds.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaneBondsBanSet represents a BanSet event raised by the VaneBonds contract.
type VaneBondsBanSet struct {
	BondId *big.Int
	Banned bool
	Raw    *types.Log // Blockchain specific contextual infos
}

const VaneBondsBanSetEventName = "BanSet"

// ContractEventName returns the user-defined event name.
func (VaneBondsBanSet) ContractEventName() string {
	return VaneBondsBanSetEventName
}

// UnpackBanSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BanSet(uint256 bondId, bool banned)
func (vaneBonds *VaneBonds) UnpackBanSetEvent(log *types.Log) (*VaneBondsBanSet, error) {
	event := "BanSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneBonds.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneBondsBanSet)
	if len(log.Data) > 0 {
		if err := vaneBonds.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneBonds.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaneBondsLocked represents a Locked event raised by the VaneBonds contract.
type VaneBondsLocked struct {
	BondId *big.Int
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const VaneBondsLockedEventName = "Locked"

// ContractEventName returns the user-defined event name.
func (VaneBondsLocked) ContractEventName() string {
	return VaneBondsLockedEventName
}

// UnpackLockedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Locked(uint256 bondId, uint256 amount)
func (vaneBonds *VaneBonds) UnpackLockedEvent(log *types.Log) (*VaneBondsLocked, error) {
	event := "Locked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneBonds.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneBondsLocked)
	if len(log.Data) > 0 {
		if err := vaneBonds.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneBonds.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaneBondsOpened represents a Opened event raised by the VaneBonds contract.
type VaneBondsOpened struct {
	ActionId *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const VaneBondsOpenedEventName = "Opened"

// ContractEventName returns the user-defined event name.
func (VaneBondsOpened) ContractEventName() string {
	return VaneBondsOpenedEventName
}

// UnpackOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Opened(uint256 actionId)
func (vaneBonds *VaneBonds) UnpackOpenedEvent(log *types.Log) (*VaneBondsOpened, error) {
	event := "Opened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneBonds.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneBondsOpened)
	if len(log.Data) > 0 {
		if err := vaneBonds.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneBonds.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaneBondsPublished represents a Published event raised by the VaneBonds contract.
type VaneBondsPublished struct {
	Agent   common.Address
	TermsId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const VaneBondsPublishedEventName = "Published"

// ContractEventName returns the user-defined event name.
func (VaneBondsPublished) ContractEventName() string {
	return VaneBondsPublishedEventName
}

// UnpackPublishedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Published(address indexed agent, uint256 termsId)
func (vaneBonds *VaneBonds) UnpackPublishedEvent(log *types.Log) (*VaneBondsPublished, error) {
	event := "Published"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneBonds.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneBondsPublished)
	if len(log.Data) > 0 {
		if err := vaneBonds.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneBonds.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaneBondsSettled represents a Settled event raised by the VaneBonds contract.
type VaneBondsSettled struct {
	ActionId  *big.Int
	Verdict   uint8
	Forfeited *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const VaneBondsSettledEventName = "Settled"

// ContractEventName returns the user-defined event name.
func (VaneBondsSettled) ContractEventName() string {
	return VaneBondsSettledEventName
}

// UnpackSettledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Settled(uint256 actionId, uint8 verdict, uint256 forfeited)
func (vaneBonds *VaneBonds) UnpackSettledEvent(log *types.Log) (*VaneBondsSettled, error) {
	event := "Settled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneBonds.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneBondsSettled)
	if len(log.Data) > 0 {
		if err := vaneBonds.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneBonds.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaneBondsUnlocked represents a Unlocked event raised by the VaneBonds contract.
type VaneBondsUnlocked struct {
	BondId *big.Int
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const VaneBondsUnlockedEventName = "Unlocked"

// ContractEventName returns the user-defined event name.
func (VaneBondsUnlocked) ContractEventName() string {
	return VaneBondsUnlockedEventName
}

// UnpackUnlockedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Unlocked(uint256 bondId, uint256 amount)
func (vaneBonds *VaneBonds) UnpackUnlockedEvent(log *types.Log) (*VaneBondsUnlocked, error) {
	event := "Unlocked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneBonds.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneBondsUnlocked)
	if len(log.Data) > 0 {
		if err := vaneBonds.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneBonds.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaneBondsVoted represents a Voted event raised by the VaneBonds contract.
type VaneBondsVoted struct {
	ActionId *big.Int
	Resolver common.Address
	Verdict  uint8
	Raw      *types.Log // Blockchain specific contextual infos
}

const VaneBondsVotedEventName = "Voted"

// ContractEventName returns the user-defined event name.
func (VaneBondsVoted) ContractEventName() string {
	return VaneBondsVotedEventName
}

// UnpackVotedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Voted(uint256 actionId, address resolver, uint8 verdict)
func (vaneBonds *VaneBonds) UnpackVotedEvent(log *types.Log) (*VaneBondsVoted, error) {
	event := "Voted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneBonds.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneBondsVoted)
	if len(log.Data) > 0 {
		if err := vaneBonds.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneBonds.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (vaneBonds *VaneBonds) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["ActionAlreadyResolved"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackActionAlreadyResolvedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["ActionNotFound"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackActionNotFoundError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["BadTerms"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackBadTermsError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["BondExpired"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackBondExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["BondIdentityMismatch"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackBondIdentityMismatchError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["BondNotActive"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackBondNotActiveError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["BondNotFound"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackBondNotFoundError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["BondOccupied"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackBondOccupiedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["DirectOperator"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackDirectOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["DuplicateIdentity"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackDuplicateIdentityError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["DuplicateMaliciousVote"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackDuplicateMaliciousVoteError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["IdentityBanned"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackIdentityBannedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["IdentityNotFound"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackIdentityNotFoundError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["InsufficientBondCapacity"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackInsufficientBondCapacityError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["InvalidActionType"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackInvalidActionTypeError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["InvalidAmount"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackInvalidAmountError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["InvalidExposure"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackInvalidExposureError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["InvalidVerdict"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackInvalidVerdictError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["NotAnAgent"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackNotAnAgentError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["NotIndependent"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackNotIndependentError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["NotOwner"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackNotOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["NotResolver"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackNotResolverError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["OrderNotBondable"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackOrderNotBondableError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["PositionNotJudged"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackPositionNotJudgedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["RateLimitExceeded"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackRateLimitExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["Reentered"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackReenteredError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["ReviewEnded"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackReviewEndedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["SelfResolutionForbidden"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackSelfResolutionForbiddenError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["TermsNotFound"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackTermsNotFoundError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["TermsReplaced"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackTermsReplacedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["TierBondCapExceeded"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackTierBondCapExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["TooManyOpenActions"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackTooManyOpenActionsError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["TtlTooLong"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackTtlTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VaneBondsActionAlreadyResolved represents a ActionAlreadyResolved error raised by the VaneBonds contract.
type VaneBondsActionAlreadyResolved struct {
	ActionId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ActionAlreadyResolved(uint256 actionId)
func VaneBondsActionAlreadyResolvedErrorID() common.Hash {
	return common.HexToHash("0xa8518b2e6d6a910d5d9d392ae075153a953ee7961234b82e6da58ab044d51b0e")
}

// UnpackActionAlreadyResolvedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ActionAlreadyResolved(uint256 actionId)
func (vaneBonds *VaneBonds) UnpackActionAlreadyResolvedError(raw []byte) (*VaneBondsActionAlreadyResolved, error) {
	out := new(VaneBondsActionAlreadyResolved)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "ActionAlreadyResolved", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsActionNotFound represents a ActionNotFound error raised by the VaneBonds contract.
type VaneBondsActionNotFound struct {
	ActionId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ActionNotFound(uint256 actionId)
func VaneBondsActionNotFoundErrorID() common.Hash {
	return common.HexToHash("0x74fcdddbd3ace0125c4c335dfcee77c1288c2de383b36aba7145d2dbfb86c7bf")
}

// UnpackActionNotFoundError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ActionNotFound(uint256 actionId)
func (vaneBonds *VaneBonds) UnpackActionNotFoundError(raw []byte) (*VaneBondsActionNotFound, error) {
	out := new(VaneBondsActionNotFound)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "ActionNotFound", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsBadTerms represents a BadTerms error raised by the VaneBonds contract.
type VaneBondsBadTerms struct {
	Field string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadTerms(string field)
func VaneBondsBadTermsErrorID() common.Hash {
	return common.HexToHash("0x73758b9a3cf6651064ab6f331e84205cf570d3c534baa7d3c8b70e6e0efd4fba")
}

// UnpackBadTermsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadTerms(string field)
func (vaneBonds *VaneBonds) UnpackBadTermsError(raw []byte) (*VaneBondsBadTerms, error) {
	out := new(VaneBondsBadTerms)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "BadTerms", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsBondExpired represents a BondExpired error raised by the VaneBonds contract.
type VaneBondsBondExpired struct {
	BondId    *big.Int
	ExpiredAt *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BondExpired(uint256 bondId, uint256 expiredAt)
func VaneBondsBondExpiredErrorID() common.Hash {
	return common.HexToHash("0x238a2b35cb6781e4bf519e86d8a8e9018a5f35b2546f4e8e7f2d487ffb4ac631")
}

// UnpackBondExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BondExpired(uint256 bondId, uint256 expiredAt)
func (vaneBonds *VaneBonds) UnpackBondExpiredError(raw []byte) (*VaneBondsBondExpired, error) {
	out := new(VaneBondsBondExpired)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "BondExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsBondIdentityMismatch represents a BondIdentityMismatch error raised by the VaneBonds contract.
type VaneBondsBondIdentityMismatch struct {
	BondId   *big.Int
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BondIdentityMismatch(uint256 bondId, address operator)
func VaneBondsBondIdentityMismatchErrorID() common.Hash {
	return common.HexToHash("0xeaa4c47998fc583b4a0c467557f28328376176d8fba28f51592adc1813da4a4d")
}

// UnpackBondIdentityMismatchError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BondIdentityMismatch(uint256 bondId, address operator)
func (vaneBonds *VaneBonds) UnpackBondIdentityMismatchError(raw []byte) (*VaneBondsBondIdentityMismatch, error) {
	out := new(VaneBondsBondIdentityMismatch)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "BondIdentityMismatch", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsBondNotActive represents a BondNotActive error raised by the VaneBonds contract.
type VaneBondsBondNotActive struct {
	BondId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BondNotActive(uint256 bondId)
func VaneBondsBondNotActiveErrorID() common.Hash {
	return common.HexToHash("0x7eec931b79c39f1a63348da38121f783844b9589e5cbc79baef1545f292c809e")
}

// UnpackBondNotActiveError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BondNotActive(uint256 bondId)
func (vaneBonds *VaneBonds) UnpackBondNotActiveError(raw []byte) (*VaneBondsBondNotActive, error) {
	out := new(VaneBondsBondNotActive)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "BondNotActive", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsBondNotFound represents a BondNotFound error raised by the VaneBonds contract.
type VaneBondsBondNotFound struct {
	BondId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BondNotFound(uint256 bondId)
func VaneBondsBondNotFoundErrorID() common.Hash {
	return common.HexToHash("0x49bd852ad6e37d9a0944041129bce42511d3264511be0461e67c2fb14db38c85")
}

// UnpackBondNotFoundError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BondNotFound(uint256 bondId)
func (vaneBonds *VaneBonds) UnpackBondNotFoundError(raw []byte) (*VaneBondsBondNotFound, error) {
	out := new(VaneBondsBondNotFound)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "BondNotFound", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsBondOccupied represents a BondOccupied error raised by the VaneBonds contract.
type VaneBondsBondOccupied struct {
	OpenActions *big.Int
	LockedUntil *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BondOccupied(uint256 openActions, uint256 lockedUntil)
func VaneBondsBondOccupiedErrorID() common.Hash {
	return common.HexToHash("0x3c4f815efa6075e180270bc4b2ee97fd2b990c12fbcedae4051b51a75e428d25")
}

// UnpackBondOccupiedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BondOccupied(uint256 openActions, uint256 lockedUntil)
func (vaneBonds *VaneBonds) UnpackBondOccupiedError(raw []byte) (*VaneBondsBondOccupied, error) {
	out := new(VaneBondsBondOccupied)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "BondOccupied", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsDirectOperator represents a DirectOperator error raised by the VaneBonds contract.
type VaneBondsDirectOperator struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DirectOperator(address operator)
func VaneBondsDirectOperatorErrorID() common.Hash {
	return common.HexToHash("0x1767d89d2138fc5d5f05cd05182fe64f14614a7b12154a38d515fe68e0218a81")
}

// UnpackDirectOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DirectOperator(address operator)
func (vaneBonds *VaneBonds) UnpackDirectOperatorError(raw []byte) (*VaneBondsDirectOperator, error) {
	out := new(VaneBondsDirectOperator)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "DirectOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsDuplicateIdentity represents a DuplicateIdentity error raised by the VaneBonds contract.
type VaneBondsDuplicateIdentity struct {
	Operator common.Address
	BondId   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DuplicateIdentity(address operator, uint256 bondId)
func VaneBondsDuplicateIdentityErrorID() common.Hash {
	return common.HexToHash("0x720e5ae49f73586c13e0798456517456325b8c2da397466ce3bd50abd81a2038")
}

// UnpackDuplicateIdentityError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DuplicateIdentity(address operator, uint256 bondId)
func (vaneBonds *VaneBonds) UnpackDuplicateIdentityError(raw []byte) (*VaneBondsDuplicateIdentity, error) {
	out := new(VaneBondsDuplicateIdentity)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "DuplicateIdentity", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsDuplicateMaliciousVote represents a DuplicateMaliciousVote error raised by the VaneBonds contract.
type VaneBondsDuplicateMaliciousVote struct {
	ActionId *big.Int
	Resolver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DuplicateMaliciousVote(uint256 actionId, address resolver)
func VaneBondsDuplicateMaliciousVoteErrorID() common.Hash {
	return common.HexToHash("0x325e2af8a36163f53272809db4c970c4004f7d8dc3c4928e26670f5ea1922910")
}

// UnpackDuplicateMaliciousVoteError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DuplicateMaliciousVote(uint256 actionId, address resolver)
func (vaneBonds *VaneBonds) UnpackDuplicateMaliciousVoteError(raw []byte) (*VaneBondsDuplicateMaliciousVote, error) {
	out := new(VaneBondsDuplicateMaliciousVote)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "DuplicateMaliciousVote", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsIdentityBanned represents a IdentityBanned error raised by the VaneBonds contract.
type VaneBondsIdentityBanned struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error IdentityBanned(address operator)
func VaneBondsIdentityBannedErrorID() common.Hash {
	return common.HexToHash("0xad89c3dfaef3db050b586eb9be54d3da8c94257ff542d7418fefe11b1ba476d9")
}

// UnpackIdentityBannedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error IdentityBanned(address operator)
func (vaneBonds *VaneBonds) UnpackIdentityBannedError(raw []byte) (*VaneBondsIdentityBanned, error) {
	out := new(VaneBondsIdentityBanned)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "IdentityBanned", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsIdentityNotFound represents a IdentityNotFound error raised by the VaneBonds contract.
type VaneBondsIdentityNotFound struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error IdentityNotFound(address operator)
func VaneBondsIdentityNotFoundErrorID() common.Hash {
	return common.HexToHash("0xe9dba273c1c465bf8a1bfcde0d64880f0defbaaea753a23e1eb6a179d6a0d1e1")
}

// UnpackIdentityNotFoundError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error IdentityNotFound(address operator)
func (vaneBonds *VaneBonds) UnpackIdentityNotFoundError(raw []byte) (*VaneBondsIdentityNotFound, error) {
	out := new(VaneBondsIdentityNotFound)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "IdentityNotFound", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsInsufficientBondCapacity represents a InsufficientBondCapacity error raised by the VaneBonds contract.
type VaneBondsInsufficientBondCapacity struct {
	Needed *big.Int
	Free   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientBondCapacity(uint256 needed, uint256 free)
func VaneBondsInsufficientBondCapacityErrorID() common.Hash {
	return common.HexToHash("0x5ed6bfd07810d10fb87503d2c292e0617f0ea8952016de5a5292771d48012aed")
}

// UnpackInsufficientBondCapacityError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientBondCapacity(uint256 needed, uint256 free)
func (vaneBonds *VaneBonds) UnpackInsufficientBondCapacityError(raw []byte) (*VaneBondsInsufficientBondCapacity, error) {
	out := new(VaneBondsInsufficientBondCapacity)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "InsufficientBondCapacity", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsInvalidActionType represents a InvalidActionType error raised by the VaneBonds contract.
type VaneBondsInvalidActionType struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidActionType()
func VaneBondsInvalidActionTypeErrorID() common.Hash {
	return common.HexToHash("0x88dd20d4804453cd2ad343cbaf6b32f76dd610a8339aca8ece671b77e8f7cbc4")
}

// UnpackInvalidActionTypeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidActionType()
func (vaneBonds *VaneBonds) UnpackInvalidActionTypeError(raw []byte) (*VaneBondsInvalidActionType, error) {
	out := new(VaneBondsInvalidActionType)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "InvalidActionType", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsInvalidAmount represents a InvalidAmount error raised by the VaneBonds contract.
type VaneBondsInvalidAmount struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidAmount()
func VaneBondsInvalidAmountErrorID() common.Hash {
	return common.HexToHash("0x2c5211c6cb73b16841677a034781e8336d18ce66df858e54153c86854e11f7b8")
}

// UnpackInvalidAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidAmount()
func (vaneBonds *VaneBonds) UnpackInvalidAmountError(raw []byte) (*VaneBondsInvalidAmount, error) {
	out := new(VaneBondsInvalidAmount)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "InvalidAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsInvalidExposure represents a InvalidExposure error raised by the VaneBonds contract.
type VaneBondsInvalidExposure struct {
	Exposure *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidExposure(uint256 exposure)
func VaneBondsInvalidExposureErrorID() common.Hash {
	return common.HexToHash("0xdda6c9bae01900e491832ff98f5badc7d02f088e0c3970230af55c77ddb0d8e2")
}

// UnpackInvalidExposureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidExposure(uint256 exposure)
func (vaneBonds *VaneBonds) UnpackInvalidExposureError(raw []byte) (*VaneBondsInvalidExposure, error) {
	out := new(VaneBondsInvalidExposure)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "InvalidExposure", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsInvalidVerdict represents a InvalidVerdict error raised by the VaneBonds contract.
type VaneBondsInvalidVerdict struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidVerdict()
func VaneBondsInvalidVerdictErrorID() common.Hash {
	return common.HexToHash("0xfbcebe72504321d8e4b896a287f6f8fc7256fbc8f62b058a6324626ae4f66cd6")
}

// UnpackInvalidVerdictError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidVerdict()
func (vaneBonds *VaneBonds) UnpackInvalidVerdictError(raw []byte) (*VaneBondsInvalidVerdict, error) {
	out := new(VaneBondsInvalidVerdict)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "InvalidVerdict", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsNotAnAgent represents a NotAnAgent error raised by the VaneBonds contract.
type VaneBondsNotAnAgent struct {
	Given common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAnAgent(address given)
func VaneBondsNotAnAgentErrorID() common.Hash {
	return common.HexToHash("0xddd418d360b4adc389fef821f8939baca5ea17b822eb634ae8b7370465b030cf")
}

// UnpackNotAnAgentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAnAgent(address given)
func (vaneBonds *VaneBonds) UnpackNotAnAgentError(raw []byte) (*VaneBondsNotAnAgent, error) {
	out := new(VaneBondsNotAnAgent)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "NotAnAgent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsNotIndependent represents a NotIndependent error raised by the VaneBonds contract.
type VaneBondsNotIndependent struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotIndependent(address operator)
func VaneBondsNotIndependentErrorID() common.Hash {
	return common.HexToHash("0x66246ae55369819c08bdd7128108070a672a82e7a365626d0ab86a7ccdaf36b6")
}

// UnpackNotIndependentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotIndependent(address operator)
func (vaneBonds *VaneBonds) UnpackNotIndependentError(raw []byte) (*VaneBondsNotIndependent, error) {
	out := new(VaneBondsNotIndependent)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "NotIndependent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsNotOwner represents a NotOwner error raised by the VaneBonds contract.
type VaneBondsNotOwner struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOwner(address caller)
func VaneBondsNotOwnerErrorID() common.Hash {
	return common.HexToHash("0x245aecd3fabbd17d6c3c92dc7f0ab916ea8cbf6fc1862c8b56893090ac3fff4c")
}

// UnpackNotOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOwner(address caller)
func (vaneBonds *VaneBonds) UnpackNotOwnerError(raw []byte) (*VaneBondsNotOwner, error) {
	out := new(VaneBondsNotOwner)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "NotOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsNotResolver represents a NotResolver error raised by the VaneBonds contract.
type VaneBondsNotResolver struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotResolver(address caller)
func VaneBondsNotResolverErrorID() common.Hash {
	return common.HexToHash("0x082867d870145253aec26b53c05003a66244608167b2a98b6c4066d57b313133")
}

// UnpackNotResolverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotResolver(address caller)
func (vaneBonds *VaneBonds) UnpackNotResolverError(raw []byte) (*VaneBondsNotResolver, error) {
	out := new(VaneBondsNotResolver)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "NotResolver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsOrderNotBondable represents a OrderNotBondable error raised by the VaneBonds contract.
type VaneBondsOrderNotBondable struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OrderNotBondable()
func VaneBondsOrderNotBondableErrorID() common.Hash {
	return common.HexToHash("0x25230e13827e3acfcba57939d791d240b61a0a0026ea8bfca880af538d4abfb2")
}

// UnpackOrderNotBondableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OrderNotBondable()
func (vaneBonds *VaneBonds) UnpackOrderNotBondableError(raw []byte) (*VaneBondsOrderNotBondable, error) {
	out := new(VaneBondsOrderNotBondable)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "OrderNotBondable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsPositionNotJudged represents a PositionNotJudged error raised by the VaneBonds contract.
type VaneBondsPositionNotJudged struct {
	ActionId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PositionNotJudged(uint256 actionId)
func VaneBondsPositionNotJudgedErrorID() common.Hash {
	return common.HexToHash("0xbc368ade7a032add2a28aef2bddfcb85048a7b6ea13a8c85120a2e81acd6d02f")
}

// UnpackPositionNotJudgedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PositionNotJudged(uint256 actionId)
func (vaneBonds *VaneBonds) UnpackPositionNotJudgedError(raw []byte) (*VaneBondsPositionNotJudged, error) {
	out := new(VaneBondsPositionNotJudged)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "PositionNotJudged", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsRateLimitExceeded represents a RateLimitExceeded error raised by the VaneBonds contract.
type VaneBondsRateLimitExceeded struct {
	RetryAt *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RateLimitExceeded(uint256 retryAt)
func VaneBondsRateLimitExceededErrorID() common.Hash {
	return common.HexToHash("0x6b77444914939c44023825bfd89e331a72277ccb365b69b126b79ec07c78055f")
}

// UnpackRateLimitExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RateLimitExceeded(uint256 retryAt)
func (vaneBonds *VaneBonds) UnpackRateLimitExceededError(raw []byte) (*VaneBondsRateLimitExceeded, error) {
	out := new(VaneBondsRateLimitExceeded)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "RateLimitExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsReentered represents a Reentered error raised by the VaneBonds contract.
type VaneBondsReentered struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Reentered()
func VaneBondsReenteredErrorID() common.Hash {
	return common.HexToHash("0xb5dfd9e53a10d4d747ca3de749b98baf23546e800cbacdb1dbc28233e586d1ee")
}

// UnpackReenteredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Reentered()
func (vaneBonds *VaneBonds) UnpackReenteredError(raw []byte) (*VaneBondsReentered, error) {
	out := new(VaneBondsReentered)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "Reentered", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsReviewEnded represents a ReviewEnded error raised by the VaneBonds contract.
type VaneBondsReviewEnded struct {
	ActionId *big.Int
	EndedAt  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReviewEnded(uint256 actionId, uint256 endedAt)
func VaneBondsReviewEndedErrorID() common.Hash {
	return common.HexToHash("0xc9c40cd4de4137fc9c1fc54f5ec26c20b26bc3902eb31486986c731aa4698d11")
}

// UnpackReviewEndedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReviewEnded(uint256 actionId, uint256 endedAt)
func (vaneBonds *VaneBonds) UnpackReviewEndedError(raw []byte) (*VaneBondsReviewEnded, error) {
	out := new(VaneBondsReviewEnded)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "ReviewEnded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsSelfResolutionForbidden represents a SelfResolutionForbidden error raised by the VaneBonds contract.
type VaneBondsSelfResolutionForbidden struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SelfResolutionForbidden(address caller)
func VaneBondsSelfResolutionForbiddenErrorID() common.Hash {
	return common.HexToHash("0x95e45711cc5eab5b33171bd0624ac0c3d3fb9bec019306bbe336a0a491280196")
}

// UnpackSelfResolutionForbiddenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SelfResolutionForbidden(address caller)
func (vaneBonds *VaneBonds) UnpackSelfResolutionForbiddenError(raw []byte) (*VaneBondsSelfResolutionForbidden, error) {
	out := new(VaneBondsSelfResolutionForbidden)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "SelfResolutionForbidden", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsTermsNotFound represents a TermsNotFound error raised by the VaneBonds contract.
type VaneBondsTermsNotFound struct {
	TermsId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TermsNotFound(uint256 termsId)
func VaneBondsTermsNotFoundErrorID() common.Hash {
	return common.HexToHash("0xf551c9d7b233ebe71b051c4a4c91129e7e2486dfe87b20d9d8b64b8f981a1581")
}

// UnpackTermsNotFoundError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TermsNotFound(uint256 termsId)
func (vaneBonds *VaneBonds) UnpackTermsNotFoundError(raw []byte) (*VaneBondsTermsNotFound, error) {
	out := new(VaneBondsTermsNotFound)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "TermsNotFound", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsTermsReplaced represents a TermsReplaced error raised by the VaneBonds contract.
type VaneBondsTermsReplaced struct {
	TermsId *big.Int
	Current *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TermsReplaced(uint256 termsId, uint256 current)
func VaneBondsTermsReplacedErrorID() common.Hash {
	return common.HexToHash("0x13d7f1a74b7572b0c7b85bccd355bcae15e39c4bd987f6743a8dacee7fed5b3c")
}

// UnpackTermsReplacedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TermsReplaced(uint256 termsId, uint256 current)
func (vaneBonds *VaneBonds) UnpackTermsReplacedError(raw []byte) (*VaneBondsTermsReplaced, error) {
	out := new(VaneBondsTermsReplaced)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "TermsReplaced", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsTierBondCapExceeded represents a TierBondCapExceeded error raised by the VaneBonds contract.
type VaneBondsTierBondCapExceeded struct {
	Tier  *big.Int
	Cap   *big.Int
	Total *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TierBondCapExceeded(uint256 tier, uint256 cap, uint256 total)
func VaneBondsTierBondCapExceededErrorID() common.Hash {
	return common.HexToHash("0x0f4099aae326d6dccc0b94962a564b359793f2929803508ba13092c5c68b56bf")
}

// UnpackTierBondCapExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TierBondCapExceeded(uint256 tier, uint256 cap, uint256 total)
func (vaneBonds *VaneBonds) UnpackTierBondCapExceededError(raw []byte) (*VaneBondsTierBondCapExceeded, error) {
	out := new(VaneBondsTierBondCapExceeded)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "TierBondCapExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsTooManyOpenActions represents a TooManyOpenActions error raised by the VaneBonds contract.
type VaneBondsTooManyOpenActions struct {
	Most *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooManyOpenActions(uint256 most)
func VaneBondsTooManyOpenActionsErrorID() common.Hash {
	return common.HexToHash("0xf7c70afb460b3e0937c30b12c033eff4486ca6606ec1ff4b6bbae34bdabd9e79")
}

// UnpackTooManyOpenActionsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooManyOpenActions(uint256 most)
func (vaneBonds *VaneBonds) UnpackTooManyOpenActionsError(raw []byte) (*VaneBondsTooManyOpenActions, error) {
	out := new(VaneBondsTooManyOpenActions)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "TooManyOpenActions", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsTtlTooLong represents a TtlTooLong error raised by the VaneBonds contract.
type VaneBondsTtlTooLong struct {
	Most *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TtlTooLong(uint256 most)
func VaneBondsTtlTooLongErrorID() common.Hash {
	return common.HexToHash("0xefd111aa871a2db12f94e433a360e9f08fbe199d699cf7dd9822f1053ebfb6ac")
}

// UnpackTtlTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TtlTooLong(uint256 most)
func (vaneBonds *VaneBonds) UnpackTtlTooLongError(raw []byte) (*VaneBondsTtlTooLong, error) {
	out := new(VaneBondsTtlTooLong)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "TtlTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneBondsUnauthorized represents a Unauthorized error raised by the VaneBonds contract.
type VaneBondsUnauthorized struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized(address caller)
func VaneBondsUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x8e4a23d6a5d81f013eca4bc92aeb9214ccafcaebd1f097c350c922d6e19122d5")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized(address caller)
func (vaneBonds *VaneBonds) UnpackUnauthorizedError(raw []byte) (*VaneBondsUnauthorized, error) {
	out := new(VaneBondsUnauthorized)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneQuestionsMetaData contains all meta data concerning the VaneQuestions contract.
var VaneQuestionsMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"BONDS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIBonds\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MAX_BATCH\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"ask\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"text\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"getQuestion\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structQuestion\",\"components\":[{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"deadline\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"answerBy\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"answered\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"answer\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"positions\",\"type\":\"uint32[2]\",\"internalType\":\"uint32[2]\"},{\"name\":\"settled\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"exposure\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"penalties\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"paidExposure\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"paid\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"text\",\"type\":\"string\",\"internalType\":\"string\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"questionsUnder\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"skip\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"ids\",\"type\":\"uint32[]\",\"internalType\":\"uint32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"resolve\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"answer\",\"type\":\"uint8\",\"internalType\":\"enumSide\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"left\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"take\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"verdictOn\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"}],\"outputs\":[{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"contested\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"Answered\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"answer\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumSide\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Asked\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"CreatorCannotTakePosition\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"IdentityNotFound\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidDeadline\",\"inputs\":[{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidQuestion\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MarketAlreadyResolved\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"MarketClosed\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"MarketLapsed\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"answerBy\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"MarketNotFound\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"MarketNotYetResolvable\",\"inputs\":[{\"name\":\"from\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotMarketCreator\",\"inputs\":[{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneQuestions",
	Bin: "0x60c03461008c57601f6116fc38819003918201601f19168301916001600160401b038311848410176100905780849260209460405283398101031261008c57516001600160a01b038116810361008c573360805260a05260405161165790816100a5823960805181818161052a0152818161090c01528181610b4c0152610e7d015260a05181610d250152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c806311241f1b146112465780633dce2ebc14610e1f5780638df8280014610a96578063950bff9f14610a7b5780639c0e160814610930578063b4abea24146108ed578063bdf42dd014610492578063db88176f146101395763f9e236ea1461007c575f80fd5b346101355761008a36611361565b6100945f926115a2565b9060018201549060ff82166100fe575b5060081c60ff169060028210156100ea5763ffffffff9160026100c79201611442565b90549060031b1c1615156040519060058310156100ea5760409282526020820152f35b634e487b7160e01b5f52602160045260245ffd5b90925060ff8360081c169060028210156100ea5760028110156100ea570361012c5760ff60015b92906100a4565b60ff6002610125565b5f80fd5b3461013557602036600319011261013557604051610156816113bd565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201526060610180604092835161018b85826113da565b8436823760c08201525f60e082015283516101a685826113da565b8436823761010082015283516101bc85826113da565b843682376101208201525f6101408201525f61016082015201526101e16004356115a2565b8151906101ed826113bd565b80546001600160a01b038116835263ffffffff8160a01c16602084015263ffffffff8160c01c168484015260e01c606083015260ff60018201548181161515608085015260081c169060028210156100ea5760079160a0840152835163ffffffff6002830154818116835260201c16602082015261026b85826113da565b60c084015263ffffffff60038201541660e084015261028c60048201611556565b61010084015261029e60058201611556565b61012084015260068101546001600160801b03811661014085015260801c6101608401520190825191825f8254926102d58461151e565b8084529360018116908115610470575060011461042c575b5063ffffffff95939250906103039103846113da565b61018081019283528151938492602084526001600160a01b038351166020850152816020840151168185015282015116606083015263ffffffff60608201511660808301526080810151151560a083015261036660a082015160c0840190611380565b60c08101515f60e084015b6002821061040c57505050610240926001600160801b036101608363ffffffff60e06020960151166101208701526103b361010082015161014088019061138d565b6103c761012082015161018088019061138d565b82610140820151166101c08701520151166101e08401525161020080840152805191829182610220860152018484015e5f828201840152601f01601f19168101030190f35b825163ffffffff1681528694506020928301926001929092019101610371565b90505f9291925260205f20905f915b81831061045457505090602061030392820101866102ed565b602091935080600191548385890101520191019091849261043b565b90506020925061030394915060ff191682840152151560051b820101866102ed565b346101355760603660031901126101355760043560243567ffffffffffffffff8111610135573660238201121561013557806004013567ffffffffffffffff81116101355736602482840101116101355760443590604051907fa5468fc40000000000000000000000000000000000000000000000000000000082528460048301523360248301526020826044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa9182156108e2575f926108ae575b50801580156108a3575b61087b57428311801590610851575b610825575f546801000000000000000081101561074b5780600161059992015f556114e6565b50936105a486611621565b9160078601916105b4835461151e565b601f81116107e0575b505f90601f831160011461076d57918061065096949261064b96945f9261075f575b50508160011b915f199060031b1c19161790555b85547fffffffffffffffff0000000000000000000000000000000000000000000000001660a09190911b77ffffffff000000000000000000000000000000000000000016173317855561064584611621565b936114d9565b611621565b825477ffffffffffffffffffffffffffffffffffffffffffffffff1660e09190911b7fffffffff00000000000000000000000000000000000000000000000000000000161760c09190911b7bffffffff000000000000000000000000000000000000000000000000161790555f8054918152600260205260409020906106d581611621565b8254906801000000000000000082101561074b576106fe82602095600161071a95018155611421565b90919063ffffffff8084549260031b9316831b921b1916179055565b7fba7bcebaea7dc25db687eb5dfd513e5cff4553d8f27cb5c80e9c491cb4dac82a82604051838152a1604051908152f35b634e487b7160e01b5f52604160045260245ffd5b602492500101358a806105df565b601f19831691845f5260205f20925f5b8181106107c5575092600192859261064b98966106509a9896106107a9575b505050811b0190556105f3565b01602401355f19600384901b60f8161c191690558a808061079c565b9193602060018192602488880101358155019501920161077d565b835f5260205f20601f840160051c8101916020851061081b575b601f0160051c01905b81811061081057506105bd565b5f8155600101610803565b90915081906107fa565b827f277b2d74000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b506301e133804201804211610867578311610573565b634e487b7160e01b5f52601160045260245ffd5b7f81e1c048000000000000000000000000000000000000000000000000000000005f5260045ffd5b506107d08111610564565b9091506020813d6020116108da575b816108ca602093836113da565b810103126101355751908561055a565b3d91506108bd565b6040513d5f823e3d90fd5b34610135575f3660031901126101355760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346101355761093e36611361565b90610948816115a2565b908154916001600160a01b038316803303610a5057506001019182549060ff8216610a245763ffffffff8160c01c16804210610a12575060e01c804210156109e3575060028410156100ea578360409360016109e09361ff007ff6591bfb0636c73d084ae2deec0d07303b37200f0d6e7623a4854077e33a72289860081b169061ffff19161717905583519283526020830190611380565ba1005b827f4fdaad98000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b636effb0eb60e01b5f5260045260245ffd5b827fed5d23e1000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7fec060854000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b34610135575f36600319011261013557602060405160328152f35b3461013557602036600319011261013557600435610ab3816115a2565b60018101805460ff81161580610e12575b610dfb5760081c60ff1660028110156100ea57835f52600160205260405f209080600103916001831161086757610b1092610afe916114b1565b50945f52600160205260405f206114b1565b5092610b1f81548554906114d9565b91600384019463ffffffff8654166032810180911161086757848110908518028418956001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016965b63ffffffff82541681811015610de75763ffffffff610b8c8261145e565b845463ffffffff19169116178355855480821015610dcd5750610baf81876114c0565b50905b63ffffffff6001830154168a3b15610135576040517f8df8280000000000000000000000000000000000000000000000000000000000815260048101919091525f81602481838f5af180156108e257610dbd575b5085549060ff82169081610db1575b50610c22575b5050610b6e565b60081c60ff1660028110156100ea57806001036001811161086757610c526001600160801b039160058c01611475565b90549060031b1c169060068a01908154908b6001600160801b0380610ca38180610c92610c838960801c809c611637565b9760048d5460a01c9801611475565b90549060031b1c1696168096611637565b93169216828282940292818404149015170215610da4577fffffffffffffffffffffffffffffffff00000000000000000000000000000000610cfc6001600160801b0393610d11930496610cf6886115fc565b90611491565b60801b16928381178555865460a01c90611491565b161790558015610c1b576001600160a01b037f00000000000000000000000000000000000000000000000000000000000000009254166014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f51141615610d86575b50505f6034528880610c1b565b3b153d171015610d97578880610d79565b6390b8ec185f526004601cfd5b63ad251c275f526004601cfd5b9050875411158b610c15565b5f610dc7916113da565b8a610c06565b610dda610de09183611414565b856114c0565b5090610bb2565b6020610df38389611414565b604051908152f35b825460e01c636effb0eb60e01b5f5260045260245ffd5b50825460e01c4210610ac4565b346101355760603660031901126101355760243560043560028210156101355760443591610e4c826115a2565b908154926001600160a01b038416331461121e5763ffffffff8460c01c1693844210156111ee576001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169463ffffffff604051927fa17c8ea900000000000000000000000000000000000000000000000000000000845260a01c166004830152336024830152602082604481895afa9182156108e2575f926111ba575b50811561118e5760c46020925f60405198899485937f57ff839f00000000000000000000000000000000000000000000000000000000855260048501523360248501528b6044850152876064850152610f4c608485018a611380565b60a48401525af19384156108e2575f9461115a575b50610fa1610f728360028601611442565b610f8763ffffffff83548360031b1c1661145e565b9063ffffffff8084549260031b9316831b921b1916179055565b610ff2610fad866115fc565b610fd5610fbd8560048801611475565b9190926001600160801b0384548460031b1c16611491565b906001600160801b038084549260031b9316831b921b1916179055565b60068502858104600614861517156108675761104793610fd5610fbd85600561103086828061103799049106151501601480820491061515016115fc565b9401611475565b5f52600160205260405f206114b1565b50916c0100000000000000000000000081101561114d5761106782611621565b604051936060850185811067ffffffffffffffff82111761074b576040523385526bffffffffffffffffffffffff602086019316835263ffffffff604086019216825280546801000000000000000081101561074b576110cc916001820181556114c0565b92909261113a579351935160a01b7fffffffffffffffffffffffff0000000000000000000000000000000000000000166001600160a01b03949094169390931781559151600192909201805463ffffffff191663ffffffff9390931692909217909155604051908152602090f35b634e487b7160e01b5f525f60045260245ffd5b6335278d125f526004601cfd5b9093506020813d602011611186575b81611176602093836113da565b8101031261013557519285610f61565b3d9150611169565b7fe9dba273000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b9091506020813d6020116111e6575b816111d6602093836113da565b8101031261013557519087610ef0565b3d91506111c9565b84827fca574a2a000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7f0921b087000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610135576060366003190112610135576024356044356004355f52600260205260405f209182549080820391110290818110908218028118916112a261128c846113fc565b9361129a60405195866113da565b8085526113fc565b602084019290601f19013684375f1981019081115f5b855181101561131757816108675763ffffffff6112de6112d88386611414565b86611421565b90549060031b1c169086518110156113035760019160208260051b89010152016112b8565b634e487b7160e01b5f52603260045260245ffd5b8486604051918291602083019060208452518091526040830191905f5b818110611342575050500390f35b825163ffffffff16845285945060209384019390920191600101611334565b6040906003190112610135576004359060243560028110156101355790565b9060028210156100ea5752565b905f905b6002821061139e57505050565b6020806001926001600160801b03865116815201930191019091611391565b6101a0810190811067ffffffffffffffff82111761074b57604052565b90601f8019910116810190811067ffffffffffffffff82111761074b57604052565b67ffffffffffffffff811161074b5760051b60200190565b9190820391821161086757565b9190918054831015611303575f52601c60205f208360031c019260021b1690565b919091600283101561130357601c908360031c019260021b1690565b63ffffffff1663ffffffff81146108675760010190565b9190916002831015611303576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b03821161086757565b60028210156113035701905f90565b8054821015611303575f5260205f209060011b01905f90565b9190820180921161086757565b5f54811015611303575f80805260039190911b7f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e5630191565b90600182811c9216801561154c575b602083101461153857565b634e487b7160e01b5f52602260045260245ffd5b91607f169161152d565b60405191905f835b60026001830110611579575050506115776040836113da565b565b6001604060029285546001600160801b038116825260801c60208201520193019101909161155e565b801580156115f2575b6115c7575f198101908111610867576115c3906114e6565b5090565b7f4cba20ef000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b505f5481116115ab565b70010000000000000000000000000000000081101561114d576001600160801b031690565b64010000000081101561114d5763ffffffff1690565b906001600160801b03809116911603906001600160801b0382116108675756",
}

// VaneQuestions is an auto generated Go binding around an Ethereum contract.
type VaneQuestions struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *VaneQuestions) GetABI() abi.ABI {
	return c.abi
}

// NewVaneQuestions creates a new instance of VaneQuestions.
func NewVaneQuestions() *VaneQuestions {
	parsed, err := VaneQuestionsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &VaneQuestions{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *VaneQuestions) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address collateral) returns()
func (vaneQuestions *VaneQuestions) PackConstructor(collateral common.Address) []byte {
	enc, err := vaneQuestions.abi.Pack("", collateral)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackBONDS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb4abea24.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function BONDS() view returns(address)
func (vaneQuestions *VaneQuestions) PackBONDS() []byte {
	enc, err := vaneQuestions.abi.Pack("BONDS")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBONDS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb4abea24.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function BONDS() view returns(address)
func (vaneQuestions *VaneQuestions) TryPackBONDS() ([]byte, error) {
	return vaneQuestions.abi.Pack("BONDS")
}

// UnpackBONDS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb4abea24.
//
// Solidity: function BONDS() view returns(address)
func (vaneQuestions *VaneQuestions) UnpackBONDS(data []byte) (common.Address, error) {
	out, err := vaneQuestions.abi.Unpack("BONDS", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackMAXBATCH is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x950bff9f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_BATCH() view returns(uint256)
func (vaneQuestions *VaneQuestions) PackMAXBATCH() []byte {
	enc, err := vaneQuestions.abi.Pack("MAX_BATCH")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXBATCH is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x950bff9f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_BATCH() view returns(uint256)
func (vaneQuestions *VaneQuestions) TryPackMAXBATCH() ([]byte, error) {
	return vaneQuestions.abi.Pack("MAX_BATCH")
}

// UnpackMAXBATCH is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x950bff9f.
//
// Solidity: function MAX_BATCH() view returns(uint256)
func (vaneQuestions *VaneQuestions) UnpackMAXBATCH(data []byte) (*big.Int, error) {
	out, err := vaneQuestions.abi.Unpack("MAX_BATCH", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackAsk is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbdf42dd0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ask(uint256 termsId, string text, uint256 deadline) returns(uint256 questionId)
func (vaneQuestions *VaneQuestions) PackAsk(termsId *big.Int, text string, deadline *big.Int) []byte {
	enc, err := vaneQuestions.abi.Pack("ask", termsId, text, deadline)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAsk is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbdf42dd0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ask(uint256 termsId, string text, uint256 deadline) returns(uint256 questionId)
func (vaneQuestions *VaneQuestions) TryPackAsk(termsId *big.Int, text string, deadline *big.Int) ([]byte, error) {
	return vaneQuestions.abi.Pack("ask", termsId, text, deadline)
}

// UnpackAsk is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbdf42dd0.
//
// Solidity: function ask(uint256 termsId, string text, uint256 deadline) returns(uint256 questionId)
func (vaneQuestions *VaneQuestions) UnpackAsk(data []byte) (*big.Int, error) {
	out, err := vaneQuestions.abi.Unpack("ask", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetQuestion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdb88176f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getQuestion(uint256 questionId) view returns((address,uint32,uint32,uint32,bool,uint8,uint32[2],uint32,uint128[2],uint128[2],uint128,uint128,string))
func (vaneQuestions *VaneQuestions) PackGetQuestion(questionId *big.Int) []byte {
	enc, err := vaneQuestions.abi.Pack("getQuestion", questionId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetQuestion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdb88176f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getQuestion(uint256 questionId) view returns((address,uint32,uint32,uint32,bool,uint8,uint32[2],uint32,uint128[2],uint128[2],uint128,uint128,string))
func (vaneQuestions *VaneQuestions) TryPackGetQuestion(questionId *big.Int) ([]byte, error) {
	return vaneQuestions.abi.Pack("getQuestion", questionId)
}

// UnpackGetQuestion is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdb88176f.
//
// Solidity: function getQuestion(uint256 questionId) view returns((address,uint32,uint32,uint32,bool,uint8,uint32[2],uint32,uint128[2],uint128[2],uint128,uint128,string))
func (vaneQuestions *VaneQuestions) UnpackGetQuestion(data []byte) (Question, error) {
	out, err := vaneQuestions.abi.Unpack("getQuestion", data)
	if err != nil {
		return *new(Question), err
	}
	out0 := *abi.ConvertType(out[0], new(Question)).(*Question)
	return out0, nil
}

// PackQuestionsUnder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x11241f1b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function questionsUnder(uint256 termsId, uint256 skip, uint256 limit) view returns(uint32[] ids)
func (vaneQuestions *VaneQuestions) PackQuestionsUnder(termsId *big.Int, skip *big.Int, limit *big.Int) []byte {
	enc, err := vaneQuestions.abi.Pack("questionsUnder", termsId, skip, limit)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackQuestionsUnder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x11241f1b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function questionsUnder(uint256 termsId, uint256 skip, uint256 limit) view returns(uint32[] ids)
func (vaneQuestions *VaneQuestions) TryPackQuestionsUnder(termsId *big.Int, skip *big.Int, limit *big.Int) ([]byte, error) {
	return vaneQuestions.abi.Pack("questionsUnder", termsId, skip, limit)
}

// UnpackQuestionsUnder is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x11241f1b.
//
// Solidity: function questionsUnder(uint256 termsId, uint256 skip, uint256 limit) view returns(uint32[] ids)
func (vaneQuestions *VaneQuestions) UnpackQuestionsUnder(data []byte) ([]uint32, error) {
	out, err := vaneQuestions.abi.Unpack("questionsUnder", data)
	if err != nil {
		return *new([]uint32), err
	}
	out0 := *abi.ConvertType(out[0], new([]uint32)).(*[]uint32)
	return out0, nil
}

// PackResolve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9c0e1608.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function resolve(uint256 questionId, uint8 answer) returns()
func (vaneQuestions *VaneQuestions) PackResolve(questionId *big.Int, answer uint8) []byte {
	enc, err := vaneQuestions.abi.Pack("resolve", questionId, answer)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackResolve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9c0e1608.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function resolve(uint256 questionId, uint8 answer) returns()
func (vaneQuestions *VaneQuestions) TryPackResolve(questionId *big.Int, answer uint8) ([]byte, error) {
	return vaneQuestions.abi.Pack("resolve", questionId, answer)
}

// PackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8df82800.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settle(uint256 questionId) returns(uint256 left)
func (vaneQuestions *VaneQuestions) PackSettle(questionId *big.Int) []byte {
	enc, err := vaneQuestions.abi.Pack("settle", questionId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8df82800.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settle(uint256 questionId) returns(uint256 left)
func (vaneQuestions *VaneQuestions) TryPackSettle(questionId *big.Int) ([]byte, error) {
	return vaneQuestions.abi.Pack("settle", questionId)
}

// UnpackSettle is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8df82800.
//
// Solidity: function settle(uint256 questionId) returns(uint256 left)
func (vaneQuestions *VaneQuestions) UnpackSettle(data []byte) (*big.Int, error) {
	out, err := vaneQuestions.abi.Unpack("settle", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3dce2ebc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function take(uint256 questionId, uint8 side, uint256 exposure) returns(uint256 actionId)
func (vaneQuestions *VaneQuestions) PackTake(questionId *big.Int, side uint8, exposure *big.Int) []byte {
	enc, err := vaneQuestions.abi.Pack("take", questionId, side, exposure)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3dce2ebc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function take(uint256 questionId, uint8 side, uint256 exposure) returns(uint256 actionId)
func (vaneQuestions *VaneQuestions) TryPackTake(questionId *big.Int, side uint8, exposure *big.Int) ([]byte, error) {
	return vaneQuestions.abi.Pack("take", questionId, side, exposure)
}

// UnpackTake is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3dce2ebc.
//
// Solidity: function take(uint256 questionId, uint8 side, uint256 exposure) returns(uint256 actionId)
func (vaneQuestions *VaneQuestions) UnpackTake(data []byte) (*big.Int, error) {
	out, err := vaneQuestions.abi.Unpack("take", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackVerdictOn is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf9e236ea.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verdictOn(uint256 questionId, uint8 side) view returns(uint8 verdict, bool contested)
func (vaneQuestions *VaneQuestions) PackVerdictOn(questionId *big.Int, side uint8) []byte {
	enc, err := vaneQuestions.abi.Pack("verdictOn", questionId, side)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerdictOn is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf9e236ea.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verdictOn(uint256 questionId, uint8 side) view returns(uint8 verdict, bool contested)
func (vaneQuestions *VaneQuestions) TryPackVerdictOn(questionId *big.Int, side uint8) ([]byte, error) {
	return vaneQuestions.abi.Pack("verdictOn", questionId, side)
}

// VerdictOnOutput serves as a container for the return parameters of contract
// method VerdictOn.
type VerdictOnOutput struct {
	Verdict   uint8
	Contested bool
}

// UnpackVerdictOn is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf9e236ea.
//
// Solidity: function verdictOn(uint256 questionId, uint8 side) view returns(uint8 verdict, bool contested)
func (vaneQuestions *VaneQuestions) UnpackVerdictOn(data []byte) (VerdictOnOutput, error) {
	out, err := vaneQuestions.abi.Unpack("verdictOn", data)
	outstruct := new(VerdictOnOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Verdict = *abi.ConvertType(out[0], new(uint8)).(*uint8)
	outstruct.Contested = *abi.ConvertType(out[1], new(bool)).(*bool)
	return *outstruct, nil
}

// VaneQuestionsAnswered represents a Answered event raised by the VaneQuestions contract.
type VaneQuestionsAnswered struct {
	QuestionId *big.Int
	Answer     uint8
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaneQuestionsAnsweredEventName = "Answered"

// ContractEventName returns the user-defined event name.
func (VaneQuestionsAnswered) ContractEventName() string {
	return VaneQuestionsAnsweredEventName
}

// UnpackAnsweredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Answered(uint256 questionId, uint8 answer)
func (vaneQuestions *VaneQuestions) UnpackAnsweredEvent(log *types.Log) (*VaneQuestionsAnswered, error) {
	event := "Answered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneQuestions.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneQuestionsAnswered)
	if len(log.Data) > 0 {
		if err := vaneQuestions.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneQuestions.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// VaneQuestionsAsked represents a Asked event raised by the VaneQuestions contract.
type VaneQuestionsAsked struct {
	QuestionId *big.Int
	Raw        *types.Log // Blockchain specific contextual infos
}

const VaneQuestionsAskedEventName = "Asked"

// ContractEventName returns the user-defined event name.
func (VaneQuestionsAsked) ContractEventName() string {
	return VaneQuestionsAskedEventName
}

// UnpackAskedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Asked(uint256 questionId)
func (vaneQuestions *VaneQuestions) UnpackAskedEvent(log *types.Log) (*VaneQuestionsAsked, error) {
	event := "Asked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneQuestions.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneQuestionsAsked)
	if len(log.Data) > 0 {
		if err := vaneQuestions.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneQuestions.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (vaneQuestions *VaneQuestions) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], vaneQuestions.abi.Errors["CreatorCannotTakePosition"].ID.Bytes()[:4]) {
		return vaneQuestions.UnpackCreatorCannotTakePositionError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneQuestions.abi.Errors["IdentityNotFound"].ID.Bytes()[:4]) {
		return vaneQuestions.UnpackIdentityNotFoundError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneQuestions.abi.Errors["InvalidDeadline"].ID.Bytes()[:4]) {
		return vaneQuestions.UnpackInvalidDeadlineError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneQuestions.abi.Errors["InvalidQuestion"].ID.Bytes()[:4]) {
		return vaneQuestions.UnpackInvalidQuestionError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneQuestions.abi.Errors["MarketAlreadyResolved"].ID.Bytes()[:4]) {
		return vaneQuestions.UnpackMarketAlreadyResolvedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneQuestions.abi.Errors["MarketClosed"].ID.Bytes()[:4]) {
		return vaneQuestions.UnpackMarketClosedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneQuestions.abi.Errors["MarketLapsed"].ID.Bytes()[:4]) {
		return vaneQuestions.UnpackMarketLapsedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneQuestions.abi.Errors["MarketNotFound"].ID.Bytes()[:4]) {
		return vaneQuestions.UnpackMarketNotFoundError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneQuestions.abi.Errors["MarketNotYetResolvable"].ID.Bytes()[:4]) {
		return vaneQuestions.UnpackMarketNotYetResolvableError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneQuestions.abi.Errors["NotMarketCreator"].ID.Bytes()[:4]) {
		return vaneQuestions.UnpackNotMarketCreatorError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VaneQuestionsCreatorCannotTakePosition represents a CreatorCannotTakePosition error raised by the VaneQuestions contract.
type VaneQuestionsCreatorCannotTakePosition struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CreatorCannotTakePosition()
func VaneQuestionsCreatorCannotTakePositionErrorID() common.Hash {
	return common.HexToHash("0x0921b087b47bda9ebeb8f2196f5cc71595970fc16093ec8dfe95efbbe908aac9")
}

// UnpackCreatorCannotTakePositionError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CreatorCannotTakePosition()
func (vaneQuestions *VaneQuestions) UnpackCreatorCannotTakePositionError(raw []byte) (*VaneQuestionsCreatorCannotTakePosition, error) {
	out := new(VaneQuestionsCreatorCannotTakePosition)
	if err := vaneQuestions.abi.UnpackIntoInterface(out, "CreatorCannotTakePosition", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneQuestionsIdentityNotFound represents a IdentityNotFound error raised by the VaneQuestions contract.
type VaneQuestionsIdentityNotFound struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error IdentityNotFound(address operator)
func VaneQuestionsIdentityNotFoundErrorID() common.Hash {
	return common.HexToHash("0xe9dba273c1c465bf8a1bfcde0d64880f0defbaaea753a23e1eb6a179d6a0d1e1")
}

// UnpackIdentityNotFoundError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error IdentityNotFound(address operator)
func (vaneQuestions *VaneQuestions) UnpackIdentityNotFoundError(raw []byte) (*VaneQuestionsIdentityNotFound, error) {
	out := new(VaneQuestionsIdentityNotFound)
	if err := vaneQuestions.abi.UnpackIntoInterface(out, "IdentityNotFound", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneQuestionsInvalidDeadline represents a InvalidDeadline error raised by the VaneQuestions contract.
type VaneQuestionsInvalidDeadline struct {
	Deadline *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidDeadline(uint256 deadline)
func VaneQuestionsInvalidDeadlineErrorID() common.Hash {
	return common.HexToHash("0x277b2d74af01602a63c26ddf8115dea2851c4ae60557400780fc3bcf3d192e71")
}

// UnpackInvalidDeadlineError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidDeadline(uint256 deadline)
func (vaneQuestions *VaneQuestions) UnpackInvalidDeadlineError(raw []byte) (*VaneQuestionsInvalidDeadline, error) {
	out := new(VaneQuestionsInvalidDeadline)
	if err := vaneQuestions.abi.UnpackIntoInterface(out, "InvalidDeadline", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneQuestionsInvalidQuestion represents a InvalidQuestion error raised by the VaneQuestions contract.
type VaneQuestionsInvalidQuestion struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidQuestion()
func VaneQuestionsInvalidQuestionErrorID() common.Hash {
	return common.HexToHash("0x81e1c048b5521c2ba448ee17834a56744d42de008913f0afb7cec37d00d1a5ec")
}

// UnpackInvalidQuestionError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidQuestion()
func (vaneQuestions *VaneQuestions) UnpackInvalidQuestionError(raw []byte) (*VaneQuestionsInvalidQuestion, error) {
	out := new(VaneQuestionsInvalidQuestion)
	if err := vaneQuestions.abi.UnpackIntoInterface(out, "InvalidQuestion", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneQuestionsMarketAlreadyResolved represents a MarketAlreadyResolved error raised by the VaneQuestions contract.
type VaneQuestionsMarketAlreadyResolved struct {
	QuestionId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MarketAlreadyResolved(uint256 questionId)
func VaneQuestionsMarketAlreadyResolvedErrorID() common.Hash {
	return common.HexToHash("0xed5d23e1dacd643a804f4bab2a2bef6be3036a2b3c5c73b53a00bd420fb097c0")
}

// UnpackMarketAlreadyResolvedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MarketAlreadyResolved(uint256 questionId)
func (vaneQuestions *VaneQuestions) UnpackMarketAlreadyResolvedError(raw []byte) (*VaneQuestionsMarketAlreadyResolved, error) {
	out := new(VaneQuestionsMarketAlreadyResolved)
	if err := vaneQuestions.abi.UnpackIntoInterface(out, "MarketAlreadyResolved", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneQuestionsMarketClosed represents a MarketClosed error raised by the VaneQuestions contract.
type VaneQuestionsMarketClosed struct {
	QuestionId *big.Int
	Deadline   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MarketClosed(uint256 questionId, uint256 deadline)
func VaneQuestionsMarketClosedErrorID() common.Hash {
	return common.HexToHash("0xca574a2a0ef315b41f7e803c5534dcfe30424bdfc5896ad1c291d74e372e186e")
}

// UnpackMarketClosedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MarketClosed(uint256 questionId, uint256 deadline)
func (vaneQuestions *VaneQuestions) UnpackMarketClosedError(raw []byte) (*VaneQuestionsMarketClosed, error) {
	out := new(VaneQuestionsMarketClosed)
	if err := vaneQuestions.abi.UnpackIntoInterface(out, "MarketClosed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneQuestionsMarketLapsed represents a MarketLapsed error raised by the VaneQuestions contract.
type VaneQuestionsMarketLapsed struct {
	QuestionId *big.Int
	AnswerBy   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MarketLapsed(uint256 questionId, uint256 answerBy)
func VaneQuestionsMarketLapsedErrorID() common.Hash {
	return common.HexToHash("0x4fdaad986072f7ea10e9afe5b59bd0a394cec80b38bbceacdc25ed7e73fa1514")
}

// UnpackMarketLapsedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MarketLapsed(uint256 questionId, uint256 answerBy)
func (vaneQuestions *VaneQuestions) UnpackMarketLapsedError(raw []byte) (*VaneQuestionsMarketLapsed, error) {
	out := new(VaneQuestionsMarketLapsed)
	if err := vaneQuestions.abi.UnpackIntoInterface(out, "MarketLapsed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneQuestionsMarketNotFound represents a MarketNotFound error raised by the VaneQuestions contract.
type VaneQuestionsMarketNotFound struct {
	QuestionId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MarketNotFound(uint256 questionId)
func VaneQuestionsMarketNotFoundErrorID() common.Hash {
	return common.HexToHash("0x4cba20ef5d5b0162fd61df8556d295cfea82767d541858d76ca08a0dc9868836")
}

// UnpackMarketNotFoundError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MarketNotFound(uint256 questionId)
func (vaneQuestions *VaneQuestions) UnpackMarketNotFoundError(raw []byte) (*VaneQuestionsMarketNotFound, error) {
	out := new(VaneQuestionsMarketNotFound)
	if err := vaneQuestions.abi.UnpackIntoInterface(out, "MarketNotFound", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneQuestionsMarketNotYetResolvable represents a MarketNotYetResolvable error raised by the VaneQuestions contract.
type VaneQuestionsMarketNotYetResolvable struct {
	From *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MarketNotYetResolvable(uint256 from)
func VaneQuestionsMarketNotYetResolvableErrorID() common.Hash {
	return common.HexToHash("0x6effb0ebb01e7da63932e3e2b8a12984f007f74b77f3493202b0e2eb5c9c545f")
}

// UnpackMarketNotYetResolvableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MarketNotYetResolvable(uint256 from)
func (vaneQuestions *VaneQuestions) UnpackMarketNotYetResolvableError(raw []byte) (*VaneQuestionsMarketNotYetResolvable, error) {
	out := new(VaneQuestionsMarketNotYetResolvable)
	if err := vaneQuestions.abi.UnpackIntoInterface(out, "MarketNotYetResolvable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneQuestionsNotMarketCreator represents a NotMarketCreator error raised by the VaneQuestions contract.
type VaneQuestionsNotMarketCreator struct {
	Creator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotMarketCreator(address creator)
func VaneQuestionsNotMarketCreatorErrorID() common.Hash {
	return common.HexToHash("0xec060854cc308cebc48edc871c63737f6c425c1c7b357beb1762217b7b73e303")
}

// UnpackNotMarketCreatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotMarketCreator(address creator)
func (vaneQuestions *VaneQuestions) UnpackNotMarketCreatorError(raw []byte) (*VaneQuestionsNotMarketCreator, error) {
	out := new(VaneQuestionsNotMarketCreator)
	if err := vaneQuestions.abi.UnpackIntoInterface(out, "NotMarketCreator", raw); err != nil {
		return nil, err
	}
	return out, nil
}
