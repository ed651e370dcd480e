package topic

import (
	"slices"

	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/internal/sampling"
	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/vector"
	"github.com/scopegate/scopegate/sdk/api"
)

const (
	// maxTrigramCount limits the vocabulary size of each head, and so the head's size in a bundle.
	maxTrigramCount = 4096
	// referenceRowCount is the sample size for estimating a feature's mean and standard deviation.
	// The standard errors are then about 3% of the standard deviation.
	referenceRowCount = 1000

	// The language head has two labels: 0 for English, and otherLanguageLabel.
	otherLanguageLabel = 1
	languageLabelCount = 2
)

// Background holds the embeddings and models computed from the built-in corpus. It depends on the encoder, but not on the bot.
type Background struct {
	// corpusModel has no sketches of the off-topic rows, because FitClassifier selects a different subset of them for each bot.
	corpusModel
	// offTopicRows holds all embeddings of offTopicClass and overrideClass.
	offTopicRows [][]float32
	// serviceRows holds a sample of the embeddings of serviceClass.
	serviceRows [][]float32

	// computeDerivedFields sets the remaining fields, which are not cached.
	offTopicForms, serviceForms []rowForms
	// reference holds the standardization of the features that do not depend on the bot.
	reference standardization
}

// rowForms holds the forms of an embedding that FitClassifier uses.
type rowForms struct {
	centered  []float32
	quantized quantizedRows
	sketch    api.Sketch
}

// computeDerivedFields computes what every call of FitClassifier needs, so that cross-validation does not repeat it.
func (b *Background) computeDerivedFields() {
	computeForms := func(row []float32) rowForms {
		centered := centerEmbedding(row, b.center)
		return rowForms{centered: centered, quantized: quantizeRow(centered), sketch: newSketch(row, b.center)}
	}
	b.offTopicForms = parallel.Map(b.offTopicRows, computeForms)
	b.serviceForms = parallel.Map(b.serviceRows, computeForms)

	// A mean of 0 and a standard deviation of 1 leave the features from the head unchanged.
	for index := range b.reference.deviations {
		b.reference.deviations[index] = 1
	}
	for _, group := range []int{emergencySimilarity, neutralSimilarity} {
		b.reference.fitFeature(group, parallel.Map(sampling.SelectEvenly(b.offTopicForms, referenceRowCount), func(row rowForms) float64 {
			return b.sketches[group].computeSimilarity(row.sketch)
		}))
	}
}

// corpusModel is the part of a Background that is also stored in each Classifier.
type corpusModel struct {
	// center is the mean embedding. Subtracting it corrects for anisotropic encoders, whose cosines are all high.
	center []float32
	// head predicts the probability of each corpus class, from the centered embedding and the trigrams.
	head *classifier.Linear
	// languageHead predicts the probabilities of English and of another language, from trigrams alone.
	languageHead *classifier.Linear
	sketches     [sketchGroupCount]sketchIndex
}

// fitBackground computes a Background from the embedded corpus. labels[i] is the class of messages[i].
func fitBackground(messages []classifier.Message, labels []int) *Background {
	background := &Background{center: make([]float32, len(messages[0].GetScaledEmbedding()))}
	rowsByClass := make([][][]float32, classCount)
	for index, message := range messages {
		embedding := message.GetScaledEmbedding()
		vector.AddScaled(background.center, 1/float32(len(messages)), embedding)
		rowsByClass[labels[index]] = append(rowsByClass[labels[index]], embedding)
	}
	background.offTopicRows = slices.Concat(rowsByClass[offTopicClass], rowsByClass[overrideClass])
	background.serviceRows = sampling.SelectEvenly(rowsByClass[serviceClass], referenceRowCount)

	for label, rows := range rowsByClass {
		switch label {
		case offTopicClass, overrideClass: // FitClassifier adds these sketches for each bot.
		case emergencyClass:
			background.sketches[emergencySimilarity].addRows(rows, background.center)
		default:
			background.sketches[neutralSimilarity].addRows(rows, background.center)
		}
	}

	centered := make([]classifier.Message, len(messages))
	trigramsOnly := make([]classifier.Message, len(messages))
	languageLabels := make([]int, len(messages))
	for index, message := range messages {
		centered[index] = message.CenterEmbedding(background.center)
		trigramsOnly[index] = message.DropEmbedding()
		if labels[index] == otherLanguageClass {
			languageLabels[index] = otherLanguageLabel
		}
	}
	background.head = classifier.FitLinear(centered, labels, classCount, maxTrigramCount)
	background.languageHead = classifier.FitLinear(trigramsOnly, languageLabels, languageLabelCount, maxTrigramCount)
	return background
}
