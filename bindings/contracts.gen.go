// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package bindings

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

// AccountView is an auto generated low-level Go binding around an user-defined struct.
type AccountView struct {
	Owner             common.Address
	Credit            *big.Int
	Unreported        *big.Int
	Due               *big.Int
	Need              uint8
	Reserve           *big.Int
	WakeAtCredit      *big.Int
	FailedWakes       *big.Int
	Queued            bool
	Listening         bool
	LastTransferBlock *big.Int
}

// Accounts is an auto generated low-level Go binding around an user-defined struct.
type Accounts struct {
	Cash        *big.Int
	Unexplained *big.Int
	Result      *big.Int
	High        *big.Int
	AtRisk      *big.Int
	Unsolicited *big.Int
	Deposited   *big.Int
	Withdrawn   *big.Int
}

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

// Budget is an auto generated low-level Go binding around an user-defined struct.
type Budget struct {
	Credit  *big.Int
	Price   *big.Int
	Closing bool
}

// Checkpoint is an auto generated low-level Go binding around an user-defined struct.
type Checkpoint struct {
	Day       uint32
	LastBlock uint64
	GasSpent  *big.Int
	Fills     uint32
	Wakes     uint32
	Result    *big.Int
	Equity    *big.Int
}

// Clock is an auto generated low-level Go binding around an user-defined struct.
type Clock struct {
	TimerId         uint64
	TimerAt         *big.Int
	WatchdogId      uint64
	WatchdogAt      *big.Int
	TimerGasSteps   uint8
	FiredTimersGone uint8
	HidesPrice      bool
	LossScore       uint8
	CallGasLevel    uint8
	SparesUntil     *big.Int
}

// Estimate is an auto generated low-level Go binding around an user-defined struct.
type Estimate struct {
	GasPerDay      *big.Int
	GasPerDayAlone *big.Int
	KeptCredit     *big.Int
}

// Fill is an auto generated low-level Go binding around an user-defined struct.
type Fill struct {
	Quantity *big.Int
	Cash     *big.Int
	Resting  *big.Int
	OrderId  *big.Int
}

// Found is an auto generated low-level Go binding around an user-defined struct.
type Found struct {
	MarketId   *big.Int
	Expiry     *big.Int
	Line       *big.Int
	LongForm   bool
	MeanGap    uint32
	Market     common.Address
	Pool       common.Address
	UpId       *big.Int
	Adapter    common.Address
	QuestionId *big.Int
}

// Limits is an auto generated low-level Go binding around an user-defined struct.
type Limits struct {
	PerWindow    *big.Int
	DailyLoss    *big.Int
	MaxPrice     *big.Int
	MinSalePrice *big.Int
	MaxOpen      uint8
	Drawdown     *big.Int
	Reserve      *big.Int
	EndsAt       *big.Int
	Cooldown     *big.Int
	GasPerDay    *big.Int
	MaxSpread    *big.Int
}

// Listeners is an auto generated low-level Go binding around an user-defined struct.
type Listeners struct {
	Count          uint32
	Shares         *big.Int
	Scale          *big.Int
	SubscriptionId uint64
}

// Listing is an auto generated low-level Go binding around an user-defined struct.
type Listing struct {
	SeriesId *big.Int
	MarketId *big.Int
	Until    *big.Int
	Line     *big.Int
	Market   common.Address
	Pool     common.Address
	UpId     *big.Int
}

// Outcome is an auto generated low-level Go binding around an user-defined struct.
type Outcome struct {
	Expiry *big.Int
	Winner uint8
	Payout *big.Int
	Result *big.Int
	Streak int16
}

// Parameter is an auto generated low-level Go binding around an user-defined struct.
type Parameter struct {
	Name    string
	Help    string
	Unit    uint8
	Min     uint64
	Max     uint64
	Preset  uint64
	Choices string
}

// Plan is an auto generated low-level Go binding around an user-defined struct.
type Plan struct {
	Actions []Action
	Skips   []Skip
	CallAt  *big.Int
	Memo    *big.Int
}

// Policy is an auto generated low-level Go binding around an user-defined struct.
type Policy struct {
	Series   []Series
	Strategy common.Address
	Params   [8]uint64
	Limits   Limits
}

// Position is an auto generated low-level Go binding around an user-defined struct.
type Position struct {
	MarketId   *big.Int
	Expiry     *big.Int
	DueAt      *big.Int
	Key        uint64
	Open       bool
	OrderCount uint8
	Failures   uint8
	Trouble    uint8
	Rested     bool
	Pool       common.Address
	Lost       *big.Int
	Market     common.Address
	Result     *big.Int
	UpId       *big.Int
	Cost       *big.Int
	Escrow     *big.Int
	Held       [2]*big.Int
	Orders     [8]RestingOrder
}

// Proof is an auto generated low-level Go binding around an user-defined struct.
type Proof struct {
	MarketId *big.Int
	Line     *big.Int
}

// Record is an auto generated low-level Go binding around an user-defined struct.
type Record struct {
	QuestionId   *big.Int
	OutcomeSlots *big.Int
	VoidPolicy   *big.Int
	Collateral   common.Address
	OperatorId   *big.Int
	VenueId      [32]byte
	Adapter      common.Address
	Creator      common.Address
	Market       common.Address
	Pool         common.Address
	UpId         *big.Int
	DownId       *big.Int
	Start        *big.Int
	Expiry       *big.Int
}

// Request is an auto generated low-level Go binding around an user-defined struct.
type Request struct {
	Due          *big.Int
	Need         uint8
	Reserve      *big.Int
	WakeAtCredit *big.Int
}

// Requirements is an auto generated low-level Go binding around an user-defined struct.
type Requirements struct {
	FirstCall *big.Int
	PerWindow *big.Int
	Calls     *big.Int
	Orders    *big.Int
	CallGas   *big.Int
	Takers    *big.Int
}

// RestingOrder is an auto generated low-level Go binding around an user-defined struct.
type RestingOrder struct {
	Id           *big.Int
	Remaining    *big.Int
	Price        *big.Int
	Side         uint8
	Selling      bool
	LapsesAt     *big.Int
	Tag          uint8
	WakesAtLapse bool
}

// Series is an auto generated low-level Go binding around an user-defined struct.
type Series struct {
	VenueId [32]byte
	Creator common.Address
	Asset   [8]byte
	Window  uint32
}

// Situation is an auto generated low-level Go binding around an user-defined struct.
type Situation struct {
	Agent        common.Address
	Series       *big.Int
	Pool         common.Address
	Feed         common.Address
	Asset        [8]byte
	Window       *big.Int
	Expiry       *big.Int
	Line         *big.Int
	One          *big.Int
	Tick         *big.Int
	MaxPrice     *big.Int
	MinSalePrice *big.Int
	MaxSpread    *big.Int
	Held         [2]*big.Int
	Cost         *big.Int
	Escrow       *big.Int
	Calls        *big.Int
	Acted        *big.Int
	Last         Outcome
	Memo         *big.Int
	Params       [8]uint64
}

// Skip is an auto generated low-level Go binding around an user-defined struct.
type Skip struct {
	Reason uint8
	Tag    uint8
	Detail uint32
}

// State is an auto generated low-level Go binding around an user-defined struct.
type State struct {
	Owner           common.Address
	Armed           bool
	Halted          bool
	Exiting         bool
	AwaitsCredit    bool
	SeriesCount     uint8
	SlotCount       uint8
	OpenCount       uint8
	EnteredAt       *big.Int
	Hub             common.Address
	CallAt          *big.Int
	Need            uint8
	Reason          uint8
	ReasonSince     *big.Int
	Strategy        common.Address
	ArmedAt         *big.Int
	WokenAt         *big.Int
	PolicyVersion   uint32
	BlockedSince    *big.Int
	LongestWindow   uint32
	LatestFirstCall uint32
	LastExpiry      *big.Int
}

// Ticket is an auto generated low-level Go binding around an user-defined struct.
type Ticket struct {
	MarketId       *big.Int
	Key            *big.Int
	Market         common.Address
	Pool           common.Address
	UpId           *big.Int
	Expiry         *big.Int
	Tick           *big.Int
	Lot            *big.Int
	MinQuantity    *big.Int
	Fee            *big.Int
	Actor          uint8
	CooldownEndsAt *big.Int
	Stop           uint8
	StopLimit      *big.Int
	StopRoom       *big.Int
}

// Totals is an auto generated low-level Go binding around an user-defined struct.
type Totals struct {
	Wakes          uint32
	Fills          uint32
	Redemptions    uint32
	Reclaims       uint32
	LastBlock      uint64
	Day            uint32
	GasSpent       *big.Int
	GasBeforeToday *big.Int
}

// Track is an auto generated low-level Go binding around an user-defined struct.
type Track struct {
	Series       Series
	Market       Found
	HintId       *big.Int
	HintExpiry   *big.Int
	HintLine     *big.Int
	SearchedAt   *big.Int
	MissingSince *big.Int
	NeedsLogs    bool
	Ids          [36]*big.Int
}

// VaneFactoryNamed is an auto generated low-level Go binding around an user-defined struct.
type VaneFactoryNamed struct {
	Agent common.Address
	Name  [32]byte
}

// VaneLensGas is an auto generated low-level Go binding around an user-defined struct.
type VaneLensGas struct {
	Credit      *big.Int
	MinCredit   *big.Int
	Spent       *big.Int
	DueAt       *big.Int
	Dry         bool
	FailedWakes *big.Int
}

// VaneLensHubStatus is an auto generated low-level Go binding around an user-defined struct.
type VaneLensHubStatus struct {
	Hub          common.Address
	Readable     bool
	Float        *big.Int
	TotalCredit  *big.Int
	Agents       *big.Int
	Working      *big.Int
	Closing      bool
	NoticeEndsAt *big.Int
	Clock        Clock
}

// VaneLensMoney is an auto generated low-level Go binding around an user-defined struct.
type VaneLensMoney struct {
	Cash      *big.Int
	Escrow    *big.Int
	Positions *big.Int
	Equity    *big.Int
	Deposited *big.Int
	Withdrawn *big.Int
	Gifts     *big.Int
	Result    *big.Int
}

// VaneLensOrderStatus is an auto generated low-level Go binding around an user-defined struct.
type VaneLensOrderStatus struct {
	Id        *big.Int
	Side      uint8
	Selling   bool
	Price     *big.Int
	Remaining *big.Int
	LapsesAt  *big.Int
	Live      bool
	Tag       uint8
}

// VaneLensPositionStatus is an auto generated low-level Go binding around an user-defined struct.
type VaneLensPositionStatus struct {
	MarketId *big.Int
	Market   common.Address
	Pool     common.Address
	UpId     *big.Int
	Expiry   *big.Int
	DueAt    *big.Int
	Trouble  uint8
	Overdue  bool
	Held     [2]*big.Int
	Cost     *big.Int
	Escrow   *big.Int
	Valued   bool
	Resolved bool
	Value    *big.Int
	Orders   []VaneLensOrderStatus
}

// VaneLensStatus is an auto generated low-level Go binding around an user-defined struct.
type VaneLensStatus struct {
	Agent       common.Address
	BlockNumber *big.Int
	Time        *big.Int
	Phase       uint8
	Reason      uint8
	ReasonSince *big.Int
	Problems    *big.Int
	State       State
	Totals      Totals
	Policy      Policy
	Operators   []common.Address
	Money       VaneLensMoney
	Usage       VaneLensUsage
	Gas         VaneLensGas
	Estimate    Estimate
	Hub         VaneLensHubStatus
	Positions   []VaneLensPositionStatus
	Windows     []VaneLensWindow
}

// VaneLensSummary is an auto generated low-level Go binding around an user-defined struct.
type VaneLensSummary struct {
	Armed     bool
	OpenCount *big.Int
	Equity    *big.Int
	Withdrawn *big.Int
	Credit    *big.Int
}

// VaneLensUsage is an auto generated low-level Go binding around an user-defined struct.
type VaneLensUsage struct {
	DailyLoss *big.Int
	Drawdown  *big.Int
	GasToday  *big.Int
}

// VaneLensWindow is an auto generated low-level Go binding around an user-defined struct.
type VaneLensWindow struct {
	MarketId  *big.Int
	Expiry    *big.Int
	Line      *big.Int
	Listening bool
	Used      *big.Int
	Acted     *big.Int
	Spot      *big.Int
	SpotAtMs  *big.Int
	Bid       *big.Int
	Ask       *big.Int
}

// Venue is an auto generated low-level Go binding around an user-defined struct.
type Venue struct {
	Module     common.Address
	Outcomes   common.Address
	Collateral common.Address
	Feed       common.Address
}

// DeployerMetaData contains all meta data concerning the Deployer contract.
var DeployerMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"deploy\",\"inputs\":[{\"name\":\"creationCode\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"made\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"DeploymentFailed\",\"inputs\":[]}]",
	ID:  "Deployer",
	Bin: "0x608080604052346015576101df908161001a8239f35b5f80fdfe6080806040526004361015610012575f80fd5b5f3560e01c6277436014610024575f80fd5b346100c25760203660031901126100c25760043567ffffffffffffffff81116100c257366023820112156100c25780600401359167ffffffffffffffff83116100c65761007b601f8401601f1916602001826100f3565b82815236602484840101116100c2575f602084819560246100a496018386013783010152610115565b73ffffffffffffffffffffffffffffffffffffffff60405191168152f35b5f80fd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b90601f8019910116810190811067ffffffffffffffff8211176100c657604052565b805173ffffffffffffffffffffffffffffffffffffffff6020830191822060405160208101917fff0000000000000000000000000000000000000000000000000000000000000083523060601b60218301525f60358301526055820152605581526101816075826100f3565b5190201691823b6101da575f9250519082f59073ffffffffffffffffffffffffffffffffffffffff8216156101b257565b7f30116425000000000000000000000000000000000000000000000000000000005f5260045ffd5b50509056",
}

// Deployer is an auto generated Go binding around an Ethereum contract.
type Deployer struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Deployer) GetABI() abi.ABI {
	return c.abi
}

// NewDeployer creates a new instance of Deployer.
func NewDeployer() *Deployer {
	parsed, err := DeployerMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Deployer{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Deployer) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackDeploy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x00774360.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function deploy(bytes creationCode) returns(address made)
func (deployer *Deployer) PackDeploy(creationCode []byte) []byte {
	enc, err := deployer.abi.Pack("deploy", creationCode)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeploy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x00774360.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function deploy(bytes creationCode) returns(address made)
func (deployer *Deployer) TryPackDeploy(creationCode []byte) ([]byte, error) {
	return deployer.abi.Pack("deploy", creationCode)
}

// UnpackDeploy is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x00774360.
//
// Solidity: function deploy(bytes creationCode) returns(address made)
func (deployer *Deployer) UnpackDeploy(data []byte) (common.Address, error) {
	out, err := deployer.abi.Unpack("deploy", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (deployer *Deployer) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], deployer.abi.Errors["DeploymentFailed"].ID.Bytes()[:4]) {
		return deployer.UnpackDeploymentFailedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// DeployerDeploymentFailed represents a DeploymentFailed error raised by the Deployer contract.
type DeployerDeploymentFailed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DeploymentFailed()
func DeployerDeploymentFailedErrorID() common.Hash {
	return common.HexToHash("0x3011642595b52db2c854a6ba7204cc406419c7d6c628eeb9fe80adcc365544e4")
}

// UnpackDeploymentFailedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DeploymentFailed()
func (deployer *Deployer) UnpackDeploymentFailedError(raw []byte) (*DeployerDeploymentFailed, error) {
	out := new(DeployerDeploymentFailed)
	if err := deployer.abi.UnpackIntoInterface(out, "DeploymentFailed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IStrategyMetaData contains all meta data concerning the IStrategy contract.
var IStrategyMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"check\",\"inputs\":[{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"}],\"outputs\":[],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"decide\",\"inputs\":[{\"name\":\"s\",\"type\":\"tuple\",\"internalType\":\"structSituation\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractIAgentReader\"},{\"name\":\"series\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"one\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"tick\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxPrice\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minSalePrice\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxSpread\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"calls\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"acted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"last\",\"type\":\"tuple\",\"internalType\":\"structOutcome\",\"components\":[{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"winner\",\"type\":\"uint8\",\"internalType\":\"enumWinner\"},{\"name\":\"payout\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"result\",\"type\":\"int96\",\"internalType\":\"int96\"},{\"name\":\"streak\",\"type\":\"int16\",\"internalType\":\"int16\"}]},{\"name\":\"memo\",\"type\":\"uint160\",\"internalType\":\"uint160\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPlan\",\"components\":[{\"name\":\"actions\",\"type\":\"tuple[]\",\"internalType\":\"structAction[]\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"skips\",\"type\":\"tuple[]\",\"internalType\":\"structSkip[]\",\"components\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"detail\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"callAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"memo\",\"type\":\"uint160\",\"internalType\":\"uint160\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"describe\",\"inputs\":[],\"outputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"parameters\",\"type\":\"tuple[]\",\"internalType\":\"structParameter[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"help\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"unit\",\"type\":\"uint8\",\"internalType\":\"enumUnit\"},{\"name\":\"min\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"max\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"preset\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"choices\",\"type\":\"string\",\"internalType\":\"string\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"requirements\",\"inputs\":[{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"window\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structRequirements\",\"components\":[{\"name\":\"firstCall\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"perWindow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"calls\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"callGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takers\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"BadParameter\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]",
	ID:  "IStrategy",
}

// IStrategy is an auto generated Go binding around an Ethereum contract.
type IStrategy struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *IStrategy) GetABI() abi.ABI {
	return c.abi
}

// NewIStrategy creates a new instance of IStrategy.
func NewIStrategy() *IStrategy {
	parsed, err := IStrategyMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &IStrategy{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *IStrategy) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackCheck is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7f419ba4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function check(uint64[8] params) view returns()
func (iStrategy *IStrategy) PackCheck(params [8]uint64) []byte {
	enc, err := iStrategy.abi.Pack("check", params)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCheck is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7f419ba4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function check(uint64[8] params) view returns()
func (iStrategy *IStrategy) TryPackCheck(params [8]uint64) ([]byte, error) {
	return iStrategy.abi.Pack("check", params)
}

// PackDecide is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x12c2d58c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decide((address,uint256,address,address,bytes8,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256[2],uint256,uint256,uint256,uint256,(uint40,uint8,uint96,int96,int16),uint160,uint64[8]) s) view returns(((uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8)[],(uint8,uint8,uint32)[],uint256,uint160))
func (iStrategy *IStrategy) PackDecide(s Situation) []byte {
	enc, err := iStrategy.abi.Pack("decide", s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecide is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x12c2d58c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decide((address,uint256,address,address,bytes8,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256[2],uint256,uint256,uint256,uint256,(uint40,uint8,uint96,int96,int16),uint160,uint64[8]) s) view returns(((uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8)[],(uint8,uint8,uint32)[],uint256,uint160))
func (iStrategy *IStrategy) TryPackDecide(s Situation) ([]byte, error) {
	return iStrategy.abi.Pack("decide", s)
}

// UnpackDecide is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x12c2d58c.
//
// Solidity: function decide((address,uint256,address,address,bytes8,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256[2],uint256,uint256,uint256,uint256,(uint40,uint8,uint96,int96,int16),uint160,uint64[8]) s) view returns(((uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8)[],(uint8,uint8,uint32)[],uint256,uint160))
func (iStrategy *IStrategy) UnpackDecide(data []byte) (Plan, error) {
	out, err := iStrategy.abi.Unpack("decide", data)
	if err != nil {
		return *new(Plan), err
	}
	out0 := *abi.ConvertType(out[0], new(Plan)).(*Plan)
	return out0, nil
}

// PackDescribe is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ad184ff.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function describe() view returns(string name, (string,string,uint8,uint64,uint64,uint64,string)[] parameters)
func (iStrategy *IStrategy) PackDescribe() []byte {
	enc, err := iStrategy.abi.Pack("describe")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDescribe is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ad184ff.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function describe() view returns(string name, (string,string,uint8,uint64,uint64,uint64,string)[] parameters)
func (iStrategy *IStrategy) TryPackDescribe() ([]byte, error) {
	return iStrategy.abi.Pack("describe")
}

// DescribeOutput serves as a container for the return parameters of contract
// method Describe.
type DescribeOutput struct {
	Name       string
	Parameters []Parameter
}

// UnpackDescribe is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1ad184ff.
//
// Solidity: function describe() view returns(string name, (string,string,uint8,uint64,uint64,uint64,string)[] parameters)
func (iStrategy *IStrategy) UnpackDescribe(data []byte) (DescribeOutput, error) {
	out, err := iStrategy.abi.Unpack("describe", data)
	outstruct := new(DescribeOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Name = *abi.ConvertType(out[0], new(string)).(*string)
	outstruct.Parameters = *abi.ConvertType(out[1], new([]Parameter)).(*[]Parameter)
	return *outstruct, nil
}

// PackRequirements is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xad24f321.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function requirements(uint64[8] params, uint256 window) view returns((uint256,uint256,uint256,uint256,uint256,uint256))
func (iStrategy *IStrategy) PackRequirements(params [8]uint64, window *big.Int) []byte {
	enc, err := iStrategy.abi.Pack("requirements", params, window)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRequirements is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xad24f321.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function requirements(uint64[8] params, uint256 window) view returns((uint256,uint256,uint256,uint256,uint256,uint256))
func (iStrategy *IStrategy) TryPackRequirements(params [8]uint64, window *big.Int) ([]byte, error) {
	return iStrategy.abi.Pack("requirements", params, window)
}

// UnpackRequirements is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xad24f321.
//
// Solidity: function requirements(uint64[8] params, uint256 window) view returns((uint256,uint256,uint256,uint256,uint256,uint256))
func (iStrategy *IStrategy) UnpackRequirements(data []byte) (Requirements, error) {
	out, err := iStrategy.abi.Unpack("requirements", data)
	if err != nil {
		return *new(Requirements), err
	}
	out0 := *abi.ConvertType(out[0], new(Requirements)).(*Requirements)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (iStrategy *IStrategy) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], iStrategy.abi.Errors["BadParameter"].ID.Bytes()[:4]) {
		return iStrategy.UnpackBadParameterError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// IStrategyBadParameter represents a BadParameter error raised by the IStrategy contract.
type IStrategyBadParameter struct {
	Name  string
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadParameter(string name, uint256 value)
func IStrategyBadParameterErrorID() common.Hash {
	return common.HexToHash("0xa260e9cfebf0a993536916c3691329fb4f2fd98097c70400f41a0a4ed3f1146f")
}

// UnpackBadParameterError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadParameter(string name, uint256 value)
func (iStrategy *IStrategy) UnpackBadParameterError(raw []byte) (*IStrategyBadParameter, error) {
	out := new(IStrategyBadParameter)
	if err := iStrategy.abi.UnpackIntoInterface(out, "BadParameter", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyDeskMetaData contains all meta data concerning the PolicyDesk contract.
var PolicyDeskMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"venue\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"moveHub\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumGasMode\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"seriesKey\",\"inputs\":[{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"setPolicy\",\"inputs\":[{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"replaces\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"AlreadyInitialized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"BadAddress\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BadPolicy\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"StalePolicy\",\"inputs\":[{\"name\":\"current\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"given\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "PolicyDesk",
	Bin: "0x610120806040523461017f57608081612dc5803803809161002082856101aa565b83398101031261017f576040519060808201906001600160401b0382118383101761019657600492602092604052610057826101cd565b81526100648383016101cd565b9083810191825261008a606061007c604086016101cd565b9460408401958652016101cd565b60608201523060805251905182516001600160a01b0390811660e05290811660c05290811660a052905160405163313ce56760e01b815293849290918391165afa801561018b575f9061014a575b60ff915016604d811161013657600a0a61010052604051612be390816101e2823960805181612441015260a0518181816110210152611d74015260c0518161105e015260e05181611dba01526101005181818160f401526110b30152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610183575b81610164602093836101aa565b8101031261017f575160ff8116810361017f5760ff906100d8565b5f80fd5b3d9150610157565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b0382119082101761019657604052565b51906001600160a01b038216820361017f5756fe60806040526004361015610011575f80fd5b5f5f3560e01c8063140d74fe14611b795780631bb3ac6c14610f39578063905dfb09146100845763b39b4a9514610046575f80fd5b346100815760403660031901126100815761005f611ba4565b602435600481101561007f5761007c91610077612437565b612153565b80f35b825b80fd5b50346100815760403660031901126100815767ffffffffffffffff60043511610081576102a0600435360360031901126100815760243563ffffffff8116809103610e73576100d1612437565b6003549063ffffffff8216808203610f23575050600435610144019061021e60647f00000000000000000000000000000000000000000000000000000000000000000461016a816001600160601b0361012987612088565b1610156040519061013b604083611c2b565b600a82527f7065725f77696e646f770000000000000000000000000000000000000000000060208301526126c5565b6101c6816001600160601b0361018561016460043501612088565b16101560405190610197604083611c2b565b600e82527f6d61785f6461696c795f6c6f737300000000000000000000000000000000000060208301526126c5565b6001600160601b036101dd6101e460043501612088565b161015604051906101ef604083611c2b565b600c82527f6d61785f64726177646f776e000000000000000000000000000000000000000060208301526126c5565b62ffffff6102316101846004350161209c565b16151580610eff575b61027c906040519061024d604083611c2b565b600982527f6d61785f7072696365000000000000000000000000000000000000000000000060208301526126c5565b62ffffff61028f6101a46004350161209c565b16151580610edb575b6102da90604051906102ab604083611c2b565b600e82527f6d696e5f73616c655f707269636500000000000000000000000000000000000060208301526126c5565b62ffffff6102ed6102846004350161209c565b16151580610eb6575b6103389060405190610309604083611c2b565b600a82527f6d61785f7370726561640000000000000000000000000000000000000000000060208301526126c5565b60ff6103496101c4600435016120ac565b16151580610e95575b6103949060405190610365604083611c2b565b600882527f6d61785f6f70656e00000000000000000000000000000000000000000000000060208301526126c5565b6103ef6001600160601b036103ae61026460043501612088565b161515604051906103c0604083611c2b565b600b82527f6761735f7065725f64617900000000000000000000000000000000000000000060208301526126c5565b61044864ffffffffff61040761022460043501611c4d565b16151560405190610419604083611c2b565b600782527f656e64735f61740000000000000000000000000000000000000000000000000060208301526126c5565b6104566004803501806120ba565b9050151580610e77575b6104a29060405190610473604083611c2b565b600682527f736572696573000000000000000000000000000000000000000000000000000060208301526126c5565b6001600160a01b036104b86024600435016120f0565b16610dd5575b70ffffffffffffffff0000000000000000001916600355815b6104e56004803501806120ba565b9050811015610a5b576004811015610a47576105056004803501806120ba565b8291921015610a33578060071b8201351515806109f3575b806109d4575b806109b1575b80610989575b6105429060405190610473604083611c2b565b600f6001600160a01b0361055a6024600435016120f0565b16610829575b60808260071b84013603126108255760405161057b81611c0f565b600783901b84018035825261059290602001611bba565b602082015260408360071b85010135936001600160c01b031985168086036108215760019560408401526060808660071b840101936105d085611bce565b918291015263ffffffff6040519160208301938860071b8601358552604084015216606082015260608152610606608082611c2b565b51902060c01c85601f600587020191825467ffffffffffffffff811683831703610813575b6106396024600435016120f0565b6001600160a01b0380600254169116036107fb575b5061065886612948565b602060058902016001600160a01b031981541690557fffff00000000ffffffffffffffffffffffffffffffffffff000000000000000063ffffffff60d01b85549260d01b16911617171790558360071b81013560058502601d01556106f46040601e6005870201926001600160a01b036106d960208960071b8401016120f0565b166001600160a01b03198554161784558660071b0101612737565b81546001600160a01b0367ffffffffffffffff60a01b807fffffffff0000000000000000000000000000000000000000000000000000000061073588612726565b60e01b169460201c161691161717905561074e81612726565b906003549163ffffffff808460481c169116116107c4575b50506003549063ffffffff8260681c168111610785575b5050016104d7565b70ffffffff000000000000000000000000006107b370ffffffff000000000000000000000000001992612948565b60681b169116176003555f8061077d565b6107db6cffffffff00000000000000000091612726565b60481b16906cffffffff0000000000000000001916176003555f80610766565b6cffffffffff0000000000000000191683555f61064e565b8a602160058a02015561062b565b8780fd5b8480fd5b6001600160a01b0361083f6024600435016120f0565b1660608360071b8501019060c063ffffffff61012461085d85612726565b604051948593849263ad24f32160e01b845261088160048501604460043501612104565b166101048301525afa90811561097e5787916108fa575b5063ffffffff6108ac6108ed925193612726565b168210604051906108be604083611c2b565b600882527f737472617465677900000000000000000000000000000000000000000000000060208301526126c5565b8181119082180218610560565b905060c0813d8211610976575b8161091460c09383611c2b565b810103126109725763ffffffff6108ac6108ed9260a06040519161093783611bdf565b8051835260208101516020840152604081015160408401526060810151606084015260808101516080840152015160a0820152925050610898565b8680fd5b3d9150610907565b6040513d89823e3d90fd5b5061054262278d0063ffffffff6109a760608560071b870101612726565b161115905061052f565b5063ffffffff603c816109cb60608560071b870101612726565b16061615610529565b5063ffffffff6109eb60608360071b850101612726565b161515610523565b507fff00000000000000000000000000000000000000000000000000000000000000610a2660408360071b850101612737565b851a60f81b16151561051d565b602484634e487b7160e01b81526032600452fd5b602483634e487b7160e01b81526032600452fd5b50604460043501825b60028110610d815783610a95610a7985612088565b6001600160601b03166001600160601b03196006541617600655565b610af1610aa761016460043501612088565b7fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff77ffffffffffffffffffffffff0000000000000000000000006006549260601b16911617600655565b610b006101846004350161209c565b60065462ffffff60d81b610b196101a46004350161209c565b60d81b16907fff00000000000000ffffffffffffffffffffffffffffffffffffffffffffffff62ffffff60c01b60ff60f01b610b5a6101c4600435016120ac565b60f01b169460c01b169116171717600655610b99610b7d6101e460043501612088565b6001600160601b03166001600160601b03196007541617600755565b610bf5610bab61020460043501612088565b7fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff77ffffffffffffffffffffffff0000000000000000000000006007549260601b16911617600755565b610c0461022460043501611c4d565b60075477ffffffffffffffffffffffffffffffffffffffffffffffff64ffffffffff60c01b7fffffff0000000000000000000000000000000000000000000000000000000000610c596102446004350161209c565b60e81b169360c01b1691161717600755610c97610c7b61026460043501612088565b6001600160601b03166001600160601b03196008541617600855565b610ca66102846004350161209c565b62ffffff60601b6008549160601b169062ffffff60601b191617600855610cd16024600435016120f0565b610cdf6004803501806120ba565b9050610100811015610d745790610d239160ff60c01b1960ff60c01b85549260c01b1691161783556001600160a01b03166001600160a01b03196002541617600255565b60035463ffffffff811663ffffffff8114610d60579063ffffffff6001610d58930116809163ffffffff19161760035561274c565b61007c6127c9565b602483634e487b7160e01b81526011600452fd5b6335278d1283526004601cfd5b83845b60048110610d9a57506009820155600101610a64565b92906020610dcc600192610dad8561213e565b908760031b67ffffffffffffffff809160031b9316831b921b19161790565b92019301610d84565b610df8610de66024600435016120f0565b3b1515604051906108be604083611c2b565b826001600160a01b03610e0f6024600435016120f0565b16803b15610e7357816101049160405192838092631fd066e960e21b8252610e3f60048301604460043501612104565b5afa8015610e6857610e53575b50506104be565b81610e5d91611c2b565b61007f57825f610e4c565b6040513d84823e3d90fd5b5080fd5b506104a26004610e8a81358201806120ba565b905011159050610460565b50610394600860ff610eac6101c4600435016120ac565b1611159050610352565b50610338620f424062ffffff610ed16102846004350161209c565b16111590506102f6565b506102da620f424062ffffff610ef66101a46004350161209c565b16109050610298565b5061027c620f424062ffffff610f1a6101846004350161209c565b1610905061023a565b638fe93ab560e01b845260045260245250604490fd5b5034611a4a576060366003190112611a4a57610f53611ba4565b602435906001600160a01b0382168203611a4a5767ffffffffffffffff60443511611a4a576102a060443536036003190112611a4a57610f91612437565b6001600160a01b035f5416611b51576001600160a01b0316908115611b3e57610fe290336001600160a01b031960e154161760e1556001600160a01b03166001600160a01b03196001541617600155565b6001600160a01b03195f5416175f556040517f558a72970000000000000000000000000000000000000000000000000000000081526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166004820152600160248201526020816044815f6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af18015611a3f57611b11575b50611094612437565b60035463ffffffff811680611afb5750604435610144019061111a60647f0000000000000000000000000000000000000000000000000000000000000000046110e8816001600160601b0361012987612088565b611103816001600160601b0361018561016460443501612088565b6001600160601b036101dd6101e460443501612088565b62ffffff61112d6101846044350161209c565b16151580611ad7575b611149906040519061024d604083611c2b565b62ffffff61115c6101a46044350161209c565b16151580611ab3575b61117890604051906102ab604083611c2b565b62ffffff61118b6102846044350161209c565b16151580611a8e575b6111a79060405190610309604083611c2b565b60ff6111b86101c4604435016120ac565b16151580611a6d575b6111d49060405190610365604083611c2b565b6111ee6001600160601b036103ae61026460443501612088565b61120664ffffffffff61040761022460443501611c4d565b611215600460443501806120ba565b9050151580611a4e575b6112329060405190610473604083611c2b565b6001600160a01b036112486024604435016120f0565b166119af575b70ffffffffffffffff0000000000000000001916600355815b611276600460443501806120ba565b9050811015611751576004811015610a4757611297600460443501806120ba565b8291921015610a33578060071b820135151580611711575b806116f2575b806116cf575b806116a7575b6112d49060405190610473604083611c2b565b600f6001600160a01b036112ec6024604435016120f0565b16611598575b60808260071b84013603126108255760405161130d81611c0f565b600783901b84018035825261132490602001611bba565b602082015260408360071b85010135936001600160c01b031985168086036108215760019560408401526060808660071b8401019361136285611bce565b918291015263ffffffff6040519160208301938860071b8601358552604084015216606082015260608152611398608082611c2b565b51902060c01c85601f600587020191825467ffffffffffffffff81168383170361158a575b6113cb6024604435016120f0565b6001600160a01b038060025416911603611572575b506113ea86612948565b602060058902016001600160a01b031981541690557fffff00000000ffffffffffffffffffffffffffffffffffff000000000000000063ffffffff60d01b85549260d01b16911617171790558360071b81013560058502601d015561146b6040601e6005870201926001600160a01b036106d960208960071b8401016120f0565b81546001600160a01b0367ffffffffffffffff60a01b807fffffffff000000000000000000000000000000000000000000000000000000006114ac88612726565b60e01b169460201c16169116171790556114c581612726565b906003549163ffffffff808460481c1691161161153b575b50506003549063ffffffff8260681c1681116114fc575b505001611267565b70ffffffff0000000000000000000000000061152a70ffffffff000000000000000000000000001992612948565b60681b169116176003555f806114f4565b6115526cffffffff00000000000000000091612726565b60481b16906cffffffff0000000000000000001916176003555f806114dd565b6cffffffffff0000000000000000191683555f6113e0565b8a602160058a0201556113bd565b6001600160a01b036115ae6024604435016120f0565b1660608360071b8501019060c063ffffffff6101246115cc85612726565b604051948593849263ad24f32160e01b84526115ef600485016044803501612104565b166101048301525afa90811561097e578791611627575b5063ffffffff6108ac61161a925193612726565b81811190821802186112f2565b905060c0813d821161169f575b8161164160c09383611c2b565b810103126109725763ffffffff6108ac61161a9260a06040519161166483611bdf565b8051835260208101516020840152604081015160408401526060810151606084015260808101516080840152015160a0820152925050611606565b3d9150611634565b506112d462278d0063ffffffff6116c560608560071b870101612726565b16111590506112c1565b5063ffffffff603c816116e960608560071b870101612726565b160616156112bb565b5063ffffffff61170960608360071b850101612726565b1615156112b5565b507fff0000000000000000000000000000000000000000000000000000000000000061174460408360071b850101612737565b851a60f81b1615156112af565b506044803501825b6002811061197a578361176e610a7985612088565b611780610aa761016460443501612088565b61178f6101846044350161209c565b60065462ffffff60d81b6117a86101a46044350161209c565b60d81b16907fff00000000000000ffffffffffffffffffffffffffffffffffffffffffffffff62ffffff60c01b60ff60f01b6117e96101c4604435016120ac565b60f01b169460c01b16911617171760065561180c610b7d6101e460443501612088565b61181e610bab61020460443501612088565b61182d61022460443501611c4d565b60075477ffffffffffffffffffffffffffffffffffffffffffffffff64ffffffffff60c01b7fffffff00000000000000000000000000000000000000000000000000000000006118826102446044350161209c565b60e81b169360c01b16911617176007556118a4610c7b61026460443501612088565b6118b36102846044350161209c565b62ffffff60601b6008549160601b169062ffffff60601b1916176008556118de6024604435016120f0565b6118ed600460443501806120ba565b9050610100811015610d7457906119319160ff60c01b1960ff60c01b85549260c01b1691161783556001600160a01b03166001600160a01b03196002541617600255565b60035463ffffffff811663ffffffff8114610d60579063ffffffff6001611966930116809163ffffffff19161760035561274c565b61196e6127c9565b6119766125f7565b5080f35b83845b6004811061199357506009820155600101611759565b929060206119a6600192610dad8561213e565b9201930161197d565b6119c0610de66024604435016120f0565b6001600160a01b036119d66024604435016120f0565b16803b15611a4a575f6101049160405192838092631fd066e960e21b8252611a05600483016044803501612104565b5afa8015611a3f57611a18575b5061124e565b611a259193505f90611c2b565b5f9170ffffffffffffffff00000000000000000019611a12565b6040513d5f823e3d90fd5b5f80fd5b506112326004611a626044358201806120ba565b90501115905061121f565b506111d4600860ff611a846101c4604435016120ac565b16111590506111c1565b506111a7620f424062ffffff611aa96102846044350161209c565b1611159050611194565b50611178620f424062ffffff611ace6101a46044350161209c565b16109050611165565b50611149620f424062ffffff611af26101846044350161209c565b16109050611136565b638fe93ab560e01b5f526004525f60245260445ffd5b611b329060203d602011611b37575b611b2a8183611c2b565b810190611ca2565b61108b565b503d611b20565b50637833514560e11b5f5260045260245ffd5b7f0dc149f0000000000000000000000000000000000000000000000000000000005f5260045ffd5b34611a4a576040366003190112611a4a57611b92612437565b6020611b9c611cba565b604051908152f35b600435906001600160a01b0382168203611a4a57565b35906001600160a01b0382168203611a4a57565b359063ffffffff82168203611a4a57565b60c0810190811067ffffffffffffffff821117611bfb57604052565b634e487b7160e01b5f52604160045260245ffd5b6080810190811067ffffffffffffffff821117611bfb57604052565b90601f8019910116810190811067ffffffffffffffff821117611bfb57604052565b3564ffffffffff81168103611a4a5790565b90604051611c6c81611c0f565b6060600182948054845201546001600160a01b03811660208401526001600160c01b03198160201b16604084015260e01c910152565b90816020910312611a4a57518015158103611a4a5790565b6040516101c0810181811067ffffffffffffffff821117611bfb576040525f81525f60208201525f60408201525f60608201525f60808201525f60a082015260c081015f81525f60e08301525f6101008301525f6101208301525f6101408301525f6101608301525f6101808301526101a08201905f825260043564ffffffffff8116808203611a4a577f7564912b000000000000000000000000000000000000000000000000000000005f52806004526101c08560245f7f00000000000000000000000000000000000000000000000000000000000000005afa156101c03d1017611a4a57919391611dac81612495565b935f9360ff5f5460c01c16967f0000000000000000000000000000000000000000000000000000000000000000926008881415965b898110611df657505050505050505050505f90565b600481101561206957600581028881601d01611e1b88611e1583611c5f565b896124dc565b1561207d5781612033575b8115611f0c575b8115611e60575b50611e4457506001905b01611de1565b601f015467ffffffffffffffff169a9950505050505050505050565b905060206001600160a01b03600154169160a4604051809481937f65ee2079000000000000000000000000000000000000000000000000000000008352546004830152601e8701546001600160a01b03811660248401526001600160c01b031981871b16604484015260e01c60648301528c60848301525afa908115611a3f575f91611eee575b505f611e34565b611f06915060203d8111611b3757611b2a8183611c2b565b5f611ee7565b9050601e82015460201b6001600160c01b03198116602435916fffffffffffffffffffffffffffffffff8316809303611a4a575f915b80831a1515600884101661202957506001600160c01b0319604051926040840160405260058101845260031b917f2f55534443000000000000000000000000000000000000000000000000000000831c925f19901c191616176020820152875160e06001600160a01b03895116885160405191468352602083015260a06040830152856060830152608082015260408460a083015e2014918215611fe9575b505090611e2d565b60a09192506040895193836001600160a01b038b51168a518451914683526020830152848201956060875260608301526080820152015e20145f80611fe1565b9160010191611f42565b905060088b10156120695767ffffffffffffffff60168c026031015460781c1667ffffffffffffffff601f840154161490611e26565b634e487b7160e01b5f52603260045260245ffd5b505050600190611e3e565b356001600160601b0381168103611a4a5790565b3562ffffff81168103611a4a5790565b3560ff81168103611a4a5790565b903590601e1981360301821215611a4a570180359067ffffffffffffffff8211611a4a57602001918160071b36038313611a4a57565b356001600160a01b0381168103611a4a5790565b5f915b6008831061211457505050565b81359067ffffffffffffffff8216809203611a4a5760208160019382935201920192019190612107565b3567ffffffffffffffff81168103611a4a5790565b90600154906001600160a01b038216916001600160a01b0384169383851480156123c0575b6123ad5761219c906001600160a01b03166001600160a01b03196001541617600155565b6121a46127c9565b700100000000000000000000000000000002600160801b5c9160028301600160801b5d79140000000000000000000000000000000000000000000000000070010000000000000000000000000000000184015d7401fffffffffffffffffffffffffffffffffffffffe8560ff1d9160011b161891015d6040519160208301937fbedf77a600000000000000000000000000000000000000000000000000000000855260248401526024835261225a604484611c2b565b5a9260058404936004841015612363576122b094600385036123a457629896805b818111908218021880820391110290612292612976565b955a935f91813b612392575b5050905015612377575b5050826129bb565b51602881101561236357612361575f60203d14612354575b6affffffffffffffffffffff8111156122de5750565b6c01000000000000000000000000811015612347576001600160601b03166001600160601b0360055416016001600160601b038111612333576001600160601b03166001600160601b03196005541617600555565b634e487b7160e01b5f52601160045260245ffd5b6335278d125f526004601cfd5b5060205f803e5f516122c8565b565b634e487b7160e01b5f52602160045260245ffd5b61238561238b925a906129ae565b85612a18565b5f806122a8565b5f8094819450519286f1805f8061229e565b6216e36061227b565b84637833514560e11b5f5260045260245ffd5b50602460206001600160a01b0360e15416604051928380927f6933059e0000000000000000000000000000000000000000000000000000000082528a60048301525afa908115611a3f575f91612418575b5015612178565b612431915060203d602011611b3757611b2a8183611c2b565b5f612411565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301461246957565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b5f9060ff5f5460c81c16915b8281106124b057505050600890565b6008811015612069578164ffffffffff601683026031015416146124d6576001016124a1565b91505090565b9060608101519263ffffffff841660a08401518351148015906125e3575b6125da576101a08401805161018086015190038281111596876125c4575b50508561259b575b505083612580575b5082612569575b8261253957505090565b602001516001600160a01b03168015925090821561255657505090565b60e001516001600160a01b031614905090565b61016082015161014083015160010114925061252f565b60608301516001600160a01b0391821691161492505f612528565b909194505181156125b0570615925f80612520565b634e487b7160e01b5f52601260045260245ffd5b60021c633fffffff168303111595505f80612518565b50505050505f90565b506101808401516101a085015111156124fa565b60015460ff8160d01c166028811015612363576001146126c057650100000000004210156123475779ffffffffffffffffffffffffffffffffffffffffffffffffffff164260d81b7fffffffffff00000000000000000000000000000000000000000000000000000016177a0100000000000000000000000000000000000000000000000000001760015560035460201c64ffffffffff161561269957600190565b6003805468ffffffffff0000000019164260201b68ffffffffff0000000016179055600190565b505f90565b156126cd5750565b60446020916040519283917f69f2fc060000000000000000000000000000000000000000000000000000000083528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fd5b3563ffffffff81168103611a4a5790565b356001600160c01b031981168103611a4a5790565b600160801b5c9060028201600160801b5d8060801c6127b2575b7913000000000000000000000000000000000000000000000000001770010000000000000000000000000000000182015d7001000000000000000000000000000000025f60ff1d91015d565b506fffffffffffffffffffffffffffffffff612766565b6001600160a01b03600154165f549160ff8360c01c16926127e98461295e565b936127f76040519586611c2b565b808552612806601f199161295e565b015f5b8181106129315750505f5b84518110156128545760048110156120695780612838600560019302601d01611c5f565b612842828861299a565b5261284d818761299a565b5001612814565b50919092813b15611a4a57916040519283917f151553250000000000000000000000000000000000000000000000000000000083526001600160a01b0360448401911660048401526040602484015281518091526020606484019201905f5b8181106128de5750505091815f81819503925af18015611a3f576128d45750565b5f61236191611c2b565b919350916020608060019263ffffffff60608851805184526001600160a01b038682015116868501526001600160c01b0319604082015116604085015201511660608201520194019101918593926128b3565b60209061293c612976565b82828901015201612809565b6401000000008110156123475763ffffffff1690565b67ffffffffffffffff8111611bfb5760051b60200190565b6040519061298382611c0f565b5f6060838281528260208201528260408201520152565b80518210156120695760209160051b010190565b9190820391821161233357565b90600481101561236357600214908115916129f6575b5061236157637e004f7760e11b5f5260216004526305f5e1006024525f60445260645ffd5b905051602881101561236357602114155f6129d1565b60288210156123635752565b90916040519260643685373d60648111612bdb575b5f853e7fffffffff00000000000000000000000000000000000000000000000000000000845116936044600482015191015190637e004f7760e11b861480612bd2575b80612bc7575b612baa57505083602084015283159182612b92575b50508015612b69575b8015612b40575b15612aa7576021915052565b7fd48c44030000000000000000000000000000000000000000000000000000000082148015612b17575b15612add57601a915052565b612361917f7cf05fcb0000000000000000000000000000000000000000000000000000000003612b0f57601b90612a0c565b602090612a0c565b507fc04ad919000000000000000000000000000000000000000000000000000000008214612ad1565b507f5dd42bb6000000000000000000000000000000000000000000000000000000008214612a9b565b507f782b2567000000000000000000000000000000000000000000000000000000008214612a94565b612ba29192508060031c906129ae565b105f80612a8b565b939250935050602882101561236357612361926040820152612a0c565b506027811115612a76565b50801515612a70565b506064612a2d56",
}

// PolicyDesk is an auto generated Go binding around an Ethereum contract.
type PolicyDesk struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *PolicyDesk) GetABI() abi.ABI {
	return c.abi
}

// NewPolicyDesk creates a new instance of PolicyDesk.
func NewPolicyDesk() *PolicyDesk {
	parsed, err := PolicyDeskMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &PolicyDesk{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *PolicyDesk) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor((address,address,address,address) venue) returns()
func (policyDesk *PolicyDesk) PackConstructor(venue Venue) []byte {
	enc, err := policyDesk.abi.Pack("", venue)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bb3ac6c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function initialize(address owner, address hub, ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy) returns()
func (policyDesk *PolicyDesk) PackInitialize(owner common.Address, hub common.Address, policy Policy) []byte {
	enc, err := policyDesk.abi.Pack("initialize", owner, hub, policy)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bb3ac6c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function initialize(address owner, address hub, ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy) returns()
func (policyDesk *PolicyDesk) TryPackInitialize(owner common.Address, hub common.Address, policy Policy) ([]byte, error) {
	return policyDesk.abi.Pack("initialize", owner, hub, policy)
}

// PackMoveHub is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb39b4a95.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function moveHub(address hub, uint8 mode) returns()
func (policyDesk *PolicyDesk) PackMoveHub(hub common.Address, mode uint8) []byte {
	enc, err := policyDesk.abi.Pack("moveHub", hub, mode)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMoveHub is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb39b4a95.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function moveHub(address hub, uint8 mode) returns()
func (policyDesk *PolicyDesk) TryPackMoveHub(hub common.Address, mode uint8) ([]byte, error) {
	return policyDesk.abi.Pack("moveHub", hub, mode)
}

// PackSeriesKey is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x140d74fe.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function seriesKey((uint40,uint128) proof) view returns(uint256)
func (policyDesk *PolicyDesk) PackSeriesKey(proof Proof) []byte {
	enc, err := policyDesk.abi.Pack("seriesKey", proof)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSeriesKey is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x140d74fe.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function seriesKey((uint40,uint128) proof) view returns(uint256)
func (policyDesk *PolicyDesk) TryPackSeriesKey(proof Proof) ([]byte, error) {
	return policyDesk.abi.Pack("seriesKey", proof)
}

// UnpackSeriesKey is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x140d74fe.
//
// Solidity: function seriesKey((uint40,uint128) proof) view returns(uint256)
func (policyDesk *PolicyDesk) UnpackSeriesKey(data []byte) (*big.Int, error) {
	out, err := policyDesk.abi.Unpack("seriesKey", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSetPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x905dfb09.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPolicy(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, uint32 replaces) returns()
func (policyDesk *PolicyDesk) PackSetPolicy(policy Policy, replaces uint32) []byte {
	enc, err := policyDesk.abi.Pack("setPolicy", policy, replaces)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x905dfb09.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPolicy(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, uint32 replaces) returns()
func (policyDesk *PolicyDesk) TryPackSetPolicy(policy Policy, replaces uint32) ([]byte, error) {
	return policyDesk.abi.Pack("setPolicy", policy, replaces)
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (policyDesk *PolicyDesk) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], policyDesk.abi.Errors["AlreadyInitialized"].ID.Bytes()[:4]) {
		return policyDesk.UnpackAlreadyInitializedError(raw[4:])
	}
	if bytes.Equal(raw[:4], policyDesk.abi.Errors["BadAddress"].ID.Bytes()[:4]) {
		return policyDesk.UnpackBadAddressError(raw[4:])
	}
	if bytes.Equal(raw[:4], policyDesk.abi.Errors["BadPolicy"].ID.Bytes()[:4]) {
		return policyDesk.UnpackBadPolicyError(raw[4:])
	}
	if bytes.Equal(raw[:4], policyDesk.abi.Errors["Refused"].ID.Bytes()[:4]) {
		return policyDesk.UnpackRefusedError(raw[4:])
	}
	if bytes.Equal(raw[:4], policyDesk.abi.Errors["StalePolicy"].ID.Bytes()[:4]) {
		return policyDesk.UnpackStalePolicyError(raw[4:])
	}
	if bytes.Equal(raw[:4], policyDesk.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return policyDesk.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// PolicyDeskAlreadyInitialized represents a AlreadyInitialized error raised by the PolicyDesk contract.
type PolicyDeskAlreadyInitialized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyInitialized()
func PolicyDeskAlreadyInitializedErrorID() common.Hash {
	return common.HexToHash("0x0dc149f07762891dbcea3fe72770f3d63a1863fc54b2f084e8c59ec476996927")
}

// UnpackAlreadyInitializedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyInitialized()
func (policyDesk *PolicyDesk) UnpackAlreadyInitializedError(raw []byte) (*PolicyDeskAlreadyInitialized, error) {
	out := new(PolicyDeskAlreadyInitialized)
	if err := policyDesk.abi.UnpackIntoInterface(out, "AlreadyInitialized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyDeskBadAddress represents a BadAddress error raised by the PolicyDesk contract.
type PolicyDeskBadAddress struct {
	Given common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadAddress(address given)
func PolicyDeskBadAddressErrorID() common.Hash {
	return common.HexToHash("0xf066a28aaaef4ede17838a498f0b3dda1072a179578411a9a61f4668645678d8")
}

// UnpackBadAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadAddress(address given)
func (policyDesk *PolicyDesk) UnpackBadAddressError(raw []byte) (*PolicyDeskBadAddress, error) {
	out := new(PolicyDeskBadAddress)
	if err := policyDesk.abi.UnpackIntoInterface(out, "BadAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyDeskBadPolicy represents a BadPolicy error raised by the PolicyDesk contract.
type PolicyDeskBadPolicy struct {
	Field string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadPolicy(string field)
func PolicyDeskBadPolicyErrorID() common.Hash {
	return common.HexToHash("0x69f2fc062389b103df749af4d0cf6471009b0fb2a88f5d9c82b7e442e2397814")
}

// UnpackBadPolicyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadPolicy(string field)
func (policyDesk *PolicyDesk) UnpackBadPolicyError(raw []byte) (*PolicyDeskBadPolicy, error) {
	out := new(PolicyDeskBadPolicy)
	if err := policyDesk.abi.UnpackIntoInterface(out, "BadPolicy", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyDeskRefused represents a Refused error raised by the PolicyDesk contract.
type PolicyDeskRefused struct {
	Reason uint8
	Limit  *big.Int
	Room   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Refused(uint8 reason, uint256 limit, uint256 room)
func PolicyDeskRefusedErrorID() common.Hash {
	return common.HexToHash("0xfc009eee08310b3ca449cb60fe30d47410f7f866d2ee6bff15e4747a6701f0d1")
}

// UnpackRefusedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Refused(uint8 reason, uint256 limit, uint256 room)
func (policyDesk *PolicyDesk) UnpackRefusedError(raw []byte) (*PolicyDeskRefused, error) {
	out := new(PolicyDeskRefused)
	if err := policyDesk.abi.UnpackIntoInterface(out, "Refused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyDeskStalePolicy represents a StalePolicy error raised by the PolicyDesk contract.
type PolicyDeskStalePolicy struct {
	Current *big.Int
	Given   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StalePolicy(uint256 current, uint256 given)
func PolicyDeskStalePolicyErrorID() common.Hash {
	return common.HexToHash("0x8fe93ab51bdd06b03ebfb753605e6d2c4ee14f4acc5349992e869eeeeb0094f8")
}

// UnpackStalePolicyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StalePolicy(uint256 current, uint256 given)
func (policyDesk *PolicyDesk) UnpackStalePolicyError(raw []byte) (*PolicyDeskStalePolicy, error) {
	out := new(PolicyDeskStalePolicy)
	if err := policyDesk.abi.UnpackIntoInterface(out, "StalePolicy", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PolicyDeskUnauthorized represents a Unauthorized error raised by the PolicyDesk contract.
type PolicyDeskUnauthorized struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized(address caller)
func PolicyDeskUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x8e4a23d6a5d81f013eca4bc92aeb9214ccafcaebd1f097c350c922d6e19122d5")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized(address caller)
func (policyDesk *PolicyDesk) UnpackUnauthorizedError(raw []byte) (*PolicyDeskUnauthorized, error) {
	out := new(PolicyDeskUnauthorized)
	if err := policyDesk.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SettlingDeskMetaData contains all meta data concerning the SettlingDesk contract.
var SettlingDeskMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"venue\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reconcile\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"doubtful\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"redeem\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"release\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumGasMode\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"scope\",\"type\":\"uint8\",\"internalType\":\"enumScope\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumGasMode\"},{\"name\":\"stopAtGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"finished\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"unwind\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "SettlingDesk",
	Bin: "0x61012080604052346101805760808161577c803803809161002082856101ab565b833981010312610180576040519060808201906001600160401b0382118383101761019757600492602092604052610057826101ce565b81526100648383016101ce565b9083810191825261008a606061007c604086016101ce565b9460408401958652016101ce565b60608201523060805251905182516001600160a01b0390811660e05290811660c05290811660a052905160405163313ce56760e01b815293849290918391165afa801561018c575f9061014b575b60ff915016604d811161013757600a0a6101005260405161559990816101e382396080518181816119960152612052015260a0518181816116b60152611bad015260c05181611bd9015260e05181611c0801526101005181611c2f0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610184575b81610165602093836101ab565b81010312610180575160ff811681036101805760ff906100d8565b5f80fd5b3d9150610158565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b0382119082101761019757604052565b51906001600160a01b03821682036101805756fe60806040526004361015610011575f80fd5b5f3560e01c80630eae0f0e14610b885780637ec47d7814610b3d578063c75d91c214610ac2578063db006a7514610a835763f68b84f714610050575f80fd5b34610a7f576020366003190112610a7f5760043561006c61198c565b6008811015610a6b5760160280603101610084611582565b5061008d611b8e565b9060ff5f5460a01c165f14610a61576001600160801b03909291925b6100b1611582565b9360ff825460c01c16916100c483612ee0565b926100d26040519485610fa9565b8084526100e1601f1991612ee0565b015f5b818110610a1f575050603285019460378101925f5b85518110156101fa5761010c8186612204565b506101178288612f34565b516040519161012583610f54565b8054906001600160801b03821684526affffffffffffffffffffff8260801c16602085015262ffffff8260d81c16604085015260ff8260f01c169060028210156101e65760ff92600192606087015260f81c15156080860152015464ffffffffff811660a0850152818160281c1660c085015260301c16151560e0830152526101c4876001600160a01b038a54166101bd848a612f34565b519061442a565b805160288110156101e6576101dd575b506001016100f9565b985060016101d4565b634e487b7160e01b5f52602160045260245ffd5b5090818861021387946001600160a01b038b541661393c565b61021d825f611fb9565b6040519561022a87610f8d565b61023486846145f9565b8752610240868461469e565b60208801525f925f5b86518110156102df5761025c8188612f34565b5190610275606061026d838b612f34565b51510161473f565b9160028310156101e657600192602082019060408d6102968385519261474c565b51818110908218021893018d6102d66102bb866102b685518851906120a9565b610edb565b936102d0876102ca838661474c565b51610edb565b9261474c565b52525201610249565b5090919293955f945b86518610156103a0576102fb8688612f34565b5161030b606061026d898b612f34565b9160028310156101e6576001600160801b0361039161038c8462ffffff8f61038160019960409261037460806103989c01926102d0845161034c838661474c565b51818110908218021861036760608b01918083528751610edb565b8652516102ca838661474c565b52828501519051906120a9565b92510151169061536c565b6119ea565b16906120a9565b9501946102e8565b9286928894600b5460801c90808203911102925f955b8551871080610a16575b15610593576001870180881161050157945b8651861015610578576103e58888612f34565b516103f08789612f34565b519162ffffff6040835101511662ffffff60408551015116900362ffffff81116105015762ffffff16928251608081015115155f146105595764ffffffffff60a0835101511664ffffffffff60a083015116115b15908115610550575b8115610522575b5061051557606083019283519460808301958651818110908218021890620f4240850295858704620f424014861517156105015760019760606001600160801b03966104f19661038c966104ab876104f89d612b11565b81811090821802189460806104c1878351610edb565b92016104ce8782516120a9565b905252016104dd8382516120a9565b916104e9848251610edb565b90525261536c565b1690610edb565b955b01946103d2565b634e487b7160e01b5f52601160045260245ffd5b50969050600191506104fa565b60609150015160028110156101e65761053e606083510161473f565b9060028210156101e65714158d610454565b8515915061044d565b64ffffffffff60a08201511664ffffffffff60a0845101511611610444565b97919396610588919395506120c9565b9592909693916103b6565b85908892855f955f9264ffffffffff815460281c1692834210945b87518110156106755760606105c3828a612f34565b5101511561066d578515610651575f805b6105e3606061026d858d612f34565b60028110156101e65761064b57115b15610602575b6001905b016105ae565b986106436001916001600160801b0361039161038c8c8f604061063882606061062f62ffffff9587612f34565b51015194612f34565b51510151169061536c565b9990506105f8565b106105f2565b6106676001600160a01b03603389015416613a4e565b906105d4565b6001906105fc565b5090868992895f905f97600f81018091116105015761069690969296614b86565b915f965b8551881015610946576106c2906106bc6106b48a89612f34565b51895f615025565b90610f04565b926affffffffffffffffffffff60206106db8a89612f34565b51510151161561093d576106ef8887612f34565b51519060ff8b1660ff811461050157600161070c91019b87612204565b92909261092a576001600160801b0380825116166001600160801b03198454161783556020810151927affffffffffffffffffffff0000000000000000000000000000000081549460801b1690817fffffffffff0000000000000000000000ffffffffffffffffffffffffffffffff861617815562ffffff60d81b604084015160d81b1680837fffff0000000000000000000000000000ffffffffffffffffffffffffffffffff88161717825560608401519060028210156101e65760ff60f01b600197947fff000000000000000000000000000000ffffffffffffffffffffffffffffffff899616179260f01b1690818382171784557effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fff000000000000000000000000000000000000000000000000000000000000006080880151151560f81b1693161717178155019064ffffffffff8060a0830151161664ffffffffff1983541617825560c08101519065ff000000000066ff00000000000060e08554930151151560301b169260281b169066ffff00000000001916171790556108b38988612f34565b515164ffffffffff895460281c1660e064ffffffffff60a08401511692015115159081610911575b5080610901575b156108fb576108f191506152d8565b975b01969261069a565b506108f1565b5064ffffffffff821681106108e2565b905064ffffffffff610922836152be565b16108d6108db565b634e487b7160e01b5f525f60045260245ffd5b966001906108f3565b8361096c8892838c8e60ff60c01b1960ff60c01b84549260c01b1691161782555f611dcf565b835160288110156101e657156109e9575b5082519260288410156101e657602093156109a35761099b91612f48565b604051908152f35b5064ffffffffff815460281c1642106109bd575b5061099b565b80547fffffffffff0000ffffffffffffffffffffffffffffffffffffffffffffffffff169055826109b7565b81546effffffffff00000000000000000000191660509190911b64ffffffffff60501b161781558361097d565b508415156103c0565b602090604098979851610a3181610f71565b610a39612ef8565b81525f838201525f60408201525f60608201525f6080820152828288010152019695966100e4565b5f909291926100a9565b634e487b7160e01b5f52603260045260245ffd5b5f80fd5b34610a7f576020366003190112610a7f57600435610a9f61198c565b610aa7611b8e565b6008821015610a6b576016610ac0920260310190612b2f565b005b34610a7f57610140366003190112610a7f57610100366023190112610a7f57610124356004811015610a7f57610b0d608091610afc611582565b610b0461198c565b600435906115a6565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b34610a7f576060366003190112610a7f576004356004811015610a7f576024356004811015610a7f57602091610b7e91610b7561198c565b604435916112e7565b6040519015158152f35b34610a7f576040366003190112610a7f576004356024356004811015610a7f57610bc190610bb461198c565b610bbc61198c565b610fe6565b505f5b60ff5f5460c81c16811015610ac0576008811015610a6b576016810290816031019160ff835460b81c16158015610ebb575b8015610ea4575b610e9a57610c0f603482015485610edb565b906036810193610c1f8386610ee8565b90549060031b1c6001600160801b038116958615610e8c576001600160801b036035850154168560010360018111610501576001600160801b03610c66610c749285610ee8565b90549060031b1c1689610f04565b6001600160801b03811690898302908284158c86850414170215610e0457506032925090610ca291046119ea565b940196875460a01c956001600160801b038616966c01000000000000000000000000881015610df7576bffffffffffffffffffffffff871601966bffffffffffffffffffffffff881161050157600199610de298610d3b610d0b856002600160801b0198610ee8565b929093906001600160a01b0373ffffffffffffffffffffffffffffffffffffffff1983549260a01b169116179055565b6001600160801b0382549160031b1b19169055610d5d87600e5460801c610f04565b6001600160801b036001600160801b0319600e549260801b16911617600e55610d87865491611a02565b92905f600160801b5c9660028801600160801b5d60801c16610de8575b64ffffffffff60801b9060801b16179060061b6103001760c01b176001600160801b0184015d8060ff1d90881b1891015d610ddd611b8e565b611c56565b01610bc4565b6001600160801b039150610da4565b6335278d125f526004601cfd5b6001600160801b03838c5f1981880985811086019003960991845f0316169084841115610e7f5760329482610ca2950480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f030401921190030217026119ea565b63ae47f7025f526004601cfd5b505050505060019150610de2565b5060019150610de2565b506001610eb5603483015486610edb565b11610bfd565b5060348101548410610bf6565b906008811015610a6b5760160201905f90565b9190820391821161050157565b9190916002831015610a6b576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b03821161050157565b6080810190811067ffffffffffffffff821117610f4057604052565b634e487b7160e01b5f52604160045260245ffd5b610100810190811067ffffffffffffffff821117610f4057604052565b60a0810190811067ffffffffffffffff821117610f4057604052565b6040810190811067ffffffffffffffff821117610f4057604052565b90601f8019910116810190811067ffffffffffffffff821117610f4057604052565b600411156101e657565b906008811015610a6b5760051b0190565b610ff6610ff1611b8e565b611f39565b604051906101006110078184610fa9565b3683375f80546001929060c81c60ff16825b8184106111fa5750505050806111ec575b611035575b50600190565b90600b54916001600160801b038360801c9316600b555f5f5b600881106111cd57507f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff811681036105015760011b8310905f935b600885109485806111c6575b1561115f576110a48184610fd5565b519182811081841802808418931461115357826110c091610edb565b9515610a6b5761114861114d92601683026031016110ef64ffffffffff8254166110e984611a02565b90611a17565b6004546fffffffff000000000000000000000000196fffffffff00000000000000000000000061112763ffffffff8460601c166120d7565b60601b1691161760045561114261113c611b8e565b926119ea565b91611c56565b6120c9565b93611089565b955061114d91506120c9565b509293505050801561102f576111bb6001600160801b036111826111c0936119ea565b6111b561119482600d5460801c610f04565b6001600160801b036001600160801b0319600d549260801b16911617600d55565b16611a02565b611a6a565b5f61102f565b5083611095565b906111e56001916111de8486610fd5565b51906120a9565b910161104e565b50600b5460801c151561102a565b909192936008851015610a6b576016850260310180549060ff8260b81c16156112b05760ff8260c81c16159182156112de575b82156112c8575b826112bb575b60c01c60ff16156112b0579085600193925f9261126e575b505081611266575b50945b01929190611019565b90505f61125a565b61129e92506040519063f68b84f760e01b602083015289602483015260248252611299604483610fa9565b61203c565b6112a8888a610fd5565b52855f611252565b50509360019061125d565b6001881b9094179361123a565b91504264ffffffffff8360501c16111591611234565b6001925061122d565b91906112f4610ff1611b8e565b604051926101006113058186610fa9565b3685376001935f9460ff5f5460c81c165f905b80821061148057505080611472575b61135c575b5061133681610fcb565b60038114938415611349575b5050505090565b61135394506120ee565b5f808080611342565b9192949093600b54956001600160801b038760801c9716600b555f5f5b6008811061145a57507f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff811681036105015760011b8710945f975b60088910988980611453575b15611426576113cf8188610fd5565b519182811081841802808418931461141a57826113eb91610edb565b9915610a6b5761114861141492601683026031016110ef64ffffffffff8254166110e984611a02565b976113b4565b995061141491506120c9565b50929693975093509350801561132c576111bb6001600160801b0361118261144d936119ea565b5f61132c565b50876113c0565b9061146b6001916111de8489610fd5565b9101611379565b50600b5460801c1515611327565b90916008831015610a6b576016830260310190815460ff8160b81c16156115405760ff8160c81c161590811561156e575b8115611558575b8161154b575b60c01c60ff161561154057885a1061153257876001935f926114f5575b5050816114ed575b50925b0190611318565b90505f6114e3565b61152092506040519063f68b84f760e01b602083015287602483015260248252611299604483610fa9565b61152a8688610fd5565b52875f6114db565b505050505050505050505f90565b5092600191506114e6565b6001861b909a17996114be565b90504264ffffffffff8260501c161115906114b8565b905061157987610fcb565b861515906114b1565b6040519061158f82610f24565b5f6060838281528260208201528260408201520152565b9291905f916024356005811015610a7f5760041461162157506115c990826138f5565b60088114611604576008811015610a6b5760160260310160e435916001600160801b03831683036116015750906115ff91612217565b565b80fd5b50637e004f7760e11b815260649060166004528060245280604452fd5b91935061162e905f6138f5565b6008811461194d576008811015610a6b576016026031019061164e611582565b91611657611b8e565b60058201926001600160801b038454166010906001600160801b0386548360031b1c1681811090821802189161168c81610fcb565b806119445760a4358084108482180218925b8315801561193b575b61192057506001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001664ffffffffff865416813b15610a7f575f916084839260405194859384927fb6354afe00000000000000000000000000000000000000000000000000000000845282600485015282602485015260448401528960648401525af1801561191557611900575b50611753846001600160a01b0360018801541661393c565b61175c846134fb565b5095866001600160801b03811680156118e4578510611894575b506117b6611783856119ea565b8b6001600160801b0361179a8554938285166121e4565b1691906001600160801b03809160031b9316831b921b19161790565b81556117e06117c4856119ea565b846001600160801b0361179a85549382858560031b1c166121e4565b90556001600160801b038616988960208901528388526117ff82610fcb565b610104359060ff821682036116015750916118829798999162ff00006002600160801b019461182f895495611a02565b948790600160801b5c9860028a01600160801b5d60801c611885575b64ffffffffff60801b9060801b1617931b1617610a001760c01b176001600160801b0184015d8060ff1d9060011b1891015d611c56565b90565b6001600160801b03915061184b565b6118a99197506118a3856119ea565b906121e4565b6001600160801b036001600160801b03196118ca600b54938460801c610f04565b60801b16911617600b556118dd836119ea565b955f611776565b60648c637e004f7760e11b815260236004528060245280604452fd5b61190d9199505f90610fa9565b5f975f61173b565b6040513d5f823e3d90fd5b637e004f7760e11b5f5260156004525f60245260445260645ffd5b508084116116a7565b60a4359261169e565b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b9060288110156101e65760ff60d01b1960ff60d01b83549260d01b169116179055565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001630146119be57565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b600160801b811015610df7576001600160801b031690565b5f811215611882576335278d125f526004601cfd5b906002600160801b0190600160801b5c9260028401600160801b5d60801b790803000000000000000000000000000000000000000000000000176001600160801b0184015d8060ff1d9060011b1891015d565b6002600160801b01600160801b5c9160028301600160801b5d7902000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d565b906002600160801b0190600160801b5c9260028401600160801b5d60801b600360ca1b176001600160801b0184015d8060ff1d9060011b1891015d565b6002600160801b01600160801b5c9160028301600160801b5d600360ca1b6001600160801b0184015d8060ff1d9060011b1891015d565b6002600160801b0194959395929192600160801b5c9660028801600160801b5d8160801c611b7f575b60801b179260061b9060081b171760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b039150611b54565b611b96611582565b50604051611ba381610f24565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001681526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001660208201526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001660408201527f0000000000000000000000000000000000000000000000000000000000000000606082015290565b909160ff835460c01c161580611da4575b60048401906001600160801b0382541691818215611d92575b15611d81576001600160801b038084805b0316166001600160801b03198254161790556001600160801b038281600d541603166001600160801b0319600d541617600d556001600160801b0380841692169384830394859314159283611d70575b505081611d59575b80611d4b575b15611d0057505f6115ff9381613272565b9050611d0b575b5050565b60026115ff920190600b0b815460a01d01600b0b6001600160a01b0373ffffffffffffffffffffffffffffffffffffffff1983549260a01b169116179055565b5060ff845460b81c16611cef565b611d6b8464ffffffffff875416611ab7565b611ce9565b611d7a915f612ffe565b5f84611ce1565b6001600160801b0380858095611c91565b50826001600160801b03851611611c80565b50600583016001600160801b03815416159081611dc2575b50611c67565b5460801c1590505f611dbc565b9290919260ff845460c01c161580611ee2575b60048501906001600160801b0382541691818215611ed0575b15611ebf576001600160801b038084805b0316166001600160801b0319825416179055600d83016001600160801b038084818454160316166001600160801b03198254161790556001600160801b0380851692169485830395869314159283611eae575b505081611e97575b80611e89575b15611e7e57506115ff935f91613272565b915050611d0b575050565b5060ff855460b81c16611e6d565b611ea98564ffffffffff885416611ab7565b611e67565b611eb89185612ffe565b5f85611e5f565b6001600160801b0380868095611e0c565b50826001600160801b03861611611dfb565b50600584016001600160801b03815416159081611f00575b50611de2565b5460801c1590505f611efa565b7f80000000000000000000000000000000000000000000000000000000000000008114610501575f0390565b6001600160801b03611f4b825f6135d6565b90828116611f8c575b5016908115611d0757611f85611f7683611f80611f7b611f766115ff97611a02565b611f0d565b611af4565b611a02565b905f612ffe565b611f9b90600b5460801c610f04565b826001600160801b0319600b549260801b16911617600b555f611f54565b6001600160801b03611fcb83836135d6565b90828116612001575b5016918215611ffc57611ff6611f7684611f80611f7b611f766115ff98611a02565b91612ffe565b505050565b61203690612017600b860191825460801c610f04565b6001600160801b036001600160801b031983549260801b169116179055565b5f611fd4565b9290915f936120765f9461204f846136a6565b907f00000000000000000000000000000000000000000000000000000000000000006136e8565b91825160288110156101e6571561209b579061209683926115ff94613761565b612f48565b505060600151600193509150565b9190820180921161050157565b8181029291811591840414171561050157565b5f1981146105015760010190565b63ffffffff1663ffffffff81146105015760010190565b9291905f5b84811c9081156121d9576008811015610a6b57601681026031016001815493161580156121cb575b6121c057855a106121b55761218692859060281c64ffffffffff16421061218b5761217f91604051907fdb006a7500000000000000000000000000000000000000000000000000000000602083015284602483015260248252611299604483610fa9565b50506120c9565b6120f3565b5061219584610fcb565b84600285146121a55750506120c9565b6121ae916137d7565b5f8461217f565b505050505050505f90565b5061218691506120c9565b5060ff8360b81c161561211b565b505050505050600190565b906001600160801b03809116911603906001600160801b03821161050157565b906008811015610a6b5760011b01905f90565b916001600160801b038216908115925f5b60ff865460c01c1681101561226757836001600160801b0361224d8360068a01612204565b5054161461225e575b600101612228565b60019450612256565b5091509115612af55760ff835460c01c1615612af057612288929192611b8e565b92612291611582565b9360ff845460c01c16916122a483612ee0565b926122b26040519485610fa9565b8084526122c1601f1991612ee0565b015f5b818110612aae575050600185019460068101925f5b85518110156123bf576122ec8186612204565b506122f78288612f34565b516040519161230583610f54565b8054906001600160801b03821684526affffffffffffffffffffff8260801c16602085015262ffffff8260d81c16604085015260ff8260f01c169060028210156101e65760ff92600192606087015260f81c15156080860152015464ffffffffff811660a0850152818160281c1660c085015260301c16151560e08301525261239d876001600160a01b038a54166101bd848a612f34565b805160288110156101e6576123b6575b506001016122d9565b985060016123ad565b506123db919495506001600160a01b038194989397541661393c565b6123e5825f611fb9565b604051956123f287610f8d565b6123fc84846145f9565b8752612408848461469e565b60208801525f925f5b865181101561247f576124248188612f34565b5190612435606061026d838b612f34565b9160028310156101e657600192602082019060408d6124568385519261474c565b51818110908218021893018d6124766102bb866102b685518851906120a9565b52525201612411565b5090919293955f945b86518610156124f45761249b8688612f34565b516124ab606061026d898b612f34565b9160028310156101e6576001600160801b0361039161038c8462ffffff8f61038160019960409261037460806124ec9c01926102d0845161034c838661474c565b950194612488565b91929397509350600b5460801c90808203911102925f955b8551871080612aa5575b15612688576001870180881161050157945b865186101561266d5761253b8888612f34565b516125468789612f34565b519162ffffff6040835101511662ffffff60408551015116900362ffffff81116105015762ffffff16928251608081015115155f1461264e5764ffffffffff60a0835101511664ffffffffff60a083015116115b15908115612645575b8115612617575b5061260a57606083019283519460808301958651818110908218021890620f4240850295858704620f424014861517156105015760019760606001600160801b03966104f19661038c966104ab876126019d612b11565b955b0194612528565b5096905060019150612603565b60609150015160028110156101e657612633606083510161473f565b9060028210156101e65714155f6125aa565b851591506125a3565b64ffffffffff60a08201511664ffffffffff60a084510151161161259a565b9791939661267d919395506120c9565b95929096939161250c565b935091909594505f955f9264ffffffffff855460281c1692834210945b87518110156127585760606126ba828a612f34565b51015115612750578515612734575f805b6126da606061026d858d612f34565b60028110156101e65761272e57115b156126f9575b6001905b016126a5565b986127266001916001600160801b0361039161038c8c8f604061063882606061062f62ffffff9587612f34565b9990506126ef565b106126e9565b61274a6001600160a01b03600289015416613a4e565b906126cb565b6001906126f3565b50929790959350959095505f905f97600f81018091116105015761277e90969296614b86565b915f965b8551881015612a0d5761279c906106bc6106b48a89612f34565b926affffffffffffffffffffff60206127b58a89612f34565b515101511615612a04576127c98887612f34565b51519060ff8b1660ff81146105015760016127e691019b87612204565b92909261092a576001600160801b0380825116166001600160801b03198454161783556020810151927affffffffffffffffffffff0000000000000000000000000000000081549460801b1690817fffffffffff0000000000000000000000ffffffffffffffffffffffffffffffff861617815562ffffff60d81b604084015160d81b1680837fffff0000000000000000000000000000ffffffffffffffffffffffffffffffff88161717825560608401519060028210156101e65760ff60f01b600197947fff000000000000000000000000000000ffffffffffffffffffffffffffffffff899616179260f01b1690818382171784557effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fff000000000000000000000000000000000000000000000000000000000000006080880151151560f81b1693161717178155019064ffffffffff8060a0830151161664ffffffffff1983541617825560c08101519065ff000000000066ff00000000000060e08554930151151560301b169260281b169066ffff000000000019161717905561298d8988612f34565b515164ffffffffff895460281c1660e064ffffffffff60a084015116920151151590816129eb575b50806129db575b156129d5576129cb91506152d8565b975b019692612782565b506129cb565b5064ffffffffff821681106129bc565b905064ffffffffff6129fc836152be565b16105f6129b5565b966001906129cd565b9350969097859650612a3a945094919460ff60c01b1960ff60c01b84549260c01b1691161782555f611dcf565b835160288110156101e65715612a77575b5050815160288110156101e65715612a73576001600160e01b03196020830151165f5260045ffd5b9050565b81546effffffffff00000000000000000000191660509190911b64ffffffffff60501b161790555f80612a4b565b50841515612516565b602090604098979851612ac081610f71565b612ac8612ef8565b81525f838201525f60408201525f60608201525f6080820152828288010152019695966122c4565b509050565b637e004f7760e11b5f5260166004525f6024525f60445260645ffd5b8115612b1b570490565b634e487b7160e01b5f52601260045260245ffd5b60028201612b466001600160a01b03825416613a4e565b909182158281612ed7575b50612ea9575b8115918215612e965760015b9260058701916001600160801b038354161580612e8a575b612e82575b8115612e495750670de0b6b3a7640000905b5f95612e35575b15612e02575b50855460c01c60ff16612dec5760068601815b818110612de15750505b6001600160801b0384169081612da2575b60ff875460c01c16159081612d5d575b506001600160801b03600488018181541690838415612d54575b15612d4a57828083805b0316166001600160801b031982541617905581808281600d54160316166001600160801b0319600d541617600d5516918281039687938214159384612d39575b5050612c4c85610fcb565b828515612d1b5750612c5d85610fcb565b875490600160801b5c9160028301600160801b5d64ffffffffff60801b9060801b16178560061b610b001760c01b176001600160801b0182015d6002600160801b018760ff1d8860011b1891015d5b80612d0d575b15612cc35750506115ff935f613272565b925092935050612cd1575050565b6115ff91600b0b815460a01d01600b0b6001600160a01b0373ffffffffffffffffffffffffffffffffffffffff1983549260a01b169116179055565b5060ff865460b81c16612cb2565b905015612cac57612d348664ffffffffff895416611ab7565b612cac565b612d43915f612ffe565b5f87612c41565b8280898094612c01565b50818511612bf7565b9050612d6884610fcb565b831590811591612d7a575b505f612bdd565b80546001600160801b031615915081612d95575b505f612d73565b5460801c1590505f612d8e565b6004546bffffffff0000000000000000612dc463ffffffff8360401c166120d7565b60401b16906bffffffff0000000000000000191617600455612bcd565b5f8155600101612bb2565b6001600160801b038416612bbc575f9250612bbc565b670de0b6b3a76400009491940390670de0b6b3a76400008211610501576106bc612e2e9288885f6140a5565b925f612b9f565b9450612e438188885f613ca8565b94612b99565b670de0b6b3a76400008602868104670de0b6b3a7640000148715171561050157612e76612e7c92886120a9565b90612b11565b90612b92565b5f9450612b80565b50825460801c15612b7b565b83612ea2576002612b63565b6003612b63565b915050612eb583613ac6565b909182158281612ece575b5015612b57575b5050505050565b9050155f612ec0565b9050155f612b51565b67ffffffffffffffff8111610f405760051b60200190565b60405190612f0582610f54565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b8051821015610a6b5760209160051b010190565b90815481519060288210156101e6576002600160801b01906040840151926020850151918490600160801b5c9560028701600160801b5d60801c612fd3575b64ffffffffff60801b9060801b161790610d001760c01b176001600160801b0184015d6401fffffffe8160e01c60ff1d9160df1c161891015d5160288110156101e6576115ff91614809565b6001600160801b039150612f87565b9190916019831015610a6b576010908360011c019260041b1690565b91600f830191610e10420492600c85019283549485600f0b9560801d958267ffffffffffffffff8554168303613179575b61303b905f920161488e565b9287600f0b9684600f0b98888a1384146131745750845b60801b6001600160801b0319166001600160801b03861617905512156130ad575050506064606084841392015104916bffffffffffffffffffffffff6007860154169303815f03180101116130a45750565b6115ff906148bc565b92509392509360106019910191066130c58183612fe2565b90549060031b1c600f0b83136130dc575050505050565b6130ea613108918493612fe2565b81939154906001600160801b03809160031b9316831b921b19161790565b9055825460401c600f0b12613120575b808080612ec7565b61316d91907fffffffffffffffff00000000000000000000000000000000ffffffffffffffff82549160401b77ffffffffffffffffffffffffffffffff0000000000000000169116179055565b5f80613118565b613052565b506131d1613187828a6152f2565b85907fffffffffffffffff00000000000000000000000000000000ffffffffffffffff82549160401b77ffffffffffffffffffffffffffffffff0000000000000000169116179055565b835467ffffffffffffffff166018198301838111610501578181119082180218600181018091116105015760108901905b8381111561323e57505068010000000000000000821015610df757835467ffffffffffffffff191667ffffffffffffffff83161784558261302f565b80836132536130ea601961325a950686612fe2565b90556120c9565b613202565b906004811015610a6b5760050201905f90565b9392909192825467ffffffffffffffff8160781c169164ffffffffff8260281c1694600281017fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff815460a01d9416825583600b0b6134d9575b505f8212806134d0575b613486575b50600b0b019283600b0b9486549660ff8860c01c169760ff60d01b1960ff60d01b5f1960ff8460d01c160160d01b16911617815561331782610fcb565b81158061347e575b613474575f5b88811061333757505050505050505050565b80600191601d84018767ffffffffffffffff6002613355858561325f565b5001541614613367575b505001613325565b6004916133739161325f565b500180548060f01d5f8c135f1461343b5780850b5f811215613424575050835b905b61339e87610fcb565b5060f01b7fffff00000000000000000000000000000000000000000000000000000000000016602886901b65ff0000000000161764ffffffffff87161760908a901b7dffffffffffffffffffffffff0000000000000000000000000000000000001617603089901b71ffffffffffffffffffffffff00000000000016179055805f61335f565b617fff1315613436578401840b613393565b613393565b905f8c1215613395579080850b5f81131561345b5750505f195b90613395565b617fff19121561346f575f1901840b613455565b613455565b5050505050505050565b50861561331f565b60010180546001600160a01b03811660a091821c5f8590036bffffffffffffffffffffffff160190911b73ffffffffffffffffffffffffffffffffffffffff19161790555f6132da565b508542106132d5565b6001600160a01b0381541690555f6132cb565b90816020910312610a7f575190565b60206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa8015611915575f906135a2575b61353d91506119ea565b906001600160801b03600b5416916001600160801b038116838114613598578084916001600160801b0319600b541617600b55115f1461358957916001600160801b0391920316905f90565b5f92036001600160801b031690565b505090505f905f90565b506020813d6020116135ce575b816135bc60209383610fa9565b81010312610a7f5761353d9051613533565b3d91506135af565b919060206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa908115611915575f91613672575b5061361d600b916119ea565b9201916001600160801b03835416926001600160801b038216908482146136675780546001600160801b0319168217905583101561358957916001600160801b0391920316905f90565b50505090505f905f90565b90506020813d60201161369e575b8161368d60209383610fa9565b81010312610a7f575161361d613611565b3d9150613680565b5a90600360058304916136b881610fcb565b036136d357629896805b818111908218021880820391110290565b6216e3606136c2565b60288210156101e65752565b9092916136f3611582565b936216e3608210613737575f6020915a9482805283825192019085f45f519290156137215750506060830152565b6115ff9250613731905a90610edb565b8461494d565b505050905060405161374881610f24565b602181525f60208201525f60408201525f606082015290565b9060029061376e81610fcb565b149081159161379d575b506115ff57637e004f7760e11b5f5260216004526305f5e1006024525f60445260645ffd5b90505160288110156101e657602114155f613778565b6001600160801b036115ff926111b5600d6111bb940161201783825460801c610f04565b906137e0612ef8565b60058301926001600160801b03808554169454601060031b1c1693608083019481811090821802188452600482528351156138ef5764ffffffffff905416604051907fc75d91c20000000000000000000000000000000000000000000000000000000060208301526024820152815160058110156101e657604482015260208201519360028510156101e65760e06138ea9360ff926115ff976064860152604082015161388c81610fcb565b6084860152606082015160a48601525160c485015260a081015160e48501526001600160801b0360c082015116610104850152015116610124820152600161014482015261014481526138e161016482610fa9565b61204f836136a6565b613761565b50505050565b805460c81c60ff1691905f5b8381106139115750505050600890565b8264ffffffffff6139258360318601610ec8565b5054161461393557600101613901565b9250505090565b6040918201805192517f93dcd0210000000000000000000000000000000000000000000000000000000081523060048201526001600160a01b0393841660248201529190921691602082604481865afa918215611915575f92613a1a575b50816139a557505050565b516001600160a01b031690823b15610a7f576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081526001600160a01b0390921660048301526024820152905f908290818381604481015b03925af1801561191557613a105750565b5f6115ff91610fa9565b9091506020813d602011613a46575b81613a3660209383610fa9565b81010312610a7f5751905f61399a565b3d9150613a29565b5f915f6080819360046040519384927f244270070000000000000000000000000000000000000000000000000000000082525afa1560403d1017610a7f576001602082015111607f3d1116613aa05750565b925090506060604083015192015190565b519067ffffffffffffffff82168203610a7f57565b5f915f9164ffffffffff815460281c169060028101916001600160a01b0383541690604051907fb4a7bdf9000000000000000000000000000000000000000000000000000000008252602082600481865afa918215611915575f92613c4d575b5067ffffffffffffffff613b3b9216906120a9565b92834210918215613be8575b50508515801590613bdf575b613bc85764ffffffffff825460501c16421015613bba575b80613ba6575b613b79575050565b613b856115ff92614b86565b64ffffffffff60501b82549160501b169064ffffffffff60501b1916179055565b5064ffffffffff815460501c168210613b71565b613bc38261475d565b613b6b565b50613bdb9150613b859492939442614b86565b9190565b50841515613b53565b6001600160a01b03929750613c43939650613c3b90604051907f9f5b5dde00000000000000000000000000000000000000000000000000000000602083015260048252613c36602483610fa9565b614b00565b505416613a4e565b9390945f80613b47565b91506020823d602011613c8c575b81613c6860209383610fa9565b81010312610a7f5767ffffffffffffffff613c85613b3b93613ab1565b9250613b26565b3d9150613c5b565b51906001600160a01b0382168203610a7f57565b919060058201905f6001600160801b03613cc28285610ee8565b90549060031b1c16938493815460ff8160d81c168015614096575b614012575b85871180614003575b613ff9575b60ff849160c01c16613fd6575b5050670de0b6b3a7640000613d1288876120b6565b10613fcc578482613d379264ffffffffff6001600160a01b0387511691541690614b9e565b613d4182866135d6565b50956001600160801b03871615613db8575b50505080821115613db257613d8461038c8593613d7f613d8a946001600160801b0361188299166120b6565b612b11565b826121e4565b91826001600160801b038116613da2575b50506121e4565b613dab916137b3565b5f82613d9b565b50505090565b90919550600460206001600160a01b0388511660405192838092630511606360e41b82525afa8015613f3d578390613f88575b604088810180519151631403cf2560e11b81523060048201526001600160a01b039283166024820152909350911690602081604481855afa908115613f7d5790859392918491613f48575b50613ed3575b505050613e4986866135d6565b50956001600160801b038716159182613e86575b5050613e6a578080613d53565b80637e004f7760e11b6064925260236004528060245280604452fd5b6064919250613e97606091866120b6565b920151049081662386f26fc100000291662386f26fc10000830403613ebf5710155f80613e5d565b602483634e487b7160e01b81526011600452fd5b60246001600160a01b036020935116604051948593849263798a6ca560e01b845260048401525af18015613f3d57613f0e575b808391613e3c565b613f2f9060203d602011613f36575b613f278183610fa9565b8101906134ec565b505f613f06565b503d613f1d565b6040513d85823e3d90fd5b9350506020833d602011613f75575b81613f6460209383610fa9565b81010312610a7f578492515f613e36565b3d9150613f57565b6040513d87823e3d90fd5b506020813d602011613fc4575b81613fa260209383610fa9565b81010312613fc057613fbb6001600160a01b0391613c94565b613deb565b8280fd5b3d9150613f95565b5094505050505090565b613fdf91610ee8565b6001600160801b0382549160031b1b191690555f82613cfd565b9495508594613cf0565b5060ff8160c01c161515613ceb565b6020858101516003850154604051627eeac760e11b815230600482015260248101919091529298505f9550829060449082906001600160a01b03165afa908115611915575f91614064575b5095613ce2565b90506020813d60201161408e575b8161407f60209383610fa9565b81010312610a7f57515f61405d565b3d9150614072565b5060ff8160c81c161515613cdd565b919060058201906001600160801b036140bf600184610ee8565b90549060031b1c16928392815460ff8160d81c16801561441b575b61438d575b8486118061437e575b614374575b60c01c60ff16614350575b50670de0b6b3a764000061410c87866120b6565b10614346578360016141329264ffffffffff6001600160a01b0386511691541690614b9e565b61413c81856135d6565b50946001600160801b03861615614179575b505080821115613db257613d8461038c8593613d7f613d8a946001600160801b0361188299166120b6565b909450600460206001600160a01b0387511660405192838092630511606360e41b82525afa8015611915575f90614306575b604087810180519151631403cf2560e11b81523060048201526001600160a01b03928316602482015292909116925090602081604481865afa908115611915575f916142d4575b5061427a575b505061420485856135d6565b50946001600160801b038616159182614241575b5050614225575f8061414e565b637e004f7760e11b5f5260236004525f6024525f60445260645ffd5b6064919250614252606091856120b6565b920151049081662386f26fc100000291662386f26fc100008304036105015710155f80614218565b5f9160246001600160a01b036020935116604051948593849263798a6ca560e01b845260048401525af18015611915576142b5575b806141f8565b6142cd9060203d602011613f3657613f278183610fa9565b505f6142af565b90506020813d6020116142fe575b816142ef60209383610fa9565b81010312610a7f57515f6141f2565b3d91506142e2565b506020813d60201161433e575b8161432060209383610fa9565b81010312610a7f576143396001600160a01b0391613c94565b6141ab565b3d9150614313565b5050505050505f90565b600161435b91610ee8565b6001600160801b0382549160031b1b191690555f6140f8565b93945084936140ed565b5060ff8160c01c1615156140e8565b94506001600160a01b036020840151166003830154906001820180921161050157604051627eeac760e11b81523060048201526024810192909252602090829060449082905afa908115611915575f916143e9575b50946140df565b90506020813d602011614413575b8161440460209383610fa9565b81010312610a7f57515f6143e2565b3d91506143f7565b5060ff8160c81c1615156140da565b929190614435611582565b9181519061444d6001600160801b0383511687614cd6565b90969087156145e0576affffffffffffffffffffff6020850151168181109082180218945b60808401805190938991156145bb5761449c886affffffffffffffffffffff602089015116610edb565b60408801525b816145a6575b81614593575b8161457b575b5061457257506144cf906001600160801b0384511690614eb3565b95865160288110156101e65715158061454d575b612ec757865160288110156101e65715159283614538575b505f8752158092819361452f575b501561451757505060800152565b5115159015145f146145295760200152565b60400152565b9050155f614509565b60a0015164ffffffffff16421092505f6144fb565b5080816144e3575061456c6001600160e01b0319602089015116614f95565b156144e3565b96505050505050565b90506001600160801b0380865116911614155f6144b4565b6001600160801b038116151591506144ae565b60a086015164ffffffffff16421091506144a8565b6145d6886affffffffffffffffffffff602089015116610edb565b60208801526144a2565b506affffffffffffffffffffff60208401511694614472565b6020908101516003830154604051627eeac760e11b81523060048201526024810191909152929190839060449082906001600160a01b03165afa918215611915575f92614668575b506146575f60056001600160801b039301610ee8565b90549060031b1c1680820391110290565b9091506020813d602011614696575b8161468460209383610fa9565b81010312610a7f575190614657614641565b3d9150614677565b60206001600160a01b0391015116906003810154916001830180931161050157604051627eeac760e11b81523060048201526024810193909352602090839060449082905afa918215611915575f92614709575b50614657600160056001600160801b039301610ee8565b9091506020813d602011614737575b8161472560209383610fa9565b81010312610a7f5751906146576146f2565b3d9150614718565b5160028110156101e65790565b906002811015610a6b5760051b0190565b80549060ff8260c81c1691821515806147f6575b611ffc57600b83106147c4575b5064ffffffffff614795600f6115ff941b426120a9565b16906147a2602282611969565b9064ffffffffff60501b82549160501b169064ffffffffff60501b1916179055565b91600181019260ff84116105015760ff60c81b191660c89390931b60ff60c81b1692909217815564ffffffffff61477e565b504264ffffffffff8260501c1611614771565b9081549160ff8360c81c16928315158061487b575b6138ef57600b841061484d575b506147a264ffffffffff614845600f6115ff961b426120a9565b169282611969565b92600181019060ff82116105015760ff60c81b1990941660c89190911b60ff60c81b161781556147a261482b565b504264ffffffffff8260501c161161481e565b806f800000000000000000000000000000000160801c156148b6576335278d125f526004601cfd5b600f0b90565b805460ff8160a81c16611d07577fffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffff75010000000000000000000000000000000000000000009116179055600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b90916040519260643685373d60648111614af8575b5f853e6001600160e01b0319845116936044600482015191015190637e004f7760e11b861480614aef575b80614ae4575b614ac757505083602084015283159182614aaf575b50508015614a86575b8015614a5d575b156149c4576021915052565b7fd48c44030000000000000000000000000000000000000000000000000000000082148015614a34575b156149fa57601a915052565b6115ff917f7cf05fcb0000000000000000000000000000000000000000000000000000000003614a2c57601b906136dc565b6020906136dc565b507fc04ad9190000000000000000000000000000000000000000000000000000000082146149ee565b507f5dd42bb60000000000000000000000000000000000000000000000000000000082146149b8565b507f782b25670000000000000000000000000000000000000000000000000000000082146149b1565b614abf9192508060031c90610edb565b105f806149a8565b93925093505060288210156101e6576115ff9260408201526136dc565b506027811115614993565b5080151561498d565b506064614962565b9190614b0a611582565b505a614b14611582565b935a925f91803b614b6f575b505015614b5a575b5050815160288110156101e657602114614b3e57565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b613731614b68925a90610edb565b5f80614b28565b5f9250908291826020835193019186f15f80614b20565b65010000000000811015610df75764ffffffffff1690565b604051632d8ffe7960e11b60208201525f6024820181905260448201526064810183905260ff8416608482015260a4808201869052815292939192614bee90614be860c482610fa9565b82614b00565b5160288110156101e657156138ef576001600160a01b0390614c476040517f687d0a7800000000000000000000000000000000000000000000000000000000602082015285602482015260248152614be8604482610fa9565b50614c896040517f626cb25700000000000000000000000000000000000000000000000000000000602082015285602482015260248152614be8604482610fa9565b5016803b15610a7f576139ff935f809460405196879586948593632d8ffe7960e11b85526004850160ff60809295949360a08301965f84525f602085015260408401521660608201520152565b916001600160a01b035f936101006001600160801b0360245f9660405195869384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f9281614df9575b50614dc45750503d15614dbd573d67ffffffffffffffff8111610f405760405190614d63601f8201601f191660200183610fa9565b81523d5f602083013e5b805190614d9360208201516001600160e01b031981169060048510614da1575b50614f95565b15614d9c575050565b602001fd5b6001600160e01b03198092508560040360031b1b16165f614d8d565b6060614d6d565b81516001600160801b031614935090915082614de2575b60c0015190565b60408101516001600160a01b031630149250614ddb565b909250610100813d8211614eab575b81614e166101009383610fa9565b81010312610a7f5760405190614e2b82610f54565b80516001600160801b0381168103610a7f57825260208101518015158103610a7f57614e9f9160e0916020850152614e6560408201613c94565b6040850152614e7660608201613ab1565b60608501526080810151608085015260a081015160a085015260c081015160c085015201613ab1565b60e0820152915f614d2e565b3d9150614e08565b90614ebc611582565b506001600160801b03604051917fdbc9139600000000000000000000000000000000000000000000000000000000602084015216602482015260248152614f04604482610fa9565b614f0e8183614b00565b917f8afbce93000000000000000000000000000000000000000000000000000000006001600160e01b031960208501511603614f90576118829250614f8a6040517f2147084b0000000000000000000000000000000000000000000000000000000060208201525f602482015260248152614be8604482610fa9565b50614b00565b505090565b6001600160e01b0319167f8080c2ed000000000000000000000000000000000000000000000000000000008114908115614ffb575b8115614fd4575090565b7f71fa8de60000000000000000000000000000000000000000000000000000000091501490565b7ff5e39c1f0000000000000000000000000000000000000000000000000000000081149150614fca565b929190925f91805161505461504360208401516060850151906120a9565b9260806040820151910151906120a9565b9561505f87846120a9565b156152b457604082019361507c61038c62ffffff8751168a61536c565b956150a2600b8301976001600160801b03895460801c91169081811090821802186119ea565b9560208501906150ca61038c6affffffffffffffffffffff84511662ffffff8451169061536c565b916150d58c896120a9565b6b010000000000000000000000811015610df7576affffffffffffffffffffff166affffffffffffffffffffff825116036affffffffffffffffffffff8111610501576affffffffffffffffffffff168152615130886119ea565b606088015160028110156101e65761514e61516b9160058a01610ee8565b6001600160801b0361179a839593549382858560031b1c16610f04565b90556080870151156151a7575050505092849261519d9261201795615198866115ff9a999c8585856154bd565b615541565b825460801c6121e4565b6115ff99989694926118a361038c6120179a94969e989662ffffff6affffffffffffffffffffff6151dd9651169151169061536c565b6001600160801b0381166001600160801b038816116152ac575b916152a284926152998980989660046152a79b99016001600160801b03815461525b61523b856152328861522d83888816610f04565b6121e4565b9360801c6121e4565b84546001600160801b031660809190911b6001600160801b031916178455565b166001600160801b0319825416179055600d86016001600160801b0361528484828454166121e4565b166001600160801b03198254161790556121e4565b9085858561539d565b615421565b61519d565b9550856151f7565b505f955050505050565b64ffffffffff603c9116019064ffffffffff821161050157565b64ffffffffff60019116019064ffffffffff821161050157565b600f810154610e104204939267ffffffffffffffff82169182861461535f575093909160100190601719015b8281111561532b57505050565b6153386019820683612fe2565b90549060031b1c600f0b85600f0b8113615356575b5060010161531e565b9450600161534d565b60401c600f0b9450505050565b8181029181159183041417620f4240021561539057620f4240808204910615150190565b63ad251c275f526004601cfd5b9390939291928215612ec757600401805467ffffffff000000006153c963ffffffff8360201c166120d7565b60201b169067ffffffff000000001916179055606062ff000060c085015160101b166003179301519260028410156101e6576154196001600160801b0364ffffffffff6115ff9754169316611a02565b936004611b2b565b9390939291928215612ec7576004615478910161544763ffffffff825460601c166120d7565b6fffffffff000000000000000000000000196fffffffff00000000000000000000000083549260601b169116179055565b606062ff000060c085015160101b166003179301519260028410156101e6576154b56001600160801b0364ffffffffff6115ff9754169316611a02565b936008611b2b565b9390939291928215612ec757600401805467ffffffff000000006154e963ffffffff8360201c166120d7565b60201b169067ffffffff000000001916179055606062ff000060c085015160101b166003179301519260028410156101e6576155396001600160801b0364ffffffffff6115ff9754169316611a02565b936005611b2b565b92909281156138ef576004615564910161544763ffffffff825460601c166120d7565b606062ff000060c084015160101b166003179201519160028310156101e65764ffffffffff6115ff945416906154b55f611a0256",
}

// SettlingDesk is an auto generated Go binding around an Ethereum contract.
type SettlingDesk struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *SettlingDesk) GetABI() abi.ABI {
	return c.abi
}

// NewSettlingDesk creates a new instance of SettlingDesk.
func NewSettlingDesk() *SettlingDesk {
	parsed, err := SettlingDeskMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &SettlingDesk{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *SettlingDesk) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor((address,address,address,address) venue) returns()
func (settlingDesk *SettlingDesk) PackConstructor(venue Venue) []byte {
	enc, err := settlingDesk.abi.Pack("", venue)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackReconcile is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf68b84f7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reconcile(uint256 slot) returns(uint256 doubtful)
func (settlingDesk *SettlingDesk) PackReconcile(slot *big.Int) []byte {
	enc, err := settlingDesk.abi.Pack("reconcile", slot)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReconcile is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf68b84f7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reconcile(uint256 slot) returns(uint256 doubtful)
func (settlingDesk *SettlingDesk) TryPackReconcile(slot *big.Int) ([]byte, error) {
	return settlingDesk.abi.Pack("reconcile", slot)
}

// UnpackReconcile is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf68b84f7.
//
// Solidity: function reconcile(uint256 slot) returns(uint256 doubtful)
func (settlingDesk *SettlingDesk) UnpackReconcile(data []byte) (*big.Int, error) {
	out, err := settlingDesk.abi.Unpack("reconcile", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRedeem is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdb006a75.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function redeem(uint256 slot) returns()
func (settlingDesk *SettlingDesk) PackRedeem(slot *big.Int) []byte {
	enc, err := settlingDesk.abi.Pack("redeem", slot)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRedeem is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdb006a75.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function redeem(uint256 slot) returns()
func (settlingDesk *SettlingDesk) TryPackRedeem(slot *big.Int) ([]byte, error) {
	return settlingDesk.abi.Pack("redeem", slot)
}

// PackRelease is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0eae0f0e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function release(uint256 id, uint8 mode) returns()
func (settlingDesk *SettlingDesk) PackRelease(id *big.Int, mode uint8) []byte {
	enc, err := settlingDesk.abi.Pack("release", id, mode)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRelease is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0eae0f0e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function release(uint256 id, uint8 mode) returns()
func (settlingDesk *SettlingDesk) TryPackRelease(id *big.Int, mode uint8) ([]byte, error) {
	return settlingDesk.abi.Pack("release", id, mode)
}

// PackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7ec47d78.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settle(uint8 scope, uint8 mode, uint256 stopAtGas) returns(bool finished)
func (settlingDesk *SettlingDesk) PackSettle(scope uint8, mode uint8, stopAtGas *big.Int) []byte {
	enc, err := settlingDesk.abi.Pack("settle", scope, mode, stopAtGas)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7ec47d78.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settle(uint8 scope, uint8 mode, uint256 stopAtGas) returns(bool finished)
func (settlingDesk *SettlingDesk) TryPackSettle(scope uint8, mode uint8, stopAtGas *big.Int) ([]byte, error) {
	return settlingDesk.abi.Pack("settle", scope, mode, stopAtGas)
}

// UnpackSettle is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7ec47d78.
//
// Solidity: function settle(uint8 scope, uint8 mode, uint256 stopAtGas) returns(bool finished)
func (settlingDesk *SettlingDesk) UnpackSettle(data []byte) (bool, error) {
	out, err := settlingDesk.abi.Unpack("settle", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackUnwind is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc75d91c2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unwind(uint256 marketId, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) a, uint8 actor) returns((uint256,uint256,uint256,uint128) fill)
func (settlingDesk *SettlingDesk) PackUnwind(marketId *big.Int, a Action, actor uint8) []byte {
	enc, err := settlingDesk.abi.Pack("unwind", marketId, a, actor)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnwind is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc75d91c2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unwind(uint256 marketId, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) a, uint8 actor) returns((uint256,uint256,uint256,uint128) fill)
func (settlingDesk *SettlingDesk) TryPackUnwind(marketId *big.Int, a Action, actor uint8) ([]byte, error) {
	return settlingDesk.abi.Pack("unwind", marketId, a, actor)
}

// UnpackUnwind is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc75d91c2.
//
// Solidity: function unwind(uint256 marketId, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) a, uint8 actor) returns((uint256,uint256,uint256,uint128) fill)
func (settlingDesk *SettlingDesk) UnpackUnwind(data []byte) (Fill, error) {
	out, err := settlingDesk.abi.Unpack("unwind", data)
	if err != nil {
		return *new(Fill), err
	}
	out0 := *abi.ConvertType(out[0], new(Fill)).(*Fill)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (settlingDesk *SettlingDesk) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], settlingDesk.abi.Errors["Refused"].ID.Bytes()[:4]) {
		return settlingDesk.UnpackRefusedError(raw[4:])
	}
	if bytes.Equal(raw[:4], settlingDesk.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return settlingDesk.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// SettlingDeskRefused represents a Refused error raised by the SettlingDesk contract.
type SettlingDeskRefused struct {
	Reason uint8
	Limit  *big.Int
	Room   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Refused(uint8 reason, uint256 limit, uint256 room)
func SettlingDeskRefusedErrorID() common.Hash {
	return common.HexToHash("0xfc009eee08310b3ca449cb60fe30d47410f7f866d2ee6bff15e4747a6701f0d1")
}

// UnpackRefusedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Refused(uint8 reason, uint256 limit, uint256 room)
func (settlingDesk *SettlingDesk) UnpackRefusedError(raw []byte) (*SettlingDeskRefused, error) {
	out := new(SettlingDeskRefused)
	if err := settlingDesk.abi.UnpackIntoInterface(out, "Refused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SettlingDeskUnauthorized represents a Unauthorized error raised by the SettlingDesk contract.
type SettlingDeskUnauthorized struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized(address caller)
func SettlingDeskUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x8e4a23d6a5d81f013eca4bc92aeb9214ccafcaebd1f097c350c922d6e19122d5")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized(address caller)
func (settlingDesk *SettlingDesk) UnpackUnauthorizedError(raw []byte) (*SettlingDeskUnauthorized, error) {
	out := new(SettlingDeskUnauthorized)
	if err := settlingDesk.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TradingDeskMetaData contains all meta data concerning the TradingDesk contract.
var TradingDeskMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"venue_\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"name\":\"settlingDesk\",\"type\":\"address\",\"internalType\":\"contractSettlingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"SETTLING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"act\",\"inputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTicket\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"key\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"tick\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minQuantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"fee\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"},{\"name\":\"cooldownEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"stop\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"stopLimit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"stopRoom\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}],\"outputs\":[{\"name\":\"done\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"callStrategy\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"listing\",\"type\":\"tuple\",\"internalType\":\"structListing\",\"components\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"until\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"cooldownEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"stop\",\"type\":\"uint8\",\"internalType\":\"enumReason\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"key\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"venue\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "TradingDesk",
	Bin: "0x61016080604052346101ff5780615928803803809161001e828561022a565b833981010360a081126101ff576080136101ff5760405190608082016001600160401b03811183821017610216576040526100588161024d565b82526100666020820161024d565b602083019081526100796040830161024d565b9260408101938452608061008f6060850161024d565b606083019081529301516001600160a01b03811694908590036101ff57306080529051915181516001600160a01b0390811660e05290811660c05291821660a0525160405163313ce56760e01b81529160209183916004918391165afa801561020b575f906101ca575b60ff915016604d81116101b657600a0a61010052516001600160a01b031661014052610120526040516156c69081610262823960805181818161119b0152613106015260a0518181816101c101528181610e41015261123c015260c051818181610e6e015261126d015260e051818181610e9b015261129e0152610100518181816102890152818161059c0152818161120601526122e3015261012051818181610f200152613207015261014051818181610ec2015261229a0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610203575b816101e46020938361022a565b810103126101ff575160ff811681036101ff5760ff906100f9565b5f80fd5b3d91506101d7565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b0382119082101761021657604052565b51906001600160a01b03821682036101ff5756fe60806040526004361015610011575f80fd5b5f3560e01c80630b79abda14610f445780630e1d2b8f14610f01578063a270a73714610e0f578063adcd0f35146104c95763d51b820114610050575f80fd5b346103f0576101603660031901126103f0576004356101003660431901126103f05760405161007e81611002565b60443560058110156103f057815260643560028110156103f0576020820190815260843560048110156103f057604083015260a4356060830152608082019060c435825260e43560a0840152610104356001600160801b03811681036103f05760c08401526101243560ff811681036103f05760e0840152610144359360048510156103f05761010c611125565b50610115611191565b604051906101c0820182811067ffffffffffffffff8211176104b5576040525f82525f60208301525f60408301525f60608301525f60808301525f60a08301525f60c08301525f60e08301526101008201955f875261012083015f815261014084015f81525f61016086015261018085015f81526101c06101a08701965f88527f7564912b000000000000000000000000000000000000000000000000000000005f528660045260245f7f00000000000000000000000000000000000000000000000000000000000000005afa156101c03d10176103f0576001600160a01b038a5116159081156104aa575b5061048e5764ffffffffff93610244926001600160a01b038061022261105d565b9c511691511660608c015260408b015260243560208b01528952519351612618565b9061024e8161117a565b6101408801521660a086015260808501528251600581101561044a5760011491821592610407575b50506102fd575b6102cd906080926102ae7f000000000000000000000000000000000000000000000000000000000000000082611ef9565b6102c25f5460d81c60075460e81c90611118565b6101608201526111ef565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b602460606001600160a01b0360015416604051928380927f7865e71f0000000000000000000000000000000000000000000000000000000082523060048301525afa9081156103fc575f9161038a575b509060809261038161036b8460406102cd965191015115159061275e565b6101c08501526101a08401526101808301611149565b9250905061027d565b9190506060823d6060116103f4575b816103a66060938361103b565b810103126103f05760809261038161036b6102cd946103e060408051926103cc8461101f565b805184526020810151602085015201611184565b604082015293945050509261034d565b5f80fd5b3d9150610399565b6040513d5f823e3d90fd5b909150519061041784515f612fc8565b6008811461047257600881101561045e576016026031019051600281101561044a5761044291612669565b105f80610276565b634e487b7160e01b5f52602160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b637e004f7760e11b5f52600f6004525f6024525f60445260645ffd5b90505142105f610201565b634e487b7160e01b5f52604160045260245ffd5b346103f0576101403660031901126103f05760043560e03660231901126103f057610124359060288210156103f057610500611191565b600481101561045e576005810261051561105d565b9060a4356001600160a01b038116908181036103f0575060c4356001600160a01b038116908181036103f05750606084015260408301526044358252601f81019367ffffffffffffffff8554169360a08401946020850152606435855260e43560808501526105cb610160850191610591846101808801611149565b6101043583526105c17f000000000000000000000000000000000000000000000000000000000000000087611ef9565b856084359161216b565b936001600160a01b036002541693815194604051916105e983610fe6565b6060835260208301916060835260408401985f8a5260608501915f83526244aa205a10610df3576104245f9291601c836312c2d58c8695520190623d0900fa973d908915610c8b575060e081101580610c7f575b61064690614b23565b60c09060c0604051610658828261103b565b369037604051815f823e81810160405260a081015192602082511480610c71575b80610c5c575b80610c51575b61068e90614b23565b8360081b936106b3606060df19878703010494600c8611159081610c3f575b50614b23565b6106c560408401518660a00114614b23565b606083015160808401516001600160a01b031687528e5280610bba575b505081610b48575b5050505b601f9761080c575b505050505050156107fc575b50519081151590816107f1575b50610788575071ffffffffff000000000000000000000000001981541681555b80547fffffffffffffffffffff00000000ffffffffffffffffffffffffffffffffffff75ffffffff00000000000000000000000000000000000061077b63ffffffff8460901c16611155565b60901b1691161790555f80f35b60014201908142116107dd5781816107a593119082180218612618565b71ffffffffff000000000000000000000000001971ffffffffff0000000000000000000000000083549260681b16911617815561072f565b634e487b7160e01b5f52601160045260245ffd5b90505181108361070f565b61080590612501565b5083610702565b6001600160a01b0391929a9597509893989792975116945f955f975f60ff1d985b8c5180518210156108e35781610842916124ed565b518051602881101561044a576002600160801b018e8d9262ff0000602086015160101b161790519060408501519163ffffffff8316905f600160801b5c9460028601600160801b5d60801c166108d4575b60801b1790610e001760c01b176001600160801b0182015d015d8b5151156108bf575b5060010161082d565b90985051602881101561044a579760016108b6565b6001600160801b039150610893565b50509196949993989297509499505f5b82518051821015610b335781610908916124ed565b516109138186613079565b958651602881101561044a578d9015610a685750508551602881101561044a57809660e0875193015192815190602882101561044a576021946002600160801b019262ff000060206040870151960151938690600160801b5c9760028901600160801b5d60801c610a59575b60801b179260101b1617610d001760c01b176001600160801b0184015d6401fffffffe8160e01c60ff1d9160df1c161891015d600a811480610a46575b610a39575b600d811480610a30575b610a27575b03610a13575050505060206001600160a01b03915f87525b9401911673ffffffffffffffffffffffffffffffffffffffff198254161790558580808080806106f6565b60019094919293945b0193929190936108f3565b83518b526109d0565b508a51156109cb565b610a4161324b565b6109c1565b506001600160801b03600d5416156109bc565b6001600160801b03915061097f565b909394959660e0839493019360ff85511615159182610afb575b505092600193610a94575b5050610a1c565b79ffffffff0000000000000000000000000000000000000000000063ffffffff8560ff7fffffffffffff00000000ffffffffffffffffffffffffffffffffffffffffffff9451161b1692549263ffffffff8460b01c161760b01b169116178c558b8d610a8d565b606001511580159250610b12575b5060018f610a82565b91505051600581101561044a57600192610b2c8e9261322b565b9093610b09565b505050505060206001600160a01b03916109e8565b905f90604051938185526001820160051b85016040525f93015b818410610b80575050610b76915015614b23565b83528b80806106ea565b909160019060e0606086028401018083870160051b8801526027604082015160201c602083015160081c1791511117179301929190610b62565b905f604051928084526001810160051b84016040525f925b818410610bef575050610be6915015614b23565b87528e806106e2565b90916001908460081b87018381018084880160051b89015260046003610100840151118560e0850151111791511117906101806101a082015160081c91015160801c179117179301929190610bd2565b905060e060608702880101145f6106ad565b50600c841115610685565b506001600160a01b036080830151111561067f565b506080602083015114610679565b5061116081111561063d565b9b989592999693905f9b9895929b5060a481105f14610dea57995b8a6002600160801b016040519e8f610cbf60c08261103b565b60c0368237835f601c83013e51908390600160801b5c9460028601600160801b5d60801c610ddb575b60801b17790d1f000000000000000000000000000000000000000000000000176001600160801b0184015d8060ff1d9060011b1891015d60015b8060051b907f07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff811681036107dd57601b1982018281116107dd578d1115610dc857600681101561045e57610dc3918f01516002600160801b01600160801b5c9160028301600160801b5d7915000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d613008565b610d22565b50509295989b50929598509295986106ee565b6001600160801b039150610ce8565b5060a499610ca6565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b346103f0575f3660031901126103f057610e27611125565b506080604051610e3681610fe6565b6001600160a01b03807f00000000000000000000000000000000000000000000000000000000000000001691828152816020820191817f00000000000000000000000000000000000000000000000000000000000000001683528160606040830192827f00000000000000000000000000000000000000000000000000000000000000001684520193817f0000000000000000000000000000000000000000000000000000000000000000168552604051968752511660208601525116604084015251166060820152f35b346103f0575f3660031901126103f05760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346103f05736600319016102e081126103f0576101e0136103f057610100366101e31901126103f057610f75611191565b610f7d61105d565b610f9e610f886110dc565b826101e060048395376101006101e483376111ef565b815191600583101561044a5760016020931491821592610fc5575b50506040519015158152f35b6080919250806040610fdb925191015190611118565b910151148280610fb9565b6080810190811067ffffffffffffffff8211176104b557604052565b610100810190811067ffffffffffffffff8211176104b557604052565b6060810190811067ffffffffffffffff8211176104b557604052565b90601f8019910116810190811067ffffffffffffffff8211176104b557604052565b604051906101e0820182811067ffffffffffffffff8211176104b5576040525f6101c0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a08201520152565b604051906110e982611002565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b919082018092116107dd57565b6040519061113282610fe6565b5f6060838281528260208201528260408201520152565b602882101561044a5752565b63ffffffff1663ffffffff81146107dd5760010190565b602881101561044a57600452565b6004111561044a57565b519081151582036103f057565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001630146111c357565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b906111f8611125565b505f91611203611125565b507f00000000000000000000000000000000000000000000000000000000000000006040519361123285610fe6565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016855260208501916001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016835260408601906001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016825260608701938185528651600581101561044a5760011461188757506112e6908686612c79565b928551600581101561044a5761163b576112fe611125565b966040870192600184516113118161117a565b61131a8161117a565b0361162a5760208801516002811015611616576113426001600160801b03916005890161214f565b90549060031b1c16915b60808901938a8551948b8b6001600160801b03611377611372606085019a8b5190612f59565b6144d7565b1696610120820151806115a8575b50936001600160801b039a9896936113ea6001600160a01b039461140598948e6113d1819f9d9a89905116976113c48c606086019a8c8c511690614901565b848a8a5116915191613a64565b1660608601526113e48888885116613bf9565b8761399a565b908082039111028851818110908218021890525116906149aa565b9161141a8794516114158161117a565b613642565b611516575b505080831660208a01526004860180546001600160801b03198116908516830185161781558284166114f1575b50011681600d541601166001600160801b0319600d541617600d5561147185516144d7565b9160208501519160028310156114dd5761149a87959360056114da9896946114d394500161214f565b6001600160801b036114b7839593549382858560031b1c16612f39565b1691906001600160801b03809160031b9316831b921b19161790565b90556144ef565b90565b80634e487b7160e01b602492526021600452fd5b8383825460801c0116846001600160801b031983549260801b1691161790555f61144c565b6115469293509061153961153061137293518d519061263d565b8c8c8c8c613d09565b60408b0151905190612f59565b90818381168483161080611573575b15611565575050835b5f8061141f565b61156e91612c59565b61155e565b61158b6115808484612c59565b600b5460801c612f39565b856001600160801b0319600b549260801b16911617600b55611555565b925096929350506298968001908162989680116116025781810291811591830414176298968002156115f557629896808082061515910401938c91908c908c906001600160801b03611385565b63ad251c2789526004601cfd5b60248a634e487b7160e01b81526011600452fd5b602486634e487b7160e01b81526021600452fd5b61163588888461399a565b9161134c565b5092919390611648611125565b956001600160a01b0361165c84868461399a565b9551169460608501906116816001600160a01b03835116976080870198895191614901565b6001600160a01b038251168751813b156103f0575f916064839260405194859384927f54657dd200000000000000000000000000000000000000000000000000000000845230600485015230602485015260448401525af180156103fc57611872575b506116fc6116f386888661399a565b91885190611118565b03611856579161179c6001600160801b036117326002600160801b01989796946001600160a01b036118049751168951916149aa565b60048a01828083818454160116166001600160801b031982541617905516976001600160801b038981600d541601166001600160801b0319600d541617600d55600561177e88516144d7565b9101926001600160801b036114b785549382858560031b1c16612f39565b81556117c86117ab86516144d7565b60106001600160801b036114b785549382858560031b1c16612f39565b90558351866020890152875262ff000060e0610140850151926117ea8461117a565b6117f38461117a565b015160101b16179151925194614b0e565b918490600160801b5c9560028701600160801b5d60801c611847575b60801b17906109001760c01b176001600160801b0184015d8060ff1d9060011b1891015d90565b6001600160801b039150611820565b606483637e004f7760e11b815260206004528060245280604452fd5b61187f9194505f9061103b565b5f925f6116e4565b93958093506118979250856128ee565b906118a0611125565b956118ac82868361399a565b936001600160a01b03815116905f6020606089019360446001600160a01b03865116604051948593849263558a729760e01b84526004840152600160248401525af180156103fc57611e93575b5060206001600160a01b035f926001600160801b0361191f8c8985895116915191613a64565b1660608d0152511660446001600160a01b03855116604051948593849263558a729760e01b845260048401528160248401525af180156103fc57611e3c575b506001600160801b039461197f836001600160a01b036119b8945116613bf9565b61198a84888561399a565b80820391110260808401518181109082180218916119af60408501516114158161117a565b611e2a5761432c565b909416611e0e576119c8816144d7565b60058401926020810151600281101561044a57611a34938a93611a0e6119f1611a1b948961214f565b6001600160801b036114b7839593549382858560031b1c16612c59565b905560408401519061263d565b966001600160801b0387169788602085015283526144ef565b60ff825460c01c16159081611de6575b506001600160801b03600483018181541690838415611ddd575b15611dd357828083805b0316166001600160801b0319825416179055818181600d541603166001600160801b0319600d541617600d55168085039414159485611b83575b5084611b16575b80611b08575b15611abe576114da9350615182565b91929050611acb57505090565b60020190600b0b815460a01d016001600160a01b0373ffffffffffffffffffffffffffffffffffffffff1983549260a01b601f0b16911617905590565b5060ff815460b81c16611aaf565b815474ffffffffff00000000000000000000000000000000600160801b5c9160028301600160801b5d60801b16790c00000000000000000000000000000000000000000000000000176001600160801b0182015d6002600160801b018560ff1d8660011b1891015d611aa9565b610e10420490600c549182600f0b9260801d928767ffffffffffffffff600f54168303611cf1575b611bb591016155ad565b83600f0b9181600f0b948386135f14611cec5750815b60801b6001600160801b0319166001600160801b03831617600c555f891215611c2a57505060648382139251049203815f031801016bffffffffffffffffffffffff6007541610611c1d575b5f611aa2565b611c2561324b565b611c17565b909392506019915006611c3c8161514c565b90549060031b1c600f0b8213611c55575b505050611c17565b611c80611c62839261514c565b81939154906001600160801b03809160031b9316831b921b19161790565b9055600f5460401c600f0b12611c98575b8080611c4d565b611ce6907fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600f549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600f55565b5f611c91565b611bcb565b50611d48611cfe826155db565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600f549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600f55565b600f5467ffffffffffffffff1660181983018381116107dd578181119082180218600181018091116107dd5788905b83811115611db05750611bb59167ffffffffffffffff611d9685614e54565b1667ffffffffffffffff19600f541617600f559150611bab565b611dcc915082611dc5611c626019840661514c565b9055613008565b8890611d77565b8280878094611a68565b50818711611a5e565b80546001600160801b031615915081611e01575b505f611a44565b5460801c1590505f611dfa565b637e004f7760e11b5f5260206004525f6024525f60445260645ffd5b611e37838a868a89613d09565b61432c565b946020863d602011611e8b575b81611e566020938361103b565b810103126103f05761197f836001600160a01b036119b894611e7f6001600160801b039a611184565b5094505050509461195e565b3d9150611e49565b906020823d602011611ed3575b81611ead6020938361103b565b810103126103f0576001600160a01b03602091611eca5f94611184565b509250506118f9565b3d9150611ea0565b8115611ee5570490565b634e487b7160e01b5f52601260045260245ffd5b90606082016001600160a01b0381511660405191610180830183811067ffffffffffffffff8211176104b5576040525f8352602083015f81525f60408501525f60608501525f60808501525f60a08501525f60c08501525f60e08501526101008401905f82526101806101208601955f87525f61014082015260045f6101608301978189527f9b98cc190000000000000000000000000000000000000000000000000000000082525afa156101803d10176103f05760a0870151908142109081159161211a575b506120ff57505192519261012086019381811190821802188352610180850190815191602883101561044a576004946060946001600160a01b03941591826120e3575b50506120cf575b505116604051928380927f0765910c0000000000000000000000000000000000000000000000000000000082525afa9081156103fc575f915f915f9161208d575b5060e085015261010084015281620f4240820291620f4240818404149015170215612080578160c09282049106151501910152565b63ad251c275f526004601cfd5b925050506060813d6060116120c7575b816120aa6060938361103b565b810103126103f0578051604060208301519201519091905f61204b565b3d915061209d565b601290620186a06101a0890152525f61200a565b90915051905190620186a0918181119082180218115f80612003565b637e004f7760e11b5f5260116004526024525f60445260645ffd5b6001600160a01b03915051166001600160a01b0360408901511614155f611fc0565b90600881101561045e5760160201905f90565b919091600283101561045e576010908360011c019260041b1690565b9092919260405191610440830183811067ffffffffffffffff8211176104b5576040525f83525f60208401525f60408401525f60608401525f60808401525f60a08401525f60c08401525f60e08401525f6101008401525f6101208401525f6101408401525f6101608401525f6101808401525f6101a08401525f6101c08401525f6101e08401525f6102008401525f6102208401525f6102408401525f6102608401525f6102808401525f6102a08401525f6102c08401525f6102e08401525f6103008401525f6103208401525f6103408401525f6103608401525f6103808401525f6103a08401525f6103c08401525f6103e08401525f6104008401525f6104208401528294600482101561045e576021916005916001600160a01b036060860151166001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166080880152606087015281604087015230602087015260a08501519060c08601516101408801527f000000000000000000000000000000000000000000000000000000000000000061012088015261010087015260e08601527fffffffffffffffff000000000000000000000000000000000000000000000000601e83830201548060e01c60c088015260201b1660a086015262ffffff600654818160d81c1661018088015260c01c1661016086015263ffffffff601f83830201546001600160a01b03602085850201541662ffffff60085460601c166101a0890152610320880152818160b01c1661026088015260901c1661024086015202015460ff8160281c166bffffffffffffffffffffffff8260301c166102c08501526123de8161117a565b6102a084015264ffffffffff811661028084015260f081901d60010b61030084015260901c600b0b6102e083015260095460c081811c6103a0850152608082811c67ffffffffffffffff908116610380870152604084811c8216610360880152938116610340870152600a549283901c6104208701529082901c81166104008601529181901c82166103e0850152166103c08301525f5460d01c60ff166124dd57506008905b600882146124d85750600881101561045e5760160260368101906001600160801b03603581808554169454601060031b1c169201548060801c610220870152166102008501526101e08401526101c0830152565b925050565b6124e79051612f7d565b90612484565b805182101561045e5760209160051b010190565b60ff60015460d01c16602882101561044a57602881101561044a5781146126135761252b42612618565b6001805479ffffffffffffffffffffffffffffffffffffffffffffffffffff1660d883901b7fffffffffff000000000000000000000000000000000000000000000000000000161760d084901b60ff60d01b16179055908015905f8215612606575b82156125f5575b5050156125b3575068ffffffffff000000001960035416600355600190565b64ffffffffff60035460201c16156125cc575b50600190565b68ffffffffff000000006003549160201b169068ffffffffff000000001916176003555f6125c6565b90915061044a576025145f80612594565b50601d811491505f61258d565b505f90565b650100000000008110156126305764ffffffffff1690565b6335278d125f526004601cfd5b919082039182116107dd57565b80156107dd575f190190565b90600881101561045e5760011b01905f90565b906005820160028210158061044a5782600103600181116107dd576126966001600160801b03918461214f565b90549060031b1c169360ff815460c01c1690815b6126d857505061044a576001600160801b03916126c69161214f565b90549060031b1c169080820391110290565b6126e5600682019261264a565b916126f08382612656565b505460f81c80612734575b612707575b50816126aa565b82966affffffffffffffffffffff6127228561272e94612656565b505460801c1690611118565b95612700565b508360ff6127428584612656565b505460f01c169061044a57600281101561044a578614156126fb565b905f925f925f925f54906007549064ffffffffff8260c01c166bffffffffffffffffffffffff600854169260ff8560a01c16156128dc5760ff8560a81c166128be5750804210156128af57506128a057806005546bffffffffffffffffffffffff8082169160601c16808203911102101561289357506003549060d01c60ff16604882901c63ffffffff16608883901c64ffffffffff1682612880575063ffffffff5f935b60681c1683018060f0029060f08204036107dd57623d0900019081623d0900116107dd576405d21dba008202918083046405d21dba0014901517156107dd57650574fbde6000818567031f5c4ed27680009667010a741a46278000940391110202920201010190818110612875575050565b600595509093509150565b63ffffffff904281039042100293612803565b6004965094505f93505050565b50600695505f94508493505050565b6003985096505f955050505050565b600299506bffffffffffffffffffffffff1697505f96505050505050565b50600198505f97508796505050505050565b9290916128fb83856132e9565b61290684515f612fc8565b6008811461047257600881101561045e57601602603101938493602081018051600281101561044a576129446001600160801b039160058a0161214f565b90549060031b1c168151600281101561044a576129619089612669565b9161014085019182516129738161117a565b61297c8161117a565b15612afc575b6129ab9150604051906129948261101f565b601582525f602083015280604083015285876133cf565b6129b683858a6134dd565b608083019782895111159182612adc575b508180612ac4575b612ab8575060ff5f5460a01c1615612a9c57612a935780612a825762ffffff5f5b16965111612a50575b85606082015110612a3457612a3293949550612a20612a18835f6136ab565b91505061382e565b62ffffff60085460601c16918661385f565b565b85637e004f7760e11b5f52600c6004526024525f60445260645ffd5b94612a5a82613669565b62ffffff60065460c01c16620f424003620f424081116107dd578181119082180218946129f9565b62ffffff8060065460d81c166129f0565b50505050915090565b637e004f7760e11b5f5260016004525f6024525f60445260645ffd5b96505050505050915090565b50612ad660408501516114158161117a565b156129cf565b600191925051612aeb8161117a565b612af48161117a565b14905f6129c7565b62ffffff60065460c01c16620f42400391620f424083116107dd57612b2860408701516114158161117a565b15612c4b5760ff5f5b169060068c018260608901935b612bad575050508415159081612b9e575b81612b6b575b506129ab92501561298257836080860152612982565b905061018087015192602884101561044a576129ab931591821592612b93575b50505f612b55565b511090505f80612b8b565b90508460808701511190612b4f565b612bb69061264a565b612bc08183612656565b505460ff8160f01c16908451600281101561044a57600283101561044a57839260f883901c911481151503612c195750505f5b8551811015612c03575b50612b3e565b60c08c0151612c1191611118565b85525f612bfd565b15612c3e5762ffffff915060d81c16620f424003620f424081116107dd578190612bf3565b60d81c62ffffff16612bf3565b60ff808c5460c01c16612b31565b906001600160801b03809116911603906001600160801b0382116107dd57565b929190928351600581101561044a5715938415612f2b57612c9a81836132e9565b612ca382613669565b602082015115612f0f578480612ef8575b612ed257612cc2825f6136ab565b96919060405190612cd28261101f565b5f825260208201916040810191600754936bffffffffffffffffffffffff808660601c16818716906001600160801b03600b54168180820391110287528352600b8552600c549081600f0b6001600160801b03600d54169081612d35825f61564c565b600f0b828113908303815f031801019360065494868660601c1690808203908211028b51811115612ec3575b505060801d600f0b8181139103815f03180101808203908211028751811115612eb4575b50501691808303908311028451811115612ea5575b5050508551600581101561044a57612de692612ddf91612e9f5762989680612dcf9151026101208a0151629896800190611edb565b620f424060608901519102611edb565b86886133cf565b610160850151804210612e76575050612e55612e5b91612e0542612618565b7affffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff0000000000000000000000000000000000000000000000000000005f549260d81b169116175f55855f614612565b9661382e565b15612e71579081612a20612a32949383886134dd565b505050565b612e8190429061263d565b90637e004f7760e11b5f52600d60045260e81c60245260445260645ffd5b51612dcf565b845252600881525f8080612d9a565b87528352600a85525f80612d85565b8b528752600989525f80612d61565b62ffffff60065460c01c16637e004f7760e11b5f52600c6004526024525f60445260645ffd5b50606081015162ffffff60065460c01c1610612cb4565b637e004f7760e11b5f5260106004525f6024525f60445260645ffd5b620f42406060820152612c9a565b906001600160801b03809116911601906001600160801b0382116107dd57565b8181029181159183041417620f4240021561208057620f4240808204910615150190565b5f9060ff5f5460c81c16916031905b838110612f9c5750505050600890565b600881101561045e578264ffffffffff601683028401541614612fc157600101612f8c565b9250505090565b805460c81c60ff1691905f5b838110612fe45750505050600890565b8264ffffffffff612ff8836031860161213c565b50541614612fc157600101612fd4565b5f1981146107dd5760010190565b6002600160801b0194959395929192600160801b5c9660028801600160801b5d8160801c61306a575b60801b179260061b9060081b171760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b03915061303f565b613081611125565b505a6216e3606216e35f198201911102908251600581101561044a576130a69061322b565b61312a576101006114da936101e0610320937f0b79abda00000000000000000000000000000000000000000000000000000000604051956130e7818861103b565b6102e487526020870190601f190136823752602485015e61020483015e7f0000000000000000000000000000000000000000000000000000000000000000614b46565b610140815191015161313b8161117a565b604051917fc75d91c200000000000000000000000000000000000000000000000000000000602084015260248301528351600581101561044a576044830152602084015193600285101561044a5760e060ff916114da96606486015260408101516131a58161117a565b6084860152606081015160a4860152608081015160c486015260a081015160e48601526001600160801b0360c0820151166101048601520151166101248301526131ee8161117a565b61014482015261014481526132056101648261103b565b7f0000000000000000000000000000000000000000000000000000000000000000614b46565b600581101561044a5760028114908115613243575090565b600491501490565b5f5460ff8160a81c166132dc577fffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffff75010000000000000000000000000000000000000000009116175f55600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b50565b8115611ee5570690565b606082019081519261330160c08301948551906132df565b9182151590816133af575b50806133a2575b613367575b50159081159161335d575b811561334e575b506133325750565b51637e004f7760e11b5f5260136004526024525f60445260645ffd5b620f424091505110155f61332a565b8051159150613323565b9061337390835161263d565b905190600582101561044a576133929160010361339b57835190611118565b81525f5f613318565b5f90611118565b50620f4240835110613313565b610140915001516133bf8161117a565b6133c88161117a565b155f61330c565b91929060800192835193818511916101408501516133ec8161117a565b6133f58161117a565b15613488575b5050613454575081158015613446575b6134265760e061341f9101918251906132df565b6133325750565b6101000151637e004f7760e11b5f5260146004526024525f60445260645ffd5b50610100810151821061340b565b805190602882101561044a5761347d6040602083015192015192637e004f7760e11b5f5261116c565b60245260445260645ffd5b829591956134d5575b50806134a160e0860151836132df565b809203809652826134b6575b50505f806133fb565b14905080156134c7575b5f806134ad565b5061010082015183106134c0565b90505f613491565b919060a0820180518015908115613633575b5061361c575b5142811115613601575061351060408301516114158161117a565b15612e715761012001516135e55760ff825460c01c1691600883146135c8575f5b83811061353e5750505050565b6006820160ff61354e8383612656565b505460f01c166020850151600281101561044a57600282101561044a571480159183916135a0575b505061359857637e004f7760e11b5f5260186004525f6024525f60445260645ffd5b600101613531565b6135aa9250612656565b505460f81c8351600581101561044a5760011490151514815f613576565b637e004f7760e11b5f52601760045260086024525f60445260645ffd5b637e004f7760e11b5f5260126004525f6024525f60445260645ffd5b637e004f7760e11b5f52601c6004526024525f60445260645ffd5b60a08201515f1981019081116107dd5781526134f5565b905060a083015111155f6134ef565b61364b8161117a565b8015908115613658575090565b600391506136658161117a565b1490565b61018081018051602881101561044a57613681575050565b5190602882101561044a5761347d6101c06101a083015192015192637e004f7760e11b5f5261116c565b805460c81c60ff16925f928392908590845b8281106136ca5750505050565b6136d7816031860161213c565b50805490835164ffffffffff8316149064ffffffffff8360281c16918b60ff8560b81c1693828984159384613806575b50506137fd575b60a08801511491826137d5575b5050613798575b81613787575b81613776575b81613752575b50613743575b506001016136bd565b60d01c60ff169550600161373a565b6001600160a01b03915060010154166001600160a01b03606085015116145f613734565b905060ff8260c81c1615159061372e565b905060ff8260c01c16151590613728565b986137cf906137c96137bb60048d01546001600160801b038160801c9116611118565b60018d015460a01c90611118565b90611118565b98613722565b91506137e3575b5f8061371b565b50602085015167ffffffffffffffff8460781c16146137dc565b9c50859c61370e565b14905080613826575b8061381c575b898f613707565b5042811115613815565b50841561380f565b602881101561044a578061383f5750565b61385290637e004f7760e11b5f5261116c565b5f6024525f60445260645ffd5b92909193600360408601516138738161117a565b61387c8161117a565b1461396f578451600581101561044a576020860151600281101561044a57159015148551600581101561044a57613980576060860151915b6138c8846138c383858a614bbf565b611118565b9586841115613976576138dc921590614bbf565b620f42400390620f424082116107dd57811161396f578381116139415750509061390d60c0613913930151826132df565b9061263d565b8151600581101561044a5761392a57606090910152565b620f424003620f424081116107dd57606090910152565b8361394f8361395493611118565b61263d565b90637e004f7760e11b5f52602460045260245260445260645ffd5b5050505050565b5050505050505050565b6060860151620f424003620f424081116107dd57916138b4565b60806001600160a01b036020809301511692015192015190600282101561044a576139ca602092613a0c94611118565b6040517efdd58e000000000000000000000000000000000000000000000000000000008152306004820152602481019190915292839190829081906044820190565b03915afa9081156103fc575f91613a21575090565b90506020813d602011613a48575b81613a3c6020938361103b565b810103126103f0575190565b3d9150613a2f565b51906001600160801b03821682036103f057565b929160208201938451600281101561044a57613be9576060830151945b5191600283101561044a578351600581101561044a57600103613be2576001935b60a0810151633b9aca0002613ab690614e54565b906080810151906040015192613acb8461117a565b613ad48461117a565b60405198899788977f718c2d4d00000000000000000000000000000000000000000000000000000000895260011b60ff160160ff16600488015202620f424090046024860152604485015267ffffffffffffffff16606484015260ff16608483015260a482015f905260c482015f905260e482015f905261010482015f90526001600160a01b03165a925f61012492604095f180156103fc575f925f91613b9b575b509115613b7f57565b637e004f7760e11b5f52601a6004525f6024525f60445260645ffd5b9250506040823d604011613bda575b81613bb76040938361103b565b810103126103f057613bd46020613bcd84611184565b9301613a50565b5f613b76565b3d9150613baa565b5f93613aa2565b6060830151620f42400394613a81565b6040918201805192517f93dcd0210000000000000000000000000000000000000000000000000000000081523060048201526001600160a01b0393841660248201529190921691602082604481865afa9182156103fc575f92613cd5575b5081613c6257505050565b516001600160a01b031690823b156103f0576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081526001600160a01b039290921660048301526024820152905f908290604490829084905af180156103fc57613ccb5750565b5f612a329161103b565b9091506020813d602011613d01575b81613cf16020938361103b565b810103126103f05751905f613c57565b3d9150613ce4565b919394926040906001600160a01b0360608401511696613d3860608301986001600160801b038a511690614e87565b9190614319575b50500193845115614311576001600160801b03613d5a6110dc565b9651169451946b010000000000000000000000861015612630576060820151906301000000821015612630576affffffffffffffffffffff602089019762ffffff60408b01941684521687528752602082015191600283101561044a57805190600582101561044a5761014060ff60e08b93613dd960a0820151612618565b976001606087019764ffffffffff60a060808a0199019b168b52148652865201511695015191613e088361117a565b613e118361117a565b60c08a0195600260e08c0194141584528652865460ff8160c01c169060ff82146107dd577fffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffff166001820160c01b78ff00000000000000000000000000000000000000000000000016178855600688019a99905b801515806142e4575b15614072575f198101908082116107dd57613eb481613ead8f9485612656565b5093612656565b61405f5782613ecb938203613ed0575b505061264a565b613e84565b60ff600180614058946001600160801b0380865416166001600160801b0319825416178155613f576affffffffffffffffffffff865460801c1682907fffffffffff0000000000000000000000ffffffffffffffffffffffffffffffff7affffffffffffffffffffff0000000000000000000000000000000083549260801b169116179055565b845481547fffff000000ffffffffffffffffffffffffffffffffffffffffffffffffffffff1662ffffff60d81b909116178155613f9a84865460f01c16826150f3565b845481547effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff1660f891821c151590911b7fff000000000000000000000000000000000000000000000000000000000000001617815501920164ffffffffff808254161664ffffffffff1984541617835561403282825460281c16849065ff000000000082549160281b169065ff00000000001916179055565b5460301c1666ff000000000000825491151560301b169066ff0000000000001916179055565b5f80613ec4565b634e487b7160e01b5f525f60045260245ffd5b61408691939597999b9a929496989a612656565b96909661405f57905186549251915162ffffff60d81b60d89190911b167fffff0000000000000000000000000000000000000000000000000000000000009093166001600160801b03909116177affffffffffffffffffffff0000000000000000000000000000000060809290921b91909116171784555192600284101561044a5764ffffffffff6001826141786141b3956141276141da9960ff976150f3565b5182547effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff1690151560f81b7fff0000000000000000000000000000000000000000000000000000000000000016178255565b019551169564ffffffffff871664ffffffffff198754161786555116849065ff000000000082549160281b169065ff00000000001916179055565b51825466ff0000000000001916901515603081901b66ff0000000000001691909117909255565b7b010000000000000000000000000000000000000000000000000000007fffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffff845416179081845564ffffffffff8260501c1691816142bd575b50806142b4575b1561428257506001019064ffffffffff82116107dd57612a32916effffffffff0000000000000000000082549160501b16906effffffffff000000000000000000001916179055565b82546effffffffff00000000000000000000191660509190911b6effffffffff00000000000000000000161790915550565b50808210614239565b603c8401915064ffffffffff82116107dd5764ffffffffff809160281c169116105f614232565b505f1981018181116107dd576142fe62ffffff918e612656565b505460d81c1662ffffff87511611613e8d565b505050915050565b8181109082180218828201525f80613d3f565b60206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa80156103fc575f906143d3575b61436e91506144d7565b906001600160801b03600b5416916001600160801b0381168381146143c9578084916001600160801b0319600b541617600b55115f146143ba57916001600160801b0391920316905f90565b5f92036001600160801b031690565b505090505f905f90565b506020813d6020116143ff575b816143ed6020938361103b565b810103126103f05761436e9051614364565b3d91506143e0565b919060206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa9081156103fc575f916144a3575b5061444e600b916144d7565b9201916001600160801b03835416926001600160801b038216908482146144985780546001600160801b031916821790558310156143ba57916001600160801b0391920316905f90565b50505090505f905f90565b90506020813d6020116144cf575b816144be6020938361103b565b810103126103f0575161444e614442565b3d91506144b1565b600160801b811015612630576001600160801b031690565b9082511580614606575b613b7f57602081015192600284101561044a5761014083015161451b8161117a565b6145248161117a565b62ff000060e084015160101b1617908051614593575b60400190815161454b575050505050565b825194600586101561044a5761457c956001036145865761457660606007965b519451950151614b0e565b94613016565b5f8080808061396f565b614576606060069661456b565b60045467ffffffff000000006145b163ffffffff8360201c16611155565b60201b169067ffffffff00000000191617600455825190600582101561044a576040916001036145fc576145f560055b8651835190868a6145766020880151614b0e565b905061453a565b6145f560046145e1565b506040830151156144f9565b90929192600884146148e45761462b846031840161213c565b5091829483549360ff845164ffffffffff8716149560b81c166148dc575060a0830191825191815460ff8160d01c169160ff8260c81c169060ff600686015460f01c16808510156148c157507fffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffff9179ff000000000000000000000000000000000000000000000000009181036148bc5760010160ff165b60c81b169116178255815460ff60d01b1960ff60d01b60ff600185011660d01b16911617825515801561489e575b61484f575b50508215614802575b5190826147f3575b805160209091015185547fffffffffffffffffff00000000000000000000000000ffffffffff00000000001660789190911b76ffffffffffffffff000000000000000000000000000000161764ffffffffff91821617908216600f0160501b6effffffffff000000000000000000001617845583547fffffffff000000ff00ffffffffffffffffffffffffff0000000000ffffffffff1660289190911b69ffffffffff0000000000161790151560d81b7bff000000000000000000000000000000000000000000000000000000161777010000000000000000000000000000000000000000000000178255565b845460d81c60ff169250614706565b60608201516001600160a01b03908116600187015560408301516080840151600388015560028701805473ffffffffffffffffffffffffffffffffffffffff1916919092161790556146fe565b600301907fffffffffffffffffffff0000000000ffffffffffffffffffffffffffffffffff75ffffffffff000000000000000000000000000000000083549260881b1691161790555f806146f5565b5064ffffffffff600382015460881c1664ffffffffff8316116146f0565b6146c2565b637e004f7760e11b5f52600e6004526024525f60445260645ffd5b955050505050565b637e004f7760e11b5f52600e60045260086024525f60445260645ffd5b9190601452806034526f095ea7b30000000000000000000000005f5260205f6044601082865af18060015f5114161561493e575b5050505f603452565b3d833b15171015614950575b80614935565b5f6034526f095ea7b30000000000000000000000005f525f386044601083865af15060345260205f6044601082855af1908160015f51141661494a573b153d17101561499d575f8061494a565b633e3f8f735f526004601cfd5b9291926149b7815f614407565b9485916001600160801b038116614ada575b506001600160801b038216148015614a42575b614a3c575060406001600160a01b0391015116906014525f6034526f095ea7b30000000000000000000000005f5260205f6044601082855af1908160015f51141615614a2b575b50505f603452565b3b153d17101561499d575f80614a23565b93505050565b5060408281015190517fdd62ed3e0000000000000000000000000000000000000000000000000000000081523060048201526001600160a01b038581166024830152909160209183916044918391165afa9081156103fc575f91614aa8575b50156149dc565b90506020813d602011614ad2575b81614ac36020938361103b565b810103126103f057515f614aa1565b3d9150614ab6565b614ae990600b5460801c612f39565b6001600160801b036001600160801b0319600b549260801b16911617600b555f6149c9565b5f8112156114da576335278d125f526004601cfd5b15614b2a57565b637e004f7760e11b5f52601f6004525f6024525f60445260645ffd5b909291614b51611125565b936216e3608210614b95575f6020915a9482805283825192019085f45f51929015614b7f5750506060830152565b612a329250614b8f905a9061263d565b846153e2565b5050509050604051614ba681610fe6565b602181525f60208201525f60408201525f606082015290565b91909160ff815460c01c16916001600160a01b036001830154169260018101918282116107dd575f614bf2604494614e54565b95604051948580927f4f1ce9a700000000000000000000000000000000000000000000000000000000825267ffffffffffffffff8b15159a8b60048501521660248301525afa9283156103fc575f93614d7e575b505f5b8351811015614d73578615614d5957614c6281856124ed565b51515b620f4240810290808204620f424014901517156107dd5782614c8691611edb565b5f5f5b858110614cb957506020614c9d84886124ed565b51015111614cae5750600101614c49565b965050505050505090565b614cc68160068a01612656565b505460ff8160f01c16600281101561044a578a8260f81c9182151590151415149081614d21575b50614cfc575b50600101614c89565b600191926affffffffffffffffffffff614d1a9260801c1690611118565b9190614cf3565b159050614d4a5762ffffff8160d81c16620f424003620f424081116107dd5784905b145f614ced565b8362ffffff8260d81c16614d43565b614d6e614d6682866124ed565b51518361263d565b614c65565b505050505050505f90565b9092503d805f833e614d90818361103b565b8101906020818303126103f05780519067ffffffffffffffff82116103f0570181601f820112156103f05780519067ffffffffffffffff82116104b55760405192614de160208460051b018561103b565b82845260208085019360061b830101918183116103f057602001925b828410614e0f5750505050915f614c46565b6040848303126103f05760405190604082019082821067ffffffffffffffff8311176104b5576040926020928452865181528287015183820152815201930192614dfd565b680100000000000000008110156126305767ffffffffffffffff1690565b519067ffffffffffffffff821682036103f057565b916001600160a01b035f936101006001600160801b0360245f9660405195869384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f928161503b575b506150065750503d15614fff573d67ffffffffffffffff81116104b55760405190614f14601f8201601f19166020018361103b565b81523d5f602083013e5b8051907fffffffff0000000000000000000000000000000000000000000000000000000060208201518181169060048510614feb575b50167f8080c2ed000000000000000000000000000000000000000000000000000000008114908115614fc1575b8115614f97575b5015614f92575050565b602001fd5b7f71fa8de6000000000000000000000000000000000000000000000000000000009150145f614f88565b7ff5e39c1f0000000000000000000000000000000000000000000000000000000081149150614f81565b828092508560040360031b1b16165f614f54565b6060614f1e565b81516001600160801b031614935090915082615024575b60c0015190565b60408101516001600160a01b03163014925061501d565b909250610100813d82116150eb575b81615058610100938361103b565b810103126103f0576040519061506d82611002565b61507681613a50565b825261508460208201611184565b602083015260408101516001600160a01b03811681036103f0576150df9160e09160408501526150b660608201614e72565b60608501526080810151608085015260a081015160a085015260c081015160c085015201614e72565b60e0820152915f614edf565b3d915061504a565b90600281101561044a577fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7eff00000000000000000000000000000000000000000000000000000000000083549260f01b169116179055565b90601982101561045e5760108260011c81019260041b1690565b919091601983101561045e576010908360011c019260041b1690565b9190825467ffffffffffffffff8160781c169264ffffffffff8260281c1694600281017fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff815460a01d9416825583600b0b6153cf575b505f8212806153c6575b61537e575b50600b0b0180600b0b915f549360ff8560c01c169460ff60d01b1960ff60d01b805f549360ff5f199160d01c160160d01b16169116175f5560045f101561044a57831561537657601d5f5b868110615243575050505050505050565b600481101561045e576005810282018367ffffffffffffffff60028301541614615271575b50600101615232565b600482101561045e576004018054919060f083901d5f89131561533a578060010b5f81125f1461532157505060015b925b5064ffffffffff8a1660f09390931b7fffff0000000000000000000000000000000000000000000000000000000000001692909217609087901b7dffffffffffffffffffffffff0000000000000000000000000000000000001617603086901b71ffffffffffffffffffffffff00000000000016179091556001615268565b617fff13156153355760010160010b6152a0565b6152a0565b925f8912156152a257928060010b5f81135f1461535c5750505f195b926152a2565b617fff191215615371575f190160010b615356565b615356565b505050505050565b60010180546001600160a01b0373ffffffffffffffffffffffffffffffffffffffff196bffffffffffffffffffffffff855f03168360a01c0160a01b1691161790555f6151e7565b508542106151e2565b6001600160a01b0381541690555f6151d8565b90916040519260643685373d606481116155a5575b5f853e7fffffffff00000000000000000000000000000000000000000000000000000000845116936044600482015191015190637e004f7760e11b86148061559c575b80615591575b6155745750508360208401528315918261555c575b50508015615533575b801561550a575b15615471576021915052565b7fd48c440300000000000000000000000000000000000000000000000000000000821480156154e1575b156154a757601a915052565b612a32917f7cf05fcb00000000000000000000000000000000000000000000000000000000036154d957601b90611149565b602090611149565b507fc04ad91900000000000000000000000000000000000000000000000000000000821461549b565b507f5dd42bb6000000000000000000000000000000000000000000000000000000008214615465565b507f782b256700000000000000000000000000000000000000000000000000000000821461545e565b61556c9192508060031c9061263d565b105f80615455565b939250935050602882101561044a57612a32926040820152611149565b506027811115615440565b5080151561543a565b5060646153f7565b806f800000000000000000000000000000000160801c156155d5576335278d125f526004601cfd5b600f0b90565b600f54610e104204929167ffffffffffffffff821691828514615640575092601719015b8181111561560b575050565b615619601982066010615166565b90549060031b1c600f0b84600f0b8113615637575b506001016155ff565b9350600161562e565b60401c600f0b93505050565b600f810154610e104204939267ffffffffffffffff8216918286146156b9575093909160100190601719015b8281111561568557505050565b6156926019820683615166565b90549060031b1c600f0b85600f0b81136156b0575b50600101615678565b945060016156a7565b60401c600f0b945050505056",
}

// TradingDesk is an auto generated Go binding around an Ethereum contract.
type TradingDesk struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *TradingDesk) GetABI() abi.ABI {
	return c.abi
}

// NewTradingDesk creates a new instance of TradingDesk.
func NewTradingDesk() *TradingDesk {
	parsed, err := TradingDeskMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &TradingDesk{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *TradingDesk) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor((address,address,address,address) venue_, address settlingDesk) returns()
func (tradingDesk *TradingDesk) PackConstructor(venue_ Venue, settlingDesk common.Address) []byte {
	enc, err := tradingDesk.abi.Pack("", venue_, settlingDesk)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackSETTLINGDESK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0e1d2b8f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function SETTLING_DESK() view returns(address)
func (tradingDesk *TradingDesk) PackSETTLINGDESK() []byte {
	enc, err := tradingDesk.abi.Pack("SETTLING_DESK")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSETTLINGDESK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0e1d2b8f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function SETTLING_DESK() view returns(address)
func (tradingDesk *TradingDesk) TryPackSETTLINGDESK() ([]byte, error) {
	return tradingDesk.abi.Pack("SETTLING_DESK")
}

// UnpackSETTLINGDESK is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0e1d2b8f.
//
// Solidity: function SETTLING_DESK() view returns(address)
func (tradingDesk *TradingDesk) UnpackSETTLINGDESK(data []byte) (common.Address, error) {
	out, err := tradingDesk.abi.Unpack("SETTLING_DESK", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAct is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0b79abda.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function act((uint256,uint256,address,address,uint256,uint256,uint256,uint256,uint256,uint256,uint8,uint256,uint8,uint256,uint256) , (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) ) returns(bool done)
func (tradingDesk *TradingDesk) PackAct(arg0 Ticket, arg1 Action) []byte {
	enc, err := tradingDesk.abi.Pack("act", arg0, arg1)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAct is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0b79abda.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function act((uint256,uint256,address,address,uint256,uint256,uint256,uint256,uint256,uint256,uint8,uint256,uint8,uint256,uint256) , (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) ) returns(bool done)
func (tradingDesk *TradingDesk) TryPackAct(arg0 Ticket, arg1 Action) ([]byte, error) {
	return tradingDesk.abi.Pack("act", arg0, arg1)
}

// UnpackAct is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0b79abda.
//
// Solidity: function act((uint256,uint256,address,address,uint256,uint256,uint256,uint256,uint256,uint256,uint8,uint256,uint8,uint256,uint256) , (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) ) returns(bool done)
func (tradingDesk *TradingDesk) UnpackAct(data []byte) (bool, error) {
	out, err := tradingDesk.abi.Unpack("act", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackCallStrategy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xadcd0f35.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function callStrategy(uint256 index, (uint256,uint256,uint256,uint256,address,address,uint256) listing, uint256 cooldownEndsAt, uint8 stop) returns()
func (tradingDesk *TradingDesk) PackCallStrategy(index *big.Int, listing Listing, cooldownEndsAt *big.Int, stop uint8) []byte {
	enc, err := tradingDesk.abi.Pack("callStrategy", index, listing, cooldownEndsAt, stop)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCallStrategy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xadcd0f35.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function callStrategy(uint256 index, (uint256,uint256,uint256,uint256,address,address,uint256) listing, uint256 cooldownEndsAt, uint8 stop) returns()
func (tradingDesk *TradingDesk) TryPackCallStrategy(index *big.Int, listing Listing, cooldownEndsAt *big.Int, stop uint8) ([]byte, error) {
	return tradingDesk.abi.Pack("callStrategy", index, listing, cooldownEndsAt, stop)
}

// PackTrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd51b8201.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function trade(uint256 marketId, uint256 key, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) a, uint8 actor) returns((uint256,uint256,uint256,uint128))
func (tradingDesk *TradingDesk) PackTrade(marketId *big.Int, key *big.Int, a Action, actor uint8) []byte {
	enc, err := tradingDesk.abi.Pack("trade", marketId, key, a, actor)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd51b8201.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function trade(uint256 marketId, uint256 key, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) a, uint8 actor) returns((uint256,uint256,uint256,uint128))
func (tradingDesk *TradingDesk) TryPackTrade(marketId *big.Int, key *big.Int, a Action, actor uint8) ([]byte, error) {
	return tradingDesk.abi.Pack("trade", marketId, key, a, actor)
}

// UnpackTrade is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd51b8201.
//
// Solidity: function trade(uint256 marketId, uint256 key, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) a, uint8 actor) returns((uint256,uint256,uint256,uint128))
func (tradingDesk *TradingDesk) UnpackTrade(data []byte) (Fill, error) {
	out, err := tradingDesk.abi.Unpack("trade", data)
	if err != nil {
		return *new(Fill), err
	}
	out0 := *abi.ConvertType(out[0], new(Fill)).(*Fill)
	return out0, nil
}

// PackVenue is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa270a737.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function venue() view returns((address,address,address,address))
func (tradingDesk *TradingDesk) PackVenue() []byte {
	enc, err := tradingDesk.abi.Pack("venue")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVenue is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa270a737.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function venue() view returns((address,address,address,address))
func (tradingDesk *TradingDesk) TryPackVenue() ([]byte, error) {
	return tradingDesk.abi.Pack("venue")
}

// UnpackVenue is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa270a737.
//
// Solidity: function venue() view returns((address,address,address,address))
func (tradingDesk *TradingDesk) UnpackVenue(data []byte) (Venue, error) {
	out, err := tradingDesk.abi.Unpack("venue", data)
	if err != nil {
		return *new(Venue), err
	}
	out0 := *abi.ConvertType(out[0], new(Venue)).(*Venue)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (tradingDesk *TradingDesk) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], tradingDesk.abi.Errors["Refused"].ID.Bytes()[:4]) {
		return tradingDesk.UnpackRefusedError(raw[4:])
	}
	if bytes.Equal(raw[:4], tradingDesk.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return tradingDesk.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// TradingDeskRefused represents a Refused error raised by the TradingDesk contract.
type TradingDeskRefused struct {
	Reason uint8
	Limit  *big.Int
	Room   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Refused(uint8 reason, uint256 limit, uint256 room)
func TradingDeskRefusedErrorID() common.Hash {
	return common.HexToHash("0xfc009eee08310b3ca449cb60fe30d47410f7f866d2ee6bff15e4747a6701f0d1")
}

// UnpackRefusedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Refused(uint8 reason, uint256 limit, uint256 room)
func (tradingDesk *TradingDesk) UnpackRefusedError(raw []byte) (*TradingDeskRefused, error) {
	out := new(TradingDeskRefused)
	if err := tradingDesk.abi.UnpackIntoInterface(out, "Refused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TradingDeskUnauthorized represents a Unauthorized error raised by the TradingDesk contract.
type TradingDeskUnauthorized struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized(address caller)
func TradingDeskUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x8e4a23d6a5d81f013eca4bc92aeb9214ccafcaebd1f097c350c922d6e19122d5")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized(address caller)
func (tradingDesk *TradingDesk) UnpackUnauthorizedError(raw []byte) (*TradingDeskUnauthorized, error) {
	out := new(TradingDeskUnauthorized)
	if err := tradingDesk.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneAgentMetaData contains all meta data concerning the VaneAgent contract.
var VaneAgentMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"},{\"name\":\"policyDesk\",\"type\":\"address\",\"internalType\":\"contractPolicyDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"POLICY_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"SETTLING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"TRADING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accounts\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structAccounts\",\"components\":[{\"name\":\"cash\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"unexplained\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"high\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"atRisk\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"unsolicited\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"deposited\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"withdrawn\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"\",\"type\":\"int128\",\"internalType\":\"int128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"arm\",\"inputs\":[{\"name\":\"proofs\",\"type\":\"tuple[]\",\"internalType\":\"structProof[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"checkpoint\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structCheckpoint\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpointCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"close\",\"inputs\":[{\"name\":\"series\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"n\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"deposit\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"disarm\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"entryCredit\",\"inputs\":[],\"outputs\":[{\"name\":\"entry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"equity\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"exit\",\"inputs\":[],\"outputs\":[{\"name\":\"paid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"stillOut\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"factory\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"moveHub\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"operators\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"policy\",\"inputs\":[],\"outputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"position\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPosition\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"dueAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"key\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"orderCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failures\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"rested\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lost\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"result\",\"type\":\"int96\",\"internalType\":\"int96\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cost\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"escrow\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"held\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"orders\",\"type\":\"tuple[8]\",\"internalType\":\"structRestingOrder[8]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"remaining\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"price\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"lapsesAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"wakesAtLapse\",\"type\":\"bool\",\"internalType\":\"bool\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"progress\",\"inputs\":[{\"name\":\"series\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"acted\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"rescue\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"resume\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"room\",\"inputs\":[{\"name\":\"series\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint8\",\"internalType\":\"enumReason\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"setOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setPolicy\",\"inputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"state\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exiting\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"awaitsCredit\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"callAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"policyVersion\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"blockedSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"longestWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"latestFirstCall\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastExpiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"wake\",\"inputs\":[{\"name\":\"listings\",\"type\":\"tuple[]\",\"internalType\":\"structListing[]\",\"components\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"until\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"budget\",\"type\":\"tuple\",\"internalType\":\"structBudget\",\"components\":[{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"next\",\"type\":\"tuple\",\"internalType\":\"structRequest\",\"components\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reserve\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wakeAtCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdrawTokens\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"OperatorSet\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyInitialized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"BadAddress\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadPolicy\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"StalePolicy\",\"inputs\":[{\"name\":\"current\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"given\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyOperators\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneAgent",
	Bin: "0x61018080604052346101f657604081615a9080380380916100208285610302565b8339810103126101f65780516001600160a01b03811691908290036101f657602001516001600160a01b03811691908290036101f65760405163a270a73760e01b8152608081600481855afa908115610202575f9161025e575b50306080528051602082810151604093840180516001600160a01b0390811660e05291821660c05292811660a0529151925163313ce56760e01b815292909183916004918391165afa8015610202575f90610221575b60ff915016604d811161020d57600a0a61010052604051630e1d2b8f60e01b8152602081600481855afa908115610202575f916101c4575b506101605261014052610120525f80546001600160a01b03191630179055604051615756908161033a823960805181505060a05181613a4c015260c05181818161210d0152613a78015260e05181818161191601528181611c6f01528181612df0015281816138410152613aa7015261010051818181612a2c0152613ace0152610120518181816103d0015261202801526101405181818161047801528181611a8c015261283f015261016051818181610278015261230b0152f35b90506020813d6020116101fa575b816101df60209383610302565b810103126101f6576101f090610325565b5f610108565b5f80fd5b3d91506101d2565b6040513d5f823e3d90fd5b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610256575b8161023b60209383610302565b810103126101f6575160ff811681036101f65760ff906100d0565b3d915061022e565b90506080813d6080116102fa575b8161027960809383610302565b810103126101f65760405160808101906001600160401b038211818310176102e6576102da60606004946020946040526102b281610325565b84526102bf858201610325565b858501526102cf60408201610325565b604085015201610325565b6060820152915061007a565b634e487b7160e01b5f52604160045260245ffd5b3d915061026c565b601f909101601f19168101906001600160401b038211908210176102e657604052565b51906001600160a01b03821682036101f65756fe60806040526004361015610011575f80fd5b5f3560e01c8063046f7da214612ac857806305003dbb146127715780630505c8c91461232f5780630e1d2b8f146122ec57806311da60b4146122cc5780631bb3ac6c146122695780631f618cd21461224c5780632e1a7d4d14612215578063315a095d1461204c5780635123af4014612009578063558a729714611fc857806356aa736114611f37578063596c897614611e7157806368cd03f614611d8d57806369826a9414611d47578063839006f214611c275780638398508214611b8d5780638da5cb5b14611b68578063905dfb0914611af557806391a0ac6a14611ab0578063b42e49ff14611a6d578063b6b55f25146118e2578063c038a38e146117c8578063c19d93fb14611474578063c45a01551461144e578063e673df8a14611386578063e9fad8ee14611292578063ed64bab21461115c578063f6128beb14610dab578063f7a95a9e146108db578063f7f21c83146108b7578063f8663e23146105065763fbb617f814610184575f80fd5b3461034f573660031901610140811261034f5760401361034f5761010036604319011261034f576101b3612d0c565b506101bc6131fb565b60016001600160a01b035f541633036104c3575b6101d86133fb565b5060443590600582101561034f578115915f83156104b6575b61034f57600281149081156104ab575b50156103535761029c906102136130fa565b9064ffffffffff604051927fc75d91c200000000000000000000000000000000000000000000000000000000602085015216602483015261025660448301613160565b61025f81612e7f565b610144820152610144815261027661016482612cea565b7f00000000000000000000000000000000000000000000000000000000000000006139d7565b60808180518101031261034f57604051906102b682612c22565b60208101518252604081015160208301908152606082015191608060408501918483520151916001600160801b038316830361034f576080956001600160801b0394606087019485528115610345575b501561033857610314614467565b61031c61323f565b6040519451855251602085015251604084015251166060820152f35b610340613953565b610314565b905015155f610306565b5f80fd5b61035b6130fa565b82156104a1576040517f140d74fe00000000000000000000000000000000000000000000000000000000602082015260043564ffffffffff811680910361034f576024820152602435906001600160801b03821680920361034f576103f4916044820152604481526103ce606482612cea565b7f00000000000000000000000000000000000000000000000000000000000000006139d7565b916020835193818082019586920101031261034f5761049c92515b64ffffffffff604051937fd51b8201000000000000000000000000000000000000000000000000000000006020860152166024840152604483015261045660648301613160565b61045f81612e7f565b610164820152610164815261047661018482612cea565b7f00000000000000000000000000000000000000000000000000000000000000006139d7565b61029c565b61049c915f61040f565b60049150145f610201565b506003811492505f6101f1565b506104cd33613eb0565b50156104da5760026101d0565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b3461034f57602036600319011261034f5760043560048110156108a3576005026040516101e0810181811067ffffffffffffffff82111761088f576040525f815260208101905f82525f604082015260608101925f84525f608083015260a08201905f82525f60c08401525f60e08401525f6101008401525f6101208401525f6101408401525f6101608401525f6101808401525f6101a08401525f6101c08401526105da601e67ffffffffffffffff601f8401541692015460e01c6105d56105cf8242613135565b42612e96565b613153565b825283525f9360ff5f5460c81c169384925f5b848110610738576040518861060182612cb1565b5f8252602082019060408301916007546001600160601b03808260601c169116906001600160801b03600b54168180820391110285528252600b8552600c5480600f0b6001600160801b03600d5416918261065c835f613f8e565b600f0b838113908403815f031801016001600160601b0360065460601c1690808203908211028851811115610729575b505060801d600f0b8181139103815f0318010180820390821102845181111561071a575b50506001600160601b03600654169180830390831102835181111561070b575b5050505190519060288210156106f7576106f560409283519283526020830190612b7a565bf35b634e487b7160e01b5f52602160045260245ffd5b835252600882528280806106d0565b84528152600a845284806106b0565b8852855260098852888061068c565b6107418161310e565b50805490875164ffffffffff8316149064ffffffffff8360281c169160ff8460b81c169281908215918261086d575b610864575b875114918261083f575b50506107f8575b906001939291816107e7575b816107d6575b816107b6575b506107ab575b50016105ed565b60d01c60ff166107a4565b6001600160a01b039150840154166001600160a01b03875116148b61079e565b905060ff8260c81c16151590610798565b905060ff8260c01c16151590610792565b9990610834600194939261082e8d8761082260048301546001600160801b038160801c9116613153565b91015460a01c90613153565b90613153565b9a9091929350610786565b915061084d575b8c8061077f565b50855167ffffffffffffffff8460781c1614610846565b9b50859b610775565b508a8d1480610887575b8015610770575042811115610770565b508415610877565b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b3461034f575f36600319011261034f5760206108d161450d565b9050604051908152f35b3461034f57602036600319011261034f576040516004356108fb82612ccd565b5f82525f60208301525f60408301525f60608301525f60808301525f60a08301525f60c08301525f60e08301525f6101008301525f6101208301525f6101408301525f6101608301525f6101808301525f6101a08301525f6101c08301525f6101e0830152604091825161096f8482612cea565b833682376102008201528251610100916109898383612cea565b5f5b838110610d965750610220015260088210156108a3578251916109ad83612ccd565b60ff601682026031015464ffffffffff8116855264ffffffffff8160281c16602086015264ffffffffff8160501c168686015267ffffffffffffffff8160781c166060860152818160b81c1615156080860152818160c01c1660a0860152818160c81c1660c0860152610a28828260d01c1660e087016130d0565b60d81c161515838301526016810260328101546001600160a01b0380821661012087015260a091821c6101408701526033830154908116610160870152901d600b0b61018085015260348101546101a085015260358101546001600160801b0381166101c086015260801c6101e08501528451906036015f86835b60026001840110610d6c57509050610abc915082612cea565b610200840152835190610ace82612c5b565b6016026037015f825b60088210610cce5750505061022083015282519164ffffffffff815116835264ffffffffff602082015116602084015264ffffffffff84820151168484015267ffffffffffffffff606082015116606084015260808101511515608084015260ff60a08201511660a084015260ff60c08201511660c0840152610b6260e082015160e0850190612b7a565b818101511515828401526001600160a01b03610120820151166101208401526001600160601b03610140820151166101408401526001600160a01b0361016082015116610160840152610180810151600b0b6101808401526101a08101516101a08401526001600160801b036101c0820151166101c08401526001600160801b036101e0820151166101e084015261020081015161020084015f905b60028210610caf575050506102200151905f9061024084015b60088310610c2557610a4085f35b60208260019260e087516001600160801b0381511683526affffffffffffffffffffff85820151168584015262ffffff8b820151168b840152610c7060608201516060850190612b87565b60808101511515608084015264ffffffffff60a08201511660a084015260ff60c08201511660c08401520151151560e082015201940192019192610c17565b6020806001926001600160801b03865116815201930191019091610bfe565b865190610cda82612c5b565b8354906001600160801b03821683526affffffffffffffffffffff8260801c16602084015262ffffff8260d81c168984015260ff8260f01c169060028210156106f757836002936020936060600197015260f81c1515608082015260ff8588015464ffffffffff811660a0840152818160281c1660c084015260301c16151560e0820152815201930191019091610ad7565b60029160019185546001600160801b038116825260801c6020820152019301910190918790610aa3565b602090610da1613068565b818501520161098b565b3461034f57602036600319011261034f5760043567ffffffffffffffff811161034f573660238201121561034f57806004013567ffffffffffffffff811161034f576024820191602436918360061b01011161034f57610e146001600160a01b035f54166131ea565b610e1c6131fb565b60ff5f5460a01c16156110ab575b602460606001600160a01b0360015416604051928380927f7865e71f0000000000000000000000000000000000000000000000000000000082523060048301525afa8015610ff1575f9061104e575b610e8d9150604081519101511515906141cb565b916028811080156106f75781151580611043575b6110265785855f5b81811080611016575b15610ffc57610ec28183856130ea565b3564ffffffffff81169081810361034f5750610ee7575b610ee2906130dc565b610ea9565b6001600160a01b03600154169060048110156108a3576005810291610f0d8285876130ea565b813b1561034f57601e604051947f82e568bc00000000000000000000000000000000000000000000000000000000865280601d0154600487015201546001600160a01b038116602486015277ffffffffffffffffffffffffffffffffffffffffffffffff198160201b16604486015260e01c606485015280359064ffffffffff821680920361034f5760209160848601520135906001600160801b038216820361034f5760c4845f81936001600160801b0382961660a48401525af1918215610ff157610ee292610fe1575b509050610ed9565b5f610feb91612cea565b84610fd9565b6040513d5f823e3d90fd5b611004614383565b61100c614467565b61101461323f565b005b5060ff5f5460c01c168110610eb2565b637e004f7760e11b5f52156106f75760045260245260445260645ffd5b506004821415610ea1565b506060813d6060116110a3575b8161106860609383612cea565b8101031261034f57610e8d90611099604080519261108584612cb1565b805184526020810151602085015201612e89565b6040820152610e79565b3d915061105b565b6110b442613386565b64ffffffffff60a01b1964ffffffffff60a01b6002549260a01b16911617600255740100000000000000000000000000000000000000007fffffffffffffffffff00ff00ffffffffffffffffffffffffffffffffffffffff5f5416175f55600160801b5c60028101600160801b5d790f000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d610e2a565b3461034f57602036600319011261034f576004355f60c060405161117f81612c95565b8281528260208201528260408201528260608201528260808201528260a0820152015260e3548110156108a35760e35f5260405160e0916001600160801b039060011b7f37f6a7f96b945f2f9a9127ccb4a8552fcb6938e53fe8f046db8da238398093e9016111ed83612c95565b80549263ffffffff8085169485835281602084019467ffffffffffffffff8360201c1686526001600160601b0360408601818560601c16815267ffffffffffffffff60016060890194868860c01c16865260808a01978e1c885201549860c060a08a01998b600f0b8b52019960801c8a526040519b8c52511660208b015251166040890152511660608701525116608085015251600f0b60a0840152511660c0820152f35b3461034f575f36600319011261034f576112b56001600160a01b035f54166131ea565b6112bd6131fb565b6040611359600e5460801c76010000000000000000000000000000000000000000000060ff60b01b195f5416175f5560ff60b81b195f5460ff8160a01c16611379575b600180547fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff1690551660ff60a01b19165f5561133a614ebf565b506113456002613424565b5061134e613953565b600e5460801c612e96565b6001600160801b03600d541661136d61323f565b82519182526020820152f35b6113816146dd565b611300565b3461034f575f36600319011261034f5760405180602060e2549283815201809260e25f527f26a62d79192c78c3891f38189368673110b88734c09ed7453515def7525e07d8905f5b81811061142f57505050816113e4910382612cea565b604051918291602083019060208452518091526040830191905f5b81811061140d575050500390f35b82516001600160a01b03168452859450602093840193909201916001016113ff565b82546001600160a01b03168452602090930192600192830192016113ce565b3461034f575f36600319011261034f5760206001600160a01b0360e15416604051908152f35b3461034f575f36600319011261034f575f6102a060405161149481612c78565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a0820152826101c0820152826101e0820152826102008201528261022082015282610240820152826102608201528261028082015201526102c060405161152d81612c78565b5f546001600160a01b038116825260ff8160a01c161515602083015260ff8160a81c161515604083015260ff8160b01c161515606083015260ff8160b81c161515608083015260ff8160c01c1660a083015260ff8160c81c1660c083015260ff8160d01c1660e083015260d81c6101008201526001546001600160a01b03811661012083015264ffffffffff8160a01c166101408301526115d860ff8260c81c1661016084016130c4565b6115ec60ff8260d01c1661018084016130d0565b60d81c6101a082015264ffffffffff6002546001600160a01b0381166101c0840152818160a01c166101e084015260c81c1661020082015264ffffffffff60035463ffffffff8116610220840152818160201c1661024084015263ffffffff8160481c1661026084015263ffffffff8160681c1661028084015260881c166102a082015264ffffffffff6102a0604051926001600160a01b03815116845260208101511515602085015260408101511515604085015260608101511515606085015260808101511515608085015260ff60a08201511660a085015260ff60c08201511660c085015260ff60e08201511660e085015282610100820151166101008501526001600160a01b03610120820151166101208501528261014082015116610140850152611726610160820151610160860190612afb565b61173a610180820151610180860190612b7a565b826101a0820151166101a08501526001600160a01b036101c0820151166101c0850152826101e0820151166101e0850152826102008201511661020085015263ffffffff61022082015116610220850152826102408201511661024085015263ffffffff6102608201511661026085015263ffffffff610280820151166102808501520151166102a0820152f35b3461034f575f36600319011261034f576117e0613068565b506040516117ed81612c5b565b60045463ffffffff81169182815260208101918060201c63ffffffff168352604082018160401c63ffffffff168152606083018260601c63ffffffff16815260808401918360801c67ffffffffffffffff16835260a085019360c01c63ffffffff1684526005549560c08601956001600160601b038816875260e0019660601c6001600160601b031687526040519788525163ffffffff1660208801525163ffffffff1660408701525163ffffffff1660608601525167ffffffffffffffff1660808501525163ffffffff1660a0840152516001600160601b031660c0830152516001600160601b031660e082015261010090f35b3461034f57602036600319011261034f576004356118fe6131fb565b8015611a565761191461190f613a2d565b613b21565b7f000000000000000000000000000000000000000000000000000000000000000060405191606052306040523360601b602c526f23b872dd000000000000000000000000600c5260205f6064601c82855af1908160015f51141615611a38575b50505f6060526040526119c06001600160801b03611998611993613a2d565b614008565b50816119a88282600e54166130a4565b166001600160801b0319600e541617600e55166141b3565b6002600160801b01600160801b5c9160028301600160801b5d5f6001600160801b0184015d8060ff1d9060011b1891015d6001600160a01b035f5416331480611a1d575b611a105761101461323f565b611a18613364565b61100c565b5060ff60015460d01c1660288110156106f757600b14611a04565b3b153d171015611a49578180611974565b637939f4245f526004601cfd5b630a1b4b6f60e31b5f525f6004525f60245260445ffd5b3461034f575f36600319011261034f5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461034f575f36600319011261034f576020600b54611ae36001600160801b03600d54166001600160801b038316613153565b9060801c808203911102604051908152f35b3461034f57604036600319011261034f5760043567ffffffffffffffff811161034f576102a090600319903603011261034f5760243563ffffffff81160361034f57611b4a6001600160a01b035f54166131ea565b611b526131fb565b611b5f6103ce3636612d30565b5061100c613364565b3461034f575f36600319011261034f5760206001600160a01b035f5416604051908152f35b3461034f575f36600319011261034f57611bb06001600160a01b035f54166131ea565b611bb86131fb565b60ff60b81b195f5460ff8160a01c16611c1a575b600180547fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff1690551660ff60a01b19165f55611c06614ebf565b50611c116001613424565b5061100c613953565b611c226146dd565b611bcc565b3461034f57602036600319011261034f57611c40612b3a565b611c536001600160a01b035f54166131ea565b611c5b6131fb565b6001600160a01b0381166001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168114611d3557611cbc57505f38818047335af115611caf5761101461323f565b63b12d13eb5f526004601cfd5b6370a082315f5230602052602060346024601c845afa601f3d111615611d2857336014526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f51141615611d17575b50505f60345261100c565b3b153d171015611d28578080611d0c565b6390b8ec185f526004601cfd5b637833514560e11b5f5260045260245ffd5b3461034f57602036600319011261034f5760043560048110156108a357601f600560409202015463ffffffff82519164ffffffffff81851c16835260b01c166020820152f35b3461034f575f36600319011261034f57611da5613068565b50610120600c5480600f0b906001600160801b03611dc283613f1d565b9181604051611dd081612c5b565b81600b54938180861698898552602085019660801c875260408501908152606085019260801d600f0b8352600d54926080860191838516835260a087019460801c855283600e549960e060c08a0199838d168b52019a60801c8b526040519d8e52511660208d015251600f0b60408c015251600f0b60608b015251166080890152511660a0870152511660c0850152511660e0830152600f0b610100820152f35b3461034f57604036600319011261034f576004356001600160a01b03600154169060048110156108a35767ffffffffffffffff60206005819302015460a01c166044604051809481937f596c8976000000000000000000000000000000000000000000000000000000008352600483015260243560248301525afa8015610ff1575f90611f04575b602090604051908152f35b506020813d602011611f2f575b81611f1e60209383612cea565b8101031261034f5760209051611ef9565b3d9150611f11565b3461034f57602036600319011261034f57611b5f611f53612b3a565b611f666001600160a01b035f54166131ea565b611f6e6131fb565b60ff5f5c166001600160a01b03604051927fb39b4a95000000000000000000000000000000000000000000000000000000006020850152166024830152611fb481612e7f565b6044820152604481526103ce606482612cea565b3461034f57604036600319011261034f57611fe1612b3a565b602435801515810361034f57611014916120046001600160a01b035f54166131ea565b612ebb565b3461034f575f36600319011261034f5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461034f57602036600319011261034f576004356120736001600160a01b035f54166131ea565b61207b6131fb565b6120d060ff5f5c16604051907f0eae0f0e0000000000000000000000000000000000000000000000000000000060208301528360248301526120bc81612e7f565b604482015260448152610276606482612cea565b506040517efdd58e000000000000000000000000000000000000000000000000000000008152306004820152602481018290526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169190602081604481865afa908115610ff1575f916121e3575b5080612155575b61100c613953565b60646020925f60405195869485937f095bcdb6000000000000000000000000000000000000000000000000000000008552336004860152602485015260448401525af18015610ff1576121aa575b808061214d565b6020813d6020116121db575b816121c360209383612cea565b8101031261034f576121d490612e89565b50806121a3565b3d91506121b6565b90506020813d60201161220d575b816121fe60209383612cea565b8101031261034f575183612146565b3d91506121f1565b3461034f57602036600319011261034f576122396001600160a01b035f54166131ea565b6122416131fb565b61100c600435612d74565b3461034f575f36600319011261034f57602060e354604051908152f35b3461034f57606036600319011261034f57612282612b3a565b5061228b612b50565b5060443567ffffffffffffffff811161034f576102a090600319903603011261034f576122b66131fb565b6122c36103ce3636612d30565b5061101461323f565b3461034f575f36600319011261034f576122e46131fb565b611c1161339e565b3461034f575f36600319011261034f5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461034f575f36600319011261034f5760405161234b81612c22565b6060815260208101905f825260408101906101009260405161236d8582612cea565b843682378352606082019160405161238481612c3e565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f868201525f6101208201525f610140820152835260ff5f5460c01c16946123d886613927565b956123e66040519788612cea565b8087526123f5601f1991613927565b015f5b81811061275a5750505f5b865181101561248b5760048110156108a35760405160019190601e60058302601d810161242f84612c22565b54835201546001600160a01b038116602083015277ffffffffffffffffffffffffffffffffffffffffffffffff198160201b16604083015260e01c6060820152612479828a61393f565b52612484818961393f565b5001612403565b5084866001600160a01b0360025416855283526040516124aa81612c3e565b60ff6006546001600160601b03811683526001600160601b038160601c16602084015262ffffff8160c01c16604084015262ffffff8160d81c16606084015260f01c1660808201526007546001600160601b03811660a08301526001600160601b038160601c1660c083015264ffffffffff8160c01c1660e083015260e81c8382015262ffffff6008546001600160601b03811661012084015260601c166101408201528552604051806009905f905b6008600383011061270b575050506125728382612cea565b815260405193602085526102c085019351936102a06020870152845180915260206102e087019501905f5b8181106126a957505090516001600160a01b031660408601525051935f606085015b600882106126895785808662ffffff61014088828951916001600160601b038351166101608801526001600160601b03602084015116610180880152816040840151166101a0880152816060840151166101c088015260ff6080840151166101e08801526001600160601b0360a0840151166102008801526001600160601b0360c08401511661022088015264ffffffffff60e084015116610240880152820151166102608601526001600160601b03610120820151166102808601520151166102a08301520390f35b60208060019267ffffffffffffffff8a51168152019701910190956125bf565b9091956020608060019263ffffffff60608b51805184526001600160a01b0386820151168685015277ffffffffffffffffffffffffffffffffffffffffffffffff1960408201511660408501520151166060820152019701910191909161259d565b60016080600492855467ffffffffffffffff8116825267ffffffffffffffff8160401c16602083015267ffffffffffffffff81841c16604083015260c01c60608201520193019101909161255a565b602090612765612d0c565b82828b010152016123f8565b3461034f5760a036600319011261034f5760043567ffffffffffffffff811161034f573660238201121561034f5780600401359067ffffffffffffffff821161034f5736602460e084028301011161034f57606036602319011261034f57608435906127db612d0c565b506040519160a0830183811067ffffffffffffffff82111761088f576040525f835260208301905f825260408401915f83525f60608601525f60808601525a905a60021c600381029080820460031490151715612aa7578452526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001684526128756001600160a01b03600154166131ea565b6c01000000000000000000000000811015612abb576001600160601b0360055491166001600160601b038216016001600160601b038111612aa7576001600160601b0316906001600160601b0319161760055560ff5f5c166128d681612e7f565b6104da57600160ff195f5c16175f5d6128ed614758565b60045463ffffffff811663ffffffff8114612aa757600163ffffffff9101169063ffffffff19161760045561292142613386565b600280547fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff1660c89290921b7dffffffffff000000000000000000000000000000000000000000000000001691909117905551604051630fd88faf60e31b60208201525f5c60ff16916129b6925f602484015261299d81612e7f565b6044830152606482015260648152610276608482612cea565b6020815191818082019384920101031261034f5751612a1e575b5050506129db6136ef565b60208101519060038210156106f7576002612a0a9214612a0e575b6129fe61323f565b60405191829182612b08565b0390f35b60ff60b01b195f54165f556129f6565b612a5b92612a5492602460647f000000000000000000000000000000000000000000000000000000000000000004930190613455565b9190613386565b9060038110156106f75760ff60c81b1960ff60c81b6001549260c81b1691161760015564ffffffffff60a01b1964ffffffffff60a01b6001549260a01b169116176001558080806129d0565b634e487b7160e01b5f52601160045260245ffd5b6335278d125f526004601cfd5b3461034f575f36600319011261034f57612aeb6001600160a01b035f54166131ea565b612af36131fb565b61100c612b94565b9060038210156106f75752565b919091606080608083019480518452612b2960208201516020860190612afb565b604081015160408501520151910152565b600435906001600160a01b038216820361034f57565b602435906001600160a01b038216820361034f57565b35906001600160a01b038216820361034f57565b9060288210156106f75752565b9060028210156106f75752565b5f5460ff8160a81c1615612c1f5760ff60a81b19165f55600c546001600160801b036001600160801b0319600c549260801b601f0b16911617600c55600160801b5c60028101600160801b5d7912000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d612c1d613364565b565b50565b6080810190811067ffffffffffffffff82111761088f57604052565b610160810190811067ffffffffffffffff82111761088f57604052565b610100810190811067ffffffffffffffff82111761088f57604052565b6102c0810190811067ffffffffffffffff82111761088f57604052565b60e0810190811067ffffffffffffffff82111761088f57604052565b6060810190811067ffffffffffffffff82111761088f57604052565b610240810190811067ffffffffffffffff82111761088f57604052565b90601f8019910116810190811067ffffffffffffffff82111761088f57604052565b60405190612d1982612c22565b5f6060838281528260208201528260408201520152565b91909167ffffffffffffffff811161088f57604051612d59601f8301601f191660200182612cea565b8093828252821161034f5781815f9384602080950137010152565b612d7f61190f613a2d565b600b546001600160801b0381165f198314612e77575b808311612e61578215612e5c576001600160801b03612db384613e12565b1690036001600160801b038111612aa7576001600160801b036001600160801b03199116911617600b55612dee612de982613e12565b613e2a565b7f000000000000000000000000000000000000000000000000000000000000000090336014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f51141615612e4b575b50505f603452565b3b153d171015611d28575f80612e43565b505050565b82630a1b4b6f60e31b5f5260045260245260445ffd5b915081612d95565b600411156106f757565b5190811515820361034f57565b91908203918211612aa757565b60e2548110156108a35760e25f5260205f2001905f90565b906001600160a01b038216918215801561304c575b61303957612edd81613eb0565b909280151580941515146130325715612f95575060e2549160088314612f6d576801000000000000000083101561088f57612f64602092612f458560017f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f970160e255612ea3565b9091906001600160a01b038084549260031b9316831b921b1916179055565b604051908152a2565b7f6055dca1000000000000000000000000000000000000000000000000000000005f5260045ffd5b60e2545f19810192508211612aa757612f456001600160a01b03612fbb612fc994612ea3565b90549060031b1c1691612ea3565b60e254801561301e577f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f916020915f190161300381612ea3565b6001600160a01b0382549160031b1b1916905560e255612f64565b634e487b7160e01b5f52603160045260245ffd5b5050505050565b82637833514560e11b5f5260045260245ffd5b50338314612ed0565b9060048110156108a35760050201905f90565b6040519061307582612c5b565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b906001600160801b03809116911601906001600160801b038211612aa757565b60038210156106f75752565b60288210156106f75752565b5f198114612aa75760010190565b91908110156108a35760061b0190565b60043564ffffffffff8116810361034f5790565b60088110156108a357601602603101905f90565b9060088110156108a35760160201905f90565b811561313f570690565b634e487b7160e01b5f52601260045260245ffd5b91908201809211612aa757565b604435600581101561034f578152606435600281101561034f57613188906020830190612b87565b608435600481101561034f5761319d81612e7f565b604082015260a435606082015260c435608082015260e43560a0820152610104356001600160801b03811680910361034f5760c0820152610124359060ff821680920361034f5760e00152565b6001600160a01b031633036104da57565b63055d4a805a106132385760035b60ff5f5c1661321781612e7f565b6104da5761322481612e7f565b60ff80195f5c169116175f5d612c1d614758565b6002613209565b6004546001600160601b03600554165f90600160801b5c806132c1575b505061326e575b5060ff195f5c165f5d565b7fffffffffffffffff0000000000000000ffffffffffffffffffffffffffffffff77ffffffffffffffff000000000000000000000000000000006132b1436146bf565b60801b169116176004555f613263565b6132ee92506040519283926132e9426132e967ffffffffffffffff8960801c1643038761465d565b61465d565b90600160801b9081015b8082106133145750500390a05f600160801b5d60015f8061325c565b9181935061335a906132e96133466001600295015c926132e967ffffffffffffffff8560801c16918560c01c9061465d565b6001600160801b038588015c93169061465d565b92018392916132f8565b60ff5f5460a01c16613379575b612c1d613953565b613381614383565b613371565b65010000000000811015612abb5764ffffffffff1690565b604051630fd88faf60e31b6020820152600160248201526133e19060ff5f5c166133c781612e7f565b60448201525f606482015260648152610276608482612cea565b6020815191818082019384920101031261034f5751151590565b604051630fd88faf60e31b60208201525f5c60ff16906133e1915f60248301526133c781612e7f565b6133e19060ff5f5c1660405191630fd88faf60e31b602084015261344781612e7f565b60248301526133c781612e7f565b90935f5460ff8160b81c166136e0575b506001600160a01b0360025416156136d557613482602483615151565b60643590811515820361034f576134a89161349d915f6142aa565b5050608084016130d0565b6080820190815160288110156106f7576001146136c9576134d35f5460d81c60075460e81c90613153565b60608401525f935f195b818610156135655785151580613553575b613519575b600190613509602460e089028b0189895f6149db565b81811090821802189501946134dd565b60249060406135288388615151565b920135801515810361034f5761354461354c916001945f6142aa565b5050866130d0565b90506134f3565b50835160288110156106f757156134ee565b95935093509450805160288110156106f7576136b1575060ff5f5460d01c16156135b2575b506135985750425b90600190565b64ffffffffff60075460c01c168181109082180218613592565b604051906135bf82612cb1565b5f8252602082016040830190600754906001600160601b03808360601c169216916001600160801b03600b54168180820391110284528152600b8552600c5480600f0b6001600160801b03600d5416918261361a835f613f8e565b600f0b838113908403815f031801016001600160601b0360065460601c16908082039082110287518111156136a2575b505060801d600f0b8181139103815f03180101808303908311028351811115613693575b50505051101561358a579150505160288110156106f75761368f905f614c90565b9091565b835252600a83525f808061366e565b87528452600988525f8061364a565b915050519060288210156106f75761368f915f614d51565b9450505050505f905f90565b93505050505f905f90565b60ff60b81b19165f555f613465565b6136f7612d0c565b50613700612d0c565b5061370961450d565b91905f549260ff8460b81c165f14613920576658d15e176280008101809111612aa7575b6001549164ffffffffff8360a01c16928360ff8760c81c165f861515905b82811061386f575050505060ff613778916040519561376987612c22565b865260c81c16602085016130c4565b6040830152606082015260ff819360b01c161561386b575061379b61190f613a2d565b600b545f546040517fa9059cbb0000000000000000000000000000000000000000000000000000000060208201526001600160a01b0390911660248201526001600160801b03909116604480830182905282526137f9606483612cea565b15159081613834575b5061381a575b81511561381157565b60026020830152565b61382f613828611993613a2d565b9050613e2a565b613808565b613865915060ff5f5c16907f0000000000000000000000000000000000000000000000000000000000000000614e24565b5f613802565b9150565b6138788161310e565b50548264ffffffffff8260501c169160ff64ffffffffff8260281c169160b81c1615801561390c575b61390157816138ec575b816138cc575b50156138c3575b506001905b0161374b565b975060016138b8565b6138e3915063ffffffff60035460681c1690613153565b8511155f6138b1565b9050600f8101808211612aa7578214906138ab565b5050506001906138bd565b508a151580156138a15750828b11156138a1565b505f61372d565b67ffffffffffffffff811161088f5760051b60200190565b80518210156108a35760209160051b010190565b61395b6136ef565b6139a46001600160a01b03600154166040516336bd62ef60e11b60208201526139998161398b8660248301612b08565b03601f198101835282612cea565b60ff5f5c1691614e24565b90816139bf575b506139b257565b60ff60b01b195f54165f55565b60209150015160038110156106f7576002145f6139ab565b60405182519093925f913891602001845af415613a24573d15613a0b575b503d82523d5f602084013e60203d830101604052565b3b15613a17575f6139f5565b635a836a5f5f526004601cfd5b823d5f823e3d90fd5b613a35612d0c565b50604051613a4281612c22565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001681526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001660208201526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001660408201527f0000000000000000000000000000000000000000000000000000000000000000606082015290565b7f80000000000000000000000000000000000000000000000000000000000000008114612aa7575f0390565b6001600160801b03613b33825f6140e3565b90828116613de5575b50168015613de157613b5781613b5c613b57613bac946141b3565b613af5565b6002600160801b01600160801b5c9160028301600160801b5d790c000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d6141b3565b90610e10420491600c549283600f0b9360801d938267ffffffffffffffff600f54168303613d03575b613bdf910161549d565b905f85600f0b9383600f0b968588138314613cfe5750835b6001600160801b03851660809190911b6001600160801b03191617600c551215613c4c57505060646060848313930151049203815f031801016001600160601b036007541610613c4357565b612c1d5f6153d5565b909392506019915006613c60816010613f01565b90549060031b1c600f0b8213613c7557505050565b82613c84613ca3926010613f01565b9091906001600160801b0383549160031b928116831b921b1916179055565b600f5460401c600f0b12613cb45750565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600f549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600f55565b613bf7565b50613d0e815f613f8e565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600f549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600f5567ffffffffffffffff600f54166018198301838111612aa757818111908218021860018101809111612aa75783905b83811115613dbe5750613bdf9167ffffffffffffffff613da4856146bf565b1667ffffffffffffffff19600f541617600f559150613bd5565b613dda9150613dd583613c84601984066010613f01565b6130dc565b8390613d85565b5050565b613df490600b5460801c6130a4565b826001600160801b0319600b549260801b16911617600b555f613b3c565b600160801b811015612abb576001600160801b031690565b6001600160801b03613e6391613e4581600e5460801c6130a4565b826001600160801b0319600e549260801b16911617600e55166141b3565b6002600160801b01600160801b5c9160028301600160801b5d7901000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d565b5f915f9160e254905b818410613ec4575050565b90926001600160a01b03613ed782612ea3565b90549060031b1c166001600160a01b03831614613ef8576001019290613eb9565b60019450925050565b91909160198310156108a3576010908360011c019260041b1690565b600f54610e104204929167ffffffffffffffff821691828514613f82575092601719015b81811115613f4d575050565b613f5b601982066010613f01565b90549060031b1c600f0b84600f0b8113613f79575b50600101613f41565b93506001613f70565b60401c600f0b93505050565b600f810154610e104204939267ffffffffffffffff821691828614613ffb575093909160100190601719015b82811115613fc757505050565b613fd46019820683613f01565b90549060031b1c600f0b85600f0b8113613ff2575b50600101613fba565b94506001613fe9565b60401c600f0b9450505050565b60206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa8015610ff1575f906140af575b61404a9150613e12565b906001600160801b03600b5416916001600160801b0381168381146140a5578084916001600160801b0319600b541617600b55115f1461409657916001600160801b0391920316905f90565b5f92036001600160801b031690565b505090505f905f90565b506020813d6020116140db575b816140c960209383612cea565b8101031261034f5761404a9051614040565b3d91506140bc565b919060206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa908115610ff1575f9161417f575b5061412a600b91613e12565b9201916001600160801b03835416926001600160801b038216908482146141745780546001600160801b0319168217905583101561409657916001600160801b0391920316905f90565b50505090505f905f90565b90506020813d6020116141ab575b8161419a60209383612cea565b8101031261034f575161412a61411e565b3d915061418d565b5f8112156141c8576335278d125f526004601cfd5b90565b905f925f925f925f549060075464ffffffffff8160c01c16906001600160601b03600854169360ff8160a01c16156142985760a81c60ff16614280575080421015614272575061426457806005546001600160601b038082169160601c168082039111021015614258575061423f5f6145bd565b82819392501061424d575050565b600595509093509150565b6004955093505f925050565b50600694505f935083925050565b6003975095505f9450505050565b600298506001600160601b031696505f955050505050565b50600198505f97508796505050505050565b9190925f935f935f93815490600783015464ffffffffff8160c01c16906001600160601b036008860154169360ff8160a01c16156143705760a81c60ff166143575750804210156143485750614339578061431c83600501546001600160601b038082169160601c1680820391110290565b101561432c575061423f906145bd565b6004965094505f93505050565b50600695505f94508493505050565b6003985096505f955050505050565b600299506001600160601b031697505f96505050505050565b50600199505f9850889750505050505050565b6002546001600160a01b031615801590614461576143a042613386565b64ffffffffff60a01b1964ffffffffff60a01b6001549260a01b169116176001555f1461445b5760015b60ff60b81b195f54165f5560038110156106f75760ff60c81b1960ff60c81b6001549260c81b169116176001555f90601d915b60ff5f5460c01c1681101561444f5760048110156108a357600581028301600201805471ffffffffff0000000000000000000000000019166d01000000000000000000000000001790556001016143fd565b509050612c1f5f614f8e565b5f6143ca565b5f6143a0565b5f602061449d6001600160a01b03600154166144816136ef565b6040519485809481936336bd62ef60e11b835260048301612b08565b03925af1908115610ff1575f916144d3575b50156144b757565b637e004f7760e11b5f5260076004525f6024525f60445260645ffd5b90506020813d602011614505575b816144ee60209383612cea565b8101031261034f576144ff90612e89565b5f6144af565b3d91506144e1565b6003549063ffffffff8260481c1664ffffffffff8360881c1660ff5f5460d01c169081155f146145aa575063ffffffff5f945b60681c1684018060f0029060f0820403612aa757623d0900019182623d090011612aa7576405d21dba008302928084046405d21dba001490151715612aa75767031f5c4ed27680009267010a741a46278000650574fbde6000930201948082039111020283010190565b63ffffffff904281039042100294614540565b9060038201549163ffffffff8360481c169060ff64ffffffffff8560881c16915460d01c169081155f146145aa575063ffffffff5f9460681c1684018060f0029060f0820403612aa757623d0900019182623d090011612aa7576405d21dba008302928084046405d21dba001490151715612aa75767031f5c4ed27680009267010a741a46278000650574fbde6000930201948082039111020283010190565b909190607f5f198401106146b55762ffffff831161ffff84110160ff84118415150101908360201c805b6146a75750600192938260800182538260200360031b1b83820152010190565b916001019160081c80614687565b6001919281530190565b68010000000000000000811015612abb5767ffffffffffffffff1690565b600160801b5c60028101600160801b5d7910000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b600160801b5c9060028201600160801b5d610d001760c01b6001600160801b0182015d6002600160801b015f60ff1d91015d565b62015180420463ffffffff60045460c01c168114612c1f57640100000000811015612abb576005547fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff77ffffffffffffffffffffffff000000000000000000000000806005549360601b16169116176005557fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff63ffffffff60c01b806004549360c01b16169116176004556004546001600160601b036005541690600c54600f0b9161484d600b5461483e6001600160801b03600d54166001600160801b038316613153565b9060801c808203911102613e12565b9060405161485a81612c95565b63ffffffff8460c01c168152602081019367ffffffffffffffff8160801c16855260408201928352606082019463ffffffff8260201c16865263ffffffff608084019216825260a083019687526001600160801b0360c084019516855260e354956801000000000000000087101561088f576001870160e35560e3548710156108a35760e35f529251905193519251915160209490941b6bffffffffffffffff000000001663ffffffff919091161760609290921b77ffffffffffffffffffffffff000000000000000000000000169190911760c09190911b63ffffffff60c01b161760e09190911b7fffffffff00000000000000000000000000000000000000000000000000000000161760019290921b7f37f6a7f96b945f2f9a9127ccb4a8552fcb6938e53fe8f046db8da238398093e98101929092559151915160801b6001600160801b0319166001600160801b0392909216919091177f37f6a7f96b945f2f9a9127ccb4a8552fcb6938e53fe8f046db8da238398093ea90910155565b9493929190926080840192835160288110156106f757151580614c0c575b614c01576020810135928315614bd557614a1681601d8a01613055565b509560028701948554908064ffffffffff8360401c1603614b56575b5050845498614a5a64ffffffffff8b60681c169a63ffffffff60408701359160d01c16613153565b978a614a8d575b505050505050508315614a72575050565b909192505160288110156106f757614a875790565b505f1990565b9091929394959699614aa6600183015460e01c8a612e96565b81811190821802184281118015614b49575b614b3d57509164ffffffffff9695939185936003614ad9614b2b98356146bf565b9101907fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff7bffffffffffffffff000000000000000000000000000000000000000083549260a01b16911617905561518d565b5460681c16925f808080808080614a61565b99505050505050505050565b505a604085015111614ab8565b614b807fffffffffffff0000000000000000ffffffffffffffffffffffffffffffffffff91613386565b7fffffffffffffffffffffffffffff00000000000000000000ffffffffffffffff919092161660409190911b6cffffffffff000000000000000016176d01000000000000000000000000001785555f80614a32565b509350505050614be9600f60409394615019565b614bf257013590565b614bfc600f614724565b013590565b505f19955050505050565b50614c1b6020820135886154cb565b60088114159081614c73575b5080614c34575b156149f9565b50614c5687600501546001600160601b038082169160601c1680820391110290565b600888015460011b6c01fffffffffffffffffffffffe1611614c2e565b60ff9150614c849060318a01613122565b505460b81c165f614c27565b5f91829160288210156106f757600a8214614d43575b614cb0828261516a565b60058214614d2c575b5060048103614cfc5750614cd8620151805b6105d56105cf8242613135565b90600f8201809211614ce8575091565b80634e487b7160e01b602492526011600452fd5b60098114908115614d21575b5015614d1957614cd8610e10614ccb565b50505f905f90565b60069150145f614d08565b600160b81b60ff60b81b198254161790555f614cb9565b614d4c816153d5565b614ca6565b5f929160288110156106f757600a8114614e16575b614d70818361516a565b5f198314159182614e0d575b60058214614df6575b5060048103614dbb575050614da4620151806105d56105cf8242613135565b90600f8201809211612aa757818110908218021891565b60098114908115614deb575b5015614dd95750614da4610e10614ccb565b91929115614de5579190565b505f9190565b60069150145f614dc7565b600160b81b60ff60b81b198254161790555f614d85565b60019450614d7c565b614e1f826153d5565b614d66565b91614e76915a60058104614e3784612e7f565b60038403614eb657629896805b8181119082180218808203911102614e5a612d0c565b945a925f91803b614e9f575b505015614e84575b50508261544b565b5160288110156106f7571590565b614e92614e98925a90612e96565b8561558b565b5f80614e6e565b5f9250908291826020835193019186f15f80614e66565b6216e360614e44565b60015460ff8160d01c1660288110156106f757600114614f89577a010000000000000000000000000000000000000000000000000000614efe42613386565b9179ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff0000000000000000000000000000000000000000000000000000008460d81b169116171760015564ffffffffff60035460201c1615614f60575b50600190565b68ffffffffff000000006003549160201b169068ffffffffff000000001916176003555f614f5a565b505f90565b600181019081549160ff8360d01c1660288110156106f757156150125760039279ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff000000000000000000000000000000000000000000000000000000614ff342613386565b60d81b1691161790550168ffffffffff00000000198154169055600190565b5050505f90565b600181019182549260ff8460d01c1660288310156106f75760288110156106f75782146151495761504942613386565b937aff00000000000000000000000000000000000000000000000000008360d01b169079ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff0000000000000000000000000000000000000000000000000000008760d81b169116171790555f90801591821561513c575b821561512b575b5050156150e657600301805468ffffffffff000000001916905550600190565b6003019064ffffffffff825460201c1615615103575b5050600190565b68ffffffffff0000000082549160201b169068ffffffffff0000000019161790555f806150fc565b9091506106f7576025145f806150c6565b50601d811491505f6150bf565b505050505f90565b9060208082359301515a90039101350280820391110290565b8161517491615019565b61517b5750565b60288110156106f757612c1d90614724565b9290919361519a846145bd565b6080859392930192835160288110156106f7576153cd5750670214e8348c4effff198101908111612aa757905b60206151d38287615151565b91013591821561313f5780820391110204906151ed612d0c565b93625b8d808310156152bf57505050600582525b81519060288210156106f7576002600160801b01906040840151926020850151918490600160801b5c9560028701600160801b5d60801c6152b0575b6020013560801b1790610d001760c01b176001600160801b0184015d6401fffffffe8160e01c60ff1d9160df1c161891015d519160288310156106f757601d8261528c60029561529395615019565b5001613055565b500171ffffffffff00000000000000000000000000198154169055565b6001600160801b03915061523d565b9091929350606081015191519060288210156106f7576153786001600160a01b0392604051947fadcd0f35000000000000000000000000000000000000000000000000000000006020870152896024870152873560448701526020880135606487015260408801356084870152606088013560a48701528461534360808a01612b66565b1660c48701528461535660a08a01612b66565b1660e487015260c0880135610104870152610124860152610144850190612b7a565b610144835261538961016484612cea565b5116905a6005810493906153b7946216e3608181119082180218808203911102818110908218021891615512565b90815160288110156106f7576152015750505050565b9050906151c7565b805460ff8160a81c16613de15760ff60a81b1975010000000000000000000000000000000000000000009116179055600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b9060029061545881612e7f565b1490811591615487575b50612c1d57637e004f7760e11b5f5260216004526305f5e1006024525f60445260645ffd5b90505160288110156106f757602114155f615462565b806f800000000000000000000000000000000160801c156154c5576335278d125f526004601cfd5b600f0b90565b805460c81c60ff1691905f5b8381106154e75750505050600890565b8264ffffffffff6154fb8360318601613122565b5054161461550b576001016154d7565b9250505090565b90929161551d612d0c565b936216e3608210615561575f6020915a9482805283825192019085f45f5192901561554b5750506060830152565b612c1d925061555b905a90612e96565b8461558b565b505050905060405161557281612c22565b602181525f60208201525f60408201525f606082015290565b90916040519260643685373d6064811161574e575b5f853e7fffffffff00000000000000000000000000000000000000000000000000000000845116936044600482015191015190637e004f7760e11b861480615745575b8061573a575b61571d57505083602084015283159182615705575b505080156156dc575b80156156b3575b1561561a576021915052565b7fd48c4403000000000000000000000000000000000000000000000000000000008214801561568a575b1561565057601a915052565b612c1d917f7cf05fcb000000000000000000000000000000000000000000000000000000000361568257601b906130d0565b6020906130d0565b507fc04ad919000000000000000000000000000000000000000000000000000000008214615644565b507f5dd42bb600000000000000000000000000000000000000000000000000000000821461560e565b507f782b2567000000000000000000000000000000000000000000000000000000008214615607565b6157159192508060031c90612e96565b105f806155fe565b93925093505060288210156106f757612c1d9260408201526130d0565b5060278111156155e9565b508015156155e3565b5060646155a056",
}

// VaneAgent is an auto generated Go binding around an Ethereum contract.
type VaneAgent struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *VaneAgent) GetABI() abi.ABI {
	return c.abi
}

// NewVaneAgent creates a new instance of VaneAgent.
func NewVaneAgent() *VaneAgent {
	parsed, err := VaneAgentMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &VaneAgent{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *VaneAgent) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address desk, address policyDesk) returns()
func (vaneAgent *VaneAgent) PackConstructor(desk common.Address, policyDesk common.Address) []byte {
	enc, err := vaneAgent.abi.Pack("", desk, policyDesk)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackPOLICYDESK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5123af40.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function POLICY_DESK() view returns(address)
func (vaneAgent *VaneAgent) PackPOLICYDESK() []byte {
	enc, err := vaneAgent.abi.Pack("POLICY_DESK")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPOLICYDESK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5123af40.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function POLICY_DESK() view returns(address)
func (vaneAgent *VaneAgent) TryPackPOLICYDESK() ([]byte, error) {
	return vaneAgent.abi.Pack("POLICY_DESK")
}

// UnpackPOLICYDESK is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5123af40.
//
// Solidity: function POLICY_DESK() view returns(address)
func (vaneAgent *VaneAgent) UnpackPOLICYDESK(data []byte) (common.Address, error) {
	out, err := vaneAgent.abi.Unpack("POLICY_DESK", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackSETTLINGDESK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0e1d2b8f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function SETTLING_DESK() view returns(address)
func (vaneAgent *VaneAgent) PackSETTLINGDESK() []byte {
	enc, err := vaneAgent.abi.Pack("SETTLING_DESK")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSETTLINGDESK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0e1d2b8f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function SETTLING_DESK() view returns(address)
func (vaneAgent *VaneAgent) TryPackSETTLINGDESK() ([]byte, error) {
	return vaneAgent.abi.Pack("SETTLING_DESK")
}

// UnpackSETTLINGDESK is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0e1d2b8f.
//
// Solidity: function SETTLING_DESK() view returns(address)
func (vaneAgent *VaneAgent) UnpackSETTLINGDESK(data []byte) (common.Address, error) {
	out, err := vaneAgent.abi.Unpack("SETTLING_DESK", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackTRADINGDESK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb42e49ff.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function TRADING_DESK() view returns(address)
func (vaneAgent *VaneAgent) PackTRADINGDESK() []byte {
	enc, err := vaneAgent.abi.Pack("TRADING_DESK")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTRADINGDESK is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb42e49ff.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function TRADING_DESK() view returns(address)
func (vaneAgent *VaneAgent) TryPackTRADINGDESK() ([]byte, error) {
	return vaneAgent.abi.Pack("TRADING_DESK")
}

// UnpackTRADINGDESK is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb42e49ff.
//
// Solidity: function TRADING_DESK() view returns(address)
func (vaneAgent *VaneAgent) UnpackTRADINGDESK(data []byte) (common.Address, error) {
	out, err := vaneAgent.abi.Unpack("TRADING_DESK", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAccounts is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x68cd03f6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function accounts() view returns((uint128,uint128,int128,int128,uint128,uint128,uint128,uint128), int128)
func (vaneAgent *VaneAgent) PackAccounts() []byte {
	enc, err := vaneAgent.abi.Pack("accounts")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAccounts is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x68cd03f6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function accounts() view returns((uint128,uint128,int128,int128,uint128,uint128,uint128,uint128), int128)
func (vaneAgent *VaneAgent) TryPackAccounts() ([]byte, error) {
	return vaneAgent.abi.Pack("accounts")
}

// AccountsOutput serves as a container for the return parameters of contract
// method Accounts.
type AccountsOutput struct {
	Arg0 Accounts
	Arg1 *big.Int
}

// UnpackAccounts is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x68cd03f6.
//
// Solidity: function accounts() view returns((uint128,uint128,int128,int128,uint128,uint128,uint128,uint128), int128)
func (vaneAgent *VaneAgent) UnpackAccounts(data []byte) (AccountsOutput, error) {
	out, err := vaneAgent.abi.Unpack("accounts", data)
	outstruct := new(AccountsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Arg0 = *abi.ConvertType(out[0], new(Accounts)).(*Accounts)
	outstruct.Arg1 = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackArm is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf6128beb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function arm((uint40,uint128)[] proofs) returns()
func (vaneAgent *VaneAgent) PackArm(proofs []Proof) []byte {
	enc, err := vaneAgent.abi.Pack("arm", proofs)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackArm is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf6128beb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function arm((uint40,uint128)[] proofs) returns()
func (vaneAgent *VaneAgent) TryPackArm(proofs []Proof) ([]byte, error) {
	return vaneAgent.abi.Pack("arm", proofs)
}

// PackCheckpoint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xed64bab2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function checkpoint(uint256 index) view returns((uint32,uint64,uint96,uint32,uint32,int128,uint128))
func (vaneAgent *VaneAgent) PackCheckpoint(index *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("checkpoint", index)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCheckpoint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xed64bab2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function checkpoint(uint256 index) view returns((uint32,uint64,uint96,uint32,uint32,int128,uint128))
func (vaneAgent *VaneAgent) TryPackCheckpoint(index *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("checkpoint", index)
}

// UnpackCheckpoint is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xed64bab2.
//
// Solidity: function checkpoint(uint256 index) view returns((uint32,uint64,uint96,uint32,uint32,int128,uint128))
func (vaneAgent *VaneAgent) UnpackCheckpoint(data []byte) (Checkpoint, error) {
	out, err := vaneAgent.abi.Unpack("checkpoint", data)
	if err != nil {
		return *new(Checkpoint), err
	}
	out0 := *abi.ConvertType(out[0], new(Checkpoint)).(*Checkpoint)
	return out0, nil
}

// PackCheckpointCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1f618cd2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function checkpointCount() view returns(uint256)
func (vaneAgent *VaneAgent) PackCheckpointCount() []byte {
	enc, err := vaneAgent.abi.Pack("checkpointCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCheckpointCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1f618cd2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function checkpointCount() view returns(uint256)
func (vaneAgent *VaneAgent) TryPackCheckpointCount() ([]byte, error) {
	return vaneAgent.abi.Pack("checkpointCount")
}

// UnpackCheckpointCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1f618cd2.
//
// Solidity: function checkpointCount() view returns(uint256)
func (vaneAgent *VaneAgent) UnpackCheckpointCount(data []byte) (*big.Int, error) {
	out, err := vaneAgent.abi.Unpack("checkpointCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackClose is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x596c8976.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function close(uint256 series, uint256 n) view returns(uint256)
func (vaneAgent *VaneAgent) PackClose(series *big.Int, n *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("close", series, n)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClose is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x596c8976.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function close(uint256 series, uint256 n) view returns(uint256)
func (vaneAgent *VaneAgent) TryPackClose(series *big.Int, n *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("close", series, n)
}

// UnpackClose is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x596c8976.
//
// Solidity: function close(uint256 series, uint256 n) view returns(uint256)
func (vaneAgent *VaneAgent) UnpackClose(data []byte) (*big.Int, error) {
	out, err := vaneAgent.abi.Unpack("close", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb6b55f25.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function deposit(uint256 amount) returns()
func (vaneAgent *VaneAgent) PackDeposit(amount *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("deposit", amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb6b55f25.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function deposit(uint256 amount) returns()
func (vaneAgent *VaneAgent) TryPackDeposit(amount *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("deposit", amount)
}

// PackDisarm is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x83985082.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function disarm() returns()
func (vaneAgent *VaneAgent) PackDisarm() []byte {
	enc, err := vaneAgent.abi.Pack("disarm")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDisarm is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x83985082.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function disarm() returns()
func (vaneAgent *VaneAgent) TryPackDisarm() ([]byte, error) {
	return vaneAgent.abi.Pack("disarm")
}

// PackEntryCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf7f21c83.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function entryCredit() view returns(uint256 entry)
func (vaneAgent *VaneAgent) PackEntryCredit() []byte {
	enc, err := vaneAgent.abi.Pack("entryCredit")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEntryCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf7f21c83.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function entryCredit() view returns(uint256 entry)
func (vaneAgent *VaneAgent) TryPackEntryCredit() ([]byte, error) {
	return vaneAgent.abi.Pack("entryCredit")
}

// UnpackEntryCredit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf7f21c83.
//
// Solidity: function entryCredit() view returns(uint256 entry)
func (vaneAgent *VaneAgent) UnpackEntryCredit(data []byte) (*big.Int, error) {
	out, err := vaneAgent.abi.Unpack("entryCredit", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackEquity is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x91a0ac6a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function equity() view returns(uint256)
func (vaneAgent *VaneAgent) PackEquity() []byte {
	enc, err := vaneAgent.abi.Pack("equity")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEquity is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x91a0ac6a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function equity() view returns(uint256)
func (vaneAgent *VaneAgent) TryPackEquity() ([]byte, error) {
	return vaneAgent.abi.Pack("equity")
}

// UnpackEquity is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x91a0ac6a.
//
// Solidity: function equity() view returns(uint256)
func (vaneAgent *VaneAgent) UnpackEquity(data []byte) (*big.Int, error) {
	out, err := vaneAgent.abi.Unpack("equity", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackExit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe9fad8ee.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function exit() returns(uint256 paid, uint256 stillOut)
func (vaneAgent *VaneAgent) PackExit() []byte {
	enc, err := vaneAgent.abi.Pack("exit")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe9fad8ee.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function exit() returns(uint256 paid, uint256 stillOut)
func (vaneAgent *VaneAgent) TryPackExit() ([]byte, error) {
	return vaneAgent.abi.Pack("exit")
}

// ExitOutput serves as a container for the return parameters of contract
// method Exit.
type ExitOutput struct {
	Paid     *big.Int
	StillOut *big.Int
}

// UnpackExit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe9fad8ee.
//
// Solidity: function exit() returns(uint256 paid, uint256 stillOut)
func (vaneAgent *VaneAgent) UnpackExit(data []byte) (ExitOutput, error) {
	out, err := vaneAgent.abi.Unpack("exit", data)
	outstruct := new(ExitOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Paid = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.StillOut = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackFactory is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc45a0155.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function factory() view returns(address)
func (vaneAgent *VaneAgent) PackFactory() []byte {
	enc, err := vaneAgent.abi.Pack("factory")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFactory is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc45a0155.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function factory() view returns(address)
func (vaneAgent *VaneAgent) TryPackFactory() ([]byte, error) {
	return vaneAgent.abi.Pack("factory")
}

// UnpackFactory is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc45a0155.
//
// Solidity: function factory() view returns(address)
func (vaneAgent *VaneAgent) UnpackFactory(data []byte) (common.Address, error) {
	out, err := vaneAgent.abi.Unpack("factory", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bb3ac6c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function initialize(address , address , ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) ) returns()
func (vaneAgent *VaneAgent) PackInitialize(arg0 common.Address, arg1 common.Address, arg2 Policy) []byte {
	enc, err := vaneAgent.abi.Pack("initialize", arg0, arg1, arg2)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1bb3ac6c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function initialize(address , address , ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) ) returns()
func (vaneAgent *VaneAgent) TryPackInitialize(arg0 common.Address, arg1 common.Address, arg2 Policy) ([]byte, error) {
	return vaneAgent.abi.Pack("initialize", arg0, arg1, arg2)
}

// PackMoveHub is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x56aa7361.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function moveHub(address hub) returns()
func (vaneAgent *VaneAgent) PackMoveHub(hub common.Address) []byte {
	enc, err := vaneAgent.abi.Pack("moveHub", hub)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMoveHub is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x56aa7361.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function moveHub(address hub) returns()
func (vaneAgent *VaneAgent) TryPackMoveHub(hub common.Address) ([]byte, error) {
	return vaneAgent.abi.Pack("moveHub", hub)
}

// PackOperators is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe673df8a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function operators() view returns(address[])
func (vaneAgent *VaneAgent) PackOperators() []byte {
	enc, err := vaneAgent.abi.Pack("operators")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOperators is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe673df8a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function operators() view returns(address[])
func (vaneAgent *VaneAgent) TryPackOperators() ([]byte, error) {
	return vaneAgent.abi.Pack("operators")
}

// UnpackOperators is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe673df8a.
//
// Solidity: function operators() view returns(address[])
func (vaneAgent *VaneAgent) UnpackOperators(data []byte) ([]common.Address, error) {
	out, err := vaneAgent.abi.Unpack("operators", data)
	if err != nil {
		return *new([]common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new([]common.Address)).(*[]common.Address)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (vaneAgent *VaneAgent) PackOwner() []byte {
	enc, err := vaneAgent.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (vaneAgent *VaneAgent) TryPackOwner() ([]byte, error) {
	return vaneAgent.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (vaneAgent *VaneAgent) UnpackOwner(data []byte) (common.Address, error) {
	out, err := vaneAgent.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0505c8c9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function policy() view returns(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) p)
func (vaneAgent *VaneAgent) PackPolicy() []byte {
	enc, err := vaneAgent.abi.Pack("policy")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0505c8c9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function policy() view returns(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) p)
func (vaneAgent *VaneAgent) TryPackPolicy() ([]byte, error) {
	return vaneAgent.abi.Pack("policy")
}

// UnpackPolicy is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0505c8c9.
//
// Solidity: function policy() view returns(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) p)
func (vaneAgent *VaneAgent) UnpackPolicy(data []byte) (Policy, error) {
	out, err := vaneAgent.abi.Unpack("policy", data)
	if err != nil {
		return *new(Policy), err
	}
	out0 := *abi.ConvertType(out[0], new(Policy)).(*Policy)
	return out0, nil
}

// PackPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf7a95a9e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint8,bool,address,uint96,address,int96,uint256,uint128,uint128,uint128[2],(uint128,uint88,uint24,uint8,bool,uint40,uint8,bool)[8]))
func (vaneAgent *VaneAgent) PackPosition(slot *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("position", slot)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf7a95a9e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint8,bool,address,uint96,address,int96,uint256,uint128,uint128,uint128[2],(uint128,uint88,uint24,uint8,bool,uint40,uint8,bool)[8]))
func (vaneAgent *VaneAgent) TryPackPosition(slot *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("position", slot)
}

// UnpackPosition is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf7a95a9e.
//
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint8,bool,address,uint96,address,int96,uint256,uint128,uint128,uint128[2],(uint128,uint88,uint24,uint8,bool,uint40,uint8,bool)[8]))
func (vaneAgent *VaneAgent) UnpackPosition(data []byte) (Position, error) {
	out, err := vaneAgent.abi.Unpack("position", data)
	if err != nil {
		return *new(Position), err
	}
	out0 := *abi.ConvertType(out[0], new(Position)).(*Position)
	return out0, nil
}

// PackProgress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x69826a94.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function progress(uint256 series) view returns(uint256 marketId, uint256 acted)
func (vaneAgent *VaneAgent) PackProgress(series *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("progress", series)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProgress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x69826a94.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function progress(uint256 series) view returns(uint256 marketId, uint256 acted)
func (vaneAgent *VaneAgent) TryPackProgress(series *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("progress", series)
}

// ProgressOutput serves as a container for the return parameters of contract
// method Progress.
type ProgressOutput struct {
	MarketId *big.Int
	Acted    *big.Int
}

// UnpackProgress is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x69826a94.
//
// Solidity: function progress(uint256 series) view returns(uint256 marketId, uint256 acted)
func (vaneAgent *VaneAgent) UnpackProgress(data []byte) (ProgressOutput, error) {
	out, err := vaneAgent.abi.Unpack("progress", data)
	outstruct := new(ProgressOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.MarketId = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Acted = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackRescue is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x839006f2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function rescue(address token) returns()
func (vaneAgent *VaneAgent) PackRescue(token common.Address) []byte {
	enc, err := vaneAgent.abi.Pack("rescue", token)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRescue is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x839006f2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function rescue(address token) returns()
func (vaneAgent *VaneAgent) TryPackRescue(token common.Address) ([]byte, error) {
	return vaneAgent.abi.Pack("rescue", token)
}

// PackResume is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x046f7da2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function resume() returns()
func (vaneAgent *VaneAgent) PackResume() []byte {
	enc, err := vaneAgent.abi.Pack("resume")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackResume is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x046f7da2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function resume() returns()
func (vaneAgent *VaneAgent) TryPackResume() ([]byte, error) {
	return vaneAgent.abi.Pack("resume")
}

// PackRoom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf8663e23.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function room(uint256 series) view returns(uint256 cash, uint8 limit)
func (vaneAgent *VaneAgent) PackRoom(series *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("room", series)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRoom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf8663e23.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function room(uint256 series) view returns(uint256 cash, uint8 limit)
func (vaneAgent *VaneAgent) TryPackRoom(series *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("room", series)
}

// RoomOutput serves as a container for the return parameters of contract
// method Room.
type RoomOutput struct {
	Cash  *big.Int
	Limit uint8
}

// UnpackRoom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf8663e23.
//
// Solidity: function room(uint256 series) view returns(uint256 cash, uint8 limit)
func (vaneAgent *VaneAgent) UnpackRoom(data []byte) (RoomOutput, error) {
	out, err := vaneAgent.abi.Unpack("room", data)
	outstruct := new(RoomOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Cash = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Limit = *abi.ConvertType(out[1], new(uint8)).(*uint8)
	return *outstruct, nil
}

// PackSetOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x558a7297.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setOperator(address operator, bool appointed) returns()
func (vaneAgent *VaneAgent) PackSetOperator(operator common.Address, appointed bool) []byte {
	enc, err := vaneAgent.abi.Pack("setOperator", operator, appointed)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x558a7297.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setOperator(address operator, bool appointed) returns()
func (vaneAgent *VaneAgent) TryPackSetOperator(operator common.Address, appointed bool) ([]byte, error) {
	return vaneAgent.abi.Pack("setOperator", operator, appointed)
}

// PackSetPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x905dfb09.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPolicy(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) , uint32 ) returns()
func (vaneAgent *VaneAgent) PackSetPolicy(arg0 Policy, arg1 uint32) []byte {
	enc, err := vaneAgent.abi.Pack("setPolicy", arg0, arg1)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x905dfb09.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPolicy(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) , uint32 ) returns()
func (vaneAgent *VaneAgent) TryPackSetPolicy(arg0 Policy, arg1 uint32) ([]byte, error) {
	return vaneAgent.abi.Pack("setPolicy", arg0, arg1)
}

// PackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x11da60b4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settle() returns()
func (vaneAgent *VaneAgent) PackSettle() []byte {
	enc, err := vaneAgent.abi.Pack("settle")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x11da60b4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settle() returns()
func (vaneAgent *VaneAgent) TryPackSettle() ([]byte, error) {
	return vaneAgent.abi.Pack("settle")
}

// PackState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc19d93fb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function state() view returns((address,bool,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40))
func (vaneAgent *VaneAgent) PackState() []byte {
	enc, err := vaneAgent.abi.Pack("state")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc19d93fb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function state() view returns((address,bool,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40))
func (vaneAgent *VaneAgent) TryPackState() ([]byte, error) {
	return vaneAgent.abi.Pack("state")
}

// UnpackState is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc19d93fb.
//
// Solidity: function state() view returns((address,bool,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40))
func (vaneAgent *VaneAgent) UnpackState(data []byte) (State, error) {
	out, err := vaneAgent.abi.Unpack("state", data)
	if err != nil {
		return *new(State), err
	}
	out0 := *abi.ConvertType(out[0], new(State)).(*State)
	return out0, nil
}

// PackTotals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc038a38e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totals() view returns((uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96))
func (vaneAgent *VaneAgent) PackTotals() []byte {
	enc, err := vaneAgent.abi.Pack("totals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc038a38e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totals() view returns((uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96))
func (vaneAgent *VaneAgent) TryPackTotals() ([]byte, error) {
	return vaneAgent.abi.Pack("totals")
}

// UnpackTotals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc038a38e.
//
// Solidity: function totals() view returns((uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96))
func (vaneAgent *VaneAgent) UnpackTotals(data []byte) (Totals, error) {
	out, err := vaneAgent.abi.Unpack("totals", data)
	if err != nil {
		return *new(Totals), err
	}
	out0 := *abi.ConvertType(out[0], new(Totals)).(*Totals)
	return out0, nil
}

// PackTrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfbb617f8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function trade((uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) action) returns((uint256,uint256,uint256,uint128) fill)
func (vaneAgent *VaneAgent) PackTrade(proof Proof, action Action) []byte {
	enc, err := vaneAgent.abi.Pack("trade", proof, action)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfbb617f8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function trade((uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) action) returns((uint256,uint256,uint256,uint128) fill)
func (vaneAgent *VaneAgent) TryPackTrade(proof Proof, action Action) ([]byte, error) {
	return vaneAgent.abi.Pack("trade", proof, action)
}

// UnpackTrade is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfbb617f8.
//
// Solidity: function trade((uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128,uint8) action) returns((uint256,uint256,uint256,uint128) fill)
func (vaneAgent *VaneAgent) UnpackTrade(data []byte) (Fill, error) {
	out, err := vaneAgent.abi.Unpack("trade", data)
	if err != nil {
		return *new(Fill), err
	}
	out0 := *abi.ConvertType(out[0], new(Fill)).(*Fill)
	return out0, nil
}

// PackWake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x05003dbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function wake((uint256,uint256,uint256,uint256,address,address,uint256)[] listings, (uint256,uint256,bool) budget, uint256 charged) returns((uint256,uint8,uint256,uint256) next)
func (vaneAgent *VaneAgent) PackWake(listings []Listing, budget Budget, charged *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("wake", listings, budget, charged)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x05003dbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function wake((uint256,uint256,uint256,uint256,address,address,uint256)[] listings, (uint256,uint256,bool) budget, uint256 charged) returns((uint256,uint8,uint256,uint256) next)
func (vaneAgent *VaneAgent) TryPackWake(listings []Listing, budget Budget, charged *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("wake", listings, budget, charged)
}

// UnpackWake is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x05003dbb.
//
// Solidity: function wake((uint256,uint256,uint256,uint256,address,address,uint256)[] listings, (uint256,uint256,bool) budget, uint256 charged) returns((uint256,uint8,uint256,uint256) next)
func (vaneAgent *VaneAgent) UnpackWake(data []byte) (Request, error) {
	out, err := vaneAgent.abi.Unpack("wake", data)
	if err != nil {
		return *new(Request), err
	}
	out0 := *abi.ConvertType(out[0], new(Request)).(*Request)
	return out0, nil
}

// PackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2e1a7d4d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdraw(uint256 amount) returns()
func (vaneAgent *VaneAgent) PackWithdraw(amount *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("withdraw", amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2e1a7d4d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdraw(uint256 amount) returns()
func (vaneAgent *VaneAgent) TryPackWithdraw(amount *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("withdraw", amount)
}

// PackWithdrawTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x315a095d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdrawTokens(uint256 id) returns()
func (vaneAgent *VaneAgent) PackWithdrawTokens(id *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("withdrawTokens", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdrawTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x315a095d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdrawTokens(uint256 id) returns()
func (vaneAgent *VaneAgent) TryPackWithdrawTokens(id *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("withdrawTokens", id)
}

// VaneAgentOperatorSet represents a OperatorSet event raised by the VaneAgent contract.
type VaneAgentOperatorSet struct {
	Operator  common.Address
	Appointed bool
	Raw       *types.Log // Blockchain specific contextual infos
}

const VaneAgentOperatorSetEventName = "OperatorSet"

// ContractEventName returns the user-defined event name.
func (VaneAgentOperatorSet) ContractEventName() string {
	return VaneAgentOperatorSetEventName
}

// UnpackOperatorSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OperatorSet(address indexed operator, bool appointed)
func (vaneAgent *VaneAgent) UnpackOperatorSetEvent(log *types.Log) (*VaneAgentOperatorSet, error) {
	event := "OperatorSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneAgent.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneAgentOperatorSet)
	if len(log.Data) > 0 {
		if err := vaneAgent.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneAgent.abi.Events[event].Inputs {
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
func (vaneAgent *VaneAgent) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], vaneAgent.abi.Errors["AlreadyInitialized"].ID.Bytes()[:4]) {
		return vaneAgent.UnpackAlreadyInitializedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneAgent.abi.Errors["BadAddress"].ID.Bytes()[:4]) {
		return vaneAgent.UnpackBadAddressError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneAgent.abi.Errors["BadAmount"].ID.Bytes()[:4]) {
		return vaneAgent.UnpackBadAmountError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneAgent.abi.Errors["BadPolicy"].ID.Bytes()[:4]) {
		return vaneAgent.UnpackBadPolicyError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneAgent.abi.Errors["Refused"].ID.Bytes()[:4]) {
		return vaneAgent.UnpackRefusedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneAgent.abi.Errors["StalePolicy"].ID.Bytes()[:4]) {
		return vaneAgent.UnpackStalePolicyError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneAgent.abi.Errors["TooManyOperators"].ID.Bytes()[:4]) {
		return vaneAgent.UnpackTooManyOperatorsError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneAgent.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return vaneAgent.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VaneAgentAlreadyInitialized represents a AlreadyInitialized error raised by the VaneAgent contract.
type VaneAgentAlreadyInitialized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyInitialized()
func VaneAgentAlreadyInitializedErrorID() common.Hash {
	return common.HexToHash("0x0dc149f07762891dbcea3fe72770f3d63a1863fc54b2f084e8c59ec476996927")
}

// UnpackAlreadyInitializedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyInitialized()
func (vaneAgent *VaneAgent) UnpackAlreadyInitializedError(raw []byte) (*VaneAgentAlreadyInitialized, error) {
	out := new(VaneAgentAlreadyInitialized)
	if err := vaneAgent.abi.UnpackIntoInterface(out, "AlreadyInitialized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneAgentBadAddress represents a BadAddress error raised by the VaneAgent contract.
type VaneAgentBadAddress struct {
	Given common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadAddress(address given)
func VaneAgentBadAddressErrorID() common.Hash {
	return common.HexToHash("0xf066a28aaaef4ede17838a498f0b3dda1072a179578411a9a61f4668645678d8")
}

// UnpackBadAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadAddress(address given)
func (vaneAgent *VaneAgent) UnpackBadAddressError(raw []byte) (*VaneAgentBadAddress, error) {
	out := new(VaneAgentBadAddress)
	if err := vaneAgent.abi.UnpackIntoInterface(out, "BadAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneAgentBadAmount represents a BadAmount error raised by the VaneAgent contract.
type VaneAgentBadAmount struct {
	Asked     *big.Int
	Available *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadAmount(uint256 asked, uint256 available)
func VaneAgentBadAmountErrorID() common.Hash {
	return common.HexToHash("0x50da5b78ec4c5f5ed3fa88cab69ed9418c41282d9e35bc572b4809ae8c0317ac")
}

// UnpackBadAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadAmount(uint256 asked, uint256 available)
func (vaneAgent *VaneAgent) UnpackBadAmountError(raw []byte) (*VaneAgentBadAmount, error) {
	out := new(VaneAgentBadAmount)
	if err := vaneAgent.abi.UnpackIntoInterface(out, "BadAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneAgentBadPolicy represents a BadPolicy error raised by the VaneAgent contract.
type VaneAgentBadPolicy struct {
	Field string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadPolicy(string field)
func VaneAgentBadPolicyErrorID() common.Hash {
	return common.HexToHash("0x69f2fc062389b103df749af4d0cf6471009b0fb2a88f5d9c82b7e442e2397814")
}

// UnpackBadPolicyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadPolicy(string field)
func (vaneAgent *VaneAgent) UnpackBadPolicyError(raw []byte) (*VaneAgentBadPolicy, error) {
	out := new(VaneAgentBadPolicy)
	if err := vaneAgent.abi.UnpackIntoInterface(out, "BadPolicy", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneAgentRefused represents a Refused error raised by the VaneAgent contract.
type VaneAgentRefused struct {
	Reason uint8
	Limit  *big.Int
	Room   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Refused(uint8 reason, uint256 limit, uint256 room)
func VaneAgentRefusedErrorID() common.Hash {
	return common.HexToHash("0xfc009eee08310b3ca449cb60fe30d47410f7f866d2ee6bff15e4747a6701f0d1")
}

// UnpackRefusedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Refused(uint8 reason, uint256 limit, uint256 room)
func (vaneAgent *VaneAgent) UnpackRefusedError(raw []byte) (*VaneAgentRefused, error) {
	out := new(VaneAgentRefused)
	if err := vaneAgent.abi.UnpackIntoInterface(out, "Refused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneAgentStalePolicy represents a StalePolicy error raised by the VaneAgent contract.
type VaneAgentStalePolicy struct {
	Current *big.Int
	Given   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StalePolicy(uint256 current, uint256 given)
func VaneAgentStalePolicyErrorID() common.Hash {
	return common.HexToHash("0x8fe93ab51bdd06b03ebfb753605e6d2c4ee14f4acc5349992e869eeeeb0094f8")
}

// UnpackStalePolicyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StalePolicy(uint256 current, uint256 given)
func (vaneAgent *VaneAgent) UnpackStalePolicyError(raw []byte) (*VaneAgentStalePolicy, error) {
	out := new(VaneAgentStalePolicy)
	if err := vaneAgent.abi.UnpackIntoInterface(out, "StalePolicy", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneAgentTooManyOperators represents a TooManyOperators error raised by the VaneAgent contract.
type VaneAgentTooManyOperators struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooManyOperators()
func VaneAgentTooManyOperatorsErrorID() common.Hash {
	return common.HexToHash("0x6055dca101c7d7e382b601e37811f4f1ac1d79565b1b37ac5ed77f06f4f967d3")
}

// UnpackTooManyOperatorsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooManyOperators()
func (vaneAgent *VaneAgent) UnpackTooManyOperatorsError(raw []byte) (*VaneAgentTooManyOperators, error) {
	out := new(VaneAgentTooManyOperators)
	if err := vaneAgent.abi.UnpackIntoInterface(out, "TooManyOperators", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneAgentUnauthorized represents a Unauthorized error raised by the VaneAgent contract.
type VaneAgentUnauthorized struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized(address caller)
func VaneAgentUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x8e4a23d6a5d81f013eca4bc92aeb9214ccafcaebd1f097c350c922d6e19122d5")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized(address caller)
func (vaneAgent *VaneAgent) UnpackUnauthorizedError(raw []byte) (*VaneAgentUnauthorized, error) {
	out := new(VaneAgentUnauthorized)
	if err := vaneAgent.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneFactoryMetaData contains all meta data concerning the VaneFactory contract.
var VaneFactoryMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"hubImplementation\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lens\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"strategies_\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"DEPLOYER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"HUB\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"HUB_IMPLEMENTATION\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"IMPLEMENTATION\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"LENS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"addressOf\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"agentsOf\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple[]\",\"internalType\":\"structVaneFactory.Named[]\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"create\",\"inputs\":[{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]}],\"outputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"createHub\",\"inputs\":[{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"isHub\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"strategies\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"AgentCreated\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"HubCreated\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"EmptyName\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NameTaken\",\"inputs\":[{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneFactory",
	Bin: "0x61012080604052346102fa575f90611035803803809161001f8285610371565b833981016060828203126102fa5761003682610394565b61004260208401610394565b604084015190936001600160401b0382116102fa57019282601f850112156102fa578351926001600160401b03841161030b578360051b946040519461008b6020880187610371565b85526020850190602082978201019283116102fa57602001905b828210610359575050336101005250604051633a4741bd60e01b81526020816004816001600160a01b0387165afa9081156102ef575f9161031f575b5060805260e05260a081905260405160208101906001600160401b0382118183101761030b575f9283600c9260379460405252604051908460438301818060045afa506e5af43d82803e903d91602b57fd5bf36023830152601482015274fe61002d3d81600a3d39f3363d3d373d3d3d363d7381520182f580156102fe576001600160a01b0381165f81815260208190526040808220805460ff1916600117905551919081907f09188eb5b41bf59a6decb6bf6dd0df31e75ab82012ff84f0ed867a6f747bad779080a2803b156102fa57816004815f809463204a7f0760e21b83525af180156102ef576102da575b5060c05251906001600160401b0382116102c6576801000000000000000082116102c65760015482600155808310610295575b50600183525f5160206110155f395f51905f52925b82811061027857604051610c6c90816103a98239608051818181610438015281816104f20152610bc7015260a05181818161023b01526103f4015260c0518181816103740152610644015260e051816109d1015261010051816101ba0152f35b81516001600160a01b031681850155602090910190600101610218565b600184525f5160206110155f395f51905f529081019083015b8181106102bb5750610203565b8481556001016102ae565b634e487b7160e01b83526041600452602483fd5b6102e79194505f90610371565b5f925f6101d0565b6040513d5f823e3d90fd5b5f80fd5b63301164255f526004601cfd5b634e487b7160e01b5f52604160045260245ffd5b90506020813d602011610351575b8161033a60209383610371565b810103126102fa5761034b90610394565b5f6100e1565b3d915061032d565b6020809161036684610394565b8152019101906100a5565b601f909101601f19168101906001600160401b0382119082101761030b57604052565b51906001600160a01b03821682036102fa5756fe6080806040526004361015610012575f80fd5b5f905f3560e01c90816313844f22146109f55750806318a4619a146109b2578063397693041461045c5780633a4741bd146104185780635459f7c5146103d45780636933059e14610398578063a4c52b8614610354578063ada7bdc1146101de578063c1b8411a1461019a578063d9f9027f146100d25763e99718d814610097575f80fd5b346100cf5760403660031901126100cf5760206100be6100b5610aeb565b60243590610b7c565b6001600160a01b0360405191168152f35b80fd5b50346100cf57806003193601126100cf5760405180602060015491828152018091600185527fb10e2d527612073b26eecdfd717e6a320cf44b4afac2b0732d9fcbe2b7fa0cf690855b81811061017b5750505082610131910383610b31565b604051928392602084019060208552518091526040840192915b818110610159575050500390f35b82516001600160a01b031684528594506020938401939092019160010161014b565b82546001600160a01b031684526020909301926001928301920161011b565b50346100cf57806003193601126100cf5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346100cf5760203660031901126100cf576101fc60043533610c3d565b60405161020a602082610b31565b5f8152600b6040518251809381602060438501920160045afa506e5af43d82803e903d91602b57fd5bf360238201527f000000000000000000000000000000000000000000000000000000000000000060148201528260881b74fe61002d3d81600a3d39f3363d3d373d3d3d363d7301815261ffd3603784019310010183f58015610347576001600160a01b03168082528160205260408220600160ff19825416179055604051817f09188eb5b41bf59a6decb6bf6dd0df31e75ab82012ff84f0ed867a6f747bad778480a2813b15610343577f8129fc1c000000000000000000000000000000000000000000000000000000008152828160048183865af180156103385761031f575b602082604051908152f35b61032a838092610b31565b6103345781610314565b5080fd5b6040513d85823e3d90fd5b8280fd5b633011642582526004601cfd5b50346100cf57806003193601126100cf5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346100cf5760203660031901126100cf5760ff60406020926001600160a01b036103c1610aeb565b1681528084522054166040519015158152f35b50346100cf57806003193601126100cf5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346100cf57806003193601126100cf5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461086e57604036600319011261086e5760243560043567ffffffffffffffff821161086e578136036102a060031982011261086e57811561098a576104a28233610b7c565b91823b610951576104b38133610c3d565b6040516104c1602082610b31565b5f8152600b6040518251809381602060438501920160045afa506e5af43d82803e903d91602b57fd5bf360238201527f000000000000000000000000000000000000000000000000000000000000000060148201528260881b74fe61002d3d81600a3d39f3363d3d373d3d3d363d7301815261ffd360378401931001015ff51561094457335f52600260205260405f20906001600160a01b036040519461056786610b15565b16938481526020810182815283549068010000000000000000821015610930576001820180865582101561091c576001600160a01b0360019288965f5260205f2090841b019351167fffffffffffffffffffffffff0000000000000000000000000000000000000000845416178355519101556040519081527f52553731caef0670ea13ad54045d7893cbeeba93e5b00ddd77a95147247db2f160203392a3813b1561086e57604051927f1bb3ac6c0000000000000000000000000000000000000000000000000000000084523360048501526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166024850152606060448501526103048401918160040135906022190181121561086e5781016024600482013591019267ffffffffffffffff821161086e578160071b3603841361086e5781906102a0606488015252610324850192905f905b80821061089c575050506001600160a01b036106e160248301610b01565b1660848501525f6044820160a486015b60088310610872575050506bffffffffffffffffffffffff6107166101448301610b53565b166101a48501526bffffffffffffffffffffffff6107376101648301610b53565b166101c485015262ffffff61074f6101848301610b6c565b166101e485015262ffffff6107676101a48301610b6c565b166102048501526101c481013560ff811680910361086e576102248501526bffffffffffffffffffffffff61079f6101e48301610b53565b166102448501526bffffffffffffffffffffffff6107c06102048301610b53565b166102648501526102248101359064ffffffffff821680920361086e575f9262ffffff61082e610284889594869582870152836108006102448301610b6c565b166102a48701526bffffffffffffffffffffffff6108216102648301610b53565b166102c487015201610b6c565b166102e4830152038183855af191821561086357602092610853575b50604051908152f35b5f61085d91610b31565b5f61084a565b6040513d5f823e3d90fd5b5f80fd5b81359067ffffffffffffffff821680920361086e57602081600193829352019201920191906106f1565b909193843581526001600160a01b036108b760208701610b01565b16602082015260408501357fffffffffffffffff000000000000000000000000000000000000000000000000811680910361086e57604082015260608501359063ffffffff821680920361086e576080816001936060839401520195019201906106c3565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b63301164255f526004601cfd5b826001600160a01b03917feca4edc1000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b7f2ef13105000000000000000000000000000000000000000000000000000000005f5260045ffd5b3461086e575f36600319011261086e5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461086e57602036600319011261086e576001600160a01b03610a16610aeb565b165f52600260205260405f20805467ffffffffffffffff811161093057610a4360208260051b0184610b31565b8083526020830180925f5260205f205f915b838310610ab5578486604051918291602083019060208452518091526040830191905f5b818110610a87575050500390f35b825180516001600160a01b031685526020908101518186015286955060409094019390920191600101610a79565b60026020600192604051610ac881610b15565b6001600160a01b0386541681528486015483820152815201920192019190610a55565b600435906001600160a01b038216820361086e57565b35906001600160a01b038216820361086e57565b6040810190811067ffffffffffffffff82111761093057604052565b90601f8019910116810190811067ffffffffffffffff82111761093057604052565b35906bffffffffffffffffffffffff8216820361086e57565b359062ffffff8216820361086e57565b90610b8691610c3d565b604051610b94602082610b31565b5f80825260405191813d3d3e5f5b828110610c275750506037600c916e5af43d82803e903d91602b57fd5bf360238501527f000000000000000000000000000000000000000000000000000000000000000060148501528060881b7361002d3d81600a3d39f3363d3d373d3d3d363d730184520191012060ff5f536035523060601b60015260155260555f205f60355290565b8060208092840101516043828701015201610ba2565b90604051906001600160a01b036020830193168352604082015260408152610c66606082610b31565b5190209056b10e2d527612073b26eecdfd717e6a320cf44b4afac2b0732d9fcbe2b7fa0cf6",
}

// VaneFactory is an auto generated Go binding around an Ethereum contract.
type VaneFactory struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *VaneFactory) GetABI() abi.ABI {
	return c.abi
}

// NewVaneFactory creates a new instance of VaneFactory.
func NewVaneFactory() *VaneFactory {
	parsed, err := VaneFactoryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &VaneFactory{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *VaneFactory) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address hubImplementation, address lens, address[] strategies_) returns()
func (vaneFactory *VaneFactory) PackConstructor(hubImplementation common.Address, lens common.Address, strategies_ []common.Address) []byte {
	enc, err := vaneFactory.abi.Pack("", hubImplementation, lens, strategies_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackDEPLOYER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc1b8411a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function DEPLOYER() view returns(address)
func (vaneFactory *VaneFactory) PackDEPLOYER() []byte {
	enc, err := vaneFactory.abi.Pack("DEPLOYER")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDEPLOYER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc1b8411a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function DEPLOYER() view returns(address)
func (vaneFactory *VaneFactory) TryPackDEPLOYER() ([]byte, error) {
	return vaneFactory.abi.Pack("DEPLOYER")
}

// UnpackDEPLOYER is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc1b8411a.
//
// Solidity: function DEPLOYER() view returns(address)
func (vaneFactory *VaneFactory) UnpackDEPLOYER(data []byte) (common.Address, error) {
	out, err := vaneFactory.abi.Unpack("DEPLOYER", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackHUB is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa4c52b86.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function HUB() view returns(address)
func (vaneFactory *VaneFactory) PackHUB() []byte {
	enc, err := vaneFactory.abi.Pack("HUB")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHUB is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa4c52b86.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function HUB() view returns(address)
func (vaneFactory *VaneFactory) TryPackHUB() ([]byte, error) {
	return vaneFactory.abi.Pack("HUB")
}

// UnpackHUB is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa4c52b86.
//
// Solidity: function HUB() view returns(address)
func (vaneFactory *VaneFactory) UnpackHUB(data []byte) (common.Address, error) {
	out, err := vaneFactory.abi.Unpack("HUB", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackHUBIMPLEMENTATION is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5459f7c5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function HUB_IMPLEMENTATION() view returns(address)
func (vaneFactory *VaneFactory) PackHUBIMPLEMENTATION() []byte {
	enc, err := vaneFactory.abi.Pack("HUB_IMPLEMENTATION")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHUBIMPLEMENTATION is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5459f7c5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function HUB_IMPLEMENTATION() view returns(address)
func (vaneFactory *VaneFactory) TryPackHUBIMPLEMENTATION() ([]byte, error) {
	return vaneFactory.abi.Pack("HUB_IMPLEMENTATION")
}

// UnpackHUBIMPLEMENTATION is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5459f7c5.
//
// Solidity: function HUB_IMPLEMENTATION() view returns(address)
func (vaneFactory *VaneFactory) UnpackHUBIMPLEMENTATION(data []byte) (common.Address, error) {
	out, err := vaneFactory.abi.Unpack("HUB_IMPLEMENTATION", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackIMPLEMENTATION is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3a4741bd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function IMPLEMENTATION() view returns(address)
func (vaneFactory *VaneFactory) PackIMPLEMENTATION() []byte {
	enc, err := vaneFactory.abi.Pack("IMPLEMENTATION")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIMPLEMENTATION is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3a4741bd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function IMPLEMENTATION() view returns(address)
func (vaneFactory *VaneFactory) TryPackIMPLEMENTATION() ([]byte, error) {
	return vaneFactory.abi.Pack("IMPLEMENTATION")
}

// UnpackIMPLEMENTATION is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3a4741bd.
//
// Solidity: function IMPLEMENTATION() view returns(address)
func (vaneFactory *VaneFactory) UnpackIMPLEMENTATION(data []byte) (common.Address, error) {
	out, err := vaneFactory.abi.Unpack("IMPLEMENTATION", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackLENS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18a4619a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function LENS() view returns(address)
func (vaneFactory *VaneFactory) PackLENS() []byte {
	enc, err := vaneFactory.abi.Pack("LENS")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLENS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18a4619a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function LENS() view returns(address)
func (vaneFactory *VaneFactory) TryPackLENS() ([]byte, error) {
	return vaneFactory.abi.Pack("LENS")
}

// UnpackLENS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18a4619a.
//
// Solidity: function LENS() view returns(address)
func (vaneFactory *VaneFactory) UnpackLENS(data []byte) (common.Address, error) {
	out, err := vaneFactory.abi.Unpack("LENS", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAddressOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe99718d8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function addressOf(address owner, bytes32 name) view returns(address)
func (vaneFactory *VaneFactory) PackAddressOf(owner common.Address, name [32]byte) []byte {
	enc, err := vaneFactory.abi.Pack("addressOf", owner, name)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAddressOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe99718d8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function addressOf(address owner, bytes32 name) view returns(address)
func (vaneFactory *VaneFactory) TryPackAddressOf(owner common.Address, name [32]byte) ([]byte, error) {
	return vaneFactory.abi.Pack("addressOf", owner, name)
}

// UnpackAddressOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe99718d8.
//
// Solidity: function addressOf(address owner, bytes32 name) view returns(address)
func (vaneFactory *VaneFactory) UnpackAddressOf(data []byte) (common.Address, error) {
	out, err := vaneFactory.abi.Unpack("addressOf", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAgentsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x13844f22.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function agentsOf(address owner) view returns((address,bytes32)[])
func (vaneFactory *VaneFactory) PackAgentsOf(owner common.Address) []byte {
	enc, err := vaneFactory.abi.Pack("agentsOf", owner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAgentsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x13844f22.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function agentsOf(address owner) view returns((address,bytes32)[])
func (vaneFactory *VaneFactory) TryPackAgentsOf(owner common.Address) ([]byte, error) {
	return vaneFactory.abi.Pack("agentsOf", owner)
}

// UnpackAgentsOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x13844f22.
//
// Solidity: function agentsOf(address owner) view returns((address,bytes32)[])
func (vaneFactory *VaneFactory) UnpackAgentsOf(data []byte) ([]VaneFactoryNamed, error) {
	out, err := vaneFactory.abi.Unpack("agentsOf", data)
	if err != nil {
		return *new([]VaneFactoryNamed), err
	}
	out0 := *abi.ConvertType(out[0], new([]VaneFactoryNamed)).(*[]VaneFactoryNamed)
	return out0, nil
}

// PackCreate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39769304.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function create(bytes32 name, ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy) returns(address agent)
func (vaneFactory *VaneFactory) PackCreate(name [32]byte, policy Policy) []byte {
	enc, err := vaneFactory.abi.Pack("create", name, policy)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39769304.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function create(bytes32 name, ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy) returns(address agent)
func (vaneFactory *VaneFactory) TryPackCreate(name [32]byte, policy Policy) ([]byte, error) {
	return vaneFactory.abi.Pack("create", name, policy)
}

// UnpackCreate is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x39769304.
//
// Solidity: function create(bytes32 name, ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy) returns(address agent)
func (vaneFactory *VaneFactory) UnpackCreate(data []byte) (common.Address, error) {
	out, err := vaneFactory.abi.Unpack("create", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackCreateHub is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xada7bdc1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function createHub(bytes32 name) returns(address)
func (vaneFactory *VaneFactory) PackCreateHub(name [32]byte) []byte {
	enc, err := vaneFactory.abi.Pack("createHub", name)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreateHub is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xada7bdc1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function createHub(bytes32 name) returns(address)
func (vaneFactory *VaneFactory) TryPackCreateHub(name [32]byte) ([]byte, error) {
	return vaneFactory.abi.Pack("createHub", name)
}

// UnpackCreateHub is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xada7bdc1.
//
// Solidity: function createHub(bytes32 name) returns(address)
func (vaneFactory *VaneFactory) UnpackCreateHub(data []byte) (common.Address, error) {
	out, err := vaneFactory.abi.Unpack("createHub", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackIsHub is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6933059e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isHub(address hub) view returns(bool)
func (vaneFactory *VaneFactory) PackIsHub(hub common.Address) []byte {
	enc, err := vaneFactory.abi.Pack("isHub", hub)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsHub is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6933059e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isHub(address hub) view returns(bool)
func (vaneFactory *VaneFactory) TryPackIsHub(hub common.Address) ([]byte, error) {
	return vaneFactory.abi.Pack("isHub", hub)
}

// UnpackIsHub is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6933059e.
//
// Solidity: function isHub(address hub) view returns(bool)
func (vaneFactory *VaneFactory) UnpackIsHub(data []byte) (bool, error) {
	out, err := vaneFactory.abi.Unpack("isHub", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackStrategies is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9f9027f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function strategies() view returns(address[])
func (vaneFactory *VaneFactory) PackStrategies() []byte {
	enc, err := vaneFactory.abi.Pack("strategies")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStrategies is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9f9027f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function strategies() view returns(address[])
func (vaneFactory *VaneFactory) TryPackStrategies() ([]byte, error) {
	return vaneFactory.abi.Pack("strategies")
}

// UnpackStrategies is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd9f9027f.
//
// Solidity: function strategies() view returns(address[])
func (vaneFactory *VaneFactory) UnpackStrategies(data []byte) ([]common.Address, error) {
	out, err := vaneFactory.abi.Unpack("strategies", data)
	if err != nil {
		return *new([]common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new([]common.Address)).(*[]common.Address)
	return out0, nil
}

// VaneFactoryAgentCreated represents a AgentCreated event raised by the VaneFactory contract.
type VaneFactoryAgentCreated struct {
	Owner common.Address
	Agent common.Address
	Name  [32]byte
	Raw   *types.Log // Blockchain specific contextual infos
}

const VaneFactoryAgentCreatedEventName = "AgentCreated"

// ContractEventName returns the user-defined event name.
func (VaneFactoryAgentCreated) ContractEventName() string {
	return VaneFactoryAgentCreatedEventName
}

// UnpackAgentCreatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AgentCreated(address indexed owner, address indexed agent, bytes32 name)
func (vaneFactory *VaneFactory) UnpackAgentCreatedEvent(log *types.Log) (*VaneFactoryAgentCreated, error) {
	event := "AgentCreated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneFactory.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneFactoryAgentCreated)
	if len(log.Data) > 0 {
		if err := vaneFactory.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneFactory.abi.Events[event].Inputs {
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

// VaneFactoryHubCreated represents a HubCreated event raised by the VaneFactory contract.
type VaneFactoryHubCreated struct {
	Hub common.Address
	Raw *types.Log // Blockchain specific contextual infos
}

const VaneFactoryHubCreatedEventName = "HubCreated"

// ContractEventName returns the user-defined event name.
func (VaneFactoryHubCreated) ContractEventName() string {
	return VaneFactoryHubCreatedEventName
}

// UnpackHubCreatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event HubCreated(address indexed hub)
func (vaneFactory *VaneFactory) UnpackHubCreatedEvent(log *types.Log) (*VaneFactoryHubCreated, error) {
	event := "HubCreated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneFactory.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneFactoryHubCreated)
	if len(log.Data) > 0 {
		if err := vaneFactory.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneFactory.abi.Events[event].Inputs {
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
func (vaneFactory *VaneFactory) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], vaneFactory.abi.Errors["EmptyName"].ID.Bytes()[:4]) {
		return vaneFactory.UnpackEmptyNameError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneFactory.abi.Errors["NameTaken"].ID.Bytes()[:4]) {
		return vaneFactory.UnpackNameTakenError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VaneFactoryEmptyName represents a EmptyName error raised by the VaneFactory contract.
type VaneFactoryEmptyName struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EmptyName()
func VaneFactoryEmptyNameErrorID() common.Hash {
	return common.HexToHash("0x2ef131051921ac1500c097e497a691f596827ccfeb2703bc406b6c5e1fd0bb26")
}

// UnpackEmptyNameError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EmptyName()
func (vaneFactory *VaneFactory) UnpackEmptyNameError(raw []byte) (*VaneFactoryEmptyName, error) {
	out := new(VaneFactoryEmptyName)
	if err := vaneFactory.abi.UnpackIntoInterface(out, "EmptyName", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneFactoryNameTaken represents a NameTaken error raised by the VaneFactory contract.
type VaneFactoryNameTaken struct {
	Name  [32]byte
	Agent common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NameTaken(bytes32 name, address agent)
func VaneFactoryNameTakenErrorID() common.Hash {
	return common.HexToHash("0xeca4edc116582abf7ffd8105ecff35fdb2edd0c3b337da7784c8c1b29bd2b085")
}

// UnpackNameTakenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NameTaken(bytes32 name, address agent)
func (vaneFactory *VaneFactory) UnpackNameTakenError(raw []byte) (*VaneFactoryNameTaken, error) {
	out := new(VaneFactoryNameTaken)
	if err := vaneFactory.abi.UnpackIntoInterface(out, "NameTaken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneFinderMetaData contains all meta data concerning the VaneFinder contract.
var VaneFinderMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"COLLATERAL\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MODULE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"addListener\",\"inputs\":[{\"name\":\"callGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"ticket\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"close\",\"inputs\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"n\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"find\",\"inputs\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structListing\",\"components\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"until\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"needsLogs\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"hub\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"listeners\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structListeners\",\"components\":[{\"name\":\"count\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"shares\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"scale\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"subscriptionId\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"offer\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onEvent\",\"inputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"topics\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"planListening\",\"inputs\":[{\"name\":\"seriesIds\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"time\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"listen\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"prove\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"register\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[{\"name\":\"id\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"removeListener\",\"inputs\":[{\"name\":\"ticket\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[{\"name\":\"refund\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"trackOf\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTrack\",\"components\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"market\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"longForm\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"meanGap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"adapter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"hintId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hintExpiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hintLine\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"searchedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"missingSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"needsLogs\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"ids\",\"type\":\"uint40[36]\",\"internalType\":\"uint40[36]\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"unsubscribeIfIdle\",\"inputs\":[{\"name\":\"callGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"vouches\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"BadSeries\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotProven\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneFinder",
	Bin: "0x60c0346100c157601f6133d438819003918201601f19168301916001600160401b038311848410176100c55780849260409485528339810103126100c157610052602061004b836100d9565b92016100d9565b5f80546001600160a01b0319163017905560a0526080526040516132e690816100ee823960805181818160fb0152818161077f01528181610cdf0152818161111c0152818161135c015261165c015260a05181818161075e015281816108050152818161114601526114c10152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b03821682036100c15756fe60806040526004361015610011575f80fd5b5f3560e01c8063010c631914610d8b57806301ffc9a714610d03578063094d3a3414610cc0578063213006b714610c3257806324bb01da1461082957806324bbab8b146107e6578063365a86fc146107c15780633e530e5b146105ef5780634cc034d2146105ca5780634d77f78d1461053f57806353edf33d14610495578063596c89761461047457806365ee2079146103ce5780636bcbca4c146102925780638129fc1c1461024f57806382e568bc1461019e578063b750efe31461016d5763c42ff268146100df575f80fd5b6020366003190112610169576100f361193c565b61011f6004357f0000000000000000000000000000000000000000000000000000000000000000611da6565b6702386f26fc0fffff193401903482116101555761013f60209233611a37565b6bffffffffffffffffffffffff60405191168152f35b634e487b7160e01b5f52601160045260245ffd5b5f80fd5b346101695760803660031901126101695761018661193c565b60206101906116e3565b63ffffffff60405191168152f35b34610169576101ac36610dd1565b906101b782826110fc565b801592831561021f575b5050506101ca57005b8064ffffffffff6101ee60206101e76001600160801b03956110ab565b93016110bd565b917fee9b82e1000000000000000000000000000000000000000000000000000000005f52166004521660245260445ffd5b610246935064ffffffffff61023e610236876110ab565b923690610f3c565b911690611c53565b158280806101c1565b34610169575f366003190112610169575f546001600160a01b03811661027f576001600160a01b03191633175f55005b63472511eb60e11b5f523360045260245ffd5b34610169576102a036610e0f565b905f829160148401818186119561012c420192834211925b6102cd57604080518881528715156020820152f35b909192939564010000000063ffffffff881610156103ba5787640ffffffff08860041b1660ff600c82015460281c1615806103a3575b61039b576004015460e01c90610155578061032161032692856110d1565b61130a565b605a8101808211610155574281111561039b5785610155578682111561036a57506013198101908111610155578181109082180218955b60201c93929190846102b8565b91976001975091906101860180821161015557841161038a575b5061035d565b808818908811029096189588610384565b50509561035d565b504264ffffffffff600583015460281c1611610303565b634e487b7160e01b5f52603260045260245ffd5b3461016957366003190160a0811261016957608013610169576084356103fb6103f636610ed5565b611a53565b5f52600260205260405f20549064010000000063ffffffff831610156103ba57640ffffffff060209260041b16811515918261043e575b50506040519015158152f35b600582015464ffffffffff168114925090821561045f575b50508280610432565b600b015464ffffffffff161490508280610456565b3461016957602061048d61048736610e0f565b906115df565b604051908152f35b34610169576060366003190112610169576104ae610df9565b5060243567ffffffffffffffff8111610169573660238201121561016957806004013567ffffffffffffffff8111610169573660248260051b84010111610169576044359167ffffffffffffffff831161016957366023840112156101695782600401359167ffffffffffffffff83116101695736602484860101116101695760248061053d9501920161131d565b005b34610169575f36600319011261016957610557610eb1565b50608060405161056681610e73565b67ffffffffffffffff60015462ffffff63ffffffff8216938481526001600160801b0360208201818560201c1681528560606040850194868860a01c168652019560b81c168552604051968752511660208601525116604084015251166060820152f35b346101695760406105e36105dd36610dd1565b906110fc565b82519182526020820152f35b346101695760203660031901126101695760043561060b610fec565b5061061461193c565b6401000000008110156103ba57806101009160041b60ff600c8260030192600581019464ffffffffff865460281c16421015806107a9575b610759575b610659610fec565b9554908652602881901c64ffffffffff169042821161070057505061067d84612571565b60408601525b015460281c169081156106f0575b5060c060405192805184526020810151602085015260408101516040850152606081015160608501526001600160a01b0360808201511660808501526001600160a01b0360a08201511660a0850152015160c0830152151560e0820152f35b6106fa9150611ad8565b83610691565b64ffffffffff916001600160801b038260501c16606089015260408801521660208601526001600160a01b036006820154166001600160a01b03600783015416600883015460c088015260a08701526080860152610683565b6107a47f00000000000000000000000000000000000000000000000000000000000000007f0000000000000000000000000000000000000000000000000000000000000000876120a9565b610651565b504264ffffffffff600b84015460d01c16141561064c565b34610169575f3660031901126101695760206001600160a01b035f5416604051908152f35b34610169575f3660031901126101695760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346101695760803660031901126101695760405161084681610e25565b61084e610eb1565b815260405161085c81610e56565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f61012082015260208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e082015261048090610100604051916108d58484610e8f565b8336843701526108e76103f636610ed5565b5f52600260205260405f205464010000000063ffffffff821610156103ba57640ffffffff09060041b166040519161091e83610e25565b61092a82600301610fa9565b83526040519061093982610e56565b63ffffffff600584015464ffffffffff8116845264ffffffffff8160281c1660208501526001600160801b038160501c16604085015260ff8160d01c161515606085015260d81c1660808301526001600160a01b0360068401541660a08301526001600160a01b0360078401541660c0830152600883015460e08301526001600160a01b03600984015416610100830152600a83015461012083015260208401918252600b8301546040850164ffffffffff821681526060860164ffffffffff8360281c16815260808701916001600160801b038460501c16835264ffffffffff60a089019460d01c168452600c8701549560c089019564ffffffffff8816875260ff60e08b019860281c161515885260405198600d8a9101905f905b60246005830110610bdd57505050610a6e9089610e8f565b6101008901978852604051985180518a5260208101516001600160a01b031660208b015260408101516001600160c01b03191660408b01526060015163ffffffff1660608a015251805164ffffffffff1660808a0152602081015164ffffffffff1660a08a015260408101516001600160801b031660c08a01526060810151151560e08a0152608081015163ffffffff166101008a015260a08101516001600160a01b03166101208a015260c08101516001600160a01b03166101408a015260e08101516101608a01526101008101516001600160a01b03166101808a015261012001516101a08901525164ffffffffff166101c08801525164ffffffffff166101e0870152516001600160801b03166102008601525164ffffffffff166102208501525164ffffffffff166102408401525115156102608301525161028082015f905b60248210610bc05761070084f35b60208060019264ffffffffff865116815201930191019091610bb2565b600160c060069264ffffffffff86548181168352818160281c166020840152818160501c166040840152818160781c166060840152818160a01c16608084015260c81c1660a082015201930191019091610a56565b3461016957602036600319011261016957610c4b61193c565b60015463ffffffff8116159060b81c67ffffffffffffffff1681610cb6575b81610ca1575b50610c7757005b600180547fff0000000000000000ffffffffffffffffffffffffffffffffffffffffffffff169055005b610caf915060043590612828565b5081610c70565b8015159150610c6a565b34610169575f3660031901126101695760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610169576020366003190112610169576004357fffffffff00000000000000000000000000000000000000000000000000000000811680910361016957807f01ffc9a70000000000000000000000000000000000000000000000000000000060209214908115610d7a575b506040519015158152f35b6353edf33d60e01b91501482610d6f565b34610169576020366003190112610169576004356bffffffffffffffffffffffff8116810361016957610dc7602091610dc261193c565b61194f565b61048d8133611a37565b90600319820160c0811261016957608013610169576040600492608319011261016957608490565b600435906001600160a01b038216820361016957565b6040906003190112610169576004359060243590565b610120810190811067ffffffffffffffff821117610e4257604052565b634e487b7160e01b5f52604160045260245ffd5b610140810190811067ffffffffffffffff821117610e4257604052565b6080810190811067ffffffffffffffff821117610e4257604052565b90601f8019910116810190811067ffffffffffffffff821117610e4257604052565b60405190610ebe82610e73565b5f6060838281528260208201528260408201520152565b60809060031901126101695760405190610eee82610e73565b8160043581526024356001600160a01b03811681036101695760208201526044356001600160c01b0319811681036101695760408201526064359063ffffffff821682036101695760600152565b919082608091031261016957604051610f5481610e73565b80928035825260208101356001600160a01b03811681036101695760208301526040810135906001600160c01b03198216820361016957606091604084015201359063ffffffff821682036101695760600152565b90604051610fb681610e73565b6060600182948054845201546001600160a01b03811660208401526001600160c01b03198160201b16604084015260e01c910152565b6040519060e0820182811067ffffffffffffffff821117610e42576040525f60c0838281528260208201528260408201528260608201528260808201528260a08201520152565b604051906101c0820182811067ffffffffffffffff821117610e42576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b3564ffffffffff811681036101695790565b356001600160801b03811681036101695790565b81156110db570490565b634e487b7160e01b5f52601260045260245ffd5b9190820180921161015557565b9190611106611033565b9061114164ffffffffff611119836110ab565b167f000000000000000000000000000000000000000000000000000000000000000084611b0e565b6111757f000000000000000000000000000000000000000000000000000000000000000061116f3687610f3c565b84611b4c565b1580156112bb575b6112b15760200192906001600160801b03611197856110bd565b169160c08201906101a08301935b6001600160801b036111b6886110bd565b16662386f26fc100008101809111610155578110156112a45760408201356001600160c01b031981168103610169576111ee9061262d565b845160e06001600160a01b03865116885160405191468352602083015260a06040830152856060830152608082015260408460a083015e2014908115611263575b5061125a576608e1bc9bf040008101809111156111a557634e487b7160e01b5f52601160045260245ffd5b95505050505190565b905060a085519160406001600160a01b0387511691838a5193835190468252602082015283810194606086528860608301526080820152015e20145f61122f565b505050505090505f905f90565b505090505f905f90565b50610180820151421061117d565b3590602081106112d7575090565b5f199060200360031b1b1690565b90939293848311610169578411610169578101920390565b9190820391821161015557565b8181029291811591840414171561015557565b909291926101003314806115b1575b1561159e57600281108015611593575b61158d57600110156103ba576020013590611355611033565b91611381817f000000000000000000000000000000000000000000000000000000000000000085611b0e565b61138b82856112c9565b92826101a011610169576113a861019f1984016101a087016112c9565b94836101c011610169576113c56101bf1985016101c083016112c9565b94825114801590611579575b8015611568575b6115525760086113f36113ed868981866112e5565b906112c9565b11801561155a575b611552576101a08201918251610180820151808203911102603c8082049106151501603c810290808204603c1490151715610155578063ffffffff1063ffffffff82180218946401000000008610156115455760a0820151956001600160a01b0360e08401511698602081018091116101555761148b836001600160c01b03199263ffffffff956114e6986112e5565b90358281169160088110611530575b5050604051986114a98a610e73565b8952602089019a8b52166040880152166060860152847f000000000000000000000000000000000000000000000000000000000000000091611b4c565b15611529578051662386f26fc10000850294808604662386f26fc100001490151715610155576115269561151d865f938688611c53565b50525191611c53565b50565b5050505050565b839250829060080360031b1b16165f8061149a565b6335278d125f526004601cfd5b505050505050565b5061018082015142106113fb565b5067ffffffffffffffff85116113d8565b50603f1984018481116101555786116113d1565b50505050565b506101e0831061133c565b63472511eb60e11b5f523260045260245ffd5b5030321461132c565b81156110db570690565b91909160248310156103ba5760066005918185040193060290565b6401000000008110156103ba5760041b90600482015460e01c90801580156116c2575b80156116ba575b6116b35761161782426110d1565b600181018091116101555761168d9161162f916112fd565b9161168164ffffffffff611652611644611033565b96600d6024880691016115c4565b90549060031b1c167f000000000000000000000000000000000000000000000000000000000000000086611b0e565b6101a08401519261130a565b036116ae5760c081015190516116ab916001600160a01b0316611cb2565b90565b505f90565b5050505f90565b508115611609565b5060208111611602565b63ffffffff1663ffffffff81146101555760010190565b60043590811515806118f9575b806118de575b806118ba575b8061189b575b15611873576117156103f6366004610f3c565b805f52600260205263ffffffff60405f2054168061186e57505f549061174363ffffffff8360a01c166116cc565b917fffffffffffffffff00000000ffffffffffffffffffffffffffffffffffffffff77ffffffff00000000000000000000000000000000000000008460a01b169116175f555f52600260205260405f2063ffffffff821663ffffffff1982541617905580926401000000008210156103ba57600491821b908160030155016024356001600160a01b0381168103610169576001600160a01b03166001600160a01b03198254161781556044356001600160c01b03198116810361016957815460643563ffffffff81168103610169577bffffffffffffffff0000000000000000000000000000000000000000807fffffffff00000000000000000000000000000000000000000000000000000000836001600160a01b03945060e01b169460201c1616911617179055565b925050565b7fb45e12a8000000000000000000000000000000000000000000000000000000005f5260045ffd5b5060643563ffffffff81168082036101695762278d0091501115611702565b5060643563ffffffff8116908181036101695750603c900663ffffffff16156116fc565b5060643563ffffffff811690818103610169575015156116f6565b506044356001600160c01b031981168103610169575f1a60f81b7fff000000000000000000000000000000000000000000000000000000000000001615156116f0565b6001600160a01b035f5416330361027f57565b9063ffffffff6001549262ffffff8068ffffffffffffffffff83169260481c16818660a01c160316601e021c921680156101555763ffffffff905f19011663ffffffff1960015416176001558115611a32576119ab824761130a565b6001600160801b036119e66119c88260015460201c1680946110d1565b806702386f26fc100000106702386f26fc1000008218021894612084565b1690036001600160801b0381116101555773ffffffffffffffffffffffffffffffff000000001973ffffffffffffffffffffffffffffffff000000006001549260201b16911617600155565b5f9150565b5f80809338935af115611a4657565b63b12d13eb5f526004601cfd5b8051907fffffffff0000000000000000000000000000000000000000000000000000000060208201519160606001600160c01b03196040830151169101519060405193602085019586526bffffffffffffffffffffffff199060601b166040850152605484015260e01b16605c82015260408152611ad2606082610e8f565b51902090565b64ffffffffff600282015460281c164210159081611af4575090565b600f91506001611b0991015460e01c426115ba565b101590565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d101761016957565b9060608101519263ffffffff841660a0840151835114801590611c3f575b611c36576101a0840180516101808601519003828111159687611c20575b505085611c0b575b505083611bf0575b5082611bd9575b82611ba957505090565b602001516001600160a01b031680159250908215611bc657505090565b60e001516001600160a01b031614905090565b610160820151610140830151600101149250611b9f565b60608301516001600160a01b0391821691161492505f611b98565b611c17929550516115ba565b15925f80611b90565b60021c633fffffff168303111595505f80611b88565b50505050505f90565b506101808401516101a08501511115611b6a565b611c5f90939193611a53565b5f52600260205260405f20549163ffffffff8316938415159485611c86575b505050505090565b64010000000011156103ba57640ffffffff0611ca89460041b16600301612690565b5f80808080611c7e565b905f907fbc622648000000000000000000000000000000000000000000000000000000005f5260045260405f602481855afa611d9f575b5f519060406020519110908115611d95575b508015611d85575b611d7f5760405f60248180957ff1a640f8000000000000000000000000000000000000000000000000000000008252816004525afa611d77575b60205f519203611d6e575b6024821115611d575750505f90565b670de0b6b3a76400006116ab92600a0a91026110d1565b60029150611d48565b3d9150611d3d565b50505f90565b506001600160801b038111611d03565b905015155f611cfb565b503d611ce9565b91909163ffffffff6001541663ffffffff611dc0826116cc565b1663ffffffff196001541617600155155f1461206f576001600160801b035f5b1692836702386f26fc100000026702386f26fc1000008104850361015557611e0834476112fd565b6001810180911161015557611e1c916110d1565b8065010000000000116501000000000082180218935b8468400000000000000000811161200f57611e5090611e55926110ef565b612084565b73ffffffffffffffffffffffffffffffff000000001973ffffffffffffffffffffffffffffffff000000006001549260201b169116176001556001549369010000000000000000008110156115455768ffffffffffffffffff67ffffffffffffffff91166bffffff0000000000000000008660581c16179460b81c16801515808091611fbc575b61158d578290611fac575b505060405160a0810181811067ffffffffffffffff821117610e4257611f5b936001600160a01b03916040521681527fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd60208201525f6040820152625b8d8060608201526405d21dba006080820152612754565b7fff0000000000000000ffffffffffffffffffffffffffffffffffffffffffffff7effffffffffffffff00000000000000000000000000000000000000000000006001549260b81b16911617600155565b611fb591612828565b5081611ee7565b50611fc683612c6b565b7fa85337d9000000000000000000000000000000000000000000000000000000005f52816004525f806024818061010088f13d81612005575b50611edc565b905015155f611fff565b506001547fffffffffffffffffff000000ffffffffffffffffffffffffffffffffffffffff76ffffff0000000000000000000000000000000000000000600162ffffff8460a01c160160a01b16911617600155601e1c93601e1c93611e32565b6001600160801b038060015460201c16611de0565b700100000000000000000000000000000000811015611545576001600160801b031690565b90604051906101e0820182811067ffffffffffffffff821117610e42576040526120d1610eb1565b8252602082016060815260408301905f825260608401905f825260808501955f875260a08601975f895260c08701925f84525f60e08901526101008801955f87525f6101208a0152604051612127608082610e8f565b60803682376101408a01525f6101608a01525f6101808a01526001600160a01b036101a08a0198612156611033565b8a525f6101c08c015281600287019586549a60ff8c60d01c161515905216885216905261219b6001600160c01b0319604061219086610fa9565b808c5201511661262d565b905a60011c8b526102588a5252600882019764ffffffffff895460281c16428111968715908161255d575b5061254e575b6121d689856128d7565b6125325763ffffffff60608a51015116966124cc57506102589052610e1085116124bf579764ffffffffff8799979296975416955f9861222a61222463ffffffff60608751015116426115ba565b426112fd565b9461224063ffffffff60608751015116876110ef565b905261224c8885612ca9565b985196899a8b996101808a01906101a08b019760c08c019c5b841591826124b5575b826124a3575b50501561248f578e61229363ffffffff6060855193510151168b6112fd565b11612325578c8f8f908e8e8e8e8e511490811591612305575b506122fb576001600160a01b036122c7925116905190611cb2565b90816122e5575b505050505b8d15610155578e9d5f19019d8e612265565b6122f0949650612d71565b918c8f8f90806122ce565b50505050506122d3565b61231e91506001600160a01b0385519151169083611b4c565b158f6122ac565b5050965096509650975097955050505b945b851561235e5750505060099261234d9183612a44565b01805465ffffffffffff191690555b565b9194509161236b906129fc565b1561244957506123869064ffffffffff845460d01c166110ef565b90611c208201809211610155576009019064ffffffffff8254161590811561243f575b5061241d575b6123b842612a2c565b906501000000000065ff0000000000198254161790557fff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffffff7effffffffff000000000000000000000000000000000000000000000000000083549260d01b169116179055565b64ffffffffff61242c42612a2c565b1664ffffffffff198254161781556123af565b905042115f6123a9565b918093506124579150611ad8565b9081612480575b506124665750565b600901805465ff0000000000191665010000000000179055565b623d090091505110155f61245e565b505096509650965097509795505050612335565b6124ad9250612d14565b8f8f90612274565b838211925061226e565b5095935050505f94612337565b9594505094509461235c97508096506124e591506129fc565b9283612512575b505050156128685760098101805465ff0000000000191665010000000000179055612868565b61252992935064ffffffffff905460281c166110ef565b145f80806124ec565b505050600901805465ffffffffffff1916905550505050505050565b6125588985612868565b6121cc565b64ffffffffff915060281c1681115f6121c6565b64ffffffffff6009600183015460e01c9201541661259261222483426115ba565b90600f8201809211610155578142811161261d57506125be6005840480603c10603c82180218836110ef565b8282101580612624575b61261d57506116ab926125f69181816125fc576125e691505f6110d1565b806001116001821802189061130a565b906110ef565b6126096125e692426112fd565b60021c80610e1010610e10821802186110d1565b9250505090565b504281116125c8565b905f915b80831a1515600884101661268657604051926040840160405260058101845260031b907f2f55534443000000000000000000000000000000000000000000000000000000821c915f19901c1916176020830152565b9160010191612631565b6008018054909392919060281c64ffffffffff1682111561158d5764ffffffffff9261271e6126d36126cd6126c761274495612a2c565b95612a2c565b92612084565b86547fffffffffffff00000000000000000000000000000000ffffffffffffffffffff1660509190911b79ffffffffffffffffffffffffffffffff0000000000000000000016178655565b845469ffffffffff0000000000191660289190911b69ffffffffff000000000016178455565b1664ffffffffff19825416179055565b5f92916801bc16d674ec8000004710612821576101c46020925f61010081946101c0604051946127848287610e8f565b813687378881015160408201516001600160a01b0383511660c08901528a88015286526353edf33d60e01b848701523060e087015260606080820151910151610160870152610140860152633b9aca006101208601526127e382612c6b565b604051947fc5fca91e000000000000000000000000000000000000000000000000000000008652600486015ef160203d141661281b57565b5f519150565b505f925050565b60245f806101008195829561283c82612c6b565b7fad0b27fb000000000000000000000000000000000000000000000000000000008452600452f1903d90565b6128c86009926101a0810151906001600160801b036001600160a01b03604083015116926128a560088701549164ffffffffff8316958691611b0e565b60ff600287015460d01c16151561010084015260501c166101c082015283612a44565b01805464ffffffffff19169055565b60078101919060068101600282015b805464ffffffffff81169064ffffffffff8160281c16824282116129ee5742610e1063ffffffff60608b510151168401011080156129e6575b6129dd576129396001600160a01b038754168a5490611cb2565b918215938415612962575b5050505061295c57612957908585612a44565b6128e6565b50611c36565b6129a595506007919293945063ffffffff9060d81c160160041c9060608951019063ffffffff8251160160c08a01528115155f146129b057508101915b87612d71565b80155f808080612944565b5161012c63ffffffff9091161190506129ce57600181015b9161299f565b6129d88188612ca9565b6129c8565b50505050611c36565b50801561291f565b505050505050505050600190565b600f612a1363ffffffff60608451015116426115ba565b10159081612a1f575090565b905060a05a910151111590565b650100000000008110156115455764ffffffffff1690565b6101a082015191929160028201612a5a84612a2c565b94612a696101a0840151612a2c565b92612a786101c0830151612084565b9563ffffffff606084510151169664ffffffffff86169788039464ffffffffff86116101555763ffffffff96612abc612b969464ffffffffff606099169084612df1565b90612af0610100880151151591849069ffffffffff000000000082549160281b169069ffffffffff00000000001916179055565b82547fff000000000000000000000000000000000000000000ffffffffff00000000001664ffffffffff8d161760d89290921b7effffffff000000000000000000000000000000000000000000000000000000169190911760d09190911b7aff0000000000000000000000000000000000000000000000000000161760509290921b79ffffffffffffffffffffffffffffffff0000000000000000000016919091179055565b6001600160a01b03610100820151166001600160a01b036101208301511661014083015160058801556001600160a01b036004880191166001600160a01b03198254161790556001600160a01b036003870191166001600160a01b03198254161790556001600160a01b0360c082015116905160078601556001600160a01b036006860191166001600160a01b0319825416179055510151169182156110db57602464ffffffffff612c4f94600a9304160691016115c4565b64ffffffffff80839493549260031b9316831b921b1916179055565b612c7a5a918060031c906110ef565b11612c8157565b7f5dd42bb6000000000000000000000000000000000000000000000000000000005f5260045ffd5b916008915b64ffffffffff831080612cfb575b15612ce55782612ccb916110ef565b918060011b90808204600214901517156101555791612cae565b612cf56116ab93949294826110ef565b91612e53565b50612d0f612d0984836110ef565b85612d14565b612cbc565b6080810190815180158015612d64575b612d5c576001600160a01b039361010093612d53925f190190526101a083019285604085519201511690611b0e565b51015116151590565b505050505f90565b505a60a083015111612d24565b939290662386f26fc10000900491662386f26fc10000830292808404662386f26fc100001490151715610155576101208501925f84525f61018087015260e0860152612dbe828287612e9d565b80612dea575090612ddc916101008601956001875115159552612e9d565b928315612de7575050565b52565b9450505050565b919091549163ffffffff8360d81c169164ffffffffff8460281c1603612e4d5764ffffffffff63ffffffff931690038062ffffff1062ffffff8218021860041b9080155f14612e3f57501690565b600f020160080160041c1690565b50905090565b92905b6001612e6282856112fd565b1115612e9757612e7283826110ef565b60011c90612e808286612d14565b15612e8e5750905b90612e56565b91925091612e88565b92509050565b5f198301925f90815b8115801580916130af575b156130a457612fcf575b84861115612ea65794612ece81856130b8565b9260068410159081612f775760058514612fc45780612fb7575b80612f98575b612f8b57612f775760028314612f6f575b6003831480612f62575b80612f56575b8093600181145f14612f25575050505f94612ea6565b612f3b5750612f35908585612e53565b94612ea6565b15612f4d5760ff60025b169003612f35565b60ff6001612f45565b50600285018111612f0f565b5061012084015115612f09565b5f9150612eff565b634e487b7160e01b5f52602160045260245ffd5b5060010195945050505050565b50612fa660018301866130b8565b6006811015612f7757600514612eee565b50505f6003841415612ee8565b505094505050505090565b90612fda81856130b8565b9160068310159081612f775760058414612fc45780613097575b80613078575b61306b57612f775760018214613063575b6003821480613056575b8092801590811561304b575b50156130315750505f5b90612ebb565b156130425760ff60025b160161302b565b60ff600161303b565b60029150145f613021565b5061012084015115613015565b5f955061300b565b505f190195945050505050565b506130865f198301866130b8565b6006811015612f7757600514612ffa565b50505f6003831415612ff4565b505050505050505f90565b50858711612eb1565b906130c39082612d14565b156116ae576101a0810151815160a08201518151036131c35760c083019081519160608201519263ffffffff84169003926101808501938451918183106131b65760021c633fffffff1601106131ac576101a084015190511491826131a0575b5081613180575b50156131725761313a81836131dc565b613179576101208201511561317257816101006131639301805115905f610160840152526131dc565b1561316d57600590565b600490565b5050600490565b5050600590565b61319a91506001600160a01b036060850151169083611b4c565b5f61312a565b5142101591505f613123565b5050505050600290565b5050505050505050600190565b505050600390565b9060048110156103ba5760051b0190565b61014081015160c08301926001600160a01b0384511661018084016001600160a01b0381511682036132d7575b505080519060e0840151945f5b6004811061322957505050505050505f90565b61016086018051821461326d575b508361324382876131cb565b51036132585750505050506101c00152600190565b6608e1bc9bf040009690960195600101613216565b60208701516040610100890151151591816001600160a01b03875116916101a089015182519560061b93468752602087015283606001838701528d6060870152608086015260a085015e8060a00192030120906001830190526132d082876131cb565b525f613237565b5f610160860152525f8061320956",
}

// VaneFinder is an auto generated Go binding around an Ethereum contract.
type VaneFinder struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *VaneFinder) GetABI() abi.ABI {
	return c.abi
}

// NewVaneFinder creates a new instance of VaneFinder.
func NewVaneFinder() *VaneFinder {
	parsed, err := VaneFinderMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &VaneFinder{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *VaneFinder) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address module, address collateral) returns()
func (vaneFinder *VaneFinder) PackConstructor(module common.Address, collateral common.Address) []byte {
	enc, err := vaneFinder.abi.Pack("", module, collateral)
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
func (vaneFinder *VaneFinder) PackCOLLATERAL() []byte {
	enc, err := vaneFinder.abi.Pack("COLLATERAL")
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
func (vaneFinder *VaneFinder) TryPackCOLLATERAL() ([]byte, error) {
	return vaneFinder.abi.Pack("COLLATERAL")
}

// UnpackCOLLATERAL is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x24bbab8b.
//
// Solidity: function COLLATERAL() view returns(address)
func (vaneFinder *VaneFinder) UnpackCOLLATERAL(data []byte) (common.Address, error) {
	out, err := vaneFinder.abi.Unpack("COLLATERAL", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackMODULE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x094d3a34.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MODULE() view returns(address)
func (vaneFinder *VaneFinder) PackMODULE() []byte {
	enc, err := vaneFinder.abi.Pack("MODULE")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMODULE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x094d3a34.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MODULE() view returns(address)
func (vaneFinder *VaneFinder) TryPackMODULE() ([]byte, error) {
	return vaneFinder.abi.Pack("MODULE")
}

// UnpackMODULE is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x094d3a34.
//
// Solidity: function MODULE() view returns(address)
func (vaneFinder *VaneFinder) UnpackMODULE(data []byte) (common.Address, error) {
	out, err := vaneFinder.abi.Unpack("MODULE", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAddListener is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc42ff268.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function addListener(uint256 callGas) payable returns(uint96 ticket)
func (vaneFinder *VaneFinder) PackAddListener(callGas *big.Int) []byte {
	enc, err := vaneFinder.abi.Pack("addListener", callGas)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAddListener is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc42ff268.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function addListener(uint256 callGas) payable returns(uint96 ticket)
func (vaneFinder *VaneFinder) TryPackAddListener(callGas *big.Int) ([]byte, error) {
	return vaneFinder.abi.Pack("addListener", callGas)
}

// UnpackAddListener is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc42ff268.
//
// Solidity: function addListener(uint256 callGas) payable returns(uint96 ticket)
func (vaneFinder *VaneFinder) UnpackAddListener(data []byte) (*big.Int, error) {
	out, err := vaneFinder.abi.Unpack("addListener", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackClose is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x596c8976.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function close(uint256 seriesId, uint256 n) view returns(uint256)
func (vaneFinder *VaneFinder) PackClose(seriesId *big.Int, n *big.Int) []byte {
	enc, err := vaneFinder.abi.Pack("close", seriesId, n)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClose is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x596c8976.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function close(uint256 seriesId, uint256 n) view returns(uint256)
func (vaneFinder *VaneFinder) TryPackClose(seriesId *big.Int, n *big.Int) ([]byte, error) {
	return vaneFinder.abi.Pack("close", seriesId, n)
}

// UnpackClose is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x596c8976.
//
// Solidity: function close(uint256 seriesId, uint256 n) view returns(uint256)
func (vaneFinder *VaneFinder) UnpackClose(data []byte) (*big.Int, error) {
	out, err := vaneFinder.abi.Unpack("close", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFind is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e530e5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function find(uint256 seriesId) returns((uint256,uint256,uint256,uint256,address,address,uint256), bool needsLogs)
func (vaneFinder *VaneFinder) PackFind(seriesId *big.Int) []byte {
	enc, err := vaneFinder.abi.Pack("find", seriesId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFind is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e530e5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function find(uint256 seriesId) returns((uint256,uint256,uint256,uint256,address,address,uint256), bool needsLogs)
func (vaneFinder *VaneFinder) TryPackFind(seriesId *big.Int) ([]byte, error) {
	return vaneFinder.abi.Pack("find", seriesId)
}

// FindOutput serves as a container for the return parameters of contract
// method Find.
type FindOutput struct {
	Arg0      Listing
	NeedsLogs bool
}

// UnpackFind is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3e530e5b.
//
// Solidity: function find(uint256 seriesId) returns((uint256,uint256,uint256,uint256,address,address,uint256), bool needsLogs)
func (vaneFinder *VaneFinder) UnpackFind(data []byte) (FindOutput, error) {
	out, err := vaneFinder.abi.Unpack("find", data)
	outstruct := new(FindOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Arg0 = *abi.ConvertType(out[0], new(Listing)).(*Listing)
	outstruct.NeedsLogs = *abi.ConvertType(out[1], new(bool)).(*bool)
	return *outstruct, nil
}

// PackHub is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x365a86fc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function hub() view returns(address)
func (vaneFinder *VaneFinder) PackHub() []byte {
	enc, err := vaneFinder.abi.Pack("hub")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHub is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x365a86fc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function hub() view returns(address)
func (vaneFinder *VaneFinder) TryPackHub() ([]byte, error) {
	return vaneFinder.abi.Pack("hub")
}

// UnpackHub is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x365a86fc.
//
// Solidity: function hub() view returns(address)
func (vaneFinder *VaneFinder) UnpackHub(data []byte) (common.Address, error) {
	out, err := vaneFinder.abi.Unpack("hub", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8129fc1c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function initialize() returns()
func (vaneFinder *VaneFinder) PackInitialize() []byte {
	enc, err := vaneFinder.abi.Pack("initialize")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8129fc1c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function initialize() returns()
func (vaneFinder *VaneFinder) TryPackInitialize() ([]byte, error) {
	return vaneFinder.abi.Pack("initialize")
}

// PackListeners is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4d77f78d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function listeners() view returns((uint32,uint128,uint24,uint64))
func (vaneFinder *VaneFinder) PackListeners() []byte {
	enc, err := vaneFinder.abi.Pack("listeners")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackListeners is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4d77f78d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function listeners() view returns((uint32,uint128,uint24,uint64))
func (vaneFinder *VaneFinder) TryPackListeners() ([]byte, error) {
	return vaneFinder.abi.Pack("listeners")
}

// UnpackListeners is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4d77f78d.
//
// Solidity: function listeners() view returns((uint32,uint128,uint24,uint64))
func (vaneFinder *VaneFinder) UnpackListeners(data []byte) (Listeners, error) {
	out, err := vaneFinder.abi.Unpack("listeners", data)
	if err != nil {
		return *new(Listeners), err
	}
	out0 := *abi.ConvertType(out[0], new(Listeners)).(*Listeners)
	return out0, nil
}

// PackOffer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x82e568bc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function offer((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) returns()
func (vaneFinder *VaneFinder) PackOffer(series Series, proof Proof) []byte {
	enc, err := vaneFinder.abi.Pack("offer", series, proof)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOffer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x82e568bc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function offer((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) returns()
func (vaneFinder *VaneFinder) TryPackOffer(series Series, proof Proof) ([]byte, error) {
	return vaneFinder.abi.Pack("offer", series, proof)
}

// PackOnEvent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x53edf33d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onEvent(address , bytes32[] topics, bytes data) returns()
func (vaneFinder *VaneFinder) PackOnEvent(arg0 common.Address, topics [][32]byte, data []byte) []byte {
	enc, err := vaneFinder.abi.Pack("onEvent", arg0, topics, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnEvent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x53edf33d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onEvent(address , bytes32[] topics, bytes data) returns()
func (vaneFinder *VaneFinder) TryPackOnEvent(arg0 common.Address, topics [][32]byte, data []byte) ([]byte, error) {
	return vaneFinder.abi.Pack("onEvent", arg0, topics, data)
}

// PackPlanListening is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6bcbca4c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function planListening(uint256 seriesIds, uint256 due) view returns(uint256 time, bool listen)
func (vaneFinder *VaneFinder) PackPlanListening(seriesIds *big.Int, due *big.Int) []byte {
	enc, err := vaneFinder.abi.Pack("planListening", seriesIds, due)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPlanListening is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6bcbca4c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function planListening(uint256 seriesIds, uint256 due) view returns(uint256 time, bool listen)
func (vaneFinder *VaneFinder) TryPackPlanListening(seriesIds *big.Int, due *big.Int) ([]byte, error) {
	return vaneFinder.abi.Pack("planListening", seriesIds, due)
}

// PlanListeningOutput serves as a container for the return parameters of contract
// method PlanListening.
type PlanListeningOutput struct {
	Time   *big.Int
	Listen bool
}

// UnpackPlanListening is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6bcbca4c.
//
// Solidity: function planListening(uint256 seriesIds, uint256 due) view returns(uint256 time, bool listen)
func (vaneFinder *VaneFinder) UnpackPlanListening(data []byte) (PlanListeningOutput, error) {
	out, err := vaneFinder.abi.Unpack("planListening", data)
	outstruct := new(PlanListeningOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Time = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Listen = *abi.ConvertType(out[1], new(bool)).(*bool)
	return *outstruct, nil
}

// PackProve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4cc034d2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function prove((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) view returns(uint256 line, uint256 expiry)
func (vaneFinder *VaneFinder) PackProve(series Series, proof Proof) []byte {
	enc, err := vaneFinder.abi.Pack("prove", series, proof)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4cc034d2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function prove((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) view returns(uint256 line, uint256 expiry)
func (vaneFinder *VaneFinder) TryPackProve(series Series, proof Proof) ([]byte, error) {
	return vaneFinder.abi.Pack("prove", series, proof)
}

// ProveOutput serves as a container for the return parameters of contract
// method Prove.
type ProveOutput struct {
	Line   *big.Int
	Expiry *big.Int
}

// UnpackProve is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4cc034d2.
//
// Solidity: function prove((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) view returns(uint256 line, uint256 expiry)
func (vaneFinder *VaneFinder) UnpackProve(data []byte) (ProveOutput, error) {
	out, err := vaneFinder.abi.Unpack("prove", data)
	outstruct := new(ProveOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Line = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Expiry = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb750efe3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function register((bytes32,address,bytes8,uint32) series) returns(uint32 id)
func (vaneFinder *VaneFinder) PackRegister(series Series) []byte {
	enc, err := vaneFinder.abi.Pack("register", series)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb750efe3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function register((bytes32,address,bytes8,uint32) series) returns(uint32 id)
func (vaneFinder *VaneFinder) TryPackRegister(series Series) ([]byte, error) {
	return vaneFinder.abi.Pack("register", series)
}

// UnpackRegister is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb750efe3.
//
// Solidity: function register((bytes32,address,bytes8,uint32) series) returns(uint32 id)
func (vaneFinder *VaneFinder) UnpackRegister(data []byte) (uint32, error) {
	out, err := vaneFinder.abi.Unpack("register", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackRemoveListener is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x010c6319.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function removeListener(uint96 ticket) returns(uint256 refund)
func (vaneFinder *VaneFinder) PackRemoveListener(ticket *big.Int) []byte {
	enc, err := vaneFinder.abi.Pack("removeListener", ticket)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRemoveListener is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x010c6319.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function removeListener(uint96 ticket) returns(uint256 refund)
func (vaneFinder *VaneFinder) TryPackRemoveListener(ticket *big.Int) ([]byte, error) {
	return vaneFinder.abi.Pack("removeListener", ticket)
}

// UnpackRemoveListener is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x010c6319.
//
// Solidity: function removeListener(uint96 ticket) returns(uint256 refund)
func (vaneFinder *VaneFinder) UnpackRemoveListener(data []byte) (*big.Int, error) {
	out, err := vaneFinder.abi.Unpack("removeListener", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsInterface(bytes4 id) pure returns(bool)
func (vaneFinder *VaneFinder) PackSupportsInterface(id [4]byte) []byte {
	enc, err := vaneFinder.abi.Pack("supportsInterface", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsInterface(bytes4 id) pure returns(bool)
func (vaneFinder *VaneFinder) TryPackSupportsInterface(id [4]byte) ([]byte, error) {
	return vaneFinder.abi.Pack("supportsInterface", id)
}

// UnpackSupportsInterface is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01ffc9a7.
//
// Solidity: function supportsInterface(bytes4 id) pure returns(bool)
func (vaneFinder *VaneFinder) UnpackSupportsInterface(data []byte) (bool, error) {
	out, err := vaneFinder.abi.Unpack("supportsInterface", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTrackOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x24bb01da.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function trackOf((bytes32,address,bytes8,uint32) series) view returns(((bytes32,address,bytes8,uint32),(uint40,uint40,uint128,bool,uint32,address,address,uint256,address,uint256),uint40,uint40,uint128,uint40,uint40,bool,uint40[36]))
func (vaneFinder *VaneFinder) PackTrackOf(series Series) []byte {
	enc, err := vaneFinder.abi.Pack("trackOf", series)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTrackOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x24bb01da.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function trackOf((bytes32,address,bytes8,uint32) series) view returns(((bytes32,address,bytes8,uint32),(uint40,uint40,uint128,bool,uint32,address,address,uint256,address,uint256),uint40,uint40,uint128,uint40,uint40,bool,uint40[36]))
func (vaneFinder *VaneFinder) TryPackTrackOf(series Series) ([]byte, error) {
	return vaneFinder.abi.Pack("trackOf", series)
}

// UnpackTrackOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x24bb01da.
//
// Solidity: function trackOf((bytes32,address,bytes8,uint32) series) view returns(((bytes32,address,bytes8,uint32),(uint40,uint40,uint128,bool,uint32,address,address,uint256,address,uint256),uint40,uint40,uint128,uint40,uint40,bool,uint40[36]))
func (vaneFinder *VaneFinder) UnpackTrackOf(data []byte) (Track, error) {
	out, err := vaneFinder.abi.Unpack("trackOf", data)
	if err != nil {
		return *new(Track), err
	}
	out0 := *abi.ConvertType(out[0], new(Track)).(*Track)
	return out0, nil
}

// PackUnsubscribeIfIdle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x213006b7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unsubscribeIfIdle(uint256 callGas) returns()
func (vaneFinder *VaneFinder) PackUnsubscribeIfIdle(callGas *big.Int) []byte {
	enc, err := vaneFinder.abi.Pack("unsubscribeIfIdle", callGas)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnsubscribeIfIdle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x213006b7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unsubscribeIfIdle(uint256 callGas) returns()
func (vaneFinder *VaneFinder) TryPackUnsubscribeIfIdle(callGas *big.Int) ([]byte, error) {
	return vaneFinder.abi.Pack("unsubscribeIfIdle", callGas)
}

// PackVouches is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x65ee2079.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function vouches((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns(bool)
func (vaneFinder *VaneFinder) PackVouches(series Series, marketId *big.Int) []byte {
	enc, err := vaneFinder.abi.Pack("vouches", series, marketId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVouches is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x65ee2079.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function vouches((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns(bool)
func (vaneFinder *VaneFinder) TryPackVouches(series Series, marketId *big.Int) ([]byte, error) {
	return vaneFinder.abi.Pack("vouches", series, marketId)
}

// UnpackVouches is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x65ee2079.
//
// Solidity: function vouches((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns(bool)
func (vaneFinder *VaneFinder) UnpackVouches(data []byte) (bool, error) {
	out, err := vaneFinder.abi.Unpack("vouches", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (vaneFinder *VaneFinder) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], vaneFinder.abi.Errors["BadSeries"].ID.Bytes()[:4]) {
		return vaneFinder.UnpackBadSeriesError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneFinder.abi.Errors["NotProven"].ID.Bytes()[:4]) {
		return vaneFinder.UnpackNotProvenError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneFinder.abi.Errors["TooLittleGas"].ID.Bytes()[:4]) {
		return vaneFinder.UnpackTooLittleGasError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneFinder.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return vaneFinder.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VaneFinderBadSeries represents a BadSeries error raised by the VaneFinder contract.
type VaneFinderBadSeries struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadSeries()
func VaneFinderBadSeriesErrorID() common.Hash {
	return common.HexToHash("0xb45e12a875224f759ca9df6f5fd037150933df958bff190104c5933adb46f0b3")
}

// UnpackBadSeriesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadSeries()
func (vaneFinder *VaneFinder) UnpackBadSeriesError(raw []byte) (*VaneFinderBadSeries, error) {
	out := new(VaneFinderBadSeries)
	if err := vaneFinder.abi.UnpackIntoInterface(out, "BadSeries", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneFinderNotProven represents a NotProven error raised by the VaneFinder contract.
type VaneFinderNotProven struct {
	MarketId *big.Int
	Line     *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotProven(uint256 marketId, uint256 line)
func VaneFinderNotProvenErrorID() common.Hash {
	return common.HexToHash("0xee9b82e1b254c9dab9c5b2759a3547e89cdf527833db2829807bb94adb346442")
}

// UnpackNotProvenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotProven(uint256 marketId, uint256 line)
func (vaneFinder *VaneFinder) UnpackNotProvenError(raw []byte) (*VaneFinderNotProven, error) {
	out := new(VaneFinderNotProven)
	if err := vaneFinder.abi.UnpackIntoInterface(out, "NotProven", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneFinderTooLittleGas represents a TooLittleGas error raised by the VaneFinder contract.
type VaneFinderTooLittleGas struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooLittleGas()
func VaneFinderTooLittleGasErrorID() common.Hash {
	return common.HexToHash("0x5dd42bb600374752ec882c5cc10522a55f1659aecd3d4b7f69bda1d572e0426a")
}

// UnpackTooLittleGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooLittleGas()
func (vaneFinder *VaneFinder) UnpackTooLittleGasError(raw []byte) (*VaneFinderTooLittleGas, error) {
	out := new(VaneFinderTooLittleGas)
	if err := vaneFinder.abi.UnpackIntoInterface(out, "TooLittleGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneFinderUnauthorized represents a Unauthorized error raised by the VaneFinder contract.
type VaneFinderUnauthorized struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized(address caller)
func VaneFinderUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x8e4a23d6a5d81f013eca4bc92aeb9214ccafcaebd1f097c350c922d6e19122d5")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized(address caller)
func (vaneFinder *VaneFinder) UnpackUnauthorizedError(raw []byte) (*VaneFinderUnauthorized, error) {
	out := new(VaneFinderUnauthorized)
	if err := vaneFinder.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneHubMetaData contains all meta data concerning the VaneHub contract.
var VaneHubMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"agentImplementation\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"finderImplementation\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"receive\",\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"IMPLEMENTATION\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structAccountView\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"unreported\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reserve\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wakeAtCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"failedWakes\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"queued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"lastTransferBlock\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"agentAt\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"agentsWaiting\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"budgetOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structBudget\",\"components\":[{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"clock\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"timerGasSteps\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"firedTimersGone\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"hidesPrice\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"lossScore\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"callGasLevel\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"close\",\"inputs\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"n\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"closing\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"enrol\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"factory\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"finder\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"float\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"fund\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"leave\",\"inputs\":[{\"name\":\"newHub\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"noticeEndsAt\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"offer\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onEvent\",\"inputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"topics\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reclaim\",\"inputs\":[],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revive\",\"inputs\":[],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"schedule\",\"inputs\":[{\"name\":\"request\",\"type\":\"tuple\",\"internalType\":\"structRequest\",\"components\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reserve\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wakeAtCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"supplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supply\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"totalCredit\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"vouches\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"withdrawCredit\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"CreditWithdrawn\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"previousBlock\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"time\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Funded\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payer\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"previousBlock\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"time\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"NoticeGiven\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Reclaimed\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Supplied\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"WakeFailed\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ETHTransferFailed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NothingSupplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NoticeRunning\",\"inputs\":[{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownAgent\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneHub",
	Bin: "0x60e0604052346101b957604051601f61584338819003918201601f19168301916001600160401b038311848410176101a55780849260409485528339810103126101b9578051906001600160a01b03821682036101b957602001516001600160a01b038116908190036101b95760c052608081905260405160208101906001600160401b038211818310176101a5575f91604052526040519060015f3d813e6101a0575b6e5af43d82803e903d91602b57fd5bf3603783015260288201527361002d3d81600a3d39f3363d3d373d3d3d363d736014820152603781525f6057820152607781019081604052600a606092825192600a841115610198575b83831061014a575b8451602086012060a052600180546001600160a01b0319163017905560405161568590816101be823960805181611c6c015260a05181611e95015260c051816108930152f35b909350918190039183918101601f8401601f19165b8181015183820160770152601f19019084821561017d57509061015f565b91505060b791015f609782015201604052525f808080610104565b8392506100fc565b6100a3565b634e487b7160e01b5f52604160045260245ffd5b5f80fdfe60808060405260043610156101b6575b50361561001a575f80fd5b5f546001600160a01b0316330361002d57005b610035612662565b61003d6123f7565b3481033482110290633b9aca008210806101ab575b61016e575b60065460301c63ffffffff165f90815260096020908152604080832033845290915290209182548060d81c61014f575b5060075490620f4240820180921161013b576001810180911161013b576100ae9134613690565b82546100c49082906001600160d81b03166123aa565b90600160d81b82101561012e576001600160d81b039091169092556007546100f7926100ef916123aa565b600755613723565b506040513481527f6473c9f7da8f23a3d810f05b3e8fb3945f0ad17deadcc09e302cdf5d58e48fe760203392a261012c612678565b005b6335278d125f526004601cfd5b634e487b7160e01b5f52601160045260245ffd5b600854610165916001600160d81b0316906126b1565b6008555f610087565b60065463ffffffff60301b61018b63ffffffff8360301c16612699565b5f6008555f60075560301b169063ffffffff60301b191617600655610057565b506007541515610052565b5f905f3560e01c90816301ffc9a71461220e57508063047fc9aa1461211c5780631515532514611e38578063155a720514611da05780632302440814611c9b5780633a4741bd14611c57578063502b746914611b3d57806353edf33d14610f65578063596c897614610ece57806365ee207914610e1657806368ccaa5214610df35780636d7ac5de14610cea5780637865e71f14610c185780638086b8ba146109ab57806380e9071b146109805780638129fc1c1461081757806382e568bc146107595780638b8db2d81461073257806391ddadf4146105c057806395851a6514610593578063a43d64041461056c578063b9a3c84c14610545578063bedf77a6146103f0578063c45a0155146103c7578063cc0767a71461039f578063d76fedbc1461033a578063e4af29fc146103165763f6e6eb7e0361000f5734610313578060031936011261031357602060ff6006541615604051908152f35b80fd5b5034610313578060031936011261031357602063ffffffff600b5416604051908152f35b5034610313576020366003190112610313576004359063ffffffff8216820361031357600160201b82101561038b57600282901b64010000000c01546040516001600160a01b039091168152602090f35b634e487b7160e01b81526032600452602490fd5b5034610313578060031936011261031357602064ffffffffff60065460081c16604051908152f35b50346103135780600319360112610313576001546040516001600160a01b039091168152602090f35b50346103135760203660031901126103135761040a612261565b610412612662565b61041b336127ee565b610424816137be565b801515908161053a575b5061052c575b61043d816140de565b6020810151916001600160601b0360e08401511691610490610100850194866001600160501b03875116965260405190610476826122ad565b878252876020830152876040830152876060830152612be5565b6104a1831515918261051c57612ab7565b6104ba575b6020836104b1612678565b50604051908152f35b83906001600160a01b0316803b1561050d57602460405180948193630460488160e31b83523360048401525af18015610511576104f8575b806104a6565b610503838092612336565b61050d57816104f2565b5080fd5b6040513d85823e3d90fd5b610527858583613161565b612ab7565b6105358161406a565b610434565b90504210155f61042e565b5034610313578060031936011261031357546040516001600160a01b039091168152602090f35b503461031357806003193601126103135760206001600160601b0360045416604051908152f35b50346103135780600319360112610313576105ac612662565b60206105b6612678565b6040519015158152f35b50346103135780600319360112610313576040516105dd816122c8565b8181528160208201528160408201528160608201528160808201528160a08201528160c08201528160e0820152816101008201526101200152604051610622816122c8565b600254906001600160401b03821691828252602082018160401c64ffffffffff168152604083018260681c6001600160401b03168152606084018360a81c64ffffffffff168152608085018460d01c60ff16815260a08601918560d81c60ff16835260c08701938660e01c60ff161515855260e08801958760e81c60ff16875261010089019760f01c60ff16885260035464ffffffffff169861012001988952604051998a525164ffffffffff1660208a0152516001600160401b031660408901525164ffffffffff1660608801525160ff1660808701525160ff1660a086015251151560c08501525160ff1660e08401525160ff166101008301525164ffffffffff1661012082015261014090f35b5034610313578060031936011261031357602063ffffffff60045460b01c16604051908152f35b503461031357366003190160c0811261050d5760801361031357604036608319011261031357805481906001600160a01b0316803b15610814576040516320b95a2f60e21b8152906107ad60048301612357565b60843564ffffffffff811680910361081157608483015260a435906001600160801b0382168092036108115760c483858193819560a48401525af18015610806576107f55750f35b816107ff91612336565b6103135780f35b6040513d84823e3d90fd5b50505b50fd5b50346103135780600319360112610313576001546001600160a01b03811661096d576001600160a01b03191633176001556040516020810191906001600160401b03831181841017610959578192604052526037600c6040518360438201818060045afa506e5af43d82803e903d91602b57fd5bf360238201527f0000000000000000000000000000000000000000000000000000000000000000601482015274fe61002d3d81600a3d39f3363d3d373d3d3d363d7381520182f0801561094c5781546001600160a01b0319166001600160a01b0390911690811782558190803b156108145781809160046040518094819363204a7f0760e21b83525af1801561080657610937575b506005805460ff60601b1916600160601b17905580f35b8161094191612336565b61031357805f610920565b633011642582526004601cfd5b634e487b7160e01b82526041600452602482fd5b63472511eb60e11b825233600452602482fd5b5034610313578060031936011261031357610999612662565b60206109a3612463565b6104b1612678565b5034610313576020366003190112610313576109c5612261565b6040519061016082018281106001600160401b03821117610c04576040528282526020820183815260408301848152606084018581526080850186815260a0860187815260c087019188835260e08801938985526101008901958a87526101208a01978b89526101408b01998c8b52600160a01b60019003168c52600a60205260408c205463ffffffff16610a5990612d7f565b6020810151606081015160ff16608082015115159060c083015115158d52818c528a52610bf6575b60018060a01b036101c08201511660408201516003811015610be1578f90918f610ab364ffffffffff9695948b612443565b52633b9aca00846101608401511602633b9aca008561018085015116028b528952610aff8d6001600160601b0360e085015116905115155f14610bda576702386f26fc100000906123aa565b85526101008201516101a083015165ffffffffffff168f526001600160501b031686528a5115159081610bcf575b5015610bc3575063ffffffff610b449151166126d5565b5054165b8352604080519b516001600160a01b03168c52905160208c01529051908a0152516060890152516003811015610baf57610160985060808801525160a08701525160c08601525160e085015251151561010084015251151561012083015251610140820152f35b634e487b7160e01b89526021600452602489fd5b60209150015116610b48565b8c5115159150610b2d565b82906123aa565b50634e487b7160e01b8f52602160045260248ffd5b610bff82612e20565b610a81565b634e487b7160e01b84526041600452602484fd5b5034610313576020366003190112610313576001600160601b0360e0610c7863ffffffff6040606095610c49612261565b81838051610c5681612292565b828152826020820152015260018060a01b03168152600a602052205416612d7f565b6020810190608082510151610cdb575b5051015116610c95612e7a565b60ff60065416159060405192610caa84612292565b835260208301526040820152610cd9604051809260408091805184526020810151602085015201511515910152565bf35b610ce490612e20565b5f610c88565b503461031357608036600319011261031357610d04612662565b610d0d336127ee565b906020820190815160405190610d22826122ad565b6004359283835260243590600382101561031357508260209692610d5c9288610d7e96015260443560408301526064356060830152612be5565b610d658161283a565b610d6f8451612c55565b80610ddc575b610db957612ab7565b610d86612678565b9182610d99575b50506040519015158152f35b51608001511580159250610db0575b505f80610d8d565b9050155f610da8565b610dd66001600160601b0360e086510151165a60011c9083612b74565b50612ab7565b506001600160601b0360e085510151161515610d75565b50346103135780600319360112610313576020610e0e6123f7565b604051908152f35b503461031357366003190160a0811261050d576080136103135780546040516365ee207960e01b81529190602090839060a49082906001600160a01b0316610e6060048301612357565b60843560848301525afa908115610ec2578091610e85575b6020826040519015158152f35b90506020823d602011610eba575b81610ea060209383612336565b810103126103135750610eb46020916123b7565b5f610e78565b3d9150610e93565b604051903d90823e3d90fd5b5034610313576040366003190112610313578054604051632cb644bb60e11b8152600480359082015260248035908201529190602090839060449082906001600160a01b03165afa908115610ec25790610f2e575b602090604051908152f35b506020813d602011610f5d575b81610f4860209383612336565b81010312610f595760209051610f23565b5f80fd5b3d9150610f3b565b5034610f59576060366003190112610f5957610f7f612261565b506024356001600160401b038111610f595736602382011215610f595780600401356001600160401b038111610f59573660248260051b84010111610f59576044356001600160401b038111610f595736602382011215610f595780600401356001600160401b038111610f595736910160240111610f59575a615208810180911161013b573660a00260a08104360361013b5761101c916123aa565b91610bb883019182841161013b57611032612ba6565b15611b2a5761103f612662565b1561197857602401357f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec8036111d9575061107842614546565b6002549064ffffffffff60a81b9060a81b169064ffffffffff60a81b1916176002556002546001600160401b038116159081156111a6575b50611162575b611105610bb86110c4614313565b50926110ea6001600160601b036004541647865a02019080151502908015150287613468565b505a9003019180830292620186a08111611158575b026144a7565b9081811161111c575b50505b805c60ff1916815d80f35b6111519161112a9103614534565b600554600b0b01600b0b6001600160601b031960055416906001600160601b031617600555565b5f8061110e565b50620119406110ff565b60ff60025460e81c166030811061117a575b506110b6565b611183906141ba565b6002805460ff60e81b191660e89290921b60ff60e81b169190911790555f611174565b64ffffffffff915060401c16600581018091116111c55742115f6110b0565b634e487b7160e01b83526011600452602483fd5b90506111e36141cc565b6111eb614313565b919063ffffffff600b5460201c167f07060605060205040602030205040301060502050303040105050304000000006f8421084210842108cc6318c6db6d54be826001600160801b031060071b83811c6001600160401b031060061b1783811c63ffffffff1060051b1783811c61ffff1060041b1783811c60ff1060031b1792831c1c601f161a1780622dc6c00290622dc6c082040361013b5762b71b0001928362b71b001161013b575a60011c60ff600654161590604051916112ae83612292565b5f83526020830185905260408301526040519160206112cd8185612336565b5f8452601f19015f5b818110611ae95750506040519061010082018281106001600160401b03821117611ad55760409593929552845260405196611310886122e4565b63ffffffff6004546001600160601b0381168a526001600160501b038160601c1660208b015260b01c16604089015260ff60055480600b0b60608b015260601c161515608089015260208501978852604085019181811090821802188152606084015f815260808501935f85525f60a087015260c08601525f60e0860152604051965f8852610c20880160405294600c935b6115e5575b505050506113d8906001600160601b038651511690519047855a020190828082039111029180820391110287613468565b508251906109c482020191805a86519481811191900302029082611581575061140b606087945b01918251600b0b6123dc565b928387138402841890818110908218029161142983831880966123c4565b600b0b90520361157257505082905b835b81518110156114d6578061148961145360019385612bd1565b5161145e8682614447565b5061148363ffffffff602083016114758151612c55565b61148f575b51925116612277565b906128f9565b0161143a565b80516001600160601b0360e082015116906101c0898060a01b0391015116908c8080808486620186a0f16114c5575b505061147a565b6114cf9186613161565b5f806114be565b50509051805160048054602084015160408501516001600160d01b03199092166001600160601b0394851617606091821b600160601b600160b01b03161760b09290921b63ffffffff60b01b169190911790915582015160058054919092166bffffffffffffffffffffffff19919091161790556080915001516005805460ff60601b191691151560601b60ff60601b16919091179055611111565b61157b91614e12565b90611438565b620f42408302838104620f4240036115d157620f4240828502029181830414901517156115bd576060818361140b9311908418028318946113ff565b634e487b7160e01b87526011600452602487fd5b634e487b7160e01b88526011600452602488fd5b909192946115f16143de565b63ffffffff82939216908115908115611acb575b50611ac3575a855261161f61161984612277565b50612c81565b928b51906040519261163084612292565b835260208301918583526040840152600160201b8110156119785789015463ffffffff8160281c169063ffffffff808260481c169160681c1681151580611a6b575b831561198c575050600160201b821015611978576116ac918b019063ffffffff60481b82549160481b169063ffffffff60481b1916179055565b6116b582612e20565b8c60c0850151151591826118c5575b505060014264ffffffffff6020870151161115806118b4575b611851575b6116f9906116f08688614cbf565b9042018461385b565b1590506117bd575061170a81614ce7565b8b9261171581612c55565b61176c575b50806117439160018c5101808d5260051b8c015285515a86516020015191039485010290614447565b50039460608851108061175b575b93929190936113a2565b505a6302625a008551011115611751565b6101c081015190935061174391906001600160a01b03163f6117b65762061a80935b620249f08581019589510101906001600160601b0360e08b519201511601895287529061171a565b8c9361178e565b1561170a578b546002546001600160a01b03919091169060ef1c6101fe168d61183d576203d090901b813b15610f59575f9160248392604051948593849263213006b760e01b845260048401525af180156118325761181d575b5061170a565b61182a919c505f90612336565b5f9a5f611817565b6040513d5f823e3d90fd5b634e487b7160e01b8e52601160045260248efd5b5083516001600160a01b03167f25dfc3f94d0cbc3ce0ef0fedcd680a1b6e4105378cd6e6f4fee4089157477bd18e80a26116f96060850160ff815116906005821b91600981106118a5575b505090506116e2565b60010160ff1690525f8061189c565b506118bf85876147fb565b156116dd565b6020818360c0819451015260246001600160601b036101e060018060a01b038654169351015116604051948593849263010c631960e01b845260048401525af1918215610ec25791611947575b5061191c83613779565b6702386f26fc100000036702386f26fc100000811161183d5761193f9083614447565b508c5f6116c4565b90506020813d8211611970575b8161196160209383612336565b81010312610f5957515f611912565b3d9150611954565b634e487b7160e01b5f52603260045260245ffd5b909250156119c957600160201b82101561197857908a01805463ffffffff60b01b191660b09290921b63ffffffff60b01b169190911790556116ac565b5063ffffffff600b5460201c16908115611a5757600b805467ffffffff0000000019165f19840160201b67ffffffff0000000016179055818103611a0f575b50506116ac565b600160201b82101561197857818b0191600160201b64ffffffffff845460881c169110156119785763ffffffff83611a4f94505460b01c1691600b6152d4565b505f80611a08565b634e487b7160e01b8f52601160045260248ffd5b600160201b831015611978578c8301805463ffffffff60681b1916606884901b63ffffffff60681b16178155611abe9085905b9063ffffffff60281b82549160281b169063ffffffff60281b1916179055565b611672565b5095506113a7565b905042105f611605565b634e487b7160e01b5f52604160045260245ffd5b602090604051611af88161231b565b5f81525f838201525f60408201525f60608201525f60808201525f60a08201525f60c0820152828288010152016112d6565b63472511eb60e11b5f523260045260245ffd5b34610f59576040366003190112610f5957611b56612261565b60243590611b62612662565b611b6c82916127ee565b6020810180516101c00151919390916001600160a01b03163303611c4457611b93846137be565b8015159081611c39575b50611c2b575b611bac846140de565b5f1914611c15575b5160e001516001600160601b0316808211611bff5750611bd6905a9083612b74565b15611bf05780610527611be89261283a565b61012c612678565b63b12d13eb60e01b5f5260045ffd5b90630a1b4b6f60e31b5f5260045260245260445ffd5b805160e001516001600160601b03169150611bb4565b611c348461406a565b611ba3565b905042101585611b9d565b63472511eb60e11b5f523360045260245ffd5b34610f59575f366003190112610f59576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b6020366003190112610f5957611caf612261565b611cb7612662565b3415611d8957611cc9611be8916127ee565b611cd2346145a0565b6001600160601b03611cec60408401519282845116613759565b1690526020810160e08151016001600160601b03611d0f81341682845116613759565b169052805180516101a0909101516040805133815234602082015265ffffffffffff909216908201524260608201526001600160a01b03909116907fd67ae805400a673f32340691a1a850cf59e211ab6ae7d8ae2f20d6a345dd73d690608090a26101a065ffffffffffff4316915101526105278161283a565b630a1b4b6f60e31b5f525f6004525f60245260445ffd5b34610f59576020366003190112610f5957611db9612261565b63ffffffff60065460301c165f52600960205260405f209060018060a01b03165f5260205260405f2054611deb6123f7565b90600182019182811161013b5760075492620f4240840180941161013b57604093611e1f916001600160d81b038516613690565b90818110908218021890825191825260d81c6020820152f35b34610f59576040366003190112610f5957611e51612261565b602435906001600160401b038211610f595736602383011215610f59578160040135916001600160401b038311610f59573660248460071b83010111610f5957333f7f000000000000000000000000000000000000000000000000000000000000000014801590612111575b611c445782158015612107575b6120ef57335f52600a60205263ffffffff60405f205416801561208b575b600160201b8110156119785764010000000c60029190911b908101805464010000000f830180546001600160a01b0319166001600160a01b0390961695909517909455600166ff00000000000160a01b03199093163317909255909190815f5b8315612066575f545f19909401936001600160a01b0316828510156119785760405163b750efe360e01b8152600786901b85016024810135600483015290919060448101356001600160a01b0381168103610f59576001600160a01b0316602484015260648101356001600160c01b031981169190829003610f5957608491604485015201359063ffffffff82168203610f59576084835f819363ffffffff6020961660648401525af1908115611832575f91612024575b5063ffffffff6fffffffffffffffffffffffff0000000091169160201b1617611f48565b90506020813d821161205e575b8161203e60209383612336565b81010312610f59575163ffffffff81168103610f595763ffffffff612000565b3d9150612031565b6001600160801b0364010000000e860191166001600160801b03198254161790555f80f35b5061209d63ffffffff600b54166126be565b63ffffffff81168063ffffffff19600b541617600b556120bc826126d5565b50805460ff60d01b1916600160d01b179055335f908152600a60205260409020805463ffffffff19169091179055611ee8565b82630a1b4b6f60e31b5f52600452600460245260445ffd5b5060048311611eca565b5060ff5f5c16611ebd565b5f366003190112610f595761212f612662565b6121376123f7565b3481033482110290633b9aca00821080612203575b6121c6575b60065460301c63ffffffff165f90815260096020908152604080832033845290915290209182548060d81c6121a7575060075490620f4240820180921161013b576001810180911161013b576100ae9134613690565b6008546121bd916001600160d81b0316906126b1565b60085583610087565b60065463ffffffff60301b6121e363ffffffff8360301c16612699565b5f6008555f60075560301b169063ffffffff60301b191617600655612151565b50600754151561214c565b34610f59576020366003190112610f59576004359063ffffffff60e01b8216809203610f59576020916301ffc9a760e01b8114908115612250575b5015158152f35b6353edf33d60e01b14905083612249565b600435906001600160a01b0382168203610f5957565b600160201b8110156119785760021b64010000000c01905f90565b606081019081106001600160401b03821117611ad557604052565b608081019081106001600160401b03821117611ad557604052565b61014081019081106001600160401b03821117611ad557604052565b60a081019081106001600160401b03821117611ad557604052565b61020081019081106001600160401b03821117611ad557604052565b60e081019081106001600160401b03821117611ad557604052565b90601f801991011681019081106001600160401b03821117611ad557604052565b60043581526024356001600160a01b03811690819003610f595760208201526044356001600160401b0360c01b8116809103610f595760408201526064359063ffffffff8216809203610f595760600152565b9190820180921161013b57565b51908115158203610f5957565b81810392915f13801582851316918412161761013b57565b9190915f838201938412911290801582169115161761013b57565b61241c612410476001600160601b0360045416906123c4565b600554600b0b906123dc565b805f1381021890565b811561242f570490565b634e487b7160e01b5f52601260045260245ffd5b600382101561244f5752565b634e487b7160e01b5f52602160045260245ffd5b61248261246e6123f7565b63ffffffff60045460b01c16151590612eaf565b801561265d57476001600160601b0360045416808203911102671bc16d674ec80000820180831161013b578110806124fc575b6124df575b8181109082180218905f38818085335af1156124d257565b63b12d13eb5f526004601cfd5b67016345785d8a000067016345785d89ffff1982019111026124ba565b506001600160401b03600254168015159081612612575b506125fd575b6001600160401b0360025460681c1680151590816125b2575b50612599575b6002546001600160401b038116159081612584575b508061255a575b156124b5565b5061012c64ffffffffff600354160164ffffffffff811161013b5764ffffffffff42911610612554565b6001600160401b03915060681c16155f61254d565b6002805467ffffffffffffffff60681b19169055612538565b90506125cc6203d0906101fe60025460ef1c161b82615429565b509081156125dc575b505f612532565b6125f691506203d0906101fe60025460ef1c161b90614e31565b155f6125d5565b6001600160401b031960025416600255612519565b905061262c6203d0906101fe60025460ef1c161b82615429565b5090811561263c575b505f612513565b61265691506203d0906101fe60025460ef1c161b90614e31565b155f612635565b505f90565b60ff5f5c16611c4457600160ff195f5c16175f5d565b61268e476001600160601b03600454169061322c565b9060ff195f5c165f5d565b63ffffffff60019116019063ffffffff821161013b57565b9190820391821161013b57565b63ffffffff1663ffffffff811461013b5760010190565b600160201b81101561197857600c01905f90565b600160201b8210156119785701905f90565b600183019081841161013b576001015490620f4240820180921161013b5761272292613690565b90818110908218021890565b6040519061273b826122e4565b5f6080838281528260208201528260408201528260608201520152565b6040519061276582612292565b815f8152604051612775816122ff565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201525f6101a08201525f6101c08201525f6101e0820152602082015260406127e961272e565b910152565b6127f6612758565b506001600160a01b03165f818152600a602052604090205463ffffffff16908115612828575061282590612d7f565b90565b63469f22fb60e11b5f5260045260245ffd5b612844815f61380d565b80151580806128ee575b806128da575b819082156128d2575b50156128be57612882825b6001600160601b0360e0602087015101511690855f613c8e565b9290826128b3575b50506128a5575b156128995750565b6128a3905f61414f565b565b6128ae8261406a565b612891565b141590505f8061288a565b6001420180421161013b5761288290612868565b90505f61285d565b5060ff606060208501510151161515612854565b42831115915061284e565b90612aa45781518154602084015164ffffffffff60a01b60a09190911b166001600160a01b039092166001600160c81b0319821681178317845560408501519293916001600160a01b03191617600383101561244f5760608581015160808088015160a0808a015160c08b015160d095861b60ff60d01b1660c89a909a1b60ff60c81b1663ffffffff60d01b199b909b1669ffffffffffffffffffff60a01b199890981697909717999099179790971790151560d81b60ff60d81b161796151560e090811b60ff60e01b169790971793151560e81b60ff60e81b1693909317845594860151610100870151610120880151921b600160601b600160b01b03166001600160601b039091161760b09190911b6001600160b01b0319161760018301556101408501516101608601516101808701516101a088015160a89190911b64ffffffffff60a81b166001600160801b039093169190931b64ffffffffff60801b1617176001600160d01b03199190941b169290921760028301556101c08301516101e090930151901b6001600160a01b0319166001600160a01b0390921691909117600390910155565b634e487b7160e01b5f525f60045260245ffd5b602081015163ffffffff6040830151925116600160201b81101561197857825160048054602086015160408701516001600160d01b03199092166001600160601b0394851617606091821b600160601b600160b01b03161760b09290921b63ffffffff60b01b169190911790915580850151600580546080909701516cffffffffffffffffffffffffff199097169190931617941515901b60ff60601b16939093179092556128a3915f9064010000000c60029190911b016128f9565b909291925f8080808460018060a01b036101c060208901510151168099f19384612b9d57505050565b6128a392613161565b610100331480612bb35790565b5030321490565b6001600160401b038111611ad55760051b60200190565b80518210156119785760209160051b010190565b908051906020810151600381101561244f57606064ffffffffff928361018095612c17633b9aca009560408a01612443565b8063ffffffff1063ffffffff821802181660208701528383604083015104808210828218021816610160870152015104808210828218021816910152565b6040810151600381101561244f576002149081612c70575090565b64ffffffffff915060200151161590565b90604051612c8e816122ff565b6101e06003829460ff815460018060a01b038116865264ffffffffff8160a01c166020870152612cc6828260c81c1660408801612443565b818160d01c166060870152818160d81c1615156080870152818160e01c16151560a087015260e81c16151560c085015260018101546001600160601b03811660e08601526001600160501b038160601c1661010086015260b01c61012085015260028101546001600160801b03811661014086015264ffffffffff8160801c1661016086015264ffffffffff8160a81c1661018086015260d01c6101a0850152015460018060a01b0381166101c084015260a01c910152565b612d87612758565b50600160201b81101561197857612dbc8160021b64010000000c0163ffffffff60405193612db485612292565b168352612c81565b6020820152604051612dcd816122e4565b63ffffffff6004546001600160601b03811683526001600160501b038160601c16602084015260b01c16604082015260ff60016004015480600b0b606084015260601c1615156080820152604082015290565b60805f916040602082015191612e6582820151916001600160501b03806020850151168161012088015116900316906001600160601b03828186511601168452614447565b500163ffffffff841981835116011690520152565b633b9aca00480180481161013b57806401a13b8600116401a13b860082180218806405d21dba00106405d21dba008218021890565b60065460301c63ffffffff165f908152600960209081526040808320338452909152902080546001600160d81b038116949391929160d89190911c9085156130695781159081613055575b6801c9f78d2893e40000612f1b612f158660085460066126fb565b866126b1565b60ff196006541660ff6801c30731cec0320000831015161760065510908161304d575b50612fa1575b505090612f6f612f575f938660066126fb565b94612f64816007546126b1565b6007556008546126b1565b600855556040518281527fcab347be18c8c37ef504626a027a12ea6725f491b5f5b154778d8d0c54f7841e60203392a2565b612fc457804210612fb25780612f44565b637a53761360e01b5f5260045260245ffd5b50509091506202a30042019081421161013b57612fe082614546565b6006805465ffffffffff001916600883901b65ffffffffff001617905581546001600160d81b031660d89190911b6001600160d81b03191617905560405190815233907f193915fef053259e7a48b99648722b4ef594c631bb0734606c9a5b120b8d524290602090a25f90565b90505f612f3e565b613061876008546123aa565b600855612efa565b63170d189160e31b5f523360045260245ffd5b6001600160401b038154168015159081613150575b5061313c575b6001600160401b03815460681c16801515908161312b575b50613114575b8054906001600160401b0382161591826130ff575b50816130d4575090565b61012c9150600164ffffffffff910154160164ffffffffff811161013b5764ffffffffff4291161090565b60681c6001600160401b03161591505f6130ca565b805467ffffffffffffffff60681b191681556130b5565b61313691508261455e565b5f6130af565b805467ffffffffffffffff19168155613097565b61315b91508261455e565b5f613091565b919061316c826145a0565b90602084019360e0855101926001600160601b038085511691169003906001600160601b03821161013b576001600160601b0391821690935260409283015180518216858103908610029091169052835180516101a09091015183516001600160a01b039384168152602081019590955265ffffffffffff169284019290925242606084015216907f50e155e85f7604a801e26cb8988644ad69427c4999be29204844f18bda0b431390608090a26101a065ffffffffffff431691510152565b613236600b614412565b80929150159283159081613453575b5061325a575050613256600261307c565b5090565b909150613265612ba6565b600242019283421161013b5780841184821802811890600254916706f05b59d3b2000064ffffffffff8460401c16956801bc16d674ec8000006801bc16d674ec7fffff19820191110204806001116001821802189182600610600684180293848418976132d260026147c8565b1580613449575b80613435575b9787158080613426575b61341e575b9089929183613416575b508261340c575b50506133e1575b50851561332e575b5050505061331f9192506002615143565b9081613329575090565b905090565b6002805460ff60d01b191660d089901b60ff60d01b16179055929450909142106133db575042925b6301312d0085029485046301312d00149114171561013b5761337d8361331f936002614e64565b9283806133d4575b806133c2575b806133b0575b61339f575b8392818061330e565b6133aa906002615010565b5f613396565b50600160ff60025460d81c1611613391565b50600c60ff60025460e81c161161338b565b5081613385565b92613356565b6134059196506001600160401b036203d0906101fe60025460ef1c161b9116614e31565b945f613306565b1190505f806132ff565b92505f6132f8565b5f99506132ee565b5060ff8460d01c168b106132e9565b5082881015806132df5750428311156132df565b50838811156132d9565b9050671bc16d674ec80000018110155f613245565b90613475600b8301614412565b8092915015938415908161367b575b506134975750506002613256910161307c565b916002919350016134a6612ba6565b90600242019384421161013b57808511858218028118908254916706f05b59d3b2000064ffffffffff8460401c16966801bc16d674ec8000006801bc16d674ec7fffff1982019111020480600111600182180218918260061060068418029384841898613512876147c8565b1580613671575b8061365d575b988815808061364e575b613646575b908a92918361363e575b5082613634575b505061360a575b50861561355d575b5050505061331f929350615143565b845460ff60d01b191660d089901b60ff60d01b1617855592955090914210613604575042935b6301312d0086029586046301312d00149114171561013b576135a98461331f9483614e64565b9384806135fd575b806135ec575b806135db575b6135cb575b8493818061354e565b6135d59082615010565b5f6135c2565b50600160ff835460d81c16116135bd565b50600c60ff835460e81c16116135b7565b50826135b1565b93613583565b61362d9197506001600160401b036203d0906101fe885460ef1c161b9116614e31565b955f613546565b1190505f8061353f565b92505f613538565b5f9a5061352e565b5060ff8460d01c168c10613529565b50828910158061351f57504283111561351f565b5083891115613519565b9050671bc16d674ec80000018110155f613484565b818102929181158285048214178302156136ab575050900490565b82905f1981840985811086019003920990825f03831692818111156137165783900480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170290565b63ae47f7025f526004601cfd5b61373b906137358160085460066126fb565b906126b1565b9060ff196006541660ff6801c30731cec03200008410151617600655565b906001600160601b03809116911601906001600160601b03821161013b57565b6702386f26fc100000906137b960e060206001600160601b0393848616856137a960408401519282845116613759565b1690520151019282845116613759565b169052565b90608060208301510151156138085763ffffffff825116600160201b8110156119785764ffffffffff6128a391600c0154169261380363ffffffff825116600b6145b8565b612e20565b5f9150565b9190916080602084015101511561385557600b6128a391019261380364ffffffffff61384363ffffffff845116600188016126e9565b5054169463ffffffff835116906145b8565b505f9150565b60208101805161018081015191955f9590949264ffffffffff168015159081613c7d575b50613c63575b64ffffffffff60208301511691828411848418028318428103904210028060f0029060f082040361013b57623d09000180623d09001161013b576405d21dba008102908082046405d21dba00149015171561013b5783158015613c5a575b613c4c5760a0820151151580613c35575b613b0d575b5060049392915050428111613aff57505b6005828201069003019381519063ffffffff821661392787614546565b600b549163ffffffff8360201c169263ffffffff8160401c16600160201b8110156119785763ffffffff63ffffffff60401b91600c015460681c169660401b169063ffffffff60401b191617600b55600160201b8510156119785784600c0180549363ffffffff8560b01c1694818811159081613ae8575b5015613aa55750805463ffffffff60b01b191660b083901b63ffffffff60b01b16179055600160201b83101561197857600c8301805468ffffffff00000000001916602883901b63ffffffff60281b161790555b600160201b8110156119785760019560809564ffffffffff602094613a6c6001600160501b0397613a46604097600c0195869081549063ffffffff60681b9060681b169063ffffffff60681b1916179055565b84546cffffffff000000000000000000191660489190911b63ffffffff60481b16178455565b825468ffffffffffffffffff19169116179055018051604001805163ffffffff9081168801169052510151915191166101208201520152565b839650829450613ae0939150613aba906126be565b600b805467ffffffff000000001916602083901b67ffffffff00000000161781556152d4565b925f916139f3565b905064ffffffffff8086169160881c16145f61399f565b90818111908218021861390a565b633b9aca0064ffffffffff610160840151160281811190821802189160c082019283511591821592613c17575b5050613b81575b50859081613b77575b5080613b68575b613b5e575b5f80806138f9565b505f935042613b56565b50613b71612ba6565b15613b51565b905051155f613b4a565b95509060409060446001600160801b0361014060018060a01b035f54169901511683519889938492631af2f29360e21b8452600484015260248301525afa8015611832575f955f91613bd7575b50949085613b41565b9550506040853d604011613c0f575b81613bf360409383612336565b81010312610f5957613c096020865196016123b7565b5f613bce565b3d9150613be6565b9091506702386f26fc100000820180921161013b5710155f80613b3a565b506040820151600381101561244f576001146138f4565b505f97508796505050505050565b508083106138e3565b64ffffffffff613c7242614546565b166020830152613885565b633b9aca009150028110155f61387f565b939192905f93602082019283519064ffffffffff610180830151168015159081614059575b5061403f575b64ffffffffff60208301511691828411848418028318428103904210028060f0029060f082040361013b57623d09000180623d09001161013b576405d21dba008102908082046405d21dba00149015171561013b5783158015614036575b6140275760a0820151151580614010575b613ee8575b505050602060406080946004600197956001600160501b0395428111155f14613eda57505b6005828201069003018a600b829c01835191613d7463ffffffff841694614546565b91805490600c63ffffffff838b1c1693019163ffffffff60401b63ffffffff613da181848d1c16866126e9565b505460681c16968a1b169063ffffffff60401b1916178155613dc385836126e9565b509081549363ffffffff8560b01c1694818811159081613ec3575b5015613e72575050805463ffffffff60b01b191660b087901b63ffffffff60b01b16179055929364ffffffffff93613a6c9291613a4691613e4e9190613e4982613e2887846126e9565b509063ffffffff60281b82549160281b169063ffffffff60281b1916179055565b6126e9565b50805463ffffffff60681b191660689790971b63ffffffff60681b16969096178655565b64ffffffffff9650613a6c9450613a4692508786613e4e93613e96613ebb946126be565b815467ffffffff000000001916602082901b67ffffffff0000000016178255906152d4565b965f936126e9565b905064ffffffffff8088169160881c16145f613dde565b908181119082180218613d52565b633b9aca0064ffffffffff610160840151160281811190821802189160c082019283511591821592613ff2575b5050613f5c575b50869081613f52575b5080613f43575b613f39575b5f8080613d2d565b505f945042613f31565b50613f4c612ba6565b15613f2c565b905051155f613f25565b96509060409060446001600160801b0361014060018060a01b038c54169a0151168351998a938492631af2f29360e21b8452600484015260248301525afa8015611832575f965f91613fb2575b50959086613f1c565b9650506040863d604011613fea575b81613fce60409383612336565b81010312610f5957613fe46020875197016123b7565b5f613fa9565b3d9150613fc1565b9091506702386f26fc100000820180921161013b5710155f80613f15565b506040820151600381101561244f57600114613d28565b505f9850889750505050505050565b50808310613d17565b64ffffffffff61404e42614546565b166020830152613cb9565b633b9aca009150028110155f613cb3565b614072612e7a565b806201388002906201388082040361013b5760406140a36001600160601b0361409d60609486614447565b16614534565b92015101908151600b0b90600b0b90036b7fffffffffffffffffffffff81136b7fffffffffffffffffffffff1982121761013b57600b0b9052565b60c0602082015101511561414c576140f6905f614718565b60018060a01b035f54166203d0906101fe60025460ef1c161b813b15610f59575f9160248392604051948593849263213006b760e01b845260048401525af18015611832576141425750565b5f6128a391612336565b50565b9060c060208201510151156141b6576141689082614718565b6203d0906101fe600260018060a01b0384541693015460ef1c161b813b15610f59575f9160248392604051948593849263213006b760e01b845260048401525af18015611832576141425750565b5050565b60ff600c9116019060ff821161013b57565b6002546001600160401b0381169081158015614300575b6141b6576141f160026147c8565b156142c0575060ff60025460e81c1660308110614294575b505b6001600160401b031960025416600255600160ff60025460d81c161161414c57614244906203d0906101fe60025460ef1c161b90615429565b501561426b575f5b6002805460ff60d81b191660d89290921b60ff60d81b16919091179055565b600160ff60025460d81c160160ff81111561424c57634e487b7160e01b5f52601160045260245ffd5b61429d906141ba565b6002805460ff60e81b191660e89290921b60ff60e81b169190911790555f614209565b60e81c60ff16801580156142d6575b505061420b565b61013b576002805460ff60e81b19165f1990920160e81b60ff60e81b169190911790555f806142cf565b504264ffffffffff8260401c16116141e3565b3a5f3a1580156143cf575b80156143c1575b614385575b60ff60025460e01c16151581151590811461437d576002805460ff60e01b191660e09290921b60ff60e01b169190911781556143659061307c565b501561437757506405d21dba00905f90565b90600190565b505090600190565b50504815801561439c576401a13b86005b9061432a565b633b9aca00480180481161013b57806405d21dba00106405d21dba0082180218614396565b506401a13b86013a14614325565b506405d21dba013a101561431e565b5f905f9063ffffffff600b5460201c166143f457565b600d5460b081901c63ffffffff16935060881c64ffffffffff169150565b5f915f9163ffffffff815460201c166144285750565b6002015460b081901c63ffffffff16935060881c64ffffffffff169150565b60409061010093926001600160601b03602083015160e0810192828451169080821082821802186001600160501b03848216998a94019181808451169116011690520316905201516001600160601b038082511684808203911102169052565b906004549163ffffffff8360b01c166001600160601b03841691811561452c57816144d191614e12565b9081029382851161452c57600480546001600160b01b031916606092831c6001600160501b0390811694169390930190911b600160601b600160b01b0316919091176001600160601b03858116909303909216919091179055565b505f93505050565b6001605f1b81101561012e57600b0b90565b6501000000000081101561012e5764ffffffffff1690565b906145766203d0906101fe845460ef1c161b82615429565b5091821561458357505090565b61459c92506101fe6203d090915460ef1c161b90614e31565b1590565b600160601b81101561012e576001600160601b031690565b906145c76001830191826126e9565b50549063ffffffff8260281c169263ffffffff808460481c169360681c1690831515806146e2575b8515614626575050506128a392614605916126e9565b509063ffffffff60481b82549160481b169063ffffffff60481b1916179055565b919450901561466157506128a39261463d916126e9565b50805463ffffffff60b01b191660b09290921b63ffffffff60b01b16919091179055565b915063ffffffff825460201c1692831561013b57825467ffffffff0000000019165f19850160201b67ffffffff00000000161783558381036146a4575b50505050565b63ffffffff6146cc8564ffffffffff6146c06146d898876126e9565b505460881c16946126e9565b505460b01c16926152d4565b505f80808061469e565b614713866146f087876126e9565b50805463ffffffff60681b1916606887901b63ffffffff60681b16178155611a9e565b6145ef565b60205f9160246001600160601b036101e0848701938660c08651015260018060a01b039054169351015116604051948593849263010c631960e01b845260048401525af1908115611832575f91614796575b5061477482613779565b6702386f26fc100000036702386f26fc100000811161013b5761414c91614447565b90506020813d6020116147c0575b816147b160209383612336565b81010312610f5957515f61476a565b3d91506147a4565b546001600160401b038116159081156147df575090565b64ffffffffff915060401c166005810180911161013b57421190565b90916060926040810151600381101561244f576001146149a2575b82519261484b6148376148298484614cbf565b808752602087015190612425565b620f4240620f423f19820191110291615464565b936101008301946001600160501b03865116916040519260208401916305003dbb60e01b835260c4850160a060248701528a51809152602060e487019b01905f5b81811061493d57505050916148dd855f999a9b608096946148ca8397604460029b019060408091805184526020810151602085015201511515910152565b60a483015203601f198101855284612336565b6040519788936148ec856122ad565b818552602085019782895282604087015282606087015260018060a01b038a51169151948181109082180218f19151111560803d14161693841561452c57905f6128a3939281606084015252612be5565b90919b602060e06001928f60c090518051835284810151858401526040810151604084015260608101516060840152858060a01b036080820151166080840152858060a01b0360a08201511660a0840152015160c0820152019d01910191909161488c565b92610140840151906001600160801b03821660a0850191825182145f146149df575050505060c08201515b9260e0830151151560a0820152614816565b8194929363ffffffff81831c1615155f14614c7a575060ff6004969593965b1692614a0984612bba565b93614a176040519586612336565b808552614a26601f1991612bba565b015f5b818110614c3257505060e08601925f84528460c088015285525f956101608901915b8551881015614c24575f546001600160a01b031690614a6a8b84614cbf565b91610100614abe602086510151614a818187612425565b620f4240620f423f198201911102614a9888615464565b60011c818110908218021895633b9aca0064ffffffffff8a511602808203911102612425565b80621e848011621e848082180218602463ffffffff8516955f6040519586948593633e530e5b60e01b85528a60048601528181109082180218f190815f915f93614b85575b50614b5e575050603c42019182421161013b57600192614b238b8a612bd1565b51906040614b318d8c612bd1565b510152525b6020614b428a89612bd1565b51015115614b56575b60201c970196614a4b565b5f8852614b4b565b60019350614b6c8b8a612bd1565b52614b778a89612bd1565b5015614b3657818652614b36565b91509150806101003d8111614c1d575b614b9f8183612336565b8101036101008112610f595760e013610f5957614c1660e060405192614bc48461231b565b805184526020810151602085015260408101516040850152898101518a850152614bf060808201615450565b6080850152614c0160a08201615450565b60a085015260c081015160c0850152016123b7565b915f614b03565b503d614b95565b5096955050505090506149cd565b60209060409993989951614c458161231b565b5f81525f838201525f60408201525f868201525f60808201525f60a08201525f60c08201528282890101520197969197614a29565b604081901c6001600160401b031615614c9c575060ff60035b969593966149fe565b60201c6001600160601b031615614cb65760ff6002614c93565b60ff6001614c93565b9060e06001600160601b039101511690602060608201515a9003915101510280820391110290565b6801be4f459be89000004710614e065760208101805160e00180516702386f26fc10000091906702386f26fc0fffff196001600160601b039182160190811161013b576801be4f459be8900000946001600160601b03928360409316905201519181835116906702386f26fc0fffff198201911102169052600160c082510152602060018060a01b035f541660246203d0906101fe60025460ef1c161b6040519586938492631885fe4d60e31b845260048401525af1918215611832575f92614dc0575b506101e06001600160601b0391510191169052565b9091506020813d602011614dfe575b81614ddc60209383612336565b81010312610f5957516001600160601b0381168103610f5957906101e0614dab565b3d9150614dcf565b60a060205f9201510152565b908015614e2457808204910615150190565b6365244e4e5f526004601cfd5b60245f8061010081958295614e4582615660565b63a85337d960e01b8452600452f13d81614e5d575090565b9050151590565b916001600160401b0383541680614ff2575b50428203614fcd57600143019081431161013b57614e9261272e565b50835460e01c60ff1615614fc1576401a13b8601905b60405192614eb5846122e4565b61010084527f758ef516c6953f00626f7bc382a398f5ddc4e9b44c86035e7c0c0a7b8a9b46ae6020850152604084015260608301526080820152905b60ff835460f01c16905b60ff821660028111614fab5760ff83160361013b576001600160401b03614f2e6203d0906101fe8560011b161b856154fa565b16928315614f925750614f4090614546565b83547fff00ffffffffffffffffffffffffffffffffff000000000000000000000000001660f09290921b60ff60f01b169190911760409190911b6cffffffffff00000000000000001617179055600190565b9160ff9193501660ff811461013b576001019091614efb565b505050506001600160401b031981541690555f90565b6405d21dba0190614ea8565b6103e88202908282046103e8148315171561013b57614fec9184615483565b90614ef1565b61500a906203d0906101fe865460ef1c161b90615429565b50614e76565b6203d0906101fe825460ef1c161b8060030290600382040361013b57621e8480019182621e84801161013b57825a1061513e5764ffffffffff825460401c1690600183019364ffffffffff85541690838210801561512b575b615123575b60788401809411935b600f83019283811161013b578561013b57818411158061511a575b156151035750826103e88102908082046103e8149015171561013b576150d86150c4866001600160401b03938a615483565b6203d0906101fe8a5460ef1c161b906154fa565b16615077575050905064ffffffffff92506150f39150614546565b1664ffffffffff19825416179055565b935050505064ffffffffff92506150f39150614546565b50825a11615092565b83915061506e565b506078840180851161013b578211615069565b505050565b80546001600160401b038160681c1690811593841591829182936152cc575b50816152ac575b506152a3576001600160401b039381615285575b6151cd575b50906151b261519042614546565b825464ffffffffff60a81b191660a89190911b64ffffffffff60a81b16178255565b80548360681b8360681b16908460681b191617905516151590565b615267575b506151db61272e565b50805460e01c60ff1615615259576152536401a13b86015b60405190615200826122e4565b61010082527f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec860208301525f604083015262b71b00606083015260808201526203d0906101fe845460ef1c161b906154fa565b5f615182565b6152536405d21dba016151f3565b61527f906203d0906101fe845460ef1c161b90615429565b506151d2565b5061529d6203d0906101fe855460ef1c161b83614e31565b1561517d565b50505050600190565b64ffffffffff915060a81c166104b0810180911161013b5742105f615169565b91505f615162565b92905b600163ffffffff821611806153f8575b156153065761530190637fffffff8160011c1690856155b6565b6152d7565b9163ffffffff845460201c1663ffffffff637fffffff8260011c1616905b8163ffffffff86161115615340575b50508261282593946155e0565b90938060011b906401fffffffe63fffffffe83169216820361013b5781838110806153be575b6153ac575b5064ffffffffff61537f8360018a016126e9565b505460881c1664ffffffffff851611156153a5579061539e91876155b6565b9390615324565b9450615333565b6153b79192506126be565b905f61536b565b506001880164ffffffffff6153ec83826153e06153da83612699565b866126e9565b505460881c16936126e9565b505460881c1611615366565b5064ffffffffff615415637fffffff8360011c16600187016126e9565b505460881c1664ffffffffff8416106152e7565b60245f806101008195829561543d82615660565b63ad0b27fb60e01b8452600452f1903d90565b51906001600160a01b0382168203610f5957565b60405a910151808203911102806303d09000106303d090008218021890565b60ff9092919261549161272e565b505460e01c16156154ee576401a13b8601905b604051926154b1846122e4565b61010084527f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d8987602085015260408401526060830152608082015290565b6405d21dba01906154a4565b5f92916801bc16d674ec80000047106155af576101c46020925f61010081946101c06040519461552a8287612336565b8136873780890151604082015182516001600160a01b031660c0890152878b015286526353edf33d60e01b848701523060e08701526080810151606090910151610160870152610140860152633b9aca0061012086015261558a82615660565b6040516362fe548f60e11b815294600486015ef160203d14166155a957565b5f519150565b505f925050565b61282591600182019063ffffffff6155d88664ffffffffff6146c082876126e9565b505460b01c16925b9261563c919260016128a39501906155f885836126e9565b50805463ffffffff60b01b191660b085901b63ffffffff60b01b1617815590815464ffffffffff60881b191660889190911b64ffffffffff60881b161790556126e9565b50805463ffffffff60681b191660689290921b63ffffffff60681b16919091179055565b61566f5a918060031c906123aa565b1161567657565b632eea15db60e11b5f5260045ffd",
}

// VaneHub is an auto generated Go binding around an Ethereum contract.
type VaneHub struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *VaneHub) GetABI() abi.ABI {
	return c.abi
}

// NewVaneHub creates a new instance of VaneHub.
func NewVaneHub() *VaneHub {
	parsed, err := VaneHubMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &VaneHub{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *VaneHub) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address agentImplementation, address finderImplementation) returns()
func (vaneHub *VaneHub) PackConstructor(agentImplementation common.Address, finderImplementation common.Address) []byte {
	enc, err := vaneHub.abi.Pack("", agentImplementation, finderImplementation)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackIMPLEMENTATION is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3a4741bd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function IMPLEMENTATION() view returns(address)
func (vaneHub *VaneHub) PackIMPLEMENTATION() []byte {
	enc, err := vaneHub.abi.Pack("IMPLEMENTATION")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIMPLEMENTATION is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3a4741bd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function IMPLEMENTATION() view returns(address)
func (vaneHub *VaneHub) TryPackIMPLEMENTATION() ([]byte, error) {
	return vaneHub.abi.Pack("IMPLEMENTATION")
}

// UnpackIMPLEMENTATION is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3a4741bd.
//
// Solidity: function IMPLEMENTATION() view returns(address)
func (vaneHub *VaneHub) UnpackIMPLEMENTATION(data []byte) (common.Address, error) {
	out, err := vaneHub.abi.Unpack("IMPLEMENTATION", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAccountCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe4af29fc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function accountCount() view returns(uint256)
func (vaneHub *VaneHub) PackAccountCount() []byte {
	enc, err := vaneHub.abi.Pack("accountCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAccountCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe4af29fc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function accountCount() view returns(uint256)
func (vaneHub *VaneHub) TryPackAccountCount() ([]byte, error) {
	return vaneHub.abi.Pack("accountCount")
}

// UnpackAccountCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe4af29fc.
//
// Solidity: function accountCount() view returns(uint256)
func (vaneHub *VaneHub) UnpackAccountCount(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("accountCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackAccountOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8086b8ba.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function accountOf(address agent) view returns((address,uint256,uint256,uint256,uint8,uint256,uint256,uint256,bool,bool,uint256) v)
func (vaneHub *VaneHub) PackAccountOf(agent common.Address) []byte {
	enc, err := vaneHub.abi.Pack("accountOf", agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAccountOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8086b8ba.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function accountOf(address agent) view returns((address,uint256,uint256,uint256,uint8,uint256,uint256,uint256,bool,bool,uint256) v)
func (vaneHub *VaneHub) TryPackAccountOf(agent common.Address) ([]byte, error) {
	return vaneHub.abi.Pack("accountOf", agent)
}

// UnpackAccountOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8086b8ba.
//
// Solidity: function accountOf(address agent) view returns((address,uint256,uint256,uint256,uint8,uint256,uint256,uint256,bool,bool,uint256) v)
func (vaneHub *VaneHub) UnpackAccountOf(data []byte) (AccountView, error) {
	out, err := vaneHub.abi.Unpack("accountOf", data)
	if err != nil {
		return *new(AccountView), err
	}
	out0 := *abi.ConvertType(out[0], new(AccountView)).(*AccountView)
	return out0, nil
}

// PackAgentAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd76fedbc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function agentAt(uint32 id) view returns(address)
func (vaneHub *VaneHub) PackAgentAt(id uint32) []byte {
	enc, err := vaneHub.abi.Pack("agentAt", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAgentAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd76fedbc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function agentAt(uint32 id) view returns(address)
func (vaneHub *VaneHub) TryPackAgentAt(id uint32) ([]byte, error) {
	return vaneHub.abi.Pack("agentAt", id)
}

// UnpackAgentAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd76fedbc.
//
// Solidity: function agentAt(uint32 id) view returns(address)
func (vaneHub *VaneHub) UnpackAgentAt(data []byte) (common.Address, error) {
	out, err := vaneHub.abi.Unpack("agentAt", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAgentsWaiting is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8b8db2d8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function agentsWaiting() view returns(uint256)
func (vaneHub *VaneHub) PackAgentsWaiting() []byte {
	enc, err := vaneHub.abi.Pack("agentsWaiting")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAgentsWaiting is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8b8db2d8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function agentsWaiting() view returns(uint256)
func (vaneHub *VaneHub) TryPackAgentsWaiting() ([]byte, error) {
	return vaneHub.abi.Pack("agentsWaiting")
}

// UnpackAgentsWaiting is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8b8db2d8.
//
// Solidity: function agentsWaiting() view returns(uint256)
func (vaneHub *VaneHub) UnpackAgentsWaiting(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("agentsWaiting", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackBudgetOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7865e71f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function budgetOf(address agent) view returns((uint256,uint256,bool))
func (vaneHub *VaneHub) PackBudgetOf(agent common.Address) []byte {
	enc, err := vaneHub.abi.Pack("budgetOf", agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBudgetOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7865e71f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function budgetOf(address agent) view returns((uint256,uint256,bool))
func (vaneHub *VaneHub) TryPackBudgetOf(agent common.Address) ([]byte, error) {
	return vaneHub.abi.Pack("budgetOf", agent)
}

// UnpackBudgetOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7865e71f.
//
// Solidity: function budgetOf(address agent) view returns((uint256,uint256,bool))
func (vaneHub *VaneHub) UnpackBudgetOf(data []byte) (Budget, error) {
	out, err := vaneHub.abi.Unpack("budgetOf", data)
	if err != nil {
		return *new(Budget), err
	}
	out0 := *abi.ConvertType(out[0], new(Budget)).(*Budget)
	return out0, nil
}

// PackClock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x91ddadf4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function clock() view returns((uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40))
func (vaneHub *VaneHub) PackClock() []byte {
	enc, err := vaneHub.abi.Pack("clock")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x91ddadf4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function clock() view returns((uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40))
func (vaneHub *VaneHub) TryPackClock() ([]byte, error) {
	return vaneHub.abi.Pack("clock")
}

// UnpackClock is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x91ddadf4.
//
// Solidity: function clock() view returns((uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40))
func (vaneHub *VaneHub) UnpackClock(data []byte) (Clock, error) {
	out, err := vaneHub.abi.Unpack("clock", data)
	if err != nil {
		return *new(Clock), err
	}
	out0 := *abi.ConvertType(out[0], new(Clock)).(*Clock)
	return out0, nil
}

// PackClose is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x596c8976.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function close(uint256 seriesId, uint256 n) view returns(uint256)
func (vaneHub *VaneHub) PackClose(seriesId *big.Int, n *big.Int) []byte {
	enc, err := vaneHub.abi.Pack("close", seriesId, n)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClose is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x596c8976.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function close(uint256 seriesId, uint256 n) view returns(uint256)
func (vaneHub *VaneHub) TryPackClose(seriesId *big.Int, n *big.Int) ([]byte, error) {
	return vaneHub.abi.Pack("close", seriesId, n)
}

// UnpackClose is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x596c8976.
//
// Solidity: function close(uint256 seriesId, uint256 n) view returns(uint256)
func (vaneHub *VaneHub) UnpackClose(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("close", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackClosing is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf6e6eb7e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function closing() view returns(bool)
func (vaneHub *VaneHub) PackClosing() []byte {
	enc, err := vaneHub.abi.Pack("closing")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClosing is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf6e6eb7e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function closing() view returns(bool)
func (vaneHub *VaneHub) TryPackClosing() ([]byte, error) {
	return vaneHub.abi.Pack("closing")
}

// UnpackClosing is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf6e6eb7e.
//
// Solidity: function closing() view returns(bool)
func (vaneHub *VaneHub) UnpackClosing(data []byte) (bool, error) {
	out, err := vaneHub.abi.Unpack("closing", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackEnrol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x15155325.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function enrol(address owner, (bytes32,address,bytes8,uint32)[] series) returns()
func (vaneHub *VaneHub) PackEnrol(owner common.Address, series []Series) []byte {
	enc, err := vaneHub.abi.Pack("enrol", owner, series)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEnrol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x15155325.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function enrol(address owner, (bytes32,address,bytes8,uint32)[] series) returns()
func (vaneHub *VaneHub) TryPackEnrol(owner common.Address, series []Series) ([]byte, error) {
	return vaneHub.abi.Pack("enrol", owner, series)
}

// PackFactory is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc45a0155.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function factory() view returns(address)
func (vaneHub *VaneHub) PackFactory() []byte {
	enc, err := vaneHub.abi.Pack("factory")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFactory is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc45a0155.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function factory() view returns(address)
func (vaneHub *VaneHub) TryPackFactory() ([]byte, error) {
	return vaneHub.abi.Pack("factory")
}

// UnpackFactory is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc45a0155.
//
// Solidity: function factory() view returns(address)
func (vaneHub *VaneHub) UnpackFactory(data []byte) (common.Address, error) {
	out, err := vaneHub.abi.Unpack("factory", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackFinder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb9a3c84c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function finder() view returns(address)
func (vaneHub *VaneHub) PackFinder() []byte {
	enc, err := vaneHub.abi.Pack("finder")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFinder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb9a3c84c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function finder() view returns(address)
func (vaneHub *VaneHub) TryPackFinder() ([]byte, error) {
	return vaneHub.abi.Pack("finder")
}

// UnpackFinder is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb9a3c84c.
//
// Solidity: function finder() view returns(address)
func (vaneHub *VaneHub) UnpackFinder(data []byte) (common.Address, error) {
	out, err := vaneHub.abi.Unpack("finder", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackFloat is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x68ccaa52.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function float() view returns(uint256)
func (vaneHub *VaneHub) PackFloat() []byte {
	enc, err := vaneHub.abi.Pack("float")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFloat is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x68ccaa52.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function float() view returns(uint256)
func (vaneHub *VaneHub) TryPackFloat() ([]byte, error) {
	return vaneHub.abi.Pack("float")
}

// UnpackFloat is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x68ccaa52.
//
// Solidity: function float() view returns(uint256)
func (vaneHub *VaneHub) UnpackFloat(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("float", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23024408.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function fund(address agent) payable returns()
func (vaneHub *VaneHub) PackFund(agent common.Address) []byte {
	enc, err := vaneHub.abi.Pack("fund", agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23024408.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function fund(address agent) payable returns()
func (vaneHub *VaneHub) TryPackFund(agent common.Address) ([]byte, error) {
	return vaneHub.abi.Pack("fund", agent)
}

// PackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8129fc1c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function initialize() returns()
func (vaneHub *VaneHub) PackInitialize() []byte {
	enc, err := vaneHub.abi.Pack("initialize")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8129fc1c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function initialize() returns()
func (vaneHub *VaneHub) TryPackInitialize() ([]byte, error) {
	return vaneHub.abi.Pack("initialize")
}

// PackLeave is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbedf77a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function leave(address newHub) returns(uint256 charged)
func (vaneHub *VaneHub) PackLeave(newHub common.Address) []byte {
	enc, err := vaneHub.abi.Pack("leave", newHub)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLeave is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbedf77a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function leave(address newHub) returns(uint256 charged)
func (vaneHub *VaneHub) TryPackLeave(newHub common.Address) ([]byte, error) {
	return vaneHub.abi.Pack("leave", newHub)
}

// UnpackLeave is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbedf77a6.
//
// Solidity: function leave(address newHub) returns(uint256 charged)
func (vaneHub *VaneHub) UnpackLeave(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("leave", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackNoticeEndsAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcc0767a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function noticeEndsAt() view returns(uint256)
func (vaneHub *VaneHub) PackNoticeEndsAt() []byte {
	enc, err := vaneHub.abi.Pack("noticeEndsAt")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackNoticeEndsAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcc0767a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function noticeEndsAt() view returns(uint256)
func (vaneHub *VaneHub) TryPackNoticeEndsAt() ([]byte, error) {
	return vaneHub.abi.Pack("noticeEndsAt")
}

// UnpackNoticeEndsAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcc0767a7.
//
// Solidity: function noticeEndsAt() view returns(uint256)
func (vaneHub *VaneHub) UnpackNoticeEndsAt(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("noticeEndsAt", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackOffer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x82e568bc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function offer((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) returns()
func (vaneHub *VaneHub) PackOffer(series Series, proof Proof) []byte {
	enc, err := vaneHub.abi.Pack("offer", series, proof)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOffer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x82e568bc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function offer((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) returns()
func (vaneHub *VaneHub) TryPackOffer(series Series, proof Proof) ([]byte, error) {
	return vaneHub.abi.Pack("offer", series, proof)
}

// PackOnEvent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x53edf33d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onEvent(address , bytes32[] topics, bytes ) returns()
func (vaneHub *VaneHub) PackOnEvent(arg0 common.Address, topics [][32]byte, arg2 []byte) []byte {
	enc, err := vaneHub.abi.Pack("onEvent", arg0, topics, arg2)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnEvent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x53edf33d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onEvent(address , bytes32[] topics, bytes ) returns()
func (vaneHub *VaneHub) TryPackOnEvent(arg0 common.Address, topics [][32]byte, arg2 []byte) ([]byte, error) {
	return vaneHub.abi.Pack("onEvent", arg0, topics, arg2)
}

// PackReclaim is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x80e9071b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reclaim() returns(uint256 amount)
func (vaneHub *VaneHub) PackReclaim() []byte {
	enc, err := vaneHub.abi.Pack("reclaim")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReclaim is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x80e9071b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reclaim() returns(uint256 amount)
func (vaneHub *VaneHub) TryPackReclaim() ([]byte, error) {
	return vaneHub.abi.Pack("reclaim")
}

// UnpackReclaim is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x80e9071b.
//
// Solidity: function reclaim() returns(uint256 amount)
func (vaneHub *VaneHub) UnpackReclaim(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("reclaim", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRevive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95851a65.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revive() returns(bool live)
func (vaneHub *VaneHub) PackRevive() []byte {
	enc, err := vaneHub.abi.Pack("revive")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95851a65.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revive() returns(bool live)
func (vaneHub *VaneHub) TryPackRevive() ([]byte, error) {
	return vaneHub.abi.Pack("revive")
}

// UnpackRevive is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95851a65.
//
// Solidity: function revive() returns(bool live)
func (vaneHub *VaneHub) UnpackRevive(data []byte) (bool, error) {
	out, err := vaneHub.abi.Unpack("revive", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackSchedule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d7ac5de.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function schedule((uint256,uint8,uint256,uint256) request) returns(bool live)
func (vaneHub *VaneHub) PackSchedule(request Request) []byte {
	enc, err := vaneHub.abi.Pack("schedule", request)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSchedule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d7ac5de.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function schedule((uint256,uint8,uint256,uint256) request) returns(bool live)
func (vaneHub *VaneHub) TryPackSchedule(request Request) ([]byte, error) {
	return vaneHub.abi.Pack("schedule", request)
}

// UnpackSchedule is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6d7ac5de.
//
// Solidity: function schedule((uint256,uint8,uint256,uint256) request) returns(bool live)
func (vaneHub *VaneHub) UnpackSchedule(data []byte) (bool, error) {
	out, err := vaneHub.abi.Unpack("schedule", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackSupplied is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x155a7205.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supplied(address account) view returns(uint256 amount, uint256 reclaimAt)
func (vaneHub *VaneHub) PackSupplied(account common.Address) []byte {
	enc, err := vaneHub.abi.Pack("supplied", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupplied is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x155a7205.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supplied(address account) view returns(uint256 amount, uint256 reclaimAt)
func (vaneHub *VaneHub) TryPackSupplied(account common.Address) ([]byte, error) {
	return vaneHub.abi.Pack("supplied", account)
}

// SuppliedOutput serves as a container for the return parameters of contract
// method Supplied.
type SuppliedOutput struct {
	Amount    *big.Int
	ReclaimAt *big.Int
}

// UnpackSupplied is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x155a7205.
//
// Solidity: function supplied(address account) view returns(uint256 amount, uint256 reclaimAt)
func (vaneHub *VaneHub) UnpackSupplied(data []byte) (SuppliedOutput, error) {
	out, err := vaneHub.abi.Unpack("supplied", data)
	outstruct := new(SuppliedOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Amount = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.ReclaimAt = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x047fc9aa.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supply() payable returns()
func (vaneHub *VaneHub) PackSupply() []byte {
	enc, err := vaneHub.abi.Pack("supply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x047fc9aa.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supply() payable returns()
func (vaneHub *VaneHub) TryPackSupply() ([]byte, error) {
	return vaneHub.abi.Pack("supply")
}

// PackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsInterface(bytes4 id) pure returns(bool)
func (vaneHub *VaneHub) PackSupportsInterface(id [4]byte) []byte {
	enc, err := vaneHub.abi.Pack("supportsInterface", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsInterface(bytes4 id) pure returns(bool)
func (vaneHub *VaneHub) TryPackSupportsInterface(id [4]byte) ([]byte, error) {
	return vaneHub.abi.Pack("supportsInterface", id)
}

// UnpackSupportsInterface is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01ffc9a7.
//
// Solidity: function supportsInterface(bytes4 id) pure returns(bool)
func (vaneHub *VaneHub) UnpackSupportsInterface(data []byte) (bool, error) {
	out, err := vaneHub.abi.Unpack("supportsInterface", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTotalCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa43d6404.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalCredit() view returns(uint256)
func (vaneHub *VaneHub) PackTotalCredit() []byte {
	enc, err := vaneHub.abi.Pack("totalCredit")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa43d6404.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalCredit() view returns(uint256)
func (vaneHub *VaneHub) TryPackTotalCredit() ([]byte, error) {
	return vaneHub.abi.Pack("totalCredit")
}

// UnpackTotalCredit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa43d6404.
//
// Solidity: function totalCredit() view returns(uint256)
func (vaneHub *VaneHub) UnpackTotalCredit(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("totalCredit", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackVouches is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x65ee2079.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function vouches((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns(bool)
func (vaneHub *VaneHub) PackVouches(series Series, marketId *big.Int) []byte {
	enc, err := vaneHub.abi.Pack("vouches", series, marketId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVouches is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x65ee2079.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function vouches((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns(bool)
func (vaneHub *VaneHub) TryPackVouches(series Series, marketId *big.Int) ([]byte, error) {
	return vaneHub.abi.Pack("vouches", series, marketId)
}

// UnpackVouches is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x65ee2079.
//
// Solidity: function vouches((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns(bool)
func (vaneHub *VaneHub) UnpackVouches(data []byte) (bool, error) {
	out, err := vaneHub.abi.Unpack("vouches", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackWithdrawCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x502b7469.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdrawCredit(address agent, uint256 amount) returns()
func (vaneHub *VaneHub) PackWithdrawCredit(agent common.Address, amount *big.Int) []byte {
	enc, err := vaneHub.abi.Pack("withdrawCredit", agent, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdrawCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x502b7469.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdrawCredit(address agent, uint256 amount) returns()
func (vaneHub *VaneHub) TryPackWithdrawCredit(agent common.Address, amount *big.Int) ([]byte, error) {
	return vaneHub.abi.Pack("withdrawCredit", agent, amount)
}

// VaneHubCreditWithdrawn represents a CreditWithdrawn event raised by the VaneHub contract.
type VaneHubCreditWithdrawn struct {
	Agent         common.Address
	To            common.Address
	Amount        *big.Int
	PreviousBlock *big.Int
	Time          *big.Int
	Raw           *types.Log // Blockchain specific contextual infos
}

const VaneHubCreditWithdrawnEventName = "CreditWithdrawn"

// ContractEventName returns the user-defined event name.
func (VaneHubCreditWithdrawn) ContractEventName() string {
	return VaneHubCreditWithdrawnEventName
}

// UnpackCreditWithdrawnEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event CreditWithdrawn(address indexed agent, address to, uint256 amount, uint256 previousBlock, uint256 time)
func (vaneHub *VaneHub) UnpackCreditWithdrawnEvent(log *types.Log) (*VaneHubCreditWithdrawn, error) {
	event := "CreditWithdrawn"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneHub.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneHubCreditWithdrawn)
	if len(log.Data) > 0 {
		if err := vaneHub.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneHub.abi.Events[event].Inputs {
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

// VaneHubFunded represents a Funded event raised by the VaneHub contract.
type VaneHubFunded struct {
	Agent         common.Address
	Payer         common.Address
	Amount        *big.Int
	PreviousBlock *big.Int
	Time          *big.Int
	Raw           *types.Log // Blockchain specific contextual infos
}

const VaneHubFundedEventName = "Funded"

// ContractEventName returns the user-defined event name.
func (VaneHubFunded) ContractEventName() string {
	return VaneHubFundedEventName
}

// UnpackFundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Funded(address indexed agent, address payer, uint256 amount, uint256 previousBlock, uint256 time)
func (vaneHub *VaneHub) UnpackFundedEvent(log *types.Log) (*VaneHubFunded, error) {
	event := "Funded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneHub.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneHubFunded)
	if len(log.Data) > 0 {
		if err := vaneHub.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneHub.abi.Events[event].Inputs {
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

// VaneHubNoticeGiven represents a NoticeGiven event raised by the VaneHub contract.
type VaneHubNoticeGiven struct {
	Supplier  common.Address
	ReclaimAt *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const VaneHubNoticeGivenEventName = "NoticeGiven"

// ContractEventName returns the user-defined event name.
func (VaneHubNoticeGiven) ContractEventName() string {
	return VaneHubNoticeGivenEventName
}

// UnpackNoticeGivenEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event NoticeGiven(address indexed supplier, uint256 reclaimAt)
func (vaneHub *VaneHub) UnpackNoticeGivenEvent(log *types.Log) (*VaneHubNoticeGiven, error) {
	event := "NoticeGiven"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneHub.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneHubNoticeGiven)
	if len(log.Data) > 0 {
		if err := vaneHub.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneHub.abi.Events[event].Inputs {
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

// VaneHubReclaimed represents a Reclaimed event raised by the VaneHub contract.
type VaneHubReclaimed struct {
	Supplier common.Address
	Amount   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const VaneHubReclaimedEventName = "Reclaimed"

// ContractEventName returns the user-defined event name.
func (VaneHubReclaimed) ContractEventName() string {
	return VaneHubReclaimedEventName
}

// UnpackReclaimedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Reclaimed(address indexed supplier, uint256 amount)
func (vaneHub *VaneHub) UnpackReclaimedEvent(log *types.Log) (*VaneHubReclaimed, error) {
	event := "Reclaimed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneHub.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneHubReclaimed)
	if len(log.Data) > 0 {
		if err := vaneHub.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneHub.abi.Events[event].Inputs {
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

// VaneHubSupplied represents a Supplied event raised by the VaneHub contract.
type VaneHubSupplied struct {
	Supplier common.Address
	Amount   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const VaneHubSuppliedEventName = "Supplied"

// ContractEventName returns the user-defined event name.
func (VaneHubSupplied) ContractEventName() string {
	return VaneHubSuppliedEventName
}

// UnpackSuppliedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Supplied(address indexed supplier, uint256 amount)
func (vaneHub *VaneHub) UnpackSuppliedEvent(log *types.Log) (*VaneHubSupplied, error) {
	event := "Supplied"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneHub.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneHubSupplied)
	if len(log.Data) > 0 {
		if err := vaneHub.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneHub.abi.Events[event].Inputs {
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

// VaneHubWakeFailed represents a WakeFailed event raised by the VaneHub contract.
type VaneHubWakeFailed struct {
	Agent common.Address
	Raw   *types.Log // Blockchain specific contextual infos
}

const VaneHubWakeFailedEventName = "WakeFailed"

// ContractEventName returns the user-defined event name.
func (VaneHubWakeFailed) ContractEventName() string {
	return VaneHubWakeFailedEventName
}

// UnpackWakeFailedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event WakeFailed(address indexed agent)
func (vaneHub *VaneHub) UnpackWakeFailedEvent(log *types.Log) (*VaneHubWakeFailed, error) {
	event := "WakeFailed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vaneHub.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VaneHubWakeFailed)
	if len(log.Data) > 0 {
		if err := vaneHub.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vaneHub.abi.Events[event].Inputs {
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
func (vaneHub *VaneHub) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], vaneHub.abi.Errors["BadAmount"].ID.Bytes()[:4]) {
		return vaneHub.UnpackBadAmountError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneHub.abi.Errors["ETHTransferFailed"].ID.Bytes()[:4]) {
		return vaneHub.UnpackETHTransferFailedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneHub.abi.Errors["NothingSupplied"].ID.Bytes()[:4]) {
		return vaneHub.UnpackNothingSuppliedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneHub.abi.Errors["NoticeRunning"].ID.Bytes()[:4]) {
		return vaneHub.UnpackNoticeRunningError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneHub.abi.Errors["TooLittleGas"].ID.Bytes()[:4]) {
		return vaneHub.UnpackTooLittleGasError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneHub.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return vaneHub.UnpackUnauthorizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneHub.abi.Errors["UnknownAgent"].ID.Bytes()[:4]) {
		return vaneHub.UnpackUnknownAgentError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VaneHubBadAmount represents a BadAmount error raised by the VaneHub contract.
type VaneHubBadAmount struct {
	Asked     *big.Int
	Available *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadAmount(uint256 asked, uint256 available)
func VaneHubBadAmountErrorID() common.Hash {
	return common.HexToHash("0x50da5b78ec4c5f5ed3fa88cab69ed9418c41282d9e35bc572b4809ae8c0317ac")
}

// UnpackBadAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadAmount(uint256 asked, uint256 available)
func (vaneHub *VaneHub) UnpackBadAmountError(raw []byte) (*VaneHubBadAmount, error) {
	out := new(VaneHubBadAmount)
	if err := vaneHub.abi.UnpackIntoInterface(out, "BadAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneHubETHTransferFailed represents a ETHTransferFailed error raised by the VaneHub contract.
type VaneHubETHTransferFailed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ETHTransferFailed()
func VaneHubETHTransferFailedErrorID() common.Hash {
	return common.HexToHash("0xb12d13ebe76e15b5fdb7bf52f0daba617b83ebcc560b0666c44fcdcd71f4362b")
}

// UnpackETHTransferFailedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ETHTransferFailed()
func (vaneHub *VaneHub) UnpackETHTransferFailedError(raw []byte) (*VaneHubETHTransferFailed, error) {
	out := new(VaneHubETHTransferFailed)
	if err := vaneHub.abi.UnpackIntoInterface(out, "ETHTransferFailed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneHubNothingSupplied represents a NothingSupplied error raised by the VaneHub contract.
type VaneHubNothingSupplied struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingSupplied(address account)
func VaneHubNothingSuppliedErrorID() common.Hash {
	return common.HexToHash("0xb868c488bb2384e93c82c518b172b4d60bf8590bbee0872ebe5fbfdddf85c773")
}

// UnpackNothingSuppliedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingSupplied(address account)
func (vaneHub *VaneHub) UnpackNothingSuppliedError(raw []byte) (*VaneHubNothingSupplied, error) {
	out := new(VaneHubNothingSupplied)
	if err := vaneHub.abi.UnpackIntoInterface(out, "NothingSupplied", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneHubNoticeRunning represents a NoticeRunning error raised by the VaneHub contract.
type VaneHubNoticeRunning struct {
	ReclaimAt *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoticeRunning(uint256 reclaimAt)
func VaneHubNoticeRunningErrorID() common.Hash {
	return common.HexToHash("0x7a53761338673718481b9f0f4eaabb92e94a865165392170515aad8c08ca17f7")
}

// UnpackNoticeRunningError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoticeRunning(uint256 reclaimAt)
func (vaneHub *VaneHub) UnpackNoticeRunningError(raw []byte) (*VaneHubNoticeRunning, error) {
	out := new(VaneHubNoticeRunning)
	if err := vaneHub.abi.UnpackIntoInterface(out, "NoticeRunning", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneHubTooLittleGas represents a TooLittleGas error raised by the VaneHub contract.
type VaneHubTooLittleGas struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooLittleGas()
func VaneHubTooLittleGasErrorID() common.Hash {
	return common.HexToHash("0x5dd42bb600374752ec882c5cc10522a55f1659aecd3d4b7f69bda1d572e0426a")
}

// UnpackTooLittleGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooLittleGas()
func (vaneHub *VaneHub) UnpackTooLittleGasError(raw []byte) (*VaneHubTooLittleGas, error) {
	out := new(VaneHubTooLittleGas)
	if err := vaneHub.abi.UnpackIntoInterface(out, "TooLittleGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneHubUnauthorized represents a Unauthorized error raised by the VaneHub contract.
type VaneHubUnauthorized struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized(address caller)
func VaneHubUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x8e4a23d6a5d81f013eca4bc92aeb9214ccafcaebd1f097c350c922d6e19122d5")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized(address caller)
func (vaneHub *VaneHub) UnpackUnauthorizedError(raw []byte) (*VaneHubUnauthorized, error) {
	out := new(VaneHubUnauthorized)
	if err := vaneHub.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneHubUnknownAgent represents a UnknownAgent error raised by the VaneHub contract.
type VaneHubUnknownAgent struct {
	Agent common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownAgent(address agent)
func VaneHubUnknownAgentErrorID() common.Hash {
	return common.HexToHash("0x8d3e45f6f52814cb50e3c9a2405745690f277b97d3eac449cd7f963617649a46")
}

// UnpackUnknownAgentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownAgent(address agent)
func (vaneHub *VaneHub) UnpackUnknownAgentError(raw []byte) (*VaneHubUnknownAgent, error) {
	out := new(VaneHubUnknownAgent)
	if err := vaneHub.abi.UnpackIntoInterface(out, "UnknownAgent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneLensMetaData contains all meta data concerning the VaneLens contract.
var VaneLensMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"appraise\",\"inputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.PositionStatus\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"overdue\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.OrderStatus[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lapsesAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]}],\"outputs\":[{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpoints\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractVaneAgent\"},{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structCheckpoint[]\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"creditOf\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"contractIVaneHub\"},{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"estimate\",\"inputs\":[{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"sharers\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structEstimate\",\"components\":[{\"name\":\"gasPerDay\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasPerDayAlone\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"keptCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"estimateWith\",\"inputs\":[{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"needs\",\"type\":\"tuple[]\",\"internalType\":\"structRequirements[]\",\"components\":[{\"name\":\"firstCall\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"perWindow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"calls\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"callGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takers\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"sharers\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structEstimate\",\"components\":[{\"name\":\"gasPerDay\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasPerDayAlone\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"keptCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"hubStatus\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"contractVaneHub\"}],\"outputs\":[{\"name\":\"h\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.HubStatus\",\"components\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"readable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"float\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"totalCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"agents\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"working\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"noticeEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"timerGasSteps\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"firedTimersGone\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"hidesPrice\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"lossScore\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"callGasLevel\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"lapseOf\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"contractIPool\"},{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"quote\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"}],\"outputs\":[{\"name\":\"w\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Window\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"used\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"acted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spotAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"records\",\"inputs\":[{\"name\":\"first\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structRecord[]\",\"components\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"outcomeSlots\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"voidPolicy\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"operatorId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"adapter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"downId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"start\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"requirementsOf\",\"inputs\":[{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"series\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structRequirements\",\"components\":[{\"name\":\"firstCall\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"perWindow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"calls\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"callGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takers\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"status\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractVaneAgent\"}],\"outputs\":[{\"name\":\"s\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Status\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"blockNumber\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"time\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"problems\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"state\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exiting\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"awaitsCredit\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"callAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"policyVersion\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"blockedSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"longestWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"latestFirstCall\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastExpiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"totals\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"operators\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"money\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Money\",\"components\":[{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"positions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"equity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deposited\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"withdrawn\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gifts\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"result\",\"type\":\"int256\",\"internalType\":\"int256\"}]},{\"name\":\"usage\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Usage\",\"components\":[{\"name\":\"dailyLoss\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"drawdown\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasToday\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"gas\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Gas\",\"components\":[{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spent\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dry\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"failedWakes\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"estimate\",\"type\":\"tuple\",\"internalType\":\"structEstimate\",\"components\":[{\"name\":\"gasPerDay\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasPerDayAlone\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"keptCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"hub\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.HubStatus\",\"components\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"readable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"float\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"totalCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"agents\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"working\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"noticeEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"timerGasSteps\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"firedTimersGone\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"hidesPrice\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"lossScore\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"callGasLevel\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}]},{\"name\":\"positions\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.PositionStatus[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"overdue\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.OrderStatus[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lapsesAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"windows\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.Window[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"used\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"acted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spotAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"summaries\",\"inputs\":[{\"name\":\"agents\",\"type\":\"address[]\",\"internalType\":\"contractVaneAgent[]\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.Summary[]\",\"components\":[{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"openCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"equity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"withdrawn\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"}]",
	ID:  "VaneLens",
	Bin: "0x61010080604052346101685760208161557b80380380916100208285610223565b83398101031261016857516001600160a01b038116908190036101685760806004916040519283809263a270a73760e01b82525afa908115610174575f9161017f575b508051604080830180516060909401516001600160a01b0390811660c05293841660a0529183166080529051905163313ce56760e01b81529160209183916004918391165afa8015610174575f90610133575b60ff915016604d811161011f57600a0a60e052604051615320908161025b82396080518181816102e201526141da015260a05181818161050f015261142c015260c0518161417e015260e05181818161164f015281816142ba0152818161433501526144890152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d60201161016c575b8161014d60209383610223565b81010312610168575160ff811681036101685760ff906100b6565b5f80fd5b3d9150610140565b6040513d5f823e3d90fd5b90506080813d60801161021b575b8161019a60809383610223565b810103126101685760405160808101906001600160401b03821181831017610207576101fb60606004946020946040526101d381610246565b84526101e0858201610246565b858501526101f060408201610246565b604085015201610246565b60608201529150610063565b634e487b7160e01b5f52604160045260245ffd5b3d915061018d565b601f909101601f19168101906001600160401b0382119082101761020757604052565b51906001600160a01b03821682036101685756fe6080806040526004361015610012575f80fd5b5f3560e01c908163035ec58414612c10575080630cdfebfa146129495780631009d0ea1461285457806319081a38146125695780632eedf5971461250a57806346156548146123c6578063645b8b1b1461085157806369419ee01461048657806389bbecf3146104435780639cc8525d14610296578063aa2a2e5a146102495763d9510cd1146100a0575f80fd5b34610231576040366003190112610231576004356001600160401b038111610231578036036102a0600319820112610231576024356100dd613a9f565b506001600160a01b036100f260248501613ee6565b1691600484013590602219018112156102315783019060048201356001600160401b038111610231578060071b36036024840113610231578110156102355760809160049160071b0101013563ffffffff81168091036102315760405163ad24f32160e01b8152928391906044015f600484015b60088210610205575050508160c093610124926101048301525afa80156101fa5760c0915f916101cd575b5060a0604051918051835260208101516020840152604081015160408401526060810151606084015260808101516080840152015160a0820152f35b6101ed9150823d84116101f3575b6101e58183612e44565b810190613add565b5f610191565b503d6101db565b6040513d5f823e3d90fd5b82939450602080916001600160401b0361022160019596612e7c565b1681520193019101859392610166565b5f80fd5b634e487b7160e01b5f52603260045260245ffd5b34610231576020366003190112610231576004356001600160401b038111610231576102006003198236030112610231576102886040916004016143bd565b825191151582526020820152f35b34610231576040366003190112610231576004356024356102b681612e65565b916102c46040519384612e44565b818352601f196102d383612e65565b015f5b81811061042c5750505f7f0000000000000000000000000000000000000000000000000000000000000000905b83811061040457846040518091602082016020835281518091526020604084019201905f5b818110610336575050500390f35b9193509160206101c06001926101a0875180518352848101518584015260408101516040840152858060a01b0360608201511660608401526080810151608084015260a081015160a0840152858060a01b0360c08201511660c0840152858060a01b0360e08201511660e0840152858060a01b0361010082015116610100840152858060a01b036101208201511661012084015261014081015161014084015261016081015161016084015261018081015161018084015201516101a0820152019401910191849392610328565b8061042661041460019388613601565b5184610420848861357c565b91614f0f565b01610303565b602090610437613fc0565b828288010152016102d6565b34610231576040366003190112610231576024356001600160c01b03198116810361023157610477610140916004356140f9565b61048460405180926134fe565bf35b34610231576020366003190112610231576004356001600160401b0381116102315736602382011215610231578060040135906001600160401b038211610231576024810190602436918460051b010111610231576104e482612e65565b916104f26040519384612e44565b808352601f1961050182612e65565b015f5b81811061081c5750507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316915f5b84518110156107aa5760046102c06001600160a01b0361056361055e858888613ed6565b613ee6565b166040519283809263c19d93fb60e01b82525afa9081156101fa575f9161077b575b5060046101206001600160a01b036105a161055e868989613ed6565b166040519283809263346681fb60e11b82525afa9081156101fa575f9161074b575b506001600160a01b036105da61055e858888613ed6565b6040516370a0823160e01b8152911660048201526020816024818a5afa80156101fa575f90610718575b61061d91506001600160801b036080840151169061357c565b9060208301511515916001600160801b0360e060ff818701511693015116916040519361064985612df1565b84526020840152604083015260608201525f608082015261066a8388613601565b526106758287613601565b5061012001516001600160a01b03908116919061069661055e838787613ed6565b166040519262d7b16160e21b845260048401526024830152602082604481305afa805f916106e4575b600193506106cf575b500161053a565b60806106db8389613601565b510152866106c8565b90506020833d8211610710575b816106fe60209383612e44565b810103126102315760019251906106bf565b3d91506106f1565b506020813d8211610743575b8161073160209383612e44565b810103126102315761061d9051610604565b3d9150610724565b61076d91506101203d8111610774575b6107658183612e44565b810190613efa565b50876105c3565b503d61075b565b61079d91506102c03d81116107a3575b6107958183612e44565b810190613ca6565b86610585565b503d61078b565b846040518091602082016020835281518091526020604084019201905f5b8181106107d6575050500390f35b91935091602060a06001926080875180511515835284810151858401526040810151604084015260608101516060840152015160808201520194019101918493926107c8565b60209060405161082b81612df1565b5f81525f838201525f60408201525f60608201525f608082015282828801015201610504565b346102315760203660031901126102315761086a612ceb565b6040519061087782612d82565b5f82525f60208301525f60408301525f60608301525f60808301525f60a08301525f60c08301526040516108aa81612d9e565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201525f6101a08201525f6101c08201525f6101e08201525f6102008201525f6102208201525f6102408201525f6102608201525f6102808201525f6102a082015260e0830152610946613c6a565b6101008301526040519161095983612dba565b606083525f6020840152610100926040516109748582612e44565b84368237604082015260405161098981612dd5565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f858201525f6101208201525f610140820152606082015261012082015260606101408201526109e4613c6a565b6101608201526109f2613615565b610180820152610a00613a9f565b6101a0820152610a0e613615565b6101c0820152610a1c613977565b6101e082015260606102008201819052610220820152426040808301919091524360208301526001600160a01b038316808352905163c19d93fb60e01b8152906102c090829060049082905afa9081156101fa575f916123a7575b5060405163601c51c760e11b81529084826004816001600160a01b0388165afa9182156101fa575f926122eb575b50604051630505c8c960e01b8152915f836004816001600160a01b0389165afa9283156101fa575f93612084575b50604051637339efc560e11b81525f816004816001600160a01b038a165afa9081156101fa575f91611fd5575b506101408597969701528261012085015261010084015260e08301525151610b2781612e65565b90610b356040519283612e44565b808252610b44601f1991612e65565b015f5b818110611fb8575050610220820152610b5f81614682565b60ff60e080830151015116610b7381612e65565b90610b816040519283612e44565b808252610b90601f1991612e65565b015f5b818110611f9b5750506102008201525f5f925b60ff60c060e08501510151168410156113c257604051637bd4ad4f60e11b81526004810185905294610a40866024816001600160a01b0385165afa9586156101fa575f96611115575b505f5b61022085015151811015610cf2576001904264ffffffffff60208a0151161180610c81575b610c22575b01610bf2565b6001600160801b03610c5b610c46826101c08c015116836101e08d01511690614ed6565b6001600160601b036101408c01511690614ed6565b16610c7a6080610c70846102208b0151613601565b510191825161357c565b9052610c1c565b506001600160401b0360608901511682610ca1836101208a015151613601565b5180519063ffffffff60606001600160401b0360c01b6040840151169201511660405191602083019384526040830152606082015260608152610ce5608082612e44565b51902060c01c1714610c17565b509391939290926080860151156111085764ffffffffff60408701511660606101a084015101518181119082180218650100000000008110156110fb5764ffffffffff166040870152610d43614e46565b9364ffffffffff87511660018060a01b036101608901511660018060a01b036101208a0151166101a08a0151606089015260408801526020870152855264ffffffffff60208801511664ffffffffff60408901511660e08901516028811015610fff57610ddd906001600160801b036101c08c0151166001600160801b036101e08d0151166101408b01526101208a015260c08901614ef6565b60a0870152608086015261020087016001600160801b036020818351511692510151168287015190602082015252604051635515172d60e11b81526020600482015260408180610e30602482018a61337d565b0381305afa805f925f926110ba575b5061109d575b505060ff60a088015116610e5881612e65565b90610e666040519283612e44565b808252610e75601f1991612e65565b015f5b8181106110865750506101c08601525f5b60ff60a089015116811015611013576102208801516008821015610235578160051b0151906001600160801b0382511660608301516002811015610fff57610f459183916080860151151562ffffff6040880151166affffffffffffffffffffff6020890151169160ff60c08a0151169360405195610f0787612d66565b865260208601526040850152606084015260808301525f60a08301525f60c083015260e08201526101c08a015190610f3f8383613601565b52613601565b5061012089015191516040516308c2aca960e31b81526001600160a01b0390931660048401526001600160801b03166024830152602082604481305afa805f91610fcb575b60019350610f9a575b5001610e89565b60a0610fab836101c08b0151613601565b510181421060c0610fc1856101c08d0151613601565b5101525289610f93565b90506020833d8211610ff7575b81610fe560209383612e44565b81010312610231576001925190610f8a565b3d9150610fd8565b634e487b7160e01b5f52602160045260245ffd5b50956101c06001600160801b03916110456001959796949861020089015161103a82613acf565b98610f3f8383613601565b50826101e08201511661106260206101608a01510191825161357c565b905201511661107b60406101608701510191825161357c565b90525b019293610ba6565b602090611091613c6a565b82828601015201610e78565b6101a0870152151561018086015260016101608601528780610e45565b925090506040823d82116110f3575b816110d660409383612e44565b810103126102315760206110e983613562565b920151908a610e3f565b3d91506110c9565b6335278d125f526004601cfd5b939160019193955061107e565b909550610a403d81116113bb575b61112d8183612e44565b610a40828281010312610231576040519161114783612d82565b611150816139c2565b835261115e602082016139c2565b602084015261116f604082016139c2565b60408401526111806060820161359a565b606084015261119160808201613562565b60808401526111a260a082016139d4565b60a08401526111b360c082016139d4565b60c084015260e081015160288110156102315760e08401526111d6848201613562565b848401526111e76101208201613c56565b6101208401526111fa61014082016135ae565b61014084015261120d6101608201613c56565b61016084015261018081015180600b0b8103610231576101808401526101a08101516101a08401526112426101c082016135d0565b6101c08401526112556101e082016135d0565b6101e084015281810161021f8201121561023157604080516112778282612e44565b80848401610240850111610231576102008401905b610240850182106113a357505061020085015282820161025f83011215610231578051926112ba8685612e44565b83818401610a40850111610231576102408401905b610a40850182106112ec5750505050506102208201529486610bef565b878284870103126102315783519061130382612d66565b61130c836135d0565b825260208301516affffffffffffffffffffff81168103610231576020830152611337858401613eac565b858301526060830151906002821015610231578260209260608c95015261136060808601613562565b608082015261137160a086016139c2565b60a082015261138260c086016139d4565b60c082015261139360e08601613562565b60e08201528152019101906112cf565b602080916113b0846135d0565b81520191019061128c565b503d611123565b60405163346681fb60e11b815283908690610120816004816001600160a01b0386165afa9182156101fa575f915f93611f78575b5061016084015184516040516370a0823160e01b81526001600160a01b03918216600482015291949190602090829060249082907f0000000000000000000000000000000000000000000000000000000000000000165afa9081156101fa575f91611f44575b506114728161147d92875260208701519061357c565b60408601519061357c565b60608501526001600160801b0360c0840151166001600160801b0360e08501511660a086015260808501526114eb6114d06001600160801b0360a0860151166001600160801b0360208701511690614ed6565b6001600160801b03865181875116808203911102911661357c565b60c0850152604083018051600f0b916115156001600160801b038651168751808203911102614f34565b925f84820394128185128116918513901516176118005760606020956115949460e060049901526115688451600f0b93600f0b9380851360808401956001600160801b038751169203815f03180161357c565b6101808a0151520151600f0b9151600f0b916001600160801b038382139251169203815f03180161357c565b82610180860151015263ffffffff60a061010086015101511662015180420414611f0f575b60405163f7f21c8360e01b815292839182906001600160a01b03165afa9081156101fa575f91611edd575b5060206101a0830151015261162861012082015161162260a06101e0850151015160606101a08601510151155f14611ed55760ff60015b169061357c565b90613b2d565b6101c082015261163781614f49565b6005811015610fff57606082015261167e61167560647f00000000000000000000000000000000000000000000000000000000000000000483614fff565b60808301614ef6565b60808101516028811015610fff57600303611e515764ffffffffff60e06060610120840151015101511660a08201525b60608101516005811015610fff57151580611e2a575b60608201516005811015610fff576004149060606101a084015101518015159081611e10575b50611e00575b60a06101a08401510151611df0575b60e0830151604081015115159081611de2575b50611dd2575b80611dc0575b611db0575b8080611d9f575b611d8f575b80611d7d575b611d6d575b60608101516005811015610fff5760011480611d5e575b611d4e575b60e08101516020810151151580611d42575b611ca0575b505f5b610200820151908151811015611814576117ad608061179483604087015195613601565b51015163ffffffff61028060e08701510151169061357c565b6103848101809111611800576001921160e06117ce83610200870151613601565b51015260e06117e282610200860151613601565b5101516117f0575b01611770565b60c08301805160081790526117ea565b634e487b7160e01b5f52601160045260245ffd5b5050604051916020835260018060a01b038251166020840152602082015160408401526040820151606084015260608201516005811015610fff576080840152611866608083015160a08501906131e5565b60a082015160c084015260c082015160e084015264ffffffffff60e08301519160018060a01b03835116818601526020830151151561012086015260408301511515610140860152606083015115156101608601526080830151151561018086015260ff60a0840151166101a086015260ff60c0840151166101c086015260ff60e0840151166101e08601528201511661020084015260018060a01b036101208201511661022084015264ffffffffff610140820151166102408401526101608101516003811015610fff576102a084939264ffffffffff926102608601526119596101808201516102808701906131e5565b826101a0820151168286015260018060a01b036101c0820151166102c0860152826101e0820151166102e0860152826102008201511661030086015263ffffffff61022082015116610320860152826102408201511661034086015263ffffffff6102608201511661036086015263ffffffff610280820151166103808601520151166103a08301526001600160601b0360e061010083015163ffffffff8151166103c086015263ffffffff6020820151166103e086015263ffffffff60408201511661040086015263ffffffff6060820151166104208601526001600160401b0360808201511661044086015263ffffffff60a0820151166104608601528260c0820151166104808601520151166104a0830152611a8b6101208201516109e06104c0850152610a008401906131f2565b9061014081015191601f19848203016104e0850152602080845192838152019301905f5b818110611c7e5750505060e06101608201518051610500860152602081015161052086015260408101516105408601526060810151610560860152608081015161058086015260a08101516105a086015260c08101516105c086015201516105e0840152611b3b6101808201516106008501906040809180518452602081015160208501520151910152565b60a06101a08201518051610660860152602081015161068086015260408101516106a086015260608101516106c0860152608081015115156106e08601520151610700840152611ba96101c08201516107208501906040809180518452602081015160208501520151910152565b611bbd6101e08201516107808501906130f2565b61020081015191601f19848203016109c0850152825180825260208201916020808360051b8301019501925f915b838310611c4b57610220860151888803601f19016109e08a01528051808952899182916020808c019201905f5b818110611c26575050500390f35b91935091602061014082611c3d60019488516134fe565b019401910191849392611c18565b91939650919394602080611c6b600193601f198682030187528a5161337d565b9801930193019092879695949293611beb565b82516001600160a01b0316855286955060209485019490920191600101611aaf565b64ffffffffff6101e08160e060606101208701510151015116920151168082039082110260011c9080611cf660408501518281105f14611d3a576009945b6201518081109062015180180262015180189061357c565b11908115611d2b575b501561176d57600a811015610fff5760ff8111611800576001901b60c08201511760c08201528261176d565b90506040830151101584611cff565b600894611cde565b50604081015115611768565b60c0810180516080179052611756565b50611d68816151c4565b611751565b60c081018051604017905261173a565b5060206101e082015101511515611735565b60c082018051602017905261172f565b5060206101e083015101511561172a565b60c0820180516010179052611723565b5060c06101e08301510151151561171e565b60c0830180516004179052611718565b602091500151151585611712565b60c08301805160021790526116ff565b60c08301805160011790526116f0565b9050604084015161016882018092116118005711856116ea565b5060608101516005811015610fff5760031415806116c457506102008101515115156116c4565b60808101516028811015610fff5761018060e08301510151906028821015610fff5703611e935764ffffffffff6101a060e083015101511660a08201526116ae565b60e081015164ffffffffff6101a0820151169064ffffffffff6101e08161020084015116920151168181119082180218818111908218021860a08201526116ae565b60ff5f61161b565b90506020813d602011611f07575b81611ef860209383612e44565b810103126102315751836115e4565b3d9150611eeb565b611f3560406101a086015101516001600160601b0360e06101008801510151169061356f565b604061018086015101526115b9565b90506020813d602011611f70575b81611f5f60209383612e44565b81010312610231575161147261145c565b3d9150611f52565b909250611f9491506101203d8111610774576107658183612e44565b91856113f6565b602090611fa9969596614e46565b82828601015201949394610b93565b602090611fc696959661392d565b82828601015201949394610b47565b90503d805f833e611fe68183612e44565b8101602082820312610231578151906001600160401b0382116102315780601f83850101121561023157818301519161201e83612e65565b9361202c6040519586612e44565b838552602085019260208560051b8484010101116102315780820160200192915b60208560051b8284010101841061206957505050505087610b00565b602080809461207787613c56565b815201940193925061204d565b9092503d90815f823e6120978282612e44565b60208183810103126102315780516001600160401b038111610231576102a0818301848401031261023157604051926120cf84612dba565b818301516001600160401b03811161023157818401601f82858701010112156102315780838501015161210181612e65565b9161210f6040519384612e44565b818352602083019084870160208460071b83898b010101011161023157906020828789010101915b60208460071b82898b0101010183106122cc5750505050845261215e602083850101613c56565b6020850152808301605f8385010112156102315760405161217f8a82612e44565b80828501610140858701011161023157604084860101905b6101408587010182106122b457505060408501526101608383019184019190910361013f190112610231576102806122a291604051936121d685612dd5565b6121e5610140838301016135ae565b85526121f6610160838301016135ae565b602086015261220a61018083830101613eac565b604086015261221e6101a083830101613eac565b60608601526122326101c0838301016139d4565b60808601526122466101e0838301016135ae565b60a086015261225a610200838301016135ae565b60c086015261226e610220838301016139c2565b60e086015261228261024083830101613eac565b8b860152612295610260838301016135ae565b6101208601520101613eac565b61014082015260608201529186610ad3565b602080916122c18461359a565b815201910190612197565b6080602080936122de898c0187613e53565b8152019301929150612137565b9091508481813d83116123a0575b6123038183612e44565b810103126102315761239460e06040519261231d84612d66565b61232681613589565b845261233460208201613589565b602085015261234560408201613589565b604085015261235660608201613589565b60608501526123676080820161359a565b608085015261237860a08201613589565b60a085015261238960c082016135ae565b60c0850152016135ae565b60e08201529085610aa5565b503d6122f9565b6123c091506102c03d81116107a3576107958183612e44565b84610a77565b34610231576040366003190112610231576004356001600160a01b03811690819003610231576024356001600160801b038116809103610231576101009060246040518094819363022fa82560e31b835260048301525afa9081156101fa575f9161244c575b60206001600160401b03633b9aca008160e0860151160416604051908152f35b9050610100813d8211612502575b816124686101009383612e44565b81010312610231576001600160401b03633b9aca008160e06020946124f4826040519261249484612d66565b61249d816135d0565b84526124aa898201613562565b898501526124ba60408201613c56565b60408501526124cb6060820161359a565b60608501526080810151608085015260a081015160a085015260c081015160c08501520161359a565b82820152945050505061242c565b3d915061245a565b34610231576040366003190112610231576004356001600160401b0381116102315761254861253f6060923690600401612eb4565b60243590613b2d565b61048460405180926040809180518452602081015160208501520151910152565b34610231576020366003190112610231576004356001600160a01b0381169081900361023157612597613977565b604051633466552960e11b8152602081600481865afa9081156101fa575f91612822575b5060405163290f590160e21b8152602081600481875afa9081156101fa575f916127f0575b50606083015260408201526001602082015281815260405163392bca7f60e21b8152602081600481865afa9081156101fa575f916127be575b50604051631171b65b60e31b8152602081600481875afa9081156101fa575f9161278c575b50604051637b7375bf60e11b8152602081600481885afa9081156101fa575f91612752575b50151560c084015260a0830152608082015260405163cc0767a760e01b815291602083600481845afa9283156101fa575f9361271c575b5091610140600493604051948580926324776b7d60e21b82525afa80156101fa575f906126df575b610240935061010083015260e082015261048460405180926130f2565b506101403d8111612715575b6126f58185612e44565b830192610140818503126102315761024093612710916139e2565b6126c2565b503d6126eb565b92506020833d60201161274a575b8161273760209383612e44565b810103126102315791519161014061269a565b3d915061272a565b90506020813d602011612784575b8161276d60209383612e44565b810103126102315761277e90613562565b85612663565b3d9150612760565b90506020813d6020116127b6575b816127a760209383612e44565b8101031261023157518461263e565b3d915061279a565b90506020813d6020116127e8575b816127d960209383612e44565b81010312610231575183612619565b3d91506127cc565b90506020813d60201161281a575b8161280b60209383612e44565b810103126102315751846125e0565b3d91506127fe565b90506020813d60201161284c575b8161283d60209383612e44565b810103126102315751836125bb565b3d9150612830565b34610231576060366003190112610231576004356001600160401b03811161023157612884903690600401612eb4565b6024356001600160401b03811161023157366023820112156102315780600401356128ae81612e65565b916128bc6040519384612e44565b818352602460c06020850193028201019036821161023157602401915b8183106128ef5760606125486044358688613633565b60c08336031261023157602060c09160405161290a81612d4b565b85358152828601358382015260408601356040820152606086013560608201526080860135608082015260a086013560a08201528152019201916128d9565b3461023157604036600319011261023157612962612ceb565b604051630fb0c66960e11b81526001600160a01b0390911690602435602082600481865afa9182156101fa575f92612bdc575b5080821082821802186129a781612e65565b906129b56040519283612e44565b8082526129c4601f1991612e65565b015f5b818110612b9b5750505f5b815180821015612ae757816129ea6129ef928661356f565b61357c565b90604051916376b25d5960e11b8352600483015260e082602481885afa80156101fa575f90612a39575b60019250612a278285613601565b52612a328184613601565b50016129d2565b5060e0823d8211612adf575b81612a5260e09383612e44565b8101031261023157600191612ad560c060405192612a6f84612d30565b612a7881613589565b8452612a866020820161359a565b6020850152612a97604082016135ae565b6040850152612aa860608201613589565b6060850152612ab960808201613589565b6080850152612aca60a082016135c2565b60a0850152016135d0565b60c0820152612a19565b3d9150612a45565b826040518091602082016020835281518091526020604084019201905f5b818110612b13575050500390f35b91935091602060e06001926001600160801b0360c0885163ffffffff81511684526001600160401b038682015116868501526001600160601b03604082015116604085015263ffffffff606082015116606085015263ffffffff608082015116608085015260a0810151600f0b60a085015201511660c0820152019401910191849392612b05565b602090604051612baa81612d30565b5f81525f838201525f60408201525f60608201525f60808201525f60a08201525f60c0820152828286010152016129c7565b9091506020813d602011612c08575b81612bf860209383612e44565b8101031261023157519083612995565b3d9150612beb565b34610231576040366003190112610231576004356001600160a01b03811690819003610231576024356001600160a01b03811690819003610231576024836060938193637865e71f60e01b835260048301525afa80156101fa575f90612c7d575b60209051604051908152f35b506060813d606011612ccf575b81612c9760609383612e44565b8101031261023157602090612cc56040805192612cb384612d01565b80518452848101518585015201613562565b6040820152612c71565b3d9150612c8a565b35906001600160a01b038216820361023157565b600435906001600160a01b038216820361023157565b606081019081106001600160401b03821117612d1c57604052565b634e487b7160e01b5f52604160045260245ffd5b60e081019081106001600160401b03821117612d1c57604052565b60c081019081106001600160401b03821117612d1c57604052565b61010081019081106001600160401b03821117612d1c57604052565b61024081019081106001600160401b03821117612d1c57604052565b6102c081019081106001600160401b03821117612d1c57604052565b608081019081106001600160401b03821117612d1c57604052565b61016081019081106001600160401b03821117612d1c57604052565b60a081019081106001600160401b03821117612d1c57604052565b61014081019081106001600160401b03821117612d1c57604052565b61012081019081106001600160401b03821117612d1c57604052565b90601f801991011681019081106001600160401b03821117612d1c57604052565b6001600160401b038111612d1c5760051b60200190565b35906001600160401b038216820361023157565b35906001600160601b038216820361023157565b359062ffffff8216820361023157565b9190828103926102a0841261023157604051612ecf81612dba565b809482356001600160401b03811161023157830184601f82011215610231578035612ef981612e65565b91612f076040519384612e44565b81835260208084019260071b8201019087821161023157602001915b818310613082575050508252612f3b60208401612cd7565b602083015283605f840112156102315761010090604051612f5c8382612e44565b8061014086019687116102315760408601905b87821061306a575050604084015261016061013f199091011261023157612fa160405194612f9c86612dd5565b612e90565b8452612fb06101608401612e90565b6020850152612fc26101808401612ea4565b6040850152612fd46101a08401612ea4565b60608501526101c083013560ff81168103610231576080850152612ffb6101e08401612e90565b60a085015261300d6102008401612e90565b60c085015261022083013564ffffffffff8116810361023157606093613060926102809260e08801526130436102408301612ea4565b908701526130546102608201612e90565b61012087015201612ea4565b6101408401520152565b6020809161307784612e7c565b815201910190612f6f565b608083890312610231576040519061309982612dba565b833582526130a960208501612cd7565b602083015260408401356001600160c01b03198116810361023157604083015260608401359063ffffffff82168203610231578260209260606080950152815201920191612f23565b64ffffffffff6101206101006102209360018060a01b03815116865260208101511515602087015260408101516040870152606081015160608701526080810151608087015260a081015160a087015260c0810151151560c087015260e081015160e087015201516001600160401b0381511661010086015282602082015116828601526001600160401b036040820151166101408601528260608201511661016086015260ff60808201511661018086015260ff60a0820151166101a086015260c081015115156101c086015260ff60e0820151166101e086015260ff61010082015116610200860152015116910152565b906028821015610fff5752565b906102a08101918051926102a08352835180915260206102c084019401905f5b818110613325575050506020818101516001600160a01b031690830152604080820151905f9084015b600882106133065750505062ffffff61014060606102809301516001600160601b03815116828601526001600160601b0360208201511661016086015282604082015116610180860152826060820151166101a086015260ff6080820151166101c08601526001600160601b0360a0820151166101e08601526001600160601b0360c08201511661020086015264ffffffffff60e08201511661022086015282610100820151166102408601526001600160601b036101208201511661026086015201511691015290565b6020806001926001600160401b0386511681520193019101909161323b565b90919460206080826133726001948a5163ffffffff606080928051855260018060a01b0360208201511660208601526001600160401b0360c01b6040820151166040860152015116910152565b019601929101613212565b6102008201908051835260018060a01b03602082015116602084015260018060a01b036040820151166040840152606081015160608401526080810151608084015260a081015160a08401526133db60c082015160c08501906131e5565b60e0810151151560e084015261010081015161010084015f905b600282106134e8575050506102206101c0826101206020940151610140870152610140810151610160870152610160810151151561018087015261018081015115156101a08701526101a0810151828701520151936102006101e08201528451809452019201905f5b81811061346b5750505090565b90919283516001600160801b03815116825260208101516002811015610fff578260ff60e060209461010094866001980152604081015115156040850152606081015160608501526080810151608085015260a081015160a085015260c0810151151560c085015201511660e0820152019401910191909161345e565b60208060019285518152019301910190916133f5565b61012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565b5190811515820361023157565b9190820391821161180057565b9190820180921161180057565b519063ffffffff8216820361023157565b51906001600160401b038216820361023157565b51906001600160601b038216820361023157565b519081600f0b820361023157565b51906001600160801b038216820361023157565b8051156102355760200190565b8051600110156102355760400190565b80518210156102355760209160051b010190565b6040519061362282612d01565b5f6040838281528260208201520152565b9261363c613615565b50613645613615565b915f6301194000600f63ffffffff975f955f9760208301945b87518a10156138525763ffffffff60606136798c8751613601565b51015116948560011160018718028087189d8b8f9c8d118d821802189b81811090821802189860018060a01b038951161561382e576136b88d8c613601565b51604081015180600111600182180218806298968010629896808218021890608060608201518062989680106298968082180218910151806298968010629896808218021861753061752f19820191110261ea6001908161ea60116118005780606410606482180290818118620d1f60810292818404620d1f60149083141715611800576137459161356f565b906203e4188202918083046203e4181490151715611800576137719161376a9161357c565b91836140e6565b915f19810190811161180057620445c0810290808204620445c01490151715611800576137a36064916137ab9461357c565b91049061357c565b9062015180820291808304620151801490151715611800578f6137d1906137d793613ecc565b9061357c565b961461381a576137f06001928e6380befc00049061357c565b9c6137fb8c8b613601565b51519081811090821802188181119082180218995b019893959a61365e565b634e487b7160e01b5f52601260045260245ffd5b929d919b961461381a5760019161384c9164039ef8b000049061357c565b94613810565b939796509893509890506138ac9650600f86145f14613910576138946138826138a094936137d161389a94613ebc565b925b8060011160018218021883613ecc565b8461357c565b9261357c565b6020860152845261357c565b8060f0029060f082040361180057623d09000180623d090011611800576405d21dba008102908082046405d21dba0014901517156118005767010a741a462780008101908181116118005767031f5c4ed27680000180911161180057604082015290565b6138946139276138a094956137d161389a94613ebc565b94613884565b6040519061393a82612e0c565b5f610120838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e0820152826101008201520152565b6040519061398482612e28565b815f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201526101006139bd61392d565b910152565b519064ffffffffff8216820361023157565b519060ff8216820361023157565b919082610140910312610231576040516139fb81612e0c565b6101206139bd818395613a0d8161359a565b8552613a1b602082016139c2565b6020860152613a2c6040820161359a565b6040860152613a3d606082016139c2565b6060860152613a4e608082016139d4565b6080860152613a5f60a082016139d4565b60a0860152613a7060c08201613562565b60c0860152613a8160e082016139d4565b60e0860152613a9361010082016139d4565b610100860152016139c2565b60405190613aac82612d4b565b5f60a0838281528260208201528260408201528260608201528260808201520152565b5f1981146118005760010190565b908160c09103126102315760a060405191613af783612d4b565b8051835260208101516020840152604081015160408401526060810151606084015260808101516080840152015160a082015290565b91613b36613615565b5082515190613b4482612e65565b91613b526040519384612e44565b808352613b61601f1991612e65565b015f5b818110613c3f5750505f5b8251811080613c29575b15613c1957613bd99060405163d9510cd160e01b81526040600482015260c08180613ba7604482018b6131f2565b856024830152038130623d0900fa5f9181613bf9575b50613bde575060646060613bd18387613601565b510152613acf565b613b6f565b613be88286613601565b52613bf38185613601565b50613acf565b613c1291925060c03d81116101f3576101e58183612e44565b905f613bbd565b509290613c269291613633565b90565b5060208501516001600160a01b03161515613b79565b602090613c4a613a9f565b82828701015201613b64565b51906001600160a01b038216820361023157565b60405190613c7782612d66565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b90816102c09103126102315760405190613cbf82612d9e565b613cc881613c56565b8252613cd660208201613562565b6020830152613ce760408201613562565b6040830152613cf860608201613562565b6060830152613d0960808201613562565b6080830152613d1a60a082016139d4565b60a0830152613d2b60c082016139d4565b60c0830152613d3c60e082016139d4565b60e0830152613d4e61010082016139c2565b610100830152613d616101208201613c56565b610120830152613d7461014082016139c2565b610140830152610160810151600381101561023157610160830152610180810151602881101561023157613e4a916102a091610180850152613db96101a082016139c2565b6101a0850152613dcc6101c08201613c56565b6101c0850152613ddf6101e082016139c2565b6101e0850152613df261020082016139c2565b610200850152613e056102208201613589565b610220850152613e1861024082016139c2565b610240850152613e2b6102608201613589565b610260850152613e3e6102808201613589565b610280850152016139c2565b6102a082015290565b919082608091031261023157604051613e6b81612dba565b809280518252613e7d60208201613c56565b60208301526040810151906001600160c01b0319821682036102315760606139bd918193604086015201613589565b519062ffffff8216820361023157565b801561381a576405a1f4a0000490565b811561381a570490565b91908110156102355760051b0190565b356001600160a01b03811681036102315790565b809291036101208112610231576101001361023157613c26610100604051613f2181612d66565b613f2a856135d0565b8152613f38602086016135d0565b6020820152613f49604086016135c2565b6040820152613f5a606086016135c2565b6060820152613f6b608086016135d0565b6080820152613f7c60a086016135d0565b60a0820152613f8d60c086016135d0565b60c0820152613f9e60e086016135d0565b60e082015293016135c2565b9190826040910312610231576020825192015190565b604051906101c082018281106001600160401b03821117612d1c576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b602081830312610231578051906001600160401b038211610231570181601f820112156102315780519061406a82612e65565b926140786040519485612e44565b82845260208085019360061b8301019181831161023157602001925b8284106140a2575050505090565b604084830312610231576040519060408201908282106001600160401b03831117612d1c576040926020928452865181528287015183820152815201930192614094565b8181029291811591840414171561180057565b91909161410461392d565b925f5b81811a151560088210166143b557604090815190828201835260058101825260031b6020820193642f5553444360d81b821c915f19901c1916178352604482518094819363012a60ad60e71b8352602060048401525180918160248501528484015e5f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa80156101fa575f915f91614384575b5060e085015260c0840152801561438157610120906141ff6141d7613fc0565b917f000000000000000000000000000000000000000000000000000000000000000083614f0f565b018051604051634f1ce9a760e01b81526001600482018190526024820152905f90829060449082906001600160a01b03165afa9081156101fa575f91614367575b508051614309575b5051604051634f1ce9a760e01b81525f60048201819052600160248301529091829060449082906001600160a01b03165afa9081156101fa575f916142e7575b5080516142925750565b61429b906135e4565b5151620f4240810290808204620f42401490151715611800576142df907f000000000000000000000000000000000000000000000000000000000000000090613ecc565b610120830152565b61430391503d805f833e6142fb8183612e44565b810190614037565b5f614288565b614312906135e4565b5151620f4240810290808204620f424014901517156118005760449161435a5f927f000000000000000000000000000000000000000000000000000000000000000090613ecc565b6101008601529150614248565b61437b91503d805f833e6142fb8183612e44565b5f614240565b50565b90506143a8915060403d6040116143ae575b6143a08183612e44565b810190613faa565b5f6141b7565b503d614396565b600101614107565b5f906004826001600160a01b036143d660208501613ee6565b1660405192838092632442700760e01b82525afa9081156101fa575f916145f2575b50600281511015806145d4575b61457057506101008101359261012082013590848210828618028518916080840135421015614565575f81604492881197889103818303180194614452604060018060a01b039201613ee6565b1660405192838092634f1ce9a760e01b82528a6004830152600860248301525afa9081156101fa575f9161454b575b5090935f93927f00000000000000000000000000000000000000000000000000000000000000009291905b8251861080614542575b156145385761450b6145119161450560206144d18a88613601565b5101518881109089180288189189888d5f14614518576145006144f76137d1938b613601565b51515b866140e6565b613ecc565b9661356f565b95613acf565b94936144ac565b61450061453361452b6137d1948c613601565b51518361356f565b6144fa565b9594509550505050565b508415156144b6565b61455f91503d805f833e6142fb8183612e44565b5f614481565b5092509250505f9190565b906145cf92506145ae6145c9916137d161459861458c866135e4565b516101008401356140e6565b916101206145a5876135f1565b519101356140e6565b916145c26145bb826135e4565b51916135f1565b519061357c565b90613ecc565b600191565b506145eb6145e1826135e4565b516145c2836135f1565b1515614405565b90503d805f833e6146038183612e44565b810190602081830312610231578051906001600160401b03821161023157019080601f8301121561023157815161463981612e65565b926146476040519485612e44565b81845260208085019260051b82010192831161023157602001905b828210614672575050505f6143f8565b8151815260209182019101614662565b60018060a01b0361012060e0830151015116906001600160601b0360c06101008301510151166101e082018381516101a08501936040855101525260405190630321034760e31b825284600483015261024082602481305afa5f9281614d94575b506146ef575050505050565b5281516040516340435c5d60e11b81526001600160a01b0390911660048201529061016082602481875afa9182156101fa575f92614cc6575b50604082015161473e604083510191825161357c565b9052602082015160e0830151825160a0810191909152526101008201805115614cc05760608301515b60608351015251159182614c96575b50608090510190151590525f5b610220820190815151811015614c9057604051632e68f21360e21b8152602081600481885afa9081156101fa575f91614c4f575b5061070061482560846147d08561012089015151613601565b516040805163125d80ed60e11b81528251600482015260208301516001600160a01b03166024820152908201516001600160c01b031916604482015260609091015163ffffffff166064820152938492839190565b6001600160a01b03165afa9081156101fa575f91614a80575b508161484861392d565b602083015164ffffffffff8151166001600160801b03604064ffffffffff60208501511693015116909180919064ffffffffff606088015116908111614a59575b5042821115614a51575b6001600160401b0360c01b6040875101511695604051966389bbecf360e01b8852846004890152602488015261014087604481305afa80975f916149a2575b5061490197614999575b5060e0015115156060850152604084015260208301528152845190610f3f8383613601565b50825160408051631a609aa560e21b81526004810184905291829060249082906001600160a01b03165afa9081156101fa5760019383915f905f94614976575b5061494d838351613601565b51511461495e575b50505001614783565b60a09161496b9151613601565b5101525f8181614955565b905061499191935060403d81116143ae576143a08183612e44565b92905f614941565b945060e06148dc565b965050610140863d8211614a49575b816149bf6101409383612e44565b8101031261023157614901968896610120604051916149dd83612e0c565b805183526020810151602084015260408101516040840152614a0160608201613562565b60608401526080810151608084015260a081015160a084015260c081015160c084015260e081015160e0840152610100810151610100840152015161012082015290976148d2565b3d91506149b1565b5f9250614893565b9250505064ffffffffff6040850151166001600160801b036080860151169190915f614889565b90506107003d8111614c48575b614a978183612e44565b8101908082039161070083126102315761014060405193614ab785612e28565b614ac18385613e53565b8552607f19011261023157604051614ad881612e0c565b614ae4608084016139c2565b8152614af260a084016139c2565b6020820152614b0360c084016135d0565b6040820152614b1460e08401613562565b6060820152614b266101008401613589565b6080820152614b386101208401613c56565b60a0820152614b4a6101408401613c56565b60c082015261016083015160e0820152614b676101808401613c56565b6101008201526101a08301516101208201526020840152614b8b6101c083016139c2565b6040840152614b9d6101e083016139c2565b6060840152614baf61020083016135d0565b6080840152614bc161022083016139c2565b60a0840152614bd361024083016139c2565b60c0840152614be56102608301613562565b60e08401528061029f830112156102315760405191614c0661048084612e44565b829061070081019283116102315761028001905b828210614c30575050506101008201525f61483e565b60208091614c3d846139c2565b815201910190614c1a565b503d614a8d565b90506020813d8211614c88575b81614c6960209383612e44565b8101031261023157516001600160a01b0381168103610231575f6147b7565b3d9150614c5c565b50505050565b608091925060608101511590811591614cb2575b509190614776565b60c09150015115155f614caa565b5f614767565b909150610160813d8211614d8c575b81614ce36101609383612e44565b810103126102315760405190614cf882612dd5565b614d0181613c56565b825260208101516020830152604081015160408301526060810151606083015260808101519060038210156102315761014091608084015260a081015160a084015260c081015160c084015260e081015160e0840152614d646101008201613562565b610100840152614d776101208201613562565b6101208401520151610140820152905f614728565b3d9150614cd5565b9092506102403d8111614e3f575b614dac8183612e44565b81016102408282031261023157614e329061010060405193614dcd85612e28565b614dd681613c56565b8552614de460208201613562565b602086015260408101516040860152606081015160608601526080810151608086015260a081015160a0860152614e1d60c08201613562565b60c086015260e081015160e0860152016139e2565b610100820152915f6146e3565b503d614da2565b604051906101e082018281106001600160401b03821117612d1c5760405260606101c0835f81525f60208201525f60408201525f838201525f60808201525f60a08201525f60c08201525f60e0820152604051614ea4604082612e44565b60403682376101008201525f6101208201525f6101408201525f6101608201525f6101808201525f6101a08201520152565b906001600160801b03809116911601906001600160801b03821161180057565b6028821015610fff5752565b516028811015610fff5790565b905f6024916101c094637564912b60e01b83526004525afa156101c03d101761023157565b5f811215613c26576335278d125f526004601cfd5b60e0810151602081015115159081614fdd575b61020083015151158015938491614fd5575b81614fa8575b50614fa05760400151614f9957614f935715614f8f57600290565b5f90565b50600190565b5050600390565b505050600490565b6101a0810151608001511580159250614fc3575b505f614f74565b602091506101e001510151155f614fbc565b839150614f6e565b60408301516101208401516060015160e0015164ffffffffff16119150614f5c565b90606061012083015101519060e083019283516020810151156151ba57604001516151b157604081015164ffffffffff60e08501511611156151a8576101e081015160208101511561519e5760c001516151955761018081016040815101516001600160601b0361012086015116111561518b576101a082015160208151910151116151815761020082015151156150c7575b505050506150a4610180825101614f02565b6028811015610fff576007106150b957505f90565b610180613c26915101614f02565b6101606001600160601b0360c08601511692015151828082039111029160206001600160601b0360a0604051976150fd89612d01565b600b89528389019485526040890196808852838583015116908751518083039083110290811115615172575b505001511692510151808303908311028351811115615163575b505050511061515457808080615092565b9050516028811015610fff5790565b835252600a83525f8080615143565b88528552600989525f80615129565b5050505050600590565b5050505050600490565b50505050600690565b5050505050600790565b50505050600390565b50505050600290565b5050505050600190565b60808101516028811015610fff575f9080158015615313575b828115615303575b506152fc5781610fff57601f811480156152e0575b6152a25760e083019063ffffffff610260835101511692610fff57600f14806152aa575b6152a257519164ffffffffff6102408401511680155f14615283575064ffffffffff610100604060a0840151935b0151940151169082600c0292600c840403611800578261527f93610e1011610e108218021891818111908218021861357c565b1090565b610100604064ffffffffff9260a085015181811090821802189361524c565b505050600190565b50604083015160a0840151836003029060038204850361180057816152da9261038411610384821802189061357c565b1061521e565b505f9150600b811480156151fa575061020083015151156151fa565b5050505f90565b9050610fff5760258114826151e5565b505f9150601d81146151dd56",
}

// VaneLens is an auto generated Go binding around an Ethereum contract.
type VaneLens struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *VaneLens) GetABI() abi.ABI {
	return c.abi
}

// NewVaneLens creates a new instance of VaneLens.
func NewVaneLens() *VaneLens {
	parsed, err := VaneLensMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &VaneLens{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *VaneLens) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address desk) returns()
func (vaneLens *VaneLens) PackConstructor(desk common.Address) []byte {
	enc, err := vaneLens.abi.Pack("", desk)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAppraise is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaa2a2e5a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function appraise((uint256,address,address,uint256,uint256,uint256,uint8,bool,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256,bool,uint8)[]) p) view returns(bool resolved, uint256 value)
func (vaneLens *VaneLens) PackAppraise(p VaneLensPositionStatus) []byte {
	enc, err := vaneLens.abi.Pack("appraise", p)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAppraise is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaa2a2e5a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function appraise((uint256,address,address,uint256,uint256,uint256,uint8,bool,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256,bool,uint8)[]) p) view returns(bool resolved, uint256 value)
func (vaneLens *VaneLens) TryPackAppraise(p VaneLensPositionStatus) ([]byte, error) {
	return vaneLens.abi.Pack("appraise", p)
}

// AppraiseOutput serves as a container for the return parameters of contract
// method Appraise.
type AppraiseOutput struct {
	Resolved bool
	Value    *big.Int
}

// UnpackAppraise is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xaa2a2e5a.
//
// Solidity: function appraise((uint256,address,address,uint256,uint256,uint256,uint8,bool,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256,bool,uint8)[]) p) view returns(bool resolved, uint256 value)
func (vaneLens *VaneLens) UnpackAppraise(data []byte) (AppraiseOutput, error) {
	out, err := vaneLens.abi.Unpack("appraise", data)
	outstruct := new(AppraiseOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Resolved = *abi.ConvertType(out[0], new(bool)).(*bool)
	outstruct.Value = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackCheckpoints is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0cdfebfa.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function checkpoints(address agent, uint256 most) view returns((uint32,uint64,uint96,uint32,uint32,int128,uint128)[] list)
func (vaneLens *VaneLens) PackCheckpoints(agent common.Address, most *big.Int) []byte {
	enc, err := vaneLens.abi.Pack("checkpoints", agent, most)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCheckpoints is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0cdfebfa.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function checkpoints(address agent, uint256 most) view returns((uint32,uint64,uint96,uint32,uint32,int128,uint128)[] list)
func (vaneLens *VaneLens) TryPackCheckpoints(agent common.Address, most *big.Int) ([]byte, error) {
	return vaneLens.abi.Pack("checkpoints", agent, most)
}

// UnpackCheckpoints is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0cdfebfa.
//
// Solidity: function checkpoints(address agent, uint256 most) view returns((uint32,uint64,uint96,uint32,uint32,int128,uint128)[] list)
func (vaneLens *VaneLens) UnpackCheckpoints(data []byte) ([]Checkpoint, error) {
	out, err := vaneLens.abi.Unpack("checkpoints", data)
	if err != nil {
		return *new([]Checkpoint), err
	}
	out0 := *abi.ConvertType(out[0], new([]Checkpoint)).(*[]Checkpoint)
	return out0, nil
}

// PackCreditOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x035ec584.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function creditOf(address hub, address agent) view returns(uint256)
func (vaneLens *VaneLens) PackCreditOf(hub common.Address, agent common.Address) []byte {
	enc, err := vaneLens.abi.Pack("creditOf", hub, agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreditOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x035ec584.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function creditOf(address hub, address agent) view returns(uint256)
func (vaneLens *VaneLens) TryPackCreditOf(hub common.Address, agent common.Address) ([]byte, error) {
	return vaneLens.abi.Pack("creditOf", hub, agent)
}

// UnpackCreditOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x035ec584.
//
// Solidity: function creditOf(address hub, address agent) view returns(uint256)
func (vaneLens *VaneLens) UnpackCreditOf(data []byte) (*big.Int, error) {
	out, err := vaneLens.abi.Unpack("creditOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackEstimate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2eedf597.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function estimate(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, uint256 sharers) view returns((uint256,uint256,uint256))
func (vaneLens *VaneLens) PackEstimate(policy Policy, sharers *big.Int) []byte {
	enc, err := vaneLens.abi.Pack("estimate", policy, sharers)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEstimate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2eedf597.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function estimate(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, uint256 sharers) view returns((uint256,uint256,uint256))
func (vaneLens *VaneLens) TryPackEstimate(policy Policy, sharers *big.Int) ([]byte, error) {
	return vaneLens.abi.Pack("estimate", policy, sharers)
}

// UnpackEstimate is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2eedf597.
//
// Solidity: function estimate(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, uint256 sharers) view returns((uint256,uint256,uint256))
func (vaneLens *VaneLens) UnpackEstimate(data []byte) (Estimate, error) {
	out, err := vaneLens.abi.Unpack("estimate", data)
	if err != nil {
		return *new(Estimate), err
	}
	out0 := *abi.ConvertType(out[0], new(Estimate)).(*Estimate)
	return out0, nil
}

// PackEstimateWith is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1009d0ea.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function estimateWith(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, (uint256,uint256,uint256,uint256,uint256,uint256)[] needs, uint256 sharers) pure returns((uint256,uint256,uint256))
func (vaneLens *VaneLens) PackEstimateWith(policy Policy, needs []Requirements, sharers *big.Int) []byte {
	enc, err := vaneLens.abi.Pack("estimateWith", policy, needs, sharers)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEstimateWith is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1009d0ea.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function estimateWith(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, (uint256,uint256,uint256,uint256,uint256,uint256)[] needs, uint256 sharers) pure returns((uint256,uint256,uint256))
func (vaneLens *VaneLens) TryPackEstimateWith(policy Policy, needs []Requirements, sharers *big.Int) ([]byte, error) {
	return vaneLens.abi.Pack("estimateWith", policy, needs, sharers)
}

// UnpackEstimateWith is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1009d0ea.
//
// Solidity: function estimateWith(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, (uint256,uint256,uint256,uint256,uint256,uint256)[] needs, uint256 sharers) pure returns((uint256,uint256,uint256))
func (vaneLens *VaneLens) UnpackEstimateWith(data []byte) (Estimate, error) {
	out, err := vaneLens.abi.Unpack("estimateWith", data)
	if err != nil {
		return *new(Estimate), err
	}
	out0 := *abi.ConvertType(out[0], new(Estimate)).(*Estimate)
	return out0, nil
}

// PackHubStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19081a38.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function hubStatus(address hub) view returns((address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40)) h)
func (vaneLens *VaneLens) PackHubStatus(hub common.Address) []byte {
	enc, err := vaneLens.abi.Pack("hubStatus", hub)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHubStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19081a38.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function hubStatus(address hub) view returns((address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40)) h)
func (vaneLens *VaneLens) TryPackHubStatus(hub common.Address) ([]byte, error) {
	return vaneLens.abi.Pack("hubStatus", hub)
}

// UnpackHubStatus is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x19081a38.
//
// Solidity: function hubStatus(address hub) view returns((address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40)) h)
func (vaneLens *VaneLens) UnpackHubStatus(data []byte) (VaneLensHubStatus, error) {
	out, err := vaneLens.abi.Unpack("hubStatus", data)
	if err != nil {
		return *new(VaneLensHubStatus), err
	}
	out0 := *abi.ConvertType(out[0], new(VaneLensHubStatus)).(*VaneLensHubStatus)
	return out0, nil
}

// PackLapseOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x46156548.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function lapseOf(address pool, uint128 id) view returns(uint256)
func (vaneLens *VaneLens) PackLapseOf(pool common.Address, id *big.Int) []byte {
	enc, err := vaneLens.abi.Pack("lapseOf", pool, id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLapseOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x46156548.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function lapseOf(address pool, uint128 id) view returns(uint256)
func (vaneLens *VaneLens) TryPackLapseOf(pool common.Address, id *big.Int) ([]byte, error) {
	return vaneLens.abi.Pack("lapseOf", pool, id)
}

// UnpackLapseOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x46156548.
//
// Solidity: function lapseOf(address pool, uint128 id) view returns(uint256)
func (vaneLens *VaneLens) UnpackLapseOf(data []byte) (*big.Int, error) {
	out, err := vaneLens.abi.Unpack("lapseOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackQuote is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x89bbecf3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function quote(uint256 marketId, bytes8 asset) view returns((uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256) w)
func (vaneLens *VaneLens) PackQuote(marketId *big.Int, asset [8]byte) []byte {
	enc, err := vaneLens.abi.Pack("quote", marketId, asset)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackQuote is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x89bbecf3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function quote(uint256 marketId, bytes8 asset) view returns((uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256) w)
func (vaneLens *VaneLens) TryPackQuote(marketId *big.Int, asset [8]byte) ([]byte, error) {
	return vaneLens.abi.Pack("quote", marketId, asset)
}

// UnpackQuote is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x89bbecf3.
//
// Solidity: function quote(uint256 marketId, bytes8 asset) view returns((uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256) w)
func (vaneLens *VaneLens) UnpackQuote(data []byte) (VaneLensWindow, error) {
	out, err := vaneLens.abi.Unpack("quote", data)
	if err != nil {
		return *new(VaneLensWindow), err
	}
	out0 := *abi.ConvertType(out[0], new(VaneLensWindow)).(*VaneLensWindow)
	return out0, nil
}

// PackRecords is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9cc8525d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function records(uint256 first, uint256 count) view returns((uint256,uint256,uint256,address,uint256,bytes32,address,address,address,address,uint256,uint256,uint256,uint256)[] list)
func (vaneLens *VaneLens) PackRecords(first *big.Int, count *big.Int) []byte {
	enc, err := vaneLens.abi.Pack("records", first, count)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRecords is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9cc8525d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function records(uint256 first, uint256 count) view returns((uint256,uint256,uint256,address,uint256,bytes32,address,address,address,address,uint256,uint256,uint256,uint256)[] list)
func (vaneLens *VaneLens) TryPackRecords(first *big.Int, count *big.Int) ([]byte, error) {
	return vaneLens.abi.Pack("records", first, count)
}

// UnpackRecords is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9cc8525d.
//
// Solidity: function records(uint256 first, uint256 count) view returns((uint256,uint256,uint256,address,uint256,bytes32,address,address,address,address,uint256,uint256,uint256,uint256)[] list)
func (vaneLens *VaneLens) UnpackRecords(data []byte) ([]Record, error) {
	out, err := vaneLens.abi.Unpack("records", data)
	if err != nil {
		return *new([]Record), err
	}
	out0 := *abi.ConvertType(out[0], new([]Record)).(*[]Record)
	return out0, nil
}

// PackRequirementsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9510cd1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function requirementsOf(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, uint256 series) view returns((uint256,uint256,uint256,uint256,uint256,uint256))
func (vaneLens *VaneLens) PackRequirementsOf(policy Policy, series *big.Int) []byte {
	enc, err := vaneLens.abi.Pack("requirementsOf", policy, series)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRequirementsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd9510cd1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function requirementsOf(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, uint256 series) view returns((uint256,uint256,uint256,uint256,uint256,uint256))
func (vaneLens *VaneLens) TryPackRequirementsOf(policy Policy, series *big.Int) ([]byte, error) {
	return vaneLens.abi.Pack("requirementsOf", policy, series)
}

// UnpackRequirementsOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd9510cd1.
//
// Solidity: function requirementsOf(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)) policy, uint256 series) view returns((uint256,uint256,uint256,uint256,uint256,uint256))
func (vaneLens *VaneLens) UnpackRequirementsOf(data []byte) (Requirements, error) {
	out, err := vaneLens.abi.Unpack("requirementsOf", data)
	if err != nil {
		return *new(Requirements), err
	}
	out0 := *abi.ConvertType(out[0], new(Requirements)).(*Requirements)
	return out0, nil
}

// PackStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x645b8b1b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,uint8,uint256,uint256,(address,bool,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,uint256,bool,uint256),(uint256,uint256,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,bool,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256,bool,uint8)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
func (vaneLens *VaneLens) PackStatus(agent common.Address) []byte {
	enc, err := vaneLens.abi.Pack("status", agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x645b8b1b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,uint8,uint256,uint256,(address,bool,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,uint256,bool,uint256),(uint256,uint256,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,bool,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256,bool,uint8)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
func (vaneLens *VaneLens) TryPackStatus(agent common.Address) ([]byte, error) {
	return vaneLens.abi.Pack("status", agent)
}

// UnpackStatus is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x645b8b1b.
//
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,uint8,uint256,uint256,(address,bool,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,uint256,bool,uint256),(uint256,uint256,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,bool,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256,bool,uint8)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
func (vaneLens *VaneLens) UnpackStatus(data []byte) (VaneLensStatus, error) {
	out, err := vaneLens.abi.Unpack("status", data)
	if err != nil {
		return *new(VaneLensStatus), err
	}
	out0 := *abi.ConvertType(out[0], new(VaneLensStatus)).(*VaneLensStatus)
	return out0, nil
}

// PackSummaries is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x69419ee0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function summaries(address[] agents) view returns((bool,uint256,uint256,uint256,uint256)[] list)
func (vaneLens *VaneLens) PackSummaries(agents []common.Address) []byte {
	enc, err := vaneLens.abi.Pack("summaries", agents)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSummaries is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x69419ee0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function summaries(address[] agents) view returns((bool,uint256,uint256,uint256,uint256)[] list)
func (vaneLens *VaneLens) TryPackSummaries(agents []common.Address) ([]byte, error) {
	return vaneLens.abi.Pack("summaries", agents)
}

// UnpackSummaries is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x69419ee0.
//
// Solidity: function summaries(address[] agents) view returns((bool,uint256,uint256,uint256,uint256)[] list)
func (vaneLens *VaneLens) UnpackSummaries(data []byte) ([]VaneLensSummary, error) {
	out, err := vaneLens.abi.Unpack("summaries", data)
	if err != nil {
		return *new([]VaneLensSummary), err
	}
	out0 := *abi.ConvertType(out[0], new([]VaneLensSummary)).(*[]VaneLensSummary)
	return out0, nil
}
