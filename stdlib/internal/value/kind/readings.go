package kind

import (
	"slices"
	"strings"

	"cgt/eval"
	"cgt/eval/number"
	"cgt/eval/rules"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/slice"
)

// PlayedForm is Form for a built-in that shows the play, and so takes a sum of numbers as a sum of games.
func PlayedForm(c *eval.Call, v eval.Value) *rules.Form {
	if v.IsGame() {
		return c.FormApart(v, eval.Summands)
	}
	return Form(c, v)
}

// OnlyForm is Form for a built-in that shows the whole game tree.
func OnlyForm(c *eval.Call, v eval.Value) *rules.Form {
	if !v.IsGame() {
		return Form(c, v)
	}
	added, apart := c.Readings(v)
	if added != apart {
		FailSpellings(c, c.Space().Brief(added), "form("+c.Space().Brief(apart)+")", "", "")
	}
	return added
}

// AgreedGame returns the game that build makes of the first argument, if it has one value for both readings.
func AgreedGame(c *eval.Call, name string, build func(*rules.Form) *rules.Form) eval.Value {
	space := c.Space()
	added, apart := c.Readings(c.Args[0])
	ofAdded := build(added)
	if added == apart {
		return eval.Form(space, ofAdded)
	}
	ofApart := build(apart)
	if x, y := space.Value(ofAdded), space.Value(ofApart); x != y {
		FailReadings(c, name, added, apart, call.BriefValue(c, x), call.BriefValue(c, y))
	}
	return c.WithReadings(ofAdded, ofApart)
}

// AgreedMoves returns the moves that find lists in g, the first argument, if both readings have the same.
func AgreedMoves(c *eval.Call, name string, g eval.Value, player rules.Player, find func(*rules.Form, rules.Player) []rules.Move) []rules.Move {
	if long, ok := call.As[Long](g); ok {
		NeedPlayer(c, g, player)
		return find(long.ByOptions(c), player)
	}
	added, apart := Form(c, g), PlayedForm(c, g)
	moves := find(added, player)
	if added == apart || g.IsTally() {
		return moves
	}
	others := find(apart, player)
	isEqual := func(x, y number.Number) bool { return x.Cmp(y) == 0 }
	if len(moves) != len(others) || !slices.EqualFunc(numberChanges(c, moves), numberChanges(c, others), isEqual) {
		FailReadings(c, name, added, apart, c.Brief(Moves(c, player, moves)), c.Brief(Moves(c, player, others)))
	}
	return moves
}

// numberChanges returns, sorted, what the moves that are made in numbers add to the game.
func numberChanges(c *eval.Call, moves []rules.Move) []number.Number {
	var changes []number.Number
	for _, m := range moves {
		before, isNumber := eval.Form(c.Space(), m.Before()).AsNumber()
		if isNumber {
			changes = append(changes, c.Number(eval.Form(c.Space(), m.After())).Sub(before))
		}
	}
	slices.SortFunc(changes, number.Number.Cmp)
	return changes
}

// FailReadings refuses a call whose first argument has two readings.
func FailReadings(c *eval.Call, name string, added, apart *rules.Form, ofAdded, ofApart string) {
	call := func(first string) string {
		return name + "(" + strings.Join(append([]string{first}, slice.Map(c.Args[1:], c.Brief)...), ", ") + ")"
	}
	FailSpellings(c, call(c.Space().Brief(added)), call("form("+c.Space().Brief(apart)+")"), ofAdded, ofApart)
}

// FailSpellings shows how to write each reading, with its answer unless that is empty.
func FailSpellings(c *eval.Call, added, apart, ofAdded, ofApart string) {
	giving := func(answer string) string {
		if answer == "" {
			return ""
		}
		return ", which gives " + answer
	}
	c.Failf("this has two readings: write %s for the sum of games%s; or %s to add the numbers first%s",
		apart, giving(ofApart), added, giving(ofAdded))
}

// ShownForm is [OnlyForm] for a built-in that needs only moves, and so takes a [Long] too.
func ShownForm(c *eval.Call, v eval.Value) *rules.Form {
	if g, ok := call.As[Long](v); ok {
		return g.ByOptions(c)
	}
	return OnlyForm(c, v)
}
