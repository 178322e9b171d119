package run

import (
	"math"
	"strings"

	"cgt/eval/number"
	"cgt/lang"
)

// Operator computes a binary operator that is no comparison.
type Operator func(th *Thread, a, b Value) Value

// OperatorFor returns an operator that computes with bare numbers.
func OperatorFor(op lang.Op) Operator {
	switch op {
	case lang.Plus:
		return (*Thread).add
	case lang.Minus:
		return (*Thread).subtract
	case lang.NimSum:
		return (*Thread).nimSum
	case lang.Times:
		return (*Thread).multiply
	case lang.Divide:
		return (*Thread).divide
	case lang.FloorDivide:
		return (*Thread).floorDivide
	case lang.Modulo:
		return (*Thread).modulo
	case lang.Power:
		return (*Thread).power
	case lang.Through:
		return (*Thread).through
	default:
		return (*Thread).sides
	}
}

func addWords(a, b int64) (sum int64, fits bool) {
	sum = a + b
	return sum, (sum^a)&(sum^b) >= 0 && sum != math.MinInt64
}

func (th *Thread) nimSum(a, b Value) Value {
	return Number(th.ToNatural(a, "a nim-sum").Xor(th.ToNatural(b, "a nim-sum")))
}

func (th *Thread) add(a, b Value) Value {
	if a.isSmallInt() && b.isSmallInt() {
		if sum, fits := addWords(a.word, b.word); fits {
			return Value{smallInt{}, sum}
		}
	}
	s, aIsText := a.ref.(text)
	t, bIsText := b.ref.(text)
	switch {
	case a.IsGame() && b.IsGame():
		return th.addGames(a, b)
	case a.IsList() && b.IsList():
		return th.concat(th.toList(a, "+"), th.toList(b, "+").items)
	case aIsText && bIsText:
		return Value{th.joinTexts(s, t), a.word + b.word}
	case a.IsKeyed() || b.IsKeyed():
		return th.combine(a, lang.Plus, b)
	}
	if result, ok := th.operate(a, lang.Plus, b); ok {
		return result
	}
	advice := ""
	if a.IsList() || b.IsList() {
		advice = "; to add an item to a list, write xs + [x]"
	} else if aIsText || bIsText {
		advice = "; str(x) makes a string of x"
	}
	Failf("cannot add %s and %s%s", th.Mention(a), th.Mention(b), advice)
	return a
}

func (th *Thread) calculate(op func(x, y number.Number) number.Number, x, y number.Number) Value {
	return Number(number.Await(th.Budget, op, x, y))
}

func (th *Thread) addGames(a, b Value) Value {
	isLong := a.isNonDyadic() || b.isNonDyadic()
	isSimplified := isLong && (a.HasPlay() || b.HasPlay())
	if isLong {
		a, b = th.Reduced(a), th.Reduced(b)
	}
	x, aIsNumber := a.AsNumber()
	if y, ok := b.AsNumber(); ok && aIsNumber {
		return th.markedIf(isSimplified, th.calculate(number.Number.Add, x, y))
	}
	if isLong && th.long != nil {
		return th.long.Operate(th.OperatorCall("+"), a, lang.Plus, b)
	}
	return th.formValue(th.Space.Sum(th.ToForm(a, "+"), th.ToForm(b, "+")))
}

func (th *Thread) subtract(a, b Value) Value {
	if b.isSmallInt() && a.isSmallInt() {
		return th.add(a, Value{smallInt{}, -b.word})
	}
	if a.IsKeyed() || b.IsKeyed() {
		return th.combine(a, lang.Minus, b)
	}
	if result, ok := th.operate(a, lang.Minus, b); ok {
		return result
	}
	if !a.IsGame() {
		th.failNeeds("-", "a game or a number", a)
	}
	return th.addGames(a, th.Negate(b))
}

// Negate returns -v.
func (th *Thread) Negate(v Value) Value {
	if x, ok := v.AsNumber(); ok {
		return th.markedIf(v.IsSimplified(), Number(x.Neg()))
	}
	if result, ok := th.operate(Int(0), lang.Minus, v); ok {
		return result
	}
	if !v.IsGame() {
		th.failNeeds("-", "a game or a number", v)
	}
	return th.formValue(th.Space.Neg(th.ToForm(v, "-")))
}

