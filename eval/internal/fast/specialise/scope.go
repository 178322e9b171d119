package specialise

import (
	"maps"
	"slices"

	"cgt/eval/internal/fast/machine"
	"cgt/lang"
)

// scope has the variables of one call of a function, or of one round of a comprehension.
type scope struct {
	*compiler
	// parent is the scope around this one. Without one, other names are the host's, or in the prelude its own.
	parent *scope
	names  Names
	source *lang.Source // nil in the prelude
	// number tells this call from the others of the function.
	number int

	bindings map[string]binding
	storage  map[string]*storage

	// Only the scope of a function has the rest.
	body    []lang.Stmt
	returns func(result lang.Expr)
	loop    *loop
	isBody  bool
	// offered says that a move may have been offered by now.
	offered bool
	// standIns has the code for the statements that add to a list which is not built.
	standIns map[*lang.Assign]func()
	// consumer is the loop that takes those items, if this is a [collector].
	consumer *loop
}

// binding is what is known of a variable at a point in the code.
type binding struct {
	// direct is what was last assigned, or nil if that depends on how the point is reached.
	direct operand
	// sure says that it has a value, and carried that this may be from another round of a loop.
	sure, carried bool
}

type variableKey struct {
	scope int
	name  string
	node  lang.Expr // for a result, which has no name
}

// variable has the hints about a variable. Most need none: each use knows what was assigned.
type variable struct {
	typ *machine.Type
	// inRegister says that it has one register and one type throughout.
	inRegister bool
	carried    bool
	// edited says that the code has xs = put(xs, i, x).
	edited bool
	// given says that it has a value when its region starts.
	given bool
	// width is for a parameter that is always a list of so many integers, which are passed one by one. It is otherwise 0.
	width int
}

// storage is where a variable is kept.
type storage struct {
	value machine.Register
	// unshared is 1 while nothing else refers to the list of an edited variable.
	unshared machine.Register
}

func (c *compiler) variable(key variableKey) *variable {
	if c.variables[key] == nil {
		c.variables[key] = &variable{typ: machine.NothingType}
	}
	return c.variables[key]
}

// widen makes room in a variable for the operand, and returns that as a word of its type.
func (c *compiler) widen(v *variable, x operand) word {
	x = c.forced(x)
	c.admit(v, c.typeOf(x))
	return c.as(x, v.typ)
}

func (c *compiler) admit(v *variable, t *machine.Type) {
	if wider := c.common(v.typ, t); !wider.Equal(v.typ) {
		v.typ, c.changed = wider, true
	}
}

func (s *scope) hintsOf(name string) *variable {
	return s.variable(variableKey{scope: s.number, name: name})
}

// inner returns the scope of a comprehension's clause.
func (s *scope) inner() *scope {
	return &scope{compiler: s.compiler, parent: s, source: s.source, number: s.number, bindings: map[string]binding{}}
}

// declare gives registers to those of a function's variables that need them, and empties these.
func (s *scope) declare(names []string) {
	s.storage = map[string]*storage{}
	for _, name := range names {
		v := s.hintsOf(name)
		if !v.inRegister || s.storage[name] != nil {
			continue
		}
		kept := &storage{value: s.newRegister()}
		s.storage[name] = kept
		if !v.given {
			s.move(kept.value, s.integer(machine.Unset))
		}
		if v.edited {
			kept.unshared = s.compute(machine.BoolType, machine.Move, 0, s.integer(0)).Register
		}
	}
}

// assign binds a name.
func (s *scope) assign(name string, x operand) {
	kept := s.storage[name]
	if kept == nil {
		s.bindings[name] = binding{direct: s.allSettled(x), sure: true}
		return
	}
	w := s.widen(s.hintsOf(name), x)
	s.store(name, w)
	if s.hintsOf(name).edited {
		s.move(kept.unshared, s.boolean(w.isNew))
	}
}

func (s *scope) store(name string, w word) {
	s.move(s.storage[name].value, w)
	s.bindings[name] = binding{sure: true}
}

// unpack binds the names of a pattern.
func (s *scope) unpack(pattern lang.Pattern, x operand) {
	if pattern.Name != "" {
		s.assign(pattern.Name, x)
		return
	}
	for i, item := range s.itemsOf(s.allSettled(x), len(pattern.Items)) {
		s.unpack(pattern.Items[i], item)
	}
}

