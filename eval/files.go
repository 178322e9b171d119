package eval

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"cgt/eval/budget"
	"cgt/eval/internal/run"
	"cgt/lang"
)

func (in *Interpreter) readFile(path string) []byte {
	if in.config.Open == nil {
		run.Failf("cannot read %s: files are not available here", lang.Quote(path))
	}
	return in.read(lang.Quote(path), func() (io.ReadCloser, error) { return in.config.Open(path) })
}

func (in host) ReadStdin() string { return decoded("standard input", in.readStdin()) }

func decoded(what string, data []byte) string {
	text := lang.Decode(data)
	if err := lang.CheckText(text); err != nil {
		run.Failf("cannot read %s: %s", what, err)
	}
	return text
}

func (in host) SaveFile(path, text string) {
	if in.config.Save == nil {
		run.Failf("cannot write %s: files are not available here", lang.Quote(path))
	}
	clear(in.imports.latest)
	// A pipe without a reader would block for ever.
	if _, err := await(in.Interpreter, func() ([]byte, error) { return nil, in.config.Save(path, []byte(text)) }); err != nil {
		run.Failf("cannot write %s: %s", lang.Quote(path), causeOf(err))
	}
}

func (in *Interpreter) readStdin() []byte {
	if in.config.Stdin == nil {
		run.Failf("there is no standard input to read here; give read the path of a file")
	}
	return in.read("standard input", func() (io.ReadCloser, error) { return io.NopCloser(in.config.Stdin), nil })
}

func (in *Interpreter) read(what string, open func() (io.ReadCloser, error)) []byte {
	data, err := in.readAll(open)
	if err != nil {
		run.Failf("cannot read %s: %s", what, causeOf(err))
	}
	if len(data) > run.MaxTextBytes {
		budget.Exceed(fmt.Sprintf("%s is too long to read: the limit is %d MiB", what, run.MaxTextBytes>>20))
	}
	return data
}

// readAll stops one byte past the limit.
func (in *Interpreter) readAll(open func() (io.ReadCloser, error)) ([]byte, error) {
	return await(in, func() ([]byte, error) {
		file, err := open()
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(io.LimitReader(file, run.MaxTextBytes+1))
		return data, errors.Join(err, file.Close())
	})
}

// causeOf leaves out the system call and the path.
func causeOf(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// await is [budget.Await] for work that can fail.
func await[T *lang.File | []byte](in *Interpreter, work func() (T, error)) (T, error) {
	var err error
	result := budget.Await(in.thread.Budget, func() (result T) {
		result, err = work()
		return result
	})
	return result, err
}
