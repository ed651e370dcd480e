package train

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/models/bundle"
	"github.com/scopegate/scopegate/models/internal/allowlist"
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/denylist"
	"github.com/scopegate/scopegate/models/internal/encoder"
	"github.com/scopegate/scopegate/models/internal/intentindex"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// refusalInputs holds the embeddings, apart from those of the bot's examples, to which a topic classifier is fitted.
type refusalInputs struct {
	background *topic.Background
	// documentRows come from the system prompt and the help pages.
	documentRows, deniedRows, deniedExampleRows [][]float32
}

// buildDomain returns the domain that consists of messageRows and the documents.
func (r refusalInputs) buildDomain(messageRows [][]float32) topic.Domain {
	return topic.Domain{Rows: slices.Concat(messageRows, r.documentRows), DeniedRows: r.deniedRows, DeniedExampleRows: r.deniedExampleRows}
}

// fitWithExamples returns the topic classifier of a bundle with intents. The examples must be sorted by intent.
func (r refusalInputs) fitWithExamples(examples []intentindex.Example) *topic.Classifier {
	domain := r.buildDomain(topic.SampleExamples(examples))
	return r.background.FitClassifier(domain, topic.GetParameters().SelectWeightsForExamples(len(domain.Rows)))
}

// listDeniedExamples returns the distinct texts of data.AlwaysRefuseTexts, sorted, or an error if they exceed topic.MaxDeniedRows.
func listDeniedExamples(data *dataset.Set) ([]string, error) {
	examples := slices.Compact(slices.Sorted(slices.Values(data.AlwaysRefuseTexts)))
	if len(examples) > topic.MaxDeniedRows {
		return nil, fmt.Errorf("%d examples to refuse is over the limit of %d; remove the most similar ones", len(examples), topic.MaxDeniedRows)
	}
	return examples, nil
}

// checkRefusalLimits returns the errors that fitRefusalModels would return for the size of data, without embedding any text.
func checkRefusalLimits(data *dataset.Set) error {
	_, deniedErr := listDeniedExamples(data)
	_, allowlistErr := allowlist.DeduplicateExamples(data.NeverRefuseTexts)
	return errors.Join(deniedErr, allowlistErr)
}

// fitRefusalModels sets the never-refuse list and the scope of trained, using its encoder, and returns the topic classifier's inputs.
func fitRefusalModels(trained *bundle.Bundle, data *dataset.Set, options Options) (refusalInputs, error) {
	deniedExamples, err := listDeniedExamples(data)
	if err != nil {
		return refusalInputs{}, err
	}
	opened, err := encoder.Open(trained.Encoder)
	if err != nil {
		return refusalInputs{}, err
	}
	defer opened.Close()
	extractor := scorer.FeatureExtractor{Encoder: opened}

	var inputs refusalInputs
	inputs.background, err = extractor.LoadBackground(trained.Encoder, options.BackgroundRows, options.Progress)
	if err != nil {
		return refusalInputs{}, err
	}
	inputs.documentRows, err = extractor.EmbedTexts(options.Scope.ListDomainTexts(), "embedding the documents", options.Progress)
	if err != nil {
		return refusalInputs{}, err
	}
	inputs.deniedRows, err = extractor.EmbedTexts(options.Scope.ListDeniedSubjects(), "", io.Discard)
	if err != nil {
		return refusalInputs{}, err
	}
	inputs.deniedExampleRows, err = extractor.EmbedTexts(deniedExamples, "", io.Discard)
	if err != nil {
		return refusalInputs{}, err
	}

	trained.Denylist = denylist.New(options.Scope, topic.ListCorpusTexts())
	trained.RefusesRepeats = options.Scope.PromptPath != ""
	trained.Allowlist, err = allowlist.New(data.NeverRefuseTexts, func(texts []string) (normalizedTexts []string, embeddings [][]float32, err error) {
		for _, input := range extractor.TokenizeAll(texts) {
			normalizedTexts = append(normalizedTexts, input.Normalized)
		}
		embeddings, err = extractor.EmbedTexts(texts, "", io.Discard)
		return normalizedTexts, embeddings, err
	})
	return inputs, err
}

// topicValidator cross-validates the topic classifier on the rows of a corpus.
type topicValidator struct {
	corpus *corpus.Corpus
	// messages holds the features of every row, from the encoder of the bundle.
	messages []classifier.Message
	refusal  refusalInputs
}

// addOffTopicScores returns a copy of scores in which each scored row has its OffTopicScore and IsExempt set.
// They come from a topic classifier that is fitted to the rows outside the row's fold.
func (v topicValidator) addOffTopicScores(scores []calibrate.HeldOutScore, folds corpus.Folds) []calibrate.HeldOutScore {
	scores = slices.Clone(scores)
	scoresByFold := map[int][]*calibrate.HeldOutScore{}
	for i, score := range scores {
		if score.IsScored() {
			fold := folds[score.Row]
			scoresByFold[fold] = append(scoresByFold[fold], &scores[i])
		}
	}
	for fold, foldScores := range scoresByFold {
		v.scoreFold(foldScores, folds.SplitRows(fold).TrainingRows)
	}
	return scores
}

// scoreFold sets OffTopicScore and IsExempt in scores, with a topic classifier that is fitted to trainingRows.
func (v topicValidator) scoreFold(scores []*calibrate.HeldOutScore, trainingRows []int) {
	examples := v.corpus.BuildIntentIndex(trainingRows, v.messages, nil).ListExamples()
	if len(examples) == 0 {
		// No classifier can be fitted without an in-scope row. The rows get no off-topic score, and do not count as refused.
		for _, score := range scores {
			score.IsExempt = true
		}
		return
	}
	topicClassifier := v.refusal.fitWithExamples(examples)
	topicScores := parallel.Map(scores, func(score *calibrate.HeldOutScore) api.TopicScore {
		return topicClassifier.ScoreMessage(v.messages[score.Row])
	})
	for i, topicScore := range topicScores {
		scores[i].IsExempt = topicScore.Exemption != ""
		scores[i].OffTopicScore = topicScore.ComputeEvidence()
	}
}
