package fast_test

import (
	"testing"

	"cgt/eval"
	"cgt/eval/internal/run"
	"cgt/lang"
)

func BenchmarkValues(b *testing.B) {
	for name, code := range map[string]string{
		"domineering": `ruleset r(b); left r(c) for c in rewrite(b, ".|.", "#|#"); right r(c) for c in rewrite(b, "..", "##"); end
			value(r(grid(5, 6)))`,
		"clobber": `ruleset r(b); left r(c) for c in rewrite(b, "xo", ".x", "all"); right r(c) for c in rewrite(b, "ox", ".o", "all"); end
			value(r("xoxo|oxox|xoxo|oxox"))`,
		"toads": `ruleset r(b); left r(c) for c in rewrite(b, "t.", ".t") + rewrite(b, "tf.", ".ft")
			right r(c) for c in rewrite(b, ".f", "f.") + rewrite(b, ".tf", "ft."); end
			value(r("ttttt.....fffff"))`,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				err := newSubject(run.WhereItPays, eval.Config{Jobs: 1}).Run(b.Context(), lang.NewSource("bench", []byte(code)))
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
