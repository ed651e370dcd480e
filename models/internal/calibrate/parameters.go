package calibrate

import (
	_ "embed"
	"encoding/json"
	"sync"
)

// Parameters holds the values of the out-of-scope threshold's rules that all bots share. make fit-threshold fits them.
type Parameters struct {
	// SmoothingWidth is the smoothingWidth of maximizeF1 for simulated traffic.
	SmoothingWidth float64 `json:"smoothing_width"`
	// SingleExampleQuantile is the probability of the quantile in adjustToSingleExamples.
	SingleExampleQuantile float64 `json:"single_example_quantile"`
}

//go:embed parameters.json
var parametersJSON []byte

// GetParameters returns the content of parameters.json.
var GetParameters = sync.OnceValue(func() Parameters {
	var parameters Parameters
	if err := json.Unmarshal(parametersJSON, &parameters); err != nil {
		panic("calibrate: parameters.json is invalid: " + err.Error())
	}
	return parameters
})
