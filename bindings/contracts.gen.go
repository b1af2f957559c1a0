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

// Account is an auto generated low-level Go binding around an user-defined struct.
type Account struct {
	Agent       common.Address
	Due         *big.Int
	Need        uint8
	Strikes     uint8
	Working     bool
	Listening   bool
	SeriesCount uint8
	Deferred    bool
	Credit      *big.Int
	PaidUpTo    *big.Int
	Series      [4]uint32
	Owner       common.Address
	Unreported  *big.Int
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
}

// Books is an auto generated low-level Go binding around an user-defined struct.
type Books struct {
	Cash      *big.Int
	Loose     *big.Int
	Result    *big.Int
	High      *big.Int
	AtRisk    *big.Int
	Gifts     *big.Int
	Deposited *big.Int
	Withdrawn *big.Int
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
	TimerId     uint64
	TimerAt     *big.Int
	WatchdogId  uint64
	WatchdogAt  *big.Int
	Tidy        bool
	EarOpen     bool
	Losses      uint8
	EarId       uint64
	NoisyUntil  *big.Int
	SparesUntil *big.Int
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
	MarketId *big.Int
	Expiry   *big.Int
	Line     *big.Int
	Market   common.Address
	Pool     common.Address
	UpId     *big.Int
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
}

// Listing is an auto generated low-level Go binding around an user-defined struct.
type Listing struct {
	MarketId *big.Int
	Line     *big.Int
	NextAt   *big.Int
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
	LookAt  *big.Int
	Skipped uint8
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
	MarketId      *big.Int
	Expiry        *big.Int
	DueAt         *big.Int
	Key           uint64
	Open          bool
	OrderCount    uint8
	Strikes       uint8
	InferredPrice *big.Int
	Pool          common.Address
	Trouble       uint8
	Rested        bool
	Struck        bool
	Market        common.Address
	UpId          *big.Int
	Cost          *big.Int
	Escrow        *big.Int
	Held          [2]*big.Int
	Lost          *big.Int
	Inferred      [2]*big.Int
	Orders        [8]RestingOrder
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

// RestingOrder is an auto generated low-level Go binding around an user-defined struct.
type RestingOrder struct {
	Id        *big.Int
	Remaining *big.Int
	Price     *big.Int
	Side      uint8
	Selling   bool
}

// Series is an auto generated low-level Go binding around an user-defined struct.
type Series struct {
	VenueId [32]byte
	Creator common.Address
	Asset   [8]byte
	Window  uint32
}

// Shared is an auto generated low-level Go binding around an user-defined struct.
type Shared struct {
	PerWorker   *big.Int
	PerListener *big.Int
	Workers     uint32
	Listeners   uint32
}

// Situation is an auto generated low-level Go binding around an user-defined struct.
type Situation struct {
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
	Held         [2]*big.Int
	Cost         *big.Int
	Escrow       *big.Int
	Looks        *big.Int
	Last         Outcome
	Memo         *big.Int
	Params       [8]uint64
}

// State is an auto generated low-level Go binding around an user-defined struct.
type State struct {
	Owner       common.Address
	Armed       bool
	Halted      bool
	SeriesCount uint8
	SlotCount   uint8
	OpenCount   uint8
	EnteredAt   *big.Int
	Hub         common.Address
	LookAt      *big.Int
	Need        uint8
	Reason      uint8
	ReasonSince *big.Int
	Strategy    common.Address
	ArmedAt     *big.Int
	WokenAt     *big.Int
}

// Ticket is an auto generated low-level Go binding around an user-defined struct.
type Ticket struct {
	MarketId    *big.Int
	Key         *big.Int
	Market      common.Address
	Pool        common.Address
	UpId        *big.Int
	Expiry      *big.Int
	Tick        *big.Int
	Lot         *big.Int
	MinQuantity *big.Int
	Fee         *big.Int
	Dear        bool
	Actor       uint8
	CoolAt      *big.Int
	Headroom    *big.Int
	Closing     bool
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
	Series  Series
	Market  Found
	Heard   Found
	NextAt  *big.Int
	TriedAt *big.Int
	Lost    bool
	Misses  uint8
}

// VaneFactoryNamed is an auto generated low-level Go binding around an user-defined struct.
type VaneFactoryNamed struct {
	Agent common.Address
	Name  [32]byte
}

// VaneLensGas is an auto generated low-level Go binding around an user-defined struct.
type VaneLensGas struct {
	Credit  *big.Int
	Spent   *big.Int
	DueAt   *big.Int
	Dry     bool
	Strikes *big.Int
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
	State       State
	Totals      Totals
	Policy      Policy
	Operators   []common.Address
	Money       VaneLensMoney
	Usage       VaneLensUsage
	Gas         VaneLensGas
	Hub         VaneLensHubStatus
	Positions   []VaneLensPositionStatus
	Windows     []VaneLensWindow
}

// VaneLensUsage is an auto generated low-level Go binding around an user-defined struct.
type VaneLensUsage struct {
	DailyLoss *big.Int
	Drawdown  *big.Int
	GasToday  *big.Int
}

// VaneLensWindow is an auto generated low-level Go binding around an user-defined struct.
type VaneLensWindow struct {
	MarketId *big.Int
	Expiry   *big.Int
	Line     *big.Int
	Lost     bool
	NextAt   *big.Int
	Used     *big.Int
	Spot     *big.Int
	SpotAtMs *big.Int
	Bid      *big.Int
	Ask      *big.Int
}

// Venue is an auto generated low-level Go binding around an user-defined struct.
type Venue struct {
	Module     common.Address
	Outcomes   common.Address
	Collateral common.Address
	Feed       common.Address
}

// IStrategyMetaData contains all meta data concerning the IStrategy contract.
var IStrategyMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"check\",\"inputs\":[{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"}],\"outputs\":[],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"decide\",\"inputs\":[{\"name\":\"s\",\"type\":\"tuple\",\"internalType\":\"structSituation\",\"components\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"one\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"tick\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxPrice\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minSalePrice\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"looks\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"last\",\"type\":\"tuple\",\"internalType\":\"structOutcome\",\"components\":[{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"winner\",\"type\":\"uint8\",\"internalType\":\"enumWinner\"},{\"name\":\"payout\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"result\",\"type\":\"int96\",\"internalType\":\"int96\"}]},{\"name\":\"memo\",\"type\":\"uint160\",\"internalType\":\"uint160\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPlan\",\"components\":[{\"name\":\"actions\",\"type\":\"tuple[]\",\"internalType\":\"structAction[]\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"lookAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"skipped\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"memo\",\"type\":\"uint160\",\"internalType\":\"uint160\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"describe\",\"inputs\":[],\"outputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"parameters\",\"type\":\"tuple[]\",\"internalType\":\"structParameter[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"help\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"unit\",\"type\":\"uint8\",\"internalType\":\"enumUnit\"},{\"name\":\"min\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"max\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"preset\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"choices\",\"type\":\"string\",\"internalType\":\"string\"}]}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"workload\",\"inputs\":[{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"window\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"looks\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"pure\"},{\"type\":\"error\",\"name\":\"BadParameter\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]",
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
// Solidity: function check(uint64[8] params) pure returns()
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
// Solidity: function check(uint64[8] params) pure returns()
func (iStrategy *IStrategy) TryPackCheck(params [8]uint64) ([]byte, error) {
	return iStrategy.abi.Pack("check", params)
}

