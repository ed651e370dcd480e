package negation

import (
	"regexp"
	"strings"
)

// The patterns match the output of splitClauses: lowercase words without apostrophes, separated by single spaces.
const (
	adverbs = `(?:(?:really|even|actually|ever|currently|particularly|just|at all|in fact|exactly|also) )*`
	fillers = `(?:(?:please|pls|plz|kindly|just|actually|ok|okay|oh|no|wait|hey|hi|hello|and|now|then|well|sorry) )*`
	// auxiliaries may stand between a negation and its predicate.
	auxiliaries = `(?:(?:longer|been|be|being|is|was|has|have|had|having|an?|any|the|too|very|that|one|more) )*`

	// removalVerbs make their object something that the user does not want.
	removalVerbs = `(?:cancel|stop|unsubscrib|remov|delet|disabl|deactivat|terminat|discontinu|abort|undo|revok|eras|clos|quit|leav|` +
		`block|freez|paus|suspend|mut|silenc|return|refund|exchang|replac|skip|clear|halt|void|scrap|end)` +
		`(?:e|es|ed|d|s|ing|l?l?ation|led|ling|ped|ping|ement|al|ion|ure)?|opt out|get rid|` +
		`(?:turn|switch|shut|call|take|cross) (?:\w+ ){0,2}(?:off|down)|(?:send|sending|money|take) (?:\w+ ){0,2}back`
	// problemWords describe a fault. Unlike "my order has not arrived", their negation says that there is nothing to report.
	problemWords = `problems?|issues?|troubles?|difficult(?:y|ies)|errors?|complaints?|concerns?|questions?|mistakes?|wrong|incorrect|` +
		`faulty|lost|lose|misplaced?|missing|stolen|stole|broken?|damaged?|hacked|compromised|late|delay(?:ed|s)?|pending|stuck|slow|` +
		`waiting|declined?|rejected|denied|fail(?:ed|ing|ure)?|blocked|locked|frozen|expired|expiring|(?:over)?charged|forgot(?:ten)?|` +
		`(?:crash|hurt|leak)(?:ed|ing|es|s)?|confused`

	// prohibitionCues tell the bot not to act.
	prohibitionCues = `^` + fillers + `(?:do not|never(?: mind)?|not to|forget (?:about|the|my)|ignore|disregard|avoid|refrain from|hold off|skip)|` +
		`(?:please|pls|plz|kindly) (?:do not|never|not)|you do not (?:have|need) to|(?:you|i|we) (?:should|must|need|will) not|` +
		`(?:can|could|would|will) you (?:please )?not|(?:sure|that) you do not|you to never|under no circumstances|never ?mind|` +
		`(?:did not|never) (?:ask|asked|say|said)(?: you)? (?:to|about|i)`
	// desireCues say that the user does not want something.
	desireCues = `(?:let us|lets|rather|better|prefer|decided) (?:(?:you|i|to|do|did) )*not|(?:want|need) nothing|would not like|` +
		`(?:want|like|need|ask|asking|asked|told|sure|choose) (?:you )?(?:not to|to not)|(?:i|we) (?:am|are) not (?:going to|gonna)|` +
		`(?:(?:do|will|would) not(?: think (?:i|we))?|no longer|never) ` + adverbs +
		`(?:want|wanna|need|wish|care|require|intend|plan|desire|feel like|like (?:you )?to|be interested|have to|bother)|` +
		`(?:no|not have (?:an?|any)|not see (?:a|any|the)) (?:(?:more|further) )?(?:need|interest|desire|intention|(?:reason|plans?) to|wish)|` +
		`(?:not|no longer) ` + adverbs + `(?:interested|looking|asking|trying|planning|seeking|requesting|wanting|needing|wondering|` +
		`considering|thinking|here (?:to|for)|keen|curious|concerned|worried|ready to|in need|in the mood)|uninterested`
)

func compileWords(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`\b(?:` + pattern + `)\b`)
}

// These patterns find a negation. If one has a group, that is the predicate.
var (
	// declinePattern matches a phrase after which a clause names what the user does not want.
	declinePattern = compileWords(prohibitionCues + `|` + desireCues)
	// trailingDeclinePattern matches a phrase that declines the words before it too.
	trailingDeclinePattern = compileWords(`(?:not|no longer) ` + adverbs + `(?:be )?(?:necessary|needed|required|important|something$)|` +
		`unnecessary|^no (?:\w+ ){1,3}(?:needed|necessary|required|please|thanks|for me)|does not matter`)
	// progressivePattern matches a decision such as "I am not moving house".
	progressivePattern = compileWords(`(?:i|we) (?:am|are) (?:not|no longer) ` + adverbs + `(\w+ing)`)
	noProblemPattern   = compileWords(`(?:not|no|never|nothing|nobody|none|without) ` + adverbs + auxiliaries +
		`(?:(?:get|got|getting|see|seeing|fac\w+|experienc\w+|\w+ as) |(?:think|believe|of) (?:\w+ ){1,5})?` + auxiliaries + `(` + problemWords + `)`)
	factPattern = compileWords(`(?:not|no|never|nobody|none) ` + adverbs + auxiliaries + `(\w+)`)
)

