package specialise

import (
	"slices"
	"unicode/utf8"

	"cgt/eval/internal/fast/machine"
	"cgt/eval/number"
	"cgt/lang"
)

// operand is what an expression gives while it is compiled. Only a word is there when the program runs.
type operand interface{ isOperand() }

type (
	// word is a value in a register.
	word struct {
		machine.Slot
		isConstant bool
		value      int64
		// changes says that the register is a variable's, and so may be assigned while the word is in use.
		changes bool
		// itemOf is set for the item of a loop over a subset, whose bit is in the next register.
		itemOf *machine.Type
		// isNew marks a list that has just been made, and has no name yet.
		isNew bool
	}

	// literal is a list whose items are known one by one.
	literal []operand

	span struct{ first, last word }

	// sum is a sum of games, of which at least one is a position or no integer.
	sum []term

	// closure is a function or a ruleset. It has the names of the host, or else of a scope.
	closure struct {
		syntax *lang.Def
		host   Function
		scope  *scope
	}

	builtin string

	// nimHeap is a call of nim with its value, which serves only in a sum.
	nimHeap struct{ value word }

	// misereGame is a position under misère play.
	misereGame struct{ term }
)

// term is a position, or if it has no ruleset, its one argument: an integer or a canonical form.
type term struct {
	ruleset  Function
	args     []word
	negative bool
}

func (word) isOperand()       {}
func (literal) isOperand()    {}
func (span) isOperand()       {}
func (sum) isOperand()        {}
func (*closure) isOperand()   {}
func (builtin) isOperand()    {}
func (nimHeap) isOperand()    {}
func (misereGame) isOperand() {}

func (w word) bit() word { return word{Slot: machine.Slot{Register: w.Register + 1, Type: w.itemOf}} }

func (w word) is(value int64) bool { return w.isConstant && w.value == value }

func (w word) asNew() word {
	w.isNew = true
	return w
}

func (s sum) hasPosition() bool {
	return slices.ContainsFunc(s, func(t term) bool { return t.ruleset != nil })
}

func kindOf(x operand) machine.Kind {
	switch x := x.(type) {
	case word:
		return x.Type.Plain().Kind
	case literal, span, lazy:
		return machine.List
	case quotient:
		return machine.Int
	}
	return machine.Form
}

func isNothing(x operand) bool { return kindOf(x) == machine.Nothing }

// mapWords returns x with each of its words replaced.
func mapWords(x operand, image func(word) word) operand {
	switch x := x.(type) {
	case word:
		return image(x)
	case span:
		return span{image(x.first), image(x.last)}
	case quotient:
		return quotient{image(x.dividend), image(x.divisor)}
	case literal:
		return literal(mapped(x, func(item operand) operand { return mapWords(item, image) }))
	case sum:
		return sum(mapped(x, func(t term) term { return term{t.ruleset, mapped(t.args, image), t.negative} }))
	case nimHeap:
		return nimHeap{image(x.value)}
	case misereGame:
		return misereGame{term{x.ruleset, mapped(x.args, image), x.negative}}
	}
	return x
}

func mapped[T, U any](items []T, image func(T) U) []U {
	images := make([]U, len(items))
	for i, item := range items {
		images[i] = image(item)
	}
	return images
}

// settled returns a word that no later assignment changes.
func (c *compiler) settled(w word) word {
	if w.changes {
		return c.compute(w.Type, machine.Move, 0, w)
	}
	return w
}

func (c *compiler) allSettled(x operand) operand { return mapWords(x, c.settled) }

func (c *compiler) typeOf(x operand) *machine.Type {
	switch x := x.(type) {
	case word:
		return x.Type
	case span:
		return machine.RangeType
	case quotient:
		return machine.IntType
	case literal:
		t := machine.ListWith(len(x), func(i int) *machine.Type { return c.typeOf(x[i]) })
		if t == nil {
			c.refuse("this list has items of too many types")
		}
		return t
	case sum:
		if x.hasPosition() {
			return machine.FormType
		}
		// A sum of values is a plain number if they are, and otherwise has a form that no word can hold.
		return machine.IntType
	}
	c.refuse("a function, a graph, a heap of Nim or a game in misere play is used as data")
	return nil
}

// whole returns x in a register.
func (c *compiler) whole(x operand) word {
	x = c.forced(x)
	return c.as(x, c.typeOf(x))
}

// plain is whole, but gives the list that a member or a subset stands for.
func (c *compiler) plain(x operand) word {
	w := c.whole(x)
	return c.as(w, w.Type.Plain())
}

func (c *compiler) asInt(x operand) word { return c.as(x, machine.IntType) }

