package router

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// maxPartBytes is a part size that fits in the encoder's token window, even for source code.
	maxPartBytes = 300
	// maxSplitBytes is the size of the longest message that is scored in parts, about 1,400 words. It limits
	// the number of calls for one message. A longer message is never refused.
	maxSplitBytes = 8192
)

// partScorer scores a truncated message part by part, because a message is refused only once all of it has been scored.
// It permits the refusal if no part is protected, and either one sentence is off topic or the parts are off topic on average.
type partScorer struct {
	*Flow
	// sentenceScore is the score of the off-topic sentence, or that of a denied message. It is nil if the message as a whole is off topic.
	sentenceScore *api.Score
	// meanLogOdds accumulates the off-topic log-odds of the parts, each weighted by its fraction of the message's bytes.
	meanLogOdds float64
}

func withoutTruncation(score api.Score) api.Score {
	score.Truncated = false
	return score
}

// scorePartsIfTruncated continues the flow of a message that is off topic, as a whole or by sentenceScore if that is not nil.
func (f *Flow) scorePartsIfTruncated(sentenceScore *api.Score) Step {
	if f.score.Truncated {
		scorer := &partScorer{Flow: f, sentenceScore: sentenceScore}
		return scorer.scoreNextPart(f.message.Text)
	}
	if sentenceScore != nil {
		f.setScore(*sentenceScore)
	}
	return f.decideVerdict()
}

// scoreNextPart scores the first part of remainingText, and continues with the text after that part.
func (p *partScorer) scoreNextPart(remainingText string) Step {
	if remainingText == "" {
		p.updateMessageScore()
		return p.decideVerdict()
	}
	part, rest := cutPart(remainingText)
	return p.scoreContext(part, func(result protocol.Result) Step {
		if result.GetScoreFailure() != "" || p.preventsRefusal(result.Score) {
			return p.decideVerdict()
		}
		p.meanLogOdds += result.Score.Topic.LogOdds * float64(len(part)) / float64(len(p.message.Text))
		return p.scoreNextPart(rest)
	})
}

// preventsRefusal reports whether the score of one part is sufficient to exempt the whole message.
func (p *partScorer) preventsRefusal(partScore api.Score) bool {
	hasIntent := !partScore.HasNoIntents && !p.isOutOfScope(partScore)
	return partScore.Truncated || partScore.Topic.Exemption == api.ReasonProtected || hasIntent && p.sentenceScore == nil
}

// updateMessageScore replaces the message's score with p.sentenceScore. Without one, it caps the message's log-odds at
// p.meanLogOdds and clears its Truncated flag, unless the resulting score is no longer refusable as off topic.
func (p *partScorer) updateMessageScore() {
	if p.sentenceScore != nil {
		p.setScore(*p.sentenceScore)
		return
	}
	score := withoutTruncation(p.score)
	score.Topic.LogOdds = min(score.Topic.LogOdds, p.meanLogOdds)
	if p.isRefusableAsOffTopic(score) {
		p.score = score
	}
}

// cutPart divides a non-empty text into parts of about equal size, and returns the first part and the remaining text.
// The part ends at the last whitespace in its second half, or else at a rune boundary.
func cutPart(text string) (part, rest string) {
	partCount := (len(text) + maxPartBytes - 1) / maxPartBytes
	if partCount == 1 {
		return text, ""
	}
	endIndex := len(text) / partCount
	for !utf8.RuneStart(text[endIndex]) {
		endIndex--
	}
	if spaceIndex := strings.LastIndexFunc(text[:endIndex], unicode.IsSpace); spaceIndex > endIndex/2 {
		endIndex = spaceIndex
	}
	return text[:endIndex], text[endIndex:]
}
