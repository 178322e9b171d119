// Package plain gives the checker of certificates the rules that they state in the language. The moves come from
// the plain interpreter, or from patterns that are written out in a ruleset, and never from a solver.
package plain

import (
	"slices"
	"strconv"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/proof/checker"
)

// Rules turns the forms of one interpreter into sums of the checker's parts.
type Rules struct {
	call     *eval.Call
	nodes    map[uint32]*node
	patterns map[eval.Value]*checker.Patterns // by ruleset; nil for one that has none
	// isAsking says that the next run of a ruleset's body is the one that lists a position's moves.
	isAsking bool
}

// NewRules returns rules that serve as long as the call does.
func NewRules(c *eval.Call) *Rules {
	return &Rules{call: c, nodes: map[uint32]*node{}, patterns: map[eval.Value]*checker.Patterns{}}
}

// Sum returns the parts of a form.
func (r *Rules) Sum(f *rules.Form) (sum checker.Sum) {
	r.call.Space().Summands(f, func(summand *rules.Form, count number.Number) {
		parts := r.parts(summand)
		if count.Sign() < 0 {
			parts = parts.Negative()
		}
		copies, fits := count.Abs().Int64()
		if !fits || copies > checker.MaxParts || len(sum)+int(copies)*len(parts) > checker.MaxParts {
			budget.Exceed("a sum has more than 4,096 parts")
		}
		sum = append(sum, slices.Repeat(parts, int(copies))...)
	})
	return checker.Add(sum)
}

func (r *Rules) parts(f *rules.Form) checker.Sum {
	if variant, ok := f.Position().(interface{ Original() *rules.Form }); ok {
		return checker.EitherSide(r.Sum(variant.Original()))
	}
	if regions, ok := r.regions(f); ok {
		return regions
	}
	if value, ok := f.Canonical(); ok {
		if part, ok := Counted(r.call.Space().Games(), value); ok {
			return checker.Sum{part}
		}
	}
	id := r.call.Space().Identity(f)
	// Games in braces are the same whatever the order of their options, but each numbers its moves as it is written.
	if _, ofRuleset := eval.Args(f); r.nodes[id] == nil || !ofRuleset && r.nodes[id].form != f {
		r.nodes[id] = &node{rules: r, form: f, key: strconv.Itoa(int(id))}
	}
	return checker.Sum{Position{node: r.nodes[id]}}
}

// Position is a form whose moves the interpreter lists, or the negative of one.
type Position struct {
	*node
	isNegative bool
}

type node struct {
	rules *Rules
	form  *rules.Form
	key   string
	// options are nil until they are asked for.
	options *[2][]*rules.Form
}

// Key is [checker.Part.Key].
func (p Position) Key() string {
	if p.isNegative {
		return "n" + p.key
	}
	return "p" + p.key
}

// Negative is [checker.Part.Negative].
func (p Position) Negative() checker.Part { return Position{p.node, !p.isNegative} }

// Moves numbers the options in the order in which the rules offer them.
func (p Position) Moves(player checker.Player) (int, func(int) checker.Sum) {
	if p.options == nil {
		p.options = p.rules.optionsOf(p.form)
	}
	if p.isNegative {
		return len(p.options[1-player]), func(i int) checker.Sum { return p.rules.Sum(p.options[1-player][i]).Negative() }
	}
	return len(p.options[player]), func(i int) checker.Sum { return p.rules.Sum(p.options[player][i]) }
}

func (r *Rules) optionsOf(f *rules.Form) *[2][]*rules.Form {
	var options [2][]*rules.Form
	space := r.call.Space()
	_, r.isAsking = eval.Args(f)
	returned := space.Unfold(f, func(player rules.Player, option *rules.Form) {
		if player&rules.Left != 0 {
			options[checker.Left] = append(options[checker.Left], option)
		}
		if player&rules.Right != 0 {
			options[checker.Right] = append(options[checker.Right], option)
		}
	})
	if returned != nil {
		panic(checker.Rejection(space.Brief(f) + " returns a game, which the checker does not take on trust"))
	}
	return &options
}
