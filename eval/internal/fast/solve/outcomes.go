package solve

import (
	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/rules"
)

// A verdict is about the player to move.
const (
	unknown uint8 = iota
	loses
	wins
)

// outcomes finds who wins positions whose options are no sums. A position is won as soon as one option is known
// to be lost, so every verdict rests on a finite strategy. The verdicts are in a table, or else by key in a memo.
type outcomes struct {
	table[uint8]
	memos [2]*rules.Table[uint64]
	lines knownLines
	// seen is set when the machine has taken a move by itself.
	seen   [1]uint32
	misere bool
	run    outcomeRun
	sharing
}

// outcomeRun is what the running body has shown.
type outcomeRun struct {
	mover          rules.Player
	verdict        uint8
	moved, doubted bool
	returned       bool
	// waits says that the options that are not yet settled are wanted.
	waits bool
}

func newOutcomes(s *Solver, misere bool) *outcomes {
	o := &outcomes{misere: misere}
	o.solver, o.lane = s, s.lasting.verdictsLane(0)
	if s.tabular {
		o.init(s, int(1+truth(s.Partizan)))
	} else {
		o.memos = [2]*rules.Table[uint64]{rules.NewMapTable[uint64](), rules.NewMapTable[uint64]()}
	}
	return o
}

// planeOf is 0 for Left and 1 for Right. In an impartial game Left stands for both.
func planeOf(mover rules.Player) int { return int(mover >> 1 & 1) }

func (o *outcomes) verdictOn(p spot) uint8 {
	if o.planes != nil {
		return o.planes[planeOf(p.mover)][p.place]
	}
	verdict, _ := o.memos[planeOf(p.mover)].Get(p.place)
	return uint8(verdict)
}

func (o *outcomes) record(p spot, verdict uint8) {
	if o.planes != nil {
		o.planes[planeOf(p.mover)][p.place] = verdict
	} else {
		o.memos[planeOf(p.mover)].Put(o.solver.budget(), p.place, uint32(verdict))
	}
	if o.lane.Keeps() {
		o.keep(p, verdict)
	}
	o.count()
}

func (o *outcomes) wins(p *position, mover rules.Player) (int64, trouble) {
	o.trouble = none
	var verdict uint8
	if o.planes != nil {
		verdict = o.solve(p.args, mover)
	} else if root := (spot{place: o.solver.keyOf(p), mover: mover}); o.isSettled(root) || o.settleRoot(root) {
		verdict = o.verdictOn(root)
	}
	if verdict == unknown {
		return machine.Unset, o.trouble
	}
	return truth(verdict == wins), none
}

// solve returns the verdict on a position of the table.
func (o *outcomes) solve(args []int64, mover rules.Player) uint8 {
	index := o.indexOf(args)
	if index < 0 {
		return unknown
	}
	if verdict := o.filled(spot{place: uint64(index), mover: mover}, args); verdict != unknown {
		return verdict
	}
	// Positions are mostly asked for in an order in which they need not wait.
	o.current = args
	cells := len(o.planes[0])
	verdict, status := o.attempt(spot{mover: mover}, false)
	if status == machine.Failed {
		return unknown
	}
	if len(o.planes[0]) != cells {
		index = o.indexOf(args)
	}
	root := spot{place: uint64(index), mover: mover}
	if verdict != unknown {
		o.record(root, verdict)
	} else if o.settle(o, root) {
		verdict = o.planes[planeOf(mover)][o.indexOf(args)]
	}
	return verdict
}

// filled returns the verdict on a position of the table, if that is known by now or with its row.
func (o *outcomes) filled(p spot, args []int64) uint8 {
	cell := &o.planes[planeOf(p.mover)][p.place]
	if *cell == unknown && o.mayFillAround() {
		o.fillAround(args, o.fill)
	}
	return *cell
}

func (o *outcomes) isSettled(p spot) bool { return o.verdictOn(p) != unknown }

func (o *outcomes) settledBy(p, other spot) bool {
	verdict := consequence(other, o.verdictOn(other))
	if verdict != unknown {
		o.record(p, verdict)
	}
	return verdict != unknown
}

// consequence returns what the verdict on an option, or on what a position is, says of that position.
func consequence(other spot, verdict uint8) uint8 {
	switch {
	case other.itself:
		return verdict
	case verdict == loses:
		return wins
	}
	return unknown
}

func (o *outcomes) conclude(p spot) machine.Status {
	o.record(p, loses)
	return machine.Finished
}

func (o *outcomes) deepened() {
	if o.planes != nil {
		o.sweep(func(args []int64) bool {
			return o.solve(args, rules.Left) != unknown && (len(o.planes) == 1 || o.solve(args, rules.Right) != unknown)
		}, o.fill)
	}
}

