package rig

import (
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
)

var strategyABI = bindings.NewIStrategy()

// Strategy is a deployed strategy as it describes itself.
type Strategy struct {
	Address    common.Address
	Name       string
	Parameters []bindings.Parameter
}

// Catalogue lists the deployed strategies, the default first.
func (r *Rig) Catalogue() (all []Strategy) {
	for _, address := range r.Strategies {
		described := Must(strategyABI.UnpackDescribe(r.Read(address, strategyABI.PackDescribe())))
		all = append(all, Strategy{address, described.Name, described.Parameters})
	}
	return all
}

// Params are the strategy's presets, with the named ones changed.
func (s Strategy) Params(changes map[string]uint64) (params [8]uint64) {
	for i, p := range s.Parameters {
		params[i] = p.Preset
	}
	for name, value := range changes {
		i := slices.IndexFunc(s.Parameters, func(p bindings.Parameter) bool { return p.Name == name })
		if i < 0 {
			panic(fmt.Sprintf("strategy %s has no parameter %s", s.Name, name))
		}
		params[i] = value
	}
	return params
}
