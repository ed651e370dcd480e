//go:build integration

package scorer

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/scopegate/scopegate/internal/hub"
	"github.com/scopegate/scopegate/internal/testkit"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/tokenizer"
)

func newTokenizerOnlyExtractor(t *testing.T, name string) FeatureExtractor {
	spec, err := tokenizer.ParseSpec([]byte(testkit.ReadFile(t, filepath.Join(testkit.FetchEncoder(t, name), "tokenizer.json"))))
	require.NoError(t, err)
	loaded, err := tokenizer.New(spec)
	require.NoError(t, err)
	return FeatureExtractor{Encoder: &encoder.Encoder{Tokenizer: loaded}}
}

func TestCheckLanguageSupportDetectsUnsupportedScriptsAndLanguages(t *testing.T) {
	english := newTokenizerOnlyExtractor(t, hub.DefaultEncoder)
	multilingual := newTokenizerOnlyExtractor(t, hub.MultilingualEncoder)
	someEnglish := strings.Repeat("where is my order|", 20)
	for _, testCase := range []struct {
		texts, expectedError string
		isOverridable        bool
	}{
		{"", "", false},
		{"👍|123", "", false},
		{"wher is my ordr|cancl plz|refnd", "", false},
		{"atorvastatin 20mg|esomeprazole dosage|kubectl crashloopbackoff|xarelto refill", "", false},
		{"mera order kab aayega|paise wapas do|mujhe size nahi pata|kya cod hai|delivery kitne din me hogi", "", false},
		{"la roche posay|eau de toilette|mon cheri|les paul|los angeles|las vegas|el paso|café au lait", "", false},
		{"what does 你好 mean|how do you say привет|translate wo ist der Bahnhof for me please", "", false},
		{"hello|hola|bonjour|привет|thanks|merci|gracias|danke", "", false},
		{"我的iPhone在哪里|取消订单", "Han script", false},
		{"注文をキャンセル|ありがとう", "script", false},
		{"ขอเปลี่ยนวัน|hello", "Thai script", false},
		{"मेरा ऑर्डर कहाँ है|नमस्ते", "Devanagari script", false},
		{"أين طلبي|شكرا", "Arabic script", false},
		{someEnglish + "где заказ|отмена|спасибо", "Cyrillic script", true},
		{"Wo ist meine Bestellung?|Ich möchte stornieren|Wann habt ihr auf?", "German", true},
		{"¿Dónde está mi pedido?|quiero cancelar|no puedo entrar en la cuenta", "Spanish", true},
		{"Où est ma commande ?|je veux annuler|vous ouvrez quand", "French", true},
	} {
		texts := strings.Split(testCase.texts, "|")
		assert.NoError(t, multilingual.CheckLanguageSupport(texts))
		err := english.CheckLanguageSupport(texts)
		if testCase.expectedError == "" {
			assert.NoError(t, err)
			continue
		}
		assert.ErrorContains(t, err, testCase.expectedError, testCase.texts)
		assert.ErrorContains(t, err, "--encoder paraphrase-multilingual-MiniLM-L12-v2", testCase.texts)
		_, isOverridable := errors.AsType[*LanguageError](err)
		assert.Equal(t, testCase.isOverridable, isOverridable, testCase.texts)
	}

	assert.ErrorContains(t, multilingual.CheckLanguageSupport([]string{"བཀྲ་ཤིས་བདེ་ལེགས"}), "Tibetan script, which the encoder cannot read; use --encoder with the directory")
	assert.ErrorContains(t, english.CheckLanguageSupport(slices.Repeat([]string{"hello", "привет"}, maxCheckedTexts)), "Cyrillic")
	for language := range getCommonWords() {
		assert.True(t, multilingual.supportsLanguage(language), language)
		assert.Equal(t, language == "English", english.supportsLanguage(language), language)
	}
}
