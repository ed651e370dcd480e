package console

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/models/cluster"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

const topicExampleCount = 4

// topicKind is the section of the Topics tab in which a topic is listed.
type topicKind string

const (
	// uncoveredTopic has a higher mean score than the traffic, or is mostly out of scope, or has no decisions.
	uncoveredTopic topicKind = "uncovered"
	coveredTopic   topicKind = "covered"
	offTopicTopic  topicKind = "off_topic"
	// neutralTopic holds the messages that have one of neutralReasons, which is its name.
	neutralTopic topicKind = "neutral"
)

// neutralReasons mark the messages that match no intent, but do not show that one is missing.
var neutralReasons = []api.Reason{api.ReasonConversational, api.ReasonAnswer, api.ReasonFollowUp, api.ReasonUnsupportedLanguage}

// topicList partitions the traffic, or a random sample of it, into topics.
type topicList struct {
	// Topics has the topics of each kind in descending order of priority.
	Topics []topic `json:"topics"`
	// TextCount is the number of distinct texts in the traffic, and SampledCount the number of those that are in Topics.
	TextCount    int `json:"texts"`
	SampledCount int `json:"sampled"`
}

// topic is a group of messages.
type topic struct {
	// ID is the topic's index in topicList.Topics, plus 1.
	ID   int       `json:"id"`
	Kind topicKind `json:"kind"`
	// Name is empty for the messages of a kind that are in no cluster.
	Name      string   `json:"name"`
	Examples  []string `json:"examples"`
	TextCount int      `json:"texts"`
	LineCount int      `json:"lines"`
	// OutOfScopeCount is the number of lines with that verdict.
	OutOfScopeCount int `json:"out_of_scope"`
	// MeanScore is the mean primary score of the distinct texts, or nil if none has one.
	MeanScore *float64 `json:"score"`

	// messages is in descending order of similarity to the centroid or, if the topic is not a cluster, of frequency.
	messages []*message
	// priority is the result of computePriority.
	priority float64
}

// findTopics groups a random sample of up to cluster.MaxTexts distinct texts. It separates neutral and off-topic messages first,
// so that they neither form nor join a topic that suggests a missing intent.
func (r *Review) findTopics(extractor scorer.FeatureExtractor) (topicList, error) {
	sample, textCount := r.sampleDistinctMessages()
	var onTopic, offTopic []*message
	neutralByReason := map[api.Reason][]*message{}
	for _, message := range sample {
		decision := cmp.Or(message.Decision, &api.Decision{})
		switch {
		case slices.Contains(neutralReasons, decision.Reason):
			neutralByReason[decision.Reason] = append(neutralByReason[decision.Reason], message)
		case isOffTopic(decision):
			offTopic = append(offTopic, message)
		default:
			onTopic = append(onTopic, message)
		}
	}

	topics, err := r.clusterMessages(extractor, onTopic, uncoveredTopic, computeMeanScore(onTopic))
	if err != nil {
		return topicList{}, err
	}
	offTopicTopics, err := r.clusterMessages(extractor, offTopic, offTopicTopic, nil)
	if err != nil {
		return topicList{}, err
	}
	topics = append(topics, offTopicTopics...)
	for _, reason := range neutralReasons {
		if messages := neutralByReason[reason]; len(messages) > 0 {
			topics = append(topics, newTopic(neutralTopic, string(reason), messages))
		}
	}
	for i := range topics {
		topics[i].ID = i + 1
	}
	return topicList{Topics: topics, TextCount: textCount, SampledCount: len(sample)}, nil
}

// sampleDistinctMessages returns the first cluster.MaxTexts distinct messages of the random queue, most frequent first,
// and the number of distinct messages in that queue.
func (r *Review) sampleDistinctMessages() (sample []*message, textCount int) {
	isSampled := map[*message]bool{}
	for _, message := range r.queues[randomQueue] {
		if len(isSampled) < cluster.MaxTexts {
			isSampled[message] = true
		}
	}
	for _, message := range r.messages {
		if isSampled[message] {
			sample = append(sample, message)
		}
		if message.Count > 0 {
			textCount++
		}
	}
	return sample, textCount
}

