package specialise

import (
	"slices"

	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/syntax"
	"cgt/eval/rules"
	"cgt/lang"
)

// Ruleset is the program of a ruleset, which is its first body, and of those that it leads to.
type Ruleset struct {
	*Code
	// Params has the types of the arguments. Where Widths is not 0, the body takes the items of a list of so many in its place.
	Params []*machine.Type
	Widths []int
	// Spreads says that there is such a list.
	Spreads bool
	// Partizan says that some moves are for one player only, or that an option may be no nimber.
	Partizan bool
	// Sums says that an option may be more than one position.
	Sums bool
	// Returns says that a position may say what game it is.
	Returns bool
	// Braces says that it may say so by its options. They are offered as its own, which is right in normal play.
	Braces bool
	// Provisional says that some code is left out until the type of a result is learnt.
	Provisional bool
	// Strides says that some loop can offer many moves at once.
	Strides bool
	// Functions has the ruleset of each body. Either all are loopy or none.
	Functions []Function
	Loopy     bool
	// formsHaveNumbers says that a sum in a register may have a computed integer in it.
	formsHaveNumbers bool
}

// CompileRuleset compiles a ruleset for arguments of these types. The parameters of the first body
// have those types, or wider ones if a move needs them.
func CompileRuleset(f Function, params []*machine.Type, widths []int, target Target) (*Ruleset, *Refusal) {
	var ruleset *Ruleset
	var variables []*variable
	code, refusal := compile(target, func(c *compiler) {
		ruleset = &Ruleset{Loopy: f.Syntax().Loopy, Widths: widths}
		c.ruleset, c.at = ruleset, Site{f.Source(), f.Syntax().Pos}
		variables = c.parameters(f)
		for i, param := range variables {
			c.admit(param, params[i])
			param.width, ruleset.Spreads = widths[i], ruleset.Spreads || widths[i] > 0
		}
		c.body(f)
	})
	if refusal != nil {
		return nil, refusal
	}
	ruleset.Code, ruleset.Params = code, mapped(variables, func(v *variable) *machine.Type { return v.typ })
	return ruleset, nil
}

// body returns the number of a ruleset's body.
func (c *compiler) body(f Function) int {
	index, known := c.bodies[f]
	if known {
		return index
	}
	index = enlist(&c.program.Bodies, machine.Body{})
	c.bodies[f], c.ruleset.Functions = index, append(c.ruleset.Functions, f)
	c.waiting = append(c.waiting, func() {
		s, body := c.begin(f)
		c.program.Bodies[index] = body
		s.isBody, s.returns = true, s.positionIs
		s.block(f.Syntax().Body)
		c.emit(machine.Return, 0)
	})
	return index
}

func (c *compiler) position(ruleset *closure, args []operand) sum {
	switch {
	case ruleset.host == nil:
		c.refuse("it defines a ruleset inside another function")
	case ruleset.syntax.Scoring:
		c.refuse("%s is a scoring ruleset", ruleset.syntax.Name.Name)
	case ruleset.syntax.Loopy && !c.isLoopy():
		c.refuse("%s is loopy", ruleset.syntax.Name.Name)
	case !ruleset.syntax.Loopy && c.isLoopy():
		c.refuse("it is loopy, and leads to %s, which is not", ruleset.syntax.Name.Name)
	case c.ruleset == nil:
		return sum{{ruleset: ruleset.host, args: mapped(args, c.exported)}}
	}
	words := c.arguments(ruleset.host, args)
	if slices.ContainsFunc(words, func(w word) bool { return w.Type.Has(isForm) }) {
		c.refuse("a position is an argument of %s", ruleset.syntax.Name.Name)
	}
	return sum{{ruleset: ruleset.host, args: words}}
}

func (c *compiler) isLoopy() bool { return c.ruleset != nil && c.ruleset.Loopy }

func (s *scope) offer(node *lang.Offer) {
	if !s.isBody {
		s.refuse("it offers a move")
	}
	player := syntax.Player(node.Player)
	s.offerFor(player, func() {
		s.clauses(node.Clauses, s.newLoop(), func(inner *scope) {
			if _, passes := node.X.(*lang.Pass); passes && s.isLoopy() {
				s.emit(machine.Offer, s.offering(player|machine.Pass, nil))
				return
			}
			inner.results(node.X, func(option operand) { s.giveMove(player, option) })
		})
	})
	s.offered = true
}

