package app

import (
	"cmp"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/cli/settings"
)

// CurrentAgent is the selected network's saved agent, which is zero if there is none or it was saved for another
// account. A zero account, as in a command that only reads, matches any.
func (a *App) CurrentAgent(account common.Address) settings.CurrentAgent {
	networks, err := a.Networks()
	if err != nil {
		return settings.CurrentAgent{} // connecting has already reported it
	}
	if current := networks.CurrentAgents[networks.Selected]; cmp.Or(account, current.Account) == current.Account {
		return current
	}
	return settings.CurrentAgent{}
}

// SetCurrentAgent saves the selected network's agent. A zero one forgets it.
func (a *App) SetCurrentAgent(current settings.CurrentAgent) error {
	networks, err := a.Networks()
	if err != nil {
		return err
	}
	return settings.Update(networks.Home, func(s *settings.Settings) {
		if s.CurrentAgents[networks.Selected] = current; current.Agent == "" {
			delete(s.CurrentAgents, networks.Selected)
		}
	})
}
