package stdlib_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"cgt/stdlib"
)

func TestImpartialVariantsAreCertified(t *testing.T) {
	t.Parallel()
	games := []string{
		"domino(3, 4)", "clobber(3, 3)", "nogo(2, 3)", `toads_and_frogs("tt..ff")`, "snort(path_graph(5))", "cutcake(3, 4)", "{3|1} - {2||1|0} + ^",
		"-7", "3/4", "-domino(2, 3) + nim(2) + 1", `impartial(clobber("xox")) - clobber("xxo")`,
	}
	random := rand.New(rand.NewPCG(20, 7))
	for range 20 {
		board := regexp.MustCompile("c").ReplaceAllStringFunc("cccc|cccc|cccc", func(string) string { return string(".xoxo"[random.IntN(5)]) })
		games = append(games, fmt.Sprintf("clobber(%q)", board))
	}
	for _, game := range games {
		certificate := certificateOf(t, "certify(impartial("+game+"))")
		theorem := verified(t, certificate)
		holdToSolvers(t, theorem)
		if want := "grundy " + certificateOf(t, "grundy(impartial("+game+"))"); theorem.Claim+"\n" != want {
			t.Errorf("impartial(%s) has %s, and not %s", game, want, theorem.Claim)
		}
		forged := resealed(strings.Replace(certificate, theorem.Claim, "grundy 9", 1))
		if _, err := stdlib.Verify(t.Context(), forged, 0); err == nil {
			t.Errorf("impartial(%s) is proved to be *9", game)
		}
	}
	holdToSolvers(t, verified(t, certificateOf(t, "certify(impartial(domino(3, 3)) + domino(2, 3))")))
}
