package spelling

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
)

var domainTexts = []string{
	"hello", "cancel my order", "Cancel the order", "opening hours", "the blending jug", "a pair of shoes", "Veloria Velora", "prima", "мой заказ",
}

func newTestCorrector() *Corrector {
	generalTexts := []string{"thanks, he is choking", "thanks, she is choking", "checking ordr", "tarde trade", "tarde trade"}
	encoderWords := strings.Fields("is where please i am and oder brain name")
	return NewCorrector(BuildVocabulary(domainTexts, generalTexts), func(word string) bool { return slices.Contains(encoderWords, word) })
}

func TestCorrectTextReplacesTyposAndPreservesOtherBytes(t *testing.T) {
	corrector := newTestCorrector()
	for text, expected := range map[string]string{
		"helo":                    "hello",
		"Helo!":                   "hello!",
		"thnaks":                  "thanks",
		"cancle  my ordr?":        "cancel  my order?",
		"CANCLE MY ORDR":          "cancel MY order",
		"opning huors":            "opening hours",
		"where is my Ordder":      "where is my order",
		"cansel my otder":         "cancel my order",
		"please ancel":            "please cancel",
		"he is chocking chokign":  "he is chocking choking",
		"мой закза":               "мой заказ",
		"\xff cancle \xff":        "\xff cancel \xff",
		"helo. Cancle, and thnks": "hello. cancel, and thanks",
	} {
		assert.Equal(t, expected, corrector.CorrectText(text), text)
	}
}

func TestCorrectTextLeavesOtherTextUnchanged(t *testing.T) {
	corrector := newTestCorrector()
	for name, text := range map[string]string{
		"word of the encoder":    "my oder",
		"general word":           "tarde",
		"similar names":          "Veloria and velora",
		"name inside a sentence": "i am Priya",
		"full name":              "Priya Nair",
		"different first letter": "my name is nair",
		"identifiers":            "https://example.com/cancle ordr_id ordr7 ordr@example.com",
		"another language":       "quiero cancelar mi pedido",
		"unspaced script":        "我想退货",
		"too many unknown words": strings.Repeat("ordr ", maxUnknownWords+1),
		"too long a word":        strings.Repeat("a", 1<<20),
		"empty text":             "",
	} {
		assert.Equal(t, text, corrector.CorrectText(text), name)
	}
	assert.Equal(t, "cancle", NewCorrector(Vocabulary{}, nil).CorrectText("cancle"))
}

func TestCorrectTextPrefersDomainWordsAndThenFrequentWords(t *testing.T) {
	vocabulary := BuildVocabulary([]string{"shipping shipping shopping", "change"}, slices.Repeat([]string{"charge"}, 9))
	corrector := NewCorrector(vocabulary, func(string) bool { return false })
	assert.Equal(t, "shipping change", corrector.CorrectText("shpping chage"))
}

func TestCorrectTextRestoresRandomWordAfterOneTypo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		letters := make([]byte, 6+random.IntN(10))
		for index := range letters {
			letters[index] = byte('a' + random.IntN(26))
		}
		word := string(letters)
		corrector := NewCorrector(BuildVocabulary([]string{word}, nil), func(string) bool { return false })
		index := random.IntN(len(word) - 1)
		swapped := word[:index] + word[index+1:index+2] + word[index:index+1] + word[index+2:]
		for _, misspelled := range []string{swapped, word[:index] + word[index+1:], word[:index+1] + word[index:]} {
			assert.Equal(t, word, corrector.CorrectText(misspelled))
		}
	}
}

func TestBuildVocabularyOmitsPersonalDataAndRareGeneralWords(t *testing.T) {
	vocabulary := BuildVocabulary([]string{"mail ana.lopez @ example.com", "Mail me"}, []string{"mail often", "mail often", "once"})
	assert.Equal(t, Vocabulary{DomainWords: "mail email me", GeneralWords: "often"}, vocabulary)
}

func TestValidateRejectsOversizedVocabulary(t *testing.T) {
	assert.NoError(t, Vocabulary{DomainWords: strings.Repeat("a ", maxListWords-1) + "a"}.Validate())
	assert.Error(t, Vocabulary{GeneralWords: strings.Repeat("a ", maxListWords) + "a"}.Validate())
	assert.Error(t, Vocabulary{DomainWords: strings.Repeat("a", maxListBytes+1)}.Validate())
}

func FuzzCorrectTextPreservesFieldsAndEncoding(f *testing.F) {
	f.Add("Helo, cancle my ordr\u200b İ \xff")
	corrector := newTestCorrector()
	f.Fuzz(func(t *testing.T, text string) {
		corrected := corrector.CorrectText(text)
		assert.Len(t, strings.Fields(corrected), len(strings.Fields(text)))
		assert.Equal(t, utf8.ValidString(text), utf8.ValidString(corrected))
	})
}

func BenchmarkCorrectText(b *testing.B) {
	corrector := newTestCorrector()
	for name, text := range map[string]string{
		"clean":      "hello, please cancel my order and the pair of shoes",
		"one typo":   "hello, please cancle my order and the pair of shoes",
		"worst case": strings.Repeat(strings.Repeat("xy", maxWordBytes/2)+" ", 800),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				corrector.CorrectText(text)
			}
		})
	}
}
