package main

import (
	"context"
	"errors"
	"io"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/document"
	"github.com/scopegate/scopegate/internal/scope"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/denylist"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/models/train"
	"github.com/scopegate/scopegate/sdk/api"
)

// botGroups holds the bots that each member of topic.ParameterSets is fitted to.
type botGroups struct{ examples, sentence, prompt, pages []*bot }

// loadBots trains every bot in bots/, and every assistant in assistants/ with three sizes of domain.
func loadBots(ctx context.Context, encoderName string) (botGroups, error) {
	botFiles, botErr := readFiles[botFile]("bots/*.yaml")
	assistantFiles, assistantErr := readFiles[assistantFile]("assistants/*.yaml")
	neutralFiles, neutralErr := readFiles[neutralFile]("neutral.yaml")
	if err := errors.Join(botErr, assistantErr, neutralErr); err != nil {
		return botGroups{}, err
	}
	var (
		groups     botGroups
		builder    assistantBuilder
		embeddings = &embeddingCache{textsByContent: map[string]embeddedText{}}
	)
	for index, file := range botFiles {
		botScorer, model, err := trainBot(ctx, file, encoderName)
		if err != nil {
			return botGroups{}, err
		}
		embeddings.extractor = scorer.FeatureExtractor{Encoder: botScorer.Encoder}
		builder = assistantBuilder{template: *botScorer, embeddings: embeddings}
		builder.background, err = botScorer.LoadBackground(model, 0, os.Stderr)
		if err != nil {
			return botGroups{}, err
		}
		// The files in bots/ have no instruction overrides, and those of an assistant apply to any bot.
		overrideCases := parseCases(override, assistantFiles[index%len(assistantFiles)].Cases[override])
		cases := slices.Concat(file.listCases(), overrideCases, neutralFiles[0].listCases(index))
		groups.examples = append(groups.examples, newBot(botScorer, embeddings, cases))
	}
	for index, file := range assistantFiles {
		cases := slices.Concat(file.listCases(), neutralFiles[0].listCases(index))
		definition := scope.Definition{Prompt: document.ParsePrompt(file.Prompt)}
		groups.prompt = append(groups.prompt, builder.buildBot(definition, cases))

		sentenceDefinition := scope.Definition{Prompt: document.Prompt{Scope: definition.Prompt.Scope[:1]}}
		groups.sentence = append(groups.sentence, builder.buildBot(sentenceDefinition, cases))

		for _, name := range slices.Sorted(maps.Keys(file.Pages)) {
			definition.Pages = append(definition.Pages, document.ParseMarkdown([]byte(file.Pages[name])))
		}
		groups.pages = append(groups.pages, builder.buildBot(definition, cases))
	}
	return groups, nil
}

func trainBot(ctx context.Context, file botFile, encoderName string) (*scorer.Scorer, *encoder.Model, error) {
	data := &dataset.Set{}
	for intent, examples := range file.Intents {
		for _, text := range splitLines(examples) {
			data.Rows = append(data.Rows, dataset.Row{Text: text, Intent: intent})
		}
	}
	options := train.Options{Recipe: train.RecipeFast, Encoder: encoderName, MaxRefused: train.DefaultMaxRefused, Progress: io.Discard}
	trained, _, err := train.Run(ctx, data, options)
	if err != nil {
		return nil, nil, err
	}
	sharedEncoder, err := encoder.OpenShared(trained.Encoder)
	if err != nil {
		return nil, nil, err
	}
	return scorer.New(trained, sharedEncoder), trained.Encoder, nil
}

// assistantBuilder builds the scorers of assistants as train.Run does, but shares one encoder and its embeddings among them.
type assistantBuilder struct {
	// template supplies the encoder and the never-refuse list.
	template   scorer.Scorer
	background *topic.Background
	embeddings *embeddingCache
}

func (b assistantBuilder) buildBot(definition scope.Definition, cases []testCase) *bot {
	domain := topic.Domain{
		Rows:       b.embeddings.listEmbeddings(definition.ListDomainTexts()),
		DeniedRows: b.embeddings.listEmbeddings(definition.ListDeniedSubjects()),
	}
	botScorer := b.template
	botScorer.Classifier = classifier.Empty{}
	botScorer.Topic = b.background.FitClassifier(domain, topic.Weights{})
	botScorer.Denylist = denylist.New(definition, topic.ListCorpusTexts())
	botScorer.Thresholds = api.Thresholds{OutOfScope: 1, Refuse: 1}
	return newBot(&botScorer, b.embeddings, cases)
}

// embeddedText is a text's input to the encoder, and its output.
type embeddedText struct {
	input   scorer.Input
	message classifier.Message
}

// embeddingCache embeds each text once.
type embeddingCache struct {
	extractor      scorer.FeatureExtractor
	textsByContent map[string]embeddedText
}

// embedTexts adds texts to the cache. It exits if the encoder fails.
func (c *embeddingCache) embedTexts(texts ...string) {
	newTexts := slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return c.textsByContent[text].input.IDs != nil })
	inputs := c.extractor.TokenizeAll(newTexts)
	messages, err := scorer.RunInBatches(inputs, c.extractor.ExtractFeatures)
	if err != nil {
		log.Fatal(err)
	}
	for index, text := range newTexts {
		c.textsByContent[text] = embeddedText{input: inputs[index], message: messages[index]}
	}
}

func (c *embeddingCache) listEmbeddings(texts []string) (embeddings [][]float32) {
	c.embedTexts(texts...)
	for _, text := range texts {
		embeddings = append(embeddings, c.textsByContent[text].message.GetScaledEmbedding())
	}
	return embeddings
}
