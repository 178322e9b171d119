package display

import (
	"slices"

	"cgt/eval/budget"
)

// tabular sets rows of LaTeX source under the head, which may be empty. No page can end within a tabular,
// and longtable is a package, so more rows than a page holds become several tabulars that each have the head.
func tabular(work *budget.Budget, columns string, head, rows []string) string {
	parts := [][]string{rows}
	if len(head)+len(rows) > pageRows && len(rows) > 0 {
		parts = slices.Collect(slices.Chunk(rows, partRows))
	}
	out := output{work: work}
	writeRows := func(rows []string) {
		for _, row := range rows {
			out.write(row + ` \\` + "\n")
		}
	}
	for i, part := range parts {
		if i > 0 {
			out.write(partBreak)
		}
		out.write(`\begin{tabular}{` + columns + "}\n")
		writeRows(head)
		if len(head) > 0 {
			out.write(`\hline` + "\n")
		}
		writeRows(part)
		out.write(`\end{tabular}`)
	}
	return out.String()
}

// These suit LaTeX's standard classes, whose pages have 45 lines at 10 points and 37 at 12.
const (
	// pageWidth is how many characters stay on the paper.
	pageWidth = 76
	pageRows  = 32
	// Two such parts fill a page, with their headers.
	partRows = 20
)

// partBreak stands between the tabulars of one table, where a page may end.
const partBreak = "\n" + `\par\medskip` + "\n"
