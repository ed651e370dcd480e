package router

import (
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/words"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// edgeSentenceCount is the number of sentences at each end of a message that can make it off topic.
	// Greetings and added requests are at the ends, whereas pasted text is usually in the middle.
	edgeSentenceCount = 2
	// maxScoredEdgeCount is the number of sentences at each end of an untruncated message that are scored, to find a protected one.
	// It limits the number of calls. A truncated message is searched in parts instead.
	maxScoredEdgeCount = 8
)

// sentenceScorer scores the sentences of a message separately, for two purposes. A sentence that is clearly off topic makes
// the message off topic. Otherwise, the intent is taken from the message without its greetings, introductions and URLs.
// Each score costs encoder time, so the sentences that can only prevent a refusal are scored last, and only if one is possible.
type sentenceScorer struct {
	*Flow
	sentences []string
	// hasRemovedText is true if sentences omits a URL or a code block.
	hasRemovedText bool
	// scores has an element for each sentence, which is nil unless the sentence has been scored.
	scores []*api.Score
}

// scoreSentences continues the flow of a message whose whole text has been scored.
func (f *Flow) scoreSentences() Step {
	topic := f.score.Topic
	isFinal := topic.Exemption == api.ReasonProtected || topic.Exemption == api.ReasonUnsupportedLanguage && !topic.IsDenied
	if isFinal || f.score.Thresholds.Sentence == 0 || len(f.message.Text) > maxSplitBytes {
		return f.decideVerdict()
	}
	if f.score.Truncated && topic.IsDenied {
		return f.scorePartsIfTruncated(new(withoutTruncation(f.score)))
	}
	if f.score.Truncated && f.isRefusableAsOffTopic(withoutTruncation(f.score)) {
		return f.scorePartsIfTruncated(nil)
	}
	sentences, hasRemovedText := words.SplitSentences(f.message.Text)
	if len(sentences) == 0 || len(sentences) == 1 && !hasRemovedText {
		return f.decideVerdict()
	}
	scorer := &sentenceScorer{Flow: f, sentences: sentences, hasRemovedText: hasRemovedText, scores: make([]*api.Score, len(sentences))}
	return scorer.scoreSelected(0, scorer.mayChangeDecision, scorer.scoreRestIfRefusable)
}

// isAtEdge reports whether the sentence at index is among the first or the last sentenceCount sentences.
func (s *sentenceScorer) isAtEdge(index, sentenceCount int) bool {
	return index < sentenceCount || index >= len(s.sentences)-sentenceCount
}

// mayChangeIntent reports whether the intent may be taken from a part of the message.
func (s *sentenceScorer) mayChangeIntent() bool {
	return !s.score.HasNoIntents && !s.score.Truncated && s.callerCandidates == nil
}

// mayChangeDecision reports whether the sentence at index may be an off-topic request, or a greeting to remove.
func (s *sentenceScorer) mayChangeDecision(index int) bool {
	return s.isAtEdge(index, edgeSentenceCount) && (s.mayChangeIntent() || words.MayBeRequest(s.sentences[index]))
}

// scoreRestIfRefusable scores the remaining sentences if the message, one of its sentences or an LLM may cause a refusal.
func (s *sentenceScorer) scoreRestIfRefusable() Step {
	hasOffTopicSentence := slices.ContainsFunc(s.scores, func(score *api.Score) bool { return score != nil && s.isRefusableAsOffTopic(*score) })
	if !hasOffTopicSentence && !s.isRefusable(s.score) && !s.score.Topic.IsDenied && s.score.LLM == nil {
		return s.combineScores()
	}
	scoredEdgeCount := maxScoredEdgeCount
	if s.score.Truncated {
		scoredEdgeCount = edgeSentenceCount
	}
	return s.scoreSelected(0, func(index int) bool { return s.isAtEdge(index, scoredEdgeCount) }, s.combineScores)
}

