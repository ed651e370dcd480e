package train

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/sampling"
	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/intentindex"
	"github.com/scopegate/scopegate/models/internal/recipe"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// maxAllowedRows limits the number of messages labeled "allow" that extend the domain.
const maxAllowedRows = 4096

// hasIntents reports whether data has a label other than "allow", "refuse" and out of scope.
func hasIntents(data *dataset.Set) bool {
	return slices.ContainsFunc(data.ListIntents(), func(intent string) bool { return !dataset.IsBinaryLabel(intent) })
}

// checkLiveLabels returns an error if a live row has the label "allow" or "refuse", and no example does. It is for a bundle with
// intents, in which such a label would become an intent, so that the messages labeled "refuse" would be in scope.
func checkLiveLabels(data *dataset.Set) error {
	isExampleIntent := map[string]bool{}
	for _, row := range data.Rows {
		isExampleIntent[row.Intent] = isExampleIntent[row.Intent] || !row.IsLive
	}
	for _, row := range data.Rows {
		if !isExampleIntent[row.Intent] && dataset.IsBinaryLabel(row.Intent) {
			return fmt.Errorf("%s: the label %q is for a bundle that is trained on --prompt or --docs alone; "+
				"change it to an intent, out_of_scope or always_refuse, or add examples if it is an intent", row.FormatLocation(), row.Intent)
		}
	}
	return nil
}

// runWithoutIntents trains a bundle whose verdicts follow the topic classifier alone. Its domain consists of the documents
// and the rows labeled "allow". The other rows of data are examples of denied topics.
func runWithoutIntents(ctx context.Context, data *dataset.Set, options Options) (*bundle.Bundle, *Summary, error) {
	if options.Recipe == RecipeUDRIL {
		return nil, nil, errors.New("--recipe udril fine-tunes on intents; provide labelled messages, or use the recipe fast or accurate")
	}
	if options.DescriptionsPath != "" {
		return nil, nil, errors.New("--descriptions describes intents; provide labelled messages, or remove the flag")
	}
	domainTexts := options.Scope.ListDomainTexts()
	if len(domainTexts) == 0 {
		return nil, nil, errors.New(options.Scope.PromptPath + ": no sentence says what the assistant helps with; add one, or add --docs")
	}
	model, err := recipe.LoadServingEncoder(ctx, domainTexts, options.buildRecipeOptions())
	if err != nil {
		return nil, nil, err
	}
	allowedRows, deniedData := splitAllowedRows(data)
	trained := &bundle.Bundle{
		Recipe:      options.Recipe,
		Encoder:     model,
		Vocabulary:  buildVocabulary(data, options.Scope),
		Classifier:  classifier.Empty{},
		IntentIndex: intentindex.New(nil, nil),
	}
	inputs, err := fitRefusalModels(trained, deniedData, options)
	if err != nil {
		return nil, nil, err
	}
	allowedMessages, err := embedRows(trained, allowedRows, data)
	if err != nil {
		return nil, nil, err
	}

	parameters := topic.GetParameters().SelectForDocuments(len(inputs.documentRows))
	fitter := allowedRowFitter{inputs: inputs, weights: parameters.Weights, rows: allowedRows, messages: allowedMessages}
	trained.Topic = fitter.fitClassifier(noHeldOutFold)
	trained.RefusesRepeats = true
	heldOutScores := fitter.scoreHeldOutRows()
	trained.Thresholds = api.Thresholds{
		OutOfScope: 1,
		Refuse:     1,
		OffTopic:   calibrate.RaiseOffTopicThreshold(parameters.Threshold, heldOutScores, options.MaxRefused),
		Sentence:   parameters.SentenceThreshold,
	}
	trained.TopicStage = api.TopicStage{Scope: options.Scope.BuildDescription(), Band: parameters.RoutingBand}

	summary := &Summary{
		HasNoIntents:       true,
		Encoder:            formatEncoder(model.Spec),
		Thresholds:         trained.Thresholds,
		Scope:              options.Scope.BuildReport(),
		AllowedCount:       len(allowedRows),
		DeniedExampleCount: len(deniedData.AlwaysRefuseTexts),
		HeldOutCount:       len(heldOutScores),
		Notes:              data.Notes,
	}
	for _, score := range heldOutScores {
		if score > trained.Thresholds.OffTopic {
			summary.RefusedCount++
		}
	}
	if options.LLM != nil {
		summary.TopicLLM, err = evaluateTopicLLM(ctx, trained, allowedRows, options)
		if err != nil {
			return nil, nil, err
		}
		trained.LLMMeasurement = &summary.TopicLLM.Measurement
	}
	summary.SimilarConflicts, err = describeLabelConflicts(data, model, isAllowedRow)
	return trained, summary, err
}

func isAllowedRow(row dataset.Row) bool {
	return dataset.NormalizeIntent(row.Intent) == dataset.AllowLabel
}

