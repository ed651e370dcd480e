package tokenizer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A vocabulary supports a script if at least this many of its pieces start with a character of that script.
// An English vocabulary stays below these counts, although it includes single letters of many scripts
// and a few hundred Han characters, each as an initial piece and as a continuation piece.
const (
	minScriptPieces = 250
	minHanPieces    = 1500
)

// SupportsScript reports whether the vocabulary was trained on script, which is one of unicode.Scripts.
func (t *Tokenizer) SupportsScript(script *unicode.RangeTable) bool {
	if isSupported, isCached := t.scriptSupport.Load(script); isCached {
		return isSupported.(bool)
	}
	pieceCount := 0
	for _, piece := range t.vocabulary {
		piece = strings.TrimPrefix(piece, continuationPrefix)
		piece = strings.TrimPrefix(piece, wordStartMarker)
		firstChar, _ := utf8.DecodeRuneInString(piece)
		if unicode.Is(script, firstChar) {
			pieceCount++
		}
	}
	minPieceCount := minScriptPieces
	if script == unicode.Han {
		minPieceCount = minHanPieces
	}
	isSupported := pieceCount >= minPieceCount
	t.scriptSupport.Store(script, isSupported)
	return isSupported
}

// FindUnreadableScript returns the name of an unsupported script in text, if most letters in the first 1,024 bytes of text
// are in scripts that the vocabulary does not support. Otherwise it returns an empty string.
func (t *Tokenizer) FindUnreadableScript(text string) string {
	const maxInspectedBytes = 1024
	var supportedWeight, unsupportedWeight int
	var unsupportedScriptName string
	scriptName := "Latin"
	isSupported := t.SupportsScript(unicode.Latin)
	for _, char := range text[:min(len(text), maxInspectedBytes)] {
		if !unicode.IsLetter(char) || unicode.Is(unicode.Common, char) {
			continue
		}
		if !unicode.Is(unicode.Scripts[scriptName], char) {
			scriptName = findScriptName(char)
			isSupported = t.SupportsScript(unicode.Scripts[scriptName])
		}
		if isSupported {
			supportedWeight += getLetterWeight(char)
		} else {
			unsupportedWeight += getLetterWeight(char)
			unsupportedScriptName = scriptName
		}
	}
	if unsupportedWeight <= supportedWeight {
		return ""
	}
	return unsupportedScriptName
}

// getLetterWeight returns 3 for a Chinese, Japanese or Korean character, which represents a syllable, and 1 for other letters.
func getLetterWeight(letter rune) int {
	if letter > unicode.MaxLatin1 && unicode.In(letter, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
		return 3
	}
	return 1
}

func findScriptName(letter rune) string {
	for name, script := range unicode.Scripts {
		if unicode.Is(script, letter) {
			return name
		}
	}
	return "Common"
}

// IsMultilingual reports whether the vocabulary supports both Cyrillic and Han, which indicates a multilingual model.
func (t *Tokenizer) IsMultilingual() bool {
	return t.SupportsScript(unicode.Cyrillic) && t.SupportsScript(unicode.Han)
}
