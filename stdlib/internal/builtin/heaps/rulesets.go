package heaps

import (
	"slices"

	"fmt"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/games"
	"cgt/stdlib/internal/games/takebreak"
	"cgt/stdlib/internal/slice"
	"cgt/stdlib/internal/theory/heap"
	"cgt/stdlib/internal/value/kind"
	"cgt/stdlib/internal/value/nimbers"
	"cgt/stdlib/internal/value/scripted"
)

const (
	anyHeapDetails      = call.HeapDetails + " They may be of any magnitude."
	unsolvedHeapDetails = call.HeapDetails + " No period is known, so a heap needs the values of all smaller ones."
)

// heapGames is what the built-ins of one interpreter know of heap games. All of it is made when first used.
type heapGames struct {
	catalog func(*eval.Call) *heap.Catalog
	// named has the rules behind each built-in that is a heap game.
	named map[*eval.Builtin]func(*eval.Call) heap.Periodic
}

func newCatalog(space *rules.Space) *heap.Catalog {
	catalog := heap.NewCatalog(space.Games().Budget())
	catalog.UseStore(space.Keeper())
	space.AddMemo(catalog)
	return catalog
}

func newWythoff(space *rules.Space) *heap.Wythoff {
	wythoff := heap.NewWythoff(space)
	space.AddMemo(wythoff)
	return wythoff
}

func (h *heapGames) namedBuiltins() []*eval.Builtin {
	h.named = map[*eval.Builtin]func(*eval.Call) heap.Periodic{}
	return []*eval.Builtin{
		h.declare(func(*eval.Call) heap.Periodic { return heap.Nim{} }, &eval.Builtin{
			Signatures: []string{"nim(heap, ...)"},
			Summary:    "Nim: a move takes any number of tokens from one heap.",
			Details:    anyHeapDetails + " If a size is an infinite ordinal, the result has a value and an outcome, but its moves cannot be listed.",
			Example:    "> nim(3, 4, 5)\n*2",
		}),
		h.declare(func(c *eval.Call) heap.Periodic { return heap.Lasker{Budget: call.Budget(c)} }, &eval.Builtin{
			Signatures: []string{"lasker(heap, ...)"},
			Summary:    "Lasker's Nim: a move takes tokens from one heap, or splits it in two.",
			Details:    anyHeapDetails,
			Example:    "> [lasker(n) for n in 1..8]\n[*, *2, *4, *3, *5, *6, *8, *7]",
		}),
		h.declareOctal("0.77", &eval.Builtin{
			Signatures: []string{"kayles(heap, ...)"},
			Summary:    "Kayles: a move takes one pin from a row, or two that are next to each other.",
			Details:    anyHeapDetails,
			Example:    "> [grundy(kayles(n)) for n in 0..11]\n[0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]",
		}),
		h.declareOctal("0.137", &eval.Builtin{
			Signatures: []string{"dawson(heap, ...)"},
			Summary:    "Dawson's Chess: a move takes a pin from a row, together with its neighbours.",
			Details:    anyHeapDetails,
			Example:    "> grundy_values(dawson, 10)\n[0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3]",
		}),
		h.declareOctal("0.07", &eval.Builtin{
			Signatures: []string{"dawson_kayles(heap, ...)"},
			Summary:    "Dawson's Kayles: a move takes two pins that are next to each other from a row.",
			Details:    anyHeapDetails,
			Example:    "> grundy_values(dawson_kayles, 10)\n[0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3]",
		}),
		h.declareOctal("0.007", &eval.Builtin{
			Signatures: []string{"treblecross(heap, ...)"},
			Summary:    "Treblecross as a heap game: a move takes three pins that are next to each other from a row.",
			Details:    unsolvedHeapDetails + " An empty strip of n squares, on which three crosses in a row win, is the heap n + 2.",
			Example:    "> grundy_values(treblecross, 10)\n[0, 0, 0, 1, 1, 1, 2, 2, 0, 3, 3]",
		}),
		h.declareOctal("0.6", &eval.Builtin{
			Signatures: []string{"officers(heap, ...)"},
			Summary:    "Officers: a move takes one token from a heap, and leaves the rest as one or two heaps.",
			Details:    unsolvedHeapDetails,
			Example:    "> grundy_values(officers, 10)\n[0, 0, 1, 2, 0, 1, 2, 3, 1, 2, 3]",
		}),
		h.declare(func(c *eval.Call) heap.Periodic { return h.catalog(c).GrundysGame() }, &eval.Builtin{
			Signatures: []string{"grundys_game(heap, ...)"},
			Summary:    "Grundy's game: a move splits a heap into two of different sizes.",
			Details:    unsolvedHeapDetails,
			Example:    "> winning_moves(grundys_game(8))\n[grundys_game(8) -> grundys_game(1, 7)]",
		}),
	}
}

