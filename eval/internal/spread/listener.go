package spread

import (
	"cgt/eval/display"
	"cgt/eval/internal/run"
)

// listener hears what an item prints.
type listener struct {
	outer *listener
	lines []string
	// heardMore says that there was output which these lines could not stand for in another run.
	heardMore bool
}

// Overhear is to be told of all output, and whether the script has printed it. It returns the site that the output
// counts as coming from. Within a spread that is the call, since the store has no places in a script.
func (in *Spreader) Overhear(d display.Display, isPrinted bool) *run.Site {
	// What a ruleset prints depends on which positions have been solved before.
	line, isRepeatable := d.(display.Text)
	isRepeatable = isRepeatable && isPrinted && !in.thread.InRuleset()
	for l := in.listener; l != nil; l = l.outer {
		l.lines, l.heardMore = append(l.lines, string(line)), l.heardMore || !isRepeatable
	}
	if in.isHelper && !isRepeatable {
		run.Failf("this output is left to the interpreter that has asked for help")
	}
	if in.at != nil && isPrinted {
		return in.at
	}
	return in.thread.At
}

// listenTo returns the outcome of an item that is done here.
func (in *Spreader) listenTo(do func(run.Value) run.Value, e entry) outcome {
	l := &listener{outer: in.listener}
	in.listener = l
	defer func() { in.listener = l.outer }()
	result := do(e.item)
	return outcome{entry: e, result: result, printed: l.lines, isUnkept: l.heardMore}
}
