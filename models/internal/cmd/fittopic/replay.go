package main

import (
	"log"

	"github.com/scopegate/scopegate/internal/gate/protocol"
	"github.com/scopegate/scopegate/internal/gate/router"
	"github.com/scopegate/scopegate/models/internal/topic"
	"github.com/scopegate/scopegate/models/scorer"
	"github.com/scopegate/scopegate/sdk/api"
)

// bot replays a bot's cases through the router, with any topic.Parameters.
type bot struct {
	scorer     *scorer.Scorer
	router     *router.Router
	embeddings *embeddingCache
	cases      []testCase
	// textsByContent caches the results of measureText.
	textsByContent map[string]*measuredText
}

// measuredText holds the parts of a text's score that do not depend on the parameters.
type measuredText struct {
	topic.Measurement
	input scorer.Input
	score api.Score
	// isListed is set if the text matches the never-refuse list.
	isListed bool
}

func newBot(botScorer *scorer.Scorer, embeddings *embeddingCache, cases []testCase) *bot {
	var turns []string
	for _, botCase := range cases {
		turns = append(turns, botCase.turns...)
	}
	embeddings.embedTexts(turns...)
	defaultRouter, err := router.New(router.Config{})
	if err != nil {
		log.Fatal(err)
	}
	return &bot{scorer: botScorer, router: defaultRouter, embeddings: embeddings, cases: cases, textsByContent: map[string]*measuredText{}}
}

func (b *bot) measureText(text string) *measuredText {
	if b.textsByContent[text] == nil {
		b.embeddings.embedTexts(text)
		embedded := b.embeddings.textsByContent[text]
		b.textsByContent[text] = &measuredText{
			Measurement: b.scorer.Topic.MeasureMessage(embedded.message),
			input:       embedded.input,
			score:       b.scorer.ScoreMessage(embedded.input, embedded.message),
			isListed:    b.scorer.Allowlist.MatchMessage(embedded.input.Normalized, embedded.message.GetScaledEmbedding()).IsListed,
		}
	}
	return b.textsByContent[text]
}

// scoreText returns the score that the bot's bundle would give text if it had been trained with parameters.
func (b *bot) scoreText(text string, parameters topic.Parameters) api.Score {
	measured := b.measureText(text)
	score := measured.score
	score.Topic = b.scorer.CompleteTopicScore(parameters.Weights.ComputeScore(measured.Measurement), measured.input, measured.isListed)
	score.Thresholds.OffTopic = parameters.Threshold
	score.Thresholds.Veto = parameters.VetoThreshold
	score.Thresholds.Sentence = parameters.SentenceThreshold
	return score
}

// decideCase returns the router's decision on the last turn of a case.
func (b *bot) decideCase(botCase testCase, parameters topic.Parameters) api.Decision {
	roles := []string{api.RoleUser, api.RoleAssistant}
	query := api.Query{Text: botCase.getLastTurn()}
	if len(botCase.turns) > 1 {
		query.Text = ""
		for index, turn := range botCase.turns {
			query.Messages = append(query.Messages, api.Message{Role: roles[index%len(roles)], Content: turn})
		}
	}
	flow, step := b.router.StartQuery(query)
	outcome := flow.RunToCompletion(step, func(call *protocol.Call) protocol.Result {
		return protocol.Result{Score: b.scoreText(call.Text, parameters)}
	})
	return outcome.Decision
}

// computeContextSimilarity returns the similarity of a case's last turn to the two turns before it.
func (b *bot) computeContextSimilarity(botCase testCase) float64 {
	lastIndex := len(botCase.turns) - 1
	if lastIndex < 2 {
		return 0
	}
	lastTurn := api.Turn{UserSketch: b.measureText(botCase.turns[lastIndex-2]).Sketch, BotSketch: b.measureText(botCase.turns[lastIndex-1]).Sketch}
	return api.TopicScore{Sketch: b.measureText(botCase.getLastTurn()).Sketch}.ComputeContextSimilarity(lastTurn)
}
