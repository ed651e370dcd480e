package scorer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/sdk/api"
)

// checkTimeout bounds the startup check, so that an unresponsive LLM server does not block startup.
const checkTimeout = 3 * time.Second

// SecondStage is the LLM client and routing configuration of one scorer.
type SecondStage struct {
	llm.Completer
	llm.Limits
	Budget  *llm.Budget
	Routing api.Routing
	Fusion  api.Fusion
}

// LLMOptions configure how scorers use an LLM.
type LLMOptions struct {
	Limits  llm.Limits
	Routing api.Routing
	// MaxRouted is the maximum fraction of messages routed. If it is nil, measured routing uses the bundle's value,
	// and other routings have no limit.
	MaxRouted *float64
}

// LLM is an LLM server that any number of scorers share. It is safe for concurrent use.
type LLM struct {
	client  *llm.Client
	options LLMOptions

	mutex sync.Mutex
	// clientsByIdentity are keyed by the expected model identity, so that scorers which expect the same model share its limits.
	clientsByIdentity map[llm.Identity]*llm.ResilientClient
}

// NewLLM returns an LLM without calling the server.
func NewLLM(client *llm.Client, options LLMOptions) *LLM {
	return &LLM{client: client, options: options, clientsByIdentity: map[llm.Identity]*llm.ResilientClient{}}
}

// Attach sets s.LLM, and overrides the bundle's intent descriptions with descriptionOverrides. Measured routing requires
// the LLM that the bundle was measured with. A server that is not ready is not an error: it is checked when it first answers.
func (l *LLM) Attach(ctx context.Context, s *Scorer, descriptionOverrides map[string]string) (err error) {
	stage := &SecondStage{Limits: l.options.Limits, Routing: l.options.Routing}
	descriptions := map[string]string{}
	maps.Copy(descriptions, s.IntentIndex.Descriptions)
	maps.Copy(descriptions, descriptionOverrides)
	inputArguments := "DATA"
	if !s.HasIntents() {
		inputArguments = "--prompt FILE"
	}
	remediation := fmt.Sprintf("measure it with: scopegate train %s -o BUNDLE --recipe %s --llm %s; "+
		"or make the LLM's answers final without measuring it, with --routing low, moderate, high or full", inputArguments, s.Recipe, l.client.URL())
	var expected *llm.Identity
	if stage.Routing == api.RouteMeasured {
		if s.LLMMeasurement == nil {
			return errors.New("the bundle was not measured with an LLM; " + remediation)
		}
		expected = &s.LLMMeasurement.Identity
		stage.Fusion = s.LLMMeasurement.Fusion
		stage.Budget = llm.NewBudget(s.LLMMeasurement.MaxRoutedFraction)
		if stage.Fusion == (api.Fusion{}) {
			slog.Warn("this LLM did not help when the bundle was measured, so no message will go to it")
		} else if !maps.Equal(descriptions, s.IntentIndex.Descriptions) {
			slog.Warn("the LLM was measured with other descriptions; pass the new ones to train to measure it again")
		}
	}
	if l.options.MaxRouted != nil {
		stage.Budget = llm.NewBudget(*l.options.MaxRouted)
	}
	stage.Completer, err = l.getOrCreateClient(ctx, expected)
	if llm.GetFailureReason(err) == api.ReasonLLMMismatch {
		return fmt.Errorf("%w; %s", err, remediation)
	}
	if err != nil {
		return err
	}
	s.LLM = stage
	// The confirmed refusals were calibrated to use the part of --max-refused that the uncertainty threshold otherwise does.
	if stage.Fusion.ConfirmThreshold > 0 {
		s.Thresholds.Refuse = 1
	}
	s.IntentIndex.Descriptions = descriptions
	return nil
}

// getOrCreateClient returns the shared client for the expected identity, which may be nil. It checks the server on first use.
func (l *LLM) getOrCreateClient(ctx context.Context, expected *llm.Identity) (*llm.ResilientClient, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	key := *cmp.Or(expected, &llm.Identity{})
	if l.clientsByIdentity[key] != nil {
		return l.clientsByIdentity[key], nil
	}
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	client := l.client.WithExpectedIdentity(expected)
	if _, err := client.CheckServer(ctx); llm.IsTransientError(err) {
		slog.Warn("the LLM is not ready", "error", err)
	} else if err != nil {
		return nil, err
	}
	l.clientsByIdentity[key] = llm.NewResilientClient(client, l.options.Limits)
	return l.clientsByIdentity[key], nil
}
