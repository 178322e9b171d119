// Package diagram reads a Go position from the text of Sensei's Library, from a plain grid or from SGF.
package diagram

import (
	"strings"
)

// Read returns what a text shows. An error names the line, if there is one to blame.
func Read(text string) (d Diagram, err error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", `\$`, "$").Replace(text)
	sgf, dollars := sgfStart.FindStringIndex(text), strings.Index(text, "$$")
	// A comment in SGF may hold a diagram, and the title of a diagram may hold anything.
	if sgf != nil && (dollars < 0 || sgf[0] < dollars) {
		return readSGF(text, sgf[0])
	}
	if dollars >= 0 {
		d.Board, err = readSenseis(text)
	} else {
		d.Board, err = readGrid(text)
	}
	return d, err
}
