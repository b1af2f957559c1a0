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
	TimerId    uint64
	TimerAt    *big.Int
	WatchdogId uint64
	WatchdogAt *big.Int
	Tidy       bool
	EarOpen    bool
	EarId      uint64
	StrayAt    *big.Int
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

// SettlingDeskMetaData contains all meta data concerning the SettlingDesk contract.
var SettlingDeskMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"venue_\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"housekeep\",\"inputs\":[{\"name\":\"eager\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reconcile\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"redeem\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"release\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"unwind\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "SettlingDesk",
	Bin: "0x61016080604052346101c157608081614162803803809161002082856101ec565b8339810103126101c1576040519060808201906001600160401b038211838310176101d8576004926020926040526100578261020f565b80825261006584840161020f565b90848301918252606061008c8161007e6040880161020f565b96604087019788520161020f565b93019283526001600160a01b039081166080529051811660a0528251811660c0529051811660e052905160405163313ce56760e01b815293849290918391165afa80156101cd575f9061018c575b60ff915016604d811161017857606490600a0a806101005204610120523061014052604051613f3e90816102248239608051818181610596015281816125b901526129d2015260a05181818161158a0152613179015260c051818181612173015281816122a4015281816126c50152612a8e015260e0518150506101005181505061012051816132450152610140518181816109110152610cdd0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d6020116101c5575b816101a6602093836101ec565b810103126101c1575160ff811681036101c15760ff906100da565b5f80fd5b3d9150610199565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b038211908210176101d857604052565b51906001600160a01b03821682036101c15756fe60806040526004361015610011575f80fd5b5f3560e01c806337bdc99b146103685780633c85a44a1461013c578063c1244a87146100c2578063db006a751461007a5763f68b84f714610050575f80fd5b3461007657602036600319011261007657610069610907565b61007460043561080c565b005b5f80fd5b3461007657602036600319011261007657600435610096610907565b60088110156100ae576100749060041b603001610ebb565b634e487b7160e01b5f52603260045260245ffd5b34610076576101203660031901126100765760e0366023190112610076576101043560048110156100765761010c6080916100fb6104b3565b610103610907565b600435906104d7565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b34610076576020366003190112610076576004358015908115810361007657610163610907565b5f9161016d611dc7565b60ff5f5460b81c16916001915f915f5b85811061026d5750505081610250575b50610241575b505f5b81811c9081156100745760088110156100ae576102199160018260041b6030019116158015610232575b801561021e575b6102135761021390604051907fdb006a750000000000000000000000000000000000000000000000000000000060208301528360248301526024825261020e604483610491565b610ccb565b50610437565b610196565b5064ffffffffff815460281c1642106101c7565b5060ff815460b81c16156101c0565b61024a90611eca565b81610193565b9050801561025f575b8361018d565b50600a5460801c1515610259565b60088110156100ae578060041b60300183815460ff8160b81c161561035d57849161034d575b8115610337575b81610321575b60c01c60ff16151590816102de575b506102d6575b5460d01c62ffffff166102cd575b6001905b0161017d565b600193506102c3565b5f95506102b5565b9050806102ed575b15896102af565b5061031c60405163f68b84f760e01b602082015283602482015260248152610316604482610491565b82610ccb565b6102e6565b9860ff9061032e85610965565b179990506102a0565b90504264ffffffffff8260501c1611159061029a565b905060ff8160c81c161590610293565b5050506001906102c7565b3461007657602036600319011261007657600435610384610907565b61038c610974565b505f5b60ff5f5460b81c168110156100745760088110156100ae578060019160041b8060300160ff815460b81c1680610408575b806103f1575b6103d3575b50500161038f565b6103e460336103ea93015486610416565b90610aa4565b83806103cb565b506002610402603384015487610416565b106103c6565b5060338201548510156103c0565b9190820391821161042357565b634e487b7160e01b5f52601160045260245ffd5b5f1981146104235760010190565b6080810190811067ffffffffffffffff82111761046157604052565b634e487b7160e01b5f52604160045260245ffd5b6060810190811067ffffffffffffffff82111761046157604052565b90601f8019910116810190811067ffffffffffffffff82111761046157604052565b604051906104c082610445565b5f6060838281528260208201528260408201520152565b9291905f91602435600581101561007657600414610514575060e435916001600160801b038316830361051157509061050f91610d80565b565b80fd5b91935060a435916105236104b3565b9261052d836133b5565b90156107a85760088110156100ae5760041b92836030019260358501946001600160801b038654166001600160801b038754601060031b1c16818110908218021861057783610d47565b8215610799575b84158015610790575b61077557506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016803b15610076575f80916084604051809481937fb6354afe0000000000000000000000000000000000000000000000000000000083528160048401528160248401528960448401528a60648401525af1801561076a5761074e575b506001600160a01b0360316106289201541661213d565b61063061225a565b50946001600160801b038616908115610732576002600160801b019392916106db916106976107209a9b9c61066489612002565b906001600160801b0361067b855493828516610d51565b1691906001600160801b03809160031b9316831b921b19161790565b81556106c26106a588612002565b60106001600160801b0361067b85549382858560031b1c16610d51565b90558060208b0152858a526106d683610d47565b61201a565b918490600160801b5c9560028701600160801b5d60801c610723575b60801b1790610a001760c01b176001600160801b0184015d8060ff1d9060011b1891015d612092565b90565b6001600160801b0391506106f7565b60648a637e004f7760e11b815260236004528060245280604452fd5b61075b9199505f90610491565b5f976001600160a01b03610611565b6040513d5f823e3d90fd5b637e004f7760e11b5f5260156004525f60245260445260645ffd5b50808511610587565b9380851085821802189361057e565b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b634e487b7160e01b5f52602160045260245ffd5b9060248110156107c45760ff60a01b1974ff000000000000000000000000000000000000000083549260a01b169116179055565b60088110156100ae5760041b806030019064ffffffffff825460501c1660ff5f5460a01c165f146108fe576108496001600160801b035b846114b3565b91825160248110156107c457156108ca575060ff83546108708464ffffffffff8316611cb5565b60c81c161580156108c0575b1561089557505160248110156107c45761050f91611d2d565b82546effffffffff00000000000000000000191660509190911b64ffffffffff60501b161790915550565b504281111561087c565b91505064ffffffffff825460281c1642106108e3575050565b60310160ff60a01b19815416905560ff60c81b198154169055565b6108495f610843565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301461093957565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b60ff8111610423576001901b90565b5f9061097e611dc7565b60ff5f5460b81c1660015f5f5b8381106109c75750816109aa575b506109a15750565b61050f90611eca565b905080156109b9575b5f610999565b50600a5460801c15156109b3565b60088110156100ae578060041b60300180549660ff8860b81c1615610a5d5760ff906109f284610965565b179760c01c16151580610a2e575b610a26575b5460d01c62ffffff16610a1d575b6001905b0161098b565b60019150610a13565b5f9350610a05565b50610a5760405163f68b84f760e01b602082015283602482015260248152610316604482610491565b15610a00565b965050600190610a17565b91909160028310156100ae576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b03821161042357565b6005810190610ab38383610a68565b90549060031b1c6001600160801b0381168015610cc4576001600160801b03600484015416948060010360018111610423576001600160801b03610afa610b089288610a68565b90549060031b1c1683610a84565b6001600160801b038116908388029782811586838c0414170215610c2857505090610b4a81610b446002600160801b01959461050f9a04612002565b97610a68565b6001600160801b0382549160031b1b19169055600685016001600160801b03610b768882845416610a84565b166001600160801b0319825416179055600d546001600160801b036001600160801b0319610ba7898460801c610a84565b60801b16911617600d558454610bc56001600160801b03881661201a565b92905f600160801b5c9660028801600160801b5d60801c16610c19575b64ffffffffff60801b9060801b16179060061b6103001760c01b176001600160801b0184015d8060ff1d9060011b1891015d612092565b6001600160801b039150610be2565b919392916001600160801b0385855f198185098c81108d019003930992865f0316169481811115610cb75761050f9986610b4a9486946002600160801b0199610b44950480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f03040192119003021702612002565b63ae47f7025f526004601cfd5b5050505050565b9190610d019064ffffffffff845416907f00000000000000000000000000000000000000000000000000000000000000006120f2565b91825160248110156107c4571592831580610d32575b610d1f575050565b5160248110156107c45761050f91611d2d565b5064ffffffffff825460501c16421015610d17565b600411156107c457565b906001600160801b03809116911603906001600160801b03821161042357565b60088210156100ae5701905f90565b610d89906133b5565b9015610e0a5760088110156100ae5760041b9081603001916001600160801b0382168015905f90603860ff875460c01c169401915b848110610e265750505015610e0a5715610e0657610ddb916114b3565b90815160248110156107c45715610e02576001600160e01b03196020830151165f5260045ffd5b9050565b5050565b637e004f7760e11b5f5260166004525f6024525f60445260645ffd5b816001600160801b03610e398386610d71565b50541614610e4a575b600101610dbe565b60019350610e42565b9190820180921161042357565b519067ffffffffffffffff8216820361007657565b8181029291811591840414171561042357565b60018101905b818110610e99575050565b5f8155600101610e8e565b63ffffffff1663ffffffff81146104235760010190565b90610ec582612361565b90610ed08282610e53565b156111b5575b60058401906001600160801b0382541615908115916111a7575b610f2a610f24610f0a610f038785610e53565b848a61251d565b610f1e610f178886610e53565b888b61294b565b90610a84565b93610e88565b610f348387612ce0565b91158061119c575b611194576001600160801b0383169384611155575b61114157506001935b610f6385610d47565b855491600f0b9184600160801b5c9160028301600160801b5d64ffffffffff60801b9060801b16178660061b610b001760c01b176001600160801b0182015d6002600160801b018360ff1d8460011b1891015d60ff5f5460b01c165b8015611138575f19019060048210156100ae576005820267ffffffffffffffff601e820154169088549167ffffffffffffffff8360781c1614611005575b505090610fbf565b6c0100000000000000000000000087101561112b5761102385612eee565b64ffffffffff6040519361103685610445565b60281c168352602083019161104a8a610d47565b89835265ff00000000007fffff000000000000000000000000ffffffffffffffffffffffffffffffffffff64ffffffffff602060408801946bffffffffffffffffffffffff8d1686526060890196600b0b8752019651167fffffffffffffffffffffffffffff00000000000000000000000000000000000071ffffffffffffffffffffffff00000000000088549751956110e387610d47565b6110ec87610d47565b5160301b16955160901b7dffffffffffffffffffffffff00000000000000000000000000000000000016961617169160281b1617171790555f80610ffd565b6335278d125f526004601cfd5b50945050505050565b61114e5760025b93610f5a565b6003611148565b6003546bffffffff000000000000000061117763ffffffff8360401c16610ea4565b60401b16906bffffffff0000000000000000191617600355610f51565b505050509050565b5081600f0b15610f3c565b825460801c15159150610ef0565b64ffffffffff845460281c166001600160a01b0360028601541690604051907fb4a7bdf9000000000000000000000000000000000000000000000000000000008252602082600481865afa91821561076a575f926113ae575b5067ffffffffffffffff611223921690610e53565b90814210908115611354575b5061123a8484610e53565b15611246575050610ed6565b91509293915064ffffffffff825460501c164210156112af575b8061129b575b61126e575050565b61127a61050f926124f1565b64ffffffffff60501b82549160501b169064ffffffffff60501b1916179055565b5064ffffffffff815460501c168210611266565b815460ff8160c81c16600b811061132a575b6112cb9150610965565b80600f0290600f820403610423576112ee6112e96113179242610e53565b6124f1565b83546effffffffff00000000000000000000191660509190911b64ffffffffff60501b16178355565b6113256022600184016107d8565b611260565b600181019160ff83116104235760ff60c81b1960ff60c81b6112cb9460c81b1691161784556112c1565b90925061139b919350604051907f9f5b5dde00000000000000000000000000000000000000000000000000000000602083015260048252611396602483610491565b612470565b506113a584612361565b9290915f61122f565b91506020823d6020116113ed575b816113c960209383610491565b810103126100765767ffffffffffffffff6113e661122393610e60565b925061120e565b3d91506113bc565b6040519061140282610475565b5f6040838281528260208201520152565b67ffffffffffffffff81116104615760051b60200190565b80518210156100ae5760209160051b010190565b9060405160a0810181811067ffffffffffffffff821117610461576040528092546001600160801b03811682526affffffffffffffffffffff8160801c16602083015262ffffff8160d81c16604083015260ff8160f01c169060028210156107c457608091606084015260f81c1515910152565b916114bc6113f5565b9183549360ff8560c01c16916114d183611413565b956114df6040519788610491565b838752601f196114ee85611413565b015f5b818110611c9e57505064ffffffffff9060281c16600f8101809111610423576112ee61151c916124f1565b5f5b838110611c5057505061153d6001600160a01b0360018301541661213d565b611545611dc7565b60405191604083019083821067ffffffffffffffff831117610461576040829052600383018054627eeac760e11b845230600485015260248401526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690602084604481855afa93841561076a575f94611c1c575b5060058501936001600160801b03855416808203911102865254906001820180921161042357604051627eeac760e11b81523060048201526024810192909252602090829060449082905afa90811561076a575f91611bea575b50825460801c80821191030260208501525f938492835b838110611661575050505061050f9394955060ff60c01b1960ff60c01b83549260c01b169116178155612092565b600886016116786116728383610d71565b5061143f565b611682838d61142b565b515161185b575b602081016affffffffffffffffffffff8151166116ac575b505050600101611633565b9092919660ff81169060ff82146104235760016116ca920198610d71565b919091611848576001600160801b0380855116166001600160801b031983541617825551927affffffffffffffffffffff0000000000000000000000000000000082549460801b1690817fffffffffff0000000000000000000000ffffffffffffffffffffffffffffffff86161783557dffffff000000000000000000000000000000000000000000000000000000604082015160d81b1680837fffff0000000000000000000000000000ffffffffffffffffffffffffffffffff88161717845560608201519260028410156107c4577fff0000000000000000000000000000000000000000000000000000000000000060807eff0000000000000000000000000000000000000000000000000000000000007effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff937fff000000000000000000000000000000ffffffffffffffffffffffffffffffff60019b16179660f01b1694858786171788550151151560f81b1693161717179055905f806116a1565b634e487b7160e01b5f525f60045260245ffd5b97611866838d61142b565b5160608a015190915f60028310156107c4578b938b938992602083015161188d83866131db565b51818110908218021861189f90612002565b908351936001600160801b03831694856118b891610416565b9260408a01908d8680845162ffffff166118d29089613e76565b6118db90612002565b600a5460801c906001600160801b03169081811090821802186118fd90612002565b9a8a61190983836131db565b519061191491610416565b9161191e916131db565b5261192891610a68565b81549083828260031b1c6001600160801b03169061194591610a84565b6001600160801b0360039290921b82811b19909316911690911b1790556040830151151580611be1575b611b48575b5060208a01906119a161199c6affffffffffffffffffffff84511662ffffff84511690613e76565b612002565b92516b01000000000000000000000081101561112b576affffffffffffffffffffff166affffffffffffffffffffff835116036affffffffffffffffffffff811161042357611a539b6affffffffffffffffffffff60809216809452015115155f14611a59575050505090611a1d84611a23949383829961385e565b8d6138a3565b6001600160801b036001600160801b0319611a44600a54938460801c610d51565b60801b16911617600a55610a84565b97611689565b95611aa96001600160801b03611a90611b369a98969c95611a8a61199c611b3e9762ffffff611b439e511690613e76565b90610d51565b97166001600160801b0388168181109082180218612002565b9788809760048601611abf82825460801c610d51565b6001600160801b036001600160801b031983549260801b1691161781556001600160801b03611afa611af18585610d51565b82845416610a84565b166001600160801b0319825416179055600c546001600160801b03196001600160801b03611b2a85828516610d51565b16911617600c55610d51565b908484613784565b6137ec565b611a23565b611b75611b588760078d01610a68565b6001600160801b0361067b839593549382858560031b1c16610a84565b905562ffffff895460d01c168015908115611bd1575b50611b97575b5f611974565b8051895462ffffff60d01b191660d09190911b7cffffff000000000000000000000000000000000000000000000000000016178955611b91565b905062ffffff825116105f611b8b565b5086151561196f565b90506020813d602011611c14575b81611c0560209383610491565b8101031261007657515f61161c565b3d9150611bf8565b9093506020813d602011611c48575b81611c3860209383610491565b810103126100765751925f6115c2565b3d9150611c2b565b611c7c611c608260088601610d71565b5083611c76611c6f858c61142b565b519261143f565b86612f24565b805160248110156107c457611c95575b5060010161151e565b95506001611c8c565b602090611ca96113f5565b82828c010152016114f1565b90611cc6602082015160e01c61201a565b815160248110156107c45760406002600160801b01930151600160801b5c9460028601600160801b5d8160801c611d1e575b60801b1790610d001760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b039150611cf8565b90815460ff8160c81c16600b8110611d9d575b611d4a9150610965565b80600f0290600f8204036104235761050f92611d97611d6e6112e960019442610e53565b82546effffffffff00000000000000000000191660509190911b64ffffffffff60501b16178255565b016107d8565b600181019160ff83116104235760ff60c81b1960ff60c81b611d4a9460c81b169116178455611d40565b6001600160801b03611dd761225a565b90828116611e82575b50168015611e7f57611df18161201a565b907f8000000000000000000000000000000000000000000000000000000000000000821461042357611e59915f036002600160801b01600160801b5c9160028301600160801b5d600360ca1b6001600160801b0184015d8060ff1d9060011b1891015d6131ec565b600f0b6f7fffffffffffffffffffffffffffffff1981146104235761050f905f0361320a565b50565b826001600160801b0319611e9c600a54938460801c610a84565b60801b16911617600a555f611de0565b8115611eb6570490565b634e487b7160e01b5f52601260045260245ffd5b600a5460801c905f620f42408302831592848204620f424014841715925b818110611f0f5750505050611e7f5761050f906001600160801b03600a5416600a55613287565b60088110156100ae578060041b8060300162ffffff815460d01c16868115611ff65761042357611f3f9086611eac565b60378301926035015f5b60028110611f7457505050600192918162ffffff60d01b19611f6e9354169055610e88565b01611ee8565b80611fc46001600160801b03611f8c60019489610a68565b90549060031b1c168581109086180285186001600160801b03611faf8487610a68565b90549060031b1c168181109082180218612002565b611fee611fd18386610a68565b6001600160801b0361067b839593549382858560031b1c16610d51565b905501611f49565b50505050600190611f6e565b600160801b81101561112b576001600160801b031690565b5f811215610720576335278d125f526004601cfd5b6003906002600160801b0194959395600160801b5c9660028801600160801b5d8160801c612083575b60801b179260061b9060081b171760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b039150612058565b9061209d9082612ce0565b600f0b90816120aa575050565b6002600160801b0190549164ffffffffff60801b600160801b5c9360028501600160801b5d60801b16600360ca1b176001600160801b0184015d8060ff1d9060011b1891015d565b929190612109906121016113f5565b505a9461330a565b92835160248110156107c45715610e065761050f91612129859283613352565b611cb5565b90816020910312610076575190565b6040517f93dcd0210000000000000000000000000000000000000000000000000000000081523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169190602081604481865afa90811561076a575f91612228575b50806121c057505050565b823b15610076576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081526001600160a01b039290921660048301526024820152905f908290604490829084905af1801561076a5761221e5750565b5f61050f91610491565b90506020813d602011612252575b8161224360209383610491565b8101031261007657515f6121b5565b3d9150612236565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa801561076a575f9061232d575b6122dd9150612002565b906001600160801b03821683811461232357806001600160801b031985931617600a55115f14612316579061231191610d51565b905f90565b61231f91610d51565b5f91565b505050505f905f90565b506020813d602011612359575b8161234760209383610491565b81010312610076576122dd90516122d3565b3d915061233a565b5f9160045f6001600160a01b0360028295015416604051928380927f244270070000000000000000000000000000000000000000000000000000000082525afa90811561076a575f916123df575b506002815110156123bd5750565b925090508151156100ae576020820151918051600110156100ae576040015190565b90503d805f833e6123f08183610491565b8101906020818303126100765780519067ffffffffffffffff821161007657019080601f8301121561007657815161242781611413565b926124356040519485610491565b81845260208085019260051b82010192831161007657602001905b828210612460575050505f6123af565b8151815260209182019101612450565b919061247a6113f5565b506124836113f5565b925a915f91803b6124da575b5050156124c8575b50815160248110156107c4576021146124ac57565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b6124d3919250613bde565b905f612497565b5f925090829182602083519301915af15f8061248f565b6501000000000081101561112b5764ffffffffff1690565b51906001600160a01b038216820361007657565b92915f9082156129435760ff600186015460a81c168015612933575b1561290d5761255361254b5f87613134565b935b84610e75565b106129065764ffffffffff8454169360405194632d8ffe7960e11b60208701526125b4866125a6865f856024850160ff60809295949360a08301965f84525f602085015260408401521660608201520152565b03601f198101885287610491565b6125df7f00000000000000000000000000000000000000000000000000000000000000009687612470565b5160248110156107c45761283e575b506125f761225a565b50946001600160801b03861615612677575b506001600160801b0361262561264f93600561199c9401610a68565b90549060031b1c169261264a6001600160801b03871694808310838218021885610e75565b611eac565b9283916001600160801b03831610612665575050565b61050f9161267291610d51565b613287565b6001600160a01b03919550602090600460405180948193630511606360e41b8352165afa80156127b25782906127fa575b604051631403cf2560e11b81523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169250602081604481865afa9081156127ef5784916127bd575b5061274a575b505061271761225a565b50936001600160801b0385161561272e575f612609565b606482637e004f7760e11b815260236004528060245280604452fd5b6001600160a01b03602460209285604051958694859363798a6ca560e01b85521660048401525af180156127b257612783575b8061270d565b6127a49060203d6020116127ab575b61279c8183610491565b81019061212e565b505f61277d565b503d612792565b6040513d84823e3d90fd5b90506020813d6020116127e7575b816127d860209383610491565b8101031261007657515f612707565b3d91506127cb565b6040513d86823e3d90fd5b506020813d602011612836575b8161281460209383610491565b810103126128325761282d6001600160a01b0391612509565b6126a8565b5080fd5b3d9150612807565b61286c604051630d0fa14f60e31b602082015282602482015260248152612866604482610491565b87612470565b5061289560405163626cb25760e01b602082015282602482015260248152612866604482610491565b506001600160a01b038616803b1561007657604051632d8ffe7960e11b81525f6004820181905260248201819052604482019390935260648101839052608481018690529190829060a490829084905af1801561076a57156125ee576128fe9192505f90610491565b5f905f6125ee565b505f925050565b6125536001600160801b036129255f60058901610a68565b90549060031b1c169361254d565b5060ff855460c81c161515612539565b505f93505050565b5f939282156129435760ff600183015460a81c168015612cd0575b15612cb75761297961254b600184613134565b106129065764ffffffffff8154169360405194632d8ffe7960e11b60208701526129cd866125a6866001856024850160ff60809295949360a08301965f84525f602085015260408401521660608201520152565b6129f87f00000000000000000000000000000000000000000000000000000000000000009687612470565b5160248110156107c457612bf7575b50612a1061225a565b50946001600160801b03861615612a40575b505061199c6001600160801b036126256001600561264f9501610a68565b6001600160a01b03919550602090600460405180948193630511606360e41b8352165afa8015612b6b578590612bb3575b604051631403cf2560e11b81523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169250602081604481865afa908115612ba8578791612b76575b50612b13575b5050612ae061225a565b50936001600160801b03851615612af75780612a22565b80637e004f7760e11b6064925260236004528060245280604452fd5b6001600160a01b03602460209288604051958694859363798a6ca560e01b85521660048401525af18015612b6b57612b4c575b80612ad6565b612b649060203d6020116127ab5761279c8183610491565b505f612b46565b6040513d87823e3d90fd5b90506020813d602011612ba0575b81612b9160209383610491565b8101031261007657515f612ad0565b3d9150612b84565b6040513d89823e3d90fd5b506020813d602011612bef575b81612bcd60209383610491565b81010312612beb57612be66001600160a01b0391612509565b612a71565b8480fd5b3d9150612bc0565b612c1f604051630d0fa14f60e31b602082015282602482015260248152612866604482610491565b50612c4860405163626cb25760e01b602082015282602482015260248152612866604482610491565b506001600160a01b038616803b1561007657604051632d8ffe7960e11b81525f6004820181905260248201819052604482019390935260016064820152608481018690529190829060a490829084905af1801561076a5715612a0757612cb091505f90610491565b5f5f612a07565b6129796001600160801b03612925600160058601610a68565b5060ff825460c81c161515612966565b91909160048101926001600160801b038454169060ff835460c01c16159485612ed8575b85612ec8575b85159586612eb6575b15612ea3576001600160801b03612d2a8480610d51565b166001600160801b0319825416179055600c546001600160801b03196001600160801b03612d5a85828516610d51565b16911617600c55612d736001600160801b0382166131ec565b612d856001600160801b0384166131ec565b600f0b90600f0b036f7fffffffffffffffffffffffffffffff81136f7fffffffffffffffffffffffffffffff1982121761042357809581600f0b612e95575b8015612e86575b612e7f57505f85600f0b1280612e6b575b612e32575b50507fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff81541690555f5460ff8160c01c1680156104235760ff60c01b60ff60c01b19915f190160c01b169116175f55565b612e3b91610d51565b6001600160801b03612e54600684019282845416610a84565b166001600160801b03198254161790555f80612de1565b5064ffffffffff835460281c164210612ddc565b9450505050565b5060ff845460b81c1615612dcb565b612e9e8261320a565b612dc4565b6001600160801b03612d2a838095610d51565b50826001600160801b03831611612d13565b600584015460801c159550612d0a565b60058401546001600160801b0316159550612d04565b806b8000000000000000000000000160601c15612f12576335278d125f526004601cfd5b600b0b90565b60248210156107c45752565b9193929093612f316113f5565b9160018401612f556001600160a01b038254166001600160801b0389511690613401565b98919290831561311b576affffffffffffffffffffff6020840151168181109082180218955b6020830199612f98886affffffffffffffffffffff8d5116610416565b98856080860198895115155f14613115575f9b5b60208a019c8d52895281613109575b816130f6575b816130de575b5061307c57505050906001600160801b036001600160a01b03612fef9354169151169061360c565b96875160248110156107c457151580613057575b61304f575f8852516affffffffffffffffffffff16825215604090910181905290511580159190613047575b50613038575050565b613043908251610e53565b9052565b90505f61302f565b505050505050565b50818261300357506130766001600160e01b031960208a0151166136f4565b15613003565b975097509798505050505050603c82018083116104235781549064ffffffffff8260281c161190816130ca575b506130b357505090565b600182018092116104235761127a610720926124f1565b64ffffffffff915060501c1682105f6130a9565b90506001600160801b0380875116911614155f612fc7565b6001600160801b03811615159150612fc1565b90508242111590612fbb565b8b612fac565b506affffffffffffffffffffff60208301511695612f7b565b61314761316d9260036020930154610e53565b604051627eeac760e11b8152306004820152602481019190915291829081906044820190565b03816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa90811561076a575f916131ac575090565b90506020813d6020116131d3575b816131c760209383610491565b81010312610076575190565b3d91506131ba565b9060028110156100ae5760051b0190565b6f8000000000000000000000000000000081101561112b57600f0b90565b5f9061321581613922565b600f0b128061322d575b61322557565b61050f613b4d565b50613270600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801610e53565b6bffffffffffffffffffffffff600654161061321f565b6001600160801b036132bd91600c54826001600160801b03196132ad848460801c610a84565b60801b16911617600c551661201a565b6002600160801b01600160801b5c9160028301600160801b5d7902000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d565b9190916133156113f5565b925a91622dc6c083106133495781515f9283926020909101906216e35f198601f41561333e5750565b610720919250613d2c565b50506021835250565b5160248110156107c45760201901611e7f576001600160a01b036001541633145f14613388575061010061ff00195f5c16175f5d565b6302faf08081106133965750565b637e004f7760e11b5f5260216004526302faf08060245260445260645ffd5b5f915f9160ff5f5460b81c16905b8184106133ce575050565b909260088110156100ae578164ffffffffff8260041b6030015416146133f85760010192906133c3565b60019450925050565b6101006001600160801b0360246001600160a01b03959460405196879384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f9381613540575b506134f3575090503d156134eb573d9067ffffffffffffffff8211610461576040519161348d601f8201601f191660200184610491565b82523d5f602084013e5b602082519201906134be82516001600160e01b0319811690600486106134cf575b506136f4565b6134c55750fd5b5f92508291508190565b6001600160e01b03198092508660040360031b1b16165f6134b8565b606090613497565b6001600160801b03835116149081613528575b67ffffffffffffffff633b9aca008160e060c087015196015116049293921690565b90506001600160a01b03604083015116301490613506565b909350610100813d8211613604575b8161355d6101009383610491565b810103126100765760405190610100820182811067ffffffffffffffff8211176104615760405280516001600160801b038116810361007657825260208101518015158103610076576135f89160e09160208501526135be60408201612509565b60408501526135cf60608201610e60565b60608501526080810151608085015260a081015160a085015260c081015160c085015201610e60565b60e0820152925f613456565b3d915061354f565b906136156113f5565b506001600160801b03604051917fdbc913960000000000000000000000000000000000000000000000000000000060208401521660248201526024815261365d604482610491565b6136678183612470565b917f8afbce93000000000000000000000000000000000000000000000000000000006001600160e01b0319602085015116036136ef5761072092506136e96040517f2147084b0000000000000000000000000000000000000000000000000000000060208201525f6024820152602481526136e3604482610491565b82612470565b50612470565b505090565b6001600160e01b0319167f8080c2ed00000000000000000000000000000000000000000000000000000000811490811561375a575b8115613733575090565b7f71fa8de60000000000000000000000000000000000000000000000000000000091501490565b7ff5e39c1f0000000000000000000000000000000000000000000000000000000081149150613729565b9291909181156137e6576137de6001600160801b0364ffffffffff61050f9660035467ffffffff000000006137c163ffffffff8360201c16610ea4565b60201b169067ffffffff000000001916176003555416921661201a565b92600461202f565b50505050565b9291909181156137e6576138566001600160801b0364ffffffffff61050f966003546fffffffff000000000000000000000000196fffffffff00000000000000000000000061384363ffffffff8460601c16610ea4565b60601b169116176003555416921661201a565b92600861202f565b9291909181156137e65761389b6001600160801b0364ffffffffff61050f9660035467ffffffff000000006137c163ffffffff8360201c16610ea4565b92600561202f565b9180156139015764ffffffffff61050f936003546fffffffff000000000000000000000000196fffffffff0000000000000000000000006138ec63ffffffff8460601c16610ea4565b60601b1691161760035554166138565f61201a565b505050565b91909160198310156100ae576010908360011c019260041b1690565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e54168303613a89575b600f0b809101916f7fffffffffffffffffffffffffffffff1983126f7fffffffffffffffffffffffffffffff8413176104235782600f0b925f6001600160801b0319600b5416826001600160801b0316179384600b5513156137e65760199260801d600f0b8413613a68575b600e5460401c600f0b8413613a1a575b50066139d681600f613906565b90549060031b1c600f0b82136139ea575050565b6139f8613a1691600f613906565b81939154906001600160801b03809160031b9316831b921b19161790565b9055565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e555f6139c9565b6001600160801b03198160801b166001600160801b03821617600b556139b9565b613a95600e600a613ea7565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e5416601819840184811161042357818111908218021860018101809111610423575b83811115613b2b57508267ffffffffffffffff19600e541617600e5561394d565b8083613b416139f86019613b489506600f613906565b9055610437565b613b0a565b5f5460ff8160a81c16611e7f577fffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffff75010000000000000000000000000000000000000000009116175f55600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b905f613be86113f5565b926040519060643683373d60648111613d24575b5f833e6001600160e01b03198251169160446004820151910151637e004f7760e11b841480613d1b575b80613d10575b613ce257505081159081613cd1575b508160208601528015613cc1575b8015613cb1575b15613c5d57505060218252565b63d48c440360e01b81148015613ca1575b15613c7b575050601a8252565b637cf05fcb60e01b14159050613c975761050f601b5b83612f18565b61050f6020613c91565b5063c04ad91960e01b8114613c6e565b50632eea15db60e11b8114613c50565b5063782b256760e01b8114613c49565b9250505a9160031c5f92105f613c3b565b9350939450505060248210156107c457613d0260405192613c9184610475565b5f6020830152604082015290565b506023821115613c2c565b50811515613c26565b506064613bfc565b90613d356113f5565b916040519060643683373d60648111613e6e575b5f833e6001600160e01b03198251169160446004820151910151637e004f7760e11b841480613e65575b80613e5a575b613e3a57505081159081613e0e575b508160208501528015613dfe575b8015613dee575b15613da9575060218252565b63d48c440360e01b81148015613dde575b15613dc65750601a8252565b637cf05fcb60e01b03613c975761050f601b83612f18565b5063c04ad91960e01b8114613dba565b50632eea15db60e11b8114613d9d565b5063782b256760e01b8114613d96565b90505a906216e35f1981019081116104235760031c6216e3600190816216e3601161042357105f613d88565b9250809394506024915010156107c457613d0260405192613c9184610475565b506023821115613d79565b50811515613d73565b506064613d49565b8181029181159183041417620f42400215613e9a57620f4240808204910615150190565b63ad251c275f526004601cfd5b8154610e104204939267ffffffffffffffff8216929091838614613f31575060010154600f0b9360018101908181116104235760171901908111610423575b82811115613ef357505050565b613f036019820660018401613906565b90549060031b1c600f0b85600f0b8113613f27575b50613f2290610437565b613ee6565b9450613f22613f18565b60401c600f0b945050505056",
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"venue_\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"name\":\"settlingDesk\",\"type\":\"address\",\"internalType\":\"contractSettlingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"SETTLING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"act\",\"inputs\":[{\"name\":\"t\",\"type\":\"tuple\",\"internalType\":\"structTicket\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"key\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"tick\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minQuantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"fee\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"},{\"name\":\"coolAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"headroom\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"look\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"listing\",\"type\":\"tuple\",\"internalType\":\"structListing\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"nextAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"headroom\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"coolAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"venue\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "TradingDesk",
	Bin: "0x61018080604052346102335780614ea3803803809161001e828561025e565b833981010360a08112610233576080136102335760405190608082016001600160401b0381118382101761024a5760405261005881610281565b80835261006760208301610281565b9160208401928352608061007d60408301610281565b91604086019283526060610092818301610281565b960195865201516001600160a01b0381169490859003610233576001600160a01b039283166080529251821660a0528051821660c0529151811660e052905160405163313ce56760e01b81529160209183916004918391165afa801561023f575f906101fe575b60ff915016604d81116101ea57606490600a0a80610100520461012052306101405261016052604051614c0d908161029682396080518181816101ef01526103a7015260a05181818161021c01528181611d5d01528181611f16015261402f015260c0518181816102490152818161180301528181611a1d01528181611f960152818161297e01528181612a7001528181612c0c01526144e0015260e051818181610270015261125f015261010051818181610f970152818161129c0152611da701526101205181614937015261014051818181610e3301526116a5015261016051818181610c9001526117280152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610237575b816102186020938361025e565b81010312610233575160ff811681036102335760ff906100f9565b5f80fd5b3d915061020b565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b0382119082101761024a57604052565b51906001600160a01b03821682036102335756fe6080806040526004361015610012575f80fd5b5f3560e01c9081630e1d2b8f14610c7357508063154078c2146105d857806380cc8e21146102af578063a270a737146101bd5763ae53670014610053575f80fd5b346101b95736600319016102a081126101b9576101c0136101b95760405161007a81610cec565b600435815260243560208201526044356001600160a01b03811681036101b95760408201526064356001600160a01b03811681036101b9576060820152608435608082015260a43560a082015260c43560c082015260e43560e082015261010435610100820152610124356101208201526101443560048110156101b95761014082015261016435610160820152610184356101808201526101a43580151581036101b9576101a082015260e0366101c31901126101b95760405161013e81610cd0565b6101c43560058110156101b95781526101e43560028110156101b95760208201526102043560048110156101b95760408201526102243560608201526102443560808201526102643560a082015261028435916001600160801b03831683036101b9576101b79260c08301526101b2610e29565b6118e7565b005b5f80fd5b346101b9575f3660031901126101b9576101d5610dee565b5060806040516101e481610cb4565b6001600160a01b03807f00000000000000000000000000000000000000000000000000000000000000001691828152816020820191817f00000000000000000000000000000000000000000000000000000000000000001683528160606040830192827f00000000000000000000000000000000000000000000000000000000000000001684520193817f0000000000000000000000000000000000000000000000000000000000000000168552604051968752511660208601525116604084015251166060820152f35b346101b957366003190161014081126101b9576040136101b95760e03660431901126101b9576040516102e181610cd0565b60443560058110156101b957815260643560028110156101b957602082015260843560048110156101b957604082015260a435606082015260c435608082015260e43560a0820152610104356001600160801b03811681036101b95760c0820152610124359060048210156101b957610358610dee565b50610361610e29565b610369610d47565b64ffffffffff610377610dad565b167f7564912b000000000000000000000000000000000000000000000000000000005f526004526101c08160245f7f00000000000000000000000000000000000000000000000000000000000000005afa156101c03d10176101b9576101008101926001600160a01b038451161580156105ca575b6105ae5764ffffffffff6103fe610d47565b946001600160a01b0361040f610dad565b9151166001600160a01b036101208601511660608801526040870152168452610140820151906101a08301519061044581610e12565b61014086015260a0850152608084015261045e83610ea5565b8151600581101561059a575f19016104ad575b608061047d83856118e7565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b6104b6906117f7565b60208301526104d664ffffffffff5f5460c81c1660065460e81c90610de1565b610160830152602460406001600160a01b03600154168151928380927faf3e31ae0000000000000000000000000000000000000000000000000000000082523060048301525afa801561058f575f915f91610543575b5015156101a084015261018083015261047d610471565b929150506040823d604011610587575b8161056060409383610d25565b810103126101b9576080928261057d602061047d95519201610e1c565b919450919261052c565b3d9150610553565b6040513d5f823e3d90fd5b634e487b7160e01b5f52602160045260245ffd5b637e004f7760e11b5f52600f6004525f6024525f60445260645ffd5b5061018082015142106103ec565b346101b9576101203660031901126101b95760043560c03660231901126101b9576101043590610606610e29565b6004811015610c5f5760050261061a610d47565b9160243564ffffffffff8116908181036101b957506084356001600160a01b038116908181036101b9575060a4356001600160a01b038116908181036101b957506060860152604085015283526064359164ffffffffff8316928381036101b95750601e810167ffffffffffffffff8154169360a08601946020870152845260c43560808601528261016086015260e4356101808601526106ba85610ea5565b6044356001600160801b0381168082036101b9576106dd91508684601c01611131565b6001600160a01b03600254165f60606040516106f881610cb4565b8181528260208201528260408201520152625b8d805a106109a1576103845f9291601c8363016e7d428695520190623d0900fa903d91158015610c55575b8015610c4a575b610c2e5761074a82611451565b946107586040519687610d25565b82865261076483611451565b602087019390601f19013685375f843e855186019560208701936020828903126101b957519067ffffffffffffffff82116101b95701926080848803126101b957604051966107b288610cb4565b602085015167ffffffffffffffff81116101b9576020908601019180601f840112156101b95782519167ffffffffffffffff8311610c1a57604051936107fe60208560051b0186610d25565b838552602060e081870195028201019283116101b957602001925b828410610b8c575050505086526040830151936020870194855260608401519360248510156101b9576080908560408a01520151906001600160a01b038216918281036101b9576001600160a01b0391601f9160608b015201911673ffffffffffffffffffffffffffffffffffffffff198254161790558280610b38575b505f5b865180518210156109c75760206108b8918360051b0101518961157d565b938451602481101561059a57156109bd57508351602481101561059a576021146109a157835190602482101561059a5781948951926108fd602083015160e01c612fc8565b93825192602484101561059a57600195600d946040700100000000000000000000000000000002930151600160801b5c9460028601600160801b5d8160801c610992575b60801b1790610d001760c01b1770010000000000000000000000000000000184015d8060ff1d90871b1891015d1480610988575b610980575b0161089a565b86865261097a565b5086865110610975565b6001600160801b039150610941565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b935060019061097a565b5050838360015460ff8160d01c16906024831015918261059a57602481101561059a578303610abc575b5061059a57600a1480610aa9575b610a9c575b51908115159081610a91575b5015610a8a576001420190814211610a76578181610a33931190821802186117d2565b81547fffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffffff1660689190911b71ffffffffff0000000000000000000000000016179055005b634e487b7160e01b5f52601160045260245ffd5b505f610a33565b905051811083610a10565b610aa4611757565b610a04565b506001600160801b03600c5416156109ff565b90507fffffffffff000000000000000000000000000000000000000000000000000000610ae8426117d2565b60d81b16905f9179ffffffffffffffffffffffffffffffffffffffffffffffffffff7aff00000000000000000000000000000000000000000000000000008560d01b1692161717600155856109f1565b875190600160801b5c9160028301600160801b5d60801b90610e001760c01b1770010000000000000000000000000000000182015d7001000000000000000000000000000000025f60ff1d91015d87610897565b60e0602085840301126101b95760405190610ba682610cd0565b845160058110156101b9578252602085015160028110156101b957602083015260408501519060048210156101b95782602092604060e0950152606087015160608201526080870151608082015260a087015160a0820152610c0a60c0880161146d565b60c0820152815201930192610819565b634e487b7160e01b5f52604160045260245ffd5b637e004f7760e11b5f52601f6004525f6024525f60445260645ffd5b50610b40821161073d565b5060c08210610736565b634e487b7160e01b5f52603260045260245ffd5b346101b9575f3660031901126101b9576020906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b6080810190811067ffffffffffffffff821117610c1a57604052565b60e0810190811067ffffffffffffffff821117610c1a57604052565b6101c0810190811067ffffffffffffffff821117610c1a57604052565b6060810190811067ffffffffffffffff821117610c1a57604052565b90601f8019910116810190811067ffffffffffffffff821117610c1a57604052565b60405190610d5482610cec565b5f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b60043564ffffffffff811681036101b95790565b3564ffffffffff811681036101b95790565b602481101561059a57600452565b91908201809211610a7657565b60405190610dfb82610cb4565b5f6060838281528260208201528260408201520152565b6004111561059a57565b519081151582036101b957565b6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163014610e5b57565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b8115610e91570490565b634e487b7160e01b5f52601260045260245ffd5b6060810160046101e06001600160a01b03835116604051928380927f9b98cc190000000000000000000000000000000000000000000000000000000082525afa90811561058f575f91611090575b5060a0830180514210801590611075575b611059575061010081015161012082015181811190821802189081610120850152620186a08080931191821561104a575b505061102f575060606001600160a01b036004925116604051928380927f0765910c0000000000000000000000000000000000000000000000000000000082525afa90811561058f575f915f915f91610fed575b5060e08401526101008301527f00000000000000000000000000000000000000000000000000000000000000009081620f4240820291620f4240818404149015170215610fe0578160c09282049106151501910152565b63ad251c275f526004601cfd5b925050506060813d606011611027575b8161100a60609383610d25565b810103126101b9578051604060208301519201519091905f610f89565b3d9150610ffd565b637e004f7760e11b5f5260126004526024525f60445260645ffd5b6101600151119050815f610f35565b51637e004f7760e11b5f5260116004526024525f60445260645ffd5b5060208201516001600160a01b036040860151161415610f04565b90506101e03d811161110e575b6110a78183610d25565b81016101e0828203126101b95780601f830112156101b957604051916101e0830183811067ffffffffffffffff821117610c1a5760405282906101e081019283116101b957905b8282106110fe575050505f610ef3565b81518152602091820191016110ee565b503d61109d565b9190916002831015610c5f576010908360011c019260041b1690565b90929192604051916103a0830183811067ffffffffffffffff821117610c1a576040525f83525f60208401525f60408401525f60608401525f60808401525f60a08401525f60c08401525f60e08401525f6101008401525f6101208401525f6101408401525f6101608401525f6101808401525f6101a08401525f6101c08401525f6101e08401525f6102008401525f6102208401525f6102408401525f6102608401525f6102808401525f6102a08401525f6102c08401525f6102e08401525f6103008401525f6103208401525f6103408401525f6103608401525f61038084015282946001600160a01b0360608401511677ffffffffffffffffffffffffffffffffffffffffffffffff1960018401548060e01c608088015260201b1660608601526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166040860152602085015260a08301519060c08401516101008601527f000000000000000000000000000000000000000000000000000000000000000060e086015260c085015260a084015262ffffff600554818160d81c1661014086015260c01c1661012084015264ffffffffff600482015460ff8160281c168160901c600b0b6102608701526bffffffffffffffffffffffff8260301c1661024087015261132781610e12565b610220860152166102008401526001600160a01b03600363ffffffff600284015460901c16920154166102808401526101e08301526113fa60089167ffffffffffffffff83541667ffffffffffffffff845460401c1667ffffffffffffffff855460801c16855460c01c6103008801526102e08701526102c08601526102a0850152600967ffffffffffffffff8154169067ffffffffffffffff815460401c169067ffffffffffffffff815460801c16905460c01c61038088015261036087015261034086015261032085015251612f28565b92901561144b5750811015610c5f5760041b60358101906001600160801b03603481808554169454601060031b1c169201548060801c6101c0870152166101a0850152610180840152610160830152565b93505050565b67ffffffffffffffff8111610c1a57601f01601f191660200190565b51906001600160801b03821682036101b957565b70010000000000000000000000000000000294959395929192600160801b5c9660028801600160801b5d8160801c6114e9575b60801b179260061b9060081b171760c01b1770010000000000000000000000000000000184015d8060ff1d9060011b1891015d565b6001600160801b0391506114b4565b6040519061150582610d09565b5f6040838281528260208201520152565b8051600581101561059a578252602081015190600282101561059a5760c06001600160801b039181936020860152604081015161155281610e12565b6040860152606081015160608601526080810151608086015260a081015160a0860152015116910152565b906115866114f8565b508051600581101561059a576002811490811561174c575b506116cc57906116926116c9926101a0604051937fae53670000000000000000000000000000000000000000000000000000000000602086015280516024860152602081015160448601526001600160a01b0360408201511660648601526001600160a01b036060820151166084860152608081015160a486015260a081015160c486015260c081015160e486015260e081015161010486015261010081015161012486015261012081015161014486015261014081015161165f81610e12565b6101648601526101608101516101848601526101808101516101a4860152015115156101c48401526101e4830190611516565b6102a481526116a36102c482610d25565b7f0000000000000000000000000000000000000000000000000000000000000000612f80565b90565b61170e6116c9925191604051927fc1244a8700000000000000000000000000000000000000000000000000000000602085015260248401526044830190611516565b5f610124820152610124815261172661014482610d25565b7f0000000000000000000000000000000000000000000000000000000000000000612f80565b60049150145f61159e565b5f5460ff8160a81c166117cf5760ff60a81b19600160a81b9116175f55600160801b5c60028101600160801b5d79110000000000000000000000000000000000000000000000000070010000000000000000000000000000000182015d7001000000000000000000000000000000025f60ff1d91015d565b50565b650100000000008110156117ea5764ffffffffff1690565b6335278d125f526004601cfd5b5f60ff5f5460b01c16917f0000000000000000000000000000000000000000000000000000000000000000915b83811061183357505050505f90565b600481101580610c5f57600582029081601c016118a08660405161185681610cb4565b83548152601d8601546001600160a01b038116602083015277ffffffffffffffffffffffffffffffffffffffffffffffff198160201b16604083015260e01c606082015287612ff4565b90816118d1575b506118b6575050600101611824565b935093505050610c5f57601e015467ffffffffffffffff1690565b9150506118e16004855f93613117565b5f6118a7565b906118f0610dee565b508051915f91600584101561059a578051600581101561059a57600303612e2f57620f424060608201525b60018403612e1f5761192d8251612f28565b9015612e03576008811015610c5f5760041b6035810160208301908151600281101561059a576119656001600160801b039183611115565b90549060031b1c169061199560405161197d81610d09565b601581525f6020820152836040820152838789613ee1565b60016101408701516119a681610e12565b6119af81610e12565b149260ff5f5460a01c161580612de4575b612dc85783612d7c575b5050501580612d65575b612d3f57603001935b8151600581101561059a57600303611ca9575060800151916119fd610dee565b93611a0781613ffc565b6001600160a01b0360608501611a4187838351167f00000000000000000000000000000000000000000000000000000000000000006143fa565b5116803b15611ca5578380916064604051809481937f54657dd20000000000000000000000000000000000000000000000000000000083523060048401523060248401528b60448401525af18015611c9a57611c81575b50906001600160801b039291611aac614496565b94161590811591611c64575b50611c4857916001600160801b0391611b9884611b30600470010000000000000000000000000000000298970186611af38782845416613838565b166001600160801b0319825416178155611b1185825460801c613838565b6001600160801b036001600160801b031983549260801b169116179055565b611b3a8385613838565b6001600160801b031986611b53600c5493828516613838565b16911617600c556005611b65896143c2565b91019285611b7c85549382858560031b1c16613838565b1691906001600160801b03809160031b9316831b921b19161790565b8155611bbc611ba6876143c2565b601085611b7c85549382858560031b1c16613838565b90551690816020860152838552611bec61014082015191611bdc83610e12565b611be583610e12565b5192612fc8565b918490600160801b5c9560028701600160801b5d60801c611c39575b60801b17906109001760c01b1770010000000000000000000000000000000184015d8060ff1d9060011b1891015d90565b6001600160801b039150611c08565b606482637e004f7760e11b815260206004528060245280604452fd5b9050611c7986611c7384613ffc565b92610de1565b14155f611ab8565b611c8c848092610d25565b611c96575f611a98565b8280fd5b6040513d86823e3d90fd5b8380fd5b9094939192611cb6610dee565b9360a08701518015908115612d30575b50612d16575b60a087015142811115612cfb575060408701611cf18151611cec81610e12565b613fc6565b612c35575b6020880151600281101561059a57611d0e8187614091565b9160608401926001600160a01b03845116906101208601518c60018a145f14612bb3575060405163558a729760e01b8152836004820152600160248201526020816044815f6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af1801561058f57612b7a575b505b60208d0151600281101561059a57612b605760608d0151925b7f000000000000000000000000000000000000000000000000000000000000000093848102948186041490151715610a765760208e0151600281101561059a5760011b6101fe60fe821691168103610a765760018b03612b585760ff60015b16019160ff8311610a765760a08f0151633b9aca00810290808204633b9aca001490151715610a76578f9567ffffffffffffffff6080611e4560ff946145cf565b9801978851620f42408b5194611e5a86610e12565b611e6386610e12565b866040519a7f718c2d4d000000000000000000000000000000000000000000000000000000008c521660048b015204602489015260448801521660648601521660848401525f60a48401525f60c48401525f60e48401525f610104840152604083610124815f865af192831561058f575f905f94612b10575b5015612af45760018b03612a5a5750906040519163558a729760e01b835260048301525f60248301526020826044815f6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af1801561058f57612a1a575b6001600160801b0391505b1660608b01526001600160a01b03855116604051907f93dcd0210000000000000000000000000000000000000000000000000000000082523060048301526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166024830152602082604481845afa91821561058f575f926129e6575b508161294f575b5050611fe5848a614091565b818111910381880318019361200082519351611cec81610e12565b6128e5575b5050604088015180612450575b508988600188036122af57505082816001600160801b0394612039931090821802186143c2565b90612042614496565b909316612293576001600160801b039161207c61206561208b9360058b01611115565b819291549086611b7c8682858560031b1c166143da565b90558260408a01519116612fdd565b9116602087015285525b6120a58551604087015190610de1565b15612277576020870151600281101561226357610140820151976120c889610e12565b6120d189610e12565b86516121d9575b8697986040600197980151928361219d575b505050505050146120f9575090565b61210f61210960208401516143c2565b82614759565b600f0b908161211d57505090565b70010000000000000000000000000000000290549174ffffffffff00000000000000000000000000000000600160801b5c9360028501600160801b5d60801b16790c000000000000000000000000000000000000000000000000001770010000000000000000000000000000000184015d8060ff1d9060011b1891015d90565b6121c195508688036121cc576121bb60606007965b51940151612fc8565b94611481565b5f80808080806120ea565b6121bb60606006966121b2565b6003549863ffffffff8a60201c169963ffffffff8b1461224f5767ffffffff00000000600180999a9b9c0160201b169067ffffffff000000001916176003558686145f146122455761223b60055b8a865184876121bb60208551950151612fc8565b98979695506120d8565b61223b6004612227565b602486634e487b7160e01b81526011600452fd5b602483634e487b7160e01b81526021600452fd5b606482637e004f7760e11b8152601a6004528060245280604452fd5b606485637e004f7760e11b815260206004528060245280604452fd5b925092604061233d6122f36122ee6122d5858761234297612383991090821802186143c2565b9760606122e0614496565b969099015191015190612f04565b6143c2565b9485926001600160801b0381166001600160801b038516115f146124495761231b81856143da565b915b826001600160801b036123308284613838565b1661240e575b5050613838565b6143da565b9161237d600489016001600160801b0361235f8682845416613838565b166001600160801b0319825416178155611b1183825460801c613838565b82613838565b6001600160801b03196001600160801b036123a3600c5493828516613838565b16911617600c55602089015160028110156123fa576001600160801b0392916123ea6123d3859360058b01611115565b819291549085611b7c8882858560031b1c16613838565b9055166020880152168552612095565b602485634e487b7160e01b81526021600452fd5b61241791613838565b6001600160801b036001600160801b0319612438600a54938460801c613838565b60801b16911617600a555f82612336565b899161231d565b999697949895939291906001600160801b036060870151169a6b0100000000000000000000008110156128d857606089015163010000008110156128cb5760208a01519160028310156128b7576040519d8e60a0810190811067ffffffffffffffff8211176128a3578f9162ffffff94936affffffffffffffffffffff916020936040528452169101521660408d015260608c01526001851460808c015260a088015160ff8a5460c01c166125048161340a565b60ff60c01b1960ff60c01b8d549260c01b169116178b555b8015158061286f575b1561268557805f1981011161256e578a61255282600861254a5f198301828601613fed565b509301613fed565b61267257818103612582575b5050801561256e575f190161251c565b60248c634e487b7160e01b81526011600452fd5b815481546001600160801b039091166001600160801b031982168117835583547affffffffffffffffffffff00000000000000000000000000000000167fffffffffff0000000000000000000000000000000000000000000000000000009092161717815561266b918054825462ffffff60d81b191662ffffff60d81b90911617825561261660ff825460f01c1683614369565b5460f81c7effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fff00000000000000000000000000000000000000000000000000000000000000835492151560f81b169116179055565b5f8061255e565b60248e634e487b7160e01b815280600452fd5b61269f909c919293949596989b979a999c60088b01613fed565b91909161285c578051825460208301517affffffffffffffffffffff0000000000000000000000000000000060809190911b166001600160801b039092167fffffffffff000000000000000000000000000000000000000000000000000000909116171782556040810151825462ffffff60d81b191660d89190911b62ffffff60d81b161782556060810151600281101561284857829161274560809261279795614369565b015181547effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff1690151560f81b7fff0000000000000000000000000000000000000000000000000000000000000016179055565b60018801600160a81b60ff60a81b19825416179055603c81018082116128345788549064ffffffffff8260281c16119081612820575b5015612012576001810180911161224f576127ea61281a916117d2565b88546effffffffff00000000000000000000191660509190911b6effffffffff0000000000000000000016178855565b5f612012565b64ffffffffff915060501c1681105f6127cd565b602487634e487b7160e01b81526011600452fd5b602489634e487b7160e01b81526021600452fd5b602488634e487b7160e01b815280600452fd5b50805f1981011161256e578c62ffffff6040816128938f60085f1988019101613fed565b505460d81c169201511611612525565b60248f634e487b7160e01b81526041600452fd5b60248d634e487b7160e01b81526021600452fd5b6335278d128c526004601cfd5b6335278d128b526004601cfd5b6001600160a01b036129079151166001600160801b0360608c015116906140df565b50919015612005576001880361293657508382108285180284185b818110908218021860408901525f80612005565b61294a908584108487180286189051612fdd565b612922565b803b156101b9576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316600482015260248101929092525f908290604490829084905af1801561058f576129d1575b80611fd9565b6129de9197505f90610d25565b5f955f6129cb565b9091506020813d602011612a12575b81612a0260209383610d25565b810103126101b95751905f611fd2565b3d91506129f5565b6020823d602011612a52575b81612a3360209383610d25565b810103126101b957612a4c6001600160801b0392610e1c565b50611f43565b3d9150612a26565b612a6e575b506001600160801b0390611f4e565b7f0000000000000000000000000000000000000000000000000000000000000000906014525f6034526f095ea7b30000000000000000000000005f5260205f6044601082855af1908160015f51141615612ad6575b50505f6034526001600160801b03612a5f565b3b153d171015612ae7575f80612ac3565b633e3f8f735f526004601cfd5b637e004f7760e11b5f52601a6004525f6024525f60445260645ffd5b9350506040833d604011612b50575b81612b2c60409383610d25565b810103126101b957612b496020612b4285610e1c565b940161146d565b925f611edc565b3d9150612b1f565b60ff5f611e04565b60608d0151620f424003620f42408111610a765792611da5565b6020813d602011612bab575b81612b9360209383610d25565b810103126101b957612ba490610e1c565b505f611d8a565b3d9150612b86565b6122ee8160606080612bca94015191015190612f04565b81629896800190816298968011610a76576001600160801b03168181029181159183041417629896800215610fe057806298968080612c3093049106151501847f00000000000000000000000000000000000000000000000000000000000000006143fa565b611d8c565b602088015160028110158061059a5760ff875460c01c169060088214612cde5790916008880191905f5b848110612c70575050505050611cf6565b8260ff612c7d8387613fed565b505460f01c169061059a57600281101561059a57821480612cc1575b612ca557600101612c5f565b637e004f7760e11b5f5260186004525f6024525f60445260645ffd5b50612ccc8185613fed565b505460f81c151560018a141415612c99565b637e004f7760e11b5f52601760045260086024525f60445260645ffd5b637e004f7760e11b5f52601c6004526024525f60445260645ffd5b60a08101515f198101908111610a765760a0880152611ccc565b905060a082015111155f611cc6565b62ffffff60055460d81c16637e004f7760e11b5f52600c6004526024525f60445260645ffd5b50606082015162ffffff60055460d81c16116119d4565b9091925060808501519051600281101561059a5760010360018111610a7657612db06001600160801b0391612dbe94611115565b90549060031b1c1690610de1565b11155f80806119ca565b637e004f7760e11b5f5260016004525f6024525f60445260645ffd5b508315806119c05750612dfe6040870151611cec81610e12565b6119c0565b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b612e29818361341b565b936119dd565b60608101805190612e4660c0850192835190612fea565b610140850151612e5581610e12565b612e5e81610e12565b1580612efb575b80612eee575b612ec1575b1590811591612eb7575b8115612ea8575b50612e8c575061191b565b51637e004f7760e11b5f5260136004526024525f60445260645ffd5b620f424091505110155f612e81565b8051159150612e7a565b612ecf612edf918351612fdd565b60018803612ee757835190610de1565b81525f612e70565b5f90610de1565b50620f4240825110612e6b565b50801515612e65565b8181029181159183041417620f42400215610fe057620f4240808204910615150190565b5f915f9160ff5f5460b81c16905b818410612f41575050565b90926008811015610c5f578164ffffffffff8260041b603001541614612f6b576001019290612f36565b60019450925050565b602482101561059a5752565b919091612f8b6114f8565b925a91622dc6c08310612fbf5781515f9283926020909101906216e35f198601f415612fb45750565b6116c9919250613858565b50506021835250565b5f8112156116c9576335278d125f526004601cfd5b91908203918211610a7657565b8115610e91570690565b9060608101519263ffffffff841660a0840151835114801590613103575b6130fa576101a0840161302c815161018087015190612fdd565b8281111596876130d9575b5050856130c4575b5050836130a9575b5082613088575b8261305857505090565b602001516001600160a01b03168015925090821561307557505090565b60e001516001600160a01b031614905090565b91506101608101516101408201519060018201809211610a7657149161304e565b60608301516001600160a01b0391821691161492505f613047565b6130d092955051612fea565b15925f8061303f565b6130f091929750633fffffff9060021c1683612fdd565b1115945f80613037565b50505050505f90565b506101808401516101a08501511115613012565b61312f64ffffffffff61312985610dc1565b16612f28565b816133d4575b506133cc5760018101549077ffffffffffffffffffffffffffffffffffffffffffffffff198260201b16906020850135946001600160801b038616958681036101b957505f5b6008811080613398575b15613198576131939061459d565b61317b565b959091929394956005810190818111610a76577f2f555344430000000000000000000000000000000000000000000000000000006131ee6131d884611451565b936131e66040519586610d25565b808552611451565b602084019290601f190136843760031b1c861790528651916001600160a01b0360c089015116926101a0890193845161326060405180926020820194468652604083015260a0606083015261324660c08301896145ab565b9087608084015260a083015203601f198101835282610d25565b51902014978815613349575b50505050841561327e575b5050505090565b60209394509060a49164ffffffffff6132a26001600160a01b036001541692610dc1565b60405197889687957f65ee20790000000000000000000000000000000000000000000000000000000087525460048701526001600160a01b0382166024870152604486015260e01c60648501521660848301525afa90811561058f575f9161330f575b505f808080613277565b90506020813d602011613341575b8161332a60209383610d25565b810103126101b95761333b90610e1c565b5f613305565b3d915061331d565b61338a91929394985051935160405192839161337160208401966060885260808501906145ab565b916040840152606083015203601f198101835282610d25565b51902014935f80808061326c565b15610c5f577fff0000000000000000000000000000000000000000000000000000000000000084821a60f81b161515613185565b505050600190565b90506008811015610c5f5767ffffffffffffffff9060041b6030015460781c1667ffffffffffffffff600283015416145f613135565b60ff1660ff8114610a765760010190565b919091610180810151906134486101a082015115159260a083019361344285514290612fdd565b91613a52565b8051602481101561059a5761380457506020810151156137e8578351600581101561059a5715806137d1575b6137ab5761348181613c1d565b91819561348c6114f8565b50600654916bffffffffffffffffffffffff8360601c16946001600160801b03600a541695604051916134be83610d09565b600b8352602083019782895260408401928082039111028252600554976bffffffffffffffffffffffff8960601c166134fd6134f8614609565b61472f565b80820390821102845181111561379c575b50506bffffffffffffffffffffffff871661352d600b5460801d61472f565b80820390821102845181111561378d575b50506bffffffffffffffffffffffff89169180830390831102835181111561377e575b5050508351600581101561059a57613777575162989680810290808204629896801490151715610a76576101208301516298968001806298968011610a76576135a991610e87565b905b620f4240820291808304620f42401490151715610a7657836135d86135df93606061016097015190610e87565b9084613ee1565b015180421061374e5750506135f3426117d2565b917dffffffffff000000000000000000000000000000000000000000000000005f549360c81b1691827fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff85161790815f5560ff815460b81c16613745575060ff809160c01c169160f01c168082101561372a575060ff60c01b6136967fffff000000000000ffffffffffffffffffffffffffffffffffffffffffffffff9261340a565b60c01b16921617175f5551600f8101809111610a76576136b86136e8916117d2565b83546effffffffff00000000000000000000191660509190911b6effffffffff0000000000000000000016178355565b770100000000000000000000000000000000000000000000007fffffffffffff00ff00ffffffffffffffffffffffffffffffffffffffffffffff835416178255565b637e004f7760e11b5f52600e6004526024525f60445260645ffd5b96505050505050565b613759904290612fdd565b90637e004f7760e11b5f52600d60045260e81c60245260445260645ffd5b51906135ab565b835252600882525f8080613561565b84528152600a84525f8061353e565b84528152600984525f8061350e565b62ffffff60055460c01c16637e004f7760e11b5f52600c6004526024525f60445260645ffd5b50606084015162ffffff60055460c01c1610613474565b637e004f7760e11b5f5260106004525f6024525f60445260645ffd5b805190602482101561059a5761382d6040602083015192015192637e004f7760e11b5f52610dd3565b60245260445260645ffd5b906001600160801b03809116911601906001600160801b038211610a7657565b906138616114f8565b916040519060643683373d60648111613a4a575b5f833e7fffffffff000000000000000000000000000000000000000000000000000000008251169160446004820151910151637e004f7760e11b841480613a41575b80613a36575b613a08575050811590816139dc575b5081602085015280156139b3575b801561398a575b156138ed575060218252565b7fd48c44030000000000000000000000000000000000000000000000000000000081148015613961575b156139235750601a8252565b7f7cf05fcb000000000000000000000000000000000000000000000000000000000361395757613955601b5b83612f74565b565b613955602061394f565b507fc04ad919000000000000000000000000000000000000000000000000000000008114613917565b507f5dd42bb60000000000000000000000000000000000000000000000000000000081146138e1565b507f782b25670000000000000000000000000000000000000000000000000000000081146138da565b90505a906216e35f198101908111610a765760031c6216e3600190816216e36011610a7657105f6138cc565b92508093945060249150101561059a57613a286040519261394f84610d09565b5f6020830152604082015290565b5060238211156138bd565b508115156138b7565b506064613875565b909291613a5d6114f8565b935f549060ff8260a01c1615613bf85760ff8260a81c16613bc25764ffffffffff60065460c01c1680421015613b9c5750613b78576bffffffffffffffffffffffff600754166004546bffffffffffffffffffffffff808260601c169116036bffffffffffffffffffffffff8111610a76576bffffffffffffffffffffffff8291161015613b53575060ff9060c01c1680621e84800290621e8480820403610a765762f4240001908162f4240011610a76578060fa029060fa820403610a7657613b2691610de1565b90818110613b32575050565b60405192935090613b4283610d09565b600583526020830152604082015290565b93945050505060405190613b6682610d09565b6004825260208201525f604082015290565b5050509050604051613b8981610d09565b600681525f60208201525f604082015290565b9495505050505060405190613bb082610d09565b6003825260208201525f604082015290565b5050505090506bffffffffffffffffffffffff6006541660405190613be682610d09565b6002825260208201525f604082015290565b505050509050604051613c0a81610d09565b600181525f60208201525f604082015290565b905f905f549260ff8460b81c1693845f955f5b828110613df1575060088114613dd4576008811015610c5f578060041b60300196613dce578114613d96575b5050613c6881516117d2565b613c7560a08301516117d2565b69ffffffffff0000000000613c8d60208501516145cf565b927fffffffffffffffffff0000000000000000ffffffffff0000000000000000000076ffffffffffffffff00000000000000000000000000000064ffffffffff8a5493169560781b169116179160281b16171784556001600160a01b036060820151166001600160a01b0360018601917fffffffffffffffffffff0000ffffffffffffffffffffffffffffffffffffffff83541683551673ffffffffffffffffffffffffffffffffffffffff1982541617905560806001600160a01b03604083015116910151600685016001600160801b0319815416905560038501556001600160a01b0360028501911673ffffffffffffffffffffffffffffffffffffffff19825416179055565b77ff0000000000000000000000000000000000000000000000613dbe60ff60b81b199261340a565b60b81b169116175f555f80613c5c565b50505050565b637e004f7760e11b5f52600e60045260086024525f60445260645ffd5b96906008881015610c5f578760041b806030015464ffffffffff8160281c169160a0880151831480613ec7575b613e87575b50865164ffffffffff821603613e43575050505085600180975b01613c30565b8483949a93149182613e7c575b5081613e6d575b50613e65575b600190613e3d565b905080613e5d565b60ff915060b81c16155f613e57565b42101591505f613e50565b986001600160801b03613eb98b826036613eaf613ec0979f60340154838160801c9116613838565b9201541690613838565b1690610de1565b975f613e23565b50602088015167ffffffffffffffff8360781c1614613e1e565b929060800191808351119081610140860151613efc81610e12565b613f0581610e12565b15613f6c575b5050613804575080518015908115613f5d575b50613f3c5760e0613f359151920191825190612fea565b612e8c5750565b610100820151637e004f7760e11b5f5260146004526024525f60445260645ffd5b9050610100830151115f613f1e565b613fbe575b50613f8c613f85845160e087015190612fea565b8451612fdd565b80845281613f9d575b505f81613f0b565b801591508115613faf575b505f613f95565b9050610100840151115f613fa8565b83525f613f71565b613fcf81610e12565b8015908115613fdc575090565b60039150613fe981610e12565b1490565b6008821015610c5f5701905f90565b60030154604051627eeac760e11b8152306004820152602481019190915260208180604481015b03816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa90811561058f575f91614062575090565b90506020813d602011614089575b8161407d60209383610d25565b810103126101b9575190565b3d9150614070565b6140a46140239260036020930154610de1565b604051627eeac760e11b8152306004820152602481019190915291829081906044820190565b519067ffffffffffffffff821682036101b957565b6101006001600160801b0360246001600160a01b03959460405196879384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f938161429f575b50614252575090503d1561424a573d9061414d82611451565b9161415b6040519384610d25565b82523d5f602084013e5b602082519201907fffffffff0000000000000000000000000000000000000000000000000000000082518181169060048610614236575b50167f8080c2ed00000000000000000000000000000000000000000000000000000000811490811561420c575b81156141e2575b506141d85750fd5b5f92508291508190565b7f71fa8de6000000000000000000000000000000000000000000000000000000009150145f6141d0565b7ff5e39c1f00000000000000000000000000000000000000000000000000000000811491506141c9565b828092508660040360031b1b16165f61419c565b606090614165565b6001600160801b03835116149081614287575b67ffffffffffffffff633b9aca008160e060c087015196015116049293921690565b90506001600160a01b03604083015116301490614265565b909350610100813d8211614361575b816142bc6101009383610d25565b810103126101b95760405190610100820182811067ffffffffffffffff821117610c1a576040526142ec8161146d565b82526142fa60208201610e1c565b602083015260408101516001600160a01b03811681036101b9576143559160e091604085015261432c606082016140ca565b60608501526080810151608085015260a081015160a085015260c081015160c0850152016140ca565b60e0820152925f614134565b3d91506142ae565b90600281101561059a577fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7eff00000000000000000000000000000000000000000000000000000000000083549260f01b169116179055565b600160801b8110156117ea576001600160801b031690565b906001600160801b03809116911603906001600160801b038211610a7657565b9190601452806034526f095ea7b30000000000000000000000005f5260205f6044601082865af18060015f51141615614437575b5050505f603452565b3d833b15171015614449575b8061442e565b5f6034526f095ea7b30000000000000000000000005f525f386044601083865af15060345260205f6044601082855af1908160015f511416614443573b153d171015612ae7575f80614443565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa801561058f575f90614569575b61451991506143c2565b906001600160801b03821683811461455f57806001600160801b031985931617600a55115f14614552579061454d916143da565b905f90565b61455b916143da565b5f91565b505050505f905f90565b506020813d602011614595575b8161458360209383610d25565b810103126101b957614519905161450f565b3d9150614576565b5f198114610a765760010190565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b680100000000000000008110156117ea5767ffffffffffffffff1690565b9190916019831015610c5f576010908360011c019260041b1690565b610e10420490600e5467ffffffffffffffff81169081841461468d5750600b54600f0b926001810190818111610a765760171901908111610a76575b81811115614651575050565b61465f60198206600f6145ed565b90549060031b1c600f0b84600f0b8113614683575b5061467e9061459d565b614645565b935061467e614674565b60401c600f0b925050565b8154610e104204939267ffffffffffffffff8216929091838614614722575060010154600f0b936001810190818111610a765760171901908111610a76575b828111156146e457505050565b6146f460198206600184016145ed565b90549060031b1c600f0b85600f0b8113614718575b506147139061459d565b6146d7565b9450614713614709565b60401c600f0b9450505050565b6116c990600b54600f0b90600f0b818113906001600160801b03600c54169203815f031801610de1565b91909160048101926001600160801b038454169060ff835460c01c161594856149ae575b8561499e575b8515958661498c575b15614979576001600160801b036147a384806143da565b166001600160801b0319825416179055600c546001600160801b03196001600160801b036147d3858285166143da565b16911617600c556147ec6001600160801b0382166149c4565b6147fe6001600160801b0384166149c4565b600f0b90600f0b036f7fffffffffffffffffffffffffffffff81136f7fffffffffffffffffffffffffffffff19821217610a7657809581600f0b806148f5575b5080156148e6575b6148df57505f85600f0b12806148cb575b614892575b505060ff60b81b1981541690555f5460ff8160c01c168015610a765760ff60c01b60ff60c01b19915f190160c01b169116175f55565b61489b916143da565b6001600160801b036148b4600684019282845416613838565b166001600160801b03198254161790555f8061485c565b5064ffffffffff835460281c164210614857565b9450505050565b5060ff845460b81c1615614846565b5f90614900846149e2565b128061491f575b614912575b5f61483e565b61491a611757565b61490c565b50614962600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801610de1565b6bffffffffffffffffffffffff6006541610614907565b6001600160801b036147a38380956143da565b50826001600160801b0383161161478c565b600584015460801c159550614783565b60058401546001600160801b031615955061477d565b6f800000000000000000000000000000008110156117ea57600f0b90565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e54168303614b49575b600f0b809101916f7fffffffffffffffffffffffffffffff1983126f7fffffffffffffffffffffffffffffff841317610a765782600f0b925f6001600160801b0319600b5416826001600160801b0316179384600b551315613dce5760199260801d600f0b8413614b28575b600e5460401c600f0b8413614ada575b5006614a9681600f6145ed565b90549060031b1c600f0b8213614aaa575050565b614ab8614ad691600f6145ed565b81939154906001600160801b03809160031b9316831b921b19161790565b9055565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e555f614a89565b6001600160801b03198160801b166001600160801b03821617600b55614a79565b614b55600e600a614698565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e54166018198401848111610a7657818111908218021860018101809111610a76575b83811115614beb57508267ffffffffffffffff19600e541617600e55614a0d565b8083614c01614ab86019614c089506600f6145ed565b905561459d565b614bca56",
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
// the contract method with ID 0xae536700.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function act((uint256,uint256,address,address,uint256,uint256,uint256,uint256,uint256,uint256,uint8,uint256,uint256,bool) t, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) a) returns()
func (tradingDesk *TradingDesk) PackAct(t Ticket, a Action) []byte {
	enc, err := tradingDesk.abi.Pack("act", t, a)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAct is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xae536700.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function act((uint256,uint256,address,address,uint256,uint256,uint256,uint256,uint256,uint256,uint8,uint256,uint256,bool) t, (uint8,uint8,uint8,uint256,uint256,uint256,uint128) a) returns()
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"SETTLING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"TRADING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"arm\",\"inputs\":[{\"name\":\"proofs\",\"type\":\"tuple[]\",\"internalType\":\"structProof[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"books\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structBooks\",\"components\":[{\"name\":\"cash\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"loose\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"high\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"atRisk\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"gifts\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"deposited\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"withdrawn\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"\",\"type\":\"int128\",\"internalType\":\"int128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpoint\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structCheckpoint\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpointCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"deposit\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"disarm\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[{\"name\":\"owner_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"rules\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"moveHub\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"operators\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"policy\",\"inputs\":[],\"outputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"position\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPosition\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"dueAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"key\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"orderCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"inferredPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"rested\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cost\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"escrow\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"held\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"lost\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"inferred\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"orders\",\"type\":\"tuple[8]\",\"internalType\":\"structRestingOrder[8]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"remaining\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"price\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"rescue\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"resume\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setPolicy\",\"inputs\":[{\"name\":\"rules\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"state\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lookAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"wake\",\"inputs\":[{\"name\":\"listings\",\"type\":\"tuple[]\",\"internalType\":\"structListing[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"nextAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"headroom\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"starved\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdrawTokens\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"OperatorSet\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyInitialized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"BadAddress\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadPolicy\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyOperators\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneAgent",
	Bin: "0x61018080604052346101e057602081615912803803809161002082856102ec565b8339810103126101e057516001600160a01b038116908190036101e05760405163a270a73760e01b8152608081600481855afa9081156101ec575f91610248575b5080516001600160a01b03908116608052602082810151821660a05260408084018051841660c052606090940151831660e0529251925163313ce56760e01b815292909183916004918391165afa80156101ec575f9061020b575b60ff915016604d81116101f7576004916064602092600a0a80610100520461012052806101405260405192838092630e1d2b8f60e01b82525afa9081156101ec575f916101ae575b50610160525f80546001600160a01b031916301790556040516155ee90816103248239608051816115f9015260a0518181816116360152611e07015260c0518181816111df015281816118a2015281816127ef01526140e0015260e05181505061010051815050610120518181816131bf015281816137580152613f1e015261014051818181610dd00152818161134d0152614d14015261016051818181610c530152611fda0152f35b90506020813d6020116101e4575b816101c9602093836102ec565b810103126101e0576101da9061030f565b5f610104565b5f80fd5b3d91506101bc565b6040513d5f823e3d90fd5b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610240575b81610225602093836102ec565b810103126101e0575160ff811681036101e05760ff906100bc565b3d9150610218565b90506080813d6080116102e4575b81610263608093836102ec565b810103126101e05760405160808101906001600160401b038211818310176102d0576102c4606060049460209460405261029c8161030f565b84526102a985820161030f565b858501526102b96040820161030f565b60408501520161030f565b60608201529150610061565b634e487b7160e01b5f52604160045260245ffd5b3d9150610256565b601f909101601f19168101906001600160401b038211908210176102d057604052565b51906001600160a01b03821682036101e05756fe60806040526004361015610011575f80fd5b5f5f3560e01c8063046f7da21461236f5780630505c8c914611ffe5780630e1d2b8f14611fbb57806311da60b414611f9b5780631f618cd214611f7e5780632e1a7d4d14611f47578063315a095d14611d8c578063558a729714611d4957806356aa736114611a685780635c8fe43814611987578063839006f214611859578063839850821461178a5780638da5cb5b146117645780639d91882b14611702578063a8613b7b14611524578063aa55a3a114611371578063b42e49ff1461132d578063b6b55f25146111b2578063c038a38e14611097578063c19d93fb14610e30578063d999e65014610b6a578063e673df8a14610aa2578063ed64bab214610997578063f6128beb146105e15763f7a95a9e1461012d575f80fd5b346105de5760203660031901126105de576004356040519161014e83612562565b8083528060208401528060408401528060608401528060808401528060a08401528060c08401528060e08401528061010084015280610120840152806101408401528061016084015280610180840152806101a0840152806101c084015260409182516101bb84826125b7565b833682376101e08501528161020085015282516101d884826125b7565b833682376102208501528251610100946101f286836125b7565b835b8681106105ad5750610240015260088110156105995782519061021682612562565b62ffffff8160041b6030015464ffffffffff8116845264ffffffffff8160281c16602085015264ffffffffff8160501c168685015267ffffffffffffffff8160781c16606085015260ff8160b81c161515608085015260ff8160c01c1660a085015260ff8160c81c1660c085015260d01c1660e083015260ff60318260041b01546001600160a01b038116878501526102b8828260a01c166101208601612b29565b60a81c161515610140830152600481901b60328101546001600160a01b0316610160840152603381015461018084015260348101546001600160801b0381166101a085015260801c6101c084015261031290603501612c34565b6101e08301526001600160801b0360368260041b01541661020083015261033e60378260041b01612c34565b6102208301528351906103508261250c565b839060041b603801825b600883106105155750505090610240918282015283519464ffffffffff825116865264ffffffffff602083015116602087015264ffffffffff85830151168587015267ffffffffffffffff606083015116606087015260808201511515608087015260ff60a08301511660a087015260ff60c08301511660c087015262ffffff60e08301511660e08701526001600160a01b0381830151169086015261040a6101208201516101208701906123ed565b61014081015115156101408601526001600160a01b03610160820151166101608601526101808101516101808601526001600160801b036101a0820151166101a08601526001600160801b036101c0820151166101c08601526104776101e08201516101e08701906123fa565b6001600160801b036102008201511661022086015261049e610220820151838701906123fa565b015161028084015b600883106104b45761078085f35b602060a0600192608085516001600160801b0381511683526affffffffffffffffffffff85820151168584015262ffffff8982015116898401526105006060820151606085019061242a565b015115156080820152019201920191906104a6565b86516105208161257f565b82546001600160801b03811682526affffffffffffffffffffff8160801c16602083015262ffffff8160d81c168983015260ff8160f01c16600281101561058557606083015260f81c151560808201528152600192830192919091019060200161035a565b602489634e487b7160e01b81526021600452fd5b602482634e487b7160e01b81526032600452fd5b60209086516105bb8161257f565b8681528683820152868882015286606082015286608082015281850152016101f4565b80fd5b50346105de5760203660031901126105de5760043567ffffffffffffffff811161099357366023820112156109935780600401359067ffffffffffffffff82116107ff576024810190602436918460061b0101116107ff5761064c6001600160a01b03845416612c7e565b610654612ca2565b6001600160a01b036001541690835460ff8160a01c16156108fd575b506040517faf3e31ae000000000000000000000000000000000000000000000000000000008152306004820152604081602481865afa80156108f2578586916108af575b6106be925061426c565b8051602481101561089b57151580610886575b6108435750835b83811080610833575b156108175764ffffffffff6106ff6106fa838786612c24565b612bdb565b16610713575b61070e90612c16565b6106d8565b600481101561080357846005820261072c838786612c24565b853b156107ff576107ba60206001600160801b0392601d604051957f82e568bc00000000000000000000000000000000000000000000000000000000875280601c0154600488015201546001600160a01b03811660248701526001600160c01b031981841b16604487015260e01c606486015264ffffffffff6107ae82612b35565b16608486015201612b47565b1660a4820152818160c48183895af180156107f4576107db575b5050610705565b816107e5916125b7565b6107f057845f6107d4565b8480fd5b6040513d84823e3d90fd5b8280fd5b602485634e487b7160e01b81526032600452fd5b84610820614401565b61082861419d565b610830612ecb565b80f35b5060ff855460b01c1681106106e1565b8481516024811015610872578260406020606495015191015191637e004f7760e11b8452600452602452604452fd5b602482634e487b7160e01b81526021600452fd5b508051602481101561089b57600414156106d1565b602486634e487b7160e01b81526021600452fd5b50506040813d6040116108ea575b816108ca604093836125b7565b810103126107f057806108e460206106be9351920161288b565b906106b4565b3d91506108bd565b6040513d87823e3d90fd5b60ff60a01b19740100000000000000000000000000000000000000009161092342613dd0565b64ffffffffff60a01b1964ffffffffff60a01b6002549260a01b1691161760025516178455600160801b5c60028101600160801b5d790f000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b018560ff1d91015d5f610670565b5080fd5b50346105de5760203660031901126105de5760c06040516109b781612546565b8281528260208201528260408201528260608201528260808201528260a0820152015260e06109e7600435612bed565b506001600160801b03604051916109fd83612546565b80549263ffffffff8085169485835281602084019467ffffffffffffffff8360201c1686526001600160601b0360408601818560601c16815267ffffffffffffffff60016060890194868860c01c16865260808a01978e1c885201549860c060a08a01998b600f0b8b52019960801c8a526040519b8c52511660208b015251166040890152511660608701525116608085015251600f0b60a0840152511660c0820152f35b50346105de57806003193601126105de5760405180602060b1549182815201809160b185527f04cb44c80b6fbf8ceb1d80af688c9f7c0b2ab5bf4a964cabe37041f23b23f7a890855b818110610b4b5750505082610b019103836125b7565b604051928392602084019060208552518091526040840192915b818110610b29575050500390f35b82516001600160a01b0316845285945060209384019390920191600101610b1b565b82546001600160a01b0316845260209093019260019283019201610aeb565b50346105de5736600319016101208112610993576040136105de5760e03660431901126105de57610b996125f1565b50610ba2612ca2565b60016001600160a01b038254163303610e06575b610bbe613043565b6044359060058210156107ff578290600283148015610df9575b15610d44576004359064ffffffffff821690818303610d3857610c779250604051917fc1244a870000000000000000000000000000000000000000000000000000000060208401526024830152610c3160448301612b65565b610c3a81612b5b565b6101248201526101248152610c51610144826125b7565b7f0000000000000000000000000000000000000000000000000000000000000000613256565b608081805181010312610d405760405192610c91846124bf565b60208201518452604082015190602085019182526080606084015193604087019485520151936001600160801b0385168503610d3c5760608601948552610d38576080956001600160801b03949392918015918215610d2b575b505015610d1e57610cfa61419d565b610d02612ecb565b6040519451855251602085015251604084015251166060820152f35b610d2661306b565b610cfa565b6003925050145f80610ceb565b8580fd5b8680fd5b8380fd5b6040517f80cc8e2100000000000000000000000000000000000000000000000000000000602082015260043564ffffffffff8116809103610d38576024820152602435916001600160801b038316809303610d3857610df4926044830152610dae60648301612b65565b610db781612b5b565b6101448201526101448152610dce610164826125b7565b7f0000000000000000000000000000000000000000000000000000000000000000613256565b610c77565b5083915060048314610bd8565b50610e10336132ac565b5015610e1d576002610bb6565b8063472511eb60e11b6024925233600452fd5b50346105de57806003193601126105de57806101c0604051610e5181612529565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a0820152015260405190610eb782612529565b80546001600160a01b0381168352602083019260ff8260a01c1615158452604081019160ff8160a81c1615158352606082019360ff8260b01c168552608083019060ff8360b81c16825260a0840160ff8460c01c16815264ffffffffff60c086019460c81c1684526001549360e08601906001600160a01b038616825261010087019264ffffffffff8760a01c16845260ff8760c81c166101208901956003821015611083575085526101408801958760d01c60ff16610f779088612b29565b61016089019760d81c88526002549a6101808a01996001600160a01b038d168b526101a081019b8d60a01c64ffffffffff168d526101c08201809e60c81c64ffffffffff1690526040519e8f92516001600160a01b03168352511515602083015251151590604001525160ff1660608d01525160ff1660808c01525160ff1660a08b01525164ffffffffff1660c08a0152516001600160a01b031660e08901525164ffffffffff16610100880152516101208701611034916123cc565b516101408601611043916123ed565b5164ffffffffff16610160850152516001600160a01b03166101808401525164ffffffffff166101a08301525164ffffffffff166101c08201526101e090f35b80634e487b7160e01b602492526021600452fd5b50346105de57806003193601126105de576110b0612a81565b506040516110bd8161250c565b60035463ffffffff81169182815260208101918060201c63ffffffff168352604082018160401c63ffffffff168152606083018260601c63ffffffff16815260808401918360801c67ffffffffffffffff16835260a085019360c01c63ffffffff1684526004549560c08601956001600160601b038816875260e0019660601c6001600160601b031687526040519788525163ffffffff1660208801525163ffffffff1660408701525163ffffffff1660608601525167ffffffffffffffff1660808501525163ffffffff1660a0840152516001600160601b031660c0830152516001600160601b031660e082015261010090f35b50346105de5760203660031901126105de576004356111cf612ca2565b8015611316576111dd6130b1565b7f000000000000000000000000000000000000000000000000000000000000000060405191606052306040523360601b602c526f23b872dd000000000000000000000000600c526020836064601c82855af19081600185511416156112f8575b5050816060526040526112806001600160801b03611259614096565b50600d546001600160801b031983611273848285166126ef565b16911617600d551661323e565b6002600160801b01600160801b5c9160028301600160801b5d836001600160801b0184015d8060ff1d9060011b1891015d6001600160a01b038154163314806112dd575b6112d057610830612ecb565b6112d8612ff8565b610828565b5060ff60015460d01c16602481101561087257600b146112c4565b3b153d171015611309575f8061123d565b637939f42482526004601cfd5b604482630a1b4b6f60e31b81528060045280602452fd5b50346105de57806003193601126105de5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346105de5760803660031901126105de5760043567ffffffffffffffff811161099357366023820112156109935780600401359067ffffffffffffffff82116107ff5736602460c08402830101116107ff57604435918215158303610d4057606093926114c5926114be926113f16001600160a01b0360015416612c7e565b6113fc60643561336d565b6001600160601b0361141360045492828416612a61565b16906001600160601b0319161760045561142b612ca2565b855c61ff001916865d60035463ffffffff611447818316612b12565b169063ffffffff19161760035561145d42613dd0565b7fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff7dffffffffff000000000000000000000000000000000000000000000000006002549260c81b169116176002556114b3613043565b602480359201613df8565b9190613dd0565b6114ce82612abd565b64ffffffffff60a01b1964ffffffffff60a01b6001549260a01b169116176001556114f7612ecb565b61151b60ff61150461401e565b935c60081c169160405193845260208401906123cc565b15156040820152f35b50346105de5760603660031901126105de5761153e6123a2565b6024356001600160a01b03811691828203610d40576044359267ffffffffffffffff84116107f05761028060031985360301126107f05761157d612ca2565b8454916001600160a01b0383166116da576001600160a01b03169283156116c7579073ffffffffffffffffffffffffffffffffffffffff1992913f60b05582600154161760015516178255604051907f558a72970000000000000000000000000000000000000000000000000000000082526001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016600483015260016024830152602082604481866001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af180156116bc57611681575b6116709150600401613752565b6116786134dd565b50610830612ecb565b6020823d6020116116b4575b8161169a602093836125b7565b810103126107ff576116ae6116709261288b565b50611663565b3d915061168d565b6040513d85823e3d90fd5b60248685637833514560e11b8252600452fd5b6004867f0dc149f0000000000000000000000000000000000000000000000000000000008152fd5b50346105de5760203660031901126105de5760043567ffffffffffffffff81116109935761028060031982360301126109935761175c9061174c6001600160a01b03845416612c7e565b611754612ca2565b600401613752565b610828612ff8565b50346105de57806003193601126105de576001600160a01b036020915416604051908152f35b50346105de57806003193601126105de576117ae6001600160a01b03825416612c7e565b6117b6612ca2565b60ff815460a01c1661180f575b600180547fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff169055805460ff60a01b191681556117fe6134dd565b5061180761301a565b61082861306b565b600160801b5c60028101600160801b5d7910000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b018260ff1d91015d6117c3565b50346105de5760203660031901126105de576118736123a2565b6118866001600160a01b03835416612c7e565b61188e612ca2565b6001600160a01b0381166001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168114611975576118ef57508038818047335af1156118e257610830612ecb565b63b12d13eb90526004601cfd5b6370a08231825230602052602060346024601c845afa601f3d11161561196857336014526fa9059cbb00000000000000000000000082526020826044601082855af190816001845114161561194a575b505080603452610828565b3b153d17101561195b575f8061193f565b6390b8ec1890526004601cfd5b6390b8ec1882526004601cfd5b637833514560e11b8352600452602482fd5b50346105de57806003193601126105de576119a0612a81565b506101206119ac6133b7565b604051906119b98261250c565b6001600160801b03600a548180821694858152602081019260801c835281600b54816040840182600f0b8152606085019260801d600f0b8352600c54926080860191838516835260a087019460801c855283600d549960e060c08a0199838d168b52019a60801c8b526040519d8e52511660208d015251600f0b60408c015251600f0b60608b015251166080890152511660a0870152511660c0850152511660e0830152600f0b610100820152f35b5034611cbe576020366003190112611cbe57611a826123a2565b611a956001600160a01b035f5416612c7e565b611a9d612ca2565b6001600160a01b0360015416906001600160a01b038116918214908115611d3b575b50611d2957611b046040517fd66d9e1900000000000000000000000000000000000000000000000000000000602082015260048152611aff6024826125b7565b6132fd565b611cc2575b8073ffffffffffffffffffffffffffffffffffffffff1960015416176001555f5491611b3a60ff8460b01c16612615565b925f5b8451811015611b91576004811015611b7d5780611b61600560019302601c01612678565b611b6b8288612664565b52611b768187612664565b5001611b3d565b634e487b7160e01b5f52603260045260245ffd5b508284813b15611cbe5791604051928391631515532560e01b83526001600160a01b0360448401911660048401526040602484015281518091526020606484019201905f5b818110611c615750505091815f81819503925af18015611c5657611c43575b50600160801b5c60028101600160801b5d7914000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b018260ff1d91015d610828612ff8565b611c4f91505f906125b7565b5f81611bf5565b6040513d5f823e3d90fd5b919350916020611cb160019286519063ffffffff6060608093805184526001600160a01b0360208201511660208501526001600160c01b0319604082015116604085015201511660608201520190565b9401910191859392611bd6565b5f80fd5b5f60203d14611d1c575b6affffffffffffffffffffff811115611ce6575b50611b09565b611cef9061336d565b6001600160601b03611d0660045492828416612a61565b16906001600160601b031916176004555f611ce0565b5060205f803e5f51611ccc565b637833514560e11b5f5260045260245ffd5b90503f60b05414155f611abf565b34611cbe576040366003190112611cbe57611d626123a2565b6024358015158103611cbe57611d8a91611d856001600160a01b035f5416612c7e565b6128bd565b005b34611cbe576020366003190112611cbe57600435611db36001600160a01b035f5416612c7e565b611dbb612ca2565b611dfc6040517f37bdc99b00000000000000000000000000000000000000000000000000000000602082015282602482015260248152610c516044826125b7565b506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906040517efdd58e000000000000000000000000000000000000000000000000000000008152306004820152816024820152602081604481865afa908115611c56575f91611f15575b5080611e87575b611e7f61306b565b611d8a612ecb565b60646020925f60405195869485937f095bcdb6000000000000000000000000000000000000000000000000000000008552336004860152602485015260448401525af18015611c5657611edc575b8080611e77565b6020813d602011611f0d575b81611ef5602093836125b7565b81010312611cbe57611f069061288b565b5080611ed5565b3d9150611ee8565b90506020813d602011611f3f575b81611f30602093836125b7565b81010312611cbe575183611e70565b3d9150611f23565b34611cbe576020366003190112611cbe57611f6b6001600160a01b035f5416612c7e565b611f73612ca2565b611e7f60043561270f565b34611cbe575f366003190112611cbe57602060b254604051908152f35b34611cbe575f366003190112611cbe57611fb3612ca2565b611e7761301a565b34611cbe575f366003190112611cbe5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34611cbe575f366003190112611cbe5760405161201a816124bf565b60608152602081015f815260408201906101009060405161203b83826125b7565b8236823783526060840191604051612052816124ef565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f828201525f610120820152835261209d60ff5f5460b01c16612615565b85525f5b8551518110156120e3576004811015611b7d57806120dc60019288516120cc60058302601c01612678565b6120d68383612664565b52612664565b50016120a1565b508490846001600160a01b03600254166040516120ff816124ef565b60ff6005546001600160601b03811683526001600160601b038160601c16602084015262ffffff8160c01c16604084015262ffffff8160d81c16606084015260f01c1660808201526006546001600160601b03811660a08301526001600160601b038160601c1660c083015264ffffffffff8160c01c1660e083015260e81c848201526001600160601b03600754166101208201528652604051806008905f905b60086003830110612320575050506121b884826125b7565b8252845260405193602085526102a085019351936102806020870152845180915260206102c087019501905f5b8181106122c757505090516001600160a01b031660408601525051935f606085015b600882106122a7578580866001600160601b036101208862ffffff8951918483511661016088015284602084015116610180880152816040840151166101a0880152816060840151166101c088015260ff6080840151166101e08801528460a0840151166102008801528460c08401511661022088015264ffffffffff60e084015116610240880152820151166102608601520151166102808301520390f35b60208060019267ffffffffffffffff8a5116815201970191019095612207565b909195602061231660019289519063ffffffff6060608093805184526001600160a01b0360208201511660208501526001600160c01b0319604082015116604085015201511660608201520190565b97019291016121e5565b60016080600492855467ffffffffffffffff8116825267ffffffffffffffff8160401c16602083015267ffffffffffffffff81841c16604083015260c01c6060820152019301910190916121a0565b34611cbe575f366003190112611cbe576123926001600160a01b035f5416612c7e565b61239a612ca2565b611e7f612437565b600435906001600160a01b0382168203611cbe57565b35906001600160a01b0382168203611cbe57565b9060038210156123d95752565b634e487b7160e01b5f52602160045260245ffd5b9060248210156123d95752565b905f905b6002821061240b57505050565b6020806001926001600160801b038651168152019301910190916123fe565b9060028210156123d95752565b5f5460ff8160a81c16156124bc5760ff60a81b19165f55600b546001600160801b036001600160801b03198260801b16911617600b55600160801b5c60028101600160801b5d7912000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d6124ba612ff8565b565b50565b6080810190811067ffffffffffffffff8211176124db57604052565b634e487b7160e01b5f52604160045260245ffd5b610140810190811067ffffffffffffffff8211176124db57604052565b610100810190811067ffffffffffffffff8211176124db57604052565b6101e0810190811067ffffffffffffffff8211176124db57604052565b60e0810190811067ffffffffffffffff8211176124db57604052565b610260810190811067ffffffffffffffff8211176124db57604052565b60a0810190811067ffffffffffffffff8211176124db57604052565b6060810190811067ffffffffffffffff8211176124db57604052565b90601f8019910116810190811067ffffffffffffffff8211176124db57604052565b67ffffffffffffffff81116124db5760051b60200190565b604051906125fe826124bf565b5f6060838281528260208201528260408201520152565b9061261f826125d9565b61262c60405191826125b7565b828152809261263d601f19916125d9565b01905f5b82811061264d57505050565b6020906126586125f1565b82828501015201612641565b8051821015611b7d5760209160051b010190565b90604051612685816124bf565b6060600182948054845201546001600160a01b03811660208401526001600160c01b03198160201b16604084015260e01c910152565b906001600160801b03809116911603906001600160801b0382116126db57565b634e487b7160e01b5f52601160045260245ffd5b906001600160801b03809116911601906001600160801b0382116126db57565b6127176130b1565b600a546001600160801b0381165f198314612883575b80831161286d578215612868576001600160801b0361275e6001600160801b03199261275886613226565b906126bb565b16911617600a5561276e81613226565b6001600160801b036001600160801b031961278f600d54938460801c6126ef565b60801b16911617600d556127a28161323e565b6002600160801b01600160801b5c9160028301600160801b5d7901000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d7f000000000000000000000000000000000000000000000000000000000000000090336014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f5114161561284a575b50505f603452565b3b153d17101561285b575f80612842565b6390b8ec185f526004601cfd5b505050565b82630a1b4b6f60e31b5f5260045260245260445ffd5b91508161272d565b51908115158203611cbe57565b919082039182116126db57565b60b154811015611b7d5760b15f5260205f2001905f90565b906001600160a01b0382169182158015612a4e575b612a3b576128df816132ac565b90928015158094151514612a345715612997575060b154916008831461296f57680100000000000000008310156124db576129666020926129478560017f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f970160b1556128a5565b9091906001600160a01b038084549260031b9316831b921b1916179055565b604051908152a2565b7f6055dca1000000000000000000000000000000000000000000000000000000005f5260045ffd5b60b1545f198101925082116126db576129476001600160a01b036129bd6129cb946128a5565b90549060031b1c16916128a5565b60b1548015612a20577f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f916020915f1901612a05816128a5565b6001600160a01b0382549160031b1b1916905560b155612966565b634e487b7160e01b5f52603160045260245ffd5b5050505050565b82637833514560e11b5f5260045260245ffd5b506001600160a01b035f541683146128d2565b906001600160601b03809116911601906001600160601b0382116126db57565b60405190612a8e8261250c565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b60038110156123d9577fffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffff79ff000000000000000000000000000000000000000000000000006001549260c81b16911617600155565b63ffffffff1663ffffffff81146126db5760010190565b60248210156123d95752565b359064ffffffffff82168203611cbe57565b35906001600160801b0382168203611cbe57565b600411156123d957565b6044356005811015611cbe5781526064356002811015611cbe57612b8d90602083019061242a565b6084356004811015611cbe57612ba281612b5b565b604082015260a435606082015260c435608082015260e43560a082015261010435906001600160801b038216809203611cbe5760c00152565b3564ffffffffff81168103611cbe5790565b60b254811015611b7d5760b25f5260205f209060011b01905f90565b5160248110156123d95790565b5f1981146126db5760010190565b9190811015611b7d5760061b0190565b60405191905f835b60026001830110612c55575050506124ba6040836125b7565b6001604060029285546001600160801b038116825260801c602082015201930191019091612c3c565b6001600160a01b03163303612c8f57565b63472511eb60e11b5f523360045260245ffd5b60ff5f5c16612c8f57600160ff195f5c16175f5d620151804204640100000000811015612ebe5763ffffffff81166003549163ffffffff8360c01c1682146128685763ffffffff60c01b600454916bffffffffffffffffffffffff60601b8360601b1677ffffffffffffffffffffffff0000000000000000000000001984161760045560c01b167fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff84161780600355600b54600f0b93612d86600a54612d7c6001600160801b03600c54166001600160801b0383166126ef565b9060801c906126bb565b9360405190612d9482612546565b8152602081019167ffffffffffffffff8460801c1683526001600160601b03604083019516855263ffffffff606083019460201c16845263ffffffff608083019116815260a082019687526001600160801b0360c083019616865260b254680100000000000000008110156124db57806001612e13920160b255612bed565b949094612eab579151925194519151905160209590951b6bffffffffffffffff000000001663ffffffff939093169290921760609190911b6bffffffffffffffffffffffff60601b161760c09190911b63ffffffff60c01b161760e09290921b6001600160e01b0319169190911781556001909251915160801b6001600160801b0319166001600160801b0390921691909117910155565b634e487b7160e01b5f525f60045260245ffd5b6335278d125f526004601cfd5b6003546001600160601b03600454165f90600160801b5c80612f55575b5050612efa575b5060ff195f5c165f5d565b68010000000000000000431015612ebe577fffffffffffffffff0000000000000000ffffffffffffffffffffffffffffffff164360801b77ffffffffffffffff0000000000000000000000000000000016176003555f612eef565b612f829250604051928392612f7d42612f7d67ffffffffffffffff8960801c16430387614466565b614466565b90600160801b9081015b808210612fa85750500390a05f600160801b5d60015f80612ee8565b91819350612fee90612f7d612fda6001600295015c92612f7d67ffffffffffffffff8560801c16918560c01c90614466565b6001600160801b038588015c931690614466565b9201839291612f8c565b60ff5f5460a01c1661300d575b6124ba61306b565b613015614401565b613005565b6124bc604051631e42d22560e11b60208201526001602482015260248152610c516044826125b7565b6124bc604051631e42d22560e11b60208201525f602482015260248152610c516044826125b7565b6124bc61307661401e565b6130a260ff60015460c81c1660405192635f23517960e01b6020850152602484015260448301906123cc565b60448152611aff6064826125b7565b6001600160801b036130c1614096565b908281166131fc575b501680156124bc576130db8161323e565b7f800000000000000000000000000000000000000000000000000000000000000081146126db575f036002600160801b01600160801b5c9160028301600160801b5d790c000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d6f80000000000000000000000000000000811015612ebe57600f0b6f7fffffffffffffffffffffffffffffff1981146126db575f90810361318f81614f39565b600f0b12806131a7575b61319f57565b6124ba615162565b506131ea600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f03180161338e565b6001600160601b036006541610613199565b826001600160801b0319613216600a54938460801c6126ef565b60801b16911617600a555f6130ca565b600160801b811015612ebe576001600160801b031690565b5f811215613253576335278d125f526004601cfd5b90565b60405182519093925f913891602001845af4156132a3573d1561328a575b503d82523d5f602084013e60203d830101604052565b3b15613296575f613274565b635a836a5f5f526004601cfd5b823d5f823e3d90fd5b5f915f9160b154905b8184106132c0575050565b90926001600160a01b036132d3826128a5565b90549060031b1c166001600160a01b038316146132f45760010192906132b5565b60019450925050565b5a6001600160a01b03600154169161331361424e565b925a915f91803b613356575b505015613340575b506133329082614516565b5160248110156123d9571590565b61333291925061334f906151d8565b9190613327565b5f925090829182602083519301915af15f8061331f565b6c01000000000000000000000000811015612ebe576001600160601b031690565b919082018092116126db57565b9190916019831015611b7d576010908360011c019260041b1690565b610e10420490600e5467ffffffffffffffff81169081841461343b5750600b54600f0b9260018101908181116126db57601719019081116126db575b818111156133ff575050565b61340d60198206600f61339b565b90549060031b1c600f0b84600f0b8113613431575b5061342c90612c16565b6133f3565b935061342c613422565b60401c600f0b925050565b8154610e104204939267ffffffffffffffff82169290918386146134d0575060010154600f0b9360018101908181116126db57601719019081116126db575b8281111561349257505050565b6134a2601982066001840161339b565b90549060031b1c600f0b85600f0b81136134c6575b506134c190612c16565b613485565b94506134c16134b7565b60401c600f0b9450505050565b6001549060ff8260d01c1660248110156123d9576001141591826134fe5750565b7a0100000000000000000000000000000000000000000000000000009079ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff00000000000000000000000000000000000000000000000000000061356042613dd0565b60d81b1691161717600155565b6001549060ff8260d01c1660248110156123d9571515918261358c5750565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff0000000000000000000000000000000000000000000000000000006135d142613dd0565b60d81b16911617600155565b9060015460ff8160d01c1660248410156123d95760248110156123d9578314159283613607575050565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff7aff00000000000000000000000000000000000000000000000000007fffffffffff00000000000000000000000000000000000000000000000000000061366842613dd0565b60d81b169260d01b1692161717600155565b356001600160601b0381168103611cbe5790565b3562ffffff81168103611cbe5790565b3560ff81168103611cbe5790565b356001600160a01b0381168103611cbe5790565b903590601e1981360301821215611cbe570180359067ffffffffffffffff8211611cbe57602001918160071b36038313611cbe57565b9190811015611b7d5760071b0190565b356001600160c01b031981168103611cbe5790565b3563ffffffff81168103611cbe5790565b35906001600160c01b031982168203611cbe57565b359063ffffffff82168203611cbe57565b9061377d7f000000000000000000000000000000000000000000000000000000000000000083614579565b6001600160601b03613792610140840161367a565b166001600160601b031960055416176005556137b1610160830161367a565b77ffffffffffffffffffffffff000000000000000000000000196bffffffffffffffffffffffff60601b6005549260601b169116176005556137f6610180830161368e565b90600554915f927dffffff0000000000000000000000000000000000000000000000000000006138296101a0870161368e565b60d81b16907fff00000000000000ffffffffffffffffffffffffffffffffffffffffffffffff7affffff0000000000000000000000000000000000000000000000007eff0000000000000000000000000000000000000000000000000000000000006138986101c08a0161369e565b60f01b169460c01b1691161717176005556001600160601b036138be6101e0850161367a565b166001600160601b031960065416176006556138dd610200840161367a565b77ffffffffffffffffffffffff000000000000000000000000196bffffffffffffffffffffffff60601b6006549260601b169116176006556139226102208401612bdb565b60065477ffffffffffffffffffffffffffffffffffffffffffffffff7cffffffffff0000000000000000000000000000000000000000000000007fffffff000000000000000000000000000000000000000000000000000000000061398a610240890161368e565b60e81b169360c01b16911617176006556001600160601b036139af610260850161367a565b166001600160601b03196007541617600755604083015f5b60028110613d7c5750506139dd602084016136ac565b6139e784806136c0565b919050610100821015612ebe576001600160a01b03917fffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffff76ff000000000000000000000000000000000000000000005f549260b01b169116175f551673ffffffffffffffffffffffffffffffffffffffff1960025416176002555f5b613a6d84806136c0565b9050811015613c45576004811015611b7d576005810290613b85601d83015f8155613b516060601e8601955f87555f601f8201555f6020820155613abb86613ab58c806136c0565b906136f6565b90813590601c01556001600160a01b03613ad7602083016136ac565b1673ffffffffffffffffffffffffffffffffffffffff19855416178455613b0060408201613706565b84547fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff1660209190911c7bffffffffffffffff0000000000000000000000000000000000000000161784550161371b565b7bffffffffffffffffffffffffffffffffffffffffffffffffffffffff6001600160e01b031983549260e01b169116179055565b613b9381613ab587806136c0565b91608083360312611cbe5767ffffffffffffffff6001809460405190613bb8826124bf565b63ffffffff6060823593848152613bd1602085016123b8565b6020820152613bf382613be66040870161372c565b9586604085015201613741565b91829101526001600160c01b0319604051936020850195865216604084015216606082015260608152613c276080826125b7565b51902060c01c171667ffffffffffffffff1982541617905501613a63565b50916001600160a01b0360015416613c686001600160a01b035f541692806136c0565b823b15611cbe5760408051631515532560e01b81526004810195909552602485015260448401819052839160648301915f5b818110613d145750505091815f81819503925af18015611c5657613d01575b506002600160801b01600160801b5c9160028301600160801b5d7913000000000000000000000000000000000000000000000000006001600160801b0184015d60ff1d91015d565b613d0d91505f906125b7565b5f5f613cb9565b91935091608080600192863581526001600160a01b03613d36602089016123b8565b1660208201526001600160c01b0319613d516040890161372c565b16604082015263ffffffff613d6860608901613741565b166060820152019401910191859392613c9a565b5f5f5b60048110613d95575060088201556001016139c7565b9290813567ffffffffffffffff8116808203611cbe576001926020925067ffffffffffffffff8760061b92831b921b19161792019301613d7f565b65010000000000811015612ebe5764ffffffffff1690565b9190811015611b7d5760c0020190565b9093926001600160a01b03600254161561401357613e19613e1e918461426c565b612c09565b60248110156123d95780614005575064ffffffffff5f5460c81c1693613e4b600654958660e81c9061338e565b9481613ff15750939190425b945f935b818510613f8057505050505060ff5f5460c01c1615613e7957600190565b613e8161424e565b506006546001600160601b038160601c166001600160801b03600a54166001600160601b0360405193613eb38561259b565b600b85526020850192848452604086019480820391110284528160055460601c16613ee4613edf6133b7565b61557c565b808203908211028551811115613f71575b50501690613f07600b5460801d61557c565b808303908311028351811115613f62575b505050517f000000000000000000000000000000000000000000000000000000000000000011613f485750600190565b9091505160248110156123d957613f5e90614af7565b9091565b835252600a82525f8080613f18565b85528352600985525f80613ef5565b909192939564ffffffffff613fa16040613f9b8a8789613de8565b01612bdb565b16600f81018091116126db57818110908218021895613fcc8286613fc6848789613de8565b84614bcd565b80613fdf575b5060010193929190613e5b565b87811890881102909618956001613fd2565b909492919060c01c64ffffffffff16613e57565b915050613f5e919250614af7565b50505090505f905f90565b64ffffffffff60015460a01c169060ff5f5460b81c165b80156124bc575f1901906008821015611b7d578160041b6030015460ff8160b81c168061407b575b614069575b5090614035565b60501c64ffffffffff1692505f614062565b5083158061405d57508364ffffffffff8260501c161061405d565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa8015611c56575f90614169575b6141199150613226565b906001600160801b03821683811461415f57806001600160801b031985931617600a55115f14614152579061414d916126bb565b905f90565b61415b916126bb565b5f91565b505050505f905f90565b506020813d602011614195575b81614183602093836125b7565b81010312611cbe57614119905161410f565b3d9150614176565b6001600160a01b03602060015460446141b461401e565b5f6040519586948593635f23517960e01b855260048501526141df6024850160ff8360c81c166123cc565b165af1908115611c56575f91614214575b50156141f857565b637e004f7760e11b5f5260076004525f6024525f60445260645ffd5b90506020813d602011614246575b8161422f602093836125b7565b81010312611cbe576142409061288b565b5f6141f0565b3d9150614222565b6040519061425b8261259b565b5f6040838281528260208201520152565b91909161427761424e565b925f549060ff8260a01c16156143dd5760ff8260a81c166143ad5764ffffffffff60065460c01c16804210156143885750614365576001600160601b03600754166004546001600160601b03808260601c169116036001600160601b0381116126db576001600160601b038291161015614341575060ff9060c01c1680621e84800290621e84808204036126db5762f4240001908162f42400116126db57818110614320575050565b604051929350906143308361259b565b600583526020830152604082015290565b9293505050604051906143538261259b565b6004825260208201525f604082015290565b505090506040516143758161259b565b600681525f60208201525f604082015290565b9394505050506040519061439b8261259b565b6003825260208201525f604082015290565b50505090506001600160601b0360065416604051906143cb8261259b565b6002825260208201525f604082015290565b50505090506040516143ee8161259b565b600181525f60208201525f604082015290565b6002546001600160a01b0316158015906144605761441e42613dd0565b64ffffffffff60a01b1964ffffffffff60a01b6001549260a01b169116176001555f146144575761444f6001612abd565b6124bc61356d565b61444f5f612abd565b5f61441e565b60019190607f5f198301106144db576001600160801b03821167ffffffffffffffff838260071b1c1160031b9060041b1763ffffffff838260031b1c1160021b1761ffff838260031b1c11841b178215159060ff848260031b1c110101918260800182538260200360031b1b83820152010190565b9081530190565b600160801b5c9060028201600160801b5d610d001760c01b6001600160801b0182015d6002600160801b015f60ff1d91015d565b5160248110156123d957602019016124bc576001600160a01b036001541633145f1461454c575061010061ff00195f5c16175f5d565b6302faf080811061455a5750565b637e004f7760e11b5f5260216004526302faf08060245260445260645ffd5b90614688906145d8816001600160601b03614597610140870161367a565b161015604051906145a96040836125b7565b600a82527f7065725f77696e646f77000000000000000000000000000000000000000000006020830152615470565b614632816001600160601b036145f1610160870161367a565b161015604051906146036040836125b7565b600e82527f6d61785f6461696c795f6c6f73730000000000000000000000000000000000006020830152615470565b6001600160601b036146476101e0850161367a565b161015604051906146596040836125b7565b600c82527f6d61785f64726177646f776e00000000000000000000000000000000000000006020830152615470565b6146e6610180820162ffffff61469d8261368e565b1615159081614adc575b50604051906146b76040836125b7565b600982527f6d61785f707269636500000000000000000000000000000000000000000000006020830152615470565b6147446101a0820162ffffff6146fb8261368e565b1615159081614ac1575b50604051906147156040836125b7565b600e82527f6d696e5f73616c655f70726963650000000000000000000000000000000000006020830152615470565b6147a06101c0820160ff6147578261369e565b1615159081614aa9575b50604051906147716040836125b7565b600882527f6d61785f6f70656e0000000000000000000000000000000000000000000000006020830152615470565b6147f96001600160601b036147b8610260840161367a565b161515604051906147ca6040836125b7565b600b82527f6761735f7065725f6461790000000000000000000000000000000000000000006020830152615470565b61485064ffffffffff61480f6102208401612bdb565b161515604051906148216040836125b7565b600782527f656e64735f6174000000000000000000000000000000000000000000000000006020830152615470565b61485a81806136c0565b80151580614a9e575b6148a590604051906148766040836125b7565b600682527f73657269657300000000000000000000000000000000000000000000000000006020830152615470565b5f5b8181106149c157505050602081016001600160a01b036148c6826136ac565b16156149bd5761492a816149256148e46001600160a01b03946136ac565b3b1515604051906148f66040836125b7565b600882527f73747261746567790000000000000000000000000000000000000000000000006020830152615470565b6136ac565b16803b15611cbe5760405180927f7f419ba400000000000000000000000000000000000000000000000000000000825260406004830191015f915b6008831061498f57505050610104815f935afa8015611c56576149855750565b5f6124ba916125b7565b9080929350359067ffffffffffffffff8216809203611cbe5790815284926001019160209081019101614965565b5050565b806149ff6149d260019385876136f6565b803515159081614a61575b81614a45575b81614a25575b81614a05575b50604051906148766040836125b7565b016148a7565b62278d009150614a1c606063ffffffff920161371b565b1611155f6149ef565b905063ffffffff603c81614a3b6060850161371b565b16061615906149e9565b905063ffffffff614a586060830161371b565b161515906149e3565b90507fff00000000000000000000000000000000000000000000000000000000000000614a9060408301613706565b5f1a60f81b161515906149dd565b506004811115614863565b60089150614ab860ff9161369e565b1611155f614761565b620f42409150614ad462ffffff9161368e565b16105f614705565b620f42409150614aef62ffffff9161368e565b16105f6146a7565b5f906024811080156123d957600a8214614bc0575b60018203614b9e575b5060058114614b955760048103614b695750620151805b8015614b555780614b42614b4792420642612898565b61338e565b600f81018091116126db5791565b634e487b7160e01b5f52601260045260245ffd5b60098114908115614b8a575b5015614b8357610e10614b2c565b505f905f90565b60069150145f614b75565b50505f90600290565b614ba7826135dd565b15614b1557156123d957614bba816144e2565b5f614b15565b614bc8615162565b614b0c565b919264ffffffffff614bde83612bdb565b1615614f15576004831015611b7d576005830293601e850194855464ffffffffff614c0886612bdb565b1664ffffffffff8260401c1603614e4f575b505064ffffffffff855460681c1680158015614e46575b614e3d5750614d10613e1993614d38959364ffffffffff93604051957f154078c2000000000000000000000000000000000000000000000000000000006020880152602487015284614c8284612b35565b1660448701526001600160801b03614c9c60208501612b47565b16606487015284614caf60408501612b35565b1660848701526001600160a01b03614cc9606085016123b8565b1660a48701526001600160a01b03614ce3608085016123b8565b1660c487015260a083013560e487015261010486015261012485015261012484526106fa610144856125b7565b16907f00000000000000000000000000000000000000000000000000000000000000006154d1565b614d4b63ffffffff835460901c16612b12565b90825475ffffffff0000000000000000000000000000000000001975ffffffff0000000000000000000000000000000000008460901b16911617835560248110156123d95780614da6575b50505460681c64ffffffffff1690565b80614db26021926135dd565b50149081614e2c575b5015614e1c5760014201908142116126db57614e15614ddf64ffffffffff93613dd0565b825471ffffffffff00000000000000000000000000191660689190911b71ffffffffff0000000000000000000000000016178255565b905f614d96565b64ffffffffff90614e155f614ddf565b6003915063ffffffff16105f614dbb565b94505050505090565b50428111614c31565b64ffffffffff614e6160408701612bdb565b16600f81018091116126db57614e85614e8a91601d614ef195015460e01c90612898565b613dd0565b906cffffffffff0000000000000000614ea287612bdb565b60401b16906cffffffffff00000000000000001916178755869071ffffffffff000000000000000000000000001971ffffffffff0000000000000000000000000083549260681b169116179055565b75ffffffff0000000000000000000000000000000000001985541685555f80614c1a565b50505050614f23600f6135dd565b614f2b575f90565b614f35600f6144e2565b5f90565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e541683036150a0575b600f0b809101906f7fffffffffffffffffffffffffffffff1982126f7fffffffffffffffffffffffffffffff8313176126db575f906001600160801b0319600b5416836001600160801b031617600b5513156149bd576019600b5460801d600f0b9282600f0b93841361507c575b600e5460401c600f0b841361502f575b0691614fef83600f61339b565b90549060031b1c600f0b12615002575050565b6150106124ba92600f61339b565b9091906001600160801b0383549160031b928116831b921b1916179055565b600e547fffffffffffffffff00000000000000000000000000000000ffffffffffffffff8460401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e55614fe2565b600b546001600160801b036001600160801b03198560801b16911617600b55614fd2565b6150ac600e600a613446565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e541660181984018481116126db578181119082180218600181018091116126db575b8381111561514257508267ffffffffffffffff19600e541617600e55614f64565b8061515884615010601961515d9506600f61339b565b612c16565b615121565b5f5460ff8160a81c166124bc5760ff60a81b1975010000000000000000000000000000000000000000009116175f55600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b905f6151e261424e565b926040519060643683373d6064811161531e575b5f833e6001600160e01b03198251169160446004820151910151637e004f7760e11b841480615315575b8061530a575b6152dc575050811590816152cb575b5081602086015280156152bb575b80156152ab575b1561525757505060218252565b63d48c440360e01b8114801561529b575b15615275575050601a8252565b637cf05fcb60e01b14159050615291576124ba601b5b83612b29565b6124ba602061528b565b5063c04ad91960e01b8114615268565b50632eea15db60e11b811461524a565b5063782b256760e01b8114615243565b9250505a9160031c5f92105f615235565b9350939450505060248210156123d9576152fc6040519261528b8461259b565b5f6020830152604082015290565b506023821115615226565b50811515615220565b5060646151f6565b9061532f61424e565b916040519060643683373d60648111615468575b5f833e6001600160e01b03198251169160446004820151910151637e004f7760e11b84148061545f575b80615454575b61543457505081159081615408575b5081602085015280156153f8575b80156153e8575b156153a3575060218252565b63d48c440360e01b811480156153d8575b156153c05750601a8252565b637cf05fcb60e01b03615291576124ba601b83612b29565b5063c04ad91960e01b81146153b4565b50632eea15db60e11b8114615397565b5063782b256760e01b8114615390565b90505a906216e35f1981019081116126db5760031c6216e3600190816216e360116126db57105f615382565b9250809394506024915010156123d9576152fc6040519261528b8461259b565b506023821115615373565b5081151561536d565b506064615343565b156154785750565b60446020916040519283917f69f2fc060000000000000000000000000000000000000000000000000000000083528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fd5b9291906154e8906154e061424e565b505a946155a6565b92835160248110156123d957156149bd576155039084614516565b615513602084015160e01c61323e565b83519060248210156123d9576002600160801b01916040860151600160801b5c9460028601600160801b5d8160801c61556d575b60801b1790610d001760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b039150615547565b61325390600b54600f0b90600f0b818113906001600160801b03600c54169203815f03180161338e565b9190916155b161424e565b925a91622dc6c083106155e55781515f9283926020909101906216e35f198601f4156155da5750565b613253919250615326565b5050602183525056",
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
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint24,address,uint8,bool,address,uint256,uint128,uint128,uint128[2],uint128,uint128[2],(uint128,uint88,uint24,uint8,bool)[8]))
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
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint24,address,uint8,bool,address,uint256,uint128,uint128,uint128[2],uint128,uint128[2],(uint128,uint88,uint24,uint8,bool)[8]))
func (vaneAgent *VaneAgent) TryPackPosition(slot *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("position", slot)
}

