package store

import "time"

// Question is one whose answer, a T, may be on the shelf. Its functions are called only when they are needed.
type Question[T any] struct {
	Subject Subject
	Kind    Kind
	// IsPosition says that it is about one position of a ruleset.
	IsPosition bool
	// Key reports false if it has no fingerprint.
	Key func() (Key, bool)
	// Text says it in the language.
	Text func() string
	// Write reports false if the answer cannot be stored.
	Write func(T) ([]byte, bool)
	Read  func(data []byte) (T, error)
}

// Answer returns what the shelf has, or else what find returns, which it keeps if that was much work. Work that
// has gone into other answers that are kept does not count.
func Answer[T any](k *Keeper, q Question[T], find func() T) T {
	known, ok := Recall(k, q)
	if ok {
		return known
	}
	return findAndKeep(k, find, func() Question[T] { return q }, 0)
}

// Unasked is [Answer] for a question that the keeper [Keeper.PassesOver]. The question is made only if it is slow.
func Unasked[T any](k *Keeper, find func() T, question func() Question[T]) T {
	return findAndKeep(k, find, question, worthKeeping)
}

func findAndKeep[T any](k *Keeper, find func() T, question func() Question[T], least time.Duration) T {
	start, saved := time.Since(k.began), k.saved
	answer := find()
	took := time.Since(k.began) - start
	if took >= least && offer(k, question(), answer, took, took-(k.saved-saved)) {
		k.saved = saved + time.Since(k.began) - start
	}
	return answer
}

// Offer keeps an answer that took so long, if that is worth it.
func Offer[T any](k *Keeper, q Question[T], answer T, took time.Duration) {
	offer(k, q, answer, took, took)
}

func offer[T any](k *Keeper, q Question[T], answer T, took, unsaved time.Duration) bool {
	switch {
	case unsaved >= alwaysKept, unsaved >= worthKeeping && k.spent <= answersStart+time.Since(k.began)/answersShare:
	case q.IsPosition && k.free > 0 && k.spent <= answersStart:
		k.free--
	default:
		return false
	}
	defer func(start time.Time) { k.spent += time.Since(start) }(time.Now())
	return keep(k, q, answer, took)
}

// Recall returns the answer if the shelf has it.
func Recall[T any](k *Keeper, q Question[T]) (answer T, ok bool) {
	asked := k.about(q.Subject.Key)
	if !k.isWorthALook(asked) {
		return answer, false
	}
	asked.misses++
	key, ok := q.Key()
	if !ok {
		return answer, false
	}
	// A question that is asked again counts as a miss, since its solver could have remembered it.
	if known, isRecent := k.recent[asked.key.Plus(key)].(T); isRecent {
		return known, true
	}
	data := k.Get(q.Subject.Key, key)
	if data == nil {
		return answer, false
	}
	asked.misses--
	start := time.Now()
	answer, err := q.Read(data)
	if err != nil {
		k.shelf.Fail(err)
		return answer, false
	}
	if len(k.recent) == mostRecent {
		clear(k.recent)
	}
	k.recent[asked.key.Plus(key)] = answer
	k.saved += time.Since(start)
	return answer, true
}

func keep[T any](k *Keeper, q Question[T], answer T, took time.Duration) bool {
	key, ok := q.Key()
	if !ok {
		return false
	}
	data, ok := q.Write(answer)
	if ok {
		k.Put(Record{Subject: q.Subject.Key, Key: key, Kind: q.Kind, Data: data, Name: q.Subject.Name, Question: q.Text(), Took: took})
	}
	return ok
}
