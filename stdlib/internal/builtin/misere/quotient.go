package misere

import (
	"math"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/heap"
	"cgt/stdlib/internal/theory/misere"
	"cgt/stdlib/internal/theory/quotient"
	"cgt/stdlib/internal/value/kind"
)

// Where no theorem can end the work, it ends at this heap unless the user names another.
const defaultMaxHeap, defaultPartizanHeap = 100, 12

func quotientBuiltins(play func(*eval.Call) *miserePlay) []*eval.Builtin {
	return []*eval.Builtin{{
		Signatures: []string{"quotient(rules[, max_heap])"},
		Summary:    "The misere quotient of a heap game: the classes of positions that no position tells apart.",
		Details: "Its fields are order; elements, which are words such as \"ab^2\"; losing, the classes of the P-positions; " +
			"table, the products in the order of elements; generators, relations and presentation; heaps, the class of " +
			"each heap from 0 on; and complete, which says that it is proved for all heaps. If so, the classes of the " +
			"heaps repeat with period from heap start on; if not, those two are 0. " +
			"Without max_heap it goes on until it is complete, but only to heap 100 where no theorem could show that, " +
			"as for your own ruleset. " +
			"A partizan ruleset goes to heap 12 unless you name another. Its quotient also has outcomes, one for each element, and proved. " +
			"If that is false, the relations and the classes of the heaps were only seen to hold, and there is no order or table.",
		Example: "> q = quotient(kayles)\n> [q.order, len(q.losing), q.complete, q.period, q.start]\n[40, 9, true, 12, 71]\n" +
			"> quotient(nim, 3).presentation\n<a, b | a^2 = 1, b^3 = b>",
		Pure: true,
		Run:  func(c *eval.Call) eval.Value { return play(c).quotient(c) },
	}, {
		Signatures: []string{"class_of(q, g)"},
		Summary:    "The element of the quotient q that holds the position g.",
		Details:    "The position is a sum of heaps that q covers, with or without misere.",
		Example:    "> q = quotient(kayles)\n> class_of(q, kayles(2, 2))\nb^2\n> class_of(q, kayles(2, 2)) in q.losing\ntrue",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			return eval.String(quotientArgument(c, c.Args[0], "first").nameOf(c, c.Args[1]))
		},
	}, {
		Signatures: []string{"misere_equivalent(g, h[, q])"},
		Summary:    "Whether two positions of a heap game have the same misere outcome beside every position of that game.",
		Details: "This asks less than ==, and is quick for heaps of any size if the quotient is complete. " +
			"Given a quotient q, it compares them beside the positions that q covers. That is how to ask about " +
			"your own ruleset, or a game whose quotient is infinite.",
		Example: "> [misere_equivalent(kayles(71), kayles(83)), misere_equivalent(kayles(2, 2), kayles(0))]\n[true, false]",
		Run: func(c *eval.Call) eval.Value {
			if len(c.Args) == 2 {
				return eval.Bool(play(c).Equivalent(play(c).game(c, c.Args[0]).body, play(c).game(c, c.Args[1]).body))
			}
			return eval.Bool(quotientArgument(c, c.Args[2], "third").joins(c, c.Args[0], c.Args[1]))
		},
	}}
}

func quotientArgument(c *eval.Call, v eval.Value, place string) classifier {
	q, ok := call.As[classifier](v)
	if !ok {
		c.Reject("a quotient, such as quotient(kayles), as its "+place+" argument", v)
	}
	return q
}

func (p *miserePlay) quotient(c *eval.Call) eval.Value {
	q := &misereQuotient{family: p.family(c, c.Args[0]), ruleset: c.Args[0], budget: call.Budget(c)}
	maxHeap, partizanHeap := int64(math.MaxInt32), defaultPartizanHeap
	if len(c.Args) == 2 {
		if n, ok := c.Natural(c.Args[1]).Int64(); ok {
			maxHeap = min(n, maxHeap)
		}
		partizanHeap = int(maxHeap)
	} else if !q.family.Provable() {
		maxHeap = defaultMaxHeap
	}
	if q.family.IsPartizan(min(partizanHeap, quotient.MaxPartizanHeap)) {
		return newPartizanQuotient(q, partizanHeap)
	}
	q.Quotient = storedQuotient(c, q.family, int(maxHeap))
	q.listedHeaps = len(q.Heaps)
	if maxHeap < budget.MaxItems {
		q.listedHeaps = int(maxHeap) + 1
	}
	return eval.NewObject(q)
}

func (p *miserePlay) family(c *eval.Call, ruleset eval.Value) *misere.Family {
	declaration, callable := ruleset.Declaration()
	if !callable {
		c.Reject(`a ruleset of one heap size, such as kayles or octal("0.137")`, ruleset)
	}
	heapOf := func(size number.Number) *rules.Form {
		position := c.Apply(ruleset, eval.Number(size))
		if _, ok := asMisere(position); !ok && !position.IsGame() {
			c.Failf("quotient needs a game for each heap, but heap %s gives %s", size, c.Brief(position))
		}
		return kind.Form(c, position)
	}
	// A user's function may give built-in heaps too, but not always of the size that it is given.
	if declaration.Run != nil {
		if r, _, ok := heap.Of(heapOf(number.Int(1))); ok {
			return p.Family(r)
		}
	}
	return p.FamilyOf(c.Brief(ruleset), heapOf)
}
