// Package ui is everything that vane shows to a person or asks of one. Data goes to standard output
// and remarks to standard error, and no text from a chain or a file can steer the terminal.
package ui

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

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
	fmt.Fprint(s.Err, Safe(prompt), ": ")
	defer fmt.Fprintln(s.Err)
	secret, err := term.ReadPassword(fd)
	return string(secret), err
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
	fmt.Fprint(s.Err, Safe(question), " [y/N] ")
	answer, _ := bufio.NewReader(s.In).ReadString('\n') // the end of input is a no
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
