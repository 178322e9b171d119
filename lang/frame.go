package lang

type frameKind int

const (
	bracketFrame     frameKind = iota // ( [ {
	conditionalFrame                  // if as an expression
	ifFrame
	loopFrame
	defFrame
	rulesetFrame
)

// A frame is an open bracket or block. The nil frame is the top level.
type frame struct {
	kind   frameKind
	opener int // the index of its first token
	parent *frame
	depth  int
	header bool // its then or do is still to come

	innermost rune // the innermost open bracket, or 0
	braces    bool // some open bracket is a brace
	ruleset   bool // the innermost definition is a ruleset
	scoring   bool // and a scoring one
}

func (f *frame) is(kind frameKind) bool { return f != nil && f.kind == kind }

func (f *frame) isDefinition() bool { return f.is(defFrame) || f.is(rulesetFrame) }

// holdsStatements reports whether f is a block or the top level.
func (f *frame) holdsStatements() bool { return !f.is(bracketFrame) && !f.is(conditionalFrame) }

func (f *frame) inHeader() bool { return f != nil && f.header }

func (f *frame) inBraces() bool { return f != nil && f.braces }

func (f *frame) inRuleset() bool { return f != nil && f.ruleset }

func (f *frame) bracket() rune {
	if f == nil {
		return 0
	}
	return f.innermost
}

// bodyWord returns the keyword that ends the header of f.
func (f *frame) bodyWord() string {
	if f.is(ifFrame) || f.is(conditionalFrame) {
		return "then"
	}
	return "do"
}

// closer returns the bracket that closes the innermost open one.
func (f *frame) closer() string {
	switch f.bracket() {
	case '(':
		return ")"
	case '[':
		return "]"
	}
	return "}"
}