// splitAllowedRows returns a sample of the rows labeled "allow", and a copy of data in which the other rows are examples to refuse.
// A person's label takes precedence over a model's, and otherwise "allow" over "refuse".
func splitAllowedRows(data *dataset.Set) (allowedRows []dataset.Row, deniedData *dataset.Set) {
	hasHumanLabel := map[string]bool{}
	for _, row := range data.Rows {
		hasHumanLabel[row.Text] = hasHumanLabel[row.Text] || !row.IsModelLabeled
	}
	rows := slices.DeleteFunc(slices.Clone(data.Rows), func(row dataset.Row) bool { return row.IsModelLabeled && hasHumanLabel[row.Text] })
	isAllowed := map[string]bool{}
	for _, row := range rows {
		if isAllowedRow(row) {
			isAllowed[row.Text] = true
			allowedRows = append(allowedRows, row)
		}
	}
	deniedData = &dataset.Set{NeverRefuseTexts: data.NeverRefuseTexts, AlwaysRefuseTexts: slices.Clone(data.AlwaysRefuseTexts)}
	var modelRefusedTexts []string
	for _, row := range rows {
		switch {
		case isAllowed[row.Text]:
		case row.IsModelLabeled:
			modelRefusedTexts = append(modelRefusedTexts, row.Text)
		default:
			deniedData.AlwaysRefuseTexts = append(deniedData.AlwaysRefuseTexts, row.Text)
		}
	}
	// A large log can give more model-labeled rows than a bundle stores, so they are sampled instead of causing an error.
	if freeCount := topic.MaxDeniedRows - len(deniedData.AlwaysRefuseTexts); freeCount > 0 {
		deniedData.AlwaysRefuseTexts = append(deniedData.AlwaysRefuseTexts, sampling.SelectEvenly(modelRefusedTexts, freeCount)...)
	}
	return sampling.SelectEvenly(allowedRows, maxAllowedRows), deniedData
}

// embedRows returns the features of allowedRows, and records the texts of data in trained.
func embedRows(trained *bundle.Bundle, allowedRows []dataset.Row, data *dataset.Set) ([]classifier.Message, error) {
	opened, err := encoder.Open(trained.Encoder)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	extractor := scorer.FeatureExtractor{Encoder: opened}
	var normalizedTexts, allowedTexts []string
	for index, input := range extractor.TokenizeAll(data.ListTexts()) {
		normalizedTexts = append(normalizedTexts, input.Normalized)
		row := data.Rows[index]
		if isAllowedRow(row) && !row.IsModelLabeled {
			allowedTexts = append(allowedTexts, input.Normalized)
		}
		if row.IsLive {
			trained.LiveRowCount++
		}
	}
	trained.TrainingTexts = bundle.HashTexts(normalizedTexts)
	trained.AllowedTexts = bundle.HashTexts(allowedTexts)
	sampledTexts := (&dataset.Set{Rows: allowedRows}).ListTexts()
	return scorer.RunInBatches(extractor.TokenizeAll(sampledTexts), extractor.ExtractFeatures)
}

// noHeldOutFold makes allowedRowFitter.fitClassifier use every row.
const noHeldOutFold = -1

// allowedRowFitter fits and cross-validates a topic classifier on the documents and the rows labeled "allow".
type allowedRowFitter struct {
	inputs  refusalInputs
	weights topic.Weights
	// messages[i] holds the features of rows[i].
	rows     []dataset.Row
	messages []classifier.Message
}

// computeFold returns the fold of a row. Equal texts share a fold.
func computeFold(row dataset.Row) int {
	return int(crc32.ChecksumIEEE([]byte(strings.ToLower(row.Text))) % corpus.FoldCount)
}

func (f allowedRowFitter) fitClassifier(heldOutFold int) *topic.Classifier {
	domain := f.inputs.buildDomain(nil)
	for index, row := range f.rows {
		if computeFold(row) != heldOutFold {
			domain.Rows = append(domain.Rows, f.messages[index].GetScaledEmbedding())
		}
	}
	return f.inputs.background.FitClassifier(domain, f.weights)
}

// scoreHeldOutRows returns the cross-validated off-topic scores of the rows that can estimate a refusal rate,
// which excludes those that a model labeled or a person selected.
func (f allowedRowFitter) scoreHeldOutRows() []float64 {
	classifiersByFold := map[int]*topic.Classifier{}
	var scores []float64
	for index, row := range f.rows {
		if row.IsModelLabeled || row.IsSelected {
			continue
		}
		fold := computeFold(row)
		if classifiersByFold[fold] == nil {
			classifiersByFold[fold] = f.fitClassifier(fold)
		}
		scores = append(scores, classifiersByFold[fold].ScoreMessage(f.messages[index]).ComputeEvidence())
	}
	return scores
}
