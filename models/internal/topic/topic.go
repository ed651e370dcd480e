// Package topic estimates whether a message is off topic, that is, a request outside a bot's domain. It also detects the
// kinds of message that are exempt from refusal. It learns both from a built-in corpus, so it needs no labels from the user.
//
// The classifier is a stacked model. Its Features are k-nearest-neighbor similarities, and log-odds from a multinomial logistic
// regression (the head) over the corpus's classes. Binary logistic regressions (Weights) combine those features.
package topic

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/sdk/api"
)

// neighborCount is the number of nearest rows whose similarities are averaged in a similarity feature.
const neighborCount = 3

// A message matches an example to refuse if their cosine exceeds minExampleCosine, and if its cosine distance
// to that example is at most three quarters of its distance to the nearest row of the domain.
const minExampleCosine = 0.5

// These constants are the indexes of Features.
const (
	// The first three features are the similarities to the corpus's off-topic rows, its emergency rows and its valid rows.
	// These constants also index corpusModel.sketches.
	offTopicSimilarity = iota
	emergencySimilarity
	neutralSimilarity
	// domainSimilarity is the similarity to the nearest rows of the bot's domain, and centroidSimilarity that to their mean.
	domainSimilarity
	centroidSimilarity
	// These features are the head's log-odds of offTopicClass, emergencyClass and remarkClass.
	offTopicLogOdds
	emergencyLogOdds
	remarkLogOdds
	// overrideEvidence is −ln(1 − p) for the head's probability p of overrideClass. It is near 0 for all other messages.
	overrideEvidence
	// dependentLogOdds is the head's log-odds that a message depends on an earlier turn, as an answer or a follow-up does.
	dependentLogOdds
	featureCount

	sketchGroupCount = neutralSimilarity + 1
)

// Features is the feature vector of one message. It is standardized for each bot and encoder, so that the same Weights apply to all.
type Features [featureCount]float64

// DenialFeatures holds a message's largest cosine similarities to a denied topic and to a row of the domain,
// and the head's log-odds that it is off topic.
type DenialFeatures struct {
	DeniedCosine, DomainCosine, OffTopicLogOdds float64
}

// Classifier is one bot's topic classifier. It is safe for concurrent use.
type Classifier struct {
	corpusModel
	// offTopicRows holds the rows of sketches[offTopicSimilarity], in the same order.
	offTopicRows quantizedRows
	// These matrices hold the centered unit embeddings of the Domain, and centroid is the direction of the mean of domainRows.
	domainRows, deniedRows, deniedExampleRows rowMatrix
	centroid                                  []float32
	standardization
	weights Weights
}

// Measurement is the part of a message's score that does not depend on Weights.
type Measurement struct {
	Features  Features
	Denial    DenialFeatures
	Sketch    api.Sketch
	Exemption api.Reason
	// MatchesDeniedExample is true if the message is a paraphrase of an example to refuse.
	MatchesDeniedExample bool
}

// ScoreMessage returns the log-odds that message is off topic, whether it is denied, and its exemption from refusal, if any.
func (c *Classifier) ScoreMessage(message classifier.Message) api.TopicScore {
	return c.weights.ComputeScore(c.MeasureMessage(message))
}

// IsEmergency reports whether message is more probably an emergency than not.
func (c *Classifier) IsEmergency(message classifier.Message) bool {
	return c.weights.Emergency.ComputeLogOdds(c.MeasureMessage(message).Features) > 0
}

