package spelling

import (
	"iter"
	"unicode/utf8"
)

// generateLikelyEdits yields the words that become misspelled by a transposition, a doubled letter, or a dropped letter other
// than the first. A name or a rare word is seldom related to a common word in one of these ways.
// Each yielded slice is valid until the next one.
func generateLikelyEdits(misspelled []rune, alphabet []rune) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		splicer := splicer{letters: misspelled}
		for index := 1; index < len(misspelled); index++ {
			previous := misspelled[index-1]
			current := misspelled[index]
			if previous == current && !yield(splicer.replaceRange(index, index+1)) {
				return
			}
			if previous != current && !yield(splicer.replaceRange(index-1, index+1, current, previous)) {
				return
			}
		}
		for index := 1; index <= len(misspelled); index++ {
			for _, letter := range alphabet {
				if !yield(splicer.replaceRange(index, index, letter)) {
					return
				}
			}
		}
	}
}

// generateOtherEdits yields the words that become misspelled by a substituted or an inserted letter other than the first,
// or by a dropped first letter. Each yielded slice is valid until the next one.
func generateOtherEdits(misspelled []rune, alphabet []rune) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		splicer := splicer{letters: misspelled}
		for index := 1; index < len(misspelled); index++ {
			if !yield(splicer.replaceRange(index, index+1)) {
				return
			}
			for _, letter := range alphabet {
				if !yield(splicer.replaceRange(index, index+1, letter)) {
					return
				}
			}
		}
		for _, letter := range alphabet {
			if !yield(splicer.replaceRange(0, 0, letter)) {
				return
			}
		}
	}
}

// splicer encodes edits of letters in a reused buffer.
type splicer struct {
	letters []rune
	buffer  []byte
}

// replaceRange returns the UTF-8 encoding of the letters, with replacement instead of letters[start:end].
func (s *splicer) replaceRange(start, end int, replacement ...rune) []byte {
	s.buffer = s.buffer[:0]
	for _, part := range [...][]rune{s.letters[:start], replacement, s.letters[end:]} {
		for _, letter := range part {
			s.buffer = utf8.AppendRune(s.buffer, letter)
		}
	}
	return s.buffer
}
