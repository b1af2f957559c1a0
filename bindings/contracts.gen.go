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
	Bin: "0x61016080604052346101c15760808161428f803803809161002082856101ec565b8339810103126101c1576040519060808201906001600160401b038211838310176101d8576004926020926040526100578261020f565b80825261006584840161020f565b90848301918252606061008c8161007e6040880161020f565b96604087019788520161020f565b93019283526001600160a01b039081166080529051811660a0528251811660c0529051811660e052905160405163313ce56760e01b815293849290918391165afa80156101cd575f9061018c575b60ff915016604d811161017857606490600a0a80610100520461012052306101405260405161406b90816102248239608051818181610596015281816127490152612b15015260a05181818161165c0152613293015260c05181818161231b0152818161244c015281816128550152612bd1015260e05181505061010051815050610120518161335f0152610140518181816109550152610d5b0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d6020116101c5575b816101a6602093836101ec565b810103126101c1575160ff811681036101c15760ff906100da565b5f80fd5b3d9150610199565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b038211908210176101d857604052565b51906001600160a01b03821682036101c15756fe60806040526004361015610011575f80fd5b5f3560e01c806337bdc99b146103685780633c85a44a1461013c578063c1244a87146100c2578063db006a751461007a5763f68b84f714610050575f80fd5b346100765760203660031901126100765761006961094b565b610074600435610850565b005b5f80fd5b346100765760203660031901126100765760043561009661094b565b60088110156100ae576100749060041b603001610f39565b634e487b7160e01b5f52603260045260245ffd5b34610076576101203660031901126100765760e0366023190112610076576101043560048110156100765761010c6080916100fb6104b3565b61010361094b565b600435906104d7565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b3461007657602036600319011261007657600435801590811581036100765761016361094b565b5f9161016d611edf565b60ff5f5460b81c16916001915f915f5b85811061026d5750505081610250575b50610241575b505f5b81811c9081156100745760088110156100ae576102199160018260041b6030019116158015610232575b801561021e575b6102135761021390604051907fdb006a750000000000000000000000000000000000000000000000000000000060208301528360248301526024825261020e604483610491565b610d49565b50610437565b610196565b5064ffffffffff815460281c1642106101c7565b5060ff815460b81c16156101c0565b61024a90612004565b81610193565b9050801561025f575b8361018d565b50600a5460801c1515610259565b60088110156100ae578060041b60300183815460ff8160b81c161561035d57849161034d575b8115610337575b81610321575b60c01c60ff16151590816102de575b506102d6575b5460d01c62ffffff166102cd575b6001905b0161017d565b600193506102c3565b5f95506102b5565b9050806102ed575b15896102af565b5061031c60405163f68b84f760e01b602082015283602482015260248152610316604482610491565b82610d49565b6102e6565b9860ff9061032e856109a9565b179990506102a0565b90504264ffffffffff8260501c1611159061029a565b905060ff8160c81c161590610293565b5050506001906102c7565b346100765760203660031901126100765760043561038461094b565b61038c6109b8565b505f5b60ff5f5460b81c168110156100745760088110156100ae578060019160041b8060300160ff815460b81c1680610408575b806103f1575b6103d3575b50500161038f565b6103e460336103ea93015486610416565b90610ae8565b83806103cb565b506002610402603384015487610416565b106103c6565b5060338201548510156103c0565b9190820391821161042357565b634e487b7160e01b5f52601160045260245ffd5b5f1981146104235760010190565b6080810190811067ffffffffffffffff82111761046157604052565b634e487b7160e01b5f52604160045260245ffd5b6060810190811067ffffffffffffffff82111761046157604052565b90601f8019910116810190811067ffffffffffffffff82111761046157604052565b604051906104c082610445565b5f6060838281528260208201528260408201520152565b9291905f91602435600581101561007657600414610514575060e435916001600160801b038316830361051157509061050f91610dfe565b565b80fd5b91935060a435906105236104b3565b9261052d826134f2565b90156107ec5760088110156100ae5760041b92836030019260358501946001600160801b038654166001600160801b038754601060031b1c16818110908218021861057785610dc5565b84156107dd575b831580156107d4575b6107b957506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016803b15610076575f80916084604051809481937fb6354afe0000000000000000000000000000000000000000000000000000000083528160048401528160248401528860448401528960648401525af180156107ae57610792575b506001600160a01b036031610628920154166122e5565b610630612402565b50946001600160801b03861690811561077657916107739798996106fc7f0a000000000000000000000000000000000000000000000000000000000000009386956106b86106856001600160801b019961213c565b856001600160801b0361069c855493828516610dcf565b1691906001600160801b03809160031b9316831b921b19161790565b81556106e36106c68861213c565b60106001600160801b0361069c85549382858560031b1c16610dcf565b90558060208d0152858c526106f788610dc5565b612154565b90506b7ffffffffffffffffffffffe198181139082180218946001600160601b03600160801b5c9660018801600160801b5d8060016001605f1b031260016001605f1b03821802181693806001600160601b03106001600160601b038218021860601b9160c01b9060e81b1717171791015d612216565b90565b60648a637e004f7760e11b815260236004528060245280604452fd5b61079f9199505f90610491565b5f976001600160a01b03610611565b6040513d5f823e3d90fd5b637e004f7760e11b5f5260156004525f60245260445260645ffd5b50808411610587565b9280841084821802189261057e565b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b634e487b7160e01b5f52602160045260245ffd5b9060248110156108085760ff60a01b1974ff000000000000000000000000000000000000000083549260a01b169116179055565b60088110156100ae5760041b806030019064ffffffffff825460501c1660ff5f5460a01c165f146109425761088d6001600160801b035b84611585565b9182516024811015610808571561090e575060ff83546108b48464ffffffffff8316611d87565b60c81c16158015610904575b156108d957505160248110156108085761050f91611e45565b82546effffffffff00000000000000000000191660509190911b64ffffffffff60501b161790915550565b50428111156108c0565b91505064ffffffffff825460281c164210610927575050565b60310160ff60a01b19815416905560ff60c81b198154169055565b61088d5f610887565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301461097d57565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b60ff8111610423576001901b90565b5f906109c2611edf565b60ff5f5460b81c1660015f5f5b838110610a0b5750816109ee575b506109e55750565b61050f90612004565b905080156109fd575b5f6109dd565b50600a5460801c15156109f7565b60088110156100ae578060041b60300180549660ff8860b81c1615610aa15760ff90610a36846109a9565b179760c01c16151580610a72575b610a6a575b5460d01c62ffffff16610a61575b6001905b016109cf565b60019150610a57565b5f9350610a49565b50610a9b60405163f68b84f760e01b602082015283602482015260248152610316604482610491565b15610a44565b965050600190610a5b565b91909160028310156100ae576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b03821161042357565b60058101906001600160801b03610aff8484610aac565b90549060031b1c16928315610d43576001600160801b036004830154168160010360018111610423576001600160801b03610b3d610b4b9287610aac565b90549060031b1c1686610ac8565b906001600160801b03821691868202918381158983860414170215610ca857505094610b8d83610b876001600160801b019461050f990461213c565b96610aac565b6001600160801b0382549160031b1b19169055600684016001600160801b03610bb98782845416610ac8565b166001600160801b0319825416179055600d546001600160801b036001600160801b0319610bea888460801c610ac8565b60801b16911617600d5583547f0300000000000000000000000000000000000000000000000000000000000000610c296001600160801b038816612154565b6b7ffffffffffffffffffffffe1981811390821802189464ffffffffff60c01b6001600160601b03600160801b5c9760018901600160801b5d8060016001605f1b031260016001605f1b03821802181694806001600160601b03106001600160601b038218021860601b9360c01b169060f01b1717171791015d612216565b9196916001600160801b0384845f198185098b81108c019003930992855f0316169381811115610d365761050f9885610b8d9488946001600160801b0198610b87950480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170261213c565b63ae47f7025f526004601cfd5b50505050565b9190610d7f9064ffffffffff845416907f000000000000000000000000000000000000000000000000000000000000000061229a565b9182516024811015610808571592831580610db0575b610d9d575050565b5160248110156108085761050f91611e45565b5064ffffffffff825460501c16421015610d95565b6004111561080857565b906001600160801b03809116911603906001600160801b03821161042357565b60088210156100ae5701905f90565b610e07906134f2565b9015610e885760088110156100ae5760041b9081603001916001600160801b0382168015905f90603860ff875460c01c169401915b848110610ea45750505015610e885715610e8457610e5991611585565b90815160248110156108085715610e80576001600160e01b03196020830151165f5260045ffd5b9050565b5050565b637e004f7760e11b5f5260166004525f6024525f60445260645ffd5b816001600160801b03610eb78386610def565b50541614610ec8575b600101610e3c565b60019350610ec0565b9190820180921161042357565b519067ffffffffffffffff8216820361007657565b8181029291811591840414171561042357565b60018101905b818110610f17575050565b5f8155600101610f0c565b63ffffffff1663ffffffff81146104235760010190565b90610f4382612509565b90610f4e8282610ed1565b15611287575b60058401906001600160801b038254161590811591611279575b610fa8610fa2610f88610f818785610ed1565b848a6126c5565b610f9c610f958886610ed1565b888b612aa5565b90610ac8565b93610f06565b610fb28387612dfa565b91158061126e575b611266576001600160801b0383169384611227575b61121357506001935b610fe185610dc5565b855491600f0b916001600160801b016b7ffffffffffffffffffffffe19848113908518028418916001600160601b03600160801b5c9360018501600160801b5d8060016001605f1b031260016001605f1b038218021816907f0b0000000000000000000000000000000000000000000000000000000000000064ffffffffff60c01b896001600160601b03106001600160601b038b18028a1860601b9260c01b168a60f01b1717171791015d60ff5f5460b01c165b801561120a575f19019060048210156100ae576005820267ffffffffffffffff601e820154169088549167ffffffffffffffff8360781c16146110dc575b505090611096565b6c010000000000000000000000008710156111fd576110fa85613008565b64ffffffffff6040519361110d85610445565b60281c16835260208301916111218a610dc5565b89835265ff00000000007fffff000000000000000000000000ffffffffffffffffffffffffffffffffffff64ffffffffff602060408801946001600160601b038d1686526060890196600b0b8752019651167fffffffffffffffffffffffffffff00000000000000000000000000000000000071ffffffffffffffffffffffff00000000000088549751956111b587610dc5565b6111be87610dc5565b5160301b16955160901b7dffffffffffffffffffffffff00000000000000000000000000000000000016961617169160281b1617171790555f806110d4565b6335278d125f526004601cfd5b50945050505050565b6112205760025b93610fd8565b600361121a565b6003546bffffffff000000000000000061124963ffffffff8360401c16610f22565b60401b16906bffffffff0000000000000000191617600355610fcf565b505050509050565b5081600f0b15610fba565b825460801c15159150610f6e565b64ffffffffff845460281c166001600160a01b0360028601541690604051907fb4a7bdf9000000000000000000000000000000000000000000000000000000008252602082600481865afa9182156107ae575f92611480575b5067ffffffffffffffff6112f5921690610ed1565b90814210908115611426575b5061130c8484610ed1565b15611318575050610f54565b91509293915064ffffffffff825460501c16421015611381575b8061136d575b611340575050565b61134c61050f92612699565b64ffffffffff60501b82549160501b169064ffffffffff60501b1916179055565b5064ffffffffff815460501c168210611338565b815460ff8160c81c16600b81106113fc575b61139d91506109a9565b80600f0290600f820403610423576113c06113bb6113e99242610ed1565b612699565b83546effffffffff00000000000000000000191660509190911b64ffffffffff60501b16178355565b6113f760226001840161081c565b611332565b600181019160ff83116104235760ff60c81b1960ff60c81b61139d9460c81b169116178455611393565b90925061146d919350604051907f9f5b5dde00000000000000000000000000000000000000000000000000000000602083015260048252611468602483610491565b612618565b5061147784612509565b9290915f611301565b91506020823d6020116114bf575b8161149b60209383610491565b810103126100765767ffffffffffffffff6114b86112f593610ede565b92506112e0565b3d915061148e565b604051906114d482610475565b5f6040838281528260208201520152565b67ffffffffffffffff81116104615760051b60200190565b80518210156100ae5760209160051b010190565b9060405160a0810181811067ffffffffffffffff821117610461576040528092546001600160801b03811682526affffffffffffffffffffff8160801c16602083015262ffffff8160d81c16604083015260ff8160f01c1690600282101561080857608091606084015260f81c1515910152565b9161158e6114c7565b9183549360ff8560c01c16916115a3836114e5565b956115b16040519788610491565b838752601f196115c0856114e5565b015f5b818110611d7057505064ffffffffff9060281c16600f8101809111610423576113c06115ee91612699565b5f5b838110611d2257505061160f6001600160a01b036001830154166122e5565b611617611edf565b60405191604083019083821067ffffffffffffffff831117610461576040829052600383018054627eeac760e11b845230600485015260248401526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690602084604481855afa9384156107ae575f94611cee575b5060058501936001600160801b03855416808203911102865254906001820180921161042357604051627eeac760e11b81523060048201526024810192909252602090829060449082905afa9081156107ae575f91611cbc575b50825460801c80821191030260208501525f938492835b838110611733575050505061050f9394955060ff60c01b1960ff60c01b83549260c01b169116178155612216565b6008860161174a6117448383610def565b50611511565b611754838d6114fd565b515161192d575b602081016affffffffffffffffffffff81511661177e575b505050600101611705565b9092919660ff81169060ff821461042357600161179c920198610def565b91909161191a576001600160801b0380855116166001600160801b031983541617825551927affffffffffffffffffffff0000000000000000000000000000000082549460801b1690817fffffffffff0000000000000000000000ffffffffffffffffffffffffffffffff86161783557dffffff000000000000000000000000000000000000000000000000000000604082015160d81b1680837fffff0000000000000000000000000000ffffffffffffffffffffffffffffffff8816171784556060820151926002841015610808577fff0000000000000000000000000000000000000000000000000000000000000060807eff0000000000000000000000000000000000000000000000000000000000007effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff937fff000000000000000000000000000000ffffffffffffffffffffffffffffffff60019b16179660f01b1694858786171788550151151560f81b1693161717179055905f80611773565b634e487b7160e01b5f525f60045260245ffd5b97611938838d6114fd565b5160608a015190915f6002831015610808578b938b938992602083015161195f83866132f5565b5181811090821802186119719061213c565b908351936001600160801b038316948561198a91610416565b9260408a01908d8680845162ffffff166119a49089613fa3565b6119ad9061213c565b600a5460801c906001600160801b03169081811090821802186119cf9061213c565b9a8a6119db83836132f5565b51906119e691610416565b916119f0916132f5565b526119fa91610aac565b81549083828260031b1c6001600160801b031690611a1791610ac8565b6001600160801b0360039290921b82811b19909316911690911b1790556040830151151580611cb3575b611c1a575b5060208a0190611a73611a6e6affffffffffffffffffffff84511662ffffff84511690613fa3565b61213c565b92516b0100000000000000000000008110156111fd576affffffffffffffffffffff166affffffffffffffffffffff835116036affffffffffffffffffffff811161042357611b259b6affffffffffffffffffffff60809216809452015115155f14611b2b575050505090611aef84611af59493838299613995565b8d6139da565b6001600160801b036001600160801b0319611b16600a54938460801c610dcf565b60801b16911617600a55610ac8565b9761175b565b95611b7b6001600160801b03611b62611c089a98969c95611b5c611a6e611c109762ffffff611c159e511690613fa3565b90610dcf565b97166001600160801b038816818110908218021861213c565b9788809760048601611b9182825460801c610dcf565b6001600160801b036001600160801b031983549260801b1691161781556001600160801b03611bcc611bc38585610dcf565b82845416610ac8565b166001600160801b0319825416179055600c546001600160801b03196001600160801b03611bfc85828516610dcf565b16911617600c55610dcf565b9084846138c1565b613923565b611af5565b611c47611c2a8760078d01610aac565b6001600160801b0361069c839593549382858560031b1c16610ac8565b905562ffffff895460d01c168015908115611ca3575b50611c69575b5f611a46565b8051895462ffffff60d01b191660d09190911b7cffffff000000000000000000000000000000000000000000000000000016178955611c63565b905062ffffff825116105f611c5d565b50861515611a41565b90506020813d602011611ce6575b81611cd760209383610491565b8101031261007657515f6116ee565b3d9150611cca565b9093506020813d602011611d1a575b81611d0a60209383610491565b810103126100765751925f611694565b3d9150611cfd565b611d4e611d328260088601610def565b5083611d48611d41858c6114fd565b5192611511565b8661303e565b8051602481101561080857611d67575b506001016115f0565b95506001611d5e565b602090611d7b6114c7565b82828c010152016115c3565b611d97602083015160e01c612154565b8251926024841015610808576001600160801b019260407f0d00000000000000000000000000000000000000000000000000000000000000920151926b7ffffffffffffffffffffffe198181139082180218946001600160601b03600160801b5c9660018801600160801b5d8060016001605f1b031260016001605f1b03821802181693806001600160601b03106001600160601b038218021860601b9160c01b9060e81b1717171791015d565b90815460ff8160c81c16600b8110611eb5575b611e6291506109a9565b80600f0290600f8204036104235761050f92611eaf611e866113bb60019442610ed1565b82546effffffffff00000000000000000000191660509190911b64ffffffffff60501b16178255565b0161081c565b600181019160ff83116104235760ff60c81b1960ff60c81b611e629460c81b169116178455611e58565b6001600160801b03611eef612402565b90828116611fbc575b50168015611fb957611f0981612154565b907f8000000000000000000000000000000000000000000000000000000000000000821461042357611f93915f036b7ffffffffffffffffffffffe1981811390821802186001600160801b016001600160601b03600160801b5c9260018401600160801b5d8060016001605f1b031260016001605f1b038218021816600360fa1b1791015d613306565b600f0b6f7fffffffffffffffffffffffffffffff1981146104235761050f905f03613324565b50565b826001600160801b0319611fd6600a54938460801c610ac8565b60801b16911617600a555f611ef8565b8115611ff0570490565b634e487b7160e01b5f52601260045260245ffd5b600a5460801c905f620f42408302831592848204620f424014841715925b8181106120495750505050611fb95761050f906001600160801b03600a5416600a5561339c565b60088110156100ae578060041b8060300162ffffff815460d01c1686811561213057610423576120799086611fe6565b60378301926035015f5b600281106120ae57505050600192918162ffffff60d01b196120a89354169055610f06565b01612022565b806120fe6001600160801b036120c660019489610aac565b90549060031b1c168581109086180285186001600160801b036120e98487610aac565b90549060031b1c16818110908218021861213c565b61212861210b8386610aac565b6001600160801b0361069c839593549382858560031b1c16610dcf565b905501612083565b505050506001906120a8565b600160801b8110156111fd576001600160801b031690565b5f811215610773576335278d125f526004601cfd5b939092916015851015610808576001600160801b01937d030000000000000000000000000000000000000000000000000000000000926b7ffffffffffffffffffffffe198181139082180218956001600160601b03600160801b5c9760018901600160801b5d8060016001605f1b031260016001605f1b03821802181694806001600160601b03106001600160601b038218021860601b9260c01b9160f01b9060f81b171717171791015d565b906122219082612dfa565b600f0b908161222e575050565b600360fa1b6001600160801b019154926b7ffffffffffffffffffffffe1981811390821802189264ffffffffff60c01b6001600160601b03600160801b5c9560018701600160801b5d8060016001605f1b031260016001605f1b0382180218169160c01b16171791015d565b9291906122b1906122a96114c7565b505a94613447565b92835160248110156108085715610e845761050f916122d185928361348f565b611d87565b90816020910312610076575190565b6040517f93dcd0210000000000000000000000000000000000000000000000000000000081523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169190602081604481865afa9081156107ae575f916123d0575b508061236857505050565b823b15610076576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081526001600160a01b039290921660048301526024820152905f908290604490829084905af180156107ae576123c65750565b5f61050f91610491565b90506020813d6020116123fa575b816123eb60209383610491565b8101031261007657515f61235d565b3d91506123de565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa80156107ae575f906124d5575b612485915061213c565b906001600160801b0382168381146124cb57806001600160801b031985931617600a55115f146124be57906124b991610dcf565b905f90565b6124c791610dcf565b5f91565b505050505f905f90565b506020813d602011612501575b816124ef60209383610491565b8101031261007657612485905161247b565b3d91506124e2565b5f9160045f6001600160a01b0360028295015416604051928380927f244270070000000000000000000000000000000000000000000000000000000082525afa9081156107ae575f91612587575b506002815110156125655750565b925090508151156100ae576020820151918051600110156100ae576040015190565b90503d805f833e6125988183610491565b8101906020818303126100765780519067ffffffffffffffff821161007657019080601f830112156100765781516125cf816114e5565b926125dd6040519485610491565b81845260208085019260051b82010192831161007657602001905b828210612608575050505f612557565b81518152602091820191016125f8565b91906126226114c7565b5061262b6114c7565b925a915f91803b612682575b505015612670575b50815160248110156108085760211461265457565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b61267b919250613d0b565b905f61263f565b5f925090829182602083519301915af15f80612637565b650100000000008110156111fd5764ffffffffff1690565b51906001600160a01b038216820361007657565b92915f908215612a9d576126e36126dc5f8761324e565b9384610ef3565b10612a965764ffffffffff8454169360405194632d8ffe7960e11b602087015261274486612736865f856024850160ff60809295949360a08301965f84525f602085015260408401521660608201520152565b03601f198101885287610491565b61276f7f00000000000000000000000000000000000000000000000000000000000000009687612618565b516024811015610808576129ce575b50612787612402565b50946001600160801b03861615612807575b506001600160801b036127b56127df936005611a6e9401610aac565b90549060031b1c16926127da6001600160801b03871694808310838218021885610ef3565b611fe6565b9283916001600160801b038316106127f5575050565b61050f9161280291610dcf565b61339c565b6001600160a01b03919550602090600460405180948193630511606360e41b8352165afa801561294257829061298a575b604051631403cf2560e11b81523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169250602081604481865afa90811561297f57849161294d575b506128da575b50506128a7612402565b50936001600160801b038516156128be575f612799565b606482637e004f7760e11b815260236004528060245280604452fd5b6001600160a01b03602460209285604051958694859363798a6ca560e01b85521660048401525af1801561294257612913575b8061289d565b6129349060203d60201161293b575b61292c8183610491565b8101906122d6565b505f61290d565b503d612922565b6040513d84823e3d90fd5b90506020813d602011612977575b8161296860209383610491565b8101031261007657515f612897565b3d915061295b565b6040513d86823e3d90fd5b506020813d6020116129c6575b816129a460209383610491565b810103126129c2576129bd6001600160a01b03916126b1565b612838565b5080fd5b3d9150612997565b6129fc604051630d0fa14f60e31b6020820152826024820152602481526129f6604482610491565b87612618565b50612a2560405163626cb25760e01b6020820152826024820152602481526129f6604482610491565b506001600160a01b038616803b1561007657604051632d8ffe7960e11b81525f6004820181905260248201819052604482019390935260648101839052608481018690529190829060a490829084905af180156107ae571561277e57612a8e9192505f90610491565b5f905f61277e565b505f925050565b505f93505050565b5f93928215612a9d57612abc6126dc60018461324e565b10612a965764ffffffffff8154169360405194632d8ffe7960e11b6020870152612b1086612736866001856024850160ff60809295949360a08301965f84525f602085015260408401521660608201520152565b612b3b7f00000000000000000000000000000000000000000000000000000000000000009687612618565b51602481101561080857612d3a575b50612b53612402565b50946001600160801b03861615612b83575b5050611a6e6001600160801b036127b5600160056127df9501610aac565b6001600160a01b03919550602090600460405180948193630511606360e41b8352165afa8015612cae578590612cf6575b604051631403cf2560e11b81523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169250602081604481865afa908115612ceb578791612cb9575b50612c56575b5050612c23612402565b50936001600160801b03851615612c3a5780612b65565b80637e004f7760e11b6064925260236004528060245280604452fd5b6001600160a01b03602460209288604051958694859363798a6ca560e01b85521660048401525af18015612cae57612c8f575b80612c19565b612ca79060203d60201161293b5761292c8183610491565b505f612c89565b6040513d87823e3d90fd5b90506020813d602011612ce3575b81612cd460209383610491565b8101031261007657515f612c13565b3d9150612cc7565b6040513d89823e3d90fd5b506020813d602011612d32575b81612d1060209383610491565b81010312612d2e57612d296001600160a01b03916126b1565b612bb4565b8480fd5b3d9150612d03565b612d62604051630d0fa14f60e31b6020820152826024820152602481526129f6604482610491565b50612d8b60405163626cb25760e01b6020820152826024820152602481526129f6604482610491565b506001600160a01b038616803b1561007657604051632d8ffe7960e11b81525f6004820181905260248201819052604482019390935260016064820152608481018690529190829060a490829084905af180156107ae5715612b4a57612df391505f90610491565b5f5f612b4a565b91909160048101926001600160801b038454169060ff835460c01c16159485612ff2575b85612fe2575b85159586612fd0575b15612fbd576001600160801b03612e448480610dcf565b166001600160801b0319825416179055600c546001600160801b03196001600160801b03612e7485828516610dcf565b16911617600c55612e8d6001600160801b038216613306565b612e9f6001600160801b038416613306565b600f0b90600f0b036f7fffffffffffffffffffffffffffffff81136f7fffffffffffffffffffffffffffffff1982121761042357809581600f0b612faf575b8015612fa0575b612f9957505f85600f0b1280612f85575b612f4c575b50507fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff81541690555f5460ff8160c01c1680156104235760ff60c01b60ff60c01b19915f190160c01b169116175f55565b612f5591610dcf565b6001600160801b03612f6e600684019282845416610ac8565b166001600160801b03198254161790555f80612efb565b5064ffffffffff835460281c164210612ef6565b9450505050565b5060ff845460b81c1615612ee5565b612fb882613324565b612ede565b6001600160801b03612e44838095610dcf565b50826001600160801b03831611612e2d565b600584015460801c159550612e24565b60058401546001600160801b0316159550612e1e565b806b8000000000000000000000000160601c1561302c576335278d125f526004601cfd5b600b0b90565b60248210156108085752565b919392909361304b6114c7565b916001840161306f6001600160a01b038254166001600160801b038951169061353e565b989192908315613235576affffffffffffffffffffff6020840151168181109082180218955b60208301996130b2886affffffffffffffffffffff8d5116610416565b98856080860198895115155f1461322f575f9b5b60208a019c8d52895281613223575b81613210575b816131f8575b5061319657505050906001600160801b036001600160a01b0361310993541691511690613749565b968751602481101561080857151580613171575b613169575f8852516affffffffffffffffffffff16825215604090910181905290511580159190613161575b50613152575050565b61315d908251610ed1565b9052565b90505f613149565b505050505050565b50818261311d57506131906001600160e01b031960208a015116613831565b1561311d565b975097509798505050505050603c82018083116104235781549064ffffffffff8260281c161190816131e4575b506131cd57505090565b600182018092116104235761134c61077392612699565b64ffffffffff915060501c1682105f6131c3565b90506001600160801b0380875116911614155f6130e1565b6001600160801b038116151591506130db565b905082421115906130d5565b8b6130c6565b506affffffffffffffffffffff60208301511695613095565b6132616132879260036020930154610ed1565b604051627eeac760e11b8152306004820152602481019190915291829081906044820190565b03816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa9081156107ae575f916132c6575090565b90506020813d6020116132ed575b816132e160209383610491565b81010312610076575190565b3d91506132d4565b9060028110156100ae5760051b0190565b6f800000000000000000000000000000008110156111fd57600f0b90565b5f9061332f81613a59565b600f0b1280613347575b61333f57565b61050f613c84565b5061338a600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801610ed1565b6001600160601b036006541610613339565b6001600160801b036133d291600c54826001600160801b03196133c2848460801c610ac8565b60801b16911617600c5516612154565b6b7ffffffffffffffffffffffe1981811390821802186001600160801b016001600160601b03600160801b5c9260018401600160801b5d8060016001605f1b031260016001605f1b0382180218167f02000000000000000000000000000000000000000000000000000000000000001791015d565b9190916134526114c7565b925a91622dc6c083106134865781515f9283926020909101906216e35f198601f41561347b5750565b610773919250613e59565b50506021835250565b5160248110156108085760201901611fb9576001600160a01b036001541633145f146134c5575061010061ff00195f5c16175f5d565b6302faf08081106134d35750565b637e004f7760e11b5f5260216004526302faf08060245260445260645ffd5b5f915f9160ff5f5460b81c16905b81841061350b575050565b909260088110156100ae578164ffffffffff8260041b603001541614613535576001019290613500565b60019450925050565b6101006001600160801b0360246001600160a01b03959460405196879384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f938161367d575b50613630575090503d15613628573d9067ffffffffffffffff821161046157604051916135ca601f8201601f191660200184610491565b82523d5f602084013e5b602082519201906135fb82516001600160e01b03198116906004861061360c575b50613831565b6136025750fd5b5f92508291508190565b6001600160e01b03198092508660040360031b1b16165f6135f5565b6060906135d4565b6001600160801b03835116149081613665575b67ffffffffffffffff633b9aca008160e060c087015196015116049293921690565b90506001600160a01b03604083015116301490613643565b909350610100813d8211613741575b8161369a6101009383610491565b810103126100765760405190610100820182811067ffffffffffffffff8211176104615760405280516001600160801b038116810361007657825260208101518015158103610076576137359160e09160208501526136fb604082016126b1565b604085015261370c60608201610ede565b60608501526080810151608085015260a081015160a085015260c081015160c085015201610ede565b60e0820152925f613593565b3d915061368c565b906137526114c7565b506001600160801b03604051917fdbc913960000000000000000000000000000000000000000000000000000000060208401521660248201526024815261379a604482610491565b6137a48183612618565b917f8afbce93000000000000000000000000000000000000000000000000000000006001600160e01b03196020850151160361382c5761077392506138266040517f2147084b0000000000000000000000000000000000000000000000000000000060208201525f602482015260248152613820604482610491565b82612618565b50612618565b505090565b6001600160e01b0319167f8080c2ed000000000000000000000000000000000000000000000000000000008114908115613897575b8115613870575090565b7f71fa8de60000000000000000000000000000000000000000000000000000000091501490565b7ff5e39c1f0000000000000000000000000000000000000000000000000000000081149150613866565b929190918115610d435761391b6001600160801b0364ffffffffff61050f9660035467ffffffff000000006138fe63ffffffff8360201c16610f22565b60201b169067ffffffff0000000019161760035554169216612154565b926004612169565b929190918115610d435761398d6001600160801b0364ffffffffff61050f966003546fffffffff000000000000000000000000196fffffffff00000000000000000000000061397a63ffffffff8460601c16610f22565b60601b1691161760035554169216612154565b926008612169565b929190918115610d43576139d26001600160801b0364ffffffffff61050f9660035467ffffffff000000006138fe63ffffffff8360201c16610f22565b926005612169565b918015613a385764ffffffffff61050f936003546fffffffff000000000000000000000000196fffffffff000000000000000000000000613a2363ffffffff8460601c16610f22565b60601b16911617600355541661398d5f612154565b505050565b91909160198310156100ae576010908360011c019260041b1690565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e54168303613bc0575b600f0b809101916f7fffffffffffffffffffffffffffffff1983126f7fffffffffffffffffffffffffffffff8413176104235782600f0b925f6001600160801b0319600b5416826001600160801b0316179384600b551315610d435760199260801d600f0b8413613b9f575b600e5460401c600f0b8413613b51575b5006613b0d81600f613a3d565b90549060031b1c600f0b8213613b21575050565b613b2f613b4d91600f613a3d565b81939154906001600160801b03809160031b9316831b921b19161790565b9055565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e555f613b00565b6001600160801b03198160801b166001600160801b03821617600b55613af0565b613bcc600e600a613fd4565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e5416601819840184811161042357818111908218021860018101809111610423575b83811115613c6257508267ffffffffffffffff19600e541617600e55613a84565b8083613c78613b2f6019613c7f9506600f613a3d565b9055610437565b613c41565b5f5460ff8160a81c16611fb9577fffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffff75010000000000000000000000000000000000000000009116175f557f11000000000000000000000000000000000000000000000000000000000000006001600160801b01600160801b5c60018101600160801b5d015d565b905f613d156114c7565b926040519060643683373d60648111613e51575b5f833e6001600160e01b03198251169160446004820151910151637e004f7760e11b841480613e48575b80613e3d575b613e0f57505081159081613dfe575b508160208601528015613dee575b8015613dde575b15613d8a57505060218252565b63d48c440360e01b81148015613dce575b15613da8575050601a8252565b637cf05fcb60e01b14159050613dc45761050f601b5b83613032565b61050f6020613dbe565b5063c04ad91960e01b8114613d9b565b50632eea15db60e11b8114613d7d565b5063782b256760e01b8114613d76565b9250505a9160031c5f92105f613d68565b93509394505050602482101561080857613e2f60405192613dbe84610475565b5f6020830152604082015290565b506023821115613d59565b50811515613d53565b506064613d29565b90613e626114c7565b916040519060643683373d60648111613f9b575b5f833e6001600160e01b03198251169160446004820151910151637e004f7760e11b841480613f92575b80613f87575b613f6757505081159081613f3b575b508160208501528015613f2b575b8015613f1b575b15613ed6575060218252565b63d48c440360e01b81148015613f0b575b15613ef35750601a8252565b637cf05fcb60e01b03613dc45761050f601b83613032565b5063c04ad91960e01b8114613ee7565b50632eea15db60e11b8114613eca565b5063782b256760e01b8114613ec3565b90505a906216e35f1981019081116104235760031c6216e3600190816216e3601161042357105f613eb5565b92508093945060249150101561080857613e2f60405192613dbe84610475565b506023821115613ea6565b50811515613ea0565b506064613e76565b8181029181159183041417620f42400215613fc757620f4240808204910615150190565b63ad251c275f526004601cfd5b8154610e104204939267ffffffffffffffff821692909183861461405e575060010154600f0b9360018101908181116104235760171901908111610423575b8281111561402057505050565b6140306019820660018401613a3d565b90549060031b1c600f0b85600f0b8113614054575b5061404f90610437565b614013565b945061404f614045565b60401c600f0b945050505056",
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"venue_\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"name\":\"settlingDesk\",\"type\":\"address\",\"internalType\":\"contractSettlingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"SETTLING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"act\",\"inputs\":[{\"name\":\"t\",\"type\":\"tuple\",\"internalType\":\"structTicket\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"key\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"tick\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minQuantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"fee\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"},{\"name\":\"coolAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"headroom\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"look\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"headroom\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"coolAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"venue\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "TradingDesk",
	Bin: "0x610180806040523461024157806150ee803803809161001e828561026c565b833981010360a08112610241576080136102415760405190608082016001600160401b03811183821017610258576040526100588161028f565b8083526100676020830161028f565b9160208401928352608061007d6040830161028f565b9160408601928352606061009281830161028f565b960195865201516001600160a01b0381169490859003610241576001600160a01b039283166080529251821660a0528051821660c0529151811660e052905160405163313ce56760e01b81529160209183916004918391165afa801561024d575f9061020c575b60ff915016604d81116101f857606490600a0a80610100520461012052306101405261016052604051614e4a90816102a482396080518181816101ef0152818161037d015261059d015260a05181818161021c015281816120f1015281816122ac0152614271015260c051818181610249015281816105c701528181611b9401528181611d660152818161232f01528181612d5601528181612e4801528181612fe40152614722015260e05181818161027001526115ae01526101005181818161130f015281816115e7015261213b01526101205181614b79015261014051818181610fd90152611a1d015261016051818181610df30152611aa00152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610245575b816102266020938361026c565b81010312610241575160ff811681036102415760ff906100f9565b5f80fd5b3d9150610219565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b0382119082101761025857604052565b51906001600160a01b03821682036102415756fe6080806040526004361015610012575f80fd5b5f3560e01c9081630e1d2b8f14610dd657508063625950c01461054a57806380cc8e21146102af578063a270a737146101bd5763ae53670014610053575f80fd5b346101b95736600319016102a081126101b9576101c0136101b95760405161007a81610e4f565b600435815260243560208201526044356001600160a01b03811681036101b95760408201526064356001600160a01b03811681036101b9576060820152608435608082015260a43560a082015260c43560c082015260e43560e082015261010435610100820152610124356101208201526101443560048110156101b95761014082015261016435610160820152610184356101808201526101a43580151581036101b9576101a082015260e0366101c31901126101b95760405161013e81610e33565b6101c43560058110156101b95781526101e43560028110156101b95760208201526102043560048110156101b95760408201526102243560608201526102443560808201526102643560a082015261028435916001600160801b03831683036101b9576101b79260c08301526101b2610fcf565b611c31565b005b5f80fd5b346101b9575f3660031901126101b9576101d5610f6e565b5060806040516101e481610e17565b6001600160a01b03807f00000000000000000000000000000000000000000000000000000000000000001691828152816020820191817f00000000000000000000000000000000000000000000000000000000000000001683528160606040830192827f00000000000000000000000000000000000000000000000000000000000000001684520193817f0000000000000000000000000000000000000000000000000000000000000000168552604051968752511660208601525116604084015251166060820152f35b346101b957366003190161014081126101b9576040136101b95760e03660431901126101b9576040516102e181610e33565b60443560058110156101b957815260643560028110156101b957602082015260843560048110156101b957604082015260a435606082015260c435608082015260e43560a0820152610104356001600160801b03811681036101b95760c0820152610124359060048210156101b957610358610f6e565b50610361610fcf565b610369610eaa565b6103a264ffffffffff61037a610f92565b167f00000000000000000000000000000000000000000000000000000000000000008361102d565b6001600160a01b03610100820151161561052e576103ce8164ffffffffff6103c8610f92565b166111c3565b926103d881610fb8565b6101408401528151600581101561051a575f190161042d575b60806103fd8385611c31565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b61043690611b88565b602083015261045664ffffffffff5f5460c81c1660065460e81c90610f61565b610160830152602460406001600160a01b03600154168151928380927faf3e31ae0000000000000000000000000000000000000000000000000000000082523060048301525afa801561050f575f915f916104c3575b5015156101a08401526101808301526103fd6103f1565b929150506040823d604011610507575b816104e060409383610e88565b810103126101b957608092826104fd60206103fd95519201610fc2565b91945091926104ac565b3d91506104d3565b6040513d5f823e3d90fd5b634e487b7160e01b5f52602160045260245ffd5b637e004f7760e11b5f52600f6004525f6024525f60445260645ffd5b346101b95760803660031901126101b957606435600435610569610fcf565b6004811015610dc25760050280601c0191610582610eaa565b91601e81019283549464ffffffffff8660401c16916105c2837f00000000000000000000000000000000000000000000000000000000000000008361102d565b6105f57f00000000000000000000000000000000000000000000000000000000000000006105ef84610f10565b836110a0565b15610da65761061067ffffffffffffffff91610631946111c3565b968561016089015260443561018089015216602087015285602435916114bc565b5f606060405161064081610e17565b818152826020820152826040820152015260405160208101917f016e7d420000000000000000000000000000000000000000000000000000000083526001600160a01b0381511660248301526001600160a01b0360208201511660448301526001600160c01b0319604082015116606483015260608101516084830152608081015160a483015260a081015160c483015260c081015160e483015260e081015161010483015261010081015161012483015261012081015161014483015261014081015161016483015f905b60028210610d9057505050806101606102009201516101a48401526101808101516101c48401526101a08101516101e484015260606101c082015164ffffffffff815116610204860152602081015161076481610fb8565b61022486015260408101516001600160601b03166102448601520151600b0b6102648401526101e08101516001600160a01b031661028484015201515f6102a483015b60088210610d705750505061038481526107c36103a482610e88565b6001600160a01b0360025416625b8d805a10610aaa575f9283925191623d0900fa3d90158015610d66575b8015610d5b575b610d3f576108028161178e565b936108106040519586610e88565b81855261081c8261178e565b602086019290601f19013684375f833e845185019460208601926020828803126101b957519067ffffffffffffffff82116101b95701916080838703126101b9576040519561086a87610e17565b602084015167ffffffffffffffff81116101b9576020908501019180601f840112156101b95782519167ffffffffffffffff8311610d2b57604051936108b660208560051b0186610e88565b838552602060e081870195028201019283116101b957602001925b828410610c9d575050505085526040820151926020860193845260608301519260248410156101b9576080908460408901520151906001600160a01b038216918281036101b9576001600160a01b0391601f9160608a015201911673ffffffffffffffffffffffffffffffffffffffff198254161790558180610c44575b505f5b85518051821015610ad0576020610970918360051b010151886118f5565b928351602481101561051a5715610ac657508251602481101561051a57602114610aaa57825190602482101561051a5781938851926109b5602083015160e01c6133a0565b93825190602482101561051a576001957f0d00000000000000000000000000000000000000000000000000000000000000700100000000000000000000000000000001926040600d97015192806b7ffffffffffffffffffffffe19136b7ffffffffffffffffffffffe1982180218946001600160601b03600160801b5c968b8801600160801b5d806b7fffffffffffffffffffffff126b7fffffffffffffffffffffff821802181693806001600160601b03106001600160601b038218021860601b9160c01b9060e81b1717171791015d1480610aa0575b610a98575b01610952565b858552610a92565b5085855110610a8d565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b9250600190610a92565b8288868660015460ff8160d01c16906024831015918261051a57602481101561051a578303610bc8575b5061051a57600a1480610bb5575b610ba8575b51908115159081610b9a575b5015610b93576001420190814211610b7f578181610b3c93119082180218611b63565b81547fffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffffff1660689190911b71ffffffffff0000000000000000000000000016179055005b634e487b7160e01b5f52601160045260245ffd5b505f610b3c565b60a091500151811083610b19565b610bb0611acf565b610b0d565b506001600160801b03600c541615610b08565b90507fffffffffff000000000000000000000000000000000000000000000000000000610bf442611b63565b60d81b16905f9179ffffffffffffffffffffffffffffffffffffffffffffffffffff7aff00000000000000000000000000000000000000000000000000008560d01b169216171760015585610afa565b7001000000000000000000000000000000017f0e00000000000000000000000000000000000000000000000000000000000000885192600160801b5c9360018501600160801b5d60c01b9060e81b171791015d8661094f565b60e0602085840301126101b95760405190610cb782610e33565b845160058110156101b9578252602085015160028110156101b957602083015260408501519060048210156101b95782602092604060e0950152606087015160608201526080870151608082015260a087015160a0820152610d1b60c088016117aa565b60c08201528152019301926108d1565b634e487b7160e01b5f52604160045260245ffd5b637e004f7760e11b5f52601f6004525f6024525f60445260645ffd5b50610b4081116107f5565b5060c081106107ee565b60208060019267ffffffffffffffff8651168152019301910190916107a7565b602080600192855181520193019101909161070c565b637e004f7760e11b5f5260106004525f6024525f60445260645ffd5b634e487b7160e01b5f52603260045260245ffd5b346101b9575f3660031901126101b9576020906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b6080810190811067ffffffffffffffff821117610d2b57604052565b60e0810190811067ffffffffffffffff821117610d2b57604052565b6101c0810190811067ffffffffffffffff821117610d2b57604052565b6060810190811067ffffffffffffffff821117610d2b57604052565b90601f8019910116810190811067ffffffffffffffff821117610d2b57604052565b60405190610eb782610e4f565b5f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b90604051610f1d81610e17565b6060600182948054845201546001600160a01b03811660208401526001600160c01b03198160201b16604084015260e01c910152565b602481101561051a57600452565b91908201809211610b7f57565b60405190610f7b82610e17565b5f6060838281528260208201528260408201520152565b60043564ffffffffff811681036101b95790565b3564ffffffffff811681036101b95790565b6004111561051a57565b519081151582036101b957565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301461100157565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d10176101b957565b91908203918211610b7f57565b8115611082570490565b634e487b7160e01b5f52601260045260245ffd5b8115611082570690565b9060608101519263ffffffff841660a08401518351148015906111af575b6111a6576101a084016110d881516101808701519061106b565b828111159687611185575b505085611170575b505083611155575b5082611134575b8261110457505090565b602001516001600160a01b03168015925090821561112157505090565b60e001516001600160a01b031614905090565b91506101608101516101408201519060018201809211610b7f5714916110fa565b60608301516001600160a01b0391821691161492505f6110f3565b61117c92955051611096565b15925f806110eb565b61119c91929750633fffffff9060021c168361106b565b1115945f806110e3565b50505050505f90565b506101808401516101a085015111156110be565b9190916111ce610eaa565b9261018081015142108015611491575b6114715761012081019160046101e06001600160a01b03855116604051928380927f9b98cc190000000000000000000000000000000000000000000000000000000082525afa90811561050f575f916113fd575b506020810151916101008401926001600160a01b03845116036113dc576101008201928351620186a080911180156113ce575b80156113c0575b6113a557509260049592606095926001600160a01b038096511686865116888c015260408b015289526101206101a06101408501519401519251910151818111908218021861012089015260a088015260808701525116604051928380927f0765910c0000000000000000000000000000000000000000000000000000000082525afa90811561050f575f915f915f91611363575b5060e08501526101008401527f000000000000000000000000000000000000000000000000000000000000000080620f4240830292620f424081850414901517021561135657808204910615150160c0830152565b63ad251c275f526004601cfd5b925050506060813d60601161139d575b8161138060609383610e88565b810103126101b9578051604060208301519201519091905f611301565b3d9150611373565b637e004f7760e11b5f5260126004526024525f60445260645ffd5b50806101608501511161126c565b508061012085015111611265565b6101a0840151637e004f7760e11b5f5260116004526024525f60445260645ffd5b90506101e03d811161146a575b6114148183610e88565b81016101e0828203126101b95780601f830112156101b9576101e06040519261143d8285610e88565b839181019283116101b957905b82821061145a575050505f611232565b815181526020918201910161144a565b503d61140a565b6101a00151637e004f7760e11b5f5260116004526024525f60445260645ffd5b506101a08101514210156111de565b9190916002831015610dc2576010908360011c019260041b1690565b929060405190610220820182811067ffffffffffffffff821117610d2b576040525f82525f60208301525f60408301525f60608301525f60808301525f60a08301525f60c08301525f60e08301525f6101008301525f610120830152604080516115268282610e88565b813682376101408401525f6101608401525f6101808401525f6101a084015261154d610f6e565b6101c08401525f6101e084015261010095815161156a8882610e88565b8736823761020085015283956001600160a01b036060850151166001600160c01b031960018401548060e01c606089015260201b1660408701526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166020870152855260a08401519060c085015160e08701527f000000000000000000000000000000000000000000000000000000000000000060c087015260a0860152608085015262ffffff600554818160d81c1661012087015260c01c1661010085015263ffffffff600282015460901c16916001600160a01b036003830154168151806008905f905b60086003830110611741575050506116766116e09798999a82610e88565b6102008801526101e0870152600481519261169084610e17565b01549064ffffffffff8216835260ff8260281c166116ad81610fb8565b60208401526001600160601b038260301c169083015260901c600b0b60608201526101c08501526101a084015251613300565b91901561173c57506008811015610dc25760041b603581019060346001600160801b03808454169354601060031b1c16910154906001600160801b03610140860151928060801c61018088015216610160860152602082015252565b925050565b60016080600492855467ffffffffffffffff8116825267ffffffffffffffff818b1c16602083015267ffffffffffffffff81841c168a83015260c01c606082015201930191019091611658565b67ffffffffffffffff8111610d2b57601f01601f191660200190565b51906001600160801b03821682036101b957565b9493929190601586101561051a5784700100000000000000000000000000000001956b7ffffffffffffffffffffffe19136b7ffffffffffffffffffffffe1982180218956001600160601b03600160801b5c9760018901600160801b5d806b7fffffffffffffffffffffff126b7fffffffffffffffffffffff821802181694806001600160601b03106001600160601b038218021860601b9360c01b9260e81b9160f01b9060f81b171717171791015d565b6040519061187d82610e6c565b5f6040838281528260208201520152565b8051600581101561051a578252602081015190600282101561051a5760c06001600160801b03918193602086015260408101516118ca81610fb8565b6040860152606081015160608601526080810151608086015260a081015160a0860152015116910152565b906118fe611870565b508051600581101561051a5760028114908115611ac4575b50611a445790611a0a611a41926101a0604051937fae53670000000000000000000000000000000000000000000000000000000000602086015280516024860152602081015160448601526001600160a01b0360408201511660648601526001600160a01b036060820151166084860152608081015160a486015260a081015160c486015260c081015160e486015260e08101516101048601526101008101516101248601526101208101516101448601526101408101516119d781610fb8565b6101648601526101608101516101848601526101808101516101a4860152015115156101c48401526101e483019061188e565b6102a48152611a1b6102c482610e88565b7f0000000000000000000000000000000000000000000000000000000000000000613358565b90565b611a86611a41925191604051927fc1244a870000000000000000000000000000000000000000000000000000000060208501526024840152604483019061188e565b5f6101248201526101248152611a9e61014482610e88565b7f0000000000000000000000000000000000000000000000000000000000000000613358565b60049150145f611916565b5f5460ff8160a81c16611b60577fffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffff75010000000000000000000000000000000000000000009116175f557f1100000000000000000000000000000000000000000000000000000000000000700100000000000000000000000000000001600160801b5c60018101600160801b5d015d565b50565b65010000000000811015611b7b5764ffffffffff1690565b6335278d125f526004601cfd5b5f60ff5f5460b01c16917f0000000000000000000000000000000000000000000000000000000000000000915b838110611bc457505050505f90565b600481101580610dc257600582029081601c01611bea86611be483610f10565b876110a0565b9081611c1b575b50611c00575050600101611bb5565b935093505050610dc257601e015467ffffffffffffffff1690565b915050611c2b6004855f936133b5565b5f611bf1565b611c39610f6e565b508151915f90600584101561051a578051600581101561051a5760030361320757620f424060608201525b600184036131f757611c768351613300565b90156131db576008811015610dc25760041b6035810160208301908151600281101561051a57611cae6001600160801b0391836114a0565b90549060031b1c1690611cde604051611cc681610e6c565b601581525f602082015283604082015283878a614123565b6001610140880151611cef81610fb8565b611cf881610fb8565b149260ff5f5460a01c1615806131bc575b6131a05783613154575b505050158061313d575b61311757603001935b8151600581101561051a5760030361204657506080015190611d46610f6e565b93611d508161423e565b6001600160a01b0360608601611d8a86838351167f000000000000000000000000000000000000000000000000000000000000000061463c565b5116803b15612042578380916064604051809481937f54657dd20000000000000000000000000000000000000000000000000000000083523060048401523060248401528a60448401525af180156120375790849161201e575b5050906001600160801b0391611df86146d8565b93161590811591612001575b50611fe557916001600160801b037f09000000000000000000000000000000000000000000000000000000000000009284611e9a600470010000000000000000000000000000000198970184611e5d8582845416613a93565b166001600160801b0319825416178155611e7b86825460801c613a93565b6001600160801b036001600160801b031983549260801b169116179055565b611ea48483613a93565b6001600160801b031984611ebd600c5493828516613a93565b16911617600c55611f066005611ed288614604565b9201918585611eea85549382858560031b1c16613a93565b1691906001600160801b03809160031b9316831b921b19161790565b8155611f2a611f1487614604565b601085611eea85549382858560031b1c16613a93565b90551690816020880152838752611f5a61014087015196611f4a88610fb8565b611f5388610fb8565b51926133a0565b9050806b7ffffffffffffffffffffffe19136b7ffffffffffffffffffffffe1982180218946001600160601b03600160801b5c9660018801600160801b5d806b7fffffffffffffffffffffff126b7fffffffffffffffffffffff821802181693806001600160601b03106001600160601b038218021860601b9160c01b9060e81b1717171791015d90565b606483637e004f7760e11b815260206004528060245280604452fd5b9050612016856120108461423e565b92610f61565b14155f611e04565b8161202891610e88565b61203357825f611de4565b8280fd5b6040513d86823e3d90fd5b8380fd5b61205295949195610f6e565b9360a08701518015908115613108575b506130ee575b60a0870151428111156130d3575061208c604088015161208781610fb8565b614208565b61300d575b6020870151600281101561051a576120a981856142d3565b6060830151610120840151906001600160a01b031660018603612f8b5760405163558a729760e01b8152816004820152600160248201526020816044815f6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af1801561050f57612f52575b505b60208b0151600281101561051a57612f385760608b0151915b7f000000000000000000000000000000000000000000000000000000000000000092838102938185041490151715610b7f5760208c0151600281101561051a5760011b6101fe60fe821691168103610b7f5760018803612f305760ff60015b16019260ff8411610b7f5760a08d015190633b9aca00820291808304633b9aca001490151715610b7f5767ffffffffffffffff8e6121d760ff94614811565b90620f424060406080830151920151946121f086610fb8565b6121f986610fb8565b866040519a7f718c2d4d000000000000000000000000000000000000000000000000000000008c521660048b015204602489015260448801521660648601521660848401525f60a48401525f60c48401525f60e48401525f610104840152604083610124815f865af192831561050f575f905f94612ee8575b5015612ecc5760018703612e325750906040519163558a729760e01b835260048301525f60248301526020826044815f6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af1801561050f57612df2575b6001600160801b0391505b1660608801526001600160a01b03606084015116604051907f93dcd0210000000000000000000000000000000000000000000000000000000082523060048301526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166024830152602082604481845afa91821561050f575f92612dbe575b5081612d27575b505061237e82866142d3565b8181119103818703180190608089015161239f60408b015161208781610fb8565b612cb5575b604088015180612835575b5089886001870361269457505082816001600160801b03946123d693109082180218614604565b906123df6146d8565b909316612678576001600160801b03916124196124026124289360058a016114a0565b819291549086611eea8682858560031b1c1661461c565b90558260408a0151911661106b565b9116602087015285525b6124428551604087015190610f61565b1561265c5760208701519060028210156126485761014081015161246581610fb8565b61246e81610fb8565b86516125bc575b8697986040600196979801519182612582575b50505050501461249757505090565b6124ad6124a76020850151614604565b8261499b565b600f0b90816124bd575b50505090565b700100000000000000000000000000000001917f0c0000000000000000000000000000000000000000000000000000000000000091549350806b7ffffffffffffffffffffffe19136b7ffffffffffffffffffffffe1982180218927cffffffffff0000000000000000000000000000000000000000000000006001600160601b03600160801b5c9560018701600160801b5d806b7fffffffffffffffffffffff126b7fffffffffffffffffffffff82180218169160c01b16171791015d5f80806124b7565b6125a5948688036125af5761259f60606007965b519401516133a0565b946117be565b5f80808080612488565b61259f6060600696612596565b6003549863ffffffff8a60201c169963ffffffff8b146126345767ffffffff0000000060018098999a9b9c0160201b169067ffffffff000000001916176003558585145f1461262a5761261f60055b8a8551858861259f602085519501516133a0565b989796959450612475565b61261f600461260b565b602488634e487b7160e01b81526011600452fd5b602485634e487b7160e01b81526021600452fd5b606484637e004f7760e11b8152601a6004528060245280604452fd5b606487637e004f7760e11b815260206004528060245280604452fd5b92509260406127226126d86126d36126ba85876127279761276899109082180218614604565b9760606126c56146d8565b9690990151910151906132dc565b614604565b9485926001600160801b0381166001600160801b038516115f1461282e57612700818561461c565b915b826001600160801b036127158284613a93565b166127f3575b5050613a93565b61461c565b91612762600488016001600160801b036127448682845416613a93565b166001600160801b0319825416178155611e7b83825460801c613a93565b82613a93565b6001600160801b03196001600160801b03612788600c5493828516613a93565b16911617600c55602089015160028110156127df576001600160801b0392916127cf6127b8859360058a016114a0565b819291549085611eea8882858560031b1c16613a93565b9055166020880152168552612432565b602487634e487b7160e01b81526021600452fd5b6127fc91613a93565b6001600160801b036001600160801b031961281d600a54938460801c613a93565b60801b16911617600a555f8261271b565b8b91612702565b999698959794939291906001600160801b036060870151169a6b010000000000000000000000811015612ca85760608901516301000000811015612c9b5760208a0151916002831015612c87576040519d8e60a0810190811067ffffffffffffffff821117612c73578f9162ffffff94936affffffffffffffffffffff916020936040528452169101521660408d015260608c01526001851460808c015260a088015160ff8a5460c01c166128e981613695565b60ff60c01b1960ff60c01b8d549260c01b169116178b555b80151580612c3f575b15612a6a57805f19810111612953578a61293782600861292f5f19830182860161422f565b50930161422f565b612a5757818103612967575b50508015612953575f1901612901565b60248c634e487b7160e01b81526011600452fd5b815481546001600160801b039091166001600160801b031982168117835583547affffffffffffffffffffff00000000000000000000000000000000167fffffffffff00000000000000000000000000000000000000000000000000000090921617178155612a50918054825462ffffff60d81b191662ffffff60d81b9091161782556129fb60ff825460f01c16836145ab565b5460f81c7effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fff00000000000000000000000000000000000000000000000000000000000000835492151560f81b169116179055565b5f80612943565b60248e634e487b7160e01b815280600452fd5b612a84909c919293949596979a989b999c60088a0161422f565b919091612c2c578051825460208301517affffffffffffffffffffff0000000000000000000000000000000060809190911b166001600160801b039092167fffffffffff000000000000000000000000000000000000000000000000000000909116171782556040810151825462ffffff60d81b191660d89190911b62ffffff60d81b1617825560608101516002811015612c18578291612b2a608092612b7c956145ab565b015181547effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff1690151560f81b7fff0000000000000000000000000000000000000000000000000000000000000016179055565b603c8101808211612c045787549064ffffffffff8260281c16119081612bf0575b50156123af576001810180911161263457612bba612bea91611b63565b87546effffffffff00000000000000000000191660509190911b6effffffffff0000000000000000000016178755565b5f6123af565b64ffffffffff915060501c1681105f612b9d565b602489634e487b7160e01b81526011600452fd5b60248b634e487b7160e01b81526021600452fd5b60248a634e487b7160e01b815280600452fd5b50805f19810111612953578c62ffffff604081612c638f60085f198801910161422f565b505460d81c16920151161161290a565b60248f634e487b7160e01b81526041600452fd5b60248d634e487b7160e01b81526021600452fd5b6335278d128c526004601cfd5b6335278d128b526004601cfd5b612cda6001600160a01b036060860151166001600160801b0360608b01511690614321565b5090612ce7575b506123a4565b60018603612d0c578382108285180284185b818110908218021860408901525f612ce1565b612d2284831083861802851860808d015161106b565b612cf9565b803b156101b9576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316600482015260248101929092525f908290604490829084905af1801561050f57612da9575b80612372565b612db69196505f90610e88565b5f945f612da3565b9091506020813d602011612dea575b81612dda60209383610e88565b810103126101b95751905f61236b565b3d9150612dcd565b6020823d602011612e2a575b81612e0b60209383610e88565b810103126101b957612e246001600160801b0392610fc2565b506122d9565b3d9150612dfe565b612e46575b506001600160801b03906122e4565b7f0000000000000000000000000000000000000000000000000000000000000000906014525f6034526f095ea7b30000000000000000000000005f5260205f6044601082855af1908160015f51141615612eae575b50505f6034526001600160801b03612e37565b3b153d171015612ebf575f80612e9b565b633e3f8f735f526004601cfd5b637e004f7760e11b5f52601a6004525f6024525f60445260645ffd5b9350506040833d604011612f28575b81612f0460409383610e88565b810103126101b957612f216020612f1a85610fc2565b94016117aa565b925f612272565b3d9150612ef7565b60ff5f612198565b60608b0151620f424003620f42408111610b7f5791612139565b6020813d602011612f83575b81612f6b60209383610e88565b810103126101b957612f7c90610fc2565b505f61211e565b3d9150612f5e565b612fa26126d38c60606080820151910151906132dc565b82629896800190816298968011610b7f576001600160801b031681810291811591830414176298968002156113565780629896808061300893049106151501827f000000000000000000000000000000000000000000000000000000000000000061463c565b612120565b602087015160028110158061051a5760ff855460c01c1690600882146130b65790916008860191905f5b848110613048575050505050612091565b8260ff613055838761422f565b505460f01c169061051a57600281101561051a57821480613099575b61307d57600101613037565b637e004f7760e11b5f5260186004525f6024525f60445260645ffd5b506130a4818561422f565b505460f81c1515600188141415613071565b637e004f7760e11b5f52601760045260086024525f60445260645ffd5b637e004f7760e11b5f52601c6004526024525f60445260645ffd5b60a08101515f198101908111610b7f5760a0880152612068565b905060a082015111155f612062565b62ffffff60055460d81c16637e004f7760e11b5f52600c6004526024525f60445260645ffd5b50606082015162ffffff60055460d81c1611611d1d565b9091925060808501519051600281101561051a5760010360018111610b7f576131886001600160801b0391613196946114a0565b90549060031b1c1690610f61565b11155f8080611d13565b637e004f7760e11b5f5260016004525f6024525f60445260645ffd5b50831580611d0957506131d6604087015161208781610fb8565b611d09565b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b61320181846136a6565b93611d26565b6060810180519061321e60c0860192835190611096565b61014086015161322d81610fb8565b61323681610fb8565b15806132d3575b806132c6575b613299575b159081159161328f575b8115613280575b506132645750611c64565b51637e004f7760e11b5f5260136004526024525f60445260645ffd5b620f424091505110155f613259565b8051159150613252565b6132a76132b791835161106b565b600188036132bf57835190610f61565b81525f613248565b5f90610f61565b50620f4240825110613243565b5080151561323d565b8181029181159183041417620f4240021561135657620f4240808204910615150190565b5f915f9160ff5f5460b81c16905b818410613319575050565b90926008811015610dc2578164ffffffffff8260041b60300154161461334357600101929061330e565b60019450925050565b602482101561051a5752565b919091613363611870565b925a91622dc6c083106133975781515f9283926020909101906216e35f198601f41561338c5750565b611a41919250613ab3565b50506021835250565b5f811215611a41576335278d125f526004601cfd5b6133cd64ffffffffff6133c785610fa6565b16613300565b8161365f575b50613657576001810154906001600160c01b03198260201b16906020850135946001600160801b0386168096036101b9575f5b6008811080613623575b156134235761341e906147df565b613406565b959091929394956005810190818111610b7f577f2f555344430000000000000000000000000000000000000000000000000000006134796134638461178e565b936134716040519586610e88565b80855261178e565b602084019290601f190136843760031b1c861790528651916001600160a01b0360c089015116926101a089019384516134eb60405180926020820194468652604083015260a060608301526134d160c08301896147ed565b9087608084015260a083015203601f198101835282610e88565b519020149788156135d4575b505050508415613509575b5050505090565b60209394509060a49164ffffffffff61352d6001600160a01b036001541692610fa6565b60405197889687957f65ee20790000000000000000000000000000000000000000000000000000000087525460048701526001600160a01b0382166024870152604486015260e01c60648501521660848301525afa90811561050f575f9161359a575b505f808080613502565b90506020813d6020116135cc575b816135b560209383610e88565b810103126101b9576135c690610fc2565b5f613590565b3d91506135a8565b6136159192939498505193516040519283916135fc60208401966060885260808501906147ed565b916040840152606083015203601f198101835282610e88565b51902014935f8080806134f7565b15610dc2577fff0000000000000000000000000000000000000000000000000000000000000084821a60f81b161515613410565b505050600190565b90506008811015610dc25767ffffffffffffffff9060041b6030015460781c1667ffffffffffffffff600283015416145f6133d3565b60ff1660ff8114610b7f5760010190565b919091610180810151906136d36101a082015115159260a08301936136cd8551429061106b565b91613cad565b8051602481101561051a57613a5f5750602081015115610da6578351600581101561051a571580613a48575b613a225761370c81613e5f565b918195613717611870565b50600654916001600160601b038360601c16946001600160801b03600a5416956040519161374483610e6c565b600b8352602083019782895260408401928082039111028252600554976001600160601b038960601c1661377e61377961484b565b614971565b808203908211028451811115613a13575b50506001600160601b0387166137a9600b5460801d614971565b808203908211028451811115613a04575b50506001600160601b038916918083039083110283518111156139f5575b5050508351600581101561051a576139ee575162989680810290808204629896801490151715610b7f576101208301516298968001806298968011610b7f5761382091611078565b905b620f4240820291808304620f42401490151715610b7f578361384f61385693606061016097015190611078565b9084614123565b01518042106139c557505061386a42611b63565b917dffffffffff000000000000000000000000000000000000000000000000005f549360c81b1691827fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff85161790815f5560ff815460b81c166139bc575060ff809160c01c169160f01c16808210156139a1575060ff60c01b61390d7fffff000000000000ffffffffffffffffffffffffffffffffffffffffffffffff92613695565b60c01b16921617175f5551600f8101809111610b7f5761392f61395f91611b63565b83546effffffffff00000000000000000000191660509190911b6effffffffff0000000000000000000016178355565b770100000000000000000000000000000000000000000000007fffffffffffff00ff00ffffffffffffffffffffffffffffffffffffffffffffff835416178255565b637e004f7760e11b5f52600e6004526024525f60445260645ffd5b96505050505050565b6139d090429061106b565b90637e004f7760e11b5f52600d60045260e81c60245260445260645ffd5b5190613822565b835252600882525f80806137d8565b84528152600a84525f806137ba565b84528152600984525f8061378f565b62ffffff60055460c01c16637e004f7760e11b5f52600c6004526024525f60445260645ffd5b50606084015162ffffff60055460c01c16106136ff565b805190602482101561051a57613a886040602083015192015192637e004f7760e11b5f52610f53565b60245260445260645ffd5b906001600160801b03809116911601906001600160801b038211610b7f57565b90613abc611870565b916040519060643683373d60648111613ca5575b5f833e7fffffffff000000000000000000000000000000000000000000000000000000008251169160446004820151910151637e004f7760e11b841480613c9c575b80613c91575b613c6357505081159081613c37575b508160208501528015613c0e575b8015613be5575b15613b48575060218252565b7fd48c44030000000000000000000000000000000000000000000000000000000081148015613bbc575b15613b7e5750601a8252565b7f7cf05fcb0000000000000000000000000000000000000000000000000000000003613bb257613bb0601b5b8361334c565b565b613bb06020613baa565b507fc04ad919000000000000000000000000000000000000000000000000000000008114613b72565b507f5dd42bb6000000000000000000000000000000000000000000000000000000008114613b3c565b507f782b2567000000000000000000000000000000000000000000000000000000008114613b35565b90505a906216e35f198101908111610b7f5760031c6216e3600190816216e36011610b7f57105f613b27565b92508093945060249150101561051a57613c8360405192613baa84610e6c565b5f6020830152604082015290565b506023821115613b18565b50811515613b12565b506064613ad0565b909291613cb8611870565b935f549060ff8260a01c1615613e3a5760ff8260a81c16613e095764ffffffffff60065460c01c1680421015613de35750613dbf576001600160601b03600754166004546001600160601b03808260601c169116036001600160601b038111610b7f576001600160601b038291161015613d9a575060ff9060c01c1680621e84800290621e8480820403610b7f5762f4240001908162f4240011610b7f578060fa029060fa820403610b7f57613d6d91610f61565b90818110613d79575050565b60405192935090613d8983610e6c565b600583526020830152604082015290565b93945050505060405190613dad82610e6c565b6004825260208201525f604082015290565b5050509050604051613dd081610e6c565b600681525f60208201525f604082015290565b9495505050505060405190613df782610e6c565b6003825260208201525f604082015290565b5050505090506001600160601b036006541660405190613e2882610e6c565b6002825260208201525f604082015290565b505050509050604051613e4c81610e6c565b600181525f60208201525f604082015290565b905f905f549260ff8460b81c1693845f955f5b828110614033575060088114614016576008811015610dc2578060041b60300196614010578114613fd8575b5050613eaa8151611b63565b613eb760a0830151611b63565b69ffffffffff0000000000613ecf6020850151614811565b927fffffffffffffffffff0000000000000000ffffffffff0000000000000000000076ffffffffffffffff00000000000000000000000000000064ffffffffff8a5493169560781b169116179160281b16171784556001600160a01b036060820151166001600160a01b0360018601917fffffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffff83541683551673ffffffffffffffffffffffffffffffffffffffff1982541617905560806001600160a01b03604083015116910151600685016001600160801b0319815416905560038501556001600160a01b0360028501911673ffffffffffffffffffffffffffffffffffffffff19825416179055565b77ff000000000000000000000000000000000000000000000061400060ff60b81b1992613695565b60b81b169116175f555f80613e9e565b50505050565b637e004f7760e11b5f52600e60045260086024525f60445260645ffd5b96906008881015610dc2578760041b806030015464ffffffffff8160281c169160a0880151831480614109575b6140c9575b50865164ffffffffff821603614085575050505085600180975b01613e72565b8483949a931491826140be575b50816140af575b506140a7575b60019061407f565b90508061409f565b60ff915060b81c16155f614099565b42101591505f614092565b986001600160801b036140fb8b8260366140f1614102979f60340154838160801c9116613a93565b9201541690613a93565b1690610f61565b975f614065565b50602088015167ffffffffffffffff8360781c1614614060565b92906080019180835111908161014086015161413e81610fb8565b61414781610fb8565b156141ae575b5050613a5f57508051801590811561419f575b5061417e5760e06141779151920191825190611096565b6132645750565b610100820151637e004f7760e11b5f5260146004526024525f60445260645ffd5b9050610100830151115f614160565b614200575b506141ce6141c7845160e087015190611096565b845161106b565b808452816141df575b505f8161414d565b8015915081156141f1575b505f6141d7565b9050610100840151115f6141ea565b83525f6141b3565b61421181610fb8565b801590811561421e575090565b6003915061422b81610fb8565b1490565b6008821015610dc25701905f90565b60030154604051627eeac760e11b8152306004820152602481019190915260208180604481015b03816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa90811561050f575f916142a4575090565b90506020813d6020116142cb575b816142bf60209383610e88565b810103126101b9575190565b3d91506142b2565b6142e66142659260036020930154610f61565b604051627eeac760e11b8152306004820152602481019190915291829081906044820190565b519067ffffffffffffffff821682036101b957565b6101006001600160801b0360246001600160a01b03959460405196879384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f93816144e1575b50614494575090503d1561448c573d9061438f8261178e565b9161439d6040519384610e88565b82523d5f602084013e5b602082519201907fffffffff0000000000000000000000000000000000000000000000000000000082518181169060048610614478575b50167f8080c2ed00000000000000000000000000000000000000000000000000000000811490811561444e575b8115614424575b5061441a5750fd5b5f92508291508190565b7f71fa8de6000000000000000000000000000000000000000000000000000000009150145f614412565b7ff5e39c1f000000000000000000000000000000000000000000000000000000008114915061440b565b828092508660040360031b1b16165f6143de565b6060906143a7565b6001600160801b038351161490816144c9575b67ffffffffffffffff633b9aca008160e060c087015196015116049293921690565b90506001600160a01b036040830151163014906144a7565b909350610100813d82116145a3575b816144fe6101009383610e88565b810103126101b95760405190610100820182811067ffffffffffffffff821117610d2b5760405261452e816117aa565b825261453c60208201610fc2565b602083015260408101516001600160a01b03811681036101b9576145979160e091604085015261456e6060820161430c565b60608501526080810151608085015260a081015160a085015260c081015160c08501520161430c565b60e0820152925f614376565b3d91506144f0565b90600281101561051a577fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7eff00000000000000000000000000000000000000000000000000000000000083549260f01b169116179055565b600160801b811015611b7b576001600160801b031690565b906001600160801b03809116911603906001600160801b038211610b7f57565b9190601452806034526f095ea7b30000000000000000000000005f5260205f6044601082865af18060015f51141615614679575b5050505f603452565b3d833b1517101561468b575b80614670565b5f6034526f095ea7b30000000000000000000000005f525f386044601083865af15060345260205f6044601082855af1908160015f511416614685573b153d171015612ebf575f80614685565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa801561050f575f906147ab575b61475b9150614604565b906001600160801b0382168381146147a157806001600160801b031985931617600a55115f14614794579061478f9161461c565b905f90565b61479d9161461c565b5f91565b505050505f905f90565b506020813d6020116147d7575b816147c560209383610e88565b810103126101b95761475b9051614751565b3d91506147b8565b5f198114610b7f5760010190565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b68010000000000000000811015611b7b5767ffffffffffffffff1690565b9190916019831015610dc2576010908360011c019260041b1690565b610e10420490600e5467ffffffffffffffff8116908184146148cf5750600b54600f0b926001810190818111610b7f5760171901908111610b7f575b81811115614893575050565b6148a160198206600f61482f565b90549060031b1c600f0b84600f0b81136148c5575b506148c0906147df565b614887565b93506148c06148b6565b60401c600f0b925050565b8154610e104204939267ffffffffffffffff8216929091838614614964575060010154600f0b936001810190818111610b7f5760171901908111610b7f575b8281111561492657505050565b614936601982066001840161482f565b90549060031b1c600f0b85600f0b811361495a575b50614955906147df565b614919565b945061495561494b565b60401c600f0b9450505050565b611a4190600b54600f0b90600f0b818113906001600160801b03600c54169203815f031801610f61565b91909160048101926001600160801b038454169060ff835460c01c16159485614beb575b85614bdb575b85159586614bc9575b15614bb6576001600160801b036149e5848061461c565b166001600160801b0319825416179055600c546001600160801b03196001600160801b03614a158582851661461c565b16911617600c55614a2e6001600160801b038216614c01565b614a406001600160801b038416614c01565b600f0b90600f0b036f7fffffffffffffffffffffffffffffff81136f7fffffffffffffffffffffffffffffff19821217610b7f57809581600f0b80614b37575b508015614b28575b614b2157505f85600f0b1280614b0d575b614ad4575b505060ff60b81b1981541690555f5460ff8160c01c168015610b7f5760ff60c01b60ff60c01b19915f190160c01b169116175f55565b614add9161461c565b6001600160801b03614af6600684019282845416613a93565b166001600160801b03198254161790555f80614a9e565b5064ffffffffff835460281c164210614a99565b9450505050565b5060ff845460b81c1615614a88565b5f90614b4284614c1f565b1280614b61575b614b54575b5f614a80565b614b5c611acf565b614b4e565b50614ba4600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801610f61565b6001600160601b036006541610614b49565b6001600160801b036149e583809561461c565b50826001600160801b038316116149ce565b600584015460801c1595506149c5565b60058401546001600160801b03161595506149bf565b6f80000000000000000000000000000000811015611b7b57600f0b90565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e54168303614d86575b600f0b809101916f7fffffffffffffffffffffffffffffff1983126f7fffffffffffffffffffffffffffffff841317610b7f5782600f0b925f6001600160801b0319600b5416826001600160801b0316179384600b5513156140105760199260801d600f0b8413614d65575b600e5460401c600f0b8413614d17575b5006614cd381600f61482f565b90549060031b1c600f0b8213614ce7575050565b614cf5614d1391600f61482f565b81939154906001600160801b03809160031b9316831b921b19161790565b9055565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e555f614cc6565b6001600160801b03198160801b166001600160801b03821617600b55614cb6565b614d92600e600a6148da565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e54166018198401848111610b7f57818111908218021860018101809111610b7f575b83811115614e2857508267ffffffffffffffff19600e541617600e55614c4a565b8083614e3e614cf56019614e459506600f61482f565b90556147df565b614e0756",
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
// the contract method with ID 0x625950c0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function look(uint256 index, uint256 line, uint256 headroom, uint256 coolAt) returns()
func (tradingDesk *TradingDesk) PackLook(index *big.Int, line *big.Int, headroom *big.Int, coolAt *big.Int) []byte {
	enc, err := tradingDesk.abi.Pack("look", index, line, headroom, coolAt)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLook is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x625950c0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function look(uint256 index, uint256 line, uint256 headroom, uint256 coolAt) returns()
func (tradingDesk *TradingDesk) TryPackLook(index *big.Int, line *big.Int, headroom *big.Int, coolAt *big.Int) ([]byte, error) {
	return tradingDesk.abi.Pack("look", index, line, headroom, coolAt)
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"SETTLING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"TRADING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"arm\",\"inputs\":[{\"name\":\"proofs\",\"type\":\"tuple[]\",\"internalType\":\"structProof[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"books\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structBooks\",\"components\":[{\"name\":\"cash\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"loose\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"high\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"atRisk\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"gifts\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"deposited\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"withdrawn\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"\",\"type\":\"int128\",\"internalType\":\"int128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpoint\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structCheckpoint\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpointCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"deposit\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"disarm\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[{\"name\":\"owner_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"rules\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"moveHub\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"operators\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"policy\",\"inputs\":[],\"outputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"position\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPosition\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"dueAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"key\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"orderCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"inferredPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cost\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"escrow\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"held\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"lost\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"inferred\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"orders\",\"type\":\"tuple[8]\",\"internalType\":\"structRestingOrder[8]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"remaining\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"price\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"rescue\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"resume\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setPolicy\",\"inputs\":[{\"name\":\"rules\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"state\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lookAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"wake\",\"inputs\":[{\"name\":\"listings\",\"type\":\"tuple[]\",\"internalType\":\"structListing[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"nextAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"headroom\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"starved\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdrawTokens\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"OperatorSet\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyInitialized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"BadAddress\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadPolicy\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyOperators\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneAgent",
	Bin: "0x61018080604052346101e05760208161592f803803809161002082856102ec565b8339810103126101e057516001600160a01b038116908190036101e05760405163a270a73760e01b8152608081600481855afa9081156101ec575f91610248575b5080516001600160a01b03908116608052602082810151821660a05260408084018051841660c052606090940151831660e0529251925163313ce56760e01b815292909183916004918391165afa80156101ec575f9061020b575b60ff915016604d81116101f7576004916064602092600a0a80610100520461012052806101405260405192838092630e1d2b8f60e01b82525afa9081156101ec575f916101ae575b50610160525f80546001600160a01b0319163017905560405161560b908161032482396080518161147c015260a0518181816114b90152611cd6015260c0518181816111fb0152818161174f0152818161291a0152614197015260e051815050610100518150506101205181818161331d015281816135400152613aab015261014051818181610dec015281816113890152614700015261016051818181610c73015261205b0152f35b90506020813d6020116101e4575b816101c9602093836102ec565b810103126101e0576101da9061030f565b5f610104565b5f80fd5b3d91506101bc565b6040513d5f823e3d90fd5b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610240575b81610225602093836102ec565b810103126101e0575160ff811681036101e05760ff906100bc565b3d9150610218565b90506080813d6080116102e4575b81610263608093836102ec565b810103126101e05760405160808101906001600160401b038211818310176102d0576102c4606060049460209460405261029c8161030f565b84526102a985820161030f565b858501526102b96040820161030f565b60408501520161030f565b60608201529150610061565b634e487b7160e01b5f52604160045260245ffd5b3d9150610256565b601f909101601f19168101906001600160401b038211908210176102d057604052565b51906001600160a01b03821682036101e05756fe60806040526004361015610011575f80fd5b5f5f3560e01c8063046f7da2146123f05780630505c8c91461207f5780630e1d2b8f1461203c57806311da60b41461201c578063165d625d14611e6a5780631f618cd214611e4d5780632e1a7d4d14611e16578063315a095d14611c5b578063558a729714611c1857806356aa7361146119155780635c8fe43814611834578063839006f214611706578063839850821461160d5780638da5cb5b146115e75780639d91882b14611585578063a8613b7b146113ad578063b42e49ff14611369578063b6b55f25146111ce578063c038a38e146110b3578063c19d93fb14610e4c578063d999e65014610b8a578063e673df8a14610ac2578063ed64bab2146109b7578063f6128beb146105be5763f7a95a9e1461012d575f80fd5b346105bb5760203660031901126105bb576004356040519161014e836125d9565b8083528060208401528060408401528060608401528060808401528060a08401528060c08401528060e08401528061010084015280610120840152806101408401528061016084015280610180840152806101a084015260409182516101b4848261262e565b833682376101c0850152816101e085015282516101d1848261262e565b833682376102008501528251610100946101eb868361262e565b835b86811061058a5750610220015260088110156105765782519061020f826125d9565b62ffffff8160041b6030015464ffffffffff8116845264ffffffffff8160281c16602085015264ffffffffff8160501c168685015267ffffffffffffffff8160781c16606085015260ff8160b81c161515608085015260ff8160c01c1660a085015260ff8160c81c1660c085015260d01c1660e08301526102af60ff60318360041b01546001600160a01b0381168886015260a01c166101208401612bc8565b600481901b60328101546001600160a01b0316610140840152603381015461016084015260348101546001600160801b03811661018085015260801c6101a08401526102fd90603501612cad565b6101c08301526001600160801b0360368260041b0154166101e083015261032960378260041b01612cad565b61020083015283519061033b82612583565b839060041b603801825b600883106104f25750505090610220918282015283519464ffffffffff825116865264ffffffffff602083015116602087015264ffffffffff85830151168587015267ffffffffffffffff606083015116606087015260808201511515608087015260ff60a08301511660a087015260ff60c08301511660c087015262ffffff60e08301511660e08701526001600160a01b038183015116908601526103f561012082015161012087019061246e565b6001600160a01b03610140820151166101408601526101608101516101608601526001600160801b03610180820151166101808601526001600160801b036101a0820151166101a08601526104546101c08201516101c087019061247b565b6001600160801b036101e08201511661020086015261047b6102008201518387019061247b565b015161026084015b600883106104915761076085f35b602060a0600192608085516001600160801b0381511683526affffffffffffffffffffff85820151168584015262ffffff8982015116898401526104dd606082015160608501906124ab565b01511515608082015201920192019190610483565b86516104fd816125f6565b82546001600160801b03811682526affffffffffffffffffffff8160801c16602083015262ffffff8160d81c168983015260ff8160f01c16600281101561056257606083015260f81c1515608082015281526001928301929190910190602001610345565b602489634e487b7160e01b81526021600452fd5b602482634e487b7160e01b81526032600452fd5b6020908651610598816125f6565b8681528683820152868882015286606082015286608082015281850152016101ed565b80fd5b50346105bb5760203660031901126105bb5760043567ffffffffffffffff81116109b357366023820112156109b35780600401359067ffffffffffffffff82116109af576024810190602436918460061b0101116109af576106296001600160a01b03845416612cf7565b610631612d1b565b6001600160a01b0360015416835460ff8160a01c16156108ef575b506040517faf3e31ae000000000000000000000000000000000000000000000000000000008152306004820152604081602481855afa80156108e4578586916108a1575b61069a9250614323565b8051602481101561088d57151580610878575b6108355750835b83811080610825575b156108095764ffffffffff6106db6106d6838787612c9d565b612c54565b166106ef575b6106ea90612c8f565b6106b4565b60048110156107f55760058102610707828686612c9d565b833b156107f157601d604051927f82e568bc00000000000000000000000000000000000000000000000000000000845280601c0154600485015201546001600160a01b03811660248401526001600160c01b03198160201b16604484015260e01c606483015280359064ffffffffff82168092036107ed5760209160848401520135906001600160801b03821682036107e9576001600160801b0387921660a4820152818160c48183885af180156107de576107c5575b50506106e1565b816107cf9161262e565b6107da57845f6107be565b8480fd5b6040513d84823e3d90fd5b5f80fd5b8780fd5b8680fd5b602485634e487b7160e01b81526032600452fd5b846108126144b8565b61081a614254565b610822612f44565b80f35b5060ff855460b01c1681106106bd565b8481516024811015610864578260406020606495015191015191637e004f7760e11b8452600452602452604452fd5b602482634e487b7160e01b81526021600452fd5b508051602481101561088d57600414156106ad565b602486634e487b7160e01b81526021600452fd5b50506040813d6040116108dc575b816108bc6040938361262e565b810103126107da57806108d6602061069a935192016129b6565b90610690565b3d91506108af565b6040513d87823e3d90fd5b60ff60a01b19740100000000000000000000000000000000000000009161091542613120565b64ffffffffff60a01b1964ffffffffff60a01b6002549260a01b16911617600255161784556b7ffffffffffffffffffffffe19848113026001600160801b016001600160601b03600160801b5c9260018401600160801b5d8060016001605f1b031260016001605f1b0382180218167f0f000000000000000000000000000000000000000000000000000000000000001791015d5f61064c565b8280fd5b5080fd5b50346105bb5760203660031901126105bb5760c06040516109d7816125bd565b8281528260208201528260408201528260608201528260808201528260a0820152015260e0610a07600435612c66565b506001600160801b0360405191610a1d836125bd565b80549263ffffffff8085169485835281602084019467ffffffffffffffff8360201c1686526001600160601b0360408601818560601c16815267ffffffffffffffff60016060890194868860c01c16865260808a01978e1c885201549860c060a08a01998b600f0b8b52019960801c8a526040519b8c52511660208b015251166040890152511660608701525116608085015251600f0b60a0840152511660c0820152f35b50346105bb57806003193601126105bb5760405180602060b0549182815201809160b085527f238ba8d02078544847438db7773730a25d584074eac94489bd8eb86ca267c93790855b818110610b6b5750505082610b2191038361262e565b604051928392602084019060208552518091526040840192915b818110610b49575050500390f35b82516001600160a01b0316845285945060209384019390920191600101610b3b565b82546001600160a01b0316845260209093019260019283019201610b0b565b50346105bb57366003190161012081126109b3576040136105bb5760e03660431901126105bb57610bb9612668565b50610bc2612d1b565b60016001600160a01b038254163303610e22575b610bde613091565b6044359060058210156109af578290600283148015610e15575b15610d60576004359064ffffffffff821690818303610d5857610c979250604051917fc1244a870000000000000000000000000000000000000000000000000000000060208401526024830152610c5160448301612bde565b610c5a81612bd4565b6101248201526101248152610c716101448261262e565b7f00000000000000000000000000000000000000000000000000000000000000006135d7565b608081805181010312610d5c5760405192610cb184612536565b60208201518452604082015190602085019182526080606084015193604087019485520151936001600160801b03851685036107f15760608601948552610d58576080956001600160801b03949392918015918215610d4b575b505015610d3e57610d1a614254565b610d22612f44565b6040519451855251602085015251604084015251166060820152f35b610d466130b9565b610d1a565b6003925050145f80610d0b565b8580fd5b8380fd5b6040517f80cc8e2100000000000000000000000000000000000000000000000000000000602082015260043564ffffffffff8116809103610d58576024820152602435916001600160801b038316809303610d5857610e10926044830152610dca60648301612bde565b610dd381612bd4565b6101448201526101448152610dea6101648261262e565b7f00000000000000000000000000000000000000000000000000000000000000006135d7565b610c97565b5083915060048314610bf8565b50610e2c3361362d565b5015610e39576002610bd6565b8063472511eb60e11b6024925233600452fd5b50346105bb57806003193601126105bb57806101c0604051610e6d816125a0565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a0820152015260405190610ed3826125a0565b80546001600160a01b0381168352602083019260ff8260a01c1615158452604081019160ff8160a81c1615158352606082019360ff8260b01c168552608083019060ff8360b81c16825260a0840160ff8460c01c16815264ffffffffff60c086019460c81c1684526001549360e08601906001600160a01b038616825261010087019264ffffffffff8760a01c16845260ff8760c81c16610120890195600382101561109f575085526101408801958760d01c60ff16610f939088612bc8565b61016089019760d81c88526002549a6101808a01996001600160a01b038d168b526101a081019b8d60a01c64ffffffffff168d526101c08201809e60c81c64ffffffffff1690526040519e8f92516001600160a01b03168352511515602083015251151590604001525160ff1660608d01525160ff1660808c01525160ff1660a08b01525164ffffffffff1660c08a0152516001600160a01b031660e08901525164ffffffffff1661010088015251610120870161105091612423565b51610140860161105f9161246e565b5164ffffffffff16610160850152516001600160a01b03166101808401525164ffffffffff166101a08301525164ffffffffff166101c08201526101e090f35b80634e487b7160e01b602492526021600452fd5b50346105bb57806003193601126105bb576110cc612b8c565b506040516110d981612583565b60035463ffffffff81169182815260208101918060201c63ffffffff168352604082018160401c63ffffffff168152606083018260601c63ffffffff16815260808401918360801c67ffffffffffffffff16835260a085019360c01c63ffffffff1684526004549560c08601956001600160601b038816875260e0019660601c6001600160601b031687526040519788525163ffffffff1660208801525163ffffffff1660408701525163ffffffff1660608601525167ffffffffffffffff1660808501525163ffffffff1660a0840152516001600160601b031660c0830152516001600160601b031660e082015261010090f35b50346105bb5760203660031901126105bb576004356111eb612d1b565b8015611352576111f961340a565b7f000000000000000000000000000000000000000000000000000000000000000060405191606052306040523360601b602c526f23b872dd000000000000000000000000600c526020836064601c82855af1908160018551141615611334575b50508160605260405261129c6001600160801b0361127561414d565b50600d546001600160801b03198361128f848285166127f2565b16911617600d55166135bf565b6b7ffffffffffffffffffffffe1981811390821802186001600160801b016001600160601b03600160801b5c9260018401600160801b5d8060016001605f1b031260016001605f1b03821802181691015d6001600160a01b03815416331480611319575b61130c57610822612f44565b611314613046565b61081a565b5060ff60015460d01c16602481101561086457600b14611300565b3b153d171015611345575f80611259565b637939f42482526004601cfd5b604482630a1b4b6f60e31b81528060045280602452fd5b50346105bb57806003193601126105bb5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346105bb5760603660031901126105bb576113c7612444565b6024356001600160a01b0381168091036109af576044359167ffffffffffffffff8311610d5c576102806003198436030112610d5c57611405612d1b565b8354906001600160a01b03821661155d576001600160a01b031691821561154a579073ffffffffffffffffffffffffffffffffffffffff199182600154161760015516178255604051907f558a72970000000000000000000000000000000000000000000000000000000082526001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016600483015260016024830152602082604481866001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af1801561153f57611504575b6114f39150600401613aa5565b6114fb613830565b50610822612f44565b6020823d602011611537575b8161151d6020938361262e565b810103126109af576115316114f3926129b6565b506114e6565b3d9150611510565b6040513d85823e3d90fd5b60248584637833514560e11b8252600452fd5b6004857f0dc149f0000000000000000000000000000000000000000000000000000000008152fd5b50346105bb5760203660031901126105bb5760043567ffffffffffffffff81116109b35761028060031982360301126109b3576115df906115cf6001600160a01b03845416612cf7565b6115d7612d1b565b600401613aa5565b61081a613046565b50346105bb57806003193601126105bb576001600160a01b036020915416604051908152f35b50346105bb57806003193601126105bb576116316001600160a01b03825416612cf7565b611639612d1b565b60ff815460a01c16611692575b600180547fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff169055805460ff60a01b19168155611681613830565b5061168a613068565b61081a6130b9565b6b7ffffffffffffffffffffffe19818113026001600160801b016001600160601b03600160801b5c9260018401600160801b5d8060016001605f1b031260016001605f1b0382180218167f10000000000000000000000000000000000000000000000000000000000000001791015d611646565b50346105bb5760203660031901126105bb57611720612444565b6117336001600160a01b03835416612cf7565b61173b612d1b565b6001600160a01b0381166001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001681146118225761179c57508038818047335af11561178f57610822612f44565b63b12d13eb90526004601cfd5b6370a08231825230602052602060346024601c845afa601f3d11161561181557336014526fa9059cbb00000000000000000000000082526020826044601082855af19081600184511416156117f7575b50508060345261081a565b3b153d171015611808575f806117ec565b6390b8ec1890526004601cfd5b6390b8ec1882526004601cfd5b637833514560e11b8352600452602482fd5b50346105bb57806003193601126105bb5761184d612b8c565b5061012061185961370a565b6040519061186682612583565b6001600160801b03600a548180821694858152602081019260801c835281600b54816040840182600f0b8152606085019260801d600f0b8352600c54926080860191838516835260a087019460801c855283600d549960e060c08a0199838d168b52019a60801c8b526040519d8e52511660208d015251600f0b60408c015251600f0b60608b015251166080890152511660a0870152511660c0850152511660e0830152600f0b610100820152f35b50346107e95760203660031901126107e95761192f612444565b6119426001600160a01b035f5416612cf7565b61194a612d1b565b6001600160a01b0360015416906001600160a01b038116918214908115611c0e575b50611bfc576119b16040517fd66d9e19000000000000000000000000000000000000000000000000000000006020820152600481526119ac60248261262e565b61367e565b611b95575b8073ffffffffffffffffffffffffffffffffffffffff1960015416176001555f54916119e760ff8460b01c1661268c565b925f5b8451811015611a3e576004811015611a2a5780611a0e600560019302601c016126ef565b611a1882886126db565b52611a2381876126db565b50016119ea565b634e487b7160e01b5f52603260045260245ffd5b508284813b156107e95791604051928391631515532560e01b83526001600160a01b0360448401911660048401526040602484015281518091526020606484019201905f5b818110611b385750505091815f81819503925af18015611b2d57611b1a575b506b7ffffffffffffffffffffffe19818113026001600160801b016001600160601b03600160801b5c9260018401600160801b5d8060016001605f1b031260016001605f1b0382180218167f14000000000000000000000000000000000000000000000000000000000000001791015d61081a613046565b611b2691505f9061262e565b5f81611aa2565b6040513d5f823e3d90fd5b919350916020611b8860019286519063ffffffff6060608093805184526001600160a01b0360208201511660208501526001600160c01b0319604082015116604085015201511660608201520190565b9401910191859392611a83565b5f60203d14611bef575b6affffffffffffffffffffff811115611bb9575b506119b6565b611bc2906130ff565b6001600160601b03611bd960045492828416612732565b16906001600160601b031916176004555f611bb3565b5060205f803e5f51611b9f565b637833514560e11b5f5260045260245ffd5b90503b155f61196c565b346107e95760403660031901126107e957611c31612444565b60243580151581036107e957611c5991611c546001600160a01b035f5416612cf7565b6129e8565b005b346107e95760203660031901126107e957600435611c826001600160a01b035f5416612cf7565b611c8a612d1b565b611ccb6040517f37bdc99b00000000000000000000000000000000000000000000000000000000602082015282602482015260248152610c7160448261262e565b506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906040517efdd58e000000000000000000000000000000000000000000000000000000008152306004820152816024820152602081604481865afa908115611b2d575f91611de4575b5080611d56575b611d4e6130b9565b611c59612f44565b60646020925f60405195869485937f095bcdb6000000000000000000000000000000000000000000000000000000008552336004860152602485015260448401525af18015611b2d57611dab575b8080611d46565b6020813d602011611ddc575b81611dc46020938361262e565b810103126107e957611dd5906129b6565b5080611da4565b3d9150611db7565b90506020813d602011611e0e575b81611dff6020938361262e565b810103126107e9575183611d3f565b3d9150611df2565b346107e95760203660031901126107e957611e3a6001600160a01b035f5416612cf7565b611e42612d1b565b611d4e600435612812565b346107e9575f3660031901126107e957602060b154604051908152f35b346107e95760803660031901126107e95760043567ffffffffffffffff81116107e957366023820112156107e95780600401359067ffffffffffffffff82116107e95736602460608402830101116107e9576044359182151583036107e957606092611fbc92611fb592611ee86001600160a01b0360015416612cf7565b611ef36064356130ff565b6001600160601b03611f0a60045492828416612732565b16906001600160601b03191617600455611f22612d1b565b61ff00195f5c165f5d60035463ffffffff611f3e818316612766565b169063ffffffff191617600355611f5442613120565b7fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff7dffffffffff000000000000000000000000000000000000000000000000006002549260c81b16911617600255611faa613091565b602480359201613155565b9190613120565b611fc58261277d565b64ffffffffff60a01b1964ffffffffff60a01b6001549260a01b16911617600155611fee612f44565b611ff6613392565b9061201360ff5f5c60081c16916040519384526020840190612423565b15156040820152f35b346107e9575f3660031901126107e957612034612d1b565b611d46613068565b346107e9575f3660031901126107e95760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346107e9575f3660031901126107e95760405161209b81612536565b60608152602081015f81526040820190610100906040516120bc838261262e565b82368237835260608401916040516120d381612566565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f828201525f610120820152835261211e60ff5f5460b01c1661268c565b85525f5b855151811015612164576004811015611a2a578061215d600192885161214d60058302601c016126ef565b61215783836126db565b526126db565b5001612122565b508490846001600160a01b036002541660405161218081612566565b60ff6005546001600160601b03811683526001600160601b038160601c16602084015262ffffff8160c01c16604084015262ffffff8160d81c16606084015260f01c1660808201526006546001600160601b03811660a08301526001600160601b038160601c1660c083015264ffffffffff8160c01c1660e083015260e81c848201526001600160601b03600754166101208201528652604051806008905f905b600860038301106123a157505050612239848261262e565b8252845260405193602085526102a085019351936102806020870152845180915260206102c087019501905f5b81811061234857505090516001600160a01b031660408601525051935f606085015b60088210612328578580866001600160601b036101208862ffffff8951918483511661016088015284602084015116610180880152816040840151166101a0880152816060840151166101c088015260ff6080840151166101e08801528460a0840151166102008801528460c08401511661022088015264ffffffffff60e084015116610240880152820151166102608601520151166102808301520390f35b60208060019267ffffffffffffffff8a5116815201970191019095612288565b909195602061239760019289519063ffffffff6060608093805184526001600160a01b0360208201511660208501526001600160c01b0319604082015116604085015201511660608201520190565b9701929101612266565b60016080600492855467ffffffffffffffff8116825267ffffffffffffffff8160401c16602083015267ffffffffffffffff81841c16604083015260c01c606082015201930191019091612221565b346107e9575f3660031901126107e9576124136001600160a01b035f5416612cf7565b61241b612d1b565b611d4e6124b8565b9060038210156124305752565b634e487b7160e01b5f52602160045260245ffd5b600435906001600160a01b03821682036107e957565b35906001600160a01b03821682036107e957565b9060248210156124305752565b905f905b6002821061248c57505050565b6020806001926001600160801b0386511681520193019101909161247f565b9060028210156124305752565b5f5460ff8160a81c16156125335760ff60a81b19165f55600b546001600160801b036001600160801b03198260801b16911617600b557f12000000000000000000000000000000000000000000000000000000000000006001600160801b01600160801b5c60018101600160801b5d015d612531613046565b565b50565b6080810190811067ffffffffffffffff82111761255257604052565b634e487b7160e01b5f52604160045260245ffd5b610140810190811067ffffffffffffffff82111761255257604052565b610100810190811067ffffffffffffffff82111761255257604052565b6101e0810190811067ffffffffffffffff82111761255257604052565b60e0810190811067ffffffffffffffff82111761255257604052565b610240810190811067ffffffffffffffff82111761255257604052565b60a0810190811067ffffffffffffffff82111761255257604052565b6060810190811067ffffffffffffffff82111761255257604052565b90601f8019910116810190811067ffffffffffffffff82111761255257604052565b67ffffffffffffffff81116125525760051b60200190565b6040519061267582612536565b5f6060838281528260208201528260408201520152565b9061269682612650565b6126a3604051918261262e565b82815280926126b4601f1991612650565b01905f5b8281106126c457505050565b6020906126cf612668565b828285010152016126b8565b8051821015611a2a5760209160051b010190565b906040516126fc81612536565b6060600182948054845201546001600160a01b03811660208401526001600160c01b03198160201b16604084015260e01c910152565b906001600160601b03809116911601906001600160601b03821161275257565b634e487b7160e01b5f52601160045260245ffd5b63ffffffff1663ffffffff81146127525760010190565b6003811015612430577fffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffff79ff000000000000000000000000000000000000000000000000006001549260c81b16911617600155565b906001600160801b03809116911603906001600160801b03821161275257565b906001600160801b03809116911601906001600160801b03821161275257565b61281a61340a565b600a546001600160801b0381165f1983146129ae575b808311612998578215612993576001600160801b036128616001600160801b03199261285b866135a7565b906127d2565b16911617600a55612871816135a7565b6001600160801b036001600160801b0319612892600d54938460801c6127f2565b60801b16911617600d556128a5816135bf565b6b7ffffffffffffffffffffffe1981811390821802186001600160801b016001600160601b03600160801b5c9260018401600160801b5d8060016001605f1b031260016001605f1b0382180218167f01000000000000000000000000000000000000000000000000000000000000001791015d7f000000000000000000000000000000000000000000000000000000000000000090336014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f51141615612975575b50505f603452565b3b153d171015612986575f8061296d565b6390b8ec185f526004601cfd5b505050565b82630a1b4b6f60e31b5f5260045260245260445ffd5b915081612830565b519081151582036107e957565b9190820391821161275257565b60b054811015611a2a5760b05f5260205f2001905f90565b906001600160a01b0382169182158015612b79575b612b6657612a0a8161362d565b90928015158094151514612b5f5715612ac2575060b0549160088314612a9a576801000000000000000083101561255257612a91602092612a728560017f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f970160b0556129d0565b9091906001600160a01b038084549260031b9316831b921b1916179055565b604051908152a2565b7f6055dca1000000000000000000000000000000000000000000000000000000005f5260045ffd5b60b0545f1981019250821161275257612a726001600160a01b03612ae8612af6946129d0565b90549060031b1c16916129d0565b60b0548015612b4b577f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f916020915f1901612b30816129d0565b6001600160a01b0382549160031b1b1916905560b055612a91565b634e487b7160e01b5f52603160045260245ffd5b5050505050565b82637833514560e11b5f5260045260245ffd5b506001600160a01b035f541683146129fd565b60405190612b9982612583565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b60248210156124305752565b6004111561243057565b60443560058110156107e957815260643560028110156107e957612c069060208301906124ab565b60843560048110156107e957612c1b81612bd4565b604082015260a435606082015260c435608082015260e43560a082015261010435906001600160801b0382168092036107e95760c00152565b3564ffffffffff811681036107e95790565b60b154811015611a2a5760b15f5260205f209060011b01905f90565b5160248110156124305790565b5f1981146127525760010190565b9190811015611a2a5760061b0190565b60405191905f835b60026001830110612cce5750505061253160408361262e565b6001604060029285546001600160801b038116825260801c602082015201930191019091612cb5565b6001600160a01b03163303612d0857565b63472511eb60e11b5f523360045260245ffd5b60ff5f5c16612d0857600160ff195f5c16175f5d620151804204640100000000811015612f375763ffffffff81166003549163ffffffff8360c01c1682146129935763ffffffff60c01b600454916bffffffffffffffffffffffff60601b8360601b1677ffffffffffffffffffffffff0000000000000000000000001984161760045560c01b167fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff84161780600355600b54600f0b93612dff600a54612df56001600160801b03600c54166001600160801b0383166127f2565b9060801c906127d2565b9360405190612e0d826125bd565b8152602081019167ffffffffffffffff8460801c1683526001600160601b03604083019516855263ffffffff606083019460201c16845263ffffffff608083019116815260a082019687526001600160801b0360c083019616865260b1546801000000000000000081101561255257806001612e8c920160b155612c66565b949094612f24579151925194519151905160209590951b6bffffffffffffffff000000001663ffffffff939093169290921760609190911b6bffffffffffffffffffffffff60601b161760c09190911b63ffffffff60c01b161760e09290921b6001600160e01b0319169190911781556001909251915160801b6001600160801b0319166001600160801b0390921691909117910155565b634e487b7160e01b5f525f60045260245ffd5b6335278d125f526004601cfd5b6003546001600160601b03600454165f90600160801b5c80612fce575b5050612f73575b5060ff195f5c165f5d565b68010000000000000000431015612f37577fffffffffffffffff0000000000000000ffffffffffffffffffffffffffffffff164360801b77ffffffffffffffff0000000000000000000000000000000016176003555f612f68565b909150604051916fffffffff0000000000000000000000004260601b1677ffffffffffffffff0000000000000000000000000000000085161717825280805b61302e575060089060051b6018019101a05f600160801b5d60015f80612f61565b80600160801b015c8160051b8401525f19018061300d565b60ff5f5460a01c1661305b575b6125316130b9565b6130636144b8565b613053565b612533604051631e42d22560e11b60208201526001602482015260248152610c7160448261262e565b612533604051631e42d22560e11b60208201525f602482015260248152610c7160448261262e565b6125336130c4613392565b6130f060ff60015460c81c1660405192635f23517960e01b602085015260248401526044830190612423565b604481526119ac60648261262e565b6c01000000000000000000000000811015612f37576001600160601b031690565b65010000000000811015612f375764ffffffffff1690565b9190820180921161275257565b9190811015611a2a576060020190565b9093926001600160a01b0360025416156133875761317661317b9184614323565b612c82565b602481101561243057801580613378575b613278575b6024811015612430578061326657505f549360ff8560b01c16810361325a5793919064ffffffffff6131cf60065494828660e81c9160c81c16613138565b9360c01c16945f935b8185106131e9575050505050600190565b909192939564ffffffffff61320a60406132048a8789613145565b01612c54565b16600f810180911161275257818110908218021895613235828661322f848789613145565b8461461a565b80613248575b50600101939291906131d8565b8781189088110290961895600161323b565b50505090504290600190565b915050613274919250614544565b9091565b613280614305565b506006546001600160601b038160601c166001600160801b03600a54166001600160601b03604051936132b285612612565b600b85526020850192848452604086019480820391110284528160055460601c166132e36132de61370a565b614f36565b808203908211028551811115613369575b50501690613306600b5460801d614f36565b80830390831102835181111561335a575b505050517f000000000000000000000000000000000000000000000000000000000000000011613348575b50613191565b9050516024811015612430575f613342565b835252600a82525f8080613317565b85528352600985525f806132f4565b5060ff5f5460c01c161561318c565b50505090505f905f90565b64ffffffffff60015460a01c169060ff5f5460b81c165b8015612533575f1901906008821015611a2a578160041b6030015460ff8160b81c16806133ef575b6133dd575b50906133a9565b60501c64ffffffffff1692505f6133d6565b508315806133d157508364ffffffffff8260501c16106133d1565b6001600160801b0361341a61414d565b9082811661357d575b5016801561253357613434816135bf565b7f80000000000000000000000000000000000000000000000000000000000000008114612752575f036b7ffffffffffffffffffffffe1981811390821802186001600160801b016001600160601b03600160801b5c9260018401600160801b5d8060016001605f1b031260016001605f1b0382180218167f0c000000000000000000000000000000000000000000000000000000000000001791015d6f80000000000000000000000000000000811015612f3757600f0b6f7fffffffffffffffffffffffffffffff198114612752575f908103613510816150a1565b600f0b1280613528575b61352057565b612531614f60565b5061356b600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801613138565b6001600160601b03600654161061351a565b826001600160801b0319613597600a54938460801c6127f2565b60801b16911617600a555f613423565b600160801b811015612f37576001600160801b031690565b5f8112156135d4576335278d125f526004601cfd5b90565b60405182519093925f913891602001845af415613624573d1561360b575b503d82523d5f602084013e60203d830101604052565b3b15613617575f6135f5565b635a836a5f5f526004601cfd5b823d5f823e3d90fd5b5f915f9160b054905b818410613641575050565b90926001600160a01b03613654826129d0565b90549060031b1c166001600160a01b03831614613675576001019290613636565b60019450925050565b5a6001600160a01b036001541691613694614305565b925a915f91803b6136d7575b5050156136c1575b506136b39082614955565b516024811015612430571590565b6136b39192506136d0906152ca565b91906136a8565b5f925090829182602083519301915af15f806136a0565b9190916019831015611a2a576010908360011c019260041b1690565b610e10420490600e5467ffffffffffffffff81169081841461378e5750600b54600f0b9260018101908181116127525760171901908111612752575b81811115613752575050565b61376060198206600f6136ee565b90549060031b1c600f0b84600f0b8113613784575b5061377f90612c8f565b613746565b935061377f613775565b60401c600f0b925050565b8154610e104204939267ffffffffffffffff8216929091838614613823575060010154600f0b9360018101908181116127525760171901908111612752575b828111156137e557505050565b6137f560198206600184016136ee565b90549060031b1c600f0b85600f0b8113613819575b5061381490612c8f565b6137d8565b945061381461380a565b60401c600f0b9450505050565b6001549060ff8260d01c166024811015612430576001141591826138515750565b7a0100000000000000000000000000000000000000000000000000009079ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff0000000000000000000000000000000000000000000000000000006138b342613120565b60d81b1691161717600155565b6001549060ff8260d01c16602481101561243057151591826138df5750565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff00000000000000000000000000000000000000000000000000000061392442613120565b60d81b16911617600155565b9060015460ff8160d01c16602484101561243057602481101561243057831415928361395a575050565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff7aff00000000000000000000000000000000000000000000000000007fffffffffff0000000000000000000000000000000000000000000000000000006139bb42613120565b60d81b169260d01b1692161717600155565b356001600160601b03811681036107e95790565b3562ffffff811681036107e95790565b3560ff811681036107e95790565b356001600160a01b03811681036107e95790565b903590601e19813603018212156107e9570180359067ffffffffffffffff82116107e957602001918160071b360383136107e957565b9190811015611a2a5760071b0190565b356001600160c01b0319811681036107e95790565b3563ffffffff811681036107e95790565b35906001600160c01b0319821682036107e957565b359063ffffffff821682036107e957565b90613ad07f0000000000000000000000000000000000000000000000000000000000000000836149b8565b6001600160601b03613ae561014084016139cd565b166001600160601b03196005541617600555613b0461016083016139cd565b77ffffffffffffffffffffffff000000000000000000000000196bffffffffffffffffffffffff60601b6005549260601b16911617600555613b4961018083016139e1565b90600554915f927dffffff000000000000000000000000000000000000000000000000000000613b7c6101a087016139e1565b60d81b16907fff00000000000000ffffffffffffffffffffffffffffffffffffffffffffffff7affffff0000000000000000000000000000000000000000000000007eff000000000000000000000000000000000000000000000000000000000000613beb6101c08a016139f1565b60f01b169460c01b1691161717176005556001600160601b03613c116101e085016139cd565b166001600160601b03196006541617600655613c3061020084016139cd565b77ffffffffffffffffffffffff000000000000000000000000196bffffffffffffffffffffffff60601b6006549260601b16911617600655613c756102208401612c54565b60065477ffffffffffffffffffffffffffffffffffffffffffffffff7cffffffffff0000000000000000000000000000000000000000000000007fffffff0000000000000000000000000000000000000000000000000000000000613cdd61024089016139e1565b60e81b169360c01b16911617176006556001600160601b03613d0261026085016139cd565b166001600160601b03196007541617600755604083015f5b600281106140f9575050613d30602084016139ff565b613d3a8480613a13565b919050610100821015612f37576001600160a01b03917fffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffff76ff000000000000000000000000000000000000000000005f549260b01b169116175f551673ffffffffffffffffffffffffffffffffffffffff1960025416176002555f5b613dc08480613a13565b9050811015613f98576004811015611a2a576005810290613ed8601d83015f8155613ea46060601e8601955f87555f601f8201555f6020820155613e0e86613e088c80613a13565b90613a49565b90813590601c01556001600160a01b03613e2a602083016139ff565b1673ffffffffffffffffffffffffffffffffffffffff19855416178455613e5360408201613a59565b84547fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff1660209190911c7bffffffffffffffff00000000000000000000000000000000000000001617845501613a6e565b7bffffffffffffffffffffffffffffffffffffffffffffffffffffffff6001600160e01b031983549260e01b169116179055565b613ee681613e088780613a13565b916080833603126107e95767ffffffffffffffff6001809460405190613f0b82612536565b63ffffffff6060823593848152613f246020850161245a565b6020820152613f4682613f3960408701613a7f565b9586604085015201613a94565b91829101526001600160c01b0319604051936020850195865216604084015216606082015260608152613f7a60808261262e565b51902060c01c171667ffffffffffffffff1982541617905501613db6565b50916001600160a01b0360015416613fbb6001600160a01b035f54169280613a13565b823b156107e95760408051631515532560e01b81526004810195909552602485015260448401819052839160648301915f5b8181106140915750505091815f81819503925af18015611b2d5761407e575b506b7ffffffffffffffffffffffe19908113026001600160801b016001600160601b03600160801b5c9260018401600160801b5d8060016001605f1b031260016001605f1b0382180218167f13000000000000000000000000000000000000000000000000000000000000001791015d565b61408a91505f9061262e565b5f5f61400c565b91935091608080600192863581526001600160a01b036140b36020890161245a565b1660208201526001600160c01b03196140ce60408901613a7f565b16604082015263ffffffff6140e560608901613a94565b166060820152019401910191859392613fed565b5f5f5b6004811061411257506008820155600101613d1a565b9290813567ffffffffffffffff81168082036107e9576001926020925067ffffffffffffffff8760061b92831b921b191617920193016140fc565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa8015611b2d575f90614220575b6141d091506135a7565b906001600160801b03821683811461421657806001600160801b031985931617600a55115f146142095790614204916127d2565b905f90565b614212916127d2565b5f91565b505050505f905f90565b506020813d60201161424c575b8161423a6020938361262e565b810103126107e9576141d090516141c6565b3d915061422d565b6001600160a01b036020600154604461426b613392565b5f6040519586948593635f23517960e01b855260048501526142966024850160ff8360c81c16612423565b165af1908115611b2d575f916142cb575b50156142af57565b637e004f7760e11b5f5260076004525f6024525f60445260645ffd5b90506020813d6020116142fd575b816142e66020938361262e565b810103126107e9576142f7906129b6565b5f6142a7565b3d91506142d9565b6040519061431282612612565b5f6040838281528260208201520152565b91909161432e614305565b925f549060ff8260a01c16156144945760ff8260a81c166144645764ffffffffff60065460c01c168042101561443f575061441c576001600160601b03600754166004546001600160601b03808260601c169116036001600160601b038111612752576001600160601b0382911610156143f8575060ff9060c01c1680621e84800290621e84808204036127525762f4240001908162f4240011612752578181106143d7575050565b604051929350906143e783612612565b600583526020830152604082015290565b92935050506040519061440a82612612565b6004825260208201525f604082015290565b5050905060405161442c81612612565b600681525f60208201525f604082015290565b9394505050506040519061445282612612565b6003825260208201525f604082015290565b50505090506001600160601b03600654166040519061448282612612565b6002825260208201525f604082015290565b50505090506040516144a581612612565b600181525f60208201525f604082015290565b6002546001600160a01b031615801590614517576144d542613120565b64ffffffffff60a01b1964ffffffffff60a01b6001549260a01b169116176001555f1461450e57614506600161277d565b6125336138c0565b6145065f61277d565b5f6144d5565b6001600160801b01600d60f81b600160801b5c9260018401600160801b5d60e81b1791015d565b5f9060248110801561243057600a821461460d575b600182036145eb575b50600581146145e257600481036145b65750620151805b80156145a2578061458f614594924206426129c3565b613138565b600f81018091116127525791565b634e487b7160e01b5f52601260045260245ffd5b600981149081156145d7575b50156145d057610e10614579565b505f905f90565b60069150145f6145c2565b50505f90600290565b6145f482613930565b156145625715612430576146078161451d565b5f614562565b614615614f60565b614559565b9290919264ffffffffff61462d84612c54565b16156148ff576004811015611a2a576005810293601e85019485549064ffffffffff61465887612c54565b1664ffffffffff8360401c160361483b575b505064ffffffffff855460681c1680158015614832575b614829575060208401356001600160801b0381168091036107e957614724946131769464ffffffffff936146fc93604051967f625950c00000000000000000000000000000000000000000000000000000000060208901526024880152604487015260648601526084850152608484526106d660a48561262e565b16907f0000000000000000000000000000000000000000000000000000000000000000614fcc565b81549061473963ffffffff8360901c16612766565b9175ffffffff0000000000000000000000000000000000001975ffffffff0000000000000000000000000000000000008460901b16911617835560248110156124305780614792575b50505460681c64ffffffffff1690565b8061479e602192613930565b50149081614818575b5015614808576001420190814211612752576148016147cb64ffffffffff93613120565b825471ffffffffff00000000000000000000000000191660689190911b71ffffffffff0000000000000000000000000016178255565b905f614782565b64ffffffffff906148015f6147cb565b6003915063ffffffff16105f6147a7565b94505050505090565b50428111614681565b64ffffffffff61484d60408801612c54565b16600f81018091116127525761487161487691601d6148cf94015460e01c906129c3565b613120565b75ffffffff0000000000000000000000000000000000001961489788612c54565b71ffffffffff0000000000000000000000000019919094161660689190911b71ffffffffff0000000000000000000000000016178755565b6cffffffffff000000000000000086549160401b16906cffffffffff000000000000000019161785555f8061466a565b5050505061490d600f613930565b614915575f90565b600160801b5c60018101600160801b5d7f0d000f0000000000000000000000000000000000000000000000000000000000906001600160801b01015d5f90565b5160248110156124305760201901612533576001600160a01b036001541633145f1461498b575061010061ff00195f5c16175f5d565b6302faf08081106149995750565b637e004f7760e11b5f5260216004526302faf08060245260445260645ffd5b90614ac790614a17816001600160601b036149d661014087016139cd565b161015604051906149e860408361262e565b600a82527f7065725f77696e646f77000000000000000000000000000000000000000000006020830152615562565b614a71816001600160601b03614a3061016087016139cd565b16101560405190614a4260408361262e565b600e82527f6d61785f6461696c795f6c6f73730000000000000000000000000000000000006020830152615562565b6001600160601b03614a866101e085016139cd565b16101560405190614a9860408361262e565b600c82527f6d61785f64726177646f776e00000000000000000000000000000000000000006020830152615562565b614b25610180820162ffffff614adc826139e1565b1615159081614f1b575b5060405190614af660408361262e565b600982527f6d61785f707269636500000000000000000000000000000000000000000000006020830152615562565b614b836101a0820162ffffff614b3a826139e1565b1615159081614f00575b5060405190614b5460408361262e565b600e82527f6d696e5f73616c655f70726963650000000000000000000000000000000000006020830152615562565b614bdf6101c0820160ff614b96826139f1565b1615159081614ee8575b5060405190614bb060408361262e565b600882527f6d61785f6f70656e0000000000000000000000000000000000000000000000006020830152615562565b614c386001600160601b03614bf761026084016139cd565b16151560405190614c0960408361262e565b600b82527f6761735f7065725f6461790000000000000000000000000000000000000000006020830152615562565b614c8f64ffffffffff614c4e6102208401612c54565b16151560405190614c6060408361262e565b600782527f656e64735f6174000000000000000000000000000000000000000000000000006020830152615562565b614c998180613a13565b80151580614edd575b614ce49060405190614cb560408361262e565b600682527f73657269657300000000000000000000000000000000000000000000000000006020830152615562565b5f5b818110614e0057505050602081016001600160a01b03614d05826139ff565b1615614dfc57614d6981614d64614d236001600160a01b03946139ff565b3b151560405190614d3560408361262e565b600882527f73747261746567790000000000000000000000000000000000000000000000006020830152615562565b6139ff565b16803b156107e95760405180927f7f419ba400000000000000000000000000000000000000000000000000000000825260406004830191015f915b60088310614dce57505050610104815f935afa8015611b2d57614dc45750565b5f6125319161262e565b9080929350359067ffffffffffffffff82168092036107e95790815284926001019160209081019101614da4565b5050565b80614e3e614e116001938587613a49565b803515159081614ea0575b81614e84575b81614e64575b81614e44575b5060405190614cb560408361262e565b01614ce6565b62278d009150614e5b606063ffffffff9201613a6e565b1611155f614e2e565b905063ffffffff603c81614e7a60608501613a6e565b1606161590614e28565b905063ffffffff614e9760608301613a6e565b16151590614e22565b90507fff00000000000000000000000000000000000000000000000000000000000000614ecf60408301613a59565b5f1a60f81b16151590614e1c565b506004811115614ca2565b60089150614ef760ff916139f1565b1611155f614ba0565b620f42409150614f1362ffffff916139e1565b16105f614b44565b620f42409150614f2e62ffffff916139e1565b16105f614ae6565b6135d490600b54600f0b90600f0b818113906001600160801b03600c54169203815f031801613138565b5f5460ff8160a81c166125335760ff60a81b1975010000000000000000000000000000000000000000009116175f557f11000000000000000000000000000000000000000000000000000000000000006001600160801b01600160801b5c60018101600160801b5d015d565b929190614fe390614fdb614305565b505a946155c3565b92835160248110156124305715614dfc57614ffe9084614955565b61500e602084015160e01c6135bf565b90835191602483101561243057600d60f81b6001600160801b01926040870151926b7ffffffffffffffffffffffe198181139082180218946001600160601b03600160801b5c9660018801600160801b5d8060016001605f1b031260016001605f1b03821802181693806001600160601b03106001600160601b038218021860601b9160c01b9060e81b1717171791015d565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e54168303615208575b600f0b809101906f7fffffffffffffffffffffffffffffff1982126f7fffffffffffffffffffffffffffffff831317612752575f906001600160801b0319600b5416836001600160801b031617600b551315614dfc576019600b5460801d600f0b9282600f0b9384136151e4575b600e5460401c600f0b8413615197575b069161515783600f6136ee565b90549060031b1c600f0b1261516a575050565b61517861253192600f6136ee565b9091906001600160801b0383549160031b928116831b921b1916179055565b600e547fffffffffffffffff00000000000000000000000000000000ffffffffffffffff8460401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5561514a565b600b546001600160801b036001600160801b03198560801b16911617600b5561513a565b615214600e600a613799565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e5416601819840184811161275257818111908218021860018101809111612752575b838111156152aa57508267ffffffffffffffff19600e541617600e556150cc565b806152c08461517860196152c59506600f6136ee565b612c8f565b615289565b905f6152d4614305565b926040519060643683373d60648111615410575b5f833e6001600160e01b03198251169160446004820151910151637e004f7760e11b841480615407575b806153fc575b6153ce575050811590816153bd575b5081602086015280156153ad575b801561539d575b1561534957505060218252565b63d48c440360e01b8114801561538d575b15615367575050601a8252565b637cf05fcb60e01b1415905061538357612531601b5b83612bc8565b612531602061537d565b5063c04ad91960e01b811461535a565b50632eea15db60e11b811461533c565b5063782b256760e01b8114615335565b9250505a9160031c5f92105f615327565b935093945050506024821015612430576153ee6040519261537d84612612565b5f6020830152604082015290565b506023821115615318565b50811515615312565b5060646152e8565b90615421614305565b916040519060643683373d6064811161555a575b5f833e6001600160e01b03198251169160446004820151910151637e004f7760e11b841480615551575b80615546575b615526575050811590816154fa575b5081602085015280156154ea575b80156154da575b15615495575060218252565b63d48c440360e01b811480156154ca575b156154b25750601a8252565b637cf05fcb60e01b0361538357612531601b83612bc8565b5063c04ad91960e01b81146154a6565b50632eea15db60e11b8114615489565b5063782b256760e01b8114615482565b90505a906216e35f1981019081116127525760031c6216e3600190816216e3601161275257105f615474565b925080939450602491501015612430576153ee6040519261537d84612612565b506023821115615465565b5081151561545f565b506064615435565b1561556a5750565b60446020916040519283917f69f2fc060000000000000000000000000000000000000000000000000000000083528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fd5b9190916155ce614305565b925a91622dc6c083106156025781515f9283926020909101906216e35f198601f4156155f75750565b6135d4919250615418565b5050602183525056",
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
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint24,address,uint8,address,uint256,uint128,uint128,uint128[2],uint128,uint128[2],(uint128,uint88,uint24,uint8,bool)[8]))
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
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint24,address,uint8,address,uint256,uint128,uint128,uint128[2],uint128,uint128[2],(uint128,uint88,uint24,uint8,bool)[8]))
func (vaneAgent *VaneAgent) TryPackPosition(slot *big.Int) ([]byte, error) {
	return vaneAgent.abi.Pack("position", slot)
}

