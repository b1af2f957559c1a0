// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package strategies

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

// FixedStrategyMetaData contains all meta data concerning the FixedStrategy contract.
var FixedStrategyMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"check\",\"inputs\":[{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"}],\"outputs\":[],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"decide\",\"inputs\":[{\"name\":\"s\",\"type\":\"tuple\",\"internalType\":\"structSituation\",\"components\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feed\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"asset\",\"type\":\"bytes8\",\"internalType\":\"bytes8\"},{\"name\":\"window\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"one\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"tick\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxPrice\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minSalePrice\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"held\",\"type\":\"uint256[2]\",\"internalType\":\"uint256[2]\"},{\"name\":\"cost\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"escrow\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"looks\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"last\",\"type\":\"tuple\",\"internalType\":\"structOutcome\",\"components\":[{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"winner\",\"type\":\"uint8\",\"internalType\":\"enumWinner\"},{\"name\":\"payout\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"result\",\"type\":\"int96\",\"internalType\":\"int96\"}]},{\"name\":\"memo\",\"type\":\"uint160\",\"internalType\":\"uint160\"},{\"name\":\"params\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"}]}],\"outputs\":[{\"name\":\"plan\",\"type\":\"tuple\",\"internalType\":\"structPlan\",\"components\":[{\"name\":\"actions\",\"type\":\"tuple[]\",\"internalType\":\"structAction[]\",\"components\":[{\"name\":\"op\",\"type\":\"uint8\",\"internalType\":\"enumOp\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"enumSide\"},{\"name\":\"orderType\",\"type\":\"uint8\",\"internalType\":\"enumOrderType\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"name\":\"lookAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"skipped\",\"type\":\"uint8\",\"internalType\":\"enumReason\"},{\"name\":\"memo\",\"type\":\"uint160\",\"internalType\":\"uint160\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"describe\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"p\",\"type\":\"tuple[]\",\"internalType\":\"structParameter[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"help\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"unit\",\"type\":\"uint8\",\"internalType\":\"enumUnit\"},{\"name\":\"min\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"max\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"preset\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"choices\",\"type\":\"string\",\"internalType\":\"string\"}]}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"workload\",\"inputs\":[{\"name\":\"\",\"type\":\"uint64[8]\",\"internalType\":\"uint64[8]\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"looks\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"orders\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"pure\"},{\"type\":\"error\",\"name\":\"BadParameter\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]",
	ID:  "FixedStrategy",
	Bin: "0x6080806040523460155761127c908161001a8239f35b5f80fdfe60806040526004361015610011575f80fd5b5f3560e01c8063016e7d42146102df5780631ad184ff146101cc5780632d637dc4146101a057637f419ba414610045575f80fd5b3461019c5761010036600319011261019c57366101041161019c576100686107dd565b90505f5b6008811061007657005b815181106100e15767ffffffffffffffff610098610093836104c3565b6104e9565b166100a7576001905b0161006c565b6100b56100936064926104c3565b67ffffffffffffffff6040519163a260e9cf60e01b8352604060048401525f6044840152166024820152fd5b6100ed610093826104c3565b67ffffffffffffffff8060606101038587610599565b51015116911610801561016d575b61011d576001906100a1565b6101386100936101308361016295610599565b5151926104c3565b67ffffffffffffffff60405193849363a260e9cf60e01b8552604060048601526044850190610410565b911660248301520390fd5b5061017a610093826104c3565b67ffffffffffffffff8060806101908587610599565b51015116911611610111565b5f80fd5b3461019c5761012036600319011261019c57366101041161019c57604080516001815260016020820152f35b3461019c575f36600319011261019c576101fb6101e76107dd565b604051928392604084526040840190610410565b8281036020840152815180825260208201916020808360051b8301019401925f915b83831061022a5786860387f35b9193955091936020806102cd600193601f1986820301875289519060c061026d61025d845160e0855260e0850190610410565b8685015184820388860152610410565b92604081015161027c81610406565b604084015267ffffffffffffffff606082015116606084015267ffffffffffffffff608082015116608084015267ffffffffffffffff60a08201511660a084015201519060c0818403910152610410565b9701930193019092869594929361021d565b3461019c5761038036600319011261019c576102f96105ad565b604051906020825260a08201815190608060208501528151809152602060c085019201905f5b8181106103805750505060208201516040840152604082015191602483101561036c57606073ffffffffffffffffffffffffffffffffffffffff9185948286015201511660808301520390f35b634e487b7160e01b5f52602160045260245ffd5b90919283518051600581101561036c5782526020810151600281101561036c57826fffffffffffffffffffffffffffffffff60c060209460e09486600198015260408101516103ce81610406565b6040850152606081015160608501526080810151608085015260a081015160a085015201511660c0820152019401910191909161031f565b6004111561036c57565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b60e0810190811067ffffffffffffffff82111761045057604052565b634e487b7160e01b5f52604160045260245ffd5b6040810190811067ffffffffffffffff82111761045057604052565b90601f8019910116810190811067ffffffffffffffff82111761045057604052565b919082018092116104af57565b634e487b7160e01b5f52601160045260245ffd5b60088110156104d55760051b60040190565b634e487b7160e01b5f52603260045260245ffd5b3567ffffffffffffffff8116810361019c5790565b67ffffffffffffffff81116104505760051b60200190565b6040519061052382610434565b5f60c0838281528260208201528260408201528260608201528260808201528260a08201520152565b8051156104d55760200190565b8051600110156104d55760400190565b8051600210156104d55760600190565b8051600310156104d55760800190565b8051600410156104d55760a00190565b80518210156104d55760209160051b010190565b604051906080820182811067ffffffffffffffff82111761045057604052606082525f60208301525f60408301525f6060830152816105f26101a435610184356104a2565b6107d95750610602426004610d38565b6107d0576102843567ffffffffffffffff81169081810361019c5750600281101561036c576102a43567ffffffffffffffff81169081810361019c57620f424091610651915060c43590610d07565b04906102c43567ffffffffffffffff81169081810361019c5750610104358181109082180218916106858184846004610d7e565b9390808752516107ca576102e43567ffffffffffffffff811680820361019c57600191501461072c57505050805f1461072557600c5b602481101561036c576040840152600a4201908142116104af571580610702575b806106f0575b6106e95750565b6020830152565b506106fc816004610d38565b156106e2565b506103043567ffffffffffffffff81169081810361019c57506101c435106106dc565b60196106bb565b9394939192509060408051906107428183610480565b60018252601f19015f5b8181106107b3575050845261075f610516565b91620f4240810290808204620f424014901517156104af578161078191610d1a565b608083015260608201526107af915f604083015260208201525f81528251906107a98261054c565b5261054c565b5090565b6020906107be610516565b8282860101520161074c565b50505050565b601c6040830152565b9150565b6040519060c06107ed8184610480565b600583525f5b60a08110610cc4575060405161080881610434565b604051610816604082610480565b600481527f736964650000000000000000000000000000000000000000000000000000000060208201528152604051610850604082610480565b600f81527f546865207369646520746f20627579000000000000000000000000000000000060208201526020820152600360408201525f6060820152600160808201525f60a08201526040516108a7604082610480565b600781527f75707c646f776e000000000000000000000000000000000000000000000000006020820152828201526108de8461054c565b526108e88361054c565b506040516108f581610434565b604051610903604082610480565b600581527f7374616b650000000000000000000000000000000000000000000000000000006020820152815260405161093d604082610480565b601c81527f4361736820746f207370656e6420696e20656163682077696e646f77000000006020820152602082015260016040820152612710606082015267ffffffffffffffff6080820152624c4b4060a08201526040516109a0602082610480565b5f8152828201526109b084610559565b526109ba83610559565b506040516109c781610434565b6040516109d5604082610480565b600981527f6d61785f7072696365000000000000000000000000000000000000000000000060208201528152604051610a0f604082610480565b601e81527f546865206d6f737420746f2070617920666f72206120636f6e7472616374000060208201526020820152600160408201526103e86060820152620f3e586080820152620927c060a0820152604051610a6d602082610480565b5f815282820152610a7d84610569565b52610a8783610569565b50604051610a9481610434565b604051610aa2604082610480565b600b81527f69665f756e66696c6c656400000000000000000000000000000000000000000060208201528152604051610adc606082610480565b603881527f57697468206e6f7468696e6720746f2074616b653a20726574727920616e206560208201527f6d70747920626f6f6b2c206f722072657374206120626964000000000000000060408201526020820152600360408201525f6060820152600160808201525f60a0820152604051610b59604082610480565b600a81527f72657472797c7265737400000000000000000000000000000000000000000000602082015282820152610b9084610579565b52610b9a83610579565b5060405190610ba882610434565b604051610bb6604082610480565b600781527f726574726965730000000000000000000000000000000000000000000000000060208201528252604051610bf0606082610480565b602a81527f46757274686572206c6f6f6b7320617420616e20656d70747920626f6f6b2c2060208201527f3130207320617061727400000000000000000000000000000000000000000000604082015260208301525f60408301525f6060830152600a6080830152600360a083015260405190610c6e602083610480565b5f8252820152610c7d83610589565b52610c8782610589565b50604051610c96604082610480565b600581527f666978656400000000000000000000000000000000000000000000000000000060208201529190565b602090604051610cd381610434565b606081526060838201525f60408201525f60608201525f60808201525f60a0820152606084820152828287010152016107f3565b818102929181159184041417156104af57565b8115610d24570490565b634e487b7160e01b5f52601260045260245ffd5b9060608201358060011b90808204600214901517156104af576080916005610d77920480601e11601e821802188061012c1061012c82180218906104a2565b9101351090565b9291939083359173ffffffffffffffffffffffffffffffffffffffff831680930361019c576002821015938461036c576001831460405197634f1ce9a760e01b89528160048a0152600160248a01525f89604481895afa988915611196575f996111c6575b50949684159560c090910135945f5b8a51811015610e6a57610e05818c610599565b515190620f4240820291808304620f424014901517156104af57610e2a888b93610d1a565b9161036c578b8915610e4b57610e438260019492610599565b515201610df2565b5090620f42400390620f424082116104af57600191610e43828e610599565b5094989398979196929795909584978551159586158097906111b3575b6111a157620f4240610eb482610eac60208f95610ea39061054c565b5101519161054c565b515190610d07565b0410611019575b5050505084969593965191610ecf836104fe565b92610edd6040519485610480565b808452610eec601f19916104fe565b015f5b818110610ffa57505f978896859392505b88518a1080610ff1575b80610fdc575b15610fce57620f4240610f356020610f288d8d610599565b510151610eac8d8d610599565b048181109082180280821890610f4b8c8c610599565b515190610f56610516565b91620f4240840291848304620f42401490861417156104af57610f7a818d93610d1a565b6080840152606083015261036c57866002604083015261036c578860208201525f8152610fa78c89610599565b52610fb28b88610599565b5081039081116104af57985f1981146104af5760010198610f00565b509650969450965050905052565b508a610fe88b8b610599565b51511115610f10565b50801515610f0a565b6020906110099a97999a610516565b8282880101520198979598610eef565b90959196929994989397508761036c575f906044604051809c8193634f1ce9a760e01b83526004830152600360248301525afa988915611196575f996110e0575b505f5b89518110156110ce57611070818b610599565b5151620f4240810290808204620f424014901517156104af57611094878a92610d1a565b9061036c5787156110b657906001915b6110ae828d610599565b51520161105d565b620f42400390620f424082116104af576001916110a4565b5093509350949095935f808080610ebb565b9098503d805f833e6110f28183610480565b81019060208183031261019c5780519067ffffffffffffffff821161019c570181601f8201121561019c57805190611129826104fe565b926111376040519485610480565b82845260208085019360061b8301019181831161019c57602001925b8284106111655750505050975f61105a565b60408483031261019c576020604091825161117f81610464565b865181528287015183820152815201930192611153565b6040513d5f823e3d90fd5b50505050505094935050505060609190565b50886111be8261054c565b515111610e87565b9098503d805f833e6111d88183610480565b81019060208183031261019c5780519067ffffffffffffffff821161019c570181601f8201121561019c5780519061120f826104fe565b9261121d6040519485610480565b82845260208085019360061b8301019181831161019c57602001925b82841061124b5750505050975f610de3565b60408483031261019c576020604091825161126581610464565b86518152828701518382015281520193019261123956",
}

