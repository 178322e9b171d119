package notation

// Kind says what a piece of mathematics is.
type Kind uint8

// The kinds of piece. Those from Up on are signs, and have one spelling each.
const (
	Source      Kind = iota // text in the language, whose writer did not say what is in it
	Digits                  // 12
	Fraction                // 3/4
	Name                    // over
	Word                    // an element of a monoid: ab^2
	Quoted                  // a string, with its quotation marks
	Bars                    // a run of |
	Punctuation             // any other character
	Up
	DoubleUp
	Down
	DoubleDown
	Star
	Plus
	Minus
	PlusMinus
	Times
	Power
	Tiny
	Miny
	Omega
	Root
	Arrow
	AtMost
	AtLeast
	Unequal
	Open
	Close
	OpenBrace
	CloseBrace
	Comma
	Space
	Dots
	Through
)

// signs has the spelling of each sign in ASCII.
var signs = [...]string{
	Up: "^", DoubleUp: "^^", Down: "v", DoubleDown: "vv", Star: "*", Plus: "+", Minus: "-", PlusMinus: "+-",
	Times: " * ", Power: " ** ", Tiny: "tiny", Miny: "miny", Omega: "omega", Root: "sqrt",
	Arrow: "->", AtMost: "<=", AtLeast: ">=", Unequal: "!=",
	Open: "(", Close: ")", OpenBrace: "{", CloseBrace: "}", Comma: ",", Space: " ", Dots: "...", Through: "..",
}

// Piece is a number, a name, a sign or the like, with its text in ASCII.
type Piece struct {
	Kind Kind
	Text string
}
