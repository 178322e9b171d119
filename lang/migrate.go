package lang

import (
	"context"
	"strings"
)

// A session that version 0.1.0 saved has no mark of that. It has its functions as they were typed, in a
// language that took vvv for a name, and that read a few spellings which are ambiguous. All of it must open.

// migrated returns the tree of such a session, or nil if the source is none.
func migrated(ctx context.Context, s *Source) *File {
	renamed, note := withoutLongDowns(s)
	file, err := parse(ctx, renamed, reading{errorLimit: 1, shortCut: findData, putsOffShorthands: true})
	if err != nil || len(file.Errors) > 0 || !file.LooksSaved {
		return nil
	}
	if note != nil {
		file.Notes = append(file.Notes, *note)
	}
	return file
}

// withoutLongDowns renames each run of three or more v, which such a session has only as a name.
func withoutLongDowns(s *Source) (*Source, *Note) {
	var text strings.Builder
	var note *Note
	suffix, done := "_", 0
	for strings.Contains(s.original, "vvv"+suffix) {
		suffix += "_"
	}
	for token := range Highlight(s) {
		word, at := chars(s.text).word(token.Pos), s.written(token.Pos)
		if len(word) < len("vvv") || strings.Trim(word, "v") != "" || !strings.HasPrefix(s.original[at:], word) {
			continue
		}
		text.WriteString(s.original[done:at] + word + suffix)
		done = at + len(word)
		if note == nil {
			note = &Note{s.Locate(token.Pos), word + " is a game, so this name is read as " + word + suffix}
		}
	}
	return NewSource(s.name, []byte(text.String()+s.original[done:])), note
}