// FixedStrategy is an auto generated Go binding around an Ethereum contract.
type FixedStrategy struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *FixedStrategy) GetABI() abi.ABI {
	return c.abi
}

// NewFixedStrategy creates a new instance of FixedStrategy.
func NewFixedStrategy() *FixedStrategy {
	parsed, err := FixedStrategyMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &FixedStrategy{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *FixedStrategy) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackCheck is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7f419ba4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function check(uint64[8] params) pure returns()
func (fixedStrategy *FixedStrategy) PackCheck(params [8]uint64) []byte {
	enc, err := fixedStrategy.abi.Pack("check", params)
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
func (fixedStrategy *FixedStrategy) TryPackCheck(params [8]uint64) ([]byte, error) {
	return fixedStrategy.abi.Pack("check", params)
}

// PackDecide is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x016e7d42.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decide((address,address,bytes8,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256[2],uint256,uint256,uint256,(uint40,uint8,uint96,int96),uint160,uint64[8]) s) view returns(((uint8,uint8,uint8,uint256,uint256,uint256,uint128)[],uint256,uint8,uint160) plan)
func (fixedStrategy *FixedStrategy) PackDecide(s Situation) []byte {
	enc, err := fixedStrategy.abi.Pack("decide", s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecide is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x016e7d42.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decide((address,address,bytes8,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256[2],uint256,uint256,uint256,(uint40,uint8,uint96,int96),uint160,uint64[8]) s) view returns(((uint8,uint8,uint8,uint256,uint256,uint256,uint128)[],uint256,uint8,uint160) plan)
func (fixedStrategy *FixedStrategy) TryPackDecide(s Situation) ([]byte, error) {
	return fixedStrategy.abi.Pack("decide", s)
}

// UnpackDecide is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x016e7d42.
//
// Solidity: function decide((address,address,bytes8,uint256,uint256,uint256,uint256,uint256,uint256,uint256,uint256[2],uint256,uint256,uint256,(uint40,uint8,uint96,int96),uint160,uint64[8]) s) view returns(((uint8,uint8,uint8,uint256,uint256,uint256,uint128)[],uint256,uint8,uint160) plan)
func (fixedStrategy *FixedStrategy) UnpackDecide(data []byte) (Plan, error) {
	out, err := fixedStrategy.abi.Unpack("decide", data)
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
// Solidity: function describe() pure returns(string, (string,string,uint8,uint64,uint64,uint64,string)[] p)
func (fixedStrategy *FixedStrategy) PackDescribe() []byte {
	enc, err := fixedStrategy.abi.Pack("describe")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDescribe is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ad184ff.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function describe() pure returns(string, (string,string,uint8,uint64,uint64,uint64,string)[] p)
func (fixedStrategy *FixedStrategy) TryPackDescribe() ([]byte, error) {
	return fixedStrategy.abi.Pack("describe")
}

// DescribeOutput serves as a container for the return parameters of contract
// method Describe.
type DescribeOutput struct {
	Arg0 string
	P    []Parameter
}

// UnpackDescribe is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1ad184ff.
//
// Solidity: function describe() pure returns(string, (string,string,uint8,uint64,uint64,uint64,string)[] p)
func (fixedStrategy *FixedStrategy) UnpackDescribe(data []byte) (DescribeOutput, error) {
	out, err := fixedStrategy.abi.Unpack("describe", data)
	outstruct := new(DescribeOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Arg0 = *abi.ConvertType(out[0], new(string)).(*string)
	outstruct.P = *abi.ConvertType(out[1], new([]Parameter)).(*[]Parameter)
	return *outstruct, nil
}

// PackWorkload is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2d637dc4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function workload(uint64[8] , uint256 ) pure returns(uint256 looks, uint256 orders)
func (fixedStrategy *FixedStrategy) PackWorkload(arg0 [8]uint64, arg1 *big.Int) []byte {
	enc, err := fixedStrategy.abi.Pack("workload", arg0, arg1)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWorkload is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2d637dc4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function workload(uint64[8] , uint256 ) pure returns(uint256 looks, uint256 orders)
func (fixedStrategy *FixedStrategy) TryPackWorkload(arg0 [8]uint64, arg1 *big.Int) ([]byte, error) {
	return fixedStrategy.abi.Pack("workload", arg0, arg1)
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
// Solidity: function workload(uint64[8] , uint256 ) pure returns(uint256 looks, uint256 orders)
func (fixedStrategy *FixedStrategy) UnpackWorkload(data []byte) (WorkloadOutput, error) {
	out, err := fixedStrategy.abi.Unpack("workload", data)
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
func (fixedStrategy *FixedStrategy) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], fixedStrategy.abi.Errors["BadParameter"].ID.Bytes()[:4]) {
		return fixedStrategy.UnpackBadParameterError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// FixedStrategyBadParameter represents a BadParameter error raised by the FixedStrategy contract.
type FixedStrategyBadParameter struct {
	Name  string
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadParameter(string name, uint256 value)
func FixedStrategyBadParameterErrorID() common.Hash {
	return common.HexToHash("0xa260e9cfebf0a993536916c3691329fb4f2fd98097c70400f41a0a4ed3f1146f")
}

// UnpackBadParameterError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadParameter(string name, uint256 value)
func (fixedStrategy *FixedStrategy) UnpackBadParameterError(raw []byte) (*FixedStrategyBadParameter, error) {
	out := new(FixedStrategyBadParameter)
	if err := fixedStrategy.abi.UnpackIntoInterface(out, "BadParameter", raw); err != nil {
		return nil, err
	}
	return out, nil
}
