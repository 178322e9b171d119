package compile

import (
	"cgt/eval/internal/fast"
	"cgt/eval/internal/run"
	"cgt/lang"
)

// function compiles a definition, and returns how to make a function of it.
func (c *compiler) function(node *lang.Def) run.Expr {
	var captures []run.Capture
	for _, taken := range node.Scope.Captures {
		captures = append(captures, c.capture(taken))
	}
	made := c.definition(node)
	made.Captures = captures
	return func(f *run.Frame) run.Value { return f.NewFunction(made) }
}

// definition compiles all of a function that does not depend on where it stands.
func (c *compiler) definition(node *lang.Def) *run.Code {
	if node.Ruleset {
		c.layout.add(node.Body, false)
	}
	file := c.File
	made := &run.Code{
		Name: node.Name.Name, Doc: node.Doc, Ruleset: node.Ruleset, Loopy: node.Loopy, Scoring: node.Scoring,
		Text: c.Source.Text(node.Span), Definition: node, Source: c.Source, InLibrary: c.InLibrary,
		CompileFor: func(th *run.Thread) *run.Code {
			return (&compiler{layout: returnLayout{}, File: file, thread: th}).definition(node)
		},
	}
	if node.Ruleset && !node.Loopy && !node.Scoring {
		made.NewSolver = new(fast.Definition).Solver
	}
	if node.Loopy {
		made.NewSolver = fast.LoopySolver
	}
	inner := *c
	inner.scope = &scope{code: made, slotCount: node.Scope.Slots, fromArguments: map[string]bool{}}
	for _, param := range node.Params {
		made.Params = append(made.Params, param.Name)
		made.AssignsParams = made.AssignsParams || len(param.Binding.Variable.Definitions) > 1
		inner.fromArguments[param.Name] = made.Ruleset
	}
	for _, taken := range node.Scope.Captures {
		made.Free = append(made.Free, taken.Name)
	}
	made.Body = inner.callRegion(node, inner.block(node.Body))
	made.SlotCount = inner.slotCount
	return made
}

func (c *compiler) lambda(node *lang.Lambda) run.Expr {
	return c.function(node.Def())
}

func (c *compiler) call(node *lang.Call) run.Expr {
	if inner, ok := c.quotedCall(node); ok {
		return c.quotingCall(node, inner)
	}
	at, callee := c.site(node.Pos), c.expr(node.Callee)
	if len(node.Args) == 1 {
		if bare, ok := node.Args[0].(*lang.Comprehension); ok && bare.Bare {
			return c.expressionRegion(node, c.lazyCall(at, callee, bare))
		}
	}
	args := c.exprs(node.Args)
	return func(f *run.Frame) run.Value {
		th, target := f.Thread, run.Callee(callee(f))
		th.At = at
		called := th.Prepare(target, len(args))
		for i, arg := range args {
			called.Slots[i] = arg(f)
		}
		th.At = at
		return th.Invoke(target, called)
	}
}

func (c *compiler) lazyCall(at *run.Site, callee run.Expr, node *lang.Comprehension) run.Expr {
	itemsAt, produce := c.site(node.Pos), c.producer(node, true)
	return func(f *run.Frame) run.Value {
		target := callee(f)
		f.Thread.At = at
		return f.CallLazily(target, itemsAt, produce)
	}
}