// MeasureMessage returns the features of message.
func (c *Classifier) MeasureMessage(message classifier.Message) Measurement {
	probabilities := c.head.ComputeProbabilities(message.CenterEmbedding(c.center))
	sketch := newSketch(message.GetScaledEmbedding(), c.center)
	embedding := centerEmbedding(message.GetScaledEmbedding(), c.center)

	domainCosines := c.domainRows.findTopCosines(embedding, neighborCount)
	features := Features{
		offTopicSimilarity:  c.computeOffTopicSimilarity(embedding, sketch),
		emergencySimilarity: c.sketches[emergencySimilarity].computeSimilarity(sketch),
		neutralSimilarity:   c.sketches[neutralSimilarity].computeSimilarity(sketch),
		domainSimilarity:    stat.Mean(domainCosines, nil),
		centroidSimilarity:  float64(vector.ComputeDotProduct(embedding, c.centroid)),
		offTopicLogOdds:     computeLogOdds(probabilities[offTopicClass] + probabilities[overrideClass]),
		emergencyLogOdds:    computeLogOdds(probabilities[emergencyClass]),
		remarkLogOdds:       computeLogOdds(probabilities[remarkClass]),
		overrideEvidence:    math.Log1p(math.Exp(computeLogOdds(probabilities[overrideClass]))),
		dependentLogOdds:    computeLogOdds(probabilities[answerClass] + probabilities[followUpClass]),
	}
	for index := range features {
		features[index] = (features[index] - c.means[index]) / c.deviations[index]
	}

	measurement := Measurement{Features: features, Sketch: sketch, Exemption: selectExemption(probabilities)}
	if measurement.Exemption == "" && c.isProbablyOtherLanguage(message, probabilities) {
		measurement.Exemption = api.ReasonUnsupportedLanguage
	}
	if len(c.deniedRows) > 0 {
		measurement.Denial = DenialFeatures{
			DeniedCosine:    c.deniedRows.findTopCosines(embedding, 1)[0],
			DomainCosine:    domainCosines[0],
			OffTopicLogOdds: features[offTopicLogOdds],
		}
	}
	if len(c.deniedExampleRows) > 0 {
		exampleCosine := c.deniedExampleRows.findTopCosines(embedding, 1)[0]
		measurement.MatchesDeniedExample = exampleCosine > max(minExampleCosine, (1+3*domainCosines[0])/4)
	}
	return measurement
}

// isProbablyOtherLanguage reports whether the heads together rate a message as not in English, unless it is probably a service request.
// Names and loanwords in a foreign-language text can make the embedding head alone miss that.
func (c *Classifier) isProbablyOtherLanguage(message classifier.Message, probabilities []float32) bool {
	if probabilities[serviceClass] > 0.5 {
		return false
	}
	trigramProbability := c.languageHead.ComputeProbabilities(message.DropEmbedding())[otherLanguageLabel]
	return trigramProbability+probabilities[otherLanguageClass] > 0.5
}

// computeOffTopicSimilarity returns the mean cosine of embedding to its neighborCount nearest off-topic rows.
// The search is approximate: it reranks the rows with the nearest sketches.
func (c *Classifier) computeOffTopicSimilarity(embedding []float32, sketch api.Sketch) float64 {
	const rerankedCount = 16
	cosines := make([]float32, 0, rerankedCount)
	for _, candidate := range c.sketches[offTopicSimilarity].findNearest(sketch, rerankedCount) {
		cosines = append(cosines, c.offTopicRows.computeCosine(candidate.index, embedding))
	}
	return stat.Mean(selectTopValues(cosines, neighborCount), nil)
}

// selectExemption returns the exemption of the most probable exempt class.
// It returns "" unless the total probability of the exempt classes exceeds 0.5.
func selectExemption(probabilities []float32) api.Reason {
	var (
		exemption                        api.Reason
		maxProbability, totalProbability float32
	)
	for label, class := range classes {
		if class.exemption == "" {
			continue
		}
		totalProbability += probabilities[label]
		if probabilities[label] > maxProbability {
			exemption = class.exemption
			maxProbability = probabilities[label]
		}
	}
	if totalProbability <= 0.5 {
		return ""
	}
	return exemption
}

// computeLogOdds returns the logit ln(p / (1 − p)). To keep it finite, p is clamped to [ε, 1 − ε], where ε is near float32's resolution.
func computeLogOdds(probability float32) float64 {
	const epsilon = 1e-6
	clamped := min(max(float64(probability), epsilon), 1-epsilon)
	return math.Log(clamped / (1 - clamped))
}
