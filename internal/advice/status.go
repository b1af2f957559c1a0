package advice

import (
	"strings"

	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/remedy"
)

// AddToStatus appends to a status's reason, and to each of its problems, the remedy as Command or Tool words it.
func AddToStatus(s *vane.Status, word func(remedy.Remedy, Target) string) {
	// An address names the agent for anyone, and a name only for its owner.
	target := Target{Agent: s.Agent.Hex()}
	if s.State != vane.StateWindingDown {
		s.Reason = errs.WithStep(s.Reason, word(s.Remedy, target))
	}
	AddToProblems(s.Problems, target, word)
}

// AddToProblems appends each problem's remedy to its message.
func AddToProblems(problems []vane.Problem, target Target, word func(remedy.Remedy, Target) string) {
	for i, p := range problems {
		about := target
		if p.Setting != "" {
			about.Subject = "--" + strings.ReplaceAll(p.Setting, "_", "-") + " N"
		}
		problems[i].Message = errs.WithStep(p.Message, word(p.Remedy, about))
	}
}
