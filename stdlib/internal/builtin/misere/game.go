package misere

import (
	"cmp"

	"cgt/eval"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/lang"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/misere"
	"cgt/stdlib/internal/value/kind"
)

// miserePlay is the convention that the player who cannot move wins.
type miserePlay struct {
	space *rules.Space
	*misere.Solver
}

// game returns a game, or a misere game, under misere play.
func (p *miserePlay) game(c *eval.Call, v eval.Value) *misereGame {
	if g, ok := asMisere(v); ok {
		return g
	}
	if text, ok := v.AsString(); ok {
		f, err := p.Read(text)
		if err != nil {
			c.Failf(`%s is no misere game in the notation "*[2#0]": %s`, c.Brief(v), err)
		}
		return &misereGame{play: p, body: f}
	}
	added, apart := c.Readings(v)
	g := &misereGame{play: p, body: apart}
	if added != apart {
		g.added = added
	}
	return g.agreed(c)
}

// misereGame is a form under misere play.
type misereGame struct {
	play *miserePlay
	body *rules.Form
	// added is the form with its numbers added up, if that is another game with the same outcome.
	added *rules.Form
}

var _ interface {
	eval.Operand
	eval.Equatable
	eval.Reducible
	eval.Saveable
} = (*misereGame)(nil)

func asMisere(v eval.Value) (*misereGame, bool) { return call.As[*misereGame](v) }

func (*misereGame) Type() string { return "misere game" }

func (*misereGame) Fields() []string { return []string{"form"} }

func (g *misereGame) Field(string) eval.Value { return eval.Form(g.play.space, g.body) }

func (g *misereGame) Key() eval.Value { return eval.Int(int(g.play.space.Identity(g.body))) }

func (g *misereGame) Write(w *rules.Writer) { g.write(w, g.body) }

func (g *misereGame) WriteSource(o *eval.Outline) bool {
	g.write(o.Writer, o.Part(g.body))
	return true
}

func (g *misereGame) WriteValue(w *rules.Writer) { g.write(w, g.play.Simplest(g.body)) }

// write keeps the numbers in a sum apart, since they would be added up on being read.
func (g *misereGame) write(w *rules.Writer, f *rules.Form) {
	space := g.play.space
	var summands []*rules.Form
	var counts []number.Number
	var numbers number.Number
	space.Summands(f, func(summand *rules.Form, count number.Number) {
		if count.Sign() < 0 {
			summand, count = space.Neg(summand), count.Neg()
		}
		if value, ok := summand.Canonical(); ok && value.IsNumber() {
			numbers = numbers.Add(count)
		}
		summands, counts = append(summands, summand), append(counts, count)
	})
	once := number.Int(1)
	if numbers.Cmp(once) <= 0 {
		summands, counts = []*rules.Form{f}, []number.Number{once}
	}
	w.Separated(len(summands), " + ", func(i int) {
		if counts[i].Cmp(once) != 0 {
			w.Write(counts[i].String() + " * ")
		}
		w.Write("misere(")
		w.Form(summands[i])
		w.Write(")")
	})
}

// ValueKey sorts impartial games by birthday, and before the others, which go by their forms.
func (g *misereGame) ValueKey() eval.Value {
	space := g.play.space
	if !g.play.Impartial(g.body) {
		return eval.List([]eval.Value{eval.Int(1), eval.String(space.Brief(g.body)), g.Key()})
	}
	canonical := g.play.Canonical(g.body)
	return eval.List([]eval.Value{eval.Int(0), eval.Number(g.play.Birthday(g.body)),
		eval.String(space.Brief(canonical)), eval.Int(int(space.Identity(canonical)))})
}

func (g *misereGame) Equals(c *eval.Call, other eval.Value) bool {
	if other.IsGame() {
		g.failMixed(c, "compare", "with", other)
	}
	h, ok := asMisere(other)
	if !ok {
		return false
	}
	const what = "misere equality"
	return g.play.space.Identity(g.body) == g.play.space.Identity(h.body) ||
		g.play.Equal(g.impartialForm(c, what), h.impartialForm(c, what))
}

