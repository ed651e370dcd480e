package classifier

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/scopegate/scopegate/internal/limit"
	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/vector"
)

// TunedHead is the two-layer classification head that a Hugging Face sequence classifier applies to the [CLS] embedding.
type TunedHead struct {
	// Labels holds the intent of each class, or "" for an out-of-scope class.
	Labels []string

	// usesTanh selects BERT's activation function, tanh, instead of DistilBERT's, ReLU.
	usesTanh    bool
	hiddenLayer linearLayer
	outputLayer linearLayer
}

func (h *TunedHead) computeLogits(embedding []float32) []float64 {
	activations := h.hiddenLayer.computeOutput(embedding)
	for i, value := range activations {
		if h.usesTanh {
			activations[i] = float32(math.Tanh(float64(value)))
		} else {
			activations[i] = max(value, 0)
		}
	}
	var logits []float64
	for _, logit := range h.outputLayer.computeOutput(activations) {
		logits = append(logits, float64(logit))
	}
	return logits
}

// linearLayer is a fully connected layer: output = weight × input + bias.
type linearLayer struct {
	weight []float32 // The shape is [output size, input size].
	bias   []float32
}

func readLinearLayer(reader *safetensors.Reader, name string, outputSize, inputSize int) linearLayer {
	return linearLayer{weight: reader.ReadFloats(name+".weight", outputSize, inputSize), bias: reader.ReadFloats(name+".bias", outputSize)}
}

// exportWeights adds the layer to tensors, in the form that readLinearLayer reads.
func (l linearLayer) exportWeights(tensors safetensors.Set, name string, inputSize int) {
	tensors[name+".weight"] = safetensors.NewFloatTensor(l.weight, len(l.bias), inputSize)
	tensors[name+".bias"] = safetensors.NewFloatTensor(l.bias)
}

func (l linearLayer) computeOutput(input []float32) []float32 {
	output := make([]float32, len(l.bias))
	vector.ComputeRowDots(output, l.weight, input)
	vector.AddScaled(output, 1, l.bias)
	return output
}

// ErrNoHead is returned by ReadHead for a model that is not a sequence classifier.
var ErrNoHead = errors.New("the model has no classification head")

// ReadHead loads the classification head of the BERT or DistilBERT model in modelDirectory, whose hidden size must be width.
func ReadHead(modelDirectory string, width int) (*TunedHead, error) {
	head, err := readHeadConfig(filepath.Join(modelDirectory, "config.json"))
	if err != nil {
		return nil, err
	}
	weightsPath := filepath.Join(modelDirectory, "model.safetensors")
	tensors, err := safetensors.ReadFile(weightsPath)
	if err != nil {
		return nil, err
	}
	layerName := "pre_classifier"
	if head.usesTanh {
		layerName = "bert.pooler.dense"
	}
	reader := &safetensors.Reader{Set: tensors}
	head.hiddenLayer = readLinearLayer(reader, layerName, width, width)
	head.outputLayer = readLinearLayer(reader, "classifier", len(head.Labels), width)
	if reader.Err != nil {
		return nil, fmt.Errorf("%s: %w", weightsPath, reader.Err)
	}
	return head, nil
}

// readHeadConfig reads a Hugging Face config.json, and returns a head with its labels and activation function but no weights.
func readHeadConfig(path string) (*TunedHead, error) {
	content, err := limit.ReadFile(path, limit.MaxConfigBytes)
	if err != nil {
		return nil, err
	}
	var config struct {
		Architectures []string       `json:"architectures"`
		Labels        map[int]string `json:"id2label"`
		ModelType     string         `json:"model_type"`
		ProblemType   string         `json:"problem_type"`
	}
	if err := json.Unmarshal(content, &config); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	isSequenceClassifier := func(architecture string) bool { return strings.HasSuffix(architecture, "ForSequenceClassification") }
	switch {
	case !slices.ContainsFunc(config.Architectures, isSequenceClassifier):
		return nil, ErrNoHead
	case config.ProblemType != "" && config.ProblemType != "single_label_classification":
		return nil, fmt.Errorf("%s: problem_type is %s; choose a model for single_label_classification", path, config.ProblemType)
	case len(config.Labels) < 2 || config.Labels[0] == "LABEL_0":
		return nil, fmt.Errorf("%s: the head's classes have no names; put two or more intents in id2label", path)
	}

	head := &TunedHead{usesTanh: config.ModelType == "bert"}
	for class := range len(config.Labels) {
		label := config.Labels[class]
		if label == "" {
			return nil, fmt.Errorf("%s: class %d has no name; add it to id2label", path, class)
		}
		head.Labels = append(head.Labels, label)
	}
	return head, nil
}
