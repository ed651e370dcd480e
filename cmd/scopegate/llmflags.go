package main

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/scopegate/scopegate/internal/dataset"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

var (
	// servingLimits apply while a user waits for the answer.
	servingLimits = llm.Limits{Timeout: 1500 * time.Millisecond}
	// offlineLimits apply to batch classification.
	offlineLimits = llm.Limits{Timeout: 2 * time.Minute}
	// evaluationLimits add retries, because one failed call would abort a long job.
	evaluationLimits = llm.Limits{Timeout: 2 * time.Minute, MaxRetries: 5}
)

// llmServerFlags are shared by the commands that call an LLM.
type llmServerFlags struct {
	LLM            string        `group:"LLM" help:"A llama.cpp or OpenAI-compatible server." placeholder:"URL"`
	LLMModel       string        `group:"LLM" help:"The model to request, where a server has several." placeholder:"NAME"`
	LLMAPIKey      string        `group:"LLM" help:"The server's API key. Prefer the environment variable, which other users cannot see." name:"llm-api-key" placeholder:"KEY"`
	LLMOptions     string        `group:"LLM" help:"A JSON object whose fields are merged into each request; null removes a field." placeholder:"JSON"`
	LLMTimeout     time.Duration `group:"LLM" help:"Timeout of one call (default: 1.5s in serve, proxy and doctor, 10m in draft, otherwise 2m)." placeholder:"TIME"`
	LLMConcurrency uint16        `default:"4" group:"LLM" help:"Maximum number of concurrent calls."`
}

// llmFlags are shared by the commands whose prompts describe a bot's intents.
type llmFlags struct {
	llmServerFlags
	Descriptions string `group:"LLM" help:"A CSV with the columns intent,description." placeholder:"FILE"`
}

// newLLMClient returns the client, and limits with the timeout and concurrency flags applied.
func (f llmServerFlags) newLLMClient(limits llm.Limits) (*llm.Client, llm.Limits, error) {
	if f.LLM == "" {
		return nil, limits, errors.New("this command needs an LLM; add --llm URL")
	}
	limits.Timeout = cmp.Or(f.LLMTimeout, limits.Timeout)
	limits.MaxConcurrency = int(f.LLMConcurrency)
	if limits.Timeout < time.Millisecond || limits.Timeout > time.Hour || limits.MaxConcurrency == 0 {
		return nil, limits, errors.New("--llm-timeout must be between 1ms and 1h, and --llm-concurrency at least 1")
	}
	client, err := llm.New(llm.ServerConfig{URL: f.LLM, Model: f.LLMModel, APIKey: f.LLMAPIKey, Options: f.LLMOptions})
	return client, limits, err
}

// routingFlags are shared by the commands that may send a message to an LLM.
type routingFlags struct {
	llmFlags
	Routing   api.Routing `group:"LLM" help:"Which messages go to the LLM: measured (the default) or off; or, with its answer final, low, moderate, high, full or an uncertainty threshold." placeholder:"NAME"`
	MaxRouted *fraction   `group:"LLM" help:"Maximum fraction of messages that go to the LLM (default: the bundle's if routing is measured, otherwise all)." placeholder:"0..1"`
}

func (f routingFlags) attachLLM(bundleScorer *scorer.Scorer, limits llm.Limits, cacheSize int) error {
	attachToScorer, err := f.newLLMAttacher(limits, cacheSize)
	if err != nil {
		return err
	}
	return attachToScorer(bundleScorer)
}

// newLLMAttacher returns a function that attaches one shared LLM client to each scorer. Without --llm it does nothing.
func (f routingFlags) newLLMAttacher(limits llm.Limits, cacheSize int) (func(*scorer.Scorer) error, error) {
	if f.LLM == "" {
		if f.Routing != "" && f.Routing != api.RouteOff {
			return nil, errors.New("--routing needs an LLM; add --llm URL")
		}
		return func(*scorer.Scorer) error { return nil }, nil
	}
	client, limits, err := f.newLLMClient(limits)
	if err != nil {
		return nil, err
	}
	limits.CacheSize = cacheSize
	sharedLLM := scorer.NewLLM(client, scorer.LLMOptions{
		Limits:    limits,
		Routing:   cmp.Or(f.Routing, api.RouteMeasured),
		MaxRouted: (*float64)(f.MaxRouted),
	})
	return func(bundleScorer *scorer.Scorer) error {
		descriptions, err := dataset.ReadDescriptions(f.Descriptions, bundleScorer.Classifier.Intents())
		if err != nil {
			return err
		}
		return sharedLLM.Attach(context.Background(), bundleScorer, descriptions)
	}, nil
}
