package stdlib

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"cgt/lang"
	"cgt/stdlib/internal/games"
)

// The solvers in Go are tested against these files, so the rules of a game cannot change unless one of them does.
func TestAChangeOfRulesIsWeighedAgainstStoredResults(t *testing.T) {
	t.Parallel()
	const ledger = "testdata/rules.sums"
	var lines []string
	err := fs.WalkDir(games.Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, _ := fs.ReadFile(games.Files, path)
		file, err := lang.Parse(context.Background(), lang.NewSource(path, text))
		if err == nil {
			sum := sha256.Sum256((&lang.Def{Body: file.Body}).Meaning())
			lines = append(lines, fmt.Sprintf("%s %x\n", path, sum[:8]))
		}
		return err
	})
	if err == nil && *update {
		err = os.WriteFile(ledger, []byte(strings.Join(lines, "")), 0o600)
	}
	recorded, readErr := os.ReadFile(ledger)
	if err != nil || readErr != nil || len(lines) == 0 {
		t.Fatal(len(lines), err, readErr)
	}
	for _, line := range lines {
		path, _, _ := strings.Cut(line, " ")
		if strings.Contains("\n"+string(recorded), "\n"+path+" ") && !strings.Contains(string(recorded), line) {
			t.Errorf("%s has changed. If any position may have another answer, raise rulesVersion in stored.go. Then run go test ./stdlib -update", path)
		}
	}
}

func TestTheStoredBuiltinsArePure(t *testing.T) {
	t.Parallel()
	for _, b := range Library().Builtins {
		if b.Stored && !b.Pure {
			t.Errorf("%s is stored, but not pure", b.Name())
		}
	}
}