// offerFor compiles offers that are passed over if the player's moves are not wanted.
func (c *compiler) offerFor(player rules.Player, offers func()) {
	skip := c.newLabel()
	if player != rules.Both {
		c.ruleset.Partizan = true
		c.emit(machine.SkipUnless, int(skip), machine.Register(player))
	}
	offers()
	c.place(skip)
}

func (s *scope) positionIs(node lang.Expr) {
	if node != nil && s.offered {
		s.refuse("this return may follow a move")
	}
	switch braces, isBraces := node.(*lang.Braces); {
	case node == nil:
	case !isBraces || s.isLoopy():
		s.ruleset.Returns = true
		s.results(node, func(x operand) { s.give(machine.Itself, x) })
	case braces.Impartial:
		s.offerOptions(rules.Both, braces.Left)
	default:
		s.offerOptions(rules.Left, braces.Left)
		s.offerOptions(rules.Right, braces.Right)
	}
	s.emit(machine.Return, 0)
}

// offerOptions compiles one side of the braces that a position returns.
func (s *scope) offerOptions(player rules.Player, options []lang.Expr) {
	s.ruleset.Braces = true
	s.offerFor(player, func() {
		for _, option := range options {
			var clauses []lang.Clause
			if many, ok := option.(*lang.Comprehension); ok && many.Bare {
				option, clauses = many.Item, many.Clauses
			}
			s.clauses(clauses, s.newLoop(), func(inner *scope) {
				inner.results(option, func(x operand) { s.give(player, x) })
			})
		}
	})
}

// giveMove is give for an offer, in which the interpreter tells a computed number from a forgotten call of the ruleset.
func (c *compiler) giveMove(player rules.Player, x operand) {
	isSuspect := player == rules.Both && c.ruleset.formsHaveNumbers
	if !isNothing(x) && !isFormWord(x) {
		terms := c.terms(x)
		x, isSuspect = terms, (player == rules.Both || !terms.hasPosition()) && slices.ContainsFunc(terms, isComputedInteger)
	}
	switch {
	case !isSuspect:
		c.give(player, x)
	case c.ruleset.Provisional:
		// A sum of positions looks like a number while there is no telling what it is over.
		c.fail()
	default:
		c.refuse("it offers a computed number as a game; value(n) says that this is meant")
	}
}

// give compiles the handing over of an option, or of what the position is.
func (c *compiler) give(player rules.Player, x operand) {
	switch {
	case isNothing(x):
		c.fail()
	case isFormWord(x):
		c.ruleset.Sums = true
		c.emit(machine.OfferForm, int(player), c.whole(x).Register)
	default:
		terms := c.terms(x)
		c.ruleset.Sums = c.ruleset.Sums || len(terms) > 1
		c.emit(machine.Offer, c.offering(player, terms))
	}
}

func isComputedInteger(t term) bool {
	return t.ruleset == nil && t.args[0].Type.Kind == machine.Int && !t.args[0].isConstant
}

// form returns a sum in a register.
func (c *compiler) form(terms sum) word {
	if c.ruleset == nil {
		c.refuse("it keeps a position")
	}
	if len(terms) == 0 {
		return c.constant(machine.FormType, 0)
	}
	c.ruleset.formsHaveNumbers = c.ruleset.formsHaveNumbers || slices.ContainsFunc(terms, isComputedInteger)
	return c.compute(machine.FormType, machine.MakeForm, c.offering(rules.Both, terms))
}

func (c *compiler) offering(player rules.Player, terms sum) int {
	offering := machine.Offering{Player: player}
	for _, t := range terms {
		body, args := machine.IsGame, t.args
		if t.ruleset != nil {
			body = c.body(t.ruleset)
		} else {
			args, offering.HasGame = []word{c.as(args[0], machine.GameType)}, true
			c.ruleset.Partizan = c.ruleset.Partizan || !c.isNimber(args[0])
		}
		offering.Terms = append(offering.Terms, machine.Term{Body: body, Args: slotsOf(args), Negative: t.negative})
	}
	return enlist(&c.program.Offers, offering)
}

// isNimber reports whether a game is surely a nimber.
func (c *compiler) isNimber(g word) bool {
	if g.isConstant {
		_, ok := c.games.AsNimber(game.Game(g.value))
		return ok
	}
	return slices.ContainsFunc(c.lines, func(l line) bool { return !l.isLabel && l.Op == machine.Nimber && l.A == g.Register })
}