// declare makes the built-in that of a heap game.
func (h *heapGames) declare(newRules func(*eval.Call) heap.Periodic, builtin *eval.Builtin) *eval.Builtin {
	var made heap.Periodic
	rulesOf := func(c *eval.Call) heap.Periodic {
		if made == nil {
			made = newRules(c)
		}
		return made
	}
	h.named[builtin], builtin.Pure = rulesOf, true
	builtin.Run = func(c *eval.Call) eval.Value { return heapsOf(c, rulesOf(c)) }
	return builtin
}

func (h *heapGames) declareOctal(code string, builtin *eval.Builtin) *eval.Builtin {
	builtin.Details = "It is the octal game " + code + ". " + builtin.Details
	return h.declare(func(c *eval.Call) heap.Periodic {
		return h.catalog(c).Named(builtin.Name(), parseCode(c, eval.String(code)))
	}, builtin)
}

// heapsOf returns the sum of the heaps whose sizes are the arguments.
func heapsOf(c *eval.Call, r heap.Rules) eval.Value {
	items := c.Items(call.Operands(c))
	isInfinite := func(v eval.Value) bool { _, ok := kind.AsSurreal(v); return ok }
	if _, isNim := r.(heap.Nim); isNim && slices.ContainsFunc(items, isInfinite) {
		return nimbers.Heaps(c, nimbers.Sum(c, eval.List(items)))
	}
	sizes := slice.Map(items, c.Natural)
	return eval.Form(c.Space(), heap.Form(c.Space(), r, sizes...))
}

func (h *heapGames) familyBuiltins() []*eval.Builtin {
	wythoff := call.OnFirstUse(newWythoff)
	return []*eval.Builtin{{
		Signatures: []string{"octal(code)"},
		Summary:    "The ruleset of an octal or hexadecimal game, to be called like nim.",
		Details: "Digit k after the point says what may be left of a heap when k tokens are taken from it. " +
			"It is the sum of 1 for nothing, 2 for one heap, 4 for two heaps and 8 for three, with A to F for 10 to 15. " +
			`A 4 before the point lets a heap be split without taking any. Digits in brackets repeat for ever: "0.[3]" is Nim. ` +
			"A digit may also be a set of numbers of heaps, such as {0,1,3+}, and that before the point any that only splits. " +
			"After a digit, ! makes two or more heaps all differ, = all equal, and ? not all equal.",
		Example: "> guiles = octal(\"0.15\")\n> grundy_values(guiles, 10)\n[0, 1, 1, 0, 1, 1, 2, 2, 1, 2, 2]\n> guiles(5, 10 ** 20)\n*3",
		Pure:    true,
		Run:     h.octal,
	}, {
		Signatures: []string{"subtraction(set)", "subtraction(a, b, ...)"},
		Summary:    "The ruleset in which a move takes one of these numbers of tokens from a heap, to be called like nim.",
		Example:    "> grundy_values(subtraction([1, 3, 4]), 8)\n[0, 1, 0, 1, 2, 3, 2, 0, 1]",
		Pure:       true,
		Run: func(c *eval.Call) eval.Value {
			return newHeapRuleset(h.catalog(c).Subtraction(subtractionSet(c)), "A subtraction game.")
		},
	}, {
		Signatures: []string{"wythoff(a, b[, f])"},
		Summary:    "Wythoff's game: a move takes any number of tokens from one of two heaps, or the same number from both.",
		Details: "A position of value 0 is recognised at any size. Any other needs the values of all smaller " +
			"positions, so the product of the heaps must be below about 67 million. " +
			"With a function f, a move in both heaps takes k from one and l from the other, where 0 < k <= l < f(k).",
		Example: "> winning_moves(wythoff(4, 6))\n[wythoff(4, 6) -> wythoff(3, 5)]",
		Pure:    true,
		Run: func(c *eval.Call) eval.Value {
			if len(c.Args) == 3 {
				return scripted.Variant(c, "wythoff", withFunction(c, "k -> k + 2")...)
			}
			return eval.Form(c.Space(), wythoff(c).Form(c.Natural(c.Args[0]), c.Natural(c.Args[1])))
		},
	}}
}

