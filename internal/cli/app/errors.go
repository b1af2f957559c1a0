package app

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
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

// classify gives any error its exit code.
func classify(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return &Error{Exit: known.Exit, Err: err, Hint: known.Hint}
	}
	return &Error{Exit: ExitFailed, Err: err}
}

var keyShaped = regexp.MustCompile(`[0-9a-fA-F]{60,}`)

// Fail reports the error that ended a command with these arguments, and returns the exit code.
// An argument that looks like a private key is never repeated, since it may be one in the wrong place.
func (a *App) Fail(err error, args []string) Exit {
	failure := classify(err)
	message := strings.TrimSpace(failure.Error())
	for _, secret := range keyShaped.FindAllString(strings.Join(args, " "), -1) {
		message = strings.ReplaceAll(message, secret, "…")
	}
	if a.WantJSON && !a.answered {
		type report struct {
			Code     string `json:"code"`
			ExitCode int    `json:"exit_code"`
			Message  string `json:"message"`
			Hint     string `json:"hint,omitempty"`
		}
		a.Event(map[string]report{"error": {failure.Exit.String(), int(failure.Exit), message, failure.Hint}}, nil)
	}
	prefix := "Error: "
	for line := range strings.SplitSeq(message, "\n") {
		a.Remarkf("%s%s", prefix, line)
		prefix = "       "
	}
	if failure.Hint != "" {
		a.Remarkf("Hint:  %s", failure.Hint)
	}
	return failure.Exit
}
