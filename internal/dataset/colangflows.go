package dataset

import (
	"regexp"
	"slices"
	"strings"
)

// Colang has no refusal statement, so a refusal is detected from the name or the text of a bot message. Both patterns require
// a verb of speaking or helping, because "bot inform cannot find order" is an answer that the user must receive.
const (
	inabilityPattern   = `(?:can ?not|can['’]?t|won['’]?t|will not|(?:unable|not able|not allowed|not permitted|not programmed) to)`
	respondVerbPattern = `(?:respond|answer|discuss|talk|comment|help|assist|advise|engage)`
)

var (
	// refusalNamePattern matches names such as "refuse to respond", "inform cannot answer" and "explain cant off topic".
	refusalNamePattern = regexp.MustCompile(
		`(?i)^(?:decline|reject)\b|\brefus(?:e|al)\b|\boff.?topic\b|\bout of scope\b|\b` + inabilityPattern + ` ` + respondVerbPattern + `\b`)
	// refusalTextPattern matches a main clause such as "Sorry, I can't discuss politics", but not "if I can't help, call us".
	refusalTextPattern = regexp.MustCompile(`(?i)(?:^|[.,;!] +|\b(?:but|sorry) )I(?:['’]m| am)? ` +
		`(?:` + inabilityPattern + `|(?:don['’]t|do not)(?: like to| want to)?) ` + respondVerbPattern + `\b`)
	// userStepPattern matches a step that waits for a user message, and captures the intents.
	userStepPattern = regexp.MustCompile(`^(?:else )?(?:when )?user (.+)`)
)

// colangFlows records how the flows of all Colang files respond to each intent.
type colangFlows struct {
	// responsesByIntent holds the bot message that follows each occurrence of an intent in a flow, or "" for any other statement.
	responsesByIntent map[string][]string
	// startingIntents is the set of intents that start a flow, and so are handled in any context.
	startingIntents map[string]bool
	// isRefusalByMessage has an entry for each bot message with texts. It is true if all of them match refusalTextPattern.
	isRefusalByMessage map[string]bool
	// userStepCount is the number of occurrences of intents in flows.
	userStepCount int
}

func newColangFlows() *colangFlows {
	return &colangFlows{responsesByIntent: map[string][]string{}, startingIntents: map[string]bool{}, isRefusalByMessage: map[string]bool{}}
}

func (f *colangFlows) addBotText(message, text string) {
	wasRefusal, hasTexts := f.isRefusalByMessage[message]
	f.isRefusalByMessage[message] = (wasRefusal || !hasTexts) && refusalTextPattern.MatchString(text[:min(len(text), maxNameBytes)])
}

// isDeniedTopic reports whether intent starts a flow, and every flow responds to it with a refusal and without a condition.
func (f *colangFlows) isDeniedTopic(intent string) bool {
	isAnswer := func(message string) bool {
		if text, isInline := strings.CutPrefix(message, `"`); isInline {
			return !refusalTextPattern.MatchString(text)
		}
		return !f.isRefusalByMessage[message] && !refusalNamePattern.MatchString(strings.ReplaceAll(message, "_", " "))
	}
	return f.startingIntents[intent] && !slices.ContainsFunc(f.responsesByIntent[intent], isAnswer)
}

// flowScanner records the steps of one flow in flows.
type flowScanner struct {
	flows *colangFlows
	// hasStarted is true after the flow's first step, and for a subflow, which runs only in the context of another flow.
	hasStarted bool
	// branchIndentation is the indentation of the "when" that starts the flow, whose "else when" branches also start it, or 0.
	branchIndentation int
	// pendingIntents are the intents of the previous statement.
	pendingIntents []string
}

func (s *flowScanner) scanStatement(statement colangStatement) {
	if statement.isString || strings.HasPrefix(statement.text, "priority ") {
		return
	}
	message, isBotStep := strings.CutPrefix(statement.text, "bot ")
	if !isBotStep {
		message = ""
	}
	s.recordResponse(message)

	isFirstStep := !s.hasStarted
	s.hasStarted = true
	isLaterBranch := statement.indentation == s.branchIndentation && strings.HasPrefix(statement.text, "else when ")
	if isFirstStep && strings.HasPrefix(statement.text, "when ") {
		s.branchIndentation = statement.indentation
	} else if statement.indentation <= s.branchIndentation && !isLaterBranch {
		s.branchIndentation = 0
	}
	match := userStepPattern.FindStringSubmatch(statement.text)
	if match == nil {
		return
	}
	for intent := range strings.SplitSeq(match[1], " or ") {
		intent = strings.TrimPrefix(intent, "user ")
		s.flows.userStepCount++
		s.pendingIntents = append(s.pendingIntents, intent)
		if isFirstStep || isLaterBranch {
			s.flows.startingIntents[intent] = true
		}
	}
}

// recordResponse records message, a bot message or "", as the response to the intents of the previous statement.
func (s *flowScanner) recordResponse(message string) {
	message = message[:min(len(message), maxNameBytes)]
	for _, intent := range s.pendingIntents {
		s.flows.responsesByIntent[intent] = append(s.flows.responsesByIntent[intent], message)
	}
	s.pendingIntents = nil
}

// markDeniedTopics gives the label always_refuse to the examples of each Colang intent that is a denied topic, with a note for each.
func (r *reader) markDeniedTopics() {
	isDeniedByIntent := map[string]bool{}
	for _, export := range r.exports {
		if export.formatName != colangFormatName || !r.columns.requiresIntent() {
			continue
		}
		for row := range export.rowsByLanguage[anyLanguage].iterateRows() {
			isDenied, isKnown := isDeniedByIntent[row.Intent]
			if !isKnown {
				isDenied = r.colangFlows.isDeniedTopic(row.Intent) && !r.options.isKeptIntent(row.Intent)
				isDeniedByIntent[row.Intent] = isDenied
			}
			if isDenied && !isKnown {
				r.set.addNote("%s: %q is a denied topic, because its flow refuses; if it is an intent, pass --keep-intent %[2]q",
					row.FormatLocation(), row.Intent)
			}
			if isDenied {
				row.Intent = alwaysRefuseLabel
			}
		}
	}
}