// UnpackPosition is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf7a95a9e.
//
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint24,address,uint8,bool,address,uint256,uint128,uint128,uint128[2],uint128,uint128[2],(uint128,uint88,uint24,uint8,bool)[8]))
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"implementation\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lens\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"strategies_\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"HUB\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"IMPLEMENTATION\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"LENS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"addressOf\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"agentsOf\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple[]\",\"internalType\":\"structVaneFactory.Named[]\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"create\",\"inputs\":[{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"outputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"strategies\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"AgentCreated\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"EmptyName\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NameTaken\",\"inputs\":[{\"name\":\"name\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneFactory",
	Bin: "0x60e0604052346101bd57610c0b80380380610019816101c1565b92833981016080828203126101bd57610031826101e6565b61003d602084016101e6565b610049604085016101e6565b606085015190946001600160401b0382116101bd57019383601f860112156101bd578451936001600160401b038511610191578460051b95602061008e8189016101c1565b809781520190602082988201019283116101bd57602001905b8282106101a55750505060c05260a05260805251906001600160401b03821161019157680100000000000000008211610191575f54825f55808310610161575b505f8080525f516020610beb5f395f51905f529291905b828110610144576040516109f090816101fb823960805181818161024601528181610712015261094b015260a05181818161018c0152610398015260c051816107550152f35b81516001600160a01b0316818501556020909101906001016100fe565b5f80525f516020610beb5f395f51905f529081019083015b81811061018657506100e7565b5f8155600101610179565b634e487b7160e01b5f52604160045260245ffd5b602080916101b2846101e6565b8152019101906100a7565b5f80fd5b6040519190601f01601f191682016001600160401b0381118382101761019157604052565b51906001600160a01b03821682036101bd5756fe6080806040526004361015610012575f80fd5b5f905f3560e01c90816313844f22146107795750806318a4619a146107365780633a4741bd146106f3578063a1e1eb8c146101b0578063a4c52b861461016c578063d9f9027f146100a65763e99718d81461006b575f80fd5b346100a35760403660031901126100a357602061009261008961086f565b60243590610900565b6001600160a01b0360405191168152f35b80fd5b50346100a357806003193601126100a3576040518060208354918281520180918480527f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e56390855b81811061014d57505050826101039103836108b5565b604051928392602084019060208552518091526040840192915b81811061012b575050500390f35b82516001600160a01b031684528594506020938401939092019160010161011d565b82546001600160a01b03168452602090930192600192830192016100ed565b50346100a357806003193601126100a35760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346105af5760403660031901126105af5760243560043567ffffffffffffffff82116105af578136036102806003198201126105af5781156106cb576101f68233610900565b91823b6106925761020781336109c1565b6040516102156020826108b5565b5f8152600b6040518251809381602060438501920160045afa506e5af43d82803e903d91602b57fd5bf360238201527f000000000000000000000000000000000000000000000000000000000000000060148201528260881b74fe61002d3d81600a3d39f3363d3d373d3d3d363d7301815261ffd360378401931001015ff51561068557335f52600160205260405f20906001600160a01b03604051946102bb86610899565b16938481526020810182815283549068010000000000000000821015610671576001820180865582101561065d576001600160a01b0360019288965f5260205f2090841b019351167fffffffffffffffffffffffff0000000000000000000000000000000000000000845416178355519101556040519081527f52553731caef0670ea13ad54045d7893cbeeba93e5b00ddd77a95147247db2f160203392a3813b156105af57604051927fa8613b7b0000000000000000000000000000000000000000000000000000000084523360048501526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166024850152606060448501526102e4840191816004013590602219018112156105af5781016024600482013591019267ffffffffffffffff82116105af578160071b360384136105af578190610280606488015252610304850192905f905b8082106105dd575050506001600160a01b0361043560248301610885565b1660848501525f6044820160a486015b600883106105b3575050506bffffffffffffffffffffffff61046a61014483016108d7565b166101a48501526bffffffffffffffffffffffff61048b61016483016108d7565b166101c485015262ffffff6104a361018483016108f0565b166101e485015262ffffff6104bb6101a483016108f0565b166102048501526101c481013560ff81168091036105af576102248501526bffffffffffffffffffffffff6104f36101e483016108d7565b166102448501526bffffffffffffffffffffffff61051461020483016108d7565b166102648501526102248101359064ffffffffff82168092036105af575f926bffffffffffffffffffffffff61056f610264889594869561028487015262ffffff61056261024483016108f0565b166102a4870152016108d7565b166102c4830152038183855af19182156105a457602092610594575b50604051908152f35b5f61059e916108b5565b5f61058b565b6040513d5f823e3d90fd5b5f80fd5b81359067ffffffffffffffff82168092036105af5760208160019382935201920192019190610445565b909193843581526001600160a01b036105f860208701610885565b16602082015260408501357fffffffffffffffff00000000000000000000000000000000000000000000000081168091036105af57604082015260608501359063ffffffff82168092036105af57608081600193606083940152019501920190610417565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b63301164255f526004601cfd5b826001600160a01b03917feca4edc1000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b7f2ef13105000000000000000000000000000000000000000000000000000000005f5260045ffd5b346105af575f3660031901126105af5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346105af575f3660031901126105af5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346105af5760203660031901126105af576001600160a01b0361079a61086f565b165f52600160205260405f20805467ffffffffffffffff8111610671576107c760208260051b01846108b5565b8083526020830180925f5260205f205f915b838310610839578486604051918291602083019060208452518091526040830191905f5b81811061080b575050500390f35b825180516001600160a01b0316855260209081015181860152869550604090940193909201916001016107fd565b6002602060019260405161084c81610899565b6001600160a01b03865416815284860154838201528152019201920191906107d9565b600435906001600160a01b03821682036105af57565b35906001600160a01b03821682036105af57565b6040810190811067ffffffffffffffff82111761067157604052565b90601f8019910116810190811067ffffffffffffffff82111761067157604052565b35906bffffffffffffffffffffffff821682036105af57565b359062ffffff821682036105af57565b9061090a916109c1565b6040516109186020826108b5565b5f80825260405191813d3d3e5f5b8281106109ab5750506037600c916e5af43d82803e903d91602b57fd5bf360238501527f000000000000000000000000000000000000000000000000000000000000000060148501528060881b7361002d3d81600a3d39f3363d3d373d3d3d363d730184520191012060ff5f536035523060601b60015260155260555f205f60355290565b8060208092840101516043828701015201610926565b90604051906001600160a01b0360208301931683526040820152604081526109ea6060826108b5565b5190209056290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e563",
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
	Bin: "0x60c0346100aa57601f6114da38819003918201601f19168301916001600160401b038311848410176100ae5780849260409485528339810103126100aa57610052602061004b836100c2565b92016100c2565b60a05260805260405161140390816100d7823960805181818161023b015281816104de015281816106fc015281816109cb01526111e5015260a0518181816102c20152818161049d0152818161080f01526113c90152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b03821682036100aa5756fe6080806040526004361015610012575f80fd5b5f3560e01c908163094d3a34146104c15750806324bbab8b1461047e5780634cc034d2146101f1578063829e7369146100e75763f76e8ba714610053575f80fd5b346100e357366003190160a081126100e3576080136100e35760c06100796084356108c1565b6100e1604051809260a0809164ffffffffff815116845264ffffffffff60208201511660208501526001600160801b0360408201511660408501526001600160a01b0360608201511660608501526001600160a01b0360808201511660808501520151910152565bf35b5f80fd5b346100e35760403660031901126100e35760243567ffffffffffffffff81116100e357366023820112156100e357806004013567ffffffffffffffff81116100e35736602482840101116100e35761014b6100e19160246101409401600435610694565b63ffffffff606060409493945194805186526001600160a01b0360208201511660208701526001600160c01b031960408201511660408701520151166060840152608083019060a0809164ffffffffff815116845264ffffffffff60208201511660208501526001600160801b0360408201511660408501526001600160a01b0360608201511660608501526001600160a01b0360808201511660808501520151910152565b346100e357366003190160c081126100e3576080136100e35760403660831901126100e35761021e610570565b6102266105a0565b9061026064ffffffffff610238610618565b167f000000000000000000000000000000000000000000000000000000000000000084610b1e565b6040519161026d83610532565b60043583526024356001600160a01b03811681036100e35760208401526044356001600160c01b0319811681036100e35780604085015260643563ffffffff811681036100e357846102e891606060c09701527f00000000000000000000000000000000000000000000000000000000000000009084610b5c565b908161046e575b81610396575b50610364575b506100e1604051809260a0809164ffffffffff815116845264ffffffffff60208201511660208501526001600160801b0360408201511660408501526001600160a01b0360608201511660608501526001600160a01b0360808201511660808501520151910152565b6103909150610371610618565b9064ffffffffff6001600160801b0361038861062c565b169216610c93565b826102fb565b90506103b26001600160801b036103ab61062c565b1691610d5e565b8251906001600160a01b038685015116916101a0850192835161040d60405180926020820194468652604083015260a060608301526103f38c830188610fda565b9089608084015260a083015203601f19810183528261054e565b51902014928315610422575b505050846102f5565b90919250610462845193516040519283916104496020840196606088526080850190610fda565b916040840152606083015203601f19810183528261054e565b51902014848080610419565b61018083015142101591506102ef565b346100e3575f3660031901126100e35760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346100e3575f3660031901126100e3576020906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b60c0810190811067ffffffffffffffff82111761051e57604052565b634e487b7160e01b5f52604160045260245ffd5b6080810190811067ffffffffffffffff82111761051e57604052565b90601f8019910116810190811067ffffffffffffffff82111761051e57604052565b6040519061057d82610502565b5f60a0838281528260208201528260408201528260608201528260808201520152565b604051906101c0820182811067ffffffffffffffff82111761051e576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b60843564ffffffffff811681036100e35790565b60a4356001600160801b03811681036100e35790565b6040519061064f82610532565b5f6060838281528260208201528260408201520152565b9190820391821161067357565b634e487b7160e01b5f52601160045260245ffd5b9190820180921161067357565b929091926106a0610642565b926106a9610570565b93858201906101e0838303126100e35781601f840112156100e357604051916101e06106d5818561054e565b839085019182116100e35784905b8282106108b1575050506106f56105a0565b92610721857f000000000000000000000000000000000000000000000000000000000000000086610b1e565b82518451036108a9576101a0830151908882116100e3578101970360208882810103126100e357873591600883116108a057506107696101a085015161018086015190610666565b603b810180911161067357603c900490603c820291808304603c14901517156106735760a0850151986001600160a01b0360e08701511691846020018060201161067357116100e357602001356001600160c01b031981169360088110610881575b50506401000000008210156108745763ffffffff926001600160c01b0319916040519a6107f78c610532565b8b5260208b01521660408901521660608701526108357f00000000000000000000000000000000000000000000000000000000000000008784610b5c565b61083e57505050565b6101c09192939450015190662386f26fc10000820291808304662386f26fc1000014901517156106735761087192610c93565b90565b6335278d125f526004601cfd5b6001600160c01b0319929450829060080360031b1b1616915f806107cb565b97505050505050565b509550505050565b81358152602091820191016106e3565b6108c9610570565b9160405190610120820182811067ffffffffffffffff82111761051e576040526108f1610642565b825260208201906109006105a0565b825260408301926060845260608101945f8652608082015f815260a08301965f885260405161093060808261054e565b608036823760c085015260e08401965f885261010085015f8152604435916001600160c01b0319831683036100e35761025861096b84610d5e565b92525260803660031901126100e3576040519061098782610532565b60043582526024356001600160a01b03811681036100e3576020830152604082015260643563ffffffff8116918282036100e35781606082015286526109f08589517f000000000000000000000000000000000000000000000000000000000000000090610b1e565b6101a08851015182600c02600c8104840361067357610a0e91610687565b4211610b1157995b6101a088510151428111610b035782610a2e91610687565b610a388951610e5c565b90818652845215610af6575f895260018a5261012c63ffffffff6060885101511611155f14610ae357610a6b858761112b565b919091955b82969215610aa1575b508515610a935750610a8e9085895190610c93565b610a16565b9a5050505050505092505050565b915094505f89525f8a5261012c63ffffffff6060885101511611155f14610ad457610acc908661112b565b90945f610a79565b610ade9086611016565b610acc565b610aed8587611016565b91909195610a70565b9950505050505092505050565b509950505050505092505050565b5094975050505050505050565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d10176100e357565b9060608101519263ffffffff841660a0840151835114801590610c7f575b610c76576101a08401610b94815161018087015190610666565b828111159687610c55575b505085610c2c575b505083610c11575b5082610bf0575b82610bc057505090565b602001516001600160a01b031680159250908215610bdd57505090565b60e001516001600160a01b031614905090565b91506101608101516101408201519060018201809211610673571491610bb6565b60608301516001600160a01b0391821691161492505f610baf565b90919450518115610c41570615925f80610ba7565b634e487b7160e01b5f52601260045260245ffd5b610c6c91929750633fffffff9060021c1683610666565b1115945f80610b9f565b50505050505f90565b506101808401516101a08501511115610b7a565b610ca890929192610ca2610570565b50610ffe565b91610cb76101a0820151610ffe565b91700100000000000000000000000000000000811015610874576001600160801b036001600160a01b03610100840151169164ffffffffff6101406001600160a01b0361012087015116950151958160405198610d138a610502565b1688521660208701521660408501526060840152608083015260a082015290565b5f1981146106735760010190565b67ffffffffffffffff811161051e57601f01601f191660200190565b905f5b6008811080610de5575b15610d7e57610d7990610d34565b610d61565b916005830190818411610673577f2f55534443000000000000000000000000000000000000000000000000000000610dce610db884610d42565b93610dc6604051958661054e565b808552610d42565b602084019390601f19013685379460031b1c179052565b15610e19577fff0000000000000000000000000000000000000000000000000000000000000083821a60f81b161515610d6b565b634e487b7160e01b5f52603260045260245ffd5b3d15610e57573d90610e3e82610d42565b91610e4c604051938461054e565b82523d5f602084013e565b606090565b5f8060c08301926001600160a01b03845116905160405160208101917fbc622648000000000000000000000000000000000000000000000000000000008352602482015260248152610eaf60448261054e565b51915afa90610ebc610e2d565b91158015610fcf575b610fb9576040828051810103126100e3576040602083015192015115801590610fbf575b610fb9575f6001600160a01b038192511660405160208101907ff1a640f800000000000000000000000000000000000000000000000000000000825260048152610f3460248261054e565b51915afa610f40610e2d565b9080610fae575b15610fa6576020818051810103126100e357602001515b60648202918083046064149015171561067357604d811161067357600a0a908115610c415704662386f26fc10000810290808204662386f26fc1000014901517156106735790565b506002610f5e565b506020815114610f47565b50505f90565b506001600160801b038211610ee9565b506040825110610ec5565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b650100000000008110156108745764ffffffffff1690565b9091600891835b61103061102a8583610687565b836111b8565b15611059578361103f91610687565b928060011b9080820460021490151715610673579261101d565b939091925b60011c80156110905761107a6110748287610687565b846111b8565b1561105e57938461108a91610687565b9361105e565b50925b8381118061111b575b1561111257602082015160a08101519083519182510361110b576101806110d59101519163ffffffff6060808701519201511690610666565b11611100576110e38261122c565b806110f857505b8015610673575f1901611093565b935090509190565b505090505b5f905f90565b50506110ea565b50509050611105565b5061112681836111b8565b61109c565b91909161116961116361114e606084015163ffffffff6060865101511690610666565b633fffffff60608551015160021c1690610687565b93610d34565b61117381836111b8565b156111125783602083015160a0810151845151036111ad576101800151116111005761119e8261122c565b806110f8575061116990610d34565b505061116990610d34565b61010081019182519283156112135760206101009361120a926001600160a01b03965f19019052019182517f000000000000000000000000000000000000000000000000000000000000000090610b1e565b51015116151590565b505050505f90565b906004811015610e195760051b0190565b6020810151906101a082019182516060830151148015906113f5575b80156113c1575b6113ba5760c08101916001600160a01b0383511660e082016001600160a01b03815116820361139a575b505060c0810151906080810151945f955b6004871061129d57505050505050505f90565b6112a7878561121b565b51156112e6575b6112b8878561121b565b518551146112dc576608e1bc9bf0400081018091116106735760019096019561128a565b9550505050505090565b604083015160a08401511561135b576113446001600160a01b03885116845161132a604051948593466020860152604085015260a0606085015260c0840190610fda565b9085608084015260a083015203601f19810183528261054e565b60208151910120611355888661121b565b526112ae565b61139561137b918451604051938492606060208501526080840190610fda565b90856040840152606083015203601f19810183528261054e565b611344565b526040516113a960808261054e565b608036823760c08201525f80611279565b5050505f90565b506113ef82517f00000000000000000000000000000000000000000000000000000000000000009083610b5c565b1561124f565b50610180810151421061124856",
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"implementation\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"finder\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"payable\"},{\"type\":\"receive\",\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"BUFFER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"FINDER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"IMPLEMENTATION\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MODULE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"NOTICE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountAt\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[{\"name\":\"account\",\"type\":\"tuple\",\"internalType\":\"structAccount\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"due\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"working\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"credit\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"paidUpTo\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"series\",\"type\":\"uint32[4]\",\"internalType\":\"uint32[4]\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unreported\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structAccount\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"due\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"working\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"credit\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"paidUpTo\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"series\",\"type\":\"uint32[4]\",\"internalType\":\"uint32[4]\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unreported\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"book\",\"inputs\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"}],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"clock\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tidy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earOpen\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"strayAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"closing\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"enrol\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"float\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"fund\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"headroom\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"leave\",\"inputs\":[],\"outputs\":[{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"noticeEndsAt\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"offer\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onEvent\",\"inputs\":[{\"name\":\"emitter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"topics\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reclaim\",\"inputs\":[],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revive\",\"inputs\":[],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"shared\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structShared\",\"components\":[{\"name\":\"perWorker\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"perListener\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"workers\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"listeners\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supply\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"totalCredit\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trackOf\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTrack\",\"components\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"market\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"heard\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"nextAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"triedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"lost\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"misses\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"vouches\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"withdrawCredit\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"CreditWithdrawn\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Funded\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"NoticeGiven\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Reclaimed\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Supplied\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"WakeFailed\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotProven\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NothingSupplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NoticeRunning\",\"inputs\":[{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownAgent\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneHub",
	Bin: "0x610100806040526040816157c9803803809161001b82856103fc565b8339810103126103e55760206100308261041f565b9101516001600160a01b0381168082036103e5576020600491604051928380926302534e8d60e21b82525afa9081156103f1575f916103b3575b50608052640400000005805460ff1916600117905560a05260c081905260405160208101906001600160401b0382118183101761039f575f91604052526040519060015f3d813e61039a575b6e5af43d82803e903d91602b57fd5bf3603783015260288201527361002d3d81600a3d39f3363d3d373d3d3d363d736014820152603781525f6057820152607781019081604052600a606092825192600a841115610392575b838310610344575b505050506020815191012060e05234610188575b6040516152e890816104e182396080518181816115d50152818161209e01528181613f82015261403d015260a051818181610741015281816120e101528181612d0a0152615018015260c051816119c0015260e05181611ed50152f35b335f5264040000000860205260405f2080548060d81c61031d575b506001546001600160801b03164781811191900302348103903410026404000000065490620f424082018092116102fc57600181018091116102fc576101e9913461044d565b81546101ff9082906001600160d81b0316610440565b91600160d81b831015610310576102269260018060d81b0316905564040000000654610440565b6404000000068190556001546001600160801b03164781811191900302640400000007546001549091906001600160801b0316478181119190030291600183018093116102fc57620f424084018094116102fc576801bc16d674ec800000936102b4936102929261044d565b6001546001600160801b03164781811191900302818110908218021890610433565b1060ff80196404000000055416911617640400000005556040513481527f6473c9f7da8f23a3d810f05b3e8fb3945f0ad17deadcc09e302cdf5d58e48fe760203392a261012b565b634e487b7160e01b5f52601160045260245ffd5b6335278d125f526004601cfd5b64040000000754610337916001600160d81b031690610433565b640400000007555f6101a3565b909350918190039183918101601f8401601f19165b8181015183820160770152601f190190848215610377575090610359565b91505060b791015f609782015201604052525f808080610117565b83925061010f565b6100b6565b634e487b7160e01b5f52604160045260245ffd5b90506020813d6020116103e9575b816103ce602093836103fc565b810103126103e5576103df9061041f565b5f61006a565b5f80fd5b3d91506103c1565b6040513d5f823e3d90fd5b601f909101601f19168101906001600160401b0382119082101761039f57604052565b51906001600160a01b03821682036103e557565b919082039182116102fc57565b919082018092116102fc57565b81810292918115828504821417830215610468575050900490565b82905f1981840985811086019003920990825f03831692818111156104d35783900480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170290565b63ae47f7025f526004601cfdfe60a060405260043610156101ca575b3615610018575f80fd5b6100206128a3565b335f5264040000000860205260405f2080548060d81c6101a4575b50610055476001600160801b036001541680820391110290565b348103903410026404000000065490620f42408201809211610190576001810180911161019057610086913461313e565b61009a816001600160d81b038454166127ae565b917b01000000000000000000000000000000000000000000000000000000831015610183576001600160d81b036100da93169055640400000006546127ae565b640400000006556801bc16d674ec80000061011c610107476001600160801b036001541680820391110290565b61011664040000000754612aa2565b90612481565b1060ff80196404000000055416911617640400000005556040513481527f6473c9f7da8f23a3d810f05b3e8fb3945f0ad17deadcc09e302cdf5d58e48fe760203392a261017864ffffffffff6101706131d1565b905016613202565b5060ff195f5c165f5d005b6335278d125f526004601cfd5b634e487b7160e01b5f52601160045260245ffd5b6001600160d81b036101bd911664040000000754612481565b640400000007555f61003b565b5f3560e01c806301f55032146121e257806301ffc9a714612172578063047fc9aa1461210557806304a14e74146120c2578063094d3a341461207f5780631515532514611e6f578063155a720514611e0b5780632302440814611c5657806324bb01da146119e45780633a4741bd146119a15780634bfee68614611984578063502b74691461181157806353edf33d14610bb15780635f23517914610a6d57806365ee2079146109dd57806368ccaa52146109aa5780637126be5f146109265780638086b8ba146108ce57806380e9071b1461087557806382e568bc1461065a5780638fbc3ecd1461063857806391ddadf41461052357806395851a65146104e6578063a43d6404146104c0578063af3e31ae1461043e578063cc0767a714610413578063d66d9e191461035d578063e4af29fc146103375763f6e6eb7e0361000e5734610333575f36600319011261033357602060ff64040000000554166040519015158152f35b5f80fd5b34610333575f36600319011261033357602063ffffffff60015460801c16604051908152f35b34610333575f366003190112610333576103756128a3565b61037e33612b08565b6401000000008110156103ff57600281901b6003810180547fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff169055602091600691906103ca90612b91565b6103db64ffffffffff6101706131d1565b50018054906001600160a01b038216905560ff195f5c165f5d6040519060a01c8152f35b634e487b7160e01b5f52603260045260245ffd5b34610333575f36600319011261033357602064ffffffffff6404000000055460081c16604051908152f35b34610333576020366003190112610333576001600160a01b0361045f612304565b165f52600260205260405f205464010000000063ffffffff821610156103ff576104a861049a6403fffffffc60409360021b1660030161282d565b6104a2612b5a565b9061280f565b60ff6404000000055416825191825215156020820152f35b34610333575f3660031901126103335760206001600160801b0360015416604051908152f35b34610333575f366003190112610333576104fe6128a3565b602061051164ffffffffff6101706131d1565b60ff195f5c165f5d6040519015158152f35b34610333575f366003190112610333575f60e060405161054281612366565b8281528260208201528260408201528260608201528260808201528260a08201528260c0820152015261010060405161057a81612366565b64ffffffffff60e067ffffffffffffffff64040000000354938185169485825260208201858260401c1681528560408401858460681c168152856060860191838660a81c16835283608088019560ff8860d01c161515875260ff60a08a019860d81c161515885281640400000004549b8a8660c08f9d019c168c52019b60401c168b526040519c8d52511660208c0152511660408a015251166060880152511515608087015251151560a0860152511660c0840152511660e0820152f35b34610333575f366003190112610333576020604051670de0b6b3a76400008152f35b3461033357366003190160c0811261033357608013610333576040366083190112610333576106876128a3565b6040517f4cc034d200000000000000000000000000000000000000000000000000000000815260043560048201526024356001600160a01b0381168091036103335760248201526044356001600160c01b0319811680910361033357604482015260643563ffffffff81168091036103335760648201526084359064ffffffffff82168092036103335781608482015260a4356001600160801b038116809103610333578060a483015260c08260c4816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa91821561086a575f9261082f575b5061078361077e366126ba565b612bca565b9264ffffffffff835116158015610821575b6107f357505064ffffffffff602082015116916401000000008110156103ff57600b029164ffffffffff64040000000d84015460281c16106107dc575b60ff195f5c165f5d005b6107ec9164040000000b01613e4f565b80806107d2565b7fee9b82e1000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5063ffffffff841615610795565b90915060c03d60c011610863575b61084781836123f5565b810160c0828203126103335761085c91612c2e565b9083610771565b503d61083d565b6040513d5f823e3d90fd5b34610333575f3660031901126103335761088d6128a3565b6020610897612e9d565b806108bf575b6108ae64ffffffffff6101706131d1565b5060ff195f5c165f5d604051908152f35b6108c98133612bec565b61089d565b34610333576020366003190112610333576001600160a01b036108ef612304565b6108f7612417565b50165f52600260205261092261091663ffffffff60405f2054166124ae565b6040519182918261220f565b0390f35b34610333575f3660031901126103335761093e612666565b50608060405161094d8161234a565b63ffffffff5f54816001600160601b038216938481526001600160601b0360208201818560601c16815260606040840193858760c01c168552019460e01c8552604051968752511660208601525116604084015251166060820152f35b34610333575f3660031901126103335760206109d5476001600160801b036001541680820391110290565b604051908152f35b3461033357366003190160a081126103335760801361033357608435610a0561077e366126ba565b906401000000008210156103ff57600b602092028115159182610a2f575b50506040519015158152f35b64040000000d82015464ffffffffff1681149250908215610a54575b50508280610a23565b640400000011015464ffffffffff161490508280610a4b565b3461033357604036600319011261033357600435602435600381101561033357610a956128a3565b610a9e33612b08565b916401000000008310156103ff578260021b600301918254938264ffffffffff8660a01c1614801590610b82575b6020958115610b73575b50610b2b575b5050610aef64ffffffffff6101706131d1565b9182610b0a575b505060ff195f5c165f5d6040519015158152f35b5460d81c60ff1691508115610b22575b508280610af6565b90501582610b1a565b610b67610b6c92610b45610b3e86612b79565b91876127bb565b855464ffffffffff60a01b191660a09190911b64ffffffffff60a01b16178555565b612b91565b8380610adc565b60ff915060d81c161586610ad6565b5060ff8560c81c16946003861015610b9d5794821415610acc565b634e487b7160e01b5f52602160045260245ffd5b3461033357606036600319011261033357610bca612304565b60243567ffffffffffffffff811161033357366023820112156103335780600401359067ffffffffffffffff8211610333573660248360051b830101116103335760443567ffffffffffffffff811161033357366023820112156103335780600401359267ffffffffffffffff841161033357366024858401011161033357610c516128a3565b5a6152088101809111610190573660a00260a08104360361019057610c75916127ae565b946109c486018611610190576101003314801590611807575b6117f45781156103ff576001600160a01b03166024840135610100821480806117a2575b156114cd5750505050505050610cc6613c31565b604051610c20610cd681836123f5565b60608252601f19013660208301375f81525f9064ffffffffff610cf76131d1565b91909116905b63ffffffff811690811515806114c3575b156114b35783519283151580611472575b6113ea5750610d2c61268a565b6080525a916401000000008210156103ff57610d4d8260021b600301613676565b9081608080510152608051526001600160801b0360048360021b0154164264ffffffffff8460021b6003015460a01c161115610e1c575b610df593610dc664ffffffffff9894610def94610dcd94610dae3a610da95a88612481565b612653565b8282119290910391909102818111919003029061347c565b5a90612481565b610ddf60606080510191825190612481565b90816040608051015251906127ae565b906127ae565b9060018101835260206080519160051b84010152610e116131d1565b939093169092610cfd565b959194929062989680610e353a838a03848b110261280f565b60805160a001819052106113b2578560021b6003015460ff8160c81c166003811015610b9d5760011480602060805101525f146113a95760ff809160e81c165b1697610e8089613cd1565b98610e8e6040519a8b6123f5565b808a52610e9d601f1991613cd1565b015f5b8181106113915750505f5b8951811015610fdd5763ffffffff610ec98260058b60021b01612617565b90549060031b1c1690610edc818c613ce9565b516401000000008310156103ff57600b83025f4264ffffffffff64040000000d84015460281c16111580610faa575b90600195610f40949392610f46575b86610f329164100000000b019260201b17825c6127ae565b905d64040000000b01615270565b01610eab565b9050610f3286610f795a610dc660a06080510151610f62614dc2565b8181109082180218841c8764040000000b01614df3565b92606060805101610f8b8582516127ae565b905260a060805101518480820391110260a06080510152915050610f1a565b50919064ffffffffff64040000001582015460281c1692600a8401841161019057919290919042600a9091011115610f0b565b50979690919293959660a060805101519088620f423f198301620f424084110292611006614dc2565b908260021b600301549160ff8360d01c1695600660ff64040000000554169560021b0195865460a01c6040519687957faa55a3a100000000000000000000000000000000000000000000000000000000875260848701608060048901528451809152602060a489019501905f905b808210611310575050506024870152151560448601526064850152606094908490039284925f926001600160a01b0316918181189082110218f15f90805f935f926112ba575b5061120b57505050506001600160a01b038860021b60030154167f25dfc3f94d0cbc3ce0ef0fedcd680a1b6e4105378cd6e6f4fee4089157477bd15f80a261110a6111048261435f565b91614d2d565b806005029060058204036101905761112561113691426127ae565b915b80600c10600c821802186128b9565b60ff60d01b197aff00000000000000000000000000000000000000000000000000008a60021b600301549260d01b169116178860021b6003015580155f146111cd5750610df59392610dc664ffffffffff98610def94610dcd946111be5f5b8460021b6003019064ffffffffff60a01b1964ffffffffff60a01b83549260a01b169116179055565b94509450949850509350610d84565b90919392600142018042116101905764ffffffffff98610df596610def956111be6112068786610dcd99610dc698119082180218612b79565b611195565b8192939491946001600160a01b03815416905561122e848d60021b6003016127bb565b156112b35760018101809111610190575b916003811015610b9d5760021490816112a4575b8161127c575b50611268575b61113690611127565b905061012c4201804211610190579061125f565b80159150811561128e575b508b611259565b905061012c42019081421161019057118b611287565b6401a13b86003a119150611253565b505f61123f565b92509250506060813d8211611308575b816112d7606093836123f5565b810103126103335780519160208201519160038310156103335760400151928315158403610333579192908e6110ba565b3d91506112ca565b919697985091929394602060c060019260a08a5164ffffffffff81511683526001600160801b0385820151168584015264ffffffffff60408201511660408401526001600160a01b0360608201511660608401526001600160a01b036080820151166080840152015160a082015201970192018a9897969594939291611074565b808b6020809361139f61268a565b9201015201610ea0565b5060ff5f610e75565b909561012c95939542019687421161019057610dc6610df595610def94610dcd946113e561119564ffffffffff9d612b79565b6111be565b925063ffffffff9150949392945b16151580611468575b156114525750600143018043116101905761143d92611424611438924290613aff565b5061142d613f56565b6109c45a9101612481565b612481565b6105dc8101809111610190576107d291613d09565b61143d9261146261143892613319565b5061142d565b5042811115611401565b506060841480156114a6575b80610d1f57506401000000008210156103ff5760ff8260021b6003015460d01c161515610d1f565b506301e848005a1061147e565b63ffffffff9150949392946113f8565b5042831115610d0e565b80611779575b156115cb575050505050506114e742612b79565b7fffffffffffff0000000000ffffffffffffffffffffffffffffffffffffffffff64ffffffffff60a81b640400000003549260a81b169116176404000000035563ffffffff5f5460c01c161580156115bc575b156115625761155861155161155d9261142d613b3b565b3a90612653565b612e54565b6107d2565b61156a613994565b61157e575b61155861155161155d9261142d565b60024201804211610190576103e88102908082046103e814811517156101905761155d926115b261155192611558946139ce565b509250505061156f565b506115c5613968565b1561153a565b6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168214908161174f575b501561173d575060018111611710575b5050505061155161163b91600f61012c4206116116cf575b5f5460e01c156116c2576109c45a9101612481565b5f54908160e01c80611650575b5050506107d2565b6116b161169f61169a77ffffffffffffffffffffffff000000000000000000000000937fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff95613949565b61285d565b6001600160601b038560601c1661248e565b60601b169116175f55808080611648565b6116ca6138c6565b61142d565b6116d842612b79565b6cffffffffff0000000000000000640400000004549160401b16906cffffffffff000000000000000019161764040000000455611626565b60019492939410156103ff5761163b9361155193604460246117359401910135612cac565b91838061160e565b63472511eb60e11b5f5260045260245ffd5b7fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd915014876115fe565b507f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec881146114d3565b507f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d8987821480610cb257507f758ef516c6953f00626f7bc382a398f5ddc4e9b44c86035e7c0c0a7b8a9b46ae8214610cb2565b63472511eb60e11b5f523260045260245ffd5b5030321415610c8e565b346103335760403660031901126103335761182a612304565b602435906118366128a3565b819061184181612b08565b926401000000008410156103ff578360021b906001600160a01b036006830154163303611971576001600160801b0360018360030161188861188282613676565b826136c0565b015416905f1914611969575b8084116119535761194285610b678686866001600160801b036118c760046118bb8661287e565b9301928284541661278e565b166001600160801b03198254161790556118e08261287e565b6001600160801b03196001600160801b036119006001549382851661278e565b169116176001557f6b00960292e7976c9eb5434816470b38a441061eee645921536131ccb937cafe60206001600160a01b03604051938585521692a233612bec565b61017864ffffffffff6101706131d1565b83630a1b4b6f60e31b5f5260045260245260445ffd5b925082611894565b63472511eb60e11b5f523360045260245ffd5b34610333575f3660031901126103335760206040516202a3008152f35b34610333575f3660031901126103335760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610333576080366003190112610333575f60c0604051611a048161231a565b611a0c612666565b8152611a1661268a565b6020820152611a2361268a565b60408201528260608201528260808201528260a08201520152611a4861077e366126ba565b6401000000008110156103ff57600b610280910260ff60405191611a6b8361231a565b604051611a778161234a565b8164040000000b0154815264040000000c8201546001600160a01b03811660208301526001600160c01b03198160201b16604083015260e01c60608201528352611ac764040000000d8201612721565b6020840190815264ffffffffff640400000015611aea6404000000118501612721565b936040870194855201549281606087018186168152611c336080890193838860281c168552611bd360a08b01978a8a60501c16151589528a60c08d019a60581c168a5263ffffffff6060604051809e5190815181526001600160a01b03602083015116602082015260406001600160c01b0319818401511691015201511660608d01525160808c019060a0809164ffffffffff815116845264ffffffffff60208201511660208501526001600160801b0360408201511660408501526001600160a01b0360608201511660608501526001600160a01b0360808201511660808501520151910152565b51805164ffffffffff9081166101408c01526020820151166101608b015260408101516001600160801b03166101808b015260608101516001600160a01b039081166101a08c01526080820151166101c08b015260a001516101e08a0152565b511661020087015251166102208501525115156102408401525116610260820152f35b602036600319011261033357611c6a612304565b611c726128a3565b3415611df457611c8181612b08565b906401000000008210156103ff578160021b9081600301916001600160801b03611cbb6004611caf3461287e565b93019282845416612633565b166001600160801b0319825416179055611cd43461287e565b6001600160801b03196001600160801b03611cf460015493828516612633565b169116176001556040513481527f3b5083eec1a1116c56de5d6841cff8efc6a0aec9850e836ec509d6ce024ea56160206001600160a01b0333941692a380549060ff8260c81c166003811015610b9d5760021480611dc7575b60ff9281611db9575b50611d86575b5460d81c1615611d775761017864ffffffffff6101706131d1565b611d8090612b91565b80611942565b611db4611d9242612b79565b825464ffffffffff60a01b191660a09190911b64ffffffffff60a01b16178255565b611d5c565b83915060d81c161584611d56565b50611dd18161282d565b91611dda612b5a565b8062f42400029062f4240082040361019057909211611d4d565b630a1b4b6f60e31b5f525f6004525f60245260445ffd5b346103335760203660031901126103335760406001600160a01b03611e2e612304565b16805f52640400000008602052611e506001600160d81b03835f205416612aa2565b905f52640400000008602052815f205460d81c82519182526020820152f35b3461033357604036600319011261033357611e88612304565b6024359067ffffffffffffffff8211610333573660238301121561033357816004013567ffffffffffffffff8111610333573660248260071b8501011161033357611ed16128a3565b333f7f00000000000000000000000000000000000000000000000000000000000000000361197157335f52600260205263ffffffff60405f2054168015612003575b6401000000008110156103ff5760029291921b908160030190611f35846128b9565b7fffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7dff000000000000000000000000000000000000000000000000000000000084549260e81b1691161782556001600160a01b036006840191166001600160a01b03198254161790556001600160a01b0333166001600160a01b031982541617905560055f9101905b828110156107d257600190611fda60248260071b8701016128c9565b611fe48285612617565b63ffffffff80839493549260031b9316831b921b191617905501611fbe565b5060015461201963ffffffff8260801c16612600565b907fffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffffff73ffffffff000000000000000000000000000000008360801b16911617600155335f52600260205260405f2063ffffffff821663ffffffff19825416179055611f13565b34610333575f3660031901126103335760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610333575f3660031901126103335760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b5f366003190112610333576121186128a3565b335f5264040000000860205260405f2080548060d81c61214c5750610055476001600160801b036001541680820391110290565b6001600160d81b03612165911664040000000754612481565b640400000007558161003b565b34610333576020366003190112610333576004356001600160e01b0319811680910361033357807f01ffc9a700000000000000000000000000000000000000000000000000000000602092149081156121d1575b506040519015158152f35b6353edf33d60e01b915014826121c6565b346103335760203660031901126103335760043563ffffffff8116810361033357610916610922916124ae565b9190916101e08101926001600160a01b03815116825264ffffffffff602082015116602083015260408101516003811015610b9d57604083015260ff606082015116606083015260808101511515608083015260a0810151151560a083015260ff60c08201511660c08301526001600160801b0360e08201511660e08301526001600160801b036101008201511661010083015261012081015161012083015f905b600482106122e8575050506001600160601b03610160826001600160a01b036101406101c0950151166101a0860152015116910152565b60208060019263ffffffff8651168152019301910190916122b1565b600435906001600160a01b038216820361033357565b60e0810190811067ffffffffffffffff82111761233657604052565b634e487b7160e01b5f52604160045260245ffd5b6080810190811067ffffffffffffffff82111761233657604052565b610100810190811067ffffffffffffffff82111761233657604052565b610180810190811067ffffffffffffffff82111761233657604052565b60c0810190811067ffffffffffffffff82111761233657604052565b60a0810190811067ffffffffffffffff82111761233657604052565b610160810190811067ffffffffffffffff82111761233657604052565b90601f8019910116810190811067ffffffffffffffff82111761233657604052565b6040519061242482612383565b5f610160838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015260405161246b6080826123f5565b6080368237610120820152826101408201520152565b9190820391821161019057565b906001600160601b03809116911601906001600160601b03821161019057565b6124b6612417565b506401000000008110156103ff5760021b9081600301916040516124d981612383565b83546001600160a01b038116825264ffffffffff8160a01c16602083015260ff8160c81c16916003831015610b9d5760ff6125fb926001600160801b03946040840152818160d01c166060840152818160d81c1615156080840152818160e01c16151560a084015260e81c1660c08201526125ce600660048601549560e0840196868116885260801c61010085015260405163ffffffff60058301548181168352818160201c166020840152818160401c16604084015260601c1660608201526125a46080826123f5565b6101208501520154916001600160a01b03831661014082015261016081019260a01c83529661282d565b906001600160601b036125f36125ea61169a85888a5116612481565b8284511661248e565b16905261287e565b169052565b63ffffffff1663ffffffff81146101905760010190565b91909160048310156103ff57601c908360031c019260021b1690565b906001600160801b03809116911601906001600160801b03821161019057565b8181029291811591840414171561019057565b604051906126738261234a565b5f6060838281528260208201528260408201520152565b60405190612697826123a0565b5f60a0838281528260208201528260408201528260608201528260808201520152565b608090600319011261033357604051906126d38261234a565b8160043581526024356001600160a01b03811681036103335760208201526044356001600160c01b0319811681036103335760408201526064359063ffffffff821682036103335760600152565b9060405161272e816123a0565b60a0600382946001600160801b03815464ffffffffff8116865264ffffffffff8160281c16602087015260501c1660408501526001600160a01b0360018201541660608501526001600160a01b0360028201541660808501520154910152565b906001600160801b03809116911603906001600160801b03821161019057565b9190820180921161019057565b906003811015610b9d577fffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffff79ff0000000000000000000000000000000000000000000000000083549260c81b169116179055565b8115612819570490565b634e487b7160e01b5f52601260045260245ffd5b6001600160801b036128536001830154612849838216946130f4565b9060801c9061278e565b1680820391110290565b6c01000000000000000000000000811015610183576001600160601b031690565b700100000000000000000000000000000000811015610183576001600160801b031690565b60ff5f5c1661197157600160ff195f5c16175f5d565b6101008110156101835760ff1690565b9060808236031261033357604051916128e18361234a565b8035928381526020820135916001600160a01b0383168303610333578260208301526040810135906001600160c01b0319821682036103335760609082604085015201359163ffffffff831683036103335780836060612942930152613414565b805f5264040000000a60205263ffffffff60405f20541680612a9a5750640400000009549061297663ffffffff8316612600565b9163ffffffff83169063ffffffff191617640400000009555f5264040000000a60205260405f2063ffffffff821663ffffffff1982541617905580956401000000008210156103ff57600b64040000000c9202908164040000000b015501926001600160a01b0381168103610333576001600160a01b03166001600160a01b03198454161783556001600160c01b0319811681036103335782547fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff1660209190911c7bffffffffffffffff00000000000000000000000000000000000000001617825563ffffffff81168103610333577bffffffffffffffffffffffffffffffffffffffffffffffffffffffff6001600160e01b031983549260e01b169116179055565b955050505050565b612abb476001600160801b036001541680820391110290565b60018101809111610190576404000000065490620f4240820180921161019057612ae49261313e565b612afd476001600160801b036001541680820391110290565b818110908218021890565b6001600160a01b031690815f52600260205263ffffffff60405f205416918215612b2f5750565b7f8d3e45f6000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b633b9aca004801804811610190576401a13b8600818111908218021890565b650100000000008110156101835764ffffffffff1690565b6401000000008110156103ff57806001600160801b036001612bc89360021b600301612bbf61188282613676565b0154169061347c565b565b612bd390613414565b5f5264040000000a60205263ffffffff60405f20541690565b5f80809338935af115612bfb57565b63b12d13eb5f526004601cfd5b51906001600160a01b038216820361033357565b519064ffffffffff8216820361033357565b91908260c091031261033357604051612c46816123a0565b8092612c5181612c1c565b8252612c5f60208201612c1c565b602083015260408101516001600160801b03811681036103335760a09182916040850152612c8f60608201612c08565b6060850152612ca060808201612c08565b60808501520151910152565b906064610140928460405195869485937f829e7369000000000000000000000000000000000000000000000000000000008552600485015260406024850152816044850152848401375f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa805f925f92612db7575b50612d47575050565b64ffffffffff815116158015612d84575b612d8057612d7082612d7583612d70612bc896612bca565b613751565b5f6020820152612bca565b5050565b5064ffffffffff602082015116612da563ffffffff606085015116426127ae565b90600f82018092116101905711612d58565b925090506101403d8111612e4d575b612dd081846123f5565b8201918083036101408112610333576080136103335760405192612df38461234a565b81518452612e0360208301612c08565b602085015260408201516001600160c01b031981168103610333576040850152606082015163ffffffff81168103610333576060850152612e4691608001612c2e565b905f612d3e565b503d612dc6565b5f549063ffffffff8260c01c169081612e6c57505050565b612e8461169a6001600160601b0393612e8c93613949565b82841661248e565b16906001600160601b031916175f55565b335f5264040000000860205260405f20908154916001600160d81b0383169283156130c85760d81c15806130ac575b612ee8610107476001600160801b036001541680820391110290565b90640400000005549060ff6801bc16d674ec800000841016928360ff198416176404000000055563ffffffff5f5460c01c1615159081613099575b50612fa4575b50505050612f5d612f3983612aa2565b92612f4a8164040000000654612481565b6404000000065564040000000754612481565b64040000000755335f526404000000086020525f60408120556040518281527fcab347be18c8c37ef504626a027a12ea6725f491b5f5b154778d8d0c54f7841e60203392a2565b612fe85750505460d81c804210612fbd57808080612f29565b7f7a537613000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b90919293506202a30042018042116101905761300390612b79565b9165ffffffffff008360081b169165ffffffffffff19161717640400000005556001600160d81b037fffffffffff00000000000000000000000000000000000000000000000000000083549260d81b16911617905564ffffffffff6404000000055460081c166040519081527f193915fef053259e7a48b99648722b4ef594c631bb0734606c9a5b120b8d524260203392a25f90565b6801c9f78d2893e400009150105f612f23565b6130bc84640400000007546127ae565b64040000000755612ecc565b7fb868c488000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b905f915460ff8160d81c1661312c575b60e01c60ff1661311057565b90613129906001600160601b035f5460601c1690612633565b90565b5f546001600160601b03169250613104565b81810292918115828504821417830215613159575050900490565b82905f1981840985811086019003920990825f03831692818111156131c45783900480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170290565b63ae47f7025f526004601cfd5b63ffffffff640f0000000b5460681c16906401000000008210156103ff5764ffffffffff82640f0000000b01541690565b801580801561330a575b613300575060024201804211610190578181119082180280821861322e613994565b1592836132e4575b836132c8575b83806132c0575b61329f575b8315613275575b50505061325c600161400f565b6132666001614099565b9081613270575090565b905090565b909192506103e88202928284046103e8149114171561019057613297916139ce565b5f808061324f565b92506132ba67ffffffffffffffff6404000000035416613efe565b92613248565b506001613243565b92508064ffffffffff6404000000035460401c1611159261323c565b80935064ffffffffff6404000000035460401c16101592613236565b9050613129613b3b565b50613313613968565b1561320c565b8015808015613405575b6133005750600242018042116101905781811190821802808218613345613994565b1592836133e9575b836133cd575b83806133c6575b6133a5575b831561337b575b5050506133725f61400f565b6132665f614099565b909192506103e88202928284046103e814911417156101905761339d916139ce565b5f8080613366565b92506133c067ffffffffffffffff6404000000035416613efe565b9261335f565b505f61335a565b92508064ffffffffff6404000000035460401c16111592613353565b80935064ffffffffff6404000000035460401c1610159261334d565b5061340e613968565b15613323565b8051906001600160e01b031960208201519160606001600160c01b03196040830151169101519060405193602085019586526001600160601b03199060601b166040850152605484015260e01b16605c820152604081526134766060826123f5565b51902090565b906401000000008210156103ff5764ffffffffff82640f0000000b015416613668575b8160021b8060030180549164ffffffffff8360a01c169260ff8160c81c16938092811515958661362c575b5f9750866134e2575b5050505050612bc893506145e5565b6003811015610b9d57600114613533575b5050506005808204910615150160058102908082046005149015171561019057612bc89461352361352992612b79565b90614430565b5f808080806134d3565b919550915060ff5f929560e81c16600564ffffffffff6404000000045460401c1692018161a8c08401809411934210925b6135755750505050925f80806134f3565b61357e90613cfd565b9363ffffffff61358e8684612617565b90549060031b1c166401000000008110156103ff57600b6404000000159102015460ff8160501c1615613624578461019057831561360f576135df61ffff64ffffffffff603c935b169216426127ae565b81116135f057505083600194613564565b90949760091982019182116101905781818a9310908218021897613564565b6135df61ffff64ffffffffff61012c936135d6565b509380613564565b90969095506401a13b86009004428203428311028060fa029060fa820403610190576298968001908162989680116101905710159486906134ca565b613671826141b8565b61349f565b90612bc86001613685846130f4565b9301926001600160801b0361369e855460801c8361278e565b1693906001600160801b036001600160801b031983549260801b169116179055565b600360018201916136e36001600160801b0384541694808610868218021861285d565b926001600160801b03806001600160601b03861680970316166001600160801b031982541617905501906001600160a01b036001600160a01b03198354928360a01c0160a01b1691161790556001600160801b03196001600160801b03600154928184160316911617600155565b63ffffffff8116151580613890575b613768575050565b6401000000008110156103ff5760a0600b64040000001492029261382b640400000011850164ffffffffff808451161664ffffffffff198254161781556137db64ffffffffff602085015116829069ffffffffff000000000082549160281b169069ffffffffff00000000001916179055565b604083015181547fffffffffffff00000000000000000000000000000000ffffffffffffffffffff1660509190911b79ffffffffffffffffffffffffffffffff0000000000000000000016179055565b6001600160a01b036060820151166001600160a01b03640400000012860191166001600160a01b03198254161790556001600160a01b036080820151166001600160a01b03640400000013860191166001600160a01b03198254161790550151910155565b5064ffffffffff6020830151166401000000008210156103ff5764ffffffffff640400000011600b8402015460281c1610613760565b60ff6404000000035460d81c168061390f575b6138df57565b67ffffffffffffffff1964040000000454166404000000045560ff60d81b19640400000003541664040000000355565b5067ffffffffffffffff640400000004541661392a81614ce7565b908115613938575b506138d9565b6139429150613efe565b155f613932565b90801561395b57808204910615150190565b6365244e4e5f526004601cfd5b61397061479d565b6001600160801b036001541690671bc16d674ec80000820180921161019057101590565b6404000000035467ffffffffffffffff8116159081156139b2575090565b64ffffffffff915060401c166005810180911161019057421190565b613a5f90613a38613a15613a0b6139e361479d565b6139eb612b5a565b906801bc16d674ec8000006801bc16d674ec7fffff19820191110261280f565b8060031c90612481565b8062f424001162f4240082180218806305f5e100106305f5e100821802186147bc565b907f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d89876147da565b8015613ae457613a89613a8f9167ffffffffffffffff640400000003541680613ad4575b506147bc565b91612b79565b906cffffffffff000000000000000067ffffffffffffffff6404000000035492169260401b16906cffffffffffffffffffffffffff1916171764040000000355600190565b613add90614ce7565b505f613a83565b505060ff60d01b196404000000035416640400000003555f90565b613a5f90613b14613a15613a0b6139e361479d565b907f758ef516c6953f00626f7bc382a398f5ddc4e9b44c86035e7c0c0a7b8a9b46ae6147da565b67ffffffffffffffff64040000000354168015159081613c06575b50613be8575b67ffffffffffffffff6404000000035460681c168015159081613bbd575b50613b88575b612bc86138c6565b7fffffffffffffffffffffff0000000000000000ffffffffffffffffffffffffff640400000003541664040000000355613b80565b9050613bc881614ce7565b908115613bd7575b505f613b7a565b613be19150613efe565b155f613bd0565b67ffffffffffffffff19640400000003541664040000000355613b5c565b9050613c1181614ce7565b908115613c20575b505f613b56565b613c2a9150613efe565b155f613c19565b6404000000035467ffffffffffffffff81169081158015613cbe575b612d805767ffffffffffffffff1981166404000000035560d01c60ff16159081613cad575b50613c7957565b7a01000000000000000000000000000000000000000000000000000060ff60d01b1964040000000354161764040000000355565b613cb79150614ce7565b155f613c72565b504264ffffffffff8260401c1611613c4d565b67ffffffffffffffff81116123365760051b60200190565b80518210156103ff5760209160051b010190565b8015610190575f190190565b9190825115613e3e578251613d1d91613949565b91610bb88301809311610190575f5b8151811015613e3857613d3f8183613ce9565b51805164010000000063ffffffff821610156103ff576403fffffffc9060021b1680600301916005613d758860408401516127ae565b602083015190939015613e305760ff80865460e81c165b1691829101915b613dc057505091613db4613dba92610def6080600197960151913a90612653565b906136c0565b01613d2c565b613dc990613cfd565b9263ffffffff613dd98584612617565b90549060031b1c166401000000008110156103ff578491613e2a9164100000000b0190815c91613e23613e1563ffffffff85168560201c61280f565b9360018560201b1790612481565b905d6127ae565b93613d93565b60ff5f613d8c565b50509050565b612bc8919250611558903a90612653565b8151600282018054602085015169ffffffffffffffffffff1990911664ffffffffff93841617602882901b69ffffffffff0000000000161782558216939192600a92909160a09190613ea0906137db565b60608101516003840180546001600160a01b03199081166001600160a01b039384161790915560808301516004860180549092169216919091179055015160058201550180546bff000000000000ffffffffff191691909216179055565b613f4590604051907fa85337d9000000000000000000000000000000000000000000000000000000006020830152602482015260248152613f406044826123f5565b614d3c565b81613f4e575090565b905051151590565b5f5460e01c15613b805760ff6404000000035460d81c1680614007575b612bc857613fd1613fab613fa67f000000000000000000000000000000000000000000000000000000000000000061499c565b6147bc565b67ffffffffffffffff1667ffffffffffffffff1964040000000454161764040000000455565b67ffffffffffffffff6404000000045416151560ff60d81b1960ff60d81b640400000003549260d81b1691161764040000000355565b506001613f73565b5f5460e01c156140905760ff6404000000035460d81c169081614061575b50612bc857613fd1613fab613fa67f000000000000000000000000000000000000000000000000000000000000000061499c565b9050158015614071575b5f61402d565b5061408b67ffffffffffffffff6404000000045416613efe565b61406b565b50612bc86138c6565b6404000000035467ffffffffffffffff8160681c16918215908115928391829461418f575b508161416f575b506141675790614157575b614149575b6140de816147bc565b6140e742612b79565b907fffffffffffff00000000000000000000000000ffffffffffffffffffffffffff64ffffffffff60a81b74ffffffffffffffff00000000000000000000000000640400000003549360681b169360a81b169116171764040000000355151590565b50614152614b48565b6140d5565b5061416181613efe565b156140d0565b505050600190565b64ffffffffff915060a81c166104b081018091116101905742105f6140c5565b1591505f6140be565b9063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b906401000000008210156103ff5781640f0000000b0180549063ffffffff808360281c169260481c1664ffffffffff1982541682558015159283614324575b806142da5750640f0000000b5b63ffffffff815460681c169063ffffffff8716821461423757506401000000008110156103ff57640f0000000b01614204565b9394955050908361428b575b612bc8931561426c575063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b54825463ffffffff60681b191663ffffffff60681b9091161790915550565b63ffffffff815460681c16936401000000008310156103ff576142d3612bc89584640f0000000b019063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b9350614243565b9394509150506401000000008210156103ff57612bc891640f0000000b01906cffffffff00000000000000000082549160481b16906cffffffff0000000000000000001916179055565b6401000000008210156103ff57640f0000000b8201805468ffffffff00000000001916602883901b68ffffffff0000000000161790556141f7565b5f1981146101905760010190565b919061441d578051825460208301516040840151606085015160809095015160689590951b63ffffffff60681b1660489190911b6cffffffff0000000000000000001668ffffffff000000000060289390931b9290921664ffffffffff9094167fffffffffffffffffffffffffffff0000000000000000000000000000000000009093169290921792909217919091171790151560881b71ff000000000000000000000000000000000016179055565b634e487b7160e01b5f525f60045260245ffd5b90640f0000000b9063ffffffff825460681c16926001935b63ffffffff81169384156145a5576401000000008210156103ff5781640f0000000b019485549064ffffffffff82169364ffffffffff871690818611614543575084148015614539575b6144b657505050506144af63ffffffff845460681c16939461435f565b9392614448565b60405197509395919450909263ffffffff926144d1886123bc565b87525f6020880152604087015260681c166060850152600160808501526401000000008310156103ff578261419891614515612bc8965f84640f0000000b0161436d565b9068ffffffff000000000082549160281b169068ffffffff00000000001916179055565b5060108814614492565b945050505092945063ffffffff9193505b64ffffffffff60405195614567876123bc565b1685525f60208601525f6040860152166060840152600160808401526401000000008210156103ff57614198612bc8935f84640f0000000b0161436d565b92945063ffffffff919350614554565b63ffffffff5f199116019063ffffffff821161019057565b63ffffffff60019116019063ffffffff821161019057565b909181549060ff8260e01c169060ff8515159360d81c161515831494858096614790575b61478857612bc89515614708575b5080151591151582036146ac575b5082547fffffff0000ffffffffffffffffffffffffffffffffffffffffffffffffffffff1660e09190911b7cff00000000000000000000000000000000000000000000000000000000161760d89190911b60ff60d81b16178155600161468a826130f4565b9101906001600160801b036001600160801b031983549260801b169116179055565b156146f6576146be5f5460e01c6145cd565b7bffffffffffffffffffffffffffffffffffffffffffffffffffffffff6001600160e01b03195f549260e01b169116175f555f614625565b6147035f5460e01c6145b5565b6146be565b156147705761472063ffffffff5f5460c01c166145cd565b7fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff7bffffffff0000000000000000000000000000000000000000000000005f549260c01b169116175f555f614617565b61478363ffffffff5f5460c01c166145b5565b614720565b505050505050565b5082151582151514614609565b6131294733610100036147b557610def5a3a90612653565b5f906127ae565b680100000000000000008110156101835767ffffffffffffffff1690565b919290925f926801bc16d674ec8000004710614993575f808092604051978891614803836123d8565b604051906148126080836123f5565b608036833781845260208401978589526040850186815267ffffffffffffffff6060870192608088019489865260a08901968a885260c08a01988b8a5261014060e08c019b8d8d5261010081019d8e5261012081019e8f52019d8e5261010087526020820152526353edf33d60e01b865230855216875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b6004821061497d57505061494d9b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c48152613f406101e4826123f5565b9080614972575b61495b5750565b909150602081805181010312610333576020015190565b506020815114614954565b8f5181526020019e60200190600101909e6148b3565b50509150505f90565b905f906801bc16d674ec8000004710614b4157604051926149bc846123d8565b604051906149cb6080836123f5565b60803683378185528460208101925f8452604082015f815260608301608084015f815260a08501905f825260c08601925f845260e08701945f86527fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd6101008901975f89526001600160a01b036101406101208c019b5f8d52019b5f8d521684525f6020820152526353edf33d60e01b84523083526302625a00875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b60048210614b2b57505061494d9b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c48152613f406101e4826123f5565b8f5181526020019e60200190600101909e614a91565b9150505f90565b5f6801bc16d674ec8000004710614ce25760405191614b66836123d8565b604051614b746080826123f5565b608036823780845260208401905f825284604081015f815260608201608083015f815260a084015f815260c08501915f835260e08601935f85526101008701955f87527f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec86101406101208a01995f8b5201995f8b5261010084525f6020820152526353edf33d60e01b8452308352624f5880875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b60048210614ccc57505061494d9b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c48152613f406101e4826123f5565b8f5181526020019e60200190600101909e614c32565b505f90565b614d2990604051907fad0b27fb000000000000000000000000000000000000000000000000000000006020830152602482015260248152613f406044826123f5565b5090565b60ff8111610190576001901b90565b62044aa25a10614d9a575f8160208293519101826101006203d090f1903d15614d95573d9167ffffffffffffffff83116123365760405192614d88601f8201601f1916602001856123f5565b83523d5f602085013e9190565b606090565b7f5dd42bb6000000000000000000000000000000000000000000000000000000005f5260045ffd5b614de05a60035a04806301312d00106301312d008218021890612481565b806303d09000106303d090008218021890565b614dfc42612b79565b91614e2c600a830193849069ffffffffff000000000082549160281b169069ffffffffff00000000001916179055565b6006820190815464ffffffffff8160281c1691600285019164ffffffffff835460281c16841180615266575b615178575b5064ffffffffff82541680614fa4575b505050421015614ea957614ea390612bc8936a01000000000000000000006aff0000000000000000000019825416179055612721565b90613e4f565b5081549064ffffffffff8216600f810180911161019057421015614ecd575b505050565b6001015460e01c600160ff8360581c160160ff81116101905760ff168060101060108218021891614f0660021984016003851102614d2d565b5f19810191908211610190578215612819576a0100000000000000000000906bff0000000000000000000000614f4085610e1004966128b9565b60581b16906bffff00000000000000000000191617178455614f6482420642612481565b928181109082180218600101806001116101905764ffffffffff92610def614f8f92614f9494612653565b612b79565b1664ffffffffff19825416179055565b60c09060a4604051809481937ff76e8ba70000000000000000000000000000000000000000000000000000000083528a54600484015260018b01546001600160a01b03811660248501526001600160c01b03198160201b16604485015260e01c606484015260848301526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690fa5f918161513d575b5061504e575b80614e6d565b64ffffffffff60208201511642811161511c5764ffffffffff8251169283615078575b5050615048565b805469ffffffffffffffffffff191664ffffffffff949094169390931760289190911b69ffffffffff00000000001617825560a0916150b6906137db565b6001600160a01b036060820151166001600160a01b036003870191166001600160a01b03198254161790556001600160a01b036080820151166001600160a01b036004870191166001600160a01b0319825416179055015160058401555f808080615071565b509392505050612bc8926aff00000000000000000000198154169055613e4f565b90915060c03d60c011615171575b61515581836123f5565b810160c0828203126103335761516a91612c2e565b905f615042565b503d61514b565b828514614e5d57825464ffffffffff9190911664ffffffffff19821681178455855469ffffffffff00000000001669ffffffffffffffffffff1990921617178255835482547fffffffffffff00000000000000000000000000000000ffffffffffffffffffff1679ffffffffffffffffffffffffffffffff000000000000000000009091161782556001600160a01b036007860154166001600160a01b036003870191166001600160a01b03198254161790556001600160a01b036008860154166001600160a01b036004870191166001600160a01b0319825416179055600985015460058601555f614e5d565b5042841115614e58565b9064ffffffffff600a8301541660408201526002820154904264ffffffffff8360281c161115614ec85764ffffffffff826001600160801b0360609460501c1660208401521681526001600160a01b036003840154169260056001600160a01b0360048301541691015460a08301526080820152015256",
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
// Solidity: function accountAt(uint32 id) view returns((address,uint40,uint8,uint8,bool,bool,uint8,uint128,uint128,uint32[4],address,uint96) account)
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
// Solidity: function accountAt(uint32 id) view returns((address,uint40,uint8,uint8,bool,bool,uint8,uint128,uint128,uint32[4],address,uint96) account)
func (vaneHub *VaneHub) TryPackAccountAt(id uint32) ([]byte, error) {
	return vaneHub.abi.Pack("accountAt", id)
}

// UnpackAccountAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01f55032.
//
// Solidity: function accountAt(uint32 id) view returns((address,uint40,uint8,uint8,bool,bool,uint8,uint128,uint128,uint32[4],address,uint96) account)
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
// Solidity: function accountOf(address agent) view returns((address,uint40,uint8,uint8,bool,bool,uint8,uint128,uint128,uint32[4],address,uint96))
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
// Solidity: function accountOf(address agent) view returns((address,uint40,uint8,uint8,bool,bool,uint8,uint128,uint128,uint32[4],address,uint96))
func (vaneHub *VaneHub) TryPackAccountOf(agent common.Address) ([]byte, error) {
	return vaneHub.abi.Pack("accountOf", agent)
}

// UnpackAccountOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8086b8ba.
//
// Solidity: function accountOf(address agent) view returns((address,uint40,uint8,uint8,bool,bool,uint8,uint128,uint128,uint32[4],address,uint96))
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
// Solidity: function clock() view returns((uint64,uint40,uint64,uint40,bool,bool,uint64,uint40))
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
// Solidity: function clock() view returns((uint64,uint40,uint64,uint40,bool,bool,uint64,uint40))
func (vaneHub *VaneHub) TryPackClock() ([]byte, error) {
	return vaneHub.abi.Pack("clock")
}

