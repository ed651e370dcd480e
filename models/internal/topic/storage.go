package topic

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/models/internal/classifier"
	"github.com/scopegate/scopegate/models/internal/safetensors"
)

const (
	centerTensor         = "center"
	trigramsTensor       = "trigrams"
	languagePrefix       = "language."
	domainRowsTensor     = "domain_rows"
	deniedRowsTensor     = "denied_rows"
	deniedExamplesTensor = "denied_example_rows"
	quantizedRowsTensor  = "off_topic_rows.int8"

	// trigramSeparator occurs in no trigram, because text normalization removes control characters.
	trigramSeparator = "\x00"

	// maxSketchCount and maxTrigramBytes limit the time to load a bundle and to score a message.
	// The built-in corpus is far below both.
	maxSketchCount  = 50_000
	maxTrigramBytes = 1 << 20
	// maxParameter limits the magnitude of the values in a Spec, so that the log-odds are finite.
	maxParameter = 1e6
)

var sketchTensors = [sketchGroupCount]string{
	offTopicSimilarity:  "sketches.off_topic",
	emergencySimilarity: "sketches.emergency",
	neutralSimilarity:   "sketches.neutral",
}

// Spec is the part of a serialized Classifier that is stored in a bundle's JSON manifest.
// It includes Weights, because the bundle's thresholds are valid only for the weights used in training.
type Spec struct {
	Means      Features `json:"means"`
	Deviations Features `json:"deviations"`
	Weights    Weights  `json:"weights"`
}

// Export returns the serializable form that Import accepts.
func (c *Classifier) Export() (Spec, safetensors.Set) {
	tensors := c.exportTensors()
	width := len(c.center)
	tensors[domainRowsTensor] = safetensors.NewFloatTensor(c.domainRows, len(c.domainRows)/width, width)
	tensors[deniedRowsTensor] = safetensors.NewFloatTensor(c.deniedRows, len(c.deniedRows)/width, width)
	tensors[deniedExamplesTensor] = safetensors.NewFloatTensor(c.deniedExampleRows, len(c.deniedExampleRows)/width, width)
	tensors[quantizedRowsTensor] = safetensors.NewByteTensor(c.offTopicRows)
	return Spec{Means: c.means, Deviations: c.deviations, Weights: c.weights}, tensors
}

// Import is the inverse of Classifier.Export, for embeddings of the given width.
// It validates spec and tensors, so that the classifier returns only finite scores.
func Import(spec Spec, tensors safetensors.Set, width int) (*Classifier, error) {
	if err := spec.validateRanges(); err != nil {
		return nil, err
	}
	reader := &safetensors.Reader{Set: tensors}
	imported := &Classifier{
		domainRows:        reader.ReadFloats(domainRowsTensor, safetensors.AnySize, width),
		deniedRows:        reader.ReadFloats(deniedRowsTensor, safetensors.AnySize, width),
		deniedExampleRows: reader.ReadFloats(deniedExamplesTensor, safetensors.AnySize, width),
		offTopicRows:      reader.ReadTensor(quantizedRowsTensor, safetensors.U8, safetensors.AnySize).Data,
		means:             spec.Means,
		deviations:        spec.Deviations,
		weights:           spec.Weights,
	}
	var err error
	imported.corpusModel, err = importCorpusModel(reader, width)
	if err != nil {
		return nil, err
	}
	domainRowCount := len(imported.domainRows) / width
	if domainRowCount == 0 || domainRowCount > maxDomainRows || max(len(imported.deniedRows), len(imported.deniedExampleRows))/width > MaxDeniedRows {
		return nil, fmt.Errorf("there must be 1 to %d domain rows, and at most %d denied rows", maxDomainRows, MaxDeniedRows)
	}
	offTopicRowCount := len(imported.sketches[offTopicSimilarity]) / countBlocks(width)
	if offTopicRowCount == 0 || len(imported.offTopicRows) != offTopicRowCount*width {
		return nil, errors.New("there must be one off-topic row for each off-topic sketch, and at least one")
	}
	imported.centroid = imported.domainRows.computeCentroid(width)
	return imported, nil
}