// These patterns match the contexts in which a negation does not decline or deny a request.
var (
	// conditionPattern matches a word that makes a later negation in the clause a condition, a question or a complaint.
	conditionPattern = compileWords(`if|unless|when|whether|until|why|what|how|which|still|in case|hope|once`)
	// unfulfilledPattern matches a clause in which the user wants the negated event to happen.
	unfulfilledPattern = compileWords(`yet|or not|(?:can|could|would|should) (?:not|no longer)`)
	// statementPattern matches the start of a scope that makes "do not" or "will not" a statement, as in "don't know my PIN".
	statementPattern = regexp.MustCompile(`^ ` + adverbs + `(?:i|you|we|they|it$|know|understand|see|have|remember|recall|recogni[sz]e|` +
		`think|(?:get|got) (?:my|any|it)|like|mind|work|fit|seem|feel|hear|forget|miss|wait|let me forget|make it|receive|\w+[^e]ed|` +
		`be (?:able|home|there|in|at|available))\b`)
	// failurePattern matches the start of a predicate whose negation reports a failure, as in "I am not getting the code".
	failurePattern = regexp.MustCompile(`^(?:able|get|got|receiv|see|find|understand|know|hear|work|be(?:ing)?\b|feel|arriv|deliver|show|` +
		`com(?:e|ing)|go(?:ne|ing)?\b|updat|credit|accept|allow|let|recogni|rememb|sure|idea|happy|satisf|right|correct|enough|giv|hav)`)
)

var (
	negativeWordPattern = compileWords(`not|no|never|nothing`)
	problemPattern      = compileWords(problemWords)
	subjectPattern      = regexp.MustCompile(`^(?:(?:as|so|since|because|and) )?(?:i|we|my|the|it|its|they|everything|all)\b`)
	// successPattern matches the absence of a problem that is stated without a negation.
	successPattern = compileWords(`successfully|fine|perfectly|properly|correctly|smoothly|promptly|resolved|as expected|on time|` +
		`(?:gone|went) through|(?:is|are|was|were|been) (?:now |already )?(?:working|correct|accurate|successful|approved|accepted)`)
	// requestPattern matches a word of a question, a request, a contrast or a comparison with the past.
	requestPattern = compileWords(`how|what|why|when|where|if|can|could|would|will|should|please|want|need|help|check|sure|tell|` +
		`but|however|though|yet|still|until|before|yesterday|usually|only|different|thought|think|supposed|says?|^(?:is|are|was|has|did|does)`)
	removalPattern = compileWords(removalVerbs)
	// assertionPattern matches a statement of fact in an example. Its group is the predicate.
	assertionPattern = regexp.MustCompile(`^(?:why \w+ (?:i|my \w+) |.*\btoo |` +
		`(?:i|we|my|the|there|it|someone)\b.*?\b(?:am|is|are|was|were|been|have|has|had|got) )` + auxiliaries + `(\w+(?: \w+)?)`)
	// rejectionPattern matches a whole clause that answers a question in the negative.
	rejectionPattern = regexp.MustCompile(`^(?:no|nope|nah|negative|no (?:thanks?|thank you|way)|(?:\w+ )?not(?: really| now| at all)?)$`)
	// clauseStartPattern matches the first words of a clause that no punctuation precedes. Its group ends the previous clause.
	clauseStartPattern = compileWords(`()(?:but|because|so|since|instead|though|although|however|` +
		`(?:and )?(?:i|we) (?:just |only )?(?:want|need|would like))|` +
		`(?:it|this|them|anymore|more|now)( )(?:please|just|can you|can i|cancel|return|refund|stop|remove|delete)`)
)

// expansions maps a contraction, without its apostrophe, to its words.
var expansions = map[string]string{
	"dont": "do not", "donot": "do not", "dnt": "do not", "doesnt": "does not", "didnt": "did not", "wont": "will not",
	"wouldnt": "would not", "shouldnt": "should not", "mustnt": "must not", "neednt": "need not", "isnt": "is not", "arent": "are not",
	"wasnt": "was not", "werent": "were not", "hasnt": "has not", "havent": "have not", "hadnt": "had not", "aint": "am not",
	"cant": "can not", "cannot": "can not", "couldnt": "could not", "im": "i am",
}

// cueWords lists the words of which every negation contains one. A text without any needs no pattern matching.
var cueWords = newWordSet(`not no never nevermind nothing nobody none without forget ignore disregard avoid refrain hold skip ` +
	`unnecessary uninterested`)

// stopWords do not identify what a clause negates.
var stopWords = newWordSet(`a an the this that these those it its them they i me my mine we us our you your to of for on in at with ` +
	`from by about and or but so because any anything some else more longer anymore now right today please do does did is am are be been ` +
	`was were have has had will would can could should not no want need like one all just really again what how why when where if ` +
	`there get thanks thank`)

func newWordSet(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
