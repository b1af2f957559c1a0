// Package ui is everything that vane shows to a person or asks of one. Data goes to standard output
// and remarks to standard error, and no text from a chain or a file can steer the terminal.
package ui

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"golang.org/x/term"
)

// ErrNoTerminal is returned by a question that nobody is there to answer.
var ErrNoTerminal = errors.New("there is no terminal to ask on")

// Streams are a command's input and outputs.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// System returns the process's own streams.
func System() *Streams { return &Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr} }

// Printf writes a line of data. Its arguments are made [Safe].
func (s *Streams) Printf(format string, args ...any) { writeLine(s.Out, format, args) }

// Remarkf writes a line that is not data. Its arguments are made [Safe].
func (s *Streams) Remarkf(format string, args ...any) { writeLine(s.Err, format, args) }

func writeLine(w io.Writer, format string, args []any) {
	safe := make([]any, len(args))
	for i, arg := range args {
		switch arg.(type) {
		case string, error, fmt.Stringer:
			arg = Safe(fmt.Sprint(arg))
		}
		safe[i] = arg
	}
	fmt.Fprintf(w, format+"\n", safe...)
}

// JSON writes a value on one line, or indented if a person is reading.
func (s *Streams) JSON(value any) error {
	encoder := json.NewEncoder(s.Out)
	encoder.SetEscapeHTML(false)
	if _, ok := terminal(s.Out); ok {
		encoder.SetIndent("", "  ")
	}
	return encoder.Encode(value)
}

// JSONLine writes one value of a stream, always on one line.
func (s *Streams) JSONLine(value any) error {
	return (&Streams{Out: struct{ io.Writer }{s.Out}}).JSON(value)
}

// Progressf overwrites the last progress line. It writes nothing unless remarks go to a terminal.
// An empty format clears the line.
func (s *Streams) Progressf(format string, args ...any) {
	if _, ok := terminal(s.Err); ok {
		fmt.Fprint(s.Err, "\r\x1b[K", Safe(fmt.Sprintf(format, args...)))
	}
}

// Secret asks for a line without echoing it.
func (s *Streams) Secret(prompt string) (string, error) {
	fd, ok := terminal(s.In)
	if !ok {
		return "", ErrNoTerminal
	}
	state, err := term.GetState(fd)
	if err != nil {
		return "", err
	}
	defer term.Restore(fd, state) //nolint:errcheck // it only matters after an interrupt, when nothing more can be done
	defer fmt.Fprintln(s.Err)
	return s.ask(prompt+": ", func() (string, error) {
		secret, err := term.ReadPassword(fd)
		return string(secret), err
	})
}

// ask prompts and reads. An interrupt ends it with context.Canceled, which a blocked read cannot notice.
func (s *Streams) ask(prompt string, read func() (string, error)) (string, error) {
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Fprint(s.Err, Safe(prompt))
	var answer string
	done := make(chan error, 1)
	go func() {
		var err error
		answer, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return answer, err
	case <-interrupted.Done():
		return "", interrupted.Err()
	}
}

// CanAsk says whether somebody is there to answer a question.
func (s *Streams) CanAsk() bool {
	_, ok := terminal(s.In)
	return ok
}

// Confirm asks a question whose answer is no unless it is y or yes.
func (s *Streams) Confirm(question string) (bool, error) {
	if !s.CanAsk() {
		return false, ErrNoTerminal
	}
	answer, err := s.ask(question+" [y/N] ", func() (string, error) { return bufio.NewReader(s.In).ReadString('\n') })
	if err != nil && !errors.Is(err, io.EOF) {
		return false, err
	}
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes", nil
}

func terminal(stream any) (fd int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}
