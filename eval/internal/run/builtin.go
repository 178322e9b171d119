package run

import (
	"fmt"
	"math"
	"strings"
)

// Builtin declares a function that is written in Go. Help, completion and the reference page all
// come from this one declaration.
type Builtin struct {
	// Signatures are the ways to call it, such as "sort(xs[, key])" or "xor(a, ...)". They give its
	// name and how many arguments it takes. A bare name declares a constant, which Run makes at the start.
	Signatures []string
	// Summary is one line, and Details any more that a user should know.
	Summary, Details string
	// Example is a transcript: lines of input after "> ", each followed by what it prints.
	Example string
	// RunsBare makes its name alone, as a statement, a call without arguments.
	RunsBare bool
	// Pure promises that a call has no effect, and that its result depends on its arguments alone, apart from what
	// the functions and games among them do. Such a call may be skipped, repeated or made in another order.
	Pure bool
	// Stored, for a pure built-in, lets a store keep the results of its slow calls.
	Stored bool
	// Quotes names other built-ins. If the first argument is written as a call of one, as in explain(mean(g)),
	// [Call.Quoted] gives that call. Such a built-in is not Pure.
	Quotes []string
	// Run computes the result. The call is only valid until it returns.
	Run func(*Call) Value
	// Remake makes a [Carried] object again from its parts.
	Remake func(c *Call, parts []Value) Value

	name             string
	minArgs, maxArgs int
}

func (*Builtin) typeName() string { return "function" }

// Name returns the name in its signatures.
func (b *Builtin) Name() string {
	if b.isConstant() {
		return b.Signatures[0]
	}
	return b.Signatures[0][:strings.LastIndex(b.Signatures[0], "(")]
}

// isConstant reports whether the built-in is a value, such as omega, and no function.
func (b *Builtin) isConstant() bool { return !strings.Contains(b.Signatures[0], "(") }

// value returns what the name of the built-in stands for.
func (b *Builtin) value(th *Thread) Value {
	if b.isConstant() {
		return b.Run(th.newCall(b))
	}
	return Value{ref: b}
}

// Declaration returns what help can say of a function: for one of the user's, its signature and
// the comment above it.
func (v Value) Declaration() (*Builtin, bool) {
	if f, ok := v.ref.(*Function); ok {
		return &Builtin{Signatures: []string{f.Code.signature()}, Summary: f.Code.Doc}, true
	}
	builtin, ok := Callee(v).ref.(*Builtin)
	return builtin, ok
}

// Constant returns the declaration of the built-in constant that v is.
func (c *Call) Constant(v Value) (*Builtin, bool) {
	for _, b := range c.thread.builtins {
		if b.isConstant() && c.thread.Mention(b.value(c.thread)) == c.thread.Mention(v) {
			return b, true
		}
	}
	return nil, false
}

func (b *Builtin) readSignatures() {
	b.name, b.minArgs, b.maxArgs = b.Name(), math.MaxInt, 0
	count := func(params string) int {
		return len(strings.FieldsFunc(params, func(r rune) bool { return strings.ContainsRune("()[], .", r) }))
	}
	for _, signature := range b.Signatures {
		params := strings.TrimPrefix(signature, b.name)
		required, _, _ := strings.Cut(params, "[")
		b.minArgs, b.maxArgs = min(b.minArgs, count(required)), max(b.maxArgs, count(params))
		if strings.Contains(params, "...") {
			b.maxArgs = math.MaxInt
		}
	}
}

func (b *Builtin) checkArity(args int) {
	if b.minArgs <= args && args <= b.maxArgs {
		return
	}
	takes := fmt.Sprintf("%d to %d arguments", b.minArgs, b.maxArgs)
	switch b.maxArgs {
	case b.minArgs:
		takes = Plural(b.minArgs, "argument")
	case b.minArgs + 1:
		takes = fmt.Sprintf("%d or %d arguments", b.minArgs, b.maxArgs)
	case math.MaxInt:
		takes = "at least " + Plural(b.minArgs, "argument")
	}
	Failf("%s takes %s, not %d: write %s", b.name, takes, args, strings.Join(b.Signatures, " or "))
}

// AsBuiltin returns v if it is a built-in function.
func AsBuiltin(v Value) (*Builtin, bool) {
	b, ok := v.ref.(*Builtin)
	return b, ok
}

// Callee returns v with a [Ruleset] replaced by its declaration.
func Callee(v Value) Value {
	if f, ok := v.ref.(foreign); ok {
		if ruleset, ok := f.Object.(Ruleset); ok {
			builtin := ruleset.Declaration()
			if builtin.name == "" {
				builtin.readSignatures()
			}
			return Value{ref: builtin}
		}
	}
	return v
}

// Call is a call of a [Builtin], and its way to the interpreter. The methods that convert a value
// end the script if they cannot, with a message that names the built-in.
type Call struct {
	// Args may hold a bare comprehension, which the built-in must not keep; see [Call.Items].
	Args []Value
	Host

	thread  *Thread
	builtin *Builtin
	quoted  Quoted
}

func (th *Thread) newCall(b *Builtin) *Call { return &Call{Host: th.host, thread: th, builtin: b} }

// OperatorCall lets an object fail in the name of an operator.
func (th *Thread) OperatorCall(name string) *Call {
	return th.newCall(&Builtin{name: name})
}

// BuiltinValue is the inverse of [AsBuiltin].
func BuiltinValue(b *Builtin) Value { return Value{ref: b} }
