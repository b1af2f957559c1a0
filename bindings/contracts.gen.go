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

// SettlingDeskMetaData contains all meta data concerning the SettlingDesk contract.
var SettlingDeskMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"venue_\",\"type\":\"tuple\",\"internalType\":\"structVenue\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomes\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"housekeep\",\"inputs\":[{\"name\":\"eager\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reconcile\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"redeem\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"release\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"unwind\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"a\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"actor\",\"type\":\"uint8\",\"internalType\":\"enumActor\"}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "SettlingDesk",
	Bin: "0x61016080604052346101c8576080816141dd803803809161002082856101f3565b8339810103126101c8576040519060808201906001600160401b038211838310176101df5760049260209260405261005782610216565b808252610065848401610216565b90848301918252606061008c8161007e60408801610216565b966040870197885201610216565b93019283526001600160a01b039081166080529051811660a0528251811660c0529051811660e052905160405163313ce56760e01b815293849290918391165afa80156101d4575f90610193575b60ff915016604d811161017f57606490600a0a806101005204610120523061014052604051613fb2908161022b8239608051818181610596015281816125a70152612a3a015260a05181818161158a0152613229015260c05181818161219a015281816122cb015281816126b60152612afa015260e051815050610100518150506101205181818161277701526132f50152610140518181816109110152610cdd0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d6020116101cc575b816101ad602093836101f3565b810103126101c8575160ff811681036101c85760ff906100da565b5f80fd5b3d91506101a0565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b038211908210176101df57604052565b51906001600160a01b03821682036101c85756fe60806040526004361015610011575f80fd5b5f3560e01c806337bdc99b146103685780633c85a44a1461013c578063c1244a87146100c2578063db006a751461007a5763f68b84f714610050575f80fd5b3461007657602036600319011261007657610069610907565b61007460043561080c565b005b5f80fd5b3461007657602036600319011261007657600435610096610907565b60088110156100ae576100749060041b603001610ebb565b634e487b7160e01b5f52603260045260245ffd5b34610076576101203660031901126100765760e0366023190112610076576101043560048110156100765761010c6080916100fb6104b3565b610103610907565b600435906104d7565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b34610076576020366003190112610076576004358015908115810361007657610163610907565b5f9161016d611dc7565b60ff5f5460b81c16916001915f915f5b85811061026d5750505081610250575b50610241575b505f5b81811c9081156100745760088110156100ae576102199160018260041b6030019116158015610232575b801561021e575b6102135761021390604051907fdb006a750000000000000000000000000000000000000000000000000000000060208301528360248301526024825261020e604483610491565b610ccb565b50610437565b610196565b5064ffffffffff815460281c1642106101c7565b5060ff815460b81c16156101c0565b61024a90611eca565b81610193565b9050801561025f575b8361018d565b50600a5460801c1515610259565b60088110156100ae578060041b60300183815460ff8160b81c161561035d57849161034d575b8115610337575b81610321575b60c01c60ff16151590816102de575b506102d6575b5460d01c62ffffff166102cd575b6001905b0161017d565b600193506102c3565b5f95506102b5565b9050806102ed575b15896102af565b5061031c60405163f68b84f760e01b602082015283602482015260248152610316604482610491565b82610ccb565b6102e6565b9860ff9061032e85610965565b179990506102a0565b90504264ffffffffff8260501c1611159061029a565b905060ff8160c81c161590610293565b5050506001906102c7565b3461007657602036600319011261007657600435610384610907565b61038c610974565b505f5b60ff5f5460b81c168110156100745760088110156100ae578060019160041b8060300160ff815460b81c1680610408575b806103f1575b6103d3575b50500161038f565b6103e460336103ea93015486610416565b90610aa4565b83806103cb565b506002610402603384015487610416565b106103c6565b5060338201548510156103c0565b9190820391821161042357565b634e487b7160e01b5f52601160045260245ffd5b5f1981146104235760010190565b6080810190811067ffffffffffffffff82111761046157604052565b634e487b7160e01b5f52604160045260245ffd5b6060810190811067ffffffffffffffff82111761046157604052565b90601f8019910116810190811067ffffffffffffffff82111761046157604052565b604051906104c082610445565b5f6060838281528260208201528260408201520152565b9291905f91602435600581101561007657600414610514575060e435916001600160801b038316830361051157509061050f91610d80565b565b80fd5b91935060a435916105236104b3565b9261052d8361348d565b90156107a85760088110156100ae5760041b92836030019260358501946001600160801b038654166001600160801b038754601060031b1c16818110908218021861057783610d47565b8215610799575b84158015610790575b61077557506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016803b15610076575f80916084604051809481937fb6354afe0000000000000000000000000000000000000000000000000000000083528160048401528160248401528960448401528a60648401525af1801561076a5761074e575b506001600160a01b03603161062892015416612164565b610630612281565b50946001600160801b038616908115610732576002600160801b019392916106db916106976107209a9b9c61066489612002565b906001600160801b0361067b855493828516610d51565b1691906001600160801b03809160031b9316831b921b19161790565b81556106c26106a588612002565b60106001600160801b0361067b85549382858560031b1c16610d51565b90558060208b0152858a526106d683610d47565b61201a565b918490600160801b5c9560028701600160801b5d60801c610723575b60801b1790610a001760c01b176001600160801b0184015d8060ff1d9060011b1891015d612092565b90565b6001600160801b0391506106f7565b60648a637e004f7760e11b815260236004528060245280604452fd5b61075b9199505f90610491565b5f976001600160a01b03610611565b6040513d5f823e3d90fd5b637e004f7760e11b5f5260156004525f60245260445260645ffd5b50808511610587565b9380851085821802189361057e565b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b634e487b7160e01b5f52602160045260245ffd5b9060248110156107c45760ff60a01b1974ff000000000000000000000000000000000000000083549260a01b169116179055565b60088110156100ae5760041b806030019064ffffffffff825460501c1660ff5f5460a01c165f146108fe576108496001600160801b035b846114b3565b91825160248110156107c457156108ca575060ff83546108708464ffffffffff8316611cb5565b60c81c161580156108c0575b1561089557505160248110156107c45761050f91611d2d565b82546effffffffff00000000000000000000191660509190911b64ffffffffff60501b161790915550565b504281111561087c565b91505064ffffffffff825460281c1642106108e3575050565b60310160ff60a01b19815416905560ff60c81b198154169055565b6108495f610843565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301461093957565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b60ff8111610423576001901b90565b5f9061097e611dc7565b60ff5f5460b81c1660015f5f5b8381106109c75750816109aa575b506109a15750565b61050f90611eca565b905080156109b9575b5f610999565b50600a5460801c15156109b3565b60088110156100ae578060041b60300180549660ff8860b81c1615610a5d5760ff906109f284610965565b179760c01c16151580610a2e575b610a26575b5460d01c62ffffff16610a1d575b6001905b0161098b565b60019150610a13565b5f9350610a05565b50610a5760405163f68b84f760e01b602082015283602482015260248152610316604482610491565b15610a00565b965050600190610a17565b91909160028310156100ae576010908360011c019260041b1690565b906001600160801b03809116911601906001600160801b03821161042357565b6005810190610ab38383610a68565b90549060031b1c6001600160801b0381168015610cc4576001600160801b03600484015416948060010360018111610423576001600160801b03610afa610b089288610a68565b90549060031b1c1683610a84565b6001600160801b038116908388029782811586838c0414170215610c2857505090610b4a81610b446002600160801b01959461050f9a04612002565b97610a68565b6001600160801b0382549160031b1b19169055600685016001600160801b03610b768882845416610a84565b166001600160801b0319825416179055600d546001600160801b036001600160801b0319610ba7898460801c610a84565b60801b16911617600d558454610bc56001600160801b03881661201a565b92905f600160801b5c9660028801600160801b5d60801c16610c19575b64ffffffffff60801b9060801b16179060061b6103001760c01b176001600160801b0184015d8060ff1d9060011b1891015d612092565b6001600160801b039150610be2565b919392916001600160801b0385855f198185098c81108d019003930992865f0316169481811115610cb75761050f9986610b4a9486946002600160801b0199610b44950480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f03040192119003021702612002565b63ae47f7025f526004601cfd5b5050505050565b9190610d019064ffffffffff845416907f00000000000000000000000000000000000000000000000000000000000000006120f2565b91825160248110156107c4571592831580610d32575b610d1f575050565b5160248110156107c45761050f91611d2d565b5064ffffffffff825460501c16421015610d17565b600411156107c457565b906001600160801b03809116911603906001600160801b03821161042357565b60088210156100ae5701905f90565b610d899061348d565b9015610e0a5760088110156100ae5760041b9081603001916001600160801b0382168015905f90603860ff875460c01c169401915b848110610e265750505015610e0a5715610e0657610ddb916114b3565b90815160248110156107c45715610e02576001600160e01b03196020830151165f5260045ffd5b9050565b5050565b637e004f7760e11b5f5260166004525f6024525f60445260645ffd5b816001600160801b03610e398386610d71565b50541614610e4a575b600101610dbe565b60019350610e42565b9190820180921161042357565b519067ffffffffffffffff8216820361007657565b8181029291811591840414171561042357565b60018101905b818110610e99575050565b5f8155600101610e8e565b63ffffffff1663ffffffff81146104235760010190565b90610ec582612388565b90610ed08282610e53565b156111b5575b60058401906001600160801b0382541615908115916111a7575b610f2a610f24610f0a610f038785610e53565b848a612507565b610f1e610f178886610e53565b888b6129a6565b90610a84565b93610e88565b610f348387612d90565b91158061119c575b611194576001600160801b0383169384611155575b61114157506001935b610f6385610d47565b855491600f0b9184600160801b5c9160028301600160801b5d64ffffffffff60801b9060801b16178660061b610b001760c01b176001600160801b0182015d6002600160801b018360ff1d8460011b1891015d60ff5f5460b01c165b8015611138575f19019060048210156100ae576005820267ffffffffffffffff601e820154169088549167ffffffffffffffff8360781c1614611005575b505090610fbf565b6c0100000000000000000000000087101561112b5761102385612f9e565b64ffffffffff6040519361103685610445565b60281c168352602083019161104a8a610d47565b89835265ff00000000007fffff000000000000000000000000ffffffffffffffffffffffffffffffffffff64ffffffffff602060408801946bffffffffffffffffffffffff8d1686526060890196600b0b8752019651167fffffffffffffffffffffffffffff00000000000000000000000000000000000071ffffffffffffffffffffffff00000000000088549751956110e387610d47565b6110ec87610d47565b5160301b16955160901b7dffffffffffffffffffffffff00000000000000000000000000000000000016961617169160281b1617171790555f80610ffd565b6335278d125f526004601cfd5b50945050505050565b61114e5760025b93610f5a565b6003611148565b6003546bffffffff000000000000000061117763ffffffff8360401c16610ea4565b60401b16906bffffffff0000000000000000191617600355610f51565b505050509050565b5081600f0b15610f3c565b825460801c15159150610ef0565b64ffffffffff845460281c166001600160a01b0360028601541690604051907fb4a7bdf9000000000000000000000000000000000000000000000000000000008252602082600481865afa91821561076a575f926113ae575b5067ffffffffffffffff611223921690610e53565b90814210908115611354575b5061123a8484610e53565b15611246575050610ed6565b91509293915064ffffffffff825460501c164210156112af575b8061129b575b61126e575050565b61127a61050f926124db565b64ffffffffff60501b82549160501b169064ffffffffff60501b1916179055565b5064ffffffffff815460501c168210611266565b815460ff8160c81c16600b811061132a575b6112cb9150610965565b80600f0290600f820403610423576112ee6112e96113179242610e53565b6124db565b83546effffffffff00000000000000000000191660509190911b64ffffffffff60501b16178355565b6113256022600184016107d8565b611260565b600181019160ff83116104235760ff60c81b1960ff60c81b6112cb9460c81b1691161784556112c1565b90925061139b919350604051907f9f5b5dde00000000000000000000000000000000000000000000000000000000602083015260048252611396602483610491565b612497565b506113a584612388565b9290915f61122f565b91506020823d6020116113ed575b816113c960209383610491565b810103126100765767ffffffffffffffff6113e661122393610e60565b925061120e565b3d91506113bc565b6040519061140282610475565b5f6040838281528260208201520152565b67ffffffffffffffff81116104615760051b60200190565b80518210156100ae5760209160051b010190565b9060405160a0810181811067ffffffffffffffff821117610461576040528092546001600160801b03811682526affffffffffffffffffffff8160801c16602083015262ffffff8160d81c16604083015260ff8160f01c169060028210156107c457608091606084015260f81c1515910152565b916114bc6113f5565b9183549360ff8560c01c16916114d183611413565b956114df6040519788610491565b838752601f196114ee85611413565b015f5b818110611c9e57505064ffffffffff9060281c16600f8101809111610423576112ee61151c916124db565b5f5b838110611c5057505061153d6001600160a01b03600183015416612164565b611545611dc7565b60405191604083019083821067ffffffffffffffff831117610461576040829052600383018054627eeac760e11b845230600485015260248401526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690602084604481855afa93841561076a575f94611c1c575b5060058501936001600160801b03855416808203911102865254906001820180921161042357604051627eeac760e11b81523060048201526024810192909252602090829060449082905afa90811561076a575f91611bea575b50825460801c80821191030260208501525f938492835b838110611661575050505061050f9394955060ff60c01b1960ff60c01b83549260c01b169116178155612092565b600886016116786116728383610d71565b5061143f565b611682838d61142b565b515161185b575b602081016affffffffffffffffffffff8151166116ac575b505050600101611633565b9092919660ff81169060ff82146104235760016116ca920198610d71565b919091611848576001600160801b0380855116166001600160801b031983541617825551927affffffffffffffffffffff0000000000000000000000000000000082549460801b1690817fffffffffff0000000000000000000000ffffffffffffffffffffffffffffffff86161783557dffffff000000000000000000000000000000000000000000000000000000604082015160d81b1680837fffff0000000000000000000000000000ffffffffffffffffffffffffffffffff88161717845560608201519260028410156107c4577fff0000000000000000000000000000000000000000000000000000000000000060807eff0000000000000000000000000000000000000000000000000000000000007effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff937fff000000000000000000000000000000ffffffffffffffffffffffffffffffff60019b16179660f01b1694858786171788550151151560f81b1693161717179055905f806116a1565b634e487b7160e01b5f525f60045260245ffd5b97611866838d61142b565b5160608a015190915f60028310156107c4578b938b938992602083015161188d838661328b565b51818110908218021861189f90612002565b908351936001600160801b03831694856118b891610416565b9260408a01908d8680845162ffffff166118d29089613eea565b6118db90612002565b600a5460801c906001600160801b03169081811090821802186118fd90612002565b9a8a611909838361328b565b519061191491610416565b9161191e9161328b565b5261192891610a68565b81549083828260031b1c6001600160801b03169061194591610a84565b6001600160801b0360039290921b82811b19909316911690911b1790556040830151151580611be1575b611b48575b5060208a01906119a161199c6affffffffffffffffffffff84511662ffffff84511690613eea565b612002565b92516b01000000000000000000000081101561112b576affffffffffffffffffffff166affffffffffffffffffffff835116036affffffffffffffffffffff811161042357611a539b6affffffffffffffffffffff60809216809452015115155f14611a59575050505090611a1d84611a239493838299613991565b8d6139d6565b6001600160801b036001600160801b0319611a44600a54938460801c610d51565b60801b16911617600a55610a84565b97611689565b95611aa96001600160801b03611a90611b369a98969c95611a8a61199c611b3e9762ffffff611b439e511690613eea565b90610d51565b97166001600160801b0388168181109082180218612002565b9788809760048601611abf82825460801c610d51565b6001600160801b036001600160801b031983549260801b1691161781556001600160801b03611afa611af18585610d51565b82845416610a84565b166001600160801b0319825416179055600c546001600160801b03196001600160801b03611b2a85828516610d51565b16911617600c55610d51565b9084846138b7565b61391f565b611a23565b611b75611b588760078d01610a68565b6001600160801b0361067b839593549382858560031b1c16610a84565b905562ffffff895460d01c168015908115611bd1575b50611b97575b5f611974565b8051895462ffffff60d01b191660d09190911b7cffffff000000000000000000000000000000000000000000000000000016178955611b91565b905062ffffff825116105f611b8b565b5086151561196f565b90506020813d602011611c14575b81611c0560209383610491565b8101031261007657515f61161c565b3d9150611bf8565b9093506020813d602011611c48575b81611c3860209383610491565b810103126100765751925f6115c2565b3d9150611c2b565b611c7c611c608260088601610d71565b5083611c76611c6f858c61142b565b519261143f565b86612fd4565b805160248110156107c457611c95575b5060010161151e565b95506001611c8c565b602090611ca96113f5565b82828c010152016114f1565b90611cc6602082015160e01c61201a565b815160248110156107c45760406002600160801b01930151600160801b5c9460028601600160801b5d8160801c611d1e575b60801b1790610d001760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b039150611cf8565b90815460ff8160c81c16600b8110611d9d575b611d4a9150610965565b80600f0290600f8204036104235761050f92611d97611d6e6112e960019442610e53565b82546effffffffff00000000000000000000191660509190911b64ffffffffff60501b16178255565b016107d8565b600181019160ff83116104235760ff60c81b1960ff60c81b611d4a9460c81b169116178455611d40565b6001600160801b03611dd7612281565b90828116611e82575b50168015611e7f57611df18161201a565b907f8000000000000000000000000000000000000000000000000000000000000000821461042357611e59915f036002600160801b01600160801b5c9160028301600160801b5d600360ca1b6001600160801b0184015d8060ff1d9060011b1891015d61329c565b600f0b6f7fffffffffffffffffffffffffffffff1981146104235761050f905f036132ba565b50565b826001600160801b0319611e9c600a54938460801c610a84565b60801b16911617600a555f611de0565b8115611eb6570490565b634e487b7160e01b5f52601260045260245ffd5b600a5460801c905f620f42408302831592848204620f424014841715925b818110611f0f5750505050611e7f5761050f906001600160801b03600a5416600a55613337565b60088110156100ae578060041b8060300162ffffff815460d01c16868115611ff65761042357611f3f9086611eac565b60378301926035015f5b60028110611f7457505050600192918162ffffff60d01b19611f6e9354169055610e88565b01611ee8565b80611fc46001600160801b03611f8c60019489610a68565b90549060031b1c168581109086180285186001600160801b03611faf8487610a68565b90549060031b1c168181109082180218612002565b611fee611fd18386610a68565b6001600160801b0361067b839593549382858560031b1c16610d51565b905501611f49565b50505050600190611f6e565b600160801b81101561112b576001600160801b031690565b5f811215610720576335278d125f526004601cfd5b6003906002600160801b0194959395600160801b5c9660028801600160801b5d8160801c612083575b60801b179260061b9060081b171760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b039150612058565b9061209d9082612d90565b600f0b90816120aa575050565b6002600160801b0190549164ffffffffff60801b600160801b5c9360028501600160801b5d60801b16600360ca1b176001600160801b0184015d8060ff1d9060011b1891015d565b612127919392936121016113f5565b505f5c60101c60ff161561214b575a60021c8062989680116298968082180218916133ba565b91825160248110156107c45715611e7f578261050f9161214682613425565b611cb5565b6216e360916133ba565b90816020910312610076575190565b6040517f93dcd0210000000000000000000000000000000000000000000000000000000081523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169190602081604481865afa90811561076a575f9161224f575b50806121e757505050565b823b15610076576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081526001600160a01b039290921660048301526024820152905f908290604490829084905af1801561076a576122455750565b5f61050f91610491565b90506020813d602011612279575b8161226a60209383610491565b8101031261007657515f6121dc565b3d915061225d565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa801561076a575f90612354575b6123049150612002565b906001600160801b03821683811461234a57806001600160801b031985931617600a55115f1461233d579061233891610d51565b905f90565b61234691610d51565b5f91565b505050505f905f90565b506020813d602011612380575b8161236e60209383610491565b810103126100765761230490516122fa565b3d9150612361565b5f9160045f6001600160a01b0360028295015416604051928380927f244270070000000000000000000000000000000000000000000000000000000082525afa90811561076a575f91612406575b506002815110156123e45750565b925090508151156100ae576020820151918051600110156100ae576040015190565b90503d805f833e6124178183610491565b8101906020818303126100765780519067ffffffffffffffff821161007657019080601f8301121561007657815161244e81611413565b9261245c6040519485610491565b81845260208085019260051b82010192831161007657602001905b828210612487575050505f6123d6565b8151815260209182019101612477565b906124aa916124a46113f5565b506134d9565b90815160248110156107c4576021146124bf57565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b6501000000000081101561112b5764ffffffffff1690565b51906001600160a01b038216820361007657565b929190925f90841561299e5760ff600182015460a81c16801561298e575b1561296b576125345f826131e4565b925b806125418786610e75565b106129625764ffffffffff8254169560405196632d8ffe7960e11b60208901526125a288612594885f856024850160ff60809295949360a08301965f84525f602085015260408401521660608201520152565b03601f1981018a5289610491565b6125cd7f00000000000000000000000000000000000000000000000000000000000000009889612497565b5160248110156107c45761289a575b506125e5612281565b50966001600160801b03881615612667575b5050506001600160801b0361261561263f93600561199c9401610a68565b90549060031b1c169261263a6001600160801b03871694808310838218021885610e75565b611eac565b9283916001600160801b03831610612655575050565b61050f9161266291610d51565b613337565b6001600160a01b0391929750602090600460405180948193630511606360e41b8352165afa801561280e578490612856575b604051631403cf2560e11b81523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169250602081604481865afa90811561284b578691612819575b506127a6575b5050612708612281565b50956001600160801b038716159182612746575b505061272a575f80806125f7565b606482637e004f7760e11b815260236004528060245280604452fd5b606491925061277461279c916001600160801b036127678860058901610a68565b90549060031b1c16610e75565b927f000000000000000000000000000000000000000000000000000000000000000090610e75565b0411155f8061271c565b6001600160a01b03602460209287604051958694859363798a6ca560e01b85521660048401525af1801561280e576127df575b806126fe565b6128009060203d602011612807575b6127f88183610491565b810190612155565b505f6127d9565b503d6127ee565b6040513d86823e3d90fd5b90506020813d602011612843575b8161283460209383610491565b8101031261007657515f6126f8565b3d9150612827565b6040513d88823e3d90fd5b506020813d602011612892575b8161287060209383610491565b8101031261288e576128896001600160a01b03916124f3565b612699565b8380fd5b3d9150612863565b6128c8604051630d0fa14f60e31b6020820152826024820152602481526128c2604482610491565b89612497565b506128f160405163626cb25760e01b6020820152826024820152602481526128c2604482610491565b506001600160a01b038816803b1561007657604051632d8ffe7960e11b81525f6004820181905260248201819052604482019390935260648101839052608481018890529190829060a490829084905af1801561076a57156125dc5761295a9194505f90610491565b5f925f6125dc565b505f9450505050565b6001600160801b036129805f60058401610a68565b90549060031b1c1692612536565b5060ff815460c81c161515612525565b505f93505050565b929190925f91841561299e5760ff600183015460a81c168015612d80575b15612d5c576129d46001836131e4565b925b816129e18786610e75565b106129625764ffffffffff8354169560405196632d8ffe7960e11b6020890152612a3588612594886001856024850160ff60809295949360a08301965f84525f602085015260408401521660608201520152565b612a607f00000000000000000000000000000000000000000000000000000000000000009889612497565b5160248110156107c457612c9a575b50612a78612281565b50966001600160801b03881615612aaa575b5050505061199c6001600160801b036126156001600561263f9501610a68565b6001600160a01b039192939750602090600460405180948193630511606360e41b8352165afa8015612c0e578390612c56575b604051631403cf2560e11b81523060048201526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000818116602484015292169250602081604481865afa908115612c4b578591612c19575b50612bb6575b5050612b4c612281565b50956001600160801b038716159182612b8a575b5050612b6e57808080612a8a565b80637e004f7760e11b6064925260236004528060245280604452fd5b6064919250612774612bac916001600160801b03612767600160058a01610a68565b0411155f80612b60565b6001600160a01b03602460209286604051958694859363798a6ca560e01b85521660048401525af18015612c0e57612bef575b80612b42565b612c079060203d602011612807576127f88183610491565b505f612be9565b6040513d85823e3d90fd5b90506020813d602011612c43575b81612c3460209383610491565b8101031261007657515f612b3c565b3d9150612c27565b6040513d87823e3d90fd5b506020813d602011612c92575b81612c7060209383610491565b81010312612c8e57612c896001600160a01b03916124f3565b612add565b8280fd5b3d9150612c63565b612cc2604051630d0fa14f60e31b6020820152826024820152602481526128c2604482610491565b50612ceb60405163626cb25760e01b6020820152826024820152602481526128c2604482610491565b506001600160a01b038816803b1561007657604051632d8ffe7960e11b81525f6004820181905260248201819052604482019390935260016064820152608481018890529190829060a490829084905af1801561076a5715612a6f57612d549192505f90610491565b5f905f612a6f565b6001600160801b03612d72600160058501610a68565b90549060031b1c16926129d6565b5060ff825460c81c1615156129c4565b91909160048101926001600160801b038454169060ff835460c01c16159485612f88575b85612f78575b85159586612f66575b15612f53576001600160801b03612dda8480610d51565b166001600160801b0319825416179055600c546001600160801b03196001600160801b03612e0a85828516610d51565b16911617600c55612e236001600160801b03821661329c565b612e356001600160801b03841661329c565b600f0b90600f0b036f7fffffffffffffffffffffffffffffff81136f7fffffffffffffffffffffffffffffff1982121761042357809581600f0b612f45575b8015612f36575b612f2f57505f85600f0b1280612f1b575b612ee2575b50507fffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffff81541690555f5460ff8160c01c1680156104235760ff60c01b60ff60c01b19915f190160c01b169116175f55565b612eeb91610d51565b6001600160801b03612f04600684019282845416610a84565b166001600160801b03198254161790555f80612e91565b5064ffffffffff835460281c164210612e8c565b9450505050565b5060ff845460b81c1615612e7b565b612f4e826132ba565b612e74565b6001600160801b03612dda838095610d51565b50826001600160801b03831611612dc3565b600584015460801c159550612dba565b60058401546001600160801b0316159550612db4565b806b8000000000000000000000000160601c15612fc2576335278d125f526004601cfd5b600b0b90565b60248210156107c45752565b9193929093612fe16113f5565b91600184016130056001600160a01b038254166001600160801b0389511690613534565b9891929083156131cb576affffffffffffffffffffff6020840151168181109082180218955b6020830199613048886affffffffffffffffffffff8d5116610416565b98856080860198895115155f146131c5575f9b5b60208a019c8d528952816131b9575b816131a6575b8161318e575b5061312c57505050906001600160801b036001600160a01b0361309f9354169151169061373f565b96875160248110156107c457151580613107575b6130ff575f8852516affffffffffffffffffffff168252156040909101819052905115801591906130f7575b506130e8575050565b6130f3908251610e53565b9052565b90505f6130df565b505050505050565b5081826130b357506131266001600160e01b031960208a015116613827565b156130b3565b975097509798505050505050603c82018083116104235781549064ffffffffff8260281c1611908161317a575b5061316357505090565b600182018092116104235761127a610720926124db565b64ffffffffff915060501c1682105f613159565b90506001600160801b0380875116911614155f613077565b6001600160801b03811615159150613071565b9050824211159061306b565b8b61305c565b506affffffffffffffffffffff6020830151169561302b565b6131f761321d9260036020930154610e53565b604051627eeac760e11b8152306004820152602481019190915291829081906044820190565b03816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa90811561076a575f9161325c575090565b90506020813d602011613283575b8161327760209383610491565b81010312610076575190565b3d915061326a565b9060028110156100ae5760051b0190565b6f8000000000000000000000000000000081101561112b57600f0b90565b5f906132c581613a55565b600f0b12806132dd575b6132d557565b61050f613c80565b50613320600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801610e53565b6bffffffffffffffffffffffff60065416106132cf565b6001600160801b0361336d91600c54826001600160801b031961335d848460801c610a84565b60801b16911617600c551661201a565b6002600160801b01600160801b5c9160028301600160801b5d7902000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d565b929190926133c66113f5565b935a916216e360840180851161042357831061340057815f92916020849351920190868603f4156133f5575050565b610720929350613d11565b50505050905060405161341281610475565b602181525f60208201525f604082015290565b5160248110156107c45760211480159061347f575b61050f576001600160a01b0360015416330361345f5761010061ff00195f5c16175f5d565b637e004f7760e11b5f5260216004526305f5e1006024525f60445260645ffd5b5060ff5f5c60101c1661343a565b5f915f9160ff5f5460b81c16905b8184106134a6575050565b909260088110156100ae578164ffffffffff8260041b6030015416146134d057600101929061349b565b60019450925050565b91906134e36113f5565b925a918215613523575f91803b61350c575b5050156134ff5750565b6107209192505f90613d11565b5f9250908291826020835193019186f15f806134f5565b505050905060405161341281610475565b6101006001600160801b0360246001600160a01b03959460405196879384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f9381613673575b50613626575090503d1561361e573d9067ffffffffffffffff821161046157604051916135c0601f8201601f191660200184610491565b82523d5f602084013e5b602082519201906135f182516001600160e01b031981169060048610613602575b50613827565b6135f85750fd5b5f92508291508190565b6001600160e01b03198092508660040360031b1b16165f6135eb565b6060906135ca565b6001600160801b0383511614908161365b575b67ffffffffffffffff633b9aca008160e060c087015196015116049293921690565b90506001600160a01b03604083015116301490613639565b909350610100813d8211613737575b816136906101009383610491565b810103126100765760405190610100820182811067ffffffffffffffff8211176104615760405280516001600160801b0381168103610076578252602081015180151581036100765761372b9160e09160208501526136f1604082016124f3565b604085015261370260608201610e60565b60608501526080810151608085015260a081015160a085015260c081015160c085015201610e60565b60e0820152925f613589565b3d9150613682565b906137486113f5565b506001600160801b03604051917fdbc9139600000000000000000000000000000000000000000000000000000000602084015216602482015260248152613790604482610491565b61379a8183612497565b917f8afbce93000000000000000000000000000000000000000000000000000000006001600160e01b03196020850151160361382257610720925061381c6040517f2147084b0000000000000000000000000000000000000000000000000000000060208201525f602482015260248152613816604482610491565b82612497565b50612497565b505090565b6001600160e01b0319167f8080c2ed00000000000000000000000000000000000000000000000000000000811490811561388d575b8115613866575090565b7f71fa8de60000000000000000000000000000000000000000000000000000000091501490565b7ff5e39c1f000000000000000000000000000000000000000000000000000000008114915061385c565b929190918115613919576139116001600160801b0364ffffffffff61050f9660035467ffffffff000000006138f463ffffffff8360201c16610ea4565b60201b169067ffffffff000000001916176003555416921661201a565b92600461202f565b50505050565b929190918115613919576139896001600160801b0364ffffffffff61050f966003546fffffffff000000000000000000000000196fffffffff00000000000000000000000061397663ffffffff8460601c16610ea4565b60601b169116176003555416921661201a565b92600861202f565b929190918115613919576139ce6001600160801b0364ffffffffff61050f9660035467ffffffff000000006138f463ffffffff8360201c16610ea4565b92600561202f565b918015613a345764ffffffffff61050f936003546fffffffff000000000000000000000000196fffffffff000000000000000000000000613a1f63ffffffff8460601c16610ea4565b60601b1691161760035554166139895f61201a565b505050565b91909160198310156100ae576010908360011c019260041b1690565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e54168303613bbc575b600f0b809101916f7fffffffffffffffffffffffffffffff1983126f7fffffffffffffffffffffffffffffff8413176104235782600f0b925f6001600160801b0319600b5416826001600160801b0316179384600b5513156139195760199260801d600f0b8413613b9b575b600e5460401c600f0b8413613b4d575b5006613b0981600f613a39565b90549060031b1c600f0b8213613b1d575050565b613b2b613b4991600f613a39565b81939154906001600160801b03809160031b9316831b921b19161790565b9055565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e555f613afc565b6001600160801b03198160801b166001600160801b03821617600b55613aec565b613bc8600e600a613f1b565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e5416601819840184811161042357818111908218021860018101809111610423575b83811115613c5e57508267ffffffffffffffff19600e541617600e55613a80565b8083613c74613b2b6019613c7b9506600f613a39565b9055610437565b613c3d565b5f5460ff8160a81c16611e7f577fffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffff75010000000000000000000000000000000000000000009116175f55600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b919091613d1c6113f5565b926040519160643684373d60648111613ee2575b5f843e6001600160e01b03198351169260446004820151910151637e004f7760e11b851480613ed9575b80613ece575b613ea057505082159182613e7e575b50508160208501528015613e55575b8015613e2c575b15613d91575060218252565b7fd48c44030000000000000000000000000000000000000000000000000000000081148015613e03575b15613dc75750601a8252565b7f7cf05fcb0000000000000000000000000000000000000000000000000000000003613df95761050f601b5b83612fc8565b61050f6020613df3565b507fc04ad919000000000000000000000000000000000000000000000000000000008114613dbb565b507f5dd42bb6000000000000000000000000000000000000000000000000000000008114613d85565b507f782b2567000000000000000000000000000000000000000000000000000000008114613d7e565b613e98919250613e8f815a94610416565b60031c90610e53565b115f80613d6f565b9350939450505060248210156107c457613ec060405192613df384610475565b5f6020830152604082015290565b506023821115613d60565b50811515613d5a565b506064613d30565b8181029181159183041417620f42400215613f0e57620f4240808204910615150190565b63ad251c275f526004601cfd5b8154610e104204939267ffffffffffffffff8216929091838614613fa5575060010154600f0b9360018101908181116104235760171901908111610423575b82811115613f6757505050565b613f776019820660018401613a39565b90549060031b1c600f0b85600f0b8113613f9b575b50613f9690610437565b613f5a565b9450613f96613f8c565b60401c600f0b945050505056",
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
	Bin: "0x61018080604052346102305780615048803803809161001e828561025b565b833981010360a08112610230576080136102305760405190608082016001600160401b03811183821017610247576040526100588161027e565b8083526100676020830161027e565b9160208401928352608061007d6040830161027e565b9160408601928352606061009281830161027e565b960195865201516001600160a01b0381169490859003610230576001600160a01b039283166080529251821660a0528051821660c0529151811660e052905160405163313ce56760e01b81529160209183916004918391165afa801561023c575f906101fb575b60ff915016604d81116101e757606490600a0a80610100520461012052306101405261016052604051614db5908161029382396080518181816085015261042f015260a05181818160b201528181611d8501528181611f410152613fdc015260c05181818160df015281816118be01528181611a2a01528181611fc1015281816129bf01528181612ab101528181612c4d01526144bd015260e0518181816101060152611275015261010051818181610fd9015281816112b20152611dcf01526101205181614adf015261014051818181610e7301526116ca015261016051818181610cc9015261174d0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610234575b816102156020938361025b565b81010312610230575160ff811681036102305760ff906100f9565b5f80fd5b3d9150610208565b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b601f909101601f19168101906001600160401b0382119082101761024757604052565b51906001600160a01b03821682036102305756fe6080806040526004361015610012575f80fd5b5f3560e01c9081630e1d2b8f14610cac57508063154078c21461068c57806380cc8e21146102c257806383a9e5e1146101495763a270a73714610053575f80fd5b34610145575f3660031901126101455761006b610e2e565b50608060405161007a81610d0a565b6001600160a01b03807f00000000000000000000000000000000000000000000000000000000000000001691828152816020820191817f00000000000000000000000000000000000000000000000000000000000000001683528160606040830192827f00000000000000000000000000000000000000000000000000000000000000001684520193817f0000000000000000000000000000000000000000000000000000000000000000168552604051968752511660208601525116604084015251166060820152f35b5f80fd5b346101455736600319016102c08112610145576101e0136101455760405161017081610ced565b600435815260243560208201526044356001600160a01b03811681036101455760408201526064356001600160a01b0381168103610145576060820152608435608082015260a43560a082015260c43560c082015260e43560e082015261010435610100820152610124356101208201526101443580151581036101455761014082015261016435600481101561014557610160820152610184356101808201526101a4356101a08201526101c4358015158103610145576101c082015260e0366101e31901126101455760405161024781610d26565b6101e43560058110156101455781526102043560028110156101455760208201526102243560048110156101455760408201526102443560608201526102643560808201526102843560a08201526102a435916001600160801b0383168303610145576102c09260c08301526102bb610e69565b6119a2565b005b346101455736600319016101408112610145576040136101455760e0366043190112610145576040516102f481610d26565b60443560058110156101455781526064356002811015610145576020820152608435600481101561014557604082015260a435606082015260c435608082015260e43560a0820152610104356001600160801b03811681036101455760c08201526101243560048110156101455761036a610e2e565b50610373610e69565b604051916101c0830183811067ffffffffffffffff821117610678576040525f83525f60208401525f60408401525f60608401525f60808401525f60a08401525f60c08401525f60e084015261010083015f81526101208401925f845261014085015f81525f6101608701526101808601925f84526101a08701935f855264ffffffffff6103ff610ded565b167f7564912b000000000000000000000000000000000000000000000000000000005f526004526101c08860245f7f00000000000000000000000000000000000000000000000000000000000000005afa156101c03d1017610145576001600160a01b038251161590811561066d575b506106515764ffffffffff90610483610d80565b966001600160a01b0380610495610ded565b93511691511660608901526040880152168552519151906104b581610e52565b61016085015260a084015260808301526104ce82610ee5565b8051600581101561056f57600114801590610632575b610583575b805191600583101561056f57608093600161050a940361053a575b506119a2565b6001600160801b036060604051928051845260208101516020850152604081015160408501520151166060820152f35b610543906118b2565b61055e64ffffffffff5f5460c81c1660065460e81c90610e21565b610180830152602082015284610504565b634e487b7160e01b5f52602160045260245ffd5b602460406001600160a01b03600154168151928380927faf3e31ae0000000000000000000000000000000000000000000000000000000082523060048301525afa8015610627575f915f916105e7575b5015156101c08401526101a08301526104e9565b9150506040813d60401161061f575b8161060360409383610d5e565b8101031261014557610619602082519201610e5c565b856105d3565b3d91506105f6565b6040513d5f823e3d90fd5b5061064b8164ffffffffff610645610ded565b1661181c565b156104e4565b637e004f7760e11b5f52600f6004525f6024525f60445260645ffd5b90505142108861046f565b634e487b7160e01b5f52604160045260245ffd5b34610145576101203660031901126101455760043560c03660231901126101455761010435906106ba610e69565b6004811015610c98576005026106ce610d80565b9160243564ffffffffff81169081810361014557506084356001600160a01b03811690818103610145575060a4356001600160a01b03811690818103610145575060608601526040850152835260643564ffffffffff8116908181036101455750601e83019267ffffffffffffffff8454169160a08601926020870152825260c43560808601528261018086015260e4356101a086015261076e85610ee5565b6044356001600160801b0381168082036101455761079191508683601c01611147565b6001600160a01b03600254166107a5611467565b50625b8d805a10610a16576103845f9291601c8363016e7d428695520190623d0900fa913d9460c086105f14610c82575f935b80610c77575b80610c52575b6107ed90612f2b565b6107f5611467565b9560c093846040516108078282610d5e565b369037600160405192805f853e8301968088525f5b818110610c0757509081600161084d930160051b890160405281610bfb575b81610bec575b81610bde575b50612f2b565b6060820160238151111580610bc9575b61086690612f2b565b6040830151905196602488101561056f576001600160a01b038092601f928260808e98015116916108a6602089019c606060408b019a0194855289612f4e565b8b528c5251169201911673ffffffffffffffffffffffffffffffffffffffff198254161790555191602483101561056f578280610b76575b505f5b87518051821015610a3c5760206108ff918360051b0101518a611594565b938451602481101561056f5715610a3257508351602481101561056f57602114610a1657835190602482101561056f5781948a5192610944602083015160e01c612fc2565b93825192602484101561056f57600195600d946040700100000000000000000000000000000002930151600160801b5c9460028601600160801b5d8160801c610a07575b60801b1790610d00178c1b1770010000000000000000000000000000000184015d8060ff1d90871b1891015d600a8114806109f4575b6109e7575b14806109dd575b6109d5575b016108e1565b8787526109cf565b50878751106109ca565b6109ef61177c565b6109c3565b506001600160801b03600c5416156109be565b6001600160801b039150610988565b637e004f7760e11b5f5260216004525f6024525f60445260645ffd5b93506001906109cf565b505084836001549060ff8260d01c16602482101561056f57602481101561056f578103610afe575b505051908115159081610af3575b5015610aec576001420190814211610ad8578181610a95931190821802186117f7565b81547fffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffffff1660689190911b71ffffffffff0000000000000000000000000016179055005b634e487b7160e01b5f52601160045260245ffd5b505f610a95565b905051811083610a72565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff7aff00000000000000000000000000000000000000000000000000007fffffffffff000000000000000000000000000000000000000000000000000000610b5f426117f7565b60d81b169260d01b16921617176001558380610a64565b885190600160801b5c9160028301600160801b5d60801b90610e0017861b1770010000000000000000000000000000000182015d7001000000000000000000000000000000025f60ff1d91015d886108de565b5060808301516001600160a01b03101561085d565b905060a0840151148b610847565b60208501516080149150610841565b8451602014915061083b565b60e081028501610180898201806001850160051b8d01526004600361010085015111600160e086015111179151111791015160801c17610c4a575b60010161081c565b5f9250610c42565b5060e0840284810460e01485151715610ad85760c0018060c011610ad85786146107e4565b50600c8411156107de565b60bf198601868111610ad85760e09004936107d8565b634e487b7160e01b5f52603260045260245ffd5b34610145575f366003190112610145576020906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b6101e0810190811067ffffffffffffffff82111761067857604052565b6080810190811067ffffffffffffffff82111761067857604052565b60e0810190811067ffffffffffffffff82111761067857604052565b6060810190811067ffffffffffffffff82111761067857604052565b90601f8019910116810190811067ffffffffffffffff82111761067857604052565b60405190610d8d82610ced565b5f6101c0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a08201520152565b60043564ffffffffff811681036101455790565b3564ffffffffff811681036101455790565b602481101561056f57600452565b91908201809211610ad857565b60405190610e3b82610d0a565b5f6060838281528260208201528260408201520152565b6004111561056f57565b5190811515820361014557565b6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163014610e9b57565b7f8e4a23d6000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b8115610ed1570490565b634e487b7160e01b5f52601260045260245ffd5b6060810160046101e06001600160a01b03835116604051928380927f9b98cc190000000000000000000000000000000000000000000000000000000082525afa908115610627575f916110b7575b5060a083018051421080159061109c575b61108057506001600160a01b03600492826101006060940151610120820151818111908218021880610120880152620186a0809111918215611071575b505015156101408601525116604051928380927f0765910c0000000000000000000000000000000000000000000000000000000082525afa908115610627575f915f915f9161102f575b5060e08401526101008301527f00000000000000000000000000000000000000000000000000000000000000009081620f4240820291620f4240818404149015170215611022578160c09282049106151501910152565b63ad251c275f526004601cfd5b925050506060813d606011611069575b8161104c60609383610d5e565b81010312610145578051604060208301519201519091905f610fcb565b3d915061103f565b61016001511190505f80610f81565b51637e004f7760e11b5f5260116004526024525f60445260645ffd5b5060208201516001600160a01b036040860151161415610f44565b90506101e03d8111611124575b6110ce8183610d5e565b81016101e0828203126101455780601f83011215610145576101e0604051926110f78285610d5e565b8391810192831161014557905b828210611114575050505f610f33565b8151815260209182019101611104565b503d6110c4565b9190916002831015610c98576010908360011c019260041b1690565b90929192604051916103a0830183811067ffffffffffffffff821117610678576040525f83525f60208401525f60408401525f60608401525f60808401525f60a08401525f60c08401525f60e08401525f6101008401525f6101208401525f6101408401525f6101608401525f6101808401525f6101a08401525f6101c08401525f6101e08401525f6102008401525f6102208401525f6102408401525f6102608401525f6102808401525f6102a08401525f6102c08401525f6102e08401525f6103008401525f6103208401525f6103408401525f6103608401525f61038084015282946001600160a01b0360608401511677ffffffffffffffffffffffffffffffffffffffffffffffff1960018401548060e01c608088015260201b1660608601526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166040860152602085015260a08301519060c08401516101008601527f000000000000000000000000000000000000000000000000000000000000000060e086015260c085015260a084015262ffffff600554818160d81c1661014086015260c01c1661012084015264ffffffffff600482015460ff8160281c168160901c600b0b6102608701526bffffffffffffffffffffffff8260301c1661024087015261133d81610e52565b610220860152166102008401526001600160a01b03600363ffffffff600284015460901c16920154166102808401526101e083015261141060089167ffffffffffffffff83541667ffffffffffffffff845460401c1667ffffffffffffffff855460801c16855460c01c6103008801526102e08701526102c08601526102a0850152600967ffffffffffffffff8154169067ffffffffffffffff815460401c169067ffffffffffffffff815460801c16905460c01c61038088015261036087015261034086015261032085015251612edf565b9290156114615750811015610c985760041b60358101906001600160801b03603481808554169454601060031b1c169201548060801c6101c0870152166101a0850152610180840152610160830152565b93505050565b6040519061147482610d0a565b5f6060838181528260208201528260408201520152565b91908203918211610ad857565b70010000000000000000000000000000000294959395929192600160801b5c9660028801600160801b5d8160801c611500575b60801b179260061b9060081b171760c01b1770010000000000000000000000000000000184015d8060ff1d9060011b1891015d565b6001600160801b0391506114cb565b6040519061151c82610d42565b5f6040838281528260208201520152565b8051600581101561056f578252602081015190600282101561056f5760c06001600160801b039181936020860152604081015161156981610e52565b6040860152606081015160608601526080810151608086015260a081015160a0860152015116910152565b9061159d61150f565b508051600581101561056f5760028114908115611771575b506116f157906116b76116ee926101c0604051937f83a9e5e100000000000000000000000000000000000000000000000000000000602086015280516024860152602081015160448601526001600160a01b0360408201511660648601526001600160a01b036060820151166084860152608081015160a486015260a081015160c486015260c081015160e486015260e0810151610104860152610100810151610124860152610120810151610144860152610140810151151561016486015261016081015161168481610e52565b6101848601526101808101516101a48601526101a08101516101c4860152015115156101e484015261020483019061152d565b6102c481526116c86102e482610d5e565b7f0000000000000000000000000000000000000000000000000000000000000000612f5a565b90565b6117336116ee925191604051927fc1244a870000000000000000000000000000000000000000000000000000000060208501526024840152604483019061152d565b5f610124820152610124815261174b61014482610d5e565b7f0000000000000000000000000000000000000000000000000000000000000000612f5a565b60049150145f6115b5565b5f5460ff8160a81c166117f45760ff60a81b19600160a81b9116175f55600160801b5c60028101600160801b5d79110000000000000000000000000000000000000000000000000070010000000000000000000000000000000182015d7001000000000000000000000000000000025f60ff1d91015d565b50565b6501000000000081101561180f5764ffffffffff1690565b6335278d125f526004601cfd5b61182590612fd7565b6020820151600281101561056f57611849604084015161184481610e52565b613014565b159283611857575b50505090565b608001519250906005016001600160801b03611873838361112b565b90549060031b1c16916001039060018211610ad8576001600160801b039161189a9161112b565b90549060031b1c1680820391110210155f8080611851565b5f60ff5f5460b01c16917f0000000000000000000000000000000000000000000000000000000000000000915b8381106118ee57505050505f90565b600481101580610c9857600582029081601c0161195b8660405161191181610d0a565b83548152601d8601546001600160a01b038116602083015277ffffffffffffffffffffffffffffffffffffffffffffffff198160201b16604083015260e01c606082015287613045565b908161198c575b506119715750506001016118df565b935093505050610c9857601e015467ffffffffffffffff1690565b91505061199c6004855f93613168565b5f611962565b906119ab610e2e565b508051915f91600584101561056f578051600581101561056f57600303612de657620f424060608201525b60018403612dd6576119e8818361382a565b935b8151600581101561056f57600303611cb657506080015191611a0a610e2e565b93611a1481613fa9565b6001600160a01b0360608501611a4e87838351167f00000000000000000000000000000000000000000000000000000000000000006143d7565b5116803b15611cb2578380916064604051809481937f54657dd20000000000000000000000000000000000000000000000000000000083523060048401523060248401528b60448401525af18015611ca757611c8e575b50906001600160801b039291611ab9614473565b94161590811591611c71575b50611c5557916001600160801b0391611ba584611b3d600470010000000000000000000000000000000298970186611b008782845416613939565b166001600160801b0319825416178155611b1e85825460801c613939565b6001600160801b036001600160801b031983549260801b169116179055565b611b478385613939565b6001600160801b031986611b60600c5493828516613939565b16911617600c556005611b728961439f565b91019285611b8985549382858560031b1c16613939565b1691906001600160801b03809160031b9316831b921b19161790565b8155611bc9611bb38761439f565b601085611b8985549382858560031b1c16613939565b90551690816020860152838552611bf961016082015191611be983610e52565b611bf283610e52565b5192612fc2565b918490600160801b5c9560028701600160801b5d60801c611c46575b60801b17906109001760c01b1770010000000000000000000000000000000184015d8060ff1d9060011b1891015d90565b6001600160801b039150611c15565b606482637e004f7760e11b815260206004528060245280604452fd5b9050611c8686611c8084613fa9565b92610e21565b14155f611ac5565b611c99848092610d5e565b611ca3575f611aa5565b8280fd5b6040513d86823e3d90fd5b8380fd5b9094939192611cc3610e2e565b9360a08701518015908115612dc7575b50612dad575b60a087015142811115612d925750611cf8604088015161184481610e52565b612ca6575b6020870151600281101561056f57600184141580612c86575b15612c76576001600160801b03611d30826005880161112b565b90549060031b1c16905b606083016001600160a01b0381511692610120850151600188145f14612bf45760405163558a729760e01b8152856004820152600160248201526020816044815f6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af1801561062757612bbb575b505b60208c0151600281101561056f57612ba15760608c0151945b7f000000000000000000000000000000000000000000000000000000000000000095868102968188041490151715610ad85760208d0151600281101561056f5760011b6101fe60fe821691168103610ad85760018a03612b995760ff60015b16019160ff8311610ad85760a08e0151633b9aca00810290808204633b9aca001490151715610ad8578e9767ffffffffffffffff611e6b60ff93614777565b60808b019a620f424060408d5192015194611e8586610e52565b611e8e86610e52565b866040519a7f718c2d4d000000000000000000000000000000000000000000000000000000008c521660048b015204602489015260448801521660648601521660848401525f60a48401525f60c48401525f60e48401525f610104840152604083610124815f865af1928315610627575f905f94612b51575b5015612b355760018a03612a9b5750906040519163558a729760e01b835260048301525f60248301526020826044815f6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af1801561062757612a5b575b6001600160801b0391505b1660608a01526001600160a01b03825116604051907f93dcd0210000000000000000000000000000000000000000000000000000000082523060048301526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000166024830152602082604481845afa918215610627575f92612a27575b5081612990575b5050612010838961403e565b6001880361298357808203911102925b80519161203460408d015161184481610e52565b612919575b5050604088015180612484575b508988600188036122e357505082816001600160801b039461206d9310908218021861439f565b90612076614473565b9093166122c7576001600160801b03916120b06120996120bf9360058b0161112b565b819291549086611b898682858560031b1c166143b7565b90558260408a0151911661148b565b9116602087015285525b6120d98551604087015190610e21565b156122ab576020870151600281101561229757610160820151976120fc89610e52565b61210589610e52565b865161220d575b869798604060019798015192836121d1575b5050505050501461212d575090565b61214361213d602084015161439f565b82614901565b600f0b908161215157505090565b70010000000000000000000000000000000290549174ffffffffff00000000000000000000000000000000600160801b5c9360028501600160801b5d60801b16790c000000000000000000000000000000000000000000000000001770010000000000000000000000000000000184015d8060ff1d9060011b1891015d90565b6121f59550868803612200576121ef60606007965b51940151612fc2565b94611498565b5f808080808061211e565b6121ef60606006966121e6565b6003549863ffffffff8a60201c169963ffffffff8b146122835767ffffffff00000000600180999a9b9c0160201b169067ffffffff000000001916176003558686145f146122795761226f60055b8a865184876121ef60208551950151612fc2565b989796955061210c565b61226f600461225b565b602486634e487b7160e01b81526011600452fd5b602483634e487b7160e01b81526021600452fd5b606482637e004f7760e11b8152601a6004528060245280604452fd5b606485637e004f7760e11b815260206004528060245280604452fd5b92509260406123716123276123226123098587612376976123b79910908218021861439f565b976060612314614473565b969099015191015190612ebb565b61439f565b9485926001600160801b0381166001600160801b038516115f1461247d5761234f81856143b7565b915b826001600160801b036123648284613939565b16612442575b5050613939565b6143b7565b916123b1600489016001600160801b036123938682845416613939565b166001600160801b0319825416178155611b1e83825460801c613939565b82613939565b6001600160801b03196001600160801b036123d7600c5493828516613939565b16911617600c556020890151600281101561242e576001600160801b03929161241e612407859360058b0161112b565b819291549085611b898882858560031b1c16613939565b90551660208801521685526120c9565b602485634e487b7160e01b81526021600452fd5b61244b91613939565b6001600160801b036001600160801b031961246c600a54938460801c613939565b60801b16911617600a555f8261236a565b8991612351565b999697949895939291906001600160801b036060870151169a6b01000000000000000000000081101561290c57606089015163010000008110156128ff5760208a01519160028310156128eb576040519d8e60a0810190811067ffffffffffffffff8211176128d7578f9162ffffff94936affffffffffffffffffffff916020936040528452169101521660408d015260608c01526001851460808c015260a088015160ff8a5460c01c166125388161345b565b60ff60c01b1960ff60c01b8d549260c01b169116178b555b801515806128a3575b156126b957805f198101116125a2578a61258682600861257e5f198301828601613f9a565b509301613f9a565b6126a6578181036125b6575b505080156125a2575f1901612550565b60248c634e487b7160e01b81526011600452fd5b815481546001600160801b039091166001600160801b031982168117835583547affffffffffffffffffffff00000000000000000000000000000000167fffffffffff0000000000000000000000000000000000000000000000000000009092161717815561269f918054825462ffffff60d81b191662ffffff60d81b90911617825561264a60ff825460f01c1683614346565b5460f81c7effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fff00000000000000000000000000000000000000000000000000000000000000835492151560f81b169116179055565b5f80612592565b60248e634e487b7160e01b815280600452fd5b6126d3909c919293949596989b979a999c60088b01613f9a565b919091612890578051825460208301517affffffffffffffffffffff0000000000000000000000000000000060809190911b166001600160801b039092167fffffffffff000000000000000000000000000000000000000000000000000000909116171782556040810151825462ffffff60d81b191660d89190911b62ffffff60d81b161782556060810151600281101561287c5782916127796080926127cb95614346565b015181547effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff1690151560f81b7fff0000000000000000000000000000000000000000000000000000000000000016179055565b60018801600160a81b60ff60a81b19825416179055603c81018082116128685788549064ffffffffff8260281c16119081612854575b501561204657600181018091116122835761281e61284e916117f7565b88546effffffffff00000000000000000000191660509190911b6effffffffff0000000000000000000016178855565b5f612046565b64ffffffffff915060501c1681105f612801565b602487634e487b7160e01b81526011600452fd5b602489634e487b7160e01b81526021600452fd5b602488634e487b7160e01b815280600452fd5b50805f198101116125a2578c62ffffff6040816128c78f60085f1988019101613f9a565b505460d81c169201511611612559565b60248f634e487b7160e01b81526041600452fd5b60248d634e487b7160e01b81526021600452fd5b6335278d128c526004601cfd5b6335278d128b526004601cfd5b6001600160a01b0361293b9151166001600160801b0360608c015116906140bc565b50919015612039576001880361296a57508382108285180284185b818110908218021860408901525f80612039565b61297e90858410848718028618905161148b565b612956565b9080820391110292612020565b803b15610145576040517ff3fef3a30000000000000000000000000000000000000000000000000000000081527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316600482015260248101929092525f908290604490829084905af1801561062757612a12575b80612004565b612a1f9196505f90610d5e565b5f945f612a0c565b9091506020813d602011612a53575b81612a4360209383610d5e565b810103126101455751905f611ffd565b3d9150612a36565b6020823d602011612a93575b81612a7460209383610d5e565b8101031261014557612a8d6001600160801b0392610e5c565b50611f6e565b3d9150612a67565b612aaf575b506001600160801b0390611f79565b7f0000000000000000000000000000000000000000000000000000000000000000906014525f6034526f095ea7b30000000000000000000000005f5260205f6044601082855af1908160015f51141615612b17575b50505f6034526001600160801b03612aa0565b3b153d171015612b28575f80612b04565b633e3f8f735f526004601cfd5b637e004f7760e11b5f52601a6004525f6024525f60445260645ffd5b9350506040833d604011612b91575b81612b6d60409383610d5e565b8101031261014557612b8a6020612b8385610e5c565b9401614077565b925f611f07565b3d9150612b60565b60ff5f611e2c565b60608c0151620f424003620f42408111610ad85794611dcd565b6020813d602011612bec575b81612bd460209383610d5e565b8101031261014557612be590610e5c565b505f611db2565b3d9150612bc7565b612c0b6123228d6060608082015191015190612ebb565b81629896800190816298968011610ad8576001600160801b0316818102918115918304141762989680021561102257806298968080612c7193049106151501867f00000000000000000000000000000000000000000000000000000000000000006143d7565b611db4565b612c80818661403e565b90611d3a565b5060016040890151612c9781610e52565b612ca081610e52565b14611d16565b602087015160028110158061056f57610120830151612d765760ff865460c01c169060088214612d595790916008870191905f5b848110612ceb575050505050611cfd565b8260ff612cf88387613f9a565b505460f01c169061056f57600281101561056f57821480612d3c575b612d2057600101612cda565b637e004f7760e11b5f5260186004525f6024525f60445260645ffd5b50612d478185613f9a565b505460f81c1515600189141415612d14565b637e004f7760e11b5f52601760045260086024525f60445260645ffd5b637e004f7760e11b5f5260126004525f6024525f60445260645ffd5b637e004f7760e11b5f52601c6004526024525f60445260645ffd5b60a08101515f198101908111610ad85760a0880152611cd9565b905060a082015111155f611cd3565b612de0818361346c565b936119ea565b60608101805190612dfd60c085019283519061303b565b610160850151612e0c81610e52565b612e1581610e52565b1580612eb2575b80612ea5575b612e78575b1590811591612e6e575b8115612e5f575b50612e4357506119d6565b51637e004f7760e11b5f5260136004526024525f60445260645ffd5b620f424091505110155f612e38565b8051159150612e31565b612e86612e9691835161148b565b60018803612e9e57835190610e21565b81525f612e27565b5f90610e21565b50620f4240825110612e22565b50801515612e1c565b8181029181159183041417620f4240021561102257620f4240808204910615150190565b5f915f9160ff5f5460b81c16905b818410612ef8575050565b90926008811015610c98578164ffffffffff8260041b603001541614612f22576001019290612eed565b60019450925050565b15612f3257565b637e004f7760e11b5f52601f6004525f6024525f60445260645ffd5b602482101561056f5752565b919091612f6561150f565b925a91622dc6c08310612f9e5781515f9283926020909101906216e35f198601f415612f8e5750565b6116ee9192506216e36090613959565b5050509050604051612faf81610d42565b602181525f60208201525f604082015290565b5f8112156116ee576335278d125f526004601cfd5b612fe090612edf565b9015612ff8576008811015610c985760041b60300190565b637e004f7760e11b5f5260156004525f6024525f60445260645ffd5b61301d81610e52565b801590811561302a575090565b6003915061303781610e52565b1490565b8115610ed1570690565b9060608101519263ffffffff841660a0840151835114801590613154575b61314b576101a0840161307d81516101808701519061148b565b82811115968761312a575b505085613115575b5050836130fa575b50826130d9575b826130a957505090565b602001516001600160a01b0316801592509082156130c657505090565b60e001516001600160a01b031614905090565b91506101608101516101408201519060018201809211610ad857149161309f565b60608301516001600160a01b0391821691161492505f613098565b6131219295505161303b565b15925f80613090565b61314191929750633fffffff9060021c168361148b565b1115945f80613088565b50505050505f90565b506101808401516101a08501511115613063565b61318064ffffffffff61317a85610e01565b16612edf565b81613425575b5061341d5760018101549077ffffffffffffffffffffffffffffffffffffffffffffffff198260201b16906020850135946001600160801b0386169586810361014557505f5b60088110806133e9575b156131e9576131e49061457a565b6131cc565b959091929394956005810190818111610ad8577f2f5553444300000000000000000000000000000000000000000000000000000061323f613229846140a0565b936132376040519586610d5e565b8085526140a0565b602084019290601f190136843760031b1c861790528651916001600160a01b0360c089015116926101a089019384516132b160405180926020820194468652604083015260a0606083015261329760c0830189614588565b9087608084015260a083015203601f198101835282610d5e565b5190201497881561339a575b5050505084156132cf575b5050505090565b60209394509060a49164ffffffffff6132f36001600160a01b036001541692610e01565b60405197889687957f65ee20790000000000000000000000000000000000000000000000000000000087525460048701526001600160a01b0382166024870152604486015260e01c60648501521660848301525afa908115610627575f91613360575b505f8080806132c8565b90506020813d602011613392575b8161337b60209383610d5e565b810103126101455761338c90610e5c565b5f613356565b3d915061336e565b6133db9192939498505193516040519283916133c26020840196606088526080850190614588565b916040840152606083015203601f198101835282610d5e565b51902014935f8080806132bd565b15610c98577fff0000000000000000000000000000000000000000000000000000000000000084821a60f81b1615156131d6565b505050600190565b90506008811015610c985767ffffffffffffffff9060041b6030015460781c1667ffffffffffffffff600283015416145f613186565b60ff1660ff8114610ad85760010190565b9161347683613b4c565b60208301511561380e578151600581101561056f5715806137f7575b6137d15761349f83613be0565b939080936134ab61150f565b50600654906bffffffffffffffffffffffff8260601c16966001600160801b03600a541697604051916134dd83610d42565b600b83526020830199828b5260408401928082039111028252600554996bffffffffffffffffffffffff8b60601c1661351c6135176147b1565b6148d7565b8082039082110284518111156137c2575b50506bffffffffffffffffffffffff861661354c600b5460801d6148d7565b8082039082110284518111156137b3575b50506bffffffffffffffffffffffff8b16918083039083110283518111156137a4575b5050508251600581101561056f5761379d575162989680810290808204629896801490151715610ad8576101208601516298968001806298968011610ad8576135c891610ec7565b915b620f4240830292808404620f42401490151715610ad8576135f36135fa93606083015190610ec7565b9086613eb5565b610180830151804210613774575050613612426117f7565b907dffffffffff000000000000000000000000000000000000000000000000005f549260c81b1690817fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff84161790815f5560ff815460b81c16613769575060ff809160c01c169660f01c168087101561374e57507fffff000000000000ffffffffffffffffffffffffffffffffffffffffffffffff60ff60c01b6136b960a096979861345b565b60c01b16921617175f550151600f8101809111610ad8576136dc61370c916117f7565b83546effffffffff00000000000000000000191660509190911b6effffffffff0000000000000000000016178355565b770100000000000000000000000000000000000000000000007fffffffffffff00ff00ffffffffffffffffffffffffffffffffffffffffffffff835416178255565b637e004f7760e11b5f52600e6004526024525f60445260645ffd5b955050505050915090565b61377f90429061148b565b90637e004f7760e11b5f52600d60045260e81c60245260445260645ffd5b51916135ca565b835252600882525f8080613580565b84528152600a84525f8061355d565b84528152600984525f8061352d565b62ffffff60055460c01c16637e004f7760e11b5f52600c6004526024525f60445260645ffd5b50606082015162ffffff60055460c01c1610613492565b637e004f7760e11b5f5260106004525f6024525f60445260645ffd5b91906138368351612fd7565b926020820151600281101561056f576001600160801b0361385d613889926005880161112b565b90549060031b1c166040519061387282610d42565b601582525f60208301528060408301528484613eb5565b61389482825161181c565b8080613918575b613913576138e157906138af606092613b4c565b015162ffffff60055460d81c168091106138c65750565b637e004f7760e11b5f52600c6004526024525f60445260645ffd5b5060ff5f5460a01c16156138f7576060906138af565b637e004f7760e11b5f5260016004525f6024525f60445260645ffd5b505050565b50600161016083015161392a81610e52565b61393381610e52565b1461389b565b906001600160801b03809116911601906001600160801b038211610ad857565b91909161396461150f565b926040519160643684373d60648111613b44575b5f843e7fffffffff000000000000000000000000000000000000000000000000000000008351169260446004820151910151637e004f7760e11b851480613b3b575b80613b30575b613b0257505082159182613ae0575b50508160208501528015613ab7575b8015613a8e575b156139f1575060218252565b7fd48c44030000000000000000000000000000000000000000000000000000000081148015613a65575b15613a275750601a8252565b7f7cf05fcb0000000000000000000000000000000000000000000000000000000003613a5b57613a59601b5b83612f4e565b565b613a596020613a53565b507fc04ad919000000000000000000000000000000000000000000000000000000008114613a1b565b507f5dd42bb60000000000000000000000000000000000000000000000000000000081146139e5565b507f782b25670000000000000000000000000000000000000000000000000000000081146139de565b613afa919250613af1815a9461148b565b60031c90610e21565b115f806139cf565b93509394505050602482101561056f57613b2260405192613a5384610d42565b5f6020830152604082015290565b5060238211156139c0565b508115156139ba565b506064613978565b613b726101a08201516101c08301511515613b6c60a0850151429061148b565b916145ac565b8051602481101561056f57613bac57506101400151613b8d57565b620186a0637e004f7760e11b5f5260126004526024525f60445260645ffd5b805190602482101561056f57613bd56040602083015192015192637e004f7760e11b5f52610e13565b60245260445260645ffd5b905f905f549260ff8460b81c1693845f955f5b828110613db4575060088114613d97576008811015610c98578060041b60300196613d91578114613d59575b5050613c2b81516117f7565b613c3860a08301516117f7565b69ffffffffff0000000000613c506020850151614777565b927fffffffffffffffffff0000000000000000ffffffffff0000000000000000000076ffffffffffffffff00000000000000000000000000000064ffffffffff8a5493169560781b169116179160281b16171784556001600160a01b036060820151166001600160a01b0360018601917fffffffffffffffffffff0000ffffffffffffffffffffffffffffffffffffffff83541683551673ffffffffffffffffffffffffffffffffffffffff1982541617905560806001600160a01b03604083015116910151600685016001600160801b0319815416905560038501556001600160a01b0360028501911673ffffffffffffffffffffffffffffffffffffffff19825416179055565b77ff0000000000000000000000000000000000000000000000613d8160ff60b81b199261345b565b60b81b169116175f555f80613c1f565b50505050565b637e004f7760e11b5f52600e60045260086024525f60445260645ffd5b96906008881015610c98578760041b806030015464ffffffffff8160281c169160a0880151831480613e8a575b613e4a575b50865164ffffffffff821603613e06575050505085600180975b01613bf3565b8483949a93149182613e3f575b5081613e30575b50613e28575b600190613e00565b905080613e20565b60ff915060b81c16155f613e1a565b42101591505f613e13565b986001600160801b03613e7c8b826036613e72613e83979f60340154838160801c9116613939565b9201541690613939565b1690610e21565b975f613de6565b50602088015167ffffffffffffffff8360781c161480613de15750875164ffffffffff831614613de1565b929060800191808351119081610160860151613ed081610e52565b613ed981610e52565b15613f40575b5050613bac575080518015908115613f31575b50613f105760e0613f09915192019182519061303b565b612e435750565b610100820151637e004f7760e11b5f5260146004526024525f60445260645ffd5b9050610100830151115f613ef2565b613f92575b50613f60613f59845160e08701519061303b565b845161148b565b80845281613f71575b505f81613edf565b801591508115613f83575b505f613f69565b9050610100840151115f613f7c565b83525f613f45565b6008821015610c985701905f90565b60030154604051627eeac760e11b8152306004820152602481019190915260208180604481015b03816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610627575f9161400f575090565b90506020813d602011614036575b8161402a60209383610d5e565b81010312610145575190565b3d915061401d565b614051613fd09260036020930154610e21565b604051627eeac760e11b8152306004820152602481019190915291829081906044820190565b51906001600160801b038216820361014557565b519067ffffffffffffffff8216820361014557565b67ffffffffffffffff811161067857601f01601f191660200190565b6101006001600160801b0360246001600160a01b03959460405196879384927f117d41280000000000000000000000000000000000000000000000000000000084521695866004840152165afa5f938161427c575b5061422f575090503d15614227573d9061412a826140a0565b916141386040519384610d5e565b82523d5f602084013e5b602082519201907fffffffff0000000000000000000000000000000000000000000000000000000082518181169060048610614213575b50167f8080c2ed0000000000000000000000000000000000000000000000000000000081149081156141e9575b81156141bf575b506141b55750fd5b5f92508291508190565b7f71fa8de6000000000000000000000000000000000000000000000000000000009150145f6141ad565b7ff5e39c1f00000000000000000000000000000000000000000000000000000000811491506141a6565b828092508660040360031b1b16165f614179565b606090614142565b6001600160801b03835116149081614264575b67ffffffffffffffff633b9aca008160e060c087015196015116049293921690565b90506001600160a01b03604083015116301490614242565b909350610100813d821161433e575b816142996101009383610d5e565b810103126101455760405190610100820182811067ffffffffffffffff821117610678576040526142c981614077565b82526142d760208201610e5c565b602083015260408101516001600160a01b0381168103610145576143329160e09160408501526143096060820161408b565b60608501526080810151608085015260a081015160a085015260c081015160c08501520161408b565b60e0820152925f614111565b3d915061428b565b90600281101561056f577fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7eff00000000000000000000000000000000000000000000000000000000000083549260f01b169116179055565b600160801b81101561180f576001600160801b031690565b906001600160801b03809116911603906001600160801b038211610ad857565b9190601452806034526f095ea7b30000000000000000000000005f5260205f6044601082865af18060015f51141615614414575b5050505f603452565b3d833b15171015614426575b8061440b565b5f6034526f095ea7b30000000000000000000000005f525f386044601083865af15060345260205f6044601082855af1908160015f511416614420573b153d171015612b28575f80614420565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa8015610627575f90614546575b6144f6915061439f565b906001600160801b03821683811461453c57806001600160801b031985931617600a55115f1461452f579061452a916143b7565b905f90565b614538916143b7565b5f91565b505050505f905f90565b506020813d602011614572575b8161456060209383610d5e565b81010312610145576144f690516144ec565b3d9150614553565b5f198114610ad85760010190565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b9092916145b761150f565b935f549060ff8260a01c16156147525760ff8260a81c1661471c5764ffffffffff60065460c01c16804210156146f657506146d2576bffffffffffffffffffffffff600754166004546bffffffffffffffffffffffff808260601c169116036bffffffffffffffffffffffff8111610ad8576bffffffffffffffffffffffff82911610156146ad575060ff9060c01c1680621e84800290621e8480820403610ad85762f4240001908162f4240011610ad8578060fa029060fa820403610ad85761468091610e21565b9081811061468c575050565b6040519293509061469c83610d42565b600583526020830152604082015290565b939450505050604051906146c082610d42565b6004825260208201525f604082015290565b50505090506040516146e381610d42565b600681525f60208201525f604082015290565b949550505050506040519061470a82610d42565b6003825260208201525f604082015290565b5050505090506bffffffffffffffffffffffff600654166040519061474082610d42565b6002825260208201525f604082015290565b50505050905060405161476481610d42565b600181525f60208201525f604082015290565b6801000000000000000081101561180f5767ffffffffffffffff1690565b9190916019831015610c98576010908360011c019260041b1690565b610e10420490600e5467ffffffffffffffff8116908184146148355750600b54600f0b926001810190818111610ad85760171901908111610ad8575b818111156147f9575050565b61480760198206600f614795565b90549060031b1c600f0b84600f0b811361482b575b506148269061457a565b6147ed565b935061482661481c565b60401c600f0b925050565b8154610e104204939267ffffffffffffffff82169290918386146148ca575060010154600f0b936001810190818111610ad85760171901908111610ad8575b8281111561488c57505050565b61489c6019820660018401614795565b90549060031b1c600f0b85600f0b81136148c0575b506148bb9061457a565b61487f565b94506148bb6148b1565b60401c600f0b9450505050565b6116ee90600b54600f0b90600f0b818113906001600160801b03600c54169203815f031801610e21565b91909160048101926001600160801b038454169060ff835460c01c16159485614b56575b85614b46575b85159586614b34575b15614b21576001600160801b0361494b84806143b7565b166001600160801b0319825416179055600c546001600160801b03196001600160801b0361497b858285166143b7565b16911617600c556149946001600160801b038216614b6c565b6149a66001600160801b038416614b6c565b600f0b90600f0b036f7fffffffffffffffffffffffffffffff81136f7fffffffffffffffffffffffffffffff19821217610ad857809581600f0b80614a9d575b508015614a8e575b614a8757505f85600f0b1280614a73575b614a3a575b505060ff60b81b1981541690555f5460ff8160c01c168015610ad85760ff60c01b60ff60c01b19915f190160c01b169116175f55565b614a43916143b7565b6001600160801b03614a5c600684019282845416613939565b166001600160801b03198254161790555f80614a04565b5064ffffffffff835460281c1642106149ff565b9450505050565b5060ff845460b81c16156149ee565b5f90614aa884614b8a565b1280614ac7575b614aba575b5f6149e6565b614ac261177c565b614ab4565b50614b0a600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801610e21565b6bffffffffffffffffffffffff6006541610614aaf565b6001600160801b0361494b8380956143b7565b50826001600160801b03831611614934565b600584015460801c15955061492b565b60058401546001600160801b0316159550614925565b6f8000000000000000000000000000000081101561180f57600f0b90565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e54168303614cf1575b600f0b809101916f7fffffffffffffffffffffffffffffff1983126f7fffffffffffffffffffffffffffffff841317610ad85782600f0b925f6001600160801b0319600b5416826001600160801b0316179384600b551315613d915760199260801d600f0b8413614cd0575b600e5460401c600f0b8413614c82575b5006614c3e81600f614795565b90549060031b1c600f0b8213614c52575050565b614c60614c7e91600f614795565b81939154906001600160801b03809160031b9316831b921b19161790565b9055565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e555f614c31565b6001600160801b03198160801b166001600160801b03821617600b55614c21565b614cfd600e600a614840565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e54166018198401848111610ad857818111908218021860018101809111610ad8575b83811115614d9357508267ffffffffffffffff19600e541617600e55614bb5565b8083614da9614c606019614db09506600f614795565b905561457a565b614d7256",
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"SETTLING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"TRADING_DESK\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"arm\",\"inputs\":[{\"name\":\"proofs\",\"type\":\"tuple[]\",\"internalType\":\"structProof[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"books\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structBooks\",\"components\":[{\"name\":\"cash\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"loose\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"high\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"atRisk\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"gifts\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"deposited\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"withdrawn\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"\",\"type\":\"int128\",\"internalType\":\"int128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpoint\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structCheckpoint\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpointCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"deposit\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"disarm\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"initialize\",\"inputs\":[{\"name\":\"owner_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"rules\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"moveHub\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"operators\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"policy\",\"inputs\":[],\"outputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"position\",\"inputs\":[{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structPosition\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"dueAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"key\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"orderCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"inferredPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"rested\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cost\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"escrow\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"held\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"lost\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"inferred\",\"type\":\"uint128[2]\",\"internalType\":\"uint128[2]\"},{\"name\":\"orders\",\"type\":\"tuple[8]\",\"internalType\":\"structRestingOrder[8]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"remaining\",\"type\":\"uint88\",\"internalType\":\"uint88\"},{\"name\":\"price\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"rescue\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"resume\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setPolicy\",\"inputs\":[{\"name\":\"rules\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"state\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lookAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trade\",\"inputs\":[{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"action\",\"type\":\"tuple\",\"internalType\":\"structAction\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[{\"name\":\"fill\",\"type\":\"tuple\",\"internalType\":\"structFill\",\"components\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"resting\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"wake\",\"inputs\":[{\"name\":\"listings\",\"type\":\"tuple[]\",\"internalType\":\"structListing[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"nextAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"headroom\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"starved\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdrawTokens\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"OperatorSet\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"appointed\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyInitialized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"BadAddress\",\"inputs\":[{\"name\":\"given\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadPolicy\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"Refused\",\"inputs\":[{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyOperators\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneAgent",
	Bin: "0x61018080604052346101e057602081615a7d803803809161002082856102ec565b8339810103126101e057516001600160a01b038116908190036101e05760405163a270a73760e01b8152608081600481855afa9081156101ec575f91610248575b5080516001600160a01b03908116608052602082810151821660a05260408084018051841660c052606090940151831660e0529251925163313ce56760e01b815292909183916004918391165afa80156101ec575f9061020b575b60ff915016604d81116101f7576004916064602092600a0a80610100520461012052806101405260405192838092630e1d2b8f60e01b82525afa9081156101ec575f916101ae575b50610160525f80546001600160a01b031916301790556040516157599081610324823960805181611621015260a05181818161165e0152611e57015260c051818181611208015281816118e2015281816128570152614258015260e051815050610100518150506101205181818161336b015281816138ca0152614096015261014051818181610df1015281816113760152614f2d015261016051818181610c63015261203a0152f35b90506020813d6020116101e4575b816101c9602093836102ec565b810103126101e0576101da9061030f565b5f610104565b5f80fd5b3d91506101bc565b6040513d5f823e3d90fd5b634e487b7160e01b5f52601160045260245ffd5b506020813d602011610240575b81610225602093836102ec565b810103126101e0575160ff811681036101e05760ff906100bc565b3d9150610218565b90506080813d6080116102e4575b81610263608093836102ec565b810103126101e05760405160808101906001600160401b038211818310176102d0576102c4606060049460209460405261029c8161030f565b84526102a985820161030f565b858501526102b96040820161030f565b60408501520161030f565b60608201529150610061565b634e487b7160e01b5f52604160045260245ffd5b3d9150610256565b601f909101601f19168101906001600160401b038211908210176102d057604052565b51906001600160a01b03821682036101e05756fe60806040526004361015610011575f80fd5b5f5f3560e01c8063046f7da2146123cf5780630505c8c91461205e5780630e1d2b8f1461201b57806311da60b414611ff35780631f618cd214611fd65780632e1a7d4d14611f97578063315a095d14611dd4578063558a729714611d9157806356aa736114611aa85780635c8fe438146119c7578063839006f21461189157806383985082146117ba5780638da5cb5b146117945780639d91882b1461172a578063a8613b7b14611544578063aa55a3a11461139a578063b42e49ff14611356578063b6b55f25146111d3578063c038a38e146110b8578063c19d93fb14610e51578063d999e65014610b72578063e673df8a14610aaa578063ed64bab21461099f578063f6128beb146105e15763f7a95a9e1461012d575f80fd5b346105de5760203660031901126105de576004356040519161014e836125ca565b8083528060208401528060408401528060608401528060808401528060a08401528060c08401528060e08401528061010084015280610120840152806101408401528061016084015280610180840152806101a0840152806101c084015260409182516101bb848261261f565b833682376101e08501528161020085015282516101d8848261261f565b833682376102208501528251610100946101f2868361261f565b835b8681106105ad57506102400152600881101561059957825190610216826125ca565b62ffffff8160041b6030015464ffffffffff8116845264ffffffffff8160281c16602085015264ffffffffff8160501c168685015267ffffffffffffffff8160781c16606085015260ff8160b81c161515608085015260ff8160c01c1660a085015260ff8160c81c1660c085015260d01c1660e083015260ff60318260041b01546001600160a01b038116878501526102b8828260a01c166101208601612b91565b60a81c161515610140830152600481901b60328101546001600160a01b0316610160840152603381015461018084015260348101546001600160801b0381166101a085015260801c6101c084015261031290603501612c9c565b6101e08301526001600160801b0360368260041b01541661020083015261033e60378260041b01612c9c565b61022083015283519061035082612574565b839060041b603801825b600883106105155750505090610240918282015283519464ffffffffff825116865264ffffffffff602083015116602087015264ffffffffff85830151168587015267ffffffffffffffff606083015116606087015260808201511515608087015260ff60a08301511660a087015260ff60c08301511660c087015262ffffff60e08301511660e08701526001600160a01b0381830151169086015261040a610120820151610120870190612455565b61014081015115156101408601526001600160a01b03610160820151166101608601526101808101516101808601526001600160801b036101a0820151166101a08601526001600160801b036101c0820151166101c08601526104776101e08201516101e0870190612462565b6001600160801b036102008201511661022086015261049e61022082015183870190612462565b015161028084015b600883106104b45761078085f35b602060a0600192608085516001600160801b0381511683526affffffffffffffffffffff85820151168584015262ffffff89820151168984015261050060608201516060850190612492565b015115156080820152019201920191906104a6565b8651610520816125e7565b82546001600160801b03811682526affffffffffffffffffffff8160801c16602083015262ffffff8160d81c168983015260ff8160f01c16600281101561058557606083015260f81c151560808201528152600192830192919091019060200161035a565b602489634e487b7160e01b81526021600452fd5b602482634e487b7160e01b81526032600452fd5b60209086516105bb816125e7565b8681528683820152868882015286606082015286608082015281850152016101f4565b80fd5b50346105de5760203660031901126105de5760043567ffffffffffffffff811161099b573660238201121561099b5780600401359067ffffffffffffffff8211610807576024810190602436918460061b0101116108075761064c6001600160a01b03845416612ce6565b61065c6305f5e1005a1015612f9d565b6001600160a01b036001541690835460ff8160a01c1615610905575b506040517faf3e31ae000000000000000000000000000000000000000000000000000000008152306004820152604081602481865afa80156108fa578586916108b7575b6106c692506143e4565b805160248110156108a35715158061088e575b61084b5750835b8381108061083b575b1561081f5764ffffffffff610707610702838786612c8c565b612c43565b1661071b575b61071690612c7e565b6106e0565b600481101561080b578460058202610734838786612c8c565b853b15610807576107c260206001600160801b0392601d604051957f82e568bc00000000000000000000000000000000000000000000000000000000875280601c0154600488015201546001600160a01b03811660248701526001600160c01b031981841b16604487015260e01c606486015264ffffffffff6107b682612b9d565b16608486015201612baf565b1660a4820152818160c48183895af180156107fc576107e3575b505061070d565b816107ed9161261f565b6107f857845f6107dc565b8480fd5b6040513d84823e3d90fd5b8280fd5b602485634e487b7160e01b81526032600452fd5b84610828614579565b610830614315565b610838613077565b80f35b5060ff855460b01c1681106106e9565b848151602481101561087a578260406020606495015191015191637e004f7760e11b8452600452602452604452fd5b602482634e487b7160e01b81526021600452fd5b50805160248110156108a357600414156106d9565b602486634e487b7160e01b81526021600452fd5b50506040813d6040116108f2575b816108d26040938361261f565b810103126107f857806108ec60206106c6935192016128f3565b906106bc565b3d91506108c5565b6040513d87823e3d90fd5b60ff60a01b19740100000000000000000000000000000000000000009161092b42613f48565b64ffffffffff60a01b1964ffffffffff60a01b6002549260a01b1691161760025516178455600160801b5c60028101600160801b5d790f000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b018560ff1d91015d5f610678565b5080fd5b50346105de5760203660031901126105de5760c06040516109bf816125ae565b8281528260208201528260408201528260608201528260808201528260a0820152015260e06109ef600435612c55565b506001600160801b0360405191610a05836125ae565b80549263ffffffff8085169485835281602084019467ffffffffffffffff8360201c1686526001600160601b0360408601818560601c16815267ffffffffffffffff60016060890194868860c01c16865260808a01978e1c885201549860c060a08a01998b600f0b8b52019960801c8a526040519b8c52511660208b015251166040890152511660608701525116608085015251600f0b60a0840152511660c0820152f35b50346105de57806003193601126105de5760405180602060b1549182815201809160b185527f04cb44c80b6fbf8ceb1d80af688c9f7c0b2ab5bf4a964cabe37041f23b23f7a890855b818110610b535750505082610b0991038361261f565b604051928392602084019060208552518091526040840192915b818110610b31575050500390f35b82516001600160a01b0316845285945060209384019390920191600101610b23565b82546001600160a01b0316845260209093019260019283019201610af3565b50346105de573660031901610120811261099b576040136105de5760e03660431901126105de57610ba1612659565b50610bb26305f5e1005a1015612f9d565b60016001600160a01b038254163303610e27575b610bce6131ef565b604435906005821015610807578290600283148015610e1a575b15610d65576004359064ffffffffff821690818303610d5957610c879250604051917fc1244a870000000000000000000000000000000000000000000000000000000060208401526024830152610c4160448301612bcd565b610c4a81612bc3565b6101248201526101248152610c616101448261261f565b7f0000000000000000000000000000000000000000000000000000000000000000613402565b608081805181010312610d615760405192610ca184612527565b60208201518452604082015190602085019182526080606084015193604087019485520151936001600160801b0385168503610d5d5760608601948552610d59576080956001600160801b03949392918015918215610d4c575b50508015610d42575b15610d3557610d11614315565b610d19613077565b6040519451855251602085015251604084015251166060820152f35b610d3d613217565b610d11565b5081511515610d04565b6003925050145f80610cfb565b8580fd5b8680fd5b8380fd5b6040517f80cc8e2100000000000000000000000000000000000000000000000000000000602082015260043564ffffffffff8116809103610d59576024820152602435916001600160801b038316809303610d5957610e15926044830152610dcf60648301612bcd565b610dd881612bc3565b6101448201526101448152610def6101648261261f565b7f0000000000000000000000000000000000000000000000000000000000000000613402565b610c87565b5083915060048314610be8565b50610e3133613458565b5015610e3e576002610bc6565b8063472511eb60e11b6024925233600452fd5b50346105de57806003193601126105de57806101c0604051610e7281612591565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201528261016082015282610180820152826101a0820152015260405190610ed882612591565b80546001600160a01b0381168352602083019260ff8260a01c1615158452604081019160ff8160a81c1615158352606082019360ff8260b01c168552608083019060ff8360b81c16825260a0840160ff8460c01c16815264ffffffffff60c086019460c81c1684526001549360e08601906001600160a01b038616825261010087019264ffffffffff8760a01c16845260ff8760c81c1661012089019560038210156110a4575085526101408801958760d01c60ff16610f989088612b91565b61016089019760d81c88526002549a6101808a01996001600160a01b038d168b526101a081019b8d60a01c64ffffffffff168d526101c08201809e60c81c64ffffffffff1690526040519e8f92516001600160a01b03168352511515602083015251151590604001525160ff1660608d01525160ff1660808c01525160ff1660a08b01525164ffffffffff1660c08a0152516001600160a01b031660e08901525164ffffffffff1661010088015251610120870161105591612434565b51610140860161106491612455565b5164ffffffffff16610160850152516001600160a01b03166101808401525164ffffffffff166101a08301525164ffffffffff166101c08201526101e090f35b80634e487b7160e01b602492526021600452fd5b50346105de57806003193601126105de576110d1612ae9565b506040516110de81612574565b60035463ffffffff81169182815260208101918060201c63ffffffff168352604082018160401c63ffffffff168152606083018260601c63ffffffff16815260808401918360801c67ffffffffffffffff16835260a085019360c01c63ffffffff1684526004549560c08601956001600160601b038816875260e0019660601c6001600160601b031687526040519788525163ffffffff1660208801525163ffffffff1660408701525163ffffffff1660608601525167ffffffffffffffff1660808501525163ffffffff1660a0840152516001600160601b031660c0830152516001600160601b031660e082015261010090f35b50346105de5760203660031901126105de576004356111f86305f5e1005a1015612f9d565b801561133f5761120661325d565b7f000000000000000000000000000000000000000000000000000000000000000060405191606052306040523360601b602c526f23b872dd000000000000000000000000600c526020836064601c82855af1908160018551141615611321575b5050816060526040526112a96001600160801b0361128261420e565b50600d546001600160801b03198361129c84828516612757565b16911617600d55166133ea565b6002600160801b01600160801b5c9160028301600160801b5d836001600160801b0184015d8060ff1d9060011b1891015d6001600160a01b03815416331480611306575b6112f957610838613077565b6113016131a4565b610830565b5060ff60015460d01c16602481101561087a57600b146112ed565b3b153d171015611332575f80611266565b637939f42482526004601cfd5b604482630a1b4b6f60e31b81528060045280602452fd5b50346105de57806003193601126105de5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346105de5760803660031901126105de5760043567ffffffffffffffff811161099b573660238201121561099b5780600401359067ffffffffffffffff82116108075736602460c084028301011161080757604435918215158303610d6157606093926114e5926114de9261141a6001600160a01b0360015416612ce6565b6114256064356134df565b6001600160601b0361143c60045492828416612ac9565b16906001600160601b03191617600455611454612d0a565b60035463ffffffff611467818316612b7a565b169063ffffffff19161760035561147d42613f48565b7fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff7dffffffffff000000000000000000000000000000000000000000000000006002549260c81b169116176002556114d36131ef565b602480359201613f70565b9190613f48565b6114ee82612b25565b64ffffffffff60a01b1964ffffffffff60a01b6001549260a01b16911617600155611517613077565b61153b60ff611524614196565b935c60081c16916040519384526020840190612434565b15156040820152f35b50346105de5760603660031901126105de5761155e61240a565b6024356001600160a01b03811691828203610d61576044359267ffffffffffffffff84116107f85761028060031985360301126107f8576115a56305f5e1005a1015612f9d565b8454916001600160a01b038316611702576001600160a01b03169283156116ef579073ffffffffffffffffffffffffffffffffffffffff1992913f60b05582600154161760015516178255604051907f558a72970000000000000000000000000000000000000000000000000000000082526001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016600483015260016024830152602082604481866001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af180156116e4576116a9575b61169891506004016138c4565b6116a061364f565b50610838613077565b6020823d6020116116dc575b816116c26020938361261f565b81010312610807576116d6611698926128f3565b5061168b565b3d91506116b5565b6040513d85823e3d90fd5b60248685637833514560e11b8252600452fd5b6004867f0dc149f0000000000000000000000000000000000000000000000000000000008152fd5b50346105de5760203660031901126105de5760043567ffffffffffffffff811161099b57610280600319823603011261099b5761178c906117746001600160a01b03845416612ce6565b6117846305f5e1005a1015612f9d565b6004016138c4565b6108306131a4565b50346105de57806003193601126105de576001600160a01b036020915416604051908152f35b50346105de57806003193601126105de576117de6001600160a01b03825416612ce6565b6117ee6305f5e1005a1015612f9d565b60ff815460a01c16611847575b600180547fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff169055805460ff60a01b1916815561183661364f565b5061183f6131c6565b610830613217565b600160801b5c60028101600160801b5d7910000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b018260ff1d91015d6117fb565b50346105de5760203660031901126105de576118ab61240a565b6118be6001600160a01b03835416612ce6565b6118ce6305f5e1005a1015612f9d565b6001600160a01b0381166001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001681146119b55761192f57508038818047335af11561192257610838613077565b63b12d13eb90526004601cfd5b6370a08231825230602052602060346024601c845afa601f3d1116156119a857336014526fa9059cbb00000000000000000000000082526020826044601082855af190816001845114161561198a575b505080603452610830565b3b153d17101561199b575f8061197f565b6390b8ec1890526004601cfd5b6390b8ec1882526004601cfd5b637833514560e11b8352600452602482fd5b50346105de57806003193601126105de576119e0612ae9565b506101206119ec613529565b604051906119f982612574565b6001600160801b03600a548180821694858152602081019260801c835281600b54816040840182600f0b8152606085019260801d600f0b8352600c54926080860191838516835260a087019460801c855283600d549960e060c08a0199838d168b52019a60801c8b526040519d8e52511660208d015251600f0b60408c015251600f0b60608b015251166080890152511660a0870152511660c0850152511660e0830152600f0b610100820152f35b5034611d06576020366003190112611d0657611ac261240a565b611ad56001600160a01b035f5416612ce6565b611ae56305f5e1005a1015612f9d565b6001600160a01b0360015416906001600160a01b038116918214908115611d83575b50611d7157611b4c6040517fd66d9e1900000000000000000000000000000000000000000000000000000000602082015260048152611b4760248261261f565b6134a9565b611d0a575b8073ffffffffffffffffffffffffffffffffffffffff1960015416176001555f5491611b8260ff8460b01c1661267d565b925f5b8451811015611bd9576004811015611bc55780611ba9600560019302601c016126e0565b611bb382886126cc565b52611bbe81876126cc565b5001611b85565b634e487b7160e01b5f52603260045260245ffd5b508284813b15611d065791604051928391631515532560e01b83526001600160a01b0360448401911660048401526040602484015281518091526020606484019201905f5b818110611ca95750505091815f81819503925af18015611c9e57611c8b575b50600160801b5c60028101600160801b5d7914000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b018260ff1d91015d6108306131a4565b611c9791505f9061261f565b5f81611c3d565b6040513d5f823e3d90fd5b919350916020611cf960019286519063ffffffff6060608093805184526001600160a01b0360208201511660208501526001600160c01b0319604082015116604085015201511660608201520190565b9401910191859392611c1e565b5f80fd5b5f60203d14611d64575b6affffffffffffffffffffff811115611d2e575b50611b51565b611d37906134df565b6001600160601b03611d4e60045492828416612ac9565b16906001600160601b031916176004555f611d28565b5060205f803e5f51611d14565b637833514560e11b5f5260045260245ffd5b90503f60b05414155f611b07565b34611d06576040366003190112611d0657611daa61240a565b6024358015158103611d0657611dd291611dcd6001600160a01b035f5416612ce6565b612925565b005b34611d06576020366003190112611d0657600435611dfb6001600160a01b035f5416612ce6565b611e0b6305f5e1005a1015612f9d565b611e4c6040517f37bdc99b00000000000000000000000000000000000000000000000000000000602082015282602482015260248152610c6160448261261f565b506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906040517efdd58e000000000000000000000000000000000000000000000000000000008152306004820152816024820152602081604481865afa908115611c9e575f91611f65575b5080611ed7575b611ecf613217565b611dd2613077565b60646020925f60405195869485937f095bcdb6000000000000000000000000000000000000000000000000000000008552336004860152602485015260448401525af18015611c9e57611f2c575b8080611ec7565b6020813d602011611f5d575b81611f456020938361261f565b81010312611d0657611f56906128f3565b5080611f25565b3d9150611f38565b90506020813d602011611f8f575b81611f806020938361261f565b81010312611d06575183611ec0565b3d9150611f73565b34611d06576020366003190112611d0657611fbb6001600160a01b035f5416612ce6565b611fcb6305f5e1005a1015612f9d565b611ecf600435612777565b34611d06575f366003190112611d0657602060b254604051908152f35b34611d06575f366003190112611d06576120136305f5e1005a1015612f9d565b611ec76131c6565b34611d06575f366003190112611d065760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34611d06575f366003190112611d065760405161207a81612527565b60608152602081015f815260408201906101009060405161209b838261261f565b82368237835260608401916040516120b281612557565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f828201525f61012082015283526120fd60ff5f5460b01c1661267d565b85525f5b855151811015612143576004811015611bc5578061213c600192885161212c60058302601c016126e0565b61213683836126cc565b526126cc565b5001612101565b508490846001600160a01b036002541660405161215f81612557565b60ff6005546001600160601b03811683526001600160601b038160601c16602084015262ffffff8160c01c16604084015262ffffff8160d81c16606084015260f01c1660808201526006546001600160601b03811660a08301526001600160601b038160601c1660c083015264ffffffffff8160c01c1660e083015260e81c848201526001600160601b03600754166101208201528652604051806008905f905b6008600383011061238057505050612218848261261f565b8252845260405193602085526102a085019351936102806020870152845180915260206102c087019501905f5b81811061232757505090516001600160a01b031660408601525051935f606085015b60088210612307578580866001600160601b036101208862ffffff8951918483511661016088015284602084015116610180880152816040840151166101a0880152816060840151166101c088015260ff6080840151166101e08801528460a0840151166102008801528460c08401511661022088015264ffffffffff60e084015116610240880152820151166102608601520151166102808301520390f35b60208060019267ffffffffffffffff8a5116815201970191019095612267565b909195602061237660019289519063ffffffff6060608093805184526001600160a01b0360208201511660208501526001600160c01b0319604082015116604085015201511660608201520190565b9701929101612245565b60016080600492855467ffffffffffffffff8116825267ffffffffffffffff8160401c16602083015267ffffffffffffffff81841c16604083015260c01c606082015201930191019091612200565b34611d06575f366003190112611d06576123f26001600160a01b035f5416612ce6565b6124026305f5e1005a1015612f9d565b611ecf61249f565b600435906001600160a01b0382168203611d0657565b35906001600160a01b0382168203611d0657565b9060038210156124415752565b634e487b7160e01b5f52602160045260245ffd5b9060248210156124415752565b905f905b6002821061247357505050565b6020806001926001600160801b03865116815201930191019091612466565b9060028210156124415752565b5f5460ff8160a81c16156125245760ff60a81b19165f55600b546001600160801b036001600160801b03198260801b16911617600b55600160801b5c60028101600160801b5d7912000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d6125226131a4565b565b50565b6080810190811067ffffffffffffffff82111761254357604052565b634e487b7160e01b5f52604160045260245ffd5b610140810190811067ffffffffffffffff82111761254357604052565b610100810190811067ffffffffffffffff82111761254357604052565b6101e0810190811067ffffffffffffffff82111761254357604052565b60e0810190811067ffffffffffffffff82111761254357604052565b610260810190811067ffffffffffffffff82111761254357604052565b60a0810190811067ffffffffffffffff82111761254357604052565b6060810190811067ffffffffffffffff82111761254357604052565b90601f8019910116810190811067ffffffffffffffff82111761254357604052565b67ffffffffffffffff81116125435760051b60200190565b6040519061266682612527565b5f6060838281528260208201528260408201520152565b9061268782612641565b612694604051918261261f565b82815280926126a5601f1991612641565b01905f5b8281106126b557505050565b6020906126c0612659565b828285010152016126a9565b8051821015611bc55760209160051b010190565b906040516126ed81612527565b6060600182948054845201546001600160a01b03811660208401526001600160c01b03198160201b16604084015260e01c910152565b906001600160801b03809116911603906001600160801b03821161274357565b634e487b7160e01b5f52601160045260245ffd5b906001600160801b03809116911601906001600160801b03821161274357565b61277f61325d565b600a546001600160801b0381165f1983146128eb575b8083116128d55782156128d0576001600160801b036127c66001600160801b0319926127c0866133d2565b90612723565b16911617600a556127d6816133d2565b6001600160801b036001600160801b03196127f7600d54938460801c612757565b60801b16911617600d5561280a816133ea565b6002600160801b01600160801b5c9160028301600160801b5d7901000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d7f000000000000000000000000000000000000000000000000000000000000000090336014526034526fa9059cbb0000000000000000000000005f5260205f6044601082855af1908160015f511416156128b2575b50505f603452565b3b153d1710156128c3575f806128aa565b6390b8ec185f526004601cfd5b505050565b82630a1b4b6f60e31b5f5260045260245260445ffd5b915081612795565b51908115158203611d0657565b9190820391821161274357565b60b154811015611bc55760b15f5260205f2001905f90565b906001600160a01b0382169182158015612ab6575b612aa35761294781613458565b90928015158094151514612a9c57156129ff575060b15491600883146129d75768010000000000000000831015612543576129ce6020926129af8560017f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f970160b15561290d565b9091906001600160a01b038084549260031b9316831b921b1916179055565b604051908152a2565b7f6055dca1000000000000000000000000000000000000000000000000000000005f5260045ffd5b60b1545f19810192508211612743576129af6001600160a01b03612a25612a339461290d565b90549060031b1c169161290d565b60b1548015612a88577f1a594081ae893ab78e67d9b9e843547318164322d32c65369d78a96172d9dc8f916020915f1901612a6d8161290d565b6001600160a01b0382549160031b1b1916905560b1556129ce565b634e487b7160e01b5f52603160045260245ffd5b5050505050565b82637833514560e11b5f5260045260245ffd5b506001600160a01b035f5416831461293a565b906001600160601b03809116911601906001600160601b03821161274357565b60405190612af682612574565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b6003811015612441577fffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffff79ff000000000000000000000000000000000000000000000000006001549260c81b16911617600155565b63ffffffff1663ffffffff81146127435760010190565b60248210156124415752565b359064ffffffffff82168203611d0657565b35906001600160801b0382168203611d0657565b6004111561244157565b6044356005811015611d065781526064356002811015611d0657612bf5906020830190612492565b6084356004811015611d0657612c0a81612bc3565b604082015260a435606082015260c435608082015260e43560a082015261010435906001600160801b038216809203611d065760c00152565b3564ffffffffff81168103611d065790565b60b254811015611bc55760b25f5260205f209060011b01905f90565b5160248110156124415790565b5f1981146127435760010190565b9190811015611bc55760061b0190565b60405191905f835b60026001830110612cbd5750505061252260408361261f565b6001604060029285546001600160801b038116825260801c602082015201930191019091612ca4565b6001600160a01b03163303612cf757565b63472511eb60e11b5f523360045260245ffd5b60ff5f5c16612cf75761ff00195f5c165f5d62ff0000195f5c165f5d600160ff195f5c16175f5d620151804204640100000000811015612f905763ffffffff8116906003549163ffffffff8360c01c1681146128d05763ffffffff60c01b600454926bffffffffffffffffffffffff60601b8460601b166bffffffffffffffffffffffff60601b1985161760045560c01b1663ffffffff60c01b1984161780600355600b54600f0b92612de1600a54612dd76001600160801b03600c54166001600160801b038316612757565b9060801c90612723565b9160405193612def856125ae565b8452602084019067ffffffffffffffff8160801c1682526001600160601b03604086019316835263ffffffff606086019160201c16815263ffffffff608086019716875260a085019586526001600160801b0360c086019416845260b2546801000000000000000081101561254357806001612e6e920160b255612c55565b929092612f7d5794518254955193516001600160c01b031990961663ffffffff9182161760209490941b6bffffffffffffffff00000000169390931760609590951b6bffffffffffffffffffffffff60601b16949094178155612522956001600160801b0394600193612f50929091612f0390839051865463ffffffff60c01b1916911660c01b63ffffffff60c01b16178555565b5183547bffffffffffffffffffffffffffffffffffffffffffffffffffffffff16911660e01b7fffffffff0000000000000000000000000000000000000000000000000000000016178255565b935191516001600160801b031990841660801b16600f9290920b929092166001600160801b031617910155565b634e487b7160e01b5f525f60045260245ffd5b6335278d125f526004601cfd5b60ff5f5c16612cf75761ff00195f5c165f5d62ff00005f5c91151560101b169062ff00001916175f5d600160ff195f5c16175f5d620151804204640100000000811015612f905763ffffffff8116906003549163ffffffff8360c01c1681146128d05763ffffffff60c01b600454926bffffffffffffffffffffffff60601b8460601b166bffffffffffffffffffffffff60601b1985161760045560c01b1663ffffffff60c01b1984161780600355600b54600f0b92612de1600a54612dd76001600160801b03600c54166001600160801b038316612757565b6003546001600160601b03600454165f90600160801b5c80613101575b50506130a6575b5060ff195f5c165f5d565b68010000000000000000431015612f90577fffffffffffffffff0000000000000000ffffffffffffffffffffffffffffffff164360801b77ffffffffffffffff0000000000000000000000000000000016176003555f61309b565b61312e92506040519283926131294261312967ffffffffffffffff8960801c164303876145de565b6145de565b90600160801b9081015b8082106131545750500390a05f600160801b5d60015f80613094565b9181935061319a906131296131866001600295015c9261312967ffffffffffffffff8560801c16918560c01c906145de565b6001600160801b038588015c9316906145de565b9201839291613138565b60ff5f5460a01c166131b9575b612522613217565b6131c1614579565b6131b1565b612524604051631e42d22560e11b60208201526001602482015260248152610c6160448261261f565b612524604051631e42d22560e11b60208201525f602482015260248152610c6160448261261f565b612524613222614196565b61324e60ff60015460c81c1660405192635f23517960e01b602085015260248401526044830190612434565b60448152611b4760648261261f565b6001600160801b0361326d61420e565b908281166133a8575b5016801561252457613287816133ea565b7f80000000000000000000000000000000000000000000000000000000000000008114612743575f036002600160801b01600160801b5c9160028301600160801b5d790c000000000000000000000000000000000000000000000000006001600160801b0184015d8060ff1d9060011b1891015d6f80000000000000000000000000000000811015612f9057600f0b6f7fffffffffffffffffffffffffffffff198114612743575f90810361333b81615152565b600f0b1280613353575b61334b57565b61252261537b565b50613396600b5480600f0b9060801d600f0b818113907f00000000000000000000000000000000000000000000000000000000000000009203815f031801613500565b6001600160601b036006541610613345565b826001600160801b03196133c2600a54938460801c612757565b60801b16911617600a555f613276565b600160801b811015612f90576001600160801b031690565b5f8112156133ff576335278d125f526004601cfd5b90565b60405182519093925f913891602001845af41561344f573d15613436575b503d82523d5f602084013e60203d830101604052565b3b15613442575f613420565b635a836a5f5f526004601cfd5b823d5f823e3d90fd5b5f915f9160b154905b81841061346c575050565b90926001600160a01b0361347f8261290d565b90549060031b1c166001600160a01b038316146134a0576001019290613461565b60019450925050565b6134c8906001600160a01b0360015416906134c261468e565b916146b7565b6134d18161472a565b516024811015612441571590565b6c01000000000000000000000000811015612f90576001600160601b031690565b9190820180921161274357565b9190916019831015611bc5576010908360011c019260041b1690565b610e10420490600e5467ffffffffffffffff8116908184146135ad5750600b54600f0b9260018101908181116127435760171901908111612743575b81811115613571575050565b61357f60198206600f61350d565b90549060031b1c600f0b84600f0b81136135a3575b5061359e90612c7e565b613565565b935061359e613594565b60401c600f0b925050565b8154610e104204939267ffffffffffffffff8216929091838614613642575060010154600f0b9360018101908181116127435760171901908111612743575b8281111561360457505050565b613614601982066001840161350d565b90549060031b1c600f0b85600f0b8113613638575b5061363390612c7e565b6135f7565b9450613633613629565b60401c600f0b9450505050565b6001549060ff8260d01c166024811015612441576001141591826136705750565b7a0100000000000000000000000000000000000000000000000000009079ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff0000000000000000000000000000000000000000000000000000006136d242613f48565b60d81b1691161717600155565b6001549060ff8260d01c16602481101561244157151591826136fe5750565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffffff00000000000000000000000000000000000000000000000000000061374342613f48565b60d81b16911617600155565b9060015460ff8160d01c166024841015612441576024811015612441578314159283613779575050565b79ffffffffffffffffffffffffffffffffffffffffffffffffffff7aff00000000000000000000000000000000000000000000000000007fffffffffff0000000000000000000000000000000000000000000000000000006137da42613f48565b60d81b169260d01b1692161717600155565b356001600160601b0381168103611d065790565b3562ffffff81168103611d065790565b3560ff81168103611d065790565b356001600160a01b0381168103611d065790565b903590601e1981360301821215611d06570180359067ffffffffffffffff8211611d0657602001918160071b36038313611d0657565b9190811015611bc55760071b0190565b356001600160c01b031981168103611d065790565b3563ffffffff81168103611d065790565b35906001600160c01b031982168203611d0657565b359063ffffffff82168203611d0657565b906138ef7f000000000000000000000000000000000000000000000000000000000000000083614792565b6001600160601b0361390461014084016137ec565b166001600160601b0319600554161760055561392361016083016137ec565b6bffffffffffffffffffffffff60601b196bffffffffffffffffffffffff60601b6005549260601b1691161760055561395f6101808301613800565b90600554915f927dffffff0000000000000000000000000000000000000000000000000000006139926101a08701613800565b60d81b16907fff00000000000000ffffffffffffffffffffffffffffffffffffffffffffffff7affffff0000000000000000000000000000000000000000000000007eff000000000000000000000000000000000000000000000000000000000000613a016101c08a01613810565b60f01b169460c01b1691161717176005556001600160601b03613a276101e085016137ec565b166001600160601b03196006541617600655613a4661020084016137ec565b6bffffffffffffffffffffffff60601b196bffffffffffffffffffffffff60601b6006549260601b16911617600655613a826102208401612c43565b60065477ffffffffffffffffffffffffffffffffffffffffffffffff7cffffffffff0000000000000000000000000000000000000000000000007fffffff0000000000000000000000000000000000000000000000000000000000613aea6102408901613800565b60e81b169360c01b16911617176006556001600160601b03613b0f61026085016137ec565b166001600160601b03196007541617600755604083015f5b60028110613ef4575050613b3d6020840161381e565b613b478480613832565b919050610100821015612f90576001600160a01b03917fffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffff76ff000000000000000000000000000000000000000000005f549260b01b169116175f551673ffffffffffffffffffffffffffffffffffffffff1960025416176002555f5b613bcd8480613832565b9050811015613dbd576004811015611bc5576005810290613cfd601d83015f8155613cb16060601e8601955f87555f601f8201555f6020820155613c1b86613c158c80613832565b90613868565b90813590601c01556001600160a01b03613c376020830161381e565b1673ffffffffffffffffffffffffffffffffffffffff19855416178455613c6060408201613878565b84547fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff1660209190911c7bffffffffffffffff0000000000000000000000000000000000000000161784550161388d565b7bffffffffffffffffffffffffffffffffffffffffffffffffffffffff7fffffffff0000000000000000000000000000000000000000000000000000000083549260e01b169116179055565b613d0b81613c158780613832565b91608083360312611d065767ffffffffffffffff6001809460405190613d3082612527565b63ffffffff6060823593848152613d4960208501612420565b6020820152613d6b82613d5e6040870161389e565b95866040850152016138b3565b91829101526001600160c01b0319604051936020850195865216604084015216606082015260608152613d9f60808261261f565b51902060c01c171667ffffffffffffffff1982541617905501613bc3565b50916001600160a01b0360015416613de06001600160a01b035f54169280613832565b823b15611d065760408051631515532560e01b81526004810195909552602485015260448401819052839160648301915f5b818110613e8c5750505091815f81819503925af18015611c9e57613e79575b506002600160801b01600160801b5c9160028301600160801b5d7913000000000000000000000000000000000000000000000000006001600160801b0184015d60ff1d91015d565b613e8591505f9061261f565b5f5f613e31565b91935091608080600192863581526001600160a01b03613eae60208901612420565b1660208201526001600160c01b0319613ec96040890161389e565b16604082015263ffffffff613ee0606089016138b3565b166060820152019401910191859392613e12565b5f5f5b60048110613f0d57506008820155600101613b27565b9290813567ffffffffffffffff8116808203611d06576001926020925067ffffffffffffffff8760061b92831b921b19161792019301613ef7565b65010000000000811015612f905764ffffffffff1690565b9190811015611bc55760c0020190565b9093926001600160a01b03600254161561418b57613f91613f9691846143e4565b612c71565b6024811015612441578061417d575064ffffffffff5f5460c81c1693613fc3600654958660e81c90613500565b94816141695750939190425b945f935b8185106140f857505050505060ff5f5460c01c1615613ff157600190565b613ff96143c6565b506006546001600160601b038160601c166001600160801b03600a54166001600160601b036040519361402b85612603565b600b85526020850192848452604086019480820391110284528160055460601c1661405c614057613529565b6156f4565b8082039082110285518111156140e9575b5050169061407f600b5460801d6156f4565b8083039083110283518111156140da575b505050517f0000000000000000000000000000000000000000000000000000000000000000116140c05750600190565b909150516024811015612441576140d690614d10565b9091565b835252600a82525f8080614090565b85528352600985525f8061406d565b909192939564ffffffffff61411960406141138a8789613f60565b01612c43565b16600f810180911161274357818110908218021895614144828661413e848789613f60565b84614de6565b80614157575b5060010193929190613fd3565b8781189088110290961895600161414a565b909492919060c01c64ffffffffff16613fcf565b9150506140d6919250614d10565b50505090505f905f90565b64ffffffffff60015460a01c169060ff5f5460b81c165b8015612524575f1901906008821015611bc5578160041b6030015460ff8160b81c16806141f3575b6141e1575b50906141ad565b60501c64ffffffffff1692505f6141da565b508315806141d557508364ffffffffff8260501c16106141d5565b600a546001600160801b038116906040517f70a082310000000000000000000000000000000000000000000000000000000081523060048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa8015611c9e575f906142e1575b61429191506133d2565b906001600160801b0382168381146142d757806001600160801b031985931617600a55115f146142ca57906142c591612723565b905f90565b6142d391612723565b5f91565b505050505f905f90565b506020813d60201161430d575b816142fb6020938361261f565b81010312611d06576142919051614287565b3d91506142ee565b6001600160a01b036020600154604461432c614196565b5f6040519586948593635f23517960e01b855260048501526143576024850160ff8360c81c16612434565b165af1908115611c9e575f9161438c575b501561437057565b637e004f7760e11b5f5260076004525f6024525f60445260645ffd5b90506020813d6020116143be575b816143a76020938361261f565b81010312611d06576143b8906128f3565b5f614368565b3d915061439a565b604051906143d382612603565b5f6040838281528260208201520152565b9190916143ef6143c6565b925f549060ff8260a01c16156145555760ff8260a81c166145255764ffffffffff60065460c01c168042101561450057506144dd576001600160601b03600754166004546001600160601b03808260601c169116036001600160601b038111612743576001600160601b0382911610156144b9575060ff9060c01c1680621e84800290621e84808204036127435762f4240001908162f424001161274357818110614498575050565b604051929350906144a883612603565b600583526020830152604082015290565b9293505050604051906144cb82612603565b6004825260208201525f604082015290565b505090506040516144ed81612603565b600681525f60208201525f604082015290565b9394505050506040519061451382612603565b6003825260208201525f604082015290565b50505090506001600160601b03600654166040519061454382612603565b6002825260208201525f604082015290565b505050905060405161456681612603565b600181525f60208201525f604082015290565b6002546001600160a01b0316158015906145d85761459642613f48565b64ffffffffff60a01b1964ffffffffff60a01b6001549260a01b169116176001555f146145cf576145c76001612b25565b6125246136df565b6145c75f612b25565b5f614596565b60019190607f5f19830110614653576001600160801b03821167ffffffffffffffff838260071b1c1160031b9060041b1763ffffffff838260031b1c1160021b1761ffff838260031b1c11841b178215159060ff848260031b1c110101918260800182538260200360031b1b83820152010190565b9081530190565b600160801b5c9060028201600160801b5d610d001760c01b6001600160801b0182015d6002600160801b015f60ff1d91015d565b5f5c60101c60ff16156146b0575a60021c806298968011629896808218021890565b6216e36090565b9291906146c26143c6565b935a9183831115614705575f91803b6146ec575b5050156146e1575050565b6133ff9293506153f1565b5f92509082918260208351930191878703f15f806146d6565b50505050905060405161471781612603565b602181525f60208201525f604082015290565b51602481101561244157602114801590614784575b612522576001600160a01b036001541633036147645761010061ff00195f5c16175f5d565b637e004f7760e11b5f5260216004526305f5e1006024525f60445260645ffd5b5060ff5f5c60101c1661473f565b906148a1906147f1816001600160601b036147b061014087016137ec565b161015604051906147c260408361261f565b600a82527f7065725f77696e646f770000000000000000000000000000000000000000000060208301526155e2565b61484b816001600160601b0361480a61016087016137ec565b1610156040519061481c60408361261f565b600e82527f6d61785f6461696c795f6c6f737300000000000000000000000000000000000060208301526155e2565b6001600160601b036148606101e085016137ec565b1610156040519061487260408361261f565b600c82527f6d61785f64726177646f776e000000000000000000000000000000000000000060208301526155e2565b6148ff610180820162ffffff6148b682613800565b1615159081614cf5575b50604051906148d060408361261f565b600982527f6d61785f7072696365000000000000000000000000000000000000000000000060208301526155e2565b61495d6101a0820162ffffff61491482613800565b1615159081614cda575b506040519061492e60408361261f565b600e82527f6d696e5f73616c655f707269636500000000000000000000000000000000000060208301526155e2565b6149b96101c0820160ff61497082613810565b1615159081614cc2575b506040519061498a60408361261f565b600882527f6d61785f6f70656e00000000000000000000000000000000000000000000000060208301526155e2565b614a126001600160601b036149d161026084016137ec565b161515604051906149e360408361261f565b600b82527f6761735f7065725f64617900000000000000000000000000000000000000000060208301526155e2565b614a6964ffffffffff614a286102208401612c43565b16151560405190614a3a60408361261f565b600782527f656e64735f61740000000000000000000000000000000000000000000000000060208301526155e2565b614a738180613832565b80151580614cb7575b614abe9060405190614a8f60408361261f565b600682527f736572696573000000000000000000000000000000000000000000000000000060208301526155e2565b5f5b818110614bda57505050602081016001600160a01b03614adf8261381e565b1615614bd657614b4381614b3e614afd6001600160a01b039461381e565b3b151560405190614b0f60408361261f565b600882527f737472617465677900000000000000000000000000000000000000000000000060208301526155e2565b61381e565b16803b15611d065760405180927f7f419ba400000000000000000000000000000000000000000000000000000000825260406004830191015f915b60088310614ba857505050610104815f935afa8015611c9e57614b9e5750565b5f6125229161261f565b9080929350359067ffffffffffffffff8216809203611d065790815284926001019160209081019101614b7e565b5050565b80614c18614beb6001938587613868565b803515159081614c7a575b81614c5e575b81614c3e575b81614c1e575b5060405190614a8f60408361261f565b01614ac0565b62278d009150614c35606063ffffffff920161388d565b1611155f614c08565b905063ffffffff603c81614c546060850161388d565b1606161590614c02565b905063ffffffff614c716060830161388d565b16151590614bfc565b90507fff00000000000000000000000000000000000000000000000000000000000000614ca960408301613878565b5f1a60f81b16151590614bf6565b506004811115614a7c565b60089150614cd160ff91613810565b1611155f61497a565b620f42409150614ced62ffffff91613800565b16105f61491e565b620f42409150614d0862ffffff91613800565b16105f6148c0565b5f9060248110801561244157600a8214614dd9575b60018203614db7575b5060058114614dae5760048103614d825750620151805b8015614d6e5780614d5b614d6092420642612900565b613500565b600f81018091116127435791565b634e487b7160e01b5f52601260045260245ffd5b60098114908115614da3575b5015614d9c57610e10614d45565b505f905f90565b60069150145f614d8e565b50505f90600290565b614dc08261374f565b15614d2e571561244157614dd38161465a565b5f614d2e565b614de161537b565b614d25565b919264ffffffffff614df783612c43565b161561512e576004831015611bc5576005830293601e850194855464ffffffffff614e2186612c43565b1664ffffffffff8260401c1603615068575b505064ffffffffff855460681c168015801561505f575b6150565750614f29613f9193614f51959364ffffffffff93604051957f154078c2000000000000000000000000000000000000000000000000000000006020880152602487015284614e9b84612b9d565b1660448701526001600160801b03614eb560208501612baf565b16606487015284614ec860408501612b9d565b1660848701526001600160a01b03614ee260608501612420565b1660a48701526001600160a01b03614efc60808501612420565b1660c487015260a083013560e487015261010486015261012485015261012484526107026101448561261f565b16907f0000000000000000000000000000000000000000000000000000000000000000615643565b614f6463ffffffff835460901c16612b7a565b90825475ffffffff0000000000000000000000000000000000001975ffffffff0000000000000000000000000000000000008460901b16911617835560248110156124415780614fbf575b50505460681c64ffffffffff1690565b80614fcb60219261374f565b50149081615045575b50156150355760014201908142116127435761502e614ff864ffffffffff93613f48565b825471ffffffffff00000000000000000000000000191660689190911b71ffffffffff0000000000000000000000000016178255565b905f614faf565b64ffffffffff9061502e5f614ff8565b6003915063ffffffff16105f614fd4565b94505050505090565b50428111614e4a565b64ffffffffff61507a60408701612c43565b16600f81018091116127435761509e6150a391601d61510a95015460e01c90612900565b613f48565b906cffffffffff00000000000000006150bb87612c43565b60401b16906cffffffffff00000000000000001916178755869071ffffffffff000000000000000000000000001971ffffffffff0000000000000000000000000083549260681b169116179055565b75ffffffff0000000000000000000000000000000000001985541685555f80614e33565b5050505061513c600f61374f565b615144575f90565b61514e600f61465a565b5f90565b67ffffffffffffffff610e1042041690600b54600f0b9067ffffffffffffffff600e541683036152b9575b600f0b809101906f7fffffffffffffffffffffffffffffff1982126f7fffffffffffffffffffffffffffffff831317612743575f906001600160801b0319600b5416836001600160801b031617600b551315614bd6576019600b5460801d600f0b9282600f0b938413615295575b600e5460401c600f0b8413615248575b069161520883600f61350d565b90549060031b1c600f0b1261521b575050565b61522961252292600f61350d565b9091906001600160801b0383549160031b928116831b921b1916179055565b600e547fffffffffffffffff00000000000000000000000000000000ffffffffffffffff8460401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e556151fb565b600b546001600160801b036001600160801b03198560801b16911617600b556151eb565b6152c5600e600a6135b8565b7fffffffffffffffff00000000000000000000000000000000ffffffffffffffff600e549160401b77ffffffffffffffffffffffffffffffff000000000000000016911617600e5567ffffffffffffffff600e5416601819840184811161274357818111908218021860018101809111612743575b8381111561535b57508267ffffffffffffffff19600e541617600e5561517d565b806153718461522960196153769506600f61350d565b612c7e565b61533a565b5f5460ff8160a81c166125245760ff60a81b1975010000000000000000000000000000000000000000009116175f55600160801b5c60028101600160801b5d7911000000000000000000000000000000000000000000000000006001600160801b0182015d6002600160801b015f60ff1d91015d565b9190916153fc6143c6565b926040519160643684373d606481116155da575b5f843e7fffffffff000000000000000000000000000000000000000000000000000000008351169260446004820151910151637e004f7760e11b8514806155d1575b806155c6575b61559857505082159182615576575b5050816020850152801561554d575b8015615524575b15615489575060218252565b7fd48c440300000000000000000000000000000000000000000000000000000000811480156154fb575b156154bf5750601a8252565b7f7cf05fcb00000000000000000000000000000000000000000000000000000000036154f157612522601b5b83612b91565b61252260206154eb565b507fc04ad9190000000000000000000000000000000000000000000000000000000081146154b3565b507f5dd42bb600000000000000000000000000000000000000000000000000000000811461547d565b507f782b2567000000000000000000000000000000000000000000000000000000008114615476565b615590919250615587815a94612900565b60031c90613500565b115f80615467565b935093945050506024821015612441576155b8604051926154eb84612603565b5f6020830152604082015290565b506023821115615458565b50811515615452565b506064615410565b156155ea5750565b60446020916040519283917f69f2fc060000000000000000000000000000000000000000000000000000000083528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fd5b615661919392936156526143c6565b5061565b61468e565b9161571e565b918251602481101561244157156125245761567b8361472a565b61568b602084015160e01c6133ea565b8351906024821015612441576002600160801b01916040860151600160801b5c9460028601600160801b5d8160801c6156e5575b60801b1790610d001760c01b176001600160801b0184015d8060ff1d9060011b1891015d565b6001600160801b0391506156bf565b6133ff90600b54600f0b90600f0b818113906001600160801b03600c54169203815f031801613500565b9291909261572a6143c6565b935a916216e360840180851161274357831061470557815f92916020849351920190868603f4156146e157505056",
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"implementation\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"finder\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"payable\"},{\"type\":\"receive\",\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"BUFFER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"FINDER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVaneFinder\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"IMPLEMENTATION\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MODULE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"NOTICE\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountAt\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[{\"name\":\"account\",\"type\":\"tuple\",\"internalType\":\"structAccount\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"due\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"working\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"deferred\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"credit\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"paidUpTo\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"series\",\"type\":\"uint32[4]\",\"internalType\":\"uint32[4]\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unreported\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"accountOf\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structAccount\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"due\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"strikes\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"working\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"listening\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"deferred\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"credit\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"paidUpTo\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"series\",\"type\":\"uint32[4]\",\"internalType\":\"uint32[4]\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unreported\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"book\",\"inputs\":[{\"name\":\"due\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"}],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"clock\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tidy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earOpen\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"losses\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"earId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"noisyUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"closing\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"enrol\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"float\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"fund\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"headroom\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"leave\",\"inputs\":[],\"outputs\":[{\"name\":\"charged\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"noticeEndsAt\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"offer\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"proof\",\"type\":\"tuple\",\"internalType\":\"structProof\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onEvent\",\"inputs\":[{\"name\":\"emitter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"topics\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reclaim\",\"inputs\":[],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revive\",\"inputs\":[],\"outputs\":[{\"name\":\"live\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"shared\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structShared\",\"components\":[{\"name\":\"perWorker\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"perListener\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"workers\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"listeners\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supply\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"totalCredit\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"trackOf\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTrack\",\"components\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"market\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"heard\",\"type\":\"tuple\",\"internalType\":\"structFound\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"line\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"nextAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"triedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"lost\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"misses\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"vouches\",\"inputs\":[{\"name\":\"series\",\"type\":\"tuple\",\"internalType\":\"structSeries\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"withdrawCredit\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"CreditWithdrawn\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Funded\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"NoticeGiven\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Reclaimed\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Supplied\",\"inputs\":[{\"name\":\"supplier\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"WakeFailed\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"BadAmount\",\"inputs\":[{\"name\":\"asked\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"available\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotProven\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NothingSupplied\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NoticeRunning\",\"inputs\":[{\"name\":\"reclaimAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownAgent\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "VaneHub",
	Bin: "0x6101008060405260408161614a803803809161001b828561045c565b8339810103126104455760206100308261047f565b9101516001600160a01b038116808203610445576020600491604051928380926302534e8d60e21b82525afa908115610451575f91610413575b50608052640400000005805460ff1916600117905560a05260c081905260405160208101906001600160401b038211818310176103ff575f91604052526040519060015f3d813e6103fa575b6e5af43d82803e903d91602b57fd5bf3603783015260288201527361002d3d81600a3d39f3363d3d373d3d3d363d736014820152603781525f6057820152607781019081604052600a606092825192600a8411156103f2575b8383106103a4575b505050506020815191012060e05234610188575b604051615c099081610541823960805181818161176c0152818161221e015281816145900152614653015260a0518181816108320152818161226101528181612f100152615933015260c05181611b92015260e051816120550152f35b6001546001600160801b0316478181119190030234810390341002633b9aca00811080610395575b610367575b640400000008545f5264040000000960205260405f20335f5260205260405f209081548060d81c610340575b506404000000065490620f4240820180921161031f576001810180911161031f5761020c91346104ad565b81546102229082906001600160d81b0316610493565b91600160d81b831015610333576102499260018060d81b0316905564040000000654610493565b6404000000068190556001546001600160801b03164781811191900302640400000007546001549091906001600160801b03164781811191900302916001830180931161031f57620f4240840180941161031f576801bc16d674ec800000936102d7936102b5926104ad565b6001546001600160801b031647818111919003028181109082180218906104a0565b1060ff80196404000000055416911617640400000005556040513481527f6473c9f7da8f23a3d810f05b3e8fb3945f0ad17deadcc09e302cdf5d58e48fe760203392a261012b565b634e487b7160e01b5f52601160045260245ffd5b6335278d125f526004601cfd5b6404000000075461035a916001600160d81b0316906104a0565b640400000007555f6101e1565b640400000008546001810180911161031f575f640400000007555f64040000000655640400000008556101b5565b506404000000065415156101b0565b909350918190039183918101601f8401601f19165b8181015183820160770152601f1901908482156103d75750906103b9565b91505060b791015f609782015201604052525f808080610117565b83925061010f565b6100b6565b634e487b7160e01b5f52604160045260245ffd5b90506020813d602011610449575b8161042e6020938361045c565b810103126104455761043f9061047f565b5f61006a565b5f80fd5b3d9150610421565b6040513d5f823e3d90fd5b601f909101601f19168101906001600160401b038211908210176103ff57604052565b51906001600160a01b038216820361044557565b9190820180921161031f57565b9190820391821161031f57565b818102929181158285048214178302156104c8575050900490565b82905f1981840985811086019003920990825f03831692818111156105335783900480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170290565b63ae47f7025f526004601cfdfe60c06040526004361015610233575b3615610018575f80fd5b610020612ae0565b610039476001600160801b036001541680820391110290565b34810390341002633b9aca00811080610224575b6101f6575b640400000008545f5264040000000960205260405f206001600160a01b0333165f5260205260405f209081548060d81c6101d0575b506404000000065490620f424082018092116101bc57600181018091116101bc576100b291346134e9565b6100c6816001600160d81b038454166129d8565b917b010000000000000000000000000000000000000000000000000000008310156101af576001600160d81b0361010693169055640400000006546129d8565b640400000006556801bc16d674ec800000610148610133476001600160801b036001541680820391110290565b61014264040000000754612cdf565b906126b0565b1060ff80196404000000055416911617640400000005556040513481527f6473c9f7da8f23a3d810f05b3e8fb3945f0ad17deadcc09e302cdf5d58e48fe760203392a26101a464ffffffffff61019c61357c565b9050166135ad565b5060ff195f5c165f5d005b6335278d125f526004601cfd5b634e487b7160e01b5f52601160045260245ffd5b6001600160d81b036101e99116640400000007546126b0565b640400000007555f610087565b64040000000854600181018091116101bc575f640400000007555f6404000000065564040000000855610052565b5064040000000654151561004d565b5f3560e01c806301f55032146123fc57806301ffc9a71461238c578063047fc9aa1461228557806304a14e7414612242578063094d3a34146121ff5780631515532514611fef578063155a720514611f685780632302440814611e2857806324bb01da14611bb65780633a4741bd14611b735780634bfee68614611b56578063502b7469146119e357806353edf33d14610d9a5780635f23517914610bdb57806365ee207914610b4b57806368ccaa5214610b185780637126be5f14610a945780638086b8ba14610a3c57806380e9071b1461096657806382e568bc1461074b5780638fbc3ecd1461072957806391ddadf41461058c57806395851a651461054f578063a43d640414610529578063af3e31ae146104a7578063cc0767a71461047c578063d66d9e19146103c6578063e4af29fc146103a05763f6e6eb7e0361000e573461039c575f36600319011261039c57602060ff64040000000554166040519015158152f35b5f80fd5b3461039c575f36600319011261039c57602063ffffffff60015460801c16604051908152f35b3461039c575f36600319011261039c576103de612ae0565b6103e733612d45565b64010000000081101561046857600281901b6003810180547fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff1690556020916006919061043390612d97565b61044464ffffffffff61019c61357c565b50018054906001600160a01b038216905560ff195f5c165f5d6040519060a01c8152f35b634e487b7160e01b5f52603260045260245ffd5b3461039c575f36600319011261039c57602064ffffffffff6404000000055460081c16604051908152f35b3461039c57602036600319011261039c576001600160a01b036104c861252c565b165f52600260205260405f205464010000000063ffffffff82161015610468576105116105036403fffffffc60409360021b16600301612a6a565b61050b613480565b90612a4c565b60ff6404000000055416825191825215156020820152f35b3461039c575f36600319011261039c5760206001600160801b0360015416604051908152f35b3461039c575f36600319011261039c57610567612ae0565b602061057a64ffffffffff61019c61357c565b60ff195f5c165f5d6040519015158152f35b3461039c575f36600319011261039c576040516105a88161258e565b5f8152602081015f9052604081015f9052606081015f9052608081015f905260a081015f905260c081015f905260e081015f905261010081015f9052610120015f90526040516105f78161258e565b6404000000035467ffffffffffffffff811691828152602081018260401c64ffffffffff16815260408201928060681c67ffffffffffffffff168452606083018160a81c64ffffffffff168152608084018260d01c60ff161515815260a08501918360d81c60ff161515835260c086019360e01c60ff168452640400000004549660e087019567ffffffffffffffff891687526101008801978960401c64ffffffffff168952610120019860681c64ffffffffff168952604051998a525164ffffffffff1660208a01525167ffffffffffffffff1660408901525164ffffffffff166060880152511515608087015251151560a08601525160ff1660c08501525167ffffffffffffffff1660e08401525164ffffffffff166101008301525164ffffffffff1661012082015261014090f35b3461039c575f36600319011261039c576020604051670de0b6b3a76400008152f35b3461039c57366003190160c0811261039c5760801361039c57604036608319011261039c57610778612ae0565b6040517f4cc034d200000000000000000000000000000000000000000000000000000000815260043560048201526024356001600160a01b03811680910361039c5760248201526044356001600160c01b0319811680910361039c57604482015260643563ffffffff811680910361039c5760648201526084359064ffffffffff821680920361039c5781608482015260a4356001600160801b03811680910361039c578060a483015260c08260c4816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa91821561095b575f92610920575b5061087461086f366128e4565b612dd0565b9264ffffffffff835116158015610912575b6108e457505064ffffffffff6020820151169164010000000081101561046857600b029164ffffffffff64040000000e84015460281c16106108cd575b60ff195f5c165f5d005b6108dd9164040000000c0161427f565b80806108c3565b7fee9b82e1000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5063ffffffff841615610886565b90915060c03d60c011610954575b610938818361261d565b810160c08282031261039c5761094d91612e34565b9083610862565b503d61092e565b6040513d5f823e3d90fd5b3461039c575f36600319011261039c5761097e612ae0565b60206109886130bb565b80151580610a0a575b806109fb575b6109d3575b806109c4575b6109b364ffffffffff61019c61357c565b5060ff195f5c165f5d604051908152f35b6109ce8133612df2565b6109a2565b806109f69167016345785d8a00001067016345785d8a00008218028118906126b0565b61099c565b50610a04613344565b15610997565b50610a2d81610a28476001600160801b036001541680820391110290565b6126b0565b671bc16d674ec8000011610991565b3461039c57602036600319011261039c576001600160a01b03610a5d61252c565b610a6561263f565b50165f526002602052610a90610a8463ffffffff60405f2054166126dd565b60405191829182612429565b0390f35b3461039c575f36600319011261039c57610aac612890565b506080604051610abb81612572565b63ffffffff5f54816001600160601b038216938481526001600160601b0360208201818560601c16815260606040840193858760c01c168552019460e01c8552604051968752511660208601525116604084015251166060820152f35b3461039c575f36600319011261039c576020610b43476001600160801b036001541680820391110290565b604051908152f35b3461039c57366003190160a0811261039c5760801361039c57608435610b7361086f366128e4565b9064010000000082101561046857600b602092028115159182610b9d575b50506040519015158152f35b64040000000e82015464ffffffffff1681149250908215610bc2575b50508280610b91565b640400000012015464ffffffffff161490508280610bb9565b3461039c57604036600319011261039c576004356024356003811015918261039c57610c05612ae0565b610c0e33612d45565b91640100000000831015610468578260021b6003019283549160ff8360d81c1680610d7e575b80610d02575b6020965015610c94575b505050610c5864ffffffffff61019c61357c565b9182610c73575b505060ff195f5c165f5d6040519015158152f35b5460d81c60ff1691508115610c8b575b508280610c5f565b90501582610c83565b610cfa92610cd3610cf5927fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff610cc9886130a3565b93168855876129f8565b855464ffffffffff60a01b191660a09190911b64ffffffffff60a01b16178555565b612d97565b838080610c44565b509464ffffffffff8360a01c16848114918215610d25575b505094602095610c3a565b90915060ff8460f01c169182610d41575b506020905087610d1a565b90915084610d725750610d5e57846002602096145b909587610d36565b634e487b7160e01b5f52602160045260245ffd5b60209691508410610d56565b505f955060c883901c60ff166003811015610d5e578114610c34565b3461039c57606036600319011261039c57610db361252c565b60243567ffffffffffffffff811161039c573660238201121561039c57806004013567ffffffffffffffff811161039c573660248260051b8401011161039c576044359167ffffffffffffffff831161039c573660238401121561039c5782600401359167ffffffffffffffff831161039c57366024848601011161039c57610e3a612ae0565b5a61520881018091116101bc573660a00260a0810436036101bc57610e5e916129d8565b946109c4860186116101bc5761010033148015906119d9575b6119c6578115610468576001600160a01b0316602483013561010082148080611974575b156116a55750505050505050610eaf614003565b64ffffffffff610c2060405190610ec6818361261d565b60608252601f19013660208301375f81525f6301e8480093610ee661357c565b94909416935b63ffffffff81168015158061169b575b1561168a578451958615158061164d575b6115ca5750610f1a6128b4565b60a0525a60805264010000000082101561046857610f3d8260021b600301613c6b565b9081608060a051015260a051526001600160801b0360048360021b0154164264ffffffffff8460021b6003015460a01c161115611058575b90610fa89291610f903a610f8b5a6080516126b0565b6129e5565b828211929091039190910281811191900302906139f2565b610fe4610fb75a6080516126b0565b92610fde610fcd606060a05101958651906126b0565b604060a051019581875251906129d8565b906129d8565b9151948560011b957f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8116036101bc576301312d0086018096116101bc57858164ffffffffff9711908218021893600181018452602060a0519160051b8501015261104d61357c565b959095169394610eec565b62989680611076989498979592979693963a8984038a851102612a4c565b60a08051018190521061159c578560021b6003015460ff8160c81c166003811015610d5e5760011480602060a05101525f146115935760ff809160e81c165b16976110c089614101565b986110ce6040519a8b61261d565b808a526110dd601f1991614101565b015f5b81811061157b5750505f5b89518110156112355763ffffffff6111098260058b60021b01612854565b90549060031b1c169061111c818c614119565b5164010000000083101561046857600b83025f4264ffffffffff64040000000e84015460281c16111580611206575b90600195611180949392611186575b866111729164100000000c019260201b17825c6129d8565b905d64040000000c01615b8c565b016110eb565b9050611172866111d75a6111d060a0805101516111a161566d565b906111b8600c60ff6404000000035460e01c161190565b918181109082180218851c8864040000000c016156c2565b5a906126b0565b92606060a051016111e98582516129d8565b905260a0805101518480820391110260a08051015291505061115a565b50919064ffffffffff64040000001682015460281c1692600a84018094116101bc57919290919042101561114b565b50939690929591949760a08051015190620f423f198201620f424083110261125b61566d565b906001600160a01b038660021b60030154169060ff64040000000554169360068860021b0194855460a01c90604051977faa55a3a100000000000000000000000000000000000000000000000000000000895260848901608060048b01528451809152602060a48b019501905f905b80821061150857505050939e9f9e88809692945f94829660609a98602485015215156044840152606483015203948181109082180218f15f91815f945f936114b1575b506113c2575050505061135a60ff8360021b600301546001600160a01b0381167f25dfc3f94d0cbc3ce0ef0fedcd680a1b6e4105378cd6e6f4fee4089157477bd15f80a260d01c16614e9b565b92836005029360058504036101bc57611385611379610fa895426129d8565b8460021b600301614975565b506113b96113988460021b60030161569e565b8460021b6003019060ff60d01b1960ff60d01b83549260d01b169116179055565b90919250610f75565b80546001600160a01b03169055919491156114aa576113e68460021b60030161569e565b905b8061147957506114749061144b610fa89661143f5f935b600360028a901b0180547fff00ffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffff1660d09290921b60ff60d01b16919091179055565b8660021b6003016129f8565b8460021b6003019064ffffffffff60a01b1964ffffffffff60a01b83549260a01b169116179055565b6113b9565b90600142018042116101bc57610fa89661143f6114a485846114749761144b961190821802186130a3565b936113ff565b5f906113e8565b9350915092506060823d8211611500575b816114cf6060938361261d565b8101031261039c57815192602083015192600384101561039c576040015193841515850361039c579293918d61130d565b3d91506114c2565b909195602060c060019260a08a5164ffffffffff81511683526001600160801b0385820151168584015264ffffffffff60408201511660408401526001600160a01b0360608201511660608401526001600160a01b036080820151166080840152015160a08201520197019201906112ca565b808b602080936115896128b4565b92010152016110e0565b5060ff5f6110b5565b919490939561012c9793974201928342116101bc576115c4610fa8948460021b600301614975565b506113b9565b939496505063ffffffff9194505b16151580611643575b1561162d5750600143018043116101bc5761161892611604610a289242906143c0565b5061160d614564565b6109c45a91016126b0565b6105dc81018091116101bc576108c391614139565b6116189261163d610a28926137ab565b5061160d565b50428111156115e1565b50606087148015611681575b80610f0d57506401000000008310156104685760ff8360021b6003015460d01c161515610f0d565b50875a10611659565b5063ffffffff9194929395506115d8565b5042861115610efc565b8061194b575b156117625750505050505061173c611735611741926116c9426130a3565b7fffffffffffff0000000000ffffffffffffffffffffffffffffffffffffffffff64ffffffffff60a81b640400000003549260a81b169116176404000000035563ffffffff5f5460c01c16158015611753575b1561174657611729613344565b506109c45a91016126b0565b3a906129e5565b61305a565b6108c3565b61174e613ef1565b61160d565b5061175c613ec5565b1561171c565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001682149081611921575b501561190f5750600181116118ed575b50505050600f61012c42061161186d575b6117356117d1915f5460e01c155f146118585761160d613f61565b5f54908160e01c806117e6575b5050506108c3565b61184761183561183077ffffffffffffffffffffffff000000000000000000000000937fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff95613fe4565b612a9a565b6001600160601b038560601c166126bd565b60601b169116175f558080806117de565b611860613ec5565b1561160d5761174e613ef1565b6404000000045464ffffffffff8160401c1680421142821802189161070883018093116101bc57620151804201918242116101bc576cffffffffff00000000000000006118c885856117d197611735971090821802186130a3565b60401b16906cffffffffff0000000000000000191617640400000004559150506117b6565b6001101561046857604460246119069401910135612eb2565b818080806117a5565b63472511eb60e11b5f5260045260245ffd5b7fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd91501487611795565b507f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec881146116ab565b507f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d8987821480610e9b57507f758ef516c6953f00626f7bc382a398f5ddc4e9b44c86035e7c0c0a7b8a9b46ae8214610e9b565b63472511eb60e11b5f523260045260245ffd5b5030321415610e77565b3461039c57604036600319011261039c576119fc61252c565b60243590611a08612ae0565b8190611a1381612d45565b92640100000000841015610468578360021b906001600160a01b036006830154163303611b43576001600160801b03600183600301611a5a611a5482613c6b565b82613cb5565b015416905f1914611b3b575b808411611b2557611b1485610cf58686866001600160801b03611a996004611a8d86612abb565b930192828454166129b8565b166001600160801b0319825416179055611ab282612abb565b6001600160801b03196001600160801b03611ad2600154938285166129b8565b169116176001557f6b00960292e7976c9eb5434816470b38a441061eee645921536131ccb937cafe60206001600160a01b03604051938585521692a233612df2565b6101a464ffffffffff61019c61357c565b83630a1b4b6f60e31b5f5260045260245260445ffd5b925082611a66565b63472511eb60e11b5f523360045260245ffd5b3461039c575f36600319011261039c5760206040516202a3008152f35b3461039c575f36600319011261039c5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461039c57608036600319011261039c575f60c0604051611bd681612542565b611bde612890565b8152611be86128b4565b6020820152611bf56128b4565b60408201528260608201528260808201528260a08201520152611c1a61086f366128e4565b64010000000081101561046857600b610280910260ff60405191611c3d83612542565b604051611c4981612572565b8164040000000c0154815264040000000d8201546001600160a01b03811660208301526001600160c01b03198160201b16604083015260e01c60608201528352611c9964040000000e820161294b565b6020840190815264ffffffffff640400000016611cbc640400000012850161294b565b936040870194855201549281606087018186168152611e056080890193838860281c168552611da560a08b01978a8a60501c16151589528a60c08d019a60581c168a5263ffffffff6060604051809e5190815181526001600160a01b03602083015116602082015260406001600160c01b0319818401511691015201511660608d01525160808c019060a0809164ffffffffff815116845264ffffffffff60208201511660208501526001600160801b0360408201511660408501526001600160a01b0360608201511660608501526001600160a01b0360808201511660808501520151910152565b51805164ffffffffff9081166101408c01526020820151166101608b015260408101516001600160801b03166101808b015260608101516001600160a01b039081166101a08c01526080820151166101c08b015260a001516101e08a0152565b511661020087015251166102208501525115156102408401525116610260820152f35b602036600319011261039c57611e3c61252c565b611e44612ae0565b3415611f5157611e5381612d45565b90640100000000821015610468578160021b90611e6f34612abb565b6001600160801b03611e88600485019282845416612870565b166001600160801b0319825416179055611ea134612abb565b6001600160801b03196001600160801b03611ec160015493828516612870565b169116176001556040513481527f3b5083eec1a1116c56de5d6841cff8efc6a0aec9850e836ec509d6ce024ea56160206001600160a01b0333941692a36003015460ff8160d81c1615908115611f37575b50611f28576101a464ffffffffff61019c61357c565b611f3190612d97565b80611b14565b60ff915060c81c166003811015610d5e5760021482611f12565b630a1b4b6f60e31b5f525f6004525f60245260445ffd5b3461039c57602036600319011261039c576040611f8361252c565b6404000000085490815f52640400000009602052825f206001600160a01b0382165f52602052611fbe6001600160d81b03845f205416612cdf565b915f526404000000096020526001600160a01b03835f2091165f52602052815f205460d81c82519182526020820152f35b3461039c57604036600319011261039c5761200861252c565b6024359067ffffffffffffffff821161039c573660238301121561039c57816004013567ffffffffffffffff811161039c573660248260071b8501011161039c57612051612ae0565b333f7f000000000000000000000000000000000000000000000000000000000000000003611b4357335f52600260205263ffffffff60405f2054168015612183575b6401000000008110156104685760029291921b9081600301906120b584612af6565b7fffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7dff000000000000000000000000000000000000000000000000000000000084549260e81b1691161782556001600160a01b036006840191166001600160a01b03198254161790556001600160a01b0333166001600160a01b031982541617905560055f9101905b828110156108c35760019061215a60248260071b870101612b06565b6121648285612854565b63ffffffff80839493549260031b9316831b921b19161790550161213e565b5060015461219963ffffffff8260801c1661283d565b907fffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffffff73ffffffff000000000000000000000000000000008360801b16911617600155335f52600260205260405f2063ffffffff821663ffffffff19825416179055612093565b3461039c575f36600319011261039c5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461039c575f36600319011261039c5760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b5f36600319011261039c57612298612ae0565b6122b1476001600160801b036001541680820391110290565b34810390341002633b9aca0081108061237d575b61234f575b640400000008545f5264040000000960205260405f206001600160a01b0333165f5260205260405f209081548060d81c61232957506404000000065490620f424082018092116101bc57600181018091116101bc576100b291346134e9565b6001600160d81b036123429116640400000007546126b0565b6404000000075582610087565b64040000000854600181018091116101bc575f640400000007555f64040000000655640400000008556122ca565b506404000000065415156122c5565b3461039c57602036600319011261039c576004356001600160e01b0319811680910361039c57807f01ffc9a700000000000000000000000000000000000000000000000000000000602092149081156123eb575b506040519015158152f35b6353edf33d60e01b915014826123e0565b3461039c57602036600319011261039c5760043563ffffffff8116810361039c57610a84610a90916126dd565b9190916102008101926001600160a01b03815116825264ffffffffff602082015116602083015260408101516003811015610d5e57604083015260ff606082015116606083015260808101511515608083015260a0810151151560a083015260ff60c08201511660c083015260e0810151151560e08301526001600160801b03610100820151166101008301526001600160801b036101208201511661012083015261014081015161014083015f905b60048210612510575050506001600160601b03610180826001600160a01b036101606101e0950151166101c0860152015116910152565b60208060019263ffffffff8651168152019301910190916124d9565b600435906001600160a01b038216820361039c57565b60e0810190811067ffffffffffffffff82111761255e57604052565b634e487b7160e01b5f52604160045260245ffd5b6080810190811067ffffffffffffffff82111761255e57604052565b610140810190811067ffffffffffffffff82111761255e57604052565b6101a0810190811067ffffffffffffffff82111761255e57604052565b60c0810190811067ffffffffffffffff82111761255e57604052565b60a0810190811067ffffffffffffffff82111761255e57604052565b610160810190811067ffffffffffffffff82111761255e57604052565b90601f8019910116810190811067ffffffffffffffff82111761255e57604052565b6040519061264c826125ab565b5f610180838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e0820152826101008201528261012082015260405161269a60808261261d565b6080368237610140820152826101608201520152565b919082039182116101bc57565b906001600160601b03809116911601906001600160601b0382116101bc57565b6126e561263f565b506401000000008110156104685760021b908160030191604051612708816125ab565b83546001600160a01b038116825264ffffffffff8160a01c16602083015260ff8160c81c16916003831015610d5e5760ff612838926001600160801b03946040840152818160d01c166060840152818160d81c1615156080840152818160e01c16151560a0840152818160e81c1660c084015260f01c16151560e082015261280b6006600486015495610100840196868116885260801c61012085015260405163ffffffff60058301548181168352818160201c166020840152818160401c16604084015260601c1660608201526127e160808261261d565b6101408501520154916001600160a01b03831661016082015261018081019260a01c835296612a6a565b906001600160601b0361283061282761183085888a51166126b0565b828451166126bd565b169052612abb565b169052565b63ffffffff1663ffffffff81146101bc5760010190565b919091600483101561046857601c908360031c019260021b1690565b906001600160801b03809116911601906001600160801b0382116101bc57565b6040519061289d82612572565b5f6060838281528260208201528260408201520152565b604051906128c1826125c8565b5f60a0838281528260208201528260408201528260608201528260808201520152565b608090600319011261039c57604051906128fd82612572565b8160043581526024356001600160a01b038116810361039c5760208201526044356001600160c01b03198116810361039c5760408201526064359063ffffffff8216820361039c5760600152565b90604051612958816125c8565b60a0600382946001600160801b03815464ffffffffff8116865264ffffffffff8160281c16602087015260501c1660408501526001600160a01b0360018201541660608501526001600160a01b0360028201541660808501520154910152565b906001600160801b03809116911603906001600160801b0382116101bc57565b919082018092116101bc57565b818102929181159184041417156101bc57565b906003811015610d5e577fffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffff79ff0000000000000000000000000000000000000000000000000083549260c81b169116179055565b8115612a56570490565b634e487b7160e01b5f52601260045260245ffd5b6001600160801b03612a906001830154612a868382169461349f565b9060801c906129b8565b1680820391110290565b6c010000000000000000000000008110156101af576001600160601b031690565b7001000000000000000000000000000000008110156101af576001600160801b031690565b60ff5f5c16611b4357600160ff195f5c16175f5d565b6101008110156101af5760ff1690565b9060808236031261039c5760405191612b1e83612572565b8035928381526020820135916001600160a01b038316830361039c578260208301526040810135906001600160c01b03198216820361039c5760609082604085015201359163ffffffff8316830361039c5780836060612b7f93015261398a565b805f5264040000000b60205263ffffffff60405f20541680612cd7575064040000000a5490612bb363ffffffff831661283d565b9163ffffffff83169063ffffffff19161764040000000a555f5264040000000b60205260405f2063ffffffff821663ffffffff19825416179055809564010000000082101561046857600b64040000000d9202908164040000000c015501926001600160a01b038116810361039c576001600160a01b03166001600160a01b03198454161783556001600160c01b03198116810361039c5782547fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff1660209190911c7bffffffffffffffff00000000000000000000000000000000000000001617825563ffffffff8116810361039c577bffffffffffffffffffffffffffffffffffffffffffffffffffffffff6001600160e01b031983549260e01b169116179055565b955050505050565b612cf8476001600160801b036001541680820391110290565b600181018091116101bc576404000000065490620f424082018092116101bc57612d21926134e9565b612d3a476001600160801b036001541680820391110290565b818110908218021890565b6001600160a01b031690815f52600260205263ffffffff60405f205416918215612d6c5750565b7f8d3e45f6000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b64010000000081101561046857806001600160801b036001612dce9360021b600301612dc5611a5482613c6b565b015416906139f2565b565b612dd99061398a565b5f5264040000000b60205263ffffffff60405f20541690565b5f80809338935af115612e0157565b63b12d13eb5f526004601cfd5b51906001600160a01b038216820361039c57565b519064ffffffffff8216820361039c57565b91908260c091031261039c57604051612e4c816125c8565b8092612e5781612e22565b8252612e6560208201612e22565b602083015260408101516001600160801b038116810361039c5760a09182916040850152612e9560608201612e0e565b6060850152612ea660808201612e0e565b60808501520151910152565b906064610140928460405195869485937f829e7369000000000000000000000000000000000000000000000000000000008552600485015260406024850152816044850152848401375f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa805f925f92612fbd575b50612f4d575050565b64ffffffffff815116158015612f8a575b612f8657612f7682612f7b83612f76612dce96612dd0565b613d49565b5f6020820152612dd0565b5050565b5064ffffffffff602082015116612fab63ffffffff606085015116426129d8565b90600f82018092116101bc5711612f5e565b925090506101403d8111613053575b612fd6818461261d565b820191808303610140811261039c5760801361039c5760405192612ff984612572565b8151845261300960208301612e0e565b602085015260408201516001600160c01b03198116810361039c576040850152606082015163ffffffff8116810361039c57606085015261304c91608001612e34565b905f612f44565b503d612fcc565b5f549063ffffffff8260c01c16908161307257505050565b61308a6118306001600160601b039361309293613fe4565b8284166126bd565b16906001600160601b031916175f55565b650100000000008110156101af5764ffffffffff1690565b640400000008545f5264040000000960205260405f206001600160a01b0333165f5260205260405f20908154916001600160d81b0383169283156133185760d81c15806132fc575b61311f610133476001600160801b036001541680820391110290565b90640400000005549060ff6801bc16d674ec800000841016928360ff198416176404000000055563ffffffff5f5460c01c16151590816132e9575b506131f4575b5050505061319461317083612cdf565b9261318181640400000006546126b0565b64040000000655640400000007546126b0565b64040000000755640400000008545f5264040000000960205260405f206001600160a01b0333165f526020525f60408120556040518281527fcab347be18c8c37ef504626a027a12ea6725f491b5f5b154778d8d0c54f7841e60203392a2565b6132385750505460d81c80421061320d57808080613160565b7f7a537613000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b90919293506202a30042018042116101bc57613253906130a3565b9165ffffffffff008360081b169165ffffffffffff19161717640400000005556001600160d81b037fffffffffff00000000000000000000000000000000000000000000000000000083549260d81b16911617905564ffffffffff6404000000055460081c166040519081527f193915fef053259e7a48b99648722b4ef594c631bb0734606c9a5b120b8d524260203392a25f90565b6801c9f78d2893e400009150105f61315a565b61330c84640400000007546129d8565b64040000000755613103565b7fb868c488000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b67ffffffffffffffff64040000000354168015159081613455575b50613437575b67ffffffffffffffff6404000000035460681c16801515908161340c575b506133d7575b613391613f61565b6404000000035467ffffffffffffffff81161590816133c0575b816133b4575090565b60ff915060d81c161590565b905067ffffffffffffffff8160681c1615906133ab565b7fffffffffffffffffffffff0000000000000000ffffffffffffffffffffffffff640400000003541664040000000355613389565b905061341781614e59565b908115613426575b505f613383565b6134309150614368565b155f61341f565b67ffffffffffffffff19640400000003541664040000000355613365565b905061346081614e59565b90811561346f575b505f61335f565b6134799150614368565b155f613468565b633b9aca0048018048116101bc576401a13b8600818111908218021890565b905f915460ff8160d81c166134d7575b60e01c60ff166134bb57565b906134d4906001600160601b035f5460601c1690612870565b90565b5f546001600160601b031692506134af565b81810292918115828504821417830215613504575050900490565b82905f1981840985811086019003920990825f038316928181111561356f5783900480600302600218808202600203028082026002030280820260020302808202600203028082026002030280910260020302936001848483030494805f0304019211900302170290565b63ae47f7025f526004601cfd5b63ffffffff640f0000000c5460681c16906401000000008210156104685764ffffffffff82640f0000000c01541690565b801580801561379c575b61378e5750600242018042116101bc578181119082180290818118906135db61432e565b159283613772575b83613756575b838061374e575b61372d575b83159182613702575b5050806136fb575b806136f4575b806136d8575b806136a1575b613641575b506136286001614625565b61363260016146af565b908161363c575090565b905090565b61364a816144c6565b604681018091116101bc5761365e906130a3565b71ffffffffff000000000000000000000000001971ffffffffff00000000000000000000000000640400000004549260681b16911617640400000004555f61361d565b5064ffffffffff6404000000045460681c168082119081156136c4575b50613618565b9050604682018083116101bc57105f6136be565b506136ef600c60ff6404000000035460e01c161190565b613612565b505f61360c565b5081613606565b909193506103e88302918383046103e814911417156101bc578161372591614493565b915f806135fe565b925061374867ffffffffffffffff6404000000035416614368565b926135f5565b5060016135f0565b92508164ffffffffff6404000000035460401c161115926135e9565b92508064ffffffffff6404000000035460401c161015926135e3565b9050613798613344565b5090565b506137a5613ec5565b156135b7565b801580801561397b575b61378e5750600242018042116101bc578181119082180290818118906137d961432e565b15928361395f575b83613943575b838061393c575b61391b575b831591826138f0575b5050806138e9575b806138e1575b806138c5575b8061388e575b61382e575b506138255f614625565b6136325f6146af565b613837816144c6565b604681018091116101bc5761384b906130a3565b71ffffffffff000000000000000000000000001971ffffffffff00000000000000000000000000640400000004549260681b16911617640400000004555f61381b565b5064ffffffffff6404000000045460681c168082119081156138b1575b50613816565b9050604682018083116101bc57105f6138ab565b506138dc600c60ff6404000000035460e01c161190565b613810565b50600161380a565b5081613804565b909193506103e88302918383046103e814911417156101bc578161391391614493565b915f806137fc565b925061393667ffffffffffffffff6404000000035416614368565b926137f3565b505f6137ee565b92508164ffffffffff6404000000035460401c161115926137e7565b92508064ffffffffff6404000000035460401c161015926137e1565b50613984613ec5565b156137b5565b8051906001600160e01b031960208201519160606001600160c01b03196040830151169101519060405193602085019586526001600160601b03199060601b166040850152605484015260e01b16605c820152604081526139ec60608261261d565b51902090565b906401000000008210156104685764ffffffffff82640f0000000c015416613c5d575b8160021b9081600301805460ff64ffffffffff8260a01c169160c81c16816003821015610d5e576002821480613c48575b613be7575b5082549060ff8260d01c16428403428511028060fa029060fa8204036101bc576298968082613a83936003106003821802181b6129d8565b8315159586613bd4575b50509484955f96613aa7575b50505050612dce9350614c5a565b600114613aed575b5050600580820491061515016005810290808204600514901517156101bc57612dce94613ade613ae4926130a3565b90614a9f565b5f808080613a99565b90945060ff5f929560e81c168060054264ffffffffff6404000000045460401c16119301915b613b2257505050925f80613aaf565b613b2b9061412d565b9263ffffffff613b3b8584612854565b90549060031b1c1664010000000081101561046857600b6404000000169102015460ff8160501c1615613bcc578315613bb757613b8761ffff64ffffffffff603c935b169216426129d8565b8111613b9857505082600193613b13565b90939660091982019182116101bc578181899310908218021896613b13565b613b8761ffff64ffffffffff61012c93613b7e565b509280613b13565b6401a13b86009004101594505f80613a8d565b613bf8613bf2613480565b86612a4c565b6301e8480011613c3d57613c0d5f5b426129d8565b90818115918215613c33575b505015613a4b57613c2c91925083614975565b905f613a4b565b119050815f613c19565b613c0d61012c613c07565b506401a13b860085046301e848001115613a46565b613c66826147ce565b613a15565b90612dce6001613c7a8461349f565b9301926001600160801b03613c93855460801c836129b8565b1693906001600160801b036001600160801b031983549260801b169116179055565b60036001820191613cd86001600160801b03845416948086108682180218612a9a565b926001600160801b03806001600160601b03861680970316166001600160801b03198254161790550190815460a01c016001600160a01b036001600160a01b03198084549360a01b161691161790556001600160801b03196001600160801b03600154928184160316911617600155565b6401000000008110156104685763ffffffff600b82029116158015613e9e575b612f865760a064040000001692613e1f640400000012840164ffffffffff808451161664ffffffffff19825416178155613dcf64ffffffffff602085015116829069ffffffffff000000000082549160281b169069ffffffffff00000000001916179055565b604083015181547fffffffffffff00000000000000000000000000000000ffffffffffffffffffff1660509190911b79ffffffffffffffffffffffffffffffff0000000000000000000016179055565b6001600160a01b036060820151166001600160a01b03640400000013850191166001600160a01b03198254161790556001600160a01b036080820151166001600160a01b03640400000014850191166001600160a01b03198254161790550151640400000015820155016bff00ffffffffff0000000000198154169055565b5064ffffffffff60208301511664ffffffffff64040000001283015460281c161015613d69565b613ecd614df9565b6001600160801b036001541690671bc16d674ec8000082018092116101bc57101590565b613ef961432e565b15612dce57613f06614e18565b600242018042116101bc576103e881028181046103e814821517156101bc5781613f2f91614493565b80613f45575b613f3c5750565b612dce906144c6565b50613f5c600c60ff6404000000035460e01c161190565b613f35565b60ff6404000000035460d81c1680613faa575b613f7a57565b67ffffffffffffffff1964040000000454166404000000045560ff60d81b19640400000003541664040000000355565b5067ffffffffffffffff6404000000045416613fc581614e59565b908115613fd3575b50613f74565b613fdd9150614368565b155f613fcd565b908015613ff657808204910615150190565b6365244e4e5f526004601cfd5b6404000000035467ffffffffffffffff811690811580156140ee575b612f865761402b61432e565b156140ad5750614039614e18565b60ff6404000000035467ffffffffffffffff1981166404000000035560d01c1615908161409c575b5061406857565b7a01000000000000000000000000000000000000000000000000000060ff60d01b1964040000000354161764040000000355565b6140a69150614e59565b155f614061565b60ff8160e01c16801580156140c5575b505050614039565b6101bc5760ff60e01b60ff60e01b19915f190160e01b16911617640400000003555f80806140bd565b504264ffffffffff8260401c161161401f565b67ffffffffffffffff811161255e5760051b60200190565b80518210156104685760209160051b010190565b80156101bc575f190190565b919082511561426e57825161414d91613fe4565b91610bb883018093116101bc575f5b81518110156142685761416f8183614119565b51805164010000000063ffffffff82161015610468576403fffffffc9060021b16806003019160056141a58860408401516129d8565b6020830151909390156142605760ff80865460e81c165b1691829101915b6141f0575050916141e46141ea92610fde6080600197960151913a906129e5565b90613cb5565b0161415c565b6141f99061412d565b9263ffffffff6142098584612854565b90549060031b1c1664010000000081101561046857849161425a9164100000000c0190815c9161425361424563ffffffff85168560201c612a4c565b9360018560201b17906126b0565b905d6129d8565b936141c3565b60ff5f6141bc565b50509050565b612dce91925061173c903a906129e5565b8151600282018054602085015169ffffffffffffffffffff1990911664ffffffffff93841617602882901b69ffffffffff0000000000161782558216939192600a92909160a091906142d090613dcf565b60608101516003840180546001600160a01b03199081166001600160a01b039384161790915560808301516004860180549092169216919091179055015160058201550180546bff000000000000ffffffffff191691909216179055565b6404000000035467ffffffffffffffff81161590811561434c575090565b64ffffffffff915060401c16600581018091116101bc57421190565b6143af90604051907fa85337d90000000000000000000000000000000000000000000000000000000060208301526024820152602481526143aa60448261261d565b614eaa565b816143b8575090565b905051151590565b6143f3906143cc614f30565b907f758ef516c6953f00626f7bc382a398f5ddc4e9b44c86035e7c0c0a7b8a9b46ae614f96565b80156144785761441d6144239167ffffffffffffffff640400000003541680614468575b5061564f565b916130a3565b906cffffffffff000000000000000067ffffffffffffffff6404000000035492169260401b16906cffffffffffffffffffffffffff1916171764040000000355600190565b61447190614e59565b505f614417565b505060ff60d01b196404000000035416640400000003555f90565b6143f39061449f614f30565b907f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d8987614f96565b600a5b604681111580614558575b15612f86576144e381836129d8565b6103e88102908082046103e814901517156101bc5761450a90614504614f30565b90615158565b508060011b907f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8116036101bc57600a8101809111156144c957634e487b7160e01b5f52601160045260245ffd5b5062061a805a116144d4565b5f5460e01c1561461d5760ff6404000000035460d81c1680614615575b612dce576145df6145b96145b47f0000000000000000000000000000000000000000000000000000000000000000615304565b61564f565b67ffffffffffffffff1667ffffffffffffffff1964040000000454161764040000000455565b67ffffffffffffffff6404000000045416151560ff60d81b1960ff60d81b640400000003549260d81b1691161764040000000355565b506001614581565b612dce613f61565b5f5460e01c156146a65760ff6404000000035460d81c169081614677575b50612dce576145df6145b96145b47f0000000000000000000000000000000000000000000000000000000000000000615304565b9050158015614687575b5f614643565b506146a167ffffffffffffffff6404000000045416614368565b614681565b50612dce613f61565b6404000000035467ffffffffffffffff8160681c1691821590811592839182946147a5575b5081614785575b5061477d579061476d575b61475f575b6146f48161564f565b6146fd426130a3565b907fffffffffffff00000000000000000000000000ffffffffffffffffffffffffff64ffffffffff60a81b74ffffffffffffffff00000000000000000000000000640400000003549360681b169360a81b169116171764040000000355151590565b506147686154b0565b6146eb565b5061477781614368565b156146e6565b505050600190565b64ffffffffff915060a81c166104b081018091116101bc5742105f6146db565b1591505f6146d4565b9063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b906401000000008210156104685781640f0000000c0180549063ffffffff808360281c169260481c1664ffffffffff198254168255801515928361493a575b806148f05750640f0000000c5b63ffffffff815460681c169063ffffffff8716821461484d575064010000000081101561046857640f0000000c0161481a565b939495505090836148a1575b612dce9315614882575063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b54825463ffffffff60681b191663ffffffff60681b9091161790915550565b63ffffffff815460681c1693640100000000831015610468576148e9612dce9584640f0000000c019063ffffffff60681b1963ffffffff60681b83549260681b169116179055565b9350614859565b93945091505064010000000082101561046857612dce91640f0000000c01906cffffffff00000000000000000082549160481b16906cffffffff0000000000000000001916179055565b64010000000082101561046857640f0000000c8201805468ffffffff00000000001916602883901b68ffffffff00000000001617905561480d565b6134d490614982836130a3565b81547fff00ffffffffff0000000000ffffffffffffffffffffffffffffffffffffffff1660a09190911b64ffffffffff60a01b16177e01000000000000000000000000000000000000000000000000000000000000179055565b9190614a8c578051825460208301516040840151606085015160809095015160689590951b63ffffffff60681b1660489190911b6cffffffff0000000000000000001668ffffffff000000000060289390931b9290921664ffffffffff9094167fffffffffffffffffffffffffffff0000000000000000000000000000000000009093169290921792909217919091171790151560881b71ff000000000000000000000000000000000016179055565b634e487b7160e01b5f525f60045260245ffd5b91640f0000000c9163ffffffff835460681c16936001945b63ffffffff8116948515614c19576401000000008210156104685781640f0000000c019586549064ffffffffff82169364ffffffffff871690818611614bb6575084148015614bac575b614b28575050505063ffffffff845460681c1693945f1981146101bc576001019493614ab7565b9091945063ffffffff92969395975060405196614b44886125e4565b87525f6020880152604087015260681c1660608501526001608085015264010000000083101561046857826147ae91614b88612dce965f84640f0000000c016149dc565b9068ffffffff000000000082549160281b169068ffffffff00000000001916179055565b5060108914614b01565b945050505092945063ffffffff919395505b64ffffffffff60405195614bdb876125e4565b1685525f60208601525f604086015216606084015260016080840152640100000000821015610468576147ae612dce935f84640f0000000c016149dc565b92945063ffffffff91939550614bc8565b63ffffffff5f199116019063ffffffff82116101bc57565b63ffffffff60019116019063ffffffff82116101bc57565b909181549060ff8260e01c169060ff8515159360d81c161515831494858096614dec575b614de457612dce9515614d64575b508015159115158203614d08575b5082547fffffff0000ffffffffffffffffffffffffffffffffffffffffffffffffffffff1660e09190911b60ff60e01b161760d89190911b60ff60d81b161781556001614ce68261349f565b9101906001600160801b036001600160801b031983549260801b169116179055565b15614d5257614d1a5f5460e01c614c42565b7bffffffffffffffffffffffffffffffffffffffffffffffffffffffff6001600160e01b03195f549260e01b169116175f555f614c9a565b614d5f5f5460e01c614c2a565b614d1a565b15614dcc57614d7c63ffffffff5f5460c01c16614c42565b7fffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffff7bffffffff0000000000000000000000000000000000000000000000005f549260c01b169116175f555f614c8c565b614ddf63ffffffff5f5460c01c16614c2a565b614d7c565b505050505050565b5082151582151514614c7e565b6134d4473361010003614e1157610fde5a3a906129e5565b5f906129d8565b6404000000035460ff8160e01c1660308110614e32575050565b600c0160ff81116101bc5760ff60e01b60ff60e01b199160e01b1691161764040000000355565b61379890604051907fad0b27fb0000000000000000000000000000000000000000000000000000000060208301526024820152602481526143aa60448261261d565b60ff81116101bc576001901b90565b62044aa25a10614f08575f8160208293519101826101006203d090f1903d15614f03573d9167ffffffffffffffff831161255e5760405192614ef6601f8201601f19166020018561261d565b83523d5f602085013e9190565b606090565b7f5dd42bb6000000000000000000000000000000000000000000000000000000005f5260045ffd5b6134d4614f73614f69614f41614df9565b614f49613480565b906801bc16d674ec8000006801bc16d674ec7fffff198201911102612a4c565b8060031c906126b0565b8062f424001162f4240082180218806305f5e100106305f5e1008218021861564f565b919290925f926801bc16d674ec800000471061514f575f808092604051978891614fbf83612600565b60405190614fce60808361261d565b608036833781845260208401978589526040850186815267ffffffffffffffff6060870192608088019489865260a08901968a885260c08a01988b8a5261014060e08c019b8d8d5261010081019d8e5261012081019e8f52019d8e5261010087526020820152526353edf33d60e01b865230855216875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b600482106151395750506151099b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c481526143aa6101e48261261d565b908061512e575b6151175750565b90915060208180518101031261039c576020015190565b506020815114615110565b8f5181526020019e60200190600101909e61506f565b50509150505f90565b915f916801bc16d674ec80000047106152fc575f8080604051809761517c82612600565b60405161518a60808261261d565b6080368237808352602083019684885260408401858152606085019067ffffffffffffffff60808701938885527f67aa3d752967d87d8944b9c7adf73172518777fa4703f336edee81f0736d898760a08901968a885260c08a01988b8a5261014060e08c019b8d8d5261010081019d8e5261012081019e8f52019d8e5261010087526020820152526353edf33d60e01b865230855216875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b600482106152e65750506151099b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c481526143aa6101e48261261d565b8f5181526020019e60200190600101909e61524c565b509150505f90565b905f906801bc16d674ec80000047106154a9576040519261532484612600565b6040519061533360808361261d565b60803683378185528460208101925f8452604082015f815260608301608084015f815260a08501905f825260c08601925f845260e08701945f86527fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd6101008901975f89526001600160a01b036101406101208c019b5f8d52019b5f8d521684525f6020820152526353edf33d60e01b84523083526302625a00875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b600482106154935750506151099b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c481526143aa6101e48261261d565b8f5181526020019e60200190600101909e6153f9565b9150505f90565b5f6801bc16d674ec800000471061564a57604051916154ce83612600565b6040516154dc60808261261d565b608036823780845260208401905f825284604081015f815260608201608083015f815260a084015f815260c08501915f835260e08601935f85526101008701955f87527f2e0c8e351f738401ab3e8e932f7251c170afb7b5539cbab5d24743f09b52aec86101406101208a01995f8b5201995f8b5261010084525f6020820152526353edf33d60e01b8452308352624f5880875264174876e8008652633b9aca008552604051996362fe548f60e11b60208c015260248b019d519d5f905b600482106156345750506151099b9c9d50936001600160a01b0367ffffffffffffffff989795948c60e4838c9a97816001600160e01b031998818e9c511660a4870152511660c4850152511691015251166101048c015251166101248a01525116610144880152511661016486015251166101848401525115156101a48301525115156101c48201526101c481526143aa6101e48261261d565b8f5181526020019e60200190600101909e61559a565b505f90565b680100000000000000008110156101af5767ffffffffffffffff1690565b61568b5a60035a04806301312d00106301312d0082180218906126b0565b806303d09000106303d090008218021890565b5460d01c60ff1660098110156156bc5760010160ff81116101bc5790565b50600990565b906156cc426130a3565b926156fc600a840194859069ffffffffff000000000082549160281b169069ffffffffff00000000001916179055565b6006830191825464ffffffffff8160281c1691600286019164ffffffffff835460281c16841180615b82575b615a94575b5064ffffffffff825416806158bf575b50505042101561577a575061577490612dce936a01000000000000000000006aff000000000000000000001982541617905561294b565b9061427f565b91905082549064ffffffffff8216421015615796575b50505050565b6001015460e01c908115612a56576157b0824206426126b0565b92600f84018085116101bc574210156157f2575050506157d564ffffffffff916130a3565b825469ffffffffffffffffffff191691161790555f808080615790565b156158b65760ff5f5b1660ff8260581c160160ff81116101bc5760ff168060101060108218021861582b60021982016003831102614e9b565b5f198101929083116101bc576a0100000000000000000000906bff000000000000000000000061585f86610e100494612af6565b60581b16906bffff000000000000000000001916171785558181109082180218600101806001116101bc5764ffffffffff92610fde6158a1926158a6946129e5565b6130a3565b1664ffffffffff19825416179055565b60ff60016157fb565b60c09060a4604051809481937ff76e8ba70000000000000000000000000000000000000000000000000000000083528b54600484015260018c01546001600160a01b03811660248501526001600160c01b03198160201b16604485015260e01c606484015260848301526001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690fa5f9181615a59575b50615969575b8061573d565b64ffffffffff602082015116428111615a375764ffffffffff8251169283615993575b5050615963565b805469ffffffffffffffffffff191664ffffffffff949094169390931760289190911b69ffffffffff00000000001617825560a0916159d190613dcf565b6001600160a01b036060820151166001600160a01b036003880191166001600160a01b03198254161790556001600160a01b036080820151166001600160a01b036004880191166001600160a01b0319825416179055015160058501555f80808061598c565b50949350505050612dce926aff0000000000000000000019815416905561427f565b90915060c03d60c011615a8d575b615a71818361261d565b810160c08282031261039c57615a8691612e34565b905f61595d565b503d615a67565b82861461572d57825464ffffffffff9190911664ffffffffff19821681178455865469ffffffffff00000000001669ffffffffffffffffffff1990921617178255845482547fffffffffffff00000000000000000000000000000000ffffffffffffffffffff1679ffffffffffffffffffffffffffffffff000000000000000000009091161782556001600160a01b036007870154166001600160a01b036003880191166001600160a01b03198254161790556001600160a01b036008870154166001600160a01b036004880191166001600160a01b0319825416179055600986015460058701555f61572d565b5042841115615728565b9064ffffffffff600a8301541660408201526002820154904264ffffffffff8360281c161115615c045764ffffffffff826001600160801b0360609460501c1660208401521681526001600160a01b036003840154169260056001600160a01b0360048301541691015460a083015260808201520152565b50505056",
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"desk\",\"type\":\"address\",\"internalType\":\"contractTradingDesk\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"appraise\",\"inputs\":[{\"name\":\"p\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.PositionStatus\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.OrderStatus[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lapsesAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]}],\"outputs\":[{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"checkpoints\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractVaneAgent\"},{\"name\":\"most\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structCheckpoint[]\",\"components\":[{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"result\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"equity\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"hubStatus\",\"inputs\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"contractVaneHub\"}],\"outputs\":[{\"name\":\"h\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.HubStatus\",\"components\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"readable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"float\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"totalCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"agents\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"working\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"noticeEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tidy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earOpen\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"losses\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"earId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"noisyUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"lapseOf\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"contractIPool\"},{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"quote\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"}],\"outputs\":[{\"name\":\"w\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Window\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lost\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"nextAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"used\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spotAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"records\",\"inputs\":[{\"name\":\"first\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"list\",\"type\":\"tuple[]\",\"internalType\":\"structRecord[]\",\"components\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"outcomeSlots\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"voidPolicy\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"operatorId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"adapter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"downId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"start\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"status\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"contractVaneAgent\"}],\"outputs\":[{\"name\":\"s\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Status\",\"components\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"blockNumber\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"time\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumVaneLens.Phase\"},{\"name\":\"state\",\"type\":\"tuple\",\"internalType\":\"structState\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"halted\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"seriesCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"openCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"enteredAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"lookAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"need\",\"type\":\"uint8\",\"internalType\":\"enumNeed\"},{\"name\":\"reason\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"reasonSince\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"armedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"wokenAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"totals\",\"type\":\"tuple\",\"internalType\":\"structTotals\",\"components\":[{\"name\":\"wakes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"fills\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"redemptions\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reclaims\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"lastBlock\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"day\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gasSpent\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"gasBeforeToday\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"policy\",\"type\":\"tuple\",\"internalType\":\"structPolicy\",\"components\":[{\"name\":\"series\",\"type\":\"tuple[]\",\"internalType\":\"structSeries[]\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"strategy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"limits\",\"type\":\"tuple\",\"internalType\":\"structLimits\",\"components\":[{\"name\":\"perWindow\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"dailyLoss\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxPrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"minSalePrice\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxOpen\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"drawdown\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"reserve\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"endsAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"cooldown\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"gasPerDay\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}]},{\"name\":\"operators\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"money\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Money\",\"components\":[{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"positions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"equity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deposited\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"withdrawn\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gifts\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"result\",\"type\":\"int256\",\"internalType\":\"int256\"}]},{\"name\":\"usage\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Usage\",\"components\":[{\"name\":\"dailyLoss\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"drawdown\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasToday\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"gas\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.Gas\",\"components\":[{\"name\":\"credit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spent\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dry\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"strikes\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"hub\",\"type\":\"tuple\",\"internalType\":\"structVaneLens.HubStatus\",\"components\":[{\"name\":\"hub\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"readable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"float\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"totalCredit\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"agents\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"working\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"noticeEndsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"timerId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"timerAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"watchdogId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"watchdogAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tidy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"earOpen\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"losses\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"earId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"noisyUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"sparesUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}]},{\"name\":\"positions\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.PositionStatus[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"upId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"dueAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"trouble\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valued\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"resolved\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.OrderStatus[]\",\"components\":[{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"selling\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lapsesAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]},{\"name\":\"windows\",\"type\":\"tuple[]\",\"internalType\":\"structVaneLens.Window[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lost\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"nextAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"used\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"spotAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"ask\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]}],\"stateMutability\":\"view\"}]",
	ID:  "VaneLens",
	Bin: "0x610100806040523461015957602081613f2980380380916100208285610214565b83398101031261015957516001600160a01b038116908190036101595760806004916040519283809263a270a73760e01b82525afa908115610165575f91610170575b508051604080830180516060909401516001600160a01b0390811660c05293841660a0529183166080529051905163313ce56760e01b81529160209183916004918391165afa8015610165575f90610124575b60ff915016604d811161011057600a0a60e052604051613cdd908161024c823960805181818160b50152613164015260a05181610ea4015260c05181613108015260e051818181612b7f0152818161323e01526132ba0152f35b634e487b7160e01b5f52601160045260245ffd5b506020813d60201161015d575b8161013e60209383610214565b81010312610159575160ff811681036101595760ff906100b6565b5f80fd5b3d9150610131565b6040513d5f823e3d90fd5b90506080813d60801161020c575b8161018b60809383610214565b810103126101595760405160808101906001600160401b038211818310176101f8576101ec60606004946020946040526101c481610237565b84526101d1858201610237565b858501526101e160408201610237565b604085015201610237565b60608201529150610063565b634e487b7160e01b5f52604160045260245ffd5b3d915061017e565b601f909101601f19168101906001600160401b038211908210176101f857604052565b51906001600160a01b03821682036101595756fe6080806040526004361015610012575f80fd5b5f3560e01c9081630cdfebfa1461223c57508063180b40a5146121ee57806319081a3814611db55780634615654814611c57578063645b8b1b146102c657806389bbecf31461022457639cc8525d14610069575f80fd5b3461022057604036600319011261022057600435602435610089816128d3565b9161009760405193846128b1565b818352601f196100a6836128d3565b015f5b8181106102095750505f7f0000000000000000000000000000000000000000000000000000000000000000905b8381106101e157846040518091602082016020835281518091526020604084019201905f5b818110610109575050500390f35b9193509160206101c06001926101a08751805183528481015185840152604081015160408401526001600160a01b0360608201511660608401526080810151608084015260a081015160a08401526001600160a01b0360c08201511660c08401526001600160a01b0360e08201511660e08401526001600160a01b03610100820151166101008401526001600160a01b036101208201511661012084015261014081015161014084015261016081015161016084015261018081015161018084015201516101a08201520194019101918493926100fb565b806102036101f160019388612983565b51846101fd84886128f8565b91613c87565b016100d6565b602090610214612fbe565b828288010152016100a9565b5f80fd5b34610220576040366003190112610220576024356001600160c01b0319811681036102205761025861014091600435613024565b6102c4604051809261012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565bf35b34610220576020366003190112610220576102df612536565b604051906102ec82612805565b5f82525f60208301525f60408301525f606083015260405161030d81612822565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201525f6101a08201525f6101c08201526080830152610378612f19565b60a08301526040519061038a826127cc565b606082525f6020830152610100916040516103a584826128b1565b8336823760408201526103b6612d86565b606082015260c0840152606060e08401526103cf612f19565b828401526040516060810181811067ffffffffffffffff821117610de5576040525f81525f60208201525f60408201526101208401526040516104118161283f565b5f81525f60208201525f60408201525f60608201525f608082015261014084015261043a612dd0565b610160840152606061018084015260606101a08401524260408401524360208401526001600160a01b03811683526040517fc19d93fb0000000000000000000000000000000000000000000000000000000081526101e0816004816001600160a01b0386165afa908115610e01575f91611b10575b50604051907fc038a38e00000000000000000000000000000000000000000000000000000000825283826004816001600160a01b0387165afa918215610e01575f92611a54575b50604051917f0505c8c90000000000000000000000000000000000000000000000000000000083525f836004816001600160a01b0388165afa928315610e01575f93611800575b506040517fe673df8a0000000000000000000000000000000000000000000000000000000081525f816004816001600160a01b0389165afa908115610e01575f91611750575b5060e08701528260c087015260a0860152608085015251516105a4816128d3565b906105b260405192836128b1565b8082526105c1601f19916128d3565b015f5b8181106117395750506101a08401526105dc836133ea565b60ff60a060808501510151166105f1816128d3565b906105ff60405192836128b1565b80825261060e601f19916128d3565b015f5b8181106117225750506101808401525f5f925b60ff608080870151015116841015610e0c57604051927ff7a95a9e000000000000000000000000000000000000000000000000000000008452846004850152610780846024816001600160a01b0385165afa938415610e01575f94610b8c575b505f5b6101a08701515181101561077e576001904264ffffffffff602088015116118061070f575b6106b7575b01610687565b6001600160801b036106e96106db826101a08a015116836101c08b01511690613b95565b826102008a01511690613b95565b1661070860a06106fe846101a08d0151612983565b51019182516128f8565b90526106b1565b5067ffffffffffffffff6060870151168261072f8360c08c015151612983565b5180519063ffffffff60606001600160c01b031960408401511692015116604051916020830193845260408301526060820152606081526107716080826128b1565b51902060c01c17146106ac565b509493909193608084015115610b7e57610796613ace565b9564ffffffffff8551166001600160a01b03610160870151166001600160a01b03868801511661018088015160608b015260408a01526020890152875264ffffffffff60208601511664ffffffffff6040870151166101208701516024811015610a4f576001600160801b036101a0890151166001600160801b036101c08a0151166101208c0152878b015260c08a015260a089015260808801526101e085016001600160801b0360208183515116925101511660e0890151906020820152526040517f180b40a50000000000000000000000000000000000000000000000000000000081526020600482015260408180610894602482018c612654565b0381305afa805f925f92610b3d575b50610b20575b505060ff60a0860151166108bc816128d3565b906108ca60405192836128b1565b8082526108d9601f19916128d3565b015f5b818110610ae55750506101a08801525f5b60ff60a087015116811015610a77576102408601516008821015610a63578160051b0151906001600160801b0382511660608301516002811015610a4f576109969183916080860151151562ffffff604088015116906affffffffffffffffffffff602089015116926040519461096386612878565b855260208501526040840152606083015260808201525f60a08201526101a08c0151906109908383612983565b52612983565b506001600160801b036001600160a01b038789015116925116604051927f4615654800000000000000000000000000000000000000000000000000000000845260048401526024830152602082604481305afa805f91610a1b575b60019350610a01575b50016108ed565b60a0610a12836101a08d0151612983565b510152896109fa565b90506020833d8211610a47575b81610a35602093836128b1565b810103126102205760019251906109f1565b3d9150610a28565b634e487b7160e01b5f52602160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b50936101a06001600160801b0391610aa9600195949996986101808b0151610a9e82612a8d565b986109908383612983565b50826101c082015116610ac460208a8c0151019182516128f8565b9052015116610adb604087890151019182516128f8565b90525b0192610624565b602090604051610af481612878565b5f81525f838201525f60408201525f60608201525f60808201525f60a0820152828286010152016108dc565b6101808901521515610160880152600161014088015287806108a9565b925090506040823d8211610b76575b81610b59604093836128b1565b81010312610220576020610b6c83612e1b565b920151908a6108a3565b3d9150610b4c565b949250600190939193610ade565b909350610780903d8211610df9575b610ba582826128b1565b6107808183810103126102205760405191610260830183811067ffffffffffffffff821117610de557604052610bda82612e28565b8352610be860208301612e28565b6020840152610bf960408301612e28565b6040840152610c0a60608301612916565b6060840152610c1b60808301612e1b565b6080840152610c2c60a08301612e3a565b60a0840152610c3d60c08301612e3a565b60c0840152610c4e60e08301612fae565b60e0840152610c5e848301612f05565b84840152610120820151602481101561022057610120840152610c846101408301612e1b565b610140840152610c976101608301612f05565b610160840152610180820151610180840152610cb66101a08301612952565b6101a0840152610cc96101c08301612952565b6101c0840152610cdf8183016101e08401613b46565b6101e0840152610cf26102208301612952565b610200840152610d088183016102408401613b46565b61022084015280820161029f830112156102205760405191610d2a85846128b1565b8291808201610780830111610220576102808201925b61078083018410610d5c57505050506102408201529286610684565b60a08483850103126102205760405190610d758261283f565b610d7e85612952565b825260208501516affffffffffffffffffffff81168103610220576020830152610daa60408601612fae565b604083015260608501519060028210156102205782602092606060a0950152610dd560808801612e1b565b6080820152815201930192610d40565b634e487b7160e01b5f52604160045260245ffd5b3d9150610b9b565b6040513d5f823e3d90fd5b6040517f5c8fe438000000000000000000000000000000000000000000000000000000008152859190610120816004816001600160a01b0389165afa8015610e01575f915f91611651575b5082840151906001600160a01b03855116604051907f70a0823100000000000000000000000000000000000000000000000000000000825260048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610e01575f9161161d575b50610eea81610ef59285526020850151906128f8565b6040840151906128f8565b60608301526001600160801b0360c0840151166001600160801b0360e08501511660a08401526080830152610f63610f486001600160801b0360a0860151166001600160801b0360208701511690613b95565b6001600160801b0384518187511680820391110291166128f8565b60c083015260408301918251600f0b93610f8e6001600160801b038251168351808203911102613cc5565b945f8682039612818712811691871390151617611609576110089460e06060930152610fdc8451600f0b93600f0b9380851360808401956001600160801b038751169203815f0318016128f8565b610120880151520151600f0b9151600f0b916001600160801b038382139251169203815f0318016128f8565b6020610120840151015263ffffffff60a080840151015116620151804204146115d0575b61103582613bb5565b6005811015610a4f57606083015260405191602083526001600160a01b038151166020840152602081015160408401526040810151606084015260608101516005811015610a4f57608084015260808101516001600160a01b0381511660a08501526020810151151560c08501526040810151151560e085015260ff6060820151168385015260ff60808201511661012085015260ff60a08201511661014085015264ffffffffff60c0820151166101608501526001600160a01b0360e08201511661018085015264ffffffffff83820151166101a08501526101208101516003811015610a4f576101c08594939264ffffffffff92828701526111436101408201516101e0880190612647565b82610160820151166102008701526001600160a01b0361018082015116610220870152826101a0820151166102408701520151166102608401526bffffffffffffffffffffffff60e060a083015163ffffffff81511661028087015263ffffffff6020820151166102a087015263ffffffff6040820151166102c087015263ffffffff6060820151166102e087015267ffffffffffffffff60808201511661030087015263ffffffff60a0820151166103208701528260c08201511661034087015201511661036084015260c081015191610820610380850152610ac084019280519361028061084087015284518091526020610ae087019501905f5b81811061156f5750505060208101516001600160a01b031661086086015260408101515f61088087015b6008821061154b5750505061012060606bffffffffffffffffffffffff92015182815116610980880152826020820151166109a088015262ffffff6040820151166109c088015262ffffff6060820151166109e088015260ff608082015116610a008801528260a082015116610a208801528260c082015116610a4088015264ffffffffff60e082015116610a6088015262ffffff8482015116610a80880152015116610aa085015260e082015192601f19858203016103a0860152602080855192838152019401905f5b8181106115295750505060e09082015180516103c086015260208101516103e086015260408101516104008601526060810151610420860152608081015161044086015260a081015161046086015260c081015161048086015201516104a0840152604061012082015180516104c086015260208101516104e0860152015161050084015260806101408201518051610520860152602081015161054086015260408101516105608601526060810151151561058086015201516105a08401526114096101608201516105c085019061254c565b61018081015191601f1984820301610800850152825180825260208201916020808360051b8301019501925f915b8383106114f6576101a0860151888803601f19016108208a01528051808952899182916020808c019201905f5b818110611472575050500390f35b919350916020610140826114e8600194885161012080918051845260208101516020850152604081015160408501526060810151151560608501526080810151608085015260a081015160a085015260c081015160c085015260e081015160e08501526101008101516101008501520151910152565b019401910191849392611464565b91939650919394602080611516600193601f198682030187528a51612654565b9801930193019092879695949293611437565b82516001600160a01b0316865287965060209586019590920191600101611335565b825167ffffffffffffffff168152889750602092830192600192909201910161126a565b9196509192939460206080826115bf6001948b5163ffffffff60608092805185526001600160a01b0360208201511660208601526001600160c01b03196040820151166040860152015116910152565b019701910191879695949392611240565b6115fa602061014084015101516bffffffffffffffffffffffff60e060a0860151015116906128eb565b6040610120840151015261102c565b634e487b7160e01b5f52601160045260245ffd5b90506020813d602011611649575b81611638602093836128b1565b810103126102205751610eea610ed4565b3d915061162b565b915050806101203d811161171b575b61166a81836128b1565b810103610120811261022057821361022057611715826040519261168d846127e8565b61169681612952565b84526116a460208201612952565b60208501526116b560408201612944565b60408501526116c660608201612944565b60608501526116d760808201612952565b60808501526116e860a08201612952565b60a08501526116f960c08201612952565b60c085015261170a60e08201612952565b60e085015201612944565b84610e57565b503d611660565b60209061172d613ace565b82828601015201610611565b602090611744612d86565b828286010152016105c4565b90503d805f833e61176181836128b1565b81016020828203126102205781519067ffffffffffffffff82116102205780601f83850101121561022057818301519161179a836128d3565b936117a860405195866128b1565b838552602085019260208560051b8484010101116102205780820160200192915b60208560051b828401010184106117e557505050505087610583565b60208080946117f387612f05565b81520194019392506117c9565b9092503d90815f823e61181382826128b1565b602081838101031261022057805167ffffffffffffffff8111610220576102808183018484010312610220576040519261184c846127cc565b8183015167ffffffffffffffff811161022057818401601f82858701010112156102205780838501015161187f816128d3565b9161188d60405193846128b1565b818352602083019084870160208460071b83898b010101011161022057906020828789010101915b60208460071b82898b010101018310611a35575050505084526118dc602083850101612f05565b6020850152808301605f838501011215610220576040516118fd89826128b1565b80828501610140858701011161022057604084860101905b610140858701018210611a1d57505060408501526101408383019184019190910361013f19011261022057610260611a0b91604051936119548561285b565b6119636101408383010161292b565b85526119746101608383010161292b565b602086015261198861018083830101612fae565b604086015261199c6101a083830101612fae565b60608601526119b06101c083830101612e3a565b60808601526119c46101e08383010161292b565b60a08601526119d86102008383010161292b565b60c08601526119ec61022083830101612e28565b60e0860152611a0061024083830101612fae565b8a860152010161292b565b6101208201526060820152918661053d565b60208091611a2a84612916565b815201910190611915565b608060208093611a47898c0187612f55565b81520193019291506118b5565b9091508381813d8311611b09575b611a6c81836128b1565b8101031261022057611afd60e060405192611a86846127e8565b611a8f81612905565b8452611a9d60208201612905565b6020850152611aae60408201612905565b6040850152611abf60608201612905565b6060850152611ad060808201612916565b6080850152611ae160a08201612905565b60a0850152611af260c0820161292b565b60c08501520161292b565b60e082015290856104f6565b503d611a62565b90506101e0813d8211611c4f575b81611b2c6101e093836128b1565b810103126102205760405190611b4182612822565b611b4a81612f05565b8252611b5860208201612e1b565b6020830152611b6960408201612e1b565b6040830152611b7a60608201612e3a565b6060830152611b8b60808201612e3a565b6080830152611b9c60a08201612e3a565b60a0830152611bad60c08201612e28565b60c0830152611bbe60e08201612f05565b60e0830152611bce848201612e28565b84830152610120810151600381101561022057610120830152610140810151602481101561022057611c43916101c091610140850152611c116101608201612e28565b610160850152611c246101808201612f05565b610180850152611c376101a08201612e28565b6101a085015201612e28565b6101c0820152846104af565b3d9150611b1e565b34610220576040366003190112610220576004356001600160a01b038116809103610220576024356001600160801b03811680910361022057610100906024604051809481937f117d412800000000000000000000000000000000000000000000000000000000835260048301525afa908115610e01575f91611cf6575b602067ffffffffffffffff633b9aca008160e0860151160416604051908152f35b9050610100813d8211611dad575b81611d1261010093836128b1565b810103126102205767ffffffffffffffff633b9aca008160e0602094611d9f8260405192611d3f846127e8565b611d4881612952565b8452611d55898201612e1b565b89850152611d6560408201612f05565b6040850152611d7660608201612916565b60608501526080810151608085015260a081015160a085015260c081015160c085015201612916565b828201529450505050611cd5565b3d9150611d04565b34610220576020366003190112610220576004356001600160a01b03811680910361022057611de2612dd0565b6040517f68ccaa52000000000000000000000000000000000000000000000000000000008152602081600481865afa908115610e01575f916121bc575b506040517fa43d6404000000000000000000000000000000000000000000000000000000008152602081600481875afa8015610e01575f9061217c575b6001600160801b0391501660608301526040820152600160208201528181526040517fe4af29fc000000000000000000000000000000000000000000000000000000008152602081600481865afa908115610e01575f91612142575b506040517f7126be5f000000000000000000000000000000000000000000000000000000008152608081600481875afa908115610e01575f916120c1575b50604063ffffffff9101511690604051917ff6e6eb7e000000000000000000000000000000000000000000000000000000008352602083600481885afa8015610e01575f90612084575b151560c085015260a084015263ffffffff166080830152506040517fcc0767a700000000000000000000000000000000000000000000000000000000815291602083600481845afa928315610e01575f93612044575b5091610140600493604051948580927f91ddadf40000000000000000000000000000000000000000000000000000000082525afa928315610e01575f93611ffd575b5064ffffffffff90610240936101008401521660e08201526102c4604051809261254c565b92506101403d811161203d575b61201481856128b1565b830190610140848303126102205761203564ffffffffff9261024095612e48565b935090611fd8565b503d61200a565b92506020833d60201161207c575b8161205f602093836128b1565b8101031261022057610140612075600494612e28565b9350611f96565b3d9150612052565b506020833d6020116120b9575b8161209e602093836128b1565b81010312610220576120b463ffffffff93612e1b565b611f40565b3d9150612091565b90506080813d60801161213a575b816120dc608093836128b1565b8101031261022057604063ffffffff9161212e60608351926120fd846127cc565b6121068161292b565b84526121146020820161292b565b6020850152612124858201612905565b8585015201612905565b60608201529150611ef6565b3d91506120cf565b90506020813d602011612174575b8161215d602093836128b1565b810103126102205761216e90612905565b83611eb8565b3d9150612150565b506020813d6020116121b4575b81612196602093836128b1565b81010312610220576121af6001600160801b0391612952565b611e5c565b3d9150612189565b90506020813d6020116121e6575b816121d7602093836128b1565b81010312610220575183611e1f565b3d91506121ca565b346102205760203660031901126102205760043567ffffffffffffffff8111610220576101e060031982360301126102205761222e604091600401612a9b565b825191151582526020820152f35b3461022057604036600319011261022057612255612536565b7f1f618cd20000000000000000000000000000000000000000000000000000000082526001600160a01b031690602435602082600481865afa918215610e01575f92612502575b5080821082821802186122ae816128d3565b906122bc60405192836128b1565b8082526122cb601f19916128d3565b015f5b8181106124c15750505f5b81518082101561240757816122f16122f692866128eb565b6128f8565b90604051917fed64bab2000000000000000000000000000000000000000000000000000000008352600483015260e082602481885afa8015610e01575f90612359575b600192506123478285612983565b526123528184612983565b50016122d9565b5060e0823d82116123ff575b8161237260e093836128b1565b81010312610220576001916123f560c06040519261238f846127b0565b61239881612905565b84526123a660208201612916565b60208501526123b76040820161292b565b60408501526123c860608201612905565b60608501526123d960808201612905565b60808501526123ea60a08201612944565b60a085015201612952565b60c0820152612339565b3d9150612365565b826040518091602082016020835281518091526020604084019201905f5b818110612433575050500390f35b91935091602060e06001926001600160801b0360c0885163ffffffff815116845267ffffffffffffffff8682015116868501526bffffffffffffffffffffffff604082015116604085015263ffffffff606082015116606085015263ffffffff608082015116608085015260a0810151600f0b60a085015201511660c0820152019401910191849392612425565b6020906040516124d0816127b0565b5f81525f838201525f60408201525f60608201525f60808201525f60a08201525f60c0820152828286010152016122ce565b9091506020813d60201161252e575b8161251e602093836128b1565b810103126102205751908361229c565b3d9150612511565b600435906001600160a01b038216820361022057565b64ffffffffff610120610100610220936001600160a01b03815116865260208101511515602087015260408101516040870152606081015160608701526080810151608087015260a081015160a087015260c0810151151560c087015260e081015160e0870152015167ffffffffffffffff815116610100860152826020820151168286015267ffffffffffffffff604082015116610140860152826060820151166101608601526080810151151561018086015260a081015115156101a086015260ff60c0820151166101c086015267ffffffffffffffff60e0820151166101e08601528261010082015116610200860152015116910152565b906024821015610a4f5752565b6101e0820190805183526001600160a01b0360208201511660208401526001600160a01b036040820151166040840152606081015160608401526080810151608084015260a081015160a08401526126b460c082015160c0850190612647565b60e081015160e084015f905b6002821061279a575050506102006101a082610100602094015161012087015261012081015161014087015261014081015115156101608701526101608101511515610180870152610180810151828701520151936101e06101c08201528451809452019201905f5b8181106127365750505090565b90919283516001600160801b0381511682526020810151906002821015610a4f578260a060c0926020948560019701526040810151151560408401526060810151606084015260808101516080840152015160a08201520194019101919091612729565b60208060019285518152019301910190916126c0565b60e0810190811067ffffffffffffffff821117610de557604052565b6080810190811067ffffffffffffffff821117610de557604052565b610100810190811067ffffffffffffffff821117610de557604052565b6101c0810190811067ffffffffffffffff821117610de557604052565b6101e0810190811067ffffffffffffffff821117610de557604052565b60a0810190811067ffffffffffffffff821117610de557604052565b610140810190811067ffffffffffffffff821117610de557604052565b60c0810190811067ffffffffffffffff821117610de557604052565b610120810190811067ffffffffffffffff821117610de557604052565b90601f8019910116810190811067ffffffffffffffff821117610de557604052565b67ffffffffffffffff8111610de55760051b60200190565b9190820391821161160957565b9190820180921161160957565b519063ffffffff8216820361022057565b519067ffffffffffffffff8216820361022057565b51906bffffffffffffffffffffffff8216820361022057565b519081600f0b820361022057565b51906001600160801b038216820361022057565b805115610a635760200190565b805160011015610a635760400190565b8051821015610a635760209160051b010190565b356001600160a01b03811681036102205790565b8181029291811591840414171561160957565b81156129c8570490565b634e487b7160e01b5f52601260045260245ffd5b6020818303126102205780519067ffffffffffffffff8211610220570181601f8201121561022057805190612a10826128d3565b92612a1e60405194856128b1565b82845260208085019360061b8301019181831161022057602001925b828410612a48575050505090565b6040848303126102205760405190604082019082821067ffffffffffffffff831117610de5576040926020928452865181528287015183820152815201930192612a3a565b5f1981146116095760010190565b5f9060045f6001600160a01b03612ab460208501612997565b16604051928380927f244270070000000000000000000000000000000000000000000000000000000082525afa908115610e01575f91612cf5575b5060028151101580612cd7575b612c74575060e08101359261010082013590848210828618028518916080840135421015612c69575f6001600160a01b03612b486040846044958b119a8b910381860318019701612997565b1660405192838092634f1ce9a760e01b82528a6004830152600860248301525afa908115610e01575f91612c47575b5090935f93927f00000000000000000000000000000000000000000000000000000000000000009291905b8251861080612c3e575b15612c3457612c07612c0d91612c016020612bc78a88612983565b5101518881109089180288189189888d5f14612c1457612bf6612bed612bfb938b612983565b51515b866129ab565b6129be565b906128f8565b966128eb565b95612a8d565b9493612ba2565b612bf6612c2f612c27612bfb948c612983565b5151836128eb565b612bf0565b9594509550505050565b50841515612bac565b612c6391503d805f833e612c5b81836128b1565b8101906129dc565b5f612b77565b5092509250505f9190565b90612cd29250612cb1612ccc91612bfb612c9b612c9086612966565b5160e08401356129ab565b91610100612ca887612973565b519101356129ab565b91612cc5612cbe82612966565b5191612973565b51906128f8565b906129be565b600191565b50612cee612ce482612966565b51612cc583612973565b1515612afc565b90503d805f833e612d0681836128b1565b8101906020818303126102205780519067ffffffffffffffff821161022057019080601f83011215610220578151612d3d816128d3565b92612d4b60405194856128b1565b81845260208085019260051b82010192831161022057602001905b828210612d76575050505f612aef565b8151815260209182019101612d66565b60405190612d938261285b565b5f610120838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e0820152826101008201520152565b60405190612ddd82612894565b815f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e0820152610100612e16612d86565b910152565b5190811515820361022057565b519064ffffffffff8216820361022057565b519060ff8216820361022057565b91908261014091031261022057604051612e618161285b565b610120612e16818395612e7381612916565b8552612e8160208201612e28565b6020860152612e9260408201612916565b6040860152612ea360608201612e28565b6060860152612eb460808201612e1b565b6080860152612ec560a08201612e1b565b60a0860152612ed660c08201612e3a565b60c0860152612ee760e08201612916565b60e0860152612ef96101008201612e28565b61010086015201612e28565b51906001600160a01b038216820361022057565b60405190612f26826127e8565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b919082608091031261022057604051612f6d816127cc565b809280518252612f7f60208201612f05565b60208301526040810151906001600160c01b031982168203610220576060612e16918193604086015201612905565b519062ffffff8216820361022057565b60405190612fcb82612805565b5f6101a0838281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e082015282610100820152826101208201528261014082015282610160820152826101808201520152565b9161302d612d86565b925f5b6008811080613343575b1561304d5761304890612a8d565b613030565b90919260058201808311611609576040917f2f555344430000000000000000000000000000000000000000000000000000006130a061308b84613c6b565b93613098865195866128b1565b808552613c6b565b602084019590601f190136873760031b1c17835260448251809481937f95305680000000000000000000000000000000000000000000000000000000008352602060048401525180918160248501528484015e5f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa8015610e01575f915f9161330a575b5060e085015260c084015280156133075761012090613189613161612fbe565b917f000000000000000000000000000000000000000000000000000000000000000083613c87565b0160445f6001600160a01b0383511660405192838092634f1ce9a760e01b825260016004830152600160248301525afa908115610e01575f916132ed575b508051613285575b505f6001600160a01b03604492511660405192838092634f1ce9a760e01b8252846004830152600160248301525afa908115610e01575f9161326b575b5080516132165750565b61321f90612966565b5151620f4240810290808204620f4240149015171561160957613263907f0000000000000000000000000000000000000000000000000000000000000000906129be565b610120830152565b61327f91503d805f833e612c5b81836128b1565b5f61320c565b61328e90612966565b515190620f4240820291808304620f42401490151715611609576001600160a01b035f916132df6044947f0000000000000000000000000000000000000000000000000000000000000000906129be565b6101008701529250506131cf565b61330191503d805f833e612c5b81836128b1565b5f6131c7565b50565b9150506040813d60401161333b575b81613326604093836128b1565b8101031261022057602081519101515f613141565b3d9150613319565b15610a63577fff0000000000000000000000000000000000000000000000000000000000000084821a60f81b16151561303a565b91908260c09103126102205760405161338f81612878565b60a080829461339d81612e28565b84526133ab60208201612e28565b60208501526133bc60408201612952565b60408501526133cd60608201612f05565b60608501526133de60808201612f05565b60808501520151910152565b6001600160a01b0360e060808301510151166bffffffffffffffffffffffff60c060a0840151015116610160830182815161014086019360208551015252604051907f19081a3800000000000000000000000000000000000000000000000000000000825283600483015261024082602481305afa5f9281613a1c575b50613473575050505050565b526001600160a01b0383511690604051917f8086b8ba000000000000000000000000000000000000000000000000000000008352600483015261020082602481865afa918215610e01575f926138a7575b506bffffffffffffffffffffffff610180830151166134e960208351019182516128f8565b90526001600160801b036101008301511660ff60608401511682519060808201525260808201805115155f1461389b5764ffffffffff806020850151165b1660408351015251159182613860575b50606090510190151590525f5b6101a083019081515181101561385a576135638160c086015151612983565b51604080517f24bb01da0000000000000000000000000000000000000000000000000000000081528251600482015260208301516001600160a01b03166024820152908201516001600160c01b031916604482015260609091015163ffffffff16606482015261028081608481875afa908115610e01575f916137a3575b50602081019283514264ffffffffff602083015116115f146137965764ffffffffff809151165b16906001600160c01b031960408451015116604051907f89bbecf3000000000000000000000000000000000000000000000000000000008252836004830152602482015261014081604481305afa5f91816136da575b508560019793606095938261367a946136c2575b505051612983565b5191516001600160801b03604064ffffffffff6020840151169201511660408401526020830152815264ffffffffff8260a08501511515940151166080820152015201613544565b82516136d2926109908383612983565b505f82613672565b9692939150610140873d821161378e575b816136f961014093836128b1565b81010312610220578560609461367a928260019a6101206040519161371d8361285b565b8051835260208101516020840152604081015160408401526137408b8201612e1b565b8b8401526080810151608084015260a081015160a084015260c081015160c084015260e081015160e0840152610100810151610100840152015161012082015295975050925093975061365e565b3d91506136eb565b5064ffffffffff5f613608565b90506102803d8111613853575b6137ba81836128b1565b810190610280818303126102205761026061384891613807604051946137df866127b0565b6137e98184612f55565b86526137f88160808501613377565b60208701526101408301613377565b60408501526138196102008201612e28565b606085015261382b6102208201612e28565b608085015261383d6102408201612e1b565b60a085015201612e3a565b60c08201525f6135e1565b503d6137b0565b50505050565b90915064ffffffffff6020820151161590811591613882575b50906060613537565b6040915001516003811015610a4f576002146060613879565b64ffffffffff5f613527565b9091506102003d8111613a15575b6138bf81836128b1565b8101906102008183031261022057604051916101a0830183811067ffffffffffffffff821117610de5576040526138f582612f05565b835261390360208301612e28565b60208401526040820151600381101561022057604084015261392760608301612e3a565b606084015261393860808301612e1b565b608084015261394960a08301612e1b565b60a084015261395a60c08301612e3a565b60c084015261396b60e08301612e1b565b60e084015261397d6101008301612952565b6101008401526139906101208301612952565b6101208401528061015f83011215610220576040516139b06080826128b1565b806101c08401928311610220576101408401905b8382106139fd575050916139e46101e0926139f094610140870152612f05565b6101608501520161292b565b610180820152905f6134c4565b60208091613a0a84612905565b8152019101906139c4565b503d6138b5565b9092506102403d8111613ac7575b613a3481836128b1565b81016102408282031261022057613aba9061010060405193613a5585612894565b613a5e81612f05565b8552613a6c60208201612e1b565b602086015260408101516040860152606081015160608601526080810151608086015260a081015160a0860152613aa560c08201612e1b565b60c086015260e081015160e086015201612e48565b610100820152915f613467565b503d613a2a565b60405190613adb82612805565b60606101a0835f81525f60208201525f60408201525f838201525f60808201525f60a08201525f60c0820152604051613b156040826128b1565b604036823760e08201525f6101008201525f6101208201525f6101408201525f6101608201525f6101808201520152565b9080601f830112156102205760405191613b616040846128b1565b82906040810192831161022057905b828210613b7d5750505090565b60208091613b8a84612952565b815201910190613b70565b906001600160801b03809116911601906001600160801b03821161160957565b6080810151602081015115159081613c4a575b60a081015160ff16158015938491613c42575b81613c15575b50613c0d5760400151613c0657613c005715613bfc57600290565b5f90565b50600190565b5050600390565b505050600490565b610140810151606001511580159250613c30575b505f613be1565b6020915061016001510151155f613c29565b839150613bdb565b604083015160c08401516060015160e0015164ffffffffff16119150613bc8565b67ffffffffffffffff8111610de557601f01601f191660200190565b905f6024916101c0947f7564912b0000000000000000000000000000000000000000000000000000000083526004525afa156101c03d101761022057565b5f811215613cda576335278d125f526004601cfd5b9056",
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
