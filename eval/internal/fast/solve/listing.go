package solve

import (
	"cgt/eval/game"
	"cgt/eval/internal/fast/machine"
	"cgt/eval/internal/fast/specialise"
	"cgt/eval/rules"
)

// listing is the sink that keeps all the options of one position, none of which may be a sum.
type listing struct {
	games   *game.Store
	key     uint64
	options []rules.KeyedOption
	metSum  bool
	// failedAt is 1 more than the instruction at which a body has failed.
	failedAt int
}

// Options makes a solver [rules.Keyed].
func (s *Solver) Options(key uint64) ([]rules.KeyedOption, bool) {
	s.Expanded++
	return s.list(&s.listing, key)
}

func (s *Solver) list(l *listing, key uint64) ([]rules.KeyedOption, bool) {
	l.games, l.key, l.options = s.games, key, l.options[:0]
	m := s.machine()
	m.SendMoves(l, nil, rules.Both)
	if m.Run(m.Load(key).Start) == machine.Failed {
		l.failedAt = m.FailedAt + 1
		return nil, false
	}
	return l.options, true
}

// Unkeyed tells why [Solver.Options] has given up, and where, if it has.
func (s *Solver) Unkeyed() (at specialise.Site, reason string) {
	switch l := &s.listing; {
	case l.metSum:
		return at, "it leads to a sum of loopy games"
	case l.failedAt > 0:
		return s.Sites[l.failedAt-1], s.FailureReason(l.failedAt - 1)
	}
	return at, ""
}

// FailureReason says why an instruction fails.
func (s *Solver) FailureReason(at int) string {
	if s.Code.Code[at].Op == machine.Borrow {
		return "this fails, or gives what only the interpreter can hold, such as a fraction or a graph"
	}
	return "this fails, or gives a fraction or a number of over 18 digits"
}

func (l *listing) Take(player rules.Player, parts []machine.Part) machine.Status {
	option := rules.KeyedOption{Player: player &^ machine.Pass}
	if player&machine.Pass != 0 {
		option.Key = l.key
	}
	for _, part := range parts {
		if part.IsGame {
			option.Short = l.games.Add(option.Short, game.Game(part.Word))
			continue
		}
		l.metSum = l.metSum || option.Key != 0
		option.Key, option.Negative = part.Word, part.Negative
	}
	l.metSum = l.metSum || option.Key != 0 && option.Short != game.Zero
	if l.metSum {
		return machine.Failed
	}
	l.options = append(l.options, option)
	return machine.Running
}
