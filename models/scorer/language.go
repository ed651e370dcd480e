package scorer

import (
	"cmp"
	_ "embed" // for the common words
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/scopegate/scopegate/internal/gate/words"
	"github.com/scopegate/scopegate/internal/hub"
)

const (
	// From scriptWarningFraction of texts in unsupported scripts, CheckLanguageSupport returns a LanguageError.
	scriptWarningFraction = 0.1
	// From scriptErrorFraction, it returns an error that cannot be overridden.
	scriptErrorFraction = 1.0 / 3
	// From languageWarningFraction of texts in an unsupported Latin-script language, it returns a LanguageError.
	languageWarningFraction = 0.2
	// minForeignTexts and minForeignWords exclude isolated greetings and brand names.
	minForeignTexts = 3
	minForeignWords = 5
	// An encoder supports a language if minKnownWordFraction of its common words are single tokens.
	minKnownWordFraction = 0.7
	// maxCheckedTexts is the size of the random sample from which the fractions are estimated.
	maxCheckedTexts = 5000

	english = "English"
)

// LanguageError is an error of CheckLanguageSupport that the user may override by naming the encoder explicitly.
type LanguageError struct{ Description string }

func (e *LanguageError) Error() string {
	return e.Description + ", or name this encoder with --encoder to keep it"
}

//go:embed commonwords.txt
var commonWordsFile string

// getCommonWords returns each language's most frequent words.
var getCommonWords = sync.OnceValue(func() map[string][]string {
	wordsByLanguage := map[string][]string{}
	for line := range strings.Lines(commonWordsFile) {
		if language, list, found := strings.Cut(line, ":"); found {
			wordsByLanguage[language] = strings.Fields(list)
		}
	}
	return wordsByLanguage
})

// CheckLanguageSupport returns an error if many of the texts are in a script or language that the encoder does not support.
// It counts only positive evidence of another language, never out-of-vocabulary words, so typos and jargon pass.
func (e FeatureExtractor) CheckLanguageSupport(texts []string) error {
	sample := sampleTextsWithLetters(texts)
	byScript := e.findUnsupportedScripts(sample)
	byLanguage := e.findUnsupportedLanguage(sample)
	remediation := "use --encoder " + path.Base(hub.MultilingualEncoder)
	if e.Tokenizer.IsMultilingual() {
		remediation = "use --encoder with the directory of a model for that language"
	}
	switch {
	case byScript.fraction >= scriptErrorFraction:
		return fmt.Errorf("%s, which the encoder cannot read; %s", byScript, remediation)
	case byScript.fraction >= scriptWarningFraction && len(byScript.texts) >= minForeignTexts:
		return &LanguageError{Description: fmt.Sprintf("%s, which the encoder cannot read; %s", byScript, remediation)}
	case byLanguage.fraction >= languageWarningFraction && len(byLanguage.texts) >= minForeignTexts:
		return &LanguageError{Description: fmt.Sprintf("%s, which the encoder reads poorly; %s", byLanguage, remediation)}
	}
	return nil
}

// sampleTextsWithLetters returns at most maxCheckedTexts texts that contain a letter, independently of the input order.
func sampleTextsWithLetters(texts []string) []string {
	sample := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !strings.ContainsFunc(text, unicode.IsLetter) })
	slices.Sort(sample)
	if len(sample) <= maxCheckedTexts {
		return sample
	}
	random := rand.New(rand.NewPCG(1, 1))
	random.Shuffle(len(sample), func(i, j int) { sample[i], sample[j] = sample[j], sample[i] })
	return sample[:maxCheckedTexts]
}

// unsupportedTexts are the texts of a sample that the encoder does not support.
type unsupportedTexts struct {
	description string // the script or language of texts[0]
	texts       []string
	fraction    float64
}

func (u unsupportedTexts) String() string {
	return fmt.Sprintf("%.0f%% of the messages are like %.60q, %s", 100*u.fraction, u.texts[0], u.description)
}

// findUnsupportedScripts returns the texts that are mostly in scripts that the vocabulary lacks.
func (e FeatureExtractor) findUnsupportedScripts(texts []string) (result unsupportedTexts) {
	for _, text := range texts {
		if script := e.Tokenizer.FindUnreadableScript(text); script != "" {
			result.texts = append(result.texts, text)
			result.description = cmp.Or(result.description, "in "+script+" script")
		}
	}
	result.fraction = float64(len(result.texts)) / float64(max(len(texts), 1))
	return result
}

// findUnsupportedLanguage returns the texts of the unsupported language with the most common-word matches.
// A text belongs to a language if it has more of that language's common words than of English ones.
func (e FeatureExtractor) findUnsupportedLanguage(texts []string) (result unsupportedTexts) {
	wordsByText := make([][]string, len(texts))
	for index, text := range texts {
		wordsByText[index] = splitAlphabeticWords(text)
	}
	maxMatchCount := 0
	for _, language := range slices.Sorted(maps.Keys(getCommonWords())) {
		if language == english || e.supportsLanguage(language) {
			continue
		}
		candidate := unsupportedTexts{description: "seemingly in " + language}
		var matchedWords []string
		for index, text := range texts {
			matches := filterCommonWords(wordsByText[index], language)
			if len(matches) > 0 && len(matches) > len(filterCommonWords(wordsByText[index], english)) {
				candidate.texts = append(candidate.texts, text)
				matchedWords = append(matchedWords, matches...)
			}
		}
		distinctWords := slices.Compact(slices.Sorted(slices.Values(matchedWords)))
		if len(matchedWords) > maxMatchCount && len(distinctWords) >= minForeignWords {
			candidate.fraction = float64(len(candidate.texts)) / float64(len(texts))
			result = candidate
			maxMatchCount = len(matchedWords)
		}
	}
	return result
}

func filterCommonWords(textWords []string, language string) []string {
	commonWords := getCommonWords()[language]
	return slices.DeleteFunc(slices.Clone(textWords), func(word string) bool { return !slices.Contains(commonWords, word) })
}

func (e FeatureExtractor) supportsLanguage(language string) bool {
	const singleTokenLength = 3 // including the start and end tokens
	commonWords := getCommonWords()[language]
	knownCount := 0
	for _, word := range commonWords {
		if e.Tokenize(word).CountTokens() == singleTokenLength {
			knownCount++
		}
	}
	return float64(knownCount) >= minKnownWordFraction*float64(len(commonWords))
}

// splitAlphabeticWords returns the words of text in NFC, treating digits as separators.
func splitAlphabeticWords(text string) []string {
	letterRuns := strings.FieldsFunc(norm.NFC.String(text), unicode.IsDigit)
	return words.SplitText(strings.Join(letterRuns, " "))
}