// fill is the [filler] for verdicts.
func (o *outcomes) fill(r *row) (filled int64) {
	for at := r.start; filled < r.count; at, filled = at+r.stride, filled+1 {
		for plane, cells := range o.planes {
			options, some, all := o.planes[len(o.planes)-1-plane], unknown, wins
			for _, offset := range r.offsets[plane] {
				some, all = some|options[at+offset], all&options[at+offset]
			}
			switch {
			case some&loses != 0, o.misere && len(r.offsets[plane]) == 0:
				cells[at] = wins
			case all == unknown:
				return filled
			default:
				cells[at] = loses
			}
		}
	}
	return filled
}

func (o *outcomes) expand(p spot) machine.Status {
	if o.planes != nil {
		o.current = o.args(int64(p.place), o.decoded)
		if o.filled(p, o.current) != unknown {
			return machine.Finished
		}
	}
	top := len(o.frames) - 1
	verdict, status := o.attempt(p, true)
	if verdict != unknown {
		// The table may have grown.
		o.record(o.frames[top].spot, verdict)
		o.waiting = o.waiting[:o.frames[top].first]
	}
	return status
}

// attempt runs the body, for the current position of a table or else for the key.
func (o *outcomes) attempt(p spot, waits bool) (verdict uint8, status machine.Status) {
	if o.lane.Recalls() {
		if known := o.recall(p); known != unknown {
			return known, machine.Finished
		}
	}
	outer := o.run
	o.run = outcomeRun{mover: p.mover, waits: waits}
	if o.planes != nil {
		m := o.ready(o, p.mover, planeOf(o.option(rules.Both, false).mover), wins, o.seen[:])
		m.View.Stamp, o.seen[0] = 1, 0
		status = o.runBody(m)
	} else {
		m := o.solver.machine()
		m.SendMoves(o, nil, p.mover)
		status = o.solver.run(m, m.Load(p.place))
	}
	run := o.run
	o.run = outer
	switch {
	case status == machine.Failed, o.misere && run.returned && !o.returnHoldsAt(p):
		return unknown, machine.Failed
	case run.verdict != unknown || run.doubted:
		return run.verdict, status
	case o.misere && !run.moved && o.seen[0] == 0:
		return wins, status
	}
	return loses, status
}

// option returns a spot for an option or for what the position is, without its place.
func (o *outcomes) option(player rules.Player, negative bool) spot {
	next := spot{mover: o.run.mover, itself: player == machine.Itself}
	if o.solver.Partizan && negative == next.itself {
		next.mover = next.mover.Opponent()
	}
	return next
}

func (o *outcomes) consider(next spot, verdict uint8) machine.Status {
	o.run.moved, o.run.returned = true, next.itself
	if verdict == unknown {
		o.run.doubted = true
		if o.run.waits {
			o.waitFor(next)
		}
		return machine.Running
	}
	o.run.verdict = consequence(next, verdict)
	if o.run.verdict != unknown {
		return machine.Finished
	}
	return machine.Running
}

func (o *outcomes) considerAt(next spot, place int64) machine.Status {
	if place < 0 {
		return machine.Failed
	}
	next.place = uint64(place)
	return o.consider(next, o.planes[planeOf(next.mover)][place])
}

func (o *outcomes) Take(player rules.Player, parts []machine.Part) machine.Status {
	part := machine.Part{Word: uint64(game.Zero), IsGame: true}
	if len(parts) > 0 {
		part = parts[0]
	}
	next := o.option(player, part.Negative)
	switch g := game.Game(part.Word); {
	case !part.IsGame && o.planes != nil:
		return o.considerAt(next, o.indexOfKey(part.Word))
	case !part.IsGame:
		next.place = part.Word
		return o.considerKey(next)
	case o.misere && g != game.Zero, o.hasPutOff():
		return machine.Failed
	case o.misere || o.solver.winnersOf(g)&next.mover != 0:
		return o.consider(next, wins)
	}
	return o.consider(next, loses)
}

func (o *outcomes) TakeTerms(offer *machine.Offering, registers *[machine.Registers]int64) machine.Status {
	if len(offer.Terms) == 0 {
		return o.Take(offer.Player, nil)
	}
	term := &offer.Terms[0]
	return o.considerAt(o.option(offer.Player, term.Negative), o.indexOfTerm(term, registers))
}

func (o *outcomes) TakeAll(offer *machine.Offering, stride *machine.Stride) machine.Status {
	first, slope, inside := o.line(&offer.Terms[0], stride)
	switch {
	case inside:
	case o.cover(&offer.Terms[0], stride):
		return o.TakeAll(offer, stride)
	default:
		return machine.Failed
	}
	next := o.option(offer.Player, offer.Terms[0].Negative)
	cells := o.planes[planeOf(next.mover)]
	var lost, doubted bool
	if stride.Points != nil {
		lost, doubted = findLossAt(cells, stride.Points, first, slope)
	} else {
		lost, doubted = o.lines.findLoss(cells, planeOf(next.mover), first, slope, stride.Last-stride.First+1)
	}
	if lost {
		return o.consider(next, loses)
	}
	o.run.moved, o.run.doubted = true, o.run.doubted || doubted
	if doubted && o.run.waits {
		for round := range stride.Rounds() {
			o.considerAt(next, first+slope*round)
		}
	}
	return machine.Running
}