// UnpackPosition is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf7a95a9e.
//
// Solidity: function position(uint256 slot) view returns((uint40,uint40,uint40,uint64,bool,uint8,uint8,uint24,address,uint8,address,uint256,uint128,uint128,uint128[2],uint128,uint128[2],(uint128,uint88,uint24,uint8,bool)[8]))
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
// the contract method with ID 0x165d625d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function wake((uint40,uint128,uint40)[] listings, uint256 headroom, bool closing, uint256 charged) returns(uint256 due, uint8 need, bool starved)
func (vaneAgent *VaneAgent) PackWake(listings []Listing, headroom *big.Int, closing bool, charged *big.Int) []byte {
	enc, err := vaneAgent.abi.Pack("wake", listings, headroom, closing, charged)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x165d625d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function wake((uint40,uint128,uint40)[] listings, uint256 headroom, bool closing, uint256 charged) returns(uint256 due, uint8 need, bool starved)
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
// from invoking the contract method with ID 0x165d625d.
//
// Solidity: function wake((uint40,uint128,uint40)[] listings, uint256 headroom, bool closing, uint256 charged) returns(uint256 due, uint8 need, bool starved)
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"COLLATERAL\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MODULE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"follow\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"found\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"prove\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"found\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"read\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"found\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"}]",
	ID:  "VaneFinder",
	Bin: "0x60c0346100aa57601f61144038819003918201601f19168301916001600160401b038311848410176100ae5780849260409485528339810103126100aa57610052602061004b836100c2565b92016100c2565b60a05260805260405161136990816100d782396080518181816101da0152818161046b015281816106750152818161097e0152611135015260a0518181816102600152818161042a0152818161078c015261132f0152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b03821682036100aa5756fe6080806040526004361015610012575f80fd5b5f3560e01c908163094d3a341461044e5750806324bbab8b1461040b5780634cc034d214610190578063829e7369146100b75763f76e8ba714610053575f80fd5b346100b357366003190160a081126100b3576080136100b357606061007960843561087d565b6100b160405180926001600160801b036040809264ffffffffff815116855264ffffffffff6020820151166020860152015116910152565bf35b5f80fd5b346100b35760403660031901126100b35760243567ffffffffffffffff81116100b357366023820112156100b357806004013567ffffffffffffffff81116100b35736602482840101116100b35761011a6100b191602460e0940160043561060f565b63ffffffff606060409493945194805186526001600160a01b0360208201511660208701526001600160c01b03196040820151166040870152015116606084015260808301906001600160801b036040809264ffffffffff815116855264ffffffffff6020820151166020860152015116910152565b346100b357366003190160c081126100b3576080136100b35760403660831901126100b3576101bd6104fd565b6101c561051b565b906101ff64ffffffffff6101d7610593565b167f000000000000000000000000000000000000000000000000000000000000000084610abe565b6040519161020c836104bf565b60043583526024356001600160a01b03811681036100b35760208401526044356001600160c01b0319811681036100b35780604085015260643563ffffffff811681036100b35784610286916060809701527f00000000000000000000000000000000000000000000000000000000000000009084610afc565b90816103fb575b81610324575b506102d2575b506100b160405180926001600160801b036040809264ffffffffff815116855264ffffffffff6020820151166020860152015116910152565b90506001600160801b036102f26101a06102ea610593565b930151610c33565b64ffffffffff6103006105a7565b91816040519561030f8761048f565b16855216602084015216604082015282610299565b90506103406001600160801b036103396105a7565b1691610c9a565b8251906001600160a01b0360c085015116916101a0850192835161039c60405180926020820194468652604083015260a08c83015261038260c08301886110e0565b9089608084015260a083015203601f1981018352826104db565b519020149283156103b1575b50505084610293565b909192506103ef845193516040519283916103d760208401968b885260808501906110e0565b9160408401528983015203601f1981018352826104db565b519020148480806103a8565b610180830151421015915061028d565b346100b3575f3660031901126100b35760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346100b3575f3660031901126100b3576020906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b6060810190811067ffffffffffffffff8211176104ab57604052565b634e487b7160e01b5f52604160045260245ffd5b6080810190811067ffffffffffffffff8211176104ab57604052565b90601f8019910116810190811067ffffffffffffffff8211176104ab57604052565b6040519061050a8261048f565b5f6040838281528260208201520152565b604051906101c0820182811067ffffffffffffffff8211176104ab576040525f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b60843564ffffffffff811681036100b35790565b60a4356001600160801b03811681036100b35790565b604051906105ca826104bf565b5f6060838281528260208201528260408201520152565b919082039182116105ee57565b634e487b7160e01b5f52601160045260245ffd5b919082018092116105ee57565b91929061061a6105bd565b6106226104fd565b93858301916101e0848403126100b35782601f850112156100b357604051926101e061064e81866104db565b849086019182116100b35785905b82821061086d5750505061066e61051b565b9361069a837f000000000000000000000000000000000000000000000000000000000000000087610abe565b8351855103610865576101a0840151908882116100b357810197039360208886810103126100b3578735916008831161085c57506101a08101946106e58651610180840151906105e1565b603b81018091116105ee57603c9004603c810290808204603c14901517156105ee5760a0830151996001600160a01b0360e0850151169285602001806020116105ee57116100b357602001356001600160c01b03198116946008811061083d575b5050640100000000811015610830576001600160c01b03196107b19463ffffffff936107769c6040519d8e6104bf565b8d5260208d01521660408b0152166060890152877f000000000000000000000000000000000000000000000000000000000000000091610afc565b6107ba57505050565b6101c091929394506107ce6107d591610c33565b9351610c33565b91015190662386f26fc10000820291808304662386f26fc1000014901517156105ee5764ffffffffff61080f6001600160801b0393610c4b565b91816040519561081e8761048f565b16855216602084015216604082015290565b6335278d125f526004601cfd5b6001600160c01b0319929550829060080360031b1b1616925f80610746565b97505050505050565b509550505050565b813581526020918201910161065c565b906108866104fd565b604051610100810181811067ffffffffffffffff8211176104ab576040526108ac6105bd565b815260208101936108bb61051b565b8552604082016060815260608301955f8752608084015f8152610100604051906108e581836104db565b36823760a086015260c08501905f825260e086015f8152604435946001600160c01b0319861686036100b35761020061091d87610c9a565b92525260803660031901126100b35760405193610939856104bf565b60043585526024356001600160a01b03811681036100b357602086015260408501526064359263ffffffff8416948585036100b35784606082015287526109a38682517f000000000000000000000000000000000000000000000000000000000000000090610abe565b6101a081510151945f9581600c02600c810483036105ee576109c491610602565b4211610ab15761012c819997991115955b6101a08351015190428211610aa3576100b357816109f291610602565b6109fc8351610d98565b908185528c5215610a97575f808552988615610a8757610a1c9089611038565b905b80988115610a7857508c9164ffffffffff610a53610a4d610a466001600160801b0395610c33565b9551610c33565b92610c4b565b918160405195610a628761048f565b16855216602084015216604082015296986109d5565b9c505050505050505050505050565b610a919089610f22565b90610a1e565b50505050505093505050565b505050505050505093505050565b5096985050505050505050565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d10176100b357565b9060608101519263ffffffff841660a0840151835114801590610c1f575b610c16576101a08401610b348151610180870151906105e1565b828111159687610bf5575b505085610bcc575b505083610bb1575b5082610b90575b82610b6057505090565b602001516001600160a01b031680159250908215610b7d57505090565b60e001516001600160a01b031614905090565b915061016081015161014082015190600182018092116105ee571491610b56565b60608301516001600160a01b0391821691161492505f610b4f565b90919450518115610be1570615925f80610b47565b634e487b7160e01b5f52601260045260245ffd5b610c0c91929750633fffffff9060021c16836105e1565b1115945f80610b3f565b50505050505f90565b506101808401516101a08501511115610b1a565b650100000000008110156108305764ffffffffff1690565b700100000000000000000000000000000000811015610830576001600160801b031690565b5f1981146105ee5760010190565b67ffffffffffffffff81116104ab57601f01601f191660200190565b905f5b6008811080610d21575b15610cba57610cb590610c70565b610c9d565b9160058301908184116105ee577f2f55534443000000000000000000000000000000000000000000000000000000610d0a610cf484610c7e565b93610d0260405195866104db565b808552610c7e565b602084019390601f19013685379460031b1c179052565b15610d55577fff0000000000000000000000000000000000000000000000000000000000000083821a60f81b161515610ca7565b634e487b7160e01b5f52603260045260245ffd5b3d15610d93573d90610d7a82610c7e565b91610d8860405193846104db565b82523d5f602084013e565b606090565b5f8060c08301926001600160a01b03845116905160405160208101917fbc622648000000000000000000000000000000000000000000000000000000008352602482015260248152610deb6044826104db565b51915afa90610df8610d69565b91158015610f0b575b610ef5576040828051810103126100b3576040602083015192015115801590610efb575b610ef5575f6001600160a01b038192511660405160208101907ff1a640f800000000000000000000000000000000000000000000000000000000825260048152610e706024826104db565b51915afa610e7c610d69565b9080610eea575b15610ee2576020818051810103126100b357602001515b6064820291808304606414901517156105ee57604d81116105ee57600a0a908115610be15704662386f26fc10000810290808204662386f26fc1000014901517156105ee5790565b506002610e9a565b506020815114610e83565b50505f90565b506001600160801b038211610e25565b506040825110610e01565b80156105ee575f190190565b60089190815b610f3b610f358583610602565b83611104565b15610f645783610f4a91610602565b928060011b90808204600214901517156105ee5792610f28565b939091925b60011c8015610f9b57610f85610f7f8287610602565b84611104565b15610f69579384610f9591610602565b93610f69565b50925b82811180611028575b1561102057602082015160a08101519083519182510361101557610180610fe09101519163ffffffff60608087015192015116906105e1565b1161100b57610fee8261117c565b806110025750610ffd90610f16565b610f9e565b93925090509190565b5050505b5f905f90565b5050610ffd90610f16565b50505061100f565b506110338183611104565b610fa7565b91909161107661107061105b606084015163ffffffff60608651015116906105e1565b633fffffff60608551015160021c1690610602565b93610c70565b6110808183611104565b156110d75783602083015160a0810151845151036110cc576101800151116110c2576110ab8261117c565b806110ba575061107690610c70565b935090509190565b505090505f905f90565b505061107690610c70565b5050905061100f565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b60e081019182519283156111635760206101009361115a9261112d6001600160a01b0397610f16565b9052019182517f000000000000000000000000000000000000000000000000000000000000000090610abe565b51015116151590565b505050505f90565b906008811015610d555760051b0190565b60208101516101a0810190815160608401511480159061135b575b8015611327575b6113205760c081016001600160a01b0381511660c085016001600160a01b038151168203611300575b50505f5b600881106111dc5750505050505f90565b60808501516003821690662386f26fc10000820291808304662386f26fc1000014901517156105ee576112129160021c90610602565b6112328260a0880161122582825161116b565b511561124c575b5161116b565b5184511461124357506001016111cb565b94505050505090565b604089015160048310156112c1576112a96001600160a01b038851168a5161128f604051948593466020860152604085015260a0606085015260c08401906110e0565b9088608084015260a083015203601f1981018352826104db565b602081519101206112bb83835161116b565b5261122c565b6112fb6112e1918a516040519384926060602085015260808401906110e0565b90886040840152606083015203601f1981018352826104db565b6112a9565b5260405161010061131181836104db565b36823760a08501525f806111c7565b5050505f90565b5061135583517f00000000000000000000000000000000000000000000000000000000000000009083610afc565b1561119e565b50610180810151421061119756",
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
// Solidity: function follow((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns((uint40,uint40,uint128) found)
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
// Solidity: function follow((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns((uint40,uint40,uint128) found)
func (vaneFinder *VaneFinder) TryPackFollow(series Series, marketId *big.Int) ([]byte, error) {
	return vaneFinder.abi.Pack("follow", series, marketId)
}

