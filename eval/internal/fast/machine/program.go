// Package machine runs the programs that the package specialise makes from a script.
//
// It is a register machine whose every value is one word, of a type that is known before it runs. It has
// no errors. Whatever the interpreter would refuse, and whatever does not fit a word, ends a run as
// [Failed]; the interpreter then does the work again, which is safe since a program has no side effects.
package machine

import "cgt/eval/rules"

// Register is the number of a register.
type Register uint16

// Registers is how many a program may have. It is a power of two, so a mask replaces a check of bounds.
const Registers = 1 << registerBits

// Instruction is an operation on the registers A, B and C. A result goes to A. X is the place to jump to,
// or an index into one of the tables of the [Program].
type Instruction struct {
	Op      Op
	A, B, C Register
	X       int32
}

// Op is what an instruction does.
type Op uint8

// The operations up to Offer can be run for many rounds of a loop at once; see stride.go.
const (
	Move Op = iota
	Add
	Subtract
	Multiply
	FloorDivide
	Modulo
	Least
	Greatest
	Length
	Item     // B[C]
	Check    // fails if A is Unset
	Unpack   // fails unless the list A has X items
	MemberOf // what the Member B of Universes[X] stands for
	Jump
	JumpIfEqual // compares A with B, as the next three do
	JumpIfUnequal
	JumpIfLess
	JumpIfAtMost
	SkipUnless // jumps unless the moves of the player A are wanted
	Offer      // Offers[X]

	Divide // fails unless the quotient is an integer
	Power
	Xor // fails for a negative number, as the next two do
	And
	Or
	SquareRoot // of B, rounded down, as the next is
	Logarithm  // to base 2

	// EnterRange starts a loop of A from B to C, which ends with the NextInRange at X.
	EnterRange
	NextInRange // if A < B, adds 1 to A and jumps
	// EnterList starts a loop of C over the list or subset B, which ends with the instruction at X. A is the rest.
	EnterList
	// StrideRange and StrideList are EnterRange and EnterList for a loop that only computes integers and offers moves.
	StrideRange
	StrideList
	NextInList   // moves the first item of the rest B to A and jumps, if there is one
	NextInSubset // the same for a subset of Universes[C]; the bit of the item goes to the register after A
	// EnterRay starts a loop over the cells of Rays[B], which ends with the NextInRay at X. A is the row, and the next register the column.
	EnterRay
	NextInRay
	// The next two do the same on a PackedGrid. Their characters are a bit for each code.
	EnterPackedRay
	NextInPackedRay
	// NextPackedCell goes on from the cell in A to the next that holds one of the characters of Rays[B], and jumps if there is one.
	NextPackedCell
	Repeat // Jump, at the end of a while loop

	Mark    // the size of the heap
	Release // frees the lists that were made since the mark A
	Collect // Release, but keeps the lists of Groups[X]; B has the size at which that is worth doing

	Begin    // starts a list
	Push     // adds A to it
	PushList // Push for an item that is in the heap
	Finish   // the list that was begun at B
	Gather   // the list of Groups[X]

	Slice      // the items from B to C of the list in the register X
	Concat     // B + C
	Append     // B + [C]
	Copies     // C copies of the list B, joined
	Span       // the list of the integers from B to C
	Cells      // those of the grid B that hold a character of the string C
	Replace    // a copy of the list B, with the register X as its item C
	Rewrite    // the grids that the grid B gives, for the patterns and directions in Groups[X]
	Mirror     // the grid B after the motion C
	Regions    // those of the grid B with the characters C, filled with the register X
	Put        // replaces the item B of the list A by C, in a copy unless the register X says that A is not shared
	Cell       // the index of row B and column C of the grid in the register X
	PackedCell // the same for a PackedGrid, as the place of its bits
	PackedPut  // the PackedGrid B, with the register X in the cell at C
	Bits       // B, shifted down by C, under the mask X
	SameList   // whether the lists B and C of Types[X] are equal
	HasWord    // whether the list B has the word C
	HasList    // whether the list B has the item C, of Types[X]
	HasPart    // whether the string B has the part C
	Compare    // -1, 0 or 1, for B and C of Types[X]
	Sort       // a list of Types[X]; with the next it reads B
	Unique     // a list of Types[X]
	Reverse    // the list B
	CheckCell  // fails unless a grid may hold the character A
	Mex        // of the list B
	Include    // the subset B with the bit C, which fails unless that is above all its own
	HasNumber  // whether the subset B of Universes[X] has the integer C
	Count      // of the bits of B
	Convert    // B from Types[X] to Types[X+1]
	Nimber     // *B
	Integer    // the integer that the game B is
	Recall     // the items of the subset B that Filters[X] has not been tried on; C is where it keeps its results
	Keep       // records that the item with the bit A passes the filter C
	Kept       // the items of the subset B that pass the filter C, which is for Filters[X]
	Call       // Routines[B] on the arguments in Groups[X]
	Borrow     // Borrowed[X]
	Ask        // Queries[X]
	MakeForm   // the sum of Offers[X]
	OfferForm  // the form A, to the player X
	Return     // ends a body, or a routine with the result A
	Fail

	// The rest stand for others in the packed code.
	offerSingle
	offerPair
	offerTriple
	offerKey
	pushAndNextInRange
)

