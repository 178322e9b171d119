// Package verify is the command that checks a certificate.
package verify

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/posener/complete"

	"cgt/cmd/cgt/internal/command"
	"cgt/cmd/cgt/internal/files"
	"cgt/eval"
	"cgt/eval/display"
	"cgt/lang"
	"cgt/stdlib"
)

// A stranger's rules may run for ever, so these hold where the flags set no limits.
const (
	defaultTime   = 10 * time.Minute
	defaultMemory = 4 << 30
)

// Command is cgt verify.
func Command() command.Command {
	return command.Command{
		Name: "verify", Operands: "FILE", Summary: "check a certificate that certify has written",
		Complete: complete.PredictFiles("*"), Run: run,
	}
}

func run(call *command.Call) error {
	if len(call.Operands) != 1 {
		return command.WrongUsage(errors.New("verify needs one certificate, as in: cgt verify domino.proof"))
	}
	ctx, cancel := command.WithTimeout(command.Interruptible(call.Screen), cmp.Or(call.TimeLimit(), defaultTime))
	defer cancel()
	memory := call.Config().Memory
	if call.Memory == 0 && memory > defaultMemory {
		call.Memory = defaultMemory
		memory = call.Config().Memory
	}
	path := call.Operands[0]
	var data []byte
	var err error
	if path == "-" {
		path = "standard input"
		data, err = files.Read(ctx, path, os.Stdin)
	} else {
		data, err = files.ReadFile(ctx, path)
	}
	if err != nil {
		return command.Misuse(err)
	}
	theorem, err := stdlib.Verify(ctx, lang.Decode(data), memory)
	if err != nil {
		return refusal(path, err)
	}
	if call.Config().Format == eval.JSON {
		object, _ := json.Marshal(theorem) // Strings and numbers always encode.
		call.Screen.Print(string(object))
	} else {
		call.Screen.Print(statement(theorem))
	}
	return nil
}

// refusal tells a certificate that is wrong from one whose check was stopped.
func refusal(path string, cause error) error {
	fault, ok := errors.AsType[*eval.Error](cause)
	switch {
	case !ok:
		return fmt.Errorf("%s is rejected: %s", path, display.Printable(cause.Error()))
	case fault.Kind != eval.Fault:
		return &files.Stop{Kind: fault.Kind, Message: path + " is not verified: " + fault.Message}
	}
	return fmt.Errorf("%s is rejected, since its rules fail: %s", path, display.Printable(fault.Message))
}

var outcomes = map[string]string{
	"L": "Left wins, whoever starts", "R": "Right wins, whoever starts", "N": "the first player wins", "P": "the second player wins",
}

// statement says what has been proved. All that came from the certificate is indented, so that it cannot pass for cgt's words.
func statement(t stdlib.Theorem) string {
	claim := strings.Fields(t.Claim)
	if claim[0] == "period" {
		return fmt.Sprintf("Verified from %d values: the Grundy values of the octal game %s have period %s from heap %s on.\n"+
			"No shorter period and no earlier start would do.", t.Steps, t.Game, claim[1], claim[3])
	}
	says := "the Grundy value is " + claim[1] + " (the game equals *" + claim[1] + ")"
	if claim[0] == "outcome" {
		says = outcomes[claim[1]] + " (outcome " + claim[1] + ")"
	}
	text := fmt.Sprintf("Verified in %d steps: in normal play, %s in\n%s", t.Steps, says, indented(t.Game))
	switch {
	case t.Builtin != "":
		text += "by these rules, which are those of the built-in " + t.Builtin + ":\n"
	case t.Rules != "":
		text += "by these rules, which are the certificate's own, so read them:\n"
	}
	return text + indented(t.Rules)
}

func indented(text string) string {
	var lines strings.Builder
	for line := range strings.Lines(text) {
		lines.WriteString(strings.TrimRight("  "+display.Printable(line), " ") + "\n")
	}
	return lines.String()
}
