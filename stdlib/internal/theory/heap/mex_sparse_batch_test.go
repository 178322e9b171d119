package heap

import "testing"

func TestBatchesInASparseSpaceKeepTheMexRule(t *testing.T) {
	const heaps = 24_000
	// The last is Grundy's game.
	for _, s := range []spelled{{once: "06"}, {once: "037"}, {once: "014"}, {once: "4", unequal: true}} {
		o := s.rules(t)
		o.Grundy(integer(heaps))
		if method, ok := o.method.(*sparseMethod); !ok || method.mask == 0 || method.batchEnd == 0 {
			t.Fatalf("%s has had no batch in a sparse space", s)
		}
		s.checkMexRule(t, o.narrow, leastBatched)
	}
}

// checkMexRule tries every move of each heap from the given one on.
func (s spelled) checkMexRule(t *testing.T, g []uint16, from int) {
	t.Helper()
	reachedBy := make([]int, 1<<16)
	for n := from; n < len(g); n++ {
		for taken := range s.once {
			digit, left := s.digit(taken), n-taken
			if digit&2 != 0 {
				reachedBy[g[left]] = n
			}
			for a := 1; digit&4 != 0 && (2*a < left || 2*a == left && !s.unequal); a++ {
				reachedBy[g[a]^g[left-a]] = n
			}
		}
		want := 0
		for reachedBy[want] == n {
			want++
		}
		if int(g[n]) != want {
			t.Fatalf("heap %d of %s has value %d, want %d", n, s, g[n], want)
		}
	}
}
