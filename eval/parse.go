package eval

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cgt/eval/budget"
	"cgt/eval/internal/compile"
	"cgt/eval/internal/run"
	"cgt/lang"
)

// notationFunctions are the built-ins that values are printed with, and that take no position apart.
var notationFunctions = []string{"tiny", "miny", "loop", "set", "grid"}

func (in host) Parse(text string) Value {
	th, source := in.thread, lang.NewSource("text", []byte(text))
	fail := func(at lang.Location, message string) {
		run.Failf("cannot parse %s, at line %d, column %d: %s", th.Brief(String(text)), at.Line, at.Column, message)
	}
	file, err := in.parseText(source, len(text))
	if mistake, ok := errors.AsType[*lang.Error](err); ok {
		if mistake.Limit {
			budget.Exceed(mistake.Message)
		}
		fail(mistake.Location, mistake.Message)
	}
	if len(file.Body) == 0 {
		run.Failf("cannot parse %s: it holds no value", th.Brief(String(text)))
	}
	last := file.Body[len(file.Body)-1]
	statement, ok := last.(*lang.ExprStmt)
	if !ok || len(file.Body) > 1 {
		fail(source.Locate(last.At()), "the text must be one value, and no statement")
	}
	if code, what := in.firstCode(statement.X); code != nil {
		fail(source.Locate(code.At()), what+" is code, and parse reads only data")
	}
	var result Value
	call, failedAt := th.At, th.At
	fault, failed := budget.Catch[run.Fault](func() {
		defer func() { failedAt, th.At = th.At, call }()
		result = compile.Evaluate(th, file, statement.X)
	})
	if failed {
		fail(failedAt.Location(), string(fault))
	}
	return result
}

// parseText parses a long text so that the wait can be stopped.
func (in *Interpreter) parseText(source *lang.Source, length int) (*lang.File, error) {
	const quickBytes = 1 << 12
	parse := func() (*lang.File, error) { return lang.Parse(context.Background(), source) }
	if length <= quickBytes {
		return parse()
	}
	return await(in, parse)
}

// firstCode returns a part of an expression that is no data, and what to call it, or nil.
func (in *Interpreter) firstCode(node lang.Node) (code lang.Node, what string) {
	in.thread.Budget.Poll()
	parts := lang.Children(node)
	switch node := node.(type) {
	case *lang.Comprehension, *lang.Conditional, *lang.Lambda, *lang.Index, *lang.Field:
		return node, "this"
	case *lang.Name:
		if node.Binding.Variable == nil && !in.thread.IsConstant(node.Name) {
			return node, fmt.Sprintf("the name %s", node.Name)
		}
	case *lang.Call:
		name, ok := node.Callee.(*lang.Name)
		if !ok || name.Binding.Variable != nil || !slices.Contains(notationFunctions, name.Name) {
			return node, "this call"
		}
		parts = parts[1:]
		if len(parts) == 1 && name.Name == "loop" {
			if cycle, isFunction := parts[0].(*lang.Lambda); isFunction {
				parts = []lang.Node{cycle.Body}
			}
		}
	}
	for _, part := range parts {
		if code, what := in.firstCode(part); code != nil {
			return code, what
		}
	}
	return nil, ""
}

// Fill returns the value of an expression from a store, which has the parts between its texts.
// Its names mean the built-ins, and it may use none that has an effect.
func (in host) Fill(texts []string, parts []Value) Value {
	var body strings.Builder
	for i, text := range texts {
		if i > 0 {
			body.WriteString("_parts[" + strconv.Itoa(i-1) + "]")
		}
		body.WriteString(text)
	}
	source := "_parts -> (" + body.String() + ")"
	maker, isKnown := in.makers[source]
	if !isKnown {
		const keptMakers = 256
		maker = in.compileMaker(source)
		if in.makers == nil || len(in.makers) == keptMakers {
			in.makers = map[string]Value{}
		}
		in.makers[source] = maker
	}
	return in.thread.Apply(maker, List(parts))
}

func (in *Interpreter) compileMaker(source string) Value {
	file, err := in.parseText(lang.NewSource("<store>", []byte(source)), len(source))
	if err != nil || len(file.Body) != 1 {
		run.Failf("this is no value")
	}
	var lambda *lang.Lambda
	if statement, ok := file.Body[0].(*lang.ExprStmt); ok {
		lambda, _ = statement.X.(*lang.Lambda)
	}
	if lambda == nil {
		run.Failf("this is no value")
	}
	file.LooksSaved = true
	th := in.thread
	defer func(at *run.Site) { th.At = at }(th.At)
	maker := compile.Evaluate(th, file, lambda)
	if !th.IsPure(maker) {
		run.Failf("this is no value")
	}
	return maker
}