// itemsOf returns the items of a list that must have so many.
func (c *compiler) itemsOf(x operand, count int) literal {
	if items, ok := x.(literal); ok && len(items) == count {
		return items
	}
	list, items := c.sequence(x), make(literal, count)
	c.emit(machine.Unpack, count, list.Register)
	for i := range items {
		items[i] = c.item(list, c.integer(int64(i)))
	}
	return items
}

// owner returns the scope whose variable the name is at this point, or nil.
func (s *scope) owner(name string) *scope {
	for ; s != nil; s = s.parent {
		if _, ok := s.bindings[name]; ok {
			return s
		}
	}
	return nil
}

// read returns the value of a name, which from then on may be shared.
func (s *scope) read(name string) operand {
	x := s.look(name)
	if owner := s.owner(name); owner != nil && owner.storage[name] != nil && owner.hintsOf(name).edited {
		s.move(owner.storage[name].unshared, s.integer(0))
	}
	return x
}

// look is read for a use that keeps no reference to a list.
func (s *scope) look(name string) operand {
	var x operand
	if owner := s.owner(name); owner != nil {
		x = owner.local(name)
	} else {
		x = s.outer(name)
	}
	return mapWords(x, func(w word) word {
		s.filter.note(w)
		w.isNew = false
		return w
	})
}

func (s *scope) local(name string) operand {
	b, v := s.bindings[name], s.hintsOf(name)
	if b.direct != nil {
		return b.direct
	}
	s.require(&v.inRegister)
	if b.carried {
		s.require(&v.carried)
	}
	if !b.sure && s.isRegion() {
		s.takeGiven(name)
	}
	if s.storage[name] == nil || v.typ.Kind == machine.Nothing {
		return s.fail()
	}
	w := word{Slot: machine.Slot{Register: s.storage[name].value, Type: v.typ}, changes: true}
	if !b.sure && !v.given {
		// Until it is assigned the name means what it does outside, which is left to the interpreter.
		s.emit(machine.Check, 0, w.Register)
	}
	return w
}

// outer returns the value of a name that is no variable of the code being compiled.
func (s *scope) outer(name string) operand {
	for s.parent != nil {
		s = s.parent
	}
	if s.names == nil {
		// In the prelude, every other name is a built-in.
		return builtin(name)
	}
	value := s.names.Lookup(name)
	if value == nil {
		s.refuse("%s has no value", name)
	}
	x := s.fixed(value)
	switch {
	case s.isRegion() && x == nil:
		return s.input(name, value)
	case s.isRegion() && !slices.Contains(s.region.Fixed, Fixed{name, value}):
		enlist(&s.region.Fixed, Fixed{name, value})
	case x == nil && value.IsObject():
		return object{value}
	case x == nil:
		return s.pooled(name, value)
	}
	return x
}

// fixed returns a function, a range or a fraction that is no game, and nil for any other value.
func (c *compiler) fixed(value Value) operand {
	if function := value.Function(); function != nil {
		return &closure{syntax: function.Syntax(), host: function}
	}
	if first, last, ok := value.Range(); ok {
		return span{c.integer(first), c.integer(last)}
	}
	if r := value.Fraction(); r != nil {
		return c.rational(r)
	}
	if name := value.Builtin(); name != "" {
		return builtin(name)
	}
	return nil
}

func (c *compiler) pooled(name string, value Value) word {
	w, known := c.stored[value]
	if !known {
		pool := c.program.Pool
		w.Type = c.dataType(name, value)
		w.value, _ = value.Store(w.Type, &pool.Heap, pool)
		c.stored[value] = w
	}
	return c.constant(w.Type, w.value)
}

func (c *compiler) dataType(name string, value Value) *machine.Type {
	t := value.Type()
	if t == nil {
		c.refuse("%s is not made of whole numbers, booleans, strings, grids and canonical forms", name)
	}
	return t
}

// flow is what is known at a point that the code may reach.
type flow struct {
	bindings map[string]binding
	offered  bool
}

func (s *scope) flow() flow { return flow{maps.Clone(s.bindings), s.offered} }

func (s *scope) resume(f flow) { s.bindings, s.offered = maps.Clone(f.bindings), f.offered }

// merge goes on from any of the flows, which may have assigned these names differently.
func (s *scope) merge(flows []flow, assigned []string) {
	s.resume(flows[0])
	for _, f := range flows[1:] {
		s.offered = s.offered || f.offered
		for _, name := range assigned {
			a, inFirst := s.bindings[name]
			b, inOther := f.bindings[name]
			if inFirst || inOther {
				s.bindings[name] = binding{sure: a.sure && b.sure, carried: a.carried || b.carried}
			}
		}
	}
}
