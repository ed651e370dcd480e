package recipe

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/hub"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/scorer"
)

// fetchEncoder reads the encoder that options select, downloading it if necessary.
func fetchEncoder(ctx context.Context, options Options) (model *encoder.Model, modelDirectory string, err error) {
	modelDirectory, err = hub.Encoders.FetchModel(ctx, options.resolveEncoder(), options.Progress)
	if err != nil {
		return nil, "", err
	}
	model, err = encoder.Read(modelDirectory)
	return model, modelDirectory, err
}

// LoadServingEncoder returns the encoder of a bundle without intents, at the precision that the bundle will store.
// It returns an error if the encoder does not support the language of domainTexts.
func LoadServingEncoder(ctx context.Context, domainTexts []string, options Options) (*encoder.Model, error) {
	model, _, err := fetchEncoder(ctx, options)
	if err != nil {
		return nil, err
	}
	servingModel, extractor, err := openServingEncoder(model, options)
	if err != nil {
		return nil, err
	}
	defer extractor.Close()
	return servingModel, checkLanguageSupport(domainTexts, "the prompt and the pages", extractor, options)
}

// openServingEncoder converts model to the precision that the bundle will store, and opens it. Training thereby uses the same
// embeddings as serving. The caller must close the extractor.
func openServingEncoder(model *encoder.Model, options Options) (*encoder.Model, scorer.FeatureExtractor, error) {
	model.Spec.Name = filepath.Base(options.resolveEncoder())
	if !options.FullPrecision {
		quantized, err := encoder.Quantize(model)
		if err != nil {
			return nil, scorer.FeatureExtractor{}, err
		}
		model = quantized
	}
	opened, err := encoder.Open(model)
	if err != nil {
		return nil, scorer.FeatureExtractor{}, err
	}
	return model, scorer.FeatureExtractor{Encoder: opened}, nil
}

// embedCorpus builds the corpus of data with model at its serving precision. It also returns the model at that precision.
func embedCorpus(data *dataset.Set, model *encoder.Model, options Options) (*corpus.Corpus, *encoder.Model, error) {
	servingModel, extractor, err := openServingEncoder(model, options)
	if err != nil {
		return nil, nil, err
	}
	defer extractor.Close()
	// Out-of-scope rows are not checked, because a message in another language is a valid out-of-scope example.
	var inScopeTexts []string
	for _, row := range data.Rows {
		if row.Intent != "" {
			inScopeTexts = append(inScopeTexts, row.Text)
		}
	}
	if err := checkLanguageSupport(inScopeTexts, data.Rows[0].File, extractor, options); err != nil {
		return nil, nil, err
	}
	embedded, err := corpus.New(data, extractor, options.Progress)
	return embedded, servingModel, err
}

// checkLanguageSupport returns an error if the encoder does not support the language of texts, which come from sourceName.
// If options.Encoder selects the encoder explicitly, a *scorer.LanguageError is only written to options.Progress as a note.
func checkLanguageSupport(texts []string, sourceName string, extractor scorer.FeatureExtractor, options Options) error {
	err := extractor.CheckLanguageSupport(texts)
	if err == nil {
		return nil
	}
	languageErr, isLanguageErr := errors.AsType[*scorer.LanguageError](err)
	if isLanguageErr && options.Encoder != "" {
		_, err = fmt.Fprintln(options.Progress, "note:", languageErr.Description)
		return err
	}
	return fmt.Errorf("%s: %w", sourceName, err)
}
