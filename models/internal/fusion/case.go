package fusion

import (
	"math"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/models/internal/calibrate"
	"github.com/scopegate/scopegate/sdk/api"
)

// Case is a held-out message with the output of a first stage and, once it has been queried, of the LLM.
type Case struct {
	row  int
	text string
	// intent is the expected intent. It is "" if the row is out of scope, or if its intent was excluded from the first stage.
	intent       string
	candidates   []api.Candidate
	descriptions []api.Description
	uncertainty  float64
	topic        api.TopicScore
	// tokens holds the probabilities of the first token of the LLM's reply. It is nil if the call failed.
	tokens []api.Token
}

func (c *Case) isDecidedCorrectly(thresholds api.Thresholds, fusion api.Fusion) bool {
	return c.replayDecision(thresholds, fusion).Intent == c.intent
}

// replayRouter has the default configuration, for which router.New cannot fail.
var replayRouter, _ = router.New(router.Config{})

// replayDecision returns the router's decision for the recorded score and LLM reply of c, under the given thresholds and fusion.
func (c *Case) replayDecision(thresholds api.Thresholds, fusion api.Fusion) api.Decision {
	// One result serves as the response to both the score call and the LLM call.
	result := protocol.Result{
		Score: api.Score{
			Uncertainty: c.uncertainty,
			Candidates:  c.candidates,
			Topic:       c.topic,
			Thresholds:  thresholds,
			LLM:         &api.SecondStage{Routing: api.RouteMeasured, Fusion: fusion, TimeoutMS: 1, Descriptions: c.descriptions},
		},
		Completion: api.Completion{Tokens: c.tokens},
	}
	flow, step := replayRouter.StartQuery(api.Query{Text: c.text})
	for step.Call != nil {
		step = flow.HandleResult(result)
	}
	return step.Outcome.Decision
}

func countCases(cases []*Case, isCounted func(*Case) bool) int {
	count := 0
	for _, heldOut := range cases {
		if isCounted(heldOut) {
			count++
		}
	}
	return count
}

// setTopicScores sets the topic score of each case from the score of its row. A row with no score is on topic and not exempt.
func setTopicScores(cases []*Case, heldOutScores []calibrate.HeldOutScore) {
	// probabilityMargin keeps the log-odds finite. It is below the precision of an off-topic score.
	const probabilityMargin = 1e-6
	scoresByRow := map[int]calibrate.HeldOutScore{}
	for _, score := range heldOutScores {
		if score.IsScored() {
			scoresByRow[score.Row] = score
		}
	}
	for _, heldOut := range cases {
		score := scoresByRow[heldOut.row]
		heldOut.topic.LogOdds = math.Log((score.OffTopicScore + probabilityMargin) / (1 - score.OffTopicScore + probabilityMargin))
		if score.IsExempt {
			// The kind of exemption does not affect the verdict or the refusal.
			heldOut.topic.Exemption = api.ReasonConversational
		}
	}
}