func (m *corpusModel) exportTensors() safetensors.Set {
	trigrams, tensors := m.head.Export()
	_, languageTensors := m.languageHead.Export() // Both heads have the same trigrams.
	tensors.InsertWithPrefix(languagePrefix, languageTensors)
	tensors[trigramsTensor] = safetensors.NewByteTensor([]byte(strings.Join(trigrams, trigramSeparator)))
	tensors[centerTensor] = safetensors.NewFloatTensor(m.center)
	for group, name := range sketchTensors {
		// binary.Append fails only for types without a fixed size.
		sketches, _ := binary.Append(nil, binary.LittleEndian, []sketchBlock(m.sketches[group]))
		tensors[name] = safetensors.NewByteTensor(sketches)
	}
	return tensors
}

// importCorpusModel is the inverse of corpusModel.exportTensors. It also fails if reader.Err was set before the call.
func importCorpusModel(reader *safetensors.Reader, width int) (model corpusModel, err error) {
	model.center = reader.ReadFloats(centerTensor, width)
	sketchBytes := countBlocks(width) * blockBytes
	for group, name := range sketchTensors {
		sketches := reader.ReadTensor(name, safetensors.U8, safetensors.AnySize).Data
		if len(sketches)%sketchBytes != 0 || len(sketches) > maxSketchCount*sketchBytes {
			return model, fmt.Errorf("%s: expected at most %d sketches of %d bytes, but found %d bytes",
				name, maxSketchCount, sketchBytes, len(sketches))
		}
		model.sketches[group] = appendSketch(nil, sketches)
	}
	trigrams := reader.ReadTensor(trigramsTensor, safetensors.U8, safetensors.AnySize).Data
	if len(trigrams) > maxTrigramBytes {
		return model, fmt.Errorf("the trigrams are over the limit of %d bytes: found %d bytes", maxTrigramBytes, len(trigrams))
	}
	vocabulary := strings.Split(string(trigrams), trigramSeparator)
	var languageErr error
	model.head, err = classifier.ImportLinear(vocabulary, reader.Set, classCount, width)
	model.languageHead, languageErr = classifier.ImportLinear(vocabulary, reader.Set.SelectByPrefix(languagePrefix), languageLabelCount, 0)
	return model, cmp.Or(reader.Err, err, languageErr)
}

func exportRows(rows [][]float32) safetensors.Tensor {
	return safetensors.NewFloatTensor(slices.Concat(rows...), len(rows), len(rows[0]))
}

// importRows reads the named matrix as rows of the given width. It sets reader.Err if the matrix is empty.
func importRows(reader *safetensors.Reader, name string, width int) [][]float32 {
	values := reader.ReadFloats(name, safetensors.AnySize, width)
	if len(values) == 0 && reader.Err == nil {
		reader.Err = fmt.Errorf("tensor %s is empty", name)
	}
	return slices.Collect(slices.Chunk(values, width))
}

func (s Spec) validateRanges() error {
	weights := s.Weights
	values := slices.Concat(s.Means[:], s.Deviations[:], weights.OffTopic.Coefficients[:], weights.Emergency.Coefficients[:])
	values = append(values, weights.OffTopic.Bias, weights.Emergency.Bias, weights.Context)
	values = append(values, weights.Denial.Bias, weights.Denial.DeniedCosine, weights.Denial.DomainCosine, weights.Denial.OffTopicLogOdds)
	if slices.ContainsFunc(values, func(value float64) bool { return math.Abs(value) > maxParameter }) {
		return fmt.Errorf("a parameter is beyond ±%g", maxParameter)
	}
	if slices.Min(s.Deviations[:]) < minDeviation || s.Weights.Context < 0 {
		return errors.New("the deviations must be positive, and the context weight must not be negative")
	}
	return nil
}
