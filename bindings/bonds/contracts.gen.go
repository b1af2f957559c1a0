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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"implementation\",\"type\":\"address\",\"internalType\":\"contractIAgentViews\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"COLLATERAL\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"QUESTIONS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVaneQuestions\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"actionsUnder\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"skip\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"page\",\"type\":\"tuple[]\",\"internalType\":\"structActionView[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"admit\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"bondOf\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkStanding\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"reviewPeriod\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"declare\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"getAction\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structActionView\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getBond\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structBondView\",\"components\":[{\"name\":\"bond\",\"type\":\"tuple\",\"internalType\":\"structBond\",\"components\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumBondStatus\"},{\"name\":\"banned\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"expiresAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"openCount\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"held\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"lockedUntil\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"locks\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"actions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"failures\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"malicious\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"qualifying\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vouchers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"forfeited\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"tier\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"score\",\"type\":\"int256\",\"internalType\":\"int256\"},{\"name\":\"free\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getTerms\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structTermsView\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"replacedBy\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"resolvers\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"reviewPeriod\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"slashUnjudged\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"qualifyingExposure\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"tiers\",\"type\":\"tuple[3]\",\"internalType\":\"structTier[3]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"resolvers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"bondIds\",\"type\":\"uint32[]\",\"internalType\":\"uint32[]\"},{\"name\":\"actionCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"holdPosition\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"lock\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ttl\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"openActions\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structActionView[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structBondedAction\",\"components\":[{\"name\":\"bondId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"openedAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reviewEndsAt\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"successVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failedVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maliciousVotes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"exposure\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"sibling\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"subject\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"quantity\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"cash\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"settlementFee\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"forfeited\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"payloadHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"actionType\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"hold\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"},{\"name\":\"dueForfeit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"harmKnown\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"harm\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owed\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"payoutsOf\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"up\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"down\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"publish\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"resolvers\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"reviewPeriod\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"slashUnjudged\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"qualifyingExposure\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"tiers\",\"type\":\"tuple[3]\",\"internalType\":\"structTier[3]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"successes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"resolvers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]}],\"outputs\":[{\"name\":\"termsId\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"repay\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setBanned\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"banned\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sweep\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"settled\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"termsOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint32[]\",\"internalType\":\"uint32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"unlock\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"vote\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"internalType\":\"enumVerdict\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Admitted\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BanSet\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"banned\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Locked\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Opened\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Published\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"termsId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Repaid\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Settled\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumVerdict\"},{\"name\":\"forfeited\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Unlocked\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Voted\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"resolver\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"verdict\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumVerdict\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"ActionAlreadyResolved\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ActionNotFound\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadTerms\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"BondExpired\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiredAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondIdentityMismatch\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BondNotActive\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondNotFound\",\"inputs\":[{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BondOccupied\",\"inputs\":[{\"name\":\"openActions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lockedUntil\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DirectOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"DuplicateIdentity\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"bondId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DuplicateMaliciousVote\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resolver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"FillOutsideOrder\",\"inputs\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"IdentityBanned\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"IdentityNotFound\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InsufficientBondCapacity\",\"inputs\":[{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"free\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidActionType\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidAmount\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidExposure\",\"inputs\":[{\"name\":\"exposure\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidVerdict\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotAnAgent\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotIndependent\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotOwner\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotResolver\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NothingOwed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OrderNotBondable\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PositionNotJudged\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"RateLimitExceeded\",\"inputs\":[{\"name\":\"retryAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Reentered\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ReviewEnded\",\"inputs\":[{\"name\":\"actionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"endedAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SelfResolutionForbidden\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TermsNotFound\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TermsReplaced\",\"inputs\":[{\"name\":\"termsId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"current\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TierBondCapExceeded\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cap\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"total\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"TooManyOpenActions\",\"inputs\":[{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TtlTooLong\",\"inputs\":[{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneBonds",
	Bin: "0x61010080604052346102e457610034616d51918238038093610021828461031f565b82396001600160a01b0392810190610342565b1660405163b42e49ff60e01b8152602081600481855afa908115610254576004916080915f916102f0575b5060405163a270a73760e01b815292839182906001600160a01b03165afa908115610254575f9161025f575b506040818101805192516001600160a01b0390811660c05292831660805251905191166114f48083016001600160401b0381118482101761024057602092849261585d843981520301905ff080156102545760a05260405160208101906001600160401b03821181831017610240575f91604052526040519060015f3d813e61023b575b6e5af43d82803e903d91602b57fd5bf3603783015260288201527361002d3d81600a3d39f3363d3d373d3d3d363d736014820152603781525f6057820152607781019081604052600a606092825192600a841115610233575b8383106101e5575b8451602086012060e0526040516154e79081610376823960805181818161035c01528181610fd0015281816118fe015281816128700152614f32015260a05181818161049101528181611ccc015281816147620152614f08015260c0518181816114800152612f24015260e051816121fc0152f35b909350918190039183918101601f8401601f19165b8181015183820160770152601f1901908482156102185750906101fa565b91505060b791015f609782015201604052525f808080610170565b839250610168565b61010f565b634e487b7160e01b5f52604160045260245ffd5b6040513d5f823e3d90fd5b90506080813d6080116102e8575b8161027a6080938361031f565b810103126102e45760405190608082016001600160401b03811183821017610240576102d9916060916040526102af81610361565b84526102bd60208201610361565b60208501526102ce60408201610361565b604085015201610361565b60608201525f61008b565b5f80fd5b3d915061026d565b610312915060203d602011610318575b61030a818361031f565b810190610342565b5f61005f565b503d610300565b601f909101601f19168101906001600160401b0382119082101761024057604052565b908160209103126102e457516001600160a01b03811681036102e45790565b51906001600160a01b03821682036102e45756fe60806040526004361015610011575f80fd5b5f5f3560e01c80630369ac91146128d65780631061e4461461289f57806324bbab8b1461285b57806330305749146121b25780634779ef3f14611fc75780634c185b8b14611efa57806357ff839f14611c905780635cdf98de146119745780636198e3391461181f57806367f08a46146117a857806371fc6427146111575780638df8280014611133578063943e8216146110ec5780639f7c73e914610f53578063a17c8ea914610f08578063a5468fc414610e2e578063aa60e73314610df5578063b6e7687314610dc1578063c2735d28146109c8578063d8fe7642146104fd578063df18e047146104c0578063ec3d47ad1461047b578063edd0d421146101e65763f29a966114610122575f80fd5b346101e35760089061014361015d61013936612bf2565b9591939093613f32565b0191825490808203911102938481109085180284186132c9565b925f19810190811192805b85518110156101d157846101bd57806101a163ffffffff61019461018e6001958861308f565b8861309c565b90549060031b1c1661366a565b6101ab8289612efe565b526101b68188612efe565b5001610168565b634e487b7160e01b82526011600452602482fd5b604051806101df8882612b93565b0390f35b80fd5b50346101e3576101f536612bf2565b610200929192613988565b61020a3383614b98565b60ff8293925460c01c169061021e82612981565b60028214610467576301e1338083116104505760018401918254906001600160601b0382168881019081108a03179283156104415761025c87614a4e565b905f1982019082821161042d576001600160601b0391600461027e920161393c565b505416908185116104135750506102d57f907fece23ce39fbcbceb71e515043fe29408353fbb393b25b35eb8a70a4bad0b97959360409795936001600160601b03936102c981612981565b156103de575b50614bf7565b82546bffffffffffffffffffffffff19169116179055815460ff60c01b198116600160c01b90811784559163ffffffff60d01b9061031c906103179042613917565b613bdd565b60d01b169065ffffffff00ff60c01b1916171790558151908152836020820152a18061035a575b5061034c614c0f565b805c60ff60a01b1916815d80f35b7f000000000000000000000000000000000000000000000000000000000000000060405191606052306040523360601b602c526323b872dd60601b600c526020836064601c82855af19081600185511416156103c0575b5050816060526040525f610343565b3b153d1710156103d1575f806103b1565b637939f42482526004601cfd5b6103ed61040d9160e01c613078565b85546001600160e01b031660e09190911b6001600160e01b031916178555565b5f6102cf565b6307a04cd560e11b8b526004526024526044839052606489fd5b634e487b7160e01b8c52601160045260248cfd5b63162908e360e11b8a5260048afd5b6377e888d560e11b87526301e13380600452602487fd5b637eec931b60e01b87526004859052602487fd5b50346101e357806003193601126101e3576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b50346101e35760203660031901126101e3576020906040906001600160a01b036104e8612955565b16815264560000000283522054604051908152f35b50346101e35760203660031901126101e35760405161051b81612c42565b60405161052781612c5d565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a0820152826101c0820152826101e0820152826102008201528261022082015281526020810190828252604081019183835260608201918483526105bf600435613bf2565b93604051926105cd84612c5d565b63ffffffff86549460018060a01b0386168152818660a01c16602082015260ff8660c01c166105fb81612981565b604082015260ff8660c81c1615156060820152818660d01c16608082015260a081019560f01c86528760018101549160c08101926001600160601b038116845260e08201916001600160601b038260601c168352858260c01c1661010082015261012081019160e01c82526002840154946001600160601b036106f9610140840195898916875282806106ed61016088019a8d8d60201c168c528c6101808a019e8f9160401c1690526101a089019c8d63ffffffff8260601c16905263ffffffff8160801c166101c08b015260ff8160a01c166101e08b015260a81c6102008a015260038101546102208a0152614a4e565b955116915116906138f7565b168c5287528852519063ffffffff905116908160030291600383040361042d5763ffffffff916401fffffffe6107329260011b16613917565b9151169081600a0291600a8304036109b45761075663ffffffff9261075b92613917565b614b83565b92511690816005029160058304036109a05763ffffffff90511690816014029160148304036109a05761075661079e9392610798929a989a613917565b90613924565b82526007879401935b61ffff8751168110156108515763ffffffff6107c38287613318565b90549060031b1c16600160201b81101561083d5761ffff91600560019202645100000002016107f1816145b4565b91906107fc8161298b565b61080b575b50500190506107a7565b610834916108286001600160581b0361082d935460881c16614594565b61308f565b8951613917565b88525f80610801565b634e487b7160e01b89526032600452602489fd5b6102a084878585610220604051945160018060a01b03815116865263ffffffff6020820151166020870152604081015161088a81612981565b604087015260608101511515606087015263ffffffff608082015116608087015261ffff60a08201511660a08701526001600160601b0360c08201511660c08701526001600160601b0360e08201511660e087015263ffffffff6101008201511661010087015263ffffffff6101208201511661012087015263ffffffff6101408201511661014087015263ffffffff6101608201511661016087015263ffffffff6101808201511661018087015263ffffffff6101a0820151166101a087015263ffffffff6101c0820151166101c087015260ff6101e0820151166101e08701526001600160581b03610200820151166102008701520151610220850152516102408401525161026083015251610280820152f35b634e487b7160e01b8a52601160045260248afd5b634e487b7160e01b8b52601160045260248bfd5b50346101e35760803660031901126101e35760043590602435906001600160401b0382116101e357366023830112156101e3578160040135926001600160401b038411610dbd573660248585010111610dbd5760643590610a27613988565b84158015610db3575b610da4578115610d9057610a443382614b98565b908054600160ff8260c01c16610a5981612981565b03610d7c5763ffffffff8160d01c1680421015610d65575060f01c61020014610d50576005600a6002830163ffffffff8154169063ffffffff610a9b83613078565b1663ffffffff198254161790550691019063ffffffff610abb8284613cfa565b90549060031b1c16603c8101809111610d3c57804210610d2a575090610aed610b0992610ae742613bdd565b92613cfa565b90919063ffffffff8084549260031b9316831b921b1916179055565b610b4684546008610b2263ffffffff8360401c16613078565b93849263ffffffff60401b8460401b169063ffffffff60401b1916178855016130bd565b600160201b811015610d1657610b66600582026451000000020192613bdd565b91610b7042613bdd565b81549093600160201b63ffffffff959263ffffffff60301b879460301b169069ffffffff00ff000000001916171783551683198254161790551692600160201b841015610cee576020946005850291645100000006830192645100000005604435910155610bde8354613632565b601f8111610cb5575b508490601f8311600114610c4957610c2094939291869183610c3b575b50508160011b915f199060031b1c19161790555b429084613d16565b610c28614c0f565b805c60ff60a01b1916905d604051908152f35b602492500101355f80610c04565b83865287862091601f198416875b818110610c9b5750916001939185610c209897969410610c7f575b505050811b019055610c18565b01602401355f19600384901b60f8161c191690555f8080610c72565b91938a600181926024888801013581550195019201610c57565b610cde90848752888720601f850160051c8101918a8610610ce4575b601f0160051c0190613128565b5f610be7565b9091508190610cd1565b634e487b7160e01b83526032600452602483fd5b634e487b7160e01b5f52602160045260245ffd5b634e487b7160e01b84526032600452602484fd5b636b77444960e01b8752600452602486fd5b634e487b7160e01b87526011600452602487fd5b63f7c70afb60e01b8552610200600452602485fd5b63238a2b3560e01b87526004859052602452604486fd5b637eec931b60e01b86526004849052602486fd5b636ed364dd60e11b83526004839052602483fd5b632237483560e21b8352600483fd5b5060808511610a30565b5080fd5b50346101e35760203660031901126101e3576101df610de160043561366a565b6040519182916020835260208301906129c6565b50346101e35760203660031901126101e357602090610e12613988565b610e25610e20600435613bf2565b613c3d565b90610c28614c0f565b50346101e35760403660031901126101e357610e4861296b565b90610e54600435613a21565b600181015490926001600160a01b0380821692168214159081610ef2575b50610e8d575b602063ffffffff600385015416604051908152f35b805f526009830160205263ffffffff60405f2054168015610ede57600160201b811015610cee57604760ff9102640a00000002015460c81c1615610e785763ad89c3df60e01b825260045260249150fd5b63e9dba27360e01b83526004829052602483fd5b60ff9150610f009085613a56565b16155f610e72565b50346101e35760403660031901126101e357610f2261296b565b6009610f2f600435613f32565b019060018060a01b03165f52602052602063ffffffff60405f205416604051908152f35b503461106c57602036600319011261106c57610f6d612955565b6001600160a01b0381165f8181526456000000026020526040902054909181156110dd57825f526456000000026020525f6040812055827f0516911bcc3a0a7412a44601057c0a0a1ec628bde049a84284bc4288665344886020604051858152a27f0000000000000000000000000000000000000000000000000000000000000000906014528160345263095ea7b360601b5f5260205f6044601082855af18060015f51141615611070575b50505f603452813b1561106c575f9160248392604051948593849263b6b55f2560e01b845260048401525af1801561106157611053575080f35b61105f91505f90612c95565b005b6040513d5f823e3d90fd5b5f80fd5b3d823b15171015611082575b80611019565b5f603481905263095ea7b360601b8152386044601083855af1508160345260205f6044601082855af1908160015f511416156110bf575b5061107c565b3b153d1710156110d0575f806110b9565b633e3f8f735f526004601cfd5b631e5f6e9560e21b5f5260045ffd5b3461106c57604036600319011261106c57602435600581101561106c5761111d90611115613988565b600435613349565b611125614c0f565b5f805c60ff60a01b1916905d005b3461106c57602036600319011261106c5761114c613988565b61111d6004356143f6565b3461106c5761016036600319011261106c57600435604036602319011261106c5761010036606319011261106c575f606060405161119481612c42565b82815282602082015282604082015201526111ad613988565b60a43590600482101561106c578115905f821561179b575b8261175f575b60643592600584101561106c576111e18461298b565b60028414908115611757575b50611748576111fc3383614b98565b92908054600160ff8260c01c1661121281612981565b036117355763ffffffff8160d01c168042101561171f575060f01c6102001461170a576005600a6002830163ffffffff8154169063ffffffff61125483613078565b1663ffffffff198254161790550691019063ffffffff6112748284613cfa565b90549060031b1c16603c81018091116116f6578042106116e4575090610aed6112a092610ae742613bdd565b5f546112b463ffffffff8260401c16613078565b9063ffffffff60401b8260401b169063ffffffff60401b1916175f556112dd81600886016130bd565b600160201b811015611668576112fd600582026451000000020192613bdd565b9161130742613bdd565b81549369ffffffff00ffffffffff1990941660309190911b63ffffffff60301b161763ffffffff9384161790559254604051631f76c2ff60e31b815295939091169264ffffffffff602435908116926001600160a01b0316919083900361106c578260048801526044356001600160801b03811680910361106c5760248801526113908661298b565b85604488015260843593600285101561106c576113b06064890186612995565b61106c57608487015260c43560a487015260e43560c48701526101043560e4870152610124356001600160801b03811680910361106c57610104870152610144359060ff821680920361106c57610144875f81936080956101248401525af1948515611061575f9561167c575b50600160201b83101561166857600583029361144164510000000386019384613177565b61144a8161298b565b825465ffffffffffff191660289190911b65ff0000000000161717815561146f612e70565b938154906114a564ffffffffff83167f00000000000000000000000000000000000000000000000000000000000000008861394b565b60018060a01b03610120870151169460405161018081018181106001600160401b03821117611654576040525f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201526101806101208201915f83525f61014082015260045f61016083019a818c52639b98cc1960e01b82525afa156101803d101761106c57611546905183614fcc565b15611636576115558251614fb4565b9060208301966001600160581b0360901b6115708951614fb4565b60901b1690519063010000008210156116295760a0996001600160801b03976060976115f09671ffffffffffffffffffffff000000000000006101a09566ffffffffffffff6115ea9862ffffff60e81b9060e81b169416179160381b16171790550151916115de8389614010565b64510000000201614143565b86613d16565b6115f8614c0f565b60ff861b195f5c165f5d60405194815186525160208601526040810151604086015201511660608301526080820152f35b6335278d125f526004601cfd5b50602081519101519063799d86c560e11b5f5260045260245260445ffd5b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b9094506080813d6080116116dc575b8161169860809383612c95565b8101031261106c576116d06060604051926116b284612c42565b80518452602081015160208501526040810151604085015201613335565b6060820152938561141d565b3d915061168b565b636b77444960e01b5f5260045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b63f7c70afb60e01b5f5261020060045260245ffd5b8363238a2b3560e01b5f5260045260245260445ffd5b82637eec931b60e01b5f5260045260245ffd5b6325230e1360e01b5f5260045ffd5b9050856111ed565b9150606435600581101561106c576117768161298b565b8015908115611787575b50916111cb565b600191506117948161298b565b1484611780565b506003831491505f6111c5565b3461106c57602036600319011261106c576117c4600435613bf2565b6117d1815460f01c6132c9565b906007015f5b825181101561181157806117f563ffffffff61019460019486613318565b6117ff8286612efe565b5261180a8185612efe565b50016117d7565b604051806101df8582612b93565b3461106c57602036600319011261106c5760043561183b613988565b6118453382613f76565b60ff815460c01c1661185681612981565b156119615761186481613c3d565b508054908160f01c801580159061194b575b611927575060406020938260017f6a4ab9eaabc176a1c70b5f19a39c8f7a220e8f3f649ddb5a7e8c1f957ac112ab9401948554956001600160601b038716966001600160601b031916905560ff60c01b1916905581519081528385820152a1806118f7575b6118e3614c0f565b5f805c60ff60a01b1916905d604051908152f35b61192281337f0000000000000000000000000000000000000000000000000000000000000000613fb3565b6118db565b63ffffffff600183015460c01c1690631e27c0af60e11b5f5260045260245260445ffd5b5063ffffffff600183015460c01c164210611876565b50637eec931b60e01b5f5260045260245ffd5b3461106c57602036600319011261106c5760405160c081018181106001600160401b03821117611654576040525f815260208101905f825260408101915f83526060820192604051936119c685612c0c565b606085525f60208601525f60408601525f60608601526060946040516119ec8782612c95565b5f5b878110611c69575060808201528152608084019185835260a08501935f8552611a18600435613f32565b8054600182015460a082901c63ffffffff1685526001600160a01b03908116845216875260088101548652611a4f60078201612cb6565b855260405190611a5e82612c0c565b611a6a600282016131a0565b82526001600160601b03600382015463ffffffff8116602085015260ff8160201c161515604085015260281c168983015260405190611aa882612c27565b6004015f825b8b60038310611c2157505050509063ffffffff93929160808201528452604051966020885260018060a01b03905116602088015260018060a01b039051166040870152511685850152519360c060808501526102808401948051956101a060e0870152865180915260206102a087019701905f5b818110611c0257505050602081015163ffffffff1661010086015260408101511515610120860152818101516001600160601b031661014086015260800151905f9061016086015b60038310611bc757505050505190601f198385030160a08401526020808351958681520192015f945b808610611ba95750508293505160c08301520390f35b909260208060019263ffffffff875116815201940195019490611b93565b60208260019260ff604088516001600160601b03815116845263ffffffff868201511686850152015116604082015201940192019192611b6a565b82516001600160a01b0316895260209889019890920191600101611b22565b6020600192839260ff60405191611c3783612c27565b63ffffffff895480926001600160601b03821686521c168584015260801c166040820152815201930191019091611aae565b602090604051611c7881612c27565b5f81525f838201525f604082015281840152016119ee565b3461106c5760c036600319011261106c57600435611cac61296b565b90604435906064359060843593600285101561106c57611cca613988565b7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03163303611ee7578315611ed457611d0a9082614b98565b908054600160ff8260c01c16611d1f81612981565b03611ec15763ffffffff8160d01c1680421015611eab575060f01c6102001461170a576005600a6002830163ffffffff8154169063ffffffff611d6183613078565b1663ffffffff198254161790550691019063ffffffff611d818284613cfa565b90549060031b1c16603c81018091116116f6578042106116e4575090610aed611dad92610ae742613bdd565b611dea5f546008611dc663ffffffff8360401c16613078565b93849263ffffffff60401b8460401b169063ffffffff60401b1916175f55016130bd565b600160201b81101561166857611e0a600582026451000000020192613bdd565b91611e1442613bdd565b8154909363ffffffff1969ffffffff00ff000000001990921660309590951b63ffffffff60301b1694909417640200000000171663ffffffff93841617905516916501000000000082101561162957600160201b8310156116685760209364ffffffffff806118db94611e9264510000000360058902019485613177565b161664ffffffffff1982541617905560a4359083613d16565b8463238a2b3560e01b5f5260045260245260445ffd5b83637eec931b60e01b5f5260045260245ffd5b636ed364dd60e11b5f525f60045260245ffd5b63472511eb60e11b5f523360045260245ffd5b3461106c57604036600319011261106c576004356024359081151580920361106c57611f24613988565b611f2d81613bf2565b9063ffffffff825460a01c16600160201b81101561166857600a02600301546001600160a01b03163303611fb4577f34e12b68167bd401e4504947eddbc1ba3c93f4823b51892989441790bb7a0f9f9282611f89604094613c3d565b50805460ff60c81b191660c883901b60ff60c81b1617905582519182526020820152a1611125614c0f565b63245aecd360e01b5f523360045260245ffd5b3461106c57606036600319011261106c57600435611fe361296b565b611feb613988565b611ff482613a21565b60018101546001600160a01b03169033829003611fb4576001600160a01b0383169182159081156121a8575b508015612193575b612180576009810192825f528360205263ffffffff60405f205416612157576120519082613abf565b6120b05f5493600761206b63ffffffff8760201c16613078565b93849263ffffffff84169767ffffffff000000008560201b169067ffffffff000000001916175f55865f5260205260405f208763ffffffff19825416179055016130bd565b600160201b811015611668576020937fc04618ba1c1991383462455b9437cb66c99f2cb43b094a567a1e31dbac64393b9260476060930261212c81640a0000000201916120fc85613bdd565b604435640a0000000590920191909155825463ffffffff60a01b191660a09190911b63ffffffff60a01b16178255565b816001600160601b0360a01b82541617905560405191825285820152836040820152a16118e3614c0f565b8284815f5260205263ffffffff60405f20541690631c8396b960e21b5f5260045260245260445ffd5b506366246ae560e01b5f5260045260245ffd5b5060ff6121a08483613a56565b161515612028565b9050821485612020565b3461106c57604036600319011261106c576121cb612955565b6024356001600160401b03811161106c5780600401916101a0600319833603011261106c576121f8613988565b803f7f00000000000000000000000000000000000000000000000000000000000000000361283b57604051638da5cb5b60e01b81526001600160a01b03919091169190602081600481865afa908115611061575f91612801575b506001600160a01b03163303611fb45761226c83806130e0565b91906002831015806127f6575b6122a7906040519061228c604083612c95565b60098252687265736f6c7665727360b81b6020830152614c7d565b5f5b8381106127405750506024810193603c63ffffffff6122c787613152565b16101580612720575b61230290604051906122e3604083612c95565b600d82526c1c995d9a595dd7dc195c9a5bd9609a1b6020830152614c7d565b60648201936123526001600160601b0361231b87613163565b1615156040519061232d604083612c95565b60138252727175616c696679696e675f6578706f7375726560681b6020830152614c7d565b6084830161235f816139c7565b966001600160601b0388511615158061270e575b806126ff575b6123a3906040519061238c604083612c95565b6005825264746965727360d81b6020830152614c7d565b6001975b6003891015612458576001906124236123c7608460608d028a01016139c7565b916001600160601b038351166001600160601b03825116111580612436575b6123f9906040519061238c604083612c95565b8960ff604081818701511693015116821015918261242b575b50506040519061238c604083612c95565b9801976123a7565b11159050898d612412565b506123f963ffffffff60208501511663ffffffff6020840151161090506123e6565b505f549394879061246e63ffffffff8716613078565b63ffffffff8116809763ffffffff1916175f55855f52600160205260405f20818154806126a2575b506124a0916130bd565b600160201b81101561166857600a02966124be6004890191806130e0565b91906001600160401b03831161165457600160401b8311611654578154838355808410612686575b50905f5260205f205f5b83811061266b575050505060449063ffffffff61251060058a0195613152565b1663ffffffff1985541617845501359081151580920361106c5764ff0000000070ffffffffffffffffffffffff000000000061254d855493613163565b60281b169260201b169070ffffffffffffffffffffffffff0000000019161717905592600681015f945b600386106125dd5750506003810180546001600160a01b031990811633179091556002909101805490911682179055604051828152602093507f75d8bbb53dec5b6d7411ee36844cd0d3ac6df0f84bd1d4c2f4480cdc4a4744cf908490a26118e3614c0f565b6001600160601b036125ee82613163565b166001600160601b031983541617825561262d61260d60208301613152565b835463ffffffff60601b191660609190911b63ffffffff60601b16178355565b60408101359060ff8216820361106c57825460ff60801b191660809290921b60ff60801b169190911782556001908190606001920195019490612577565b60019060206126798561313e565b94019381840155016124f0565b61269c90835f528460205f209182019101613128565b8a6124e6565b5f198101915081116116f6576126bd63ffffffff918361309c565b90549060031b1c16600160201b81101561166857600a02600201805463ffffffff60a01b60a085901b1663ffffffff60a01b19909116179055816124a0612496565b50604088015160ff1615612379565b5063ffffffff60208901511615612373565b5061230262278d0063ffffffff61273688613152565b16111590506122d0565b6001600160a01b0361275b6127568387866139b7565b61313e565b161515806127d1575b612777906040519061228c604083612c95565b5f5b81811061278957506001016122a9565b806127cb61279d61275660019489886139b7565b838060a01b036127b1612756878b8a6139b7565b1690848060a01b031614156040519061228c604083612c95565b01612779565b50612777336001600160a01b036127ec6127568589886139b7565b1614159050612764565b506008831115612279565b90506020813d602011612833575b8161281c60209383612c95565b8101031261106c5761282d90613064565b84612252565b3d915061280f565b63ddd418d360e01b5f9081526001600160a01b0391909116600452602490fd5b3461106c575f36600319011261106c576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b3461106c57602036600319011261106c5760406001600160801b036128c5600435612f12565b835191831682529091166020820152f35b3461106c57602036600319011261106c576001600160a01b036128f7612955565b165f52600160205261290b60405f20612cb6565b6040518091602082016020835281518091526020604084019201905f5b818110612936575050500390f35b825163ffffffff16845285945060209384019390920191600101612928565b600435906001600160a01b038216820361106c57565b602435906001600160a01b038216820361106c57565b60031115610d0257565b60051115610d0257565b906002821015610d025752565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b908151815260018060a01b03602083015116602082015263ffffffff604083015116604082015261010080612b576102406060860151610120606087015263ffffffff8151166101208701526020810151612a2081612981565b6101408701526040810151612a348161298b565b61016087015263ffffffff60608201511661018087015263ffffffff6080820151166101a087015260ff60a0820151166101c087015260ff60c0820151166101e087015260ff60e0820151166102008701526001600160581b03848201511661022087015263ffffffff610120820151168287015264ffffffffff61014082015116610260870152610160810151612acb8161298b565b610280870152612ae56101808201516102a0880190612995565b6001600160581b036101a0820151166102c08701526001600160581b036101c0820151166102e087015262ffffff6101e0820151166103008701526001600160601b036102008201511661032087015261022081015161034087015201516102606103608601526103808501906129a2565b936080810151608085015260a0810151612b708161298b565b60a085015260c081015160c085015260e0810151151560e0850152015191015290565b602081016020825282518091526040820191602060408360051b8301019401925f915b838310612bc557505050505090565b9091929394602080612be3600193603f1986820301875289516129c6565b97019301930191939290612bb6565b606090600319011261106c57600435906024359060443590565b60a081019081106001600160401b0382111761165457604052565b606081019081106001600160401b0382111761165457604052565b608081019081106001600160401b0382111761165457604052565b61024081019081106001600160401b0382111761165457604052565b61026081019081106001600160401b0382111761165457604052565b90601f801991011681019081106001600160401b0382111761165457604052565b90604051918281549182825260208201905f5260205f20925f905b806007830110612de957612d27945491818110612dd2575b818110612db9575b818110612d9f575b818110612d85575b818110612d6b575b818110612d51575b818110612d37575b10612d29575b500383612c95565b565b60e01c81526020015f612d1f565b92602060019163ffffffff8560c01c168152019301612d19565b92602060019163ffffffff8560a01c168152019301612d11565b92602060019163ffffffff8560801c168152019301612d09565b92602060019163ffffffff8560601c168152019301612d01565b92602060019163ffffffff8560401c168152019301612cf9565b92602060019163ffffffff85831c168152019301612cf1565b92602060019163ffffffff85168152019301612ce9565b916008919350610100600191865463ffffffff8116825263ffffffff8160201c16602083015263ffffffff8160401c16604083015263ffffffff8160601c16606083015263ffffffff8160801c16608083015263ffffffff8160a01c1660a083015263ffffffff8160c01c1660c083015260e01c60e0820152019401920185929391612cd1565b604051906101c082018281106001600160401b03821117611654576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b6001600160401b0381116116545760051b60200190565b80518210156116685760209160051b010190565b5f915f91612f49612f21612e70565b917f00000000000000000000000000000000000000000000000000000000000000008361394b565b6101a0810151421061305b576101000151604051632442700760e01b8152905f90829060049082906001600160a01b03165afa908115611061575f91612fcb575b50600281511015612f985750565b9250905081511561166857612fb06020830151613970565b91805160011015611668576040612fc8910151613970565b90565b90503d805f833e612fdc8183612c95565b81019060208183031261106c578051906001600160401b03821161106c57019080601f8301121561106c57815161301281612ee7565b926130206040519485612c95565b81845260208085019260051b82010192831161106c57602001905b82821061304b575050505f612f8a565b815181526020918201910161303b565b505f9250829150565b51906001600160a01b038216820361106c57565b63ffffffff1663ffffffff81146116f65760010190565b919082039182116116f657565b9190918054831015611668575f52601c60205f208360031c019260021b1690565b90815491600160401b8310156116545782610aed916001612d279501815561309c565b903590601e198136030182121561106c57018035906001600160401b03821161106c57602001918160051b3603831361106c57565b818102929181159184041417156116f657565b818110613133575050565b5f8155600101613128565b356001600160a01b038116810361106c5790565b3563ffffffff8116810361106c5790565b356001600160601b038116810361106c5790565b906002811015610d025766ff00000000000082549160301b169066ff0000000000001916179055565b90604051918281549182825260208201905f5260205f20925f5b8181106131cf575050612d2792500383612c95565b84546001600160a01b03168352600194850194879450602090930192016131ba565b6040519061012082018281106001600160401b03821117611654576040525f6101008382815282602082015282604082015260405161322f81612c79565b8381528360208201528360408201528360608201528360808201528360a08201528360c08201528360e0820152838382015283610120820152836101408201528361016082015283610180820152836101a0820152836101c0820152836101e08201528361020082015283610220820152606061024082015260608201528260808201528260a08201528260c08201528260e08201520152565b906132d382612ee7565b6132e06040519182612c95565b82815280926132f1601f1991612ee7565b01905f5b82811061330157505050565b60209061330c6131f1565b828285010152016132f5565b91909161020083101561166857601c908360031c019260021b1690565b51906001600160801b038216820361106c57565b61335281614461565b91825463ffffffff8116600160201b81101561166857604702640a00000002015463ffffffff8160a01c16600160201b81101561166857600a02906001600160a01b03163314801561361c575b613609576133b1903390600201613a56565b9060ff82169182156135f657600260ff8360201c166133cf81612981565b146135e35760ff8260281c166133e48161298b565b158015906135d4575b6135945763ffffffff8260501c16804210156135be57508160801c9160ff828416166135a757818160ff80809460781c169160701c16171616613594576134338461298b565b600184036134c9575050835460ff60701b198116607091821c60ff16909217901b60ff60701b161783557f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a2906060905b604051908482523360208301526134998161298b565b6040820152a16134a8826144ac565b156134c5576134c063ffffffff612d279354166144da565b6143f6565b5050565b6134d28461298b565b60028403613526575050835460ff60781b198116607891821c60ff16909217901b60ff60781b161783557f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a290606090613483565b9150916135328161298b565b6003810361358557845460ff60801b191660ff9390931690911760801b60ff60801b169190911783557f094f80829c509370abb2d421a078ba5926755d3de25d021dacf7bbd19853f7a290606090613483565b637de75f3960e11b5f5260045ffd5b84635428c59760e11b5f5260045260245ffd5b8563064bc55f60e31b5f526004523360245260445ffd5b85633271033560e21b5f5260045260245260445ffd5b506135de866144ac565b6133ed565b84635e1b456f60e11b5f5260045260245ffd5b6301050cfb60e31b5f523360045260245ffd5b6395e4571160e01b5f523360045260245ffd5b5060038101546001600160a01b0316331461339f565b90600182811c92168015613660575b602083101461364c57565b634e487b7160e01b5f52602260045260245ffd5b91607f1691613641565b906136736131f1565b9161367d81614461565b9081549063ffffffff821690600160201b82101561166857640a0000000260478302015460a081901c63ffffffff1660408801526001600160a01b031660208701528552608882901c6001600160581b0316906136d982614594565b6080870152604051906136eb82612c79565b815260ff8360201c16926136fe84612981565b83602083015260ff8160281c16926137158461298b565b83604084015263ffffffff8260301c16606084015263ffffffff8260501c16608084015260ff8260701c1660a084015260ff8260781c1660c084015260ff8260801c1660e084015261010083015260e01c610120820152600184015464ffffffffff811661014083015260ff8160281c1661378f8161298b565b61016083015260ff8160301c166002811015610d02576101808301526001600160581b038160381c166101a08301526001600160581b038160901c166101c083015260e81c6101e08201526001600160601b0360028501541661020082015260038401546102208201526004840160405190815f82549261380f84613632565b80845293600181169081156138d55750600114613891575b5061383492500382612c95565b61024082015260608601526138488161298b565b6134c557613855826145b4565b60c08601526138638161298b565b60a085015261387181612981565b156138795750565b6138829061485f565b610100840152151560e0830152565b90505f9291925260205f20905f915b8183106138b9575050906020613834928201015f613827565b60209193508060019154838588010152019101909183926138a0565b90506020925061383494915060ff191682840152151560051b8201015f613827565b906001600160601b03809116911603906001600160601b0382116116f657565b919082018092116116f657565b81810392915f1380158285131691841216176116f657565b60038210156116685701905f90565b905f6024916101c094637564912b60e01b83526004525afa156101c03d101761106c57565b600160801b811015611629576001600160801b031690565b60ff5f5c60a01c166139a8575f805c60ff60a01b1916600160a01b17905d565b63b5dfd9e560e01b5f5260045ffd5b91908110156116685760051b0190565b60608136031261106c57604051906139de82612c27565b80356001600160601b038116810361106c57825260208101359063ffffffff8216820361106c576040916020840152013560ff8116810361106c57604082015290565b90613a2b82613f32565b9163ffffffff835460a01c169081613a41575050565b6313d7f1a760e01b5f5260045260245260445ffd5b6002613a6291016131a0565b905f5b8251811015613ab8576001600160a01b03613a808285612efe565b51166001600160a01b03831614613a9957600101613a65565b91505060ff81116116f6576001901b6101008110156116295760ff1690565b5050505f90565b54604051637339efc560e11b8152919291905f90829060049082906001600160a01b03165afa908115611061575f91613b45575b505f5b8151811015613b3f576001600160a01b03613b118284612efe565b516001600160a01b03861691168114613b2d5750600101613af6565b631767d89d60e01b5f5260045260245ffd5b50509050565b90503d805f833e613b568183612c95565b81019060208183031261106c578051906001600160401b03821161106c57019080601f8301121561106c578151613b8c81612ee7565b92613b9a6040519485612c95565b81845260208085019260051b82010192831161106c57602001905b828210613bc5575050505f613af3565b60208091613bd284613064565b815201910190613bb5565b600160201b8110156116295763ffffffff1690565b80158015613c2a575b613c1857600160201b81101561166857604702640a000000020190565b6324dec29560e11b5f5260045260245ffd5b5063ffffffff5f5460201c168111613bfb565b905f91805460f01c805b613c4f575050565b5f190163ffffffff613c648260078501613318565b90549060031b1c16600160201b811015611668576005829102645100000002015463ffffffff8160501c1642109081613cea575b81613ccf575b50613cca57613cad9083614cae565b613cb8575b80613c47565b925f1981146116f65760010192613cb2565b613c47565b6002915060201c60ff16613ce281612981565b14155f613c9e565b905060ff8160801c161590613c98565b919091600a83101561166857601c908360031c019260021b1690565b9190916001600160581b038311613f1f57600160201b81101561166857600581026451000000020163ffffffff815416600160201b8110156116685760470280640a000000020194613d6781614594565b640a000000038301908154906001600160601b038083169260601c16916001600160601b03613d9684836138f7565b168211613ef65750613daf6001600160601b0391614bf7565b16016001600160601b0381116116f65781546bffffffffffffffffffffffff60601b191660609190911b6bffffffffffffffffffffffff60601b16179055613df684613bdd565b865460f01c9061ffff82146116f65787546001600160f01b03166001830160f01b6001600160f01b031916178855613e4193613e3c92610aed91640a0000000901613318565b614fb4565b81546affffffffffffffffffffff60881b19811660889290921b6affffffffffffffffffffff60881b169182178355945460a01c63ffffffff169490600160201b861015611668577f076ee234681125279e2cfc540cc3442961385c988bd343b4081105999f39f5ea95613ecc61031760209763ffffffff6005600a8260501b960201541690613917565b60501b169171ffffffffffffffffffffff000000ffffffff60501b191617179055604051908152a1565b6001600160601b0392613f08916138f7565b906305ed6bfd60e41b5f526004521660245260445ffd5b82636ed364dd60e11b5f5260045260245ffd5b80158015613f66575b613f5457600160201b81101561166857600a0260020190565b63f551c9d760e01b5f5260045260245ffd5b5063ffffffff5f54168111613f3b565b9190613f8183613bf2565b805490936001600160a01b03918216929091168203613f9e575050565b63eaa4c47960e01b5f5260045260245260445ffd5b919060145260345263a9059cbb60601b5f5260205f6044601082855af1908160015f51141615613fe6575b50505f603452565b3b153d171015613ff7575f80613fde565b6390b8ec185f526004601cfd5b80156116f6575f190190565b600160201b811015611668576005810280645100000002019263ffffffff845416600160201b811015611668576103ed604761404d920294613bdd565b640a0000000683018054821161413d5750509064ffffffffff645100000003640a00000009930154169080640a00000002015460f01c92839101925b6140935750505050565b61409c90614004565b9163ffffffff6140ac8483613318565b90549060031b1c16600160201b81101561166857600502928264ffffffffff64510000000386645100000002019601541614801590614124575b61411b575050815483546001600160e01b038083166001600160e01b0319928316179094558454911692169190911790915550565b90925080614089565b5060ff845460201c1661413681612981565b15156140e6565b55505050565b6001018054602881901c60ff16905f61415b8361298b565b60038314908180156143e3575b156143c157505f9260015b8360e81c6298968003906298968082116143ad579061419191613115565b9084614399576141ac6001600160581b038560901c16614b83565b926141b68261298b565b8115918215614387575b5050156143505761075662989680610798926001600160581b036141e79660381c166154c9565b915b549060ff8260281c166141fb8161298b565b600381149182801561433d575b1561431b57505f9060015b8460e81c629896800390629896808211614307579061423191613115565b91806142f3575061424d6001600160581b038560901c16614b83565b926142578261298b565b81159182156142e1575b5050156142995761075662989680610798926001600160581b036142889660381c166154c9565b8181139082180218805f1381021890565b629896809260381c6001600160581b031681810291811591830414178302156142d4576142cf926142ca9104614b83565b613924565b614288565b63ad251c275f526004601cfd5b6142ec91925061298b565b5f80614261565b634e487b7160e01b81526011600452602490fd5b634e487b7160e01b84526011600452602484fd5b9060ff8460301c166002811015610d0257614336575f614213565b6001614213565b506143478261298b565b60048214614208565b629896809260381c6001600160581b031681810291811591830414178302156142d457614381926142ca9104614b83565b916141e9565b61439291925061298b565b5f806141c0565b634e487b7160e01b85526011600452602485fd5b634e487b7160e01b86526011600452602486fd5b9260ff8360301c166002811015610d02576143dd576001614173565b5f614173565b506143ed8461298b565b60048414614168565b61440e63ffffffff61440783614461565b5416613bf2565b90815460f01c8060078401915b6144255750505050565b61442e90614004565b918063ffffffff61443f8585613318565b90549060031b1c160361445a57505061445791614cae565b50565b918061441b565b80158015614499575b61448757600160201b811015611668576005026451000000020190565b6374fcdddb60e01b5f5260045260245ffd5b5063ffffffff5f5460401c16811161446a565b5460801c60ff81169081151591826144c357505090565b9091505f1981019081116116f6571660ff16151590565b6144e381613bf2565b805460ff60c01b1916600160c11b17815560028101805460039163ffffffff91614535906145159060601c8416613078565b825463ffffffff60601b1916606082901b63ffffffff60601b1617909255565b16108015614586575b6134c557805460ff60c81b1916600160c81b17905560408051918252600160208301527f34e12b68167bd401e4504947eddbc1ba3c93f4823b51892989441790bb7a0f9f91a1565b5060ff815460c81c1661453e565b6006810290808204600614901517156116f6576005808204910615150190565b9081549163ffffffff8360501c16928342109160ff8260201c16926145d884612981565b60028414614722576145e9826144ac565b1561469f57506003915b6145fc8361298b565b60028303614685576001600160581b036146199160881c16614594565b601480820491061515015b6001819461463181612981565b1461467c57506146409061485f565b9490159081614665575b5061465b5792818110908218021890565b505090505f905f90565b905062278d0081018091116116f65742105f61464a565b94505090509190565b6001600160581b0361469a9160881c16614594565b614624565b156146af5750505090505f905f90565b607882901c60ff16156146c4576002916145f3565b607082901c60ff16156146dd5750505090506001905f90565b6146e683612981565b6001831480614709575b156146fd576003916145f3565b50505090506004905f90565b5060ff6003614717836151ef565b015460201c166146f0565b9450600191925001549261475a60405194637cf11b7560e11b865264ffffffffff8116600487015260ff602487019160301c16612995565b6040846044817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa908115611061575f945f92614810575b50846147a78161298b565b159081614807575b506147fe575b6147be8461298b565b6002841490816147f6575b50156147f1576001600160581b036147e49160881c16614594565b6014808204910615150190565b505f90565b90505f6147c9565b600493506147b5565b9050155f6147af565b945090506040843d604011614857575b8161482d60409383612c95565b8101031261106c57835193600585101561106c576020015193841515850361106c5793905f61479c565b3d9150614820565b61487364ffffffffff60018301541661522c565b61487f81839593613917565b1580159061492d5761489482868695966150c9565b935f935460e01c948560015b1561490c575b5f95600160201b881015611668576148e960058a99026107986001600160601b036451000000046148e08b85645100000002019e8f6150c9565b93015416614b83565b905f82820192831291129080158216911516176116f657965460e01c96956148a0565b8087036148a657509392509350935081811290821802185b805f1381021890565b9350509061493d61075682614143565b925f92825460e01c948560015b156149ae575b5f95600160201b8810156116685761498b6005600199026107986001600160601b036451000000046148e05f85645100000002019e8f6150c9565b905f82820192831291129080158216911516176116f657965460e01c969561494a565b80870361495057509091929394505f935460e01c948560015b15614a2b575b5f95600160201b88101561166857614a0860055f99026107986001600160601b036451000000046148e0600185645100000002019e8f6150c9565b905f82820192831291129080158216911516176116f657965460e01c96956149c7565b8087036149cd575091939092945081811290821802188181129082180218614924565b9060028201549163ffffffff8360601c16614b7c575460a01c63ffffffff1691600160201b8310156116685791600a600691020160ff8360a01c167f01010101010101010101010101010101010101010101010101010101010101017f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f60558660a11c1683037f3333333333333333333333333333333333333333333333333333333333333333808260021c169116018060041c01160260f81c905f191460081b179063ffffffff60019460801c16915b60038510614b2c57505050565b90919363ffffffff614b3e828561393c565b505460601c1685108015614b62575b614b5c57600101939190614b1f565b93505050565b5060ff614b6f828561393c565b505460801c168210614b4d565b5060019150565b5f811215612fc8576335278d125f526004601cfd5b81614ba291613f76565b91614bb663ffffffff845460a01c16613a21565b91614bc084613c3d565b5060ff845460c81c16614bd757612d279083613abf565b63ad89c3df60e01b5f9081526001600160a01b0391909116600452602490fd5b600160601b811015611629576001600160601b031690565b5f5c6001600160a01b03168015614457575f805c6001600160a01b031916905d5a90303b1561106c5760405190639f7c73e960e01b825260048201525f8160248183306301c9c380f19081614c6d575b5061445757612d27906152ca565b5f614c7791612c95565b5f614c5f565b15614c855750565b6040516339bac5cd60e11b815260206004820152908190614caa9060248301906129a2565b0390fd5b90600782019063ffffffff614cc38284613318565b90549060031b1c1692600160201b841015611668576005840293846451000000020193614cef856145b4565b949092614cfb8461298b565b8315614fa857845460f01c9182156116f65785546001600160f01b03165f1990930160f081901b6001600160f01b0319169390931786557f2eb7bf3bb8b183a79ffe18414927d3c53a9fa80482fd206620b82308b9d9cc8493606093614d7d92610aed9163ffffffff90614d6f9085613318565b90549060031b1c1692613318565b614d9b614d966001600160581b03895460881c16614594565b614bf7565b93614de9614db960018801966001600160601b038854871c166138f7565b86546bffffffffffffffffffffffff60601b191660609190911b6bffffffffffffffffffffffff60601b16178655565b614df28161298b565b875465ff00000000001916602882901b65ff000000000016178855614e188189886152fc565b604051918252614e278161298b565b6020820152856040820152a182614e43575b5050505050600190565b645100000004614e54600294614bf7565b95016001600160601b0386166001600160601b03198254161790556001600160601b03614e8486828454166138f7565b166001600160601b0319825416179055016001600160601b038154931692614eaf848260a81c613917565b614ed96001600160581b0360a81b91806001600160581b03106001600160581b0382180218614fb4565b60a81b169060018060a81b0316179055600260ff825460201c16614efc81612981565b03614f605750614f56907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03167f0000000000000000000000000000000000000000000000000000000000000000613fb3565b5f80808080614e39565b6001600160a01b0390614f72906151ef565b541690815f52645600000002602052614f9060405f20918254613917565b90556001600160601b0360a01b5f5c16175f5d614f56565b50505050505050505f90565b600160581b811015611629576001600160581b031690565b805160e4358111613ab85760643592600584101561106c5781935f92614ff18261298b565b8115928391841594856150b6575b61504f575b505061500f8261298b565b9161503b575b501561502e57602061502992015192613917565b101590565b6020615029920151613917565b600391506150488161298b565b145f615015565b9194509550620f424060c43591828102928184041490151702156142d457620f424090049480620186a011620186a08218021862989680818702918783041487151702156142d457629896808082049106151501600181018091116116f657925f80615004565b506150c08461298b565b60018414614fff565b60010154602881901c60ff169291906150e18461298b565b60038414928380156151dc575b156151ba576150fd8184613917565b905b8260e81c6298968003916298968083116116f6576151269261512091613115565b93613917565b93629896808502948086046298968014901517156116f6576151536001600160581b038360901c16614b83565b9361515d8261298b565b81159182156151a8575b50501561518b57612fc893610798926001600160581b036107569360381c166154c9565b612fc8936142ca926001600160581b036107569360381c166154b3565b6151b391925061298b565b5f80615167565b60ff8260301c166002811015610d02576151d657825b906150ff565b806151d0565b506151e68561298b565b600485146150ee565b5463ffffffff16600160201b81101561166857604763ffffffff9102640a00000002015460a01c16600160201b81101561166857600a0260020190565b905a60405192630830f22360e11b84526004840152604083602481306301c9c380fa92835f915f95615281575b50615270575061526a9192506152ca565b5f905f90565b6001600160801b0391508116921690565b915093506040813d6040116152c2575b8161529e60409383612c95565b8101031261106c576152bb60206152b483613335565b9201613335565b935f615259565b3d9150615291565b6301c9c380811090816152ee575b506152df57565b632eea15db60e11b5f5260045ffd5b90505a9060021c115f6152d8565b90916153078161298b565b600281036153475750600291500161532863ffffffff825460401c16613078565b63ffffffff60401b82549160401b169063ffffffff60401b1916179055565b6153508161298b565b600381036153c6575090806153666001926144ac565b156153b1575b5491019081549063ffffffff8260c01c1663ffffffff8260501c161161539157505050565b63ffffffff60c01b1990911660709190911b63ffffffff60c01b16179055565b6153c163ffffffff8254166144da565b61536c565b6001906153d28161298b565b146153db575050565b600201906153f263ffffffff835460201c16613078565b67ffffffff0000000083549160201b169067ffffffff000000001916178255805460ff8160701c1615908115615484575b506134c55781549063ffffffff60801b615446608084901c63ffffffff16613078565b60801b16908163ffffffff60801b1984161780855560ff808060a01b935460701c169160a01c161760a01b169164ffffffffff60801b191617179055565b90506001600160581b036001600160601b0360036154a1856151ef565b015460281c169160881c16105f615423565b81810291811591830414178202156142d4570490565b8181029291811591840414178102156142d4578082049106151501905660c03461008c57601f6114f438819003918201601f19168301916001600160401b038311848410176100905780849260209460405283398101031261008c57516001600160a01b038116810361008c573360805260a05260405161144f90816100a582396080518181816105090152818161084601528181610a350152610d58015260a05181610bfd0152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c806311241f1b146110645780633dce2ebc14610cdc5780638df8280014610991578063950bff9f146109765780639c0e160814610875578063b4abea2414610831578063bdf42dd014610490578063db88176f146101395763f9e236ea1461007c575f80fd5b346101355761008a3661117f565b6100945f926113c0565b9060018201549060ff82166100fe575b5060081c60ff169060028210156100ea5763ffffffff9160026100c79201611260565b90549060031b1c1615156040519060058310156100ea5760409282526020820152f35b634e487b7160e01b5f52602160045260245ffd5b90925060ff8360081c169060028210156100ea5760028110156100ea570361012c5760ff60015b92906100a4565b60ff6002610125565b5f80fd5b3461013557602036600319011261013557604051610156816111db565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201526060610180604092835161018b85826111f8565b8436823760c08201525f60e082015283516101a685826111f8565b8436823761010082015283516101bc85826111f8565b843682376101208201525f6101408201525f61016082015201526101e16004356113c0565b8151906101ed826111db565b805460018060a01b038116835263ffffffff8160a01c16602084015263ffffffff8160c01c168484015260e01c606083015260ff60018201548181161515608085015260081c169060028210156100ea5760079160a0840152835163ffffffff6002830154818116835260201c16602082015261026a85826111f8565b60c084015263ffffffff60038201541660e084015261028b60048201611374565b61010084015261029d60058201611374565b61012084015260068101546001600160801b03811661014085015260801c6101608401520190825191825f8254926102d48461133c565b808452936001811690811561046e575060011461042a575b5063ffffffff95939250906103029103846111f8565b610180810192835281519384926020845260018060a01b038351166020850152816020840151168185015282015116606083015263ffffffff60608201511660808301526080810151151560a083015261036460a082015160c084019061119e565b60c08101515f60e084015b6002821061040a57505050610240926001600160801b036101608363ffffffff60e06020960151166101208701526103b16101008201516101408801906111ab565b6103c56101208201516101808801906111ab565b82610140820151166101c08701520151166101e08401525161020080840152805191829182610220860152018484015e5f828201840152601f01601f19168101030190f35b825163ffffffff168152869450602092830192600192909201910161036f565b90505f9291925260205f20905f915b81831061045257505090602061030292820101866102ec565b6020919350806001915483858901015201910190918492610439565b90506020925061030294915060ff191682840152151560051b820101866102ec565b346101355760603660031901126101355760043560243567ffffffffffffffff8111610135573660238201121561013557806004013567ffffffffffffffff811161013557366024828401011161013557604051632951a3f160e21b8152600481018490523360248201526044803592906020908390817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa918215610826575f926107f2575b50801580156107e7575b6107d8574283118015906107ae575b61079b575f54600160401b8110156106c15780600161057b92015f55611304565b509361058686611419565b916007860191610596835461133c565b601f8111610756575b505f90601f83116001146106e357918061060996949261060496945f926106d5575b50508160011b915f199060031b1c19161790555b85546001600160c01b03191660a09190911b63ffffffff60a01b1617331785556105fe84611419565b936112f7565b611419565b82546001600160c01b031660e09190911b6001600160e01b0319161760c09190911b63ffffffff60c01b161790555f80549181526002602052604090209061065081611419565b825490600160401b8210156106c1576106748260209560016106909501815561123f565b90919063ffffffff8084549260031b9316831b921b1916179055565b7fba7bcebaea7dc25db687eb5dfd513e5cff4553d8f27cb5c80e9c491cb4dac82a82604051838152a1604051908152f35b634e487b7160e01b5f52604160045260245ffd5b602492500101358a806105c1565b601f19831691845f5260205f20925f5b81811061073b575092600192859261060498966106099a98961061071f575b505050811b0190556105d5565b01602401355f19600384901b60f8161c191690558a8080610712565b919360206001819260248888010135815501950192016106f3565b835f5260205f20601f840160051c81019160208510610791575b601f0160051c01905b818110610786575061059f565b5f8155600101610779565b9091508190610770565b826309decb5d60e21b5f5260045260245ffd5b506301e1338042018042116107c457831161055a565b634e487b7160e01b5f52601160045260245ffd5b63103c380960e31b5f5260045ffd5b506107d0811161054b565b9091506020813d60201161081e575b8161080e602093836111f8565b8101031261013557519085610541565b3d9150610801565b6040513d5f823e3d90fd5b34610135575f366003190112610135576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b34610135576108833661117f565b9061088d816113c0565b805491906001600160a01b0383163381900361096457506001019182549060ff82166109515763ffffffff8160c01c1680421061093f575060e01c80421015610929575060028410156100ea578360409360016109269361ff007ff6591bfb0636c73d084ae2deec0d07303b37200f0d6e7623a4854077e33a72289860081b169061ffff1916171790558351928352602083019061119e565ba1005b826309fb55b360e31b5f5260045260245260445ffd5b636effb0eb60e01b5f5260045260245ffd5b8263ed5d23e160e01b5f5260045260245ffd5b633b01821560e21b5f5260045260245ffd5b34610135575f36600319011261013557602060405160328152f35b34610135576020366003190112610135576004356109ae816113c0565b60018101805460ff81161580610ccf575b610cb85760081c60ff1660028110156100ea57835f52600160205260405f20908060010391600183116107c457610a0b926109f9916112cf565b50945f52600160205260405f206112cf565b5092610a1a81548554906112f7565b91600384019463ffffffff865416603281018091116107c4577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031696908086189086110285185b63ffffffff82541681811015610ca45763ffffffff610a878261127c565b845463ffffffff19169116178355855480821015610c8a5750610aaa81876112de565b50905b63ffffffff6001830154168a3b15610135576040516211bf0560eb1b815260048101919091525f81602481838f5af1801561082657610c7a575b5085549060ff82169081610c6e575b50610b03575b5050610a69565b60081c60ff1660028110156100ea5780600103600181116107c457610b336001600160801b039160058c01611293565b90549060031b1c169060068a01908154908b6001600160801b0380610b848180610b73610b648960801c809c61142f565b9760048d5460a01c9801611293565b90549060031b1c169616809661142f565b93169216828282940292818404149015170215610c61576001600160801b0391610bd4910494610bbf831991610bb988611401565b906112af565b60801b16928381178555865460a01c906112af565b161790558015610afc5790546001600160a01b031660145260345263a9059cbb60601b5f9081527f0000000000000000000000000000000000000000000000000000000000000000906020906044601082855af1908160015f51141615610c43575b50505f6034528880610afc565b3b153d171015610c54578880610c36565b6390b8ec185f526004601cfd5b63ad251c275f526004601cfd5b9050875411158b610af6565b5f610c84916111f8565b8a610ae7565b610c97610c9d9183611232565b856112de565b5090610aad565b6020610cb08389611232565b604051908152f35b825460e01c636effb0eb60e01b5f5260045260245ffd5b50825460e01c42106109bf565b346101355760603660031901126101355760243560043560028210156101355760443591610d09826113c0565b805492909190336001600160a01b038516146110555763ffffffff8460c01c16938442101561103e5760405163a17c8ea960e01b815260a09190911c63ffffffff1660048201523360248201527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031694602082604481895afa918215610826575f9261100a575b508115610ff75760c46020925f60405198899485936357ff839f60e01b855260048501523360248501528b6044850152876064850152610ddb608485018a61119e565b60a48401525af1938415610826575f94610fc3575b50610e30610e018360028601611260565b610e1663ffffffff83548360031b1c1661127c565b9063ffffffff8084549260031b9316831b921b1916179055565b610e81610e3c86611401565b610e64610e4c8560048801611293565b9190926001600160801b0384548460031b1c166112af565b906001600160801b038084549260031b9316831b921b1916179055565b60068502858104600614861517156107c457610ed693610e64610e4c856005610ebf868280610ec69904910615150160148082049106151501611401565b9401611293565b5f52600160205260405f206112cf565b5091600160601b811015610fb657610eed82611419565b604051936060850185811067ffffffffffffffff8211176106c1576040523385526bffffffffffffffffffffffff602086019316835263ffffffff60408601921682528054600160401b8110156106c157610f4d916001820181556112de565b929092610fa3579351935160a01b6001600160a01b0319166001600160a01b03949094169390931781559151600192909201805463ffffffff191663ffffffff9390931692909217909155604051908152602090f35b634e487b7160e01b5f525f60045260245ffd5b6335278d125f526004601cfd5b9093506020813d602011610fef575b81610fdf602093836111f8565b8101031261013557519285610df0565b3d9150610fd2565b63e9dba27360e01b5f523360045260245ffd5b9091506020813d602011611036575b81611026602093836111f8565b8101031261013557519087610d98565b3d9150611019565b848263652ba51560e11b5f5260045260245260445ffd5b630921b08760e01b5f5260045ffd5b34610135576060366003190112610135576024356044356004355f52600260205260405f209182549080820391110290818110908218028118916110c06110aa8461121a565b936110b860405195866111f8565b80855261121a565b602084019290601f19013684375f1981019081115f5b855181101561113557816107c45763ffffffff6110fc6110f68386611232565b8661123f565b90549060031b1c169086518110156111215760019160208260051b89010152016110d6565b634e487b7160e01b5f52603260045260245ffd5b8486604051918291602083019060208452518091526040830191905f5b818110611160575050500390f35b825163ffffffff16845285945060209384019390920191600101611152565b6040906003190112610135576004359060243560028110156101355790565b9060028210156100ea5752565b905f905b600282106111bc57505050565b6020806001926001600160801b038651168152019301910190916111af565b6101a0810190811067ffffffffffffffff8211176106c157604052565b90601f8019910116810190811067ffffffffffffffff8211176106c157604052565b67ffffffffffffffff81116106c15760051b60200190565b919082039182116107c457565b9190918054831015611121575f52601c60205f208360031c019260021b1690565b919091600283101561112157601c908360031c019260021b1690565b63ffffffff1663ffffffff81146107c45760010190565b9190916002831015611121576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b0382116107c457565b60028210156111215701905f90565b8054821015611121575f5260205f209060011b01905f90565b919082018092116107c457565b5f54811015611121575f80805260039190911b7f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e5630191565b90600182811c9216801561136a575b602083101461135657565b634e487b7160e01b5f52602260045260245ffd5b91607f169161134b565b60405191905f835b60026001830110611397575050506113956040836111f8565b565b6001604060029285546001600160801b038116825260801c60208201520193019101909161137c565b801580156113f7575b6113e5575f1981019081116107c4576113e190611304565b5090565b634cba20ef60e01b5f5260045260245ffd5b505f5481116113c9565b600160801b811015610fb6576001600160801b031690565b640100000000811015610fb65763ffffffff1690565b906001600160801b03809116911603906001600160801b0382116107c45756",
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
	Bin: "0x60c03461008c57601f6114f438819003918201601f19168301916001600160401b038311848410176100905780849260209460405283398101031261008c57516001600160a01b038116810361008c573360805260a05260405161144f90816100a582396080518181816105090152818161084601528181610a350152610d58015260a05181610bfd0152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c806311241f1b146110645780633dce2ebc14610cdc5780638df8280014610991578063950bff9f146109765780639c0e160814610875578063b4abea2414610831578063bdf42dd014610490578063db88176f146101395763f9e236ea1461007c575f80fd5b346101355761008a3661117f565b6100945f926113c0565b9060018201549060ff82166100fe575b5060081c60ff169060028210156100ea5763ffffffff9160026100c79201611260565b90549060031b1c1615156040519060058310156100ea5760409282526020820152f35b634e487b7160e01b5f52602160045260245ffd5b90925060ff8360081c169060028210156100ea5760028110156100ea570361012c5760ff60015b92906100a4565b60ff6002610125565b5f80fd5b3461013557602036600319011261013557604051610156816111db565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201526060610180604092835161018b85826111f8565b8436823760c08201525f60e082015283516101a685826111f8565b8436823761010082015283516101bc85826111f8565b843682376101208201525f6101408201525f61016082015201526101e16004356113c0565b8151906101ed826111db565b805460018060a01b038116835263ffffffff8160a01c16602084015263ffffffff8160c01c168484015260e01c606083015260ff60018201548181161515608085015260081c169060028210156100ea5760079160a0840152835163ffffffff6002830154818116835260201c16602082015261026a85826111f8565b60c084015263ffffffff60038201541660e084015261028b60048201611374565b61010084015261029d60058201611374565b61012084015260068101546001600160801b03811661014085015260801c6101608401520190825191825f8254926102d48461133c565b808452936001811690811561046e575060011461042a575b5063ffffffff95939250906103029103846111f8565b610180810192835281519384926020845260018060a01b038351166020850152816020840151168185015282015116606083015263ffffffff60608201511660808301526080810151151560a083015261036460a082015160c084019061119e565b60c08101515f60e084015b6002821061040a57505050610240926001600160801b036101608363ffffffff60e06020960151166101208701526103b16101008201516101408801906111ab565b6103c56101208201516101808801906111ab565b82610140820151166101c08701520151166101e08401525161020080840152805191829182610220860152018484015e5f828201840152601f01601f19168101030190f35b825163ffffffff168152869450602092830192600192909201910161036f565b90505f9291925260205f20905f915b81831061045257505090602061030292820101866102ec565b6020919350806001915483858901015201910190918492610439565b90506020925061030294915060ff191682840152151560051b820101866102ec565b346101355760603660031901126101355760043560243567ffffffffffffffff8111610135573660238201121561013557806004013567ffffffffffffffff811161013557366024828401011161013557604051632951a3f160e21b8152600481018490523360248201526044803592906020908390817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa918215610826575f926107f2575b50801580156107e7575b6107d8574283118015906107ae575b61079b575f54600160401b8110156106c15780600161057b92015f55611304565b509361058686611419565b916007860191610596835461133c565b601f8111610756575b505f90601f83116001146106e357918061060996949261060496945f926106d5575b50508160011b915f199060031b1c19161790555b85546001600160c01b03191660a09190911b63ffffffff60a01b1617331785556105fe84611419565b936112f7565b611419565b82546001600160c01b031660e09190911b6001600160e01b0319161760c09190911b63ffffffff60c01b161790555f80549181526002602052604090209061065081611419565b825490600160401b8210156106c1576106748260209560016106909501815561123f565b90919063ffffffff8084549260031b9316831b921b1916179055565b7fba7bcebaea7dc25db687eb5dfd513e5cff4553d8f27cb5c80e9c491cb4dac82a82604051838152a1604051908152f35b634e487b7160e01b5f52604160045260245ffd5b602492500101358a806105c1565b601f19831691845f5260205f20925f5b81811061073b575092600192859261060498966106099a98961061071f575b505050811b0190556105d5565b01602401355f19600384901b60f8161c191690558a8080610712565b919360206001819260248888010135815501950192016106f3565b835f5260205f20601f840160051c81019160208510610791575b601f0160051c01905b818110610786575061059f565b5f8155600101610779565b9091508190610770565b826309decb5d60e21b5f5260045260245ffd5b506301e1338042018042116107c457831161055a565b634e487b7160e01b5f52601160045260245ffd5b63103c380960e31b5f5260045ffd5b506107d0811161054b565b9091506020813d60201161081e575b8161080e602093836111f8565b8101031261013557519085610541565b3d9150610801565b6040513d5f823e3d90fd5b34610135575f366003190112610135576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b34610135576108833661117f565b9061088d816113c0565b805491906001600160a01b0383163381900361096457506001019182549060ff82166109515763ffffffff8160c01c1680421061093f575060e01c80421015610929575060028410156100ea578360409360016109269361ff007ff6591bfb0636c73d084ae2deec0d07303b37200f0d6e7623a4854077e33a72289860081b169061ffff1916171790558351928352602083019061119e565ba1005b826309fb55b360e31b5f5260045260245260445ffd5b636effb0eb60e01b5f5260045260245ffd5b8263ed5d23e160e01b5f5260045260245ffd5b633b01821560e21b5f5260045260245ffd5b34610135575f36600319011261013557602060405160328152f35b34610135576020366003190112610135576004356109ae816113c0565b60018101805460ff81161580610ccf575b610cb85760081c60ff1660028110156100ea57835f52600160205260405f20908060010391600183116107c457610a0b926109f9916112cf565b50945f52600160205260405f206112cf565b5092610a1a81548554906112f7565b91600384019463ffffffff865416603281018091116107c4577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031696908086189086110285185b63ffffffff82541681811015610ca45763ffffffff610a878261127c565b845463ffffffff19169116178355855480821015610c8a5750610aaa81876112de565b50905b63ffffffff6001830154168a3b15610135576040516211bf0560eb1b815260048101919091525f81602481838f5af1801561082657610c7a575b5085549060ff82169081610c6e575b50610b03575b5050610a69565b60081c60ff1660028110156100ea5780600103600181116107c457610b336001600160801b039160058c01611293565b90549060031b1c169060068a01908154908b6001600160801b0380610b848180610b73610b648960801c809c61142f565b9760048d5460a01c9801611293565b90549060031b1c169616809661142f565b93169216828282940292818404149015170215610c61576001600160801b0391610bd4910494610bbf831991610bb988611401565b906112af565b60801b16928381178555865460a01c906112af565b161790558015610afc5790546001600160a01b031660145260345263a9059cbb60601b5f9081527f0000000000000000000000000000000000000000000000000000000000000000906020906044601082855af1908160015f51141615610c43575b50505f6034528880610afc565b3b153d171015610c54578880610c36565b6390b8ec185f526004601cfd5b63ad251c275f526004601cfd5b9050875411158b610af6565b5f610c84916111f8565b8a610ae7565b610c97610c9d9183611232565b856112de565b5090610aad565b6020610cb08389611232565b604051908152f35b825460e01c636effb0eb60e01b5f5260045260245ffd5b50825460e01c42106109bf565b346101355760603660031901126101355760243560043560028210156101355760443591610d09826113c0565b805492909190336001600160a01b038516146110555763ffffffff8460c01c16938442101561103e5760405163a17c8ea960e01b815260a09190911c63ffffffff1660048201523360248201527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031694602082604481895afa918215610826575f9261100a575b508115610ff75760c46020925f60405198899485936357ff839f60e01b855260048501523360248501528b6044850152876064850152610ddb608485018a61119e565b60a48401525af1938415610826575f94610fc3575b50610e30610e018360028601611260565b610e1663ffffffff83548360031b1c1661127c565b9063ffffffff8084549260031b9316831b921b1916179055565b610e81610e3c86611401565b610e64610e4c8560048801611293565b9190926001600160801b0384548460031b1c166112af565b906001600160801b038084549260031b9316831b921b1916179055565b60068502858104600614861517156107c457610ed693610e64610e4c856005610ebf868280610ec69904910615150160148082049106151501611401565b9401611293565b5f52600160205260405f206112cf565b5091600160601b811015610fb657610eed82611419565b604051936060850185811067ffffffffffffffff8211176106c1576040523385526bffffffffffffffffffffffff602086019316835263ffffffff60408601921682528054600160401b8110156106c157610f4d916001820181556112de565b929092610fa3579351935160a01b6001600160a01b0319166001600160a01b03949094169390931781559151600192909201805463ffffffff191663ffffffff9390931692909217909155604051908152602090f35b634e487b7160e01b5f525f60045260245ffd5b6335278d125f526004601cfd5b9093506020813d602011610fef575b81610fdf602093836111f8565b8101031261013557519285610df0565b3d9150610fd2565b63e9dba27360e01b5f523360045260245ffd5b9091506020813d602011611036575b81611026602093836111f8565b8101031261013557519087610d98565b3d9150611019565b848263652ba51560e11b5f5260045260245260445ffd5b630921b08760e01b5f5260045ffd5b34610135576060366003190112610135576024356044356004355f52600260205260405f209182549080820391110290818110908218028118916110c06110aa8461121a565b936110b860405195866111f8565b80855261121a565b602084019290601f19013684375f1981019081115f5b855181101561113557816107c45763ffffffff6110fc6110f68386611232565b8661123f565b90549060031b1c169086518110156111215760019160208260051b89010152016110d6565b634e487b7160e01b5f52603260045260245ffd5b8486604051918291602083019060208452518091526040830191905f5b818110611160575050500390f35b825163ffffffff16845285945060209384019390920191600101611152565b6040906003190112610135576004359060243560028110156101355790565b9060028210156100ea5752565b905f905b600282106111bc57505050565b6020806001926001600160801b038651168152019301910190916111af565b6101a0810190811067ffffffffffffffff8211176106c157604052565b90601f8019910116810190811067ffffffffffffffff8211176106c157604052565b67ffffffffffffffff81116106c15760051b60200190565b919082039182116107c457565b9190918054831015611121575f52601c60205f208360031c019260021b1690565b919091600283101561112157601c908360031c019260021b1690565b63ffffffff1663ffffffff81146107c45760010190565b9190916002831015611121576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b0382116107c457565b60028210156111215701905f90565b8054821015611121575f5260205f209060011b01905f90565b919082018092116107c457565b5f54811015611121575f80805260039190911b7f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e5630191565b90600182811c9216801561136a575b602083101461135657565b634e487b7160e01b5f52602260045260245ffd5b91607f169161134b565b60405191905f835b60026001830110611397575050506113956040836111f8565b565b6001604060029285546001600160801b038116825260801c60208201520193019101909161137c565b801580156113f7575b6113e5575f1981019081116107c4576113e190611304565b5090565b634cba20ef60e01b5f5260045260245ffd5b505f5481116113c9565b600160801b811015610fb6576001600160801b031690565b640100000000811015610fb65763ffffffff1690565b906001600160801b03809116911603906001600160801b0382116107c45756",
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
