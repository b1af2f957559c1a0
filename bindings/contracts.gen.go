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
	Shares         *big.Int
	Generation     *big.Int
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
	Due     *big.Int
	Need    uint8
	Reserve *big.Int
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
	Bin: "0x610120806040523461019b57608081612ee0803803809161002082856101c6565b83398101031261019b576040519060808201906001600160401b038211838310176101b257600492602092604052610057826101e9565b81526100648383016101e9565b9083810191825261008a606061007c604086016101e9565b9460408401958652016101e9565b60608201523060805251905182516001600160a01b0390811660e05290811660c05290811660a052905160405163313ce56760e01b815293849290918391165afa80156101a7575f90610166575b60ff915016604d811161015257600a0a61010052604051612ce290816101fe823960805181612540015260a05181818161012a015281816110f00152611e73015260c05181818161015601526110a0015260e0518181816101850152818161119e0152611eb901526101005181818160f2015261115e0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d60201161019f575b81610180602093836101c6565b8101031261019b575160ff8116810361019b5760ff906100d8565b5f80fd5b3d9150610173565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b038211908210176101b257604052565b51906001600160a01b038216820361019b5756fe60806040526004361015610011575f80fd5b5f5f3560e01c8063140d74fe14611c785780631bb3ac6c14610fde578063905dfb09146100845763b39b4a9514610046575f80fd5b346100815760403660031901126100815761005f611ca3565b602435600481101561007f5761007c91610077612536565b612252565b80f35b825b80fd5b50346100815760403660031901126100815767ffffffffffffffff60043511610081576102a0600435360360031901126100815760243563ffffffff8116809103610f18576100d1612536565b6003549063ffffffff8216808203610fc85750506100ed6127c4565b5060647f000000000000000000000000000000000000000000000000000000000000000080606060405161012081611cde565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001681526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001660208201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166040820152015204906102c3610144600435019261020f816001600160601b036101ce87612187565b161015604051906101e0604083611d2a565b600a82527f7065725f77696e646f770000000000000000000000000000000000000000000060208301526127e8565b61026b816001600160601b0361022a61016460043501612187565b1610156040519061023c604083611d2a565b600e82527f6d61785f6461696c795f6c6f737300000000000000000000000000000000000060208301526127e8565b6001600160601b036102826101e460043501612187565b16101560405190610294604083611d2a565b600c82527f6d61785f64726177646f776e000000000000000000000000000000000000000060208301526127e8565b62ffffff6102d66101846004350161219b565b16151580610fa4575b61032190604051906102f2604083611d2a565b600982527f6d61785f7072696365000000000000000000000000000000000000000000000060208301526127e8565b62ffffff6103346101a46004350161219b565b16151580610f80575b61037f9060405190610350604083611d2a565b600e82527f6d696e5f73616c655f707269636500000000000000000000000000000000000060208301526127e8565b62ffffff6103926102846004350161219b565b16151580610f5b575b6103dd90604051906103ae604083611d2a565b600a82527f6d61785f7370726561640000000000000000000000000000000000000000000060208301526127e8565b60ff6103ee6101c4600435016121ab565b16151580610f3a575b610439906040519061040a604083611d2a565b600882527f6d61785f6f70656e00000000000000000000000000000000000000000000000060208301526127e8565b6104946001600160601b0361045361026460043501612187565b16151560405190610465604083611d2a565b600b82527f6761735f7065725f64617900000000000000000000000000000000000000000060208301526127e8565b6104ed64ffffffffff6104ac61022460043501611d4c565b161515604051906104be604083611d2a565b600782527f656e64735f61740000000000000000000000000000000000000000000000000060208301526127e8565b6104fb6004803501806121b9565b9050151580610f1c575b6105479060405190610518604083611d2a565b600682527f736572696573000000000000000000000000000000000000000000000000000060208301526127e8565b6001600160a01b0361055d6024600435016121ef565b16610e7a575b70ffffffffffffffff0000000000000000001916600355815b61058a6004803501806121b9565b9050811015610b00576004811015610aec576105aa6004803501806121b9565b8291921015610ad8578060071b820135151580610a98575b80610a79575b80610a56575b80610a2e575b6105e79060405190610518604083611d2a565b600f6001600160a01b036105ff6024600435016121ef565b166108ce575b60808260071b84013603126108ca5760405161062081611cde565b600783901b84018035825261063790602001611cb9565b602082015260408360071b85010135936001600160c01b031985168086036108c65760019560408401526060808660071b8401019361067585611ccd565b918291015263ffffffff6040519160208301938860071b86013585526040840152166060820152606081526106ab608082611d2a565b51902060c01c85601f600587020191825467ffffffffffffffff8116838317036108b8575b6106de6024600435016121ef565b6001600160a01b0380600254169116036108a0575b506106fd86612a6b565b602060058902016001600160a01b031981541690557fffff00000000ffffffffffffffffffffffffffffffffffff000000000000000063ffffffff60d01b85549260d01b16911617171790558360071b81013560058502601d01556107996040601e6005870201926001600160a01b0361077e60208960071b8401016121ef565b166001600160a01b03198554161784558660071b010161285a565b81546001600160a01b0367ffffffffffffffff60a01b807fffffffff000000000000000000000000000000000000000000000000000000006107da88612849565b60e01b169460201c16169116171790556107f381612849565b906003549163ffffffff808460481c16911611610869575b50506003549063ffffffff8260681c16811161082a575b50500161057c565b70ffffffff0000000000000000000000000061085870ffffffff000000000000000000000000001992612a6b565b60681b169116176003555f80610822565b6108806cffffffff00000000000000000091612849565b60481b16906cffffffff0000000000000000001916176003555f8061080b565b6cffffffffff0000000000000000191683555f6106f3565b8a602160058a0201556106d0565b8780fd5b8480fd5b6001600160a01b036108e46024600435016121ef565b1660608360071b8501019060c063ffffffff61012461090285612849565b604051948593849263ad24f32160e01b845261092660048501604460043501612203565b166101048301525afa908115610a2357879161099f575b5063ffffffff610951610992925193612849565b16821060405190610963604083611d2a565b600882527f737472617465677900000000000000000000000000000000000000000000000060208301526127e8565b8181119082180218610605565b905060c0813d8211610a1b575b816109b960c09383611d2a565b81010312610a175763ffffffff6109516109929260a0604051916109dc83611d0e565b8051835260208101516020840152604081015160408401526060810151606084015260808101516080840152015160a082015292505061093d565b8680fd5b3d91506109ac565b6040513d89823e3d90fd5b506105e762278d0063ffffffff610a4c60608560071b870101612849565b16111590506105d4565b5063ffffffff603c81610a7060608560071b870101612849565b160616156105ce565b5063ffffffff610a9060608360071b850101612849565b1615156105c8565b507fff00000000000000000000000000000000000000000000000000000000000000610acb60408360071b85010161285a565b851a60f81b1615156105c2565b602484634e487b7160e01b81526032600452fd5b602483634e487b7160e01b81526032600452fd5b50604460043501825b60028110610e265783610b3a610b1e85612187565b6001600160601b03166001600160601b03196006541617600655565b610b96610b4c61016460043501612187565b7fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff77ffffffffffffffffffffffff0000000000000000000000006006549260601b16911617600655565b610ba56101846004350161219b565b60065462ffffff60d81b610bbe6101a46004350161219b565b60d81b16907fff00000000000000ffffffffffffffffffffffffffffffffffffffffffffffff62ffffff60c01b60ff60f01b610bff6101c4600435016121ab565b60f01b169460c01b169116171717600655610c3e610c226101e460043501612187565b6001600160601b03166001600160601b03196007541617600755565b610c9a610c5061020460043501612187565b7fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff77ffffffffffffffffffffffff0000000000000000000000006007549260601b16911617600755565b610ca961022460043501611d4c565b60075477ffffffffffffffffffffffffffffffffffffffffffffffff64ffffffffff60c01b7fffffff0000000000000000000000000000000000000000000000000000000000610cfe6102446004350161219b565b60e81b169360c01b1691161717600755610d3c610d2061026460043501612187565b6001600160601b03166001600160601b03196008541617600855565b610d4b6102846004350161219b565b62ffffff60601b6008549160601b169062ffffff60601b191617600855610d766024600435016121ef565b610d846004803501806121b9565b9050610100811015610e195790610dc89160ff60b81b1960ff60b81b85549260b81b1691161783556001600160a01b03166001600160a01b03196002541617600255565b60035463ffffffff811663ffffffff8114610e05579063ffffffff6001610dfd930116809163ffffffff19161760035561286f565b61007c6128ec565b602483634e487b7160e01b81526011600452fd5b6335278d1283526004601cfd5b83845b60048110610e3f57506009820155600101610b09565b92906020610e71600192610e528561223d565b908760031b67ffffffffffffffff809160031b9316831b921b19161790565b92019301610e29565b610e9d610e8b6024600435016121ef565b3b151560405190610963604083611d2a565b826001600160a01b03610eb46024600435016121ef565b16803b15610f1857816101049160405192838092631fd066e960e21b8252610ee460048301604460043501612203565b5afa8015610f0d57610ef8575b5050610563565b81610f0291611d2a565b61007f57825f610ef1565b6040513d84823e3d90fd5b5080fd5b506105476004610f2f81358201806121b9565b905011159050610505565b50610439600860ff610f516101c4600435016121ab565b16111590506103f7565b506103dd620f424062ffffff610f766102846004350161219b565b161115905061039b565b5061037f620f424062ffffff610f9b6101a46004350161219b565b1610905061033d565b50610321620f424062ffffff610fbf6101846004350161219b565b161090506102df565b638fe93ab560e01b845260045260245250604490fd5b5034611b49576060366003190112611b4957610ff8611ca3565b602435906001600160a01b0382168203611b495767ffffffffffffffff60443511611b49576102a060443536036003190112611b4957611036612536565b6001600160a01b035f5416611c50576001600160a01b0316908115611c3d5761108790336001600160a01b031960e154161760e1556001600160a01b03166001600160a01b03196001541617600155565b6001600160a01b03195f5416175f556001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166040517f558a72970000000000000000000000000000000000000000000000000000000081526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690816004820152600160248201526020816044815f875af18015611b3e57611c10575b5061113c612536565b6003549163ffffffff831680611bfa5750906064916111596127c4565b5060607f00000000000000000000000000000000000000000000000000000000000000009283926040519161118d83611cde565b825260208201526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001660408201520152049061121961014460443501926111e7816001600160601b036101ce87612187565b611202816001600160601b0361022a61016460443501612187565b6001600160601b036102826101e460443501612187565b62ffffff61122c6101846044350161219b565b16151580611bd6575b61124890604051906102f2604083611d2a565b62ffffff61125b6101a46044350161219b565b16151580611bb2575b6112779060405190610350604083611d2a565b62ffffff61128a6102846044350161219b565b16151580611b8d575b6112a690604051906103ae604083611d2a565b60ff6112b76101c4604435016121ab565b16151580611b6c575b6112d3906040519061040a604083611d2a565b6112ed6001600160601b0361045361026460443501612187565b61130564ffffffffff6104ac61022460443501611d4c565b611314600460443501806121b9565b9050151580611b4d575b6113319060405190610518604083611d2a565b6001600160a01b036113476024604435016121ef565b16611aae575b70ffffffffffffffff0000000000000000001916600355815b611375600460443501806121b9565b9050811015611850576004811015610aec57611396600460443501806121b9565b8291921015610ad8578060071b820135151580611810575b806117f1575b806117ce575b806117a6575b6113d39060405190610518604083611d2a565b600f6001600160a01b036113eb6024604435016121ef565b16611697575b60808260071b84013603126108ca5760405161140c81611cde565b600783901b84018035825261142390602001611cb9565b602082015260408360071b85010135936001600160c01b031985168086036108c65760019560408401526060808660071b8401019361146185611ccd565b918291015263ffffffff6040519160208301938860071b8601358552604084015216606082015260608152611497608082611d2a565b51902060c01c85601f600587020191825467ffffffffffffffff811683831703611689575b6114ca6024604435016121ef565b6001600160a01b038060025416911603611671575b506114e986612a6b565b602060058902016001600160a01b031981541690557fffff00000000ffffffffffffffffffffffffffffffffffff000000000000000063ffffffff60d01b85549260d01b16911617171790558360071b81013560058502601d015561156a6040601e6005870201926001600160a01b0361077e60208960071b8401016121ef565b81546001600160a01b0367ffffffffffffffff60a01b807fffffffff000000000000000000000000000000000000000000000000000000006115ab88612849565b60e01b169460201c16169116171790556115c481612849565b906003549163ffffffff808460481c1691161161163a575b50506003549063ffffffff8260681c1681116115fb575b505001611366565b70ffffffff0000000000000000000000000061162970ffffffff000000000000000000000000001992612a6b565b60681b169116176003555f806115f3565b6116516cffffffff00000000000000000091612849565b60481b16906cffffffff0000000000000000001916176003555f806115dc565b6cffffffffff0000000000000000191683555f6114df565b8a602160058a0201556114bc565b6001600160a01b036116ad6024604435016121ef565b1660608360071b8501019060c063ffffffff6101246116cb85612849565b604051948593849263ad24f32160e01b84526116ee600485016044803501612203565b166101048301525afa908115610a23578791611726575b5063ffffffff610951611719925193612849565b81811190821802186113f1565b905060c0813d821161179e575b8161174060c09383611d2a565b81010312610a175763ffffffff6109516117199260a06040519161176383611d0e565b8051835260208101516020840152604081015160408401526060810151606084015260808101516080840152015160a0820152925050611705565b3d9150611733565b506113d362278d0063ffffffff6117c460608560071b870101612849565b16111590506113c0565b5063ffffffff603c816117e860608560071b870101612849565b160616156113ba565b5063ffffffff61180860608360071b850101612849565b1615156113b4565b507fff0000000000000000000000000000000000000000000000000000000000000061184360408360071b85010161285a565b851a60f81b1615156113ae565b506044803501825b60028110611a79578361186d610b1e85612187565b61187f610b4c61016460443501612187565b61188e6101846044350161219b565b60065462ffffff60d81b6118a76101a46044350161219b565b60d81b16907fff00000000000000ffffffffffffffffffffffffffffffffffffffffffffffff62ffffff60c01b60ff60f01b6118e86101c4604435016121ab565b60f01b169460c01b16911617171760065561190b610c226101e460443501612187565b61191d610c5061020460443501612187565b61192c61022460443501611d4c565b60075477ffffffffffffffffffffffffffffffffffffffffffffffff64ffffffffff60c01b7fffffff00000000000000000000000000000000000000000000000000000000006119816102446044350161219b565b60e81b169360c01b16911617176007556119a3610d2061026460443501612187565b6119b26102846044350161219b565b62ffffff60601b6008549160601b169062ffffff60601b1916176008556119dd6024604435016121ef565b6119ec600460443501806121b9565b9050610100811015610e195790611a309160ff60b81b1960ff60b81b85549260b81b1691161783556001600160a01b03166001600160a01b03196002541617600255565b60035463ffffffff811663ffffffff8114610e05579063ffffffff6001611a65930116809163ffffffff19161760035561286f565b611a6d6128ec565b611a756126f6565b5080f35b83845b60048110611a9257506009820155600101611858565b92906020611aa5600192610e528561223d565b92019301611a7c565b611abf610e8b6024604435016121ef565b6001600160a01b03611ad56024604435016121ef565b16803b15611b49575f6101049160405192838092631fd066e960e21b8252611b04600483016044803501612203565b5afa8015611b3e57611b17575b5061134d565b611b249193505f90611d2a565b5f9170ffffffffffffffff00000000000000000019611b11565b6040513d5f823e3d90fd5b5f80fd5b506113316004611b616044358201806121b9565b90501115905061131e565b506112d3600860ff611b836101c4604435016121ab565b16111590506112c0565b506112a6620f424062ffffff611ba86102846044350161219b565b1611159050611293565b50611277620f424062ffffff611bcd6101a46044350161219b565b16109050611264565b50611248620f424062ffffff611bf16101846044350161219b565b16109050611235565b638fe93ab560e01b5f526004525f60245260445ffd5b611c319060203d602011611c36575b611c298183611d2a565b810190611da1565b611133565b503d611c1f565b50637833514560e11b5f5260045260245ffd5b7f0dc149f0000000000000000000000000000000000000000000000000000000005f5260045ffd5b34611b49576040366003190112611b4957611c91612536565b6020611c9b611db9565b604051908152f35b600435906001600160a01b0382168203611b4957565b35906001600160a01b0382168203611b4957565b359063ffffffff82168203611b4957565b6080810190811067ffffffffffffffff821117611cfa57604052565b634e487b7160e01b5f52604160045260245ffd5b60c0810190811067ffffffffffffffff821117611cfa57604052565b90601f8019910116810190811067ffffffffffffffff821117611cfa57604052565b3564ffffffffff81168103611b495790565b90604051611d6b81611cde565b6060600182948054845201546001600160a01b03811660208401526001600160c01b03198160201b16604084015260e01c910152565b90816020910312611b4957518015158103611b495790565b6040516101c0810181811067ffffffffffffffff821117611cfa576040525f81525f60208201525f60408201525f60608201525f60808201525f60a082015260c081015f81525f60e08301525f6101008301525f6101208301525f6101408301525f6101608301525f6101808301526101a08201905f825260043564ffffffffff8116808203611b49577f7564912b000000000000000000000000000000000000000000000000000000005f52806004526101c08560245f7f00000000000000000000000000000000000000000000000000000000000000005afa156101c03d1017611b4957919391611eab81612594565b935f9360ff5f5460b81c16967f0000000000000000000000000000000000000000000000000000000000000000926008881415965b898110611ef557505050505050505050505f90565b600481101561216857600581028881601d01611f1a88611f1483611d5e565b896125db565b1561217c5781612132575b811561200b575b8115611f5f575b50611f4357506001905b01611ee0565b601f015467ffffffffffffffff169a9950505050505050505050565b905060206001600160a01b03600154169160a4604051809481937f65ee2079000000000000000000000000000000000000000000000000000000008352546004830152601e8701546001600160a01b03811660248401526001600160c01b031981871b16604484015260e01c60648301528c60848301525afa908115611b3e575f91611fed575b505f611f33565b612005915060203d8111611c3657611c298183611d2a565b5f611fe6565b9050601e82015460201b6001600160c01b03198116602435916fffffffffffffffffffffffffffffffff8316809303611b49575f915b80831a1515600884101661212857506001600160c01b0319604051926040840160405260058101845260031b917f2f55534443000000000000000000000000000000000000000000000000000000831c925f19901c191616176020820152875160e06001600160a01b03895116885160405191468352602083015260a06040830152856060830152608082015260408460a083015e20149182156120e8575b505090611f2c565b60a09192506040895193836001600160a01b038b51168a518451914683526020830152848201956060875260608301526080820152015e20145f806120e0565b9160010191612041565b905060088b10156121685767ffffffffffffffff60168c026031015460781c1667ffffffffffffffff601f840154161490611f25565b634e487b7160e01b5f52603260045260245ffd5b505050600190611f3d565b356001600160601b0381168103611b495790565b3562ffffff81168103611b495790565b3560ff81168103611b495790565b903590601e1981360301821215611b49570180359067ffffffffffffffff8211611b4957602001918160071b36038313611b4957565b356001600160a01b0381168103611b495790565b5f915b6008831061221357505050565b81359067ffffffffffffffff8216809203611b495760208160019382935201920192019190612206565b3567ffffffffffffffff81168103611b495790565b90600154906001600160a01b038216916001600160a01b0384169383851480156124bf575b6124ac5761229b906001600160a01b03166001600160a01b03196001541617600155565b6122a36128ec565b700100000000000000000000000000000002600160801b5c9160028301600160801b5d79140000000000000000000000000000000000000000000000000070010000000000000000000000000000000184015d7401fffffffffffffffffffffffffffffffffffffffe8560ff1d9160011b161891015d6040519160208301937fbedf77a6000000000000000000000000000000000000000000000000000000008552602484015260248352612359604484611d2a565b5a9260058404936004841015612462576123af94600385036124a357629896805b8181119082180218808203911102906123916127c4565b955a935f91813b612491575b5050905015612476575b505082612aba565b51602881101561246257612460575f60203d14612453575b6affffffffffffffffffffff8111156123dd5750565b6c01000000000000000000000000811015612446576001600160601b03166001600160601b0360055416016001600160601b038111612432576001600160601b03166001600160601b03196005541617600555565b634e487b7160e01b5f52601160045260245ffd5b6335278d125f526004601cfd5b5060205f803e5f516123c7565b565b634e487b7160e01b5f52602160045260245ffd5b61248461248a925a90612aad565b85612b17565b5f806123a7565b5f8094819450519286f1805f8061239d565b6216e36061237a565b84637833514560e11b5f5260045260245ffd5b50602460206001600160a01b0360e15416604051928380927f6933059e0000000000000000000000000000000000000000000000000000000082528a60048301525afa908115611b3e575f91612517575b5015612277565b612530915060203d602011611c3657611c298183611d2a565b5f612510565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301461256857565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b5f9060ff5f5460c01c16915b8281106125af57505050600890565b6008811015612168578164ffffffffff601683026031015416146125d5576001016125a0565b91505090565b9060608101519263ffffffff841660a08401518351148015906126e2575b6126d9576101a08401805161018086015190038281111596876126c3575b50508561269a575b50508361267f575b5082612668575b8261263857505090565b602001516001600160a01b03168015925090821561265557505090565b60e001516001600160a01b031614905090565b61016082015161014083015160010114925061262e565b60608301516001600160a01b0391821691161492505f612627565b909194505181156126af570615925f8061261f565b634e487b7160e01b5f52601260045260245ffd5b60021c633fffffff168303111595505f80612617565b50505050505f90565b506101808401516101a085015111156125f9565b60015460ff8160d01c166028811015612462576001146127bf57650100000000004210156124465779ffffffffffffffffffffffffffffffffffffffffffffffffffff164260d81b7fffffffffff00000000000000000000000000000000000000000000000000000016177a0100000000000000000000000000000000000000000000000000001760015560035460201c64ffffffffff161561279857600190565b6003805468ffffffffff0000000019164260201b68ffffffffff0000000016179055600190565b505f90565b604051906127d182611cde565b5f6060838281528260208201528260408201520152565b156127f05750565b60446020916040519283917f69f2fc060000000000000000000000000000000000000000000000000000000083528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fd5b3563ffffffff81168103611b495790565b356001600160c01b031981168103611b495790565b600160801b5c9060028201600160801b5d8060801c6128d5575b7913000000000000000000000000000000000000000000000000001770010000000000000000000000000000000182015d7001000000000000000000000000000000025f60ff1d91015d565b506fffffffffffffffffffffffffffffffff612889565b6001600160a01b03600154165f549160ff8360b81c169261290c84612a81565b9361291a6040519586611d2a565b808552612929601f1991612a81565b015f5b818110612a545750505f5b8451811015612977576004811015612168578061295b600560019302601d01611d5e565b6129658288612a99565b526129708187612a99565b5001612937565b50919092813b15611b4957916040519283917f151553250000000000000000000000000000000000000000000000000000000083526001600160a01b0360448401911660048401526040602484015281518091526020606484019201905f5b818110612a015750505091815f81819503925af18015611b3e576129f75750565b5f61246091611d2a565b919350916020608060019263ffffffff60608851805184526001600160a01b038682015116868501526001600160c01b0319604082015116604085015201511660608201520194019101918593926129d6565b602090612a5f6127c4565b8282890101520161292c565b6401000000008110156124465763ffffffff1690565b67ffffffffffffffff8111611cfa5760051b60200190565b80518210156121685760209160051b010190565b9190820391821161243257565b9060048110156124625760021490811591612af5575b5061246057637e004f7760e11b5f5260216004526305f5e1006024525f60445260645ffd5b905051602881101561246257602114155f612ad0565b60288210156124625752565b90916040519260643685373d60648111612cda575b5f853e7fffffffff00000000000000000000000000000000000000000000000000000000845116936044600482015191015190637e004f7760e11b861480612cd1575b80612cc6575b612ca957505083602084015283159182612c91575b50508015612c68575b8015612c3f575b15612ba6576021915052565b7fd48c44030000000000000000000000000000000000000000000000000000000082148015612c16575b15612bdc57601a915052565b612460917f7cf05fcb0000000000000000000000000000000000000000000000000000000003612c0e57601b90612b0b565b602090612b0b565b507fc04ad919000000000000000000000000000000000000000000000000000000008214612bd0565b507f5dd42bb6000000000000000000000000000000000000000000000000000000008214612b9a565b507f782b2567000000000000000000000000000000000000000000000000000000008214612b93565b612ca19192508060031c90612aad565b105f80612b8a565b939250935050602882101561246257612460926040820152612b0b565b506027811115612b75565b50801515612b6f565b506064612b2c56",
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
	Bin: "0x6101208060405234610180576080816157f8803803809161002082856101ab565b833981010312610180576040519060808201906001600160401b0382118383101761019757600492602092604052610057826101ce565b81526100648383016101ce565b9083810191825261008a606061007c604086016101ce565b9460408401958652016101ce565b60608201523060805251905182516001600160a01b0390811660e05290811660c05290811660a052905160405163313ce56760e01b815293849290918391165afa801561018c575f9061014b575b60ff915016604d811161013757600a0a6101005260405161561590816101e382396080518181816119d40152612090015260a0518181816116c20152611beb015260c05181611c17015260e05181611c4601526101005181611c6d0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610184575b81610165602093836101ab565b81010312610180575160ff811681036101805760ff906100d8565b5f80fd5b3d9150610158565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b0382119082101761019757604052565b51906001600160a01b03821682036101805756fe60806040526004361015610011575f80fd5b5f3560e01c80630eae0f0e14610b885780637ec47d7814610b3d578063c75d91c214610ac2578063db006a7514610a835763f68b84f714610050575f80fd5b34610a7f576020366003190112610a7f5760043561006c6119ca565b6008811015610a6b576016028060310161008461158e565b5061008d611bcc565b9060ff5f5460a01c165f14610a61576001600160801b03909291925b6100b161158e565b9360ff825460c01c16916100c483612f1e565b926100d26040519485610fa9565b8084526100e1601f1991612f1e565b015f5b818110610a1f575050603285019460378101925f5b85518110156101fa5761010c8186612242565b506101178288612f72565b516040519161012583610f54565b8054906001600160801b03821684526affffffffffffffffffffff8260801c16602085015262ffffff8260d81c16604085015260ff8260f01c169060028210156101e65760ff92600192606087015260f81c15156080860152015464ffffffffff811660a0850152818160281c1660c085015260301c16151560e0830152526101c4876001600160a01b038a54166101bd848a612f72565b5190614473565b805160288110156101e6576101dd575b506001016100f9565b985060016101d4565b634e487b7160e01b5f52602160045260245ffd5b5090818861021387946001600160a01b038b5416613985565b61021d825f611ff7565b6040519561022a87610f8d565b6102348684614642565b875261024086846146e7565b60208801525f925f5b86518110156102df5761025c8188612f72565b5190610275606061026d838b612f72565b515101614788565b9160028310156101e657600192602082019060408d61029683855192614795565b51818110908218021893018d6102d66102bb866102b685518851906120e7565b610edb565b936102d0876102ca8386614795565b51610edb565b92614795565b52525201610249565b5090919293955f945b86518610156103a0576102fb8688612f72565b5161030b606061026d898b612f72565b9160028310156101e6576001600160801b0361039161038c8462ffffff8f61038160019960409261037460806103989c01926102d0845161034c8386614795565b51818110908218021861036760608b01918083528751610edb565b8652516102ca8386614795565b52828501519051906120e7565b9251015116906153e8565b611a28565b16906120e7565b9501946102e8565b9286928894600b5460801c90808203911102925f955b8551871080610a16575b15610593576001870180881161050157945b8651861015610578576103e58888612f72565b516103f08789612f72565b519162ffffff6040835101511662ffffff60408551015116900362ffffff81116105015762ffffff16928251608081015115155f146105595764ffffffffff60a0835101511664ffffffffff60a083015116115b15908115610550575b8115610522575b5061051557606083019283519460808301958651818110908218021890620f4240850295858704620f424014861517156105015760019760606001600160801b03966104f19661038c966104ab876104f89d612b4f565b81811090821802189460806104c1878351610edb565b92016104ce8782516120e7565b905252016104dd8382516120e7565b916104e9848251610edb565b9052526153e8565b1690610edb565b955b01946103d2565b634e487b7160e01b5f52601160045260245ffd5b50969050600191506104fa565b60609150015160028110156101e65761053e6060835101614788565b9060028210156101e65714158d610454565b8515915061044d565b64ffffffffff60a08201511664ffffffffff60a0845101511611610444565b9791939661058891939550612107565b9592909693916103b6565b85908892855f955f9264ffffffffff815460281c1692834210945b87518110156106755760606105c3828a612f72565b5101511561066d578515610651575f805b6105e3606061026d858d612f72565b60028110156101e65761064b57115b15610602575b6001905b016105ae565b986106436001916001600160801b0361039161038c8c8f604061063882606061062f62ffffff9587612f72565b51015194612f72565b5151015116906153e8565b9990506105f8565b106105f2565b6106676001600160a01b03603389015416613a97565b906105d4565b6001906105fc565b5090868992895f905f97600f81018091116105015761069690969296614c02565b915f965b8551881015610946576106c2906106bc6106b48a89612f72565b51895f6150a1565b90610f04565b926affffffffffffffffffffff60206106db8a89612f72565b51510151161561093d576106ef8887612f72565b51519060ff8b1660ff811461050157600161070c91019b87612242565b92909261092a576001600160801b0380825116166001600160801b03198454161783556020810151927affffffffffffffffffffff0000000000000000000000000000000081549460801b1690817fffffffffff0000000000000000000000ffffffffffffffffffffffffffffffff861617815562ffffff60d81b604084015160d81b1680837fffff0000000000000000000000000000ffffffffffffffffffffffffffffffff88161717825560608401519060028210156101e65760ff60f01b600197947fff000000000000000000000000000000ffffffffffffffffffffffffffffffff899616179260f01b1690818382171784557effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fff000000000000000000000000000000000000000000000000000000000000006080880151151560f81b1693161717178155019064ffffffffff8060a0830151161664ffffffffff1983541617825560c08101519065ff000000000066ff00000000000060e08554930151151560301b169260281b169066ffff00000000001916171790556108b38988612f72565b515164ffffffffff895460281c1660e064ffffffffff60a08401511692015115159081610911575b5080610901575b156108fb576108f19150615354565b975b01969261069a565b506108f1565b5064ffffffffff821681106108e2565b905064ffffffffff6109228361533a565b16108d6108db565b634e487b7160e01b5f525f60045260245ffd5b966001906108f3565b8361096c8892838c8e60ff60c01b1960ff60c01b84549260c01b1691161782555f611e0d565b835160288110156101e657156109e9575b5082519260288410156101e657602093156109a35761099b91612f86565b604051908152f35b5064ffffffffff815460281c1642106109bd575b5061099b565b80547fffffffffff0000ffffffffffffffffffffffffffffffffffffffffffffffffff169055826109b7565b81546effffffffff00000000000000000000191660509190911b64ffffffffff60501b161781558361097d565b508415156103c0565b602090604098979851610a3181610f71565b610a39612f36565b81525f838201525f60408201525f60608201525f6080820152828288010152019695966100e4565b5f909291926100a9565b634e487b7160e01b5f52603260045260245ffd5b5f80fd5b34610a7f576020366003190112610a7f57600435610a9f6119ca565b610aa7611bcc565b6008821015610a6b576016610ac0920260310190612b6d565b005b34610a7f57610140366003190112610a7f57610100366023190112610a7f57610124356004811015610a7f57610b0d608091610afc61158e565b610b046119ca565b600435906115b2565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b34610a7f576060366003190112610a7f576004356004811015610a7f576024356004811015610a7f57602091610b7e91610b756119ca565b604435916112ed565b6040519015158152f35b34610a7f576040366003190112610a7f576004356024356004811015610a7f57610bc190610bb46119ca565b610bbc6119ca565b610fe6565b505f5b60ff5f5460c01c16811015610ac0576008811015610a6b576016810290816031019160ff835460b81c16158015610ebb575b8015610ea4575b610e9a57610c0f603482015485610edb565b906036810193610c1f8386610ee8565b90549060031b1c6001600160801b038116958615610e8c576001600160801b036035850154168560010360018111610501576001600160801b03610c66610c749285610ee8565b90549060031b1c1689610f04565b6001600160801b03811690898302908284158c86850414170215610e0457506032925090610ca29104611a28565b940196875460a01c956001600160801b038616966c01000000000000000000000000881015610df7576bffffffffffffffffffffffff871601966bffffffffffffffffffffffff881161050157600199610de298610d3b610d0b856002600160801b0198610ee8565b929093906001600160a01b0373ffffffffffffffffffffffffffffffffffffffff1983549260a01b169116179055565b6001600160801b0382549160031b1b19169055610d5d87600e5460801c610f04565b6001600160801b036001600160801b0319600e549260801b16911617600e55610d87865491611a40565b92905f600160801b5c9660028801600160801b5d60801c16610de8575b64ffffffffff60801b9060801b16179060061b6103001760c01b176001600160801b0184015d8060ff1d90881b1891015d610ddd611bcc565b611c94565b01610bc4565b6001600160801b039150610da4565b6335278d125f526004601cfd5b6001600160801b03838c5f1981880985811086019003960991845f0316169084841115610e7f5760329482610ca2950480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f03040192119003021702611a28565b63ae47f7025f526004601cfd5b505050505060019150610de2565b5060019150610de2565b506001610eb5603483015486610edb565b11610bfd565b5060348101548410610bf6565b906008811015610a6b5760160201905f90565b9190820391821161050157565b9190916002831015610a6b576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b03821161050157565b6080810190811067ffffffffffffffff821117610f4057604052565b634e487b7160e01b5f52604160045260245ffd5b610100810190811067ffffffffffffffff821117610f4057604052565b60a0810190811067ffffffffffffffff821117610f4057604052565b6040810190811067ffffffffffffffff821117610f4057604052565b90601f8019910116810190811067ffffffffffffffff821117610f4057604052565b600411156101e657565b906008811015610a6b5760051b0190565b610ff6610ff1611bcc565b611f77565b604051906101006110078184610fa9565b3683375f80546001929060c01c60ff16825b8184106112005750505050806111f2575b611035575b50600190565b90600b54916001600160801b038360801c9316600b555f5f5b600881106111d357507f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff811681036105015760011b8310905f935b600885109485806111cc575b15611165576110a48184610fd5565b51918215801561115c575b61115057826110bd91610edb565b9515610a6b5761114561114a92601683026031016110ec64ffffffffff8254166110e684611a40565b90611a55565b6004546fffffffff000000000000000000000000196fffffffff00000000000000000000000061112463ffffffff8460601c16612115565b60601b1691161760045561113f611139611bcc565b92611a28565b91611c94565b612107565b93611089565b955061114a9150612107565b508083116110af565b509293505050801561102f576111c16001600160801b036111886111c693611a28565b6111bb61119a82600d5460801c610f04565b6001600160801b036001600160801b0319600d549260801b16911617600d55565b16611a40565b611aa8565b5f61102f565b5083611095565b906111eb6001916111e48486610fd5565b51906120e7565b910161104e565b50600b5460801c151561102a565b909192936008851015610a6b576016850260310180549060ff8260b81c16156112b65760ff8260c81c16159182156112e4575b82156112ce575b826112c1575b60c01c60ff16156112b6579085600193925f92611274575b50508161126c575b50945b01929190611019565b90505f611260565b6112a492506040519063f68b84f760e01b60208301528960248301526024825261129f604483610fa9565b61207a565b6112ae888a610fd5565b52855f611258565b505093600190611263565b6001881b90941793611240565b91504264ffffffffff8360501c1611159161123a565b60019250611233565b91906112fa610ff1611bcc565b6040519261010061130b8186610fa9565b3685376001935f9460ff5f5460c01c165f905b80821061148c5750508061147e575b611362575b5061133c81610fcb565b6003811493841561134f575b5050505090565b611359945061212c565b5f808080611348565b9192949093600b54956001600160801b038760801c9716600b555f5f5b6008811061146657507f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff811681036105015760011b8710945f975b6008891098898061145f575b15611432576113d58188610fd5565b519182158015611429575b61141d57826113ee91610edb565b9915610a6b5761114561141792601683026031016110ec64ffffffffff8254166110e684611a40565b976113ba565b99506114179150612107565b508083116113e0565b509296939750935093508015611332576111c16001600160801b0361118861145993611a28565b5f611332565b50876113c6565b906114776001916111e48489610fd5565b910161137f565b50600b5460801c151561132d565b90916008831015610a6b576016830260310190815460ff8160b81c161561154c5760ff8160c81c161590811561157a575b8115611564575b81611557575b60c01c60ff161561154c57885a1061153e57876001935f92611501575b5050816114f9575b50925b019061131e565b90505f6114ef565b61152c92506040519063f68b84f760e01b60208301528760248301526024825261129f604483610fa9565b6115368688610fd5565b52875f6114e7565b505050505050505050505f90565b5092600191506114f2565b6001861b909a17996114ca565b90504264ffffffffff8260501c161115906114c4565b905061158587610fcb565b861515906114bd565b6040519061159b82610f24565b5f6060838281528260208201528260408201520152565b9291905f916024356005811015610a7f5760041461162d57506115d5908261393e565b60088114611610576008811015610a6b5760160260310160e435916001600160801b038316830361160d57509061160b91612255565b565b80fd5b50637e004f7760e11b815260649060166004528060245280604452fd5b91935061163a905f61393e565b60088114611959576008811015610a6b576016026031019061165a61158e565b91611663611bcc565b60058201926001600160801b038454166010906001600160801b0386548360031b1c1681811090821802189161169881610fcb565b806119505760a4358084108482180218925b83158015611947575b61192c57506001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001664ffffffffff865416813b15610a7f575f916084839260405194859384927fb6354afe00000000000000000000000000000000000000000000000000000000845282600485015282602485015260448401528960648401525af180156119215761190c575b5061175f846001600160a01b03600188015416613985565b61176884613544565b5095866001600160801b03811680156118f05785106118a0575b506117c261178f85611a28565b8b6001600160801b036117a6855493828516612222565b1691906001600160801b03809160031b9316831b921b19161790565b81556117ec6117d085611a28565b846001600160801b036117a685549382858560031b1c16612222565b90556001600160801b0386169889602089015283885261180b82610fcb565b610104359060ff8216820361160d57509161188e9798999162ff00006002600160801b019461183b895495611a40565b948790600160801b5c9860028a01600160801b5d60801c611891575b64ffffffffff60801b9060801b1617931b1617610a001760c01b176001600160801b0184015d8060ff1d9060011b1891015d611c94565b90565b6001600160801b039150611857565b6118b59197506118af85611a28565b90612222565b6001600160801b036001600160801b03196118d6600b54938460801c610f04565b60801b16911617600b556118e983611a28565b955f611782565b60648c637e004f7760e11b815260236004528060245280604452fd5b6119199199505f90610fa9565b5f975f611747565b6040513d5f823e3d90fd5b637e004f7760e11b5f5260156004525f60245260445260645ffd5b508084116116b3565b60a435926116aa565b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b9060288110156101e6577fffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffff7aff000000000000000000000000000000000000000000000000000083549260d01b169116179055565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001630146119fc57565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b600160801b811015610df7576001600160801b031690565b5f81121561188e576335278d125f526004601cfd5b906002600160801b0190600160801b5c9260028401600160801b5d60801b790803000000000000000000000000000000000000000000000000176001600160801b0184015d8060ff1d9060011b1891015d565b6002600160801b01600160801b5c9160028301600160801b5d7902000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d565b906002600160801b0190600160801b5c9260028401600160801b5d60801b600360ca1b176001600160801b0184015d8060ff1d9060011b1891015d565b6002600160801b01600160801b5c9160028301600160801b5d600360ca1b6001600160801b0184015d8060ff1d9060011b1891015d565b6002600160801b0194959395929192600160801b5c9660028801600160801b5d8160801c611bbd575b60801b179260061b9060081b171760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b039150611b92565b611bd461158e565b50604051611be181610f24565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001681526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001660208201526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001660408201527f0000000000000000000000000000000000000000000000000000000000000000606082015290565b909160ff835460c01c161580611de2575b60048401906001600160801b0382541691818215611dd0575b15611dbf576001600160801b038084805b0316166001600160801b03198254161790556001600160801b038281600d541603166001600160801b0319600d541617600d556001600160801b0380841692169384830394859314159283611dae575b505081611d97575b80611d89575b15611d3e57505f61160b93816132b0565b9050611d49575b5050565b600261160b920190600b0b815460a01d01600b0b6001600160a01b0373ffffffffffffffffffffffffffffffffffffffff1983549260a01b169116179055565b5060ff845460b81c16611d2d565b611da98464ffffffffff875416611af5565b611d27565b611db8915f61303c565b5f84611d1f565b6001600160801b0380858095611ccf565b50826001600160801b03851611611cbe565b50600583016001600160801b03815416159081611e00575b50611ca5565b5460801c1590505f611dfa565b9290919260ff845460c01c161580611f20575b60048501906001600160801b0382541691818215611f0e575b15611efd576001600160801b038084805b0316166001600160801b0319825416179055600d83016001600160801b038084818454160316166001600160801b03198254161790556001600160801b0380851692169485830395869314159283611eec575b505081611ed5575b80611ec7575b15611ebc575061160b935f916132b0565b915050611d49575050565b5060ff855460b81c16611eab565b611ee78564ffffffffff885416611af5565b611ea5565b611ef6918561303c565b5f85611e9d565b6001600160801b0380868095611e4a565b50826001600160801b03861611611e39565b50600584016001600160801b03815416159081611f3e575b50611e20565b5460801c1590505f611f38565b7f80000000000000000000000000000000000000000000000000000000000000008114610501575f0390565b6001600160801b03611f89825f61361f565b90828116611fca575b5016908115611d4557611fc3611fb483611fbe611fb9611fb461160b97611a40565b611f4b565b611b32565b611a40565b905f61303c565b611fd990600b5460801c610f04565b826001600160801b0319600b549260801b16911617600b555f611f92565b6001600160801b03612009838361361f565b9082811661203f575b501691821561203a57612034611fb484611fbe611fb9611fb461160b98611a40565b9161303c565b505050565b61207490612055600b860191825460801c610f04565b6001600160801b036001600160801b031983549260801b169116179055565b5f612012565b9290915f936120b45f9461208d846136ef565b907f0000000000000000000000000000000000000000000000000000000000000000613731565b91825160288110156101e657156120d957906120d4839261160b946137aa565b612f86565b505060600151600193509150565b9190820180921161050157565b8181029291811591840414171561050157565b5f1981146105015760010190565b63ffffffff1663ffffffff81146105015760010190565b9291905f5b84811c908115612217576008811015610a6b5760168102603101600181549316158015612209575b6121fe57855a106121f3576121c492859060281c64ffffffffff1642106121c9576121bd91604051907fdb006a750000000000000000000000000000000000000000000000000000000060208301528460248301526024825261129f604483610fa9565b5050612107565b612131565b506121d384610fcb565b84600285146121e3575050612107565b6121ec91613820565b5f846121bd565b505050505050505f90565b506121c49150612107565b5060ff8360b81c1615612159565b505050505050600190565b906001600160801b03809116911603906001600160801b03821161050157565b906008811015610a6b5760011b01905f90565b916001600160801b038216908115925f5b60ff865460c01c168110156122a557836001600160801b0361228b8360068a01612242565b5054161461229c575b600101612266565b60019450612294565b5091509115612b335760ff835460c01c1615612b2e576122c6929192611bcc565b926122cf61158e565b9360ff845460c01c16916122e283612f1e565b926122f06040519485610fa9565b8084526122ff601f1991612f1e565b015f5b818110612aec575050600185019460068101925f5b85518110156123fd5761232a8186612242565b506123358288612f72565b516040519161234383610f54565b8054906001600160801b03821684526affffffffffffffffffffff8260801c16602085015262ffffff8260d81c16604085015260ff8260f01c169060028210156101e65760ff92600192606087015260f81c15156080860152015464ffffffffff811660a0850152818160281c1660c085015260301c16151560e0830152526123db876001600160a01b038a54166101bd848a612f72565b805160288110156101e6576123f4575b50600101612317565b985060016123eb565b50612419919495506001600160a01b0381949893975416613985565b612423825f611ff7565b6040519561243087610f8d565b61243a8484614642565b875261244684846146e7565b60208801525f925f5b86518110156124bd576124628188612f72565b5190612473606061026d838b612f72565b9160028310156101e657600192602082019060408d61249483855192614795565b51818110908218021893018d6124b46102bb866102b685518851906120e7565b5252520161244f565b5090919293955f945b8651861015612532576124d98688612f72565b516124e9606061026d898b612f72565b9160028310156101e6576001600160801b0361039161038c8462ffffff8f610381600199604092610374608061252a9c01926102d0845161034c8386614795565b9501946124c6565b91929397509350600b5460801c90808203911102925f955b8551871080612ae3575b156126c6576001870180881161050157945b86518610156126ab576125798888612f72565b516125848789612f72565b519162ffffff6040835101511662ffffff60408551015116900362ffffff81116105015762ffffff16928251608081015115155f1461268c5764ffffffffff60a0835101511664ffffffffff60a083015116115b15908115612683575b8115612655575b5061264857606083019283519460808301958651818110908218021890620f4240850295858704620f424014861517156105015760019760606001600160801b03966104f19661038c966104ab8761263f9d612b4f565b955b0194612566565b5096905060019150612641565b60609150015160028110156101e6576126716060835101614788565b9060028210156101e65714155f6125e8565b851591506125e1565b64ffffffffff60a08201511664ffffffffff60a08451015116116125d8565b979193966126bb91939550612107565b95929096939161254a565b935091909594505f955f9264ffffffffff855460281c1692834210945b87518110156127965760606126f8828a612f72565b5101511561278e578515612772575f805b612718606061026d858d612f72565b60028110156101e65761276c57115b15612737575b6001905b016126e3565b986127646001916001600160801b0361039161038c8c8f604061063882606061062f62ffffff9587612f72565b99905061272d565b10612727565b6127886001600160a01b03600289015416613a97565b90612709565b600190612731565b50929790959350959095505f905f97600f8101809111610501576127bc90969296614c02565b915f965b8551881015612a4b576127da906106bc6106b48a89612f72565b926affffffffffffffffffffff60206127f38a89612f72565b515101511615612a42576128078887612f72565b51519060ff8b1660ff811461050157600161282491019b87612242565b92909261092a576001600160801b0380825116166001600160801b03198454161783556020810151927affffffffffffffffffffff0000000000000000000000000000000081549460801b1690817fffffffffff0000000000000000000000ffffffffffffffffffffffffffffffff861617815562ffffff60d81b604084015160d81b1680837fffff0000000000000000000000000000ffffffffffffffffffffffffffffffff88161717825560608401519060028210156101e65760ff60f01b600197947fff000000000000000000000000000000ffffffffffffffffffffffffffffffff899616179260f01b1690818382171784557effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fff000000000000000000000000000000000000000000000000000000000000006080880151151560f81b1693161717178155019064ffffffffff8060a0830151161664ffffffffff1983541617825560c08101519065ff000000000066ff00000000000060e08554930151151560301b169260281b169066ffff00000000001916171790556129cb8988612f72565b515164ffffffffff895460281c1660e064ffffffffff60a08401511692015115159081612a29575b5080612a19575b15612a1357612a099150615354565b975b0196926127c0565b50612a09565b5064ffffffffff821681106129fa565b905064ffffffffff612a3a8361533a565b16105f6129f3565b96600190612a0b565b9350969097859650612a78945094919460ff60c01b1960ff60c01b84549260c01b1691161782555f611e0d565b835160288110156101e65715612ab5575b5050815160288110156101e65715612ab1576001600160e01b03196020830151165f5260045ffd5b9050565b81546effffffffff00000000000000000000191660509190911b64ffffffffff60501b161790555f80612a89565b50841515612554565b602090604098979851612afe81610f71565b612b06612f36565b81525f838201525f60408201525f60608201525f608082015282828801015201969596612302565b509050565b637e004f7760e11b5f5260166004525f6024525f60445260645ffd5b8115612b59570490565b634e487b7160e01b5f52601260045260245ffd5b60028201612b846001600160a01b03825416613a97565b909182158281612f15575b50612ee7575b8115918215612ed45760015b9260058701916001600160801b038354161580612ec8575b612ec0575b8115612e875750670de0b6b3a7640000905b5f95612e73575b15612e40575b50855460c01c60ff16612e2a5760068601815b818110612e1f5750505b6001600160801b0384169081612de0575b60ff875460c01c16159081612d9b575b506001600160801b03600488018181541690838415612d92575b15612d8857828083805b0316166001600160801b031982541617905581808281600d54160316166001600160801b0319600d541617600d5516918281039687938214159384612d77575b5050612c8a85610fcb565b828515612d595750612c9b85610fcb565b875490600160801b5c9160028301600160801b5d64ffffffffff60801b9060801b16178560061b610b001760c01b176001600160801b0182015d6002600160801b018760ff1d8860011b1891015d5b80612d4b575b15612d0157505061160b935f6132b0565b925092935050612d0f575050565b61160b91600b0b815460a01d01600b0b6001600160a01b0373ffffffffffffffffffffffffffffffffffffffff1983549260a01b169116179055565b5060ff865460b81c16612cf0565b905015612cea57612d728664ffffffffff895416611af5565b612cea565b612d81915f61303c565b5f87612c7f565b8280898094612c3f565b50818511612c35565b9050612da684610fcb565b831590811591612db8575b505f612c1b565b80546001600160801b031615915081612dd3575b505f612db1565b5460801c1590505f612dcc565b6004546bffffffff0000000000000000612e0263ffffffff8360401c16612115565b60401b16906bffffffff0000000000000000191617600455612c0b565b5f8155600101612bf0565b6001600160801b038416612bfa575f9250612bfa565b670de0b6b3a76400009491940390670de0b6b3a76400008211610501576106bc612e6c9288885f6140ee565b925f612bdd565b9450612e818188885f613cf1565b94612bd7565b670de0b6b3a76400008602868104670de0b6b3a7640000148715171561050157612eb4612eba92886120e7565b90612b4f565b90612bd0565b5f9450612bbe565b50825460801c15612bb9565b83612ee0576002612ba1565b6003612ba1565b915050612ef383613b0f565b909182158281612f0c575b5015612b95575b5050505050565b9050155f612efe565b9050155f612b8f565b67ffffffffffffffff8111610f405760051b60200190565b60405190612f4382610f54565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b8051821015610a6b5760209160051b010190565b90815481519060288210156101e6576002600160801b01906040840151926020850151918490600160801b5c9560028701600160801b5d60801c613011575b64ffffffffff60801b9060801b161790610d001760c01b176001600160801b0184015d6401fffffffe8160e01c60ff1d9160df1c161891015d5160288110156101e65761160b91614867565b6001600160801b039150612fc5565b9190916019831015610a6b576010908360011c019260041b1690565b91600f830191610e10420492600c85019283549485600f0b9560801d958267ffffffffffffffff85541683036131b7575b613079905f920161490a565b9287600f0b9684600f0b98888a1384146131b25750845b60801b6001600160801b0319166001600160801b03861617905512156130eb575050506064606084841392015104916bffffffffffffffffffffffff6007860154169303815f03180101116130e25750565b61160b90614938565b92509392509360106019910191066131038183613020565b90549060031b1c600f0b831361311a575050505050565b613128613146918493613020565b81939154906001600160801b03809160031b9316831b921b19161790565b9055825460401c600f0b1261315e575b808080612f05565b6131ab91907fffffffffffffffff00000000000000000000000000000000ffffffffffffffff82549160401b77ffffffffffffffffffffffffffffffff0000000000000000169116179055565b5f80613156565b613090565b5061320f6131c5828a61536e565b85907fffffffffffffffff00000000000000000000000000000000ffffffffffffffff82549160401b77ffffffffffffffffffffffffffffffff0000000000000000169116179055565b835467ffffffffffffffff166018198301838111610501578181119082180218600181018091116105015760108901905b8381111561327c57505068010000000000000000821015610df757835467ffffffffffffffff191667ffffffffffffffff83161784558261306d565b80836132916131286019613298950686613020565b9055612107565b613240565b906004811015610a6b5760050201905f90565b9392909192825467ffffffffffffffff8160781c169164ffffffffff8260281c1694600281017fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff815460a01d9416825583600b0b613522575b505f821280613519575b6134cf575b50600b0b019283600b0b9486549661335760ff808a60b81c1699815f199160c81c160116829060ff60c81b1960ff60c81b83549260c81b169116179055565b61336082610fcb565b8115806134c7575b6134bd575f5b88811061338057505050505050505050565b80600191601d84018767ffffffffffffffff600261339e858561329d565b50015416146133b0575b50500161336e565b6004916133bc9161329d565b500180548060f01d5f8c135f146134845780850b5f81121561346d575050835b905b6133e787610fcb565b5060f01b7fffff00000000000000000000000000000000000000000000000000000000000016602886901b65ff0000000000161764ffffffffff87161760908a901b7dffffffffffffffffffffffff0000000000000000000000000000000000001617603089901b71ffffffffffffffffffffffff00000000000016179055805f6133a8565b617fff131561347f578401840b6133dc565b6133dc565b905f8c12156133de579080850b5f8113156134a45750505f195b906133de565b617fff1912156134b8575f1901840b61349e565b61349e565b5050505050505050565b508615613368565b60010180546001600160a01b03811660a091821c5f8590036bffffffffffffffffffffffff160190911b73ffffffffffffffffffffffffffffffffffffffff19161790555f613318565b50854210613313565b6001600160a01b0381541690555f613309565b90816020910312610a7f575190565b60206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa8015611921575f906135eb575b6135869150611a28565b906001600160801b03600b5416916001600160801b0381168381146135e1578084916001600160801b0319600b541617600b55115f146135d257916001600160801b0391920316905f90565b5f92036001600160801b031690565b505090505f905f90565b506020813d602011613617575b8161360560209383610fa9565b81010312610a7f57613586905161357c565b3d91506135f8565b919060206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa908115611921575f916136bb575b50613666600b91611a28565b9201916001600160801b03835416926001600160801b038216908482146136b05780546001600160801b031916821790558310156135d257916001600160801b0391920316905f90565b50505090505f905f90565b90506020813d6020116136e7575b816136d660209383610fa9565b81010312610a7f575161366661365a565b3d91506136c9565b5a906003600583049161370181610fcb565b0361371c57629896805b818111908218021880820391110290565b6216e36061370b565b60288210156101e65752565b90929161373c61158e565b936216e3608210613780575f6020915a9482805283825192019085f45f5192901561376a5750506060830152565b61160b925061377a905a90610edb565b846149c9565b505050905060405161379181610f24565b602181525f60208201525f60408201525f606082015290565b906002906137b781610fcb565b14908115916137e6575b5061160b57637e004f7760e11b5f5260216004526305f5e1006024525f60445260645ffd5b90505160288110156101e657602114155f6137c1565b6001600160801b0361160b926111bb600d6111c1940161205583825460801c610f04565b90613829612f36565b60058301926001600160801b03808554169454601060031b1c1693608083019481811090821802188452600482528351156139385764ffffffffff905416604051907fc75d91c20000000000000000000000000000000000000000000000000000000060208301526024820152815160058110156101e657604482015260208201519360028510156101e65760e06139339360ff9261160b97606486015260408201516138d581610fcb565b6084860152606082015160a48601525160c485015260a081015160e48501526001600160801b0360c0820151166101048501520151166101248201526001610144820152610144815261392a61016482610fa9565b61208d836136ef565b6137aa565b50505050565b805460c01c60ff1691905f5b83811061395a5750505050600890565b8264ffffffffff61396e8360318601610ec8565b5054161461397e5760010161394a565b9250505090565b6040918201805192517f93dcd0210000000000000000000000000000000000000000000000000000000081523060048201526001600160a01b0393841660248201529190921691602082604481865afa918215611921575f92613a63575b50816139ee57505050565b516001600160a01b031690823b15610a7f576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081526001600160a01b0390921660048301526024820152905f908290818381604481015b03925af1801561192157613a595750565b5f61160b91610fa9565b9091506020813d602011613a8f575b81613a7f60209383610fa9565b81010312610a7f5751905f6139e3565b3d9150613a72565b5f915f6080819360046040519384927f244270070000000000000000000000000000000000000000000000000000000082525afa1560403d1017610a7f576001602082015111607f3d1116613ae95750565b925090506060604083015192015190565b519067ffffffffffffffff82168203610a7f57565b5f915f9164ffffffffff815460281c169060028101916001600160a01b0383541690604051907fb4a7bdf9000000000000000000000000000000000000000000000000000000008252602082600481865afa918215611921575f92613c96575b5067ffffffffffffffff613b849216906120e7565b92834210918215613c31575b50508515801590613c28575b613c115764ffffffffff825460501c16421015613c03575b80613bef575b613bc2575050565b613bce61160b92614c02565b64ffffffffff60501b82549160501b169064ffffffffff60501b1916179055565b5064ffffffffff815460501c168210613bba565b613c0c826147a6565b613bb4565b50613c249150613bce9492939442614c02565b9190565b50841515613b9c565b6001600160a01b03929750613c8c939650613c8490604051907f9f5b5dde00000000000000000000000000000000000000000000000000000000602083015260048252613c7f602483610fa9565b614b7c565b505416613a97565b9390945f80613b90565b91506020823d602011613cd5575b81613cb160209383610fa9565b81010312610a7f5767ffffffffffffffff613cce613b8493613afa565b9250613b6f565b3d9150613ca4565b51906001600160a01b0382168203610a7f57565b919060058201905f6001600160801b03613d0b8285610ee8565b90549060031b1c16938493815460ff8160d81c1680156140df575b61405b575b8587118061404c575b614042575b60ff849160c01c1661401f575b5050670de0b6b3a7640000613d5b88876120f4565b10614015578482613d809264ffffffffff6001600160a01b0387511691541690614c1a565b613d8a828661361f565b50956001600160801b03871615613e01575b50505080821115613dfb57613dcd61038c8593613dc8613dd3946001600160801b0361188e99166120f4565b612b4f565b82612222565b91826001600160801b038116613deb575b5050612222565b613df4916137fc565b5f82613de4565b50505090565b90919550600460206001600160a01b0388511660405192838092630511606360e41b82525afa8015613f86578390613fd1575b604088810180519151631403cf2560e11b81523060048201526001600160a01b039283166024820152909350911690602081604481855afa908115613fc65790859392918491613f91575b50613f1c575b505050613e92868661361f565b50956001600160801b038716159182613ecf575b5050613eb3578080613d9c565b80637e004f7760e11b6064925260236004528060245280604452fd5b6064919250613ee0606091866120f4565b920151049081662386f26fc100000291662386f26fc10000830403613f085710155f80613ea6565b602483634e487b7160e01b81526011600452fd5b60246001600160a01b036020935116604051948593849263798a6ca560e01b845260048401525af18015613f8657613f57575b808391613e85565b613f789060203d602011613f7f575b613f708183610fa9565b810190613535565b505f613f4f565b503d613f66565b6040513d85823e3d90fd5b9350506020833d602011613fbe575b81613fad60209383610fa9565b81010312610a7f578492515f613e7f565b3d9150613fa0565b6040513d87823e3d90fd5b506020813d60201161400d575b81613feb60209383610fa9565b81010312614009576140046001600160a01b0391613cdd565b613e34565b8280fd5b3d9150613fde565b5094505050505090565b61402891610ee8565b6001600160801b0382549160031b1b191690555f82613d46565b9495508594613d39565b5060ff8160c01c161515613d34565b6020858101516003850154604051627eeac760e11b815230600482015260248101919091529298505f9550829060449082906001600160a01b03165afa908115611921575f916140ad575b5095613d2b565b90506020813d6020116140d7575b816140c860209383610fa9565b81010312610a7f57515f6140a6565b3d91506140bb565b5060ff8160c81c161515613d26565b919060058201906001600160801b03614108600184610ee8565b90549060031b1c16928392815460ff8160d81c168015614464575b6143d6575b848611806143c7575b6143bd575b60c01c60ff16614399575b50670de0b6b3a764000061415587866120f4565b1061438f5783600161417b9264ffffffffff6001600160a01b0386511691541690614c1a565b614185818561361f565b50946001600160801b038616156141c2575b505080821115613dfb57613dcd61038c8593613dc8613dd3946001600160801b0361188e99166120f4565b909450600460206001600160a01b0387511660405192838092630511606360e41b82525afa8015611921575f9061434f575b604087810180519151631403cf2560e11b81523060048201526001600160a01b03928316602482015292909116925090602081604481865afa908115611921575f9161431d575b506142c3575b505061424d858561361f565b50946001600160801b03861615918261428a575b505061426e575f80614197565b637e004f7760e11b5f5260236004525f6024525f60445260645ffd5b606491925061429b606091856120f4565b920151049081662386f26fc100000291662386f26fc100008304036105015710155f80614261565b5f9160246001600160a01b036020935116604051948593849263798a6ca560e01b845260048401525af18015611921576142fe575b80614241565b6143169060203d602011613f7f57613f708183610fa9565b505f6142f8565b90506020813d602011614347575b8161433860209383610fa9565b81010312610a7f57515f61423b565b3d915061432b565b506020813d602011614387575b8161436960209383610fa9565b81010312610a7f576143826001600160a01b0391613cdd565b6141f4565b3d915061435c565b5050505050505f90565b60016143a491610ee8565b6001600160801b0382549160031b1b191690555f614141565b9394508493614136565b5060ff8160c01c161515614131565b94506001600160a01b036020840151166003830154906001820180921161050157604051627eeac760e11b81523060048201526024810192909252602090829060449082905afa908115611921575f91614432575b5094614128565b90506020813d60201161445c575b8161444d60209383610fa9565b81010312610a7f57515f61442b565b3d9150614440565b5060ff8160c81c161515614123565b92919061447e61158e565b918151906144966001600160801b0383511687614d52565b9096908715614629576affffffffffffffffffffff6020850151168181109082180218945b6080840180519093899115614604576144e5886affffffffffffffffffffff602089015116610edb565b60408801525b816145ef575b816145dc575b816145c4575b506145bb5750614518906001600160801b0384511690614f2f565b95865160288110156101e657151580614596575b612f0557865160288110156101e65715159283614581575b505f87521580928193614578575b501561456057505060800152565b5115159015145f146145725760200152565b60400152565b9050155f614552565b60a0015164ffffffffff16421092505f614544565b50808161452c57506145b56001600160e01b0319602089015116615011565b1561452c565b96505050505050565b90506001600160801b0380865116911614155f6144fd565b6001600160801b038116151591506144f7565b60a086015164ffffffffff16421091506144f1565b61461f886affffffffffffffffffffff602089015116610edb565b60208801526144eb565b506affffffffffffffffffffff602084015116946144bb565b6020908101516003830154604051627eeac760e11b81523060048201526024810191909152929190839060449082906001600160a01b03165afa918215611921575f926146b1575b506146a05f60056001600160801b039301610ee8565b90549060031b1c1680820391110290565b9091506020813d6020116146df575b816146cd60209383610fa9565b81010312610a7f5751906146a061468a565b3d91506146c0565b60206001600160a01b0391015116906003810154916001830180931161050157604051627eeac760e11b81523060048201526024810193909352602090839060449082905afa918215611921575f92614752575b506146a0600160056001600160801b039301610ee8565b9091506020813d602011614780575b8161476e60209383610fa9565b81010312610a7f5751906146a061473b565b3d9150614761565b5160028110156101e65790565b906002811015610a6b5760051b0190565b80549060ff8260c81c16918215159081614852575b50611d4557600b821061480e575b64ffffffffff6147df600f61160b941b426120e7565b16906147ec602282611975565b9064ffffffffff60501b82549160501b169064ffffffffff60501b1916179055565b6001820160ff8111610501576147df600f61160b9461484864ffffffffff94869060ff60c81b1960ff60c81b83549260c81b169116179055565b94505050506147c9565b905064ffffffffff429160501c16115f6147bb565b9081549160ff8360c81c169283151590816148f5575b5061203a57600b83106148ac575b6147ec64ffffffffff6148a4600f61160b961b426120e7565b169282611975565b600183019260ff84116105015764ffffffffff6148a4600f6147ec936148ea61160b98879060ff60c81b1960ff60c81b83549260c81b169116179055565b96505050505061488b565b905064ffffffffff429160501c16115f61487d565b806f800000000000000000000000000000000160801c15614932576335278d125f526004601cfd5b600f0b90565b805460ff8160a81c16611d45577fffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffff75010000000000000000000000000000000000000000009116179055600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b90916040519260643685373d60648111614b74575b5f853e6001600160e01b0319845116936044600482015191015190637e004f7760e11b861480614b6b575b80614b60575b614b4357505083602084015283159182614b2b575b50508015614b02575b8015614ad9575b15614a40576021915052565b7fd48c44030000000000000000000000000000000000000000000000000000000082148015614ab0575b15614a7657601a915052565b61160b917f7cf05fcb0000000000000000000000000000000000000000000000000000000003614aa857601b90613725565b602090613725565b507fc04ad919000000000000000000000000000000000000000000000000000000008214614a6a565b507f5dd42bb6000000000000000000000000000000000000000000000000000000008214614a34565b507f782b2567000000000000000000000000000000000000000000000000000000008214614a2d565b614b3b9192508060031c90610edb565b105f80614a24565b93925093505060288210156101e65761160b926040820152613725565b506027811115614a0f565b50801515614a09565b5060646149de565b9190614b8661158e565b505a614b9061158e565b935a925f91803b614beb575b505015614bd6575b5050815160288110156101e657602114614bba57565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b61377a614be4925a90610edb565b5f80614ba4565b5f9250908291826020835193019186f15f80614b9c565b65010000000000811015610df75764ffffffffff1690565b604051632d8ffe7960e11b60208201525f6024820181905260448201526064810183905260ff8416608482015260a4808201869052815292939192614c6a90614c6460c482610fa9565b82614b7c565b5160288110156101e65715613938576001600160a01b0390614cc36040517f687d0a7800000000000000000000000000000000000000000000000000000000602082015285602482015260248152614c64604482610fa9565b50614d056040517f626cb25700000000000000000000000000000000000000000000000000000000602082015285602482015260248152614c64604482610fa9565b5016803b15610a7f57613a48935f809460405196879586948593632d8ffe7960e11b85526004850160ff60809295949360a08301965f84525f602085015260408401521660608201520152565b916001600160a01b035f936101006001600160801b0360245f9660405195869384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f9281614e75575b50614e405750503d15614e39573d67ffffffffffffffff8111610f405760405190614ddf601f8201601f191660200183610fa9565b81523d5f602083013e5b805190614e0f60208201516001600160e01b031981169060048510614e1d575b50615011565b15614e18575050565b602001fd5b6001600160e01b03198092508560040360031b1b16165f614e09565b6060614de9565b81516001600160801b031614935090915082614e5e575b60c0015190565b60408101516001600160a01b031630149250614e57565b909250610100813d8211614f27575b81614e926101009383610fa9565b81010312610a7f5760405190614ea782610f54565b80516001600160801b0381168103610a7f57825260208101518015158103610a7f57614f1b9160e0916020850152614ee160408201613cdd565b6040850152614ef260608201613afa565b60608501526080810151608085015260a081015160a085015260c081015160c085015201613afa565b60e0820152915f614daa565b3d9150614e84565b90614f3861158e565b506001600160801b03604051917fdbc9139600000000000000000000000000000000000000000000000000000000602084015216602482015260248152614f80604482610fa9565b614f8a8183614b7c565b917f8afbce93000000000000000000000000000000000000000000000000000000006001600160e01b03196020850151160361500c5761188e92506150066040517f2147084b0000000000000000000000000000000000000000000000000000000060208201525f602482015260248152614c64604482610fa9565b50614b7c565b505090565b6001600160e01b0319167f8080c2ed000000000000000000000000000000000000000000000000000000008114908115615077575b8115615050575090565b7f71fa8de60000000000000000000000000000000000000000000000000000000091501490565b7ff5e39c1f0000000000000000000000000000000000000000000000000000000081149150615046565b929190925f9180516150d06150bf60208401516060850151906120e7565b9260806040820151910151906120e7565b956150db87846120e7565b156153305760408201936150f861038c62ffffff8751168a6153e8565b9561511e600b8301976001600160801b03895460801c9116908181109082180218611a28565b95602085019061514661038c6affffffffffffffffffffff84511662ffffff845116906153e8565b916151518c896120e7565b6b010000000000000000000000811015610df7576affffffffffffffffffffff166affffffffffffffffffffff825116036affffffffffffffffffffff8111610501576affffffffffffffffffffff1681526151ac88611a28565b606088015160028110156101e6576151ca6151e79160058a01610ee8565b6001600160801b036117a6839593549382858560031b1c16610f04565b9055608087015115615223575050505092849261521992612055956152148661160b9a999c858585615539565b6155bd565b825460801c612222565b61160b99989694926118af61038c6120559a94969e989662ffffff6affffffffffffffffffffff615259965116915116906153e8565b6001600160801b0381166001600160801b03881611615328575b9161531e84926153158980989660046153239b99016001600160801b0381546152d76152b7856152ae886152a983888816610f04565b612222565b9360801c612222565b84546001600160801b031660809190911b6001600160801b031916178455565b166001600160801b0319825416179055600d86016001600160801b036153008482845416612222565b166001600160801b0319825416179055612222565b90858585615419565b61549d565b615219565b955085615273565b505f955050505050565b64ffffffffff603c9116019064ffffffffff821161050157565b64ffffffffff60019116019064ffffffffff821161050157565b600f810154610e104204939267ffffffffffffffff8216918286146153db575093909160100190601719015b828111156153a757505050565b6153b46019820683613020565b90549060031b1c600f0b85600f0b81136153d2575b5060010161539a565b945060016153c9565b60401c600f0b9450505050565b8181029181159183041417620f4240021561540c57620f4240808204910615150190565b63ad251c275f526004601cfd5b9390939291928215612f0557600401805467ffffffff0000000061544563ffffffff8360201c16612115565b60201b169067ffffffff000000001916179055606062ff000060c085015160101b166003179301519260028410156101e6576154956001600160801b0364ffffffffff61160b9754169316611a40565b936004611b69565b9390939291928215612f055760046154f491016154c363ffffffff825460601c16612115565b6fffffffff000000000000000000000000196fffffffff00000000000000000000000083549260601b169116179055565b606062ff000060c085015160101b166003179301519260028410156101e6576155316001600160801b0364ffffffffff61160b9754169316611a40565b936008611b69565b9390939291928215612f0557600401805467ffffffff0000000061556563ffffffff8360201c16612115565b60201b169067ffffffff000000001916179055606062ff000060c085015160101b166003179301519260028410156101e6576155b56001600160801b0364ffffffffff61160b9754169316611a40565b936005611b69565b92909281156139385760046155e091016154c363ffffffff825460601c16612115565b606062ff000060c084015160101b166003179201519160028310156101e65764ffffffffff61160b945416906155315f611a4056",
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
	Bin: "0x61016080604052346101ff57806158f0803803809161001e828561022a565b833981010360a081126101ff576080136101ff5760405190608082016001600160401b03811183821017610216576040526100588161024d565b82526100666020820161024d565b602083019081526100796040830161024d565b9260408101938452608061008f6060850161024d565b606083019081529301516001600160a01b03811694908590036101ff57306080529051915181516001600160a01b0390811660e05290811660c05291821660a0525160405163313ce56760e01b81529160209183916004918391165afa801561020b575f906101ca575b60ff915016604d81116101b657600a0a61010052516001600160a01b0316610140526101205260405161568e908161026282396080518181816111a20152613129015260a0518181816101c101528181610e480152611243015260c051818181610e750152611274015260e051818181610ea201526112a5015261010051818181610289015281816105a30152818161120d01526122ea015261012051818181610f27015261322a015261014051818181610ec901526122a10152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610203575b816101e46020938361022a565b810103126101ff575160ff811681036101ff5760ff906100f9565b5f80fd5b3d91506101d7565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b0382119082101761021657604052565b51906001600160a01b03821682036101ff5756fe60806040526004361015610011575f80fd5b5f3560e01c80630b79abda14610f4b5780630e1d2b8f14610f08578063a270a73714610e16578063adcd0f35146104d05763d51b820114610050575f80fd5b346103f7576101603660031901126103f7576004356101003660431901126103f75760405161007e81611009565b60443560058110156103f757815260643560028110156103f7576020820190815260843560048110156103f757604083015260a4356060830152608082019060c435825260e43560a0840152610104356001600160801b03811681036103f75760c08401526101243560ff811681036103f75760e0840152610144359360048510156103f75761010c61112c565b50610115611198565b604051906101c0820182811067ffffffffffffffff8211176104bc576040525f82525f60208301525f60408301525f60608301525f60808301525f60a08301525f60c08301525f60e08301526101008201955f875261012083015f815261014084015f81525f61016086015261018085015f81526101c06101a08701965f88527f7564912b000000000000000000000000000000000000000000000000000000005f528660045260245f7f00000000000000000000000000000000000000000000000000000000000000005afa156101c03d10176103f7576001600160a01b038a5116159081156104b1575b506104955764ffffffffff93610244926001600160a01b0380610222611064565b9c511691511660608c015260408b015260243560208b01528952519351612637565b9061024e81611181565b6101408801521660a0860152608085015282516005811015610451576001149182159261040e575b5050610304575b6102d4906080926102ae7f000000000000000000000000000000000000000000000000000000000000000082611f00565b6102c964ffffffffff5f5460d01c1660075460e81c9061111f565b6101608201526111f6565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b602460606001600160a01b0360015416604051928380927f7865e71f0000000000000000000000000000000000000000000000000000000082523060048301525afa908115610403575f91610391575b50906080926103886103728460406102d4965191015115159061277d565b6101c08501526101a08401526101808301611150565b9250905061027d565b9190506060823d6060116103fb575b816103ad60609383611042565b810103126103f7576080926103886103726102d4946103e760408051926103d384611026565b80518452602081015160208501520161118b565b6040820152939450505092610354565b5f80fd5b3d91506103a0565b6040513d5f823e3d90fd5b909150519061041e84515f612feb565b6008811461047957600881101561046557601602603101905160028110156104515761044991612688565b105f80610276565b634e487b7160e01b5f52602160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b637e004f7760e11b5f52600f6004525f6024525f60445260645ffd5b90505142105f610201565b634e487b7160e01b5f52604160045260245ffd5b346103f7576101403660031901126103f75760043560e03660231901126103f757610124359060288210156103f757610507611198565b6004811015610465576005810261051c611064565b9060a4356001600160a01b038116908181036103f7575060c4356001600160a01b038116908181036103f75750606084015260408301526044358252601f81019367ffffffffffffffff8554169360a08401946020850152606435855260e43560808501526105d2610160850191610598846101808801611150565b6101043583526105c87f000000000000000000000000000000000000000000000000000000000000000087611f00565b8560843591612172565b936001600160a01b036002541693815194604051916105f083610fed565b6060835260208301916060835260408401985f8a5260608501915f83526244aa205a10610dfa576104245f9291601c836312c2d58c8695520190623d0900fa973d908915610c92575060e081101580610c86575b61064d90614aeb565b60c09060c060405161065f8282611042565b369037604051815f823e81810160405260a081015192602082511480610c78575b80610c63575b80610c58575b61069590614aeb565b8360081b936106ba606060df19878703010494600c8611159081610c46575b50614aeb565b6106cc60408401518660a00114614aeb565b606083015160808401516001600160a01b031687528e5280610bc1575b505081610b4f575b5050505b601f97610813575b50505050505015610803575b50519081151590816107f8575b5061078f575071ffffffffff000000000000000000000000001981541681555b80547fffffffffffffffffffff00000000ffffffffffffffffffffffffffffffffffff75ffffffff00000000000000000000000000000000000061078263ffffffff8460901c1661115c565b60901b1691161790555f80f35b60014201908142116107e45781816107ac93119082180218612637565b71ffffffffff000000000000000000000000001971ffffffffff0000000000000000000000000083549260681b169116178155610736565b634e487b7160e01b5f52601160045260245ffd5b905051811083610716565b61080c90612508565b5083610709565b6001600160a01b0391929a9597509893989792975116945f955f975f60ff1d985b8c5180518210156108ea5781610849916124f4565b5180516028811015610451576002600160801b018e8d9262ff0000602086015160101b161790519060408501519163ffffffff8316905f600160801b5c9460028601600160801b5d60801c166108db575b60801b1790610e001760c01b176001600160801b0182015d015d8b5151156108c6575b50600101610834565b909850516028811015610451579760016108bd565b6001600160801b03915061089a565b50509196949993989297509499505f5b82518051821015610b3a578161090f916124f4565b5161091a818661309c565b9586516028811015610451578d9015610a6f5750508551602881101561045157809660e08751930151928151906028821015610451576021946002600160801b019262ff000060206040870151960151938690600160801b5c9760028901600160801b5d60801c610a60575b60801b179260101b1617610d001760c01b176001600160801b0184015d6401fffffffe8160e01c60ff1d9160df1c161891015d600a811480610a4d575b610a40575b600d811480610a37575b610a2e575b03610a1a575050505060206001600160a01b03915f87525b9401911673ffffffffffffffffffffffffffffffffffffffff198254161790558580808080806106fd565b60019094919293945b0193929190936108fa565b83518b526109d7565b508a51156109d2565b610a4861326e565b6109c8565b506001600160801b03600d5416156109c3565b6001600160801b039150610986565b909394959660e0839493019360ff85511615159182610b02575b505092600193610a9b575b5050610a23565b79ffffffff0000000000000000000000000000000000000000000063ffffffff8560ff7fffffffffffff00000000ffffffffffffffffffffffffffffffffffffffffffff9451161b1692549263ffffffff8460b01c161760b01b169116178c558b8d610a94565b606001511580159250610b19575b5060018f610a89565b91505051600581101561045157600192610b338e9261324e565b9093610b10565b505050505060206001600160a01b03916109ef565b905f90604051938185526001820160051b85016040525f93015b818410610b87575050610b7d915015614aeb565b83528b80806106f1565b909160019060e0606086028401018083870160051b8801526027604082015160201c602083015160081c1791511117179301929190610b69565b905f604051928084526001810160051b84016040525f925b818410610bf6575050610bed915015614aeb565b87528e806106e9565b90916001908460081b87018381018084880160051b89015260046003610100840151118560e0850151111791511117906101806101a082015160081c91015160801c179117179301929190610bd9565b905060e060608702880101145f6106b4565b50600c84111561068c565b506001600160a01b0360808301511115610686565b506080602083015114610680565b50611160811115610644565b9b989592999693905f9b9895929b5060a481105f14610df157995b8a6002600160801b016040519e8f610cc660c082611042565b60c0368237835f601c83013e51908390600160801b5c9460028601600160801b5d60801c610de2575b60801b17790d1f000000000000000000000000000000000000000000000000176001600160801b0184015d8060ff1d9060011b1891015d60015b8060051b907f07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff811681036107e457601b1982018281116107e4578d1115610dcf57600681101561046557610dca918f01516002600160801b01600160801b5c9160028301600160801b5d7915000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d61302b565b610d29565b50509295989b50929598509295986106f5565b6001600160801b039150610cef565b5060a499610cad565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b346103f7575f3660031901126103f757610e2e61112c565b506080604051610e3d81610fed565b6001600160a01b03807f00000000000000000000000000000000000000000000000000000000000000001691828152816020820191817f00000000000000000000000000000000000000000000000000000000000000001683528160606040830192827f00000000000000000000000000000000000000000000000000000000000000001684520193817f0000000000000000000000000000000000000000000000000000000000000000168552604051968752511660208601525116604084015251166060820152f35b346103f7575f3660031901126103f75760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346103f75736600319016102e081126103f7576101e0136103f757610100366101e31901126103f757610f7c611198565b610f84611064565b610fa5610f8f6110e3565b826101e060048395376101006101e483376111f6565b81519160058310156104515760016020931491821592610fcc575b50506040519015158152f35b6080919250806040610fe292519101519061111f565b910151148280610fc0565b6080810190811067ffffffffffffffff8211176104bc57604052565b610100810190811067ffffffffffffffff8211176104bc57604052565b6060810190811067ffffffffffffffff8211176104bc57604052565b90601f8019910116810190811067ffffffffffffffff8211176104bc57604052565b604051906101e0820182811067ffffffffffffffff8211176104bc576040525f6101c0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a08201520152565b604051906110f082611009565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b919082018092116107e457565b6040519061113982610fed565b5f6060838281528260208201528260408201520152565b60288210156104515752565b63ffffffff1663ffffffff81146107e45760010190565b602881101561045157600452565b6004111561045157565b519081151582036103f757565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001630146111ca57565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b906111ff61112c565b505f9161120a61112c565b507f00000000000000000000000000000000000000000000000000000000000000006040519361123985610fed565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016855260208501916001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016835260408601906001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001682526060870193818552865160058110156104515760011461188e57506112ed908686612c98565b9285516005811015610451576116425761130561112c565b9660408701926001845161131881611181565b61132181611181565b03611631576020880151600281101561161d576113496001600160801b039160058901612156565b90549060031b1c16915b60808901938a8551948b8b6001600160801b0361137e611379606085019a8b5190612f7c565b6144cc565b1696610120820151806115af575b50936001600160801b039a9896936113f16001600160a01b039461140c98948e6113d8819f9d9a89905116976113cb8c606086019a8c8c5116906148c9565b848a8a5116915191613a87565b1660608601526113eb8888885116613c1c565b876139bd565b90808203911102885181811090821802189052511690614972565b9161142187945161141c81611181565b613665565b61151d575b505080831660208a01526004860180546001600160801b03198116908516830185161781558284166114f8575b50011681600d541601166001600160801b0319600d541617600d5561147885516144cc565b9160208501519160028310156114e4576114a187959360056114e19896946114da945001612156565b6001600160801b036114be839593549382858560031b1c16612f5c565b1691906001600160801b03809160031b9316831b921b19161790565b90556144e4565b90565b80634e487b7160e01b602492526021600452fd5b8383825460801c0116846001600160801b031983549260801b1691161790555f611453565b61154d9293509061154061153761137993518d519061265c565b8c8c8c8c613d2c565b60408b0151905190612f7c565b9081838116848316108061157a575b1561156c575050835b5f80611426565b61157591612c78565b611565565b6115926115878484612c78565b600b5460801c612f5c565b856001600160801b0319600b549260801b16911617600b5561155c565b925096929350506298968001908162989680116116095781810291811591830414176298968002156115fc57629896808082061515910401938c91908c908c906001600160801b0361138c565b63ad251c2789526004601cfd5b60248a634e487b7160e01b81526011600452fd5b602486634e487b7160e01b81526021600452fd5b61163c8888846139bd565b91611353565b509291939061164f61112c565b956001600160a01b036116638486846139bd565b9551169460608501906116886001600160a01b038351169760808701988951916148c9565b6001600160a01b038251168751813b156103f7575f916064839260405194859384927f54657dd200000000000000000000000000000000000000000000000000000000845230600485015230602485015260448401525af1801561040357611879575b506117036116fa8688866139bd565b9188519061111f565b0361185d57916117a36001600160801b036117396002600160801b01989796946001600160a01b0361180b975116895191614972565b60048a01828083818454160116166001600160801b031982541617905516976001600160801b038981600d541601166001600160801b0319600d541617600d55600561178588516144cc565b9101926001600160801b036114be85549382858560031b1c16612f5c565b81556117cf6117b286516144cc565b60106001600160801b036114be85549382858560031b1c16612f5c565b90558351866020890152875262ff000060e0610140850151926117f184611181565b6117fa84611181565b015160101b16179151925194614ad6565b918490600160801b5c9560028701600160801b5d60801c61184e575b60801b17906109001760c01b176001600160801b0184015d8060ff1d9060011b1891015d90565b6001600160801b039150611827565b606483637e004f7760e11b815260206004528060245280604452fd5b6118869194505f90611042565b5f925f6116eb565b939580935061189e92508561290d565b906118a761112c565b956118b38286836139bd565b936001600160a01b03815116905f6020606089019360446001600160a01b03865116604051948593849263558a729760e01b84526004840152600160248401525af1801561040357611e9a575b5060206001600160a01b035f926001600160801b036119268c8985895116915191613a87565b1660608d0152511660446001600160a01b03855116604051948593849263558a729760e01b845260048401528160248401525af1801561040357611e43575b506001600160801b0394611986836001600160a01b036119bf945116613c1c565b6119918488856139bd565b80820391110260808401518181109082180218916119b6604085015161141c81611181565b611e3157614321565b909416611e15576119cf816144cc565b60058401926020810151600281101561045157611a3b938a93611a156119f8611a229489612156565b6001600160801b036114be839593549382858560031b1c16612c78565b905560408401519061265c565b966001600160801b0387169788602085015283526144e4565b60ff825460c01c16159081611ded575b506001600160801b03600483018181541690838415611de4575b15611dda57828083805b0316166001600160801b0319825416179055818181600d541603166001600160801b0319600d541617600d55168085039414159485611b8a575b5084611b1d575b80611b0f575b15611ac5576114e1935061514a565b91929050611ad257505090565b60020190600b0b815460a01d016001600160a01b0373ffffffffffffffffffffffffffffffffffffffff1983549260a01b601f0b16911617905590565b5060ff815460b81c16611ab6565b815474ffffffffff00000000000000000000000000000000600160801b5c9160028301600160801b5d60801b16790c00000000000000000000000000000000000000000000000000176001600160801b0182015d6002600160801b018560ff1d8660011b1891015d611ab0565b610e10420490600c549182600f0b9260801d928767ffffffffffffffff600f54168303611cf8575b611bbc9101615575565b83600f0b9181600f0b948386135f14611cf35750815b60801b6001600160801b0319166001600160801b03831617600c555f891215611c3157505060648382139251049203815f031801016bffffffffffffffffffffffff6007541610611c24575b5f611aa9565b611c2c61326e565b611c1e565b909392506019915006611c4381615114565b90549060031b1c600f0b8213611c5c575b505050611c1e565b611c87611c698392615114565b81939154906001600160801b03809160031b9316831b921b19161790565b9055600f5460401c600f0b12611c9f575b8080611c54565b611ced907fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600f549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600f55565b5f611c98565b611bd2565b50611d4f611d05826155a3565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600f549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600f55565b600f5467ffffffffffffffff1660181983018381116107e4578181119082180218600181018091116107e45788905b83811115611db75750611bbc9167ffffffffffffffff611d9d85614e1c565b1667ffffffffffffffff19600f541617600f559150611bb2565b611dd3915082611dcc611c6960198406615114565b905561302b565b8890611d7e565b8280878094611a6f565b50818711611a65565b80546001600160801b031615915081611e08575b505f611a4b565b5460801c1590505f611e01565b637e004f7760e11b5f5260206004525f6024525f60445260645ffd5b611e3e838a868a89613d2c565b614321565b946020863d602011611e92575b81611e5d60209383611042565b810103126103f757611986836001600160a01b036119bf94611e866001600160801b039a61118b565b50945050505094611965565b3d9150611e50565b906020823d602011611eda575b81611eb460209383611042565b810103126103f7576001600160a01b03602091611ed15f9461118b565b50925050611900565b3d9150611ea7565b8115611eec570490565b634e487b7160e01b5f52601260045260245ffd5b90606082016001600160a01b0381511660405191610180830183811067ffffffffffffffff8211176104bc576040525f8352602083015f81525f60408501525f60608501525f60808501525f60a08501525f60c08501525f60e08501526101008401905f82526101806101208601955f87525f61014082015260045f6101608301978189527f9b98cc190000000000000000000000000000000000000000000000000000000082525afa156101803d10176103f75760a08701519081421090811591612121575b50612106575051925192610120860193818111908218021883526101808501908151916028831015610451576004946060946001600160a01b03941591826120ea575b50506120d6575b505116604051928380927f0765910c0000000000000000000000000000000000000000000000000000000082525afa908115610403575f915f915f91612094575b5060e085015261010084015281620f4240820291620f4240818404149015170215612087578160c09282049106151501910152565b63ad251c275f526004601cfd5b925050506060813d6060116120ce575b816120b160609383611042565b810103126103f7578051604060208301519201519091905f612052565b3d91506120a4565b601290620186a06101a0890152525f612011565b90915051905190620186a0918181119082180218115f8061200a565b637e004f7760e11b5f5260116004526024525f60445260645ffd5b6001600160a01b03915051166001600160a01b0360408901511614155f611fc7565b9060088110156104655760160201905f90565b9190916002831015610465576010908360011c019260041b1690565b9092919260405191610440830183811067ffffffffffffffff8211176104bc576040525f83525f60208401525f60408401525f60608401525f60808401525f60a08401525f60c08401525f60e08401525f6101008401525f6101208401525f6101408401525f6101608401525f6101808401525f6101a08401525f6101c08401525f6101e08401525f6102008401525f6102208401525f6102408401525f6102608401525f6102808401525f6102a08401525f6102c08401525f6102e08401525f6103008401525f6103208401525f6103408401525f6103608401525f6103808401525f6103a08401525f6103c08401525f6103e08401525f6104008401525f61042084015282946004821015610465576021916005916001600160a01b036060860151166001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166080880152606087015281604087015230602087015260a08501519060c08601516101408801527f000000000000000000000000000000000000000000000000000000000000000061012088015261010087015260e08601527fffffffffffffffff000000000000000000000000000000000000000000000000601e83830201548060e01c60c088015260201b1660a086015262ffffff600654818160d81c1661018088015260c01c1661016086015263ffffffff601f83830201546001600160a01b03602085850201541662ffffff60085460601c166101a0890152610320880152818160b01c1661026088015260901c1661024086015202015460ff8160281c166bffffffffffffffffffffffff8260301c166102c08501526123e581611181565b6102a084015264ffffffffff811661028084015260f081901d60010b61030084015260901c600b0b6102e083015260095460c081811c6103a0850152608082811c67ffffffffffffffff908116610380870152604084811c8216610360880152938116610340870152600a549283901c6104208701529082901c81166104008601529181901c82166103e0850152166103c08301525f5460c81c60ff166124e457506008905b600882146124df575060088110156104655760160260368101906001600160801b03603581808554169454601060031b1c169201548060801c610220870152166102008501526101e08401526101c0830152565b925050565b6124ee9051612fa0565b9061248b565b80518210156104655760209160051b010190565b6001549060ff8260d01c1660288210156104515760288110156104515781146126315761253442612637565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff90921660d883901b7fffffffffff000000000000000000000000000000000000000000000000000000161760d082901b7aff000000000000000000000000000000000000000000000000000016176001558015905f8215612624575b8215612613575b5050156125d1575068ffffffffff000000001960035416600355600190565b64ffffffffff60035460201c16156125ea575b50600190565b68ffffffffff000000006003549160201b169068ffffffffff000000001916176003555f6125e4565b909150610451576025145f806125b2565b50601d811491505f6125ab565b50505f90565b6501000000000081101561264f5764ffffffffff1690565b6335278d125f526004601cfd5b919082039182116107e457565b80156107e4575f190190565b9060088110156104655760011b01905f90565b90600582016002821015806104515782600103600181116107e4576126b56001600160801b039184612156565b90549060031b1c169360ff815460c01c1690815b6126f7575050610451576001600160801b03916126e591612156565b90549060031b1c169080820391110290565b6127046006820192612669565b9161270f8382612675565b505460f81c80612753575b612726575b50816126c9565b82966affffffffffffffffffffff6127418561274d94612675565b505460801c169061111f565b9561271f565b508360ff6127618584612675565b505460f01c16906104515760028110156104515786141561271a565b905f925f925f925f54906007549064ffffffffff8260c01c166bffffffffffffffffffffffff600854169260ff8560a01c16156128fb5760ff8560a81c166128dd5750804210156128ce57506128bf57806005546bffffffffffffffffffffffff8082169160601c1680820391110210156128b257506003549060c81c60ff16604882901c63ffffffff16608883901c64ffffffffff168261289f575063ffffffff5f935b60681c1683018060f0029060f08204036107e457623d0900019081623d0900116107e4576405d21dba008202918083046405d21dba0014901517156107e457650574fbde6000818567031f5c4ed27680009667010a741a46278000940391110202920201010190818110612894575050565b600595509093509150565b63ffffffff904281039042100293612822565b6004965094505f93505050565b50600695505f94508493505050565b6003985096505f955050505050565b600299506bffffffffffffffffffffffff1697505f96505050505050565b50600198505f97508796505050505050565b92909161291a838561330c565b61292584515f612feb565b60088114610479576008811015610465576016026031019384936020810180516002811015610451576129636001600160801b039160058a01612156565b90549060031b1c1681516002811015610451576129809089612688565b91610140850191825161299281611181565b61299b81611181565b15612b1b575b6129ca9150604051906129b382611026565b601582525f602083015280604083015285876133f2565b6129d583858a613500565b608083019782895111159182612afb575b508180612ae3575b612ad7575060ff5f5460a01c1615612abb57612ab25780612aa15762ffffff5f5b16965111612a6f575b85606082015110612a5357612a5193949550612a3f612a37835f6136ce565b915050613851565b62ffffff60085460601c169186613882565b565b85637e004f7760e11b5f52600c6004526024525f60445260645ffd5b94612a798261368c565b62ffffff60065460c01c16620f424003620f424081116107e457818111908218021894612a18565b62ffffff8060065460d81c16612a0f565b50505050915090565b637e004f7760e11b5f5260016004525f6024525f60445260645ffd5b96505050505050915090565b50612af5604085015161141c81611181565b156129ee565b600191925051612b0a81611181565b612b1381611181565b14905f6129e6565b62ffffff60065460c01c16620f42400391620f424083116107e457612b47604087015161141c81611181565b15612c6a5760ff5f5b169060068c018260608901935b612bcc575050508415159081612bbd575b81612b8a575b506129ca9250156129a1578360808601526129a1565b9050610180870151926028841015610451576129ca931591821592612bb2575b50505f612b74565b511090505f80612baa565b90508460808701511190612b6e565b612bd590612669565b612bdf8183612675565b505460ff8160f01c16908451600281101561045157600283101561045157839260f883901c911481151503612c385750505f5b8551811015612c22575b50612b5d565b60c08c0151612c309161111f565b85525f612c1c565b15612c5d5762ffffff915060d81c16620f424003620f424081116107e4578190612c12565b60d81c62ffffff16612c12565b60ff808c5460c01c16612b50565b906001600160801b03809116911603906001600160801b0382116107e457565b92919092835160058110156104515715938415612f4e57612cb9818361330c565b612cc28261368c565b602082015115612f32578480612f1b575b612ef557612ce1825f6136ce565b96919060405190612cf182611026565b5f825260208201916040810191600754936bffffffffffffffffffffffff808660601c16818716906001600160801b03600b54168180820391110287528352600b8552600c549081600f0b6001600160801b03600d54169081612d54825f615614565b600f0b828113908303815f031801019360065494868660601c1690808203908211028b51811115612ee6575b505060801d600f0b8181139103815f03180101808203908211028751811115612ed7575b50501691808303908311028451811115612ec8575b5050508551600581101561045157612e0592612dfe91612ec25762989680612dee9151026101208a0151629896800190611ee2565b620f424060608901519102611ee2565b86886133f2565b610160850151804210612e99575050612e78612e7e91612e2442612637565b7fff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffffff7effffffffff00000000000000000000000000000000000000000000000000005f549260d01b169116175f55855f614607565b96613851565b15612e94579081612a3f612a5194938388613500565b505050565b612ea490429061265c565b90637e004f7760e11b5f52600d60045260e81c60245260445260645ffd5b51612dee565b845252600881525f8080612db9565b87528352600a85525f80612da4565b8b528752600989525f80612d80565b62ffffff60065460c01c16637e004f7760e11b5f52600c6004526024525f60445260645ffd5b50606081015162ffffff60065460c01c1610612cd3565b637e004f7760e11b5f5260106004525f6024525f60445260645ffd5b620f42406060820152612cb9565b906001600160801b03809116911601906001600160801b0382116107e457565b8181029181159183041417620f4240021561208757620f4240808204910615150190565b5f9060ff5f5460c01c16916031905b838110612fbf5750505050600890565b6008811015610465578264ffffffffff601683028401541614612fe457600101612faf565b9250505090565b805460c01c60ff1691905f5b8381106130075750505050600890565b8264ffffffffff61301b8360318601612143565b50541614612fe457600101612ff7565b5f1981146107e45760010190565b6002600160801b0194959395929192600160801b5c9660028801600160801b5d8160801c61308d575b60801b179260061b9060081b171760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b039150613062565b6130a461112c565b505a6216e3606216e35f1982019111029082516005811015610451576130c99061324e565b61314d576101006114e1936101e0610320937f0b79abda000000000000000000000000000000000000000000000000000000006040519561310a8188611042565b6102e487526020870190601f190136823752602485015e61020483015e7f0000000000000000000000000000000000000000000000000000000000000000614b0e565b610140815191015161315e81611181565b604051917fc75d91c200000000000000000000000000000000000000000000000000000000602084015260248301528351600581101561045157604483015260208401519360028510156104515760e060ff916114e196606486015260408101516131c881611181565b6084860152606081015160a4860152608081015160c486015260a081015160e48601526001600160801b0360c08201511661010486015201511661012483015261321181611181565b610144820152610144815261322861016482611042565b7f0000000000000000000000000000000000000000000000000000000000000000614b0e565b60058110156104515760028114908115613266575090565b600491501490565b5f5460ff8160a81c166132ff577fffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffff75010000000000000000000000000000000000000000009116175f55600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b50565b8115611eec570690565b606082019081519261332460c0830194855190613302565b9182151590816133d2575b50806133c5575b61338a575b501590811591613380575b8115613371575b506133555750565b51637e004f7760e11b5f5260136004526024525f60445260645ffd5b620f424091505110155f61334d565b8051159150613346565b9061339690835161265c565b9051906005821015610451576133b5916001036133be5783519061111f565b81525f5f61333b565b5f9061111f565b50620f4240835110613336565b610140915001516133e281611181565b6133eb81611181565b155f61332f565b919290608001928351938185119161014085015161340f81611181565b61341881611181565b156134ab575b5050613477575081158015613469575b6134495760e0613442910191825190613302565b6133555750565b6101000151637e004f7760e11b5f5260146004526024525f60445260645ffd5b50610100810151821061342e565b8051906028821015610451576134a06040602083015192015192637e004f7760e11b5f52611173565b60245260445260645ffd5b829591956134f8575b50806134c460e086015183613302565b809203809652826134d9575b50505f8061341e565b14905080156134ea575b5f806134d0565b5061010082015183106134e3565b90505f6134b4565b919060a0820180518015908115613656575b5061363f575b51428111156136245750613533604083015161141c81611181565b15612e945761012001516136085760ff825460c01c1691600883146135eb575f5b8381106135615750505050565b6006820160ff6135718383612675565b505460f01c1660208501516002811015610451576002821015610451571480159183916135c3575b50506135bb57637e004f7760e11b5f5260186004525f6024525f60445260645ffd5b600101613554565b6135cd9250612675565b505460f81c835160058110156104515760011490151514815f613599565b637e004f7760e11b5f52601760045260086024525f60445260645ffd5b637e004f7760e11b5f5260126004525f6024525f60445260645ffd5b637e004f7760e11b5f52601c6004526024525f60445260645ffd5b60a08201515f1981019081116107e4578152613518565b905060a083015111155f613512565b61366e81611181565b801590811561367b575090565b6003915061368881611181565b1490565b610180810180516028811015610451576136a4575050565b51906028821015610451576134a06101c06101a083015192015192637e004f7760e11b5f52611173565b805460c01c60ff16925f928392908590845b8281106136ed5750505050565b6136fa8160318601612143565b50805490835164ffffffffff8316149064ffffffffff8360281c16918b60ff8560b81c1693828984159384613829575b5050613820575b60a08801511491826137f8575b50506137bb575b816137aa575b81613799575b81613775575b50613766575b506001016136e0565b60d01c60ff169550600161375d565b6001600160a01b03915060010154166001600160a01b03606085015116145f613757565b905060ff8260c81c16151590613751565b905060ff8260c01c1615159061374b565b986137f2906137ec6137de60048d01546001600160801b038160801c911661111f565b60018d015460a01c9061111f565b9061111f565b98613745565b9150613806575b5f8061373e565b50602085015167ffffffffffffffff8460781c16146137ff565b9c50859c613731565b14905080613849575b8061383f575b898f61372a565b5042811115613838565b508415613832565b602881101561045157806138625750565b61387590637e004f7760e11b5f52611173565b5f6024525f60445260645ffd5b929091936003604086015161389681611181565b61389f81611181565b1461399257845160058110156104515760208601516002811015610451571590151485516005811015610451576139a3576060860151915b6138eb846138e683858a614b87565b61111f565b9586841115613999576138ff921590614b87565b620f42400390620f424082116107e4578111613992578381116139645750509061393060c061393693015182613302565b9061265c565b815160058110156104515761394d57606090910152565b620f424003620f424081116107e457606090910152565b83613972836139779361111f565b61265c565b90637e004f7760e11b5f52602460045260245260445260645ffd5b5050505050565b5050505050505050565b6060860151620f424003620f424081116107e457916138d7565b60806001600160a01b0360208093015116920151920151906002821015610451576139ed602092613a2f9461111f565b6040517efdd58e000000000000000000000000000000000000000000000000000000008152306004820152602481019190915292839190829081906044820190565b03915afa908115610403575f91613a44575090565b90506020813d602011613a6b575b81613a5f60209383611042565b810103126103f7575190565b3d9150613a52565b51906001600160801b03821682036103f757565b929160208201938451600281101561045157613c0c576060830151945b51916002831015610451578351600581101561045157600103613c05576001935b60a0810151633b9aca0002613ad990614e1c565b906080810151906040015192613aee84611181565b613af784611181565b60405198899788977f718c2d4d00000000000000000000000000000000000000000000000000000000895260011b60ff160160ff16600488015202620f424090046024860152604485015267ffffffffffffffff16606484015260ff16608483015260a482015f905260c482015f905260e482015f905261010482015f90526001600160a01b03165a925f61012492604095f18015610403575f925f91613bbe575b509115613ba257565b637e004f7760e11b5f52601a6004525f6024525f60445260645ffd5b9250506040823d604011613bfd575b81613bda60409383611042565b810103126103f757613bf76020613bf08461118b565b9301613a73565b5f613b99565b3d9150613bcd565b5f93613ac5565b6060830151620f42400394613aa4565b6040918201805192517f93dcd0210000000000000000000000000000000000000000000000000000000081523060048201526001600160a01b0393841660248201529190921691602082604481865afa918215610403575f92613cf8575b5081613c8557505050565b516001600160a01b031690823b156103f7576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081526001600160a01b039290921660048301526024820152905f908290604490829084905af1801561040357613cee5750565b5f612a5191611042565b9091506020813d602011613d24575b81613d1460209383611042565b810103126103f75751905f613c7a565b3d9150613d07565b919394926040906001600160a01b0360608401511696613d5b60608301986001600160801b038a511690614e4f565b919061430e575b50500193845115614306576001600160801b03613d7d6110e3565b9651169451946b01000000000000000000000086101561264f57606082015190630100000082101561264f576affffffffffffffffffffff602089019762ffffff60408b0194168452168752875260208201519160028310156104515780519060058210156104515761014060ff60e08b93613dfc60a0820151612637565b976001606087019764ffffffffff60a060808a0199019b168b52148652865201511695015191613e2b83611181565b613e3483611181565b60c08a0195600260e08c019414158452865260ff875460c01c1660ff81146107e457875460ff60c01b19166001820160c01b60ff60c01b1617885598999899600688019a5b801515806142d9575b15614067575f198101908082116107e457613ea981613ea28f9485612675565b5093612675565b6140545782613ec0938203613ec5575b5050612669565b613e79565b60ff60018061404d946001600160801b0380865416166001600160801b0319825416178155613f4c6affffffffffffffffffffff865460801c1682907fffffffffff0000000000000000000000ffffffffffffffffffffffffffffffff7affffffffffffffffffffff0000000000000000000000000000000083549260801b169116179055565b845481547fffff000000ffffffffffffffffffffffffffffffffffffffffffffffffffffff1662ffffff60d81b909116178155613f8f84865460f01c16826150bb565b845481547effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff1660f891821c151590911b7fff000000000000000000000000000000000000000000000000000000000000001617815501920164ffffffffff808254161664ffffffffff1984541617835561402782825460281c16849065ff000000000082549160281b169065ff00000000001916179055565b5460301c1666ff000000000000825491151560301b169066ff0000000000001916179055565b5f80613eb9565b634e487b7160e01b5f525f60045260245ffd5b61407b91939597999b9a929496989a612675565b96909661405457905186549251915162ffffff60d81b60d89190911b167fffff0000000000000000000000000000000000000000000000000000000000009093166001600160801b03909116177affffffffffffffffffffff0000000000000000000000000000000060809290921b9190911617178455519260028410156104515764ffffffffff60018261416d6141a89561411c6141cf9960ff976150bb565b5182547effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff1690151560f81b7fff0000000000000000000000000000000000000000000000000000000000000016178255565b019551169564ffffffffff871664ffffffffff198754161786555116849065ff000000000082549160281b169065ff00000000001916179055565b51825466ff0000000000001916901515603081901b66ff0000000000001691909117909255565b7b010000000000000000000000000000000000000000000000000000007fffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffff845416179081845564ffffffffff8260501c1691816142b2575b50806142a9575b1561427757506001019064ffffffffff82116107e457612a51916effffffffff0000000000000000000082549160501b16906effffffffff000000000000000000001916179055565b82546effffffffff00000000000000000000191660509190911b6effffffffff00000000000000000000161790915550565b5080821061422e565b603c8401915064ffffffffff82116107e45764ffffffffff809160281c169116105f614227565b505f1981018181116107e4576142f362ffffff918e612675565b505460d81c1662ffffff87511611613e82565b505050915050565b8181109082180218828201525f80613d62565b60206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa8015610403575f906143c8575b61436391506144cc565b906001600160801b03600b5416916001600160801b0381168381146143be578084916001600160801b0319600b541617600b55115f146143af57916001600160801b0391920316905f90565b5f92036001600160801b031690565b505090505f905f90565b506020813d6020116143f4575b816143e260209383611042565b810103126103f7576143639051614359565b3d91506143d5565b919060206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa908115610403575f91614498575b50614443600b916144cc565b9201916001600160801b03835416926001600160801b0382169084821461448d5780546001600160801b031916821790558310156143af57916001600160801b0391920316905f90565b50505090505f905f90565b90506020813d6020116144c4575b816144b360209383611042565b810103126103f75751614443614437565b3d91506144a6565b600160801b81101561264f576001600160801b031690565b90825115806145fb575b613ba25760208101519260028410156104515761014083015161451081611181565b61451981611181565b62ff000060e084015160101b1617908051614588575b604001908151614540575050505050565b8251946005861015610451576145719560010361457b5761456b60606007965b519451950151614ad6565b94613039565b5f80808080613992565b61456b6060600696614560565b60045467ffffffff000000006145a663ffffffff8360201c1661115c565b60201b169067ffffffff000000001916176004558251906005821015610451576040916001036145f1576145ea60055b8651835190868a61456b6020880151614ad6565b905061452f565b6145ea60046145d6565b506040830151156144ee565b90929192600884146148ac576146208460318401612143565b5091829483549360ff845164ffffffffff8716149560b81c166148a4575060a083019182519181549060ff808360c81c169260c01c169060ff600685015460f01c16808410156148895750614697919081036148845760010160ff165b835460ff60c01b191660c09190911b60ff60c01b16178355565b815460ff60c81b19166001820160c81b60ff60c81b16178255158015614866575b614817575b505082156147ca575b5190826147bb575b805160209091015185547fffffffffffffffffff00000000000000000000000000ffffffffff00000000001660789190911b76ffffffffffffffff000000000000000000000000000000161764ffffffffff91821617908216600f0160501b6effffffffff000000000000000000001617845583547fffffffff000000ff00ffffffffffffffffffffffffff0000000000ffffffffff1660289190911b69ffffffffff0000000000161790151560d81b7bff000000000000000000000000000000000000000000000000000000161777010000000000000000000000000000000000000000000000178255565b845460d81c60ff1692506146ce565b60608201516001600160a01b03908116600187015560408301516080840151600388015560028701805473ffffffffffffffffffffffffffffffffffffffff1916919092161790556146c6565b600301907fffffffffffffffffffff0000000000ffffffffffffffffffffffffffffffffff75ffffffffff000000000000000000000000000000000083549260881b1691161790555f806146bd565b5064ffffffffff600382015460881c1664ffffffffff8316116146b8565b61467d565b637e004f7760e11b5f52600e6004526024525f60445260645ffd5b955050505050565b637e004f7760e11b5f52600e60045260086024525f60445260645ffd5b9190601452806034526f095ea7b30000000000000000000000005f5260205f6044601082865af18060015f51141615614906575b5050505f603452565b3d833b15171015614918575b806148fd565b5f6034526f095ea7b30000000000000000000000005f525f386044601083865af15060345260205f6044601082855af1908160015f511416614912573b153d171015614965575f80614912565b633e3f8f735f526004601cfd5b92919261497f815f6143fc565b9485916001600160801b038116614aa2575b506001600160801b038216148015614a0a575b614a04575060406001600160a01b0391015116906014525f6034526f095ea7b30000000000000000000000005f5260205f6044601082855af1908160015f511416156149f3575b50505f603452565b3b153d171015614965575f806149eb565b93505050565b5060408281015190517fdd62ed3e0000000000000000000000000000000000000000000000000000000081523060048201526001600160a01b038581166024830152909160209183916044918391165afa908115610403575f91614a70575b50156149a4565b90506020813d602011614a9a575b81614a8b60209383611042565b810103126103f757515f614a69565b3d9150614a7e565b614ab190600b5460801c612f5c565b6001600160801b036001600160801b0319600b549260801b16911617600b555f614991565b5f8112156114e1576335278d125f526004601cfd5b15614af257565b637e004f7760e11b5f52601f6004525f6024525f60445260645ffd5b909291614b1961112c565b936216e3608210614b5d575f6020915a9482805283825192019085f45f51929015614b475750506060830152565b612a519250614b57905a9061265c565b846153aa565b5050509050604051614b6e81610fed565b602181525f60208201525f60408201525f606082015290565b91909160ff815460c01c16916001600160a01b036001830154169260018101918282116107e4575f614bba604494614e1c565b95604051948580927f4f1ce9a700000000000000000000000000000000000000000000000000000000825267ffffffffffffffff8b15159a8b60048501521660248301525afa928315610403575f93614d46575b505f5b8351811015614d3b578615614d2157614c2a81856124f4565b51515b620f4240810290808204620f424014901517156107e45782614c4e91611ee2565b5f5f5b858110614c8157506020614c6584886124f4565b51015111614c765750600101614c11565b965050505050505090565b614c8e8160068a01612675565b505460ff8160f01c166002811015610451578a8260f81c9182151590151415149081614ce9575b50614cc4575b50600101614c51565b600191926affffffffffffffffffffff614ce29260801c169061111f565b9190614cbb565b159050614d125762ffffff8160d81c16620f424003620f424081116107e45784905b145f614cb5565b8362ffffff8260d81c16614d0b565b614d36614d2e82866124f4565b51518361265c565b614c2d565b505050505050505f90565b9092503d805f833e614d588183611042565b8101906020818303126103f75780519067ffffffffffffffff82116103f7570181601f820112156103f75780519067ffffffffffffffff82116104bc5760405192614da960208460051b0185611042565b82845260208085019360061b830101918183116103f757602001925b828410614dd75750505050915f614c0e565b6040848303126103f75760405190604082019082821067ffffffffffffffff8311176104bc576040926020928452865181528287015183820152815201930192614dc5565b6801000000000000000081101561264f5767ffffffffffffffff1690565b519067ffffffffffffffff821682036103f757565b916001600160a01b035f936101006001600160801b0360245f9660405195869384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f9281615003575b50614fce5750503d15614fc7573d67ffffffffffffffff81116104bc5760405190614edc601f8201601f191660200183611042565b81523d5f602083013e5b8051907fffffffff0000000000000000000000000000000000000000000000000000000060208201518181169060048510614fb3575b50167f8080c2ed000000000000000000000000000000000000000000000000000000008114908115614f89575b8115614f5f575b5015614f5a575050565b602001fd5b7f71fa8de6000000000000000000000000000000000000000000000000000000009150145f614f50565b7ff5e39c1f0000000000000000000000000000000000000000000000000000000081149150614f49565b828092508560040360031b1b16165f614f1c565b6060614ee6565b81516001600160801b031614935090915082614fec575b60c0015190565b60408101516001600160a01b031630149250614fe5565b909250610100813d82116150b3575b816150206101009383611042565b810103126103f7576040519061503582611009565b61503e81613a73565b825261504c6020820161118b565b602083015260408101516001600160a01b03811681036103f7576150a79160e091604085015261507e60608201614e3a565b60608501526080810151608085015260a081015160a085015260c081015160c085015201614e3a565b60e0820152915f614ea7565b3d9150615012565b906002811015610451577fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7eff00000000000000000000000000000000000000000000000000000000000083549260f01b169116179055565b9060198210156104655760108260011c81019260041b1690565b9190916019831015610465576010908360011c019260041b1690565b9190825467ffffffffffffffff8160781c169264ffffffffff8260281c1694600281017fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff815460a01d9416825583600b0b615397575b505f82128061538e575b615346575b50600b0b0180600b0b915f549360ff8560b81c169460ff60c81b1960ff60c81b805f549360ff5f199160c81c160160c81b16169116175f5560045f101561045157831561533e57601d5f5b86811061520b575050505050505050565b6004811015610465576005810282018367ffffffffffffffff60028301541614615239575b506001016151fa565b6004821015610465576004018054919060f083901d5f891315615302578060010b5f81125f146152e957505060015b925b5064ffffffffff8a1660f09390931b7fffff0000000000000000000000000000000000000000000000000000000000001692909217609087901b7dffffffffffffffffffffffff0000000000000000000000000000000000001617603086901b71ffffffffffffffffffffffff00000000000016179091556001615230565b617fff13156152fd5760010160010b615268565b615268565b925f89121561526a57928060010b5f81135f146153245750505f195b9261526a565b617fff191215615339575f190160010b61531e565b61531e565b505050505050565b60010180546001600160a01b0373ffffffffffffffffffffffffffffffffffffffff196bffffffffffffffffffffffff855f03168360a01c0160a01b1691161790555f6151af565b508542106151aa565b6001600160a01b0381541690555f6151a0565b90916040519260643685373d6064811161556d575b5f853e7fffffffff00000000000000000000000000000000000000000000000000000000845116936044600482015191015190637e004f7760e11b861480615564575b80615559575b61553c57505083602084015283159182615524575b505080156154fb575b80156154d2575b15615439576021915052565b7fd48c440300000000000000000000000000000000000000000000000000000000821480156154a9575b1561546f57601a915052565b612a51917f7cf05fcb00000000000000000000000000000000000000000000000000000000036154a157601b90611150565b602090611150565b507fc04ad919000000000000000000000000000000000000000000000000000000008214615463565b507f5dd42bb600000000000000000000000000000000000000000000000000000000821461542d565b507f782b2567000000000000000000000000000000000000000000000000000000008214615426565b6155349192508060031c9061265c565b105f8061541d565b939250935050602882101561045157612a51926040820152611150565b506027811115615408565b50801515615402565b5060646153bf565b806f800000000000000000000000000000000160801c1561559d576335278d125f526004601cfd5b600f0b90565b600f54610e104204929167ffffffffffffffff821691828514615608575092601719015b818111156155d3575050565b6155e160198206601061512e565b90549060031b1c600f0b84600f0b81136155ff575b506001016155c7565b935060016155f6565b60401c600f0b93505050565b600f810154610e104204939267ffffffffffffffff821691828614615681575093909160100190601719015b8281111561564d57505050565b61565a601982068361512e565b90549060031b1c600f0b85600f0b8113615678575b50600101615640565b9450600161566f565b60401c600f0b945050505056",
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"},{\"name\":\"policyDesk\",\"type\":\"address\",\"internalType\":\"contractPolicyDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"POLICY_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"SETTLING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"TRADING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accounts\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structAccounts\",\"components\":[{\"name\":\"cash\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"unexplained\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"high\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"atRisk\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"unsolicited\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"deposited\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"withdrawn\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"\",\"type\":\"int128\",\"internalType\":\"int128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"arm\",\"inputs\":[{\"name\":\"proofs\",\"type\":\"tuple[]\",\"internalType\":\"structProof[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"checkpoint\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structCheckpoint\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpointCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"close\",\"inputs\":[{\"name\":\"series\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"n\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"deposit\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"disarm\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"entryCredit\",\"inputs\":[],\"outputs\":[{\"name\":\"entry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"equity\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"exit\",\"inputs\":[],\"outputs\":[{\"name\":\"paid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"stillOut\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"factory\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"moveHub\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"operators\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"policy\",\"inputs\":[],\"outputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"position\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPosition\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"dueAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"key\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"orderCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"failures\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"rested\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lost\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"result\",\"type\":\"int96\",\"internalType\":\"int96\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cost\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"escrow\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"held\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"orders\",\"type\":\"tuple[8]\",\"internalType\":\"structRestingOrder[8]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"remaining\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"price\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"lapsesAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"wakesAtLapse\",\"type\":\"bool\",\"internalType\":\"bool\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"progress\",\"inputs\":[{\"name\":\"series\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"acted\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"rescue\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"resume\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"room\",\"inputs\":[{\"name\":\"series\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint8\",\"internalType\":\"enumReason\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"setOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setPolicy\",\"inputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"state\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exiting\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"callAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"policyVersion\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"blockedSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"longestWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"latestFirstCall\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastExpiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"wake\",\"inputs\":[{\"name\":\"listings\",\"type\":\"tuple[]\",\"internalType\":\"structListing[]\",\"components\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"until\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"budget\",\"type\":\"tuple\",\"internalType\":\"structBudget\",\"components\":[{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"next\",\"type\":\"tuple\",\"internalType\":\"structRequest\",\"components\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reserve\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdrawTokens\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"OperatorSet\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyInitialized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"BadAddress\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadPolicy\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"StalePolicy\",\"inputs\":[{\"name\":\"current\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"given\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyOperators\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneAgent",
	Bin: "0x61018080604052346101ef576040816158cb803803809161002082856102fb565b8339810103126101ef5780516001600160a01b03811691908290036101ef57602001516001600160a01b03811691908290036101ef5760405163a270a73760e01b8152608081600481855afa9081156101fb575f91610257575b50306080528051602082810151604093840180516001600160a01b0390811660e05291821660c05292811660a0529151925163313ce56760e01b815292909183916004918391165afa80156101fb575f9061021a575b60ff915016604d811161020657600a0a61010052604051630e1d2b8f60e01b8152602081600481855afa9081156101fb575f916101bd575b506101605261014052610120525f80546001600160a01b031916301790556040516155989081610333823960805181505060a05181613436015260c0518181816120e10152613462015260e0518181816118f101528181611c4301528181612da401528181613491015261386b015261010051816134b80152610120518181816103d00152611ffc01526101405181818161047801528181611a67015261281301526101605181818161027801526122df0152f35b90506020813d6020116101f3575b816101d8602093836102fb565b810103126101ef576101e99061031e565b5f610108565b5f80fd5b3d91506101cb565b6040513d5f823e3d90fd5b634e487b7160e01b5f52601160045260245ffd5b506020813d60201161024f575b81610234602093836102fb565b810103126101ef575160ff811681036101ef5760ff906100d0565b3d9150610227565b90506080813d6080116102f3575b81610272608093836102fb565b810103126101ef5760405160808101906001600160401b038211818310176102df576102d360606004946020946040526102ab8161031e565b84526102b885820161031e565b858501526102c86040820161031e565b60408501520161031e565b6060820152915061007a565b634e487b7160e01b5f52604160045260245ffd5b3d9150610265565b601f909101601f19168101906001600160401b038211908210176102df57604052565b51906001600160a01b03821682036101ef5756fe60806040526004361015610011575f80fd5b5f3560e01c8063046f7da214612a8e57806305003dbb146127455780630505c8c9146123035780630e1d2b8f146122c057806311da60b4146122a05780631bb3ac6c1461223d5780631f618cd2146122205780632e1a7d4d146121e9578063315a095d146120205780635123af4014611fdd578063558a729714611f9c57806356aa736114611f0b578063596c897614611e4557806368cd03f614611d6157806369826a9414611d1b578063839006f214611bfb5780638398508214611b685780638da5cb5b14611b43578063905dfb0914611ad057806391a0ac6a14611a8b578063b42e49ff14611a48578063b6b55f25146118bd578063c038a38e146117a3578063c19d93fb14611469578063c45a015514611443578063e673df8a1461137b578063e9fad8ee1461128e578063ed64bab214611158578063f6128beb14610da7578063f7a95a9e146108d7578063f7f21c83146108b3578063f8663e23146105065763fbb617f814610184575f80fd5b3461034f573660031901610140811261034f5760401361034f5761010036604319011261034f576101b36130fe565b506101bc6131bd565b60016001600160a01b035f541633036104c3575b6101d86133bd565b5060443590600582101561034f578115915f83156104b6575b61034f57600281149081156104ab575b50156103535761029c90610213613098565b9064ffffffffff604051927fc75d91c200000000000000000000000000000000000000000000000000000000602085015216602483015261025660448301613122565b61025f81612ac1565b610144820152610144815261027661016482612ca4565b7f0000000000000000000000000000000000000000000000000000000000000000613a0b565b60808180518101031261034f57604051906102b682612bdc565b60208101518252604081015160208301908152606082015191608060408501918483520151916001600160801b038316830361034f576080956001600160801b0394606087019485528115610345575b5015610338576103146143c8565b61031c613201565b6040519451855251602085015251604084015251166060820152f35b61034061397e565b610314565b905015155f610306565b5f80fd5b61035b613098565b82156104a1576040517f140d74fe00000000000000000000000000000000000000000000000000000000602082015260043564ffffffffff811680910361034f576024820152602435906001600160801b03821680920361034f576103f4916044820152604481526103ce606482612ca4565b7f0000000000000000000000000000000000000000000000000000000000000000613a0b565b916020835193818082019586920101031261034f5761049c92515b64ffffffffff604051937fd51b8201000000000000000000000000000000000000000000000000000000006020860152166024840152604483015261045660648301613122565b61045f81612ac1565b610164820152610164815261047661018482612ca4565b7f0000000000000000000000000000000000000000000000000000000000000000613a0b565b61029c565b61049c915f61040f565b60049150145f610201565b506003811492505f6101f1565b506104cd33613e1c565b50156104da5760026101d0565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b3461034f57602036600319011261034f57600435600481101561089f576005026040516101e0810181811067ffffffffffffffff82111761088b576040525f815260208101905f82525f604082015260608101925f84525f608083015260a08201905f82525f60c08401525f60e08401525f6101008401525f6101208401525f6101408401525f6101608401525f6101808401525f6101a08401525f6101c08401526105da601e67ffffffffffffffff601f8401541692015460e01c6105d56105cf82426130d3565b42612e40565b6130f1565b825283525f9360ff5f5460c01c169384925f5b84811061073457876105fd612cc6565b90600754906001600160601b03808360601c169216916001600160801b03600b541692602085019160408601948180820391110285528252600b8552600c5480600f0b6001600160801b03600d54169182610658835f613efa565b600f0b838113908403815f031801016001600160601b0360065460601c1690808203908211028851811115610725575b505060801d600f0b8181139103815f03180101808203908211028451811115610716575b50506001600160601b036006541691808303908311028351811115610707575b5050505190519060288210156106f3576106f160409283519283526020830190612b34565bf35b634e487b7160e01b5f52602160045260245ffd5b835252600882528280806106cc565b84528152600a845284806106ac565b88528552600988528880610688565b61073d816130ac565b50805490875164ffffffffff8316149064ffffffffff8360281c169160ff8460b81c1692819082159182610869575b610860575b875114918261083b575b50506107f4575b906001939291816107e3575b816107d2575b816107b2575b506107a7575b50016105ed565b60d01c60ff166107a0565b6001600160a01b039150840154166001600160a01b03875116148b61079a565b905060ff8260c81c16151590610794565b905060ff8260c01c1615159061078e565b9990610830600194939261082a8d8761081e60048301546001600160801b038160801c91166130f1565b91015460a01c906130f1565b906130f1565b9a9091929350610782565b9150610849575b8c8061077b565b50855167ffffffffffffffff8460781c1614610842565b9b50859b610771565b508a8d1480610883575b801561076c57504281111561076c565b508415610873565b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b3461034f575f36600319011261034f5760206108cd61446e565b9050604051908152f35b3461034f57602036600319011261034f576040516004356108f782612c87565b5f82525f60208301525f60408301525f60608301525f60808301525f60a08301525f60c08301525f60e08301525f6101008301525f6101208301525f6101408301525f6101608301525f6101808301525f6101a08301525f6101c08301525f6101e0830152604091825161096b8482612ca4565b833682376102008201528251610100916109858383612ca4565b5f5b838110610d9257506102200152600882101561089f578251916109a983612c87565b60ff601682026031015464ffffffffff8116855264ffffffffff8160281c16602086015264ffffffffff8160501c168686015267ffffffffffffffff8160781c166060860152818160b81c1615156080860152818160c01c1660a0860152818160c81c1660c0860152610a24828260d01c1660e0870161306e565b60d81c161515838301526016810260328101546001600160a01b0380821661012087015260a091821c6101408701526033830154908116610160870152901d600b0b61018085015260348101546101a085015260358101546001600160801b0381166101c086015260801c6101e08501528451906036015f86835b60026001840110610d6857509050610ab8915082612ca4565b610200840152835190610aca82612c15565b6016026037015f825b60088210610cca5750505061022083015282519164ffffffffff815116835264ffffffffff602082015116602084015264ffffffffff84820151168484015267ffffffffffffffff606082015116606084015260808101511515608084015260ff60a08201511660a084015260ff60c08201511660c0840152610b5e60e082015160e0850190612b34565b818101511515828401526001600160a01b03610120820151166101208401526001600160601b03610140820151166101408401526001600160a01b0361016082015116610160840152610180810151600b0b6101808401526101a08101516101a08401526001600160801b036101c0820151166101c08401526001600160801b036101e0820151166101e084015261020081015161020084015f905b60028210610cab575050506102200151905f9061024084015b60088310610c2157610a4085f35b60208260019260e087516001600160801b0381511683526affffffffffffffffffffff85820151168584015262ffffff8b820151168b840152610c6c60608201516060850190612b41565b60808101511515608084015264ffffffffff60a08201511660a084015260ff60c08201511660c08401520151151560e082015201940192019192610c13565b6020806001926001600160801b03865116815201930191019091610bfa565b865190610cd682612c15565b8354906001600160801b03821683526affffffffffffffffffffff8260801c16602084015262ffffff8260d81c168984015260ff8260f01c169060028210156106f357836002936020936060600197015260f81c1515608082015260ff8588015464ffffffffff811660a0840152818160281c1660c084015260301c16151560e0820152815201930191019091610ad3565b60029160019185546001600160801b038116825260801c6020820152019301910190918790610a9f565b602090610d9d613012565b8185015201610987565b3461034f57602036600319011261034f5760043567ffffffffffffffff811161034f573660238201121561034f57806004013567ffffffffffffffff811161034f576024820191602436918360061b01011161034f57610e106001600160a01b035f54166131ac565b610e186131bd565b60ff5f5460a01c16156110a7575b602460606001600160a01b0360015416604051928380927f7865e71f0000000000000000000000000000000000000000000000000000000082523060048301525afa8015610fed575f9061104a575b610e89915060408151910151151590614137565b916028811080156106f3578115158061103f575b6110225785855f5b81811080611012575b15610ff857610ebe818385613088565b3564ffffffffff81169081810361034f5750610ee3575b610ede9061307a565b610ea5565b6001600160a01b036001541690600481101561089f576005810291610f09828587613088565b813b1561034f57601e604051947f82e568bc00000000000000000000000000000000000000000000000000000000865280601d0154600487015201546001600160a01b038116602486015277ffffffffffffffffffffffffffffffffffffffffffffffff198160201b16604486015260e01c606485015280359064ffffffffff821680920361034f5760209160848601520135906001600160801b038216820361034f5760c4845f81936001600160801b0382961660a48401525af1918215610fed57610ede92610fdd575b509050610ed5565b5f610fe791612ca4565b84610fd5565b6040513d5f823e3d90fd5b6110006142ef565b6110086143c8565b611010613201565b005b5060ff5f5460b81c168110610eae565b637e004f7760e11b5f52156106f35760045260245260445260645ffd5b506004821415610e9d565b506060813d60601161109f575b8161106460609383612ca4565b8101031261034f57610e8990611095604080519261108184612c6b565b805184526020810151602085015201612e33565b6040820152610e75565b3d9150611057565b6110b042613348565b64ffffffffff60a01b1964ffffffffff60a01b6002549260a01b16911617600255740100000000000000000000000000000000000000007fffffffffffffffffff00ff00ffffffffffffffffffffffffffffffffffffffff5f5416175f55600160801b5c60028101600160801b5d790f000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d610e26565b3461034f57602036600319011261034f576004355f60c060405161117b81612c4f565b8281528260208201528260408201528260608201528260808201528260a0820152015260e35481101561089f5760e35f5260405160e0916001600160801b039060011b7f37f6a7f96b945f2f9a9127ccb4a8552fcb6938e53fe8f046db8da238398093e9016111e983612c4f565b80549263ffffffff8085169485835281602084019467ffffffffffffffff8360201c1686526001600160601b0360408601818560601c16815267ffffffffffffffff60016060890194868860c01c16865260808a01978e1c885201549860c060a08a01998b600f0b8b52019960801c8a526040519b8c52511660208b015251166040890152511660608701525116608085015251600f0b60a0840152511660c0820152f35b3461034f575f36600319011261034f576112b16001600160a01b035f54166131ac565b6112b96131bd565b604061134e600e5460801c76010000000000000000000000000000000000000000000060ff60b01b195f5416175f5560ff60a01b195f5460ff8160a01c1661136e575b7fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff60015416600155165f5561132f614d46565b5061133a60026133e6565b5061134361397e565b600e5460801c612e40565b6001600160801b03600d5416611362613201565b82519182526020820152f35b611376614642565b6112fc565b3461034f575f36600319011261034f5760405180602060e2549283815201809260e25f527f26a62d79192c78c3891f38189368673110b88734c09ed7453515def7525e07d8905f5b81811061142457505050816113d9910382612ca4565b604051918291602083019060208452518091526040830191905f5b818110611402575050500390f35b82516001600160a01b03168452859450602093840193909201916001016113f4565b82546001600160a01b03168452602090930192600192830192016113c3565b3461034f575f36600319011261034f5760206001600160a01b0360e15416604051908152f35b3461034f575f36600319011261034f575f61028060405161148981612c32565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a0820152826101c0820152826101e08201528261020082015282610220820152826102408201528261026082015201526102a060405161151b81612c32565b64ffffffffff5f546001600160a01b038116835260ff8160a01c161515602084015260ff8160a81c161515604084015260ff8160b01c161515606084015260ff8160b81c16608084015260ff8160c01c1660a084015260ff8160c81c1660c084015260d01c1660e08201526001546001600160a01b03811661010083015264ffffffffff8160a01c1661012083015260ff8160c81c166115ba81612ac1565b6101408301526115d460ff8260d01c16610160840161306e565b60d81c61018082015264ffffffffff6002546001600160a01b0381166101a0840152818160a01c166101c084015260c81c166101e082015264ffffffffff60035463ffffffff8116610200840152818160201c1661022084015263ffffffff8160481c1661024084015263ffffffff8160681c1661026084015260881c1661028082015264ffffffffff610280604051926001600160a01b03815116845260208101511515602085015260408101511515604085015260608101511515606085015260ff608082015116608085015260ff60a08201511660a085015260ff60c08201511660c08501528260e08201511660e08501526001600160a01b036101008201511661010085015282610120820151166101208501526101408101516116fb81612ac1565b610140850152611715610160820151610160860190612b34565b82610180820151166101808501526001600160a01b036101a0820151166101a0850152826101c0820151166101c0850152826101e0820151166101e085015263ffffffff61020082015116610200850152826102208201511661022085015263ffffffff6102408201511661024085015263ffffffff61026082015116610260850152015116610280820152f35b3461034f575f36600319011261034f576117bb613012565b506040516117c881612c15565b60045463ffffffff81169182815260208101918060201c63ffffffff168352604082018160401c63ffffffff168152606083018260601c63ffffffff16815260808401918360801c67ffffffffffffffff16835260a085019360c01c63ffffffff1684526005549560c08601956001600160601b038816875260e0019660601c6001600160601b031687526040519788525163ffffffff1660208801525163ffffffff1660408701525163ffffffff1660608601525167ffffffffffffffff1660808501525163ffffffff1660a0840152516001600160601b031660c0830152516001600160601b031660e082015261010090f35b3461034f57602036600319011261034f576004356118d96131bd565b8015611a31576118ef6118ea613417565b613a8d565b7f000000000000000000000000000000000000000000000000000000000000000060405191606052306040523360601b602c526f23b872dd000000000000000000000000600c5260205f6064601c82855af1908160015f51141615611a13575b50505f60605260405261199b6001600160801b0361197361196e613417565b613f74565b50816119838282600e541661304e565b166001600160801b0319600e541617600e551661411f565b6002600160801b01600160801b5c9160028301600160801b5d5f6001600160801b0184015d8060ff1d9060011b1891015d6001600160a01b035f54163314806119f8575b6119eb57611010613201565b6119f3613326565b611008565b5060ff60015460d01c1660288110156106f357600b146119df565b3b153d171015611a2457818061194f565b637939f4245f526004601cfd5b630a1b4b6f60e31b5f525f6004525f60245260445ffd5b3461034f575f36600319011261034f5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461034f575f36600319011261034f576020600b54611abe6001600160801b03600d54166001600160801b0383166130f1565b9060801c808203911102604051908152f35b3461034f57604036600319011261034f5760043567ffffffffffffffff811161034f576102a090600319903603011261034f5760243563ffffffff81160361034f57611b256001600160a01b035f54166131ac565b611b2d6131bd565b611b3a6103ce3636612ce4565b50611008613326565b3461034f575f36600319011261034f5760206001600160a01b035f5416604051908152f35b3461034f575f36600319011261034f57611b8b6001600160a01b035f54166131ac565b611b936131bd565b60ff60a01b195f5460ff8160a01c16611bee575b7fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff60015416600155165f55611bda614d46565b50611be560016133e6565b5061100861397e565b611bf6614642565b611ba7565b3461034f57602036600319011261034f57611c14612af4565b611c276001600160a01b035f54166131ac565b611c2f6131bd565b6001600160a01b0381166001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168114611d0957611c9057505f38818047335af115611c8357611010613201565b63b12d13eb5f526004601cfd5b6370a082315f5230602052602060346024601c845afa601f3d111615611cfc57336014526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f51141615611ceb575b50505f603452611008565b3b153d171015611cfc578080611ce0565b6390b8ec185f526004601cfd5b637833514560e11b5f5260045260245ffd5b3461034f57602036600319011261034f57600435600481101561089f57601f600560409202015463ffffffff82519164ffffffffff81851c16835260b01c166020820152f35b3461034f575f36600319011261034f57611d79613012565b50610120600c5480600f0b906001600160801b03611d9683613e89565b9181604051611da481612c15565b81600b54938180861698898552602085019660801c875260408501908152606085019260801d600f0b8352600d54926080860191838516835260a087019460801c855283600e549960e060c08a0199838d168b52019a60801c8b526040519d8e52511660208d015251600f0b60408c015251600f0b60608b015251166080890152511660a0870152511660c0850152511660e0830152600f0b610100820152f35b3461034f57604036600319011261034f576004356001600160a01b036001541690600481101561089f5767ffffffffffffffff60206005819302015460a01c166044604051809481937f596c8976000000000000000000000000000000000000000000000000000000008352600483015260243560248301525afa8015610fed575f90611ed8575b602090604051908152f35b506020813d602011611f03575b81611ef260209383612ca4565b8101031261034f5760209051611ecd565b3d9150611ee5565b3461034f57602036600319011261034f57611b3a611f27612af4565b611f3a6001600160a01b035f54166131ac565b611f426131bd565b60ff5f5c166001600160a01b03604051927fb39b4a95000000000000000000000000000000000000000000000000000000006020850152166024830152611f8881612ac1565b6044820152604481526103ce606482612ca4565b3461034f57604036600319011261034f57611fb5612af4565b602435801515810361034f5761101091611fd86001600160a01b035f54166131ac565b612e65565b3461034f575f36600319011261034f5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461034f57602036600319011261034f576004356120476001600160a01b035f54166131ac565b61204f6131bd565b6120a460ff5f5c16604051907f0eae0f0e00000000000000000000000000000000000000000000000000000000602083015283602483015261209081612ac1565b604482015260448152610276606482612ca4565b506040517efdd58e000000000000000000000000000000000000000000000000000000008152306004820152602481018290526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169190602081604481865afa908115610fed575f916121b7575b5080612129575b61100861397e565b60646020925f60405195869485937f095bcdb6000000000000000000000000000000000000000000000000000000008552336004860152602485015260448401525af18015610fed5761217e575b8080612121565b6020813d6020116121af575b8161219760209383612ca4565b8101031261034f576121a890612e33565b5080612177565b3d915061218a565b90506020813d6020116121e1575b816121d260209383612ca4565b8101031261034f57518361211a565b3d91506121c5565b3461034f57602036600319011261034f5761220d6001600160a01b035f54166131ac565b6122156131bd565b611008600435612d28565b3461034f575f36600319011261034f57602060e354604051908152f35b3461034f57606036600319011261034f57612256612af4565b5061225f612b0a565b5060443567ffffffffffffffff811161034f576102a090600319903603011261034f5761228a6131bd565b6122976103ce3636612ce4565b50611010613201565b3461034f575f36600319011261034f576122b86131bd565b611be5613360565b3461034f575f36600319011261034f5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461034f575f36600319011261034f5760405161231f81612bdc565b6060815260208101905f82526040810190610100926040516123418582612ca4565b843682378352606082019160405161235881612bf8565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f868201525f6101208201525f610140820152835260ff5f5460b81c16946123ac86613952565b956123ba6040519788612ca4565b8087526123c9601f1991613952565b015f5b81811061272e5750505f5b865181101561245f57600481101561089f5760405160019190601e60058302601d810161240384612bdc565b54835201546001600160a01b038116602083015277ffffffffffffffffffffffffffffffffffffffffffffffff198160201b16604083015260e01c606082015261244d828a61396a565b52612458818961396a565b50016123d7565b5084866001600160a01b03600254168552835260405161247e81612bf8565b60ff6006546001600160601b03811683526001600160601b038160601c16602084015262ffffff8160c01c16604084015262ffffff8160d81c16606084015260f01c1660808201526007546001600160601b03811660a08301526001600160601b038160601c1660c083015264ffffffffff8160c01c1660e083015260e81c8382015262ffffff6008546001600160601b03811661012084015260601c166101408201528552604051806009905f905b600860038301106126df575050506125468382612ca4565b815260405193602085526102c085019351936102a06020870152845180915260206102e087019501905f5b81811061267d57505090516001600160a01b031660408601525051935f606085015b6008821061265d5785808662ffffff61014088828951916001600160601b038351166101608801526001600160601b03602084015116610180880152816040840151166101a0880152816060840151166101c088015260ff6080840151166101e08801526001600160601b0360a0840151166102008801526001600160601b0360c08401511661022088015264ffffffffff60e084015116610240880152820151166102608601526001600160601b03610120820151166102808601520151166102a08301520390f35b60208060019267ffffffffffffffff8a5116815201970191019095612593565b9091956020608060019263ffffffff60608b51805184526001600160a01b0386820151168685015277ffffffffffffffffffffffffffffffffffffffffffffffff19604082015116604085015201511660608201520197019101919091612571565b60016080600492855467ffffffffffffffff8116825267ffffffffffffffff8160401c16602083015267ffffffffffffffff81841c16604083015260c01c60608201520193019101909161252e565b6020906127396130fe565b82828b010152016123cc565b3461034f5760a036600319011261034f5760043567ffffffffffffffff811161034f573660238201121561034f5780600401359067ffffffffffffffff821161034f5736602460e084028301011161034f57606036602319011261034f57608435906127af612cc6565b506040519160a0830183811067ffffffffffffffff82111761088b576040525f835260208301905f825260408401915f83525f60608601525f60808601525a905a60021c600381029080820460031490151715612a6d578452526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001684526128496001600160a01b03600154166131ac565b6c01000000000000000000000000811015612a81576001600160601b0360055491166001600160601b038216016001600160601b038111612a6d576001600160601b0316906001600160601b0319161760055560ff5f5c166128aa81612ac1565b6104da57600160ff195f5c16175f5d6128c16146bd565b60045463ffffffff811663ffffffff8114612a6d57600163ffffffff9101169063ffffffff1916176004556128f542613348565b600280547fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff1660c89290921b7dffffffffff000000000000000000000000000000000000000000000000001691909117905551604051630fd88faf60e31b60208201525f5c60ff169161298a925f602484015261297181612ac1565b6044830152606482015260648152610276608482612ca4565b6020815191818082019384920101031261034f57516129f9575b5050506129e56129b2613715565b600360208201516129c281612ac1565b6129cb81612ac1565b146129e9575b6129d9613201565b60405191829182612acb565b0390f35b60ff60b01b195f54165f556129d1565b612a2192612a1a92602460646060612a0f613417565b0151049301906134df565b9190613348565b90612a2b81612ac1565b60ff60c81b1960ff60c81b6001549260c81b1691161760015564ffffffffff60a01b1964ffffffffff60a01b6001549260a01b169116176001558080806129a4565b634e487b7160e01b5f52601160045260245ffd5b6335278d125f526004601cfd5b3461034f575f36600319011261034f57612ab16001600160a01b035f54166131ac565b612ab96131bd565b611008612b4e565b600411156106f357565b9190916040806060830194805184526020810151612ae881612ac1565b60208501520151910152565b600435906001600160a01b038216820361034f57565b602435906001600160a01b038216820361034f57565b35906001600160a01b038216820361034f57565b9060288210156106f35752565b9060028210156106f35752565b5f5460ff8160a81c1615612bd95760ff60a81b19165f55600c546001600160801b036001600160801b0319600c549260801b601f0b16911617600c55600160801b5c60028101600160801b5d7912000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d612bd7613326565b565b50565b6080810190811067ffffffffffffffff82111761088b57604052565b610160810190811067ffffffffffffffff82111761088b57604052565b610100810190811067ffffffffffffffff82111761088b57604052565b6102a0810190811067ffffffffffffffff82111761088b57604052565b60e0810190811067ffffffffffffffff82111761088b57604052565b6060810190811067ffffffffffffffff82111761088b57604052565b610240810190811067ffffffffffffffff82111761088b57604052565b90601f8019910116810190811067ffffffffffffffff82111761088b57604052565b60405190612cd382612c6b565b5f6040838281528260208201520152565b91909167ffffffffffffffff811161088b57604051612d0d601f8301601f191660200182612ca4565b8093828252821161034f5781815f9384602080950137010152565b612d336118ea613417565b600b546001600160801b0381165f198314612e2b575b808311612e15578215612e10576001600160801b03612d6784613d7e565b1690036001600160801b038111612a6d576001600160801b036001600160801b03199116911617600b55612da2612d9d82613d7e565b613d96565b7f000000000000000000000000000000000000000000000000000000000000000090336014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f51141615612dff575b50505f603452565b3b153d171015611cfc575f80612df7565b505050565b82630a1b4b6f60e31b5f5260045260245260445ffd5b915081612d49565b5190811515820361034f57565b91908203918211612a6d57565b60e25481101561089f5760e25f5260205f2001905f90565b906001600160a01b0382169182158015612ff6575b612fe357612e8781613e1c565b90928015158094151514612fdc5715612f3f575060e2549160088314612f17576801000000000000000083101561088b57612f0e602092612eef8560017f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f970160e255612e4d565b9091906001600160a01b038084549260031b9316831b921b1916179055565b604051908152a2565b7f6055dca1000000000000000000000000000000000000000000000000000000005f5260045ffd5b60e2545f19810192508211612a6d57612eef6001600160a01b03612f65612f7394612e4d565b90549060031b1c1691612e4d565b60e2548015612fc8577f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f916020915f1901612fad81612e4d565b6001600160a01b0382549160031b1b1916905560e255612f0e565b634e487b7160e01b5f52603160045260245ffd5b5050505050565b82637833514560e11b5f5260045260245ffd5b50338314612e7a565b90600481101561089f5760050201905f90565b6040519061301f82612c15565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b906001600160801b03809116911601906001600160801b038211612a6d57565b60288210156106f35752565b5f198114612a6d5760010190565b919081101561089f5760061b0190565b60043564ffffffffff8116810361034f5790565b600881101561089f57601602603101905f90565b90600881101561089f5760160201905f90565b81156130dd570690565b634e487b7160e01b5f52601260045260245ffd5b91908201809211612a6d57565b6040519061310b82612bdc565b5f6060838281528260208201528260408201520152565b604435600581101561034f578152606435600281101561034f5761314a906020830190612b41565b608435600481101561034f5761315f81612ac1565b604082015260a435606082015260c435608082015260e43560a0820152610104356001600160801b03811680910361034f5760c0820152610124359060ff821680920361034f5760e00152565b6001600160a01b031633036104da57565b63055d4a805a106131fa5760035b60ff5f5c166131d981612ac1565b6104da576131e681612ac1565b60ff80195f5c169116175f5d612bd76146bd565b60026131cb565b6004546001600160601b03600554165f90600160801b5c80613283575b5050613230575b5060ff195f5c165f5d565b7fffffffffffffffff0000000000000000ffffffffffffffffffffffffffffffff77ffffffffffffffff0000000000000000000000000000000061327343614624565b60801b169116176004555f613225565b6132b092506040519283926132ab426132ab67ffffffffffffffff8960801c164303876145be565b6145be565b90600160801b9081015b8082106132d65750500390a05f600160801b5d60015f8061321e565b9181935061331c906132ab6133086001600295015c926132ab67ffffffffffffffff8560801c16918560c01c906145be565b6001600160801b038588015c9316906145be565b92018392916132ba565b60ff5f5460a01c1661333b575b612bd761397e565b6133436142ef565b613333565b65010000000000811015612a815764ffffffffff1690565b604051630fd88faf60e31b6020820152600160248201526133a39060ff5f5c1661338981612ac1565b60448201525f606482015260648152610276608482612ca4565b6020815191818082019384920101031261034f5751151590565b604051630fd88faf60e31b60208201525f5c60ff16906133a3915f602483015261338981612ac1565b6133a39060ff5f5c1660405191630fd88faf60e31b602084015261340981612ac1565b602483015261338981612ac1565b61341f6130fe565b5060405161342c81612bdc565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001681526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001660208201526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001660408201527f0000000000000000000000000000000000000000000000000000000000000000606082015290565b939291926001600160a01b03600254161561370a57606435801515810361034f5761350d906024355f614216565b50509361351e60808701958661306e565b845160288110156106f3576001146136fe5761354b64ffffffffff5f5460d01c1660075460e81c906130f1565b60608701525f935f195b8286101561358357600190613573602460e089028801898c5f614940565b8181109082180218950194613555565b9592965092509250805160288110156106f3576136c9575060ff5f5460c81c16156135d1575b506135b75750425b90600190565b64ffffffffff60075460c01c1681811090821802186135b1565b6135d9612cc6565b906007546001600160601b03808260601c1691166001600160801b03600b541691602085019060408601938180820391110284528152600b8552600c5480600f0b6001600160801b03600d54169182613632835f613efa565b600f0b838113908403815f031801016001600160601b0360065460601c16908082039082110287518111156136ba575b505060801d600f0b8181139103815f031801018083039083110283518111156136ab575b5050505110156135a9579150505160288110156106f3576136a7905f614bf5565b9091565b835252600a83525f8080613686565b87528452600988525f80613662565b9150505f1982146136e8575160288110156106f3576135b1905f614c88565b90505160288110156106f3576136a7905f614bf5565b5093505050505f905f90565b93505050505f905f90565b61371d612cc6565b50613726612cc6565b5061372f61446e565b60019291925464ffffffffff60ff8260c81c169160a01c169182945f549560ff8760c01c165f861515905b8281106138a1575050505061376e83612ac1565b6002830361389957506658d15e176280008101809111612a6d57905b6040519261379784612c6b565b83526137a281612ac1565b6020830152604082015260ff819360b01c161561389557506137c56118ea613417565b600b545f546040517fa9059cbb0000000000000000000000000000000000000000000000000000000060208201526001600160a01b0390911660248201526001600160801b0390911660448083018290528252613823606483612ca4565b1515908161385e575b50613844575b81511561383b57565b60036020830152565b61385961385261196e613417565b9050613d96565b613832565b61388f915060ff5f5c16907f0000000000000000000000000000000000000000000000000000000000000000614cab565b5f61382c565b9150565b90509061378a565b6138aa816130ac565b50548264ffffffffff8260501c169160ff64ffffffffff8260281c169160b81c1615801561393e575b613933578161391e575b816138fe575b50156138f5575b506001905b0161375a565b975060016138ea565b613915915063ffffffff60035460681c16906130f1565b8511155f6138e3565b9050600f8101808211612a6d578214906138dd565b5050506001906138ef565b508a151580156138d35750828b11156138d3565b67ffffffffffffffff811161088b5760051b60200190565b805182101561089f5760209160051b010190565b613986613715565b6139cf6001600160a01b036001541660405163103a6e1760e01b60208201526139c4816139b68660248301612acb565b03601f198101835282612ca4565b60ff5f5c1691614cab565b90816139ea575b506139dd57565b60ff60b01b195f54165f55565b60039150602001516139fb81612ac1565b613a0481612ac1565b145f6139d6565b60405182519093925f913891602001845af415613a58573d15613a3f575b503d82523d5f602084013e60203d830101604052565b3b15613a4b575f613a29565b635a836a5f5f526004601cfd5b823d5f823e3d90fd5b7f80000000000000000000000000000000000000000000000000000000000000008114612a6d575f0390565b6001600160801b03613a9f825f61404f565b90828116613d51575b50168015613d4d57613ac381613ac8613ac3613b189461411f565b613a61565b6002600160801b01600160801b5c9160028301600160801b5d790c000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d61411f565b610e10420491600c549283600f0b9360801d938367ffffffffffffffff600f54168303613c6f575b613b4a91016152df565b905f85600f0b9483600f0b968688138314613c6a5750835b6001600160801b03851660809190911b6001600160801b03191617600c551215613bb85750506064606084841392015104916001600160601b03600754169303815f0318010111613baf57565b612bd75f615217565b909392506019915006613bcc816010613e6d565b90549060031b1c600f0b8213613be157505050565b82613bf0613c0f926010613e6d565b9091906001600160801b0383549160031b928116831b921b1916179055565b600f5460401c600f0b12613c205750565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600f549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600f55565b613b62565b50613c7a815f613efa565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600f549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600f5567ffffffffffffffff600f54166018198301838111612a6d57818111908218021860018101809111612a6d5784905b83811115613d2a5750613b4a9167ffffffffffffffff613d1085614624565b1667ffffffffffffffff19600f541617600f559150613b40565b613d469150613d4183613bf0601984066010613e6d565b61307a565b8490613cf1565b5050565b613d6090600b5460801c61304e565b826001600160801b0319600b549260801b16911617600b555f613aa8565b600160801b811015612a81576001600160801b031690565b6001600160801b03613dcf91613db181600e5460801c61304e565b826001600160801b0319600e549260801b16911617600e551661411f565b6002600160801b01600160801b5c9160028301600160801b5d7901000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d565b5f915f9160e254905b818410613e30575050565b90926001600160a01b03613e4382612e4d565b90549060031b1c166001600160a01b03831614613e64576001019290613e25565b60019450925050565b919091601983101561089f576010908360011c019260041b1690565b600f54610e104204929167ffffffffffffffff821691828514613eee575092601719015b81811115613eb9575050565b613ec7601982066010613e6d565b90549060031b1c600f0b84600f0b8113613ee5575b50600101613ead565b93506001613edc565b60401c600f0b93505050565b600f810154610e104204939267ffffffffffffffff821691828614613f67575093909160100190601719015b82811115613f3357505050565b613f406019820683613e6d565b90549060031b1c600f0b85600f0b8113613f5e575b50600101613f26565b94506001613f55565b60401c600f0b9450505050565b60206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa8015610fed575f9061401b575b613fb69150613d7e565b906001600160801b03600b5416916001600160801b038116838114614011578084916001600160801b0319600b541617600b55115f1461400257916001600160801b0391920316905f90565b5f92036001600160801b031690565b505090505f905f90565b506020813d602011614047575b8161403560209383612ca4565b8101031261034f57613fb69051613fac565b3d9150614028565b919060206001600160a01b036040602493015116604051928380926370a0823160e01b82523060048301525afa908115610fed575f916140eb575b50614096600b91613d7e565b9201916001600160801b03835416926001600160801b038216908482146140e05780546001600160801b0319168217905583101561400257916001600160801b0391920316905f90565b50505090505f905f90565b90506020813d602011614117575b8161410660209383612ca4565b8101031261034f575161409661408a565b3d91506140f9565b5f811215614134576335278d125f526004601cfd5b90565b905f925f925f925f549060075464ffffffffff8160c01c16906001600160601b03600854169360ff8160a01c16156142045760a81c60ff166141ec5750804210156141de57506141d057806005546001600160601b038082169160601c1680820391110210156141c457506141ab5f61451e565b8281939250106141b9575050565b600595509093509150565b6004955093505f925050565b50600694505f935083925050565b6003975095505f9450505050565b600298506001600160601b031696505f955050505050565b50600198505f97508796505050505050565b9190925f935f935f93815490600783015464ffffffffff8160c01c16906001600160601b036008860154169360ff8160a01c16156142dc5760a81c60ff166142c35750804210156142b457506142a5578061428883600501546001600160601b038082169160601c1680820391110290565b101561429857506141ab9061451e565b6004965094505f93505050565b50600695505f94508493505050565b6003985096505f955050505050565b600299506001600160601b031697505f96505050505050565b50600199505f9850889750505050505050565b6002546001600160a01b0316158015906143c25761430c42613348565b64ffffffffff60a01b1964ffffffffff60a01b6001549260a01b169116176001555f146143bc5760015b61433f81612ac1565b60ff60c81b1960ff60c81b6001549260c81b169116176001555f90601d915b60ff5f5460b81c168110156143b057600481101561089f57600581028301600201805471ffffffffff0000000000000000000000000019166d010000000000000000000000000017905560010161435e565b509050612bd95f614e15565b5f614336565b5f61430c565b5f60206143fe6001600160a01b03600154166143e2613715565b60405194858094819363103a6e1760e01b835260048301612acb565b03925af1908115610fed575f91614434575b501561441857565b637e004f7760e11b5f5260076004525f6024525f60445260645ffd5b90506020813d602011614466575b8161444f60209383612ca4565b8101031261034f5761446090612e33565b5f614410565b3d9150614442565b6003549063ffffffff8260481c1664ffffffffff8360881c1660ff5f5460c81c169081155f1461450b575063ffffffff5f945b60681c1684018060f0029060f0820403612a6d57623d0900019182623d090011612a6d576405d21dba008302928084046405d21dba001490151715612a6d5767031f5c4ed27680009267010a741a46278000650574fbde6000930201948082039111020283010190565b63ffffffff9042810390421002946144a1565b9060038201549163ffffffff8360481c169060ff64ffffffffff8560881c16915460c81c169081155f1461450b575063ffffffff5f9460681c1684018060f0029060f0820403612a6d57623d0900019182623d090011612a6d576405d21dba008302928084046405d21dba001490151715612a6d5767031f5c4ed27680009267010a741a46278000650574fbde6000930201948082039111020283010190565b9190607f5f19820110614619575f9281935b8460201c61460c57936001939462ffffff821161ffff8311019160ff8111901515010101918260800182538260200360031b1b83820152010190565b6004019360201c936145d0565b916001919281530190565b68010000000000000000811015612a815767ffffffffffffffff1690565b600160801b5c60028101600160801b5d7910000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b600160801b5c9060028201600160801b5d610d001760c01b6001600160801b0182015d6002600160801b015f60ff1d91015d565b62015180420463ffffffff60045460c01c168114612bd957640100000000811015612a81576005547fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff77ffffffffffffffffffffffff000000000000000000000000806005549360601b16169116176005557fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff63ffffffff60c01b806004549360c01b16169116176004556004546001600160601b036005541690600c54600f0b916147b2600b546147a36001600160801b03600d54166001600160801b0383166130f1565b9060801c808203911102613d7e565b906040516147bf81612c4f565b63ffffffff8460c01c168152602081019367ffffffffffffffff8160801c16855260408201928352606082019463ffffffff8260201c16865263ffffffff608084019216825260a083019687526001600160801b0360c084019516855260e354956801000000000000000087101561088b576001870160e35560e35487101561089f5760e35f529251905193519251915160209490941b6bffffffffffffffff000000001663ffffffff919091161760609290921b77ffffffffffffffffffffffff000000000000000000000000169190911760c09190911b63ffffffff60c01b161760e09190911b7fffffffff00000000000000000000000000000000000000000000000000000000161760019290921b7f37f6a7f96b945f2f9a9127ccb4a8552fcb6938e53fe8f046db8da238398093e98101929092559151915160801b6001600160801b0319166001600160801b0392909216919091177f37f6a7f96b945f2f9a9127ccb4a8552fcb6938e53fe8f046db8da238398093ea90910155565b9493929190926080840192835160288110156106f357151580614b71575b614b66576020810135928315614b3a5761497b81601d8a01612fff565b509560028701948554908064ffffffffff8360401c1603614abb575b50508454986149bf64ffffffffff8b60681c169a63ffffffff60408701359160d01c166130f1565b978a6149f2575b5050505050505083156149d7575050565b909192505160288110156106f3576149ec5790565b505f1990565b9091929394959699614a0b600183015460e01c8a612e40565b81811190821802184281118015614aae575b614aa257509164ffffffffff9695939185936003614a3e614a909835614624565b9101907fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff7bffffffffffffffff000000000000000000000000000000000000000083549260a01b169116179055614fd8565b5460681c16925f8080808080806149c6565b99505050505050505050565b505a604085015111614a1d565b614ae57fffffffffffff0000000000000000ffffffffffffffffffffffffffffffffffff91613348565b7fffffffffffffffffffffffffffff00000000000000000000ffffffffffffffff919092161660409190911b6cffffffffff000000000000000016176d01000000000000000000000000001785555f80614997565b509350505050614b4e600f60409394614ea0565b614b5757013590565b614b61600f614689565b013590565b505f19955050505050565b50614b8060208201358861530d565b60088114159081614bd8575b5080614b99575b1561495e565b50614bbb87600501546001600160601b038082169160601c1680820391110290565b600888015460011b6c01fffffffffffffffffffffffe1611614b93565b60ff9150614be99060318a016130c0565b505460b81c165f614b8c565b905f9160288210156106f35781614c1391600a8214614c7f57614c88565b60058114614c765760048103614c475750614c39620151805b6105d56105cf82426130d3565b600f8101809111612a6d5791565b60098114908115614c6b575b5015614c6457614c39610e10614c2c565b505f905f90565b60069150145f614c53565b50505f90600290565b614c8881615217565b81614c9291614ea0565b614c995750565b60288110156106f357612bd790614689565b91614cfd915a60058104614cbe84612ac1565b60038403614d3d57629896805b8181119082180218808203911102614ce16130fe565b945a925f91803b614d26575b505015614d0b575b50508261528d565b5160288110156106f3571590565b614d19614d1f925a90612e40565b856153cd565b5f80614cf5565b5f9250908291826020835193019186f15f80614ced565b6216e360614ccb565b60015460ff8160d01c1660288110156106f357600114614e10577a010000000000000000000000000000000000000000000000000000614d8542613348565b9179ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff0000000000000000000000000000000000000000000000000000008460d81b169116171760015564ffffffffff60035460201c1615614de7575b50600190565b68ffffffffff000000006003549160201b169068ffffffffff000000001916176003555f614de1565b505f90565b600181019081549160ff8360d01c1660288110156106f35715614e995760039279ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff000000000000000000000000000000000000000000000000000000614e7a42613348565b60d81b1691161790550168ffffffffff00000000198154169055600190565b5050505f90565b600181019182549260ff8460d01c1660288310156106f35760288110156106f3578214614fd057614ed042613348565b937aff00000000000000000000000000000000000000000000000000008360d01b169079ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff0000000000000000000000000000000000000000000000000000008760d81b169116171790555f908015918215614fc3575b8215614fb2575b505015614f6d57600301805468ffffffffff000000001916905550600190565b6003019064ffffffffff825460201c1615614f8a575b5050600190565b68ffffffffff0000000082549160201b169068ffffffffff0000000019161790555f80614f83565b9091506106f3576025145f80614f4d565b50601d811491505f614f46565b505050505f90565b92909193614fe58461451e565b823592670214e8348c4f000084019250828411612a6d57602001359283156130dd5781670214e8348c4f00009103019111020461502760208401515a90612e40565b8082039111026150356130fe565b92625b8d80821015615106575050600582525b81519060288210156106f3576002600160801b01906040840151926020850151918490600160801b5c9560028701600160801b5d60801c6150f7575b6020013560801b1790610d001760c01b176001600160801b0184015d6401fffffffe8160e01c60ff1d9160df1c161891015d519160288310156106f357601d826150d36002956150da95614ea0565b5001612fff565b500171ffffffffff00000000000000000000000000198154169055565b6001600160801b039150615084565b9091925060608101519060808101519060288210156106f3576151c26001600160a01b0392604051947fadcd0f35000000000000000000000000000000000000000000000000000000006020870152896024870152873560448701526020880135606487015260408801356084870152606088013560a48701528461518d60808a01612b20565b1660c4870152846151a060a08a01612b20565b1660e487015260c0880135610104870152610124860152610144850190612b34565b61014483526151d361016484612ca4565b5116905a600581049390615201946216e3608181119082180218808203911102818110908218021891615354565b90815160288110156106f3576150485750505050565b805460ff8160a81c16613d4d5760ff60a81b1975010000000000000000000000000000000000000000009116179055600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b9060029061529a81612ac1565b14908115916152c9575b50612bd757637e004f7760e11b5f5260216004526305f5e1006024525f60445260645ffd5b90505160288110156106f357602114155f6152a4565b806f800000000000000000000000000000000160801c15615307576335278d125f526004601cfd5b600f0b90565b805460c01c60ff1691905f5b8381106153295750505050600890565b8264ffffffffff61533d83603186016130c0565b5054161461534d57600101615319565b9250505090565b90929161535f6130fe565b936216e36082106153a3575f6020915a9482805283825192019085f45f5192901561538d5750506060830152565b612bd7925061539d905a90612e40565b846153cd565b50505090506040516153b481612bdc565b602181525f60208201525f60408201525f606082015290565b90916040519260643685373d60648111615590575b5f853e7fffffffff00000000000000000000000000000000000000000000000000000000845116936044600482015191015190637e004f7760e11b861480615587575b8061557c575b61555f57505083602084015283159182615547575b5050801561551e575b80156154f5575b1561545c576021915052565b7fd48c440300000000000000000000000000000000000000000000000000000000821480156154cc575b1561549257601a915052565b612bd7917f7cf05fcb00000000000000000000000000000000000000000000000000000000036154c457601b9061306e565b60209061306e565b507fc04ad919000000000000000000000000000000000000000000000000000000008214615486565b507f5dd42bb6000000000000000000000000000000000000000000000000000000008214615450565b507f782b2567000000000000000000000000000000000000000000000000000000008214615449565b6155579192508060031c90612e40565b105f80615440565b93925093505060288210156106f357612bd792604082015261306e565b50602781111561542b565b50801515615425565b5060646153e256",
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
// Solidity: function state() view returns((address,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40))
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
// Solidity: function state() view returns((address,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40))
func (vaneAgent *VaneAgent) TryPackState() ([]byte, error) {
	return vaneAgent.abi.Pack("state")
}