// UnpackClock is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x91ddadf4.
//
// Solidity: function clock() view returns((uint64,uint40,uint64,uint40,bool,bool,uint64,uint40))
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"appraise\",\"inputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.PositionStatus\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.OrderStatus[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lapsesAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]}],\"outputs\":[{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpoints\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractVaneAgent\"},{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structCheckpoint[]\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"hubStatus\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"contractVaneHub\"}],\"outputs\":[{\"name\":\"h\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.HubStatus\",\"components\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"readable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"float\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"totalCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"agents\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"working\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"noticeEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tidy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earOpen\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"strayAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"lapseOf\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"contractIPool\"},{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"quote\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"}],\"outputs\":[{\"name\":\"w\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Window\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lost\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"nextAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"used\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spotAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"records\",\"inputs\":[{\"name\":\"first\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structRecord[]\",\"components\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"outcomeSlots\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"voidPolicy\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"operatorId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"adapter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"downId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"start\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"status\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractVaneAgent\"}],\"outputs\":[{\"name\":\"s\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Status\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"blockNumber\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"time\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumVaneLens.Phase\"},{\"name\":\"state\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lookAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"totals\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]},{\"name\":\"operators\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"money\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Money\",\"components\":[{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"positions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"equity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deposited\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"withdrawn\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gifts\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"result\",\"type\":\"int256\",\"internalType\":\"int256\"}]},{\"name\":\"usage\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Usage\",\"components\":[{\"name\":\"dailyLoss\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"drawdown\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasToday\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"gas\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Gas\",\"components\":[{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spent\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dry\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"strikes\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"hub\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.HubStatus\",\"components\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"readable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"float\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"totalCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"agents\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"working\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"noticeEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tidy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earOpen\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"strayAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}]},{\"name\":\"positions\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.PositionStatus[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.OrderStatus[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lapsesAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]},{\"name\":\"windows\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.Window[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lost\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"nextAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"used\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spotAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]}],\"stateMutability\":\"view\"}]",
	ID:  "VaneLens",
	Bin: "0x610100806040523461015957602081613fa780380380916100208285610214565b83398101031261015957516001600160a01b038116908190036101595760806004916040519283809263a270a73760e01b82525afa908115610165575f91610170575b508051604080830180516060909401516001600160a01b0390811660c05293841660a0529183166080529051905163313ce56760e01b81529160209183916004918391165afa8015610165575f90610124575b60ff915016604d811161011057600a0a60e052604051613d5b908161024c823960805181818160b501526131f6015260a05181610ea4015260c0518161319a015260e051818181612c36015281816132d0015261334c0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d60201161015d575b8161013e60209383610214565b81010312610159575160ff811681036101595760ff906100b6565b5f80fd5b3d9150610131565b6040513d5f823e3d90fd5b90506080813d60801161020c575b8161018b60809383610214565b810103126101595760405160808101906001600160401b038211818310176101f8576101ec60606004946020946040526101c481610237565b84526101d1858201610237565b858501526101e160408201610237565b604085015201610237565b60608201529150610063565b634e487b7160e01b5f52604160045260245ffd5b3d915061017e565b601f909101601f19168101906001600160401b038211908210176101f857604052565b51906001600160a01b03821682036101595756fe6080806040526004361015610012575f80fd5b5f3560e01c9081630cdfebfa146123ee57508063180b40a5146123a057806319081a3814611e8e5780634615654814611d30578063645b8b1b146102c657806389bbecf31461022457639cc8525d14610069575f80fd5b34610220576040366003190112610220576004356024356100898161298a565b916100976040519384612968565b818352601f196100a68361298a565b015f5b8181106102095750505f7f0000000000000000000000000000000000000000000000000000000000000000905b8381106101e157846040518091602082016020835281518091526020604084019201905f5b818110610109575050500390f35b9193509160206101c06001926101a08751805183528481015185840152604081015160408401526001600160a01b0360608201511660608401526080810151608084015260a081015160a08401526001600160a01b0360c08201511660c08401526001600160a01b0360e08201511660e08401526001600160a01b03610100820151166101008401526001600160a01b036101208201511661012084015261014081015161014084015261016081015161016084015261018081015161018084015201516101a08201520194019101918493926100fb565b806102036101f160019388612a3a565b51846101fd84886129af565b91613d05565b016100d6565b602090610214613050565b828288010152016100a9565b5f80fd5b34610220576040366003190112610220576024356001600160c01b03198116810361022057610258610140916004356130b6565b6102c4604051809261012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565bf35b34610220576020366003190112610220576102df6126e8565b604051906102ec826128bc565b5f82525f60208301525f60408301525f606083015260405161030d816128d9565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201525f6101a08201525f6101c08201526080830152610378612e3d565b60a08301526040519061038a82612883565b606082525f6020830152610100916040516103a58482612968565b8336823760408201526103b6612f8f565b606082015260c0840152606060e08401526103cf612e3d565b828401526040516060810181811067ffffffffffffffff821117610de5576040525f81525f60208201525f6040820152610120840152604051610411816128f6565b5f81525f60208201525f60408201525f60608201525f608082015261014084015261043a612e79565b610160840152606061018084015260606101a08401524260408401524360208401526001600160a01b03811683526040517fc19d93fb0000000000000000000000000000000000000000000000000000000081526101e0816004816001600160a01b0386165afa908115610e01575f91611be9575b50604051907fc038a38e00000000000000000000000000000000000000000000000000000000825283826004816001600160a01b0387165afa918215610e01575f92611b2d575b50604051917f0505c8c90000000000000000000000000000000000000000000000000000000083525f836004816001600160a01b0388165afa928315610e01575f936118d9575b506040517fe673df8a0000000000000000000000000000000000000000000000000000000081525f816004816001600160a01b0389165afa908115610e01575f91611829575b5060e08701528260c087015260a0860152608085015251516105a48161298a565b906105b26040519283612968565b8082526105c1601f199161298a565b015f5b8181106118125750506101a08401526105dc8361347c565b60ff60a060808501510151166105f18161298a565b906105ff6040519283612968565b80825261060e601f199161298a565b015f5b8181106117fb5750506101808401525f5f925b60ff608080870151015116841015610e0c57604051927ff7a95a9e000000000000000000000000000000000000000000000000000000008452846004850152610780846024816001600160a01b0385165afa938415610e01575f94610b8c575b505f5b6101a08701515181101561077e576001904264ffffffffff602088015116118061070f575b6106b7575b01610687565b6001600160801b036106e96106db826101a08a015116836101c08b01511690613c13565b826102008a01511690613c13565b1661070860a06106fe846101a08d0151612a3a565b51019182516129af565b90526106b1565b5067ffffffffffffffff6060870151168261072f8360c08c015151612a3a565b5180519063ffffffff60606001600160c01b03196040840151169201511660405191602083019384526040830152606082015260608152610771608082612968565b51902060c01c17146106ac565b509493909193608084015115610b7e57610796613b4c565b9564ffffffffff8551166001600160a01b03610160870151166001600160a01b03868801511661018088015160608b015260408a01526020890152875264ffffffffff60208601511664ffffffffff6040870151166101208701516024811015610a4f576001600160801b036101a0890151166001600160801b036101c08a0151166101208c0152878b015260c08a015260a089015260808801526101e085016001600160801b0360208183515116925101511660e0890151906020820152526040517f180b40a50000000000000000000000000000000000000000000000000000000081526020600482015260408180610894602482018c61270b565b0381305afa805f925f92610b3d575b50610b20575b505060ff60a0860151166108bc8161298a565b906108ca6040519283612968565b8082526108d9601f199161298a565b015f5b818110610ae55750506101a08801525f5b60ff60a087015116811015610a77576102408601516008821015610a63578160051b0151906001600160801b0382511660608301516002811015610a4f576109969183916080860151151562ffffff604088015116906affffffffffffffffffffff60208901511692604051946109638661292f565b855260208501526040840152606083015260808201525f60a08201526101a08c0151906109908383612a3a565b52612a3a565b506001600160801b036001600160a01b038789015116925116604051927f4615654800000000000000000000000000000000000000000000000000000000845260048401526024830152602082604481305afa805f91610a1b575b60019350610a01575b50016108ed565b60a0610a12836101a08d0151612a3a565b510152896109fa565b90506020833d8211610a47575b81610a3560209383612968565b810103126102205760019251906109f1565b3d9150610a28565b634e487b7160e01b5f52602160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b50936101a06001600160801b0391610aa9600195949996986101808b0151610a9e82612b44565b986109908383612a3a565b50826101c082015116610ac460208a8c0151019182516129af565b9052015116610adb604087890151019182516129af565b90525b0192610624565b602090604051610af48161292f565b5f81525f838201525f60408201525f60608201525f60808201525f60a0820152828286010152016108dc565b6101808901521515610160880152600161014088015287806108a9565b925090506040823d8211610b76575b81610b5960409383612968565b81010312610220576020610b6c83612ec4565b920151908a6108a3565b3d9150610b4c565b949250600190939193610ade565b909350610780903d8211610df9575b610ba58282612968565b6107808183810103126102205760405191610260830183811067ffffffffffffffff821117610de557604052610bda82612ed1565b8352610be860208301612ed1565b6020840152610bf960408301612ed1565b6040840152610c0a606083016129cd565b6060840152610c1b60808301612ec4565b6080840152610c2c60a08301612fd9565b60a0840152610c3d60c08301612fd9565b60c0840152610c4e60e08301613040565b60e0840152610c5e848301612f7b565b84840152610120820151602481101561022057610120840152610c846101408301612ec4565b610140840152610c976101608301612f7b565b610160840152610180820151610180840152610cb66101a08301612a09565b6101a0840152610cc96101c08301612a09565b6101c0840152610cdf8183016101e08401613bc4565b6101e0840152610cf26102208301612a09565b610200840152610d088183016102408401613bc4565b61022084015280820161029f830112156102205760405191610d2a8584612968565b8291808201610780830111610220576102808201925b61078083018410610d5c57505050506102408201529286610684565b60a08483850103126102205760405190610d75826128f6565b610d7e85612a09565b825260208501516affffffffffffffffffffff81168103610220576020830152610daa60408601613040565b604083015260608501519060028210156102205782602092606060a0950152610dd560808801612ec4565b6080820152815201930192610d40565b634e487b7160e01b5f52604160045260245ffd5b3d9150610b9b565b6040513d5f823e3d90fd5b6040517f5c8fe438000000000000000000000000000000000000000000000000000000008152859190610120816004816001600160a01b0389165afa8015610e01575f915f9161172a575b5082840151906001600160a01b03855116604051907f70a0823100000000000000000000000000000000000000000000000000000000825260048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610e01575f916116f6575b50610eea81610ef59285526020850151906129af565b6040840151906129af565b60608301526001600160801b0360c0840151166001600160801b0360e08501511660a08401526080830152610f63610f486001600160801b0360a0860151166001600160801b0360208701511690613c13565b6001600160801b0384518187511680820391110291166129af565b60c083015260408301918251600f0b93610f8e6001600160801b038251168351808203911102613d43565b945f86820396128187128116918713901516176116e2576110089460e06060930152610fdc8451600f0b93600f0b9380851360808401956001600160801b038751169203815f0318016129af565b610120880151520151600f0b9151600f0b916001600160801b038382139251169203815f0318016129af565b6020610120840151015263ffffffff60a080840151015116620151804204146116a9575b61103582613c33565b6005811015610a4f57606083015260405191602083526001600160a01b038151166020840152602081015160408401526040810151606084015260608101516005811015610a4f57608084015260808101516001600160a01b0381511660a08501526020810151151560c08501526040810151151560e085015260ff6060820151168385015260ff60808201511661012085015260ff60a08201511661014085015264ffffffffff60c0820151166101608501526001600160a01b0360e08201511661018085015264ffffffffff83820151166101a08501526101208101516003811015610a4f576101c08594939264ffffffffff92828701526111436101408201516101e08801906126fe565b82610160820151166102008701526001600160a01b0361018082015116610220870152826101a0820151166102408701520151166102608401526bffffffffffffffffffffffff60e060a083015163ffffffff81511661028087015263ffffffff6020820151166102a087015263ffffffff6040820151166102c087015263ffffffff6060820151166102e087015267ffffffffffffffff60808201511661030087015263ffffffff60a0820151166103208701528260c08201511661034087015201511661036084015260c0810151916107e0610380850152610a8084019280519361028061080087015284518091526020610aa087019501905f5b8181106116485750505060208101516001600160a01b031661082086015260408101515f61084087015b600882106116245750505061012060606bffffffffffffffffffffffff920151828151166109408801528260208201511661096088015262ffffff60408201511661098088015262ffffff6060820151166109a088015260ff6080820151166109c08801528260a0820151166109e08801528260c082015116610a0088015264ffffffffff60e082015116610a2088015262ffffff8482015116610a40880152015116610a6085015260e082015192601f19858203016103a0860152602080855192838152019401905f5b8181106116025750505060e09082015180516103c086015260208101516103e086015260408101516104008601526060810151610420860152608081015161044086015260a081015161046086015260c081015161048086015201516104a0840152604061012082015180516104c086015260208101516104e0860152015161050084015260806101408201518051610520860152602081015161054086015260408101516105608601526060810151151561058086015201516105a08401526114e26101608201516105c085019064ffffffffff60e06101006101e0936001600160a01b03815116865260208101511515602087015260408101516040870152606081015160608701526080810151608087015260a081015160a087015260c0810151151560c08701528281015183870152015167ffffffffffffffff8151166101008601528260208201511661012086015267ffffffffffffffff604082015116610140860152826060820151166101608601526080810151151561018086015260a081015115156101a086015267ffffffffffffffff60c0820151166101c0860152015116910152565b61018081015191601f19848203016107c0850152825180825260208201916020808360051b8301019501925f915b8383106115cf576101a0860151888803601f19016107e08a01528051808952899182916020808c019201905f5b81811061154b575050500390f35b919350916020610140826115c1600194885161012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565b01940191019184939261153d565b919396509193946020806115ef600193601f198682030187528a5161270b565b9801930193019092879695949293611510565b82516001600160a01b0316865287965060209586019590920191600101611335565b825167ffffffffffffffff168152889750602092830192600192909201910161126a565b9196509192939460206080826116986001948b5163ffffffff60608092805185526001600160a01b0360208201511660208601526001600160c01b03196040820151166040860152015116910152565b019701910191879695949392611240565b6116d3602061014084015101516bffffffffffffffffffffffff60e060a0860151015116906129a2565b6040610120840151015261102c565b634e487b7160e01b5f52601160045260245ffd5b90506020813d602011611722575b8161171160209383612968565b810103126102205751610eea610ed4565b3d9150611704565b915050806101203d81116117f4575b6117438183612968565b8101036101208112610220578213610220576117ee82604051926117668461289f565b61176f81612a09565b845261177d60208201612a09565b602085015261178e604082016129fb565b604085015261179f606082016129fb565b60608501526117b060808201612a09565b60808501526117c160a08201612a09565b60a08501526117d260c08201612a09565b60c08501526117e360e08201612a09565b60e0850152016129fb565b84610e57565b503d611739565b602090611806613b4c565b82828601015201610611565b60209061181d612f8f565b828286010152016105c4565b90503d805f833e61183a8183612968565b81016020828203126102205781519067ffffffffffffffff82116102205780601f8385010112156102205781830151916118738361298a565b936118816040519586612968565b838552602085019260208560051b8484010101116102205780820160200192915b60208560051b828401010184106118be57505050505087610583565b60208080946118cc87612f7b565b81520194019392506118a2565b9092503d90815f823e6118ec8282612968565b602081838101031261022057805167ffffffffffffffff8111610220576102808183018484010312610220576040519261192584612883565b8183015167ffffffffffffffff811161022057818401601f8285870101011215610220578083850101516119588161298a565b916119666040519384612968565b818352602083019084870160208460071b83898b010101011161022057906020828789010101915b60208460071b82898b010101018310611b0e575050505084526119b5602083850101612f7b565b6020850152808301605f838501011215610220576040516119d68982612968565b80828501610140858701011161022057604084860101905b610140858701018210611af657505060408501526101408383019184019190910361013f19011261022057610260611ae49160405193611a2d85612912565b611a3c610140838301016129e2565b8552611a4d610160838301016129e2565b6020860152611a6161018083830101613040565b6040860152611a756101a083830101613040565b6060860152611a896101c083830101612fd9565b6080860152611a9d6101e0838301016129e2565b60a0860152611ab1610200838301016129e2565b60c0860152611ac561022083830101612ed1565b60e0860152611ad961024083830101613040565b8a86015201016129e2565b6101208201526060820152918661053d565b60208091611b03846129cd565b8152019101906119ee565b608060208093611b20898c0187612fe7565b815201930192915061198e565b9091508381813d8311611be2575b611b458183612968565b8101031261022057611bd660e060405192611b5f8461289f565b611b68816129bc565b8452611b76602082016129bc565b6020850152611b87604082016129bc565b6040850152611b98606082016129bc565b6060850152611ba9608082016129cd565b6080850152611bba60a082016129bc565b60a0850152611bcb60c082016129e2565b60c0850152016129e2565b60e082015290856104f6565b503d611b3b565b90506101e0813d8211611d28575b81611c056101e09383612968565b810103126102205760405190611c1a826128d9565b611c2381612f7b565b8252611c3160208201612ec4565b6020830152611c4260408201612ec4565b6040830152611c5360608201612fd9565b6060830152611c6460808201612fd9565b6080830152611c7560a08201612fd9565b60a0830152611c8660c08201612ed1565b60c0830152611c9760e08201612f7b565b60e0830152611ca7848201612ed1565b84830152610120810151600381101561022057610120830152610140810151602481101561022057611d1c916101c091610140850152611cea6101608201612ed1565b610160850152611cfd6101808201612f7b565b610180850152611d106101a08201612ed1565b6101a085015201612ed1565b6101c0820152846104af565b3d9150611bf7565b34610220576040366003190112610220576004356001600160a01b038116809103610220576024356001600160801b03811680910361022057610100906024604051809481937f117d412800000000000000000000000000000000000000000000000000000000835260048301525afa908115610e01575f91611dcf575b602067ffffffffffffffff633b9aca008160e0860151160416604051908152f35b9050610100813d8211611e86575b81611deb6101009383612968565b810103126102205767ffffffffffffffff633b9aca008160e0602094611e788260405192611e188461289f565b611e2181612a09565b8452611e2e898201612ec4565b89850152611e3e60408201612f7b565b6040850152611e4f606082016129cd565b60608501526080810151608085015260a081015160a085015260c081015160c0850152016129cd565b828201529450505050611dae565b3d9150611ddd565b34610220576020366003190112610220576004356001600160a01b03811680910361022057611ebb612e79565b6040517f68ccaa52000000000000000000000000000000000000000000000000000000008152602081600481865afa908115610e01575f9161236e575b506040517fa43d6404000000000000000000000000000000000000000000000000000000008152602081600481875afa8015610e01575f9061232e575b6001600160801b0391501660608301526040820152600160208201528181526040517fe4af29fc000000000000000000000000000000000000000000000000000000008152602081600481865afa908115610e01575f916122f4575b506040517f7126be5f000000000000000000000000000000000000000000000000000000008152608081600481875afa908115610e01575f91612273575b50604063ffffffff9101511690604051917ff6e6eb7e000000000000000000000000000000000000000000000000000000008352602083600481885afa8015610e01575f90612236575b151560c085015260a084015263ffffffff166080830152506040517fcc0767a700000000000000000000000000000000000000000000000000000000815291602083600481845afa928315610e01575f936121f6575b5091610100600493604051948580927f91ddadf40000000000000000000000000000000000000000000000000000000082525afa928315610e01575f936121af575b5064ffffffffff90610200936101008401521660e08201526102c4604051809264ffffffffff60e06101006101e0936001600160a01b03815116865260208101511515602087015260408101516040870152606081015160608701526080810151608087015260a081015160a087015260c0810151151560c08701528281015183870152015167ffffffffffffffff8151166101008601528260208201511661012086015267ffffffffffffffff604082015116610140860152826060820151166101608601526080810151151561018086015260a081015115156101a086015267ffffffffffffffff60c0820151166101c0860152015116910152565b92506101003d81116121ef575b6121c68185612968565b83019061010084830312610220576121e764ffffffffff9261020095612ee3565b9350906120b1565b503d6121bc565b92506020833d60201161222e575b8161221160209383612968565b8101031261022057610100612227600494612ed1565b935061206f565b3d9150612204565b506020833d60201161226b575b8161225060209383612968565b810103126102205761226663ffffffff93612ec4565b612019565b3d9150612243565b90506080813d6080116122ec575b8161228e60809383612968565b8101031261022057604063ffffffff916122e060608351926122af84612883565b6122b8816129e2565b84526122c6602082016129e2565b60208501526122d68582016129bc565b85850152016129bc565b60608201529150611fcf565b3d9150612281565b90506020813d602011612326575b8161230f60209383612968565b8101031261022057612320906129bc565b83611f91565b3d9150612302565b506020813d602011612366575b8161234860209383612968565b81010312610220576123616001600160801b0391612a09565b611f35565b3d915061233b565b90506020813d602011612398575b8161238960209383612968565b81010312610220575183611ef8565b3d915061237c565b346102205760203660031901126102205760043567ffffffffffffffff8111610220576101e06003198236030112610220576123e0604091600401612b52565b825191151582526020820152f35b34610220576040366003190112610220576124076126e8565b7f1f618cd20000000000000000000000000000000000000000000000000000000082526001600160a01b031690602435602082600481865afa918215610e01575f926126b4575b5080821082821802186124608161298a565b9061246e6040519283612968565b80825261247d601f199161298a565b015f5b8181106126735750505f5b8151808210156125b957816124a36124a892866129a2565b6129af565b90604051917fed64bab2000000000000000000000000000000000000000000000000000000008352600483015260e082602481885afa8015610e01575f9061250b575b600192506124f98285612a3a565b526125048184612a3a565b500161248b565b5060e0823d82116125b1575b8161252460e09383612968565b81010312610220576001916125a760c06040519261254184612867565b61254a816129bc565b8452612558602082016129cd565b6020850152612569604082016129e2565b604085015261257a606082016129bc565b606085015261258b608082016129bc565b608085015261259c60a082016129fb565b60a085015201612a09565b60c08201526124eb565b3d9150612517565b826040518091602082016020835281518091526020604084019201905f5b8181106125e5575050500390f35b91935091602060e06001926001600160801b0360c0885163ffffffff815116845267ffffffffffffffff8682015116868501526bffffffffffffffffffffffff604082015116604085015263ffffffff606082015116606085015263ffffffff608082015116608085015260a0810151600f0b60a085015201511660c08201520194019101918493926125d7565b60209060405161268281612867565b5f81525f838201525f60408201525f60608201525f60808201525f60a08201525f60c082015282828601015201612480565b9091506020813d6020116126e0575b816126d060209383612968565b810103126102205751908361244e565b3d91506126c3565b600435906001600160a01b038216820361022057565b906024821015610a4f5752565b6101e0820190805183526001600160a01b0360208201511660208401526001600160a01b036040820151166040840152606081015160608401526080810151608084015260a081015160a084015261276b60c082015160c08501906126fe565b60e081015160e084015f905b60028210612851575050506102006101a082610100602094015161012087015261012081015161014087015261014081015115156101608701526101608101511515610180870152610180810151828701520151936101e06101c08201528451809452019201905f5b8181106127ed5750505090565b90919283516001600160801b0381511682526020810151906002821015610a4f578260a060c0926020948560019701526040810151151560408401526060810151606084015260808101516080840152015160a082015201940191019190916127e0565b6020806001928551815201930191019091612777565b60e0810190811067ffffffffffffffff821117610de557604052565b6080810190811067ffffffffffffffff821117610de557604052565b610100810190811067ffffffffffffffff821117610de557604052565b6101c0810190811067ffffffffffffffff821117610de557604052565b6101e0810190811067ffffffffffffffff821117610de557604052565b60a0810190811067ffffffffffffffff821117610de557604052565b610140810190811067ffffffffffffffff821117610de557604052565b60c0810190811067ffffffffffffffff821117610de557604052565b610120810190811067ffffffffffffffff821117610de557604052565b90601f8019910116810190811067ffffffffffffffff821117610de557604052565b67ffffffffffffffff8111610de55760051b60200190565b919082039182116116e257565b919082018092116116e257565b519063ffffffff8216820361022057565b519067ffffffffffffffff8216820361022057565b51906bffffffffffffffffffffffff8216820361022057565b519081600f0b820361022057565b51906001600160801b038216820361022057565b805115610a635760200190565b805160011015610a635760400190565b8051821015610a635760209160051b010190565b356001600160a01b03811681036102205790565b818102929181159184041417156116e257565b8115612a7f570490565b634e487b7160e01b5f52601260045260245ffd5b6020818303126102205780519067ffffffffffffffff8211610220570181601f8201121561022057805190612ac78261298a565b92612ad56040519485612968565b82845260208085019360061b8301019181831161022057602001925b828410612aff575050505090565b6040848303126102205760405190604082019082821067ffffffffffffffff831117610de5576040926020928452865181528287015183820152815201930192612af1565b5f1981146116e25760010190565b5f9060045f6001600160a01b03612b6b60208501612a4e565b16604051928380927f244270070000000000000000000000000000000000000000000000000000000082525afa908115610e01575f91612dac575b5060028151101580612d8e575b612d2b575060e08101359261010082013590848210828618028518916080840135421015612d20575f6001600160a01b03612bff6040846044958b119a8b910381860318019701612a4e565b1660405192838092634f1ce9a760e01b82528a6004830152600860248301525afa908115610e01575f91612cfe575b5090935f93927f00000000000000000000000000000000000000000000000000000000000000009291905b8251861080612cf5575b15612ceb57612cbe612cc491612cb86020612c7e8a88612a3a565b5101518881109089180288189189888d5f14612ccb57612cad612ca4612cb2938b612a3a565b51515b86612a62565b612a75565b906129af565b966129a2565b95612b44565b9493612c59565b612cad612ce6612cde612cb2948c612a3a565b5151836129a2565b612ca7565b9594509550505050565b50841515612c63565b612d1a91503d805f833e612d128183612968565b810190612a93565b5f612c2e565b5092509250505f9190565b90612d899250612d68612d8391612cb2612d52612d4786612a1d565b5160e0840135612a62565b91610100612d5f87612a2a565b51910135612a62565b91612d7c612d7582612a1d565b5191612a2a565b51906129af565b90612a75565b600191565b50612da5612d9b82612a1d565b51612d7c83612a2a565b1515612bb3565b90503d805f833e612dbd8183612968565b8101906020818303126102205780519067ffffffffffffffff821161022057019080601f83011215610220578151612df48161298a565b92612e026040519485612968565b81845260208085019260051b82010192831161022057602001905b828210612e2d575050505f612ba6565b8151815260209182019101612e1d565b60405190612e4a8261289f565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b60405190612e868261294b565b815f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e0820152610100612ebf612e3d565b910152565b5190811515820361022057565b519064ffffffffff8216820361022057565b91908261010091031261022057604051612efc8161289f565b60e0612ebf818395612f0d816129cd565b8552612f1b60208201612ed1565b6020860152612f2c604082016129cd565b6040860152612f3d60608201612ed1565b6060860152612f4e60808201612ec4565b6080860152612f5f60a08201612ec4565b60a0860152612f7060c082016129cd565b60c086015201612ed1565b51906001600160a01b038216820361022057565b60405190612f9c82612912565b5f610120838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e0820152826101008201520152565b519060ff8216820361022057565b919082608091031261022057604051612fff81612883565b80928051825261301160208201612f7b565b60208301526040810151906001600160c01b031982168203610220576060612ebf9181936040860152016129bc565b519062ffffff8216820361022057565b6040519061305d826128bc565b5f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b916130bf612f8f565b925f5b60088110806133d5575b156130df576130da90612b44565b6130c2565b909192600582018083116116e2576040917f2f5553444300000000000000000000000000000000000000000000000000000061313261311d84613ce9565b9361312a86519586612968565b808552613ce9565b602084019590601f190136873760031b1c17835260448251809481937f95305680000000000000000000000000000000000000000000000000000000008352602060048401525180918160248501528484015e5f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa8015610e01575f915f9161339c575b5060e085015260c08401528015613399576101209061321b6131f3613050565b917f000000000000000000000000000000000000000000000000000000000000000083613d05565b0160445f6001600160a01b0383511660405192838092634f1ce9a760e01b825260016004830152600160248301525afa908115610e01575f9161337f575b508051613317575b505f6001600160a01b03604492511660405192838092634f1ce9a760e01b8252846004830152600160248301525afa908115610e01575f916132fd575b5080516132a85750565b6132b190612a1d565b5151620f4240810290808204620f424014901517156116e2576132f5907f000000000000000000000000000000000000000000000000000000000000000090612a75565b610120830152565b61331191503d805f833e612d128183612968565b5f61329e565b61332090612a1d565b515190620f4240820291808304620f424014901517156116e2576001600160a01b035f916133716044947f000000000000000000000000000000000000000000000000000000000000000090612a75565b610100870152925050613261565b61339391503d805f833e612d128183612968565b5f613259565b50565b9150506040813d6040116133cd575b816133b860409383612968565b8101031261022057602081519101515f6131d3565b3d91506133ab565b15610a63577fff0000000000000000000000000000000000000000000000000000000000000084821a60f81b1615156130cc565b91908260c0910312610220576040516134218161292f565b60a080829461342f81612ed1565b845261343d60208201612ed1565b602085015261344e60408201612a09565b604085015261345f60608201612f7b565b606085015261347060808201612f7b565b60808501520151910152565b6001600160a01b0360e060808301510151166bffffffffffffffffffffffff60c060a0840151015116610160830182815161014086019360208551015252604051907f19081a3800000000000000000000000000000000000000000000000000000000825283600483015261020082602481305afa5f9281613a9a575b50613505575050505050565b526001600160a01b0383511690604051917f8086b8ba00000000000000000000000000000000000000000000000000000000835260048301526101e082602481865afa918215610e01575f92613938575b506bffffffffffffffffffffffff6101608301511661357b60208351019182516129af565b90526001600160801b0360e08301511660ff60608401511682519060808201525260808201805115155f1461392c5764ffffffffff806020850151165b16604083510152511591826138f1575b50606090510190151590525f5b6101a08301908151518110156138eb576135f48160c086015151612a3a565b51604080517f24bb01da0000000000000000000000000000000000000000000000000000000081528251600482015260208301516001600160a01b03166024820152908201516001600160c01b031916604482015260609091015163ffffffff16606482015261028081608481875afa908115610e01575f91613834575b50602081019283514264ffffffffff602083015116115f146138275764ffffffffff809151165b16906001600160c01b031960408451015116604051907f89bbecf3000000000000000000000000000000000000000000000000000000008252836004830152602482015261014081604481305afa5f918161376b575b508560019793606095938261370b94613753575b505051612a3a565b5191516001600160801b03604064ffffffffff6020840151169201511660408401526020830152815264ffffffffff8260a085015115159401511660808201520152016135d5565b8251613763926109908383612a3a565b505f82613703565b9692939150610140873d821161381f575b8161378a6101409383612968565b81010312610220578560609461370b928260019a610120604051916137ae83612912565b8051835260208101516020840152604081015160408401526137d18b8201612ec4565b8b8401526080810151608084015260a081015160a084015260c081015160c084015260e081015160e084015261010081015161010084015201516101208201529597505092509397506136ef565b3d915061377c565b5064ffffffffff5f613699565b90506102803d81116138e4575b61384b8183612968565b81019061028081830312610220576102606138d9916138986040519461387086612867565b61387a8184612fe7565b86526138898160808501613409565b60208701526101408301613409565b60408501526138aa6102008201612ed1565b60608501526138bc6102208201612ed1565b60808501526138ce6102408201612ec4565b60a085015201612fd9565b60c08201525f613672565b503d613841565b50505050565b90915064ffffffffff6020820151161590811591613913575b509060606135c8565b6040915001516003811015610a4f57600214606061390a565b64ffffffffff5f6135b8565b9091506101e03d8111613a93575b6139508183612968565b8101906101e0818303126102205760405191610180830183811067ffffffffffffffff821117610de55760405261398682612f7b565b835261399460208301612ed1565b6020840152604082015160038110156102205760408401526139b860608301612fd9565b60608401526139c960808301612ec4565b60808401526139da60a08301612ec4565b60a08401526139eb60c08301612fd9565b60c08401526139fc60e08301612a09565b60e0840152613a0e6101008301612a09565b6101008401528061013f8301121561022057604051613a2e608082612968565b806101a08401928311610220576101208401905b838210613a7b57505091613a626101c092613a6e94610120870152612f7b565b610140850152016129e2565b610160820152905f613556565b60208091613a88846129bc565b815201910190613a42565b503d613946565b9092506102003d8111613b45575b613ab28183612968565b81016102008282031261022057613b389061010060405193613ad38561294b565b613adc81612f7b565b8552613aea60208201612ec4565b602086015260408101516040860152606081015160608601526080810151608086015260a081015160a0860152613b2360c08201612ec4565b60c086015260e081015160e086015201612ee3565b610100820152915f6134f9565b503d613aa8565b60405190613b59826128bc565b60606101a0835f81525f60208201525f60408201525f838201525f60808201525f60a08201525f60c0820152604051613b93604082612968565b604036823760e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201520152565b9080601f830112156102205760405191613bdf604084612968565b82906040810192831161022057905b828210613bfb5750505090565b60208091613c0884612a09565b815201910190613bee565b906001600160801b03809116911601906001600160801b0382116116e257565b6080810151602081015115159081613cc8575b60a081015160ff16158015938491613cc0575b81613c93575b50613c8b5760400151613c8457613c7e5715613c7a57600290565b5f90565b50600190565b5050600390565b505050600490565b610140810151606001511580159250613cae575b505f613c5f565b6020915061016001510151155f613ca7565b839150613c59565b604083015160c08401516060015160e0015164ffffffffff16119150613c46565b67ffffffffffffffff8111610de557601f01601f191660200190565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d101761022057565b5f811215613d58576335278d125f526004601cfd5b9056",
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
// Solidity: function hubStatus(address hub) view returns((address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint64,uint40)) h)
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
// Solidity: function hubStatus(address hub) view returns((address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint64,uint40)) h)
func (vaneLens *VaneLens) TryPackHubStatus(hub common.Address) ([]byte, error) {
	return vaneLens.abi.Pack("hubStatus", hub)
}

// UnpackHubStatus is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x19081a38.
//
// Solidity: function hubStatus(address hub) view returns((address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint64,uint40)) h)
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
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,(address,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,bool,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint64,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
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
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,(address,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,bool,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint64,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
func (vaneLens *VaneLens) TryPackStatus(agent common.Address) ([]byte, error) {
	return vaneLens.abi.Pack("status", agent)
}

// UnpackStatus is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x645b8b1b.
//
// Solidity: function status(address agent) view returns((address,uint256,uint256,uint8,(address,bool,bool,uint8,uint8,uint8,uint40,address,uint40,uint8,uint8,uint40,address,uint40,uint40),(uint32,uint32,uint32,uint32,uint64,uint32,uint96,uint96),((bytes32,address,bytes8,uint32)[],address,uint64[8],(uint96,uint96,uint24,uint24,uint8,uint96,uint96,uint40,uint24,uint96)),address[],(uint256,uint256,uint256,uint256,uint256,uint256,uint256,int256),(uint256,uint256,uint256),(uint256,uint256,uint256,bool,uint256),(address,bool,uint256,uint256,uint256,uint256,bool,uint256,(uint64,uint40,uint64,uint40,bool,bool,uint64,uint40)),(uint256,address,address,uint256,uint256,uint256,uint8,uint256[2],uint256,uint256,bool,bool,uint256,(uint128,uint8,bool,uint256,uint256,uint256)[])[],(uint256,uint256,uint256,bool,uint256,uint256,uint256,uint256,uint256,uint256)[]) s)
func (vaneLens *VaneLens) UnpackStatus(data []byte) (VaneLensStatus, error) {
	out, err := vaneLens.abi.Unpack("status", data)
	if err != nil {
		return *new(VaneLensStatus), err
	}
	out0 := *abi.ConvertType(out[0], new(VaneLensStatus)).(*VaneLensStatus)
	return out0, nil
}
