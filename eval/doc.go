// Package eval runs cgt scripts, and lets Go programs add built-ins and kinds of value.
//
// An [Interpreter] compiles each statement to closures (package internal/compile) and runs them on a thread
// (internal/run). Errors unwind the closures by panics, which [Interpreter.Run] turns into an [*Error].
// Package internal/source writes values back as scripts, and internal/spread shares out work on independent items.
//
// [Value], [Call], [Builtin], [Object] and its abilities are types of internal/run, which a program uses under
// the names that they have here. To see the fields and methods of one:
//
//	go doc cgt/eval/internal/run.Call
//	go doc cgt/eval/internal/run.Call.Reject
package eval