// scoreSelected scores each selected sentence from index on that has no score yet, and then calls continueFlow.
// It ends early at a protected sentence or a failed call. The message then keeps its own score, and is not refused.
func (s *sentenceScorer) scoreSelected(index int, isSelected func(index int) bool, continueFlow func() Step) Step {
	for index < len(s.sentences) && (s.scores[index] != nil || len(s.sentences[index]) > maxPartBytes || !isSelected(index)) {
		index++
	}
	if index == len(s.sentences) {
		return continueFlow()
	}
	return s.scoreContext(s.sentences[index], func(result protocol.Result) Step {
		if result.GetScoreFailure() != "" {
			s.hasSentenceFailure = true
			return s.decideVerdict()
		}
		s.sentenceTopics = append(s.sentenceTopics, result.Score.Topic)
		// A precautionary exemption is too frequent to apply to a whole message for any one of its sentences.
		if result.Score.Topic.Exemption == api.ReasonProtected && !result.Score.Topic.IsPrecautionary {
			if s.isRefusable(s.score) || s.score.Topic.IsDenied {
				s.score.Topic.Exemption = api.ReasonProtected
			}
			return s.decideVerdict()
		}
		s.scores[index] = &result.Score
		return s.scoreSelected(index+1, isSelected, continueFlow)
	})
}

// mayHaveProtectedSentence reports whether a sentence of the message is protected, or could not be scored.
func (f *Flow) mayHaveProtectedSentence() bool {
	isProtected := func(topic api.TopicScore) bool { return topic.Exemption == api.ReasonProtected }
	return f.hasSentenceFailure || slices.ContainsFunc(f.sentenceTopics, isProtected)
}

// combineScores continues the flow with the score of an off-topic sentence, of the sentences that are not neutral, or of the whole message.
func (s *sentenceScorer) combineScores() Step {
	if s.score.Topic.IsDenied {
		return s.decideVerdict()
	}
	for index, score := range s.scores {
		if score != nil && s.isOffTopicRequest(index) {
			return s.scorePartsIfTruncated(score)
		}
	}
	if !s.mayChangeIntent() {
		return s.decideVerdict()
	}
	var (
		contentSentences []string
		lastContentScore *api.Score
	)
	for index, score := range s.scores {
		if score == nil || score.Topic.Exemption != api.ReasonConversational && score.Topic.Exemption != api.ReasonAnswer {
			contentSentences = append(contentSentences, s.sentences[index])
			lastContentScore = score
		}
	}
	switch {
	case len(contentSentences) == 0 && len(s.sentences) == 1:
		return s.useScoreIfInScope(*s.scores[0])
	case len(contentSentences) == 0 || len(contentSentences) == len(s.sentences) && !s.hasRemovedText:
		return s.decideVerdict()
	case len(contentSentences) == 1 && lastContentScore != nil:
		return s.useScoreIfInScope(*lastContentScore)
	}
	return s.scoreContext(strings.Join(contentSentences, " "), func(result protocol.Result) Step {
		if result.GetScoreFailure() != "" {
			return s.decideVerdict()
		}
		return s.useScoreIfInScope(result.Score)
	})
}

// isOffTopicRequest reports whether the scored sentence at index exceeds the Sentence threshold. The other sentences are its context.
func (s *sentenceScorer) isOffTopicRequest(index int) bool {
	score := *s.scores[index]
	if !s.isAtEdge(index, edgeSentenceCount) || !words.MayBeRequest(s.sentences[index]) || !s.isRefusableAsOffTopic(score) {
		return false
	}
	offTopicScore := score.Topic.ComputeOffTopicScore(api.Turn{})
	for _, other := range slices.Concat(s.scores[:index], s.scores[index+1:]) {
		if other != nil {
			offTopicScore = min(offTopicScore, score.Topic.ComputeOffTopicScore(api.Turn{UserSketch: other.Topic.Sketch}))
		}
	}
	return offTopicScore > score.Thresholds.Sentence
}

// useScoreIfInScope replaces the score of the message with score if that has an intent, and continues the flow.
func (s *sentenceScorer) useScoreIfInScope(score api.Score) Step {
	if !s.isOutOfScope(score) && !score.Topic.IsDenied {
		s.setScore(score)
	}
	return s.decideVerdict()
}
