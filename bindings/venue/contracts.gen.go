// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package venue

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

// BinarySettlementPayout is an auto generated low-level Go binding around an user-defined struct.
type BinarySettlementPayout struct {
	Backing   *big.Int
	Fee       uint32
	Yes       uint32
	No        uint32
	Voided    bool
	Finalized bool
}

// BinarySettlementSettlementRecord is an auto generated low-level Go binding around an user-defined struct.
type BinarySettlementSettlementRecord struct {
	CollateralToken         common.Address
	Backing                 *big.Int
	Finalized               bool
	Voided                  bool
	SettlementFeeBpsTimes1k *big.Int
	FeeRecipient            common.Address
	Pool                    common.Address
	Nonce                   uint64
	PayoutNumerators        []*big.Int
}

// BookLevel is an auto generated low-level Go binding around an user-defined struct.
type BookLevel struct {
	Price    *big.Int
	Quantity *big.Int
}

// Listing is an auto generated low-level Go binding around an user-defined struct.
type Listing struct {
	Origin           uint16
	Form             uint8
	Asset            string
	Line             *big.Int
	Question         string
	Opening          *big.Int
	TradingStart     *big.Int
	Expiry           *big.Int
	SettlementWindow uint32
	VoidPolicy       uint8
	Rules            PoolRules
}

// MarketRegistryMarketRecord is an auto generated low-level Go binding around an user-defined struct.
type MarketRegistryMarketRecord struct {
	OracleQuestionId *big.Int
	OutcomeSlotCount uint8
	VoidPolicy       uint8
	Collateral       common.Address
	OriginOperatorId uint32
	OriginVenueId    [32]byte
	OracleAdapter    common.Address
	Creator          common.Address
	Market           common.Address
	Pool             common.Address
	YesId            *big.Int
	NoId             *big.Int
	TradingStart     uint64
	Expiry           uint64
}

// Origin is an auto generated low-level Go binding around an user-defined struct.
type Origin struct {
	VenueId    [32]byte
	Creator    common.Address
	OperatorId uint32
	Collateral common.Address
	Adapter    common.Address
}

// PoolOrder is an auto generated low-level Go binding around an user-defined struct.
type PoolOrder struct {
	OrderId           *big.Int
	IsBid             bool
	Owner             common.Address
	UserData          uint64
	Price             *big.Int
	FullQuantity      *big.Int
	QuantityRemaining *big.Int
	ExpireTimestampNs uint64
}

// PoolRules is an auto generated low-level Go binding around an user-defined struct.
type PoolRules struct {
	TickSize      uint64
	LotSize       uint64
	MinQuantity   *big.Int
	MakerFee      uint32
	TakerFee      uint32
	SettlementFee uint32
}

// PoolViewsBookParameters is an auto generated low-level Go binding around an user-defined struct.
type PoolViewsBookParameters struct {
	TickSize    *big.Int
	MinQuantity *big.Int
	LotSize     *big.Int
}

// PoolViewsOrderEscrow is an auto generated low-level Go binding around an user-defined struct.
type PoolViewsOrderEscrow struct {
	OrderId              *big.Int
	LockedCollateral     *big.Int
	LockedOutcome        *big.Int
	OutcomeIdx           uint8
	IsBuy                bool
	Builder              common.Address
	BuilderFeeBpsTimes1k *big.Int
}

// PoolViewsPoolParameters is an auto generated low-level Go binding around an user-defined struct.
type PoolViewsPoolParameters struct {
	CollateralToken         common.Address
	Market                  common.Address
	OutcomeToken            common.Address
	YesId                   *big.Int
	NoId                    *big.Int
	OneCollateral           *big.Int
	SetBacking              *big.Int
	FeeRecipient            common.Address
	MakerFeeBpsTimes1k      *big.Int
	TakerFeeBpsTimes1k      *big.Int
	MaxBuilderFeeBpsTimes1k *big.Int
	SettlementFeeBpsTimes1k *big.Int
	Settlement              common.Address
	MarketNonce             uint64
	Finalized               bool
}

// Verdict is an auto generated low-level Go binding around an user-defined struct.
type Verdict struct {
	MarketId [32]byte
	Close    *big.Int
	Yes      uint32
	No       uint32
	Voided   bool
}

// BinaryMarketMetaData contains all meta data concerning the BinaryMarket contract.
var BinaryMarketMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"backing\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"collateral\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"expiry\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isResolved\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isSettled\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isVoided\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"marketType\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"noId\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"open\",\"inputs\":[{\"name\":\"pool_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"tradingStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry_\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"policy\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"outcomeToken\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"payoutDenominator\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"payoutNumerators\",\"inputs\":[],\"outputs\":[{\"name\":\"numerators\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pool\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"resolve\",\"inputs\":[{\"name\":\"yes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"no\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"voided\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[{\"name\":\"taken\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"result\",\"inputs\":[],\"outputs\":[{\"name\":\"settled\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"voided\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"yes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"no\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"settlementWindow\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"status\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"tradingActive\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"voidExpired\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"voidPolicy\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"yesId\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"Resolved\",\"inputs\":[{\"name\":\"payoutDenominator\",\"type\":\"uint32\",\"indexed\":false,\"internalType\":\"uint32\"},{\"name\":\"payoutNumerators\",\"type\":\"uint256[]\",\"indexed\":false,\"internalType\":\"uint256[]\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"StatusChanged\",\"inputs\":[{\"name\":\"oldStatus\",\"type\":\"uint8\",\"indexed\":true,\"internalType\":\"uint8\"},{\"name\":\"newStatus\",\"type\":\"uint8\",\"indexed\":true,\"internalType\":\"uint8\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Voided\",\"inputs\":[],\"anonymous\":false},{\"type\":\"error\",\"name\":\"SettlementWindowOpen\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WrongStatus\",\"inputs\":[{\"name\":\"expected\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"actual\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]",
	ID:  "BinaryMarket",
	Bin: "0x6080604052348015600e575f5ffd5b50610daa8061001c5f395ff3fe608060405234801561000f575f5ffd5b5060043610610132575f3560e01c80638db3db12116100b4578063b4a7bdf911610079578063b4a7bdf9146102f6578063bbc0c74214610320578063c9503fe214610328578063d8dfeb4514610330578063dbb3f53714610338578063e184c9be1461034e575f5ffd5b80638db3db12146102755780639a4421dc1461028b5780639f5b5dde1461029e578063a998d6d8146102a6578063b23de6cd146102c0575f5ffd5b80633270bb5b116100fa5780633270bb5b146101d357806333812adc146101f35780633ce8a7471461020457806365372147146102195780638363f97014610262575f5ffd5b8063085cf0b01461013657806316f0115b14610174578063200d2ed21461019e57806324427007146101b85780632dd48909146101cd575b5f5ffd5b5f54600160a01b810460081b68ffffffffffffffff001660489190911b600160481b600160e81b0316175b6040519081526020015b60405180910390f35b5f54610186906001600160a01b031681565b6040516001600160a01b03909116815260200161016b565b6101a6610367565b60405160ff909116815260200161016b565b6101c06103c7565b60405161016b9190610b03565b5f6101a6565b600154600160c81b900460ff1615155b604051901515815260200161016b565b60405162989680815260200161016b565b610217610212366004610b6d565b61041d565b005b6001546040805160ff600160c81b8404168015158252600514602082015263ffffffff600160881b8404811692820192909252600160a81b90920416606082015260800161016b565b6101e3610270366004610bee565b610505565b6101e3600154600160c81b900460ff1660051490565b5f546101a690600160e01b900460ff1681565b61021761055c565b73b52c5934113af5c0bb20eb3c72290c8215f755b9610186565b6101615f8054600160a01b810460081b68ffffffffffffffff001660489190911b600160481b600160e81b031617600117905090565b600154600160681b900463ffffffff165b60405167ffffffffffffffff909116815260200161016b565b6101e361060c565b610161610620565b610186610711565b6101e3600154600160c81b900460ff1660041490565b6001546103079067ffffffffffffffff1681565b905090565b6001545f90600160c81b900460ff161561038c5750600154600160c81b900460ff1690565b60015467ffffffffffffffff1642106103a55750600290565b600154600160401b900464ffffffffff1642106103c25750600190565b505f90565b600154606090600160c81b900460ff161515806103f257506103f260186103ec610785565b906107c5565b1561041a576001546103629063ffffffff600160881b8204811691600160a81b9004166107f5565b90565b733ecc694cef705358864a646142ac17a90e29e38861043b81610863565b505f805468ffffffffffffffffff60a01b1916600160e01b60ff939093169290920267ffffffffffffffff60a01b191691909117600160a01b67ffffffffffffffff96871602176001600160a01b0319166001600160a01b0396909616959095179094556001805470ffffffffffffffffff00000000000000001916600160681b63ffffffff909616959095026cffffffffff0000000000000000191694909417600160401b64ffffffffff93909316929092029190911767ffffffffffffffff19169116179055565b5f733ecc694cef705358864a646142ac17a90e29e38861052481610863565b600154600160881b810463ffffffff908116600160a81b909204161715915081156105545761055485858561088e565b509392505050565b600154600160881b810463ffffffff908116600160a81b9092041617156105b05760015460405163e064752b60e01b815260026004820152600160c81b90910460ff16602482015260440160405180910390fd5b6001546105d49063ffffffff600160681b8204169067ffffffffffffffff16610c4a565b67ffffffffffffffff164210156105fe5760405163e114c92160e01b815260040160405180910390fd5b61060a5f5f600161088e565b565b5f6001610617610367565b60ff1614905090565b5f8054604080516380f5560560e01b8152905130926001600160a01b0316916380f556059160048083019260209291908290030181865afa158015610667573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061068b9190610c6a565b6001600160a01b03161461069e57505f90565b5f5f9054906101000a90046001600160a01b03166001600160a01b031663941f15016040518163ffffffff1660e01b8152600401602060405180830381865afa1580156106ed573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906103629190610c85565b5f5f5f9054906101000a90046001600160a01b03166001600160a01b031663b2016bd46040518163ffffffff1660e01b8152600401602060405180830381865afa158015610761573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906103629190610c6a565b5f62dd00026001600160a01b031663defae5086040518163ffffffff1660e01b8152600401602060405180830381865afa1580156106ed573d5f5f3e3d5ffd5b5f81601c8111156107d8576107d8610c9c565b6107e3906060610cb0565b83901c6001165f141590505b92915050565b6040805160028082526060808301845292602083019080368337505081519192505063ffffffff808516919084169083905f9061083457610834610cc3565b602002602001018360018151811061084e5761084e610cc3565b60209081029190910101919091525292915050565b336001600160a01b0382161461088b576040516282b42960e81b815260040160405180910390fd5b50565b8080156108a1575063ffffffff83831716155b156108c0576108ae6109dd565b92506108bd8362989680610cd7565b91505b5f816108cd5760046108d0565b60055b90508060ff166108de610367565b60ff167fe1377aa21d49fa10bb9ece6a0cd4f75597a90a80c3750f7f7674967f49ab9a6260405160405180910390a36001805463ffffffff808716600160881b0263ffffffff60881b19918716600160a81b0263ffffffff60a81b1960ff8716600160c81b021664ffffffffff60a81b199094169390931792909217161790558115610991576040517f8532e58d991813980022f4053d2c415195cde8ae51cfca6a78dadcf03d61c465905f90a16109d7565b7f54f8b431494130aaf7827023337336e584c3e73cd8f785a438f09feb95ff7578629896806109c086866107f5565b6040516109ce929190610cf3565b60405180910390a15b50505050565b5f8054600119600160e01b90910460ff1601610a95575f80546040805163d006f3b760e01b8152905183926001600160a01b03169163d006f3b7916004808301926060929190829003018187875af1158015610a3b573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610a5f9190610d19565b5091509150815f14610a9257610a8b81610a7c6298968085610d45565b610a869190610d70565b610aa3565b9250505090565b50505b610362600262989680610d83565b5f6401000000008210610ab857610ab8610abc565b5090565b6335278d125f526004601cfd5b5f8151808452602084019350602083015f5b82811015610af9578151865260209586019590910190600101610adb565b5093949350505050565b602081525f610b156020830184610ac9565b9392505050565b6001600160a01b038116811461088b575f5ffd5b803567ffffffffffffffff81168114610b47575f5ffd5b919050565b803563ffffffff81168114610b47575f5ffd5b60ff8116811461088b575f5ffd5b5f5f5f5f5f5f60c08789031215610b82575f5ffd5b8635610b8d81610b1c565b9550610b9b60208801610b30565b9450604087013564ffffffffff81168114610bb4575f5ffd5b9350610bc260608801610b30565b9250610bd060808801610b4c565b915060a0870135610be081610b5f565b809150509295509295509295565b5f5f5f60608486031215610c00575f5ffd5b610c0984610b4c565b9250610c1760208501610b4c565b915060408401358015158114610c2b575f5ffd5b809150509250925092565b634e487b7160e01b5f52601160045260245ffd5b67ffffffffffffffff81811683821601908111156107ef576107ef610c36565b5f60208284031215610c7a575f5ffd5b8151610b1581610b1c565b5f60208284031215610c95575f5ffd5b5051919050565b634e487b7160e01b5f52602160045260245ffd5b808201808211156107ef576107ef610c36565b634e487b7160e01b5f52603260045260245ffd5b63ffffffff82811682821603908111156107ef576107ef610c36565b63ffffffff83168152604060208201525f610d116040830184610ac9565b949350505050565b5f5f5f60608486031215610d2b575f5ffd5b8351602085015160408601519194509250610c2b81610b5f565b80820281158282048414176107ef576107ef610c36565b634e487b7160e01b5f52601260045260245ffd5b5f82610d7e57610d7e610d5c565b500490565b5f63ffffffff831680610d9857610d98610d5c565b8063ffffffff8416049150509291505056",
}

// BinaryMarket is an auto generated Go binding around an Ethereum contract.
type BinaryMarket struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *BinaryMarket) GetABI() abi.ABI {
	return c.abi
}

// NewBinaryMarket creates a new instance of BinaryMarket.
func NewBinaryMarket() *BinaryMarket {
	parsed, err := BinaryMarketMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &BinaryMarket{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *BinaryMarket) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackBacking is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc9503fe2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function backing() view returns(uint256)
func (binaryMarket *BinaryMarket) PackBacking() []byte {
	enc, err := binaryMarket.abi.Pack("backing")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBacking is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc9503fe2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function backing() view returns(uint256)
func (binaryMarket *BinaryMarket) TryPackBacking() ([]byte, error) {
	return binaryMarket.abi.Pack("backing")
}

// UnpackBacking is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc9503fe2.
//
// Solidity: function backing() view returns(uint256)
func (binaryMarket *BinaryMarket) UnpackBacking(data []byte) (*big.Int, error) {
	out, err := binaryMarket.abi.Unpack("backing", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCollateral is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8dfeb45.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function collateral() view returns(address)
func (binaryMarket *BinaryMarket) PackCollateral() []byte {
	enc, err := binaryMarket.abi.Pack("collateral")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCollateral is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8dfeb45.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function collateral() view returns(address)
func (binaryMarket *BinaryMarket) TryPackCollateral() ([]byte, error) {
	return binaryMarket.abi.Pack("collateral")
}

// UnpackCollateral is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd8dfeb45.
//
// Solidity: function collateral() view returns(address)
func (binaryMarket *BinaryMarket) UnpackCollateral(data []byte) (common.Address, error) {
	out, err := binaryMarket.abi.Unpack("collateral", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackExpiry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe184c9be.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function expiry() view returns(uint64)
func (binaryMarket *BinaryMarket) PackExpiry() []byte {
	enc, err := binaryMarket.abi.Pack("expiry")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExpiry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe184c9be.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function expiry() view returns(uint64)
func (binaryMarket *BinaryMarket) TryPackExpiry() ([]byte, error) {
	return binaryMarket.abi.Pack("expiry")
}

// UnpackExpiry is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe184c9be.
//
// Solidity: function expiry() view returns(uint64)
func (binaryMarket *BinaryMarket) UnpackExpiry(data []byte) (uint64, error) {
	out, err := binaryMarket.abi.Unpack("expiry", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackIsResolved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdbb3f537.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isResolved() view returns(bool)
func (binaryMarket *BinaryMarket) PackIsResolved() []byte {
	enc, err := binaryMarket.abi.Pack("isResolved")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsResolved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdbb3f537.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isResolved() view returns(bool)
func (binaryMarket *BinaryMarket) TryPackIsResolved() ([]byte, error) {
	return binaryMarket.abi.Pack("isResolved")
}

// UnpackIsResolved is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdbb3f537.
//
// Solidity: function isResolved() view returns(bool)
func (binaryMarket *BinaryMarket) UnpackIsResolved(data []byte) (bool, error) {
	out, err := binaryMarket.abi.Unpack("isResolved", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsSettled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3270bb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isSettled() view returns(bool)
func (binaryMarket *BinaryMarket) PackIsSettled() []byte {
	enc, err := binaryMarket.abi.Pack("isSettled")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsSettled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3270bb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isSettled() view returns(bool)
func (binaryMarket *BinaryMarket) TryPackIsSettled() ([]byte, error) {
	return binaryMarket.abi.Pack("isSettled")
}

// UnpackIsSettled is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3270bb5b.
//
// Solidity: function isSettled() view returns(bool)
func (binaryMarket *BinaryMarket) UnpackIsSettled(data []byte) (bool, error) {
	out, err := binaryMarket.abi.Unpack("isSettled", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsVoided is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8db3db12.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isVoided() view returns(bool)
func (binaryMarket *BinaryMarket) PackIsVoided() []byte {
	enc, err := binaryMarket.abi.Pack("isVoided")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsVoided is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8db3db12.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isVoided() view returns(bool)
func (binaryMarket *BinaryMarket) TryPackIsVoided() ([]byte, error) {
	return binaryMarket.abi.Pack("isVoided")
}

// UnpackIsVoided is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8db3db12.
//
// Solidity: function isVoided() view returns(bool)
func (binaryMarket *BinaryMarket) UnpackIsVoided(data []byte) (bool, error) {
	out, err := binaryMarket.abi.Unpack("isVoided", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackMarketType is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2dd48909.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function marketType() pure returns(uint8)
func (binaryMarket *BinaryMarket) PackMarketType() []byte {
	enc, err := binaryMarket.abi.Pack("marketType")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMarketType is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2dd48909.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function marketType() pure returns(uint8)
func (binaryMarket *BinaryMarket) TryPackMarketType() ([]byte, error) {
	return binaryMarket.abi.Pack("marketType")
}

// UnpackMarketType is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2dd48909.
//
// Solidity: function marketType() pure returns(uint8)
func (binaryMarket *BinaryMarket) UnpackMarketType(data []byte) (uint8, error) {
	out, err := binaryMarket.abi.Unpack("marketType", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackNoId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb23de6cd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function noId() view returns(uint256)
func (binaryMarket *BinaryMarket) PackNoId() []byte {
	enc, err := binaryMarket.abi.Pack("noId")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackNoId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb23de6cd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function noId() view returns(uint256)
func (binaryMarket *BinaryMarket) TryPackNoId() ([]byte, error) {
	return binaryMarket.abi.Pack("noId")
}

// UnpackNoId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb23de6cd.
//
// Solidity: function noId() view returns(uint256)
func (binaryMarket *BinaryMarket) UnpackNoId(data []byte) (*big.Int, error) {
	out, err := binaryMarket.abi.Unpack("noId", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3ce8a747.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function open(address pool_, uint64 nonce, uint40 tradingStart, uint64 expiry_, uint32 window, uint8 policy) returns()
func (binaryMarket *BinaryMarket) PackOpen(pool common.Address, nonce uint64, tradingStart *big.Int, expiry uint64, window uint32, policy uint8) []byte {
	enc, err := binaryMarket.abi.Pack("open", pool, nonce, tradingStart, expiry, window, policy)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3ce8a747.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function open(address pool_, uint64 nonce, uint40 tradingStart, uint64 expiry_, uint32 window, uint8 policy) returns()
func (binaryMarket *BinaryMarket) TryPackOpen(pool common.Address, nonce uint64, tradingStart *big.Int, expiry uint64, window uint32, policy uint8) ([]byte, error) {
	return binaryMarket.abi.Pack("open", pool, nonce, tradingStart, expiry, window, policy)
}

// PackOutcomeToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa998d6d8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function outcomeToken() pure returns(address)
func (binaryMarket *BinaryMarket) PackOutcomeToken() []byte {
	enc, err := binaryMarket.abi.Pack("outcomeToken")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOutcomeToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa998d6d8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function outcomeToken() pure returns(address)
func (binaryMarket *BinaryMarket) TryPackOutcomeToken() ([]byte, error) {
	return binaryMarket.abi.Pack("outcomeToken")
}

// UnpackOutcomeToken is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa998d6d8.
//
// Solidity: function outcomeToken() pure returns(address)
func (binaryMarket *BinaryMarket) UnpackOutcomeToken(data []byte) (common.Address, error) {
	out, err := binaryMarket.abi.Unpack("outcomeToken", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPayoutDenominator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x33812adc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function payoutDenominator() pure returns(uint32)
func (binaryMarket *BinaryMarket) PackPayoutDenominator() []byte {
	enc, err := binaryMarket.abi.Pack("payoutDenominator")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPayoutDenominator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x33812adc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function payoutDenominator() pure returns(uint32)
func (binaryMarket *BinaryMarket) TryPackPayoutDenominator() ([]byte, error) {
	return binaryMarket.abi.Pack("payoutDenominator")
}

// UnpackPayoutDenominator is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x33812adc.
//
// Solidity: function payoutDenominator() pure returns(uint32)
func (binaryMarket *BinaryMarket) UnpackPayoutDenominator(data []byte) (uint32, error) {
	out, err := binaryMarket.abi.Unpack("payoutDenominator", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackPayoutNumerators is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x24427007.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function payoutNumerators() view returns(uint256[] numerators)
func (binaryMarket *BinaryMarket) PackPayoutNumerators() []byte {
	enc, err := binaryMarket.abi.Pack("payoutNumerators")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPayoutNumerators is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x24427007.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function payoutNumerators() view returns(uint256[] numerators)
func (binaryMarket *BinaryMarket) TryPackPayoutNumerators() ([]byte, error) {
	return binaryMarket.abi.Pack("payoutNumerators")
}

// UnpackPayoutNumerators is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x24427007.
//
// Solidity: function payoutNumerators() view returns(uint256[] numerators)
func (binaryMarket *BinaryMarket) UnpackPayoutNumerators(data []byte) ([]*big.Int, error) {
	out, err := binaryMarket.abi.Unpack("payoutNumerators", data)
	if err != nil {
		return *new([]*big.Int), err
	}
	out0 := *abi.ConvertType(out[0], new([]*big.Int)).(*[]*big.Int)
	return out0, nil
}

// PackPool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x16f0115b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pool() view returns(address)
func (binaryMarket *BinaryMarket) PackPool() []byte {
	enc, err := binaryMarket.abi.Pack("pool")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x16f0115b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pool() view returns(address)
func (binaryMarket *BinaryMarket) TryPackPool() ([]byte, error) {
	return binaryMarket.abi.Pack("pool")
}

// UnpackPool is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x16f0115b.
//
// Solidity: function pool() view returns(address)
func (binaryMarket *BinaryMarket) UnpackPool(data []byte) (common.Address, error) {
	out, err := binaryMarket.abi.Unpack("pool", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackResolve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8363f970.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function resolve(uint32 yes, uint32 no, bool voided) returns(bool taken)
func (binaryMarket *BinaryMarket) PackResolve(yes uint32, no uint32, voided bool) []byte {
	enc, err := binaryMarket.abi.Pack("resolve", yes, no, voided)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackResolve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8363f970.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function resolve(uint32 yes, uint32 no, bool voided) returns(bool taken)
func (binaryMarket *BinaryMarket) TryPackResolve(yes uint32, no uint32, voided bool) ([]byte, error) {
	return binaryMarket.abi.Pack("resolve", yes, no, voided)
}

// UnpackResolve is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8363f970.
//
// Solidity: function resolve(uint32 yes, uint32 no, bool voided) returns(bool taken)
func (binaryMarket *BinaryMarket) UnpackResolve(data []byte) (bool, error) {
	out, err := binaryMarket.abi.Unpack("resolve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackResult is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x65372147.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function result() view returns(bool settled, bool voided, uint32 yes, uint32 no)
func (binaryMarket *BinaryMarket) PackResult() []byte {
	enc, err := binaryMarket.abi.Pack("result")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackResult is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x65372147.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function result() view returns(bool settled, bool voided, uint32 yes, uint32 no)
func (binaryMarket *BinaryMarket) TryPackResult() ([]byte, error) {
	return binaryMarket.abi.Pack("result")
}

// ResultOutput serves as a container for the return parameters of contract
// method Result.
type ResultOutput struct {
	Settled bool
	Voided  bool
	Yes     uint32
	No      uint32
}

// UnpackResult is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x65372147.
//
// Solidity: function result() view returns(bool settled, bool voided, uint32 yes, uint32 no)
func (binaryMarket *BinaryMarket) UnpackResult(data []byte) (ResultOutput, error) {
	out, err := binaryMarket.abi.Unpack("result", data)
	outstruct := new(ResultOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Settled = *abi.ConvertType(out[0], new(bool)).(*bool)
	outstruct.Voided = *abi.ConvertType(out[1], new(bool)).(*bool)
	outstruct.Yes = *abi.ConvertType(out[2], new(uint32)).(*uint32)
	outstruct.No = *abi.ConvertType(out[3], new(uint32)).(*uint32)
	return *outstruct, nil
}

// PackSettlementWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb4a7bdf9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settlementWindow() view returns(uint64)
func (binaryMarket *BinaryMarket) PackSettlementWindow() []byte {
	enc, err := binaryMarket.abi.Pack("settlementWindow")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettlementWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb4a7bdf9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settlementWindow() view returns(uint64)
func (binaryMarket *BinaryMarket) TryPackSettlementWindow() ([]byte, error) {
	return binaryMarket.abi.Pack("settlementWindow")
}

// UnpackSettlementWindow is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb4a7bdf9.
//
// Solidity: function settlementWindow() view returns(uint64)
func (binaryMarket *BinaryMarket) UnpackSettlementWindow(data []byte) (uint64, error) {
	out, err := binaryMarket.abi.Unpack("settlementWindow", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x200d2ed2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function status() view returns(uint8)
func (binaryMarket *BinaryMarket) PackStatus() []byte {
	enc, err := binaryMarket.abi.Pack("status")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x200d2ed2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function status() view returns(uint8)
func (binaryMarket *BinaryMarket) TryPackStatus() ([]byte, error) {
	return binaryMarket.abi.Pack("status")
}

// UnpackStatus is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x200d2ed2.
//
// Solidity: function status() view returns(uint8)
func (binaryMarket *BinaryMarket) UnpackStatus(data []byte) (uint8, error) {
	out, err := binaryMarket.abi.Unpack("status", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackTradingActive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbbc0c742.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tradingActive() view returns(bool)
func (binaryMarket *BinaryMarket) PackTradingActive() []byte {
	enc, err := binaryMarket.abi.Pack("tradingActive")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTradingActive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbbc0c742.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tradingActive() view returns(bool)
func (binaryMarket *BinaryMarket) TryPackTradingActive() ([]byte, error) {
	return binaryMarket.abi.Pack("tradingActive")
}

// UnpackTradingActive is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbbc0c742.
//
// Solidity: function tradingActive() view returns(bool)
func (binaryMarket *BinaryMarket) UnpackTradingActive(data []byte) (bool, error) {
	out, err := binaryMarket.abi.Unpack("tradingActive", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackVoidExpired is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9f5b5dde.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function voidExpired() returns()
func (binaryMarket *BinaryMarket) PackVoidExpired() []byte {
	enc, err := binaryMarket.abi.Pack("voidExpired")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVoidExpired is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9f5b5dde.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function voidExpired() returns()
func (binaryMarket *BinaryMarket) TryPackVoidExpired() ([]byte, error) {
	return binaryMarket.abi.Pack("voidExpired")
}

// PackVoidPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9a4421dc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function voidPolicy() view returns(uint8)
func (binaryMarket *BinaryMarket) PackVoidPolicy() []byte {
	enc, err := binaryMarket.abi.Pack("voidPolicy")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVoidPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9a4421dc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function voidPolicy() view returns(uint8)
func (binaryMarket *BinaryMarket) TryPackVoidPolicy() ([]byte, error) {
	return binaryMarket.abi.Pack("voidPolicy")
}

// UnpackVoidPolicy is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9a4421dc.
//
// Solidity: function voidPolicy() view returns(uint8)
func (binaryMarket *BinaryMarket) UnpackVoidPolicy(data []byte) (uint8, error) {
	out, err := binaryMarket.abi.Unpack("voidPolicy", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackYesId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x085cf0b0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function yesId() view returns(uint256)
func (binaryMarket *BinaryMarket) PackYesId() []byte {
	enc, err := binaryMarket.abi.Pack("yesId")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackYesId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x085cf0b0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function yesId() view returns(uint256)
func (binaryMarket *BinaryMarket) TryPackYesId() ([]byte, error) {
	return binaryMarket.abi.Pack("yesId")
}

// UnpackYesId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x085cf0b0.
//
// Solidity: function yesId() view returns(uint256)
func (binaryMarket *BinaryMarket) UnpackYesId(data []byte) (*big.Int, error) {
	out, err := binaryMarket.abi.Unpack("yesId", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// BinaryMarketResolved represents a Resolved event raised by the BinaryMarket contract.
type BinaryMarketResolved struct {
	PayoutDenominator uint32
	PayoutNumerators  []*big.Int
	Raw               *types.Log // Blockchain specific contextual infos
}

const BinaryMarketResolvedEventName = "Resolved"

// ContractEventName returns the user-defined event name.
func (BinaryMarketResolved) ContractEventName() string {
	return BinaryMarketResolvedEventName
}

// UnpackResolvedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Resolved(uint32 payoutDenominator, uint256[] payoutNumerators)
func (binaryMarket *BinaryMarket) UnpackResolvedEvent(log *types.Log) (*BinaryMarketResolved, error) {
	event := "Resolved"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryMarket.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryMarketResolved)
	if len(log.Data) > 0 {
		if err := binaryMarket.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryMarket.abi.Events[event].Inputs {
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

// BinaryMarketStatusChanged represents a StatusChanged event raised by the BinaryMarket contract.
type BinaryMarketStatusChanged struct {
	OldStatus uint8
	NewStatus uint8
	Raw       *types.Log // Blockchain specific contextual infos
}

const BinaryMarketStatusChangedEventName = "StatusChanged"

// ContractEventName returns the user-defined event name.
func (BinaryMarketStatusChanged) ContractEventName() string {
	return BinaryMarketStatusChangedEventName
}

// UnpackStatusChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event StatusChanged(uint8 indexed oldStatus, uint8 indexed newStatus)
func (binaryMarket *BinaryMarket) UnpackStatusChangedEvent(log *types.Log) (*BinaryMarketStatusChanged, error) {
	event := "StatusChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryMarket.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryMarketStatusChanged)
	if len(log.Data) > 0 {
		if err := binaryMarket.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryMarket.abi.Events[event].Inputs {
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

// BinaryMarketVoided represents a Voided event raised by the BinaryMarket contract.
type BinaryMarketVoided struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const BinaryMarketVoidedEventName = "Voided"

// ContractEventName returns the user-defined event name.
func (BinaryMarketVoided) ContractEventName() string {
	return BinaryMarketVoidedEventName
}

// UnpackVoidedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Voided()
func (binaryMarket *BinaryMarket) UnpackVoidedEvent(log *types.Log) (*BinaryMarketVoided, error) {
	event := "Voided"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryMarket.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryMarketVoided)
	if len(log.Data) > 0 {
		if err := binaryMarket.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryMarket.abi.Events[event].Inputs {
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
func (binaryMarket *BinaryMarket) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], binaryMarket.abi.Errors["SettlementWindowOpen"].ID.Bytes()[:4]) {
		return binaryMarket.UnpackSettlementWindowOpenError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryMarket.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return binaryMarket.UnpackUnauthorizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryMarket.abi.Errors["WrongStatus"].ID.Bytes()[:4]) {
		return binaryMarket.UnpackWrongStatusError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// BinaryMarketSettlementWindowOpen represents a SettlementWindowOpen error raised by the BinaryMarket contract.
type BinaryMarketSettlementWindowOpen struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SettlementWindowOpen()
func BinaryMarketSettlementWindowOpenErrorID() common.Hash {
	return common.HexToHash("0xe114c921285641f753f2dbc75e1d85bcc09df6d19750d3f611012c6b4c7be16b")
}

// UnpackSettlementWindowOpenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SettlementWindowOpen()
func (binaryMarket *BinaryMarket) UnpackSettlementWindowOpenError(raw []byte) (*BinaryMarketSettlementWindowOpen, error) {
	out := new(BinaryMarketSettlementWindowOpen)
	if err := binaryMarket.abi.UnpackIntoInterface(out, "SettlementWindowOpen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryMarketUnauthorized represents a Unauthorized error raised by the BinaryMarket contract.
type BinaryMarketUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func BinaryMarketUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (binaryMarket *BinaryMarket) UnpackUnauthorizedError(raw []byte) (*BinaryMarketUnauthorized, error) {
	out := new(BinaryMarketUnauthorized)
	if err := binaryMarket.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryMarketWrongStatus represents a WrongStatus error raised by the BinaryMarket contract.
type BinaryMarketWrongStatus struct {
	Expected uint8
	Actual   uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongStatus(uint8 expected, uint8 actual)
func BinaryMarketWrongStatusErrorID() common.Hash {
	return common.HexToHash("0xe064752b5343635ec3e870648dea9e4080dd4e24245fa2f35af9211c97a262c3")
}

// UnpackWrongStatusError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongStatus(uint8 expected, uint8 actual)
func (binaryMarket *BinaryMarket) UnpackWrongStatusError(raw []byte) (*BinaryMarketWrongStatus, error) {
	out := new(BinaryMarketWrongStatus)
	if err := binaryMarket.abi.UnpackIntoInterface(out, "WrongStatus", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryModuleMetaData contains all meta data concerning the BinaryModule contract.
var BinaryModuleMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"addOrigin\",\"inputs\":[{\"name\":\"origin\",\"type\":\"tuple\",\"internalType\":\"structOrigin\",\"components\":[{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"operatorId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"adapter\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"outputs\":[{\"name\":\"number\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"answer\",\"inputs\":[{\"name\":\"verdicts\",\"type\":\"tuple[]\",\"internalType\":\"structVerdict[]\",\"components\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"close\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"yes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"no\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"voided\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"thenRelease\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[{\"name\":\"released\",\"type\":\"bool[]\",\"internalType\":\"bool[]\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"createMarkets\",\"inputs\":[{\"name\":\"listings\",\"type\":\"tuple[]\",\"internalType\":\"structListing[]\",\"components\":[{\"name\":\"origin\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"form\",\"type\":\"uint8\",\"internalType\":\"enumQuestionForm\"},{\"name\":\"asset\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"line\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"question\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"opening\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"tradingStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"settlementWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"voidPolicy\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"rules\",\"type\":\"tuple\",\"internalType\":\"structPoolRules\",\"components\":[{\"name\":\"tickSize\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"lotSize\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"minQuantity\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"makerFee\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"takerFee\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"settlementFee\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}]}],\"outputs\":[{\"name\":\"firstId\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"pools\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"finalizeMarket\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"finalizePool\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"freePoolCount\",\"inputs\":[{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getFreePools\",\"inputs\":[{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"pools\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"marketIdByAddress\",\"inputs\":[{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"marketNonce\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"nonce\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"markets\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"found\",\"type\":\"tuple\",\"internalType\":\"structMarketRegistry.MarketRecord\",\"components\":[{\"name\":\"oracleQuestionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"outcomeSlotCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"voidPolicy\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"originOperatorId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"originVenueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"oracleAdapter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"yesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"noId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"tradingStart\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"expiry\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mergeCompleteSet\",\"inputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"mintCompleteSet\",\"inputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"pokeOracle\",\"inputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"poolCreator\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"redeem\",\"inputs\":[{\"name\":\"operatorId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"outcomeIdx\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"redeemMany\",\"inputs\":[{\"name\":\"operatorId\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"marketIds\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"outcomeIdxs\",\"type\":\"uint8[]\",\"internalType\":\"uint8[]\"},{\"name\":\"amounts\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"releasePool\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settlement\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"syncSettlement\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"MarketCreated\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"market\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"oracleQuestionId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"operatorId\",\"type\":\"uint32\",\"indexed\":false,\"internalType\":\"uint32\"},{\"name\":\"venueId\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"yesId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"noId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"nonce\",\"type\":\"uint64\",\"indexed\":false,\"internalType\":\"uint64\"},{\"name\":\"outcomeSlotCount\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"marketType\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"tradingStart\",\"type\":\"uint64\",\"indexed\":false,\"internalType\":\"uint64\"},{\"name\":\"expiry\",\"type\":\"uint64\",\"indexed\":false,\"internalType\":\"uint64\"},{\"name\":\"voidPolicy\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"asset\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"strike\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"question\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"context\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MarketFinalized\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"marketKey\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MarketReference\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"referenceQuestionId\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MarketResolved\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"oracleQuestionId\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"payoutDenominator\",\"type\":\"uint32\",\"indexed\":false,\"internalType\":\"uint32\"},{\"name\":\"payoutNumerators\",\"type\":\"uint256[]\",\"indexed\":false,\"internalType\":\"uint256[]\"},{\"name\":\"voided\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PoolReleased\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"creator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyFinalized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidOutcomeIndex\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MarketNotSettled\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"MarketNotSettled\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotFinalized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PoolAlreadyReleased\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PoolBooksNotEmpty\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"UnknownMarket\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroAmount\",\"inputs\":[]}]",
	ID:  "BinaryModule",
	Bin: "0x6080604052348015600e575f5ffd5b506132838061001c5f395ff3fe608060405234801561000f575f5ffd5b506004361061011c575f3560e01c8063689cb3f8116100a9578063bddb5def1161006e578063bddb5def146102df578063ce657732146102f0578063d97ee71914610328578063da8a14611461034e578063eafbb16514610361575f5ffd5b8063689cb3f81461022e5780637564912b1461024e57806388cb94741461026e5780639e48ee0b14610281578063b6354afe146102cc575f5ffd5b806347dfb781116100ef57806347dfb781146101c857806351160630146101db5780635b1ffcf2146101f5578063626cb25714610208578063687d0a781461021b575f5ffd5b806307ece70f146101205780631dec590e146101355780632017b9591461017a57806338eb39201461019b575b5f5ffd5b61013361012e3660046124bf565b610381565b005b61015d6101433660046124bf565b60016020525f90815260409020546001600160a01b031681565b6040516001600160a01b0390911681526020015b60405180910390f35b61018d6101883660046124da565b61042d565b60405161017192919061258c565b6101ba6101a93660046124bf565b5f6020819052908152604090205481565b604051908152602001610171565b6101336101d63660046125d1565b610555565b73bf4a49e0dfd092e5fbe8e5761064c49533e6ed2361015d565b610133610203366004612619565b61062e565b610133610216366004612665565b610832565b610133610229366004612665565b610884565b61024161023c36600461267c565b610896565b60405161017191906126b3565b61026161025c366004612665565b610917565b60405161017191906126c5565b61013361027c366004612930565b610ab1565b6102b461028f366004612665565b5f9081526002602081905260409091200154600160a01b90046001600160401b031690565b6040516001600160401b039091168152602001610171565b6101336102da3660046125d1565b610b24565b6101336102ed366004612665565b50565b6101ba6102fe36600461267c565b6001600160a01b039182165f90815260036020908152604080832093909416825291909152205490565b61033b610336366004612a2e565b610b90565b60405161ffff9091168152602001610171565b61013361035c366004612665565b610c08565b61037461036f366004612a54565b610c95565b6040516101719190612ad4565b73bf4a49e0dfd092e5fbe8e5761064c49533e6ed2361039f81610dbe565b6104295f5f846001600160a01b03166380f556056040518163ffffffff1660e01b8152600401602060405180830381865afa1580156103e0573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906104049190612b18565b6001600160a01b03166001600160a01b031681526020019081526020015f2054610832565b5050565b5f606062dd000161043d81610dbe565b6204000554610456906001600160401b03166001612b47565b9250836001600160401b03811115610470576104706127fe565b604051908082528060200260200182016040528015610499578160200160208202803683370190505b5091505f6104a5610de6565b90505f5b8581101561054b5762040005805461051991905f906104d0906001600160401b0316612b66565b82546001600160401b039182166101009390930a838102920219161790915588888481811061050157610501612b90565b90506020028101906105139190612ba4565b84610e4f565b84828151811061052b5761052b612b90565b6001600160a01b03909216602092830291909101909101526001016104a9565b5050509250929050565b5f61055f836112b9565b90506105cc816001600160a01b031663b2016bd46040518163ffffffff1660e01b8152600401602060405180830381865afa1580156105a0573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906105c49190612b18565b338385611307565b60405163cb39d8db60e01b8152336004820152602481018390526001600160a01b0382169063cb39d8db906044015f604051808303815f87803b158015610611575f5ffd5b505af1158015610623573d5f5f3e3d5ffd5b505050505050505050565b5f61063884611367565b905060018360ff16111561065f5760405163bdc9571560e01b815260040160405180910390fd5b8115801561067d575061067b6017610675610de6565b906113a4565b155b1561069b57604051631f2a200560e01b815260040160405180910390fd5b6002810154600160f01b900460ff166106b8576106b884826113d3565b60028101545f906106e4906001600160a01b03811690600160a01b90046001600160401b031686611544565b90505f73bf4a49e0dfd092e5fbe8e5761064c49533e6ed236001600160a01b0316638af79b92338487600488600101601e9054906101000a900461ffff1661ffff1662010000811061073857610738612b90565b6004908102919091016002015460405160e087901b6001600160e01b03191681526001600160a01b039586169281019290925260248201939093526044810191909152911660648201526084016020604051808303815f875af11580156107a1573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906107c59190612bc3565b60408051602081018a9052908101869052606081018290529091505f90608001604051602081830303815290604052905063ffffffff891633887fe0f81c53dd90cfc3dfa3fdf7977de4f78e3146e6832441463ef18995a578d734845160208601a4505050505050505050565b5f61083c82611367565b6002810154909150600160f01b900460ff161561086c5760405163475a253560e01b815260040160405180910390fd5b610429828261087e6015610675610de6565b15611578565b6104298161089183611367565b6117e1565b6001600160a01b038083165f90815260036020908152604080832093851683529281529082902080548351818402810184019094528084526060939283018282801561090957602002820191905f5260205f20905b81546001600160a01b031681526001909101906020018083116108eb575b505050505090505b92915050565b604080516101c0810182525f80825260208201819052918101829052606081018290526080810182905260a0810182905260c0810182905260e08101829052610100810182905261012081018290526101408101829052610160810182905261018081018290526101a08101919091525f82815260026020526040902060018101546001600160a01b031661010083018190526109b45750919050565b60018101545f90600490600160f01b900461ffff166201000081106109db576109db612b90565b835485526002602086018190528085015460ff600160e01b820416604088015260049290920292909201918201546001600160a01b0390811660608701526001830154600160a01b80820463ffffffff166080890152845460a08901526003850154831660c089015290821660e08801529082166101208701819052929350610a6f9291046001600160401b03165f611544565b61014084018190526001908117610160850152919091015464ffffffffff600160a01b82048116610180850152600160c81b909104166101a083015250919050565b5f5b8351811015610b1c57610b148686868481518110610ad357610ad3612b90565b6020026020010151868581518110610aed57610aed612b90565b6020026020010151868681518110610b0757610b07612b90565b602002602001015161062e565b600101610ab3565b505050505050565b610b2d826112b9565b604051635ee35c2f60e01b8152336004820152602481018390526001600160a01b039190911690635ee35c2f906044015f604051808303815f87803b158015610b74575f5ffd5b505af1158015610b86573d5f5f3e3d5ffd5b5050505050505050565b5f62dd0001610b9e81610dbe565b620400058054600160801b900461ffff16906010610bbb83612bda565b91906101000a81548161ffff021916908361ffff16021790555091508260048361ffff16620100008110610bf157610bf1612b90565b60040201610bff8282612c11565b90505050919050565b5f610c1282611367565b6002810154909150600160f81b900460ff1615610c425760405163df88ba2160e01b815260040160405180910390fd5b6002810154600160f01b900460ff16610c6e57604051630df706ad60e11b815260040160405180910390fd5b610c788282611950565b6104295760405163c4b84cd760e01b815260040160405180910390fd5b606062dd0001610ca481610dbe565b836001600160401b03811115610cbc57610cbc6127fe565b604051908082528060200260200182016040528015610ce5578160200160208202803683370190505b5091505f5b84811015610db55736868683818110610d0557610d05612b90565b905060a0020190505f610d1a825f0135611367565b9050610d268183611aaa565b85610d32575050610dad565b6002810154600160f01b900460ff16610d5257610d528235826001611578565b6002810154600160f81b900460ff1680610d8857506002810154600160f01b900460ff168015610d885750610d88823582611950565b858481518110610d9a57610d9a612b90565b9115156020928302919091019091015250505b600101610cea565b50509392505050565b336001600160a01b038216146102ed576040516282b42960e81b815260040160405180910390fd5b5f62dd00026001600160a01b031663defae5086040518163ffffffff1660e01b8152600401602060405180830381865afa158015610e26573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610e4a9190612bc3565b905090565b5f806004610e606020860186612ca4565b61ffff16620100008110610e7657610e76612b90565b6040805160a081018252600492909202929092018054825260018101546001600160a01b038082166020850152600160a01b90910463ffffffff169383019390935260028101548316606083015260030154909116608082015290505f610edd8583611cfc565b90505f610ee983612020565b90505f610ef862dd0004612110565b606085015161016085015160405163071d248760e11b81529293506001600160a01b03851692630e3a490e92610f389286926101408e0190600401612ced565b6020604051808303815f875af1158015610f54573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610f789190612db4565b6001600160401b031660e08401819052610f949083905f611544565b60a0840181905260011760c08085019190915260e0808501516001600160a01b03841692633ce8a74792869291610fcf918d01908d01612dcf565b610160880151610fe76101208e016101008f01612df3565b6101808a01516040516001600160e01b031960e089901b1681526001600160a01b0390961660048701526001600160401b03948516602487015264ffffffffff90931660448601529216606484015263ffffffff91909116608483015260ff1660a482015260c4015f604051808303815f87803b158015611066575f5ffd5b505af1158015611078573d5f5f3e3d5ffd5b505050506001600160a01b0381165f908152602081815260408083208b90558a83526002909152902083518155816110b660e08a0160c08b01612dcf565b6001830180546001600160a01b039093166001600160a01b031964ffffffffff909316600160a01b02929092166001600160c81b031990931692909217179055611107610100890160e08a01612dcf565b61111460208a018a612ca4565b60018301805464ffffffffff909316600160c81b0264ffffffffff60c81b1961ffff909316600160f01b02929092166001600160c81b039093169290921717905560e08401516101808501516002830180546001600160a01b0387166001600160a01b03196001600160401b03909516600160a01b0267ffffffffffffffff60a01b1960ff909516600160e01b029490941668ffffffffffffffffff60a01b199092169190911792909217929092161790556111d187601c6113a4565b156111f057620f4240846101c0018181516111ec9190612e0e565b9052505b61121c898385876040516020016112079190612e53565b6040516020818303038152906040528b61211b565b61122b89868a610140016121d1565b600261123d60408a0160208b01612fc7565b600281111561124e5761124e612fb3565b036112aa5761127f61126360408a018a612fe5565b61127360c08c0160a08d01612dcf565b64ffffffffff166122b3565b6040518a907fa304dae09530a82263c62fe0cfe08a427eb09e5dbf7506fbd3c4b19fdc76490e905f90a35b509093505050505b9392505050565b5f5f6112c483611367565b6002810154909150600160f01b900460ff16156112f45760405163475a253560e01b815260040160405180910390fd5b600201546001600160a01b031692915050565b6040516001600160a01b038085166024830152831660448201526064810182905261136090859060840160408051601f198184030181529190526020810180516001600160e01b03166323b872dd60e01b17905261237c565b5050505050565b5f81815260026020526040902060018101546001600160a01b031661139f5760405163d8ac932560e01b815260040160405180910390fd5b919050565b5f81601c8111156113b7576113b7612fb3565b6113c290606061302e565b83901c6001165f1415905092915050565b5f6113dc610de6565b90506113e98160156113a4565b80156114665750816001015f9054906101000a90046001600160a01b03166001600160a01b0316638db3db126040518163ffffffff1660e01b8152600401602060405180830381865afa158015611442573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906114669190613041565b1561148457604051630df706ad60e11b815260040160405180910390fd5b61148f8160176113a4565b801561150e5750816001015f9054906101000a90046001600160a01b03166001600160a01b0316633270bb5b6040518163ffffffff1660e01b8152600401602060405180830381865afa1580156114e8573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061150c9190613041565b155b15611533576040516303bc8d8d60e51b81526004810184905260240160405180910390fd5b61153f83836001611578565b505050565b6901000000000000000000600160e81b03604884901b1668ffffffffffffffff00600884901b161760ff8216179392505050565b8015801561159257506002820154600160e81b900460ff16155b156115b057604051630ff84df760e11b815260040160405180910390fd5b5f6115bb84846117e1565b600284015460408051634bb278f360e01b815281519394506001600160a01b03909216928392634bb278f392600480830193919282900301815f875af1158015611607573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061162b919061305c565b63ffffffff90811660208501526001600160801b03909116835260608301516040840151600287018054600160f01b9290931790931615150260ff60f01b1990911617908190555f906008906116949084906001600160401b03600160a01b9091041684611544565b6001870154911c915073bf4a49e0dfd092e5fbe8e5761064c49533e6ed2390636acbe90c908390600490600160f01b900461ffff166201000081106116db576116db612b90565b600490810291909101600201546040805160e086901b6001600160e01b0319168152928301939093526001600160a01b0316602482015286516001600160801b03166044820152602087015163ffffffff90811660648301529187015182166084820152606087015190911660a48201526080860151151560c482015260a0860151151560e4820152610104015f604051808303815f87803b15801561177f575f5ffd5b505af1158015611791573d5f5f3e3d5ffd5b50505050816001600160a01b0316867f8f396ac6cf2e01887362e2b39d8e56860042c604e5b1b481c87e6d9f90006e08836040516117d191815260200190565b60405180910390a3505050505050565b6040805160c0810182525f80825260208201819052918101829052606081018290526080810182905260a0810191909152816001015f9054906101000a90046001600160a01b03166001600160a01b031663653721476040518163ffffffff1660e01b8152600401608060405180830381865afa158015611864573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906118889190613089565b63ffffffff908116606086015216604084015215156080830152151560a082018190526118c857604051630ff84df760e11b815260040160405180910390fd5b6002820154600160e81b900460ff166109115760028201805460ff60e81b1916600160e81b17905581546040820151606083015185917f4ca9766196d8679d9b2e01457f67073d844b29646ce302169de44cd72e593d1191629896809161192e916123c7565b8560800151604051611942939291906130e5565b60405180910390a392915050565b600281015460408051632a457fb960e11b815290515f926001600160a01b03169163548aff72916004808301926020929190829003018187875af115801561199a573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906119be9190613041565b6119c957505f610911565b6002820180546001600160f81b0316600160f81b17905560018201545f9060049061ffff600160f01b90910416620100008110611a0857611a08612b90565b60040201600181810180546001600160a01b039081165f90815260036020908152604080832060028089015486168552908352818420908b0180548254988901835591855292842090960180549685166001600160a01b0319909716969096179095559254925493519495509181169392169187917fa389f948003aaa74e0c2c9cc8a98b4c16fd32b5c0d5d9885008046030daa429a91a45060019392505050565b6002820154600160f01b900460ff1680611b79575060018201546001600160a01b0316638363f970611ae26060840160408501612df3565b611af26080850160608601612df3565b611b0260a0860160808701613143565b6040516001600160e01b031960e086901b16815263ffffffff938416600482015291909216602482015290151560448201526064016020604051808303815f875af1158015611b53573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190611b779190613041565b155b15611b82575050565b60028201805460ff60e81b19169055611ba160a0820160808301613143565b80611bd25750611bb76080820160608301612df3565b611bc76060830160408401612df3565b1763ffffffff165f14155b15611cf1575f611bf9611beb604084016020850161315e565b6001600160801b0316612435565b6001840154909150600490600160f01b900461ffff16620100008110611c2157611c21612b90565b600402016003015483546001600160a01b03909116906306054bc29083611c4e6080870160608801612df3565b63ffffffff16611c646060880160408901612df3565b63ffffffff161015611c77576001611c79565b5f5b611c8960a0880160808901613143565b6040516001600160e01b031960e087901b1681526004810194909452600f9290920b602484015260ff166044830152151560648201526084015f604051808303815f87803b158015611cd9575f5ffd5b505af1158015611ceb573d5f5f3e3d5ffd5b50505050505b61153f8135836117e1565b611db16040518061022001604052805f81526020015f63ffffffff1681526020015f81526020015f6001600160a01b031681526020015f6001600160a01b031681526020015f81526020015f81526020015f6001600160401b031681526020015f60ff1681526020015f60ff1681526020015f6001600160401b031681526020015f6001600160401b031681526020015f60ff168152602001606081526020015f815260200160608152602001606081525090565b60408083015183519183019190915263ffffffff166020808301919091528201516060808401516001600160a01b039081166080850152909116908201526002611e0361014085016101208601613179565b60ff90811661018084015216610100820152611e2560e0840160c08501612dcf565b611e36610100850160e08601612dcf565b64ffffffffff90811661016084015216610140820152611e596040840184612fe5565b611e666080860186612fe5565b83838080601f0160208091040260200160405190810160405280939291908181526020018383808284375f9201919091525050604080516020601f870181900481028201810190925285815293975094955092939192508491849150819084018382808284375f920191909152505050506101e085015250506101a08201526002611ef76040850160208601612fc7565b6002811115611f0857611f08612fb3565b03611f3857611f31611f1d6040850185612fe5565b8361016001516001600160401b03166122b3565b8152610911565b5f816101a00151604051602001611f4f9190613192565b60408051601f1981840301815291905290505f80611f736040870160208801612fc7565b6002811115611f8457611f84612fb3565b14611fbb57818560600135846101600151604051602001611fa7939291906131b3565b604051602081830303815290604052611ff1565b468460800151838760600135866101600151604051602001611fe19594939291906131e4565b6040516020818303038152906040525b80516020820120909150612010662386f26fc10000606088013561322e565b6101c08501528352505092915050565b6020808201516001600160a01b039081165f908152600383526040808220606086015190931682529190925281208054829081036120a05761206462dd0003612110565b6020858101516001600160a01b038381165f9081526001909352604090922080546001600160a01b0319169290911691909117905590506112b2565b815482906120b09060019061324d565b815481106120c0576120c0612b90565b5f9182526020909120015482546001600160a01b0390911691508290806120e9576120e9613260565b5f8281526020902081015f1990810180546001600160a01b03191690550190559392505050565b5f6109115f8361244d565b5f61212782601b6113a4565b612151577fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd612173565b7f4a138a32482432d75a0af2ead277ccccbada56fd10accd143e6430a3ffee07325b90505f61218183601a6113a4565b61218c57602061218e565b5f5b60ff1690505f61219f8460196113a4565b6121b5578185516121b0919061324d565b6121b9565b6101c05b905085878985848660208b0101a45050505050505050565b5f73f685c1245b59800a9940131dc1952f39736ddc2a6121f76080840160608501612df3565b61220760a0850160808601612df3565b5f8061221960c0880160a08901612df3565b604080516001600160a01b03909716602088015263ffffffff95861690870152928416606086015260ff91821660808601521660a08401521660c082015260e00160405160208183030381529060405290505f5f8460400151855f0151915063ffffffff1691508082877f776d26878b6eb1cb76f8ff17b78454323d7286d04fe482dd833e8c9e2241fe7d865160208801a4505050505050565b5f6204000484846040516122c8929190613274565b90815260200160405180910390205f8381526020019081526020015f20549050805f036112b257620400058054600890612316906801000000000000000090046001600160401b0316612b66565b91906101000a8154816001600160401b0302191690836001600160401b0316021790556001600160401b0316905080620400048585604051612359929190613274565b908152604080519182900360209081019092205f86815292529020559392505050565b60405181515f9038906020850183875af1612399573d5f823e3d81fd5b3d6123b157823b6123b157635a836a5f5f526004601cfd5b3d8152602081013d5f823e3d0160405292915050565b6040805160028082526060808301845292602083019080368337505081519192505063ffffffff808516919084169083905f9061240657612406612b90565b602002602001018360018151811061242057612420612b90565b60209081029190910101919091525292915050565b5f6001607f1b82106124495761244961249e565b5090565b5f6c5af43d3d93803e602a57fd5bf36021528160145273602c3d8160093d39f33d3d3d3d363d3d37363d735f526035600c84f09050806124945763301164255f526004601cfd5b5f60215292915050565b6335278d125f526004601cfd5b6001600160a01b03811681146102ed575f5ffd5b5f602082840312156124cf575f5ffd5b81356112b2816124ab565b5f5f602083850312156124eb575f5ffd5b82356001600160401b03811115612500575f5ffd5b8301601f81018513612510575f5ffd5b80356001600160401b03811115612525575f5ffd5b8560208260051b8401011115612539575f5ffd5b6020919091019590945092505050565b5f8151808452602084019350602083015f5b828110156125825781516001600160a01b031686526020958601959091019060010161255b565b5093949350505050565b6001600160401b0383168152604060208201525f6125ad6040830184612549565b949350505050565b63ffffffff811681146102ed575f5ffd5b803561139f816125b5565b5f5f5f5f608085870312156125e4575f5ffd5b84356125ef816125b5565b966020860135965060408601359560600135945092505050565b803560ff8116811461139f575f5ffd5b5f5f5f5f5f60a0868803121561262d575f5ffd5b8535612638816125b5565b9450602086013593506040860135925061265460608701612609565b949793965091946080013592915050565b5f60208284031215612675575f5ffd5b5035919050565b5f5f6040838503121561268d575f5ffd5b8235612698816124ab565b915060208301356126a8816124ab565b809150509250929050565b602081525f6112b26020830184612549565b815181526020808301516101c08301916126e39084018260ff169052565b5060408301516126f8604084018260ff169052565b50606083015161271360608401826001600160a01b03169052565b50608083015161272b608084018263ffffffff169052565b5060a083015160a083015260c083015161275060c08401826001600160a01b03169052565b5060e083015161276b60e08401826001600160a01b03169052565b506101008301516127886101008401826001600160a01b03169052565b506101208301516127a56101208401826001600160a01b03169052565b506101408301516101408301526101608301516101608301526101808301516127da6101808401826001600160401b03169052565b506101a08301516127f76101a08401826001600160401b03169052565b5092915050565b634e487b7160e01b5f52604160045260245ffd5b604051601f8201601f191681016001600160401b038111828210171561283a5761283a6127fe565b604052919050565b5f6001600160401b0382111561285a5761285a6127fe565b5060051b60200190565b5f82601f830112612873575f5ffd5b813561288661288182612842565b612812565b8082825260208201915060208360051b8601019250858311156128a7575f5ffd5b602085015b838110156128cb576128bd81612609565b8352602092830192016128ac565b5095945050505050565b5f82601f8301126128e4575f5ffd5b81356128f261288182612842565b8082825260208201915060208360051b860101925085831115612913575f5ffd5b602085015b838110156128cb578035835260209283019201612918565b5f5f5f5f5f60a08688031215612944575f5ffd5b853561294f816125b5565b94506020860135935060408601356001600160401b03811115612970575f5ffd5b8601601f81018813612980575f5ffd5b803561298e61288182612842565b8082825260208201915060208360051b85010192508a8311156129af575f5ffd5b6020840193505b828410156129d15783358252602093840193909101906129b6565b955050505060608601356001600160401b038111156129ee575f5ffd5b6129fa88828901612864565b92505060808601356001600160401b03811115612a15575f5ffd5b612a21888289016128d5565b9150509295509295909350565b5f60a0828403128015612a3f575f5ffd5b509092915050565b80151581146102ed575f5ffd5b5f5f5f60408486031215612a66575f5ffd5b83356001600160401b03811115612a7b575f5ffd5b8401601f81018613612a8b575f5ffd5b80356001600160401b03811115612aa0575f5ffd5b86602060a083028401011115612ab4575f5ffd5b602091820194509250840135612ac981612a47565b809150509250925092565b602080825282518282018190525f918401906040840190835b81811015612b0d5783511515835260209384019390920191600101612aed565b509095945050505050565b5f60208284031215612b28575f5ffd5b81516112b2816124ab565b634e487b7160e01b5f52601160045260245ffd5b6001600160401b03818116838216019081111561091157610911612b33565b5f6001600160401b0382166001600160401b038103612b8757612b87612b33565b60010192915050565b634e487b7160e01b5f52603260045260245ffd5b5f82356101fe19833603018112612bb9575f5ffd5b9190910192915050565b5f60208284031215612bd3575f5ffd5b5051919050565b5f61ffff821661ffff8103612b8757612b87612b33565b80546001600160a01b0319166001600160a01b0392909216919091179055565b81358155600181016020830135612c27816124ab565b612c318183612bf1565b506040830135612c40816125b5565b815463ffffffff60a01b191660a09190911b63ffffffff60a01b161790555f6060830135612c6d816124ab565b809150612c7d8160028501612bf1565b50505f6080830135612c8e816124ab565b809150612c9e8160038501612bf1565b50505050565b5f60208284031215612cb4575f5ffd5b813561ffff811681146112b2575f5ffd5b6001600160401b03811681146102ed575f5ffd5b6001600160801b03811681146102ed575f5ffd5b6001600160a01b038581168252841660208201526001600160401b038316604082015261012081018235612d2081612cc5565b6001600160401b031660608301526020830135612d3c81612cc5565b6001600160401b031660808301526040830135612d5881612cd9565b6001600160801b031660a08301526060830135612d74816125b5565b63ffffffff1660c0830152612d8b608084016125c6565b63ffffffff1660e0830152612da260a084016125c6565b63ffffffff81166101008401526128cb565b5f60208284031215612dc4575f5ffd5b81516112b281612cc5565b5f60208284031215612ddf575f5ffd5b813564ffffffffff811681146112b2575f5ffd5b5f60208284031215612e03575f5ffd5b81356112b2816125b5565b808202811582820484141761091157610911612b33565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b60208152815160208201525f6020830151612e76604084018263ffffffff169052565b50604083015160608301526060830151612e9b60808401826001600160a01b03169052565b5060808301516001600160a01b03811660a08401525060a083015160c083015260c083015160e083015260e0830151612ee06101008401826001600160401b03169052565b5061010083015160ff81166101208401525061012083015160ff8116610140840152506101408301516001600160401b038116610160840152506101608301516001600160401b0381166101808401525061018083015160ff81166101a0840152506101a08301516102206101c0840152612f5f610240840182612e25565b90506101c08401516101e08401526101e0840151601f1984830301610200850152612f8a8282612e25565b915050610200840151601f1984830301610220850152612faa8282612e25565b95945050505050565b634e487b7160e01b5f52602160045260245ffd5b5f60208284031215612fd7575f5ffd5b8135600381106112b2575f5ffd5b5f5f8335601e19843603018112612ffa575f5ffd5b8301803591506001600160401b03821115613013575f5ffd5b602001915036819003821315613027575f5ffd5b9250929050565b8082018082111561091157610911612b33565b5f60208284031215613051575f5ffd5b81516112b281612a47565b5f5f6040838503121561306d575f5ffd5b825161307881612cd9565b60208401519092506126a8816125b5565b5f5f5f5f6080858703121561309c575f5ffd5b84516130a781612a47565b60208601519094506130b881612a47565b60408601519093506130c9816125b5565b60608601519092506130da816125b5565b939692955090935050565b5f6060820163ffffffff86168352606060208401528085518083526080850191506020870192505f5b8181101561312c57835183526020938401939092019160010161310e565b505080925050508215156040830152949350505050565b5f60208284031215613153575f5ffd5b81356112b281612a47565b5f6020828403121561316e575f5ffd5b81356112b281612cd9565b5f60208284031215613189575f5ffd5b6112b282612609565b5f82518060208501845e642f5553444360d81b920191825250600501919050565b606081525f6131c56060830186612e25565b90508360208301526001600160401b0383166040830152949350505050565b8581526001600160a01b038516602082015260a0604082018190525f9061320d90830186612e25565b90508360608301526001600160401b03831660808301529695505050505050565b5f8261324857634e487b7160e01b5f52601260045260245ffd5b500490565b8181038181111561091157610911612b33565b634e487b7160e01b5f52603160045260245ffd5b818382375f910190815291905056",
}

// BinaryModule is an auto generated Go binding around an Ethereum contract.
type BinaryModule struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *BinaryModule) GetABI() abi.ABI {
	return c.abi
}

// NewBinaryModule creates a new instance of BinaryModule.
func NewBinaryModule() *BinaryModule {
	parsed, err := BinaryModuleMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &BinaryModule{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *BinaryModule) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackAddOrigin is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd97ee719.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function addOrigin((bytes32,address,uint32,address,address) origin) returns(uint16 number)
func (binaryModule *BinaryModule) PackAddOrigin(origin Origin) []byte {
	enc, err := binaryModule.abi.Pack("addOrigin", origin)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAddOrigin is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd97ee719.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function addOrigin((bytes32,address,uint32,address,address) origin) returns(uint16 number)
func (binaryModule *BinaryModule) TryPackAddOrigin(origin Origin) ([]byte, error) {
	return binaryModule.abi.Pack("addOrigin", origin)
}

// UnpackAddOrigin is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd97ee719.
//
// Solidity: function addOrigin((bytes32,address,uint32,address,address) origin) returns(uint16 number)
func (binaryModule *BinaryModule) UnpackAddOrigin(data []byte) (uint16, error) {
	out, err := binaryModule.abi.Unpack("addOrigin", data)
	if err != nil {
		return *new(uint16), err
	}
	out0 := *abi.ConvertType(out[0], new(uint16)).(*uint16)
	return out0, nil
}

// PackAnswer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xeafbb165.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function answer((bytes32,uint128,uint32,uint32,bool)[] verdicts, bool thenRelease) returns(bool[] released)
func (binaryModule *BinaryModule) PackAnswer(verdicts []Verdict, thenRelease bool) []byte {
	enc, err := binaryModule.abi.Pack("answer", verdicts, thenRelease)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAnswer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xeafbb165.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function answer((bytes32,uint128,uint32,uint32,bool)[] verdicts, bool thenRelease) returns(bool[] released)
func (binaryModule *BinaryModule) TryPackAnswer(verdicts []Verdict, thenRelease bool) ([]byte, error) {
	return binaryModule.abi.Pack("answer", verdicts, thenRelease)
}

// UnpackAnswer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xeafbb165.
//
// Solidity: function answer((bytes32,uint128,uint32,uint32,bool)[] verdicts, bool thenRelease) returns(bool[] released)
func (binaryModule *BinaryModule) UnpackAnswer(data []byte) ([]bool, error) {
	out, err := binaryModule.abi.Unpack("answer", data)
	if err != nil {
		return *new([]bool), err
	}
	out0 := *abi.ConvertType(out[0], new([]bool)).(*[]bool)
	return out0, nil
}

// PackCreateMarkets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2017b959.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function createMarkets((uint16,uint8,string,uint256,string,uint40,uint40,uint40,uint32,uint8,(uint64,uint64,uint128,uint32,uint32,uint32))[] listings) returns(uint64 firstId, address[] pools)
func (binaryModule *BinaryModule) PackCreateMarkets(listings []Listing) []byte {
	enc, err := binaryModule.abi.Pack("createMarkets", listings)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreateMarkets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2017b959.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function createMarkets((uint16,uint8,string,uint256,string,uint40,uint40,uint40,uint32,uint8,(uint64,uint64,uint128,uint32,uint32,uint32))[] listings) returns(uint64 firstId, address[] pools)
func (binaryModule *BinaryModule) TryPackCreateMarkets(listings []Listing) ([]byte, error) {
	return binaryModule.abi.Pack("createMarkets", listings)
}

// CreateMarketsOutput serves as a container for the return parameters of contract
// method CreateMarkets.
type CreateMarketsOutput struct {
	FirstId uint64
	Pools   []common.Address
}

// UnpackCreateMarkets is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2017b959.
//
// Solidity: function createMarkets((uint16,uint8,string,uint256,string,uint40,uint40,uint40,uint32,uint8,(uint64,uint64,uint128,uint32,uint32,uint32))[] listings) returns(uint64 firstId, address[] pools)
func (binaryModule *BinaryModule) UnpackCreateMarkets(data []byte) (CreateMarketsOutput, error) {
	out, err := binaryModule.abi.Unpack("createMarkets", data)
	outstruct := new(CreateMarketsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.FirstId = *abi.ConvertType(out[0], new(uint64)).(*uint64)
	outstruct.Pools = *abi.ConvertType(out[1], new([]common.Address)).(*[]common.Address)
	return *outstruct, nil
}

// PackFinalizeMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x626cb257.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function finalizeMarket(bytes32 marketId) returns()
func (binaryModule *BinaryModule) PackFinalizeMarket(marketId [32]byte) []byte {
	enc, err := binaryModule.abi.Pack("finalizeMarket", marketId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFinalizeMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x626cb257.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function finalizeMarket(bytes32 marketId) returns()
func (binaryModule *BinaryModule) TryPackFinalizeMarket(marketId [32]byte) ([]byte, error) {
	return binaryModule.abi.Pack("finalizeMarket", marketId)
}

// PackFinalizePool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x07ece70f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function finalizePool(address pool) returns()
func (binaryModule *BinaryModule) PackFinalizePool(pool common.Address) []byte {
	enc, err := binaryModule.abi.Pack("finalizePool", pool)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFinalizePool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x07ece70f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function finalizePool(address pool) returns()
func (binaryModule *BinaryModule) TryPackFinalizePool(pool common.Address) ([]byte, error) {
	return binaryModule.abi.Pack("finalizePool", pool)
}

// PackFreePoolCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xce657732.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function freePoolCount(address creator, address collateral) view returns(uint256 count)
func (binaryModule *BinaryModule) PackFreePoolCount(creator common.Address, collateral common.Address) []byte {
	enc, err := binaryModule.abi.Pack("freePoolCount", creator, collateral)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFreePoolCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xce657732.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function freePoolCount(address creator, address collateral) view returns(uint256 count)
func (binaryModule *BinaryModule) TryPackFreePoolCount(creator common.Address, collateral common.Address) ([]byte, error) {
	return binaryModule.abi.Pack("freePoolCount", creator, collateral)
}

// UnpackFreePoolCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xce657732.
//
// Solidity: function freePoolCount(address creator, address collateral) view returns(uint256 count)
func (binaryModule *BinaryModule) UnpackFreePoolCount(data []byte) (*big.Int, error) {
	out, err := binaryModule.abi.Unpack("freePoolCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetFreePools is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x689cb3f8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getFreePools(address creator, address collateral) view returns(address[] pools)
func (binaryModule *BinaryModule) PackGetFreePools(creator common.Address, collateral common.Address) []byte {
	enc, err := binaryModule.abi.Pack("getFreePools", creator, collateral)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetFreePools is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x689cb3f8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getFreePools(address creator, address collateral) view returns(address[] pools)
func (binaryModule *BinaryModule) TryPackGetFreePools(creator common.Address, collateral common.Address) ([]byte, error) {
	return binaryModule.abi.Pack("getFreePools", creator, collateral)
}

// UnpackGetFreePools is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x689cb3f8.
//
// Solidity: function getFreePools(address creator, address collateral) view returns(address[] pools)
func (binaryModule *BinaryModule) UnpackGetFreePools(data []byte) ([]common.Address, error) {
	out, err := binaryModule.abi.Unpack("getFreePools", data)
	if err != nil {
		return *new([]common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new([]common.Address)).(*[]common.Address)
	return out0, nil
}

// PackMarketIdByAddress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x38eb3920.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function marketIdByAddress(address market) view returns(bytes32 marketId)
func (binaryModule *BinaryModule) PackMarketIdByAddress(market common.Address) []byte {
	enc, err := binaryModule.abi.Pack("marketIdByAddress", market)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMarketIdByAddress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x38eb3920.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function marketIdByAddress(address market) view returns(bytes32 marketId)
func (binaryModule *BinaryModule) TryPackMarketIdByAddress(market common.Address) ([]byte, error) {
	return binaryModule.abi.Pack("marketIdByAddress", market)
}

// UnpackMarketIdByAddress is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x38eb3920.
//
// Solidity: function marketIdByAddress(address market) view returns(bytes32 marketId)
func (binaryModule *BinaryModule) UnpackMarketIdByAddress(data []byte) ([32]byte, error) {
	out, err := binaryModule.abi.Unpack("marketIdByAddress", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackMarketNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9e48ee0b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function marketNonce(bytes32 marketId) view returns(uint64 nonce)
func (binaryModule *BinaryModule) PackMarketNonce(marketId [32]byte) []byte {
	enc, err := binaryModule.abi.Pack("marketNonce", marketId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMarketNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9e48ee0b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function marketNonce(bytes32 marketId) view returns(uint64 nonce)
func (binaryModule *BinaryModule) TryPackMarketNonce(marketId [32]byte) ([]byte, error) {
	return binaryModule.abi.Pack("marketNonce", marketId)
}

// UnpackMarketNonce is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9e48ee0b.
//
// Solidity: function marketNonce(bytes32 marketId) view returns(uint64 nonce)
func (binaryModule *BinaryModule) UnpackMarketNonce(data []byte) (uint64, error) {
	out, err := binaryModule.abi.Unpack("marketNonce", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackMarkets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7564912b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function markets(bytes32 marketId) view returns((uint256,uint8,uint8,address,uint32,bytes32,address,address,address,address,uint256,uint256,uint64,uint64) found)
func (binaryModule *BinaryModule) PackMarkets(marketId [32]byte) []byte {
	enc, err := binaryModule.abi.Pack("markets", marketId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMarkets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7564912b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function markets(bytes32 marketId) view returns((uint256,uint8,uint8,address,uint32,bytes32,address,address,address,address,uint256,uint256,uint64,uint64) found)
func (binaryModule *BinaryModule) TryPackMarkets(marketId [32]byte) ([]byte, error) {
	return binaryModule.abi.Pack("markets", marketId)
}

// UnpackMarkets is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7564912b.
//
// Solidity: function markets(bytes32 marketId) view returns((uint256,uint8,uint8,address,uint32,bytes32,address,address,address,address,uint256,uint256,uint64,uint64) found)
func (binaryModule *BinaryModule) UnpackMarkets(data []byte) (MarketRegistryMarketRecord, error) {
	out, err := binaryModule.abi.Unpack("markets", data)
	if err != nil {
		return *new(MarketRegistryMarketRecord), err
	}
	out0 := *abi.ConvertType(out[0], new(MarketRegistryMarketRecord)).(*MarketRegistryMarketRecord)
	return out0, nil
}

// PackMergeCompleteSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb6354afe.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mergeCompleteSet(uint32 , bytes32 , bytes32 marketId, uint256 amount) returns()
func (binaryModule *BinaryModule) PackMergeCompleteSet(arg0 uint32, arg1 [32]byte, marketId [32]byte, amount *big.Int) []byte {
	enc, err := binaryModule.abi.Pack("mergeCompleteSet", arg0, arg1, marketId, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMergeCompleteSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb6354afe.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mergeCompleteSet(uint32 , bytes32 , bytes32 marketId, uint256 amount) returns()
func (binaryModule *BinaryModule) TryPackMergeCompleteSet(arg0 uint32, arg1 [32]byte, marketId [32]byte, amount *big.Int) ([]byte, error) {
	return binaryModule.abi.Pack("mergeCompleteSet", arg0, arg1, marketId, amount)
}

// PackMintCompleteSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47dfb781.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mintCompleteSet(uint32 , bytes32 , bytes32 marketId, uint256 amount) returns()
func (binaryModule *BinaryModule) PackMintCompleteSet(arg0 uint32, arg1 [32]byte, marketId [32]byte, amount *big.Int) []byte {
	enc, err := binaryModule.abi.Pack("mintCompleteSet", arg0, arg1, marketId, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMintCompleteSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47dfb781.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mintCompleteSet(uint32 , bytes32 , bytes32 marketId, uint256 amount) returns()
func (binaryModule *BinaryModule) TryPackMintCompleteSet(arg0 uint32, arg1 [32]byte, marketId [32]byte, amount *big.Int) ([]byte, error) {
	return binaryModule.abi.Pack("mintCompleteSet", arg0, arg1, marketId, amount)
}

// PackPokeOracle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbddb5def.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pokeOracle(uint256 ) returns()
func (binaryModule *BinaryModule) PackPokeOracle(arg0 *big.Int) []byte {
	enc, err := binaryModule.abi.Pack("pokeOracle", arg0)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPokeOracle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbddb5def.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pokeOracle(uint256 ) returns()
func (binaryModule *BinaryModule) TryPackPokeOracle(arg0 *big.Int) ([]byte, error) {
	return binaryModule.abi.Pack("pokeOracle", arg0)
}

// PackPoolCreator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1dec590e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function poolCreator(address pool) view returns(address creator)
func (binaryModule *BinaryModule) PackPoolCreator(pool common.Address) []byte {
	enc, err := binaryModule.abi.Pack("poolCreator", pool)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPoolCreator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1dec590e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function poolCreator(address pool) view returns(address creator)
func (binaryModule *BinaryModule) TryPackPoolCreator(pool common.Address) ([]byte, error) {
	return binaryModule.abi.Pack("poolCreator", pool)
}

// UnpackPoolCreator is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1dec590e.
//
// Solidity: function poolCreator(address pool) view returns(address creator)
func (binaryModule *BinaryModule) UnpackPoolCreator(data []byte) (common.Address, error) {
	out, err := binaryModule.abi.Unpack("poolCreator", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRedeem is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b1ffcf2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function redeem(uint32 operatorId, bytes32 venueId, bytes32 marketId, uint8 outcomeIdx, uint256 amount) returns()
func (binaryModule *BinaryModule) PackRedeem(operatorId uint32, venueId [32]byte, marketId [32]byte, outcomeIdx uint8, amount *big.Int) []byte {
	enc, err := binaryModule.abi.Pack("redeem", operatorId, venueId, marketId, outcomeIdx, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRedeem is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b1ffcf2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function redeem(uint32 operatorId, bytes32 venueId, bytes32 marketId, uint8 outcomeIdx, uint256 amount) returns()
func (binaryModule *BinaryModule) TryPackRedeem(operatorId uint32, venueId [32]byte, marketId [32]byte, outcomeIdx uint8, amount *big.Int) ([]byte, error) {
	return binaryModule.abi.Pack("redeem", operatorId, venueId, marketId, outcomeIdx, amount)
}

// PackRedeemMany is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x88cb9474.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function redeemMany(uint32 operatorId, bytes32 venueId, bytes32[] marketIds, uint8[] outcomeIdxs, uint256[] amounts) returns()
func (binaryModule *BinaryModule) PackRedeemMany(operatorId uint32, venueId [32]byte, marketIds [][32]byte, outcomeIdxs []uint8, amounts []*big.Int) []byte {
	enc, err := binaryModule.abi.Pack("redeemMany", operatorId, venueId, marketIds, outcomeIdxs, amounts)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRedeemMany is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x88cb9474.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function redeemMany(uint32 operatorId, bytes32 venueId, bytes32[] marketIds, uint8[] outcomeIdxs, uint256[] amounts) returns()
func (binaryModule *BinaryModule) TryPackRedeemMany(operatorId uint32, venueId [32]byte, marketIds [][32]byte, outcomeIdxs []uint8, amounts []*big.Int) ([]byte, error) {
	return binaryModule.abi.Pack("redeemMany", operatorId, venueId, marketIds, outcomeIdxs, amounts)
}

// PackReleasePool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xda8a1461.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function releasePool(bytes32 marketId) returns()
func (binaryModule *BinaryModule) PackReleasePool(marketId [32]byte) []byte {
	enc, err := binaryModule.abi.Pack("releasePool", marketId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReleasePool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xda8a1461.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function releasePool(bytes32 marketId) returns()
func (binaryModule *BinaryModule) TryPackReleasePool(marketId [32]byte) ([]byte, error) {
	return binaryModule.abi.Pack("releasePool", marketId)
}

// PackSettlement is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x51160630.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settlement() pure returns(address)
func (binaryModule *BinaryModule) PackSettlement() []byte {
	enc, err := binaryModule.abi.Pack("settlement")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettlement is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x51160630.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settlement() pure returns(address)
func (binaryModule *BinaryModule) TryPackSettlement() ([]byte, error) {
	return binaryModule.abi.Pack("settlement")
}

// UnpackSettlement is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x51160630.
//
// Solidity: function settlement() pure returns(address)
func (binaryModule *BinaryModule) UnpackSettlement(data []byte) (common.Address, error) {
	out, err := binaryModule.abi.Unpack("settlement", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackSyncSettlement is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x687d0a78.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function syncSettlement(bytes32 marketId) returns()
func (binaryModule *BinaryModule) PackSyncSettlement(marketId [32]byte) []byte {
	enc, err := binaryModule.abi.Pack("syncSettlement", marketId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSyncSettlement is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x687d0a78.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function syncSettlement(bytes32 marketId) returns()
func (binaryModule *BinaryModule) TryPackSyncSettlement(marketId [32]byte) ([]byte, error) {
	return binaryModule.abi.Pack("syncSettlement", marketId)
}

// BinaryModuleMarketCreated represents a MarketCreated event raised by the BinaryModule contract.
type BinaryModuleMarketCreated struct {
	MarketId         [32]byte
	Market           common.Address
	Pool             common.Address
	OracleQuestionId *big.Int
	OperatorId       uint32
	VenueId          [32]byte
	Creator          common.Address
	Collateral       common.Address
	YesId            *big.Int
	NoId             *big.Int
	Nonce            uint64
	OutcomeSlotCount uint8
	MarketType       uint8
	TradingStart     uint64
	Expiry           uint64
	VoidPolicy       uint8
	Asset            string
	Strike           *big.Int
	Question         string
	Context          []byte
	Raw              *types.Log // Blockchain specific contextual infos
}

const BinaryModuleMarketCreatedEventName = "MarketCreated"

// ContractEventName returns the user-defined event name.
func (BinaryModuleMarketCreated) ContractEventName() string {
	return BinaryModuleMarketCreatedEventName
}

// UnpackMarketCreatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MarketCreated(bytes32 indexed marketId, address indexed market, address indexed pool, uint256 oracleQuestionId, uint32 operatorId, bytes32 venueId, address creator, address collateral, uint256 yesId, uint256 noId, uint64 nonce, uint8 outcomeSlotCount, uint8 marketType, uint64 tradingStart, uint64 expiry, uint8 voidPolicy, string asset, uint256 strike, string question, bytes context)
func (binaryModule *BinaryModule) UnpackMarketCreatedEvent(log *types.Log) (*BinaryModuleMarketCreated, error) {
	event := "MarketCreated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryModule.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryModuleMarketCreated)
	if len(log.Data) > 0 {
		if err := binaryModule.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryModule.abi.Events[event].Inputs {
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

// BinaryModuleMarketFinalized represents a MarketFinalized event raised by the BinaryModule contract.
type BinaryModuleMarketFinalized struct {
	MarketId  [32]byte
	Pool      common.Address
	MarketKey *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const BinaryModuleMarketFinalizedEventName = "MarketFinalized"

// ContractEventName returns the user-defined event name.
func (BinaryModuleMarketFinalized) ContractEventName() string {
	return BinaryModuleMarketFinalizedEventName
}

// UnpackMarketFinalizedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MarketFinalized(bytes32 indexed marketId, address indexed pool, uint256 marketKey)
func (binaryModule *BinaryModule) UnpackMarketFinalizedEvent(log *types.Log) (*BinaryModuleMarketFinalized, error) {
	event := "MarketFinalized"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryModule.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryModuleMarketFinalized)
	if len(log.Data) > 0 {
		if err := binaryModule.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryModule.abi.Events[event].Inputs {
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

// BinaryModuleMarketReference represents a MarketReference event raised by the BinaryModule contract.
type BinaryModuleMarketReference struct {
	MarketId            [32]byte
	ReferenceQuestionId *big.Int
	Raw                 *types.Log // Blockchain specific contextual infos
}

const BinaryModuleMarketReferenceEventName = "MarketReference"

// ContractEventName returns the user-defined event name.
func (BinaryModuleMarketReference) ContractEventName() string {
	return BinaryModuleMarketReferenceEventName
}

// UnpackMarketReferenceEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MarketReference(bytes32 indexed marketId, uint256 indexed referenceQuestionId)
func (binaryModule *BinaryModule) UnpackMarketReferenceEvent(log *types.Log) (*BinaryModuleMarketReference, error) {
	event := "MarketReference"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryModule.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryModuleMarketReference)
	if len(log.Data) > 0 {
		if err := binaryModule.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryModule.abi.Events[event].Inputs {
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

// BinaryModuleMarketResolved represents a MarketResolved event raised by the BinaryModule contract.
type BinaryModuleMarketResolved struct {
	MarketId          [32]byte
	OracleQuestionId  *big.Int
	PayoutDenominator uint32
	PayoutNumerators  []*big.Int
	Voided            bool
	Raw               *types.Log // Blockchain specific contextual infos
}

const BinaryModuleMarketResolvedEventName = "MarketResolved"

// ContractEventName returns the user-defined event name.
func (BinaryModuleMarketResolved) ContractEventName() string {
	return BinaryModuleMarketResolvedEventName
}

// UnpackMarketResolvedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MarketResolved(bytes32 indexed marketId, uint256 indexed oracleQuestionId, uint32 payoutDenominator, uint256[] payoutNumerators, bool voided)
func (binaryModule *BinaryModule) UnpackMarketResolvedEvent(log *types.Log) (*BinaryModuleMarketResolved, error) {
	event := "MarketResolved"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryModule.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryModuleMarketResolved)
	if len(log.Data) > 0 {
		if err := binaryModule.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryModule.abi.Events[event].Inputs {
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

// BinaryModulePoolReleased represents a PoolReleased event raised by the BinaryModule contract.
type BinaryModulePoolReleased struct {
	MarketId [32]byte
	Pool     common.Address
	Creator  common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const BinaryModulePoolReleasedEventName = "PoolReleased"

// ContractEventName returns the user-defined event name.
func (BinaryModulePoolReleased) ContractEventName() string {
	return BinaryModulePoolReleasedEventName
}

// UnpackPoolReleasedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PoolReleased(bytes32 indexed marketId, address indexed pool, address indexed creator)
func (binaryModule *BinaryModule) UnpackPoolReleasedEvent(log *types.Log) (*BinaryModulePoolReleased, error) {
	event := "PoolReleased"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryModule.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryModulePoolReleased)
	if len(log.Data) > 0 {
		if err := binaryModule.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryModule.abi.Events[event].Inputs {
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
func (binaryModule *BinaryModule) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], binaryModule.abi.Errors["AlreadyFinalized"].ID.Bytes()[:4]) {
		return binaryModule.UnpackAlreadyFinalizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryModule.abi.Errors["InvalidOutcomeIndex"].ID.Bytes()[:4]) {
		return binaryModule.UnpackInvalidOutcomeIndexError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryModule.abi.Errors["MarketNotSettled"].ID.Bytes()[:4]) {
		return binaryModule.UnpackMarketNotSettledError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryModule.abi.Errors["NotFinalized"].ID.Bytes()[:4]) {
		return binaryModule.UnpackNotFinalizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryModule.abi.Errors["PoolAlreadyReleased"].ID.Bytes()[:4]) {
		return binaryModule.UnpackPoolAlreadyReleasedError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryModule.abi.Errors["PoolBooksNotEmpty"].ID.Bytes()[:4]) {
		return binaryModule.UnpackPoolBooksNotEmptyError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryModule.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return binaryModule.UnpackUnauthorizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryModule.abi.Errors["UnknownMarket"].ID.Bytes()[:4]) {
		return binaryModule.UnpackUnknownMarketError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryModule.abi.Errors["ZeroAmount"].ID.Bytes()[:4]) {
		return binaryModule.UnpackZeroAmountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// BinaryModuleAlreadyFinalized represents a AlreadyFinalized error raised by the BinaryModule contract.
type BinaryModuleAlreadyFinalized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyFinalized()
func BinaryModuleAlreadyFinalizedErrorID() common.Hash {
	return common.HexToHash("0x475a25352a73f4a08da552a02be7a21ad2f80f3f9491d94257fb6a042cfac983")
}

// UnpackAlreadyFinalizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyFinalized()
func (binaryModule *BinaryModule) UnpackAlreadyFinalizedError(raw []byte) (*BinaryModuleAlreadyFinalized, error) {
	out := new(BinaryModuleAlreadyFinalized)
	if err := binaryModule.abi.UnpackIntoInterface(out, "AlreadyFinalized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryModuleInvalidOutcomeIndex represents a InvalidOutcomeIndex error raised by the BinaryModule contract.
type BinaryModuleInvalidOutcomeIndex struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidOutcomeIndex()
func BinaryModuleInvalidOutcomeIndexErrorID() common.Hash {
	return common.HexToHash("0xbdc9571501a3cf36f45a650f4ce09d814aeef4c67b47aed70a1155caaf9cc657")
}

// UnpackInvalidOutcomeIndexError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidOutcomeIndex()
func (binaryModule *BinaryModule) UnpackInvalidOutcomeIndexError(raw []byte) (*BinaryModuleInvalidOutcomeIndex, error) {
	out := new(BinaryModuleInvalidOutcomeIndex)
	if err := binaryModule.abi.UnpackIntoInterface(out, "InvalidOutcomeIndex", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryModuleMarketNotSettled represents a MarketNotSettled error raised by the BinaryModule contract.
type BinaryModuleMarketNotSettled struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MarketNotSettled()
func BinaryModuleMarketNotSettledErrorID() common.Hash {
	return common.HexToHash("0x1ff09bee9b830a370e6be05cfb5fe391ce47a1ead88ddeb805e37f7a4bb8aa85")
}

// UnpackMarketNotSettledError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MarketNotSettled()
func (binaryModule *BinaryModule) UnpackMarketNotSettledError(raw []byte) (*BinaryModuleMarketNotSettled, error) {
	out := new(BinaryModuleMarketNotSettled)
	if err := binaryModule.abi.UnpackIntoInterface(out, "MarketNotSettled", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryModuleNotFinalized represents a NotFinalized error raised by the BinaryModule contract.
type BinaryModuleNotFinalized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotFinalized()
func BinaryModuleNotFinalizedErrorID() common.Hash {
	return common.HexToHash("0x1bee0d5a3487871ad4e01635c06a95326ecde99999b0a6864aecb98461a9249f")
}

// UnpackNotFinalizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotFinalized()
func (binaryModule *BinaryModule) UnpackNotFinalizedError(raw []byte) (*BinaryModuleNotFinalized, error) {
	out := new(BinaryModuleNotFinalized)
	if err := binaryModule.abi.UnpackIntoInterface(out, "NotFinalized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryModulePoolAlreadyReleased represents a PoolAlreadyReleased error raised by the BinaryModule contract.
type BinaryModulePoolAlreadyReleased struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PoolAlreadyReleased()
func BinaryModulePoolAlreadyReleasedErrorID() common.Hash {
	return common.HexToHash("0xdf88ba21e4d7a523d48998cfae8567db362a6464c9698a50fc7d8470a929bef1")
}

// UnpackPoolAlreadyReleasedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PoolAlreadyReleased()
func (binaryModule *BinaryModule) UnpackPoolAlreadyReleasedError(raw []byte) (*BinaryModulePoolAlreadyReleased, error) {
	out := new(BinaryModulePoolAlreadyReleased)
	if err := binaryModule.abi.UnpackIntoInterface(out, "PoolAlreadyReleased", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryModulePoolBooksNotEmpty represents a PoolBooksNotEmpty error raised by the BinaryModule contract.
type BinaryModulePoolBooksNotEmpty struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PoolBooksNotEmpty()
func BinaryModulePoolBooksNotEmptyErrorID() common.Hash {
	return common.HexToHash("0xc4b84cd7ebb0e515d922f9620bdcf587d974afae296e76a285bc6f742567bbd1")
}

// UnpackPoolBooksNotEmptyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PoolBooksNotEmpty()
func (binaryModule *BinaryModule) UnpackPoolBooksNotEmptyError(raw []byte) (*BinaryModulePoolBooksNotEmpty, error) {
	out := new(BinaryModulePoolBooksNotEmpty)
	if err := binaryModule.abi.UnpackIntoInterface(out, "PoolBooksNotEmpty", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryModuleUnauthorized represents a Unauthorized error raised by the BinaryModule contract.
type BinaryModuleUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func BinaryModuleUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (binaryModule *BinaryModule) UnpackUnauthorizedError(raw []byte) (*BinaryModuleUnauthorized, error) {
	out := new(BinaryModuleUnauthorized)
	if err := binaryModule.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryModuleUnknownMarket represents a UnknownMarket error raised by the BinaryModule contract.
type BinaryModuleUnknownMarket struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownMarket()
func BinaryModuleUnknownMarketErrorID() common.Hash {
	return common.HexToHash("0xd8ac9325f5104d2c3a1ddd744466f9c5f538ad16d236e7e3c5a24641e1f0bd9d")
}

// UnpackUnknownMarketError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownMarket()
func (binaryModule *BinaryModule) UnpackUnknownMarketError(raw []byte) (*BinaryModuleUnknownMarket, error) {
	out := new(BinaryModuleUnknownMarket)
	if err := binaryModule.abi.UnpackIntoInterface(out, "UnknownMarket", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryModuleZeroAmount represents a ZeroAmount error raised by the BinaryModule contract.
type BinaryModuleZeroAmount struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAmount()
func BinaryModuleZeroAmountErrorID() common.Hash {
	return common.HexToHash("0x1f2a2005cb66a8e145327e8814e243a0996aec9bfe1e15a495778b1236dbd485")
}

// UnpackZeroAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAmount()
func (binaryModule *BinaryModule) UnpackZeroAmountError(raw []byte) (*BinaryModuleZeroAmount, error) {
	out := new(BinaryModuleZeroAmount)
	if err := binaryModule.abi.UnpackIntoInterface(out, "ZeroAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolMetaData contains all meta data concerning the BinaryPool contract.
var BinaryPoolMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"booksEmpty\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"burnSet\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"cancelExpiredOrders\",\"inputs\":[{\"name\":\"orderIds\",\"type\":\"uint128[]\",\"internalType\":\"uint128[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"cancelOrder\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"cancelOrders\",\"inputs\":[{\"name\":\"orderIds\",\"type\":\"uint128[]\",\"internalType\":\"uint128[]\"}],\"outputs\":[{\"name\":\"cancelled\",\"type\":\"bool[]\",\"internalType\":\"bool[]\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"captureClose\",\"inputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"closeForVoid\",\"inputs\":[],\"outputs\":[{\"name\":\"closingMid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"oneCollateral\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"state\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"closingPrice\",\"inputs\":[],\"outputs\":[{\"name\":\"closingMid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"oneCollateral\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"state\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"collateralToken\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"finalize\",\"inputs\":[],\"outputs\":[{\"name\":\"backing\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"settlementFee\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"finalized\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getAllOpenOrdersOffChain\",\"inputs\":[{\"name\":\"isBid\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"maxCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"startCursor\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"outputs\":[{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structPoolOrder[]\",\"components\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"isBid\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"userData\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"fullQuantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantityRemaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expireTimestampNs\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]},{\"name\":\"hasMoreOrders\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"nextCursor\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getBinaryPoolParams\",\"inputs\":[],\"outputs\":[{\"name\":\"info\",\"type\":\"tuple\",\"internalType\":\"structPoolViews.PoolParameters\",\"components\":[{\"name\":\"collateralToken\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomeToken\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"yesId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"noId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"oneCollateral\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"setBacking\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"feeRecipient\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"makerFeeBpsTimes1k\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takerFeeBpsTimes1k\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxBuilderFeeBpsTimes1k\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"settlementFeeBpsTimes1k\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"settlement\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"marketNonce\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"finalized\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getBookLevels\",\"inputs\":[{\"name\":\"isBid\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"numLevels\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"outputs\":[{\"name\":\"levels\",\"type\":\"tuple[]\",\"internalType\":\"structBookLevel[]\",\"components\":[{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getMaxBuilderFeeBpsTimes1k\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"getOrder\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"outputs\":[{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structPoolOrder\",\"components\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"isBid\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"userData\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"fullQuantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantityRemaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expireTimestampNs\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getOrderBookParameters\",\"inputs\":[],\"outputs\":[{\"name\":\"params\",\"type\":\"tuple\",\"internalType\":\"structPoolViews.BookParameters\",\"components\":[{\"name\":\"tickSize\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minQuantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lotSize\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getOrderInfo\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"outputs\":[{\"name\":\"info\",\"type\":\"tuple\",\"internalType\":\"structPoolViews.OrderEscrow\",\"components\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"lockedCollateral\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lockedOutcome\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"outcomeIdx\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"isBuy\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"builder\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"builderFeeBpsTimes1k\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getOwnOpenOrders\",\"inputs\":[],\"outputs\":[{\"name\":\"ids\",\"type\":\"uint128[]\",\"internalType\":\"uint128[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getWithdrawableBalance\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"host\",\"inputs\":[{\"name\":\"market_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"expiry\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"rules\",\"type\":\"tuple\",\"internalType\":\"structPoolRules\",\"components\":[{\"name\":\"tickSize\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"lotSize\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"minQuantity\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"makerFee\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"takerFee\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"settlementFee\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[{\"name\":\"nonce\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"market\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"marketExpiryNs\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"marketNonce\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mergeSetFor\",\"inputs\":[{\"name\":\"holder\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"mintSet\",\"inputs\":[{\"name\":\"yesTo\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"noTo\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"mintSetFor\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"outcomeToken\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"placeBinaryOrder\",\"inputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"outputs\":[{\"name\":\"success\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"id\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"placeBinaryOrderFor\",\"inputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"\",\"type\":\"uint128\",\"internalType\":\"uint128\"}],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"placeOrder\",\"inputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"reduceOrder\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"newQuantityRemaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setBacking\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"sweepExpiredAtLevel\",\"inputs\":[{\"name\":\"isBid\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"cleaned\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"vacate\",\"inputs\":[],\"outputs\":[{\"name\":\"vacated\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"BinaryOrderPlaced\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"},{\"name\":\"kind\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BuilderFeeCharged\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"},{\"name\":\"builder\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderCancelled\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderCancelledSelfMatch\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderExpired\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderFilled\",\"inputs\":[{\"name\":\"takerOrderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"},{\"name\":\"makerOrderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"},{\"name\":\"quantityFilled\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"takerRemainingQuantity\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"makerRemainingQuantity\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"fillPrice\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderPlaced\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"},{\"name\":\"placedOrder\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structPoolOrder\",\"components\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"isBid\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"userData\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"fullQuantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantityRemaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expireTimestampNs\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderReduced\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"},{\"name\":\"newQuantity\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderRested\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PayoutFallbackToVault\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PoolFinalized\",\"inputs\":[{\"name\":\"marketNonce\",\"type\":\"uint64\",\"indexed\":true,\"internalType\":\"uint64\"},{\"name\":\"backing\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PoolRecycled\",\"inputs\":[{\"name\":\"marketNonce\",\"type\":\"uint64\",\"indexed\":true,\"internalType\":\"uint64\"},{\"name\":\"market\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ProtocolFeeCharged\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"indexed\":true,\"internalType\":\"uint128\"},{\"name\":\"recipient\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"isTakerSide\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SetBurned\",\"inputs\":[{\"name\":\"holder\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SetMinted\",\"inputs\":[{\"name\":\"payer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"yesTo\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"noTo\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"BuilderFeeExceedsCap\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"CaptureTooEarly\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"CloseNotCaptured\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"EmptyBatch\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ExpiredOrderMustBeCancelled\",\"inputs\":[{\"name\":\"orderId\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]},{\"type\":\"error\",\"name\":\"FillOrKillNotFillable\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ImmediateOrCancelNoFill\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"IncorrectOrder\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"IncorrectSender\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"expected\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InsufficientBalance\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InsufficientGasForPayout\",\"inputs\":[{\"name\":\"gasLeft\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidPrice\",\"inputs\":[{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"tickSize\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidQuantity\",\"inputs\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"constraint\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"OnlyApprovedContracts\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OrderAlreadyExpired\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OrderExpiryBeyondMarket\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OrderIdMismatch\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PostOnlyWouldCross\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PriceOutOfBounds\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"QuantityBelowMinimum\",\"inputs\":[{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minimum\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SelfMatchCancelTaker\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"TooManyRestingOrders\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"TradingNotActive\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"UnexpectedNativeDeposit\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unpublished\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"UseBinaryPlacement\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroAmount\",\"inputs\":[]}]",
	ID:  "BinaryPool",
	Bin: "0x6080604052348015600e575f5ffd5b5061568f8061001c5f395ff3fe608060405260043610610212575f3560e01c80637e3915e91161011e578063b3f05b97116100a8578063d71956561161006d578063d7195656146106b2578063dbc9139614610742578063e1f57e0c14610761578063f3fef3a314610782578063fbfaf288146107a1575f5ffd5b8063b3f05b9714610609578063caa855b314610628578063cb39d8db1461064d578063d006f3b71461066c578063d114a0c71461069e575f5ffd5b806393dcd021116100ee57806393dcd02114610567578063941f1501146105865780639b98cc19146105a3578063a998d6d8146105c4578063b2016bd4146105ea575f5ffd5b80637e3915e9146104c657806380f55605146104ec5780638da5cb5b146105225780639362798d14610548575f5ffd5b80634f1ce9a71161019f57806355664dbd1161016f57806355664dbd146104275780635d97c566146104465780635ee35c2f14610478578063718c2d4d1461049757806378135d52146104aa575f5ffd5b80634f1ce9a71461038a5780634f2694cf146103b657806354657dd2146103e4578063548aff7214610403575f5ffd5b80632147084b116101e55780632147084b146102e05780632f2461cd1461030157806333407b60146103205780634bb278f31461033f5780634e97837314610377575f5ffd5b80630765910c146102165780630dce6933146102515780630e3a490e1461027d578063117d4128146102b4575b5f5ffd5b348015610221575f5ffd5b5061022a6107b5565b60408051825181526020808401519082015291810151908201526060015b60405180910390f35b34801561025c575f5ffd5b5061027061026b3660046148bd565b610819565b604051610248919061492c565b348015610288575f5ffd5b5061029c61029736600461499a565b61096b565b6040516001600160401b039091168152602001610248565b3480156102bf575f5ffd5b506102d36102ce366004614a0b565b610b2d565b6040516102489190614aa4565b3480156102eb575f5ffd5b506102ff6102fa366004614ab3565b610c23565b005b34801561030c575f5ffd5b506102ff61031b3660046148bd565b610c8a565b34801561032b575f5ffd5b506102ff61033a366004614aca565b610d17565b34801561034a575f5ffd5b5061035361105d565b604080516001600160801b03909316835263ffffffff909116602083015201610248565b6102ff610385366004614b30565b61114e565b348015610395575f5ffd5b506103a96103a4366004614bce565b611167565b6040516102489190614c05565b3480156103c1575f5ffd5b506103d56103d0366004614c48565b61134f565b60405161024893929190614c87565b3480156103ef575f5ffd5b506102ff6103fe366004614cef565b61159f565b34801561040e575f5ffd5b506104176115bf565b6040519015158152602001610248565b348015610432575f5ffd5b506102ff610441366004614ab3565b6116e1565b610459610454366004614d29565b611747565b6040805192151583526001600160801b03909116602083015201610248565b348015610483575f5ffd5b506102ff610492366004614ddb565b611762565b6104596104a5366004614df5565b6117a5565b3480156104b5575f5ffd5b505f5b604051908152602001610248565b3480156104d1575f5ffd5b5060025461029c90600160801b90046001600160401b031681565b3480156104f7575f5ffd5b505f5461050a906001600160a01b031681565b6040516001600160a01b039091168152602001610248565b34801561052d575f5ffd5b50733ecc694cef705358864a646142ac17a90e29e38861050a565b348015610553575f5ffd5b506104b8610562366004614e95565b6117db565b348015610572575f5ffd5b506104b8610581366004614ec7565b6118be565b348015610591575f5ffd5b506002546001600160801b03166104b8565b3480156105ae575f5ffd5b506105b76118fb565b6040516102489190614eef565b3480156105cf575f5ffd5b5073b52c5934113af5c0bb20eb3c72290c8215f755b961050a565b3480156105f5575f5ffd5b5060015461050a906001600160a01b031681565b348015610614575f5ffd5b505f5461041790600160e01b900460ff1681565b348015610633575f5ffd5b505f5461029c90600160a01b90046001600160401b031681565b348015610658575f5ffd5b506102ff610667366004614ddb565b611aab565b348015610677575f5ffd5b50610680611adf565b60408051938452602084019290925260ff1690820152606001610248565b3480156106a9575f5ffd5b50610680611b14565b3480156106bd575f5ffd5b506106d16106cc366004614a0b565b611b47565b604051610248919081516001600160801b03168152602080830151908201526040808301519082015260608083015160ff169082015260808083015115159082015260a0808301516001600160a01b03169082015260c0918201516001600160601b03169181019190915260e00190565b34801561074d575f5ffd5b506102ff61075c366004614a0b565b611c00565b34801561076c575f5ffd5b50610775611c49565b6040516102489190614ff9565b34801561078d575f5ffd5b506102ff61079c366004614ddb565b611d7e565b3480156107ac575f5ffd5b50610417611ddb565b6107d660405180606001604052805f81526020015f81526020015f81525090565b50604080516060810182526003546001600160401b0380821683526001600160801b03600160801b8304166020840152600160401b909104169181019190915290565b60605f82900361083c5760405163c2e5347d60e01b815260040160405180910390fd5b816001600160401b0381111561085457610854615039565b60405190808252806020026020018201604052801561087d578160200160208202803683370190505b5090505f5b82811015610964575f5f6108be8686858181106108a1576108a161504d565b90506020020160208101906108b69190614a0b565b600790611deb565b915091508080156108d8575081546001600160a01b031633145b8484815181106108ea576108ea61504d565b60200260200101901515908115158152505083838151811061090e5761090e61504d565b60200260200101511561095a5761092482611e6e565b6001600160801b03167f06ff08ed6b6987bb7df963009d8b54dc03988f4e465c009924929bb010fe03e760405160405180910390a25b5050600101610882565b5092915050565b5f733ecc694cef705358864a646142ac17a90e29e38861098a81611fbc565b5f546109a790600160a01b90046001600160401b03166001615075565b9150816001600160401b0316600103610a6b5784856001600160a01b031663313ce5676040518163ffffffff1660e01b8152600401602060405180830381865afa1580156109f7573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610a1b9190615094565b610a2690600a6151cd565b600180546001600160a01b039093166001600160a01b03196001600160401b03909316600160a01b02929092166001600160e01b031990931692909217179055610aaa565b6040516001600160a01b038716906001600160401b038416907fa3d129e6bdb33dcc6c5fa1ac04fc9f3b99262b8f735b96b14a8e65f4c307bb21905f90a35b5f80546001600160f01b031916600160a01b6001600160401b038516026001600160a01b031916176001600160a01b038816179055610aed84633b9aca006151e4565b600280546001600160401b0392909216600160801b026001600160801b03909216919091179055826003610b21828261521a565b90505050949350505050565b610b3561487a565b610c1d610b4183611fe4565b604080516101a08101825282546001600160a01b03811682526001600160401b03600160a01b82048116602084015260ff600160e01b8304169383019390935262ffffff600160e81b9091048116606083015260018401548084166080840152600160401b8104841660a0840152600160801b808204851660c0850152600160c01b8204831660e0850152600160d81b90910490911661010083015260028401546001600160801b0380821661012085015290829004811661014084015260039094015493841661016083015290920416610180820152612014565b92915050565b610c366012610c306120ea565b90612102565b15610c3f575f5ffd5b600254600160801b90046001600160401b0316610c6042633b9aca0061533b565b1015610c7f5760405163f714519560e01b815260040160405180910390fd5b610c87612131565b50565b5f5b81811015610d12575f5f610cab8585858181106108a1576108a161504d565b91509150808015610cd757506001820154610cd590600160401b90046001600160401b03166121ea565b155b15610d0857610ce582611e6e565b6001600160801b03165f51602061566f5f395f51905f5260405160405180910390a25b5050600101610c8c565b505050565b5f610d218361222e565b6001810154909150610d4290600160401b90046001600160401b03166121ea565b610d6f57604051636a76480360e11b81526001600160801b03841660048201526024015b60405180910390fd5b5f610d79836122de565b6003549091506001600160801b03600160801b90910481169082161015610dd25760035460405163eaa68ceb60e01b81526001600160801b038084166004830152600160801b9092049091166024820152604401610d66565b600354610def90600160401b90046001600160401b031682615366565b6001600160801b031615610e3a57600354604051634f174b2960e01b81526001600160801b0383166004820152600160401b9091046001600160401b03166024820152604401610d66565b60028201546001600160801b03600160801b909104811690821610610e93576002820154604051634f174b2960e01b81526001600160801b038381166004830152600160801b9092049091166024820152604401610d66565b604080516101a08101825283546001600160a01b03811682526001600160401b03600160a01b82048116602084015260ff600160e01b83041693830184905262ffffff600160e81b9092048216606084015260018601548082166080850152600160401b8104821660a0850152600160801b808204831660c0860152600160c01b8204841660e0860152600160d81b9091049092166101008401526002860180546001600160801b038082166101208701819052918590048116610140870152600389015480821661016088015285900490931661018086015291861690920217905590610f80906122f6565b15610fbb57610f9881836001600160801b031661230f565b6003840180546001600160801b0319166001600160801b03929092169190911790555b818161014001818151610fce9190615393565b6001600160801b03908116909152600385015461016084018051919092169250610ff9908390615393565b6001600160801b0316905250611016816110116120ea565b612399565b6040516001600160801b0383811682528616907ff6871493c13434b4a7fa02b5540fb6188e8db3f63e6b7013db073e9535b5a8609060200160405180910390a25050505050565b5f5f733ecc694cef705358864a646142ac17a90e29e38861107d81611fbc565b600280546004545f805460ff60e01b1916600160e01b1790556001600160801b031982169092556001600160801b0316935063ffffffff600160401b90910416915082156110f9576001546110f9906001600160a01b031673bf4a49e0dfd092e5fbe8e5761064c49533e6ed236001600160801b0386166123fe565b5f546040516001600160801b0385168152600160a01b9091046001600160401b0316907f9f15802f3d01a772129264277df8d4179b39f69e1604da331602636c0985d45f9060200160405180910390a2509091565b604051631a0e331160e11b815260040160405180910390fd5b600754606090600160401b900462ffffff166001600160401b03831681811191811891909102186001600160401b038111156111a5576111a5615039565b6040519080825280602002602001820160405280156111e957816020015b604080518082019091525f80825260208201528152602001906001900390816111c35790505b5090505f806111f9600786612455565b5462ffffff1690505b62ffffff811615611346575f600a62ffffff8316630100000081106112295761122961504d565b600402016001810154600160d81b810462ffffff16935090915061125c90600160401b90046001600160401b03166121ea565b6112665750611202565b8215806112a857506001808201546001600160401b031690859061128a90866153b2565b8151811061129a5761129a61504d565b60200260200101515f015114155b156112f357835183036112bb5750611346565b60018101546001600160401b031684846112d4816153c5565b9550815181106112e6576112e661504d565b6020908102919091010151525b6002810154600160801b90046001600160801b0316846113146001866153b2565b815181106113245761132461504d565b602002602001015160200181815161133c91906153dd565b9052506112029050565b50815292915050565b60605f5f5f61135d81611fbc565b600754600160401b900462ffffff168087119087180286186001600160401b0381111561138c5761138c615039565b6040519080825280602002602001820160405280156113c557816020015b6113b261487a565b8152602001906001900390816113aa5790505b5093506001600160401b038516156113dd57846113ef565b6113e8600788612455565b5462ffffff165b91505f5b6001600160401b0383161580159061140b5750845181105b1561158357611519600a6001600160401b038516630100000081106114325761143261504d565b604080516101a0810182526004929092029290920180546001600160a01b03811683526001600160401b03600160a01b82048116602085015260ff600160e01b8304169484019490945262ffffff600160e81b9091048116606084015260018201548085166080850152600160401b8104851660a0850152600160801b808204861660c0860152600160c01b8204831660e0860152600160d81b90910490911661010084015260028201546001600160801b038082166101208601529082900481166101408501526003909201549182166101608401529004909116610180820152612014565b8582611524816153c5565b9350815181106115365761153661504d565b6020908102919091010152600a6001600160401b038416630100000081106115605761156061504d565b60040201600101601b9054906101000a900462ffffff1662ffffff1692506113f3565b84525091956001600160401b0383161515955091935090915050565b6115a88161246c565b6115b23382612546565b610d1233848484856125c3565b5f733ecc694cef705358864a646142ac17a90e29e3886115de81611fbc565b6115e86007612783565b156115f557600191505090565b5f6115fe6127a5565b905061160b81600f612102565b61164b5761161a816010612102565b80156116445750600254600160801b90046001600160401b031661164242633b9aca0061533b565b115b9250505090565b600754600160401b900462ffffff165b62ffffff8116156116d7575f600a62ffffff8316630100000081106116825761168261504d565b6004020180549091506001600160a01b0316156116c6576116a38184612809565b6001600160801b03165f51602061566f5f395f51905f5260405160405180910390a25b506116d0816153f0565b905061165b565b5060019250505090565b6116ea8161246c565b5f6116f36120ea565b90505f61170133308561291c565b905061170e82600c612102565b1561173c57335f90815260056020526040812080548392906117319084906153dd565b90915550610d129050565b610d12338284612af2565b5f5f604051631fd85d1760e11b815260040160405180910390fd5b733ecc694cef705358864a646142ac17a90e29e38861178081611fbc565b6117898261246c565b610d128361179885338661291c565b6117a06120ea565b612af2565b5f806117c96117b7366004818561540d565b8101906117c49190615469565b612bb1565b91509150995099975050505050505050565b5f806117e8600786612455565b5462ffffff1690505b62ffffff81161580159061180457508282105b156118b6575f600a62ffffff8316630100000081106118255761182561504d565b600402016001810154600160d81b810462ffffff1693509091506001600160401b03168514158061186f5750600181015461186f90600160401b90046001600160401b03166121ea565b1561187a57506117f1565b61188381611e6e565b6001600160801b03165f51602061566f5f395f51905f5260405160405180910390a26118ae836153c5565b9250506117f1565b509392505050565b6001545f906001600160a01b038381169116146118db575f6118f4565b6001600160a01b0383165f908152600560205260409020545b9392505050565b61199d604051806101e001604052805f6001600160a01b031681526020015f6001600160a01b031681526020015f6001600160a01b031681526020015f81526020015f81526020015f81526020015f81526020015f6001600160a01b031681526020015f81526020015f81526020015f81526020015f81526020015f6001600160a01b031681526020015f6001600160401b031681526020015f151581525090565b6001545f805473b52c5934113af5c0bb20eb3c72290c8215f755b960408501526001600160a01b03908116602085015290911682526119db90612f39565b606082018190526119ed9060016153dd565b6001546002546001600160801b031660c08401526001600160401b03600160a01b91829004811660a0850152608084019290925273bf4a49e0dfd092e5fbe8e5761064c49533e6ed2361018084015273f685c1245b59800a9940131dc1952f39736ddc2a60e0840152600454640100000000810463ffffffff9081166101208601528082166101008601525f5460ff600160e01b82041615156101c0870152929092049092166101a0840152600160401b9091041661016082015290565b733ecc694cef705358864a646142ac17a90e29e388611ac981611fbc565b611ad28261246c565b610d1233848585866125c3565b5f8054819081906001600160a01b0316611af881611fbc565b611b00612131565b611b08611b14565b93509350935050909192565b6002546001545f54600160c01b9092046001600160401b0390811693600160a01b9092041691600160e81b900460ff1690565b6040805160e0810182525f80825260208201819052918101829052606081018290526080810182905260a0810182905260c0810182905290611b8883611fe4565b60038101546001600160801b039081166020850152841683528054909150600160e01b900460011c607f168154611bc890600160e01b900460ff166122f6565b15156080840181905260ff9091166060840152611bfa576002810154600160801b90046001600160801b031660408301525b50919050565b611c11611c0c8261222e565b611e6e565b6001600160801b03167f06ff08ed6b6987bb7df963009d8b54dc03988f4e465c009924929bb010fe03e760405160405180910390a250565b600754606090600160401b900462ffffff166001600160401b03811115611c7257611c72615039565b604051908082528060200260200182016040528015611c9b578160200160208202803683370190505b5090505f60015b82518162ffffff1611611d78575f600a62ffffff831663010000008110611ccb57611ccb61504d565b6004020180549091506001600160a01b031633148015611d0457506001810154611d0490600160401b90046001600160401b03166121ea565b15611d67578054600160a01b90046001600160401b0316604083901b62ffffff60401b16178484611d34816153c5565b955081518110611d4657611d4661504d565b60200260200101906001600160801b031690816001600160801b0316815250505b50611d7181615512565b9050611ca2565b50815290565b611d8833836118be565b811115611da857604051631e9acf1760e31b815260040160405180910390fd5b335f9081526005602052604081208054839290611dc69084906153b2565b90915550611dd790508233836123fe565b5050565b5f611de66007612783565b905090565b5f8060038401604084901c62ffffff1663010000008110611e0e57611e0e61504d565b6004020180549092506001600160a01b031615801590611e65575081546001600160801b03841690600160a01b81046001600160401b0316600160e81b90910460401b62ffffff60401b16176001600160801b0316145b90509250929050565b5f5f611e786120ea565b9050611e85816007612102565b15611ea25760405162c9ffdf60e31b815260040160405180910390fd5b600254600160801b90046001600160401b0316611ec342633b9aca0061533b565b10611fb2575f611ed4826013612102565b80611f1357505f54600160e81b900460ff16158015611f1357506002546001850154600160401b90046001600160401b03908116600160801b90920416145b9050808015611f9257505f5f9054906101000a90046001600160a01b03166001600160a01b0316633270bb5b6040518163ffffffff1660e01b8152600401602060405180830381865afa158015611f6c573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190611f909190615534565b155b15611fb057604051638afbce9360e01b815260040160405180910390fd5b505b6118f48382612809565b336001600160a01b03821614610c87576040516282b42960e81b815260040160405180910390fd5b5f80611ff1600784611deb565b909250905080611bfa57604051638080c2ed60e01b815260040160405180910390fd5b61201c61487a565b604051806101000160405280612050846060015185602001516001600160401b031660409190911b62ffffff60401b161790565b6001600160801b0316815260200161206b8460400151612f6d565b15158152602001835f01516001600160a01b031681526020018360c001516001600160401b0316815260200183608001516001600160401b031681526020018361012001516001600160801b031681526020018361014001516001600160801b031681526020018360a001516001600160401b03168152509050919050565b5f3262dd0001146120fd57611de66127a5565b505f90565b5f81601c8111156121155761211561554f565b6121209060606153dd565b83901c6001165f1415905092915050565b5f54600160e81b900460ff161561214457565b5f5f6121506001612f86565b6121595f612f86565b91509150816001600160401b03165f1415801561217e57506001600160401b03811615155b61218a575f60026121a3565b60026121968284615075565b6121a09190615563565b60015b5f805460ff909216600160e81b0260ff60e81b19909216919091179055600280546001600160401b03909216600160c01b026001600160c01b039092169190911790555050565b5f806121fa42633b9aca0061533b565b905080836001600160401b031611806118f4575080836001600160401b03161480156118f457506118f46009610c306127a5565b5f8061223b600784611deb565b909250905080158015612257575081546001600160a01b031615155b156122a0576122696008610c306120ea565b15612287576040516338fd46f360e11b815260040160405180910390fd5b604051638080c2ed60e01b815260040160405180910390fd5b81546001600160a01b03163314611bfa57815460405163f5e39c1f60e01b81523360048201526001600160a01b039091166024820152604401610d66565b5f600160801b82106122f2576122f2613072565b5090565b5f60ff82161580610c1d575060ff821660021492915050565b5f5f61234883612330866040015187608001516001600160401b031661307f565b600154600160a01b90046001600160401b03166130b0565b600454909150612391906123829083906123799063ffffffff80821691640100000000900416808218908210021890565b629896806130b0565b61238c90836153dd565b6122de565b949350505050565b6123a682604001516122f6565b156123c757611dd7825f01518361016001516001600160801b031683612af2565b6101408201516001600160801b031615611dd7578151611dd7906123ea846130dd565b8461014001516001600160801b031661312a565b6040516001600160a01b03831660248201526044810182905261244f90849060640160408051601f198184030181529190526020810180516001600160e01b031663a9059cbb60e01b1790526131bb565b50505050565b5f8161246457826002016118f4565b505060010190565b805f0361248c57604051631f2a200560e01b815260040160405180910390fd5b5f5f9054906101000a90046001600160a01b03166001600160a01b031663bbc0c7426040518163ffffffff1660e01b8152600401602060405180830381865afa1580156124db573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906124ff9190615534565b156125075750565b5f54600160e01b900460ff168061252857506125266011610c306120ea565b155b15610c8757604051632924508760e21b815260040160405180910390fd5b6001600160a01b0382165f9081526005602052604081205482811183821802189050801561259b576001600160a01b0383165f90815260056020526040812080548392906125959084906153b2565b90915550505b808214610d1257600154610d12906001600160a01b031684306125be85876153b2565b613206565b6125cc816122de565b600280545f906125e69084906001600160801b0316615590565b92506101000a8154816001600160801b0302191690836001600160801b0316021790555073b52c5934113af5c0bb20eb3c72290c8215f755b96001600160a01b031663156e29f6856126375f612f39565b6040516001600160e01b031960e085901b1681526001600160a01b0390921660048301526024820152604481018590526064015f604051808303815f87803b158015612681575f5ffd5b505af1158015612693573d5f5f3e3d5ffd5b5050505073b52c5934113af5c0bb20eb3c72290c8215f755b96001600160a01b031663156e29f6846126c56001612f39565b6040516001600160e01b031960e085901b1681526001600160a01b0390921660048301526024820152604481018590526064015f604051808303815f87803b15801561270f575f5ffd5b505af1158015612721573d5f5f3e3d5ffd5b50505050826001600160a01b0316846001600160a01b0316866001600160a01b03167f0969d9a051edca9e40da46d3e1f60e5e0dbf1e370b6228fcf8e3a9eafbaf75c38560405161277491815260200190565b60405180910390a45050505050565b60018101545f9062ffffff16158015610c1d5750506002015462ffffff161590565b5f62dd00026001600160a01b031663defae5086040518163ffffffff1660e01b8152600401602060405180830381865afa1580156127e5573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190611de691906155af565b604080516101a08101825283546001600160a01b03811682526001600160401b03600160a01b82048116602084015260ff600160e01b8304169383019390935262ffffff600160e81b9091048116606083015260018501548084166080840152600160401b8104841660a0840152600160801b808204851660c0850152600160c01b8204831660e0850152600160d81b90910490911661010083015260028501546001600160801b038082166101208501529082900481166101408401526003860154908116610160840152049091166101808201525f906128ea84613266565b6128f48184612399565b612391816060015182602001516001600160401b031660409190911b62ffffff60401b161790565b5f73b52c5934113af5c0bb20eb3c72290c8215f755b963d7020d0a858561294285612f39565b6040516001600160e01b031960e086901b1681526001600160a01b0393841660048201529290911660248301526044820152606481018590526084015f604051808303815f87803b158015612995575f5ffd5b505af11580156129a7573d5f5f3e3d5ffd5b5050505073b52c5934113af5c0bb20eb3c72290c8215f755b96001600160a01b031663d7020d0a85856129da6001612f39565b6040516001600160e01b031960e086901b1681526001600160a01b0393841660048201529290911660248301526044820152606481018590526084015f604051808303815f87803b158015612a2d575f5ffd5b505af1158015612a3f573d5f5f3e3d5ffd5b50506002546001600160801b03168085119085180284189150612a5f9050565b9050612a6a816122de565b600280545f90612a849084906001600160801b0316615393565b92506101000a8154816001600160801b0302191690836001600160801b03160217905550836001600160a01b03167f577bfa88d1d26b1cfaeff8fcea8e3579142c9583afa3195ac442188d7494ff1d83604051612ae391815260200190565b60405180910390a29392505050565b815f03612afe57505050565b612b066132e8565b612b1181600d612102565b158015612b305750600154612b30906001600160a01b03168484613312565b15612b3a57505050565b6001600160a01b0383165f9081526005602052604081208054849290612b619084906153dd565b90915550506001546040518381526001600160a01b03918216918516907fa6fbbe47b5e6bc19e27bfd1b0eda75bde21982ebbac4321d329a674073a80c71906020015b60405180910390a3505050565b5f5f5f612bbc6120ea565b9050612bc7846133b3565b612bd2816005612102565b15612bef5760405162c9ffdf60e31b815260040160405180910390fd5b612bfa816006612102565b15612c03575f5ffd5b612c0e816004612102565b15612c1e57505f93849350915050565b612c29816003612102565b8015612c465750612c3984613666565b6001600160e01b03191615155b15612c5657505f93849350915050565b612c69612c6482600161384c565b61387b565b612c7481600a612102565b15612c8257612c82816138ab565b5f612c8c85613960565b9050612cb6816060015182602001516001600160401b031660409190911b62ffffff60401b161790565b9250826001600160801b03167f74d63d9f1c4826854a227aa41c4a51723497a608aa14aa50e8153744f081d4e68260400151604051612cfe919060ff91909116815260200190565b60405180910390a260c08501516001600160a01b031615612d705760015460c08601516040515f81526001600160a01b0392831692909116906001600160801b038616907fb603f98363ba2c49dc586ce0aa14affc3f62a5df0b81fa84c6bfb96ec4eccc939060200160405180910390a45b5f612d7a86613666565b90506001600160e01b0319811615612d9457805f5260045ffd5b612da3828760a0015185613b97565b5f8261014001516001600160801b03165f14158015612dd85750608087015160ff161580612dd85750608087015160ff166003145b90508015612e8e575f612deb858261384c565b6101808501516001600160401b03165f908152600660209081526040808320338452909152902080549192508291600190612e3090610100900463ffffffff166155c6565b91906101000a81548163ffffffff021916908363ffffffff160217905563ffffffff16118015612e5f57508015155b15612e7d57604051630fb22a4360e31b815260040160405180910390fd5b612e88600785613d46565b50612ea9565b6060830151612e9f90600790613fbe565b612ea98385612399565b846001600160801b03167fd90f62f61ee2f606b132cfdfd883ddd079228b6fd6bffd9d7cf848daf824639d612edd85612014565b604051612eea9190614aa4565b60405180910390a28015612f2c576040516001600160801b038616907fcdd45acd62788abc10f79d86fac34df2a63e1a3b20f061c5bcf431ff6a09b866905f90a25b6001955050505050915091565b5f805460ff8316600160a01b90910460081b68ffffffffffffffff00163060481b600160481b600160e81b03161717610c1d565b5f60ff82161580610c1d575060ff821660031492915050565b5f80612f93600784612455565b5462ffffff1690505b62ffffff81161561306a57600254600160801b90046001600160401b0316600a62ffffff831663010000008110612fd557612fd561504d565b6004020160010160089054906101000a90046001600160401b03166001600160401b03160361303157600a62ffffff8216630100000081106130195761301961504d565b60040201600101546001600160401b03169392505050565b600a62ffffff82166301000000811061304c5761304c61504d565b60040201600101601b9054906101000a900462ffffff169050612f9c565b505f92915050565b6335278d125f526004601cfd5b5f607f600184901c1615611bfa576001546130ab908390600160a01b90046001600160401b03166153b2565b6118f4565b828202831584820484141782026130ce5763ad251c275f526004601cfd5b81810615159190040192915050565b5f610c1d308361018001516130fc8560400151607f60019190911c1690565b600160481b600160e81b03604884901b1668ffffffffffffffff00600884901b161760ff8216179392505050565b6131326132e8565b6040516304ade6db60e11b81526001600160a01b0384166004820152602481018390526044810182905273b52c5934113af5c0bb20eb3c72290c8215f755b99063095bcdb6906064016020604051808303815f875af1158015613197573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061244f9190615534565b60405181515f9038906020850183875af16131d8573d5f823e3d81fd5b3d6131f057823b6131f057635a836a5f5f526004601cfd5b3d8152602081013d5f823e3d0160405292915050565b6040516001600160a01b038085166024830152831660448201526064810182905261325f90859060840160408051601f198184030181529190526020810180516001600160e01b03166323b872dd60e01b1790526131bb565b5050505050565b6003810154600160801b90046001600160401b03165f90815260066020908152604080832084546001600160a01b03168452909152902080546001906132b690610100900463ffffffff166155e1565b91906101000a81548163ffffffff021916908363ffffffff160217905550610c8781600761407290919063ffffffff16565b6216e3605a1015613310575a60405163782b256760e01b8152600401610d6691815260200190565b565b6040516001600160a01b038381166024830152604482018390525f919085169060640160408051601f198184030181529181526020820180516001600160e01b031663a9059cbb60e01b1790525161336a91906155f6565b5f604051808303815f865af19150503d805f81146133a3576040519150601f19603f3d011682016040523d82523d5f602084013e6133a8565b606091505b509095945050505050565b8051600360ff909116118015906133d55750600360ff16816080015160ff1611155b80156133e9575060018160a0015160ff1611155b6133f1575f5ffd5b341561341057604051631bba003f60e21b815260040160405180910390fd5b60035460208201516001600160401b0380831692600160401b810490911691600160801b9091046001600160801b031690158061345b5750828460200151613458919061560c565b15155b1561348957602084015160405163af608abb60e01b8152600481019190915260248101849052604401610d66565b6001546020850151600160a01b9091046001600160401b0316116134c057604051636e4ba61d60e01b815260040160405180910390fd5b80846040015110156134f65783604001518160405163eaa68ceb60e01b8152600401610d66929190918252602082015260400190565b818460400151613506919061560c565b1561353557836040015182604051634f174b2960e01b8152600401610d66929190918252602082015260400190565b5f5f9054906101000a90046001600160a01b03166001600160a01b031663bbc0c7426040518163ffffffff1660e01b8152600401602060405180830381865afa158015613584573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906135a89190615534565b6135c557604051632924508760e21b815260040160405180910390fd5b6135d342633b9aca0061533b565b84606001516001600160401b0316116135ff576040516318aa03c760e11b815260040160405180910390fd5b60025460608501516001600160401b03600160801b90920482169116111561363a57604051631a7bd4c560e31b815260040160405180910390fd5b60e08401516001600160601b03161561244f57604051631eab3d0160e31b815260040160405180910390fd5b60808101515f9060ff1661367b57505f919050565b5f613688835f0151612f6d565b90505f600160ff16846080015160ff16146136a45760016136aa565b83604001515b90505f806136ba60078515612455565b5462ffffff1690505b62ffffff8116158015906136d657508282105b156137dd575f600a62ffffff8316630100000081106136f7576136f761504d565b60040201905061372b858860200151836001015f9054906101000a90046001600160401b03166001600160401b03166140de565b61373557506137dd565b6001810154600160d81b810462ffffff16925061376190600160401b90046001600160401b03166121ea565b61376b57506136c3565b80546001600160a01b03163314158061378b5750608087015160ff166003145b156137b65760028101546137af90600160801b90046001600160801b0316846153dd565b92506137d7565b8660a0015160ff165f036137d75750630dff924b60e31b9695505050505050565b506136c3565b50600360ff16856080015160ff160361380e57801561380357637cf05fcb60e01b613805565b5f5b95945050505050565b81811061381f57505f949350505050565b608085015160ff1660021461383b5763c04ad91960e01b613805565b63d48c440360e01b95945050505050565b5f63ffffffff82601c8111156138645761386461554f565b61386f90602061533b565b84901c16905092915050565b805f036138855750565b5f6138945a8380821191030290565b90505b805a1115611dd7576101005f205f52613897565b600754600160401b900462ffffff165b62ffffff811615611dd7575f600a62ffffff8316630100000081106138e2576138e261504d565b6004020180549091506001600160a01b03163314801561391d5750600181015461391b90600160401b90046001600160401b03166121ea565b155b1561394f5761392c8184612809565b6001600160801b03165f51602061566f5f395f51905f5260405160405180910390a25b50613959816153f0565b90506138bb565b604080516101a0810182525f80825260208201819052918101829052606081018290526080810182905260a0810182905260c0810182905260e0810182905261010081018290526101208101829052610140810182905261016081018290526101808101919091526139d260076140f5565b6001600160401b0390811660208085019190915262ffffff909216606084015283515f54600160a01b900490911661018084015260ff166040830152338252820151613a1d906141d2565b60608301516101008401516001600160401b0390811660c085015290811660a08401521660808201526040820151613a54906122de565b6001600160801b031661014082018190526101208201526101808101516001600160401b03165f90815260066020908152604080832033845290915290819020805460ff19166001179055810151613aab906122f6565b15613ae957613ac8818261014001516001600160801b031661230f565b6001600160801b03166101608201819052613ae4903390612546565b919050565b73b52c5934113af5c0bb20eb3c72290c8215f755b963fe99049a3330613b0e856130dd565b6101408601516040516001600160e01b031960e087901b1681526001600160a01b03948516600482015293909216602484015260448301526001600160801b031660648201526084016020604051808303815f875af1158015613b73573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190611bfa9190615534565b5f613ba58460400151612f6d565b90505f80613bb560078415612455565b5462ffffff1690505b62ffffff811615801590613bdf57506101408601516001600160801b031615155b15613d3e575f600a62ffffff831663010000008110613c0057613c0061504d565b600402019050613c3d8488608001516001600160401b0316836001015f9054906101000a90046001600160401b03166001600160401b03166140de565b613c475750613d3e565b6001810154600160d81b810462ffffff169250613c7390600160401b90046001600160401b03166121ea565b613c7d5750613bbe565b865181546001600160a01b03918216911603613cfb578560ff165f03613cb657604051630dff924b60e31b815260040160405180910390fd5b613cc08186612809565b6001600160801b03167f06338cfffed6cc456515196256e4c180e4639f134af550d7fca7a4995aa6b4e760405160405180910390a250613bbe565b60018101546001600160401b03168314613d1d57613d1d612c6486600261384c565b60018101546001600160401b03169250613d388782876141e6565b50613bbe565b505050505050565b5f613d548260400151612f6d565b90505f613d618483612455565b80549091506301000000900462ffffff165f5b62ffffff821615801590613dc55750613dc384876003018462ffffff1663010000008110613da457613da461504d565b600402016001015460808801516001600160401b0391821691166140de565b155b15613e0357856003018262ffffff1663010000008110613de757613de761504d565b6004020160010154600160c01b900462ffffff16919050613d74565b62ffffff80821661010087015280831660e08701526060860151869160038901911663010000008110613e3857613e3861504d565b8251600491909102919091018054602084015160408501516060808701516001600160a01b039096166001600160e01b031990941693909317600160a01b6001600160401b0393841602176001600160e01b0316600160e01b60ff909216919091026001600160e81b031617600160e81b62ffffff95861602178355608085015160018401805460a088015160c089015160e08a01516101008b01519587166001600160801b031990941693909317600160401b92871692909202919091176affffffffffffffffffffff60801b1916600160801b918616820262ffffff60c01b191617600160c01b928916929092029190911762ffffff60d81b1916600160d81b9390971692909202959095179094556101208501516101408601516001600160801b0391821690821686021760028501556101608601516003909401805461018090970151949091166001600160c01b031990961695909517921690920217909155850151613fae90879085908590614578565b613d3e8684876060015184614578565b815462ffffff600160401b90910481169082160361400857613fe160018261561f565b825462ffffff91909116600160401b026affffff0000000000000000199091161782555050565b815462ffffff600160581b90910481169060038401908316630100000081106140335761403361504d565b60040201600101805462ffffff60d81b1916600160d81b62ffffff93841602179055825462ffffff60581b1916600160581b9290911691909102179055565b6140b88261409884614093855f01601c9054906101000a900460ff16612f6d565b612455565b600184015462ffffff600160c01b8204811691600160d81b900416614578565b80546001600160e01b031916808255611dd7908390600160e81b900462ffffff16613fbe565b5f836140ed5781831115612391565b501115919050565b8054600160581b900462ffffff165f818103614149578254839060089061412790600160401b900462ffffff16615512565b91906101000a81548162ffffff021916908362ffffff16021790559150614190565b826003018262ffffff16630100000081106141665761416661504d565b6004020160010154835462ffffff60581b1916600160d81b90910462ffffff16600160581b021783555b825483905f906141a8906001600160401b031661563a565b91906101000a8154816001600160401b0302191690836001600160401b0316021790559050915091565b5f600160401b82106122f2576122f2613072565b604080516101a08101825283546001600160a01b03811682526001600160401b03600160a01b82048116602084015260ff600160e01b8304169383019390935262ffffff600160e81b9091048116606083015260018501548084166080840152600160401b8104841660a0840152600160801b808204851660c0850152600160c01b8204831660e0850152600160d81b90910490911661010083015260028501546001600160801b038082166101208501529082900481166101408085018290526003880154808416610160870152939093049094166101808401529086015191925f926142e09261238c92911690808218908211021890565b90505f5f614319878486608001516001600160401b0316600360010160049054906101000a900463ffffffff1663ffffffff168961464e565b60808601516004549294509092505f91829161434b91889188916001600160401b039091169063ffffffff168b61464e565b909250905061435a82856153dd565b61436482856153dd565b61014088015191955093506001600160801b03165f03915061439090505761438b86613266565b6143d6565b6101408401516101608501516003880180546001600160801b039283166001600160801b0319909116179055600288018054928216600160801b02929091169190911790555b6143f573f685c1245b59800a9940131dc1952f39736ddc2a8287612af2565b5f61441e856060015186602001516001600160401b031660409190911b62ffffff60401b161790565b905061442d85604001516122f6565b151561443c89604001516122f6565b1515146144e957600180546040805185815260208101939093526001600160a01b039091169173f685c1245b59800a9940131dc1952f39736ddc2a916001600160801b038516917fca4794943942203b51ce7e595d6bb619b6edb8ed8618ec8c4a2b0ad6813ada02910160405180910390a46144e46144be89604001516122f6565b6144c95785516144cc565b88515b6144d58a6130dd565b866001600160801b031661312a565b61455a565b6144f688604001516122f6565b6145145761450e3030866001600160801b031661291c565b5061455a565b6145218860400151612f6d565b1561454057875185516144e49130916001600160801b038816876125c3565b8451885161455a9130916001600160801b038816876125c3565b61456e8886866001600160801b03166147ac565b5050505050505050565b8162ffffff165f0361459a57825462ffffff191662ffffff82161783556145dc565b80846003018362ffffff16630100000081106145b8576145b861504d565b60040201600101601b6101000a81548162ffffff021916908362ffffff1602179055505b8062ffffff165f0361460757825465ffffff0000001916630100000062ffffff84160217835561244f565b81846003018262ffffff16630100000081106146255761462561504d565b6004020160010160186101000a81548162ffffff021916908362ffffff16021790555050505050565b5f5f8587610140018181516146639190615393565b6001600160801b0316905250604087015161467e908661307f565b6001549095505f90600160a01b90046001600160401b03166146a9876001600160801b038a1661533b565b6146b3919061565b565b9050629896806146c3868361533b565b6146cd919061565b565b91506146dc88604001516122f6565b1561478b576146ec84600b612102565b61471e57600154614719906001600160801b038916908890600160a01b90046001600160401b03166130b0565b614720565b805b92508761016001516001600160801b0316905061474b888961014001516001600160801b031661230f565b6001600160801b0316610160890181905261476690826153b2565b9050808311838218028318925061477d83826153b2565b905080821182821802821891505b87516147a19061479b84846153b2565b86612af2565b509550959350505050565b6147d4826060015183602001516001600160401b031660409190911b62ffffff60401b161790565b6001600160801b0316614805846060015185602001516001600160401b031660409190911b62ffffff60401b161790565b6001600160801b03167fc87f4223e9e7c4e4f39f9b34fc9d64d78cdb95d9035b3748cbde59521261a399838661014001518661014001518760800151604051612ba494939291909384526001600160801b039283166020850152911660408301526001600160401b0316606082015260800190565b60408051610100810182525f80825260208201819052918101829052606081018290526080810182905260a0810182905260c0810182905260e081019190915290565b5f5f602083850312156148ce575f5ffd5b82356001600160401b038111156148e3575f5ffd5b8301601f810185136148f3575f5ffd5b80356001600160401b03811115614908575f5ffd5b8560208260051b840101111561491c575f5ffd5b6020919091019590945092505050565b602080825282518282018190525f918401906040840190835b818110156133a85783511515835260209384019390920191600101614945565b80356001600160a01b0381168114613ae4575f5ffd5b6001600160401b0381168114610c87575f5ffd5b8035613ae48161497b565b5f5f5f5f8486036101208112156149af575f5ffd5b6149b886614965565b94506149c660208701614965565b935060408601356149d68161497b565b925060c0605f19820112156149e9575f5ffd5b509295919450926060019150565b6001600160801b0381168114610c87575f5ffd5b5f60208284031215614a1b575f5ffd5b81356118f4816149f7565b6001600160801b03815116825260208101511515602083015260018060a01b0360408201511660408301526060810151614a6b60608401826001600160401b03169052565b506080810151608083015260a081015160a083015260c081015160c083015260e0810151610d1260e08401826001600160401b03169052565b6101008101610c1d8284614a26565b5f60208284031215614ac3575f5ffd5b5035919050565b5f5f60408385031215614adb575f5ffd5b8235614ae6816149f7565b946020939093013593505050565b8015158114610c87575f5ffd5b60ff81168114610c87575f5ffd5b8035613ae481614b01565b80356001600160601b0381168114613ae4575f5ffd5b5f5f5f5f5f5f5f5f5f6101208a8c031215614b49575f5ffd5b8935614b5481614af4565b985060208a0135614b648161497b565b975060408a0135965060608a0135955060808a0135614b828161497b565b945060a08a0135614b9281614b01565b935060c08a0135614ba281614b01565b9250614bb060e08b01614965565b9150614bbf6101008b01614b1a565b90509295985092959850929598565b5f5f60408385031215614bdf575f5ffd5b8235614bea81614af4565b91506020830135614bfa8161497b565b809150509250929050565b602080825282518282018190525f918401906040840190835b818110156133a8578351805184526020908101518185015290930192604090920191600101614c1e565b5f5f5f60608486031215614c5a575f5ffd5b8335614c6581614af4565b9250602084013591506040840135614c7c8161497b565b809150509250925092565b606080825284519082018190525f9060208601906080840190835b81811015614ccc57614cb5838551614a26565b602093909301926101009290920191600101614ca2565b5050941515602084015250506001600160401b0391909116604090910152919050565b5f5f5f60608486031215614d01575f5ffd5b614d0a84614965565b9250614d1860208501614965565b929592945050506040919091013590565b5f5f5f5f5f5f5f5f5f5f6101408b8d031215614d43575f5ffd5b614d4c8b614965565b995060208b0135614d5c81614b01565b985060408b0135975060608b0135965060808b0135614d7a8161497b565b955060a08b0135614d8a81614b01565b945060c08b0135614d9a81614b01565b9350614da860e08c01614965565b9250614db76101008c01614b1a565b91506101208b0135614dc88161497b565b809150509295989b9194979a5092959850565b5f5f60408385031215614dec575f5ffd5b614ae683614965565b5f5f5f5f5f5f5f5f5f6101208a8c031215614e0e575f5ffd5b8935614e1981614b01565b985060208a0135975060408a0135965060608a0135614e378161497b565b955060808a0135614e4781614b01565b945060a08a0135614e5781614b01565b9350614e6560c08b01614965565b9250614e7360e08b01614b1a565b91506101008a0135614e848161497b565b809150509295985092959850929598565b5f5f5f60608486031215614ea7575f5ffd5b8335614eb281614af4565b95602085013595506040909401359392505050565b5f5f60408385031215614ed8575f5ffd5b614ee183614965565b9150611e6560208401614965565b81516001600160a01b031681526101e081016020830151614f1b60208401826001600160a01b03169052565b506040830151614f3660408401826001600160a01b03169052565b50606083015160608301526080830151608083015260a083015160a083015260c083015160c083015260e0830151614f7960e08401826001600160a01b03169052565b50610100830151610100830152610120830151610120830152610140830151610140830152610160830151610160830152610180830151614fc66101808401826001600160a01b03169052565b506101a0830151614fe36101a08401826001600160401b03169052565b506101c08301516109646101c084018215159052565b602080825282518282018190525f918401906040840190835b818110156133a85783516001600160801b0316835260209384019390920191600101615012565b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b6001600160401b038181168382160190811115610c1d57610c1d615061565b5f602082840312156150a4575f5ffd5b81516118f481614b01565b6001815b60018411156150ea578085048111156150ce576150ce615061565b60018416156150dc57908102905b60019390931c9280026150b3565b935093915050565b5f8261510057506001610c1d565b8161510c57505f610c1d565b8160018114615122576002811461512c57615160565b6001915050610c1d565b60ff84111561513d5761513d615061565b6001841b91506001600160401b0382111561515a5761515a615061565b50610c1d565b5060208310610133831016604e8410600b841016171561519a575081810a6001600160401b0381111561519557615195615061565b610c1d565b6151ac6001600160401b0384846150af565b806001600160401b03048211156151c5576151c5615061565b029392505050565b5f6118f460ff84166001600160401b0384166150f2565b6001600160401b03818116838216029081169081811461096457610964615061565b5f813563ffffffff81168114610c1d575f5ffd5b81356152258161497b565b6001600160401b03811690508154816001600160401b0319821617835560208401356152508161497b565b6fffffffffffffffff00000000000000008160401b16836001600160801b03198416171784555050505f6040830135615288816149f7565b82546001600160801b031660809190911b6001600160801b03191617825550600181016152d16152ba60608501615206565b825463ffffffff191663ffffffff91909116178255565b6153026152e060808501615206565b825467ffffffff00000000191660209190911b67ffffffff0000000016178255565b610d1261531160a08501615206565b82546bffffffff0000000000000000191660409190911b6bffffffff000000000000000016178255565b8082028115828204841417610c1d57610c1d615061565b634e487b7160e01b5f52601260045260245ffd5b5f6001600160801b0383168061537e5761537e615352565b806001600160801b0384160691505092915050565b6001600160801b038281168282160390811115610c1d57610c1d615061565b81810381811115610c1d57610c1d615061565b5f600182016153d6576153d6615061565b5060010190565b80820180821115610c1d57610c1d615061565b5f62ffffff82168061540457615404615061565b5f190192915050565b5f5f8585111561541b575f5ffd5b83861115615427575f5ffd5b5050820193919092039150565b60405161012081016001600160401b038111828210171561546357634e487b7160e01b5f52604160045260245ffd5b60405290565b5f61012082840312801561547b575f5ffd5b50615484615434565b61548d83614b0f565b815260208381013590820152604080840135908201526154af6060840161498f565b60608201526154c060808401614b0f565b60808201526154d160a08401614b0f565b60a08201526154e260c08401614965565b60c08201526154f360e08401614b1a565b60e0820152615505610100840161498f565b6101008201529392505050565b5f62ffffff821662ffffff810361552b5761552b615061565b60010192915050565b5f60208284031215615544575f5ffd5b81516118f481614af4565b634e487b7160e01b5f52602160045260245ffd5b5f6001600160401b0383168061557b5761557b615352565b806001600160401b0384160491505092915050565b6001600160801b038181168382160190811115610c1d57610c1d615061565b5f602082840312156155bf575f5ffd5b5051919050565b5f63ffffffff821663ffffffff810361552b5761552b615061565b5f63ffffffff82168061540457615404615061565b5f82518060208501845e5f920191825250919050565b5f8261561a5761561a615352565b500690565b62ffffff8281168282160390811115610c1d57610c1d615061565b5f6001600160401b0382166001600160401b03810361552b5761552b615061565b5f8261566957615669615352565b50049056fe6003d149bc2c6baa0780d4302ad5f925fef5715780d3b6f7d2da5476548da101",
}

// BinaryPool is an auto generated Go binding around an Ethereum contract.
type BinaryPool struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *BinaryPool) GetABI() abi.ABI {
	return c.abi
}

// NewBinaryPool creates a new instance of BinaryPool.
func NewBinaryPool() *BinaryPool {
	parsed, err := BinaryPoolMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &BinaryPool{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *BinaryPool) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackBooksEmpty is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfbfaf288.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function booksEmpty() view returns(bool)
func (binaryPool *BinaryPool) PackBooksEmpty() []byte {
	enc, err := binaryPool.abi.Pack("booksEmpty")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBooksEmpty is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfbfaf288.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function booksEmpty() view returns(bool)
func (binaryPool *BinaryPool) TryPackBooksEmpty() ([]byte, error) {
	return binaryPool.abi.Pack("booksEmpty")
}

// UnpackBooksEmpty is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfbfaf288.
//
// Solidity: function booksEmpty() view returns(bool)
func (binaryPool *BinaryPool) UnpackBooksEmpty(data []byte) (bool, error) {
	out, err := binaryPool.abi.Unpack("booksEmpty", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBurnSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x55664dbd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function burnSet(uint256 amount) returns()
func (binaryPool *BinaryPool) PackBurnSet(amount *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("burnSet", amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBurnSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x55664dbd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function burnSet(uint256 amount) returns()
func (binaryPool *BinaryPool) TryPackBurnSet(amount *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("burnSet", amount)
}

// PackCancelExpiredOrders is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2f2461cd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelExpiredOrders(uint128[] orderIds) returns()
func (binaryPool *BinaryPool) PackCancelExpiredOrders(orderIds []*big.Int) []byte {
	enc, err := binaryPool.abi.Pack("cancelExpiredOrders", orderIds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelExpiredOrders is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2f2461cd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelExpiredOrders(uint128[] orderIds) returns()
func (binaryPool *BinaryPool) TryPackCancelExpiredOrders(orderIds []*big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("cancelExpiredOrders", orderIds)
}

// PackCancelOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdbc91396.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelOrder(uint128 orderId) returns()
func (binaryPool *BinaryPool) PackCancelOrder(orderId *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("cancelOrder", orderId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdbc91396.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelOrder(uint128 orderId) returns()
func (binaryPool *BinaryPool) TryPackCancelOrder(orderId *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("cancelOrder", orderId)
}

// PackCancelOrders is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0dce6933.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelOrders(uint128[] orderIds) returns(bool[] cancelled)
func (binaryPool *BinaryPool) PackCancelOrders(orderIds []*big.Int) []byte {
	enc, err := binaryPool.abi.Pack("cancelOrders", orderIds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelOrders is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0dce6933.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelOrders(uint128[] orderIds) returns(bool[] cancelled)
func (binaryPool *BinaryPool) TryPackCancelOrders(orderIds []*big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("cancelOrders", orderIds)
}

// UnpackCancelOrders is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0dce6933.
//
// Solidity: function cancelOrders(uint128[] orderIds) returns(bool[] cancelled)
func (binaryPool *BinaryPool) UnpackCancelOrders(data []byte) ([]bool, error) {
	out, err := binaryPool.abi.Unpack("cancelOrders", data)
	if err != nil {
		return *new([]bool), err
	}
	out0 := *abi.ConvertType(out[0], new([]bool)).(*[]bool)
	return out0, nil
}

// PackCaptureClose is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2147084b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function captureClose(uint256 ) returns()
func (binaryPool *BinaryPool) PackCaptureClose(arg0 *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("captureClose", arg0)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCaptureClose is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2147084b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function captureClose(uint256 ) returns()
func (binaryPool *BinaryPool) TryPackCaptureClose(arg0 *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("captureClose", arg0)
}

// PackCloseForVoid is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd006f3b7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function closeForVoid() returns(uint256 closingMid, uint256 oneCollateral, uint8 state)
func (binaryPool *BinaryPool) PackCloseForVoid() []byte {
	enc, err := binaryPool.abi.Pack("closeForVoid")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCloseForVoid is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd006f3b7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function closeForVoid() returns(uint256 closingMid, uint256 oneCollateral, uint8 state)
func (binaryPool *BinaryPool) TryPackCloseForVoid() ([]byte, error) {
	return binaryPool.abi.Pack("closeForVoid")
}

// CloseForVoidOutput serves as a container for the return parameters of contract
// method CloseForVoid.
type CloseForVoidOutput struct {
	ClosingMid    *big.Int
	OneCollateral *big.Int
	State         uint8
}

// UnpackCloseForVoid is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd006f3b7.
//
// Solidity: function closeForVoid() returns(uint256 closingMid, uint256 oneCollateral, uint8 state)
func (binaryPool *BinaryPool) UnpackCloseForVoid(data []byte) (CloseForVoidOutput, error) {
	out, err := binaryPool.abi.Unpack("closeForVoid", data)
	outstruct := new(CloseForVoidOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.ClosingMid = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.OneCollateral = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.State = *abi.ConvertType(out[2], new(uint8)).(*uint8)
	return *outstruct, nil
}

// PackClosingPrice is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd114a0c7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function closingPrice() view returns(uint256 closingMid, uint256 oneCollateral, uint8 state)
func (binaryPool *BinaryPool) PackClosingPrice() []byte {
	enc, err := binaryPool.abi.Pack("closingPrice")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClosingPrice is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd114a0c7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function closingPrice() view returns(uint256 closingMid, uint256 oneCollateral, uint8 state)
func (binaryPool *BinaryPool) TryPackClosingPrice() ([]byte, error) {
	return binaryPool.abi.Pack("closingPrice")
}

// ClosingPriceOutput serves as a container for the return parameters of contract
// method ClosingPrice.
type ClosingPriceOutput struct {
	ClosingMid    *big.Int
	OneCollateral *big.Int
	State         uint8
}

// UnpackClosingPrice is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd114a0c7.
//
// Solidity: function closingPrice() view returns(uint256 closingMid, uint256 oneCollateral, uint8 state)
func (binaryPool *BinaryPool) UnpackClosingPrice(data []byte) (ClosingPriceOutput, error) {
	out, err := binaryPool.abi.Unpack("closingPrice", data)
	outstruct := new(ClosingPriceOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.ClosingMid = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.OneCollateral = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.State = *abi.ConvertType(out[2], new(uint8)).(*uint8)
	return *outstruct, nil
}

// PackCollateralToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb2016bd4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function collateralToken() view returns(address)
func (binaryPool *BinaryPool) PackCollateralToken() []byte {
	enc, err := binaryPool.abi.Pack("collateralToken")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCollateralToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb2016bd4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function collateralToken() view returns(address)
func (binaryPool *BinaryPool) TryPackCollateralToken() ([]byte, error) {
	return binaryPool.abi.Pack("collateralToken")
}

// UnpackCollateralToken is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb2016bd4.
//
// Solidity: function collateralToken() view returns(address)
func (binaryPool *BinaryPool) UnpackCollateralToken(data []byte) (common.Address, error) {
	out, err := binaryPool.abi.Unpack("collateralToken", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackFinalize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4bb278f3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function finalize() returns(uint128 backing, uint32 settlementFee)
func (binaryPool *BinaryPool) PackFinalize() []byte {
	enc, err := binaryPool.abi.Pack("finalize")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFinalize is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4bb278f3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function finalize() returns(uint128 backing, uint32 settlementFee)
func (binaryPool *BinaryPool) TryPackFinalize() ([]byte, error) {
	return binaryPool.abi.Pack("finalize")
}

// FinalizeOutput serves as a container for the return parameters of contract
// method Finalize.
type FinalizeOutput struct {
	Backing       *big.Int
	SettlementFee uint32
}

// UnpackFinalize is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4bb278f3.
//
// Solidity: function finalize() returns(uint128 backing, uint32 settlementFee)
func (binaryPool *BinaryPool) UnpackFinalize(data []byte) (FinalizeOutput, error) {
	out, err := binaryPool.abi.Unpack("finalize", data)
	outstruct := new(FinalizeOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Backing = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.SettlementFee = *abi.ConvertType(out[1], new(uint32)).(*uint32)
	return *outstruct, nil
}

// PackFinalized is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb3f05b97.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function finalized() view returns(bool)
func (binaryPool *BinaryPool) PackFinalized() []byte {
	enc, err := binaryPool.abi.Pack("finalized")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFinalized is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb3f05b97.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function finalized() view returns(bool)
func (binaryPool *BinaryPool) TryPackFinalized() ([]byte, error) {
	return binaryPool.abi.Pack("finalized")
}

// UnpackFinalized is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb3f05b97.
//
// Solidity: function finalized() view returns(bool)
func (binaryPool *BinaryPool) UnpackFinalized(data []byte) (bool, error) {
	out, err := binaryPool.abi.Unpack("finalized", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackGetAllOpenOrdersOffChain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4f2694cf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getAllOpenOrdersOffChain(bool isBid, uint256 maxCount, uint64 startCursor) view returns((uint128,bool,address,uint64,uint256,uint256,uint256,uint64)[] orders, bool hasMoreOrders, uint64 nextCursor)
func (binaryPool *BinaryPool) PackGetAllOpenOrdersOffChain(isBid bool, maxCount *big.Int, startCursor uint64) []byte {
	enc, err := binaryPool.abi.Pack("getAllOpenOrdersOffChain", isBid, maxCount, startCursor)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetAllOpenOrdersOffChain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4f2694cf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getAllOpenOrdersOffChain(bool isBid, uint256 maxCount, uint64 startCursor) view returns((uint128,bool,address,uint64,uint256,uint256,uint256,uint64)[] orders, bool hasMoreOrders, uint64 nextCursor)
func (binaryPool *BinaryPool) TryPackGetAllOpenOrdersOffChain(isBid bool, maxCount *big.Int, startCursor uint64) ([]byte, error) {
	return binaryPool.abi.Pack("getAllOpenOrdersOffChain", isBid, maxCount, startCursor)
}

// GetAllOpenOrdersOffChainOutput serves as a container for the return parameters of contract
// method GetAllOpenOrdersOffChain.
type GetAllOpenOrdersOffChainOutput struct {
	Orders        []PoolOrder
	HasMoreOrders bool
	NextCursor    uint64
}

// UnpackGetAllOpenOrdersOffChain is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4f2694cf.
//
// Solidity: function getAllOpenOrdersOffChain(bool isBid, uint256 maxCount, uint64 startCursor) view returns((uint128,bool,address,uint64,uint256,uint256,uint256,uint64)[] orders, bool hasMoreOrders, uint64 nextCursor)
func (binaryPool *BinaryPool) UnpackGetAllOpenOrdersOffChain(data []byte) (GetAllOpenOrdersOffChainOutput, error) {
	out, err := binaryPool.abi.Unpack("getAllOpenOrdersOffChain", data)
	outstruct := new(GetAllOpenOrdersOffChainOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Orders = *abi.ConvertType(out[0], new([]PoolOrder)).(*[]PoolOrder)
	outstruct.HasMoreOrders = *abi.ConvertType(out[1], new(bool)).(*bool)
	outstruct.NextCursor = *abi.ConvertType(out[2], new(uint64)).(*uint64)
	return *outstruct, nil
}

// PackGetBinaryPoolParams is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9b98cc19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getBinaryPoolParams() view returns((address,address,address,uint256,uint256,uint256,uint256,address,uint256,uint256,uint256,uint256,address,uint64,bool) info)
func (binaryPool *BinaryPool) PackGetBinaryPoolParams() []byte {
	enc, err := binaryPool.abi.Pack("getBinaryPoolParams")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetBinaryPoolParams is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9b98cc19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getBinaryPoolParams() view returns((address,address,address,uint256,uint256,uint256,uint256,address,uint256,uint256,uint256,uint256,address,uint64,bool) info)
func (binaryPool *BinaryPool) TryPackGetBinaryPoolParams() ([]byte, error) {
	return binaryPool.abi.Pack("getBinaryPoolParams")
}

// UnpackGetBinaryPoolParams is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9b98cc19.
//
// Solidity: function getBinaryPoolParams() view returns((address,address,address,uint256,uint256,uint256,uint256,address,uint256,uint256,uint256,uint256,address,uint64,bool) info)
func (binaryPool *BinaryPool) UnpackGetBinaryPoolParams(data []byte) (PoolViewsPoolParameters, error) {
	out, err := binaryPool.abi.Unpack("getBinaryPoolParams", data)
	if err != nil {
		return *new(PoolViewsPoolParameters), err
	}
	out0 := *abi.ConvertType(out[0], new(PoolViewsPoolParameters)).(*PoolViewsPoolParameters)
	return out0, nil
}

// PackGetBookLevels is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4f1ce9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getBookLevels(bool isBid, uint64 numLevels) view returns((uint256,uint256)[] levels)
func (binaryPool *BinaryPool) PackGetBookLevels(isBid bool, numLevels uint64) []byte {
	enc, err := binaryPool.abi.Pack("getBookLevels", isBid, numLevels)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetBookLevels is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4f1ce9a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getBookLevels(bool isBid, uint64 numLevels) view returns((uint256,uint256)[] levels)
func (binaryPool *BinaryPool) TryPackGetBookLevels(isBid bool, numLevels uint64) ([]byte, error) {
	return binaryPool.abi.Pack("getBookLevels", isBid, numLevels)
}

// UnpackGetBookLevels is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4f1ce9a7.
//
// Solidity: function getBookLevels(bool isBid, uint64 numLevels) view returns((uint256,uint256)[] levels)
func (binaryPool *BinaryPool) UnpackGetBookLevels(data []byte) ([]BookLevel, error) {
	out, err := binaryPool.abi.Unpack("getBookLevels", data)
	if err != nil {
		return *new([]BookLevel), err
	}
	out0 := *abi.ConvertType(out[0], new([]BookLevel)).(*[]BookLevel)
	return out0, nil
}

// PackGetMaxBuilderFeeBpsTimes1k is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x78135d52.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getMaxBuilderFeeBpsTimes1k() pure returns(uint256)
func (binaryPool *BinaryPool) PackGetMaxBuilderFeeBpsTimes1k() []byte {
	enc, err := binaryPool.abi.Pack("getMaxBuilderFeeBpsTimes1k")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetMaxBuilderFeeBpsTimes1k is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x78135d52.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getMaxBuilderFeeBpsTimes1k() pure returns(uint256)
func (binaryPool *BinaryPool) TryPackGetMaxBuilderFeeBpsTimes1k() ([]byte, error) {
	return binaryPool.abi.Pack("getMaxBuilderFeeBpsTimes1k")
}

// UnpackGetMaxBuilderFeeBpsTimes1k is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x78135d52.
//
// Solidity: function getMaxBuilderFeeBpsTimes1k() pure returns(uint256)
func (binaryPool *BinaryPool) UnpackGetMaxBuilderFeeBpsTimes1k(data []byte) (*big.Int, error) {
	out, err := binaryPool.abi.Unpack("getMaxBuilderFeeBpsTimes1k", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x117d4128.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getOrder(uint128 orderId) view returns((uint128,bool,address,uint64,uint256,uint256,uint256,uint64) order)
func (binaryPool *BinaryPool) PackGetOrder(orderId *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("getOrder", orderId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x117d4128.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getOrder(uint128 orderId) view returns((uint128,bool,address,uint64,uint256,uint256,uint256,uint64) order)
func (binaryPool *BinaryPool) TryPackGetOrder(orderId *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("getOrder", orderId)
}

// UnpackGetOrder is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x117d4128.
//
// Solidity: function getOrder(uint128 orderId) view returns((uint128,bool,address,uint64,uint256,uint256,uint256,uint64) order)
func (binaryPool *BinaryPool) UnpackGetOrder(data []byte) (PoolOrder, error) {
	out, err := binaryPool.abi.Unpack("getOrder", data)
	if err != nil {
		return *new(PoolOrder), err
	}
	out0 := *abi.ConvertType(out[0], new(PoolOrder)).(*PoolOrder)
	return out0, nil
}

// PackGetOrderBookParameters is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0765910c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getOrderBookParameters() view returns((uint256,uint256,uint256) params)
func (binaryPool *BinaryPool) PackGetOrderBookParameters() []byte {
	enc, err := binaryPool.abi.Pack("getOrderBookParameters")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetOrderBookParameters is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0765910c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getOrderBookParameters() view returns((uint256,uint256,uint256) params)
func (binaryPool *BinaryPool) TryPackGetOrderBookParameters() ([]byte, error) {
	return binaryPool.abi.Pack("getOrderBookParameters")
}

// UnpackGetOrderBookParameters is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0765910c.
//
// Solidity: function getOrderBookParameters() view returns((uint256,uint256,uint256) params)
func (binaryPool *BinaryPool) UnpackGetOrderBookParameters(data []byte) (PoolViewsBookParameters, error) {
	out, err := binaryPool.abi.Unpack("getOrderBookParameters", data)
	if err != nil {
		return *new(PoolViewsBookParameters), err
	}
	out0 := *abi.ConvertType(out[0], new(PoolViewsBookParameters)).(*PoolViewsBookParameters)
	return out0, nil
}

// PackGetOrderInfo is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd7195656.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getOrderInfo(uint128 orderId) view returns((uint128,uint256,uint256,uint8,bool,address,uint96) info)
func (binaryPool *BinaryPool) PackGetOrderInfo(orderId *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("getOrderInfo", orderId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetOrderInfo is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd7195656.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getOrderInfo(uint128 orderId) view returns((uint128,uint256,uint256,uint8,bool,address,uint96) info)
func (binaryPool *BinaryPool) TryPackGetOrderInfo(orderId *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("getOrderInfo", orderId)
}

// UnpackGetOrderInfo is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd7195656.
//
// Solidity: function getOrderInfo(uint128 orderId) view returns((uint128,uint256,uint256,uint8,bool,address,uint96) info)
func (binaryPool *BinaryPool) UnpackGetOrderInfo(data []byte) (PoolViewsOrderEscrow, error) {
	out, err := binaryPool.abi.Unpack("getOrderInfo", data)
	if err != nil {
		return *new(PoolViewsOrderEscrow), err
	}
	out0 := *abi.ConvertType(out[0], new(PoolViewsOrderEscrow)).(*PoolViewsOrderEscrow)
	return out0, nil
}

// PackGetOwnOpenOrders is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe1f57e0c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getOwnOpenOrders() view returns(uint128[] ids)
func (binaryPool *BinaryPool) PackGetOwnOpenOrders() []byte {
	enc, err := binaryPool.abi.Pack("getOwnOpenOrders")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetOwnOpenOrders is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe1f57e0c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getOwnOpenOrders() view returns(uint128[] ids)
func (binaryPool *BinaryPool) TryPackGetOwnOpenOrders() ([]byte, error) {
	return binaryPool.abi.Pack("getOwnOpenOrders")
}

// UnpackGetOwnOpenOrders is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe1f57e0c.
//
// Solidity: function getOwnOpenOrders() view returns(uint128[] ids)
func (binaryPool *BinaryPool) UnpackGetOwnOpenOrders(data []byte) ([]*big.Int, error) {
	out, err := binaryPool.abi.Unpack("getOwnOpenOrders", data)
	if err != nil {
		return *new([]*big.Int), err
	}
	out0 := *abi.ConvertType(out[0], new([]*big.Int)).(*[]*big.Int)
	return out0, nil
}

// PackGetWithdrawableBalance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x93dcd021.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getWithdrawableBalance(address account, address token) view returns(uint256)
func (binaryPool *BinaryPool) PackGetWithdrawableBalance(account common.Address, token common.Address) []byte {
	enc, err := binaryPool.abi.Pack("getWithdrawableBalance", account, token)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetWithdrawableBalance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x93dcd021.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getWithdrawableBalance(address account, address token) view returns(uint256)
func (binaryPool *BinaryPool) TryPackGetWithdrawableBalance(account common.Address, token common.Address) ([]byte, error) {
	return binaryPool.abi.Pack("getWithdrawableBalance", account, token)
}

// UnpackGetWithdrawableBalance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x93dcd021.
//
// Solidity: function getWithdrawableBalance(address account, address token) view returns(uint256)
func (binaryPool *BinaryPool) UnpackGetWithdrawableBalance(data []byte) (*big.Int, error) {
	out, err := binaryPool.abi.Unpack("getWithdrawableBalance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackHost is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0e3a490e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function host(address market_, address collateral, uint64 expiry, (uint64,uint64,uint128,uint32,uint32,uint32) rules) returns(uint64 nonce)
func (binaryPool *BinaryPool) PackHost(market common.Address, collateral common.Address, expiry uint64, rules PoolRules) []byte {
	enc, err := binaryPool.abi.Pack("host", market, collateral, expiry, rules)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHost is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0e3a490e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function host(address market_, address collateral, uint64 expiry, (uint64,uint64,uint128,uint32,uint32,uint32) rules) returns(uint64 nonce)
func (binaryPool *BinaryPool) TryPackHost(market common.Address, collateral common.Address, expiry uint64, rules PoolRules) ([]byte, error) {
	return binaryPool.abi.Pack("host", market, collateral, expiry, rules)
}

// UnpackHost is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0e3a490e.
//
// Solidity: function host(address market_, address collateral, uint64 expiry, (uint64,uint64,uint128,uint32,uint32,uint32) rules) returns(uint64 nonce)
func (binaryPool *BinaryPool) UnpackHost(data []byte) (uint64, error) {
	out, err := binaryPool.abi.Unpack("host", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x80f55605.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function market() view returns(address)
func (binaryPool *BinaryPool) PackMarket() []byte {
	enc, err := binaryPool.abi.Pack("market")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x80f55605.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function market() view returns(address)
func (binaryPool *BinaryPool) TryPackMarket() ([]byte, error) {
	return binaryPool.abi.Pack("market")
}

// UnpackMarket is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x80f55605.
//
// Solidity: function market() view returns(address)
func (binaryPool *BinaryPool) UnpackMarket(data []byte) (common.Address, error) {
	out, err := binaryPool.abi.Unpack("market", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackMarketExpiryNs is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7e3915e9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function marketExpiryNs() view returns(uint64)
func (binaryPool *BinaryPool) PackMarketExpiryNs() []byte {
	enc, err := binaryPool.abi.Pack("marketExpiryNs")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMarketExpiryNs is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7e3915e9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function marketExpiryNs() view returns(uint64)
func (binaryPool *BinaryPool) TryPackMarketExpiryNs() ([]byte, error) {
	return binaryPool.abi.Pack("marketExpiryNs")
}

// UnpackMarketExpiryNs is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7e3915e9.
//
// Solidity: function marketExpiryNs() view returns(uint64)
func (binaryPool *BinaryPool) UnpackMarketExpiryNs(data []byte) (uint64, error) {
	out, err := binaryPool.abi.Unpack("marketExpiryNs", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackMarketNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcaa855b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function marketNonce() view returns(uint64)
func (binaryPool *BinaryPool) PackMarketNonce() []byte {
	enc, err := binaryPool.abi.Pack("marketNonce")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMarketNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcaa855b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function marketNonce() view returns(uint64)
func (binaryPool *BinaryPool) TryPackMarketNonce() ([]byte, error) {
	return binaryPool.abi.Pack("marketNonce")
}

// UnpackMarketNonce is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcaa855b3.
//
// Solidity: function marketNonce() view returns(uint64)
func (binaryPool *BinaryPool) UnpackMarketNonce(data []byte) (uint64, error) {
	out, err := binaryPool.abi.Unpack("marketNonce", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// PackMergeSetFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5ee35c2f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mergeSetFor(address holder, uint256 amount) returns()
func (binaryPool *BinaryPool) PackMergeSetFor(holder common.Address, amount *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("mergeSetFor", holder, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMergeSetFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5ee35c2f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mergeSetFor(address holder, uint256 amount) returns()
func (binaryPool *BinaryPool) TryPackMergeSetFor(holder common.Address, amount *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("mergeSetFor", holder, amount)
}

// PackMintSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54657dd2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mintSet(address yesTo, address noTo, uint256 amount) returns()
func (binaryPool *BinaryPool) PackMintSet(yesTo common.Address, noTo common.Address, amount *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("mintSet", yesTo, noTo, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMintSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54657dd2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mintSet(address yesTo, address noTo, uint256 amount) returns()
func (binaryPool *BinaryPool) TryPackMintSet(yesTo common.Address, noTo common.Address, amount *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("mintSet", yesTo, noTo, amount)
}

// PackMintSetFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcb39d8db.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mintSetFor(address to, uint256 amount) returns()
func (binaryPool *BinaryPool) PackMintSetFor(to common.Address, amount *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("mintSetFor", to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMintSetFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcb39d8db.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mintSetFor(address to, uint256 amount) returns()
func (binaryPool *BinaryPool) TryPackMintSetFor(to common.Address, amount *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("mintSetFor", to, amount)
}

// PackOutcomeToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa998d6d8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function outcomeToken() pure returns(address)
func (binaryPool *BinaryPool) PackOutcomeToken() []byte {
	enc, err := binaryPool.abi.Pack("outcomeToken")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOutcomeToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa998d6d8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function outcomeToken() pure returns(address)
func (binaryPool *BinaryPool) TryPackOutcomeToken() ([]byte, error) {
	return binaryPool.abi.Pack("outcomeToken")
}

// UnpackOutcomeToken is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa998d6d8.
//
// Solidity: function outcomeToken() pure returns(address)
func (binaryPool *BinaryPool) UnpackOutcomeToken(data []byte) (common.Address, error) {
	out, err := binaryPool.abi.Unpack("outcomeToken", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() pure returns(address)
func (binaryPool *BinaryPool) PackOwner() []byte {
	enc, err := binaryPool.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() pure returns(address)
func (binaryPool *BinaryPool) TryPackOwner() ([]byte, error) {
	return binaryPool.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() pure returns(address)
func (binaryPool *BinaryPool) UnpackOwner(data []byte) (common.Address, error) {
	out, err := binaryPool.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPlaceBinaryOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x718c2d4d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function placeBinaryOrder(uint8 , uint256 , uint256 , uint64 , uint8 , uint8 , address , uint96 , uint64 ) payable returns(bool success, uint128 id)
func (binaryPool *BinaryPool) PackPlaceBinaryOrder(arg0 uint8, arg1 *big.Int, arg2 *big.Int, arg3 uint64, arg4 uint8, arg5 uint8, arg6 common.Address, arg7 *big.Int, arg8 uint64) []byte {
	enc, err := binaryPool.abi.Pack("placeBinaryOrder", arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPlaceBinaryOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x718c2d4d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function placeBinaryOrder(uint8 , uint256 , uint256 , uint64 , uint8 , uint8 , address , uint96 , uint64 ) payable returns(bool success, uint128 id)
func (binaryPool *BinaryPool) TryPackPlaceBinaryOrder(arg0 uint8, arg1 *big.Int, arg2 *big.Int, arg3 uint64, arg4 uint8, arg5 uint8, arg6 common.Address, arg7 *big.Int, arg8 uint64) ([]byte, error) {
	return binaryPool.abi.Pack("placeBinaryOrder", arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8)
}

// PlaceBinaryOrderOutput serves as a container for the return parameters of contract
// method PlaceBinaryOrder.
type PlaceBinaryOrderOutput struct {
	Success bool
	Id      *big.Int
}

// UnpackPlaceBinaryOrder is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x718c2d4d.
//
// Solidity: function placeBinaryOrder(uint8 , uint256 , uint256 , uint64 , uint8 , uint8 , address , uint96 , uint64 ) payable returns(bool success, uint128 id)
func (binaryPool *BinaryPool) UnpackPlaceBinaryOrder(data []byte) (PlaceBinaryOrderOutput, error) {
	out, err := binaryPool.abi.Unpack("placeBinaryOrder", data)
	outstruct := new(PlaceBinaryOrderOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Success = *abi.ConvertType(out[0], new(bool)).(*bool)
	outstruct.Id = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackPlaceBinaryOrderFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5d97c566.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function placeBinaryOrderFor(address , uint8 , uint256 , uint256 , uint64 , uint8 , uint8 , address , uint96 , uint64 ) payable returns(bool, uint128)
func (binaryPool *BinaryPool) PackPlaceBinaryOrderFor(arg0 common.Address, arg1 uint8, arg2 *big.Int, arg3 *big.Int, arg4 uint64, arg5 uint8, arg6 uint8, arg7 common.Address, arg8 *big.Int, arg9 uint64) []byte {
	enc, err := binaryPool.abi.Pack("placeBinaryOrderFor", arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPlaceBinaryOrderFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5d97c566.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function placeBinaryOrderFor(address , uint8 , uint256 , uint256 , uint64 , uint8 , uint8 , address , uint96 , uint64 ) payable returns(bool, uint128)
func (binaryPool *BinaryPool) TryPackPlaceBinaryOrderFor(arg0 common.Address, arg1 uint8, arg2 *big.Int, arg3 *big.Int, arg4 uint64, arg5 uint8, arg6 uint8, arg7 common.Address, arg8 *big.Int, arg9 uint64) ([]byte, error) {
	return binaryPool.abi.Pack("placeBinaryOrderFor", arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9)
}

// PlaceBinaryOrderForOutput serves as a container for the return parameters of contract
// method PlaceBinaryOrderFor.
type PlaceBinaryOrderForOutput struct {
	Arg0 bool
	Arg1 *big.Int
}

// UnpackPlaceBinaryOrderFor is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5d97c566.
//
// Solidity: function placeBinaryOrderFor(address , uint8 , uint256 , uint256 , uint64 , uint8 , uint8 , address , uint96 , uint64 ) payable returns(bool, uint128)
func (binaryPool *BinaryPool) UnpackPlaceBinaryOrderFor(data []byte) (PlaceBinaryOrderForOutput, error) {
	out, err := binaryPool.abi.Unpack("placeBinaryOrderFor", data)
	outstruct := new(PlaceBinaryOrderForOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Arg0 = *abi.ConvertType(out[0], new(bool)).(*bool)
	outstruct.Arg1 = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackPlaceOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4e978373.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function placeOrder(bool , uint64 , uint256 , uint256 , uint64 , uint8 , uint8 , address , uint96 ) payable returns()
func (binaryPool *BinaryPool) PackPlaceOrder(arg0 bool, arg1 uint64, arg2 *big.Int, arg3 *big.Int, arg4 uint64, arg5 uint8, arg6 uint8, arg7 common.Address, arg8 *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("placeOrder", arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPlaceOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4e978373.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function placeOrder(bool , uint64 , uint256 , uint256 , uint64 , uint8 , uint8 , address , uint96 ) payable returns()
func (binaryPool *BinaryPool) TryPackPlaceOrder(arg0 bool, arg1 uint64, arg2 *big.Int, arg3 *big.Int, arg4 uint64, arg5 uint8, arg6 uint8, arg7 common.Address, arg8 *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("placeOrder", arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8)
}

// PackReduceOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x33407b60.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reduceOrder(uint128 orderId, uint256 newQuantityRemaining) returns()
func (binaryPool *BinaryPool) PackReduceOrder(orderId *big.Int, newQuantityRemaining *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("reduceOrder", orderId, newQuantityRemaining)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReduceOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x33407b60.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reduceOrder(uint128 orderId, uint256 newQuantityRemaining) returns()
func (binaryPool *BinaryPool) TryPackReduceOrder(orderId *big.Int, newQuantityRemaining *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("reduceOrder", orderId, newQuantityRemaining)
}

// PackSetBacking is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x941f1501.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setBacking() view returns(uint256)
func (binaryPool *BinaryPool) PackSetBacking() []byte {
	enc, err := binaryPool.abi.Pack("setBacking")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetBacking is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x941f1501.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setBacking() view returns(uint256)
func (binaryPool *BinaryPool) TryPackSetBacking() ([]byte, error) {
	return binaryPool.abi.Pack("setBacking")
}

// UnpackSetBacking is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x941f1501.
//
// Solidity: function setBacking() view returns(uint256)
func (binaryPool *BinaryPool) UnpackSetBacking(data []byte) (*big.Int, error) {
	out, err := binaryPool.abi.Unpack("setBacking", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSweepExpiredAtLevel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9362798d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sweepExpiredAtLevel(bool isBid, uint256 price, uint256 maxCount) returns(uint256 cleaned)
func (binaryPool *BinaryPool) PackSweepExpiredAtLevel(isBid bool, price *big.Int, maxCount *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("sweepExpiredAtLevel", isBid, price, maxCount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSweepExpiredAtLevel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9362798d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sweepExpiredAtLevel(bool isBid, uint256 price, uint256 maxCount) returns(uint256 cleaned)
func (binaryPool *BinaryPool) TryPackSweepExpiredAtLevel(isBid bool, price *big.Int, maxCount *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("sweepExpiredAtLevel", isBid, price, maxCount)
}

// UnpackSweepExpiredAtLevel is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9362798d.
//
// Solidity: function sweepExpiredAtLevel(bool isBid, uint256 price, uint256 maxCount) returns(uint256 cleaned)
func (binaryPool *BinaryPool) UnpackSweepExpiredAtLevel(data []byte) (*big.Int, error) {
	out, err := binaryPool.abi.Unpack("sweepExpiredAtLevel", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackVacate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x548aff72.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function vacate() returns(bool vacated)
func (binaryPool *BinaryPool) PackVacate() []byte {
	enc, err := binaryPool.abi.Pack("vacate")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVacate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x548aff72.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function vacate() returns(bool vacated)
func (binaryPool *BinaryPool) TryPackVacate() ([]byte, error) {
	return binaryPool.abi.Pack("vacate")
}

// UnpackVacate is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x548aff72.
//
// Solidity: function vacate() returns(bool vacated)
func (binaryPool *BinaryPool) UnpackVacate(data []byte) (bool, error) {
	out, err := binaryPool.abi.Unpack("vacate", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf3fef3a3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdraw(address token, uint256 amount) returns()
func (binaryPool *BinaryPool) PackWithdraw(token common.Address, amount *big.Int) []byte {
	enc, err := binaryPool.abi.Pack("withdraw", token, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf3fef3a3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdraw(address token, uint256 amount) returns()
func (binaryPool *BinaryPool) TryPackWithdraw(token common.Address, amount *big.Int) ([]byte, error) {
	return binaryPool.abi.Pack("withdraw", token, amount)
}

// BinaryPoolBinaryOrderPlaced represents a BinaryOrderPlaced event raised by the BinaryPool contract.
type BinaryPoolBinaryOrderPlaced struct {
	OrderId *big.Int
	Kind    uint8
	Raw     *types.Log // Blockchain specific contextual infos
}

const BinaryPoolBinaryOrderPlacedEventName = "BinaryOrderPlaced"

// ContractEventName returns the user-defined event name.
func (BinaryPoolBinaryOrderPlaced) ContractEventName() string {
	return BinaryPoolBinaryOrderPlacedEventName
}

// UnpackBinaryOrderPlacedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BinaryOrderPlaced(uint128 indexed orderId, uint8 kind)
func (binaryPool *BinaryPool) UnpackBinaryOrderPlacedEvent(log *types.Log) (*BinaryPoolBinaryOrderPlaced, error) {
	event := "BinaryOrderPlaced"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolBinaryOrderPlaced)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolBuilderFeeCharged represents a BuilderFeeCharged event raised by the BinaryPool contract.
type BinaryPoolBuilderFeeCharged struct {
	OrderId *big.Int
	Builder common.Address
	Token   common.Address
	Amount  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const BinaryPoolBuilderFeeChargedEventName = "BuilderFeeCharged"

// ContractEventName returns the user-defined event name.
func (BinaryPoolBuilderFeeCharged) ContractEventName() string {
	return BinaryPoolBuilderFeeChargedEventName
}

// UnpackBuilderFeeChargedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BuilderFeeCharged(uint128 indexed orderId, address indexed builder, address indexed token, uint256 amount)
func (binaryPool *BinaryPool) UnpackBuilderFeeChargedEvent(log *types.Log) (*BinaryPoolBuilderFeeCharged, error) {
	event := "BuilderFeeCharged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolBuilderFeeCharged)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolOrderCancelled represents a OrderCancelled event raised by the BinaryPool contract.
type BinaryPoolOrderCancelled struct {
	OrderId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const BinaryPoolOrderCancelledEventName = "OrderCancelled"

// ContractEventName returns the user-defined event name.
func (BinaryPoolOrderCancelled) ContractEventName() string {
	return BinaryPoolOrderCancelledEventName
}

// UnpackOrderCancelledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderCancelled(uint128 indexed orderId)
func (binaryPool *BinaryPool) UnpackOrderCancelledEvent(log *types.Log) (*BinaryPoolOrderCancelled, error) {
	event := "OrderCancelled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolOrderCancelled)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolOrderCancelledSelfMatch represents a OrderCancelledSelfMatch event raised by the BinaryPool contract.
type BinaryPoolOrderCancelledSelfMatch struct {
	OrderId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const BinaryPoolOrderCancelledSelfMatchEventName = "OrderCancelledSelfMatch"

// ContractEventName returns the user-defined event name.
func (BinaryPoolOrderCancelledSelfMatch) ContractEventName() string {
	return BinaryPoolOrderCancelledSelfMatchEventName
}

// UnpackOrderCancelledSelfMatchEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderCancelledSelfMatch(uint128 indexed orderId)
func (binaryPool *BinaryPool) UnpackOrderCancelledSelfMatchEvent(log *types.Log) (*BinaryPoolOrderCancelledSelfMatch, error) {
	event := "OrderCancelledSelfMatch"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolOrderCancelledSelfMatch)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolOrderExpired represents a OrderExpired event raised by the BinaryPool contract.
type BinaryPoolOrderExpired struct {
	OrderId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const BinaryPoolOrderExpiredEventName = "OrderExpired"

// ContractEventName returns the user-defined event name.
func (BinaryPoolOrderExpired) ContractEventName() string {
	return BinaryPoolOrderExpiredEventName
}

// UnpackOrderExpiredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderExpired(uint128 indexed orderId)
func (binaryPool *BinaryPool) UnpackOrderExpiredEvent(log *types.Log) (*BinaryPoolOrderExpired, error) {
	event := "OrderExpired"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolOrderExpired)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolOrderFilled represents a OrderFilled event raised by the BinaryPool contract.
type BinaryPoolOrderFilled struct {
	TakerOrderId           *big.Int
	MakerOrderId           *big.Int
	QuantityFilled         *big.Int
	TakerRemainingQuantity *big.Int
	MakerRemainingQuantity *big.Int
	FillPrice              *big.Int
	Raw                    *types.Log // Blockchain specific contextual infos
}

const BinaryPoolOrderFilledEventName = "OrderFilled"

// ContractEventName returns the user-defined event name.
func (BinaryPoolOrderFilled) ContractEventName() string {
	return BinaryPoolOrderFilledEventName
}

// UnpackOrderFilledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderFilled(uint128 indexed takerOrderId, uint128 indexed makerOrderId, uint256 quantityFilled, uint256 takerRemainingQuantity, uint256 makerRemainingQuantity, uint256 fillPrice)
func (binaryPool *BinaryPool) UnpackOrderFilledEvent(log *types.Log) (*BinaryPoolOrderFilled, error) {
	event := "OrderFilled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolOrderFilled)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolOrderPlaced represents a OrderPlaced event raised by the BinaryPool contract.
type BinaryPoolOrderPlaced struct {
	OrderId     *big.Int
	PlacedOrder PoolOrder
	Raw         *types.Log // Blockchain specific contextual infos
}

const BinaryPoolOrderPlacedEventName = "OrderPlaced"

// ContractEventName returns the user-defined event name.
func (BinaryPoolOrderPlaced) ContractEventName() string {
	return BinaryPoolOrderPlacedEventName
}

// UnpackOrderPlacedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderPlaced(uint128 indexed orderId, (uint128,bool,address,uint64,uint256,uint256,uint256,uint64) placedOrder)
func (binaryPool *BinaryPool) UnpackOrderPlacedEvent(log *types.Log) (*BinaryPoolOrderPlaced, error) {
	event := "OrderPlaced"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolOrderPlaced)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolOrderReduced represents a OrderReduced event raised by the BinaryPool contract.
type BinaryPoolOrderReduced struct {
	OrderId     *big.Int
	NewQuantity *big.Int
	Raw         *types.Log // Blockchain specific contextual infos
}

const BinaryPoolOrderReducedEventName = "OrderReduced"

// ContractEventName returns the user-defined event name.
func (BinaryPoolOrderReduced) ContractEventName() string {
	return BinaryPoolOrderReducedEventName
}

// UnpackOrderReducedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderReduced(uint128 indexed orderId, uint256 newQuantity)
func (binaryPool *BinaryPool) UnpackOrderReducedEvent(log *types.Log) (*BinaryPoolOrderReduced, error) {
	event := "OrderReduced"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolOrderReduced)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolOrderRested represents a OrderRested event raised by the BinaryPool contract.
type BinaryPoolOrderRested struct {
	OrderId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const BinaryPoolOrderRestedEventName = "OrderRested"

// ContractEventName returns the user-defined event name.
func (BinaryPoolOrderRested) ContractEventName() string {
	return BinaryPoolOrderRestedEventName
}

// UnpackOrderRestedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderRested(uint128 indexed orderId)
func (binaryPool *BinaryPool) UnpackOrderRestedEvent(log *types.Log) (*BinaryPoolOrderRested, error) {
	event := "OrderRested"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolOrderRested)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolPayoutFallbackToVault represents a PayoutFallbackToVault event raised by the BinaryPool contract.
type BinaryPoolPayoutFallbackToVault struct {
	Owner  common.Address
	Token  common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const BinaryPoolPayoutFallbackToVaultEventName = "PayoutFallbackToVault"

// ContractEventName returns the user-defined event name.
func (BinaryPoolPayoutFallbackToVault) ContractEventName() string {
	return BinaryPoolPayoutFallbackToVaultEventName
}

// UnpackPayoutFallbackToVaultEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PayoutFallbackToVault(address indexed owner, address indexed token, uint256 amount)
func (binaryPool *BinaryPool) UnpackPayoutFallbackToVaultEvent(log *types.Log) (*BinaryPoolPayoutFallbackToVault, error) {
	event := "PayoutFallbackToVault"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolPayoutFallbackToVault)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolPoolFinalized represents a PoolFinalized event raised by the BinaryPool contract.
type BinaryPoolPoolFinalized struct {
	MarketNonce uint64
	Backing     *big.Int
	Raw         *types.Log // Blockchain specific contextual infos
}

const BinaryPoolPoolFinalizedEventName = "PoolFinalized"

// ContractEventName returns the user-defined event name.
func (BinaryPoolPoolFinalized) ContractEventName() string {
	return BinaryPoolPoolFinalizedEventName
}

// UnpackPoolFinalizedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PoolFinalized(uint64 indexed marketNonce, uint256 backing)
func (binaryPool *BinaryPool) UnpackPoolFinalizedEvent(log *types.Log) (*BinaryPoolPoolFinalized, error) {
	event := "PoolFinalized"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolPoolFinalized)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolPoolRecycled represents a PoolRecycled event raised by the BinaryPool contract.
type BinaryPoolPoolRecycled struct {
	MarketNonce uint64
	Market      common.Address
	Raw         *types.Log // Blockchain specific contextual infos
}

const BinaryPoolPoolRecycledEventName = "PoolRecycled"

// ContractEventName returns the user-defined event name.
func (BinaryPoolPoolRecycled) ContractEventName() string {
	return BinaryPoolPoolRecycledEventName
}

// UnpackPoolRecycledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PoolRecycled(uint64 indexed marketNonce, address indexed market)
func (binaryPool *BinaryPool) UnpackPoolRecycledEvent(log *types.Log) (*BinaryPoolPoolRecycled, error) {
	event := "PoolRecycled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolPoolRecycled)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolProtocolFeeCharged represents a ProtocolFeeCharged event raised by the BinaryPool contract.
type BinaryPoolProtocolFeeCharged struct {
	OrderId     *big.Int
	Recipient   common.Address
	Token       common.Address
	Amount      *big.Int
	IsTakerSide bool
	Raw         *types.Log // Blockchain specific contextual infos
}

const BinaryPoolProtocolFeeChargedEventName = "ProtocolFeeCharged"

// ContractEventName returns the user-defined event name.
func (BinaryPoolProtocolFeeCharged) ContractEventName() string {
	return BinaryPoolProtocolFeeChargedEventName
}

// UnpackProtocolFeeChargedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ProtocolFeeCharged(uint128 indexed orderId, address indexed recipient, address indexed token, uint256 amount, bool isTakerSide)
func (binaryPool *BinaryPool) UnpackProtocolFeeChargedEvent(log *types.Log) (*BinaryPoolProtocolFeeCharged, error) {
	event := "ProtocolFeeCharged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolProtocolFeeCharged)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolSetBurned represents a SetBurned event raised by the BinaryPool contract.
type BinaryPoolSetBurned struct {
	Holder common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const BinaryPoolSetBurnedEventName = "SetBurned"

// ContractEventName returns the user-defined event name.
func (BinaryPoolSetBurned) ContractEventName() string {
	return BinaryPoolSetBurnedEventName
}

// UnpackSetBurnedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SetBurned(address indexed holder, uint256 amount)
func (binaryPool *BinaryPool) UnpackSetBurnedEvent(log *types.Log) (*BinaryPoolSetBurned, error) {
	event := "SetBurned"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolSetBurned)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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

// BinaryPoolSetMinted represents a SetMinted event raised by the BinaryPool contract.
type BinaryPoolSetMinted struct {
	Payer  common.Address
	YesTo  common.Address
	NoTo   common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const BinaryPoolSetMintedEventName = "SetMinted"

// ContractEventName returns the user-defined event name.
func (BinaryPoolSetMinted) ContractEventName() string {
	return BinaryPoolSetMintedEventName
}

// UnpackSetMintedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SetMinted(address indexed payer, address indexed yesTo, address indexed noTo, uint256 amount)
func (binaryPool *BinaryPool) UnpackSetMintedEvent(log *types.Log) (*BinaryPoolSetMinted, error) {
	event := "SetMinted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binaryPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinaryPoolSetMinted)
	if len(log.Data) > 0 {
		if err := binaryPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binaryPool.abi.Events[event].Inputs {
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
func (binaryPool *BinaryPool) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["BuilderFeeExceedsCap"].ID.Bytes()[:4]) {
		return binaryPool.UnpackBuilderFeeExceedsCapError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["CaptureTooEarly"].ID.Bytes()[:4]) {
		return binaryPool.UnpackCaptureTooEarlyError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["CloseNotCaptured"].ID.Bytes()[:4]) {
		return binaryPool.UnpackCloseNotCapturedError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["EmptyBatch"].ID.Bytes()[:4]) {
		return binaryPool.UnpackEmptyBatchError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["ExpiredOrderMustBeCancelled"].ID.Bytes()[:4]) {
		return binaryPool.UnpackExpiredOrderMustBeCancelledError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["FillOrKillNotFillable"].ID.Bytes()[:4]) {
		return binaryPool.UnpackFillOrKillNotFillableError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["ImmediateOrCancelNoFill"].ID.Bytes()[:4]) {
		return binaryPool.UnpackImmediateOrCancelNoFillError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["IncorrectOrder"].ID.Bytes()[:4]) {
		return binaryPool.UnpackIncorrectOrderError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["IncorrectSender"].ID.Bytes()[:4]) {
		return binaryPool.UnpackIncorrectSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["InsufficientBalance"].ID.Bytes()[:4]) {
		return binaryPool.UnpackInsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["InsufficientGasForPayout"].ID.Bytes()[:4]) {
		return binaryPool.UnpackInsufficientGasForPayoutError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["InvalidPrice"].ID.Bytes()[:4]) {
		return binaryPool.UnpackInvalidPriceError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["InvalidQuantity"].ID.Bytes()[:4]) {
		return binaryPool.UnpackInvalidQuantityError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["OnlyApprovedContracts"].ID.Bytes()[:4]) {
		return binaryPool.UnpackOnlyApprovedContractsError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["OrderAlreadyExpired"].ID.Bytes()[:4]) {
		return binaryPool.UnpackOrderAlreadyExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["OrderExpiryBeyondMarket"].ID.Bytes()[:4]) {
		return binaryPool.UnpackOrderExpiryBeyondMarketError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["OrderIdMismatch"].ID.Bytes()[:4]) {
		return binaryPool.UnpackOrderIdMismatchError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["PostOnlyWouldCross"].ID.Bytes()[:4]) {
		return binaryPool.UnpackPostOnlyWouldCrossError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["PriceOutOfBounds"].ID.Bytes()[:4]) {
		return binaryPool.UnpackPriceOutOfBoundsError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["QuantityBelowMinimum"].ID.Bytes()[:4]) {
		return binaryPool.UnpackQuantityBelowMinimumError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["SelfMatchCancelTaker"].ID.Bytes()[:4]) {
		return binaryPool.UnpackSelfMatchCancelTakerError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["TooManyRestingOrders"].ID.Bytes()[:4]) {
		return binaryPool.UnpackTooManyRestingOrdersError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["TradingNotActive"].ID.Bytes()[:4]) {
		return binaryPool.UnpackTradingNotActiveError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return binaryPool.UnpackUnauthorizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["UnexpectedNativeDeposit"].ID.Bytes()[:4]) {
		return binaryPool.UnpackUnexpectedNativeDepositError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["Unpublished"].ID.Bytes()[:4]) {
		return binaryPool.UnpackUnpublishedError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["UseBinaryPlacement"].ID.Bytes()[:4]) {
		return binaryPool.UnpackUseBinaryPlacementError(raw[4:])
	}
	if bytes.Equal(raw[:4], binaryPool.abi.Errors["ZeroAmount"].ID.Bytes()[:4]) {
		return binaryPool.UnpackZeroAmountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// BinaryPoolBuilderFeeExceedsCap represents a BuilderFeeExceedsCap error raised by the BinaryPool contract.
type BinaryPoolBuilderFeeExceedsCap struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BuilderFeeExceedsCap()
func BinaryPoolBuilderFeeExceedsCapErrorID() common.Hash {
	return common.HexToHash("0xf559e80846a1a642b0bce80b5c790f27cc8ca85f240941147b96d31567737f1d")
}

// UnpackBuilderFeeExceedsCapError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BuilderFeeExceedsCap()
func (binaryPool *BinaryPool) UnpackBuilderFeeExceedsCapError(raw []byte) (*BinaryPoolBuilderFeeExceedsCap, error) {
	out := new(BinaryPoolBuilderFeeExceedsCap)
	if err := binaryPool.abi.UnpackIntoInterface(out, "BuilderFeeExceedsCap", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolCaptureTooEarly represents a CaptureTooEarly error raised by the BinaryPool contract.
type BinaryPoolCaptureTooEarly struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CaptureTooEarly()
func BinaryPoolCaptureTooEarlyErrorID() common.Hash {
	return common.HexToHash("0xf7145195e13c5da7c14b2595e7c302af16bda658f0125cc774ac30d694af534f")
}

// UnpackCaptureTooEarlyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CaptureTooEarly()
func (binaryPool *BinaryPool) UnpackCaptureTooEarlyError(raw []byte) (*BinaryPoolCaptureTooEarly, error) {
	out := new(BinaryPoolCaptureTooEarly)
	if err := binaryPool.abi.UnpackIntoInterface(out, "CaptureTooEarly", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolCloseNotCaptured represents a CloseNotCaptured error raised by the BinaryPool contract.
type BinaryPoolCloseNotCaptured struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CloseNotCaptured()
func BinaryPoolCloseNotCapturedErrorID() common.Hash {
	return common.HexToHash("0x8afbce93f96f513158eeb10874ff90d498dbb5674a5fb8ceb22d66a7e22b9f08")
}

// UnpackCloseNotCapturedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CloseNotCaptured()
func (binaryPool *BinaryPool) UnpackCloseNotCapturedError(raw []byte) (*BinaryPoolCloseNotCaptured, error) {
	out := new(BinaryPoolCloseNotCaptured)
	if err := binaryPool.abi.UnpackIntoInterface(out, "CloseNotCaptured", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolEmptyBatch represents a EmptyBatch error raised by the BinaryPool contract.
type BinaryPoolEmptyBatch struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EmptyBatch()
func BinaryPoolEmptyBatchErrorID() common.Hash {
	return common.HexToHash("0xc2e5347df6cf8d1bf68f8a9651642312bd381b900d857d97cd665976180d6ae0")
}

// UnpackEmptyBatchError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EmptyBatch()
func (binaryPool *BinaryPool) UnpackEmptyBatchError(raw []byte) (*BinaryPoolEmptyBatch, error) {
	out := new(BinaryPoolEmptyBatch)
	if err := binaryPool.abi.UnpackIntoInterface(out, "EmptyBatch", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolExpiredOrderMustBeCancelled represents a ExpiredOrderMustBeCancelled error raised by the BinaryPool contract.
type BinaryPoolExpiredOrderMustBeCancelled struct {
	OrderId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ExpiredOrderMustBeCancelled(uint128 orderId)
func BinaryPoolExpiredOrderMustBeCancelledErrorID() common.Hash {
	return common.HexToHash("0xd4ec900660008cbf9d7cd1a1ecef967e82824b90f2bfb81f3d68b010a6dbb2b3")
}

// UnpackExpiredOrderMustBeCancelledError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ExpiredOrderMustBeCancelled(uint128 orderId)
func (binaryPool *BinaryPool) UnpackExpiredOrderMustBeCancelledError(raw []byte) (*BinaryPoolExpiredOrderMustBeCancelled, error) {
	out := new(BinaryPoolExpiredOrderMustBeCancelled)
	if err := binaryPool.abi.UnpackIntoInterface(out, "ExpiredOrderMustBeCancelled", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolFillOrKillNotFillable represents a FillOrKillNotFillable error raised by the BinaryPool contract.
type BinaryPoolFillOrKillNotFillable struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FillOrKillNotFillable()
func BinaryPoolFillOrKillNotFillableErrorID() common.Hash {
	return common.HexToHash("0xc04ad919b316474c23fab52265aec8e52dc634fb9fe38ff3339d560a113b8c3a")
}

// UnpackFillOrKillNotFillableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FillOrKillNotFillable()
func (binaryPool *BinaryPool) UnpackFillOrKillNotFillableError(raw []byte) (*BinaryPoolFillOrKillNotFillable, error) {
	out := new(BinaryPoolFillOrKillNotFillable)
	if err := binaryPool.abi.UnpackIntoInterface(out, "FillOrKillNotFillable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolImmediateOrCancelNoFill represents a ImmediateOrCancelNoFill error raised by the BinaryPool contract.
type BinaryPoolImmediateOrCancelNoFill struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ImmediateOrCancelNoFill()
func BinaryPoolImmediateOrCancelNoFillErrorID() common.Hash {
	return common.HexToHash("0xd48c44038ffd3a254d47fa8c358661f3e68d744af2ef001f3c1c1647f532504b")
}

// UnpackImmediateOrCancelNoFillError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ImmediateOrCancelNoFill()
func (binaryPool *BinaryPool) UnpackImmediateOrCancelNoFillError(raw []byte) (*BinaryPoolImmediateOrCancelNoFill, error) {
	out := new(BinaryPoolImmediateOrCancelNoFill)
	if err := binaryPool.abi.UnpackIntoInterface(out, "ImmediateOrCancelNoFill", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolIncorrectOrder represents a IncorrectOrder error raised by the BinaryPool contract.
type BinaryPoolIncorrectOrder struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error IncorrectOrder()
func BinaryPoolIncorrectOrderErrorID() common.Hash {
	return common.HexToHash("0x8080c2ed57befee11eab0baea334384ebd630d4ec4736cfcfc9edc98ee16fcc1")
}

// UnpackIncorrectOrderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error IncorrectOrder()
func (binaryPool *BinaryPool) UnpackIncorrectOrderError(raw []byte) (*BinaryPoolIncorrectOrder, error) {
	out := new(BinaryPoolIncorrectOrder)
	if err := binaryPool.abi.UnpackIntoInterface(out, "IncorrectOrder", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolIncorrectSender represents a IncorrectSender error raised by the BinaryPool contract.
type BinaryPoolIncorrectSender struct {
	Sender   common.Address
	Expected common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error IncorrectSender(address sender, address expected)
func BinaryPoolIncorrectSenderErrorID() common.Hash {
	return common.HexToHash("0xf5e39c1fc0194d3460711b5ed75ad62188355682cdcf5632e8c084ed8efe951f")
}

// UnpackIncorrectSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error IncorrectSender(address sender, address expected)
func (binaryPool *BinaryPool) UnpackIncorrectSenderError(raw []byte) (*BinaryPoolIncorrectSender, error) {
	out := new(BinaryPoolIncorrectSender)
	if err := binaryPool.abi.UnpackIntoInterface(out, "IncorrectSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolInsufficientBalance represents a InsufficientBalance error raised by the BinaryPool contract.
type BinaryPoolInsufficientBalance struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientBalance()
func BinaryPoolInsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xf4d678b8ce6b5157126b1484a53523762a93571537a7d5ae97d8014a44715c94")
}

// UnpackInsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientBalance()
func (binaryPool *BinaryPool) UnpackInsufficientBalanceError(raw []byte) (*BinaryPoolInsufficientBalance, error) {
	out := new(BinaryPoolInsufficientBalance)
	if err := binaryPool.abi.UnpackIntoInterface(out, "InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolInsufficientGasForPayout represents a InsufficientGasForPayout error raised by the BinaryPool contract.
type BinaryPoolInsufficientGasForPayout struct {
	GasLeft *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientGasForPayout(uint256 gasLeft)
func BinaryPoolInsufficientGasForPayoutErrorID() common.Hash {
	return common.HexToHash("0x782b2567d1aeceb180034fc33439520f12151ff3634c9ddedfa99739b9341eb7")
}

// UnpackInsufficientGasForPayoutError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientGasForPayout(uint256 gasLeft)
func (binaryPool *BinaryPool) UnpackInsufficientGasForPayoutError(raw []byte) (*BinaryPoolInsufficientGasForPayout, error) {
	out := new(BinaryPoolInsufficientGasForPayout)
	if err := binaryPool.abi.UnpackIntoInterface(out, "InsufficientGasForPayout", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolInvalidPrice represents a InvalidPrice error raised by the BinaryPool contract.
type BinaryPoolInvalidPrice struct {
	Price    *big.Int
	TickSize *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidPrice(uint256 price, uint256 tickSize)
func BinaryPoolInvalidPriceErrorID() common.Hash {
	return common.HexToHash("0xaf608abbd05c36a3ef933b16c7a61c8ed147ca54fd55841e016ecd85c1b440db")
}

// UnpackInvalidPriceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidPrice(uint256 price, uint256 tickSize)
func (binaryPool *BinaryPool) UnpackInvalidPriceError(raw []byte) (*BinaryPoolInvalidPrice, error) {
	out := new(BinaryPoolInvalidPrice)
	if err := binaryPool.abi.UnpackIntoInterface(out, "InvalidPrice", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolInvalidQuantity represents a InvalidQuantity error raised by the BinaryPool contract.
type BinaryPoolInvalidQuantity struct {
	Quantity   *big.Int
	Constraint *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidQuantity(uint256 quantity, uint256 constraint)
func BinaryPoolInvalidQuantityErrorID() common.Hash {
	return common.HexToHash("0x4f174b29c4c9cb84b85dca92db56af795c8393d263ce7d3adad4b4c0ff266ffc")
}

// UnpackInvalidQuantityError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidQuantity(uint256 quantity, uint256 constraint)
func (binaryPool *BinaryPool) UnpackInvalidQuantityError(raw []byte) (*BinaryPoolInvalidQuantity, error) {
	out := new(BinaryPoolInvalidQuantity)
	if err := binaryPool.abi.UnpackIntoInterface(out, "InvalidQuantity", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolOnlyApprovedContracts represents a OnlyApprovedContracts error raised by the BinaryPool contract.
type BinaryPoolOnlyApprovedContracts struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OnlyApprovedContracts()
func BinaryPoolOnlyApprovedContractsErrorID() common.Hash {
	return common.HexToHash("0x3fb0ba2e68a4f7c2b46b7c94c3769955dd71759ea9ef2cbd7936182fc0a87e06")
}

// UnpackOnlyApprovedContractsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OnlyApprovedContracts()
func (binaryPool *BinaryPool) UnpackOnlyApprovedContractsError(raw []byte) (*BinaryPoolOnlyApprovedContracts, error) {
	out := new(BinaryPoolOnlyApprovedContracts)
	if err := binaryPool.abi.UnpackIntoInterface(out, "OnlyApprovedContracts", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolOrderAlreadyExpired represents a OrderAlreadyExpired error raised by the BinaryPool contract.
type BinaryPoolOrderAlreadyExpired struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OrderAlreadyExpired()
func BinaryPoolOrderAlreadyExpiredErrorID() common.Hash {
	return common.HexToHash("0x3154078e85c26aff6fd26d529308bf56b642720d1ae35801acc0f348414ab5f9")
}

// UnpackOrderAlreadyExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OrderAlreadyExpired()
func (binaryPool *BinaryPool) UnpackOrderAlreadyExpiredError(raw []byte) (*BinaryPoolOrderAlreadyExpired, error) {
	out := new(BinaryPoolOrderAlreadyExpired)
	if err := binaryPool.abi.UnpackIntoInterface(out, "OrderAlreadyExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolOrderExpiryBeyondMarket represents a OrderExpiryBeyondMarket error raised by the BinaryPool contract.
type BinaryPoolOrderExpiryBeyondMarket struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OrderExpiryBeyondMarket()
func BinaryPoolOrderExpiryBeyondMarketErrorID() common.Hash {
	return common.HexToHash("0xd3dea628da2982086389e5e3d4ba070bcb628b7f3e4dadccb9848e23622d6cd1")
}

// UnpackOrderExpiryBeyondMarketError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OrderExpiryBeyondMarket()
func (binaryPool *BinaryPool) UnpackOrderExpiryBeyondMarketError(raw []byte) (*BinaryPoolOrderExpiryBeyondMarket, error) {
	out := new(BinaryPoolOrderExpiryBeyondMarket)
	if err := binaryPool.abi.UnpackIntoInterface(out, "OrderExpiryBeyondMarket", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolOrderIdMismatch represents a OrderIdMismatch error raised by the BinaryPool contract.
type BinaryPoolOrderIdMismatch struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OrderIdMismatch()
func BinaryPoolOrderIdMismatchErrorID() common.Hash {
	return common.HexToHash("0x71fa8de67f8b035f7b647283dc16685cc6d969a5a86d8bfa7f96354717af67cd")
}

// UnpackOrderIdMismatchError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OrderIdMismatch()
func (binaryPool *BinaryPool) UnpackOrderIdMismatchError(raw []byte) (*BinaryPoolOrderIdMismatch, error) {
	out := new(BinaryPoolOrderIdMismatch)
	if err := binaryPool.abi.UnpackIntoInterface(out, "OrderIdMismatch", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolPostOnlyWouldCross represents a PostOnlyWouldCross error raised by the BinaryPool contract.
type BinaryPoolPostOnlyWouldCross struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PostOnlyWouldCross()
func BinaryPoolPostOnlyWouldCrossErrorID() common.Hash {
	return common.HexToHash("0x7cf05fcbc854e3551a157a426917ccc8f1b4444531d558b147fb8fe8ff1b1826")
}

// UnpackPostOnlyWouldCrossError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PostOnlyWouldCross()
func (binaryPool *BinaryPool) UnpackPostOnlyWouldCrossError(raw []byte) (*BinaryPoolPostOnlyWouldCross, error) {
	out := new(BinaryPoolPostOnlyWouldCross)
	if err := binaryPool.abi.UnpackIntoInterface(out, "PostOnlyWouldCross", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolPriceOutOfBounds represents a PriceOutOfBounds error raised by the BinaryPool contract.
type BinaryPoolPriceOutOfBounds struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PriceOutOfBounds()
func BinaryPoolPriceOutOfBoundsErrorID() common.Hash {
	return common.HexToHash("0x6e4ba61d0b024a9c844258cfe4bdf6676d9ea9ba2cfc5b683e61c49190ee42c0")
}

// UnpackPriceOutOfBoundsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PriceOutOfBounds()
func (binaryPool *BinaryPool) UnpackPriceOutOfBoundsError(raw []byte) (*BinaryPoolPriceOutOfBounds, error) {
	out := new(BinaryPoolPriceOutOfBounds)
	if err := binaryPool.abi.UnpackIntoInterface(out, "PriceOutOfBounds", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolQuantityBelowMinimum represents a QuantityBelowMinimum error raised by the BinaryPool contract.
type BinaryPoolQuantityBelowMinimum struct {
	Quantity *big.Int
	Minimum  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error QuantityBelowMinimum(uint256 quantity, uint256 minimum)
func BinaryPoolQuantityBelowMinimumErrorID() common.Hash {
	return common.HexToHash("0xeaa68ceb41bf27cc1bd999cb0e7dff660cf8b067bfd8bd761db5e9c9c3a98ff8")
}

// UnpackQuantityBelowMinimumError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error QuantityBelowMinimum(uint256 quantity, uint256 minimum)
func (binaryPool *BinaryPool) UnpackQuantityBelowMinimumError(raw []byte) (*BinaryPoolQuantityBelowMinimum, error) {
	out := new(BinaryPoolQuantityBelowMinimum)
	if err := binaryPool.abi.UnpackIntoInterface(out, "QuantityBelowMinimum", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolSelfMatchCancelTaker represents a SelfMatchCancelTaker error raised by the BinaryPool contract.
type BinaryPoolSelfMatchCancelTaker struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SelfMatchCancelTaker()
func BinaryPoolSelfMatchCancelTakerErrorID() common.Hash {
	return common.HexToHash("0x6ffc9258c2e52a1e7b720b0b6bc38ea064145618d7250236a041bae12b190085")
}

// UnpackSelfMatchCancelTakerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SelfMatchCancelTaker()
func (binaryPool *BinaryPool) UnpackSelfMatchCancelTakerError(raw []byte) (*BinaryPoolSelfMatchCancelTaker, error) {
	out := new(BinaryPoolSelfMatchCancelTaker)
	if err := binaryPool.abi.UnpackIntoInterface(out, "SelfMatchCancelTaker", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolTooManyRestingOrders represents a TooManyRestingOrders error raised by the BinaryPool contract.
type BinaryPoolTooManyRestingOrders struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooManyRestingOrders()
func BinaryPoolTooManyRestingOrdersErrorID() common.Hash {
	return common.HexToHash("0x7d915218bef9e49f7aefdbc4aa08a392bff09ad4601b91ba9c687885d9c5cc56")
}

// UnpackTooManyRestingOrdersError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooManyRestingOrders()
func (binaryPool *BinaryPool) UnpackTooManyRestingOrdersError(raw []byte) (*BinaryPoolTooManyRestingOrders, error) {
	out := new(BinaryPoolTooManyRestingOrders)
	if err := binaryPool.abi.UnpackIntoInterface(out, "TooManyRestingOrders", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolTradingNotActive represents a TradingNotActive error raised by the BinaryPool contract.
type BinaryPoolTradingNotActive struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TradingNotActive()
func BinaryPoolTradingNotActiveErrorID() common.Hash {
	return common.HexToHash("0xa491421c1162be34f0ba5c7ca9bbb2119c795e18dc930b1f0bfa1cb9dc7b2d2e")
}

// UnpackTradingNotActiveError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TradingNotActive()
func (binaryPool *BinaryPool) UnpackTradingNotActiveError(raw []byte) (*BinaryPoolTradingNotActive, error) {
	out := new(BinaryPoolTradingNotActive)
	if err := binaryPool.abi.UnpackIntoInterface(out, "TradingNotActive", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolUnauthorized represents a Unauthorized error raised by the BinaryPool contract.
type BinaryPoolUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func BinaryPoolUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (binaryPool *BinaryPool) UnpackUnauthorizedError(raw []byte) (*BinaryPoolUnauthorized, error) {
	out := new(BinaryPoolUnauthorized)
	if err := binaryPool.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolUnexpectedNativeDeposit represents a UnexpectedNativeDeposit error raised by the BinaryPool contract.
type BinaryPoolUnexpectedNativeDeposit struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnexpectedNativeDeposit()
func BinaryPoolUnexpectedNativeDepositErrorID() common.Hash {
	return common.HexToHash("0x6ee800fc3158099dd14e2b7bc9bc925ebca4ca7abedb4775ec6e0fe75b6c9964")
}

// UnpackUnexpectedNativeDepositError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnexpectedNativeDeposit()
func (binaryPool *BinaryPool) UnpackUnexpectedNativeDepositError(raw []byte) (*BinaryPoolUnexpectedNativeDeposit, error) {
	out := new(BinaryPoolUnexpectedNativeDeposit)
	if err := binaryPool.abi.UnpackIntoInterface(out, "UnexpectedNativeDeposit", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolUnpublished represents a Unpublished error raised by the BinaryPool contract.
type BinaryPoolUnpublished struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unpublished()
func BinaryPoolUnpublishedErrorID() common.Hash {
	return common.HexToHash("0x064ffef85a20d043e95f891323a27cf12eb8e76c0725c84eb99633ea2003db9d")
}

// UnpackUnpublishedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unpublished()
func (binaryPool *BinaryPool) UnpackUnpublishedError(raw []byte) (*BinaryPoolUnpublished, error) {
	out := new(BinaryPoolUnpublished)
	if err := binaryPool.abi.UnpackIntoInterface(out, "Unpublished", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolUseBinaryPlacement represents a UseBinaryPlacement error raised by the BinaryPool contract.
type BinaryPoolUseBinaryPlacement struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UseBinaryPlacement()
func BinaryPoolUseBinaryPlacementErrorID() common.Hash {
	return common.HexToHash("0x341c6622e2c4647d7b4732da02461c706cc5f65d67221ecbbdab37b72f3c4442")
}

// UnpackUseBinaryPlacementError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UseBinaryPlacement()
func (binaryPool *BinaryPool) UnpackUseBinaryPlacementError(raw []byte) (*BinaryPoolUseBinaryPlacement, error) {
	out := new(BinaryPoolUseBinaryPlacement)
	if err := binaryPool.abi.UnpackIntoInterface(out, "UseBinaryPlacement", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinaryPoolZeroAmount represents a ZeroAmount error raised by the BinaryPool contract.
type BinaryPoolZeroAmount struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAmount()
func BinaryPoolZeroAmountErrorID() common.Hash {
	return common.HexToHash("0x1f2a2005cb66a8e145327e8814e243a0996aec9bfe1e15a495778b1236dbd485")
}

// UnpackZeroAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAmount()
func (binaryPool *BinaryPool) UnpackZeroAmountError(raw []byte) (*BinaryPoolZeroAmount, error) {
	out := new(BinaryPoolZeroAmount)
	if err := binaryPool.abi.UnpackIntoInterface(out, "ZeroAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinarySettlementMetaData contains all meta data concerning the BinarySettlement contract.
var BinarySettlementMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"claimOwed\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"finalizeAndRedeem\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"collateralOut\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"getSettlement\",\"inputs\":[{\"name\":\"marketKey\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"found\",\"type\":\"tuple\",\"internalType\":\"structBinarySettlement.SettlementRecord\",\"components\":[{\"name\":\"collateralToken\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"backing\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"finalized\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"voided\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"settlementFeeBpsTimes1k\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"feeRecipient\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"payoutNumerators\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isFinalized\",\"inputs\":[{\"name\":\"outcomeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owed\",\"inputs\":[{\"name\":\"user\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"record\",\"inputs\":[{\"name\":\"marketKey\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"payout\",\"type\":\"tuple\",\"internalType\":\"structBinarySettlement.Payout\",\"components\":[{\"name\":\"backing\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"fee\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"yes\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"no\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"voided\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"finalized\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"redeem\",\"inputs\":[{\"name\":\"outcomeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"collateralOut\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"redeemFor\",\"inputs\":[{\"name\":\"holder\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"outcomeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"collateralOut\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"MarketFinalized\",\"inputs\":[{\"name\":\"marketKey\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"uint64\",\"indexed\":false,\"internalType\":\"uint64\"},{\"name\":\"collateralToken\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"netBacking\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"voided\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"},{\"name\":\"payoutNumerators\",\"type\":\"uint256[]\",\"indexed\":false,\"internalType\":\"uint256[]\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PayoutOwed\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Redeemed\",\"inputs\":[{\"name\":\"marketKey\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"holder\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"outcomeIdx\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"amountBurned\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"collateralOut\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SettlementFeeCharged\",\"inputs\":[{\"name\":\"marketKey\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"feeRecipient\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"grossBacking\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"fee\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"InsufficientGasForPayout\",\"inputs\":[{\"name\":\"gasLeft\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidOutcomeIndex\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotFinalized\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NothingOwed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[]}]",
	ID:  "BinarySettlement",
	Bin: "0x6080604052348015600e575f5ffd5b506112688061001c5f395ff3fe608060405234801561000f575f5ffd5b5060043610610085575f3560e01c80634c582380116100585780634c5823801461010c5780636acbe90c1461012c578063798a6ca5146101415780638af79b9214610154575f5ffd5b8063049104e51461008957806317a10e13146100af57806328079e4a146100c257806333727c4d146100e9575b5f5ffd5b61009c610097366004610dc7565b610167565b6040519081526020015b60405180910390f35b61009c6100bd366004610dfd565b61020b565b61009c6100d0366004610e44565b5f60208181529281526040808220909352908152205481565b6100fc6100f7366004610e7b565b610296565b60405190151581526020016100a6565b61011f61011a366004610e7b565b6102b4565b6040516100a69190610ecc565b61013f61013a366004610fc2565b6104a2565b005b61009c61014f36600461109e565b6106f7565b61009c610162366004610dfd565b61076b565b5f61017184610296565b61018e57604051630df706ad60e11b815260040160405180910390fd5b61020333858561019e8860481c90565b6001600160a01b031663b2016bd46040518163ffffffff1660e01b8152600401602060405180830381865afa1580156101d9573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906101fd91906110c0565b866107a1565b949350505050565b5f61021584610296565b610282576040516307ece70f60e01b81526001600160a01b0386166004820152733ecc694cef705358864a646142ac17a90e29e388906307ece70f906024015f604051808303815f87803b15801561026b575f5ffd5b505af115801561027d573d5f5f3e3d5ffd5b505050505b61028d848484610167565b95945050505050565b60081c5f90815260016020526040902054600160e81b900460ff1690565b60408051610120810182525f8082526020820181905291810182905260608082018390526080820183905260a0820183905260c0820183905260e08201929092526101008101919091525f82815260016020908152604091829020825160c08101845290546001600160801b038116825263ffffffff600160801b8204811693830193909352600160a01b8104831693820193909352600160c01b8304909116606082015260ff600160e01b8304811615156080830152600160e81b909204909116151560a082018190526103895750919050565b6001600160b81b03604084901c166103a0846109de565b67ffffffffffffffff1660e08401526001600160a01b031660c0830181905260408051632c805af560e21b8152905163b2016bd4916004808201926020929091908290030181865afa1580156103f8573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061041c91906110c0565b81516001600160801b03166020808501919091526001600160a01b039091168352608080830151151560608086019190915260016040808701919091529284015173f685c1245b59800a9940131dc1952f39736ddc2a60a087015263ffffffff1691850191909152908201519082015161049691906109f8565b61010083015250919050565b733ecc694cef705358864a646142ac17a90e29e3886104c081610a66565b5f6104ff6298968063ffffffff16846020015163ffffffff16855f01516001600160801b03166104f091906110ef565b6104fa9190611106565b610a91565b90506001600160801b03811615610597576105388473f685c1245b59800a9940131dc1952f39736ddc2a836001600160801b0316610aa9565b8251604080516001600160801b039283168152918316602083015273f685c1245b59800a9940131dc1952f39736ddc2a9187917f6f992d19b021b3d328da213730279d0301949868dfac55ff06df37b82894613e910160405180910390a35b5f8581526001602052604090205483516001600160801b03909116906105be908390611125565b6105c89190611144565b6001600160801b0390811684525f86815260016020908152604080832087518154938901519289015160608a015160808b015160a08c0151939098166001600160a01b031990961695909517600160801b63ffffffff958616021767ffffffffffffffff60a01b1916600160a01b8583160263ffffffff60c01b191617600160c01b948616949094029390931761ffff60e01b1916600160e01b9615159690960260ff60e81b191695909517600160e81b95151595909502949094179093559091610692916109f8565b90506001600160a01b03604087901c16867fb1884334e955f8d8727678d4fa52dd9fc7140ff5e4ad38d358453bd400ada1786106cd826109de565b875160808901516040516106e793928c9290918990611163565b60405180910390a3505050505050565b335f908152602081815260408083206001600160a01b03851684529091528120549081900361073957604051631e5f6e9560e21b815260040160405180910390fd5b335f818152602081815260408083206001600160a01b038716845290915281205561076690839083610aa9565b919050565b5f733ecc694cef705358864a646142ac17a90e29e38861078a81610a66565b610797868686868a6107a1565b9695505050505050565b600884901c5f908152600160205260408120816107c060ff8816610b00565b905060018160ff1611156107e75760405163bdc9571560e01b815260040160405180910390fd5b5f6107f0610b12565b90506107fd816016610b7b565b1561080d575f935050505061028d565b604051636b81068560e11b81526001600160a01b038a166004820152336024820152604481018990526064810188905273b52c5934113af5c0bb20eb3c72290c8215f755b99063d7020d0a906084015f604051808303815f87803b158015610873575f5ffd5b505af1158015610885573d5f5f3e3d5ffd5b505084546298968092506108a79150600160801b900463ffffffff16826111e4565b63ffffffff166298968060ff8516156108ce578554600160c01b900463ffffffff166108de565b8554600160a01b900463ffffffff165b6108ee9063ffffffff168b6110ef565b6108f89190611106565b61090291906110ef565b61090c9190611106565b83546001600160801b03168082189082110218935061092a84610a91565b835484905f906109449084906001600160801b0316611125565b92506101000a8154816001600160801b0302191690836001600160801b03160217905550835f1461097b5761097b86868684610baa565b6040805160ff84168152602081018990529081018590526001600160a01b03861690339060088b901c907fe31682dd835b7d7bcc4d22f343666af1cc50614bfa16f510ed812ad4ed56f3b49060600160405180910390a450505095945050505050565b5f6109f267ffffffffffffffff8316610c72565b92915050565b6040805160028082526060808301845292602083019080368337505081519192505063ffffffff808516919084169083905f90610a3757610a37611200565b6020026020010183600181518110610a5157610a51611200565b60209081029190910101919091525292915050565b336001600160a01b03821614610a8e576040516282b42960e81b815260040160405180910390fd5b50565b5f600160801b8210610aa557610aa5610c87565b5090565b6040516001600160a01b038316602482015260448101829052610afa90849060640160408051601f198184030181529190526020810180516001600160e01b031663a9059cbb60e01b179052610c94565b50505050565b5f6101008210610aa557610aa5610c87565b5f62dd00026001600160a01b031663defae5086040518163ffffffff1660e01b8152600401602060405180830381865afa158015610b52573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610b769190611214565b905090565b5f81601c811115610b8e57610b8e61122b565b610b9990606061123f565b83901c6001165f1415905092915050565b610bb5816014610b7b565b15610bc257610bc2610cdf565b610bcd81600e610b7b565b158015610be05750610be0848484610d12565b610afa576001600160a01b038084165f9081526020818152604080832093881683529290529081208054849290610c1890849061123f565b92505081905550836001600160a01b0316836001600160a01b03167f8891c9ea04d540f2768c4fafb2942f8cab15fefcafe4b16d9e08bd494557afb684604051610c6491815260200190565b60405180910390a350505050565b5f680100000000000000008210610aa557610aa55b6335278d125f526004601cfd5b60405181515f9038906020850183875af1610cb1573d5f823e3d81fd5b3d610cc957823b610cc957635a836a5f5f526004601cfd5b3d8152602081013d5f823e3d0160405292915050565b6216e3605a1015610d10575a60405163782b256760e01b8152600401610d0791815260200190565b60405180910390fd5b565b6040516001600160a01b038381166024830152604482018390525f919085169060640160408051601f198184030181529181526020820180516001600160e01b031663a9059cbb60e01b17905251610d6a9190611252565b5f604051808303815f865af19150503d805f8114610da3576040519150601f19603f3d011682016040523d82523d5f602084013e610da8565b606091505b509095945050505050565b6001600160a01b0381168114610a8e575f5ffd5b5f5f5f60608486031215610dd9575f5ffd5b83359250602084013591506040840135610df281610db3565b809150509250925092565b5f5f5f5f60808587031215610e10575f5ffd5b8435610e1b81610db3565b935060208501359250604085013591506060850135610e3981610db3565b939692955090935050565b5f5f60408385031215610e55575f5ffd5b8235610e6081610db3565b91506020830135610e7081610db3565b809150509250929050565b5f60208284031215610e8b575f5ffd5b5035919050565b5f8151808452602084019350602083015f5b82811015610ec2578151865260209586019590910190600101610ea4565b5093949350505050565b60208152610ee66020820183516001600160a01b03169052565b5f6020830151610f0160408401826001600160801b03169052565b5060408301518015156060840152506060830151801515608084015250608083015160a083015260a0830151610f4260c08401826001600160a01b03169052565b5060c08301516001600160a01b03811660e08401525060e083015167ffffffffffffffff81166101008401525061010083015161012080840152610203610140840182610e92565b80356001600160801b0381168114610766575f5ffd5b803563ffffffff81168114610766575f5ffd5b80358015158114610766575f5ffd5b5f5f5f838503610100811215610fd6575f5ffd5b843593506020850135610fe881610db3565b925060c0603f1982011215610ffb575f5ffd5b5060405160c0810181811067ffffffffffffffff8211171561102b57634e487b7160e01b5f52604160045260245ffd5b806040525061103c60408601610f8a565b815261104a60608601610fa0565b602082015261105b60808601610fa0565b604082015261106c60a08601610fa0565b606082015261107d60c08601610fb3565b608082015261108e60e08601610fb3565b60a0820152809150509250925092565b5f602082840312156110ae575f5ffd5b81356110b981610db3565b9392505050565b5f602082840312156110d0575f5ffd5b81516110b981610db3565b634e487b7160e01b5f52601160045260245ffd5b80820281158282048414176109f2576109f26110db565b5f8261112057634e487b7160e01b5f52601260045260245ffd5b500490565b6001600160801b0382811682821603908111156109f2576109f26110db565b6001600160801b0381811683821601908111156109f2576109f26110db565b67ffffffffffffffff861681526001600160a01b0385166020808301919091526001600160801b0385166040830152831515606083015260a06080830181905283519083018190525f9184019060c0840190835b818110156111d55783518352602093840193909201916001016111b7565b50909998505050505050505050565b63ffffffff82811682821603908111156109f2576109f26110db565b634e487b7160e01b5f52603260045260245ffd5b5f60208284031215611224575f5ffd5b5051919050565b634e487b7160e01b5f52602160045260245ffd5b808201808211156109f2576109f26110db565b5f82518060208501845e5f92019182525091905056",
}

// BinarySettlement is an auto generated Go binding around an Ethereum contract.
type BinarySettlement struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *BinarySettlement) GetABI() abi.ABI {
	return c.abi
}

// NewBinarySettlement creates a new instance of BinarySettlement.
func NewBinarySettlement() *BinarySettlement {
	parsed, err := BinarySettlementMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &BinarySettlement{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *BinarySettlement) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackClaimOwed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x798a6ca5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimOwed(address token) returns(uint256 amount)
func (binarySettlement *BinarySettlement) PackClaimOwed(token common.Address) []byte {
	enc, err := binarySettlement.abi.Pack("claimOwed", token)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimOwed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x798a6ca5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimOwed(address token) returns(uint256 amount)
func (binarySettlement *BinarySettlement) TryPackClaimOwed(token common.Address) ([]byte, error) {
	return binarySettlement.abi.Pack("claimOwed", token)
}

// UnpackClaimOwed is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x798a6ca5.
//
// Solidity: function claimOwed(address token) returns(uint256 amount)
func (binarySettlement *BinarySettlement) UnpackClaimOwed(data []byte) (*big.Int, error) {
	out, err := binarySettlement.abi.Unpack("claimOwed", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFinalizeAndRedeem is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x17a10e13.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function finalizeAndRedeem(address pool, uint256 outcomeId, uint256 amount, address to) returns(uint256 collateralOut)
func (binarySettlement *BinarySettlement) PackFinalizeAndRedeem(pool common.Address, outcomeId *big.Int, amount *big.Int, to common.Address) []byte {
	enc, err := binarySettlement.abi.Pack("finalizeAndRedeem", pool, outcomeId, amount, to)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFinalizeAndRedeem is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x17a10e13.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function finalizeAndRedeem(address pool, uint256 outcomeId, uint256 amount, address to) returns(uint256 collateralOut)
func (binarySettlement *BinarySettlement) TryPackFinalizeAndRedeem(pool common.Address, outcomeId *big.Int, amount *big.Int, to common.Address) ([]byte, error) {
	return binarySettlement.abi.Pack("finalizeAndRedeem", pool, outcomeId, amount, to)
}

// UnpackFinalizeAndRedeem is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x17a10e13.
//
// Solidity: function finalizeAndRedeem(address pool, uint256 outcomeId, uint256 amount, address to) returns(uint256 collateralOut)
func (binarySettlement *BinarySettlement) UnpackFinalizeAndRedeem(data []byte) (*big.Int, error) {
	out, err := binarySettlement.abi.Unpack("finalizeAndRedeem", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetSettlement is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4c582380.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getSettlement(uint256 marketKey) view returns((address,uint128,bool,bool,uint256,address,address,uint64,uint256[]) found)
func (binarySettlement *BinarySettlement) PackGetSettlement(marketKey *big.Int) []byte {
	enc, err := binarySettlement.abi.Pack("getSettlement", marketKey)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetSettlement is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4c582380.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getSettlement(uint256 marketKey) view returns((address,uint128,bool,bool,uint256,address,address,uint64,uint256[]) found)
func (binarySettlement *BinarySettlement) TryPackGetSettlement(marketKey *big.Int) ([]byte, error) {
	return binarySettlement.abi.Pack("getSettlement", marketKey)
}

// UnpackGetSettlement is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4c582380.
//
// Solidity: function getSettlement(uint256 marketKey) view returns((address,uint128,bool,bool,uint256,address,address,uint64,uint256[]) found)
func (binarySettlement *BinarySettlement) UnpackGetSettlement(data []byte) (BinarySettlementSettlementRecord, error) {
	out, err := binarySettlement.abi.Unpack("getSettlement", data)
	if err != nil {
		return *new(BinarySettlementSettlementRecord), err
	}
	out0 := *abi.ConvertType(out[0], new(BinarySettlementSettlementRecord)).(*BinarySettlementSettlementRecord)
	return out0, nil
}

// PackIsFinalized is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x33727c4d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isFinalized(uint256 outcomeId) view returns(bool)
func (binarySettlement *BinarySettlement) PackIsFinalized(outcomeId *big.Int) []byte {
	enc, err := binarySettlement.abi.Pack("isFinalized", outcomeId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsFinalized is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x33727c4d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isFinalized(uint256 outcomeId) view returns(bool)
func (binarySettlement *BinarySettlement) TryPackIsFinalized(outcomeId *big.Int) ([]byte, error) {
	return binarySettlement.abi.Pack("isFinalized", outcomeId)
}

// UnpackIsFinalized is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x33727c4d.
//
// Solidity: function isFinalized(uint256 outcomeId) view returns(bool)
func (binarySettlement *BinarySettlement) UnpackIsFinalized(data []byte) (bool, error) {
	out, err := binarySettlement.abi.Unpack("isFinalized", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackOwed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x28079e4a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owed(address user, address token) view returns(uint256)
func (binarySettlement *BinarySettlement) PackOwed(user common.Address, token common.Address) []byte {
	enc, err := binarySettlement.abi.Pack("owed", user, token)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x28079e4a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owed(address user, address token) view returns(uint256)
func (binarySettlement *BinarySettlement) TryPackOwed(user common.Address, token common.Address) ([]byte, error) {
	return binarySettlement.abi.Pack("owed", user, token)
}

// UnpackOwed is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x28079e4a.
//
// Solidity: function owed(address user, address token) view returns(uint256)
func (binarySettlement *BinarySettlement) UnpackOwed(data []byte) (*big.Int, error) {
	out, err := binarySettlement.abi.Unpack("owed", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRecord is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6acbe90c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function record(uint256 marketKey, address token, (uint128,uint32,uint32,uint32,bool,bool) payout) returns()
func (binarySettlement *BinarySettlement) PackRecord(marketKey *big.Int, token common.Address, payout BinarySettlementPayout) []byte {
	enc, err := binarySettlement.abi.Pack("record", marketKey, token, payout)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRecord is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6acbe90c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function record(uint256 marketKey, address token, (uint128,uint32,uint32,uint32,bool,bool) payout) returns()
func (binarySettlement *BinarySettlement) TryPackRecord(marketKey *big.Int, token common.Address, payout BinarySettlementPayout) ([]byte, error) {
	return binarySettlement.abi.Pack("record", marketKey, token, payout)
}

// PackRedeem is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x049104e5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function redeem(uint256 outcomeId, uint256 amount, address to) returns(uint256 collateralOut)
func (binarySettlement *BinarySettlement) PackRedeem(outcomeId *big.Int, amount *big.Int, to common.Address) []byte {
	enc, err := binarySettlement.abi.Pack("redeem", outcomeId, amount, to)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRedeem is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x049104e5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function redeem(uint256 outcomeId, uint256 amount, address to) returns(uint256 collateralOut)
func (binarySettlement *BinarySettlement) TryPackRedeem(outcomeId *big.Int, amount *big.Int, to common.Address) ([]byte, error) {
	return binarySettlement.abi.Pack("redeem", outcomeId, amount, to)
}

// UnpackRedeem is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x049104e5.
//
// Solidity: function redeem(uint256 outcomeId, uint256 amount, address to) returns(uint256 collateralOut)
func (binarySettlement *BinarySettlement) UnpackRedeem(data []byte) (*big.Int, error) {
	out, err := binarySettlement.abi.Unpack("redeem", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRedeemFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8af79b92.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function redeemFor(address holder, uint256 outcomeId, uint256 amount, address token) returns(uint256 collateralOut)
func (binarySettlement *BinarySettlement) PackRedeemFor(holder common.Address, outcomeId *big.Int, amount *big.Int, token common.Address) []byte {
	enc, err := binarySettlement.abi.Pack("redeemFor", holder, outcomeId, amount, token)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRedeemFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8af79b92.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function redeemFor(address holder, uint256 outcomeId, uint256 amount, address token) returns(uint256 collateralOut)
func (binarySettlement *BinarySettlement) TryPackRedeemFor(holder common.Address, outcomeId *big.Int, amount *big.Int, token common.Address) ([]byte, error) {
	return binarySettlement.abi.Pack("redeemFor", holder, outcomeId, amount, token)
}

// UnpackRedeemFor is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8af79b92.
//
// Solidity: function redeemFor(address holder, uint256 outcomeId, uint256 amount, address token) returns(uint256 collateralOut)
func (binarySettlement *BinarySettlement) UnpackRedeemFor(data []byte) (*big.Int, error) {
	out, err := binarySettlement.abi.Unpack("redeemFor", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// BinarySettlementMarketFinalized represents a MarketFinalized event raised by the BinarySettlement contract.
type BinarySettlementMarketFinalized struct {
	MarketKey        *big.Int
	Pool             common.Address
	Nonce            uint64
	CollateralToken  common.Address
	NetBacking       *big.Int
	Voided           bool
	PayoutNumerators []*big.Int
	Raw              *types.Log // Blockchain specific contextual infos
}

const BinarySettlementMarketFinalizedEventName = "MarketFinalized"

// ContractEventName returns the user-defined event name.
func (BinarySettlementMarketFinalized) ContractEventName() string {
	return BinarySettlementMarketFinalizedEventName
}

// UnpackMarketFinalizedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MarketFinalized(uint256 indexed marketKey, address indexed pool, uint64 nonce, address collateralToken, uint256 netBacking, bool voided, uint256[] payoutNumerators)
func (binarySettlement *BinarySettlement) UnpackMarketFinalizedEvent(log *types.Log) (*BinarySettlementMarketFinalized, error) {
	event := "MarketFinalized"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binarySettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinarySettlementMarketFinalized)
	if len(log.Data) > 0 {
		if err := binarySettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binarySettlement.abi.Events[event].Inputs {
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

// BinarySettlementPayoutOwed represents a PayoutOwed event raised by the BinarySettlement contract.
type BinarySettlementPayoutOwed struct {
	Owner  common.Address
	Token  common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const BinarySettlementPayoutOwedEventName = "PayoutOwed"

// ContractEventName returns the user-defined event name.
func (BinarySettlementPayoutOwed) ContractEventName() string {
	return BinarySettlementPayoutOwedEventName
}

// UnpackPayoutOwedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PayoutOwed(address indexed owner, address indexed token, uint256 amount)
func (binarySettlement *BinarySettlement) UnpackPayoutOwedEvent(log *types.Log) (*BinarySettlementPayoutOwed, error) {
	event := "PayoutOwed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binarySettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinarySettlementPayoutOwed)
	if len(log.Data) > 0 {
		if err := binarySettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binarySettlement.abi.Events[event].Inputs {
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

// BinarySettlementRedeemed represents a Redeemed event raised by the BinarySettlement contract.
type BinarySettlementRedeemed struct {
	MarketKey     *big.Int
	Holder        common.Address
	To            common.Address
	OutcomeIdx    uint8
	AmountBurned  *big.Int
	CollateralOut *big.Int
	Raw           *types.Log // Blockchain specific contextual infos
}

const BinarySettlementRedeemedEventName = "Redeemed"

// ContractEventName returns the user-defined event name.
func (BinarySettlementRedeemed) ContractEventName() string {
	return BinarySettlementRedeemedEventName
}

// UnpackRedeemedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Redeemed(uint256 indexed marketKey, address indexed holder, address indexed to, uint8 outcomeIdx, uint256 amountBurned, uint256 collateralOut)
func (binarySettlement *BinarySettlement) UnpackRedeemedEvent(log *types.Log) (*BinarySettlementRedeemed, error) {
	event := "Redeemed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binarySettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinarySettlementRedeemed)
	if len(log.Data) > 0 {
		if err := binarySettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binarySettlement.abi.Events[event].Inputs {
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

// BinarySettlementSettlementFeeCharged represents a SettlementFeeCharged event raised by the BinarySettlement contract.
type BinarySettlementSettlementFeeCharged struct {
	MarketKey    *big.Int
	FeeRecipient common.Address
	GrossBacking *big.Int
	Fee          *big.Int
	Raw          *types.Log // Blockchain specific contextual infos
}

const BinarySettlementSettlementFeeChargedEventName = "SettlementFeeCharged"

// ContractEventName returns the user-defined event name.
func (BinarySettlementSettlementFeeCharged) ContractEventName() string {
	return BinarySettlementSettlementFeeChargedEventName
}

// UnpackSettlementFeeChargedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SettlementFeeCharged(uint256 indexed marketKey, address indexed feeRecipient, uint256 grossBacking, uint256 fee)
func (binarySettlement *BinarySettlement) UnpackSettlementFeeChargedEvent(log *types.Log) (*BinarySettlementSettlementFeeCharged, error) {
	event := "SettlementFeeCharged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != binarySettlement.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BinarySettlementSettlementFeeCharged)
	if len(log.Data) > 0 {
		if err := binarySettlement.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range binarySettlement.abi.Events[event].Inputs {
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
func (binarySettlement *BinarySettlement) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], binarySettlement.abi.Errors["InsufficientGasForPayout"].ID.Bytes()[:4]) {
		return binarySettlement.UnpackInsufficientGasForPayoutError(raw[4:])
	}
	if bytes.Equal(raw[:4], binarySettlement.abi.Errors["InvalidOutcomeIndex"].ID.Bytes()[:4]) {
		return binarySettlement.UnpackInvalidOutcomeIndexError(raw[4:])
	}
	if bytes.Equal(raw[:4], binarySettlement.abi.Errors["NotFinalized"].ID.Bytes()[:4]) {
		return binarySettlement.UnpackNotFinalizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], binarySettlement.abi.Errors["NothingOwed"].ID.Bytes()[:4]) {
		return binarySettlement.UnpackNothingOwedError(raw[4:])
	}
	if bytes.Equal(raw[:4], binarySettlement.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return binarySettlement.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// BinarySettlementInsufficientGasForPayout represents a InsufficientGasForPayout error raised by the BinarySettlement contract.
type BinarySettlementInsufficientGasForPayout struct {
	GasLeft *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientGasForPayout(uint256 gasLeft)
func BinarySettlementInsufficientGasForPayoutErrorID() common.Hash {
	return common.HexToHash("0x782b2567d1aeceb180034fc33439520f12151ff3634c9ddedfa99739b9341eb7")
}

// UnpackInsufficientGasForPayoutError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientGasForPayout(uint256 gasLeft)
func (binarySettlement *BinarySettlement) UnpackInsufficientGasForPayoutError(raw []byte) (*BinarySettlementInsufficientGasForPayout, error) {
	out := new(BinarySettlementInsufficientGasForPayout)
	if err := binarySettlement.abi.UnpackIntoInterface(out, "InsufficientGasForPayout", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinarySettlementInvalidOutcomeIndex represents a InvalidOutcomeIndex error raised by the BinarySettlement contract.
type BinarySettlementInvalidOutcomeIndex struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidOutcomeIndex()
func BinarySettlementInvalidOutcomeIndexErrorID() common.Hash {
	return common.HexToHash("0xbdc9571501a3cf36f45a650f4ce09d814aeef4c67b47aed70a1155caaf9cc657")
}

// UnpackInvalidOutcomeIndexError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidOutcomeIndex()
func (binarySettlement *BinarySettlement) UnpackInvalidOutcomeIndexError(raw []byte) (*BinarySettlementInvalidOutcomeIndex, error) {
	out := new(BinarySettlementInvalidOutcomeIndex)
	if err := binarySettlement.abi.UnpackIntoInterface(out, "InvalidOutcomeIndex", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinarySettlementNotFinalized represents a NotFinalized error raised by the BinarySettlement contract.
type BinarySettlementNotFinalized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotFinalized()
func BinarySettlementNotFinalizedErrorID() common.Hash {
	return common.HexToHash("0x1bee0d5a3487871ad4e01635c06a95326ecde99999b0a6864aecb98461a9249f")
}

// UnpackNotFinalizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotFinalized()
func (binarySettlement *BinarySettlement) UnpackNotFinalizedError(raw []byte) (*BinarySettlementNotFinalized, error) {
	out := new(BinarySettlementNotFinalized)
	if err := binarySettlement.abi.UnpackIntoInterface(out, "NotFinalized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinarySettlementNothingOwed represents a NothingOwed error raised by the BinarySettlement contract.
type BinarySettlementNothingOwed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingOwed()
func BinarySettlementNothingOwedErrorID() common.Hash {
	return common.HexToHash("0x797dba544d72fb0dfb4c7610346de0274cf6d4e8b1d64dc398abc9027c89eff2")
}

// UnpackNothingOwedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingOwed()
func (binarySettlement *BinarySettlement) UnpackNothingOwedError(raw []byte) (*BinarySettlementNothingOwed, error) {
	out := new(BinarySettlementNothingOwed)
	if err := binarySettlement.abi.UnpackIntoInterface(out, "NothingOwed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// BinarySettlementUnauthorized represents a Unauthorized error raised by the BinarySettlement contract.
type BinarySettlementUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func BinarySettlementUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (binarySettlement *BinarySettlement) UnpackUnauthorizedError(raw []byte) (*BinarySettlementUnauthorized, error) {
	out := new(BinarySettlementUnauthorized)
	if err := binarySettlement.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CollateralMetaData contains all meta data concerning the Collateral contract.
var CollateralMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"decimals_\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"allowance\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"approve\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"balanceOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"decimals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"faucet\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"mint\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"name\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"setQuirks\",\"inputs\":[{\"name\":\"returnsNothing\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"approvesFromZeroOnly\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"frozen\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"symbol\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totalSupply\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"transfer\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferFrom\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Approval\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Transfer\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AllowanceNotZero\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ERC20InsufficientAllowance\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"allowance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC20InsufficientBalance\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidReceiver\",\"inputs\":[{\"name\":\"receiver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"FaucetCapExceeded\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[]}]",
	ID:  "Collateral",
	Bin: "0x6080604052348015600e575f5ffd5b506040516109ec3803806109ec833981016040819052602b916042565b5f805460ff191660ff929092169190911790556067565b5f602082840312156051575f5ffd5b815160ff811681146060575f5ffd5b9392505050565b610978806100745f395ff3fe608060405234801561000f575f5ffd5b50600436106100b1575f3560e01c8063579158971161006e578063579158971461015357806370a082311461016657806392bf46711461018557806395d89b4114610198578063a9059cbb146101a0578063dd62ed3e146101b3575f5ffd5b806306fdde03146100b5578063095ea7b3146100d357806318160ddd146100f657806323b872dd1461010d578063313ce5671461012057806340c10f191461013e575b5f5ffd5b6100bd6101dd565b6040516100ca91906106d4565b60405180910390f35b6100e66100e1366004610724565b610235565b60405190151581526020016100ca565b6100ff60015481565b6040519081526020016100ca565b6100e661011b36600461074c565b610302565b5f5461012c9060ff1681565b60405160ff90911681526020016100ca565b61015161014c366004610724565b6103ad565b005b610151610161366004610786565b6103c9565b6100ff61017436600461079d565b60026020525f908152604090205481565b6101516101933660046107c5565b610412565b6100bd610472565b6100e66101ae366004610724565b6104c1565b6100ff6101c1366004610805565b600360209081525f928352604080842090915290825290205481565b5f5460609060ff16600614610211575060408051808201909152600a81526914dbdb5b9a58481554d160b21b602082015290565b5060408051808201909152600981526854657374205553444360b81b602082015290565b5f805462010000900460ff16801561024c57508115155b80156102795750335f9081526003602090815260408083206001600160a01b038716845290915290205415155b1561029757604051631d2a777760e31b815260040160405180910390fd5b335f8181526003602090815260408083206001600160a01b03881680855290835292819020869055518581529192917f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b925910160405180910390a36102f96104d1565b90505b92915050565b6001600160a01b0383165f9081526003602090815260408083203384529091528120548281101561035b57604051637dc7a0d960e11b815233600482015260248101829052604481018490526064015b60405180910390fd5b5f1981146103915761036d838261084a565b6001600160a01b0386165f9081526003602090815260408083203384529091529020555b61039c8585856104e9565b6103a46104d1565b95945050505050565b62dd00016103ba81610626565b6103c4838361064e565b505050565b5f546103d99060ff16600a610940565b6103e59061271061094e565b81111561040557604051631bac1bb160e11b815260040160405180910390fd5b61040f338261064e565b50565b62dd000161041f81610626565b505f80549315156101000261ff0019931515620100000262ff0000196001600160a01b039094166301000000029390931662010000600160b81b0319909516949094179190911791909116919091179055565b5f5460609060ff166006146104a15750604080518082019091526005815264555344736f60d81b602082015290565b50604080518082019091526005815264745553444360d81b602082015290565b5f6104cd3384846104e9565b6102f95b5f8054610100900460ff16156104e357005b50600190565b6001600160a01b038216158061051257505f546001600160a01b03838116630100000090920416145b1561053b5760405163ec442f0560e01b81526001600160a01b0383166004820152602401610352565b6001600160a01b0383165f908152600260205260409020548181101561058d5760405163391434e360e21b81526001600160a01b03851660048201526024810182905260448101839052606401610352565b610597828261084a565b6001600160a01b038086165f9081526002602052604080822093909355908516815290812080548492906105cc908490610965565b92505081905550826001600160a01b0316846001600160a01b03167fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef8460405161061891815260200190565b60405180910390a350505050565b336001600160a01b0382161461040f576040516282b42960e81b815260040160405180910390fd5b8060015f82825461065f9190610965565b90915550506001600160a01b0382165f908152600260205260408120805483929061068b908490610965565b90915550506040518181526001600160a01b038316905f907fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef9060200160405180910390a35050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b80356001600160a01b038116811461071f575f5ffd5b919050565b5f5f60408385031215610735575f5ffd5b61073e83610709565b946020939093013593505050565b5f5f5f6060848603121561075e575f5ffd5b61076784610709565b925061077560208501610709565b929592945050506040919091013590565b5f60208284031215610796575f5ffd5b5035919050565b5f602082840312156107ad575f5ffd5b6102f982610709565b8035801515811461071f575f5ffd5b5f5f5f606084860312156107d7575f5ffd5b6107e0846107b6565b92506107ee602085016107b6565b91506107fc60408501610709565b90509250925092565b5f5f60408385031215610816575f5ffd5b61081f83610709565b915061082d60208401610709565b90509250929050565b634e487b7160e01b5f52601160045260245ffd5b818103818111156102fc576102fc610836565b6001815b60018411156108985780850481111561087c5761087c610836565b600184161561088a57908102905b60019390931c928002610861565b935093915050565b5f826108ae575060016102fc565b816108ba57505f6102fc565b81600181146108d057600281146108da576108f6565b60019150506102fc565b60ff8411156108eb576108eb610836565b50506001821b6102fc565b5060208310610133831016604e8410600b8410161715610919575081810a6102fc565b6109255f19848461085d565b805f190482111561093857610938610836565b029392505050565b5f6102f960ff8416836108a0565b80820281158282048414176102fc576102fc610836565b808201808211156102fc576102fc61083656",
}

// Collateral is an auto generated Go binding around an Ethereum contract.
type Collateral struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Collateral) GetABI() abi.ABI {
	return c.abi
}

// NewCollateral creates a new instance of Collateral.
func NewCollateral() *Collateral {
	parsed, err := CollateralMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Collateral{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Collateral) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(uint8 decimals_) returns()
func (collateral *Collateral) PackConstructor(decimals_ uint8) []byte {
	enc, err := collateral.abi.Pack("", decimals_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (collateral *Collateral) PackAllowance(owner common.Address, spender common.Address) []byte {
	enc, err := collateral.abi.Pack("allowance", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (collateral *Collateral) TryPackAllowance(owner common.Address, spender common.Address) ([]byte, error) {
	return collateral.abi.Pack("allowance", owner, spender)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd62ed3e.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (collateral *Collateral) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := collateral.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 amount) returns(bool)
func (collateral *Collateral) PackApprove(spender common.Address, amount *big.Int) []byte {
	enc, err := collateral.abi.Pack("approve", spender, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 amount) returns(bool)
func (collateral *Collateral) TryPackApprove(spender common.Address, amount *big.Int) ([]byte, error) {
	return collateral.abi.Pack("approve", spender, amount)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095ea7b3.
//
// Solidity: function approve(address spender, uint256 amount) returns(bool)
func (collateral *Collateral) UnpackApprove(data []byte) (bool, error) {
	out, err := collateral.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (collateral *Collateral) PackBalanceOf(account common.Address) []byte {
	enc, err := collateral.abi.Pack("balanceOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (collateral *Collateral) TryPackBalanceOf(account common.Address) ([]byte, error) {
	return collateral.abi.Pack("balanceOf", account)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (collateral *Collateral) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := collateral.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() view returns(uint8)
func (collateral *Collateral) PackDecimals() []byte {
	enc, err := collateral.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() view returns(uint8)
func (collateral *Collateral) TryPackDecimals() ([]byte, error) {
	return collateral.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() view returns(uint8)
func (collateral *Collateral) UnpackDecimals(data []byte) (uint8, error) {
	out, err := collateral.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackFaucet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x57915897.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function faucet(uint256 amount) returns()
func (collateral *Collateral) PackFaucet(amount *big.Int) []byte {
	enc, err := collateral.abi.Pack("faucet", amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFaucet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x57915897.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function faucet(uint256 amount) returns()
func (collateral *Collateral) TryPackFaucet(amount *big.Int) ([]byte, error) {
	return collateral.abi.Pack("faucet", amount)
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (collateral *Collateral) PackMint(to common.Address, amount *big.Int) []byte {
	enc, err := collateral.abi.Pack("mint", to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (collateral *Collateral) TryPackMint(to common.Address, amount *big.Int) ([]byte, error) {
	return collateral.abi.Pack("mint", to, amount)
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (collateral *Collateral) PackName() []byte {
	enc, err := collateral.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() view returns(string)
func (collateral *Collateral) TryPackName() ([]byte, error) {
	return collateral.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (collateral *Collateral) UnpackName(data []byte) (string, error) {
	out, err := collateral.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackSetQuirks is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x92bf4671.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setQuirks(bool returnsNothing, bool approvesFromZeroOnly, address frozen) returns()
func (collateral *Collateral) PackSetQuirks(returnsNothing bool, approvesFromZeroOnly bool, frozen common.Address) []byte {
	enc, err := collateral.abi.Pack("setQuirks", returnsNothing, approvesFromZeroOnly, frozen)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetQuirks is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x92bf4671.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setQuirks(bool returnsNothing, bool approvesFromZeroOnly, address frozen) returns()
func (collateral *Collateral) TryPackSetQuirks(returnsNothing bool, approvesFromZeroOnly bool, frozen common.Address) ([]byte, error) {
	return collateral.abi.Pack("setQuirks", returnsNothing, approvesFromZeroOnly, frozen)
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (collateral *Collateral) PackSymbol() []byte {
	enc, err := collateral.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() view returns(string)
func (collateral *Collateral) TryPackSymbol() ([]byte, error) {
	return collateral.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (collateral *Collateral) UnpackSymbol(data []byte) (string, error) {
	out, err := collateral.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (collateral *Collateral) PackTotalSupply() []byte {
	enc, err := collateral.abi.Pack("totalSupply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalSupply() view returns(uint256)
func (collateral *Collateral) TryPackTotalSupply() ([]byte, error) {
	return collateral.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (collateral *Collateral) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := collateral.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address to, uint256 amount) returns(bool)
func (collateral *Collateral) PackTransfer(to common.Address, amount *big.Int) []byte {
	enc, err := collateral.abi.Pack("transfer", to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address to, uint256 amount) returns(bool)
func (collateral *Collateral) TryPackTransfer(to common.Address, amount *big.Int) ([]byte, error) {
	return collateral.abi.Pack("transfer", to, amount)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa9059cbb.
//
// Solidity: function transfer(address to, uint256 amount) returns(bool)
func (collateral *Collateral) UnpackTransfer(data []byte) (bool, error) {
	out, err := collateral.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 amount) returns(bool)
func (collateral *Collateral) PackTransferFrom(from common.Address, to common.Address, amount *big.Int) []byte {
	enc, err := collateral.abi.Pack("transferFrom", from, to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 amount) returns(bool)
func (collateral *Collateral) TryPackTransferFrom(from common.Address, to common.Address, amount *big.Int) ([]byte, error) {
	return collateral.abi.Pack("transferFrom", from, to, amount)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address from, address to, uint256 amount) returns(bool)
func (collateral *Collateral) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := collateral.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// CollateralApproval represents a Approval event raised by the Collateral contract.
type CollateralApproval struct {
	Owner   common.Address
	Spender common.Address
	Value   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const CollateralApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (CollateralApproval) ContractEventName() string {
	return CollateralApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 value)
func (collateral *Collateral) UnpackApprovalEvent(log *types.Log) (*CollateralApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != collateral.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CollateralApproval)
	if len(log.Data) > 0 {
		if err := collateral.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range collateral.abi.Events[event].Inputs {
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

// CollateralTransfer represents a Transfer event raised by the Collateral contract.
type CollateralTransfer struct {
	From  common.Address
	To    common.Address
	Value *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const CollateralTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (CollateralTransfer) ContractEventName() string {
	return CollateralTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 value)
func (collateral *Collateral) UnpackTransferEvent(log *types.Log) (*CollateralTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != collateral.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(CollateralTransfer)
	if len(log.Data) > 0 {
		if err := collateral.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range collateral.abi.Events[event].Inputs {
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
func (collateral *Collateral) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], collateral.abi.Errors["AllowanceNotZero"].ID.Bytes()[:4]) {
		return collateral.UnpackAllowanceNotZeroError(raw[4:])
	}
	if bytes.Equal(raw[:4], collateral.abi.Errors["ERC20InsufficientAllowance"].ID.Bytes()[:4]) {
		return collateral.UnpackERC20InsufficientAllowanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], collateral.abi.Errors["ERC20InsufficientBalance"].ID.Bytes()[:4]) {
		return collateral.UnpackERC20InsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], collateral.abi.Errors["ERC20InvalidReceiver"].ID.Bytes()[:4]) {
		return collateral.UnpackERC20InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], collateral.abi.Errors["FaucetCapExceeded"].ID.Bytes()[:4]) {
		return collateral.UnpackFaucetCapExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], collateral.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return collateral.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// CollateralAllowanceNotZero represents a AllowanceNotZero error raised by the Collateral contract.
type CollateralAllowanceNotZero struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AllowanceNotZero()
func CollateralAllowanceNotZeroErrorID() common.Hash {
	return common.HexToHash("0xe953bbb89c11e1860f5b32811167fc1c962b955bdbbcbe05fd3307fad4f6c1b5")
}

// UnpackAllowanceNotZeroError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AllowanceNotZero()
func (collateral *Collateral) UnpackAllowanceNotZeroError(raw []byte) (*CollateralAllowanceNotZero, error) {
	out := new(CollateralAllowanceNotZero)
	if err := collateral.abi.UnpackIntoInterface(out, "AllowanceNotZero", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CollateralERC20InsufficientAllowance represents a ERC20InsufficientAllowance error raised by the Collateral contract.
type CollateralERC20InsufficientAllowance struct {
	Spender   common.Address
	Allowance *big.Int
	Needed    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func CollateralERC20InsufficientAllowanceErrorID() common.Hash {
	return common.HexToHash("0xfb8f41b23e99d2101d86da76cdfa87dd51c82ed07d3cb62cbc473e469dbc75c3")
}

// UnpackERC20InsufficientAllowanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func (collateral *Collateral) UnpackERC20InsufficientAllowanceError(raw []byte) (*CollateralERC20InsufficientAllowance, error) {
	out := new(CollateralERC20InsufficientAllowance)
	if err := collateral.abi.UnpackIntoInterface(out, "ERC20InsufficientAllowance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CollateralERC20InsufficientBalance represents a ERC20InsufficientBalance error raised by the Collateral contract.
type CollateralERC20InsufficientBalance struct {
	Sender  common.Address
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func CollateralERC20InsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xe450d38cd8d9f7d95077d567d60ed49c7254716e6ad08fc9872816c97e0ffec6")
}

// UnpackERC20InsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func (collateral *Collateral) UnpackERC20InsufficientBalanceError(raw []byte) (*CollateralERC20InsufficientBalance, error) {
	out := new(CollateralERC20InsufficientBalance)
	if err := collateral.abi.UnpackIntoInterface(out, "ERC20InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CollateralERC20InvalidReceiver represents a ERC20InvalidReceiver error raised by the Collateral contract.
type CollateralERC20InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func CollateralERC20InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0xec442f055133b72f3b2f9f0bb351c406b178527de2040a7d1feb4e058771f613")
}

// UnpackERC20InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func (collateral *Collateral) UnpackERC20InvalidReceiverError(raw []byte) (*CollateralERC20InvalidReceiver, error) {
	out := new(CollateralERC20InvalidReceiver)
	if err := collateral.abi.UnpackIntoInterface(out, "ERC20InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CollateralFaucetCapExceeded represents a FaucetCapExceeded error raised by the Collateral contract.
type CollateralFaucetCapExceeded struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FaucetCapExceeded()
func CollateralFaucetCapExceededErrorID() common.Hash {
	return common.HexToHash("0x375837629f70fe3ed3eac00485b14ef46f6fd2a13819ae12ecc882e47df4b188")
}

// UnpackFaucetCapExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FaucetCapExceeded()
func (collateral *Collateral) UnpackFaucetCapExceededError(raw []byte) (*CollateralFaucetCapExceeded, error) {
	out := new(CollateralFaucetCapExceeded)
	if err := collateral.abi.UnpackIntoInterface(out, "FaucetCapExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// CollateralUnauthorized represents a Unauthorized error raised by the Collateral contract.
type CollateralUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func CollateralUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (collateral *Collateral) UnpackUnauthorizedError(raw []byte) (*CollateralUnauthorized, error) {
	out := new(CollateralUnauthorized)
	if err := collateral.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HouseMakerMetaData contains all meta data concerning the HouseMaker contract.
var HouseMakerMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"quote\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"contractBinaryPool\"},{\"name\":\"bids\",\"type\":\"tuple[]\",\"internalType\":\"structBookLevel[]\",\"components\":[{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"asks\",\"type\":\"tuple[]\",\"internalType\":\"structBookLevel[]\",\"components\":[{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"name\":\"expiryNs\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"take\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"internalType\":\"contractBinaryPool\"},{\"name\":\"bids\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[]}]",
	ID:  "HouseMaker",
	Bin: "0x6080604052348015600e575f5ffd5b50610ea38061001c5f395ff3fe608060405234801561000f575f5ffd5b5060043610610034575f3560e01c80630a172857146100385780638cfbd3231461004d575b5f5ffd5b61004b610046366004610951565b610060565b005b61004b61005b3660046109ec565b610291565b62dd000161006d816102ee565b61007684610319565b604051634f1ce9a760e01b8152831515600482015267ffffffffffffffff60248201525f906001600160a01b03861690634f1ce9a7906044015f60405180830381865afa1580156100c9573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f191682016040526100f09190810190610b11565b90505f5f5b82518110801561012757506101278684838151811061011657610116610bcc565b60200260200101515f0151876103d4565b156101675782818151811061013e5761013e610bcc565b602002602001015160200151826101559190610bf4565b915061016081610c0d565b90506100f5565b50805f0361017657505061028b565b5f866001600160a01b0316630765910c6040518163ffffffff1660e01b8152600401606060405180830381865afa1580156101b3573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906101d79190610c25565b6020015190506101e6876103f0565b5f60405180604001604052808781526020018385106102055784610207565b835b90529050610285888861021a575f61021d565b60025b838b6001600160a01b0316637e3915e96040518163ffffffff1660e01b8152600401602060405180830381865afa15801561025a573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061027e9190610c7e565b6002610566565b50505050505b50505050565b62dd000161029e816102ee565b6102a787610319565b6102b18386610bf4565b156102e5576102bf876103f0565b6102ca87858561062a565b6102d7875f88888661080e565b6102e587600186868661080e565b50505050505050565b336001600160a01b03821614610316576040516282b42960e81b815260040160405180910390fd5b50565b6001600160a01b0381165f90815260208190526040812054900361033a5750565b6001600160a01b0381165f81815260208190526040908190209051630dce693360e01b8152630dce69339161037191600401610ca0565b5f604051808303815f875af115801561038c573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f191682016040526103b39190810190610d3f565b506001600160a01b0381165f908152602081905260408120610316916108fb565b5f836103e357818311156103e8565b818310155b949350505050565b604051635b1b1e7960e11b81523060048201526001600160a01b038216602482015273b52c5934113af5c0bb20eb3c72290c8215f755b99063b6363cf290604401602060405180830381865afa15801561044c573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906104709190610dcf565b156104785750565b60405163558a729760e01b81526001600160a01b03821660048201526001602482015273b52c5934113af5c0bb20eb3c72290c8215f755b99063558a7297906044016020604051808303815f875af11580156104d6573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906104fa9190610dcf565b50610316816001600160a01b031663b2016bd46040518163ffffffff1660e01b8152600401602060405180830381865afa15801561053a573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061055e9190610dea565b825f196108b1565b8251602084015160405163718c2d4d60e01b815260ff80881660048301526024820193909352604481019190915267ffffffffffffffff8416606482015290821660848201525f60a4820181905260c4820181905260e482018190526101048201819052906001600160a01b0387169063718c2d4d906101240160408051808303815f875af11580156105fb573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061061f9190610e05565b979650505050505050565b5f5f5b828110156106665783838281811061064757610647610bcc565b905060400201602001358261065c9190610bf4565b915060010161062d565b505f73b52c5934113af5c0bb20eb3c72290c8215f755b96001600160a01b031662fdd58e3061071988896001600160a01b031663caa855b36040518163ffffffff1660e01b8152600401602060405180830381865afa1580156106cb573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906106ef9190610c7e565b60081b68ffffffffffffffff001660489190911b6901000000000000000000600160e81b03161790565b6040516001600160e01b031960e085901b1681526001600160a01b0390921660048301526024820152604401602060405180830381865afa158015610760573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906107849190610e48565b905080821115610807576001600160a01b0385166354657dd230806107a98587610e5f565b6040516001600160e01b031960e086901b1681526001600160a01b03938416600482015292909116602483015260448201526064015f604051808303815f87803b1580156107f5575f5ffd5b505af1158015610285573d5f5f3e3d5ffd5b5050505050565b5f5b828110156108a9576001600160a01b0386165f908152602081905260409020610863878787878681811061084657610846610bcc565b90506040020180360381019061085c9190610e72565b865f610566565b8154600180820184555f9384526020909320600282040180549184166010026101000a6001600160801b0381810219909316939092169190910291909117905501610810565b505050505050565b816014528060345263095ea7b360601b5f5260205f604460105f875af18060015f5114166108f157803d853b1517106108f157633e3f8f735f526004601cfd5b505f603452505050565b5080545f825560010160029004905f5260205f209081019061031691905b8082111561092c575f8155600101610919565b5090565b6001600160a01b0381168114610316575f5ffd5b8015158114610316575f5ffd5b5f5f5f60608486031215610963575f5ffd5b833561096e81610930565b9250602084013561097e81610944565b929592945050506040919091013590565b5f5f83601f84011261099f575f5ffd5b50813567ffffffffffffffff8111156109b6575f5ffd5b6020830191508360208260061b85010111156109d0575f5ffd5b9250929050565b67ffffffffffffffff81168114610316575f5ffd5b5f5f5f5f5f5f60808789031215610a01575f5ffd5b8635610a0c81610930565b9550602087013567ffffffffffffffff811115610a27575f5ffd5b610a3389828a0161098f565b909650945050604087013567ffffffffffffffff811115610a52575f5ffd5b610a5e89828a0161098f565b9094509250506060870135610a72816109d7565b809150509295509295509295565b634e487b7160e01b5f52604160045260245ffd5b6040805190810167ffffffffffffffff81118282101715610ab757610ab7610a80565b60405290565b604051601f8201601f1916810167ffffffffffffffff81118282101715610ae657610ae6610a80565b604052919050565b5f67ffffffffffffffff821115610b0757610b07610a80565b5060051b60200190565b5f60208284031215610b21575f5ffd5b815167ffffffffffffffff811115610b37575f5ffd5b8201601f81018413610b47575f5ffd5b8051610b5a610b5582610aee565b610abd565b8082825260208201915060208360061b850101925086831115610b7b575f5ffd5b6020840193505b82841015610bc25760408488031215610b99575f5ffd5b610ba1610a94565b84518152602080860151818301529083526040909401939190910190610b82565b9695505050505050565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b80820180821115610c0757610c07610be0565b92915050565b5f60018201610c1e57610c1e610be0565b5060010190565b5f6060828403128015610c36575f5ffd5b506040516060810167ffffffffffffffff81118282101715610c5a57610c5a610a80565b60409081528351825260208085015190830152928301519281019290925250919050565b5f60208284031215610c8e575f5ffd5b8151610c99816109d7565b9392505050565b5f6020820160208352808454610cba818490815260200190565b5f8781526020812094509092505b81600182011015610cfd5783546001600160801b038116845260801c6020840152600190930192604090920191600201610cc8565b92549281811015610d1e576001600160801b03841683526020909201916001015b81811015610d3457608084901c83526020830192505b509095945050505050565b5f60208284031215610d4f575f5ffd5b815167ffffffffffffffff811115610d65575f5ffd5b8201601f81018413610d75575f5ffd5b8051610d83610b5582610aee565b8082825260208201915060208360051b850101925086831115610da4575f5ffd5b6020840193505b82841015610bc2578351610dbe81610944565b825260209384019390910190610dab565b5f60208284031215610ddf575f5ffd5b8151610c9981610944565b5f60208284031215610dfa575f5ffd5b8151610c9981610930565b5f5f60408385031215610e16575f5ffd5b8251610e2181610944565b60208401519092506001600160801b0381168114610e3d575f5ffd5b809150509250929050565b5f60208284031215610e58575f5ffd5b5051919050565b81810381811115610c0757610c07610be0565b5f6040828403128015610e83575f5ffd5b50610e8c610a94565b82358152602092830135928101929092525091905056",
}

// HouseMaker is an auto generated Go binding around an Ethereum contract.
type HouseMaker struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *HouseMaker) GetABI() abi.ABI {
	return c.abi
}

// NewHouseMaker creates a new instance of HouseMaker.
func NewHouseMaker() *HouseMaker {
	parsed, err := HouseMakerMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &HouseMaker{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *HouseMaker) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackQuote is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8cfbd323.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function quote(address pool, (uint256,uint256)[] bids, (uint256,uint256)[] asks, uint64 expiryNs) returns()
func (houseMaker *HouseMaker) PackQuote(pool common.Address, bids []BookLevel, asks []BookLevel, expiryNs uint64) []byte {
	enc, err := houseMaker.abi.Pack("quote", pool, bids, asks, expiryNs)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackQuote is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8cfbd323.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function quote(address pool, (uint256,uint256)[] bids, (uint256,uint256)[] asks, uint64 expiryNs) returns()
func (houseMaker *HouseMaker) TryPackQuote(pool common.Address, bids []BookLevel, asks []BookLevel, expiryNs uint64) ([]byte, error) {
	return houseMaker.abi.Pack("quote", pool, bids, asks, expiryNs)
}

// PackTake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0a172857.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function take(address pool, bool bids, uint256 price) returns()
func (houseMaker *HouseMaker) PackTake(pool common.Address, bids bool, price *big.Int) []byte {
	enc, err := houseMaker.abi.Pack("take", pool, bids, price)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0a172857.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function take(address pool, bool bids, uint256 price) returns()
func (houseMaker *HouseMaker) TryPackTake(pool common.Address, bids bool, price *big.Int) ([]byte, error) {
	return houseMaker.abi.Pack("take", pool, bids, price)
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (houseMaker *HouseMaker) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], houseMaker.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return houseMaker.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// HouseMakerUnauthorized represents a Unauthorized error raised by the HouseMaker contract.
type HouseMakerUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func HouseMakerUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (houseMaker *HouseMaker) UnpackUnauthorizedError(raw []byte) (*HouseMakerUnauthorized, error) {
	out := new(HouseMakerUnauthorized)
	if err := houseMaker.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OracleAdapterMetaData contains all meta data concerning the OracleAdapter contract.
var OracleAdapterMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"PRICE_DECIMALS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"answer\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"close\",\"type\":\"int128\",\"internalType\":\"int128\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"voided\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"configure\",\"inputs\":[{\"name\":\"precise\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"hidesDecimals\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"pullNumericAnswer\",\"inputs\":[{\"name\":\"oracleQuestionId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"numericValue\",\"type\":\"int256\",\"internalType\":\"int256\"},{\"name\":\"voided\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"QuestionNotFinal\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[]}]",
	ID:  "OracleAdapter",
	Bin: "0x60806040525f80546001600160481b0319166802002386f26fc100001790553480156028575f5ffd5b5061042f806100365f395ff3fe608060405234801561000f575f5ffd5b506004361061004a575f3560e01c806306054bc21461004e57806306f95e8114610063578063bc62264814610076578063f1a640f8146100a3575b5f5ffd5b61006161005c366004610331565b6100b9565b005b61006161007136600461038a565b6101ec565b6100896100843660046103bb565b610264565b604080519283529015156020830152015b60405180910390f35b6100ab6102cc565b60405190815260200161009a565b733ecc694cef705358864a646142ac17a90e29e3886100d7816102f2565b6040518060600160405280836100ed57856100ef565b5f5b600f0b8152831515602080830191909152600160409283018190525f898152908252828120845181549386015195909401511515600160881b0260ff60881b19951515600160801b0270ffffffffffffffffffffffffffffffffff199094166fffffffffffffffffffffffffffffffff9095169490941792909217939093169190911790558383610187662386f26fc10000886103d2565b6040805160ff909416602085015291151591830191909152600f0b60608201526080016040516020818303038152906040529050857f6a53252ed9a39cc6eb9c31b1e01c20b9e2b5954b06010ba5961a472296de6d5e825160208401a2505050505050565b62dd00016101f9816102f2565b8261020d57662386f26fc100006002610212565b600160125b5f8054941515600160481b0269ff00ffffffffffffffff1960ff909316600160401b029290921669ffffffffffffffffffff199095169490941767ffffffffffffffff90921691909117179091555050565b5f8181526001602052604081208054829190600160881b900460ff1661029d57604051630973405b60e21b815260040160405180910390fd5b5f5481546102b19160070b90600f0b6103d2565b9054600f9190910b94600160801b90910460ff169350915050565b5f8054600160481b900460ff16156102e2575f5ffd5b505f54600160401b900460ff1690565b336001600160a01b0382161461031a576040516282b42960e81b815260040160405180910390fd5b50565b8035801515811461032c575f5ffd5b919050565b5f5f5f5f60808587031215610344575f5ffd5b843593506020850135600f81900b811461035c575f5ffd5b9250604085013560ff81168114610371575f5ffd5b915061037f6060860161031d565b905092959194509250565b5f5f6040838503121561039b575f5ffd5b6103a48361031d565b91506103b26020840161031d565b90509250929050565b5f602082840312156103cb575f5ffd5b5035919050565b5f81600f0b83600f0b806103f457634e487b7160e01b5f52601260045260245ffd5b6f7fffffffffffffffffffffffffffffff1982145f198214161561042657634e487b7160e01b5f52601160045260245ffd5b9005939250505056",
}

// OracleAdapter is an auto generated Go binding around an Ethereum contract.
type OracleAdapter struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *OracleAdapter) GetABI() abi.ABI {
	return c.abi
}

// NewOracleAdapter creates a new instance of OracleAdapter.
func NewOracleAdapter() *OracleAdapter {
	parsed, err := OracleAdapterMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &OracleAdapter{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *OracleAdapter) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackPRICEDECIMALS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf1a640f8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function PRICE_DECIMALS() view returns(uint256)
func (oracleAdapter *OracleAdapter) PackPRICEDECIMALS() []byte {
	enc, err := oracleAdapter.abi.Pack("PRICE_DECIMALS")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPRICEDECIMALS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf1a640f8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function PRICE_DECIMALS() view returns(uint256)
func (oracleAdapter *OracleAdapter) TryPackPRICEDECIMALS() ([]byte, error) {
	return oracleAdapter.abi.Pack("PRICE_DECIMALS")
}

// UnpackPRICEDECIMALS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf1a640f8.
//
// Solidity: function PRICE_DECIMALS() view returns(uint256)
func (oracleAdapter *OracleAdapter) UnpackPRICEDECIMALS(data []byte) (*big.Int, error) {
	out, err := oracleAdapter.abi.Unpack("PRICE_DECIMALS", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackAnswer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06054bc2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function answer(uint256 questionId, int128 close, uint8 outcome, bool voided) returns()
func (oracleAdapter *OracleAdapter) PackAnswer(questionId *big.Int, close *big.Int, outcome uint8, voided bool) []byte {
	enc, err := oracleAdapter.abi.Pack("answer", questionId, close, outcome, voided)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAnswer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06054bc2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function answer(uint256 questionId, int128 close, uint8 outcome, bool voided) returns()
func (oracleAdapter *OracleAdapter) TryPackAnswer(questionId *big.Int, close *big.Int, outcome uint8, voided bool) ([]byte, error) {
	return oracleAdapter.abi.Pack("answer", questionId, close, outcome, voided)
}

// PackConfigure is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06f95e81.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function configure(bool precise, bool hidesDecimals) returns()
func (oracleAdapter *OracleAdapter) PackConfigure(precise bool, hidesDecimals bool) []byte {
	enc, err := oracleAdapter.abi.Pack("configure", precise, hidesDecimals)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackConfigure is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06f95e81.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function configure(bool precise, bool hidesDecimals) returns()
func (oracleAdapter *OracleAdapter) TryPackConfigure(precise bool, hidesDecimals bool) ([]byte, error) {
	return oracleAdapter.abi.Pack("configure", precise, hidesDecimals)
}

// PackPullNumericAnswer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbc622648.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pullNumericAnswer(uint256 oracleQuestionId) view returns(int256 numericValue, bool voided)
func (oracleAdapter *OracleAdapter) PackPullNumericAnswer(oracleQuestionId *big.Int) []byte {
	enc, err := oracleAdapter.abi.Pack("pullNumericAnswer", oracleQuestionId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPullNumericAnswer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbc622648.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pullNumericAnswer(uint256 oracleQuestionId) view returns(int256 numericValue, bool voided)
func (oracleAdapter *OracleAdapter) TryPackPullNumericAnswer(oracleQuestionId *big.Int) ([]byte, error) {
	return oracleAdapter.abi.Pack("pullNumericAnswer", oracleQuestionId)
}

// PullNumericAnswerOutput serves as a container for the return parameters of contract
// method PullNumericAnswer.
type PullNumericAnswerOutput struct {
	NumericValue *big.Int
	Voided       bool
}

// UnpackPullNumericAnswer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbc622648.
//
// Solidity: function pullNumericAnswer(uint256 oracleQuestionId) view returns(int256 numericValue, bool voided)
func (oracleAdapter *OracleAdapter) UnpackPullNumericAnswer(data []byte) (PullNumericAnswerOutput, error) {
	out, err := oracleAdapter.abi.Unpack("pullNumericAnswer", data)
	outstruct := new(PullNumericAnswerOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.NumericValue = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Voided = *abi.ConvertType(out[1], new(bool)).(*bool)
	return *outstruct, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (oracleAdapter *OracleAdapter) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], oracleAdapter.abi.Errors["QuestionNotFinal"].ID.Bytes()[:4]) {
		return oracleAdapter.UnpackQuestionNotFinalError(raw[4:])
	}
	if bytes.Equal(raw[:4], oracleAdapter.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return oracleAdapter.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// OracleAdapterQuestionNotFinal represents a QuestionNotFinal error raised by the OracleAdapter contract.
type OracleAdapterQuestionNotFinal struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error QuestionNotFinal()
func OracleAdapterQuestionNotFinalErrorID() common.Hash {
	return common.HexToHash("0x25cd016c075e4f02c7b52117ad87ebb16392676fb59354778a94e2f760bdaef3")
}

// UnpackQuestionNotFinalError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error QuestionNotFinal()
func (oracleAdapter *OracleAdapter) UnpackQuestionNotFinalError(raw []byte) (*OracleAdapterQuestionNotFinal, error) {
	out := new(OracleAdapterQuestionNotFinal)
	if err := oracleAdapter.abi.UnpackIntoInterface(out, "QuestionNotFinal", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OracleAdapterUnauthorized represents a Unauthorized error raised by the OracleAdapter contract.
type OracleAdapterUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func OracleAdapterUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (oracleAdapter *OracleAdapter) UnpackUnauthorizedError(raw []byte) (*OracleAdapterUnauthorized, error) {
	out := new(OracleAdapterUnauthorized)
	if err := oracleAdapter.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokenMetaData contains all meta data concerning the OutcomeToken contract.
var OutcomeTokenMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"allowance\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"approve\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"balanceOf\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"burn\",\"inputs\":[{\"name\":\"holder\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"isOperator\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mint\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setOperator\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approved\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transfer\",\"inputs\":[{\"name\":\"receiver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferFrom\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"receiver\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Approval\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OperatorSet\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"approved\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Transfer\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"sender\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"receiver\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"InsufficientBalance\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InsufficientPermission\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[]}]",
	ID:  "OutcomeToken",
	Bin: "0x6080604052348015600e575f5ffd5b506108008061001c5f395ff3fe608060405234801561000f575f5ffd5b506004361061008f575f3560e01c8063558a729711610063578063558a729714610118578063598af9e71461012b578063b6363cf21461015b578063d7020d0a14610188578063fe99049a1461019b575f5ffd5b8062fdd58e14610093578063095bcdb6146100cd578063156e29f6146100f0578063426a849314610105575b5f5ffd5b6100ba6100a136600461066a565b5f60208181529281526040808220909352908152205481565b6040519081526020015b60405180910390f35b6100e06100db366004610692565b6101ae565b60405190151581526020016100c4565b6101036100fe366004610692565b6101c5565b005b6100e0610113366004610692565b610249565b6100e06101263660046106c2565b6102bf565b6100ba6101393660046106fb565b600260209081525f938452604080852082529284528284209052825290205481565b6100e0610169366004610735565b600160209081525f928352604080842090915290825290205460ff1681565b610103610196366004610766565b61032f565b6100e06101a9366004610766565b610436565b5f6101bb3385858561045a565b5060019392505050565b6101cf8260481c90565b6101d8816104cf565b6001600160a01b0384165f90815260208181526040808320868452909152812080548492906102089084906107b9565b9091555050604080513381526020810184905284916001600160a01b038716915f915f5160206107e05f395f51905f5291015b60405180910390a450505050565b335f8181526002602090815260408083206001600160a01b03881680855290835281842087855290925280832085905551919285927fb3fd5071835887567a0671151121894ddccc2842f1d10bedad13e0d17cace9a7906102ad9087815260200190565b60405180910390a45060019392505050565b335f8181526001602090815260408083206001600160a01b038716808552908352818420805460ff191687151590811790915591519182529293917fceb576d9f15e4e200fdb5096d64d5dfd667e16def20c1eefd14256d8e3faa267910160405180910390a35060015b92915050565b6103398260481c90565b6001600160a01b0316336001600160a01b03161415801561036e57503373bf4a49e0dfd092e5fbe8e5761064c49533e6ed2314155b1561038b576040516282b42960e81b815260040160405180910390fd5b610397848484846104fa565b6103a28483836105d8565b733ecc694cef705358864a646142ac17a90e29e387196001600160a01b0384160161040457604080516001600160a01b038086168083526020830185905285939092918816915f5160206107e05f395f51905f52910160405180910390a48293505b604080513381526020810183905283915f916001600160a01b038816915f5160206107e05f395f51905f52910161023b565b5f610443853385856104fa565b61044f8585858561045a565b506001949350505050565b6104658483836105d8565b6001600160a01b0383165f90815260208181526040808320858452909152812080548392906104959084906107b9565b9091555050604080513381526020810183905283916001600160a01b0380871692908816915f5160206107e05f395f51905f52910161023b565b336001600160a01b038216146104f7576040516282b42960e81b815260040160405180910390fd5b50565b826001600160a01b0316846001600160a01b0316148061053e57506001600160a01b038085165f9081526001602090815260408083209387168352929052205460ff165b6105d2576001600160a01b038085165f9081526002602090815260408083209387168352928152828220858352905220548181101561059057604051630deda90360e41b815260040160405180910390fd5b5f1981146105d0576105a282826107cc565b6001600160a01b038087165f9081526002602090815260408083209389168352928152828220878352905220555b505b50505050565b6001600160a01b0383165f908152602081815260408083208584529091529020548181101561061a57604051631e9acf1760e31b815260040160405180910390fd5b61062482826107cc565b6001600160a01b039094165f9081526020818152604080832095835294905292909220929092555050565b80356001600160a01b0381168114610665575f5ffd5b919050565b5f5f6040838503121561067b575f5ffd5b6106848361064f565b946020939093013593505050565b5f5f5f606084860312156106a4575f5ffd5b6106ad8461064f565b95602085013595506040909401359392505050565b5f5f604083850312156106d3575f5ffd5b6106dc8361064f565b9150602083013580151581146106f0575f5ffd5b809150509250929050565b5f5f5f6060848603121561070d575f5ffd5b6107168461064f565b92506107246020850161064f565b929592945050506040919091013590565b5f5f60408385031215610746575f5ffd5b61074f8361064f565b915061075d6020840161064f565b90509250929050565b5f5f5f5f60808587031215610779575f5ffd5b6107828561064f565b93506107906020860161064f565b93969395505050506040820135916060013590565b634e487b7160e01b5f52601160045260245ffd5b80820180821115610329576103296107a5565b81810381811115610329576103296107a556fe1b3d7edb2e9c0b0e7c525b20aaaef0f5940d2ed71663c7d39266ecafac728859",
}

// OutcomeToken is an auto generated Go binding around an Ethereum contract.
type OutcomeToken struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *OutcomeToken) GetABI() abi.ABI {
	return c.abi
}

// NewOutcomeToken creates a new instance of OutcomeToken.
func NewOutcomeToken() *OutcomeToken {
	parsed, err := OutcomeTokenMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &OutcomeToken{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *OutcomeToken) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x598af9e7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender, uint256 id) view returns(uint256)
func (outcomeToken *OutcomeToken) PackAllowance(owner common.Address, spender common.Address, id *big.Int) []byte {
	enc, err := outcomeToken.abi.Pack("allowance", owner, spender, id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x598af9e7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender, uint256 id) view returns(uint256)
func (outcomeToken *OutcomeToken) TryPackAllowance(owner common.Address, spender common.Address, id *big.Int) ([]byte, error) {
	return outcomeToken.abi.Pack("allowance", owner, spender, id)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x598af9e7.
//
// Solidity: function allowance(address owner, address spender, uint256 id) view returns(uint256)
func (outcomeToken *OutcomeToken) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := outcomeToken.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x426a8493.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 id, uint256 amount) returns(bool)
func (outcomeToken *OutcomeToken) PackApprove(spender common.Address, id *big.Int, amount *big.Int) []byte {
	enc, err := outcomeToken.abi.Pack("approve", spender, id, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x426a8493.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 id, uint256 amount) returns(bool)
func (outcomeToken *OutcomeToken) TryPackApprove(spender common.Address, id *big.Int, amount *big.Int) ([]byte, error) {
	return outcomeToken.abi.Pack("approve", spender, id, amount)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x426a8493.
//
// Solidity: function approve(address spender, uint256 id, uint256 amount) returns(bool)
func (outcomeToken *OutcomeToken) UnpackApprove(data []byte) (bool, error) {
	out, err := outcomeToken.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x00fdd58e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address owner, uint256 id) view returns(uint256)
func (outcomeToken *OutcomeToken) PackBalanceOf(owner common.Address, id *big.Int) []byte {
	enc, err := outcomeToken.abi.Pack("balanceOf", owner, id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x00fdd58e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address owner, uint256 id) view returns(uint256)
func (outcomeToken *OutcomeToken) TryPackBalanceOf(owner common.Address, id *big.Int) ([]byte, error) {
	return outcomeToken.abi.Pack("balanceOf", owner, id)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x00fdd58e.
//
// Solidity: function balanceOf(address owner, uint256 id) view returns(uint256)
func (outcomeToken *OutcomeToken) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := outcomeToken.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackBurn is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd7020d0a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function burn(address holder, address spender, uint256 id, uint256 amount) returns()
func (outcomeToken *OutcomeToken) PackBurn(holder common.Address, spender common.Address, id *big.Int, amount *big.Int) []byte {
	enc, err := outcomeToken.abi.Pack("burn", holder, spender, id, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBurn is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd7020d0a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function burn(address holder, address spender, uint256 id, uint256 amount) returns()
func (outcomeToken *OutcomeToken) TryPackBurn(holder common.Address, spender common.Address, id *big.Int, amount *big.Int) ([]byte, error) {
	return outcomeToken.abi.Pack("burn", holder, spender, id, amount)
}

// PackIsOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb6363cf2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isOperator(address owner, address spender) view returns(bool)
func (outcomeToken *OutcomeToken) PackIsOperator(owner common.Address, spender common.Address) []byte {
	enc, err := outcomeToken.abi.Pack("isOperator", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb6363cf2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isOperator(address owner, address spender) view returns(bool)
func (outcomeToken *OutcomeToken) TryPackIsOperator(owner common.Address, spender common.Address) ([]byte, error) {
	return outcomeToken.abi.Pack("isOperator", owner, spender)
}

// UnpackIsOperator is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb6363cf2.
//
// Solidity: function isOperator(address owner, address spender) view returns(bool)
func (outcomeToken *OutcomeToken) UnpackIsOperator(data []byte) (bool, error) {
	out, err := outcomeToken.abi.Unpack("isOperator", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x156e29f6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address to, uint256 id, uint256 amount) returns()
func (outcomeToken *OutcomeToken) PackMint(to common.Address, id *big.Int, amount *big.Int) []byte {
	enc, err := outcomeToken.abi.Pack("mint", to, id, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x156e29f6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address to, uint256 id, uint256 amount) returns()
func (outcomeToken *OutcomeToken) TryPackMint(to common.Address, id *big.Int, amount *big.Int) ([]byte, error) {
	return outcomeToken.abi.Pack("mint", to, id, amount)
}

// PackSetOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x558a7297.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setOperator(address spender, bool approved) returns(bool)
func (outcomeToken *OutcomeToken) PackSetOperator(spender common.Address, approved bool) []byte {
	enc, err := outcomeToken.abi.Pack("setOperator", spender, approved)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x558a7297.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setOperator(address spender, bool approved) returns(bool)
func (outcomeToken *OutcomeToken) TryPackSetOperator(spender common.Address, approved bool) ([]byte, error) {
	return outcomeToken.abi.Pack("setOperator", spender, approved)
}

// UnpackSetOperator is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x558a7297.
//
// Solidity: function setOperator(address spender, bool approved) returns(bool)
func (outcomeToken *OutcomeToken) UnpackSetOperator(data []byte) (bool, error) {
	out, err := outcomeToken.abi.Unpack("setOperator", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095bcdb6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address receiver, uint256 id, uint256 amount) returns(bool)
func (outcomeToken *OutcomeToken) PackTransfer(receiver common.Address, id *big.Int, amount *big.Int) []byte {
	enc, err := outcomeToken.abi.Pack("transfer", receiver, id, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095bcdb6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address receiver, uint256 id, uint256 amount) returns(bool)
func (outcomeToken *OutcomeToken) TryPackTransfer(receiver common.Address, id *big.Int, amount *big.Int) ([]byte, error) {
	return outcomeToken.abi.Pack("transfer", receiver, id, amount)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095bcdb6.
//
// Solidity: function transfer(address receiver, uint256 id, uint256 amount) returns(bool)
func (outcomeToken *OutcomeToken) UnpackTransfer(data []byte) (bool, error) {
	out, err := outcomeToken.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfe99049a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address sender, address receiver, uint256 id, uint256 amount) returns(bool)
func (outcomeToken *OutcomeToken) PackTransferFrom(sender common.Address, receiver common.Address, id *big.Int, amount *big.Int) []byte {
	enc, err := outcomeToken.abi.Pack("transferFrom", sender, receiver, id, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfe99049a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address sender, address receiver, uint256 id, uint256 amount) returns(bool)
func (outcomeToken *OutcomeToken) TryPackTransferFrom(sender common.Address, receiver common.Address, id *big.Int, amount *big.Int) ([]byte, error) {
	return outcomeToken.abi.Pack("transferFrom", sender, receiver, id, amount)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfe99049a.
//
// Solidity: function transferFrom(address sender, address receiver, uint256 id, uint256 amount) returns(bool)
func (outcomeToken *OutcomeToken) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := outcomeToken.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// OutcomeTokenApproval represents a Approval event raised by the OutcomeToken contract.
type OutcomeTokenApproval struct {
	Owner   common.Address
	Spender common.Address
	Id      *big.Int
	Amount  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const OutcomeTokenApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (OutcomeTokenApproval) ContractEventName() string {
	return OutcomeTokenApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 indexed id, uint256 amount)
func (outcomeToken *OutcomeToken) UnpackApprovalEvent(log *types.Log) (*OutcomeTokenApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokenApproval)
	if len(log.Data) > 0 {
		if err := outcomeToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeToken.abi.Events[event].Inputs {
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

// OutcomeTokenOperatorSet represents a OperatorSet event raised by the OutcomeToken contract.
type OutcomeTokenOperatorSet struct {
	Owner    common.Address
	Spender  common.Address
	Approved bool
	Raw      *types.Log // Blockchain specific contextual infos
}

const OutcomeTokenOperatorSetEventName = "OperatorSet"

// ContractEventName returns the user-defined event name.
func (OutcomeTokenOperatorSet) ContractEventName() string {
	return OutcomeTokenOperatorSetEventName
}

// UnpackOperatorSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OperatorSet(address indexed owner, address indexed spender, bool approved)
func (outcomeToken *OutcomeToken) UnpackOperatorSetEvent(log *types.Log) (*OutcomeTokenOperatorSet, error) {
	event := "OperatorSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokenOperatorSet)
	if len(log.Data) > 0 {
		if err := outcomeToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeToken.abi.Events[event].Inputs {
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

// OutcomeTokenTransfer represents a Transfer event raised by the OutcomeToken contract.
type OutcomeTokenTransfer struct {
	Caller   common.Address
	Sender   common.Address
	Receiver common.Address
	Id       *big.Int
	Amount   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const OutcomeTokenTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (OutcomeTokenTransfer) ContractEventName() string {
	return OutcomeTokenTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address caller, address indexed sender, address indexed receiver, uint256 indexed id, uint256 amount)
func (outcomeToken *OutcomeToken) UnpackTransferEvent(log *types.Log) (*OutcomeTokenTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokenTransfer)
	if len(log.Data) > 0 {
		if err := outcomeToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeToken.abi.Events[event].Inputs {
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
func (outcomeToken *OutcomeToken) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], outcomeToken.abi.Errors["InsufficientBalance"].ID.Bytes()[:4]) {
		return outcomeToken.UnpackInsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeToken.abi.Errors["InsufficientPermission"].ID.Bytes()[:4]) {
		return outcomeToken.UnpackInsufficientPermissionError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeToken.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return outcomeToken.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// OutcomeTokenInsufficientBalance represents a InsufficientBalance error raised by the OutcomeToken contract.
type OutcomeTokenInsufficientBalance struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientBalance()
func OutcomeTokenInsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xf4d678b8ce6b5157126b1484a53523762a93571537a7d5ae97d8014a44715c94")
}

// UnpackInsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientBalance()
func (outcomeToken *OutcomeToken) UnpackInsufficientBalanceError(raw []byte) (*OutcomeTokenInsufficientBalance, error) {
	out := new(OutcomeTokenInsufficientBalance)
	if err := outcomeToken.abi.UnpackIntoInterface(out, "InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokenInsufficientPermission represents a InsufficientPermission error raised by the OutcomeToken contract.
type OutcomeTokenInsufficientPermission struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientPermission()
func OutcomeTokenInsufficientPermissionErrorID() common.Hash {
	return common.HexToHash("0xdeda9030891ec1949ddc3ab4a6bcfcb7df5a1fe91245a585cc4c934da5889672")
}

// UnpackInsufficientPermissionError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientPermission()
func (outcomeToken *OutcomeToken) UnpackInsufficientPermissionError(raw []byte) (*OutcomeTokenInsufficientPermission, error) {
	out := new(OutcomeTokenInsufficientPermission)
	if err := outcomeToken.abi.UnpackIntoInterface(out, "InsufficientPermission", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokenUnauthorized represents a Unauthorized error raised by the OutcomeToken contract.
type OutcomeTokenUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func OutcomeTokenUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (outcomeToken *OutcomeToken) UnpackUnauthorizedError(raw []byte) (*OutcomeTokenUnauthorized, error) {
	out := new(OutcomeTokenUnauthorized)
	if err := outcomeToken.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PriceFeedMetaData contains all meta data concerning the PriceFeed contract.
var PriceFeedMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"decimals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"isTracked\",\"inputs\":[{\"name\":\"symbol\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"latest\",\"inputs\":[{\"name\":\"symbol\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"updatedAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"latestByIndex\",\"inputs\":[{\"name\":\"index\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"updatedAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"latestMark\",\"inputs\":[{\"name\":\"symbol\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[{\"name\":\"markPrice\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"updatedAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"latestWithSource\",\"inputs\":[{\"name\":\"symbol\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"updatedAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"sourceUpdatedAtMs\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"publish\",\"inputs\":[{\"name\":\"symbol\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"price\",\"type\":\"uint192\",\"internalType\":\"uint192\"},{\"name\":\"updatedAtMs\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"symbols\",\"inputs\":[],\"outputs\":[{\"name\":\"tracked\",\"type\":\"string[]\",\"internalType\":\"string[]\"}],\"stateMutability\":\"pure\"},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[]}]",
	ID:  "PriceFeed",
	Bin: "0x6080604052348015600e575f5ffd5b5061075a8061001c5f395ff3fe608060405234801561000f575f5ffd5b5060043610610085575f3560e01c8063313ce56711610058578063313ce5671461010d5780633be6e6521461011c5780639530568014610144578063f4fb9fd914610157575f5ffd5b806307039ff914610089578063198d127e146100a757806323e7f06c146100d557806330b7da00146100f8575b5f5ffd5b61009161016a565b60405161009e91906104c7565b60405180910390f35b6100ba6100b5366004610589565b610217565b6040805193845260208401929092529082015260600161009e565b6100e86100e3366004610589565b610266565b604051901515815260200161009e565b61010b6101063660046105c8565b610337565b005b6040516012815260200161009e565b61012f61012a366004610643565b6103be565b6040805192835260208301919091520161009e565b61012f61015236600461066e565b610406565b61012f610165366004610589565b610450565b6040805160028082526060828101909352816020015b6060815260200190600190039081610180579050509050604051806040016040528060088152602001674254432f5553444360c01b815250604051806040016040528060088152602001674554482f5553444360c01b815250825f815181106101eb576101eb610721565b602002602001018360018151811061020557610205610721565b60200260200101829052829052505090565b5f5f5f61025885858080601f0160208091040260200160405190810160405280939291908181526020018383808284375f9201919091525061040692505050565b909690955085945092505050565b5f5f61027061016a565b90506102dc84848080601f0160208091040260200160405190810160405280939291908181526020018383808284375f9201829052508651879450909250151590506102be576102be610721565b60200260200101518051602091820120825192909101919091201490565b8061032f575061032f84848080601f0160208091040260200160405190810160405280939291908181526020018383808284375f920191909152505084518592506001915081106102be576102be610721565b949350505050565b62dd00016103448161049c565b6040518060400160405280846001600160c01b031681526020018367ffffffffffffffff168152505f868660405161037d929190610735565b9081526040519081900360209081019091208251929091015167ffffffffffffffff16600160c01b026001600160c01b039092169190911790555050505050565b5f5f5f6103c961016a565b90508051841015610400576103f68185815181106103e9576103e9610721565b6020026020010151610406565b9250925050915091565b50915091565b5f5f5f5f846040516104189190610744565b908152604051908190036020019020546001600160c01b0381169567ffffffffffffffff600160c01b90920491909116945092505050565b5f5f61049084848080601f0160208091040260200160405190810160405280939291908181526020018383808284375f9201919091525061040692505050565b915091505b9250929050565b336001600160a01b038216146104c4576040516282b42960e81b815260040160405180910390fd5b50565b5f602082016020835280845180835260408501915060408160051b8601019250602086015f5b8281101561053f57603f19878603018452815180518087528060208301602089015e5f602082890101526020601f19601f830116880101965050506020820191506020840193506001810190506104ed565b50929695505050505050565b5f5f83601f84011261055b575f5ffd5b50813567ffffffffffffffff811115610572575f5ffd5b602083019150836020828501011115610495575f5ffd5b5f5f6020838503121561059a575f5ffd5b823567ffffffffffffffff8111156105b0575f5ffd5b6105bc8582860161054b565b90969095509350505050565b5f5f5f5f606085870312156105db575f5ffd5b843567ffffffffffffffff8111156105f1575f5ffd5b6105fd8782880161054b565b90955093505060208501356001600160c01b038116811461061c575f5ffd5b9150604085013567ffffffffffffffff81168114610638575f5ffd5b939692955090935050565b5f60208284031215610653575f5ffd5b5035919050565b634e487b7160e01b5f52604160045260245ffd5b5f6020828403121561067e575f5ffd5b813567ffffffffffffffff811115610694575f5ffd5b8201601f810184136106a4575f5ffd5b803567ffffffffffffffff8111156106be576106be61065a565b604051601f8201601f19908116603f0116810167ffffffffffffffff811182821017156106ed576106ed61065a565b604052818152828201602001861015610704575f5ffd5b816020840160208301375f91810160200191909152949350505050565b634e487b7160e01b5f52603260045260245ffd5b818382375f9101908152919050565b5f82518060208501845e5f92019182525091905056",
}

// PriceFeed is an auto generated Go binding around an Ethereum contract.
type PriceFeed struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *PriceFeed) GetABI() abi.ABI {
	return c.abi
}

// NewPriceFeed creates a new instance of PriceFeed.
func NewPriceFeed() *PriceFeed {
	parsed, err := PriceFeedMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &PriceFeed{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *PriceFeed) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() pure returns(uint8)
func (priceFeed *PriceFeed) PackDecimals() []byte {
	enc, err := priceFeed.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() pure returns(uint8)
func (priceFeed *PriceFeed) TryPackDecimals() ([]byte, error) {
	return priceFeed.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() pure returns(uint8)
func (priceFeed *PriceFeed) UnpackDecimals(data []byte) (uint8, error) {
	out, err := priceFeed.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackIsTracked is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23e7f06c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isTracked(string symbol) pure returns(bool)
func (priceFeed *PriceFeed) PackIsTracked(symbol string) []byte {
	enc, err := priceFeed.abi.Pack("isTracked", symbol)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsTracked is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23e7f06c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isTracked(string symbol) pure returns(bool)
func (priceFeed *PriceFeed) TryPackIsTracked(symbol string) ([]byte, error) {
	return priceFeed.abi.Pack("isTracked", symbol)
}

// UnpackIsTracked is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23e7f06c.
//
// Solidity: function isTracked(string symbol) pure returns(bool)
func (priceFeed *PriceFeed) UnpackIsTracked(data []byte) (bool, error) {
	out, err := priceFeed.abi.Unpack("isTracked", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackLatest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95305680.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function latest(string symbol) view returns(uint256 price, uint256 updatedAtMs)
func (priceFeed *PriceFeed) PackLatest(symbol string) []byte {
	enc, err := priceFeed.abi.Pack("latest", symbol)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLatest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95305680.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function latest(string symbol) view returns(uint256 price, uint256 updatedAtMs)
func (priceFeed *PriceFeed) TryPackLatest(symbol string) ([]byte, error) {
	return priceFeed.abi.Pack("latest", symbol)
}

// LatestOutput serves as a container for the return parameters of contract
// method Latest.
type LatestOutput struct {
	Price       *big.Int
	UpdatedAtMs *big.Int
}

// UnpackLatest is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95305680.
//
// Solidity: function latest(string symbol) view returns(uint256 price, uint256 updatedAtMs)
func (priceFeed *PriceFeed) UnpackLatest(data []byte) (LatestOutput, error) {
	out, err := priceFeed.abi.Unpack("latest", data)
	outstruct := new(LatestOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Price = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.UpdatedAtMs = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackLatestByIndex is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3be6e652.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function latestByIndex(uint256 index) view returns(uint256 price, uint256 updatedAtMs)
func (priceFeed *PriceFeed) PackLatestByIndex(index *big.Int) []byte {
	enc, err := priceFeed.abi.Pack("latestByIndex", index)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLatestByIndex is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3be6e652.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function latestByIndex(uint256 index) view returns(uint256 price, uint256 updatedAtMs)
func (priceFeed *PriceFeed) TryPackLatestByIndex(index *big.Int) ([]byte, error) {
	return priceFeed.abi.Pack("latestByIndex", index)
}

// LatestByIndexOutput serves as a container for the return parameters of contract
// method LatestByIndex.
type LatestByIndexOutput struct {
	Price       *big.Int
	UpdatedAtMs *big.Int
}

// UnpackLatestByIndex is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3be6e652.
//
// Solidity: function latestByIndex(uint256 index) view returns(uint256 price, uint256 updatedAtMs)
func (priceFeed *PriceFeed) UnpackLatestByIndex(data []byte) (LatestByIndexOutput, error) {
	out, err := priceFeed.abi.Unpack("latestByIndex", data)
	outstruct := new(LatestByIndexOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Price = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.UpdatedAtMs = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackLatestMark is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf4fb9fd9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function latestMark(string symbol) view returns(uint256 markPrice, uint256 updatedAtMs)
func (priceFeed *PriceFeed) PackLatestMark(symbol string) []byte {
	enc, err := priceFeed.abi.Pack("latestMark", symbol)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLatestMark is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf4fb9fd9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function latestMark(string symbol) view returns(uint256 markPrice, uint256 updatedAtMs)
func (priceFeed *PriceFeed) TryPackLatestMark(symbol string) ([]byte, error) {
	return priceFeed.abi.Pack("latestMark", symbol)
}

// LatestMarkOutput serves as a container for the return parameters of contract
// method LatestMark.
type LatestMarkOutput struct {
	MarkPrice   *big.Int
	UpdatedAtMs *big.Int
}

// UnpackLatestMark is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf4fb9fd9.
//
// Solidity: function latestMark(string symbol) view returns(uint256 markPrice, uint256 updatedAtMs)
func (priceFeed *PriceFeed) UnpackLatestMark(data []byte) (LatestMarkOutput, error) {
	out, err := priceFeed.abi.Unpack("latestMark", data)
	outstruct := new(LatestMarkOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.MarkPrice = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.UpdatedAtMs = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackLatestWithSource is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x198d127e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function latestWithSource(string symbol) view returns(uint256 price, uint256 updatedAtMs, uint256 sourceUpdatedAtMs)
func (priceFeed *PriceFeed) PackLatestWithSource(symbol string) []byte {
	enc, err := priceFeed.abi.Pack("latestWithSource", symbol)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLatestWithSource is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x198d127e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function latestWithSource(string symbol) view returns(uint256 price, uint256 updatedAtMs, uint256 sourceUpdatedAtMs)
func (priceFeed *PriceFeed) TryPackLatestWithSource(symbol string) ([]byte, error) {
	return priceFeed.abi.Pack("latestWithSource", symbol)
}

// LatestWithSourceOutput serves as a container for the return parameters of contract
// method LatestWithSource.
type LatestWithSourceOutput struct {
	Price             *big.Int
	UpdatedAtMs       *big.Int
	SourceUpdatedAtMs *big.Int
}

// UnpackLatestWithSource is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x198d127e.
//
// Solidity: function latestWithSource(string symbol) view returns(uint256 price, uint256 updatedAtMs, uint256 sourceUpdatedAtMs)
func (priceFeed *PriceFeed) UnpackLatestWithSource(data []byte) (LatestWithSourceOutput, error) {
	out, err := priceFeed.abi.Unpack("latestWithSource", data)
	outstruct := new(LatestWithSourceOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Price = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.UpdatedAtMs = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.SourceUpdatedAtMs = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackPublish is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x30b7da00.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function publish(string symbol, uint192 price, uint64 updatedAtMs) returns()
func (priceFeed *PriceFeed) PackPublish(symbol string, price *big.Int, updatedAtMs uint64) []byte {
	enc, err := priceFeed.abi.Pack("publish", symbol, price, updatedAtMs)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPublish is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x30b7da00.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function publish(string symbol, uint192 price, uint64 updatedAtMs) returns()
func (priceFeed *PriceFeed) TryPackPublish(symbol string, price *big.Int, updatedAtMs uint64) ([]byte, error) {
	return priceFeed.abi.Pack("publish", symbol, price, updatedAtMs)
}

// PackSymbols is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x07039ff9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbols() pure returns(string[] tracked)
func (priceFeed *PriceFeed) PackSymbols() []byte {
	enc, err := priceFeed.abi.Pack("symbols")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbols is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x07039ff9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbols() pure returns(string[] tracked)
func (priceFeed *PriceFeed) TryPackSymbols() ([]byte, error) {
	return priceFeed.abi.Pack("symbols")
}

// UnpackSymbols is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x07039ff9.
//
// Solidity: function symbols() pure returns(string[] tracked)
func (priceFeed *PriceFeed) UnpackSymbols(data []byte) ([]string, error) {
	out, err := priceFeed.abi.Unpack("symbols", data)
	if err != nil {
		return *new([]string), err
	}
	out0 := *abi.ConvertType(out[0], new([]string)).(*[]string)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (priceFeed *PriceFeed) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], priceFeed.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return priceFeed.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// PriceFeedUnauthorized represents a Unauthorized error raised by the PriceFeed contract.
type PriceFeedUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func PriceFeedUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (priceFeed *PriceFeed) UnpackUnauthorizedError(raw []byte) (*PriceFeedUnauthorized, error) {
	out := new(PriceFeedUnauthorized)
	if err := priceFeed.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SwitchboardMetaData contains all meta data concerning the Switchboard contract.
var SwitchboardMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"set\",\"inputs\":[{\"name\":\"which\",\"type\":\"uint8\",\"internalType\":\"enumSwitch\"},{\"name\":\"value\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"switches\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"Switches\"}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"SwitchOutOfRange\",\"inputs\":[{\"name\":\"which\",\"type\":\"uint8\",\"internalType\":\"enumSwitch\"},{\"name\":\"value\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"Unauthorized\",\"inputs\":[]}]",
	ID:  "Switchboard",
	Bin: "0x6080604052600160ff1b5f553480156015575f5ffd5b5061022e806100235f395ff3fe608060405234801561000f575f5ffd5b5060043610610034575f3560e01c8063d93b39f514610038578063defae5081461004d575b5f5ffd5b61004b61004636600461015f565b610067565b005b6100555f5481565b60405190815260200160405180910390f35b62dd000161007481610134565b5f80600285601c81111561008a5761008a6101a1565b11156100b45784601c8111156100a2576100a26101a1565b6100ad9060606101c9565b60016100d7565b84601c8111156100c6576100c66101a1565b6100d19060206101e2565b63ffffffff5b63ffffffff1691509150808463ffffffff1611156101155784846040516312420d7560e11b815260040161010c9291906101f9565b60405180910390fd5b818463ffffffff16901b8282901b195f5416175f819055505050505050565b336001600160a01b0382161461015c576040516282b42960e81b815260040160405180910390fd5b50565b5f5f60408385031215610170575f5ffd5b8235601d811061017e575f5ffd5b9150602083013563ffffffff81168114610196575f5ffd5b809150509250929050565b634e487b7160e01b5f52602160045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b808201808211156101dc576101dc6101b5565b92915050565b80820281158282048414176101dc576101dc6101b5565b60408101601d841061021957634e487b7160e01b5f52602160045260245ffd5b92815263ffffffff919091166020909101529056",
}

// Switchboard is an auto generated Go binding around an Ethereum contract.
type Switchboard struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Switchboard) GetABI() abi.ABI {
	return c.abi
}

// NewSwitchboard creates a new instance of Switchboard.
func NewSwitchboard() *Switchboard {
	parsed, err := SwitchboardMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Switchboard{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Switchboard) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd93b39f5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function set(uint8 which, uint32 value) returns()
func (switchboard *Switchboard) PackSet(which uint8, value uint32) []byte {
	enc, err := switchboard.abi.Pack("set", which, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd93b39f5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function set(uint8 which, uint32 value) returns()
func (switchboard *Switchboard) TryPackSet(which uint8, value uint32) ([]byte, error) {
	return switchboard.abi.Pack("set", which, value)
}

// PackSwitches is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdefae508.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function switches() view returns(uint256)
func (switchboard *Switchboard) PackSwitches() []byte {
	enc, err := switchboard.abi.Pack("switches")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSwitches is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdefae508.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function switches() view returns(uint256)
func (switchboard *Switchboard) TryPackSwitches() ([]byte, error) {
	return switchboard.abi.Pack("switches")
}

// UnpackSwitches is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdefae508.
//
// Solidity: function switches() view returns(uint256)
func (switchboard *Switchboard) UnpackSwitches(data []byte) (*big.Int, error) {
	out, err := switchboard.abi.Unpack("switches", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (switchboard *Switchboard) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], switchboard.abi.Errors["SwitchOutOfRange"].ID.Bytes()[:4]) {
		return switchboard.UnpackSwitchOutOfRangeError(raw[4:])
	}
	if bytes.Equal(raw[:4], switchboard.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return switchboard.UnpackUnauthorizedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// SwitchboardSwitchOutOfRange represents a SwitchOutOfRange error raised by the Switchboard contract.
type SwitchboardSwitchOutOfRange struct {
	Which uint8
	Value uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SwitchOutOfRange(uint8 which, uint32 value)
func SwitchboardSwitchOutOfRangeErrorID() common.Hash {
	return common.HexToHash("0x24841aea5c6aa0b8bff146c5b0faf124f911114967f9eeba9e6469ea35349fc8")
}

// UnpackSwitchOutOfRangeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SwitchOutOfRange(uint8 which, uint32 value)
func (switchboard *Switchboard) UnpackSwitchOutOfRangeError(raw []byte) (*SwitchboardSwitchOutOfRange, error) {
	out := new(SwitchboardSwitchOutOfRange)
	if err := switchboard.abi.UnpackIntoInterface(out, "SwitchOutOfRange", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SwitchboardUnauthorized represents a Unauthorized error raised by the Switchboard contract.
type SwitchboardUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func SwitchboardUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (switchboard *Switchboard) UnpackUnauthorizedError(raw []byte) (*SwitchboardUnauthorized, error) {
	out := new(SwitchboardUnauthorized)
	if err := switchboard.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}
