package heap

import (
	"slices"
	"testing"

	"cgt/eval/budget"
)

// In 0.16 the rare heap 13932 follows 3604, and in 0.376 the rare heap 72484 follows 58414. So each ends a run with a wrong guess.
func TestRunsOfGuessesKeepTheMexRule(t *testing.T) {
	for _, c := range []struct {
		spelled
		from, heaps int
	}{
		{spelled{once: "016"}, 8000, 26_000}, {spelled{once: "0376"}, 70_000, 74_000}, {spelled{once: "0354"}, 8000, 16_000},
		{spelled{once: "0454"}, 8000, 14_000}, {spelled{once: "4", unequal: true}, 92_000, 94_000},
	} {
		o := c.rules(t)
		o.Grundy(integer(c.heaps))
		if method, ok := o.method.(*sparseMethod); !ok || method.provedEnd <= c.from {
			t.Fatalf("%s has had no run", c.spelled)
		}
		c.checkMexRule(t, o.narrow, c.from)
	}
}

func TestRunsOfGuessesAreTheSameOnAnyNumberOfCores(t *testing.T) {
	code, _ := ParseCode("0.376")
	one, many := newOctal(code, budget.New(budget.Limits{Jobs: 1})), newOctal(code, budget.New(budget.Limits{Jobs: 5}))
	one.Grundy(integer(120_000))
	for heap := 7; heap < 120_000; heap += 997 {
		many.Grundy(integer(heap))
	}
	many.Grundy(integer(120_000))
	if !slices.Equal(one.narrow, many.narrow) || one.steps != many.steps {
		t.Errorf("the values differ, or the steps: %d and %d", one.steps, many.steps)
	}
}
