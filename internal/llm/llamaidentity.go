package llm

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
)

// llamaProperties is the response to /props.
type llamaProperties struct {
	// Role is "router" if the server runs each of several models in a child process.
	Role         string
	ModelPath    string `json:"model_path"`
	ModelAlias   string `json:"model_alias"`
	ChatTemplate string `json:"chat_template"`
}

// loraAdapter is an element of the response to /lora-adapters.
type loraAdapter struct {
	ID       int
	Path     string
	TaskName string `json:"task_name"`
	Scale    float64
}

// isFromAdaptCommand reports whether scopegate adapt wrote the adapter. Its task name then holds a hash of the weights.
func (a loraAdapter) isFromAdaptCommand() bool { return strings.HasPrefix(a.TaskName, "scopegate-") }

// connectLlamaRouter connects to model, or to the router's only model if model is empty. The router loads it on the first request.
func connectLlamaRouter(ctx context.Context, serverEndpoint endpoint, model string) (*connection, error) {
	model, err := resolveModel(ctx, serverEndpoint, model)
	if err != nil {
		return nil, err
	}
	// The router selects the model by the query of a GET request, and by the body of a POST request.
	serverEndpoint.model = model
	serverEndpoint.query = "?model=" + url.QueryEscape(model)
	var properties llamaProperties
	if err := serverEndpoint.sendRequest(ctx, "/props", nil, &properties); err != nil {
		return nil, err
	}
	return connectLlama(ctx, serverEndpoint, properties)
}

// connectLlama reads the identity of the model and adapters that a llama.cpp server with properties runs.
func connectLlama(ctx context.Context, serverEndpoint endpoint, properties llamaProperties) (*connection, error) {
	if properties.ModelPath == "" {
		return nil, newInvalidResponseError("/props")
	}
	var adapters []loraAdapter
	adaptersErr := serverEndpoint.sendRequest(ctx, "/lora-adapters", nil, &adapters)
	var models modelList
	modelsErr := serverEndpoint.sendRequest(ctx, "/v1/models", nil, &models)
	if err := cmp.Or(adaptersErr, modelsErr); err != nil {
		return nil, err
	}

	identity := Identity{Model: path.Base(properties.ModelPath), Adapters: describeActiveAdapters(adapters), IsNative: true}
	for _, listed := range models.Data {
		if len(models.Data) == 1 || listed.ID == properties.ModelAlias {
			identity.Model += fmt.Sprintf(" (%d bytes)", listed.Meta.Size)
		}
	}
	return &connection{backend: newLlamaBackend(serverEndpoint, adapters), identity: identity, chatTemplate: properties.ChatTemplate}, nil
}

// describeActiveAdapters returns the value of Identity.Adapters. Bundles store it, so its format must not change.
func describeActiveAdapters(adapters []loraAdapter) string {
	var descriptions []string
	for _, adapter := range adapters {
		name := path.Base(adapter.Path)
		if adapter.isFromAdaptCommand() {
			name = adapter.TaskName
		}
		if adapter.Scale != 0 {
			descriptions = append(descriptions, fmt.Sprintf("adapter %s at scale %g", name, adapter.Scale))
		}
	}
	return strings.Join(descriptions, " and ")
}

// hasTrainedAdapter reports whether an active adapter was written by scopegate adapt.
func hasTrainedAdapter(adapters []loraAdapter) bool {
	return slices.ContainsFunc(adapters, func(adapter loraAdapter) bool { return adapter.Scale != 0 && adapter.isFromAdaptCommand() })
}
