package encoder

import (
	"errors"
	"fmt"

	ort "github.com/yalue/onnxruntime_go"

	"github.com/scopegate/scopegate/internal/onnxruntime"
)

// session is an ONNX Runtime session that runs on the calling thread. Callers use more cores by running it concurrently,
// so ONNX Runtime creates no worker threads that would busy-wait.
type session struct {
	ortSession *ort.DynamicAdvancedSession
}

func newSession(graph *transformerGraph, outputNames []string) (*session, error) {
	options, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	defer options.Destroy()
	if err := configureSessionOptions(options, graph.canSaturate); err != nil {
		return nil, err
	}
	for _, name := range outputNames {
		graph.AddOutput(name)
	}
	ortSession, err := ort.NewDynamicAdvancedSessionWithONNXData(graph.EncodeModel(), graph.inputNames, outputNames, options)
	if err != nil {
		return nil, fmt.Errorf("loading the encoder graph in ONNX Runtime %s: %w", ort.GetVersion(), err)
	}
	return &session{ortSession: ortSession}, nil
}

func configureSessionOptions(options *ort.SessionOptions, canSaturate bool) error {
	err := errors.Join(
		options.SetIntraOpNumThreads(1),
		options.SetInterOpNumThreads(1),
		// Memory pattern optimization would cache an allocation plan for every distinct input shape.
		options.SetMemPattern(false),
		// The fused SkipLayerNormalization operator is slower than separate Add and LayerNormalization operators.
		options.AddSessionConfigEntry("optimization.disable_specified_optimizers", "SkipLayerNormFusion"),
	)
	// This option avoids saturation on x86 without VNNI by converting the weights to uint8, which is slower.
	// ONNX Runtime would apply the option on a CPU with VNNI too, where it nearly halves the speed.
	if canSaturate && onnxruntime.LacksVNNI() {
		err = errors.Join(err, options.AddSessionConfigEntry("session.x64quantprecision", "1"))
	}
	return err
}

// Close releases the session's native memory.
func (s *session) Close() error { return s.ortSession.Destroy() }

// runInference runs the graph on inputs, and writes the results to outputs, which must already have the correct shapes.
func (s *session) runInference(inputs, outputs []floatTensor) error {
	ortValues := make([]ort.Value, 0, len(inputs)+len(outputs))
	defer func() {
		for _, ortValue := range ortValues {
			// Destroy releases only the native wrapper around the Go memory, and cannot fail.
			_ = ortValue.Destroy()
		}
	}()
	for _, tensors := range [][]floatTensor{inputs, outputs} {
		for _, tensor := range tensors {
			ortValue, err := ort.NewTensor(tensor.shape, tensor.values)
			if err != nil {
				return err
			}
			ortValues = append(ortValues, ortValue)
		}
	}
	return s.ortSession.Run(ortValues[:len(inputs)], ortValues[len(inputs):])
}
