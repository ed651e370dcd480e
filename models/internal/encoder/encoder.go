package encoder

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"gonum.org/v1/gonum/blas/gonum"

	"github.com/scopegate/scopegate/models/internal/safetensors"
	"github.com/scopegate/scopegate/models/internal/tokenizer"
	"github.com/scopegate/scopegate/models/internal/vector"
)

// maxL1Norm limits the L1 norm of an embedding. It is far above that of any real embedding,
// and low enough that a classifier head can multiply the embedding by its weights without overflow.
const maxL1Norm = 1e12

var blas gonum.Implementation

// Encoder is a Model that has been loaded into ONNX Runtime. It is safe for concurrent use, and each call uses one core.
type Encoder struct {
	Tokenizer *tokenizer.Tokenizer

	width          int
	headCount      int
	sinkLayerCount int
	poolCLS        bool

	// tokenTable holds the token embeddings as F32 data, or as I8 data if tokenScales is not nil.
	tokenTable    []byte
	tokenScales   []float32
	positionTable []float32
	// relativeBias has the shape [heads, relativePositionCount]. For a model without a relative position bias,
	// it is a single row of zeros that is broadcast to all heads.
	relativeBias []float32
	// noiseDirection is a unit vector that is projected out of every embedding. It is nil if the model does not require that.
	noiseDirection []float32

	session   *session
	arenaPool sync.Pool
}

// Open validates model and loads it into ONNX Runtime. onnxruntime.LoadLibrary must have succeeded.
// The token embedding table is the only tensor of model that the encoder retains.
func Open(model *Model) (*Encoder, error) {
	encoder, err := openWithOutputs(model, func(graph *transformerGraph) []string { return []string{graph.finalHiddenState} })
	if err != nil {
		return nil, err
	}
	// A classifier head that was fine-tuned on the [CLS] state requires that state unmodified.
	if model.Spec.Tokenizer.Unigram != nil && !model.Spec.PoolCLS {
		encoder.noiseDirection, err = encoder.computeNoiseDirection()
		if err != nil {
			return nil, errors.Join(err, encoder.Close())
		}
	}
	return encoder, nil
}

// openWithOutputs loads model into a session whose outputs are the graph values that selectOutputs returns.
func openWithOutputs(model *Model, selectOutputs func(*transformerGraph) []string) (*Encoder, error) {
	spec := model.Spec
	if err := spec.ValidateDimensions(); err != nil {
		return nil, wrapModelError(err)
	}
	graph, err := buildGraph(model)
	if err != nil {
		return nil, wrapModelError(err)
	}
	encoder := &Encoder{
		width:          spec.Width,
		headCount:      spec.HeadCount,
		sinkLayerCount: spec.SinkLayerCount,
		poolCLS:        spec.PoolCLS,
		arenaPool:      sync.Pool{New: func() any { return &tensorArena{} }},
	}
	encoder.Tokenizer, err = tokenizer.New(spec.Tokenizer)
	if err != nil {
		return nil, wrapModelError(err)
	}
	if err := encoder.loadLookupTables(model); err != nil {
		return nil, wrapModelError(err)
	}
	encoder.session, err = newSession(graph, selectOutputs(graph))
	if err != nil {
		return nil, err
	}
	return encoder, nil
}

// loadLookupTables reads the tensors that are used in Go to build the graph's inputs.
func (e *Encoder) loadLookupTables(model *Model) error {
	reader := safetensors.Reader{Set: model.Tensors}
	vocabularySize := len(model.Spec.Tokenizer.Vocabulary)
	tokenTableType := safetensors.F32
	if model.Spec.IsInt8 {
		tokenTableType = safetensors.I8
		e.tokenScales = reader.ReadFloats(tokenTableName+scaleSuffix, vocabularySize)
	}
	e.tokenTable = reader.ReadTensor(tokenTableName, tokenTableType, vocabularySize, e.width).Data
	e.positionTable = reader.ReadFloats(positionTableName, tokenizer.MaxTokens, e.width)
	if model.Spec.HasRelativeBias {
		e.relativeBias = reader.ReadFloats(relativeBiasName, e.headCount, relativePositionCount)
	} else {
		e.relativeBias = make([]float32, relativePositionCount)
	}
	return reader.Err
}

// wrapModelError appends the remediation for an invalid model to err.
func wrapModelError(err error) error {
	return fmt.Errorf("%w; train a new bundle with a valid encoder", err)
}

// Close releases ONNX Runtime's copy of the model.
func (e *Encoder) Close() error { return e.session.Close() }

// EmbedBatch returns an unnormalized embedding for each token ID sequence in batch, which must not be empty. An embedding is
// the [CLS] hidden state or the sum of all tokens' hidden states, with the noise direction projected out if there is one.
// Apart from rounding errors, it does not depend on the other messages in batch.
func (e *Encoder) EmbedBatch(batch [][]int32) ([][]float32, error) {
	embeddings, err := e.computePooledStates(batch)
	if err != nil {
		return nil, err
	}
	for _, embedding := range embeddings {
		e.removeNoiseComponent(embedding)
		// The comparison is false for NaN.
		isBounded := blas.Sasum(len(embedding), embedding, 1) <= maxL1Norm
		if !isBounded {
			return nil, wrapModelError(errors.New("the encoder's weights produce an embedding that is not finite"))
		}
	}
	return embeddings, nil
}

// computePooledStates runs the graph on batch and returns the pooled final hidden state of each message.
func (e *Encoder) computePooledStates(batch [][]int32) ([][]float32, error) {
	arena := e.arenaPool.Get().(*tensorArena)
	defer e.arenaPool.Put(arena)
	arena.Reset()

	plan := e.planBatch(batch)
	inputs := e.buildInputs(arena, plan, batch)
	if e.poolCLS {
		clsIndexes := arena.allocateTensor(len(batch))
		for i, start := range plan.finalLayout.messageStarts {
			clsIndexes.values[i] = float32(start)
		}
		// The caller retains the output, so it must not be allocated in the pooled arena.
		clsStates := newFloatTensor(len(batch), e.width)
		if err := e.session.runInference(append(inputs, clsIndexes), []floatTensor{clsStates}); err != nil {
			return nil, err
		}
		return slices.Collect(slices.Chunk(clsStates.values, e.width)), nil
	}
	hiddenStates := arena.allocateTensor(plan.finalLayout.rowCount, plan.finalLayout.rowLength, e.width)
	if err := e.session.runInference(inputs, []floatTensor{hiddenStates}); err != nil {
		return nil, err
	}
	return e.sumTokenStates(hiddenStates.values, plan.finalLayout, batch), nil
}

// sumTokenStates returns the sum of each message's token vectors in hiddenStates, which is arranged according to layout.
func (e *Encoder) sumTokenStates(hiddenStates []float32, layout batchLayout, batch [][]int32) [][]float32 {
	sums := make([][]float32, len(batch))
	for i, ids := range batch {
		sums[i] = make([]float32, e.width)
		for position := range ids {
			tokenState := getRow(hiddenStates, layout.messageStarts[i]+position, e.width)
			vector.AddScaled(sums[i], 1, tokenState)
		}
	}
	return sums
}