// UnpackFollow is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf76e8ba7.
//
// Solidity: function follow((bytes32,address,bytes8,uint32) series, uint256 marketId) view returns((uint40,uint40,uint128) found)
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
// Solidity: function prove((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) view returns((uint40,uint40,uint128) found)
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
// Solidity: function prove((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) view returns((uint40,uint40,uint128) found)
func (vaneFinder *VaneFinder) TryPackProve(series Series, proof Proof) ([]byte, error) {
	return vaneFinder.abi.Pack("prove", series, proof)
}

// UnpackProve is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4cc034d2.
//
// Solidity: function prove((bytes32,address,bytes8,uint32) series, (uint40,uint128) proof) view returns((uint40,uint40,uint128) found)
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
// Solidity: function read(uint256 marketId, bytes data) view returns((bytes32,address,bytes8,uint32) series, (uint40,uint40,uint128) found)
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
// Solidity: function read(uint256 marketId, bytes data) view returns((bytes32,address,bytes8,uint32) series, (uint40,uint40,uint128) found)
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
// Solidity: function read(uint256 marketId, bytes data) view returns((bytes32,address,bytes8,uint32) series, (uint40,uint40,uint128) found)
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"implementation\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"finder\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"payable\"},{\"type\":\"receive\",\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"BUFFER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"FINDER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"IMPLEMENTATION\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MODULE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"NOTICE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountAt\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[{\"name\":\"account\",\"type\":\"tuple\",\"internalType\":\"structAccount\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"due\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"working\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"credit\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"paidUpTo\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"series\",\"type\":\"uint32[4]\",\"internalType\":\"uint32[4]\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unreported\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structAccount\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"due\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"working\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"credit\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"paidUpTo\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"series\",\"type\":\"uint32[4]\",\"internalType\":\"uint32[4]\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unreported\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"book\",\"inputs\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"}],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"clock\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tidy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earOpen\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"strayAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"closing\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"enrol\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"float\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"fund\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"headroom\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"leave\",\"inputs\":[],\"outputs\":[{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"noticeEndsAt\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"offer\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onEvent\",\"inputs\":[{\"name\":\"emitter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"topics\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reclaim\",\"inputs\":[],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revive\",\"inputs\":[],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"shared\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structShared\",\"components\":[{\"name\":\"perWorker\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"perListener\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"workers\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"listeners\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supply\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"totalCredit\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trackOf\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTrack\",\"components\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"market\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"heard\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"nextAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"triedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"lost\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"misses\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"vouches\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"withdrawCredit\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"CreditWithdrawn\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Funded\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"NoticeGiven\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Reclaimed\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Supplied\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"WakeFailed\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotProven\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NothingSupplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NoticeRunning\",\"inputs\":[{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownAgent\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneHub",
	Bin: "0x6101008060405260408161573f803803809161001b82856103fc565b8339810103126103e55760206100308261041f565b9101516001600160a01b0381168082036103e5576020600491604051928380926302534e8d60e21b82525afa9081156103f1575f916103b3575b50608052640400000005805460ff1916600117905560a05260c081905260405160208101906001600160401b0382118183101761039f575f91604052526040519060015f3d813e61039a575b6e5af43d82803e903d91602b57fd5bf3603783015260288201527361002d3d81600a3d39f3363d3d373d3d3d363d736014820152603781525f6057820152607781019081604052600a606092825192600a841115610392575b838310610344575b505050506020815191012060e05234610188575b60405161525e90816104e1823960805181818161157d015281816120020152818161462901526146e4015260a051818181610740015281816120450152818161321a01526150ba015260c05181611969015260e05181611e200152f35b335f5264040000000860205260405f2080548060d81c61031d575b506001546001600160801b03164781811191900302348103903410026404000000065490620f424082018092116102fc57600181018091116102fc576101e9913461044d565b81546101ff9082906001600160d81b0316610440565b91600160d81b831015610310576102269260018060d81b0316905564040000000654610440565b6404000000068190556001546001600160801b03164781811191900302640400000007546001549091906001600160801b0316478181119190030291600183018093116102fc57620f424084018094116102fc576801bc16d674ec800000936102b4936102929261044d565b6001546001600160801b03164781811191900302818110908218021890610433565b1060ff80196404000000055416911617640400000005556040513481527f6473c9f7da8f23a3d810f05b3e8fb3945f0ad17deadcc09e302cdf5d58e48fe760203392a261012b565b634e487b7160e01b5f52601160045260245ffd5b6335278d125f526004601cfd5b64040000000754610337916001600160d81b031690610433565b640400000007555f6101a3565b909350918190039183918101601f8401601f19165b8181015183820160770152601f190190848215610377575090610359565b91505060b791015f609782015201604052525f808080610117565b83925061010f565b6100b6565b634e487b7160e01b5f52604160045260245ffd5b90506020813d6020116103e9575b816103ce602093836103fc565b810103126103e5576103df9061041f565b5f61006a565b5f80fd5b3d91506103c1565b6040513d5f823e3d90fd5b601f909101601f19168101906001600160401b0382119082101761039f57604052565b51906001600160a01b03821682036103e557565b919082039182116102fc57565b919082018092116102fc57565b81810292918115828504821417830215610468575050900490565b82905f1981840985811086019003920990825f03831692818111156104d35783900480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170290565b63ae47f7025f526004601cfdfe608060405260043610156101ca575b3615610018575f80fd5b6100206127b4565b335f5264040000000860205260405f2080548060d81c6101a4575b50610055476001600160801b036001541680820391110290565b348103903410026404000000065490620f424082018092116101905760018101809111610190576100869134613633565b61009a816001600160d81b038454166126cf565b917b01000000000000000000000000000000000000000000000000000000831015610183576001600160d81b036100da93169055640400000006546126cf565b640400000006556801bc16d674ec80000061011c610107476001600160801b036001541680820391110290565b610116640400000007546129bf565b906123e5565b1060ff80196404000000055416911617640400000005556040513481527f6473c9f7da8f23a3d810f05b3e8fb3945f0ad17deadcc09e302cdf5d58e48fe760203392a261017864ffffffffff6101706136de565b90501661370e565b5060ff195f5c165f5d005b6335278d125f526004601cfd5b634e487b7160e01b5f52601160045260245ffd5b6001600160d81b036101bd9116640400000007546123e5565b640400000007555f61003b565b5f3560e01c806301f550321461214657806301ffc9a7146120d6578063047fc9aa1461206957806304a14e7414612026578063094d3a3414611fe35780631515532514611dba578063155a720514611d565780632302440814611ba057806324bb01da1461198d5780633a4741bd1461194a5780634bfee6861461192d578063502b7469146117b957806353edf33d14610bae5780635f23517914610a6a57806365ee2079146109db57806368ccaa52146109a85780637126be5f146109245780638086b8ba146108cc57806380e9071b1461087357806382e568bc146106595780638fbc3ecd1461063757806391ddadf41461052257806395851a65146104e5578063a43d6404146104bf578063af3e31ae1461043e578063cc0767a714610413578063d66d9e191461035d578063e4af29fc146103375763f6e6eb7e0361000e5734610333575f36600319011261033357602060ff64040000000554166040519015158152f35b5f80fd5b34610333575f36600319011261033357602063ffffffff60015460801c16604051908152f35b34610333575f366003190112610333576103756127b4565b61037e33612a25565b600160201b8110156103ff57600281901b6003810180547fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff169055602091600691906103c990612aae565b506103db64ffffffffff6101706136de565b50018054906001600160a01b038216905560ff195f5c165f5d6040519060a01c8152f35b634e487b7160e01b5f52603260045260245ffd5b34610333575f36600319011261033357602064ffffffffff6404000000055460081c16604051908152f35b34610333576020366003190112610333576001600160a01b0361045f612268565b165f52600260205260405f2054600160201b63ffffffff821610156103ff576104a76104996403fffffffc60409360021b1660030161274e565b6104a1612a77565b90612730565b60ff6404000000055416825191825215156020820152f35b34610333575f3660031901126103335760206001600160801b0360015416604051908152f35b34610333575f366003190112610333576104fd6127b4565b602061051064ffffffffff6101706136de565b60ff195f5c165f5d6040519015158152f35b34610333575f366003190112610333575f60e0604051610541816122ca565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201520152610100604051610579816122ca565b64ffffffffff60e067ffffffffffffffff64040000000354938185169485825260208201858260401c1681528560408401858460681c168152856060860191838660a81c16835283608088019560ff8860d01c161515875260ff60a08a019860d81c161515885281640400000004549b8a8660c08f9d019c168c52019b60401c168b526040519c8d52511660208c0152511660408a015251166060880152511515608087015251151560a0860152511660c0840152511660e0820152f35b34610333575f366003190112610333576020604051670de0b6b3a76400008152f35b3461033357366003190160c0811261033357608013610333576040366083190112610333576106866127b4565b6040517f4cc034d200000000000000000000000000000000000000000000000000000000815260043560048201526024356001600160a01b0381168091036103335760248201526044356001600160c01b0319811680910361033357604482015260643563ffffffff81168091036103335760648201526084359064ffffffffff82168092036103335781608482015260a4356001600160801b038116809103610333578060a483015260608260c4816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa918215610868575f9261082d575b5061078261077d3661260b565b612f2d565b9264ffffffffff83511615801561081f575b6107f157505064ffffffffff60208201511691600160201b8110156103ff576005029164ffffffffff64040000000d84015460281c16106107da575b60ff195f5c165f5d005b6107ea9164040000000b01614532565b80806107d0565b7fee9b82e1000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5063ffffffff841615610794565b90915060603d606011610861575b6108458183612359565b81016060828203126103335761085a9161316c565b9083610770565b503d61083b565b6040513d5f823e3d90fd5b34610333575f3660031901126103335761088b6127b4565b60206108956133b5565b806108bd575b6108ac64ffffffffff6101706136de565b5060ff195f5c165f5d604051908152f35b6108c7813361313e565b61089b565b34610333576020366003190112610333576001600160a01b036108ed612268565b6108f561237b565b50165f52600260205261092061091463ffffffff60405f205416612412565b60405191829182612173565b0390f35b34610333575f3660031901126103335761093c6125c9565b50608060405161094b816122ae565b63ffffffff5f54816001600160601b038216938481526001600160601b0360208201818560601c16815260606040840193858760c01c168552019460e01c8552604051968752511660208601525116604084015251166060820152f35b34610333575f3660031901126103335760206109d3476001600160801b036001541680820391110290565b604051908152f35b3461033357366003190160a081126103335760801361033357608435610a0361077d3661260b565b90600160201b8210156103ff576005602092028115159182610a2c575b50506040519015158152f35b64040000000d82015464ffffffffff1681149250908215610a51575b50508280610a20565b64040000000e015464ffffffffff161490508280610a48565b3461033357604036600319011261033357600435602435600381101561033357610a926127b4565b610a9b33612a25565b91600160201b8310156103ff578260021b600301918254938264ffffffffff8660a01c1614801590610b7f575b6020958115610b70575b50610b27575b5050610aeb64ffffffffff6101706136de565b9182610b06575b505060ff195f5c165f5d6040519015158152f35b5460d81c60ff1691508115610b1e575b508280610af2565b90501582610b16565b610b63610b6892610b41610b3a86612a96565b91876126dc565b855464ffffffffff60a01b191660a09190911b64ffffffffff60a01b16178555565b612aae565b508380610ad8565b60ff915060d81c161586610ad2565b5060ff8560c81c16946003861015610b9a5794821415610ac8565b634e487b7160e01b5f52602160045260245ffd5b3461033357606036600319011261033357610bc7612268565b60243567ffffffffffffffff811161033357366023820112156103335780600401359067ffffffffffffffff8211610333573660248360051b830101116103335760443567ffffffffffffffff811161033357366023820112156103335780600401359267ffffffffffffffff841161033357366024858401011161033357610c4e6127b4565b5a6152088101809111610190573660a00260a08104360361019057610c72916126cf565b946109c4860186116101905761010033148015906117af575b61179c5781156103ff576001600160a01b031660248401356101008214808061174a575b156114755750505050505050610cc361431b565b604051610c20610cd38183612359565b60608252601f19013660208301375f81525f9064ffffffffff610cf46136de565b91909116925b63ffffffff82168015158061146b575b1561145b578351948515158061141b575b6113935750610d286125c9565b925a918452600160201b8110156103ff574264ffffffffff8260021b6003015460a01c161115610dc6575b91610d9a610d7c610da093610d74602096610d6e5a846123e5565b90612d1e565b505a906123e5565b610d8c60608701918251906123e5565b9081604088015251906126cf565b906126cf565b9360018101845260051b8301015264ffffffffff610dbc6136de565b9190911692610cfa565b91949593610de3610ddc8460021b60030161274e565b3a90612730565b96629896808810611361578360021b6003015460ff8160c81c166003811015610b9a576001148060208801525f146113585760ff809160e81c165b1695610e29876143bb565b96610e376040519889612359565b808852610e46601f19916143bb565b015f5b8181106113415750505f5b8751811015610fd25763ffffffff610e728260058960021b0161257a565b90549060031b1c1690610e836125ed565b50600160201b8210156103ff575f914264ffffffffff64040000000d60058402015460281c16111580610fa2575b92600193610f50575b610ed28483640a0000000b019260201b17825c6126cf565b905d64040000000d6005610ee46125ed565b9264ffffffffff64040000000f83830201541660408501520201544264ffffffffff8260281c1611610f2e575b50610f1c828b6143d3565b52610f27818a6143d3565b5001610e54565b806001600160801b0364ffffffffff9260501c1660208401521681528c610f11565b508b610f8f5a610f8860608d01938451808203911102610f6e614e64565b8181109082180218871c6005860264040000000b01614e95565b5a906123e5565b90610f9b8282516126cf565b9052610eba565b5064ffffffffff64040000000f60058302015460281c1692600a84018411610190579242600a9091011115610eb1565b50969293919497959095606089015180820391110290620f423f198201620f424083110291610fff614e64565b8460021b600301549060ff8260d01c169460ff64040000000554169460068860021b0195865460a01c90604051967f165d625d00000000000000000000000000000000000000000000000000000000885260848801608060048a01528451809152602060a48a019501905f905b80821061130357505050939e9f9c9d9e6001600160a01b0388809793955f95829760609b996024850152151560448401526064830152039516918181109082180218f15f90805f935f926112ad575b506111fe57505050506001600160a01b038260021b60030154167f25dfc3f94d0cbc3ce0ef0fedcd680a1b6e4105378cd6e6f4fee4089157477bd15f80a261110b61110582613b78565b91614dcf565b806005029060058204036101905761112661113791426126cf565b915b80600c10600c821802186127ca565b60ff60d01b197aff00000000000000000000000000000000000000000000000000008460021b600301549260d01b169116178260021b6003015580155f146111c6575090610d9a610d7c602094610d74610da0956111b95f5b8260021b6003019064ffffffffff60a01b1964ffffffffff60a01b83549260a01b169116179055565b9496505093505050610d53565b9190600142019283421161019057602094610d74610d9a936111b96111f98589610d7c97610da09b119082180218612a96565b611190565b8192939491946001600160a01b038154169055611221848760021b6003016126dc565b156112a65760018101809111610190575b916003811015610b9a576002149081611297575b8161126f575b5061125b575b61113790611128565b905061012c42018042116101905790611252565b801591508115611281575b508a61124c565b905061012c42019081421161019057118a61127a565b6401a13b86003a119150611246565b505f611232565b92509250506060813d82116112fb575b816112ca60609383612359565b810103126103335780519160208201519160038310156103335760400151928315158403610333579192908d6110bb565b3d91506112bd565b9091956020606060019264ffffffffff60408b518281511684526001600160801b03868201511686850152015116604082015201970192019061106c565b60209061134c6125ed565b82828c01015201610e49565b5060ff5f610e1e565b959094965061012c420180421161019057610d7c610da093610d7460209661138e611190610d9a96612a96565b6111b9565b92905063ffffffff91939594505b16151580611411575b156113fb575060014301804311610190576113e6926113cd6113e19242906141e9565b506113d66145fd565b6109c45a91016123e5565b6123e5565b6105dc8101809111610190576107d0916143e7565b6113e69261140b6113e192613828565b506113d6565b50428111156113aa565b5060608614801561144e575b80610d1b5750600160201b8410156103ff5760ff8460021b6003015460d01c161515610d1b565b506301e848005a10611427565b509193929063ffffffff906113a1565b5042851115610d0a565b80611721575b156115735750505050505061148f42612a96565b7fffffffffffff0000000000ffffffffffffffffffffffffffffffffffffffffff64ffffffffff60a81b640400000003549260a81b169116176404000000035563ffffffff5f5460c01c16158015611564575b1561150a576115006114f9611505926113d6614225565b3a906125b6565b61336c565b6107d0565b61151261407e565b611526575b6115006114f9611505926113d6565b60024201804211610190576103e88102908082046103e81481151715610190576115059261155a6114f992611500946140b8565b5092505050611517565b5061156d614052565b156114e2565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016821490816116f7575b50156116e55750600181116116b8575b505050506114f96115e391600f61012c420611611677575b5f5460e01c1561166a576109c45a91016123e5565b5f54908160e01c806115f8575b5050506107d0565b61165961164761164277ffffffffffffffffffffffff000000000000000000000000937fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff95613b59565b61276e565b6001600160601b038560601c166123f2565b60601b169116175f558080806115f0565b611672613fcf565b6113d6565b61168042612a96565b6cffffffffff0000000000000000640400000004549160401b16906cffffffffff0000000000000000191617640400000004556115ce565b60019492939410156103ff576115e3936114f993604460246116dd94019101356131bd565b9183806115b6565b63472511eb60e11b5f5260045260245ffd5b7fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd915014876115a6565b507f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec8811461147b565b507f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d8987821480610caf57507f758ef516c6953f00626f7bc382a398f5ddc4e9b44c86035e7c0c0a7b8a9b46ae8214610caf565b63472511eb60e11b5f523260045260245ffd5b5030321415610c8b565b34610333576040366003190112610333576117d2612268565b602435906117de6127b4565b816117e882612a25565b91600160201b8310156103ff578260021b80600301906001600160a01b03600682015416330361191a5761182e82600493549060ff808360e01c169260d81c1690612f7f565b0180546001600160801b0316945f1914611912575b8483116118fb579082916001600160801b0361186e6118e997611868610b639761278f565b906126af565b166001600160801b03198254161790556118878261278f565b6001600160801b03196001600160801b036118a7600154938285166126af565b169116176001557f6b00960292e7976c9eb5434816470b38a441061eee645921536131ccb937cafe60206001600160a01b03604051938585521692a23361313e565b5061017864ffffffffff6101706136de565b8483630a1b4b6f60e31b5f5260045260245260445ffd5b849250611843565b63472511eb60e11b5f523360045260245ffd5b34610333575f3660031901126103335760206040516202a3008152f35b34610333575f3660031901126103335760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610333576080366003190112610333575f60c06040516119ad8161227e565b6119b56125c9565b81526119bf6125ed565b60208201526119cc6125ed565b60408201528260608201528260808201528260a082015201526119f161077d3661260b565b600160201b8110156103ff5760056101c0910260ff60405191611a138361227e565b604051611a1f816122ae565b8164040000000b0154815264040000000c8201546001600160a01b03811660208301526001600160c01b03198160201b16604083015260e01c60608201528352611a6f64040000000d8201612672565b6020840190815264ffffffffff64040000000f611a9264040000000e8501612672565b936040870194855201549281606087018186168152611b7d6080890193838860281c168552611b4b60a08b01978a8a60501c16151589528a60c08d019a60581c168a5263ffffffff6060604051809e5190815181526001600160a01b03602083015116602082015260406001600160c01b0319818401511691015201511660608d01525160808c01906001600160801b036040809264ffffffffff815116855264ffffffffff6020820151166020860152015116910152565b51805164ffffffffff90811660e08c01526020820151166101008b0152604001516001600160801b03166101208a0152565b5116610140870152511661016085015251151561018084015251166101a0820152f35b602036600319011261033357611bb4612268565b611bbc6127b4565b3415611d3f57611bcb81612a25565b90600160201b8210156103ff578160021b9081600301916001600160801b03611c046004611bf83461278f565b93019282845416612596565b166001600160801b0319825416179055611c1d3461278f565b6001600160801b03196001600160801b03611c3d60015493828516612596565b169116176001556040513481527f3b5083eec1a1116c56de5d6841cff8efc6a0aec9850e836ec509d6ce024ea56160206001600160a01b0333941692a380549060ff8260c81c166003811015610b9a5760021480611d12575b60ff9281611d04575b50611cd1575b5460d81c1615611cc1575b61017864ffffffffff6101706136de565b611cca90612aae565b5080611cb0565b611cff611cdd42612a96565b825464ffffffffff60a01b191660a09190911b64ffffffffff60a01b16178255565b611ca5565b83915060d81c161584611c9f565b50611d1c8161274e565b91611d25612a77565b8062f42400029062f4240082040361019057909211611c96565b630a1b4b6f60e31b5f525f6004525f60245260445ffd5b346103335760203660031901126103335760406001600160a01b03611d79612268565b16805f52640400000008602052611d9b6001600160d81b03835f2054166129bf565b905f52640400000008602052815f205460d81c82519182526020820152f35b3461033357604036600319011261033357611dd3612268565b6024359067ffffffffffffffff8211610333573660238301121561033357816004013567ffffffffffffffff8111610333573660248260071b8501011161033357611e1c6127b4565b333f7f00000000000000000000000000000000000000000000000000000000000000000361191a57335f52600260205263ffffffff60405f2054168015611f67575b600160201b8110156103ff5760029291921b908160030190611e7f846127ca565b7fffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7dff000000000000000000000000000000000000000000000000000000000084549260e81b1691161782556001600160a01b0360068401911673ffffffffffffffffffffffffffffffffffffffff198254161790556001600160a01b03331673ffffffffffffffffffffffffffffffffffffffff1982541617905560055f9101905b828110156107d057600190611f3e60248260071b8701016127da565b611f48828561257a565b63ffffffff80839493549260031b9316831b921b191617905501611f22565b50600154611f7d63ffffffff8260801c16612563565b907fffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffffff73ffffffff000000000000000000000000000000008360801b16911617600155335f52600260205260405f2063ffffffff821663ffffffff19825416179055611e5e565b34610333575f3660031901126103335760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610333575f3660031901126103335760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b5f3660031901126103335761207c6127b4565b335f5264040000000860205260405f2080548060d81c6120b05750610055476001600160801b036001541680820391110290565b6001600160d81b036120c99116640400000007546123e5565b640400000007558161003b565b34610333576020366003190112610333576004356001600160e01b0319811680910361033357807f01ffc9a70000000000000000000000000000000000000000000000000000000060209214908115612135575b506040519015158152f35b6353edf33d60e01b9150148261212a565b346103335760203660031901126103335760043563ffffffff811681036103335761091461092091612412565b9190916101e08101926001600160a01b03815116825264ffffffffff602082015116602083015260408101516003811015610b9a57604083015260ff606082015116606083015260808101511515608083015260a0810151151560a083015260ff60c08201511660c08301526001600160801b0360e08201511660e08301526001600160801b036101008201511661010083015261012081015161012083015f905b6004821061224c575050506001600160601b03610160826001600160a01b036101406101c0950151166101a0860152015116910152565b60208060019263ffffffff865116815201930191019091612215565b600435906001600160a01b038216820361033357565b60e0810190811067ffffffffffffffff82111761229a57604052565b634e487b7160e01b5f52604160045260245ffd5b6080810190811067ffffffffffffffff82111761229a57604052565b610100810190811067ffffffffffffffff82111761229a57604052565b610180810190811067ffffffffffffffff82111761229a57604052565b6060810190811067ffffffffffffffff82111761229a57604052565b60a0810190811067ffffffffffffffff82111761229a57604052565b610160810190811067ffffffffffffffff82111761229a57604052565b90601f8019910116810190811067ffffffffffffffff82111761229a57604052565b60405190612388826122e7565b5f610160838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e0820152826101008201526040516123cf608082612359565b6080368237610120820152826101408201520152565b9190820391821161019057565b906001600160601b03809116911601906001600160601b03821161019057565b61241a61237b565b50600160201b8110156103ff5760021b90816003019160405161243c816122e7565b83546001600160a01b038116825264ffffffffff8160a01c16602083015260ff8160c81c16916003831015610b9a5760ff61255e926001600160801b03946040840152818160d01c166060840152818160d81c1615156080840152818160e01c16151560a084015260e81c1660c0820152612531600660048601549560e0840196868116885260801c61010085015260405163ffffffff60058301548181168352818160201c166020840152818160401c16604084015260601c166060820152612507608082612359565b6101208501520154916001600160a01b03831661014082015261016081019260a01c83529661274e565b906001600160601b0361255661254d61164285888a51166123e5565b828451166123f2565b16905261278f565b169052565b63ffffffff1663ffffffff81146101905760010190565b91909160048310156103ff57601c908360031c019260021b1690565b906001600160801b03809116911601906001600160801b03821161019057565b8181029291811591840414171561019057565b604051906125d6826122ae565b5f6060838281528260208201528260408201520152565b604051906125fa82612304565b5f6040838281528260208201520152565b60809060031901126103335760405190612624826122ae565b8160043581526024356001600160a01b03811681036103335760208201526044356001600160c01b0319811681036103335760408201526064359063ffffffff821682036103335760600152565b9060405161267f81612304565b60406001600160801b0382945464ffffffffff8116845264ffffffffff8160281c16602085015260501c16910152565b906001600160801b03809116911603906001600160801b03821161019057565b9190820180921161019057565b906003811015610b9a577fffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffff79ff0000000000000000000000000000000000000000000000000083549260c81b169116179055565b811561273a570490565b634e487b7160e01b5f52601260045260245ffd5b6127656001600160801b036001830154169161360c565b80820391110290565b6c01000000000000000000000000811015610183576001600160601b031690565b700100000000000000000000000000000000811015610183576001600160801b031690565b60ff5f5c1661191a57600160ff195f5c16175f5d565b6101008110156101835760ff1690565b9060808236031261033357604051916127f2836122ae565b8035928381526020820135916001600160a01b0383168303610333578260208301526040810135906001600160c01b0319821682036103335760609082604085015201359163ffffffff831683036103335780836060612853930152613923565b805f5264040000000a60205263ffffffff60405f205416806129b75750640400000009549061288763ffffffff8316612563565b9163ffffffff83169063ffffffff191617640400000009555f5264040000000a60205260405f2063ffffffff821663ffffffff198254161790558095600160201b8210156103ff57600564040000000c9202908164040000000b015501926001600160a01b0381168103610333576001600160a01b031673ffffffffffffffffffffffffffffffffffffffff198454161783556001600160c01b0319811681036103335782547fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff1660209190911c7bffffffffffffffff00000000000000000000000000000000000000001617825563ffffffff81168103610333577bffffffffffffffffffffffffffffffffffffffffffffffffffffffff6001600160e01b031983549260e01b169116179055565b955050505050565b6129d8476001600160801b036001541680820391110290565b60018101809111610190576404000000065490620f4240820180921161019057612a0192613633565b612a1a476001600160801b036001541680820391110290565b818110908218021890565b6001600160a01b031690815f52600260205263ffffffff60405f205416918215612a4c5750565b7f8d3e45f6000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b633b9aca004801804811610190576401a13b8600818111908218021890565b650100000000008110156101835764ffffffffff1690565b5f91908264ffffffffff612ac1836136c6565b505416612d10575b600160201b8210156103ff578160021b908160030190815464ffffffffff8160a01c16905f9482612cb9575b90889493929185612b11575b50505050612b0f9350612f7f565b565b909192939596945060ff8260c81c166003811015612ca557600114612b88575b50506005808204910615150190600582029180830460051490151715612b74575091612b6b8692612b65612b0f9695612a96565b90613c49565b5f808080612b01565b80634e487b7160e01b602492526011600452fd5b90955060ff83929660e81c16600564ffffffffff6404000000045460401c1692018161a8c08401809411934210925b612bc75750505050935f80612b31565b612bd090613b4d565b9363ffffffff612be0868461257a565b90549060031b1c16600160201b811015612c9157600564040000000f9102015460ff8160501c1615612c895784612c60578315612c7457612c3061ffff64ffffffffff603c935b169216426126cf565b8111612c4157505083600194612bb7565b949890946009198101908111612c605781811890821102189780612bb7565b602487634e487b7160e01b81526011600452fd5b612c3061ffff64ffffffffff61012c93612c27565b509380612bb7565b602487634e487b7160e01b81526032600452fd5b602485634e487b7160e01b81526021600452fd5b93925096505f90428103428211028060fa029060fa82040361019057629896800180629896801161019057612ced8461274e565b6401a13b8600918281029281840414901517156101905710159790919293612af5565b612d19826139ab565b612ac9565b5f929164ffffffffff612d30836136c6565b505416612f1f575b600160201b8210156103ff578160021b918260030192835464ffffffffff8160a01c16915f9483612ec2575b50908793929184612d7d575b50505050612b0f92612f7f565b909192935060ff8260c81c166003811015610b9a57600114612dd4575b5050600580820491061515019260058402938085046005149015171561019057612dcb8692612b65612b0f96612a96565b925f8080612d70565b90935060ff5f929460e81c16600564ffffffffff6404000000045460401c1692018161a8c08401809411934210925b612e135750505050915f80612d9a565b612e1c90613b4d565b9363ffffffff612e2c868461257a565b90549060031b1c16600160201b8110156103ff57600564040000000f9102015460ff8160501c1615612eba5784610190578315612ea55764ffffffffff16612e75603c426126cf565b8111612e8657505083600194612e03565b9094966009198201918211610190578181899310908218021896612e03565b612e7561ffff64ffffffffff61012c93612c27565b509380612e03565b90939291975062989680810180911161019057428203428311028060fa029060fa82040361019057612ef3916126cf565b612efc8661274e565b6401a13b860091828102928184041490151715610190571015969091925f612d64565b612f28826139ab565b612d38565b612f3690613923565b5f5264040000000a60205263ffffffff60405f20541690565b63ffffffff5f199116019063ffffffff821161019057565b63ffffffff60019116019063ffffffff821161019057565b9190612f8a8361360c565b8061312e575b5060ff835460d81c16151590801515918203613096575b505060ff825460e01c16151590801515918203612fee575b50506001612fcc82613e7c565b9101906001600160801b036001600160801b031983549260801b169116179055565b15613084576130005f5460e01c612f67565b7bffffffffffffffffffffffffffffffffffffffffffffffffffffffff6001600160e01b03195f549260e01b169116175f557fffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffff7cff0000000000000000000000000000000000000000000000000000000083549260e01b1691161781555f80612fbf565b6130915f5460e01c612f4f565b613000565b15613116576130ae63ffffffff5f5460c01c16612f67565b7fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff7bffffffff0000000000000000000000000000000000000000000000005f549260c01b169116175f5560ff60d81b1960ff60d81b84549260d81b1691161782555f80612fa7565b61312963ffffffff5f5460c01c16612f4f565b6130ae565b6131389084613dcb565b5f612f90565b5f80809338935af11561314d57565b63b12d13eb5f526004601cfd5b519064ffffffffff8216820361033357565b91908260609103126103335760405161318481612304565b604081936131918161315a565b835261319f6020820161315a565b60208401520151906001600160801b03821682036103335760400152565b90606460e0928460405195869485937f829e7369000000000000000000000000000000000000000000000000000000008552600485015260406024850152816044850152848401375f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa805f925f926132c7575b50613257575050565b64ffffffffff815116158015613294575b613290576132808261328583613280612b0f96612f2d565b613ec3565b5f6020820152612f2d565b5050565b5064ffffffffff6020820151166132b563ffffffff606085015116426126cf565b90600f82018092116101905711613268565b9250905060e03d60e011613365575b6132e08184612359565b82019180830360e08112610333576080136103335760405192613302846122ae565b8151845260208201516001600160a01b038116810361033357602085015260408201516001600160c01b031981168103610333576040850152606082015163ffffffff8116810361033357606085015261335e9160800161316c565b905f61324e565b503d6132d6565b5f549063ffffffff8260c01c16908161338457505050565b61339c6116426001600160601b03936133a493613b59565b8284166123f2565b16906001600160601b031916175f55565b335f5264040000000860205260405f20908154916001600160d81b0383169283156135e05760d81c15806135c4575b613400610107476001600160801b036001541680820391110290565b90640400000005549060ff6801bc16d674ec800000841016928360ff198416176404000000055563ffffffff5f5460c01c16151590816135b1575b506134bc575b50505050613475613451836129bf565b9261346281640400000006546123e5565b64040000000655640400000007546123e5565b64040000000755335f526404000000086020525f60408120556040518281527fcab347be18c8c37ef504626a027a12ea6725f491b5f5b154778d8d0c54f7841e60203392a2565b6135005750505460d81c8042106134d557808080613441565b7f7a537613000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b90919293506202a30042018042116101905761351b90612a96565b9165ffffffffff008360081b169165ffffffffffff19161717640400000005556001600160d81b037fffffffffff00000000000000000000000000000000000000000000000000000083549260d81b16911617905564ffffffffff6404000000055460081c166040519081527f193915fef053259e7a48b99648722b4ef594c631bb0734606c9a5b120b8d524260203392a25f90565b6801c9f78d2893e400009150105f61343b565b6135d484640400000007546126cf565b640400000007556133e4565b7fb868c488000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b61362f6001600160801b0391600161362382613e7c565b91015460801c906126af565b1690565b8181029291811582850482141783021561364e575050900490565b82905f1981840985811086019003920990825f03831692818111156136b95783900480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170290565b63ae47f7025f526004601cfd5b600160201b8110156103ff5764090000000b01905f90565b63ffffffff64090000000b5460681c1690600160201b8210156103ff5764ffffffffff8264090000000b01541690565b8015808015613819575b61380c575060024201804211610190578181119082180280821861373a61407e565b1592836137f0575b836137d4575b83806137cc575b6137ab575b8315613781575b50505061376860016146b6565b6137726001614740565b908161377c575090565b905090565b909192506103e88202928284046103e81491141715610190576137a3916140b8565b5f808061375b565b92506137c667ffffffffffffffff64040000000354166145a5565b92613754565b50600161374f565b92508064ffffffffff6404000000035460401c16111592613748565b80935064ffffffffff6404000000035460401c16101592613742565b9050613816614225565b90565b50613822614052565b15613718565b8015808015613914575b61380c575060024201804211610190578181119082180280821861385461407e565b1592836138f8575b836138dc575b83806138d5575b6138b4575b831561388a575b5050506138815f6146b6565b6137725f614740565b909192506103e88202928284046103e81491141715610190576138ac916140b8565b5f8080613875565b92506138cf67ffffffffffffffff64040000000354166145a5565b9261386e565b505f613869565b92508064ffffffffff6404000000035460401c16111592613862565b80935064ffffffffff6404000000035460401c1610159261385c565b5061391d614052565b15613832565b8051906001600160e01b031960208201519160606001600160c01b03196040830151169101519060405193602085019586526001600160601b03199060601b166040850152605484015260e01b16605c82015260408152613985606082612359565b51902090565b9063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b90600160201b8210156103ff578164090000000b0180549063ffffffff808360281c169260481c1664ffffffffff1982541682558015159283613b13575b80613aca575064090000000b5b63ffffffff815460681c169063ffffffff87168214613a285750600160201b8110156103ff5764090000000b016139f6565b93949550509083613a7c575b612b0f9315613a5d575063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b54825463ffffffff60681b191663ffffffff60681b9091161790915550565b63ffffffff815460681c1693600160201b8310156103ff57613ac3612b0f958464090000000b019063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b9350613a34565b939450915050600160201b8210156103ff57612b0f9164090000000b01906cffffffff00000000000000000082549160481b16906cffffffff0000000000000000001916179055565b600160201b8210156103ff5764090000000b8201805468ffffffff00000000001916602883901b68ffffffff0000000000161790556139e9565b8015610190575f190190565b908015613b6b57808204910615150190565b6365244e4e5f526004601cfd5b5f1981146101905760010190565b9190613c36578051825460208301516040840151606085015160809095015160689590951b63ffffffff60681b1660489190911b6cffffffff0000000000000000001668ffffffff000000000060289390931b9290921664ffffffffff9094167fffffffffffffffffffffffffffff0000000000000000000000000000000000009093169290921792909217919091171790151560881b71ff000000000000000000000000000000000016179055565b634e487b7160e01b5f525f60045260245ffd5b9064090000000b9063ffffffff825460681c16926001935b63ffffffff8116938415613dbb57600160201b8210156103ff578164090000000b019485549064ffffffffff82169364ffffffffff871690818611613d5a575084148015613d50575b613cce5750505050613cc763ffffffff845460681c169394613b78565b9392613c61565b60405197509395919450909263ffffffff92613ce988612320565b87525f6020880152604087015260681c16606085015260016080850152600160201b8310156103ff578261398b91613d2c612b0f965f8464090000000b01613b86565b9068ffffffff000000000082549160281b169068ffffffff00000000001916179055565b5060108814613caa565b945050505092945063ffffffff9193505b64ffffffffff60405195613d7e87612320565b1685525f60208601525f604086015216606084015260016080840152600160201b8210156103ff5761398b612b0f935f8464090000000b01613b86565b92945063ffffffff919350613d6b565b600181016001600160801b03613df6613def8284541695808710878218021861278f565b80956126af565b166001600160801b03198254161790556003613e1a6001600160801b03841661276e565b9101906001600160a01b0373ffffffffffffffffffffffffffffffffffffffff19613e4a8454938460a01c6123f2565b60a01b1691161790556001600160801b03196001600160801b03613e73600154938285166126af565b16911617600155565b905f915460ff8160d81c16613eb1575b60e01c60ff16613e9857565b90613816906001600160601b035f5460601c1690612596565b5f546001600160601b03169250613e8c565b9063ffffffff8216151580613f9a575b613edb575050565b600160201b8210156103ff576001600160801b03604064040000000e6005612b0f9502019264ffffffffff808251161664ffffffffff19855416178455613f4e64ffffffffff602083015116859069ffffffffff000000000082549160281b169069ffffffffff00000000001916179055565b015182547fffffffffffff00000000000000000000000000000000ffffffffffffffffffff16911660501b79ffffffffffffffffffffffffffffffff0000000000000000000016179055565b5064ffffffffff602082015116600160201b8310156103ff5764ffffffffff64040000000e60058502015460281c1610613ed3565b60ff6404000000035460d81c1680614018575b613fe857565b67ffffffffffffffff1964040000000454166404000000045560ff60d81b19640400000003541664040000000355565b5067ffffffffffffffff640400000004541661403381614d89565b908115614041575b50613fe2565b61404b91506145a5565b155f61403b565b61405a61483f565b6001600160801b036001541690671bc16d674ec80000820180921161019057101590565b6404000000035467ffffffffffffffff81161590811561409c575090565b64ffffffffff915060401c166005810180911161019057421190565b614149906141226140ff6140f56140cd61483f565b6140d5612a77565b906801bc16d674ec8000006801bc16d674ec7fffff198201911102612730565b8060031c906123e5565b8062f424001162f4240082180218806305f5e100106305f5e1008218021861485e565b907f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d898761487c565b80156141ce576141736141799167ffffffffffffffff6404000000035416806141be575b5061485e565b91612a96565b906cffffffffff000000000000000067ffffffffffffffff6404000000035492169260401b16906cffffffffffffffffffffffffff1916171764040000000355600190565b6141c790614d89565b505f61416d565b505060ff60d01b196404000000035416640400000003555f90565b614149906141fe6140ff6140f56140cd61483f565b907f758ef516c6953f00626f7bc382a398f5ddc4e9b44c86035e7c0c0a7b8a9b46ae61487c565b67ffffffffffffffff640400000003541680151590816142f0575b506142d2575b67ffffffffffffffff6404000000035460681c1680151590816142a7575b50614272575b612b0f613fcf565b7fffffffffffffffffffffff0000000000000000ffffffffffffffffffffffffff64040000000354166404000000035561426a565b90506142b281614d89565b9081156142c1575b505f614264565b6142cb91506145a5565b155f6142ba565b67ffffffffffffffff19640400000003541664040000000355614246565b90506142fb81614d89565b90811561430a575b505f614240565b61431491506145a5565b155f614303565b6404000000035467ffffffffffffffff811690811580156143a8575b6132905767ffffffffffffffff1981166404000000035560d01c60ff16159081614397575b5061436357565b7a01000000000000000000000000000000000000000000000000000060ff60d01b1964040000000354161764040000000355565b6143a19150614d89565b155f61435c565b504264ffffffffff8260401c1611614337565b67ffffffffffffffff811161229a5760051b60200190565b80518210156103ff5760209160051b010190565b91908251156145215782516143fb91613b59565b6111948101809111610190575f5b835181101561451b5761441c81856143d3565b5151600160201b63ffffffff821610156103ff576403fffffffc9060021b168060030190600561445a856040614452878b6143d3565b5101516126cf565b916020614467868a6143d3565b510151156145135760ff80855460e81c165b1691829101915b6144a45750506001929161449861449e923a906125b6565b90613dcb565b01614409565b6144ad90613b4d565b9163ffffffff6144bd848461257a565b90549060031b1c16600160201b8110156103ff57839161450d91640a0000000b0190815c916145066144f863ffffffff85168560201c612730565b9360018560201b17906123e5565b905d6126cf565b92614480565b60ff5f614479565b50509050565b612b0f919250611500903a906125b6565b60208201516004820180546bff000000000000ffffffffff191664ffffffffff838116919091179091558351600293909301805469ffffffffffffffffffff1916939091169290921760289190911b69ffffffffff000000000016178155612b0f916001600160801b0390604090613f4e565b6145ec90604051907fa85337d90000000000000000000000000000000000000000000000000000000060208301526024820152602481526145e7604482612359565b614dde565b816145f5575090565b905051151590565b5f5460e01c1561426a5760ff6404000000035460d81c16806146ae575b612b0f5761467861465261464d7f0000000000000000000000000000000000000000000000000000000000000000614a3e565b61485e565b67ffffffffffffffff1667ffffffffffffffff1964040000000454161764040000000455565b67ffffffffffffffff6404000000045416151560ff60d81b1960ff60d81b640400000003549260d81b1691161764040000000355565b50600161461a565b5f5460e01c156147375760ff6404000000035460d81c169081614708575b50612b0f5761467861465261464d7f0000000000000000000000000000000000000000000000000000000000000000614a3e565b9050158015614718575b5f6146d4565b5061473267ffffffffffffffff64040000000454166145a5565b614712565b50612b0f613fcf565b6404000000035467ffffffffffffffff8160681c169182159081159283918294614836575b5081614816575b5061480e57906147fe575b6147f0575b6147858161485e565b61478e42612a96565b907fffffffffffff00000000000000000000000000ffffffffffffffffffffffffff64ffffffffff60a81b74ffffffffffffffff00000000000000000000000000640400000003549360681b169360a81b169116171764040000000355151590565b506147f9614bea565b61477c565b50614808816145a5565b15614777565b505050600190565b64ffffffffff915060a81c166104b081018091116101905742105f61476c565b1591505f614765565b61381647336101000361485757610d9a5a3a906125b6565b5f906126cf565b680100000000000000008110156101835767ffffffffffffffff1690565b919290925f926801bc16d674ec8000004710614a35575f8080926040519788916148a58361233c565b604051906148b4608083612359565b608036833781845260208401978589526040850186815267ffffffffffffffff6060870192608088019489865260a08901968a885260c08a01988b8a5261014060e08c019b8d8d5261010081019d8e5261012081019e8f52019d8e5261010087526020820152526353edf33d60e01b865230855216875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b60048210614a1f5750506149ef9b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c481526145e76101e482612359565b9080614a14575b6149fd5750565b909150602081805181010312610333576020015190565b5060208151146149f6565b8f5181526020019e60200190600101909e614955565b50509150505f90565b905f906801bc16d674ec8000004710614be35760405192614a5e8461233c565b60405190614a6d608083612359565b60803683378185528460208101925f8452604082015f815260608301608084015f815260a08501905f825260c08601925f845260e08701945f86527fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd6101008901975f89526001600160a01b036101406101208c019b5f8d52019b5f8d521684525f6020820152526353edf33d60e01b84523083526302625a00875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b60048210614bcd5750506149ef9b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c481526145e76101e482612359565b8f5181526020019e60200190600101909e614b33565b9150505f90565b5f6801bc16d674ec8000004710614d845760405191614c088361233c565b604051614c16608082612359565b608036823780845260208401905f825284604081015f815260608201608083015f815260a084015f815260c08501915f835260e08601935f85526101008701955f87527f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec86101406101208a01995f8b5201995f8b5261010084525f6020820152526353edf33d60e01b8452308352624f5880875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b60048210614d6e5750506149ef9b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c481526145e76101e482612359565b8f5181526020019e60200190600101909e614cd4565b505f90565b614dcb90604051907fad0b27fb0000000000000000000000000000000000000000000000000000000060208301526024820152602481526145e7604482612359565b5090565b60ff8111610190576001901b90565b62044aa25a10614e3c575f8160208293519101826101006203d090f1903d15614e37573d9167ffffffffffffffff831161229a5760405192614e2a601f8201601f191660200185612359565b83523d5f602085013e9190565b606090565b7f5dd42bb6000000000000000000000000000000000000000000000000000000005f5260045ffd5b614e825a60035a04806301312d00106301312d0082180218906123e5565b806303d09000106303d090008218021890565b614e9e42612a96565b91614ece6004830193849069ffffffffff000000000082549160281b169069ffffffffff00000000001916179055565b600382019081549064ffffffffff8260281c1691600285019064ffffffffff825460281c16841180615254575b6151c6575b5064ffffffffff81541680615046575b505050421015614f4c57614f4690612b0f936a01000000000000000000006aff0000000000000000000019825416179055612672565b90614532565b5081549064ffffffffff8216600f810180911161019057421015614f6f57505050565b6001015460e01c600160ff8360581c160160ff81116101905760ff168060101060108218021891614fa860021984016003851102614dcf565b5f1981019190821161019057821561273a576a0100000000000000000000906bff0000000000000000000000614fe285610e1004966127ca565b60581b16906bffff00000000000000000000191617178455615006824206426123e5565b928181109082180218600101806001116101905764ffffffffff92610d9a61503192615036946125b6565b612a96565b1664ffffffffff19825416179055565b60609060a4604051809581937ff76e8ba70000000000000000000000000000000000000000000000000000000083528a54600484015260018b01546001600160a01b03811660248501526001600160c01b03198160201b16604485015260e01c606484015260848301526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690fa5f928161518b575b506150f0575b80614f10565b64ffffffffff60208301511642811161516a5764ffffffffff835116908161511a575b50506150ea565b825469ffffffffffffffffffff191664ffffffffff929092169190911760289190911b69ffffffffff000000000016178155615161916001600160801b0390604090613f4e565b5f808080615113565b505092915050612b0f926aff00000000000000000000198154169055614532565b90925060603d6060116151bf575b6151a38183612359565b8101606082820312610333576151b89161316c565b915f6150e4565b503d615199565b818514614f0057815464ffffffffff9190911664ffffffffff19821681178355855469ffffffffff00000000001669ffffffffffffffffffff1990921617178155835481547fffffffffffff00000000000000000000000000000000ffffffffffffffffffff1679ffffffffffffffffffffffffffffffff000000000000000000009091161781555f614f00565b5042841115614efb56",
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
// Solidity: function trackOf((bytes32,address,bytes8,uint32) series) view returns(((bytes32,address,bytes8,uint32),(uint40,uint40,uint128),(uint40,uint40,uint128),uint40,uint40,bool,uint8))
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
// Solidity: function trackOf((bytes32,address,bytes8,uint32) series) view returns(((bytes32,address,bytes8,uint32),(uint40,uint40,uint128),(uint40,uint40,uint128),uint40,uint40,bool,uint8))
func (vaneHub *VaneHub) TryPackTrackOf(series Series) ([]byte, error) {
	return vaneHub.abi.Pack("trackOf", series)
}

// UnpackTrackOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x24bb01da.
//
// Solidity: function trackOf((bytes32,address,bytes8,uint32) series) view returns(((bytes32,address,bytes8,uint32),(uint40,uint40,uint128),(uint40,uint40,uint128),uint40,uint40,bool,uint8))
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
	Bin: "0x610100806040523461015957602081613f6b80380380916100208285610214565b83398101031261015957516001600160a01b038116908190036101595760806004916040519283809263a270a73760e01b82525afa908115610165575f91610170575b508051604080830180516060909401516001600160a01b0390811660c05293841660a0529183166080529051905163313ce56760e01b81529160209183916004918391165afa8015610165575f90610124575b60ff915016604d811161011057600a0a60e052604051613d1f908161024c823960805181818160b501526131ec015260a05181610e7e015260c05181613190015260e051818181612c2c015281816132c601526133420152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d60201161015d575b8161013e60209383610214565b81010312610159575160ff811681036101595760ff906100b6565b5f80fd5b3d9150610131565b6040513d5f823e3d90fd5b90506080813d60801161020c575b8161018b60809383610214565b810103126101595760405160808101906001600160401b038211818310176101f8576101ec60606004946020946040526101c481610237565b84526101d1858201610237565b858501526101e160408201610237565b604085015201610237565b60608201529150610063565b634e487b7160e01b5f52604160045260245ffd5b3d915061017e565b601f909101601f19168101906001600160401b038211908210176101f857604052565b51906001600160a01b03821682036101595756fe6080806040526004361015610012575f80fd5b5f3560e01c9081630cdfebfa146123c857508063180b40a51461237a57806319081a3814611e685780634615654814611d0a578063645b8b1b146102c657806389bbecf31461022457639cc8525d14610069575f80fd5b346102205760403660031901126102205760043560243561008981612980565b91610097604051938461295e565b818352601f196100a683612980565b015f5b8181106102095750505f7f0000000000000000000000000000000000000000000000000000000000000000905b8381106101e157846040518091602082016020835281518091526020604084019201905f5b818110610109575050500390f35b9193509160206101c06001926101a08751805183528481015185840152604081015160408401526001600160a01b0360608201511660608401526080810151608084015260a081015160a08401526001600160a01b0360c08201511660c08401526001600160a01b0360e08201511660e08401526001600160a01b03610100820151166101008401526001600160a01b036101208201511661012084015261014081015161014084015261016081015161016084015261018081015161018084015201516101a08201520194019101918493926100fb565b806102036101f160019388612a30565b51846101fd84886129a5565b91613cc9565b016100d6565b602090610214613046565b828288010152016100a9565b5f80fd5b34610220576040366003190112610220576024356001600160c01b03198116810361022057610258610140916004356130ac565b6102c4604051809261012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565bf35b34610220576020366003190112610220576102df6126c2565b604051906102ec82612896565b5f82525f60208301525f60408301525f606083015260405161030d816128b3565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201525f6101a08201525f6101c08201526080830152610378612e33565b60a08301526040519061038a8261285d565b606082525f6020830152610100916040516103a5848261295e565b8336823760408201526103b6612f85565b606082015260c0840152606060e08401526103cf612e33565b828401526040516103df816128d0565b5f81525f60208201525f6040820152610120840152604051610400816128ec565b5f81525f60208201525f60408201525f60608201525f6080820152610140840152610429612e6f565b610160840152606061018084015260606101a08401524260408401524360208401526001600160a01b03811683526040517fc19d93fb0000000000000000000000000000000000000000000000000000000081526101e0816004816001600160a01b0386165afa908115610ddb575f91611bc3575b50604051907fc038a38e00000000000000000000000000000000000000000000000000000000825283826004816001600160a01b0387165afa918215610ddb575f92611b07575b50604051917f0505c8c90000000000000000000000000000000000000000000000000000000083525f836004816001600160a01b0388165afa928315610ddb575f936118b3575b506040517fe673df8a0000000000000000000000000000000000000000000000000000000081525f816004816001600160a01b0389165afa908115610ddb575f91611803575b5060e08701528260c087015260a08601526080850152515161059381612980565b906105a1604051928361295e565b8082526105b0601f1991612980565b015f5b8181106117ec5750506101a08401526105cb83613441565b60ff60a060808501510151166105e081612980565b906105ee604051928361295e565b8082526105fd601f1991612980565b015f5b8181106117d55750506101808401525f5f925b60ff608080870151015116841015610de657604051927ff7a95a9e000000000000000000000000000000000000000000000000000000008452846004850152610760846024816001600160a01b0385165afa938415610ddb575f94610b79575b505f5b6101a08701515181101561076d576001904264ffffffffff60208801511611806106fe575b6106a6575b01610676565b6001600160801b036106d86106ca826101808a015116836101a08b01511690613bd7565b826101e08a01511690613bd7565b166106f760a06106ed846101a08d0151612a30565b51019182516129a5565b90526106a0565b5067ffffffffffffffff6060870151168261071e8360c08c015151612a30565b5180519063ffffffff60606001600160c01b0319604084015116920151166040519160208301938452604083015260608201526060815261076060808261295e565b51902060c01c171461069b565b509493909193608084015115610b6b57610785613b10565b9564ffffffffff8551166001600160a01b03610140870151166001600160a01b03868801511661016088015160608b015260408a01526020890152875264ffffffffff60208601511664ffffffffff6040870151166101208701516024811015610a3e576001600160801b03610180890151166001600160801b036101a08a0151166101208c0152878b015260c08a015260a089015260808801526101c085016001600160801b0360208183515116925101511660e0890151906020820152526040517f180b40a50000000000000000000000000000000000000000000000000000000081526020600482015260408180610883602482018c6126e5565b0381305afa805f925f92610b2a575b50610b0d575b505060ff60a0860151166108ab81612980565b906108b9604051928361295e565b8082526108c8601f1991612980565b015f5b818110610ad25750506101a08801525f5b60ff60a087015116811015610a66576102208601516008821015610a52578160051b0151906001600160801b0382511660608301516002811015610a3e576109859183916080860151151562ffffff604088015116906affffffffffffffffffffff602089015116926040519461095286612925565b855260208501526040840152606083015260808201525f60a08201526101a08c01519061097f8383612a30565b52612a30565b506001600160801b036001600160a01b038789015116925116604051927f4615654800000000000000000000000000000000000000000000000000000000845260048401526024830152602082604481305afa805f91610a0a575b600193506109f0575b50016108dc565b60a0610a01836101a08d0151612a30565b510152896109e9565b90506020833d8211610a36575b81610a246020938361295e565b810103126102205760019251906109e0565b3d9150610a17565b634e487b7160e01b5f52602160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b50936101806001600160801b0391610a9660019594999698838b0151610a8b82612b3a565b9861097f8383612a30565b50826101a082015116610ab160208a8c0151019182516129a5565b9052015116610ac8604087890151019182516129a5565b90525b0192610613565b602090604051610ae181612925565b5f81525f838201525f60408201525f60608201525f60808201525f60a0820152828286010152016108cb565b610180890152151561016088015260016101408801528780610898565b925090506040823d8211610b63575b81610b466040938361295e565b81010312610220576020610b5983612eba565b920151908a610892565b3d9150610b39565b949250600190939193610acb565b909350610760903d8211610dd3575b610b92828261295e565b6107608183810103126102205760405191610240830183811067ffffffffffffffff821117610dbf57604052610bc782612ec7565b8352610bd560208301612ec7565b6020840152610be660408301612ec7565b6040840152610bf7606083016129c3565b6060840152610c0860808301612eba565b6080840152610c1960a08301612fcf565b60a0840152610c2a60c08301612fcf565b60c0840152610c3b60e08301613036565b60e0840152610c4b848301612f71565b84840152610120820151602481101561022057610120840152610c716101408301612f71565b610140840152610160820151610160840152610c9061018083016129ff565b610180840152610ca36101a083016129ff565b6101a0840152610cb98183016101c08401613b88565b6101c0840152610ccc61020083016129ff565b6101e0840152610ce28183016102208401613b88565b61020084015280820161027f830112156102205760405191610d04858461295e565b8291808201610760830111610220576102608201925b61076083018410610d3657505050506102208201529286610673565b60a08483850103126102205760405190610d4f826128ec565b610d58856129ff565b825260208501516affffffffffffffffffffff81168103610220576020830152610d8460408601613036565b604083015260608501519060028210156102205782602092606060a0950152610daf60808801612eba565b6080820152815201930192610d1a565b634e487b7160e01b5f52604160045260245ffd5b3d9150610b88565b6040513d5f823e3d90fd5b6040517f5c8fe438000000000000000000000000000000000000000000000000000000008152859190610120816004816001600160a01b0389165afa8015610ddb575f915f91611704575b5082840151906001600160a01b03855116604051907f70a0823100000000000000000000000000000000000000000000000000000000825260048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610ddb575f916116d0575b50610ec481610ecf9285526020850151906129a5565b6040840151906129a5565b60608301526001600160801b0360c0840151166001600160801b0360e08501511660a08401526080830152610f3d610f226001600160801b0360a0860151166001600160801b0360208701511690613bd7565b6001600160801b0384518187511680820391110291166129a5565b60c083015260408301918251600f0b93610f686001600160801b038251168351808203911102613d07565b945f86820396128187128116918713901516176116bc57610fe29460e06060930152610fb68451600f0b93600f0b9380851360808401956001600160801b038751169203815f0318016129a5565b610120880151520151600f0b9151600f0b916001600160801b038382139251169203815f0318016129a5565b6020610120840151015263ffffffff60a08084015101511662015180420414611683575b61100f82613bf7565b6005811015610a3e57606083015260405191602083526001600160a01b038151166020840152602081015160408401526040810151606084015260608101516005811015610a3e57608084015260808101516001600160a01b0381511660a08501526020810151151560c08501526040810151151560e085015260ff6060820151168385015260ff60808201511661012085015260ff60a08201511661014085015264ffffffffff60c0820151166101608501526001600160a01b0360e08201511661018085015264ffffffffff83820151166101a08501526101208101516003811015610a3e576101c08594939264ffffffffff928287015261111d6101408201516101e08801906126d8565b82610160820151166102008701526001600160a01b0361018082015116610220870152826101a0820151166102408701520151166102608401526bffffffffffffffffffffffff60e060a083015163ffffffff81511661028087015263ffffffff6020820151166102a087015263ffffffff6040820151166102c087015263ffffffff6060820151166102e087015267ffffffffffffffff60808201511661030087015263ffffffff60a0820151166103208701528260c08201511661034087015201511661036084015260c0810151916107e0610380850152610a8084019280519361028061080087015284518091526020610aa087019501905f5b8181106116225750505060208101516001600160a01b031661082086015260408101515f61084087015b600882106115fe5750505061012060606bffffffffffffffffffffffff920151828151166109408801528260208201511661096088015262ffffff60408201511661098088015262ffffff6060820151166109a088015260ff6080820151166109c08801528260a0820151166109e08801528260c082015116610a0088015264ffffffffff60e082015116610a2088015262ffffff8482015116610a40880152015116610a6085015260e082015192601f19858203016103a0860152602080855192838152019401905f5b8181106115dc5750505060e09082015180516103c086015260208101516103e086015260408101516104008601526060810151610420860152608081015161044086015260a081015161046086015260c081015161048086015201516104a0840152604061012082015180516104c086015260208101516104e0860152015161050084015260806101408201518051610520860152602081015161054086015260408101516105608601526060810151151561058086015201516105a08401526114bc6101608201516105c085019064ffffffffff60e06101006101e0936001600160a01b03815116865260208101511515602087015260408101516040870152606081015160608701526080810151608087015260a081015160a087015260c0810151151560c08701528281015183870152015167ffffffffffffffff8151166101008601528260208201511661012086015267ffffffffffffffff604082015116610140860152826060820151166101608601526080810151151561018086015260a081015115156101a086015267ffffffffffffffff60c0820151166101c0860152015116910152565b61018081015191601f19848203016107c0850152825180825260208201916020808360051b8301019501925f915b8383106115a9576101a0860151888803601f19016107e08a01528051808952899182916020808c019201905f5b818110611525575050500390f35b9193509160206101408261159b600194885161012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565b019401910191849392611517565b919396509193946020806115c9600193601f198682030187528a516126e5565b98019301930190928796959492936114ea565b82516001600160a01b031686528796506020958601959092019160010161130f565b825167ffffffffffffffff1681528897506020928301926001929092019101611244565b9196509192939460206080826116726001948b5163ffffffff60608092805185526001600160a01b0360208201511660208601526001600160c01b03196040820151166040860152015116910152565b01970191019187969594939261121a565b6116ad602061014084015101516bffffffffffffffffffffffff60e060a086015101511690612998565b60406101208401510152611006565b634e487b7160e01b5f52601160045260245ffd5b90506020813d6020116116fc575b816116eb6020938361295e565b810103126102205751610ec4610eae565b3d91506116de565b915050806101203d81116117ce575b61171d818361295e565b8101036101208112610220578213610220576117c8826040519261174084612879565b611749816129ff565b8452611757602082016129ff565b6020850152611768604082016129f1565b6040850152611779606082016129f1565b606085015261178a608082016129ff565b608085015261179b60a082016129ff565b60a08501526117ac60c082016129ff565b60c08501526117bd60e082016129ff565b60e0850152016129f1565b84610e31565b503d611713565b6020906117e0613b10565b82828601015201610600565b6020906117f7612f85565b828286010152016105b3565b90503d805f833e611814818361295e565b81016020828203126102205781519067ffffffffffffffff82116102205780601f83850101121561022057818301519161184d83612980565b9361185b604051958661295e565b838552602085019260208560051b8484010101116102205780820160200192915b60208560051b8284010101841061189857505050505087610572565b60208080946118a687612f71565b815201940193925061187c565b9092503d90815f823e6118c6828261295e565b602081838101031261022057805167ffffffffffffffff811161022057610280818301848401031261022057604051926118ff8461285d565b8183015167ffffffffffffffff811161022057818401601f82858701010112156102205780838501015161193281612980565b91611940604051938461295e565b818352602083019084870160208460071b83898b010101011161022057906020828789010101915b60208460071b82898b010101018310611ae85750505050845261198f602083850101612f71565b6020850152808301605f838501011215610220576040516119b0898261295e565b80828501610140858701011161022057604084860101905b610140858701018210611ad057505060408501526101408383019184019190910361013f19011261022057610260611abe9160405193611a0785612908565b611a16610140838301016129d8565b8552611a27610160838301016129d8565b6020860152611a3b61018083830101613036565b6040860152611a4f6101a083830101613036565b6060860152611a636101c083830101612fcf565b6080860152611a776101e0838301016129d8565b60a0860152611a8b610200838301016129d8565b60c0860152611a9f61022083830101612ec7565b60e0860152611ab361024083830101613036565b8a86015201016129d8565b6101208201526060820152918661052c565b60208091611add846129c3565b8152019101906119c8565b608060208093611afa898c0187612fdd565b8152019301929150611968565b9091508381813d8311611bbc575b611b1f818361295e565b8101031261022057611bb060e060405192611b3984612879565b611b42816129b2565b8452611b50602082016129b2565b6020850152611b61604082016129b2565b6040850152611b72606082016129b2565b6060850152611b83608082016129c3565b6080850152611b9460a082016129b2565b60a0850152611ba560c082016129d8565b60c0850152016129d8565b60e082015290856104e5565b503d611b15565b90506101e0813d8211611d02575b81611bdf6101e0938361295e565b810103126102205760405190611bf4826128b3565b611bfd81612f71565b8252611c0b60208201612eba565b6020830152611c1c60408201612eba565b6040830152611c2d60608201612fcf565b6060830152611c3e60808201612fcf565b6080830152611c4f60a08201612fcf565b60a0830152611c6060c08201612ec7565b60c0830152611c7160e08201612f71565b60e0830152611c81848201612ec7565b84830152610120810151600381101561022057610120830152610140810151602481101561022057611cf6916101c091610140850152611cc46101608201612ec7565b610160850152611cd76101808201612f71565b610180850152611cea6101a08201612ec7565b6101a085015201612ec7565b6101c08201528461049e565b3d9150611bd1565b34610220576040366003190112610220576004356001600160a01b038116809103610220576024356001600160801b03811680910361022057610100906024604051809481937f117d412800000000000000000000000000000000000000000000000000000000835260048301525afa908115610ddb575f91611da9575b602067ffffffffffffffff633b9aca008160e0860151160416604051908152f35b9050610100813d8211611e60575b81611dc5610100938361295e565b810103126102205767ffffffffffffffff633b9aca008160e0602094611e528260405192611df284612879565b611dfb816129ff565b8452611e08898201612eba565b89850152611e1860408201612f71565b6040850152611e29606082016129c3565b60608501526080810151608085015260a081015160a085015260c081015160c0850152016129c3565b828201529450505050611d88565b3d9150611db7565b34610220576020366003190112610220576004356001600160a01b03811680910361022057611e95612e6f565b6040517f68ccaa52000000000000000000000000000000000000000000000000000000008152602081600481865afa908115610ddb575f91612348575b506040517fa43d6404000000000000000000000000000000000000000000000000000000008152602081600481875afa8015610ddb575f90612308575b6001600160801b0391501660608301526040820152600160208201528181526040517fe4af29fc000000000000000000000000000000000000000000000000000000008152602081600481865afa908115610ddb575f916122ce575b506040517f7126be5f000000000000000000000000000000000000000000000000000000008152608081600481875afa908115610ddb575f9161224d575b50604063ffffffff9101511690604051917ff6e6eb7e000000000000000000000000000000000000000000000000000000008352602083600481885afa8015610ddb575f90612210575b151560c085015260a084015263ffffffff166080830152506040517fcc0767a700000000000000000000000000000000000000000000000000000000815291602083600481845afa928315610ddb575f936121d0575b5091610100600493604051948580927f91ddadf40000000000000000000000000000000000000000000000000000000082525afa928315610ddb575f93612189575b5064ffffffffff90610200936101008401521660e08201526102c4604051809264ffffffffff60e06101006101e0936001600160a01b03815116865260208101511515602087015260408101516040870152606081015160608701526080810151608087015260a081015160a087015260c0810151151560c08701528281015183870152015167ffffffffffffffff8151166101008601528260208201511661012086015267ffffffffffffffff604082015116610140860152826060820151166101608601526080810151151561018086015260a081015115156101a086015267ffffffffffffffff60c0820151166101c0860152015116910152565b92506101003d81116121c9575b6121a0818561295e565b83019061010084830312610220576121c164ffffffffff9261020095612ed9565b93509061208b565b503d612196565b92506020833d602011612208575b816121eb6020938361295e565b8101031261022057610100612201600494612ec7565b9350612049565b3d91506121de565b506020833d602011612245575b8161222a6020938361295e565b810103126102205761224063ffffffff93612eba565b611ff3565b3d915061221d565b90506080813d6080116122c6575b816122686080938361295e565b8101031261022057604063ffffffff916122ba60608351926122898461285d565b612292816129d8565b84526122a0602082016129d8565b60208501526122b08582016129b2565b85850152016129b2565b60608201529150611fa9565b3d915061225b565b90506020813d602011612300575b816122e96020938361295e565b81010312610220576122fa906129b2565b83611f6b565b3d91506122dc565b506020813d602011612340575b816123226020938361295e565b810103126102205761233b6001600160801b03916129ff565b611f0f565b3d9150612315565b90506020813d602011612372575b816123636020938361295e565b81010312610220575183611ed2565b3d9150612356565b346102205760203660031901126102205760043567ffffffffffffffff8111610220576101e06003198236030112610220576123ba604091600401612b48565b825191151582526020820152f35b34610220576040366003190112610220576123e16126c2565b7f1f618cd20000000000000000000000000000000000000000000000000000000082526001600160a01b031690602435602082600481865afa918215610ddb575f9261268e575b50808210828218021861243a81612980565b90612448604051928361295e565b808252612457601f1991612980565b015f5b81811061264d5750505f5b815180821015612593578161247d6124829286612998565b6129a5565b90604051917fed64bab2000000000000000000000000000000000000000000000000000000008352600483015260e082602481885afa8015610ddb575f906124e5575b600192506124d38285612a30565b526124de8184612a30565b5001612465565b5060e0823d821161258b575b816124fe60e0938361295e565b810103126102205760019161258160c06040519261251b84612841565b612524816129b2565b8452612532602082016129c3565b6020850152612543604082016129d8565b6040850152612554606082016129b2565b6060850152612565608082016129b2565b608085015261257660a082016129f1565b60a0850152016129ff565b60c08201526124c5565b3d91506124f1565b826040518091602082016020835281518091526020604084019201905f5b8181106125bf575050500390f35b91935091602060e06001926001600160801b0360c0885163ffffffff815116845267ffffffffffffffff8682015116868501526bffffffffffffffffffffffff604082015116604085015263ffffffff606082015116606085015263ffffffff608082015116608085015260a0810151600f0b60a085015201511660c08201520194019101918493926125b1565b60209060405161265c81612841565b5f81525f838201525f60408201525f60608201525f60808201525f60a08201525f60c08201528282860101520161245a565b9091506020813d6020116126ba575b816126aa6020938361295e565b8101031261022057519083612428565b3d915061269d565b600435906001600160a01b038216820361022057565b906024821015610a3e5752565b6101e0820190805183526001600160a01b0360208201511660208401526001600160a01b036040820151166040840152606081015160608401526080810151608084015260a081015160a084015261274560c082015160c08501906126d8565b60e081015160e084015f905b6002821061282b575050506102006101a082610100602094015161012087015261012081015161014087015261014081015115156101608701526101608101511515610180870152610180810151828701520151936101e06101c08201528451809452019201905f5b8181106127c75750505090565b90919283516001600160801b0381511682526020810151906002821015610a3e578260a060c0926020948560019701526040810151151560408401526060810151606084015260808101516080840152015160a082015201940191019190916127ba565b6020806001928551815201930191019091612751565b60e0810190811067ffffffffffffffff821117610dbf57604052565b6080810190811067ffffffffffffffff821117610dbf57604052565b610100810190811067ffffffffffffffff821117610dbf57604052565b6101c0810190811067ffffffffffffffff821117610dbf57604052565b6101e0810190811067ffffffffffffffff821117610dbf57604052565b6060810190811067ffffffffffffffff821117610dbf57604052565b60a0810190811067ffffffffffffffff821117610dbf57604052565b610140810190811067ffffffffffffffff821117610dbf57604052565b60c0810190811067ffffffffffffffff821117610dbf57604052565b610120810190811067ffffffffffffffff821117610dbf57604052565b90601f8019910116810190811067ffffffffffffffff821117610dbf57604052565b67ffffffffffffffff8111610dbf5760051b60200190565b919082039182116116bc57565b919082018092116116bc57565b519063ffffffff8216820361022057565b519067ffffffffffffffff8216820361022057565b51906bffffffffffffffffffffffff8216820361022057565b519081600f0b820361022057565b51906001600160801b038216820361022057565b805115610a525760200190565b805160011015610a525760400190565b8051821015610a525760209160051b010190565b356001600160a01b03811681036102205790565b818102929181159184041417156116bc57565b8115612a75570490565b634e487b7160e01b5f52601260045260245ffd5b6020818303126102205780519067ffffffffffffffff8211610220570181601f8201121561022057805190612abd82612980565b92612acb604051948561295e565b82845260208085019360061b8301019181831161022057602001925b828410612af5575050505090565b6040848303126102205760405190604082019082821067ffffffffffffffff831117610dbf576040926020928452865181528287015183820152815201930192612ae7565b5f1981146116bc5760010190565b5f9060045f6001600160a01b03612b6160208501612a44565b16604051928380927f244270070000000000000000000000000000000000000000000000000000000082525afa908115610ddb575f91612da2575b5060028151101580612d84575b612d21575060e08101359261010082013590848210828618028518916080840135421015612d16575f6001600160a01b03612bf56040846044958b119a8b910381860318019701612a44565b1660405192838092634f1ce9a760e01b82528a6004830152600860248301525afa908115610ddb575f91612cf4575b5090935f93927f00000000000000000000000000000000000000000000000000000000000000009291905b8251861080612ceb575b15612ce157612cb4612cba91612cae6020612c748a88612a30565b5101518881109089180288189189888d5f14612cc157612ca3612c9a612ca8938b612a30565b51515b86612a58565b612a6b565b906129a5565b96612998565b95612b3a565b9493612c4f565b612ca3612cdc612cd4612ca8948c612a30565b515183612998565b612c9d565b9594509550505050565b50841515612c59565b612d1091503d805f833e612d08818361295e565b810190612a89565b5f612c24565b5092509250505f9190565b90612d7f9250612d5e612d7991612ca8612d48612d3d86612a13565b5160e0840135612a58565b91610100612d5587612a20565b51910135612a58565b91612d72612d6b82612a13565b5191612a20565b51906129a5565b90612a6b565b600191565b50612d9b612d9182612a13565b51612d7283612a20565b1515612ba9565b90503d805f833e612db3818361295e565b8101906020818303126102205780519067ffffffffffffffff821161022057019080601f83011215610220578151612dea81612980565b92612df8604051948561295e565b81845260208085019260051b82010192831161022057602001905b828210612e23575050505f612b9c565b8151815260209182019101612e13565b60405190612e4082612879565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b60405190612e7c82612941565b815f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e0820152610100612eb5612e33565b910152565b5190811515820361022057565b519064ffffffffff8216820361022057565b91908261010091031261022057604051612ef281612879565b60e0612eb5818395612f03816129c3565b8552612f1160208201612ec7565b6020860152612f22604082016129c3565b6040860152612f3360608201612ec7565b6060860152612f4460808201612eba565b6080860152612f5560a08201612eba565b60a0860152612f6660c082016129c3565b60c086015201612ec7565b51906001600160a01b038216820361022057565b60405190612f9282612908565b5f610120838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e0820152826101008201520152565b519060ff8216820361022057565b919082608091031261022057604051612ff58161285d565b80928051825261300760208201612f71565b60208301526040810151906001600160c01b031982168203610220576060612eb59181936040860152016129b2565b519062ffffff8216820361022057565b6040519061305382612896565b5f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b916130b5612f85565b925f5b60088110806133cb575b156130d5576130d090612b3a565b6130b8565b909192600582018083116116bc576040917f2f5553444300000000000000000000000000000000000000000000000000000061312861311384613cad565b936131208651958661295e565b808552613cad565b602084019590601f190136873760031b1c17835260448251809481937f95305680000000000000000000000000000000000000000000000000000000008352602060048401525180918160248501528484015e5f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa8015610ddb575f915f91613392575b5060e085015260c0840152801561338f57610120906132116131e9613046565b917f000000000000000000000000000000000000000000000000000000000000000083613cc9565b0160445f6001600160a01b0383511660405192838092634f1ce9a760e01b825260016004830152600160248301525afa908115610ddb575f91613375575b50805161330d575b505f6001600160a01b03604492511660405192838092634f1ce9a760e01b8252846004830152600160248301525afa908115610ddb575f916132f3575b50805161329e5750565b6132a790612a13565b5151620f4240810290808204620f424014901517156116bc576132eb907f000000000000000000000000000000000000000000000000000000000000000090612a6b565b610120830152565b61330791503d805f833e612d08818361295e565b5f613294565b61331690612a13565b515190620f4240820291808304620f424014901517156116bc576001600160a01b035f916133676044947f000000000000000000000000000000000000000000000000000000000000000090612a6b565b610100870152925050613257565b61338991503d805f833e612d08818361295e565b5f61324f565b50565b9150506040813d6040116133c3575b816133ae6040938361295e565b8101031261022057602081519101515f6131c9565b3d91506133a1565b15610a52577fff0000000000000000000000000000000000000000000000000000000000000084821a60f81b1615156130c2565b919082606091031261022057604051613417816128d0565b6040612eb581839561342881612ec7565b855261343660208201612ec7565b6020860152016129ff565b6001600160a01b0360e060808301510151166bffffffffffffffffffffffff60c060a0840151015116610160830182815161014086019360208551015252604051907f19081a3800000000000000000000000000000000000000000000000000000000825283600483015261020082602481305afa5f9281613a5e575b506134ca575050505050565b526001600160a01b0383511690604051917f8086b8ba00000000000000000000000000000000000000000000000000000000835260048301526101e082602481865afa918215610ddb575f926138fc575b506bffffffffffffffffffffffff6101608301511661354060208351019182516129a5565b90526001600160801b0360e08301511660ff60608401511682519060808201525260808201805115155f146138f05764ffffffffff806020850151165b16604083510152511591826138b5575b50606090510190151590525f5b6101a08301908151518110156138af576135b98160c086015151612a30565b51604080517f24bb01da0000000000000000000000000000000000000000000000000000000081528251600482015260208301516001600160a01b03166024820152908201516001600160c01b031916604482015260609091015163ffffffff1660648201526101c081608481875afa908115610ddb575f916137f9575b50602081019283514264ffffffffff602083015116115f146137ec5764ffffffffff809151165b16906001600160c01b031960408451015116604051907f89bbecf3000000000000000000000000000000000000000000000000000000008252836004830152602482015261014081604481305afa5f9181613730575b50856001979360609593826136d094613718575b505051612a30565b5191516001600160801b03604064ffffffffff6020840151169201511660408401526020830152815264ffffffffff8260a0850151151594015116608082015201520161359a565b82516137289261097f8383612a30565b505f826136c8565b9692939150610140873d82116137e4575b8161374f610140938361295e565b8101031261022057856060946136d0928260019a6101206040519161377383612908565b8051835260208101516020840152604081015160408401526137968b8201612eba565b8b8401526080810151608084015260a081015160a084015260c081015160c084015260e081015160e084015261010081015161010084015201516101208201529597505092509397506136b4565b3d9150613741565b5064ffffffffff5f61365e565b90506101c03d81116138a8575b613810818361295e565b8101906101c081830312610220576101a061389d9161385c6040519461383586612841565b61383f8184612fdd565b865261384e81608085016133ff565b602087015260e083016133ff565b604085015261386e6101408201612ec7565b60608501526138806101608201612ec7565b60808501526138926101808201612eba565b60a085015201612fcf565b60c08201525f613637565b503d613806565b50505050565b90915064ffffffffff60208201511615908115916138d7575b5090606061358d565b6040915001516003811015610a3e5760021460606138ce565b64ffffffffff5f61357d565b9091506101e03d8111613a57575b613914818361295e565b8101906101e0818303126102205760405191610180830183811067ffffffffffffffff821117610dbf5760405261394a82612f71565b835261395860208301612ec7565b60208401526040820151600381101561022057604084015261397c60608301612fcf565b606084015261398d60808301612eba565b608084015261399e60a08301612eba565b60a08401526139af60c08301612fcf565b60c08401526139c060e083016129ff565b60e08401526139d261010083016129ff565b6101008401528061013f83011215610220576040516139f260808261295e565b806101a08401928311610220576101208401905b838210613a3f57505091613a266101c092613a3294610120870152612f71565b610140850152016129d8565b610160820152905f61351b565b60208091613a4c846129b2565b815201910190613a06565b503d61390a565b9092506102003d8111613b09575b613a76818361295e565b81016102008282031261022057613afc9061010060405193613a9785612941565b613aa081612f71565b8552613aae60208201612eba565b602086015260408101516040860152606081015160608601526080810151608086015260a081015160a0860152613ae760c08201612eba565b60c086015260e081015160e086015201612ed9565b610100820152915f6134be565b503d613a6c565b60405190613b1d82612896565b60606101a0835f81525f60208201525f60408201525f838201525f60808201525f60a08201525f60c0820152604051613b5760408261295e565b604036823760e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201520152565b9080601f830112156102205760405191613ba360408461295e565b82906040810192831161022057905b828210613bbf5750505090565b60208091613bcc846129ff565b815201910190613bb2565b906001600160801b03809116911601906001600160801b0382116116bc57565b6080810151602081015115159081613c8c575b60a081015160ff16158015938491613c84575b81613c57575b50613c4f5760400151613c4857613c425715613c3e57600290565b5f90565b50600190565b5050600390565b505050600490565b610140810151606001511580159250613c72575b505f613c23565b6020915061016001510151155f613c6b565b839150613c1d565b604083015160c08401516060015160e0015164ffffffffff16119150613c0a565b67ffffffffffffffff8111610dbf57601f01601f191660200190565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d101761022057565b5f811215613d1c576335278d125f526004601cfd5b9056",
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
