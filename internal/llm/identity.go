package llm

import "github.com/scopegate/scopegate/sdk/api"

// Identity identifies a model, its LoRA adapters and the API through which it is called.
type Identity struct {
	Model string `json:"model"`
	// Adapters describes the active adapters. It is empty if there are none, or with the OpenAI API, which does not report them.
	Adapters string `json:"adapters"`
	// IsNative is true for llama.cpp's native API, and false for the OpenAI API.
	IsNative bool `json:"native"`
}

func (i Identity) String() string {
	switch {
	case !i.IsNative:
		return i.Model + " over the OpenAI API"
	case i.Adapters == "":
		return i.Model + " with no adapter"
	}
	return i.Model + " with " + i.Adapters
}

// Measurement is the result of evaluating an LLM with train --llm. It is stored in bundles.
type Measurement struct {
	Identity Identity   `json:"identity"`
	Fusion   api.Fusion `json:"fusion"`
	// MaxRoutedFraction is the maximum fraction of messages that are routed to the LLM.
	MaxRoutedFraction float64 `json:"max_routed"`
}
