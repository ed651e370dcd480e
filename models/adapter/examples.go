package adapter

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/finetune"
	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/corpus"
	"github.com/scopegate/scopegate/models/internal/intentindex"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	epochCount = 5
	// messagesPerBatch is the number of messages in a batch. Each message contributes two training examples.
	messagesPerBatch = 2
)

// labeledMessage is a row of the corpus, or an augmented copy of one.
type labeledMessage struct {
	text   string
	intent string
	// sourceText is the text of the row. It is excluded from the examples that the prompt shows for each intent.
	sourceText string
	features   classifier.Message
}

// buildBatches returns the batches of all epochs, with prompts in the format that the router sends. In each epoch, each message
// yields a positive example, whose candidates include its intent, and a negative one. Messages and candidates are reshuffled.
func buildBatches(
	bundleScorer *scorer.Scorer, data *dataset.Set, negatives NegativeSampling, progressOutput io.Writer,
) ([][]finetune.TrainingExample, error) {
	intents := bundleScorer.Classifier.Intents()
	if len(intents) < 2 {
		return nil, errors.New("an adapter needs a bot with two intents or more; train it on another bot's data")
	}
	data, err := data.RenameIntents(intents, "the bundle")
	if err != nil {
		return nil, err
	}
	source, err := corpus.New(data, bundleScorer.FeatureExtractor, progressOutput)
	if err != nil {
		return nil, err
	}
	random := corpus.NewSeededRandom()
	rowsByIntent := source.SelectAdapterRows()
	messages := sampleMessages(source, rowsByIntent, random)
	if err := embedMessages(messages, bundleScorer.FeatureExtractor); err != nil {
		return nil, err
	}

	builder := exampleBuilder{
		ranker:      bundleScorer.Classifier,
		intentIndex: source.BuildIntentIndex(slices.Concat(rowsByIntent...), source.Messages, bundleScorer.IntentIndex.Descriptions),
		negatives:   negatives,
		random:      random,
	}
	var batches [][]finetune.TrainingExample
	for range epochCount {
		corpus.Shuffle(random, messages)
		for batchMessages := range slices.Chunk(messages, messagesPerBatch) {
			var batch []finetune.TrainingExample
			for _, message := range batchMessages {
				batch = append(batch, builder.buildExamplePair(message)...)
			}
			batches = append(batches, batch)
		}
	}
	return batches, nil
}

// sampleMessages returns corpus.AdapterRowsPerIntent messages for each intent, without their features.
// An intent with fewer rows is padded with copies that have a typing error.
func sampleMessages(source *corpus.Corpus, rowsByIntent [][]int, random *rand.Rand) []labeledMessage {
	var messages []labeledMessage
	for label, rows := range rowsByIntent {
		hasSingleRow := len(rows) == 1
		for i := range corpus.AdapterRowsPerIntent {
			rowText := source.OriginalTexts[rows[i%len(rows)]]
			message := labeledMessage{text: rowText, intent: source.Intents[label], sourceText: rowText}
			if i >= len(rows) || hasSingleRow {
				message.text = corpus.InjectTypo(rowText, random)
			}
			if hasSingleRow {
				// The only row must stay in the prompt. Otherwise the correct intent would be recognizable by having no example.
				message.sourceText = ""
			}
			messages = append(messages, message)
		}
	}
	return messages
}

// embedMessages sets the features of each of messages.
func embedMessages(messages []labeledMessage, extractor scorer.FeatureExtractor) error {
	texts := make([]string, len(messages))
	for i, message := range messages {
		texts[i] = message.text
	}
	features, err := scorer.RunInBatches(extractor.TokenizeAll(texts), extractor.ExtractFeatures)
	if err != nil {
		return err
	}
	for i := range messages {
		messages[i].features = features[i]
	}
	return nil
}

// exampleBuilder converts labeled messages to training examples.
type exampleBuilder struct {
	ranker      classifier.Ranker
	intentIndex *intentindex.Index
	negatives   NegativeSampling
	random      *rand.Rand
}

// buildExamplePair returns the positive and the negative example of message.
// Both have the same number of candidates, because that number would otherwise reveal the answer.
func (b exampleBuilder) buildExamplePair(message labeledMessage) []finetune.TrainingExample {
	candidateCount := min(classifier.CandidateCount, len(b.ranker.Intents())-1)
	ranked, _ := b.ranker.RankIntents(message.features, candidateCount+1)
	nearestIncorrect := slices.DeleteFunc(ranked, message.matchesCandidate)[:candidateCount]

	positiveCandidates := slices.Clone(nearestIncorrect)
	positiveCandidates[candidateCount-1] = api.Candidate{Intent: message.intent}
	negativeCandidates := nearestIncorrect
	if b.negatives == RandomNegatives {
		negativeCandidates = b.sampleIncorrectCandidates(message.intent, candidateCount)
	}
	positive := b.buildExample(message, positiveCandidates)
	negative := b.buildExample(message, negativeCandidates)
	return []finetune.TrainingExample{positive, negative}
}

// sampleIncorrectCandidates returns count distinct random intents other than correctIntent.
func (b exampleBuilder) sampleIncorrectCandidates(correctIntent string, count int) []api.Candidate {
	intents := b.ranker.Intents()
	var candidates []api.Candidate
	for _, intent := range corpus.Gather(intents, b.random.Perm(len(intents))) {
		if intent != correctIntent && len(candidates) < count {
			candidates = append(candidates, api.Candidate{Intent: intent})
		}
	}
	return candidates
}

// buildExample shuffles candidates, and returns the prompt that offers them for message.
// If none is the intent of message, the correct answer is "none", which follows the last candidate.
func (b exampleBuilder) buildExample(message labeledMessage, candidates []api.Candidate) finetune.TrainingExample {
	corpus.Shuffle(b.random, candidates)
	answerIndex := slices.IndexFunc(candidates, message.matchesCandidate)
	if answerIndex < 0 {
		answerIndex = len(candidates)
	}
	descriptions := b.intentIndex.DescribeCandidates(candidates, message.features.GetScaledEmbedding(), message.sourceText)
	return finetune.TrainingExample{Prompt: prompt.Build(message.text, candidates, descriptions), AnswerIndex: answerIndex}
}

func (m labeledMessage) matchesCandidate(candidate api.Candidate) bool {
	return candidate.Intent == m.intent
}
