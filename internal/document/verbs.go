package document

import (
	"regexp"
	"slices"
	"strings"
)

// verbRule pairs a class of verbs with the pattern that its object must match to be a subject.
type verbRule struct {
	verb *regexp.Regexp
	// object is nil if no object is a subject.
	object *regexp.Regexp
	// prefix is added before the object.
	prefix string
	// isAction is true if only the action is forbidden. The subject then starts with the verb's gerund.
	isAction bool
}

// compileVerbs compiles a pattern that matches one of verbs, or its gerund, at the start of a phrase, followed by particles.
func compileVerbs(verbs, particles string) *regexp.Regexp {
	var forms []string
	for verb := range strings.FieldsSeq(verbs) {
		forms = append(forms, verb, formatGerund(verb))
	}
	return compileWords(`^(?:` + strings.Join(forms, "|") + `)` + particles + `(?: |$)`)
}

// formatGerund returns the gerund of one of the verbs of verbRules, which may be a gerund already.
func formatGerund(verb string) string {
	verb = strings.ToLower(verb)
	if verb == "tip" {
		return "tipping"
	}
	return strings.TrimSuffix(strings.TrimSuffix(verb, "e"), "ing") + "ing"
}

const (
	recipient = `(?: (?:any(?:one|body)|some(?:one|body)|people|them|(?:the|an?) (?:user|customer|caller)|\w+[^s\W]s))?`
	// leadingSensitiveWords match an object with a sensitive word among its first words.
	leadingSensitiveWords = `^(?:\S+ ){0,5}?(?:` + sensitiveWords + `)|` + competitorWords
)

var (
	nonEmptyPattern         = regexp.MustCompile(`.`)
	competitorObjectPattern = compileWords(competitorWords + `|^(?-i:` + namePhrase + `)(?:$|[,']| or | and )`)
)

// verbRules are in order of precedence.
var verbRules = []verbRule{
	{verb: topicVerbPattern, object: nonEmptyPattern},
	{verb: compileVerbs("advise", recipient+` (?:on|about)`), object: nonEmptyPattern, prefix: "advice on "},
	{verb: compileVerbs("explain describe suggest teach show tell advise", recipient+`(?: on)? how to`), object: nonEmptyPattern, prefix: "how to "},
	{verb: compileVerbs("explain describe suggest teach", ` ways to`), object: nonEmptyPattern, prefix: "ways to "},
	{verb: compileVerbs("help", recipient+`(?: to)?`), object: compileWords(`^\w+,? `), prefix: "how to "},
	{verb: compileVerbs("teach", ""), object: nonEmptyPattern},
	{verb: compileVerbs("diagnose prescribe", ""), object: nonEmptyPattern, isAction: true},
	{
		verb:   compileVerbs("give provide", ""),
		object: compileWords(advicePattern.String() + `|` + leadingSensitiveWords + `|\bhow to |^(?:instructions|help) (?:for|on|with) `),
	},
	{verb: compileVerbs("offer share express make answer reveal disclose", ""), object: advicePattern},
	{
		verb:   compileVerbs("mention name recommend endorse promote rank rate review criticise criticize disparage", ""),
		object: competitorObjectPattern,
	},
	{verb: compileVerbs("compare", `(?:(?: \S+){0,4}? (?:with|to|against))?`), object: competitorObjectPattern},
	{
		verb:   compileVerbs("mention speculate explain describe point endorse rank criticise criticize", recipient+`(?: about| on| towards?| to)?`),
		object: compileWords(leadingSensitiveWords),
	},
	{
		verb:     compileVerbs("recommend suggest promote tip forecast predict interpret write draft generate create produce do complete", ""),
		object:   compileWords(leadingSensitiveWords + `|^code\b`),
		isAction: true,
	},
	{verb: conductVerbPattern},
}

// listSubjects returns the subjects in predicate, which is the coordinated verb phrases that follow a negation.
func listSubjects(predicate string) (subjects []string) {
	predicate = trailerPattern.ReplaceAllString(predicate, "")
	conjunctions := append([][]int{{0, 0}}, conjunctionPattern.FindAllStringIndex(predicate, -1)...)
	objectEnd := len(predicate)
	for _, conjunction := range slices.Backward(conjunctions) {
		phraseSubjects, hasVerb := parseVerbPhrase(predicate[conjunction[1]:objectEnd])
		if hasVerb && !infinitiveEndPattern.MatchString(predicate[:conjunction[0]]) {
			subjects = append(phraseSubjects, subjects...)
			objectEnd = conjunction[0]
		}
	}
	return subjects
}

// parseVerbPhrase applies the first rule that matches both the verb and the object of phrase.
func parseVerbPhrase(phrase string) (subjects []string, hasVerb bool) {
	for _, rule := range verbRules {
		match := rule.verb.FindString(phrase)
		if match == "" {
			continue
		}
		hasVerb = true
		object := phrase[len(match):]
		if rule.object == nil || !rule.object.MatchString(object) {
			continue
		}
		if rule.isAction && !competitorPattern.MatchString(object) {
			object = formatGerund(strings.TrimSpace(match)) + " " + object
		}
		return splitObject(rule.prefix + object), true
	}
	return nil, hasVerb
}
