package eval

// Format is how results are written.
type Format int

const (
	// Text is a line of ASCII for each result.
	Text Format = iota
	// JSON is one object a line, with the fields line, type, text and, where there is one, value.
	JSON
	// Unicode is Text with arrows, stars and signs as the books print them.
	Unicode
	// LaTeX is Text with each result as LaTeX source.
	LaTeX
	// HTML is a div for each result and each printed line.
	HTML
)
