package tokenizer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/rangetable"
)

// Hugging Face's tokenizers library uses the character categories of Unicode 8 and the decompositions of Unicode 9.
// It treats characters that were assigned in later versions as ordinary letters.
var (
	unicode8Characters = rangetable.Assigned("8.0.0")
	unicode9Characters = rangetable.Assigned("9.0.0")
)

// unicode8Categories holds the Unicode 8 category of each character whose category changed in a later version.
var unicode8Categories = map[rune]*unicode.RangeTable{
	0x166D: unicode.P, 0x1734: unicode.Mn, 0x1885: unicode.L, 0x1886: unicode.L, 0xA9BD: unicode.Mc, 0x111C9: unicode.P,
}

const firstIdeograph = 0x3400

// ideographs lists the CJK blocks in which BERT treats each character as a separate word.
var ideographs = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: firstIdeograph, Hi: 0x4DBF, Stride: 1},
		{Lo: 0x4E00, Hi: 0x9FFF, Stride: 1},
		{Lo: 0xF900, Hi: 0xFAFF, Stride: 1},
	},
	R32: []unicode.Range32{
		{Lo: 0x20000, Hi: 0x2A6DF, Stride: 1},
		{Lo: 0x2A700, Hi: 0x2B81F, Stride: 1},
		{Lo: 0x2B920, Hi: 0x2CEAF, Stride: 1},
		{Lo: 0x2F800, Hi: 0x2FA1F, Stride: 1},
	},
}

// normalizeText implements Hugging Face's BertNormalizer, and then collapses whitespace to single spaces.
// It removes invisible characters and, depending on the Spec, separates ideographs, strips accents and converts to lower case.
func (w *wordPiece) normalizeText(text string) string {
	var cleaned strings.Builder
	cleaned.Grow(len(text))
	for _, char := range text {
		switch {
		case isInvisible(char):
		case w.spec.SplitIdeographs && char >= firstIdeograph && unicode.Is(ideographs, char):
			cleaned.WriteString(" " + string(char) + " ")
		default:
			cleaned.WriteRune(char)
		}
	}
	text = cleaned.String()
	if w.spec.StripAccents {
		text = stripAccents(text)
	}
	if w.spec.Lowercase {
		// strings.ToLower maps U+0130 to a plain i, whereas Hugging Face's library appends a combining dot.
		text = strings.ReplaceAll(text, "İ", "i\u0307")
		text = strings.ToLower(text)
	}
	return collapseWhitespace(text)
}

func collapseWhitespace(text string) string { return strings.Join(strings.Fields(text), " ") }

// stripAccents converts text to NFD and removes nonspacing marks. Characters assigned after Unicode 9 are not decomposed.
func stripAccents(text string) string {
	var decomposed strings.Builder
	for {
		index := strings.IndexFunc(text, isNewerThanUnicode9)
		if index < 0 {
			break
		}
		_, charBytes := utf8.DecodeRuneInString(text[index:])
		decomposed.WriteString(norm.NFD.String(text[:index]))
		decomposed.WriteString(text[index : index+charBytes])
		text = text[index+charBytes:]
	}
	decomposed.WriteString(norm.NFD.String(text))
	return strings.Map(func(char rune) rune {
		if char >= utf8.RuneSelf && hasUnicode8Category(char, unicode.Mn) {
			return -1
		}
		return char
	}, decomposed.String())
}

func isNewerThanUnicode9(char rune) bool {
	return char >= utf8.RuneSelf && !unicode.Is(unicode9Characters, char)
}

// isInvisible reports whether char is U+FFFD or a control, format or private-use character, other than a tab or a line break.
func isInvisible(char rune) bool {
	if char < utf8.RuneSelf {
		return unicode.IsControl(char) && char != '\t' && char != '\n' && char != '\r'
	}
	return char == utf8.RuneError || hasUnicode8Category(char, unicode.Cc, unicode.Cf, unicode.Co)
}

// isPunctuation reports whether char is punctuation by BERT's definition, which includes all ASCII symbols.
func isPunctuation(char rune) bool {
	if char < utf8.RuneSelf {
		return unicode.IsPunct(char) || unicode.IsSymbol(char)
	}
	return hasUnicode8Category(char, unicode.P)
}

func hasUnicode8Category(char rune, categories ...*unicode.RangeTable) bool {
	if category, hasChanged := unicode8Categories[char]; hasChanged {
		return slices.Contains(categories, category)
	}
	return unicode.In(char, categories...) && unicode.Is(unicode8Characters, char)
}