// UnpackState is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc19d93fb.
//
// Solidity: function state() view returns((address,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40))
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
// Solidity: function wake((uint256,uint256,uint256,uint256,address,address,uint256)[] listings, (uint256,uint256,bool) budget, uint256 charged) returns((uint256,uint8,uint256) next)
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
// Solidity: function wake((uint256,uint256,uint256,uint256,address,address,uint256)[] listings, (uint256,uint256,bool) budget, uint256 charged) returns((uint256,uint8,uint256) next)
func (vaneAgent *VaneAgent) TryPackWake(listings []Listing, budget Budget, charged *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("wake", listings, budget, charged)
}

// UnpackWake is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x05003dbb.
//
// Solidity: function wake((uint256,uint256,uint256,uint256,address,address,uint256)[] listings, (uint256,uint256,bool) budget, uint256 charged) returns((uint256,uint8,uint256) next)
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"COLLATERAL\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MODULE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"addListener\",\"inputs\":[{\"name\":\"callGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"ticket\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"close\",\"inputs\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"n\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"find\",\"inputs\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structListing\",\"components\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"until\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"needsLogs\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"hub\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"listeners\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structListeners\",\"components\":[{\"name\":\"shares\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"generation\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"subscriptionId\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"offer\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onEvent\",\"inputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"topics\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"planListening\",\"inputs\":[{\"name\":\"seriesIds\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"time\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"listen\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"prove\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"register\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[{\"name\":\"id\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"removeListener\",\"inputs\":[{\"name\":\"ticket\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[{\"name\":\"refund\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"trackOf\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTrack\",\"components\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"market\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"longForm\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"meanGap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"adapter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"hintId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hintExpiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hintLine\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"searchedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"missingSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"needsLogs\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"ids\",\"type\":\"uint40[36]\",\"internalType\":\"uint40[36]\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"unsubscribeIfIdle\",\"inputs\":[{\"name\":\"callGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"vouches\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"BadSeries\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotProven\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneFinder",
	Bin: "0x60c0346100c157601f6130f138819003918201601f19168301916001600160401b038311848410176100c55780849260409485528339810103126100c157610052602061004b836100d9565b92016100d9565b5f80546001600160a01b0319163017905560a05260805260405161300390816100ee823960805181818160fb0152818161074001528181610ca3015281816110fc0152818161133c015261163c015260a05181818161071f015281816107c60152818161112601526114a10152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b03821682036100c15756fe60806040526004361015610011575f80fd5b5f3560e01c8063010c631914610d4f57806301ffc9a714610cc7578063094d3a3414610c84578063213006b714610bf357806324bb01da146107ea57806324bbab8b146107a7578063365a86fc146107825780633e530e5b146105ca5780634cc034d2146105a55780634d77f78d1461052257806353edf33d14610478578063596c89761461045757806365ee2079146103b15780636bcbca4c146102925780638129fc1c1461024f57806382e568bc1461019e578063b750efe31461016d5763c42ff268146100df575f80fd5b6020366003190112610169576100f361190b565b61011f6004357f0000000000000000000000000000000000000000000000000000000000000000611cef565b6702386f26fc0fffff193401903482116101555761013f602092336119b6565b6bffffffffffffffffffffffff60405191168152f35b634e487b7160e01b5f52601160045260245ffd5b5f80fd5b346101695760803660031901126101695761018661190b565b60206101906116ac565b63ffffffff60405191168152f35b34610169576101ac36610d95565b906101b782826110dc565b801592831561021f575b5050506101ca57005b8064ffffffffff6101ee60206101e76001600160801b039561108b565b930161109d565b917fee9b82e1000000000000000000000000000000000000000000000000000000005f52166004521660245260445ffd5b610246935064ffffffffff61023e6102368761108b565b923690610f1c565b911690611b9c565b158280806101c1565b34610169575f366003190112610169575f546001600160a01b03811661027f576001600160a01b03191633175f55005b63472511eb60e11b5f523360045260245ffd5b34610169576102a036610dd3565b905f829160148401818186119561012c420192834211925b6102cd57604080518881528715156020820152f35b909192939564010000000063ffffffff8816101561039d5787640ffffffff08860041b1660ff600c82015460281c1615610395576004015460e01c90610155578061031b61032092856110b1565b6112ea565b605a810180821161015557428111156103955785610155578682111561036457506013198101908111610155578181109082180218955b60201c93929190846102b8565b919760019750919061018601808211610155578411610384575b50610357565b80881890881102909618958861037e565b505095610357565b634e487b7160e01b5f52603260045260245ffd5b3461016957366003190160a0811261016957608013610169576084356103de6103d936610eb5565b6119d2565b5f52600260205260405f20549064010000000063ffffffff8316101561039d57640ffffffff060209260041b168115159182610421575b50506040519015158152f35b600582015464ffffffffff1681149250908215610442575b50508280610415565b600b015464ffffffffff161490508280610439565b3461016957602061047061046a36610dd3565b906115bf565b604051908152f35b3461016957606036600319011261016957610491610dbd565b5060243567ffffffffffffffff8111610169573660238201121561016957806004013567ffffffffffffffff8111610169573660248260051b84010111610169576044359167ffffffffffffffff831161016957366023840112156101695782600401359167ffffffffffffffff831161016957366024848601011161016957602480610520950192016112fd565b005b34610169575f366003190112610169575f6040805161054081610e37565b8281528260208201520152606060405161055981610e37565b67ffffffffffffffff60015462ffffff6001600160801b038216938481528360406020830192848660801c168452019360981c1683526040519485525116602084015251166040820152f35b346101695760406105be6105b836610d95565b906110dc565b82519182526020820152f35b34610169576020366003190112610169576004356105e6610fcc565b506105ef61190b565b64010000000081101561039d578060ff600c6101009360041b80600301600582019464ffffffffff865460281c164210158061076a575b61071a575b610633610fcc565b9554908652602881901c64ffffffffff164281116106c057505061065690612428565b60408501525b015460281c1660c060405192805184526020810151602085015260408101516040850152606081015160608501526001600160a01b0360808201511660808501526001600160a01b0360a08201511660a0850152015160c0830152151560e0820152f35b64ffffffffff92506001600160801b038260501c16606088015260408701521660208501526001600160a01b036006820154166001600160a01b03600783015416600883015460c087015260a0860152608085015261065c565b6107657f00000000000000000000000000000000000000000000000000000000000000007f000000000000000000000000000000000000000000000000000000000000000084611f71565b61062b565b504264ffffffffff600b85015460d01c161415610626565b34610169575f3660031901126101695760206001600160a01b035f5416604051908152f35b34610169575f3660031901126101695760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346101695760803660031901126101695760405161080781610de9565b61080f610e91565b815260405161081d81610e1a565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f61012082015260208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e082015261048090610100604051916108968484610e6f565b8336843701526108a86103d936610eb5565b5f52600260205260405f205464010000000063ffffffff8216101561039d57640ffffffff09060041b16604051916108df83610de9565b6108eb82600301610f89565b8352604051906108fa82610e1a565b63ffffffff600584015464ffffffffff8116845264ffffffffff8160281c1660208501526001600160801b038160501c16604085015260ff8160d01c161515606085015260d81c1660808301526001600160a01b0360068401541660a08301526001600160a01b0360078401541660c0830152600883015460e08301526001600160a01b03600984015416610100830152600a83015461012083015260208401918252600b8301546040850164ffffffffff821681526060860164ffffffffff8360281c16815260808701916001600160801b038460501c16835264ffffffffff60a089019460d01c168452600c8701549560c089019564ffffffffff8816875260ff60e08b019860281c161515885260405198600d8a9101905f905b60246005830110610b9e57505050610a2f9089610e6f565b6101008901978852604051985180518a5260208101516001600160a01b031660208b015260408101516001600160c01b03191660408b01526060015163ffffffff1660608a015251805164ffffffffff1660808a0152602081015164ffffffffff1660a08a015260408101516001600160801b031660c08a01526060810151151560e08a0152608081015163ffffffff166101008a015260a08101516001600160a01b03166101208a015260c08101516001600160a01b03166101408a015260e08101516101608a01526101008101516001600160a01b03166101808a015261012001516101a08901525164ffffffffff166101c08801525164ffffffffff166101e0870152516001600160801b03166102008601525164ffffffffff166102208501525164ffffffffff166102408401525115156102608301525161028082015f905b60248210610b815761070084f35b60208060019264ffffffffff865116815201930191019091610b73565b600160c060069264ffffffffff86548181168352818160281c166020840152818160501c166040840152818160781c166060840152818160a01c16608084015260c81c1660a082015201930191019091610a17565b3461016957602036600319011261016957610c0c61190b565b6001546001600160801b038116159060981c67ffffffffffffffff1681610c7a575b81610c65575b50610c3b57005b600180547fffffffffff0000000000000000ffffffffffffffffffffffffffffffffffffff169055005b610c73915060043590612704565b5081610c34565b8015159150610c2e565b34610169575f3660031901126101695760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610169576020366003190112610169576004357fffffffff00000000000000000000000000000000000000000000000000000000811680910361016957807f01ffc9a70000000000000000000000000000000000000000000000000000000060209214908115610d3e575b506040519015158152f35b6353edf33d60e01b91501482610d33565b34610169576020366003190112610169576004356bffffffffffffffffffffffff8116810361016957610d8b602091610d8661190b565b61191e565b61047081336119b6565b90600319820160c0811261016957608013610169576040600492608319011261016957608490565b600435906001600160a01b038216820361016957565b6040906003190112610169576004359060243590565b610120810190811067ffffffffffffffff821117610e0657604052565b634e487b7160e01b5f52604160045260245ffd5b610140810190811067ffffffffffffffff821117610e0657604052565b6060810190811067ffffffffffffffff821117610e0657604052565b6080810190811067ffffffffffffffff821117610e0657604052565b90601f8019910116810190811067ffffffffffffffff821117610e0657604052565b60405190610e9e82610e53565b5f6060838281528260208201528260408201520152565b60809060031901126101695760405190610ece82610e53565b8160043581526024356001600160a01b03811681036101695760208201526044356001600160c01b0319811681036101695760408201526064359063ffffffff821682036101695760600152565b919082608091031261016957604051610f3481610e53565b80928035825260208101356001600160a01b03811681036101695760208301526040810135906001600160c01b03198216820361016957606091604084015201359063ffffffff821682036101695760600152565b90604051610f9681610e53565b6060600182948054845201546001600160a01b03811660208401526001600160c01b03198160201b16604084015260e01c910152565b6040519060e0820182811067ffffffffffffffff821117610e06576040525f60c0838281528260208201528260408201528260608201528260808201528260a08201520152565b604051906101c0820182811067ffffffffffffffff821117610e06576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b3564ffffffffff811681036101695790565b356001600160801b03811681036101695790565b81156110bb570490565b634e487b7160e01b5f52601260045260245ffd5b9190820180921161015557565b91906110e6611013565b9061112164ffffffffff6110f98361108b565b167f000000000000000000000000000000000000000000000000000000000000000084611a57565b6111557f000000000000000000000000000000000000000000000000000000000000000061114f3687610f1c565b84611a95565b15801561129b575b6112915760200192906001600160801b036111778561109d565b169160c08201906101a08301935b6001600160801b036111968861109d565b16662386f26fc100008101809111610155578110156112845760408201356001600160c01b031981168103610169576111ce906124e4565b845160e06001600160a01b03865116885160405191468352602083015260a06040830152856060830152608082015260408460a083015e2014908115611243575b5061123a576608e1bc9bf0400081018091111561118557634e487b7160e01b5f52601160045260245ffd5b95505050505190565b905060a085519160406001600160a01b0387511691838a5193835190468252602082015283810194606086528860608301526080820152015e20145f61120f565b505050505090505f905f90565b505090505f905f90565b50610180820151421061115d565b3590602081106112b7575090565b5f199060200360031b1b1690565b90939293848311610169578411610169578101920390565b9190820391821161015557565b8181029291811591840414171561015557565b90929192610100331480611591575b1561157e57600281108015611573575b61156d576001101561039d576020013590611335611013565b91611361817f000000000000000000000000000000000000000000000000000000000000000085611a57565b61136b82856112a9565b92826101a0116101695761138861019f1984016101a087016112a9565b94836101c011610169576113a56101bf1985016101c083016112a9565b94825114801590611559575b8015611548575b6115325760086113d36113cd868981866112c5565b906112a9565b11801561153a575b611532576101a08201918251610180820151808203911102603c8082049106151501603c810290808204603c1490151715610155578063ffffffff1063ffffffff82180218946401000000008610156115255760a0820151956001600160a01b0360e08401511698602081018091116101555761146b836001600160c01b03199263ffffffff956114c6986112c5565b90358281169160088110611510575b5050604051986114898a610e53565b8952602089019a8b52166040880152166060860152847f000000000000000000000000000000000000000000000000000000000000000091611a95565b15611509578051662386f26fc10000850294808604662386f26fc10000149015171561015557611506956114fd865f938688611b9c565b50525191611b9c565b50565b5050505050565b839250829060080360031b1b16165f8061147a565b6335278d125f526004601cfd5b505050505050565b5061018082015142106113db565b5067ffffffffffffffff85116113b8565b50603f1984018481116101555786116113b1565b50505050565b506101e0831061131c565b63472511eb60e11b5f523260045260245ffd5b5030321461130c565b81156110bb570690565b919091602483101561039d5760066005918185040193060290565b64010000000081101561039d5760041b90600482015460e01c90801580156116a2575b801561169a575b611693576115f782426110b1565b600181018091116101555761166d9161160f916112dd565b9161166164ffffffffff611632611624611013565b96600d6024880691016115a4565b90549060031b1c167f000000000000000000000000000000000000000000000000000000000000000086611a57565b6101a0840151926112ea565b0361168e5760c0810151905161168b916001600160a01b0316611bfb565b90565b505f90565b5050505f90565b5081156115e9565b50602081116115e2565b60043590811515806118c8575b806118ad575b80611889575b8061186a575b15611842576116de6103d9366004610f1c565b805f52600260205263ffffffff60405f2054168061183d57505f549063ffffffff8260a01c1663ffffffff811461015557600101917fffffffffffffffff00000000ffffffffffffffffffffffffffffffffffffffff77ffffffff00000000000000000000000000000000000000008460a01b169116175f555f52600260205260405f2063ffffffff821663ffffffff19825416179055809264010000000082101561039d57600491821b908160030155016024356001600160a01b0381168103610169576001600160a01b03166001600160a01b03198254161781556044356001600160c01b03198116810361016957815460643563ffffffff81168103610169577bffffffffffffffff0000000000000000000000000000000000000000807fffffffff00000000000000000000000000000000000000000000000000000000836001600160a01b03945060e01b169460201c1616911617179055565b925050565b7fb45e12a8000000000000000000000000000000000000000000000000000000005f5260045ffd5b5060643563ffffffff81168082036101695762278d00915011156116cb565b5060643563ffffffff8116908181036101695750603c900663ffffffff16156116c5565b5060643563ffffffff811690818103610169575015156116bf565b506044356001600160c01b031981168103610169575f1a60f81b7fff000000000000000000000000000000000000000000000000000000000000001615156116b9565b6001600160a01b035f5416330361027f57565b906001549162ffffff8360801c1662ffffff8260481c16036119b05768ffffffffffffffffff166119636001600160801b0361195a83476112ea565b941680946110b1565b806702386f26fc100000106702386f26fc1000008218021892036001600160801b038111610155576001600160801b03166fffffffffffffffffffffffffffffffff196001541617600155565b505f9150565b5f80809338935af1156119c557565b63b12d13eb5f526004601cfd5b8051907fffffffff0000000000000000000000000000000000000000000000000000000060208201519160606001600160c01b03196040830151169101519060405193602085019586526bffffffffffffffffffffffff199060601b166040850152605484015260e01b16605c82015260408152611a51606082610e6f565b51902090565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d101761016957565b9060608101519263ffffffff841660a0840151835114801590611b88575b611b7f576101a0840180516101808601519003828111159687611b69575b505085611b54575b505083611b39575b5082611b22575b82611af257505090565b602001516001600160a01b031680159250908215611b0f57505090565b60e001516001600160a01b031614905090565b610160820151610140830151600101149250611ae8565b60608301516001600160a01b0391821691161492505f611ae1565b611b609295505161159a565b15925f80611ad9565b60021c633fffffff168303111595505f80611ad1565b50505050505f90565b506101808401516101a08501511115611ab3565b611ba8909391936119d2565b5f52600260205260405f20549163ffffffff8316938415159485611bcf575b505050505090565b640100000000111561039d57640ffffffff0611bf19460041b16600301612547565b5f80808080611bc7565b905f907fbc622648000000000000000000000000000000000000000000000000000000005f5260045260405f602481855afa611ce8575b5f519060406020519110908115611cde575b508015611cce575b611cc85760405f60248180957ff1a640f8000000000000000000000000000000000000000000000000000000008252816004525afa611cc0575b60205f519203611cb7575b6024821115611ca05750505f90565b670de0b6b3a764000061168b92600a0a91026110b1565b60029150611c91565b3d9150611c86565b50505f90565b506001600160801b038111611c4c565b905015155f611c44565b503d611c32565b60015492916702386f26fc1000006001600160801b0385168181029182040361015557611d1c34476112dd565b6001810180911161015557611d30916110b1565b9384158015611f61575b611f07575b50611d498461260b565b6001600160801b0380600154169116016001600160801b038111610155576001600160801b03166fffffffffffffffffffffffffffffffff1960015416176001556001549369010000000000000000008110156115255768ffffffffffffffffff67ffffffffffffffff91166bffffff0000000000000000008660381c16179460981c16801515808091611eb4575b61156d578290611ea4575b505060405160a0810181811067ffffffffffffffff821117610e0657611e57936001600160a01b03916040521681527fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd60208201525f6040820152625b8d8060608201526405d21dba006080820152612630565b7fffffffffff0000000000000000ffffffffffffffffffffffffffffffffffffff7affffffffffffffff000000000000000000000000000000000000006001549260981b16911617600155565b611ead91612704565b5081611de3565b50611ebe83612b5f565b7fa85337d9000000000000000000000000000000000000000000000000000000005f52816004525f806024818061010088f13d81611efd575b50611dd8565b905015155f611ef7565b7fffffffffffffffffffffffffff000000000000000000000000000000000000008116608091821c62ffffff16600190810190921b72ffffff0000000000000000000000000000000016179055633b9aca0093505f611d3f565b5066038d7ea4c680008511611d3a565b9190604051906101a0820182811067ffffffffffffffff821117610e0657604052611f9a610e91565b8252602082016060815260408301905f825260608401905f825260808501965f885260a08601975f895260c08701925f84525f60e08901526101008801955f8752604051611fe9608082610e6f565b60803682376101208a01525f6101408a01526001600160a01b036101608a0198612011611013565b8a525f6101808c015281600287019c8d549a60ff8c60d01c16151590521688521690526102586120596001600160c01b0319604061204e87610f89565b808d520151166124e4565b925a60011c8c525252600881019664ffffffffff885460281c164281119586159081612414575b50612405575b61209088846127b3565b6123ea5763ffffffff6060895101511695600f6120ad884261159a565b10159a8b612395575b506123345750610e108511612327579764ffffffffff8799979296975416955f986120f56120ef63ffffffff606087510151164261159a565b426112dd565b9461210b63ffffffff60608751015116876110cf565b90526121178885612b9d565b985196899a8b996101808a01906101a08b019760c08c019c5b8415918261231d575b8261230b575b5050156122f7578e61215e63ffffffff6060855193510151168b6112dd565b116121f0578c8f8f908e8e8e8e8e5114908115916121d0575b506121c6576001600160a01b03612192925116905190611bfb565b90816121b0575b505050505b8d15610155578e9d5f19019d8e612130565b6121bb949650612c51565b918c8f8f9080612199565b505050505061219e565b6121e991506001600160a01b0385519151169083611a95565b158f612177565b5050965096509650975097955050505b945b85156122285750505060099261221891836128f0565b01805465ffffffffffff19169055565b919450915061223657505050565b61224b9064ffffffffff845460d01c166110cf565b90611c208201809211610155576009019064ffffffffff825416159081156122ed575b506122cb575b61227d426128d8565b906501000000000065ff00000000001982541617905564ffffffffff60d01b197effffffffff000000000000000000000000000000000000000000000000000083549260d01b169116179055565b64ffffffffff6122da426128d8565b1664ffffffffff19825416178155612274565b905042115f61226e565b505096509650965097509795505050612200565b6123159250612bf4565b8f8f9061213f565b8382119250612139565b5095935050505f94612202565b94935091509495508661235597945093612375575b50505061235757612744565b565b60098101805465ff0000000000191665010000000000179055612744565b61238c92935064ffffffffff905460281c166110cf565b145f8080612349565b909a505a9051809110908115916123af575b50995f6120b6565b90507f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8116810361015557627a12009060011b10155f6123a7565b5050600901805465ffffffffffff1916905550505050505050565b61240f8884612744565b612086565b64ffffffffff915060281c1681115f612080565b64ffffffffff6009600183015460e01c920154166124496120ef834261159a565b90600f820180921161015557814281116124d457506124756005840480603c10603c82180218836110cf565b82821015806124db575b6124d4575061168b926124ad9181816124b35761249d91505f6110b1565b80600111600182180218906112ea565b906110cf565b6124c061249d92426112dd565b60021c80610e1010610e10821802186110b1565b9250505090565b5042811161247f565b905f915b80831a1515600884101661253d57604051926040840160405260058101845260031b907f2f55534443000000000000000000000000000000000000000000000000000000821c915f19901c1916176020830152565b91600101916124e8565b6008018054909392919060281c64ffffffffff1682111561156d5764ffffffffff926125d561258a61258461257e6125fb956128d8565b956128d8565b9261260b565b86547fffffffffffff00000000000000000000000000000000ffffffffffffffffffff1660509190911b79ffffffffffffffffffffffffffffffff0000000000000000000016178655565b845469ffffffffff0000000000191660289190911b69ffffffffff000000000016178455565b1664ffffffffff19825416179055565b700100000000000000000000000000000000811015611525576001600160801b031690565b5f92916801bc16d674ec80000047106126fd576101c46020925f61010081946101c0604051946126608287610e6f565b813687378881015160408201516001600160a01b0383511660c08901528a88015286526353edf33d60e01b848701523060e087015260606080820151910151610160870152610140860152633b9aca006101208601526126bf82612b5f565b604051947fc5fca91e000000000000000000000000000000000000000000000000000000008652600486015ef160203d14166126f757565b5f519150565b505f925050565b60245f806101008195829561271882612b5f565b7fad0b27fb000000000000000000000000000000000000000000000000000000008452600452f1903d90565b6127a4600992610160810151906001600160801b036001600160a01b036040830151169261278160088701549164ffffffffff8316958691611a57565b60ff600287015460d01c16151561010084015260501c16610180820152836128f0565b01805464ffffffffff19169055565b60078101919060068101600282015b805464ffffffffff81169064ffffffffff8160281c16824282116128ca5742610e1063ffffffff60608b510151168401011080156128c2575b6128b9576128156001600160a01b038754168a5490611bfb565b91821593841561283e575b50505050612838576128339085856128f0565b6127c2565b50611b7f565b61288195506004919293945063ffffffff9060d81c160160041c9060608951019063ffffffff8251160160c08a01528115155f1461288c57508101915b87612c51565b80155f808080612820565b5161012c63ffffffff9091161190506128aa57600181015b9161287b565b6128b48188612b9d565b6128a4565b50505050611b7f565b5080156127fb565b505050505050505050600190565b650100000000008110156115255764ffffffffff1690565b600a6024612af3612afb9460028501610160820151612a596129118a6128d8565b996129206101a08401516128d8565b9361292f61018087015161260b565b9163ffffffff60608851015116968d83549761010063ffffffff8a60d81c16930151151592809464ffffffffff83169a8b8d64ffffffffff8360281c160114612b17575b505050906129a864ffffffffff92869069ffffffffff000000000082549160281b169069ffffffffff00000000001916179055565b1664ffffffffff1984541617835564ffffffffff60d01b197effffffff0000000000000000000000000000000000000000000000000000007aff000000000000000000000000000000000000000000000000000085549360d01b169360d81b16911617178155907fffffffffffff00000000000000000000000000000000ffffffffffffffffffff79ffffffffffffffffffffffffffffffff0000000000000000000083549260501b169116179055565b6001600160a01b03610100820151166001600160a01b036101208301511661014083015160058a01556001600160a01b0360048a0191166001600160a01b03198254161790556001600160a01b036003890191166001600160a01b03198254161790556001600160a01b0360c082015116905160078801556001600160a01b036006880191166001600160a01b03198254161790556110b1565b0691016115a4565b64ffffffffff80839493549260031b9316831b921b1916179055565b64ffffffffff80959497506129a89392911690038062ffffff1062ffffff8218021860041b9080155f14612b5057505b9491925f612973565b6007020160040160031c612b47565b612b6e5a918060031c906110cf565b11612b7557565b7f5dd42bb6000000000000000000000000000000000000000000000000000000005f5260045ffd5b916008915b612bb5612baf84836110cf565b85612bf4565b15612bde5782612bc4916110cf565b918060011b90808204600214901517156101555791612ba2565b612bee61168b93949294826110cf565b91612cab565b6080810190815180158015612c44575b612c3c576001600160a01b039361010093612c33925f1901905261016083019285604085519201511690611a57565b51015116151590565b505050505f90565b505a60a083015111612c04565b662386f26fc10000918290048083029493928115918604141715610155576101408101935f855260e0820152612c88838383612cf5565b9384612ca45761168b945061010082015f815115925252612cf5565b5050505090565b92905b6001612cba82856112dd565b1115612cef57612cca83826110cf565b60011c90612cd88286612bf4565b15612ce65750905b90612cae565b91925091612ce0565b92509050565b925f198301925b801580158091612df0575b15612de657612d90575b82841115612cfc5792612d248186612df9565b6005811015612d7c5760048114612d745760028114612d6c575b60018103612d4f5750505f92612cfc565b612d6457612d5e908386612cab565b92612cfc565b5f1901612d5e565b5f9450612d3e565b509350915050565b634e487b7160e01b5f52602160045260245ffd5b612d9a8186612df9565b6005811015612d7c5760048114612d745760018114612dde575b8015908115612dd3575b5015612dcb57505f612d11565b600101612d11565b60029150145f612dbe565b5f9450612db4565b5050925050505f90565b50838511612d07565b90612e049082612bf4565b1561168e5761016081015181519160a0820151835103612eda5760c081019283519360608201519463ffffffff8616900394610180850195865191818310612ecd5760021c633fffffff160110612ec3576101a08401519051149384612eb7575b5083612e95575b5082612e84575b505015612e7f57600490565b600390565b612e8e9250612ef3565b5f80612e73565b8193506001600160a01b036060612eb0930151169083611a95565b915f612e6c565b5142101593505f612e65565b5050505050600290565b5050505050505050600190565b505050600390565b90600481101561039d5760051b0190565b61012081015160c08301926001600160a01b0384511661014084016001600160a01b038151168203612fe6575b505092905f935b60048510612f385750505050505f90565b60e08401516608e1bc9bf0400086020194612f538184612ee2565b5115612f84575b612f648184612ee2565b51825103612f7a57505050506101800152600190565b6001019450612f27565b60208501516040610100870151151591816001600160a01b03885116916101a087015182519560061b93468752602087015283606001838701528b6060870152608086015260a085015e8060a00192030120612fe08285612ee2565b52612f5a565b525f60608301525f60408301525f60208301525f82525f80612f2056",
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
// Solidity: function listeners() view returns((uint128,uint24,uint64))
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
// Solidity: function listeners() view returns((uint128,uint24,uint64))
func (vaneFinder *VaneFinder) TryPackListeners() ([]byte, error) {
	return vaneFinder.abi.Pack("listeners")
}

