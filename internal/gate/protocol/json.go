package protocol

import (
	"encoding/base64"
	"math"

	"github.com/tidwall/gjson"

	"github.com/scopegate/scopegate/sdk/api"
)

// The parsers in this file use gjson, which is several times faster than encoding/json in wasm.

// ParseCandidates decodes a JSON array of api.Candidate without validating it. It returns nil for any other JSON type.
func ParseCandidates(array gjson.Result) []api.Candidate {
	if !array.IsArray() {
		return nil
	}
	var candidates []api.Candidate
	array.ForEach(func(_, element gjson.Result) bool {
		candidates = append(candidates, api.Candidate{Intent: element.Get("intent").Str, Score: getNumber(element, "score")})
		return true
	})
	return candidates
}

func parseSecondStage(object gjson.Result) *api.SecondStage {
	stage := &api.SecondStage{
		Routing:   api.Routing(object.Get("routing").Str),
		Presets:   parsePresets(object.Get("presets")),
		Fusion:    parseFusion(object.Get("fusion")),
		TimeoutMS: int(object.Get("timeout_ms").Int()),
	}
	for _, element := range object.Get("descriptions").Array() {
		stage.Descriptions = append(stage.Descriptions, parseDescription(element))
	}
	if topic := object.Get("topic"); topic.Exists() {
		stage.Topic = api.TopicStage{Scope: parseScopeDescription(topic.Get("scope")), Band: parseTopicBand(topic.Get("band"))}
	}
	return stage
}

func parseScopeDescription(object gjson.Result) api.ScopeDescription {
	return api.ScopeDescription{
		Purpose:      object.Get("purpose").Str,
		PageTitles:   object.Get("page_titles").Str,
		DeniedTopics: object.Get("denied_topics").Str,
	}
}

func parseTopicBand(object gjson.Result) api.TopicBand {
	return api.TopicBand{
		MinScore:         getNumber(object, "min_score"),
		MaxScore:         getNumber(object, "max_score"),
		MinDenialLogOdds: getNumber(object, "min_denial_log_odds"),
	}
}

func parsePresets(object gjson.Result) api.Presets {
	return api.Presets{Low: getNumber(object, "low"), Moderate: getNumber(object, "moderate"), High: getNumber(object, "high")}
}

func parseFusion(object gjson.Result) api.Fusion {
	return api.Fusion{
		BandBelow:        getNumber(object, "below"),
		BandAbove:        getNumber(object, "above"),
		IntentConfidence: getNumber(object, "intent_confidence"),
		NoneConfidence:   getNumber(object, "none_confidence"),
		ConfirmThreshold: getNumber(object, "confirm_threshold"),
	}
}

func parseDescription(object gjson.Result) api.Description {
	description := api.Description{Text: object.Get("text").Str}
	for _, example := range object.Get("examples").Array() {
		description.Examples = append(description.Examples, example.Str)
	}
	return description
}

func parseCompletion(object gjson.Result) api.Completion {
	completion := api.Completion{Failure: api.Reason(object.Get("failure").Str)}
	for _, element := range object.Get("tokens").Array() {
		token := api.Token{Text: element.Get("text").Str, Probability: getNumber(element, "probability")}
		completion.Tokens = append(completion.Tokens, token)
	}
	return completion
}

func parseTurn(object gjson.Result) api.Turn {
	return api.Turn{
		User:               api.UserTurn(object.Get("user").Str),
		Bot:                api.BotTurn(object.Get("bot").Str),
		ProtectedTurnCount: int(object.Get("protects").Int()),
		UserSketch:         parseSketch(object.Get("user_sketch")),
		BotSketch:          parseSketch(object.Get("bot_sketch")),
	}
}

// parseSketch decodes a base64 string, and returns nil for a missing value. Invalid base64 gives
// a truncated sketch, whose similarity to a complete sketch is 0.
func parseSketch(value gjson.Result) api.Sketch {
	sketch, _ := base64.StdEncoding.AppendDecode(nil, []byte(value.Str))
	return sketch
}

// getNumber returns the number at key in object, or NaN if the value is missing or has another type.
// NaN fails validation, whereas gjson's default of 0 would be accepted as a valid score or threshold.
func getNumber(object gjson.Result, key string) float64 {
	value := object.Get(key)
	if value.Type != gjson.Number {
		return math.NaN()
	}
	return value.Num
}