func (th *Thread) multiply(a, b Value) Value {
	if a.isSmallInt() && b.isSmallInt() && int64(int32(a.word)) == a.word && int64(int32(b.word)) == b.word {
		return Value{smallInt{}, a.word * b.word}
	}
	if result, ok := th.operate(a, lang.Times, b); ok {
		return result
	}
	if !a.IsGame() {
		return th.repeat(a, b)
	}
	if !b.IsGame() {
		return th.repeat(b, a)
	}
	x, aIsNumber := a.AsNumber()
	y, bIsNumber := b.AsNumber()
	if !aIsNumber && (!bIsNumber || !y.IsInt()) {
		x, aIsNumber = th.asNumber(a)
	}
	if !bIsNumber && (!aIsNumber || !x.IsInt()) {
		y, bIsNumber = th.asNumber(b)
	}
	switch {
	case aIsNumber && bIsNumber:
		return th.markedIf(a.IsSimplified() && y.IsInt() || b.IsSimplified() && x.IsInt(), th.calculate(number.Number.Mul, x, y))
	case aIsNumber && x.IsInt():
		return th.formValue(th.Space.Times(x, th.ToForm(b, "*")))
	case bIsNumber && y.IsInt():
		return th.formValue(th.Space.Times(y, th.ToForm(a, "*")))
	}
	games := th.Space.Games()
	if !aIsNumber && !bIsNumber {
		m, aIsNimber := games.AsNimber(th.ToGame(a, "*"))
		if n, ok := games.AsNimber(th.ToGame(b, "*")); ok && aIsNimber {
			return th.GameValue(games.Nimber(games.NimProduct(m, n)))
		}
	}
	Failf("cannot multiply %s by %s: * takes two numbers, two nimbers, or an integer and a game. "+
		"Other games have two different products, norton and conway", th.Brief(th.Reduced(a)), th.Brief(th.Reduced(b)))
	return a
}

// repeat returns copies of a list or a string, joined.
func (th *Thread) repeat(v, times Value) Value {
	s, isText := v.ref.(text)
	if !isText && !v.IsList() {
		th.failNeeds("*", "a game or a number", v)
	}
	count := th.ToNatural(times, "repeating a "+v.ref.typeName())
	if th.Length(v, "*").Sign() == 0 {
		return v
	}
	copies, fits := count.Int64()
	if !fits || copies > MaxTextBytes {
		copies = MaxTextBytes + 1
	}
	if isText {
		th.reserveText(copies * int64(len(s)))
		return Value{text(strings.Repeat(string(s), int(copies))), copies * v.word}
	}
	items := th.toList(v, "*").items
	repeated := make([]Value, 0, th.ReserveItems(number.Int(copies*int64(len(items)))))
	for range copies {
		th.Budget.Poll()
		repeated = append(repeated, items...)
	}
	return List(repeated)
}

// division returns the operands of an operator that divides.
func (th *Thread) division(a, b Value, op string) (x, y number.Number) {
	x, y = th.toNumber(a, op), th.toNumber(b, op)
	if y.Sign() == 0 {
		Failf("division by zero")
	}
	return x, y
}

func (th *Thread) divide(a, b Value) Value {
	if result, ok := th.operate(a, lang.Divide, b); ok {
		return result
	}
	x, y := th.division(a, b, "/")
	return th.calculate(number.Number.Div, x, y)
}

func (th *Thread) floorDivide(a, b Value) Value {
	if a.isSmallInt() && b.isSmallInt() && a.word >= 0 && b.word > 0 {
		return Value{smallInt{}, a.word / b.word}
	}
	if result, ok := th.operate(a, lang.FloorDivide, b); ok {
		return result
	}
	x, y := th.division(a, b, "//")
	return th.calculate(number.Number.FloorDiv, x, y)
}

func (th *Thread) modulo(a, b Value) Value {
	if a.isSmallInt() && b.isSmallInt() && a.word >= 0 && b.word > 0 {
		return Value{smallInt{}, a.word % b.word}
	}
	if result, ok := th.operate(a, lang.Modulo, b); ok {
		return result
	}
	x, y := th.division(a, b, "%")
	return th.calculate(number.Number.Mod, x, y)
}

func (th *Thread) power(a, b Value) Value {
	if result, ok := th.operate(a, lang.Power, b); ok {
		return result
	}
	base, ok := th.asNumber(a)
	if !ok && a.IsGame() {
		if size, ok := th.Space.Games().AsNimber(th.ToGame(a, "**")); ok {
			Failf("** needs a number, not %s; for a nimber of that size, write *(%s ** %s)",
				th.Mention(a), th.Brief(Number(size)), th.Brief(b))
		}
	}
	if !ok {
		th.failNeeds("**", "a number", a)
	}
	if x, ok := th.asNumber(b); ok && !x.IsInt() && th.long != nil {
		return th.long.Operate(th.OperatorCall("**"), a, lang.Power, b)
	}
	exponent := th.toInteger(b, "the exponent of **")
	if base.Sign() == 0 && exponent.Sign() < 0 {
		Failf("division by zero: 0 has no negative powers")
	}
	return Number(base.Pow(exponent))
}

func (th *Thread) through(a, b Value) Value {
	return Value{ref: &span{th.toInteger(a, "a range"), th.toInteger(b, "a range")}}
}

// operate lets an operand that is an object compute a op b.
func (th *Thread) operate(a Value, op lang.Op, b Value) (Value, bool) {
	if operand, ok := ObjectWith[Operand](a, b); ok {
		return operand.Operate(th.OperatorCall(string(op)), a, op, b), true
	}
	return Value{}, false
}
