package tokenizer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const minimalWordPieceJSON = `{
"added_tokens":[{"content":"[CLS]","special":true}],
"normalizer":{"type":"BertNormalizer","clean_text":true,"handle_chinese_chars":true,"strip_accents":null,"lowercase":true},
"pre_tokenizer":{"type":"BertPreTokenizer"},
"model":{"continuing_subword_prefix":"##","max_input_chars_per_word":100,
	"vocab":{"[UNK]":0,"[CLS]":1,"[SEP]":2,"hello":3,"and":4,"goodbye":5}}}`

const minimalUnigramJSON = `{
"added_tokens":[{"content":"<s>","special":true}],
"normalizer":{"type":"Precompiled","precompiled_charsmap":"BAAAAAAAAAA="},
"pre_tokenizer":{"type":"Sequence","pretokenizers":[
	{"type":"WhitespaceSplit"},{"type":"Metaspace","replacement":"▁","prepend_scheme":"always","split":true}]},
"post_processor":{"single":[{"SpecialToken":{"id":"<s>"}},{"Sequence":{"id":"A"}},{"SpecialToken":{"id":"</s>"}}]},
"model":{"unk_id":2,"byte_fallback":false,"vocab":[["<s>",0],["</s>",0],["<unk>",0],["▁",-1],["a",-2],["▁a",-4],["aa",-3]]}}`

func loadTokenizer(t testing.TB, tokenizerJSON string) *Tokenizer {
	spec, err := ParseSpec([]byte(tokenizerJSON))
	require.NoError(t, err)
	tokenizer, err := New(spec)
	require.NoError(t, err)
	return tokenizer
}

func TestEncodeTruncatesMiddleOfLongText(t *testing.T) {
	tokenizer := loadTokenizer(t, minimalWordPieceJSON)
	outerIDs, _ := tokenizer.EncodeText("hello goodbye")

	ids, isTruncated := tokenizer.EncodeText("hello " + strings.Repeat("and ", MaxTokens-3) + "goodbye")
	assert.True(t, isTruncated)
	require.Len(t, ids, MaxTokens)
	assert.Equal(t, outerIDs[:2], ids[:2])
	assert.Equal(t, outerIDs[2:], ids[MaxTokens-2:])

	_, isTruncated = tokenizer.EncodeText("hello " + strings.Repeat("and ", MaxTokens-4) + "goodbye")
	assert.False(t, isTruncated)
}

func TestCasedWordPiecePreservesCaseAndAccents(t *testing.T) {
	casedJSON := strings.Replace(minimalWordPieceJSON, `"lowercase":true`, `"lowercase":false`, 1)
	assert.Equal(t, "Café Noël", loadTokenizer(t, casedJSON).NormalizeText(" Café \u200b Noël"))
}

func TestParseSpecRejectsUnsupportedWordPieceSettings(t *testing.T) {
	for original, replacement := range map[string]string{
		"BertNormalizer":   "Precompiled",
		"BertPreTokenizer": "ByteLevel",
		`"special":true`:   `"special":false`,
	} {
		tokenizerJSON := strings.Replace(minimalWordPieceJSON, original, replacement, 1)
		_, err := ParseSpec([]byte(tokenizerJSON))
		assert.ErrorContains(t, err, "supported", replacement)
	}
}

func TestUnigramSelectsBestSegmentationAndMergesUnknowns(t *testing.T) {
	ids, _ := loadTokenizer(t, minimalUnigramJSON).EncodeText("aa ??a")
	assert.Equal(t, []int32{0, 3, 6, 3, 2, 4, 1}, ids)
}

func TestUnsupportedUnigramSettingsAreRejected(t *testing.T) {
	for original, replacement := range map[string]string{
		"Precompiled":           "NFKC",
		"always":                "first",
		`"split":true`:          `"split":false`,
		`"byte_fallback":false`: `"byte_fallback":true`,
		`{"id":"<s>"}`:          `{"id":"[CLS]"}`,
		`["a",-2]`:              `["a"]`,
		"BAAAAAAAAAA=":          "CAAAAAAAAAA=",
		`["<unk>",0],`:          "",
	} {
		tokenizerJSON := strings.Replace(minimalUnigramJSON, original, replacement, 1)
		spec, err := ParseSpec([]byte(tokenizerJSON))
		if err == nil {
			_, err = New(spec)
		}
		assert.Error(t, err, original)
	}
}

func FuzzApplyCharsmap(f *testing.F) {
	f.Add([]byte("\x08\x00\x00\x00\x00\x80\x01\x00a\x01\x00\x00b\x00"), "a")
	f.Fuzz(func(t *testing.T, table []byte, text string) {
		normalizer, err := parseCharsmap(table)
		if err != nil {
			return
		}
		assert.LessOrEqual(t, len(normalizer.applyReplacements(text)), len(text)+maxGrowthBytes)
	})
}

func TestHasWordIsTrueOnlyForSingleKnownToken(t *testing.T) {
	tokenizer := loadTokenizer(t, minimalWordPieceJSON)
	for word, expected := range map[string]bool{"hello": true, "Héllo": true, "helo": false, "hello and": false, "": false} {
		assert.Equal(t, expected, tokenizer.HasWord(word), word)
	}
}