func (g *misereGame) failMixed(c *eval.Call, verb, joint string, normal eval.Value) {
	c.Failf("cannot %s %s, which is under misere play, %s %s, which is under normal play: write misere(%[4]s)",
		verb, c.Brief(eval.NewObject(g)), joint, c.Brief(normal))
}

func (g *misereGame) Operate(c *eval.Call, a eval.Value, op lang.Op, b eval.Value) eval.Value {
	other := a
	if first, _ := asMisere(a); first == g {
		other = b
	}
	h, isMisere := asMisere(other)
	n, isNumber := other.AsNumber()
	switch {
	case op == lang.Plus && isMisere:
		return g.combine(c, h, func(a, b *rules.Form) *rules.Form { return c.Space().Sum(a, b) })
	case op == lang.Plus && isNumber && n.Sign() == 0:
		// Totals start from 0, which has no moves under either rule.
		return eval.NewObject(g)
	case op == lang.Plus && other.IsGame():
		g.failMixed(c, "add", "and", other)
	case op == lang.Plus:
		c.Reject("another misere game", other)
	case op == lang.Minus:
		c.Failf("a misere game has no negative, since g - g need not equal 0 under misere play; " +
			"misere(-g) is g with the players swapped")
	case op != lang.Times:
		c.Reject("a number", eval.NewObject(g))
	case !isNumber || !n.IsInt() || n.Sign() < 0:
		c.Reject("a number of copies, 0 or more, for a misere game", other)
	}
	return g.combine(c, g, func(f, _ *rules.Form) *rules.Form { return c.Space().Times(n, f) })
}

// impartialForm returns the form, for something that only an impartial game has.
func (g *misereGame) impartialForm(c *eval.Call, what string) *rules.Form {
	if !g.play.Impartial(g.body) {
		c.Failf("%s needs an impartial game, but %s is partizan", what, c.Space().Brief(g.body))
	}
	return g.body
}

// agreed returns g, which has its numbers apart, unless adding them first changes who wins.
func (g *misereGame) agreed(c *eval.Call) *misereGame {
	if g.added == nil {
		return g
	}
	added := &misereGame{play: g.play, body: g.added}
	if added.Outcome(c) == g.Outcome(c) {
		return g
	}
	kind.FailSpellings(c, c.Brief(eval.NewObject(added)), g.spellingApart(c), "the outcome "+added.Outcome(c), "the outcome "+g.Outcome(c))
	return nil
}

// spellingApart returns a way to write g that has one reading, with its numbers apart.
func (g *misereGame) spellingApart(c *eval.Call) string {
	space, spelling := c.Space(), c.Brief(eval.NewObject(g))
	space.Summands(g.body, func(summand *rules.Form, _ number.Number) {
		if space.Anatomy(summand).IsLiteral {
			spelling = "misere(form(" + space.Brief(g.body) + "))"
		}
	})
	return spelling
}

// combine returns the misere game that build makes of g and h, in each reading.
func (g *misereGame) combine(c *eval.Call, h *misereGame, build func(a, b *rules.Form) *rules.Form) eval.Value {
	made := &misereGame{play: g.play, body: build(g.body, h.body)}
	if g.added != nil || h.added != nil {
		made.added = build(cmp.Or(g.added, g.body), cmp.Or(h.added, h.body))
	}
	return eval.NewObject(made.agreed(c))
}

func (g *misereGame) Outcome(*eval.Call) string {
	var winners rules.Player
	for _, first := range []rules.Player{rules.Left, rules.Right} {
		if g.play.Wins(g.body, first) {
			winners |= first
		}
	}
	return outcomeOf(winners)
}

func outcomeOf(winners rules.Player) string {
	return [...]string{0: "P", rules.Left: "L", rules.Right: "R", rules.Both: "N"}[winners]
}
