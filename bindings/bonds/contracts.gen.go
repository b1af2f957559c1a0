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

// VaneBondsMetaData contains all meta data concerning the VaneBonds contract.
var VaneBondsMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"implementation\",\"type\":\"address\",\"internalType\":\"contractIAgentViews\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"COLLATERAL\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"LAUNCHER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"QUESTIONS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVaneQuestions\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"actionsUnder\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"skip\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"page\",\"type\":\"tuple[]\",\"internalType\":\"structActionView[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"admit\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"bondOf\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkStanding\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"reviewPeriod\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"declare\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"getAction\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structActionView\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getBond\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structBondView\",\"components\":[{\"name\":\"bond\",\"type\":\"tuple\",\"internalType\":\"structBond\",\"components\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumBondStatus\"},{\"name\":\"banned\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"expiresAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"openCount\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"held\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"lockedUntil\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"locks\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"actions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"failures\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"malicious\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"qualifying\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vouchers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"forfeited\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"tier\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"score\",\"type\":\"int256\",\"internalType\":\"int256\"},{\"name\":\"free\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getTerms\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structTermsView\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"replacedBy\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"resolvers\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"reviewPeriod\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"slashUnjudged\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"qualifyingExposure\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"tiers\",\"type\":\"tuple[3]\",\"internalType\":\"structTier[3]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"resolvers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"bondIds\",\"type\":\"uint32[]\",\"internalType\":\"uint32[]\"},{\"name\":\"actionCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"holdPosition\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"lock\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ttl\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"openActions\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structActionView[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owed\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"payoutsOf\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"up\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"down\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"publish\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"resolvers\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"reviewPeriod\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"slashUnjudged\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"qualifyingExposure\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"tiers\",\"type\":\"tuple[3]\",\"internalType\":\"structTier[3]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"resolvers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]}],\"outputs\":[{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"repay\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setBanned\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"banned\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sweep\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"settled\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"termsOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint32[]\",\"internalType\":\"uint32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"unlock\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"vote\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Admitted\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BanSet\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"banned\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Locked\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Opened\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Published\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Repaid\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Settled\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumVerdict\"},{\"name\":\"forfeited\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Unlocked\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Voted\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"resolver\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumVerdict\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"ActionAlreadyResolved\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ActionNotFound\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadTerms\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"BondExpired\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiredAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondIdentityMismatch\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BondNotActive\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondNotFound\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondOccupied\",\"inputs\":[{\"name\":\"openActions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lockedUntil\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DirectOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"DuplicateIdentity\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DuplicateMaliciousVote\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resolver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"FillOutsideOrder\",\"inputs\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"IdentityBanned\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"IdentityNotFound\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InsufficientBondCapacity\",\"inputs\":[{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"free\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidActionType\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidAmount\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidExposure\",\"inputs\":[{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidVerdict\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotAnAgent\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotIndependent\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotOwner\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotResolver\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NothingOwed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OrderNotBondable\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PositionNotJudged\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"RateLimitExceeded\",\"inputs\":[{\"name\":\"retryAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Reentered\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ReviewEnded\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"endedAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SelfResolutionForbidden\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TermsNotFound\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TermsReplaced\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"current\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TierBondCapExceeded\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cap\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"total\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"TooManyOpenActions\",\"inputs\":[{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TtlTooLong\",\"inputs\":[{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneBonds",
	Bin: "0x61012080604052346102f3576100346176d6918238038093610021828461032e565b82396001600160a01b0392810190610351565b1660405163b42e49ff60e01b8152602081600481855afa908115610263576004916080915f916102ff575b5060405163a270a73760e01b815292839182906001600160a01b03165afa908115610263575f9161026e575b506040818101805192516001600160a01b0390811660c05292831660805251905191166116fc8083016001600160401b0381118482101761024f576020928492615fda843981520301905ff080156102635760a0523360e05260405160208101906001600160401b0382118183101761024f575f91604052526040519060015f3d813e61024a575b6e5af43d82803e903d91602b57fd5bf3603783015260288201527361002d3d81600a3d39f3363d3d373d3d3d363d736014820152603781525f6057820152607781019081604052600a606092825192600a841115610242575b8383106101f4575b8451602086012061010052604051615c559081610385823960805181818161039f01528181611a9701528181611df801528181612f3601526155f2015260a05181818161055e015281816121f301528181614ead01526155d0015260c05181818161124001526135e8015260e05181611c7f015261010051816127f00152f35b909350918190039183918101601f8401601f19165b8181015183820160770152601f190190848215610227575090610209565b91505060b791015f609782015201604052525f808080610174565b83925061016c565b610113565b634e487b7160e01b5f52604160045260245ffd5b6040513d5f823e3d90fd5b90506080813d6080116102f7575b816102896080938361032e565b810103126102f35760405190608082016001600160401b0381118382101761024f576102e8916060916040526102be81610370565b84526102cc60208201610370565b60208501526102dd60408201610370565b604085015201610370565b60608201525f61008b565b5f80fd5b3d915061027c565b610321915060203d602011610327575b610319818361032e565b810190610351565b5f61005f565b503d61030f565b601f909101601f19168101906001600160401b0382119082101761024f57604052565b908160209103126102f357516001600160a01b03811681036102f35790565b51906001600160a01b03821682036102f35756fe60806040526004361015610011575f80fd5b5f5f3560e01c80630369ac9114612f915780631061e44614612f5a57806324bbab8b14612f1757806330305749146127a55780634779ef3f1461258d5780634c185b8b1461249157806357ff839f146121af5780635cdf98de14611e875780636198e33914611d1a57806367f08a4614611ca35780637b7159bf14611c605780638df8280014611c3c578063943e821614611bf65780639f7c73e914611a1b578063a17c8ea9146119cf578063a5468fc4146118d6578063a7c290da14610f0d578063aa60e73314610ed4578063b6e7687314610ea0578063c2735d2814610a8b578063d8fe7642146105be578063df18e04714610582578063ec3d47ad1461053e578063edd0d421146101f15763f29a96611461012d575f80fd5b346101ee5760089061014e610168610144366132ae565b9591939093614858565b0191825490808203911102938481109085180284186139ac565b925f19810190811192805b85518110156101dc57846101c857806101ac63ffffffff61019f6101996001958861376b565b88613778565b90549060031b1c16613e53565b6101b682896135c2565b526101c181886135c2565b5001610173565b602482634e487b7160e01b81526011600452fd5b604051806101ea888261324f565b0390f35b80fd5b50346101ee57610200366132ae565b61020b929192614195565b61021533836151b6565b60ff8293925460c01c16906102298261303c565b6002821461052b576301e1338083116104fb5760018401918254906001600160601b0382168881019081108a03179283156104d3576102678761506c565b905f198201908282116104bf576001600160601b039160046102899201614123565b5054169081851161048c575050926001600160601b036102fa7801000000000000000000000000000000000000000000000000947f907fece23ce39fbcbceb71e515043fe29408353fbb393b25b35eb8a70a4bad0b999794604099976102ee8161303c565b1561042a575b50615211565b166001600160601b03198254161790557fffff00000000ff00ffffffffffffffffffffffffffffffffffffffffffffffff7dffffffff000000000000000000000000000000000000000000000000000061036a6103658654948660ff60c01b198716178855426140fe565b61445d565b60d01b169116171790558151908152836020820152a18061039d575b5061038f615232565b60ff60a01b19815c16815d80f35b7f000000000000000000000000000000000000000000000000000000000000000060405191606052306040523360601b602c526f23b872dd000000000000000000000000600c526020836064601c82855af190816001855114161561040c575b5050816060526040525f610386565b3b153d17101561041d575f806103fd565b637939f42482526004601cfd5b6104396104869160e01c613754565b85547bffffffffffffffffffffffffffffffffffffffffffffffffffffffff1660e09190911b7fffffffff0000000000000000000000000000000000000000000000000000000016178555565b5f6102f4565b7f0f4099aa000000000000000000000000000000000000000000000000000000008b526004526024526044839052606489fd5b60248c634e487b7160e01b81526011600452fd5b60048a7f2c5211c6000000000000000000000000000000000000000000000000000000008152fd5b6024877fefd111aa0000000000000000000000000000000000000000000000000000000081526301e13380600452fd5b60248786637eec931b60e01b8252600452fd5b50346101ee57806003193601126101ee5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346101ee5760203660031901126101ee5760406020916001600160a01b036105a9613010565b16815264560000000283522054604051908152f35b50346101ee5760203660031901126101ee576040516105dc81613300565b6040516105e88161331c565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a0820152826101c0820152826101e082015282610200820152826102208201528152602081019082825260408101918383526060820191848352610680600435614472565b936040519261068e8461331c565b63ffffffff8654946001600160a01b0386168152818660a01c16602082015260ff8660c01c166106bd8161303c565b604082015260ff8660c81c1615156060820152818660d01c16608082015260a081019560f01c86528760018101549160c08101926001600160601b038116845260e08201916001600160601b038260601c168352858260c01c1661010082015261012081019160e01c82526002840154946001600160601b036107bb610140840195898916875282806107af61016088019a8d8d60201c168c528c6101808a019e8f9160401c1690526101a089019c8d63ffffffff8260601c16905263ffffffff8160801c166101c08b015260ff8160a01c166101e08b015260a81c6102008a015260038101546102208a015261506c565b955116915116906140de565b168c5287528852519063ffffffff90511690816003029160038304036104bf5763ffffffff916401fffffffe6107f49260011b166140fe565b9151169081600a0291600a830403610a775761081863ffffffff9261081d926140fe565b6151a1565b9251169081600502916005830403610a635763ffffffff9051169081601402916014830403610a6357610818610860939261085a929a989a6140fe565b9061410b565b82526007879401935b61ffff8751168110156109135763ffffffff61088582876139fb565b90549060031b1c16600160201b8110156108ff5761ffff91600560019202645100000002016108b381614cde565b91906108be81613046565b6108cd575b5050019050610869565b6108f6916108ea6001600160581b036108ef935460881c16614cbe565b61376b565b89516140fe565b88525f806108c3565b602489634e487b7160e01b81526032600452fd5b6102a08487858561022060405194516001600160a01b03815116865263ffffffff6020820151166020870152604081015161094d8161303c565b604087015260608101511515606087015263ffffffff608082015116608087015261ffff60a08201511660a08701526001600160601b0360c08201511660c08701526001600160601b0360e08201511660e087015263ffffffff6101008201511661010087015263ffffffff6101208201511661012087015263ffffffff6101408201511661014087015263ffffffff6101608201511661016087015263ffffffff6101808201511661018087015263ffffffff6101a0820151166101a087015263ffffffff6101c0820151166101c087015260ff6101e0820151166101e08701526001600160581b03610200820151166102008701520151610220850152516102408401525161026083015251610280820152f35b60248a634e487b7160e01b81526011600452fd5b60248b634e487b7160e01b81526011600452fd5b50346101ee5760803660031901126101ee57600435906024359067ffffffffffffffff82116101ee57366023830112156101ee5781600401359267ffffffffffffffff8411610e9c573660248585010111610e9c5760643590610aec614195565b84158015610e92575b610e6a578115610e5757610b0933826151b6565b908054600160ff8260c01c16610b1e8161303c565b03610e445763ffffffff8160d01c1680421015610e2d575060f01c61020014610e18576005600a6002830163ffffffff8154169063ffffffff610b6083613754565b1663ffffffff198254161790550691019063ffffffff610b808284614593565b90549060031b1c16603c8101809111610e0457804210610df2575090610bb2610bce92610bac4261445d565b92614593565b90919063ffffffff8084549260031b9316831b921b1916179055565b610c0b84546008610be763ffffffff8360401c16613754565b93849263ffffffff60401b8460401b169063ffffffff60401b191617885501613799565b600160201b811015610dde57610c2b60058202645100000002019261445d565b91610c354261445d565b81549093600160201b63ffffffff959269ffffffff000000000000879460301b169069ffffffff00ff000000001916171783551683198254161790551692600160201b841015610db6576020946005850291645100000006830192645100000005604435910155610ca68354613e1b565b601f8111610d7d575b508490601f8311600114610d1157610ce894939291869183610d03575b50508160011b915f199060031b1c19161790555b4290846145af565b610cf0615232565b60ff60a01b19815c16905d604051908152f35b602492500101355f80610ccc565b83865287862091601f198416875b818110610d635750916001939185610ce89897969410610d47575b505050811b019055610ce0565b01602401355f19600384901b60f8161c191690555f8080610d3a565b91938a600181926024888801013581550195019201610d1f565b610da690848752888720601f850160051c8101918a8610610dac575b601f0160051c019061380a565b5f610caf565b9091508190610d99565b602483634e487b7160e01b81526032600452fd5b634e487b7160e01b5f52602160045260245ffd5b602484634e487b7160e01b81526032600452fd5b636b77444960e01b8752600452602486fd5b602487634e487b7160e01b81526011600452fd5b60248563f7c70afb60e01b8152610200600452fd5b866044918663238a2b3560e01b8352600452602452fd5b60248685637eec931b60e01b8252600452fd5b602483636ed364dd60e11b815280600452fd5b6004837f88dd20d4000000000000000000000000000000000000000000000000000000008152fd5b5060808511610af5565b5080fd5b50346101ee5760203660031901126101ee576101ea610ec0600435613e53565b604051918291602083526020830190613081565b50346101ee5760203660031901126101ee57602090610ef1614195565b610f04610eff600435614472565b6144d6565b90610cf0615232565b50346101ee576101403660031901126101ee576004359060403660231901126101ee5760e03660631901126101ee57806060604051610f4b81613300565b8281528260208201528260408201520152610f64614195565b60a435916004831015610e9c578192801580156118c8575b606435600581101591826118c457610f9382613046565b6002821490811561188c575b5061186457610fae33856151b6565b94908054600160ff8260c01c16610fc48161303c565b036118515763ffffffff8160d01c168042101561183a575060f01c61020014611825576005600a6002830163ffffffff8154169063ffffffff61100683613754565b1663ffffffff198254161790550691019063ffffffff6110268284614593565b90549060031b1c16603c8101809111611811578042106117ff575090610bb261105292610bac4261445d565b85549061106763ffffffff8360401c16613754565b9163ffffffff60401b8360401b169063ffffffff60401b19161787556110908260088801613799565b600160201b8210156117eb578163ffffffff91826110c060056001600160a01b039602645100000002019261445d565b8a69ffffffff0000000000006110d54261445d565b6110e086549361303c565b60301b169069ffffffff00ff00000000191617835516831982541617905516945416604051937fd999e6500000000000000000000000000000000000000000000000000000000085526024359364ffffffffff85168095036117e3578460048701526044356001600160801b0381168091036117e75760248701526117df5761116883613046565b8260448601526084359760028910156117e357611188606487018a613050565b6117df57608485015260c43560a485015260e43560c48501526101043560e4850152610124356001600160801b0381168091036117df57610124858860809482946101048401525af19283156117d4578593611768575b50600160201b8410156117545761120164510000000360058602019687613859565b61120a81613046565b855465ffffffffffff191660289190911b65ff0000000000161717845561122f613532565b9284549361126564ffffffffff86167f000000000000000000000000000000000000000000000000000000000000000083614132565b6001600160a01b036101208201511694604051610180810181811067ffffffffffffffff821117611740576040528381528360208201528360408201528360608201528360808201528360a08201528360c08201528360e0820152836101008201526101806101208201918583528561014082015260048661016083019a818c527f9b98cc190000000000000000000000000000000000000000000000000000000082525afa156101803d101761173c57611321905185615691565b15611705576113308451615671565b60208501967cffffffffffffffffffffff00000000000000000000000000000000000061135d8951615671565b60901b16905163010000008110156116f8576101a09493929166ffffffffffffff7fffffff000000000000000000000000000000000000000000000000000000000071ffffffffffffffffffffff000000000000009360e81b169416179160381b16171787550151906113d08285614b5d565b855460ff8160281c166113e281613046565b60038114908180156116e5575b156116b0578361169c5760015b8360e81c629896800390629896808211611688579061141a916137f7565b90846115f6576114356001600160581b038560901c166151a1565b9261143f82613046565b8115918215611676575b50501561163f576108186298968061085a926001600160581b036114709660381c16615c37565b955b5460ff8160281c169061148482613046565b600382149283801561162c575b1561160a57505f9160015b8260e81c6298968003906298968082116115f657906114ba916137f7565b92806115e257506114d66001600160581b038360901c166151a1565b936114e082613046565b81159182156115d0575b505015611572579260a0976115246001600160801b03969461085a61081862989680611538976001600160581b0360609b60381c16615c37565b8181139082180218805f13810218866145af565b611540615232565b60ff60a01b195f5c165f5d60405194815186525160208601526040810151604086015201511660608301526080820152f35b926001600160581b039492936298968095869160381c16838102938185041490151702156115c35760a0976115be6060956115b96001600160801b039861153896046151a1565b61410b565b611524565b63ad251c275f526004601cfd5b6115db919250613046565b5f806114ea565b80634e487b7160e01b602492526011600452fd5b602485634e487b7160e01b81526011600452fd5b9160ff8260301c166002811015610dca57611625575f61149c565b600161149c565b5061163683613046565b60048314611491565b629896809260381c6001600160581b031681810291811591830414178302156115c357611670926115b991046151a1565b95611472565b611681919250613046565b5f80611449565b602486634e487b7160e01b81526011600452fd5b602484634e487b7160e01b81526011600452fd5b60ff8360301c1660028110156116d1576116cb5760016113fc565b836113fc565b602485634e487b7160e01b81526021600452fd5b506116ef81613046565b600481146113ef565b6335278d1286526004601cfd5b6044838560208151910151907ff33b0d8a000000000000000000000000000000000000000000000000000000008352600452602452fd5b8380fd5b602485634e487b7160e01b81526041600452fd5b602485634e487b7160e01b81526032600452fd5b9092506080813d6080116117cc575b8161178460809383613356565b810103126117c8576117bc60606040519261179e84613300565b80518452602081015160208501526040810151604085015201613e07565b6060820152915f6111df565b8480fd5b3d9150611777565b6040513d87823e3d90fd5b8680fd5b8780fd5b8880fd5b602487634e487b7160e01b81526032600452fd5b636b77444960e01b8952600452602488fd5b602489634e487b7160e01b81526011600452fd5b60248763f7c70afb60e01b8152610200600452fd5b886044918563238a2b3560e01b8352600452602452fd5b60248884637eec931b60e01b8252600452fd5b6004857f25230e13000000000000000000000000000000000000000000000000000000008152fd5b90508061189a575b5f610f9f565b508491506118a781613046565b80158061189457508491506118bb81613046565b60018114611894565b8580fd5b509250819260038114610f7c565b50346101ee5760403660031901126101ee576118f0613026565b906118fc600435614257565b916001600160a01b03600184015416906001600160a01b0381169182141590816119b9575b5061193c575b602063ffffffff600385015416604051908152f35b805f526009830160205263ffffffff60405f205416801561198d57600160201b811015610db657604760ff9102640a00000002015460c81c1615611927576024925063ad89c3df60e01b8252600452fd5b602483837fe9dba273000000000000000000000000000000000000000000000000000000008252600452fd5b60ff91506119c790856142a5565b16155f611921565b50346101ee5760403660031901126101ee576119e9613026565b6001600160a01b0360096119fe600435614858565b0191165f52602052602063ffffffff60405f205416604051908152f35b5034611b55576020366003190112611b5557611a35613010565b6001600160a01b03811690815f5264560000000260205260405f2054908115611bce57825f526456000000026020525f6040812055827f0516911bcc3a0a7412a44601057c0a0a1ec628bde049a84284bc4288665344886020604051858152a27f000000000000000000000000000000000000000000000000000000000000000090601452816034526f095ea7b30000000000000000000000005f5260205f6044601082855af18060015f51141615611b59575b50505f603452813b15611b55575f916024839260405194859384927fb6b55f2500000000000000000000000000000000000000000000000000000000845260048401525af18015611b4a57611b3c575080f35b611b4891505f90613356565b005b6040513d5f823e3d90fd5b5f80fd5b3d823b15171015611b6b575b80611ae9565b5f6034526f095ea7b30000000000000000000000005f525f386044601083855af1508160345260205f6044601082855af1908160015f51141615611bb0575b50611b65565b3b153d171015611bc1575f80611baa565b633e3f8f735f526004601cfd5b7f797dba54000000000000000000000000000000000000000000000000000000005f5260045ffd5b34611b55576040366003190112611b55576024356005811015611b5557611c2790611c1f614195565b600435613a18565b611c2f615232565b60ff60a01b195f5c165f5d005b34611b55576020366003190112611b5557611c55614195565b611c2760043561496d565b34611b55575f366003190112611b555760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34611b55576020366003190112611b5557611cbf600435614472565b611ccc815460f01c6139ac565b906007015f5b8251811015611d0c5780611cf063ffffffff61019f600194866139fb565b611cfa82866135c2565b52611d0581856135c2565b5001611cd2565b604051806101ea858261324f565b34611b55576020366003190112611b5557600435611d36614195565b611d4033826148b5565b60ff815460c01c16611d518161303c565b15611e7457611d5f816144d6565b508054908160f01c8015801590611e5e575b611e21575060406020938260ff60c01b1960017f6a4ab9eaabc176a1c70b5f19a39c8f7a220e8f3f649ddb5a7e8c1f957ac112ab9501958654966001600160601b038816976001600160601b031916905516905581519081528385820152a180611df1575b611dde615232565b60ff60a01b195f5c165f5d604051908152f35b611e1c81337f0000000000000000000000000000000000000000000000000000000000000000614907565b611dd6565b63ffffffff600183015460c01c16907f3c4f815e000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5063ffffffff600183015460c01c164210611d71565b50637eec931b60e01b5f5260045260245ffd5b34611b55576020366003190112611b555760405160c0810181811067ffffffffffffffff82111761219b576040525f815260208101905f825260408101915f8352606082019260405193611eda856132c8565b606085525f60208601525f60408601525f6060860152606094604051611f008782613356565b5f5b878110612174575060808201528152608084019185835260a08501935f8552611f2c600435614858565b6001600160a01b0381548160018401541663ffffffff8260a01c168652845216875260088101548652611f6160078201613378565b855260405190611f70826132c8565b611f7c60028201613882565b82526001600160601b03600382015463ffffffff8116602085015260ff8160201c161515604085015260281c168983015260405190611fba826132e4565b6004015f825b8b6003831061212c5750505050918163ffffffff949360806001600160a01b039401528552816040519860208a525116602089015251166040870152511685850152519360c060808501526102808401948051956101a060e0870152865180915260206102a087019701905f5b81811061210d57505050602081015163ffffffff1661010086015260408101511515610120860152818101516001600160601b031661014086015260800151905f9061016086015b600383106120d257505050505190601f198385030160a08401526020808351958681520192015f945b8086106120b45750508293505160c08301520390f35b909260208060019263ffffffff87511681520194019501949061209e565b60208260019260ff604088516001600160601b03815116845263ffffffff868201511686850152015116604082015201940192019192612075565b82516001600160a01b031689526020988901989092019160010161202d565b6020600192839260ff60405191612142836132e4565b63ffffffff895480926001600160601b03821686521c168584015260801c166040820152815201930191019091611fc0565b602090604051612183816132e4565b5f81525f838201525f60408201528184015201611f02565b634e487b7160e01b5f52604160045260245ffd5b34611b555760c0366003190112611b55576004356121cb613026565b906044359060643590608435936002851015611b55576121e9614195565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001633036124655783156124525761222990826151b6565b908054600160ff8260c01c1661223e8161303c565b0361243f5763ffffffff8160d01c1680421015612429575060f01c61020014612414576005600a6002830163ffffffff8154169063ffffffff61228083613754565b1663ffffffff198254161790550691019063ffffffff6122a08284614593565b90549060031b1c16603c8101809111612400578042106123ee575090610bb26122cc92610bac4261445d565b6123095f5460086122e563ffffffff8360401c16613754565b93849263ffffffff60401b8460401b169063ffffffff60401b1916175f5501613799565b600160201b8110156123cd5761232960058202645100000002019261445d565b916123334261445d565b8154909363ffffffff1969ffffffff00ff000000001990921660309590951b69ffffffff0000000000001694909417640200000000171663ffffffff9384161790551691650100000000008210156123e157600160201b8310156123cd5760209364ffffffffff80611dd6946123b464510000000360058902019485613859565b161664ffffffffff1982541617905560a43590836145af565b634e487b7160e01b5f52603260045260245ffd5b6335278d125f526004601cfd5b636b77444960e01b5f5260045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b63f7c70afb60e01b5f5261020060045260245ffd5b8463238a2b3560e01b5f5260045260245260445ffd5b83637eec931b60e01b5f5260045260245ffd5b636ed364dd60e11b5f525f60045260245ffd5b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b34611b55576040366003190112611b555760043560243590811515809203611b55576124bb614195565b6124c481614472565b9063ffffffff825460a01c16600160201b8110156123cd57600a02600301546001600160a01b03163303612561577f34e12b68167bd401e4504947eddbc1ba3c93f4823b51892989441790bb7a0f9f92826125206040946144d6565b50805460ff60c81b1979ff000000000000000000000000000000000000000000000000008460c81b16911617905582519182526020820152a1611c2f615232565b7f245aecd3000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b34611b55576060366003190112611b55576004356125a9613026565b6125b1614195565b6125ba82614257565b6001600160a01b0360018201541690813303612561576001600160a01b03831691821590811561279b575b508015612786575b61275a576009810192825f528360205263ffffffff60405f20541661271857612616908261430e565b6126755f5493600761263063ffffffff8760201c16613754565b93849263ffffffff84169767ffffffff000000008560201b169067ffffffff000000001916175f55865f5260205260405f208763ffffffff1982541617905501613799565b600160201b8110156123cd576020937fc04618ba1c1991383462455b9437cb66c99f2cb43b094a567a1e31dbac64393b926047606093026126ef81640a0000000201916126c18561445d565b90640a00000005604435910155829063ffffffff60a01b1963ffffffff60a01b83549260a01b169116179055565b816001600160a01b031982541617905560405191825285820152836040820152a1611dde615232565b8284815f5260205263ffffffff60405f205416907f720e5ae4000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b507f66246ae5000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5060ff61279384836142a5565b1615156125ed565b90508214856125e5565b34611b55576040366003190112611b55576127be613010565b60243567ffffffffffffffff8111611b555780600401916101a06003198336030112611b55576127ec614195565b803f7f000000000000000000000000000000000000000000000000000000000000000003612ee2576001600160a01b0316906040517f8da5cb5b000000000000000000000000000000000000000000000000000000008152602081600481865afa8015611b4a575f90612ea2575b6001600160a01b0391501633036125615761287583806137c1565b9190600283101580612e97575b6128c49060405190612895604083613356565b600982527f7265736f6c76657273000000000000000000000000000000000000000000000060208301526152b8565b5f5b838110612de45750506024810193603c63ffffffff6128e487613834565b16101580612dc4575b61292f9060405190612900604083613356565b600d82527f7265766965775f706572696f640000000000000000000000000000000000000060208301526152b8565b60648201936129896001600160601b0361294887613845565b1615156040519061295a604083613356565b601382527f7175616c696679696e675f6578706f737572650000000000000000000000000060208301526152b8565b60848301612996816141fd565b966001600160601b03885116151580612db2575b80612da3575b6129f290604051906129c3604083613356565b600582527f746965727300000000000000000000000000000000000000000000000000000060208301526152b8565b6001975b6003891015612aa757600190612a72612a16608460608d028a01016141fd565b916001600160601b038351166001600160601b03825116111580612a85575b612a4890604051906129c3604083613356565b8960ff6040818187015116930151168210159182612a7a575b5050604051906129c3604083613356565b9801976129f6565b11159050898d612a61565b50612a4863ffffffff60208501511663ffffffff602084015116109050612a35565b505f5493948790612abd63ffffffff8716613754565b63ffffffff8116809763ffffffff1916175f55855f52600160205260405f2081815480612d3e575b50612aef91613799565b600160201b8110156123cd57600a0296612b0d6004890191806137c1565b919067ffffffffffffffff831161219b5768010000000000000000831161219b578154838355808410612d22575b50905f5260205f205f5b838110612d07575050505060449063ffffffff612b6560058a0195613834565b1663ffffffff19855416178455013590811515809203611b55577fffffffffffffffffffffffffffffff00000000000000000000000000ffffffff64ff0000000070ffffffffffffffffffffffff0000000000612bc3865494613845565b60281b169360201b1691161717905592600681015f945b60038610612c4957505060209350600381016001600160a01b0333166001600160a01b0319825416179055600201816001600160a01b03198254161790557f75d8bbb53dec5b6d7411ee36844cd0d3ac6df0f84bd1d4c2f4480cdc4a4744cf83604051848152a2611dde615232565b6001600160601b03612c5a82613845565b166001600160601b0319835416178255612cab612c7960208301613834565b83546fffffffff000000000000000000000000191660609190911b6fffffffff00000000000000000000000016178355565b60408101359060ff82168203611b5557606060019291612cfb8493869070ff000000000000000000000000000000001970ff0000000000000000000000000000000083549260801b169116179055565b01920195019490612bda565b6001906020612d1585613820565b9401938184015501612b45565b612d3890835f528460205f20918201910161380a565b8a612b3b565b5f1981019150811161240057612d5963ffffffff9183613778565b90549060031b1c16600160201b8110156123cd57612aef91612d9d84600a8194026002019063ffffffff60a01b1963ffffffff60a01b83549260a01b169116179055565b91612ae5565b50604088015160ff16156129b0565b5063ffffffff602089015116156129aa565b5061292f62278d0063ffffffff612dda88613834565b16111590506128ed565b6001600160a01b03612dff612dfa8387866141ed565b613820565b16151580612e72575b612e1b9060405190612895604083613356565b5f5b818110612e2d57506001016128c6565b80612e6c612e41612dfa60019489886141ed565b6001600160a01b0380612e58612dfa888c8b6141ed565b169116141560405190612895604083613356565b01612e1d565b50612e1b336001600160a01b03612e8d612dfa8589886141ed565b1614159050612e08565b506008831115612882565b506020813d602011612eda575b81612ebc60209383613356565b81010312611b5557612ed56001600160a01b0391613740565b61285a565b3d9150612eaf565b6001600160a01b03907fddd418d3000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b34611b55575f366003190112611b555760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34611b55576020366003190112611b555760406001600160801b03612f806004356135d6565b835191831682529091166020820152f35b34611b55576020366003190112611b55576001600160a01b03612fb2613010565b165f526001602052612fc660405f20613378565b6040518091602082016020835281518091526020604084019201905f5b818110612ff1575050500390f35b825163ffffffff16845285945060209384019390920191600101612fe3565b600435906001600160a01b0382168203611b5557565b602435906001600160a01b0382168203611b5557565b60031115610dca57565b60051115610dca57565b906002821015610dca5752565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b90815181526001600160a01b03602083015116602082015263ffffffff6040830151166040820152610100806132136102406060860151610120606087015263ffffffff81511661012087015260208101516130dc8161303c565b61014087015260408101516130f081613046565b61016087015263ffffffff60608201511661018087015263ffffffff6080820151166101a087015260ff60a0820151166101c087015260ff60c0820151166101e087015260ff60e0820151166102008701526001600160581b03848201511661022087015263ffffffff610120820151168287015264ffffffffff6101408201511661026087015261016081015161318781613046565b6102808701526131a16101808201516102a0880190613050565b6001600160581b036101a0820151166102c08701526001600160581b036101c0820151166102e087015262ffffff6101e0820151166103008701526001600160601b0361020082015116610320870152610220810151610340870152015161026061036086015261038085019061305d565b936080810151608085015260a081015161322c81613046565b60a085015260c081015160c085015260e0810151151560e0850152015191015290565b602081016020825282518091526040820191602060408360051b8301019401925f915b83831061328157505050505090565b909192939460208061329f600193603f198682030187528951613081565b97019301930191939290613272565b6060906003190112611b5557600435906024359060443590565b60a0810190811067ffffffffffffffff82111761219b57604052565b6060810190811067ffffffffffffffff82111761219b57604052565b6080810190811067ffffffffffffffff82111761219b57604052565b610240810190811067ffffffffffffffff82111761219b57604052565b610260810190811067ffffffffffffffff82111761219b57604052565b90601f8019910116810190811067ffffffffffffffff82111761219b57604052565b90604051918281549182825260208201905f5260205f20925f905b8060078301106134ab576133e9945491818110613494575b81811061347b575b818110613461575b818110613447575b81811061342d575b818110613413575b8181106133f9575b106133eb575b500383613356565b565b60e01c81526020015f6133e1565b92602060019163ffffffff8560c01c1681520193016133db565b92602060019163ffffffff8560a01c1681520193016133d3565b92602060019163ffffffff8560801c1681520193016133cb565b92602060019163ffffffff8560601c1681520193016133c3565b92602060019163ffffffff8560401c1681520193016133bb565b92602060019163ffffffff85831c1681520193016133b3565b92602060019163ffffffff851681520193016133ab565b916008919350610100600191865463ffffffff8116825263ffffffff8160201c16602083015263ffffffff8160401c16604083015263ffffffff8160601c16606083015263ffffffff8160801c16608083015263ffffffff8160a01c1660a083015263ffffffff8160c01c1660c083015260e01c60e0820152019401920185929391613393565b604051906101c0820182811067ffffffffffffffff82111761219b576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b67ffffffffffffffff811161219b5760051b60200190565b80518210156123cd5760209160051b010190565b5f915f9161360d6135e5613532565b917f000000000000000000000000000000000000000000000000000000000000000083614132565b6101a08101514210613737575f6001600160a01b03610100600493015116604051928380927f244270070000000000000000000000000000000000000000000000000000000082525afa908115611b4a575f916136a6575b506002815110156136735750565b925090508151156123cd5761368b6020830151614170565b918051600110156123cd5760406136a3910151614170565b90565b90503d805f833e6136b78183613356565b810190602081830312611b555780519067ffffffffffffffff8211611b5557019080601f83011215611b555781516136ee816135aa565b926136fc6040519485613356565b81845260208085019260051b820101928311611b5557602001905b828210613727575050505f613665565b8151815260209182019101613717565b505f9250829150565b51906001600160a01b0382168203611b5557565b63ffffffff1663ffffffff81146124005760010190565b9190820391821161240057565b91909180548310156123cd575f52601c60205f208360031c019260021b1690565b908154916801000000000000000083101561219b5782610bb29160016133e995018155613778565b903590601e1981360301821215611b55570180359067ffffffffffffffff8211611b5557602001918160051b36038313611b5557565b8181029291811591840414171561240057565b818110613815575050565b5f815560010161380a565b356001600160a01b0381168103611b555790565b3563ffffffff81168103611b555790565b356001600160601b0381168103611b555790565b906002811015610dca5766ff00000000000082549160301b169066ff0000000000001916179055565b90604051918281549182825260208201905f5260205f20925f5b8181106138b15750506133e992500383613356565b84546001600160a01b031683526001948501948794506020909301920161389c565b60405190610120820182811067ffffffffffffffff82111761219b576040525f6101008382815282602082015282604082015260405161391281613339565b8381528360208201528360408201528360608201528360808201528360a08201528360c08201528360e0820152838382015283610120820152836101408201528361016082015283610180820152836101a0820152836101c0820152836101e08201528361020082015283610220820152606061024082015260608201528260808201528260a08201528260c08201528260e08201520152565b906139b6826135aa565b6139c36040519182613356565b82815280926139d4601f19916135aa565b01905f5b8281106139e457505050565b6020906139ef6138d3565b828285010152016139d8565b9190916102008310156123cd57601c908360031c019260021b1690565b613a21816149d8565b91825463ffffffff8116600160201b8110156123cd57604702640a00000002015463ffffffff8160a01c16600160201b8110156123cd57600a6001600160a01b039102911633148015613df1575b613dc557613a819033906002016142a5565b9060ff8216918215613d9957600260ff8360201c16613a9f8161303c565b14613d6d5760ff8260281c16613ab481613046565b15801590613d5e575b613cd35763ffffffff8260501c1680421015613d2f57508160801c9160ff82841616613cff57818160ff80809460781c169160701c16171616613cd357613b0384613046565b60018403613bae5750507f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a2916060916eff000000000000000000000000000086549160ff8360701c161760701b16906eff000000000000000000000000000019161785555b60405190848252336020830152613b7e81613046565b6040820152a1613b8d82614a3c565b15613baa57613ba563ffffffff6133e9935416614a6a565b61496d565b5050565b613bb784613046565b60028403613c315750507f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a2916060917fffffffffffffffffffffffffffffffff00ffffffffffffffffffffffffffffff6fff00000000000000000000000000000087549260ff8460781c161760781b169116178555613b68565b915091613c3d81613046565b60038103613cab57613ca660609260ff7f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a2951617869070ff000000000000000000000000000000001970ff0000000000000000000000000000000083549260801b169116179055565b613b68565b7ffbcebe72000000000000000000000000000000000000000000000000000000005f5260045ffd5b847fa8518b2e000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b857f325e2af8000000000000000000000000000000000000000000000000000000005f526004523360245260445ffd5b857fc9c40cd4000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b50613d6886614a3c565b613abd565b847fbc368ade000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f082867d8000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b7f95e45711000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b506001600160a01b036003820154163314613a6f565b51906001600160801b0382168203611b5557565b90600182811c92168015613e49575b6020831014613e3557565b634e487b7160e01b5f52602260045260245ffd5b91607f1691613e2a565b90613e5c6138d3565b91613e66816149d8565b9081549063ffffffff821690600160201b8210156123cd576001600160a01b0360478302640a00000002015463ffffffff8160a01c16604089015216602087015285526001600160581b038260881c1690613ec082614cbe565b608087015260405190613ed282613339565b815260ff8360201c1692613ee58461303c565b83602083015260ff8160281c1692613efc84613046565b83604084015263ffffffff8260301c16606084015263ffffffff8260501c16608084015260ff8260701c1660a084015260ff8260781c1660c084015260ff8260801c1660e084015261010083015260e01c610120820152600184015464ffffffffff811661014083015260ff8160281c16613f7681613046565b61016083015260ff8160301c166002811015610dca576101808301526001600160581b038160381c166101a08301526001600160581b038160901c166101c083015260e81c6101e08201526001600160601b0360028501541661020082015260038401546102208201526004840160405190815f825492613ff684613e1b565b80845293600181169081156140bc5750600114614078575b5061401b92500382613356565b610240820152606086015261402f81613046565b613baa5761403c82614cde565b60c086015261404a81613046565b60a08501526140588161303c565b156140605750565b61406990614fa2565b610100840152151560e0830152565b90505f9291925260205f20905f915b8183106140a057505090602061401b928201015f61400e565b6020919350806001915483858801015201910190918392614087565b90506020925061401b94915060ff191682840152151560051b8201015f61400e565b906001600160601b03809116911603906001600160601b03821161240057565b9190820180921161240057565b81810392915f13801582851316918412161761240057565b60038210156123cd5701905f90565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d1017611b5557565b7001000000000000000000000000000000008110156123e1576001600160801b031690565b60ff5f5c60a01c166141c5577401000000000000000000000000000000000000000060ff60a01b195f5c16175f5d565b7fb5dfd9e5000000000000000000000000000000000000000000000000000000005f5260045ffd5b91908110156123cd5760051b0190565b606081360312611b555760405190614214826132e4565b80356001600160601b0381168103611b5557825260208101359063ffffffff82168203611b55576040916020840152013560ff81168103611b5557604082015290565b9061426182614858565b9163ffffffff835460a01c169081614277575050565b7f13d7f1a7000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b60026142b19101613882565b905f5b8251811015614307576001600160a01b036142cf82856135c2565b51166001600160a01b038316146142e8576001016142b4565b91505060ff8111612400576001901b6101008110156123e15760ff1690565b5050505f90565b5f6001600160a01b036004929493945416604051928380927fe673df8a0000000000000000000000000000000000000000000000000000000082525afa908115611b4a575f916143c4575b505f5b81518110156143be576001600160a01b0361437782846135c2565b51166001600160a01b038516809114614393575060010161435c565b7f1767d89d000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b50509050565b90503d805f833e6143d58183613356565b810190602081830312611b555780519067ffffffffffffffff8211611b5557019080601f83011215611b5557815161440c816135aa565b9261441a6040519485613356565b81845260208085019260051b820101928311611b5557602001905b828210614445575050505f614359565b6020809161445284613740565b815201910190614435565b600160201b8110156123e15763ffffffff1690565b801580156144c3575b61449857600160201b8110156123cd57604702640a000000020190565b7f49bd852a000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5063ffffffff5f5460201c16811161447b565b905f91805460f01c805b6144e8575050565b5f190163ffffffff6144fd82600785016139fb565b90549060031b1c16600160201b8110156123cd576005829102645100000002015463ffffffff8160501c1642109081614583575b81614568575b50614563576145469083615302565b614551575b806144e0565b925f198114612400576001019261454b565b6144e0565b6002915060201c60ff1661457b8161303c565b14155f614537565b905060ff8160801c161590614531565b919091600a8310156123cd57601c908360031c019260021b1690565b6001600160581b03821161484557600160201b8110156123cd57600581026451000000020163ffffffff815416600160201b8110156123cd5760470280640a0000000201936145fd81614cbe565b640a000000038301908154906001600160601b038083169260601c16916001600160601b0361462c84836140de565b16821161480357506146456001600160601b0391615211565b16016001600160601b0381116124005781547fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff1660609190911b77ffffffffffffffffffffffff000000000000000000000000161790556146a58461445d565b855460f01c9061ffff82146124005786547dffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff166001830160f01b7fffff0000000000000000000000000000000000000000000000000000000000001617875561471f9361471a92610bb291640a00000009016139fb565b615671565b63ffffffff7bffffffffffffffffffffff000000000000000000000000000000000083549260881b1694857fffffffff0000000000000000000000ffffffffffffffffffffffffffffffffff84161784555460a01c1693600160201b8510156123cd577fffffffff0000000000000000000000ffffff00000000ffffffffffffffffffff6dffffffff000000000000000000006147f06103657f076ee234681125279e2cfc540cc3442961385c988bd343b4081105999f39f5ea9963ffffffff6005600a60209c02015416906140fe565b60501b16921617179055604051908152a1565b6001600160601b0392614815916140de565b907f5ed6bfd0000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b50636ed364dd60e11b5f5260045260245ffd5b801580156148a5575b61487a57600160201b8110156123cd57600a0260020190565b7ff551c9d7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5063ffffffff5f54168111614861565b91906148c083614472565b926001600160a01b0380855416921682036148d9575050565b7feaa4c479000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b91906014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f51141615614943575b50505f603452565b3b153d171015614954575f8061493b565b6390b8ec185f526004601cfd5b8015612400575f190190565b61498563ffffffff61497e836149d8565b5416614472565b90815460f01c8060078401915b61499c5750505050565b6149a590614961565b918063ffffffff6149b685856139fb565b90549060031b1c16036149d15750506149ce91615302565b50565b9180614992565b80158015614a29575b6149fe57600160201b8110156123cd576005026451000000020190565b7f74fcdddb000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b5063ffffffff5f5460401c1681116149e1565b5460801c60ff8116908115159182614a5357505090565b9091505f198101908111612400571660ff16151590565b614a7381614472565b780200000000000000000000000000000000000000000000000060ff60c01b19825416178155600363ffffffff60028301614ae8614ab683835460601c16613754565b82546fffffffff0000000000000000000000001916606082901b6fffffffff0000000000000000000000001617909255565b16108015614b4f575b613baa57805460ff60c81b191679010000000000000000000000000000000000000000000000000017905560408051918252600160208301527f34e12b68167bd401e4504947eddbc1ba3c93f4823b51892989441790bb7a0f9f91a1565b5060ff815460c81c16614af1565b600160201b8110156123cd576005810280645100000002019263ffffffff845416600160201b8110156123cd576104396047614b9a92029461445d565b640a00000006830180548211614cb85750509064ffffffffff645100000003640a00000009930154169080640a00000002015460f01c92839101925b614be05750505050565b614be990614961565b9163ffffffff614bf984836139fb565b90549060031b1c16600160201b8110156123cd57600502928264ffffffffff64510000000386645100000002019601541614801590614c9f575b614c96575050815483547bffffffffffffffffffffffffffffffffffffffffffffffffffffffff8083167fffffffff0000000000000000000000000000000000000000000000000000000092831617909455845490931692169190911790915550565b90925080614bd6565b5060ff845460201c16614cb18161303c565b1515614c33565b55505050565b600681029080820460061490151715612400576005808204910615150190565b9081549163ffffffff8360501c16928342109160ff8260201c1692614d028461303c565b60028414614e4c57614d1382614a3c565b15614dc957506003915b614d2683613046565b60028303614daf576001600160581b03614d439160881c16614cbe565b601480820491061515015b60018194614d5b8161303c565b14614da65750614d6a90614fa2565b9490159081614d8f575b50614d855792818110908218021890565b505090505f905f90565b905062278d0081018091116124005742105f614d74565b94505090509190565b6001600160581b03614dc49160881c16614cbe565b614d4e565b15614dd95750505090505f905f90565b607882901c60ff1615614dee57600291614d1d565b607082901c60ff1615614e075750505090506001905f90565b614e108361303c565b6001831480614e33575b15614e2757600391614d1d565b50505090506004905f90565b5060ff6003614e41836158b4565b015460201c16614e1a565b94506001919250015492614e9d604051947ff9e236ea00000000000000000000000000000000000000000000000000000000865264ffffffffff8116600487015260ff602487019160301c16613050565b6040846044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115611b4a575f945f92614f53575b5084614eea81613046565b159081614f4a575b50614f41575b614f0184613046565b600284149081614f39575b5015614f34576001600160581b03614f279160881c16614cbe565b6014808204910615150190565b505f90565b90505f614f0c565b60049350614ef8565b9050155f614ef2565b945090506040843d604011614f9a575b81614f7060409383613356565b81010312611b55578351936005851015611b555760200151938415158503611b555793905f614edf565b3d9150614f63565b90614fb764ffffffffff6001840154166158f1565b614fc3818395936140fe565b15614d8557815460e01c925f928460015b15615040575b5f94600160201b8710156123cd5761501d600589980261085a6001600160601b036451000000046150148a85645100000002019d8e61578e565b930154166151a1565b905f828201928312911290801582169115161761240057955460e01c9594614fd4565b808603614fda575061505693945094909461578e565b90818112908218021890600191805f1381021890565b9060028201549163ffffffff8360601c1661519a575460a01c63ffffffff1691600160201b8310156123cd5791600a600691020160ff8360a01c167f01010101010101010101010101010101010101010101010101010101010101017f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f60558660a11c1683037f3333333333333333333333333333333333333333333333333333333333333333808260021c169116018060041c01160260f81c905f191460081b179063ffffffff60019460801c16915b6003851061514a57505050565b90919363ffffffff61515c8285614123565b505460601c1685108015615180575b61517a5760010193919061513d565b93505050565b5060ff61518d8285614123565b505460801c16821061516b565b5060019150565b5f8112156136a3576335278d125f526004601cfd5b816151c0916148b5565b916151d463ffffffff845460a01c16614257565b916151de846144d6565b5060ff845460c81c166151f5576133e9908361430e565b6001600160a01b039063ad89c3df60e01b5f521660045260245ffd5b6c010000000000000000000000008110156123e1576001600160601b031690565b6001600160a01b035f5c1680156149ce576001600160a01b03195f5c165f5d5a90303b15611b5557604051907f9f7c73e900000000000000000000000000000000000000000000000000000000825260048201525f8160248183306301c9c380f190816152a8575b506149ce576133e9906159a8565b5f6152b291613356565b5f61529a565b156152c05750565b6152fe906040519182917f73758b9a00000000000000000000000000000000000000000000000000000000835260206004840152602483019061305d565b0390fd5b90600782019063ffffffff61531782846139fb565b90549060031b1c1692600160201b8410156123cd57600584029384645100000002019361534385614cde565b94909261534f84613046565b831561566557845460f01c918215612400577f2eb7bf3bb8b183a79ffe18414927d3c53a9fa80482fd206620b82308b9d9cc8493610bb26154009263ffffffff6153f26060975f19016153ec818d907dffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fffff00000000000000000000000000000000000000000000000000000000000083549260f01b169116179055565b856139fb565b90549060031b1c16926139fb565b61541e6154196001600160581b03895460881c16614cbe565b615211565b9361548561543c60018801966001600160601b038854871c166140de565b86547fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff1660609190911b77ffffffffffffffffffffffff00000000000000000000000016178655565b61548e81613046565b875465ff00000000001916602882901b65ff0000000000161788556154b48189886159f3565b6040519182526154c381613046565b6020820152856040820152a1826154df575b5050505050600190565b6451000000046154f0600294615211565b95016001600160601b0386166001600160601b03198254161790556001600160601b0361552086828454166140de565b166001600160601b0319825416179055016001600160601b03815493169274ffffffffffffffffffffffffffffffffffffffffff7fffffffffffffffffffffff0000000000000000000000000000000000000000006155a0615585878560a81c6140fe565b806001600160581b03106001600160581b0382180218615671565b60a81b169116179055600260ff825460201c166155bc8161303c565b036156205750615616906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000167f0000000000000000000000000000000000000000000000000000000000000000614907565b5f808080806154d5565b6156316001600160a01b03916158b4565b541690815f5264560000000260205261564f60405f209182546140fe565b90556001600160a01b03195f5c16175f5d615616565b50505050505050505f90565b6b0100000000000000000000008110156123e1576001600160581b031690565b805160e435811161430757606435926005841015611b555781935f926156b682613046565b81159283918415948561577b575b615714575b50506156d482613046565b91615700575b50156156f35760206156ee920151926140fe565b101590565b60206156ee9201516140fe565b6003915061570d81613046565b145f6156da565b9194509550620f424060c43591828102928184041490151702156115c357620f424090049480620186a011620186a08218021862989680818702918783041487151702156115c3576298968080820491061515016001810180911161240057925f806156c9565b5061578584613046565b600184146156c4565b60010154602881901c60ff169291906157a684613046565b60038414928380156158a1575b1561587f576157c281846140fe565b905b8260e81c629896800391629896808311612400576157eb926157e5916137f7565b936140fe565b9362989680850294808604629896801490151715612400576158186001600160581b038360901c166151a1565b9361582282613046565b811591821561586d575b505015615850576136a39361085a926001600160581b036108189360381c16615c37565b6136a3936115b9926001600160581b036108189360381c16615c21565b615878919250613046565b5f8061582c565b60ff8260301c166002811015610dca5761589b57825b906157c4565b80615895565b506158ab85613046565b600485146157b3565b5463ffffffff16600160201b8110156123cd57604763ffffffff9102640a00000002015460a01c16600160201b8110156123cd57600a0260020190565b905a604051927f1061e4460000000000000000000000000000000000000000000000000000000084526004840152604083602481306301c9c380fa92835f915f9561595f575b5061594e57506159489192506159a8565b5f905f90565b6001600160801b0391508116921690565b915093506040813d6040116159a0575b8161597c60409383613356565b81010312611b5557615999602061599283613e07565b9201613e07565b935f615937565b3d915061596f565b6301c9c380811090816159e5575b506159bd57565b7f5dd42bb6000000000000000000000000000000000000000000000000000000005f5260045ffd5b90505a9060021c115f6159b6565b90916159fe81613046565b60028103615a3e57506002915001615a1f63ffffffff825460401c16613754565b63ffffffff60401b82549160401b169063ffffffff60401b1916179055565b615a4781613046565b60038103615ae757509080615a5d600192614a3c565b15615ad2575b5491019081549063ffffffff8260c01c1663ffffffff8260501c1611615a8857505050565b7bffffffff0000000000000000000000000000000000000000000000007fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff9160701b169116179055565b615ae263ffffffff825416614a6a565b615a63565b600190615af381613046565b14615afc575050565b60020190615b1363ffffffff835460201c16613754565b67ffffffff0000000083549160201b169067ffffffff000000001916178255805460ff8160701c1615908115615bf2575b50613baa578154907fffffffffffffffffffffff0000000000ffffffffffffffffffffffffffffffff74ff000000000000000000000000000000000000000073ffffffff00000000000000000000000000000000615baa63ffffffff8660801c16613754565b60801b169260ff80857fffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffffff881617928389555460701c169160a01c161760a01b16921617179055565b90506001600160581b036001600160601b036003615c0f856158b4565b015460281c169160881c16105f615b44565b81810291811591830414178202156115c3570490565b8181029291811591840414178102156115c3578082049106151501905660c03461008c57601f6116fc38819003918201601f19168301916001600160401b038311848410176100905780849260209460405283398101031261008c57516001600160a01b038116810361008c573360805260a05260405161165790816100a5823960805181818161052a0152818161090c01528181610b4c0152610e7d015260a05181610d250152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c806311241f1b146112465780633dce2ebc14610e1f5780638df8280014610a96578063950bff9f14610a7b5780639c0e160814610930578063b4abea24146108ed578063bdf42dd014610492578063db88176f146101395763f9e236ea1461007c575f80fd5b346101355761008a36611361565b6100945f926115a2565b9060018201549060ff82166100fe575b5060081c60ff169060028210156100ea5763ffffffff9160026100c79201611442565b90549060031b1c1615156040519060058310156100ea5760409282526020820152f35b634e487b7160e01b5f52602160045260245ffd5b90925060ff8360081c169060028210156100ea5760028110156100ea570361012c5760ff60015b92906100a4565b60ff6002610125565b5f80fd5b3461013557602036600319011261013557604051610156816113bd565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201526060610180604092835161018b85826113da565b8436823760c08201525f60e082015283516101a685826113da565b8436823761010082015283516101bc85826113da565b843682376101208201525f6101408201525f61016082015201526101e16004356115a2565b8151906101ed826113bd565b80546001600160a01b038116835263ffffffff8160a01c16602084015263ffffffff8160c01c168484015260e01c606083015260ff60018201548181161515608085015260081c169060028210156100ea5760079160a0840152835163ffffffff6002830154818116835260201c16602082015261026b85826113da565b60c084015263ffffffff60038201541660e084015261028c60048201611556565b61010084015261029e60058201611556565b61012084015260068101546001600160801b03811661014085015260801c6101608401520190825191825f8254926102d58461151e565b8084529360018116908115610470575060011461042c575b5063ffffffff95939250906103039103846113da565b61018081019283528151938492602084526001600160a01b038351166020850152816020840151168185015282015116606083015263ffffffff60608201511660808301526080810151151560a083015261036660a082015160c0840190611380565b60c08101515f60e084015b6002821061040c57505050610240926001600160801b036101608363ffffffff60e06020960151166101208701526103b361010082015161014088019061138d565b6103c761012082015161018088019061138d565b82610140820151166101c08701520151166101e08401525161020080840152805191829182610220860152018484015e5f828201840152601f01601f19168101030190f35b825163ffffffff1681528694506020928301926001929092019101610371565b90505f9291925260205f20905f915b81831061045457505090602061030392820101866102ed565b602091935080600191548385890101520191019091849261043b565b90506020925061030394915060ff191682840152151560051b820101866102ed565b346101355760603660031901126101355760043560243567ffffffffffffffff8111610135573660238201121561013557806004013567ffffffffffffffff81116101355736602482840101116101355760443590604051907fa5468fc40000000000000000000000000000000000000000000000000000000082528460048301523360248301526020826044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa9182156108e2575f926108ae575b50801580156108a3575b61087b57428311801590610851575b610825575f546801000000000000000081101561074b5780600161059992015f556114e6565b50936105a486611621565b9160078601916105b4835461151e565b601f81116107e0575b505f90601f831160011461076d57918061065096949261064b96945f9261075f575b50508160011b915f199060031b1c19161790555b85547fffffffffffffffff0000000000000000000000000000000000000000000000001660a09190911b77ffffffff000000000000000000000000000000000000000016173317855561064584611621565b936114d9565b611621565b825477ffffffffffffffffffffffffffffffffffffffffffffffff1660e09190911b7fffffffff00000000000000000000000000000000000000000000000000000000161760c09190911b7bffffffff000000000000000000000000000000000000000000000000161790555f8054918152600260205260409020906106d581611621565b8254906801000000000000000082101561074b576106fe82602095600161071a95018155611421565b90919063ffffffff8084549260031b9316831b921b1916179055565b7fba7bcebaea7dc25db687eb5dfd513e5cff4553d8f27cb5c80e9c491cb4dac82a82604051838152a1604051908152f35b634e487b7160e01b5f52604160045260245ffd5b602492500101358a806105df565b601f19831691845f5260205f20925f5b8181106107c5575092600192859261064b98966106509a9896106107a9575b505050811b0190556105f3565b01602401355f19600384901b60f8161c191690558a808061079c565b9193602060018192602488880101358155019501920161077d565b835f5260205f20601f840160051c8101916020851061081b575b601f0160051c01905b81811061081057506105bd565b5f8155600101610803565b90915081906107fa565b827f277b2d74000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b506301e133804201804211610867578311610573565b634e487b7160e01b5f52601160045260245ffd5b7f81e1c048000000000000000000000000000000000000000000000000000000005f5260045ffd5b506107d08111610564565b9091506020813d6020116108da575b816108ca602093836113da565b810103126101355751908561055a565b3d91506108bd565b6040513d5f823e3d90fd5b34610135575f3660031901126101355760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346101355761093e36611361565b90610948816115a2565b908154916001600160a01b038316803303610a5057506001019182549060ff8216610a245763ffffffff8160c01c16804210610a12575060e01c804210156109e3575060028410156100ea578360409360016109e09361ff007ff6591bfb0636c73d084ae2deec0d07303b37200f0d6e7623a4854077e33a72289860081b169061ffff19161717905583519283526020830190611380565ba1005b827f4fdaad98000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b636effb0eb60e01b5f5260045260245ffd5b827fed5d23e1000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7fec060854000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b34610135575f36600319011261013557602060405160328152f35b3461013557602036600319011261013557600435610ab3816115a2565b60018101805460ff81161580610e12575b610dfb5760081c60ff1660028110156100ea57835f52600160205260405f209080600103916001831161086757610b1092610afe916114b1565b50945f52600160205260405f206114b1565b5092610b1f81548554906114d9565b91600384019463ffffffff8654166032810180911161086757848110908518028418956001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016965b63ffffffff82541681811015610de75763ffffffff610b8c8261145e565b845463ffffffff19169116178355855480821015610dcd5750610baf81876114c0565b50905b63ffffffff6001830154168a3b15610135576040517f8df8280000000000000000000000000000000000000000000000000000000000815260048101919091525f81602481838f5af180156108e257610dbd575b5085549060ff82169081610db1575b50610c22575b5050610b6e565b60081c60ff1660028110156100ea57806001036001811161086757610c526001600160801b039160058c01611475565b90549060031b1c169060068a01908154908b6001600160801b0380610ca38180610c92610c838960801c809c611637565b9760048d5460a01c9801611475565b90549060031b1c1696168096611637565b93169216828282940292818404149015170215610da4577fffffffffffffffffffffffffffffffff00000000000000000000000000000000610cfc6001600160801b0393610d11930496610cf6886115fc565b90611491565b60801b16928381178555865460a01c90611491565b161790558015610c1b576001600160a01b037f00000000000000000000000000000000000000000000000000000000000000009254166014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f51141615610d86575b50505f6034528880610c1b565b3b153d171015610d97578880610d79565b6390b8ec185f526004601cfd5b63ad251c275f526004601cfd5b9050875411158b610c15565b5f610dc7916113da565b8a610c06565b610dda610de09183611414565b856114c0565b5090610bb2565b6020610df38389611414565b604051908152f35b825460e01c636effb0eb60e01b5f5260045260245ffd5b50825460e01c4210610ac4565b346101355760603660031901126101355760243560043560028210156101355760443591610e4c826115a2565b908154926001600160a01b038416331461121e5763ffffffff8460c01c1693844210156111ee576001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169463ffffffff604051927fa17c8ea900000000000000000000000000000000000000000000000000000000845260a01c166004830152336024830152602082604481895afa9182156108e2575f926111ba575b50811561118e5760c46020925f60405198899485937f57ff839f00000000000000000000000000000000000000000000000000000000855260048501523360248501528b6044850152876064850152610f4c608485018a611380565b60a48401525af19384156108e2575f9461115a575b50610fa1610f728360028601611442565b610f8763ffffffff83548360031b1c1661145e565b9063ffffffff8084549260031b9316831b921b1916179055565b610ff2610fad866115fc565b610fd5610fbd8560048801611475565b9190926001600160801b0384548460031b1c16611491565b906001600160801b038084549260031b9316831b921b1916179055565b60068502858104600614861517156108675761104793610fd5610fbd85600561103086828061103799049106151501601480820491061515016115fc565b9401611475565b5f52600160205260405f206114b1565b50916c0100000000000000000000000081101561114d5761106782611621565b604051936060850185811067ffffffffffffffff82111761074b576040523385526bffffffffffffffffffffffff602086019316835263ffffffff604086019216825280546801000000000000000081101561074b576110cc916001820181556114c0565b92909261113a579351935160a01b7fffffffffffffffffffffffff0000000000000000000000000000000000000000166001600160a01b03949094169390931781559151600192909201805463ffffffff191663ffffffff9390931692909217909155604051908152602090f35b634e487b7160e01b5f525f60045260245ffd5b6335278d125f526004601cfd5b9093506020813d602011611186575b81611176602093836113da565b8101031261013557519285610f61565b3d9150611169565b7fe9dba273000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b9091506020813d6020116111e6575b816111d6602093836113da565b8101031261013557519087610ef0565b3d91506111c9565b84827fca574a2a000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7f0921b087000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610135576060366003190112610135576024356044356004355f52600260205260405f209182549080820391110290818110908218028118916112a261128c846113fc565b9361129a60405195866113da565b8085526113fc565b602084019290601f19013684375f1981019081115f5b855181101561131757816108675763ffffffff6112de6112d88386611414565b86611421565b90549060031b1c169086518110156113035760019160208260051b89010152016112b8565b634e487b7160e01b5f52603260045260245ffd5b8486604051918291602083019060208452518091526040830191905f5b818110611342575050500390f35b825163ffffffff16845285945060209384019390920191600101611334565b6040906003190112610135576004359060243560028110156101355790565b9060028210156100ea5752565b905f905b6002821061139e57505050565b6020806001926001600160801b03865116815201930191019091611391565b6101a0810190811067ffffffffffffffff82111761074b57604052565b90601f8019910116810190811067ffffffffffffffff82111761074b57604052565b67ffffffffffffffff811161074b5760051b60200190565b9190820391821161086757565b9190918054831015611303575f52601c60205f208360031c019260021b1690565b919091600283101561130357601c908360031c019260021b1690565b63ffffffff1663ffffffff81146108675760010190565b9190916002831015611303576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b03821161086757565b60028210156113035701905f90565b8054821015611303575f5260205f209060011b01905f90565b9190820180921161086757565b5f54811015611303575f80805260039190911b7f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e5630191565b90600182811c9216801561154c575b602083101461153857565b634e487b7160e01b5f52602260045260245ffd5b91607f169161152d565b60405191905f835b60026001830110611579575050506115776040836113da565b565b6001604060029285546001600160801b038116825260801c60208201520193019101909161155e565b801580156115f2575b6115c7575f198101908111610867576115c3906114e6565b5090565b7f4cba20ef000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b505f5481116115ab565b70010000000000000000000000000000000081101561114d576001600160801b031690565b64010000000081101561114d5763ffffffff1690565b906001600160801b03809116911603906001600160801b0382116108675756",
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
