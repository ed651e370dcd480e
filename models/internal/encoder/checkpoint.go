package encoder

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/tokenizer"
)

// maxTokenizerBytes limits the size of tokenizer.json. That of the multilingual encoder is 9 MB.
const maxTokenizerBytes = 64 << 20

const checkpointRemediation = "an encoder directory must contain config.json, tokenizer.json and model.safetensors, as saved by transformers"

// Read loads the Hugging Face checkpoint in directory as an fp32 model.
func Read(directory string) (*Model, error) {
	modelType, spec, err := readSpec(directory)
	if err != nil {
		return nil, err
	}
	weightsPath := filepath.Join(directory, "model.safetensors")
	checkpointTensors, err := safetensors.ReadFile(weightsPath)
	if err != nil {
		return nil, fmt.Errorf("%w; %s", err, checkpointRemediation)
	}
	model, err := convertCheckpoint(checkpointTensors, modelType, spec)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", weightsPath, err)
	}
	return model, nil
}

// readSpec parses the JSON files of the checkpoint in directory. modelType is the model_type field of config.json.
func readSpec(directory string) (modelType string, spec Spec, err error) {
	files := []struct {
		name         string
		isOptional   bool
		maxBytes     int64
		parseContent func(content []byte) error
	}{
		{name: "config.json", maxBytes: limit.MaxConfigBytes, parseContent: func(content []byte) (err error) {
			modelType, spec, err = parseConfig(content)
			return err
		}},
		{name: "tokenizer.json", maxBytes: maxTokenizerBytes, parseContent: func(content []byte) (err error) {
			spec.Tokenizer, err = tokenizer.ParseSpec(content)
			return err
		}},
		{name: "modules.json", isOptional: true, maxBytes: limit.MaxConfigBytes, parseContent: validateModules},
		{name: "1_Pooling/config.json", isOptional: true, maxBytes: limit.MaxConfigBytes, parseContent: func(content []byte) (err error) {
			spec.PoolCLS, err = parsePoolingConfig(content)
			return err
		}},
	}
	for _, file := range files {
		path := filepath.Join(directory, file.name)
		content, err := limit.ReadFile(path, file.maxBytes)
		if file.isOptional && errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return "", Spec{}, fmt.Errorf("%w; %s", err, checkpointRemediation)
		}
		if err := file.parseContent(content); err != nil {
			// The error can quote the file, so its length is limited.
			return "", Spec{}, fmt.Errorf("%s: %.400w", path, err)
		}
	}
	return modelType, spec, nil
}

// transformersConfig holds the relevant fields of config.json. DistilBERT uses different keys from BERT and MPNet.
type transformersConfig struct {
	ModelType             string  `json:"model_type"`
	PositionEmbeddingType string  `json:"position_embedding_type"`
	Epsilon               float32 `json:"layer_norm_eps"`

	BertLayerCount       int    `json:"num_hidden_layers"`
	BertHeadCount        int    `json:"num_attention_heads"`
	BertWidth            int    `json:"hidden_size"`
	BertFeedForwardWidth int    `json:"intermediate_size"`
	BertActivation       string `json:"hidden_act"`

	DistilLayerCount       int    `json:"n_layers"`
	DistilHeadCount        int    `json:"n_heads"`
	DistilWidth            int    `json:"dim"`
	DistilFeedForwardWidth int    `json:"hidden_dim"`
	DistilActivation       string `json:"activation"`
}

func parseConfig(content []byte) (modelType string, spec Spec, err error) {
	var config transformersConfig
	if err := json.Unmarshal(content, &config); err != nil {
		return "", Spec{}, err
	}
	if _, isSupported := architectures[config.ModelType]; !isSupported {
		return "", Spec{}, fmt.Errorf("model type %q is not supported; choose a BERT, MiniLM, DistilBERT or MPNet encoder", config.ModelType)
	}
	activation := cmp.Or(config.BertActivation, config.DistilActivation, "gelu")
	if activation != "gelu" {
		return "", Spec{}, fmt.Errorf("activation %q is not supported, expected gelu", activation)
	}
	positionEmbeddingType := cmp.Or(config.PositionEmbeddingType, "absolute")
	if positionEmbeddingType != "absolute" {
		return "", Spec{}, fmt.Errorf("position_embedding_type %q is not supported, expected absolute", positionEmbeddingType)
	}
	spec = Spec{
		LayerCount:       cmp.Or(config.DistilLayerCount, config.BertLayerCount),
		HeadCount:        cmp.Or(config.DistilHeadCount, config.BertHeadCount),
		Width:            cmp.Or(config.DistilWidth, config.BertWidth),
		FeedForwardWidth: cmp.Or(config.DistilFeedForwardWidth, config.BertFeedForwardWidth),
		Epsilon:          cmp.Or(config.Epsilon, 1e-12),
		HasRelativeBias:  config.ModelType == "mpnet",
	}
	if err := spec.ValidateDimensions(); err != nil {
		return "", Spec{}, fmt.Errorf("%w; choose another encoder", err)
	}
	return config.ModelType, spec, nil
}

// validateModules returns an error if the modules.json of a sentence-transformers model lists a module that is not implemented here.
func validateModules(content []byte) error {
	var modules []struct {
		Type string `json:"type"`
	}
	if err := json.Unmarshal(content, &modules); err != nil {
		return err
	}
	supportedSuffixes := []string{".Transformer", ".Pooling", ".Normalize"}
	for _, module := range modules {
		if !slices.Contains(supportedSuffixes, filepath.Ext(module.Type)) {
			return fmt.Errorf("the module %s is not supported", module.Type)
		}
	}
	return nil
}

// parsePoolingConfig reports whether a sentence-transformers pooling config selects [CLS] pooling instead of mean pooling.
// It accepts both the older boolean pooling_mode_* keys and the newer pooling_mode string.
func parsePoolingConfig(content []byte) (poolCLS bool, err error) {
	var config map[string]any
	if err := json.Unmarshal(content, &config); err != nil {
		return false, err
	}
	var modes []string
	for key, value := range config {
		mode, isBooleanKey := strings.CutPrefix(key, "pooling_mode_")
		switch {
		case isBooleanKey && value == true:
			modes = append(modes, mode)
		case key == "pooling_mode":
			modes = append(modes, fmt.Sprint(value))
		}
	}
	switch strings.Join(modes, "+") {
	case "cls", "cls_token":
		return true, nil
	case "mean", "mean_tokens":
		return false, nil
	}
	return false, fmt.Errorf("pooling mode %v is not supported, expected mean or cls", modes)
}
