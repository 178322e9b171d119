package stdlib

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"cgt/eval"
	"cgt/stdlib/internal/builtin/graphs"
	"cgt/stdlib/internal/builtin/grids"
	"cgt/stdlib/internal/builtin/heaps"
	"cgt/stdlib/internal/builtin/lists"
	"cgt/stdlib/internal/builtin/maps"
	"cgt/stdlib/internal/builtin/numbers"
	"cgt/stdlib/internal/builtin/text"
	"cgt/stdlib/internal/builtin/values"
	"cgt/stdlib/internal/games"
	"cgt/stdlib/internal/proof/plain"
	"cgt/stdlib/internal/value/boards"
)

// Theorem is what a certificate has been found to prove.
type Theorem struct {
	// Claim is as the certificate has it: "outcome N", "grundy 2" or "period 12 start 71".
	Claim string `json:"claim"`
	// Game is an expression that follows the script Rules, or for a period an octal code.
	Game  string `json:"game"`
	Rules string `json:"rules"`
	// Builtin names the built-in game whose rules these are, letter for letter, or is empty.
	Builtin string `json:"builtin"`
	// Steps counts those of the proof, or for a period its values.
	Steps int `json:"steps"`
}

// Verify checks a certificate, with at most so many bytes of memory, or for 0 any number. Its rules can reach no file.
// The error is an [*eval.Error] for a limit or a fault in those rules, and else says why the certificate proves nothing.
func Verify(ctx context.Context, certificate string, memory int64) (Theorem, error) {
	c, steps, err := plain.Verifier{Library: plainLibrary, Memory: memory}.Verify(ctx, certificate)
	if err != nil {
		return Theorem{}, err
	}
	return Theorem{strings.Join(c.Claim, " "), c.Game, c.Rules, builtinWith(c.Rules), steps}, nil
}

func builtinWith(rules string) string {
	files, _ := fs.Glob(games.Files, "*/*.cgt") // Only a malformed pattern is an error.
	for _, file := range files {
		if source, _ := games.Files.ReadFile(file); strings.TrimSpace(string(source)) == rules {
			name, _, _ := strings.Cut(path.Base(file), ".")
			return name
		}
	}
	return ""
}

// plainLibrary is all that the rules in a certificate may use. It has no built-in game, and nothing with an effect.
func plainLibrary() eval.Library {
	builtins := slices.Concat(values.Builtins(), grids.Builtins(), graphs.Builtins(), numbers.Builtins(), numbers.IntegerBuiltins(),
		lists.Builtins(), maps.Builtins(), text.Builtins(), []*eval.Builtin{heaps.Impartial()})
	return eval.Library{Builtins: slices.DeleteFunc(builtins, func(b *eval.Builtin) bool { return !b.Pure }), AsGrid: boards.ToGrid}
}
