package run

import (
	"slices"

	"cgt/eval/budget"
	"cgt/eval/number"
	"cgt/eval/rules"
)

// A ruleset that returns its own positions may state a split or a symmetry, which keeps the game tree, or a fact of
// normal play, such as a period or that equal heaps cancel. The second kind gives itself away by length: past the
// return, the body offers a line of play that is longer than any in the game returned. Moves that lead to shorter
// play prove nothing, since a body may rely on its returns, as when it deals with one heap only.

const (
	// So many returns of a ruleset are all examined, and after that one in auditStride, lest a true split lose its speed.
	fullAudits  = 2_000
	auditStride = 16
	// Play that is longer than this is left to the limits of the solver that meets it.
	maxAuditedLength = 100_000
)

// returned is a position with the game that it says it is.
type returned struct{ form, is *rules.Form }

// returnAudit looks for a shortcut among the returns of one ruleset.
type returnAudit struct {
	thread *Thread
	// lengths has the number of moves in the longest line of play, with the returns taken as true.
	lengths map[*rules.Form]int
	// met has the returns that were taken as true in finding those, the last moves of the game first.
	met   []returned
	depth int

	examined, toSkip, skipped int
	shortcut                  returned
}

// Shortcut returns a position of the ruleset that has been found to cut play short, with the game that it returns; or else nil.
func (p *Position) Shortcut(is *rules.Form) (f, says *rules.Form) {
	if p.Code().InLibrary {
		return nil, nil
	}
	if p.table.returns == nil {
		p.table.returns = &returnAudit{thread: p.table.thread, lengths: map[*rules.Form]int{}}
	}
	a := p.table.returns
	if a.toSkip > 0 {
		a.toSkip, a.skipped = a.toSkip-1, a.skipped+1
	} else if a.shortcut.form == nil {
		a.audit(returned{&p.Form, is})
	}
	return a.shortcut.form, a.shortcut.is
}

func (a *returnAudit) audit(r returned) {
	finished := a.examine(r)
	for next := 0; finished && next < len(a.met) && a.examined < fullAudits && a.shortcut.form == nil; next++ {
		finished = a.examine(a.met[next])
	}
	a.met = nil
	switch {
	case !finished:
		a.toSkip = fullAudits + a.skipped
	case a.examined >= fullAudits:
		a.toSkip = auditStride - 1
	}
}

// examine notes r if it is a shortcut. It reports false if the game is too large to tell.
func (a *returnAudit) examine(r returned) bool {
	position, ok := r.form.Position().(*Position)
	if !ok || position.Code().InLibrary || position.IsRearranged(r.is) {
		return true
	}
	a.examined, a.depth = a.examined+1, 0
	var longer *rules.Form
	isMeasured := true
	finished, failed := a.thread.tryFor(pastReturnTime, func() {
		options, says := a.thread.Space.OptionsPastReturn(r.form, r.is)
		if len(options) == 0 && says == nil {
			return
		}
		length := a.length(r.is, maxAuditedLength)
		isMeasured = length <= maxAuditedLength
		if isMeasured && says != nil && a.length(says, length) > length {
			longer = says
		}
		for i := 0; isMeasured && longer == nil && i < len(options); i++ {
			if a.length(options[i], length-1) >= length {
				longer = options[i]
			}
		}
	})
	if longer != nil && !position.Excludes(longer) {
		a.shortcut = r
	}
	return isMeasured && (finished || failed)
}

// length returns the number of moves in the longest line of play, or if that is more than most, any larger number.
func (a *returnAudit) length(f *rules.Form, most int) int {
	total := 0
	a.thread.Space.Summands(f, func(summand *rules.Form, count number.Number) {
		copies, fits := count.Abs().Int64()
		if !fits || copies > maxAuditedLength {
			copies = maxAuditedLength + 1
		}
		if total <= most {
			total += int(copies) * a.summandLength(summand, most-total)
		}
	})
	return total
}

func (a *returnAudit) summandLength(f *rules.Form, most int) int {
	length, known := a.lengths[f]
	if known {
		return length
	}
	var options []*rules.Form
	is := a.thread.Space.Unfold(f, func(_ rules.Player, option *rules.Form) { options = append(options, option) })
	if is == nil && len(options) > 0 && most == 0 {
		return 1
	}
	// Returns may go round in a cycle without a move.
	a.depth++
	if a.depth > 2*maxAuditedLength {
		budget.Exceed("the returns of the ruleset do not end")
	}
	if is != nil {
		length = a.length(is, most)
	}
	for i := 0; i < len(options) && length <= most; i++ {
		length = max(length, 1+a.length(options[i], most-1))
	}
	a.depth--
	if length > most {
		return length
	}
	a.lengths[f] = length
	if is != nil && length > 0 && a.examined < fullAudits {
		a.met = append(a.met, returned{f, is})
	}
	return length
}

// IsRearranged reports whether f is one position, or its negative, with the same numbers and cells as p in another order.
func (p *Position) IsRearranged(f *rules.Form) bool {
	summands, same := 0, false
	p.table.thread.Space.Summands(f, func(summand *rules.Form, _ number.Number) {
		other, ok := summand.Position().(*Position)
		summands++
		same = ok && slices.Equal(p.contents(), other.contents())
	})
	return summands == 1 && same
}

// contents returns the sorted hashes of the numbers, cells and other items in the arguments.
func (p *Position) contents() []uint64 {
	var hashes []uint64
	for pending := slices.Clone(p.args()); len(pending) > 0; pending = pending[1:] {
		p.table.thread.Budget.Poll()
		v := pending[0]
		if object, ok := ObjectWith[Typed](v); ok {
			v = object.AsTyped()
		}
		switch ref := v.ref.(type) {
		case *list:
			pending = append(pending, ref.items...)
		case text:
			for _, char := range string(ref) {
				if char != '|' {
					hashes = append(hashes, uint64(char))
				}
			}
		default:
			hashes = append(hashes, p.table.thread.hashItems([]Value{v}, byForm))
		}
	}
	slices.Sort(hashes)
	return hashes
}
