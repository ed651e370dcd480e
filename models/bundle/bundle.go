// Package bundle reads and writes the file that stores a trained gate: its encoder, intent classifier,
// topic classifier, intent index, never-refuse list, denied phrases and thresholds.
//
// The file consists of the magic string "scopegate bundle\n", the format version as a little-endian uint32,
// a safetensors payload, and the SHA-256 of all preceding bytes. The payload's "manifest" tensor contains JSON.
package bundle

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/models/internal/allowlist"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/denylist"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/intentindex"
	"github.com/scopegate/scopegate/models/internal/negation"
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/spelling"
	"github.com/scopegate/scopegate/models/internal/tokenizer"
	"github.com/scopegate/scopegate/models/internal/topic"
)

const (
	manifestTensor = "manifest"

	// The names of each component's tensors begin with its prefix.
	encoderPrefix     = "encoder."
	tokenizerPrefix   = "tokenizer."
	classifierPrefix  = "classifier."
	intentIndexPrefix = "guide."
	allowlistPrefix   = "protected."
	topicPrefix       = "topic."
	allowedPrefix     = "allowed."
	trainingPrefix    = "training."

	// With the maximum number of intents and of examples per intent, a manifest has about 12 MB and 200,000 JSON values.
	maxManifestBytes  = 64 << 20
	maxManifestValues = 500_000
)

// Bundle holds all data required for serving, except the ONNX Runtime library.
type Bundle struct {
	// ID is the first six bytes of the file's checksum, in hexadecimal. Write and Read set it.
	ID          string
	Encoder     *encoder.Model
	Classifier  classifier.Ranker
	IntentIndex *intentindex.Index
	Allowlist   *allowlist.List
	Denylist    denylist.List
	// Vocabulary and NegationProfiles, which has the profile of each intent, are empty in a version 1 bundle.
	Vocabulary       spelling.Vocabulary
	NegationProfiles map[string]negation.Profile
	// Topic is nil in a version 1 bundle, in which case scorer.Load fits a topic classifier.
	Topic *topic.Classifier
	// TrainingTexts lets evaluation detect test rows that were used in training. It is empty in a version 1 bundle.
	TrainingTexts TextHashes
	// AllowedTexts holds the texts that are labeled "allow", which are never refused.
	AllowedTexts TextHashes
	Settings
}

// manifest holds the parts of a bundle that are stored as JSON instead of as tensors.
type manifest struct {
	Encoder          encoder.Spec                `json:"encoder"`
	Classifier       classifier.Spec             `json:"classifier"`
	IntentIndex      intentindex.Spec            `json:"guide"`
	Allowlist        allowlist.Spec              `json:"protected"`
	Denylist         denylist.List               `json:"denied,omitzero"`
	Topic            topic.Spec                  `json:"topic"`
	Vocabulary       spelling.Vocabulary         `json:"spelling,omitzero"`
	NegationProfiles map[string]negation.Profile `json:"negation,omitempty"`
	Settings
}

// exportTensors returns the bundle's payload, including the manifest tensor.
func (b *Bundle) exportTensors() (safetensors.Set, error) {
	metadata := manifest{Encoder: b.Encoder.Spec, Denylist: b.Denylist, Settings: b.Settings}
	metadata.Vocabulary = b.Vocabulary
	metadata.NegationProfiles = b.NegationProfiles
	tensorsByPrefix := map[string]safetensors.Set{
		encoderPrefix:  b.Encoder.Tensors,
		allowedPrefix:  b.AllowedTexts.exportTensors(),
		trainingPrefix: b.TrainingTexts.exportTensors(),
	}
	metadata.Encoder.Tokenizer, tensorsByPrefix[tokenizerPrefix] = b.Encoder.Spec.Tokenizer.ExportTensors()
	metadata.Classifier, tensorsByPrefix[classifierPrefix] = b.Classifier.Export()
	metadata.IntentIndex, tensorsByPrefix[intentIndexPrefix] = b.IntentIndex.Export()
	metadata.Allowlist, tensorsByPrefix[allowlistPrefix] = b.Allowlist.Export()
	metadata.Topic, tensorsByPrefix[topicPrefix] = b.Topic.Export()

	manifestJSON, err := json.Marshal(metadata)
	if err != nil {
		return nil, err
	}
	payload := safetensors.Set{manifestTensor: safetensors.NewByteTensor(manifestJSON)}
	for prefix, tensors := range tensorsByPrefix {
		payload.InsertWithPrefix(prefix, tensors)
	}
	return payload, nil
}

// importTensors validates payload, which has the given format version, and builds a Bundle from it.
func importTensors(payload safetensors.Set, version uint32) (*Bundle, error) {
	metadata, err := parseManifest(payload[manifestTensor].Data)
	if err != nil {
		return nil, fmt.Errorf("manifest: %w", err)
	}
	if version == 1 {
		metadata.migrateVersion1()
	}
	width := metadata.Encoder.Width
	bundle := &Bundle{
		Encoder:          &encoder.Model{Spec: metadata.Encoder, Tensors: payload.SelectByPrefix(encoderPrefix)},
		Denylist:         metadata.Denylist,
		Vocabulary:       metadata.Vocabulary,
		NegationProfiles: metadata.NegationProfiles,
		Settings:         metadata.Settings,
	}
	bundle.Encoder.Spec.Tokenizer, err = tokenizer.ImportTensors(metadata.Encoder.Tokenizer, payload.SelectByPrefix(tokenizerPrefix))
	if err != nil {
		return nil, err
	}
	bundle.Classifier, err = classifier.Import(metadata.Classifier, payload.SelectByPrefix(classifierPrefix), width)
	if err != nil {
		return nil, err
	}
	bundle.IntentIndex, err = intentindex.Import(metadata.IntentIndex, payload.SelectByPrefix(intentIndexPrefix), width)
	if err != nil {
		return nil, err
	}
	bundle.Allowlist, err = allowlist.Import(metadata.Allowlist, payload.SelectByPrefix(allowlistPrefix), width)
	if err != nil {
		return nil, err
	}
	if version == 1 {
		if len(bundle.IntentIndex.ListExamples()) == 0 {
			return nil, errors.New("the intent index has no examples from which to fit a topic classifier")
		}
		return bundle, nil
	}
	bundle.Topic, err = topic.Import(metadata.Topic, payload.SelectByPrefix(topicPrefix), width)
	if err != nil {
		return nil, fmt.Errorf("topic classifier: %w", err)
	}
	bundle.AllowedTexts, err = importTextHashes(payload.SelectByPrefix(allowedPrefix))
	if err != nil {
		return nil, err
	}
	bundle.TrainingTexts, err = importTextHashes(payload.SelectByPrefix(trainingPrefix))
	if err != nil {
		return nil, err
	}
	return bundle, nil
}

func parseManifest(manifestJSON []byte) (*manifest, error) {
	if len(manifestJSON) > maxManifestBytes {
		return nil, fmt.Errorf("its size is over the limit of %d MiB", maxManifestBytes>>20)
	}
	var metadata manifest
	if err := limit.UnmarshalJSON(manifestJSON, maxManifestValues, &metadata); err != nil {
		return nil, err
	}
	if err := metadata.Encoder.ValidateDimensions(); err != nil {
		return nil, err
	}
	if err := metadata.Denylist.Validate(); err != nil {
		return nil, err
	}
	if err := metadata.Vocabulary.Validate(); err != nil {
		return nil, err
	}
	if err := negation.ValidateProfiles(metadata.NegationProfiles); err != nil {
		return nil, err
	}
	if err := validateSettings(metadata.Settings); err != nil {
		return nil, err
	}
	return &metadata, nil
}
