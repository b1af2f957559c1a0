// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package baseline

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

// BaselineSettings is an auto generated low-level Go binding around an user-defined struct.
type BaselineSettings struct {
	Module         common.Address
	Collateral     common.Address
	VenueId        [32]byte
	Cap            *big.Int
	Price          *big.Int
	Lot            *big.Int
	Cooldown       uint64
	ShortestWindow uint64
	LongestWindow  uint64
}

// BaselineMetaData contains all meta data concerning the Baseline contract.
var BaselineMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"s\",\"type\":\"tuple\",\"internalType\":\"structBaseline.Settings\",\"components\":[{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"collateral\",\"type\":\"address\",\"internalType\":\"contractIToken\"},{\"name\":\"venueId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"cap\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"price\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"lot\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cooldown\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"shortestWindow\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"longestWindow\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"activePool\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"lastTradeAt\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"onEvent\",\"inputs\":[{\"name\":\"emitter\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"topics\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reclaimCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"redeemCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"rollCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"sweepSettled\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"market\",\"type\":\"address\",\"internalType\":\"contractISettledMarket\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"tradeCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"wakeCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"windowEnd\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint64\",\"internalType\":\"uint64\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"ActivePoolSet\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PoolAllowed\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"allowed\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ReclaimSkipped\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"reason\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Reclaimed\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Redeemed\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"RollSkipped\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"reason\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"RolledForward\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"previous\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"expiry\",\"type\":\"uint64\",\"indexed\":false,\"internalType\":\"uint64\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SweepSkipped\",\"inputs\":[{\"name\":\"marketId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"reason\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TradeSkipped\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"reason\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Traded\",\"inputs\":[{\"name\":\"pool\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"kind\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"price\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"quantity\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"id\",\"type\":\"uint128\",\"indexed\":false,\"internalType\":\"uint128\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"WokenByChain\",\"inputs\":[{\"name\":\"emitter\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"blockNumber\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"NotPrecompile\",\"inputs\":[]}]",
	ID:  "Baseline",
	Bin: "0x60a060405234801561000f575f5ffd5b50604051611ebd380380611ebd83398101604081905261002e91610153565b60208101518151604083015160019081555f80546001600160a01b0319166001600160a01b039384161790559116608090815260e0830151610100840151600280546001600160801b031916680100000000000000006001600160401b03938416026001600160401b03199081169190911793831693909317905560608501519285015160a086015160c0909601516007805460ff191690961790955560088054909316949091169390931790556006929092556005556003556101ee565b60405161012081016001600160401b038111828210171561011c57634e487b7160e01b5f52604160045260245ffd5b60405290565b80516001600160a01b0381168114610138575f5ffd5b919050565b80516001600160401b0381168114610138575f5ffd5b5f610120828403128015610165575f5ffd5b5061016e6100ed565b61017783610122565b815261018560208401610122565b602082015260408381015190820152606080840151908201526080808401519082015260a080840151908201526101be60c0840161013d565b60c08201526101cf60e0840161013d565b60e08201526101e1610100840161013d565b6101008201529392505050565b608051611c946102295f395f8181610cdf01528181610ed301528181610fc701528181611143015281816113c701526114870152611c945ff3fe608060405234801561000f575f5ffd5b506004361061009b575f3560e01c80637db1f101116100635780637db1f101146100eb5780637f7dde4a1461011d578063b221fe371461014e578063bd55022a14610161578063e30a3bad1461016a575f5ffd5b8063126717cd1461009f578063396e73e6146100bb57806346cebb38146100c457806353edf33d146100cd57806374452ec3146100e2575b5f5ffd5b6100a860105481565b6040519081526020015b60405180910390f35b6100a8600f5481565b6100a8600c5481565b6100e06100db36600461175b565b610173565b005b6100a860115481565b60075461010590600160b01b90046001600160401b031681565b6040516001600160401b0390911681526020016100b2565b600754610136906201000090046001600160a01b031681565b6040516001600160a01b0390911681526020016100b2565b6100e061015c36600461180c565b61027b565b6100a8600e5481565b6100a8600d5481565b336101001461019557604051631c4b90ff60e21b815260040160405180910390fd5b600c5f81546101a39061184e565b909155506040514381526001600160a01b038616907fb31d209f8254c709be17950fba72c39a17cb35652367958354b538e4eec2a7559060200160405180910390a27fb5ec75cdb7dbcd28a5f50d152d8833334525a902ef5332ebc19bcf5c0011f8cd84845f8161021657610216611866565b90506020020135036102345761022f85858585856106a1565b610274565b6001600160a01b0385165f908152600a60205260409020546102749060ff1661026e576007546201000090046001600160a01b0316610890565b85610890565b5050505050565b5f816001600160a01b0316638db3db126040518163ffffffff1660e01b8152600401602060405180830381865afa1580156102b8573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906102dc919061188e565b9050801580156103495750816001600160a01b031663dbb3f5376040518163ffffffff1660e01b8152600401602060405180830381865afa158015610323573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610347919061188e565b155b156103a957827f269b841e701360943677ed991532b0b16e0d73b2bf344a3d6149476cf87c980160405161039c906020808252600b908201526a1b9bdd081cd95d1d1b195960aa1b604082015260600190565b60405180910390a2505050565b5f826001600160a01b031663a998d6d86040518163ffffffff1660e01b8152600401602060405180830381865afa1580156103e6573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061040a91906118ae565b90505f836001600160a01b031663244270076040518163ffffffff1660e01b81526004015f60405180830381865afa158015610448573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f1916820160405261046f91908101906118dd565b600754909150610100900460ff1661050d575f5460405163558a729760e01b81526001600160a01b039182166004820152600160248201529083169063558a7297906044016020604051808303815f875af11580156104d0573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906104f4919061188e565b600780549115156101000261ff00199092169190911790555b5f8160018151811061052157610521611866565b6020026020010151825f8151811061053b5761053b611866565b60200260200101511015905083806105505750805b1561063957610639865f856001600160a01b031662fdd58e308a6001600160a01b031663085cf0b06040518163ffffffff1660e01b8152600401602060405180830381865afa1580156105a5573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906105c991906119a2565b6040516001600160e01b031960e085901b1681526001600160a01b0390921660048301526024820152604401602060405180830381865afa158015610610573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061063491906119a2565b610ab9565b8380610643575080155b1561069957610699866001856001600160a01b031662fdd58e308a6001600160a01b031663b23de6cd6040518163ffffffff1660e01b8152600401602060405180830381865afa1580156105a5573d5f5f3e3d5ffd5b505050505050565b5f600484106106d3576106ce858560038181106106c0576106c0611866565b905060200201355f1c610bd3565b6106d5565b5f5b90505f6106e487838686610beb565b905080515f1461073657816001600160a01b03167f0927e758566006ae8771f730bacd45664fb5f267c35f13a12da78648172b22988260405161072791906119b9565b60405180910390a25050610274565b600754600954620100009091046001600160a01b0316901561075a5761075a610ebc565b61076583600161111d565b8261077a6107758787600b611221565b61125c565b600780546001600160a01b03909316620100000262010000600160b01b03196001600160401b03909316600160b01b029290921662010000600160f01b031990931692909217179055600d80545f906107d29061184e565b909155506040516001600160a01b038416907f304e6c655d8d3e379cfee356acc91d92e8ba56aea86a6812ca3c66c8b60b6d34905f90a2600754604051600160b01b9091046001600160401b031681526001600160a01b0382811691908516907fc117d99ab2461a2b6232f63a871c6ea06eb1cc4333396a1af1530d220b38d7359060200160405180910390a360095415801561087757506001600160a01b03811615155b1561088657610886815f61111d565b5050505050505050565b5f5f5f61089c84611270565b925092509250825f036108f057836001600160a01b03167fd8c75b6f6f001a795ab1feaa65afd0819ae0595d1d9de807679021ee6db782a9826040516108e291906119b9565b60405180910390a250505050565b6001600160a01b0384165f908152600b6020526040812042905561091b61077584633b9aca006119ee565b60055460405163718c2d4d60e01b81525f600482018190526024820192909252604481018790526001600160401b03831660648201526002608482015260a4810182905260c4810182905260e481018290526101048101919091529091506001600160a01b0386169063718c2d4d906101240160408051808303815f875af19250505080156109c7575060408051601f3d908101601f191682019092526109c491810190611a0b565b60015b610a3257846001600160a01b03167fd8c75b6f6f001a795ab1feaa65afd0819ae0595d1d9de807679021ee6db782a9604051610a25906020808252600e908201526d1bdc99195c881c995a9958dd195960921b604082015260600190565b60405180910390a2610274565b600e5f8154610a409061184e565b9091555042601155610a5287826115eb565b600554604080515f8152602081019290925281018790526001600160801b03821660608201526001600160a01b038816907fac5b3493154f5b56babea19504b5cf0dec98f34c2d971dbfa429c40fe84d04cd9060800160405180910390a250505050505050565b805f03610b0f57827f269b841e701360943677ed991532b0b16e0d73b2bf344a3d6149476cf87c980160405161039c906020808252600c908201526b1b9bdd1a1a5b99c81a195b1960a21b604082015260600190565b5f8054600154604051632d8ffe7960e11b8152600481019390935260248301526044820185905260ff84166064830152608482018390526001600160a01b031690635b1ffcf29060a4015f604051808303815f87803b158015610b70575f5ffd5b505af1158015610b82573d5f5f3e3d5ffd5b5050505060105f8154610b949061184e565b909155506040805160ff841681526020810183905284917f0c5b49cfd349d00a3d520f13764bbca3971b945ede7807cc3f4773f84708c25e910161039c565b5f600160a01b8210610be757610be76116bd565b5090565b5f546060906001600160a01b03868116911614610c2d575060408051808201909152600e81526d6e6f7420746865206d6f64756c6560901b6020820152610eb4565b6001545f03610c5b57506040805180820190915260088152676e6f2076656e756560c01b6020820152610eb4565b6001600160a01b0384161580610c72575061018082105b15610ca1575060408051808201909152600d81526c6d616c666f726d6564206c6f6760981b6020820152610eb4565b600154610cb084846002611221565b14610cdd575060408051808201909152600b81526a6f746865722076656e756560a81b6020820152610eb4565b7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316610d1384846004611221565b14610d45575060408051808201909152601081526f1bdd1a195c8818dbdb1b185d195c985b60821b6020820152610eb4565b5f610d528484600b611221565b600254909150610d6b906001600160401b031642611a40565b811015610da057505060408051808201909152601081526f1dda5b991bddc81d1bdbc81cda1bdc9d60821b6020820152610eb4565b600754600160b01b90046001600160401b0316421015610de95750506040805180820190915260118152703bb4b73237bb9039ba34b6361037b832b760791b6020820152610eb4565b6007546001600160a01b0386811662010000909204161480610e1d5750600754600160b01b90046001600160401b03168111155b15610e525750506040805180820190915260128152716e6f742061206c617465722077696e646f7760701b6020820152610eb4565b600254610e6f90600160401b90046001600160401b031642611a40565b811115610ea357505060408051808201909152600f81526e77696e646f7720746f6f206c6f6e6760881b6020820152610eb4565b505060408051602081019091525f81525b949350505050565b6040516370a0823160e01b81523060048201525f907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316906370a0823190602401602060405180830381865afa158015610f20573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610f4491906119a2565b600854604051632f2461cd60e01b8152919250600160401b90046001600160a01b031690632f2461cd90610f7d90600990600401611a53565b5f604051808303815f87803b158015610f94575f5ffd5b505af1925050508015610fa5575060015b506040516370a0823160e01b81523060048201525f9082906001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906370a0823190602401602060405180830381865afa15801561100c573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061103091906119a2565b61103a9190611af2565b9050805f036110bb5760088054906101000a90046001600160a01b03166001600160a01b03167f80581773554c7f1a4fdbefab7e41c71896759b78b1ab78d99b2d5860bd89f89f6040516110af906020808252600d908201526c1b9bdd1a1a5b99c8199c995959609a1b604082015260600190565b60405180910390a25050565b6110c660095f6116ca565b600f5f81546110d49061184e565b90915550600854604051828152600160401b9091046001600160a01b0316907fcab347be18c8c37ef504626a027a12ea6725f491b5f5b154778d8d0c54f7841e906020016110af565b6001600160a01b038281165f908152600a60205260409020805460ff19168315151790557f00000000000000000000000000000000000000000000000000000000000000001663095ea7b38383611174575f611177565b5f195b6040516001600160e01b031960e085901b1681526001600160a01b03909216600483015260248201526044016020604051808303815f875af11580156111bf573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906111e3919061188e565b50816001600160a01b03167ff709b0b8576cf1190cf94945b963b1c3927add864a9fdd650f1ee95880650bbf826040516110af911515815260200190565b5f838361122f8460206119ee565b9061123b8560206119ee565b611246906020611a40565b9261125393929190611b05565b610eb491611b2c565b5f600160401b8210610be757610be76116bd565b5f8060606001600160a01b0384166112ac5750506040805180820190915260078152661b9bc81c1bdbdb60ca1b60208201525f915081906115e4565b60075460ff166112e757505060408051808201909152600e81526d3a3930b234b7339034b99037b33360911b60208201525f915081906115e4565b6001600160a01b0384165f908152600a602052604090205460ff1661133957505060408051808201909152601081526f1c1bdbdb081b9bdd08185b1b1bddd95960821b60208201525f915081906115e4565b6008546001600160a01b0385165f908152600b6020526040902054611367916001600160401b031690611a40565b42101561139d57505060408051808201909152600c81526b31b7b7b634b733903237bbb760a11b60208201525f915081906115e4565b6003546040516370a0823160e01b81523060048201525f916114479161143c906001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906370a0823190602401602060405180830381865afa15801561140c573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061143091906119a2565b60045480821191030290565b808218908211021890565b9050805f0361148257505060408051808201909152600e81526d617420746865207265736572766560901b60208201525f92508291506115e4565b6005547f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663313ce5676040518163ffffffff1660e01b8152600401602060405180830381865afa1580156114e1573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906115059190611b49565b61151090600a611c4c565b61151a90836119ee565b6115249190611c6e565b9350600654846115349190611c81565b61153e9085611af2565b9350835f0361157857505060408051808201909152600d81526c18995b1bddc81bdb99481b1bdd609a1b60208201525f92508291506115e4565b6115a561158761012c42611a40565b600754600160b01b90046001600160401b0316808211908218021890565b92504283116115e257505060408051808201909152601081526f1dda5b991bddc81a185cc8195b99195960821b60208201525f92508291506115e4565b505b9193909250565b6001600160801b038116158061160357506009546030145b1561160c575050565b6009545f0361163f576008805468010000000000000000600160e01b031916600160401b6001600160a01b038516021790555b6008546001600160a01b03600160401b9091048116908316036116b95760098054600180820183555f929092527f6e1540171b6c0c960b71a7020d9f60077f6af931a8bbf590da0223dacf75c7af60028204018054929091166010026101000a6001600160801b0381810219909316928416029190911790555b5050565b6335278d125f526004601cfd5b5080545f825560010160029004905f5260205f20908101906116ec91906116ef565b50565b5b80821115610be7575f81556001016116f0565b6001600160a01b03811681146116ec575f5ffd5b5f5f83601f840112611727575f5ffd5b5081356001600160401b0381111561173d575f5ffd5b602083019150836020828501011115611754575f5ffd5b9250929050565b5f5f5f5f5f6060868803121561176f575f5ffd5b853561177a81611703565b945060208601356001600160401b03811115611794575f5ffd5b8601601f810188136117a4575f5ffd5b80356001600160401b038111156117b9575f5ffd5b8860208260051b84010111156117cd575f5ffd5b6020919091019450925060408601356001600160401b038111156117ef575f5ffd5b6117fb88828901611717565b969995985093965092949392505050565b5f5f6040838503121561181d575f5ffd5b82359150602083013561182f81611703565b809150509250929050565b634e487b7160e01b5f52601160045260245ffd5b5f6001820161185f5761185f61183a565b5060010190565b634e487b7160e01b5f52603260045260245ffd5b80518015158114611889575f5ffd5b919050565b5f6020828403121561189e575f5ffd5b6118a78261187a565b9392505050565b5f602082840312156118be575f5ffd5b81516118a781611703565b634e487b7160e01b5f52604160045260245ffd5b5f602082840312156118ed575f5ffd5b81516001600160401b03811115611902575f5ffd5b8201601f81018413611912575f5ffd5b80516001600160401b0381111561192b5761192b6118c9565b8060051b604051601f19603f83011681018181106001600160401b0382111715611957576119576118c9565b604052918252602081840181019290810187841115611974575f5ffd5b6020850194505b838510156119975784518082526020958601959093500161197b565b509695505050505050565b5f602082840312156119b2575f5ffd5b5051919050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b8082028115828204841417611a0557611a0561183a565b92915050565b5f5f60408385031215611a1c575f5ffd5b611a258361187a565b915060208301516001600160801b038116811461182f575f5ffd5b80820180821115611a0557611a0561183a565b5f6020820160208352808454611a6d818490815260200190565b5f8781526020812094509092505b81600182011015611ab05783546001600160801b038116845260801c6020840152600190930192604090920191600201611a7b565b92549281811015611ad1576001600160801b03841683526020909201916001015b81811015611ae757608084901c83526020830192505b509095945050505050565b81810381811115611a0557611a0561183a565b5f5f85851115611b13575f5ffd5b83861115611b1f575f5ffd5b5050820193919092039150565b80356020831015611a05575f19602084900360031b1b1692915050565b5f60208284031215611b59575f5ffd5b815160ff811681146118a7575f5ffd5b6001815b6001841115611ba457808504811115611b8857611b8861183a565b6001841615611b9657908102905b60019390931c928002611b6d565b935093915050565b5f82611bba57506001611a05565b81611bc657505f611a05565b8160018114611bdc5760028114611be657611c02565b6001915050611a05565b60ff841115611bf757611bf761183a565b50506001821b611a05565b5060208310610133831016604e8410600b8410161715611c25575081810a611a05565b611c315f198484611b69565b805f1904821115611c4457611c4461183a565b029392505050565b5f6118a760ff841683611bac565b634e487b7160e01b5f52601260045260245ffd5b5f82611c7c57611c7c611c5a565b500490565b5f82611c8f57611c8f611c5a565b50069056",
}