// UnpackListeners is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4d77f78d.
//
// Solidity: function listeners() view returns((uint128,uint24,uint64))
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"agentImplementation\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"finderImplementation\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"receive\",\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"IMPLEMENTATION\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structAccountView\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"unreported\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reserve\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"failedWakes\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"queued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"lastTransferBlock\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"agentAt\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"agentsWaiting\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"budgetOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structBudget\",\"components\":[{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"clock\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"timerGasSteps\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"firedTimersGone\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"hidesPrice\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"lossScore\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"callGasLevel\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"close\",\"inputs\":[{\"name\":\"seriesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"n\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"closing\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"enrol\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"factory\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"finder\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"float\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"fund\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"leave\",\"inputs\":[{\"name\":\"newHub\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"noticeEndsAt\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"offer\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onEvent\",\"inputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"topics\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reclaim\",\"inputs\":[],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revive\",\"inputs\":[],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"schedule\",\"inputs\":[{\"name\":\"request\",\"type\":\"tuple\",\"internalType\":\"structRequest\",\"components\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reserve\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"supplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supply\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"totalCredit\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"vouches\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"withdrawCredit\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"CreditWithdrawn\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"previousBlock\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"time\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Funded\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payer\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"previousBlock\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"time\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"NoticeGiven\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Reclaimed\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Supplied\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"WakeFailed\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ETHTransferFailed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NothingSupplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NoticeRunning\",\"inputs\":[{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownAgent\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneHub",
	Bin: "0x60e0604052346101b957604051601f61599f38819003918201601f19168301916001600160401b038311848410176101a55780849260409485528339810103126101b9578051906001600160a01b03821682036101b957602001516001600160a01b038116908190036101b95760c052608081905260405160208101906001600160401b038211818310176101a5575f91604052526040519060015f3d813e6101a0575b6e5af43d82803e903d91602b57fd5bf3603783015260288201527361002d3d81600a3d39f3363d3d373d3d3d363d736014820152603781525f6057820152607781019081604052600a606092825192600a841115610198575b83831061014a575b8451602086012060a052600180546001600160a01b031916301790556040516157e190816101be823960805181611679015260a0518161189a015260c0518161088b0152f35b909350918190039183918101601f8401601f19165b8181015183820160770152601f19019084821561017d57509061015f565b91505060b791015f609782015201604052525f808080610104565b8392506100fc565b6100a3565b634e487b7160e01b5f52604160045260245ffd5b5f80fdfe60808060405260043610156101db575b50361561001a575f80fd5b6001600160a01b035f5416330361002d57005b61003561223a565b61003d611fa8565b3481033482110290633b9aca008210806101d0575b61018d575b6100883363ffffffff60065460301c165f5260096020526001600160a01b0360405f2091165f5260205260405f2090565b9182548060d81c61016f575b5060075490620f4240820180921161015b576001810180911161015b576100bb9134613385565b6100cf816001600160d81b03855416611f5b565b907b0100000000000000000000000000000000000000000000000000000082101561014e57610117936001600160d81b0361010f93169055600754611f5b565b600755613418565b506040513481527f6473c9f7da8f23a3d810f05b3e8fb3945f0ad17deadcc09e302cdf5d58e48fe760203392a261014c612250565b005b6335278d125f526004601cfd5b634e487b7160e01b5f52601160045260245ffd5b6001600160d81b036101849116600854612287565b6008555f610094565b60065469ffffffff0000000000006101ad63ffffffff8360301c1661226f565b5f6008555f60075560301b169069ffffffff000000000000191617600655610057565b506007541515610052565b5f905f3560e01c90816301ffc9a714611d8a57508063047fc9aa14611c86578063103a6e1714611b81578063151553251461183b578063155a7205146117a2578063230244081461169d5780633a4741bd1461165a578063502b74691461153c57806353edf33d14610e16578063596c897614610d6f57806365ee207914610cb357806368ccaa5214610c915780637865e71f14610bbe5780638086b8ba146109cc57806380e9071b146109a25780638129fc1c1461080f57806382e568bc146107395780638b8db2d81461071257806391ddadf4146105d957806395851a65146105ac578063a43d640414610585578063b9a3c84c1461055f578063bedf77a614610411578063c45a0155146103ea578063cc0767a7146103c2578063d76fedbc1461035f578063e4af29fc1461033b5763f6e6eb7e0361000f5734610338578060031936011261033857602060ff6006541615604051908152f35b80fd5b5034610338578060031936011261033857602063ffffffff600b5416604051908152f35b5034610338576020366003190112610338576004359063ffffffff82168203610338576401000000008210156103ae5760206001600160a01b038360021b64010000000c015416604051908152f35b80634e487b7160e01b602492526032600452fd5b5034610338578060031936011261033857602064ffffffffff60065460081c16604051908152f35b503461033857806003193601126103385760206001600160a01b0360015416604051908152f35b50346103385760203660031901126103385761042b611e0f565b61043361223a565b61043c3361234d565b6104458161344e565b8015159081610554575b50610546575b61045e81613c6a565b6020810151916001600160601b0360e084015116918461010085018160206001600160501b03835116978260408201520152526104a283151591826105365761274e565b6104bb575b6020836104b2612250565b50604051908152f35b6001600160a01b03849116803b15610527576024604051809481937f230244080000000000000000000000000000000000000000000000000000000083523360048401525af1801561052b57610512575b806104a7565b61051d838092611eb3565b610527578161050c565b5080fd5b6040513d85823e3d90fd5b610541858583612e4d565b61274e565b61054f81613b9b565b610455565b90504210155f61044f565b50346103385780600319360112610338576001600160a01b036020915416604051908152f35b503461033857806003193601126103385760206001600160601b0360045416604051908152f35b50346103385780600319360112610338576105c561223a565b60206105cf612250565b6040519015158152f35b50346103385780600319360112610338576105f2611fd6565b506040516105ff81611e5d565b6002549067ffffffffffffffff821691828252602082018160401c64ffffffffff168152604083018260681c67ffffffffffffffff168152606084018360a81c64ffffffffff168152608085018460d01c60ff16815260a08601918560d81c60ff16835260c08701938660e01c60ff161515855260e08801958760e81c60ff16875261010089019760f01c60ff16885260035464ffffffffff169861012001988952604051998a525164ffffffffff1660208a01525167ffffffffffffffff1660408901525164ffffffffff1660608801525160ff1660808701525160ff1660a086015251151560c08501525160ff1660e08401525160ff166101008301525164ffffffffff1661012082015261014090f35b5034610338578060031936011261033857602063ffffffff60045460b01c16604051908152f35b503461033857366003190160c081126105275760801361033857604036608319011261033857806001600160a01b03815416803b1561080c57604051907f82e568bc0000000000000000000000000000000000000000000000000000000082526107a560048301611ef3565b60843564ffffffffff811680910361080957608483015260a435906001600160801b0382168092036108095760c483858193819560a48401525af180156107fe576107ed5750f35b816107f791611eb3565b6103385780f35b6040513d84823e3d90fd5b50505b50fd5b503461096a575f36600319011261096a576001546001600160a01b03811661098f576001600160a01b0319163317600155604051602081019067ffffffffffffffff82118183101761097b575f91604052526037600c6040515f60438201818060045afa506e5af43d82803e903d91602b57fd5bf360238201527f0000000000000000000000000000000000000000000000000000000000000000601482015274fe61002d3d81600a3d39f3363d3d373d3d3d363d738152015ff0801561096e576001600160a01b0316806001600160a01b03195f5416175f55803b1561096a575f80916004604051809481937f8129fc1c0000000000000000000000000000000000000000000000000000000083525af1801561095f5761094c575b506c0100000000000000000000000060ff60601b19600554161760055580f35b61095891505f90611eb3565b5f5f61092c565b6040513d5f823e3d90fd5b5f80fd5b63301164255f526004601cfd5b634e487b7160e01b5f52604160045260245ffd5b63472511eb60e11b5f523360045260245ffd5b3461096a575f36600319011261096a576109ba61223a565b60206109c461202c565b6104b2612250565b3461096a57602036600319011261096a576109e5611e0f565b6001600160a01b036109f5611fd6565b91165f52600a602052610a1163ffffffff60405f2054166129b6565b90602082015160ff606082015116608082015115159060c083015115159160c085019060e086019261010087019485528184528252610bb0575b6001600160a01b036101a085015116956040850151906004821015610b7e576001600160501b036101608701511697610a8f608089019360a08a019a8b5284612020565b875260e08601518551610aba916001600160601b03169015610ba9576702386f26fc10000090611f5b565b906020880191825264ffffffffff6001600160501b03610100890151169165ffffffffffff6101808a0151169860408b01936101208c019a8b5284528651151580610b9f575b15610b92575063ffffffff610b1691511661283e565b505416915b606089019283526001600160a01b03604051995116895251602089015251604088015251606087015251956004871015610b7e576101409660808701525160a08601525160c085015251151560e084015251151561010083015251610120820152f35b634e487b7160e01b5f52602160045260245ffd5b6020915001511691610b1b565b5087511515610b00565b5f90611f5b565b610bb986612a58565b610a4b565b3461096a57602036600319011261096a576001600160a01b03610bdf611e0f565b5f60408051610bed81611e25565b8281528260208201520152165f52600a60205260606001600160601b0360e0610c1f63ffffffff60405f2054166129b6565b6020810190608082510151610c82575b5051015116610c3c612b0d565b60ff60065416159060405192610c5184611e25565b835260208301526040820152610c80604051809260408091805184526020810151602085015201511515910152565bf35b610c8b90612a58565b84610c2f565b3461096a575f36600319011261096a576020610cab611fa8565b604051908152f35b3461096a57366003190160a0811261096a5760801361096a5760a460206001600160a01b035f5416604051928380927f65ee2079000000000000000000000000000000000000000000000000000000008252610d1160048301611ef3565b60843560848301525afa801561095f575f90610d35575b6020906040519015158152f35b506020813d602011610d67575b81610d4f60209383611eb3565b8101031261096a57610d62602091611f68565b610d28565b3d9150610d42565b3461096a57604036600319011261096a57604460206001600160a01b035f5416604051928380927f596c8976000000000000000000000000000000000000000000000000000000008252600435600483015260243560248301525afa801561095f575f90610de3575b602090604051908152f35b506020813d602011610e0e575b81610dfd60209383611eb3565b8101031261096a5760209051610dd8565b3d9150610df0565b3461096a57606036600319011261096a57610e2f611e0f565b5060243567ffffffffffffffff811161096a573660238201121561096a5780600401359067ffffffffffffffff821161096a573660248360051b8301011161096a5760443567ffffffffffffffff811161096a573660238201121561096a57806004013567ffffffffffffffff811161096a573691016024011161096a575a615208810180911161015b573660a00260a08104360361015b57610ed191611f5b565b90610bb882019283831161015b57610100331480611533575b1561152057610ef761223a565b1561135f57602401357f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec80361108657610f2f4261440d565b7fffffffffffff0000000000ffffffffffffffffffffffffffffffffffffffffff64ffffffffff60a81b6002549260a81b1691161760025560025467ffffffffffffffff811615908115611065575b50610fc991610bb891611025575b610fae610f97613ed3565b5094856001600160601b0360045416910290612f37565b505a9003019180830292620186a0811161101b575b02614343565b90818111610fdf575b50505b60ff195f5c165f5d005b61101491610fed91036143f3565b600554600b0b01600b0b6001600160601b031960055416906001600160601b031617600555565b8080610fd2565b5062011940610fc3565b60ff60025460e81c166030811061103d575b50610f8c565b61104690613d68565b60ff60e81b1960ff60e81b6002549260e81b1691161760025584611037565b64ffffffffff915060401c166005810180911161015b574211610fc9610f7e565b5061108f613d7a565b611097613ed3565b919063ffffffff600b5460201c167f07060605060205040602030205040301060502050303040105050304000000006f8421084210842108cc6318c6db6d54be826001600160801b031060071b83811c67ffffffffffffffff1060061b1783811c63ffffffff1060051b1783811c61ffff1060041b1783811c60ff1060031b1792831c1c601f161a179283622dc6c00293622dc6c085040361015b578362b71b0001928362b71b001161015b5760ff6006541615946040519561115987611e25565b5f875260208701859052604087015260405160206111778183611eb3565b5f8252919691601f19015f5b8181106114d95750506040519161119983611e41565b8252604051956111a887611e7a565b63ffffffff6004546001600160601b03811689526001600160501b038160601c1660208a015260b01c16604088015260ff60055480600b0b60608a015260601c16151560808801526020830196875260408301525f60608301525f608083015260a08201525f60c0820152604051955f8752610c20870160405282935b611472575b5050835151611244918402906001600160601b0316612f37565b508351906109c482020191805a85519481811191900302029082611436575061127760605f945b01918251600b0b611f8d565b92835f13840284189081811090821802916112958383188096611f75565b600b0b9052036114275750505f915b5f5b8151811015611373576112b981836128b1565b5190611320858360409061010093926001600160601b03602083015160e0810192828451169080821082821802186001600160501b03848216998a94019181808451169116011690520316905201516001600160601b038082511684808203911102169052565b506020820151915164010000000063ffffffff8216101561135f576001925f6403fffffffc6113599360021b1664010000000c016124fd565b016112a6565b634e487b7160e01b5f52603260045260245ffd5b505051805160048054602084015160408501517fffffffffffff00000000000000000000000000000000000000000000000000009092166001600160601b0394851617606091821b69ffffffffffffffffffff60601b161760b09290921b63ffffffff60b01b169190911790915582015160058054919092166bffffffffffffffffffffffff1991909116179055608091500151151560ff60601b6005549160601b169060ff60601b191617600555610fd5565b61143091614e5f565b916112a4565b620f42408302838104620f42400361015b57620f42408285020291818304149015171561015b576060818361127793119084180283189461126b565b90928661147d613fb6565b63ffffffff8216159081156114cf575b506114c7579061149d918661401f565b808203911102926060875110806114b7575b919091611225565b505a6303197500830111156114af565b50509261122a565b905042108a61148d565b6020906040999499516114eb81611e41565b5f81525f838201525f60408201525f60608201525f60808201525f60a08201525f60c082015282828601015201979297611183565b63472511eb60e11b5f523260045260245ffd5b50303214610eea565b3461096a57604036600319011261096a57611555611e0f565b6024359061156161223a565b61156b829161234d565b9160208301906001600160a01b036101a08351015116330361098f576115908461344e565b801515908161164f575b50611641575b6115a984613c6a565b5f191461162b575b5160e001516001600160601b031680821161161557506115d3905a90836124ca565b156115ed57806105416115e59261240b565b61014c612250565b7fb12d13eb000000000000000000000000000000000000000000000000000000005f5260045ffd5b90630a1b4b6f60e31b5f5260045260245260445ffd5b805160e001516001600160601b031691506115b1565b61164a84613b9b565b6115a0565b90504210158561159a565b3461096a575f36600319011261096a5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b602036600319011261096a576116b1611e0f565b6116b961223a565b341561178b576116cb6115e59161234d565b6116d43461475c565b6001600160601b036116ee60408401519282845116613d48565b1690526020810160e08151016001600160601b0361171181341682845116613d48565b16905280518051610180909101516040805133815234602082015265ffffffffffff909216908201524260608201526001600160a01b03909116907fd67ae805400a673f32340691a1a850cf59e211ab6ae7d8ae2f20d6a345dd73d690608090a261018065ffffffffffff4316915101526105418161240b565b630a1b4b6f60e31b5f525f6004525f60245260445ffd5b3461096a57602036600319011261096a576117bb611e0f565b63ffffffff60065460301c165f5260096020526001600160a01b0360405f2091165f5260205260405f20546117ee611fa8565b90600182019182811161015b5760075492620f4240840180941161015b57604093611822916001600160d81b038516613385565b90818110908218021890825191825260d81c6020820152f35b3461096a57604036600319011261096a57611854611e0f565b6024359067ffffffffffffffff821161096a573660238301121561096a5781600401359167ffffffffffffffff831161096a573660248460071b8301011161096a57333f7f000000000000000000000000000000000000000000000000000000000000000014801590611b76575b61098f5782158015611b6c575b611b5457335f52600a60205263ffffffff60405f2054168015611adc575b64010000000081101561135f5760029392931b928364010000000c019060ff60d01b1982541682556001600160a01b0364010000000f860191166001600160a01b03198254161790556001600160a01b0333166001600160a01b03198254161790555f9180925b8315611a9f576001600160a01b035f5416935f1901938285101561135f578460071b840190604051917fb750efe30000000000000000000000000000000000000000000000000000000083526024810135600484015260448101356001600160a01b038116810361096a576001600160a01b031660248401526064810135907fffffffffffffffff000000000000000000000000000000000000000000000000821680920361096a57608491604485015201359063ffffffff8216820361096a576084835f819363ffffffff6020961660648401525af190811561095f575f91611a5d575b5063ffffffff6fffffffffffffffffffffffff0000000091169160201b1617611954565b90506020813d8211611a97575b81611a7760209383611eb3565b8101031261096a575163ffffffff8116810361096a5763ffffffff611a39565b3d9150611a6a565b6001600160801b0364010000000e860191167fffffffffffffffffffffffffffffffff000000000000000000000000000000008254161790555f80f35b50611aee63ffffffff600b5416612827565b63ffffffff81168063ffffffff19600b541617600b55611b0d8261283e565b507a01000000000000000000000000000000000000000000000000000060ff60d01b19825416179055335f52600a60205260405f209063ffffffff198254161790556118ed565b82630a1b4b6f60e31b5f52600452600460245260445ffd5b50600483116118cf565b5060ff5f5c166118c2565b3461096a57606036600319011261096a57611b9a61223a565b611ba33361234d565b6020810180519160405192611bb784611e25565b6004359182855260243594600486101561096a5785611bea82611c09956020998a600396015260443560408301526123b2565b611bf38361240b565b1480611c7e575b80611c67575b611c445761274e565b611c11612250565b9182611c24575b50506040519015158152f35b51608001511580159250611c3b575b508280611c18565b90501582611c33565b611c616001600160601b0360e086510151165a60011c90836124ca565b5061274e565b506001600160601b0360e085510151161515611c00565b508215611bfa565b5f36600319011261096a57611c9961223a565b611ca1611fa8565b3481033482110290633b9aca00821080611d7f575b611d3c575b611cec3363ffffffff60065460301c165f5260096020526001600160a01b0360405f2091165f5260205260405f2090565b9182548060d81c611d1e575060075490620f4240820180921161015b576001810180911161015b576100bb9134613385565b6001600160d81b03611d339116600854612287565b60085583610094565b60065469ffffffff000000000000611d5c63ffffffff8360301c1661226f565b5f6008555f60075560301b169069ffffffff000000000000191617600655611cbb565b506007541515611cb6565b3461096a57602036600319011261096a57600435907fffffffff00000000000000000000000000000000000000000000000000000000821680920361096a57817f01ffc9a70000000000000000000000000000000000000000000000000000000060209314908115611dfe575b5015158152f35b6353edf33d60e01b91501483611df7565b600435906001600160a01b038216820361096a57565b6060810190811067ffffffffffffffff82111761097b57604052565b60e0810190811067ffffffffffffffff82111761097b57604052565b610140810190811067ffffffffffffffff82111761097b57604052565b60a0810190811067ffffffffffffffff82111761097b57604052565b6101e0810190811067ffffffffffffffff82111761097b57604052565b90601f8019910116810190811067ffffffffffffffff82111761097b57604052565b8115611edf570490565b634e487b7160e01b5f52601260045260245ffd5b60043581526024356001600160a01b03811680910361096a5760208201526044357fffffffffffffffff000000000000000000000000000000000000000000000000811680910361096a5760408201526064359063ffffffff821680920361096a5760600152565b9190820180921161015b57565b5190811515820361096a57565b81810392915f13801582851316918412161761015b57565b9190915f838201938412911290801582169115161761015b57565b611fcd611fc1476001600160601b036004541690611f75565b600554600b0b90611f8d565b805f1381021890565b60405190611fe382611e5d565b5f610120838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e0820152826101008201520152565b6004821015610b7e5752565b61204b612037611fa8565b63ffffffff60045460b01c16151590612b42565b801561223557476001600160601b0360045416808203911102671bc16d674ec80000820180831161015b578110806120c5575b6120a8575b8181109082180218905f38818085335af11561209b57565b63b12d13eb5f526004601cfd5b67016345785d8a000067016345785d89ffff198201911102612083565b5067ffffffffffffffff6002541680151590816121ea575b506121d4575b67ffffffffffffffff60025460681c168015159081612189575b50612166575b60025467ffffffffffffffff8116159081612150575b5080612126575b1561207e565b5061012c64ffffffffff600354160164ffffffffff811161015b5764ffffffffff42911610612120565b67ffffffffffffffff915060681c16155f612119565b74ffffffffffffffff000000000000000000000000001960025416600255612103565b90506121a36203d0906101fe60025460ef1c161b82615504565b509081156121b3575b505f6120fd565b6121cd91506203d0906101fe60025460ef1c161b90614e7e565b155f6121ac565b67ffffffffffffffff19600254166002556120e3565b90506122046203d0906101fe60025460ef1c161b82615504565b50908115612214575b505f6120dd565b61222e91506203d0906101fe60025460ef1c161b90614e7e565b155f61220d565b505f90565b60ff5f5c1661098f57600160ff195f5c16175f5d565b6122646001600160601b0360045416613174565b9060ff195f5c165f5d565b63ffffffff60019116019063ffffffff821161015b57565b9190820391821161015b57565b604051906122a182611e7a565b5f6080838281528260208201528260408201528260608201520152565b604051906122cb82611e25565b815f81526040516122db81611e96565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201525f6101a08201525f6101c082015260208201526040612348612294565b910152565b6001600160a01b039061235e6122be565b5016805f52600a60205263ffffffff60405f2054169081156123875750612384906129b6565b90565b7f8d3e45f6000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b9080516020820151906004821015610b7e576101609264ffffffffff6040926123e56001600160501b0395858901612020565b8063ffffffff1063ffffffff821802181660208601520151808210828218021816910152565b612415815f61349e565b80151580806124bf575b806124ab575b819082156124a3575b501561248f57612453825b6001600160601b0360e0602087015101511690855f6134ec565b929082612484575b5050612476575b1561246a5750565b612474905f613cdc565b565b61247f82613b9b565b612462565b141590505f8061245b565b6001420180421161015b5761245390612439565b90505f61242e565b5060ff606060208501510151161515612425565b42831115915061241f565b909291925f808080846001600160a01b036101a060208901510151168099f193846124f457505050565b61247492612e4d565b9061273b576001600160a01b0380835116166001600160a01b0319825416178155602082015178ffffffffff000000000000000000000000000000000000000082549160a01b1691827fffffffffffffff0000000000ffffffffffffffffffffffffffffffffffffffff83161781556040840151916004831015610b7e5760608581015160808088015160a0808a015160c08b01517fffff00000000ffffffffffffffffffffffffffffffffffffffffffffffffffff909a167fffff00000000000000000000ffffffffffffffffffffffffffffffffffffffff9097169690961760c89890981b79ff00000000000000000000000000000000000000000000000000169790971760d093841b60ff60d01b161790151560d81b60ff60d81b161793151560e090811b60ff60e01b169490941796151560e81b60ff60e81b1696909617845591860151610100870151610120880151921b69ffffffffffffffffffff60601b166001600160601b03919091161760b09190911b7fffffffffffffffffffff0000000000000000000000000000000000000000000016176001830155610140850151610160860151610180870151951b79ffffffffffffffffffff00000000000000000000000000000000166001600160801b03919091161793901b7fffffffffffff0000000000000000000000000000000000000000000000000000169290921760028301556101a08301516101c09390930151901b6001600160a01b0319166001600160a01b03929092169190911760039190910155565b634e487b7160e01b5f525f60045260245ffd5b602081015163ffffffff604083015192511664010000000081101561135f57825160048054602086015160408701517fffffffffffff00000000000000000000000000000000000000000000000000009092166001600160601b0394851617606091821b69ffffffffffffffffffff60601b161760b09290921b63ffffffff60b01b169190911790915580850151600580546080909701516cffffffffffffffffffffffffff199097169190931617941515901b60ff60601b1693909317909255612474915f9064010000000c60029190911b016124fd565b63ffffffff1663ffffffff811461015b5760010190565b64010000000081101561135f57600c01905f90565b64010000000082101561135f5701905f90565b600183019081841161015b576001015490620f4240820180921161015b5761288d92613385565b90818110908218021890565b67ffffffffffffffff811161097b5760051b60200190565b805182101561135f5760209160051b010190565b906040516128d281611e96565b6101c06003829460ff81546001600160a01b038116865264ffffffffff8160a01c16602087015261290b828260c81c1660408801612020565b818160d01c166060870152818160d81c1615156080870152818160e01c16151560a087015260e81c16151560c085015260018101546001600160601b03811660e08601526001600160501b038160601c1661010086015260b01c61012085015260028101546001600160801b0381166101408601526001600160501b038160801c1661016086015260d01c61018085015201546001600160a01b0381166101a084015260a01c910152565b6129be6122be565b5064010000000081101561135f576129f48160021b64010000000c0163ffffffff604051936129ec85611e25565b1683526128c5565b6020820152604051612a0581611e7a565b63ffffffff6004546001600160601b03811683526001600160501b038160601c16602084015260b01c16604082015260ff60016004015480600b0b606084015260601c1615156080820152604082015290565b60805f916040602082015191612af882820151916001600160501b03806020850151168161012088015116900316906001600160601b0382818651160116845260409061010093926001600160601b03602083015160e0810192828451169080821082821802186001600160501b03848216998a94019181808451169116011690520316905201516001600160601b038082511684808203911102169052565b500163ffffffff841981835116011690520152565b633b9aca00480180481161015b57806401a13b8600116401a13b860082180218806405d21dba00106405d21dba008218021890565b91909163ffffffff60065460301c165f52600960205260405f206001600160a01b0333165f5260205260405f20908154936001600160d81b0385169460d81c908515612d2e5781159081612d1a575b6801c9f78d2893e40000612bb2612bac866008546006612866565b86612287565b60ff196006541660ff6801c30731cec03200008310151617600655109081612d12575b50612c38575b505090612c06612bee5f93866006612866565b94612bfb81600754612287565b600755600854612287565b600855556040518281527fcab347be18c8c37ef504626a027a12ea6725f491b5f5b154778d8d0c54f7841e60203392a2565b612c7457804210612c495780612bdb565b7f7a537613000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b50509091506202a30042019081421161015b57612c908261440d565b60065465ffffffffff008260081b169065ffffffffff001916176006556001600160d81b037fffffffffff00000000000000000000000000000000000000000000000000000083549260d81b1691161790556040519081527f193915fef053259e7a48b99648722b4ef594c631bb0734606c9a5b120b8d524260203392a25f90565b90505f612bd5565b612d2687600854611f5b565b600855612b91565b7fb868c488000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b67ffffffffffffffff8154168015159081612e3c575b50612e28575b67ffffffffffffffff815460681c168015159081612e17575b50612df6575b80549067ffffffffffffffff8216159182612de0575b5081612db5575090565b61012c9150600164ffffffffff910154160164ffffffffff811161015b5764ffffffffff4291161090565b60681c67ffffffffffffffff161591505f612dab565b74ffffffffffffffff00000000000000000000000000198154168155612d95565b612e22915082614425565b5f612d8f565b805467ffffffffffffffff19168155612d76565b612e47915082614425565b5f612d70565b9190612e588261475c565b90602084019360e0855101926001600160601b038085511691169003906001600160601b03821161015b577f50e155e85f7604a801e26cb8988644ad69427c4999be29204844f18bda0b4313936001600160601b0360409316905201516001600160601b038082511685808203911102169052835192612f2265ffffffffffff6101806001600160a01b0387511696015116926040519384934292859094939265ffffffffffff906060936001600160a01b03608085019816845260208401521660408201520152565b0390a261018065ffffffffffff431691510152565b90612f42600b613fea565b9050814701918115938415908161315f575b50612f6a57505050612f666002612d5a565b5090565b909192501590811590600242019081421161015b57808211828218028118600254916706f05b59d3b2000064ffffffffff8460401c16976801bc16d674ec8000006801bc16d674ec7fffff1982019111020480600111600182180218928360061060068518029485851898612fdf600261477d565b1580613155575b80613141575b988080613132575b61312a575b9089929183613122575b5082613118575b50506130ec575b508515613039575b5050505061302a9192506002615202565b9081613034575090565b905090565b6002805460ff60d01b191660d089901b60ff60d01b16179055929450909142106130e6575042925b6301312d0085029485046301312d00149114171561015b576130888361302a936002614eca565b9283806130df575b806130cd575b806130bb575b6130aa575b83928180613019565b6130b59060026150ce565b5f6130a1565b50600160ff60025460d81c161161309c565b50600c60ff60025460e81c1611613096565b5081613090565b92613061565b61311191965067ffffffffffffffff6203d0906101fe60025460ef1c161b9116614e7e565b945f613011565b1190505f8061300a565b92505f613003565b5f9950612ff9565b5060ff8460d01c168b10612ff4565b508381101580612fec575042841115612fec565b5084811115612fe6565b9050671bc16d674ec80000018310155f612f54565b61317e600b613fea565b80159247925083159081613370575b5061319e575050612f666002612d5a565b909150600242019081421161015b5780821182821802811890600254916706f05b59d3b2000064ffffffffff8460401c16956801bc16d674ec8000006801bc16d674ec7fffff198201911102048060011160018218021891826006106006841802938484189561320e600261477d565b1580613366575b80613352575b9760ff8360d01c16881061334a575b90889182613341575b82613337575b505061330b575b508515613258575b505050505061302a5f6002615202565b6002805460ff60d01b191660d087901b60ff60d01b1617905593945091929091904210613305575042915b6301312d0084029384046301312d00149114171561015b57816132a7916002614eca565b9081806132fe575b806132ec575b806132da575b6132c9575b80808080613248565b6132d49060026150ce565b5f6132c0565b50600160ff60025460d81c16116132bb565b50600c60ff60025460e81c16116132b5565b505f6132af565b91613283565b61333091965067ffffffffffffffff6203d0906101fe60025460ef1c161b9116614e7e565b945f613240565b1190505f80613239565b60019250613233565b5f985061322a565b50828810158061321b57504283111561321b565b5083881115613215565b9050671bc16d674ec80000018210155f61318d565b818102929181158285048214178302156133a0575050900490565b82905f1981840985811086019003920990825f038316928181111561340b5783900480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170290565b63ae47f7025f526004601cfd5b6134309061342a816008546006612866565b90612287565b9060ff196006541660ff6801c30731cec03200008410151617600655565b90608060208301510151156134995763ffffffff82511664010000000081101561135f5764ffffffffff61247491600c0154169261349463ffffffff825116600b614467565b612a58565b5f9150565b919091608060208401510151156134e657600b61247491019261349464ffffffffff6134d463ffffffff84511660018801612853565b5054169463ffffffff83511690614467565b505f9150565b939192905f936020820192835190604082019182516004811015610b7e576002148061393a575b613920575b64ffffffffff60208201511692838511858518028418428103904210028060f0029060f082040361015b57623d0900019081623d09001161015b576405d21dba008202918083046405d21dba00149015171561015b5784158015613917575b6139075760a0830151151590816138f2575b506137d4575b505050602060406080946004600197956001600160501b0395428111155f146137c657505b6005828201069003018a600b829c018351916135d663ffffffff84169461440d565b91805490600c63ffffffff838b1c169301916bffffffff000000000000000063ffffffff61360881848d1c1686612853565b505460681c16968a1b16906bffffffff0000000000000000191617815561362f8583612853565b509081549363ffffffff8560b01c16948188111590816137af575b501561375e5750506136c286613725949361368a64ffffffffff98996136f9959063ffffffff60b01b1963ffffffff60b01b83549260b01b169116179055565b6136bd826136988784612853565b509068ffffffff000000000082549160281b169068ffffffff00000000001916179055565b612853565b5095869070ffffffff000000000000000000000000001970ffffffff0000000000000000000000000083549260681b169116179055565b84546cffffffff000000000000000000191660489190911b6cffffffff00000000000000000016178455565b825468ffffffffffffffffff19169116179055018051604001805163ffffffff9081168801169052510151915191166101208201520152565b64ffffffffff965061372594506136f9925087866136c2936137826137a794612827565b815467ffffffff000000001916602082901b67ffffffff0000000016178255906153af565b965f93612853565b905064ffffffffff8088169160881c16145f61364a565b9081811190821802186135b4565b60c0820192835115918215926138bc575b5050613825575b5086908161381b575b5080613813575b613809575b5f808061358f565b505f945042613801565b5060016137fc565b905051155f6137f5565b96509060409060446001600160801b036101406001600160a01b038c54169a0151168351998a938492631af2f29360e21b8452600484015260248301525afa801561095f575f965f9161387c575b509590866137ec565b9650506040863d6040116138b4575b8161389860409383611eb3565b8101031261096a576138ae602087519701611f68565b5f613873565b3d915061388b565b9091506001600160501b03610160840151168181119082180218906702386f26fc100000820180921161015b5710155f806137e5565b9050516004811015610b7e576001145f613589565b505f995089985050505050505050565b50818410613577565b64ffffffffff61392f4261440d565b166020820152613518565b506001600160501b0361016082015116821015613513565b939192905f936020820192835190604082019182516004811015610b7e5760021480613b83575b613b69575b64ffffffffff60208201511692838511858518028418428103904210028060f0029060f082040361015b57623d0900019081623d09001161015b576405d21dba008202918083046405d21dba00149015171561015b5784158015613b60575b6139075760a083015115159081613b4b575b50613a3a57505050602060406080946004600197956001600160501b0395428111155f146137c657506005828201069003018a600b829c018351916135d663ffffffff84169461440d565b60c082019283511591821592613b15575b5050613a7e575b50869081613a74575b5080613a6d57613809575f808061358f565b505f6137fc565b905051155f613a5b565b96509060409060446001600160801b036101406001600160a01b038c54169a0151168351998a938492631af2f29360e21b8452600484015260248301525afa801561095f575f965f91613ad5575b50959086613a52565b9650506040863d604011613b0d575b81613af160409383611eb3565b8101031261096a57613b07602087519701611f68565b5f613acc565b3d9150613ae4565b9091506001600160501b03610160840151168181119082180218906702386f26fc100000820180921161015b5710155f80613a4b565b9050516004811015610b7e576001145f6139ef565b508184106139dd565b64ffffffffff613b784261440d565b16602082015261397e565b506001600160501b0361016082015116821015613979565b613ba3612b0d565b806201388002906201388082040361015b576040613c2f6001600160601b03613c296060948660409061010093926001600160601b03602083015160e0810192828451169080821082821802186001600160501b03848216998a94019181808451169116011690520316905201516001600160601b038082511684808203911102169052565b166143f3565b92015101908151600b0b90600b0b90036b7fffffffffffffffffffffff81136b7fffffffffffffffffffffff1982121761015b57600b0b9052565b60c06020820151015115613cd957613c82905f614604565b6001600160a01b035f54166203d0906101fe60025460ef1c161b813b1561096a575f9160248392604051948593849263213006b760e01b845260048401525af1801561095f57613ccf5750565b5f61247491611eb3565b50565b9060c06020820151015115613d4457613cf59082614604565b6203d0906101fe60026001600160a01b0384541693015460ef1c161b813b1561096a575f9160248392604051948593849263213006b760e01b845260048401525af1801561095f57613ccf5750565b5050565b906001600160601b03809116911601906001600160601b03821161015b57565b60ff600c9116019060ff821161015b57565b60025467ffffffffffffffff81169081158015613ec0575b613d4457613da0600261477d565b15613e83575060ff60025460e81c1660308110613e5b575b505b67ffffffffffffffff1960025416600255600160ff60025460d81c1611613cd957613df4906203d0906101fe60025460ef1c161b90615504565b5015613e32575f5b7fffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffff60ff60d81b6002549260d81b16911617600255565b600160ff60025460d81c160160ff811115613dfc57634e487b7160e01b5f52601160045260245ffd5b613e6490613d68565b60ff60e81b1960ff60e81b6002549260e81b169116176002555f613db8565b60e81c60ff1680158015613e99575b5050613dba565b61015b5760ff60e81b1960ff60e81b600254925f190160e81b169116176002555f80613e92565b504264ffffffffff8260401c1611613d92565b3a5f3a158015613fa7575b8015613f99575b613f5d575b60ff60025460e01c161515811515908114613f55577fffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffff60ff60e01b6002549260e01b16911617600255613f3d6002612d5a565b5015613f4f57506405d21dba00905f90565b90600190565b505090600190565b505048158015613f74576401a13b86005b90613eea565b633b9aca00480180481161015b57806405d21dba00106405d21dba0082180218613f6e565b506401a13b86013a14613ee5565b506405d21dba013a1015613ede565b5f905f9063ffffffff600b5460201c16613fcc57565b600d5460b081901c63ffffffff16935060881c64ffffffffff169150565b5f915f9163ffffffff815460201c166140005750565b6002015460b081901c63ffffffff16935060881c64ffffffffff169150565b92915f915f915a6060870190815264010000000083101561135f578260021b64010000000c019487614050876128c5565b956020820151936040519561406487611e25565b63ffffffff881687526020870195898752604088015261408588600b614467565b61408e87612a58565b60c0890151151580614334575b896001602082019664ffffffffff88511642101580614322575b6142b7575b6140d1926140c791614ce9565b9042018a5f613952565b15905061424c57506140e38786614d11565b60408901516004811015614238579060038892149485614225575b50916141a29391602093865f1461421357505090506001600160a01b036101a08a0151163f155f1461420d5762061a805b6206ddd001905b515a9003019a5101518a028560409061010093926001600160601b03602083015160e0810192828451169080821082821802186001600160501b03848216998a94019181808451169116011690520316905201516001600160601b038082511684808203911102169052565b501561420557906401000000009392916001600160a01b036101a06001600160601b0360e0890151169351015116908080808585620186a0f16141f4575b505050101561135f57612474915f906124fd565b6141fd92612e4d565b5f80806141e0565b505050505050565b8461412f565b600181510180825260051b0152614136565b5164ffffffffff161594506141a26140fe565b602486634e487b7160e01b81526021600452fd5b156140e3576001600160a01b035f54166203d0906101fe60025460ef1c161b813b1561096a575f9160248392604051948593849263213006b760e01b845260048401525af1801561095f576142a2575b506140e3565b6142af9195505f90611eb3565b5f935f61429c565b5050516001600160a01b03167f25dfc3f94d0cbc3ce0ef0fedcd680a1b6e4105378cd6e6f4fee4089157477bd15f80a26140d18d6140c78c606081019260ff845116936005851b9460098110614313575b5050915092506140ba565b60010160ff1690525f80614308565b5061432e83825f6147b1565b156140b5565b61433e885f614604565b61409b565b906004549163ffffffff8360b01c166001600160601b0384169181156143eb578161436d91614e5f565b908102938285116143eb57907fffffffffffffffffffff00000000000000000000ffffffffffffffffffffffff69ffffffffffffffffffff60601b806001600160601b0395946001600160501b038060045496169160601c160160601b16169116176004558184169003166001600160601b03196004541617600455565b505f93505050565b6b80000000000000000000000081101561014e57600b0b90565b6501000000000081101561014e5764ffffffffff1690565b9061443d6203d0906101fe845460ef1c161b82615504565b5091821561444a57505090565b61446392506101fe6203d090915460ef1c161b90614e7e565b1590565b90614476600183019182612853565b50549063ffffffff8260281c169263ffffffff808460481c169360681c16908315158061459a575b85156144e157505050612474926144b491612853565b50906cffffffff00000000000000000082549160481b16906cffffffff0000000000000000001916179055565b91945090156145195750612474926144f891612853565b509063ffffffff60b01b1963ffffffff60b01b83549260b01b169116179055565b915063ffffffff825460201c1692831561015b57825467ffffffff0000000019165f19850160201b67ffffffff000000001617835583810361455c575b50505050565b63ffffffff6145848564ffffffffff6145786145909887612853565b505460881c1694612853565b505460b01c16926153af565b505f808080614556565b6145ff866145a88787612853565b5080547fffffffffffffffffffffffffffffff00000000ffffffff00000000ffffffffff1670ffffffff00000000000000000000000000606888901b161760289290921b68ffffffff000000000016919091179055565b61449e565b5f60206001600160a01b03818501938360c086510152541660246001600160601b036101c0865101511660405194859384927f010c631900000000000000000000000000000000000000000000000000000000845260048401525af190811561095f575f9161472a575b506702386f26fc1000009160e0906001600160601b0384166001600160601b036146a060408801519282845116613d48565b16905251016001600160601b036146ba8482845116613d48565b169052810390811161015b57613cd99160409061010093926001600160601b03602083015160e0810192828451169080821082821802186001600160501b03848216998a94019181808451169116011690520316905201516001600160601b038082511684808203911102169052565b90506020813d602011614754575b8161474560209383611eb3565b8101031261096a57515f61466e565b3d9150614738565b6c0100000000000000000000000081101561014e576001600160601b031690565b5467ffffffffffffffff811615908115614795575090565b64ffffffffff915060401c166005810180911161015b57421190565b92915f9360609060408301516004811015610b7e576001146149ad575b509180516148046147f06147e28585614ce9565b808452602084015190611ed5565b620f4240620f423f19820191110292615558565b906001600160a01b038451166101008501936001600160501b03855116966040519788947f05003dbb00000000000000000000000000000000000000000000000000000000865260a4860160a060048801528351809152602060c488019401905f5b81811061493b5750505092855f93606098969361489e8397602485019060408091805184526020810151602085015201511515910152565b608483015203948181109082180218f15f93816148d9575b506148c057505050565b6148d49394505f90816060840152526123b2565b600190565b9093506060813d606011614933575b816148f560609383611eb3565b8101031261096a576040519061490a82611e25565b80518252602081015190600482101561096a57604091602084015201516040820152925f6148b6565b3d91506148e8565b9195969750919293602060e060019260c0895180518352848101518584015260408101516040840152606081015160608401526001600160a01b0360808201511660808401526001600160a01b0360a08201511660a0840152015160c08201520196019101918b979695949392614866565b90610140830151916001600160801b0383166080860192835182145f146149eb57505050505060a08201515b60c0830151151560a08301525f6147ce565b919395819395919897989663ffffffff81851c1615155f14614ca3575060ff6004999897995b1694614a1c86612899565b95614a2a6040519788611eb3565b808752614a39601f1991612899565b015f5b818110614c5b57505060c08201945f86528660a084015287525f9761016084019a5b87518a1015614c4c578b906001600160a01b03845416610100614acd614a848989614ce9565b602089510151906001600160501b03614a9d8383611ed5565b620f4240620f423f198201911102614ab48c615558565b60011c8181109082180218975116808203911102611ed5565b80621e848011621e848082180218602463ffffffff8516955f60405195869485937f3e530e5b0000000000000000000000000000000000000000000000000000000085528a60048601528181109082180218f190815f915f93614bad575b50614b86575050603c42019182421161015b57896001936040614b598f614b5281866128b1565b51946128b1565b510152525b6020614b6a8c8b6128b1565b51015115614b7e575b60201c990198614a5e565b5f8a52614b73565b60019350614b948d8c6128b1565b52614b9f8c8b6128b1565b5015614b5e57818852614b5e565b91509150806101003d8111614c45575b614bc78183611eb3565b810103610100811261096a5760e01361096a57614c3e60e060405192614bec84611e41565b8051845260208101516020850152604081015160408501528b8101518c850152614c1860808201615544565b6080850152614c2960a08201615544565b60a085015260c081015160c085015201611f68565b915f614b2b565b503d614bbd565b509950509550935050506149d9565b60209060409c9a9b9c51614c6e81611e41565b5f81525f838201525f60408201525f888201525f60808201525f60a08201525f60c082015282828b010152019a99989a614a3c565b604081901c67ffffffffffffffff1615614cc6575060ff60035b99989799614a11565b60201c6001600160601b031615614ce05760ff6002614cbd565b60ff6001614cbd565b9060e06001600160601b039101511690602060608201515a9003915101510280820391110290565b906702386f26fc1000004710613d445760208101805160e001805191926702386f26fc100000926702386f26fc0fffff196001600160601b03918216019190821161015b576001600160601b03928360409316905201519181835116906702386f26fc0fffff198201911102169052602047600160c08451015260246203d0906101fe60026001600160a01b0388541697015460ef1c161b60405195869384927fc42ff2680000000000000000000000000000000000000000000000000000000084526004840152806801be4f459be8900000106801be4f459be890000082180218905af191821561095f575f92614e19575b506101c06001600160601b0391510191169052565b9091506020813d602011614e57575b81614e3560209383611eb3565b8101031261096a57516001600160601b038116810361096a57906101c0614e04565b3d9150614e28565b908015614e7157808204910615150190565b6365244e4e5f526004601cfd5b60245f8061010081958295614e92826157a3565b7fa85337d9000000000000000000000000000000000000000000000000000000008452600452f13d81614ec3575090565b9050151590565b91825467ffffffffffffffff81169081151590816150a0575b50615082575b5042820361505d57600143019081431161015b57614f05612294565b50835460e01c60ff1615615051576401a13b8601905b60405192614f2884611e7a565b61010084527f758ef516c6953f00626f7bc382a398f5ddc4e9b44c86035e7c0c0a7b8a9b46ae6020850152604084015260608301526080820152905b60ff835460f01c16905b60ff82166002811161503a5760ff83160361015b5767ffffffffffffffff614fa26203d0906101fe8560011b161b856155fb565b169283156150215750614fb49061440d565b83547fff00ffffffffffffffffffffffffffffffffff000000000000000000000000001660f09290921b7eff000000000000000000000000000000000000000000000000000000000000169190911760409190911b6cffffffffff00000000000000001617179055600190565b9160ff9193501660ff811461015b576001019091614f6e565b5050505067ffffffffffffffff1981541690555f90565b6405d21dba0190614f1b565b6103e88202908282046103e8148315171561015b5761507c9184615584565b90614f64565b61509a906203d0906101fe865460ef1c161b90615504565b50614ee9565b905064ffffffffff429160401c161180156150bc575b5f614ee3565b50600160ff855460d81c1611156150b6565b6203d0906101fe825460ef1c161b8060030290600382040361015b57621e8480019182621e84801161015b57825a106151fd5764ffffffffff825460401c1690600183019364ffffffffff8554169083821080156151ea575b6151e2575b60788401809411935b600f83019283811161015b578561015b5781841115806151d9575b156151c25750826103e88102908082046103e8149015171561015b576151976151838667ffffffffffffffff938a615584565b6203d0906101fe8a5460ef1c161b906155fb565b16615135575050905064ffffffffff92506151b2915061440d565b1664ffffffffff19825416179055565b935050505064ffffffffff92506151b2915061440d565b50825a11615150565b83915061512c565b506078840180851161015b578211615127565b505050565b805467ffffffffffffffff8160681c1690811593841591829182936153a7575b5081615387575b5061537e5767ffffffffffffffff9381615360575b6152a8575b509061524e4261440d565b81547fffffffffffff00000000000000000000000000ffffffffffffffffffffffffff1660a89190911b64ffffffffff60a81b1617606883901b74ffffffffffffffff000000000000000000000000001617905516151590565b615342575b506152b6612294565b50805460e01c60ff16156153345761532e6401a13b86015b604051906152db82611e7a565b61010082527f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec860208301525f604083015262b71b00606083015260808201526203d0906101fe845460ef1c161b906155fb565b5f615243565b61532e6405d21dba016152ce565b61535a906203d0906101fe845460ef1c161b90615504565b506152ad565b506153786203d0906101fe855460ef1c161b83614e7e565b1561523e565b50505050600190565b64ffffffffff915060a81c166104b0810180911161015b5742105f615229565b91505f615222565b92905b600163ffffffff821611806154d3575b156153e1576153dc90637fffffff8160011c1690856156cf565b6153b2565b9163ffffffff845460201c1663ffffffff637fffffff8260011c1616905b8163ffffffff8616111561541b575b50508261238493946156f9565b90938060011b906401fffffffe63fffffffe83169216820361015b578183811080615499575b615487575b5064ffffffffff61545a8360018a01612853565b505460881c1664ffffffffff85161115615480579061547991876156cf565b93906153ff565b945061540e565b615492919250612827565b905f615446565b506001880164ffffffffff6154c783826154bb6154b58361226f565b86612853565b505460881c1693612853565b505460881c1611615441565b5064ffffffffff6154f0637fffffff8360011c1660018701612853565b505460881c1664ffffffffff8416106153c2565b60245f8061010081958295615518826157a3565b7fad0b27fb000000000000000000000000000000000000000000000000000000008452600452f1903d90565b51906001600160a01b038216820361096a57565b5a9060408260011c9101518181109082180218808203911102806303d09000106303d090008218021890565b60ff90929192615592612294565b505460e01c16156155ef576401a13b8601905b604051926155b284611e7a565b61010084527f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d8987602085015260408401526060830152608082015290565b6405d21dba01906155a5565b5f92916801bc16d674ec80000047106156c8576101c46020925f61010081946101c06040519461562b8287611eb3565b813687378881015160408201516001600160a01b0383511660c08901528a88015286526353edf33d60e01b848701523060e087015260606080820151910151610160870152610140860152633b9aca0061012086015261568a826157a3565b604051947fc5fca91e000000000000000000000000000000000000000000000000000000008652600486015ef160203d14166156c257565b5f519150565b505f925050565b61238491600182019063ffffffff6156f18664ffffffffff6145788287612853565b505460b01c16925b9261576e919260016124749501906157118583612853565b5080547fffffffffffff000000000000000000ffffffffffffffffffffffffffffffffff1663ffffffff60b01b60b086901b161760889290921b75ffffffffff000000000000000000000000000000000016919091179055612853565b509070ffffffff000000000000000000000000001970ffffffff0000000000000000000000000083549260681b169116179055565b6157b25a918060031c90611f5b565b116157b957565b7f5dd42bb6000000000000000000000000000000000000000000000000000000005f5260045ffd",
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
// Solidity: function accountOf(address agent) view returns((address,uint256,uint256,uint256,uint8,uint256,uint256,bool,bool,uint256) v)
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
// Solidity: function accountOf(address agent) view returns((address,uint256,uint256,uint256,uint8,uint256,uint256,bool,bool,uint256) v)
func (vaneHub *VaneHub) TryPackAccountOf(agent common.Address) ([]byte, error) {
	return vaneHub.abi.Pack("accountOf", agent)
}

// UnpackAccountOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8086b8ba.
//
// Solidity: function accountOf(address agent) view returns((address,uint256,uint256,uint256,uint8,uint256,uint256,bool,bool,uint256) v)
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
// the contract method with ID 0x103a6e17.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function schedule((uint256,uint8,uint256) request) returns(bool live)
func (vaneHub *VaneHub) PackSchedule(request Request) []byte {
	enc, err := vaneHub.abi.Pack("schedule", request)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSchedule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x103a6e17.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function schedule((uint256,uint8,uint256) request) returns(bool live)
func (vaneHub *VaneHub) TryPackSchedule(request Request) ([]byte, error) {
	return vaneHub.abi.Pack("schedule", request)
}

// UnpackSchedule is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x103a6e17.
//
// Solidity: function schedule((uint256,uint8,uint256) request) returns(bool live)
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"appraise\",\"inputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.PositionStatus\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"overdue\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.OrderStatus[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lapsesAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]}],\"outputs\":[{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpoints\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractVaneAgent\"},{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structCheckpoint[]\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"creditOf\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"contractIVaneHub\"},{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"estimate\",\"inputs\":[{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"sharers\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structEstimate\",\"components\":[{\"name\":\"gasPerDay\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasPerDayAlone\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"keptCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"estimateWith\",\"inputs\":[{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"needs\",\"type\":\"tuple[]\",\"internalType\":\"structRequirements[]\",\"components\":[{\"name\":\"firstCall\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"perWindow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"calls\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"callGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takers\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"sharers\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structEstimate\",\"components\":[{\"name\":\"gasPerDay\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasPerDayAlone\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"keptCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"hubStatus\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"contractVaneHub\"}],\"outputs\":[{\"name\":\"h\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.HubStatus\",\"components\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"readable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"float\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"totalCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"agents\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"working\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"noticeEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"timerGasSteps\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"firedTimersGone\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"hidesPrice\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"lossScore\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"callGasLevel\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"lapseOf\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"contractIPool\"},{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"quote\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"}],\"outputs\":[{\"name\":\"w\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Window\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"used\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"acted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spotAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"records\",\"inputs\":[{\"name\":\"first\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structRecord[]\",\"components\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"outcomeSlots\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"voidPolicy\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"operatorId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"adapter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"downId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"start\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"requirementsOf\",\"inputs\":[{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"series\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structRequirements\",\"components\":[{\"name\":\"firstCall\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"perWindow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"calls\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"callGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takers\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"status\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractVaneAgent\"}],\"outputs\":[{\"name\":\"s\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Status\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"blockNumber\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"time\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"problems\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"state\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exiting\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"callAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"policyVersion\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"blockedSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"longestWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"latestFirstCall\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastExpiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"totals\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxSpread\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"operators\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"money\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Money\",\"components\":[{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"positions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"equity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deposited\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"withdrawn\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gifts\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"result\",\"type\":\"int256\",\"internalType\":\"int256\"}]},{\"name\":\"usage\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Usage\",\"components\":[{\"name\":\"dailyLoss\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"drawdown\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasToday\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"gas\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Gas\",\"components\":[{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spent\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dry\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"failedWakes\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"estimate\",\"type\":\"tuple\",\"internalType\":\"structEstimate\",\"components\":[{\"name\":\"gasPerDay\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasPerDayAlone\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"keptCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"hub\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.HubStatus\",\"components\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"readable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"float\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"totalCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"agents\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"working\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"noticeEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"timerGasSteps\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"firedTimersGone\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"hidesPrice\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"lossScore\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"callGasLevel\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}]},{\"name\":\"positions\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.PositionStatus[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"overdue\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.OrderStatus[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lapsesAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"tag\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"windows\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.Window[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"used\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"acted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spotAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"summaries\",\"inputs\":[{\"name\":\"agents\",\"type\":\"address[]\",\"internalType\":\"contractVaneAgent[]\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.Summary[]\",\"components\":[{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"openCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"equity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"withdrawn\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"}]",
	ID:  "VaneLens",
	Bin: "0x6101008060405234610168576020816159c780380380916100208285610223565b83398101031261016857516001600160a01b038116908190036101685760806004916040519283809263a270a73760e01b82525afa908115610174575f9161017f575b508051604080830180516060909401516001600160a01b0390811660c05293841660a0529183166080529051905163313ce56760e01b81529160209183916004918391165afa8015610174575f90610133575b60ff915016604d811161011f57600a0a60e05260405161576c908161025b82396080518181816102ff0152614572015260a051818181610596015261156d015260c05181614516015260e0518181816117a80152818161464c015281816146d0015261483e0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d60201161016c575b8161014d60209383610223565b81010312610168575160ff811681036101685760ff906100b6565b5f80fd5b3d9150610140565b6040513d5f823e3d90fd5b90506080813d60801161021b575b8161019a60809383610223565b810103126101685760405160808101906001600160401b03821181831017610207576101fb60606004946020946040526101d381610246565b84526101e0858201610246565b858501526101f060408201610246565b604085015201610246565b60608201529150610063565b634e487b7160e01b5f52604160045260245ffd5b3d915061018d565b601f909101601f19168101906001600160401b0382119082101761020757604052565b51906001600160a01b03821682036101685756fe6080806040526004361015610012575f80fd5b5f3560e01c908163035ec5841461309b575080630cdfebfa14612da15780631009d0ea14612caa57806319081a38146128205780632eedf597146127c05780634615654814612662578063645b8b1b1461090457806369419ee01461050c57806389bbecf31461046a5780639cc8525d146102b3578063aa2a2e5a146102655763d9510cd1146100a0575f80fd5b3461024d57604036600319011261024d5760043567ffffffffffffffff811161024d578036036102a060031982011261024d576024356100de613dfd565b506001600160a01b036100f36024850161424a565b16916004840135906022190181121561024d57830190600482013567ffffffffffffffff811161024d578060071b3603602484011361024d578110156102515760809160049160071b0101013563ffffffff811680910361024d576040517fad24f321000000000000000000000000000000000000000000000000000000008152928391906044015f600484015b60088210610220575050508160c093610124926101048301525afa80156102155760c0915f916101e8575b5060a0604051918051835260208101516020840152604081015160408401526060810151606084015260808101516080840152015160a0820152f35b6102089150823d841161020e575b61020081836132f1565b810190613e3b565b5f6101ac565b503d6101f6565b6040513d5f823e3d90fd5b829394506020809167ffffffffffffffff61023d6001959661332b565b1681520193019101859392610181565b5f80fd5b634e487b7160e01b5f52603260045260245ffd5b3461024d57602036600319011261024d5760043567ffffffffffffffff811161024d57610200600319823603011261024d576102a5604091600401614759565b825191151582526020820152f35b3461024d57604036600319011261024d576004356024356102d381613313565b916102e160405193846132f1565b818352601f196102f083613313565b015f5b8181106104535750505f7f0000000000000000000000000000000000000000000000000000000000000000905b83811061042b57846040518091602082016020835281518091526020604084019201905f5b818110610353575050500390f35b9193509160206101c06001926101a08751805183528481015185840152604081015160408401526001600160a01b0360608201511660608401526080810151608084015260a081015160a08401526001600160a01b0360c08201511660c08401526001600160a01b0360e08201511660e08401526001600160a01b03610100820151166101008401526001600160a01b036101208201511661012084015261014081015161014084015261016081015161016084015261018081015161018084015201516101a0820152019401910191849392610345565b8061044d61043b6001938861395e565b518461044784886138d8565b91615347565b01610320565b60209061045e614324565b828288010152016102f3565b3461024d57604036600319011261024d576024356001600160c01b03198116810361024d5761049e61014091600435614460565b61050a604051809261012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565bf35b3461024d57602036600319011261024d5760043567ffffffffffffffff811161024d573660238201121561024d57806004013567ffffffffffffffff811161024d576024820191602436918360051b01011161024d5761056b81613313565b9161057960405193846132f1565b818352601f1961058883613313565b015f5b8181106108cf5750507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316915f5b845181101561085d5760046102a06001600160a01b036105ea6105e585878961423a565b61424a565b166040519283809263c19d93fb60e01b82525afa8015610215576004915f9161082e575b506101206001600160a01b036106286105e586888a61423a565b166040519384809263346681fb60e11b82525afa918215610215575f926107fc575b506001600160a01b036106616105e585878961423a565b16604051906370a0823160e01b825260048201526020816024818a5afa908115610215575f916107c2575b5090826106b2610100936001600160801b0360806001600160a01b0397015116906138d8565b9060208301511515916001600160801b0360e060ff60c0870151169301511691604051936106df8561329b565b84526020840152604083015260608201525f6080820152610700858a61395e565b5261070b848961395e565b50015116906001600160a01b036107266105e583868861423a565b16604051927f035ec58400000000000000000000000000000000000000000000000000000000845260048401526024830152602082604481305afa805f9161078e575b60019350610779575b50016105c1565b6080610785838961395e565b51015286610772565b90506020833d82116107ba575b816107a8602093836132f1565b8101031261024d576001925190610769565b3d915061079b565b9190506020823d82116107f4575b816107dd602093836132f1565b8101031261024d5790516001600160a01b0361068c565b3d91506107d0565b61081f9192506101203d8111610827575b61081781836132f1565b81019061425e565b50908761064a565b503d61080d565b61085091506102a03d8111610856575b61084881836132f1565b81019061401d565b8761060e565b503d61083e565b846040518091602082016020835281518091526020604084019201905f5b818110610889575050500390f35b91935091602060a060019260808751805115158352848101518584015260408101516040840152606081015160608401520151608082015201940191019184939261087b565b6020906040516108de8161329b565b5f81525f838201525f60408201525f60608201525f60808201528282880101520161058b565b3461024d57602036600319011261024d5761091d61318d565b6040519061092a82613228565b5f82525f60208301525f60408301525f60608301525f60808301525f60a08301525f60c083015260405161095d81613245565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201525f6101a08201525f6101c08201525f6101e08201525f6102008201525f6102208201525f6102408201525f6102608201525f61028082015260e08301526109f2613fe1565b61010083015260405191610a0583613262565b606083525f602084015261010092604051610a2085826132f1565b843682376040820152604051610a358161327e565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f858201525f6101208201525f61014082015260608201526101208201526060610140820152610a90613fe1565b610160820152610a9e613972565b610180820152610aac613dfd565b6101a0820152610aba613972565b6101c0820152610ac8613cd5565b6101e0820152606061020082015260606102208201524260408201524360208201526001600160a01b038216815260405163c19d93fb60e01b81526102a0816004816001600160a01b0387165afa908115610215575f91612643575b50604051907fc038a38e00000000000000000000000000000000000000000000000000000000825284826004816001600160a01b0388165afa918215610215575f92612587575b50604051917f0505c8c90000000000000000000000000000000000000000000000000000000083525f836004816001600160a01b0389165afa928315610215575f9361231e575b506040517fe673df8a0000000000000000000000000000000000000000000000000000000081525f816004816001600160a01b038a165afa908115610215575f9161226e575b506101408597969701528261012085015261010084015260e08301525151610c1f81613313565b90610c2d60405192836132f1565b808252610c3c601f1991613313565b015f5b818110612251575050610220820152610c5781614a38565b60ff60c060e0830151015116610c6c81613313565b90610c7a60405192836132f1565b808252610c89601f1991613313565b015f5b8181106122345750506102008201525f5f925b60ff60a060e085015101511684101561150557604051947ff7a95a9e000000000000000000000000000000000000000000000000000000008652846004870152610a40866024816001600160a01b0385165afa958615610215575f96611258575b505f5b61022085015151811015610e02576001904264ffffffffff60208a0151161180610d92575b610d33575b01610d03565b6001600160801b03610d6c610d57826101c08c015116836101e08d0151169061531b565b6001600160601b036101408c0151169061531b565b16610d8b6080610d81846102208b015161395e565b51019182516138d8565b9052610d2d565b5067ffffffffffffffff60608901511682610db3836101208a01515161395e565b5180519063ffffffff60606001600160c01b03196040840151169201511660405191602083019384526040830152606082015260608152610df56080826132f1565b51902060c01c1714610d28565b5093919392909260808601511561124b5764ffffffffff60408701511660606101a0840151015181811190821802186501000000000081101561123e5764ffffffffff166040870152610e5361528a565b9364ffffffffff8751166001600160a01b03610160890151166001600160a01b036101208a0151166101a08a0151606089015260408801526020870152855264ffffffffff60208801511664ffffffffff60408901511660e0890151602881101561114257610eef906001600160801b036101c08c0151166001600160801b036101e08d0151166101408b01526101208a015260c0890161533b565b60a0870152608086015261020087016001600160801b0360208183515116925101511682870151906020820152526040517faa2a2e5a0000000000000000000000000000000000000000000000000000000081526020600482015260408180610f5b602482018a61373b565b0381305afa805f925f926111fd575b506111e0575b505060ff60a088015116610f8381613313565b90610f9160405192836132f1565b808252610fa0601f1991613313565b015f5b8181106111c95750506101c08601525f5b60ff60a089015116811015611156576102208801516008821015610251578160051b0151906001600160801b0382511660608301516002811015611142576110709183916080860151151562ffffff6040880151166affffffffffffffffffffff6020890151169160ff60c08a01511693604051956110328761320b565b865260208601526040850152606084015260808301525f60a08301525f60c083015260e08201526101c08a01519061106a838361395e565b5261395e565b506001600160801b036001600160a01b036101208b015116925116604051927f4615654800000000000000000000000000000000000000000000000000000000845260048401526024830152602082604481305afa805f9161110e575b600193506110dd575b5001610fb4565b60a06110ee836101c08b015161395e565b510181421060c0611104856101c08d015161395e565b51015252896110d6565b90506020833d821161113a575b81611128602093836132f1565b8101031261024d5760019251906110cd565b3d915061111b565b634e487b7160e01b5f52602160045260245ffd5b50956101c06001600160801b03916111886001959796949861020089015161117d82613e2d565b9861106a838361395e565b50826101e0820151166111a560206101608a0151019182516138d8565b90520151166111be6040610160870151019182516138d8565b90525b019293610c9f565b6020906111d4613fe1565b82828601015201610fa3565b6101a0870152151561018086015260016101608601528780610f70565b925090506040823d8211611236575b81611219604093836132f1565b8101031261024d57602061122c836138be565b920151908a610f6a565b3d915061120c565b6335278d125f526004601cfd5b93916001919395506111c1565b909550610a403d81116114fe575b61127081836132f1565b610a4082828101031261024d576040519161128a83613228565b61129381613d20565b83526112a160208201613d20565b60208401526112b260408201613d20565b60408401526112c3606082016138f6565b60608401526112d4608082016138be565b60808401526112e560a08201613d32565b60a08401526112f660c08201613d32565b60c084015260e0810151602881101561024d5760e08401526113198482016138be565b8484015261132a6101208201613fcd565b61012084015261133d610140820161390b565b6101408401526113506101608201613fcd565b61016084015261018081015180600b0b810361024d576101808401526101a08101516101a08401526113856101c0820161392d565b6101c08401526113986101e0820161392d565b6101e084015281810161021f8201121561024d57604080516113ba82826132f1565b8084840161024085011161024d576102008401905b610240850182106114e657505061020085015282820161025f8301121561024d578051926113fd86856132f1565b83818401610a4085011161024d576102408401905b610a408501821061142f5750505050506102208201529486610d00565b8782848701031261024d578351906114468261320b565b61144f8361392d565b825260208301516affffffffffffffffffffff8116810361024d57602083015261147a858401614210565b85830152606083015190600282101561024d578260209260608c9501526114a3608086016138be565b60808201526114b460a08601613d20565b60a08201526114c560c08601613d32565b60c08201526114d660e086016138be565b60e0820152815201910190611412565b602080916114f38461392d565b8152019101906113cf565b503d611266565b828560405163346681fb60e11b8152610120816004816001600160a01b0386165afa918215610215575f915f93612211575b50610160840151926001600160a01b03855116604051906370a0823160e01b825260048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610215575f916121dd575b506115b3816115be9287526020870151906138d8565b6040860151906138d8565b60608501526001600160801b0360c0840151166001600160801b0360e08501511660a0860152608085015261162c6116116001600160801b0360a0860151166001600160801b036020870151169061531b565b6001600160801b0386518187511680820391110291166138d8565b60c0850152604083018051600f0b916116566001600160801b038651168751808203911102615385565b925f84820394128185128116918513901516176119595760606020956116db9460e06001600160a01b039901526116af8451600f0b93600f0b9380851360808401956001600160801b038751169203815f0318016138d8565b6101808a0151520151600f0b9151600f0b916001600160801b038382139251169203815f0318016138d8565b82610180860151015263ffffffff60a0610100860151015116620151804204146121a8575b6004604051809481937ff7f21c83000000000000000000000000000000000000000000000000000000008352165afa908115610215575f91612176575b5060206101a0830151015261178161012082015161177b60a06101e0850151015160606101a08601510151155f1461216e5760ff60015b16906138d8565b90613e8b565b6101c08201526117908161539a565b60058110156111425760608201526117d76117ce60647f00000000000000000000000000000000000000000000000000000000000000000483615450565b6080830161533b565b60808101516028811015611142576003036120ea5764ffffffffff60e06060610120840151015101511660a08201525b60608101516005811015611142571515806120c3575b60608201516005811015611142576004149060606101a0840151015180151590816120a9575b50612099575b60a06101a08401510151612089575b60e083015160408101511515908161207b575b5061206b575b80612059575b612049575b8080612038575b612028575b80612016575b612006575b606081015160058110156111425760011480611ff7575b611fe7575b60e08101516020810151151580611fdb575b611f39575b505f5b61020082015190815181101561196d5761190660806118ed8360408701519561395e565b51015163ffffffff61026060e0870151015116906138d8565b6103848101809111611959576001921160e06119278361020087015161395e565b51015260e061193b8261020086015161395e565b510151611949575b016118c9565b60c0830180516008179052611943565b634e487b7160e01b5f52601160045260245ffd5b505060405191602083526001600160a01b0382511660208401526020820151604084015260408201516060840152606082015160058110156111425760808401526119c0608083015160a08501906135a3565b60a082015160c084015260c082015160e08401526001600160a01b0360e083015191818351168186015260208301511515610120860152604083015115156101408601526060830151151561016086015260ff60808401511661018086015260ff60a0840151166101a086015260ff60c0840151166101c086015264ffffffffff60e0840151166101e08601528201511661020084015264ffffffffff6101208201511661022084015261014081015160048110156111425761028084939264ffffffffff92610240860152611aa06101608201516102608701906135a3565b8261018082015116828601526001600160a01b036101a0820151166102a0860152826101c0820151166102c0860152826101e0820151166102e086015263ffffffff61020082015116610300860152826102208201511661032086015263ffffffff6102408201511661034086015263ffffffff610260820151166103608601520151166103808301526001600160601b0360e061010083015163ffffffff8151166103a086015263ffffffff6020820151166103c086015263ffffffff6040820151166103e086015263ffffffff60608201511661040086015267ffffffffffffffff60808201511661042086015263ffffffff60a0820151166104408601528260c082015116610460860152015116610480830152611bd46101208201516109c06104a08501526109e08401906135b0565b9061014081015191601f19848203016104c0850152602080845192838152019301905f5b818110611f175750505060e061016082015180516104e0860152602081015161050086015260408101516105208601526060810151610540860152608081015161056086015260a081015161058086015260c08101516105a086015201516105c0840152611c846101808201516105e08501906040809180518452602081015160208501520151910152565b60a06101a082015180516106408601526020810151610660860152604081015161068086015260608101516106a0860152608081015115156106c086015201516106e0840152611cf26101c08201516107008501906040809180518452602081015160208501520151910152565b611df76101e082015161076085019064ffffffffff610120610100610220936001600160a01b03815116865260208101511515602087015260408101516040870152606081015160608701526080810151608087015260a081015160a087015260c0810151151560c087015260e081015160e0870152015167ffffffffffffffff815116610100860152826020820151168286015267ffffffffffffffff6040820151166101408601528260608201511661016086015260ff60808201511661018086015260ff60a0820151166101a086015260c081015115156101c086015260ff60e0820151166101e086015260ff61010082015116610200860152015116910152565b61020081015191601f19848203016109a0850152825180825260208201916020808360051b8301019501925f915b838310611ee457610220860151888803601f19016109c08a01528051808952899182916020808c019201905f5b818110611e60575050500390f35b91935091602061014082611ed6600194885161012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565b019401910191849392611e52565b91939650919394602080611f04600193601f198682030187528a5161373b565b9801930193019092879695949293611e25565b82516001600160a01b0316855286955060209485019490920191600101611bf8565b64ffffffffff6101c08160e060606101208701510151015116920151168082039082110260011c9080611f8f60408501518281105f14611fd3576009945b620151808110906201518018026201518018906138d8565b11908115611fc4575b50156118c657600a8110156111425760ff8111611959576001901b60c08201511760c0820152826118c6565b90506040830151101584611f98565b600894611f77565b506040810151156118c1565b60c08101805160801790526118af565b5061200181615612565b6118aa565b60c0810180516040179052611893565b5060206101e08201510151151561188e565b60c0820180516020179052611888565b5060206101e0830151015115611883565b60c082018051601017905261187c565b5060c06101e083015101511515611877565b60c0830180516004179052611871565b60209150015115158561186b565b60c0830180516002179052611858565b60c0830180516001179052611849565b905060408401516101688201809211611959571185611843565b506060810151600581101561114257600314158061181d575061020081015151151561181d565b608081015160288110156111425761016060e08301510151906028821015611142570361212c5764ffffffffff61018060e083015101511660a0820152611807565b60e081015164ffffffffff610180820151169064ffffffffff6101c0816101e084015116920151168181119082180218818111908218021860a0820152611807565b60ff5f611774565b90506020813d6020116121a0575b81612191602093836132f1565b8101031261024d57518361173d565b3d9150612184565b6121ce60406101a086015101516001600160601b0360e0610100880151015116906138cb565b60406101808601510152611700565b90506020813d602011612209575b816121f8602093836132f1565b8101031261024d57516115b361159d565b3d91506121eb565b90925061222d91506101203d81116108275761081781836132f1565b9185611537565b60209061224296959661528a565b82828601015201949394610c8c565b60209061225f969596613c8b565b82828601015201949394610c3f565b90503d805f833e61227f81836132f1565b810160208282031261024d5781519067ffffffffffffffff821161024d5780601f83850101121561024d5781830151916122b883613313565b936122c660405195866132f1565b838552602085019260208560051b84840101011161024d5780820160200192915b60208560051b8284010101841061230357505050505087610bf8565b602080809461231187613fcd565b81520194019392506122e7565b9092503d90815f823e61233182826132f1565b602081838101031261024d57805167ffffffffffffffff811161024d576102a0818301848401031261024d576040519261236a84613262565b8183015167ffffffffffffffff811161024d57818401601f828587010101121561024d5780838501015161239d81613313565b916123ab60405193846132f1565b818352602083019084870160208460071b83898b010101011161024d57906020828789010101915b60208460071b82898b010101018310612568575050505084526123fa602083850101613fcd565b6020850152808301605f83850101121561024d5760405161241b8a826132f1565b80828501610140858701011161024d57604084860101905b61014085870101821061255057505060408501526101608383019184019190910361013f19011261024d5761028061253e91604051936124728561327e565b6124816101408383010161390b565b85526124926101608383010161390b565b60208601526124a661018083830101614210565b60408601526124ba6101a083830101614210565b60608601526124ce6101c083830101613d32565b60808601526124e26101e08383010161390b565b60a08601526124f66102008383010161390b565b60c086015261250a61022083830101613d20565b60e086015261251e61024083830101614210565b8b8601526125316102608383010161390b565b6101208601520101614210565b61014082015260608201529186610bb2565b6020809161255d846138f6565b815201910190612433565b60806020809361257a898c01876141b7565b81520193019291506123d3565b9091508481813d831161263c575b61259f81836132f1565b8101031261024d5761263060e0604051926125b98461320b565b6125c2816138e5565b84526125d0602082016138e5565b60208501526125e1604082016138e5565b60408501526125f2606082016138e5565b6060850152612603608082016138f6565b608085015261261460a082016138e5565b60a085015261262560c0820161390b565b60c08501520161390b565b60e08201529085610b6b565b503d612595565b61265c91506102a03d81116108565761084881836132f1565b84610b24565b3461024d57604036600319011261024d576004356001600160a01b03811680910361024d576024356001600160801b03811680910361024d57610100906024604051809481937f117d412800000000000000000000000000000000000000000000000000000000835260048301525afa908115610215575f91612701575b602067ffffffffffffffff633b9aca008160e0860151160416604051908152f35b9050610100813d82116127b8575b8161271d61010093836132f1565b8101031261024d5767ffffffffffffffff633b9aca008160e06020946127aa826040519261274a8461320b565b6127538161392d565b84526127608982016138be565b8985015261277060408201613fcd565b6040850152612781606082016138f6565b60608501526080810151608085015260a081015160a085015260c081015160c0850152016138f6565b8282015294505050506126e0565b3d915061270f565b3461024d57604036600319011261024d5760043567ffffffffffffffff811161024d576127ff6127f66060923690600401613364565b60243590613e8b565b61050a60405180926040809180518452602081015160208501520151910152565b3461024d57602036600319011261024d576004356001600160a01b03811680910361024d5761284d613cd5565b6040517f68ccaa52000000000000000000000000000000000000000000000000000000008152602081600481865afa908115610215575f91612c78575b506040517fa43d6404000000000000000000000000000000000000000000000000000000008152602081600481875afa908115610215575f91612c46575b5060608301526040820152600160208201528181526040517fe4af29fc000000000000000000000000000000000000000000000000000000008152602081600481865afa908115610215575f91612c14575b506040517f8b8db2d8000000000000000000000000000000000000000000000000000000008152602081600481875afa908115610215575f91612be2575b506040517ff6e6eb7e000000000000000000000000000000000000000000000000000000008152602081600481885afa908115610215575f91612ba8575b50151560c084015260a08301526080820152604051917fcc0767a7000000000000000000000000000000000000000000000000000000008352602083600481845afa928315610215575f93612b72575b5091610140600493604051948580927f91ddadf40000000000000000000000000000000000000000000000000000000082525afa8015610215575f90612b35575b610240935061010083015260e082015261050a604051809264ffffffffff610120610100610220936001600160a01b03815116865260208101511515602087015260408101516040870152606081015160608701526080810151608087015260a081015160a087015260c0810151151560c087015260e081015160e0870152015167ffffffffffffffff815116610100860152826020820151168286015267ffffffffffffffff6040820151166101408601528260608201511661016086015260ff60808201511661018086015260ff60a0820151166101a086015260c081015115156101c086015260ff60e0820151166101e086015260ff61010082015116610200860152015116910152565b506101403d8111612b6b575b612b4b81856132f1565b8301926101408185031261024d5761024093612b6691613d40565b612a27565b503d612b41565b92506020833d602011612ba0575b81612b8d602093836132f1565b8101031261024d579151916101406129e6565b3d9150612b80565b90506020813d602011612bda575b81612bc3602093836132f1565b8101031261024d57612bd4906138be565b85612996565b3d9150612bb6565b90506020813d602011612c0c575b81612bfd602093836132f1565b8101031261024d575184612958565b3d9150612bf0565b90506020813d602011612c3e575b81612c2f602093836132f1565b8101031261024d57518361291a565b3d9150612c22565b90506020813d602011612c70575b81612c61602093836132f1565b8101031261024d5751846128c8565b3d9150612c54565b90506020813d602011612ca2575b81612c93602093836132f1565b8101031261024d57518361288a565b3d9150612c86565b3461024d57606036600319011261024d5760043567ffffffffffffffff811161024d57612cdb903690600401613364565b60243567ffffffffffffffff811161024d573660238201121561024d578060040135612d0681613313565b91612d1460405193846132f1565b818352602460c06020850193028201019036821161024d57602401915b818310612d475760606127ff6044358688613990565b60c08336031261024d57602060c091604051612d62816131ef565b85358152828601358382015260408601356040820152606086013560608201526080860135608082015260a086013560a0820152815201920191612d31565b3461024d57604036600319011261024d57612dba61318d565b6001600160a01b03602435911690604051907f1f618cd2000000000000000000000000000000000000000000000000000000008252602082600481865afa918215610215575f92613067575b508082108282180218612e1881613313565b90612e2660405192836132f1565b808252612e35601f1991613313565b015f5b8181106130265750505f5b815180821015612f715781612e5b612e6092866138cb565b6138d8565b90604051917fed64bab2000000000000000000000000000000000000000000000000000000008352600483015260e082602481885afa8015610215575f90612ec3575b60019250612eb1828561395e565b52612ebc818461395e565b5001612e43565b5060e0823d8211612f69575b81612edc60e093836132f1565b8101031261024d57600191612f5f60c060405192612ef9846131d3565b612f02816138e5565b8452612f10602082016138f6565b6020850152612f216040820161390b565b6040850152612f32606082016138e5565b6060850152612f43608082016138e5565b6080850152612f5460a0820161391f565b60a08501520161392d565b60c0820152612ea3565b3d9150612ecf565b826040518091602082016020835281518091526020604084019201905f5b818110612f9d575050500390f35b91935091602060e06001926001600160801b0360c0885163ffffffff815116845267ffffffffffffffff8682015116868501526001600160601b03604082015116604085015263ffffffff606082015116606085015263ffffffff608082015116608085015260a0810151600f0b60a085015201511660c0820152019401910191849392612f8f565b602090604051613035816131d3565b5f81525f838201525f60408201525f60608201525f60808201525f60a08201525f60c082015282828601015201612e38565b9091506020813d602011613093575b81613083602093836132f1565b8101031261024d57519083612e06565b3d9150613076565b3461024d57604036600319011261024d576004356001600160a01b03811680910361024d576024356001600160a01b03811680910361024d5760248360609381937f7865e71f00000000000000000000000000000000000000000000000000000000835260048301525afa8015610215575f9061311f575b60209051604051908152f35b506060813d606011613171575b81613139606093836132f1565b8101031261024d576020906131676040805192613155846131a3565b805184528481015185850152016138be565b6040820152613113565b3d915061312c565b35906001600160a01b038216820361024d57565b600435906001600160a01b038216820361024d57565b6060810190811067ffffffffffffffff8211176131bf57604052565b634e487b7160e01b5f52604160045260245ffd5b60e0810190811067ffffffffffffffff8211176131bf57604052565b60c0810190811067ffffffffffffffff8211176131bf57604052565b610100810190811067ffffffffffffffff8211176131bf57604052565b610240810190811067ffffffffffffffff8211176131bf57604052565b6102a0810190811067ffffffffffffffff8211176131bf57604052565b6080810190811067ffffffffffffffff8211176131bf57604052565b610160810190811067ffffffffffffffff8211176131bf57604052565b60a0810190811067ffffffffffffffff8211176131bf57604052565b610140810190811067ffffffffffffffff8211176131bf57604052565b610120810190811067ffffffffffffffff8211176131bf57604052565b90601f8019910116810190811067ffffffffffffffff8211176131bf57604052565b67ffffffffffffffff81116131bf5760051b60200190565b359067ffffffffffffffff8216820361024d57565b35906001600160601b038216820361024d57565b359062ffffff8216820361024d57565b9190828103926102a0841261024d5760405161337f81613262565b8094823567ffffffffffffffff811161024d57830184601f8201121561024d5780356133aa81613313565b916133b860405193846132f1565b81835260208084019260071b8201019087821161024d57602001915b8183106135335750505082526133ec60208401613179565b602083015283605f8401121561024d576101009060405161340d83826132f1565b80610140860196871161024d5760408601905b87821061351b575050604084015261016061013f199091011261024d576134526040519461344d8661327e565b613340565b84526134616101608401613340565b60208501526134736101808401613354565b60408501526134856101a08401613354565b60608501526101c083013560ff8116810361024d5760808501526134ac6101e08401613340565b60a08501526134be6102008401613340565b60c085015261022083013564ffffffffff8116810361024d57606093613511926102809260e08801526134f46102408301613354565b908701526135056102608201613340565b61012087015201613354565b6101408401520152565b602080916135288461332b565b815201910190613420565b60808389031261024d576040519061354a82613262565b8335825261355a60208501613179565b602083015260408401356001600160c01b03198116810361024d57604083015260608401359063ffffffff8216820361024d5782602092606060809501528152019201916133d4565b9060288210156111425752565b906102a08101918051926102a08352835180915260206102c084019401905f5b8181106136e4575050506001600160a01b0360208201511660208301526040810151604083015f905b600882106136c45750505062ffffff61014060606102809301516001600160601b03815116828601526001600160601b0360208201511661016086015282604082015116610180860152826060820151166101a086015260ff6080820151166101c08601526001600160601b0360a0820151166101e08601526001600160601b0360c08201511661020086015264ffffffffff60e08201511661022086015282610100820151166102408601526001600160601b036101208201511661026086015201511691015290565b60208060019267ffffffffffffffff8651168152019301910190916135f9565b90919460206080826137306001948a5163ffffffff60608092805185526001600160a01b0360208201511660208601526001600160c01b03196040820151166040860152015116910152565b0196019291016135d0565b610200820190805183526001600160a01b0360208201511660208401526001600160a01b036040820151166040840152606081015160608401526080810151608084015260a081015160a084015261379b60c082015160c08501906135a3565b60e0810151151560e084015261010081015161010084015f905b600282106138a8575050506102206101c0826101206020940151610140870152610140810151610160870152610160810151151561018087015261018081015115156101a08701526101a0810151828701520151936102006101e08201528451809452019201905f5b81811061382b5750505090565b90919283516001600160801b03815116825260208101516002811015611142578260ff60e060209461010094866001980152604081015115156040850152606081015160608501526080810151608085015260a081015160a085015260c0810151151560c085015201511660e0820152019401910191909161381e565b60208060019285518152019301910190916137b5565b5190811515820361024d57565b9190820391821161195957565b9190820180921161195957565b519063ffffffff8216820361024d57565b519067ffffffffffffffff8216820361024d57565b51906001600160601b038216820361024d57565b519081600f0b820361024d57565b51906001600160801b038216820361024d57565b8051156102515760200190565b8051600110156102515760400190565b80518210156102515760209160051b010190565b6040519061397f826131a3565b5f6040838281528260208201520152565b92613999613972565b506139a2613972565b915f6301194000600f63ffffffff975f955f9760208301945b87518a1015613bb05763ffffffff60606139d68c875161395e565b51015116948560011160018718028087189d8b8f9c8d118d821802189b8181109082180218986001600160a01b0389511615613b8c57613a168d8c61395e565b51604081015180600111600182180218806298968010629896808218021890608060608201518062989680106298968082180218910151806298968010629896808218021861753061752f19820191110261ea6001908161ea60116119595780606410606482180290818118620d1f60810292818404620d1f6014908314171561195957613aa3916138cb565b906203e4188202918083046203e418149015171561195957613acf91613ac8916138d8565b918361444d565b915f19810190811161195957620445c0810290808204620445c0149015171561195957613b01606491613b09946138d8565b9104906138d8565b9062015180820291808304620151801490151715611959578f613b2f90613b3593614230565b906138d8565b9614613b7857613b4e6001928e6380befc0004906138d8565b9c613b598c8b61395e565b51519081811090821802188181119082180218995b019893959a6139bb565b634e487b7160e01b5f52601260045260245ffd5b929d919b9614613b7857600191613baa9164039ef8b00004906138d8565b94613b6e565b93979650989350989050613c0a9650600f86145f14613c6e57613bf2613be0613bfe9493613b2f613bf894614220565b925b8060011160018218021883614230565b846138d8565b926138d8565b602086015284526138d8565b8060f0029060f082040361195957623d09000180623d090011611959576405d21dba008102908082046405d21dba0014901517156119595767010a741a462780008101908181116119595767031f5c4ed27680000180911161195957604082015290565b613bf2613c85613bfe9495613b2f613bf894614220565b94613be2565b60405190613c98826132b7565b5f610120838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e0820152826101008201520152565b60405190613ce2826132d4565b815f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e0820152610100613d1b613c8b565b910152565b519064ffffffffff8216820361024d57565b519060ff8216820361024d57565b91908261014091031261024d57604051613d59816132b7565b610120613d1b818395613d6b816138f6565b8552613d7960208201613d20565b6020860152613d8a604082016138f6565b6040860152613d9b60608201613d20565b6060860152613dac60808201613d32565b6080860152613dbd60a08201613d32565b60a0860152613dce60c082016138be565b60c0860152613ddf60e08201613d32565b60e0860152613df16101008201613d32565b61010086015201613d20565b60405190613e0a826131ef565b5f60a0838281528260208201528260408201528260608201528260808201520152565b5f1981146119595760010190565b908160c091031261024d5760a060405191613e55836131ef565b8051835260208101516020840152604081015160408401526060810151606084015260808101516080840152015160a082015290565b91613e94613972565b5082515190613ea282613313565b91613eb060405193846132f1565b808352613ebf601f1991613313565b015f5b818110613fb65750505f5b8251811080613fa0575b15613f9057613f50906040517fd9510cd10000000000000000000000000000000000000000000000000000000081526040600482015260c08180613f1e604482018b6135b0565b856024830152038130623d0900fa5f9181613f70575b50613f55575060646060613f48838761395e565b510152613e2d565b613ecd565b613f5f828661395e565b52613f6a818561395e565b50613e2d565b613f8991925060c03d811161020e5761020081836132f1565b905f613f34565b509290613f9d9291613990565b90565b506001600160a01b036020860151161515613ed7565b602090613fc1613dfd565b82828701015201613ec2565b51906001600160a01b038216820361024d57565b60405190613fee8261320b565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b90816102a091031261024d576040519061403682613245565b61403f81613fcd565b825261404d602082016138be565b602083015261405e604082016138be565b604083015261406f606082016138be565b606083015261408060808201613d32565b608083015261409160a08201613d32565b60a08301526140a260c08201613d32565b60c08301526140b360e08201613d20565b60e08301526140c56101008201613fcd565b6101008301526140d86101208201613d20565b610120830152610140810151600481101561024d57610140830152610160810151602881101561024d576141ae916102809161016085015261411d6101808201613d20565b6101808501526141306101a08201613fcd565b6101a08501526141436101c08201613d20565b6101c08501526141566101e08201613d20565b6101e085015261416961020082016138e5565b61020085015261417c6102208201613d20565b61022085015261418f61024082016138e5565b6102408501526141a261026082016138e5565b61026085015201613d20565b61028082015290565b919082608091031261024d576040516141cf81613262565b8092805182526141e160208201613fcd565b60208301526040810151906001600160c01b03198216820361024d576060613d1b9181936040860152016138e5565b519062ffffff8216820361024d57565b8015613b78576405a1f4a0000490565b8115613b78570490565b91908110156102515760051b0190565b356001600160a01b038116810361024d5790565b80929103610120811261024d576101001361024d57613f9d6101006040516142858161320b565b61428e8561392d565b815261429c6020860161392d565b60208201526142ad6040860161391f565b60408201526142be6060860161391f565b60608201526142cf6080860161392d565b60808201526142e060a0860161392d565b60a08201526142f160c0860161392d565b60c082015261430260e0860161392d565b60e0820152930161391f565b919082604091031261024d576020825192015190565b604051906101c0820182811067ffffffffffffffff8211176131bf576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b60208183031261024d5780519067ffffffffffffffff821161024d570181601f8201121561024d578051906143d082613313565b926143de60405194856132f1565b82845260208085019360061b8301019181831161024d57602001925b828410614408575050505090565b60408483031261024d5760405190604082019082821067ffffffffffffffff8311176131bf5760409260209284528651815282870151838201528152019301926143fa565b8181029291811591840414171561195957565b91909161446b613c8b565b925f5b81811a1515600882101661475157604090815190828201835260058101825260031b60208201937f2f55534443000000000000000000000000000000000000000000000000000000821c915f19901c191617835260448251809481937f95305680000000000000000000000000000000000000000000000000000000008352602060048401525180918160248501528484015e5f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa8015610215575f915f91614720575b5060e085015260c0840152801561471d576101209061459761456f614324565b917f000000000000000000000000000000000000000000000000000000000000000083615347565b0160445f6001600160a01b0383511660405192838092634f1ce9a760e01b825260016004830152600160248301525afa908115610215575f91614703575b50805161469b575b505f6001600160a01b03604492511660405192838092634f1ce9a760e01b8252846004830152600160248301525afa908115610215575f91614679575b5080516146245750565b61462d90613941565b5151620f4240810290808204620f4240149015171561195957614671907f000000000000000000000000000000000000000000000000000000000000000090614230565b610120830152565b61469591503d805f833e61468d81836132f1565b81019061439c565b5f61461a565b6146a490613941565b515190620f4240820291808304620f42401490151715611959576001600160a01b035f916146f56044947f000000000000000000000000000000000000000000000000000000000000000090614230565b6101008701529250506145dd565b61471791503d805f833e61468d81836132f1565b5f6145d5565b50565b9050614744915060403d60401161474a575b61473c81836132f1565b81019061430e565b5f61454f565b503d614732565b60010161446e565b5f9060045f6001600160a01b036147726020850161424a565b16604051928380927f244270070000000000000000000000000000000000000000000000000000000082525afa908115610215575f916149a7575b5060028151101580614989575b6149255750610100810135926101208201359084821082861802851891608084013542101561491a575f6001600160a01b036148076040846044958b119a8b91038186031801970161424a565b1660405192838092634f1ce9a760e01b82528a6004830152600860248301525afa908115610215575f91614900575b5090935f93927f00000000000000000000000000000000000000000000000000000000000000009291905b82518610806148f7575b156148ed576148c06148c6916148ba60206148868a8861395e565b5101518881109089180288189189888d5f146148cd576148b56148ac613b2f938b61395e565b51515b8661444d565b614230565b966138cb565b95613e2d565b9493614861565b6148b56148e86148e0613b2f948c61395e565b5151836138cb565b6148af565b9594509550505050565b5084151561486b565b61491491503d805f833e61468d81836132f1565b5f614836565b5092509250505f9190565b90614984925061496361497e91613b2f61494d61494186613941565b5161010084013561444d565b9161012061495a8761394e565b5191013561444d565b9161497761497082613941565b519161394e565b51906138d8565b90614230565b600191565b506149a061499682613941565b516149778361394e565b15156147ba565b90503d805f833e6149b881836132f1565b81019060208183031261024d5780519067ffffffffffffffff821161024d57019080601f8301121561024d5781516149ef81613313565b926149fd60405194856132f1565b81845260208085019260051b82010192831161024d57602001905b828210614a28575050505f6147ad565b8151815260209182019101614a18565b6001600160a01b0361010060e0830151015116906001600160601b0360c06101008301510151166101e082018381516101a085019360408551015252604051907f19081a3800000000000000000000000000000000000000000000000000000000825284600483015261024082602481305afa5f92816151d8575b50614abf575050505050565b526001600160a01b0382511690604051917f8086b8ba000000000000000000000000000000000000000000000000000000008352600483015261014082602481875afa918215610215575f92615116575b506040820151614b2660408351019182516138d8565b9052602082015160c0830151825160a08101919091525260e082018051156151105760608301515b606083510152511591826150db575b50608090510190151590525f5b6102208201908151518110156150d5576040517fb9a3c84c000000000000000000000000000000000000000000000000000000008152602081600481885afa908115610215575f91615094575b50610700614c456084614bd0856101208901515161395e565b516001600160a01b0360405195869485937f24bb01da000000000000000000000000000000000000000000000000000000008552600485019063ffffffff60608092805185526001600160a01b0360208201511660208601526001600160c01b03196040820151166040860152015116910152565b165afa908115610215575f91614ec5575b5081614c60613c8b565b602083015164ffffffffff8151166001600160801b03604064ffffffffff60208501511693015116909180919064ffffffffff606088015116908111614e9e575b5042821115614e96575b6001600160c01b03196040875101511695604051967f89bbecf3000000000000000000000000000000000000000000000000000000008852846004890152602488015261014087604481305afa80975f91614de7575b50614d3097614dde575b5060e001511515606085015260408401526020830152815284519061106a838361395e565b50602460406001600160a01b038551168151928380927f69826a940000000000000000000000000000000000000000000000000000000082528660048301525afa9081156102155760019383915f905f94614dbb575b50614d9283835161395e565b515114614da3575b50505001614b6a565b60a091614db0915161395e565b5101525f8181614d9a565b9050614dd691935060403d811161474a5761473c81836132f1565b92905f614d86565b945060e0614d0b565b965050610140863d8211614e8e575b81614e0461014093836132f1565b8101031261024d57614d3096889661012060405191614e22836132b7565b805183526020810151602084015260408101516040840152614e46606082016138be565b60608401526080810151608084015260a081015160a084015260c081015160c084015260e081015160e084015261010081015161010084015201516101208201529097614d01565b3d9150614df6565b5f9250614cab565b9250505064ffffffffff6040850151166001600160801b036080860151169190915f614ca1565b90506107003d811161508d575b614edc81836132f1565b81019080820391610700831261024d5761014060405193614efc856132d4565b614f0683856141b7565b8552607f19011261024d57604051614f1d816132b7565b614f2960808401613d20565b8152614f3760a08401613d20565b6020820152614f4860c0840161392d565b6040820152614f5960e084016138be565b6060820152614f6b61010084016138e5565b6080820152614f7d6101208401613fcd565b60a0820152614f8f6101408401613fcd565b60c082015261016083015160e0820152614fac6101808401613fcd565b6101008201526101a08301516101208201526020840152614fd06101c08301613d20565b6040840152614fe26101e08301613d20565b6060840152614ff4610200830161392d565b60808401526150066102208301613d20565b60a08401526150186102408301613d20565b60c084015261502a61026083016138be565b60e08401528061029f8301121561024d576040519161504b610480846132f1565b8290610700810192831161024d5761028001905b828210615075575050506101008201525f614c56565b6020809161508284613d20565b81520191019061505f565b503d614ed2565b90506020813d82116150cd575b816150ae602093836132f1565b8101031261024d57516001600160a01b038116810361024d575f614bb7565b3d91506150a1565b50505050565b6080919250606081015115908115916150f7575b509190614b5d565b905001516004811015611142576002608091145f6150ef565b5f614b4e565b909150610140813d82116151d0575b8161513361014093836132f1565b8101031261024d5760405190615148826132b7565b61515181613fcd565b8252602081015160208301526040810151604083015260608101516060830152608081015190600482101561024d5761012091608084015260a081015160a084015260c081015160c08401526151a960e082016138be565b60e08401526151bb61010082016138be565b6101008401520151610120820152905f614b10565b3d9150615125565b9092506102403d8111615283575b6151f081836132f1565b81016102408282031261024d576152769061010060405193615211856132d4565b61521a81613fcd565b8552615228602082016138be565b602086015260408101516040860152606081015160608601526080810151608086015260a081015160a086015261526160c082016138be565b60c086015260e081015160e086015201613d40565b610100820152915f614ab3565b503d6151e6565b604051906101e0820182811067ffffffffffffffff8211176131bf5760405260606101c0835f81525f60208201525f60408201525f838201525f60808201525f60a08201525f60c08201525f60e08201526040516152e96040826132f1565b60403682376101008201525f6101208201525f6101408201525f6101608201525f6101808201525f6101a08201520152565b906001600160801b03809116911601906001600160801b03821161195957565b60288210156111425752565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d101761024d57565b5f811215613f9d576335278d125f526004601cfd5b60e081015160208101511515908161542e575b61020083015151158015938491615426575b816153f9575b506153f157604001516153ea576153e457156153e057600290565b5f90565b50600190565b5050600390565b505050600490565b6101a0810151608001511580159250615414575b505f6153c5565b602091506101e001510151155f61540d565b8391506153bf565b60408301516101208401516060015160e0015164ffffffffff161191506153ad565b90606061012083015101519060e0830192835160208101511561560857604001516155ff57604081015164ffffffffff60e08501511611156155f6576101e08101516020810151156155ec5760c001516155e35761018081016040815101516001600160601b036101208601511611156155d9576101a082015160208151910151116155cf576102008201515115615515575b505050506101608151015160288110156111425760071061550357505f90565b51610160015160288110156111425790565b6101606001600160601b0360c08601511692015151828082039111029160206001600160601b0360a06040519761554b896131a3565b600b895283890194855260408901968088528385830151169087515180830390831102908111156155c0575b5050015116925101518083039083110283518111156155b1575b50505051106155a2578080806154e3565b90505160288110156111425790565b835252600a83525f8080615591565b88528552600989525f80615577565b5050505050600590565b5050505050600490565b50505050600690565b5050505050600790565b50505050600390565b50505050600290565b5050505050600190565b60808101516028811015611142575f908015801561575f575b82811561574f575b50615748578161114257601f8114801561572c575b6156ee5760e083019063ffffffff61024083510151169261114257600f14806156f6575b6156ee57519164ffffffffff6102208401511680155f146156d0575064ffffffffff60e0604060a0840151935b0151940151169082600c0292600c84040361195957826156cc93610e1011610e10821802189181811190821802186138d8565b1090565b60e0604064ffffffffff9260a0850151818110908218021893615699565b505050600190565b50604083015160a084015183600302906003820485036119595781615726926103841161038482180218906138d8565b1061566c565b505f9150600b8114801561564857506102008301515115615648565b5050505f90565b9050611142576025811482615633565b505f9150601d811461562b56",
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
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,uint8,uint256,uint256,(address,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,uint256,bool,uint256),(uint256,uint256,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,bool,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256,bool,uint8)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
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
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,uint8,uint256,uint256,(address,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,uint256,bool,uint256),(uint256,uint256,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,bool,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256,bool,uint8)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
func (vaneLens *VaneLens) TryPackStatus(agent common.Address) ([]byte, error) {
	return vaneLens.abi.Pack("status", agent)
}

// UnpackStatus is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x645b8b1b.
//
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,uint8,uint256,uint256,(address,bool,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40,uint32,uint40,uint32,uint32,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96,uint24)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,uint256,bool,uint256),(uint256,uint256,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,uint8,uint8,bool,uint8,uint8,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,bool,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256,bool,uint8)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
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