func parseCode(c *eval.Call, v eval.Value) heap.Code {
	text, ok := v.AsString()
	if !ok {
		if _, isNumber := v.AsNumber(); isNumber {
			c.Failf(`octal needs its code in quotes, as in octal("0.137"): without them it is the number %s`, c.Brief(v))
		}
		c.Reject(`a code in quotes, such as "0.137"`, v)
	}
	code, err := heap.ParseCode(text)
	if err != nil {
		c.Failf("%s is not an octal code: %s", c.Brief(v), err)
	}
	return code
}

func subtractionSet(c *eval.Call) []int {
	var set []int
	for _, item := range c.Items(call.Operands(c)) {
		if c.Number(item).Cmp(number.Int(heap.MaxTaken)) > 0 {
			budget.Exceed(fmt.Sprintf("this move takes too many tokens: the limit is %d", heap.MaxTaken))
		}
		tokens, ok := c.Number(item).Int64()
		if !ok || tokens < 1 {
			c.Reject("numbers of tokens to take, each an integer from 1 up", item)
		}
		set = append(set, int(tokens))
	}
	return set
}

// heapRuleset is a ruleset that octal or subtraction has made.
type heapRuleset struct {
	call.Ruleset
	rules heap.Periodic
}

func newHeapRuleset(r heap.Periodic, summary string) eval.Value {
	return eval.NewObject(&heapRuleset{call.OfHeaps(r.Name(), summary, func(c *eval.Call) eval.Value { return heapsOf(c, r) }), r})
}

// rulesOf returns the rules of v, if it is a built-in heap game or one that a built-in has made.
func (h *heapGames) rulesOf(c *eval.Call, v eval.Value) (heap.Periodic, bool) {
	if made, ok := call.As[*heapRuleset](v); ok {
		return made.rules, true
	}
	builtin, _ := v.Declaration()
	if rulesOf := h.named[builtin]; rulesOf != nil {
		return rulesOf(c), true
	}
	return nil, false
}

// octal gives a code that is hexadecimal, however it is spelled, to the tables of the catalog.
func (h *heapGames) octal(c *eval.Call) eval.Value {
	given := c.Args[0]
	if text, _ := given.AsString(); takebreak.IsGeneral(text) {
		code, err := takebreak.Parse(shortCode(text))
		if err != nil {
			c.Failf("%s is not an octal code: %s", c.Brief(given), err)
		}
		if takebreak.IsGeneral(code.String()) {
			return codedRuleset(games.Variants("octal"), "octal", code, "A take-and-break game.")
		}
		given = eval.String(code.String())
	}
	return newHeapRuleset(h.catalog(c).Octal(parseCode(c, given)), "An octal game.")
}
