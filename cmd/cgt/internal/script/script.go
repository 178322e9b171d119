// Package script runs one script from start to end.
package script

import (
	"context"
	"errors"
	"os"
	"strings"

	"cgt/cmd/cgt/internal/command"
	"cgt/cmd/cgt/internal/console"
	"cgt/cmd/cgt/internal/files"
	"cgt/eval"
	"cgt/lang"
)

// Run runs the code of -e, or the file that is the first operand, or standard input.
func Run(call *command.Call) error {
	screen := call.Screen
	ctx, cancel := command.WithTimeout(command.Interruptible(screen), call.TimeLimit())
	defer cancel()
	config := call.ScreenConfig()
	source, err := readScript(ctx, call, &config)
	if err != nil {
		return err
	}
	if console.IsTerminal(os.Stdin) {
		config.Ask = screen.Asker(ctx, os.Stdin)
	}
	session := eval.NewSession(config)
	defer screen.ShowProgress(session.Progress)()
	err = session.Execute(ctx, source)
	if err == nil && errors.Is(ctx.Err(), context.Canceled) {
		return files.StopFor(ctx) // The interrupt came in the last step, such as a prompt of play.
	}
	return err
}

// readScript returns the script, and gives config the arguments and the input that are left for it.
func readScript(ctx context.Context, call *command.Call, config *eval.Config) (*lang.Source, error) {
	if call.Code != nil {
		config.Args, config.Stdin = call.Operands, os.Stdin
		return lang.NewSource("<command>", []byte(call.Code.Text())), nil
	}
	path := "-"
	if len(call.Operands) > 0 {
		path, config.Args = call.Operands[0], call.Operands[1:]
	}
	if path == "-" {
		data, err := files.Read(ctx, "standard input", os.Stdin)
		return lang.NewSource("<stdin>", data), err
	}
	config.Stdin = os.Stdin
	data, err := files.ReadFile(ctx, path)
	if err != nil {
		return nil, command.Misuse(withCodeHint(err, path))
	}
	return lang.NewSource(path, data), nil
}

// withCodeHint helps someone who has written code where the name of a file belongs.
func withCodeHint(err error, path string) error {
	if errors.Is(err, os.ErrNotExist) && strings.ContainsAny(path, "({|*+") && !strings.HasSuffix(path, ".cgt") {
		return errors.Join(err, errors.New("to run this as code, put -e before it"))
	}
	return err
}
