package spread

import (
	"maps"
	"slices"
	"time"

	"cgt/eval/internal/run"
	"cgt/eval/places"
	"cgt/eval/store"
)

// entry is an item with its place among all.
type entry struct {
	place int64
	item  run.Value
}

// outcome is what has come of an item.
type outcome struct {
	entry
	result  run.Value
	printed []string
	// isUnkept says that a batch could not hold it, so that each run must do the item itself.
	isUnkept bool
	// isUndone says that it is yet to be done.
	isUndone bool
}

// batch is some finished items, in order. It goes from a helper and to the store as one value.
type batch struct {
	began time.Time
	items places.Set
	// outcomes leaves out those without a result or output.
	outcomes []outcome
}

func (b *batch) add(o outcome) {
	b.items.Add(o.place)
	if run.IsSet(o.result) || o.printed != nil || o.isUnkept {
		b.outcomes = append(b.outcomes, o)
	}
}

// value has sets of places as text, and a pair of a place and a line for each line that was printed.
func (b *batch) value(c *run.Call) run.Value {
	var found, unkept places.Set
	var results, printed []run.Value
	for _, o := range b.outcomes {
		if o.isUnkept {
			unkept.Add(o.place)
			continue
		}
		if run.IsSet(o.result) {
			found.Add(o.place)
			results = append(results, o.result)
		}
		for _, line := range o.printed {
			printed = append(printed, run.List([]run.Value{run.Int(int(o.place)), run.String(line)}))
		}
	}
	return c.Record("batch",
		run.Field{Name: "items", Value: run.String(b.items.String())},
		run.Field{Name: "found", Value: run.String(found.String())},
		run.Field{Name: "results", Value: run.List(results)},
		run.Field{Name: "printed", Value: run.List(printed)},
		run.Field{Name: "unkept", Value: run.String(unkept.String())})
}

// readBatch adds the outcomes in the value of a batch to a map, and returns its items.
func readBatch(c *run.Call, v run.Value, outcomes map[int64]outcome) places.Set {
	set := func(field string) places.Set {
		s, err := places.Parse(c.String(c.Field(v, field)))
		if err != nil {
			c.Failf("%s: %s", store.ErrDamaged, err)
		}
		return s
	}
	// Another batch may have had the same items.
	read := map[int64]outcome{}
	results := c.Items(c.Field(v, "results"))
	for place := range set("found").All() {
		if len(results) == 0 {
			c.Failf("%s", store.ErrDamaged)
		}
		read[place], results = outcome{result: results[0]}, results[1:]
	}
	for _, pair := range c.Items(c.Field(v, "printed")) {
		parts := c.Items(pair)
		place, _ := run.AsInt(parts[0])
		o := read[place]
		o.printed = append(o.printed, c.String(parts[1]))
		read[place] = o
	}
	for place := range set("unkept").All() {
		read[place] = outcome{isUnkept: true}
	}
	maps.Copy(outcomes, read)
	return set("items")
}

// keep puts the batch in the store, if there is one, and returns its bytes.
func (b *batch) keep(c *run.Call, work *run.Work) []byte {
	encoded, ok := work.Encode(b.value(c))
	if !ok {
		for i, o := range b.outcomes {
			if run.IsSet(o.result) {
				_, ok = work.Encode(o.result)
				b.outcomes[i].isUnkept = o.isUnkept || !ok
			}
		}
		encoded, _ = work.Encode(b.value(c))
	}
	// Whether an item gives a note depends on those before it.
	encoded.MayVary = encoded.MayVary || slices.ContainsFunc(b.outcomes, func(o outcome) bool { return o.isUnkept })
	work.Put("items "+b.items.String(), encoded, time.Since(b.began))
	return encoded.Data
}

// keep stores a batch that was done here, and empties it.
func (j *job) keep(b *batch) {
	isWorthIt := j.share != nil || time.Since(j.began) > briefWork
	if len(b.items) > 0 && j.work != nil && isWorthIt && j.thread.Space.Keeper().IsOn() {
		b.keep(j.call, j.work)
	}
	*b = batch{}
}

func (j *job) readStore() {
	var sets []places.Set
	j.outcomes = map[int64]outcome{}
	for piece := range j.work.Pieces() {
		sets = append(sets, readBatch(j.call, piece, j.outcomes))
	}
	j.stored = places.Union(sets)
}

// Work that ends within this time is not worth sharing out or keeping.
const briefWork = 20 * time.Millisecond

// slice is how long a batch should take. A kill loses at most twice that, and a run of days has few records.
func slice(began time.Time) time.Duration {
	return min(max(time.Since(began)/50, 100*time.Millisecond), 10*time.Second)
}
