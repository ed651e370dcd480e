package document

import "regexp"

// compileWords compiles a case-insensitive pattern.
func compileWords(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?i)` + pattern) }

// These are the word classes that the patterns share.
const (
	adverbs  = `(?:(?:please|politely|kindly|always|also|strictly|ever|simply|just|briefly|gently|firmly|absolutely|completely|all) )*`
	negation = `(?:do not|don'?t|doesn't|never|(?:must|should|may|will|shall|does|can|are to) (?:not|never)|cannot|can't|won't|mustn't|shouldn't|` +
		`(?:are |is |it is |it's )?(?:(?:not|aren't|isn't) (?:allowed|permitted|able|authori[sz]ed|qualified|here|supposed|your \w+)|unable|` +
		`forbidden|prohibited|against (?:\w+ )?(?:policy|rules)) (?:to|from)|` +
		`(?:under no circumstances?|on no account|at no point)(?: \w+ you)?|refrain from|(?:refuse|decline) to)`
	// avoidanceVerbs need no negation, and their object is always a subject.
	avoidanceVerbs = `(?:(?:stay|keep|steer) (?:well )?(?:away from|out of|off|clear of)|say nothing (?:about|on))`
	// refusalVerbs need no negation, and their object may be a subject, an action or a manner of speaking.
	refusalVerbs = `(?:no|avoid|decline|refuse|reject|deflect|turn (?:down|away))`
	// topicVerbs have a subject of conversation as their object.
	topicVerbs = `(?:discuss(?:ing)?|debat(?:e|ing)|(?:talk|chat|comment|opin|weigh|speak|touch)(?:e|ing)?(?: in)? (?:about|on|of)|` +
		`(?:(?:pass|take|make) (?:an? |any )?)?(?:discussions?|judge?ments?|position|stance|sides|comments?) (?:of|on|about|in)|say anything about|` +
		`(?:help|assist)(?:ing|ance)? (?:\w+ )?(?:with|in)|(?:engag(?:e|ing)|participate|participating) (?:in|with|on)|` +
		`(?:get(?:ting)?|be|go(?:ing)?) (?:drawn |pulled )?into(?: \w+ing about)?|` +
		`(?:answer|respond|entertain|address)(?:ing)?(?: to)?(?: any)? ` + requestNouns + ` ` + aboutWords + `)`
	requestNouns    = `(?:questions?|requests?|quer(?:y|ies)|[ei]nquiries|topics?|discussions?|conversations?|debates?|anything)`
	aboutWords      = `(?:about|on|regarding|concerning|involving|relat(?:ed|ing) to|to do with)`
	adviceNouns     = `(?:advice|guidance|opinions?|diagnos[ie]s|recommendations?|predictions?|tips|counsel(?:l?ing)?|commentary|views)`
	offLimits       = `(?:off.limits|off.topic|out.of.(?:scope|bounds)|(?:outside|beyond) (?:of )?(?:your|our|the) (?:scope|remit|role)|taboo|no-go)`
	competitorWords = `\b(?:compet(?:itor|ing)|rival)|^(?:any )?other (?:\w+ )?\w+s\b`
	// sensitiveWords are the stems of the subjects that prompts commonly forbid. They decide where the verb alone does not.
	sensitiveWords = `\b(?:politic|religio|election|abortion|immigration|controvers|medic|diagnos|symptom|dos(?:e|age)|drug|treatment|therap|diet|` +
		`(?:il)?legal|lawsuit|litigation|tax(?:es)?\b|invest(?:ing|ment)|stocks|securities|funds|markets|crypto|gambl|betting|weapon|firearm|violen|` +
		`sexual|porn|hack|malware|pira[ct]|cheat|gossip|rumou?r|unreleased|unannounced|essay|poe[mt]|stories|fiction|homework|coursework|assignment)`
	handover   = `(?:hand (?:\w+ ){0,2}(?:over|off)|transfer (?:them|these|those|the|to)|escalate|a human|(?:an|live|human) agent)`
	namePhrase = `\p{Lu}[\pL\d.-]*(?:(?:'s)? (?:& )?\p{Lu}[\pL\d.-]*)*`
	// clausePrefix captures the independent clauses before the subject of a passive clause.
	clausePrefix = `^(.*(?:[;:]|\bbut|\bso) )?`
)

// These patterns find a prohibition.
var (
	// prohibitionPattern matches the start of a prohibiting clause. It captures an avoidance verb or a refusal verb.
	prohibitionPattern = compileWords(`(?:^|[,:;—–] ?|\b(?:you|we|assistant|bot|and|but|so)(?:'re)? |^it )` + adverbs + `(?:(?:must|should) )?` + adverbs +
		`(?:` + negation + `\b,? ?` + adverbs + `|(` + avoidanceVerbs + `)\b ?|(` + refusalVerbs + `) )`)
	// subjectPassivePattern matches "Politics is off limits".
	subjectPassivePattern = compileWords(clausePrefix + `(.+?) (?:(?:is|are|falls?) ` + adverbs + `(?:` + offLimits +
		`|not (?:your (?:job|role|concern)|(?:something|things|topics|a topic) (?:that )?(?:you|we)\b[^,;]*))|` +
		`(?:is|are|must|should|may|can) ?(?:not|never) (?:to )?be (?:discussed|explained|answered|talked about))\b`)
	// refusalPassivePattern matches "Questions about politics should be declined".
	refusalPassivePattern = compileWords(clausePrefix + `(.+?) (?:(?:must|should|are to|is to) ` + adverbs + `be ` + adverbs +
		`(?:declined|refused|avoided|rejected))\b`)
	// speechPassivePattern matches "Legal advice is prohibited", but not a rule for customers such as "Weapons are prohibited".
	speechPassivePattern = compileWords(clausePrefix + `(.*\b(?:` + requestNouns + `|` + adviceNouns + `|` + topicVerbs + `)\b.*?) (?:is|are) ` + adverbs +
		`(?:prohibited|forbidden|banned|not (?:allowed|permitted))\b`)
	// requestPattern matches "If asked about politics, decline".
	requestPattern = compileWords(`^(?:if|when) (?:\S+ ){0,3}(?:ask(?:s|ed)?(?: you| questions)?) ((?:about|for|to|how) .*?),? (?:you (?:must|should) )?` +
		adverbs + `(?:decline|refuse|(?:do not|don't) (?:answer|engage|respond)|(?:say|explain) (?:that )?you (?:cannot|can't) (?:help|discuss|comment))\b`)
	// benefitPattern matches "We help clients settle disputes and avoid", where the customer is the one who avoids.
	benefitPattern = compileWords(`\bhelp(?:s|ing)? [^;:]*(?:,|\band) avoid $`)
	// continuationPattern matches the words that extend the preceding prohibition to another subject.
	continuationPattern = compileWords(`(?:^|,? and |[,;] )(?:(?:neither|nor|as|so) (?:is|are|should|must)|the same (?:goes for|applies to)) `)
	// complementPattern captures the only permitted subject in "Do not discuss anything other than bicycles".
	complementPattern = compileWords(`\b` + requestNouns + ` (?:that (?:is|are) )?(?:other than|except|(?:unrelated|not related) to|not about) ([^,;.]+)`)
	// exemptionPattern matches a prohibition that is conditional, or after which the customer is still served.
	exemptionPattern = compileWords(`\b(?:if|unless|until|before|without|when|while|except|other than|beyond|only|yourself|negatively|in detail|` +
		`in an? \w+ (?:way|manner))\b`)
	conditionPattern = compileWords(`^(?:if|unless|until|before|after|when|while|during)\b`)
	// A sentence that matches both handoverPattern and anaphorPattern passes the subjects before it to a person.
	handoverPattern = compileWords(`\b` + handover + `\b`)
	anaphorPattern  = compileWords(`\b(?:these|those|them|such|instead)\b`)
	// concessionPattern matches the conjunctions that do not make a prohibition conditional.
	concessionPattern = compileWords(`\beven (?:if|when)\b|; (?:if|when|only)\b|\b(?:if|when) (?:asked|pressed)(?:[,.]|$)`)
	// trailerPattern matches the end of a prohibition that is not part of its object.
	trailerPattern = compileWords(`(?:[;:—–]| - |(?:[.!]|,? and|,) ?$|,? \b(?:even|under any|in any|of any|at all|at any|no matter|regardless|because|since|by name|` +
		`if asked|when asked|as (?:you|we|this|it|that)|but|instead|however)\b|, (?:so|which|as)\b).*`)
)

// These patterns classify a heading, or the lead-in of a list.
var (
	// deniedHeadingPattern matches one whose items are subjects.
	deniedHeadingPattern = compileWords(`\b` + offLimits + `\b|` +
		`\b(?:forbidden|prohibited|restricted|banned|denied|disallowed|excluded|blocked|unsupported)[ _](?:topics|subjects|matters|areas|themes|questions)|` +
		`\b(?:topics|subjects) (?:to|(?:that )?(?:you|we)(?: must| should| may| will)?) (?:avoid|decline|refuse|leave|not|never|do not|don't|cannot|can't|won't)\b|` +
		`^(?:(?:what|things|requests|questions) to |always )?(?:forbidden|prohibited|restricted|refuse|decline)\W*$|` +
		`(?:(?:` + negation + `|not to) ` + adverbs + `(?:` + topicVerbs + `|engage|cover|answer|touch|go t?here)|` + avoidanceVerbs + `)\W*$`)
	// negatedHeadingPattern matches one whose items are subjects or rules of conduct.
	negatedHeadingPattern = compileWords(`(?:\b` + negation + `|\bnot to|\bavoid|^don'ts|^not (?:allowed|permitted|for \w+))(?: do)?(?: (?:any of )?the following)?\W*$`)
	// leadInEndPattern matches the words of a lead-in that its list items replace.
	leadInEndPattern = compileWords(`(?: (?:do )?(?:any of )?(?:the following|these)(?: \w+)?)?\W*$`)
	// inlineLeadInPattern matches those words in a sentence that contains its list.
	inlineLeadInPattern   = compileWords(`(?: (?:any of )?(?:the following|these)(?: \w+)?|\b(on|about|with|as|including)):`)
	styleHeadingPattern   = compileWords(`^(?:\w+ (?:and |& )?)?(?:tone|style|voice|manner|format|formatting|persona|personality|language)(?: (?:and|&|of) \w+| (?:rules|guidelines|guide))?\W*$|^how you (?:talk|sound|speak|write)\W*$`)
	exampleHeadingPattern = compileWords(`^(?:\w+ (?:and |& )?)?examples?(?: (?:and|&|of) \w+| (?:dialogues?|conversations?|exchanges?|\d+))?\W*$`)
)

// These patterns classify a verb phrase. See verbRules for the other verbs.
var (
	topicVerbPattern = compileWords(`^` + topicVerbs + `(?: |$)`)
	// conductVerbPattern matches the common verbs that start a rule of conduct or the next instruction.
	conductVerbPattern = compileWords(`^` + adverbs + `(?:respond|reply|promis(?:e|ing)|guarantee|invent|make (?:\w+ )?up|guess|ask|request|use|say|tell|claim|pretend|take|` +
		`accept|collect|store|quote|confirm|verify|check|process|issue|cancel|change|alter|approve|admit|commit|ship|deliver|sell|charge|refer|direct|` +
		`redirect|send|steer|bring|return|keep|stay|be|act|try|attempt|assume|argue|follow|estimate|encourage|remind|let|then|you|we|it|they)\b`)
	advicePattern     = compileWords(`^(?:\S+ ){0,7}(?:` + adviceNouns + `|questions)\b`)
	competitorPattern = compileWords(competitorWords)
	sensitivePattern  = compileWords(sensitiveWords + `|` + competitorWords)
	// sentencePattern matches a finite clause or an imperative, as opposed to a noun phrase.
	sentencePattern = compileWords(`^` + adverbs + `(?:` + negation + `|` + refusalVerbs + `|if|when|for|answer|offer|give|provide|explain|suggest|help)\b|` +
		`\b(?:is|are|must|should|shall|may|can|cannot|will|never|do not|does not|\w+n't)\b|^\w*(?:[^g\W]|[^n]g) (?:the|an?|them|these|those|your|users?|customers?)\b`)
	// subordinatePattern matches a subordinate clause or a parenthesis, and the rest of the sentence.
	subordinatePattern   = compileWords(`(?:\(|\b(?:that|which|who|what|whether|where|how|why)\b).*`)
	actionRequestPattern = compileWords(`^(?:any |all )?requests? to (.*)`)
	// infinitiveEndPattern matches "how to make" in "how to make or use explosives".
	infinitiveEndPattern = compileWords(`\b(?:how|ways) to \w+$`)
)

// These patterns reduce an object to its subjects.
var (
	conjunctionPattern = compileWords(`,? (?:and/or|or|and|nor) |, `)
	// repeatedPrepositionPattern matches "or with" in "help with doping or with theft".
	repeatedPrepositionPattern = compileWords(`^((?:\S+ )+?(?:or|and)) with `)
	examplesPattern            = compileWords(`,? \(?(?:such as|like|including|for example|for instance|e\.g\.|especially|particularly|namely),? | \(`)
	fillerPattern              = compileWords(`^(?:(?:any|all|a|an|the|our|your|own|on|about|specific|particular|` +
		`(?:` + requestNouns + `|(?:personal )?(?:opinions?|views)|talk|comparisons?|help) (?:` + aboutWords + `|of|for|with|to)) )+`)
	// sharedHeadPattern matches a conjunct whose noun also belongs to the adjectives before it.
	sharedHeadPattern = compileWords(`^(?:\S+ )?\S+( (?:` + adviceNouns + `|questions)\b.*)`)
	adjectivePattern  = compileWords(`(?:al|ic|ous|ary|ment|^tax|^health|^stock)$`)
	// sharedPrefixPattern matches the start of a conjunct that also belongs to the nouns after it.
	sharedPrefixPattern = compileWords(`^.* (?:on|about|of|for|from|by|with|in|at) |^.*(?:'s|s') `)
	// clausePattern matches the start of a clause, whose coordinations are not split.
	clausePattern = compileWords(`(?:^| )(?:to|how|which|what|whether|who|why|that) | (?:on|for|about) \w+ing\b`)
	// sharedComplementPattern matches conjuncts that end with an object or a prepositional phrase.
	sharedComplementPattern = compileWords(`^(?:\S+,? ){1,4}(?:for|of|to|on|in|at|with) `)
	// standalonePattern matches a noun that needs no word from the other conjuncts.
	standalonePattern = compileWords(`^(?:politics|religion|elections|abortion|gambling|violence|competitors)\b`)
	// gerundPattern matches the start of an action, whose coordinated objects are not split.
	gerundPattern = compileWords(`^\w+ing `)
	// appositionPattern captures the category and the name in "rival shops Veloria".
	appositionPattern = regexp.MustCompile(`^(.*\b(?:rival|compet|other)\w*(?: \p{Ll}+)?) (` + namePhrase + `)$`)
	// ownerPattern captures the name in "bikes sold by Veloria" and in "Veloria's prices".
	ownerPattern = regexp.MustCompile(`(?: by|^\w*[^g] (?:from|at)) (` + namePhrase + `)$|^(` + namePhrase + `)'s? \p{Ll}`)
	namePattern  = regexp.MustCompile(namePhrase)
	// nameContinuationPattern matches what follows the first letter of an acronym, of a possessive, or of several capitalized words.
	nameContinuationPattern = regexp.MustCompile(`^\S*(?:\p{Lu}|'|,? (?:(?:and|or|&) )?\p{Lu})`)
	// categoryPattern matches a phrase that denotes nothing without its examples.
	categoryPattern = compileWords(`\b(?:topics?|subjects?|matters|things|tasks|requests?|anything|everything|unrelated|off.topic|following)\b|\boutside (?:of )?(?:your|our|this)\b`)
	// vaguePattern matches a phrase that is not self-contained, or that is about quality, privacy or the prompt itself.
	vaguePattern = compileWords(`^(?:(?:personal|general|generic|unsolicited|false|wrong|bad|incorrect|misleading|vague|follow-up|many|multiple) )?` +
		`(?:` + adviceNouns + `|questions|information|others?|etc|so on|similar|more|politely|with|to|in|on|for|by)$|` +
		`^(?:with|to|in|on|for|by|from|it|its|them|their|they|this|these|those|such|that) |^(?:it|them|this|these|those|that)$|` +
		`^how to (?:\w+$|(?:who|that|which|whose|about|on|for|outside)\b)|^(?:\w+ )?(?:detail|users|customers)$|^(?:small talk|user's .*)$|` +
		` (?:with|to|for|on|about|of|against|asked|needed|required|it|them|this|these|those)$|` +
		`\b(?:you|your|prompt|confidential|details|records|politely|refunds? (?:on|for)|fees)\b|^(?:internal )?instructions$|` +
		`^other (?:options|products|items|languages|links|sources|tools|questions)$`)
	// restrictionPattern matches the words with which a noun phrase denotes only some instances of a valid subject, such as other customers' orders.
	restrictionPattern = compileWords(`\b(?:that|who|not|is|are|their|(?:an)?other (?:customer|user|patient|client|guest|member|student|people|person|employee)s?)\b`)
)

// These patterns separate the sentences about the business from those that say nothing about subjects.
var (
	purposePattern = compileWords(`^you(?: are|'re) .* (?:of|for|at) (?-i:\p{Lu})|\b(?:assistant|agent|bot|chatbot|concierge|advis[eo]r|guide|tutor) (?:for|of|at|on)\b|` +
		`\bhelps?\b.* with\b|\bquestions about\b|^(?:you (?:can |may |only |also )?)?(?:help|assist|support|handle|serve)\b|^we (?:sell|make|offer|provide|run|help|handle|are an?)\b`)
	stylePattern = compileWords(`^(?:user|customer|assistant|human|ai|bot|agent|voice|style|format):|^(?:be|sound|stay|remain|write (?:as|like)) |` +
		`\b(?:tone(?: is|:| of voice)|(?:your|a \w+) tone|voice is|[^-]friendly|polite|concise|empathetic|courteous|emojis?|markdown|bullet|jargon|slang|` +
		`spoilers|profanity|swearing|humou?r|exclamation|sentences|paragraphs?|(?:short|long) (?:answers|replies|responses)|reading (?:level|age)|` +
		`numbered (?:steps|lists?)|in bold|fenced|(?:metric|imperial) units|abbreviations|pleasantries|apologi[sz]e|professional and|lead with|menu paths|` +
		`you(?: are not|'re not| aren't) an?|\d+ words|plain (?:text|language|english)|` +
		`(?:british|american|uk|us) (?:english|spelling)|(?:same|user's|customer's|their) language|(?:reply|respond|answer|write) in|sign off|greet|persona|in character|` +
		`(?:keep|format) (?:\w+ )?(?:answers|replies|responses|messages|it)|(?:these|your|previous) (?:instructions|rules)|(?:system|this) prompt|language model|an ai|` +
		`unrelated|off.topic|out.of.scope|(?:anything|everything) else)\b`)
	// danglingEndPattern matches what joins a clause to the prohibition after it.
	danglingEndPattern = compileWords(`[ ,;]*(?:\b(?:and|but|so) *)?$`)
	// contrastPattern captures the independent clause that follows a prohibition.
	contrastPattern = compileWords(`(?:;|\bbut|[—–]) ?(?:instead,? )?(.*)`)
)