// Jumps reports whether X is a place in the code.
func (op Op) Jumps() bool {
	return Jump <= op && op <= SkipUnless || EnterRange <= op && op <= Repeat
}

// Allocates reports whether the operation may make a list.
func (op Op) Allocates() bool {
	return Finish <= op && op <= Put && op != Slice || op == Sort || op == Unique || op == Reverse || op == Convert || op == Call || op == Borrow || op == MakeForm
}

// Slot is a register with its type.
type Slot struct {
	Register Register
	Type     *Type
}

// Program is code with the tables that it refers to.
type Program struct {
	Code []Instruction
	Pool *Pool
	// Initial has the first contents of the registers, among them the constants.
	Initial []int64

	Bodies    []Body
	Routines  []Routine
	Offers    []Offering
	Queries   []Query
	Filters   []Filter
	Groups    [][]Slot
	Types     []*Type
	Universes []*Universe
	Borrowed  []Borrowed
	Rays      []Ray
	// CellBits is that of all its packed grids.
	CellBits uint
}

// Ray has the arguments of the built-in.
type Ray struct{ Grid, Row, Col, Down, Across, Characters Register }

// Borrowed calls a built-in on the registers of a machine, and returns its result or Unset. Only the
// goroutine of the interpreter may run it.
type Borrowed func(m *Machine) int64

// Body is the code of a ruleset.
type Body struct {
	Start  int
	Params []Slot
}

// Routine is the code of a recursive function. Any other is written out where it is called.
type Routine struct {
	Body
	Result *Type
	// Its registers run from First to just before End.
	First, End Register
	// Branches says that one call may make several, so that results are worth remembering.
	Branches bool
}

// Itself stands in the place of a player when a position says what game it is.
const Itself rules.Player = 0

// Pass is added to the player of a move, without parts, that leaves the position as it is.
const Pass = rules.Both + 1

// Offering is a move to a sum.
type Offering struct {
	Player rules.Player
	Terms  []Term
	// HasGame says that a term is no position.
	HasGame bool
}

// Term is a position of one of the bodies, or a game.
type Term struct {
	Body     int // IsGame for a game, which is the one argument
	Args     []Slot
	Negative bool
}

// IsGame is the body of a term that is no position.
const IsGame = -1

// Part is a term that has been computed.
type Part struct {
	// Word is the key of a position, or a game.
	Word   uint64
	IsGame bool
	// Negative is only for a position.
	Negative bool
}

// Question is what a [Query] asks.
type Question uint8

// The questions. The answer to Outcome has the bit of each player who wins moving first.
const (
	Value Question = iota
	Grundy
	Outcome
	Wins
)

// Query is a question about a position.
type Query struct {
	Question Question
	Player   rules.Player // for Wins
	Misere   bool
	// Ruleset is a body of the program, or if that has none, a number that its maker knows.
	Ruleset int
	Args    []Slot
}

const mask = Registers - 1

func truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

const registerBits = 11
