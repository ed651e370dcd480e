// Package console owns the browser interfaces: the review page, on which a user inspects and labels traffic,
// and the HTML report of an evaluation.
package console

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/evaluate"
	"github.com/scopegate/scopegate/models/cluster"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/models/train"
)

// Options configure a Review.
type Options struct {
	// Paths lists the decision logs or files of exported messages to review.
	Paths []string
	// DatasetOptions holds the options for parsing Paths.
	DatasetOptions dataset.Options
	// LabelsPath is the path of the CSV file that stores the labels.
	LabelsPath string
	// Scorer is the loaded bundle. If it is nil, only messages from decision logs have decisions.
	Scorer *scorer.Scorer
	// BundlePath is the file from which Scorer was loaded.
	BundlePath string
	// Program is the name or path by which a shell finds this executable, for the commands that the page displays.
	Program string
	// EncoderName names the encoder that clusters the messages. If it is empty, Scorer's encoder or the default one is used.
	EncoderName string
	// Progress receives progress bars.
	Progress io.Writer
}

// Review holds the state of the review page. It is safe for concurrent use.
type Review struct {
	options Options
	decider evaluate.Decider
	// notes are the warnings that the page displays.
	notes []string
	// hasIntents is false for a bundle with no intents, whose labels are dataset.AllowLabel and dataset.RefuseLabel.
	hasIntents bool

	// messagesByText has one entry for each distinct result of dataset.NormalizeMessage. messages lists them, most frequent first.
	messagesByText map[string]*message
	messages       []*message
	traffic        trafficSummary
	topics         topicList
	queues         map[queueName][]*message

	// mutex guards the fields below.
	mutex      sync.Mutex
	labelsFile labelsFile
	// labelIndex caches the result of readLabelIndex.
	labelIndex   *labelIndex
	skippedTexts map[string]bool
	// conflictFinder is nil if no message has a text.
	conflictFinder *cluster.ConflictFinder
}

// Open reads the messages in options.Paths, scores those that options.Scorer has not scored, and clusters them into topics.
func Open(ctx context.Context, options Options) (*Review, error) {
	review, err := loadTraffic(ctx, options)
	if err != nil || len(review.messages) == 0 {
		return review, err
	}
	extractor, err := review.selectFeatureExtractor(ctx)
	if err != nil {
		return nil, err
	}
	review.topics, err = review.findTopics(extractor)
	if err != nil {
		return nil, err
	}
	review.conflictFinder, err = cluster.NewConflictFinder(extractor)
	if err != nil {
		return nil, err
	}
	return review, nil
}

// loadTraffic returns a review that has messages and decisions, but no topics.
func loadTraffic(ctx context.Context, options Options) (*Review, error) {
	review := &Review{
		options:        options,
		messagesByText: map[string]*message{},
		labelsFile:     labelsFile{path: options.LabelsPath},
		skippedTexts:   map[string]bool{},
	}
	labels, err := review.labelsFile.checkAndRead()
	if err != nil {
		return nil, err
	}
	lines, notes, err := dataset.ReadMessages(options.Paths, options.DatasetOptions)
	if err != nil {
		return nil, err
	}
	if len(lines) == 0 {
		return nil, newNoMessagesError(options.Paths, notes)
	}
	review.notes = notes
	review.hasIntents = detectIntents(options.Scorer, lines)

	messagesByLine := review.indexMessages(lines)
	// Labelled texts from earlier traffic are listed too, with their decisions.
	for _, row := range labels.rows {
		review.getOrAddMessage(row.Text)
	}
	review.messages = review.listMessagesByFrequency()
	if options.Scorer != nil {
		if err := review.computeMissingDecisions(ctx); err != nil {
			return nil, err
		}
	}
	review.summarizeTraffic(lines, messagesByLine)
	review.queues = review.buildQueues()
	return review, nil
}

func newNoMessagesError(paths, notes []string) error {
	summary := strings.Join(paths, ", ") +
		": there are no messages; pass a decision log, a CSV file with a text column, or a text file with one message per line"
	sentences := append([]string{summary}, notes...)
	return errors.New(strings.Join(sentences, ". "))
}

// selectFeatureExtractor returns the encoder with which to compare messages. It does not reuse a bundle's fine-tuned encoder,
// whose embeddings no longer separate topics outside the bundle's intents.
// With no bundle, it also checks that the encoder supports the language of the messages.
func (r *Review) selectFeatureExtractor(ctx context.Context) (scorer.FeatureExtractor, error) {
	bundleScorer := r.options.Scorer
	if bundleScorer != nil && bundleScorer.Recipe != train.RecipeUDRIL && r.options.EncoderName == "" {
		return bundleScorer.FeatureExtractor, nil
	}
	extractor, err := cluster.OpenEncoder(ctx, r.options.EncoderName, r.options.Progress)
	if err != nil || bundleScorer != nil {
		return extractor, err
	}
	sample := r.messages[:min(len(r.messages), cluster.MaxTexts)]
	err = extractor.CheckLanguageSupport(listTexts(sample))
	if languageError, isWarning := errors.AsType[*scorer.LanguageError](err); isWarning {
		r.notes = append(r.notes, languageError.Description)
		return extractor, nil
	}
	return extractor, err
}

// readLabelsLocked acquires r.mutex and returns the current labels.
func (r *Review) readLabelsLocked() (*labelSet, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.labelsFile.readLabels()
}
