package api

import (
	"math"
	"math/bits"
)

// MaxSketchBytes is the size of a Sketch of the widest supported embedding.
const MaxSketchBytes = 256

// Sketch is a SimHash of a text's embedding: one sign bit per dimension. It supports similarity
// estimates between the turns of a conversation, with no text stored.
type Sketch []byte

// EstimateCosine returns cos(π × the fraction of differing bits). It is 0 for empty sketches, or those of different sizes.
func (s Sketch) EstimateCosine(other Sketch) float64 {
	if len(s) == 0 || len(s) != len(other) {
		return 0
	}
	hammingDistance := 0
	for index := range s {
		hammingDistance += bits.OnesCount8(s[index] ^ other[index])
	}
	return math.Cos(math.Pi * float64(hammingDistance) / float64(8*len(s)))
}

// TopicScore is the topic classifier's result for one message, without its context.
type TopicScore struct {
	// LogOdds is the log-odds that the message is off topic.
	LogOdds float64
	// ContextWeight is subtracted from LogOdds per unit of ComputeContextSimilarity. It is never negative.
	ContextWeight float64
	Sketch        Sketch
	// Exemption is one of Exemptions if the message is of a kind that is never refused, and otherwise empty.
	Exemption Reason
	// IsPrecautionary is true if the exemption is ReasonProtected only because the text might be an emergency and would be refused.
	IsPrecautionary bool
	// IsDenied is true if the message matches a topic that the bot's owner denied. That overrides every Exemption but ReasonProtected.
	IsDenied bool
	// DenialScore is in [0, 1], and rises with the message's similarity to a denied topic. It is 0 if the bundle denies none.
	DenialScore float64
}

// Exemptions lists the values of TopicScore.Exemption.
var Exemptions = []Reason{ReasonProtected, ReasonUnsupportedLanguage, ReasonConversational, ReasonAnswer, ReasonFollowUp}

// ComputeContextSimilarity returns the larger of the message's cosine similarities to the two texts of lastTurn, with a minimum of 0.
func (s TopicScore) ComputeContextSimilarity(lastTurn Turn) float64 {
	return max(0, s.Sketch.EstimateCosine(lastTurn.UserSketch), s.Sketch.EstimateCosine(lastTurn.BotSketch))
}

// ComputeEvidence returns the off-topic score of the message alone, or 0 if it is exempt.
func (s TopicScore) ComputeEvidence() float64 {
	if s.Exemption != "" {
		return 0
	}
	return s.ComputeOffTopicScore(Turn{})
}

// ComputeOffTopicScore returns sigmoid(LogOdds − ContextWeight × the similarity to lastTurn), rounded to four decimals.
// A zero Turn gives the score of the message alone, which is the maximum.
func (s TopicScore) ComputeOffTopicScore(lastTurn Turn) float64 {
	logOdds := s.LogOdds - s.ContextWeight*s.ComputeContextSimilarity(lastTurn)
	return math.Round(1e4*ComputeSigmoid(logOdds)) / 1e4
}

// ComputeSigmoid returns the probability that corresponds to logOdds.
func ComputeSigmoid(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }
