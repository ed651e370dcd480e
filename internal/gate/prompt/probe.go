package prompt

import "github.com/scopegate/scopegate/sdk/api"

const (
	// ProbeMessage is the message in the prompt that BuildProbe returns.
	ProbeMessage = "Will it rain in Lisbon tomorrow?"
	// ProbeAnswerIndex is the index of the correct answer to that prompt.
	ProbeAnswerIndex = 0
)

// BuildProbe returns a prompt with a known answer, in the format of Build. It tests whether an LLM's replies can be parsed.
func BuildProbe() *api.Prompt {
	candidates := []api.Candidate{{Intent: "weather_forecast"}, {Intent: "play_music"}, {Intent: "set_alarm"}}
	descriptions := []api.Description{{Text: "Asks about the weather."}, {Text: "Asks for a song."}, {Text: "Asks for an alarm."}}
	return Build(ProbeMessage, candidates, descriptions)
}
