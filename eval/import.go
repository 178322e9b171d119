package eval

import (
	"context"
	"crypto/sha256"
	"io"
	"maps"
	"path/filepath"
	"strings"

	"cgt/eval/internal/compile"
	"cgt/eval/internal/run"
	"cgt/lang"
)

// imports tracks the files that have been run, by their real paths.
type imports struct {
	done    map[string]inputs
	running []runningFile
	// latest spares reading a file for each import. It starts anew with each script, and after a save.
	latest inputs
}

type runningFile struct {
	name, realPath string
	importedAt     *run.Site
	inputs         inputs
}

// inputs has the checksums of a file and of all that it imported or read, however indirectly, by
// the paths under which they were opened.
type inputs map[string][sha256.Size]byte

// noteRead records the contents of a file that has just been read.
func (i *imports) noteRead(path string, data []byte) {
	if len(i.running) > 1 {
		i.latest[path] = sha256.Sum256(data)
		i.noteInputs(inputs{path: i.latest[path]})
	}
}

// noteInputs records what the running imports depend on. The first running file is no import.
func (i *imports) noteInputs(used inputs) {
	for _, file := range i.running[1:] {
		maps.Copy(file.inputs, used)
	}
}

// areUnchanged reports whether the files still hold what they did.
func (in *Interpreter) areUnchanged(files inputs) bool {
	for path, checksum := range files {
		if _, known := in.imports.latest[path]; !known {
			data, err := in.readAll(func() (io.ReadCloser, error) { return in.config.Open(path) })
			if err != nil {
				return false
			}
			in.imports.latest[path] = sha256.Sum256(data)
		}
		if in.imports.latest[path] != checksum {
			return false
		}
	}
	return true
}

func (in *Interpreter) runSource(source *lang.Source) {
	in.imports.running = []runningFile{{name: source.Name(), realPath: realPath(source.Name())}}
	in.imports.latest = inputs{}
	// This run may replace the definitions that an import of the same file has made.
	delete(in.imports.done, in.imports.running[0].realPath)
	in.execute(source, false, in.thread.Global)
	in.imports.running = nil
}

// execute parses all of a source, and then runs it.
func (in *Interpreter) execute(source *lang.Source, inLibrary bool, global func(name string) *run.Cell) {
	// After a stop, the parser must not go on filling the memory.
	parsing, cancel := context.WithCancel(context.Background())
	defer cancel()
	tree, err := await(in, func() (*lang.File, error) { return lang.Parse(parsing, source) })
	if err != nil {
		panic(err)
	}
	for _, note := range tree.Notes {
		in.note(note)
	}
	for i := range tree.Body {
		in.thread.Execute(compile.Statement(in.thread, compile.File{File: tree, InLibrary: inLibrary}, i), global)
	}
}

func (in host) Import(path string, at *run.Site) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(at.Source.Name()), path)
	}
	file := runningFile{path, realPath(path), at, inputs{}}
	if used, done := in.imports.done[file.realPath]; done && in.areUnchanged(used) {
		in.imports.noteInputs(used)
		return
	}
	delete(in.imports.done, file.realPath)
	var cycle []string
	for _, outer := range in.imports.running {
		if cycle != nil || outer.realPath == file.realPath {
			cycle = append(cycle, outer.name)
		}
	}
	if cycle != nil {
		run.Failf("the imports form a cycle: %s -> %s", strings.Join(cycle, " -> "), path)
	}
	data := in.readFile(path)
	in.imports.running = append(in.imports.running, file)
	in.imports.noteRead(path, data)
	in.execute(lang.NewSource(path, data), false, in.thread.Global)
	in.imports.running = in.imports.running[:len(in.imports.running)-1]
	if in.imports.done == nil {
		in.imports.done = map[string]inputs{}
	}
	in.imports.done[file.realPath] = file.inputs
}

// realPath is the same for all names of one file.
func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

func (in host) ReadFile(path string) string {
	data := in.readFile(path)
	in.imports.noteRead(path, data)
	return decoded(lang.Quote(path), data)
}
