package router

import "github.com/scopegate/scopegate/sdk/api"

// applyNegation removes the intent of an in-scope decision whose message negates it. The message is about
// the bot's subject, so it is exempt from refusal.
func applyNegation(decision api.Decision) api.Decision {
	decision.Verdict = api.OutOfScope
	decision.Intent = ""
	return applyExemption(decision, api.ReasonNegated)
}

func haveSameTopIntent(left, right []api.Candidate) bool {
	return len(left) > 0 && len(right) > 0 && left[0].Intent == right[0].Intent
}
