package somnia

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// fewSlots is how many slots an account may have before they move into a map.
const fewSlots = 2

// storage is an account's slots. Every market of the venue leaves an account with two of them behind for good,
// and the smallest map would take five times their room. The fields are exported for gob.
type storage struct {
	First []entry
	Rest  map[common.Hash]slot
}

type slot struct {
	Value common.Hash
	Used  uint64
}

type entry struct {
	Key  common.Hash
	Slot slot
}

func (s *storage) index(key common.Hash) int {
	for i := range s.First {
		if s.First[i].Key == key {
			return i
		}
	}
	return -1
}

func (s *storage) get(key common.Hash) (stored slot, exists bool) {
	if i := s.index(key); i >= 0 {
		return s.First[i].Slot, true
	}
	stored, exists = s.Rest[key]
	return stored, exists
}

func (s *storage) put(key common.Hash, value slot) {
	switch i := s.index(key); {
	case i >= 0:
		s.First[i].Slot = value
	case s.Rest != nil:
		s.Rest[key] = value
	case len(s.First) < fewSlots:
		s.First = append(s.First, entry{key, value})
	default:
		s.Rest = map[common.Hash]slot{key: value}
		for _, e := range s.First {
			s.Rest[e.Key] = e.Slot
		}
		s.First = nil
	}
}

func (s *storage) remove(key common.Hash) {
	if i := s.index(key); i >= 0 {
		s.First = slices.Delete(s.First, i, i+1)
	}
	delete(s.Rest, key)
}