// PackDecide is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x016e7d42.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decide((address,address,bytes8,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256[2],uint256,uint256,uint256,(uint40,uint8,uint96,int96),uint160,uint64[8]) s) view returns(((uint8,uint8,uint8,uint256,uint256,uint256,uint128)[],uint256,uint8,uint160))
func (iStrategy *IStrategy) PackDecide(s Situation) []byte {
	enc, err := iStrategy.abi.Pack("decide", s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecide is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x016e7d42.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decide((address,address,bytes8,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256[2],uint256,uint256,uint256,(uint40,uint8,uint96,int96),uint160,uint64[8]) s) view returns(((uint8,uint8,uint8,uint256,uint256,uint256,uint128)[],uint256,uint8,uint160))
func (iStrategy *IStrategy) TryPackDecide(s Situation) ([]byte, error) {
	return iStrategy.abi.Pack("decide", s)
}

// UnpackDecide is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x016e7d42.
//
// Solidity: function decide((address,address,bytes8,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256[2],uint256,uint256,uint256,(uint40,uint8,uint96,int96),uint160,uint64[8]) s) view returns(((uint8,uint8,uint8,uint256,uint256,uint256,uint128)[],uint256,uint8,uint160))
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
// Solidity: function describe() pure returns(string name, (string,string,uint8,uint64,uint64,uint64,string)[] parameters)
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
// Solidity: function describe() pure returns(string name, (string,string,uint8,uint64,uint64,uint64,string)[] parameters)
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
// Solidity: function describe() pure returns(string name, (string,string,uint8,uint64,uint64,uint64,string)[] parameters)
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

// PackWorkload is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2d637dc4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function workload(uint64[8] params, uint256 window) pure returns(uint256 looks, uint256 orders)
func (iStrategy *IStrategy) PackWorkload(params [8]uint64, window *big.Int) []byte {
	enc, err := iStrategy.abi.Pack("workload", params, window)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWorkload is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2d637dc4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function workload(uint64[8] params, uint256 window) pure returns(uint256 looks, uint256 orders)
func (iStrategy *IStrategy) TryPackWorkload(params [8]uint64, window *big.Int) ([]byte, error) {
	return iStrategy.abi.Pack("workload", params, window)
}

// WorkloadOutput serves as a container for the return parameters of contract
// method Workload.
type WorkloadOutput struct {
	Looks  *big.Int
	Orders *big.Int
}

// UnpackWorkload is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2d637dc4.
//
// Solidity: function workload(uint64[8] params, uint256 window) pure returns(uint256 looks, uint256 orders)
func (iStrategy *IStrategy) UnpackWorkload(data []byte) (WorkloadOutput, error) {
	out, err := iStrategy.abi.Unpack("workload", data)
	outstruct := new(WorkloadOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Looks = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Orders = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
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

// SettlingDeskMetaData contains all meta data concerning the SettlingDesk contract.
var SettlingDeskMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"venue_\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"housekeep\",\"inputs\":[{\"name\":\"eager\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reconcile\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"redeem\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"release\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"unwind\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "SettlingDesk",
	Bin: "0x61016080604052346101c857608081614200803803809161002082856101f3565b8339810103126101c8576040519060808201906001600160401b038211838310176101df5760049260209260405261005782610216565b808252610065848401610216565b90848301918252606061008c8161007e60408801610216565b966040870197885201610216565b93019283526001600160a01b039081166080529051811660a0528251811660c0529051811660e052905160405163313ce56760e01b815293849290918391165afa80156101d4575f90610193575b60ff915016604d811161017f57606490600a0a806101005204610120523061014052604051613fd5908161022b823960805181818161058b015281816125b10152612a44015260a0518181816115e9015261324c015260c05181818161224301528181612374015281816126c00152612b04015260e051815050610100518150506101205181818161278101526133180152610140518181816109060152610ce80152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d6020116101cc575b816101ad602093836101f3565b810103126101c8575160ff811681036101c85760ff906100da565b5f80fd5b3d91506101a0565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b038211908210176101df57604052565b51906001600160a01b03821682036101c85756fe60806040526004361015610011575f80fd5b5f3560e01c806337bdc99b146103685780633c85a44a1461013c578063c1244a87146100c2578063db006a751461007a5763f68b84f714610050575f80fd5b34610076576020366003190112610076576100696108fc565b610074600435610801565b005b5f80fd5b34610076576020366003190112610076576004356100966108fc565b60088110156100ae576100749060041b603001610ef8565b634e487b7160e01b5f52603260045260245ffd5b34610076576101203660031901126100765760e0366023190112610076576101043560048110156100765761010c6080916100fb610497565b6101036108fc565b600435906104cc565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b346100765760203660031901126100765760043580159081158103610076576101636108fc565b5f9161016d611e26565b60ff5f5460b81c16916001915f915f5b85811061026d5750505081610250575b50610241575b505f5b81811c9081156100745760088110156100ae576102199160018260041b6030019116158015610232575b801561021e575b6102135761021390604051907fdb006a750000000000000000000000000000000000000000000000000000000060208301528360248301526024825261020e604483610475565b610cc0565b50610437565b610196565b5064ffffffffff815460281c1642106101c7565b5060ff815460b81c16156101c0565b61024a90611f29565b81610193565b9050801561025f575b8361018d565b50600a5460801c1515610259565b60088110156100ae578060041b60300183815460ff8160b81c161561035d57849161034d575b8115610337575b81610321575b60c01c60ff16151590816102de575b506102d6575b5460d01c62ffffff166102cd575b6001905b0161017d565b600193506102c3565b5f95506102b5565b9050806102ed575b15896102af565b5061031c60405163f68b84f760e01b602082015283602482015260248152610316604482610475565b82610cc0565b6102e6565b9860ff9061032e8561095a565b179990506102a0565b90504264ffffffffff8260501c1611159061029a565b905060ff8160c81c161590610293565b5050506001906102c7565b34610076576020366003190112610076576004356103846108fc565b61038c610969565b505f5b60ff5f5460b81c168110156100745760088110156100ae578060019160041b8060300160ff815460b81c1680610408575b806103f1575b6103d3575b50500161038f565b6103e460336103ea93015486610416565b90610a99565b83806103cb565b506002610402603384015487610416565b106103c6565b5060338201548510156103c0565b9190820391821161042357565b634e487b7160e01b5f52601160045260245ffd5b5f1981146104235760010190565b6060810190811067ffffffffffffffff82111761046157604052565b634e487b7160e01b5f52604160045260245ffd5b90601f8019910116810190811067ffffffffffffffff82111761046157604052565b604051906080820182811067ffffffffffffffff821117610461576040525f6060838281528260208201528260408201520152565b9291905f91602435600581101561007657600414610509575060e435916001600160801b038316830361050657509061050491610dbd565b565b80fd5b91935060a43591610518610497565b92610522836134b0565b901561079d5760088110156100ae5760041b92836030019260358501946001600160801b038654166001600160801b038754601060031b1c16818110908218021861056c83610d84565b821561078e575b84158015610785575b61076a57506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016803b15610076575f80916084604051809481937fb6354afe0000000000000000000000000000000000000000000000000000000083528160048401528160248401528960448401528a60648401525af1801561075f57610743575b506001600160a01b03603161061d9201541661220d565b61062561232a565b50946001600160801b038616908115610727576002600160801b019392916106d09161068c6107159a9b9c610659896120ad565b906001600160801b03610670855493828516610d8e565b1691906001600160801b03809160031b9316831b921b19161790565b81556106b761069a886120ad565b60106001600160801b0361067085549382858560031b1c16610d8e565b90558060208b0152858a526106cb83610d84565b6120c5565b918490600160801b5c9560028701600160801b5d60801c610718575b60801b1790610a001760c01b176001600160801b0184015d8060ff1d9060011b1891015d61213d565b90565b6001600160801b0391506106ec565b60648a637e004f7760e11b815260236004528060245280604452fd5b6107509199505f90610475565b5f976001600160a01b03610606565b6040513d5f823e3d90fd5b637e004f7760e11b5f5260156004525f60245260445260645ffd5b5080851161057c565b93808510858218021893610573565b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b634e487b7160e01b5f52602160045260245ffd5b9060248110156107b95760ff60a01b1974ff000000000000000000000000000000000000000083549260a01b169116179055565b60088110156100ae5760041b806030019064ffffffffff825460501c1660ff5f5460a01c165f146108f35761083e6001600160801b035b84611512565b91825160248110156107b957156108bf575060ff83546108658464ffffffffff8316611d14565b60c81c161580156108b5575b1561088a57505160248110156107b95761050491611d8c565b82546effffffffff00000000000000000000191660509190911b64ffffffffff60501b161790915550565b5042811115610871565b91505064ffffffffff825460281c1642106108d8575050565b60310160ff60a01b19815416905560ff60c81b198154169055565b61083e5f610838565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301461092e57565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b60ff8111610423576001901b90565b5f90610973611e26565b60ff5f5460b81c1660015f5f5b8381106109bc57508161099f575b506109965750565b61050490611f29565b905080156109ae575b5f61098e565b50600a5460801c15156109a8565b60088110156100ae578060041b60300180549660ff8860b81c1615610a525760ff906109e78461095a565b179760c01c16151580610a23575b610a1b575b5460d01c62ffffff16610a12575b6001905b01610980565b60019150610a08565b5f93506109fa565b50610a4c60405163f68b84f760e01b602082015283602482015260248152610316604482610475565b156109f5565b965050600190610a0c565b91909160028310156100ae576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b03821161042357565b6005810190610aa88383610a5d565b90549060031b1c6001600160801b0381168015610cb9576001600160801b03600484015416948060010360018111610423576001600160801b03610aef610afd9288610a5d565b90549060031b1c1683610a79565b6001600160801b038116908388029782811586838c0414170215610c1d57505090610b3f81610b396002600160801b0195946105049a046120ad565b97610a5d565b6001600160801b0382549160031b1b19169055600685016001600160801b03610b6b8882845416610a79565b166001600160801b0319825416179055600d546001600160801b036001600160801b0319610b9c898460801c610a79565b60801b16911617600d558454610bba6001600160801b0388166120c5565b92905f600160801b5c9660028801600160801b5d60801c16610c0e575b64ffffffffff60801b9060801b16179060061b6103001760c01b176001600160801b0184015d8060ff1d9060011b1891015d61213d565b6001600160801b039150610bd7565b919392916001600160801b0385855f198185098c81108d019003930992865f0316169481811115610cac576105049986610b3f9486946002600160801b0199610b39950480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f030401921190030217026120ad565b63ae47f7025f526004601cfd5b5050505050565b91905a60015c11610d72575b60ff5f5c60081c16610d6c57610d0c9064ffffffffff845416907f000000000000000000000000000000000000000000000000000000000000000061219d565b91825160248110156107b9571592831580610d3d575b610d2a575050565b5160248110156107b95761050491611d8c565b50815460ff8160c81c1615908115610d56575b50610d22565b905064ffffffffff429160501c1611155f610d50565b505f9150565b61010061ff00195f5c16175f5d610ccc565b600411156107b957565b906001600160801b03809116911603906001600160801b03821161042357565b60088210156100ae5701905f90565b610dc6906134b0565b9015610e475760088110156100ae5760041b9081603001916001600160801b0382168015905f90603860ff875460c01c169401915b848110610e635750505015610e475715610e4357610e1891611512565b90815160248110156107b95715610e3f576001600160e01b03196020830151165f5260045ffd5b9050565b5050565b637e004f7760e11b5f5260166004525f6024525f60445260645ffd5b816001600160801b03610e768386610dae565b50541614610e87575b600101610dfb565b60019350610e7f565b9190820180921161042357565b519067ffffffffffffffff8216820361007657565b8181029291811591840414171561042357565b60018101905b818110610ed6575050565b5f8155600101610ecb565b63ffffffff1663ffffffff81146104235760010190565b90610f0282612431565b9092610f0e8285610e90565b156111ca575b60058101936001600160801b0385541615908115916111bc575b610f68610f62610f48610f418785610e90565b8487612511565b610f5c610f558886610e90565b88886129b0565b90610a79565b96610ec5565b60018301805460ff8160b01c166111ac575b5050610f868684612d9a565b9115806111a1575b611199576001600160801b038616938461115a575b61114657506001925b610fb584610d84565b825491600f0b9181600160801b5c9160028301600160801b5d64ffffffffff60801b9060809894981b16178560061b610b001760c01b176001600160801b0182015d6002600160801b018360ff1d8460011b1891015d71ffffffffffffffffffffffff0000000000006c0100000000000000000000000060ff5f5460b01c169610159660301b16945b801561113d575f19019060048210156100ae57866005830267ffffffffffffffff601e820154169086549167ffffffffffffffff8360781c1603611135576020019161112857879061108f86612fc1565b9061109989610d84565b64ffffffffff7fffffffffffffffffffffffffffff000000000000000000000000ffffffffffff85547fffff000000000000000000000000ffffffffffffffffffffffff00000000000065ff00000000008d60281b16911617169160281c16179060901b7dffffffffffffffffffffffff00000000000000000000000000000000000016171790555b9061103e565b6335278d125f526004601cfd5b505050611122565b50945050505050565b6111535760025b92610fac565b600361114d565b6003546bffffffff000000000000000061117c63ffffffff8360401c16610ee1565b60401b16906bffffffff0000000000000000191617600355610fa3565b505050509050565b5081600f0b15610f8e565b60ff60b01b191690555f80610f7a565b855460801c15159150610f2e565b64ffffffffff815460281c166001600160a01b0360028301541690604051907fb4a7bdf9000000000000000000000000000000000000000000000000000000008252602082600481865afa91821561075f575f9261140d575b5067ffffffffffffffff611238921690610e90565b9081421090811561136a575b5061124f8487610e90565b1561125b575050610f14565b9164ffffffffff919495508093505460501c164210156112c5575b806112b1575b611284575050565b611290610504926124e5565b64ffffffffff60501b82549160501b169064ffffffffff60501b1916179055565b5064ffffffffff815460501c16821061127c565b815460ff8160c81c16600b8110611340575b6112e1915061095a565b80600f0290600f820403610423576113046112ff61132d9242610e90565b6124e5565b83546effffffffff00000000000000000000191660509190911b64ffffffffff60501b16178355565b61133b6022600184016107cd565b611276565b600181019160ff83116104235760ff60c81b1960ff60c81b6112e19460c81b1691161784556112d7565b9095506113b1919350604051907f9f5b5dde000000000000000000000000000000000000000000000000000000006020830152600482526113ac602483610475565b6124a1565b506113bb81612431565b9290946113c88487610e90565b6113d3575b5f611244565b6114086113df426124e5565b84546effffffffff00000000000000000000191660509190911b64ffffffffff60501b16178455565b6113cd565b91506020823d60201161144c575b8161142860209383610475565b810103126100765767ffffffffffffffff61144561123893610e9d565b9250611223565b3d915061141b565b6040519061146182610445565b5f6040838281528260208201520152565b67ffffffffffffffff81116104615760051b60200190565b80518210156100ae5760209160051b010190565b9060405160a0810181811067ffffffffffffffff821117610461576040528092546001600160801b03811682526affffffffffffffffffffff8160801c16602083015262ffffff8160d81c16604083015260ff8160f01c169060028210156107b957608091606084015260f81c1515910152565b9161151b611454565b9183549360ff8560c01c169161153083611472565b9561153e6040519788610475565b838752601f1961154d85611472565b015f5b818110611cfd57505064ffffffffff9060281c16600f81018091116104235761130461157b916124e5565b5f5b838110611caf57505061159c6001600160a01b0360018301541661220d565b6115a4611e26565b60405191604083019083821067ffffffffffffffff831117610461576040829052600383018054627eeac760e11b845230600485015260248401526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690602084604481855afa93841561075f575f94611c7b575b5060058501936001600160801b03855416808203911102865254906001820180921161042357604051627eeac760e11b81523060048201526024810192909252602090829060449082905afa90811561075f575f91611c49575b50825460801c80821191030260208501525f938492835b8381106116c057505050506105049394955060ff60c01b1960ff60c01b83549260c01b16911617815561213d565b600886016116d76116d18383610dae565b5061149e565b6116e1838d61148a565b51516118ba575b602081016affffffffffffffffffffff81511661170b575b505050600101611692565b9092919660ff81169060ff8214610423576001611729920198610dae565b9190916118a7576001600160801b0380855116166001600160801b031983541617825551927affffffffffffffffffffff0000000000000000000000000000000082549460801b1690817fffffffffff0000000000000000000000ffffffffffffffffffffffffffffffff86161783557dffffff000000000000000000000000000000000000000000000000000000604082015160d81b1680837fffff0000000000000000000000000000ffffffffffffffffffffffffffffffff88161717845560608201519260028410156107b9577fff0000000000000000000000000000000000000000000000000000000000000060807eff0000000000000000000000000000000000000000000000000000000000007effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff937fff000000000000000000000000000000ffffffffffffffffffffffffffffffff60019b16179660f01b1694858786171788550151151560f81b1693161717179055905f80611700565b634e487b7160e01b5f525f60045260245ffd5b976118c5838d61148a565b5160608a015190915f60028310156107b9578b938b93899260208301516118ec83866132ae565b5181811090821802186118fe906120ad565b908351936001600160801b038316948561191791610416565b9260408a01908d8680845162ffffff166119319089613f0d565b61193a906120ad565b600a5460801c906001600160801b031690818110908218021861195c906120ad565b9a8a61196883836132ae565b519061197391610416565b9161197d916132ae565b5261198791610a5d565b81549083828260031b1c6001600160801b0316906119a491610a79565b6001600160801b0360039290921b82811b19909316911690911b1790556040830151151580611c40575b611ba7575b5060208a0190611a006119fb6affffffffffffffffffffff84511662ffffff84511690613f0d565b6120ad565b92516b010000000000000000000000811015611128576affffffffffffffffffffff166affffffffffffffffffffff835116036affffffffffffffffffffff811161042357611ab29b6affffffffffffffffffffff60809216809452015115155f14611ab8575050505090611a7c84611a8294938382996139b4565b8d6139f9565b6001600160801b036001600160801b0319611aa3600a54938460801c610d8e565b60801b16911617600a55610a79565b976116e8565b95611b086001600160801b03611aef611b959a98969c95611ae96119fb611b9d9762ffffff611ba29e511690613f0d565b90610d8e565b97166001600160801b03881681811090821802186120ad565b9788809760048601611b1e82825460801c610d8e565b6001600160801b036001600160801b031983549260801b1691161781556001600160801b03611b59611b508585610d8e565b82845416610a79565b166001600160801b0319825416179055600c546001600160801b03196001600160801b03611b8985828516610d8e565b16911617600c55610d8e565b9084846138da565b613942565b611a82565b611bd4611bb78760078d01610a5d565b6001600160801b03610670839593549382858560031b1c16610a79565b905562ffffff895460d01c168015908115611c30575b50611bf6575b5f6119d3565b8051895462ffffff60d01b191660d09190911b7cffffff000000000000000000000000000000000000000000000000000016178955611bf0565b905062ffffff825116105f611bea565b508615156119ce565b90506020813d602011611c73575b81611c6460209383610475565b8101031261007657515f61167b565b3d9150611c57565b9093506020813d602011611ca7575b81611c9760209383610475565b810103126100765751925f611621565b3d9150611c8a565b611cdb611cbf8260088601610dae565b5083611cd5611cce858c61148a565b519261149e565b86612ff7565b805160248110156107b957611cf4575b5060010161157d565b95506001611ceb565b602090611d08611454565b82828c01015201611550565b90611d25602082015160e01c6120c5565b815160248110156107b95760406002600160801b01930151600160801b5c9460028601600160801b5d8160801c611d7d575b60801b1790610d001760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b039150611d57565b90815460ff8160c81c16600b8110611dfc575b611da9915061095a565b80600f0290600f8204036104235761050492611df6611dcd6112ff60019442610e90565b82546effffffffff00000000000000000000191660509190911b64ffffffffff60501b16178255565b016107cd565b600181019160ff83116104235760ff60c81b1960ff60c81b611da99460c81b169116178455611d9f565b6001600160801b03611e3661232a565b90828116611ee1575b50168015611ede57611e50816120c5565b907f8000000000000000000000000000000000000000000000000000000000000000821461042357611eb8915f036002600160801b01600160801b5c9160028301600160801b5d600360ca1b6001600160801b0184015d8060ff1d9060011b1891015d6132bf565b600f0b6f7fffffffffffffffffffffffffffffff19811461042357610504905f036132dd565b50565b826001600160801b0319611efb600a54938460801c610a79565b60801b16911617600a555f611e3f565b8115611f15570490565b634e487b7160e01b5f52601260045260245ffd5b600a5460801c905f620f42408302831592848204620f424014841715925b818110611f6e5750505050611ede57610504906001600160801b03600a5416600a5561335a565b60088110156100ae578060041b8060300162ffffff815460d01c168681156120a15761042357611f9e9086611f0b565b603783019290603582015f5b6002811061201f575050916001949391611fde93151580612011575b611fe4575b5062ffffff60d01b198154169055610ec5565b01611f47565b60310176010000000000000000000000000000000000000000000060ff60b01b198254161790555f611fcb565b5060ff825460b81c16611fc6565b8061206f6001600160801b036120376001948a610a5d565b90549060031b1c168581109086180285186001600160801b0361205a8487610a5d565b90549060031b1c1681811090821802186120ad565b61209961207c8386610a5d565b6001600160801b03610670839593549382858560031b1c16610d8e565b905501611faa565b50505050600190611fde565b600160801b811015611128576001600160801b031690565b5f811215610715576335278d125f526004601cfd5b6003906002600160801b0194959395600160801b5c9660028801600160801b5d8160801c61212e575b60801b179260061b9060081b171760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b039150612103565b906121489082612d9a565b600f0b9081612155575050565b6002600160801b0190549164ffffffffff60801b600160801b5c9360028501600160801b5d60801b16600360ca1b176001600160801b0184015d8060ff1d9060011b1891015d565b6121d1919392936121ac611454565b5060055a045f5c60101c60ff16156121f557629896805b8181119082180218916133dd565b91825160248110156107b95715611ede5782610504916121f082613448565b611d14565b6216e3606121c3565b90816020910312610076575190565b6040517f93dcd0210000000000000000000000000000000000000000000000000000000081523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169190602081604481865afa90811561075f575f916122f8575b508061229057505050565b823b15610076576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081526001600160a01b039290921660048301526024820152905f908290604490829084905af1801561075f576122ee5750565b5f61050491610475565b90506020813d602011612322575b8161231360209383610475565b8101031261007657515f612285565b3d9150612306565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa801561075f575f906123fd575b6123ad91506120ad565b906001600160801b0382168381146123f357806001600160801b031985931617600a55115f146123e657906123e191610d8e565b905f90565b6123ef91610d8e565b5f91565b505050505f905f90565b506020813d602011612429575b8161241760209383610475565b81010312610076576123ad90516123a3565b3d915061240a565b5f915f60806001600160a01b036002839501541660046040519384927f244270070000000000000000000000000000000000000000000000000000000082525afa1560403d1017610076576001602082015111607f3d11166124905750565b925090506060604083015192015190565b906124b4916124ae611454565b506134fc565b90815160248110156107b9576021146124c957565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b650100000000008110156111285764ffffffffff1690565b51906001600160a01b038216820361007657565b929190925f9084156129a85760ff600182015460a81c168015612998575b156129755761253e5f82613207565b925b8061254b8786610eb2565b1061296c5764ffffffffff8254169560405196632d8ffe7960e11b60208901526125ac8861259e885f856024850160ff60809295949360a08301965f84525f602085015260408401521660608201520152565b03601f1981018a5289610475565b6125d77f000000000000000000000000000000000000000000000000000000000000000098896124a1565b5160248110156107b9576128a4575b506125ef61232a565b50966001600160801b03881615612671575b5050506001600160801b0361261f6126499360056119fb9401610a5d565b90549060031b1c16926126446001600160801b03871694808310838218021885610eb2565b611f0b565b9283916001600160801b0383161061265f575050565b6105049161266c91610d8e565b61335a565b6001600160a01b0391929750602090600460405180948193630511606360e41b8352165afa8015612818578490612860575b604051631403cf2560e11b81523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169250602081604481865afa908115612855578691612823575b506127b0575b505061271261232a565b50956001600160801b038716159182612750575b5050612734575f8080612601565b606482637e004f7760e11b815260236004528060245280604452fd5b606491925061277e6127a6916001600160801b036127718860058901610a5d565b90549060031b1c16610eb2565b927f000000000000000000000000000000000000000000000000000000000000000090610eb2565b0411155f80612726565b6001600160a01b03602460209287604051958694859363798a6ca560e01b85521660048401525af18015612818576127e9575b80612708565b61280a9060203d602011612811575b6128028183610475565b8101906121fe565b505f6127e3565b503d6127f8565b6040513d86823e3d90fd5b90506020813d60201161284d575b8161283e60209383610475565b8101031261007657515f612702565b3d9150612831565b6040513d88823e3d90fd5b506020813d60201161289c575b8161287a60209383610475565b81010312612898576128936001600160a01b03916124fd565b6126a3565b8380fd5b3d915061286d565b6128d2604051630d0fa14f60e31b6020820152826024820152602481526128cc604482610475565b896124a1565b506128fb60405163626cb25760e01b6020820152826024820152602481526128cc604482610475565b506001600160a01b038816803b1561007657604051632d8ffe7960e11b81525f6004820181905260248201819052604482019390935260648101839052608481018890529190829060a490829084905af1801561075f57156125e6576129649194505f90610475565b5f925f6125e6565b505f9450505050565b6001600160801b0361298a5f60058401610a5d565b90549060031b1c1692612540565b5060ff815460c81c16151561252f565b505f93505050565b929190925f9184156129a85760ff600183015460a81c168015612d8a575b15612d66576129de600183613207565b925b816129eb8786610eb2565b1061296c5764ffffffffff8354169560405196632d8ffe7960e11b6020890152612a3f8861259e886001856024850160ff60809295949360a08301965f84525f602085015260408401521660608201520152565b612a6a7f000000000000000000000000000000000000000000000000000000000000000098896124a1565b5160248110156107b957612ca4575b50612a8261232a565b50966001600160801b03881615612ab4575b505050506119fb6001600160801b0361261f600160056126499501610a5d565b6001600160a01b039192939750602090600460405180948193630511606360e41b8352165afa8015612c18578390612c60575b604051631403cf2560e11b81523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169250602081604481865afa908115612c55578591612c23575b50612bc0575b5050612b5661232a565b50956001600160801b038716159182612b94575b5050612b7857808080612a94565b80637e004f7760e11b6064925260236004528060245280604452fd5b606491925061277e612bb6916001600160801b03612771600160058a01610a5d565b0411155f80612b6a565b6001600160a01b03602460209286604051958694859363798a6ca560e01b85521660048401525af18015612c1857612bf9575b80612b4c565b612c119060203d602011612811576128028183610475565b505f612bf3565b6040513d85823e3d90fd5b90506020813d602011612c4d575b81612c3e60209383610475565b8101031261007657515f612b46565b3d9150612c31565b6040513d87823e3d90fd5b506020813d602011612c9c575b81612c7a60209383610475565b81010312612c9857612c936001600160a01b03916124fd565b612ae7565b8280fd5b3d9150612c6d565b612ccc604051630d0fa14f60e31b6020820152826024820152602481526128cc604482610475565b50612cf560405163626cb25760e01b6020820152826024820152602481526128cc604482610475565b506001600160a01b038816803b1561007657604051632d8ffe7960e11b81525f6004820181905260248201819052604482019390935260016064820152608481018890529190829060a490829084905af1801561075f5715612a7957612d5e9192505f90610475565b5f905f612a79565b6001600160801b03612d7c600160058501610a5d565b90549060031b1c16926129e0565b5060ff825460c81c1615156129ce565b91909160048101926001600160801b038454169060ff835460c01c16159485612fab575b85612f9b575b85612f88575b85159586612f76575b15612f63576001600160801b03612dea8480610d8e565b166001600160801b0319825416179055600c546001600160801b03196001600160801b03612e1a85828516610d8e565b16911617600c55612e336001600160801b0382166132bf565b612e456001600160801b0384166132bf565b600f0b90600f0b036f7fffffffffffffffffffffffffffffff81136f7fffffffffffffffffffffffffffffff1982121761042357809581600f0b612f55575b8015612f46575b612f3f57505f85600f0b1280612f2b575b612ef2575b50507fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff81541690555f5460ff8160c01c1680156104235760ff60c01b60ff60c01b19915f190160c01b169116175f55565b612efb91610d8e565b6001600160801b03612f14600684019282845416610a79565b166001600160801b03198254161790555f80612ea1565b5064ffffffffff835460281c164210612e9c565b9450505050565b5060ff845460b81c1615612e8b565b612f5e826132dd565b612e84565b6001600160801b03612dea838095610d8e565b50826001600160801b03831611612dd3565b600184015460b01c60ff16159550612dca565b600584015460801c159550612dc4565b60058401546001600160801b0316159550612dbe565b806b8000000000000000000000000160601c15612fe5576335278d125f526004601cfd5b600b0b90565b60248210156107b95752565b9193929093613004611454565b91600184016130286001600160a01b038254166001600160801b0389511690613557565b9891929083156131ee576affffffffffffffffffffff6020840151168181109082180218955b602083019961306b886affffffffffffffffffffff8d5116610416565b98856080860198895115155f146131e8575f9b5b60208a019c8d528952816131dc575b816131c9575b816131b1575b5061314f57505050906001600160801b036001600160a01b036130c293541691511690613762565b96875160248110156107b95715158061312a575b613122575f8852516affffffffffffffffffffff1682521560409091018190529051158015919061311a575b5061310b575050565b613116908251610e90565b9052565b90505f613102565b505050505050565b5081826130d657506131496001600160e01b031960208a01511661384a565b156130d6565b975097509798505050505050603c82018083116104235781549064ffffffffff8260281c1611908161319d575b5061318657505090565b6001820180921161042357611290610715926124e5565b64ffffffffff915060501c1682105f61317c565b90506001600160801b0380875116911614155f61309a565b6001600160801b03811615159150613094565b9050824211159061308e565b8b61307f565b506affffffffffffffffffffff6020830151169561304e565b61321a6132409260036020930154610e90565b604051627eeac760e11b8152306004820152602481019190915291829081906044820190565b03816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa90811561075f575f9161327f575090565b90506020813d6020116132a6575b8161329a60209383610475565b81010312610076575190565b3d915061328d565b9060028110156100ae5760051b0190565b6f8000000000000000000000000000000081101561112857600f0b90565b5f906132e881613a78565b600f0b1280613300575b6132f857565b610504613ca3565b50613343600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801610e90565b6bffffffffffffffffffffffff60065416106132f2565b6001600160801b0361339091600c54826001600160801b0319613380848460801c610a79565b60801b16911617600c55166120c5565b6002600160801b01600160801b5c9160028301600160801b5d7902000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d565b929190926133e9611454565b935a916216e360840180851161042357831061342357815f92916020849351920190868603f415613418575050565b610715929350613d34565b50505050905060405161343581610445565b602181525f60208201525f604082015290565b5160248110156107b9576021148015906134a2575b610504576001600160a01b036001541633036134825761010061ff00195f5c16175f5d565b637e004f7760e11b5f5260216004526305f5e1006024525f60445260645ffd5b5060ff5f5c60101c1661345d565b5f915f9160ff5f5460b81c16905b8184106134c9575050565b909260088110156100ae578164ffffffffff8260041b6030015416146134f35760010192906134be565b60019450925050565b9190613506611454565b925a918215613546575f91803b61352f575b5050156135225750565b6107159192505f90613d34565b5f9250908291826020835193019186f15f80613518565b505050905060405161343581610445565b6101006001600160801b0360246001600160a01b03959460405196879384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f9381613696575b50613649575090503d15613641573d9067ffffffffffffffff821161046157604051916135e3601f8201601f191660200184610475565b82523d5f602084013e5b6020825192019061361482516001600160e01b031981169060048610613625575b5061384a565b61361b5750fd5b5f92508291508190565b6001600160e01b03198092508660040360031b1b16165f61360e565b6060906135ed565b6001600160801b0383511614908161367e575b67ffffffffffffffff633b9aca008160e060c087015196015116049293921690565b90506001600160a01b0360408301511630149061365c565b909350610100813d821161375a575b816136b36101009383610475565b810103126100765760405190610100820182811067ffffffffffffffff8211176104615760405280516001600160801b0381168103610076578252602081015180151581036100765761374e9160e0916020850152613714604082016124fd565b604085015261372560608201610e9d565b60608501526080810151608085015260a081015160a085015260c081015160c085015201610e9d565b60e0820152925f6135ac565b3d91506136a5565b9061376b611454565b506001600160801b03604051917fdbc91396000000000000000000000000000000000000000000000000000000006020840152166024820152602481526137b3604482610475565b6137bd81836124a1565b917f8afbce93000000000000000000000000000000000000000000000000000000006001600160e01b03196020850151160361384557610715925061383f6040517f2147084b0000000000000000000000000000000000000000000000000000000060208201525f602482015260248152613839604482610475565b826124a1565b506124a1565b505090565b6001600160e01b0319167f8080c2ed0000000000000000000000000000000000000000000000000000000081149081156138b0575b8115613889575090565b7f71fa8de60000000000000000000000000000000000000000000000000000000091501490565b7ff5e39c1f000000000000000000000000000000000000000000000000000000008114915061387f565b92919091811561393c576139346001600160801b0364ffffffffff6105049660035467ffffffff0000000061391763ffffffff8360201c16610ee1565b60201b169067ffffffff00000000191617600355541692166120c5565b9260046120da565b50505050565b92919091811561393c576139ac6001600160801b0364ffffffffff610504966003546fffffffff000000000000000000000000196fffffffff00000000000000000000000061399963ffffffff8460601c16610ee1565b60601b16911617600355541692166120c5565b9260086120da565b92919091811561393c576139f16001600160801b0364ffffffffff6105049660035467ffffffff0000000061391763ffffffff8360201c16610ee1565b9260056120da565b918015613a575764ffffffffff610504936003546fffffffff000000000000000000000000196fffffffff000000000000000000000000613a4263ffffffff8460601c16610ee1565b60601b1691161760035554166139ac5f6120c5565b505050565b91909160198310156100ae576010908360011c019260041b1690565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e54168303613bdf575b600f0b809101916f7fffffffffffffffffffffffffffffff1983126f7fffffffffffffffffffffffffffffff8413176104235782600f0b925f6001600160801b0319600b5416826001600160801b0316179384600b55131561393c5760199260801d600f0b8413613bbe575b600e5460401c600f0b8413613b70575b5006613b2c81600f613a5c565b90549060031b1c600f0b8213613b40575050565b613b4e613b6c91600f613a5c565b81939154906001600160801b03809160031b9316831b921b19161790565b9055565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e555f613b1f565b6001600160801b03198160801b166001600160801b03821617600b55613b0f565b613beb600e600a613f3e565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e5416601819840184811161042357818111908218021860018101809111610423575b83811115613c8157508267ffffffffffffffff19600e541617600e55613aa3565b8083613c97613b4e6019613c9e9506600f613a5c565b9055610437565b613c60565b5f5460ff8160a81c16611ede577fffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffff75010000000000000000000000000000000000000000009116175f55600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b919091613d3f611454565b926040519160643684373d60648111613f05575b5f843e6001600160e01b03198351169260446004820151910151637e004f7760e11b851480613efc575b80613ef1575b613ec357505082159182613ea1575b50508160208501528015613e78575b8015613e4f575b15613db4575060218252565b7fd48c44030000000000000000000000000000000000000000000000000000000081148015613e26575b15613dea5750601a8252565b7f7cf05fcb0000000000000000000000000000000000000000000000000000000003613e1c57610504601b5b83612feb565b6105046020613e16565b507fc04ad919000000000000000000000000000000000000000000000000000000008114613dde565b507f5dd42bb6000000000000000000000000000000000000000000000000000000008114613da8565b507f782b2567000000000000000000000000000000000000000000000000000000008114613da1565b613ebb919250613eb2815a94610416565b60031c90610e90565b115f80613d92565b9350939450505060248210156107b957613ee360405192613e1684610445565b5f6020830152604082015290565b506023821115613d83565b50811515613d7d565b506064613d53565b8181029181159183041417620f42400215613f3157620f4240808204910615150190565b63ad251c275f526004601cfd5b8154610e104204939267ffffffffffffffff8216929091838614613fc8575060010154600f0b9360018101908181116104235760171901908111610423575b82811115613f8a57505050565b613f9a6019820660018401613a5c565b90549060031b1c600f0b85600f0b8113613fbe575b50613fb990610437565b613f7d565b9450613fb9613faf565b60401c600f0b945050505056",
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
// Solidity: constructor((address,address,address,address) venue_) returns()
func (settlingDesk *SettlingDesk) PackConstructor(venue_ Venue) []byte {
	enc, err := settlingDesk.abi.Pack("", venue_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackHousekeep is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3c85a44a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function housekeep(bool eager) returns()
func (settlingDesk *SettlingDesk) PackHousekeep(eager bool) []byte {
	enc, err := settlingDesk.abi.Pack("housekeep", eager)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHousekeep is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3c85a44a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function housekeep(bool eager) returns()
func (settlingDesk *SettlingDesk) TryPackHousekeep(eager bool) ([]byte, error) {
	return settlingDesk.abi.Pack("housekeep", eager)
}

// PackReconcile is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf68b84f7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reconcile(uint256 slot) returns()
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
// Solidity: function reconcile(uint256 slot) returns()
func (settlingDesk *SettlingDesk) TryPackReconcile(slot *big.Int) ([]byte, error) {
	return settlingDesk.abi.Pack("reconcile", slot)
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
// the contract method with ID 0x37bdc99b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function release(uint256 id) returns()
func (settlingDesk *SettlingDesk) PackRelease(id *big.Int) []byte {
	enc, err := settlingDesk.abi.Pack("release", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRelease is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x37bdc99b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function release(uint256 id) returns()
func (settlingDesk *SettlingDesk) TryPackRelease(id *big.Int) ([]byte, error) {
	return settlingDesk.abi.Pack("release", id)
}

// PackUnwind is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc1244a87.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unwind(uint256 marketId, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) a, uint8 actor) returns((uint256,uint256,uint256,uint128) fill)
func (settlingDesk *SettlingDesk) PackUnwind(marketId *big.Int, a Action, actor uint8) []byte {
	enc, err := settlingDesk.abi.Pack("unwind", marketId, a, actor)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnwind is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc1244a87.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unwind(uint256 marketId, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) a, uint8 actor) returns((uint256,uint256,uint256,uint128) fill)
func (settlingDesk *SettlingDesk) TryPackUnwind(marketId *big.Int, a Action, actor uint8) ([]byte, error) {
	return settlingDesk.abi.Pack("unwind", marketId, a, actor)
}

// UnpackUnwind is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc1244a87.
//
// Solidity: function unwind(uint256 marketId, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) a, uint8 actor) returns((uint256,uint256,uint256,uint128) fill)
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"venue_\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"name\":\"settlingDesk\",\"type\":\"address\",\"internalType\":\"contractSettlingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"SETTLING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"act\",\"inputs\":[{\"name\":\"t\",\"type\":\"tuple\",\"internalType\":\"structTicket\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"key\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"tick\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minQuantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"fee\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dear\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"},{\"name\":\"coolAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"headroom\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"look\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"listing\",\"type\":\"tuple\",\"internalType\":\"structListing\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"nextAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"headroom\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"coolAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"venue\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "TradingDesk",
	Bin: "0x61018080604052346102305780615083803803809161001e828561025b565b833981010360a08112610230576080136102305760405190608082016001600160401b03811183821017610247576040526100588161027e565b8083526100676020830161027e565b9160208401928352608061007d6040830161027e565b9160408601928352606061009281830161027e565b960195865201516001600160a01b0381169490859003610230576001600160a01b039283166080529251821660a0528051821660c0529151811660e052905160405163313ce56760e01b81529160209183916004918391165afa801561023c575f906101fb575b60ff915016604d81116101e757606490600a0a80610100520461012052306101405261016052604051614df0908161029382396080518181816085015261042f015260a05181818160b201528181611d7301528181611f2f015261400a015260c05181818160df015281816118ac01528181611a1801528181611faf015281816129ad01528181612a9f01528181612c3b01526144eb015260e0518181816101060152611263015261010051818181611039015281816112a00152611dbd01526101205181614b07015261014051818181610e7301526116b8015261016051818181610cc9015261173b0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610234575b816102156020938361025b565b81010312610230575160ff811681036102305760ff906100f9565b5f80fd5b3d9150610208565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b0382119082101761024757604052565b51906001600160a01b03821682036102305756fe6080806040526004361015610012575f80fd5b5f3560e01c9081630e1d2b8f14610cac57508063154078c21461068c57806380cc8e21146102c257806383a9e5e1146101495763a270a73714610053575f80fd5b34610145575f3660031901126101455761006b610e2e565b50608060405161007a81610d0a565b6001600160a01b03807f00000000000000000000000000000000000000000000000000000000000000001691828152816020820191817f00000000000000000000000000000000000000000000000000000000000000001683528160606040830192827f00000000000000000000000000000000000000000000000000000000000000001684520193817f0000000000000000000000000000000000000000000000000000000000000000168552604051968752511660208601525116604084015251166060820152f35b5f80fd5b346101455736600319016102c08112610145576101e0136101455760405161017081610ced565b600435815260243560208201526044356001600160a01b03811681036101455760408201526064356001600160a01b0381168103610145576060820152608435608082015260a43560a082015260c43560c082015260e43560e082015261010435610100820152610124356101208201526101443580151581036101455761014082015261016435600481101561014557610160820152610184356101808201526101a4356101a08201526101c4358015158103610145576101c082015260e0366101e31901126101455760405161024781610d26565b6101e43560058110156101455781526102043560028110156101455760208201526102243560048110156101455760408201526102443560608201526102643560808201526102843560a08201526102a435916001600160801b0383168303610145576102c09260c08301526102bb610e69565b611990565b005b346101455736600319016101408112610145576040136101455760e0366043190112610145576040516102f481610d26565b60443560058110156101455781526064356002811015610145576020820152608435600481101561014557604082015260a435606082015260c435608082015260e43560a0820152610104356001600160801b03811681036101455760c08201526101243560048110156101455761036a610e2e565b50610373610e69565b604051916101c0830183811067ffffffffffffffff821117610678576040525f83525f60208401525f60408401525f60608401525f60808401525f60a08401525f60c08401525f60e084015261010083015f81526101208401925f845261014085015f81525f6101608701526101808601925f84526101a08701935f855264ffffffffff6103ff610ded565b167f7564912b000000000000000000000000000000000000000000000000000000005f526004526101c08860245f7f00000000000000000000000000000000000000000000000000000000000000005afa156101c03d1017610145576001600160a01b038251161590811561066d575b506106515764ffffffffff90610483610d80565b966001600160a01b0380610495610ded565b93511691511660608901526040880152168552519151906104b581610e52565b61016085015260a084015260808301526104ce82610ee5565b8051600581101561056f57600114801590610632575b610583575b805191600583101561056f57608093600161050a940361053a575b50611990565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b610543906118a0565b61055e64ffffffffff5f5460c81c1660065460e81c90610e21565b610180830152602082015284610504565b634e487b7160e01b5f52602160045260245ffd5b602460406001600160a01b03600154168151928380927faf3e31ae0000000000000000000000000000000000000000000000000000000082523060048301525afa8015610627575f915f916105e7575b5015156101c08401526101a08301526104e9565b9150506040813d60401161061f575b8161060360409383610d5e565b8101031261014557610619602082519201610e5c565b856105d3565b3d91506105f6565b6040513d5f823e3d90fd5b5061064b8164ffffffffff610645610ded565b1661180a565b156104e4565b637e004f7760e11b5f52600f6004525f6024525f60445260645ffd5b90505142108861046f565b634e487b7160e01b5f52604160045260245ffd5b34610145576101203660031901126101455760043560c03660231901126101455761010435906106ba610e69565b6004811015610c98576005026106ce610d80565b9160243564ffffffffff81169081810361014557506084356001600160a01b03811690818103610145575060a4356001600160a01b03811690818103610145575060608601526040850152835260643564ffffffffff8116908181036101455750601e83019267ffffffffffffffff8454169160a08601926020870152825260c43560808601528261018086015260e4356101a086015261076e85610ee5565b6044356001600160801b0381168082036101455761079191508683601c01611135565b6001600160a01b03600254166107a5611455565b50625b8d805a10610a16576103845f9291601c8363016e7d428695520190623d0900fa913d9460c086105f14610c82575f935b80610c77575b80610c52575b6107ed90612f19565b6107f5611455565b9560c093846040516108078282610d5e565b369037600160405192805f853e8301968088525f5b818110610c0757509081600161084d930160051b890160405281610bfb575b81610bec575b81610bde575b50612f19565b6060820160238151111580610bc9575b61086690612f19565b6040830151905196602488101561056f576001600160a01b038092601f928260808e98015116916108a6602089019c606060408b019a0194855289612f3c565b8b528c5251169201911673ffffffffffffffffffffffffffffffffffffffff198254161790555191602483101561056f578280610b76575b505f5b87518051821015610a3c5760206108ff918360051b0101518a611582565b938451602481101561056f5715610a3257508351602481101561056f57602114610a1657835190602482101561056f5781948a5192610944602083015160e01c612fb0565b93825192602484101561056f57600195600d946040700100000000000000000000000000000002930151600160801b5c9460028601600160801b5d8160801c610a07575b60801b1790610d00178c1b1770010000000000000000000000000000000184015d8060ff1d90871b1891015d600a8114806109f4575b6109e7575b14806109dd575b6109d5575b016108e1565b8787526109cf565b50878751106109ca565b6109ef61176a565b6109c3565b506001600160801b03600c5416156109be565b6001600160801b039150610988565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b93506001906109cf565b505084836001549060ff8260d01c16602482101561056f57602481101561056f578103610afe575b505051908115159081610af3575b5015610aec576001420190814211610ad8578181610a95931190821802186117e5565b81547fffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffffff1660689190911b71ffffffffff0000000000000000000000000016179055005b634e487b7160e01b5f52601160045260245ffd5b505f610a95565b905051811083610a72565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff7aff00000000000000000000000000000000000000000000000000007fffffffffff000000000000000000000000000000000000000000000000000000610b5f426117e5565b60d81b169260d01b16921617176001558380610a64565b885190600160801b5c9160028301600160801b5d60801b90610e0017861b1770010000000000000000000000000000000182015d7001000000000000000000000000000000025f60ff1d91015d886108de565b5060808301516001600160a01b03101561085d565b905060a0840151148b610847565b60208501516080149150610841565b8451602014915061083b565b60e081028501610180898201806001850160051b8d01526004600361010085015111600160e086015111179151111791015160801c17610c4a575b60010161081c565b5f9250610c42565b5060e0840284810460e01485151715610ad85760c0018060c011610ad85786146107e4565b50600c8411156107de565b60bf198601868111610ad85760e09004936107d8565b634e487b7160e01b5f52603260045260245ffd5b34610145575f366003190112610145576020906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b6101e0810190811067ffffffffffffffff82111761067857604052565b6080810190811067ffffffffffffffff82111761067857604052565b60e0810190811067ffffffffffffffff82111761067857604052565b6060810190811067ffffffffffffffff82111761067857604052565b90601f8019910116810190811067ffffffffffffffff82111761067857604052565b60405190610d8d82610ced565b5f6101c0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a08201520152565b60043564ffffffffff811681036101455790565b3564ffffffffff811681036101455790565b602481101561056f57600452565b91908201809211610ad857565b60405190610e3b82610d0a565b5f6060838281528260208201528260408201520152565b6004111561056f57565b5190811515820361014557565b6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163014610e9b57565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b8115610ed1570490565b634e487b7160e01b5f52601260045260245ffd5b606081016001600160a01b03815116604051610180810181811067ffffffffffffffff821117610678576040525f8152602081015f81525f60408301525f60608301525f60808301525f60a08301525f60c08301525f60e08301526101008201905f82526101806101208401935f85525f61014082015260045f6101608301978189527f9b98cc190000000000000000000000000000000000000000000000000000000082525afa156101803d10176101455760a086015190814210908115916110f7575b506110dc5750926060926001600160a01b0392600495519051818111908218021880610120880152620186a08091119182156110d1575b505015156101408601525116604051928380927f0765910c0000000000000000000000000000000000000000000000000000000082525afa908115610627575f915f915f9161108f575b5060e08401526101008301527f00000000000000000000000000000000000000000000000000000000000000009081620f4240820291620f4240818404149015170215611082578160c09282049106151501910152565b63ad251c275f526004601cfd5b925050506060813d6060116110c9575b816110ac60609383610d5e565b81010312610145578051604060208301519201519091905f61102b565b3d915061109f565b511190505f80610fe1565b637e004f7760e11b5f5260116004526024525f60445260645ffd5b6001600160a01b03915051166001600160a01b0360408801511614155f610faa565b9190916002831015610c98576010908360011c019260041b1690565b90929192604051916103a0830183811067ffffffffffffffff821117610678576040525f83525f60208401525f60408401525f60608401525f60808401525f60a08401525f60c08401525f60e08401525f6101008401525f6101208401525f6101408401525f6101608401525f6101808401525f6101a08401525f6101c08401525f6101e08401525f6102008401525f6102208401525f6102408401525f6102608401525f6102808401525f6102a08401525f6102c08401525f6102e08401525f6103008401525f6103208401525f6103408401525f6103608401525f61038084015282946001600160a01b0360608401511677ffffffffffffffffffffffffffffffffffffffffffffffff1960018401548060e01c608088015260201b1660608601526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166040860152602085015260a08301519060c08401516101008601527f000000000000000000000000000000000000000000000000000000000000000060e086015260c085015260a084015262ffffff600554818160d81c1661014086015260c01c1661012084015264ffffffffff600482015460ff8160281c168160901c600b0b6102608701526bffffffffffffffffffffffff8260301c1661024087015261132b81610e52565b610220860152166102008401526001600160a01b03600363ffffffff600284015460901c16920154166102808401526101e08301526113fe60089167ffffffffffffffff83541667ffffffffffffffff845460401c1667ffffffffffffffff855460801c16855460c01c6103008801526102e08701526102c08601526102a0850152600967ffffffffffffffff8154169067ffffffffffffffff815460401c169067ffffffffffffffff815460801c16905460c01c61038088015261036087015261034086015261032085015251612ecd565b92901561144f5750811015610c985760041b60358101906001600160801b03603481808554169454601060031b1c169201548060801c6101c0870152166101a0850152610180840152610160830152565b93505050565b6040519061146282610d0a565b5f6060838181528260208201528260408201520152565b91908203918211610ad857565b70010000000000000000000000000000000294959395929192600160801b5c9660028801600160801b5d8160801c6114ee575b60801b179260061b9060081b171760c01b1770010000000000000000000000000000000184015d8060ff1d9060011b1891015d565b6001600160801b0391506114b9565b6040519061150a82610d42565b5f6040838281528260208201520152565b8051600581101561056f578252602081015190600282101561056f5760c06001600160801b039181936020860152604081015161155781610e52565b6040860152606081015160608601526080810151608086015260a081015160a0860152015116910152565b9061158b6114fd565b508051600581101561056f576002811490811561175f575b506116df57906116a56116dc926101c0604051937f83a9e5e100000000000000000000000000000000000000000000000000000000602086015280516024860152602081015160448601526001600160a01b0360408201511660648601526001600160a01b036060820151166084860152608081015160a486015260a081015160c486015260c081015160e486015260e0810151610104860152610100810151610124860152610120810151610144860152610140810151151561016486015261016081015161167281610e52565b6101848601526101808101516101a48601526101a08101516101c4860152015115156101e484015261020483019061151b565b6102c481526116b66102e482610d5e565b7f0000000000000000000000000000000000000000000000000000000000000000612f48565b90565b6117216116dc925191604051927fc1244a870000000000000000000000000000000000000000000000000000000060208501526024840152604483019061151b565b5f610124820152610124815261173961014482610d5e565b7f0000000000000000000000000000000000000000000000000000000000000000612f48565b60049150145f6115a3565b5f5460ff8160a81c166117e25760ff60a81b19600160a81b9116175f55600160801b5c60028101600160801b5d79110000000000000000000000000000000000000000000000000070010000000000000000000000000000000182015d7001000000000000000000000000000000025f60ff1d91015d565b50565b650100000000008110156117fd5764ffffffffff1690565b6335278d125f526004601cfd5b61181390612fc5565b6020820151600281101561056f57611837604084015161183281610e52565b613002565b159283611845575b50505090565b608001519250906005016001600160801b036118618383611119565b90549060031b1c16916001039060018211610ad8576001600160801b039161188891611119565b90549060031b1c1680820391110210155f808061183f565b5f60ff5f5460b01c16917f0000000000000000000000000000000000000000000000000000000000000000915b8381106118dc57505050505f90565b600481101580610c9857600582029081601c01611949866040516118ff81610d0a565b83548152601d8601546001600160a01b038116602083015277ffffffffffffffffffffffffffffffffffffffffffffffff198160201b16604083015260e01c606082015287613033565b908161197a575b5061195f5750506001016118cd565b935093505050610c9857601e015467ffffffffffffffff1690565b91505061198a6004855f93613156565b5f611950565b90611999610e2e565b508051915f91600584101561056f578051600581101561056f57600303612dd457620f424060608201525b60018403612dc4576119d68183613862565b935b8151600581101561056f57600303611ca4575060800151916119f8610e2e565b93611a0281613fd7565b6001600160a01b0360608501611a3c87838351167f0000000000000000000000000000000000000000000000000000000000000000614405565b5116803b15611ca0578380916064604051809481937f54657dd20000000000000000000000000000000000000000000000000000000083523060048401523060248401528b60448401525af18015611c9557611c7c575b50906001600160801b039291611aa76144a1565b94161590811591611c5f575b50611c4357916001600160801b0391611b9384611b2b600470010000000000000000000000000000000298970186611aee8782845416613971565b166001600160801b0319825416178155611b0c85825460801c613971565b6001600160801b036001600160801b031983549260801b169116179055565b611b358385613971565b6001600160801b031986611b4e600c5493828516613971565b16911617600c556005611b60896143cd565b91019285611b7785549382858560031b1c16613971565b1691906001600160801b03809160031b9316831b921b19161790565b8155611bb7611ba1876143cd565b601085611b7785549382858560031b1c16613971565b90551690816020860152838552611be761016082015191611bd783610e52565b611be083610e52565b5192612fb0565b918490600160801b5c9560028701600160801b5d60801c611c34575b60801b17906109001760c01b1770010000000000000000000000000000000184015d8060ff1d9060011b1891015d90565b6001600160801b039150611c03565b606482637e004f7760e11b815260206004528060245280604452fd5b9050611c7486611c6e84613fd7565b92610e21565b14155f611ab3565b611c87848092610d5e565b611c91575f611a93565b8280fd5b6040513d86823e3d90fd5b8380fd5b9094939192611cb1610e2e565b9360a08701518015908115612db5575b50612d9b575b60a087015142811115612d805750611ce6604088015161183281610e52565b612c94575b6020870151600281101561056f57600184141580612c74575b15612c64576001600160801b03611d1e8260058801611119565b90549060031b1c16905b606083016001600160a01b0381511692610120850151600188145f14612be25760405163558a729760e01b8152856004820152600160248201526020816044815f6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af1801561062757612ba9575b505b60208c0151600281101561056f57612b8f5760608c0151945b7f000000000000000000000000000000000000000000000000000000000000000095868102968188041490151715610ad85760208d0151600281101561056f5760011b6101fe60fe821691168103610ad85760018a03612b875760ff60015b16019160ff8311610ad85760a08e0151633b9aca00810290808204633b9aca001490151715610ad8578e9767ffffffffffffffff611e5960ff936147c3565b60808b019a620f424060408d5192015194611e7386610e52565b611e7c86610e52565b866040519a7f718c2d4d000000000000000000000000000000000000000000000000000000008c521660048b015204602489015260448801521660648601521660848401525f60a48401525f60c48401525f60e48401525f610104840152604083610124815f865af1928315610627575f905f94612b3f575b5015612b235760018a03612a895750906040519163558a729760e01b835260048301525f60248301526020826044815f6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af1801561062757612a49575b6001600160801b0391505b1660608a01526001600160a01b03825116604051907f93dcd0210000000000000000000000000000000000000000000000000000000082523060048301526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166024830152602082604481845afa918215610627575f92612a15575b508161297e575b5050611ffe838961406c565b6001880361297157808203911102925b80519161202260408d015161183281610e52565b612907575b5050604088015180612472575b508988600188036122d157505082816001600160801b039461205b931090821802186143cd565b906120646144a1565b9093166122b5576001600160801b039161209e6120876120ad9360058b01611119565b819291549086611b778682858560031b1c166143e5565b90558260408a01519116611479565b9116602087015285525b6120c78551604087015190610e21565b15612299576020870151600281101561228557610160820151976120ea89610e52565b6120f389610e52565b86516121fb575b869798604060019798015192836121bf575b5050505050501461211b575090565b61213161212b60208401516143cd565b82614923565b600f0b908161213f57505090565b70010000000000000000000000000000000290549174ffffffffff00000000000000000000000000000000600160801b5c9360028501600160801b5d60801b16790c000000000000000000000000000000000000000000000000001770010000000000000000000000000000000184015d8060ff1d9060011b1891015d90565b6121e395508688036121ee576121dd60606007965b51940151612fb0565b94611486565b5f808080808061210c565b6121dd60606006966121d4565b6003549863ffffffff8a60201c169963ffffffff8b146122715767ffffffff00000000600180999a9b9c0160201b169067ffffffff000000001916176003558686145f146122675761225d60055b8a865184876121dd60208551950151612fb0565b98979695506120fa565b61225d6004612249565b602486634e487b7160e01b81526011600452fd5b602483634e487b7160e01b81526021600452fd5b606482637e004f7760e11b8152601a6004528060245280604452fd5b606485637e004f7760e11b815260206004528060245280604452fd5b925092604061235f6123156123106122f78587612364976123a5991090821802186143cd565b9760606123026144a1565b969099015191015190612ea9565b6143cd565b9485926001600160801b0381166001600160801b038516115f1461246b5761233d81856143e5565b915b826001600160801b036123528284613971565b16612430575b5050613971565b6143e5565b9161239f600489016001600160801b036123818682845416613971565b166001600160801b0319825416178155611b0c83825460801c613971565b82613971565b6001600160801b03196001600160801b036123c5600c5493828516613971565b16911617600c556020890151600281101561241c576001600160801b03929161240c6123f5859360058b01611119565b819291549085611b778882858560031b1c16613971565b90551660208801521685526120b7565b602485634e487b7160e01b81526021600452fd5b61243991613971565b6001600160801b036001600160801b031961245a600a54938460801c613971565b60801b16911617600a555f82612358565b899161233f565b999697949895939291906001600160801b036060870151169a6b0100000000000000000000008110156128fa57606089015163010000008110156128ed5760208a01519160028310156128d9576040519d8e60a0810190811067ffffffffffffffff8211176128c5578f9162ffffff94936affffffffffffffffffffff916020936040528452169101521660408d015260608c01526001851460808c015260a088015160ff8a5460c01c1661252681613449565b60ff60c01b1960ff60c01b8d549260c01b169116178b555b80151580612891575b156126a757805f19810111612590578a61257482600861256c5f198301828601613fc8565b509301613fc8565b612694578181036125a4575b50508015612590575f190161253e565b60248c634e487b7160e01b81526011600452fd5b815481546001600160801b039091166001600160801b031982168117835583547affffffffffffffffffffff00000000000000000000000000000000167fffffffffff0000000000000000000000000000000000000000000000000000009092161717815561268d918054825462ffffff60d81b191662ffffff60d81b90911617825561263860ff825460f01c1683614374565b5460f81c7effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fff00000000000000000000000000000000000000000000000000000000000000835492151560f81b169116179055565b5f80612580565b60248e634e487b7160e01b815280600452fd5b6126c1909c919293949596989b979a999c60088b01613fc8565b91909161287e578051825460208301517affffffffffffffffffffff0000000000000000000000000000000060809190911b166001600160801b039092167fffffffffff000000000000000000000000000000000000000000000000000000909116171782556040810151825462ffffff60d81b191660d89190911b62ffffff60d81b161782556060810151600281101561286a5782916127676080926127b995614374565b015181547effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff1690151560f81b7fff0000000000000000000000000000000000000000000000000000000000000016179055565b60018801600160a81b60ff60a81b19825416179055603c81018082116128565788549064ffffffffff8260281c16119081612842575b501561203457600181018091116122715761280c61283c916117e5565b88546effffffffff00000000000000000000191660509190911b6effffffffff0000000000000000000016178855565b5f612034565b64ffffffffff915060501c1681105f6127ef565b602487634e487b7160e01b81526011600452fd5b602489634e487b7160e01b81526021600452fd5b602488634e487b7160e01b815280600452fd5b50805f19810111612590578c62ffffff6040816128b58f60085f1988019101613fc8565b505460d81c169201511611612547565b60248f634e487b7160e01b81526041600452fd5b60248d634e487b7160e01b81526021600452fd5b6335278d128c526004601cfd5b6335278d128b526004601cfd5b6001600160a01b036129299151166001600160801b0360608c015116906140ea565b50919015612027576001880361295857508382108285180284185b818110908218021860408901525f80612027565b61296c908584108487180286189051611479565b612944565b908082039111029261200e565b803b15610145576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316600482015260248101929092525f908290604490829084905af1801561062757612a00575b80611ff2565b612a0d9196505f90610d5e565b5f945f6129fa565b9091506020813d602011612a41575b81612a3160209383610d5e565b810103126101455751905f611feb565b3d9150612a24565b6020823d602011612a81575b81612a6260209383610d5e565b8101031261014557612a7b6001600160801b0392610e5c565b50611f5c565b3d9150612a55565b612a9d575b506001600160801b0390611f67565b7f0000000000000000000000000000000000000000000000000000000000000000906014525f6034526f095ea7b30000000000000000000000005f5260205f6044601082855af1908160015f51141615612b05575b50505f6034526001600160801b03612a8e565b3b153d171015612b16575f80612af2565b633e3f8f735f526004601cfd5b637e004f7760e11b5f52601a6004525f6024525f60445260645ffd5b9350506040833d604011612b7f575b81612b5b60409383610d5e565b8101031261014557612b786020612b7185610e5c565b94016140a5565b925f611ef5565b3d9150612b4e565b60ff5f611e1a565b60608c0151620f424003620f42408111610ad85794611dbb565b6020813d602011612bda575b81612bc260209383610d5e565b8101031261014557612bd390610e5c565b505f611da0565b3d9150612bb5565b612bf96123108d6060608082015191015190612ea9565b81629896800190816298968011610ad8576001600160801b0316818102918115918304141762989680021561108257806298968080612c5f93049106151501867f0000000000000000000000000000000000000000000000000000000000000000614405565b611da2565b612c6e818661406c565b90611d28565b5060016040890151612c8581610e52565b612c8e81610e52565b14611d04565b602087015160028110158061056f57610120830151612d645760ff865460c01c169060088214612d475790916008870191905f5b848110612cd9575050505050611ceb565b8260ff612ce68387613fc8565b505460f01c169061056f57600281101561056f57821480612d2a575b612d0e57600101612cc8565b637e004f7760e11b5f5260186004525f6024525f60445260645ffd5b50612d358185613fc8565b505460f81c1515600189141415612d02565b637e004f7760e11b5f52601760045260086024525f60445260645ffd5b637e004f7760e11b5f5260126004525f6024525f60445260645ffd5b637e004f7760e11b5f52601c6004526024525f60445260645ffd5b60a08101515f198101908111610ad85760a0880152611cc7565b905060a082015111155f611cc1565b612dce818361345a565b936119d8565b60608101805190612deb60c0850192835190613029565b610160850151612dfa81610e52565b612e0381610e52565b1580612ea0575b80612e93575b612e66575b1590811591612e5c575b8115612e4d575b50612e3157506119c4565b51637e004f7760e11b5f5260136004526024525f60445260645ffd5b620f424091505110155f612e26565b8051159150612e1f565b612e74612e84918351611479565b60018803612e8c57835190610e21565b81525f612e15565b5f90610e21565b50620f4240825110612e10565b50801515612e0a565b8181029181159183041417620f4240021561108257620f4240808204910615150190565b5f915f9160ff5f5460b81c16905b818410612ee6575050565b90926008811015610c98578164ffffffffff8260041b603001541614612f10576001019290612edb565b60019450925050565b15612f2057565b637e004f7760e11b5f52601f6004525f6024525f60445260645ffd5b602482101561056f5752565b919091612f536114fd565b925a91622dc6c08310612f8c5781515f9283926020909101906216e35f198601f415612f7c5750565b6116dc9192506216e36090613991565b5050509050604051612f9d81610d42565b602181525f60208201525f604082015290565b5f8112156116dc576335278d125f526004601cfd5b612fce90612ecd565b9015612fe6576008811015610c985760041b60300190565b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b61300b81610e52565b8015908115613018575090565b6003915061302581610e52565b1490565b8115610ed1570690565b9060608101519263ffffffff841660a0840151835114801590613142575b613139576101a0840161306b815161018087015190611479565b828111159687613118575b505085613103575b5050836130e8575b50826130c7575b8261309757505090565b602001516001600160a01b0316801592509082156130b457505090565b60e001516001600160a01b031614905090565b91506101608101516101408201519060018201809211610ad857149161308d565b60608301516001600160a01b0391821691161492505f613086565b61310f92955051613029565b15925f8061307e565b61312f91929750633fffffff9060021c1683611479565b1115945f80613076565b50505050505f90565b506101808401516101a08501511115613051565b61316e64ffffffffff61316885610e01565b16612ecd565b81613413575b5061340b5760018101549077ffffffffffffffffffffffffffffffffffffffffffffffff198260201b16906020850135946001600160801b0386169586810361014557505f5b60088110806133d7575b156131d7576131d2906145a8565b6131ba565b959091929394956005810190818111610ad8577f2f5553444300000000000000000000000000000000000000000000000000000061322d613217846140ce565b936132256040519586610d5e565b8085526140ce565b602084019290601f190136843760031b1c861790528651916001600160a01b0360c089015116926101a0890193845161329f60405180926020820194468652604083015260a0606083015261328560c08301896145b6565b9087608084015260a083015203601f198101835282610d5e565b51902014978815613388575b5050505084156132bd575b5050505090565b60209394509060a49164ffffffffff6132e16001600160a01b036001541692610e01565b60405197889687957f65ee20790000000000000000000000000000000000000000000000000000000087525460048701526001600160a01b0382166024870152604486015260e01c60648501521660848301525afa908115610627575f9161334e575b505f8080806132b6565b90506020813d602011613380575b8161336960209383610d5e565b810103126101455761337a90610e5c565b5f613344565b3d915061335c565b6133c99192939498505193516040519283916133b060208401966060885260808501906145b6565b916040840152606083015203601f198101835282610d5e565b51902014935f8080806132ab565b15610c98577fff0000000000000000000000000000000000000000000000000000000000000084821a60f81b1615156131c4565b505050600190565b90506008811015610c985767ffffffffffffffff9060041b6030015460781c1667ffffffffffffffff600283015416145f613174565b60ff1660ff8114610ad85760010190565b9161346483613b84565b602083015115613846578151600581101561056f57158061382f575b6138095761348d83613c0e565b819491936134996114fd565b90600654916bffffffffffffffffffffffff8360601c166bffffffffffffffffffffffff8416946001600160801b03600a541691602084019060408501938180820391110284528152600b8452600b549661355b88600f0b6001600160801b03600c5416906005549a6bffffffffffffffffffffffff8c60601c16613533846135206147fd565b600f0b858113908603815f031801610e21565b8082039082110289518111156137fa575b505060801d600f0b8181139103815f031801610e21565b8082039082110284518111156137eb575b50506bffffffffffffffffffffffff8716918083039083110283518111156137dc575b5050508251600581101561056f576137d5575162989680810290808204629896801490151715610ad8576101208601516298968001806298968011610ad8576135d791610ec7565b915b620f4240830292808404620f42401490151715610ad85761360261360993606083015190610ec7565b9086613ee3565b6101808301518042106137ac575050613621426117e5565b7dffffffffff000000000000000000000000000000000000000000000000005f549160c81b1695867fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff83161790815f5560ff815460b81c166137a1575060ff809160c01c169260f01c1695868310156137855760a0949596507fffff000000000000ffffffffffffffffffffffffffffffffffffffffffffffff60ff60c01b6136c985613449565b60c01b16921617175f55158015613777575b61376b575b0151600f8101809111610ad8576136f9613729916117e5565b83546effffffffff00000000000000000000191660509190911b6effffffffff0000000000000000000016178355565b770100000000000000000000000000000000000000000000007fffffffffffff00ff00ffffffffffffffffffffffffffffffffffffffffffffff835416178255565b8181015160b1556136e0565b508181015160b154106136db565b86637e004f7760e11b5f52600e6004526024525f60445260645ffd5b955050505050915090565b6137b7904290611479565b90637e004f7760e11b5f52600d60045260e81c60245260445260645ffd5b51916135d9565b835252600882525f808061358f565b84528152600a84525f8061356c565b89528652600989525f80613544565b62ffffff60055460c01c16637e004f7760e11b5f52600c6004526024525f60445260645ffd5b50606082015162ffffff60055460c01c1610613480565b637e004f7760e11b5f5260106004525f6024525f60445260645ffd5b919061386e8351612fc5565b926020820151600281101561056f576001600160801b036138956138c19260058801611119565b90549060031b1c16604051906138aa82610d42565b601582525f60208301528060408301528484613ee3565b6138cc82825161180a565b8080613950575b61394b5761391957906138e7606092613b84565b015162ffffff60055460d81c168091106138fe5750565b637e004f7760e11b5f52600c6004526024525f60445260645ffd5b5060ff5f5460a01c161561392f576060906138e7565b637e004f7760e11b5f5260016004525f6024525f60445260645ffd5b505050565b50600161016083015161396281610e52565b61396b81610e52565b146138d3565b906001600160801b03809116911601906001600160801b038211610ad857565b91909161399c6114fd565b926040519160643684373d60648111613b7c575b5f843e7fffffffff000000000000000000000000000000000000000000000000000000008351169260446004820151910151637e004f7760e11b851480613b73575b80613b68575b613b3a57505082159182613b18575b50508160208501528015613aef575b8015613ac6575b15613a29575060218252565b7fd48c44030000000000000000000000000000000000000000000000000000000081148015613a9d575b15613a5f5750601a8252565b7f7cf05fcb0000000000000000000000000000000000000000000000000000000003613a9357613a91601b5b83612f3c565b565b613a916020613a8b565b507fc04ad919000000000000000000000000000000000000000000000000000000008114613a53565b507f5dd42bb6000000000000000000000000000000000000000000000000000000008114613a1d565b507f782b2567000000000000000000000000000000000000000000000000000000008114613a16565b613b32919250613b29815a94611479565b60031c90610e21565b115f80613a07565b93509394505050602482101561056f57613b5a60405192613a8b84610d42565b5f6020830152604082015290565b5060238211156139f8565b508115156139f2565b5060646139b0565b613ba06101a08201516101c0830151151560a0840151916145da565b8051602481101561056f57613bda57506101400151613bbb57565b620186a0637e004f7760e11b5f5260126004526024525f60445260645ffd5b805190602482101561056f57613c036040602083015192015192637e004f7760e11b5f52610e13565b60245260445260645ffd5b905f905f549260ff8460b81c1693845f955f5b828110613de2575060088114613dc5576008811015610c98578060041b60300196613dbf578114613d87575b5050613c5981516117e5565b613c6660a08301516117e5565b69ffffffffff0000000000613c7e60208501516147c3565b927fffffffffffffffffff0000000000000000ffffffffff0000000000000000000076ffffffffffffffff00000000000000000000000000000064ffffffffff8a5493169560781b169116179160281b16171784556001600160a01b036060820151166001600160a01b0360018601917fffffffffffffffffffff0000ffffffffffffffffffffffffffffffffffffffff83541683551673ffffffffffffffffffffffffffffffffffffffff1982541617905560806001600160a01b03604083015116910151600685016001600160801b0319815416905560038501556001600160a01b0360028501911673ffffffffffffffffffffffffffffffffffffffff19825416179055565b77ff0000000000000000000000000000000000000000000000613daf60ff60b81b1992613449565b60b81b169116175f555f80613c4d565b50505050565b637e004f7760e11b5f52600e60045260086024525f60445260645ffd5b96906008881015610c98578760041b806030015464ffffffffff8160281c169160a0880151831480613eb8575b613e78575b50865164ffffffffff821603613e34575050505085600180975b01613c21565b8483949a93149182613e6d575b5081613e5e575b50613e56575b600190613e2e565b905080613e4e565b60ff915060b81c16155f613e48565b42101591505f613e41565b986001600160801b03613eaa8b826036613ea0613eb1979f60340154838160801c9116613971565b9201541690613971565b1690610e21565b975f613e14565b50602088015167ffffffffffffffff8360781c161480613e0f5750875164ffffffffff831614613e0f565b929060800191808351119081610160860151613efe81610e52565b613f0781610e52565b15613f6e575b5050613bda575080518015908115613f5f575b50613f3e5760e0613f379151920191825190613029565b612e315750565b610100820151637e004f7760e11b5f5260146004526024525f60445260645ffd5b9050610100830151115f613f20565b613fc0575b50613f8e613f87845160e087015190613029565b8451611479565b80845281613f9f575b505f81613f0d565b801591508115613fb1575b505f613f97565b9050610100840151115f613faa565b83525f613f73565b6008821015610c985701905f90565b60030154604051627eeac760e11b8152306004820152602481019190915260208180604481015b03816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610627575f9161403d575090565b90506020813d602011614064575b8161405860209383610d5e565b81010312610145575190565b3d915061404b565b61407f613ffe9260036020930154610e21565b604051627eeac760e11b8152306004820152602481019190915291829081906044820190565b51906001600160801b038216820361014557565b519067ffffffffffffffff8216820361014557565b67ffffffffffffffff811161067857601f01601f191660200190565b6101006001600160801b0360246001600160a01b03959460405196879384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f93816142aa575b5061425d575090503d15614255573d90614158826140ce565b916141666040519384610d5e565b82523d5f602084013e5b602082519201907fffffffff0000000000000000000000000000000000000000000000000000000082518181169060048610614241575b50167f8080c2ed000000000000000000000000000000000000000000000000000000008114908115614217575b81156141ed575b506141e35750fd5b5f92508291508190565b7f71fa8de6000000000000000000000000000000000000000000000000000000009150145f6141db565b7ff5e39c1f00000000000000000000000000000000000000000000000000000000811491506141d4565b828092508660040360031b1b16165f6141a7565b606090614170565b6001600160801b03835116149081614292575b67ffffffffffffffff633b9aca008160e060c087015196015116049293921690565b90506001600160a01b03604083015116301490614270565b909350610100813d821161436c575b816142c76101009383610d5e565b810103126101455760405190610100820182811067ffffffffffffffff821117610678576040526142f7816140a5565b825261430560208201610e5c565b602083015260408101516001600160a01b0381168103610145576143609160e0916040850152614337606082016140b9565b60608501526080810151608085015260a081015160a085015260c081015160c0850152016140b9565b60e0820152925f61413f565b3d91506142b9565b90600281101561056f577fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7eff00000000000000000000000000000000000000000000000000000000000083549260f01b169116179055565b600160801b8110156117fd576001600160801b031690565b906001600160801b03809116911603906001600160801b038211610ad857565b9190601452806034526f095ea7b30000000000000000000000005f5260205f6044601082865af18060015f51141615614442575b5050505f603452565b3d833b15171015614454575b80614439565b5f6034526f095ea7b30000000000000000000000005f525f386044601083865af15060345260205f6044601082855af1908160015f51141661444e573b153d171015612b16575f8061444e565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa8015610627575f90614574575b61452491506143cd565b906001600160801b03821683811461456a57806001600160801b031985931617600a55115f1461455d5790614558916143e5565b905f90565b614566916143e5565b5f91565b505050505f905f90565b506020813d6020116145a0575b8161458e60209383610d5e565b8101031261014557614524905161451a565b3d9150614581565b5f198114610ad85760010190565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b9092916145e56114fd565b935f549060ff8260a01c161561479e5760ff8260a81c166147685764ffffffffff60065460c01c1680421015614742575061471e576bffffffffffffffffffffffff600754166004546bffffffffffffffffffffffff808260601c169116036bffffffffffffffffffffffff8111610ad8576bffffffffffffffffffffffff82911610156146f9575060c01c60ff1690816146e9575b428103904210029080621e84800290621e8480820403610ad85762f4240001908162f4240011610ad8578060fa029060fa820403610ad8576146bc91610e21565b908181106146c8575050565b604051929350906146d883610d42565b600583526020830152604082015290565b60b154818111908218021861467b565b9394505050506040519061470c82610d42565b6004825260208201525f604082015290565b505050905060405161472f81610d42565b600681525f60208201525f604082015290565b949550505050506040519061475682610d42565b6003825260208201525f604082015290565b5050505090506bffffffffffffffffffffffff600654166040519061478c82610d42565b6002825260208201525f604082015290565b5050505090506040516147b081610d42565b600181525f60208201525f604082015290565b680100000000000000008110156117fd5767ffffffffffffffff1690565b9190916019831015610c98576010908360011c019260041b1690565b610e10420490600e5467ffffffffffffffff8116908184146148815750600b54600f0b926001810190818111610ad85760171901908111610ad8575b81811115614845575050565b61485360198206600f6147e1565b90549060031b1c600f0b84600f0b8113614877575b50614872906145a8565b614839565b9350614872614868565b60401c600f0b925050565b8154610e104204939267ffffffffffffffff8216929091838614614916575060010154600f0b936001810190818111610ad85760171901908111610ad8575b828111156148d857505050565b6148e860198206600184016147e1565b90549060031b1c600f0b85600f0b811361490c575b50614907906145a8565b6148cb565b94506149076148fd565b60401c600f0b9450505050565b91909160048101926001600160801b038454169060ff835460c01c16159485614b91575b85614b81575b85614b6e575b85159586614b5c575b15614b49576001600160801b0361497384806143e5565b166001600160801b0319825416179055600c546001600160801b03196001600160801b036149a3858285166143e5565b16911617600c556149bc6001600160801b038216614ba7565b6149ce6001600160801b038416614ba7565b600f0b90600f0b036f7fffffffffffffffffffffffffffffff81136f7fffffffffffffffffffffffffffffff19821217610ad857809581600f0b80614ac5575b508015614ab6575b614aaf57505f85600f0b1280614a9b575b614a62575b505060ff60b81b1981541690555f5460ff8160c01c168015610ad85760ff60c01b60ff60c01b19915f190160c01b169116175f55565b614a6b916143e5565b6001600160801b03614a84600684019282845416613971565b166001600160801b03198254161790555f80614a2c565b5064ffffffffff835460281c164210614a27565b9450505050565b5060ff845460b81c1615614a16565b5f90614ad084614bc5565b1280614aef575b614ae2575b5f614a0e565b614aea61176a565b614adc565b50614b32600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801610e21565b6bffffffffffffffffffffffff6006541610614ad7565b6001600160801b036149738380956143e5565b50826001600160801b0383161161495c565b600184015460b01c60ff16159550614953565b600584015460801c15955061494d565b60058401546001600160801b0316159550614947565b6f800000000000000000000000000000008110156117fd57600f0b90565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e54168303614d2c575b600f0b809101916f7fffffffffffffffffffffffffffffff1983126f7fffffffffffffffffffffffffffffff841317610ad85782600f0b925f6001600160801b0319600b5416826001600160801b0316179384600b551315613dbf5760199260801d600f0b8413614d0b575b600e5460401c600f0b8413614cbd575b5006614c7981600f6147e1565b90549060031b1c600f0b8213614c8d575050565b614c9b614cb991600f6147e1565b81939154906001600160801b03809160031b9316831b921b19161790565b9055565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e555f614c6c565b6001600160801b03198160801b166001600160801b03821617600b55614c5c565b614d38600e600a61488c565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e54166018198401848111610ad857818111908218021860018101809111610ad8575b83811115614dce57508267ffffffffffffffff19600e541617600e55614bf0565b8083614de4614c9b6019614deb9506600f6147e1565b90556145a8565b614dad56",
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
// the contract method with ID 0x83a9e5e1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function act((uint256,uint256,address,address,uint256,uint256,uint256,uint256,uint256,uint256,bool,uint8,uint256,uint256,bool) t, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) a) returns()
func (tradingDesk *TradingDesk) PackAct(t Ticket, a Action) []byte {
	enc, err := tradingDesk.abi.Pack("act", t, a)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAct is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x83a9e5e1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function act((uint256,uint256,address,address,uint256,uint256,uint256,uint256,uint256,uint256,bool,uint8,uint256,uint256,bool) t, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) a) returns()
func (tradingDesk *TradingDesk) TryPackAct(t Ticket, a Action) ([]byte, error) {
	return tradingDesk.abi.Pack("act", t, a)
}

// PackLook is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x154078c2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function look(uint256 index, (uint40,uint128,uint40,address,address,uint256) listing, uint256 headroom, uint256 coolAt) returns()
func (tradingDesk *TradingDesk) PackLook(index *big.Int, listing Listing, headroom *big.Int, coolAt *big.Int) []byte {
	enc, err := tradingDesk.abi.Pack("look", index, listing, headroom, coolAt)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLook is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x154078c2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function look(uint256 index, (uint40,uint128,uint40,address,address,uint256) listing, uint256 headroom, uint256 coolAt) returns()
func (tradingDesk *TradingDesk) TryPackLook(index *big.Int, listing Listing, headroom *big.Int, coolAt *big.Int) ([]byte, error) {
	return tradingDesk.abi.Pack("look", index, listing, headroom, coolAt)
}

// PackTrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x80cc8e21.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function trade((uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) a, uint8 actor) returns((uint256,uint256,uint256,uint128))
func (tradingDesk *TradingDesk) PackTrade(proof Proof, a Action, actor uint8) []byte {
	enc, err := tradingDesk.abi.Pack("trade", proof, a, actor)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x80cc8e21.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function trade((uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) a, uint8 actor) returns((uint256,uint256,uint256,uint128))
func (tradingDesk *TradingDesk) TryPackTrade(proof Proof, a Action, actor uint8) ([]byte, error) {
	return tradingDesk.abi.Pack("trade", proof, a, actor)
}

// UnpackTrade is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x80cc8e21.
//
// Solidity: function trade((uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) a, uint8 actor) returns((uint256,uint256,uint256,uint128))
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"SETTLING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"TRADING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"arm\",\"inputs\":[{\"name\":\"proofs\",\"type\":\"tuple[]\",\"internalType\":\"structProof[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"books\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structBooks\",\"components\":[{\"name\":\"cash\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"loose\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"high\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"atRisk\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"gifts\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"deposited\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"withdrawn\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"\",\"type\":\"int128\",\"internalType\":\"int128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpoint\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structCheckpoint\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpointCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"deposit\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"disarm\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[{\"name\":\"owner_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"rules\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"moveHub\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"operators\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"policy\",\"inputs\":[],\"outputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"position\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPosition\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"dueAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"key\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"orderCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"inferredPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"rested\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"struck\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cost\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"escrow\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"held\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"lost\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"inferred\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"orders\",\"type\":\"tuple[8]\",\"internalType\":\"structRestingOrder[8]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"remaining\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"price\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"rescue\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"resume\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setPolicy\",\"inputs\":[{\"name\":\"rules\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"state\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lookAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"wake\",\"inputs\":[{\"name\":\"listings\",\"type\":\"tuple[]\",\"internalType\":\"structListing[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"nextAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"headroom\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"starved\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdrawTokens\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"OperatorSet\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyInitialized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"BadAddress\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadPolicy\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyOperators\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneAgent",
	Bin: "0x61018080604052346101e057602081615b58803803809161002082856102ec565b8339810103126101e057516001600160a01b038116908190036101e05760405163a270a73760e01b8152608081600481855afa9081156101ec575f91610248575b5080516001600160a01b03908116608052602082810151821660a05260408084018051841660c052606090940151831660e0529251925163313ce56760e01b815292909183916004918391165afa80156101ec575f9061020b575b60ff915016604d81116101f7576004916064602092600a0a80610100520461012052806101405260405192838092630e1d2b8f60e01b82525afa9081156101ec575f916101ae575b50610160525f80546001600160a01b03191630179055604051615834908161032482396080518161166c015260a0518181816116a90152611ea2015260c05181818161122c0152818161192d015281816128a2015261430b015260e05181505061010051815050610120518181816133cf01528181613921015261413a015261014051818181610e150152818161139a015261501a015261016051818181610c8701526120850152f35b90506020813d6020116101e4575b816101c9602093836102ec565b810103126101e0576101da9061030f565b5f610104565b5f80fd5b3d91506101bc565b6040513d5f823e3d90fd5b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610240575b81610225602093836102ec565b810103126101e0575160ff811681036101e05760ff906100bc565b3d9150610218565b90506080813d6080116102e4575b81610263608093836102ec565b810103126101e05760405160808101906001600160401b038211818310176102d0576102c4606060049460209460405261029c8161030f565b84526102a985820161030f565b858501526102b96040820161030f565b60408501520161030f565b60608201529150610061565b634e487b7160e01b5f52604160045260245ffd5b3d9150610256565b601f909101601f19168101906001600160401b038211908210176102d057604052565b51906001600160a01b03821682036101e05756fe60806040526004361015610011575f80fd5b5f5f3560e01c8063046f7da21461241a5780630505c8c9146120a95780630e1d2b8f1461206657806311da60b41461203e5780631f618cd2146120215780632e1a7d4d14611fe2578063315a095d14611e1f578063558a729714611ddc57806356aa736114611af35780635c8fe43814611a12578063839006f2146118dc57806383985082146118055780638da5cb5b146117df5780639d91882b14611775578063a8613b7b1461158f578063aa55a3a1146113be578063b42e49ff1461137a578063b6b55f25146111f7578063c038a38e146110dc578063c19d93fb14610e75578063d999e65014610b96578063e673df8a14610ace578063ed64bab2146109c3578063f6128beb146106055763f7a95a9e1461012d575f80fd5b34610602576020366003190112610602576004356040519161014e83612615565b8083528060208401528060408401528060608401528060808401528060a08401528060c08401528060e08401528061010084015280610120840152806101408401528061016084015280610180840152806101a0840152806101c0840152806101e084015260409182516101c2848261266a565b833682376102008501528161022085015282516101df848261266a565b833682376102408501528251610100946101f9868361266a565b835b8681106105d15750610260015260088110156105bd5782519061021d82612615565b62ffffff8160041b6030015464ffffffffff8116845264ffffffffff8160281c16602085015264ffffffffff8160501c168685015267ffffffffffffffff8160781c16606085015260ff8160b81c161515608085015260ff8160c01c1660a085015260ff8160c81c1660c085015260d01c1660e083015260ff60318260041b01546001600160a01b038116878501526102bf828260a01c166101208601612bdc565b60a881901c8216151561014085015260b01c161515610160830152600481901b60328101546001600160a01b031661018084015260338101546101a084015260348101546001600160801b0381166101c085015260801c6101e084015261032890603501612ce7565b6102008301526001600160801b0360368260041b01541661022083015261035460378260041b01612ce7565b610240830152835190610366826125bf565b839060041b603801825b600883106105395750505090610260918282015283519464ffffffffff825116865264ffffffffff602083015116602087015264ffffffffff85830151168587015267ffffffffffffffff606083015116606087015260808201511515608087015260ff60a08301511660a087015260ff60c08301511660c087015262ffffff60e08301511660e08701526001600160a01b038183015116908601526104206101208201516101208701906124a0565b610140810151151561014086015261016081015115156101608601526001600160a01b03610180820151166101808601526101a08101516101a08601526001600160801b036101c0820151166101c08601526001600160801b036101e0820151166101e086015261049b6102008201516102008701906124ad565b6001600160801b03610220820151166102408601526104c2610240820151838701906124ad565b01516102a084015b600883106104d8576107a085f35b602060a0600192608085516001600160801b0381511683526affffffffffffffffffffff85820151168584015262ffffff898201511689840152610524606082015160608501906124dd565b015115156080820152019201920191906104ca565b865161054481612632565b82546001600160801b03811682526affffffffffffffffffffff8160801c16602083015262ffffff8160d81c168983015260ff8160f01c1660028110156105a957606083015260f81c1515608082015281526001928301929190910190602001610370565b602489634e487b7160e01b81526021600452fd5b602482634e487b7160e01b81526032600452fd5b60209086516105df81612632565b8681528683820152868882015286606082015286608082015281850152016101fb565b80fd5b50346106025760203660031901126106025760043567ffffffffffffffff81116109bf57366023820112156109bf5780600401359067ffffffffffffffff821161082b576024810190602436918460061b01011161082b576106706001600160a01b03845416612d31565b61068063055d4a805a1015612d62565b6001600160a01b036001541690835460ff8160a01c1615610929575b506040517faf3e31ae000000000000000000000000000000000000000000000000000000008152306004820152604081602481865afa801561091e578586916108db575b6106ea9250614497565b805160248110156108c7571515806108b2575b61086f5750835b8381108061085f575b156108435764ffffffffff61072b610726838786612cd7565b612c8e565b1661073f575b61073a90612cc9565b610704565b600481101561082f578460058202610758838786612cd7565b853b1561082b576107e660206001600160801b0392601d604051957f82e568bc00000000000000000000000000000000000000000000000000000000875280601c0154600488015201546001600160a01b03811660248701526001600160c01b031981841b16604487015260e01c606486015264ffffffffff6107da82612be8565b16608486015201612bfa565b1660a4820152818160c48183895af1801561082057610807575b5050610731565b816108119161266a565b61081c57845f610800565b8480fd5b6040513d84823e3d90fd5b8280fd5b602485634e487b7160e01b81526032600452fd5b8461084c61465e565b6108546143c8565b61085c6130db565b80f35b5060ff855460b01c16811061070d565b848151602481101561089e578260406020606495015191015191637e004f7760e11b8452600452602452604452fd5b602482634e487b7160e01b81526021600452fd5b50805160248110156108c757600414156106fd565b602486634e487b7160e01b81526021600452fd5b50506040813d604011610916575b816108f66040938361266a565b8101031261081c578061091060206106ea9351920161293e565b906106e0565b3d91506108e9565b6040513d87823e3d90fd5b60ff60a01b19740100000000000000000000000000000000000000009161094f42613f9f565b64ffffffffff60a01b1964ffffffffff60a01b6002549260a01b1691161760025516178455600160801b5c60028101600160801b5d790f000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b018560ff1d91015d5f61069c565b5080fd5b50346106025760203660031901126106025760c06040516109e3816125f9565b8281528260208201528260408201528260608201528260808201528260a0820152015260e0610a13600435612ca0565b506001600160801b0360405191610a29836125f9565b80549263ffffffff8085169485835281602084019467ffffffffffffffff8360201c1686526001600160601b0360408601818560601c16815267ffffffffffffffff60016060890194868860c01c16865260808a01978e1c885201549860c060a08a01998b600f0b8b52019960801c8a526040519b8c52511660208b015251166040890152511660608701525116608085015251600f0b60a0840152511660c0820152f35b503461060257806003193601126106025760405180602060b2549182815201809160b285527fbbf265bea1b905c854054a8dbe97fedcc06fa54306551423711231a4ad0610c990855b818110610b775750505082610b2d91038361266a565b604051928392602084019060208552518091526040840192915b818110610b55575050500390f35b82516001600160a01b0316845285945060209384019390920191600101610b47565b82546001600160a01b0316845260209093019260019283019201610b17565b503461060257366003190161012081126109bf576040136106025760e036604319011261060257610bc56126a4565b50610bd663055d4a805a1015612d62565b60016001600160a01b038254163303610e4b575b610bf2613253565b60443590600582101561082b578290600283148015610e3e575b15610d89576004359064ffffffffff821690818303610d7d57610cab9250604051917fc1244a870000000000000000000000000000000000000000000000000000000060208401526024830152610c6560448301612c18565b610c6e81612c0e565b6101248201526101248152610c856101448261266a565b7f0000000000000000000000000000000000000000000000000000000000000000613466565b608081805181010312610d855760405192610cc584612572565b60208201518452604082015190602085019182526080606084015193604087019485520151936001600160801b0385168503610d815760608601948552610d7d576080956001600160801b03949392918015918215610d70575b50508015610d66575b15610d5957610d356143c8565b610d3d6130db565b6040519451855251602085015251604084015251166060820152f35b610d6161327b565b610d35565b5081511515610d28565b6003925050145f80610d1f565b8580fd5b8680fd5b8380fd5b6040517f80cc8e2100000000000000000000000000000000000000000000000000000000602082015260043564ffffffffff8116809103610d7d576024820152602435916001600160801b038316809303610d7d57610e39926044830152610df360648301612c18565b610dfc81612c0e565b6101448201526101448152610e136101648261266a565b7f0000000000000000000000000000000000000000000000000000000000000000613466565b610cab565b5083915060048314610c0c565b50610e55336134bc565b5015610e62576002610bea565b8063472511eb60e11b6024925233600452fd5b5034610602578060031936011261060257806101c0604051610e96816125dc565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a0820152015260405190610efc826125dc565b80546001600160a01b0381168352602083019260ff8260a01c1615158452604081019160ff8160a81c1615158352606082019360ff8260b01c168552608083019060ff8360b81c16825260a0840160ff8460c01c16815264ffffffffff60c086019460c81c1684526001549360e08601906001600160a01b038616825261010087019264ffffffffff8760a01c16845260ff8760c81c1661012089019560038210156110c8575085526101408801958760d01c60ff16610fbc9088612bdc565b61016089019760d81c88526002549a6101808a01996001600160a01b038d168b526101a081019b8d60a01c64ffffffffff168d526101c08201809e60c81c64ffffffffff1690526040519e8f92516001600160a01b03168352511515602083015251151590604001525160ff1660608d01525160ff1660808c01525160ff1660a08b01525164ffffffffff1660c08a0152516001600160a01b031660e08901525164ffffffffff166101008801525161012087016110799161247f565b516101408601611088916124a0565b5164ffffffffff16610160850152516001600160a01b03166101808401525164ffffffffff166101a08301525164ffffffffff166101c08201526101e090f35b80634e487b7160e01b602492526021600452fd5b50346106025780600319360112610602576110f5612b34565b50604051611102816125bf565b60035463ffffffff81169182815260208101918060201c63ffffffff168352604082018160401c63ffffffff168152606083018260601c63ffffffff16815260808401918360801c67ffffffffffffffff16835260a085019360c01c63ffffffff1684526004549560c08601956001600160601b038816875260e0019660601c6001600160601b031687526040519788525163ffffffff1660208801525163ffffffff1660408701525163ffffffff1660608601525167ffffffffffffffff1660808501525163ffffffff1660a0840152516001600160601b031660c0830152516001600160601b031660e082015261010090f35b50346106025760203660031901126106025760043561121c63055d4a805a1015612d62565b80156113635761122a6132c1565b7f000000000000000000000000000000000000000000000000000000000000000060405191606052306040523360601b602c526f23b872dd000000000000000000000000600c526020836064601c82855af1908160018551141615611345575b5050816060526040526112cd6001600160801b036112a66142c1565b50600d546001600160801b0319836112c0848285166127a2565b16911617600d551661344e565b6002600160801b01600160801b5c9160028301600160801b5d836001600160801b0184015d8060ff1d9060011b1891015d6001600160a01b0381541633148061132a575b61131d5761085c6130db565b611325613208565b610854565b5060ff60015460d01c16602481101561089e57600b14611311565b3b153d171015611356575f8061128a565b637939f42482526004601cfd5b604482630a1b4b6f60e31b81528060045280602452fd5b503461060257806003193601126106025760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b5034610602576080366003190112610602576004359067ffffffffffffffff821161060257366023830112156106025781600401359167ffffffffffffffff83116109bf5736602460c08502830101116109bf5760443590811515820361082b576060936114366001600160a01b0360015416612d31565b611441606435613543565b6001600160601b0361145860045492828416612b14565b16906001600160601b031916176004556114745a60011c61300b565b60035463ffffffff611487818316612bc5565b169063ffffffff19161760035561149d42613f9f565b7fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff7dffffffffff000000000000000000000000000000000000000000000000006002549260c81b169116176002556114f3613253565b6114fb613fb7565b15611542575b50505061150c6130db565b611514614249565b9061153960ff8060015460c81c16925c60081c1691604051938452602084019061247f565b15156040820152f35b611560926115669261155992602480359201613fee565b9290613f9f565b91612b70565b64ffffffffff60a01b1964ffffffffff60a01b6001549260a01b169116176001555f8080611501565b5034610602576060366003190112610602576115a9612455565b6024356001600160a01b03811691828203610d85576044359267ffffffffffffffff841161081c57610280600319853603011261081c576115f063055d4a805a1015612d62565b8454916001600160a01b03831661174d576001600160a01b031692831561173a579073ffffffffffffffffffffffffffffffffffffffff1992913f60b05582600154161760015516178255604051907f558a72970000000000000000000000000000000000000000000000000000000082526001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016600483015260016024830152602082604481866001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af1801561172f576116f4575b6116e3915060040161391b565b6116eb6136a6565b5061085c6130db565b6020823d602011611727575b8161170d6020938361266a565b8101031261082b576117216116e39261293e565b506116d6565b3d9150611700565b6040513d85823e3d90fd5b60248685637833514560e11b8252600452fd5b6004867f0dc149f0000000000000000000000000000000000000000000000000000000008152fd5b50346106025760203660031901126106025760043567ffffffffffffffff81116109bf5761028060031982360301126109bf576117d7906117bf6001600160a01b03845416612d31565b6117cf63055d4a805a1015612d62565b60040161391b565b610854613208565b50346106025780600319360112610602576001600160a01b036020915416604051908152f35b50346106025780600319360112610602576118296001600160a01b03825416612d31565b61183963055d4a805a1015612d62565b60ff815460a01c16611892575b600180547fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff169055805460ff60a01b191681556118816136a6565b5061188a61322a565b61085461327b565b600160801b5c60028101600160801b5d7910000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b018260ff1d91015d611846565b5034610602576020366003190112610602576118f6612455565b6119096001600160a01b03835416612d31565b61191963055d4a805a1015612d62565b6001600160a01b0381166001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168114611a005761197a57508038818047335af11561196d5761085c6130db565b63b12d13eb90526004601cfd5b6370a08231825230602052602060346024601c845afa601f3d1116156119f357336014526fa9059cbb00000000000000000000000082526020826044601082855af19081600184511416156119d5575b505080603452610854565b3b153d1710156119e6575f806119ca565b6390b8ec1890526004601cfd5b6390b8ec1882526004601cfd5b637833514560e11b8352600452602482fd5b5034610602578060031936011261060257611a2b612b34565b50610120611a37613580565b60405190611a44826125bf565b6001600160801b03600a548180821694858152602081019260801c835281600b54816040840182600f0b8152606085019260801d600f0b8352600c54926080860191838516835260a087019460801c855283600d549960e060c08a0199838d168b52019a60801c8b526040519d8e52511660208d015251600f0b60408c015251600f0b60608b015251166080890152511660a0870152511660c0850152511660e0830152600f0b610100820152f35b5034611d51576020366003190112611d5157611b0d612455565b611b206001600160a01b035f5416612d31565b611b3063055d4a805a1015612d62565b6001600160a01b0360015416906001600160a01b038116918214908115611dce575b50611dbc57611b976040517fd66d9e1900000000000000000000000000000000000000000000000000000000602082015260048152611b9260248261266a565b61350d565b611d55575b8073ffffffffffffffffffffffffffffffffffffffff1960015416176001555f5491611bcd60ff8460b01c166126c8565b925f5b8451811015611c24576004811015611c105780611bf4600560019302601c0161272b565b611bfe8288612717565b52611c098187612717565b5001611bd0565b634e487b7160e01b5f52603260045260245ffd5b508284813b15611d515791604051928391631515532560e01b83526001600160a01b0360448401911660048401526040602484015281518091526020606484019201905f5b818110611cf45750505091815f81819503925af18015611ce957611cd6575b50600160801b5c60028101600160801b5d7914000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b018260ff1d91015d610854613208565b611ce291505f9061266a565b5f81611c88565b6040513d5f823e3d90fd5b919350916020611d4460019286519063ffffffff6060608093805184526001600160a01b0360208201511660208501526001600160c01b0319604082015116604085015201511660608201520190565b9401910191859392611c69565b5f80fd5b5f60203d14611daf575b6affffffffffffffffffffff811115611d79575b50611b9c565b611d8290613543565b6001600160601b03611d9960045492828416612b14565b16906001600160601b031916176004555f611d73565b5060205f803e5f51611d5f565b637833514560e11b5f5260045260245ffd5b90503f60b05414155f611b52565b34611d51576040366003190112611d5157611df5612455565b6024358015158103611d5157611e1d91611e186001600160a01b035f5416612d31565b612970565b005b34611d51576020366003190112611d5157600435611e466001600160a01b035f5416612d31565b611e5663055d4a805a1015612d62565b611e976040517f37bdc99b00000000000000000000000000000000000000000000000000000000602082015282602482015260248152610c8560448261266a565b506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906040517efdd58e000000000000000000000000000000000000000000000000000000008152306004820152816024820152602081604481865afa908115611ce9575f91611fb0575b5080611f22575b611f1a61327b565b611e1d6130db565b60646020925f60405195869485937f095bcdb6000000000000000000000000000000000000000000000000000000008552336004860152602485015260448401525af18015611ce957611f77575b8080611f12565b6020813d602011611fa8575b81611f906020938361266a565b81010312611d5157611fa19061293e565b5080611f70565b3d9150611f83565b90506020813d602011611fda575b81611fcb6020938361266a565b81010312611d51575183611f0b565b3d9150611fbe565b34611d51576020366003190112611d51576120066001600160a01b035f5416612d31565b61201663055d4a805a1015612d62565b611f1a6004356127c2565b34611d51575f366003190112611d5157602060b354604051908152f35b34611d51575f366003190112611d515761205e63055d4a805a1015612d62565b611f1261322a565b34611d51575f366003190112611d515760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34611d51575f366003190112611d51576040516120c581612572565b60608152602081015f81526040820190610100906040516120e6838261266a565b82368237835260608401916040516120fd816125a2565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f828201525f610120820152835261214860ff5f5460b01c166126c8565b85525f5b85515181101561218e576004811015611c105780612187600192885161217760058302601c0161272b565b6121818383612717565b52612717565b500161214c565b508490846001600160a01b03600254166040516121aa816125a2565b60ff6005546001600160601b03811683526001600160601b038160601c16602084015262ffffff8160c01c16604084015262ffffff8160d81c16606084015260f01c1660808201526006546001600160601b03811660a08301526001600160601b038160601c1660c083015264ffffffffff8160c01c1660e083015260e81c848201526001600160601b03600754166101208201528652604051806008905f905b600860038301106123cb57505050612263848261266a565b8252845260405193602085526102a085019351936102806020870152845180915260206102c087019501905f5b81811061237257505090516001600160a01b031660408601525051935f606085015b60088210612352578580866001600160601b036101208862ffffff8951918483511661016088015284602084015116610180880152816040840151166101a0880152816060840151166101c088015260ff6080840151166101e08801528460a0840151166102008801528460c08401511661022088015264ffffffffff60e084015116610240880152820151166102608601520151166102808301520390f35b60208060019267ffffffffffffffff8a51168152019701910190956122b2565b90919560206123c160019289519063ffffffff6060608093805184526001600160a01b0360208201511660208501526001600160c01b0319604082015116604085015201511660608201520190565b9701929101612290565b60016080600492855467ffffffffffffffff8116825267ffffffffffffffff8160401c16602083015267ffffffffffffffff81841c16604083015260c01c60608201520193019101909161224b565b34611d51575f366003190112611d515761243d6001600160a01b035f5416612d31565b61244d63055d4a805a1015612d62565b611f1a6124ea565b600435906001600160a01b0382168203611d5157565b35906001600160a01b0382168203611d5157565b90600382101561248c5752565b634e487b7160e01b5f52602160045260245ffd5b90602482101561248c5752565b905f905b600282106124be57505050565b6020806001926001600160801b038651168152019301910190916124b1565b90600282101561248c5752565b5f5460ff8160a81c161561256f5760ff60a81b19165f55600b546001600160801b036001600160801b03198260801b16911617600b55600160801b5c60028101600160801b5d7912000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d61256d613208565b565b50565b6080810190811067ffffffffffffffff82111761258e57604052565b634e487b7160e01b5f52604160045260245ffd5b610140810190811067ffffffffffffffff82111761258e57604052565b610100810190811067ffffffffffffffff82111761258e57604052565b6101e0810190811067ffffffffffffffff82111761258e57604052565b60e0810190811067ffffffffffffffff82111761258e57604052565b610280810190811067ffffffffffffffff82111761258e57604052565b60a0810190811067ffffffffffffffff82111761258e57604052565b6060810190811067ffffffffffffffff82111761258e57604052565b90601f8019910116810190811067ffffffffffffffff82111761258e57604052565b67ffffffffffffffff811161258e5760051b60200190565b604051906126b182612572565b5f6060838281528260208201528260408201520152565b906126d28261268c565b6126df604051918261266a565b82815280926126f0601f199161268c565b01905f5b82811061270057505050565b60209061270b6126a4565b828285010152016126f4565b8051821015611c105760209160051b010190565b9060405161273881612572565b6060600182948054845201546001600160a01b03811660208401526001600160c01b03198160201b16604084015260e01c910152565b906001600160801b03809116911603906001600160801b03821161278e57565b634e487b7160e01b5f52601160045260245ffd5b906001600160801b03809116911601906001600160801b03821161278e57565b6127ca6132c1565b600a546001600160801b0381165f198314612936575b80831161292057821561291b576001600160801b036128116001600160801b03199261280b86613436565b9061276e565b16911617600a5561282181613436565b6001600160801b036001600160801b0319612842600d54938460801c6127a2565b60801b16911617600d556128558161344e565b6002600160801b01600160801b5c9160028301600160801b5d7901000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d7f000000000000000000000000000000000000000000000000000000000000000090336014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f511416156128fd575b50505f603452565b3b153d17101561290e575f806128f5565b6390b8ec185f526004601cfd5b505050565b82630a1b4b6f60e31b5f5260045260245260445ffd5b9150816127e0565b51908115158203611d5157565b9190820391821161278e57565b60b254811015611c105760b25f5260205f2001905f90565b906001600160a01b0382169182158015612b01575b612aee57612992816134bc565b90928015158094151514612ae75715612a4a575060b2549160088314612a22576801000000000000000083101561258e57612a196020926129fa8560017f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f970160b255612958565b9091906001600160a01b038084549260031b9316831b921b1916179055565b604051908152a2565b7f6055dca1000000000000000000000000000000000000000000000000000000005f5260045ffd5b60b2545f1981019250821161278e576129fa6001600160a01b03612a70612a7e94612958565b90549060031b1c1691612958565b60b2548015612ad3577f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f916020915f1901612ab881612958565b6001600160a01b0382549160031b1b1916905560b255612a19565b634e487b7160e01b5f52603160045260245ffd5b5050505050565b82637833514560e11b5f5260045260245ffd5b506001600160a01b035f54168314612985565b906001600160601b03809116911601906001600160601b03821161278e57565b60405190612b41826125bf565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b600381101561248c577fffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffff79ff000000000000000000000000000000000000000000000000006001549260c81b16911617600155565b63ffffffff1663ffffffff811461278e5760010190565b602482101561248c5752565b359064ffffffffff82168203611d5157565b35906001600160801b0382168203611d5157565b6004111561248c57565b6044356005811015611d515781526064356002811015611d5157612c409060208301906124dd565b6084356004811015611d5157612c5581612c0e565b604082015260a435606082015260c435608082015260e43560a082015261010435906001600160801b038216809203611d515760c00152565b3564ffffffffff81168103611d515790565b60b354811015611c105760b35f5260205f209060011b01905f90565b51602481101561248c5790565b5f19811461278e5760010190565b9190811015611c105760061b0190565b60405191905f835b60026001830110612d085750505061256d60408361266a565b6001604060029285546001600160801b038116825260801c602082015201930191019091612cef565b6001600160a01b03163303612d4257565b63472511eb60e11b5f523360045260245ffd5b9190820180921161278e57565b60ff5f5c16612d42575f60015d61ff00195f5c165f5d62ff00005f5c91151560101b169062ff00001916175f5d600160ff195f5c16175f5d620151804204640100000000811015612ffe5763ffffffff8116906003549163ffffffff8360c01c16811461291b5763ffffffff60c01b600454926bffffffffffffffffffffffff60601b8460601b166bffffffffffffffffffffffff60601b1985161760045560c01b1663ffffffff60c01b1984161780600355600b54600f0b92612e4f600a54612e406001600160801b03600c54166001600160801b038316612d55565b9060801c808203911102613436565b9160405193612e5d856125f9565b8452602084019067ffffffffffffffff8160801c1682526001600160601b03604086019316835263ffffffff606086019160201c16815263ffffffff608086019716875260a085019586526001600160801b0360c086019416845260b3546801000000000000000081101561258e57806001612edc920160b355612ca0565b929092612feb5794518254955193516001600160c01b031990961663ffffffff9182161760209490941b6bffffffffffffffff00000000169390931760609590951b6bffffffffffffffffffffffff60601b1694909417815561256d956001600160801b0394600193612fbe929091612f7190839051865463ffffffff60c01b1916911660c01b63ffffffff60c01b16178555565b5183547bffffffffffffffffffffffffffffffffffffffffffffffffffffffff16911660e01b7fffffffff0000000000000000000000000000000000000000000000000000000016178255565b935191516001600160801b031990841660801b16600f9290920b929092166001600160801b031617910155565b634e487b7160e01b5f525f60045260245ffd5b6335278d125f526004601cfd5b60ff5f5c16612d425760015d61ff00195f5c165f5d62ff0000195f5c165f5d600160ff195f5c16175f5d620151804204640100000000811015612ffe5763ffffffff8116906003549163ffffffff8360c01c16811461291b5763ffffffff60c01b600454926bffffffffffffffffffffffff60601b8460601b166bffffffffffffffffffffffff60601b1985161760045560c01b1663ffffffff60c01b1984161780600355600b54600f0b92612e4f600a54612e406001600160801b03600c54166001600160801b038316612d55565b6003546001600160601b03600454165f90600160801b5c80613165575b505061310a575b5060ff195f5c165f5d565b68010000000000000000431015612ffe577fffffffffffffffff0000000000000000ffffffffffffffffffffffffffffffff164360801b77ffffffffffffffff0000000000000000000000000000000016176003555f6130ff565b613192925060405192839261318d4261318d67ffffffffffffffff8960801c164303876146c3565b6146c3565b90600160801b9081015b8082106131b85750500390a05f600160801b5d60015f806130f8565b918193506131fe9061318d6131ea6001600295015c9261318d67ffffffffffffffff8560801c16918560c01c906146c3565b6001600160801b038588015c9316906146c3565b920183929161319c565b60ff5f5460a01c1661321d575b61256d61327b565b61322561465e565b613215565b61256f604051631e42d22560e11b60208201526001602482015260248152610c8560448261266a565b61256f604051631e42d22560e11b60208201525f602482015260248152610c8560448261266a565b61256f613286614249565b6132b260ff60015460c81c1660405192635f23517960e01b60208501526024840152604483019061247f565b60448152611b9260648261266a565b6001600160801b036132d16142c1565b9082811661340c575b5016801561256f576132eb8161344e565b7f8000000000000000000000000000000000000000000000000000000000000000811461278e575f036002600160801b01600160801b5c9160028301600160801b5d790c000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d6f80000000000000000000000000000000811015612ffe57600f0b6f7fffffffffffffffffffffffffffffff19811461278e575f90810361339f81615257565b600f0b12806133b7575b6133af57565b61256d615480565b506133fa600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801612d55565b6001600160601b0360065416106133a9565b826001600160801b0319613426600a54938460801c6127a2565b60801b16911617600a555f6132da565b600160801b811015612ffe576001600160801b031690565b5f811215613463576335278d125f526004601cfd5b90565b60405182519093925f913891602001845af4156134b3573d1561349a575b503d82523d5f602084013e60203d830101604052565b3b156134a6575f613484565b635a836a5f5f526004601cfd5b823d5f823e3d90fd5b5f915f9160b254905b8184106134d0575050565b90926001600160a01b036134e382612958565b90549060031b1c166001600160a01b038316146135045760010192906134c5565b60019450925050565b61352c906001600160a01b036001541690613526614773565b9161479d565b61353581614810565b51602481101561248c571590565b6c01000000000000000000000000811015612ffe576001600160601b031690565b9190916019831015611c10576010908360011c019260041b1690565b610e10420490600e5467ffffffffffffffff8116908184146136045750600b54600f0b92600181019081811161278e576017190190811161278e575b818111156135c8575050565b6135d660198206600f613564565b90549060031b1c600f0b84600f0b81136135fa575b506135f590612cc9565b6135bc565b93506135f56135eb565b60401c600f0b925050565b8154610e104204939267ffffffffffffffff8216929091838614613699575060010154600f0b93600181019081811161278e576017190190811161278e575b8281111561365b57505050565b61366b6019820660018401613564565b90549060031b1c600f0b85600f0b811361368f575b5061368a90612cc9565b61364e565b945061368a613680565b60401c600f0b9450505050565b6001549060ff8260d01c16602481101561248c576001141591826136c75750565b7a0100000000000000000000000000000000000000000000000000009079ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff00000000000000000000000000000000000000000000000000000061372942613f9f565b60d81b1691161717600155565b6001549060ff8260d01c16602481101561248c57151591826137555750565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff00000000000000000000000000000000000000000000000000000061379a42613f9f565b60d81b16911617600155565b9060015460ff8160d01c16602484101561248c57602481101561248c5783141592836137d0575050565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff7aff00000000000000000000000000000000000000000000000000007fffffffffff00000000000000000000000000000000000000000000000000000061383142613f9f565b60d81b169260d01b1692161717600155565b356001600160601b0381168103611d515790565b3562ffffff81168103611d515790565b3560ff81168103611d515790565b356001600160a01b0381168103611d515790565b903590601e1981360301821215611d51570180359067ffffffffffffffff8211611d5157602001918160071b36038313611d5157565b9190811015611c105760071b0190565b356001600160c01b031981168103611d515790565b3563ffffffff81168103611d515790565b35906001600160c01b031982168203611d5157565b359063ffffffff82168203611d5157565b906139467f000000000000000000000000000000000000000000000000000000000000000083614878565b6001600160601b0361395b6101408401613843565b166001600160601b0319600554161760055561397a6101608301613843565b6bffffffffffffffffffffffff60601b196bffffffffffffffffffffffff60601b6005549260601b169116176005556139b66101808301613857565b90600554915f927dffffff0000000000000000000000000000000000000000000000000000006139e96101a08701613857565b60d81b16907fff00000000000000ffffffffffffffffffffffffffffffffffffffffffffffff7affffff0000000000000000000000000000000000000000000000007eff000000000000000000000000000000000000000000000000000000000000613a586101c08a01613867565b60f01b169460c01b1691161717176005556001600160601b03613a7e6101e08501613843565b166001600160601b03196006541617600655613a9d6102008401613843565b6bffffffffffffffffffffffff60601b196bffffffffffffffffffffffff60601b6006549260601b16911617600655613ad96102208401612c8e565b60065477ffffffffffffffffffffffffffffffffffffffffffffffff7cffffffffff0000000000000000000000000000000000000000000000007fffffff0000000000000000000000000000000000000000000000000000000000613b416102408901613857565b60e81b169360c01b16911617176006556001600160601b03613b666102608501613843565b166001600160601b03196007541617600755604083015f5b60028110613f4b575050613b9460208401613875565b613b9e8480613889565b919050610100821015612ffe576001600160a01b03917fffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffff76ff000000000000000000000000000000000000000000005f549260b01b169116175f551673ffffffffffffffffffffffffffffffffffffffff1960025416176002555f5b613c248480613889565b9050811015613e14576004811015611c10576005810290613d54601d83015f8155613d086060601e8601955f87555f601f8201555f6020820155613c7286613c6c8c80613889565b906138bf565b90813590601c01556001600160a01b03613c8e60208301613875565b1673ffffffffffffffffffffffffffffffffffffffff19855416178455613cb7604082016138cf565b84547fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff1660209190911c7bffffffffffffffff000000000000000000000000000000000000000016178455016138e4565b7bffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffff0000000000000000000000000000000000000000000000000000000083549260e01b169116179055565b613d6281613c6c8780613889565b91608083360312611d515767ffffffffffffffff6001809460405190613d8782612572565b63ffffffff6060823593848152613da06020850161246b565b6020820152613dc282613db5604087016138f5565b958660408501520161390a565b91829101526001600160c01b0319604051936020850195865216604084015216606082015260608152613df660808261266a565b51902060c01c171667ffffffffffffffff1982541617905501613c1a565b50916001600160a01b0360015416613e376001600160a01b035f54169280613889565b823b15611d515760408051631515532560e01b81526004810195909552602485015260448401819052839160648301915f5b818110613ee35750505091815f81819503925af18015611ce957613ed0575b506002600160801b01600160801b5c9160028301600160801b5d7913000000000000000000000000000000000000000000000000006001600160801b0184015d60ff1d91015d565b613edc91505f9061266a565b5f5f613e88565b91935091608080600192863581526001600160a01b03613f056020890161246b565b1660208201526001600160c01b0319613f20604089016138f5565b16604082015263ffffffff613f376060890161390a565b166060820152019401910191859392613e69565b5f5f5b60048110613f6457506008820155600101613b7e565b9290813567ffffffffffffffff8116808203611d51576001926020925067ffffffffffffffff8760061b92831b921b19161792019301613f4e565b65010000000000811015612ffe5764ffffffffff1690565b5a60015c11613fcc575b60ff5f5c60081c1690565b61010061ff00195f5c16175f5d613fc1565b9190811015611c105760c0020190565b9093926001600160a01b03600254161561423e5761400f6140149184614497565b612cbc565b602481101561248c5780614230575064ffffffffff5f5460c81c1693614041600654958660e81c90612d55565b948161421c5750939190425b945f935b8185106141ab57505050505060ff5f5460c01c16158061419c575b61407557600190565b61407d614479565b6006546001600160601b03808260601c1691166001600160801b03600a541691602084019060408501938180820391110284528152600b8452614123600b5480600f0b6001600160801b03600c5416916001600160601b0360055460601c166140fb846140e8613580565b600f0b858113908603815f031801612d55565b80820390821102885181111561418d575b505060801d600f0b8181139103815f031801612d55565b80830390831102835181111561417e575b505050517f0000000000000000000000000000000000000000000000000000000000000000116141645750600190565b90915051602481101561248c5761417a90614df6565b9091565b835252600a82525f8080614134565b88528552600988525f8061410c565b5060ff5f5c60081c161561406c565b909192939564ffffffffff6141cc60406141c68a8789613fde565b01612c8e565b16600f810180911161278e578181109082180218956141f782866141f1848789613fde565b84614ecc565b8061420a575b5060010193929190614051565b878118908811029096189560016141fd565b909492919060c01c64ffffffffff1661404d565b91505061417a919250614df6565b50505090505f905f90565b64ffffffffff60015460a01c169060ff5f5460b81c165b801561256f575f1901906008821015611c10578160041b6030015460ff8160b81c16806142a6575b614294575b5090614260565b60501c64ffffffffff1692505f61428d565b5083158061428857508364ffffffffff8260501c1610614288565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa8015611ce9575f90614394575b6143449150613436565b906001600160801b03821683811461438a57806001600160801b031985931617600a55115f1461437d57906143789161276e565b905f90565b6143869161276e565b5f91565b505050505f905f90565b506020813d6020116143c0575b816143ae6020938361266a565b81010312611d5157614344905161433a565b3d91506143a1565b6001600160a01b03602060015460446143df614249565b5f6040519586948593635f23517960e01b8552600485015261440a6024850160ff8360c81c1661247f565b165af1908115611ce9575f9161443f575b501561442357565b637e004f7760e11b5f5260076004525f6024525f60445260645ffd5b90506020813d602011614471575b8161445a6020938361266a565b81010312611d515761446b9061293e565b5f61441b565b3d915061444d565b604051906144868261264e565b5f6040838281528260208201520152565b9190916144a2614479565b925f549060ff8260a01c161561463a5760ff8260a81c1661460a5764ffffffffff60065460c01c16804210156145e557506145c2576001600160601b03600754166004546001600160601b03808260601c169116036001600160601b03811161278e576001600160601b03829116101561459e575060c01c60ff1680614592575f5b428103904210029080621e84800290621e848082040361278e5762f4240001908162f424001161278e578060fa029060fa82040361278e5761456591612d55565b90818110614571575050565b604051929350906145818361264e565b600583526020830152604082015290565b60b15480151502614524565b9293505050604051906145b08261264e565b6004825260208201525f604082015290565b505090506040516145d28161264e565b600681525f60208201525f604082015290565b939450505050604051906145f88261264e565b6003825260208201525f604082015290565b50505090506001600160601b0360065416604051906146288261264e565b6002825260208201525f604082015290565b505050905060405161464b8161264e565b600181525f60208201525f604082015290565b6002546001600160a01b0316158015906146bd5761467b42613f9f565b64ffffffffff60a01b1964ffffffffff60a01b6001549260a01b169116176001555f146146b4576146ac6001612b70565b61256f613736565b6146ac5f612b70565b5f61467b565b60019190607f5f19830110614738576001600160801b03821167ffffffffffffffff838260071b1c1160031b9060041b1763ffffffff838260031b1c1160021b1761ffff838260031b1c11841b178215159060ff848260031b1c110101918260800182538260200360031b1b83820152010190565b9081530190565b600160801b5c9060028201600160801b5d610d001760c01b6001600160801b0182015d6002600160801b015f60ff1d91015d565b60055a045f5c60101c60ff161561479457629896805b818111908218021890565b6216e360614789565b9291906147a8614479565b935a91838311156147eb575f91803b6147d2575b5050156147c7575050565b6134639293506154f6565b5f92509082918260208351930191878703f15f806147bc565b5050505090506040516147fd8161264e565b602181525f60208201525f604082015290565b51602481101561248c5760211480159061486a575b61256d576001600160a01b0360015416330361484a5761010061ff00195f5c16175f5d565b637e004f7760e11b5f5260216004526305f5e1006024525f60445260645ffd5b5060ff5f5c60101c16614825565b90614987906148d7816001600160601b036148966101408701613843565b161015604051906148a860408361266a565b600a82527f7065725f77696e646f770000000000000000000000000000000000000000000060208301526156e7565b614931816001600160601b036148f06101608701613843565b1610156040519061490260408361266a565b600e82527f6d61785f6461696c795f6c6f737300000000000000000000000000000000000060208301526156e7565b6001600160601b036149466101e08501613843565b1610156040519061495860408361266a565b600c82527f6d61785f64726177646f776e000000000000000000000000000000000000000060208301526156e7565b6149e5610180820162ffffff61499c82613857565b1615159081614ddb575b50604051906149b660408361266a565b600982527f6d61785f7072696365000000000000000000000000000000000000000000000060208301526156e7565b614a436101a0820162ffffff6149fa82613857565b1615159081614dc0575b5060405190614a1460408361266a565b600e82527f6d696e5f73616c655f707269636500000000000000000000000000000000000060208301526156e7565b614a9f6101c0820160ff614a5682613867565b1615159081614da8575b5060405190614a7060408361266a565b600882527f6d61785f6f70656e00000000000000000000000000000000000000000000000060208301526156e7565b614af86001600160601b03614ab76102608401613843565b16151560405190614ac960408361266a565b600b82527f6761735f7065725f64617900000000000000000000000000000000000000000060208301526156e7565b614b4f64ffffffffff614b0e6102208401612c8e565b16151560405190614b2060408361266a565b600782527f656e64735f61740000000000000000000000000000000000000000000000000060208301526156e7565b614b598180613889565b80151580614d9d575b614ba49060405190614b7560408361266a565b600682527f736572696573000000000000000000000000000000000000000000000000000060208301526156e7565b5f5b818110614cc057505050602081016001600160a01b03614bc582613875565b1615614cbc57614c2981614c24614be36001600160a01b0394613875565b3b151560405190614bf560408361266a565b600882527f737472617465677900000000000000000000000000000000000000000000000060208301526156e7565b613875565b16803b15611d515760405180927f7f419ba400000000000000000000000000000000000000000000000000000000825260406004830191015f915b60088310614c8e57505050610104815f935afa8015611ce957614c845750565b5f61256d9161266a565b9080929350359067ffffffffffffffff8216809203611d515790815284926001019160209081019101614c64565b5050565b80614cfe614cd160019385876138bf565b803515159081614d60575b81614d44575b81614d24575b81614d04575b5060405190614b7560408361266a565b01614ba6565b62278d009150614d1b606063ffffffff92016138e4565b1611155f614cee565b905063ffffffff603c81614d3a606085016138e4565b1606161590614ce8565b905063ffffffff614d57606083016138e4565b16151590614ce2565b90507fff00000000000000000000000000000000000000000000000000000000000000614d8f604083016138cf565b5f1a60f81b16151590614cdc565b506004811115614b62565b60089150614db760ff91613867565b1611155f614a60565b620f42409150614dd362ffffff91613857565b16105f614a04565b620f42409150614dee62ffffff91613857565b16105f6149a6565b5f9060248110801561248c57600a8214614ebf575b60018203614e9d575b5060058114614e945760048103614e685750620151805b8015614e545780614e41614e469242064261294b565b612d55565b600f810180911161278e5791565b634e487b7160e01b5f52601260045260245ffd5b60098114908115614e89575b5015614e8257610e10614e2b565b505f905f90565b60069150145f614e74565b50505f90600290565b614ea6826137a6565b15614e14571561248c57614eb98161473f565b5f614e14565b614ec7615480565b614e0b565b919264ffffffffff614edd83612c8e565b1615615233576004831015611c10576005830293601e850194855464ffffffffff614f0786612c8e565b1664ffffffffff8260401c160361516d575b505064ffffffffff855460681c1680158015615164575b801561514c575b615143575061501661400f9361503e959364ffffffffff93604051957f154078c2000000000000000000000000000000000000000000000000000000006020880152602487015284614f8884612be8565b1660448701526001600160801b03614fa260208501612bfa565b16606487015284614fb560408501612be8565b1660848701526001600160a01b03614fcf6060850161246b565b1660a48701526001600160a01b03614fe96080850161246b565b1660c487015260a083013560e487015261010486015261012485015261012484526107266101448561266a565b16907f0000000000000000000000000000000000000000000000000000000000000000615748565b61505163ffffffff835460901c16612bc5565b90825475ffffffff0000000000000000000000000000000000001975ffffffff0000000000000000000000000000000000008460901b169116178355602481101561248c57806150ac575b50505460681c64ffffffffff1690565b806150b86021926137a6565b50149081615132575b501561512257600142019081421161278e5761511b6150e564ffffffffff93613f9f565b825471ffffffffff00000000000000000000000000191660689190911b71ffffffffff0000000000000000000000000016178255565b905f61509c565b64ffffffffff9061511b5f6150e5565b6003915063ffffffff16105f6150c1565b94505050505090565b508415158015614f37575061515f613fb7565b614f37565b50428111614f30565b64ffffffffff61517f60408701612c8e565b16600f810180911161278e576151a36151a891601d61520f95015460e01c9061294b565b613f9f565b906cffffffffff00000000000000006151c087612c8e565b60401b16906cffffffffff00000000000000001916178755869071ffffffffff000000000000000000000000001971ffffffffff0000000000000000000000000083549260681b169116179055565b75ffffffff0000000000000000000000000000000000001985541685555f80614f19565b50505050615241600f6137a6565b615249575f90565b615253600f61473f565b5f90565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e541683036153be575b600f0b809101906f7fffffffffffffffffffffffffffffff1982126f7fffffffffffffffffffffffffffffff83131761278e575f906001600160801b0319600b5416836001600160801b031617600b551315614cbc576019600b5460801d600f0b9282600f0b93841361539a575b600e5460401c600f0b841361534d575b069161530d83600f613564565b90549060031b1c600f0b12615320575050565b61532e61256d92600f613564565b9091906001600160801b0383549160031b928116831b921b1916179055565b600e547fffffffffffffffff00000000000000000000000000000000ffffffffffffffff8460401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e55615300565b600b546001600160801b036001600160801b03198560801b16911617600b556152f0565b6153ca600e600a61360f565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e5416601819840184811161278e5781811190821802186001810180911161278e575b8381111561546057508267ffffffffffffffff19600e541617600e55615282565b806154768461532e601961547b9506600f613564565b612cc9565b61543f565b5f5460ff8160a81c1661256f5760ff60a81b1975010000000000000000000000000000000000000000009116175f55600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b919091615501614479565b926040519160643684373d606481116156df575b5f843e7fffffffff000000000000000000000000000000000000000000000000000000008351169260446004820151910151637e004f7760e11b8514806156d6575b806156cb575b61569d5750508215918261567b575b50508160208501528015615652575b8015615629575b1561558e575060218252565b7fd48c44030000000000000000000000000000000000000000000000000000000081148015615600575b156155c45750601a8252565b7f7cf05fcb00000000000000000000000000000000000000000000000000000000036155f65761256d601b5b83612bdc565b61256d60206155f0565b507fc04ad9190000000000000000000000000000000000000000000000000000000081146155b8565b507f5dd42bb6000000000000000000000000000000000000000000000000000000008114615582565b507f782b256700000000000000000000000000000000000000000000000000000000811461557b565b61569591925061568c815a9461294b565b60031c90612d55565b115f8061556c565b93509394505050602482101561248c576156bd604051926155f08461264e565b5f6020830152604082015290565b50602382111561555d565b50811515615557565b506064615515565b156156ef5750565b60446020916040519283917f69f2fc060000000000000000000000000000000000000000000000000000000083528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fd5b61576691939293615757614479565b50615760614773565b916157f9565b918251602481101561248c571561256f5761578083614810565b615790602084015160e01c61344e565b835190602482101561248c576002600160801b01916040860151600160801b5c9460028601600160801b5d8160801c6157ea575b60801b1790610d001760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b0391506157c4565b92919092615805614479565b935a916216e360840180851161278e5783106147eb57815f92916020849351920190868603f4156147c757505056",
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
// Solidity: constructor(address desk) returns()
func (vaneAgent *VaneAgent) PackConstructor(desk common.Address) []byte {
	enc, err := vaneAgent.abi.Pack("", desk)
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

// PackBooks is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c8fe438.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function books() view returns((uint128,uint128,int128,int128,uint128,uint128,uint128,uint128), int128)
func (vaneAgent *VaneAgent) PackBooks() []byte {
	enc, err := vaneAgent.abi.Pack("books")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBooks is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c8fe438.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function books() view returns((uint128,uint128,int128,int128,uint128,uint128,uint128,uint128), int128)
func (vaneAgent *VaneAgent) TryPackBooks() ([]byte, error) {
	return vaneAgent.abi.Pack("books")
}

// BooksOutput serves as a container for the return parameters of contract
// method Books.
type BooksOutput struct {
	Arg0 Books
	Arg1 *big.Int
}

// UnpackBooks is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c8fe438.
//
// Solidity: function books() view returns((uint128,uint128,int128,int128,uint128,uint128,uint128,uint128), int128)
func (vaneAgent *VaneAgent) UnpackBooks(data []byte) (BooksOutput, error) {
	out, err := vaneAgent.abi.Unpack("books", data)
	outstruct := new(BooksOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Arg0 = *abi.ConvertType(out[0], new(Books)).(*Books)
	outstruct.Arg1 = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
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

// PackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa8613b7b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function initialize(address owner_, address hub, ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)) rules) returns()
func (vaneAgent *VaneAgent) PackInitialize(owner common.Address, hub common.Address, rules Policy) []byte {
	enc, err := vaneAgent.abi.Pack("initialize", owner, hub, rules)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInitialize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa8613b7b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function initialize(address owner_, address hub, ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)) rules) returns()
func (vaneAgent *VaneAgent) TryPackInitialize(owner common.Address, hub common.Address, rules Policy) ([]byte, error) {
	return vaneAgent.abi.Pack("initialize", owner, hub, rules)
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
// Solidity: function policy() view returns(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)) p)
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
// Solidity: function policy() view returns(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)) p)
func (vaneAgent *VaneAgent) TryPackPolicy() ([]byte, error) {
	return vaneAgent.abi.Pack("policy")
}

// UnpackPolicy is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0505c8c9.
//
// Solidity: function policy() view returns(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)) p)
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
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint24,address,uint8,bool,bool,address,uint256,uint128,uint128,uint128[2],uint128,uint128[2],(uint128,uint88,uint24,uint8,bool)[8]))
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
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint24,address,uint8,bool,bool,address,uint256,uint128,uint128,uint128[2],uint128,uint128[2],(uint128,uint88,uint24,uint8,bool)[8]))
func (vaneAgent *VaneAgent) TryPackPosition(slot *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("position", slot)
}

// UnpackPosition is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf7a95a9e.
//
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint24,address,uint8,bool,bool,address,uint256,uint128,uint128,uint128[2],uint128,uint128[2],(uint128,uint88,uint24,uint8,bool)[8]))
func (vaneAgent *VaneAgent) UnpackPosition(data []byte) (Position, error) {
	out, err := vaneAgent.abi.Unpack("position", data)
	if err != nil {
		return *new(Position), err
	}
	out0 := *abi.ConvertType(out[0], new(Position)).(*Position)
	return out0, nil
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
// the contract method with ID 0x9d91882b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPolicy(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)) rules) returns()
func (vaneAgent *VaneAgent) PackSetPolicy(rules Policy) []byte {
	enc, err := vaneAgent.abi.Pack("setPolicy", rules)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9d91882b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPolicy(((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)) rules) returns()
func (vaneAgent *VaneAgent) TryPackSetPolicy(rules Policy) ([]byte, error) {
	return vaneAgent.abi.Pack("setPolicy", rules)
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
// Solidity: function state() view returns((address,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40))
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
// Solidity: function state() view returns((address,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40))
func (vaneAgent *VaneAgent) TryPackState() ([]byte, error) {
	return vaneAgent.abi.Pack("state")
}

// UnpackState is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc19d93fb.
//
// Solidity: function state() view returns((address,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40))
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
// the contract method with ID 0xd999e650.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function trade((uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) action) returns((uint256,uint256,uint256,uint128) fill)
func (vaneAgent *VaneAgent) PackTrade(proof Proof, action Action) []byte {
	enc, err := vaneAgent.abi.Pack("trade", proof, action)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTrade is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd999e650.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function trade((uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) action) returns((uint256,uint256,uint256,uint128) fill)
func (vaneAgent *VaneAgent) TryPackTrade(proof Proof, action Action) ([]byte, error) {
	return vaneAgent.abi.Pack("trade", proof, action)
}

// UnpackTrade is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd999e650.
//
// Solidity: function trade((uint40,uint128) proof, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) action) returns((uint256,uint256,uint256,uint128) fill)
func (vaneAgent *VaneAgent) UnpackTrade(data []byte) (Fill, error) {
	out, err := vaneAgent.abi.Unpack("trade", data)
	if err != nil {
		return *new(Fill), err
	}
	out0 := *abi.ConvertType(out[0], new(Fill)).(*Fill)
	return out0, nil
}

// PackWake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaa55a3a1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function wake((uint40,uint128,uint40,address,address,uint256)[] listings, uint256 headroom, bool closing, uint256 charged) returns(uint256 due, uint8 need, bool starved)
func (vaneAgent *VaneAgent) PackWake(listings []Listing, headroom *big.Int, closing bool, charged *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("wake", listings, headroom, closing, charged)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaa55a3a1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function wake((uint40,uint128,uint40,address,address,uint256)[] listings, uint256 headroom, bool closing, uint256 charged) returns(uint256 due, uint8 need, bool starved)
func (vaneAgent *VaneAgent) TryPackWake(listings []Listing, headroom *big.Int, closing bool, charged *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("wake", listings, headroom, closing, charged)
}

// WakeOutput serves as a container for the return parameters of contract
// method Wake.
type WakeOutput struct {
	Due     *big.Int
	Need    uint8
	Starved bool
}

// UnpackWake is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xaa55a3a1.
//
// Solidity: function wake((uint40,uint128,uint40,address,address,uint256)[] listings, uint256 headroom, bool closing, uint256 charged) returns(uint256 due, uint8 need, bool starved)
func (vaneAgent *VaneAgent) UnpackWake(data []byte) (WakeOutput, error) {
	out, err := vaneAgent.abi.Unpack("wake", data)
	outstruct := new(WakeOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Due = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Need = *abi.ConvertType(out[1], new(uint8)).(*uint8)
	outstruct.Starved = *abi.ConvertType(out[2], new(bool)).(*bool)
	return *outstruct, nil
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"implementation\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lens\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"strategies_\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"HUB\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"IMPLEMENTATION\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"LENS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"addressOf\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"agentsOf\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple[]\",\"internalType\":\"structVaneFactory.Named[]\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"create\",\"inputs\":[{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"outputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"launcher\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"strategies\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"AgentCreated\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"EmptyName\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NameTaken\",\"inputs\":[{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneFactory",
	Bin: "0x60e0604052346101da57610c3a80380380610019816101de565b92833981016080828203126101da5761003182610203565b61003d60208401610203565b61004960408501610203565b606085015190946001600160401b0382116101da57019383601f860112156101da578451936001600160401b0385116101ae578460051b95602061008e8189016101de565b809781520190602082988201019283116101da57602001905b8282106101c25750505f80546001600160a01b031916331790555060c05260a05260805251906001600160401b0382116101ae576801000000000000000082116101ae576001548260015580831061016a575b509060015f5260205f20915f5b82811061014d57604051610a22908161021882396080518181816102530152818161071f015261097d015260a05181818161019901526103a5015260c051816107620152f35b81516001600160a01b031681850155602090910190600101610107565b60015f527fb10e2d527612073b26eecdfd717e6a320cf44b4afac2b0732d9fcbe2b7fa0cf69081019083015b8181106101a357506100fa565b5f8155600101610196565b634e487b7160e01b5f52604160045260245ffd5b602080916101cf84610203565b8152019101906100a7565b5f80fd5b6040519190601f01601f191682016001600160401b038111838210176101ae57604052565b51906001600160a01b03821682036101da5756fe6080806040526004361015610012575f80fd5b5f905f3560e01c90816313844f22146107ab5750806316eebd1e1461078657806318a4619a146107435780633a4741bd14610700578063a1e1eb8c146101bd578063a4c52b8614610179578063d9f9027f146100b15763e99718d814610076575f80fd5b346100ae5760403660031901126100ae57602061009d6100946108a1565b60243590610932565b6001600160a01b0360405191168152f35b80fd5b50346100ae57806003193601126100ae5760405180602060015491828152018091600185527fb10e2d527612073b26eecdfd717e6a320cf44b4afac2b0732d9fcbe2b7fa0cf690855b81811061015a57505050826101109103836108e7565b604051928392602084019060208552518091526040840192915b818110610138575050500390f35b82516001600160a01b031684528594506020938401939092019160010161012a565b82546001600160a01b03168452602090930192600192830192016100fa565b50346100ae57806003193601126100ae5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346105bc5760403660031901126105bc5760243560043567ffffffffffffffff82116105bc578136036102806003198201126105bc5781156106d8576102038233610932565b91823b61069f5761021481336109f3565b6040516102226020826108e7565b5f8152600b6040518251809381602060438501920160045afa506e5af43d82803e903d91602b57fd5bf360238201527f000000000000000000000000000000000000000000000000000000000000000060148201528260881b74fe61002d3d81600a3d39f3363d3d373d3d3d363d7301815261ffd360378401931001015ff51561069257335f52600260205260405f20906001600160a01b03604051946102c8866108cb565b1693848152602081018281528354906801000000000000000082101561067e576001820180865582101561066a576001600160a01b0360019288965f5260205f2090841b019351167fffffffffffffffffffffffff0000000000000000000000000000000000000000845416178355519101556040519081527f52553731caef0670ea13ad54045d7893cbeeba93e5b00ddd77a95147247db2f160203392a3813b156105bc57604051927fa8613b7b0000000000000000000000000000000000000000000000000000000084523360048501526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166024850152606060448501526102e4840191816004013590602219018112156105bc5781016024600482013591019267ffffffffffffffff82116105bc578160071b360384136105bc578190610280606488015252610304850192905f905b8082106105ea575050506001600160a01b03610442602483016108b7565b1660848501525f6044820160a486015b600883106105c0575050506bffffffffffffffffffffffff6104776101448301610909565b166101a48501526bffffffffffffffffffffffff6104986101648301610909565b166101c485015262ffffff6104b06101848301610922565b166101e485015262ffffff6104c86101a48301610922565b166102048501526101c481013560ff81168091036105bc576102248501526bffffffffffffffffffffffff6105006101e48301610909565b166102448501526bffffffffffffffffffffffff6105216102048301610909565b166102648501526102248101359064ffffffffff82168092036105bc575f926bffffffffffffffffffffffff61057c610264889594869561028487015262ffffff61056f6102448301610922565b166102a487015201610909565b166102c4830152038183855af19182156105b1576020926105a1575b50604051908152f35b5f6105ab916108e7565b5f610598565b6040513d5f823e3d90fd5b5f80fd5b81359067ffffffffffffffff82168092036105bc5760208160019382935201920192019190610452565b909193843581526001600160a01b03610605602087016108b7565b16602082015260408501357fffffffffffffffff00000000000000000000000000000000000000000000000081168091036105bc57604082015260608501359063ffffffff82168092036105bc57608081600193606083940152019501920190610424565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b63301164255f526004601cfd5b826001600160a01b03917feca4edc1000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b7f2ef13105000000000000000000000000000000000000000000000000000000005f5260045ffd5b346105bc575f3660031901126105bc5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346105bc575f3660031901126105bc5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346105bc575f3660031901126105bc5760206001600160a01b035f5416604051908152f35b346105bc5760203660031901126105bc576001600160a01b036107cc6108a1565b165f52600260205260405f20805467ffffffffffffffff811161067e576107f960208260051b01846108e7565b8083526020830180925f5260205f205f915b83831061086b578486604051918291602083019060208452518091526040830191905f5b81811061083d575050500390f35b825180516001600160a01b03168552602090810151818601528695506040909401939092019160010161082f565b6002602060019260405161087e816108cb565b6001600160a01b038654168152848601548382015281520192019201919061080b565b600435906001600160a01b03821682036105bc57565b35906001600160a01b03821682036105bc57565b6040810190811067ffffffffffffffff82111761067e57604052565b90601f8019910116810190811067ffffffffffffffff82111761067e57604052565b35906bffffffffffffffffffffffff821682036105bc57565b359062ffffff821682036105bc57565b9061093c916109f3565b60405161094a6020826108e7565b5f80825260405191813d3d3e5f5b8281106109dd5750506037600c916e5af43d82803e903d91602b57fd5bf360238501527f000000000000000000000000000000000000000000000000000000000000000060148501528060881b7361002d3d81600a3d39f3363d3d373d3d3d363d730184520191012060ff5f536035523060601b60015260155260555f205f60355290565b8060208092840101516043828701015201610958565b90604051906001600160a01b036020830193168352604082015260408152610a1c6060826108e7565b5190209056",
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
// Solidity: constructor(address implementation, address hub, address lens, address[] strategies_) returns()
func (vaneFactory *VaneFactory) PackConstructor(implementation common.Address, hub common.Address, lens common.Address, strategies_ []common.Address) []byte {
	enc, err := vaneFactory.abi.Pack("", implementation, hub, lens, strategies_)
	if err != nil {
		panic(err)
	}
	return enc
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
// the contract method with ID 0xa1e1eb8c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function create(bytes32 name, ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)) policy) returns(address agent)
func (vaneFactory *VaneFactory) PackCreate(name [32]byte, policy Policy) []byte {
	enc, err := vaneFactory.abi.Pack("create", name, policy)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa1e1eb8c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function create(bytes32 name, ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)) policy) returns(address agent)
func (vaneFactory *VaneFactory) TryPackCreate(name [32]byte, policy Policy) ([]byte, error) {
	return vaneFactory.abi.Pack("create", name, policy)
}

// UnpackCreate is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa1e1eb8c.
//
// Solidity: function create(bytes32 name, ((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)) policy) returns(address agent)
func (vaneFactory *VaneFactory) UnpackCreate(data []byte) (common.Address, error) {
	out, err := vaneFactory.abi.Unpack("create", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackLauncher is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x16eebd1e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function launcher() view returns(address)
func (vaneFactory *VaneFactory) PackLauncher() []byte {
	enc, err := vaneFactory.abi.Pack("launcher")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLauncher is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x16eebd1e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function launcher() view returns(address)
func (vaneFactory *VaneFactory) TryPackLauncher() ([]byte, error) {
	return vaneFactory.abi.Pack("launcher")
}

// UnpackLauncher is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x16eebd1e.
//
// Solidity: function launcher() view returns(address)
func (vaneFactory *VaneFactory) UnpackLauncher(data []byte) (common.Address, error) {
	out, err := vaneFactory.abi.Unpack("launcher", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"COLLATERAL\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MODULE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"follow\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"found\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"prove\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"found\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"read\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"found\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"}]",
	ID:  "VaneFinder",
	Bin: "0x60c0346100aa57601f6114d838819003918201601f19168301916001600160401b038311848410176100ae5780849260409485528339810103126100aa57610052602061004b836100c2565b92016100c2565b60a05260805260405161140190816100d7823960805181818161023b015281816104de015281816106fc015281816109cb01526111e3015260a0518181816102c20152818161049d0152818161080f01526113c70152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b03821682036100aa5756fe6080806040526004361015610012575f80fd5b5f3560e01c908163094d3a34146104c15750806324bbab8b1461047e5780634cc034d2146101f1578063829e7369146100e75763f76e8ba714610053575f80fd5b346100e357366003190160a081126100e3576080136100e35760c06100796084356108c1565b6100e1604051809260a0809164ffffffffff815116845264ffffffffff60208201511660208501526001600160801b0360408201511660408501526001600160a01b0360608201511660608501526001600160a01b0360808201511660808501520151910152565bf35b5f80fd5b346100e35760403660031901126100e35760243567ffffffffffffffff81116100e357366023820112156100e357806004013567ffffffffffffffff81116100e35736602482840101116100e35761014b6100e19160246101409401600435610694565b63ffffffff606060409493945194805186526001600160a01b0360208201511660208701526001600160c01b031960408201511660408701520151166060840152608083019060a0809164ffffffffff815116845264ffffffffff60208201511660208501526001600160801b0360408201511660408501526001600160a01b0360608201511660608501526001600160a01b0360808201511660808501520151910152565b346100e357366003190160c081126100e3576080136100e35760403660831901126100e35761021e610570565b6102266105a0565b9061026064ffffffffff610238610618565b167f000000000000000000000000000000000000000000000000000000000000000084610b1c565b6040519161026d83610532565b60043583526024356001600160a01b03811681036100e35760208401526044356001600160c01b0319811681036100e35780604085015260643563ffffffff811681036100e357846102e891606060c09701527f00000000000000000000000000000000000000000000000000000000000000009084610b5a565b908161046e575b81610396575b50610364575b506100e1604051809260a0809164ffffffffff815116845264ffffffffff60208201511660208501526001600160801b0360408201511660408501526001600160a01b0360608201511660608501526001600160a01b0360808201511660808501520151910152565b6103909150610371610618565b9064ffffffffff6001600160801b0361038861062c565b169216610c91565b826102fb565b90506103b26001600160801b036103ab61062c565b1691610d5c565b8251906001600160a01b038685015116916101a0850192835161040d60405180926020820194468652604083015260a060608301526103f38c830188610fd8565b9089608084015260a083015203601f19810183528261054e565b51902014928315610422575b505050846102f5565b90919250610462845193516040519283916104496020840196606088526080850190610fd8565b916040840152606083015203601f19810183528261054e565b51902014848080610419565b61018083015142101591506102ef565b346100e3575f3660031901126100e35760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346100e3575f3660031901126100e3576020906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b60c0810190811067ffffffffffffffff82111761051e57604052565b634e487b7160e01b5f52604160045260245ffd5b6080810190811067ffffffffffffffff82111761051e57604052565b90601f8019910116810190811067ffffffffffffffff82111761051e57604052565b6040519061057d82610502565b5f60a0838281528260208201528260408201528260608201528260808201520152565b604051906101c0820182811067ffffffffffffffff82111761051e576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b60843564ffffffffff811681036100e35790565b60a4356001600160801b03811681036100e35790565b6040519061064f82610532565b5f6060838281528260208201528260408201520152565b9190820391821161067357565b634e487b7160e01b5f52601160045260245ffd5b9190820180921161067357565b929091926106a0610642565b926106a9610570565b93858201906101e0838303126100e35781601f840112156100e357604051916101e06106d5818561054e565b839085019182116100e35784905b8282106108b1575050506106f56105a0565b92610721857f000000000000000000000000000000000000000000000000000000000000000086610b1c565b82518451036108a9576101a0830151908882116100e3578101970360208882810103126100e357873591600883116108a057506107696101a085015161018086015190610666565b603b810180911161067357603c900490603c820291808304603c14901517156106735760a0850151986001600160a01b0360e08701511691846020018060201161067357116100e357602001356001600160c01b031981169360088110610881575b50506401000000008210156108745763ffffffff926001600160c01b0319916040519a6107f78c610532565b8b5260208b01521660408901521660608701526108357f00000000000000000000000000000000000000000000000000000000000000008784610b5a565b61083e57505050565b6101c09192939450015190662386f26fc10000820291808304662386f26fc1000014901517156106735761087192610c91565b90565b6335278d125f526004601cfd5b6001600160c01b0319929450829060080360031b1b1616915f806107cb565b97505050505050565b509550505050565b81358152602091820191016106e3565b6108c9610570565b9160405190610120820182811067ffffffffffffffff82111761051e576040526108f1610642565b825260208201906109006105a0565b825260408301926060845260608101945f8652608082015f815260a08301965f885260405161093060808261054e565b608036823760c085015260e08401965f885261010085015f8152604435916001600160c01b0319831683036100e35761025861096b84610d5c565b92525260803660031901126100e3576040519061098782610532565b60043582526024356001600160a01b03811681036100e3576020830152604082015260643563ffffffff8116918282036100e35781606082015286526109f08589517f000000000000000000000000000000000000000000000000000000000000000090610b1c565b610a00826101a08a510151610687565b610e108101809111610673574211610b0f57995b6101a088510151428111610b015782610a2c91610687565b610a368951610e5a565b90818652845215610af4575f895260018a5261012c63ffffffff6060885101511611155f14610ae157610a698587611129565b919091955b82969215610a9f575b508515610a915750610a8c9085895190610c91565b610a14565b9a5050505050505092505050565b915094505f89525f8a5261012c63ffffffff6060885101511611155f14610ad257610aca9086611129565b90945f610a77565b610adc9086611014565b610aca565b610aeb8587611014565b91909195610a6e565b9950505050505092505050565b509950505050505092505050565b5094975050505050505050565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d10176100e357565b9060608101519263ffffffff841660a0840151835114801590610c7d575b610c74576101a08401610b92815161018087015190610666565b828111159687610c53575b505085610c2a575b505083610c0f575b5082610bee575b82610bbe57505090565b602001516001600160a01b031680159250908215610bdb57505090565b60e001516001600160a01b031614905090565b91506101608101516101408201519060018201809211610673571491610bb4565b60608301516001600160a01b0391821691161492505f610bad565b90919450518115610c3f570615925f80610ba5565b634e487b7160e01b5f52601260045260245ffd5b610c6a91929750633fffffff9060021c1683610666565b1115945f80610b9d565b50505050505f90565b506101808401516101a08501511115610b78565b610ca690929192610ca0610570565b50610ffc565b91610cb56101a0820151610ffc565b91700100000000000000000000000000000000811015610874576001600160801b036001600160a01b03610100840151169164ffffffffff6101406001600160a01b0361012087015116950151958160405198610d118a610502565b1688521660208701521660408501526060840152608083015260a082015290565b5f1981146106735760010190565b67ffffffffffffffff811161051e57601f01601f191660200190565b905f5b6008811080610de3575b15610d7c57610d7790610d32565b610d5f565b916005830190818411610673577f2f55534443000000000000000000000000000000000000000000000000000000610dcc610db684610d40565b93610dc4604051958661054e565b808552610d40565b602084019390601f19013685379460031b1c179052565b15610e17577fff0000000000000000000000000000000000000000000000000000000000000083821a60f81b161515610d69565b634e487b7160e01b5f52603260045260245ffd5b3d15610e55573d90610e3c82610d40565b91610e4a604051938461054e565b82523d5f602084013e565b606090565b5f8060c08301926001600160a01b03845116905160405160208101917fbc622648000000000000000000000000000000000000000000000000000000008352602482015260248152610ead60448261054e565b51915afa90610eba610e2b565b91158015610fcd575b610fb7576040828051810103126100e3576040602083015192015115801590610fbd575b610fb7575f6001600160a01b038192511660405160208101907ff1a640f800000000000000000000000000000000000000000000000000000000825260048152610f3260248261054e565b51915afa610f3e610e2b565b9080610fac575b15610fa4576020818051810103126100e357602001515b60648202918083046064149015171561067357604d811161067357600a0a908115610c3f5704662386f26fc10000810290808204662386f26fc1000014901517156106735790565b506002610f5c565b506020815114610f45565b50505f90565b506001600160801b038211610ee7565b506040825110610ec3565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b650100000000008110156108745764ffffffffff1690565b9091600891835b61102e6110288583610687565b836111b6565b15611057578361103d91610687565b928060011b9080820460021490151715610673579261101b565b939091925b60011c801561108e576110786110728287610687565b846111b6565b1561105c57938461108891610687565b9361105c565b50925b83811180611119575b1561111057602082015160a081015190835191825103611109576101806110d39101519163ffffffff6060808701519201511690610666565b116110fe576110e18261122a565b806110f657505b8015610673575f1901611091565b935090509190565b505090505b5f905f90565b50506110e8565b50509050611103565b5061112481836111b6565b61109a565b91909161116761116161114c606084015163ffffffff6060865101511690610666565b633fffffff60608551015160021c1690610687565b93610d32565b61117181836111b6565b156111105783602083015160a0810151845151036111ab576101800151116110fe5761119c8261122a565b806110f6575061116790610d32565b505061116790610d32565b610100810191825192831561121157602061010093611208926001600160a01b03965f19019052019182517f000000000000000000000000000000000000000000000000000000000000000090610b1c565b51015116151590565b505050505f90565b906004811015610e175760051b0190565b6020810151906101a082019182516060830151148015906113f3575b80156113bf575b6113b85760c08101916001600160a01b0383511660e082016001600160a01b038151168203611398575b505060c0810151906080810151945f955b6004871061129b57505050505050505f90565b6112a58785611219565b51156112e4575b6112b68785611219565b518551146112da576608e1bc9bf04000810180911161067357600190960195611288565b9550505050505090565b604083015160a084015115611359576113426001600160a01b038851168451611328604051948593466020860152604085015260a0606085015260c0840190610fd8565b9085608084015260a083015203601f19810183528261054e565b602081519101206113538886611219565b526112ac565b611393611379918451604051938492606060208501526080840190610fd8565b90856040840152606083015203601f19810183528261054e565b611342565b526040516113a760808261054e565b608036823760c08201525f80611277565b5050505f90565b506113ed82517f00000000000000000000000000000000000000000000000000000000000000009083610b5a565b1561124d565b50610180810151421061124656",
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

// PackFollow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf76e8ba7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function follow((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns((uint40,uint40,uint128,address,address,uint256) found)
func (vaneFinder *VaneFinder) PackFollow(series Series, marketId *big.Int) []byte {
	enc, err := vaneFinder.abi.Pack("follow", series, marketId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFollow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf76e8ba7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function follow((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns((uint40,uint40,uint128,address,address,uint256) found)
func (vaneFinder *VaneFinder) TryPackFollow(series Series, marketId *big.Int) ([]byte, error) {
	return vaneFinder.abi.Pack("follow", series, marketId)
}

// UnpackFollow is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf76e8ba7.
//
// Solidity: function follow((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns((uint40,uint40,uint128,address,address,uint256) found)
func (vaneFinder *VaneFinder) UnpackFollow(data []byte) (Found, error) {
	out, err := vaneFinder.abi.Unpack("follow", data)
	if err != nil {
		return *new(Found), err
	}
	out0 := *abi.ConvertType(out[0], new(Found)).(*Found)
	return out0, nil
}

// PackProve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4cc034d2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function prove((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) view returns((uint40,uint40,uint128,address,address,uint256) found)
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
// Solidity: function prove((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) view returns((uint40,uint40,uint128,address,address,uint256) found)
func (vaneFinder *VaneFinder) TryPackProve(series Series, proof Proof) ([]byte, error) {
	return vaneFinder.abi.Pack("prove", series, proof)
}

// UnpackProve is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4cc034d2.
//
// Solidity: function prove((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) view returns((uint40,uint40,uint128,address,address,uint256) found)
func (vaneFinder *VaneFinder) UnpackProve(data []byte) (Found, error) {
	out, err := vaneFinder.abi.Unpack("prove", data)
	if err != nil {
		return *new(Found), err
	}
	out0 := *abi.ConvertType(out[0], new(Found)).(*Found)
	return out0, nil
}

// PackRead is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x829e7369.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function read(uint256 marketId, bytes data) view returns((bytes32,address,bytes8,uint32) series, (uint40,uint40,uint128,address,address,uint256) found)
func (vaneFinder *VaneFinder) PackRead(marketId *big.Int, data []byte) []byte {
	enc, err := vaneFinder.abi.Pack("read", marketId, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRead is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x829e7369.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function read(uint256 marketId, bytes data) view returns((bytes32,address,bytes8,uint32) series, (uint40,uint40,uint128,address,address,uint256) found)
func (vaneFinder *VaneFinder) TryPackRead(marketId *big.Int, data []byte) ([]byte, error) {
	return vaneFinder.abi.Pack("read", marketId, data)
}

// ReadOutput serves as a container for the return parameters of contract
// method Read.
type ReadOutput struct {
	Series Series
	Found  Found
}

// UnpackRead is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x829e7369.
//
// Solidity: function read(uint256 marketId, bytes data) view returns((bytes32,address,bytes8,uint32) series, (uint40,uint40,uint128,address,address,uint256) found)
func (vaneFinder *VaneFinder) UnpackRead(data []byte) (ReadOutput, error) {
	out, err := vaneFinder.abi.Unpack("read", data)
	outstruct := new(ReadOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Series = *abi.ConvertType(out[0], new(Series)).(*Series)
	outstruct.Found = *abi.ConvertType(out[1], new(Found)).(*Found)
	return *outstruct, nil
}

// VaneHubMetaData contains all meta data concerning the VaneHub contract.
var VaneHubMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"implementation\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"finder\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"payable\"},{\"type\":\"receive\",\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"BUFFER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"FINDER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"IMPLEMENTATION\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MODULE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"NOTICE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountAt\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[{\"name\":\"account\",\"type\":\"tuple\",\"internalType\":\"structAccount\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"due\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"working\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"deferred\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"credit\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"paidUpTo\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"series\",\"type\":\"uint32[4]\",\"internalType\":\"uint32[4]\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unreported\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structAccount\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"due\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"working\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"deferred\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"credit\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"paidUpTo\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"series\",\"type\":\"uint32[4]\",\"internalType\":\"uint32[4]\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unreported\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"book\",\"inputs\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"}],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"clock\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tidy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earOpen\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"losses\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"earId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"noisyUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"closing\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"enrol\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"float\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"fund\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"headroom\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"launcher\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"leave\",\"inputs\":[],\"outputs\":[{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"noticeEndsAt\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"offer\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onEvent\",\"inputs\":[{\"name\":\"emitter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"topics\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reclaim\",\"inputs\":[],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revive\",\"inputs\":[],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"shared\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structShared\",\"components\":[{\"name\":\"perWorker\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"perListener\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"workers\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"listeners\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supply\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"totalCredit\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trackOf\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTrack\",\"components\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"market\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"heard\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"nextAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"triedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"lost\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"misses\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"vouches\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"withdrawCredit\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"CreditWithdrawn\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Funded\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"NoticeGiven\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Reclaimed\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Supplied\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"WakeFailed\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadSeries\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotProven\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NothingSupplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NoticeRunning\",\"inputs\":[{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownAgent\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneHub",
	Bin: "0x61010080604052604081616433803803809161001b8285610472565b83398101031261045b57602061003082610495565b9101516001600160a01b03811680820361045b576020600491604051928380926302534e8d60e21b82525afa908115610467575f91610429575b50608052640400000005805460ff1916600117905560a05264110000000c80546001600160a01b0319163317905560c081905260405160208101906001600160401b03821181831017610415575f91604052526040519060015f3d813e610410575b6e5af43d82803e903d91602b57fd5bf3603783015260288201527361002d3d81600a3d39f3363d3d373d3d3d363d736014820152603781525f6057820152607781019081604052600a606092825192600a841115610408575b8383106103ba575b505050506020815191012060e0523461019e575b604051615edc908161055782396080518181816118590152818161242f015281816148650152614928015260a05181818161087301528181612472015281816132160152615c06015260c05181611cd0015260e051816122490152f35b6001546001600160801b0316478181119190030234810390341002633b9aca008110806103ab575b61037d575b640400000008545f5264040000000960205260405f20335f5260205260405f209081548060d81c610356575b506404000000065490620f4240820180921161033557600181018091116103355761022291346104c3565b81546102389082906001600160d81b03166104a9565b91600160d81b8310156103495761025f9260018060d81b03169055640400000006546104a9565b6404000000068190556001546001600160801b03164781811191900302640400000007546001549091906001600160801b03164781811191900302916001830180931161033557620f42408401809411610335576801bc16d674ec800000936102ed936102cb926104c3565b6001546001600160801b031647818111919003028181109082180218906104b6565b1060ff80196404000000055416911617640400000005556040513481527f6473c9f7da8f23a3d810f05b3e8fb3945f0ad17deadcc09e302cdf5d58e48fe760203392a2610141565b634e487b7160e01b5f52601160045260245ffd5b6335278d125f526004601cfd5b64040000000754610370916001600160d81b0316906104b6565b640400000007555f6101f7565b6404000000085460018101809111610335575f640400000007555f64040000000655640400000008556101cb565b506404000000065415156101c6565b909350918190039183918101601f8401601f19165b8181015183820160770152601f1901908482156103ed5750906103cf565b91505060b791015f609782015201604052525f80808061012d565b839250610125565b6100cc565b634e487b7160e01b5f52604160045260245ffd5b90506020813d60201161045f575b8161044460209383610472565b8101031261045b5761045590610495565b5f61006a565b5f80fd5b3d9150610437565b6040513d5f823e3d90fd5b601f909101601f19168101906001600160401b0382119082101761041557604052565b51906001600160a01b038216820361045b57565b9190820180921161033557565b9190820391821161033557565b818102929181158285048214178302156104de575050900490565b82905f1981840985811086019003920990825f03831692818111156105495783900480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170290565b63ae47f7025f526004601cfdfe60c06040526004361015610233575b3615610018575f80fd5b610020612cf1565b610039476001600160801b036001541680820391110290565b34810390341002633b9aca00811080610224575b6101f6575b640400000008545f5264040000000960205260405f206001600160a01b0333165f5260205260405f209081548060d81c6101d0575b506404000000065490620f424082018092116101bc57600181018091116101bc576100b291346137ef565b6100c6816001600160d81b03845416612be9565b917b010000000000000000000000000000000000000000000000000000008310156101af576001600160d81b036101069316905564040000000654612be9565b640400000006556801bc16d674ec800000610148610133476001600160801b036001541680820391110290565b61014264040000000754612fe5565b906128c1565b1060ff80196404000000055416911617640400000005556040513481527f6473c9f7da8f23a3d810f05b3e8fb3945f0ad17deadcc09e302cdf5d58e48fe760203392a26101a464ffffffffff61019c613882565b9050166138b3565b5060ff195f5c165f5d005b6335278d125f526004601cfd5b634e487b7160e01b5f52601160045260245ffd5b6001600160d81b036101e99116640400000007546128c1565b640400000007555f610087565b64040000000854600181018091116101bc575f640400000007555f6404000000065564040000000855610052565b5064040000000654151561004d565b5f60a0525f3560e01c806301f550321461260d57806301ffc9a71461259d578063047fc9aa1461249657806304a14e7414612453578063094d3a341461241057806315155325146121e3578063155a72051461215c57806316eebd1e146121325780632302440814611f6f57806324bb01da14611cf45780633a4741bd14611caf5780634bfee68614611c90578063502b746914611b0357806353edf33d14610e465780635f23517914610c9957806365ee207914610c0957806368ccaa5214610bd45780637126be5f14610b4c5780638086b8ba14610af057806380e9071b146109be57806382e568bc146107865780638fbc3ecd1461076257806391ddadf4146105b757806395851a6514610575578063a43d64041461054d578063af3e31ae146104c7578063cc0767a71461049a578063d66d9e19146103db578063e4af29fc146103b35763f6e6eb7e0361000e57346103ad5760a0513660031901126103ad57602060ff64040000000554166040519015158152f35b60a05180fd5b346103ad5760a0513660031901126103ad57602063ffffffff60015460801c16604051908152f35b346103ad5760a0513660031901126103ad576103f5612cf1565b6103fe3361304b565b64010000000081101561048257600281901b6003810180547fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff1690556020916006919061044a906130db565b61045b64ffffffffff61019c613882565b500180546001600160a01b03811690915560a051805c60ff1916905d6040519060a01c8152f35b634e487b7160e01b60a051526032600452602460a051fd5b346103ad5760a0513660031901126103ad57602064ffffffffff6404000000055460081c16604051908152f35b346103ad5760203660031901126103ad576001600160a01b036104e861273d565b1660a051526002602052604060a051205464010000000063ffffffff82161015610482576105356105276403fffffffc60409360021b16600301612c7b565b61052f613786565b90612c5d565b60ff6404000000055416825191825215156020820152f35b346103ad5760a0513660031901126103ad5760206001600160801b0360015416604051908152f35b346103ad5760a0513660031901126103ad5761058f612cf1565b60206105a264ffffffffff61019c613882565b60a051805c60ff1916905d6040519015158152f35b346103ad5760a0513660031901126103ad576040516105d58161279f565b60a051815260a051602082015260a051604082015260a051606082015260a051608082015260a05160a082015260a05160c082015260a05160e082015260a05161010082015260a0519061012001526040516106308161279f565b6404000000035467ffffffffffffffff811691828152602081018260401c64ffffffffff16815260408201928060681c67ffffffffffffffff168452606083018160a81c64ffffffffff168152608084018260d01c60ff161515815260a08501918360d81c60ff161515835260c086019360e01c60ff168452640400000004549660e087019567ffffffffffffffff891687526101008801978960401c64ffffffffff168952610120019860681c64ffffffffff168952604051998a525164ffffffffff1660208a01525167ffffffffffffffff1660408901525164ffffffffff166060880152511515608087015251151560a08601525160ff1660c08501525167ffffffffffffffff1660e08401525164ffffffffff166101008301525164ffffffffff1661012082015261014090f35b346103ad5760a0513660031901126103ad576020604051670de0b6b3a76400008152f35b346103ad57366003190160c081126103ad576080136103ad5760403660831901126103ad576107b3612cf1565b6040517f4cc034d2000000000000000000000000000000000000000000000000000000008152600435600482015260a051506024356001600160a01b0381168091036103ad5760248201526044356001600160c01b03198116908190036103ad57604482015260643563ffffffff8116908190036103ad5760648201526084359064ffffffffff82168092036103ad5781608482015260a4356001600160801b0381168091036103ad578060a483015260c08260c4816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa9182156109b15760a05192610976575b506108b76108b236612af5565b61309d565b9264ffffffffff835116158015610968575b61092e57505064ffffffffff6020820151169164010000000081101561048257600b029164ffffffffff64040000000e84015460281c1610610917575b60a051805c60ff1916905d60a05180f35b6109279164040000000c016144f0565b8080610906565b60a0515060a051507fee9b82e10000000000000000000000000000000000000000000000000000000060a05152600452602452604460a051fd5b5063ffffffff8416156108c9565b90915060c03d60c0116109aa575b61098e818361282e565b810160c0828203126103ad576109a39161313a565b90836108a5565b503d610984565b6040513d60a051823e3d90fd5b346103ad5760a0513660031901126103ad576109d8612cf1565b6109e06133c1565b80151580610abe575b610a2b575b80602091610a1c575b610a0864ffffffffff61019c613882565b5060a051805c60ff1916905d604051908152f35b610a2681336130bf565b6109f7565b610a3361364a565b80610a72575b9060209115610a4a575b90506109ee565b80610a6d9167016345785d8a00001067016345785d8a00008218028118906128c1565b610a43565b5061012c64ffffffffff6404000000045460681c16019064ffffffffff8211610aa657904264ffffffffff90911610610a39565b634e487b7160e01b60a051526011600452602460a051fd5b50610ae181610adc476001600160801b036001541680820391110290565b6128c1565b671bc16d674ec80000116109e9565b346103ad5760203660031901126103ad576001600160a01b03610b1161273d565b610b19612850565b501660a051526002602052610b48610b3c63ffffffff604060a0512054166128ee565b6040519182918261263a565b0390f35b346103ad5760a0513660031901126103ad57610b66612aa1565b506080604051610b7581612783565b63ffffffff60a05154816001600160601b038216938481526001600160601b0360208201818560601c16815260606040840193858760c01c168552019460e01c8552604051968752511660208601525116604084015251166060820152f35b346103ad5760a0513660031901126103ad576020610c01476001600160801b036001541680820391110290565b604051908152f35b346103ad57366003190160a081126103ad576080136103ad57608435610c316108b236612af5565b9064010000000082101561048257600b602092028115159182610c5b575b50506040519015158152f35b64040000000e82015464ffffffffff1681149250908215610c80575b50508280610c4f565b640400000012015464ffffffffff161490508280610c77565b346103ad5760403660031901126103ad57600435602435600381101591826103ad57610cc3612cf1565b610ccc3361304b565b91640100000000831015610482578260021b6003019283549160ff8360d81c1680610e28575b80610da8575b6020965015610d55575b505050610d1664ffffffffff61019c613882565b9182610d34575b505060a051805c60ff1916905d6040519015158152f35b5460d81c60ff1691508115610d4c575b508280610d1d565b90501582610d44565b610da092610d79610d9b9260ff60f01b19610d6f886133a9565b9316885587612c09565b855464ffffffffff60a01b191660a09190911b64ffffffffff60a01b16178555565b6130db565b838080610d02565b509464ffffffffff8360a01c16848114918215610dcb575b505094602095610cf8565b90915060ff8460f01c169182610de7575b506020905087610dc0565b90915084610e1c5750610e0457846002602096145b909587610ddc565b634e487b7160e01b60a051526021600452602460a051fd5b60209691508410610dfc565b5060a051955060c883901c60ff166003811015610e04578114610cf2565b346103ad5760603660031901126103ad57610e5f61273d565b6024359067ffffffffffffffff82116103ad57366023830112156103ad5781600401359167ffffffffffffffff83116103ad573660248460051b830101116103ad576044359267ffffffffffffffff84116103ad57366023850112156103ad5783600401359267ffffffffffffffff84116103ad5736602485870101116103ad57610ee8612cf1565b5a6152088101809111610aa6573660a00260a081043603610aa657610f0c91612be9565b6080526109c46080510160805111610aa6576101003314801590611af9575b611ae2578115610482576001600160a01b0316602483013561010082148080611a90575b1561178e5750505050505050610f636142a1565b604051610c20610f73818361282e565b60608252601f190136602083013760a0518152604051606081019181831067ffffffffffffffff8411176117765764ffffffffff92604052815260a05160208201526301e848006040820152610fc7613882565b92909216915b63ffffffff8116928315158061176c575b80611711575b1561168c5750610ff2612ac5565b905a90640100000000811015610482576110118160021b600301613c43565b9485608085015283526001600160801b0360048260021b0154164264ffffffffff8360021b6003015460a01c1611156110cc575b9064ffffffffff9561106e923a5a86030282821192909103919091028181119190030290613d21565b5a900360608201518091039060408301918083520160208401510160208401526301312d006040840151915160011b01818111908218021860408301528151600181510180825260051b01526110c2613882565b9290921691610fcd565b9294939091629896806110e53a87870388881102612c5d565b60a0880181905210611658578260021b6003015460ff8160c81c166003811015610e0457600114602088018190521561164d5760ff809160e81c165b169361112c8561439f565b9461113a604051968761282e565b808652611149601f199161439f565b0160a0515b81811061163657505060a0515b85518110156112d95763ffffffff6111798260058860021b01612a65565b90549060031b1c169061118c81886143b7565b5164010000000083101561048257600b830260a0515060a0518b4264ffffffffff64040000000e85015460281c161115806112a3575b95611200949392918760019890611282575b611206575b5064100000000c01906111f29060201b8717825c612be9565b905d64040000000c01615e5f565b0161115b565b9150866111f2916112575a61125060a08701516112216158bc565b90611238600c60ff6404000000035460e01c161190565b918181109082180218861c8964040000000c01615911565b5a906128c1565b9360608101611267868251612be9565b905260a080820151868082039111029101529150508d6111d9565b50627a120060a08201516112946158bc565b818110908218021810156111d4565b5050919064ffffffffff64040000001682015460281c1692600a84018411610aa65791929091908c9042600a90910111156111c2565b50959394919492909260a08501516112ef6158bc565b6001600160a01b038460021b600301541660ff64040000000554169360068660021b015460a01c604051957faa55a3a100000000000000000000000000000000000000000000000000000000875260848701608060048901528351809152602060a4890194019060a0515b8181106115b3575050506024870186905215156044870152606486015260a0516060948694928590039385939091620f42408111620f423f19909101028082189181119190910218f160a05191829182918161155e575b506114715750505061140160ff8260021b600301546001600160a01b0381167f25dfc3f94d0cbc3ce0ef0fedcd680a1b6e4105378cd6e6f4fee4089157477bd160a05160a051a260d01c166150ea565b9182600502926005840403610aa65764ffffffffff9661143361142761106e9542612be9565b8460021b600301613bdc565b506114676114468460021b6003016158ed565b8460021b6003019060ff60d01b1960ff60d01b83549260d01b169116179055565b9192509550611045565b600284901b6006810180546001600160a01b03169055600301805460ff60f01b191681559398936114a29190612c09565b15611553576114da6114b98860021b6003016158ed565b8860021b6003019060ff60d01b1960ff60d01b83549260d01b169116179055565b8061152157509461106e9164ffffffffff9661151c60a0515b8460021b6003019064ffffffffff60a01b1964ffffffffff60a01b83549260a01b169116179055565b611467565b9590916001420192834211610aa65761151c61154e898664ffffffffff9b61106e981190821802186133a9565b6114f3565b6114da60a0516114b9565b93509150506060823d82116115ab575b8161157b6060938361282e565b810103126103ad57815160208301519260038410156103ad57604001519081151582036103ad579290918a6113b1565b3d915061156e565b9091949c9e9b9c602060c060019260a09d9e9d895164ffffffffff81511683526001600160801b0385820151168584015264ffffffffff60408201511660408401526001600160a01b0360608201511660608401526001600160a01b036080820151166080840152015160a082015201960191019e9c9b9e9a999a91909161135a565b602090611641612ac5565b82828a0101520161114e565b5060ff60a051611121565b9161012c959395949194420191824211610aa65764ffffffffff9661168661106e948460021b600301613bdc565b50611467565b91925063ffffffff16151580611707575b156116f8575060014301804311610aa6576116b9904290614631565b506116c2614839565b6116e381519160206116da5a6109c4608051016128c1565b910151906128c1565b6105dc8101809111610aa657610906916143cb565b61170190613a23565b506116c2565b504281111561169d565b508251518015908115611725575b50610fe4565b60609150108061175e575b8061173c575b8561171f565b506401000000008210156104825760ff8260021b6003015460d01c1615611736565b505a60408401511115611730565b5042811115610fde565b634e487b7160e01b60a051526041600452602460a051fd5b80611a67575b1561184f575050505050506117a8426133a9565b7fffffffffffff0000000000ffffffffffffffffffffffffffffffffffffffffff64ffffffffff60a81b640400000003549260a81b169116176404000000035563ffffffff60a0515460c01c16158015611840575b156118335761180a61364a565b505b61182e6118296118225a6109c4608051016128c1565b3a90612bf6565b613360565b610906565b61183b61418f565b61180c565b50611849614163565b156117fd565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001682149081611a3d575b5015611a27575060018111611a05575b50505050600f61012c420611611990575b60a0515460e01c158015611977575b1561195d576118bf6141ff565b6118d26118225a6109c4608051016128c1565b60a05154908160e01c806118e9575b505050610906565b61194a61193861193377ffffffffffffffffffffffff000000000000000000000000937fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff95614282565b612cab565b6001600160601b038560601c166128ce565b60601b1691161760a051558080806118e1565b611965614163565b156118bf5761197261418f565b6118bf565b506801bc16d674ec80000061198a61413e565b106118b2565b6404000000045464ffffffffff8160401c1680421142821802186107088101809111610aa657620151804201804211610aa65781816cffffffffff0000000000000000936119e3931090821802186133a9565b60401b16906cffffffffff0000000000000000191617640400000004556118a3565b600110156104825760446024611a1e94019101356131b8565b80808080611892565b63472511eb60e11b60a05152600452602460a051fd5b7fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd91501486611882565b507f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec88114611794565b507f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d8987821480610f4f57507f758ef516c6953f00626f7bc382a398f5ddc4e9b44c86035e7c0c0a7b8a9b46ae8214610f4f565b63472511eb60e11b60a0515232600452602460a051fd5b5030321415610f2b565b346103ad5760403660031901126103ad57611b1c61273d565b60243590611b28612cf1565b8190611b338161304b565b92640100000000841015610482578360021b906001600160a01b036006830154163303611c79576001600160801b03600183600301611b7a611b7482613c43565b82613c8d565b015416905f1914611c71575b808411611c5757611c3485610d9b8686866001600160801b03611bb96004611bad86612ccc565b93019282845416612bc9565b166001600160801b0319825416179055611bd282612ccc565b6001600160801b03196001600160801b03611bf260015493828516612bc9565b169116176001557f6b00960292e7976c9eb5434816470b38a441061eee645921536131ccb937cafe60206001600160a01b03604051938585521692a2336130bf565b611c4564ffffffffff61019c613882565b5060a051805c60ff1916905d60a05180f35b83630a1b4b6f60e31b60a05152600452602452604460a051fd5b925082611b86565b63472511eb60e11b60a0515233600452602460a051fd5b346103ad5760a0513660031901126103ad5760206040516202a3008152f35b346103ad5760a0513660031901126103ad5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346103ad5760803660031901126103ad57604051611d1181612753565b611d19612aa1565b8152611d23612ac5565b6020820152611d30612ac5565b604082015260a051606082015260a051608082015260a05160a082015260c060a051910152611d616108b236612af5565b64010000000081101561048257600b610280910260ff60405191611d8483612753565b604051611d9081612783565b8164040000000c0154815264040000000d8201546001600160a01b03811660208301526001600160c01b03198160201b16604083015260e01c60608201528352611de064040000000e8201612b5c565b6020840190815264ffffffffff640400000016611e036404000000128501612b5c565b936040870194855201549281606087018186168152611f4c6080890193838860281c168552611eec60a08b01978a8a60501c16151589528a60c08d019a60581c168a5263ffffffff6060604051809e5190815181526001600160a01b03602083015116602082015260406001600160c01b0319818401511691015201511660608d01525160808c019060a0809164ffffffffff815116845264ffffffffff60208201511660208501526001600160801b0360408201511660408501526001600160a01b0360608201511660608501526001600160a01b0360808201511660808501520151910152565b51805164ffffffffff9081166101408c01526020820151166101608b015260408101516001600160801b03166101808b015260608101516001600160a01b039081166101a08c01526080820151166101c08b015260a001516101e08a0152565b511661020087015251166102208501525115156102408401525116610260820152f35b602036600319011261212e57611f8361273d565b611f8b612cf1565b341561211757611f9a8161304b565b90640100000000821015612103578160021b9081600301916001600160801b03611fd46004611fc834612ccc565b93019282845416612a81565b166001600160801b0319825416179055611fed34612ccc565b6001600160801b03196001600160801b0361200d60015493828516612a81565b169116176001556040513481527f3b5083eec1a1116c56de5d6841cff8efc6a0aec9850e836ec509d6ce024ea56160206001600160a01b0333941692a360ff815460c81c1660038110156120ef5760021490816120d9575b816120bd575b816120ad575b811561209d575b5061208e57611c4564ffffffffff61019c613882565b612097906130db565b80611c34565b60ff91505460d81c161582612078565b6120b74282613bdc565b50612071565b90506120c881612c7b565b67031bced02db0000011159061206b565b5f60a0526618de76816d80003410159150612065565b634e487b7160e01b5f52602160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b630a1b4b6f60e31b5f525f6004525f60245260445ffd5b5f80fd5b3461212e575f36600319011261212e5760206001600160a01b0364110000000c5416604051908152f35b3461212e57602036600319011261212e57604061217761273d565b6404000000085490815f52640400000009602052825f206001600160a01b0382165f526020526121b26001600160d81b03845f205416612fe5565b915f526404000000096020526001600160a01b03835f2091165f52602052815f205460d81c82519182526020820152f35b3461212e57604036600319011261212e576121fc61273d565b6024359067ffffffffffffffff821161212e573660238301121561212e57816004013567ffffffffffffffff811161212e573660248260071b8501011161212e57612245612cf1565b333f7f0000000000000000000000000000000000000000000000000000000000000000036123fd57335f52600260205263ffffffff60405f2054168015612381575b6401000000008110156121035760029291921b9081600301906122a984612d07565b7fffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7dff000000000000000000000000000000000000000000000000000000000084549260e81b1691161782556001600160a01b036006840191166001600160a01b03198254161790556001600160a01b0333166001600160a01b031982541617905560055f9101905b828110156123775760019061234e60248260071b870101612d3d565b6123588285612a65565b63ffffffff80839493549260031b9316831b921b191617905501612332565b60ff195f5c165f5d005b5060015461239763ffffffff8260801c16612a4e565b907fffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffffff73ffffffff000000000000000000000000000000008360801b16911617600155335f52600260205260405f2063ffffffff821663ffffffff19825416179055612287565b63472511eb60e11b5f523360045260245ffd5b3461212e575f36600319011261212e5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461212e575f36600319011261212e5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b5f36600319011261212e576124a9612cf1565b6124c2476001600160801b036001541680820391110290565b34810390341002633b9aca0081108061258e575b612560575b640400000008545f5264040000000960205260405f206001600160a01b0333165f5260205260405f209081548060d81c61253a57506404000000065490620f424082018092116101bc57600181018091116101bc576100b291346137ef565b6001600160d81b036125539116640400000007546128c1565b6404000000075582610087565b64040000000854600181018091116101bc575f640400000007555f64040000000655640400000008556124db565b506404000000065415156124d6565b3461212e57602036600319011261212e576004356001600160e01b0319811680910361212e57807f01ffc9a700000000000000000000000000000000000000000000000000000000602092149081156125fc575b506040519015158152f35b6353edf33d60e01b915014826125f1565b3461212e57602036600319011261212e5760043563ffffffff8116810361212e57610b3c610b48916128ee565b9190916102008101926001600160a01b03815116825264ffffffffff6020820151166020830152604081015160038110156120ef57604083015260ff606082015116606083015260808101511515608083015260a0810151151560a083015260ff60c08201511660c083015260e0810151151560e08301526001600160801b03610100820151166101008301526001600160801b036101208201511661012083015261014081015161014083015f905b60048210612721575050506001600160601b03610180826001600160a01b036101606101e0950151166101c0860152015116910152565b60208060019263ffffffff8651168152019301910190916126ea565b600435906001600160a01b038216820361212e57565b60e0810190811067ffffffffffffffff82111761276f57604052565b634e487b7160e01b5f52604160045260245ffd5b6080810190811067ffffffffffffffff82111761276f57604052565b610140810190811067ffffffffffffffff82111761276f57604052565b6101a0810190811067ffffffffffffffff82111761276f57604052565b60c0810190811067ffffffffffffffff82111761276f57604052565b60a0810190811067ffffffffffffffff82111761276f57604052565b610160810190811067ffffffffffffffff82111761276f57604052565b90601f8019910116810190811067ffffffffffffffff82111761276f57604052565b6040519061285d826127bc565b5f610180838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201526040516128ab60808261282e565b6080368237610140820152826101608201520152565b919082039182116101bc57565b906001600160601b03809116911601906001600160601b0382116101bc57565b6128f6612850565b506401000000008110156121035760021b908160030191604051612919816127bc565b83546001600160a01b038116825264ffffffffff8160a01c16602083015260ff8160c81c169160038310156120ef5760ff612a49926001600160801b03946040840152818160d01c166060840152818160d81c1615156080840152818160e01c16151560a0840152818160e81c1660c084015260f01c16151560e0820152612a1c6006600486015495610100840196868116885260801c61012085015260405163ffffffff60058301548181168352818160201c166020840152818160401c16604084015260601c1660608201526129f260808261282e565b6101408501520154916001600160a01b03831661016082015261018081019260a01c835296612c7b565b906001600160601b03612a41612a3861193385888a51166128c1565b828451166128ce565b169052612ccc565b169052565b63ffffffff1663ffffffff81146101bc5760010190565b919091600483101561210357601c908360031c019260021b1690565b906001600160801b03809116911601906001600160801b0382116101bc57565b60405190612aae82612783565b5f6060838281528260208201528260408201520152565b60405190612ad2826127d9565b5f60a0838281528260208201528260408201528260608201528260808201520152565b608090600319011261212e5760405190612b0e82612783565b8160043581526024356001600160a01b038116810361212e5760208201526044356001600160c01b03198116810361212e5760408201526064359063ffffffff8216820361212e5760600152565b90604051612b69816127d9565b60a0600382946001600160801b03815464ffffffffff8116865264ffffffffff8160281c16602087015260501c1660408501526001600160a01b0360018201541660608501526001600160a01b0360028201541660808501520154910152565b906001600160801b03809116911603906001600160801b0382116101bc57565b919082018092116101bc57565b818102929181159184041417156101bc57565b9060038110156120ef577fffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffff79ff0000000000000000000000000000000000000000000000000083549260c81b169116179055565b8115612c67570490565b634e487b7160e01b5f52601260045260245ffd5b6001600160801b03612ca16001830154612c97838216946137a5565b9060801c90612bc9565b1680820391110290565b6c010000000000000000000000008110156101af576001600160601b031690565b7001000000000000000000000000000000008110156101af576001600160801b031690565b60ff5f5c166123fd57600160ff195f5c16175f5d565b6101008110156101af5760ff1690565b356001600160c01b03198116810361212e5790565b3563ffffffff8116810361212e5790565b9081359182151580612faa575b80612f90575b80612f72575b80612f54575b15612f2c5760808136031261212e5760405190612d7882612783565b8382526020810135916001600160a01b038316830361212e5782602082015260408201918235906001600160c01b03198216820361212e576060916040840152019081359063ffffffff8216820361212e57612dd8916060820152613b74565b805f5264040000000b60205263ffffffff60405f20541680612f24575064040000000a5490612e0c63ffffffff8316612a4e565b9163ffffffff83169063ffffffff19161764040000000a555f5264040000000b60205260405f2063ffffffff821663ffffffff19825416179055809564010000000082101561210357600b64040000000d9202908164040000000c015501926001600160a01b038116810361212e57612ef0926001600160a01b03612ea092166001600160a01b0319865416178555612d17565b83547fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff1660209190911c7bffffffffffffffff000000000000000000000000000000000000000016178355612d2c565b7bffffffffffffffffffffffffffffffffffffffffffffffffffffffff6001600160e01b031983549260e01b169116179055565b955050505050565b7fb45e12a8000000000000000000000000000000000000000000000000000000005f5260045ffd5b5062278d0063ffffffff612f6a60608401612d2c565b161115612d5c565b5063ffffffff603c81612f8760608501612d2c565b16061615612d56565b5063ffffffff612fa260608301612d2c565b161515612d50565b507fff00000000000000000000000000000000000000000000000000000000000000612fd860408301612d17565b5f1a60f81b161515612d4a565b612ffe476001600160801b036001541680820391110290565b600181018091116101bc576404000000065490620f424082018092116101bc57613027926137ef565b613040476001600160801b036001541680820391110290565b818110908218021890565b6001600160a01b031690815f52600260205263ffffffff60405f2054169182156130725750565b7f8d3e45f6000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6130a690613b74565b5f5264040000000b60205263ffffffff60405f20541690565b5f80809338935af1156130ce57565b63b12d13eb5f526004601cfd5b64010000000081101561210357806001600160801b0360016131129360021b600301613109611b7482613c43565b01541690613d21565b565b51906001600160a01b038216820361212e57565b519064ffffffffff8216820361212e57565b91908260c091031261212e57604051613152816127d9565b809261315d81613128565b825261316b60208201613128565b602083015260408101516001600160801b038116810361212e5760a0918291604085015261319b60608201613114565b60608501526131ac60808201613114565b60808501520151910152565b906064610140928460405195869485937f829e7369000000000000000000000000000000000000000000000000000000008552600485015260406024850152816044850152848401375f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa805f925f926132c3575b50613253575050565b64ffffffffff815116158015613290575b61328c5761327c826132818361327c6131129661309d565b613fc2565b5f602082015261309d565b5050565b5064ffffffffff6020820151166132b163ffffffff60608501511642612be9565b90600f82018092116101bc5711613264565b925090506101403d8111613359575b6132dc818461282e565b820191808303610140811261212e5760801361212e57604051926132ff84612783565b8151845261330f60208301613114565b602085015260408201516001600160c01b03198116810361212e576040850152606082015163ffffffff8116810361212e5760608501526133529160800161313a565b905f61324a565b503d6132d2565b5f549063ffffffff8260c01c16908161337857505050565b6133906119336001600160601b039361339893614282565b8284166128ce565b16906001600160601b031916175f55565b650100000000008110156101af5764ffffffffff1690565b640400000008545f5264040000000960205260405f206001600160a01b0333165f5260205260405f20908154916001600160d81b03831692831561361e5760d81c1580613602575b613425610133476001600160801b036001541680820391110290565b90640400000005549060ff6801bc16d674ec800000841016928360ff198416176404000000055563ffffffff5f5460c01c16151590816135ef575b506134fa575b5050505061349a61347683612fe5565b9261348781640400000006546128c1565b64040000000655640400000007546128c1565b64040000000755640400000008545f5264040000000960205260405f206001600160a01b0333165f526020525f60408120556040518281527fcab347be18c8c37ef504626a027a12ea6725f491b5f5b154778d8d0c54f7841e60203392a2565b61353e5750505460d81c80421061351357808080613466565b7f7a537613000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b90919293506202a30042018042116101bc57613559906133a9565b9165ffffffffff008360081b169165ffffffffffff19161717640400000005556001600160d81b037fffffffffff00000000000000000000000000000000000000000000000000000083549260d81b16911617905564ffffffffff6404000000055460081c166040519081527f193915fef053259e7a48b99648722b4ef594c631bb0734606c9a5b120b8d524260203392a25f90565b6801c9f78d2893e400009150105f613460565b6136128464040000000754612be9565b64040000000755613409565b7fb868c488000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b67ffffffffffffffff6404000000035416801515908161375b575b5061373d575b67ffffffffffffffff6404000000035460681c168015159081613712575b506136dd575b6136976141ff565b6404000000035467ffffffffffffffff81161590816136c6575b816136ba575090565b60ff915060d81c161590565b905067ffffffffffffffff8160681c1615906136b1565b7fffffffffffffffffffffff0000000000000000ffffffffffffffffffffffffff64040000000354166404000000035561368f565b905061371d816150a8565b90811561372c575b505f613689565b61373691506145d9565b155f613725565b67ffffffffffffffff1964040000000354166404000000035561366b565b9050613766816150a8565b908115613775575b505f613665565b61377f91506145d9565b155f61376e565b633b9aca0048018048116101bc576401a13b8600818111908218021890565b905f915460ff8160d81c166137dd575b60e01c60ff166137c157565b906137da906001600160601b035f5460601c1690612a81565b90565b5f546001600160601b031692506137b5565b8181029291811582850482141783021561380a575050900490565b82905f1981840985811086019003920990825f03831692818111156138755783900480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170290565b63ae47f7025f526004601cfd5b63ffffffff640f0000000c5460681c16906401000000008210156121035764ffffffffff82640f0000000c01541690565b8015808015613a14575b613a065750600242018042116101bc578181119082180290818118906138e161459f565b1592836139ea575b836139ce575b83806139c6575b6139a5575b8315918261397a575b505080613973575b8061396c575b80613950575b613941575b5061392860016148fa565b6139326001614984565b908161393c575090565b905090565b61394a90614737565b5f61391d565b50613967600c60ff6404000000035460e01c161190565b613918565b505f613912565b508161390c565b909193506103e88302918383046103e814911417156101bc578161399d91614704565b915f80613904565b92506139c067ffffffffffffffff64040000000354166145d9565b926138fb565b5060016138f6565b92508164ffffffffff6404000000035460401c161115926138ef565b92508064ffffffffff6404000000035460401c161015926138e9565b9050613a1061364a565b5090565b50613a1d614163565b156138bd565b8015808015613b65575b613a065750600242018042116101bc57818111908218029081811890613a5161459f565b159283613b49575b83613b2d575b8380613b26575b613b05575b83159182613ada575b505080613ad3575b80613acb575b80613aaf575b613aa0575b50613a975f6148fa565b6139325f614984565b613aa990614737565b5f613a8d565b50613ac6600c60ff6404000000035460e01c161190565b613a88565b506001613a82565b5081613a7c565b909193506103e88302918383046103e814911417156101bc5781613afd91614704565b915f80613a74565b9250613b2067ffffffffffffffff64040000000354166145d9565b92613a6b565b505f613a66565b92508164ffffffffff6404000000035460401c16111592613a5f565b92508064ffffffffff6404000000035460401c16101592613a59565b50613b6e614163565b15613a2d565b8051906001600160e01b031960208201519160606001600160c01b03196040830151169101519060405193602085019586526001600160601b03199060601b166040850152605484015260e01b16605c82015260408152613bd660608261282e565b51902090565b6137da90613be9836133a9565b81547fff00ffffffffff0000000000ffffffffffffffffffffffffffffffffffffffff1660a09190911b64ffffffffff60a01b16177e01000000000000000000000000000000000000000000000000000000000000179055565b906131126001613c52846137a5565b9301926001600160801b03613c6b855460801c83612bc9565b1693906001600160801b036001600160801b031983549260801b169116179055565b60036001820191613cb06001600160801b03845416948086108682180218612cab565b926001600160801b03806001600160601b03861680970316166001600160801b03198254161790550190815460a01c016001600160a01b036001600160a01b03198084549360a01b161691161790556001600160801b03196001600160801b03600154928184160316911617600155565b906401000000008210156121035764ffffffffff82640f0000000c015416613fb4575b8160021b9081600301805460ff64ffffffffff8260a01c169160c81c168160038210156120ef576002821480613f9f575b80613f8a575b613f40575b5082549060ff8260d01c16428403428511028060fa029060fa8204036101bc576298968082613db8936003106003821802181b612be9565b8315159586613f2d575b50509484955f96613ddc575b505050506131129350614ec8565b600114613e22575b5050600580820491061515016005810290808204600514901517156101bc5761311294613e13613e19926133a9565b90614d0d565b5f808080613dce565b959193909692945060ff5f949760e81c169460054264ffffffffff6404000000045460401c16119701955b8015613efb575f19019463ffffffff613e668789612a65565b90549060031b1c1664010000000081101561210357600b6404000000169102015460ff8160501c1615613ef5578815613ee057613eb261ffff64ffffffffff603c935b16921642612be9565b8111613ec357505060015b94613e4d565b90989060091981019081116101bc57818110908218021897613ebd565b613eb261ffff64ffffffffff61012c93613ea9565b50613ebd565b50929694509280919550613f12575b925f80613de4565b9261016842018042116101bc57818110908218021892613f0a565b6401a13b86009004101594505f80613dc2565b8015908115613f74575b50613f56575b5f613d80565b905061012c42018042116101bc57613f6e9083613bdc565b90613f50565b905061012c4201908142116101bc57115f613f4a565b506401a13b860085046301e848001115613d7b565b50613fa8613786565b6401a13b860010613d75565b613fbd82614aa3565b613d44565b6401000000008110156121035763ffffffff600b82029116158015614117575b61328c5760a064040000001692614098640400000012840164ffffffffff808451161664ffffffffff1982541617815561404864ffffffffff602085015116829069ffffffffff000000000082549160281b169069ffffffffff00000000001916179055565b604083015181547fffffffffffff00000000000000000000000000000000ffffffffffffffffffff1660509190911b79ffffffffffffffffffffffffffffffff0000000000000000000016179055565b6001600160a01b036060820151166001600160a01b03640400000013850191166001600160a01b03198254161790556001600160a01b036080820151166001600160a01b03640400000014850191166001600160a01b03198254161790550151640400000015820155016bff00ffffffffff0000000000198154169055565b5064ffffffffff60208301511664ffffffffff64040000001283015460281c161015613fe2565b6137da47336101000361415c576141565a3a90612bf6565b90612be9565b5f90612be9565b61416b61413e565b6001600160801b036001541690671bc16d674ec8000082018092116101bc57101590565b61419761459f565b15613112576141a4615067565b600242018042116101bc576103e881028181046103e814821517156101bc57816141cd91614704565b806141e3575b6141da5750565b61311290614737565b506141fa600c60ff6404000000035460e01c161190565b6141d3565b60ff6404000000035460d81c1680614248575b61421857565b67ffffffffffffffff1964040000000454166404000000045560ff60d81b19640400000003541664040000000355565b5067ffffffffffffffff6404000000045416614263816150a8565b908115614271575b50614212565b61427b91506145d9565b155f61426b565b90801561429457808204910615150190565b6365244e4e5f526004601cfd5b6404000000035467ffffffffffffffff8116908115801561438c575b61328c576142c961459f565b1561434b57506142d7615067565b60ff6404000000035467ffffffffffffffff1981166404000000035560d01c1615908161433a575b5061430657565b7a01000000000000000000000000000000000000000000000000000060ff60d01b1964040000000354161764040000000355565b61434491506150a8565b155f6142ff565b60ff8160e01c1680158015614363575b5050506142d7565b6101bc5760ff60e01b60ff60e01b19915f190160e01b16911617640400000003555f808061435b565b504264ffffffffff8260401c16116142bd565b67ffffffffffffffff811161276f5760051b60200190565b80518210156121035760209160051b010190565b91908251156144df5782516143df91614282565b91610bb8830183116101bc575f5b81518110156144d95761440081836143b7565b51805164010000000063ffffffff82161015612103576403fffffffc9060021b1680600301916005610bb8886040840151010192602083015115155f146144d15760ff80865460e81c165b1691829101915b6144755750509161446f916080600195940151903a020190613c8d565b016143ed565b5f19019263ffffffff6144888584612a65565b90549060031b1c169064010000000082101561210357849164100000000c0190815c916144be63ffffffff84168460201c612c5d565b9260018460201b179003905d0193614452565b60ff5f61444b565b50509050565b613112919250611829903a90612bf6565b8151600282018054602085015169ffffffffffffffffffff1990911664ffffffffff93841617602882901b69ffffffffff0000000000161782558216939192600a92909160a0919061454190614048565b60608101516003840180546001600160a01b03199081166001600160a01b039384161790915560808301516004860180549092169216919091179055015160058201550180546bff000000000000ffffffffff191691909216179055565b6404000000035467ffffffffffffffff8116159081156145bd575090565b64ffffffffff915060401c16600581018091116101bc57421190565b61462090604051907fa85337d900000000000000000000000000000000000000000000000000000000602083015260248201526024815261461b60448261282e565b6150f9565b81614629575090565b905051151590565b6146649061463d61517f565b907f758ef516c6953f00626f7bc382a398f5ddc4e9b44c86035e7c0c0a7b8a9b46ae6151e5565b80156146e95761468e6146949167ffffffffffffffff6404000000035416806146d9575b5061589e565b916133a9565b906cffffffffff000000000000000067ffffffffffffffff6404000000035492169260401b16906cffffffffffffffffffffffffff1916171764040000000355600190565b6146e2906150a8565b505f614688565b505060ff60d01b196404000000035416640400000003555f90565b6146649061471061517f565b907f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d89876151e5565b90621e84805a106148355764ffffffffff6404000000045460681c168281108015614822575b61481b575b600f8101908181116101bc57607884018085116101bc578211158061480f575b156147b65750806103e88102908082046103e814901517156101bc576147b0906147aa61517f565b906153a7565b50614762565b90506147c39192506133a9565b7fffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffffff71ffffffffff00000000000000000000000000640400000004549260681b1691161764040000000455565b5062061a805a11614782565b5081614762565b50607883018084116101bc57811161475d565b9050565b5f5460e01c156148f25760ff6404000000035460d81c16806148ea575b613112576148b461488e6148897f0000000000000000000000000000000000000000000000000000000000000000615553565b61589e565b67ffffffffffffffff1667ffffffffffffffff1964040000000454161764040000000455565b67ffffffffffffffff6404000000045416151560ff60d81b1960ff60d81b640400000003549260d81b1691161764040000000355565b506001614856565b6131126141ff565b5f5460e01c1561497b5760ff6404000000035460d81c16908161494c575b50613112576148b461488e6148897f0000000000000000000000000000000000000000000000000000000000000000615553565b905015801561495c575b5f614918565b5061497667ffffffffffffffff64040000000454166145d9565b614956565b506131126141ff565b6404000000035467ffffffffffffffff8160681c169182159081159283918294614a7a575b5081614a5a575b50614a525790614a42575b614a34575b6149c98161589e565b6149d2426133a9565b907fffffffffffff00000000000000000000000000ffffffffffffffffffffffffff64ffffffffff60a81b74ffffffffffffffff00000000000000000000000000640400000003549360681b169360a81b169116171764040000000355151590565b50614a3d6156ff565b6149c0565b50614a4c816145d9565b156149bb565b505050600190565b64ffffffffff915060a81c166104b081018091116101bc5742105f6149b0565b1591505f6149a9565b9063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b906401000000008210156121035781640f0000000c0180549063ffffffff808360281c169260481c1664ffffffffff1982541682558015159283614c0f575b80614bc55750640f0000000c5b63ffffffff815460681c169063ffffffff87168214614b22575064010000000081101561210357640f0000000c01614aef565b93949550509083614b76575b6131129315614b57575063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b54825463ffffffff60681b191663ffffffff60681b9091161790915550565b63ffffffff815460681c169364010000000083101561210357614bbe6131129584640f0000000c019063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b9350614b2e565b9394509150506401000000008210156121035761311291640f0000000c01906cffffffff00000000000000000082549160481b16906cffffffff0000000000000000001916179055565b64010000000082101561210357640f0000000c8201805468ffffffff00000000001916602883901b68ffffffff000000000016179055614ae2565b9190614cfa578051825460208301516040840151606085015160809095015160689590951b63ffffffff60681b1660489190911b6cffffffff0000000000000000001668ffffffff000000000060289390931b9290921664ffffffffff9094167fffffffffffffffffffffffffffff0000000000000000000000000000000000009093169290921792909217919091171790151560881b71ff000000000000000000000000000000000016179055565b634e487b7160e01b5f525f60045260245ffd5b91640f0000000c9163ffffffff835460681c16936001945b63ffffffff8116948515614e87576401000000008210156121035781640f0000000c019586549064ffffffffff82169364ffffffffff871690818611614e24575084148015614e1a575b614d96575050505063ffffffff845460681c1693945f1981146101bc576001019493614d25565b9091945063ffffffff92969395975060405196614db2886127f5565b87525f6020880152604087015260681c166060850152600160808501526401000000008310156121035782614a8391614df6613112965f84640f0000000c01614c4a565b9068ffffffff000000000082549160281b169068ffffffff00000000001916179055565b5060108914614d6f565b945050505092945063ffffffff919395505b64ffffffffff60405195614e49876127f5565b1685525f60208601525f60408601521660608401526001608084015264010000000082101561210357614a83613112935f84640f0000000c01614c4a565b92945063ffffffff91939550614e36565b63ffffffff5f199116019063ffffffff82116101bc57565b63ffffffff60019116019063ffffffff82116101bc57565b909181549060ff8260e01c169060ff8515159360d81c16151583149485809661505a575b615052576131129515614fd2575b508015159115158203614f76575b5082547fffffff0000ffffffffffffffffffffffffffffffffffffffffffffffffffffff1660e09190911b60ff60e01b161760d89190911b60ff60d81b161781556001614f54826137a5565b9101906001600160801b036001600160801b031983549260801b169116179055565b15614fc057614f885f5460e01c614eb0565b7bffffffffffffffffffffffffffffffffffffffffffffffffffffffff6001600160e01b03195f549260e01b169116175f555f614f08565b614fcd5f5460e01c614e98565b614f88565b1561503a57614fea63ffffffff5f5460c01c16614eb0565b7fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff7bffffffff0000000000000000000000000000000000000000000000005f549260c01b169116175f555f614efa565b61504d63ffffffff5f5460c01c16614e98565b614fea565b505050505050565b5082151582151514614eec565b6404000000035460ff8160e01c1660308110615081575050565b600c0160ff81116101bc5760ff60e01b60ff60e01b199160e01b1691161764040000000355565b613a1090604051907fad0b27fb00000000000000000000000000000000000000000000000000000000602083015260248201526024815261461b60448261282e565b60ff81116101bc576001901b90565b62044aa25a10615157575f8160208293519101826101006203d090f1903d15615152573d9167ffffffffffffffff831161276f5760405192615145601f8201601f19166020018561282e565b83523d5f602085013e9190565b606090565b7f5dd42bb6000000000000000000000000000000000000000000000000000000005f5260045ffd5b6137da6151c26151b861519061413e565b615198613786565b906801bc16d674ec8000006801bc16d674ec7fffff198201911102612c5d565b8060031c906128c1565b8062f424001162f4240082180218806305f5e100106305f5e1008218021861589e565b919290925f926801bc16d674ec800000471061539e575f80809260405197889161520e83612811565b6040519061521d60808361282e565b608036833781845260208401978589526040850186815267ffffffffffffffff6060870192608088019489865260a08901968a885260c08a01988b8a5261014060e08c019b8d8d5261010081019d8e5261012081019e8f52019d8e5261010087526020820152526353edf33d60e01b865230855216875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b600482106153885750506153589b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c4815261461b6101e48261282e565b908061537d575b6153665750565b90915060208180518101031261212e576020015190565b50602081511461535f565b8f5181526020019e60200190600101909e6152be565b50509150505f90565b915f916801bc16d674ec800000471061554b575f808060405180976153cb82612811565b6040516153d960808261282e565b6080368237808352602083019684885260408401858152606085019067ffffffffffffffff60808701938885527f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d898760a08901968a885260c08a01988b8a5261014060e08c019b8d8d5261010081019d8e5261012081019e8f52019d8e5261010087526020820152526353edf33d60e01b865230855216875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b600482106155355750506153589b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c4815261461b6101e48261282e565b8f5181526020019e60200190600101909e61549b565b509150505f90565b905f906801bc16d674ec80000047106156f8576040519261557384612811565b6040519061558260808361282e565b60803683378185528460208101925f8452604082015f815260608301608084015f815260a08501905f825260c08601925f845260e08701945f86527fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd6101008901975f89526001600160a01b036101406101208c019b5f8d52019b5f8d521684525f6020820152526353edf33d60e01b84523083526302625a00875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b600482106156e25750506153589b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c4815261461b6101e48261282e565b8f5181526020019e60200190600101909e615648565b9150505f90565b5f6801bc16d674ec8000004710615899576040519161571d83612811565b60405161572b60808261282e565b608036823780845260208401905f825284604081015f815260608201608083015f815260a084015f815260c08501915f835260e08601935f85526101008701955f87527f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec86101406101208a01995f8b5201995f8b5261010084525f6020820152526353edf33d60e01b8452308352624f5880875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b600482106158835750506153589b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c4815261461b6101e48261282e565b8f5181526020019e60200190600101909e6157e9565b505f90565b680100000000000000008110156101af5767ffffffffffffffff1690565b6158da5a60035a04806301312d00106301312d0082180218906128c1565b806303d09000106303d090008218021890565b5460d01c60ff16600981101561590b5760010160ff81116101bc5790565b50600990565b9061591b426133a9565b9261594b600a840194859069ffffffffff000000000082549160281b169069ffffffffff00000000001916179055565b6006830191825464ffffffffff8160281c1691600286019164ffffffffff835460281c16841180615e55575b615d67575b5064ffffffffff82541680615b92575b5050504210156159c957506159c390613112936a01000000000000000000006aff0000000000000000000019825416179055612b5c565b906144f0565b91905082549064ffffffffff82164210156159e5575b50505050565b6001015460e01c8015612c67576159fe814206426128c1565b91615a0983426128c1565b93600f85108015615b83575b15615b69575f945b600f8601908187116101bc571015615a9c57505050615a4a615a458364ffffffffff93612be9565b6133a9565b835464ffffffffff19169116178255615a7857805469ffffffffff0000000000191690555b5f8080806159df565b80546aff0000000000000000000019166a0100000000000000000000179055615a6f565b929350909115615b605760ff5f5b1660ff8260581c160160ff81116101bc5760ff1680601010601082180218615ada600219820160038311026150ea565b5f198101929083116101bc576a0100000000000000000000906bff0000000000000000000000615b0e86610e100494612d07565b60581b16906bffff000000000000000000001916171785558181109082180218600101806001116101bc5764ffffffffff92614156615a4592615b5094612bf6565b1664ffffffffff19825416179055565b60ff6001615aaa565b63ffffffff600584041680603c10603c8218021894615a1d565b5060ff8260581c161515615a15565b60c09060a4604051809481937ff76e8ba70000000000000000000000000000000000000000000000000000000083528b54600484015260018c01546001600160a01b03811660248501526001600160c01b03198160201b16604485015260e01c606484015260848301526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690fa5f9181615d2c575b50615c3c575b8061598c565b64ffffffffff602082015116428111615d0a5764ffffffffff8251169283615c66575b5050615c36565b805469ffffffffffffffffffff191664ffffffffff949094169390931760289190911b69ffffffffff00000000001617825560a091615ca490614048565b6001600160a01b036060820151166001600160a01b036003880191166001600160a01b03198254161790556001600160a01b036080820151166001600160a01b036004880191166001600160a01b0319825416179055015160058501555f808080615c5f565b50949350505050613112926aff000000000000000000001981541690556144f0565b90915060c03d60c011615d60575b615d44818361282e565b810160c08282031261212e57615d599161313a565b905f615c30565b503d615d3a565b82861461597c57825464ffffffffff9190911664ffffffffff19821681178455865469ffffffffff00000000001669ffffffffffffffffffff1990921617178255845482547fffffffffffff00000000000000000000000000000000ffffffffffffffffffff1679ffffffffffffffffffffffffffffffff000000000000000000009091161782556001600160a01b036007870154166001600160a01b036003880191166001600160a01b03198254161790556001600160a01b036008870154166001600160a01b036004880191166001600160a01b0319825416179055600986015460058701555f61597c565b5042841115615977565b9064ffffffffff600a8301541660408201526002820154904264ffffffffff8360281c161115615ed75764ffffffffff826001600160801b0360609460501c1660208401521681526001600160a01b036003840154169260056001600160a01b0360048301541691015460a083015260808201520152565b50505056",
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
// Solidity: constructor(address implementation, address finder) payable returns()
func (vaneHub *VaneHub) PackConstructor(implementation common.Address, finder common.Address) []byte {
	enc, err := vaneHub.abi.Pack("", implementation, finder)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackBUFFER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8fbc3ecd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function BUFFER() view returns(uint256)
func (vaneHub *VaneHub) PackBUFFER() []byte {
	enc, err := vaneHub.abi.Pack("BUFFER")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBUFFER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8fbc3ecd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function BUFFER() view returns(uint256)
func (vaneHub *VaneHub) TryPackBUFFER() ([]byte, error) {
	return vaneHub.abi.Pack("BUFFER")
}

// UnpackBUFFER is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8fbc3ecd.
//
// Solidity: function BUFFER() view returns(uint256)
func (vaneHub *VaneHub) UnpackBUFFER(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("BUFFER", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFINDER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x04a14e74.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function FINDER() view returns(address)
func (vaneHub *VaneHub) PackFINDER() []byte {
	enc, err := vaneHub.abi.Pack("FINDER")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFINDER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x04a14e74.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function FINDER() view returns(address)
func (vaneHub *VaneHub) TryPackFINDER() ([]byte, error) {
	return vaneHub.abi.Pack("FINDER")
}

// UnpackFINDER is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x04a14e74.
//
// Solidity: function FINDER() view returns(address)
func (vaneHub *VaneHub) UnpackFINDER(data []byte) (common.Address, error) {
	out, err := vaneHub.abi.Unpack("FINDER", data)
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

// PackMODULE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x094d3a34.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MODULE() view returns(address)
func (vaneHub *VaneHub) PackMODULE() []byte {
	enc, err := vaneHub.abi.Pack("MODULE")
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
func (vaneHub *VaneHub) TryPackMODULE() ([]byte, error) {
	return vaneHub.abi.Pack("MODULE")
}

// UnpackMODULE is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x094d3a34.
//
// Solidity: function MODULE() view returns(address)
func (vaneHub *VaneHub) UnpackMODULE(data []byte) (common.Address, error) {
	out, err := vaneHub.abi.Unpack("MODULE", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackNOTICE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4bfee686.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function NOTICE() view returns(uint256)
func (vaneHub *VaneHub) PackNOTICE() []byte {
	enc, err := vaneHub.abi.Pack("NOTICE")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackNOTICE is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4bfee686.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function NOTICE() view returns(uint256)
func (vaneHub *VaneHub) TryPackNOTICE() ([]byte, error) {
	return vaneHub.abi.Pack("NOTICE")
}

// UnpackNOTICE is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4bfee686.
//
// Solidity: function NOTICE() view returns(uint256)
func (vaneHub *VaneHub) UnpackNOTICE(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("NOTICE", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackAccountAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01f55032.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function accountAt(uint32 id) view returns((address,uint40,uint8,uint8,bool,bool,uint8,bool,uint128,uint128,uint32[4],address,uint96) account)
func (vaneHub *VaneHub) PackAccountAt(id uint32) []byte {
	enc, err := vaneHub.abi.Pack("accountAt", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAccountAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01f55032.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function accountAt(uint32 id) view returns((address,uint40,uint8,uint8,bool,bool,uint8,bool,uint128,uint128,uint32[4],address,uint96) account)
func (vaneHub *VaneHub) TryPackAccountAt(id uint32) ([]byte, error) {
	return vaneHub.abi.Pack("accountAt", id)
}

// UnpackAccountAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01f55032.
//
// Solidity: function accountAt(uint32 id) view returns((address,uint40,uint8,uint8,bool,bool,uint8,bool,uint128,uint128,uint32[4],address,uint96) account)
func (vaneHub *VaneHub) UnpackAccountAt(data []byte) (Account, error) {
	out, err := vaneHub.abi.Unpack("accountAt", data)
	if err != nil {
		return *new(Account), err
	}
	out0 := *abi.ConvertType(out[0], new(Account)).(*Account)
	return out0, nil
}

// PackAccountCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe4af29fc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function accountCount() view returns(uint32)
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
// Solidity: function accountCount() view returns(uint32)
func (vaneHub *VaneHub) TryPackAccountCount() ([]byte, error) {
	return vaneHub.abi.Pack("accountCount")
}

// UnpackAccountCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe4af29fc.
//
// Solidity: function accountCount() view returns(uint32)
func (vaneHub *VaneHub) UnpackAccountCount(data []byte) (uint32, error) {
	out, err := vaneHub.abi.Unpack("accountCount", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackAccountOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8086b8ba.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function accountOf(address agent) view returns((address,uint40,uint8,uint8,bool,bool,uint8,bool,uint128,uint128,uint32[4],address,uint96))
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
// Solidity: function accountOf(address agent) view returns((address,uint40,uint8,uint8,bool,bool,uint8,bool,uint128,uint128,uint32[4],address,uint96))
func (vaneHub *VaneHub) TryPackAccountOf(agent common.Address) ([]byte, error) {
	return vaneHub.abi.Pack("accountOf", agent)
}

// UnpackAccountOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8086b8ba.
//
// Solidity: function accountOf(address agent) view returns((address,uint40,uint8,uint8,bool,bool,uint8,bool,uint128,uint128,uint32[4],address,uint96))
func (vaneHub *VaneHub) UnpackAccountOf(data []byte) (Account, error) {
	out, err := vaneHub.abi.Unpack("accountOf", data)
	if err != nil {
		return *new(Account), err
	}
	out0 := *abi.ConvertType(out[0], new(Account)).(*Account)
	return out0, nil
}

// PackBook is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5f235179.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function book(uint256 due, uint8 need) returns(bool live)
func (vaneHub *VaneHub) PackBook(due *big.Int, need uint8) []byte {
	enc, err := vaneHub.abi.Pack("book", due, need)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBook is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5f235179.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function book(uint256 due, uint8 need) returns(bool live)
func (vaneHub *VaneHub) TryPackBook(due *big.Int, need uint8) ([]byte, error) {
	return vaneHub.abi.Pack("book", due, need)
}

// UnpackBook is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5f235179.
//
// Solidity: function book(uint256 due, uint8 need) returns(bool live)
func (vaneHub *VaneHub) UnpackBook(data []byte) (bool, error) {
	out, err := vaneHub.abi.Unpack("book", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackClock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x91ddadf4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function clock() view returns((uint64,uint40,uint64,uint40,bool,bool,uint8,uint64,uint40,uint40))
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
// Solidity: function clock() view returns((uint64,uint40,uint64,uint40,bool,bool,uint8,uint64,uint40,uint40))
func (vaneHub *VaneHub) TryPackClock() ([]byte, error) {
	return vaneHub.abi.Pack("clock")
}

// UnpackClock is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x91ddadf4.
//
// Solidity: function clock() view returns((uint64,uint40,uint64,uint40,bool,bool,uint8,uint64,uint40,uint40))
func (vaneHub *VaneHub) UnpackClock(data []byte) (Clock, error) {
	out, err := vaneHub.abi.Unpack("clock", data)
	if err != nil {
		return *new(Clock), err
	}
	out0 := *abi.ConvertType(out[0], new(Clock)).(*Clock)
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

// PackHeadroom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaf3e31ae.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function headroom(address agent) view returns(uint256, bool)
func (vaneHub *VaneHub) PackHeadroom(agent common.Address) []byte {
	enc, err := vaneHub.abi.Pack("headroom", agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHeadroom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaf3e31ae.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function headroom(address agent) view returns(uint256, bool)
func (vaneHub *VaneHub) TryPackHeadroom(agent common.Address) ([]byte, error) {
	return vaneHub.abi.Pack("headroom", agent)
}

// HeadroomOutput serves as a container for the return parameters of contract
// method Headroom.
type HeadroomOutput struct {
	Arg0 *big.Int
	Arg1 bool
}

// UnpackHeadroom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xaf3e31ae.
//
// Solidity: function headroom(address agent) view returns(uint256, bool)
func (vaneHub *VaneHub) UnpackHeadroom(data []byte) (HeadroomOutput, error) {
	out, err := vaneHub.abi.Unpack("headroom", data)
	outstruct := new(HeadroomOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Arg0 = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Arg1 = *abi.ConvertType(out[1], new(bool)).(*bool)
	return *outstruct, nil
}

// PackLauncher is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x16eebd1e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function launcher() view returns(address)
func (vaneHub *VaneHub) PackLauncher() []byte {
	enc, err := vaneHub.abi.Pack("launcher")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLauncher is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x16eebd1e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function launcher() view returns(address)
func (vaneHub *VaneHub) TryPackLauncher() ([]byte, error) {
	return vaneHub.abi.Pack("launcher")
}

// UnpackLauncher is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x16eebd1e.
//
// Solidity: function launcher() view returns(address)
func (vaneHub *VaneHub) UnpackLauncher(data []byte) (common.Address, error) {
	out, err := vaneHub.abi.Unpack("launcher", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackLeave is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd66d9e19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function leave() returns(uint256 charged)
func (vaneHub *VaneHub) PackLeave() []byte {
	enc, err := vaneHub.abi.Pack("leave")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLeave is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd66d9e19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function leave() returns(uint256 charged)
func (vaneHub *VaneHub) TryPackLeave() ([]byte, error) {
	return vaneHub.abi.Pack("leave")
}

// UnpackLeave is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd66d9e19.
//
// Solidity: function leave() returns(uint256 charged)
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
// Solidity: function noticeEndsAt() view returns(uint40)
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
// Solidity: function noticeEndsAt() view returns(uint40)
func (vaneHub *VaneHub) TryPackNoticeEndsAt() ([]byte, error) {
	return vaneHub.abi.Pack("noticeEndsAt")
}

// UnpackNoticeEndsAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcc0767a7.
//
// Solidity: function noticeEndsAt() view returns(uint40)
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
// Solidity: function onEvent(address emitter, bytes32[] topics, bytes data) returns()
func (vaneHub *VaneHub) PackOnEvent(emitter common.Address, topics [][32]byte, data []byte) []byte {
	enc, err := vaneHub.abi.Pack("onEvent", emitter, topics, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnEvent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x53edf33d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onEvent(address emitter, bytes32[] topics, bytes data) returns()
func (vaneHub *VaneHub) TryPackOnEvent(emitter common.Address, topics [][32]byte, data []byte) ([]byte, error) {
	return vaneHub.abi.Pack("onEvent", emitter, topics, data)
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

// PackShared is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7126be5f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function shared() view returns((uint96,uint96,uint32,uint32))
func (vaneHub *VaneHub) PackShared() []byte {
	enc, err := vaneHub.abi.Pack("shared")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackShared is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7126be5f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function shared() view returns((uint96,uint96,uint32,uint32))
func (vaneHub *VaneHub) TryPackShared() ([]byte, error) {
	return vaneHub.abi.Pack("shared")
}

// UnpackShared is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7126be5f.
//
// Solidity: function shared() view returns((uint96,uint96,uint32,uint32))
func (vaneHub *VaneHub) UnpackShared(data []byte) (Shared, error) {
	out, err := vaneHub.abi.Unpack("shared", data)
	if err != nil {
		return *new(Shared), err
	}
	out0 := *abi.ConvertType(out[0], new(Shared)).(*Shared)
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
// Solidity: function totalCredit() view returns(uint128)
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
// Solidity: function totalCredit() view returns(uint128)
func (vaneHub *VaneHub) TryPackTotalCredit() ([]byte, error) {
	return vaneHub.abi.Pack("totalCredit")
}

// UnpackTotalCredit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa43d6404.
//
// Solidity: function totalCredit() view returns(uint128)
func (vaneHub *VaneHub) UnpackTotalCredit(data []byte) (*big.Int, error) {
	out, err := vaneHub.abi.Unpack("totalCredit", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTrackOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x24bb01da.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function trackOf((bytes32,address,bytes8,uint32) series) view returns(((bytes32,address,bytes8,uint32),(uint40,uint40,uint128,address,address,uint256),(uint40,uint40,uint128,address,address,uint256),uint40,uint40,bool,uint8))
func (vaneHub *VaneHub) PackTrackOf(series Series) []byte {
	enc, err := vaneHub.abi.Pack("trackOf", series)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTrackOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x24bb01da.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function trackOf((bytes32,address,bytes8,uint32) series) view returns(((bytes32,address,bytes8,uint32),(uint40,uint40,uint128,address,address,uint256),(uint40,uint40,uint128,address,address,uint256),uint40,uint40,bool,uint8))
func (vaneHub *VaneHub) TryPackTrackOf(series Series) ([]byte, error) {
	return vaneHub.abi.Pack("trackOf", series)
}

// UnpackTrackOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x24bb01da.
//
// Solidity: function trackOf((bytes32,address,bytes8,uint32) series) view returns(((bytes32,address,bytes8,uint32),(uint40,uint40,uint128,address,address,uint256),(uint40,uint40,uint128,address,address,uint256),uint40,uint40,bool,uint8))
func (vaneHub *VaneHub) UnpackTrackOf(data []byte) (Track, error) {
	out, err := vaneHub.abi.Unpack("trackOf", data)
	if err != nil {
		return *new(Track), err
	}
	out0 := *abi.ConvertType(out[0], new(Track)).(*Track)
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
	Agent  common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const VaneHubCreditWithdrawnEventName = "CreditWithdrawn"

// ContractEventName returns the user-defined event name.
func (VaneHubCreditWithdrawn) ContractEventName() string {
	return VaneHubCreditWithdrawnEventName
}

// UnpackCreditWithdrawnEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event CreditWithdrawn(address indexed agent, uint256 amount)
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
	Agent  common.Address
	Payer  common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const VaneHubFundedEventName = "Funded"

// ContractEventName returns the user-defined event name.
func (VaneHubFunded) ContractEventName() string {
	return VaneHubFundedEventName
}

// UnpackFundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Funded(address indexed agent, address indexed payer, uint256 amount)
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
	if bytes.Equal(raw[:4], vaneHub.abi.Errors["BadSeries"].ID.Bytes()[:4]) {
		return vaneHub.UnpackBadSeriesError(raw[4:])
	}
	if bytes.Equal(raw[:4], vaneHub.abi.Errors["NotProven"].ID.Bytes()[:4]) {
		return vaneHub.UnpackNotProvenError(raw[4:])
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

// VaneHubBadSeries represents a BadSeries error raised by the VaneHub contract.
type VaneHubBadSeries struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadSeries()
func VaneHubBadSeriesErrorID() common.Hash {
	return common.HexToHash("0xb45e12a875224f759ca9df6f5fd037150933df958bff190104c5933adb46f0b3")
}

// UnpackBadSeriesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadSeries()
func (vaneHub *VaneHub) UnpackBadSeriesError(raw []byte) (*VaneHubBadSeries, error) {
	out := new(VaneHubBadSeries)
	if err := vaneHub.abi.UnpackIntoInterface(out, "BadSeries", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VaneHubNotProven represents a NotProven error raised by the VaneHub contract.
type VaneHubNotProven struct {
	MarketId *big.Int
	Line     *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotProven(uint256 marketId, uint256 line)
func VaneHubNotProvenErrorID() common.Hash {
	return common.HexToHash("0xee9b82e1b254c9dab9c5b2759a3547e89cdf527833db2829807bb94adb346442")
}

// UnpackNotProvenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotProven(uint256 marketId, uint256 line)
func (vaneHub *VaneHub) UnpackNotProvenError(raw []byte) (*VaneHubNotProven, error) {
	out := new(VaneHubNotProven)
	if err := vaneHub.abi.UnpackIntoInterface(out, "NotProven", raw); err != nil {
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"appraise\",\"inputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.PositionStatus\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.OrderStatus[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lapsesAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]}],\"outputs\":[{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpoints\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractVaneAgent\"},{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structCheckpoint[]\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"hubStatus\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"contractVaneHub\"}],\"outputs\":[{\"name\":\"h\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.HubStatus\",\"components\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"readable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"float\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"totalCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"agents\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"working\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"noticeEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tidy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earOpen\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"losses\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"earId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"noisyUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"lapseOf\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"contractIPool\"},{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"quote\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"}],\"outputs\":[{\"name\":\"w\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Window\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lost\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"nextAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"used\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spotAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"records\",\"inputs\":[{\"name\":\"first\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structRecord[]\",\"components\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"outcomeSlots\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"voidPolicy\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"operatorId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"adapter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"downId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"start\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"status\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractVaneAgent\"}],\"outputs\":[{\"name\":\"s\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Status\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"blockNumber\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"time\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumVaneLens.Phase\"},{\"name\":\"state\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lookAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"totals\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]},{\"name\":\"operators\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"money\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Money\",\"components\":[{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"positions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"equity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deposited\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"withdrawn\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gifts\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"result\",\"type\":\"int256\",\"internalType\":\"int256\"}]},{\"name\":\"usage\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Usage\",\"components\":[{\"name\":\"dailyLoss\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"drawdown\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasToday\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"gas\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Gas\",\"components\":[{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spent\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dry\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"strikes\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"hub\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.HubStatus\",\"components\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"readable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"float\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"totalCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"agents\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"working\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"noticeEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tidy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earOpen\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"losses\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"earId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"noisyUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}]},{\"name\":\"positions\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.PositionStatus[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.OrderStatus[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lapsesAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]},{\"name\":\"windows\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.Window[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lost\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"nextAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"used\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spotAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]}],\"stateMutability\":\"view\"}]",
	ID:  "VaneLens",
	Bin: "0x610100806040523461015957602081613f3c80380380916100208285610214565b83398101031261015957516001600160a01b038116908190036101595760806004916040519283809263a270a73760e01b82525afa908115610165575f91610170575b508051604080830180516060909401516001600160a01b0390811660c05293841660a0529183166080529051905163313ce56760e01b81529160209183916004918391165afa8015610165575f90610124575b60ff915016604d811161011057600a0a60e052604051613cf0908161024c823960805181818160b50152613177015260a05181610eb7015260c0518161311b015260e051818181612b920152818161325101526132cd0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d60201161015d575b8161013e60209383610214565b81010312610159575160ff811681036101595760ff906100b6565b5f80fd5b3d9150610131565b6040513d5f823e3d90fd5b90506080813d60801161020c575b8161018b60809383610214565b810103126101595760405160808101906001600160401b038211818310176101f8576101ec60606004946020946040526101c481610237565b84526101d1858201610237565b858501526101e160408201610237565b604085015201610237565b60608201529150610063565b634e487b7160e01b5f52604160045260245ffd5b3d915061017e565b601f909101601f19168101906001600160401b038211908210176101f857604052565b51906001600160a01b03821682036101595756fe6080806040526004361015610012575f80fd5b5f3560e01c9081630cdfebfa1461224f57508063180b40a51461220157806319081a3814611dc85780634615654814611c6a578063645b8b1b146102c657806389bbecf31461022457639cc8525d14610069575f80fd5b3461022057604036600319011261022057600435602435610089816128e6565b9161009760405193846128c4565b818352601f196100a6836128e6565b015f5b8181106102095750505f7f0000000000000000000000000000000000000000000000000000000000000000905b8381106101e157846040518091602082016020835281518091526020604084019201905f5b818110610109575050500390f35b9193509160206101c06001926101a08751805183528481015185840152604081015160408401526001600160a01b0360608201511660608401526080810151608084015260a081015160a08401526001600160a01b0360c08201511660c08401526001600160a01b0360e08201511660e08401526001600160a01b03610100820151166101008401526001600160a01b036101208201511661012084015261014081015161014084015261016081015161016084015261018081015161018084015201516101a08201520194019101918493926100fb565b806102036101f160019388612996565b51846101fd848861290b565b91613c9a565b016100d6565b602090610214612fd1565b828288010152016100a9565b5f80fd5b34610220576040366003190112610220576024356001600160c01b0319811681036102205761025861014091600435613037565b6102c4604051809261012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565bf35b34610220576020366003190112610220576102df612549565b604051906102ec82612818565b5f82525f60208301525f60408301525f606083015260405161030d81612835565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201525f6101a08201525f6101c08201526080830152610378612f2c565b60a08301526040519061038a826127df565b606082525f6020830152610100916040516103a584826128c4565b8336823760408201526103b6612d99565b606082015260c0840152606060e08401526103cf612f2c565b828401526040516060810181811067ffffffffffffffff821117610df8576040525f81525f60208201525f604082015261012084015260405161041181612852565b5f81525f60208201525f60408201525f60608201525f608082015261014084015261043a612de3565b610160840152606061018084015260606101a08401524260408401524360208401526001600160a01b03811683526040517fc19d93fb0000000000000000000000000000000000000000000000000000000081526101e0816004816001600160a01b0386165afa908115610e14575f91611b23575b50604051907fc038a38e00000000000000000000000000000000000000000000000000000000825283826004816001600160a01b0387165afa918215610e14575f92611a67575b50604051917f0505c8c90000000000000000000000000000000000000000000000000000000083525f836004816001600160a01b0388165afa928315610e14575f93611813575b506040517fe673df8a0000000000000000000000000000000000000000000000000000000081525f816004816001600160a01b0389165afa908115610e14575f91611763575b5060e08701528260c087015260a0860152608085015251516105a4816128e6565b906105b260405192836128c4565b8082526105c1601f19916128e6565b015f5b81811061174c5750506101a08401526105dc836133fd565b60ff60a060808501510151166105f1816128e6565b906105ff60405192836128c4565b80825261060e601f19916128e6565b015f5b8181106117355750506101808401525f5f925b60ff608080870151015116841015610e1f57604051927ff7a95a9e0000000000000000000000000000000000000000000000000000000084528460048501526107a0846024816001600160a01b0385165afa938415610e14575f94610b8c575b505f5b6101a08701515181101561077e576001904264ffffffffff602088015116118061070f575b6106b7575b01610687565b6001600160801b036106e96106db826101c08a015116836101e08b01511690613ba8565b826102208a01511690613ba8565b1661070860a06106fe846101a08d0151612996565b510191825161290b565b90526106b1565b5067ffffffffffffffff6060870151168261072f8360c08c015151612996565b5180519063ffffffff60606001600160c01b031960408401511692015116604051916020830193845260408301526060820152606081526107716080826128c4565b51902060c01c17146106ac565b509493909193608084015115610b7e57610796613ae1565b9564ffffffffff8551166001600160a01b03610180870151166001600160a01b0386880151166101a088015160608b015260408a01526020890152875264ffffffffff60208601511664ffffffffff6040870151166101208701516024811015610a4f576001600160801b036101c0890151166001600160801b036101e08a0151166101208c0152878b015260c08a015260a0890152608088015261020085016001600160801b0360208183515116925101511660e0890151906020820152526040517f180b40a50000000000000000000000000000000000000000000000000000000081526020600482015260408180610894602482018c612667565b0381305afa805f925f92610b3d575b50610b20575b505060ff60a0860151166108bc816128e6565b906108ca60405192836128c4565b8082526108d9601f19916128e6565b015f5b818110610ae55750506101a08801525f5b60ff60a087015116811015610a77576102608601516008821015610a63578160051b0151906001600160801b0382511660608301516002811015610a4f576109969183916080860151151562ffffff604088015116906affffffffffffffffffffff60208901511692604051946109638661288b565b855260208501526040840152606083015260808201525f60a08201526101a08c0151906109908383612996565b52612996565b506001600160801b036001600160a01b038789015116925116604051927f4615654800000000000000000000000000000000000000000000000000000000845260048401526024830152602082604481305afa805f91610a1b575b60019350610a01575b50016108ed565b60a0610a12836101a08d0151612996565b510152896109fa565b90506020833d8211610a47575b81610a35602093836128c4565b810103126102205760019251906109f1565b3d9150610a28565b634e487b7160e01b5f52602160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b50936101c06001600160801b0391610aa9600195949996986101808b0151610a9e82612aa0565b986109908383612996565b50826101e082015116610ac460208a8c01510191825161290b565b9052015116610adb6040878901510191825161290b565b90525b0192610624565b602090604051610af48161288b565b5f81525f838201525f60408201525f60608201525f60808201525f60a0820152828286010152016108dc565b6101808901521515610160880152600161014088015287806108a9565b925090506040823d8211610b76575b81610b59604093836128c4565b81010312610220576020610b6c83612e2e565b920151908a6108a3565b3d9150610b4c565b949250600190939193610ade565b9093506107a0903d8211610e0c575b610ba582826128c4565b6107a08183810103126102205760405191610280830183811067ffffffffffffffff821117610df857604052610bda82612e3b565b8352610be860208301612e3b565b6020840152610bf960408301612e3b565b6040840152610c0a60608301612929565b6060840152610c1b60808301612e2e565b6080840152610c2c60a08301612e4d565b60a0840152610c3d60c08301612e4d565b60c0840152610c4e60e08301612fc1565b60e0840152610c5e848301612f18565b84840152610120820151602481101561022057610120840152610c846101408301612e2e565b610140840152610c976101608301612e2e565b610160840152610caa6101808301612f18565b6101808401526101a08201516101a0840152610cc96101c08301612965565b6101c0840152610cdc6101e08301612965565b6101e0840152610cf28183016102008401613b59565b610200840152610d056102408301612965565b610220840152610d1b8183016102608401613b59565b6102408401528082016102bf830112156102205760405191610d3d85846128c4565b82918082016107a0830111610220576102a08201925b6107a083018410610d6f57505050506102608201529286610684565b60a08483850103126102205760405190610d8882612852565b610d9185612965565b825260208501516affffffffffffffffffffff81168103610220576020830152610dbd60408601612fc1565b604083015260608501519060028210156102205782602092606060a0950152610de860808801612e2e565b6080820152815201930192610d53565b634e487b7160e01b5f52604160045260245ffd5b3d9150610b9b565b6040513d5f823e3d90fd5b6040517f5c8fe438000000000000000000000000000000000000000000000000000000008152859190610120816004816001600160a01b0389165afa8015610e14575f915f91611664575b5082840151906001600160a01b03855116604051907f70a0823100000000000000000000000000000000000000000000000000000000825260048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610e14575f91611630575b50610efd81610f0892855260208501519061290b565b60408401519061290b565b60608301526001600160801b0360c0840151166001600160801b0360e08501511660a08401526080830152610f76610f5b6001600160801b0360a0860151166001600160801b0360208701511690613ba8565b6001600160801b03845181875116808203911102911661290b565b60c083015260408301918251600f0b93610fa16001600160801b038251168351808203911102613cd8565b945f868203961281871281169187139015161761161c5761101b9460e06060930152610fef8451600f0b93600f0b9380851360808401956001600160801b038751169203815f03180161290b565b610120880151520151600f0b9151600f0b916001600160801b038382139251169203815f03180161290b565b6020610120840151015263ffffffff60a080840151015116620151804204146115e3575b61104882613bc8565b6005811015610a4f57606083015260405191602083526001600160a01b038151166020840152602081015160408401526040810151606084015260608101516005811015610a4f57608084015260808101516001600160a01b0381511660a08501526020810151151560c08501526040810151151560e085015260ff6060820151168385015260ff60808201511661012085015260ff60a08201511661014085015264ffffffffff60c0820151166101608501526001600160a01b0360e08201511661018085015264ffffffffff83820151166101a08501526101208101516003811015610a4f576101c08594939264ffffffffff92828701526111566101408201516101e088019061265a565b82610160820151166102008701526001600160a01b0361018082015116610220870152826101a0820151166102408701520151166102608401526bffffffffffffffffffffffff60e060a083015163ffffffff81511661028087015263ffffffff6020820151166102a087015263ffffffff6040820151166102c087015263ffffffff6060820151166102e087015267ffffffffffffffff60808201511661030087015263ffffffff60a0820151166103208701528260c08201511661034087015201511661036084015260c081015191610820610380850152610ac084019280519361028061084087015284518091526020610ae087019501905f5b8181106115825750505060208101516001600160a01b031661086086015260408101515f61088087015b6008821061155e5750505061012060606bffffffffffffffffffffffff92015182815116610980880152826020820151166109a088015262ffffff6040820151166109c088015262ffffff6060820151166109e088015260ff608082015116610a008801528260a082015116610a208801528260c082015116610a4088015264ffffffffff60e082015116610a6088015262ffffff8482015116610a80880152015116610aa085015260e082015192601f19858203016103a0860152602080855192838152019401905f5b81811061153c5750505060e09082015180516103c086015260208101516103e086015260408101516104008601526060810151610420860152608081015161044086015260a081015161046086015260c081015161048086015201516104a0840152604061012082015180516104c086015260208101516104e0860152015161050084015260806101408201518051610520860152602081015161054086015260408101516105608601526060810151151561058086015201516105a084015261141c6101608201516105c085019061255f565b61018081015191601f1984820301610800850152825180825260208201916020808360051b8301019501925f915b838310611509576101a0860151888803601f19016108208a01528051808952899182916020808c019201905f5b818110611485575050500390f35b919350916020610140826114fb600194885161012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565b019401910191849392611477565b91939650919394602080611529600193601f198682030187528a51612667565b980193019301909287969594929361144a565b82516001600160a01b0316865287965060209586019590920191600101611348565b825167ffffffffffffffff168152889750602092830192600192909201910161127d565b9196509192939460206080826115d26001948b5163ffffffff60608092805185526001600160a01b0360208201511660208601526001600160c01b03196040820151166040860152015116910152565b019701910191879695949392611253565b61160d602061014084015101516bffffffffffffffffffffffff60e060a0860151015116906128fe565b6040610120840151015261103f565b634e487b7160e01b5f52601160045260245ffd5b90506020813d60201161165c575b8161164b602093836128c4565b810103126102205751610efd610ee7565b3d915061163e565b915050806101203d811161172e575b61167d81836128c4565b81010361012081126102205782136102205761172882604051926116a0846127fb565b6116a981612965565b84526116b760208201612965565b60208501526116c860408201612957565b60408501526116d960608201612957565b60608501526116ea60808201612965565b60808501526116fb60a08201612965565b60a085015261170c60c08201612965565b60c085015261171d60e08201612965565b60e085015201612957565b84610e6a565b503d611673565b602090611740613ae1565b82828601015201610611565b602090611757612d99565b828286010152016105c4565b90503d805f833e61177481836128c4565b81016020828203126102205781519067ffffffffffffffff82116102205780601f8385010112156102205781830151916117ad836128e6565b936117bb60405195866128c4565b838552602085019260208560051b8484010101116102205780820160200192915b60208560051b828401010184106117f857505050505087610583565b602080809461180687612f18565b81520194019392506117dc565b9092503d90815f823e61182682826128c4565b602081838101031261022057805167ffffffffffffffff8111610220576102808183018484010312610220576040519261185f846127df565b8183015167ffffffffffffffff811161022057818401601f828587010101121561022057808385010151611892816128e6565b916118a060405193846128c4565b818352602083019084870160208460071b83898b010101011161022057906020828789010101915b60208460071b82898b010101018310611a48575050505084526118ef602083850101612f18565b6020850152808301605f8385010112156102205760405161191089826128c4565b80828501610140858701011161022057604084860101905b610140858701018210611a3057505060408501526101408383019184019190910361013f19011261022057610260611a1e91604051936119678561286e565b6119766101408383010161293e565b85526119876101608383010161293e565b602086015261199b61018083830101612fc1565b60408601526119af6101a083830101612fc1565b60608601526119c36101c083830101612e4d565b60808601526119d76101e08383010161293e565b60a08601526119eb6102008383010161293e565b60c08601526119ff61022083830101612e3b565b60e0860152611a1361024083830101612fc1565b8a860152010161293e565b6101208201526060820152918661053d565b60208091611a3d84612929565b815201910190611928565b608060208093611a5a898c0187612f68565b81520193019291506118c8565b9091508381813d8311611b1c575b611a7f81836128c4565b8101031261022057611b1060e060405192611a99846127fb565b611aa281612918565b8452611ab060208201612918565b6020850152611ac160408201612918565b6040850152611ad260608201612918565b6060850152611ae360808201612929565b6080850152611af460a08201612918565b60a0850152611b0560c0820161293e565b60c08501520161293e565b60e082015290856104f6565b503d611a75565b90506101e0813d8211611c62575b81611b3f6101e093836128c4565b810103126102205760405190611b5482612835565b611b5d81612f18565b8252611b6b60208201612e2e565b6020830152611b7c60408201612e2e565b6040830152611b8d60608201612e4d565b6060830152611b9e60808201612e4d565b6080830152611baf60a08201612e4d565b60a0830152611bc060c08201612e3b565b60c0830152611bd160e08201612f18565b60e0830152611be1848201612e3b565b84830152610120810151600381101561022057610120830152610140810151602481101561022057611c56916101c091610140850152611c246101608201612e3b565b610160850152611c376101808201612f18565b610180850152611c4a6101a08201612e3b565b6101a085015201612e3b565b6101c0820152846104af565b3d9150611b31565b34610220576040366003190112610220576004356001600160a01b038116809103610220576024356001600160801b03811680910361022057610100906024604051809481937f117d412800000000000000000000000000000000000000000000000000000000835260048301525afa908115610e14575f91611d09575b602067ffffffffffffffff633b9aca008160e0860151160416604051908152f35b9050610100813d8211611dc0575b81611d2561010093836128c4565b810103126102205767ffffffffffffffff633b9aca008160e0602094611db28260405192611d52846127fb565b611d5b81612965565b8452611d68898201612e2e565b89850152611d7860408201612f18565b6040850152611d8960608201612929565b60608501526080810151608085015260a081015160a085015260c081015160c085015201612929565b828201529450505050611ce8565b3d9150611d17565b34610220576020366003190112610220576004356001600160a01b03811680910361022057611df5612de3565b6040517f68ccaa52000000000000000000000000000000000000000000000000000000008152602081600481865afa908115610e14575f916121cf575b506040517fa43d6404000000000000000000000000000000000000000000000000000000008152602081600481875afa8015610e14575f9061218f575b6001600160801b0391501660608301526040820152600160208201528181526040517fe4af29fc000000000000000000000000000000000000000000000000000000008152602081600481865afa908115610e14575f91612155575b506040517f7126be5f000000000000000000000000000000000000000000000000000000008152608081600481875afa908115610e14575f916120d4575b50604063ffffffff9101511690604051917ff6e6eb7e000000000000000000000000000000000000000000000000000000008352602083600481885afa8015610e14575f90612097575b151560c085015260a084015263ffffffff166080830152506040517fcc0767a700000000000000000000000000000000000000000000000000000000815291602083600481845afa928315610e14575f93612057575b5091610140600493604051948580927f91ddadf40000000000000000000000000000000000000000000000000000000082525afa928315610e14575f93612010575b5064ffffffffff90610240936101008401521660e08201526102c4604051809261255f565b92506101403d8111612050575b61202781856128c4565b830190610140848303126102205761204864ffffffffff9261024095612e5b565b935090611feb565b503d61201d565b92506020833d60201161208f575b81612072602093836128c4565b8101031261022057610140612088600494612e3b565b9350611fa9565b3d9150612065565b506020833d6020116120cc575b816120b1602093836128c4565b81010312610220576120c763ffffffff93612e2e565b611f53565b3d91506120a4565b90506080813d60801161214d575b816120ef608093836128c4565b8101031261022057604063ffffffff916121416060835192612110846127df565b6121198161293e565b84526121276020820161293e565b6020850152612137858201612918565b8585015201612918565b60608201529150611f09565b3d91506120e2565b90506020813d602011612187575b81612170602093836128c4565b810103126102205761218190612918565b83611ecb565b3d9150612163565b506020813d6020116121c7575b816121a9602093836128c4565b81010312610220576121c26001600160801b0391612965565b611e6f565b3d915061219c565b90506020813d6020116121f9575b816121ea602093836128c4565b81010312610220575183611e32565b3d91506121dd565b346102205760203660031901126102205760043567ffffffffffffffff8111610220576101e0600319823603011261022057612241604091600401612aae565b825191151582526020820152f35b3461022057604036600319011261022057612268612549565b7f1f618cd20000000000000000000000000000000000000000000000000000000082526001600160a01b031690602435602082600481865afa918215610e14575f92612515575b5080821082821802186122c1816128e6565b906122cf60405192836128c4565b8082526122de601f19916128e6565b015f5b8181106124d45750505f5b81518082101561241a578161230461230992866128fe565b61290b565b90604051917fed64bab2000000000000000000000000000000000000000000000000000000008352600483015260e082602481885afa8015610e14575f9061236c575b6001925061235a8285612996565b526123658184612996565b50016122ec565b5060e0823d8211612412575b8161238560e093836128c4565b810103126102205760019161240860c0604051926123a2846127c3565b6123ab81612918565b84526123b960208201612929565b60208501526123ca6040820161293e565b60408501526123db60608201612918565b60608501526123ec60808201612918565b60808501526123fd60a08201612957565b60a085015201612965565b60c082015261234c565b3d9150612378565b826040518091602082016020835281518091526020604084019201905f5b818110612446575050500390f35b91935091602060e06001926001600160801b0360c0885163ffffffff815116845267ffffffffffffffff8682015116868501526bffffffffffffffffffffffff604082015116604085015263ffffffff606082015116606085015263ffffffff608082015116608085015260a0810151600f0b60a085015201511660c0820152019401910191849392612438565b6020906040516124e3816127c3565b5f81525f838201525f60408201525f60608201525f60808201525f60a08201525f60c0820152828286010152016122e1565b9091506020813d602011612541575b81612531602093836128c4565b81010312610220575190836122af565b3d9150612524565b600435906001600160a01b038216820361022057565b64ffffffffff610120610100610220936001600160a01b03815116865260208101511515602087015260408101516040870152606081015160608701526080810151608087015260a081015160a087015260c0810151151560c087015260e081015160e0870152015167ffffffffffffffff815116610100860152826020820151168286015267ffffffffffffffff604082015116610140860152826060820151166101608601526080810151151561018086015260a081015115156101a086015260ff60c0820151166101c086015267ffffffffffffffff60e0820151166101e08601528261010082015116610200860152015116910152565b906024821015610a4f5752565b6101e0820190805183526001600160a01b0360208201511660208401526001600160a01b036040820151166040840152606081015160608401526080810151608084015260a081015160a08401526126c760c082015160c085019061265a565b60e081015160e084015f905b600282106127ad575050506102006101a082610100602094015161012087015261012081015161014087015261014081015115156101608701526101608101511515610180870152610180810151828701520151936101e06101c08201528451809452019201905f5b8181106127495750505090565b90919283516001600160801b0381511682526020810151906002821015610a4f578260a060c0926020948560019701526040810151151560408401526060810151606084015260808101516080840152015160a0820152019401910191909161273c565b60208060019285518152019301910190916126d3565b60e0810190811067ffffffffffffffff821117610df857604052565b6080810190811067ffffffffffffffff821117610df857604052565b610100810190811067ffffffffffffffff821117610df857604052565b6101c0810190811067ffffffffffffffff821117610df857604052565b6101e0810190811067ffffffffffffffff821117610df857604052565b60a0810190811067ffffffffffffffff821117610df857604052565b610140810190811067ffffffffffffffff821117610df857604052565b60c0810190811067ffffffffffffffff821117610df857604052565b610120810190811067ffffffffffffffff821117610df857604052565b90601f8019910116810190811067ffffffffffffffff821117610df857604052565b67ffffffffffffffff8111610df85760051b60200190565b9190820391821161161c57565b9190820180921161161c57565b519063ffffffff8216820361022057565b519067ffffffffffffffff8216820361022057565b51906bffffffffffffffffffffffff8216820361022057565b519081600f0b820361022057565b51906001600160801b038216820361022057565b805115610a635760200190565b805160011015610a635760400190565b8051821015610a635760209160051b010190565b356001600160a01b03811681036102205790565b8181029291811591840414171561161c57565b81156129db570490565b634e487b7160e01b5f52601260045260245ffd5b6020818303126102205780519067ffffffffffffffff8211610220570181601f8201121561022057805190612a23826128e6565b92612a3160405194856128c4565b82845260208085019360061b8301019181831161022057602001925b828410612a5b575050505090565b6040848303126102205760405190604082019082821067ffffffffffffffff831117610df8576040926020928452865181528287015183820152815201930192612a4d565b5f19811461161c5760010190565b5f9060045f6001600160a01b03612ac7602085016129aa565b16604051928380927f244270070000000000000000000000000000000000000000000000000000000082525afa908115610e14575f91612d08575b5060028151101580612cea575b612c87575060e08101359261010082013590848210828618028518916080840135421015612c7c575f6001600160a01b03612b5b6040846044958b119a8b9103818603180197016129aa565b1660405192838092634f1ce9a760e01b82528a6004830152600860248301525afa908115610e14575f91612c5a575b5090935f93927f00000000000000000000000000000000000000000000000000000000000000009291905b8251861080612c51575b15612c4757612c1a612c2091612c146020612bda8a88612996565b5101518881109089180288189189888d5f14612c2757612c09612c00612c0e938b612996565b51515b866129be565b6129d1565b9061290b565b966128fe565b95612aa0565b9493612bb5565b612c09612c42612c3a612c0e948c612996565b5151836128fe565b612c03565b9594509550505050565b50841515612bbf565b612c7691503d805f833e612c6e81836128c4565b8101906129ef565b5f612b8a565b5092509250505f9190565b90612ce59250612cc4612cdf91612c0e612cae612ca386612979565b5160e08401356129be565b91610100612cbb87612986565b519101356129be565b91612cd8612cd182612979565b5191612986565b519061290b565b906129d1565b600191565b50612d01612cf782612979565b51612cd883612986565b1515612b0f565b90503d805f833e612d1981836128c4565b8101906020818303126102205780519067ffffffffffffffff821161022057019080601f83011215610220578151612d50816128e6565b92612d5e60405194856128c4565b81845260208085019260051b82010192831161022057602001905b828210612d89575050505f612b02565b8151815260209182019101612d79565b60405190612da68261286e565b5f610120838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e0820152826101008201520152565b60405190612df0826128a7565b815f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e0820152610100612e29612d99565b910152565b5190811515820361022057565b519064ffffffffff8216820361022057565b519060ff8216820361022057565b91908261014091031261022057604051612e748161286e565b610120612e29818395612e8681612929565b8552612e9460208201612e3b565b6020860152612ea560408201612929565b6040860152612eb660608201612e3b565b6060860152612ec760808201612e2e565b6080860152612ed860a08201612e2e565b60a0860152612ee960c08201612e4d565b60c0860152612efa60e08201612929565b60e0860152612f0c6101008201612e3b565b61010086015201612e3b565b51906001600160a01b038216820361022057565b60405190612f39826127fb565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b919082608091031261022057604051612f80816127df565b809280518252612f9260208201612f18565b60208301526040810151906001600160c01b031982168203610220576060612e29918193604086015201612918565b519062ffffff8216820361022057565b60405190612fde82612818565b5f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b91613040612d99565b925f5b6008811080613356575b156130605761305b90612aa0565b613043565b9091926005820180831161161c576040917f2f555344430000000000000000000000000000000000000000000000000000006130b361309e84613c7e565b936130ab865195866128c4565b808552613c7e565b602084019590601f190136873760031b1c17835260448251809481937f95305680000000000000000000000000000000000000000000000000000000008352602060048401525180918160248501528484015e5f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa8015610e14575f915f9161331d575b5060e085015260c0840152801561331a576101209061319c613174612fd1565b917f000000000000000000000000000000000000000000000000000000000000000083613c9a565b0160445f6001600160a01b0383511660405192838092634f1ce9a760e01b825260016004830152600160248301525afa908115610e14575f91613300575b508051613298575b505f6001600160a01b03604492511660405192838092634f1ce9a760e01b8252846004830152600160248301525afa908115610e14575f9161327e575b5080516132295750565b61323290612979565b5151620f4240810290808204620f4240149015171561161c57613276907f0000000000000000000000000000000000000000000000000000000000000000906129d1565b610120830152565b61329291503d805f833e612c6e81836128c4565b5f61321f565b6132a190612979565b515190620f4240820291808304620f4240149015171561161c576001600160a01b035f916132f26044947f0000000000000000000000000000000000000000000000000000000000000000906129d1565b6101008701529250506131e2565b61331491503d805f833e612c6e81836128c4565b5f6131da565b50565b9150506040813d60401161334e575b81613339604093836128c4565b8101031261022057602081519101515f613154565b3d915061332c565b15610a63577fff0000000000000000000000000000000000000000000000000000000000000084821a60f81b16151561304d565b91908260c0910312610220576040516133a28161288b565b60a08082946133b081612e3b565b84526133be60208201612e3b565b60208501526133cf60408201612965565b60408501526133e060608201612f18565b60608501526133f160808201612f18565b60808501520151910152565b6001600160a01b0360e060808301510151166bffffffffffffffffffffffff60c060a0840151015116610160830182815161014086019360208551015252604051907f19081a3800000000000000000000000000000000000000000000000000000000825283600483015261024082602481305afa5f9281613a2f575b50613486575050505050565b526001600160a01b0383511690604051917f8086b8ba000000000000000000000000000000000000000000000000000000008352600483015261020082602481865afa918215610e14575f926138ba575b506bffffffffffffffffffffffff610180830151166134fc602083510191825161290b565b90526001600160801b036101008301511660ff60608401511682519060808201525260808201805115155f146138ae5764ffffffffff806020850151165b1660408351015251159182613873575b50606090510190151590525f5b6101a083019081515181101561386d576135768160c086015151612996565b51604080517f24bb01da0000000000000000000000000000000000000000000000000000000081528251600482015260208301516001600160a01b03166024820152908201516001600160c01b031916604482015260609091015163ffffffff16606482015261028081608481875afa908115610e14575f916137b6575b50602081019283514264ffffffffff602083015116115f146137a95764ffffffffff809151165b16906001600160c01b031960408451015116604051907f89bbecf3000000000000000000000000000000000000000000000000000000008252836004830152602482015261014081604481305afa5f91816136ed575b508560019793606095938261368d946136d5575b505051612996565b5191516001600160801b03604064ffffffffff6020840151169201511660408401526020830152815264ffffffffff8260a08501511515940151166080820152015201613557565b82516136e5926109908383612996565b505f82613685565b9692939150610140873d82116137a1575b8161370c61014093836128c4565b81010312610220578560609461368d928260019a610120604051916137308361286e565b8051835260208101516020840152604081015160408401526137538b8201612e2e565b8b8401526080810151608084015260a081015160a084015260c081015160c084015260e081015160e08401526101008101516101008401520151610120820152959750509250939750613671565b3d91506136fe565b5064ffffffffff5f61361b565b90506102803d8111613866575b6137cd81836128c4565b810190610280818303126102205761026061385b9161381a604051946137f2866127c3565b6137fc8184612f68565b865261380b816080850161338a565b6020870152610140830161338a565b604085015261382c6102008201612e3b565b606085015261383e6102208201612e3b565b60808501526138506102408201612e2e565b60a085015201612e4d565b60c08201525f6135f4565b503d6137c3565b50505050565b90915064ffffffffff6020820151161590811591613895575b5090606061354a565b6040915001516003811015610a4f57600214606061388c565b64ffffffffff5f61353a565b9091506102003d8111613a28575b6138d281836128c4565b8101906102008183031261022057604051916101a0830183811067ffffffffffffffff821117610df85760405261390882612f18565b835261391660208301612e3b565b60208401526040820151600381101561022057604084015261393a60608301612e4d565b606084015261394b60808301612e2e565b608084015261395c60a08301612e2e565b60a084015261396d60c08301612e4d565b60c084015261397e60e08301612e2e565b60e08401526139906101008301612965565b6101008401526139a36101208301612965565b6101208401528061015f83011215610220576040516139c36080826128c4565b806101c08401928311610220576101408401905b838210613a10575050916139f76101e092613a0394610140870152612f18565b6101608501520161293e565b610180820152905f6134d7565b60208091613a1d84612918565b8152019101906139d7565b503d6138c8565b9092506102403d8111613ada575b613a4781836128c4565b81016102408282031261022057613acd9061010060405193613a68856128a7565b613a7181612f18565b8552613a7f60208201612e2e565b602086015260408101516040860152606081015160608601526080810151608086015260a081015160a0860152613ab860c08201612e2e565b60c086015260e081015160e086015201612e5b565b610100820152915f61347a565b503d613a3d565b60405190613aee82612818565b60606101a0835f81525f60208201525f60408201525f838201525f60808201525f60a08201525f60c0820152604051613b286040826128c4565b604036823760e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201520152565b9080601f830112156102205760405191613b746040846128c4565b82906040810192831161022057905b828210613b905750505090565b60208091613b9d84612965565b815201910190613b83565b906001600160801b03809116911601906001600160801b03821161161c57565b6080810151602081015115159081613c5d575b60a081015160ff16158015938491613c55575b81613c28575b50613c205760400151613c1957613c135715613c0f57600290565b5f90565b50600190565b5050600390565b505050600490565b610140810151606001511580159250613c43575b505f613bf4565b6020915061016001510151155f613c3c565b839150613bee565b604083015160c08401516060015160e0015164ffffffffff16119150613bdb565b67ffffffffffffffff8111610df857601f01601f191660200190565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d101761022057565b5f811215613ced576335278d125f526004601cfd5b9056",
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
// the contract method with ID 0x180b40a5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function appraise((uint256,address,address,uint256,uint256,uint256,uint8,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256)[]) p) view returns(bool resolved, uint256 value)
func (vaneLens *VaneLens) PackAppraise(p VaneLensPositionStatus) []byte {
	enc, err := vaneLens.abi.Pack("appraise", p)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAppraise is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x180b40a5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function appraise((uint256,address,address,uint256,uint256,uint256,uint8,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256)[]) p) view returns(bool resolved, uint256 value)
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
// from invoking the contract method with ID 0x180b40a5.
//
// Solidity: function appraise((uint256,address,address,uint256,uint256,uint256,uint8,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256)[]) p) view returns(bool resolved, uint256 value)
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

// PackHubStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19081a38.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function hubStatus(address hub) view returns((address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint8,uint64,uint40,uint40)) h)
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
// Solidity: function hubStatus(address hub) view returns((address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint8,uint64,uint40,uint40)) h)
func (vaneLens *VaneLens) TryPackHubStatus(hub common.Address) ([]byte, error) {
	return vaneLens.abi.Pack("hubStatus", hub)
}

// UnpackHubStatus is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x19081a38.
//
// Solidity: function hubStatus(address hub) view returns((address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint8,uint64,uint40,uint40)) h)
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

// PackStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x645b8b1b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,(address,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,bool,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint8,uint64,uint40,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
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
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,(address,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,bool,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint8,uint64,uint40,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
func (vaneLens *VaneLens) TryPackStatus(agent common.Address) ([]byte, error) {
	return vaneLens.abi.Pack("status", agent)
}

// UnpackStatus is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x645b8b1b.
//
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,(address,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,bool,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint8,uint64,uint40,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
func (vaneLens *VaneLens) UnpackStatus(data []byte) (VaneLensStatus, error) {
	out, err := vaneLens.abi.Unpack("status", data)
	if err != nil {
		return *new(VaneLensStatus), err
	}
	out0 := *abi.ConvertType(out[0], new(VaneLensStatus)).(*VaneLensStatus)
	return out0, nil
}