// Baseline is an auto generated Go binding around an Ethereum contract.
type Baseline struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Baseline) GetABI() abi.ABI {
	return c.abi
}

// NewBaseline creates a new instance of Baseline.
func NewBaseline() *Baseline {
	parsed, err := BaselineMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Baseline{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Baseline) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor((address,address,bytes32,uint256,uint256,uint256,uint64,uint64,uint64) s) returns()
func (baseline *Baseline) PackConstructor(s BaselineSettings) []byte {
	enc, err := baseline.abi.Pack("", s)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackActivePool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7f7dde4a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function activePool() view returns(address)
func (baseline *Baseline) PackActivePool() []byte {
	enc, err := baseline.abi.Pack("activePool")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackActivePool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7f7dde4a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function activePool() view returns(address)
func (baseline *Baseline) TryPackActivePool() ([]byte, error) {
	return baseline.abi.Pack("activePool")
}

// UnpackActivePool is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7f7dde4a.
//
// Solidity: function activePool() view returns(address)
func (baseline *Baseline) UnpackActivePool(data []byte) (common.Address, error) {
	out, err := baseline.abi.Unpack("activePool", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackLastTradeAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x74452ec3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function lastTradeAt() view returns(uint256)
func (baseline *Baseline) PackLastTradeAt() []byte {
	enc, err := baseline.abi.Pack("lastTradeAt")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLastTradeAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x74452ec3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function lastTradeAt() view returns(uint256)
func (baseline *Baseline) TryPackLastTradeAt() ([]byte, error) {
	return baseline.abi.Pack("lastTradeAt")
}

// UnpackLastTradeAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x74452ec3.
//
// Solidity: function lastTradeAt() view returns(uint256)
func (baseline *Baseline) UnpackLastTradeAt(data []byte) (*big.Int, error) {
	out, err := baseline.abi.Unpack("lastTradeAt", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackOnEvent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x53edf33d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onEvent(address emitter, bytes32[] topics, bytes data) returns()
func (baseline *Baseline) PackOnEvent(emitter common.Address, topics [][32]byte, data []byte) []byte {
	enc, err := baseline.abi.Pack("onEvent", emitter, topics, data)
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
func (baseline *Baseline) TryPackOnEvent(emitter common.Address, topics [][32]byte, data []byte) ([]byte, error) {
	return baseline.abi.Pack("onEvent", emitter, topics, data)
}

// PackReclaimCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x396e73e6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reclaimCount() view returns(uint256)
func (baseline *Baseline) PackReclaimCount() []byte {
	enc, err := baseline.abi.Pack("reclaimCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReclaimCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x396e73e6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reclaimCount() view returns(uint256)
func (baseline *Baseline) TryPackReclaimCount() ([]byte, error) {
	return baseline.abi.Pack("reclaimCount")
}

// UnpackReclaimCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x396e73e6.
//
// Solidity: function reclaimCount() view returns(uint256)
func (baseline *Baseline) UnpackReclaimCount(data []byte) (*big.Int, error) {
	out, err := baseline.abi.Unpack("reclaimCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRedeemCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x126717cd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function redeemCount() view returns(uint256)
func (baseline *Baseline) PackRedeemCount() []byte {
	enc, err := baseline.abi.Pack("redeemCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRedeemCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x126717cd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function redeemCount() view returns(uint256)
func (baseline *Baseline) TryPackRedeemCount() ([]byte, error) {
	return baseline.abi.Pack("redeemCount")
}

// UnpackRedeemCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x126717cd.
//
// Solidity: function redeemCount() view returns(uint256)
func (baseline *Baseline) UnpackRedeemCount(data []byte) (*big.Int, error) {
	out, err := baseline.abi.Unpack("redeemCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRollCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30a3bad.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function rollCount() view returns(uint256)
func (baseline *Baseline) PackRollCount() []byte {
	enc, err := baseline.abi.Pack("rollCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRollCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30a3bad.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function rollCount() view returns(uint256)
func (baseline *Baseline) TryPackRollCount() ([]byte, error) {
	return baseline.abi.Pack("rollCount")
}

// UnpackRollCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30a3bad.
//
// Solidity: function rollCount() view returns(uint256)
func (baseline *Baseline) UnpackRollCount(data []byte) (*big.Int, error) {
	out, err := baseline.abi.Unpack("rollCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSweepSettled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb221fe37.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sweepSettled(bytes32 marketId, address market) returns()
func (baseline *Baseline) PackSweepSettled(marketId [32]byte, market common.Address) []byte {
	enc, err := baseline.abi.Pack("sweepSettled", marketId, market)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSweepSettled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb221fe37.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sweepSettled(bytes32 marketId, address market) returns()
func (baseline *Baseline) TryPackSweepSettled(marketId [32]byte, market common.Address) ([]byte, error) {
	return baseline.abi.Pack("sweepSettled", marketId, market)
}

// PackTradeCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbd55022a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tradeCount() view returns(uint256)
func (baseline *Baseline) PackTradeCount() []byte {
	enc, err := baseline.abi.Pack("tradeCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTradeCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbd55022a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tradeCount() view returns(uint256)
func (baseline *Baseline) TryPackTradeCount() ([]byte, error) {
	return baseline.abi.Pack("tradeCount")
}

// UnpackTradeCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbd55022a.
//
// Solidity: function tradeCount() view returns(uint256)
func (baseline *Baseline) UnpackTradeCount(data []byte) (*big.Int, error) {
	out, err := baseline.abi.Unpack("tradeCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackWakeCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x46cebb38.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function wakeCount() view returns(uint256)
func (baseline *Baseline) PackWakeCount() []byte {
	enc, err := baseline.abi.Pack("wakeCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWakeCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x46cebb38.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function wakeCount() view returns(uint256)
func (baseline *Baseline) TryPackWakeCount() ([]byte, error) {
	return baseline.abi.Pack("wakeCount")
}

// UnpackWakeCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x46cebb38.
//
// Solidity: function wakeCount() view returns(uint256)
func (baseline *Baseline) UnpackWakeCount(data []byte) (*big.Int, error) {
	out, err := baseline.abi.Unpack("wakeCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackWindowEnd is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7db1f101.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function windowEnd() view returns(uint64)
func (baseline *Baseline) PackWindowEnd() []byte {
	enc, err := baseline.abi.Pack("windowEnd")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWindowEnd is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7db1f101.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function windowEnd() view returns(uint64)
func (baseline *Baseline) TryPackWindowEnd() ([]byte, error) {
	return baseline.abi.Pack("windowEnd")
}

// UnpackWindowEnd is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7db1f101.
//
// Solidity: function windowEnd() view returns(uint64)
func (baseline *Baseline) UnpackWindowEnd(data []byte) (uint64, error) {
	out, err := baseline.abi.Unpack("windowEnd", data)
	if err != nil {
		return *new(uint64), err
	}
	out0 := *abi.ConvertType(out[0], new(uint64)).(*uint64)
	return out0, nil
}

// BaselineActivePoolSet represents a ActivePoolSet event raised by the Baseline contract.
type BaselineActivePoolSet struct {
	Pool common.Address
	Raw  *types.Log // Blockchain specific contextual infos
}

const BaselineActivePoolSetEventName = "ActivePoolSet"

// ContractEventName returns the user-defined event name.
func (BaselineActivePoolSet) ContractEventName() string {
	return BaselineActivePoolSetEventName
}

// UnpackActivePoolSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ActivePoolSet(address indexed pool)
func (baseline *Baseline) UnpackActivePoolSetEvent(log *types.Log) (*BaselineActivePoolSet, error) {
	event := "ActivePoolSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselineActivePoolSet)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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

// BaselinePoolAllowed represents a PoolAllowed event raised by the Baseline contract.
type BaselinePoolAllowed struct {
	Pool    common.Address
	Allowed bool
	Raw     *types.Log // Blockchain specific contextual infos
}

const BaselinePoolAllowedEventName = "PoolAllowed"

// ContractEventName returns the user-defined event name.
func (BaselinePoolAllowed) ContractEventName() string {
	return BaselinePoolAllowedEventName
}

// UnpackPoolAllowedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PoolAllowed(address indexed pool, bool allowed)
func (baseline *Baseline) UnpackPoolAllowedEvent(log *types.Log) (*BaselinePoolAllowed, error) {
	event := "PoolAllowed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselinePoolAllowed)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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

// BaselineReclaimSkipped represents a ReclaimSkipped event raised by the Baseline contract.
type BaselineReclaimSkipped struct {
	Pool   common.Address
	Reason string
	Raw    *types.Log // Blockchain specific contextual infos
}

const BaselineReclaimSkippedEventName = "ReclaimSkipped"

// ContractEventName returns the user-defined event name.
func (BaselineReclaimSkipped) ContractEventName() string {
	return BaselineReclaimSkippedEventName
}

// UnpackReclaimSkippedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ReclaimSkipped(address indexed pool, string reason)
func (baseline *Baseline) UnpackReclaimSkippedEvent(log *types.Log) (*BaselineReclaimSkipped, error) {
	event := "ReclaimSkipped"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselineReclaimSkipped)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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

// BaselineReclaimed represents a Reclaimed event raised by the Baseline contract.
type BaselineReclaimed struct {
	Pool   common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const BaselineReclaimedEventName = "Reclaimed"

// ContractEventName returns the user-defined event name.
func (BaselineReclaimed) ContractEventName() string {
	return BaselineReclaimedEventName
}

// UnpackReclaimedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Reclaimed(address indexed pool, uint256 amount)
func (baseline *Baseline) UnpackReclaimedEvent(log *types.Log) (*BaselineReclaimed, error) {
	event := "Reclaimed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselineReclaimed)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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

// BaselineRedeemed represents a Redeemed event raised by the Baseline contract.
type BaselineRedeemed struct {
	MarketId [32]byte
	Outcome  uint8
	Amount   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const BaselineRedeemedEventName = "Redeemed"

// ContractEventName returns the user-defined event name.
func (BaselineRedeemed) ContractEventName() string {
	return BaselineRedeemedEventName
}

// UnpackRedeemedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Redeemed(bytes32 indexed marketId, uint8 outcome, uint256 amount)
func (baseline *Baseline) UnpackRedeemedEvent(log *types.Log) (*BaselineRedeemed, error) {
	event := "Redeemed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselineRedeemed)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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

// BaselineRollSkipped represents a RollSkipped event raised by the Baseline contract.
type BaselineRollSkipped struct {
	Pool   common.Address
	Reason string
	Raw    *types.Log // Blockchain specific contextual infos
}

const BaselineRollSkippedEventName = "RollSkipped"

// ContractEventName returns the user-defined event name.
func (BaselineRollSkipped) ContractEventName() string {
	return BaselineRollSkippedEventName
}

// UnpackRollSkippedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event RollSkipped(address indexed pool, string reason)
func (baseline *Baseline) UnpackRollSkippedEvent(log *types.Log) (*BaselineRollSkipped, error) {
	event := "RollSkipped"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselineRollSkipped)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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

// BaselineRolledForward represents a RolledForward event raised by the Baseline contract.
type BaselineRolledForward struct {
	Pool     common.Address
	Previous common.Address
	Expiry   uint64
	Raw      *types.Log // Blockchain specific contextual infos
}

const BaselineRolledForwardEventName = "RolledForward"

// ContractEventName returns the user-defined event name.
func (BaselineRolledForward) ContractEventName() string {
	return BaselineRolledForwardEventName
}

// UnpackRolledForwardEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event RolledForward(address indexed pool, address indexed previous, uint64 expiry)
func (baseline *Baseline) UnpackRolledForwardEvent(log *types.Log) (*BaselineRolledForward, error) {
	event := "RolledForward"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselineRolledForward)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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

// BaselineSweepSkipped represents a SweepSkipped event raised by the Baseline contract.
type BaselineSweepSkipped struct {
	MarketId [32]byte
	Reason   string
	Raw      *types.Log // Blockchain specific contextual infos
}

const BaselineSweepSkippedEventName = "SweepSkipped"

// ContractEventName returns the user-defined event name.
func (BaselineSweepSkipped) ContractEventName() string {
	return BaselineSweepSkippedEventName
}

// UnpackSweepSkippedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SweepSkipped(bytes32 indexed marketId, string reason)
func (baseline *Baseline) UnpackSweepSkippedEvent(log *types.Log) (*BaselineSweepSkipped, error) {
	event := "SweepSkipped"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselineSweepSkipped)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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

// BaselineTradeSkipped represents a TradeSkipped event raised by the Baseline contract.
type BaselineTradeSkipped struct {
	Pool   common.Address
	Reason string
	Raw    *types.Log // Blockchain specific contextual infos
}

const BaselineTradeSkippedEventName = "TradeSkipped"

// ContractEventName returns the user-defined event name.
func (BaselineTradeSkipped) ContractEventName() string {
	return BaselineTradeSkippedEventName
}

// UnpackTradeSkippedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TradeSkipped(address indexed pool, string reason)
func (baseline *Baseline) UnpackTradeSkippedEvent(log *types.Log) (*BaselineTradeSkipped, error) {
	event := "TradeSkipped"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselineTradeSkipped)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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

// BaselineTraded represents a Traded event raised by the Baseline contract.
type BaselineTraded struct {
	Pool     common.Address
	Kind     uint8
	Price    *big.Int
	Quantity *big.Int
	Id       *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const BaselineTradedEventName = "Traded"

// ContractEventName returns the user-defined event name.
func (BaselineTraded) ContractEventName() string {
	return BaselineTradedEventName
}

// UnpackTradedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Traded(address indexed pool, uint8 kind, uint256 price, uint256 quantity, uint128 id)
func (baseline *Baseline) UnpackTradedEvent(log *types.Log) (*BaselineTraded, error) {
	event := "Traded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselineTraded)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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

// BaselineWokenByChain represents a WokenByChain event raised by the Baseline contract.
type BaselineWokenByChain struct {
	Emitter     common.Address
	BlockNumber *big.Int
	Raw         *types.Log // Blockchain specific contextual infos
}

const BaselineWokenByChainEventName = "WokenByChain"

// ContractEventName returns the user-defined event name.
func (BaselineWokenByChain) ContractEventName() string {
	return BaselineWokenByChainEventName
}

// UnpackWokenByChainEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event WokenByChain(address indexed emitter, uint256 blockNumber)
func (baseline *Baseline) UnpackWokenByChainEvent(log *types.Log) (*BaselineWokenByChain, error) {
	event := "WokenByChain"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != baseline.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(BaselineWokenByChain)
	if len(log.Data) > 0 {
		if err := baseline.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range baseline.abi.Events[event].Inputs {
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
func (baseline *Baseline) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], baseline.abi.Errors["NotPrecompile"].ID.Bytes()[:4]) {
		return baseline.UnpackNotPrecompileError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// BaselineNotPrecompile represents a NotPrecompile error raised by the Baseline contract.
type BaselineNotPrecompile struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotPrecompile()
func BaselineNotPrecompileErrorID() common.Hash {
	return common.HexToHash("0x712e43fca84db6d80b692c3e94e666ac9c25e3154aa02213dac939934183735d")
}

// UnpackNotPrecompileError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotPrecompile()
func (baseline *Baseline) UnpackNotPrecompileError(raw []byte) (*BaselineNotPrecompile, error) {
	out := new(BaselineNotPrecompile)
	if err := baseline.abi.UnpackIntoInterface(out, "NotPrecompile", raw); err != nil {
		return nil, err
	}
	return out, nil
}
