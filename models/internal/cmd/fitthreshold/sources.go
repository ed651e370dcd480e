package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"path/filepath"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/recipe"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/models/train"
)

// minSourceCount is the number of sources that leaving one out requires.
const minSourceCount = 2

// loadSources trains a first stage on each set in directory, and scores the set's validation rows with it.
func loadSources(ctx context.Context, directory, encoderName string) ([]*source, error) {
	trainPaths, err := filepath.Glob(filepath.Join(directory, "*", "*", "train.csv"))
	if err != nil {
		return nil, err
	}
	loader := botLoader{encoderName: encoderName, messageByText: map[string]classifier.Message{}}
	var sources []*source
	for _, trainPath := range trainPaths {
		setDirectory := filepath.Dir(trainPath)
		log.Print("training on ", setDirectory)
		loaded, err := loader.loadBot(ctx, setDirectory)
		if err != nil {
			return nil, err
		}
		// Glob returns the paths of one source consecutively.
		sourceName := filepath.Base(filepath.Dir(setDirectory))
		if len(sources) == 0 || sources[len(sources)-1].name != sourceName {
			sources = append(sources, &source{name: sourceName})
		}
		current := sources[len(sources)-1]
		current.bots = append(current.bots, loaded)
	}
	if len(sources) < minSourceCount {
		return nil, fmt.Errorf("%s: at least %d sources must have a file SOURCE/SET/train.csv, but %d do", directory, minSourceCount, len(sources))
	}
	return sources, nil
}

// botLoader trains bots with one encoder. It embeds each validation text once, because the variants of a set share them.
type botLoader struct {
	encoderName   string
	messageByText map[string]classifier.Message
}

func (l botLoader) loadBot(ctx context.Context, setDirectory string) (bot, error) {
	trainData, err := dataset.Read([]string{filepath.Join(setDirectory, "train.csv")}, dataset.Options{})
	if err != nil {
		return bot{}, err
	}
	validationData, err := dataset.Read([]string{filepath.Join(setDirectory, "validation.csv")}, dataset.Options{})
	if err != nil {
		return bot{}, err
	}
	frozenRecipe, err := recipe.New(ctx, trainData, recipe.Options{Name: recipe.Fast, Encoder: l.encoderName, Progress: io.Discard})
	if err != nil {
		return bot{}, err
	}
	stage, samples, err := train.CrossValidate(ctx, frozenRecipe)
	if err != nil {
		return bot{}, err
	}
	if err := l.embedNewTexts(stage.Encoder, validationData.ListTexts()); err != nil {
		return bot{}, err
	}
	validationScores := make([]calibrate.HeldOutScore, len(validationData.Rows))
	for i, row := range validationData.Rows {
		candidates, uncertainty := stage.Ranker.RankIntents(l.messageByText[row.Text], classifier.CandidateCount)
		validationScores[i] = calibrate.HeldOutScore{Intent: row.Intent, PredictedIntent: candidates[0].Intent, Uncertainty: uncertainty}
	}
	return newBot(samples, validationScores), nil
}

// embedNewTexts adds the features of texts to l.messageByText.
func (l botLoader) embedNewTexts(model *encoder.Model, texts []string) error {
	var newTexts []string
	for _, text := range texts {
		if _, isEmbedded := l.messageByText[text]; !isEmbedded {
			newTexts = append(newTexts, text)
		}
	}
	if len(newTexts) == 0 {
		return nil
	}
	opened, err := encoder.Open(model)
	if err != nil {
		return err
	}
	defer opened.Close()
	extractor := scorer.FeatureExtractor{Encoder: opened}
	messages, err := scorer.RunInBatches(extractor.TokenizeAll(newTexts), extractor.ExtractFeatures)
	if err != nil {
		return err
	}
	for i, message := range messages {
		l.messageByText[newTexts[i]] = message
	}
	return nil
}
