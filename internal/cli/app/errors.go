package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/vane/vane/internal/advice"
	"github.com/vane/vane/internal/redact"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
)

// Exit is a process's exit code.
type Exit int

// The exit codes.
const (
	ExitDone Exit = iota
	ExitFailed
	ExitUsage     // bad usage or input; nothing was sent
	ExitRefused   // refused by the policy or the chain
	ExitNetwork   // the network could not be reached, or gave no usable answer
	ExitUnknown   // sent, but the outcome is unknown
	ExitUnhealthy // a check found a problem
)

// String is the code's name in JSON errors.
func (e Exit) String() string {
	return [...]string{"done", "failed", "usage", "refused", "network", "outcome_unknown", "unhealthy"}[e]
}

// Error is a failure with its exit code, and what to do about it.
type Error struct {
	Exit Exit
	Err  error
	Hint string
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// Errorf makes an error that ends the process with an exit code.
func Errorf(exit Exit, format string, args ...any) *Error {
	return &Error{Exit: exit, Err: fmt.Errorf(format, args...)}
}

// Usagef makes an error of bad usage or input.
func Usagef(format string, args ...any) *Error { return Errorf(ExitUsage, format, args...) }

// Hintf adds the next step.
func (e *Error) Hintf(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

// classes gives the SDK's errors their exit codes. An unknown outcome comes first: it outranks its cause.
var classes = []struct {
	class error
	exit  Exit
}{
	{vane.ErrUnknownOutcome, ExitUnknown}, {vane.ErrInput, ExitUsage}, {vane.ErrRefused, ExitRefused}, {vane.ErrNetwork, ExitNetwork},
}

func (a *App) classify(err error) *Error {
	failure := &Error{Exit: ExitFailed, Err: err}
	for _, c := range slices.Backward(classes) {
		if errors.Is(err, c.class) {
			failure.Exit = c.exit
		}
	}
	if known, ok := errors.AsType[*Error](err); ok {
		failure.Exit, failure.Hint = known.Exit, known.Hint
	}
	switch {
	case failure.Exit != ExitUnknown && errors.Is(err, context.Canceled):
		failure.Exit, failure.Err = ExitFailed, errors.New("interrupted")
	case failure.Hint != "":
	case failure.Exit == ExitNetwork:
		failure.Hint = a.networkHint()
	case errors.Is(err, vane.ErrNotDeployed) && a.deploymentHint() != "":
		failure.Hint = a.deploymentHint()
	default:
		failure.Hint = advice.ForError(err, a.AgentRef(), advice.Command)
	}
	return failure
}

// WithHint adds the next step to any error, and keeps its exit code.
func (a *App) WithHint(err error, format string, args ...any) error {
	return a.classify(err).Hintf(format, args...)
}

// message is a failure's text, without any secret that it quotes from the command line or from vane's variables.
func (a *App) message(failure *Error) string {
	variables := slices.DeleteFunc(os.Environ(), func(v string) bool {
		return !strings.HasPrefix(v, "ETH_") && !strings.HasPrefix(v, "VANE_") && !strings.HasPrefix(v, "PRIVATE_KEY=")
	})
	return redact.Secrets(strings.TrimSpace(failure.Error()), strings.Join(slices.Concat(a.args, variables), " "))
}

// Finish reports how the command ended, and returns the exit code.
func (a *App) Finish(err error) Exit {
	for _, finish := range a.onFinish {
		finish(err)
	}
	if unsigned, ok := errors.AsType[*vane.UnsignedError](err); ok {
		err = a.printUnsigned(unsigned.Transactions)
	}
	if err == nil {
		return ExitDone
	}
	if a.WantJSON && !a.answered {
		a.Event(Object{"error": a.ErrorJSON(err), "transactions": a.Receipts()}, nil)
	}
	failure, prefix := a.classify(err), "Error: "
	for line := range strings.SplitSeq(a.message(failure), "\n") {
		a.Remarkf("%s%s", prefix, line)
		prefix = "       "
	}
	if failure.Hint != "" {
		a.Remarkf("Hint:  %s", failure.Hint)
	}
	return failure.Exit
}

// ErrorJSON is an error as --json shows it, with the SDK's typed error if there is one.
func (a *App) ErrorJSON(err error) Object {
	failure := a.classify(err)
	report := Object{"code": failure.Exit.String(), "exit_code": int(failure.Exit), "message": a.message(failure)}
	if failure.Hint != "" {
		report["hint"] = failure.Hint
	}
	attach[*vane.RefusedError](report, "refusal", err)
	attach[*bonds.Error](report, "bond", err)
	attach[*vane.RevertError](report, "revert", err)
	attach[*vane.ShortfallError](report, "shortfall", err)
	if unknown, ok := errors.AsType[*vane.UnknownOutcomeError](err); ok {
		report["transaction"] = unknown.Transaction.Hash
	}
	return report
}

func attach[E error](report Object, key string, err error) {
	if typed, ok := errors.AsType[E](err); ok {
		report[key] = typed
	}
}
