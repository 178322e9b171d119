package game

// Relation is how one game compares with another.
type Relation int

// The four relations. Compared with 0, they are the outcomes P, L, R and N.
const (
	Equal Relation = iota
	Greater
	Less
	Confused
)
