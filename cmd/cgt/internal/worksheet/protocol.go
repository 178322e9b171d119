// Package worksheet answers the requests of the page, alike in the server and in WebAssembly. It holds no mathematics.
//
// The page sends each [Request] as JSON, and gets any number of replies with the same ID, of which the last is Done.
// web/page/src/engine/protocol.ts has the same types.
package worksheet

import (
	"errors"

	"cgt/eval"
)

// MaxRequestBytes bounds a request, and so a cell and a worksheet that is opened.
const MaxRequestBytes = 4 << 20

// Request is a message from the page.
type Request struct {
	ID int `json:"id"`
	// Op says what is wanted: "stop", which stops the request with the same ID, or a name in [sheetOp] or [Desk.answer].
	Op string `json:"op"`
	// Sheet names the worksheet, which has a session of its own.
	Sheet string `json:"sheet"`
	// Name is that of a cell, a file or a built-in.
	Name string `json:"name"`
	Text string `json:"text"`
	// Held is the number under which a result, a match or an exercise was given out.
	Held int `json:"held"`
}

// Reply is a message to the page.
type Reply struct {
	ID       int       `json:"id"`
	Output   *Output   `json:"output,omitempty"`
	Progress *Progress `json:"progress,omitempty"`
	Match    *Match    `json:"match,omitempty"`
	Exercise *Exercise `json:"exercise,omitempty"`

	Done    bool     `json:"done,omitempty"`
	Problem *Problem `json:"problem,omitempty"`
	Text    string   `json:"text,omitempty"`
	Words   []string `json:"words,omitempty"`
	Nodes   []Node   `json:"nodes,omitempty"`
	Blocks  []Block  `json:"blocks,omitempty"`
	Pages   []Page   `json:"pages,omitempty"`
}

// Output is a result, a printed line, a note, or a file that was saved where there is no disk.
type Output struct {
	Kind string `json:"kind"`
	HTML string `json:"html,omitempty"`
	// Text is the same in plain characters, or the contents of the file in base 64.
	Text string `json:"text"`
	// Hint says how to see more of it, or is the name of the file.
	Hint string `json:"hint,omitempty"`
	Held int    `json:"held,omitempty"`
	// IsGame says that it can be played and walked through.
	IsGame bool      `json:"isGame,omitempty"`
	Board  *Template `json:"board,omitempty"`
}

// Problem is an error. Its line and column count characters from 1, and are 0 unless it lies in the request's own text.
type Problem struct {
	Message     string   `json:"message"`
	Detail      []string `json:"detail,omitempty"`
	Line        int      `json:"line,omitempty"`
	Column      int      `json:"column,omitempty"`
	Length      int      `json:"length,omitempty"`
	Interrupted bool     `json:"interrupted,omitempty"`
}

// Progress is how far a request has come.
type Progress struct {
	Positions int64  `json:"positions"`
	Status    string `json:"status"`
	Memory    int64  `json:"memory"`
}

// problemOf gives the place of an error if it lies in the named source. It quotes any other.
func problemOf(err error, source string) *Problem {
	failure, ok := errors.AsType[*eval.Error](err)
	if !ok {
		return &Problem{Message: err.Error()}
	}
	problem, at := &Problem{Message: failure.Message, Interrupted: failure.Kind == eval.Interrupted}, failure.Location
	switch {
	case source == "" || problem.Interrupted:
	case at.File == source:
		problem.Line, problem.Column, problem.Length, problem.Detail = at.Line, at.Column, at.Length(), failure.Trace
	default:
		problem.Detail = append([]string{"  at " + at.String(), at.Excerpt()}, failure.Trace...)
	}
	return problem
}
