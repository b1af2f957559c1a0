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
	Tag       uint8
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

// VaneBondsMetaData contains all meta data concerning the VaneBonds contract.
var VaneBondsMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"implementation\",\"type\":\"address\",\"internalType\":\"contractIAgentViews\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"COLLATERAL\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"LAUNCHER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"QUESTIONS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVaneQuestions\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"actionsUnder\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"skip\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"page\",\"type\":\"tuple[]\",\"internalType\":\"structActionView[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"admit\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"bondOf\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkStanding\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"reviewPeriod\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"declare\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"getAction\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structActionView\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getBond\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structBondView\",\"components\":[{\"name\":\"bond\",\"type\":\"tuple\",\"internalType\":\"structBond\",\"components\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumBondStatus\"},{\"name\":\"banned\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"expiresAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"openCount\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"held\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"lockedUntil\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"locks\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"actions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"failures\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"malicious\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"qualifying\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vouchers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"forfeited\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"tier\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"score\",\"type\":\"int256\",\"internalType\":\"int256\"},{\"name\":\"free\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getTerms\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structTermsView\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"replacedBy\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"resolvers\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"reviewPeriod\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"slashUnjudged\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"qualifyingExposure\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"tiers\",\"type\":\"tuple[3]\",\"internalType\":\"structTier[3]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"resolvers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"bondIds\",\"type\":\"uint32[]\",\"internalType\":\"uint32[]\"},{\"name\":\"actionCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"holdPosition\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"lock\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ttl\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"openActions\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structActionView[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owed\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"payoutsOf\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"up\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"down\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"publish\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"resolvers\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"reviewPeriod\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"slashUnjudged\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"qualifyingExposure\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"tiers\",\"type\":\"tuple[3]\",\"internalType\":\"structTier[3]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"resolvers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]}],\"outputs\":[{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"repay\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setBanned\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"banned\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sweep\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"settled\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"termsOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint32[]\",\"internalType\":\"uint32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"unlock\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"vote\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Admitted\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BanSet\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"banned\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Locked\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Opened\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Published\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Repaid\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Settled\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumVerdict\"},{\"name\":\"forfeited\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Unlocked\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Voted\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"resolver\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumVerdict\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"ActionAlreadyResolved\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ActionNotFound\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadTerms\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"BondExpired\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiredAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondIdentityMismatch\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BondNotActive\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondNotFound\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondOccupied\",\"inputs\":[{\"name\":\"openActions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lockedUntil\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DirectOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"DuplicateIdentity\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DuplicateMaliciousVote\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resolver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"FillOutsideOrder\",\"inputs\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"IdentityBanned\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"IdentityNotFound\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InsufficientBondCapacity\",\"inputs\":[{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"free\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidActionType\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidAmount\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidExposure\",\"inputs\":[{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidVerdict\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotAnAgent\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotIndependent\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotOwner\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotResolver\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NothingOwed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OrderNotBondable\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PositionNotJudged\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"RateLimitExceeded\",\"inputs\":[{\"name\":\"retryAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Reentered\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ReviewEnded\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"endedAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SelfResolutionForbidden\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TermsNotFound\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TermsReplaced\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"current\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TierBondCapExceeded\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cap\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"total\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"TooManyOpenActions\",\"inputs\":[{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TtlTooLong\",\"inputs\":[{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneBonds",
	Bin: "0x61012080604052346102f35761003461775b918238038093610021828461032e565b82396001600160a01b0392810190610351565b1660405163b42e49ff60e01b8152602081600481855afa908115610263576004916080915f916102ff575b5060405163a270a73760e01b815292839182906001600160a01b03165afa908115610263575f9161026e575b506040818101805192516001600160a01b0390811660c05292831660805251905191166116fc8083016001600160401b0381118482101761024f57602092849261605f843981520301905ff080156102635760a0523360e05260405160208101906001600160401b0382118183101761024f575f91604052526040519060015f3d813e61024a575b6e5af43d82803e903d91602b57fd5bf3603783015260288201527361002d3d81600a3d39f3363d3d373d3d3d363d736014820152603781525f6057820152607781019081604052600a606092825192600a841115610242575b8383106101f4575b8451602086012061010052604051615cda9081610385823960805181818161039f015281816110ce01528181611b1501528181612be30152615677015260a05181818161055e01528181611efc01528181614e0d0152615655015260c05181818161161e0152613295015260e051816112b60152610100518161249d0152f35b909350918190039183918101601f8401601f19165b8181015183820160770152601f190190848215610227575090610209565b91505060b791015f609782015201604052525f808080610174565b83925061016c565b610113565b634e487b7160e01b5f52604160045260245ffd5b6040513d5f823e3d90fd5b90506080813d6080116102f7575b816102896080938361032e565b810103126102f35760405190608082016001600160401b0381118382101761024f576102e8916060916040526102be81610370565b84526102cc60208201610370565b60208501526102dd60408201610370565b604085015201610370565b60608201525f61008b565b5f80fd5b3d915061027c565b610321915060203d602011610327575b610319818361032e565b810190610351565b5f61005f565b503d61030f565b601f909101601f19168101906001600160401b0382119082101761024f57604052565b908160209103126102f357516001600160a01b03811681036102f35790565b51906001600160a01b03821682036102f35756fe60806040526004361015610011575f80fd5b5f5f3560e01c80630369ac9114612c3e5780631061e44614612c0757806324bbab8b14612bc457806330305749146124525780634779ef3f1461223a5780634c185b8b1461213e57806357ff839f14611eb85780635cdf98de14611ba45780636198e33914611a3757806367f08a46146119c057806371fc6427146112da5780637b7159bf146112975780638df8280014611273578063943e82161461122d5780639f7c73e914611052578063a17c8ea914611006578063a5468fc414610f0d578063aa60e73314610ed4578063b6e7687314610ea0578063c2735d2814610a8b578063d8fe7642146105be578063df18e04714610582578063ec3d47ad1461053e578063edd0d421146101f15763f29a96611461012d575f80fd5b346101ee5760089061014e61016861014436612f5b565b9591939093614505565b019182549080820391110293848110908518028418613659565b925f19810190811192805b85518110156101dc57846101c857806101ac63ffffffff61019f61019960019588613418565b88613425565b90549060031b1c16613b00565b6101b6828961326f565b526101c1818861326f565b5001610173565b602482634e487b7160e01b81526011600452fd5b604051806101ea8882612efc565b0390f35b80fd5b50346101ee5761020036612f5b565b61020b929192613e42565b610215338361523b565b60ff8293925460c01c169061022982612ce9565b6002821461052b576301e1338083116104fb5760018401918254906001600160601b0382168881019081108a03179283156104d357610267876150f1565b905f198201908282116104bf576001600160601b039160046102899201613dd0565b5054169081851161048c575050926001600160601b036102fa7801000000000000000000000000000000000000000000000000947f907fece23ce39fbcbceb71e515043fe29408353fbb393b25b35eb8a70a4bad0b999794604099976102ee81612ce9565b1561042a575b50615296565b166001600160601b03198254161790557fffff00000000ff00ffffffffffffffffffffffffffffffffffffffffffffffff7dffffffff000000000000000000000000000000000000000000000000000061036a6103658654948660ff60c01b19871617885542613dab565b61410a565b60d01b169116171790558151908152836020820152a18061039d575b5061038f6152b7565b60ff60a01b19815c16815d80f35b7f000000000000000000000000000000000000000000000000000000000000000060405191606052306040523360601b602c526f23b872dd000000000000000000000000600c526020836064601c82855af190816001855114161561040c575b5050816060526040525f610386565b3b153d17101561041d575f806103fd565b637939f42482526004601cfd5b6104396104869160e01c613401565b85547bffffffffffffffffffffffffffffffffffffffffffffffffffffffff1660e09190911b7fffffffff0000000000000000000000000000000000000000000000000000000016178555565b5f6102f4565b7f0f4099aa000000000000000000000000000000000000000000000000000000008b526004526024526044839052606489fd5b60248c634e487b7160e01b81526011600452fd5b60048a7f2c5211c6000000000000000000000000000000000000000000000000000000008152fd5b6024877fefd111aa0000000000000000000000000000000000000000000000000000000081526301e13380600452fd5b60248786637eec931b60e01b8252600452fd5b50346101ee57806003193601126101ee5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346101ee5760203660031901126101ee5760406020916001600160a01b036105a9612cbd565b16815264560000000283522054604051908152f35b50346101ee5760203660031901126101ee576040516105dc81612fad565b6040516105e881612fc9565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a0820152826101c0820152826101e08201528261020082015282610220820152815260208101908282526040810191838352606082019184835261068060043561411f565b936040519261068e84612fc9565b63ffffffff8654946001600160a01b0386168152818660a01c16602082015260ff8660c01c166106bd81612ce9565b604082015260ff8660c81c1615156060820152818660d01c16608082015260a081019560f01c86528760018101549160c08101926001600160601b038116845260e08201916001600160601b038260601c168352858260c01c1661010082015261012081019160e01c82526002840154946001600160601b036107bb610140840195898916875282806107af61016088019a8d8d60201c168c528c6101808a019e8f9160401c1690526101a089019c8d63ffffffff8260601c16905263ffffffff8160801c166101c08b015260ff8160a01c166101e08b015260a81c6102008a015260038101546102208a01526150f1565b95511691511690613d8b565b168c5287528852519063ffffffff90511690816003029160038304036104bf5763ffffffff916401fffffffe6107f49260011b16613dab565b9151169081600a0291600a830403610a775761081863ffffffff9261081d92613dab565b615226565b9251169081600502916005830403610a635763ffffffff9051169081601402916014830403610a6357610818610860939261085a929a989a613dab565b90613db8565b82526007879401935b61ffff8751168110156109135763ffffffff61088582876136a8565b90549060031b1c16600160201b8110156108ff5761ffff91600560019202645100000002016108b381614c3e565b91906108be81612cf3565b6108cd575b5050019050610869565b6108f6916108ea6001600160581b036108ef935460881c16614c1e565b613418565b8951613dab565b88525f806108c3565b602489634e487b7160e01b81526032600452fd5b6102a08487858561022060405194516001600160a01b03815116865263ffffffff6020820151166020870152604081015161094d81612ce9565b604087015260608101511515606087015263ffffffff608082015116608087015261ffff60a08201511660a08701526001600160601b0360c08201511660c08701526001600160601b0360e08201511660e087015263ffffffff6101008201511661010087015263ffffffff6101208201511661012087015263ffffffff6101408201511661014087015263ffffffff6101608201511661016087015263ffffffff6101808201511661018087015263ffffffff6101a0820151166101a087015263ffffffff6101c0820151166101c087015260ff6101e0820151166101e08701526001600160581b03610200820151166102008701520151610220850152516102408401525161026083015251610280820152f35b60248a634e487b7160e01b81526011600452fd5b60248b634e487b7160e01b81526011600452fd5b50346101ee5760803660031901126101ee57600435906024359067ffffffffffffffff82116101ee57366023830112156101ee5781600401359267ffffffffffffffff8411610e9c573660248585010111610e9c5760643590610aec613e42565b84158015610e92575b610e6a578115610e5757610b09338261523b565b908054600160ff8260c01c16610b1e81612ce9565b03610e445763ffffffff8160d01c1680421015610e2d575060f01c61020014610e18576005600a6002830163ffffffff8154169063ffffffff610b6083613401565b1663ffffffff198254161790550691019063ffffffff610b808284614240565b90549060031b1c16603c8101809111610e0457804210610df2575090610bb2610bce92610bac4261410a565b92614240565b90919063ffffffff8084549260031b9316831b921b1916179055565b610c0b84546008610be763ffffffff8360401c16613401565b93849263ffffffff60401b8460401b169063ffffffff60401b191617885501613446565b600160201b811015610dde57610c2b60058202645100000002019261410a565b91610c354261410a565b81549093600160201b63ffffffff959269ffffffff000000000000879460301b169069ffffffff00ff000000001916171783551683198254161790551692600160201b841015610db6576020946005850291645100000006830192645100000005604435910155610ca68354613ac8565b601f8111610d7d575b508490601f8311600114610d1157610ce894939291869183610d03575b50508160011b915f199060031b1c19161790555b42908461425c565b610cf06152b7565b60ff60a01b19815c16905d604051908152f35b602492500101355f80610ccc565b83865287862091601f198416875b818110610d635750916001939185610ce89897969410610d47575b505050811b019055610ce0565b01602401355f19600384901b60f8161c191690555f8080610d3a565b91938a600181926024888801013581550195019201610d1f565b610da690848752888720601f850160051c8101918a8610610dac575b601f0160051c01906134b7565b5f610caf565b9091508190610d99565b602483634e487b7160e01b81526032600452fd5b634e487b7160e01b5f52602160045260245ffd5b602484634e487b7160e01b81526032600452fd5b636b77444960e01b8752600452602486fd5b602487634e487b7160e01b81526011600452fd5b60248563f7c70afb60e01b8152610200600452fd5b866044918663238a2b3560e01b8352600452602452fd5b60248685637eec931b60e01b8252600452fd5b602483636ed364dd60e11b815280600452fd5b6004837f88dd20d4000000000000000000000000000000000000000000000000000000008152fd5b5060808511610af5565b5080fd5b50346101ee5760203660031901126101ee576101ea610ec0600435613b00565b604051918291602083526020830190612d2e565b50346101ee5760203660031901126101ee57602090610ef1613e42565b610f04610eff60043561411f565b614183565b90610cf06152b7565b50346101ee5760403660031901126101ee57610f27612cd3565b90610f33600435613f04565b916001600160a01b03600184015416906001600160a01b038116918214159081610ff0575b50610f73575b602063ffffffff600385015416604051908152f35b805f526009830160205263ffffffff60405f2054168015610fc457600160201b811015610db657604760ff9102640a00000002015460c81c1615610f5e576024925063ad89c3df60e01b8252600452fd5b602483837fe9dba273000000000000000000000000000000000000000000000000000000008252600452fd5b60ff9150610ffe9085613f52565b16155f610f58565b50346101ee5760403660031901126101ee57611020612cd3565b6001600160a01b036009611035600435614505565b0191165f52602052602063ffffffff60405f205416604051908152f35b503461118c57602036600319011261118c5761106c612cbd565b6001600160a01b03811690815f5264560000000260205260405f205490811561120557825f526456000000026020525f6040812055827f0516911bcc3a0a7412a44601057c0a0a1ec628bde049a84284bc4288665344886020604051858152a27f000000000000000000000000000000000000000000000000000000000000000090601452816034526f095ea7b30000000000000000000000005f5260205f6044601082855af18060015f51141615611190575b50505f603452813b1561118c575f916024839260405194859384927fb6b55f2500000000000000000000000000000000000000000000000000000000845260048401525af1801561118157611173575080f35b61117f91505f90613003565b005b6040513d5f823e3d90fd5b5f80fd5b3d823b151710156111a2575b80611120565b5f6034526f095ea7b30000000000000000000000005f525f386044601083855af1508160345260205f6044601082855af1908160015f511416156111e7575b5061119c565b3b153d1710156111f8575f806111e1565b633e3f8f735f526004601cfd5b7f797dba54000000000000000000000000000000000000000000000000000000005f5260045ffd5b3461118c57604036600319011261118c57602435600581101561118c5761125e90611256613e42565b6004356136d9565b6112666152b7565b60ff60a01b195f5c165f5d005b3461118c57602036600319011261118c5761128c613e42565b61125e600435614a2e565b3461118c575f36600319011261118c5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461118c5761016036600319011261118c57600435604036602319011261118c5761010036606319011261118c575f606060405161131781612fad565b8281528260208201528260408201520152611330613e42565b60a43590600482101561118c578115905f82156119b3575b82611977575b60643592600584101561118c5761136484612cf3565b6002841490811561196f575b506119475761137f338361523b565b92908054600160ff8260c01c1661139581612ce9565b036119345763ffffffff8160d01c168042101561191e575060f01c61020014611909576005600a6002830163ffffffff8154169063ffffffff6113d783613401565b1663ffffffff198254161790550691019063ffffffff6113f78284614240565b90549060031b1c16603c81018091116118f5578042106118e3575090610bb261142392610bac4261410a565b5f549061143863ffffffff8360401c16613401565b9163ffffffff60401b8360401b169063ffffffff60401b1916175f556114618260088601613446565b600160201b8210156118675761148160058302645100000002019161410a565b9161148b4261410a565b825469ffffffff00ffffffffff191660309190911b69ffffffff000000000000161763ffffffff9384161790915592546040517ffbb617f800000000000000000000000000000000000000000000000000000000815295939091169264ffffffffff602435908116926001600160a01b0316919083900361118c578260048801526044356001600160801b03811680910361118c57602488015261152e86612cf3565b85604488015260843593600285101561118c5761154e6064890186612cfd565b61118c57608487015260c43560a487015260e43560c48701526101043560e4870152610124356001600160801b03811680910361118c57610104870152610144359060ff821680920361118c57610144875f81936080956101248401525af1948515611181575f9561187b575b50600160201b8310156118675760058302936115df64510000000386019384613506565b6115e881612cf3565b825465ffffffffffff191660289190911b65ff0000000000161717815561160d6131df565b9381549061164364ffffffffff83167f000000000000000000000000000000000000000000000000000000000000000088613ddf565b6001600160a01b036101208701511694604051610180810181811067ffffffffffffffff821117611853576040525f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201526101806101208201915f83525f61014082015260045f61016083019a818c527f9b98cc190000000000000000000000000000000000000000000000000000000082525afa156101803d101761118c576116ff905183615716565b1561181c5761170e82516156f6565b9060208301967cffffffffffffffffffffff00000000000000000000000000000000000061173c89516156f6565b60901b16905190630100000082101561180f5760a0996001600160801b03976060976117d59671ffffffffffffffffffffff000000000000006101a09566ffffffffffffff7fffffff00000000000000000000000000000000000000000000000000000000006117cf9960e81b169416179160381b16171790550151916117c3838961461a565b6451000000020161477b565b8661425c565b6117dd6152b7565b60ff60a01b195f5c165f5d60405194815186525160208601526040810151604086015201511660608301526080820152f35b6335278d125f526004601cfd5b5060208151910151907ff33b0d8a000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b9094506080813d6080116118db575b8161189760809383613003565b8101031261118c576118cf6060604051926118b184612fad565b805184526020810151602085015260408101516040850152016136c5565b606082015293856115bb565b3d915061188a565b636b77444960e01b5f5260045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b63f7c70afb60e01b5f5261020060045260245ffd5b8363238a2b3560e01b5f5260045260245260445ffd5b82637eec931b60e01b5f5260045260245ffd5b7f25230e13000000000000000000000000000000000000000000000000000000005f5260045ffd5b905085611370565b9150606435600581101561118c5761198e81612cf3565b801590811561199f575b509161134e565b600191506119ac81612cf3565b1484611998565b506003831491505f611348565b3461118c57602036600319011261118c576119dc60043561411f565b6119e9815460f01c613659565b906007015f5b8251811015611a295780611a0d63ffffffff61019f600194866136a8565b611a17828661326f565b52611a22818561326f565b50016119ef565b604051806101ea8582612efc565b3461118c57602036600319011261118c57600435611a53613e42565b611a5d3382614562565b60ff815460c01c16611a6e81612ce9565b15611b9157611a7c81614183565b508054908160f01c8015801590611b7b575b611b3e575060406020938260ff60c01b1960017f6a4ab9eaabc176a1c70b5f19a39c8f7a220e8f3f649ddb5a7e8c1f957ac112ab9501958654966001600160601b038816976001600160601b031916905516905581519081528385820152a180611b0e575b611afb6152b7565b60ff60a01b195f5c165f5d604051908152f35b611b3981337f00000000000000000000000000000000000000000000000000000000000000006145b4565b611af3565b63ffffffff600183015460c01c16907f3c4f815e000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5063ffffffff600183015460c01c164210611a8e565b50637eec931b60e01b5f5260045260245ffd5b3461118c57602036600319011261118c5760405160c0810181811067ffffffffffffffff821117611853576040525f815260208101905f825260408101915f8352606082019260405193611bf785612f75565b606085525f60208601525f60408601525f6060860152606094604051611c1d8782613003565b5f5b878110611e91575060808201528152608084019185835260a08501935f8552611c49600435614505565b6001600160a01b0381548160018401541663ffffffff8260a01c168652845216875260088101548652611c7e60078201613025565b855260405190611c8d82612f75565b611c996002820161352f565b82526001600160601b03600382015463ffffffff8116602085015260ff8160201c161515604085015260281c168983015260405190611cd782612f91565b6004015f825b8b60038310611e495750505050918163ffffffff949360806001600160a01b039401528552816040519860208a525116602089015251166040870152511685850152519360c060808501526102808401948051956101a060e0870152865180915260206102a087019701905f5b818110611e2a57505050602081015163ffffffff1661010086015260408101511515610120860152818101516001600160601b031661014086015260800151905f9061016086015b60038310611def57505050505190601f198385030160a08401526020808351958681520192015f945b808610611dd15750508293505160c08301520390f35b909260208060019263ffffffff875116815201940195019490611dbb565b60208260019260ff604088516001600160601b03815116845263ffffffff868201511686850152015116604082015201940192019192611d92565b82516001600160a01b0316895260209889019890920191600101611d4a565b6020600192839260ff60405191611e5f83612f91565b63ffffffff895480926001600160601b03821686521c168584015260801c166040820152815201930191019091611cdd565b602090604051611ea081612f91565b5f81525f838201525f60408201528184015201611c1f565b3461118c5760c036600319011261118c57600435611ed4612cd3565b90604435906064359060843593600285101561118c57611ef2613e42565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001633036121125783156120ff57611f32908261523b565b908054600160ff8260c01c16611f4781612ce9565b036120ec5763ffffffff8160d01c16804210156120d6575060f01c61020014611909576005600a6002830163ffffffff8154169063ffffffff611f8983613401565b1663ffffffff198254161790550691019063ffffffff611fa98284614240565b90549060031b1c16603c81018091116118f5578042106118e3575090610bb2611fd592610bac4261410a565b6120125f546008611fee63ffffffff8360401c16613401565b93849263ffffffff60401b8460401b169063ffffffff60401b1916175f5501613446565b600160201b8110156118675761203260058202645100000002019261410a565b9161203c4261410a565b8154909363ffffffff1969ffffffff00ff000000001990921660309590951b69ffffffff0000000000001694909417640200000000171663ffffffff93841617905516916501000000000082101561180f57600160201b8310156118675760209364ffffffffff80611af3946120bd64510000000360058902019485613506565b161664ffffffffff1982541617905560a435908361425c565b8463238a2b3560e01b5f5260045260245260445ffd5b83637eec931b60e01b5f5260045260245ffd5b636ed364dd60e11b5f525f60045260245ffd5b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b3461118c57604036600319011261118c576004356024359081151580920361118c57612168613e42565b6121718161411f565b9063ffffffff825460a01c16600160201b81101561186757600a02600301546001600160a01b0316330361220e577f34e12b68167bd401e4504947eddbc1ba3c93f4823b51892989441790bb7a0f9f92826121cd604094614183565b50805460ff60c81b1979ff000000000000000000000000000000000000000000000000008460c81b16911617905582519182526020820152a16112666152b7565b7f245aecd3000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b3461118c57606036600319011261118c57600435612256612cd3565b61225e613e42565b61226782613f04565b6001600160a01b036001820154169081330361220e576001600160a01b038316918215908115612448575b508015612433575b612407576009810192825f528360205263ffffffff60405f2054166123c5576122c39082613fbb565b6123225f549360076122dd63ffffffff8760201c16613401565b93849263ffffffff84169767ffffffff000000008560201b169067ffffffff000000001916175f55865f5260205260405f208763ffffffff1982541617905501613446565b600160201b811015611867576020937fc04618ba1c1991383462455b9437cb66c99f2cb43b094a567a1e31dbac64393b9260476060930261239c81640a00000002019161236e8561410a565b90640a00000005604435910155829063ffffffff60a01b1963ffffffff60a01b83549260a01b169116179055565b816001600160a01b031982541617905560405191825285820152836040820152a1611afb6152b7565b8284815f5260205263ffffffff60405f205416907f720e5ae4000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b507f66246ae5000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5060ff6124408483613f52565b16151561229a565b9050821485612292565b3461118c57604036600319011261118c5761246b612cbd565b60243567ffffffffffffffff811161118c5780600401916101a0600319833603011261118c57612499613e42565b803f7f000000000000000000000000000000000000000000000000000000000000000003612b8f576001600160a01b0316906040517f8da5cb5b000000000000000000000000000000000000000000000000000000008152602081600481865afa8015611181575f90612b4f575b6001600160a01b03915016330361220e57612522838061346e565b9190600283101580612b44575b6125719060405190612542604083613003565b600982527f7265736f6c766572730000000000000000000000000000000000000000000000602083015261533d565b5f5b838110612a915750506024810193603c63ffffffff612591876134e1565b16101580612a71575b6125dc90604051906125ad604083613003565b600d82527f7265766965775f706572696f6400000000000000000000000000000000000000602083015261533d565b60648201936126366001600160601b036125f5876134f2565b16151560405190612607604083613003565b601382527f7175616c696679696e675f6578706f7375726500000000000000000000000000602083015261533d565b6084830161264381613eaa565b966001600160601b03885116151580612a5f575b80612a50575b61269f9060405190612670604083613003565b600582527f7469657273000000000000000000000000000000000000000000000000000000602083015261533d565b6001975b60038910156127545760019061271f6126c3608460608d028a0101613eaa565b916001600160601b038351166001600160601b03825116111580612732575b6126f59060405190612670604083613003565b8960ff6040818187015116930151168210159182612727575b505060405190612670604083613003565b9801976126a3565b11159050898d61270e565b506126f563ffffffff60208501511663ffffffff6020840151161090506126e2565b505f549394879061276a63ffffffff8716613401565b63ffffffff8116809763ffffffff1916175f55855f52600160205260405f20818154806129eb575b5061279c91613446565b600160201b81101561186757600a02966127ba60048901918061346e565b919067ffffffffffffffff8311611853576801000000000000000083116118535781548383558084106129cf575b50905f5260205f205f5b8381106129b4575050505060449063ffffffff61281260058a01956134e1565b1663ffffffff1985541617845501359081151580920361118c577fffffffffffffffffffffffffffffff00000000000000000000000000ffffffff64ff0000000070ffffffffffffffffffffffff00000000006128708654946134f2565b60281b169360201b1691161717905592600681015f945b600386106128f657505060209350600381016001600160a01b0333166001600160a01b0319825416179055600201816001600160a01b03198254161790557f75d8bbb53dec5b6d7411ee36844cd0d3ac6df0f84bd1d4c2f4480cdc4a4744cf83604051848152a2611afb6152b7565b6001600160601b03612907826134f2565b166001600160601b0319835416178255612958612926602083016134e1565b83546fffffffff000000000000000000000000191660609190911b6fffffffff00000000000000000000000016178355565b60408101359060ff8216820361118c576060600192916129a88493869070ff000000000000000000000000000000001970ff0000000000000000000000000000000083549260801b169116179055565b01920195019490612887565b60019060206129c2856134cd565b94019381840155016127f2565b6129e590835f528460205f2091820191016134b7565b8a6127e8565b5f198101915081116118f557612a0663ffffffff9183613425565b90549060031b1c16600160201b8110156118675761279c91612a4a84600a8194026002019063ffffffff60a01b1963ffffffff60a01b83549260a01b169116179055565b91612792565b50604088015160ff161561265d565b5063ffffffff60208901511615612657565b506125dc62278d0063ffffffff612a87886134e1565b161115905061259a565b6001600160a01b03612aac612aa7838786613e9a565b6134cd565b16151580612b1f575b612ac89060405190612542604083613003565b5f5b818110612ada5750600101612573565b80612b19612aee612aa76001948988613e9a565b6001600160a01b0380612b05612aa7888c8b613e9a565b169116141560405190612542604083613003565b01612aca565b50612ac8336001600160a01b03612b3a612aa7858988613e9a565b1614159050612ab5565b50600883111561252f565b506020813d602011612b87575b81612b6960209383613003565b8101031261118c57612b826001600160a01b03916133ed565b612507565b3d9150612b5c565b6001600160a01b03907fddd418d3000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b3461118c575f36600319011261118c5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461118c57602036600319011261118c5760406001600160801b03612c2d600435613283565b835191831682529091166020820152f35b3461118c57602036600319011261118c576001600160a01b03612c5f612cbd565b165f526001602052612c7360405f20613025565b6040518091602082016020835281518091526020604084019201905f5b818110612c9e575050500390f35b825163ffffffff16845285945060209384019390920191600101612c90565b600435906001600160a01b038216820361118c57565b602435906001600160a01b038216820361118c57565b60031115610dca57565b60051115610dca57565b906002821015610dca5752565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b90815181526001600160a01b03602083015116602082015263ffffffff604083015116604082015261010080612ec06102406060860151610120606087015263ffffffff8151166101208701526020810151612d8981612ce9565b6101408701526040810151612d9d81612cf3565b61016087015263ffffffff60608201511661018087015263ffffffff6080820151166101a087015260ff60a0820151166101c087015260ff60c0820151166101e087015260ff60e0820151166102008701526001600160581b03848201511661022087015263ffffffff610120820151168287015264ffffffffff61014082015116610260870152610160810151612e3481612cf3565b610280870152612e4e6101808201516102a0880190612cfd565b6001600160581b036101a0820151166102c08701526001600160581b036101c0820151166102e087015262ffffff6101e0820151166103008701526001600160601b03610200820151166103208701526102208101516103408701520151610260610360860152610380850190612d0a565b936080810151608085015260a0810151612ed981612cf3565b60a085015260c081015160c085015260e0810151151560e0850152015191015290565b602081016020825282518091526040820191602060408360051b8301019401925f915b838310612f2e57505050505090565b9091929394602080612f4c600193603f198682030187528951612d2e565b97019301930191939290612f1f565b606090600319011261118c57600435906024359060443590565b60a0810190811067ffffffffffffffff82111761185357604052565b6060810190811067ffffffffffffffff82111761185357604052565b6080810190811067ffffffffffffffff82111761185357604052565b610240810190811067ffffffffffffffff82111761185357604052565b610260810190811067ffffffffffffffff82111761185357604052565b90601f8019910116810190811067ffffffffffffffff82111761185357604052565b90604051918281549182825260208201905f5260205f20925f905b80600783011061315857613096945491818110613141575b818110613128575b81811061310e575b8181106130f4575b8181106130da575b8181106130c0575b8181106130a6575b10613098575b500383613003565b565b60e01c81526020015f61308e565b92602060019163ffffffff8560c01c168152019301613088565b92602060019163ffffffff8560a01c168152019301613080565b92602060019163ffffffff8560801c168152019301613078565b92602060019163ffffffff8560601c168152019301613070565b92602060019163ffffffff8560401c168152019301613068565b92602060019163ffffffff85831c168152019301613060565b92602060019163ffffffff85168152019301613058565b916008919350610100600191865463ffffffff8116825263ffffffff8160201c16602083015263ffffffff8160401c16604083015263ffffffff8160601c16606083015263ffffffff8160801c16608083015263ffffffff8160a01c1660a083015263ffffffff8160c01c1660c083015260e01c60e0820152019401920185929391613040565b604051906101c0820182811067ffffffffffffffff821117611853576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b67ffffffffffffffff81116118535760051b60200190565b80518210156118675760209160051b010190565b5f915f916132ba6132926131df565b917f000000000000000000000000000000000000000000000000000000000000000083613ddf565b6101a081015142106133e4575f6001600160a01b03610100600493015116604051928380927f244270070000000000000000000000000000000000000000000000000000000082525afa908115611181575f91613353575b506002815110156133205750565b92509050815115611867576133386020830151613e1d565b91805160011015611867576040613350910151613e1d565b90565b90503d805f833e6133648183613003565b81019060208183031261118c5780519067ffffffffffffffff821161118c57019080601f8301121561118c57815161339b81613257565b926133a96040519485613003565b81845260208085019260051b82010192831161118c57602001905b8282106133d4575050505f613312565b81518152602091820191016133c4565b505f9250829150565b51906001600160a01b038216820361118c57565b63ffffffff1663ffffffff81146118f55760010190565b919082039182116118f557565b9190918054831015611867575f52601c60205f208360031c019260021b1690565b90815491680100000000000000008310156118535782610bb291600161309695018155613425565b903590601e198136030182121561118c570180359067ffffffffffffffff821161118c57602001918160051b3603831361118c57565b818102929181159184041417156118f557565b8181106134c2575050565b5f81556001016134b7565b356001600160a01b038116810361118c5790565b3563ffffffff8116810361118c5790565b356001600160601b038116810361118c5790565b906002811015610dca5766ff00000000000082549160301b169066ff0000000000001916179055565b90604051918281549182825260208201905f5260205f20925f5b81811061355e57505061309692500383613003565b84546001600160a01b0316835260019485019487945060209093019201613549565b60405190610120820182811067ffffffffffffffff821117611853576040525f610100838281528260208201528260408201526040516135bf81612fe6565b8381528360208201528360408201528360608201528360808201528360a08201528360c08201528360e0820152838382015283610120820152836101408201528361016082015283610180820152836101a0820152836101c0820152836101e08201528361020082015283610220820152606061024082015260608201528260808201528260a08201528260c08201528260e08201520152565b9061366382613257565b6136706040519182613003565b8281528092613681601f1991613257565b01905f5b82811061369157505050565b60209061369c613580565b82828501015201613685565b91909161020083101561186757601c908360031c019260021b1690565b51906001600160801b038216820361118c57565b6136e281614a99565b91825463ffffffff8116600160201b81101561186757604702640a00000002015463ffffffff8160a01c16600160201b81101561186757600a6001600160a01b039102911633148015613ab2575b613a8657613742903390600201613f52565b9060ff8216918215613a5a57600260ff8360201c1661376081612ce9565b14613a2e5760ff8260281c1661377581612cf3565b15801590613a1f575b6139945763ffffffff8260501c16804210156139f057508160801c9160ff828416166139c057818160ff80809460781c169160701c16171616613994576137c484612cf3565b6001840361386f5750507f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a2916060916eff000000000000000000000000000086549160ff8360701c161760701b16906eff000000000000000000000000000019161785555b6040519084825233602083015261383f81612cf3565b6040820152a161384e82614afd565b1561386b5761386663ffffffff613096935416614b2b565b614a2e565b5050565b61387884612cf3565b600284036138f25750507f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a2916060917fffffffffffffffffffffffffffffffff00ffffffffffffffffffffffffffffff6fff00000000000000000000000000000087549260ff8460781c161760781b169116178555613829565b9150916138fe81612cf3565b6003810361396c5761396760609260ff7f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a2951617869070ff000000000000000000000000000000001970ff0000000000000000000000000000000083549260801b169116179055565b613829565b7ffbcebe72000000000000000000000000000000000000000000000000000000005f5260045ffd5b847fa8518b2e000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b857f325e2af8000000000000000000000000000000000000000000000000000000005f526004523360245260445ffd5b857fc9c40cd4000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b50613a2986614afd565b61377e565b847fbc368ade000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f082867d8000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b7f95e45711000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b506001600160a01b036003820154163314613730565b90600182811c92168015613af6575b6020831014613ae257565b634e487b7160e01b5f52602260045260245ffd5b91607f1691613ad7565b90613b09613580565b91613b1381614a99565b9081549063ffffffff821690600160201b821015611867576001600160a01b0360478302640a00000002015463ffffffff8160a01c16604089015216602087015285526001600160581b038260881c1690613b6d82614c1e565b608087015260405190613b7f82612fe6565b815260ff8360201c1692613b9284612ce9565b83602083015260ff8160281c1692613ba984612cf3565b83604084015263ffffffff8260301c16606084015263ffffffff8260501c16608084015260ff8260701c1660a084015260ff8260781c1660c084015260ff8260801c1660e084015261010083015260e01c610120820152600184015464ffffffffff811661014083015260ff8160281c16613c2381612cf3565b61016083015260ff8160301c166002811015610dca576101808301526001600160581b038160381c166101a08301526001600160581b038160901c166101c083015260e81c6101e08201526001600160601b0360028501541661020082015260038401546102208201526004840160405190815f825492613ca384613ac8565b8084529360018116908115613d695750600114613d25575b50613cc892500382613003565b6102408201526060860152613cdc81612cf3565b61386b57613ce982614c3e565b60c0860152613cf781612cf3565b60a0850152613d0581612ce9565b15613d0d5750565b613d1690614f02565b610100840152151560e0830152565b90505f9291925260205f20905f915b818310613d4d575050906020613cc8928201015f613cbb565b6020919350806001915483858801015201910190918392613d34565b905060209250613cc894915060ff191682840152151560051b8201015f613cbb565b906001600160601b03809116911603906001600160601b0382116118f557565b919082018092116118f557565b81810392915f1380158285131691841216176118f557565b60038210156118675701905f90565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d101761118c57565b70010000000000000000000000000000000081101561180f576001600160801b031690565b60ff5f5c60a01c16613e72577401000000000000000000000000000000000000000060ff60a01b195f5c16175f5d565b7fb5dfd9e5000000000000000000000000000000000000000000000000000000005f5260045ffd5b91908110156118675760051b0190565b60608136031261118c5760405190613ec182612f91565b80356001600160601b038116810361118c57825260208101359063ffffffff8216820361118c576040916020840152013560ff8116810361118c57604082015290565b90613f0e82614505565b9163ffffffff835460a01c169081613f24575050565b7f13d7f1a7000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b6002613f5e910161352f565b905f5b8251811015613fb4576001600160a01b03613f7c828561326f565b51166001600160a01b03831614613f9557600101613f61565b91505060ff81116118f5576001901b61010081101561180f5760ff1690565b5050505f90565b5f6001600160a01b036004929493945416604051928380927fe673df8a0000000000000000000000000000000000000000000000000000000082525afa908115611181575f91614071575b505f5b815181101561406b576001600160a01b03614024828461326f565b51166001600160a01b0385168091146140405750600101614009565b7f1767d89d000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b50509050565b90503d805f833e6140828183613003565b81019060208183031261118c5780519067ffffffffffffffff821161118c57019080601f8301121561118c5781516140b981613257565b926140c76040519485613003565b81845260208085019260051b82010192831161118c57602001905b8282106140f2575050505f614006565b602080916140ff846133ed565b8152019101906140e2565b600160201b81101561180f5763ffffffff1690565b80158015614170575b61414557600160201b81101561186757604702640a000000020190565b7f49bd852a000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5063ffffffff5f5460201c168111614128565b905f91805460f01c805b614195575050565b5f190163ffffffff6141aa82600785016136a8565b90549060031b1c16600160201b811015611867576005829102645100000002015463ffffffff8160501c1642109081614230575b81614215575b50614210576141f39083615387565b6141fe575b8061418d565b925f1981146118f557600101926141f8565b61418d565b6002915060201c60ff1661422881612ce9565b14155f6141e4565b905060ff8160801c1615906141de565b919091600a83101561186757601c908360031c019260021b1690565b6001600160581b0382116144f257600160201b81101561186757600581026451000000020163ffffffff815416600160201b8110156118675760470280640a0000000201936142aa81614c1e565b640a000000038301908154906001600160601b038083169260601c16916001600160601b036142d98483613d8b565b1682116144b057506142f26001600160601b0391615296565b16016001600160601b0381116118f55781547fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff1660609190911b77ffffffffffffffffffffffff000000000000000000000000161790556143528461410a565b855460f01c9061ffff82146118f55786547dffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff166001830160f01b7fffff000000000000000000000000000000000000000000000000000000000000161787556143cc936143c792610bb291640a00000009016136a8565b6156f6565b63ffffffff7bffffffffffffffffffffff000000000000000000000000000000000083549260881b1694857fffffffff0000000000000000000000ffffffffffffffffffffffffffffffffff84161784555460a01c1693600160201b851015611867577fffffffff0000000000000000000000ffffff00000000ffffffffffffffffffff6dffffffff0000000000000000000061449d6103657f076ee234681125279e2cfc540cc3442961385c988bd343b4081105999f39f5ea9963ffffffff6005600a60209c0201541690613dab565b60501b16921617179055604051908152a1565b6001600160601b03926144c291613d8b565b907f5ed6bfd0000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b50636ed364dd60e11b5f5260045260245ffd5b80158015614552575b61452757600160201b81101561186757600a0260020190565b7ff551c9d7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5063ffffffff5f5416811161450e565b919061456d8361411f565b926001600160a01b038085541692168203614586575050565b7feaa4c479000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b91906014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f511416156145f0575b50505f603452565b3b153d171015614601575f806145e8565b6390b8ec185f526004601cfd5b80156118f5575f190190565b600160201b811015611867576005810280645100000002019263ffffffff845416600160201b81101561186757610439604761465792029461410a565b640a000000068301805482116147755750509064ffffffffff645100000003640a00000009930154169080640a00000002015460f01c92839101925b61469d5750505050565b6146a69061460e565b9163ffffffff6146b684836136a8565b90549060031b1c16600160201b81101561186757600502928264ffffffffff6451000000038664510000000201960154161480159061475c575b614753575050815483547bffffffffffffffffffffffffffffffffffffffffffffffffffffffff8083167fffffffff0000000000000000000000000000000000000000000000000000000092831617909455845490931692169190911790915550565b90925080614693565b5060ff845460201c1661476e81612ce9565b15156146f0565b55505050565b6001018054602881901c60ff16905f61479383612cf3565b6003831490818015614a1b575b156149f957505f9260015b8360e81c6298968003906298968082116149e557906147c9916134a4565b90846149d1576147e46001600160581b038560901c16615226565b926147ee82612cf3565b81159182156149bf575b505015614988576108186298968061085a926001600160581b0361481f9660381c16615cbc565b915b549060ff8260281c1661483381612cf3565b6003811491828015614975575b1561495357505f9060015b8460e81c62989680039062989680821161493f5790614869916134a4565b918061492b57506148856001600160581b038560901c16615226565b9261488f82612cf3565b8115918215614919575b5050156148d1576108186298968061085a926001600160581b036148c09660381c16615cbc565b8181139082180218805f1381021890565b629896809260381c6001600160581b0316818102918115918304141783021561490c57614907926149029104615226565b613db8565b6148c0565b63ad251c275f526004601cfd5b614924919250612cf3565b5f80614899565b80634e487b7160e01b602492526011600452fd5b602484634e487b7160e01b81526011600452fd5b9060ff8460301c166002811015610dca5761496e575f61484b565b600161484b565b5061497f82612cf3565b60048214614840565b629896809260381c6001600160581b0316818102918115918304141783021561490c576149b9926149029104615226565b91614821565b6149ca919250612cf3565b5f806147f8565b602485634e487b7160e01b81526011600452fd5b602486634e487b7160e01b81526011600452fd5b9260ff8360301c166002811015610dca57614a155760016147ab565b5f6147ab565b50614a2584612cf3565b600484146147a0565b614a4663ffffffff614a3f83614a99565b541661411f565b90815460f01c8060078401915b614a5d5750505050565b614a669061460e565b918063ffffffff614a7785856136a8565b90549060031b1c1603614a92575050614a8f91615387565b50565b9180614a53565b80158015614aea575b614abf57600160201b811015611867576005026451000000020190565b7f74fcdddb000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5063ffffffff5f5460401c168111614aa2565b5460801c60ff8116908115159182614b1457505090565b9091505f1981019081116118f5571660ff16151590565b614b348161411f565b780200000000000000000000000000000000000000000000000060ff60c01b19825416178155600363ffffffff60028301614ba9614b7783835460601c16613401565b82546fffffffff0000000000000000000000001916606082901b6fffffffff0000000000000000000000001617909255565b16108015614c10575b61386b57805460ff60c81b191679010000000000000000000000000000000000000000000000000017905560408051918252600160208301527f34e12b68167bd401e4504947eddbc1ba3c93f4823b51892989441790bb7a0f9f91a1565b5060ff815460c81c16614bb2565b6006810290808204600614901517156118f5576005808204910615150190565b9081549163ffffffff8360501c16928342109160ff8260201c1692614c6284612ce9565b60028414614dac57614c7382614afd565b15614d2957506003915b614c8683612cf3565b60028303614d0f576001600160581b03614ca39160881c16614c1e565b601480820491061515015b60018194614cbb81612ce9565b14614d065750614cca90614f02565b9490159081614cef575b50614ce55792818110908218021890565b505090505f905f90565b905062278d0081018091116118f55742105f614cd4565b94505090509190565b6001600160581b03614d249160881c16614c1e565b614cae565b15614d395750505090505f905f90565b607882901c60ff1615614d4e57600291614c7d565b607082901c60ff1615614d675750505090506001905f90565b614d7083612ce9565b6001831480614d93575b15614d8757600391614c7d565b50505090506004905f90565b5060ff6003614da183615939565b015460201c16614d7a565b94506001919250015492614dfd604051947ff9e236ea00000000000000000000000000000000000000000000000000000000865264ffffffffff8116600487015260ff602487019160301c16612cfd565b6040846044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115611181575f945f92614eb3575b5084614e4a81612cf3565b159081614eaa575b50614ea1575b614e6184612cf3565b600284149081614e99575b5015614e94576001600160581b03614e879160881c16614c1e565b6014808204910615150190565b505f90565b90505f614e6c565b60049350614e58565b9050155f614e52565b945090506040843d604011614efa575b81614ed060409383613003565b8101031261118c57835193600585101561118c576020015193841515850361118c5793905f614e3f565b3d9150614ec3565b614f1664ffffffffff600183015416615976565b614f2281839593613dab565b15801590614fd057614f378286869596615813565b935f935460e01c948560015b15614faf575b5f95600160201b88101561186757614f8c60058a990261085a6001600160601b03645100000004614f838b85645100000002019e8f615813565b93015416615226565b905f82820192831291129080158216911516176118f557965460e01c9695614f43565b808703614f4957509392509350935081811290821802185b805f1381021890565b93505090614fe06108188261477b565b925f92825460e01c948560015b15615051575b5f95600160201b8810156118675761502e60056001990261085a6001600160601b03645100000004614f835f85645100000002019e8f615813565b905f82820192831291129080158216911516176118f557965460e01c9695614fed565b808703614ff357509091929394505f935460e01c948560015b156150ce575b5f95600160201b881015611867576150ab60055f990261085a6001600160601b03645100000004614f83600185645100000002019e8f615813565b905f82820192831291129080158216911516176118f557965460e01c969561506a565b808703615070575091939092945081811290821802188181129082180218614fc7565b9060028201549163ffffffff8360601c1661521f575460a01c63ffffffff1691600160201b8310156118675791600a600691020160ff8360a01c167f01010101010101010101010101010101010101010101010101010101010101017f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f60558660a11c1683037f3333333333333333333333333333333333333333333333333333333333333333808260021c169116018060041c01160260f81c905f191460081b179063ffffffff60019460801c16915b600385106151cf57505050565b90919363ffffffff6151e18285613dd0565b505460601c1685108015615205575b6151ff576001019391906151c2565b93505050565b5060ff6152128285613dd0565b505460801c1682106151f0565b5060019150565b5f811215613350576335278d125f526004601cfd5b8161524591614562565b9161525963ffffffff845460a01c16613f04565b9161526384614183565b5060ff845460c81c1661527a576130969083613fbb565b6001600160a01b039063ad89c3df60e01b5f521660045260245ffd5b6c0100000000000000000000000081101561180f576001600160601b031690565b6001600160a01b035f5c168015614a8f576001600160a01b03195f5c165f5d5a90303b1561118c57604051907f9f7c73e900000000000000000000000000000000000000000000000000000000825260048201525f8160248183306301c9c380f1908161532d575b50614a8f5761309690615a2d565b5f61533791613003565b5f61531f565b156153455750565b615383906040519182917f73758b9a000000000000000000000000000000000000000000000000000000008352602060048401526024830190612d0a565b0390fd5b90600782019063ffffffff61539c82846136a8565b90549060031b1c1692600160201b8410156118675760058402938464510000000201936153c885614c3e565b9490926153d484612cf3565b83156156ea57845460f01c9182156118f5577f2eb7bf3bb8b183a79ffe18414927d3c53a9fa80482fd206620b82308b9d9cc8493610bb26154859263ffffffff6154776060975f1901615471818d907dffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fffff00000000000000000000000000000000000000000000000000000000000083549260f01b169116179055565b856136a8565b90549060031b1c16926136a8565b6154a361549e6001600160581b03895460881c16614c1e565b615296565b9361550a6154c160018801966001600160601b038854871c16613d8b565b86547fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff1660609190911b77ffffffffffffffffffffffff00000000000000000000000016178655565b61551381612cf3565b875465ff00000000001916602882901b65ff000000000016178855615539818988615a78565b60405191825261554881612cf3565b6020820152856040820152a182615564575b5050505050600190565b645100000004615575600294615296565b95016001600160601b0386166001600160601b03198254161790556001600160601b036155a58682845416613d8b565b166001600160601b0319825416179055016001600160601b03815493169274ffffffffffffffffffffffffffffffffffffffffff7fffffffffffffffffffffff00000000000000000000000000000000000000000061562561560a878560a81c613dab565b806001600160581b03106001600160581b03821802186156f6565b60a81b169116179055600260ff825460201c1661564181612ce9565b036156a5575061569b906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000167f00000000000000000000000000000000000000000000000000000000000000006145b4565b5f8080808061555a565b6156b66001600160a01b0391615939565b541690815f526456000000026020526156d460405f20918254613dab565b90556001600160a01b03195f5c16175f5d61569b565b50505050505050505f90565b6b01000000000000000000000081101561180f576001600160581b031690565b805160e4358111613fb45760643592600584101561118c5781935f9261573b82612cf3565b811592839184159485615800575b615799575b505061575982612cf3565b91615785575b501561577857602061577392015192613dab565b101590565b6020615773920151613dab565b6003915061579281612cf3565b145f61575f565b9194509550620f424060c435918281029281840414901517021561490c57620f424090049480620186a011620186a082180218629896808187029187830414871517021561490c57629896808082049106151501600181018091116118f557925f8061574e565b5061580a84612cf3565b60018414615749565b60010154602881901c60ff1692919061582b84612cf3565b6003841492838015615926575b15615904576158478184613dab565b905b8260e81c6298968003916298968083116118f5576158709261586a916134a4565b93613dab565b93629896808502948086046298968014901517156118f55761589d6001600160581b038360901c16615226565b936158a782612cf3565b81159182156158f2575b5050156158d5576133509361085a926001600160581b036108189360381c16615cbc565b61335093614902926001600160581b036108189360381c16615ca6565b6158fd919250612cf3565b5f806158b1565b60ff8260301c166002811015610dca5761592057825b90615849565b8061591a565b5061593085612cf3565b60048514615838565b5463ffffffff16600160201b81101561186757604763ffffffff9102640a00000002015460a01c16600160201b81101561186757600a0260020190565b905a604051927f1061e4460000000000000000000000000000000000000000000000000000000084526004840152604083602481306301c9c380fa92835f915f956159e4575b506159d357506159cd919250615a2d565b5f905f90565b6001600160801b0391508116921690565b915093506040813d604011615a25575b81615a0160409383613003565b8101031261118c57615a1e6020615a17836136c5565b92016136c5565b935f6159bc565b3d91506159f4565b6301c9c38081109081615a6a575b50615a4257565b7f5dd42bb6000000000000000000000000000000000000000000000000000000005f5260045ffd5b90505a9060021c115f615a3b565b9091615a8381612cf3565b60028103615ac357506002915001615aa463ffffffff825460401c16613401565b63ffffffff60401b82549160401b169063ffffffff60401b1916179055565b615acc81612cf3565b60038103615b6c57509080615ae2600192614afd565b15615b57575b5491019081549063ffffffff8260c01c1663ffffffff8260501c1611615b0d57505050565b7bffffffff0000000000000000000000000000000000000000000000007fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff9160701b169116179055565b615b6763ffffffff825416614b2b565b615ae8565b600190615b7881612cf3565b14615b81575050565b60020190615b9863ffffffff835460201c16613401565b67ffffffff0000000083549160201b169067ffffffff000000001916178255805460ff8160701c1615908115615c77575b5061386b578154907fffffffffffffffffffffff0000000000ffffffffffffffffffffffffffffffff74ff000000000000000000000000000000000000000073ffffffff00000000000000000000000000000000615c2f63ffffffff8660801c16613401565b60801b169260ff80857fffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffffff881617928389555460701c169160a01c161760a01b16921617179055565b90506001600160581b036001600160601b036003615c9485615939565b015460281c169160881c16105f615bc9565b818102918115918304141782021561490c570490565b81810292918115918404141781021561490c578082049106151501905660c03461008c57601f6116fc38819003918201601f19168301916001600160401b038311848410176100905780849260209460405283398101031261008c57516001600160a01b038116810361008c573360805260a05260405161165790816100a5823960805181818161052a0152818161090c01528181610b4c0152610e7d015260a05181610d250152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c806311241f1b146112465780633dce2ebc14610e1f5780638df8280014610a96578063950bff9f14610a7b5780639c0e160814610930578063b4abea24146108ed578063bdf42dd014610492578063db88176f146101395763f9e236ea1461007c575f80fd5b346101355761008a36611361565b6100945f926115a2565b9060018201549060ff82166100fe575b5060081c60ff169060028210156100ea5763ffffffff9160026100c79201611442565b90549060031b1c1615156040519060058310156100ea5760409282526020820152f35b634e487b7160e01b5f52602160045260245ffd5b90925060ff8360081c169060028210156100ea5760028110156100ea570361012c5760ff60015b92906100a4565b60ff6002610125565b5f80fd5b3461013557602036600319011261013557604051610156816113bd565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201526060610180604092835161018b85826113da565b8436823760c08201525f60e082015283516101a685826113da565b8436823761010082015283516101bc85826113da565b843682376101208201525f6101408201525f61016082015201526101e16004356115a2565b8151906101ed826113bd565b80546001600160a01b038116835263ffffffff8160a01c16602084015263ffffffff8160c01c168484015260e01c606083015260ff60018201548181161515608085015260081c169060028210156100ea5760079160a0840152835163ffffffff6002830154818116835260201c16602082015261026b85826113da565b60c084015263ffffffff60038201541660e084015261028c60048201611556565b61010084015261029e60058201611556565b61012084015260068101546001600160801b03811661014085015260801c6101608401520190825191825f8254926102d58461151e565b8084529360018116908115610470575060011461042c575b5063ffffffff95939250906103039103846113da565b61018081019283528151938492602084526001600160a01b038351166020850152816020840151168185015282015116606083015263ffffffff60608201511660808301526080810151151560a083015261036660a082015160c0840190611380565b60c08101515f60e084015b6002821061040c57505050610240926001600160801b036101608363ffffffff60e06020960151166101208701526103b361010082015161014088019061138d565b6103c761012082015161018088019061138d565b82610140820151166101c08701520151166101e08401525161020080840152805191829182610220860152018484015e5f828201840152601f01601f19168101030190f35b825163ffffffff1681528694506020928301926001929092019101610371565b90505f9291925260205f20905f915b81831061045457505090602061030392820101866102ed565b602091935080600191548385890101520191019091849261043b565b90506020925061030394915060ff191682840152151560051b820101866102ed565b346101355760603660031901126101355760043560243567ffffffffffffffff8111610135573660238201121561013557806004013567ffffffffffffffff81116101355736602482840101116101355760443590604051907fa5468fc40000000000000000000000000000000000000000000000000000000082528460048301523360248301526020826044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa9182156108e2575f926108ae575b50801580156108a3575b61087b57428311801590610851575b610825575f546801000000000000000081101561074b5780600161059992015f556114e6565b50936105a486611621565b9160078601916105b4835461151e565b601f81116107e0575b505f90601f831160011461076d57918061065096949261064b96945f9261075f575b50508160011b915f199060031b1c19161790555b85547fffffffffffffffff0000000000000000000000000000000000000000000000001660a09190911b77ffffffff000000000000000000000000000000000000000016173317855561064584611621565b936114d9565b611621565b825477ffffffffffffffffffffffffffffffffffffffffffffffff1660e09190911b7fffffffff00000000000000000000000000000000000000000000000000000000161760c09190911b7bffffffff000000000000000000000000000000000000000000000000161790555f8054918152600260205260409020906106d581611621565b8254906801000000000000000082101561074b576106fe82602095600161071a95018155611421565b90919063ffffffff8084549260031b9316831b921b1916179055565b7fba7bcebaea7dc25db687eb5dfd513e5cff4553d8f27cb5c80e9c491cb4dac82a82604051838152a1604051908152f35b634e487b7160e01b5f52604160045260245ffd5b602492500101358a806105df565b601f19831691845f5260205f20925f5b8181106107c5575092600192859261064b98966106509a9896106107a9575b505050811b0190556105f3565b01602401355f19600384901b60f8161c191690558a808061079c565b9193602060018192602488880101358155019501920161077d565b835f5260205f20601f840160051c8101916020851061081b575b601f0160051c01905b81811061081057506105bd565b5f8155600101610803565b90915081906107fa565b827f277b2d74000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b506301e133804201804211610867578311610573565b634e487b7160e01b5f52601160045260245ffd5b7f81e1c048000000000000000000000000000000000000000000000000000000005f5260045ffd5b506107d08111610564565b9091506020813d6020116108da575b816108ca602093836113da565b810103126101355751908561055a565b3d91506108bd565b6040513d5f823e3d90fd5b34610135575f3660031901126101355760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346101355761093e36611361565b90610948816115a2565b908154916001600160a01b038316803303610a5057506001019182549060ff8216610a245763ffffffff8160c01c16804210610a12575060e01c804210156109e3575060028410156100ea578360409360016109e09361ff007ff6591bfb0636c73d084ae2deec0d07303b37200f0d6e7623a4854077e33a72289860081b169061ffff19161717905583519283526020830190611380565ba1005b827f4fdaad98000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b636effb0eb60e01b5f5260045260245ffd5b827fed5d23e1000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7fec060854000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b34610135575f36600319011261013557602060405160328152f35b3461013557602036600319011261013557600435610ab3816115a2565b60018101805460ff81161580610e12575b610dfb5760081c60ff1660028110156100ea57835f52600160205260405f209080600103916001831161086757610b1092610afe916114b1565b50945f52600160205260405f206114b1565b5092610b1f81548554906114d9565b91600384019463ffffffff8654166032810180911161086757848110908518028418956001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016965b63ffffffff82541681811015610de75763ffffffff610b8c8261145e565b845463ffffffff19169116178355855480821015610dcd5750610baf81876114c0565b50905b63ffffffff6001830154168a3b15610135576040517f8df8280000000000000000000000000000000000000000000000000000000000815260048101919091525f81602481838f5af180156108e257610dbd575b5085549060ff82169081610db1575b50610c22575b5050610b6e565b60081c60ff1660028110156100ea57806001036001811161086757610c526001600160801b039160058c01611475565b90549060031b1c169060068a01908154908b6001600160801b0380610ca38180610c92610c838960801c809c611637565b9760048d5460a01c9801611475565b90549060031b1c1696168096611637565b93169216828282940292818404149015170215610da4577fffffffffffffffffffffffffffffffff00000000000000000000000000000000610cfc6001600160801b0393610d11930496610cf6886115fc565b90611491565b60801b16928381178555865460a01c90611491565b161790558015610c1b576001600160a01b037f00000000000000000000000000000000000000000000000000000000000000009254166014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f51141615610d86575b50505f6034528880610c1b565b3b153d171015610d97578880610d79565b6390b8ec185f526004601cfd5b63ad251c275f526004601cfd5b9050875411158b610c15565b5f610dc7916113da565b8a610c06565b610dda610de09183611414565b856114c0565b5090610bb2565b6020610df38389611414565b604051908152f35b825460e01c636effb0eb60e01b5f5260045260245ffd5b50825460e01c4210610ac4565b346101355760603660031901126101355760243560043560028210156101355760443591610e4c826115a2565b908154926001600160a01b038416331461121e5763ffffffff8460c01c1693844210156111ee576001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169463ffffffff604051927fa17c8ea900000000000000000000000000000000000000000000000000000000845260a01c166004830152336024830152602082604481895afa9182156108e2575f926111ba575b50811561118e5760c46020925f60405198899485937f57ff839f00000000000000000000000000000000000000000000000000000000855260048501523360248501528b6044850152876064850152610f4c608485018a611380565b60a48401525af19384156108e2575f9461115a575b50610fa1610f728360028601611442565b610f8763ffffffff83548360031b1c1661145e565b9063ffffffff8084549260031b9316831b921b1916179055565b610ff2610fad866115fc565b610fd5610fbd8560048801611475565b9190926001600160801b0384548460031b1c16611491565b906001600160801b038084549260031b9316831b921b1916179055565b60068502858104600614861517156108675761104793610fd5610fbd85600561103086828061103799049106151501601480820491061515016115fc565b9401611475565b5f52600160205260405f206114b1565b50916c0100000000000000000000000081101561114d5761106782611621565b604051936060850185811067ffffffffffffffff82111761074b576040523385526bffffffffffffffffffffffff602086019316835263ffffffff604086019216825280546801000000000000000081101561074b576110cc916001820181556114c0565b92909261113a579351935160a01b7fffffffffffffffffffffffff0000000000000000000000000000000000000000166001600160a01b03949094169390931781559151600192909201805463ffffffff191663ffffffff9390931692909217909155604051908152602090f35b634e487b7160e01b5f525f60045260245ffd5b6335278d125f526004601cfd5b9093506020813d602011611186575b81611176602093836113da565b8101031261013557519285610f61565b3d9150611169565b7fe9dba273000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b9091506020813d6020116111e6575b816111d6602093836113da565b8101031261013557519087610ef0565b3d91506111c9565b84827fca574a2a000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7f0921b087000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610135576060366003190112610135576024356044356004355f52600260205260405f209182549080820391110290818110908218028118916112a261128c846113fc565b9361129a60405195866113da565b8085526113fc565b602084019290601f19013684375f1981019081115f5b855181101561131757816108675763ffffffff6112de6112d88386611414565b86611421565b90549060031b1c169086518110156113035760019160208260051b89010152016112b8565b634e487b7160e01b5f52603260045260245ffd5b8486604051918291602083019060208452518091526040830191905f5b818110611342575050500390f35b825163ffffffff16845285945060209384019390920191600101611334565b6040906003190112610135576004359060243560028110156101355790565b9060028210156100ea5752565b905f905b6002821061139e57505050565b6020806001926001600160801b03865116815201930191019091611391565b6101a0810190811067ffffffffffffffff82111761074b57604052565b90601f8019910116810190811067ffffffffffffffff82111761074b57604052565b67ffffffffffffffff811161074b5760051b60200190565b9190820391821161086757565b9190918054831015611303575f52601c60205f208360031c019260021b1690565b919091600283101561130357601c908360031c019260021b1690565b63ffffffff1663ffffffff81146108675760010190565b9190916002831015611303576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b03821161086757565b60028210156113035701905f90565b8054821015611303575f5260205f209060011b01905f90565b9190820180921161086757565b5f54811015611303575f80805260039190911b7f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e5630191565b90600182811c9216801561154c575b602083101461153857565b634e487b7160e01b5f52602260045260245ffd5b91607f169161152d565b60405191905f835b60026001830110611579575050506115776040836113da565b565b6001604060029285546001600160801b038116825260801c60208201520193019101909161155e565b801580156115f2575b6115c7575f198101908111610867576115c3906114e6565b5090565b7f4cba20ef000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b505f5481116115ab565b70010000000000000000000000000000000081101561114d576001600160801b031690565b64010000000081101561114d5763ffffffff1690565b906001600160801b03809116911603906001600160801b0382116108675756",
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

