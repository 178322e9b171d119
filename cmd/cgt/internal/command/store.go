package command

import (
	"sync"
	"time"

	"cgt/cmd/cgt/internal/storefile"
)

// openStores are those that are saved on a signal to terminate.
var openStores sync.Map

// OpenStore opens a store that is saved when a signal ends the process. Results are also looked for in those beside it.
func OpenStore(path string, beside ...string) (*storefile.File, error) {
	file, err := storefile.Open(path, beside...)
	if err == nil {
		openStores.Store(file, true)
	}
	return file, err
}

// CloseStore closes one from [OpenStore]. If the work is unfinished, its progress is saved too.
// A failure that has already stopped the work is not reported again.
func CloseStore(file *storefile.File, workErr error) error {
	defer openStores.Delete(file)
	reported := workErr != nil && file.Failed().Err() != nil
	if workErr != nil {
		_ = file.Flush() // Close tells.
	}
	if err := file.Close(); !reported {
		return err
	}
	return nil
}

// lastSave is how long a process that must end waits for its stores. Slurm allows 30 seconds.
const lastSave = 25 * time.Second

// saveStores ends the process with the status if that takes too long.
func saveStores(status Status) {
	defer time.AfterFunc(lastSave, func() { Exit(status) }).Stop()
	for file := range openStores.Range {
		if file, ok := file.(*storefile.File); ok {
			_ = file.Flush() // The status already says that the work is cut short.
		}
	}
}
