package fast_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"cgt/eval"
	"cgt/eval/internal/run"
)

// operands has ordinary and awkward values of each kind that a machine holds.
var operands = []string{
	"0", "1", "(-3)", "7", "9223372036854775807", "true", "left", "(1/2)", "(*2)", `""`, `"a"`, `"aab"`, `"a,b"`, "[]", "[2]", "[3, 0, 3]", "[-1, 1]", "[0, 1]",
	`["b", "ab"]`, `[1, "a"]`, "[[1, 2], [0]]", "[[0, 1]]", "[true, false]", "[*, 0]", "(0..1)", "(1..0)", "(-2..-1)", "set([])", "set([1, 0, 4])", `set("ab")`,
	"[:]", "[0: 5, 1: 6]", `["a": [1]]`, `grid("a.|.b")`, `grid("ba.|.#a")`, `"all"`, "abs",
}

var operations = strings.Split(`-A; not A; *A; A[1..]; A[5..]; A[0..-2]; A[0..-5]; A[-2..]; A[-2..-1]; A[4..3]; A.keys; A.values; A.pairs; A.rows; [y for y in A]; [y for [y, w] in A]
len(A); count(A); abs(A); ceil(A); mex(A); sort(A); unique(A); reverse(A); grid(A); value(A); sum(A); xor(A); min(A); max(A); all(A); any(A); cells(A)
join(A); gcd(A); lcm(A); bits(A); is_prime(A); factors(A); divisors(A); set(A); str(A); least_factor(A); subsets(A); sum(y for y in A); set(y for y in A); join(y for y in A)
A + B; A - B; A * B; A / B; A // B; A % B; 2 ** A; A ** 3; A & B; A == B; A < B; A >= B; A in B; A[B]; [A, B]; [A: B]; A..B; len(A..B); (if i == 1 then A else B end)
min(A, B); max(A, B); sum(A, B); xor(A, B); mex(A, B); bit_and(A, B); bit_or(A, B); gcd(A, B); lcm(A, B); zip(A, B); subsets(A, B); join(A, B); split(A, B); count(A, B)
cells(A, B); neighbours(A, B); neighbours(A, B, "."); put(A, B); remove(A, B); get(A, B, 0); put(A, B, 1); put(A, B, "x"); put(A, 0, B); sort([A, B]); A in [B]; product(A, B)
ray(grid("..|.."), A, B, "."); max(A, y -> 0); min(A, y -> 0); sort(A, B); sort(A, y -> 0); sort(A, y -> -y); sort(A, len); sort(A, y -> [y])
A ⊕ B; A / 2 <= B; B == A / 7; A / 3 > B / 2; A / -2 < B; A / 2 in B; ceil(A / 2); ceil(A * 5 / 3); ceil(A / B); (1..7)[A]; (A..7)[-3]
isqrt(A); floor_log2(A); bit_count(A); nim(A); ceil(A * 0.5); A / 3 // B; A * B < 1; A / 2 + B == 1; is_prime(A / 2); bits(A / 2); [A / 2, B / 1]; [1, i][A]; put([1, i], A, B)
[A, B] == [i, B]; [A, B, 1][1..]; reverse([A, B]); max(y for y in [A, B]); sum(y for y in [A, B]); [y for y in [w for w in A] + B]; [w for w in A] + B
flip(A); transpose(A); rotate(A); rotate(A, B); orient(A); orient(A, B); regions(A, B, "#"); regions(grid("a.a|aab"), A, B); (-1) ** A; [y for y in product(A, 2)]`, "\n")

func TestOperationsAgreeWithTheInterpreter(t *testing.T) {
	t.Parallel()
	plain, fast := newSubject(run.Never, eval.Config{}), newSubject(run.Always, eval.Config{})
	chance := rand.New(rand.NewPCG(1, 2))
	for _, operation := range strings.Split(strings.Join(operations, "; "), "; ") {
		for _, a := range operands {
			for i, b := range operands {
				// All pairs are tried with -seeds 5000.
				if binary := strings.Contains(operation, "B"); binary && chance.IntN(5000) >= *seeds || !binary && i > 0 {
					continue
				}
				written, named := strings.NewReplacer("A", a, "B", b).Replace(operation), "A = "+a+"; B = "+b+"; "
				code := []string{"for i in 1..2 do z = " + written, named + "for i in 1..2 do z = " + operation}[chance.IntN(2)] + " end; [z]"
				got, failed := fast.outcome(t, code)
				if failed {
					continue // Every error is the interpreter's own.
				}
				if want, _ := plain.outcome(t, code); got != want {
					t.Errorf("%s\ngot  %s\nwant %s", code, got, want)
				}
			}
		}
	}
}
