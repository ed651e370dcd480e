package encoder

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const minimalConfigJSON = `{"model_type":"bert","hidden_act":"gelu","position_embedding_type":"absolute",
"num_hidden_layers":1,"num_attention_heads":1,"hidden_size":2,"intermediate_size":2}`

const minimalTokenizerJSON = `{"normalizer":{"type":"BertNormalizer","clean_text":true},"pre_tokenizer":{"type":"BertPreTokenizer"},
"model":{"continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0,"[CLS]":1,"[SEP]":2}}}`

func TestReadReportsInvalidFileAndCause(t *testing.T) {
	for _, testCase := range []struct{ fileName, content, expectedError string }{
		{
			fileName:      "config.json",
			content:       strings.Replace(minimalConfigJSON, `"bert"`, `"t5"`, 1),
			expectedError: `config.json: model type "t5"`,
		},
		{
			fileName:      "config.json",
			content:       strings.Replace(minimalConfigJSON, `"gelu"`, `"relu"`, 1),
			expectedError: `config.json: activation "relu" is not supported`,
		},
		{
			fileName:      "config.json",
			content:       strings.Replace(minimalConfigJSON, `"absolute"`, `"relative_key"`, 1),
			expectedError: `config.json: position_embedding_type "relative_key" is not supported`,
		},
		{
			fileName:      "modules.json",
			content:       `[{"type":"sentence_transformers.models.Pooling"},{"type":"sentence_transformers.models.Dense"}]`,
			expectedError: "models.Dense is not supported",
		},
		{
			fileName:      "tokenizer.json",
			content:       "{}",
			expectedError: "tokenizer.json: only BERT's WordPiece",
		},
		{
			fileName:      "model.safetensors",
			content:       "version https://git-lfs.github.com/spec/v1",
			expectedError: "model.safetensors: the tensor index",
		},
	} {
		contentByName := map[string]string{"config.json": minimalConfigJSON, "tokenizer.json": minimalTokenizerJSON}
		contentByName[testCase.fileName] = testCase.content
		directory := t.TempDir()
		for name, content := range contentByName {
			require.NoError(t, os.WriteFile(filepath.Join(directory, name), []byte(content), 0o600))
		}
		_, err := Read(directory)
		assert.ErrorContains(t, err, testCase.expectedError)
	}
}

func TestReadListsRequiredFilesForEmptyDirectory(t *testing.T) {
	_, err := Read(t.TempDir())
	assert.ErrorContains(t, err, "an encoder directory must contain config.json")
}

func TestParsePoolingConfigAcceptsOnlyMeanOrCLS(t *testing.T) {
	for config, expected := range map[string]bool{
		`{"pooling_mode_cls_token": true, "pooling_mode_mean_tokens": false}`: true,
		`{"pooling_mode_cls_token": false, "pooling_mode_mean_tokens": true}`: false,
		`{"pooling_mode": "cls"}`: true,
	} {
		actual, err := parsePoolingConfig([]byte(config))
		require.NoError(t, err)
		assert.Equal(t, expected, actual, config)
	}
	_, err := parsePoolingConfig([]byte(`{"pooling_mode_max_tokens": true, "pooling_mode_mean_tokens": true}`))
	assert.ErrorContains(t, err, "not supported")
}
