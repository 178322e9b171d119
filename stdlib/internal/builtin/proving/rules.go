package proving

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"cgt/eval"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/lang"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/games"
	"cgt/stdlib/internal/theory/heap"
	"cgt/stdlib/internal/value/boards"
	"cgt/stdlib/internal/value/scripted"
)

// A false return, or one that ends play, shows in the smallest positions, which an audit reaches first.
const auditTime = time.Second

// plainRules returns the rules of the game without their returns, and an expression for it.
func (r certifier) plainRules(c *eval.Call, g eval.Value) (script, expression string) {
	writer := eval.PlainRules{Allows: r.allowed(), Restate: func(f *rules.Form) (*rules.Form, string, string) { return restate(c, f) }}
	script, expression = writer.Write(c, g)
	if writer.LeftOut > 0 {
		// Without this, a return that is meant as a rule would give a certificate about another game.
		audit := c.Space().NewAudit()
		c.Attempt(auditTime, func() { audit.Add(c.Form(g)) })
		if fault := audit.Least; fault != nil {
			c.Failf("a certificate takes no return on trust, and %s returns %s where its moves make it %s: "+
				"if that return is a rule of the game, offer the moves that it stands for, and then write a bare return",
				c.Space().Brief(fault.Position), c.Space().Brief(fault.Says), call.BriefValue(c, fault.Plain))
		}
		writer.Endings = audit.Endings
		script, expression = writer.Write(c, g)
		c.Note("the certificate is about the plain moves: its rules leave out the returns of games")
	}
	return script, regexp.MustCompile(`\bgrid\("[.|]+"\)`).ReplaceAllStringFunc(expression, bySize)
}

// bySize writes the call for an empty grid with its numbers of rows and columns.
func bySize(source string) string {
	rows := strings.Count(source, "|") + 1
	return "grid(" + strconv.Itoa(rows) + ", " + strconv.Itoa(strings.Count(source, ".")/rows) + ")"
}

// restate gives a position of a built-in game by its rules in the language.
func restate(c *eval.Call, f *rules.Form) (position *rules.Form, definition, expression string) {
	if r, size, ok := heap.Of(f); ok {
		name, definition := heapRules(c, r)
		return nil, definition, name + "(" + size.String() + ")"
	}
	if wrapped, ok := f.Position().(interface{ Plain() *rules.Form }); ok {
		return wrapped.Plain(), "", ""
	}
	if native, ok := f.Position().(rules.Impartial); ok && strings.HasPrefix(native.Key(), "wythoff(") {
		return nil, wythoffRules, c.Source(eval.Form(c.Space(), f))
	}
	name := boards.BuiltinGame(f)
	if games.Path(name) == "" {
		return nil, "", ""
	}
	board := boards.Value(boards.OfForm(f))
	if stalk, ok := f.Position().(interface {
		rules.Board
		IsStalk()
	}); ok {
		board = eval.String(stalk.Board())
	}
	return c.Form(scripted.Position(c, name, board)), "", ""
}

// isImpartial reports whether each summand is a nimber, or a position of a ruleset that is built in as impartial or offers only with move.
func isImpartial(c *eval.Call, g eval.Value) bool {
	all := true
	c.Space().Summands(c.Form(g), func(f *rules.Form, _ number.Number) {
		if position, _, _ := restate(c, f); position != nil {
			f = position
		}
		_, isHeap := f.Position().(rules.Impartial)
		_, isValue := f.Canonical()
		ruleset, _ := c.RulesetOf(f)
		def, _, isScripted := eval.Definition(ruleset)
		_, isVariant := f.Position().(interface{ Original() *rules.Form })
		all = all && (isHeap || isVariant || isValue || isScripted && !takesSides(def))
	})
	if !all {
		return false
	}
	_, isNimber := call.AsNimber(c, g)
	return isNimber
}

func takesSides(node lang.Node) bool {
	if offer, ok := node.(*lang.Offer); ok {
		return offer.Player != lang.Both
	}
	for _, child := range lang.Children(node) {
		if takesSides(child) {
			return true
		}
	}
	return false
}
