package finding

import (
	"encoding/hex"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"cgt/eval"
	"cgt/eval/budget"
	"cgt/eval/game"
	"cgt/eval/number"
	"cgt/stdlib/internal/call"
	"cgt/stdlib/internal/theory/anneal"
	"cgt/stdlib/internal/theory/temperature"
	"cgt/stdlib/internal/value/chance"
	"cgt/stdlib/internal/value/kind"
)

// trial is a member with what has been found out about it.
type trial struct {
	member, position eval.Value
	// verdict is a number or a boolean.
	verdict eval.Value
	score   float64
}

func (t trial) value() eval.Value {
	return eval.List([]eval.Value{t.member, t.position, t.verdict, floatValue(t.score)})
}

func readTrial(c *eval.Call, v eval.Value) trial {
	parts := c.Items(v)
	return trial{parts[0], parts[1], parts[2], readFloat(c, parts[3])}
}

// floatValue is a text that gives back the very same float.
func floatValue(f float64) eval.Value { return eval.String(strconv.FormatFloat(f, 'g', -1, 64)) }

func readFloat(c *eval.Call, v eval.Value) float64 {
	f, err := strconv.ParseFloat(c.String(v), 64)
	if err != nil {
		c.Reject("a score", v)
	}
	return f
}

// search is what a call of anneal does for each seed.
type search struct {
	*eval.Call
	anneal.Problem[trial]
	// inputs are the rules, the start, the choices and the goal.
	inputs []eval.Value
	steps  int
	judge  func(*trial)
}

func newSearch(c *eval.Call, inputs []eval.Value, steps int) *search {
	near := neighbourhood(c, inputs[1], inputs[2])
	s := &search{Call: c, inputs: inputs, steps: steps, judge: goalOf(c, inputs[3])}
	s.Near = func(t trial, r *rand.Rand) trial { return s.try(near(t.member, r)) }
	s.Score = func(t trial) float64 { return t.score }
	return s
}

func (s *search) try(member eval.Value) trial {
	call.Budget(s.Call).Poll()
	t := trial{member: member, position: call.PositionOf(s.Call, s.inputs[0], member)}
	s.judge(&t)
	return t
}

// run returns the best trial, the value of its position and its step. It goes on from the store's last checkpoint.
func (s *search) run(seed eval.Value) eval.Value {
	source := chance.Read(s.Call, seed).Source("anneal")
	checkpoints := s.Checkpoints("anneal", append(slices.Clone(s.inputs), seed, eval.Int(anneal.Round(s.steps)))...)
	var walk anneal.Walk[trial]
	if state, ok := checkpoints.Latest(s.steps); ok {
		walk = s.readState(state, source)
	} else {
		walk.Best = s.try(s.inputs[1])
	}
	work, random := call.Budget(s.Call), rand.New(source)
	outer, state := work.Status(), func() eval.Value { return stateValue(&walk, source) }
	for !s.IsOver(&walk, s.steps) {
		s.Step(&walk, s.steps, random)
		checkpoints.Offer(walk.Step, s.IsOver(&walk, s.steps), state)
		if walk.Step%256 == 0 {
			work.Report(budget.Status{Progress: fmt.Sprintf("step %d of %d", walk.Step, s.steps), Advice: outer.Advice})
		}
	}
	work.Report(outer)
	return eval.List([]eval.Value{walk.Best.value(), kind.Of(walk.Best.position).Value(s.Call), eval.Int(walk.BestStep)})
}

func stateValue(w *anneal.Walk[trial], source *rand.ChaCha8) eval.Value {
	random, _ := source.MarshalBinary() // It cannot fail.
	return eval.List([]eval.Value{
		w.Best.value(), w.State.value(), eval.Int(w.Step), eval.Int(w.BestStep),
		floatValue(w.Losses), floatValue(w.LossCount), eval.String(hex.EncodeToString(random)),
	})
}

// readState also sets the source to where it was.
func (s *search) readState(state eval.Value, source *rand.ChaCha8) anneal.Walk[trial] {
	c, parts := s.Call, s.Items(state)
	random, err := hex.DecodeString(c.String(parts[6]))
	if err == nil {
		err = source.UnmarshalBinary(random)
	}
	if err != nil {
		c.Failf("anneal cannot go on from its checkpoint in the store: %s", err)
	}
	return anneal.Walk[trial]{
		Best: readTrial(c, parts[0]), State: readTrial(c, parts[1]), Step: call.Size(c, parts[2]), BestStep: call.Size(c, parts[3]),
		Losses: readFloat(c, parts[4]), LossCount: readFloat(c, parts[5]),
	}
}

// goalOf returns what gives a trial its verdict and its score.
func goalOf(c *eval.Call, goal eval.Value) func(*trial) {
	if _, isFunction := goal.Declaration(); isFunction {
		return func(t *trial) {
			t.verdict = call.Judge(c, goal, t.position, t.member)
			switch holds, isTest := call.AsBool(c, t.verdict); {
			case !isTest:
				t.score = approximate(c.Number(t.verdict))
			case holds:
				t.score = math.Inf(1)
			default:
				t.score = math.Inf(-1)
			}
		}
	}
	if !goal.IsGame() {
		c.Reject("a measure, a test or a game as its goal", goal)
	}
	games, target := c.Space().Games(), c.Game(goal)
	thermographs := temperature.Thermographs(games)
	traits := func(g game.Game) [5]number.Number {
		left, right := games.Stops(g)
		h := thermographs.Of(g)
		return [...]number.Number{left, right, h.Mast, h.Temperature, games.Birthday(g).Div(number.Int(4))}
	}
	wanted := traits(target)
	// A game is taken to be near the target if its traits are.
	return func(t *trial) {
		g := c.Game(t.position)
		t.verdict, t.score = eval.Bool(g == target), math.Inf(1)
		if g != target {
			var distance number.Number
			for i, trait := range traits(g) {
				distance = distance.Add(trait.Sub(wanted[i]).Abs())
			}
			t.score = -approximate(distance)
		}
	}
}

// approximate is never infinite, since that has a meaning of its own in a score.
func approximate(x number.Number) float64 {
	const largest = 1e290
	f, _ := x.Rat().Float64()
	return max(-largest, min(f, largest))
}