// isOffTopic reports whether decision is safe to refuse because of the message's subject, and not only because of its uncertainty.
func isOffTopic(decision *api.Decision) bool {
	isProbablyOffTopic := decision.OffTopicScore != nil && *decision.OffTopicScore > 0.5
	return decision.SafeToRefuse && (isProbablyOffTopic || decision.Uncertainty == nil || decision.Reason == api.ReasonDenied)
}

// clusterMessages returns the clusters of messages as topics of kind, in descending order of priority relative to baselineScore,
// followed by one topic of the remaining messages. A cluster that is mostly in scope and below baselineScore is a coveredTopic.
func (r *Review) clusterMessages(extractor scorer.FeatureExtractor, messages []*message, kind topicKind, baselineScore *float64) ([]topic, error) {
	groups, err := cluster.GroupTexts(extractor, listTexts(messages), r.options.Progress)
	if err != nil {
		return nil, err
	}
	var topics []topic
	remaining := slices.Clone(messages)
	for _, group := range groups {
		var members []*message
		for _, index := range group.Indexes {
			members = append(members, messages[index])
			remaining[index] = nil
		}
		name := cmp.Or(strings.Join(group.KeyTerms, ", "), members[0].Text)
		clustered := newTopic(kind, name, members)
		clustered.priority = computePriority(members, baselineScore)
		if clustered.priority < 0 && 2*clustered.OutOfScopeCount < clustered.LineCount {
			clustered.Kind = coveredTopic
		}
		topics = append(topics, clustered)
	}
	slices.SortStableFunc(topics, func(left, right topic) int { return cmp.Compare(right.priority, left.priority) })
	remaining = slices.DeleteFunc(remaining, func(message *message) bool { return message == nil })
	if len(remaining) > 0 {
		topics = append(topics, newTopic(kind, "", remaining))
	}
	return topics, nil
}

// computePriority returns Σ (1 + ln count) × (primary score − baselineScore) over messages. The logarithm keeps one repeated text
// from outranking many distinct ones. If baselineScore is nil the second factor is 1, so the result measures only the size.
func computePriority(messages []*message, baselineScore *float64) (priority float64) {
	for _, message := range messages {
		weight := 1 + math.Log(float64(message.Count))
		score := getPrimaryScore(message.Decision)
		if baselineScore == nil {
			priority += weight
		} else if score != nil {
			priority += weight * (*score - *baselineScore)
		}
	}
	return priority
}

// computeMeanScore returns the mean primary score of messages, or nil if none has a score.
func computeMeanScore(messages []*message) *float64 {
	var sum, scoreCount float64
	for _, message := range messages {
		if score := getPrimaryScore(message.Decision); score != nil {
			sum += *score
			scoreCount++
		}
	}
	if scoreCount == 0 {
		return nil
	}
	return new(sum / scoreCount)
}

func newTopic(kind topicKind, name string, messages []*message) topic {
	result := topic{
		Kind:      kind,
		Name:      name,
		Examples:  listTexts(messages[:min(len(messages), topicExampleCount)]),
		TextCount: len(messages),
		MeanScore: computeMeanScore(messages),
		messages:  messages,
	}
	for _, message := range messages {
		outOfScope, _ := searchRequest{Verdict: api.OutOfScope}.filterOutcomes(*message)
		result.LineCount += message.Count
		result.OutOfScopeCount += outOfScope.Count
	}
	return result
}

// listLabels returns the distinct labels of each topic's messages.
func (l topicList) listLabels(labels *labelSet) [][]string {
	intentsByTopic := make([][]string, len(l.Topics))
	for i, listed := range l.Topics {
		var intents []string
		for _, message := range listed.messages {
			intents = append(intents, labels.intentsByText[message.Text]...)
		}
		slices.Sort(intents)
		intentsByTopic[i] = slices.Compact(intents)
	}
	return intentsByTopic
}
