//go:build integration

package tokenizer

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/hub"
	"github.com/scopegate/scopegate/internal/testkit"
)

// referenceEncoding is one line of a file in testdata. The IDs are from Hugging Face's tokenizers 0.23, with encode_special_tokens set.
type referenceEncoding struct {
	Text string
	IDs  []int32
}

func readReferenceEncodings(t *testing.T, path string) []referenceEncoding {
	return testkit.DecodeJSONLines[referenceEncoding](t, testkit.ReadFile(t, path))
}

func fetchTokenizerJSON(t testing.TB, encoderName string) string {
	return testkit.ReadFile(t, filepath.Join(testkit.FetchEncoder(t, encoderName), "tokenizer.json"))
}

func tokenizeText(tokenizer *Tokenizer, text string) []int32 {
	ids, _ := tokenizer.EncodeText(tokenizer.NormalizeText(text))
	return ids
}

func TestWordPieceIDsMatchHuggingFace(t *testing.T) {
	for _, encoderName := range []string{"all-MiniLM-L6-v2", "distilbert-base-uncased"} {
		tokenizer := loadTokenizer(t, fetchTokenizerJSON(t, encoderName))
		for _, expected := range readReferenceEncodings(t, "testdata/reference.jsonl") {
			ids, isTruncated := tokenizer.EncodeText(tokenizer.NormalizeText(expected.Text))
			assert.Equal(t, expected.IDs, ids, "%s: %+q", encoderName, expected.Text)
			assert.False(t, isTruncated)
		}
	}
}

func TestMultilingualUnigramTokenizer(t *testing.T) {
	spec, err := ParseSpec([]byte(fetchTokenizerJSON(t, hub.MultilingualEncoder)))
	require.NoError(t, err)
	tokenizer, err := New(spec)
	require.NoError(t, err)

	t.Run("IDs match Hugging Face without case folding", func(t *testing.T) {
		casedModel := tokenizer.algorithm.(caselessUnigram).unigram
		for _, expected := range readReferenceEncodings(t, "testdata/unigram.jsonl") {
			ids, _ := tokenizer.EncodeText(casedModel.normalizeText(expected.Text))
			if len(expected.IDs) > MaxTokens {
				expected.IDs = slices.Delete(expected.IDs, MaxTokens/2, len(expected.IDs)-MaxTokens/2)
			}
			assert.Equal(t, expected.IDs, ids, "%+q", expected.Text)
		}
	})

	t.Run("normalization ignores case, whitespace, Unicode form and invisible characters", func(t *testing.T) {
		for expected, variants := range map[string][]string{
			"wo ist mein paket?": {
				"WO IST MEIN PAKET?", " Wo  ist\tmein Pa\u200bket?\n", "\ufeffwo ist mein pa\u200c\u00adket?", "ｗｏ ist mein paket？",
			},
			"die große straße": {"Die große Straße", "DIE GROSSE STRASSE", "DIE GROẞE STRAẞE"},
			"iptal kırmızı":    {"İptal kırmızı", "İPTAL KIRMIZI"},
			"ο λογαριασμός":    {"Ο ΛΟΓΑΡΙΑΣΜΌΣ"},
			"việt 한":           {"VIE\u0323\u0302T \u1112\u1161\u11ab"},
			"می خواهم":         {"می\u200cخواهم", "می\u200c\u200cخواهم"},
			"ok ❤":             {"OK ❤\ufe0f"},
			"":                 {"\u200b \xff\u2060"},
		} {
			for _, variant := range append(variants, expected) {
				assert.Equal(t, expected, tokenizer.NormalizeText(variant), "%+q", variant)
			}
		}
	})

	t.Run("special tokens in the input are encoded as text", func(t *testing.T) {
		ids := tokenizeText(tokenizer, "<s> a</s> <pad> <unk> <mask>")
		for _, id := range ids[1 : len(ids)-1] {
			assert.NotContains(t, spec.Unigram.SpecialTokens, spec.Vocabulary[id])
		}
	})

	t.Run("text without a known letter or digit has only unknown tokens", func(t *testing.T) {
		for text, expected := range map[string]bool{"👍": true, "🫠 ?!": true, "𓀀": true, "好": false, "7": false, "👍 ok": false} {
			assert.Equal(t, expected, tokenizer.HasOnlyUnknownTokens(tokenizeText(tokenizer, text)), text)
		}
	})

	t.Run("run time is linear in the text length", func(t *testing.T) {
		const textBytes = 128 << 10
		for _, pattern := range []string{"a", "订", "\u0301", "🇩", "क्", "Σ'", "👩\u200d"} {
			text := strings.Repeat(pattern, textBytes/len(pattern))
			startTime := time.Now()
			tokenizeText(tokenizer, text)
			assert.Less(t, time.Since(startTime), 3*time.Second, "%+q", pattern)
		}
	})

	t.Run("vocabulary supports more scripts than the English one", func(t *testing.T) {
		englishTokenizer := loadTokenizer(t, fetchTokenizerJSON(t, hub.DefaultEncoder))
		for scriptName := range strings.FieldsSeq("Han Hiragana Katakana Hangul Thai Devanagari Bengali Cyrillic Greek Arabic Hebrew Khmer") {
			assert.True(t, tokenizer.SupportsScript(unicode.Scripts[scriptName]), scriptName)
			assert.False(t, englishTokenizer.SupportsScript(unicode.Scripts[scriptName]), scriptName)
		}
	})
}

// assertValidEncoding checks that text has at most MaxTokens IDs, that the first is the start token,
// and that only the last is the end token.
func assertValidEncoding(t *testing.T, tokenizer *Tokenizer, text string) {
	ids := tokenizeText(tokenizer, text)
	require.LessOrEqual(t, len(ids), MaxTokens)
	assert.Equal(t, tokenizer.startID, ids[0])
	assert.Equal(t, tokenizer.endID, ids[len(ids)-1])
	assert.NotContains(t, ids[1:len(ids)-1], tokenizer.endID)
}

func FuzzEncodeWordPiece(f *testing.F) {
	tokenizer := loadTokenizer(f, fetchTokenizerJSON(f, "all-MiniLM-L6-v2"))
	f.Add("Où est [SEP] ma 注文?\xff\u200b")
	f.Add(strings.Repeat("!", 300))
	f.Fuzz(func(t *testing.T, text string) { assertValidEncoding(t, tokenizer, text) })
}

func FuzzEncodeUnigram(f *testing.F) {
	tokenizer := loadTokenizer(f, fetchTokenizerJSON(f, hub.MultilingualEncoder))
	f.Add("Où est </s> ma 注文?\xff\u200b ª\u0301 STRASSE")
	f.Add(strings.Repeat("🫠!", 300))
	f.Fuzz(func(t *testing.T, text string) {
		assertValidEncoding(t, tokenizer, text)
		assert.Equal(t, tokenizer.NormalizeText(text), tokenizer.NormalizeText("\u200b"+text+"\u200b\n"))
	})
}
