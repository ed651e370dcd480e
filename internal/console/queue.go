package console

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/sdk/api"
)

// queueName identifies an order in which messages are labelled. Only labels from randomQueue are an unbiased sample
// of traffic, so only they are used for the refusal bound.
type queueName string

// The values are the queue names in requests to /api/labels.
const (
	randomQueue    queueName = "random"
	uncertainQueue queueName = "doubtful"
	refusableQueue queueName = "refused"
)

func (r *Review) buildQueues() map[queueName][]*message {
	var sent, scored, refusable []*message
	for _, message := range r.messages {
		// A count of 0 means that the text occurs only in the labels file.
		if message.Count == 0 {
			continue
		}
		sent = append(sent, message)
		if getPrimaryScore(message.Decision) == nil {
			continue
		}
		scored = append(scored, message)
		if message.Decision.SafeToRefuse {
			refusable = append(refusable, message)
		}
	}
	sortByThresholdDistance(scored, r.findVerdictThreshold(scored))
	return map[queueName][]*message{randomQueue: shuffleTraffic(sent), uncertainQueue: scored, refusableQueue: refusable}
}

// shuffleTraffic returns each message Count times, in pseudorandom order. The sort key is a hash of the text and the occurrence
// index, so the order is the same after a restart, and any prefix remains a uniform sample as the log grows.
func shuffleTraffic(messages []*message) []*message {
	type occurrence struct {
		message *message
		sortKey uint64
	}
	var occurrences []occurrence
	for _, message := range messages {
		for occurrenceIndex := range message.Count {
			hashInput := binary.BigEndian.AppendUint64([]byte(message.Text), uint64(occurrenceIndex))
			digest := sha256.Sum256(hashInput)
			occurrences = append(occurrences, occurrence{message: message, sortKey: binary.BigEndian.Uint64(digest[:])})
		}
	}
	slices.SortFunc(occurrences, func(left, right occurrence) int { return cmp.Compare(left.sortKey, right.sortKey) })
	shuffled := make([]*message, len(occurrences))
	for i := range occurrences {
		shuffled[i] = occurrences[i].message
	}
	return shuffled
}

// findVerdictThreshold returns the bundle's threshold on the primary score.
// With no bundle, it estimates the threshold as the highest primary score of an in-scope message in scored.
func (r *Review) findVerdictThreshold(scored []*message) float64 {
	if r.options.Scorer != nil && r.hasIntents {
		return r.options.Scorer.Thresholds.OutOfScope
	}
	if r.options.Scorer != nil {
		return r.options.Scorer.Thresholds.OffTopic
	}
	maxScore := 0.0
	for _, message := range scored {
		if message.Decision.Verdict == api.InScope {
			maxScore = max(maxScore, *getPrimaryScore(message.Decision))
		}
	}
	return maxScore
}

// sortByThresholdDistance stably sorts scored in ascending order of |primary score - threshold|.
func sortByThresholdDistance(scored []*message, threshold float64) {
	computeDistance := func(message *message) float64 { return math.Abs(*getPrimaryScore(message.Decision) - threshold) }
	slices.SortStableFunc(scored, func(left, right *message) int { return cmp.Compare(computeDistance(left), computeDistance(right)) })
}

// findNextMessage returns the first message in queue that is neither labelled nor skipped, or nil if there is none.
func (r *Review) findNextMessage(queue queueName, labels *labelSet) *message {
	for _, message := range r.queues[queue] {
		if !labels.isLabeled(message.Text) && !r.skippedTexts[message.Text] {
			return message
		}
	}
	return nil
}

// extendRandomSample returns labels with one random row for each labelled entry of the random queue that precedes its next message.
// The page does not show a labelled text again, but each occurrence must be in the sample. Otherwise the sample would be
// biased against frequent texts and texts that were labelled from another queue.
func (r *Review) extendRandomSample(labels *labelSet) *labelSet {
	rows := slices.Clone(labels.rows)
	unmatchedRandomCounts := map[string]int{}
	selectedRowIndexes := map[string]int{}
	for i, row := range rows {
		if isRandomRow(row) {
			unmatchedRandomCounts[row.Text]++
		} else if !row.IsModelLabeled {
			selectedRowIndexes[row.Text] = i
		}
	}
	for _, message := range r.queues[randomQueue] {
		intents := labels.intentsByText[message.Text]
		rowIndex, hasSelectedRow := selectedRowIndexes[message.Text]
		switch {
		case len(intents) == 0 && r.skippedTexts[message.Text]:
			continue
		case len(intents) == 0:
			return newLabelSet(rows)
		case unmatchedRandomCounts[message.Text] > 0:
			unmatchedRandomCounts[message.Text]--
		case hasSelectedRow:
			rows[rowIndex].IsSelected = false
			delete(selectedRowIndexes, message.Text)
		default:
			rows = append(rows, dataset.Row{Text: message.Text, Intent: intents[0]})
		}
	}
	return newLabelSet(rows)
}
