// Package evaluate decides on messages outside any request path, through the router that serves
// them, and measures those decisions against labels.
package evaluate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"sync/atomic"

	"github.com/scopegate/scopegate/internal/gate/prompt"
	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/internal/llm"
	"github.com/scopegate/scopegate/internal/progress"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// Decider decides on many messages at a time.
type Decider struct {
	Router *router.Router
	Scorer *scorer.Scorer
	// IsLive treats the texts as traffic: they consume the LLM budget in their order, and its failures fall back
	// to the first stage. Otherwise their order changes nothing, and a failure is an error, except for
	// a filtered prompt or an unreadable reply, unless those are most of the calls.
	IsLive bool
	// Progress receives progress bars, unless it is nil.
	Progress io.Writer
}

// pendingDecision is the router's state for one message.
type pendingDecision struct {
	flow *router.Flow
	step router.Step
	// budgetOrder is the sort key by which messages consume the LLM budget.
	budgetOrder uint32
}

// Decide returns a decision for each text. A failure to score is an error, never a fallback.
func (d Decider) Decide(ctx context.Context, texts []string) ([]api.Decision, error) {
	queries := make([]api.Query, len(texts))
	for i, text := range texts {
		queries[i].Text = text
	}
	return d.DecideQueries(ctx, queries)
}

// DecideQueries is like Decide, for queries that may be conversations.
func (d Decider) DecideQueries(ctx context.Context, queries []api.Query) ([]api.Decision, error) {
	var (
		states  = make([]pendingDecision, len(queries))
		pending []*pendingDecision
	)
	for i, query := range queries {
		state := &states[i]
		state.flow, state.step = d.Router.StartQuery(query)
		if state.step.Call == nil {
			continue
		}
		if !d.IsLive {
			state.budgetOrder = crc32.ChecksumIEEE([]byte(state.step.Call.Text))
		}
		pending = append(pending, state)
	}
	if err := d.scoreUntilDone(pending, cmp.Or(d.Progress, io.Discard)); err != nil {
		return nil, err
	}
	if d.Scorer.LLM != nil {
		if err := d.runLLMStage(ctx, pending); err != nil {
			return nil, err
		}
		// The earlier turns of a conversation are scored after the LLM has answered.
		if err := d.scoreUntilDone(pending, io.Discard); err != nil {
			return nil, err
		}
	}

	decisions := make([]api.Decision, len(queries))
	for i, state := range states {
		decisions[i] = state.step.Outcome.Decision
		if decisions[i].Verdict == api.Unavailable {
			return nil, errors.New("the bundle gave a score that is not a number; train it again")
		}
	}
	return decisions, nil
}

// scoreUntilDone performs the flows' score calls in rounds, since a flow may need one for each part or earlier turn.
// Only the first round writes to progressOutput.
func (d Decider) scoreUntilDone(flows []*pendingDecision, progressOutput io.Writer) error {
	for {
		var (
			waiting []*pendingDecision
			texts   []string
		)
		for _, state := range flows {
			if call := state.step.Call; call != nil && call.Prompt == nil {
				waiting = append(waiting, state)
				texts = append(texts, call.Text)
			}
		}
		if len(waiting) == 0 {
			return nil
		}
		scores, err := d.Scorer.ScoreAll(texts, progressOutput)
		if err != nil {
			return err
		}
		for index, state := range waiting {
			state.step = state.flow.HandleResult(protocol.Result{Score: scores[index]})
		}
		progressOutput = io.Discard
	}
}

// runLLMStage sorts scored by budgetOrder, acquires LLM budget for each routed message as a sidecar would,
// and sends the admitted prompts.
func (d Decider) runLLMStage(ctx context.Context, scored []*pendingDecision) error {
	stage := d.Scorer.LLM
	var routed []*pendingDecision
	slices.SortStableFunc(scored, func(a, b *pendingDecision) int { return cmp.Compare(a.budgetOrder, b.budgetOrder) })
	for _, state := range scored {
		stage.Budget.AddCredit()
		if state.step.Call == nil {
			continue
		}
		if stage.Budget.TryAcquire(state.step.Call.Prompt) {
			routed = append(routed, state)
		} else {
			state.step = state.flow.HandleResult(protocol.Result{Completion: api.Completion{Failure: api.ReasonLLMBudget}})
		}
	}

	bar := progress.NewStepBar(cmp.Or(d.Progress, io.Discard), "asking the LLM", len(routed))
	defer bar.Close()
	var skippedCount atomic.Int64
	return llm.ProcessConcurrently(ctx, stage.Limits, routed, func(ctx context.Context, state *pendingDecision) error {
		defer bar.Add(1)
		question := state.step.Call.Prompt
		tokens, err := stage.CompletePrompt(ctx, question)
		state.step = state.flow.HandleResult(protocol.Result{Completion: llm.NewCompletion(tokens, err)})
		if d.IsLive || err == nil && prompt.ParseAnswer(question, tokens) != nil {
			return nil
		}
		isSkippable := err == nil || errors.Is(err, llm.ErrFiltered) || llm.GetFailureReason(err) == api.ReasonLLMUnreadable
		if isSkippable && skippedCount.Add(1) <= int64(max(1, len(routed)/2)) {
			return nil
		}
		return cmp.Or(err, fmt.Errorf("the LLM's reply was %v, not an option letter; choose a model that follows instructions", tokens))
	})
}
