package console

import (
	"io"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// replayer decides the same queries with many routers, and scores each text only once. It never calls an LLM.
type replayer struct {
	scorer       *scorer.Scorer
	queries      []api.Query
	scoresByText map[string]api.Score
}

// decideQueries returns the decision of gate on each query. It runs the flows in rounds, and scores each round's new texts as a batch.
func (r *replayer) decideQueries(gate *router.Router) ([]api.Decision, error) {
	flows := make([]*router.Flow, len(r.queries))
	steps := make([]router.Step, len(r.queries))
	for i, query := range r.queries {
		flows[i], steps[i] = gate.StartQuery(query)
	}
	for {
		var unscoredTexts []string
		for i, flow := range flows {
			steps[i] = r.advanceFlow(flow, steps[i])
			if steps[i].Call != nil {
				unscoredTexts = append(unscoredTexts, steps[i].Call.Text)
			}
		}
		if len(unscoredTexts) == 0 {
			break
		}
		if err := r.scoreTexts(unscoredTexts); err != nil {
			return nil, err
		}
	}
	decisions := make([]api.Decision, len(steps))
	for i, step := range steps {
		decisions[i] = step.Outcome.Decision
	}
	return decisions, nil
}

// advanceFlow answers the calls of flow until it ends, or calls for a text that has no score yet.
func (r *replayer) advanceFlow(flow *router.Flow, step router.Step) router.Step {
	for step.Call != nil {
		score, isScored := r.scoresByText[step.Call.Text]
		if !isScored {
			break
		}
		step = flow.HandleResult(protocol.Result{Score: score})
	}
	return step
}

func (r *replayer) scoreTexts(texts []string) error {
	scores, err := r.scorer.ScoreAll(texts, io.Discard)
	for i, score := range scores {
		score.LLM = nil
		r.scoresByText[texts[i]] = score
	}
	return err
}