// PackOwed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdf18e047.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owed(address agent) view returns(uint256)
func (vaneBonds *VaneBonds) PackOwed(agent common.Address) []byte {
	enc, err := vaneBonds.abi.Pack("owed", agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdf18e047.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owed(address agent) view returns(uint256)
func (vaneBonds *VaneBonds) TryPackOwed(agent common.Address) ([]byte, error) {
	return vaneBonds.abi.Pack("owed", agent)
}

// UnpackOwed is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdf18e047.
//
// Solidity: function owed(address agent) view returns(uint256)
func (vaneBonds *VaneBonds) UnpackOwed(data []byte) (*big.Int, error) {
	out, err := vaneBonds.abi.Unpack("owed", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackPayoutsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1061e446.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function payoutsOf(uint256 marketId) view returns(uint128 up, uint128 down)
func (vaneBonds *VaneBonds) PackPayoutsOf(marketId *big.Int) []byte {
	enc, err := vaneBonds.abi.Pack("payoutsOf", marketId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPayoutsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1061e446.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function payoutsOf(uint256 marketId) view returns(uint128 up, uint128 down)
func (vaneBonds *VaneBonds) TryPackPayoutsOf(marketId *big.Int) ([]byte, error) {
	return vaneBonds.abi.Pack("payoutsOf", marketId)
}

// PayoutsOfOutput serves as a container for the return parameters of contract
// method PayoutsOf.
type PayoutsOfOutput struct {
	Up   *big.Int
	Down *big.Int
}

// UnpackPayoutsOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1061e446.
//
// Solidity: function payoutsOf(uint256 marketId) view returns(uint128 up, uint128 down)
func (vaneBonds *VaneBonds) UnpackPayoutsOf(data []byte) (PayoutsOfOutput, error) {
	out, err := vaneBonds.abi.Unpack("payoutsOf", data)
	outstruct := new(PayoutsOfOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Up = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Down = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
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

// PackRepay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9f7c73e9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function repay(address agent) returns()
func (vaneBonds *VaneBonds) PackRepay(agent common.Address) []byte {
	enc, err := vaneBonds.abi.Pack("repay", agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRepay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9f7c73e9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function repay(address agent) returns()
func (vaneBonds *VaneBonds) TryPackRepay(agent common.Address) ([]byte, error) {
	return vaneBonds.abi.Pack("repay", agent)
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
// the contract method with ID 0x71fc6427.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function trade(uint256 bondId, (uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) order) returns((uint256,uint256,uint256,uint128) fill, uint256 actionId)
func (vaneBonds *VaneBonds) PackTrade(bondId *big.Int, proof Proof, order Action) []byte {
	enc, err := vaneBonds.abi.Pack("trade", bondId, proof, order)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x71fc6427.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function trade(uint256 bondId, (uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) order) returns((uint256,uint256,uint256,uint128) fill, uint256 actionId)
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
// from invoking the contract method with ID 0x71fc6427.
//
// Solidity: function trade(uint256 bondId, (uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) order) returns((uint256,uint256,uint256,uint128) fill, uint256 actionId)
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

// VaneBondsRepaid represents a Repaid event raised by the VaneBonds contract.
type VaneBondsRepaid struct {
	Agent  common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const VaneBondsRepaidEventName = "Repaid"

// ContractEventName returns the user-defined event name.
func (VaneBondsRepaid) ContractEventName() string {
	return VaneBondsRepaidEventName
}

// UnpackRepaidEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Repaid(address indexed agent, uint256 amount)
func (vaneBonds *VaneBonds) UnpackRepaidEvent(log *types.Log) (*VaneBondsRepaid, error) {
	event := "Repaid"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneBonds.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneBondsRepaid)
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
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["FillOutsideOrder"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackFillOutsideOrderError(raw[4:])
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
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["NothingOwed"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackNothingOwedError(raw[4:])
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
	if bytes.Equal(raw[:4], vaneBonds.abi.Errors["TooLittleGas"].ID.Bytes()[:4]) {
		return vaneBonds.UnpackTooLittleGasError(raw[4:])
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

// VaneBondsFillOutsideOrder represents a FillOutsideOrder error raised by the VaneBonds contract.
type VaneBondsFillOutsideOrder struct {
	Quantity *big.Int
	Cash     *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FillOutsideOrder(uint256 quantity, uint256 cash)
func VaneBondsFillOutsideOrderErrorID() common.Hash {
	return common.HexToHash("0xf33b0d8af441a7b3b32a4a713403022d8d62943a8ce8f2386d873d0c0a27d8d6")
}

// UnpackFillOutsideOrderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FillOutsideOrder(uint256 quantity, uint256 cash)
func (vaneBonds *VaneBonds) UnpackFillOutsideOrderError(raw []byte) (*VaneBondsFillOutsideOrder, error) {
	out := new(VaneBondsFillOutsideOrder)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "FillOutsideOrder", raw); err != nil {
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

// VaneBondsNothingOwed represents a NothingOwed error raised by the VaneBonds contract.
type VaneBondsNothingOwed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingOwed()
func VaneBondsNothingOwedErrorID() common.Hash {
	return common.HexToHash("0x797dba544d72fb0dfb4c7610346de0274cf6d4e8b1d64dc398abc9027c89eff2")
}

// UnpackNothingOwedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingOwed()
func (vaneBonds *VaneBonds) UnpackNothingOwedError(raw []byte) (*VaneBondsNothingOwed, error) {
	out := new(VaneBondsNothingOwed)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "NothingOwed", raw); err != nil {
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

// VaneBondsTooLittleGas represents a TooLittleGas error raised by the VaneBonds contract.
type VaneBondsTooLittleGas struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooLittleGas()
func VaneBondsTooLittleGasErrorID() common.Hash {
	return common.HexToHash("0x5dd42bb600374752ec882c5cc10522a55f1659aecd3d4b7f69bda1d572e0426a")
}

// UnpackTooLittleGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooLittleGas()
func (vaneBonds *VaneBonds) UnpackTooLittleGasError(raw []byte) (*VaneBondsTooLittleGas, error) {
	out := new(VaneBondsTooLittleGas)
	if err := vaneBonds.abi.UnpackIntoInterface(out, "TooLittleGas", raw); err != nil {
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
