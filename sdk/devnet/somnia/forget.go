package somnia

import "github.com/ethereum/go-ethereum/common"

// Somnia keeps every slot that was ever used. A long simulation can drop those that nothing will read again.

// ForgetSlots makes slots as if they had never been written.
func (s *System) ForgetSlots(address common.Address, keys ...common.Hash) {
	for _, key := range keys {
		if _, exists := s.state.slot(address, key); exists {
			s.state.apply(change{kind: slotChange, account: s.state.account(address), key: key})
		}
	}
}

// ForgetAccount removes an account, with its code and its slots.
func (s *System) ForgetAccount(address common.Address) {
	if a := s.state.account(address); a != nil {
		s.state.apply(change{kind: accountChange, account: a})
	}
}

// StateSize counts the accounts and the slots that the chain holds.
func (s *System) StateSize() (accounts, slots int) {
	for _, a := range s.state.accounts {
		slots += len(a.slots.First) + len(a.slots.Rest)
	}
	return len(s.state.accounts), slots
}
