package tokenizer

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/scopegate/scopegate/internal/limit"
)

// tokenizerFile holds the fields of tokenizer.json that affect the token IDs.
type tokenizerFile struct {
	AddedTokens []struct {
		Content   string `json:"content"`
		IsSpecial bool   `json:"special"`
	} `json:"added_tokens"`
	Normalizer struct {
		Type            string `json:"type"`
		Lowercase       bool   `json:"lowercase"`
		CleanText       bool   `json:"clean_text"`
		StripAccents    *bool  `json:"strip_accents"`
		SplitIdeographs bool   `json:"handle_chinese_chars"`
		Charsmap        []byte `json:"precompiled_charsmap"`
	} `json:"normalizer"`
	PreTokenizer struct {
		Type  string             `json:"type"`
		Steps []preTokenizerStep `json:"pretokenizers"`
	} `json:"pre_tokenizer"`
	PostProcessor struct {
		Type     string                                       `json:"type"`
		Template []struct{ SpecialToken struct{ ID string } } `json:"single"`
	} `json:"post_processor"`
	Model struct {
		ContinuationPrefix string          `json:"continuing_subword_prefix"`
		MaxWordRunes       int             `json:"max_input_chars_per_word"`
		UnknownID          *int            `json:"unk_id"`
		ByteFallback       bool            `json:"byte_fallback"`
		Vocabulary         json.RawMessage `json:"vocab"`
	} `json:"model"`
}

type preTokenizerStep struct {
	Type           string `json:"type"`
	Replacement    string `json:"replacement"`
	AddPrefixSpace *bool  `json:"add_prefix_space"`
	// PrependScheme replaces AddPrefixSpace in newer files.
	PrependScheme string `json:"prepend_scheme"`
	Split         *bool  `json:"split"`
}

// ParseSpec parses a Hugging Face tokenizer.json. It returns an error for a configuration whose IDs this package cannot reproduce.
func ParseSpec(tokenizerJSON []byte) (Spec, error) {
	var file tokenizerFile
	if err := limit.UnmarshalJSON(tokenizerJSON, 2*maxPieceCount, &file); err != nil {
		return Spec{}, err
	}
	for _, token := range file.AddedTokens {
		if !token.IsSpecial {
			return Spec{}, fmt.Errorf("added tokens such as %q are not supported", token.Content)
		}
	}
	// Older files have no model.type field, so the algorithm is detected from the other settings.
	switch {
	case file.isWordPiece():
		return file.buildWordPieceSpec()
	case file.isUnigram():
		return file.buildUnigramSpec()
	}
	return Spec{}, errors.New("only BERT's WordPiece tokenizer and XLM-RoBERTa's Unigram tokenizer are supported")
}

func (f tokenizerFile) isWordPiece() bool {
	hasBertNormalizer := f.Normalizer.Type == "BertNormalizer" && f.Normalizer.CleanText
	hasBertModel := f.Model.ContinuationPrefix == continuationPrefix && f.Model.MaxWordRunes == maxWordRunes
	return hasBertNormalizer && hasBertModel && f.PreTokenizer.Type == "BertPreTokenizer"
}

func (f tokenizerFile) buildWordPieceSpec() (Spec, error) {
	var idByPiece map[string]int
	if err := json.Unmarshal(f.Model.Vocabulary, &idByPiece); err != nil {
		return Spec{}, fmt.Errorf("vocabulary: %w", err)
	}
	template := f.PostProcessor.Template
	hasRobertaTemplate := len(template) > 0 && template[0].SpecialToken.ID == robertaStartToken
	spec := Spec{
		Vocabulary:        make([]string, len(idByPiece)),
		Lowercase:         f.Normalizer.Lowercase,
		StripAccents:      f.Normalizer.Lowercase,
		SplitIdeographs:   f.Normalizer.SplitIdeographs,
		UsesRobertaTokens: f.PostProcessor.Type == "RobertaProcessing" || hasRobertaTemplate,
	}
	if f.Normalizer.StripAccents != nil {
		spec.StripAccents = *f.Normalizer.StripAccents
	}
	for piece, id := range idByPiece {
		if id < 0 || id >= len(idByPiece) {
			return Spec{}, fmt.Errorf("the vocabulary's IDs are not contiguous: %q has ID %d", piece, id)
		}
		spec.Vocabulary[id] = piece
	}
	return spec, nil
}

func (f tokenizerFile) isUnigram() bool {
	steps := f.PreTokenizer.Steps
	template := f.PostProcessor.Template
	hasUnigramModel := f.Model.UnknownID != nil && !f.Model.ByteFallback
	hasMetaspacePreTokenizer := len(steps) == 2 && steps[0].Type == "WhitespaceSplit" && steps[1].marksEveryWord()
	hasRobertaTemplate := len(template) == 3 &&
		template[0].SpecialToken.ID == robertaStartToken &&
		template[2].SpecialToken.ID == robertaEndToken
	return f.Normalizer.Type == "Precompiled" && hasUnigramModel && hasMetaspacePreTokenizer && hasRobertaTemplate
}

// marksEveryWord reports whether the step is a Metaspace pre-tokenizer that prepends wordStartMarker to every word.
func (s preTokenizerStep) marksEveryWord() bool {
	addsPrefixSpace := s.AddPrefixSpace == nil || *s.AddPrefixSpace
	alwaysPrepends := s.PrependScheme == "" || s.PrependScheme == "always"
	splitsWords := s.Split == nil || *s.Split
	return s.Type == "Metaspace" && s.Replacement == wordStartMarker && addsPrefixSpace && alwaysPrepends && splitsWords
}

func (f tokenizerFile) buildUnigramSpec() (Spec, error) {
	var entries [][2]any
	if err := json.Unmarshal(f.Model.Vocabulary, &entries); err != nil {
		return Spec{}, fmt.Errorf("vocabulary: %w", err)
	}
	spec := Spec{Unigram: &UnigramSpec{Charsmap: f.Normalizer.Charsmap}}
	for _, entry := range entries {
		piece, isString := entry[0].(string)
		score, isNumber := entry[1].(float64)
		if !isString || !isNumber {
			return Spec{}, fmt.Errorf("vocabulary: %v is not a [piece, score] pair", entry)
		}
		spec.Vocabulary = append(spec.Vocabulary, piece)
		spec.Unigram.Scores = binary.LittleEndian.AppendUint64(spec.Unigram.Scores, math.Float64bits(score))
	}
	for _, token := range f.AddedTokens {
		spec.Unigram.SpecialTokens = append(spec.Unigram.SpecialTokens, token.Content)
	}
	return spec, nil
}