// as returns x as a word of the type. That must be at least as wide, unless an integer is wanted of a game.
func (c *compiler) as(x operand, t *machine.Type) word {
	switch x := x.(type) {
	case word:
		return c.convert(x, t)
	case span:
		return c.convert(c.compute(machine.RangeType, machine.Span, 0, x.first, x.last), t)
	case literal:
		if t.Kind == machine.Subset && len(x) == 0 {
			return c.constant(t, 0)
		}
		if !t.Keyed && (t.Kind == machine.List || t.Kind == machine.Tuple && len(t.Fields) == len(x)) {
			return c.gather(x, t)
		}
	case sum:
		if t.Kind == machine.Form {
			return c.form(x)
		}
		if !x.hasPosition() {
			return c.convert(c.total(x), t)
		}
	case quotient:
		return c.convert(c.exact(x), t)
	case lazy:
		return c.as(x.build(c), t)
	}
	c.refuse("a %s is needed here, and this is none", describe(t))
	return word{}
}

func (c *compiler) gather(items literal, t *machine.Type) word {
	words := make([]word, len(items))
	for i, item := range items {
		words[i] = c.as(item, t.At(i))
	}
	if !slices.ContainsFunc(words, func(w word) bool { return !w.isConstant }) {
		return c.constant(t, c.program.Pool.Add(mapped(words, func(w word) int64 { return w.value })))
	}
	return c.compute(t, machine.Gather, c.group(words))
}

func (c *compiler) group(words []word) int { return enlist(&c.program.Groups, slotsOf(words)) }

func slotsOf(words []word) []machine.Slot {
	return mapped(words, func(w word) machine.Slot { return w.Slot })
}

// total adds up values that must be integers.
func (c *compiler) total(values sum) word {
	total := c.integer(0)
	for _, t := range values {
		op := machine.Add
		if t.negative {
			op = machine.Subtract
		}
		total = c.calculate(op, total, t.args[0])
	}
	return total
}

func (c *compiler) convert(w word, t *machine.Type) word {
	from := w.Type
	switch joined := machine.Join(from, t); {
	case from.Kind == machine.Game && t.Kind == machine.Int:
		return c.compute(t, machine.Integer, 0, w)
	case t.Kind == machine.Form && (from.Kind == machine.Game || from.Kind == machine.Int && w.isConstant):
		return c.form(termsOf(w))
	case joined == nil || !joined.Fits(t):
		c.refuse("a %s is needed here, and this is a %s", describe(t), describe(from))
	case from.Fits(t):
		w.Type = t
		return w
	case t.Kind == machine.Subset:
		return c.constant(t, 0) // The list has no items.
	case from.Kind == machine.Member:
		return c.convert(c.compute(from.Plain(), machine.MemberOf, enlist(&c.program.Universes, from.Universe), w), t)
	case w.isConstant && from.Kind == machine.Char:
		return c.constant(t, c.program.Pool.Add([]int64{w.value}))
	case w.isConstant && from.Kind == machine.Int:
		return c.constant(t, int64(c.games.Number(number.Int(w.value))))
	}
	return c.compute(t, machine.Convert, enlist(&c.program.Types, from, t), w)
}

// common returns the narrowest type that has the values of both.
func (c *compiler) common(a, b *machine.Type) *machine.Type {
	isGame := func(t *machine.Type) bool { return t.Kind == machine.Int || t.Kind == machine.Game }
	joined := machine.Join(a, b)
	switch {
	case joined != nil:
		return joined
	case a.Kind == machine.Form && isGame(b), b.Kind == machine.Form && isGame(a):
		return machine.FormType
	}
	c.refuse("this is sometimes a %s and sometimes a %s", describe(a), describe(b))
	return nil
}

func describe(t *machine.Type) string {
	t = t.Plain()
	if t.Keyed {
		return "set or map"
	}
	if t.Kind == machine.List && t.Item.Kind != machine.Nothing {
		return "list (of " + describe(t.Item) + ")"
	}
	return [...]string{
		machine.Nothing: "value", machine.Int: "whole number", machine.Bool: "boolean", machine.Player: "player",
		machine.Char: "string", machine.String: "string", machine.Game: "game", machine.Form: "position",
		machine.Object: "graph", machine.Grid: "grid", machine.List: "list", machine.Tuple: "mixed list",
	}[t.Kind]
}

func isForm(t *machine.Type) bool { return t.Kind == machine.Form }

func isSequence(x operand) bool {
	kind := kindOf(x)
	return kind == machine.List || kind == machine.String || kind == machine.Char || kind == machine.Tuple
}

func termsOf(value word) sum {
	if value.is(0) {
		return sum{}
	}
	return sum{{args: []word{value}}}
}

func (c *compiler) boolean(b bool) word {
	if b {
		return c.constant(machine.BoolType, 1)
	}
	return c.constant(machine.BoolType, 0)
}

func (c *compiler) text(s string) word {
	if !utf8.ValidString(s) {
		c.refuse("this string is not UTF-8")
	}
	codes := mapped([]rune(s), c.program.Pool.Code)
	if len(codes) == 1 {
		return c.constant(machine.CharType, codes[0])
	}
	return c.constant(machine.StringType, c.program.Pool.Add(codes))
}
