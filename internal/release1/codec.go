package release1

import (
	_ "embed"
	"math/big"
	"reflect"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
)

// abiJSON has the functions, from all of release 1's contracts, that a client needs and the present codecs lack.
// Its types are frozen. Its names are not part of any encoding, and follow those of the present contracts.
//
//go:embed abi.json
var abiJSON string

var functions = sync.OnceValue(func() abi.ABI { return errs.Must(abi.JSON(strings.NewReader(abiJSON))) })

// Pack encodes a call. A struct among the arguments may have more fields than release 1 takes.
func Pack(function string, args ...any) []byte { return errs.Must(functions().Pack(function, args...)) }

// View adds a call of a release 1 contract to a batch. The result is read into a T by the names of its fields,
// so T can be a type of the present contracts. Fields that release 1 lacks are zero.
func View[T any](b *rpc.Batch, to common.Address, function string, args ...any) *rpc.Answer[T] {
	return rpc.View(b, to, Pack(function, args...), unpack[T](function))
}

// ViewLens is View for the deployment's lens. If its address is not known, the call supplies the code.
func ViewLens[T any](b *rpc.Batch, d *Deployment, function string, args ...any) *rpc.Answer[T] {
	if d.lensCode == nil {
		return View[T](b, d.Lens, function, args...)
	}
	override := map[common.Address]any{simulator: map[string]any{"code": hexutil.Bytes(d.lensCode)}}
	return rpc.Simulate(b, rpc.Message{To: &simulator, Data: Pack(function, args...)}, unpack[T](function), override)
}

func unpack[T any](function string) func([]byte) (T, error) {
	return func(output []byte) (result T, err error) {
		outputs := functions().Methods[function].Outputs
		values, err := outputs.Unpack(output)
		if err != nil {
			return result, err
		}
		into := reflect.ValueOf(&result).Elem()
		if len(values) == 1 {
			assign(into, reflect.ValueOf(values[0]))
			return result, nil
		}
		for i, value := range values {
			assign(into.FieldByName(abi.ToCamelCase(outputs[i].Name)), reflect.ValueOf(value))
		}
		return result, nil
	}
}

var bigType = reflect.TypeFor[*big.Int]()

// assign copies a decoded value, which is invalid if release 1 has none. Integers may differ in width.
func assign(to, from reflect.Value) {
	switch {
	case to.Kind() == reflect.Struct:
		for field, value := range to.Fields() {
			var source reflect.Value
			if from.IsValid() {
				source = from.FieldByName(field.Name)
			}
			assign(value, source)
		}
	case !from.IsValid():
		if to.Type() == bigType {
			to.Set(reflect.ValueOf(new(big.Int)))
		}
	case to.Kind() == reflect.Slice || to.Kind() == reflect.Array:
		if to.Kind() == reflect.Slice {
			to.Set(reflect.MakeSlice(to.Type(), from.Len(), from.Len()))
		}
		for i := range min(to.Len(), from.Len()) {
			assign(to.Index(i), from.Index(i))
		}
	case to.Type() == bigType && from.CanUint():
		to.Set(reflect.ValueOf(new(big.Int).SetUint64(from.Uint())))
	case from.Type() == bigType && to.CanUint():
		to.SetUint(from.Interface().(*big.Int).Uint64())
	default:
		to.Set(from.Convert(to.Type()))
	}
}

var creditWithdrawn = crypto.Keccak256Hash([]byte("CreditWithdrawn(address,uint256)"))

// CreditWithdrawn adds up the gas credit, in wei, that a hub's logs say it paid out.
func CreditWithdrawn(logs []rpc.Log, hub common.Address) *big.Int {
	total := new(big.Int)
	for _, log := range logs {
		if log.Address == hub && len(log.Topics) > 0 && log.Topics[0] == creditWithdrawn {
			total.Add(total, new(big.Int).SetBytes(log.Data))
		}
	}
	return total
}
