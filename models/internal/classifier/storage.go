package classifier

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/internal/parallel"
	"github.com/scopegate/scopegate/models/internal/nnk"
	"github.com/scopegate/scopegate/models/internal/safetensors"
)

const (
	cohesionTensor  = "cohesion"
	hiddenLayerName = "head.hidden"
	outputLayerName = "head.output"
)

// Spec is the part of a serialized Ranker that is stored in a bundle's JSON manifest. The remainder is stored as tensors.
type Spec struct {
	// Intents holds the intent names of a Classifier, or the TunedHead.Labels of a Tuned.
	Intents []string `json:"intents"`
	NGrams  []string `json:"ngrams,omitempty"`
	// UncertaintyMethod is the uncertainty method of a Tuned. It is empty for a Classifier.
	UncertaintyMethod UncertaintyMethod `json:"scorer,omitempty"`
	// UsesTanh is set if the activation function of a Tuned is tanh instead of ReLU.
	UsesTanh bool `json:"tanh,omitempty"`
}

// Export implements Ranker.
func (c *Classifier) Export() (Spec, safetensors.Set) {
	width := len(c.head.denseWeights) / c.head.classCount
	dictionaries := append(slices.Clone(c.dictionaries), c.outOfScopeDictionary)
	tensors := exportAtoms(dictionaries, width)
	tensors[cohesionTensor] = safetensors.NewFloatTensor(c.cohesions)
	c.head.exportWeights(tensors)
	return Spec{Intents: c.intents, NGrams: c.vocabulary.ngrams}, tensors
}

// Export implements Ranker.
func (t *Tuned) Export() (Spec, safetensors.Set) {
	width := len(t.head.hiddenLayer.bias)
	tensors := exportAtoms([]*nnk.Dictionary{t.dictionary}, width)
	t.head.hiddenLayer.exportWeights(tensors, hiddenLayerName, width)
	t.head.outputLayer.exportWeights(tensors, outputLayerName, width)
	return Spec{Intents: t.head.Labels, UncertaintyMethod: t.method, UsesTanh: t.head.usesTanh}, tensors
}

// Import is the inverse of Ranker.Export, for embeddings of the given width, which must be positive. It validates every
// size, so that RankIntents cannot index out of bounds, and enough of the values to guarantee that the scores are finite.
func Import(spec Spec, tensors safetensors.Set, width int) (Ranker, error) {
	if len(spec.Intents) == 0 && len(tensors) == 0 {
		return Empty{}, nil
	}
	isTooLong := func(intent string) bool { return utf8.RuneCountInString(intent) > limit.MaxIntentRunes }
	if len(spec.Intents) == 0 || len(spec.Intents) > limit.MaxIntents || slices.ContainsFunc(spec.Intents, isTooLong) {
		return nil, fmt.Errorf("there must be 1 to %d intents, with names of at most %d characters", limit.MaxIntents, limit.MaxIntentRunes)
	}
	if err := validateVocabularySize(spec.NGrams); err != nil {
		return nil, err
	}
	reader := &safetensors.Reader{Set: tensors}
	atomsByDictionary, err := importAtoms(reader, spec, width)
	if err != nil {
		return nil, err
	}
	dictionaries := parallel.Map(atomsByDictionary, nnk.NewDictionary)
	if spec.UncertaintyMethod != "" {
		return importTuned(spec, reader, width, dictionaries)
	}
	return importClassifier(spec, reader, width, dictionaries)
}

// importClassifier builds a Classifier. The last element of dictionaries is the out-of-scope dictionary.
func importClassifier(spec Spec, reader *safetensors.Reader, width int, dictionaries []*nnk.Dictionary) (Ranker, error) {
	intentCount := len(spec.Intents)
	classCount := reader.ReadTensor(denseHeadTensor, safetensors.F32, safetensors.AnySize, width).Shape[0]
	dictionaryCount := len(dictionaries) - 1
	head := importHead(reader, classCount, width, len(spec.NGrams))
	cohesions := reader.ReadFloats(cohesionTensor, max(dictionaryCount, 0))

	isClassCountValid := classCount == intentCount || classCount == intentCount+1
	isDictionaryCountValid := dictionaryCount == 1 || dictionaryCount == intentCount
	switch {
	case reader.Err != nil:
		return nil, reader.Err
	case !isClassCountValid || !isDictionaryCountValid:
		return nil, fmt.Errorf("%d intents are inconsistent with %d classes and %d dictionaries", intentCount, classCount, dictionaryCount)
	case slices.Contains(spec.Intents, ""):
		return nil, errors.New("an intent has no name")
	case slices.Min(cohesions) <= 0 || slices.Max(cohesions) > 1:
		return nil, fmt.Errorf("an intent's cohesion is not above 0 and at most 1: the values range from %g to %g",
			slices.Min(cohesions), slices.Max(cohesions))
	}
	return &Classifier{
		intents:              spec.Intents,
		vocabulary:           newVocabulary(spec.NGrams),
		head:                 head,
		dictionaries:         dictionaries[:dictionaryCount],
		cohesions:            cohesions,
		outOfScopeDictionary: dictionaries[dictionaryCount],
	}, nil
}

func importTuned(spec Spec, reader *safetensors.Reader, width int, dictionaries []*nnk.Dictionary) (Ranker, error) {
	head := &TunedHead{
		Labels:      spec.Intents,
		usesTanh:    spec.UsesTanh,
		hiddenLayer: readLinearLayer(reader, hiddenLayerName, width, width),
		outputLayer: readLinearLayer(reader, outputLayerName, len(spec.Intents), width),
	}
	hasIntent := slices.ContainsFunc(head.Labels, func(label string) bool { return label != "" })
	switch {
	case len(dictionaries) != 1:
		return nil, fmt.Errorf("the fine-tuned classifier must have 1 dictionary, but has %d", len(dictionaries))
	case !slices.Contains(UncertaintyMethods, spec.UncertaintyMethod):
		return nil, fmt.Errorf("the fine-tuned classifier's scorer must be one of %v, but is %.40q", UncertaintyMethods, spec.UncertaintyMethod)
	case len(head.Labels) < 2 || !hasIntent:
		return nil, errors.New("the fine-tuned classifier must have at least 2 labels, of which at least 1 is an intent")
	}
	return &Tuned{head: head, method: spec.UncertaintyMethod, dictionary: dictionaries[0]}, reader.Err
}
